-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ResidencyDays

/-! ## Implementation -/

structure Period where
  first : Int
  last : Int

inductive Standing | absent | resident | overstaying | visiting
  deriving DecidableEq

structure Assessment where
  standing : Standing
  used : Nat
  remaining : Nat
  overstays : List Int
  longestTrip : Nat
  wait : Option Nat
  emptyStays : List Nat
  deriving DecidableEq

def within (periods : List Period) (day : Int) : Bool := periods.any fun p => p.first ≤ day && day ≤ p.last

def counts (stays permits : List Period) (day : Int) : Bool := within stays day && !within permits day

def usedOn (stays permits : List Period) (day : Int) : Nat :=
  (List.range 6).countP fun k : Nat => counts stays permits (day - k)

def overstay (stays permits : List Period) (day : Int) :
    Bool := counts stays permits day && 3 < usedOn stays permits day

def Period.days (p : Period) : List Int := (List.range (p.last + 1 - p.first).toNat).map fun k : Nat => p.first + k

def lawful (stays permits : List Period) (start : Int) (length : Nat) : Bool :=
  !(List.range (length + 5)).any fun k : Nat => overstay (⟨start, start + length - 1⟩ :: stays) permits (start + k)

def standingOn (stays permits : List Period) (today : Int) : Standing :=
  if !within stays today then .absent else if within permits today then .resident
  else if overstay stays permits today then .overstaying else .visiting

def longest (stays permits : List Period) (today : Int) : Nat → Nat
  | 0 => 0
  | n + 1 => if lawful stays permits today (n + 1) then n + 1 else longest stays permits today n

def firstChance (stays permits : List Period) (today : Int) : Option Nat := (List.range 8).find? fun w :
    Nat => lawful stays permits (today + w) 3

def empties (stays : List Period) : List Nat := (stays.zipIdx.filter fun p => p.1.last < p.1.first).map (·.2)

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def assess (stays permits : List Period) (today : Int) : Assessment :=
  ⟨standingOn stays permits today, usedOn stays permits today, 3 - usedOn stays permits today,
    arrange (· < ·) ((stays.flatMap Period.days).filter (overstay stays permits)), longest stays permits today 5,
    firstChance stays permits today, empties stays⟩

/-! ## Tests -/

#guard assess [⟨0, 4⟩] [] 4 = ⟨.overstaying, 5, 0, [3, 4], 0, some 4, []⟩

/-! ## Precondition -/

def Pre (stays permits : List Period) (_today : Int) : Prop :=
  (∀ stay ∈ stays, stay.last - stay.first < 20) ∧ stays.length ≤ 6 ∧ permits.length ≤ 6

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] (total : ∀ a b, r a b ∨ a = b ∨ r b a)
    {xs : List α} {a : α} : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    have := total a x
    clear total
    grind

private theorem arrange_sorted {r : α → α → Prop} [DecidableRel r] (trans : ∀ a b c, r a b → r b c → r a c)
    (xs : List α) : (arrange r xs).Pairwise r := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [arrange, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact trans _ _ _ low high

private theorem listed {stays permits day} (h : overstay stays permits day = true) :
    day ∈ stays.flatMap Period.days := by
  simp only [overstay, counts, within, Bool.and_eq_true, List.any_eq_true, decide_eq_true_eq] at h
  obtain ⟨p, m, low, high⟩ := h.1.1
  exact List.mem_flatMap.2 ⟨p, m, List.mem_map.2 ⟨(day - p.first).toNat, List.mem_range.2 (by omega), by omega⟩⟩

private theorem longest_spec (stays permits today cap) :
    let n := longest stays permits today cap
    (n ≤ cap ∧ (n = 0 ∨ lawful stays permits today n = true)) ∧
      ∀ m < cap + 1, lawful stays permits today m = true → m ≤ n := by
  induction cap with
  | zero => simp [longest]
  | succ cap ih => simp only [longest] at ih ⊢; grind

theorem today_is_described (stays permits : List Period) (today : Int) :
    ((assess stays permits today).standing, (assess stays permits today).used,
      (assess stays permits today).remaining) =
      (standingOn stays permits today, usedOn stays permits today, 3 - usedOn stays permits today) := rfl

theorem only_overstays_are_listed (stays permits : List Period) (today : Int) :
    (assess stays permits today).overstays.all (overstay stays permits) = true :=
  List.all_eq_true.2 fun _ m => (List.mem_filter.1 ((mem_arrange Int.lt_trichotomy).1 m)).2

theorem every_overstay_is_listed (stays permits : List Period) (today : Int) :
    ∀ day ∈ stays.flatMap Period.days, overstay stays permits day = true →
      day ∈ (assess stays permits today).overstays :=
  fun _ m over => (mem_arrange Int.lt_trichotomy).2 (List.mem_filter.2 ⟨m, over⟩)

theorem overstays_ascend (stays permits : List Period) (today : Int) :
    (assess stays permits today).overstays.Pairwise (· < ·) :=
  arrange_sorted (r := fun a b : Int => a < b) (fun _ _ _ => Int.lt_trans) _

theorem the_trip_is_lawful (stays permits : List Period) (today : Int) :
    let n := (assess stays permits today).longestTrip
    n ≤ 5 ∧ (n = 0 ∨ lawful stays permits today n = true) :=
  (longest_spec stays permits today 5).1

theorem no_longer_trip_is (stays permits : List Period) (today : Int) :
    ∀ length < 6, lawful stays permits today length = true →
      length ≤ (assess stays permits today).longestTrip :=
  (longest_spec stays permits today 5).2

theorem waits_no_longer_than_needed (stays permits : List Period) (today : Int) :
    (assess stays permits today).wait = firstChance stays permits today := rfl

theorem empty_stays_are_named (stays permits : List Period) (today : Int) :
    (assess stays permits today).emptyStays = empties stays := rfl

/-! ## Postcondition and correctness -/

structure Post (stays permits : List Period) (today : Int) (result : Assessment) : Prop where
  today_is_described :
    (result.standing, result.used,
      result.remaining) =
      (standingOn stays permits today, usedOn stays permits today, 3 - usedOn stays permits today)
  only_overstays_are_listed :
    result.overstays.all (overstay stays permits) = true
  every_overstay_is_listed :
    ∀ day ∈ stays.flatMap Period.days, overstay stays permits day = true →
      day ∈ result.overstays
  overstays_ascend :
    result.overstays.Pairwise (· < ·)
  the_trip_is_lawful :
    let n := result.longestTrip
    n ≤ 5 ∧ (n = 0 ∨ lawful stays permits today n = true)
  no_longer_trip_is :
    ∀ length < 6, lawful stays permits today length = true →
      length ≤ result.longestTrip
  waits_no_longer_than_needed :
    result.wait = firstChance stays permits today
  empty_stays_are_named :
    result.emptyStays = empties stays

theorem correct (stays permits : List Period) (today : Int) (_ : Pre stays permits today) :
    Post stays permits today (assess stays permits today) :=
  ⟨today_is_described stays permits today, only_overstays_are_listed stays permits today,
      every_overstay_is_listed stays permits today, overstays_ascend stays permits today,
      the_trip_is_lawful stays permits today, no_longer_trip_is stays permits today,
      waits_no_longer_than_needed stays permits today, empty_stays_are_named stays permits today⟩

private theorem no_more {stays permits today a b} (h : Post stays permits today a) (k : Post stays permits today b) :
    a.longestTrip ≤ b.longestTrip ∧ ∀ day ∈ a.overstays, day ∈ b.overstays := by
  refine ⟨?_, fun day m => ?_⟩
  · obtain ⟨small, zero | fine⟩ := h.5
    · exact zero ▸ Nat.zero_le _
    · exact k.6 _ (Nat.lt_succ_of_le small) fine
  · have over := List.all_eq_true.1 h.2 day m
    exact k.3 day (listed over) over

theorem unique (stays permits : List Period) (today : Int) (result : Assessment)
    (valid : Pre stays permits today) (h : Post stays permits today result) :
    result = assess stays permits today := by
  have k := correct stays permits today valid
  generalize assess stays permits today = other at k
  have described := h.1.trans k.1.symm
  simp only [Prod.mk.injEq] at described
  have days := sorted_ext (fun _ _ => Int.lt_asymm) h.4 k.4 fun day => ⟨(no_more h k).2 day, (no_more k h).2 day⟩
  show Assessment.mk result.standing result.used result.remaining result.overstays result.longestTrip
      result.wait result.emptyStays =
    ⟨other.standing, other.used, other.remaining, other.overstays, other.longestTrip, other.wait, other.emptyStays⟩
  rw [described.1, described.2.1, described.2.2, days, Nat.le_antisymm (no_more h k).1 (no_more k h).1, h.7, k.7, h.8,
      k.8]

/-! ## Imperative version -/

def assessImp (stays permits : List Period) (today : Int) : Assessment := Id.run do
  let mut days : List Int := []
  for stay in stays do
    days := days ++ stay.days
  return ⟨standingOn stays permits today, usedOn stays permits today, 3 - usedOn stays permits today, arrange (· < ·)
      (days.filter (overstay stays permits)),
    longest stays permits today 5, firstChance stays permits today, empties stays⟩

#guard assessImp [] [] 0 = ⟨.absent, 0, 3, [], 3, some 0, []⟩

theorem imp_eq (stays permits : List Period) (today : Int) :
    assessImp stays permits today = assess stays permits today := by
  simp [assessImp, assess, ← List.flatMap_def, -List.filter_flatten]

end ResidencyDays
