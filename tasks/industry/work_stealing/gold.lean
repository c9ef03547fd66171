-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WorkStealing

/-! ## Implementation -/

inductive Worker | first | second | third
  deriving DecidableEq

structure Theft where
  victim : Worker
  tasks : List Nat
  deriving DecidableEq

structure Snapshot where
  accepted : Nat
  first : List Nat
  second : List Nat
  third : List Nat
  deriving DecidableEq

inductive Call where
  | push (worker : Worker)
  | pop (worker : Worker)
  | steal (thief : Worker)
  | snapshot

structure Created

structure Scheduler where
  created : Created
  calls : List Call

def Worker.next : Worker → Worker | .first => .second | .second => .third | .third => .first

def Snapshot.queue (s : Snapshot) : Worker → List Nat | .first => s.first | .second => s.second | .third => s.third

def Snapshot.set (s : Snapshot) (tasks : List Nat) : Worker → Snapshot
  | .first => { s with first := tasks }
  | .second => { s with second := tasks }
  | .third => { s with third := tasks }

def Snapshot.counted (s : Snapshot) : Snapshot := { s with accepted := s.accepted + 1 }

def Snapshot.ticket (s : Snapshot) (w : Worker) : Option Nat := if (s.queue w).length < 4 then some s.accepted else none

def Snapshot.target (s : Snapshot) (w : Worker) : Worker :=
  if (s.queue w.next).length < (s.queue w.next.next).length then w.next.next else w.next

def Snapshot.theft (s : Snapshot) (w : Worker) : Theft :=
  ⟨s.target w, (s.queue (s.target w)).take (min (((s.queue (s.target w)).length + 1) / 2) (4 - (s.queue w).length))⟩

/-- A call together with its answer. -/
inductive Event where
  | start
  | pushed (w : Worker) (task : Option Nat)
  | popped (w : Worker)
  | stolen (w : Worker) (theft : Theft)
  | read

def Snapshot.next (s : Snapshot) : Event → Snapshot
  | .start => ⟨0, [], [], []⟩
  | .pushed w (some task) => (s.set (s.queue w ++ [task]) w).counted
  | .popped w => s.set (s.queue w).dropLast w
  | .stolen w k => (s.set ((s.queue k.victim).drop k.tasks.length) k.victim).set (s.queue w ++ k.tasks) w
  | _ => s

def step (s : Snapshot) : Call → Snapshot
  | .push w => s.next (.pushed w (s.ticket w))
  | .pop w => s.next (.popped w)
  | .steal w => s.next (.stolen w (s.theft w))
  | .snapshot => s

def replay (calls : List Call) : Snapshot := calls.foldl step ⟨0, [], [], []⟩

def Scheduler.push (t : Scheduler) (worker : Worker) : Option Nat := (replay t.calls).ticket worker

def Scheduler.pop (t : Scheduler) (worker : Worker) : Option Nat := ((replay t.calls).queue worker).getLast?

def Scheduler.steal (t : Scheduler) (thief : Worker) : Theft := (replay t.calls).theft thief

def Scheduler.snapshot (t : Scheduler) : Snapshot := replay t.calls

/-! ## Tests -/

#guard Scheduler.push ⟨⟨⟩, [.push .first]⟩ .third = some 1
#guard Scheduler.pop ⟨⟨⟩, [.push .first, .push .first]⟩ .first = some 1
#guard Scheduler.steal ⟨⟨⟩, [.push .first, .push .first]⟩ .second = ⟨.first, [0]⟩
#guard Scheduler.snapshot ⟨⟨⟩, [.push .first, .push .first, .steal .third]⟩ = ⟨2, [1], [], [0]⟩

/-! ## Properties -/

def Scheduler.before (t : Scheduler) : Scheduler := { t with calls := t.calls.dropLast }

def Snapshot.tasks (s : Snapshot) : List Nat := s.first ++ s.second ++ s.third

/-- The last call, with the answer that it got. -/
def lastEvent (push : Scheduler → Worker → Option Nat) (steal : Scheduler → Worker → Theft) (t : Scheduler) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.push w) => .pushed w (push t.before w)
  | some (.pop w) => .popped w
  | some (.steal w) => .stolen w (steal t.before w)
  | some .snapshot => .read

/-- The tasks that the calls so far have popped. -/
def popped (pop : Scheduler → Worker → Option Nat) (t : Scheduler) : List Nat :=
  t.calls.zipIdx.filterMap fun
    | (.pop w, i) => pop ⟨t.created, t.calls.take i⟩ w
    | _ => none

private theorem history_induction {P : Scheduler → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : Scheduler) : P t := by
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

private theorem popped_snoc (pop calls) (call : Call) : popped pop ⟨⟨⟩, calls ++ [call]⟩ =
    popped pop ⟨⟨⟩, calls⟩ ++ match call with | .pop w => (pop ⟨⟨⟩, calls⟩ w).toList | _ => [] := by
  simp only [popped, List.zipIdx_append, List.filterMap_append]
  congr 1
  · refine same_filterMap fun (c, i) m => ?_
    have small := Nat.le_of_lt (List.mem_zipIdx' m).1
    cases c <;> simp only [List.take_append_of_le_length small]
  · cases call with
    | pop w => cases e : pop ⟨⟨⟩, calls⟩ w <;> simp [e]
    | _ => simp

private theorem queue_set (s : Snapshot) (l w v) : (s.set l w).queue v = if v = w then l else s.queue v := by
  cases w <;> cases v <;> rfl

private theorem queue_counted (s : Snapshot) (v) : s.counted.queue v = s.queue v := by cases v <;> rfl

private theorem accepted_set (s : Snapshot) (l w) : (s.set l w).accepted = s.accepted := by cases w <;> rfl

private theorem count_set (s : Snapshot) (l w x) :
    (s.set l w).tasks.count x = s.tasks.count x + l.count x - (s.queue w).count x := by
  cases w <;> simp only [Snapshot.set, Snapshot.tasks, Snapshot.queue, List.count_append] <;> omega

private theorem count_queue (s : Snapshot) (w x) : (s.queue w).count x ≤ s.tasks.count x := by
  cases w <;> simp only [Snapshot.tasks, Snapshot.queue, List.count_append] <;> omega

private theorem not_self (s : Snapshot) (w) : w ≠ (s.theft w).victim := by
  simp only [Snapshot.theft, Snapshot.target]
  split <;> cases w <;> decide

private theorem theft_length (s : Snapshot) (w) :
    (s.theft w).tasks.length = min (((s.queue (s.theft w).victim).length + 1) / 2) (4 - (s.queue w).length) := by
  simp only [Snapshot.theft, List.length_take]
  omega

private theorem bounded (t : Scheduler) : ∀ v, ((replay t.calls).queue v).length ≤ 4 := by
  induction t using history_induction with
  | start => intro v; cases v <;> decide
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    intro v
    cases call with
    | push w =>
      simp only [step, Snapshot.ticket]
      split <;> simp only [Snapshot.next, queue_counted, queue_set] <;> grind
    | pop w => simp only [step, Snapshot.next, queue_set]; grind
    | steal w => have := theft_length s w; simp only [step, Snapshot.next, queue_set]; grind
    | snapshot => exact ih v

private theorem conserved (t : Scheduler) (x : Nat) :
    (replay t.calls).tasks.count x + (popped (fun t w => ((replay t.calls).queue w).getLast?) t).count x =
      if x < (replay t.calls).accepted then 1 else 0 := by
  induction t using history_induction with
  | start => rfl
  | next calls call ih =>
    simp only [replay_snoc, popped_snoc, List.count_append] at ih ⊢
    generalize (popped _ _).count x = gone at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | push w =>
      by_cases room : (s.queue w).length < 4
      · simp only [step, Snapshot.ticket, if_pos room, Snapshot.next]
        show (s.set _ w).tasks.count x + _ = if x < (s.set _ w).accepted + 1 then 1 else 0
        simp only [count_set, accepted_set, List.count_append, List.count_singleton, List.count_nil, beq_iff_eq]
        generalize (s.queue w).count x = a, s.tasks.count x = b at ih
        grind
      · simp only [step, Snapshot.ticket, if_neg room, Snapshot.next]
        exact ih
    | pop w =>
      have parts (l : List Nat) : l.dropLast.count x + l.getLast?.toList.count x = l.count x := by
        rcases List.eq_nil_or_concat l with rfl | ⟨front, last, rfl⟩ <;> simp
      have := parts (s.queue w)
      have := count_queue s w x
      simp only [step, Snapshot.next, count_set, accepted_set]
      omega
    | steal w =>
      have front : (s.theft w).tasks <+: s.queue (s.theft w).victim := List.take_prefix ..
      have parts := congrArg (List.count x) (List.prefix_iff_eq_append.1 front)
      rw [List.count_append] at parts
      have := count_queue s (s.theft w).victim x
      simp only [step, Snapshot.next, count_set, accepted_set, queue_set, if_neg (not_self s w), List.count_append,
        List.count_nil]
      omega
    | snapshot => exact ih

theorem each_task_exactly_once (t : Scheduler) :
    ((Scheduler.snapshot t).tasks ++ popped Scheduler.pop t).Perm
      (List.range (Scheduler.snapshot t).accepted) :=
  List.perm_iff_count.2 fun x => by rw [List.count_append, List.count_range]; exact conserved t x

theorem queues_are_bounded (t : Scheduler) (w : Worker) :
    ((Scheduler.snapshot t).queue w).length ≤ 4 := bounded t w

theorem push_needs_room (t : Scheduler) (w : Worker) :
    Scheduler.push t w =
      if ((Scheduler.snapshot t).queue w).length < 4 then some (Scheduler.snapshot t).accepted else none := rfl

theorem owner_takes_the_newest (t : Scheduler) (w : Worker) :
    Scheduler.pop t w = ((Scheduler.snapshot t).queue w).getLast? := rfl

theorem victim_has_the_most (t : Scheduler) (w : Worker) :
    (Scheduler.steal t w).victim =
      if ((Scheduler.snapshot t).queue w.next).length < ((Scheduler.snapshot t).queue w.next.next).length
      then w.next.next else w.next := rfl

theorem thief_takes_the_oldest (t : Scheduler) (w : Worker) :
    (Scheduler.steal t w).tasks.isPrefixOf ((Scheduler.snapshot t).queue (Scheduler.steal t w).victim) = true :=
  List.isPrefixOf_iff_prefix.2 (List.take_prefix ..)

theorem thief_takes_half_if_it_fits (t : Scheduler) (w : Worker) :
    (Scheduler.steal t w).tasks.length =
      min ((((Scheduler.snapshot t).queue (Scheduler.steal t w).victim).length + 1) / 2)
        (4 - ((Scheduler.snapshot t).queue w).length) := theft_length ..

theorem queues_follow_the_answers (t : Scheduler) :
    Scheduler.snapshot t =
      (Scheduler.snapshot t.before).next (lastEvent Scheduler.push Scheduler.steal t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [Scheduler.snapshot, replay_snoc, lastEvent, Scheduler.before, List.getLast?_concat,
      List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (push pop : Scheduler → Worker → Option Nat) (steal : Scheduler → Worker → Theft)
    (snapshot : Scheduler → Snapshot) : Prop where
  each_task_exactly_once : ∀ (t : Scheduler),
    ((snapshot t).tasks ++ popped pop t).Perm
      (List.range (snapshot t).accepted)
  queues_are_bounded : ∀ (t : Scheduler) (w : Worker),
    ((snapshot t).queue w).length ≤ 4
  push_needs_room : ∀ (t : Scheduler) (w : Worker),
    push t w =
      if ((snapshot t).queue w).length < 4 then some (snapshot t).accepted else none
  owner_takes_the_newest : ∀ (t : Scheduler) (w : Worker),
    pop t w = ((snapshot t).queue w).getLast?
  victim_has_the_most : ∀ (t : Scheduler) (w : Worker),
    (steal t w).victim =
      if ((snapshot t).queue w.next).length < ((snapshot t).queue w.next.next).length
      then w.next.next else w.next
  thief_takes_the_oldest : ∀ (t : Scheduler) (w : Worker),
    (steal t w).tasks.isPrefixOf ((snapshot t).queue (steal t w).victim) = true
  thief_takes_half_if_it_fits : ∀ (t : Scheduler) (w : Worker),
    (steal t w).tasks.length =
      min ((((snapshot t).queue (steal t w).victim).length + 1) / 2)
        (4 - ((snapshot t).queue w).length)
  queues_follow_the_answers : ∀ (t : Scheduler),
    snapshot t =
      (snapshot t.before).next (lastEvent push steal t)

theorem correct : Post Scheduler.push Scheduler.pop Scheduler.steal Scheduler.snapshot :=
  ⟨each_task_exactly_once, queues_are_bounded, push_needs_room, owner_takes_the_newest, victim_has_the_most,
    thief_takes_the_oldest, thief_takes_half_if_it_fits, queues_follow_the_answers⟩

theorem unique (push pop steal snapshot) (h : Post push pop steal snapshot) :
    (∀ t w, push t w = Scheduler.push t w) ∧ (∀ t w, pop t w = Scheduler.pop t w) ∧
      (∀ t w, steal t w = Scheduler.steal t w) ∧ ∀ t, snapshot t = Scheduler.snapshot t := by
  have a (t w) : push t w = (snapshot t).ticket w := h.push_needs_room t w
  have b (t w) : steal t w = (snapshot t).theft w := by
    have victim : (steal t w).victim = (snapshot t).target w := h.victim_has_the_most t w
    have tasks := List.prefix_iff_eq_take.1 (List.isPrefixOf_iff_prefix.1 (h.thief_takes_the_oldest t w))
    rw [h.thief_takes_half_if_it_fits, victim] at tasks
    show Theft.mk (steal t w).victim (steal t w).tasks = _
    rw [victim, tasks]
    rfl
  have same (t) : snapshot t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.queues_follow_the_answers _
    | next calls call ih =>
      rw [h.queues_follow_the_answers]
      simp only [replay_snoc, lastEvent, Scheduler.before, List.getLast?_concat, List.dropLast_concat, a, b, ih]
      cases call <;> rfl
  exact ⟨fun t w => by rw [a, same]; rfl, fun t w => by rw [h.owner_takes_the_newest, same]; rfl,
    fun t w => by rw [b, same]; rfl, same⟩

end WorkStealing
