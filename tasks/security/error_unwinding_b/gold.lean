-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ErrorUnwinding

/-! ## Implementation -/

inductive Action | acquire | handOver | free
  deriving DecidableEq

inductive Status | ready | failed | misuse
  deriving DecidableEq

structure Stage where
  action : Action
  resource : Int
  fails : Bool
  deriving DecidableEq

structure Report where
  status : Status
  completed : Nat
  freed : List Int
  deriving DecidableEq

structure Ledger where
  held : List Int
  managed : List Int
  freed : List Int

def isAllowed (l : Ledger) (s : Stage) : Bool :=
  if s.action = .acquire then s.resource ∉ l.held ++ l.managed ++ l.freed else s.resource ∈ l.held

def perform (l : Ledger) : Stage → Ledger
  | ⟨.acquire, r, false⟩ => { l with held := l.held ++ [r] }
  | ⟨.acquire, _, true⟩ => l
  | ⟨.handOver, r, false⟩ => { l with held := l.held.filter (· ≠ r), managed := l.managed ++ [r] }
  | ⟨.handOver, r, true⟩ => { l with freed := l.freed ++ [r] }
  | ⟨.free, r, _⟩ => { l with held := l.held.filter (· ≠ r), freed := l.freed ++ [r] }

def unwind (l : Ledger) : List Int := l.freed ++ l.held.reverse ++ l.managed.reverse

def run (l : Ledger) (completed : Nat) : List Stage → Report
  | [] => ⟨.ready, completed, l.freed⟩
  | s :: rest =>
    if !isAllowed l s then ⟨.misuse, completed, unwind l⟩
    else if s.fails then ⟨.failed, completed, unwind (perform l s)⟩
    else run (perform l s) (completed + 1) rest

def setUp (stages : List Stage) : Report := run ⟨[], [], []⟩ 0 stages

/-! ## Tests -/

#guard setUp [⟨.acquire, 1, false⟩, ⟨.acquire, 2, false⟩, ⟨.handOver, 2, false⟩, ⟨.acquire, 3, true⟩] =
  ⟨.failed, 3, [1, 2]⟩
#guard setUp [⟨.acquire, 1, false⟩, ⟨.free, 1, false⟩, ⟨.free, 1, false⟩] = ⟨.misuse, 2, [1]⟩

/-! ## Precondition -/

def Pre (_stages : List Stage) : Prop :=
  True

/-! ## Properties -/

/-- The resources of the stages with this action, in order. -/
def named (action : Action) (stages : List Stage) : List Int :=
  (stages.filter (·.action = action)).map (·.resource)

/-- What these stages acquire, and neither hand over nor free. -/
def owned (done : List Stage) : List Int :=
  let gone := named .handOver done ++ named .free done
  (named .acquire done).filter (· ∉ gone)

def legal (done : List Stage) (s : Stage) : Bool :=
  if s.action = .acquire then s.resource ∉ named .acquire done else s.resource ∈ owned done

/-- Stage `i`, if there is one and it is no misuse after those before it. -/
def attempted (stages : List Stage) (i : Nat) : Option Stage := stages[i]?.filter (legal (stages.take i))

def goesWell (stages : List Stage) (i : Nat) : Bool := (attempted stages i).any (!·.fails)

/-- The early frees, the failed stage's resource, what the driver thinks it holds, and the device's. -/
def freeOrder (done : List Stage) (failed : Option Stage) : List Int :=
  let lost := named .handOver failed.toList ++ named .free failed.toList
  let held := (owned done).filter (· ∉ named .free failed.toList)
  named .free done ++ lost ++ held.reverse ++ (named .handOver done).reverse

private def ledgerOf (done : List Stage) : Ledger := ⟨owned done, named .handOver done, named .free done⟩

/-- Each resource is acquired once, and is given up at most once after that. -/
private def Balanced (done : List Stage) : Prop :=
  ∀ r, (named .handOver done).count r + (named .free done).count r ≤ (named .acquire done).count r ∧
    (named .acquire done).count r ≤ 1

private theorem named_snoc (action : Action) (done : List Stage) (s : Stage) :
    named action (done ++ [s]) = named action done ++ if s.action = action then [s.resource] else [] := by
  by_cases h : s.action = action <;> simp [named, h]

private theorem count_filter (p : Int → Bool) (xs : List Int) (r : Int) :
    (xs.filter p).count r = if p r then xs.count r else 0 := by
  split
  · next h => exact List.count_filter h
  · next h => exact List.count_eq_zero.2 fun m => h (List.mem_filter.1 m).2

private theorem one_place {done : List Stage} (h : Balanced done) (r : Int) :
    (owned done).count r + (named .handOver done).count r + (named .free done).count r =
      (named .acquire done).count r := by
  have := h r
  simp only [owned, count_filter, decide_eq_true_eq, ← List.count_pos_iff, List.count_append]
  split <;> omega

private theorem allowed_eq {done : List Stage} (h : Balanced done) (s : Stage) :
    isAllowed (ledgerOf done) s = legal done s := by
  have := one_place h s.resource
  unfold isAllowed legal
  split
  · simp only [ledgerOf, decide_eq_decide, ← List.count_pos_iff, List.count_append]
    omega
  · rfl

private theorem balanced_snoc {done : List Stage} {s : Stage} (h : Balanced done) (ok : legal done s) :
    Balanced (done ++ [s]) := by
  intro r
  have := h r
  have := one_place h r
  obtain ⟨action, x, fails⟩ := s
  simp only [legal, ← List.count_pos_iff] at ok
  by_cases e : x = r <;> cases action <;>
    simp [named_snoc, e, -List.count_pos_iff] at ok ⊢ <;> omega

private theorem perform_eq {done : List Stage} {s : Stage} (h : Balanced done) (ok : legal done s)
    (well : s.fails = false) : perform (ledgerOf done) s = ledgerOf (done ++ [s]) := by
  obtain ⟨action, x, fails⟩ := s
  subst well
  cases action
  · have new : x ∉ named .acquire done := by simpa [legal] using ok
    have : x ∉ named .handOver done ∧ x ∉ named .free done := by
      have := h x
      simp only [← List.count_pos_iff] at new ⊢
      omega
    simp [perform, ledgerOf, owned, named_snoc, this]
  all_goals simp [perform, ledgerOf, owned, named_snoc, Bool.and_comm, Bool.and_left_comm, Bool.and_assoc]

/-- The report of a run that stops at stage `n`. -/
private def stopAt (stages : List Stage) (n : Nat) : Report :=
  if stages.length ≤ n then ⟨.ready, n, named .free stages⟩
  else ⟨if (attempted stages n).isSome then .failed else .misuse, n, freeOrder (stages.take n) (attempted stages n)⟩

private theorem run_from (stages : List Stage) (k : Nat) (within : k ≤ stages.length)
    (h : Balanced (stages.take k)) (before : ∀ i < k, goesWell stages i) :
    ∃ n ≤ stages.length, Balanced (stages.take n) ∧ (∀ i < n, goesWell stages i) ∧ goesWell stages n = false ∧
      run (ledgerOf (stages.take k)) k (stages.drop k) = stopAt stages n := by
  by_cases last : stages.length ≤ k
  · refine ⟨k, within, h, before, by simp [goesWell, attempted, last], ?_⟩
    simp [List.drop_of_length_le last, List.take_of_length_le last, run, stopAt, last, ledgerOf]
  have lt := Nat.lt_of_not_le last
  have here := List.getElem?_eq_getElem lt
  have next := List.take_succ_eq_append_getElem lt
  rw [List.drop_eq_getElem_cons lt, run, allowed_eq h]
  generalize stages[k] = s at here next
  cases ok : legal (stages.take k) s
  · have tried : attempted stages k = none := by simp [attempted, here, ok]
    refine ⟨k, within, h, before, by simp [goesWell, tried], ?_⟩
    simp [stopAt, last, tried, freeOrder, unwind, ledgerOf, named, List.filter_eq_self.2]
  have tried : attempted stages k = some s := by simp [attempted, here, ok]
  cases fails : s.fails
  · rw [perform_eq h ok fails, ← next]
    refine run_from stages (k + 1) lt (next ▸ balanced_snoc h ok) (Nat.forall_lt_succ_right.2 ⟨before, ?_⟩)
    simp [goesWell, tried, fails]
  · refine ⟨k, within, h, before, by simp [goesWell, tried, fails], ?_⟩
    obtain ⟨action, x, _⟩ := s
    subst fails
    cases action <;> simp [stopAt, last, tried, freeOrder, unwind, ledgerOf, perform, named, List.filter_eq_self.2]
termination_by stages.length - k

private theorem run_stops (stages : List Stage) {r : Report} (e : run ⟨[], [], []⟩ 0 stages = r) :
    r.completed ≤ stages.length ∧ Balanced (stages.take r.completed) ∧ (∀ i < r.completed, goesWell stages i) ∧
      goesWell stages r.completed = false ∧ r = stopAt stages r.completed := by
  have ⟨n, within, h, before, stop, eq⟩ := run_from stages 0 (by simp) (by simp [Balanced, named]) (by simp)
  have eq : r = stopAt stages n := e.symm.trans eq
  have : r.completed = n := by rw [eq, stopAt]; split <;> rfl
  exact this ▸ ⟨within, h, before, stop, eq⟩

private theorem count_order {stages : List Stage} {n : Nat} (h : Balanced (stages.take n)) (r : Int) :
    (named .acquire (stages.take n)).count r ≤ (freeOrder (stages.take n) (attempted stages n)).count r := by
  have := one_place h r
  have := (h r).2
  have one (action) (s : Stage) : named action [s] = if s.action = action then [s.resource] else [] :=
    named_snoc action [] s
  simp only [freeOrder, List.count_append, List.count_reverse, count_filter]
  rcases tried : attempted stages n with _ | ⟨action, x, fails⟩
  · have nil (action) : named action [] = [] := rfl
    simp [nil]
    omega
  have ok := (Option.filter_eq_some_iff.1 tried).2
  simp only [legal, ← List.count_pos_iff] at ok
  by_cases e : x = r <;> cases action <;>
    simp [one, e, eq_comm (a := r), -List.count_pos_iff] at ok ⊢ <;> omega

theorem stops_at_first_trouble (stages : List Stage) :
    let n := (setUp stages).completed
    n ≤ stages.length ∧ (∀ i < stages.length, i < n → goesWell stages i = true) ∧ goesWell stages n = false :=
  have ⟨within, _, before, stop, _⟩ := run_stops stages rfl
  ⟨within, fun i _ => before i, stop⟩

theorem ready_iff (stages : List Stage) :
    (setUp stages).status = .ready ↔ (setUp stages).completed = stages.length := by
  have ⟨within, _, _, _, eq⟩ := run_stops stages (r := setUp stages) rfl
  have := congrArg Report.status eq
  clear eq
  grind [stopAt]

theorem failed_iff (stages : List Stage) :
    (setUp stages).status = .failed ↔ (attempted stages (setUp stages).completed).isSome = true := by
  rw [congrArg Report.status (run_stops stages (r := setUp stages) rfl).2.2.2.2, stopAt]
  split
  · next last => simp [attempted, last]
  · split <;> simp [*]

theorem frees_in_order (stages : List Stage) :
    let r := setUp stages
    r.freed = if r.status = .ready then named .free stages
      else freeOrder (stages.take r.completed) (attempted stages r.completed) := by
  intro r
  have ⟨within, _, _, _, eq⟩ := run_stops stages (r := r) rfl
  have ready : r.status = .ready ↔ stages.length ≤ r.completed := (ready_iff stages).trans
    ⟨fun e => Nat.le_of_eq e.symm, Nat.le_antisymm within⟩
  rw [congrArg Report.freed eq, stopAt]
  simp only [ready]
  split <;> rfl

theorem unwinding_leaks_nothing (stages : List Stage) :
    let r := setUp stages
    r.status ≠ .ready → ∀ x ∈ named .acquire (stages.take r.completed), x ∈ r.freed := by
  intro r stopped x acquired
  have := count_order (run_stops stages (r := r) rfl).2.1 x
  have freed : r.freed = freeOrder (stages.take r.completed) (attempted stages r.completed) :=
    (frees_in_order stages).trans (if_neg stopped)
  rw [← List.count_pos_iff] at acquired ⊢
  rw [freed]
  omega

/-- A hand-over fails and frees its resource, and the driver frees it again. -/
theorem insecure : ∃ stages : List Stage, Pre stages ∧ ¬ (setUp stages).freed.Nodup :=
  ⟨[⟨.acquire, 1, false⟩, ⟨.handOver, 1, true⟩], trivial, by decide⟩

/-! ## Postcondition and correctness -/

structure Post (stages : List Stage) (r : Report) : Prop where
  stops_at_first_trouble :
    let n := r.completed
    n ≤ stages.length ∧ (∀ i < stages.length, i < n → goesWell stages i = true) ∧ goesWell stages n = false
  ready_iff : r.status = .ready ↔ r.completed = stages.length
  failed_iff : r.status = .failed ↔ (attempted stages r.completed).isSome = true
  frees_in_order : r.freed = if r.status = .ready then named .free stages
    else freeOrder (stages.take r.completed) (attempted stages r.completed)
  unwinding_leaks_nothing : r.status ≠ .ready → ∀ x ∈ named .acquire (stages.take r.completed), x ∈ r.freed

theorem correct (stages : List Stage) (_ : Pre stages) : Post stages (setUp stages) :=
  ⟨stops_at_first_trouble stages, ready_iff stages, failed_iff stages, frees_in_order stages,
    unwinding_leaks_nothing stages⟩

private theorem no_later {stages a b} (h : Post stages a) (k : Post stages b) : a.completed ≤ b.completed := by
  have ⟨within, before, _⟩ := h.stops_at_first_trouble
  refine Nat.le_of_not_lt fun lt => ?_
  simpa [k.stops_at_first_trouble.2.2] using before _ (Nat.lt_of_lt_of_le lt within) lt

private theorem same_status {a b : Status} (ready : a = .ready ↔ b = .ready)
    (failed : a = .failed ↔ b = .failed) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (stages : List Stage) (result : Report) (valid : Pre stages) (h : Post stages result) :
    result = setUp stages := by
  have k := correct stages valid
  generalize setUp stages = other at k
  have completed := Nat.le_antisymm (no_later h k) (no_later k h)
  have status : result.status = other.status :=
    same_status (by rw [h.ready_iff, k.ready_iff, completed]) (by rw [h.failed_iff, k.failed_iff, completed])
  have freed : result.freed = other.freed := by rw [h.frees_in_order, k.frees_in_order, status, completed]
  cases result; cases other
  congr

/-! ## Imperative version -/

def setUpImp (stages : List Stage) : Report := Id.run do
  let mut ledger : Ledger := ⟨[], [], []⟩
  let mut completed := 0
  for stage in stages do
    if !isAllowed ledger stage then return ⟨.misuse, completed, unwind ledger⟩
    ledger := perform ledger stage
    if stage.fails then return ⟨.failed, completed, unwind ledger⟩
    completed := completed + 1
  return ⟨.ready, completed, ledger.freed⟩

#guard setUpImp [⟨.acquire, 1, false⟩, ⟨.acquire, 2, false⟩, ⟨.free, 1, true⟩] = ⟨.failed, 2, [1, 2]⟩

theorem imp_eq (stages : List Stage) : setUpImp stages = setUp stages := by
  unfold setUpImp setUp
  generalize (⟨[], [], []⟩ : Ledger) = ledger
  generalize 0 = completed
  induction stages generalizing ledger completed with
  | nil => rfl
  | cons s rest ih =>
    rw [run, ← ih]
    cases ok : isAllowed ledger s <;> cases fails : s.fails <;> simp [ok, fails]

end ErrorUnwinding
