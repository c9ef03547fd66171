-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DevicePairing

/-! ## Implementation -/

inductive Outcome | busy | reconnected | closed | full | paired
  deriving DecidableEq

inductive Call where
  | press | advance (ticks : Int) | connect (device : Int) | disconnect (device : Int) | forget (device : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure Hub where
  created : Created
  calls : List Call

structure State where
  armed : Bool
  timer : Nat
  paired : List Int
  connected : Option Int

def State.answer (s : State) (device : Int) : Outcome :=
  if s.connected ≠ none then .busy
  else if device ∈ s.paired then .reconnected
  else if s.armed = false ∨ s.timer = 0 then .closed
  else if 3 ≤ s.paired.length then .full else .paired

def step (s : State) : Call → State
  | .press => { s with armed := true, timer := 4 }
  | .advance ticks => { s with timer := s.timer - ticks.toNat }
  | .connect device => match s.answer device with
    | .reconnected => { s with connected := some device }
    | .paired => { s with armed := false, paired := device :: s.paired, connected := some device }
    | _ => s
  | .disconnect device => if s.connected = some device then { s with connected := none } else s
  | .forget device => if s.connected = some device then s else { s with paired := s.paired.erase device }

/-- The state after these calls, which are newest first. -/
def replay : List Call → State
  | [] => ⟨false, 0, [], none⟩
  | call :: earlier => step (replay earlier) call

def Hub.connect (h : Hub) (device : Int) : Outcome := (replay h.calls.reverse).answer device

/-! ## Tests -/

#guard Hub.connect ⟨⟨⟩, [.press, .advance 3]⟩ 1 = .paired
#guard Hub.connect ⟨⟨⟩, [.press, .connect 1, .disconnect 1]⟩ 2 = .closed

/-! ## Properties

Lists of calls and of events are newest first. -/

/-- A call, with the answer that it got if it was a `connect`. -/
inductive Event where
  | press | advance (ticks : Nat) | connect (device : Int) (outcome : Outcome)
  | disconnect (device : Int) | forget (device : Int)

def events (answer : Hub → Int → Outcome) : List Call → List Event
  | [] => []
  | .press :: earlier => .press :: events answer earlier
  | .advance ticks :: earlier => .advance ticks.toNat :: events answer earlier
  | .connect device :: earlier => .connect device (answer ⟨⟨⟩, earlier.reverse⟩ device) :: events answer earlier
  | .disconnect device :: earlier => .disconnect device :: events answer earlier
  | .forget device :: earlier => .forget device :: events answer earlier

/-- The device that was last given the link, unless it has disconnected since. -/
def link : List Event → Option Int
  | [] => none
  | .connect device outcome :: earlier => if outcome = .paired ∨ outcome = .reconnected then some device else link earlier
  | .disconnect device :: earlier => if link earlier = some device then none else link earlier
  | _ :: earlier => link earlier

/-- The devices that were paired, and not forgotten since while off the link. -/
def known : List Event → List Int
  | [] => []
  | .connect device outcome :: earlier => if outcome = .paired then device :: known earlier else known earlier
  | .forget device :: earlier => if link earlier = some device then known earlier else (known earlier).erase device
  | _ :: earlier => known earlier

/-- There was a press, and no pairing since the last one. -/
def pressUnused : List Event → Bool
  | [] => false
  | .press :: _ => true
  | .connect _ outcome :: earlier => outcome != .paired && pressUnused earlier
  | _ :: earlier => pressUnused earlier

/-- The last press was less than `ticks` ago. -/
def pressedWithin (ticks : Nat) : List Event → Bool
  | [] => false
  | .press :: _ => 0 < ticks
  | .advance passed :: earlier => pressedWithin (ticks - passed) earlier
  | _ :: earlier => pressedWithin ticks earlier

def invited (past : List Event) : Bool := pressUnused past && pressedWithin 4 past

private theorem tracks {answer : Hub → Int → Outcome}
    (same : ∀ (log : List Call) device, answer ⟨⟨⟩, log.reverse⟩ device = (replay log).answer device) (log : List Call) :
    link (events answer log) = (replay log).connected ∧ known (events answer log) = (replay log).paired ∧
      pressUnused (events answer log) = (replay log).armed ∧
      ∀ n ≤ 4, (pressedWithin n (events answer log) = true ↔ 4 < n + (replay log).timer) ∧ (replay log).timer ≤ 4 := by
  induction log with
  | nil => simp [events, replay, link, known, pressUnused, pressedWithin]
  | cons call log ih =>
    obtain ⟨a, b, c, d⟩ := ih
    cases call with
    | press => simp [events, replay, step, link, known, pressUnused, pressedWithin, a, b]
    | advance ticks =>
      refine ⟨a, b, c, fun n small => ?_⟩
      have ⟨e, _⟩ := d (n - ticks.toNat) (by omega)
      simp only [events, replay, step, pressedWithin, e]
      omega
    | connect device =>
      simp only [events, replay, step, link, known, pressUnused, pressedWithin, same, a, b, c]
      cases (replay log).answer device <;> simpa using d
    | disconnect device =>
      simp only [events, replay, step, link, known, pressUnused, pressedWithin, a, b, c]
      split <;> simpa using d
    | forget device =>
      simp only [events, replay, step, link, known, pressUnused, pressedWithin, a, b, c]
      split <;> simpa using d

private theorem seen (log : List Call) :
    let past := events (fun h device => (replay h.calls.reverse).answer device) log
    link past = (replay log).connected ∧ known past = (replay log).paired ∧
      (invited past = true ↔ (replay log).armed = true ∧ (replay log).timer ≠ 0) := by
  have ⟨a, b, c, d⟩ := @tracks (fun h device => (replay h.calls.reverse).answer device) (by simp) log
  refine ⟨a, b, ?_⟩
  rw [invited, Bool.and_eq_true, c, (d 4 (by omega)).1]
  exact and_congr_right fun _ => by omega

theorem paired_iff (h : Hub) (device : Int) : Hub.connect h device = .paired ↔
    link (events Hub.connect h.calls.reverse) = none ∧ device ∉ known (events Hub.connect h.calls.reverse) ∧
      invited (events Hub.connect h.calls.reverse) = true ∧ (known (events Hub.connect h.calls.reverse)).length < 3 := by
  have facts := seen h.calls.reverse
  unfold Hub.connect
  grind [State.answer]

theorem busy_iff (h : Hub) (device : Int) : Hub.connect h device = .busy ↔
    link (events Hub.connect h.calls.reverse) ≠ none := by
  have facts := seen h.calls.reverse
  unfold Hub.connect
  grind [State.answer]

theorem reconnected_iff (h : Hub) (device : Int) : Hub.connect h device = .reconnected ↔
    link (events Hub.connect h.calls.reverse) = none ∧ device ∈ known (events Hub.connect h.calls.reverse) := by
  have facts := seen h.calls.reverse
  unfold Hub.connect
  grind [State.answer]

theorem full_iff (h : Hub) (device : Int) : Hub.connect h device = .full ↔
    link (events Hub.connect h.calls.reverse) = none ∧ device ∉ known (events Hub.connect h.calls.reverse) ∧
      invited (events Hub.connect h.calls.reverse) = true ∧ 3 ≤ (known (events Hub.connect h.calls.reverse)).length := by
  have facts := seen h.calls.reverse
  unfold Hub.connect
  grind [State.answer]

/-! ## Postcondition and correctness -/

structure Post (connect : Hub → Int → Outcome) : Prop where
  paired_iff : ∀ h device, connect h device = .paired ↔
    link (events connect h.calls.reverse) = none ∧ device ∉ known (events connect h.calls.reverse) ∧
      invited (events connect h.calls.reverse) = true ∧ (known (events connect h.calls.reverse)).length < 3
  busy_iff : ∀ h device, connect h device = .busy ↔
    link (events connect h.calls.reverse) ≠ none
  reconnected_iff : ∀ h device, connect h device = .reconnected ↔
    link (events connect h.calls.reverse) = none ∧ device ∈ known (events connect h.calls.reverse)
  full_iff : ∀ h device, connect h device = .full ↔
    link (events connect h.calls.reverse) = none ∧ device ∉ known (events connect h.calls.reverse) ∧
      invited (events connect h.calls.reverse) = true ∧ 3 ≤ (known (events connect h.calls.reverse)).length

theorem correct : Post Hub.connect := ⟨paired_iff, busy_iff, reconnected_iff, full_iff⟩

private theorem same_answers {f g} (p : Post f) (q : Post g) (h : Hub) (device : Int) : f h device = g h device := by
  have answers {h : Hub} (e : events f h.calls.reverse = events g h.calls.reverse) (d) : f h d = g h d := by
    have a : f h d = .paired ↔ g h d = .paired := by rw [p.paired_iff, q.paired_iff, e]
    have b : f h d = .busy ↔ g h d = .busy := by rw [p.busy_iff, q.busy_iff, e]
    have c : f h d = .reconnected ↔ g h d = .reconnected := by rw [p.reconnected_iff, q.reconnected_iff, e]
    have k : f h d = .full ↔ g h d = .full := by rw [p.full_iff, q.full_iff, e]
    revert a b c k
    cases f h d <;> cases g h d <;> decide
  refine answers ?_ device
  induction h.calls.reverse with
  | nil => rfl
  | cons call log ih =>
    have := @answers ⟨⟨⟩, log.reverse⟩ (by simpa only [List.reverse_reverse] using ih)
    cases call <;> simp only [events, ih, this]

theorem unique (connect) (p : Post connect) : ∀ h device, connect h device = Hub.connect h device :=
  same_answers p correct

end DevicePairing
