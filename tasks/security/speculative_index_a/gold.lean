-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SpeculativeIndex

/-! ## Implementation -/

inductive Op | input | constant | copy | add | load | mask | fence
  deriving DecidableEq

structure Instruction where
  op : Op
  target : Int
  source : Int
  deriving DecidableEq

/-- The first item for a register counts. -/
abbrev Origins := List (Int × Option Nat)

def originOf : Origins → Int → Option Nat
  | [], _ => none
  | item :: rest, register => if register = item.1 then item.2 else originOf rest register

def masked (origins : Origins) (register : Int) : Origins :=
  let origin := originOf origins register
  origins.map fun item => (item.1, if item.2 = origin then none else item.2)

def after (origins : Origins) (i : Instruction) (position : Nat) : Origins := match i.op with
  | .fence => []
  | .mask => masked origins i.target
  | .constant => (i.target, none) :: origins
  | .input => (i.target, some position) :: origins
  | .load => (i.target, some position) :: masked origins i.source
  | .copy => (i.target, originOf origins i.source) :: origins
  | .add => (i.target, (originOf origins i.target).or (originOf origins i.source)) :: origins

def reasons (origins : Origins) (position : Nat) : List Instruction → List (Option Nat)
  | [] => []
  | i :: rest =>
    (if i.op = .load then originOf origins i.source else none) :: reasons (after origins i position) (position + 1) rest

def guarded (p : Instruction × Option Nat) : List Instruction :=
  if p.2.isSome then [⟨.mask, p.1.source, p.1.source⟩, p.1] else [p.1]

def harden (program : List Instruction) : List Instruction × List (Option Nat) :=
  let why := reasons [] 0 program
  ((program.zip why).flatMap guarded, why)

/-! ## Tests -/

#guard harden [⟨.input, 1, 0⟩, ⟨.load, 2, 1⟩, ⟨.load, 2, 1⟩] =
  ([⟨.input, 1, 0⟩, ⟨.mask, 1, 1⟩, ⟨.load, 2, 1⟩, ⟨.load, 2, 1⟩], [none, some 0, none])
#guard (harden [⟨.input, 1, 0⟩, ⟨.fence, 0, 0⟩, ⟨.load, 2, 1⟩]).2 = [none, none, none]

/-! ## Precondition -/

def Pre (_program : List Instruction) : Prop := True

/-! ## Properties -/

/-- The registers that are untrusted after an instruction. -/
def spread (untrusted : List Int) (i : Instruction) : List Int := match i.op with
  | .fence => []
  | .mask | .constant => untrusted.filter (· != i.target)
  | .input | .load => i.target :: untrusted
  | .copy => if i.source ∈ untrusted then i.target :: untrusted else untrusted.filter (· != i.target)
  | .add => if i.source ∈ untrusted then i.target :: untrusted else untrusted

def loadsAreClean (untrusted : List Int) : List Instruction → Bool
  | [] => true
  | i :: rest => (i.op != .load || !untrusted.contains i.source) && loadsAreClean (spread untrusted i) rest

/-- Masking a register is taken to clean its earlier copy too, which is then an index as it stands. -/
theorem insecure : ∃ program : List Instruction, Pre program ∧ loadsAreClean [] (harden program).1 = false :=
  ⟨[⟨.input, 1, 0⟩, ⟨.copy, 2, 1⟩, ⟨.load, 3, 1⟩, ⟨.load, 3, 2⟩], trivial, by decide⟩

theorem only_inserts_masks (program : List Instruction) :
    (harden program).1 = (program.zip (harden program).2).flatMap guarded := rfl

theorem masks_where_tracked (program : List Instruction) : (harden program).2 = reasons [] 0 program := rfl

/-! ## Postcondition and correctness -/

structure Post (program : List Instruction) (r : List Instruction × List (Option Nat)) : Prop where
  only_inserts_masks : r.1 = (program.zip r.2).flatMap guarded
  masks_where_tracked : r.2 = reasons [] 0 program

theorem correct (program : List Instruction) (_ : Pre program) : Post program (harden program) :=
  ⟨only_inserts_masks program, masks_where_tracked program⟩

theorem unique (program : List Instruction) (r : List Instruction × List (Option Nat)) (_ : Pre program)
    (h : Post program r) : r = harden program :=
  Prod.ext (by rw [h.only_inserts_masks, h.masks_where_tracked]; rfl) h.masks_where_tracked

/-! ## Imperative version -/

def hardenImp (program : List Instruction) : List Instruction × List (Option Nat) := Id.run do
  let why := reasons [] 0 program
  let mut hardened := []
  for p in program.zip why do
    hardened := hardened ++ guarded p
  return (hardened, why)

#guard hardenImp [⟨.load, 2, 1⟩] = ([⟨.load, 2, 1⟩], [none])

theorem imp_eq (program : List Instruction) : hardenImp program = harden program := by
  simp [hardenImp, harden, List.flatMap_def]

end SpeculativeIndex
