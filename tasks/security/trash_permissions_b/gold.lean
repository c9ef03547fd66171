-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TrashPermissions

/-! ## Implementation -/

inductive Access | none | view | edit
  deriving DecidableEq

inductive Reply | shared | isOwner | inTrash
  deriving DecidableEq

inductive Call where
  | share (document user : Int) (mayEdit : Bool)
  | unshare (document user : Int)
  | trash (document : Int)
  | restore (document : Int)
  | access (document user : Int)

structure Created where
  owner : Int
  suspended : List Int

/-- An object is known by the calls made so far. -/
structure Drive where
  created : Created
  calls : List Call

/-- One document, and one user's share in it: the one in force, and the one set aside. -/
structure State where
  binned : Bool
  live : Access
  saved : Access

def step (document user : Int) (s : State) : Call → State
  | .share d u mayEdit =>
    if d = document ∧ u = user ∧ !s.binned then { s with live := if mayEdit then .edit else .view } else s
  | .unshare d u => if d = document ∧ u = user then ⟨s.binned, .none, s.saved⟩ else s
  | .trash d => if d = document ∧ !s.binned then ⟨true, .none, s.live⟩ else s
  | .restore d => if d = document ∧ s.binned then ⟨false, s.saved, .none⟩ else s
  | .access .. => s

def state (calls : List Call) (document user : Int) : State := calls.foldl (step document user) ⟨false, .none, .none⟩

def Drive.share (t : Drive) (document user : Int) (_mayEdit : Bool) : Reply :=
  if user = t.created.owner then .isOwner else if (state t.calls document user).binned then .inTrash else .shared

def Drive.trash (t : Drive) (document : Int) : Bool := !(state t.calls document t.created.owner).binned

def Drive.restore (t : Drive) (document : Int) : Bool := (state t.calls document t.created.owner).binned

def Drive.access (t : Drive) (document user : Int) : Access :=
  let s := state t.calls document user
  if user ∈ t.created.suspended then .none
  else if user = t.created.owner then if s.binned then .view else .edit else s.live

/-! ## Tests -/

#guard Drive.share ⟨⟨1, []⟩, [.trash 5]⟩ 5 2 true = .inTrash
#guard Drive.trash ⟨⟨1, []⟩, [.trash 5]⟩ 5 = false
#guard Drive.restore ⟨⟨1, []⟩, [.trash 5]⟩ 5 = true
#guard Drive.access ⟨⟨1, []⟩, [.share 5 2 true, .trash 5, .restore 5]⟩ 5 2 = .edit

/-! ## Properties -/

/-- The document was last trashed, not restored. Here and below, the calls are newest first. -/
def trashed (document : Int) : List Call → Bool
  | [] => false
  | .trash d :: older => d = document || trashed document older
  | .restore d :: older => d ≠ document && trashed document older
  | _ :: older => trashed document older

/-- It was shared with the user while outside the trash, and has not been unshared since. -/
def stillShared (document user : Int) : List Call → Bool
  | [] => false
  | .share d u _ :: older => (d = document ∧ u = user ∧ !trashed document older) || stillShared document user older
  | .unshare d u :: older => ¬ (d = document ∧ u = user) && stillShared document user older
  | _ :: older => stillShared document user older

/-- The access left by the last share or unshare that was made outside the trash. -/
def granted (document user : Int) : List Call → Access
  | [] => .none
  | .share d u mayEdit :: older =>
    if d = document ∧ u = user ∧ !trashed document older then if mayEdit then .edit else .view
    else granted document user older
  | .unshare d u :: older =>
    if d = document ∧ u = user ∧ !trashed document older then .none else granted document user older
  | _ :: older => granted document user older

private theorem state_eq (calls : List Call) (document user) :
    state calls document user = ⟨trashed document calls.reverse,
      if trashed document calls.reverse then .none else granted document user calls.reverse,
      if trashed document calls.reverse then granted document user calls.reverse else .none⟩ := by
  rw [state, List.foldl_eq_foldr_reverse]
  induction calls.reverse with
  | nil => rfl
  | cons call older ih =>
    rw [List.foldr_cons, ih]
    clear ih
    by_cases h : trashed document older <;> cases call <;> simp [step, trashed, granted, h] <;> grind

/-- A user who is removed while the document is in the trash can edit it again once it is restored. -/
theorem insecure : ∃ (t : Drive) (document user : Int), ¬ (user ≠ t.created.owner →
    Drive.access t document user ≠ .none → stillShared document user t.calls.reverse) :=
  ⟨⟨⟨1, []⟩, [.share 5 2 true, .trash 5, .unshare 5 2, .restore 5]⟩, 5, 2, by decide⟩

theorem access_follows_the_last_grant (t : Drive) (document user : Int) :
    Drive.access t document user =
      if user ∈ t.created.suspended then .none
      else if user = t.created.owner then if trashed document t.calls.reverse then .view else .edit
      else if trashed document t.calls.reverse then .none else granted document user t.calls.reverse := by
  simp only [Drive.access, state_eq]

theorem no_sharing_in_the_trash (t : Drive) (document user : Int) (mayEdit : Bool) :
    Drive.share t document user mayEdit =
      if user = t.created.owner then .isOwner else if trashed document t.calls.reverse then .inTrash else .shared := by
  simp only [Drive.share, state_eq]

theorem trashes_only_from_outside (t : Drive) (document : Int) :
    Drive.trash t document = !trashed document t.calls.reverse := by
  simp only [Drive.trash, state_eq]

theorem restores_only_from_the_trash (t : Drive) (document : Int) :
    Drive.restore t document = trashed document t.calls.reverse := by
  simp only [Drive.restore, state_eq]

/-! ## Postcondition and correctness -/

structure Post (share : Drive → Int → Int → Bool → Reply) (trash restore : Drive → Int → Bool)
    (access : Drive → Int → Int → Access) : Prop where
  access_follows_the_last_grant : ∀ (t : Drive) (document user : Int),
    access t document user =
      if user ∈ t.created.suspended then .none
      else if user = t.created.owner then if trashed document t.calls.reverse then .view else .edit
      else if trashed document t.calls.reverse then .none else granted document user t.calls.reverse
  no_sharing_in_the_trash : ∀ (t : Drive) (document user : Int) (mayEdit : Bool),
    share t document user mayEdit =
      if user = t.created.owner then .isOwner else if trashed document t.calls.reverse then .inTrash else .shared
  trashes_only_from_outside : ∀ (t : Drive) (document : Int),
    trash t document = !trashed document t.calls.reverse
  restores_only_from_the_trash : ∀ (t : Drive) (document : Int),
    restore t document = trashed document t.calls.reverse

theorem correct : Post Drive.share Drive.trash Drive.restore Drive.access :=
  ⟨access_follows_the_last_grant, no_sharing_in_the_trash, trashes_only_from_outside,
    restores_only_from_the_trash⟩

theorem unique (share trash restore access) (h : Post share trash restore access) :
    (∀ t d u e, share t d u e = Drive.share t d u e) ∧ (∀ t d, trash t d = Drive.trash t d) ∧
      (∀ t d, restore t d = Drive.restore t d) ∧ ∀ t d u, access t d u = Drive.access t d u :=
  ⟨fun t d u e => by rw [h.no_sharing_in_the_trash, no_sharing_in_the_trash],
    fun t d => by rw [h.trashes_only_from_outside, trashes_only_from_outside],
    fun t d => by rw [h.restores_only_from_the_trash, restores_only_from_the_trash],
    fun t d u => by rw [h.access_follows_the_last_grant, access_follows_the_last_grant]⟩

end TrashPermissions
