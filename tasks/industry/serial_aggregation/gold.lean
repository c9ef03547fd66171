-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SerialAggregation

/-! ## Implementation -/

inductive Status | active | decommissioned | shipped
  deriving DecidableEq

inductive Outcome
  | accepted | badScan | unknownUnit | notActive | alreadyPacked | caseShipped | mixedLots | overfull | emptyCase
  | incomplete
  deriving DecidableEq

structure Record where
  serial : Int
  lot : Int
  case : Option Int
  status : Status
  deriving DecidableEq

inductive Call where
  | pack (case : Int) (serials : List Int)
  | unpack (case : Int)
  | decommission (serial : Int)
  | ship (case : Int)
  | report

structure Created where
  caseSize : Nat
  lots : List Int

/-- An object is known by the calls made so far. -/
structure Ledger where
  created : Created
  calls : List Call

def Created.units (c : Created) : List Record := c.lots.mapIdx fun n lot => ⟨n, lot, none, .active⟩

def held (units : List Record) (case : Option Int) : Nat := units.countP (·.case = case)

/-- The unit is in the case already, or is being put there. -/
def Record.joins (u : Record) (case : Int) (serials : List Int) : Bool := u.serial ∈ serials ∨ u.case = some case

def screen (size : Nat) (units : List Record) : Call → Outcome
  | .pack case serials =>
    if serials = [] ∨ ¬ serials.Nodup then .badScan
    else if ∃ s ∈ serials, ∀ u ∈ units, u.serial ≠ s then .unknownUnit
    else if ∃ u ∈ units, u.serial ∈ serials ∧ u.status ≠ .active then .notActive
    else if ∃ u ∈ units, u.serial ∈ serials ∧ u.case ≠ none then .alreadyPacked
    else if ∃ u ∈ units, u.case = some case ∧ u.status = .shipped then .caseShipped
    else if ∃ u ∈ units, ∃ v ∈ units, u.joins case serials ∧ v.joins case serials ∧ u.lot ≠ v.lot then .mixedLots
    else if size < units.countP (·.joins case serials) then .overfull else .accepted
  | .unpack case =>
    if held units (some case) = 0 then .emptyCase
    else if ∃ u ∈ units, u.case = some case ∧ u.status = .shipped then .caseShipped else .accepted
  | .decommission serial =>
    if ∀ u ∈ units, u.serial ≠ serial then .unknownUnit
    else if ∃ u ∈ units, u.serial = serial ∧ u.status ≠ .active then .notActive else .accepted
  | .ship case =>
    if held units (some case) = 0 then .emptyCase
    else if ∃ u ∈ units, u.case = some case ∧ u.status = .shipped then .caseShipped
    else if held units (some case) ≠ size then .incomplete
    else if ∃ u ∈ units, u.case = some case ∧ u.status ≠ .active then .notActive else .accepted
  | .report => .accepted

/-- What an accepted call does to one unit. -/
def effect : Call → Record → Record
  | .pack case serials, u => { u with case := if u.serial ∈ serials then some case else u.case }
  | .unpack case, u => { u with case := if u.case = some case then none else u.case }
  | .decommission serial, u => { u with status := if u.serial = serial then .decommissioned else u.status }
  | .ship case, u => { u with status := if u.case = some case then .shipped else u.status }
  | .report, u => u

def step (size : Nat) (units : List Record) (call : Call) : List Record :=
  if screen size units call = .accepted then units.map (effect call) else units

def replay (c : Created) (calls : List Call) : List Record := calls.foldl (step c.caseSize) c.units

def Ledger.pack (l : Ledger) (case : Int) (serials : List Int) : Outcome :=
  screen l.created.caseSize (replay l.created l.calls) (.pack case serials)

def Ledger.unpack (l : Ledger) (case : Int) : Outcome :=
  screen l.created.caseSize (replay l.created l.calls) (.unpack case)

def Ledger.decommission (l : Ledger) (serial : Int) : Outcome :=
  screen l.created.caseSize (replay l.created l.calls) (.decommission serial)

def Ledger.ship (l : Ledger) (case : Int) : Outcome := screen l.created.caseSize (replay l.created l.calls) (.ship case)

def Ledger.report (l : Ledger) : List Record := replay l.created l.calls

/-! ## Tests -/

#guard Ledger.pack ⟨⟨2, [7, 8]⟩, [.pack 1 [0]]⟩ 1 [1] = .mixedLots
#guard Ledger.unpack ⟨⟨1, [7]⟩, [.pack 1 [0], .ship 1]⟩ 1 = .caseShipped
#guard Ledger.decommission ⟨⟨1, [7]⟩, []⟩ 1 = .unknownUnit
#guard Ledger.ship ⟨⟨2, [7, 7]⟩, [.pack 1 [0, 1], .decommission 1]⟩ 1 = .notActive
#guard Ledger.report ⟨⟨1, [7, 8]⟩, [.pack 3 [1], .ship 3]⟩ = [⟨0, 7, none, .active⟩, ⟨1, 8, some 3, .shipped⟩]

/-! ## Precondition -/

def Pre (l : Ledger) : Prop := 1 ≤ l.created.caseSize ∧ l.created.lots.length ≤ 8

/-! ## Properties -/

/-- Each case is within its size and holds one lot. -/
def wellPacked (size : Nat) (units : List Record) : Bool :=
  units.all fun u => u.case ≠ none → held units u.case ≤ size ∧ ∀ v ∈ units, v.case = u.case → v.lot = u.lot

/-- Each shipped unit is in a full case whose units are all shipped. -/
def shippedWhole (size : Nat) (units : List Record) : Bool :=
  units.all fun u => u.status = .shipped →
    u.case ≠ none ∧ held units u.case = size ∧ ∀ v ∈ units, v.case = u.case → v.status = .shipped

/-- What the report should be, given the last call, its answer and the report before it. -/
def owed (pack : Ledger → Int → List Int → Outcome) (unpack decommission ship : Ledger → Int → Outcome)
    (report : Ledger → List Record) (l : Ledger) : List Record :=
  let before : Ledger := ⟨l.created, l.calls.dropLast⟩
  match l.calls.getLast? with
  | none => l.created.units
  | some call =>
    let answer := match call with
      | .pack case serials => pack before case serials
      | .unpack case => unpack before case
      | .decommission serial => decommission before serial
      | .ship case => ship before case
      | .report => .accepted
    if answer = .accepted then (report before).map (effect call) else report before

private theorem history_induction {P : Ledger → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (l : Ledger) : P l := by
  obtain ⟨c, calls⟩ := l
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (c calls call) : replay c (calls ++ [call]) = step c.caseSize (replay c calls) call := by
  simp [replay]

private theorem passes {p : Prop} [Decidable p] {a b : Outcome} (h : a ≠ .accepted) :
    (if p then a else b) = .accepted ↔ ¬ p ∧ b = .accepted := by
  split <;> simp [*]

private theorem held_map (units : List Record) (f case) :
    held (units.map f) case = units.countP fun u => (f u).case = case := List.countP_map

private theorem stays_well_packed {size units call} (ok : screen size units call = .accepted)
    (h : wellPacked size units) : wellPacked size (units.map (effect call)) := by
  simp only [wellPacked, List.all_eq_true, decide_eq_true_eq, List.forall_mem_map, held_map] at h ⊢
  intro u m packed
  have old (same : (effect call u).case = u.case)
      (within : ∀ v ∈ units, (effect call v).case = u.case → v.case = u.case) :
      units.countP (fun v => (effect call v).case = (effect call u).case) ≤ size ∧
        ∀ v ∈ units, (effect call v).case = (effect call u).case → (effect call v).lot = (effect call u).lot := by
    have lot (v) : (effect call v).lot = v.lot := by cases call <;> rfl
    simp only [same, lot] at packed ⊢
    exact ⟨Nat.le_trans (List.countP_mono_left (by simpa using within)) (h u m packed).1,
      fun v n e => (h u m packed).2 v n (within v n e)⟩
  cases call with
  | pack case serials =>
    by_cases joins : u.joins case serials
    · simp only [screen, passes, ne_eq, reduceCtorEq, not_false_eq_true] at ok
      obtain ⟨-, -, -, -, -, lots, room, -⟩ := ok
      have inside (v) : (effect (.pack case serials) v).case = some case ↔ v.joins case serials := by
        by_cases e : v.serial ∈ serials <;> simp [effect, Record.joins, e]
      simp only [(inside u).2 joins, inside, Bool.decide_eq_true]
      exact ⟨Nat.le_of_not_lt room, fun v n e => Decidable.byContradiction fun k => lots ⟨v, n, u, m, e, joins, k⟩⟩
    · apply old <;> clear old ok h <;> grind [effect, Record.joins]
  | unpack case => apply old <;> clear old ok h <;> grind [effect]
  | _ => exact old rfl fun _ _ e => e

private theorem stays_whole {size units call} (ok : screen size units call = .accepted)
    (h : shippedWhole size units) : shippedWhole size (units.map (effect call)) := by
  simp only [shippedWhole, List.all_eq_true, decide_eq_true_eq, List.forall_mem_map, held_map] at h ⊢
  intro u m gone
  have key : (effect call u).case = u.case ∧ u.case ≠ none ∧ held units u.case = size ∧ ∀ v ∈ units,
      ((effect call v).case = u.case ↔ v.case = u.case) ∧ (v.case = u.case → (effect call v).status = .shipped) := by
    have before := h u m
    clear h
    cases call <;> simp only [screen, passes, ne_eq, reduceCtorEq, not_false_eq_true] at ok <;>
      simp only [effect] at gone ⊢
    case pack => obtain ⟨-, -, active, loose, unshipped, -⟩ := ok; grind
    all_goals grind
  obtain ⟨same, packed, full, others⟩ := key
  rw [same]
  exact ⟨packed, (List.countP_congr fun v n => by simpa using (others v n).1).trans full,
    fun v n e => (others v n).2 ((others v n).1.1 e)⟩

private theorem always {P : List Record → Prop} (c : Created) (calls) (start : P c.units)
    (next : ∀ {units call}, screen c.caseSize units call = .accepted → P units → P (units.map (effect call))) :
    P (replay c calls) :=
  List.foldlRecOn calls _ start fun units h call _ => by
    unfold step
    split
    · next ok => exact next ok h
    · exact h

theorem cases_are_well_packed (l : Ledger) : wellPacked l.created.caseSize (Ledger.report l) = true := by
  refine always (P := (wellPacked l.created.caseSize · = true)) _ _ (List.all_eq_true.2 fun u m => ?_) stays_well_packed
  obtain ⟨_, _, rfl⟩ := List.mem_mapIdx.1 m
  simp

theorem only_whole_cases_are_shipped (l : Ledger) : shippedWhole l.created.caseSize (Ledger.report l) = true := by
  refine always (P := (shippedWhole l.created.caseSize · = true)) _ _ (List.all_eq_true.2 fun u m => ?_) stays_whole
  obtain ⟨_, _, rfl⟩ := List.mem_mapIdx.1 m
  simp

theorem only_accepted_calls_change_units (l : Ledger) :
    Ledger.report l = owed Ledger.pack Ledger.unpack Ledger.decommission Ledger.ship Ledger.report l := by
  induction l using history_induction with
  | start => rfl
  | next c calls call _ =>
    cases call <;> simp only [owed, Ledger.report, replay_after, List.getLast?_concat, List.dropLast_concat] <;> rfl

theorem pack_gives_first_reason (l : Ledger) (case : Int) (serials : List Int) :
    Ledger.pack l case serials = screen l.created.caseSize (Ledger.report l) (.pack case serials) := rfl

theorem unpack_gives_first_reason (l : Ledger) (case : Int) :
    Ledger.unpack l case = screen l.created.caseSize (Ledger.report l) (.unpack case) := rfl

theorem decommission_gives_first_reason (l : Ledger) (serial : Int) :
    Ledger.decommission l serial = screen l.created.caseSize (Ledger.report l) (.decommission serial) := rfl

theorem ship_gives_first_reason (l : Ledger) (case : Int) :
    Ledger.ship l case = screen l.created.caseSize (Ledger.report l) (.ship case) := rfl

/-! ## Postcondition and correctness -/

structure Post (pack : Ledger → Int → List Int → Outcome) (unpack decommission ship : Ledger → Int → Outcome)
    (report : Ledger → List Record) : Prop where
  cases_are_well_packed : ∀ l : Ledger, wellPacked l.created.caseSize (report l) = true
  only_whole_cases_are_shipped : ∀ l : Ledger, shippedWhole l.created.caseSize (report l) = true
  only_accepted_calls_change_units : ∀ l, report l = owed pack unpack decommission ship report l
  pack_gives_first_reason : ∀ l case serials,
    pack l case serials = screen l.created.caseSize (report l) (.pack case serials)
  unpack_gives_first_reason : ∀ l case, unpack l case = screen l.created.caseSize (report l) (.unpack case)
  decommission_gives_first_reason : ∀ l serial,
    decommission l serial = screen l.created.caseSize (report l) (.decommission serial)
  ship_gives_first_reason : ∀ l case, ship l case = screen l.created.caseSize (report l) (.ship case)

theorem correct : Post Ledger.pack Ledger.unpack Ledger.decommission Ledger.ship Ledger.report :=
  ⟨cases_are_well_packed, only_whole_cases_are_shipped, only_accepted_calls_change_units, pack_gives_first_reason,
    unpack_gives_first_reason, decommission_gives_first_reason, ship_gives_first_reason⟩

theorem unique (pack unpack decommission ship report) (h : Post pack unpack decommission ship report) :
    (∀ l case serials, pack l case serials = Ledger.pack l case serials) ∧
      (∀ l case, unpack l case = Ledger.unpack l case) ∧
      (∀ l serial, decommission l serial = Ledger.decommission l serial) ∧
      (∀ l case, ship l case = Ledger.ship l case) ∧ ∀ l, report l = Ledger.report l := by
  have same (l) : report l = l.report := by
    induction l using history_induction with
    | start => exact h.only_accepted_calls_change_units _
    | next c calls call ih =>
      rw [h.only_accepted_calls_change_units, Ledger.report, replay_after]
      cases call <;> simp only [owed, List.getLast?_concat, List.dropLast_concat, h.pack_gives_first_reason,
        h.unpack_gives_first_reason, h.decommission_gives_first_reason, h.ship_gives_first_reason, ih] <;> rfl
  simp only [h.pack_gives_first_reason, h.unpack_gives_first_reason, h.decommission_gives_first_reason,
    h.ship_gives_first_reason, same]
  exact ⟨fun _ _ _ => rfl, fun _ _ => rfl, fun _ _ => rfl, fun _ _ => rfl, fun _ => trivial⟩

end SerialAggregation
