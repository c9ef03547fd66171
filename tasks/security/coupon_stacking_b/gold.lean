-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CouponStacking

/-! ## Implementation -/

abbrev Code := List Char

inductive Kind | percent | fixed
  deriving DecidableEq

inductive Verdict | applied | unknown | repeated | excluded | orderTooSmall
  deriving DecidableEq

structure Coupon where
  code : Code
  kind : Kind
  value : Int
  group : Option Int
  minimum : Int
  deriving DecidableEq

structure Line where
  code : Code
  verdict : Verdict
  discount : Int
  deriving DecidableEq

structure Bill where
  lines : List Line
  total : Int
  deriving DecidableEq

def upper (code : Code) : Code := code.map Char.toUpper

def find (catalogue : List Coupon) (code : Code) : Option Coupon := catalogue.find? (upper ·.code = upper code)

def groupOf (catalogue : List Coupon) (code : Code) : Option Int := (find catalogue code).bind (·.group)

/-- The two codes stand for coupons of one group. -/
def rivals (catalogue : List Coupon) (a b : Code) : Bool :=
  (groupOf catalogue a).isSome ∧ groupOf catalogue a = groupOf catalogue b

/-- The last unbroken run of applied lines, newest first. -/
def lastRun (lines : List Line) : List Line :=
  (lines.reverse.dropWhile (·.verdict ≠ .applied)).takeWhile (·.verdict = .applied)

def repeats (earlier : List Line) (code : Code) : Bool := ∃ e ∈ lastRun earlier, upper e.code = upper code

def clashes (catalogue : List Coupon) (earlier : List Line) (code : Code) : Bool :=
  ∃ e ∈ earlier, e.verdict = .applied ∧ rivals catalogue e.code code

def remaining (price : Int) (lines : List Line) : Int := price - (lines.map (·.discount)).sum

def offer (catalogue : List Coupon) (code : Code) (left : Int) : Int :=
  (find catalogue code).elim 0 fun c => if c.kind = .percent then left * c.value / 100 else c.value

def screen (price : Int) (catalogue : List Coupon) (earlier : List Line) (code : Code) : Verdict :=
  match find catalogue code with
  | none => .unknown
  | some c =>
    if repeats earlier code then .repeated
    else if clashes catalogue earlier code then .excluded
    else if price < c.minimum then .orderTooSmall else .applied

def lineFor (price floor : Int) (catalogue : List Coupon) (earlier : List Line) (code : Code) : Line :=
  let verdict := screen price catalogue earlier code
  let left := remaining price earlier
  ⟨code, verdict, if verdict = .applied then max 0 (min (offer catalogue code left) (left - floor)) else 0⟩

def stack (next : List Line → Code → Line) (codes : List Code) : List Line :=
  codes.foldl (fun lines code => lines ++ [next lines code]) []

def applyCoupons (price floor : Int) (catalogue : List Coupon) (codes : List Code) : Bill :=
  let lines := stack (lineFor price floor catalogue) codes
  ⟨lines, remaining price lines⟩

/-! ## Tests -/

#guard applyCoupons 100 0 [⟨['A'], .fixed, 10, none, 0⟩, ⟨['B'], .percent, 25, some 1, 0⟩] [['a'], ['B'], ['a']] =
  ⟨[⟨['a'], .applied, 10⟩, ⟨['B'], .applied, 22⟩, ⟨['a'], .repeated, 0⟩], 68⟩
#guard applyCoupons 12 9 [⟨['A'], .fixed, 10, none, 0⟩] [['x'], ['A']] = ⟨[⟨['x'], .unknown, 0⟩, ⟨['A'], .applied, 3⟩], 9⟩

/-! ## Precondition -/

def Pre (_price _floor : Int) (catalogue : List Coupon) (codes : List Code) : Prop :=
  codes.length ≤ 8 ∧ ∀ code ∈ codes ++ catalogue.map (·.code), ∀ c ∈ code, c.toNat < 128

/-! ## Properties -/

/-- Each line with those that come before it. -/
def inContext (lines : List Line) : List (List Line × Line) := lines.mapIdx fun i line => (lines.take i, line)

/-- What each verdict claims about a code. -/
def justified (price : Int) (catalogue : List Coupon) (earlier : List Line) (code : Code) : Verdict → Bool
  | .unknown => (find catalogue code).isNone
  | .repeated => (find catalogue code).isSome && repeats earlier code
  | .excluded => (find catalogue code).isSome && !repeats earlier code && clashes catalogue earlier code
  | .orderTooSmall =>
    (find catalogue code).any (price < ·.minimum) && !repeats earlier code && !clashes catalogue earlier code
  | .applied => (find catalogue code).any (·.minimum ≤ price) && !repeats earlier code && !clashes catalogue earlier code

private theorem justified_iff (price catalogue earlier code verdict) :
    justified price catalogue earlier code verdict ↔ verdict = screen price catalogue earlier code := by
  unfold justified screen
  cases find catalogue code with
  | none => cases verdict <;> simp
  | some c =>
    cases repeats earlier code <;> cases clashes catalogue earlier code <;> cases verdict <;> simp <;>
      split <;> simp

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem stack_snoc (next codes code) :
    stack next (codes ++ [code]) = stack next codes ++ [next (stack next codes) code] := by
  simp only [stack, List.foldl_append, List.foldl_cons, List.foldl_nil]

private theorem inContext_snoc (lines line) : inContext (lines ++ [line]) = inContext lines ++ [(lines, line)] := by
  simp only [inContext, List.mapIdx_concat, List.take_left']
  congr 1
  exact List.mapIdx_eq_mapIdx_iff.2 fun i h => by rw [List.take_append_of_le_length (Nat.le_of_lt h)]

private theorem each_line (price floor catalogue codes) :
    ∀ p ∈ inContext (stack (lineFor price floor catalogue) codes), p.2 = lineFor price floor catalogue p.1 p.2.code := by
  induction codes using snoc_induction with
  | nil => exact fun _ m => nomatch m
  | snoc codes code ih =>
    rw [stack_snoc, inContext_snoc, List.forall_mem_append, List.forall_mem_singleton]
    exact ⟨ih, rfl⟩

private theorem applied_apart (price floor catalogue codes) :
    (stack (lineFor price floor catalogue) codes).Pairwise fun a b => a.verdict = .applied → b.verdict = .applied →
      rivals catalogue a.code b.code = false := by
  induction codes using snoc_induction with
  | nil => exact .nil
  | snoc codes code ih =>
    rw [stack_snoc, List.pairwise_append]
    refine ⟨ih, List.pairwise_singleton .., fun a m => List.forall_mem_singleton.2 fun first second => ?_⟩
    have fine := (justified_iff price catalogue _ code .applied).2 second.symm
    simp only [justified, Bool.and_eq_true, Bool.not_eq_true', clashes, decide_eq_false_iff_not] at fine
    exact Bool.eq_false_iff.2 fun k => fine.2 ⟨a, m, first, k⟩

/-- A coupon without a group applies again after one code is refused and another is then applied. -/
theorem insecure : ∃ (price floor : Int) (catalogue : List Coupon) (codes : List Code),
    Pre price floor catalogue codes ∧ ¬ (applyCoupons price floor catalogue codes).lines.Pairwise fun a b =>
      a.verdict = .applied → b.verdict = .applied → upper a.code ≠ upper b.code :=
  ⟨100, 0, [⟨['A'], .fixed, 10, none, 0⟩, ⟨['B'], .fixed, 5, none, 0⟩], [['A'], ['x'], ['B'], ['A']],
    by unfold Pre; decide⟩

theorem one_from_each_group (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    (applyCoupons price floor catalogue codes).lines.Pairwise fun a b =>
      a.verdict = .applied → b.verdict = .applied → rivals catalogue a.code b.code = false :=
  applied_apart price floor catalogue codes

theorem a_line_for_each_code (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    (applyCoupons price floor catalogue codes).lines.map (·.code) = codes := by
  simp only [applyCoupons]
  induction codes using snoc_induction with
  | nil => rfl
  | snoc codes code ih => rw [stack_snoc, List.map_append, ih]; rfl

theorem verdicts_are_justified (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    ∀ p ∈ inContext (applyCoupons price floor catalogue codes).lines,
      justified price catalogue p.1 p.2.code p.2.verdict = true :=
  fun p m => (justified_iff ..).2 (congrArg Line.verdict (each_line price floor catalogue codes p m))

theorem takes_what_the_floor_allows (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    ∀ p ∈ inContext (applyCoupons price floor catalogue codes).lines, p.2.discount =
      if p.2.verdict = .applied then
        max 0 (min (offer catalogue p.2.code (remaining price p.1)) (remaining price p.1 - floor))
      else 0 := by
  intro p m
  rw [each_line price floor catalogue codes p m]
  rfl

theorem total_adds_up (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    (applyCoupons price floor catalogue codes).total +
      ((applyCoupons price floor catalogue codes).lines.map (·.discount)).sum = price :=
  Int.sub_add_cancel ..

theorem between_floor_and_price (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    min price floor ≤ (applyCoupons price floor catalogue codes).total ∧
      (applyCoupons price floor catalogue codes).total ≤ price := by
  simp only [applyCoupons]
  induction codes using snoc_induction with
  | nil => simp [stack, remaining]; omega
  | snoc codes code ih =>
    rw [stack_snoc]
    generalize stack _ codes = lines at ih
    simp only [remaining, lineFor, List.map_append, List.sum_append, List.map_cons, List.map_nil, List.sum_cons,
      List.sum_nil] at ih ⊢
    omega

/-! ## Postcondition and correctness -/

structure Post (price floor : Int) (catalogue : List Coupon) (codes : List Code) (bill : Bill) : Prop where
  one_from_each_group : bill.lines.Pairwise fun a b =>
    a.verdict = .applied → b.verdict = .applied → rivals catalogue a.code b.code = false
  a_line_for_each_code : bill.lines.map (·.code) = codes
  verdicts_are_justified : ∀ p ∈ inContext bill.lines, justified price catalogue p.1 p.2.code p.2.verdict = true
  takes_what_the_floor_allows : ∀ p ∈ inContext bill.lines, p.2.discount =
    if p.2.verdict = .applied then
      max 0 (min (offer catalogue p.2.code (remaining price p.1)) (remaining price p.1 - floor))
    else 0
  total_adds_up : bill.total + (bill.lines.map (·.discount)).sum = price
  between_floor_and_price : min price floor ≤ bill.total ∧ bill.total ≤ price

theorem correct (price floor : Int) (catalogue : List Coupon) (codes : List Code) (_ : Pre price floor catalogue codes) :
    Post price floor catalogue codes (applyCoupons price floor catalogue codes) :=
  ⟨one_from_each_group _ _ _ _, a_line_for_each_code _ _ _ _, verdicts_are_justified _ _ _ _,
    takes_what_the_floor_allows _ _ _ _, total_adds_up _ _ _ _, between_floor_and_price _ _ _ _⟩

private theorem rebuilt {next} {lines : List Line} (h : ∀ p ∈ inContext lines, p.2 = next p.1 p.2.code) :
    stack next (lines.map (·.code)) = lines := by
  induction lines using snoc_induction with
  | nil => rfl
  | snoc lines line ih =>
    rw [inContext_snoc, List.forall_mem_append, List.forall_mem_singleton] at h
    rw [List.map_append, List.map_singleton, stack_snoc, ih h.1, ← h.2]

theorem unique (price floor : Int) (catalogue : List Coupon) (codes : List Code) (bill : Bill)
    (_ : Pre price floor catalogue codes) (h : Post price floor catalogue codes bill) :
    bill = applyCoupons price floor catalogue codes := by
  have lines := rebuilt (next := lineFor price floor catalogue) (lines := bill.lines) fun p m => by
    simp only [lineFor, ← (justified_iff ..).1 (h.verdicts_are_justified p m), ← h.takes_what_the_floor_allows p m]
  rw [h.a_line_for_each_code] at lines
  have total : remaining price bill.lines = bill.total := by
    have := h.total_adds_up
    unfold remaining
    omega
  simp only [applyCoupons, lines, total]

/-! ## Imperative version -/

def applyCouponsImp (price floor : Int) (catalogue : List Coupon) (codes : List Code) : Bill := Id.run do
  let mut lines : List Line := []
  for code in codes do
    lines := lines ++ [lineFor price floor catalogue lines code]
  return ⟨lines, remaining price lines⟩

#guard applyCouponsImp 100 0 [⟨['A'], .fixed, 10, none, 0⟩] [['a']] = ⟨[⟨['a'], .applied, 10⟩], 90⟩

theorem imp_eq (price floor : Int) (catalogue : List Coupon) (codes : List Code) :
    applyCouponsImp price floor catalogue codes = applyCoupons price floor catalogue codes := by
  simp [applyCouponsImp, applyCoupons, stack]

end CouponStacking
