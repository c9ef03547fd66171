-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GuestTime

/-! ## Implementation -/

inductive Speed | slow | medium | fast

inductive Reason | operator | snapshot
  deriving DecidableEq

inductive Migration | moved | notPaused | snapshotRunning | badCounter | speedGap
  deriving DecidableEq

structure Reading where
  counter : Nat
  stolen : Nat
  missed : Nat
  deriving DecidableEq

inductive Call where
  | advance (ticks : Int) (preempted : Bool)
  | hold (reason : Reason) (held : Bool)
  | migrate (speed : Speed) (counter : Int)
  | read
  | ticksUntil (deadline : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure GuestClock where
  created : Created
  calls : List Call

def GuestClock.after (t : GuestClock) (call : Call) : GuestClock := { t with calls := t.calls ++ [call] }

/-- Twelfths of a guest tick in one tick of the host. -/
def Speed.worth : Speed → Nat | .slow => 30 | .medium => 15 | .fast => 10

/-- Here and below, the calls are given newest first. -/
def heldFor (reason : Reason) : List Call → Bool
  | [] => false
  | .hold r held :: earlier => if r = reason then held else heldFor reason earlier
  | _ :: earlier => heldFor reason earlier

def paused (newest : List Call) : Bool := heldFor .operator newest || heldFor .snapshot newest

def outcome (newest : List Call) (old new : Speed) (counter : Int) : Migration :=
  if heldFor .snapshot newest then .snapshotRunning
  else if !heldFor .operator newest then .notPaused
  else if counter < 0 ∨ 8 ≤ counter then .badCounter
  else if 2 * min old.worth new.worth < max old.worth new.worth then .speedGap else .moved

def hostSpeed : List Call → Speed
  | [] => .medium
  | .migrate speed counter :: earlier =>
    let old := hostSpeed earlier
    if outcome earlier old speed counter = .moved then speed else old
  | _ :: earlier => hostSpeed earlier

/-- The time, in twelfths of a guest tick, that has passed while paused, or while not. -/
def spent (whilePaused onlyPreempted : Bool) : List Call → Nat
  | [] => 0
  | .advance ticks preempted :: earlier => spent whilePaused onlyPreempted earlier +
    if paused earlier == whilePaused && (preempted || !onlyPreempted) then ticks.toNat * (hostSpeed earlier).worth else 0
  | _ :: earlier => spent whilePaused onlyPreempted earlier

def GuestClock.migrate (t : GuestClock) (speed : Speed) (counter : Int) : Migration :=
  outcome t.calls.reverse (hostSpeed t.calls.reverse) speed counter

def GuestClock.read (t : GuestClock) : Reading :=
  let newest := t.calls.reverse
  ⟨spent false false newest / 12, spent false true newest / 12, spent true false newest / 12⟩

def GuestClock.ticksUntil (t : GuestClock) (deadline : Int) : Option Nat :=
  let newest := t.calls.reverse
  let remaining := 12 * deadline.toNat - spent false false newest
  if paused newest ∧ 0 < remaining then none
  else some ((remaining + (hostSpeed newest).worth - 1) / (hostSpeed newest).worth)

/-! ## Tests -/

#guard GuestClock.migrate ⟨⟨⟩, [.hold .operator true]⟩ .slow 8 = .badCounter
#guard GuestClock.read ⟨⟨⟩, [.advance 2 true, .hold .operator true, .migrate .slow 7, .advance 3 true]⟩ = ⟨2, 2, 7⟩
#guard GuestClock.ticksUntil ⟨⟨⟩, [.advance 9 false]⟩ 14 = some 3

/-! ## Properties -/

private theorem reverse_after (t : GuestClock) (call : Call) : (t.after call).calls.reverse = call :: t.calls.reverse := by
  simp [GuestClock.after]

private theorem spent_later (t : GuestClock) (n : Nat) :
    spent false false (t.after (.advance n false)).calls.reverse = spent false false t.calls.reverse +
      if paused t.calls.reverse then 0 else n * (hostSpeed t.calls.reverse).worth := by
  rw [reverse_after, spent]
  cases paused t.calls.reverse <;> simp

private theorem reached {t : GuestClock} {deadline : Int} {n : Nat}
    (h : (if paused t.calls.reverse ∧ 0 < 12 * deadline.toNat - spent false false t.calls.reverse then none
      else some ((12 * deadline.toNat - spent false false t.calls.reverse + (hostSpeed t.calls.reverse).worth - 1) /
        (hostSpeed t.calls.reverse).worth)) = some n) (k : Nat) :
    deadline ≤ (spent false false (t.after (.advance k false)).calls.reverse / 12 : Nat) ↔ n ≤ k := by
  rw [spent_later]
  generalize paused t.calls.reverse = p, hostSpeed t.calls.reverse = s, spent false false t.calls.reverse = now at h ⊢
  split at h
  · cases h
  · next live =>
    have h := Option.some.inj h
    cases p <;> cases s <;>
      simp only [Speed.worth, Bool.false_eq_true, if_true, if_false, true_and] at h live ⊢ <;> omega

theorem never_goes_back (t : GuestClock) (call : Call) :
    (GuestClock.read t).counter ≤ (GuestClock.read (t.after call)).counter := by
  refine Nat.div_le_div_right ?_
  rw [reverse_after]
  cases call <;> simp [spent]

theorem counts_only_running_time (t : GuestClock) : (GuestClock.read t).counter = spent false false t.calls.reverse / 12 :=
  rfl

theorem stolen_is_preempted_time (t : GuestClock) : (GuestClock.read t).stolen = spent false true t.calls.reverse / 12 :=
  rfl

theorem missed_is_paused_time (t : GuestClock) : (GuestClock.read t).missed = spent true false t.calls.reverse / 12 :=
  rfl

theorem moves_only_when_held (t : GuestClock) (speed : Speed) (counter : Int) :
    GuestClock.migrate t speed counter = outcome t.calls.reverse (hostSpeed t.calls.reverse) speed counter :=
  rfl

theorem no_wait_helps_iff (t : GuestClock) (deadline : Int) :
    GuestClock.ticksUntil t deadline = none ↔
      paused t.calls.reverse = true ∧ ((GuestClock.read t).counter : Int) < deadline := by
  simp only [GuestClock.ticksUntil, GuestClock.read, ite_eq_left_iff, reduceCtorEq, imp_false, Decidable.not_not]
  exact and_congr_right fun _ => by omega

theorem waiting_suffices (t : GuestClock) (deadline : Int) :
    ∀ n ∈ GuestClock.ticksUntil t deadline,
      deadline ≤ ((GuestClock.read (t.after (.advance (n : Nat) false))).counter : Int) :=
  fun n h => (reached h n).2 (Nat.le_refl _)

theorem no_shorter_wait (t : GuestClock) (deadline : Int) :
    ∀ n ∈ GuestClock.ticksUntil t deadline, 0 < n →
      ((GuestClock.read (t.after (.advance (n - 1 : Nat) false))).counter : Int) < deadline :=
  fun n h pos => Int.lt_of_not_ge fun le => by have := (reached h (n - 1)).1 le; omega

/-! ## Postcondition and correctness -/

structure Post (migrate : GuestClock → Speed → Int → Migration) (look : GuestClock → Reading) (ticksUntil : GuestClock →
    Int → Option Nat) : Prop where
  never_goes_back : ∀ (t : GuestClock) (call : Call),
    (look t).counter ≤ (look (t.after call)).counter
  counts_only_running_time : ∀ (t : GuestClock), (look t).counter = spent false false t.calls.reverse / 12
  stolen_is_preempted_time : ∀ (t : GuestClock), (look t).stolen = spent false true t.calls.reverse / 12
  missed_is_paused_time : ∀ (t : GuestClock), (look t).missed = spent true false t.calls.reverse / 12
  moves_only_when_held : ∀ (t : GuestClock) (speed : Speed) (counter : Int),
    migrate t speed counter = outcome t.calls.reverse (hostSpeed t.calls.reverse) speed counter
  no_wait_helps_iff : ∀ (t : GuestClock) (deadline : Int),
    ticksUntil t deadline = none ↔
      paused t.calls.reverse = true ∧ ((look t).counter : Int) < deadline
  waiting_suffices : ∀ (t : GuestClock) (deadline : Int),
    ∀ n ∈ ticksUntil t deadline,
      deadline ≤ ((look (t.after (.advance (n : Nat) false))).counter : Int)
  no_shorter_wait : ∀ (t : GuestClock) (deadline : Int),
    ∀ n ∈ ticksUntil t deadline, 0 < n →
      ((look (t.after (.advance (n - 1 : Nat) false))).counter : Int) < deadline

theorem correct : Post GuestClock.migrate GuestClock.read GuestClock.ticksUntil :=
  ⟨never_goes_back, counts_only_running_time, stolen_is_preempted_time, missed_is_paused_time, moves_only_when_held,
    no_wait_helps_iff, waiting_suffices, no_shorter_wait⟩

theorem unique (migrate look ticksUntil) (h : Post migrate look ticksUntil) :
    (∀ t speed counter, migrate t speed counter = GuestClock.migrate t speed counter) ∧
      (∀ t, look t = GuestClock.read t) ∧ ∀ t deadline, ticksUntil t deadline = GuestClock.ticksUntil t deadline := by
  have same (t) : look t = GuestClock.read t := by
    show Reading.mk (look t).counter (look t).stolen (look t).missed = _
    rw [h.counts_only_running_time, h.stolen_is_preempted_time, h.missed_is_paused_time]
    rfl
  refine ⟨h.moves_only_when_held, same, fun t deadline => ?_⟩
  have never : ticksUntil t deadline = none ↔ GuestClock.ticksUntil t deadline = none := by
    rw [h.no_wait_helps_iff, no_wait_helps_iff, same]
  cases a : ticksUntil t deadline with
  | none => exact (never.1 a).symm
  | some m =>
    cases b : GuestClock.ticksUntil t deadline with
    | none => exact a.symm.trans (never.2 b)
    | some n =>
      have enough := h.waiting_suffices t deadline m a
      have least := h.no_shorter_wait t deadline m a
      rw [h.counts_only_running_time] at enough least
      have := (reached b m).1 enough
      have := (reached b (m - 1)).2
      exact congrArg some (by omega)

end GuestTime
