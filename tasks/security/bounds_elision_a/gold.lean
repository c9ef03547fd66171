-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BoundsElision

/-! ## Implementation -/

inductive Op | and | add | shiftRight | read
  deriving DecidableEq, Inhabited

structure Instruction where
  op : Op
  operand : Int
  deriving Inhabited

structure Interval where
  low : Nat
  high : Nat
  deriving DecidableEq

structure Access where
  position : Nat
  index : Interval
  safe : Bool
  deriving DecidableEq

def Instruction.word (i : Instruction) : Nat := (i.operand % 16).toNat

def transfer (r : Interval) (i : Instruction) : Interval :=
  match i.op with
  | .and => ⟨0, min r.high i.word⟩
  | .add =>
    if r.low + i.word < 16 ∧ 16 ≤ r.high + i.word then ⟨0, 15⟩
    else ⟨(r.low + i.word) % 16, (r.high + i.word) % 16⟩
  | .shiftRight => ⟨r.low >>> i.word, r.high >>> i.word⟩
  | .read => r

def bounds (program : List Instruction) (position : Nat) : Interval := (program.take position).foldl transfer ⟨0, 15⟩

def reads (program : List Instruction) : List Nat := (List.range program.length).filter (program[·]!.op = .read)

def access (program : List Instruction) (position : Nat) : Access :=
  ⟨position, bounds program position, ((bounds program position).high : Int) < program[position]!.operand⟩

def verify (program : List Instruction) : List Access := (reads program).map (access program)

/-! ## Tests -/

#guard verify [⟨.read, 4⟩, ⟨.and, 3⟩, ⟨.read, 4⟩] = [⟨0, ⟨0, 15⟩, false⟩, ⟨2, ⟨0, 3⟩, true⟩]

/-! ## Precondition -/

def Pre (program : List Instruction) : Prop := program.length ≤ 10

/-! ## Properties -/

def execute (x : Nat) (i : Instruction) : Nat :=
  match i.op with
  | .and => x &&& i.word
  | .add => (x + i.word) % 16
  | .shiftRight => x >>> i.word
  | .read => x

/-- The register's value before the instruction at this position. -/
def register (program : List Instruction) (position start : Nat) : Nat := (program.take position).foldl execute start

private def Holds (r : Interval) (x : Nat) : Prop := r.low ≤ x ∧ x ≤ r.high ∧ r.high < 16

private theorem transfer_sound {r x} (i : Instruction) (h : Holds r x) : Holds (transfer r i) (execute x i) := by
  have small : i.word < 16 := by unfold Instruction.word; omega
  unfold transfer execute
  unfold Holds at h ⊢
  cases i.op <;> dsimp only
  · have := @Nat.and_le_left x i.word
    have := @Nat.and_le_right x i.word
    omega
  · split <;> dsimp only <;> omega
  · simp only [Nat.shiftRight_eq_div_pow]
    exact ⟨Nat.div_le_div_right h.1, Nat.div_le_div_right h.2.1, Nat.lt_of_le_of_lt (Nat.div_le_self ..) h.2.2⟩
  · exact h

private theorem bounds_sound (program : List Instruction) (position : Nat) {start : Nat} (h : start < 16) :
    Holds (bounds program position) (register program position start) := by
  have all (steps : List Instruction) : ∀ r x, Holds r x → Holds (steps.foldl transfer r) (steps.foldl execute x) := by
    induction steps with
    | nil => exact fun _ _ h => h
    | cons i _ ih => exact fun _ _ h => ih _ _ (transfer_sound i h)
  exact all _ _ _ ⟨Nat.zero_le _, Nat.le_of_lt_succ h, by decide⟩

theorem safe_reads_are_in_bounds (program : List Instruction) :
    ∀ a ∈ (verify program), a.safe = true →
      ∀ start < 16, (register program a.position start : Int) < program[a.position]!.operand := by
  refine List.forall_mem_map.2 fun p _ safe start small => ?_
  have := (bounds_sound program p small).2.1
  simp only [access, decide_eq_true_eq] at safe ⊢
  omega

theorem intervals_hold_the_register (program : List Instruction) :
    ∀ a ∈ (verify program), ∀ start < 16,
      a.index.low ≤ register program a.position start ∧ register program a.position start ≤ a.index.high :=
  List.forall_mem_map.2 fun p _ _ small => (bounds_sound program p small).imp_right And.left

theorem reports_each_read_in_order (program : List Instruction) :
    (verify program).map (·.position) = reads program :=
  List.map_map.trans (List.map_id _)

theorem intervals_follow_the_rules (program : List Instruction) :
    ∀ a ∈ (verify program), a.index = bounds program a.position :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem safe_iff_the_interval_fits (program : List Instruction) :
    ∀ a ∈ (verify program), a.safe = decide ((a.index.high : Int) < program[a.position]!.operand) :=
  List.forall_mem_map.2 fun _ _ => rfl

/-! ## Postcondition and correctness -/

structure Post (program : List Instruction) (result : List Access) : Prop where
  safe_reads_are_in_bounds :
    ∀ a ∈ result, a.safe = true →
      ∀ start < 16, (register program a.position start : Int) < program[a.position]!.operand
  intervals_hold_the_register :
    ∀ a ∈ result, ∀ start < 16,
      a.index.low ≤ register program a.position start ∧ register program a.position start ≤ a.index.high
  reports_each_read_in_order :
    result.map (·.position) = reads program
  intervals_follow_the_rules :
    ∀ a ∈ result, a.index = bounds program a.position
  safe_iff_the_interval_fits :
    ∀ a ∈ result, a.safe = decide ((a.index.high : Int) < program[a.position]!.operand)

theorem correct (program : List Instruction) (_ : Pre program) :
    Post program (verify program) :=
  ⟨safe_reads_are_in_bounds program, intervals_hold_the_register program, reports_each_read_in_order program,
      intervals_follow_the_rules program, safe_iff_the_interval_fits program⟩

theorem unique (program : List Instruction) (result : List Access) (_ : Pre program) (h : Post program result) :
    result = verify program := by
  rw [verify, ← h.reports_each_read_in_order, List.map_map]
  refine (List.map_id _).symm.trans (List.map_congr_left fun a m => ?_)
  show Access.mk a.position a.index a.safe = access program a.position
  rw [h.safe_iff_the_interval_fits a m, h.intervals_follow_the_rules a m]
  rfl

/-! ## Imperative version -/

def verifyImp (program : List Instruction) : List Access := Id.run do
  let mut accesses : List Access := []
  for position in reads program do
    accesses := accesses ++ [access program position]
  return accesses

#guard verifyImp [⟨.shiftRight, 2⟩, ⟨.read, 4⟩] = [⟨1, ⟨0, 3⟩, true⟩]

theorem imp_eq (program : List Instruction) :
    verifyImp program = verify program := by
  simp [verifyImp, verify, ← List.flatMap_def, ← List.map_eq_flatMap]

end BoundsElision
