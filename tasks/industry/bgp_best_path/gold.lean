-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BgpBestPath

/-! ## Implementation -/

inductive Origin | igp | egp | incomplete
  deriving Inhabited

inductive Fault | asLoop | reflectionLoop | unreachable
  deriving DecidableEq

structure Segment where
  isSet : Bool
  systems : List Int

structure Speaker where
  system : Int
  identifier : Int
  cluster : Int

structure Route where
  external : Bool
  peerIdentifier : Int
  peerAddress : Int
  path : List Segment
  origin : Origin
  med : Option Int
  localPref : Option Int
  cost : Option Int
  originator : Option Int
  clusters : List Int
  deriving Inhabited

structure Decision where
  faults : List (Option Fault)
  survivors : List (List Nat)
  best : Option Nat
  deriving DecidableEq

def fault (speaker : Speaker) (r : Route) : Option Fault :=
  if r.path.any (speaker.system ∈ ·.systems) then some .asLoop
  else if !r.external ∧ (r.originator = some speaker.identifier ∨ speaker.cluster ∈ r.clusters) then
    some .reflectionLoop
  else if r.cost = none then some .unreachable else none

/-- What each step compares. Lower is better. -/
def key (r : Route) : Nat → Int
  | 0 => -(if r.external then 100 else r.localPref.getD 100)
  | 1 => (r.path.map fun s => if s.isSet then 1 else (s.systems.length : Int)).sum
  | 2 => match r.origin with | .igp => 0 | .egp => 1 | .incomplete => 2
  | 3 => r.med.getD 0
  | 4 => if r.external then 0 else 1
  | 5 => r.cost.getD 0
  | 6 => if r.external then r.peerIdentifier else r.originator.getD r.peerIdentifier
  | 7 => if r.external then 0 else r.clusters.length
  | _ => r.peerAddress

def neighbour (speaker : Speaker) (r : Route) : Int :=
  match r.path with
  | ⟨false, first :: _⟩ :: _ => first
  | _ => speaker.system

def comparable (speaker : Speaker) (step : Nat) (a b : Route) : Bool :=
  step ≠ 3 || neighbour speaker a = neighbour speaker b

def narrow (speaker : Speaker) (routes : List Route) (step : Nat) (alive : List Nat) : List Nat :=
  alive.filter fun i =>
    ((alive.filter fun j : Nat => comparable speaker step routes[j]! routes[i]!).map
      fun j : Nat => key routes[j]! step).min? = some (key routes[i]! step)

def stage (speaker : Speaker) (routes : List Route) : Nat → List Nat
  | 0 => (List.range routes.length).filter fun i => fault speaker routes[i]! = none
  | step + 1 => narrow speaker routes step (stage speaker routes step)

def decideRoute (speaker : Speaker) (routes : List Route) : Decision :=
  ⟨routes.map (fault speaker), (List.range 10).map (stage speaker routes), (stage speaker routes 9).head?⟩

/-! ## Tests -/

#guard decideRoute ⟨9, 8, 7⟩ [] = ⟨[], List.replicate 10 [], none⟩
#guard (decideRoute ⟨9, 8, 7⟩ [⟨true, 3, 3, [⟨false, [1]⟩], .igp, some 2, none, some 1, none, []⟩,
  ⟨true, 3, 3, [⟨false, [1]⟩], .igp, none, none, some 5, none, []⟩]).best = some 1

/-! ## Precondition -/

def Pre (_speaker : Speaker) (routes : List Route) : Prop := routes.length ≤ 10

/-! ## Properties -/

def beats (speaker : Speaker) (step : Nat) (a b : Route) : Bool :=
  comparable speaker step a b && key a step < key b step

private theorem mem_narrow (speaker routes step alive i) : i ∈ narrow speaker routes step alive ↔
    i ∈ alive ∧ alive.all fun j => !beats speaker step routes[j]! routes[i]! := by
  simp only [narrow, List.mem_filter, decide_eq_true_eq, List.min?_eq_some_iff, List.forall_mem_map]
  refine and_congr_right fun m => ?_
  rw [and_iff_right (List.mem_map_of_mem (f := (fun j : Nat => key routes[j]! step))
    (List.mem_filter.2 ⟨m, by simp [comparable]⟩))]
  simp only [List.all_eq_true, beats]
  refine forall_congr' fun j => ?_
  cases comparable speaker step routes[j]! routes[i]! <;> simp

private theorem narrow_nil (speaker routes step alive) : narrow speaker routes step alive = [] ↔ alive = [] := by
  refine ⟨fun h => ?_, fun h => by rw [h]; rfl⟩
  cases e : (alive.map (fun j : Nat => key routes[j]! step)).min? with
  | none => simpa using e
  | some low =>
    have ⟨reached, least⟩ := List.min?_eq_some_iff.1 e
    obtain ⟨i, m, rfl⟩ := List.mem_map.1 reached
    have kept := (mem_narrow speaker routes step alive i).2 ⟨m, List.all_eq_true.2 fun j n => by
      rw [beats, decide_eq_false (Int.not_lt.2 (least _ (List.mem_map_of_mem n))), Bool.and_false]; rfl⟩
    simp [h] at kept

private theorem stage_sublist (speaker routes k) : (stage speaker routes k).Sublist (List.range routes.length) := by
  induction k with
  | zero => exact List.filter_sublist
  | succ k ih => exact List.filter_sublist.trans ih

private theorem stage_at (speaker routes) {k} (lt : k < 10) :
    ((List.range 10).map (stage speaker routes))[k]! = stage speaker routes k := by
  simp [lt]

theorem names_each_fault (speaker : Speaker) (routes : List Route) :
    (decideRoute speaker routes).faults = routes.map (fault speaker) := rfl

theorem ten_lists (speaker : Speaker) (routes : List Route) : (decideRoute speaker routes).survivors.length = 10 := by
  simp [decideRoute]

theorem ascending_positions (speaker : Speaker) (routes : List Route) :
    ∀ alive ∈ (decideRoute speaker routes).survivors, alive.Sublist (List.range routes.length) :=
  List.forall_mem_map.2 fun _ _ => stage_sublist ..

theorem sound_routes_enter (speaker : Speaker) (routes : List Route) :
    ∀ i < routes.length, (i ∈ (decideRoute speaker routes).survivors[0]! ↔ fault speaker routes[i]! = none) := by
  intro i lt
  show i ∈ stage speaker routes 0 ↔ _
  simp only [stage, List.mem_filter, List.mem_range, lt, true_and, decide_eq_true_eq]

theorem the_unbeaten_survive (speaker : Speaker) (routes : List Route) :
    let lists := (decideRoute speaker routes).survivors
    ∀ k < 9, ∀ i < routes.length,
      (i ∈ lists[k + 1]! ↔ i ∈ lists[k]! ∧ lists[k]!.all fun j => !beats speaker k routes[j]! routes[i]!) := by
  intro lists k lt i _
  rw [show lists[k + 1]! = _ from stage_at speaker routes (by omega),
    show lists[k]! = _ from stage_at speaker routes (by omega)]
  exact mem_narrow ..

theorem best_is_first_finalist (speaker : Speaker) (routes : List Route) :
    (decideRoute speaker routes).best = (decideRoute speaker routes).survivors[9]!.head? :=
  congrArg List.head? (stage_at speaker routes (by omega)).symm

theorem chooses_whenever_it_can (speaker : Speaker) (routes : List Route) :
    (decideRoute speaker routes).best = none ↔ ∀ i < routes.length, fault speaker routes[i]! ≠ none := by
  simp only [decideRoute, List.head?_eq_none_iff, stage, narrow_nil, List.filter_eq_nil_iff, List.mem_range,
    decide_eq_true_eq, ne_eq]

/-! ## Postcondition and correctness -/

structure Post (speaker : Speaker) (routes : List Route) (d : Decision) : Prop where
  names_each_fault : d.faults = routes.map (fault speaker)
  ten_lists : d.survivors.length = 10
  ascending_positions : ∀ alive ∈ d.survivors, alive.Sublist (List.range routes.length)
  sound_routes_enter : ∀ i < routes.length, (i ∈ d.survivors[0]! ↔ fault speaker routes[i]! = none)
  the_unbeaten_survive :
    let lists := d.survivors
    ∀ k < 9, ∀ i < routes.length,
      (i ∈ lists[k + 1]! ↔ i ∈ lists[k]! ∧ lists[k]!.all fun j => !beats speaker k routes[j]! routes[i]!)
  best_is_first_finalist : d.best = d.survivors[9]!.head?
  chooses_whenever_it_can : d.best = none ↔ ∀ i < routes.length, fault speaker routes[i]! ≠ none

theorem correct (speaker : Speaker) (routes : List Route) (_ : Pre speaker routes) :
    Post speaker routes (decideRoute speaker routes) :=
  ⟨names_each_fault _ _, ten_lists _ _, ascending_positions _ _, sound_routes_enter _ _, the_unbeaten_survive _ _,
    best_is_first_finalist _ _, chooses_whenever_it_can _ _⟩

private theorem same_positions {xs ys : List Nat} {n} (p : xs.Sublist (List.range n)) (q : ys.Sublist (List.range n))
    (h : ∀ i < n, (i ∈ xs ↔ i ∈ ys)) : xs = ys :=
  List.Perm.eq_of_pairwise (le := (· < ·)) (fun _ _ _ _ _ _ => by omega) (List.pairwise_lt_range.sublist p)
    (List.pairwise_lt_range.sublist q)
    ((List.perm_ext_iff_of_nodup (List.nodup_range.sublist p) (List.nodup_range.sublist q)).2 fun i =>
      ⟨fun m => (h i (List.mem_range.1 (p.subset m))).1 m, fun m => (h i (List.mem_range.1 (q.subset m))).2 m⟩)

theorem unique (speaker : Speaker) (routes : List Route) (d : Decision) (valid : Pre speaker routes)
    (h : Post speaker routes d) : d = decideRoute speaker routes := by
  have c := correct speaker routes valid
  generalize decideRoute speaker routes = e at c
  have sub {d : Decision} (h : Post speaker routes d) {k : Nat} (lt : k < 10) :
      d.survivors[k]!.Sublist (List.range routes.length) := by
    rw [getElem!_pos d.survivors k (h.ten_lists ▸ lt)]
    exact h.ascending_positions _ (List.getElem_mem _)
  have each (k : Nat) (lt : k < 10) : d.survivors[k]! = e.survivors[k]! := by
    induction k with
    | zero =>
      exact same_positions (sub h lt) (sub c lt) fun i b =>
        (h.sound_routes_enter i b).trans (c.sound_routes_enter i b).symm
    | succ k ih =>
      refine same_positions (sub h lt) (sub c lt) fun i b => ?_
      rw [h.the_unbeaten_survive k (by omega) i b, c.the_unbeaten_survive k (by omega) i b, ih (by omega)]
  have lists : d.survivors = e.survivors := List.ext_getElem (h.ten_lists.trans c.ten_lists.symm) fun k u v => by
    rw [← getElem!_pos d.survivors k u, ← getElem!_pos e.survivors k v, each k (h.ten_lists ▸ u)]
  show Decision.mk d.faults d.survivors d.best = ⟨e.faults, e.survivors, e.best⟩
  rw [h.names_each_fault, c.names_each_fault, h.best_is_first_finalist, c.best_is_first_finalist, lists]

/-! ## Imperative version -/

def decideRouteImp (speaker : Speaker) (routes : List Route) : Decision := Id.run do
  let mut survivors := []
  for k in List.range 10 do
    survivors := survivors ++ [stage speaker routes k]
  return ⟨routes.map (fault speaker), survivors, (stage speaker routes 9).head?⟩

#guard decideRouteImp ⟨9, 8, 7⟩ [] = ⟨[], List.replicate 10 [], none⟩

theorem imp_eq (speaker : Speaker) (routes : List Route) :
    decideRouteImp speaker routes = decideRoute speaker routes := by
  simp [decideRouteImp, decideRoute, ← List.flatMap_def, ← List.map_eq_flatMap]

end BgpBestPath
