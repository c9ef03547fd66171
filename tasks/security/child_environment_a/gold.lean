-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ChildEnvironment

/-! ## Implementation -/

inductive Reason | badName | blocked | badValue
  deriving DecidableEq

structure Variable where
  name : List Char
  value : List Char
  deriving DecidableEq

structure Policy where
  blocked : List (List Char)
  checked : List (List Char)

structure Cleaned where
  variables : List Variable
  refused : List (Nat × Reason)
  deriving DecidableEq

def isListed (name : List Char) (patterns : List (List Char)) : Bool :=
  patterns.any fun pattern => if pattern.getLast? = some '*' then pattern.dropLast.isPrefixOf name else name = pattern

def fault (policy : Policy) (v : Variable) : Option Reason :=
  if v.name.isEmpty || v.name.any fun c => !c.isAlphanum && c != '_' then some .badName
  else if isListed v.name policy.blocked then some .blocked
  else if ['(', ')'].isPrefixOf v.value || isListed v.name policy.checked && v.value.any (· ∈ ['/', '%']) then
    some .badValue
  else none

def names (vs : List Variable) : List (List Char) := vs.map (·.name)

def assign (vs : List Variable) (v : Variable) : List Variable :=
  if v.name ∈ names vs then vs.map fun old => if old.name = v.name then v else old else vs ++ [v]

def admitEntry (policy : Policy) (s : Cleaned) (p : Variable × Nat) : Cleaned :=
  match fault policy p.1 with
  | some reason => ⟨s.variables, s.refused ++ [(p.2, reason)]⟩
  | none => ⟨assign s.variables p.1, s.refused⟩

def cleanEnvironment (policy : Policy) (entries : List Variable) : Cleaned :=
  entries.zipIdx.foldl (admitEntry policy) ⟨[], []⟩

/-! ## Tests -/

#guard cleanEnvironment ⟨[], [['T']]⟩ [⟨['T'], ['a']⟩, ⟨['H'], ['/']⟩, ⟨['T'], ['b']⟩] =
  ⟨[⟨['T'], ['b']⟩, ⟨['H'], ['/']⟩], []⟩
#guard cleanEnvironment ⟨["LD_*".toList], [['T']]⟩ [⟨"LD_AUDIT".toList, []⟩, ⟨['T'], ['/']⟩, ⟨[], []⟩] =
  ⟨[], [(0, .blocked), (1, .badValue), (2, .badName)]⟩

/-! ## Precondition -/

def Pre (_policy : Policy) (entries : List Variable) : Prop :=
  entries.length ≤ 24

/-! ## Properties -/

def admitted (policy : Policy) (entries : List Variable) : List Variable := entries.filter (fault policy · = none)

def faulty (policy : Policy) (entries : List Variable) : List (Nat × Reason) :=
  entries.zipIdx.filterMap fun p => (fault policy p.1).map (p.2, ·)

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem names_assign (vs v) :
    names (assign vs v) = if v.name ∈ names vs then names vs else names vs ++ [v.name] := by
  unfold assign
  split
  · exact List.map_map.trans (List.map_congr_left fun old _ => by dsimp only [Function.comp]; split <;> simp [*])
  · exact List.map_append

private theorem names_assigned (vs : List Variable) : names (vs.foldl assign []) = (names vs).eraseDups := by
  induction vs using snoc_induction with
  | nil => rfl
  | snoc vs v ih =>
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, names_assign, ih,
      show names (vs ++ [v]) = names vs ++ [v.name] from List.map_append, List.eraseDups_append]
    by_cases seen : v.name ∈ names vs <;> simp [seen, List.removeAll, List.eraseDups_cons]

private theorem distinct_assigned (vs : List Variable) : (names (vs.foldl assign [])).Nodup := by
  induction vs using snoc_induction with
  | nil => exact .nil
  | snoc vs v ih =>
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil, names_assign]
    split
    · exact ih
    · next new =>
      exact List.nodup_append.2 ⟨ih, by simp, fun a mem b one e => new (List.mem_singleton.1 one ▸ e ▸ mem)⟩

private theorem last_assigned (vs : List Variable) :
    ∀ v ∈ vs.foldl assign [], vs.reverse.find? (·.name = v.name) = some v := by
  induction vs using snoc_induction with
  | nil => exact nofun
  | snoc vs last ih =>
    intro v mem
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil] at mem
    generalize vs.foldl assign [] = before at ih mem
    have origin : v = last ∨ v ∈ before ∧ last.name ≠ v.name := by clear ih; grind [assign, names]
    rcases origin with rfl | ⟨old, other⟩
    · simp
    · rw [List.reverse_concat, List.find?_cons_of_neg (by simpa using other), ih v old]

private theorem sweep (policy : Policy) (entries : List Variable) :
    entries.zipIdx.foldl (admitEntry policy) ⟨[], []⟩ =
      ⟨(admitted policy entries).foldl assign [], faulty policy entries⟩ := by
  induction entries using snoc_induction with
  | nil => rfl
  | snoc entries v ih =>
    rw [List.zipIdx_append, List.foldl_append, ih]
    cases h : fault policy v <;> simp [admitEntry, admitted, faulty, List.zipIdx_append, h]

theorem child_gets_nothing_refused (policy : Policy) (entries : List Variable) :
    ∀ v ∈ (cleanEnvironment policy entries).variables, fault policy v = none := by
  rw [cleanEnvironment, sweep]
  intro v mem
  have listed := List.mem_reverse.1 (List.mem_of_find?_eq_some (last_assigned _ v mem))
  exact of_decide_eq_true (List.mem_filter.1 listed).2

theorem each_name_once (policy : Policy) (entries : List Variable) :
    (names (cleanEnvironment policy entries).variables).Nodup := by
  rw [cleanEnvironment, sweep]
  exact distinct_assigned _

theorem first_setting_fixes_place (policy : Policy) (entries : List Variable) :
    names (cleanEnvironment policy entries).variables = (names (admitted policy entries)).eraseDups := by
  rw [cleanEnvironment, sweep]
  exact names_assigned _

theorem last_setting_fixes_value (policy : Policy) (entries : List Variable) :
    ∀ v ∈ (cleanEnvironment policy entries).variables,
      (admitted policy entries).reverse.find? (·.name = v.name) = some v := by
  rw [cleanEnvironment, sweep]
  exact last_assigned _

theorem refusals_are_reported (policy : Policy) (entries : List Variable) :
    (cleanEnvironment policy entries).refused = faulty policy entries := by
  rw [cleanEnvironment, sweep]

/-! ## Postcondition and correctness -/

structure Post (policy : Policy) (entries : List Variable) (result : Cleaned) : Prop where
  child_gets_nothing_refused : ∀ v ∈ result.variables, fault policy v = none
  each_name_once : (names result.variables).Nodup
  first_setting_fixes_place : names result.variables = (names (admitted policy entries)).eraseDups
  last_setting_fixes_value :
    ∀ v ∈ result.variables,
      (admitted policy entries).reverse.find? (·.name = v.name) = some v
  refusals_are_reported : result.refused = faulty policy entries

theorem correct (policy : Policy) (entries : List Variable) (_ : Pre policy entries) :
    Post policy entries (cleanEnvironment policy entries) :=
  ⟨child_gets_nothing_refused policy entries, each_name_once policy entries,
    first_setting_fixes_place policy entries, last_setting_fixes_value policy entries,
    refusals_are_reported policy entries⟩

private theorem from_names {lookup : List Char → Option Variable} {vs : List Variable}
    (h : ∀ v ∈ vs, lookup v.name = some v) : (names vs).filterMap lookup = vs := by
  induction vs with
  | nil => rfl
  | cons v vs ih =>
    have ⟨head, tail⟩ := List.forall_mem_cons.1 h
    exact (List.filterMap_cons_some head).trans (congrArg _ (ih tail))

theorem unique (policy : Policy) (entries : List Variable) (result : Cleaned) (valid : Pre policy entries)
    (h : Post policy entries result) : result = cleanEnvironment policy entries := by
  have fixed {r} (k : Post policy entries r) : r =
      ⟨(names (admitted policy entries)).eraseDups.filterMap fun name =>
        (admitted policy entries).reverse.find? (·.name = name), faulty policy entries⟩ := by
    rw [← k.first_setting_fixes_place, from_names k.last_setting_fixes_value, ← k.refusals_are_reported]
  exact (fixed h).trans (fixed (correct policy entries valid)).symm

/-! ## Imperative version -/

def cleanEnvironmentImp (policy : Policy) (entries : List Variable) : Cleaned := Id.run do
  let mut cleaned : Cleaned := ⟨[], []⟩
  for p in entries.zipIdx do
    cleaned := admitEntry policy cleaned p
  return cleaned

#guard cleanEnvironmentImp ⟨[], []⟩ [⟨['f'], ['(', ')']⟩, ⟨['f'], []⟩] = ⟨[⟨['f'], []⟩], [(0, .badValue)]⟩

theorem imp_eq (policy : Policy) (entries : List Variable) :
    cleanEnvironmentImp policy entries = cleanEnvironment policy entries := by
  simp [cleanEnvironmentImp, cleanEnvironment]

end ChildEnvironment
