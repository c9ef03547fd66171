-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WinternitzDigits

/-! ## Implementation -/

inductive Base | two | four | sixteen

structure Link where
  value : Int
  remaining : Nat
  deriving DecidableEq

structure Signature where
  digits : List Nat
  checksum : List Nat
  links : List Link
  publicKey : Int
  deriving DecidableEq

def Base.radix : Base → Nat | .two => 2 | .four => 4 | .sixteen => 16

def Base.perByte : Base → Nat | .two => 8 | .four => 4 | .sixteen => 2

/-- The number that the digits write. -/
def number (w : Nat) (digits : List Nat) : Nat := digits.foldl (fun n d => n * w + d) 0

def write (w : Nat) : Nat → Nat → List Nat
  | 0, _ => []
  | length + 1, n => write w length (n / w) ++ [n % w]

def width (w : Nat) : Nat → Nat
  | 0 => 0
  | n + 1 => let k := width w n; if n + 1 < w ^ k then k else k + 1

def largest (base : Base) (bytes : Nat) : Nat := base.perByte * bytes * (base.radix - 1)

def digitsOf (base : Base) (message : List Nat) : List Nat :=
  write base.radix (base.perByte * message.length) (number 256 message)

def checksumOf (base : Base) (message : List Nat) : List Nat :=
  write base.radix (width base.radix (largest base message.length))
    (largest base message.length - (digitsOf base message).sum)

def mix (left right : Int) : Int := (left * left + 3 * right + 1) % 251

def walk (value : Int) (chain start steps : Nat) : Int :=
  (List.range' start steps).foldl (fun v position => mix v (16 * chain + position : Nat)) value

def onChain (seed : Int) (chain position : Nat) : Int := walk (mix chain seed) chain 0 position

def parents : List Int → List Int
  | a :: b :: rest => mix a b :: parents rest
  | rest => rest

def compress (ends : List Int) : Int := (Nat.repeat parents ends.length ends).headD 0

def sign (base : Base) (message : List Nat) (seed : Int) : Signature :=
  let all := (digitsOf base message ++ checksumOf base message).zipIdx
  ⟨digitsOf base message, checksumOf base message, all.map fun p => ⟨onChain seed p.2 p.1, base.radix - 1 - p.1⟩,
    compress (all.map fun p => onChain seed p.2 (base.radix - 1))⟩

/-! ## Tests -/

#guard (sign .sixteen [1] 2).checksum = [1, 13]
#guard (sign .sixteen [1] 2).links.take 2 = [⟨7, 15⟩, ⟨113, 14⟩]

/-! ## Precondition -/

def Pre (_base : Base) (message : List Nat) (_seed : Int) : Prop := message.length ≤ 3 ∧ ∀ b ∈ message, b < 256

/-! ## Properties -/

def Signature.all (s : Signature) : List Nat := s.digits ++ s.checksum

/-- Each entry of the second list is at least that of the first. -/
def below : List Nat → List Nat → Bool
  | a :: xs, b :: ys => a ≤ b && below xs ys
  | [], [] => true
  | _, _ => false

/-- The key that a verifier reaches from the links. -/
def recovered (s : Signature) : Int :=
  compress (List.zipWith (fun p link => walk link.value p.2 p.1 link.remaining) s.all.zipIdx s.links)

private theorem radix_ge (base : Base) : 2 ≤ base.radix := by cases base <;> decide

private theorem number_snoc (w xs d) : number w (xs ++ [d]) = number w xs * w + d := by simp [number]

private theorem write_length (w k) : ∀ n, (write w k n).length = k := by induction k <;> simp [write, *]

private theorem write_lt {w} (h : 2 ≤ w) (k) : ∀ n, ∀ d ∈ write w k n, d < w := by
  induction k with
  | zero => simp [write]
  | succ k ih => exact fun n => List.forall_mem_append.2 ⟨ih _, List.forall_mem_singleton.2 (Nat.mod_lt _ (by omega))⟩

private theorem number_write {w k n} (h : n < w ^ k) : number w (write w k n) = n := by
  induction k generalizing n with
  | zero => exact (Nat.lt_one_iff.1 h).symm
  | succ k ih =>
    rw [write, number_snoc, ih (Nat.div_lt_of_lt_mul (by rwa [Nat.pow_succ, Nat.mul_comm] at h)), Nat.div_add_mod']

private theorem write_number {w} {xs : List Nat} : (∀ d ∈ xs, d < w) →
    number w xs < w ^ xs.length ∧ write w xs.length (number w xs) = xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact fun _ => ⟨Nat.one_pos, rfl⟩
  | cons d ys ih =>
    rw [List.reverse_cons, List.forall_mem_append, List.forall_mem_singleton, number_snoc, List.length_append,
      List.length_singleton]
    intro ⟨rest, lt⟩
    have ⟨bound, back⟩ := ih rest
    constructor
    · have := Nat.mul_le_mul_right w (Nat.succ_le_of_lt bound)
      rw [Nat.succ_mul] at this
      rw [Nat.pow_succ]
      omega
    · rw [write, Nat.mul_comm, Nat.mul_add_div (by omega), Nat.mul_add_mod, Nat.div_eq_of_lt lt, Nat.mod_eq_of_lt lt,
        Nat.add_zero, back]

private theorem width_spec {w} (h : 2 ≤ w) (n) : n < w ^ width w n ∧ ∀ k < width w n, w ^ k ≤ n := by
  induction n with
  | zero => simp [width]
  | succ n ih =>
    simp only [width]
    split
    · next lt => exact ⟨lt, fun k small => Nat.le_succ_of_le (ih.2 k small)⟩
    · have : w ^ width w n < w ^ (width w n + 1) := Nat.pow_lt_pow_succ h
      exact ⟨by omega, fun k small => Nat.le_trans (Nat.pow_le_pow_right (by omega) (Nat.le_of_lt_succ small))
        (by omega)⟩

private theorem sum_le {w} {xs : List Nat} (h : ∀ d ∈ xs, d < w) : xs.sum ≤ xs.length * (w - 1) := by
  induction xs with
  | nil => simp
  | cons d xs ih =>
    rw [List.forall_mem_cons] at h
    have := ih h.2
    rw [List.sum_cons, List.length_cons, Nat.succ_mul]
    omega

private theorem digits_number (base) {message} (h : ∀ b ∈ message, b < 256) :
    number base.radix (digitsOf base message) = number 256 message := by
  refine number_write ?_
  rw [Nat.pow_mul, show base.radix ^ base.perByte = 256 by cases base <;> rfl]
  exact (write_number h).1

private theorem checksum_number (base message) :
    number base.radix (checksumOf base message) + (digitsOf base message).sum = largest base message.length := by
  rw [checksumOf, number_write (Nat.lt_of_le_of_lt (Nat.sub_le ..) (width_spec (radix_ge base) _).1)]
  have := sum_le (write_lt (radix_ge base) (base.perByte * message.length) (number 256 message))
  rw [write_length] at this
  exact Nat.sub_add_cancel this

private theorem all_lt (base message) : ∀ d ∈ digitsOf base message ++ checksumOf base message, d < base.radix :=
  List.forall_mem_append.2 ⟨write_lt (radix_ge base) _ _, write_lt (radix_ge base) _ _⟩

private theorem below_refl (xs) : below xs xs = true := by induction xs <;> simp [below, *]

private theorem below_spec (w : Nat) {xs ys} (h : below xs ys = true) : xs.sum ≤ ys.sum ∧ (ys.sum ≤ xs.sum → xs = ys) ∧
    ∀ a b, a ≤ b → xs.foldl (fun n d => n * w + d) a ≤ ys.foldl (fun n d => n * w + d) b := by
  induction xs generalizing ys with
  | nil => cases ys <;> simp_all [below]
  | cons x xs ih =>
    cases ys with
    | nil => cases h
    | cons y ys =>
      simp only [below, Bool.and_eq_true, decide_eq_true_eq] at h
      have ⟨le, same, mono⟩ := ih h.2
      simp only [List.sum_cons, List.cons.injEq]
      exact ⟨by omega, fun _ => ⟨by omega, same (by omega)⟩,
        fun a b k => mono _ _ (Nat.add_le_add (Nat.mul_le_mul_right w k) h.1)⟩

private theorem walk_on (seed chain a b) : walk (onChain seed chain a) chain a b = onChain seed chain (a + b) := by
  simp only [onChain, walk, ← List.range'_append_1, List.foldl_append, Nat.zero_add]

theorem no_other_message_dominates (base : Base) (message other : List Nat) (seed : Int)
    (valid : Pre base message seed) (also : Pre base other seed) (same : message.length = other.length) :
    (below (sign base message seed).digits (sign base other seed).digits &&
      below (sign base message seed).checksum (sign base other seed).checksum) = decide (message = other) := by
  simp only [sign]
  rw [Bool.eq_iff_iff, Bool.and_eq_true, decide_eq_true_eq]
  refine ⟨fun ⟨d, c⟩ => ?_, fun e => e ▸ ⟨below_refl _, below_refl _⟩⟩
  have up : number base.radix (checksumOf base message) ≤ number base.radix (checksumOf base other) :=
    (below_spec base.radix c).2.2 0 0 (Nat.le_refl _)
  have a := checksum_number base message
  have b := checksum_number base other
  rw [same] at a
  have e := congrArg (number base.radix) ((below_spec 0 d).2.1 (by omega))
  rw [digits_number base valid.2, digits_number base also.2] at e
  rw [← (write_number valid.2).2, e, same, (write_number also.2).2]

theorem digits_are_in_range (base : Base) (message : List Nat) (seed : Int) :
    ∀ d ∈ (sign base message seed).all, d < base.radix := all_lt base message

theorem digits_write_the_message (base : Base) (message : List Nat) (seed : Int) (valid : Pre base message seed) :
    (sign base message seed).digits.length = base.perByte * message.length ∧
      number base.radix (sign base message seed).digits = number 256 message :=
  ⟨write_length .., digits_number base valid.2⟩

theorem checksum_makes_up_the_rest (base : Base) (message : List Nat) (seed : Int) :
    number base.radix (sign base message seed).checksum + (sign base message seed).digits.sum =
      largest base message.length := checksum_number base message

theorem checksum_has_the_least_length (base : Base) (message : List Nat) (seed : Int) :
    largest base message.length < base.radix ^ (sign base message seed).checksum.length ∧
      ∀ k < (sign base message seed).checksum.length, base.radix ^ k ≤ largest base message.length := by
  simp only [sign, checksumOf, write_length]
  exact width_spec (radix_ge base) _

theorem links_divide_their_chains (base : Base) (message : List Nat) (seed : Int) :
    (sign base message seed).links =
      (sign base message seed).all.zipIdx.map fun p => ⟨onChain seed p.2 p.1, base.radix - 1 - p.1⟩ := rfl

theorem verifier_reaches_the_key (base : Base) (message : List Nat) (seed : Int) :
    recovered (sign base message seed) = (sign base message seed).publicKey := by
  simp only [recovered, sign, Signature.all, List.zipWith_map_right, List.zipWith_self, walk_on]
  refine congrArg compress (List.map_congr_left fun p m => congrArg _ ?_)
  have := all_lt base message p.1 (List.fst_mem_of_mem_zipIdx m)
  omega

/-! ## Postcondition and correctness -/

structure Post (base : Base) (message : List Nat) (seed : Int) (result : Signature) : Prop where
  digits_are_in_range :
    ∀ d ∈ result.all, d < base.radix
  digits_write_the_message :
    result.digits.length = base.perByte * message.length ∧
      number base.radix result.digits = number 256 message
  checksum_makes_up_the_rest :
    number base.radix result.checksum + result.digits.sum =
      largest base message.length
  checksum_has_the_least_length :
    largest base message.length < base.radix ^ result.checksum.length ∧
      ∀ k < result.checksum.length, base.radix ^ k ≤ largest base message.length
  links_divide_their_chains :
    result.links =
      result.all.zipIdx.map fun p => ⟨onChain seed p.2 p.1, base.radix - 1 - p.1⟩
  verifier_reaches_the_key :
    recovered result = result.publicKey

theorem correct (base : Base) (message : List Nat) (seed : Int) (valid : Pre base message seed) :
    Post base message seed (sign base message seed) :=
  ⟨digits_are_in_range base message seed,
    digits_write_the_message base message seed valid,
    checksum_makes_up_the_rest base message seed,
    checksum_has_the_least_length base message seed,
    links_divide_their_chains base message seed,
    verifier_reaches_the_key base message seed⟩

theorem unique (base : Base) (message : List Nat) (seed : Int) (result : Signature)
    (valid : Pre base message seed) (h : Post base message seed result) :
    result = sign base message seed := by
  have k := correct base message seed valid
  generalize sign base message seed = other at k
  have r := List.forall_mem_append.1 h.digits_are_in_range
  have s := List.forall_mem_append.1 k.digits_are_in_range
  have digits : result.digits = other.digits := by
    rw [← (write_number r.1).2, ← (write_number s.1).2, h.digits_write_the_message.1, h.digits_write_the_message.2,
      k.digits_write_the_message.1, k.digits_write_the_message.2]
  have checksum : result.checksum = other.checksum := by
    have u := h.checksum_has_the_least_length
    have v := k.checksum_has_the_least_length
    have length := Nat.le_antisymm (Nat.le_of_not_lt fun lt => Nat.not_le_of_lt v.1 (u.2 _ lt))
      (Nat.le_of_not_lt fun lt => Nat.not_le_of_lt u.1 (v.2 _ lt))
    have total := h.checksum_makes_up_the_rest.trans k.checksum_makes_up_the_rest.symm
    rw [digits] at total
    rw [← (write_number r.2).2, length, Nat.add_right_cancel total, (write_number s.2).2]
  have all : result.all = other.all := by simp only [Signature.all, digits, checksum]
  have links : result.links = other.links := by rw [h.links_divide_their_chains, k.links_divide_their_chains, all]
  have key : result.publicKey = other.publicKey := by
    rw [← h.verifier_reaches_the_key, ← k.verifier_reaches_the_key, recovered, recovered, all, links]
  show Signature.mk result.digits result.checksum result.links result.publicKey = _
  rw [digits, checksum, links, key]

/-! ## Imperative version -/

def signImp (base : Base) (message : List Nat) (seed : Int) : Signature := Id.run do
  let all := (digitsOf base message ++ checksumOf base message).zipIdx
  let mut links : List Link := []
  for p in all do
    links := links ++ [⟨onChain seed p.2 p.1, base.radix - 1 - p.1⟩]
  return ⟨digitsOf base message, checksumOf base message, links,
    compress (all.map fun p => onChain seed p.2 (base.radix - 1))⟩

#guard (signImp .two [0] 1).checksum = [1, 0, 0, 0]

theorem imp_eq (base : Base) (message : List Nat) (seed : Int) : signImp base message seed = sign base message seed := by
  simp [signImp, sign, ← List.flatMap_def, ← List.map_eq_flatMap]

end WinternitzDigits
