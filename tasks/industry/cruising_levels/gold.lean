-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CruisingLevels

/-! ## Implementation -/

inductive Objection | outOfRange | terrain | wrongDirection | blocked
  deriving DecidableEq

structure Block where
  low : Int
  high : Int

structure Leg where
  trueTrack : Int
  variation : Int
  terrain : Int
  mountainous : Bool
  blocks : List Block
  requested : Option Int
  oneWay : Bool

structure Aircraft where
  ceiling : Int
  rvsm : Bool

structure Assignment where
  wanted : Int
  objection : Option Objection
  level : Option Int
  deriving DecidableEq

def suits (rvsm : Bool) (level : Int) (east : Bool) : Bool :=
  if level ≤ (if rvsm then 41 else 29) then level % 2 == (if east then 1 else 0)
  else level % 4 == (if east then 1 else 3)

def Leg.directions (leg : Leg) : List Bool :=
  if leg.oneWay then [true, false] else [decide ((leg.trueTrack - leg.variation) % 360 < 180)]

def objectionTo (aircraft : Aircraft) (leg : Leg) (level : Int) : Option Objection :=
  if level < 1 ∨ min aircraft.ceiling 51 < level then some .outOfRange
  else if 10 * level < leg.terrain + (if leg.mountainous then 20 else 10) then some .terrain
  else if !leg.directions.any (suits aircraft.rvsm level) then some .wrongDirection
  else if leg.blocks.any fun b => b.low ≤ level && level ≤ b.high then some .blocked
  else none

def legalLevels (aircraft : Aircraft) (leg : Leg) : List Int :=
  ((List.range 52).map Int.ofNat).filter fun level => (objectionTo aircraft leg level).isNone

/-- `a` is nearer to the level wanted than `b`, or as near and not higher. -/
def preferred (wanted a b : Int) : Bool :=
  (a - wanted).natAbs < (b - wanted).natAbs ∨ (a - wanted).natAbs = (b - wanted).natAbs ∧ a ≤ b

def nearest (wanted : Int) : List Int → Option Int
  | [] => none
  | a :: rest =>
    match nearest wanted rest with
    | none => some a
    | some b => some (if preferred wanted a b then a else b)

def assign (aircraft : Aircraft) (current : Int) (leg : Leg) : Assignment :=
  let wanted := leg.requested.getD current
  ⟨wanted, objectionTo aircraft leg wanted, nearest wanted (legalLevels aircraft leg)⟩

def fly (aircraft : Aircraft) (current : Int) : List Leg → List Assignment
  | [] => []
  | leg :: rest => let a := assign aircraft current leg; a :: fly aircraft (a.level.getD current) rest

def assignLevels (legs : List Leg) (aircraft : Aircraft) (filed : Int) : List Assignment :=
  fly aircraft filed legs

/-! ## Tests -/

#guard assignLevels [⟨90, 0, 0, false, [], none, false⟩, ⟨5, 10, 0, false, [], none, false⟩] ⟨45, true⟩ 35 =
  [⟨35, none, some 35⟩, ⟨35, some .wrongDirection, some 34⟩]

/-! ## Precondition -/

def Pre (legs : List Leg) (_aircraft : Aircraft) (_filed : Int) : Prop := legs.length ≤ 8

/-! ## Properties -/

/-- A leg with its assignment, and the last level assigned or filed before it. -/
structure Stage where
  current : Int
  leg : Leg
  given : Assignment

def stages (current : Int) : List Leg → List Assignment → List Stage
  | leg :: legs, a :: rest => ⟨current, leg, a⟩ :: stages (a.level.getD current) legs rest
  | _, _ => []

private theorem fly_length (aircraft legs) : ∀ current, (fly aircraft current legs).length = legs.length := by
  induction legs <;> simp [fly, *]

private theorem fly_step {aircraft legs current} :
    ∀ s ∈ stages current legs (fly aircraft current legs), s.given = assign aircraft s.current s.leg := by
  induction legs generalizing current with
  | nil => simp [stages]
  | cons leg legs ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem fly_only {aircraft legs current rest} (l : rest.length = legs.length)
    (h : ∀ s ∈ stages current legs rest, s.given = assign aircraft s.current s.leg) :
    rest = fly aircraft current legs := by
  induction legs generalizing current rest with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons leg legs ih =>
    rcases rest with _ | ⟨a, rest⟩
    · cases l
    rw [stages, List.forall_mem_cons] at h
    have first : a = assign aircraft current leg := h.1
    rw [fly, ← first, ← ih (Nat.succ.inj l) h.2]

private theorem nearest_spec (wanted : Int) (xs : List Int) :
    (∀ a ∈ nearest wanted xs, a ∈ xs) ∧ ∀ b ∈ xs, (nearest wanted xs).any (preferred wanted · b) = true := by
  induction xs with
  | nil => simp [nearest]
  | cons x xs ih =>
    have refl : preferred wanted x x = true := by simp [preferred]
    rw [nearest]
    generalize nearest wanted xs = best at ih
    cases best with
    | none =>
      exact ⟨fun _ e => Option.some.inj e ▸ .head _, List.forall_mem_cons.2 ⟨refl, fun b m => nomatch ih.2 b m⟩⟩
    | some y =>
      simp only [Option.mem_def, Option.some.injEq, forall_eq', Option.any_some, List.forall_mem_cons] at ih ⊢
      split
      · next h =>
        refine ⟨.head _, refl, fun b m => ?_⟩
        have k := ih.2 b m
        simp only [preferred, decide_eq_true_eq] at h k ⊢
        omega
      · next h =>
        refine ⟨.tail _ ih.1, ?_, ih.2⟩
        simp only [preferred, decide_eq_true_eq] at h ⊢
        omega

private theorem nearest_only {wanted} {xs : List Int} {p q : Option Int}
    (h : (∀ a ∈ p, a ∈ xs) ∧ ∀ b ∈ xs, p.any (preferred wanted · b) = true)
    (k : (∀ a ∈ q, a ∈ xs) ∧ ∀ b ∈ xs, q.any (preferred wanted · b) = true) : p = q := by
  rcases p with _ | a <;> rcases q with _ | b
  · rfl
  · cases h.2 b (k.1 b rfl)
  · cases k.2 a (h.1 a rfl)
  have u := h.2 b (k.1 b rfl)
  have v := k.2 a (h.1 a rfl)
  simp only [Option.any_some, preferred, decide_eq_true_eq] at u v
  exact congrArg some (by omega)

theorem one_assignment_each (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    (assignLevels legs aircraft filed).length = legs.length := fly_length ..

theorem wants_the_request_or_the_last_level (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    ∀ s ∈ stages filed legs (assignLevels legs aircraft filed),
      s.given.wanted = s.leg.requested.getD s.current := by
  intro s m
  rw [fly_step s m]
  rfl

theorem names_the_first_objection (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    ∀ s ∈ stages filed legs (assignLevels legs aircraft filed),
      s.given.objection = objectionTo aircraft s.leg s.given.wanted := by
  intro s m
  rw [fly_step s m]
  rfl

theorem level_is_legal (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    ∀ s ∈ stages filed legs (assignLevels legs aircraft filed),
      ∀ a ∈ s.given.level, a ∈ legalLevels aircraft s.leg := by
  intro s m
  rw [fly_step s m]
  exact (nearest_spec ..).1

theorem no_legal_level_is_nearer (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    ∀ s ∈ stages filed legs (assignLevels legs aircraft filed),
      ∀ b ∈ legalLevels aircraft s.leg, s.given.level.any (preferred s.given.wanted · b) = true := by
  intro s m
  rw [fly_step s m]
  exact (nearest_spec ..).2

/-! ## Postcondition and correctness -/

structure Post (legs : List Leg) (aircraft : Aircraft) (filed : Int) (result : List Assignment) : Prop where
  one_assignment_each :
    result.length = legs.length
  wants_the_request_or_the_last_level :
    ∀ s ∈ stages filed legs result,
      s.given.wanted = s.leg.requested.getD s.current
  names_the_first_objection :
    ∀ s ∈ stages filed legs result,
      s.given.objection = objectionTo aircraft s.leg s.given.wanted
  level_is_legal :
    ∀ s ∈ stages filed legs result,
      ∀ a ∈ s.given.level, a ∈ legalLevels aircraft s.leg
  no_legal_level_is_nearer :
    ∀ s ∈ stages filed legs result,
      ∀ b ∈ legalLevels aircraft s.leg, s.given.level.any (preferred s.given.wanted · b) = true

theorem correct (legs : List Leg) (aircraft : Aircraft) (filed : Int) (_ : Pre legs aircraft filed) :
    Post legs aircraft filed (assignLevels legs aircraft filed) :=
  ⟨one_assignment_each legs aircraft filed,
    wants_the_request_or_the_last_level legs aircraft filed,
    names_the_first_objection legs aircraft filed,
    level_is_legal legs aircraft filed,
    no_legal_level_is_nearer legs aircraft filed⟩

theorem unique (legs : List Leg) (aircraft : Aircraft) (filed : Int) (result : List Assignment)
    (_ : Pre legs aircraft filed) (h : Post legs aircraft filed result) :
    result = assignLevels legs aircraft filed := fly_only h.one_assignment_each fun s m => by
    simp only [assign]
    rw [← h.wants_the_request_or_the_last_level s m, ← h.names_the_first_objection s m,
      ← nearest_only ⟨h.level_is_legal s m, h.no_legal_level_is_nearer s m⟩ (nearest_spec ..)]

/-! ## Imperative version -/

def assignLevelsImp (legs : List Leg) (aircraft : Aircraft) (filed : Int) : List Assignment := Id.run do
  let mut given : List Assignment := []
  let mut current := filed
  for leg in legs do
    let a := assign aircraft current leg
    given := given ++ [a]
    current := a.level.getD current
  return given

#guard assignLevelsImp [⟨90, 0, 0, false, [], none, false⟩] ⟨45, true⟩ 35 = [⟨35, none, some 35⟩]

theorem imp_eq (legs : List Leg) (aircraft : Aircraft) (filed : Int) :
    assignLevelsImp legs aircraft filed = assignLevels legs aircraft filed := by
  have loop (given current) : (legs.foldl (fun (p : List Assignment × Int) leg =>
      (p.1 ++ [assign aircraft p.2 leg], (assign aircraft p.2 leg).level.getD p.2)) (given, current)).1 =
        given ++ fly aircraft current legs := by
    induction legs generalizing given current <;> simp [fly, *]
  simp [assignLevelsImp, assignLevels, loop]

end CruisingLevels
