-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SequenceWindows

/-! ## Implementation -/

inductive Reaction | dropped | challenged | reset
  deriving DecidableEq

structure Status where
  expected : Int
  window : Int
  connected : Bool
  deriving DecidableEq

inductive Call where
  | onData (sequence length : Int)
  | read (wanted : Int)
  | onReset (sequence : Int)
  | status

structure Created

structure Receiver where
  created : Created
  calls : List Call

def Status.take (s : Status) (sequence length : Int) : Int :=
  if s.connected ∧ (s.expected - sequence) % 8 < 4 ∧ length ≤ 6 then
    max (min (length - (s.expected - sequence) % 8) s.window) 0
  else 0

def Status.give (s : Status) (wanted : Int) : Int := max (min wanted (4 - s.window)) 0

def Status.react (s : Status) (sequence : Int) : Reaction :=
  if s.connected = false then .dropped
  else if (sequence - s.expected) % 8 = 0 ∨ s.window ≤ 0 then .reset
  else if (sequence - s.expected) % 8 < s.window then .challenged
  else .dropped

/-- What a call's answer says has happened. -/
inductive Event where
  | start
  | taken (count : Int)
  | given (count : Int)
  | reacted (reaction : Reaction)
  | looked

def Status.next (s : Status) : Event → Status
  | .start => ⟨0, 4, true⟩
  | .taken count => ⟨(s.expected + count) % 8, s.window - count, s.connected⟩
  | .given count => ⟨s.expected, s.window + count, s.connected⟩
  | .reacted reaction => ⟨s.expected, s.window, s.connected && reaction != .reset⟩
  | .looked => s

def step (s : Status) : Call → Status
  | .onData sequence length => s.next (.taken (s.take sequence length))
  | .read wanted => s.next (.given (s.give wanted))
  | .onReset sequence => s.next (.reacted (s.react sequence))
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨0, 4, true⟩

def Receiver.onData (t : Receiver) (sequence length : Int) : Int := (replay t.calls).take sequence length

def Receiver.read (t : Receiver) (wanted : Int) : Int := (replay t.calls).give wanted

def Receiver.onReset (t : Receiver) (sequence : Int) : Reaction := (replay t.calls).react sequence

def Receiver.status (t : Receiver) : Status := replay t.calls

/-! ## Tests -/

#guard Receiver.onData ⟨⟨⟩, [.onData 0 3]⟩ 1 6 = 1
#guard Receiver.read ⟨⟨⟩, [.onData 0 3]⟩ 9 = 3
#guard Receiver.onReset ⟨⟨⟩, [.onData 0 1]⟩ 3 = .challenged
#guard Receiver.status ⟨⟨⟩, [.onData 0 1, .onReset 9]⟩ = ⟨1, 3, false⟩

/-! ## Properties -/

def Receiver.before (t : Receiver) : Receiver := { t with calls := t.calls.dropLast }

/-- The answer that the last call got. -/
def lastEvent (onData : Receiver → Int → Int → Int) (read : Receiver → Int → Int) (onReset : Receiver → Int → Reaction)
    (t : Receiver) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.onData sequence length) => .taken (onData t.before sequence length)
  | some (.read wanted) => .given (read t.before wanted)
  | some (.onReset sequence) => .reacted (onReset t.before sequence)
  | some .status => .looked

private theorem history_induction {P : Receiver → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : Receiver) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem bounded (t : Receiver) : 0 ≤ (replay t.calls).expected ∧ (replay t.calls).expected < 8 := by
  induction t using history_induction with
  | start => decide
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    cases call <;> simp only [step, Status.next] <;> omega

private theorem reaction_spec {s : Status} (h : 0 ≤ s.expected ∧ s.expected < 8) (sequence : Int) :
    (s.react sequence = .reset ↔ s.connected = true ∧ (sequence % 8 = s.expected ∨ s.window ≤ 0)) ∧
      (s.react sequence = .challenged ↔
        s.connected = true ∧ 0 < (sequence - s.expected) % 8 ∧ (sequence - s.expected) % 8 < s.window) := by
  grind [Status.react]

/-- Once the buffer is full, a reset with any number ends the connection. -/
theorem insecure : ∃ (t : Receiver) (sequence : Int),
    ¬ (Receiver.onReset t sequence = .reset → sequence % 8 = (Receiver.status t).expected) :=
  ⟨⟨⟨⟩, [.onData 0 2, .onData 2 2]⟩, 1, by decide⟩

theorem resets_also_when_the_window_is_closed (t : Receiver) (sequence : Int) :
    Receiver.onReset t sequence = .reset ↔
      (Receiver.status t).connected = true ∧ (sequence % 8 = (Receiver.status t).expected ∨ (Receiver.status t).window ≤ 0) :=
  (reaction_spec (bounded t) sequence).1

theorem challenges_the_rest_of_the_window (t : Receiver) (sequence : Int) :
    Receiver.onReset t sequence = .challenged ↔
      (Receiver.status t).connected = true ∧ 0 < (sequence - (Receiver.status t).expected) % 8 ∧
        (sequence - (Receiver.status t).expected) % 8 < (Receiver.status t).window :=
  (reaction_spec (bounded t) sequence).2

theorem takes_the_new_bytes_that_fit (t : Receiver) (sequence length : Int) :
    Receiver.onData t sequence length = (Receiver.status t).take sequence length := rfl

theorem reads_what_is_buffered (t : Receiver) (wanted : Int) :
    Receiver.read t wanted = max (min wanted (4 - (Receiver.status t).window)) 0 := rfl

theorem status_follows_the_answers (t : Receiver) :
    Receiver.status t =
      (Receiver.status t.before).next (lastEvent Receiver.onData Receiver.read Receiver.onReset t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [Receiver.status, replay_snoc, lastEvent, Receiver.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (onData : Receiver → Int → Int → Int) (read : Receiver → Int → Int)
    (onReset : Receiver → Int → Reaction) (status : Receiver → Status) : Prop where
  resets_also_when_the_window_is_closed : ∀ (t : Receiver) (sequence : Int),
    onReset t sequence = .reset ↔
      (status t).connected = true ∧ (sequence % 8 = (status t).expected ∨ (status t).window ≤ 0)
  challenges_the_rest_of_the_window : ∀ (t : Receiver) (sequence : Int),
    onReset t sequence = .challenged ↔
      (status t).connected = true ∧ 0 < (sequence - (status t).expected) % 8 ∧
        (sequence - (status t).expected) % 8 < (status t).window
  takes_the_new_bytes_that_fit : ∀ (t : Receiver) (sequence length : Int),
    onData t sequence length = (status t).take sequence length
  reads_what_is_buffered : ∀ (t : Receiver) (wanted : Int),
    read t wanted = max (min wanted (4 - (status t).window)) 0
  status_follows_the_answers : ∀ (t : Receiver),
    status t =
      (status t.before).next (lastEvent onData read onReset t)

theorem correct : Post Receiver.onData Receiver.read Receiver.onReset Receiver.status :=
  ⟨resets_also_when_the_window_is_closed,
    challenges_the_rest_of_the_window,
    takes_the_new_bytes_that_fit,
    reads_what_is_buffered,
    status_follows_the_answers⟩

private theorem same_reaction {a b : Reaction} (p : a = .reset ↔ b = .reset) (q : a = .challenged ↔ b = .challenged) :
    a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (onData read onReset status) (h : Post onData read onReset status) :
    (∀ t s n, onData t s n = Receiver.onData t s n) ∧ (∀ t n, read t n = Receiver.read t n) ∧
      (∀ t s, onReset t s = Receiver.onReset t s) ∧ ∀ t, status t = Receiver.status t := by
  have a := h.takes_the_new_bytes_that_fit
  have b (t n) : read t n = (status t).give n := h.reads_what_is_buffered t n
  have c {t} (e : status t = replay t.calls) (s) : onReset t s = (replay t.calls).react s :=
    same_reaction (by rw [h.resets_also_when_the_window_is_closed, e, (reaction_spec (bounded t) s).1])
      (by rw [h.challenges_the_rest_of_the_window, e, (reaction_spec (bounded t) s).2])
  have same (t) : status t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.status_follows_the_answers _
    | next calls call ih =>
      rw [h.status_follows_the_answers]
      simp only [replay_snoc, lastEvent, Receiver.before, List.getLast?_concat, List.dropLast_concat, a, b, c ih, ih]
      cases call <;> rfl
  exact ⟨fun t s n => by rw [a, same]; rfl, fun t n => by rw [b, same]; rfl, fun t => c (same t), same⟩

end SequenceWindows
