-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GraphQueryCost

/-! ## Implementation -/

inductive Relation | author | posts | comments
  deriving DecidableEq

inductive Verdict | admitted | tooDeep | overBudget
  deriving DecidableEq

structure Step where
  alias : List Char
  relation : Relation
  first : Option Int
  deriving DecidableEq

structure Fetch where
  path : List Step
  rows : Nat
  deriving DecidableEq

structure Review where
  verdict : Verdict
  fetches : List Fetch
  deriving DecidableEq

def Step.page (s : Step) : Nat := if s.relation = .author then 1 else min (s.first.getD 3).toNat 5

/-- The rows at the end of a path, if each step gives so many for one row before it. -/
def rowsOf (gives : Step → Nat) (path : List Step) : Nat := path.foldr (gives · * ·) 1

/-- The non-empty prefixes of the paths, in order of mention and with repeats. -/
def prefixes (query : List (List Step)) : List (List Step) :=
  query.flatMap fun path => (List.range path.length).map fun i => path.take (i + 1)

/-- The first of the paths with each key. -/
def distinct [DecidableEq κ] (key : List Step → κ) : List (List Step) → List (List Step)
  | [] => []
  | p :: rest => p :: (distinct key rest).filter (key · ≠ key p)

def withoutAliases (path : List Step) : List (Relation × Option Int) := path.map fun s => (s.relation, s.first)

def judge (query : List (List Step)) (budget : Int) (fetches : List Fetch) : Verdict :=
  if ∃ path ∈ query, 3 < path.length then .tooDeep
  else if ((fetches.map (·.rows)).sum : Nat) ≤ budget then .admitted else .overBudget

def reviewQuery (query : List (List Step)) (budget : Int) : Review :=
  let fetches := (distinct withoutAliases (prefixes query)).map fun p => ⟨p, rowsOf Step.page p⟩
  ⟨judge query budget fetches, fetches⟩

/-! ## Tests -/

#guard reviewQuery [[⟨['p'], .posts, some 4⟩], [⟨['p'], .posts, some 4⟩]] 4 =
  ⟨.admitted, [⟨[⟨['p'], .posts, some 4⟩], 4⟩]⟩
#guard (reviewQuery [[⟨['p'], .posts, some 4⟩, ⟨['c'], .comments, none⟩]] 15).verdict = .overBudget

/-! ## Precondition -/

def Pre (query : List (List Step)) (_budget : Int) : Prop := query.length ≤ 6 ∧ ∀ path ∈ query, path.length ≤ 6

/-! ## Properties -/

/-- The rows that the server fetches from a database in which each row has `related` rows in each relation. -/
def fetched (related : Nat) (query : List (List Step)) : Nat :=
  ((distinct id (prefixes query)).map (rowsOf fun s => min s.page related)).sum

private theorem mem_distinct [DecidableEq κ] (key : List Step → κ) (paths : List (List Step)) (p : List Step) :
    p ∈ distinct key paths ↔ paths.find? (key · = key p) = some p := by
  induction paths with
  | nil => simp [distinct]
  | cons q rest ih =>
    simp only [distinct, List.mem_cons, List.mem_filter, ih, List.find?_cons]
    grind

private theorem distinct_sound [DecidableEq κ] {key : List Step → κ} {paths p} (m : p ∈ distinct key paths) :
    p ∈ paths := List.mem_of_find?_eq_some ((mem_distinct ..).1 m)

private theorem distinct_ordered [DecidableEq κ] (key : List Step → κ) (paths : List (List Step)) :
    (distinct key paths).Pairwise fun a b => paths.idxOf a < paths.idxOf b := by
  induction paths with
  | nil => exact .nil
  | cons q rest ih =>
    have later {a} (m : a ∈ (distinct key rest).filter (key · ≠ key q)) :
        (q :: rest).idxOf a = rest.idxOf a + 1 := by
      have ne : q ≠ a := fun e => by simp [e] at m
      simp [List.idxOf_cons, beq_false_of_ne ne]
    refine .cons (fun a m => by simp [later m]) ((ih.filter _).imp_of_mem fun m n h => ?_)
    rw [later m, later n]
    omega

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem judge_admitted (query budget fetches) : judge query budget fetches = .admitted ↔
    (∀ path ∈ query, path.length ≤ 3) ∧ ((fetches.map (·.rows)).sum : Nat) ≤ budget := by
  unfold judge
  split <;> grind

/-- Two aliases of one page of five posts fetch ten rows on a budget of five. -/
theorem insecure : ∃ (query : List (List Step)) (budget : Int), Pre query budget ∧
    ¬ ((reviewQuery query budget).verdict = .admitted → fetched 5 query ≤ budget) :=
  ⟨[[⟨['a'], .posts, some 5⟩], [⟨['b'], .posts, some 5⟩]], 5, by unfold Pre; decide⟩

theorem counts_the_first_alias_only (query : List (List Step)) (budget : Int) :
    ∀ p ∈ prefixes query, ((∃ f ∈ (reviewQuery query budget).fetches, f.path = p) ↔
      (prefixes query).find? (withoutAliases · = withoutAliases p) = some p) := by
  intro p _
  rw [← mem_distinct]
  exact ⟨fun ⟨_, m, e⟩ => by obtain ⟨q, n, rfl⟩ := List.mem_map.1 m; exact e ▸ n,
    fun m => ⟨_, List.mem_map_of_mem m, rfl⟩⟩

theorem counts_only_prefixes (query : List (List Step)) (budget : Int) :
    ∀ f ∈ (reviewQuery query budget).fetches, f.path ∈ prefixes query :=
  List.forall_mem_map.2 fun _ => distinct_sound

theorem in_order_of_mention (query : List (List Step)) (budget : Int) :
    (reviewQuery query budget).fetches.Pairwise fun a b =>
      (prefixes query).idxOf a.path < (prefixes query).idxOf b.path :=
  List.pairwise_map.2 (distinct_ordered ..)

theorem assumes_full_pages (query : List (List Step)) (budget : Int) :
    ∀ f ∈ (reviewQuery query budget).fetches, f.rows = rowsOf Step.page f.path :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem too_deep_iff (query : List (List Step)) (budget : Int) :
    (reviewQuery query budget).verdict = .tooDeep ↔ ∃ path ∈ query, 3 < path.length := by
  simp only [reviewQuery, judge]
  split <;> grind

theorem admitted_iff (query : List (List Step)) (budget : Int) :
    (reviewQuery query budget).verdict = .admitted ↔
      (∀ path ∈ query, path.length ≤ 3) ∧ (((reviewQuery query budget).fetches.map (·.rows)).sum : Nat) ≤ budget :=
  judge_admitted ..

/-! ## Postcondition and correctness -/

structure Post (query : List (List Step)) (budget : Int) (result : Review) : Prop where
  counts_the_first_alias_only : ∀ p ∈ prefixes query, ((∃ f ∈ result.fetches, f.path = p) ↔
    (prefixes query).find? (withoutAliases · = withoutAliases p) = some p)
  counts_only_prefixes : ∀ f ∈ result.fetches, f.path ∈ prefixes query
  in_order_of_mention :
    result.fetches.Pairwise fun a b => (prefixes query).idxOf a.path < (prefixes query).idxOf b.path
  assumes_full_pages : ∀ f ∈ result.fetches, f.rows = rowsOf Step.page f.path
  too_deep_iff : result.verdict = .tooDeep ↔ ∃ path ∈ query, 3 < path.length
  admitted_iff : result.verdict = .admitted ↔
    (∀ path ∈ query, path.length ≤ 3) ∧ ((result.fetches.map (·.rows)).sum : Nat) ≤ budget

theorem correct (query : List (List Step)) (budget : Int) (_ : Pre query budget) :
    Post query budget (reviewQuery query budget) :=
  ⟨counts_the_first_alias_only query budget, counts_only_prefixes query budget,
    in_order_of_mention query budget, assumes_full_pages query budget, too_deep_iff query budget,
    admitted_iff query budget⟩

private theorem same_fetches {query budget a b} (h : Post query budget a) (k : Post query budget b) (f : Fetch)
    (m : f ∈ a.fetches) : f ∈ b.fetches := by
  have mentioned := h.counts_only_prefixes f m
  have ⟨g, n, path⟩ :=
    (k.counts_the_first_alias_only _ mentioned).2 ((h.counts_the_first_alias_only _ mentioned).1 ⟨f, m, rfl⟩)
  have same : g = f := by
    show Fetch.mk g.path g.rows = ⟨f.path, f.rows⟩
    rw [k.assumes_full_pages g n, h.assumes_full_pages f m, path]
  exact same ▸ n

theorem unique (query : List (List Step)) (budget : Int) (result : Review) (valid : Pre query budget)
    (h : Post query budget result) : result = reviewQuery query budget := by
  have k := correct query budget valid
  generalize reviewQuery query budget = other at k
  have fetches := sorted_ext (fun _ _ => Nat.lt_asymm) h.in_order_of_mention k.in_order_of_mention fun f =>
    ⟨same_fetches h k f, same_fetches k h f⟩
  have deep := h.too_deep_iff.trans k.too_deep_iff.symm
  have admitted := h.admitted_iff.trans (fetches ▸ k.admitted_iff.symm)
  clear h k
  rcases result with ⟨_ | _ | _, _⟩ <;> rcases other with ⟨_ | _ | _, _⟩ <;> simp_all

/-! ## Imperative version -/

def reviewQueryImp (query : List (List Step)) (budget : Int) : Review := Id.run do
  let mut fetches : List Fetch := []
  for p in distinct withoutAliases (prefixes query) do
    fetches := fetches ++ [⟨p, rowsOf Step.page p⟩]
  return ⟨judge query budget fetches, fetches⟩

#guard (reviewQueryImp [[⟨['p'], .posts, some 9⟩]] 5).verdict = .admitted

theorem imp_eq (query : List (List Step)) (budget : Int) : reviewQueryImp query budget = reviewQuery query budget := by
  simp [reviewQueryImp, reviewQuery, ← List.flatMap_def, ← List.map_eq_flatMap]

end GraphQueryCost
