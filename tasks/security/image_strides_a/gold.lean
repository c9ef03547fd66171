-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ImageStrides

/-! ## Implementation -/

inductive Format | gray | planar422 | planar420 | paired420

structure Plane where
  offset : Nat
  stride : Nat
  rows : Nat
  deriving DecidableEq

structure Layout where
  planes : List Plane
  size : Nat
  deriving DecidableEq

/-- What a plane must hold. If it is `halved`, a row serves two lines. -/
structure Shape where
  rowBytes : Nat
  halved : Bool
  lines : Nat

def shapes (width height : Nat) (form : Format) (interlaced : Bool) : List Shape :=
  let half := (width + 1) / 2
  (if interlaced then [(height + 1) / 2, height / 2] else [height]).flatMap fun lines =>
    ⟨width, false, lines⟩ :: match form with
      | .gray => []
      | .planar422 => [⟨half, false, lines⟩, ⟨half, false, lines⟩]
      | .planar420 => [⟨half, true, lines⟩, ⟨half, true, lines⟩]
      | .paired420 => [⟨2 * half, true, lines⟩]

def Plane.next (p : Plane) : Nat := p.offset + p.stride * p.rows

def planeAt (alignment : Nat) (interlaced : Bool) (offset : Nat) (s : Shape) : Plane :=
  ⟨offset, (s.rowBytes + alignment - 1) / alignment * alignment,
    if s.halved then if interlaced then s.lines / 2 else (s.lines + 1) / 2 else s.lines⟩

def place (plane : Nat → Shape → Plane) (offset : Nat) : List Shape → Layout
  | [] => ⟨[], offset⟩
  | s :: rest =>
    let later := place plane (plane offset s).next rest
    ⟨plane offset s :: later.planes, later.size⟩

def layOut (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) : Layout :=
  place (planeAt alignment interlaced) 0 (shapes width height form interlaced)

/-! ## Tests -/

#guard layOut 5 3 .planar420 2 false = ⟨[⟨0, 6, 3⟩, ⟨18, 4, 2⟩, ⟨26, 4, 2⟩], 34⟩
#guard layOut 5 3 .gray 4 true = ⟨[⟨0, 8, 2⟩, ⟨16, 8, 1⟩], 24⟩

/-! ## Precondition -/

def Pre (_width height : Nat) (_form : Format) (alignment : Nat) (_interlaced : Bool) : Prop :=
  height ≤ 64 ∧ 0 < alignment

/-! ## Properties -/

def Shape.row (s : Shape) (y : Nat) : Nat := if s.halved then y / 2 else y

def holdsEveryLine (s : Shape) (p : Plane) : Bool :=
  ∀ y < s.lines, p.offset + p.stride * s.row y + s.rowBytes ≤ p.next

def leastStride (alignment : Nat) (s : Shape) (p : Plane) : Bool :=
  p.stride % alignment = 0 ∧ s.rowBytes ≤ p.stride ∧ p.stride < s.rowBytes + alignment

/-- The last row is that of the last line, but an odd line at the end of a field gets no chroma row. -/
def rowsFit (interlaced : Bool) (s : Shape) (p : Plane) : Bool :=
  p.rows + (if interlaced ∧ s.halved then s.lines % 2 else 0) = if s.lines = 0 then 0 else s.row (s.lines - 1) + 1

private theorem place_spec {plane : Nat → Shape → Plane} (at_offset : ∀ o s, (plane o s).offset = o) (ss offset) :
    let r := place plane offset ss
    r.planes.length = ss.length ∧ r.planes.map (·.offset) ++ [r.size] = offset :: r.planes.map Plane.next := by
  induction ss generalizing offset with
  | nil => exact ⟨rfl, rfl⟩
  | cons s ss ih => simpa [place, at_offset] using ih (plane offset s).next

private theorem place_all {plane : Nat → Shape → Plane} {test : Shape → Plane → Bool}
    (h : ∀ o s, test s (plane o s) = true) (ss : List Shape) (offset : Nat) :
    ∀ p ∈ ss.zip (place plane offset ss).planes, test p.1 p.2 = true := by
  induction ss generalizing offset with
  | nil => nofun
  | cons s ss ih => exact List.forall_mem_cons.2 ⟨h _ _, ih _⟩

private theorem round_up {a : Nat} (n : Nat) (positive : 0 < a) :
    (n + a - 1) / a * a % a = 0 ∧ n ≤ (n + a - 1) / a * a ∧ (n + a - 1) / a * a < n + a := by
  have := Nat.div_add_mod' (n + a - 1) a
  have := Nat.mod_lt (n + a - 1) positive
  exact ⟨Nat.mul_mod_left .., by omega⟩

private theorem holds {s : Shape} {p : Plane} (wide : s.rowBytes ≤ p.stride) (tall : ∀ y < s.lines, s.row y < p.rows) :
    holdsEveryLine s p = true := by
  refine decide_eq_true fun y lt => ?_
  have := Nat.mul_le_mul_left p.stride (tall y lt)
  rw [Nat.mul_succ] at this
  unfold Plane.next
  omega

theorem one_plane_each (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) :
    (layOut width height form alignment interlaced).planes.length = (shapes width height form interlaced).length :=
  (place_spec (fun _ _ => rfl) _ _).1

theorem planes_fill_the_buffer (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) :
    let r := layOut width height form alignment interlaced
    r.planes.map (·.offset) ++ [r.size] = 0 :: r.planes.map Plane.next :=
  (place_spec (fun _ _ => rfl) _ _).2

theorem strides_are_least (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool)
    (valid : Pre width height form alignment interlaced) :
    ∀ p ∈ (shapes width height form interlaced).zip (layOut width height form alignment interlaced).planes,
      leastStride alignment p.1 p.2 = true :=
  place_all (plane := planeAt alignment interlaced) (test := leastStride alignment)
    (fun _ s => decide_eq_true (round_up s.rowBytes valid.2)) _ _

theorem rows_end_with_the_picture (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) :
    ∀ p ∈ (shapes width height form interlaced).zip (layOut width height form alignment interlaced).planes,
      rowsFit interlaced p.1 p.2 = true := by
  refine place_all (test := rowsFit interlaced) (fun _ ⟨_, halved, lines⟩ => ?_) _ _
  cases halved <;> cases interlaced <;> simp [rowsFit, planeAt, Shape.row] <;> first | omega | (split <;> omega)

/-- A field of one line gets no chroma row. -/
theorem insecure : ∃ (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool),
    Pre width height form alignment interlaced ∧
      ((shapes width height form interlaced).zip (layOut width height form alignment interlaced).planes).any
        (fun p => !holdsEveryLine p.1 p.2) = true :=
  ⟨2, 1, .planar420, 1, true, by unfold Pre; decide⟩

theorem progressive_samples_are_inside (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool)
    (valid : Pre width height form alignment interlaced) (whole : interlaced = false) :
    ((shapes width height form interlaced).zip (layOut width height form alignment interlaced).planes).all
      (fun p => holdsEveryLine p.1 p.2) = true := by
  rw [List.all_eq_true]
  refine place_all (plane := planeAt alignment interlaced) (test := holdsEveryLine)
    (fun _ s => holds (round_up s.rowBytes valid.2).2.1 fun y lt => ?_) _ _
  simp only [Shape.row, planeAt, whole, Bool.false_eq_true, if_false]
  split <;> omega

/-! ## Postcondition and correctness -/

structure Post (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) (r : Layout) : Prop where
  one_plane_each : r.planes.length = (shapes width height form interlaced).length
  planes_fill_the_buffer : r.planes.map (·.offset) ++ [r.size] = 0 :: r.planes.map Plane.next
  strides_are_least : ∀ p ∈ (shapes width height form interlaced).zip r.planes, leastStride alignment p.1 p.2 = true
  rows_end_with_the_picture : ∀ p ∈ (shapes width height form interlaced).zip r.planes, rowsFit interlaced p.1 p.2 = true
  progressive_samples_are_inside : interlaced = false →
    ((shapes width height form interlaced).zip r.planes).all (fun p => holdsEveryLine p.1 p.2) = true

theorem correct (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool)
    (valid : Pre width height form alignment interlaced) :
    Post width height form alignment interlaced (layOut width height form alignment interlaced) :=
  ⟨one_plane_each _ _ _ _ _, planes_fill_the_buffer _ _ _ _ _, strides_are_least _ _ _ _ _ valid,
    rows_end_with_the_picture _ _ _ _ _, progressive_samples_are_inside _ _ _ _ _ valid⟩

private theorem same_planes {Good : Shape → Plane → Prop}
    (fixed : ∀ s p q, Good s p → Good s q → p.offset = q.offset → p = q) {ss : List Shape} {xs ys : List Plane} {o m n}
    (u : xs.length = ss.length) (v : ys.length = ss.length)
    (a : xs.map (·.offset) ++ [m] = o :: xs.map Plane.next) (b : ys.map (·.offset) ++ [n] = o :: ys.map Plane.next)
    (h : ∀ p ∈ ss.zip xs, Good p.1 p.2) (k : ∀ p ∈ ss.zip ys, Good p.1 p.2) : xs = ys ∧ m = n := by
  induction ss generalizing xs ys o with
  | nil =>
    cases List.eq_nil_of_length_eq_zero u
    cases List.eq_nil_of_length_eq_zero v
    exact ⟨rfl, (List.cons.inj a).1.trans (List.cons.inj b).1.symm⟩
  | cons s ss ih =>
    obtain ⟨x, xs, rfl⟩ := List.exists_cons_of_length_eq_add_one u
    obtain ⟨y, ys, rfl⟩ := List.exists_cons_of_length_eq_add_one v
    obtain rfl := fixed s x y (h (s, x) (.head _)) (k (s, y) (.head _))
      ((List.cons.inj a).1.trans (List.cons.inj b).1.symm)
    exact (ih (Nat.succ.inj u) (Nat.succ.inj v) (List.cons.inj a).2 (List.cons.inj b).2 (fun p m => h p (.tail _ m))
      fun p m => k p (.tail _ m)).imp_left (congrArg _)

theorem unique (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) (r : Layout)
    (valid : Pre width height form alignment interlaced) (h : Post width height form alignment interlaced r) :
    r = layOut width height form alignment interlaced := by
  have k := correct width height form alignment interlaced valid
  generalize layOut width height form alignment interlaced = other at k
  have fixed (s : Shape) (p q : Plane) (a : leastStride alignment s p = true ∧ rowsFit interlaced s p = true)
      (b : leastStride alignment s q = true ∧ rowsFit interlaced s q = true) (offset : p.offset = q.offset) : p = q := by
    have ⟨x, _, _⟩ := of_decide_eq_true a.1
    have ⟨y, _, _⟩ := of_decide_eq_true b.1
    have rows := (of_decide_eq_true a.2).trans (of_decide_eq_true b.2).symm
    have := Nat.eq_zero_of_dvd_of_lt (Nat.dvd_sub (Nat.dvd_of_mod_eq_zero x) (Nat.dvd_of_mod_eq_zero y)) (by omega)
    have := Nat.eq_zero_of_dvd_of_lt (Nat.dvd_sub (Nat.dvd_of_mod_eq_zero y) (Nat.dvd_of_mod_eq_zero x)) (by omega)
    show Plane.mk p.offset p.stride p.rows = ⟨q.offset, q.stride, q.rows⟩
    rw [Plane.mk.injEq]
    omega
  have ⟨planes, size⟩ := same_planes fixed h.one_plane_each k.one_plane_each h.planes_fill_the_buffer
    k.planes_fill_the_buffer (fun p m => ⟨h.strides_are_least p m, h.rows_end_with_the_picture p m⟩)
    fun p m => ⟨k.strides_are_least p m, k.rows_end_with_the_picture p m⟩
  cases r; cases other; congr

/-! ## Imperative version -/

def layOutImp (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) : Layout := Id.run do
  let mut r : Layout := ⟨[], 0⟩
  for s in shapes width height form interlaced do
    let p := planeAt alignment interlaced r.size s
    r := ⟨r.planes ++ [p], p.next⟩
  return r

#guard layOutImp 5 3 .gray 4 false = ⟨[⟨0, 8, 3⟩], 24⟩

theorem imp_eq (width height : Nat) (form : Format) (alignment : Nat) (interlaced : Bool) :
    layOutImp width height form alignment interlaced = layOut width height form alignment interlaced := by
  cases form <;> cases interlaced <;> rfl

end ImageStrides
