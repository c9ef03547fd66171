-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ValueNumbering

/-! ## Implementation -/

inductive Opcode | constant | copy | negate | absolute | add | subtract | multiply | minimum | maximum
  deriving DecidableEq, Inhabited

structure Instruction where
  target : Int
  opcode : Opcode
  left : Int
  right : Int
  deriving DecidableEq, Inhabited

structure Number where
  onEntry : Bool
  index : Int
  deriving DecidableEq, Inhabited

structure Numbering where
  numbers : List Number
  redundant : List Nat
  idle : List Nat
  rewritten : List Instruction

/-- The last instruction before position `n` that sets register `r`. -/
def writer (code : List Instruction) (r : Int) : Nat → Option Nat
  | 0 => none
  | n + 1 => if code[n]!.target = r then some n else writer code r n

def held (code : List Instruction) (number : Nat → Number) (i : Nat) (r : Int) : Number :=
  match writer code r i with
  | some j => number j
  | none => ⟨true, r⟩

/-- Two instructions compute the same thing, given the numbers in the registers before each. -/
def alike (a b : Instruction) (u v : Int → Number) : Bool :=
  a.opcode == b.opcode && match b.opcode with
    | .constant => a.left == b.left
    | .copy | .negate | .absolute => u a.left == v b.left
    | .subtract => u a.left == v b.left && u a.right == v b.right
    | _ => u a.left == v b.left && u a.right == v b.right || u a.left == v b.right && u a.right == v b.left

def repeats (code : List Instruction) (number : Nat → Number) (i j : Nat) : Bool :=
  j < i && alike code[j]! code[i]! (held code number j) (held code number i)

def numberFor (code : List Instruction) (number : Nat → Number) (i : Nat) : Number :=
  if code[i]!.opcode = .copy then held code number i code[i]!.left
  else ⟨false, (((List.range i).find? (repeats code number i)).getD i : Nat)⟩

def build (next : List α → Nat → α) : Nat → List α
  | 0 => []
  | n + 1 => let done := build next n; done ++ [next done n]

def isRedundant (code : List Instruction) (numbers : List Number) (i : Nat) : Bool :=
  code[i]!.opcode != .copy && (List.range i).any (repeats code (numbers[·]!) i)

def isIdle (code : List Instruction) (numbers : List Number) (i : Nat) : Bool :=
  held code (numbers[·]!) i code[i]!.target == numbers[i]!

def reuse (code : List Instruction) (numbers : List Number) (i : Nat) : Instruction :=
  match (List.range i).find? fun j => numbers[j]! == numbers[i]! && writer code code[j]!.target i == some j with
  | some j => ⟨code[i]!.target, .copy, code[j]!.target, 0⟩
  | none => code[i]!

def report (code : List Instruction) (numbers : List Number) : Numbering :=
  ⟨numbers, (List.range code.length).filter (isRedundant code numbers),
    (List.range code.length).filter (isIdle code numbers), (List.range code.length).map (reuse code numbers)⟩

def numberValues (code : List Instruction) : Numbering :=
  report code (build (fun done => numberFor code (done[·]!)) code.length)

/-! ## Tests -/

#guard (numberValues [⟨2, .add, 0, 1⟩, ⟨3, .copy, 0, 0⟩, ⟨4, .add, 1, 3⟩]).rewritten[2]! = ⟨4, .copy, 2, 0⟩
#guard (numberValues [⟨2, .subtract, 0, 1⟩, ⟨3, .subtract, 1, 0⟩]).redundant = []

/-! ## Precondition -/

def Pre (code : List Instruction) : Prop := code.length ≤ 10

/-! ## Properties -/

def Instruction.eval (a : Instruction) (register : Int → Int) : Int :=
  match a.opcode with
  | .constant => a.left
  | .copy => register a.left
  | .negate => -register a.left
  | .absolute => (register a.left).natAbs
  | .add => register a.left + register a.right
  | .subtract => register a.left - register a.right
  | .multiply => register a.left * register a.right
  | .maximum => max (register a.left) (register a.right)
  | .minimum => min (register a.left) (register a.right)

/-- The integer in register `r` before position `i`. On entry it is the one in `start`, or else 1. -/
def contents (code : List Instruction) (start : List (Int × Int)) (result : Nat → Int) (i : Nat) (r : Int) : Int :=
  match writer code r i with
  | some j => result j
  | none => (start.lookup r).getD 1

/-- The result of each instruction when the block is run. -/
def results (code : List Instruction) (start : List (Int × Int)) : List Int :=
  build (fun done i => code[i]!.eval (contents code start (done[·]!) i)) code.length

private theorem build_length (f : List α → Nat → α) (n) : (build f n).length = n := by
  induction n <;> simp [build, *]

private theorem build_at [Inhabited α] (f : List α → Nat → α) (n) :
    ∀ i < n, (build f n)[i]! = f ((build f n).take i) i := by
  induction n with
  | zero => simp
  | succ n ih =>
    intro i b
    have l := build_length f n
    rw [build, List.take_append_of_le_length (by omega)]
    by_cases e : i < n
    · rw [← ih i e]
      simp [List.getElem?_append_left (l.symm ▸ e : i < (build f n).length)]
    · obtain rfl : i = n := by omega
      simp [List.take_of_length_le (Nat.le_of_eq l), l]

private theorem build_unique [Inhabited α] {f : List α → Nat → α} {xs : List α} {n} (l : xs.length = n)
    (h : ∀ i < n, xs[i]! = f (xs.take i) i) : xs = build f n := by
  have all (i) (b : i ≤ n) : xs.take i = build f i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have lt : i < xs.length := by omega
      rw [build, ← ih (by omega), ← h i b, List.take_succ_eq_append_getElem lt, getElem!_pos xs i lt]
  rw [← all n (Nat.le_refl _), List.take_of_length_le (Nat.le_of_eq l)]

private theorem take_at [Inhabited α] (xs : List α) (i) : ∀ j < i, (xs.take i)[j]! = xs[j]! := by
  intro j b
  simp [b]

private theorem writer_lt {code r i j} (h : writer code r i = some j) : j < i := by
  induction i <;> grind [writer]

private theorem held_congr {code u v i} (h : ∀ j < i, u j = v j) : held code u i = held code v i := by
  funext r
  unfold held
  split
  · next e => exact h _ (writer_lt e)
  · rfl

private theorem looks_back (code) (xs : List Number) (i) :
    numberFor code ((xs.take i)[·]!) i = numberFor code (xs[·]!) i := by
  have : repeats code ((xs.take i)[·]!) i = repeats code (xs[·]!) i := by
    funext j
    by_cases b : j < i
    · rw [repeats, repeats, held_congr (take_at xs i), held_congr (i := j) fun k c => take_at xs i k (by omega)]
    · simp only [repeats, b, decide_false, Bool.false_and]
  rw [numberFor, numberFor, this, held_congr (take_at xs i)]

private theorem results_at (code start) (i) (b : i < code.length) :
    (results code start)[i]! = code[i]!.eval (contents code start ((results code start)[·]!) i) := by
  refine (build_at _ _ i b).trans (congrArg _ (funext fun r => ?_))
  unfold contents
  split
  · next e => exact take_at _ _ _ (writer_lt e)
  · rfl

private theorem alike_eval {a b u v} (m : Number → Int) (h : alike a b u v) :
    a.eval (fun r => m (u r)) = b.eval fun r => m (v r) := by
  simp only [alike, Bool.and_eq_true, beq_iff_eq] at h
  obtain ⟨same, h⟩ := h
  simp only [Instruction.eval, same]
  revert h
  cases b.opcode <;> simp only [Bool.and_eq_true, Bool.or_eq_true, beq_iff_eq] <;> grind

private theorem sound {code start} {u : Nat → Number} (h : ∀ i < code.length, u i = numberFor code u i) :
    ∃ m : Number → Int, ∀ i < code.length, m (u i) = (results code start)[i]! := by
  let m (n : Number) := if n.onEntry then (start.lookup n.index).getD 1 else (results code start)[n.index.toNat]!
  refine ⟨m, fun i => ?_⟩
  induction i using Nat.strongRecOn with | _ i ih
  intro b
  have result (j) (le : j ≤ i) : (results code start)[j]! = code[j]!.eval fun r => m (held code u j r) := by
    refine (results_at _ _ j (by omega)).trans (congrArg _ (funext fun r => ?_))
    unfold contents held
    cases e : writer code r j with
    | none => rfl
    | some k => have := writer_lt e; exact (ih k (by omega) (by omega)).symm
  rw [h i b, numberFor]
  split
  · next copy => simp only [result i (Nat.le_refl _), Instruction.eval, copy]
  · cases e : (List.range i).find? (repeats code u i) with
    | none => rfl
    | some j =>
      have ⟨lt, same⟩ := Bool.and_eq_true_iff.1 (List.find?_some (p := repeats code u i) e)
      exact (result j (Nat.le_of_lt (of_decide_eq_true lt))).trans
        ((alike_eval m same).trans (result i (Nat.le_refl _)).symm)

theorem one_number_each (code : List Instruction) : (numberValues code).numbers.length = code.length := build_length ..

theorem numbered_by_the_earliest (code : List Instruction) :
    ∀ i < code.length, (numberValues code).numbers[i]! = numberFor code ((numberValues code).numbers[·]!) i :=
  fun i b => (build_at _ _ i b).trans (looks_back ..)

theorem same_number_same_result (code : List Instruction) (start : List (Int × Int)) :
    ∀ i < code.length, ∀ j < i, (numberValues code).numbers[j]! = (numberValues code).numbers[i]! →
      (results code start)[j]! = (results code start)[i]! := by
  intro i b j c e
  have ⟨m, h⟩ := sound (start := start) (numbered_by_the_earliest code)
  exact (h j (by omega)).symm.trans ((congrArg m e).trans (h i b))

theorem rewriting_keeps_results (code : List Instruction) (start : List (Int × Int)) : ∀ i < code.length,
    (numberValues code).rewritten[i]!.eval (contents code start ((results code start)[·]!) i) =
      (results code start)[i]! := by
  intro i b
  have : (numberValues code).rewritten[i]! = reuse code (numberValues code).numbers i := by
    simp [numberValues, report, b]
  rw [this, reuse]
  split
  · next j e =>
    have ⟨p, q, _⟩ := List.find?_range_eq_some.1 e
    simp only [Bool.and_eq_true, beq_iff_eq] at p
    simp only [Instruction.eval, contents, p.2]
    exact same_number_same_result code start i b j (List.mem_range.1 q) p.1
  · exact (results_at _ _ i b).symm

theorem finds_every_repeat (code : List Instruction) :
    (numberValues code).redundant = (List.range code.length).filter (isRedundant code (numberValues code).numbers) :=
  rfl

theorem finds_every_idle_write (code : List Instruction) :
    (numberValues code).idle = (List.range code.length).filter (isIdle code (numberValues code).numbers) := rfl

theorem copies_from_the_oldest_holder (code : List Instruction) :
    (numberValues code).rewritten = (List.range code.length).map (reuse code (numberValues code).numbers) := rfl

/-! ## Postcondition and correctness -/

structure Post (code : List Instruction) (r : Numbering) : Prop where
  one_number_each : r.numbers.length = code.length
  numbered_by_the_earliest : ∀ i < code.length, r.numbers[i]! = numberFor code (r.numbers[·]!) i
  same_number_same_result : ∀ start, ∀ i < code.length, ∀ j < i, r.numbers[j]! = r.numbers[i]! →
    (results code start)[j]! = (results code start)[i]!
  rewriting_keeps_results : ∀ start, ∀ i < code.length,
    r.rewritten[i]!.eval (contents code start ((results code start)[·]!) i) = (results code start)[i]!
  finds_every_repeat : r.redundant = (List.range code.length).filter (isRedundant code r.numbers)
  finds_every_idle_write : r.idle = (List.range code.length).filter (isIdle code r.numbers)
  copies_from_the_oldest_holder : r.rewritten = (List.range code.length).map (reuse code r.numbers)

theorem correct (code : List Instruction) (_ : Pre code) : Post code (numberValues code) :=
  ⟨one_number_each code, numbered_by_the_earliest code, same_number_same_result code, rewriting_keeps_results code,
    finds_every_repeat code, finds_every_idle_write code, copies_from_the_oldest_holder code⟩

theorem unique (code : List Instruction) (result : Numbering) (_ : Pre code) (h : Post code result) :
    result = numberValues code := by
  have e := build_unique (f := fun done => numberFor code (done[·]!)) h.one_number_each fun i b =>
    (h.numbered_by_the_earliest i b).trans (looks_back ..).symm
  rw [numberValues, ← e, report, ← h.finds_every_repeat, ← h.finds_every_idle_write, ← h.copies_from_the_oldest_holder]

/-! ## Imperative version -/

def numberValuesImp (code : List Instruction) : Numbering := Id.run do
  let mut numbers : List Number := []
  for i in List.range code.length do
    numbers := numbers ++ [numberFor code (numbers[·]!) i]
  return report code numbers

#guard (numberValuesImp [⟨2, .add, 0, 1⟩, ⟨2, .add, 1, 0⟩]).idle = [1]

theorem imp_eq (code : List Instruction) : numberValuesImp code = numberValues code := by
  have loop (f : List Number → Nat → Number) (n) : build f n = (List.range n).foldl (fun v i => v ++ [f v i]) [] := by
    induction n <;> simp [List.range_succ, build, *]
  simp [numberValuesImp, numberValues, loop]

end ValueNumbering
