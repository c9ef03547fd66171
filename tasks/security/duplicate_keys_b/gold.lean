-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DuplicateKeys

/-! ## Implementation -/

structure Field where
  key : List Char
  value : Int
  deriving DecidableEq, Inhabited

structure Rule where
  key : List Char
  low : Int
  high : Int
  required : Bool
  deriving DecidableEq

inductive Verdict | fine | missing | tooLow | tooHigh
  deriving DecidableEq

structure Reply where
  verdicts : List Verdict
  unknown : List Nat
  settings : Option (List (Option Int))
  deriving DecidableEq

def Rule.names (rule : Rule) (field : Field) : Bool := field.key.map Char.toLower = rule.key.map Char.toLower

def lastValue (p : Field → Bool) (fields : List Field) : Option Int := (fields.reverse.find? p).map (·.value)

def Rule.judge (rule : Rule) : Option Int → Verdict
  | none => if rule.required then .missing else .fine
  | some value => if value < rule.low then .tooLow else if rule.high < value then .tooHigh else .fine

def forward (rules : List Rule) (fields : List Field) (verdicts : List Verdict) : Reply :=
  let unknown := (List.range fields.length).filter fun i => rules.all (!·.names fields[i]!)
  ⟨verdicts, unknown,
    if unknown = [] ∧ ∀ v ∈ verdicts, v = .fine then some (rules.map (lastValue ·.names fields)) else none⟩

def handleRequest (rules : List Rule) (fields : List Field) : Reply :=
  forward rules fields (rules.map fun rule => rule.judge (lastValue rule.names fields))

/-! ## Tests -/

#guard handleRequest [⟨['n'], 1, 5, true⟩] [⟨['N'], 9⟩, ⟨['N'], 2⟩] = ⟨[.fine], [], some [some 2]⟩
#guard handleRequest [⟨['n'], 1, 5, true⟩] [⟨['x'], 2⟩] = ⟨[.missing], [0], none⟩

/-! ## Precondition -/

def Pre (rules : List Rule) (fields : List Field) : Prop := rules.length ≤ 12 ∧ fields.length ≤ 12

/-! ## Properties -/

/-- `found` is the value of the last field that satisfies `p`, or nothing if none does. -/
abbrev Last (p : Field → Bool) (fields : List Field) (found : Option Int) : Prop :=
  (found = none ∧ fields.any p = false) ∨
    ∃ i < fields.length, found = some fields[i]!.value ∧ p fields[i]! = true ∧ (fields.drop (i + 1)).any p = false

def Rule.allows (rule : Rule) : Option Int → Bool
  | none => !rule.required
  | some value => rule.low ≤ value ∧ value ≤ rule.high

private theorem last_iff {p fields found} : Last p fields found ↔ found = lastValue p fields := by
  have absent {xs : List Field} : xs.reverse.find? p = none ↔ xs.any p = false := by simp
  constructor
  · rintro (⟨rfl, h⟩ | ⟨i, lt, rfl, hit, h⟩)
    · rw [lastValue, absent.2 h]; rfl
    · rw [getElem!_pos fields i lt] at hit ⊢
      have e : fields = fields.take i ++ fields[i] :: fields.drop (i + 1) := by simp
      refine Eq.trans ?_ (congrArg (lastValue p) e.symm)
      simp only [lastValue, List.reverse_append, List.reverse_cons, List.find?_append, absent.2 h,
        List.find?_cons, hit]
      rfl
  · rintro rfl
    unfold lastValue
    cases e : fields.reverse.find? p with
    | none => exact .inl ⟨rfl, absent.1 e⟩
    | some f =>
      obtain ⟨hit, after, before, split, rest⟩ := List.find?_eq_some_iff_append.1 e
      obtain rfl : fields = before.reverse ++ f :: after.reverse := by simpa using congrArg List.reverse split
      generalize before.reverse = before
      exact .inr ⟨before.length, by simp, by simp, by simpa, by simpa using rest⟩

private theorem last_mem (p fields) : lastValue p fields ∈ none :: fields.map (some ·.value) := by
  unfold lastValue
  cases e : fields.reverse.find? p with
  | none => exact .head _
  | some f => exact .tail _ (List.mem_map.2 ⟨f, List.mem_reverse.1 (List.mem_of_find?_eq_some e), rfl⟩)

private theorem zip_map {f : α → β} {xs : List α} {ys : List β} :
    ys = xs.map f ↔ ys.length = xs.length ∧ ∀ x ∈ xs.zip ys, x.2 = f x.1 := by
  induction xs generalizing ys with
  | nil => simp
  | cons x xs ih =>
    cases ys with
    | nil => simp
    | cons y ys =>
      simp only [List.map_cons, List.cons.injEq, ih, List.zip_cons_cons, List.forall_mem_cons, List.length_cons,
        Nat.add_right_cancel_iff, and_left_comm]

private theorem fine_iff (rule : Rule) (found) : rule.judge found = .fine ↔ rule.allows found = true := by
  cases found <;> grind [Rule.judge, Rule.allows]

private theorem forwarded {rules fields verdicts settings} (h : settings ∈ (forward rules fields verdicts).settings) :
    (∀ v ∈ verdicts, v = .fine) ∧ settings = rules.map (lastValue ·.names fields) := by
  simp only [forward] at h
  split at h <;> cases h
  next ok => exact ⟨ok.2, rfl⟩

theorem secure (rules : List Rule) (fields : List Field) :
    ∀ settings ∈ (handleRequest rules fields).settings, ∀ x ∈ rules.zip settings, x.1.allows x.2 = true := by
  intro settings h x m
  have ⟨fine, e⟩ := forwarded h
  rw [(zip_map.1 e).2 x m, ← fine_iff]
  exact List.forall_mem_map.1 fine x.1 (List.of_mem_zip m).1

theorem judges_each_rule (rules : List Rule) (fields : List Field) :
    (handleRequest rules fields).verdicts.length = rules.length ∧
      ∀ x ∈ rules.zip (handleRequest rules fields).verdicts, ∃ found ∈ none :: fields.map (some ·.value),
        Last x.1.names fields found ∧ x.2 = x.1.judge found :=
  ⟨List.length_map _, fun x m => ⟨_, last_mem _ _, last_iff.2 rfl, (zip_map.1 rfl).2 x m⟩⟩

theorem reports_exactly_the_unknown (rules : List Rule) (fields : List Field) :
    ∀ i ∈ List.range fields.length ++ (handleRequest rules fields).unknown,
      (i ∈ (handleRequest rules fields).unknown ↔ i < fields.length ∧ ∀ rule ∈ rules, rule.names fields[i]! = false) := by
  intro i _
  simp only [handleRequest, forward, List.mem_filter, List.mem_range, List.all_eq_true, Bool.not_eq_true']

theorem unknown_ascend (rules : List Rule) (fields : List Field) :
    (handleRequest rules fields).unknown.Pairwise (· < ·) :=
  List.pairwise_lt_range.filter _

theorem forwarded_iff (rules : List Rule) (fields : List Field) :
    (handleRequest rules fields).settings.isSome ↔
      (handleRequest rules fields).unknown = [] ∧ ∀ v ∈ (handleRequest rules fields).verdicts, v = .fine :=
  Option.isSome_ite

theorem back_end_reads_the_last (rules : List Rule) (fields : List Field) :
    ∀ settings ∈ (handleRequest rules fields).settings,
      settings.length = rules.length ∧ ∀ x ∈ rules.zip settings, Last x.1.names fields x.2 := by
  intro settings h
  have ⟨length, each⟩ := zip_map.1 (forwarded h).2
  exact ⟨length, fun x m => last_iff.2 (each x m)⟩

/-! ## Postcondition and correctness -/

structure Post (rules : List Rule) (fields : List Field) (result : Reply) : Prop where
  secure :
    ∀ settings ∈ result.settings, ∀ x ∈ rules.zip settings, x.1.allows x.2 = true
  judges_each_rule :
    result.verdicts.length = rules.length ∧
      ∀ x ∈ rules.zip result.verdicts, ∃ found ∈ none :: fields.map (some ·.value),
        Last x.1.names fields found ∧ x.2 = x.1.judge found
  reports_exactly_the_unknown :
    ∀ i ∈ List.range fields.length ++ result.unknown,
      (i ∈ result.unknown ↔ i < fields.length ∧ ∀ rule ∈ rules, rule.names fields[i]! = false)
  unknown_ascend :
    result.unknown.Pairwise (· < ·)
  forwarded_iff :
    result.settings.isSome ↔
      result.unknown = [] ∧ ∀ v ∈ result.verdicts, v = .fine
  back_end_reads_the_last :
    ∀ settings ∈ result.settings,
      settings.length = rules.length ∧ ∀ x ∈ rules.zip settings, Last x.1.names fields x.2

theorem correct (rules : List Rule) (fields : List Field) (_ : Pre rules fields) :
    Post rules fields (handleRequest rules fields) :=
  ⟨secure rules fields, judges_each_rule rules fields, reports_exactly_the_unknown rules fields,
    unknown_ascend rules fields, forwarded_iff rules fields, back_end_reads_the_last rules fields⟩

private theorem sorted_ext {xs ys : List Nat} (p : xs.Pairwise (· < ·)) (q : ys.Pairwise (· < ·))
    (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys :=
  List.Perm.eq_of_pairwise (fun _ _ _ _ u v => (Nat.lt_asymm u v).elim) p q
    ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 h)

theorem unique (rules : List Rule) (fields : List Field) (result : Reply) (valid : Pre rules fields)
    (h : Post rules fields result) : result = handleRequest rules fields := by
  have k := correct rules fields valid
  have verdicts : result.verdicts = (handleRequest rules fields).verdicts :=
    zip_map.2 ⟨h.judges_each_rule.1, fun x m => by
      have ⟨_, _, last, e⟩ := h.judges_each_rule.2 x m
      rw [e, last_iff.1 last]⟩
  generalize handleRequest rules fields = other at k verdicts
  have within {a b} (p : Post rules fields a) (q : Post rules fields b) (i) (m : i ∈ a.unknown) : i ∈ b.unknown :=
    have why := (p.reports_exactly_the_unknown i (List.mem_append_right _ m)).1 m
    (q.reports_exactly_the_unknown i (List.mem_append_left _ (List.mem_range.2 why.1))).2 why
  have unknown := sorted_ext h.unknown_ascend k.unknown_ascend fun i => ⟨within h k i, within k h i⟩
  have read {a} (p : Post rules fields a) (s) (m : s ∈ a.settings) : s = rules.map (lastValue ·.names fields) :=
    zip_map.2 ⟨(p.back_end_reads_the_last s m).1, fun x n => last_iff.1 ((p.back_end_reads_the_last s m).2 x n)⟩
  have settings : result.settings = other.settings := by
    have both : result.settings.isSome ↔ other.settings.isSome := by
      rw [h.forwarded_iff, k.forwarded_iff, verdicts, unknown]
    have a := read h
    have b := read k
    revert both a b
    cases result.settings <;> cases other.settings <;> simp +contextual
  show Reply.mk result.verdicts result.unknown result.settings = _
  rw [verdicts, unknown, settings]

/-! ## Imperative version -/

def handleRequestImp (rules : List Rule) (fields : List Field) : Reply := Id.run do
  let mut verdicts : List Verdict := []
  for rule in rules do
    verdicts := verdicts ++ [rule.judge (lastValue rule.names fields)]
  return forward rules fields verdicts

#guard handleRequestImp [⟨['n'], 1, 5, true⟩] [⟨['N'], 0⟩] = ⟨[.tooLow], [], none⟩

theorem imp_eq (rules : List Rule) (fields : List Field) :
    handleRequestImp rules fields = handleRequest rules fields := by
  simp [handleRequestImp, handleRequest, ← List.flatMap_def, ← List.map_eq_flatMap]

end DuplicateKeys
