-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ModeCAltitude

/-! ## Implementation -/

inductive Pulse | c1 | a1 | c2 | a2 | c4 | a4 | b1 | d1 | b2 | d2 | b4 | d4
  deriving DecidableEq

inductive Harness | nineWire | tenWire | elevenWire

inductive Fault | notOctal | d1Present | badStep
  deriving DecidableEq

structure Code where
  a : Int
  b : Int
  c : Int
  d : Int
  deriving DecidableEq

structure Decoded where
  fault : Option Fault
  level : Option Int
  pulses : List Pulse
  deriving DecidableEq

def Harness.ceiling : Harness → Int
  | .nineWire => 307
  | .tenWire => 627
  | .elevenWire => 1267

/-- The low three bits in reverse order. -/
def mirror (n : Nat) : Nat := n % 2 * 4 + n / 2 % 2 * 2 + n / 4 % 2

/-- The digit that carries three bits of a band's reflected binary code, from bit `shift` up. -/
def digit (band shift : Nat) : Nat := mirror ((band ^^^ (band / 2)) >>> shift)

def stepDigits : List Nat := [4, 6, 2, 3, 1]

def fine (parity step : Nat) : Nat := stepDigits.getD (if parity = 1 then 4 - step else step) 0

/-- The code of the level that is `n` above the lowest. -/
def nthCode (n : Nat) : Code := ⟨digit (n / 5) 3, digit (n / 5) 0, fine (n / 5 % 2) (n % 5), digit (n / 5) 6⟩

def bandOf (a b d : Nat) : Nat :=
  let bits := mirror d * 64 + mirror a * 8 + mirror b
  (List.range 8).foldl (fun n i => n ^^^ (bits >>> i)) 0

def stepOf (parity c : Nat) : Nat := if parity = 1 then 4 - stepDigits.idxOf c else stepDigits.idxOf c

def Code.rank (k : Code) : Nat :=
  5 * bandOf k.a.toNat k.b.toNat k.d.toNat + stepOf (bandOf k.a.toNat k.b.toNat k.d.toNat % 2) k.c.toNat

def Code.octal (k : Code) : Bool := [k.a, k.b, k.c, k.d].all fun n => 0 ≤ n ∧ n < 8

def Code.defect (k : Code) : Option Fault :=
  if k.octal then if k.d % 2 = 1 then some .d1Present else if k.c.toNat ∈ stepDigits then none else some .badStep
  else some .notOctal

def Code.present (k : Code) : List Pulse :=
  let slots : List (Pulse × Int) := [(.c1, k.c), (.a1, k.a), (.c2, k.c / 2), (.a2, k.a / 2), (.c4, k.c / 4),
    (.a4, k.a / 4), (.b1, k.b), (.d1, k.d), (.b2, k.b / 2), (.d2, k.d / 2), (.b4, k.b / 4), (.d4, k.d / 4)]
  if k.octal then (slots.filter (·.2 % 2 = 1)).map (·.1) else []

def encode (level : Int) (harness : Harness) : Option Code :=
  if -12 ≤ level ∧ level ≤ harness.ceiling then some (nthCode (level + 12).toNat) else none

def decode (code : Code) : Decoded :=
  ⟨code.defect, if code.defect = none then some ((code.rank : Int) - 12) else none, code.present⟩

/-! ## Tests -/

#guard encode 308 .tenWire = some ⟨1, 0, 4, 4⟩
#guard decode ⟨0, 6, 2, 0⟩ = ⟨none, some 0, [.c2, .b2, .b4]⟩

/-! ## Properties -/

def flips (x y : Nat) : Nat := (x ^^^ y) % 2 + (x ^^^ y) / 2 % 2 + (x ^^^ y) / 4 % 2

/-- The number of pulses in which two codes differ. -/
def distance (x y : Code) : Nat :=
  flips x.a.toNat y.a.toNat + flips x.b.toNat y.b.toNat + flips x.c.toNat y.c.toNat + flips x.d.toNat y.d.toNat

private theorem band_out : ∀ n < 256, digit n 3 < 8 ∧ digit n 0 < 8 ∧ digit n 6 < 8 ∧ digit n 6 % 2 = 0 ∧
    bandOf (digit n 3) (digit n 0) (digit n 6) = n := by decide +kernel

private theorem band_in : ∀ a < 8, ∀ b < 8, ∀ d < 4, bandOf a b (2 * d) < 256 ∧
    [3, 0, 6].map (digit (bandOf a b (2 * d))) = [a, b, 2 * d] := by decide +kernel

private theorem band_next : ∀ n < 255, flips (digit n 3) (digit (n + 1) 3) + flips (digit n 0) (digit (n + 1) 0) +
    flips (digit n 6) (digit (n + 1) 6) = 1 := by decide +kernel

private theorem step_out : ∀ p < 2, ∀ s < 5, fine p s < 8 ∧ fine p s ∈ stepDigits ∧ stepOf p (fine p s) = s := by decide

private theorem step_in : ∀ p < 2, ∀ c ∈ stepDigits, stepOf p c < 5 ∧ fine p (stepOf p c) = c := by decide

private theorem step_next : ∀ p < 2, fine (1 - p) 0 = fine p 4 ∧ ∀ s < 4, flips (fine p s) (fine p (s + 1)) = 1 := by
  decide

private theorem defect_none {k : Code} : k.defect = none ↔ k.octal = true ∧ k.d % 2 ≠ 1 ∧ k.c.toNat ∈ stepDigits := by
  unfold Code.defect
  grind

private theorem rank_nth {n : Nat} (h : n < 1280) : (nthCode n).defect = none ∧ (nthCode n).rank = n := by
  obtain ⟨a, b, d, even, band⟩ := band_out (n / 5) (by omega)
  obtain ⟨c, listed, step⟩ := step_out (n / 5 % 2) (by omega) (n % 5) (by omega)
  simp only [defect_none, Code.rank, Code.octal, nthCode, Int.toNat_natCast, band, step, listed, List.all_cons,
    List.all_nil, Bool.and_true, Bool.and_eq_true, decide_eq_true_eq, and_true]
  omega

private theorem nth_rank {k : Code} (h : k.defect = none) : k.rank < 1280 ∧ nthCode k.rank = k := by
  obtain ⟨octal, even, listed⟩ := defect_none.1 h
  obtain ⟨a, b, c, d⟩ := k
  simp only [Code.octal, List.all_cons, List.all_nil, Bool.and_true, Bool.and_eq_true, decide_eq_true_eq] at octal even
  obtain ⟨small, digits⟩ := band_in a.toNat (by omega) b.toNat (by omega) (d.toNat / 2) (by omega)
  rw [show 2 * (d.toNat / 2) = d.toNat by omega] at small digits
  simp only [Code.rank]
  generalize bandOf a.toNat b.toNat d.toNat = n at small digits
  obtain ⟨low, step⟩ := step_in (n % 2) (by omega) c.toNat listed
  generalize stepOf (n % 2) c.toNat = s at low step
  simp only [List.map, List.cons.injEq, and_true] at digits
  simp only [nthCode, show (5 * n + s) / 5 = n by omega, show (5 * n + s) % 5 = s by omega, step, digits,
    Code.mk.injEq]
  omega

private theorem adjacent {n : Nat} (h : n < 1279) : distance (nthCode n) (nthCode (n + 1)) = 1 := by
  have self (x) : flips x x = 0 := by simp [flips]
  have next := step_next (n / 5 % 2) (by omega)
  simp only [distance, nthCode, Int.toNat_natCast]
  by_cases last : n % 5 = 4
  · have := band_next (n / 5) (by omega)
    rw [show (n + 1) / 5 = n / 5 + 1 by omega, show (n + 1) % 5 = 0 by omega, last,
      show (n / 5 + 1) % 2 = 1 - n / 5 % 2 by omega, next.1, self]
    omega
  · rw [show (n + 1) / 5 = n / 5 by omega, show (n + 1) % 5 = n % 5 + 1 by omega, next.2 _ (by omega), self, self, self]

private theorem ceiling_le (harness : Harness) : harness.ceiling ≤ 1267 := by cases harness <;> decide

theorem encodes_the_range (level : Int) (harness : Harness) :
    (encode level harness).isSome = decide (-12 ≤ level ∧ level ≤ harness.ceiling) := by
  unfold encode
  split <;> simp only [*, Option.isSome, and_self, decide_true, decide_false]

theorem decoding_undoes_encoding (level : Int) (harness : Harness) :
    ∀ code ∈ encode level harness, (decode code).level = some level := by
  intro code m
  obtain ⟨range, e⟩ := Option.ite_none_right_eq_some.1 m
  have := ceiling_le harness
  have back := rank_nth (n := (level + 12).toNat) (by omega)
  rw [Option.some.inj e] at back
  simp only [decode, back, if_true, Option.some.injEq]
  omega

theorem neighbours_differ_in_one_pulse (level : Int) (harness : Harness) :
    ∀ x ∈ encode level harness, ∀ y ∈ encode (level + 1) harness, distance x y = 1 := by
  intro x m y n
  obtain ⟨low, p⟩ := Option.ite_none_right_eq_some.1 m
  obtain ⟨high, q⟩ := Option.ite_none_right_eq_some.1 n
  have := ceiling_le harness
  rw [← Option.some.inj p, ← Option.some.inj q, show (level + 1 + 12).toNat = (level + 12).toNat + 1 by omega]
  exact adjacent (by omega)

theorem level_has_this_code (code : Code) :
    ∀ level ∈ (decode code).level, -12 ≤ level ∧ level ≤ 1267 ∧ nthCode (level + 12).toNat = code := by
  intro level m
  obtain ⟨sound, e⟩ := Option.ite_none_right_eq_some.1 m
  have := Option.some.inj e
  have back := nth_rank sound
  exact ⟨by omega, by omega, by rw [show (level + 12).toNat = code.rank by omega, back.2]⟩

theorem level_or_fault (code : Code) : (decode code).level.isSome = (decode code).fault.isNone := by
  simp only [decode]
  cases code.defect <;> rfl

theorem first_fault (code : Code) : (decode code).fault = code.defect := rfl

theorem lists_the_pulses (code : Code) : (decode code).pulses = code.present := rfl

/-! ## Postcondition and correctness -/

structure Post (enc : Int → Harness → Option Code) (dec : Code → Decoded) : Prop where
  encodes_the_range : ∀ level harness, (enc level harness).isSome = decide (-12 ≤ level ∧ level ≤ harness.ceiling)
  decoding_undoes_encoding : ∀ level harness, ∀ code ∈ enc level harness, (dec code).level = some level
  neighbours_differ_in_one_pulse : ∀ level harness,
    ∀ x ∈ enc level harness, ∀ y ∈ enc (level + 1) harness, distance x y = 1
  level_has_this_code : ∀ code,
    ∀ level ∈ (dec code).level, -12 ≤ level ∧ level ≤ 1267 ∧ nthCode (level + 12).toNat = code
  level_or_fault : ∀ code, (dec code).level.isSome = (dec code).fault.isNone
  first_fault : ∀ code, (dec code).fault = code.defect
  lists_the_pulses : ∀ code, (dec code).pulses = code.present

theorem correct : Post encode decode :=
  ⟨encodes_the_range, decoding_undoes_encoding, neighbours_differ_in_one_pulse, level_has_this_code, level_or_fault,
    first_fault, lists_the_pulses⟩

theorem unique (enc dec) (h : Post enc dec) :
    (∀ level harness, enc level harness = encode level harness) ∧ ∀ code, dec code = decode code := by
  refine ⟨fun level harness => ?_, fun code => ?_⟩
  · have range := h.encodes_the_range level harness
    cases e : enc level harness with
    | none => rw [e] at range; exact (if_neg (of_decide_eq_false range.symm)).symm
    | some code =>
      rw [e] at range
      rw [encode, if_pos (of_decide_eq_true range.symm),
        (h.level_has_this_code code level (h.decoding_undoes_encoding level harness code e)).2.2]
  · show Decoded.mk (dec code).fault (dec code).level (dec code).pulses = _
    have either := h.level_or_fault code
    rw [h.first_fault] at either
    rw [h.first_fault, h.lists_the_pulses, decode, Decoded.mk.injEq]
    refine ⟨rfl, ?_, rfl⟩
    cases e : (dec code).level with
    | none => rw [e] at either; exact (if_neg fun n => by rw [n] at either; cases either).symm
    | some level =>
      obtain ⟨low, high, same⟩ := h.level_has_this_code code level e
      have back := rank_nth (n := (level + 12).toNat) (by omega)
      rw [same] at back
      rw [if_pos back.1, back.2, Option.some.injEq]
      omega

/-! ## Imperative version -/

def encodeImp (level : Int) (harness : Harness) : Option Code := Id.run do
  if -12 ≤ level ∧ level ≤ harness.ceiling then return some (nthCode (level + 12).toNat)
  return none

def decodeImp (code : Code) : Decoded := Id.run do
  let fault := code.defect
  return ⟨fault, if fault = none then some ((code.rank : Int) - 12) else none, code.present⟩

#guard encodeImp 0 .nineWire = some ⟨0, 6, 2, 0⟩
#guard (decodeImp ⟨1, 0, 4, 4⟩).level = some 308

theorem encode_imp_eq (level : Int) (harness : Harness) : encodeImp level harness = encode level harness := rfl

theorem decode_imp_eq (code : Code) : decodeImp code = decode code := rfl

end ModeCAltitude
