-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SearchSnippets

/-! ## Implementation -/

inductive Category | mail | report | contract
  deriving DecidableEq

structure Entry where
  number : Int
  category : Category
  words : List Int
  isPublic : Bool
  readers : List Int

structure Hit where
  number : Int
  snippet : List Int
  deriving DecidableEq

structure Facet where
  category : Category
  entries : Nat
  deriving DecidableEq

structure Answer where
  total : Nat
  hits : List Hit
  facets : List Facet
  deriving DecidableEq

def Entry.readable (e : Entry) (user : Int) : Bool := e.isPublic || e.readers.contains user

def Entry.hasAll (e : Entry) (terms : List Int) : Bool := terms.all e.words.contains

def Entry.hit (terms : List Int) (e : Entry) : Hit := ⟨e.number, (e.words.dropWhile (· ∉ terms)).take 2⟩

def results (index : List Entry) (user : Int) (terms : List Int) : List Entry :=
  index.filter fun e => e.hasAll terms && e.readable user

def categories : List Category := [.mail, .report, .contract]

def facetsOf (count : Category → Nat) : List Facet :=
  (categories.filter (0 < count ·)).map fun c => ⟨c, count c⟩

/-- How many results of a category belong to documents that were on no earlier page. -/
def unseen (index : List Entry) (user : Int) (terms : List Int) (page : Nat) (c : Category) : Nat :=
  let seen := ((results index user terms).take (page * 2)).map (·.number)
  (results index user terms).countP fun e => e.category = c ∧ e.number ∉ seen

def search (index : List Entry) (user : Int) (terms : List Int) (page : Nat) : Answer :=
  let found := results index user terms
  ⟨found.length, ((found.drop (page * 2)).take 2).map (Entry.hit terms), facetsOf (unseen index user terms page)⟩

/-! ## Tests -/

#guard search [⟨1, .report, [4, 5, 6, 7], true, []⟩, ⟨2, .mail, [5], false, [9]⟩] 7 [5] 0 =
  ⟨1, [⟨1, [5, 6]⟩], [⟨.report, 1⟩]⟩
#guard search [⟨1, .report, [5], true, []⟩] 7 [5] 1 = ⟨1, [], []⟩

/-! ## Precondition -/

def Pre (_index : List Entry) (_user : Int) (_terms : List Int) (_page : Nat) : Prop := True

/-! ## Properties -/

def Category.rank : Category → Nat
  | .mail => 0
  | .report => 1
  | .contract => 2

private theorem listed (c : Category) : c ∈ categories := by cases c <;> decide

private theorem mem_facets (count f) : f ∈ facetsOf count ↔ 0 < f.entries ∧ f.entries = count f.category := by
  simp only [facetsOf, List.mem_map, List.mem_filter, listed, true_and, decide_eq_true_eq]
  exact ⟨fun ⟨_, p, e⟩ => e ▸ ⟨p, rfl⟩, fun ⟨p, e⟩ => ⟨f.category, e ▸ p, e ▸ rfl⟩⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem hidden_entries_change_nothing (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    search (index.filter (·.readable user)) user terms page = search index user terms page := by
  have same : results (index.filter (·.readable user)) user terms = results index user terms := by
    simp [results]
  unfold search unseen
  rw [same]

theorem counts_readable_matches (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    (search index user terms page).total = index.countP fun e => e.hasAll terms && e.readable user :=
  List.countP_eq_length_filter.symm

theorem page_is_full (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    (search index user terms page).hits.length = min 2 ((search index user terms page).total - page * 2) := by
  simp [search]

theorem hits_continue_in_order (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    ∀ i < (search index user terms page).hits.length,
      (search index user terms page).hits[i]? = (results index user terms)[page * 2 + i]?.map (Entry.hit terms) := by
  intro i lt
  have small : i < 2 := by rw [page_is_full] at lt; omega
  simp only [search, List.getElem?_map, List.getElem?_take, if_pos small, List.getElem?_drop]

theorem facets_in_order (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    (search index user terms page).facets.Pairwise fun a b => a.category.rank < b.category.rank :=
  List.pairwise_map.2 (.filter _ (show categories.Pairwise fun a b => a.rank < b.rank by decide))

theorem facets_are_exact (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    ∀ f ∈ (search index user terms page).facets, 0 < f.entries ∧ f.entries = unseen index user terms page f.category :=
  fun _ => (mem_facets ..).1

theorem no_facet_is_missing (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    ∀ c ∈ categories, 0 < unseen index user terms page c → ∃ f ∈ (search index user terms page).facets, f.category = c :=
  fun c _ p => ⟨⟨c, unseen index user terms page c⟩, (mem_facets ..).2 ⟨p, rfl⟩, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (index : List Entry) (user : Int) (terms : List Int) (page : Nat) (answer : Answer) : Prop where
  counts_readable_matches : answer.total = index.countP fun e => e.hasAll terms && e.readable user
  page_is_full : answer.hits.length = min 2 (answer.total - page * 2)
  hits_continue_in_order : ∀ i < answer.hits.length,
    answer.hits[i]? = (results index user terms)[page * 2 + i]?.map (Entry.hit terms)
  facets_in_order : answer.facets.Pairwise fun a b => a.category.rank < b.category.rank
  facets_are_exact : ∀ f ∈ answer.facets, 0 < f.entries ∧ f.entries = unseen index user terms page f.category
  no_facet_is_missing : ∀ c ∈ categories, 0 < unseen index user terms page c → ∃ f ∈ answer.facets, f.category = c

theorem correct (index : List Entry) (user : Int) (terms : List Int) (page : Nat) (_ : Pre index user terms page) :
    Post index user terms page (search index user terms page) :=
  ⟨counts_readable_matches _ _ _ _, page_is_full _ _ _ _, hits_continue_in_order _ _ _ _, facets_in_order _ _ _ _,
    facets_are_exact _ _ _ _, no_facet_is_missing _ _ _ _⟩

private theorem same_facets {index user terms page a b} (h : Post index user terms page a)
    (k : Post index user terms page b) (f) (m : f ∈ a.facets) : f ∈ b.facets := by
  have ⟨p, e⟩ := h.facets_are_exact f m
  have ⟨g, n, c⟩ := k.no_facet_is_missing _ (listed _) (e ▸ p)
  have same : g = f := by
    show Facet.mk g.category g.entries = ⟨f.category, f.entries⟩
    rw [(k.facets_are_exact g n).2, c, e]
  exact same ▸ n

theorem unique (index : List Entry) (user : Int) (terms : List Int) (page : Nat) (answer : Answer)
    (valid : Pre index user terms page) (h : Post index user terms page answer) :
    answer = search index user terms page := by
  have k := correct index user terms page valid
  generalize search index user terms page = other at k
  have total := h.counts_readable_matches.trans k.counts_readable_matches.symm
  have length : answer.hits.length = other.hits.length := by rw [h.page_is_full, k.page_is_full, total]
  have hits : answer.hits = other.hits := List.ext_getElem length fun i u v => by
    simpa [u, v] using (h.hits_continue_in_order i u).trans (k.hits_continue_in_order i v).symm
  have facets := sorted_ext (fun _ _ => by omega) h.facets_in_order k.facets_in_order fun f =>
    ⟨same_facets h k f, same_facets k h f⟩
  cases answer; cases other; congr

/-! ## Imperative version -/

def searchImp (index : List Entry) (user : Int) (terms : List Int) (page : Nat) : Answer := Id.run do
  let found := results index user terms
  let mut hits := []
  for e in (found.drop (page * 2)).take 2 do
    hits := hits ++ [e.hit terms]
  return ⟨found.length, hits, facetsOf (unseen index user terms page)⟩

#guard searchImp [⟨1, .mail, [5], true, []⟩] 7 [5] 0 = ⟨1, [⟨1, [5]⟩], [⟨.mail, 1⟩]⟩

theorem imp_eq (index : List Entry) (user : Int) (terms : List Int) (page : Nat) :
    searchImp index user terms page = search index user terms page := by
  simp [searchImp, search, -List.map_take, ← List.flatMap_def, ← List.map_eq_flatMap]

end SearchSnippets
