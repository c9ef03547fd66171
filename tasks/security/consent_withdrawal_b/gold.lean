-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ConsentWithdrawal

/-! ## Implementation -/

inductive Purpose | billing | research | marketing
  deriving DecidableEq

inductive Outcome | queued | noConsent | duplicate | full
  deriving DecidableEq

structure Export where
  subject : Int
  purpose : Purpose
  deriving DecidableEq

inductive Call where
  | grant (subject : Int) (purpose : Purpose)
  | withdraw (subject : Int)
  | request (subject : Int) (purpose : Purpose)
  | send
  | pending
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Sharing where
  created : Created
  calls : List Call

structure State where
  consents : List Export
  queue : List Export

def State.passes (s : State) (e : Export) : Bool := e ∈ s.consents

def State.verdict (s : State) (subject : Int) (purpose : Purpose) : Outcome :=
  if ⟨subject, purpose⟩ ∉ s.consents then .noConsent else if ⟨subject, purpose⟩ ∈ s.queue then .duplicate
  else if 3 ≤ s.queue.length ∨ 2 ≤ s.queue.countP (·.subject = subject) then .full else .queued

def step (s : State) : Call → State
  | .grant subject purpose => { s with consents := ⟨subject, purpose⟩ :: s.consents }
  | .withdraw subject => { s with consents := s.consents.filter (·.subject ≠ subject) }
  | .request subject purpose =>
    { s with queue := if s.verdict subject purpose = .queued then s.queue ++ [⟨subject, purpose⟩] else s.queue }
  | .send => { s with queue := (s.queue.dropWhile (!s.passes ·)).tail }
  | .pending => s

def state (calls : List Call) : State := calls.foldl step ⟨[], []⟩

def Sharing.request (t : Sharing) (subject : Int) (purpose : Purpose) : Outcome :=
  (state t.calls).verdict subject purpose

def Sharing.send (t : Sharing) : Option Export := (state t.calls).queue.find? (state t.calls).passes

def Sharing.pending (t : Sharing) : List Export := (state t.calls).queue

/-! ## Tests -/

#guard Sharing.request ⟨⟨⟩, [.grant 1 .billing]⟩ 1 .research = .noConsent
#guard Sharing.send ⟨⟨⟩, [.grant 1 .billing, .request 1 .billing, .withdraw 1]⟩ = none
#guard Sharing.pending ⟨⟨⟩, [.grant 1 .billing, .request 1 .billing]⟩ = [⟨1, .billing⟩]

/-! ## Properties -/

/-- The subject has consented to the purpose since its last withdrawal. -/
def agreed (calls : List Call) (e : Export) : Bool :=
  .grant e.subject e.purpose ∈ calls.reverse.takeWhile (· ≠ .withdraw e.subject)

/-- What a call makes of the queue, given the answers that a request and a send would get. -/
def Call.requeue (queue : List Export) (answer : Int → Purpose → Outcome) (sent : Option Export) : Call → List Export
  | .request subject purpose => if answer subject purpose = .queued then queue ++ [⟨subject, purpose⟩] else queue
  | .send => (queue.dropWhile (some · ≠ sent)).tail
  | _ => queue

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (calls call) : state (calls ++ [call]) = step (state calls) call := by simp [state]

private theorem consents_iff (calls e) : e ∈ (state calls).consents ↔ agreed calls e = true := by
  obtain ⟨s, p⟩ := e
  induction calls using snoc_induction with
  | nil => simp [state, agreed]
  | snoc calls call ih =>
    rw [state_snoc]
    cases call with
    | withdraw who =>
      by_cases same : who = s
      · simp [step, agreed, same]
      · simp [step, agreed, ih, same, Ne.symm same]
    | _ => simp [step, agreed, ih]

private theorem passes_eq (calls) : (state calls).passes = agreed calls := by
  funext e
  simp only [State.passes, consents_iff, Bool.decide_eq_true]

private theorem up_to_first (p : Export → Bool) (queue : List Export) :
    queue.dropWhile (!p ·) = queue.dropWhile (some · ≠ queue.find? p) := by
  induction queue with
  | nil => rfl
  | cons e rest ih =>
    cases h : p e
    · have other : some e ≠ rest.find? p := fun found => by simpa [h] using List.find?_some found.symm
      simpa [h, other] using ih
    · simp [h]

theorem sends_the_oldest_that_passes (t : Sharing) :
    Sharing.send t = (Sharing.pending t).find? (agreed t.calls) := by
  rw [← passes_eq]
  rfl

theorem sent_only_with_consent (t : Sharing) : (Sharing.send t).all (agreed t.calls) = true := by
  rw [sends_the_oldest_that_passes, Option.all_eq_true]
  exact fun _ found => List.find?_some found

theorem queued_only_with_consent_and_room (t : Sharing) (subject : Int) (purpose : Purpose) :
    Sharing.request t subject purpose =
      if ¬ agreed t.calls ⟨subject, purpose⟩ then .noConsent
      else if ⟨subject, purpose⟩ ∈ Sharing.pending t then .duplicate
      else if 3 ≤ (Sharing.pending t).length ∨ 2 ≤ (Sharing.pending t).countP (·.subject = subject) then .full else .queued := by
  simp only [← consents_iff]
  rfl

theorem exports_wait_in_order (t : Sharing) :
    let before : Sharing := ⟨t.created, t.calls.dropLast⟩
    Sharing.pending t =
      t.calls.getLast?.elim [] (Call.requeue (Sharing.pending before) (Sharing.request before) (Sharing.send before)) := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ =>
    simp only [Sharing.pending, state_snoc, List.dropLast_concat, List.getLast?_concat]
    cases call with
    | send => exact congrArg List.tail (up_to_first ..)
    | _ => rfl

/-! ## Postcondition and correctness -/

structure Post (request : Sharing → Int → Purpose → Outcome) (send : Sharing → Option Export)
    (pending : Sharing → List Export) : Prop where
  sends_the_oldest_that_passes : ∀ t, send t = (pending t).find? (agreed t.calls)
  sent_only_with_consent : ∀ t, (send t).all (agreed t.calls) = true
  queued_only_with_consent_and_room : ∀ t subject purpose, request t subject purpose =
    if ¬ agreed t.calls ⟨subject, purpose⟩ then .noConsent
    else if ⟨subject, purpose⟩ ∈ pending t then .duplicate
    else if 3 ≤ (pending t).length ∨ 2 ≤ (pending t).countP (·.subject = subject) then .full else .queued
  exports_wait_in_order : ∀ t : Sharing,
    let before : Sharing := ⟨t.created, t.calls.dropLast⟩
    pending t = t.calls.getLast?.elim [] (Call.requeue (pending before) (request before) (send before))

theorem correct : Post Sharing.request Sharing.send Sharing.pending :=
  ⟨sends_the_oldest_that_passes, sent_only_with_consent, queued_only_with_consent_and_room, exports_wait_in_order⟩

theorem unique (request send pending) (h : Post request send pending) :
    (∀ t s p, request t s p = Sharing.request t s p) ∧ (∀ t, send t = Sharing.send t) ∧
      ∀ t, pending t = Sharing.pending t := by
  have requests {t} (e : pending t = Sharing.pending t) : request t = Sharing.request t := by
    funext s p
    rw [h.queued_only_with_consent_and_room, queued_only_with_consent_and_room, e]
  have sends {t} (e : pending t = Sharing.pending t) : send t = Sharing.send t := by
    rw [h.sends_the_oldest_that_passes, sends_the_oldest_that_passes, e]
  have same (t) : pending t = Sharing.pending t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact h.exports_wait_in_order _
    | snoc calls call ih =>
      rw [h.exports_wait_in_order, exports_wait_in_order]
      simp only [List.dropLast_concat, ih, requests ih, sends ih]
  exact ⟨fun t _ _ => by rw [requests (same t)], fun t => sends (same t), same⟩

end ConsentWithdrawal
