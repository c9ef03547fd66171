-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CongestionWindow

/-! ## Implementation -/

inductive Ack | ignored | new | duplicate | retransmit
  deriving DecidableEq

structure Status where
  acked : Int
  sent : Int
  window : Int
  threshold : Int
  credit : Int
  duplicates : Int
  timer : Int
  deriving DecidableEq

inductive Call where
  | send (wanted : Int)
  | onAck (number : Int)
  | onTimeout
  | status

structure Created

structure RenoSender where
  created : Created
  calls : List Call

def Status.flight (s : Status) : Int := s.sent - s.acked

def Status.limit (s : Status) : Int := min (if s.duplicates < 3 then s.window + s.duplicates else s.window) 8

def Status.grant (s : Status) (wanted : Int) : Int := max (min wanted (s.limit - s.flight)) 0

def Status.kind (s : Status) (number : Int) : Ack :=
  if s.acked < number ∧ number ≤ s.sent then .new
  else if number = s.acked ∧ number < s.sent then if s.duplicates = 2 then .retransmit else .duplicate
  else .ignored

def Status.oldest (s : Status) : Option Int := if s.acked < s.sent then some s.acked else none

/-- A call together with its answer. -/
inductive Event where
  | start
  | sent (count : Int)
  | ack (number : Int) (kind : Ack)
  | timeout (resend : Option Int)
  | read

def sequenceAfter (s : Status) : Event → Int × Int
  | .start => (0, 0)
  | .sent count => (s.acked, s.sent + count)
  | .ack number .new => (number, s.sent)
  | _ => (s.acked, s.sent)

/-- The window, the threshold and the credit. -/
def windowAfter (s : Status) : Event → Int × Int × Int
  | .start => (2, 4, 0)
  | .ack number .new =>
    if 3 ≤ s.duplicates then (s.threshold, s.threshold, s.credit)
    else if s.window < s.threshold then (s.window + 1, s.threshold, s.credit)
    else if s.window ≤ s.credit + (number - s.acked) then (s.window + 1, s.threshold, 0)
    else (s.window, s.threshold, s.credit + (number - s.acked))
  | .ack _ .duplicate => (if 3 ≤ s.duplicates then s.window + 1 else s.window, s.threshold, s.credit)
  | .ack _ .retransmit => (max (s.flight / 2) 2 + 3, max (s.flight / 2) 2, 0)
  | .timeout (some _) => (1, max (s.flight / 2) 2, 0)
  | _ => (s.window, s.threshold, s.credit)

/-- The duplicates and the timer. -/
def signalsAfter (s : Status) : Event → Int × Int
  | .start | .ack _ .new => (0, 1)
  | .ack _ .duplicate | .ack _ .retransmit => (s.duplicates + 1, s.timer)
  | .timeout (some _) => (0, min (2 * s.timer) 8)
  | _ => (s.duplicates, s.timer)

def Status.next (s : Status) (e : Event) : Status :=
  ⟨(sequenceAfter s e).1, (sequenceAfter s e).2, (windowAfter s e).1, (windowAfter s e).2.1, (windowAfter s e).2.2,
    (signalsAfter s e).1, (signalsAfter s e).2⟩

def step (s : Status) : Call → Status
  | .send wanted => s.next (.sent (s.grant wanted))
  | .onAck number => s.next (.ack number (s.kind number))
  | .onTimeout => s.next (.timeout s.oldest)
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨0, 0, 2, 4, 0, 0, 1⟩

def RenoSender.send (t : RenoSender) (wanted : Int) : Int := (replay t.calls).grant wanted

def RenoSender.onAck (t : RenoSender) (number : Int) : Ack := (replay t.calls).kind number

def RenoSender.onTimeout (t : RenoSender) : Option Int := (replay t.calls).oldest

def RenoSender.status (t : RenoSender) : Status := replay t.calls

/-! ## Tests -/

#guard RenoSender.send ⟨⟨⟩, [.send 9, .onAck 2]⟩ 9 = 3
#guard RenoSender.onAck ⟨⟨⟩, [.send 9, .onAck 0, .onAck 0]⟩ 0 = .retransmit
#guard RenoSender.onTimeout ⟨⟨⟩, [.send 9, .onAck 1]⟩ = some 1
#guard RenoSender.status ⟨⟨⟩, [.send 5, .onTimeout]⟩ = ⟨0, 2, 1, 2, 0, 0, 2⟩

/-! ## Properties -/

def RenoSender.before (t : RenoSender) : RenoSender := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (send : RenoSender → Int → Int) (onAck : RenoSender → Int → Ack) (onTimeout : RenoSender → Option Int)
    (t : RenoSender) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.send wanted) => .sent (send t.before wanted)
  | some (.onAck number) => .ack number (onAck t.before number)
  | some .onTimeout => .timeout (onTimeout t.before)
  | some .status => .read

/-- So many segments may be sent. -/
def fits (s : Status) (wanted count : Int) : Bool := count = 0 ∨ 0 < count ∧ count ≤ wanted ∧ s.flight + count ≤ s.limit

def mostThatFits (s : Status) (wanted count : Int) : Bool := fits s wanted count && !fits s wanted (count + 1)

private theorem greatest_iff {s wanted count} : mostThatFits s wanted count = true ↔ count = s.grant wanted := by
  simp only [mostThatFits, fits, Status.grant, Bool.and_eq_true, Bool.not_eq_true', decide_eq_true_eq,
    decide_eq_false_iff_not]
  omega

private theorem history_induction {P : RenoSender → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : RenoSender) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem last_step (t : RenoSender) : replay t.calls = (replay t.before.calls).next
    (lastEvent (fun t => (replay t.calls).grant) (fun t => (replay t.calls).kind)
      (fun t => (replay t.calls).oldest) t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [replay_snoc, lastEvent, RenoSender.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

private theorem invariant (t : RenoSender) :
    1 ≤ (replay t.calls).window ∧ 2 ≤ (replay t.calls).threshold ∧ (replay t.calls).flight ≤ 8 := by
  induction t using history_induction with
  | start => decide
  | next calls call ih =>
    simp only [replay_snoc, Status.flight] at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | send wanted =>
      simp only [step, Status.next, sequenceAfter, windowAfter, Status.grant, Status.limit, Status.flight]
      omega
    | onAck number =>
      have ahead : s.kind number = .new → s.acked < number := by grind [Status.kind]
      simp only [step]
      generalize s.kind number = kind at ahead
      cases kind <;> simp only [Status.next, sequenceAfter, windowAfter] <;> grind
    | onTimeout =>
      simp only [step]
      cases s.oldest <;> simp only [Status.next, sequenceAfter, windowAfter] <;> omega
    | status => exact ih

theorem stays_within_bounds (t : RenoSender) :
    1 ≤ (RenoSender.status t).window ∧ (RenoSender.status t).flight ≤ 8 :=
  ⟨(invariant t).1, (invariant t).2.2⟩

theorem sends_all_that_fits (t : RenoSender) (wanted : Int) :
    mostThatFits (RenoSender.status t) wanted (RenoSender.send t wanted) = true := greatest_iff.2 rfl

theorem classifies_acks (t : RenoSender) (number : Int) :
    RenoSender.onAck t number =
      if (RenoSender.status t).acked < number ∧ number ≤ (RenoSender.status t).sent then .new
      else if number = (RenoSender.status t).acked ∧ number < (RenoSender.status t).sent then
        if (RenoSender.status t).duplicates = 2 then .retransmit else .duplicate
      else .ignored := rfl

theorem resends_the_oldest (t : RenoSender) :
    RenoSender.onTimeout t =
      if (RenoSender.status t).acked < (RenoSender.status t).sent then some (RenoSender.status t).acked else none := rfl

theorem sequence_follows_the_answers (t : RenoSender) :
    ((RenoSender.status t).acked, (RenoSender.status t).sent) =
      sequenceAfter (RenoSender.status t.before) (lastEvent RenoSender.send RenoSender.onAck RenoSender.onTimeout t) := by
  rw [RenoSender.status, last_step t]
  rfl

theorem window_follows_reno (t : RenoSender) :
    ((RenoSender.status t).window, (RenoSender.status t).threshold, (RenoSender.status t).credit) =
      windowAfter (RenoSender.status t.before) (lastEvent RenoSender.send RenoSender.onAck RenoSender.onTimeout t) := by
  rw [RenoSender.status, last_step t]
  rfl

theorem loss_signals_last_until_new_data (t : RenoSender) :
    ((RenoSender.status t).duplicates, (RenoSender.status t).timer) =
      signalsAfter (RenoSender.status t.before) (lastEvent RenoSender.send RenoSender.onAck RenoSender.onTimeout t) := by
  rw [RenoSender.status, last_step t]
  rfl

/-! ## Postcondition and correctness -/

structure Post (send : RenoSender → Int → Int) (onAck : RenoSender → Int → Ack) (onTimeout : RenoSender → Option Int)
    (status : RenoSender → Status) : Prop where
  stays_within_bounds : ∀ (t : RenoSender),
    1 ≤ (status t).window ∧ (status t).flight ≤ 8
  sends_all_that_fits : ∀ (t : RenoSender) (wanted : Int),
    mostThatFits (status t) wanted (send t wanted) = true
  classifies_acks : ∀ (t : RenoSender) (number : Int),
    onAck t number =
      if (status t).acked < number ∧ number ≤ (status t).sent then .new
      else if number = (status t).acked ∧ number < (status t).sent then
        if (status t).duplicates = 2 then .retransmit else .duplicate
      else .ignored
  resends_the_oldest : ∀ (t : RenoSender),
    onTimeout t =
      if (status t).acked < (status t).sent then some (status t).acked else none
  sequence_follows_the_answers : ∀ (t : RenoSender),
    ((status t).acked, (status t).sent) =
      sequenceAfter (status t.before) (lastEvent send onAck onTimeout t)
  window_follows_reno : ∀ (t : RenoSender),
    ((status t).window, (status t).threshold, (status t).credit) =
      windowAfter (status t.before) (lastEvent send onAck onTimeout t)
  loss_signals_last_until_new_data : ∀ (t : RenoSender),
    ((status t).duplicates, (status t).timer) =
      signalsAfter (status t.before) (lastEvent send onAck onTimeout t)

theorem correct : Post RenoSender.send RenoSender.onAck RenoSender.onTimeout RenoSender.status :=
  ⟨stays_within_bounds, sends_all_that_fits, classifies_acks, resends_the_oldest, sequence_follows_the_answers,
    window_follows_reno, loss_signals_last_until_new_data⟩

theorem unique (send onAck onTimeout status) (h : Post send onAck onTimeout status) :
    (∀ t wanted, send t wanted = RenoSender.send t wanted) ∧ (∀ t number, onAck t number = RenoSender.onAck t number) ∧
      (∀ t, onTimeout t = RenoSender.onTimeout t) ∧ ∀ t, status t = RenoSender.status t := by
  have a (t wanted) : send t wanted = (status t).grant wanted := greatest_iff.1 (h.sends_all_that_fits t wanted)
  have b (t number) : onAck t number = (status t).kind number := h.classifies_acks t number
  have c (t) : onTimeout t = (status t).oldest := h.resends_the_oldest t
  have last (t) : status t = (status t.before).next (lastEvent send onAck onTimeout t) := by
    rw [Status.next, ← h.sequence_follows_the_answers, ← h.window_follows_reno, ← h.loss_signals_last_until_new_data]
  have same (t) : status t = replay t.calls := by
    induction t using history_induction with
    | start => exact last _
    | next calls call ih =>
      rw [last]
      simp only [replay_snoc, lastEvent, RenoSender.before, List.getLast?_concat, List.dropLast_concat, a, b, c, ih]
      cases call <;> rfl
  exact ⟨fun t w => by rw [a, same]; rfl, fun t n => by rw [b, same]; rfl, fun t => by rw [c, same]; rfl, same⟩

end CongestionWindow
