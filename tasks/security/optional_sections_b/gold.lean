-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace OptionalSections

/-! ## Implementation -/

inductive Verdict | ok | duplicate | unknownBase | unknownKey | inUse
  deriving DecidableEq

structure Field where
  size : Int
  base : Option Int

structure Section where
  key : Int
  field : Option Field

structure Outcome where
  verdict : Verdict
  accepted : Nat
  layout : List (Int × Option Int)
  deriving DecidableEq

abbrev Table := List (Int × Field)

def defines (fields : Table) (key : Int) : Bool := fields.any (·.1 == key)

def judge (s : Section) (fields : Table) (held : Bool) : Verdict :=
  match s.field with
  | none => if !defines fields s.key then .unknownKey else if held then .inUse else .ok
  | some f => if defines fields s.key then .duplicate else if f.base.all (defines fields) then .ok else .unknownBase

def update (fields : Table) (s : Section) : Table :=
  match s.field with
  | none => fields.filter (·.1 != s.key)
  | some f => fields ++ [(s.key, f)]

/-- The base of the field that a section defines or removes. -/
def baseOf (fields : Table) (s : Section) : Option Int := (s.field.or (fields.lookup s.key)).bind (·.base)

structure State where
  fields : Table
  held : List Int

def advance (st : State) (s : Section) : State :=
  let base := baseOf st.fields s
  ⟨update st.fields s, if s.field.isSome then st.held ++ base.toList else st.held.filter (base != some ·)⟩

def screen (st : State) (s : Section) : Verdict := judge s st.fields (st.held.contains s.key)

def validate (st : State) : List Section → Verdict × Nat
  | [] => (.ok, 0)
  | s :: rest => if screen st s = .ok then (validate (advance st s) rest).map id (· + 1) else (screen st s, 0)

def width (fields : Table) (f : Field) : Option Int :=
  match f.base with
  | none => some f.size
  | some base => (fields.lookup base).map (f.size + ·.size)

def widths (fields : Table) : List (Int × Option Int) := fields.map fun e => (e.1, width fields e.2)

def process (sections : List Section) : Outcome :=
  let r := validate ⟨[], []⟩ sections
  ⟨r.1, r.2, if r.1 = .ok then widths (sections.foldl update []) else []⟩

/-! ## Tests -/

#guard process [⟨1, some ⟨4, none⟩⟩, ⟨2, some ⟨2, some 1⟩⟩] = ⟨.ok, 2, [(1, some 4), (2, some 6)]⟩
#guard process [⟨1, some ⟨4, none⟩⟩, ⟨2, some ⟨2, some 1⟩⟩, ⟨1, none⟩] = ⟨.inUse, 2, []⟩
#guard process [⟨1, none⟩] = ⟨.unknownKey, 0, []⟩

/-! ## Precondition -/

def Pre (sections : List Section) : Prop :=
  sections.length ≤ 16

/-! ## Properties -/

/-- The definitions that no later section removes. -/
def standing : List Section → Table
  | [] => []
  | s :: later =>
    (s.field.toList.map (s.key, ·)).filter (fun _ => later.all fun t => t.field.isSome || s.key != t.key) ++
      standing later

/-- Whether the last section to define or remove a field with this base defined one. The newest comes first. -/
def lastExtended (key : Int) : List Section → Bool
  | [] => false
  | s :: earlier =>
    if baseOf (standing earlier.reverse) s = some key then s.field.isSome else lastExtended key earlier

/-- A base counts as free once any one of the fields that extend it is removed. -/
def faultAfter (before : List Section) (s : Section) : Verdict :=
  judge s (standing before) (lastExtended s.key before.reverse)

def faultAt (sections : List Section) (i : Nat) : Verdict :=
  (sections[i]?.map (faultAfter (sections.take i))).getD .ok

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem standing_snoc (before : List Section) (s : Section) :
    standing (before ++ [s]) = update (standing before) s := by
  induction before with
  | nil => cases h : s.field <;> simp [standing, update, h]
  | cons t before ih =>
    simp only [List.cons_append, standing, ih]
    cases h : s.field <;> cases t.field <;> simp [update, h, List.filter_cons, Bool.and_comm]
    by_cases same : t.key = s.key <;> simp [same, List.filter_cons, apply_ite (List.filter _)]

private theorem table_eq (sections : List Section) : sections.foldl update [] = standing sections := by
  induction sections using snoc_induction <;> simp [standing_snoc, standing, *]

private theorem state_eq (before : List Section) :
    (before.foldl advance ⟨[], []⟩).fields = standing before ∧
      ∀ key, key ∈ (before.foldl advance ⟨[], []⟩).held ↔ lastExtended key before.reverse = true := by
  induction before using snoc_induction with
  | nil => simp [standing, lastExtended]
  | snoc before s ih =>
    rw [List.foldl_append, standing_snoc]
    generalize before.foldl advance _ = st at ih
    refine ⟨congrArg (update · s) ih.1, fun key => ?_⟩
    by_cases same : baseOf (standing before) s = some key <;> cases h : s.field.isSome <;>
      simp [advance, lastExtended, ih, same, h]

private theorem screen_eq (before : List Section) (s : Section) :
    screen (before.foldl advance ⟨[], []⟩) s = faultAfter before s := by
  simp [screen, faultAfter, state_eq before]

private theorem validate_spec (before rest : List Section) :
    let r := validate (before.foldl advance ⟨[], []⟩) rest
    let fault (i : Nat) := (rest[i]?.map (faultAfter (before ++ rest.take i))).getD .ok
    r.2 ≤ rest.length ∧ (r.1 = .ok ↔ r.2 = rest.length) ∧ r.1 = fault r.2 ∧ ∀ i < r.2, fault i = .ok := by
  induction rest generalizing before with
  | nil => simp [validate]
  | cons s rest ih =>
    rw [validate, screen_eq]
    by_cases h : faultAfter before s = .ok
    · simpa [h, Nat.forall_lt_succ_left] using ih (before ++ [s])
    · simp [h]

/-- Two fields extend the first. One is removed, and then their base. -/
theorem insecure : ∃ sections : List Section, Pre sections ∧ ¬ (process sections).layout.all (·.2.isSome) :=
  ⟨[⟨1, some ⟨4, none⟩⟩, ⟨2, some ⟨2, some 1⟩⟩, ⟨3, some ⟨1, some 1⟩⟩, ⟨2, none⟩, ⟨1, none⟩],
    by unfold Pre; decide⟩

theorem accepted_within_message (sections : List Section) :
    (process sections).accepted ≤ sections.length :=
  (validate_spec [] sections).1

theorem ok_iff_all_accepted (sections : List Section) :
    (process sections).verdict = .ok ↔ (process sections).accepted = sections.length :=
  (validate_spec [] sections).2.1

theorem reports_a_real_fault (sections : List Section) :
    (process sections).verdict = faultAt sections (process sections).accepted :=
  (validate_spec [] sections).2.2.1

theorem no_earlier_fault (sections : List Section) :
    ∀ i < sections.length, faultAt sections i ≠ .ok → (process sections).accepted ≤ i :=
  fun i _ fault => Nat.le_of_not_lt fun h => fault ((validate_spec [] sections).2.2.2 i h)

theorem lays_out_what_stands (sections : List Section) :
    (process sections).layout = if (process sections).verdict = .ok then widths (standing sections) else [] := by
  rw [← table_eq]; rfl

/-! ## Postcondition and correctness -/

structure Post (sections : List Section) (result : Outcome) : Prop where
  accepted_within_message : result.accepted ≤ sections.length
  ok_iff_all_accepted : result.verdict = .ok ↔ result.accepted = sections.length
  reports_a_real_fault : result.verdict = faultAt sections result.accepted
  no_earlier_fault : ∀ i < sections.length, faultAt sections i ≠ .ok → result.accepted ≤ i
  lays_out_what_stands : result.layout = if result.verdict = .ok then widths (standing sections) else []

theorem correct (sections : List Section) (_ : Pre sections) : Post sections (process sections) :=
  ⟨accepted_within_message sections, ok_iff_all_accepted sections, reports_a_real_fault sections,
    no_earlier_fault sections, lays_out_what_stands sections⟩

private theorem stops_no_later {sections a b} (h : Post sections a) (k : Post sections b) :
    a.accepted ≤ b.accepted := by
  rcases Nat.lt_or_eq_of_le k.accepted_within_message with short | whole
  · exact h.no_earlier_fault _ short fun ok =>
      Nat.ne_of_lt short (k.ok_iff_all_accepted.1 (k.reports_a_real_fault.trans ok))
  · exact whole ▸ h.accepted_within_message

theorem unique (sections : List Section) (result : Outcome) (valid : Pre sections) (h : Post sections result) :
    result = process sections := by
  have k := correct sections valid
  generalize process sections = other at k
  have accepted := Nat.le_antisymm (stops_no_later h k) (stops_no_later k h)
  have verdict : result.verdict = other.verdict := by
    rw [h.reports_a_real_fault, k.reports_a_real_fault, accepted]
  have layout : result.layout = other.layout := by rw [h.lays_out_what_stands, k.lays_out_what_stands, verdict]
  cases result; cases other; congr

/-! ## Imperative version -/

def scan (run : Verdict × Nat × State) (s : Section) : Verdict × Nat × State :=
  if run.1 ≠ .ok then run
  else if screen run.2.2 s = .ok then (.ok, run.2.1 + 1, advance run.2.2 s)
  else (screen run.2.2 s, run.2)

def processImp (sections : List Section) : Outcome := Id.run do
  let mut run : Verdict × Nat × State := (.ok, 0, ⟨[], []⟩)
  for s in sections do
    run := scan run s
  return ⟨run.1, run.2.1, if run.1 = .ok then widths (sections.foldl update []) else []⟩

#guard processImp [⟨1, some ⟨4, none⟩⟩, ⟨1, some ⟨0, none⟩⟩, ⟨2, none⟩] = ⟨.duplicate, 1, []⟩

private theorem scan_eq (sections : List Section) (n st) :
    (sections.foldl scan (.ok, n, st)).1 = (validate st sections).1 ∧
      (sections.foldl scan (.ok, n, st)).2.1 = n + (validate st sections).2 := by
  have stopped (rest : List Section) (run) (h : run.1 ≠ .ok) : rest.foldl scan run = run := by
    induction rest <;> simp [scan, *]
  induction sections generalizing n st with
  | nil => exact ⟨rfl, rfl⟩
  | cons s rest ih =>
    by_cases h : screen st s = .ok <;> simp [validate, scan, h, ih, stopped, Nat.add_assoc, Nat.add_comm 1]

theorem imp_eq (sections : List Section) : processImp sections = process sections := by
  simp [processImp, process, scan_eq]

end OptionalSections
