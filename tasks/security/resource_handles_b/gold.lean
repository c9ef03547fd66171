-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ResourceHandles

/-! ## Implementation -/

inductive Phase | ready | inTransaction | failed
  deriving DecidableEq

inductive Event | begin | error | end
  deriving DecidableEq

inductive Grant | reused | opened | refused
  deriving DecidableEq

structure Gauge where
  idle : Nat
  vacant : Nat
  deriving DecidableEq

inductive Call where
  | borrow (client : Int)
  | record (client : Int) (event : Event)
  | giveBack (client : Int)
  | phase (client : Int)
  | gauge

structure Created

/-- An object is known by the calls made so far. -/
structure Pool where
  created : Created
  calls : List Call

def Phase.next : Phase → Event → Phase
  | .ready, .begin => .inTransaction
  | .inTransaction, .error => .failed
  | _, .end => .ready
  | p, _ => p

structure State where
  idle : Nat
  vacant : Nat
  loans : Int → Option Phase

def State.grant (s : State) (client : Int) : Grant :=
  if (s.loans client).isSome then .refused else if 0 < s.idle then .reused
  else if 0 < s.vacant then .opened else .refused

def put (loans : Int → Option Phase) (client : Int) (p : Option Phase) (c : Int) : Option Phase :=
  if c = client then p else loans c

def step (s : State) : Call → State
  | .borrow c =>
    match s.grant c with
    | .reused => ⟨s.idle - 1, s.vacant, put s.loans c (some .ready)⟩
    | .opened => ⟨s.idle, s.vacant - 1, put s.loans c (some .ready)⟩
    | .refused => s
  | .record c event => ⟨s.idle, s.vacant, put s.loans c ((s.loans c).map (·.next event))⟩
  | .giveBack c =>
    match s.loans c with
    | none => s
    | some p =>
      if p = .failed then ⟨s.idle, s.vacant + 1, put s.loans c none⟩ else ⟨s.idle + 1, s.vacant, put s.loans c none⟩
  | _ => s

def state (calls : List Call) : State := calls.foldl step ⟨0, 3, fun _ => none⟩

def Pool.borrow (t : Pool) (client : Int) : Grant := (state t.calls).grant client

def Pool.phase (t : Pool) (client : Int) : Option Phase := (state t.calls).loans client

def Pool.gauge (t : Pool) : Gauge :=
  let s := state t.calls
  ⟨s.idle, s.vacant⟩

/-! ## Tests -/

#guard Pool.borrow ⟨⟨⟩, [.borrow 1, .giveBack 1]⟩ 2 = .reused
#guard Pool.phase ⟨⟨⟩, [.borrow 1, .record 1 .begin, .record 1 .error]⟩ 1 = some .failed
#guard Pool.gauge ⟨⟨⟩, [.borrow 1, .borrow 2, .giveBack 1]⟩ = ⟨1, 1⟩

/-! ## Properties -/

def enrol (known : List Int) : Call → List Int
  | .borrow c => if c ∈ known then known else c :: known
  | _ => known

/-- Each client that has asked for a connection, once. -/
def clients (calls : List Call) : List Int := calls.foldl enrol []

/-- How many calls pass a test, which sees the pool as it was before each. -/
def tally (test : Pool → Call → Bool) (t : Pool) : Nat :=
  t.calls.zipIdx.countP fun (call, i) => test ⟨t.created, t.calls.take i⟩ call

def reuse (borrow : Pool → Int → Grant) (t : Pool) : Call → Bool
  | .borrow c => borrow t c = .reused
  | _ => false

/-- The call returns a connection, which has or has not failed. -/
def comesBack (failed : Bool) (phase : Pool → Int → Option Phase) (t : Pool) : Call → Bool
  | .giveBack c => (phase t c).any fun p => decide (p = .failed) == failed
  | _ => false

/-- What a call does to a client's loan, where `grant` is the answer that a request of that client would get. -/
def effect (client : Int) (loan : Option Phase) (grant : Grant) : Call → Option Phase
  | .borrow c => if c = client ∧ grant ≠ .refused then some .ready else loan
  | .record c event => if c = client then loan.map (·.next event) else loan
  | .giveBack c => if c = client then none else loan
  | _ => loan

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (calls call) : state (calls ++ [call]) = step (state calls) call := by simp [state]

private theorem clients_snoc (calls call) : clients (calls ++ [call]) = enrol (clients calls) call := by simp [clients]

private theorem tally_snoc (test k calls call) :
    tally test ⟨k, calls ++ [call]⟩ = tally test ⟨k, calls⟩ + if test ⟨k, calls⟩ call then 1 else 0 := by
  simp only [tally, List.zipIdx_append, List.countP_append]
  congr 1
  · refine List.countP_congr fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  · simp

private theorem loans_step (s call c) : (step s call).loans c = effect c (s.loans c) (s.grant c) call := by
  cases call <;> simp only [step, effect] <;> (repeat' split) <;> (try simp only [put]) <;> grind

private theorem known (calls) :
    (clients calls).Nodup ∧ ∀ c, c ∉ clients calls → (state calls).loans c = none := by
  induction calls using snoc_induction with
  | nil => exact ⟨.nil, fun _ _ => rfl⟩
  | snoc calls call ih =>
    simp only [state_snoc, clients_snoc, loans_step]
    cases call <;> simp only [enrol, effect] <;> grind

private def held (loans : Int → Option Phase) (cs : List Int) : Nat := cs.countP fun c => (loans c).isSome

private theorem held_put (loans c p) {cs : List Int} (h : cs.Nodup) :
    held (put loans c p) cs + (if c ∈ cs ∧ (loans c).isSome then 1 else 0) =
      held loans cs + if c ∈ cs ∧ p.isSome then 1 else 0 := by
  induction h with
  | nil => simp [held]
  | cons new _ ih =>
    simp only [held, List.countP_cons, List.mem_cons] at ih ⊢
    grind [put]

private theorem places (calls) :
    (state calls).vacant + (state calls).idle + held (state calls).loans (clients calls) = 3 := by
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih =>
    have ⟨nodup, absent⟩ := known calls
    have more := (known (calls ++ [call])).1
    rw [clients_snoc] at more
    simp only [state_snoc, clients_snoc]
    cases call with
    | borrow c =>
      have change := held_put (state calls).loans c (some .ready) more
      have mem : c ∈ enrol (clients calls) (.borrow c) := by grind [enrol]
      have same : held (state calls).loans (enrol (clients calls) (.borrow c)) =
          held (state calls).loans (clients calls) := by
        simp only [enrol]
        split
        · rfl
        · next h => simp [held, absent c h]
      clear nodup absent more
      simp only [step]
      grind [State.grant]
    | record c event =>
      have change := held_put (state calls).loans c (((state calls).loans c).map (·.next event)) nodup
      simp only [Option.isSome_map] at change
      simpa [step, enrol, Nat.add_right_cancel change] using ih
    | giveBack c =>
      have change := held_put (state calls).loans c none nodup
      have := absent c
      clear nodup absent more
      simp only [step, enrol]
      obtain e | ⟨p, e⟩ := Option.eq_none_or_eq_some ((state calls).loans c)
      · simpa [e] using ih
      · simp [e] at this
        cases p <;> simp [e, this] at change ⊢ <;> omega
    | _ => exact ih

theorem no_place_is_lost (t : Pool) :
    (Pool.gauge t).vacant + (Pool.gauge t).idle + (clients t.calls).countP (fun c => (Pool.phase t c).isSome) = 3 :=
  places t.calls

theorem sound_connections_are_kept (t : Pool) :
    (Pool.gauge t).idle + tally (reuse Pool.borrow) t = tally (comesBack false Pool.phase) t := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih =>
    simp only [tally_snoc, Pool.gauge, state_snoc] at ih ⊢
    cases call with
    | borrow c => simp only [step, reuse, comesBack, Pool.borrow]; grind [State.grant]
    | giveBack c =>
      obtain e | ⟨p, e⟩ := Option.eq_none_or_eq_some ((state calls).loans c)
      · simpa [step, reuse, comesBack, Pool.phase, e] using ih
      · cases p <;> simp [step, reuse, comesBack, Pool.phase, e] <;> omega
    | _ => exact ih

theorem idle_before_vacant (t : Pool) (client : Int) :
    Pool.borrow t client =
      if (Pool.phase t client).isSome then .refused else if 0 < (Pool.gauge t).idle then .reused
      else if 0 < (Pool.gauge t).vacant then .opened else .refused := rfl

theorem loan_follows_its_client (t : Pool) (client : Int) :
    Pool.phase t client = t.calls.getLast?.bind (effect client
      (Pool.phase ⟨t.created, t.calls.dropLast⟩ client) (Pool.borrow ⟨t.created, t.calls.dropLast⟩ client)) := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Pool.phase, Pool.borrow, state_snoc, loans_step]

/-! ## Postcondition and correctness -/

structure Post (borrow : Pool → Int → Grant) (phase : Pool → Int → Option Phase) (gauge : Pool → Gauge) : Prop where
  no_place_is_lost : ∀ t,
    (gauge t).vacant + (gauge t).idle + (clients t.calls).countP (fun c => (phase t c).isSome) = 3
  sound_connections_are_kept : ∀ t, (gauge t).idle + tally (reuse borrow) t = tally (comesBack false phase) t
  idle_before_vacant : ∀ t client, borrow t client =
    if (phase t client).isSome then .refused else if 0 < (gauge t).idle then .reused
    else if 0 < (gauge t).vacant then .opened else .refused
  loan_follows_its_client : ∀ t client, phase t client = t.calls.getLast?.bind (effect client
    (phase ⟨t.created, t.calls.dropLast⟩ client) (borrow ⟨t.created, t.calls.dropLast⟩ client))

theorem correct : Post Pool.borrow Pool.phase Pool.gauge :=
  ⟨no_place_is_lost, sound_connections_are_kept, idle_before_vacant, loan_follows_its_client⟩

theorem unique (borrow phase gauge) (h : Post borrow phase gauge) :
    (∀ t c, borrow t c = Pool.borrow t c) ∧ (∀ t c, phase t c = Pool.phase t c) ∧ ∀ t, gauge t = Pool.gauge t := by
  let Agree (t) := (∀ c, phase t c = Pool.phase t c) ∧ tally (reuse borrow) t = tally (reuse Pool.borrow) t ∧
    ∀ b, tally (comesBack b phase) t = tally (comesBack b Pool.phase) t
  have gauges {t} (e : Agree t) : gauge t = Pool.gauge t := by
    have a := (h.no_place_is_lost t).trans (no_place_is_lost t).symm
    have b := h.sound_connections_are_kept t
    have c := sound_connections_are_kept t
    simp only [e.1, e.2.1, e.2.2] at a b
    show Gauge.mk (gauge t).idle (gauge t).vacant = ⟨t.gauge.idle, t.gauge.vacant⟩
    rw [Gauge.mk.injEq]
    omega
  have grants {t} (e : Agree t) (c) : borrow t c = Pool.borrow t c := by
    rw [h.idle_before_vacant, idle_before_vacant, gauges e, e.1]
  have all (t) : Agree t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact ⟨fun c => h.loan_follows_its_client _ c, rfl, fun _ => rfl⟩
    | snoc calls call ih =>
      refine ⟨fun c => ?_, ?_, fun b => ?_⟩
      · rw [h.loan_follows_its_client, loan_follows_its_client]
        simp only [List.dropLast_concat, ih.1, grants ih]
      · have : reuse borrow ⟨k, calls⟩ call = reuse Pool.borrow ⟨k, calls⟩ call := by simp only [reuse, grants ih]
        rw [tally_snoc, tally_snoc, ih.2.1, this]
      · have : comesBack b phase ⟨k, calls⟩ call = comesBack b Pool.phase ⟨k, calls⟩ call := by
          simp only [comesBack, ih.1]
        rw [tally_snoc, tally_snoc, ih.2.2, this]
  exact ⟨fun t => grants (all t), fun t => (all t).1, fun t => gauges (all t)⟩

end ResourceHandles
