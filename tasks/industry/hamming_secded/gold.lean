-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HammingSecded

/-! ## Implementation -/

inductive Status | clean | corrected | uncorrectable
  deriving DecidableEq

inductive Action | keep | rewrite | retire
  deriving DecidableEq

structure Reading where
  status : Status
  position : Option Nat
  data : Option (List Bool)
  deriving DecidableEq

structure Report where
  readings : List Reading
  weak : List Nat
  action : Action
  deriving DecidableEq

def isCheck (p : Nat) : Bool := p = 0 ∨ 2 ^ p.log2 = p

def bit (word : List Bool) (p : Nat) : Bool := word[p]?.getD false

def invert (word : List Bool) (p : Nat) : List Bool := word.set p (!bit word p)

def xorBelow (f : Nat → Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => xorBelow f n ^^^ f n

def syndrome (word : List Bool) : Nat := xorBelow (fun p => if bit word p then p else 0) word.length

abbrev Valid (word : List Bool) : Prop := syndrome word = 0 ∧ word.count true % 2 = 0

/-- The data positions below `n`. -/
def slots (n : Nat) : List Nat := (List.range n).filter (!isCheck ·)

/-- The data among the first `n` bits. -/
def payload (word : List Bool) (n : Nat) : List Bool := (slots n).map (bit word)

def width (n : Nat) : Nat := n + if n = 0 then 0 else if n ≤ 1 then 3 else if n ≤ 4 then 4 else if n ≤ 11 then 5 else 6

def spread (data : List Bool) (n : Nat) : List Bool :=
  (List.range n).map fun p => !isCheck p && bit data (slots p).length

def settle (word : List Bool) (j : Nat) : List Bool := if (syndrome word).testBit j then invert word (2 ^ j) else word

def encode (data : List Bool) : List Bool :=
  let word := (List.range 5).foldl settle (spread data (width data.length))
  if word.count true % 2 = 0 then word else invert word 0

def decode (word : List Bool) : Reading :=
  if Valid word then ⟨.clean, none, some (payload word word.length)⟩
  else if word.count true % 2 = 1 ∧ syndrome word < word.length then
    ⟨.corrected, some (syndrome word), some (payload (invert word (syndrome word)) word.length)⟩
  else ⟨.uncorrectable, none, none⟩

def corrections (readings : List Reading) (p : Nat) : Nat := readings.countP (·.position = some p)

def advise (readings : List Reading) (weak : List Nat) : Action :=
  if weak ≠ [] ∨ ∃ r ∈ readings, r.status = .uncorrectable then .retire
  else if ∀ r ∈ readings, r.status = .clean then .keep else .rewrite

def summarise (readings : List Reading) : Report :=
  let weak := (List.range 32).filter (2 ≤ corrections readings ·)
  ⟨readings, weak, advise readings weak⟩

def scrub (row : List (List Bool)) : Report := summarise (row.map decode)

/-! ## Tests -/

#guard encode [true, false, true, true] = [false, false, true, true, false, false, true, true]
#guard scrub [[false, true, true, true]] = ⟨[⟨.corrected, some 0, some [true]⟩], [], .rewrite⟩
#guard scrub [[false, false, true, true]] = ⟨[⟨.uncorrectable, none, none⟩], [], .retire⟩

/-! ## Precondition -/

def PreEncode (data : List Bool) : Prop := data.length ≤ 26

def PreScrub (row : List (List Bool)) : Prop := row.length ≤ 8 ∧ ∀ word ∈ row, word.length ≤ 32

/-! ## Properties -/

private theorem length_invert (w p) : (invert w p).length = w.length := List.length_set

private theorem bit_other (w) {p q} (h : q ≠ p) : bit (invert w p) q = bit w q := by
  simp [bit, invert, List.getElem?_set_ne h.symm]

private theorem bit_self {w p} (h : p < w.length) : bit (invert w p) p = !bit w p := by simp [bit, invert, h]

private theorem bit_ext {a b} (l : a.length = b.length) (h : ∀ p < a.length, bit a p = bit b p) : a = b :=
  List.ext_getElem l fun p u v => by simpa [bit, u, v] using h p u

private theorem invert_twice {w p} (h : p < w.length) : invert (invert w p) p = w := by
  rw [invert, bit_self h]
  simp [invert, bit, h]

private theorem xor_differs (f g : Nat → Nat) (j p n) (h : ∀ q < n, q ≠ p → (f q).testBit j = (g q).testBit j) :
    (xorBelow f n).testBit j =
      ((xorBelow g n).testBit j ^^ (decide (p < n) && ((f p).testBit j ^^ (g p).testBit j))) := by
  induction n with
  | zero => simp [xorBelow]
  | succ n ih =>
    simp only [xorBelow, Nat.testBit_xor, ih fun q l => h q (by omega)]
    by_cases e : n = p
    · subst e
      cases (f n).testBit j <;> cases (g n).testBit j <;> simp
    · simp only [h n (by omega) e, show p < n + 1 ↔ p < n by omega]
      exact Bool.xor_right_comm ..

private theorem syndrome_invert {w p} (h : p < w.length) : syndrome (invert w p) = syndrome w ^^^ p := by
  refine Nat.eq_of_testBit_eq fun j => ?_
  rw [syndrome, length_invert, xor_differs _ (fun q => if bit w q then q else 0) j p _
    fun q _ e => by rw [bit_other w e], bit_self h]
  cases bit w p <;> simp [h, syndrome]

private theorem parity_invert {w p} (h : p < w.length) : (invert w p).count true % 2 ≠ w.count true % 2 := by
  have some : w[p] = true → 0 < w.count true := fun e => List.count_pos_iff.2 (e ▸ List.getElem_mem h)
  simp only [invert, List.count_set h, bit, List.getElem?_eq_getElem h, Option.getD_some]
  revert some
  cases w[p] <;> simp [-List.count_pos_iff] <;> omega

private theorem xor_zero_iff {a b : Nat} : a ^^^ b = 0 ↔ a = b :=
  ⟨fun h => Nat.eq_of_testBit_eq fun j => by simpa using congrArg (·.testBit j) h, fun h => by simp [h]⟩

private theorem valid_invert {w p} (h : p < w.length) : Valid (invert w p) ↔ syndrome w = p ∧ w.count true % 2 = 1 := by
  have := parity_invert h
  simp only [Valid, syndrome_invert h, xor_zero_iff]
  omega

private theorem syndrome_bit {w j} (h : (syndrome w).testBit j) : 2 ^ j < w.length := by
  revert h
  unfold syndrome
  induction w.length with
  | zero => simp [xorBelow]
  | succ n ih =>
    intro h
    refine Decidable.byContradiction fun big => ?_
    rw [xorBelow, Nat.testBit_xor, Nat.testBit_lt_two_pow (x := ite ..) (by split <;> omega), Bool.xor_false] at h
    have := ih h
    omega

private theorem slots_succ (n) : slots (n + 1) = slots n ++ if isCheck n then [] else [n] := by
  cases e : isCheck n <;> simp [slots, List.range_succ, e]

private theorem payload_eq {a b n} : payload a n = payload b n ↔ ∀ p < n, isCheck p = false → bit a p = bit b p := by
  simp [payload, slots]

private theorem payload_invert (w n) {p} (h : isCheck p) : payload (invert w p) n = payload w n :=
  payload_eq.2 fun q _ c => bit_other w fun e => by simp [e, h] at c

private theorem payload_spread (data) {m n} (h : m ≤ n) :
    payload (spread data n) m = (List.range (slots m).length).map (bit data) := by
  induction m with
  | zero => rfl
  | succ m ih =>
    have old := ih (by omega)
    have new : bit (spread data n) m = (!isCheck m && bit data (slots m).length) := by
      rw [bit]; simp [spread, show m < n from h]
    unfold payload at old ⊢
    cases e : isCheck m <;> simp [slots_succ, e, old, new, List.range_succ]

private theorem width_spec : ∀ n < 27,
    (slots (width n)).length = n ∧ width n ≤ 32 ∧ (width n ≠ 0 → isCheck (width n - 1) = false) := by decide +kernel

private theorem settled (w n k) : let v := (List.range k).foldl settle w
    v.length = w.length ∧ payload v n = payload w n ∧ ∀ j < k, (syndrome v).testBit j = false := by
  induction k with
  | zero => simp
  | succ k ih =>
    simp only [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize (List.range k).foldl settle w = v at ih
    obtain ⟨l, d, low⟩ := ih
    unfold settle
    split
    · next set =>
      refine ⟨by rw [length_invert, l], by rw [payload_invert _ _ (by simp [isCheck]), d], fun j b => ?_⟩
      rw [syndrome_invert (syndrome_bit set), Nat.testBit_xor, Nat.testBit_two_pow]
      by_cases e : k = j
      · simp [← e, set]
      · simp [e, low j (by omega)]
    · next clear =>
      exact ⟨l, d, fun j b => if e : j = k then by simpa [e] using clear else low j (by omega)⟩

private theorem built {data : List Bool} (h : data.length ≤ 26) :
    let word := (List.range 5).foldl settle (spread data (width data.length))
    let v := if word.count true % 2 = 0 then word else invert word 0
    v.length = width data.length ∧ Valid v ∧ payload v (width data.length) = data := by
  have ⟨size, small, _⟩ := width_spec data.length (by omega)
  have ⟨l, d, low⟩ := settled (spread data (width data.length)) (width data.length) 5
  generalize (List.range 5).foldl settle _ = w at l d low
  replace l : w.length = width data.length := by simpa [spread] using l
  replace d : payload w (width data.length) = data := by
    rw [d, payload_spread _ (Nat.le_refl _), size]
    exact List.ext_getElem (by simp) fun p _ b => by simp [bit, b]
  have zero : syndrome w = 0 := Nat.eq_of_testBit_eq fun j => by
    rw [Nat.zero_testBit]
    refine if b : j < 5 then low j b else Bool.eq_false_iff.2 fun set => ?_
    have := syndrome_bit set
    have : 2 ^ 5 ≤ 2 ^ j := Nat.pow_le_pow_right (by omega) (by omega)
    omega
  dsimp only
  split
  · next even => exact ⟨l, ⟨zero, even⟩, d⟩
  · have : w.count true ≤ w.length := List.count_le_length
    exact ⟨by rw [length_invert, l], (valid_invert (by omega)).2 ⟨zero, by omega⟩, by rw [payload_invert _ _ rfl, d]⟩

theorem encoding_is_valid_and_holds_the_data (data : List Bool) (h : PreEncode data) :
    Valid (encode data) ∧ payload (encode data) (encode data).length = data := by
  have ⟨l, rest⟩ := built h
  rw [show (encode data).length = _ from l]
  exact rest

theorem encoding_ends_with_data (data : List Bool) (h : PreEncode data) :
    (encode data).length ≠ 0 → isCheck ((encode data).length - 1) = false := by
  rw [show (encode data).length = _ from (built h).1]
  exact (width_spec _ (Nat.lt_succ_of_le h)).2.2

theorem one_flip_is_corrected (data : List Bool) (h : PreEncode data) :
    ∀ p < (encode data).length, (scrub [invert (encode data) p]).readings = [⟨.corrected, some p, some data⟩] := by
  have ⟨⟨zero, even⟩, d⟩ := encoding_is_valid_and_holds_the_data data h
  generalize encode data = w at zero even d
  intro p b
  have odd : (invert w p).count true % 2 = 1 := by have := parity_invert b; omega
  simp [scrub, summarise, decode, Valid, odd, syndrome_invert b, zero, length_invert, b, invert_twice b, d]

theorem two_flips_are_detected (data : List Bool) (h : PreEncode data) :
    let word := encode data
    ∀ p < word.length, ∀ q < p, (scrub [invert (invert word p) q]).readings = [⟨.uncorrectable, none, none⟩] := by
  have ⟨⟨zero, even⟩, _⟩ := encoding_is_valid_and_holds_the_data data h
  generalize encode data = w at zero even
  dsimp only
  intro p b q l
  have c : q < (invert w p).length := by rw [length_invert]; omega
  have again : (invert (invert w p) q).count true % 2 = 0 := by
    have := parity_invert b; have := parity_invert c; omega
  simp [scrub, summarise, decode, Valid, again, syndrome_invert c, syndrome_invert b, zero, xor_zero_iff,
    Nat.ne_of_gt l]

/-- The reading gives the data of a valid word within one flip of `word`, and gives up only if there is none. -/
def Reading.explains (r : Reading) (word : List Bool) : Bool :=
  match r.status, r.position with
  | .clean, none => Valid word ∧ r.data = some (payload word word.length)
  | .corrected, some p => p < word.length ∧ Valid (invert word p) ∧ r.data = some (payload (invert word p) word.length)
  | .uncorrectable, none => ¬ Valid word ∧ (∀ p < word.length, ¬ Valid (invert word p)) ∧ r.data = none
  | _, _ => false

private theorem explains_iff (r : Reading) (w) : r.explains w ↔ r = decode w := by
  have near := @valid_invert w
  have even : Valid w → w.count true % 2 = 0 := And.right
  have own := @near (syndrome w)
  obtain ⟨status, position, data⟩ := r
  unfold decode
  cases status <;> cases position <;> simp only [Reading.explains, decide_eq_true_eq] <;> grind

theorem one_reading_each (row : List (List Bool)) : (scrub row).readings.length = row.length := List.length_map _

theorem readings_explain_their_words (row : List (List Bool)) :
    ((scrub row).readings.zip row).all (fun x => x.1.explains x.2) = true := by
  show ((row.map decode).zip row).all _ = true
  induction row with
  | nil => rfl
  | cons w row ih => exact Bool.and_eq_true_iff.2 ⟨(explains_iff ..).2 rfl, ih⟩

theorem weak_positions_recur (row : List (List Bool)) (_ : PreScrub row) :
    let r := scrub row
    (r.weak ++ [32]).Pairwise (· < ·) ∧ ∀ p < 32, (p ∈ r.weak ↔ 2 ≤ corrections r.readings p) := by
  refine ⟨List.pairwise_append.2 ⟨List.pairwise_lt_range.filter _, by simp, fun p m => ?_⟩, fun p l => ?_⟩
  · simpa using (List.mem_filter.1 m).1
  · simp only [scrub, summarise, List.mem_filter, List.mem_range, l, true_and, decide_eq_true_eq]

theorem action_fits_the_findings (row : List (List Bool)) :
    let r := scrub row
    (r.action = .retire ↔ r.weak ≠ [] ∨ ∃ x ∈ r.readings, x.status = .uncorrectable) ∧
      (r.action = .keep ↔ r.weak = [] ∧ ∀ x ∈ r.readings, x.status = .clean) := by
  simp only [scrub, summarise]
  generalize List.filter _ _ = weak, row.map decode = readings
  unfold advise
  grind

/-! ## Postcondition and correctness -/

structure PostEncode (data result : List Bool) : Prop where
  encoding_is_valid_and_holds_the_data : Valid result ∧ payload result result.length = data
  encoding_ends_with_data : result.length ≠ 0 → isCheck (result.length - 1) = false

structure PostScrub (row : List (List Bool)) (result : Report) : Prop where
  one_reading_each : result.readings.length = row.length
  readings_explain_their_words : (result.readings.zip row).all (fun x => x.1.explains x.2) = true
  weak_positions_recur :
    let r := result
    (r.weak ++ [32]).Pairwise (· < ·) ∧ ∀ p < 32, (p ∈ r.weak ↔ 2 ≤ corrections r.readings p)
  action_fits_the_findings :
    let r := result
    (r.action = .retire ↔ r.weak ≠ [] ∨ ∃ x ∈ r.readings, x.status = .uncorrectable) ∧
      (r.action = .keep ↔ r.weak = [] ∧ ∀ x ∈ r.readings, x.status = .clean)

theorem encode_correct (data : List Bool) (h : PreEncode data) : PostEncode data (encode data) :=
  ⟨encoding_is_valid_and_holds_the_data data h, encoding_ends_with_data data h⟩

theorem scrub_correct (row : List (List Bool)) (h : PreScrub row) : PostScrub row (scrub row) :=
  ⟨one_reading_each row, readings_explain_their_words row, weak_positions_recur row h, action_fits_the_findings row⟩

private theorem no_longer {data a b} (h : PostEncode data a) (k : PostEncode data b) : a.length ≤ b.length := by
  refine Nat.le_of_not_lt fun l => ?_
  have same := congrArg List.length (h.1.2.trans k.1.2.symm)
  have last := h.2 (by omega)
  obtain ⟨n, e⟩ : ∃ n, a.length = n + 1 := ⟨a.length - 1, by omega⟩
  have : (slots b.length).length ≤ (slots n).length := ((List.range_sublist.2 (by omega)).filter _).length_le
  simp only [e, Nat.add_sub_cancel] at last
  simp [payload, e, slots_succ, last] at same
  omega

theorem encode_unique (data result : List Bool) (valid : PreEncode data) (h : PostEncode data result) :
    result = encode data := by
  have k := encode_correct data valid
  generalize encode data = other at k
  have l := Nat.le_antisymm (no_longer h k) (no_longer k h)
  obtain ⟨⟨⟨zero, even⟩, d⟩, _⟩ := h
  obtain ⟨⟨⟨zero', even'⟩, d'⟩, _⟩ := k
  have plain := payload_eq.1 (d.trans (l ▸ d'.symm))
  have kinds (p) (b : p < result.length) (e : p ≠ 0) : bit result p = bit other p ∨ ∃ j, p = 2 ^ j := by
    cases c : isCheck p
    · exact .inl (plain p b c)
    · exact .inr ⟨p.log2, .symm (by simpa [isCheck, e] using c)⟩
  have most (p) (b : p < result.length) (e : p ≠ 0) : bit result p = bit other p := by
    obtain same | ⟨j, rfl⟩ := kinds p b e
    · exact same
    have differs := xor_differs (fun q => if bit result q then q else 0) (fun q => if bit other q then q else 0)
      j (2 ^ j) result.length fun q c n => by
        by_cases z : q = 0
        · simp [z]
        obtain same | ⟨i, rfl⟩ := kinds q c z
        · rw [same]
        · have : i ≠ j := fun e => n (e ▸ rfl)
          split <;> split <;> simp [this]
    rw [syndrome, ← l] at zero'
    rw [syndrome] at zero
    rw [zero, zero'] at differs
    revert differs
    cases bit result (2 ^ j) <;> cases bit other (2 ^ j) <;> simp [b]
  refine bit_ext l fun p b => Decidable.byContradiction fun differs => ?_
  obtain rfl : p = 0 := Decidable.byContradiction fun e => differs (most p b e)
  have flipped : invert result 0 = other := bit_ext (by rw [length_invert, l]) fun q c => by
    by_cases z : q = 0
    · rw [z, bit_self b]; exact Bool.not_eq_eq_eq_not.2 (Bool.eq_not_of_ne differs)
    · rw [bit_other _ z, most q (length_invert .. ▸ c) z]
  exact parity_invert b (by rw [flipped, even, even'])

private theorem readings_forced {row : List (List Bool)} : ∀ {rs : List Reading}, rs.length = row.length →
    (rs.zip row).all (fun x => x.1.explains x.2) = true → rs = row.map decode := by
  induction row with
  | nil => simp
  | cons w row ih =>
    rintro (_ | ⟨r, rs⟩) l h
    · cases l
    · have ⟨head, tail⟩ := Bool.and_eq_true_iff.1 h
      rw [(explains_iff r w).1 head, ih (Nat.succ.inj l) tail, List.map_cons]

theorem scrub_unique (row : List (List Bool)) (result : Report) (valid : PreScrub row) (h : PostScrub row result) :
    result = scrub row := by
  have k := scrub_correct row valid
  generalize scrub row = other at k
  obtain ⟨rs, xs, a⟩ := result
  obtain ⟨rs', ys, b⟩ := other
  obtain ⟨l, e, ⟨up, mem⟩, retire, keep⟩ := h
  obtain ⟨l', e', ⟨up', mem'⟩, retire', keep'⟩ := k
  obtain rfl : rs = rs' := (readings_forced l e).trans (readings_forced l' e').symm
  have ⟨p, _, u⟩ := List.pairwise_append.1 up
  have ⟨q, _, v⟩ := List.pairwise_append.1 up'
  have same (r) (l : r < 32) : r ∈ xs ↔ r ∈ ys := (mem r l).trans (mem' r l).symm
  obtain rfl : xs = ys :=
    List.Perm.eq_of_pairwise (fun _ _ _ _ a b => (Nat.lt_asymm a b).elim) p q
      ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 fun r =>
        ⟨fun m => (same r (u r m _ (.head _))).1 m, fun m => (same r (v r m _ (.head _))).2 m⟩)
  have x := retire.trans retire'.symm
  have y := keep.trans keep'.symm
  cases a <;> cases b <;> simp at x y ⊢

/-! ## Imperative version -/

def encodeImp (data : List Bool) : List Bool := Id.run do
  let mut word := spread data (width data.length)
  for j in List.range 5 do
    word := settle word j
  return if word.count true % 2 = 0 then word else invert word 0

def scrubImp (row : List (List Bool)) : Report := Id.run do
  let mut readings : List Reading := []
  for word in row do
    readings := readings ++ [decode word]
  return summarise readings

#guard encodeImp [true] = [true, true, true, true]
#guard scrubImp [[true], [true, false]] = ⟨[⟨.corrected, some 0, some []⟩, ⟨.corrected, some 0, some []⟩], [0], .retire⟩

theorem encode_imp_eq (data : List Bool) : encodeImp data = encode data := by simp [encodeImp, encode]

theorem scrub_imp_eq (row : List (List Bool)) : scrubImp row = scrub row := by
  simp [scrubImp, scrub, ← List.flatMap_def, ← List.map_eq_flatMap]

end HammingSecded
