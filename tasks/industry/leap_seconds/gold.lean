-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LeapSeconds

/-! ## Implementation -/

inductive Leap | insert | delete | cancel

inductive Scale | mission | tai | gps

structure Bulletin where
  day : Int
  leap : Leap

structure Table where
  days : Nat
  bulletins : List Bulletin
  taiAtStart : Int
  launch : Int

structure Utc where
  day : Int
  hour : Int
  minute : Int
  second : Int
  deriving DecidableEq

def dayLength (table : Table) (day : Nat) : Int :=
  match (table.bulletins.reverse.find? fun b : Bulletin => b.day = Int.ofNat day).map Bulletin.leap with
  | some .insert => 86401
  | some .delete => 86399
  | _ => 86400

def origin (table : Table) : Scale → Int
  | .mission => -table.launch
  | .tai => table.taiAtStart
  | .gps => table.taiAtStart - 19

/-- The scale's reading when a day begins. -/
def midnight (table : Table) (scale : Scale) : Nat → Int
  | 0 => origin table scale
  | day + 1 => midnight table scale day + dayLength table day

def Utc.seconds (u : Utc) : Int := 3600 * u.hour + 60 * u.minute + u.second

/-- The time occurs on one of the table's days. -/
abbrev Occurs (table : Table) (u : Utc) : Prop :=
  (0 ≤ u.day ∧ u.day < table.days) ∧ (0 ≤ u.hour ∧ u.hour < 24) ∧ (0 ≤ u.minute ∧ u.minute < 60) ∧
    (0 ≤ u.second ∧ (u.second < 60 ∨ u.hour = 23 ∧ u.minute = 59)) ∧ u.seconds < dayLength table u.day.toNat

def onTheClock (day : Nat) (seconds : Int) : Utc :=
  if seconds < 86400 then ⟨day, seconds / 3600, seconds % 3600 / 60, seconds % 60⟩ else ⟨day, 23, 59, seconds - 86340⟩

def locate (table : Table) (day : Nat) (seconds : Int) : Nat → Option Utc
  | 0 => none
  | left + 1 =>
    if seconds < dayLength table day then some (onTheClock day seconds)
    else locate table (day + 1) (seconds - dayLength table day) left

def toUtc (table : Table) (scale : Scale) (time : Int) : Option Utc :=
  if time < origin table scale then none else locate table 0 (time - origin table scale) table.days

def fromUtc (table : Table) (scale : Scale) (utc : Utc) : Option Int :=
  if Occurs table utc then some (midnight table scale utc.day.toNat + utc.seconds) else none

/-! ## Tests -/

#guard toUtc ⟨3, [⟨0, .insert⟩], 37, 86398⟩ .mission 2 = some ⟨0, 23, 59, 60⟩
#guard fromUtc ⟨3, [⟨0, .insert⟩], 37, 86398⟩ .mission ⟨1, 0, 0, 0⟩ = some 3
#guard fromUtc ⟨3, [⟨1, .delete⟩], 37, 0⟩ .tai ⟨1, 23, 59, 59⟩ = none

/-! ## Precondition -/

def PreToUtc (table : Table) (_scale : Scale) (_time : Int) : Prop := table.days ≤ 40 ∧ table.bulletins.length ≤ 8

def PreFromUtc (table : Table) (_scale : Scale) (_utc : Utc) : Prop := table.days ≤ 40 ∧ table.bulletins.length ≤ 8

/-! ## Properties -/

private theorem length_pos (table day) : 0 < dayLength table day := by
  unfold dayLength; split <;> decide

private theorem midnight_mono (table scale) {a b : Nat} (h : a ≤ b) : midnight table scale a ≤ midnight table scale b := by
  induction h with
  | refl => exact Int.le_refl _
  | @step b _ ih => have := length_pos table b; simp only [midnight]; omega

private theorem locate_at (table scale) (time : Int) (n d e : Nat) (first : d ≤ e) (last : e < d + n)
    (low : midnight table scale e ≤ time) (high : time < midnight table scale (e + 1)) :
    locate table d (time - midnight table scale d) n = some (onTheClock e (time - midnight table scale e)) := by
  induction n generalizing d with
  | zero => omega
  | succ n ih =>
    rw [locate]
    by_cases same : d = e
    · subst same; rw [midnight] at high; exact if_pos (by omega)
    · have := midnight_mono table scale (a := d + 1) (b := e) (by omega)
      rw [midnight] at this
      rw [if_neg (by omega), Int.sub_sub]
      exact ih (d + 1) (by omega) (by omega)

private theorem locate_beyond (table scale) (time : Int) (n d : Nat) (h : midnight table scale (d + n) ≤ time) :
    locate table d (time - midnight table scale d) n = none := by
  induction n generalizing d with
  | zero => rfl
  | succ n ih =>
    have := midnight_mono table scale (a := d + 1) (b := d + (n + 1)) (by omega)
    rw [midnight] at this
    rw [locate, if_neg (by omega), Int.sub_sub]
    exact ih (d + 1) (by rwa [Nat.add_right_comm])

private theorem some_day (table scale) (time : Int) (n : Nat) (low : origin table scale ≤ time)
    (high : time < midnight table scale n) :
    ∃ e < n, midnight table scale e ≤ time ∧ time < midnight table scale (e + 1) := by
  induction n with
  | zero => exact (Int.not_lt.2 low high).elim
  | succ n ih =>
    by_cases h : time < midnight table scale n
    · have ⟨e, lt, inside⟩ := ih h; exact ⟨e, by omega, inside⟩
    · exact ⟨n, by omega, by omega, high⟩

private theorem on_day {table : Table} {scale time e} (lt : e < table.days) (low : midnight table scale e ≤ time)
    (high : time < midnight table scale (e + 1)) :
    (if time < origin table scale then none else locate table 0 (time - origin table scale) table.days) =
      some (onTheClock e (time - midnight table scale e)) :=
  (if_neg (Int.not_lt.2 (Int.le_trans (midnight_mono table scale (Nat.zero_le e)) low))).trans
    (locate_at table scale time _ 0 e (Nat.zero_le _) (by omega) low high)

theorem reading_counts_every_second (table : Table) (scale : Scale) (utc : Utc) (_ : PreFromUtc table scale utc) :
    fromUtc table scale utc =
      if Occurs table utc then some (midnight table scale utc.day.toNat + utc.seconds) else none :=
  rfl

theorem none_iff_not_covered (table : Table) (scale : Scale) (time : Int) (_ : PreToUtc table scale time) :
    toUtc table scale time = none ↔ time < origin table scale ∨ midnight table scale table.days ≤ time := by
  by_cases early : time < origin table scale
  · simp [toUtc, early]
  by_cases late : midnight table scale table.days ≤ time
  · exact ⟨fun _ => .inr late, fun _ => (if_neg early).trans (locate_beyond table scale time _ 0 (by simpa))⟩
  have ⟨e, lt, low, high⟩ := some_day table scale time table.days (by omega) (by omega)
  rw [toUtc, on_day lt low high]
  simp [early, late]

theorem there_and_back (table : Table) (scale : Scale) (time : Int) (valid : PreToUtc table scale time) :
    ∀ utc ∈ toUtc table scale time, fromUtc table scale utc = some time := by
  intro utc (h : _ = _)
  have covered := mt (none_iff_not_covered table scale time valid).2 (by simp [h])
  have ⟨e, lt, low, high⟩ := some_day table scale time table.days (by omega) (by omega)
  rw [toUtc, on_day lt low high] at h
  cases h
  rw [midnight] at high
  unfold onTheClock
  split <;> refine (if_pos ?_).trans (congrArg some ?_) <;>
    simp only [Occurs, Utc.seconds, Int.toNat_natCast, and_self, or_true, and_true] <;> omega

theorem back_and_there (table : Table) (scale : Scale) (utc : Utc) (_ : PreFromUtc table scale utc) :
    ∀ time ∈ fromUtc table scale utc, toUtc table scale time = some utc := by
  intro time h
  unfold fromUtc at h
  split at h <;> cases h
  next occurs =>
    have positive : 0 ≤ utc.seconds := by unfold Utc.seconds; omega
    rw [toUtc, on_day (e := utc.day.toNat) (by omega) (by omega) (by rw [midnight]; omega), Int.add_comm, Int.add_sub_cancel]
    obtain ⟨d, h, m, s⟩ := utc
    clear positive
    simp only [Occurs, Utc.seconds] at occurs
    by_cases plain : 3600 * h + 60 * m + s < 86400 <;>
      simp only [onTheClock, Utc.seconds, plain, if_true, if_false, Option.some.injEq, Utc.mk.injEq] <;> omega

/-! ## Postcondition and correctness -/

structure Post (forward : Table → Scale → Int → Option Utc) (back : Table → Scale → Utc → Option Int) : Prop where
  reading_counts_every_second : ∀ (table : Table) (scale : Scale) (utc : Utc) (_ : PreFromUtc table scale utc),
    back table scale utc =
      if Occurs table utc then some (midnight table scale utc.day.toNat + utc.seconds) else none
  none_iff_not_covered : ∀ (table : Table) (scale : Scale) (time : Int) (_ : PreToUtc table scale time),
    forward table scale time = none ↔ time < origin table scale ∨ midnight table scale table.days ≤ time
  there_and_back : ∀ (table : Table) (scale : Scale) (time : Int) (valid : PreToUtc table scale time),
    ∀ utc ∈ forward table scale time, back table scale utc = some time
  back_and_there : ∀ (table : Table) (scale : Scale) (utc : Utc) (_ : PreFromUtc table scale utc),
    ∀ time ∈ back table scale utc, forward table scale time = some utc

theorem correct : Post toUtc fromUtc :=
  ⟨reading_counts_every_second, none_iff_not_covered, there_and_back, back_and_there⟩

theorem unique_fromUtc (forward back) (h : Post forward back) (table : Table) (scale : Scale) (utc : Utc)
    (valid : PreFromUtc table scale utc) : back table scale utc = fromUtc table scale utc :=
  h.reading_counts_every_second table scale utc valid

theorem unique_toUtc (forward back) (h : Post forward back) (table : Table) (scale : Scale) (time : Int)
    (valid : PreToUtc table scale time) : forward table scale time = toUtc table scale time := by
  cases e : forward table scale time with
  | none => exact ((none_iff_not_covered _ _ _ valid).2 ((h.none_iff_not_covered _ _ _ valid).1 e)).symm
  | some utc =>
    have returns := h.there_and_back _ _ _ valid utc e
    rw [h.reading_counts_every_second table scale utc valid] at returns
    exact (back_and_there table scale utc valid time returns).symm

/-! ## Imperative version -/

def toUtcImp (table : Table) (scale : Scale) (time : Int) : Option Utc := Id.run do
  if time < origin table scale then return none
  return locate table 0 (time - origin table scale) table.days

def fromUtcImp (table : Table) (scale : Scale) (utc : Utc) : Option Int := Id.run do
  if Occurs table utc then return some (midnight table scale utc.day.toNat + utc.seconds)
  return none

#guard toUtcImp ⟨1, [], 37, 0⟩ .gps 3679 = some ⟨0, 1, 1, 1⟩
#guard fromUtcImp ⟨1, [], 37, 0⟩ .gps ⟨0, 1, 1, 1⟩ = some 3679

theorem toUtcImp_eq (table : Table) (scale : Scale) (time : Int) : toUtcImp table scale time = toUtc table scale time :=
  rfl

theorem fromUtcImp_eq (table : Table) (scale : Scale) (utc : Utc) :
    fromUtcImp table scale utc = fromUtc table scale utc :=
  rfl

end LeapSeconds
