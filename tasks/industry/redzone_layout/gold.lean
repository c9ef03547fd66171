-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RedzoneLayout

/-! ## Implementation -/

structure Variable where
  size : Nat
  wide : Bool
  inScope : Bool

structure Access where
  address : Nat
  width : Nat

structure Frame where
  offsets : List Nat
  size : Nat
  shadow : List Int
  faults : List (Option Nat)
  overhead : Int
  deriving DecidableEq

def Variable.alignment (v : Variable) : Nat := if v.wide then 8 else 4

/-- The variable together with its red zone. -/
def Variable.extent (v : Variable) : Nat := v.size + if v.size ≤ 4 then 2 else if v.size ≤ 12 then 4 else 8

def Variable.aligned (v : Variable) (cursor : Nat) : Nat := (cursor + v.alignment - 1) / v.alignment * v.alignment

def place (cursor : Nat) : List Variable → List Nat
  | [] => []
  | v :: rest => v.aligned cursor :: place (v.aligned cursor + v.extent) rest

def lastEnd (vars : List Variable) (offsets : List Nat) : Nat :=
  ((vars.zip offsets).getLast?.map fun p => p.2 + p.1.extent).getD 4

/-- The byte belongs to a variable in scope. -/
def owned (vars : List Variable) (offsets : List Nat) (address : Nat) : Bool :=
  (vars.zip offsets).any fun p => p.1.inScope = true ∧ p.2 ≤ address ∧ address < p.2 + p.1.size

def encode (a b c d : Bool) : Int := if d then 0 else if c then 3 else if b then 2 else if a then 1 else -1

def code (f : Nat → Bool) (g : Nat) : Int := encode (f (4 * g)) (f (4 * g + 1)) (f (4 * g + 2)) (f (4 * g + 3))

def instrumentFrame (vars : List Variable) (accesses : List Access) : Frame :=
  let offsets := place 4 vars
  let size := (lastEnd vars offsets + 7) / 8 * 8
  ⟨offsets, size, (List.range (size / 4)).map (code (owned vars offsets)),
    accesses.map fun a => (List.range' a.address a.width).find? (!owned vars offsets ·),
    (size : Int) - ((vars.map (·.size)).sum : Nat)⟩

/-! ## Tests -/

#guard instrumentFrame [⟨6, false, true⟩] [⟨4, 6⟩, ⟨7, 4⟩] = ⟨[4], 16, [-1, 0, 2, -1], [none, some 10], 10⟩

/-! ## Precondition -/

def Pre (vars : List Variable) (accesses : List Access) : Prop :=
  vars.length ≤ 6 ∧ (∀ v ∈ vars, v.size ≤ 24) ∧ ∀ a ∈ accesses, a.width ≤ 24

/-! ## Properties -/

/-- A variable with its offset, and the end of the red zone before it. -/
structure Slot where
  cursor : Nat
  item : Variable
  offset : Nat

def slots (cursor : Nat) : List Variable → List Nat → List Slot
  | v :: vars, offset :: offsets => ⟨cursor, v, offset⟩ :: slots (offset + v.extent) vars offsets
  | _, _ => []

/-- The shadow byte lets byte `k` of its granule be used. -/
def allows (shadow : Int) (k : Nat) : Bool := shadow = 0 ∨ (k : Int) < shadow

private theorem aligned_iff (v : Variable) (cursor offset : Nat) :
    offset = v.aligned cursor ↔ offset % v.alignment = 0 ∧ cursor ≤ offset ∧ offset < cursor + v.alignment := by
  unfold Variable.aligned Variable.alignment
  split <;> omega

private theorem place_length (vars) : ∀ cursor, (place cursor vars).length = vars.length := by
  induction vars <;> simp [place, *]

private theorem place_step {vars cursor} :
    ∀ s ∈ slots cursor vars (place cursor vars), s.offset = s.item.aligned s.cursor := by
  induction vars generalizing cursor with
  | nil => simp [slots]
  | cons v vars ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem place_only {vars cursor offsets} (l : offsets.length = vars.length)
    (h : ∀ s ∈ slots cursor vars offsets, s.offset = s.item.aligned s.cursor) : offsets = place cursor vars := by
  induction vars generalizing cursor offsets with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons v vars ih =>
    rcases offsets with _ | ⟨offset, offsets⟩
    · cases l
    rw [slots, List.forall_mem_cons] at h
    have first : offset = v.aligned cursor := h.1
    rw [place, ← first, ← ih (Nat.succ.inj l) h.2]

private theorem placed (vars) : ∀ cursor, ∀ offset ∈ place cursor vars, offset % 4 = 0 ∧ cursor ≤ offset := by
  induction vars with
  | nil => simp [place]
  | cons v vars ih =>
    intro cursor
    have ⟨a, b, _⟩ := (aligned_iff v cursor _).1 rfl
    refine List.forall_mem_cons.2 ⟨⟨?_, b⟩, fun o m => ?_⟩
    · unfold Variable.alignment at a
      split at a <;> omega
    · have := ih _ o m
      exact ⟨this.1, Nat.le_trans b (Nat.le_trans (Nat.le_add_right ..) this.2)⟩

private theorem apart (vars : List Variable) :
    ∀ cursor, (vars.zip (place cursor vars)).Pairwise fun p q => p.2 + p.1.extent ≤ q.2 := by
  induction vars with
  | nil => exact fun _ => .nil
  | cons v vars ih => exact fun _ => .cons (fun q m => (placed vars _ q.2 (List.of_mem_zip m).2).2) (ih _)

private theorem owned_below {vars a} (inner : (a + 1) % 4 ≠ 0) (h : owned vars (place 4 vars) (a + 1) = true) :
    owned vars (place 4 vars) a = true := by
  simp only [owned, List.any_eq_true, decide_eq_true_eq] at h ⊢
  obtain ⟨p, m, live, low, high⟩ := h
  have := (placed vars 4 p.2 (List.of_mem_zip m).2).1
  exact ⟨p, m, live, by omega, by omega⟩

private theorem code_allows (vars g) : ∀ k < 4,
    allows (code (owned vars (place 4 vars)) g) k = owned vars (place 4 vars) (4 * g + k) := by
  have table : ∀ a b c d : Bool, (b = true → a = true) → (c = true → b = true) → (d = true → c = true) →
      allows (encode a b c d) 0 = a ∧ allows (encode a b c d) 1 = b ∧ allows (encode a b c d) 2 = c ∧
        allows (encode a b c d) 3 = d := by decide
  have h := table _ _ _ _ (owned_below (vars := vars) (a := 4 * g) (by omega))
    (owned_below (a := 4 * g + 1) (by omega)) (owned_below (a := 4 * g + 2) (by omega))
  intro k lt
  obtain rfl | rfl | rfl | rfl : k = 0 ∨ k = 1 ∨ k = 2 ∨ k = 3 := by omega
  · exact h.1
  · exact h.2.1
  · exact h.2.2.1
  · exact h.2.2.2

private theorem encode_mem : ∀ a b c d, encode a b c d ∈ [-1, 0, 1, 2, 3] := by decide

private theorem encode_allows :
    ∀ x ∈ ([-1, 0, 1, 2, 3] : List Int), x = encode (allows x 0) (allows x 1) (allows x 2) (allows x 3) := by decide

theorem each_takes_the_first_aligned_offset (vars : List Variable) (accesses : List Access) :
    (instrumentFrame vars accesses).offsets.length = vars.length ∧
      ∀ s ∈ slots 4 vars (instrumentFrame vars accesses).offsets,
        s.offset % s.item.alignment = 0 ∧ s.cursor ≤ s.offset ∧ s.offset < s.cursor + s.item.alignment :=
  ⟨place_length .., fun s m => (aligned_iff ..).1 (place_step s m)⟩

theorem red_zones_keep_variables_apart (vars : List Variable) (accesses : List Access) :
    (vars.zip (instrumentFrame vars accesses).offsets).Pairwise fun p q => p.2 + p.1.extent ≤ q.2 := apart vars 4

theorem size_is_rounded_up (vars : List Variable) (accesses : List Access) :
    let r := (instrumentFrame vars accesses)
    r.size % 8 = 0 ∧ lastEnd vars r.offsets ≤ r.size ∧ r.size < lastEnd vars r.offsets + 8 := by
  simp only [instrumentFrame]
  omega

theorem shadow_is_well_formed (vars : List Variable) (accesses : List Access) :
    let r := (instrumentFrame vars accesses)
    r.shadow.length = r.size / 4 ∧ ∀ x ∈ r.shadow, x ∈ [-1, 0, 1, 2, 3] :=
  ⟨(List.length_map ..).trans List.length_range, List.forall_mem_map.2 fun _ _ => encode_mem ..⟩

theorem shadow_marks_just_the_variables_in_scope (vars : List Variable) (accesses : List Access) :
    let r := (instrumentFrame vars accesses)
    ∀ g < r.size / 4, ∀ k < 4, allows (r.shadow.getD g 0) k = owned vars r.offsets (4 * g + k) := by
  intro r g lt
  rw [show r.shadow = (List.range (r.size / 4)).map (code (owned vars (place 4 vars))) from rfl,
    List.getD_eq_getElem?_getD, List.getElem?_map, List.getElem?_range lt]
  exact code_allows vars g

theorem faults_are_the_first_bytes_not_owned (vars : List Variable) (accesses : List Access) :
    let r := (instrumentFrame vars accesses)
    r.faults = accesses.map fun a => (List.range' a.address a.width).find? (!owned vars r.offsets ·) := rfl

theorem overhead_is_the_rest_of_the_frame (vars : List Variable) (accesses : List Access) :
    let r := (instrumentFrame vars accesses)
    r.overhead = (r.size : Int) - ((vars.map (·.size)).sum : Nat) := rfl

/-! ## Postcondition and correctness -/

structure Post (vars : List Variable) (accesses : List Access) (result : Frame) : Prop where
  each_takes_the_first_aligned_offset :
    result.offsets.length = vars.length ∧
      ∀ s ∈ slots 4 vars result.offsets,
        s.offset % s.item.alignment = 0 ∧ s.cursor ≤ s.offset ∧ s.offset < s.cursor + s.item.alignment
  red_zones_keep_variables_apart :
    (vars.zip result.offsets).Pairwise fun p q => p.2 + p.1.extent ≤ q.2
  size_is_rounded_up :
    let r := result
    r.size % 8 = 0 ∧ lastEnd vars r.offsets ≤ r.size ∧ r.size < lastEnd vars r.offsets + 8
  shadow_is_well_formed :
    let r := result
    r.shadow.length = r.size / 4 ∧ ∀ x ∈ r.shadow, x ∈ [-1, 0, 1, 2, 3]
  shadow_marks_just_the_variables_in_scope :
    let r := result
    ∀ g < r.size / 4, ∀ k < 4, allows (r.shadow.getD g 0) k = owned vars r.offsets (4 * g + k)
  faults_are_the_first_bytes_not_owned :
    let r := result
    r.faults = accesses.map fun a => (List.range' a.address a.width).find? (!owned vars r.offsets ·)
  overhead_is_the_rest_of_the_frame :
    let r := result
    r.overhead = (r.size : Int) - ((vars.map (·.size)).sum : Nat)

theorem correct (vars : List Variable) (accesses : List Access) (_ : Pre vars accesses) :
    Post vars accesses (instrumentFrame vars accesses) :=
  ⟨each_takes_the_first_aligned_offset vars accesses,
    red_zones_keep_variables_apart vars accesses,
    size_is_rounded_up vars accesses,
    shadow_is_well_formed vars accesses,
    shadow_marks_just_the_variables_in_scope vars accesses,
    faults_are_the_first_bytes_not_owned vars accesses,
    overhead_is_the_rest_of_the_frame vars accesses⟩

theorem unique (vars : List Variable) (accesses : List Access) (result : Frame)
    (_ : Pre vars accesses) (h : Post vars accesses result) :
    result = instrumentFrame vars accesses := by
  have offsets : result.offsets = place 4 vars := place_only h.each_takes_the_first_aligned_offset.1 fun s m =>
    (aligned_iff ..).2 (h.each_takes_the_first_aligned_offset.2 s m)
  have size : (lastEnd vars result.offsets + 7) / 8 * 8 = result.size := by
    have ⟨a, b, c⟩ := h.size_is_rounded_up
    omega
  have shadow : result.shadow = (List.range (result.size / 4)).map (code (owned vars result.offsets)) := by
    have ⟨length, codes⟩ := h.shadow_is_well_formed
    refine List.ext_getElem (by simpa using length) fun g lt _ => ?_
    have marks := h.shadow_marks_just_the_variables_in_scope g (length ▸ lt)
    rw [List.getD_eq_getElem?_getD, List.getElem?_eq_getElem lt, Option.getD_some] at marks
    rw [List.getElem_map, List.getElem_range, encode_allows _ (codes _ (List.getElem_mem lt)),
      marks 0 (by decide), marks 1 (by decide), marks 2 (by decide), marks 3 (by decide)]
    rfl
  simp only [instrumentFrame]
  rw [← offsets, size, ← shadow, ← show result.faults = _ from h.faults_are_the_first_bytes_not_owned,
    ← show result.overhead = _ from h.overhead_is_the_rest_of_the_frame]

/-! ## Imperative version -/

def instrumentFrameImp (vars : List Variable) (accesses : List Access) : Frame := Id.run do
  let offsets := place 4 vars
  let size := (lastEnd vars offsets + 7) / 8 * 8
  let mut shadow : List Int := []
  for g in List.range (size / 4) do
    shadow := shadow ++ [code (owned vars offsets) g]
  return ⟨offsets, size, shadow, accesses.map fun a => (List.range' a.address a.width).find? (!owned vars offsets ·),
    (size : Int) - ((vars.map (·.size)).sum : Nat)⟩

#guard instrumentFrameImp [] [⟨9, 1⟩] = ⟨[], 8, [-1, -1], [some 9], 8⟩

theorem imp_eq (vars : List Variable) (accesses : List Access) :
    instrumentFrameImp vars accesses = instrumentFrame vars accesses := by
  simp [instrumentFrameImp, instrumentFrame, ← List.flatMap_def, ← List.map_eq_flatMap]

end RedzoneLayout
