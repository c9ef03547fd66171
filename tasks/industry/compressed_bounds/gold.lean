-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CompressedBounds

/-! ## Implementation -/

inductive Status
  | ok | outOfBounds | inexact
  deriving DecidableEq

structure Bounds where
  base : Int
  top : Int
  deriving DecidableEq

structure Capability where
  address : Int
  exponent : Nat
  bottom : Nat
  size : Nat
  deriving DecidableEq

structure Derivation where
  status : Status
  capability : Capability
  deriving DecidableEq

structure Layout where
  size : Int
  alignment : Int
  deriving DecidableEq

/-- The number of the first granule. -/
def Capability.first (cap : Capability) : Int :=
  let highest := cap.address / 2 ^ cap.exponent + 8
  highest - (highest - cap.bottom) % 32

def Capability.low (cap : Capability) : Int := cap.first * 2 ^ cap.exponent

def Capability.high (cap : Capability) : Int := (cap.first + cap.size) * 2 ^ cap.exponent

def granules (base : Int) (length exponent : Nat) : Int :=
  (base + length - 1) / 2 ^ exponent + 1 - base / 2 ^ exponent

def exponentFor (base : Int) (length : Nat) : Nat := ((List.range 13).find? (granules base length · ≤ 15)).getD 13

/-- The request with both ends rounded outwards to granules of this exponent. -/
def pack (base : Int) (length exponent : Nat) : Capability :=
  ⟨base, exponent, (base / 2 ^ exponent % 32).toNat, (granules base length exponent).toNat⟩

def boundsOf (cap : Capability) : Bounds := ⟨cap.low, cap.high⟩

def compress (base : Int) (length : Nat) : Capability := pack base length (exponentFor base length)

def move (cap : Capability) (address : Int) : Option Capability :=
  let offset := address / 2 ^ cap.exponent - cap.first
  if -8 ≤ offset ∧ offset < 24 then some { cap with address } else none

def narrow (cap : Capability) (length : Nat) (exact : Bool) : Derivation :=
  if ¬ ((boundsOf cap).base ≤ cap.address ∧ cap.address + length ≤ (boundsOf cap).top) then ⟨.outOfBounds, cap⟩
  else if exact ∧ boundsOf (compress cap.address length) ≠ ⟨cap.address, cap.address + length⟩ then ⟨.inexact, cap⟩
  else ⟨.ok, compress cap.address length⟩

def layoutFor (length : Nat) : Layout :=
  let e := exponentFor 0 length
  ⟨granules 0 length e * 2 ^ e, 2 ^ e⟩

/-! ## Tests -/

#guard layoutFor 31 = ⟨32, 4⟩
#guard compress 101 30 = ⟨101, 2, 25, 8⟩
#guard boundsOf ⟨130, 2, 25, 8⟩ = ⟨100, 132⟩
#guard move ⟨101, 2, 25, 8⟩ 196 = none
#guard narrow ⟨101, 2, 25, 8⟩ 17 false = ⟨.ok, ⟨101, 1, 18, 9⟩⟩

/-! ## Precondition -/

abbrev WellFormed (cap : Capability) : Prop := cap.exponent ≤ 13 ∧ cap.bottom < 32 ∧ cap.size ≤ 15

def PreBoundsOf (cap : Capability) : Prop := WellFormed cap

def PreCompress (_base : Int) (length : Nat) : Prop := length ≤ 65536

def PreMove (cap : Capability) (_address : Int) : Prop := WellFormed cap

def PreNarrow (cap : Capability) (length : Nat) (_exact : Bool) : Prop := WellFormed cap ∧ length ≤ 65536

def PreLayoutFor (length : Nat) : Prop := length ≤ 65536

/-! ## Properties -/

def representable (base : Int) (length : Nat) : Bool :=
  ∃ e ≤ 13, base % 2 ^ e = 0 ∧ (length : Int) % 2 ^ e = 0 ∧ (length : Int) ≤ 15 * 2 ^ e

/-- The request as rounded at each exponent whose size field can hold it. -/
def enclosing (base : Int) (length : Nat) : List Capability :=
  ((List.range 14).map (pack base length)).filter (·.size ≤ 15)

def Capability.beats (cap other : Capability) : Bool :=
  decide (other.low ≤ cap.low ∧ cap.high ≤ other.high) && cap.exponent ≤ other.exponent

/-- The capability that beats all the others. -/
def best (caps : List Capability) : Option Capability := caps.find? fun cap => caps.all cap.beats

private theorem pos (e : Nat) : (0 : Int) < 2 ^ e := Int.pow_pos (by decide)

private theorem nonzero (e : Nat) : (2 : Int) ^ e ≠ 0 := Int.ne_of_gt (pos e)

private theorem granules_le (base length e n) :
    granules base length e ≤ n ↔ base + length ≤ (base / 2 ^ e + n) * 2 ^ e := by
  have := Int.ediv_lt_iff_lt_mul (a := base + length - 1) (b := base / 2 ^ e + n) (pos e)
  unfold granules
  omega

private theorem pack_size (base length e) : ((pack base length e).size : Int) = granules base length e := by
  refine Int.toNat_of_nonneg (Int.not_lt.1 fun h => ?_)
  have short := (granules_le base length e (-1)).1 (by omega)
  rw [Int.add_mul] at short
  have := Int.ediv_mul_le base (nonzero e)
  have := pos e
  omega

private theorem pack_first (base length e) : (pack base length e).first = base / 2 ^ e := by
  simp only [Capability.first, pack]
  omega

private theorem pack_low (base length e) : (pack base length e).low = base / 2 ^ e * 2 ^ e := by
  rw [Capability.low, pack_first]; rfl

private theorem pack_high (base length e) :
    (pack base length e).high = (base / 2 ^ e + granules base length e) * 2 ^ e := by
  rw [Capability.high, pack_first, pack_size]; rfl

private theorem pack_covers (base length e) :
    (pack base length e).low ≤ base ∧ base + length ≤ (pack base length e).high := by
  rw [pack_low, pack_high]
  exact ⟨Int.ediv_mul_le base (nonzero e), (granules_le ..).1 (Int.le_refl _)⟩

private theorem exponent_least {base length e} (h : granules base length e ≤ 15) : exponentFor base length ≤ e := by
  unfold exponentFor
  cases found : (List.range 13).find? (granules base length · ≤ 15) with
  | none => exact Nat.not_lt.1 fun lt => by simpa [h] using List.find?_range_eq_none.1 found e lt
  | some x => exact Nat.not_lt.1 fun lt => by simpa [h] using (List.find?_range_eq_some.1 found).2.2 e lt

private theorem exponent_fits (base) {length} (h : length ≤ 65536) :
    exponentFor base length ≤ 13 ∧ granules base length (exponentFor base length) ≤ 15 := by
  have last : granules base length 13 ≤ 15 := by unfold granules; omega
  refine ⟨exponent_least last, ?_⟩
  unfold exponentFor
  cases found : (List.range 13).find? (granules base length · ≤ 15) with
  | none => exact last
  | some x => simpa using List.find?_some found

/-- Coarser granules are made of finer ones, so the least exponent rounds least at both ends. -/
private theorem tightest {base : Int} {length e : Nat} {first size : Int} (small : size ≤ 15)
    (below : first * 2 ^ e ≤ base) (above : base + length ≤ (first + size) * 2 ^ e) :
    exponentFor base length ≤ e ∧ first * 2 ^ e ≤ (pack base length (exponentFor base length)).low ∧
      (pack base length (exponentFor base length)).high ≤ (first + size) * 2 ^ e := by
  have := (Int.le_ediv_iff_mul_le (pos e)).2 below
  have le := exponent_least ((granules_le base length e 15).2
    (Int.le_trans above ((Int.mul_le_mul_right (pos e)).2 (by omega))))
  refine ⟨le, ?_⟩
  generalize exponentFor base length = f at le
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le' le
  rw [Int.pow_add, ← Int.mul_assoc] at below above
  rw [pack_low, pack_high, Int.pow_add, ← Int.mul_assoc, ← Int.mul_assoc, Int.mul_le_mul_right (pos f),
    Int.mul_le_mul_right (pos f)]
  have fits := (granules_le base length f ((first + size) * 2 ^ d - base / 2 ^ f)).2
    (Int.le_trans above ((Int.mul_le_mul_right (pos f)).2 (by omega)))
  exact ⟨(Int.le_ediv_iff_mul_le (pos f)).2 below, by omega⟩

private theorem exact_iff (base : Int) {length : Nat} (h : length ≤ 65536) :
    (pack base length (exponentFor base length)).low = base ∧
      (pack base length (exponentFor base length)).high = base + length ↔ representable base length := by
  rw [representable, decide_eq_true_iff]
  constructor
  · have ⟨small, fits⟩ := exponent_fits base h
    generalize exponentFor base length = e at small fits
    rw [pack_low, pack_high, Int.add_mul]
    intro ⟨low, _⟩
    have whole : (length : Int) = granules base length e * 2 ^ e := by omega
    refine ⟨e, small, low ▸ Int.mul_emod_left .., ?_⟩
    rw [whole]
    exact ⟨Int.mul_emod_left .., (Int.mul_le_mul_right (pos e)).2 fits⟩
  · intro ⟨e, _, aligned, whole, small⟩
    have aligned := Int.ediv_mul_cancel_of_emod_eq_zero aligned
    have whole := Int.ediv_mul_cancel_of_emod_eq_zero whole
    have t := @tightest base length e (base / 2 ^ e) (length / 2 ^ e) (Int.ediv_le_of_le_mul (pos e) small)
    rw [Int.add_mul, aligned, whole] at t
    have := t (Int.le_refl _) (Int.le_refl _)
    have := pack_covers base length (exponentFor base length)
    omega

private theorem window_iff (first address : Int) (e : Nat) :
    first * 2 ^ e - 8 * 2 ^ e ≤ address ∧ address < first * 2 ^ e + 24 * 2 ^ e ↔
      first - 8 ≤ address / 2 ^ e ∧ address / 2 ^ e < first + 24 := by
  rw [Int.le_ediv_iff_mul_le (pos e), Int.ediv_lt_iff_lt_mul (pos e), Int.sub_mul, Int.add_mul]

private theorem mem_enclosing {base length cap} :
    cap ∈ enclosing base length ↔ (∃ e < 14, pack base length e = cap) ∧ cap.size ≤ 15 := by
  simp only [enclosing, List.mem_filter, List.mem_map, List.mem_range, decide_eq_true_eq]

private theorem best_encloses (base) {length} (h : length ≤ 65536) :
    pack base length (exponentFor base length) ∈ enclosing base length := by
  have ⟨_, _⟩ := exponent_fits base h
  have := pack_size base length (exponentFor base length)
  exact mem_enclosing.2 ⟨⟨exponentFor base length, by omega, rfl⟩, by omega⟩

private theorem best_beats (base length) :
    (enclosing base length).all (pack base length (exponentFor base length)).beats := by
  refine List.all_eq_true.2 fun cap m => ?_
  obtain ⟨⟨e, _, rfl⟩, _⟩ := mem_enclosing.1 m
  have ⟨below, above⟩ := pack_covers base length e
  have ⟨le, inside⟩ := tightest (size := (pack base length e).size) (by omega) below above
  exact Bool.and_eq_true_iff.2 ⟨decide_eq_true inside, decide_eq_true le⟩

private theorem only_best {base length} {cap : Capability} (valid : length ≤ 65536) (m : cap ∈ enclosing base length)
    (h : (enclosing base length).all cap.beats) : cap = pack base length (exponentFor base length) := by
  have ab := List.all_eq_true.1 h _ (best_encloses base valid)
  have ba := List.all_eq_true.1 (best_beats base length) cap m
  obtain ⟨e, _, rfl⟩ := (mem_enclosing.1 m).1
  simp only [Capability.beats, Bool.and_eq_true, decide_eq_true_eq] at ab ba
  exact congrArg (pack base length) (Nat.le_antisymm ab.2 ba.2)

private theorem best_eq (base) {length} (valid : length ≤ 65536) :
    best (enclosing base length) = some (pack base length (exponentFor base length)) := by
  cases found : best (enclosing base length) with
  | none => exact absurd (best_beats base length) (List.find?_eq_none.1 found _ (best_encloses base valid))
  | some cap =>
    have beats := List.find?_some found
    rw [only_best valid (List.mem_of_find?_eq_some found) beats]

theorem bounds_agree_with_fields (cap : Capability) (_ : PreBoundsOf cap) :
    (boundsOf cap).base % (32 * 2 ^ cap.exponent) = cap.bottom * 2 ^ cap.exponent ∧
      (boundsOf cap).top = (boundsOf cap).base + cap.size * 2 ^ cap.exponent := by
  have ⟨_, _, _⟩ : WellFormed cap := ‹_›
  refine ⟨?_, Int.add_mul ..⟩
  have low : cap.first % 32 = cap.bottom := by simp only [Capability.first]; omega
  rw [← low, Int.mul_comm (cap.first % 32), ← Int.mul_emod_mul_of_pos _ _ (pos _), Int.mul_comm 32,
    Int.mul_comm _ cap.first]
  rfl

theorem address_lies_in_window (cap : Capability) (_ : PreBoundsOf cap) :
    (boundsOf cap).base - 8 * 2 ^ cap.exponent ≤ cap.address ∧
      cap.address < (boundsOf cap).base + 24 * 2 ^ cap.exponent := by
  refine (window_iff cap.first ..).2 ?_
  simp only [Capability.first]
  omega

theorem compress_covers_request (base : Int) (length : Nat) (_ : PreCompress base length) :
    (compress base length).low ≤ base ∧ base + length ≤ (compress base length).high :=
  pack_covers ..

theorem compress_rounds_outwards (base : Int) (length : Nat) (valid : PreCompress base length) :
    compress base length ∈ enclosing base length :=
  best_encloses base valid

theorem compress_is_tightest (base : Int) (length : Nat) (_ : PreCompress base length) :
    (enclosing base length).all (compress base length).beats :=
  best_beats base length

theorem moves_iff_bounds_survive (cap : Capability) (address : Int) (_ : PreMove cap address) :
    move cap address =
      if { cap with address }.low = cap.low ∧ { cap with address }.high = cap.high then some { cap with address }
      else none := by
  refine ite_congr (propext ?_) (fun _ => rfl) fun _ => rfl
  simp only [Capability.low, Capability.high, Int.mul_eq_mul_right_iff (nonzero _), Capability.first]
  omega

theorem narrowing_never_widens (cap : Capability) (length : Nat) (exact : Bool) (valid : PreNarrow cap length exact) :
    cap.low ≤ (narrow cap length exact).capability.low ∧ (narrow cap length exact).capability.high ≤ cap.high := by
  have same : cap.low ≤ cap.low ∧ cap.high ≤ cap.high := ⟨Int.le_refl _, Int.le_refl _⟩
  have small := valid.1.2.2
  unfold narrow
  split
  · exact same
  split
  · exact same
  · next inside _ =>
    have ⟨below, above⟩ := Decidable.not_not.1 inside
    exact (tightest (size := cap.size) (by omega) below above).2

theorem narrows_when_allowed (cap : Capability) (length : Nat) (exact : Bool) (valid : PreNarrow cap length exact) :
    narrow cap length exact =
      if ¬ (cap.low ≤ cap.address ∧ cap.address + length ≤ cap.high) then ⟨.outOfBounds, cap⟩
      else if exact ∧ ¬ representable cap.address length then ⟨.inexact, cap⟩
      else ⟨.ok, (best (enclosing cap.address length)).getD cap⟩ := by
  simp only [narrow, boundsOf, compress, ne_eq, Bounds.mk.injEq,
    exact_iff cap.address valid.2, best_eq cap.address valid.2]
  rfl

theorem alignment_is_least (length : Nat) (valid : PreLayoutFor length) :
    (∃ e ≤ 13, (layoutFor length).alignment = 2 ^ e ∧ (length : Int) ≤ 15 * 2 ^ e) ∧
      ∀ e ≤ 13, (length : Int) ≤ 15 * 2 ^ e → (layoutFor length).alignment ≤ 2 ^ e := by
  have holds (e) : granules 0 length e ≤ 15 ↔ (length : Int) ≤ 15 * 2 ^ e := by
    rw [granules_le, Int.zero_ediv, Int.zero_add, Int.zero_add]
  have ⟨small, fits⟩ := exponent_fits 0 valid
  refine ⟨⟨_, small, rfl, (holds _).1 fits⟩, fun e _ h => ?_⟩
  have := Int.ofNat_le.2 (Nat.pow_le_pow_right (n := 2) (by decide) (exponent_least ((holds e).2 h)))
  rwa [Int.natCast_pow, Int.natCast_pow] at this

theorem padded_to_alignment (length : Nat) (_ : PreLayoutFor length) :
    (layoutFor length).size - length = -(length : Int) % (layoutFor length).alignment := by
  simp only [layoutFor]
  generalize exponentFor 0 length = e
  have enough := (granules_le 0 length e _).1 (Int.le_refl _)
  have needed := mt (granules_le 0 length e (granules 0 length e - 1)).2 (by omega)
  simp only [Int.zero_ediv, Int.zero_add, Int.sub_mul] at enough needed
  refine ((Int.ediv_emod_unique (q := -granules 0 length e) (pos e)).2 ?_).2.symm
  rw [Int.mul_neg, Int.mul_comm (2 ^ e)]
  omega

/-! ## Postcondition and correctness -/

def PostBoundsOf (cap : Capability) (result : Bounds) : Prop :=
  (result.base % (32 * 2 ^ cap.exponent) = cap.bottom * 2 ^ cap.exponent ∧
    result.top = result.base + cap.size * 2 ^ cap.exponent) ∧
  result.base - 8 * 2 ^ cap.exponent ≤ cap.address ∧ cap.address < result.base + 24 * 2 ^ cap.exponent

def PostCompress (base : Int) (length : Nat) (result : Capability) : Prop :=
  result ∈ enclosing base length ∧ (enclosing base length).all result.beats

def PostMove (cap : Capability) (address : Int) (result : Option Capability) : Prop :=
  result =
      if { cap with address }.low = cap.low ∧ { cap with address }.high = cap.high then some { cap with address }
      else none

def PostNarrow (cap : Capability) (length : Nat) (exact : Bool) (result : Derivation) : Prop :=
  result = if ¬ (cap.low ≤ cap.address ∧ cap.address + length ≤ cap.high) then ⟨.outOfBounds, cap⟩
    else if exact ∧ ¬ representable cap.address length then ⟨.inexact, cap⟩
    else ⟨.ok, (best (enclosing cap.address length)).getD cap⟩

def PostLayoutFor (length : Nat) (result : Layout) : Prop :=
  ((∃ e ≤ 13, result.alignment = 2 ^ e ∧ (length : Int) ≤ 15 * 2 ^ e) ∧
    ∀ e ≤ 13, (length : Int) ≤ 15 * 2 ^ e → result.alignment ≤ 2 ^ e) ∧
  result.size - length = -(length : Int) % result.alignment

theorem correct (base : Int) (length : Nat) (valid : PreCompress base length) :
    PostCompress base length (compress base length) :=
  ⟨compress_rounds_outwards base length valid, compress_is_tightest base length valid⟩

theorem correct_bounds (cap : Capability) (valid : PreBoundsOf cap) : PostBoundsOf cap (boundsOf cap) :=
  ⟨bounds_agree_with_fields cap valid, address_lies_in_window cap valid⟩

theorem correct_move (cap : Capability) (address : Int) (valid : PreMove cap address) :
    PostMove cap address (move cap address) :=
  moves_iff_bounds_survive cap address valid

theorem correct_narrow (cap : Capability) (length : Nat) (exact : Bool) (valid : PreNarrow cap length exact) :
    PostNarrow cap length exact (narrow cap length exact) :=
  narrows_when_allowed cap length exact valid

theorem correct_layout (length : Nat) (valid : PreLayoutFor length) : PostLayoutFor length (layoutFor length) :=
  ⟨alignment_is_least length valid, padded_to_alignment length valid⟩

theorem unique (base : Int) (length : Nat) (result : Capability) (valid : PreCompress base length)
    (h : PostCompress base length result) : result = compress base length :=
  only_best valid h.1 h.2

theorem unique_bounds (cap : Capability) (result : Bounds) (_ : PreBoundsOf cap) (h : PostBoundsOf cap result) :
    result = boundsOf cap := by
  obtain ⟨base, _⟩ := result
  obtain ⟨⟨low, top⟩, window⟩ := h
  dsimp only at low top window
  have whole := Int.emod_add_ediv_mul base (32 * 2 ^ cap.exponent)
  rw [low, ← Int.mul_assoc, ← Int.add_mul] at whole
  generalize base / (32 * 2 ^ cap.exponent) = turns at whole
  rw [← whole, window_iff] at window
  have first : cap.first = cap.bottom + turns * 32 := by simp only [Capability.first]; omega
  rw [boundsOf, Capability.low, Capability.high, Int.add_mul, first, whole, top]

theorem unique_move (cap : Capability) (address : Int) (result : Option Capability) (valid : PreMove cap address)
    (h : PostMove cap address result) : result = move cap address :=
  Eq.trans h (Eq.symm (correct_move cap address valid))

theorem unique_narrow (cap : Capability) (length : Nat) (exact : Bool) (result : Derivation)
    (valid : PreNarrow cap length exact) (h : PostNarrow cap length exact result) :
    result = narrow cap length exact :=
  Eq.trans h (narrows_when_allowed cap length exact valid).symm

theorem unique_layout (length : Nat) (result : Layout) (valid : PreLayoutFor length)
    (h : PostLayoutFor length result) : result = layoutFor length := by
  have ⟨⟨⟨e, small, power, holds⟩, least⟩, size⟩ := h
  have ⟨⟨f, small', power', holds'⟩, least'⟩ := alignment_is_least length valid
  have alignment : result.alignment = (layoutFor length).alignment :=
    Int.le_antisymm (power' ▸ least f small' holds') (power ▸ least' e small holds)
  rw [alignment, ← padded_to_alignment length valid] at size
  show Layout.mk result.size result.alignment = _
  rw [alignment, show result.size = (layoutFor length).size by omega]

/-! ## Imperative version -/

def compressImp (base : Int) (length : Nat) : Capability := Id.run do
  for exponent in List.range 13 do
    if granules base length exponent ≤ 15 then return pack base length exponent
  return pack base length 13

#guard compressImp 100 30 = ⟨100, 1, 18, 15⟩

theorem imp_eq (base : Int) (length : Nat) : compressImp base length = compress base length := by
  unfold compressImp compress exponentFor
  induction List.range 13 with
  | nil => rfl
  | cons e es ih =>
    by_cases fits : granules base length e ≤ 15
    · simp [fits]
    · simpa [fits] using ih

end CompressedBounds
