-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Granting

/-! ## Implementation -/

inductive Result | ok | noGrant | wrongDomain | closing | readOnly | tooMany | busy
  deriving DecidableEq

structure Terms where
  domain : Int
  frame : Int
  writable : Bool
  deriving DecidableEq

structure Grant where
  terms : Terms
  readers : Nat
  writers : Nat
  closing : Bool
  deriving DecidableEq

inductive Call where
  | grant (domain frame : Int) (writable : Bool)
  | attach (domain reference : Int) (write : Bool)
  | detach (domain reference : Int) (write : Bool)
  | endAccess (reference : Int)
  | slots

structure Created

/-- An object is known by the calls made so far. -/
structure GrantTable where
  created : Created
  calls : List Call

def GrantTable.after (t : GrantTable) (call : Call) : GrantTable := { t with calls := t.calls ++ [call] }

abbrev Slots := List (Option Grant)

def lookup (slots : Slots) (reference : Int) : Option Grant := if reference < 0 then none else slots[reference.toNat]?.join

def conflicts (slots : Slots) (frame : Int) (writable : Bool) : Bool :=
  slots.any fun slot => slot.any fun g => g.terms.frame = frame && (g.terms.writable || writable)

def place (slots : Slots) (frame : Int) (writable : Bool) : Option Nat :=
  if conflicts slots frame writable then none else slots.findIdx? (·.isNone)

def Grant.mappings (g : Grant) : Nat := g.readers + g.writers

def Grant.admits (g : Grant) (domain : Int) (write : Bool) : Result :=
  if g.terms.domain ≠ domain then .wrongDomain
  else if g.closing then .closing
  else if write ∧ g.terms.writable = false then .readOnly else if 2 ≤ g.mappings then .tooMany else .ok

/-- What a call does to the grant in place `i`. -/
def Grant.meets (g : Grant) (i : Nat) : Call → Option Grant
  | .attach domain reference write =>
    if reference = i ∧ g.admits domain write = .ok then
      if write then some { g with writers := g.writers + 1 } else some { g with readers := g.readers + 1 }
    else some g
  | .detach domain reference write =>
    if reference = i ∧ g.terms.domain = domain then
      if write then some { g with writers := g.writers - 1 } else some { g with readers := g.readers - 1 }
    else some g
  | .endAccess reference =>
    if reference = i then if 0 < g.mappings then some { g with closing := true } else none else some g
  | _ => some g

def slotAfter (slots : Slots) (call : Call) (i : Nat) : Option Grant → Option Grant
  | some g => g.meets i call
  | none =>
    match call with
    | .grant domain frame writable =>
      if place slots frame writable = some i then some ⟨⟨domain, frame, writable⟩, 0, 0, false⟩ else none
    | _ => none

def step (slots : Slots) (call : Call) : Slots := slots.mapIdx (slotAfter slots call)

def replay (calls : List Call) : Slots := calls.foldl step [none, none, none]

def GrantTable.grant (t : GrantTable) (_domain frame : Int) (writable : Bool) : Option Nat :=
  place (replay t.calls) frame writable

def GrantTable.attach (t : GrantTable) (domain reference : Int) (write : Bool) : Result :=
  ((lookup (replay t.calls) reference).map (·.admits domain write)).getD .noGrant

def GrantTable.endAccess (t : GrantTable) (reference : Int) : Result :=
  ((lookup (replay t.calls) reference).map fun g => if 0 < g.mappings then .busy else .ok).getD .noGrant

def GrantTable.slots (t : GrantTable) : List (Option Grant) := replay t.calls

/-! ## Tests -/

#guard GrantTable.grant ⟨⟨⟩, [.grant 1 5 false]⟩ 2 5 false = some 1
#guard GrantTable.attach ⟨⟨⟩, [.grant 1 5 false]⟩ 1 0 true = .readOnly
#guard GrantTable.endAccess ⟨⟨⟩, [.grant 1 5 true, .attach 1 0 true]⟩ 0 = .busy
#guard GrantTable.slots ⟨⟨⟩, [.grant 1 5 true, .attach 1 0 true, .endAccess 0]⟩ =
  [some ⟨⟨1, 5, true⟩, 0, 1, true⟩, none, none]

/-! ## Properties -/

def termsAt (slots : Slots) (i : Nat) : Option Terms := slots[i]?.join.map (·.terms)

def mappedAt (slots : Slots) (i : Nat) : Bool := slots[i]?.join.any (0 < ·.mappings)

private theorem history_induction {P : GrantTable → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : GrantTable) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [GrantTable.after] using next _ call ih

private theorem replay_after (t : GrantTable) (call : Call) :
    replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, GrantTable.after]

private theorem slot_safe {slots call i slot g} (h : slotAfter slots call i slot = some g)
    (old : ∀ k, slot = some k → k.terms.writable = false → k.writers = 0) :
    g.terms.writable = false → g.writers = 0 := by
  cases slot with
  | none => cases call <;> grind [slotAfter]
  | some k =>
    have := old k rfl
    cases call <;> simp only [slotAfter, Grant.meets] at h <;> grind [Grant.admits]

theorem read_only_is_never_written (t : GrantTable) :
    ∀ slot ∈ GrantTable.slots t, ∀ g ∈ slot, g.terms.writable = false → g.writers = 0 := by
  induction t using history_induction with
  | start => simp [GrantTable.slots, replay]
  | next t call ih =>
    rw [GrantTable.slots, replay_after]
    intro slot m g held
    obtain ⟨i, lt, rfl⟩ := List.mem_mapIdx.1 m
    exact slot_safe held (ih _ (List.getElem_mem lt))

theorem mapped_grant_stays (t : GrantTable) (call : Call) :
    ∀ i < 3, mappedAt (GrantTable.slots t) i = true →
      termsAt (GrantTable.slots (t.after call)) i = termsAt (GrantTable.slots t) i := by
  intro i _
  simp only [GrantTable.slots, replay_after, step, termsAt, mappedAt, List.getElem?_mapIdx]
  rcases (replay t.calls)[i]? with _ | _ | g
  · nofun
  · nofun
  · intro mapped
    have mapped : 0 < g.mappings := of_decide_eq_true mapped
    show (g.meets i call).map _ = some g.terms
    cases call <;> simp only [Grant.meets, if_pos mapped] <;> (repeat' split) <;> rfl

theorem grants_the_lowest_free_place (t : GrantTable) (domain frame : Int) (writable : Bool) :
    GrantTable.grant t domain frame writable = place (GrantTable.slots t) frame writable :=
  rfl

theorem maps_only_on_the_terms (t : GrantTable) (domain reference : Int) (write : Bool) :
    GrantTable.attach t domain reference write =
      ((lookup (GrantTable.slots t) reference).map (·.admits domain write)).getD .noGrant :=
  rfl

theorem busy_while_mapped (t : GrantTable) (reference : Int) :
    GrantTable.endAccess t reference =
      ((lookup (GrantTable.slots t) reference).map fun g => if 0 < g.mappings then .busy else .ok).getD .noGrant :=
  rfl

theorem table_follows_last_call (t : GrantTable) :
    GrantTable.slots t =
      (t.calls.getLast?.map (step (GrantTable.slots ⟨t.created, t.calls.dropLast⟩))).getD [none, none, none] := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [GrantTable.slots, GrantTable.after, replay]

/-! ## Postcondition and correctness -/

structure Post (grant : GrantTable → Int → Int → Bool → Option Nat) (attach : GrantTable → Int → Int → Bool → Result)
    (endAccess : GrantTable → Int → Result) (slots : GrantTable → List (Option Grant)) : Prop where
  read_only_is_never_written : ∀ (t : GrantTable),
    ∀ slot ∈ slots t, ∀ g ∈ slot, g.terms.writable = false → g.writers = 0
  mapped_grant_stays : ∀ (t : GrantTable) (call : Call),
    ∀ i < 3, mappedAt (slots t) i = true →
      termsAt (slots (t.after call)) i = termsAt (slots t) i
  grants_the_lowest_free_place : ∀ (t : GrantTable) (domain frame : Int) (writable : Bool),
    grant t domain frame writable = place (slots t) frame writable
  maps_only_on_the_terms : ∀ (t : GrantTable) (domain reference : Int) (write : Bool),
    attach t domain reference write =
      ((lookup (slots t) reference).map (·.admits domain write)).getD .noGrant
  busy_while_mapped : ∀ (t : GrantTable) (reference : Int),
    endAccess t reference =
      ((lookup (slots t) reference).map fun g => if 0 < g.mappings then .busy else .ok).getD .noGrant
  table_follows_last_call : ∀ (t : GrantTable),
    slots t =
      (t.calls.getLast?.map (step (slots ⟨t.created, t.calls.dropLast⟩))).getD [none, none, none]

theorem correct : Post GrantTable.grant GrantTable.attach GrantTable.endAccess GrantTable.slots :=
  ⟨read_only_is_never_written, mapped_grant_stays, grants_the_lowest_free_place, maps_only_on_the_terms,
    busy_while_mapped, table_follows_last_call⟩

theorem unique (grant attach endAccess slots) (h : Post grant attach endAccess slots) :
    (∀ t d f w, grant t d f w = GrantTable.grant t d f w) ∧ (∀ t d r w, attach t d r w = GrantTable.attach t d r w) ∧
      (∀ t r, endAccess t r = GrantTable.endAccess t r) ∧ ∀ t, slots t = GrantTable.slots t := by
  have same (t) : slots t = GrantTable.slots t := by
    induction t using history_induction with
    | start => exact h.table_follows_last_call _
    | next t call ih =>
      rw [h.table_follows_last_call, table_follows_last_call]
      simp only [GrantTable.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun _ _ _ _ => by rw [h.grants_the_lowest_free_place, same]; rfl,
    fun _ _ _ _ => by rw [h.maps_only_on_the_terms, same]; rfl, fun _ _ => by rw [h.busy_while_mapped, same]; rfl, same⟩

end Granting
