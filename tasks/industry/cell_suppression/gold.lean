-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CellSuppression

/-! ## Implementation -/

structure Return where
  respondent : Int
  amount : Int

inductive Handling | byRules | waived | withheld
  deriving DecidableEq

structure Cell where
  returns : List Return
  handling : Handling

structure Rules where
  minRespondents : Int
  maxPercentOfOne : Int
  maxPercentOfTwo : Int

inductive Risk | safe | withheld | tooFew | oneDominates | twoDominate
  deriving DecidableEq

structure Row where
  risks : List Risk
  cover : Option Nat
  values : List (Option Int)
  total : Option Int
  deriving DecidableEq

def Cell.value (c : Cell) : Int := (c.returns.map (·.amount)).sum

def Cell.shares (c : Cell) : List Int :=
  (c.returns.map (·.respondent)).eraseDups.map fun r =>
    Int.ofNat ((c.returns.filter fun e : Return => e.respondent = r).map Return.amount).sum.natAbs

/-- The joint share of each two respondents. -/
def pairSums : List Int → List Int
  | [] => []
  | x :: xs => xs.map (x + ·) ++ pairSums xs

def risk (rules : Rules) (c : Cell) : Risk :=
  let shares := c.shares
  if c.handling = .waived || shares.isEmpty then .safe
  else if c.handling = .withheld then .withheld
  else if (shares.length : Int) < rules.minRespondents then .tooFew
  else if shares.any (rules.maxPercentOfOne * shares.sum < 100 * ·) then .oneDominates
  else if (pairSums shares).any (rules.maxPercentOfTwo * shares.sum < 100 * ·) then .twoDominate else .safe

def nth (cells : List Cell) (i : Nat) : Cell := cells.getD i ⟨[], .byRules⟩

def exposed (rules : Rules) (cells : List Cell) : List Nat :=
  (List.range cells.length).filter fun i => risk rules (nth cells i) ≠ .safe

def needsCover (rules : Rules) (cells : List Cell) : Bool :=
  let hidden := exposed rules cells
  hidden.length = 1 || hidden.length = 2 && hidden.any fun i => (nth cells i).shares.length = 1

def canCover (rules : Rules) (c : Cell) : Bool := risk rules c = .safe && !c.returns.isEmpty

def cost (cells : List Cell) (i : Nat) : Nat := (nth cells i).value.natAbs

def cheapest (ok : Nat → Bool) (price : Nat → Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    match cheapest ok price n with
    | none => if ok n then some n else none
    | some p => if ok n ∧ price n < price p then some n else some p

def shown (rules : Rules) (cells : List Cell) (cover : Option Nat) (i : Nat) : Option Int :=
  if risk rules (nth cells i) = .safe ∧ cover ≠ some i then some (nth cells i).value else none

def protectRow (rules : Rules) (cells : List Cell) : Row :=
  let cover :=
    if needsCover rules cells then cheapest (fun i => canCover rules (nth cells i)) (cost cells) cells.length else none
  ⟨cells.map (risk rules), cover, (List.range cells.length).map (shown rules cells cover),
    if needsCover rules cells ∧ cover = none then none else some (cells.map (·.value)).sum⟩

/-! ## Tests -/

#guard protectRow ⟨2, 60, 100⟩ [⟨[⟨1, 4⟩, ⟨2, 4⟩], .byRules⟩, ⟨[⟨1, 7⟩, ⟨2, 1⟩], .byRules⟩, ⟨[⟨1, 3⟩], .waived⟩] =
  ⟨[.safe, .oneDominates, .safe], some 2, [some 8, none, none], some 19⟩

/-! ## Precondition -/

def Pre (_rules : Rules) (cells : List Cell) : Prop := cells.length ≤ 8 ∧ ∀ c ∈ cells, c.returns.length ≤ 8

/-! ## Properties -/

def candidates (rules : Rules) (cells : List Cell) : List Nat :=
  (List.range cells.length).filter fun i => canCover rules (nth cells i)

private theorem cheapest_spec (ok price n) : (cheapest ok price n = none → ∀ j < n, ok j = false) ∧
    ∀ p, cheapest ok price n = some p → p < n ∧ ok p = true ∧
      ∀ j < n, ok j = true → price p < price j ∨ price p = price j ∧ p ≤ j := by
  induction n with
  | zero => simp [cheapest]
  | succ n ih =>
    unfold cheapest
    cases found : cheapest ok price n with
    | none => have := ih.1 found; clear ih; grind
    | some q => have := ih.2 q found; clear ih; grind

private theorem chosen {c : Bool} {x : Option Nat} {p} (h : (if c then x else none) = some p) : c = true ∧ x = some p := by
  cases c <;> simp_all

theorem risk_of_each_cell (rules : Rules) (cells : List Cell) : (protectRow rules cells).risks = cells.map (risk rules) :=
  rfl

theorem cover_can_serve (rules : Rules) (cells : List Cell) :
    ∀ p ∈ (protectRow rules cells).cover, p ∈ candidates rules cells :=
  fun p h =>
  have ⟨lt, ok, _⟩ := (cheapest_spec ..).2 p (chosen h).2
  List.mem_filter.2 ⟨List.mem_range.2 lt, ok⟩

theorem cover_is_cheapest (rules : Rules) (cells : List Cell) :
    ∀ p ∈ (protectRow rules cells).cover, ∀ j < cells.length, canCover rules (nth cells j) = true →
      cost cells p < cost cells j ∨ cost cells p = cost cells j ∧ p ≤ j :=
  fun p h => ((cheapest_spec ..).2 p (chosen h).2).2.2

theorem cover_iff_needed_and_possible (rules : Rules) (cells : List Cell) :
    (protectRow rules cells).cover.isSome ↔
      needsCover rules cells = true ∧ ∃ j < cells.length, canCover rules (nth cells j) = true := by
  have := cheapest_spec (fun i => canCover rules (nth cells i)) (cost cells) cells.length
  simp only [protectRow]
  generalize cheapest _ _ _ = found at this
  cases found <;> grind

theorem hides_just_risks_and_cover (rules : Rules) (cells : List Cell) :
    (protectRow rules cells).values = (List.range cells.length).map (shown rules cells (protectRow rules cells).cover) :=
  rfl

theorem total_unless_uncovered (rules : Rules) (cells : List Cell) :
    (protectRow rules cells).total =
      if needsCover rules cells ∧ (protectRow rules cells).cover = none then none else some (cells.map (·.value)).sum :=
  rfl

theorem never_one_hidden_cell (rules : Rules) (cells : List Cell) :
    (protectRow rules cells).total.isSome → (protectRow rules cells).values.countP (·.isNone) ≠ 1 := by
  rw [total_unless_uncovered, hides_just_risks_and_cover, List.countP_map, List.countP_eq_length_filter]
  intro published one
  cases e : (protectRow rules cells).cover with
  | none =>
    have : (exposed rules cells).length = 1 := by
      rw [← one, e, exposed]
      congr 2
      funext i
      by_cases h : risk rules (nth cells i) = .safe <;> simp [shown, h]
    simp [e, needsCover, this] at published
  | some p =>
    have ⟨needed, found⟩ := chosen e
    have ⟨lt, ok, _⟩ := (cheapest_spec ..).2 p found
    have ⟨j, m⟩ := List.exists_mem_of_ne_nil (exposed rules cells) fun h => by simp [needsCover, h] at needed
    have ⟨inside, risky⟩ := List.mem_filter.1 m
    have risky := of_decide_eq_true risky
    have ⟨x, only⟩ := List.length_eq_one_iff.1 one
    have a : p ∈ [x] := only ▸ List.mem_filter.2 ⟨List.mem_range.2 lt, by simp [shown, e]⟩
    have b : j ∈ [x] := only ▸ List.mem_filter.2 ⟨inside, by simp [shown, risky]⟩
    rw [List.mem_singleton] at a b
    rw [a, ← b] at ok
    simp [canCover, risky] at ok

/-! ## Postcondition and correctness -/

structure Post (run : Rules → List Cell → Row) : Prop where
  risk_of_each_cell : ∀ (rules : Rules) (cells : List Cell), (run rules cells).risks = cells.map (risk rules)
  cover_can_serve : ∀ (rules : Rules) (cells : List Cell),
    ∀ p ∈ (run rules cells).cover, p ∈ candidates rules cells
  cover_is_cheapest : ∀ (rules : Rules) (cells : List Cell),
    ∀ p ∈ (run rules cells).cover, ∀ j < cells.length, canCover rules (nth cells j) = true →
      cost cells p < cost cells j ∨ cost cells p = cost cells j ∧ p ≤ j
  cover_iff_needed_and_possible : ∀ (rules : Rules) (cells : List Cell),
    (run rules cells).cover.isSome ↔
      needsCover rules cells = true ∧ ∃ j < cells.length, canCover rules (nth cells j) = true
  hides_just_risks_and_cover : ∀ (rules : Rules) (cells : List Cell),
    (run rules cells).values = (List.range cells.length).map (shown rules cells (run rules cells).cover)
  total_unless_uncovered : ∀ (rules : Rules) (cells : List Cell),
    (run rules cells).total =
      if needsCover rules cells ∧ (run rules cells).cover = none then none else some (cells.map (·.value)).sum
  never_one_hidden_cell : ∀ (rules : Rules) (cells : List Cell),
    (run rules cells).total.isSome → (run rules cells).values.countP (·.isNone) ≠ 1

theorem correct : Post protectRow :=
  ⟨risk_of_each_cell, cover_can_serve, cover_is_cheapest, cover_iff_needed_and_possible, hides_just_risks_and_cover,
    total_unless_uncovered, never_one_hidden_cell⟩

theorem unique (run : Rules → List Cell → Row) (h : Post run) :
    ∀ rules cells, Pre rules cells → run rules cells = protectRow rules cells := by
  intro rules cells _
  have cover : (run rules cells).cover = (protectRow rules cells).cover := by
    have both := (h.cover_iff_needed_and_possible rules cells).trans (cover_iff_needed_and_possible rules cells).symm
    cases a : (run rules cells).cover <;> cases b : (protectRow rules cells).cover
    case none.none => rfl
    case none.some | some.none => simp [a, b] at both
    case some.some p q =>
      have ⟨i, x⟩ := List.mem_filter.1 (h.cover_can_serve _ _ p a)
      have ⟨j, y⟩ := List.mem_filter.1 (cover_can_serve _ _ q b)
      have := h.cover_is_cheapest _ _ p a q (List.mem_range.1 j) y
      have := cover_is_cheapest _ _ q b p (List.mem_range.1 i) x
      exact congrArg some (by omega)
  show Row.mk (run rules cells).risks (run rules cells).cover (run rules cells).values (run rules cells).total = _
  rw [h.risk_of_each_cell, h.hides_just_risks_and_cover, h.total_unless_uncovered, cover]
  rfl

/-! ## Imperative version -/

def protectRowImp (rules : Rules) (cells : List Cell) : Row := Id.run do
  let mut cover := none
  let mut total := some (cells.map (·.value)).sum
  if needsCover rules cells then
    cover := cheapest (fun i => canCover rules (nth cells i)) (cost cells) cells.length
    if cover = none then total := none
  return ⟨cells.map (risk rules), cover, (List.range cells.length).map (shown rules cells cover), total⟩

#guard protectRowImp ⟨2, 60, 80⟩ [⟨[⟨1, 4⟩], .byRules⟩] = ⟨[.tooFew], none, [none], none⟩

theorem imp_eq (rules : Rules) (cells : List Cell) : protectRowImp rules cells = protectRow rules cells := by
  simp only [protectRowImp, protectRow]
  generalize cheapest _ _ _ = found
  by_cases needed : needsCover rules cells <;> cases found <;> simp [needed]

end CellSuppression
