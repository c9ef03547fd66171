-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FeederIsolation

/-! ## Implementation -/

inductive Indicator | tripped | clear | absent
  deriving DecidableEq

inductive Supply | substation | isolated | waiting | tie
  deriving DecidableEq

structure Section where
  indicator : Indicator
  switch : Bool
  load : Nat
  heating : Bool

structure Plan where
  faultStart : Nat
  faultStop : Nat
  upstream : Nat
  downstream : Nat
  tieFrom : Nat
  supplies : List Supply
  unserved : Nat
  suspects : Nat
  deriving DecidableEq

def shows (sections : List Section) (reading : Indicator) (i : Nat) : Bool := sections[i]?.any (·.indicator = reading)

def hasSwitch (sections : List Section) (i : Nat) : Bool := sections[i]?.any (·.switch)

/-- There is a switch at `i`, and the tie can pick up everything beyond it. -/
def transferable (sections : List Section) (capacity : Int) (i : Nat) : Bool :=
  hasSwitch sections i &&
    (((sections.drop i).map fun s : Section => if s.heating then 2 * s.load else s.load).sum : Nat) ≤ capacity

def back (p : Nat → Bool) : Nat → Nat
  | 0 => 0
  | i + 1 => if p (i + 1) then i + 1 else back p i

def scan (p : Nat → Bool) (i : Nat) : Nat → Nat
  | 0 => i
  | left + 1 => if p i then i else scan p (i + 1) left

def ahead (p : Nat → Bool) (start stop : Nat) : Nat := scan p start (stop - start)

def supply (upstream downstream tieFrom i : Nat) : Supply :=
  if i < upstream then .substation else if i < downstream then .isolated else if i < tieFrom then .waiting else .tie

def darkLoad (sections : List Section) (supplies : List Supply) : Nat :=
  (List.zipWith (fun (s : Section) v => if v = Supply.isolated ∨ v = .waiting then s.load else 0) sections supplies).sum

def faultZone (sections : List Section) : Nat × Nat :=
  let start := back (shows sections .tripped) (sections.length - 1)
  (start, ahead (shows sections .clear) (start + 1) sections.length)

def planRestoration (sections : List Section) (capacity : Int) : Plan :=
  let zone := faultZone sections
  let up := back (hasSwitch sections) zone.1
  let down := ahead (hasSwitch sections) zone.2 sections.length
  let tie := ahead (transferable sections capacity) down sections.length
  let supplies := (List.range sections.length).map (supply up down tie)
  ⟨zone.1, zone.2, up, down, tie, supplies, darkLoad sections supplies,
    (List.range zone.1).countP fun i => 0 < i && shows sections .clear i⟩

/-! ## Tests -/

#guard planRestoration [⟨.absent, false, 1, false⟩, ⟨.tripped, true, 2, false⟩, ⟨.clear, true, 3, true⟩] 6 =
  ⟨1, 2, 1, 2, 2, [.substation, .isolated, .tie], 2, 0⟩

/-! ## Precondition -/

def Pre (sections : List Section) (_capacity : Int) : Prop := 0 < sections.length ∧ sections.length ≤ 12

/-! ## Properties -/

/-- `x` is the last position up to `top` with the property, or else 0. -/
abbrev Last (p : Nat → Bool) (top x : Nat) : Prop :=
  x ≤ top ∧ (x = 0 ∨ p x = true) ∧ ∀ i < top + 1, x < i → p i = false

/-- `x` is the first position from `start` on with the property, or else `stop`. -/
abbrev First (p : Nat → Bool) (start stop x : Nat) : Prop :=
  (start ≤ x ∧ x ≤ stop) ∧ (x = stop ∨ p x = true) ∧ ∀ i < x, start ≤ i → p i = false

private theorem back_last (p top) : Last p top (back p top) := by
  induction top with
  | zero => exact ⟨Nat.le_refl _, .inl rfl, fun i a b => by omega⟩
  | succ top ih => unfold Last at *; rw [back]; split <;> grind

private theorem scan_first (p left) : ∀ start, First p start (start + left) (scan p start left) := by
  induction left with
  | zero => exact fun _ => ⟨⟨Nat.le_refl _, Nat.le_refl _⟩, .inl rfl, fun i a b => absurd a (Nat.not_lt.2 b)⟩
  | succ left ih =>
    intro start
    have next := ih (start + 1)
    clear ih
    unfold First at *
    rw [scan]
    split <;> grind

private theorem ahead_first (p) {start stop} (h : start ≤ stop) : First p start stop (ahead p start stop) := by
  have := scan_first p (stop - start) start
  rwa [Nat.add_sub_cancel' h] at this

private theorem last_only {p top x y} (a : Last p top x) (b : Last p top y) : x = y := by
  have := a.2.2 y
  have := b.2.2 x
  unfold Last at *
  grind

private theorem first_only {p start stop x y} (a : First p start stop x) (b : First p start stop y) : x = y := by
  have := a.2.2 y
  have := b.2.2 x
  unfold First at *
  grind

private theorem zone_stop {sections : List Section} (h : 0 < sections.length) :
    First (shows sections .clear) ((faultZone sections).1 + 1) sections.length (faultZone sections).2 :=
  ahead_first _ (Nat.succ_le_of_lt (Nat.lt_of_le_of_lt (back_last ..).1 (Nat.sub_lt h Nat.one_pos)))

theorem fault_follows_the_last_tripped_indicator (sections : List Section) (capacity : Int) :
    Last (shows sections .tripped) (sections.length - 1) (planRestoration sections capacity).faultStart :=
  back_last ..

theorem fault_ends_at_the_next_clear_one (sections : List Section) (capacity : Int) (valid : Pre sections capacity) :
    let r := (planRestoration sections capacity)
    First (shows sections .clear) (r.faultStart + 1) sections.length r.faultStop := zone_stop valid.1

theorem nearest_switch_upstream (sections : List Section) (capacity : Int) :
    let r := (planRestoration sections capacity)
    Last (hasSwitch sections) r.faultStart r.upstream := back_last ..

theorem nearest_switch_downstream (sections : List Section) (capacity : Int) (valid : Pre sections capacity) :
    let r := (planRestoration sections capacity)
    First (hasSwitch sections) r.faultStop sections.length r.downstream := ahead_first _ (zone_stop valid.1).1.2

theorem tie_takes_the_most_that_it_can (sections : List Section) (capacity : Int) (valid : Pre sections capacity) :
    let r := (planRestoration sections capacity)
    First (transferable sections capacity) r.downstream sections.length r.tieFrom :=
  ahead_first _ (nearest_switch_downstream sections capacity valid).1.2

theorem supplies_follow_the_switches (sections : List Section) (capacity : Int) :
    let r := (planRestoration sections capacity)
    r.supplies = (List.range sections.length).map (supply r.upstream r.downstream r.tieFrom) := rfl

theorem fault_is_isolated (sections : List Section) (capacity : Int) (valid : Pre sections capacity) :
    let r := (planRestoration sections capacity)
    ∀ i < r.faultStop, r.faultStart ≤ i → r.supplies[i]? = some .isolated := by
  intro r i before after
  have up : r.upstream ≤ r.faultStart := (nearest_switch_upstream sections capacity).1
  have down : r.faultStop ≤ r.downstream ∧ r.downstream ≤ sections.length :=
    (nearest_switch_downstream sections capacity valid).1
  rw [show r.supplies = (List.range sections.length).map (supply r.upstream r.downstream r.tieFrom) from rfl,
    List.getElem?_map, List.getElem?_range (by omega), Option.map_some, supply, if_neg (by omega), if_pos (by omega)]

theorem counts_dark_load_and_failed_indicators (sections : List Section) (capacity : Int) :
    let r := (planRestoration sections capacity)
    r.unserved = darkLoad sections r.supplies ∧
      r.suspects = (List.range r.faultStart).countP fun i => 0 < i && shows sections .clear i := ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (sections : List Section) (capacity : Int) (result : Plan) : Prop where
  fault_follows_the_last_tripped_indicator :
    Last (shows sections .tripped) (sections.length - 1) result.faultStart
  fault_ends_at_the_next_clear_one :
    let r := result
    First (shows sections .clear) (r.faultStart + 1) sections.length r.faultStop
  nearest_switch_upstream :
    let r := result
    Last (hasSwitch sections) r.faultStart r.upstream
  nearest_switch_downstream :
    let r := result
    First (hasSwitch sections) r.faultStop sections.length r.downstream
  tie_takes_the_most_that_it_can :
    let r := result
    First (transferable sections capacity) r.downstream sections.length r.tieFrom
  supplies_follow_the_switches :
    let r := result
    r.supplies = (List.range sections.length).map (supply r.upstream r.downstream r.tieFrom)
  fault_is_isolated :
    let r := result
    ∀ i < r.faultStop, r.faultStart ≤ i → r.supplies[i]? = some .isolated
  counts_dark_load_and_failed_indicators :
    let r := result
    r.unserved = darkLoad sections r.supplies ∧
      r.suspects = (List.range r.faultStart).countP fun i => 0 < i && shows sections .clear i

theorem correct (sections : List Section) (capacity : Int) (valid : Pre sections capacity) :
    Post sections capacity (planRestoration sections capacity) :=
  ⟨fault_follows_the_last_tripped_indicator sections capacity,
    fault_ends_at_the_next_clear_one sections capacity valid,
    nearest_switch_upstream sections capacity,
    nearest_switch_downstream sections capacity valid,
    tie_takes_the_most_that_it_can sections capacity valid,
    supplies_follow_the_switches sections capacity,
    fault_is_isolated sections capacity valid,
    counts_dark_load_and_failed_indicators sections capacity⟩

theorem unique (sections : List Section) (capacity : Int) (result : Plan)
    (valid : Pre sections capacity) (h : Post sections capacity result) :
    result = planRestoration sections capacity := by
  have k := correct sections capacity valid
  generalize planRestoration sections capacity = other at k
  obtain ⟨start, stop, up, down, tie, supplies, unserved, suspects⟩ := result
  obtain ⟨start', stop', up', down', tie', supplies', unserved', suspects'⟩ := other
  obtain ⟨a, b, c, d, e, f, -, g⟩ := h
  obtain ⟨a', b', c', d', e', f', -, g'⟩ := k
  dsimp only at a b c d e f g a' b' c' d' e' f' g'
  obtain rfl := last_only a a'
  obtain rfl := first_only b b'
  obtain rfl := last_only c c'
  obtain rfl := first_only d d'
  obtain rfl := first_only e e'
  rw [g.1, g'.1, g.2, g'.2, f, f']

/-! ## Imperative version -/

def planRestorationImp (sections : List Section) (capacity : Int) : Plan := Id.run do
  let zone := faultZone sections
  let up := back (hasSwitch sections) zone.1
  let down := ahead (hasSwitch sections) zone.2 sections.length
  let tie := ahead (transferable sections capacity) down sections.length
  let mut supplies : List Supply := []
  for i in List.range sections.length do
    supplies := supplies ++ [supply up down tie i]
  return ⟨zone.1, zone.2, up, down, tie, supplies, darkLoad sections supplies,
    (List.range zone.1).countP fun i => 0 < i && shows sections .clear i⟩

#guard planRestorationImp [⟨.clear, false, 4, false⟩] 9 = ⟨0, 1, 0, 1, 1, [.isolated], 4, 0⟩

theorem imp_eq (sections : List Section) (capacity : Int) :
    planRestorationImp sections capacity = planRestoration sections capacity := by
  simp [planRestorationImp, planRestoration, ← List.flatMap_def, ← List.map_eq_flatMap]

end FeederIsolation
