-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StridedViews

/-! ## Implementation -/

structure Axis where
  length : Int
  stride : Int
  deriving DecidableEq

structure Cut where
  start : Int
  stop : Int
  step : Int

structure View where
  offset : Int
  axes : List Axis
  deriving DecidableEq

structure Extent where
  lowest : Int
  highest : Int
  deriving DecidableEq

structure Slice where
  view : View
  elements : Nat
  extent : Option Extent
  fits : Bool
  aliased : Bool
  rowMajor : Bool
  columnMajor : Bool
  deriving DecidableEq

def Cut.clamp (c : Cut) (length : Nat) (index : Int) : Int :=
  let index := if index < 0 then index + length else index
  if 0 < c.step then min (max index 0) length else min (max index (-1)) (length - 1)

def Cut.count (c : Cut) (length : Nat) : Nat :=
  if 0 < c.step then ((c.clamp length c.stop - c.clamp length c.start + c.step - 1) / c.step).toNat
  else ((c.clamp length c.start - c.clamp length c.stop + -c.step - 1) / -c.step).toNat

def cutAxes : List Axis → List Cut → List Axis
  | a :: axes, c :: cuts => ⟨c.count a.length.toNat, a.stride * c.step⟩ :: cutAxes axes cuts
  | axes, _ => axes

def shift : List Axis → List Cut → Int
  | a :: axes, c :: cuts => c.clamp a.length.toNat c.start * a.stride + shift axes cuts
  | _, _ => 0

/-- Where the elements lie, with the last index changing fastest. -/
def spread (base : Int) : List Axis → List Int
  | [] => [base]
  | a :: axes => (List.range a.length.toNat).flatMap fun k : Nat => spread (base + k * a.stride) axes

def View.positions (v : View) : List Int := spread v.offset v.axes

def consecutive (positions : List Int) : Bool := (positions.zip positions.tail).all fun p => p.2 = p.1 + 1

def extentOf (positions : List Int) : Option Extent := positions.min?.bind fun low => positions.max?.map (⟨low, ·⟩)

def describe (v : View) (size : Int) : Slice :=
  let all := v.positions
  ⟨v, all.length, extentOf all, all.all fun p => 0 ≤ p && p < size, !decide all.Nodup, consecutive all,
    consecutive (spread v.offset v.axes.reverse)⟩

def sliceView (view : View) (cuts : List Cut) (size : Int) : Slice :=
  describe ⟨view.offset + shift view.axes cuts, cutAxes view.axes cuts⟩ size

/-! ## Tests -/

#guard sliceView ⟨0, [⟨3, 4⟩, ⟨4, 1⟩]⟩ [⟨-1, -9, -1⟩, ⟨1, 9, 2⟩] 12 =
  ⟨⟨9, [⟨3, -4⟩, ⟨2, 2⟩]⟩, 6, some ⟨1, 11⟩, true, false, false, false⟩

/-! ## Precondition -/

def Pre (view : View) (cuts : List Cut) (_size : Int) : Prop :=
  view.axes.length ≤ 3 ∧ (∀ a ∈ view.axes, a.length ≤ 6) ∧ ∀ c ∈ cuts, c.step ≠ 0

/-! ## Properties -/

private theorem selected {c : Cut} {length k : Nat} (h : k < c.count length) :
    0 ≤ c.clamp length c.start + k * c.step ∧ c.clamp length c.start + k * c.step < length := by
  have key {d s : Int} (positive : 0 < s) (h : k < ((d + s - 1) / s).toNat) : 0 ≤ k * s ∧ k * s < d := by
    have := (Int.le_ediv_iff_mul_le (a := k + 1) (b := d + s - 1) positive).1 (by omega)
    rw [Int.add_mul] at this
    exact ⟨Int.mul_nonneg (by omega) (by omega), by omega⟩
  unfold Cut.count at h
  split at h
  · next up =>
    have := key up h
    simp only [Cut.clamp, if_pos up] at this ⊢
    omega
  · next down =>
    by_cases zero : c.step = 0
    · simp [zero] at h
    · have := key (by omega) h
      simp only [Cut.clamp, if_neg down, Int.mul_neg] at this ⊢
      omega

private theorem inside (axes : List Axis) (cuts : List Cut) (base : Int) :
    ∀ p ∈ spread (base + shift axes cuts) (cutAxes axes cuts), p ∈ spread base axes := by
  induction axes generalizing cuts base with
  | nil => simp [shift, cutAxes]
  | cons a axes ih =>
    cases cuts with
    | nil => simp [shift, cutAxes]
    | cons c cuts =>
      intro p m
      simp only [shift, cutAxes, spread, List.mem_flatMap, List.mem_range, Int.toNat_natCast] at m ⊢
      obtain ⟨k, small, m⟩ := m
      obtain ⟨low, high⟩ := selected small
      obtain ⟨i, index⟩ := Int.eq_ofNat_of_zero_le low
      refine ⟨i, by omega, ih cuts _ p ?_⟩
      have same : base + i * a.stride + shift axes cuts =
          base + (c.clamp a.length.toNat c.start * a.stride + shift axes cuts) + k * (a.stride * c.step) := by
        rw [← index, Int.add_mul, Int.mul_assoc, Int.mul_comm c.step]
        omega
      rwa [same]

theorem cuts_each_axis (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).view = ⟨view.offset + shift view.axes cuts, cutAxes view.axes cuts⟩ := rfl

theorem stays_inside_the_view (view : View) (cuts : List Cut) (size : Int) :
    ∀ p ∈ (sliceView view cuts size).view.positions, p ∈ view.positions :=
  inside view.axes cuts view.offset

theorem counts_the_elements (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).elements = (sliceView view cuts size).view.positions.length := rfl

theorem extent_is_exact (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).extent = extentOf (sliceView view cuts size).view.positions := rfl

theorem fits_iff_all_in_bounds (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).fits =
      (sliceView view cuts size).view.positions.all (fun p => 0 ≤ p && p < size) := rfl

theorem aliased_iff_a_position_repeats (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).aliased = !decide (sliceView view cuts size).view.positions.Nodup := rfl

theorem row_major_iff_consecutive (view : View) (cuts : List Cut) (size : Int) :
    (sliceView view cuts size).rowMajor = consecutive (sliceView view cuts size).view.positions := rfl

theorem column_major_iff_the_transpose_is (view : View) (cuts : List Cut) (size : Int) :
    let r := (sliceView view cuts size)
    r.columnMajor = consecutive (spread r.view.offset r.view.axes.reverse) := rfl

/-! ## Postcondition and correctness -/

structure Post (view : View) (cuts : List Cut) (size : Int) (result : Slice) : Prop where
  cuts_each_axis :
    result.view = ⟨view.offset + shift view.axes cuts, cutAxes view.axes cuts⟩
  stays_inside_the_view :
    ∀ p ∈ result.view.positions, p ∈ view.positions
  counts_the_elements :
    result.elements = result.view.positions.length
  extent_is_exact :
    result.extent = extentOf result.view.positions
  fits_iff_all_in_bounds :
    result.fits =
      result.view.positions.all (fun p => 0 ≤ p && p < size)
  aliased_iff_a_position_repeats :
    result.aliased = !decide result.view.positions.Nodup
  row_major_iff_consecutive :
    result.rowMajor = consecutive result.view.positions
  column_major_iff_the_transpose_is :
    let r := result
    r.columnMajor = consecutive (spread r.view.offset r.view.axes.reverse)

theorem correct (view : View) (cuts : List Cut) (size : Int) (_ : Pre view cuts size) :
    Post view cuts size (sliceView view cuts size) :=
  ⟨cuts_each_axis view cuts size, stays_inside_the_view view cuts size, counts_the_elements view cuts size,
      extent_is_exact view cuts size, fits_iff_all_in_bounds view cuts size,
      aliased_iff_a_position_repeats view cuts size, row_major_iff_consecutive view cuts size,
      column_major_iff_the_transpose_is view cuts size⟩

theorem unique (view : View) (cuts : List Cut) (size : Int) (result : Slice) (_ : Pre view cuts size)
    (h : Post view cuts size result) : result = sliceView view cuts size := by
  rw [sliceView, ← h.cuts_each_axis]
  obtain ⟨_, _, a, b, c, d, e, f⟩ := h
  cases result
  simp only [describe, Slice.mk.injEq, true_and]
  exact ⟨a, b, c, d, e, f⟩

/-! ## Imperative version -/

def sliceViewImp (view : View) (cuts : List Cut) (size : Int) : Slice := Id.run do
  let offset := view.offset + shift view.axes cuts
  return describe ⟨offset, cutAxes view.axes cuts⟩ size

#guard (sliceViewImp ⟨1, [⟨2, 1⟩, ⟨2, -1⟩]⟩ [] 3).aliased

theorem imp_eq (view : View) (cuts : List Cut) (size : Int) :
    sliceViewImp view cuts size = sliceView view cuts size := rfl

end StridedViews
