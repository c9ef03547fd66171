-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CommandTimeline

/-! ## Implementation -/

inductive Outcome | accepted | unknown | duplicate | frozen | tooSoon | tooFar | unitBusy | full
  deriving DecidableEq

inductive Fate | executed | expired | skipped
  deriving DecidableEq

structure Command where
  request : Int
  unit : Int
  time : Int
  interlocked : Bool
  deriving DecidableEq

structure Release where
  command : Command
  fate : Fate
  deriving DecidableEq

inductive Call where
  | insert (command : Command)
  | delete (request : Int)
  | shift (unit offset : Int)
  | advance (seconds : Int)
  | pending

structure Created where
  capacity : Nat

/-- An object is known by the calls made so far. -/
structure Timeline where
  created : Created
  calls : List Call

structure State where
  now : Int
  queue : List Command

def State.screenInsert (s : State) (capacity : Nat) (c : Command) : Outcome :=
  if ∃ d ∈ s.queue, d.request = c.request then .duplicate
  else if c.time < s.now + 2 then .tooSoon
  else if s.now + 20 < c.time then .tooFar
  else if ∃ d ∈ s.queue, d.unit = c.unit ∧ d.time = c.time then .unitBusy
  else if capacity ≤ s.queue.length then .full else .accepted

def State.screenDelete (s : State) (request : Int) : Outcome :=
  if ∀ c ∈ s.queue, c.request ≠ request then .unknown
  else if ∃ c ∈ s.queue, c.request = request ∧ c.time < s.now + 2 then .frozen else .accepted

def State.screenShift (s : State) (unit offset : Int) : Outcome :=
  if ∀ c ∈ s.queue, c.unit ≠ unit then .unknown
  else if ∃ c ∈ s.queue, c.unit = unit ∧ c.time < s.now + 2 then .frozen
  else if ∃ c ∈ s.queue, c.unit = unit ∧ c.time + offset < s.now + 2 then .tooSoon
  else if ∃ c ∈ s.queue, c.unit = unit ∧ s.now + 20 < c.time + offset then .tooFar else .accepted

def Command.shifted (unit offset : Int) (c : Command) : Command :=
  { c with time := if c.unit = unit then c.time + offset else c.time }

def Call.seconds : Call → Int
  | .advance seconds => max seconds 0
  | _ => 0

def State.edit (s : State) (capacity : Nat) : Call → List Command
  | .insert c => if s.screenInsert capacity c = .accepted then c :: s.queue else s.queue
  | .delete request => if s.screenDelete request = .accepted then s.queue.filter (·.request ≠ request) else s.queue
  | .shift unit offset =>
    if s.screenShift unit offset = .accepted then s.queue.map (Command.shifted unit offset) else s.queue
  | .advance seconds => s.queue.filter (s.now + max seconds 0 < ·.time)
  | .pending => s.queue

def Command.notAfter (a b : Command) : Bool := a.time < b.time ∨ a.time = b.time ∧ a.request ≤ b.request

def step (capacity : Nat) (s : State) (call : Call) : State :=
  ⟨s.now + call.seconds, (s.edit capacity call).mergeSort Command.notAfter⟩

def state (t : Timeline) : State := t.calls.foldl (step t.created.capacity) ⟨0, []⟩

def judge (now : Int) (due : List Command) : List Release :=
  due.map fun c => ⟨c, if c.time + 2 < now then .expired
    else if c.interlocked ∧ ∃ d ∈ due, d.unit = c.unit ∧ d.time + 2 < now then .skipped else .executed⟩

def Timeline.insert (t : Timeline) (command : Command) : Outcome := (state t).screenInsert t.created.capacity command

def Timeline.delete (t : Timeline) (request : Int) : Outcome := (state t).screenDelete request

def Timeline.shift (t : Timeline) (unit offset : Int) : Outcome := (state t).screenShift unit offset

def Timeline.advance (t : Timeline) (seconds : Int) : List Release :=
  let now := (state t).now + max seconds 0
  judge now ((state t).queue.filter (·.time ≤ now))

def Timeline.pending (t : Timeline) : List Command := (state t).queue

/-! ## Tests -/

#guard Timeline.insert ⟨⟨3⟩, [.insert ⟨4, 2, 5, false⟩]⟩ ⟨5, 2, 5, false⟩ = .unitBusy
#guard Timeline.delete ⟨⟨3⟩, [.insert ⟨4, 2, 5, false⟩, .advance 4]⟩ 4 = .frozen
#guard Timeline.shift ⟨⟨3⟩, [.insert ⟨4, 2, 5, false⟩]⟩ 2 16 = .tooFar
#guard Timeline.pending ⟨⟨3⟩, [.insert ⟨1, 1, 4, false⟩, .insert ⟨2, 2, 5, false⟩, .shift 1 2]⟩ =
  [⟨2, 2, 5, false⟩, ⟨1, 1, 6, false⟩]
#guard Timeline.advance ⟨⟨3⟩, [.insert ⟨2, 1, 3, true⟩, .insert ⟨1, 1, 2, false⟩]⟩ 5 =
  [⟨⟨1, 1, 2, false⟩, .expired⟩, ⟨⟨2, 1, 3, true⟩, .skipped⟩]

/-! ## Precondition -/

def Pre (t : Timeline) : Prop := t.created.capacity ≤ 8

/-! ## Properties -/

def clock (t : Timeline) : Int := (t.calls.map Call.seconds).sum

/-- Two commands that may wait together. -/
abbrev Apart (a b : Command) : Prop := a.request ≠ b.request ∧ (a.unit = b.unit → a.time ≠ b.time)

abbrev Precedes (a b : Command) : Prop := a.time < b.time ∨ a.time = b.time ∧ a.request < b.request

def fits (capacity : Nat) (now : Int) (queue : List Command) : Bool :=
  queue.length ≤ capacity ∧ ∀ c ∈ queue, now < c.time ∧ c.time ≤ now + 20

/-- What should be waiting, in any order, given the last call, its answer and what was waiting before it. -/
def owed (insert : Timeline → Command → Outcome) (delete : Timeline → Int → Outcome)
    (shift : Timeline → Int → Int → Outcome) (pending : Timeline → List Command) (t : Timeline) : List Command :=
  let u : Timeline := ⟨t.created, t.calls.dropLast⟩
  match t.calls.getLast? with
  | none => []
  | some (.insert c) => if insert u c = .accepted then c :: pending u else pending u
  | some (.delete request) =>
    if delete u request = .accepted then (pending u).filter (·.request ≠ request) else pending u
  | some (.shift unit offset) =>
    if shift u unit offset = .accepted then (pending u).map (Command.shifted unit offset) else pending u
  | some (.advance seconds) => (pending u).filter (clock u + max seconds 0 < ·.time)
  | some .pending => pending u

private theorem history_induction {P : Timeline → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Timeline) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem state_after (c calls call) : state ⟨c, calls ++ [call]⟩ = step c.capacity (state ⟨c, calls⟩) call := by
  simp [state]

private theorem now_eq (t : Timeline) : (state t).now = clock t := by
  induction t using history_induction with
  | start => rfl
  | next c calls call ih => simp [state_after, step, clock, ih]

private theorem insert_accepted {s : State} {capacity c} (h : s.screenInsert capacity c = .accepted) :
    (∀ d ∈ s.queue, Apart c d) ∧ s.queue.length < capacity ∧ s.now < c.time ∧ c.time ≤ s.now + 20 := by
  unfold State.screenInsert at h
  repeat' split at h
  all_goals cases h
  grind

private theorem shift_accepted {s : State} {unit offset} (h : s.screenShift unit offset = .accepted) :
    ∀ c ∈ s.queue, c.unit = unit → s.now < c.time + offset ∧ c.time + offset ≤ s.now + 20 := by
  unfold State.screenShift at h
  repeat' split at h
  all_goals cases h
  grind

private theorem edit_apart {s : State} (h : s.queue.Pairwise Apart) (capacity call) :
    (s.edit capacity call).Pairwise Apart := by
  cases call <;> simp only [State.edit] <;> (try split) <;> (try exact h) <;> try exact h.filter _
  · next ok => exact h.cons (insert_accepted ok).1
  · refine List.pairwise_map.2 (h.imp fun {a b} k => ?_)
    simp only [Apart, Command.shifted] at k ⊢
    omega

private theorem edit_fits {s : State} {capacity} (h : fits capacity s.now s.queue) (call : Call) :
    fits capacity (s.now + call.seconds) (s.edit capacity call) := by
  simp only [fits, decide_eq_true_eq] at h ⊢
  cases call <;> simp only [State.edit, Call.seconds, Int.add_zero] <;> (try split) <;> try exact h
  · next ok =>
    have ⟨_, room, time⟩ := insert_accepted ok
    exact ⟨room, List.forall_mem_cons.2 ⟨time, h.2⟩⟩
  · exact ⟨Nat.le_trans (List.length_filter_le ..) h.1, fun c m => h.2 c (List.mem_filter.1 m).1⟩
  · next ok =>
    refine ⟨by simpa using h.1, List.forall_mem_map.2 fun c m => ?_⟩
    simp only [Command.shifted]
    split
    · next same => exact shift_accepted ok c m same
    · exact h.2 c m
  · refine ⟨Nat.le_trans (List.length_filter_le ..) h.1, fun c m => ?_⟩
    simp only [List.mem_filter, decide_eq_true_eq] at m
    have := h.2 c m.1
    omega

private theorem sort_ordered {queue : List Command} (h : queue.Pairwise Apart) :
    (queue.mergeSort Command.notAfter).Pairwise fun a b => Precedes a b ∧ Apart a b := by
  have sorted := List.pairwise_mergeSort (le := Command.notAfter)
    (by simp only [Command.notAfter, decide_eq_true_eq]; omega)
    (by simp only [Command.notAfter, Bool.or_eq_true, decide_eq_true_eq]; omega) queue
  have apart := h.perm (List.mergeSort_perm queue Command.notAfter).symm fun k => by omega
  refine (sorted.and apart).imp fun {a b} ⟨le, k⟩ => ⟨?_, k⟩
  simp only [Command.notAfter, decide_eq_true_eq] at le
  omega

theorem ordered_without_clashes (t : Timeline) : (Timeline.pending t).Pairwise fun a b => Precedes a b ∧ Apart a b := by
  induction t using history_induction with
  | start => exact .nil
  | next c calls call ih =>
    rw [Timeline.pending, state_after]
    exact sort_ordered (edit_apart (List.Pairwise.imp And.right ih) ..)

theorem within_capacity_and_horizon (t : Timeline) : fits t.created.capacity (clock t) (Timeline.pending t) = true := by
  rw [← now_eq, Timeline.pending]
  induction t using history_induction with
  | start => simp [fits, state]
  | next c calls call ih =>
    have kept := edit_fits ih call
    rw [state_after]
    simp only [fits, decide_eq_true_eq] at kept ⊢
    simpa only [step, List.length_mergeSort, List.mem_mergeSort] using kept

theorem nothing_lost_or_invented (t : Timeline) :
    (Timeline.pending t).Perm (owed Timeline.insert Timeline.delete Timeline.shift Timeline.pending t) := by
  induction t using history_induction with
  | start => exact .nil
  | next c calls call _ =>
    rw [Timeline.pending, state_after]
    refine (List.mergeSort_perm ..).trans (.of_eq ?_)
    cases call <;> simp only [owed, List.getLast?_concat, List.dropLast_concat, ← now_eq] <;> rfl

theorem releases_what_is_due (t : Timeline) (seconds : Int) :
    (Timeline.advance t seconds).map (·.command) = (Timeline.pending t).filter (·.time ≤ clock t + max seconds 0) := by
  simp [Timeline.advance, Timeline.pending, judge, now_eq, Function.comp_def]

theorem late_commands_do_not_run (t : Timeline) (seconds : Int) :
    ∀ r ∈ Timeline.advance t seconds, r.fate =
      if r.command.time + 2 < clock t + max seconds 0 then .expired
      else if r.command.interlocked ∧
        ∃ d ∈ Timeline.pending t, d.unit = r.command.unit ∧ d.time + 2 < clock t + max seconds 0 then .skipped
      else .executed := by
  rw [← now_eq]
  refine List.forall_mem_map.2 fun c _ => ite_congr rfl (fun _ => rfl) fun _ =>
    ite_congr (propext (and_congr_right fun _ => exists_congr fun d => ?_)) (fun _ => rfl) fun _ => rfl
  simp only [List.mem_filter, decide_eq_true_eq, Timeline.pending]
  exact ⟨fun h => ⟨h.1.1, h.2⟩, fun h => ⟨⟨h.1, by omega⟩, h.2⟩⟩

theorem insert_gives_first_reason (t : Timeline) (c : Command) :
    Timeline.insert t c =
      if ∃ d ∈ Timeline.pending t, d.request = c.request then .duplicate
      else if c.time < clock t + 2 then .tooSoon
      else if clock t + 20 < c.time then .tooFar
      else if ∃ d ∈ Timeline.pending t, d.unit = c.unit ∧ d.time = c.time then .unitBusy
      else if t.created.capacity ≤ (Timeline.pending t).length then .full else .accepted := by
  rw [← now_eq]
  rfl

theorem delete_spares_frozen (t : Timeline) (request : Int) :
    Timeline.delete t request =
      if ∀ c ∈ Timeline.pending t, c.request ≠ request then .unknown
      else if ∃ c ∈ Timeline.pending t, c.request = request ∧ c.time < clock t + 2 then .frozen else .accepted := by
  rw [← now_eq]
  rfl

theorem shift_checks_every_command (t : Timeline) (unit offset : Int) :
    Timeline.shift t unit offset =
      if ∀ c ∈ Timeline.pending t, c.unit ≠ unit then .unknown
      else if ∃ c ∈ Timeline.pending t, c.unit = unit ∧ c.time < clock t + 2 then .frozen
      else if ∃ c ∈ Timeline.pending t, c.unit = unit ∧ c.time + offset < clock t + 2 then .tooSoon
      else if ∃ c ∈ Timeline.pending t, c.unit = unit ∧ clock t + 20 < c.time + offset then .tooFar
      else .accepted := by
  rw [← now_eq]
  rfl

/-! ## Postcondition and correctness -/

structure Post (insert : Timeline → Command → Outcome) (delete : Timeline → Int → Outcome)
    (shift : Timeline → Int → Int → Outcome) (advance : Timeline → Int → List Release)
    (pending : Timeline → List Command) : Prop where
  ordered_without_clashes : ∀ t, (pending t).Pairwise fun a b => Precedes a b ∧ Apart a b
  within_capacity_and_horizon : ∀ t : Timeline, fits t.created.capacity (clock t) (pending t) = true
  nothing_lost_or_invented : ∀ t, (pending t).Perm (owed insert delete shift pending t)
  releases_what_is_due : ∀ t seconds,
    (advance t seconds).map (·.command) = (pending t).filter (·.time ≤ clock t + max seconds 0)
  late_commands_do_not_run : ∀ t seconds, ∀ r ∈ advance t seconds, r.fate =
    if r.command.time + 2 < clock t + max seconds 0 then .expired
    else if r.command.interlocked ∧
      ∃ d ∈ pending t, d.unit = r.command.unit ∧ d.time + 2 < clock t + max seconds 0 then .skipped
    else .executed
  insert_gives_first_reason : ∀ t c, insert t c =
    if ∃ d ∈ pending t, d.request = c.request then .duplicate
    else if c.time < clock t + 2 then .tooSoon
    else if clock t + 20 < c.time then .tooFar
    else if ∃ d ∈ pending t, d.unit = c.unit ∧ d.time = c.time then .unitBusy
    else if t.created.capacity ≤ (pending t).length then .full else .accepted
  delete_spares_frozen : ∀ t request, delete t request =
    if ∀ c ∈ pending t, c.request ≠ request then .unknown
    else if ∃ c ∈ pending t, c.request = request ∧ c.time < clock t + 2 then .frozen else .accepted
  shift_checks_every_command : ∀ t unit offset, shift t unit offset =
    if ∀ c ∈ pending t, c.unit ≠ unit then .unknown
    else if ∃ c ∈ pending t, c.unit = unit ∧ c.time < clock t + 2 then .frozen
    else if ∃ c ∈ pending t, c.unit = unit ∧ c.time + offset < clock t + 2 then .tooSoon
    else if ∃ c ∈ pending t, c.unit = unit ∧ clock t + 20 < c.time + offset then .tooFar
    else .accepted

theorem correct : Post Timeline.insert Timeline.delete Timeline.shift Timeline.advance Timeline.pending :=
  ⟨ordered_without_clashes, within_capacity_and_horizon, nothing_lost_or_invented, releases_what_is_due,
    late_commands_do_not_run, insert_gives_first_reason, delete_spares_frozen, shift_checks_every_command⟩

private theorem same_releases {xs ys : List Release} (f : Command → Fate) (h : xs.map (·.command) = ys.map (·.command))
    (p : ∀ r ∈ xs, r.fate = f r.command) (q : ∀ r ∈ ys, r.fate = f r.command) : xs = ys := by
  have rebuilt {l : List Release} (p : ∀ r ∈ l, r.fate = f r.command) :
      (l.map (·.command)).map (fun c => ⟨c, f c⟩) = l := by
    rw [List.map_map]
    exact (List.map_congr_left fun r m => congrArg (Release.mk r.command) (p r m).symm).trans l.map_id
  rw [← rebuilt p, h, rebuilt q]

theorem unique (insert delete shift advance pending) (h : Post insert delete shift advance pending) :
    (∀ t c, insert t c = Timeline.insert t c) ∧ (∀ t request, delete t request = Timeline.delete t request) ∧
      (∀ t unit offset, shift t unit offset = Timeline.shift t unit offset) ∧
      (∀ t seconds, advance t seconds = Timeline.advance t seconds) ∧ ∀ t, pending t = Timeline.pending t := by
  have inserts {t} (e : pending t = t.pending) (c) : insert t c = t.insert c := by
    rw [h.insert_gives_first_reason, insert_gives_first_reason, e]
  have deletes {t} (e : pending t = t.pending) (r) : delete t r = t.delete r := by
    rw [h.delete_spares_frozen, delete_spares_frozen, e]
  have shifts {t} (e : pending t = t.pending) (u o) : shift t u o = t.shift u o := by
    rw [h.shift_checks_every_command, shift_checks_every_command, e]
  have lists {t} (e : owed insert delete shift pending t =
      owed Timeline.insert Timeline.delete Timeline.shift Timeline.pending t) : pending t = t.pending :=
    List.Perm.eq_of_pairwise (fun a b _ _ u v => by omega) (h.ordered_without_clashes t) (ordered_without_clashes t)
      ((e ▸ h.nothing_lost_or_invented t).trans (nothing_lost_or_invented t).symm)
  have same (t) : pending t = t.pending := by
    induction t using history_induction with
    | start => exact lists rfl
    | next c calls call ih =>
      refine lists ?_
      cases call <;> simp only [owed, List.getLast?_concat, List.dropLast_concat, ih, inserts ih, deletes ih, shifts ih]
  refine ⟨fun t => inserts (same t), fun t => deletes (same t), fun t => shifts (same t), fun t seconds => ?_, same⟩
  have fates := h.late_commands_do_not_run t seconds
  rw [same] at fates
  exact same_releases (fun c => if c.time + 2 < clock t + max seconds 0 then .expired
      else if c.interlocked ∧ ∃ d ∈ t.pending, d.unit = c.unit ∧ d.time + 2 < clock t + max seconds 0 then .skipped
      else .executed)
    (by rw [h.releases_what_is_due, releases_what_is_due, same]) fates (late_commands_do_not_run t seconds)

end CommandTimeline
