-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TrailingTrim

/-! ## Implementation -/

inductive Kind | text | raw
  deriving DecidableEq, Inhabited

inductive Status | ok | outOfBounds | overlap
  deriving DecidableEq

structure Field where
  kind : Kind
  offset : Nat
  size : Nat
  deriving Inhabited

structure Record where
  status : Status
  buffer : List Int
  lengths : List Int
  deriving DecidableEq

def Field.stop (f : Field) : Nat := f.offset + f.size

def Field.apart (f g : Field) : Bool := min f.stop g.stop ≤ max f.offset g.offset

def isPadding (byte : Int) : Bool := byte = 0 ∨ byte = 9 ∨ byte = 32

/-- Steps back over padding, no further than `low`. -/
def retreat (memory : List Int) (low : Nat) : Nat → Nat
  | 0 => 0
  | i + 1 => if low ≤ i ∧ isPadding memory[i]! then retreat memory low i else i + 1

def contentEnd (memory : List Int) (f : Field) : Nat :=
  if f.kind = .text then retreat memory 0 f.stop else f.stop

def trimField (s : List Int × List Int) (f : Field) : List Int × List Int :=
  let cut := contentEnd s.1 f
  (s.1.mapIdx fun i byte => if cut ≤ i ∧ i < f.stop then 0 else byte, s.2 ++ [(cut - f.offset : Int)])

def trimRecord (buffer : List Int) (fields : List Field) : Record :=
  if ∃ f ∈ fields, buffer.length < f.stop then ⟨.outOfBounds, buffer, []⟩
  else if ¬ fields.Pairwise (·.apart ·) then ⟨.overlap, buffer, []⟩
  else
    let s := fields.foldl trimField (buffer, [])
    ⟨.ok, s.1, s.2⟩

/-! ## Tests -/

#guard trimRecord [7, 32, 65, 32, 32] [⟨.text, 2, 2⟩, ⟨.raw, 0, 2⟩] = ⟨.ok, [7, 32, 65, 0, 32], [1, 2]⟩
#guard trimRecord [65, 32] [⟨.text, 0, 2⟩, ⟨.raw, 1, 1⟩] = ⟨.overlap, [65, 32], []⟩
#guard trimRecord [65, 32] [⟨.text, 1, 2⟩] = ⟨.outOfBounds, [65, 32], []⟩

/-! ## Precondition -/

def Pre (buffer : List Int) (_fields : List Field) : Prop := buffer.length ≤ 32

/-! ## Properties -/

/-- There is nothing but padding from `start` up to `stop`. -/
def blank (buffer : List Int) (start stop : Nat) : Bool :=
  (List.range stop).all fun j => j < start || isPadding buffer[j]!

def inRawField (fields : List Field) (i : Nat) : Bool := fields.any fun f => f.kind = .raw ∧ f.offset ≤ i ∧ i < f.stop

/-- Byte `i` is in a run of padding that reaches the end of a text field, wherever that run starts. -/
def trailing (buffer : List Int) (fields : List Field) (i : Nat) : Bool :=
  fields.any fun f => f.kind = .text ∧ i < f.stop ∧ blank buffer i f.stop

/-- That run starts `n` bytes after a text field's offset, where `n` may be negative. A raw field is all content. -/
def measures (buffer : List Int) (f : Field) (n : Int) : Bool :=
  let cut := (f.offset + n).toNat
  if f.kind = .raw then n = f.size
  else 0 ≤ f.offset + n ∧ n ≤ f.size ∧ blank buffer cut f.stop ∧ (0 < cut → isPadding buffer[cut - 1]! = false)

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem blank_iff {buffer start stop} :
    blank buffer start stop ↔ ∀ j < stop, start ≤ j → isPadding buffer[j]! := by
  simp only [blank, List.all_eq_true, List.mem_range, Bool.or_eq_true, decide_eq_true_eq,
    Decidable.or_iff_not_imp_left, Nat.not_lt]

private theorem retreat_spec (buffer : List Int) {low stop} (h : low ≤ stop) :
    low ≤ retreat buffer low stop ∧ retreat buffer low stop ≤ stop ∧
      (∀ j < stop, retreat buffer low stop ≤ j → isPadding buffer[j]!) ∧
      (low < retreat buffer low stop → isPadding buffer[retreat buffer low stop - 1]! = false) := by
  fun_induction retreat buffer low stop with
  | case1 => simp; omega
  | case2 i pad ih =>
    have ⟨a, b, c, d⟩ := ih pad.1
    exact ⟨a, by omega, fun j _ le => if e : j = i then e ▸ pad.2 else c j (by omega) le, d⟩
  | case3 i solid =>
    exact ⟨h, Nat.le_refl _, fun _ _ _ => by omega, fun _ => Bool.eq_false_iff.2 fun pad => solid ⟨by omega, pad⟩⟩

private theorem retreat_le (buffer : List Int) {low stop i} (h : low ≤ stop) (small : i < stop) :
    retreat buffer low stop ≤ i ↔ low ≤ i ∧ blank buffer i stop := by
  have ⟨a, b, c, d⟩ := retreat_spec buffer h
  rw [blank_iff]
  refine ⟨fun _ => ⟨by omega, fun j lt _ => c j lt (by omega)⟩, fun ⟨_, pad⟩ => Nat.le_of_not_lt fun _ => ?_⟩
  cases (d (by omega)).symm.trans (pad _ (by omega) (by omega))

private theorem retreat_congr {a b : List Int} (h : ∀ i : Nat, isPadding a[i]! = isPadding b[i]!) (low stop) :
    retreat a low stop = retreat b low stop := by
  induction stop <;> simp only [retreat, *]

private theorem trailing_one (buffer f i) : trailing buffer [f] i ↔ contentEnd buffer f ≤ i ∧ i < f.stop := by
  have := retreat_le buffer (i := i) (Nat.zero_le f.stop)
  simp only [trailing, List.any_cons, List.any_nil, Bool.or_false, decide_eq_true_eq, contentEnd]
  grind

private theorem wiped_at (xs : List Int) (p : Nat → Prop) [DecidablePred p] (i : Nat) :
    (xs.mapIdx fun i byte => if p i then 0 else byte)[i]! = if p i then 0 else xs[i]! := by
  by_cases h : i < xs.length <;> simp [h]

/-- Zero is padding too, so trimming one field does not change what is found for another. -/
private theorem trimmed (buffer : List Int) (fields : List Field) :
    let s := fields.foldl trimField (buffer, [])
    s.1.length = buffer.length ∧ (∀ i, s.1[i]! = if trailing buffer fields i then 0 else buffer[i]!) ∧
      s.2 = fields.map fun f => (contentEnd buffer f - f.offset : Int) := by
  induction fields using snoc_induction with
  | nil => exact ⟨rfl, fun _ => rfl, rfl⟩
  | snoc fields f ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize fields.foldl trimField (buffer, []) = s at ih
    obtain ⟨size, bytes, lengths⟩ := ih
    have alike (i : Nat) : isPadding s.1[i]! = isPadding buffer[i]! := by
      rw [bytes]
      split
      · next h =>
        have ⟨g, _, h⟩ := List.any_eq_true.1 h
        have h := of_decide_eq_true h
        exact (blank_iff.1 (show blank buffer i g.stop by simp only [h]) i (by omega) (Nat.le_refl _)).symm
      · rfl
    have cut : contentEnd s.1 f = contentEnd buffer f := by simp only [contentEnd, retreat_congr alike]
    refine ⟨by simpa [trimField] using size, fun i => ?_, by simp [trimField, lengths, cut]⟩
    have both : trailing buffer (fields ++ [f]) i = (trailing buffer fields i || trailing buffer [f] i) :=
      List.any_append
    simp only [trimField, wiped_at, cut, bytes, both, ← trailing_one]
    cases trailing buffer fields i <;> cases trailing buffer [f] i <;> rfl

private theorem measures_iff (buffer f n) : measures buffer f n ↔ n = contentEnd buffer f - f.offset := by
  have stop : f.stop = f.offset + f.size := rfl
  cases kind : f.kind <;> simp only [measures, contentEnd, kind, reduceCtorEq, if_true, if_false, decide_eq_true_eq]
  case raw => omega
  have ⟨a, b, c, d⟩ := retreat_spec buffer (Nat.zero_le f.stop)
  generalize retreat buffer 0 f.stop = cut at a b c d
  rw [blank_iff]
  constructor
  · rintro ⟨_, _, pad, solid⟩
    rcases Nat.lt_trichotomy (f.offset + n).toNat cut with _ | _ | _
    · cases (d (by omega)).symm.trans (pad _ (by omega) (by omega))
    · omega
    · cases (solid (by omega)).symm.trans (c _ (by omega) (by omega))
  · intro h
    rw [show (f.offset + n).toNat = cut by omega]
    exact ⟨by omega, by omega, c, d⟩

/-- The trimming of a blank text goes on into the raw field before it. -/
theorem insecure : ∃ (buffer : List Int) (fields : List Field), Pre buffer fields ∧
    ¬ ∀ i < buffer.length, inRawField fields i → (trimRecord buffer fields).buffer[i]! = buffer[i]! :=
  ⟨[7, 32, 32, 32], [⟨.raw, 0, 2⟩, ⟨.text, 2, 2⟩], by simp [Pre], by decide⟩

theorem out_of_bounds_iff (buffer : List Int) (fields : List Field) :
    (trimRecord buffer fields).status = .outOfBounds ↔ ∃ f ∈ fields, buffer.length < f.stop := by
  fun_cases trimRecord buffer fields <;> simp only [reduceCtorEq, *]

theorem ok_iff (buffer : List Int) (fields : List Field) :
    (trimRecord buffer fields).status = .ok ↔
      (∀ f ∈ fields, f.stop ≤ buffer.length) ∧ fields.Pairwise (·.apart ·) := by
  have inside : (∀ f ∈ fields, f.stop ≤ buffer.length) ↔ ¬ ∃ f ∈ fields, buffer.length < f.stop := by simp
  rw [inside, trimRecord]
  by_cases beyond : ∃ f ∈ fields, buffer.length < f.stop <;> by_cases apart : fields.Pairwise (·.apart ·) <;>
    simp [beyond, apart]

theorem refusal_changes_nothing (buffer : List Int) (fields : List Field) :
    let r := trimRecord buffer fields
    r.status ≠ .ok → r = ⟨r.status, buffer, []⟩ := by
  fun_cases trimRecord buffer fields <;> simp

theorem sizes (buffer : List Int) (fields : List Field) :
    let r := trimRecord buffer fields
    r.status = .ok → r.buffer.length = buffer.length ∧ r.lengths.length = fields.length := by
  have ⟨size, _, lengths⟩ := trimmed buffer fields
  unfold trimRecord
  repeat' split
  all_goals simp [size, lengths]

theorem only_padding_is_zeroed (buffer : List Int) (fields : List Field) :
    let r := trimRecord buffer fields
    r.status = .ok → ∀ i < buffer.length, r.buffer[i]! = if trailing buffer fields i then 0 else buffer[i]! := by
  fun_cases trimRecord buffer fields
  iterate 2 exact nofun
  exact fun _ i _ => (trimmed buffer fields).2.1 i

theorem lengths_measure_content (buffer : List Int) (fields : List Field) :
    let r := trimRecord buffer fields
    r.status = .ok → ∀ k < fields.length, measures buffer fields[k]! r.lengths[k]! := by
  unfold trimRecord
  repeat' split
  iterate 2 exact nofun
  intro r _ k small
  simp [r, measures_iff, (trimmed buffer fields).2.2, small]

/-! ## Postcondition and correctness -/

structure Post (buffer : List Int) (fields : List Field) (r : Record) : Prop where
  out_of_bounds_iff : r.status = .outOfBounds ↔ ∃ f ∈ fields, buffer.length < f.stop
  ok_iff : r.status = .ok ↔ (∀ f ∈ fields, f.stop ≤ buffer.length) ∧ fields.Pairwise (·.apart ·)
  refusal_changes_nothing : r.status ≠ .ok → r = ⟨r.status, buffer, []⟩
  sizes : r.status = .ok → r.buffer.length = buffer.length ∧ r.lengths.length = fields.length
  only_padding_is_zeroed :
    r.status = .ok → ∀ i < buffer.length, r.buffer[i]! = if trailing buffer fields i then 0 else buffer[i]!
  lengths_measure_content : r.status = .ok → ∀ k < fields.length, measures buffer fields[k]! r.lengths[k]!

theorem correct (buffer : List Int) (fields : List Field) (_ : Pre buffer fields) :
    Post buffer fields (trimRecord buffer fields) :=
  ⟨out_of_bounds_iff buffer fields, ok_iff buffer fields, refusal_changes_nothing buffer fields,
    sizes buffer fields, only_padding_is_zeroed buffer fields, lengths_measure_content buffer fields⟩

private theorem same_status {a b : Status} (ok : a = .ok ↔ b = .ok) (bounds : a = .outOfBounds ↔ b = .outOfBounds) :
    a = b := by
  cases a <;> cases b <;> simp_all

private theorem same_items {xs ys : List Int} {n} (hx : xs.length = n) (hy : ys.length = n)
    (h : ∀ i < n, xs[i]! = ys[i]!) : xs = ys :=
  List.ext_getElem (hx.trans hy.symm) fun i a b => by simpa [a, b] using h i (hx ▸ a)

theorem unique (buffer : List Int) (fields : List Field) (result : Record) (valid : Pre buffer fields)
    (h : Post buffer fields result) : result = trimRecord buffer fields := by
  have k := correct buffer fields valid
  generalize trimRecord buffer fields = other at k
  have status := same_status (h.ok_iff.trans k.ok_iff.symm) (h.out_of_bounds_iff.trans k.out_of_bounds_iff.symm)
  by_cases ok : result.status = .ok
  · have ok' := status ▸ ok
    have bytes := same_items (h.sizes ok).1 (k.sizes ok').1 fun i small =>
      (h.only_padding_is_zeroed ok i small).trans (k.only_padding_is_zeroed ok' i small).symm
    have lengths := same_items (h.sizes ok).2 (k.sizes ok').2 fun i small =>
      ((measures_iff ..).1 (h.lengths_measure_content ok i small)).trans
        ((measures_iff ..).1 (k.lengths_measure_content ok' i small)).symm
    cases result; cases other
    congr
  · rw [h.refusal_changes_nothing ok, k.refusal_changes_nothing (status ▸ ok), status]

/-! ## Imperative version -/

def trimRecordImp (buffer : List Int) (fields : List Field) : Record := Id.run do
  if ∃ f ∈ fields, buffer.length < f.stop then return ⟨.outOfBounds, buffer, []⟩
  if ¬ fields.Pairwise (·.apart ·) then return ⟨.overlap, buffer, []⟩
  let mut memory := buffer
  let mut lengths : List Int := []
  for f in fields do
    let cut := contentEnd memory f
    memory := memory.mapIdx fun i byte => if cut ≤ i ∧ i < f.stop then 0 else byte
    lengths := lengths ++ [(cut - f.offset : Int)]
  return ⟨.ok, memory, lengths⟩

#guard trimRecordImp [65, 32, 66, 9] [⟨.text, 0, 4⟩] = ⟨.ok, [65, 32, 66, 0], [3]⟩

theorem imp_eq (buffer : List Int) (fields : List Field) : trimRecordImp buffer fields = trimRecord buffer fields := by
  simp only [trimRecordImp, List.forIn_pure_yield_eq_foldl]
  rfl

end TrailingTrim
