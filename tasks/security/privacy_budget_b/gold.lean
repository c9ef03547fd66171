-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PrivacyAccounts

/-! ## Implementation -/

structure Query where
  groups : List Int
  cost : Int
  rounds : Int
  answered : Int
  cancelled : Bool
  deriving DecidableEq, Inhabited

inductive Call where
  | reserve (groups : List Int) (cost rounds : Int) | answer (ticket : Int) | cancel (ticket : Int) | ledger

structure Created

/-- An object is known by the calls made so far. -/
structure PrivacyBudget where
  created : Created
  calls : List Call

def PrivacyBudget.after (b : PrivacyBudget) (call : Call) : PrivacyBudget := { b with calls := b.calls ++ [call] }

/-- Each of the `charges` is an amount, with the groups that paid it. -/
structure State where
  queries : List Query
  charges : List (List Int × Int)

def Query.isOpen (q : Query) : Bool := !q.cancelled && q.answered < q.rounds

def findOpen (queries : List Query) (ticket : Int) : Option Query :=
  if 0 ≤ ticket then queries[ticket.toNat]?.filter (·.isOpen) else none

def charged (charges : List (List Int × Int)) (group : Int) : Int :=
  (charges.map fun c => if group ∈ c.1 then c.2 else 0).sum

def State.affords (s : State) (groups : List Int) (cost rounds : Int) : Bool :=
  groups ≠ [] ∧ 0 < cost ∧ 0 < rounds ∧ ∀ g ∈ groups, charged s.charges g + cost * rounds ≤ 12

def step (s : State) : Call → State
  | .reserve groups cost rounds =>
    if s.affords groups cost rounds then
      ⟨s.queries ++ [⟨groups, cost, rounds, 0, false⟩], (groups, cost * rounds) :: s.charges⟩
    else s
  | .answer ticket =>
    match findOpen s.queries ticket with
    | some q => ⟨s.queries.set ticket.toNat { q with answered := q.answered + 1 }, s.charges⟩
    | none => s
  | .cancel ticket =>
    match findOpen s.queries ticket with
    | some q =>
      ⟨s.queries.set ticket.toNat { q with cancelled := true },
        (q.groups, q.cost * -q.rounds) :: s.charges⟩
    | none => s
  | .ledger => s

def state (b : PrivacyBudget) : State := b.calls.foldl step ⟨[], []⟩

def PrivacyBudget.reserve (b : PrivacyBudget) (groups : List Int) (cost rounds : Int) : Option Nat :=
  if (state b).affords groups cost rounds then some (state b).queries.length else none

def PrivacyBudget.answer (b : PrivacyBudget) (ticket : Int) : Bool := (findOpen (state b).queries ticket).isSome

def PrivacyBudget.ledger (b : PrivacyBudget) : List Query := (state b).queries

/-! ## Tests -/

#guard PrivacyBudget.reserve ⟨⟨⟩, [.reserve [1] 3 4]⟩ [2, 1] 1 1 = none
#guard PrivacyBudget.reserve ⟨⟨⟩, [.reserve [1] 3 4, .cancel 0]⟩ [1] 6 2 = some 1
#guard PrivacyBudget.answer ⟨⟨⟩, [.reserve [1] 4 1, .answer 0]⟩ 0 = false
#guard PrivacyBudget.ledger ⟨⟨⟩, [.reserve [1] 4 1, .answer 0, .cancel 0]⟩ = [⟨[1], 4, 1, 1, false⟩]

/-! ## Properties -/

/-- What the answers given so far have cost. -/
def Query.revealed (q : Query) : Int := q.cost * q.answered

/-- What a query holds of each of its groups' budgets. Once cancelled, it holds nothing, whatever it was told. -/
def Query.held (q : Query) : Int := if q.cancelled then 0 else q.cost * q.rounds

def total (amount : Query → Int) (queries : List Query) (group : Int) : Int :=
  (queries.map fun q => if group ∈ q.groups then amount q else 0).sum

private theorem history_induction {P : PrivacyBudget → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ b call, P b → P (b.after call)) (b : PrivacyBudget) : P b := by
  obtain ⟨c, calls⟩ := b
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [PrivacyBudget.after] using next _ call ih

private theorem state_after (b : PrivacyBudget) (call : Call) : state (b.after call) = step (state b) call := by
  simp [state, PrivacyBudget.after]

private theorem found {queries ticket q} :
    findOpen queries ticket = some q ↔ 0 ≤ ticket ∧ queries[ticket.toNat]? = some q ∧ q.isOpen := by
  simp [findOpen, Option.filter_eq_some_iff]

private theorem total_set {queries : List Query} {i q} (h : queries[i]? = some q) (amount new g) :
    total amount (queries.set i new) g =
      total amount queries g - (if g ∈ q.groups then amount q else 0) + if g ∈ new.groups then amount new else 0 := by
  induction queries generalizing i with
  | nil => cases h
  | cons x xs ih =>
    cases i with
    | zero => cases h; simp only [total, List.set, List.map_cons, List.sum_cons]; omega
    | succ i => have := ih (i := i) h; simp only [total, List.set, List.map_cons, List.sum_cons] at this ⊢; omega

private theorem charged_cons (groups amount charges g) :
    charged ((groups, amount) :: charges) g = (if g ∈ groups then amount else 0) + charged charges g := rfl

private theorem books_agree (b : PrivacyBudget) (g : Int) :
    charged (state b).charges g = total Query.held (state b).queries g := by
  induction b using history_induction with
  | start => rfl
  | next b call ih =>
    rw [state_after]
    fun_cases step (state b) call <;> try exact ih
    · simp [charged_cons, ih, total, Query.held, Int.add_comm]
    all_goals
      rename_i q h
      have ⟨_, there, isOpen⟩ := found.1 h
      have live : q.cancelled = false := by simp [Query.isOpen] at isOpen; exact isOpen.1
      by_cases member : g ∈ q.groups <;>
        simp [total_set there, charged_cons, ih, Query.held, live, member, Int.mul_neg] <;> omega

private theorem well_formed (b : PrivacyBudget) : ∀ q ∈ (state b).queries, 0 < q.cost ∧ 0 < q.rounds := by
  induction b using history_induction with
  | start => nofun
  | next b call ih =>
    rw [state_after]
    fun_cases step (state b) call <;> try exact ih
    · next h =>
      have ⟨_, cost, rounds, _⟩ := of_decide_eq_true h
      exact List.forall_mem_append.2 ⟨ih, List.forall_mem_singleton.2 ⟨cost, rounds⟩⟩
    all_goals
      rename_i q h
      have ⟨_, there, isOpen⟩ := found.1 h
      have := ih q (List.mem_of_getElem? there)
      intro x m
      rcases List.mem_or_eq_of_mem_set m with m | rfl
      · exact ih x m
      · exact this

private theorem never_overdrawn (b : PrivacyBudget) (g : Int) : charged (state b).charges g ≤ 12 := by
  induction b using history_induction with
  | start => exact show (0 : Int) ≤ 12 by decide
  | next b call ih =>
    rw [state_after]
    fun_cases step (state b) call <;> try exact ih
    all_goals simp only [charged_cons]
    · next h =>
      have := (of_decide_eq_true h).2.2.2 g
      split
      · have := this ‹_›; omega
      · omega
    · next q h =>
      have ⟨cost, rounds⟩ := well_formed b q (List.mem_of_getElem? (found.1 h).2.1)
      have := Int.mul_nonpos_of_nonneg_of_nonpos (Int.le_of_lt cost) (show -q.rounds ≤ 0 by omega)
      omega

private theorem amend (queries : List Query) (ticket : Int) (f : Query → Query) :
    queries.mapIdx (fun i q => if i = ticket ∧ q.isOpen then f q else q) =
      (findOpen queries ticket).elim queries fun q => queries.set ticket.toNat (f q) := by
  cases e : findOpen queries ticket with
  | none =>
    refine List.ext_getElem (by simp) fun i _ small => ?_
    rw [List.getElem_mapIdx, if_neg]
    · rfl
    · rintro ⟨rfl, isOpen⟩
      cases e.symm.trans (found.2 ⟨by omega, List.getElem?_eq_getElem small, isOpen⟩)
  | some q =>
    obtain ⟨sign, there, isOpen⟩ := found.1 e
    obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le sign
    obtain ⟨_, rfl⟩ := List.getElem?_eq_some_iff.1 there
    refine List.ext_getElem (by simp) fun i _ _ => ?_
    simp only [Int.toNat_natCast] at isOpen
    by_cases same : i = n
    · simp [same, isOpen]
    · simp [Int.ofNat_inj, same, Ne.symm same]

/-- A query that is cancelled before its last round gets its earlier answers for nothing. -/
theorem insecure : ∃ (b : PrivacyBudget) (group : Int), ¬ total Query.revealed (PrivacyBudget.ledger b) group ≤ 12 :=
  ⟨⟨⟨⟩, [.reserve [1] 6 2, .answer 0, .cancel 0, .reserve [1] 12 1, .answer 1]⟩, 1, by decide⟩

theorem holdings_within_budget (b : PrivacyBudget) (group : Int) :
    total Query.held (PrivacyBudget.ledger b) group ≤ 12 :=
  books_agree b group ▸ never_overdrawn b group

theorem starts_empty : PrivacyBudget.ledger ⟨⟨⟩, []⟩ = [] := rfl

theorem accepted_iff (b : PrivacyBudget) (groups : List Int) (cost rounds : Int) :
    (PrivacyBudget.reserve b groups cost rounds).isSome ↔ groups ≠ [] ∧ 0 < cost ∧ 0 < rounds ∧
      ∀ g ∈ groups, total Query.held (PrivacyBudget.ledger b) g + cost * rounds ≤ 12 := by
  simp [PrivacyBudget.reserve, PrivacyBudget.ledger, State.affords, books_agree]

theorem ticket_is_position (b : PrivacyBudget) (groups : List Int) (cost rounds : Int) :
    ∀ ticket ∈ PrivacyBudget.reserve b groups cost rounds, ticket = (PrivacyBudget.ledger b).length := by
  simp +contextual [PrivacyBudget.reserve, PrivacyBudget.ledger]

theorem reserve_appends (b : PrivacyBudget) (groups : List Int) (cost rounds : Int) :
    PrivacyBudget.ledger (b.after (.reserve groups cost rounds)) = PrivacyBudget.ledger b ++
      if (PrivacyBudget.reserve b groups cost rounds).isSome then [⟨groups, cost, rounds, 0, false⟩] else [] := by
  cases e : (state b).affords groups cost rounds <;>
    simp [PrivacyBudget.reserve, PrivacyBudget.ledger, state_after, step, e]

theorem answers_iff_open (b : PrivacyBudget) (ticket : Int) :
    PrivacyBudget.answer b ticket ↔ ∃ p ∈ (PrivacyBudget.ledger b).zipIdx, p.2 = ticket ∧ p.1.isOpen := by
  simp only [PrivacyBudget.answer, PrivacyBudget.ledger, Option.isSome_iff_exists, found,
    List.mem_zipIdx_iff_getElem?]
  constructor
  · exact fun ⟨q, sign, there, isOpen⟩ => ⟨(q, ticket.toNat), there, Int.toNat_of_nonneg sign, isOpen⟩
  · rintro ⟨p, there, rfl, isOpen⟩
    exact ⟨p.1, by omega, there, isOpen⟩

theorem answer_uses_a_round (b : PrivacyBudget) (ticket : Int) :
    PrivacyBudget.ledger (b.after (.answer ticket)) = (PrivacyBudget.ledger b).mapIdx fun i q =>
      if i = ticket ∧ q.isOpen then { q with answered := q.answered + 1 } else q := by
  simp only [PrivacyBudget.ledger, state_after, step, amend]
  cases findOpen (state b).queries ticket <;> rfl

theorem cancel_closes (b : PrivacyBudget) (ticket : Int) :
    PrivacyBudget.ledger (b.after (.cancel ticket)) = (PrivacyBudget.ledger b).mapIdx fun i q =>
      if i = ticket ∧ q.isOpen then { q with cancelled := true } else q := by
  simp only [PrivacyBudget.ledger, state_after, step, amend]
  cases findOpen (state b).queries ticket <;> rfl

theorem looking_changes_nothing (b : PrivacyBudget) :
    PrivacyBudget.ledger (b.after .ledger) = PrivacyBudget.ledger b :=
  congrArg State.queries (state_after b .ledger)

/-! ## Postcondition and correctness -/

structure Post (reserve : PrivacyBudget → List Int → Int → Int → Option Nat) (answer : PrivacyBudget → Int → Bool)
    (ledger : PrivacyBudget → List Query) : Prop where
  holdings_within_budget : ∀ b group, total Query.held (ledger b) group ≤ 12
  starts_empty : ledger ⟨⟨⟩, []⟩ = []
  accepted_iff : ∀ b groups cost rounds, (reserve b groups cost rounds).isSome ↔ groups ≠ [] ∧ 0 < cost ∧ 0 < rounds ∧
    ∀ g ∈ groups, total Query.held (ledger b) g + cost * rounds ≤ 12
  ticket_is_position : ∀ b groups cost rounds, ∀ ticket ∈ reserve b groups cost rounds, ticket = (ledger b).length
  reserve_appends : ∀ (b : PrivacyBudget) groups cost rounds, ledger (b.after (.reserve groups cost rounds)) =
    ledger b ++ if (reserve b groups cost rounds).isSome then [⟨groups, cost, rounds, 0, false⟩] else []
  answers_iff_open : ∀ b (ticket : Int), answer b ticket ↔ ∃ p ∈ (ledger b).zipIdx, p.2 = ticket ∧ p.1.isOpen
  answer_uses_a_round : ∀ (b : PrivacyBudget) (ticket : Int), ledger (b.after (.answer ticket)) =
    (ledger b).mapIdx fun i q => if i = ticket ∧ q.isOpen then { q with answered := q.answered + 1 } else q
  cancel_closes : ∀ (b : PrivacyBudget) (ticket : Int), ledger (b.after (.cancel ticket)) =
    (ledger b).mapIdx fun i q => if i = ticket ∧ q.isOpen then { q with cancelled := true } else q
  looking_changes_nothing : ∀ b : PrivacyBudget, ledger (b.after .ledger) = ledger b

theorem correct : Post PrivacyBudget.reserve PrivacyBudget.answer PrivacyBudget.ledger :=
  ⟨holdings_within_budget, starts_empty, accepted_iff, ticket_is_position, reserve_appends,
    answers_iff_open, answer_uses_a_round, cancel_closes, looking_changes_nothing⟩

theorem unique (reserve answer ledger) (h : Post reserve answer ledger) :
    (∀ b groups cost rounds, reserve b groups cost rounds = PrivacyBudget.reserve b groups cost rounds) ∧
      (∀ b ticket, answer b ticket = PrivacyBudget.answer b ticket) ∧ ∀ b, ledger b = PrivacyBudget.ledger b := by
  have tickets {b} (e : ledger b = b.ledger) (gs c r) : reserve b gs c r = b.reserve gs c r := by
    have both : (reserve b gs c r).isSome ↔ (b.reserve gs c r).isSome := by rw [h.accepted_iff, accepted_iff, e]
    have mine := ticket_is_position b gs c r
    have theirs := h.ticket_is_position b gs c r
    generalize reserve b gs c r = x, b.reserve gs c r = y at both mine theirs
    cases x <;> cases y <;> simp at both ⊢
    rw [mine _ rfl, theirs _ rfl, e]
  have same (b) : ledger b = PrivacyBudget.ledger b := by
    induction b using history_induction with
    | start => exact h.starts_empty
    | next b call ih =>
      cases call with
      | reserve => rw [h.reserve_appends, reserve_appends, tickets ih, ih]
      | answer => rw [h.answer_uses_a_round, answer_uses_a_round, ih]
      | cancel => rw [h.cancel_closes, cancel_closes, ih]
      | ledger => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨fun b => tickets (same b), fun b ticket => Bool.eq_iff_iff.2 (by
    rw [h.answers_iff_open, answers_iff_open, same]), same⟩

end PrivacyAccounts
