-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RegisterIntercepts

/-! ## Implementation -/

inductive Handler | hardware | host | guest
  deriving DecidableEq

structure Policy where
  onRead : Handler
  onWrite : Handler
  deriving DecidableEq

structure Intercept where
  first : Int
  count : Int
  reads : Bool
  writes : Bool

structure Span where
  first : Nat
  stop : Nat
  policy : Policy
  deriving DecidableEq

structure Access where
  register : Int
  write : Bool

structure Merged where
  spans : List Span
  handlers : List Handler
  deriving DecidableEq

def intercepts (ranges : List Intercept) (a : Access) : Bool :=
  ranges.any fun e => (if a.write then e.writes else e.reads) && e.first ≤ a.register && a.register < e.first + e.count

def guestTakes (guest : Option (List Intercept)) (a : Access) : Bool :=
  a.register < 0 || 12 ≤ a.register || guest.all (intercepts · a)

def hostTakes (host : List Intercept) (a : Access) : Bool := a.write && a.register == 11 || intercepts host a

def handler (host : List Intercept) (guest : Option (List Intercept)) (a : Access) : Handler :=
  if guestTakes guest a then .guest else if hostTakes host a then .host else .hardware

def policyAt (host : List Intercept) (guest : Option (List Intercept)) (r : Nat) : Policy :=
  ⟨handler host guest ⟨r, false⟩, handler host guest ⟨r, true⟩⟩

def direct : Policy := ⟨.hardware, .hardware⟩

/-- The span is a longest run of intercepted registers with one policy. -/
abbrev Run (f : Nat → Policy) (s : Span) : Prop :=
  (s.first < s.stop ∧ s.stop ≤ 12 ∧ s.policy ≠ direct) ∧
    ((s.first = 0 ∨ f (s.first - 1) ≠ s.policy) ∧ (s.stop = 12 ∨ f s.stop ≠ s.policy)) ∧
    ∀ r < s.stop, s.first ≤ r → f r = s.policy

def runs (f : Nat → Policy) : List Span :=
  ((List.range 12).flatMap fun a => (List.range 13).map fun b => ⟨a, b, f a⟩).filter fun s => Run f s

def mergeIntercepts (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) : Merged :=
  ⟨runs (policyAt host guest), accesses.map (handler host guest)⟩

/-! ## Tests -/

#guard mergeIntercepts [⟨-2, 4, true, true⟩, ⟨2, 3, true, true⟩] (some [⟨4, 1, false, true⟩]) [⟨4, true⟩] =
  ⟨[⟨0, 4, ⟨.host, .host⟩⟩, ⟨4, 5, ⟨.host, .guest⟩⟩, ⟨11, 12, ⟨.hardware, .host⟩⟩], [.guest]⟩

/-! ## Precondition -/

def Pre (host : List Intercept) (guest : Option (List Intercept)) (_accesses : List Access) : Prop :=
  host.length ≤ 8 ∧ (guest.getD []).length ≤ 8

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_runs {f s} : s ∈ runs f ↔ Run f s := by
  simp only [runs, List.mem_filter, decide_eq_true_eq, List.mem_flatMap, List.mem_map, List.mem_range]
  refine ⟨(·.2), fun h => ⟨?_, h⟩⟩
  have ⟨lt, le, _⟩ := h.1
  exact ⟨s.first, by omega, s.stop, by omega, by rw [h.2.2 _ lt (Nat.le_refl _)]⟩

private theorem run_within {f s t} (p : Run f s) (q : Run f t) (e : s.policy = t.policy)
    (a : s.first < t.stop) (b : t.first < s.stop) : s.first ≤ t.first ∧ t.stop ≤ s.stop := by
  have := q.1.2.1
  constructor <;> refine Nat.le_of_not_lt fun lt => ?_
  · exact p.2.1.1.elim (by omega) fun n => n (e ▸ q.2.2 _ (by omega) (by omega))
  · exact p.2.1.2.elim (by omega) fun n => n (e ▸ q.2.2 _ lt (by omega))

private theorem run_overlap {f s t} (p : Run f s) (q : Run f t) (a : s.first ≤ t.first) (b : t.first < s.stop) :
    s = t := by
  have lt := q.1.1
  have e := (p.2.2 _ b a).symm.trans (q.2.2 _ lt (Nat.le_refl _))
  have u := run_within p q e (by omega) b
  have v := run_within q p e.symm b (by omega)
  show Span.mk s.first s.stop s.policy = ⟨t.first, t.stop, t.policy⟩
  rw [e, Nat.le_antisymm u.1 v.1, Nat.le_antisymm u.2 v.2]

private theorem runs_ascend (f) : (runs f).Pairwise fun s t => s.stop ≤ t.first := by
  have order : (runs f).Pairwise fun s t => s.first < t.first ∨ s.first = t.first ∧ s.stop < t.stop := by
    refine .filter _ (List.pairwise_flatMap.2 ⟨fun a _ => ?_, List.pairwise_lt_range.imp fun lt => ?_⟩)
    · exact List.pairwise_map.2 (List.pairwise_lt_range.imp fun lt => .inr ⟨rfl, lt⟩)
    · exact List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inl lt
  refine order.imp_of_mem fun m n h => Nat.le_of_not_lt fun lt => ?_
  have e := run_overlap (mem_runs.1 m) (mem_runs.1 n) (by omega) lt
  subst e
  omega

private theorem run_start (f : Nat → Policy) (r : Nat) :
    ∃ a ≤ r, (a = 0 ∨ f (a - 1) ≠ f r) ∧ ∀ x ≤ r, a ≤ x → f x = f r := by
  induction r with
  | zero => exact ⟨0, by simp⟩
  | succ r ih =>
    obtain ⟨a, le, edge, same⟩ := ih
    by_cases e : f r = f (r + 1)
    · exact ⟨a, by omega, e ▸ edge, by grind⟩
    · exact ⟨r + 1, Nat.le_refl _, .inr e, fun x u v => congrArg f (by omega)⟩

private theorem run_stop (f : Nat → Policy) (r k : Nat) :
    ∃ b ≤ r + 1 + k, r < b ∧ (b = r + 1 + k ∨ f b ≠ f r) ∧ ∀ x < b, r ≤ x → f x = f r := by
  induction k with
  | zero => exact ⟨r + 1, by omega, by omega, .inl rfl, fun x u v => congrArg f (by omega)⟩
  | succ k ih =>
    obtain ⟨b, le, lt, edge, same⟩ := ih
    by_cases e : f b = f r
    · exact ⟨b + 1, by omega, by omega, .inl (by have := edge.resolve_right (· e); omega), by grind⟩
    · exact ⟨b, by omega, lt, .inr e, same⟩

private theorem runs_cover (f) : ∀ r < 12, f r ≠ direct → ∃ s ∈ runs f, s.first ≤ r ∧ r < s.stop := by
  intro r small taken
  obtain ⟨a, le, left, below⟩ := run_start f r
  obtain ⟨b, top, lt, right, above⟩ := run_stop f r (11 - r)
  rw [show r + 1 + (11 - r) = 12 by omega] at top right
  exact ⟨⟨a, b, f r⟩, mem_runs.2 ⟨⟨Nat.lt_of_le_of_lt le lt, top, taken⟩, ⟨left, right⟩,
    fun x u v => (Nat.le_total x r).elim (below x · v) (above x u)⟩, le, lt⟩

theorem spans_are_proper (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    ∀ s ∈ (mergeIntercepts host guest accesses).spans, s.first < s.stop ∧ s.stop ≤ 12 ∧ s.policy ≠ direct :=
  fun _ m => (mem_runs.1 m).1

theorem spans_are_longest (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    ∀ s ∈ (mergeIntercepts host guest accesses).spans,
      (s.first = 0 ∨ policyAt host guest (s.first - 1) ≠ s.policy) ∧
        (s.stop = 12 ∨ policyAt host guest s.stop ≠ s.policy) :=
  fun _ m => (mem_runs.1 m).2.1

theorem spans_have_the_right_policy (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    ∀ s ∈ (mergeIntercepts host guest accesses).spans,
      ∀ r < s.stop, s.first ≤ r → policyAt host guest r = s.policy :=
  fun _ m => (mem_runs.1 m).2.2

theorem no_intercept_is_lost (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    ∀ r < 12, policyAt host guest r ≠ direct →
      ∃ s ∈ (mergeIntercepts host guest accesses).spans, s.first ≤ r ∧ r < s.stop :=
  runs_cover _

theorem spans_ascend (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    (mergeIntercepts host guest accesses).spans.Pairwise fun s t => s.stop ≤ t.first := runs_ascend _

theorem guest_comes_before_host (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    (mergeIntercepts host guest accesses).handlers =
      accesses.map fun a => if guestTakes guest a then .guest else if hostTakes host a then .host else .hardware := rfl

/-! ## Postcondition and correctness -/

structure Post (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) (result : Merged) : Prop where
  spans_are_proper :
    ∀ s ∈ result.spans, s.first < s.stop ∧ s.stop ≤ 12 ∧ s.policy ≠ direct
  spans_are_longest :
    ∀ s ∈ result.spans,
      (s.first = 0 ∨ policyAt host guest (s.first - 1) ≠ s.policy) ∧
        (s.stop = 12 ∨ policyAt host guest s.stop ≠ s.policy)
  spans_have_the_right_policy :
    ∀ s ∈ result.spans,
      ∀ r < s.stop, s.first ≤ r → policyAt host guest r = s.policy
  no_intercept_is_lost :
    ∀ r < 12, policyAt host guest r ≠ direct →
      ∃ s ∈ result.spans, s.first ≤ r ∧ r < s.stop
  spans_ascend :
    result.spans.Pairwise fun s t => s.stop ≤ t.first
  guest_comes_before_host :
    result.handlers =
      accesses.map fun a => if guestTakes guest a then .guest else if hostTakes host a then .host else .hardware

theorem correct (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) (_ : Pre host guest accesses) :
    Post host guest accesses (mergeIntercepts host guest accesses) :=
  ⟨spans_are_proper host guest accesses,
    spans_are_longest host guest accesses,
    spans_have_the_right_policy host guest accesses,
    no_intercept_is_lost host guest accesses,
    spans_ascend host guest accesses,
    guest_comes_before_host host guest accesses⟩

theorem unique (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) (result : Merged)
    (_ : Pre host guest accesses) (h : Post host guest accesses result) :
    result = mergeIntercepts host guest accesses := by
  obtain ⟨spans, handlers⟩ := result
  have run (s) (m : s ∈ spans) : Run (policyAt host guest) s :=
    ⟨h.spans_are_proper s m, h.spans_are_longest s m, h.spans_have_the_right_policy s m⟩
  have strict {l : List Span} (p : l.Pairwise fun s t => s.stop ≤ t.first) (q : ∀ s ∈ l, s.first < s.stop) :
      l.Pairwise fun s t => s.first < t.first := p.imp_of_mem fun m _ le => Nat.lt_of_lt_of_le (q _ m) le
  refine congr (congrArg Merged.mk ?_) h.guest_comes_before_host
  refine sorted_ext (fun _ _ => Nat.lt_asymm) (strict h.spans_ascend fun s m => (run s m).1.1)
    (strict (runs_ascend _) fun _ m => (mem_runs.1 m).1.1) fun t => ⟨fun m => mem_runs.2 (run t m), fun m => ?_⟩
  have q := mem_runs.1 m
  obtain ⟨s, n, a, b⟩ := h.no_intercept_is_lost t.first (Nat.lt_of_lt_of_le q.1.1 q.1.2.1)
    (by rw [q.2.2 _ q.1.1 (Nat.le_refl _)]; exact q.1.2.2)
  exact run_overlap (run s n) q a b ▸ n

/-! ## Imperative version -/

def mergeInterceptsImp (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    Merged := Id.run do
  let mut handlers : List Handler := []
  for a in accesses do
    handlers := handlers ++ [handler host guest a]
  return ⟨runs (policyAt host guest), handlers⟩

#guard mergeInterceptsImp [] (some []) [⟨0, true⟩] = ⟨[⟨11, 12, ⟨.hardware, .host⟩⟩], [.hardware]⟩

theorem imp_eq (host : List Intercept) (guest : Option (List Intercept)) (accesses : List Access) :
    mergeInterceptsImp host guest accesses = mergeIntercepts host guest accesses := by
  simp [mergeInterceptsImp, mergeIntercepts, ← List.flatMap_def, ← List.map_eq_flatMap]

end RegisterIntercepts
