-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LatticeCompression

/-! ## Implementation -/

inductive Scheme | tiny | small | large

structure Coefficient where
  value : Int
  noise : Int

structure Correction where
  hint : Bool
  high : Int
  deriving DecidableEq

structure Entry where
  code : Int
  restored : Int
  high : Int
  low : Int
  correction : Option Correction
  deriving DecidableEq

structure Encoding where
  entries : List Entry
  packed : Int
  hinted : List Nat
  deriving DecidableEq

def Scheme.q : Scheme → Int | .tiny => 17 | .small => 37 | .large => 97
def Scheme.codes : Scheme → Int | .tiny => 4 | .small => 8 | .large => 16
def Scheme.step : Scheme → Int | .tiny => 4 | .small => 6 | .large => 12
def Scheme.half : Scheme → Int | .tiny => 2 | .small => 3 | .large => 6
def Scheme.highs : Scheme → Int | .tiny => 4 | .small => 6 | .large => 8

def compress (s : Scheme) (x : Int) : Int := (2 * (x * s.codes) + s.q) / (2 * s.q) % s.codes

def decompress (s : Scheme) (code : Int) : Int := (2 * (code * s.q) + s.codes) / (2 * s.codes)

def highBits (s : Scheme) (x : Int) : Int := if s.q - s.half ≤ x then 0 else (x + s.half - 1) / s.step

def lowBits (s : Scheme) (x : Int) : Int := if s.q - s.half ≤ x then x - s.q else x - highBits s x * s.step

def useHint (s : Scheme) (x : Int) (hint : Bool) : Int :=
  if hint then (highBits s x + if 0 < lowBits s x then 1 else -1) % s.highs else highBits s x

def correctionFor (s : Scheme) (c : Coefficient) : Option Correction :=
  let hint : Bool := highBits s ((c.value % s.q + c.noise) % s.q) ≠ highBits s (c.value % s.q)
  if -s.half ≤ c.noise ∧ c.noise ≤ s.half then some ⟨hint, useHint s (c.value % s.q) hint⟩ else none

def entry (s : Scheme) (c : Coefficient) : Entry :=
  let x := c.value % s.q
  ⟨compress s x, decompress s (compress s x), highBits s x, lowBits s x, correctionFor s c⟩

def pack (base : Int) (entries : List Entry) : Int := entries.foldr (fun e rest => e.code + base * rest) 0

def positions (entries : List Entry) : List Nat :=
  (entries.zipIdx.filter (·.1.correction.any (·.hint))).map (·.2)

def encode (s : Scheme) (cs : List Coefficient) : Encoding :=
  let entries := cs.map (entry s)
  ⟨entries, pack s.codes entries, positions entries⟩

/-! ## Tests -/

#guard encode .tiny [⟨6, 1⟩, ⟨8, 3⟩] = ⟨[⟨1, 4, 1, 2, some ⟨true, 2⟩⟩, ⟨2, 9, 2, 0, none⟩], 9, [0]⟩
#guard encode .large [⟨90, 1⟩] = ⟨[⟨15, 91, 7, 6, some ⟨true, 0⟩⟩], 15, [0]⟩

/-! ## Precondition -/

def Pre (_s : Scheme) (_cs : List Coefficient) : Prop := True

/-! ## Properties -/

/-- `n` is the integer nearest to `a / b`, with halves rounded up. -/
abbrev Nearest (n a b : Int) : Prop := b * (2 * n - 1) ≤ 2 * a ∧ 2 * a < b * (2 * n + 1)

abbrev NearestCode (s : Scheme) (x code : Int) : Prop :=
  code < s.codes ∧ Nearest code (x * s.codes) s.q ∨ code = 0 ∧ Nearest s.codes (x * s.codes) s.q

def distance (s : Scheme) (x y : Int) : Int := min ((x - y) % s.q) ((y - x) % s.q)

abbrev HighPart (s : Scheme) (x high : Int) : Prop :=
  high < s.highs ∧ high * s.step - s.half < x ∧ x ≤ high * s.step + s.half ∨ high = 0 ∧ s.q - s.half ≤ x

abbrev LowPart (s : Scheme) (x high low : Int) : Prop := (high * s.step + low) % s.q = x ∧ low.natAbs ≤ s.half

def corrects (s : Scheme) (c : Coefficient) (high : Int) : Option Correction → Bool
  | none => s.half < c.noise.natAbs
  | some k => c.noise.natAbs ≤ s.half ∧ HighPart s ((c.value + c.noise) % s.q) k.high ∧ k.hint = decide (k.high ≠ high)

private theorem residue (s : Scheme) (v : Int) : 0 ≤ v % s.q ∧ v % s.q < s.q := by
  cases s <;> simp only [Scheme.q] <;> omega

private theorem decompress_spec (s : Scheme) (code : Int) : Nearest (decompress s code) (code * s.q) s.codes := by
  cases s <;> simp only [Nearest, decompress, Scheme.q, Scheme.codes, Int.reduceMul] <;> omega

private theorem each_residue {q : Int} {P : Int → Prop} (all : ∀ n < q.toNat, P (n : Nat)) (x : Int)
    (h : 0 ≤ x ∧ x < q) : P x := by
  have := all x.toNat (by omega)
  rwa [Int.toNat_of_nonneg h.1] at this

private theorem compress_spec (s : Scheme) : ∀ x : Int, 0 ≤ x ∧ x < s.q → NearestCode s x (compress s x) := by
  apply each_residue
  cases s <;> decide +kernel

private theorem error_spec (s : Scheme) : ∀ x : Int, 0 ≤ x ∧ x < s.q →
    2 * s.codes * distance s x (decompress s (compress s x)) ≤ s.q + s.codes := by
  apply each_residue
  cases s <;> decide +kernel

private theorem high_spec (s : Scheme) : ∀ x : Int, 0 ≤ x ∧ x < s.q → HighPart s x (highBits s x) := by
  apply each_residue
  cases s <;> decide +kernel

private theorem low_spec (s : Scheme) : ∀ x : Int, 0 ≤ x ∧ x < s.q → LowPart s x (highBits s x) (lowBits s x) := by
  apply each_residue
  cases s <;> decide +kernel

private theorem hint_spec (s : Scheme) : ∀ x : Int, 0 ≤ x ∧ x < s.q → ∀ n < (2 * s.half + 1).toNat,
    useHint s x (highBits s ((x + ((n : Nat) - s.half)) % s.q) ≠ highBits s x) =
      highBits s ((x + ((n : Nat) - s.half)) % s.q) := by
  apply each_residue
  cases s <;> decide +kernel

private theorem correction_spec (s : Scheme) (c : Coefficient) :
    corrects s c (highBits s (c.value % s.q)) (correctionFor s c) = true := by
  simp only [correctionFor]
  split
  · have h := hint_spec s _ (residue s c.value) (c.noise + s.half).toNat (by omega)
    rw [show ((c.noise + s.half).toNat : Int) - s.half = c.noise by omega] at h
    rw [h, Int.emod_add_emod]
    exact decide_eq_true ⟨by omega, high_spec s _ (residue s _), rfl⟩
  · exact decide_eq_true (by omega)

private theorem on_zip {f : α → β} {xs : List α} {P : α × β → Prop} (h : ∀ x, P (x, f x)) :
    ∀ p ∈ xs.zip (xs.map f), P p := by
  induction xs with
  | nil => simp
  | cons x xs ih => exact List.forall_mem_cons.2 ⟨h x, ih⟩

theorem one_entry_each (s : Scheme) (cs : List Coefficient) : (encode s cs).entries.length = cs.length :=
  List.length_map _

theorem code_is_nearest (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    NearestCode s (p.1.value % s.q) p.2.code :=
  on_zip (f := entry s) fun _ => compress_spec s _ (residue s _)

theorem restored_is_nearest (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    Nearest p.2.restored (p.2.code * s.q) s.codes :=
  on_zip (f := entry s) fun _ => decompress_spec s _

theorem error_is_bounded (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    2 * s.codes * distance s (p.1.value % s.q) p.2.restored ≤ s.q + s.codes :=
  on_zip (f := entry s) fun _ => error_spec s _ (residue s _)

theorem high_is_nearest (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    HighPart s (p.1.value % s.q) p.2.high :=
  on_zip (f := entry s) fun _ => high_spec s _ (residue s _)

theorem low_is_the_rest (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    LowPart s (p.1.value % s.q) p.2.high p.2.low :=
  on_zip (f := entry s) fun _ => low_spec s _ (residue s _)

theorem hint_recovers_high_part (s : Scheme) (cs : List Coefficient) : ∀ p ∈ cs.zip (encode s cs).entries,
    corrects s p.1 p.2.high p.2.correction = true :=
  on_zip (f := entry s) fun c => correction_spec s c

theorem all_is_packed (s : Scheme) (cs : List Coefficient) :
    (encode s cs).packed = pack s.codes (encode s cs).entries ∧
      (encode s cs).hinted = positions (encode s cs).entries := ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (s : Scheme) (cs : List Coefficient) (r : Encoding) : Prop where
  one_entry_each : r.entries.length = cs.length
  code_is_nearest : ∀ p ∈ cs.zip r.entries, NearestCode s (p.1.value % s.q) p.2.code
  restored_is_nearest : ∀ p ∈ cs.zip r.entries, Nearest p.2.restored (p.2.code * s.q) s.codes
  error_is_bounded : ∀ p ∈ cs.zip r.entries,
    2 * s.codes * distance s (p.1.value % s.q) p.2.restored ≤ s.q + s.codes
  high_is_nearest : ∀ p ∈ cs.zip r.entries, HighPart s (p.1.value % s.q) p.2.high
  low_is_the_rest : ∀ p ∈ cs.zip r.entries, LowPart s (p.1.value % s.q) p.2.high p.2.low
  hint_recovers_high_part : ∀ p ∈ cs.zip r.entries, corrects s p.1 p.2.high p.2.correction = true
  all_is_packed : r.packed = pack s.codes r.entries ∧ r.hinted = positions r.entries

theorem correct (s : Scheme) (cs : List Coefficient) (_ : Pre s cs) : Post s cs (encode s cs) :=
  ⟨one_entry_each s cs, code_is_nearest s cs, restored_is_nearest s cs, error_is_bounded s cs, high_is_nearest s cs,
    low_is_the_rest s cs, hint_recovers_high_part s cs, all_is_packed s cs⟩

private theorem same_code {s x a b} (p : NearestCode s x a) (q : NearestCode s x b) : a = b := by
  cases s <;> simp only [NearestCode, Nearest, Scheme.q, Scheme.codes] at p q <;> omega

private theorem same_restored {s : Scheme} {x a b} (p : Nearest a x s.codes) (q : Nearest b x s.codes) : a = b := by
  cases s <;> simp only [Nearest, Scheme.codes] at p q <;> omega

private theorem same_high {s x a b} (p : HighPart s x a) (q : HighPart s x b) : a = b := by
  cases s <;> simp only [HighPart, Scheme.q, Scheme.step, Scheme.half, Scheme.highs] at p q <;> omega

private theorem same_low {s x high a b} (p : LowPart s x high a) (q : LowPart s x high b) : a = b := by
  cases s <;> simp only [LowPart, Scheme.q, Scheme.step, Scheme.half] at p q <;> omega

private theorem same_correction {s c high a b} (p : corrects s c high a = true) (q : corrects s c high b = true) :
    a = b := by
  rcases a with _ | a <;> rcases b with _ | b
  · rfl
  · exact absurd (of_decide_eq_true q).1 (Int.not_le.2 (of_decide_eq_true p))
  · exact absurd (of_decide_eq_true p).1 (Int.not_le.2 (of_decide_eq_true q))
  · have p := (of_decide_eq_true p).2
    have q := (of_decide_eq_true q).2
    show some (Correction.mk a.hint a.high) = some ⟨b.hint, b.high⟩
    rw [p.2, q.2, same_high p.1 q.1]

theorem unique (s : Scheme) (cs : List Coefficient) (r : Encoding) (valid : Pre s cs) (h : Post s cs r) :
    r = encode s cs := by
  have k := correct s cs valid
  generalize encode s cs = t at k
  have same {c x y} (a : (c, x) ∈ cs.zip r.entries) (b : (c, y) ∈ cs.zip t.entries) : x = y := by
    obtain ⟨code, restored, high, low, correction⟩ := x
    obtain ⟨code', restored', high', low', correction'⟩ := y
    obtain rfl : code = code' := same_code (h.code_is_nearest _ a) (k.code_is_nearest _ b :)
    obtain rfl : high = high' := same_high (h.high_is_nearest _ a) (k.high_is_nearest _ b :)
    obtain rfl : restored = restored' := same_restored (h.restored_is_nearest _ a) (k.restored_is_nearest _ b :)
    obtain rfl : low = low' := same_low (h.low_is_the_rest _ a) (k.low_is_the_rest _ b :)
    obtain rfl : correction = correction' :=
      same_correction (h.hint_recovers_high_part _ a) (k.hint_recovers_high_part _ b :)
    rfl
  have entries : r.entries = t.entries := by
    refine List.ext_getElem (h.one_entry_each.trans k.one_entry_each.symm) fun i u v => ?_
    have lt : i < cs.length := h.one_entry_each ▸ u
    have paired (es : List Entry) (w : i < es.length) : (cs[i], es[i]) ∈ cs.zip es :=
      List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
    exact same (paired _ u) (paired _ v)
  show Encoding.mk r.entries r.packed r.hinted = ⟨t.entries, t.packed, t.hinted⟩
  rw [h.all_is_packed.1, k.all_is_packed.1, h.all_is_packed.2, k.all_is_packed.2, entries]

/-! ## Imperative version -/

def encodeImp (s : Scheme) (cs : List Coefficient) : Encoding := Id.run do
  let mut entries := #[]
  for c in cs do
    entries := entries.push (entry s c)
  return ⟨entries.toList, pack s.codes entries.toList, positions entries.toList⟩

#guard encodeImp .small [⟨10, 3⟩] = ⟨[⟨2, 9, 2, -2, some ⟨false, 2⟩⟩], 2, []⟩

theorem imp_eq (s : Scheme) (cs : List Coefficient) : encodeImp s cs = encode s cs := by
  simp [encodeImp, encode]

end LatticeCompression
