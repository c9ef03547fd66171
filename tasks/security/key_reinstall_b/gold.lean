-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeyReinstall

/-! ## Implementation -/

inductive Reply | rejected | repeated | installed
  deriving DecidableEq

structure Nonce where
  key : Int
  packet : Int
  deriving DecidableEq

structure Status where
  newest : Int
  pending : Bool
  installed : Int
  counter : Int
  deriving DecidableEq

inductive Call where
  | onOffer
  | onConfirm (key : Int)
  | onTimeout
  | send
  | status

structure Created

structure Station where
  created : Created
  calls : List Call

def Status.reply (s : Status) (key : Int) : Reply :=
  if key ≠ 0 ∧ key = s.installed then .repeated
  else if s.pending ∧ key = s.newest then .installed
  else .rejected

def Status.nonce (s : Status) : Option Nonce :=
  if s.installed ≠ 0 ∧ s.counter < 4 then some ⟨s.installed, s.counter + 1⟩ else none

/-- A call together with its answer. -/
inductive Event where
  | start
  | offered
  | confirmed (key : Int) (reply : Reply)
  | timedOut
  | sent (nonce : Option Nonce)
  | read

def Status.next (s : Status) : Event → Status
  | .start => ⟨0, false, 0, 0⟩
  | .offered => { s with newest := s.newest + 1, pending := true }
  | .confirmed key reply => if reply = .installed then ⟨s.newest, false, key, 0⟩ else s
  | .timedOut => { s with pending := false }
  | .sent (some nonce) => { s with counter := nonce.packet }
  | _ => s

def step (s : Status) : Call → Status
  | .onOffer => s.next .offered
  | .onConfirm key => s.next (.confirmed key (s.reply key))
  | .onTimeout => s.next .timedOut
  | .send => s.next (.sent s.nonce)
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step ⟨0, false, 0, 0⟩

def Station.onOffer (t : Station) : Int := (replay t.calls).newest + 1

def Station.onConfirm (t : Station) (key : Int) : Reply := (replay t.calls).reply key

def Station.send (t : Station) : Option Nonce := (replay t.calls).nonce

def Station.status (t : Station) : Status := replay t.calls

/-! ## Tests -/

#guard Station.onOffer ⟨⟨⟩, [.onOffer, .onTimeout]⟩ = 2
#guard Station.onConfirm ⟨⟨⟩, [.onOffer, .onConfirm 1]⟩ 1 = .repeated
#guard Station.send ⟨⟨⟩, [.onOffer, .onConfirm 1, .send, .onConfirm 1]⟩ = some ⟨1, 2⟩
#guard Station.status ⟨⟨⟩, [.onOffer, .onConfirm 1, .send, .onOffer]⟩ = ⟨2, true, 1, 1⟩

/-! ## Properties -/

def Station.before (t : Station) : Station := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (onConfirm : Station → Int → Reply) (send : Station → Option Nonce) (t : Station) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some .onOffer => .offered
  | some (.onConfirm key) => .confirmed key (onConfirm t.before key)
  | some .onTimeout => .timedOut
  | some .send => .sent (send t.before)
  | some .status => .read

def sentSoFar (send : Station → Option Nonce) (t : Station) : List Nonce :=
  t.calls.zipIdx.filterMap fun
    | (.send, i) => send ⟨t.created, t.calls.take i⟩
    | _ => none

private theorem history_induction {P : Station → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : Station) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem sent_snoc (send calls) (call : Call) : sentSoFar send ⟨⟨⟩, calls ++ [call]⟩ =
    sentSoFar send ⟨⟨⟩, calls⟩ ++ match call with | .send => (send ⟨⟨⟩, calls⟩).toList | _ => [] := by
  simp only [sentSoFar, List.zipIdx_append, List.filterMap_append]
  congr 1
  · refine same_filterMap fun (c, i) m => ?_
    have small := Nat.le_of_lt (List.mem_zipIdx' m).1
    cases c <;> simp only [List.take_append_of_le_length small]
  · cases call with
    | send => cases e : send ⟨⟨⟩, calls⟩ <;> simp [e]
    | _ => simp

private theorem invariant (t : Station) :
    ((replay t.calls).installed ≤ (replay t.calls).newest ∧
      ((replay t.calls).pending = true → (replay t.calls).installed < (replay t.calls).newest)) ∧
    ∀ n ∈ sentSoFar (fun t => (replay t.calls).nonce) t, n.key < (replay t.calls).installed ∨
      n.key = (replay t.calls).installed ∧ n.packet ≤ (replay t.calls).counter := by
  induction t using history_induction with
  | start => decide
  | next calls call ih =>
    simp only [replay_snoc, sent_snoc] at ih ⊢
    generalize sentSoFar _ _ = sent at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | onConfirm key => simp only [step, Status.next, List.append_nil]; grind [Status.reply]
    | send =>
      simp only [step, Status.nonce]
      split <;> simp only [Status.next, Option.toList] <;> grind
    | _ => simp only [step, Status.next, List.append_nil]; grind

theorem no_nonce_is_used_twice (t : Station) :
    (Station.send t).all (· ∉ sentSoFar Station.send t) = true := by
  refine (Option.all_eq_true ..).2 fun n e => decide_eq_true fun m => ?_
  have old := (invariant t).2 n m
  cases (Option.ite_none_right_eq_some.1 e).2
  dsimp only at old
  omega

theorem offers_a_fresh_key (t : Station) :
    Station.onOffer t = (Station.status t).newest + 1 := rfl

theorem installs_only_the_pending_key (t : Station) (key : Int) :
    Station.onConfirm t key =
      if key ≠ 0 ∧ key = (Station.status t).installed then .repeated
      else if (Station.status t).pending ∧ key = (Station.status t).newest then .installed
      else .rejected := rfl

theorem numbers_packets_in_turn (t : Station) :
    Station.send t =
      if (Station.status t).installed ≠ 0 ∧ (Station.status t).counter < 4
      then some ⟨(Station.status t).installed, (Station.status t).counter + 1⟩ else none := rfl

theorem status_follows_the_answers (t : Station) :
    Station.status t =
      (Station.status t.before).next (lastEvent Station.onConfirm Station.send t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [Station.status, replay_snoc, lastEvent, Station.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (onOffer : Station → Int) (onConfirm : Station → Int → Reply) (send : Station → Option Nonce)
    (status : Station → Status) : Prop where
  no_nonce_is_used_twice : ∀ (t : Station),
    (send t).all (· ∉ sentSoFar send t) = true
  offers_a_fresh_key : ∀ (t : Station),
    onOffer t = (status t).newest + 1
  installs_only_the_pending_key : ∀ (t : Station) (key : Int),
    onConfirm t key =
      if key ≠ 0 ∧ key = (status t).installed then .repeated
      else if (status t).pending ∧ key = (status t).newest then .installed
      else .rejected
  numbers_packets_in_turn : ∀ (t : Station),
    send t =
      if (status t).installed ≠ 0 ∧ (status t).counter < 4
      then some ⟨(status t).installed, (status t).counter + 1⟩ else none
  status_follows_the_answers : ∀ (t : Station),
    status t =
      (status t.before).next (lastEvent onConfirm send t)

theorem correct : Post Station.onOffer Station.onConfirm Station.send Station.status :=
  ⟨no_nonce_is_used_twice,
    offers_a_fresh_key,
    installs_only_the_pending_key,
    numbers_packets_in_turn,
    status_follows_the_answers⟩

theorem unique (onOffer onConfirm send status) (h : Post onOffer onConfirm send status) :
    (∀ t, onOffer t = Station.onOffer t) ∧ (∀ t k, onConfirm t k = Station.onConfirm t k) ∧
      (∀ t, send t = Station.send t) ∧ ∀ t, status t = Station.status t := by
  have a (t k) : onConfirm t k = (status t).reply k := h.installs_only_the_pending_key t k
  have b (t) : send t = (status t).nonce := h.numbers_packets_in_turn t
  have same (t) : status t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.status_follows_the_answers _
    | next calls call ih =>
      rw [h.status_follows_the_answers]
      simp only [replay_snoc, lastEvent, Station.before, List.getLast?_concat, List.dropLast_concat, a, b, ih]
      cases call <;> rfl
  exact ⟨fun t => by rw [h.offers_a_fresh_key, same]; rfl, fun t k => by rw [a, same]; rfl,
    fun t => by rw [b, same]; rfl, same⟩

end KeyReinstall
