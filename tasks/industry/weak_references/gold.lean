-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WeakReferences

/-! ## Implementation -/

inductive Outcome | done | unknownHandle | dropped | countFull | notStrong | shared
  deriving DecidableEq

structure Grant where
  outcome : Outcome
  handle : Option Nat
  deriving DecidableEq

structure Release where
  dropped : Option Int
  freed : Bool
  deriving DecidableEq

structure Block where
  value : Option Int
  strong : Nat
  weak : Nat
  deriving DecidableEq

inductive Call where
  | allocate (value : Int)
  | share (handle : Int) (strong : Bool)
  | write (handle value : Int)
  | release (handle : Int)
  | blocks

structure Created where
  capacity : Nat

/-- An object is known by the calls made so far. -/
structure Heap where
  created : Created
  calls : List Call

def Heap.after (h : Heap) (call : Call) : Heap := { h with calls := h.calls ++ [call] }

structure Handle where
  number : Nat
  block : Nat
  strong : Bool

/-- What the callers know, with no counts: how many handles they were given, those that they still hold, and what they
stored in which block, newest first. -/
structure Ledger where
  given : Nat
  held : List Handle
  stored : List (Nat × Int)

def Ledger.find (l : Ledger) (number : Int) : Option Handle := l.held.find? (·.number = number)

def Ledger.refers (l : Ledger) (block : Nat) : Bool := l.held.any (·.block = block)

def Ledger.holders (l : Ledger) (block : Nat) (strong : Bool) : Nat :=
  l.held.countP fun x => x.block = block ∧ x.strong = strong

def Ledger.vacancy (l : Ledger) (capacity : Nat) : Option Nat := (List.range capacity).find? (!l.refers ·)

def Ledger.mayShare (l : Ledger) (x : Handle) (strong : Bool) : Outcome :=
  if strong ∧ l.holders x.block true = 0 then .dropped else if 3 ≤ l.holders x.block strong then .countFull else .done

def Ledger.mayWrite (l : Ledger) (x : Handle) : Outcome :=
  if !x.strong then .notStrong else if 1 < l.held.countP (·.block = x.block) then .shared else .done

def Ledger.enter (capacity : Nat) (l : Ledger) : Call → Ledger
  | .allocate value => match l.vacancy capacity with
    | some block => ⟨l.given + 1, l.held ++ [⟨l.given, block, true⟩], (block, value) :: l.stored⟩
    | none => l
  | .share number strong => match l.find number with
    | some x =>
      if l.mayShare x strong = .done then ⟨l.given + 1, l.held ++ [⟨l.given, x.block, strong⟩], l.stored⟩ else l
    | none => l
  | .write number value => match l.find number with
    | some x => if l.mayWrite x = .done then ⟨l.given, l.held, (x.block, value) :: l.stored⟩ else l
    | none => l
  | .release number => ⟨l.given, l.held.filter (·.number ≠ number), l.stored⟩
  | .blocks => l

def ledger (h : Heap) : Ledger := h.calls.foldl (Ledger.enter h.created.capacity) ⟨0, [], []⟩

def Ledger.describe (l : Ledger) (b : Nat) : Option Block :=
  if l.refers b then
    some ⟨if l.holders b true = 0 then none else l.stored.lookup b, l.holders b true, l.holders b false⟩
  else none

def Ledger.view (l : Ledger) (capacity : Nat) : List (Option Block) := (List.range capacity).map l.describe

/-- What a block lost between two descriptions of it. -/
def loss (before after : Option Block) : Release :=
  ⟨if (after.bind (·.value)).isSome then none else before.bind (·.value), after.isNone⟩

def Heap.allocate (h : Heap) (_value : Int) : Option Nat :=
  ((ledger h).vacancy h.created.capacity).map fun _ => (ledger h).given

def Heap.share (h : Heap) (handle : Int) (strong : Bool) : Grant :=
  let outcome := (((ledger h).find handle).map ((ledger h).mayShare · strong)).getD .unknownHandle
  ⟨outcome, if outcome = .done then some (ledger h).given else none⟩

def Heap.write (h : Heap) (handle _value : Int) : Outcome :=
  (((ledger h).find handle).map (ledger h).mayWrite).getD .unknownHandle

def Heap.release (h : Heap) (handle : Int) : Option Release :=
  ((ledger h).find handle).map fun x => loss ((ledger h).view h.created.capacity)[x.block]!
    ((ledger (h.after (.release handle))).view h.created.capacity)[x.block]!

def Heap.blocks (h : Heap) : List (Option Block) := (ledger h).view h.created.capacity

/-! ## Tests -/

#guard Heap.allocate ⟨⟨1⟩, [.allocate 7, .share 0 false, .release 0]⟩ 8 = none
#guard Heap.share ⟨⟨1⟩, [.allocate 7, .share 0 false, .release 0]⟩ 1 true = ⟨.dropped, none⟩
#guard Heap.write ⟨⟨1⟩, [.allocate 7, .share 0 false]⟩ 0 5 = .shared
#guard Heap.release ⟨⟨1⟩, [.allocate 7, .write 0 5]⟩ 0 = some ⟨some 5, true⟩
#guard Heap.blocks ⟨⟨2⟩, [.allocate 7, .share 0 false, .share 1 true]⟩ = [some ⟨some 7, 2, 1⟩, none]

/-! ## Precondition -/

def Pre (h : Heap) : Prop := h.created.capacity ≤ 4

/-! ## Properties -/

private theorem described {l : Ledger} {capacity b block} (small : b < capacity) (m : block ∈ (l.view capacity)[b]!) :
    block = ⟨if l.holders b true = 0 then none else l.stored.lookup b, l.holders b true, l.holders b false⟩ := by
  simp [Ledger.view, small, Ledger.describe] at m
  exact m.2.symm

/-- The handle was given out, and is either released or refers to a block without a strong handle. -/
private def Expired (l : Ledger) (number : Int) : Prop :=
  number < l.given ∧ ∀ x, l.find number = some x → l.holders x.block true = 0

private theorem expired_give {l : Ledger} {number block strong stored} (e : Expired l number)
    (other : ∀ x, l.find number = some x → ¬ (block = x.block ∧ strong = true)) :
    Expired ⟨l.given + 1, l.held ++ [⟨l.given, block, strong⟩], stored⟩ number := by
  have old := e.1
  refine ⟨by simp only; omega, fun x found => ?_⟩
  have fresh : ¬ (l.given : Int) = number := by omega
  have found : l.find number = some x := by simpa [Ledger.find, fresh] using found
  have none := e.2 x found
  simp only [Ledger.holders, List.countP_append, List.countP_singleton, decide_eq_true_eq] at none ⊢
  rw [none, if_neg (other x found)]

private theorem expired_enter {l : Ledger} {number} (capacity call) (e : Expired l number) :
    Expired (l.enter capacity call) number := by
  cases call <;> simp only [Ledger.enter]
  case allocate =>
    split
    · next block free =>
      refine expired_give e fun x found same => ?_
      have used : l.refers block = true :=
        List.any_eq_true.2 ⟨x, List.mem_of_find?_eq_some found, decide_eq_true same.1.symm⟩
      simpa [used] using List.find?_some free
    · exact e
  case share =>
    split
    · split
      · next ok => exact expired_give e fun x found same => by simp [Ledger.mayShare, same, e.2 x found] at ok
      · exact e
    · exact e
  case write =>
    split
    · split <;> exact e
    · exact e
  case release gone =>
    refine ⟨e.1, fun x found => Nat.eq_zero_of_le_zero ?_⟩
    have kept := (List.mem_filter.1 (List.mem_of_find?_eq_some found)).2
    have named := List.find?_some found
    simp only [decide_eq_true_eq] at kept named
    refine Nat.le_trans List.filter_sublist.countP_le (Nat.le_of_eq (e.2 x ?_))
    rw [← found, Ledger.find, Ledger.find, List.find?_filter]
    congr 1
    funext y
    grind
  case blocks => exact e

private theorem held_were_given (capacity) (calls : List Call) (l : Ledger) (ok : ∀ x ∈ l.held, x.number < l.given) :
    ∀ x ∈ (calls.foldl (Ledger.enter capacity) l).held, x.number < (calls.foldl (Ledger.enter capacity) l).given := by
  induction calls generalizing l with
  | nil => exact ok
  | cons call calls ih =>
    refine ih _ ?_
    cases call <;> simp only [Ledger.enter] <;> grind

theorem in_use_while_any_handle_refers (h : Heap) :
    (Heap.blocks h).map (·.isSome) = (List.range h.created.capacity).map (ledger h).refers := by
  rw [Heap.blocks, Ledger.view, List.map_map]
  refine List.map_congr_left fun b _ => ?_
  cases e : (ledger h).refers b <;> simp [Ledger.describe, e]

theorem counts_are_the_handles_held (h : Heap) : ∀ b < h.created.capacity, ∀ block ∈ (Heap.blocks h)[b]!,
    (block.strong, block.weak) = ((ledger h).holders b true, (ledger h).holders b false) :=
  fun _ small _ m => by rw [described small m]

theorem value_lives_while_strongly_held (h : Heap) : ∀ b < h.created.capacity, ∀ block ∈ (Heap.blocks h)[b]!,
    block.value = if block.strong = 0 then none else (ledger h).stored.lookup b :=
  fun _ small _ m => by rw [described small m]

theorem allocates_unless_full (h : Heap) (value : Int) :
    Heap.allocate h value = if none ∈ Heap.blocks h then some (ledger h).given else none := by
  have free : none ∈ Heap.blocks h ↔ ((ledger h).vacancy h.created.capacity).isSome := by
    simp [Heap.blocks, Ledger.view, Ledger.describe, Ledger.vacancy]
  simp only [free, Heap.allocate]
  cases (ledger h).vacancy h.created.capacity <;> rfl

theorem upgrade_needs_a_living_value (h : Heap) (handle : Int) (strong : Bool) :
    Heap.share h handle strong = match (ledger h).find handle with
      | none => ⟨.unknownHandle, none⟩
      | some x =>
        if strong ∧ (ledger h).holders x.block true = 0 then ⟨.dropped, none⟩
        else if 3 ≤ (ledger h).holders x.block strong then ⟨.countFull, none⟩ else ⟨.done, some (ledger h).given⟩ := by
  unfold Heap.share
  cases (ledger h).find handle with
  | none => rfl
  | some x => simp only [Option.map_some, Option.getD_some, Ledger.mayShare]; grind

theorem dropped_for_good (h : Heap) (handle : Int) : ∀ n < h.calls.length,
    (Heap.share ⟨h.created, h.calls.take n⟩ handle true).outcome = .dropped →
      (Heap.share h handle true).handle = none := by
  intro n _ failed
  have early : Expired (ledger ⟨h.created, h.calls.take n⟩) handle := by
    have given : ∀ x ∈ (ledger ⟨h.created, h.calls.take n⟩).held,
        x.number < (ledger ⟨h.created, h.calls.take n⟩).given := held_were_given _ _ _ (by simp)
    simp only [Heap.share] at failed
    generalize ledger _ = l at given failed
    cases found : l.find handle with
    | none => simp [found] at failed
    | some x =>
      have small := given x (List.mem_of_find?_eq_some found)
      have named := List.find?_some found
      simp only [found, Option.map_some, Option.getD_some, Ledger.mayShare, decide_eq_true_eq] at failed named
      exact ⟨by omega, by grind⟩
  have late : Expired (ledger h) handle := by
    rw [ledger, ← List.take_append_drop n h.calls, List.foldl_append]
    exact List.foldlRecOn (motive := (Expired · handle)) _ _ early fun _ e call _ => expired_enter _ call e
  cases found : (ledger h).find handle with
  | none => simp [Heap.share, found]
  | some x => simp [Heap.share, found, Ledger.mayShare, late.2 x found]

theorem only_a_sole_owner_writes (h : Heap) (handle value : Int) :
    Heap.write h handle value = match (ledger h).find handle with
      | none => .unknownHandle
      | some x =>
        if !x.strong then .notStrong
        else if 1 < (ledger h).held.countP (·.block = x.block) then .shared else .done := by
  unfold Heap.write
  cases (ledger h).find handle <;> rfl

theorem release_reports_what_went (h : Heap) (handle : Int) :
    Heap.release h handle = ((ledger h).find handle).map fun x =>
      loss (Heap.blocks h)[x.block]! (Heap.blocks (h.after (.release handle)))[x.block]! := rfl

/-! ## Postcondition and correctness -/

structure Post (allocate : Heap → Int → Option Nat) (share : Heap → Int → Bool → Grant)
    (write : Heap → Int → Int → Outcome) (release : Heap → Int → Option Release)
    (blocks : Heap → List (Option Block)) : Prop where
  in_use_while_any_handle_refers : ∀ h,
    (blocks h).map (·.isSome) = (List.range h.created.capacity).map (ledger h).refers
  counts_are_the_handles_held : ∀ h : Heap, ∀ b < h.created.capacity, ∀ block ∈ (blocks h)[b]!,
    (block.strong, block.weak) = ((ledger h).holders b true, (ledger h).holders b false)
  value_lives_while_strongly_held : ∀ h : Heap, ∀ b < h.created.capacity, ∀ block ∈ (blocks h)[b]!,
    block.value = if block.strong = 0 then none else (ledger h).stored.lookup b
  allocates_unless_full : ∀ h value, allocate h value = if none ∈ blocks h then some (ledger h).given else none
  upgrade_needs_a_living_value : ∀ h handle strong, share h handle strong = match (ledger h).find handle with
    | none => ⟨.unknownHandle, none⟩
    | some x =>
      if strong ∧ (ledger h).holders x.block true = 0 then ⟨.dropped, none⟩
      else if 3 ≤ (ledger h).holders x.block strong then ⟨.countFull, none⟩ else ⟨.done, some (ledger h).given⟩
  dropped_for_good : ∀ (h : Heap) handle, ∀ n < h.calls.length,
    (share ⟨h.created, h.calls.take n⟩ handle true).outcome = .dropped → (share h handle true).handle = none
  only_a_sole_owner_writes : ∀ h handle value, write h handle value = match (ledger h).find handle with
    | none => .unknownHandle
    | some x =>
      if !x.strong then .notStrong else if 1 < (ledger h).held.countP (·.block = x.block) then .shared else .done
  release_reports_what_went : ∀ h handle, release h handle = ((ledger h).find handle).map fun x =>
    loss (blocks h)[x.block]! (blocks (h.after (.release handle)))[x.block]!

theorem correct : Post Heap.allocate Heap.share Heap.write Heap.release Heap.blocks :=
  ⟨in_use_while_any_handle_refers, counts_are_the_handles_held, value_lives_while_strongly_held,
    allocates_unless_full, upgrade_needs_a_living_value, dropped_for_good, only_a_sole_owner_writes,
    release_reports_what_went⟩

theorem unique (allocate share write release blocks) (p : Post allocate share write release blocks) :
    (∀ h value, allocate h value = Heap.allocate h value) ∧
      (∀ h handle strong, share h handle strong = Heap.share h handle strong) ∧
      (∀ h handle value, write h handle value = Heap.write h handle value) ∧
      (∀ h handle, release h handle = Heap.release h handle) ∧ ∀ h, blocks h = Heap.blocks h := by
  have same (h) : blocks h = h.blocks := by
    have used := p.in_use_while_any_handle_refers h
    have length : (blocks h).length = h.created.capacity := by simpa using congrArg List.length used
    refine List.ext_getElem (by simp [length, Heap.blocks, Ledger.view]) fun b u _ => ?_
    have small := length ▸ u
    have counts := p.counts_are_the_handles_held h b small
    have value := p.value_lives_while_strongly_held h b small
    have used : (blocks h)[b].isSome = (ledger h).refers b := by simpa [u, small] using congrArg (·[b]?) used
    rw [getElem!_pos (blocks h) b u] at counts value
    simp only [Heap.blocks, Ledger.view, List.getElem_map, List.getElem_range, Ledger.describe, ← used]
    generalize (blocks h)[b] = entry at counts value
    rcases entry with _ | ⟨v, s, w⟩
    · rfl
    · cases counts _ rfl
      have lives : v = if (ledger h).holders b true = 0 then none else (ledger h).stored.lookup b := value _ rfl
      rw [lives]
      rfl
  refine ⟨?_, ?_, ?_, ?_, same⟩ <;> intros
  · rw [p.allocates_unless_full, same, allocates_unless_full]
  · rw [p.upgrade_needs_a_living_value, upgrade_needs_a_living_value]
  · rw [p.only_a_sole_owner_writes, only_a_sole_owner_writes]
  · rw [p.release_reports_what_went, same, same, release_reports_what_went]

end WeakReferences
