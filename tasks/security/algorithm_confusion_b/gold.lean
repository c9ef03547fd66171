-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AlgorithmConfusion

/-! ## Implementation -/

inductive KeyType | secret | rsa | curve
  deriving DecidableEq

inductive Algorithm | none | hmac | rsaPkcs1 | rsaPss | ecdsa
  deriving DecidableEq

inductive Verdict | unsigned | noKey | badSignature | verified
  deriving DecidableEq

structure Key where
  keyId : Int
  kind : KeyType
  material : Int
  retired : Bool

structure Token where
  algorithm : Algorithm
  keyId : Option Int
  checksWith : Int

structure Outcome where
  verdict : Verdict
  key : Option Nat
  deriving DecidableEq

def meantFor : Algorithm → KeyType → Bool
  | .hmac, .secret | .rsaPkcs1, .rsa | .rsaPss, .rsa | .ecdsa, .curve => true
  | _, _ => false

def suits (t : Token) (k : Key) : Bool :=
  t.algorithm != .none && !k.retired && t.keyId.all (· == k.keyId) && meantFor t.algorithm k.kind

def verifies (t : Token) (k : Key) : Bool := suits t k && k.material == t.checksWith

def verifyToken (token : Token) (keys : List Key) : Outcome :=
  ⟨if token.algorithm = .none then .unsigned
    else if keys.any (verifies token) then .verified
    else if keys.any (suits token) then .badSignature else .noKey, keys.findIdx? (verifies token)⟩

/-! ## Tests -/

#guard verifyToken ⟨.rsaPss, some 1, 5⟩ [⟨1, .rsa, 4, true⟩, ⟨1, .rsa, 5, false⟩] = ⟨.verified, some 1⟩
#guard verifyToken ⟨.hmac, some 1, 5⟩ [⟨1, .rsa, 5, false⟩] = ⟨.noKey, none⟩

/-! ## Precondition -/

def Pre (_token : Token) (_keys : List Key) : Prop := True

/-! ## Properties -/

private theorem chosen {p : Key → Bool} {keys : List Key} {i} (h : keys.findIdx? p = some i) : keys[i]?.any p := by
  obtain ⟨b, ok, _⟩ := List.findIdx?_eq_some_iff_getElem.1 h
  simp [b, ok]

private theorem first {p : Key → Bool} {keys : List Key} {j} (h : keys[j]?.any p) : (keys.findIdx? p).any (· ≤ j) := by
  obtain ⟨k, e, ok⟩ := (Option.any_eq_true _ _).1 h
  obtain ⟨b, rfl⟩ := List.getElem?_eq_some_iff.1 e
  cases f : keys.findIdx? p with
  | none => simp [List.findIdx?_eq_none_iff.1 f _ (List.getElem_mem b)] at ok
  | some i =>
    obtain ⟨_, _, least⟩ := List.findIdx?_eq_some_iff_getElem.1 f
    exact decide_eq_true (Nat.le_of_not_lt fun lt => least j lt ok)

theorem key_type_fits_the_algorithm (t : Token) (keys : List Key) :
    (verifyToken t keys).key.all (fun i => keys[i]?.any (meantFor t.algorithm ·.kind)) = true := by
  refine (Option.all_eq_true _ _).2 fun i h => ?_
  obtain ⟨k, e, ok⟩ := (Option.any_eq_true _ _).1 (chosen h)
  simp only [verifies, suits, Bool.and_eq_true] at ok
  rw [e]
  exact ok.1.2

theorem chosen_key_verifies (t : Token) (keys : List Key) :
    ∀ i ∈ (verifyToken t keys).key, keys[i]?.any (verifies t) = true := fun _ => chosen

theorem no_verifying_key_is_passed_over (t : Token) (keys : List Key) :
    ∀ j < keys.length, keys[j]?.any (verifies t) = true → (verifyToken t keys).key.any (· ≤ j) = true :=
  fun _ _ => first

theorem verified_iff_a_key_is_given (t : Token) (keys : List Key) :
    (verifyToken t keys).verdict = .verified ↔ (verifyToken t keys).key.isSome = true := by
  simp only [verifyToken, List.findIdx?_isSome]
  split
  · next h => simp [verifies, suits, h]
  · cases keys.any (verifies t) <;> cases keys.any (suits t) <;> decide

def refusal (t : Token) (keys : List Key) : Verdict :=
  if t.algorithm = .none then .unsigned else if keys.any (suits t) then .badSignature else .noKey

theorem refusal_gives_the_reason (t : Token) (keys : List Key) :
    (verifyToken t keys).verdict ≠ .verified → (verifyToken t keys).verdict = refusal t keys := by
  simp only [verifyToken, refusal]
  split
  · exact fun _ => rfl
  · cases keys.any (verifies t) <;> cases keys.any (suits t) <;> decide

/-! ## Postcondition and correctness -/

structure Post (t : Token) (keys : List Key) (r : Outcome) : Prop where
  key_type_fits_the_algorithm : r.key.all (fun i => keys[i]?.any (meantFor t.algorithm ·.kind)) = true
  chosen_key_verifies : ∀ i ∈ r.key, keys[i]?.any (verifies t) = true
  no_verifying_key_is_passed_over : ∀ j < keys.length, keys[j]?.any (verifies t) = true → r.key.any (· ≤ j) = true
  verified_iff_a_key_is_given : r.verdict = .verified ↔ r.key.isSome = true
  refusal_gives_the_reason : r.verdict ≠ .verified → r.verdict = refusal t keys

theorem correct (t : Token) (keys : List Key) (_ : Pre t keys) : Post t keys (verifyToken t keys) :=
  ⟨key_type_fits_the_algorithm t keys, chosen_key_verifies t keys, no_verifying_key_is_passed_over t keys,
    verified_iff_a_key_is_given t keys, refusal_gives_the_reason t keys⟩

private theorem no_later {t keys r s} (h : Post t keys r) (k : Post t keys s) (i) (e : r.key = some i) :
    s.key.any (· ≤ i) = true := by
  have ok := h.chosen_key_verifies i e
  obtain ⟨_, found, _⟩ := (Option.any_eq_true _ _).1 ok
  exact k.no_verifying_key_is_passed_over i (List.getElem?_eq_some_iff.1 found).1 ok

theorem unique (t : Token) (keys : List Key) (result : Outcome) (valid : Pre t keys) (h : Post t keys result) :
    result = verifyToken t keys := by
  have k := correct t keys valid
  generalize verifyToken t keys = other at k
  have key : result.key = other.key := by
    have a := no_later h k
    have b := no_later k h
    revert a b
    cases result.key <;> cases other.key <;> simp <;> omega
  have same := h.verified_iff_a_key_is_given
  rw [key, ← k.verified_iff_a_key_is_given] at same
  have verdict : result.verdict = other.verdict := by
    by_cases v : result.verdict = .verified
    · rw [v, same.1 v]
    · rw [h.refusal_gives_the_reason v, k.refusal_gives_the_reason (mt same.2 v)]
  show Outcome.mk result.verdict result.key = _
  rw [key, verdict]

/-! ## Imperative version -/

def verifyTokenImp (token : Token) (keys : List Key) : Outcome := Id.run do
  let key := keys.findIdx? (verifies token)
  if token.algorithm = .none then return ⟨.unsigned, key⟩
  if key.isSome then return ⟨.verified, key⟩
  return ⟨if keys.any (suits token) then .badSignature else .noKey, key⟩

#guard verifyTokenImp ⟨.hmac, none, 6⟩ [⟨2, .secret, 6, false⟩] = ⟨.verified, some 0⟩

theorem imp_eq (t : Token) (keys : List Key) : verifyTokenImp t keys = verifyToken t keys := by
  simp only [verifyTokenImp, verifyToken, List.findIdx?_isSome]
  split
  · rfl
  · cases keys.any (verifies t) <;> rfl

end AlgorithmConfusion
