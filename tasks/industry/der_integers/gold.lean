-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DerIntegers

/-! ## Implementation -/

structure Signature where
  r : Nat
  s : Nat
  lowS : Nat
  der : List Nat
  compact : List Nat
  deriving DecidableEq

/-- The fewest bytes that write `n` with the sign bit clear. -/
def body (n : Nat) : List Nat := if n < 128 then [n] else body (n / 256) ++ [n % 256]
termination_by n
decreasing_by omega

def element (tag : Nat) (content : List Nat) : List Nat :=
  if content.length < 128 then tag :: content.length :: content else tag :: 129 :: content.length :: content

def encode (r s : Nat) : List Nat := element 48 (element 2 (body r) ++ element 2 (body s))

def fixed : Nat → Nat → List Nat
  | 0, _ => []
  | width + 1, n => fixed width (n / 256) ++ [n % 256]

def number (bytes : List Nat) : Nat := bytes.foldl (fun n b => n * 256 + b) 0

/-- The content of the first element, and what follows it, with no checks. -/
def cut (data : List Nat) : List Nat × List Nat :=
  if data.getD 1 0 = 129 then (data.drop 3).splitAt (data.getD 2 0) else (data.drop 2).splitAt (data.getD 1 0)

def parse (data : List Nat) : Nat × Nat :=
  let first := cut (cut data).1
  (number first.1, number (cut first.2).1)

abbrev InRange (order r s : Nat) : Prop := 0 < r ∧ r < order ∧ 0 < s ∧ s < order

def describe (order : Nat) (p : Nat × Nat) : Signature :=
  let low := min p.2 (order - p.2)
  ⟨p.1, p.2, low, encode p.1 low, fixed (order.log2 / 8 + 1) p.1 ++ fixed (order.log2 / 8 + 1) low⟩

def normaliseSignature (data : List Nat) (order : Nat) : Option Signature :=
  ((some (parse data)).filter fun p => data = encode p.1 p.2 ∧ InRange order p.1 p.2).map (describe order)

/-! ## Tests -/

#guard normaliseSignature [48, 7, 2, 1, 5, 2, 2, 0, 254] 257 = some ⟨5, 254, 3, [48, 6, 2, 1, 5, 2, 1, 3], [0, 5, 0, 3]⟩
#guard normaliseSignature [48, 7, 2, 2, 0, 5, 2, 1, 3] 7 = none

/-! ## Precondition -/

def Pre (data : List Nat) (order : Nat) : Prop := order ≤ (2 ^ 130) ^ 4 * 2 ∧ ∀ b ∈ data, b < 256

/-! ## Properties -/

private theorem number_body (n : Nat) : number (body n) = n := by
  fun_induction body n with
  | case1 n _ => simp [number]
  | case2 n _ ih =>
    rw [number, List.foldl_append, ← number, ih]
    exact Nat.div_add_mod' n 256

private theorem cut_element (tag content rest) : cut (element tag content ++ rest) = (content, rest) := by
  unfold element
  split
  · have : content.length ≠ 129 := by omega
    simp [cut, this]
  · simp [cut]

private theorem parse_encode (r s) : parse (encode r s) = (r, s) := by
  have whole (tag content) : cut (element tag content) = (content, []) := by
    simpa only [List.append_nil] using cut_element tag content []
  simp only [parse, encode, whole, cut_element, number_body]

theorem every_encoding_is_accepted (r s order : Nat) :
    (normaliseSignature (encode r s) order).map (fun x => (x.r, x.s)) =
      if InRange order r s then some (r, s) else none := by
  simp only [normaliseSignature, parse_encode, Option.filter_some, decide_eq_true_eq, true_and]
  split <;> rfl

theorem nothing_else_is_accepted (data : List Nat) (order : Nat) :
    ∀ x ∈ normaliseSignature data order, data = encode x.r x.s := by
  intro x m
  obtain ⟨p, kept, rfl⟩ := Option.map_eq_some_iff.1 m
  exact (of_decide_eq_true (Option.filter_eq_some_iff.1 kept).2).1

theorem s_is_made_low (data : List Nat) (order : Nat) :
    ∀ x ∈ normaliseSignature data order, 2 * x.lowS ≤ order ∧ (x.lowS = x.s ∨ x.lowS + x.s = order) := by
  intro x m
  obtain ⟨p, kept, rfl⟩ := Option.map_eq_some_iff.1 m
  have := (of_decide_eq_true (Option.filter_eq_some_iff.1 kept).2).2.2.2.2
  simp only [describe]
  omega

theorem outputs_encode_the_low_pair (data : List Nat) (order : Nat) :
    ∀ x ∈ normaliseSignature data order, x.der = encode x.r x.lowS ∧
      x.compact = fixed (order.log2 / 8 + 1) x.r ++ fixed (order.log2 / 8 + 1) x.lowS := by
  intro x m
  obtain ⟨p, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (f : List Nat → Nat → Option Signature) : Prop where
  every_encoding_is_accepted : ∀ (r s order : Nat),
    (f (encode r s) order).map (fun x => (x.r, x.s)) =
      if InRange order r s then some (r, s) else none
  nothing_else_is_accepted : ∀ (data : List Nat) (order : Nat),
    ∀ x ∈ f data order, data = encode x.r x.s
  s_is_made_low : ∀ (data : List Nat) (order : Nat),
    ∀ x ∈ f data order, 2 * x.lowS ≤ order ∧ (x.lowS = x.s ∨ x.lowS + x.s = order)
  outputs_encode_the_low_pair : ∀ (data : List Nat) (order : Nat),
    ∀ x ∈ f data order, x.der = encode x.r x.lowS ∧
      x.compact = fixed (order.log2 / 8 + 1) x.r ++ fixed (order.log2 / 8 + 1) x.lowS

theorem correct : Post normaliseSignature :=
  ⟨every_encoding_is_accepted, nothing_else_is_accepted, s_is_made_low, outputs_encode_the_low_pair⟩

private theorem same_answer {f g} (h : Post f) (k : Post g) (data order) (x : Signature) (e : f data order = some x) :
    g data order = some x := by
  have pairs := (k.every_encoding_is_accepted x.r x.s order).trans (h.every_encoding_is_accepted x.r x.s order).symm
  rw [← h.nothing_else_is_accepted data order x e, e] at pairs
  obtain ⟨y, m, same⟩ := Option.map_eq_some_iff.1 pairs
  obtain ⟨r, s⟩ := Prod.mk.inj same
  have a := h.s_is_made_low data order x e
  have b := k.s_is_made_low data order y m
  have low : y.lowS = x.lowS := by omega
  have p := h.outputs_encode_the_low_pair data order x e
  have q := k.outputs_encode_the_low_pair data order y m
  rw [m]
  show some (Signature.mk y.r y.s y.lowS y.der y.compact) = _
  rw [q.1, q.2, r, s, low, ← p.1, ← p.2]

theorem unique (f : List Nat → Nat → Option Signature) (h : Post f) :
    ∀ data order, Pre data order → f data order = normaliseSignature data order := fun data order _ =>
  Option.ext fun x => ⟨same_answer h correct data order x, same_answer correct h data order x⟩

/-! ## Imperative version -/

def normaliseSignatureImp (data : List Nat) (order : Nat) : Option Signature := Id.run do
  let p := parse data
  if data = encode p.1 p.2 ∧ InRange order p.1 p.2 then return some (describe order p)
  return none

#guard normaliseSignatureImp [48, 6, 2, 1, 5, 2, 1, 4] 7 = some ⟨5, 4, 3, [48, 6, 2, 1, 5, 2, 1, 3], [5, 3]⟩

theorem imp_eq (data : List Nat) (order : Nat) : normaliseSignatureImp data order = normaliseSignature data order := by
  simp only [normaliseSignatureImp, normaliseSignature, Option.filter_some, decide_eq_true_eq]
  split <;> rfl

end DerIntegers
