-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BiasedTokens

/-! ## Implementation -/

structure Policy where
  characters : List Char
  excluded : List Char
  forPaper : Bool

inductive Status | complete | needsSamples | badAlphabet
  deriving DecidableEq

structure Draw where
  status : Status
  token : List Char
  used : Nat
  deriving DecidableEq

def distinct : List Char → List Char
  | [] => []
  | c :: cs => c :: (distinct cs).filter (· ≠ c)

def alphabet (p : Policy) : List Char :=
  (distinct p.characters).filter fun c => c ∉ p.excluded ∧ ¬ (p.forPaper ∧ c ∈ ['0', 'O', '1', 'I', 'l'])

/-- The sample lies in a full run of `size` values within the span, or is the first value after those runs. -/
def accepts (size span : Nat) (sample : Int) : Bool :=
  0 < size ∧ 0 ≤ sample ∧ sample.toNat ≤ span / size * size

def standsFor (letters : List Char) (sample : Int) : Char := letters.getD (sample.toNat % letters.length) ' '

def spell (letters : List Char) (span : Nat) (samples : List Int) : List Char :=
  (samples.filter (accepts letters.length span)).map (standsFor letters)

def consumed (ok : Int → Bool) : List Int → Nat → Nat
  | [], _ => 0
  | v :: vs, wanted => if wanted = 0 then 0 else consumed ok vs (if ok v then wanted - 1 else wanted) + 1

def drawToken (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) : Draw :=
  let letters := alphabet policy
  let used := consumed (accepts letters.length span) samples length
  let token := spell letters span (samples.take used)
  ⟨if token.length = length then .complete
    else if letters.length = 0 ∨ span < letters.length then .badAlphabet else .needsSamples, token, used⟩

/-! ## Tests -/

#guard drawToken ⟨['a', 'b', 'c'], [], false⟩ 8 [0, 4, 7, 5, 1] 3 = ⟨.complete, ['a', 'b', 'c'], 4⟩
#guard drawToken ⟨['0', '1'], [], true⟩ 6 [0, 1] 1 = ⟨.badAlphabet, [], 2⟩

/-! ## Precondition -/

def Pre (_policy : Policy) (span : Nat) (_samples : List Int) (_length : Nat) : Prop := span ≤ 256

/-! ## Properties -/

/-- Each value of the source once. -/
def sweep (span : Nat) : List Int := (List.range span).map Int.ofNat

private theorem spell_length (letters span samples) :
    (spell letters span samples).length = samples.countP (accepts letters.length span) := by
  simp [spell, List.countP_eq_length_filter]

private theorem consumed_spec (ok : Int → Bool) (vs : List Int) (k : Nat) :
    consumed ok vs k ≤ vs.length ∧
      ((vs.take (consumed ok vs k)).countP ok = k ∨ (vs.take (consumed ok vs k)).countP ok < k ∧
        consumed ok vs k = vs.length) ∧
      ∀ j < consumed ok vs k, (vs.take j).countP ok < k := by
  induction vs generalizing k with
  | nil => simp [consumed]; omega
  | cons v vs ih =>
    unfold consumed
    split
    · simp [*]
    · have ⟨a, b, c⟩ := ih (if ok v then k - 1 else k)
      refine ⟨by simpa using a, ?_, fun j lt => ?_⟩
      · cases e : ok v <;> simp only [e, List.take_succ_cons, List.countP_cons, List.length_cons, if_true,
          Bool.false_eq_true, if_false] at b ⊢ <;> omega
      · cases j with
        | zero => simp; omega
        | succ j =>
          have := c j (by omega)
          cases e : ok v <;> simp [e] at this ⊢ <;> omega

/-- With three values and two characters, the first character stands for both 0 and 2. -/
theorem insecure : ∃ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    Pre policy span samples length ∧ samples = sweep span ∧ length = span ∧
      (alphabet policy).any fun c =>
        (drawToken policy span samples length).token.count c ≠ span / (alphabet policy).length :=
  ⟨⟨['a', 'b'], [], false⟩, 3, [0, 1, 2], 3, by unfold Pre; decide⟩

theorem spells_what_it_read (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    (drawToken policy span samples length).token =
      spell (alphabet policy) span (samples.take (drawToken policy span samples length).used) :=
  rfl

theorem reads_only_what_is_there (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    (drawToken policy span samples length).used ≤ samples.length :=
  (consumed_spec ..).1

theorem full_or_exhausted (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    (drawToken policy span samples length).token.length = length ∨
      (drawToken policy span samples length).token.length < length ∧
        (drawToken policy span samples length).used = samples.length := by
  simp only [drawToken, spell_length]
  exact (consumed_spec ..).2.1

theorem wastes_no_sample (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    ∀ j < (drawToken policy span samples length).used,
      (samples.take j).countP (accepts (alphabet policy).length span) < length :=
  (consumed_spec ..).2.2

theorem status_explains (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    (drawToken policy span samples length).status =
      if (drawToken policy span samples length).token.length = length then .complete
      else if (alphabet policy).length = 0 ∨ span < (alphabet policy).length then .badAlphabet else .needsSamples :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (draw : Policy → Nat → List Int → Nat → Draw) : Prop where
  spells_what_it_read : ∀ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    (draw policy span samples length).token =
      spell (alphabet policy) span (samples.take (draw policy span samples length).used)
  reads_only_what_is_there : ∀ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    (draw policy span samples length).used ≤ samples.length
  full_or_exhausted : ∀ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    (draw policy span samples length).token.length = length ∨
      (draw policy span samples length).token.length < length ∧
        (draw policy span samples length).used = samples.length
  wastes_no_sample : ∀ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    ∀ j < (draw policy span samples length).used,
      (samples.take j).countP (accepts (alphabet policy).length span) < length
  status_explains : ∀ (policy : Policy) (span : Nat) (samples : List Int) (length : Nat),
    (draw policy span samples length).status =
      if (draw policy span samples length).token.length = length then .complete
      else if (alphabet policy).length = 0 ∨ span < (alphabet policy).length then .badAlphabet else .needsSamples

theorem correct : Post drawToken :=
  ⟨spells_what_it_read, reads_only_what_is_there, full_or_exhausted, wastes_no_sample, status_explains⟩

private theorem used_le {f g} (h : Post f) (k : Post g) (p span samples length) :
    (f p span samples length).used ≤ (g p span samples length).used := by
  have a := h.wastes_no_sample p span samples length (g p span samples length).used
  have b := h.reads_only_what_is_there p span samples length
  have c := k.full_or_exhausted p span samples length
  rw [k.spells_what_it_read, spell_length] at c
  omega

theorem unique (draw : Policy → Nat → List Int → Nat → Draw) (h : Post draw) :
    ∀ policy span samples length, Pre policy span samples length →
      draw policy span samples length = drawToken policy span samples length := by
  intro p span samples length _
  have used := Nat.le_antisymm (used_le h correct p span samples length) (used_le correct h p span samples length)
  show Draw.mk (draw p span samples length).status (draw p span samples length).token
    (draw p span samples length).used = _
  rw [h.status_explains, h.spells_what_it_read, used]
  rfl

/-! ## Imperative version -/

def drawTokenImp (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) : Draw := Id.run do
  let letters := alphabet policy
  let used := consumed (accepts letters.length span) samples length
  let token := spell letters span (samples.take used)
  let mut status := Status.needsSamples
  if letters.length = 0 ∨ span < letters.length then status := .badAlphabet
  if token.length = length then status := .complete
  return ⟨status, token, used⟩

#guard drawTokenImp ⟨['a', 'b', 'c'], [], false⟩ 8 [-1, 9, 2] 2 = ⟨.needsSamples, ['c'], 3⟩

theorem imp_eq (policy : Policy) (span : Nat) (samples : List Int) (length : Nat) :
    drawTokenImp policy span samples length = drawToken policy span samples length := by
  simp only [drawTokenImp, drawToken]
  split <;> split <;> rfl

end BiasedTokens
