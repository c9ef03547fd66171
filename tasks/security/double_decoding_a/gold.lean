-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DoubleDecoding

/-! ## Implementation -/

inductive Verdict | passed | tooLong | forbidden
  deriving DecidableEq

structure Delivery where
  verdict : Verdict
  forwarded : List Char
  received : List Char
  deriving DecidableEq

def hex (c : Char) : Option Nat :=
  if 48 ≤ c.toNat ∧ c.toNat ≤ 57 then some (c.toNat - 48)
  else if 97 ≤ c.toNat ∧ c.toNat ≤ 102 then some (c.toNat - 87)
  else if 65 ≤ c.toNat ∧ c.toNat ≤ 70 then some (c.toNat - 55) else none

def escaped : List Char → Option Char
  | a :: b :: _ => (hex a).bind fun high => (hex b).bind fun low =>
    if high < 8 then some (Char.ofNat (16 * high + low)) else none
  | _ => none

/-- Decodes what follows the first `skip` characters. -/
def decodeFrom (skip : Nat) : List Char → List Char
  | [] => []
  | c :: cs =>
    if 0 < skip then decodeFrom (skip - 1) cs
    else match if c = '%' then escaped cs else none with
      | some d => d :: decodeFrom 2 cs
      | none => (if c = '+' then ' ' else c) :: decodeFrom 0 cs

def decode (wire : List Char) : List Char := decodeFrom 0 wire

def wireForm (c : Char) : List Char :=
  if c = '%' then ['%', '2', '5']
  else if c = '+' then ['%', '2', 'B'] else if c = '&' then ['%', '2', '6'] else if c = ' ' then ['+'] else [c]

def isForbidden (c : Char) : Bool := c ∈ ['<', '>', '\''] ∨ c.toNat < 32

def fits (text : List Char) (maxLength : Option Int) : Bool := maxLength.all fun most => (text.length : Int) ≤ most

def inspect (text : List Char) (maxLength : Option Int) : Verdict :=
  if fits text maxLength then if text.any isForbidden then .forbidden else .passed else .tooLong

def deliver (wire : List Char) (maxLength : Option Int) : Delivery :=
  let text := decode wire
  let verdict := inspect text maxLength
  let forwarded := if verdict = .passed then text.flatMap wireForm else []
  ⟨verdict, forwarded, decode forwarded⟩

/-! ## Tests -/

#guard deliver "1%2b1%20&".toList none = ⟨.passed, "1%2B1+%26".toList, "1+1 &".toList⟩
#guard deliver "%3Cb".toList (some 2) = ⟨.forbidden, [], []⟩

/-! ## Precondition -/

def Pre (_wire : List Char) (_maxLength : Option Int) : Prop := True

/-! ## Properties -/

private theorem round_trip (text : List Char) : decode (text.flatMap wireForm) = text := by
  induction text with
  | nil => rfl
  | cons c cs ih =>
    refine Eq.trans ?_ (congrArg (c :: ·) ih)
    rw [List.flatMap_cons]
    generalize cs.flatMap wireForm = rest
    by_cases special : c = '%' ∨ c = '+' ∨ c = '&' ∨ c = ' '
    · rcases special with rfl | rfl | rfl | rfl <;> rfl
    · simp only [not_or] at special
      simp [wireForm, decode, decodeFrom, special]

private theorem arrives (text : List Char) (v : Verdict) :
    decode (if v = .passed then text.flatMap wireForm else []) = if v = .passed then text else [] := by
  split
  · exact round_trip text
  · rfl

theorem receives_what_was_checked (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).received = if (deliver wire maxLength).verdict = .passed then decode wire else [] :=
  arrives ..

theorem nothing_forbidden_arrives (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).received.any isForbidden = false := by
  simp only [deliver, arrives]
  split
  · next passed =>
    revert passed
    unfold inspect
    cases fits (decode wire) maxLength <;> cases (decode wire).any isForbidden <;> decide
  · rfl

theorem too_long_iff (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).verdict = .tooLong ↔ fits (decode wire) maxLength = false := by
  simp only [deliver, inspect]
  cases fits (decode wire) maxLength <;> cases (decode wire).any isForbidden <;> decide

theorem passed_iff (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).verdict = .passed ↔
      fits (decode wire) maxLength = true ∧ (decode wire).any isForbidden = false := by
  simp only [deliver, inspect]
  cases fits (decode wire) maxLength <;> cases (decode wire).any isForbidden <;> decide

theorem forwards_only_what_passed (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).forwarded =
      if (deliver wire maxLength).verdict = .passed then (decode wire).flatMap wireForm else [] :=
  rfl

theorem application_decodes_once (wire : List Char) (maxLength : Option Int) :
    (deliver wire maxLength).received = decode (deliver wire maxLength).forwarded :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (run : List Char → Option Int → Delivery) : Prop where
  receives_what_was_checked : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).received = if (run wire maxLength).verdict = .passed then decode wire else []
  nothing_forbidden_arrives : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).received.any isForbidden = false
  too_long_iff : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).verdict = .tooLong ↔ fits (decode wire) maxLength = false
  passed_iff : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).verdict = .passed ↔
      fits (decode wire) maxLength = true ∧ (decode wire).any isForbidden = false
  forwards_only_what_passed : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).forwarded =
      if (run wire maxLength).verdict = .passed then (decode wire).flatMap wireForm else []
  application_decodes_once : ∀ (wire : List Char) (maxLength : Option Int),
    (run wire maxLength).received = decode (run wire maxLength).forwarded

theorem correct : Post deliver :=
  ⟨receives_what_was_checked, nothing_forbidden_arrives, too_long_iff, passed_iff, forwards_only_what_passed,
    application_decodes_once⟩

theorem unique (run : List Char → Option Int → Delivery) (h : Post run) :
    ∀ wire maxLength, Pre wire maxLength → run wire maxLength = deliver wire maxLength := by
  intro wire most _
  have verdict : (run wire most).verdict = (deliver wire most).verdict := by
    have a := (h.too_long_iff wire most).trans (too_long_iff wire most).symm
    have b := (h.passed_iff wire most).trans (passed_iff wire most).symm
    revert a b
    cases (run wire most).verdict <;> cases (deliver wire most).verdict <;> decide
  show Delivery.mk (run wire most).verdict (run wire most).forwarded (run wire most).received = _
  rw [h.application_decodes_once, h.forwards_only_what_passed, verdict]
  rfl

/-! ## Imperative version -/

def deliverImp (wire : List Char) (maxLength : Option Int) : Delivery := Id.run do
  let text := decode wire
  let verdict := inspect text maxLength
  let mut forwarded := []
  if verdict = .passed then forwarded := text.flatMap wireForm
  return ⟨verdict, forwarded, decode forwarded⟩

#guard deliverImp "a+%62".toList (some 3) = ⟨.passed, "a+b".toList, "a b".toList⟩

theorem imp_eq (wire : List Char) (maxLength : Option Int) : deliverImp wire maxLength = deliver wire maxLength := by
  simp only [deliverImp, deliver]
  split <;> rfl

end DoubleDecoding
