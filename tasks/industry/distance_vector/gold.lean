-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DistanceVector

/-! ## Implementation -/

inductive Horizon | split | poisoned
  deriving DecidableEq

structure Entry where
  network : Int
  metric : Int
  deriving DecidableEq

structure Route where
  metric : Int
  nextHop : Option Int
  age : Nat
  deriving DecidableEq

inductive Call where
  | receive (neighbour : Int) (entries : List Entry) | linkDown (neighbour : Int) | advance (ticks : Int)
  | advertise (neighbour : Int) (horizon : Horizon) | route (network : Int)

structure Created where
  connected : List Int
  hidden : List Int

/-- An object is known by the calls made so far. -/
structure Router where
  created : Created
  calls : List Call

def replaces (neighbour metric : Int) : Option Route → Bool
  | none => metric < 6
  | some old => old.nextHop ≠ none ∧
    if old.metric = 6 then metric < 6
    else old.nextHop = some neighbour ∨ metric < old.metric ∨ metric = old.metric ∧ 2 ≤ old.age

def hear (network neighbour : Int) (old : Option Route) (e : Entry) : Option Route :=
  if e.network = network ∧ 0 ≤ network ∧ network < 4 ∧ 1 ≤ e.metric ∧ e.metric ≤ 6 ∧
      replaces neighbour (min (e.metric + 1) 6) old then
    some ⟨min (e.metric + 1) 6, some neighbour, 0⟩
  else old

def Route.aged (r : Route) (ticks : Nat) : Option Route :=
  if r.nextHop = none then some r
  else if r.metric < 6 ∧ r.age + ticks < 4 then some ⟨r.metric, r.nextHop, r.age + ticks⟩
  else
    let age := if r.metric < 6 then r.age + ticks - 4 else r.age + ticks
    if age < 3 then some ⟨6, r.nextHop, age⟩ else none

def step (network : Int) (old : Option Route) : Call → Option Route
  | .receive neighbour entries => entries.foldl (hear network neighbour) old
  | .linkDown neighbour => old.map fun r => if r.nextHop = some neighbour ∧ r.metric < 6 then ⟨6, r.nextHop, 0⟩ else r
  | .advance ticks => old.bind (·.aged ticks.toNat)
  | _ => old

def initial (c : Created) (network : Int) : Option Route :=
  if 0 ≤ network ∧ network < 4 ∧ network ∈ c.connected then some ⟨1, none, 0⟩ else none

/-- The route to a network after these calls, which are newest first. -/
def replay (c : Created) (network : Int) : List Call → Option Route
  | [] => initial c network
  | call :: earlier => step network (replay c network earlier) call

def Route.told (r : Route) (network neighbour : Int) (horizon : Horizon) : Option Entry :=
  if r.nextHop ≠ some neighbour then some ⟨network, r.metric⟩ else if horizon = .poisoned then some ⟨network, 6⟩ else none

def Created.shown (c : Created) : List Int := [0, 1, 2, 3].filter (· ∉ c.hidden)

def Router.advertise (r : Router) (neighbour : Int) (horizon : Horizon) : List Entry :=
  r.created.shown.filterMap fun n => (replay r.created n r.calls.reverse).bind (·.told n neighbour horizon)

def Router.route (r : Router) (network : Int) : Option Route := replay r.created network r.calls.reverse

/-! ## Tests -/

#guard Router.advertise ⟨⟨[0], []⟩, [.receive 8 [⟨1, 2⟩]]⟩ 8 .poisoned = [⟨0, 1⟩, ⟨1, 6⟩]
#guard Router.route ⟨⟨[], []⟩, [.receive 8 [⟨1, 1⟩], .advance 5]⟩ 1 = some ⟨6, some 8, 1⟩

/-! ## Properties -/

def Call.offers (hop : Option Int) (e : Entry) : Call → Bool
  | .receive neighbour entries => hop == some neighbour && entries.contains e
  | _ => false

/-- The route is connected or unreachable, or else is fresh and rests on what its next hop said. -/
def Route.founded (r : Route) (network : Int) (calls : List Call) : Bool :=
  r.nextHop == none || r.metric == 6 || r.age < 4 && calls.any (·.offers r.nextHop ⟨network, r.metric - 1⟩)

private def Sound (P : Option Int → Int → Prop) (old : Option Route) : Prop :=
  ∀ r, old = some r → 1 ≤ r.metric ∧ r.metric ≤ 6 ∧ (r.nextHop = none ∨ r.metric = 6 ∨ r.age < 4 ∧ P r.nextHop r.metric)

private theorem heard_sound {P} (network neighbour) (entries : List Entry) :
    ∀ old, (∀ e ∈ entries, e.network = network → P (some neighbour) (e.metric + 1)) → Sound P old →
      Sound P (entries.foldl (hear network neighbour) old) := by
  induction entries with
  | nil => exact fun _ _ h => h
  | cons e entries ih =>
    refine fun old said h => ih _ (fun x m => said x (.tail _ m)) ?_
    unfold hear
    split
    · next ok =>
      rintro _ ⟨⟩
      obtain ⟨same, _, _, low, high, _⟩ := ok
      dsimp only
      refine ⟨by omega, by omega, .inr ?_⟩
      by_cases far : 6 ≤ e.metric + 1
      · exact .inl (by omega)
      · rw [show min (e.metric + 1) 6 = e.metric + 1 by omega]
        exact .inr ⟨by omega, said e (.head _) same⟩
    · exact h

private theorem step_sound {P network old} (h : Sound P old) (call : Call)
    (said : ∀ hop metric, call.offers hop ⟨network, metric - 1⟩ = true → P hop metric) :
    Sound P (step network old call) := by
  cases call with
  | advertise | route => exact h
  | receive neighbour entries =>
    exact heard_sound _ _ _ _ (fun e m same => said _ _ (by subst same; simpa [Call.offers] using m)) h
  | linkDown neighbour =>
    intro r e
    obtain ⟨q, rfl, rfl⟩ := Option.map_eq_some_iff.1 e
    split
    · simp
    · exact h q rfl
  | advance ticks =>
    intro r e
    obtain ⟨q, rfl, k⟩ := Option.bind_eq_some_iff.1 e
    have := h q rfl
    clear said h e
    grind [Route.aged]

private theorem sound (c network) (P : Option Int → Int → Prop) (log : List Call)
    (said : ∀ call ∈ log, ∀ hop metric, call.offers hop ⟨network, metric - 1⟩ = true → P hop metric) :
    Sound P (replay c network log) := by
  induction log with
  | nil =>
    rw [replay, initial]
    split <;> rintro _ ⟨⟩
    simp
  | cons call log ih => exact step_sound (ih fun x m => said x (.tail _ m)) call (said call (.head _))

theorem metric_in_range (r : Router) (network : Int) :
    (Router.route r network).all (fun q => 1 ≤ q.metric && q.metric ≤ 6) = true := by
  cases e : Router.route r network with
  | none => rfl
  | some q =>
    have := sound r.created network (fun _ _ => True) r.calls.reverse (by simp) q e
    simp [this.1, this.2.1]

theorem routes_are_founded (r : Router) (network : Int) :
    (Router.route r network).all (·.founded network r.calls) = true := by
  cases e : Router.route r network with
  | none => rfl
  | some q =>
    have := sound r.created network (fun hop metric => r.calls.any (·.offers hop ⟨network, metric - 1⟩) = true)
      r.calls.reverse (fun call m _ _ h => List.any_eq_true.2 ⟨call, List.mem_reverse.1 m, h⟩) q e
    simpa only [Option.all_some, Route.founded, Bool.or_eq_true, Bool.and_eq_true, beq_iff_eq, decide_eq_true_eq,
      or_assoc] using this.2.2

theorem advertises_with_split_horizon (r : Router) (neighbour : Int) (horizon : Horizon) :
    Router.advertise r neighbour horizon =
      r.created.shown.filterMap fun n => (Router.route r n).bind (·.told n neighbour horizon) := rfl

theorem route_follows_last_call (r : Router) (network : Int) : Router.route r network =
    (r.calls.reverse.head?.map fun call =>
      step network (Router.route ⟨r.created, r.calls.reverse.tail.reverse⟩ network) call).getD
      (initial r.created network) := by
  simp only [Router.route, List.reverse_reverse]
  cases r.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (advertise : Router → Int → Horizon → List Entry) (route : Router → Int → Option Route) : Prop where
  metric_in_range : ∀ r network, (route r network).all (fun q => 1 ≤ q.metric && q.metric ≤ 6) = true
  routes_are_founded : ∀ r network, (route r network).all (·.founded network r.calls) = true
  advertises_with_split_horizon : ∀ r neighbour horizon,
    advertise r neighbour horizon = r.created.shown.filterMap fun n => (route r n).bind (·.told n neighbour horizon)
  route_follows_last_call : ∀ r network, route r network =
    (r.calls.reverse.head?.map fun call =>
      step network (route ⟨r.created, r.calls.reverse.tail.reverse⟩ network) call).getD (initial r.created network)

theorem correct : Post Router.advertise Router.route :=
  ⟨metric_in_range, routes_are_founded, advertises_with_split_horizon, route_follows_last_call⟩

theorem unique (advertise route) (h : Post advertise route) :
    (∀ r neighbour horizon, advertise r neighbour horizon = Router.advertise r neighbour horizon) ∧
      ∀ r network, route r network = Router.route r network := by
  have logs (c network) (log : List Call) : route ⟨c, log.reverse⟩ network = replay c network log := by
    induction log with
    | nil => exact h.route_follows_last_call _ _
    | cons call log ih =>
      rw [h.route_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have routes (r : Router) (network) : route r network = Router.route r network := by
    simpa only [List.reverse_reverse, Router.route] using logs r.created network r.calls.reverse
  exact ⟨fun _ _ _ => by simp only [h.advertises_with_split_horizon, routes, advertises_with_split_horizon], routes⟩

end DistanceVector
