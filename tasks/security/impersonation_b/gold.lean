-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Impersonation

/-! ## Implementation -/

inductive Reply | done | wrongState | denied | tooDeep
  deriving DecidableEq

structure Status where
  busy : Bool
  stack : List Int
  failures : Nat
  deriving DecidableEq

inductive Call where
  | begin (client : Int)
  | stepDown (user : Int)
  | revert
  | finish (succeeded : Bool)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Worker where
  created : Created
  calls : List Call

def Worker.after (t : Worker) (call : Call) : Worker := { t with calls := t.calls ++ [call] }

def Status.onBegin (s : Status) (client : Int) : Reply :=
  if s.busy then .wrongState else if client < 1 then .denied else .done

def Status.onStepDown (s : Status) (user : Int) : Reply :=
  if s.busy then if ∀ held ∈ s.stack, held < user then if s.stack.length < 3 then .done else .tooDeep else .denied
  else .wrongState

def step (s : Status) : Call → Status
  | .begin client => if s.onBegin client = .done then { s with busy := true, stack := s.stack ++ [client] } else s
  | .stepDown user => if s.onStepDown user = .done then { s with stack := s.stack ++ [user] } else s
  | .revert => if s.busy ∧ 1 < s.stack.length then { s with stack := s.stack.dropLast } else s
  | .finish succeeded =>
    if s.busy then ⟨false, [], s.failures + (!succeeded).toNat⟩ else s
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨false, [], 0⟩

def Worker.begin (t : Worker) (client : Int) : Reply := (replay t.calls).onBegin client

def Worker.stepDown (t : Worker) (user : Int) : Reply := (replay t.calls).onStepDown user

def Worker.status (t : Worker) : Status := replay t.calls

/-! ## Tests -/

#guard Worker.begin ⟨⟨⟩, [.begin 1]⟩ 2 = .wrongState
#guard Worker.stepDown ⟨⟨⟩, [.begin 2, .stepDown 3, .stepDown 5]⟩ 6 = .tooDeep
#guard Worker.status ⟨⟨⟩, [.begin 2, .stepDown 3, .revert, .finish false]⟩ = ⟨false, [], 1⟩

/-! ## Properties -/

private theorem history_induction {P : Worker → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Worker) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Worker.after] using next _ call ih

private theorem replay_after (t : Worker) (call : Call) : replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, Worker.after]

private theorem invariant (t : Worker) :
    ((replay t.calls).busy = false ↔ (replay t.calls).stack = []) ∧ (replay t.calls).stack.Pairwise (· < ·) := by
  induction t using history_induction with
  | start => decide
  | next t call ih =>
    rw [replay_after]
    generalize replay t.calls = s at ih
    cases call <;> simp only [step] <;> (try split) <;> try exact ih
    · next h =>
      have : s.stack = [] := ih.1.1 (by grind [Status.onBegin])
      simp [this]
    · next user h =>
      have ⟨busy, lower⟩ : s.busy = true ∧ ∀ held ∈ s.stack, held < user := by grind [Status.onStepDown]
      exact ⟨by simp [busy], List.pairwise_append.2 ⟨ih.2, by simp, by simpa using lower⟩⟩
    · next h =>
      refine ⟨?_, ih.2.sublist (List.dropLast_sublist _)⟩
      simp only [h.1, ← List.length_eq_zero_iff, List.length_dropLast, Bool.true_eq_false, false_iff]
      omega
    · simp

theorem itself_just_between_requests (t : Worker) : (Worker.status t).busy = false ↔ (Worker.status t).stack = [] :=
  (invariant t).1

theorem privileges_only_fall (t : Worker) : (Worker.status t).stack.Pairwise (· < ·) :=
  (invariant t).2

theorem begins_when_idle (t : Worker) (client : Int) : Worker.begin t client = (Worker.status t).onBegin client :=
  rfl

theorem steps_only_down (t : Worker) (user : Int) : Worker.stepDown t user = (Worker.status t).onStepDown user :=
  rfl

theorem status_follows_last_call (t : Worker) :
    Worker.status t =
      (t.calls.getLast?.map (step (Worker.status ⟨t.created, t.calls.dropLast⟩))).getD ⟨false, [], 0⟩ := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [Worker.status, Worker.after, replay]

/-! ## Postcondition and correctness -/

structure Post (start : Worker → Int → Reply) (stepDown : Worker → Int → Reply) (status : Worker → Status) : Prop where
  itself_just_between_requests : ∀ (t : Worker), (status t).busy = false ↔ (status t).stack = []
  privileges_only_fall : ∀ (t : Worker), (status t).stack.Pairwise (· < ·)
  begins_when_idle : ∀ (t : Worker) (client : Int), start t client = (status t).onBegin client
  steps_only_down : ∀ (t : Worker) (user : Int), stepDown t user = (status t).onStepDown user
  status_follows_last_call : ∀ (t : Worker),
    status t =
      (t.calls.getLast?.map (step (status ⟨t.created, t.calls.dropLast⟩))).getD ⟨false, [], 0⟩

theorem correct : Post Worker.begin Worker.stepDown Worker.status :=
  ⟨itself_just_between_requests, privileges_only_fall, begins_when_idle, steps_only_down, status_follows_last_call⟩

theorem unique (start stepDown status) (h : Post start stepDown status) :
    (∀ t client, start t client = Worker.begin t client) ∧ (∀ t user, stepDown t user = Worker.stepDown t user) ∧
      ∀ t, status t = Worker.status t := by
  have same (t) : status t = Worker.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [Worker.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t _ => by rw [h.begins_when_idle, same]; rfl, fun t _ => by rw [h.steps_only_down, same]; rfl, same⟩

end Impersonation
