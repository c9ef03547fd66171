-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CrewDuty

/-! ## Implementation -/

inductive Kind | flying | positioning | standby
  deriving DecidableEq, Inhabited

inductive Rule | rest | dutyLength | flightTime
  deriving DecidableEq

structure Duty where
  kind : Kind
  start : Int
  hours : Int
  deriving Inhabited

structure Limits where
  minRest : Int
  maxDuty : Int
  window : Int
  maxFlight : Int

structure Breach where
  duty : Nat
  rule : Rule
  start : Int
  stop : Int
  excess : Int
  deriving DecidableEq

def Duty.stop (d : Duty) : Int := d.start + max d.hours 0

def Duty.charged (d : Duty) : Int := if d.kind = .standby then (max d.hours 0 + 1) / 2 else max d.hours 0

def Duty.limit (d : Duty) (l : Limits) : Int :=
  if d.kind = .positioning then l.maxDuty + 2
  else if d.kind = .flying ∧ (22 ≤ d.start % 24 ∨ d.start % 24 < 2) then l.maxDuty - 1 else l.maxDuty

def flies (roster : List Duty) (hour : Int) : Bool :=
  roster.any fun d => d.kind = .flying ∧ d.start ≤ hour ∧ hour < d.stop

/-- The hours flown in the window that ends at `stop`. -/
def flown (roster : List Duty) (window : Nat) (stop : Int) : Nat :=
  (List.range window).countP fun k : Nat => flies roster (stop - 1 - k)

def applies (roster : List Duty) (i : Nat) : Rule → Bool
  | .rest => 0 < i
  | .dutyLength => true
  | .flightTime => roster[i]!.kind = .flying

/-- The span in which a rule is checked for duty `i`, and by how much it is exceeded there. -/
def finding (l : Limits) (roster : List Duty) (i : Nat) (rule : Rule) : Breach :=
  let d := roster[i]!
  match rule with
  | .rest =>
    let p := roster[i - 1]!
    ⟨i, .rest, p.stop, d.start, max l.minRest p.charged - (d.start - p.stop)⟩
  | .dutyLength => ⟨i, .dutyLength, d.start, d.stop, d.charged - d.limit l⟩
  | .flightTime =>
    ⟨i, .flightTime, d.stop - l.window.toNat, d.stop, (flown roster l.window.toNat d.stop : Int) - l.maxFlight.toNat⟩

def rules : List Rule := [.rest, .dutyLength, .flightTime]

def broken (l : Limits) (roster : List Duty) (i : Nat) (rule : Rule) : Bool :=
  applies roster i rule && 0 < (finding l roster i rule).excess

def findBreaches (limits : Limits) (roster : List Duty) : List Breach :=
  (List.range roster.length).flatMap fun i => (rules.filter (broken limits roster i)).map (finding limits roster i)

/-! ## Tests -/

#guard findBreaches ⟨2, 4, 10, 6⟩ [⟨.flying, -4, 4⟩, ⟨.flying, 3, 3⟩] =
  [⟨1, .rest, 0, 3, 1⟩, ⟨1, .flightTime, -4, 6, 1⟩]

/-! ## Precondition -/

def Pre (limits : Limits) (roster : List Duty) : Prop :=
  roster.length ≤ 6 ∧ limits.window ≤ 24 ∧ ∀ d ∈ roster, d.start.natAbs ≤ 48 ∧ d.hours ≤ 24

/-! ## Properties -/

def Rule.rank : Rule → Nat | .rest => 0 | .dutyLength => 1 | .flightTime => 2

def Breach.place (b : Breach) : Nat := 3 * b.duty + b.rule.rank

private theorem finding_duty (l roster i rule) : (finding l roster i rule).duty = i := by cases rule <;> rfl

private theorem finding_rule (l roster i rule) : (finding l roster i rule).rule = rule := by cases rule <;> rfl

private theorem listed (rule : Rule) : rule ∈ rules := by cases rule <;> decide

private theorem slide (roster) (w : Nat) (t : Int) :
    flown roster w (t + 1) + (flies roster (t - w)).toNat = flown roster w t + (flies roster t).toNat := by
  have grow (w : Nat) (t) : flown roster (w + 1) t = flown roster w t + (flies roster (t - 1 - w)).toNat := by
    rw [flown, List.range_succ, List.countP_append, List.countP_singleton]
    cases flies roster (t - 1 - w) <;> rfl
  induction w with
  | zero => simp [flown]
  | succ w ih =>
    rw [grow, grow, show t + 1 - 1 - w = t - w by omega, show t - (w + 1 : Nat) = t - 1 - w by omega]
    omega

private theorem rises {roster : List Duty} {d} (m : d ∈ roster) (kind : d.kind = .flying) (w) (n : Nat) :
    ∀ t, d.start ≤ t → t + n = d.stop → flown roster w t ≤ flown roster w d.stop := by
  induction n with
  | zero => exact fun t _ e => Nat.le_of_eq (congrArg _ (by omega))
  | succ n ih =>
    intro t low e
    have step := slide roster w t
    rw [show flies roster t = true from List.any_eq_true.2 ⟨d, m, decide_eq_true ⟨kind, low, by omega⟩⟩,
      Bool.toNat_true] at step
    have := ih (t + 1) (by omega) (by omega)
    have := Bool.toNat_le (flies roster (t - w))
    omega

private theorem ends_suffice {roster : List Duty} {w most} (first : ∀ d ∈ roster, -48 ≤ d.start)
    (h : ∀ d ∈ roster, d.kind = .flying → flown roster w d.stop ≤ most) (n : Nat) : flown roster w (n - 48) ≤ most := by
  induction n with
  | zero =>
    refine Nat.le_trans (Nat.le_of_eq (List.countP_eq_zero.2 fun k _ f => ?_)) (Nat.zero_le _)
    have ⟨d, m, inside⟩ := List.any_eq_true.1 f
    have := (of_decide_eq_true inside).2
    have := first d m
    omega
  | succ n ih =>
    rw [show ((n + 1 : Nat) : Int) - 48 = n - 48 + 1 by omega]
    cases f : flies roster (n - 48) with
    | false => have step := slide roster w (n - 48); rw [f, Bool.toNat_false] at step; omega
    | true =>
      have ⟨d, m, inside⟩ := List.any_eq_true.1 f
      have ⟨kind, _, _⟩ := of_decide_eq_true inside
      exact Nat.le_trans (rises m kind w (d.stop - (n - 48 + 1)).toNat _ (by omega) (by omega)) (h d m kind)

theorem reports_only_breaches (limits : Limits) (roster : List Duty) :
    ∀ b ∈ (findBreaches limits roster), b.duty < roster.length ∧ broken limits roster b.duty b.rule :=
  List.forall_mem_flatMap.2 fun i m => List.forall_mem_map.2 fun rule n => by
    rw [finding_duty, finding_rule]
    exact ⟨List.mem_range.1 m, (List.mem_filter.1 n).2⟩

theorem gives_the_span_and_the_excess (limits : Limits) (roster : List Duty) :
    ∀ b ∈ (findBreaches limits roster), b = finding limits roster b.duty b.rule :=
  List.forall_mem_flatMap.2 fun i _ => List.forall_mem_map.2 fun rule _ => by rw [finding_duty, finding_rule]

theorem reports_every_breach (limits : Limits) (roster : List Duty) :
    ∀ i < roster.length, ∀ rule ∈ rules, broken limits roster i rule →
      ∃ b ∈ (findBreaches limits roster), b.duty = i ∧ b.rule = rule := fun i b rule m h =>
  ⟨finding limits roster i rule,
    List.mem_flatMap.2 ⟨i, List.mem_range.2 b, List.mem_map_of_mem (List.mem_filter.2 ⟨m, h⟩)⟩,
    finding_duty .., finding_rule ..⟩

theorem in_roster_order (limits : Limits) (roster : List Duty) :
    (findBreaches limits roster).Pairwise (·.place < ·.place) := by
  refine List.pairwise_flatMap.2 ⟨fun i _ => List.pairwise_map.2 (.filter _ ?_), List.pairwise_lt_range.imp ?_⟩
  · simp [rules, Breach.place, finding_duty, finding_rule, Rule.rank]
  · refine fun lt => List.forall_mem_map.2 fun a _ => List.forall_mem_map.2 fun b _ => ?_
    have : a.rank < 3 := by cases a <;> decide
    simp only [Breach.place, finding_duty, finding_rule]
    omega

theorem no_window_is_overlooked (limits : Limits) (roster : List Duty) :
    Pre limits roster → (∀ b ∈ (findBreaches limits roster), b.rule ≠ .flightTime) →
      ∀ n : Nat, n < 145 → flown roster limits.window.toNat (n - 48) ≤ limits.maxFlight.toNat := by
  refine fun valid clean n _ => ends_suffice (fun d m => by have := valid.2.2 d m; omega) (fun d m kind => ?_) n
  obtain ⟨i, b, e⟩ := List.getElem_of_mem m
  rw [← getElem!_pos roster i b] at e
  refine Nat.le_of_not_lt fun over => ?_
  have ⟨x, inside, _, rule⟩ := reports_every_breach limits roster i b .flightTime (listed _) (by
    subst e
    exact Bool.and_eq_true_iff.2 ⟨decide_eq_true kind, decide_eq_true (Int.sub_pos_of_lt (Int.ofNat_lt.2 over))⟩)
  exact clean x inside rule

/-! ## Postcondition and correctness -/

structure Post (limits : Limits) (roster : List Duty) (result : List Breach) : Prop where
  reports_only_breaches :
    ∀ b ∈ result, b.duty < roster.length ∧ broken limits roster b.duty b.rule
  gives_the_span_and_the_excess :
    ∀ b ∈ result, b = finding limits roster b.duty b.rule
  reports_every_breach :
    ∀ i < roster.length, ∀ rule ∈ rules, broken limits roster i rule →
      ∃ b ∈ result, b.duty = i ∧ b.rule = rule
  in_roster_order :
    result.Pairwise (·.place < ·.place)
  no_window_is_overlooked :
    Pre limits roster → (∀ b ∈ result, b.rule ≠ .flightTime) →
      ∀ n : Nat, n < 145 → flown roster limits.window.toNat (n - 48) ≤ limits.maxFlight.toNat

theorem correct (limits : Limits) (roster : List Duty) (_ : Pre limits roster) :
    Post limits roster (findBreaches limits roster) :=
  ⟨reports_only_breaches limits roster, gives_the_span_and_the_excess limits roster,
    reports_every_breach limits roster, in_roster_order limits roster, no_window_is_overlooked limits roster⟩

private theorem sorted_ext {f : α → Nat} {xs ys : List α} (p : xs.Pairwise (f · < f ·)) (q : ys.Pairwise (f · < f ·))
    (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise (f · < f ·)) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; omega
  exact List.Perm.eq_of_pairwise (le := (f · < f ·)) (fun _ _ _ _ _ _ => by omega) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_breaches {limits roster xs ys} (h : Post limits roster xs) (k : Post limits roster ys) {b}
    (m : b ∈ xs) : b ∈ ys := by
  have ⟨bound, bad⟩ := h.reports_only_breaches b m
  have ⟨c, n, duty, rule⟩ := k.reports_every_breach _ bound _ (listed _) bad
  rwa [h.gives_the_span_and_the_excess b m, ← duty, ← rule, ← k.gives_the_span_and_the_excess c n]

theorem unique (limits : Limits) (roster : List Duty) (result : List Breach) (valid : Pre limits roster)
    (h : Post limits roster result) : result = findBreaches limits roster :=
  have k := correct limits roster valid
  sorted_ext h.in_roster_order k.in_roster_order fun _ => ⟨same_breaches h k, same_breaches k h⟩

/-! ## Imperative version -/

def findBreachesImp (limits : Limits) (roster : List Duty) : List Breach := Id.run do
  let mut breaches : List Breach := []
  for i in List.range roster.length do
    breaches := breaches ++ (rules.filter (broken limits roster i)).map (finding limits roster i)
  return breaches

#guard findBreachesImp ⟨2, 4, 10, 6⟩ [⟨.standby, 0, 9⟩] = [⟨0, .dutyLength, 0, 9, 1⟩]

theorem imp_eq (limits : Limits) (roster : List Duty) : findBreachesImp limits roster = findBreaches limits roster := by
  simp [findBreachesImp, findBreaches, ← List.flatMap_def]

end CrewDuty
