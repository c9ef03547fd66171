-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CapabilityRevocation

/-! ## Implementation -/

structure Rights where
  read : Bool
  write : Bool
  grant : Bool
  deriving DecidableEq

structure Capability where
  handle : Int
  parent : Option Int
  rights : Rights
  deriving DecidableEq

structure Snapshot where
  nextHandle : Int
  live : List Capability
  deriving DecidableEq

inductive Call where
  | create
  | derive (parent : Int) (rights : Rights)
  | revoke (handle : Int)
  | snapshot

structure Created

structure CapabilityTable where
  created : Created
  calls : List Call

def Rights.within (r limit : Rights) : Bool :=
  (!r.read || limit.read) && (!r.write || limit.write) && (!r.grant || limit.grant)

def Snapshot.child (s : Snapshot) (parent : Int) (rights : Rights) : Option Int :=
  if ∃ c ∈ s.live, c.handle = parent ∧ c.rights.grant ∧ rights.within c.rights then some s.nextHandle else none

def Snapshot.doomed (s : Snapshot) (handle : Int) : List Int :=
  (s.live.filter fun c => c.handle = handle ∨ c.parent = some handle).map (·.handle)

/-- What a call and its answer say has happened. -/
inductive Event where
  | start
  | issued (handle : Option Int) (parent : Option Int) (rights : Rights)
  | removed (handles : List Int)
  | read

def Snapshot.next (s : Snapshot) : Event → Snapshot
  | .start => ⟨0, []⟩
  | .issued (some handle) parent rights => ⟨handle + 1, s.live ++ [⟨handle, parent, rights⟩]⟩
  | .removed handles => ⟨s.nextHandle, s.live.filter (·.handle ∉ handles)⟩
  | _ => s

def step (s : Snapshot) : Call → Snapshot
  | .create => s.next (.issued (some s.nextHandle) none ⟨true, true, true⟩)
  | .derive parent rights => s.next (.issued (s.child parent rights) (some parent) rights)
  | .revoke handle => s.next (.removed (s.doomed handle))
  | .snapshot => s

def replay (calls : List Call) : Snapshot := calls.foldl step ⟨0, []⟩

def CapabilityTable.create (t : CapabilityTable) : Int := (replay t.calls).nextHandle

def CapabilityTable.derive (t : CapabilityTable) (parent : Int) (rights : Rights) : Option Int :=
  (replay t.calls).child parent rights

def CapabilityTable.revoke (t : CapabilityTable) (handle : Int) : List Int := (replay t.calls).doomed handle

def CapabilityTable.snapshot (t : CapabilityTable) : Snapshot := replay t.calls

/-! ## Tests -/

#guard CapabilityTable.create ⟨⟨⟩, [.create, .revoke 0]⟩ = 1
#guard CapabilityTable.derive ⟨⟨⟩, [.create]⟩ 0 ⟨true, false, false⟩ = some 1
#guard CapabilityTable.revoke ⟨⟨⟩, [.create, .create, .derive 0 ⟨true, false, false⟩]⟩ 0 = [0, 2]
#guard CapabilityTable.snapshot ⟨⟨⟩, [.create, .revoke 0]⟩ = ⟨1, []⟩

/-! ## Properties -/

def CapabilityTable.before (t : CapabilityTable) : CapabilityTable := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (create : CapabilityTable → Int) (derive : CapabilityTable → Int → Rights → Option Int)
    (revoke : CapabilityTable → Int → List Int) (t : CapabilityTable) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some .create => .issued (some (create t.before)) none ⟨true, true, true⟩
  | some (.derive parent rights) => .issued (derive t.before parent rights) (some parent) rights
  | some (.revoke handle) => .removed (revoke t.before handle)
  | some .snapshot => .read

/-- Its parent, if it has one, is in the table with all of its rights. -/
def backed (live : List Capability) (c : Capability) : Bool :=
  c.parent.all fun p => live.any fun d => d.handle = p && c.rights.within d.rights

private theorem history_induction {P : CapabilityTable → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : CapabilityTable) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

def Ordered (s : Snapshot) : Prop :=
  s.live.Pairwise (fun a b => a.handle < b.handle) ∧
    ∀ c ∈ s.live, c.handle < s.nextHandle ∧ ∀ p, c.parent = some p → p < c.handle

private theorem ordered_issue {s : Snapshot} {parent rights} (h : Ordered s)
    (old : ∀ p, parent = some p → p < s.nextHandle) : Ordered (s.next (.issued (some s.nextHandle) parent rights)) := by
  simp only [Ordered, Snapshot.next, List.pairwise_append, List.forall_mem_append, List.forall_mem_singleton]
  exact ⟨⟨h.1, List.pairwise_singleton .., fun c m => (h.2 c m).1⟩,
    fun c m => ⟨by have := (h.2 c m).1; omega, (h.2 c m).2⟩, by omega, old⟩

private theorem ordered (t : CapabilityTable) : Ordered (replay t.calls) := by
  induction t using history_induction with
  | start => exact ⟨.nil, fun _ m => nomatch m⟩
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    cases call with
    | create => exact ordered_issue ih fun _ e => nomatch e
    | derive parent rights =>
      simp only [step, Snapshot.child]
      split
      · next found =>
        obtain ⟨c, m, rfl, _⟩ := found
        exact ordered_issue ih fun _ e => Option.some.inj e ▸ (ih.2 c m).1
      · exact ih
    | revoke handle => exact ⟨ih.1.filter _, fun c m => ih.2 c (List.mem_filter.1 m).1⟩
    | snapshot => exact ih

/-- A grandchild stays in the table when the capability that it came from is revoked. -/
theorem insecure : ∃ t : CapabilityTable,
    ¬ (CapabilityTable.snapshot t).live.all (backed (CapabilityTable.snapshot t).live) = true :=
  ⟨⟨⟨⟩, [.create, .derive 0 ⟨true, true, true⟩, .derive 1 ⟨true, false, false⟩, .revoke 0]⟩, by decide⟩

theorem handles_ascend (t : CapabilityTable) :
    (CapabilityTable.snapshot t).live.Pairwise fun a b => a.handle < b.handle := (ordered t).1

theorem create_gives_the_next_handle (t : CapabilityTable) :
    CapabilityTable.create t = (CapabilityTable.snapshot t).nextHandle := rfl

theorem derive_needs_a_granting_parent (t : CapabilityTable) (parent : Int) (rights : Rights) :
    CapabilityTable.derive t parent rights =
      if ∃ c ∈ (CapabilityTable.snapshot t).live, c.handle = parent ∧ c.rights.grant ∧ rights.within c.rights
      then some (CapabilityTable.snapshot t).nextHandle else none := rfl

theorem revoke_takes_only_children (t : CapabilityTable) (handle : Int) :
    CapabilityTable.revoke t handle =
      ((CapabilityTable.snapshot t).live.filter fun c => c.handle = handle ∨ c.parent = some handle).map (·.handle) := rfl

theorem table_follows_the_answers (t : CapabilityTable) :
    CapabilityTable.snapshot t =
      (CapabilityTable.snapshot t.before).next (lastEvent CapabilityTable.create CapabilityTable.derive CapabilityTable.revoke t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [CapabilityTable.snapshot, replay_snoc, lastEvent, CapabilityTable.before, List.getLast?_concat,
      List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (create : CapabilityTable → Int) (derive : CapabilityTable → Int → Rights → Option Int)
    (revoke : CapabilityTable → Int → List Int) (snapshot : CapabilityTable → Snapshot) : Prop where
  handles_ascend : ∀ (t : CapabilityTable),
    (snapshot t).live.Pairwise fun a b => a.handle < b.handle
  create_gives_the_next_handle : ∀ (t : CapabilityTable),
    create t = (snapshot t).nextHandle
  derive_needs_a_granting_parent : ∀ (t : CapabilityTable) (parent : Int) (rights : Rights),
    derive t parent rights =
      if ∃ c ∈ (snapshot t).live, c.handle = parent ∧ c.rights.grant ∧ rights.within c.rights
      then some (snapshot t).nextHandle else none
  revoke_takes_only_children : ∀ (t : CapabilityTable) (handle : Int),
    revoke t handle =
      ((snapshot t).live.filter fun c => c.handle = handle ∨ c.parent = some handle).map (·.handle)
  table_follows_the_answers : ∀ (t : CapabilityTable),
    snapshot t =
      (snapshot t.before).next (lastEvent create derive revoke t)

theorem correct : Post CapabilityTable.create CapabilityTable.derive CapabilityTable.revoke CapabilityTable.snapshot :=
  ⟨handles_ascend,
    create_gives_the_next_handle,
    derive_needs_a_granting_parent,
    revoke_takes_only_children,
    table_follows_the_answers⟩

theorem unique (create derive revoke snapshot) (h : Post create derive revoke snapshot) :
    (∀ t, create t = CapabilityTable.create t) ∧ (∀ t p r, derive t p r = CapabilityTable.derive t p r) ∧
      (∀ t k, revoke t k = CapabilityTable.revoke t k) ∧ ∀ t, snapshot t = CapabilityTable.snapshot t := by
  have a := h.create_gives_the_next_handle
  have b (t p r) : derive t p r = (snapshot t).child p r := h.derive_needs_a_granting_parent t p r
  have c {t} (e : snapshot t = replay t.calls) (k) : revoke t k = (replay t.calls).doomed k :=
    e ▸ h.revoke_takes_only_children t k
  have same (t) : snapshot t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.table_follows_the_answers _
    | next calls call ih =>
      rw [h.table_follows_the_answers]
      simp only [replay_snoc, lastEvent, CapabilityTable.before, List.getLast?_concat, List.dropLast_concat,
        a, b, c ih, ih]
      cases call <;> rfl
  exact ⟨fun t => by rw [a, same]; rfl, fun t p r => by rw [b, same]; rfl, fun t => c (same t), same⟩

end CapabilityRevocation
