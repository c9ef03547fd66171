-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TcpReassembly

/-! ## Implementation -/

inductive Verdict
  | tooLong | closed | inOrder | outOfOrder | nothingNew
  deriving DecidableEq

structure Acknowledgement where
  number : Int
  window : Int
  closed : Bool
  deriving DecidableEq

structure Block where
  left : Int
  right : Int
  deriving DecidableEq

inductive Call where
  | receive (sequence : Int) (data : List Int) (fin : Bool) | read (limit : Int) | acknowledgement | selectiveBlocks

structure Created where
  initial : Int
  capacity : Nat

/-- An object is known by the calls made so far. -/
structure Receiver where
  created : Created
  calls : List Call

/-- How many bytes have been read, and all that ever arrived within the buffer, oldest first. `none` is a FIN. -/
structure Flow where
  consumed : Nat
  arrived : List (Nat × Option Int)

/-- The byte at a position, if the first thing to arrive for it was one. -/
def Flow.byte (s : Flow) (p : Nat) : Option Int := (s.arrived.lookup p).join

def Flow.has (s : Flow) (p : Nat) : Bool := (s.byte p).isSome

def Flow.finAt (s : Flow) (p : Nat) : Bool := s.arrived.lookup p == some none

def numberOf (c : Created) (p : Nat) : Int := (c.initial + p) % 16

def place (c : Created) (s : Flow) (number : Int) : Nat :=
  s.consumed + ((number - c.initial - s.consumed) % 16).toNat

def edge (c : Created) (s : Flow) : Nat := s.consumed + c.capacity

/-- The parts of a segment that fit, by position. -/
def fitting (c : Created) (s : Flow) (sequence : Int) (data : List Int) (fin : Bool) : List (Nat × Option Int) :=
  let parts : List (Option Int) := data.map some ++ if fin then [none] else []
  (parts.mapIdx fun (i : Nat) part => (place c s (sequence + i), part)).filter
    fun x => x.1 < edge c s ∨ x.1 = edge c s ∧ x.2 = none

def scan (s : Flow) : Nat → Nat → Nat
  | 0, p => p
  | fuel + 1, p => if s.has p then scan s fuel (p + 1) else p

def expected (c : Created) (s : Flow) : Nat := scan s c.capacity s.consumed

/-- What arrives after the stream has closed is recorded too, since no answer depends on it. -/
def step (c : Created) (s : Flow) : Call → Flow
  | .receive sequence data fin =>
    if 4 < data.length then s else ⟨s.consumed, s.arrived ++ fitting c s sequence data fin⟩
  | .read limit => ⟨s.consumed + min limit.toNat (expected c s - s.consumed), s.arrived⟩
  | _ => s

def flow (r : Receiver) : Flow := r.calls.foldl (step r.created) ⟨0, []⟩

def Receiver.receive (r : Receiver) (sequence : Int) (data : List Int) (fin : Bool) : Verdict :=
  let s := flow r
  if 4 < data.length then .tooLong
  else if s.finAt (expected r.created s) then .closed
  else if (fitting r.created s sequence data fin).any (·.1 = expected r.created s) then .inOrder
  else if (fitting r.created s sequence data fin).any (s.arrived.lookup ·.1 = none) then .outOfOrder
  else .nothingNew

def Receiver.read (r : Receiver) (limit : Int) : List Int :=
  let s := flow r
  (List.range' s.consumed (min limit.toNat (expected r.created s - s.consumed))).map fun p => (s.byte p).getD 0

def Receiver.acknowledgement (r : Receiver) : Acknowledgement :=
  let s := flow r
  let n := expected r.created s
  ⟨numberOf r.created (n + (s.finAt n).toNat), (edge r.created s : Int) - n, s.finAt n⟩

def islands (c : Created) (s : Flow) : List Block :=
  ((List.range (edge c s)).filter fun p => !s.has p && s.has (p + 1)).map fun p =>
    ⟨numberOf c (p + 1), numberOf c (scan s (edge c s) (p + 1))⟩

def Receiver.selectiveBlocks (r : Receiver) : List Block :=
  let s := flow r
  if s.finAt (expected r.created s) then [] else islands r.created s

/-! ## Tests -/

#guard Receiver.selectiveBlocks ⟨⟨14, 8⟩, [.receive 0 [3, 4] false, .receive 4 [7, 8, 9] false]⟩ = [⟨0, 2⟩, ⟨4, 6⟩]
#guard Receiver.read ⟨⟨14, 8⟩, [.receive 0 [3, 4] false, .receive 14 [1, 2, 0] false, .read 1]⟩ 5 = [2, 3, 4]
#guard Receiver.acknowledgement ⟨⟨0, 2⟩, [.receive 0 [1, 2] true]⟩ = ⟨3, 0, true⟩
#guard Receiver.receive ⟨⟨0, 2⟩, []⟩ 1 [5] false = .outOfOrder

/-! ## Precondition -/

def Pre (r : Receiver) : Prop := r.created.capacity ≤ 8

/-! ## Properties -/

/-- The first position that lacks a byte. -/
abbrev FirstGap (s : Flow) (n : Nat) : Prop := s.has n = false ∧ ∀ p < n, s.has p = true

/-- Every position strictly between these two has a byte, there is such a position, and these two have none. -/
abbrev Island (s : Flow) (before after : Nat) : Prop :=
  before + 1 < after ∧ s.has before = false ∧ s.has after = false ∧ ∀ p < after, before < p → s.has p = true

/-- A FIN follows bytes that have no gap. -/
abbrev Ended (r : Receiver) : Prop := ∃ n < edge r.created (flow r) + 1, FirstGap (flow r) n ∧ (flow r).finAt n = true

private def Sound (c : Created) (s : Flow) : Prop :=
  (∀ p < s.consumed, s.has p = true) ∧ ∀ p, s.has p = true → p < edge c s

private theorem scan_spec (s : Flow) (fuel p : Nat) : p ≤ scan s fuel p ∧ scan s fuel p ≤ p + fuel ∧
    (∀ q < scan s fuel p, p ≤ q → s.has q = true) ∧ (s.has (scan s fuel p) = true → scan s fuel p = p + fuel) := by
  induction fuel generalizing p with
  | zero => grind [scan]
  | succ n ih =>
    have := ih (p + 1)
    rw [scan]
    split <;> grind

private theorem gap_spec {c s} (h : Sound c s) :
    FirstGap s (expected c s) ∧ s.consumed ≤ expected c s ∧ expected c s < edge c s + 1 := by
  have := scan_spec s c.capacity s.consumed
  unfold Sound edge at h
  unfold FirstGap expected edge
  grind

private theorem sound_step {c s} (h : Sound c s) (call) : Sound c (step c s call) := by
  cases call with
  | receive sequence data fin =>
    rw [step]
    split
    · exact h
    · have fits (p v) (k : (fitting c s sequence data fin).lookup p = some (some v)) : p < edge c s := by
        have ⟨_, _, e, _⟩ := List.lookup_eq_some_iff.1 k
        have m : (p, some v) ∈ fitting c s sequence data fin := by simp [e]
        simpa using (List.mem_filter.1 m).2
      refine ⟨fun p lt => ?_, fun p => ?_⟩
      · have := h.1 p lt
        simp only [Flow.has, Flow.byte, List.lookup_append] at this ⊢
        cases e : s.arrived.lookup p <;> simp [e] at this ⊢
        exact this
      · have := h.2 p
        simp only [Flow.has, Flow.byte, List.lookup_append] at this ⊢
        cases e : s.arrived.lookup p with
        | some v => exact fun k => this (e ▸ k)
        | none =>
          intro k
          have ⟨v, k⟩ := Option.isSome_iff_exists.1 k
          exact fits p v (Option.join_eq_some_iff.1 k)
  | read limit =>
    have ⟨gap, _, _⟩ := gap_spec h
    refine ⟨fun p lt => gap.2 p ?_, fun p k => ?_⟩
    · simp only [step] at lt
      omega
    · have := h.2 p k
      simp only [step, edge] at this ⊢
      omega
  | _ => exact h

private theorem sound (r : Receiver) : Sound r.created (flow r) :=
  List.foldlRecOn _ _ ⟨nofun, nofun⟩ fun _ h call _ => sound_step h call

private theorem gap_eq {c s n} (h : Sound c s) (gap : FirstGap s n) : n = expected c s := by
  have k := (gap_spec h).1
  have := k.2 n
  have := gap.2 (expected c s)
  have := k.1
  have := gap.1
  grind

private theorem ended_iff (r : Receiver) : Ended r ↔ (flow r).finAt (expected r.created (flow r)) = true :=
  ⟨fun ⟨_, _, gap, fin⟩ => gap_eq (sound r) gap ▸ fin,
    fun fin => ⟨_, (gap_spec (sound r)).2.2, (gap_spec (sound r)).1, fin⟩⟩

private theorem island_iff {c s} (h : Sound c s) (a b : Nat) :
    Island s a b ↔ (s.has a = false ∧ s.has (a + 1) = true) ∧ b = scan s (edge c s) (a + 1) := by
  have ⟨low, _, full, stop⟩ := scan_spec s (edge c s) (a + 1)
  generalize scan s (edge c s) (a + 1) = e at *
  have last : s.has e = false := by have := h.2 e; grind
  clear stop h
  constructor
  · rintro ⟨long, first, after, all⟩
    refine ⟨⟨first, all _ long (by omega)⟩, ?_⟩
    have := all e
    have := full b
    grind
  · rintro ⟨⟨first, next⟩, rfl⟩
    exact ⟨by grind, first, last, full⟩

theorem acknowledges_the_first_gap (r : Receiver) :
    ∃ n < edge r.created (flow r) + 1, FirstGap (flow r) n ∧ Receiver.acknowledgement r =
      ⟨numberOf r.created (n + ((flow r).finAt n).toNat), (edge r.created (flow r) : Int) - n, (flow r).finAt n⟩ :=
  ⟨_, (gap_spec (sound r)).2.2, (gap_spec (sound r)).1, rfl⟩

theorem reads_first_arrivals_in_order (r : Receiver) (limit : Int) :
    ∀ i < (Receiver.read r limit).length, (Receiver.read r limit)[i]? = (flow r).byte ((flow r).consumed + i) := by
  intro i lt
  rw [List.getElem?_eq_getElem lt]
  simp only [Receiver.read, List.length_map, List.length_range'] at lt
  have ⟨v, e⟩ := Option.isSome_iff_exists.1 ((gap_spec (sound r)).1.2 ((flow r).consumed + i) (by omega))
  simp [Receiver.read, e]

theorem reads_up_to_the_gap (r : Receiver) (limit : Int) :
    ∃ n < edge r.created (flow r) + 1, FirstGap (flow r) n ∧
      (Receiver.read r limit).length = min limit.toNat (n - (flow r).consumed) :=
  ⟨_, (gap_spec (sound r)).2.2, (gap_spec (sound r)).1, by simp [Receiver.read]⟩

theorem delivers_each_byte_once (r : Receiver) (a b : Int) : 0 ≤ a → 0 ≤ b →
    Receiver.read r a ++ Receiver.read { r with calls := r.calls ++ [.read a] } b = Receiver.read r (a + b) := by
  intro _ _
  have next : flow { r with calls := r.calls ++ [.read a] } = step r.created (flow r) (.read a) := by
    simp [flow]
  have same := gap_eq (sound_step (sound r) (.read a)) (gap_spec (sound r)).1
  simp only [Receiver.read, next, ← same]
  simp only [step, Flow.byte, ← List.map_append, List.range'_append_1]
  congr 2
  omega

theorem blocks_are_maximal_runs (r : Receiver) :
    ∀ block ∈ Receiver.selectiveBlocks r, ∃ b < edge r.created (flow r) + 1, ∃ a < b,
      Island (flow r) a b ∧ block = ⟨numberOf r.created (a + 1), numberOf r.created b⟩ ∧ ¬ Ended r := by
  intro block m
  simp only [Receiver.selectiveBlocks] at m
  split at m
  · cases m
  · next live =>
    obtain ⟨a, start, rfl⟩ := List.mem_map.1 m
    have island := (island_iff (sound r) a _).2 ⟨by simpa using (List.mem_filter.1 start).2, rfl⟩
    refine ⟨_, ?_, a, by have := island.1; omega, island, rfl, mt (ended_iff r).1 live⟩
    generalize scan _ _ _ = b at island
    have long := island.1
    have := (sound r).2 _ (island.2.2.2 (b - 1) (by omega) (by omega))
    omega

theorem every_run_is_reported (r : Receiver) : ¬ Ended r →
    ∀ b < edge r.created (flow r) + 1, ∀ a < b,
      Island (flow r) a b → ⟨numberOf r.created (a + 1), numberOf r.created b⟩ ∈ Receiver.selectiveBlocks r := by
  intro live b _ a _ island
  have ⟨start, e⟩ := (island_iff (sound r) a b).1 island
  simp only [Receiver.selectiveBlocks, if_neg (mt (ended_iff r).2 live)]
  exact List.mem_map.2 ⟨a, List.mem_filter.2 ⟨List.mem_range.2 (by omega), by simpa using start⟩, by rw [e]⟩

theorem blocks_in_stream_order (r : Receiver) : Pre r →
    (Receiver.selectiveBlocks r).Pairwise fun x y =>
      place r.created (flow r) x.left < place r.created (flow r) y.left := by
  intro small
  simp only [Receiver.selectiveBlocks]
  split
  · exact .nil
  · have back (p)
        (m : p ∈ (List.range (edge r.created (flow r))).filter fun p => !(flow r).has p && (flow r).has (p + 1)) :
        place r.created (flow r) (numberOf r.created (p + 1)) = p + 1 := by
      simp only [List.mem_filter, List.mem_range, Bool.and_eq_true, Bool.not_eq_true', edge] at m
      have := mt ((sound r).1 p) (by simp [m.2.1])
      have := m.1
      unfold Pre at small
      unfold place numberOf
      omega
    refine List.pairwise_map.2 ((List.pairwise_lt_range.filter _).imp_of_mem fun m n lt => ?_)
    simp only [back _ m, back _ n]
    omega

theorem verdict_tells_what_is_filled (r : Receiver) (sequence : Int) (data : List Int) (fin : Bool) :
    Receiver.receive r sequence data fin =
      if 4 < data.length then .tooLong
      else if Ended r then .closed
      else if ∃ x ∈ fitting r.created (flow r) sequence data fin, FirstGap (flow r) x.1 then .inOrder
      else if ∃ x ∈ fitting r.created (flow r) sequence data fin, (flow r).arrived.lookup x.1 = none then .outOfOrder
      else .nothingNew := by
  have gap (n) : FirstGap (flow r) n ↔ n = expected r.created (flow r) :=
    ⟨gap_eq (sound r), fun e => e ▸ (gap_spec (sound r)).1⟩
  simp only [ended_iff]
  simp only [Receiver.receive, gap, List.any_eq_true, decide_eq_true_eq]

/-! ## Postcondition and correctness -/

structure Post (receive : Receiver → Int → List Int → Bool → Verdict) (read : Receiver → Int → List Int)
    (acknowledgement : Receiver → Acknowledgement) (selectiveBlocks : Receiver → List Block) : Prop where
  acknowledges_the_first_gap : ∀ (r : Receiver),
    ∃ n < edge r.created (flow r) + 1, FirstGap (flow r) n ∧ acknowledgement r =
      ⟨numberOf r.created (n + ((flow r).finAt n).toNat), (edge r.created (flow r) : Int) - n, (flow r).finAt n⟩
  reads_first_arrivals_in_order : ∀ (r : Receiver) (limit : Int),
    ∀ i < (read r limit).length, (read r limit)[i]? = (flow r).byte ((flow r).consumed + i)
  reads_up_to_the_gap : ∀ (r : Receiver) (limit : Int),
    ∃ n < edge r.created (flow r) + 1, FirstGap (flow r) n ∧
      (read r limit).length = min limit.toNat (n - (flow r).consumed)
  delivers_each_byte_once : ∀ (r : Receiver) (a b : Int), 0 ≤ a → 0 ≤ b →
    read r a ++ read { r with calls := r.calls ++ [.read a] } b = read r (a + b)
  blocks_are_maximal_runs : ∀ (r : Receiver),
    ∀ block ∈ selectiveBlocks r, ∃ b < edge r.created (flow r) + 1, ∃ a < b,
      Island (flow r) a b ∧ block = ⟨numberOf r.created (a + 1), numberOf r.created b⟩ ∧ ¬ Ended r
  every_run_is_reported : ∀ (r : Receiver), ¬ Ended r →
    ∀ b < edge r.created (flow r) + 1, ∀ a < b,
      Island (flow r) a b → ⟨numberOf r.created (a + 1), numberOf r.created b⟩ ∈ selectiveBlocks r
  blocks_in_stream_order : ∀ (r : Receiver), Pre r →
    (selectiveBlocks r).Pairwise fun x y =>
      place r.created (flow r) x.left < place r.created (flow r) y.left
  verdict_tells_what_is_filled : ∀ (r : Receiver) (sequence : Int) (data : List Int) (fin : Bool),
    receive r sequence data fin =
      if 4 < data.length then .tooLong
      else if Ended r then .closed
      else if ∃ x ∈ fitting r.created (flow r) sequence data fin, FirstGap (flow r) x.1 then .inOrder
      else if ∃ x ∈ fitting r.created (flow r) sequence data fin, (flow r).arrived.lookup x.1 = none then .outOfOrder
      else .nothingNew

theorem correct : Post Receiver.receive Receiver.read Receiver.acknowledgement Receiver.selectiveBlocks :=
  ⟨acknowledges_the_first_gap, reads_first_arrivals_in_order, reads_up_to_the_gap, delivers_each_byte_once,
    blocks_are_maximal_runs, every_run_is_reported, blocks_in_stream_order, verdict_tells_what_is_filled⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (receive read acknowledgement selectiveBlocks) (h : Post receive read acknowledgement selectiveBlocks) :
    (∀ r sequence data fin, Pre r → receive r sequence data fin = Receiver.receive r sequence data fin) ∧
    (∀ r limit, Pre r → read r limit = Receiver.read r limit) ∧
    (∀ r, Pre r → acknowledgement r = Receiver.acknowledgement r) ∧
    ∀ r, Pre r → selectiveBlocks r = Receiver.selectiveBlocks r := by
  refine ⟨fun r _ _ _ _ => ?_, fun r limit _ => ?_, fun r _ => ?_, fun r valid => ?_⟩
  · rw [h.verdict_tells_what_is_filled, verdict_tells_what_is_filled]
  · have ⟨n, _, gap, length⟩ := h.reads_up_to_the_gap r limit
    refine List.ext_getElem (by simp [length, Receiver.read, gap_eq (sound r) gap]) fun i u v => ?_
    simpa [u, v] using (h.reads_first_arrivals_in_order r limit i u).trans
      (reads_first_arrivals_in_order r limit i v).symm
  · have ⟨n, _, gap, e⟩ := h.acknowledges_the_first_gap r
    rw [e, gap_eq (sound r) gap]
    rfl
  · refine sorted_ext (fun _ _ => Nat.lt_asymm) (h.blocks_in_stream_order r valid) (blocks_in_stream_order r valid)
      fun block => ⟨fun m => ?_, fun m => ?_⟩
    · have ⟨b, u, a, v, island, e, live⟩ := h.blocks_are_maximal_runs r block m
      exact e ▸ every_run_is_reported r live b u a v island
    · have ⟨b, u, a, v, island, e, live⟩ := blocks_are_maximal_runs r block m
      exact e ▸ h.every_run_is_reported r live b u a v island

end TcpReassembly
