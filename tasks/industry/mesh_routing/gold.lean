-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MeshRouting

/-! ## Implementation -/

inductive Port | east | west | north | south
  deriving DecidableEq

structure Node where
  x : Int
  y : Int
  deriving DecidableEq

structure Flow where
  source : Node
  target : Node
  flits : Int

structure Hop where
  start : Node
  port : Port
  channel : Nat
  deriving DecidableEq

structure Contention where
  rivals : List Nat
  bottleneck : Nat
  cycles : Nat
  deriving DecidableEq

structure Plan where
  routes : List (List Hop)
  contention : List Contention
  deriving DecidableEq

def wrap (width height : Int) (n : Node) : Node := ⟨n.x % width, n.y % height⟩

def Node.move (n : Node) : Port → Node
  | .east => ⟨n.x + 1, n.y⟩
  | .west => ⟨n.x - 1, n.y⟩
  | .north => ⟨n.x, n.y + 1⟩
  | .south => ⟨n.x, n.y - 1⟩

/-- Where these ports lead. -/
def travel (width height : Int) (source : Node) (ports : List Port) : Node :=
  wrap width height (ports.foldl Node.move source)

def wayRound (size start goal : Int) (up down : Port) : List Port :=
  let ahead := (goal - start) % size
  if ahead ≤ size - ahead then List.replicate ahead.toNat up else List.replicate (size - ahead).toNat down

def portsOf (width height : Int) (f : Flow) : List Port :=
  wayRound width f.source.x f.target.x .east .west ++ wayRound height f.source.y f.target.y .north .south

def dateline (width height : Int) (n : Node) (port : Port) : Bool := wrap width height (n.move port) ≠ n.move port

/-- 1 if hop `k`, or an earlier one by the same port, crosses a dateline. -/
def channelAt (width height : Int) (source : Node) (ports : List Port) (k : Nat) : Nat :=
  if (List.range (k + 1)).any fun j => ports.getD j .east = ports.getD k .east ∧
    dateline width height (travel width height source (ports.take j)) (ports.getD j .east) then 1 else 0

def hopsAlong (width height : Int) (source : Node) (ports : List Port) : List Hop :=
  ports.mapIdx fun k port => ⟨travel width height source (ports.take k), port, channelAt width height source ports k⟩

def load (flows : List Flow) (routes : List (List Hop)) (hop : Hop) : Nat :=
  ((flows.zip routes).map fun p => p.1.flits.toNat * p.2.countP fun h => h.start = hop.start ∧ h.port = hop.port).sum

def contend (flows : List Flow) (routes : List (List Hop)) (i : Nat) : Contention :=
  let route := routes.getD i []
  let bottleneck := (route.map (load flows routes)).max?.getD 0
  ⟨(List.range routes.length).filter fun j => j ≠ i && route.any (· ∈ routes.getD j []), bottleneck,
    2 * route.length + (route.zip route.tail).countP (fun p => p.1.port ≠ p.2.port) + bottleneck⟩

def routeFlows (width height : Int) (flows : List Flow) : Plan :=
  let routes := flows.map fun f => hopsAlong width height f.source (portsOf width height f)
  ⟨routes, (List.range flows.length).map (contend flows routes)⟩

/-! ## Tests -/

#guard routeFlows 4 3 [⟨⟨3, 0⟩, ⟨1, 1⟩, 2⟩] =
  ⟨[[⟨⟨3, 0⟩, .east, 1⟩, ⟨⟨0, 0⟩, .east, 1⟩, ⟨⟨1, 0⟩, .north, 0⟩]], [⟨[], 2, 9⟩]⟩

/-! ## Precondition -/

def Pre (width height : Int) (flows : List Flow) : Prop :=
  1 ≤ width ∧ width ≤ 8 ∧ 1 ≤ height ∧ height ≤ 8 ∧ flows.length ≤ 6

/-! ## Properties -/

def ports (route : List Hop) : List Port := route.map (·.port)

private theorem ports_along (width height source ps) : ports (hopsAlong width height source ps) = ps :=
  List.ext_getElem (by simp [ports, hopsAlong]) fun _ _ _ => by simp [ports, hopsAlong]

private theorem each_pair {g : Flow → List Hop} {P : Flow × List Hop → Prop} (h : ∀ f, P (f, g f)) (flows : List Flow) :
    ∀ p ∈ flows.zip (flows.map g), P p := by
  induction flows with
  | nil => nofun
  | cons f flows ih => exact List.forall_mem_cons.2 ⟨h f, ih⟩

private theorem straight (k : Nat) (n : Node) :
    (List.replicate k Port.east).foldl Node.move n = ⟨n.x + k, n.y⟩ ∧
    (List.replicate k Port.west).foldl Node.move n = ⟨n.x - k, n.y⟩ ∧
    (List.replicate k Port.north).foldl Node.move n = ⟨n.x, n.y + k⟩ ∧
    (List.replicate k Port.south).foldl Node.move n = ⟨n.x, n.y - k⟩ := by
  induction k generalizing n with
  | zero => simp
  | succ k ih => simp [List.replicate_succ, ih, Node.move]; omega

private theorem either_way {size : Int} (positive : 1 ≤ size) (a b : Int) :
    (a + ((b - a) % size).toNat) % size = b % size ∧ (a - (size - (b - a) % size).toNat) % size = b % size := by
  have := Int.emod_nonneg (b - a) (show size ≠ 0 by omega)
  have := Int.emod_lt_of_pos (b - a) (show 0 < size by omega)
  have up : (a + (b - a) % size) % size = b % size := by rw [Int.add_emod_emod]; congr 1; omega
  constructor
  · rw [← up]; congr 1; omega
  · rw [← up, ← Int.sub_emod_right (a + (b - a) % size)]; congr 1; omega

theorem one_route_each (width height : Int) (flows : List Flow) :
    (routeFlows width height flows).routes.length = flows.length := List.length_map _

theorem x_then_y_the_shorter_way (width height : Int) (flows : List Flow) :
    ∀ p ∈ flows.zip (routeFlows width height flows).routes, ports p.2 = portsOf width height p.1 :=
  each_pair (fun _ => ports_along ..) flows

theorem reaches_the_target (width height : Int) (flows : List Flow) (valid : Pre width height flows) :
    ∀ p ∈ flows.zip (routeFlows width height flows).routes,
      travel width height p.1.source (ports p.2) = wrap width height p.1.target := by
  refine each_pair (fun f => ?_) flows
  simp only [ports_along, travel, portsOf, wayRound, List.foldl_append]
  split <;> split <;> simp only [straight, wrap, either_way valid.1, either_way valid.2.2.1]

theorem hops_are_joined (width height : Int) (flows : List Flow) :
    ∀ p ∈ flows.zip (routeFlows width height flows).routes,
      p.2.map (·.start) = (List.range p.2.length).map fun k => travel width height p.1.source ((ports p.2).take k) := by
  refine each_pair (fun f => ?_) flows
  simp only [ports_along]
  exact List.ext_getElem (by simp) fun _ _ _ => by simp [hopsAlong]

theorem channel_switches_at_the_dateline (width height : Int) (flows : List Flow) :
    ∀ p ∈ flows.zip (routeFlows width height flows).routes,
      p.2.map (·.channel) = (List.range p.2.length).map (channelAt width height p.1.source (ports p.2)) := by
  refine each_pair (fun f => ?_) flows
  simp only [ports_along]
  exact List.ext_getElem (by simp) fun _ _ _ => by simp [hopsAlong]

theorem contention_follows_the_routes (width height : Int) (flows : List Flow) :
    (routeFlows width height flows).contention =
      (List.range flows.length).map (contend flows (routeFlows width height flows).routes) := rfl

/-! ## Postcondition and correctness -/

structure Post (width height : Int) (flows : List Flow) (r : Plan) : Prop where
  one_route_each : r.routes.length = flows.length
  x_then_y_the_shorter_way : ∀ p ∈ flows.zip r.routes, ports p.2 = portsOf width height p.1
  reaches_the_target :
    ∀ p ∈ flows.zip r.routes, travel width height p.1.source (ports p.2) = wrap width height p.1.target
  hops_are_joined : ∀ p ∈ flows.zip r.routes,
    p.2.map (·.start) = (List.range p.2.length).map fun k => travel width height p.1.source ((ports p.2).take k)
  channel_switches_at_the_dateline : ∀ p ∈ flows.zip r.routes,
    p.2.map (·.channel) = (List.range p.2.length).map (channelAt width height p.1.source (ports p.2))
  contention_follows_the_routes : r.contention = (List.range flows.length).map (contend flows r.routes)

theorem correct (width height : Int) (flows : List Flow) (valid : Pre width height flows) :
    Post width height flows (routeFlows width height flows) :=
  ⟨one_route_each _ _ _, x_then_y_the_shorter_way _ _ _, reaches_the_target _ _ _ valid, hops_are_joined _ _ _,
    channel_switches_at_the_dateline _ _ _, contention_follows_the_routes _ _ _⟩

private theorem same_hops {xs ys : List Hop} (a : ports xs = ports ys) (b : xs.map (·.start) = ys.map (·.start))
    (c : xs.map (·.channel) = ys.map (·.channel)) : xs = ys := by
  induction xs generalizing ys with
  | nil => exact (List.map_eq_nil_iff.1 b.symm).symm
  | cons x xs ih =>
    cases ys with
    | nil => cases b
    | cons y ys =>
      have same : x = y := by
        have := (List.cons.inj a).1
        have := (List.cons.inj b).1
        have := (List.cons.inj c).1
        cases x; cases y; congr
      rw [same, ih (List.cons.inj a).2 (List.cons.inj b).2 (List.cons.inj c).2]

theorem unique (width height : Int) (flows : List Flow) (r : Plan) (valid : Pre width height flows)
    (h : Post width height flows r) : r = routeFlows width height flows := by
  have k := correct width height flows valid
  generalize routeFlows width height flows = s at k
  have routes : r.routes = s.routes := List.ext_getElem (h.one_route_each.trans k.one_route_each.symm) fun i u v => by
    have lt : i < flows.length := h.one_route_each ▸ u
    have paired {rs : List (List Hop)} (b : i < rs.length) : (flows[i], rs[i]) ∈ flows.zip rs :=
      List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
    have way : ports r.routes[i] = ports s.routes[i] :=
      (h.x_then_y_the_shorter_way _ (paired u)).trans (k.x_then_y_the_shorter_way _ (paired v)).symm
    have length : r.routes[i].length = s.routes[i].length := by simpa [ports] using congrArg List.length way
    refine same_hops way ((h.hops_are_joined _ (paired u)).trans (.trans ?_ (k.hops_are_joined _ (paired v)).symm))
      ((h.channel_switches_at_the_dateline _ (paired u)).trans
        (.trans ?_ (k.channel_switches_at_the_dateline _ (paired v)).symm))
    all_goals simp only [way, length]
  show Plan.mk r.routes r.contention = ⟨s.routes, s.contention⟩
  rw [h.contention_follows_the_routes, k.contention_follows_the_routes, routes]

/-! ## Imperative version -/

def routeFlowsImp (width height : Int) (flows : List Flow) : Plan := Id.run do
  let mut routes := []
  for f in flows do
    routes := routes ++ [hopsAlong width height f.source (portsOf width height f)]
  return ⟨routes, (List.range flows.length).map (contend flows routes)⟩

#guard routeFlowsImp 1 1 [⟨⟨0, 0⟩, ⟨5, -2⟩, 3⟩] = ⟨[[]], [⟨[], 0, 0⟩]⟩

theorem imp_eq (width height : Int) (flows : List Flow) :
    routeFlowsImp width height flows = routeFlows width height flows := by
  simp [routeFlowsImp, routeFlows, ← List.flatMap_def, ← List.map_eq_flatMap]

end MeshRouting
