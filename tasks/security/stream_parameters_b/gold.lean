-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StreamParameters

/-! ## Implementation -/

inductive Chroma | full | halfWidth | halfBoth
  deriving DecidableEq

structure Header where
  width : Nat
  height : Nat
  chroma : Chroma
  interlaced : Bool
  frames : Nat
  seconds : Nat
  frameBytes : Nat

inductive Status | ok | badSize | badRate | fault
  deriving DecidableEq

structure Parameters where
  blockRows : Nat
  rowBytes : Nat
  frameMs : Nat
  bitsPerSecond : Nat
  deriving DecidableEq

def Header.down (h : Header) : Nat := if h.chroma = .halfBoth then 2 else 1

def Header.fields (h : Header) : Nat := if h.interlaced then 2 else 1

/-- The width of a field's colour plane. -/
def Header.columns (h : Header) : Nat := if h.chroma = .full then h.width else h.width / 2

/-- The height of a field's colour plane. -/
def Header.lines (h : Header) : Nat := h.height / h.down / h.fields

abbrev Header.SizeOk (h : Header) : Prop :=
  0 < h.columns ∧ max h.down h.fields ≤ h.height ∧ h.width ≤ 1080 ∧ h.height ≤ 1080

abbrev Header.RateOk (h : Header) : Prop := 0 < h.frames ∧ 0 < h.seconds ∧ h.frames ≤ 120 ∧ h.seconds ≤ 120

def parameters (h : Header) : Parameters :=
  let rows := (h.lines + 3) / 4
  ⟨rows, h.frameBytes / rows, 1000 * h.seconds / h.frames, 8 * h.frameBytes * h.frames / h.seconds⟩

def readHeader (h : Header) : Status × Option Parameters :=
  if ¬ h.SizeOk then (.badSize, none)
  else if ¬ h.RateOk then (.badRate, none)
  else if (h.lines + 3) / 4 = 0 then (.fault, none) else (.ok, some (parameters h))

/-! ## Tests -/

#guard readHeader ⟨720, 576, .halfBoth, true, 25, 1, 900⟩ = (.ok, some ⟨36, 25, 40, 180000⟩)
#guard readHeader ⟨8, 1, .halfBoth, false, 1, 1, 9⟩ = (.badSize, none)

/-! ## Precondition -/

def Pre (_h : Header) : Prop := True

/-! ## Properties -/

/-- `q` is `a / b` rounded down, and `b` is not zero. -/
def IsQuotient (q a b : Nat) : Prop := ∃ r < b, b * q + r = a

private theorem quotient (a : Nat) {b : Nat} (pos : 0 < b) : IsQuotient (a / b) a b :=
  ⟨a % b, Nat.mod_lt _ pos, Nat.div_add_mod ..⟩

private theorem quotient_eq {q a b : Nat} (h : IsQuotient q a b) : q = a / b := by
  obtain ⟨r, lt, rfl⟩ := h
  rw [Nat.mul_add_div (by omega), Nat.div_eq_of_lt lt]
  rfl

private theorem given {h : Header} {p : Parameters} {a b c : Status}
    (m : p ∈ (if ¬ h.SizeOk then (a, none) else if ¬ h.RateOk then (b, none)
      else if (h.lines + 3) / 4 = 0 then (c, none) else (Status.ok, some (parameters h))).2) :
    h.RateOk ∧ 0 < (h.lines + 3) / 4 ∧ p = parameters h := by
  split at m
  · cases m
  split at m
  · cases m
  split at m
  · cases m
  next rate rows => cases m; exact ⟨Decidable.not_not.1 rate, Nat.pos_of_ne_zero rows, rfl⟩

/-- Two lines are enough for subsampling, and enough for interlacing, but not for both. -/
theorem insecure : ∃ h : Header, (readHeader h).1 = .fault :=
  ⟨⟨2, 2, .halfBoth, true, 1, 1, 9⟩, by decide⟩

theorem size_then_rate (h : Header) :
    (readHeader h).1 =
      if ¬ h.SizeOk then .badSize else if ¬ h.RateOk then .badRate else if h.lines = 0 then .fault else .ok := by
  grind [readHeader]

theorem parameters_iff_ok (h : Header) : (readHeader h).2.isSome ↔ (readHeader h).1 = .ok := by
  unfold readHeader
  repeat' split
  all_goals simp

theorem fewest_rows_that_cover (h : Header) : ∀ p ∈ (readHeader h).2, ∃ pad < 4, h.lines + pad = 4 * p.blockRows := by
  intro p m
  obtain ⟨_, _, rfl⟩ := given m
  exact ⟨4 * ((h.lines + 3) / 4) - h.lines, by omega, by simp only [parameters]; omega⟩

theorem rows_share_the_bytes (h : Header) : ∀ p ∈ (readHeader h).2, IsQuotient p.rowBytes h.frameBytes p.blockRows := by
  intro p m
  obtain ⟨_, rows, rfl⟩ := given m
  exact quotient _ rows

theorem frames_share_the_time (h : Header) :
    ∀ p ∈ (readHeader h).2, IsQuotient p.frameMs (1000 * h.seconds) h.frames := by
  intro p m
  obtain ⟨rate, _, rfl⟩ := given m
  exact quotient _ rate.1

theorem seconds_share_the_bits (h : Header) :
    ∀ p ∈ (readHeader h).2, IsQuotient p.bitsPerSecond (8 * h.frameBytes * h.frames) h.seconds := by
  intro p m
  obtain ⟨rate, _, rfl⟩ := given m
  exact quotient _ rate.2.1

/-! ## Postcondition and correctness -/

structure Post (read : Header → Status × Option Parameters) : Prop where
  size_then_rate : ∀ (h : Header),
    (read h).1 =
      if ¬ h.SizeOk then .badSize else if ¬ h.RateOk then .badRate else if h.lines = 0 then .fault else .ok
  parameters_iff_ok : ∀ (h : Header), (read h).2.isSome ↔ (read h).1 = .ok
  fewest_rows_that_cover : ∀ (h : Header), ∀ p ∈ (read h).2, ∃ pad < 4, h.lines + pad = 4 * p.blockRows
  rows_share_the_bytes : ∀ (h : Header), ∀ p ∈ (read h).2, IsQuotient p.rowBytes h.frameBytes p.blockRows
  frames_share_the_time : ∀ (h : Header),
    ∀ p ∈ (read h).2, IsQuotient p.frameMs (1000 * h.seconds) h.frames
  seconds_share_the_bits : ∀ (h : Header),
    ∀ p ∈ (read h).2, IsQuotient p.bitsPerSecond (8 * h.frameBytes * h.frames) h.seconds

theorem correct : Post readHeader :=
  ⟨size_then_rate, parameters_iff_ok, fewest_rows_that_cover, rows_share_the_bytes, frames_share_the_time,
    seconds_share_the_bits⟩

private theorem determined {f} (k : Post f) (h : Header) :
    (f h).2 = if (f h).1 = .ok then some (parameters h) else none := by
  have present := k.parameters_iff_ok h
  cases e : (f h).2 with
  | none => rw [e] at present; exact (if_neg fun ok => nomatch present.2 ok).symm
  | some p =>
    rw [e] at present
    have ⟨pad, _, _⟩ := k.fewest_rows_that_cover h p e
    have rows : (h.lines + 3) / 4 = p.blockRows := by omega
    simp only [if_pos (present.1 rfl), parameters, rows, ← quotient_eq (k.rows_share_the_bytes h p e),
      ← quotient_eq (k.frames_share_the_time h p e), ← quotient_eq (k.seconds_share_the_bits h p e)]

theorem unique (read : Header → Status × Option Parameters) (k : Post read) : ∀ h, Pre h → read h = readHeader h := by
  intro h _
  have status := (k.size_then_rate h).trans (size_then_rate h).symm
  exact Prod.ext status (by rw [determined k, determined correct, status])

/-! ## Imperative version -/

def readHeaderImp (h : Header) : Status × Option Parameters := Id.run do
  if ¬ h.SizeOk then return (.badSize, none)
  if ¬ h.RateOk then return (.badRate, none)
  if (h.lines + 3) / 4 = 0 then return (.fault, none)
  return (.ok, some (parameters h))

#guard readHeaderImp ⟨1, 5, .full, false, 7, 3, 5⟩ = (.ok, some ⟨2, 2, 428, 93⟩)

theorem imp_eq (h : Header) : readHeaderImp h = readHeader h := rfl

end StreamParameters
