-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GroupNesting

/-! ## Implementation -/

inductive Effect | allow | deny
  deriving DecidableEq

structure Link where
  member : Int
  group : Int
  «until» : Option Int

structure Rule where
  principal : Int
  effect : Effect
  rights : List Int

structure Access where
  principals : List Int
  granted : List Int
  deriving DecidableEq

def current (links : List Link) (now : Int) : List Link := links.filter fun l => l.until.all (now < ·)

/-- The principals that a chain of at most this many memberships leads to. -/
def within (links : List Link) (user : Int) : Nat → List Int
  | 0 => [user]
  | depth + 1 =>
    let near := within links user depth
    near ++ (links.filter (·.member ∈ near)).map (·.group)

def enter (a : Int) (xs : List Int) : List Int := xs.filter (· < a) ++ a :: xs.filter (a < ·)

def ascending (xs : List Int) : List Int := xs.foldr enter []

def rightsOf (rules : List Rule) (effect : Effect) (principals : List Int) : List Int :=
  (rules.filter fun r => r.effect = effect ∧ r.principal ∈ principals).flatMap (·.rights)

def grant (rules : List Rule) (allowing denying : List Int) : List Int :=
  ascending ((rightsOf rules .allow allowing).filter (· ∉ rightsOf rules .deny denying))

def effectiveAccess (links : List Link) (rules : List Rule) (user now : Int) : Access :=
  let principals := ascending (within (current links now) user (current links now).length)
  ⟨principals, grant rules principals (within (current links now) user 1)⟩

/-! ## Tests -/

#guard effectiveAccess [⟨2, 0, some 5⟩, ⟨1, 2, none⟩] [⟨0, .allow, [2, 1]⟩, ⟨2, .deny, [1]⟩] 1 4 = ⟨[0, 1, 2], [2]⟩
#guard effectiveAccess [⟨2, 0, some 5⟩, ⟨1, 2, none⟩] [⟨0, .allow, [2, 1]⟩] 1 5 = ⟨[1, 2], []⟩

/-! ## Precondition -/

def Pre (links : List Link) (_rules : List Rule) (_user _now : Int) : Prop := links.length ≤ 8

/-! ## Properties -/

/-- Some rule has this effect on the right for one of the principals. -/
def says (rules : List Rule) (effect : Effect) (principals : List Int) (right : Int) : Bool :=
  ∃ r ∈ rules, r.effect = effect ∧ r.principal ∈ principals ∧ right ∈ r.rights

abbrev Closed (links : List Link) (principals : List Int) : Prop :=
  ∀ l ∈ links, l.member ∈ principals → l.group ∈ principals

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_ascending (xs : List Int) (a : Int) : a ∈ ascending xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    show a ∈ enter x (ascending xs) ↔ _
    simp only [enter, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    grind

private theorem ascending_sorted (xs : List Int) : (ascending xs).Pairwise (· < ·) := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    show (enter x (ascending xs)).Pairwise _
    simp only [enter, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    exact ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, fun a h b k => by rcases k with rfl | k <;> omega⟩

private theorem mem_grant {rules allowing denying right} :
    right ∈ grant rules allowing denying ↔ says rules .allow allowing right ∧ ¬ says rules .deny denying right := by
  simp only [grant, mem_ascending, List.mem_filter, decide_eq_true_eq, rightsOf, List.mem_flatMap, says, and_assoc]

private theorem mem_within {links user depth p} : p ∈ within links user (depth + 1) ↔
    p ∈ within links user depth ∨ ∃ l ∈ links, l.member ∈ within links user depth ∧ l.group = p := by
  simp only [within, List.mem_append, List.mem_map, List.mem_filter, decide_eq_true_eq, and_assoc]

private theorem within_least {links user principals} (start : user ∈ principals) (closed : Closed links principals)
    (depth) : ∀ p ∈ within links user depth, p ∈ principals := by
  induction depth with
  | zero => exact List.forall_mem_singleton.2 start
  | succ depth ih => exact fun p m => (mem_within.1 m).elim (ih p) fun ⟨l, n, h, e⟩ => e ▸ closed l n (ih _ h)

private theorem within_closed (links : List Link) (user : Int) : Closed links (within links user links.length) := by
  have grows (n) : Closed links (within links user n) ∨ n ≤ links.countP (·.group ∈ within links user n) := by
    induction n with
    | zero => exact .inr (Nat.zero_le _)
    | succ n ih =>
      by_cases c : Closed links (within links user n)
      · refine .inl fun l m h => mem_within.2 (.inl (c l m ?_))
        exact (mem_within.1 h).elim id fun ⟨k, u, v, e⟩ => e ▸ c k u v
      · refine .inr (Nat.lt_of_le_of_lt (ih.resolve_left c) ?_)
        simp only [Closed, Classical.not_forall] at c
        obtain ⟨l, m, h, new⟩ := c
        have added := mem_within.2 (.inr ⟨l, m, h, rfl⟩)
        have mono (ls : List Link) : ls.countP (·.group ∈ within links user n) ≤
            ls.countP (·.group ∈ within links user (n + 1)) :=
          List.countP_mono_left fun _ _ k => decide_eq_true (mem_within.2 (.inl (of_decide_eq_true k)))
        clear ih h
        generalize within links user (n + 1) = far at added mono
        generalize within links user n = near at new mono
        obtain ⟨s, t, rfl⟩ := List.append_of_mem m
        have := mono s
        have := mono t
        simp only [List.countP_append, List.countP_cons, decide_eq_true_eq, added, new, if_true, if_false]
        omega
  refine (grows links.length).elim id fun full l m _ => ?_
  exact of_decide_eq_true (List.countP_eq_length.1 (Nat.le_antisymm List.countP_le_length full) l m)

/-- User 1 is in group 2, which is in group 3. The denial to group 3 has no effect. -/
theorem insecure : ∃ (links : List Link) (rules : List Rule) (user now : Int), Pre links rules user now ∧
    (effectiveAccess links rules user now).granted.any
      (says rules .deny (within (current links now) user (current links now).length)) :=
  ⟨[⟨1, 2, none⟩, ⟨2, 3, none⟩], [⟨1, .allow, [7]⟩, ⟨3, .deny, [7]⟩], 1, 0, by unfold Pre; decide⟩

theorem direct_denial_wins (links : List Link) (rules : List Rule) (user now : Int) :
    ∀ right ∈ (effectiveAccess links rules user now).granted,
      ¬ says rules .deny (within (current links now) user 1) right :=
  fun _ m => (mem_grant.1 m).2

theorem grants_only_what_is_allowed (links : List Link) (rules : List Rule) (user now : Int) :
    ∀ right ∈ (effectiveAccess links rules user now).granted,
      says rules .allow (effectiveAccess links rules user now).principals right :=
  fun _ m => (mem_grant.1 m).1

theorem grants_the_rest (links : List Link) (rules : List Rule) (user now : Int) :
    ∀ r ∈ rules, ∀ right ∈ r.rights, r.effect = .allow →
      r.principal ∈ (effectiveAccess links rules user now).principals →
        right ∈ (effectiveAccess links rules user now).granted ∨
          says rules .deny (within (current links now) user 1) right :=
  fun r m _ n e p => Decidable.or_iff_not_imp_right.2 fun h => mem_grant.2 ⟨decide_eq_true ⟨r, m, e, p, n⟩, h⟩

theorem follows_every_membership (links : List Link) (rules : List Rule) (user now : Int) :
    user ∈ (effectiveAccess links rules user now).principals ∧
      Closed (current links now) (effectiveAccess links rules user now).principals := by
  simp only [effectiveAccess, Closed, mem_ascending]
  refine ⟨?_, within_closed _ _⟩
  induction (current links now).length with
  | zero => exact .head _
  | succ _ ih => exact mem_within.2 (.inl ih)

theorem a_chain_leads_to_each (links : List Link) (rules : List Rule) (user now : Int) :
    ∀ p ∈ (effectiveAccess links rules user now).principals,
      p ∈ within (current links now) user (current links now).length :=
  fun _ => (mem_ascending ..).1

theorem both_ascend (links : List Link) (rules : List Rule) (user now : Int) :
    (effectiveAccess links rules user now).principals.Pairwise (· < ·) ∧
      (effectiveAccess links rules user now).granted.Pairwise (· < ·) :=
  ⟨ascending_sorted _, ascending_sorted _⟩

/-! ## Postcondition and correctness -/

structure Post (links : List Link) (rules : List Rule) (user now : Int) (result : Access) : Prop where
  direct_denial_wins : ∀ right ∈ result.granted, ¬ says rules .deny (within (current links now) user 1) right
  grants_only_what_is_allowed : ∀ right ∈ result.granted, says rules .allow result.principals right
  grants_the_rest : ∀ r ∈ rules, ∀ right ∈ r.rights, r.effect = .allow → r.principal ∈ result.principals →
    right ∈ result.granted ∨ says rules .deny (within (current links now) user 1) right
  follows_every_membership : user ∈ result.principals ∧ Closed (current links now) result.principals
  a_chain_leads_to_each : ∀ p ∈ result.principals, p ∈ within (current links now) user (current links now).length
  both_ascend : result.principals.Pairwise (· < ·) ∧ result.granted.Pairwise (· < ·)

theorem correct (links : List Link) (rules : List Rule) (user now : Int) (_ : Pre links rules user now) :
    Post links rules user now (effectiveAccess links rules user now) :=
  ⟨direct_denial_wins links rules user now, grants_only_what_is_allowed links rules user now,
    grants_the_rest links rules user now, follows_every_membership links rules user now,
    a_chain_leads_to_each links rules user now, both_ascend links rules user now⟩

theorem unique (links : List Link) (rules : List Rule) (user now : Int) (result : Access)
    (pre : Pre links rules user now) (h : Post links rules user now result) :
    result = effectiveAccess links rules user now := by
  have k := correct links rules user now pre
  generalize effectiveAccess links rules user now = other at k
  have acts {x y} (h : Post links rules user now x) (k : Post links rules user now y) (p) (m : p ∈ x.principals) :
      p ∈ y.principals :=
    within_least k.follows_every_membership.1 k.follows_every_membership.2 _ p (h.a_chain_leads_to_each p m)
  have same := sorted_ext (fun _ _ => by omega) h.both_ascend.1 k.both_ascend.1 fun p => ⟨acts h k p, acts k h p⟩
  have holds {x y} (h : Post links rules user now x) (k : Post links rules user now y)
      (same : x.principals = y.principals) (right) (m : right ∈ x.granted) : right ∈ y.granted :=
    have ⟨r, n, e, p, listed⟩ := of_decide_eq_true (h.grants_only_what_is_allowed right m)
    (k.grants_the_rest r n right listed e (same ▸ p)).resolve_right (h.direct_denial_wins right m)
  show Access.mk result.principals result.granted = ⟨other.principals, other.granted⟩
  rw [same, sorted_ext (fun _ _ => by omega) h.both_ascend.2 k.both_ascend.2 fun r =>
    ⟨holds h k same r, holds k h same.symm r⟩]

/-! ## Imperative version -/

def effectiveAccessImp (links : List Link) (rules : List Rule) (user now : Int) : Access := Id.run do
  let live := current links now
  let mut near := [user]
  for _ in List.range live.length do
    near := near ++ (live.filter (·.member ∈ near)).map (·.group)
  return ⟨ascending near, grant rules (ascending near) (within live user 1)⟩

#guard effectiveAccessImp [⟨1, 2, none⟩] [⟨2, .allow, [2, 1]⟩, ⟨1, .deny, [2]⟩] 1 0 = ⟨[1, 2], [1]⟩

theorem imp_eq (links : List Link) (rules : List Rule) (user now : Int) :
    effectiveAccessImp links rules user now = effectiveAccess links rules user now := by
  have loop (live : List Link) (n) : (List.range n).foldl
      (fun near _ => near ++ (live.filter (·.member ∈ near)).map (·.group)) [user] = within live user n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp only [effectiveAccessImp, List.forIn_pure_yield_eq_foldl, pure_bind, loop]
  rfl

end GroupNesting
