-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TrainingMatrix

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Level | operator | reviewer | trainer
  deriving DecidableEq

inductive State | superseded | expired | due | current
  deriving DecidableEq

inductive Outcome | unknownTrainee | selfTraining | notATrainer | trainerLapsed | recorded
  deriving DecidableEq

structure Standing where
  state : State
  level : Level
  trainer : Option Int
  daysLeft : Nat
  deriving DecidableEq

inductive Call where
  | revise (procedure author : Int) (major : Bool)
  | train (procedure trainer trainee : Int) (level : Level)
  | advance (days : Int)
  | standing (procedure person : Int)
  | signers (procedure : Int) (level : Level)
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Matrix where
  created : Created
  calls : List Call

def Level.rank : Level → Nat | .operator => 0 | .reviewer => 1 | .trainer => 2

def Level.validDays : Level → Nat | .operator => 8 | .reviewer => 6 | .trainer => 5

def onStaff (person : Int) : Bool := 0 ≤ person ∧ person < 5

/-- A certificate that was given, with the number of calls before the one that gave it. -/
structure Grant where
  procedure : Int
  person : Int
  level : Level
  trainer : Option Int
  position : Nat

def Call.days : Call → Nat
  | .advance days => days.toNat
  | _ => 0

def Call.supersedes (procedure : Int) : Call → Bool
  | .revise p author major => p == procedure && major && onStaff author
  | _ => false

def Grant.describe (g : Grant) (log : List Call) : Standing :=
  let since := log.take (log.length - (g.position + 1))
  let left := g.level.validDays - (since.map (·.days)).sum
  ⟨if since.any (·.supersedes g.procedure) then .superseded
    else if left = 0 then .expired else if left ≤ 2 then .due else .current, g.level, g.trainer, left⟩

def latest (grants : List Grant) (log : List Call) (procedure person : Int) : Option Standing :=
  (grants.find? fun g => g.procedure == procedure && g.person == person).map (·.describe log)

def Standing.qualifies (s : Standing) (level : Level) : Bool :=
  (s.state == .due || s.state == .current) && level.rank ≤ s.level.rank

def verdict (trainer trainee : Int) (held : Option Standing) : Outcome :=
  if !onStaff trainee then .unknownTrainee
  else if trainer = trainee then .selfTraining
  else if !held.any (·.level == .trainer) then .notATrainer
  else if held.any (·.qualifies .trainer) then .recorded else .trainerLapsed

def issued : List Call → List Grant
  | [] => []
  | .revise procedure author _ :: earlier =>
    (if onStaff author then [⟨procedure, author, .trainer, none, earlier.length⟩] else []) ++ issued earlier
  | .train procedure trainer trainee level :: earlier =>
    let grants := issued earlier
    (if verdict trainer trainee (latest grants earlier procedure trainer) = .recorded then
      [⟨procedure, trainee, level, some trainer, earlier.length⟩] else []) ++ grants
  | _ :: earlier => issued earlier

def staff : List Int := [0, 1, 2, 3, 4]

def Matrix.train (m : Matrix) (procedure trainer trainee : Int) (_level : Level) : Outcome :=
  verdict trainer trainee (latest (issued m.calls.reverse) m.calls.reverse procedure trainer)

def Matrix.standing (m : Matrix) (procedure person : Int) : Option Standing :=
  latest (issued m.calls.reverse) m.calls.reverse procedure person

def Matrix.signers (m : Matrix) (procedure : Int) (level : Level) : List Int :=
  let grants := issued m.calls.reverse
  staff.filter fun person => (latest grants m.calls.reverse procedure person).any (·.qualifies level)

/-! ## Tests -/

#guard Matrix.train ⟨⟨⟩, [.revise 1 2 true, .advance 5]⟩ 1 2 3 .operator = .trainerLapsed
#guard Matrix.standing ⟨⟨⟩, [.revise 1 2 true, .train 1 2 0 .reviewer, .advance 5]⟩ 1 0 = some ⟨.due, .reviewer, some 2, 1⟩
#guard Matrix.signers ⟨⟨⟩, [.revise 1 2 false, .revise 1 4 true]⟩ 1 .operator = [4]

/-! ## Properties -/

/-- The certificates that were given, newest first, going by the answers of `train`. -/
def granted (answer : Matrix → Int → Int → Int → Level → Outcome) : List Call → List Grant
  | [] => []
  | .revise procedure author _ :: earlier =>
    (if onStaff author then [⟨procedure, author, .trainer, none, earlier.length⟩] else []) ++ granted answer earlier
  | .train procedure trainer trainee level :: earlier =>
    (if answer ⟨⟨⟩, earlier.reverse⟩ procedure trainer trainee level = .recorded then
      [⟨procedure, trainee, level, some trainer, earlier.length⟩] else []) ++ granted answer earlier
  | _ :: earlier => granted answer earlier

private theorem granted_eq {answer : Matrix → Int → Int → Int → Level → Outcome}
    (same : ∀ log : List Call, granted answer log = issued log → ∀ p t u level,
      answer ⟨⟨⟩, log.reverse⟩ p t u level = verdict t u (latest (issued log) log p t)) (log) :
    granted answer log = issued log := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp only [granted, issued, ih, same log ih]

private theorem by_another (log) : ∀ g ∈ issued log, g.trainer ≠ some g.person := by
  induction log with
  | nil => simp [issued]
  | cons call log ih =>
    cases call with
    | revise =>
      refine List.forall_mem_append.2 ⟨?_, ih⟩
      split <;> simp
    | train p t u level =>
      refine List.forall_mem_append.2 ⟨?_, ih⟩
      split
      · next h =>
        refine List.forall_mem_singleton.2 fun e => ?_
        obtain rfl : t = u := Option.some.inj e
        rw [verdict, if_pos rfl] at h
        split at h <;> cases h
      · simp
    | _ => exact ih

theorem standing_by_latest_certificate (m : Matrix) (procedure person : Int) :
    Matrix.standing m procedure person = latest (granted Matrix.train m.calls.reverse) m.calls.reverse procedure person := by
  rw [granted_eq (by simp [Matrix.train])]
  rfl

theorem nobody_trains_themselves (m : Matrix) (procedure person : Int) :
    (Matrix.standing m procedure person).all (·.trainer != some person) = true := by
  unfold Matrix.standing latest
  cases e : (issued m.calls.reverse).find? fun g => g.procedure == procedure && g.person == person with
  | none => rfl
  | some g =>
    have found := List.find?_some e
    have same : g.person = person := eq_of_beq (Bool.and_eq_true_iff.1 found).2
    exact bne_iff_ne.2 (same ▸ by_another _ g (List.mem_of_find?_eq_some e))

theorem training_needs_qualified_trainer (m : Matrix) (procedure trainer trainee : Int) (level : Level) :
    Matrix.train m procedure trainer trainee level = verdict trainer trainee (Matrix.standing m procedure trainer) := rfl

theorem signers_are_the_qualified (m : Matrix) (procedure : Int) (level : Level) : Matrix.signers m procedure level =
    staff.filter fun person => (Matrix.standing m procedure person).any (·.qualifies level) := rfl

/-! ## Postcondition and correctness -/

structure Post (train : Matrix → Int → Int → Int → Level → Outcome) (standing : Matrix → Int → Int → Option Standing)
    (signers : Matrix → Int → Level → List Int) : Prop where
  standing_by_latest_certificate : ∀ m procedure person,
    standing m procedure person = latest (granted train m.calls.reverse) m.calls.reverse procedure person
  nobody_trains_themselves : ∀ m procedure person, (standing m procedure person).all (·.trainer != some person) = true
  training_needs_qualified_trainer : ∀ m procedure trainer trainee level,
    train m procedure trainer trainee level = verdict trainer trainee (standing m procedure trainer)
  signers_are_the_qualified : ∀ m procedure level,
    signers m procedure level = staff.filter fun person => (standing m procedure person).any (·.qualifies level)

theorem correct : Post Matrix.train Matrix.standing Matrix.signers :=
  ⟨standing_by_latest_certificate, nobody_trains_themselves, training_needs_qualified_trainer, signers_are_the_qualified⟩

theorem unique (train standing signers) (h : Post train standing signers) :
    (∀ m p t u level, train m p t u level = Matrix.train m p t u level) ∧
      (∀ m p person, standing m p person = Matrix.standing m p person) ∧
      ∀ m p level, signers m p level = Matrix.signers m p level := by
  have logs := @granted_eq train fun log e p t u level => by
    simp only [h.training_needs_qualified_trainer, h.standing_by_latest_certificate, List.reverse_reverse, e]
  have same (m p person) : standing m p person = Matrix.standing m p person := by
    rw [h.standing_by_latest_certificate, logs]
    rfl
  refine ⟨fun _ _ _ _ _ => ?_, same, fun _ _ _ => ?_⟩
  · rw [h.training_needs_qualified_trainer, same, training_needs_qualified_trainer]
  · simp only [h.signers_are_the_qualified, same, signers_are_the_qualified]

end TrainingMatrix
