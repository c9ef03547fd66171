-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FrameLocals

/-! ## Implementation -/

inductive Element | char | short | int
  deriving DecidableEq, Inhabited

structure Local where
  element : Element
  count : Int
  deriving Inhabited

structure Argument where
  target : Int
  data : List Int

structure Frame where
  offsets : List Nat
  cells : List Int
  copied : List Bool
  deriving DecidableEq

def Element.width : Element → Nat
  | .char => 1
  | .short => 2
  | .int => 4

def Local.size (l : Local) : Nat := l.count.toNat * l.element.width

def align (offset width : Nat) : Nat := (offset + width - 1) / width * width

/-- The cells that the first `n` locals take. -/
def extent (arrays : List Local) : Nat → Nat
  | 0 => 0
  | n + 1 => align (extent arrays n) arrays[n]!.element.width + arrays[n]!.size

def Argument.fits (a : Argument) (arrays : List Local) : Bool :=
  0 ≤ a.target ∧ a.target < arrays.length ∧ a.data.length ≤ align arrays[a.target.toNat]!.size 4

/-- What the argument puts in cell `i`, if anything. -/
def Argument.puts (a : Argument) (arrays : List Local) (offsets : List Nat) (i : Nat) : Option Int :=
  if a.fits arrays ∧ offsets[a.target.toNat]! ≤ i then a.data[i - offsets[a.target.toNat]!]? else none

/-- What cell `i` holds at first, in a frame of this length. -/
def blank (length i : Nat) : Int := if i + 4 < length then 0 else 255

def fill (arrays : List Local) (arguments : List Argument) (offsets : List Nat) (length : Nat) : List Int :=
  (List.range length).map fun i => (arguments.reverse.findSome? (·.puts arrays offsets i)).getD (blank length i)

def enterFrame (arrays : List Local) (arguments : List Argument) : Frame :=
  let offsets := (List.range arrays.length).map fun n => align (extent arrays n) arrays[n]!.element.width
  ⟨offsets, fill arrays arguments offsets (align (extent arrays arrays.length) 4 + 4), arguments.map (·.fits arrays)⟩

/-! ## Tests -/

#guard enterFrame [⟨.char, 1⟩, ⟨.short, 1⟩] [⟨1, [1, 2]⟩, ⟨1, [3]⟩, ⟨2, []⟩] =
  ⟨[0, 2], [0, 0, 3, 2, 255, 255, 255, 255], [true, true, false]⟩

/-! ## Precondition -/

def Pre (arrays : List Local) (arguments : List Argument) : Prop :=
  (∀ l ∈ arrays, l.count ≤ 8) ∧ arrays.length ≤ 6 ∧ arguments.length ≤ 6

/-! ## Properties -/

/-- Where the local before position `n` ends. -/
def endBefore (arrays : List Local) (offsets : List Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => offsets[n]! + arrays[n]!.size

/-- Cell `i` lies in the argument's own local, and has the argument's value for that place. -/
def Argument.explains (a : Argument) (arrays : List Local) (f : Frame) (i : Nat) : Bool :=
  let n := a.target.toNat
  0 ≤ a.target ∧ n < arrays.length ∧ f.offsets[n]! ≤ i ∧ i < f.offsets[n]! + arrays[n]!.size ∧
    a.data[i - f.offsets[n]!]? = some f.cells[i]!

def contained (arrays : List Local) (arguments : List Argument) (f : Frame) : Bool :=
  (List.range f.cells.length).all fun i =>
    f.cells[i]! == blank f.cells.length i || arguments.any (·.explains arrays f i)

private theorem map_at [Inhabited α] (f : Nat → α) {n i} (h : i < n) : ((List.range n).map f)[i]! = f i := by simp [h]

private theorem ext_at [Inhabited α] {xs ys : List α} (l : xs.length = ys.length)
    (h : ∀ i < ys.length, xs[i]! = ys[i]!) : xs = ys :=
  List.ext_getElem l fun i a b => by simpa [a, b] using h i b

private theorem endBefore_eq {arrays : List Local} {n} (h : n ≤ arrays.length) :
    endBefore arrays ((List.range arrays.length).map fun n => align (extent arrays n) arrays[n]!.element.width) n =
      extent arrays n := by
  cases n with
  | zero => rfl
  | succ n => rw [endBefore, map_at _ h, extent]

private theorem fill_at {arrays arguments offsets length i} (h : i < (fill arrays arguments offsets length).length) :
    (fill arrays arguments offsets length)[i]! = (arguments.reverse.findSome? (·.puts arrays offsets i)).getD
      (blank (fill arrays arguments offsets length).length i) := by
  simp only [fill, List.length_map, List.length_range] at h ⊢
  exact map_at _ h

/-- Two cells copied into an array of one change the array after it. -/
theorem insecure : ∃ (arrays : List Local) (arguments : List Argument), Pre arrays arguments ∧
    ¬ contained arrays arguments (enterFrame arrays arguments) :=
  ⟨[⟨.char, 1⟩, ⟨.char, 1⟩], [⟨0, [7, 8]⟩], by unfold Pre; decide⟩

theorem one_offset_each (arrays : List Local) (arguments : List Argument) :
    (enterFrame arrays arguments).offsets.length = arrays.length := by
  simp [enterFrame]

theorem aligned (arrays : List Local) (arguments : List Argument) :
    ∀ n < arrays.length, (enterFrame arrays arguments).offsets[n]! % arrays[n]!.element.width = 0 := by
  intro n small
  simp only [enterFrame, map_at _ small]
  exact Nat.mul_mod_left ..

theorem no_overlap_and_least_padding (arrays : List Local) (arguments : List Argument) :
    ∀ n < arrays.length, (enterFrame arrays arguments).offsets[n]! ∈
      List.range' (endBefore arrays (enterFrame arrays arguments).offsets n) arrays[n]!.element.width := by
  intro n small
  simp only [enterFrame, map_at _ small, endBefore_eq (Nat.le_of_lt small), List.mem_range'_1]
  cases arrays[n]!.element <;> simp only [align, Element.width] <;> omega

theorem ends_with_the_return_address (arrays : List Local) (arguments : List Argument) :
    (enterFrame arrays arguments).cells.length =
      align (endBefore arrays (enterFrame arrays arguments).offsets arrays.length) 4 + 4 := by
  simp only [enterFrame, endBefore_eq (Nat.le_refl _), fill, List.length_map, List.length_range]

theorem copied_iff_it_fits (arrays : List Local) (arguments : List Argument) :
    (enterFrame arrays arguments).copied = arguments.map (·.fits arrays) := rfl

theorem last_copy_wins (arrays : List Local) (arguments : List Argument) :
    let f := enterFrame arrays arguments
    ∀ i < f.cells.length,
      f.cells[i]! = (arguments.reverse.findSome? (·.puts arrays f.offsets i)).getD (blank f.cells.length i) :=
  fun _ => fill_at

/-! ## Postcondition and correctness -/

structure Post (arrays : List Local) (arguments : List Argument) (f : Frame) : Prop where
  one_offset_each : f.offsets.length = arrays.length
  aligned : ∀ n < arrays.length, f.offsets[n]! % arrays[n]!.element.width = 0
  no_overlap_and_least_padding :
    ∀ n < arrays.length, f.offsets[n]! ∈ List.range' (endBefore arrays f.offsets n) arrays[n]!.element.width
  ends_with_the_return_address : f.cells.length = align (endBefore arrays f.offsets arrays.length) 4 + 4
  copied_iff_it_fits : f.copied = arguments.map (·.fits arrays)
  last_copy_wins : ∀ i < f.cells.length,
    f.cells[i]! = (arguments.reverse.findSome? (·.puts arrays f.offsets i)).getD (blank f.cells.length i)

theorem correct (arrays : List Local) (arguments : List Argument) (_ : Pre arrays arguments) :
    Post arrays arguments (enterFrame arrays arguments) :=
  ⟨one_offset_each _ _, aligned _ _, no_overlap_and_least_padding _ _,
    ends_with_the_return_address _ _, copied_iff_it_fits _ _, last_copy_wins _ _⟩

theorem unique (arrays : List Local) (arguments : List Argument) (result : Frame) (valid : Pre arrays arguments)
    (h : Post arrays arguments result) : result = enterFrame arrays arguments := by
  have k := correct arrays arguments valid
  generalize enterFrame arrays arguments = other at k
  have next (n) (small : n < arrays.length) (e : endBefore arrays result.offsets n = endBefore arrays other.offsets n) :
      result.offsets[n]! = other.offsets[n]! := by
    have a := h.aligned n small
    have b := k.aligned n small
    have c := List.mem_range'_1.1 (h.no_overlap_and_least_padding n small)
    have d := List.mem_range'_1.1 (k.no_overlap_and_least_padding n small)
    generalize arrays[n]!.element = element at a b c d
    cases element <;> simp only [Element.width] at a b c d <;> omega
  have offsets : result.offsets = other.offsets := by
    refine ext_at (h.one_offset_each.trans k.one_offset_each.symm) ?_
    rw [k.one_offset_each]
    intro n small
    induction n with
    | zero => exact next 0 small rfl
    | succ n ih => exact next _ small (by rw [endBefore, endBefore, ih (by omega)])
  have length : result.cells.length = other.cells.length := by
    rw [h.ends_with_the_return_address, k.ends_with_the_return_address, offsets]
  have cells := ext_at length fun i small => by
    rw [h.last_copy_wins i (length ▸ small), k.last_copy_wins i small, offsets, length]
  show Frame.mk result.offsets result.cells result.copied = ⟨other.offsets, other.cells, other.copied⟩
  rw [offsets, cells, h.copied_iff_it_fits, k.copied_iff_it_fits]

/-! ## Imperative version -/

def enterFrameImp (arrays : List Local) (arguments : List Argument) : Frame := Id.run do
  let mut offsets : List Nat := []
  for n in List.range arrays.length do
    offsets := offsets ++ [align (extent arrays n) arrays[n]!.element.width]
  let cells := fill arrays arguments offsets (align (extent arrays arrays.length) 4 + 4)
  return ⟨offsets, cells, arguments.map (·.fits arrays)⟩

#guard (enterFrameImp [⟨.char, 1⟩, ⟨.int, 1⟩] []).offsets = [0, 4]

theorem imp_eq (arrays : List Local) (arguments : List Argument) :
    enterFrameImp arrays arguments = enterFrame arrays arguments := by
  simp [enterFrameImp, enterFrame, ← List.flatMap_def, ← List.map_eq_flatMap]

end FrameLocals
