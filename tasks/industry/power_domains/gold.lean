-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PowerDomains

/-! ## Implementation -/

inductive Outcome | moved | unknownClock | badParent | sameParent | running
  deriving DecidableEq

structure Clock where
  parent : Nat
  divider : Nat
  users : Nat
  deriving DecidableEq

structure Report where
  clocks : List Clock
  running : List Nat
  references : List Nat
  divisions : List Nat
  deriving DecidableEq

inductive Call where
  | add (parent divider : Int)
  | enable (clock : Int)
  | disable (clock : Int)
  | reparent (clock parent : Int)
  | report

structure Created

/-- An object is known by the calls made so far. -/
structure ClockTree where
  created : Created
  calls : List Call

def clockAt (cs : List Clock) (i : Nat) : Clock := cs.getD i ⟨0, 1, 0⟩

def known (cs : List Clock) (clock : Int) : Bool := 0 ≤ clock && clock < cs.length

/-- A clock and those above it, as far as the fuel goes. -/
def pathUp (cs : List Clock) : Nat → Nat → List Nat
  | 0, _ => []
  | fuel + 1, i => i :: if i = 0 then [] else pathUp cs fuel (clockAt cs i).parent

/-- The clock, or one below it, has a user. -/
def needed (cs : List Clock) (i : Nat) : Bool :=
  (List.range cs.length).any fun j => 0 < (clockAt cs j).users ∧ i ∈ pathUp cs cs.length j

def mayEnable (cs : List Clock) (clock : Int) : Bool := known cs clock && (clockAt cs clock.toNat).users < 3

def mayDisable (cs : List Clock) (clock : Int) : Bool := known cs clock && 0 < (clockAt cs clock.toNat).users

def moving (cs : List Clock) (clock parent : Int) : Outcome :=
  if !known cs clock then .unknownClock else if parent < 0 ∨ clock ≤ parent then .badParent
  else if parent.toNat = (clockAt cs clock.toNat).parent then .sameParent
  else if needed cs clock.toNat then .running else .moved

def step (cs : List Clock) : Call → List Clock
  | .add parent divider =>
    if cs.length < 5 ∧ known cs parent ∧ 1 ≤ divider ∧ divider ≤ 4 then cs ++ [⟨parent.toNat, divider.toNat, 0⟩] else cs
  | .enable i => if mayEnable cs i then cs.modify i.toNat fun c => { c with users := c.users + 1 } else cs
  | .disable i => if mayDisable cs i then cs.modify i.toNat fun c => { c with users := c.users - 1 } else cs
  | .reparent i p => if moving cs i p = .moved then cs.modify i.toNat fun c => { c with parent := p.toNat } else cs
  | .report => cs

def wiring (calls : List Call) : List Clock := calls.foldl step [⟨0, 1, 0⟩]

def active (cs : List Clock) : List Nat := (List.range cs.length).filter (needed cs)

def holders (cs : List Clock) (running : List Nat) (i : Nat) : Nat :=
  (clockAt cs i).users + running.countP fun j => j ≠ 0 ∧ (clockAt cs j).parent = i

def division (cs : List Clock) (i : Nat) : Nat :=
  (pathUp cs cs.length i).foldr (fun j product => (clockAt cs j).divider * product) 1

def ClockTree.report (t : ClockTree) : Report :=
  let cs := wiring t.calls
  ⟨cs, active cs, (List.range cs.length).map (holders cs (active cs)), (List.range cs.length).map (division cs)⟩

def beyond (more fewer : List Nat) : List Nat := more.filter (· ∉ fewer)

def ClockTree.enable (t : ClockTree) (clock : Int) : Option (List Nat) :=
  let cs := wiring t.calls
  if mayEnable cs clock then some (beyond (active (wiring (t.calls ++ [.enable clock]))) (active cs)) else none

def ClockTree.disable (t : ClockTree) (clock : Int) : Option (List Nat) :=
  let cs := wiring t.calls
  if mayDisable cs clock then some (beyond (active cs) (active (wiring (t.calls ++ [.disable clock])))).reverse else none

def ClockTree.reparent (t : ClockTree) (clock parent : Int) : Outcome := moving (wiring t.calls) clock parent

/-! ## Tests -/

#guard ClockTree.enable ⟨⟨⟩, [.add 0 2, .add 1 3]⟩ 2 = some [0, 1, 2]
#guard ClockTree.disable ⟨⟨⟩, [.add 0 2, .add 1 3, .enable 0, .enable 2]⟩ 2 = some [2, 1]
#guard ClockTree.reparent ⟨⟨⟩, [.add 0 2, .add 1 3, .enable 2]⟩ 2 0 = .running
#guard ClockTree.report ⟨⟨⟩, [.add 0 2, .enable 1]⟩ = ⟨[⟨0, 1, 0⟩, ⟨0, 2, 1⟩], [0, 1], [1, 1], [1, 2]⟩

/-! ## Properties -/

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

theorem only_valid_calls_change_the_tree (t : ClockTree) :
    (ClockTree.report t).clocks =
      t.calls.getLast?.elim [⟨0, 1, 0⟩] (step (ClockTree.report ⟨t.created, t.calls.dropLast⟩).clocks) := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [ClockTree.report, wiring]

theorem running_ascends (t : ClockTree) :
    (ClockTree.report t).running.Sublist (List.range (ClockTree.report t).clocks.length) := List.filter_sublist

theorem runs_exactly_when_needed (t : ClockTree) :
    let r := ClockTree.report t
    ∀ i < r.clocks.length, (i ∈ r.running ↔ needed r.clocks i = true) :=
  fun _ lt => List.mem_filter.trans (and_iff_right (List.mem_range.2 lt))

theorem references_are_users_and_children (t : ClockTree) :
    let r := ClockTree.report t
    r.references = (List.range r.clocks.length).map (holders r.clocks r.running) := rfl

theorem dividers_multiply (t : ClockTree) :
    let r := ClockTree.report t
    r.divisions = (List.range r.clocks.length).map (division r.clocks) := rfl

theorem enable_lists_what_starts (t : ClockTree) (clock : Int) :
    ClockTree.enable t clock = if mayEnable (ClockTree.report t).clocks clock then
      some (beyond (ClockTree.report ⟨t.created, t.calls ++ [.enable clock]⟩).running (ClockTree.report t).running)
    else none := rfl

theorem disable_lists_what_stops (t : ClockTree) (clock : Int) :
    ClockTree.disable t clock = if mayDisable (ClockTree.report t).clocks clock then
      some (beyond (ClockTree.report t).running
        (ClockTree.report ⟨t.created, t.calls ++ [.disable clock]⟩).running).reverse
    else none := rfl

theorem only_stopped_clocks_move (t : ClockTree) (clock parent : Int) :
    ClockTree.reparent t clock parent = moving (ClockTree.report t).clocks clock parent := rfl

/-! ## Postcondition and correctness -/

structure Post (enable disable : ClockTree → Int → Option (List Nat)) (reparent : ClockTree → Int → Int → Outcome)
    (report : ClockTree → Report) : Prop where
  only_valid_calls_change_the_tree : ∀ t,
    (report t).clocks = t.calls.getLast?.elim [⟨0, 1, 0⟩] (step (report ⟨t.created, t.calls.dropLast⟩).clocks)
  running_ascends : ∀ t, (report t).running.Sublist (List.range (report t).clocks.length)
  runs_exactly_when_needed : ∀ t,
    ∀ i < (report t).clocks.length, (i ∈ (report t).running ↔ needed (report t).clocks i = true)
  references_are_users_and_children : ∀ t,
    (report t).references = (List.range (report t).clocks.length).map (holders (report t).clocks (report t).running)
  dividers_multiply : ∀ t, (report t).divisions = (List.range (report t).clocks.length).map (division (report t).clocks)
  enable_lists_what_starts : ∀ t clock, enable t clock = if mayEnable (report t).clocks clock then
    some (beyond (report ⟨t.created, t.calls ++ [.enable clock]⟩).running (report t).running) else none
  disable_lists_what_stops : ∀ t clock, disable t clock = if mayDisable (report t).clocks clock then
    some (beyond (report t).running (report ⟨t.created, t.calls ++ [.disable clock]⟩).running).reverse else none
  only_stopped_clocks_move : ∀ t clock parent, reparent t clock parent = moving (report t).clocks clock parent

theorem correct : Post ClockTree.enable ClockTree.disable ClockTree.reparent ClockTree.report :=
  ⟨only_valid_calls_change_the_tree, running_ascends, runs_exactly_when_needed, references_are_users_and_children,
    dividers_multiply, enable_lists_what_starts, disable_lists_what_stops, only_stopped_clocks_move⟩

private theorem same_positions {xs ys : List Nat} {n} (p : xs.Sublist (List.range n)) (q : ys.Sublist (List.range n))
    (h : ∀ i < n, (i ∈ xs ↔ i ∈ ys)) : xs = ys :=
  List.Perm.eq_of_pairwise (le := (· < ·)) (fun _ _ _ _ _ _ => by omega) (List.pairwise_lt_range.sublist p)
    (List.pairwise_lt_range.sublist q)
    ((List.perm_ext_iff_of_nodup (List.nodup_range.sublist p) (List.nodup_range.sublist q)).2 fun i =>
      ⟨fun m => (h i (List.mem_range.1 (p.subset m))).1 m, fun m => (h i (List.mem_range.1 (q.subset m))).2 m⟩)

theorem unique (enable disable reparent report) (h : Post enable disable reparent report) :
    (∀ t c, enable t c = ClockTree.enable t c) ∧ (∀ t c, disable t c = ClockTree.disable t c) ∧
      (∀ t c p, reparent t c p = ClockTree.reparent t c p) ∧ ∀ t, report t = ClockTree.report t := by
  have clocks (t) : (report t).clocks = (ClockTree.report t).clocks := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact h.only_valid_calls_change_the_tree _
    | snoc calls call ih =>
      rw [h.only_valid_calls_change_the_tree, only_valid_calls_change_the_tree]
      simp only [List.dropLast_concat, ih]
  have running (t) : (report t).running = (ClockTree.report t).running := by
    have sub := h.running_ascends t
    have mem := h.runs_exactly_when_needed t
    rw [clocks] at sub mem
    exact same_positions sub (running_ascends t) fun i lt => (mem i lt).trans (runs_exactly_when_needed t i lt).symm
  have same (t) : report t = ClockTree.report t := by
    show Report.mk (report t).clocks (report t).running (report t).references (report t).divisions = _
    rw [h.references_are_users_and_children, h.dividers_multiply, clocks, running]
    rfl
  exact ⟨fun t c => by simp only [h.enable_lists_what_starts, enable_lists_what_starts, same],
    fun t c => by simp only [h.disable_lists_what_stops, disable_lists_what_stops, same],
    fun t c p => by rw [h.only_stopped_clocks_move, only_stopped_clocks_move, same], same⟩

end PowerDomains
