-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NonceReboot

/-! ## Implementation -/

structure Nonce where
  key : Nat
  counter : Nat
  deriving DecidableEq

structure Status where
  key : Nat
  counter : Nat
  mark : Nat
  writes : Nat
  deriving DecidableEq

inductive Call | take | crash | park | rekey | status
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure NonceSource where
  created : Created
  calls : List Call

def NonceSource.after (t : NonceSource) (call : Call) : NonceSource := { t with calls := t.calls ++ [call] }

def step (s : Status) : Call → Status
  | .take =>
    if 8 ≤ s.counter then s
    else if s.counter ≤ s.mark then { s with counter := s.counter + 1 }
    else ⟨s.key, s.counter + 1, min (s.mark + 3) 8, s.writes + 1⟩
  | .crash => { s with counter := s.mark }
  | .park => if s.mark = s.counter then s else { s with mark := s.counter, writes := s.writes + 1 }
  | .rekey => ⟨s.key + 1, 0, 0, s.writes + 1⟩
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨0, 0, 0, 0⟩

def NonceSource.take (t : NonceSource) : Option Nonce :=
  let s := replay t.calls
  if s.counter < 8 then some ⟨s.key, s.counter⟩ else none

def NonceSource.status (t : NonceSource) : Status := replay t.calls

/-! ## Tests -/

#guard NonceSource.take ⟨⟨⟩, [.take, .take, .crash]⟩ = some ⟨0, 3⟩
#guard NonceSource.status ⟨⟨⟩, [.take, .take, .park, .crash]⟩ = ⟨0, 2, 2, 2⟩

/-! ## Properties -/

/-- The nonces given so far, oldest first. -/
def issued (answer : NonceSource → Option Nonce) (t : NonceSource) : List Nonce :=
  t.calls.zipIdx.filterMap fun e => if e.1 = .take then answer ⟨t.created, t.calls.take e.2⟩ else none

abbrev Nonce.Before (a b : Nonce) : Prop := a.key < b.key ∨ a.key = b.key ∧ a.counter < b.counter

private theorem history_induction {P : NonceSource → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : NonceSource) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [NonceSource.after] using next _ call ih

private theorem replay_after (t : NonceSource) (call : Call) :
    replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, NonceSource.after]

private theorem bounds (t : NonceSource) :
    (replay t.calls).mark < (replay t.calls).counter + 3 ∧ (replay t.calls).mark ≤ 8 ∧
      (replay t.calls).counter ≤ 8 ∧ (replay t.calls).counter ≤ (replay t.calls).mark + 1 := by
  induction t using history_induction with
  | start => decide
  | next t call ih => rw [replay_after]; cases call <;> grind [step]

/-- A crash just after the first counter of a batch gives that counter again. -/
theorem insecure : ∃ t : NonceSource, ¬ (issued NonceSource.take t).Pairwise Nonce.Before :=
  ⟨⟨⟨⟩, [.take, .crash, .take]⟩, by decide⟩

theorem mark_lags_by_one_at_most (t : NonceSource) :
    (NonceSource.status t).counter ≤ (NonceSource.status t).mark + 1 :=
  (bounds t).2.2.2

theorem crash_skips_less_than_a_batch (t : NonceSource) :
    (NonceSource.status t).mark < (NonceSource.status t).counter + 3 :=
  (bounds t).1

theorem takes_until_used_up (t : NonceSource) :
    NonceSource.take t = if (NonceSource.status t).counter < 8
      then some ⟨(NonceSource.status t).key, (NonceSource.status t).counter⟩ else none :=
  rfl

theorem status_follows_last_call (t : NonceSource) :
    NonceSource.status t =
      (t.calls.getLast?.map (step (NonceSource.status ⟨t.created, t.calls.dropLast⟩))).getD ⟨0, 0, 0, 0⟩ := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [NonceSource.status, NonceSource.after, replay]

/-! ## Postcondition and correctness -/

structure Post (take : NonceSource → Option Nonce) (status : NonceSource → Status) : Prop where
  mark_lags_by_one_at_most : ∀ (t : NonceSource),
    (status t).counter ≤ (status t).mark + 1
  crash_skips_less_than_a_batch : ∀ (t : NonceSource),
    (status t).mark < (status t).counter + 3
  takes_until_used_up : ∀ (t : NonceSource),
    take t = if (status t).counter < 8
      then some ⟨(status t).key, (status t).counter⟩ else none
  status_follows_last_call : ∀ (t : NonceSource),
    status t =
      (t.calls.getLast?.map (step (status ⟨t.created, t.calls.dropLast⟩))).getD ⟨0, 0, 0, 0⟩

theorem correct : Post NonceSource.take NonceSource.status :=
  ⟨mark_lags_by_one_at_most, crash_skips_less_than_a_batch, takes_until_used_up, status_follows_last_call⟩

theorem unique (take status) (h : Post take status) :
    (∀ t, take t = NonceSource.take t) ∧ ∀ t, status t = NonceSource.status t := by
  have same (t) : status t = NonceSource.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [NonceSource.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t => by rw [h.takes_until_used_up, takes_until_used_up, same], same⟩

end NonceReboot
