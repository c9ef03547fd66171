-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WildcardNames

/-! ## Implementation -/

inductive Kind | dns | address | email
  deriving DecidableEq, Inhabited

structure AltName where
  kind : Kind
  value : List Char
  deriving DecidableEq, Inhabited

inductive Outcome | badHost | altName | commonName | mismatch
  deriving DecidableEq

def fold (text : List Char) : List Char := text.map Char.toLower

def isName (name : List Char) : Bool :=
  (name.splitOn '.').all fun label => !label.isEmpty && label.all fun c => c.isLower || c.isDigit || c == '-'

def isAddress (name : List Char) : Bool := name.all fun c => c.isDigit || c == '.'

def isWildcard : List Char → Bool
  | '*' :: '.' :: rest => isName rest && rest.contains '.'
  | _ => false

def fits (pattern name : List Char) : Bool :=
  pattern == name || isWildcard pattern && '*' :: name.dropWhile (· != '.') == pattern

def answersFor (name : List Char) (a : AltName) : Bool :=
  if isAddress name then a.kind == .address && fold a.value == name else a.kind == .dns && fits (fold a.value) name

/-- An entry that turns off the fallback to the common name. -/
abbrev Listed (a : AltName) : Prop :=
  a.kind = .dns

def fallBack (name commonName : List Char) (altNames : List AltName) : Outcome :=
  if isAddress name = false ∧ (∀ a ∈ altNames, ¬ Listed a) ∧ fits (fold commonName) name then .commonName
  else .mismatch

def verifyHost (host commonName : List Char) (altNames : List AltName) : Outcome × Option Nat :=
  if isName (fold host) = false then (.badHost, none)
  else match altNames.findIdx? (answersFor (fold host)) with
    | some position => (.altName, some position)
    | none => (fallBack (fold host) commonName altNames, none)

/-! ## Tests -/

#guard verifyHost "w.a.b".toList [] [⟨.dns, "a.b".toList⟩, ⟨.dns, "*.A.b".toList⟩] = (.altName, some 1)
#guard verifyHost "a.b".toList [] [⟨.dns, "*.b".toList⟩] = (.mismatch, none)
#guard verifyHost ['c'] ['C'] [⟨.email, ['c']⟩] = (.commonName, none)

/-! ## Precondition -/

def Pre (_host _commonName : List Char) (_altNames : List AltName) : Prop :=
  True

/-! ## Properties -/

/-- The pattern is the name, or a wildcard whose star replaces a part of the name without dots. -/
abbrev Denotes (pattern name : List Char) : Prop :=
  pattern = name ∨ isWildcard pattern = true ∧ ∃ n < name.length, '*' :: name.drop n = pattern ∧ '.' ∉ name.take n

def vouches (name : List Char) (a : AltName) : Bool :=
  if isAddress name then a.kind == .address && fold a.value == name
  else a.kind == .dns && Denotes (fold a.value) name

private theorem after_first_label (name rest : List Char) :
    name.dropWhile (· != '.') = '.' :: rest ↔ ∃ n < name.length, name.drop n = '.' :: rest ∧ '.' ∉ name.take n := by
  induction name with
  | nil => simp
  | cons c name ih =>
    rw [List.length_cons, Nat.exists_lt_succ_left]
    by_cases dot : c = '.'
    · simp [dot]
    · simp [dot, Ne.symm dot, ih]

private theorem fits_iff (pattern name : List Char) : fits pattern name = true ↔ Denotes pattern name := by
  simp only [fits, Bool.or_eq_true, Bool.and_eq_true, beq_iff_eq]
  refine or_congr .rfl (and_congr_right fun wild => ?_)
  unfold isWildcard at wild
  split at wild
  · simp only [List.cons.injEq, true_and, after_first_label]
  · cases wild

private theorem answersFor_eq : answersFor = vouches := by
  funext name a
  simp only [answersFor, vouches, ← fits_iff, Bool.decide_eq_true]

private theorem found {name : List Char} {altNames : List AltName} {i : Nat}
    (h : altNames.findIdx? (answersFor name) = some i) :
    i < altNames.length ∧ vouches name altNames[i]! = true ∧ ∀ j < i, vouches name altNames[j]! = false := by
  rw [answersFor_eq] at h
  obtain ⟨inside, hit, first⟩ := List.findIdx?_eq_some_iff_getElem.1 h
  exact ⟨inside, by simpa [inside] using hit, fun j lt => by simpa [Nat.lt_trans lt inside] using first j lt⟩

private theorem any_vouches (name : List Char) (altNames : List AltName) :
    altNames.any (vouches name) = (altNames.findIdx? (answersFor name)).isSome := by
  rw [answersFor_eq, List.findIdx?_isSome]

theorem listed_names_decide (host commonName : List Char) (altNames : List AltName) :
    (∃ a ∈ altNames, a.kind = .dns) → (verifyHost host commonName altNames).1 ∈ [.altName, .commonName] →
      altNames.any (vouches (fold host)) = true := by
  rw [any_vouches]
  grind [verifyHost, fallBack]

theorem bad_host_iff (host commonName : List Char) (altNames : List AltName) :
    (verifyHost host commonName altNames).1 = .badHost ↔ isName (fold host) = false := by
  grind [verifyHost, fallBack]

theorem alt_name_iff (host commonName : List Char) (altNames : List AltName) :
    (verifyHost host commonName altNames).1 = .altName ↔
      isName (fold host) = true ∧ altNames.any (vouches (fold host)) = true := by
  rw [any_vouches]
  grind [verifyHost, fallBack]

theorem common_name_iff (host commonName : List Char) (altNames : List AltName) :
    (verifyHost host commonName altNames).1 = .commonName ↔ isName (fold host) = true ∧
      isAddress (fold host) = false ∧ (∀ a ∈ altNames, ¬ Listed a) ∧ Denotes (fold commonName) (fold host) := by
  rw [← fits_iff]
  unfold verifyHost
  split
  · simp [*]
  split
  · next hit =>
    have some := any_vouches (fold host) altNames
    rw [hit, ← answersFor_eq] at some
    obtain ⟨a, mem, answers⟩ := List.any_eq_true.1 some
    refine ⟨nofun, fun ⟨named, plain, unlisted, _⟩ => (unlisted a mem ?_).elim⟩
    grind [answersFor, fits]
  · grind [fallBack]

theorem position_iff (host commonName : List Char) (altNames : List AltName) :
    (verifyHost host commonName altNames).2.isSome = true ↔ (verifyHost host commonName altNames).1 = .altName := by
  grind [verifyHost, fallBack]

theorem position_is_first (host commonName : List Char) (altNames : List AltName) :
    ∀ i ∈ (verifyHost host commonName altNames).2, i < altNames.length ∧
      vouches (fold host) altNames[i]! = true ∧ ∀ j < i, vouches (fold host) altNames[j]! = false := by
  intro i given
  apply found
  grind [verifyHost]

/-! ## Postcondition and correctness -/

structure Post (host commonName : List Char) (altNames : List AltName) (result : Outcome × Option Nat) : Prop where
  listed_names_decide :
    (∃ a ∈ altNames, a.kind = .dns) → result.1 ∈ [.altName, .commonName] →
      altNames.any (vouches (fold host)) = true
  bad_host_iff : result.1 = .badHost ↔ isName (fold host) = false
  alt_name_iff :
    result.1 = .altName ↔
      isName (fold host) = true ∧ altNames.any (vouches (fold host)) = true
  common_name_iff :
    result.1 = .commonName ↔ isName (fold host) = true ∧
      isAddress (fold host) = false ∧ (∀ a ∈ altNames, ¬ Listed a) ∧ Denotes (fold commonName) (fold host)
  position_iff : result.2.isSome = true ↔ result.1 = .altName
  position_is_first :
    ∀ i ∈ result.2, i < altNames.length ∧
      vouches (fold host) altNames[i]! = true ∧ ∀ j < i, vouches (fold host) altNames[j]! = false

theorem correct (host commonName : List Char) (altNames : List AltName) (_ : Pre host commonName altNames) :
    Post host commonName altNames (verifyHost host commonName altNames) :=
  ⟨listed_names_decide host commonName altNames, bad_host_iff host commonName altNames,
    alt_name_iff host commonName altNames, common_name_iff host commonName altNames,
    position_iff host commonName altNames, position_is_first host commonName altNames⟩

private theorem same_outcome {a b : Outcome} (bad : a = .badHost ↔ b = .badHost)
    (alt : a = .altName ↔ b = .altName) (common : a = .commonName ↔ b = .commonName) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (host commonName : List Char) (altNames : List AltName) (result : Outcome × Option Nat)
    (valid : Pre host commonName altNames) (h : Post host commonName altNames result) :
    result = verifyHost host commonName altNames := by
  have k := correct host commonName altNames valid
  generalize verifyHost host commonName altNames = other at k
  have outcome := same_outcome (h.bad_host_iff.trans k.bad_host_iff.symm)
    (h.alt_name_iff.trans k.alt_name_iff.symm) (h.common_name_iff.trans k.common_name_iff.symm)
  have both := h.position_iff.trans (outcome ▸ k.position_iff.symm)
  refine Prod.ext outcome ?_
  cases hi : result.2 <;> cases hj : other.2 <;> simp [hi, hj] at both ⊢
  next i j =>
  obtain ⟨_, hitI, firstI⟩ := h.position_is_first i hi
  obtain ⟨_, hitJ, firstJ⟩ := k.position_is_first j hj
  rcases Nat.lt_trichotomy i j with lt | eq | gt
  · cases hitI.symm.trans (firstJ i lt)
  · exact eq
  · cases hitJ.symm.trans (firstI j gt)

/-! ## Imperative version -/

def verifyHostImp (host commonName : List Char) (altNames : List AltName) : Outcome × Option Nat := Id.run do
  let name := fold host
  if isName name = false then return (.badHost, none)
  let mut first : Option Nat := none
  for entry in altNames.reverse do
    first := if answersFor name entry then some 0 else first.map (· + 1)
  match first with
  | some position => return (.altName, some position)
  | none => return (fallBack name commonName altNames, none)

#guard verifyHostImp "1.2".toList [] [⟨.dns, "1.2".toList⟩, ⟨.address, "1.2".toList⟩] = (.altName, some 1)

theorem imp_eq (host commonName : List Char) (altNames : List AltName) :
    verifyHostImp host commonName altNames = verifyHost host commonName altNames := by
  have scan (p : AltName → Bool) :
      altNames.foldr (fun a first => if p a then some 0 else first.map (· + 1)) none = altNames.findIdx? p := by
    induction altNames <;> simp [List.findIdx?_cons, *]
  simp only [verifyHostImp, verifyHost]
  split
  · rfl
  · simp [scan]
    cases altNames.findIdx? (answersFor (fold host)) <;> rfl

end WildcardNames
