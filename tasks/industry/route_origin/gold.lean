-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RouteOrigin

/-! ## Implementation -/

inductive State | valid | invalid | notFound
  deriving DecidableEq

structure Roa where
  bits : List Bool
  maxLength : Int
  asn : Int

structure Segment where
  isSet : Bool
  members : List Int

structure Route where
  bits : List Bool
  path : List Segment

structure Report where
  states : List State
  redundant : List Nat
  unused : List Nat
  deriving DecidableEq

def Route.origin (r : Route) (localAs : Int) : Option Int :=
  match (r.path.filter (!·.members.isEmpty)).getLast? with
  | none => some localAs
  | some last => if last.isSet then none else last.members.getLast?

def Roa.covers (a : Roa) (bits : List Bool) : Bool := a.bits.isPrefixOf bits

def Roa.accepts (a : Roa) (localAs : Int) (r : Route) : Bool :=
  a.covers r.bits = true ∧ a.asn ≠ 0 ∧ r.origin localAs = some a.asn ∧ (r.bits.length : Int) ≤ a.maxLength

def Roa.subsumes (a b : Roa) : Bool := a.covers b.bits = true ∧ (b.asn = 0 ∨ a.asn = b.asn ∧ b.maxLength ≤ a.maxLength)

def stateOf (roas : List Roa) (localAs : Int) (r : Route) : State :=
  if roas.any (·.accepts localAs r) then .valid else if roas.any (·.covers r.bits) then .invalid else .notFound

def beats (p q : Roa × Nat) : Bool := p.1.subsumes q.1 = true ∧ (p.2 < q.2 ∨ ¬ q.1.subsumes p.1 = true)

def beaten (roas : List Roa) (i : Nat) : Bool := roas[i]?.any fun a => roas.zipIdx.any (beats · (a, i))

def idle (roas : List Roa) (routes : List Route) (localAs : Int) (i : Nat) : Bool :=
  roas[i]?.any fun a => !routes.any (a.accepts localAs)

def validateOrigins (roas : List Roa) (routes : List Route) (localAs : Int) : Report :=
  ⟨routes.map (stateOf roas localAs), (List.range roas.length).filter (beaten roas),
    (List.range roas.length).filter (idle roas routes localAs)⟩

/-! ## Tests -/

#guard validateOrigins [⟨[true, false], 2, 7⟩, ⟨[true], 2, 7⟩] [⟨[true], [⟨false, [3, 7]⟩]⟩, ⟨[false], []⟩] 1 =
  ⟨[.valid, .notFound], [0], [0]⟩

/-! ## Precondition -/

def Pre (roas : List Roa) (_routes : List Route) (_localAs : Int) : Prop := roas.length ≤ 10

/-! ## Properties -/

/-- The list has just the positions below `n` with the property, in ascending order. -/
abbrev Lists (n : Nat) (p : Nat → Bool) (xs : List Nat) : Prop :=
  xs.Pairwise (· < ·) ∧ (∀ i ∈ xs, i < n ∧ p i = true) ∧ ∀ i < n, p i = true → i ∈ xs

def without (roas : List Roa) (positions : List Nat) : List Roa := (roas.zipIdx.filter (·.2 ∉ positions)).map (·.1)

private theorem lists_filter (n p) : Lists n p ((List.range n).filter p) :=
  ⟨List.pairwise_lt_range.filter _, fun _ m => (List.mem_filter.1 m).imp_left List.mem_range.1,
    fun _ lt h => List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩⟩

private theorem lists_only {n p xs} (h : Lists n p xs) : xs = (List.range n).filter p := by
  have k := lists_filter n p
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (Nat.lt_asymm u v).elim) h.1 k.1
    ((List.perm_ext_iff_of_nodup (h.1.imp Nat.ne_of_lt) (k.1.imp Nat.ne_of_lt)).2 fun i =>
      ⟨fun m => k.2.2 i (h.2.1 i m).1 (h.2.1 i m).2, fun m => h.2.2 i (k.2.1 i m).1 (k.2.1 i m).2⟩)

private theorem covers_trans {a b : Roa} {bits} (h : a.covers b.bits = true) (k : b.covers bits = true) :
    a.covers bits = true := by
  simp only [Roa.covers, List.isPrefixOf_iff_prefix] at *
  exact h.trans k

private theorem subsumes_trans {a b c : Roa} (h : a.subsumes b = true) (k : b.subsumes c = true) :
    a.subsumes c = true := by
  obtain ⟨p, h⟩ := of_decide_eq_true h
  obtain ⟨q, k⟩ := of_decide_eq_true k
  exact decide_eq_true ⟨covers_trans p q, by omega⟩

private theorem beats_trans {p q r} (h : beats p q = true) (k : beats q r = true) : beats p r = true := by
  obtain ⟨a, h⟩ := of_decide_eq_true h
  obtain ⟨b, k⟩ := of_decide_eq_true k
  refine decide_eq_true ⟨subsumes_trans a b, ?_⟩
  by_cases back : r.1.subsumes p.1 = true
  · exact .inl (Nat.lt_trans (h.resolve_right (· (subsumes_trans b back)))
      (k.resolve_right (· (subsumes_trans back a))))
  · exact .inr back

private theorem beats_irrefl (p) : ¬ beats p p = true := fun h =>
  have ⟨a, b⟩ := of_decide_eq_true h
  b.elim (Nat.lt_irrefl _) (· a)

private theorem unbeaten (l : List (Roa × Nat)) :
    ∀ x, ∃ m, (m = x ∨ m ∈ l ∧ beats m x = true) ∧ ∀ y ∈ l, ¬ beats y m = true := by
  induction l with
  | nil => exact fun x => ⟨x, .inl rfl, fun _ m => nomatch m⟩
  | cons a l ih =>
    intro x
    obtain ⟨m, above, top⟩ := ih x
    by_cases h : beats a m = true
    · have ax : beats a x = true := above.elim (fun e => by rwa [e] at h) fun k => beats_trans h k.2
      obtain ⟨n, rfl | ⟨mem, na⟩, top⟩ := ih a
      · exact ⟨n, .inr ⟨.head _, ax⟩, List.forall_mem_cons.2 ⟨beats_irrefl _, top⟩⟩
      · exact ⟨n, .inr ⟨.tail _ mem, beats_trans na ax⟩,
          List.forall_mem_cons.2 ⟨fun an => beats_irrefl _ (beats_trans an na), top⟩⟩
    · exact ⟨m, above.imp_right (.imp_left (.tail _)), List.forall_mem_cons.2 ⟨h, top⟩⟩

private theorem any_kept (roas : List Roa) {f : Roa → Bool}
    (mono : ∀ a b, a.subsumes b = true → f b = true → f a = true) :
    (without roas ((List.range roas.length).filter (beaten roas))).any f = roas.any f := by
  rw [Bool.eq_iff_iff, List.any_eq_true, List.any_eq_true]
  constructor
  · intro ⟨_, m, h⟩
    obtain ⟨p, n, rfl⟩ := List.mem_map.1 m
    exact ⟨p.1, List.fst_mem_of_mem_zipIdx (List.mem_filter.1 n).1, h⟩
  · intro ⟨b, m, h⟩
    obtain ⟨i, e⟩ := List.getElem?_of_mem m
    obtain ⟨p, above, top⟩ := unbeaten roas.zipIdx (b, i)
    have both : p ∈ roas.zipIdx ∧ f p.1 = true := by
      rcases above with rfl | ⟨mem, k⟩
      · exact ⟨List.mem_zipIdx_iff_getElem?.2 e, h⟩
      · exact ⟨mem, mono _ _ (of_decide_eq_true k).1 h⟩
    refine ⟨p.1, List.mem_map_of_mem (List.mem_filter.2 ⟨both.1, decide_eq_true fun gone => ?_⟩), both.2⟩
    have lost := (List.mem_filter.1 gone).2
    rw [beaten, List.mem_zipIdx_iff_getElem?.1 both.1, Option.any_some, List.any_eq_true] at lost
    exact lost.elim fun y k => top y k.1 k.2

theorem removing_the_redundant_changes_nothing (roas : List Roa) (routes : List Route) (localAs : Int)
    (route : Route) :
    stateOf (without roas (validateOrigins roas routes localAs).redundant) localAs route =
      stateOf roas localAs route := by
  have covers := any_kept roas (f := (·.covers route.bits)) fun a b s => covers_trans (of_decide_eq_true s).1
  have accepts := any_kept roas (f := (·.accepts localAs route)) fun a b s h => by
    obtain ⟨p, same⟩ := of_decide_eq_true s
    obtain ⟨q, real, origin, short⟩ := of_decide_eq_true h
    obtain ⟨e, le⟩ := same.resolve_left real
    exact decide_eq_true ⟨covers_trans p q, by omega, by rw [e, origin], by omega⟩
  simp only [validateOrigins, stateOf, covers, accepts]

theorem states_follow_the_rfc (roas : List Roa) (routes : List Route) (localAs : Int) :
    (validateOrigins roas routes localAs).states = routes.map fun r =>
      if roas.any (·.accepts localAs r) then .valid else if roas.any (·.covers r.bits) then .invalid else .notFound := rfl

theorem lists_the_redundant (roas : List Roa) (routes : List Route) (localAs : Int) :
    Lists roas.length (beaten roas) (validateOrigins roas routes localAs).redundant := lists_filter ..

theorem lists_the_unused (roas : List Roa) (routes : List Route) (localAs : Int) :
    Lists roas.length (idle roas routes localAs) (validateOrigins roas routes localAs).unused := lists_filter ..

/-! ## Postcondition and correctness -/

structure Post (roas : List Roa) (routes : List Route) (localAs : Int) (result : Report) : Prop where
  states_follow_the_rfc :
    result.states = routes.map fun r =>
      if roas.any (·.accepts localAs r) then .valid else if roas.any (·.covers r.bits) then .invalid else .notFound
  lists_the_redundant :
    Lists roas.length (beaten roas) result.redundant
  lists_the_unused :
    Lists roas.length (idle roas routes localAs) result.unused

theorem correct (roas : List Roa) (routes : List Route) (localAs : Int) (_ : Pre roas routes localAs) :
    Post roas routes localAs (validateOrigins roas routes localAs) :=
  ⟨states_follow_the_rfc roas routes localAs,
    lists_the_redundant roas routes localAs,
    lists_the_unused roas routes localAs⟩

theorem unique (roas : List Roa) (routes : List Route) (localAs : Int) (result : Report)
    (valid : Pre roas routes localAs) (h : Post roas routes localAs result) :
    result = validateOrigins roas routes localAs := by
  have states : result.states = routes.map (stateOf roas localAs) := h.states_follow_the_rfc
  rw [validateOrigins, ← states, ← lists_only h.lists_the_redundant, ← lists_only h.lists_the_unused]

/-! ## Imperative version -/

def validateOriginsImp (roas : List Roa) (routes : List Route) (localAs : Int) : Report := Id.run do
  let mut states : List State := []
  for r in routes do
    states := states ++ [stateOf roas localAs r]
  return ⟨states, (List.range roas.length).filter (beaten roas),
    (List.range roas.length).filter (idle roas routes localAs)⟩

#guard validateOriginsImp [⟨[], 9, 0⟩] [⟨[false], []⟩] 0 = ⟨[.invalid], [], [0]⟩

theorem imp_eq (roas : List Roa) (routes : List Route) (localAs : Int) :
    validateOriginsImp roas routes localAs = validateOrigins roas routes localAs := by
  simp [validateOriginsImp, validateOrigins, ← List.flatMap_def, ← List.map_eq_flatMap]

end RouteOrigin
