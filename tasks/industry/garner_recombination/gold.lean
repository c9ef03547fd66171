-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GarnerRecombination

/-! ## Implementation -/

structure Channel where
  modulus : Int
  residue : Int
  deriving DecidableEq

inductive Verdict | consistent | fault | badModulus | sharedFactor
  deriving DecidableEq

structure Number where
  span : Nat
  value : Nat
  digits : List Nat
  signed : Int
  deriving DecidableEq

structure Clash where
  first : Nat
  second : Nat
  divisor : Nat
  deriving DecidableEq

structure Outcome where
  verdict : Verdict
  number : Option Number
  badModuli : List Int
  clashes : List Clash
  deriving DecidableEq

def Channel.size (c : Channel) : Nat := c.modulus.toNat

def Channel.agrees (c : Channel) (x : Nat) : Bool := ((x : Int) - c.residue) % (c.size : Int) = 0

def inRange (all : List Channel) : Bool := all.all fun c => 1 ≤ c.size ∧ c.size ≤ 64

def coprime (all : List Channel) : Bool := all.Pairwise fun a b => Nat.gcd a.size b.size = 1

def outOfRange (all : List Channel) : List Int := (all.map (·.modulus)).filter fun m => m < 1 ∨ 64 < m

def pairs : List Nat → List Clash
  | [] => []
  | a :: rest => rest.map (fun b => ⟨a, b, Nat.gcd a b⟩) ++ pairs rest

def clashing (all : List Channel) : List Clash :=
  (pairs ((all.map (·.size)).filter fun m => 1 ≤ m ∧ m ≤ 64)).filter (·.divisor ≠ 1)

def product : List Channel → Nat
  | [] => 1
  | c :: rest => c.size * product rest

def solve : List Channel → Nat
  | [] => 0
  | c :: rest =>
    let known := solve rest
    let weight := product rest
    known + weight * ((List.range c.size).find? fun d => c.agrees (known + weight * d)).getD 0

def expand : List Channel → Nat → List Nat
  | [], _ => []
  | c :: rest, x => x % c.size :: expand rest (x / c.size)

def numberOf (channels : List Channel) (x : Nat) : Number :=
  ⟨product channels, x, expand channels x, if 2 * x < product channels then x else (x : Int) - product channels⟩

def verdictOf (all : List Channel) (agrees : Bool) : Verdict :=
  if !inRange all then .badModulus else if !coprime all then .sharedFactor else if agrees then .consistent else .fault

def recombine (channels : List Channel) (redundant : Channel) : Outcome :=
  let all := redundant :: channels
  let number := if inRange all && coprime all then some (numberOf channels (solve channels)) else none
  ⟨verdictOf all (number.any (redundant.agrees ·.value)), number, outOfRange all, clashing all⟩

/-! ## Tests -/

#guard recombine [⟨3, 2⟩, ⟨5, 3⟩, ⟨7, 2⟩] ⟨11, 1⟩ = ⟨.consistent, some ⟨105, 23, [2, 2, 1], 23⟩, [], []⟩
#guard recombine [⟨4, 1⟩] ⟨6, 1⟩ = ⟨.sharedFactor, none, [], [⟨6, 4, 2⟩]⟩

/-! ## Precondition -/

def Pre (channels : List Channel) (redundant : Channel) : Prop := channels.length ≤ 6

/-! ## Properties -/

/-- The number that mixed-radix digits stand for, if there is one for each channel and each is below its modulus. -/
def readDigits : List Channel → List Nat → Option Nat
  | [], [] => some 0
  | c :: rest, d :: ds => if d < c.size then (readDigits rest ds).map (d + c.size * ·) else none
  | _, _ => none

private theorem bezout (a b : Nat) : ∃ u v : Int, a * u + b * v = Nat.gcd a b := by
  induction a, b using Nat.gcd.induction with
  | H0 n => exact ⟨0, 1, by simp⟩
  | H1 m n _ ih =>
    obtain ⟨u, v, e⟩ := ih
    refine ⟨v - (n / m : Nat) * u, u, ?_⟩
    have split : (n : Int) = m * (n / m : Nat) + (n % m : Nat) := by exact_mod_cast (Nat.div_add_mod n m).symm
    rw [Nat.gcd_rec m n, ← e]
    generalize n / m = q, n % m = r at split
    grind

private theorem agrees_iff {c : Channel} {x : Nat} : c.agrees x = true ↔ (c.size : Int) ∣ x - c.residue := by
  rw [Channel.agrees, decide_eq_true_eq, Int.dvd_iff_emod_eq_zero]

private theorem digit_exists (c : Channel) (x w : Nat) (positive : 1 ≤ c.size) (h : Nat.gcd c.size w = 1) :
    ∃ d < c.size, c.agrees (x + w * d) = true := by
  obtain ⟨u, v, e⟩ := bezout c.size w
  rw [h] at e
  have low := Int.emod_nonneg (v * (c.residue - x)) (b := c.size) (by omega)
  have high := Int.emod_lt_of_pos (v * (c.residue - x)) (b := c.size) (by omega)
  obtain ⟨d, digit⟩ := Int.eq_ofNat_of_zero_le low
  refine ⟨d, by omega, agrees_iff.2 ⟨u * (x - c.residue) - w * (v * (c.residue - x) / c.size), ?_⟩⟩
  rw [Int.natCast_add, Int.natCast_mul, ← digit, Int.emod_def]
  generalize v * (c.residue - x) / c.size = q
  clear low high digit h
  grind

private theorem coprime_product {n : Nat} {cs : List Channel} (h : ∀ c ∈ cs, Nat.gcd n c.size = 1) :
    Nat.Coprime n (product cs) := by
  induction cs with
  | nil => exact Nat.coprime_one_right n
  | cons c cs ih => exact Nat.Coprime.mul_right (h c (.head _)) (ih fun d m => h d (.tail _ m))

private theorem divides_product {cs : List Channel} {c : Channel} (m : c ∈ cs) : c.size ∣ product cs := by
  induction m with
  | head => exact Nat.dvd_mul_right ..
  | tail _ _ ih => exact Nat.dvd_trans ih (Nat.dvd_mul_left ..)

private theorem solve_spec {cs : List Channel} (positive : ∀ c ∈ cs, 1 ≤ c.size)
    (p : cs.Pairwise fun a b => Nat.gcd a.size b.size = 1) :
    solve cs < product cs ∧ ∀ c ∈ cs, c.agrees (solve cs) = true := by
  induction p with
  | nil => simp [solve, product]
  | @cons c cs apart _ ih =>
    obtain ⟨small, rest⟩ := ih fun d m => positive d (.tail _ m)
    simp only [solve, product]
    cases e : (List.range c.size).find? fun d => c.agrees (solve cs + product cs * d) with
    | none =>
      obtain ⟨d, below, fits⟩ := digit_exists c (solve cs) _ (positive c (.head _)) (coprime_product apart)
      exact absurd fits (List.find?_eq_none.1 e d (List.mem_range.2 below))
    | some d =>
      have found := List.find?_range_eq_some.1 e
      have bound := Nat.mul_le_mul_left (product cs) (Nat.succ_le_of_lt (List.mem_range.1 found.2.1))
      rw [Nat.mul_succ] at bound
      rw [Option.getD_some, Nat.mul_comm c.size]
      refine ⟨by omega, List.forall_mem_cons.2 ⟨found.1, fun b m => agrees_iff.2 ?_⟩⟩
      have sum := Int.dvd_add (agrees_iff.1 (rest b m))
        (Int.natCast_dvd_natCast.2 (Nat.dvd_trans (divides_product m) (Nat.dvd_mul_right _ d)))
      generalize product cs * d = step at sum ⊢
      rwa [show ((solve cs + step : Nat) : Int) - b.residue = solve cs - b.residue + step by omega]

private theorem read_expand {cs : List Channel} {x : Nat} (h : x < product cs) :
    readDigits cs (expand cs x) = some x := by
  induction cs generalizing x with
  | nil => exact congrArg some (Nat.lt_one_iff.1 h).symm
  | cons c cs ih =>
    have positive : 0 < c.size := Nat.pos_of_ne_zero fun e => by simp [product, e] at h
    simp only [expand, readDigits, if_pos (Nat.mod_lt x positive), ih (Nat.div_lt_of_lt_mul h), Option.map_some,
      Nat.mod_add_div]

private theorem given {r : Channel} {cs : List Channel} {n : Number}
    (m : n ∈ if inRange (r :: cs) && coprime (r :: cs) then some (numberOf cs (solve cs)) else none) :
    n = numberOf cs (solve cs) ∧ solve cs < product cs ∧ ∀ c ∈ cs, c.agrees (solve cs) = true := by
  split at m
  · next h =>
    simp only [inRange, coprime, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq] at h
    exact ⟨(Option.some.inj m).symm, solve_spec (fun c m => (h.1 c (.tail _ m)).1) h.2.of_cons⟩
  · cases m

theorem number_iff_usable (channels : List Channel) (redundant : Channel) :
    (recombine channels redundant).number.isSome = (inRange (redundant :: channels) && coprime (redundant :: channels)) := by
  simp only [recombine]
  cases inRange (redundant :: channels) && coprime (redundant :: channels) <;> rfl

theorem verdict_reports_the_check (channels : List Channel) (redundant : Channel) :
    (recombine channels redundant).verdict =
      verdictOf (redundant :: channels) ((recombine channels redundant).number.any (redundant.agrees ·.value)) := rfl

theorem value_within_span (channels : List Channel) (redundant : Channel) :
    ∀ n ∈ (recombine channels redundant).number, n.span = product channels ∧ n.value < n.span := by
  intro n m
  obtain ⟨rfl, small, _⟩ := given m
  exact ⟨rfl, small⟩

theorem has_every_residue (channels : List Channel) (redundant : Channel) :
    ∀ n ∈ (recombine channels redundant).number, ∀ c ∈ channels, c.agrees n.value = true := by
  intro n m
  obtain ⟨rfl, _, all⟩ := given m
  exact all

theorem digits_spell_the_value (channels : List Channel) (redundant : Channel) :
    ∀ n ∈ (recombine channels redundant).number, readDigits channels n.digits = some n.value := by
  intro n m
  obtain ⟨rfl, small, _⟩ := given m
  exact read_expand small

theorem signed_is_centred (channels : List Channel) (redundant : Channel) :
    ∀ n ∈ (recombine channels redundant).number,
      n.signed = if 2 * n.value < n.span then (n.value : Int) else (n.value : Int) - n.span := by
  intro n m
  obtain ⟨rfl, _⟩ := given m
  rfl

theorem names_the_unusable_moduli (channels : List Channel) (redundant : Channel) :
    ((recombine channels redundant).badModuli, (recombine channels redundant).clashes) =
      (outOfRange (redundant :: channels), clashing (redundant :: channels)) := rfl

/-! ## Postcondition and correctness -/

structure Post (channels : List Channel) (redundant : Channel) (result : Outcome) : Prop where
  number_iff_usable :
    result.number.isSome = (inRange (redundant :: channels) && coprime (redundant :: channels))
  verdict_reports_the_check :
    result.verdict =
      verdictOf (redundant :: channels) (result.number.any (redundant.agrees ·.value))
  value_within_span :
    ∀ n ∈ result.number, n.span = product channels ∧ n.value < n.span
  has_every_residue :
    ∀ n ∈ result.number, ∀ c ∈ channels, c.agrees n.value = true
  digits_spell_the_value :
    ∀ n ∈ result.number, readDigits channels n.digits = some n.value
  signed_is_centred :
    ∀ n ∈ result.number,
      n.signed = if 2 * n.value < n.span then (n.value : Int) else (n.value : Int) - n.span
  names_the_unusable_moduli :
    (result.badModuli, result.clashes) =
      (outOfRange (redundant :: channels), clashing (redundant :: channels))

theorem correct (channels : List Channel) (redundant : Channel) (_ : Pre channels redundant) :
    Post channels redundant (recombine channels redundant) :=
  ⟨number_iff_usable channels redundant, verdict_reports_the_check channels redundant,
      value_within_span channels redundant, has_every_residue channels redundant,
      digits_spell_the_value channels redundant, signed_is_centred channels redundant,
      names_the_unusable_moduli channels redundant⟩

private theorem product_divides {cs : List Channel} {n : Nat} (p : cs.Pairwise fun a b => Nat.gcd a.size b.size = 1)
    (h : ∀ c ∈ cs, c.size ∣ n) : product cs ∣ n := by
  induction p with
  | nil => exact Nat.one_dvd n
  | cons apart _ ih =>
    exact (coprime_product apart).mul_dvd_of_dvd_of_dvd (h _ (.head _)) (ih fun d m => h d (.tail _ m))

private theorem only_digits {cs : List Channel} {ds : List Nat} {x : Nat} (h : readDigits cs ds = some x) :
    ds = expand cs x := by
  induction cs generalizing ds x with
  | nil => cases ds <;> simp_all [readDigits, expand]
  | cons c cs ih =>
    cases ds with
    | nil => simp [readDigits] at h
    | cons d ds =>
      simp only [readDigits, Option.ite_none_right_eq_some, Option.map_eq_some_iff] at h
      obtain ⟨small, y, read, rfl⟩ := h
      rw [expand, Nat.add_mul_mod_self_left, Nat.mod_eq_of_lt small, Nat.add_mul_div_left _ _ (by omega),
        Nat.div_eq_of_lt small, Nat.zero_add, ← ih read]

theorem unique (channels : List Channel) (redundant : Channel) (result : Outcome)
    (valid : Pre channels redundant) (h : Post channels redundant result) :
    result = recombine channels redundant := by
  have k := correct channels redundant valid
  generalize recombine channels redundant = other at k
  have present := h.number_iff_usable.trans k.number_iff_usable.symm
  have numbers : result.number = other.number := by
    cases p : result.number <;> cases q : other.number <;> simp [p, q] at present ⊢
    next a b =>
    have usable := h.number_iff_usable.symm
    simp only [p, Option.isSome_some, Bool.and_eq_true, coprime, decide_eq_true_eq] at usable
    have ha := h.value_within_span a p
    have hb := k.value_within_span b q
    have gap : product channels ∣ ((a.value : Int) - b.value).natAbs := product_divides usable.2.of_cons fun c m => by
      have d := Int.dvd_sub (agrees_iff.1 (h.has_every_residue a p c m)) (agrees_iff.1 (k.has_every_residue b q c m))
      rw [show (a.value : Int) - c.residue - (b.value - c.residue) = a.value - b.value by omega] at d
      exact Int.ofNat_dvd_left.1 d
    have zero := Nat.eq_zero_of_dvd_of_lt gap (by omega)
    have value : a.value = b.value := by omega
    show Number.mk a.span a.value a.digits a.signed = ⟨b.span, b.value, b.digits, b.signed⟩
    rw [h.signed_is_centred a p, k.signed_is_centred b q, only_digits (h.digits_spell_the_value a p),
      only_digits (k.digits_spell_the_value b q), ha.1, hb.1, value]
  have lists := Prod.mk.inj (h.names_the_unusable_moduli.trans k.names_the_unusable_moduli.symm)
  show Outcome.mk result.verdict result.number result.badModuli result.clashes =
    ⟨other.verdict, other.number, other.badModuli, other.clashes⟩
  rw [h.verdict_reports_the_check, k.verdict_reports_the_check, numbers, lists.1, lists.2]

/-! ## Imperative version -/

def recombineImp (channels : List Channel) (redundant : Channel) : Outcome := Id.run do
  let all := redundant :: channels
  let number := if inRange all && coprime all then some (numberOf channels (solve channels)) else none
  return ⟨verdictOf all (number.any (redundant.agrees ·.value)), number, outOfRange all, clashing all⟩

#guard recombineImp [⟨2, 1⟩] ⟨3, 2⟩ = ⟨.fault, some ⟨2, 1, [1], -1⟩, [], []⟩

theorem imp_eq (channels : List Channel) (redundant : Channel) :
    recombineImp channels redundant = recombine channels redundant := rfl

end GarnerRecombination
