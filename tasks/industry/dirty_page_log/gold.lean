-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DirtyPages

/-! ## Implementation -/

inductive Outcome | logged | alreadyLogged | stopped | invalid
  deriving DecidableEq

structure Backlog where
  dirty : Nat
  lowest : Option Int
  highest : Option Int
  room : List Nat
  deriving DecidableEq

inductive Call where
  | write (vcpu page : Int)
  | harvest (vcpu : Int)
  | report (start stop : Int)
  | backlog

structure Created

/-- An object is known by the calls made so far. -/
structure DirtyPageLog where
  created : Created
  calls : List Call

def DirtyPageLog.after (t : DirtyPageLog) (call : Call) : DirtyPageLog := { t with calls := t.calls ++ [call] }

def vcpus : List Int := [0, 1, 2]

def pages : List Int := [0, 1, 2, 3, 4, 5, 6, 7]

/-- The entries of all rings, oldest first, each a vCPU and a page; and the dirty pages. -/
structure State where
  entries : List (Int × Int)
  dirty : List Int

def State.ring (s : State) (vcpu : Int) : List Int := (s.entries.filter (·.1 = vcpu)).map (·.2)

def State.answer (s : State) (vcpu page : Int) : Outcome :=
  if vcpu ∉ vcpus ∨ page ∉ pages then .invalid
  else if 3 ≤ (s.ring vcpu).length then .stopped
  else if ∃ other ∈ vcpus, page ∈ s.ring other then .alreadyLogged else .logged

def State.within (s : State) (start stop : Int) : List Int := pages.filter fun p => start ≤ p ∧ p < stop ∧ p ∈ s.dirty

def step (s : State) : Call → State
  | .write vcpu page =>
    if s.answer vcpu page = .logged then ⟨s.entries ++ [(vcpu, page)], page :: s.dirty⟩ else s
  | .harvest vcpu => ⟨s.entries.filter (·.1 ≠ vcpu), s.dirty⟩
  | .report start stop => ⟨[], s.dirty.filter (· ∉ s.within start stop)⟩
  | .backlog => s

def state (t : DirtyPageLog) : State := t.calls.foldl step ⟨[], []⟩

def DirtyPageLog.write (t : DirtyPageLog) (vcpu page : Int) : Outcome := (state t).answer vcpu page

def DirtyPageLog.harvest (t : DirtyPageLog) (vcpu : Int) : List Int := (state t).ring vcpu

def DirtyPageLog.report (t : DirtyPageLog) (start stop : Int) : List Int := (state t).within start stop

def DirtyPageLog.backlog (t : DirtyPageLog) : Backlog :=
  let s := state t
  let dirty := s.within 0 8
  ⟨dirty.length, dirty.head?, dirty.getLast?, vcpus.map fun vcpu => 3 - (s.ring vcpu).length⟩

/-! ## Tests -/

#guard DirtyPageLog.write ⟨⟨⟩, [.write 1 7, .write 1 0, .write 1 3]⟩ 1 7 = .stopped
#guard DirtyPageLog.harvest ⟨⟨⟩, [.write 1 7, .write 0 0, .write 1 0, .write 1 3]⟩ 1 = [7, 3]
#guard DirtyPageLog.report ⟨⟨⟩, [.write 0 5, .harvest 0, .write 1 5, .write 2 1, .report 0 5]⟩ 0 20 = [5]
#guard DirtyPageLog.backlog ⟨⟨⟩, [.write 0 5, .harvest 0, .write 1 5, .write 2 1]⟩ = ⟨2, some 1, some 5, [3, 2, 2]⟩

/-! ## Properties -/

inductive Event where
  | wrote (vcpu page : Int) (outcome : Outcome)
  | harvested (vcpu : Int)
  | reported (pages : List Int)
  | looked

def event (write : DirtyPageLog → Int → Int → Outcome) (report : DirtyPageLog → Int → Int → List Int)
    (t : DirtyPageLog) : Call → Event
  | .write vcpu page => .wrote vcpu page (write t vcpu page)
  | .harvest vcpu => .harvested vcpu
  | .report start stop => .reported (report t start stop)
  | .backlog => .looked

/-- The calls made so far, newest first, with their answers. -/
def history (write : DirtyPageLog → Int → Int → Outcome) (report : DirtyPageLog → Int → Int → List Int)
    (t : DirtyPageLog) : List Event :=
  t.calls.zipIdx.reverse.map fun x => event write report ⟨t.created, t.calls.take x.2⟩ x.1

def Event.writes (page : Int) : Event → Bool
  | .wrote _ p outcome => p = page ∧ (outcome = .logged ∨ outcome = .alreadyLogged)
  | _ => false

def Event.reports (page : Int) : Event → Bool
  | .reported listed => page ∈ listed
  | _ => false

def Event.empties (vcpu : Int) : Event → Bool
  | .harvested v => v = vcpu
  | .reported _ => true
  | _ => false

def Event.logs (vcpu : Int) : Event → Option Int
  | .wrote v page outcome => if v = vcpu ∧ outcome = .logged then some page else none
  | _ => none

/-- The page has been written since it was last reported. -/
def unreported (events : List Event) (page : Int) : Bool := (events.takeWhile (!·.reports page)).any (·.writes page)

/-- What the vCPU has logged since its ring was last emptied, oldest first. -/
def logged (events : List Event) (vcpu : Int) : List Int :=
  ((events.takeWhile (!·.empties vcpu)).filterMap (·.logs vcpu)).reverse

private theorem history_induction {P : DirtyPageLog → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : DirtyPageLog) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [DirtyPageLog.after] using next _ call ih

private theorem state_after (t : DirtyPageLog) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, DirtyPageLog.after]

private theorem history_after (write report) (t : DirtyPageLog) (call : Call) :
    history write report (t.after call) = event write report t call :: history write report t := by
  simp only [history, DirtyPageLog.after, List.zipIdx_append, List.reverse_append, List.map_append]
  rw [← List.singleton_append (x := event write report t call)]
  congr 1
  · simp
  · refine List.map_congr_left fun (c, i) m => ?_
    rw [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem unreported_cons (e events page) :
    unreported (e :: events) page = (!e.reports page && (e.writes page || unreported events page)) := by
  cases h : e.reports page <;> simp [unreported, h]

private theorem logged_cons (e events vcpu) :
    logged (e :: events) vcpu = if e.empties vcpu then [] else logged events vcpu ++ (e.logs vcpu).toList := by
  cases h : e.empties vcpu <;> cases k : e.logs vcpu <;> simp [logged, h, k]

private theorem mem_ring {s : State} {vcpu page} : page ∈ s.ring vcpu ↔ (vcpu, page) ∈ s.entries := by
  simp [State.ring]

private theorem ring_step (s : State) (call v) : (step s call).ring v = match call with
    | .write vcpu page => s.ring v ++ if vcpu = v ∧ s.answer vcpu page = .logged then [page] else []
    | .harvest vcpu => if vcpu = v then [] else s.ring v
    | .report _ _ => []
    | .backlog => s.ring v := by
  cases call with
  | write vcpu page => by_cases a : s.answer vcpu page = .logged <;> by_cases e : vcpu = v <;> simp_all [step, State.ring]
  | harvest vcpu =>
    simp only [step, State.ring, List.filter_filter]
    split
    · simp [*]
    · exact congrArg _ (List.filter_congr fun x _ => by simp; omega)
  | _ => rfl

private theorem entries_dirty (t : DirtyPageLog) : ∀ x ∈ (state t).entries, x.2 ∈ (state t).dirty := by
  induction t using history_induction with
  | start => simp [state]
  | next t call ih => rw [state_after]; cases call <;> grind [step]

private theorem tracked (t : DirtyPageLog) (key : Int) :
    let events := history (fun t => (state t).answer) (fun t => (state t).within) t
    (state t).ring key = logged events key ∧ (key ∈ (state t).dirty ↔ unreported events key) := by
  induction t using history_induction with
  | start => exact ⟨rfl, by simp [state, history, unreported]⟩
  | next t call ih =>
    simp only [state_after, history_after, logged_cons, unreported_cons, ring_step, ← ih.1]
    have old := ih.2
    clear ih
    generalize unreported _ key = before at old
    cases call with
    | write vcpu page =>
      have known : (state t).answer vcpu page = .alreadyLogged → page ∈ (state t).dirty := by
        have := entries_dirty t
        simp only [State.answer, mem_ring]
        grind
      simp only [event, step, Event.empties, Event.logs, Event.reports, Event.writes]
      grind
    | _ => simp [event, step, Event.empties, Event.logs, Event.reports, Event.writes, old, and_comm]

private theorem rings_sound (t : DirtyPageLog) :
    (∀ v, ((state t).ring v).length ≤ 3 ∧ ((state t).ring v).Nodup) ∧
      ∀ u ∈ vcpus, ∀ v ∈ vcpus, ∀ p ∈ (state t).ring u, p ∈ (state t).ring v → u = v := by
  induction t using history_induction with
  | start => simp [state, State.ring]
  | next t call ih =>
    simp only [state_after, ring_step]
    cases call with
    | write vcpu page =>
      by_cases a : (state t).answer vcpu page = .logged
      · have ⟨real, room, new⟩ :
            vcpu ∈ vcpus ∧ ((state t).ring vcpu).length < 3 ∧ ∀ u ∈ vcpus, page ∉ (state t).ring u := by
          clear ih; revert a; unfold State.answer; (repeat' split) <;> simp_all
        simp only [a, and_true]
        generalize (state t).ring = ring at *
        exact ⟨fun v => by have := ih.1 v; clear ih; grind, by have := ih.2; clear ih; grind⟩
      · simpa [a] using ih
    | harvest vcpu => dsimp only; grind
    | report => simp
    | backlog => exact ih

theorem reports_ascend_within_the_range (t : DirtyPageLog) (start stop : Int) :
    (DirtyPageLog.report t start stop).Pairwise (· < ·) ∧
      ∀ page ∈ DirtyPageLog.report t start stop, page ∈ pages ∧ start ≤ page ∧ page < stop :=
  ⟨.filter _ (by decide), by grind [DirtyPageLog.report, State.within]⟩

theorem reported_iff_written_since_last_report (t : DirtyPageLog) (start stop : Int) :
    ∀ page ∈ pages, start ≤ page → page < stop → (page ∈ DirtyPageLog.report t start stop ↔
      unreported (history DirtyPageLog.write DirtyPageLog.report t) page = true) := by
  intro page m a b
  refine Iff.trans ?_ (tracked t page).2
  simp [DirtyPageLog.report, State.within, m, a, b]

theorem harvest_returns_what_was_logged (t : DirtyPageLog) (vcpu : Int) :
    DirtyPageLog.harvest t vcpu = logged (history DirtyPageLog.write DirtyPageLog.report t) vcpu := (tracked t vcpu).1

theorem no_page_is_in_the_rings_twice (t : DirtyPageLog) : (vcpus.flatMap (DirtyPageLog.harvest t)).Nodup :=
  List.pairwise_flatMap.2 ⟨fun v _ => ((rings_sound t).1 v).2,
    List.Pairwise.imp_of_mem (R := (· ≠ ·))
      (fun a b n p x q y e => n ((rings_sound t).2 _ a _ b p x (e ▸ y))) (by decide)⟩

theorem refusals (t : DirtyPageLog) (vcpu page : Int) :
    (DirtyPageLog.write t vcpu page = .invalid ↔ vcpu ∉ vcpus ∨ page ∉ pages) ∧
      (DirtyPageLog.write t vcpu page = .stopped ↔
        vcpu ∈ vcpus ∧ page ∈ pages ∧ 3 ≤ (DirtyPageLog.harvest t vcpu).length) := by
  unfold DirtyPageLog.write DirtyPageLog.harvest State.answer
  (repeat' split) <;> grind

theorem logs_only_protected_pages (t : DirtyPageLog) (vcpu page : Int) :
    DirtyPageLog.write t vcpu page ∈ [.logged, .alreadyLogged] →
      (DirtyPageLog.write t vcpu page = .logged ↔ ∀ other ∈ vcpus, page ∉ DirtyPageLog.harvest t other) := by
  unfold DirtyPageLog.write DirtyPageLog.harvest State.answer
  (repeat' split) <;> grind

theorem backlog_is_what_a_full_report_lists (t : DirtyPageLog) :
    (DirtyPageLog.backlog t).dirty = (DirtyPageLog.report t 0 8).length ∧
      (DirtyPageLog.backlog t).lowest = (DirtyPageLog.report t 0 8).head? ∧
      (DirtyPageLog.backlog t).highest = (DirtyPageLog.report t 0 8).getLast? := ⟨rfl, rfl, rfl⟩

theorem room_and_entries_fill_each_ring (t : DirtyPageLog) :
    ((DirtyPageLog.backlog t).room.zipIdx.map fun x => x.1 + (DirtyPageLog.harvest t (x.2 : Nat)).length) =
      [3, 3, 3] := by
  have fits (v) := Nat.sub_add_cancel ((rings_sound t).1 v).1
  simp [DirtyPageLog.backlog, DirtyPageLog.harvest, vcpus, fits]

/-! ## Postcondition and correctness -/

structure Post (write : DirtyPageLog → Int → Int → Outcome) (harvest : DirtyPageLog → Int → List Int)
    (report : DirtyPageLog → Int → Int → List Int) (backlog : DirtyPageLog → Backlog) : Prop where
  reports_ascend_within_the_range : ∀ t start stop,
    (report t start stop).Pairwise (· < ·) ∧ ∀ page ∈ report t start stop, page ∈ pages ∧ start ≤ page ∧ page < stop
  reported_iff_written_since_last_report : ∀ t start stop, ∀ page ∈ pages, start ≤ page → page < stop →
    (page ∈ report t start stop ↔ unreported (history write report t) page = true)
  harvest_returns_what_was_logged : ∀ t vcpu, harvest t vcpu = logged (history write report t) vcpu
  no_page_is_in_the_rings_twice : ∀ t, (vcpus.flatMap (harvest t)).Nodup
  refusals : ∀ t vcpu page, (write t vcpu page = .invalid ↔ vcpu ∉ vcpus ∨ page ∉ pages) ∧
    (write t vcpu page = .stopped ↔ vcpu ∈ vcpus ∧ page ∈ pages ∧ 3 ≤ (harvest t vcpu).length)
  logs_only_protected_pages : ∀ t vcpu page, write t vcpu page ∈ [.logged, .alreadyLogged] →
    (write t vcpu page = .logged ↔ ∀ other ∈ vcpus, page ∉ harvest t other)
  backlog_is_what_a_full_report_lists : ∀ t, (backlog t).dirty = (report t 0 8).length ∧
    (backlog t).lowest = (report t 0 8).head? ∧ (backlog t).highest = (report t 0 8).getLast?
  room_and_entries_fill_each_ring : ∀ t,
    ((backlog t).room.zipIdx.map fun x => x.1 + (harvest t (x.2 : Nat)).length) = [3, 3, 3]

theorem correct : Post DirtyPageLog.write DirtyPageLog.harvest DirtyPageLog.report DirtyPageLog.backlog :=
  ⟨reports_ascend_within_the_range, reported_iff_written_since_last_report, harvest_returns_what_was_logged,
    no_page_is_in_the_rings_twice, refusals, logs_only_protected_pages, backlog_is_what_a_full_report_lists,
    room_and_entries_fill_each_ring⟩

private theorem agree {w h r b w' h' r' b'} (x : Post w h r b) (y : Post w' h' r' b') {t}
    (e : history w r t = history w' r' t) : w t = w' t ∧ h t = h' t ∧ r t = r' t ∧ b t = b' t := by
  have rings : h t = h' t := funext fun v => by
    rw [x.harvest_returns_what_was_logged, y.harvest_returns_what_was_logged, e]
  have reports : r t = r' t := by
    funext start stop
    have ⟨p, u⟩ := x.reports_ascend_within_the_range t start stop
    have ⟨q, v⟩ := y.reports_ascend_within_the_range t start stop
    have same (page) (k : page ∈ pages ∧ start ≤ page ∧ page < stop) :
        page ∈ r t start stop ↔ page ∈ r' t start stop := by
      rw [x.reported_iff_written_since_last_report t start stop page k.1 k.2.1 k.2.2,
        y.reported_iff_written_since_last_report t start stop page k.1 k.2.1 k.2.2, e]
    exact List.Perm.eq_of_pairwise (fun _ _ _ _ a b => (Int.lt_asymm a b).elim) p q
      ((List.perm_ext_iff_of_nodup (p.imp Int.ne_of_lt) (q.imp Int.ne_of_lt)).2 fun page =>
        ⟨fun m => (same page (u page m)).1 m, fun m => (same page (v page m)).2 m⟩)
  refine ⟨?_, rings, reports, ?_⟩
  · funext v p
    have invalid := (x.refusals t v p).1.trans (y.refusals t v p).1.symm
    have stopped := (x.refusals t v p).2.trans (rings ▸ (y.refusals t v p).2.symm)
    have a := x.logs_only_protected_pages t v p
    have c := y.logs_only_protected_pages t v p
    rw [rings] at a
    generalize (∀ other ∈ vcpus, p ∉ h' t other) = fresh at a c
    revert invalid stopped a c
    cases w t v p <;> cases w' t v p <;> simp
  · have room : (b t).room = (b' t).room := by
      have both := (x.room_and_entries_fill_each_ring t).trans (y.room_and_entries_fill_each_ring t).symm
      rw [rings] at both
      refine List.ext_getElem (by simpa using congrArg List.length both) fun i l k => ?_
      simpa [l, k] using congrArg (·[i]?) both
    show Backlog.mk (b t).dirty (b t).lowest (b t).highest (b t).room =
      ⟨(b' t).dirty, (b' t).lowest, (b' t).highest, (b' t).room⟩
    simp only [room, x.backlog_is_what_a_full_report_lists, y.backlog_is_what_a_full_report_lists, reports]

theorem unique (write harvest report backlog) (h : Post write harvest report backlog) :
    (∀ t v p, write t v p = DirtyPageLog.write t v p) ∧ (∀ t v, harvest t v = DirtyPageLog.harvest t v) ∧
      (∀ t a b, report t a b = DirtyPageLog.report t a b) ∧ ∀ t, backlog t = DirtyPageLog.backlog t := by
  have same (t) : history write report t = history DirtyPageLog.write DirtyPageLog.report t := by
    induction t using history_induction with
    | start => rfl
    | next t call ih =>
      have ⟨w, _, r, _⟩ := agree h correct ih
      cases call <;> simp only [history_after, event, ih, w, r]
  have all (t) := agree h correct (same t)
  exact ⟨fun t _ _ => by rw [(all t).1], fun t _ => by rw [(all t).2.1], fun t _ _ => by rw [(all t).2.2.1],
    fun t => (all t).2.2.2⟩

end DirtyPages
