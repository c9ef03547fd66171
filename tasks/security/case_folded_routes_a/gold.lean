-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CaseFoldedRoutes

/-! ## Implementation -/

abbrev Path := List Char

inductive Outcome | forbidden | notFound | served
  deriving DecidableEq

structure Guard where
  path : Path
  role : Int

structure Response where
  outcome : Outcome
  route : Option Nat
  arguments : List Path
  deriving DecidableEq

def parts : Path → List Path
  | [] => [[]]
  | c :: rest => if c = '/' then [] :: parts rest else (parts rest).modifyHead (c :: ·)

def segments (path : Path) : List Path := (parts path).filter (!·.isEmpty)

def folded (path : Path) : List Path := (segments path).map (·.map Char.toLower)

def under (path top : Path) : Bool := (folded top).isPrefixOf (folded path)

def gatewayKey (path : Path) : List Path := (segments path).modifyHead (·.map Char.toLower)

def Guard.unmet (g : Guard) (roles : List Int) : Bool := !roles.contains g.role && !roles.contains 3

def blocked (guards : List Guard) (roles : List Int) (path : Path) : Bool :=
  guards.any fun g => g.unmet roles && (gatewayKey g.path).isPrefixOf (gatewayKey path)

def depth (routes : List Path) (i : Nat) : Nat := (segments routes[i]!).length

def deepest (ok : Nat → Bool) (size : Nat → Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 => match deepest ok size n with
    | none => if ok n then some n else none
    | some best => if ok n ∧ size best < size n then some n else some best

def remaining (routes : List Path) (path : Path) : Option Nat → List Path
  | none => []
  | some i => (segments path).drop (depth routes i)

def handle (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) : Response :=
  if blocked guards roles path then ⟨.forbidden, none, []⟩ else
  let route := deepest (fun i => under path routes[i]!) (depth routes) routes.length
  ⟨if route.isSome then .served else .notFound, route, remaining routes path route⟩

/-! ## Tests -/

#guard handle [⟨"/a/b".toList, 1⟩] ["a".toList] "//A//b/x".toList [2] = ⟨.forbidden, none, []⟩
#guard handle [] ["a".toList, "a/b".toList] "/a/B/X".toList [] = ⟨.served, some 1, [['X']]⟩

/-! ## Precondition -/

def ascii (text : Path) : Bool := text.all (·.toNat < 128)

def Pre (guards : List Guard) (routes : List Path) (path : Path) (_roles : List Int) : Prop :=
  routes.length ≤ 8 ∧ (path :: routes ++ guards.map (·.path)).all ascii = true

/-! ## Properties -/

/-- The choice is the first of greatest size among the positions below `n` that are `ok`, or none if none is. -/
def isBest (ok : Nat → Bool) (size : Nat → Nat) (n : Nat) : Option Nat → Bool
  | none => ∀ i < n, ok i = false
  | some best => best < n ∧ ok best ∧ ∀ i < n, ok i → size i < size best ∨ size i = size best ∧ best ≤ i

private theorem deepest_best (ok : Nat → Bool) (size : Nat → Nat) (n : Nat) :
    isBest ok size n (deepest ok size n) = true := by
  induction n with
  | zero => simp [deepest, isBest]
  | succ n ih =>
    rw [deepest]
    cases e : deepest ok size n <;> simp only [e, isBest, decide_eq_true_eq] at ih <;> dsimp only <;>
      split <;> simp only [isBest, decide_eq_true_eq, Nat.forall_lt_succ_right] <;> grind

private theorem best_unique {ok : Nat → Bool} {size : Nat → Nat} {n a b}
    (p : isBest ok size n a = true) (q : isBest ok size n b = true) : a = b := by
  cases a <;> cases b <;> simp only [isBest, decide_eq_true_eq] at p q
  · rfl
  · cases (p _ q.1).symm.trans q.2.1
  · cases (q _ p.1).symm.trans p.2.1
  · have := p.2.2 _ q.1 q.2.1
    have := q.2.2 _ p.1 p.2.1
    exact congrArg some (by omega)

/-- A capital in the second segment gets past the guard, and still reaches the guarded route. -/
theorem insecure : ∃ (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int),
    Pre guards routes path roles ∧ (handle guards routes path roles).route.any
      (fun i => guards.any fun g => g.unmet roles && under routes[i]! g.path) = true :=
  ⟨[⟨['a', '/', 'b'], 1⟩], [['a', '/', 'b']], ['a', '/', 'B'], [], by unfold Pre; decide⟩

theorem forbidden_iff_blocked (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) :
    (handle guards routes path roles).outcome = .forbidden ↔ blocked guards roles path = true := by
  unfold handle
  generalize deepest _ _ _ = route
  cases blocked guards roles path <;> cases route <;> simp

theorem served_iff_routed (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) :
    (handle guards routes path roles).outcome = .served ↔ (handle guards routes path roles).route.isSome = true := by
  unfold handle
  generalize deepest _ _ _ = route
  cases blocked guards roles path <;> cases route <;> simp

theorem deepest_route_serves (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) :
    isBest (fun i => !blocked guards roles path && under path routes[i]!) (depth routes) routes.length
      (handle guards routes path roles).route = true := by
  unfold handle
  cases blocked guards roles path
  · exact deepest_best (fun i => under path routes[i]!) _ _
  · simp [isBest]

theorem arguments_are_the_rest (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) :
    (handle guards routes path roles).arguments = remaining routes path (handle guards routes path roles).route := by
  unfold handle
  cases blocked guards roles path <;> rfl

/-! ## Postcondition and correctness -/

structure Post (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) (r : Response) : Prop where
  forbidden_iff_blocked : r.outcome = .forbidden ↔ blocked guards roles path = true
  served_iff_routed : r.outcome = .served ↔ r.route.isSome = true
  deepest_route_serves :
    isBest (fun i => !blocked guards roles path && under path routes[i]!) (depth routes) routes.length r.route = true
  arguments_are_the_rest : r.arguments = remaining routes path r.route

theorem correct (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int)
    (_ : Pre guards routes path roles) : Post guards routes path roles (handle guards routes path roles) :=
  ⟨forbidden_iff_blocked _ _ _ _, served_iff_routed _ _ _ _,
    deepest_route_serves _ _ _ _, arguments_are_the_rest _ _ _ _⟩

theorem unique (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) (r : Response)
    (valid : Pre guards routes path roles) (h : Post guards routes path roles r) :
    r = handle guards routes path roles := by
  have k := correct guards routes path roles valid
  generalize handle guards routes path roles = s at k
  have route := best_unique h.deepest_route_serves k.deepest_route_serves
  have outcome : r.outcome = s.outcome := by
    have a := h.forbidden_iff_blocked.trans k.forbidden_iff_blocked.symm
    have b : r.outcome = .served ↔ s.outcome = .served := by rw [h.served_iff_routed, k.served_iff_routed, route]
    revert a b
    cases r.outcome <;> cases s.outcome <;> decide
  show Response.mk r.outcome r.route r.arguments = ⟨s.outcome, s.route, s.arguments⟩
  rw [h.arguments_are_the_rest, k.arguments_are_the_rest, outcome, route]

/-! ## Imperative version -/

def handleImp (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) : Response := Id.run do
  if blocked guards roles path then return ⟨.forbidden, none, []⟩
  let route := deepest (fun i => under path routes[i]!) (depth routes) routes.length
  return ⟨if route.isSome then .served else .notFound, route, remaining routes path route⟩

#guard handleImp [] [['a']] ['d'] [] = ⟨.notFound, none, []⟩

theorem imp_eq (guards : List Guard) (routes : List Path) (path : Path) (roles : List Int) :
    handleImp guards routes path roles = handle guards routes path roles := rfl

end CaseFoldedRoutes
