-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FloatRounding

/-! ## Implementation

A code is the exponent and the fraction side by side in one number. -/

inductive Format | e2m1 | e2m2 | e2m3 | e3m1

inductive Mode | nearestEven | towardZero | awayFromZero | towardPositive | towardNegative

inductive Direction | nearest | inward | outward

structure Control where
  format : Format
  mode : Mode
  saturate : Bool

structure Conversion where
  negative : Bool
  exponent : Nat
  fraction : Nat
  inexact : Bool
  overflow : Bool
  deriving DecidableEq

structure Batch where
  conversions : List Conversion
  inexact : Bool
  overflow : Bool
  deriving DecidableEq

/-- How many fractions there are. -/
def Format.unit : Format → Nat | .e2m1 => 2 | .e2m2 => 4 | .e2m3 => 8 | .e3m1 => 2

def Format.infinity : Format → Nat | .e2m1 => 6 | .e2m2 => 12 | .e2m3 => 24 | .e3m1 => 14

def Format.size (f : Format) (code : Nat) : Nat :=
  if code < f.unit then code else (f.unit + code % f.unit) * 2 ^ (code / f.unit - 1)

def Mode.direction (value : Int) : Mode → Direction
  | .nearestEven => .nearest
  | .towardZero => .inward
  | .awayFromZero => .outward
  | .towardPositive => if value < 0 then .inward else .outward
  | .towardNegative => if value < 0 then .outward else .inward

def overflows (f : Format) (d : Direction) (m : Nat) : Bool := match d with
  | .nearest => f.size (f.infinity - 1) + f.size f.infinity ≤ 2 * m
  | .inward => f.size f.infinity ≤ m
  | .outward => f.size (f.infinity - 1) < m

def overflowCode (c : Control) : Direction → Nat
  | .inward => c.format.infinity - 1
  | _ => if c.saturate then c.format.infinity - 1 else c.format.infinity

def roundSize (f : Format) (d : Direction) (m : Nat) : Nat :=
  let shift := (m / f.unit).log2
  let below := shift * f.unit + m / 2 ^ shift
  match d with
  | .inward => below
  | .outward => if m % 2 ^ shift = 0 then below else below + 1
  | .nearest => if 2 ^ shift < 2 * (m % 2 ^ shift) + below % 2 then below + 1 else below

def encode (c : Control) (v : Int) : Nat :=
  if overflows c.format (c.mode.direction v) v.natAbs then overflowCode c (c.mode.direction v)
  else roundSize c.format (c.mode.direction v) v.natAbs

def convert (c : Control) (v : Int) : Conversion :=
  let overflow := overflows c.format (c.mode.direction v) v.natAbs
  ⟨v < 0, encode c v / c.format.unit, encode c v % c.format.unit, overflow || c.format.size (encode c v) != v.natAbs,
    overflow⟩

def gather (conversions : List Conversion) : Batch :=
  ⟨conversions, conversions.any (·.inexact), conversions.any (·.overflow)⟩

def convertAll (c : Control) (values : List Int) : Batch := gather (values.map (convert c))

/-! ## Tests -/

#guard convertAll ⟨.e3m1, .nearestEven, false⟩ [-5, 7] =
  ⟨[⟨true, 2, 0, true, false⟩, ⟨false, 3, 0, true, false⟩], true, false⟩
#guard convertAll ⟨.e2m2, .towardZero, false⟩ [16] = ⟨[⟨false, 2, 3, true, true⟩], true, true⟩

/-! ## Precondition -/

def Pre (_c : Control) (_values : List Int) : Prop := True

/-! ## Properties -/

def Conversion.code (r : Conversion) (f : Format) : Nat := r.exponent * f.unit + r.fraction

def Direction.allows (m size : Nat) : Direction → Bool
  | .nearest => true
  | .inward => size ≤ m
  | .outward => m ≤ size

def distance (a b : Nat) : Nat := (a - b) + (b - a)

/-- The code is finite and on the allowed side. Any other such code is further off, or as far off and odd. -/
def isNearest (f : Format) (d : Direction) (m code : Nat) : Bool :=
  code < f.infinity && d.allows m (f.size code) && (List.range f.infinity).all fun other =>
    other == code || !d.allows m (f.size other) ||
      Nat.blt (2 * distance m (f.size code) + code % 2) (2 * distance m (f.size other) + other % 2)

def isRounded (c : Control) (v : Int) (code : Nat) : Bool :=
  if overflows c.format (c.mode.direction v) v.natAbs then code == overflowCode c (c.mode.direction v)
  else isNearest c.format (c.mode.direction v) v.natAbs code

private theorem in_range (f : Format) (d : Direction) :
    ∀ m < f.size f.infinity, (overflows f d m || isNearest f d m (roundSize f d m)) = true := by
  cases f <;> cases d <;> decide +kernel

private theorem rounded (c : Control) (v : Int) : isRounded c v (encode c v) = true := by
  unfold isRounded encode
  generalize c.mode.direction v = d
  cases h : overflows c.format d v.natAbs
  · have rising : c.format.size (c.format.infinity - 1) < c.format.size c.format.infinity := by
      cases c.format <;> decide
    have small : v.natAbs < c.format.size c.format.infinity := by
      cases d <;> simp only [overflows, decide_eq_false_iff_not] at h <;> omega
    simpa [h] using in_range c.format d _ small
  · simp

private theorem code_eq (c : Control) (v : Int) : (convert c v).code c.format = encode c v := Nat.div_add_mod' _ _

private theorem on_zip {f : α → β} {xs : List α} {P : α × β → Prop} (h : ∀ x, P (x, f x)) :
    ∀ p ∈ xs.zip (xs.map f), P p := by
  induction xs with
  | nil => simp
  | cons x xs ih => exact List.forall_mem_cons.2 ⟨h x, ih⟩

theorem one_conversion_each (c : Control) (values : List Int) :
    (convertAll c values).conversions.length = values.length := List.length_map _

theorem sign_is_kept (c : Control) (values : List Int) : ∀ p ∈ values.zip (convertAll c values).conversions,
    p.2.negative = decide (p.1 < 0) :=
  on_zip (f := convert c) fun _ => rfl

theorem overflow_iff_beyond_range (c : Control) (values : List Int) : ∀ p ∈ values.zip (convertAll c values).conversions,
    p.2.overflow = overflows c.format (c.mode.direction p.1) p.1.natAbs :=
  on_zip (f := convert c) fun _ => rfl

theorem fraction_fits (c : Control) (values : List Int) : ∀ p ∈ values.zip (convertAll c values).conversions,
    p.2.fraction < c.format.unit :=
  on_zip (f := convert c) fun _ => Nat.mod_lt _ (by cases c.format <;> decide)

theorem correctly_rounded (c : Control) (values : List Int) : ∀ p ∈ values.zip (convertAll c values).conversions,
    isRounded c p.1 (p.2.code c.format) = true :=
  on_zip (f := convert c) fun v => by simp only [code_eq]; exact rounded c v

theorem inexact_iff_changed (c : Control) (values : List Int) : ∀ p ∈ values.zip (convertAll c values).conversions,
    p.2.inexact = (p.2.overflow || c.format.size (p.2.code c.format) != p.1.natAbs) :=
  on_zip (f := convert c) fun _ => by simp only [code_eq]; rfl

theorem flags_are_gathered (c : Control) (values : List Int) :
    (convertAll c values).inexact = (convertAll c values).conversions.any (·.inexact) ∧
      (convertAll c values).overflow = (convertAll c values).conversions.any (·.overflow) := ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (c : Control) (values : List Int) (b : Batch) : Prop where
  one_conversion_each : b.conversions.length = values.length
  sign_is_kept : ∀ p ∈ values.zip b.conversions, p.2.negative = decide (p.1 < 0)
  overflow_iff_beyond_range : ∀ p ∈ values.zip b.conversions,
    p.2.overflow = overflows c.format (c.mode.direction p.1) p.1.natAbs
  fraction_fits : ∀ p ∈ values.zip b.conversions, p.2.fraction < c.format.unit
  correctly_rounded : ∀ p ∈ values.zip b.conversions, isRounded c p.1 (p.2.code c.format) = true
  inexact_iff_changed : ∀ p ∈ values.zip b.conversions,
    p.2.inexact = (p.2.overflow || c.format.size (p.2.code c.format) != p.1.natAbs)
  flags_are_gathered : b.inexact = b.conversions.any (·.inexact) ∧ b.overflow = b.conversions.any (·.overflow)

theorem correct (c : Control) (values : List Int) (_ : Pre c values) : Post c values (convertAll c values) :=
  ⟨one_conversion_each c values, sign_is_kept c values, overflow_iff_beyond_range c values, fraction_fits c values,
    correctly_rounded c values, inexact_iff_changed c values, flags_are_gathered c values⟩

private theorem same_code {c v a b} (p : isRounded c v a = true) (q : isRounded c v b = true) : a = b := by
  unfold isRounded at p q
  split at p
  · next h => rw [if_pos h] at q; exact (eq_of_beq p).trans (eq_of_beq q).symm
  · next h =>
    rw [if_neg h] at q
    simp only [isNearest, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, List.mem_range] at p q
    have x := p.2 b q.1.1
    have y := q.2 a p.1.1
    simp only [p.1.2, q.1.2, Bool.not_true, Bool.or_false, Bool.or_eq_true, beq_iff_eq, Nat.blt_eq] at x y
    omega

theorem unique (c : Control) (values : List Int) (b : Batch) (valid : Pre c values) (h : Post c values b) :
    b = convertAll c values := by
  have k := correct c values valid
  generalize convertAll c values = t at k
  have same {v x y} (m : (v, x) ∈ values.zip b.conversions) (n : (v, y) ∈ values.zip t.conversions) : x = y := by
    have code : x.code c.format = y.code c.format := same_code (h.correctly_rounded _ m) (k.correctly_rounded _ n :)
    have sign : x.negative = y.negative := (h.sign_is_kept _ m).trans (k.sign_is_kept _ n).symm
    have overflow : x.overflow = y.overflow :=
      (h.overflow_iff_beyond_range _ m).trans (k.overflow_iff_beyond_range _ n).symm
    have inexact : x.inexact = y.inexact :=
      (h.inexact_iff_changed _ m).trans (Eq.trans (by simp only [code, overflow]) (k.inexact_iff_changed _ n).symm)
    have fields : x.exponent = y.exponent ∧ x.fraction = y.fraction := by
      have p := h.fraction_fits _ m
      have q := k.fraction_fits _ n
      revert p q code
      cases c.format <;> simp only [Conversion.code, Format.unit] <;> omega
    show Conversion.mk x.negative x.exponent x.fraction x.inexact x.overflow =
      ⟨y.negative, y.exponent, y.fraction, y.inexact, y.overflow⟩
    rw [sign, overflow, inexact, fields.1, fields.2]
  have conversions : b.conversions = t.conversions := by
    refine List.ext_getElem (h.one_conversion_each.trans k.one_conversion_each.symm) fun i u v => ?_
    have lt : i < values.length := h.one_conversion_each ▸ u
    have paired (rs : List Conversion) (w : i < rs.length) : (values[i], rs[i]) ∈ values.zip rs :=
      List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
    exact same (paired _ u) (paired _ v)
  show Batch.mk b.conversions b.inexact b.overflow = ⟨t.conversions, t.inexact, t.overflow⟩
  rw [h.flags_are_gathered.1, k.flags_are_gathered.1, h.flags_are_gathered.2, k.flags_are_gathered.2, conversions]

/-! ## Imperative version -/

def convertAllImp (c : Control) (values : List Int) : Batch := Id.run do
  let mut conversions := #[]
  for v in values do
    conversions := conversions.push (convert c v)
  return gather conversions.toList

#guard convertAllImp ⟨.e3m1, .towardPositive, false⟩ [97] = ⟨[⟨false, 7, 0, true, true⟩], true, true⟩

theorem imp_eq (c : Control) (values : List Int) : convertAllImp c values = convertAll c values := by
  simp [convertAllImp, convertAll]

end FloatRounding
