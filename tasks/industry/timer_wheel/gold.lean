-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TimingWheel

/-! ## Implementation -/

inductive Outcome | armed | rearmed | badDelay | badPeriod
  deriving DecidableEq

structure Expiry where
  tick : Nat
  timer : Int
  deriving DecidableEq

inductive Call where
  | arm (timer delay period : Int) | cancel (timer : Int) | advance (ticks : Int) | remaining (timer : Int) | nextExpiry

structure Created where
  slots : Nat

/-- An object is known by the calls made so far. -/
structure TimerWheel where
  created : Created
  calls : List Call

/-- The calls, newest first. -/
def log (w : TimerWheel) : List Call := w.calls.reverse

def span (ticks : Int) : Nat := min ticks.toNat 16

def clock (calls : List Call) : Nat := (calls.map fun | .advance ticks => span ticks | _ => 0).sum

/-- An accepted `arm`: how many calls came before it, and the tick of its first firing. -/
structure Arming where
  timer : Int
  serial : Nat
  due : Nat
  period : Nat

abbrev Acceptable (delay period : Int) : Prop := (1 ≤ delay ∧ delay ≤ 12) ∧ 0 ≤ period ∧ period ≤ 12

def Arming.firesAt (a : Arming) (tick : Nat) : Bool := a.due ≤ tick ∧ (tick - a.due) % a.period = 0

def Arming.wait (a : Arming) (now : Nat) : Option Nat :=
  if now < a.due then some (a.due - now)
  else if 0 < a.period then some (a.period - (now - a.due) % a.period) else none

def table : List Call → List Arming
  | [] => []
  | .arm timer delay period :: earlier =>
    if Acceptable delay period then
      (table earlier).filter (·.timer ≠ timer) ++ [⟨timer, earlier.length, clock earlier + delay.toNat, period.toNat⟩]
    else table earlier
  | .cancel timer :: earlier => (table earlier).filter (·.timer ≠ timer)
  | _ :: earlier => table earlier

def TimerWheel.remaining (w : TimerWheel) (timer : Int) : Option Nat :=
  ((table (log w)).find? (·.timer = timer)).bind (·.wait (clock (log w)))

def TimerWheel.cancel (w : TimerWheel) (timer : Int) : Bool := (w.remaining timer).isSome

def TimerWheel.arm (w : TimerWheel) (timer delay period : Int) : Outcome :=
  if delay < 1 ∨ 12 < delay then .badDelay else if period < 0 ∨ 12 < period then .badPeriod
  else if (w.remaining timer).isSome then .rearmed else .armed

def firings (armings : List Arming) (now count : Nat) : List Expiry :=
  (List.range' (now + 1) count).flatMap fun tick => (armings.filter (·.firesAt tick)).map fun a => ⟨tick, a.timer⟩

def TimerWheel.advance (w : TimerWheel) (ticks : Int) : List Expiry :=
  firings (table (log w)) (clock (log w)) (span ticks)

def named (w : TimerWheel) : List Int := (log w).filterMap fun | .arm timer _ _ => some timer | _ => none

def TimerWheel.nextExpiry (w : TimerWheel) : Option Nat := ((named w).filterMap w.remaining).min?

/-! ## Tests -/

#guard TimerWheel.advance ⟨⟨2⟩, [.arm 7 1 2, .arm 3 3 0]⟩ 3 = [⟨1, 7⟩, ⟨3, 7⟩, ⟨3, 3⟩]
#guard TimerWheel.nextExpiry ⟨⟨4⟩, [.arm 1 9 0, .arm 2 4 0, .advance 4]⟩ = some 5
#guard TimerWheel.arm ⟨⟨3⟩, [.arm 1 2 0]⟩ 1 2 0 = .rearmed
#guard TimerWheel.cancel ⟨⟨3⟩, [.arm 1 2 0, .cancel 1]⟩ 1 = false

/-! ## Precondition -/

def Pre (w : TimerWheel) : Prop := 1 ≤ w.created.slots ∧ w.created.slots ≤ 8

/-! ## Properties -/

/-- The timer's latest accepted `arm`, unless it has been cancelled since. The calls are newest first. -/
def inForce (t : Int) : List Call → Option Arming
  | [] => none
  | .arm timer delay period :: earlier =>
    if timer = t ∧ Acceptable delay period then some ⟨t, earlier.length, clock earlier + delay.toNat, period.toNat⟩
    else inForce t earlier
  | .cancel timer :: earlier => if timer = t then none else inForce t earlier
  | _ :: earlier => inForce t earlier

def scheduled (w : TimerWheel) (timer : Int) (tick : Nat) : Bool := (inForce timer (log w)).any (·.firesAt tick)

def pending (calls : List Call) (timer : Int) : Bool :=
  (inForce timer calls).any fun a => clock calls < a.due ∨ 0 < a.period

def place (calls : List Call) (timer : Int) : Nat := ((inForce timer calls).map (·.serial)).getD 0

abbrev Sooner (w : TimerWheel) (a b : Expiry) : Prop :=
  a.tick < b.tick ∨ a.tick = b.tick ∧ place (log w) a.timer < place (log w) b.timer

/-- The timer's first firing after now is `wait` ticks away. -/
def firstAfter (w : TimerWheel) (timer : Int) (wait : Nat) : Bool :=
  0 < wait ∧ scheduled w timer (clock (log w) + wait) ∧ ∀ k < wait, 0 < k → ¬ scheduled w timer (clock (log w) + k)

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_table (calls : List Call) (a : Arming) (t : Int) :
    inForce t calls = some a ↔ a ∈ table calls ∧ a.timer = t := by
  induction calls with
  | nil => simp [inForce, table]
  | cons call calls ih =>
    cases call with
    | arm timer delay period =>
      rw [inForce, table]
      by_cases ok : Acceptable delay period
      · simp only [eq_true ok, and_true, if_true]; clear ok; grind
      · simpa only [eq_false ok, and_false, if_false] using ih
    | cancel timer => rw [inForce, table]; grind
    | _ => exact ih

private theorem table_sorted (calls : List Call) :
    (table calls).Pairwise (·.serial < ·.serial) ∧ ∀ a ∈ table calls, a.serial < calls.length := by
  induction calls with
  | nil => simp [table]
  | cons call calls ih =>
    have old (a) (m : a ∈ table calls) := Nat.lt_succ_of_lt (ih.2 a m)
    cases call with
    | arm timer delay period =>
      rw [table]
      split
      · simp only [List.pairwise_append, List.forall_mem_append, List.forall_mem_singleton]
        exact ⟨⟨ih.1.filter _, List.pairwise_singleton .., fun a m => ih.2 a (List.mem_filter.1 m).1⟩,
          fun a m => old a (List.mem_filter.1 m).1, Nat.lt_succ_self _⟩
      · exact ⟨ih.1, old⟩
    | cancel timer => exact ⟨ih.1.filter _, fun a m => old a (List.mem_filter.1 m).1⟩
    | _ => exact ⟨ih.1, old⟩

private theorem found (calls : List Call) (t : Int) : (table calls).find? (·.timer = t) = inForce t calls := by
  cases e : (table calls).find? (·.timer = t) with
  | some a => exact ((mem_table ..).2 ⟨List.mem_of_find?_eq_some e, by simpa using List.find?_some e⟩).symm
  | none =>
    refine (Option.eq_none_iff_forall_ne_some.2 fun a h => ?_).symm
    have ⟨m, same⟩ := (mem_table ..).1 h
    exact List.find?_eq_none.1 e a m (decide_eq_true same)

private theorem is_named {w : TimerWheel} {t tick} (h : scheduled w t tick) : t ∈ named w := by
  rw [scheduled] at h
  rw [named]
  generalize log w = calls at h
  induction calls with
  | nil => cases h
  | cons call calls ih =>
    cases call with
    | arm timer delay period =>
      rw [inForce] at h
      split at h
      · next e => exact e.1 ▸ .head _
      · exact .tail _ (ih h)
    | cancel timer => rw [inForce] at h; split at h; cases h; exact ih h
    | _ => exact ih h

private theorem mem_firings (w : TimerWheel) (now count : Nat) (e : Expiry) :
    e ∈ firings (table (log w)) now count ↔ now < e.tick ∧ e.tick ≤ now + count ∧ scheduled w e.timer e.tick := by
  simp only [firings, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range'_1, scheduled,
    Option.any_eq_true, mem_table]
  constructor
  · rintro ⟨tick, range, a, ⟨m, fires⟩, rfl⟩
    exact ⟨range.1, show tick ≤ _ by omega, a, ⟨m, rfl⟩, fires⟩
  · rintro ⟨low, high, a, ⟨m, same⟩, fires⟩
    exact ⟨e.tick, by omega, a, ⟨m, fires⟩, by rw [same]⟩

private theorem wait_spec {a : Arming} {now d : Nat} (h : a.wait now = some d) :
    0 < d ∧ a.firesAt (now + d) ∧ ∀ k < d, 0 < k → ¬ a.firesAt (now + k) := by
  simp only [Arming.firesAt, decide_eq_true_eq]
  unfold Arming.wait at h
  split at h
  · cases h
    exact ⟨by omega, ⟨by omega, by rw [show now + (a.due - now) - a.due = 0 by omega, Nat.zero_mod]⟩, by omega⟩
  · split at h <;> cases h
    next late pos =>
      have small := Nat.mod_lt (now - a.due) pos
      have shift (k) : (now + k - a.due) % a.period = ((now - a.due) % a.period + k) % a.period := by
        rw [Nat.mod_add_mod, Nat.sub_add_comm (by omega)]
      simp only [shift]
      generalize (now - a.due) % a.period = x at small
      refine ⟨by omega, ⟨by omega, by rw [Nat.add_sub_cancel' (by omega), Nat.mod_self]⟩, fun k _ _ => ?_⟩
      rw [Nat.mod_eq_of_lt (by omega)]
      omega

theorem fires_only_on_schedule (w : TimerWheel) (ticks : Int) :
    ∀ e ∈ TimerWheel.advance w ticks,
      clock (log w) < e.tick ∧ e.tick ≤ clock (log w) + span ticks ∧ scheduled w e.timer e.tick :=
  fun _ => (mem_firings ..).1

theorem misses_no_firing (w : TimerWheel) (ticks : Int) :
    ∀ timer ∈ named w, ∀ tick ∈ List.range' (clock (log w) + 1) (span ticks),
      scheduled w timer tick → ⟨tick, timer⟩ ∈ TimerWheel.advance w ticks := by
  intro timer _ tick m h
  rw [List.mem_range'_1] at m
  exact (mem_firings ..).2 ⟨m.1, show tick ≤ _ by omega, h⟩

theorem fires_in_order (w : TimerWheel) (ticks : Int) : (TimerWheel.advance w ticks).Pairwise (Sooner w) := by
  have serial (a) (m : a ∈ table (log w)) : place (log w) a.timer = a.serial := by
    rw [place, (mem_table ..).2 ⟨m, rfl⟩]; rfl
  refine List.pairwise_flatMap.2 ⟨fun _ _ => List.pairwise_map.2 (.filter _ ?_), ?_⟩
  · exact (table_sorted _).1.imp_of_mem fun m n h => .inr ⟨rfl, by rwa [serial _ m, serial _ n]⟩
  · exact (List.pairwise_lt_range' 1).imp fun h =>
      List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inl h

theorem remaining_is_exact (w : TimerWheel) (timer : Int) :
    (TimerWheel.remaining w timer).isSome = pending (log w) timer ∧
      ∀ wait ∈ TimerWheel.remaining w timer, firstAfter w timer wait := by
  simp only [firstAfter, decide_eq_true_eq]
  simp only [TimerWheel.remaining, found, pending, scheduled]
  cases inForce timer (log w) with
  | none => exact ⟨rfl, nofun⟩
  | some a =>
    refine ⟨?_, fun _ => wait_spec⟩
    by_cases p : clock (log w) < a.due <;> by_cases q : 0 < a.period <;> simp [Arming.wait, p, q]

theorem cancel_reports_pending (w : TimerWheel) (timer : Int) : TimerWheel.cancel w timer = pending (log w) timer :=
  (remaining_is_exact w timer).1

theorem arm_checks_ranges (w : TimerWheel) (timer delay period : Int) :
    TimerWheel.arm w timer delay period =
      if delay < 1 ∨ 12 < delay then .badDelay else if period < 0 ∨ 12 < period then .badPeriod
      else if pending (log w) timer then .rearmed else .armed := by
  rw [TimerWheel.arm, (remaining_is_exact w timer).1]

theorem wakes_for_a_timer (w : TimerWheel) :
    ∀ wait ∈ TimerWheel.nextExpiry w, ∃ timer ∈ named w, TimerWheel.remaining w timer = some wait :=
  fun _ h => List.mem_filterMap.1 (List.min?_mem h)

theorem never_oversleeps (w : TimerWheel) :
    ∀ timer ∈ named w, ∀ wait ∈ TimerWheel.remaining w timer, (TimerWheel.nextExpiry w).any (· ≤ wait) := by
  intro timer n wait h
  have m := List.mem_filterMap.2 ⟨timer, n, h⟩
  cases e : TimerWheel.nextExpiry w with
  | none => rw [List.min?_eq_none_iff.1 e] at m; cases m
  | some least => exact decide_eq_true ((List.min?_eq_some_iff.1 e).2 _ m)

/-! ## Postcondition and correctness -/

structure Post (arm : TimerWheel → Int → Int → Int → Outcome) (cancel : TimerWheel → Int → Bool)
    (advance : TimerWheel → Int → List Expiry) (remaining : TimerWheel → Int → Option Nat)
    (nextExpiry : TimerWheel → Option Nat) : Prop where
  fires_only_on_schedule : ∀ w ticks, ∀ e ∈ advance w ticks,
    clock (log w) < e.tick ∧ e.tick ≤ clock (log w) + span ticks ∧ scheduled w e.timer e.tick
  misses_no_firing : ∀ w ticks, ∀ timer ∈ named w, ∀ tick ∈ List.range' (clock (log w) + 1) (span ticks),
    scheduled w timer tick → ⟨tick, timer⟩ ∈ advance w ticks
  fires_in_order : ∀ w ticks, (advance w ticks).Pairwise (Sooner w)
  remaining_is_exact : ∀ w timer,
    (remaining w timer).isSome = pending (log w) timer ∧ ∀ wait ∈ remaining w timer, firstAfter w timer wait
  cancel_reports_pending : ∀ w timer, cancel w timer = pending (log w) timer
  arm_checks_ranges : ∀ w timer delay period, arm w timer delay period =
    if delay < 1 ∨ 12 < delay then .badDelay else if period < 0 ∨ 12 < period then .badPeriod
    else if pending (log w) timer then .rearmed else .armed
  wakes_for_a_timer : ∀ w, ∀ wait ∈ nextExpiry w, ∃ timer ∈ named w, remaining w timer = some wait
  never_oversleeps : ∀ w, ∀ timer ∈ named w, ∀ wait ∈ remaining w timer, (nextExpiry w).any (· ≤ wait)

theorem correct :
    Post TimerWheel.arm TimerWheel.cancel TimerWheel.advance TimerWheel.remaining TimerWheel.nextExpiry :=
  ⟨fires_only_on_schedule, misses_no_firing, fires_in_order, remaining_is_exact, cancel_reports_pending,
    arm_checks_ranges, wakes_for_a_timer, never_oversleeps⟩

private theorem same_least {x y : Option Nat} (h : ∀ a ∈ x, y.any (· ≤ a)) (k : ∀ b ∈ y, x.any (· ≤ b)) : x = y := by
  cases x <;> cases y <;> simp at h k ⊢
  omega

theorem unique (arm cancel advance remaining nextExpiry) (h : Post arm cancel advance remaining nextExpiry) :
    (∀ w t d p, arm w t d p = TimerWheel.arm w t d p) ∧ (∀ w t, cancel w t = TimerWheel.cancel w t) ∧
      (∀ w n, advance w n = TimerWheel.advance w n) ∧ (∀ w t, remaining w t = TimerWheel.remaining w t) ∧
      ∀ w, nextExpiry w = TimerWheel.nextExpiry w := by
  have le {w t} {x y : Option Nat} (p : x.isSome = pending (log w) t ∧ ∀ a ∈ x, firstAfter w t a)
      (q : y.isSome = pending (log w) t ∧ ∀ a ∈ y, firstAfter w t a) (a) (m : a ∈ x) : y.any (· ≤ a) := by
    cases m
    obtain _ | b := y
    · cases p.1.trans q.1.symm
    · have u := of_decide_eq_true (p.2 a rfl)
      exact decide_eq_true (Nat.le_of_not_lt fun lt => (of_decide_eq_true (q.2 b rfl)).2.2 a lt u.1 u.2.1)
  have waits (w t) : remaining w t = TimerWheel.remaining w t :=
    same_least (le (h.remaining_is_exact w t) (remaining_is_exact w t))
      (le (remaining_is_exact w t) (h.remaining_is_exact w t))
  refine ⟨fun _ _ _ _ => by rw [h.arm_checks_ranges, arm_checks_ranges],
    fun _ _ => by rw [h.cancel_reports_pending, cancel_reports_pending], fun w n => ?_, waits, fun w => ?_⟩
  · refine sorted_ext (fun _ _ => by omega) (h.fires_in_order w n) (fires_in_order w n) fun e =>
      ⟨fun m => (mem_firings ..).2 (h.fires_only_on_schedule w n e m), fun m => ?_⟩
    have ⟨_, _, s⟩ := fires_only_on_schedule w n e m
    exact h.misses_no_firing w n _ (is_named s) _ (List.mem_range'_1.2 (by omega)) s
  · refine same_least (fun a m => ?_) fun a m => ?_
    · have ⟨t, n, e⟩ := h.wakes_for_a_timer w a m
      exact never_oversleeps w t n a ((waits w t).symm.trans e)
    · have ⟨t, n, e⟩ := wakes_for_a_timer w a m
      exact h.never_oversleeps w t n a ((waits w t).trans e)

end TimingWheel
