-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RingIndices

/-! ## Implementation -/

structure Item where
  offset : Nat
  value : Int
  deriving DecidableEq

structure Status where
  tail : Nat
  broken : Bool
  pending : Option Nat
  deriving DecidableEq

inductive Call where
  | write (index value : Int)
  | publish (head : Int)
  | status
  | take (limit : Int)
  | reset

structure Created

/-- An object is known by the calls made so far. -/
structure SharedRing where
  created : Created
  calls : List Call

def SharedRing.after (r : SharedRing) (call : Call) : SharedRing := { r with calls := r.calls ++ [call] }

structure State where
  head : Nat
  tail : Nat
  broken : Bool

def State.pending (s : State) : Option Nat :=
  if s.broken then none
  else if s.head < s.tail then if s.head + 8 - s.tail ≤ 4 then some (s.head + 8 - s.tail) else none
  else if s.head - s.tail ≤ 4 then some (s.head - s.tail) else none

def step (s : State) : Call → State
  | .publish head => { s with head := (head % 8).toNat }
  | .take limit => ⟨s.head, (s.tail + (s.pending.map (min · limit.toNat)).getD 0) % 8, s.pending.isNone⟩
  | .reset => ⟨0, 0, false⟩
  | _ => s

def state (r : SharedRing) : State := r.calls.foldl step ⟨0, 0, false⟩

def lastWritten (calls : List Call) (offset : Nat) : Int :=
  (calls.reverse.findSome? fun | .write index value => if index % 4 = offset then some value else none | _ => none).getD 0

/-- A batch runs to the end of the ring, and then goes on from offset 0. -/
def offsetOf (tail i : Nat) : Nat := if tail % 4 + i < 4 then tail % 4 + i else tail % 4 + i - 4

def SharedRing.status (r : SharedRing) : Status :=
  let s := state r
  ⟨s.tail, s.broken, s.pending⟩

def SharedRing.take (r : SharedRing) (limit : Int) : Option (List Item) :=
  let s := state r
  s.pending.map fun n => (List.range (min n limit.toNat)).map fun i =>
    ⟨offsetOf s.tail i, lastWritten r.calls (offsetOf s.tail i)⟩

/-! ## Tests -/

#guard SharedRing.take ⟨⟨⟩, [.publish 3, .take 3, .write 4 7, .publish 5]⟩ 9 = some [⟨3, 0⟩, ⟨0, 7⟩]
#guard SharedRing.status ⟨⟨⟩, [.publish 5, .take 1, .publish 1]⟩ = ⟨0, true, none⟩

/-! ## Properties -/

def lastHead (calls : List Call) : Nat :=
  (calls.reverse.findSome? fun | .publish head => some (head % 8).toNat | .reset => some 0 | _ => none).getD 0

/-- The answers that `take` has given since the last reset, newest first. -/
def batches (answer : SharedRing → Int → Option (List Item)) (c : Created) : List Call → List (Option (List Item))
  | [] | .reset :: _ => []
  | .take limit :: earlier => answer ⟨c, earlier.reverse⟩ limit :: batches answer c earlier
  | _ :: earlier => batches answer c earlier

def itemCount (answers : List (Option (List Item))) : Nat := (answers.map fun a => (a.map List.length).getD 0).sum

private theorem history_induction {P : SharedRing → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ r call, P r → P (r.after call)) (r : SharedRing) : P r := by
  obtain ⟨c, calls⟩ := r
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [SharedRing.after] using next _ call ih

private theorem state_after (r : SharedRing) (call : Call) : state (r.after call) = step (state r) call := by
  simp [state, SharedRing.after]

private theorem batches_after (answer) (r : SharedRing) (call : Call) :
    batches answer (r.after call).created (r.after call).calls.reverse = match call with
      | .reset => []
      | .take limit => answer r limit :: batches answer r.created r.calls.reverse
      | _ => batches answer r.created r.calls.reverse := by
  cases call <;> simp [SharedRing.after, batches]

private theorem indices (r : SharedRing) : (state r).head = lastHead r.calls ∧ (state r).head < 8 ∧ (state r).tail < 8 := by
  induction r using history_induction with
  | start => decide
  | next r call ih =>
    rw [state_after]
    unfold lastHead at ih ⊢
    cases call <;> simp [step, SharedRing.after] <;> omega

private theorem pending_iff (r : SharedRing) (n : Nat) : (state r).pending = some n ↔
    (state r).broken = false ∧ ((state r).tail + n) % 8 = lastHead r.calls ∧
      n ≤ 4 := by
  have ⟨e, _, _⟩ := indices r
  rw [← e, State.pending]
  cases (state r).broken
  · simp only [Bool.false_eq_true, if_false, true_and]
    repeat' split
    all_goals simp only [Option.some.injEq, reduceCtorEq, false_iff]; omega
  · simp

theorem secure (r : SharedRing) (limit : Int) :
    ∀ items ∈ SharedRing.take r limit, (∀ item ∈ items, item.offset < 4) ∧ (items.map (·.offset)).Nodup := by
  intro items h
  obtain ⟨n, e, rfl⟩ := Option.map_eq_some_iff.1 h
  have small := ((pending_iff r n).1 e).2.2
  refine ⟨List.forall_mem_map.2 fun i m => ?_,
    List.pairwise_map.2 (List.pairwise_map.2 (List.pairwise_lt_range.imp_of_mem fun _ m _ => ?_))⟩
  all_goals
    have := List.mem_range.1 m
    simp only [offsetOf]
    repeat' split
    all_goals omega

theorem tail_counts_the_items_taken (r : SharedRing) :
    (SharedRing.status r).tail = itemCount (batches SharedRing.take r.created r.calls.reverse) % 8 := by
  induction r using history_induction with
  | start => rfl
  | next r call ih =>
    simp only [SharedRing.status, state_after, batches_after] at ih ⊢
    cases call with
    | take limit =>
      have size : (SharedRing.take r limit).map List.length = (state r).pending.map (min · limit.toNat) := by
        simp [SharedRing.take, Function.comp_def]
      simp only [step, itemCount, List.map_cons, List.sum_cons, size] at ih ⊢
      omega
    | reset => rfl
    | _ => exact ih

theorem broken_from_a_refusal_until_reset (r : SharedRing) :
    (SharedRing.status r).broken = (batches SharedRing.take r.created r.calls.reverse).any Option.isNone := by
  induction r using history_induction with
  | start => rfl
  | next r call ih =>
    simp only [SharedRing.status, state_after, batches_after] at ih ⊢
    cases call with
    | take limit =>
      simp only [step, List.any_cons, ← ih]
      cases e : (state r).broken
      · simp [SharedRing.take]
      · simp [State.pending, e]
    | reset => rfl
    | _ => exact ih

theorem pending_reaches_the_head (r : SharedRing) :
    ∀ n ∈ List.range 8 ++ (SharedRing.status r).pending.toList, ((SharedRing.status r).pending = some n ↔
      (SharedRing.status r).broken = false ∧ ((SharedRing.status r).tail + n) % 8 = lastHead r.calls ∧
        n ≤ 4) :=
  fun n _ => pending_iff r n

theorem takes_all_that_the_limit_allows (r : SharedRing) (limit : Int) :
    (SharedRing.take r limit).map List.length = (SharedRing.status r).pending.map (min · limit.toNat) := by
  simp [SharedRing.take, SharedRing.status, Function.comp_def]

theorem reads_on_from_the_tail (r : SharedRing) (limit : Int) :
    ∀ items ∈ SharedRing.take r limit, ∀ i < items.length,
      items[i]? = some ⟨((SharedRing.status r).tail + i) % 4, lastWritten r.calls (((SharedRing.status r).tail + i) % 4)⟩ := by
  intro items h i lt
  rw [List.getElem?_eq_getElem lt]
  obtain ⟨n, e, rfl⟩ := Option.map_eq_some_iff.1 h
  have small := ((pending_iff r n).1 e).2.2
  have slot : offsetOf (state r).tail i = ((state r).tail + i) % 4 := by
    simp only [List.length_map, List.length_range] at lt
    unfold offsetOf
    split <;> omega
  simp only [List.getElem_map, List.getElem_range, SharedRing.status, slot]

/-! ## Postcondition and correctness -/

structure Post (status : SharedRing → Status) (take : SharedRing → Int → Option (List Item)) : Prop where
  secure : ∀ (r : SharedRing) (limit : Int),
    ∀ items ∈ take r limit, (∀ item ∈ items, item.offset < 4) ∧ (items.map (·.offset)).Nodup
  tail_counts_the_items_taken : ∀ (r : SharedRing),
    (status r).tail = itemCount (batches take r.created r.calls.reverse) % 8
  broken_from_a_refusal_until_reset : ∀ (r : SharedRing),
    (status r).broken = (batches take r.created r.calls.reverse).any Option.isNone
  pending_reaches_the_head : ∀ (r : SharedRing),
    ∀ n ∈ List.range 8 ++ (status r).pending.toList, ((status r).pending = some n ↔
      (status r).broken = false ∧ ((status r).tail + n) % 8 = lastHead r.calls ∧
        n ≤ 4)
  takes_all_that_the_limit_allows : ∀ (r : SharedRing) (limit : Int),
    (take r limit).map List.length = (status r).pending.map (min · limit.toNat)
  reads_on_from_the_tail : ∀ (r : SharedRing) (limit : Int),
    ∀ items ∈ take r limit, ∀ i < items.length,
      items[i]? = some ⟨((status r).tail + i) % 4, lastWritten r.calls (((status r).tail + i) % 4)⟩

theorem correct : Post SharedRing.status SharedRing.take :=
  ⟨secure, tail_counts_the_items_taken, broken_from_a_refusal_until_reset, pending_reaches_the_head,
    takes_all_that_the_limit_allows, reads_on_from_the_tail⟩

private theorem same_pending {f g f' g'} (h : Post f g) (k : Post f' g') {r n} (tail : (f r).tail = (f' r).tail)
    (broken : (f r).broken = (f' r).broken) (e : (f r).pending = some n) : (f' r).pending = some n := by
  have why := (h.pending_reaches_the_head r n (by simp [e])).1 e
  rw [tail, broken] at why
  exact (k.pending_reaches_the_head r n (List.mem_append_left _ (List.mem_range.2 (by omega)))).2 why

private theorem same_answers {f g f' g'} (h : Post f g) (k : Post f' g') {r : SharedRing}
    (e : batches g r.created r.calls.reverse = batches g' r.created r.calls.reverse) :
    f r = f' r ∧ ∀ limit, g r limit = g' r limit := by
  have tail : (f r).tail = (f' r).tail := by rw [h.tail_counts_the_items_taken, k.tail_counts_the_items_taken, e]
  have broken : (f r).broken = (f' r).broken := by
    rw [h.broken_from_a_refusal_until_reset, k.broken_from_a_refusal_until_reset, e]
  have pending : (f r).pending = (f' r).pending :=
    Option.ext fun _ => ⟨same_pending h k tail broken, same_pending k h tail.symm broken.symm⟩
  refine ⟨show Status.mk (f r).tail (f r).broken (f r).pending = _ by rw [tail, broken, pending], fun limit => ?_⟩
  have size := h.takes_all_that_the_limit_allows r limit
  rw [pending, ← k.takes_all_that_the_limit_allows] at size
  cases a : g r limit <;> cases b : g' r limit <;> simp [a, b] at size ⊢
  refine List.ext_getElem size fun i u v => Option.some.inj ?_
  rw [← List.getElem?_eq_getElem, ← List.getElem?_eq_getElem, h.reads_on_from_the_tail r limit _ a i u,
    k.reads_on_from_the_tail r limit _ b i v, tail]

theorem unique (status take) (h : Post status take) :
    (∀ r, status r = SharedRing.status r) ∧ ∀ r limit, take r limit = SharedRing.take r limit := by
  have logs (r : SharedRing) :
      batches take r.created r.calls.reverse = batches SharedRing.take r.created r.calls.reverse := by
    induction r using history_induction with
    | start => rfl
    | next r call ih => cases call <;> simp only [batches_after, ih, (same_answers h correct ih).2]
  exact ⟨fun r => (same_answers h correct (logs r)).1, fun r => (same_answers h correct (logs r)).2⟩

end RingIndices
