-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WatchdogWindow

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Phase | suspended | closed | «open» | overdue
  deriving DecidableEq

inductive Breach | early | outOfTurn | missed
  deriving DecidableEq

structure Window where
  opens : Int
  closes : Int

structure Cause where
  breach : Breach
  task : Nat
  time : Int
  deriving DecidableEq

structure Status where
  cause : Option Cause
  phases : List Phase
  slack : Option Int
  now : Nat
  deriving DecidableEq

inductive Call where
  | advance (ticks : Int) | checkIn (number checkpoint : Int) | suspend (number : Int) | restart | status
  deriving DecidableEq

structure Created where
  windows : List Window

/-- An object is known by the calls made so far. -/
structure Watchdog where
  created : Created
  calls : List Call

def Call.elapsed : Call → Nat
  | .advance ticks => ticks.toNat
  | _ => 0

def clock (log : List Call) : Nat := (log.map Call.elapsed).sum

/-- None while the task is suspended. -/
def age (task : Nat) : List Call → Option Nat
  | [] | .restart :: _ => some 0
  | .checkIn number _ :: earlier => if number = task then some 0 else age task earlier
  | .suspend number :: earlier => if number = task then none else age task earlier
  | .advance ticks :: earlier => (age task earlier).map (· + ticks.toNat)
  | .status :: earlier => age task earlier

def turn (task : Nat) : List Call → Int
  | [] | .restart :: _ => 0
  | .checkIn number checkpoint :: earlier => if number = task then (checkpoint + 1) % 3 else turn task earlier
  | .suspend number :: earlier => if number = task then 0 else turn task earlier
  | _ :: earlier => turn task earlier

/-- The breach that one task commits during one call. -/
def offence (earlier : List Call) (w : Window) (task : Nat) : Call → Option Cause
  | .advance ticks => (age task earlier).bind fun a : Nat =>
    if a ≤ w.closes ∧ w.closes < a + ticks then some ⟨.missed, task, clock earlier + (w.closes - a) + 1⟩ else none
  | .checkIn number checkpoint =>
    if number ≠ task then none
    else if (age task earlier).any (fun a : Nat => a < w.opens) then some ⟨.early, task, clock earlier⟩
    else if checkpoint ≠ turn task earlier then some ⟨.outOfTurn, task, clock earlier⟩ else none
  | _ => none

/-- Every breach since the last restart, by call and then by task. -/
def breaches (windows : List Window) : List Call → List Cause
  | [] => []
  | call :: earlier =>
    if call = .restart then []
    else breaches windows earlier ++ windows.zipIdx.filterMap fun p => offence earlier p.1 p.2 call

def earliest : List Cause → Option Cause
  | [] => none
  | c :: rest => match earliest rest with
    | none => some c
    | some d => if d.time < c.time then some d else some c

def phase (w : Window) : Option Nat → Phase
  | none => .suspended
  | some a => if a < w.opens then .closed else if a ≤ w.closes then .open else .overdue

def margins (windows : List Window) (log : List Call) : List Int :=
  windows.zipIdx.filterMap fun p => (age p.2 log).map fun a : Nat => p.1.closes - a

def Watchdog.status (d : Watchdog) : Status :=
  ⟨earliest (breaches d.created.windows d.calls.reverse),
    d.created.windows.zipIdx.map fun p => phase p.1 (age p.2 d.calls.reverse),
    (margins d.created.windows d.calls.reverse).min?, clock d.calls.reverse⟩

/-! ## Tests -/

#guard Watchdog.status ⟨⟨[⟨1, 5⟩, ⟨2, 3⟩]⟩, [.advance 2, .checkIn 0 0, .advance 7, .checkIn 0 2]⟩ =
  ⟨some ⟨.missed, 1, 4⟩, [.closed, .overdue], some (-6), 9⟩
#guard Watchdog.status ⟨⟨[⟨1, 2⟩]⟩, [.suspend 0, .advance 4]⟩ = ⟨none, [.suspended], none, 4⟩

/-! ## Precondition -/

def Pre (d : Watchdog) : Prop := d.created.windows.length ≤ 4 ∧ ∀ w ∈ d.created.windows, 0 ≤ w.closes

/-! ## Properties -/

private theorem earliest_none (cs) : earliest cs = none ↔ cs = [] := by
  cases cs <;> grind [earliest]

private theorem earliest_some (cs) : ∀ c, earliest cs = some c →
    (∀ o ∈ cs, c.time ≤ o.time) ∧ cs.find? (·.time = c.time) = some c := by
  induction cs with
  | nil => simp [earliest]
  | cons x cs ih =>
    intro c h
    rw [earliest] at h
    split at h
    · next e => cases h; simp [(earliest_none cs).1 e]
    · next d e =>
      have ⟨least, first⟩ := ih d e
      split at h <;> cases h
      · exact ⟨List.forall_mem_cons.2 ⟨by omega, least⟩, by rw [List.find?_cons_of_neg (by simp; omega), first]⟩
      · exact ⟨List.forall_mem_cons.2 ⟨by omega, fun o m => by have := least o m; omega⟩, by simp⟩

private theorem in_time {windows : List Window} {w : Window} {task : Nat}
    (m : (w, task) ∈ windows.zipIdx) (valid : 0 ≤ w.closes) (log)
    (h : breaches windows log = []) : ∀ a : Nat, age task log = some a → a ≤ w.closes := by
  induction log with
  | nil => grind [age]
  | cons call earlier ih =>
    by_cases e : call = .restart
    · grind [age]
    rw [breaches, if_neg e, List.append_eq_nil_iff, List.filterMap_eq_nil_iff] at h
    have quiet := h.2 _ m
    have ih := ih h.1
    clear h m
    cases call with
    | advance ticks =>
      cases e : age task earlier with
      | none => simp [age, e]
      | some b =>
        have := ih b e
        simp [offence, e] at quiet
        simp only [age, e, Option.map_some, Option.some.injEq]
        omega
    | _ => clear quiet; grind [age]

theorem cause_iff_breach (d : Watchdog) :
    (Watchdog.status d).cause = none ↔ breaches d.created.windows d.calls.reverse = [] := earliest_none _

theorem no_breach_was_sooner (d : Watchdog) :
    ∀ c ∈ (Watchdog.status d).cause, ∀ o ∈ breaches d.created.windows d.calls.reverse, c.time ≤ o.time :=
  fun c m => (earliest_some _ c m).1

theorem first_breach_at_its_time (d : Watchdog) :
    ∀ c ∈ (Watchdog.status d).cause, (breaches d.created.windows d.calls.reverse).find? (·.time = c.time) = some c :=
  fun c m => (earliest_some _ c m).2

theorem overdue_has_a_cause (d : Watchdog) (valid : Pre d) :
    (Watchdog.status d).cause = none → Phase.overdue ∉ (Watchdog.status d).phases := by
  intro h m
  obtain ⟨⟨w, task⟩, n, e⟩ := List.mem_map.1 m
  have := in_time n (valid.2 w (List.fst_mem_of_mem_zipIdx n)) _ ((earliest_none _).1 h)
  clear h m n
  cases k : age task d.calls.reverse <;> grind [phase]

theorem phases_follow_ages (d : Watchdog) :
    (Watchdog.status d).phases = d.created.windows.zipIdx.map fun p => phase p.1 (age p.2 d.calls.reverse) := rfl

theorem slack_is_least_margin (d : Watchdog) :
    (Watchdog.status d).slack = (margins d.created.windows d.calls.reverse).min? := rfl

theorem clock_runs_on (d : Watchdog) : (Watchdog.status d).now = clock d.calls.reverse := rfl

/-! ## Postcondition and correctness -/

structure Post (d : Watchdog) (s : Status) : Prop where
  cause_iff_breach : s.cause = none ↔ breaches d.created.windows d.calls.reverse = []
  no_breach_was_sooner : ∀ c ∈ s.cause, ∀ o ∈ breaches d.created.windows d.calls.reverse, c.time ≤ o.time
  first_breach_at_its_time :
    ∀ c ∈ s.cause, (breaches d.created.windows d.calls.reverse).find? (·.time = c.time) = some c
  overdue_has_a_cause : s.cause = none → Phase.overdue ∉ s.phases
  phases_follow_ages : s.phases = d.created.windows.zipIdx.map fun p => phase p.1 (age p.2 d.calls.reverse)
  slack_is_least_margin : s.slack = (margins d.created.windows d.calls.reverse).min?
  clock_runs_on : s.now = clock d.calls.reverse

theorem correct (d : Watchdog) (valid : Pre d) : Post d (Watchdog.status d) :=
  ⟨cause_iff_breach d, no_breach_was_sooner d, first_breach_at_its_time d, overdue_has_a_cause d valid,
    phases_follow_ages d, slack_is_least_margin d, clock_runs_on d⟩

theorem unique (d : Watchdog) (s : Status) (valid : Pre d) (h : Post d s) : s = Watchdog.status d := by
  have k := correct d valid
  generalize Watchdog.status d = t at k
  have cause : s.cause = t.cause := by
    have quiet := h.cause_iff_breach.trans k.cause_iff_breach.symm
    cases a : s.cause with
    | none => exact (quiet.1 a).symm
    | some x =>
      cases b : t.cause with
      | none => exact a.symm.trans (quiet.2 b)
      | some y =>
        have p := h.first_breach_at_its_time x a
        have q := k.first_breach_at_its_time y b
        have time := Int.le_antisymm (h.no_breach_was_sooner x a y (List.mem_of_find?_eq_some q))
          (k.no_breach_was_sooner y b x (List.mem_of_find?_eq_some p))
        rw [← p, time, q]
  show Status.mk s.cause s.phases s.slack s.now = ⟨t.cause, t.phases, t.slack, t.now⟩
  rw [cause, h.phases_follow_ages, k.phases_follow_ages, h.slack_is_least_margin, k.slack_is_least_margin,
    h.clock_runs_on, k.clock_runs_on]

end WatchdogWindow
