-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LineTables

/-! ## Implementation -/

inductive Opcode | setFile | negateStatement | advanceLine | setAddress | advanceAddress | addRange | special | stop
  deriving DecidableEq

structure Instruction where
  opcode : Opcode
  operand : Int
  deriving DecidableEq

structure Row where
  address : Int
  file : Int
  line : Int
  isStatement : Bool
  deriving DecidableEq

structure Match where
  position : Nat
  row : Row
  deriving DecidableEq

def start : Row := ⟨0, 1, 1, true⟩

def moveLine (delta : Int) : List Instruction × Int :=
  if -1 ≤ delta ∧ delta < 3 then ([], delta) else ([⟨.advanceLine, delta⟩], 0)

def moveAddress (old new : Int) : List Instruction × Int :=
  if new < old then ([⟨.setAddress, new⟩], 0) else if new - old < 4 then ([], new - old)
  else if new - old < 8 then ([⟨.addRange, 0⟩], new - old - 4) else ([⟨.advanceAddress, new - old⟩], 0)

/-- The instructions that row `b` needs after row `a`. -/
def between (a b : Row) : List Instruction :=
  (if b.file = a.file then [] else [⟨.setFile, b.file⟩]) ++
    ((if b.isStatement = a.isStatement then [] else [⟨.negateStatement, 0⟩]) ++
      ((moveLine (b.line - a.line)).1 ++ ((moveAddress a.address b.address).1 ++
        [⟨.special, (moveLine (b.line - a.line)).2 + 1 + 4 * (moveAddress a.address b.address).2⟩])))

def encodeAfter (previous : Row) : List Row → List Instruction
  | [] => [⟨.stop, 0⟩]
  | row :: rest => between previous row ++ encodeAfter row rest

def encode (table : List Row) : List Instruction := encodeAfter start table

def Row.apply (r : Row) (i : Instruction) : Row :=
  match i.opcode with
  | .setFile => { r with file := i.operand }
  | .negateStatement => { r with isStatement := !r.isStatement }
  | .advanceLine => { r with line := r.line + i.operand }
  | .setAddress => { r with address := i.operand }
  | .advanceAddress => { r with address := r.address + i.operand }
  | .addRange => { r with address := r.address + 4 }
  | .special => { r with address := r.address + i.operand / 4, line := r.line - 1 + i.operand % 4 }
  | .stop => r

def run (r : Row) : List Instruction → List Row
  | [] => []
  | i :: rest =>
    if i.opcode = .stop then []
    else if i.opcode = .special then r.apply i :: run (r.apply i) rest else run (r.apply i) rest

def best (rows : List Row) (address : Int) : Nat → Option Match
  | 0 => none
  | n + 1 =>
    let earlier := best rows address n
    let row := rows.getD n start
    if row.address ≤ address ∧ earlier.all (·.row.address ≤ row.address) then some ⟨n, row⟩ else earlier

def lookUp (program : List Instruction) (address : Int) : Option Match :=
  best (run start program) address (run start program).length

/-! ## Tests -/

#guard encode [⟨2, 1, 3, true⟩, ⟨7, 1, 2, true⟩] = [⟨.special, 11⟩, ⟨.addRange, 0⟩, ⟨.special, 4⟩, ⟨.stop, 0⟩]
#guard lookUp [⟨.special, 11⟩, ⟨.addRange, 0⟩, ⟨.special, 4⟩] 6 = some ⟨0, ⟨2, 1, 3, true⟩⟩

/-! ## Precondition -/

def PreEncode (_table : List Row) : Prop := True

def PreLookUp (_program : List Instruction) (_address : Int) : Prop := True

/-! ## Properties -/

def Instruction.inRange (i : Instruction) : Bool := i.opcode ≠ .special ∨ 0 ≤ i.operand ∧ i.operand < 16

def Match.isIn (rows : List Row) (address : Int) (m : Match) : Bool :=
  m.position < rows.length ∧ m.row = rows.getD m.position start ∧ m.row.address ≤ address

/-- The match has a higher address than row `j`, or the same and is not before it. -/
def Match.atLeast (rows : List Row) (j : Nat) (m : Match) : Bool :=
  (rows.getD j start).address < m.row.address ∨ (rows.getD j start).address = m.row.address ∧ j ≤ m.position

private theorem line_spec (d) : -1 ≤ (moveLine d).2 ∧ (moveLine d).2 < 3 ∧ (moveLine d).1.all Instruction.inRange ∧
    ∀ a f l s rest, run ⟨a, f, l, s⟩ ((moveLine d).1 ++ rest) = run ⟨a, f, l + (d - (moveLine d).2), s⟩ rest := by
  unfold moveLine
  split <;> simp [run, Row.apply, Instruction.inRange, *]

private theorem address_spec (a b) : 0 ≤ (moveAddress a b).2 ∧ (moveAddress a b).2 < 4 ∧
    (moveAddress a b).1.all Instruction.inRange ∧
    ∀ f l s rest, run ⟨a, f, l, s⟩ ((moveAddress a b).1 ++ rest) = run ⟨b - (moveAddress a b).2, f, l, s⟩ rest := by
  unfold moveAddress
  repeat' split
  all_goals
    refine ⟨by dsimp only; omega, by dsimp only; omega, rfl, fun f l s rest => ?_⟩
    refine congrArg (fun x => run ⟨x, f, l, s⟩ rest) ?_
    dsimp only
    omega

private theorem one_row (a b rest) : run a (between a b ++ rest) = b :: run b rest := by
  obtain ⟨x, f, l, s⟩ := a
  obtain ⟨y, g, m, t⟩ := b
  have file (rest) : run ⟨x, f, l, s⟩ ((if g = f then [] else [⟨.setFile, g⟩]) ++ rest) = run ⟨x, g, l, s⟩ rest := by
    split <;> simp [run, Row.apply, *]
  have flag (rest) :
      run ⟨x, g, l, s⟩ ((if t = s then [] else [⟨.negateStatement, 0⟩]) ++ rest) = run ⟨x, g, l, t⟩ rest := by
    cases s <;> cases t <;> rfl
  have ⟨_, _, _, line⟩ := line_spec (m - l)
  have ⟨_, _, _, address⟩ := address_spec x y
  simp only [between, List.append_assoc]
  rw [file, flag, line, address]
  refine congrArg (fun r => r :: run r rest) ?_
  simp only [Row.apply, Row.mk.injEq, true_and, and_true]
  omega

private theorem between_in_range (a b) : (between a b).all Instruction.inRange = true := by
  have ⟨_, _, line, _⟩ := line_spec (b.line - a.line)
  have ⟨_, _, address, _⟩ := address_spec a.address b.address
  simp only [between, List.all_append, Bool.and_eq_true, List.all_cons, List.all_nil, and_true]
  exact ⟨by split <;> rfl, by split <;> rfl, line, address, decide_eq_true (.inr (by dsimp only; omega))⟩

private theorem best_spec (rows : List Row) (address n) :
    (∀ m, best rows address n = some m → m.position < n ∧ m.row = rows.getD m.position start ∧ m.row.address ≤ address) ∧
      ∀ j < n, (rows.getD j start).address ≤ address → (best rows address n).any (Match.atLeast rows j) = true := by
  induction n with
  | zero => exact ⟨nofun, nofun⟩
  | succ n ih =>
    simp only [best]
    generalize best rows address n = earlier at ih
    rw [Nat.forall_lt_succ_right]
    rcases earlier with _ | ⟨k, row⟩ <;> split <;> rename_i h <;>
      simp [Match.atLeast, -List.getD_eq_getElem?_getD] at ih h ⊢ <;> grind

theorem round_trip (table : List Row) : run start (encode table) = table := by
  unfold encode
  generalize start = previous
  induction table generalizing previous with
  | nil => rfl
  | cons row rest ih => rw [encodeAfter, one_row, ih]

theorem special_operands_fit (table : List Row) : (encode table).all Instruction.inRange = true := by
  unfold encode
  generalize start = previous
  induction table generalizing previous with
  | nil => rfl
  | cons row rest ih => rw [encodeAfter, List.all_append, between_in_range, ih]; rfl

theorem each_row_gets_what_it_needs (table : List Row) :
    encode table = (List.zipWith between (start :: table) table).flatten ++ [⟨.stop, 0⟩] := by
  unfold encode
  generalize start = previous
  induction table generalizing previous with
  | nil => rfl
  | cons row rest ih => simp [encodeAfter, ih]

theorem finds_a_row_at_or_below (program : List Instruction) (address : Int) :
    (lookUp program address).all (Match.isIn (run start program) address) = true :=
  (Option.all_eq_true ..).2 fun m e => decide_eq_true ((best_spec _ _ _).1 m e)

theorem no_better_row (program : List Instruction) (address : Int) :
    ∀ j < (run start program).length, ((run start program).getD j start).address ≤ address →
      (lookUp program address).any (Match.atLeast (run start program) j) = true :=
  (best_spec _ _ _).2

/-! ## Postcondition and correctness -/

structure PostEncode (table : List Row) (program : List Instruction) : Prop where
  round_trip : run start program = table
  special_operands_fit : program.all Instruction.inRange = true
  each_row_gets_what_it_needs : program = (List.zipWith between (start :: table) table).flatten ++ [⟨.stop, 0⟩]

structure PostLookUp (program : List Instruction) (address : Int) (found : Option Match) : Prop where
  finds_a_row_at_or_below : found.all (Match.isIn (run start program) address) = true
  no_better_row : ∀ j < (run start program).length, ((run start program).getD j start).address ≤ address →
    found.any (Match.atLeast (run start program) j) = true

theorem correct_encode (table : List Row) (_ : PreEncode table) : PostEncode table (encode table) :=
  ⟨round_trip _, special_operands_fit _, each_row_gets_what_it_needs _⟩

theorem correct_lookUp (program : List Instruction) (address : Int) (_ : PreLookUp program address) :
    PostLookUp program address (lookUp program address) :=
  ⟨finds_a_row_at_or_below _ _, no_better_row _ _⟩

theorem unique_encode (table : List Row) (program : List Instruction) (_ : PreEncode table)
    (h : PostEncode table program) : program = encode table :=
  h.each_row_gets_what_it_needs.trans (each_row_gets_what_it_needs table).symm

private theorem same_match {program address x y} (h : PostLookUp program address x) (k : PostLookUp program address y)
    {m : Match} (e : x = some m) : y = some m := by
  subst e
  have ⟨lt, row, le⟩ := of_decide_eq_true h.finds_a_row_at_or_below
  have a := k.no_better_row _ lt (row ▸ le)
  cases y with
  | none => cases a
  | some n =>
    have ⟨lt', row', le'⟩ := of_decide_eq_true k.finds_a_row_at_or_below
    have a := of_decide_eq_true a
    have b := of_decide_eq_true (h.no_better_row _ lt' (row' ▸ le'))
    rw [← row] at a
    rw [← row'] at b
    have position : n.position = m.position := by omega
    show some (Match.mk n.position n.row) = some ⟨m.position, m.row⟩
    rw [row, row', position]

theorem unique_lookUp (program : List Instruction) (address : Int) (found : Option Match)
    (valid : PreLookUp program address) (h : PostLookUp program address found) : found = lookUp program address :=
  have k := correct_lookUp program address valid
  Option.ext fun _ => ⟨same_match h k, same_match k h⟩

/-! ## Imperative version -/

def encodeImp (table : List Row) : List Instruction := Id.run do
  let mut program := []
  for part in List.zipWith between (start :: table) table do
    program := program ++ part
  return program ++ [⟨.stop, 0⟩]

def lookUpImp (program : List Instruction) (address : Int) : Option Match := Id.run do
  let rows := run start program
  return best rows address rows.length

#guard encodeImp [⟨2, 1, 3, true⟩] = [⟨.special, 11⟩, ⟨.stop, 0⟩]
#guard lookUpImp [⟨.special, 11⟩] 1 = none

theorem encodeImp_eq (table : List Row) : encodeImp table = encode table := by
  have joined (parts : List (List Instruction)) (acc) : parts.foldl (fun b a => b ++ a) acc = acc ++ parts.flatten := by
    induction parts generalizing acc <;> simp [*]
  simp [encodeImp, each_row_gets_what_it_needs, joined]

theorem lookUpImp_eq (program : List Instruction) (address : Int) :
    lookUpImp program address = lookUp program address := rfl

end LineTables
