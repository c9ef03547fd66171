-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Reordering

/-! ## Implementation -/

inductive Status | running | done | faulted
  deriving DecidableEq

inductive Stop | empty | waiting | width | fault
  deriving DecidableEq

structure Entry where
  tag : Nat
  register : Int
  status : Status
  value : Option Int
  deriving DecidableEq

structure Retirement where
  retired : List Entry
  discarded : List Entry
  stop : Stop
  deriving DecidableEq

structure Operand where
  committed : Int
  producer : Option Nat
  forwarded : Option Int
  deriving DecidableEq

inductive Call where
  | dispatch (register : Int)
  | complete (tag : Int) (value : Option Int)
  | retire
  | read (register : Int)
  | window

structure Created

/-- An object is known by the calls made so far. -/
structure ReorderBuffer where
  created : Created
  calls : List Call

def ReorderBuffer.after (t : ReorderBuffer) (call : Call) : ReorderBuffer := { t with calls := t.calls ++ [call] }

structure State where
  entries : List Entry
  next : Nat
  log : List Entry

def State.offer (s : State) (register : Int) : Option Nat :=
  if 0 ≤ register ∧ register < 4 ∧ s.entries.length < 4 then some s.next else none

def Entry.finish (e : Entry) (tag : Int) (value : Option Int) : Entry :=
  if e.tag = tag ∧ e.status = .running then ⟨e.tag, e.register, if value.isSome then .done else .faulted, value⟩ else e

def stopAt : Option Status → Stop
  | none => .empty | some .running => .waiting | some .done => .width | some .faulted => .fault

def State.leaving (s : State) : Retirement :=
  let retired := (s.entries.take 2).takeWhile (·.status = .done)
  let left := s.entries.drop retired.length
  ⟨retired, if left.head?.any (·.status = .faulted) then left else [], stopAt (left.head?.map (·.status))⟩

def step (s : State) : Call → State
  | .dispatch register =>
    match s.offer register with
    | some tag => ⟨s.entries ++ [⟨tag, register, .running, none⟩], s.next + 1, s.log⟩
    | none => s
  | .complete tag value => ⟨s.entries.map (·.finish tag value), s.next, s.log⟩
  | .retire => let r := s.leaving; ⟨s.entries.drop (r.retired.length + r.discarded.length), s.next, s.log ++ r.retired⟩
  | _ => s

def state (t : ReorderBuffer) : State := t.calls.foldl step ⟨[], 0, []⟩

/-- The last of the entries to write the register. None writes register 0. -/
def youngest (entries : List Entry) (register : Int) : Option Entry :=
  (entries.filter fun e => e.register = register ∧ register ≠ 0).getLast?

def State.operand (s : State) (register : Int) : Operand :=
  let producer := youngest s.entries register
  ⟨((youngest s.log register).bind (·.value)).getD 0, producer.map (·.tag), producer.bind (·.value)⟩

def ReorderBuffer.dispatch (t : ReorderBuffer) (register : Int) : Option Nat := (state t).offer register

def ReorderBuffer.complete (t : ReorderBuffer) (tag : Int) (_value : Option Int) : Bool :=
  (state t).entries.any fun e => e.tag = tag ∧ e.status = .running

def ReorderBuffer.retire (t : ReorderBuffer) : Retirement := (state t).leaving

def ReorderBuffer.read (t : ReorderBuffer) (register : Int) : Option Operand :=
  if 0 ≤ register ∧ register < 4 then some ((state t).operand register) else none

def ReorderBuffer.window (t : ReorderBuffer) : List Entry := (state t).entries

/-! ## Tests -/

#guard ReorderBuffer.dispatch ⟨⟨⟩, [.dispatch 1, .complete 0 none, .retire]⟩ 2 = some 1
#guard ReorderBuffer.complete ⟨⟨⟩, [.dispatch 1, .complete 0 none]⟩ 0 (some 3) = false
#guard ReorderBuffer.retire ⟨⟨⟩, [.dispatch 1, .dispatch 2, .complete 1 none, .complete 0 (some 5)]⟩ =
  ⟨[⟨0, 1, .done, some 5⟩], [⟨1, 2, .faulted, none⟩], .fault⟩
#guard ReorderBuffer.read ⟨⟨⟩, [.dispatch 1, .dispatch 1, .complete 0 (some 5), .retire]⟩ 1 = some ⟨5, some 1, none⟩
#guard ReorderBuffer.window ⟨⟨⟩, [.dispatch 4, .dispatch 1]⟩ = [⟨0, 1, .running, none⟩]

/-! ## Properties -/

/-- Joins what each call so far yields, given the object as it was before that call. -/
def gather (yields : ReorderBuffer → Call → List α) (t : ReorderBuffer) : List α :=
  (t.calls.zipIdx.map fun x => yields ⟨t.created, t.calls.take x.2⟩ x.1).flatten

def issued (dispatch : ReorderBuffer → Int → Option Nat) (t : ReorderBuffer) : List Nat :=
  gather (fun t call => match call with | .dispatch register => (dispatch t register).toList | _ => []) t

def retiredSoFar (retire : ReorderBuffer → Retirement) (t : ReorderBuffer) : List Entry :=
  gather (fun t call => match call with | .retire => (retire t).retired | _ => []) t

/-- `front` starts the window, is all done, and stops only at the width or before an entry that is not done. -/
def leading (width : Nat) (window front : List Entry) : Bool :=
  front.isPrefixOf window && front.all (·.status = .done) &&
    if window[front.length]?.any (·.status = .done) then front.length = width else front.length ≤ width

/-- The window after the last call, if any, given the window and the answers before it. -/
def changed (window : List Entry) (tagFor : Int → Option Nat) (leaving : Retirement) : Option Call → List Entry
  | none => []
  | some (.dispatch register) => window ++ (tagFor register).toList.map (⟨·, register, .running, none⟩)
  | some (.complete tag value) => window.map (·.finish tag value)
  | some .retire => window.drop (leaving.retired.length + leaving.discarded.length)
  | some _ => window

private theorem history_induction {P : ReorderBuffer → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : ReorderBuffer) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [ReorderBuffer.after] using next _ call ih

private theorem state_after (t : ReorderBuffer) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, ReorderBuffer.after]

private theorem previous (t : ReorderBuffer) (call) : ⟨(t.after call).created, (t.after call).calls.dropLast⟩ = t := by
  simp [ReorderBuffer.after]

private theorem gather_after (yields : ReorderBuffer → Call → List α) (t : ReorderBuffer) (call : Call) :
    gather yields (t.after call) = gather yields t ++ yields t call := by
  simp only [gather, ReorderBuffer.after, List.zipIdx_append, List.map_append, List.flatten_append]
  congr 1
  · refine congrArg _ (List.map_congr_left fun (c, i) m => ?_)
    rw [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  · simp

private theorem logs (t : ReorderBuffer) : (state t).next = (issued (fun t => (state t).offer) t).length ∧
    (state t).log = retiredSoFar (fun t => (state t).leaving) t := by
  unfold issued retiredSoFar
  induction t using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next t call ih =>
    rw [state_after, gather_after, gather_after, List.length_append, ← ih.1, ← ih.2]
    clear ih
    cases call with
    | dispatch register => simp only [step]; cases (state t).offer register <;> simp
    | _ => simp [step]

private theorem step_window (s : State) (call) :
    (step s call).entries = changed s.entries s.offer s.leaving (some call) := by
  cases call with
  | dispatch register => simp only [step, changed]; cases s.offer register <;> simp
  | _ => rfl

private theorem leading_iff {width window front} :
    leading width window front ↔ front = (window.take width).takeWhile (·.status = .done) := by
  induction window generalizing width front with
  | nil => cases front <;> simp [leading]
  | cons e window ih =>
    obtain _ | ⟨f, front⟩ := front
    · cases width <;> by_cases d : e.status = .done <;> simp [leading, d]
    obtain _ | width := width
    · simp [leading]
    by_cases same : f = e
    · by_cases d : e.status = .done
      · simpa [leading, same, d] using @ih width front
      · simp [leading, same, d]
    · by_cases d : e.status = .done <;> simp [leading, same, d]

private theorem ordered (t : ReorderBuffer) : let tags := ((state t).log ++ (state t).entries).map (·.tag)
    tags.Pairwise (· < ·) ∧ ∀ tag ∈ tags, tag < (state t).next := by
  induction t using history_induction with
  | start => exact ⟨.nil, nofun⟩
  | next t call ih =>
    rw [state_after]
    generalize state t = s at ih
    dsimp only at ih ⊢
    cases call with
    | dispatch register =>
      rw [step]
      split
      · next tag e =>
        cases (Option.ite_none_right_eq_some.1 e).2
        dsimp only
        rw [← List.append_assoc, List.map_append]
        exact ⟨List.pairwise_append.2 ⟨ih.1, by simp, fun a m => by simpa using ih.2 a m⟩,
          List.forall_mem_append.2 ⟨fun a m => Nat.lt_succ_of_lt (ih.2 a m), by simp⟩⟩
      · exact ih
    | complete tag value =>
      have same (e : Entry) : (e.finish tag value).tag = e.tag := by unfold Entry.finish; split <;> rfl
      simpa only [step, List.map_append, List.map_map, Function.comp_def, same] using ih
    | retire =>
      have front : s.leaving.retired <+: s.entries := (List.takeWhile_prefix _).trans (List.take_prefix ..)
      obtain ⟨rest, e⟩ := front
      have sub : ((step s .retire).log ++ (step s .retire).entries).Sublist (s.log ++ s.entries) := by
        simp only [step]
        rw [← e, ← List.drop_drop, List.drop_left, List.append_assoc]
        exact ((List.drop_sublist ..).append_left _).append_left _
      exact ⟨ih.1.sublist (sub.map _), fun a m => ih.2 a ((sub.map _).subset m)⟩
    | _ => exact ih

theorem tags_count_the_accepted_dispatches (t : ReorderBuffer) (register : Int) :
    ReorderBuffer.dispatch t register =
      if 0 ≤ register ∧ register < 4 ∧ (ReorderBuffer.window t).length < 4 then some (issued ReorderBuffer.dispatch t).length else none := by
  rw [show (issued ReorderBuffer.dispatch t).length = _ from (logs t).1.symm]
  rfl

theorem only_running_entries_complete (t : ReorderBuffer) (tag : Int) (value : Option Int) :
    ReorderBuffer.complete t tag value = true ↔ ∃ e ∈ ReorderBuffer.window t, e.tag = tag ∧ e.status = .running := by
  simp [ReorderBuffer.complete, ReorderBuffer.window]

theorem retires_the_oldest_while_they_are_done (t : ReorderBuffer) :
    leading 2 (ReorderBuffer.window t) (ReorderBuffer.retire t).retired = true := leading_iff.2 rfl

theorem the_oldest_left_decides_the_stop (t : ReorderBuffer) :
    let left := (ReorderBuffer.window t).drop (ReorderBuffer.retire t).retired.length
    (ReorderBuffer.retire t).stop = stopAt (left.head?.map (·.status)) ∧
      (ReorderBuffer.retire t).discarded = if left.head?.any (·.status = .faulted) then left else [] := ⟨rfl, rfl⟩

theorem the_window_follows_each_call (t : ReorderBuffer) :
    let before : ReorderBuffer := ⟨t.created, t.calls.dropLast⟩
    ReorderBuffer.window t = changed (ReorderBuffer.window before) (ReorderBuffer.dispatch before)
      (ReorderBuffer.retire before) t.calls.getLast? := by
  induction t using history_induction with
  | start => rfl
  | next t call =>
    rw [previous]
    simp only [ReorderBuffer.window, state_after]
    rw [ReorderBuffer.after, List.getLast?_concat]
    exact step_window ..

theorem retirement_is_in_program_order (t : ReorderBuffer) :
    ((retiredSoFar ReorderBuffer.retire t ++ ReorderBuffer.window t).map (·.tag)).Pairwise (· < ·) := by
  rw [show retiredSoFar ReorderBuffer.retire t = _ from (logs t).2.symm]
  exact (ordered t).1

theorem registers_are_those_of_the_retired (t : ReorderBuffer) (register : Int) :
    (ReorderBuffer.read t register).map (·.committed) = if 0 ≤ register ∧ register < 4
      then some (((youngest (retiredSoFar ReorderBuffer.retire t) register).bind (·.value)).getD 0) else none := by
  rw [show retiredSoFar ReorderBuffer.retire t = _ from (logs t).2.symm, ReorderBuffer.read]
  split <;> rfl

theorem reads_name_the_youngest_writer (t : ReorderBuffer) (register : Int) :
    ∀ o ∈ ReorderBuffer.read t register, o.producer = (youngest (ReorderBuffer.window t) register).map (·.tag) ∧
      o.forwarded = (youngest (ReorderBuffer.window t) register).bind (·.value) := by
  intro o m
  cases (Option.ite_none_right_eq_some.1 m).2
  exact ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (dispatch : ReorderBuffer → Int → Option Nat) (complete : ReorderBuffer → Int → Option Int → Bool)
    (retire : ReorderBuffer → Retirement) (read : ReorderBuffer → Int → Option Operand)
    (window : ReorderBuffer → List Entry) : Prop where
  tags_count_the_accepted_dispatches : ∀ (t : ReorderBuffer) (register : Int),
    dispatch t register =
      if 0 ≤ register ∧ register < 4 ∧ (window t).length < 4 then some (issued dispatch t).length else none
  only_running_entries_complete : ∀ (t : ReorderBuffer) (tag : Int) (value : Option Int),
    complete t tag value = true ↔ ∃ e ∈ window t, e.tag = tag ∧ e.status = .running
  retires_the_oldest_while_they_are_done : ∀ (t : ReorderBuffer),
    leading 2 (window t) (retire t).retired = true
  the_oldest_left_decides_the_stop : ∀ (t : ReorderBuffer),
    let left := (window t).drop (retire t).retired.length
    (retire t).stop = stopAt (left.head?.map (·.status)) ∧
      (retire t).discarded = if left.head?.any (·.status = .faulted) then left else []
  the_window_follows_each_call : ∀ (t : ReorderBuffer),
    let before : ReorderBuffer := ⟨t.created, t.calls.dropLast⟩
    window t = changed (window before) (dispatch before)
      (retire before) t.calls.getLast?
  retirement_is_in_program_order : ∀ (t : ReorderBuffer),
    ((retiredSoFar retire t ++ window t).map (·.tag)).Pairwise (· < ·)
  registers_are_those_of_the_retired : ∀ (t : ReorderBuffer) (register : Int),
    (read t register).map (·.committed) = if 0 ≤ register ∧ register < 4
      then some (((youngest (retiredSoFar retire t) register).bind (·.value)).getD 0) else none
  reads_name_the_youngest_writer : ∀ (t : ReorderBuffer) (register : Int),
    ∀ o ∈ read t register, o.producer = (youngest (window t) register).map (·.tag) ∧
      o.forwarded = (youngest (window t) register).bind (·.value)

theorem correct :
    Post ReorderBuffer.dispatch ReorderBuffer.complete ReorderBuffer.retire ReorderBuffer.read ReorderBuffer.window :=
  ⟨tags_count_the_accepted_dispatches,
    only_running_entries_complete,
    retires_the_oldest_while_they_are_done,
    the_oldest_left_decides_the_stop,
    the_window_follows_each_call,
    retirement_is_in_program_order,
    registers_are_those_of_the_retired,
    reads_name_the_youngest_writer⟩

private theorem agree {d c r o w d' c' r' o' w'} (x : Post d c r o w) (y : Post d' c' r' o' w') {t}
    (windows : w t = w' t) (tags : issued d t = issued d' t) : d t = d' t ∧ r t = r' t := by
  refine ⟨funext fun register => ?_, ?_⟩
  · rw [x.tags_count_the_accepted_dispatches, y.tags_count_the_accepted_dispatches, windows, tags]
  have retired : (r t).retired = (r' t).retired := by
    rw [leading_iff.1 (x.retires_the_oldest_while_they_are_done t),
      leading_iff.1 (y.retires_the_oldest_while_they_are_done t), windows]
  have a := x.the_oldest_left_decides_the_stop t
  rw [windows, retired] at a
  show Retirement.mk (r t).retired (r t).discarded (r t).stop = _
  have b := y.the_oldest_left_decides_the_stop t
  rw [retired, a.1.trans b.1.symm, a.2.trans b.2.symm]

theorem unique (dispatch complete retire read window) (h : Post dispatch complete retire read window) :
    (∀ t r, dispatch t r = ReorderBuffer.dispatch t r) ∧ (∀ t g v, complete t g v = ReorderBuffer.complete t g v) ∧
      (∀ t, retire t = ReorderBuffer.retire t) ∧ (∀ t r, read t r = ReorderBuffer.read t r) ∧
      ∀ t, window t = ReorderBuffer.window t := by
  have same (t) : window t = ReorderBuffer.window t ∧ issued dispatch t = issued ReorderBuffer.dispatch t := by
    induction t using history_induction with
    | start => exact ⟨h.the_window_follows_each_call _, rfl⟩
    | next t call ih =>
      have ⟨d, r⟩ := agree h correct ih.1 ih.2
      have a := h.the_window_follows_each_call (t.after call)
      have b := the_window_follows_each_call (t.after call)
      simp only [previous] at a b
      refine ⟨by rw [a, b, ih.1, d, r], ?_⟩
      have old := ih.2
      unfold issued at old ⊢
      rw [gather_after, gather_after, old, d]
  have both (t) := agree h correct (same t).1 (same t).2
  obtain rfl : retire = ReorderBuffer.retire := funext fun t => (both t).2
  obtain rfl : window = ReorderBuffer.window := funext fun t => (same t).1
  refine ⟨fun t => congrFun (both t).1, fun t g v => ?_, fun _ => rfl, fun t r => ?_, fun _ => rfl⟩
  · rw [Bool.eq_iff_iff, h.only_running_entries_complete, only_running_entries_complete]
  have c := (h.registers_are_those_of_the_retired t r).trans (registers_are_those_of_the_retired t r).symm
  have a := h.reads_name_the_youngest_writer t r
  have b := reads_name_the_youngest_writer t r
  revert c a b
  rcases read t r with _ | ⟨_, _, _⟩ <;> rcases ReorderBuffer.read t r with _ | ⟨_, _, _⟩ <;> simp +contextual

end Reordering
