-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CounterBlocks

/-! ## Implementation -/

inductive Kind | data | control
  deriving DecidableEq, Inhabited

structure Message where
  kind : Kind
  header : Nat
  body : Nat
  deriving Inhabited

structure Span where
  start : Nat
  stop : Nat
  deriving DecidableEq

structure Grant where
  tag : Nat
  header : Span
  body : Span
  deriving DecidableEq

structure Plan where
  grants : List (Option Grant)
  nextCounter : Nat
  deriving DecidableEq

def blocks (length : Nat) : Nat := (length + 7) / 8

def cost (m : Message) : Nat := 1 + blocks m.header + blocks m.body

def reserve (m : Message) : Nat := if m.kind = .control then 0 else 2

def layOut (counter : Nat) (m : Message) : Grant :=
  let middle := counter + 1 + blocks m.header
  ⟨counter, ⟨counter + 1, middle⟩, ⟨middle, middle + blocks m.body⟩⟩

def serve (limit : Nat) (p : Plan) (m : Message) : Plan :=
  if p.nextCounter + cost m + reserve m ≤ limit then
    ⟨p.grants ++ [some (layOut p.nextCounter m)], p.nextCounter + cost m⟩
  else ⟨p.grants ++ [none], p.nextCounter⟩

def assignCounters (first limit : Nat) (messages : List Message) : Plan :=
  messages.foldl (serve limit) ⟨[], first⟩

/-! ## Tests -/

#guard assignCounters 3 8 [⟨.data, 8, 17⟩, ⟨.data, 5, 6⟩, ⟨.control, 3, 0⟩] =
  ⟨[none, some ⟨3, ⟨4, 5⟩, ⟨5, 6⟩⟩, some ⟨6, ⟨7, 8⟩, ⟨8, 8⟩⟩], 8⟩
#guard assignCounters 9 2 [⟨.control, 3, 0⟩] = ⟨[none], 9⟩

/-! ## Precondition -/

def Pre (_first _limit : Nat) (_messages : List Message) : Prop :=
  True

/-! ## Properties -/

/-- Every range of counter values that these grants give out. -/
def spans (grants : List (Option Grant)) : List Span :=
  grants.flatMap fun grant => grant.toList.flatMap fun g => [⟨g.tag, g.tag + 1⟩, g.header, g.body]

abbrev Span.Apart (a b : Span) : Prop := min a.stop b.stop ≤ max a.start b.start

/-- The span has just enough blocks for so many bytes. -/
abbrev Span.Covers (s : Span) (length : Nat) : Prop :=
  8 * s.start + length ≤ 8 * s.stop ∧ 8 * s.stop < 8 * s.start + length + 8

def Grant.packedFrom (g : Grant) (counter : Nat) : Bool :=
  g.tag = counter ∧ g.header.start = g.tag + 1 ∧ g.body.start = g.header.stop

/-- The cost of those among the first `n` messages that were served. -/
def spent (messages : List Message) (grants : List (Option Grant)) (n : Nat) : Nat :=
  (((messages.zip grants).take n).map fun (m, g) => if g.isSome then cost m else 0).sum

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem serve_shift (limit : Nat) (ms : List Message) (gs : List (Option Grant)) (c : Nat) :
    ms.foldl (serve limit) ⟨gs, c⟩ =
      ⟨gs ++ (ms.foldl (serve limit) ⟨[], c⟩).grants, (ms.foldl (serve limit) ⟨[], c⟩).nextCounter⟩ := by
  induction ms generalizing gs c with
  | nil => simp
  | cons m ms ih =>
    simp only [List.foldl_cons, serve]
    split <;> rw [ih (gs ++ _), ih ([] ++ _)] <;> simp

private def answer (limit c : Nat) (m : Message) : Option Grant :=
  if c + cost m + reserve m ≤ limit then some (layOut c m) else none

private theorem spent_zero (ms gs) : spent ms gs 0 = 0 := by simp [spent]

private theorem spent_succ (m ms g gs n) :
    spent (m :: ms) (g :: gs) (n + 1) = (if g.isSome then cost m else 0) + spent ms gs n := by
  simp [spent]

private theorem serve_iff (limit : Nat) (ms : List Message) (c : Nat) (p : Plan) :
    p = ms.foldl (serve limit) ⟨[], c⟩ ↔ p.grants.length = ms.length ∧
      (∀ i < ms.length, p.grants[i]! = answer limit (c + spent ms p.grants i) ms[i]!) ∧
      p.nextCounter = c + spent ms p.grants ms.length := by
  obtain ⟨gs, n⟩ := p
  induction ms generalizing gs c with
  | nil => simp [spent_zero]
  | cons m ms ih =>
    have head : serve limit ⟨[], c⟩ m =
        ⟨[answer limit c m], c + if (answer limit c m).isSome then cost m else 0⟩ := by
      unfold serve answer; split <;> simp
    rw [List.foldl_cons, head, serve_shift]
    cases gs with
    | nil => simp
    | cons g gs =>
      simp only [List.length_cons, Nat.forall_lt_succ_left, spent_zero, spent_succ, List.getElem!_cons_zero,
        List.getElem!_cons_succ, Nat.add_zero, ← Nat.add_assoc, Nat.add_right_cancel_iff]
      by_cases e : g = answer limit c m
      · simp only [← e, true_and]
        rw [← ih]
        cases ms.foldl (serve limit) _
        simp
      · simp [e]

private theorem answer_iff (limit c : Nat) (m : Message) (grant : Option Grant) :
    grant = answer limit c m ↔ (grant.isSome ↔ c + cost m + reserve m ≤ limit) ∧
      grant.all (·.packedFrom c) ∧
      ∀ g ∈ grant, g.header.Covers m.header ∧ g.body.Covers m.body := by
  unfold answer
  rcases grant with _ | ⟨t, ⟨a, b⟩, ⟨d, e⟩⟩ <;> split <;> simp [*, layOut, blocks, Span.Covers, Grant.packedFrom]
  omega

private theorem packed (first limit : Nat) (ms : List Message) :
    let p := ms.foldl (serve limit) ⟨[], first⟩
    first ≤ p.nextCounter ∧ (spans p.grants).Pairwise Span.Apart ∧
      ∀ s ∈ spans p.grants, first ≤ s.start ∧ s.stop ≤ p.nextCounter ∧ s.stop ≤ limit := by
  induction ms using snoc_induction with
  | nil => simp [spans]
  | snoc ms m ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize ms.foldl (serve limit) _ = p at ih
    obtain ⟨low, apart, inside⟩ := ih
    have more (gs g) : spans (gs ++ [some g]) = spans gs ++ [⟨g.tag, g.tag + 1⟩, g.header, g.body] := by
      simp [spans]
    have same (gs) : spans (gs ++ [none]) = spans gs := by simp [spans]
    unfold serve cost
    split
    · simp only [more, List.pairwise_append, List.forall_mem_append]
      refine ⟨by omega, ⟨apart, ?_, fun s h => ?_⟩, fun s h => ?_, ?_⟩
      · simp [layOut, Span.Apart]; omega
      · have := inside s h
        simp [layOut, Span.Apart]; omega
      · have := inside s h
        omega
      · simp [layOut]; omega
    · simp only [same]
      exact ⟨low, apart, inside⟩

theorem no_counter_twice (first limit : Nat) (messages : List Message) :
    (spans (assignCounters first limit messages).grants).Pairwise Span.Apart :=
  (packed first limit messages).2.1

/-- So a batch that starts from `nextCounter` shares no value with this one. -/
theorem stays_in_range (first limit : Nat) (messages : List Message) :
    let p := assignCounters first limit messages
    ∀ s ∈ spans p.grants, first ≤ s.start ∧ s.stop ≤ p.nextCounter ∧ s.stop ≤ limit :=
  (packed first limit messages).2.2

theorem one_answer_each (first limit : Nat) (messages : List Message) :
    (assignCounters first limit messages).grants.length = messages.length :=
  ((serve_iff ..).1 rfl).1

theorem served_iff_room (first limit : Nat) (messages : List Message) :
    let grants := (assignCounters first limit messages).grants
    ∀ i < messages.length, (grants[i]!.isSome ↔
      first + spent messages grants i + cost messages[i]! + reserve messages[i]! ≤ limit) :=
  fun i h => ((answer_iff ..).1 (((serve_iff limit messages first _).1 rfl).2.1 i h)).1

theorem leaves_no_gaps (first limit : Nat) (messages : List Message) :
    let grants := (assignCounters first limit messages).grants
    ∀ i < messages.length, grants[i]!.all (·.packedFrom (first + spent messages grants i)) :=
  fun i h => ((answer_iff ..).1 (((serve_iff limit messages first _).1 rfl).2.1 i h)).2.1

theorem spans_cover_their_parts (first limit : Nat) (messages : List Message) :
    ∀ i < messages.length, ∀ g ∈ (assignCounters first limit messages).grants[i]!,
      g.header.Covers messages[i]!.header ∧ g.body.Covers messages[i]!.body :=
  fun i h => ((answer_iff ..).1 (((serve_iff limit messages first _).1 rfl).2.1 i h)).2.2

theorem counter_moves_by_cost (first limit : Nat) (messages : List Message) :
    let p := assignCounters first limit messages
    p.nextCounter = first + spent messages p.grants messages.length :=
  ((serve_iff limit messages first _).1 rfl).2.2

/-! ## Postcondition and correctness -/

structure Post (first limit : Nat) (messages : List Message) (result : Plan) : Prop where
  no_counter_twice : (spans result.grants).Pairwise Span.Apart
  stays_in_range :
    let p := result
    ∀ s ∈ spans p.grants, first ≤ s.start ∧ s.stop ≤ p.nextCounter ∧ s.stop ≤ limit
  one_answer_each : result.grants.length = messages.length
  served_iff_room :
    let grants := result.grants
    ∀ i < messages.length, (grants[i]!.isSome ↔
      first + spent messages grants i + cost messages[i]! + reserve messages[i]! ≤ limit)
  leaves_no_gaps :
    let grants := result.grants
    ∀ i < messages.length, grants[i]!.all (·.packedFrom (first + spent messages grants i))
  spans_cover_their_parts :
    ∀ i < messages.length, ∀ g ∈ result.grants[i]!,
      g.header.Covers messages[i]!.header ∧ g.body.Covers messages[i]!.body
  counter_moves_by_cost :
    let p := result
    p.nextCounter = first + spent messages p.grants messages.length

theorem correct (first limit : Nat) (messages : List Message) (_ : Pre first limit messages) :
    Post first limit messages (assignCounters first limit messages) :=
  ⟨no_counter_twice first limit messages, stays_in_range first limit messages,
    one_answer_each first limit messages, served_iff_room first limit messages,
    leaves_no_gaps first limit messages, spans_cover_their_parts first limit messages,
    counter_moves_by_cost first limit messages⟩

theorem unique (first limit : Nat) (messages : List Message) (result : Plan) (_ : Pre first limit messages)
    (h : Post first limit messages result) : result = assignCounters first limit messages :=
  (serve_iff ..).2 ⟨h.one_answer_each, fun i k => (answer_iff ..).2
    ⟨h.served_iff_room i k, h.leaves_no_gaps i k, h.spans_cover_their_parts i k⟩, h.counter_moves_by_cost⟩

/-! ## Imperative version -/

def assignCountersImp (first limit : Nat) (messages : List Message) : Plan := Id.run do
  let mut plan : Plan := ⟨[], first⟩
  for message in messages do
    plan := serve limit plan message
  return plan

#guard assignCountersImp 0 20 [⟨.data, 8, 17⟩] = ⟨[some ⟨0, ⟨1, 2⟩, ⟨2, 5⟩⟩], 5⟩

theorem imp_eq (first limit : Nat) (messages : List Message) :
    assignCountersImp first limit messages = assignCounters first limit messages := by
  simp [assignCountersImp, assignCounters]

end CounterBlocks
