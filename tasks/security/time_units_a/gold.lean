-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TimeUnits

/-! ## Implementation -/

inductive Verdict | valid | malformed | expired | premature
  deriving DecidableEq

structure Stamp where
  twoDigit : Bool
  year : Int
  day : Int
  minute : Int
  western : Bool
  zoneHours : Int
  zoneMinutes : Int

abbrev Period := Stamp × Stamp

def Stamp.fullYear (s : Stamp) : Int := if s.twoDigit then s.year + if s.year < 50 then 2000 else 1900 else s.year

def daysBefore (year : Int) : Int :=
  365 * (year - 2000) + (year - 1997) / 4 - (year - 1901) / 100 + (year - 1601) / 400

def daysIn (year : Int) : Int := if year % 4 = 0 ∧ (year % 100 ≠ 0 ∨ year % 400 = 0) then 366 else 365

def Stamp.wellFormed (s : Stamp) : Bool :=
  0 ≤ s.year ∧ s.year < (if s.twoDigit then 100 else 10000) ∧ 1 ≤ s.day ∧ s.day ≤ daysIn s.fullYear ∧
    0 ≤ s.minute ∧ s.minute < 1440 ∧ 0 ≤ s.zoneHours ∧ s.zoneHours < 24 ∧ 0 ≤ s.zoneMinutes ∧ s.zoneMinutes < 60

def Stamp.localTime (s : Stamp) : Int := (daysBefore s.fullYear + s.day - 1) * 1440 + s.minute

def Stamp.instant (s : Stamp) : Int :=
  s.localTime - (if s.western then -1 else 1) * (s.zoneHours * 60 + s.zoneMinutes)

def readable (periods : List Period) : Bool := !periods.isEmpty && periods.all fun p => p.1.wellFormed && p.2.wellFormed

def lastInstant (periods : List Period) : Int := (periods.map (·.2.instant)).min?.getD 0

def checkChain (periods : List Period) (now : Int) : Verdict × Option Int :=
  if readable periods = false then (.malformed, none)
  else if lastInstant periods < now then (.expired, none)
  else if periods.any (now < ·.1.instant) then (.premature, none)
  else (.valid, some (lastInstant periods - now))

/-! ## Tests -/

#guard checkChain [(⟨true, 50, 365, 0, true, 3, 0⟩, ⟨true, 0, 1, 335, false, 5, 30⟩)] 2 = (.valid, some 3)
#guard checkChain [] 0 = (.malformed, none)

/-! ## Precondition -/

def Pre (_periods : List Period) (_now : Int) : Prop := True

/-! ## Properties -/

/-- What a clock in the stamp's zone shows at an instant. -/
def Stamp.clock (s : Stamp) (now : Int) : Int :=
  if s.western then now - s.zoneHours * 60 - s.zoneMinutes else now + s.zoneHours * 60 + s.zoneMinutes

def allBegun (periods : List Period) (now : Int) : Bool := periods.all fun p => p.1.localTime ≤ p.1.clock now

def someEnded (periods : List Period) (now : Int) : Bool := periods.any fun p => p.2.localTime < p.2.clock now

private theorem clock_eq (s : Stamp) (now : Int) : s.clock now = s.localTime + (now - s.instant) := by
  cases h : s.western <;> simp [Stamp.clock, Stamp.instant, h] <;> omega

private theorem begun_iff (periods : List Period) (now : Int) :
    allBegun periods now = true ↔ ¬ periods.any (now < ·.1.instant) = true := by
  simp only [allBegun, clock_eq, List.all_eq_true, List.any_eq_true, decide_eq_true_eq]
  exact ⟨fun h ⟨p, m, k⟩ => by have := h p m; omega, fun h p m => Int.not_lt.1 fun k => h ⟨p, m, by omega⟩⟩

private theorem ended_iff {periods : List Period} (h : readable periods = true) (now : Int) :
    someEnded periods now = true ↔ lastInstant periods < now := by
  simp only [someEnded, clock_eq, List.any_eq_true, decide_eq_true_eq, lastInstant]
  cases e : (periods.map (·.2.instant)).min? with
  | none =>
    rw [List.map_eq_nil_iff.1 (List.min?_eq_none_iff.1 e)] at h
    cases h
  | some last =>
    have ⟨m, least⟩ := List.min?_eq_some_iff.1 e
    obtain ⟨q, n, same⟩ := List.mem_map.1 m
    rw [List.forall_mem_map] at least
    rw [Option.getD_some]
    exact ⟨fun ⟨p, m, k⟩ => by have := least p m; omega, fun k => ⟨q, n, by omega⟩⟩

theorem valid_iff_within_all (periods : List Period) (now : Int) : (checkChain periods now).1 = .valid ↔
    readable periods = true ∧ allBegun periods now = true ∧ someEnded periods now = false := by
  have ended := fun h => @ended_iff periods h now
  have begun := begun_iff periods now
  unfold checkChain
  generalize periods.any (now < ·.1.instant) = early at *
  grind

theorem malformed_iff (periods : List Period) (now : Int) :
    (checkChain periods now).1 = .malformed ↔ readable periods = false := by
  unfold checkChain
  generalize periods.any (now < ·.1.instant) = early
  grind

theorem expired_iff (periods : List Period) (now : Int) :
    (checkChain periods now).1 = .expired ↔ readable periods = true ∧ someEnded periods now = true := by
  have ended := fun h => @ended_iff periods h now
  unfold checkChain
  generalize periods.any (now < ·.1.instant) = early
  grind

theorem remaining_iff_valid (periods : List Period) (now : Int) :
    (checkChain periods now).2.isSome = true ↔ (checkChain periods now).1 = .valid := by
  unfold checkChain
  repeat' split
  all_goals simp

theorem lasts_just_so_long (periods : List Period) (now : Int) : ∀ left ∈ (checkChain periods now).2,
    someEnded periods (now + left) = false ∧ someEnded periods (now + left + 1) = true := by
  unfold checkChain
  repeat' split
  all_goals intro left m; cases m
  have h : readable periods = true := Bool.of_not_eq_false ‹_›
  rw [← Bool.not_eq_true, ended_iff h, ended_iff h]
  omega

/-! ## Postcondition and correctness -/

structure Post (periods : List Period) (now : Int) (result : Verdict × Option Int) : Prop where
  valid_iff_within_all : result.1 = .valid ↔
    readable periods = true ∧ allBegun periods now = true ∧ someEnded periods now = false
  malformed_iff : result.1 = .malformed ↔ readable periods = false
  expired_iff : result.1 = .expired ↔ readable periods = true ∧ someEnded periods now = true
  remaining_iff_valid : result.2.isSome = true ↔ result.1 = .valid
  lasts_just_so_long : ∀ left ∈ result.2,
    someEnded periods (now + left) = false ∧ someEnded periods (now + left + 1) = true

theorem correct (periods : List Period) (now : Int) (_ : Pre periods now) : Post periods now (checkChain periods now) :=
  ⟨valid_iff_within_all periods now, malformed_iff periods now, expired_iff periods now,
    remaining_iff_valid periods now, lasts_just_so_long periods now⟩

theorem unique (periods : List Period) (now : Int) (result : Verdict × Option Int) (valid : Pre periods now)
    (h : Post periods now result) : result = checkChain periods now := by
  have k := correct periods now valid
  generalize checkChain periods now = other at k
  have verdict : result.1 = other.1 := by
    have a := h.valid_iff_within_all.trans k.valid_iff_within_all.symm
    have b := h.malformed_iff.trans k.malformed_iff.symm
    have c := h.expired_iff.trans k.expired_iff.symm
    revert a b c
    cases result.1 <;> cases other.1 <;> decide
  have both := h.remaining_iff_valid.trans (verdict ▸ k.remaining_iff_valid.symm)
  refine Prod.ext verdict ?_
  cases a : result.2 <;> cases b : other.2 <;> simp [a, b] at both ⊢
  have ok := (h.valid_iff_within_all.1 (h.remaining_iff_valid.1 (by rw [a]; rfl))).1
  have p := h.lasts_just_so_long _ a
  have q := k.lasts_just_so_long _ b
  rw [← Bool.not_eq_true, ended_iff ok, ended_iff ok] at p q
  omega

/-! ## Imperative version -/

def checkChainImp (periods : List Period) (now : Int) : Verdict × Option Int := Id.run do
  if readable periods = false then return (.malformed, none)
  let last := lastInstant periods
  if last < now then return (.expired, none)
  if periods.any (now < ·.1.instant) then return (.premature, none)
  return (.valid, some (last - now))

#guard checkChainImp [(⟨true, 0, 1, 0, false, 0, 0⟩, ⟨false, 2000, 1, 9, false, 0, 0⟩)] 10 = (.expired, none)

theorem imp_eq (periods : List Period) (now : Int) : checkChainImp periods now = checkChain periods now := rfl

end TimeUnits
