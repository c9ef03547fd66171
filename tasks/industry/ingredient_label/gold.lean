-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace IngredientLabel

/-! ## Implementation -/

inductive Allergen | gluten | milk | nuts
  deriving DecidableEq

inductive Role | food | additive | aid
  deriving DecidableEq

structure Ingredient where
  code : Int
  allergens : List Allergen
  role : Role

inductive Item where
  | plain (grams : Nat) (ingredient : Ingredient)
  | compound (grams : Nat) (parts : List (Nat × Ingredient))

structure Entry where
  code : Int
  milligrams : Nat
  minor : Bool
  allergens : List Allergen
  deriving DecidableEq

abbrev Portions := List (Nat × Ingredient)

def Item.portions : Item → Portions
  | .plain grams ingredient => if grams = 0 then [] else [(1000 * grams, ingredient)]
  | .compound grams parts =>
    let batch := (parts.map (·.1)).sum
    (parts.filter fun p => 0 < grams ∧ 0 < p.1).map fun p =>
      ((1000 * grams * p.1 + batch - 1) / batch, { p.2 with role := if p.2.role = .food then .food else .aid })

def flatten (recipe : List Item) : Portions := recipe.flatMap Item.portions

def distinct : List Int → List Int
  | [] => []
  | c :: cs => c :: (distinct cs).filter (· ≠ c)

def codes (ps : Portions) : List Int := distinct (ps.map (·.2.code))

def weight (ps : Portions) (evaporated : Nat) (code : Int) : Nat :=
  ((ps.filter (·.2.code = code)).map (·.1)).sum - if code = 0 then 1000 * evaporated else 0

def productWeight (ps : Portions) (evaporated : Nat) : Nat := ((codes ps).map (weight ps evaporated)).sum

def marks (ps : Portions) (code : Int) : List Allergen :=
  [Allergen.gluten, .milk, .nuts].filter fun a => ps.any fun p => p.2.code = code ∧ a ∈ p.2.allergens

/-- Some use of the ingredient has an allergen, or is no processing aid and leaves some weight. -/
def declared (ps : Portions) (evaporated : Nat) (code : Int) : Bool :=
  ps.any fun p => p.2.code = code ∧ (p.2.allergens ≠ [] ∨ p.2.role ≠ .aid ∧ 0 < weight ps evaporated code)

def entryFor (ps : Portions) (evaporated : Nat) (code : Int) : Entry :=
  ⟨code, weight ps evaporated code, 50 * weight ps evaporated code < productWeight ps evaporated, marks ps code⟩

def Entry.prominence (e : Entry) : Nat := if e.minor then 0 else e.milligrams + 1

abbrev Entry.Before (a b : Entry) : Prop := b.prominence < a.prominence ∨ a.prominence = b.prominence ∧ a.code < b.code

def makeLabel (recipe : List Item) (gramsEvaporated : Nat) : List Entry :=
  let ps := flatten recipe
  (((codes ps).filter (declared ps gramsEvaporated)).map (entryFor ps gramsEvaporated)).mergeSort fun a b => ¬ b.Before a

/-! ## Tests -/

#guard makeLabel [.plain 9 ⟨0, [], .food⟩, .compound 10 [(2, ⟨2, [], .food⟩), (1, ⟨3, [.nuts, .milk], .aid⟩)]] 4 =
  [⟨2, 6667, false, []⟩, ⟨0, 5000, false, []⟩, ⟨3, 3334, false, [.milk, .nuts]⟩]

/-! ## Precondition -/

def Item.size : Item → Nat
  | .plain .. => 0
  | .compound _ parts => parts.length

def Pre (recipe : List Item) (_gramsEvaporated : Nat) : Prop := recipe.length ≤ 6 ∧ ∀ item ∈ recipe, item.size ≤ 6

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem distinct_nodup (cs : List Int) : (distinct cs).Nodup := by
  induction cs with
  | nil => exact .nil
  | cons c cs ih => exact List.nodup_cons.2 ⟨by simp, ih.filter _⟩

private theorem mem_distinct {c : Int} {cs : List Int} (m : c ∈ cs) : c ∈ distinct cs := by
  induction cs <;> grind [distinct]

private theorem each {f : Int → Entry} {cs : List Int} {le} {P : Entry → Prop} (h : ∀ c ∈ cs, P (f c)) :
    ∀ e ∈ (cs.map f).mergeSort le, P e :=
  fun e m => List.forall_mem_map.2 h e (List.mem_mergeSort.1 m)

private theorem present {ps : Portions} {n le p} (m : p ∈ ps) (h : declared ps n p.2.code) :
    entryFor ps n p.2.code ∈ (((codes ps).filter (declared ps n)).map (entryFor ps n)).mergeSort le :=
  List.mem_mergeSort.2 (List.mem_map_of_mem (List.mem_filter.2 ⟨mem_distinct (List.mem_map.2 ⟨p, m, rfl⟩), h⟩))

theorem in_label_order (recipe : List Item) (evaporated : Nat) : (makeLabel recipe evaporated).Pairwise Entry.Before := by
  have apart : (makeLabel recipe evaporated).Pairwise fun a b => a.code ≠ b.code :=
    ((List.mergeSort_perm ..).pairwise_iff Ne.symm).2 (List.pairwise_map.2 ((distinct_nodup _).filter _))
  have sorted : (makeLabel recipe evaporated).Pairwise fun a b => decide (¬ b.Before a) = true :=
    List.pairwise_mergeSort (fun a b c => by simp only [decide_eq_true_eq]; omega)
      (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) _
  exact (apart.and sorted).imp fun ⟨ne, le⟩ => by have := of_decide_eq_true le; omega

theorem lists_all_that_is_declared (recipe : List Item) (evaporated : Nat) :
    ∀ p ∈ flatten recipe, declared (flatten recipe) evaporated p.2.code = true →
      ∃ e ∈ makeLabel recipe evaporated, e.code = p.2.code :=
  fun _ m h => ⟨_, present m h, rfl⟩

theorem lists_nothing_else (recipe : List Item) (evaporated : Nat) :
    ∀ e ∈ makeLabel recipe evaporated, declared (flatten recipe) evaporated e.code = true :=
  each fun _ m => (List.mem_filter.1 m).2

theorem weights_are_merged (recipe : List Item) (evaporated : Nat) :
    ∀ e ∈ makeLabel recipe evaporated, e.milligrams = weight (flatten recipe) evaporated e.code :=
  each fun _ _ => rfl

theorem minor_iff_under_two_percent (recipe : List Item) (evaporated : Nat) :
    ∀ e ∈ makeLabel recipe evaporated, (e.minor = true ↔ 50 * e.milligrams < productWeight (flatten recipe) evaporated) :=
  each fun _ _ => decide_eq_true_iff

theorem marks_its_own_allergens (recipe : List Item) (evaporated : Nat) :
    ∀ e ∈ makeLabel recipe evaporated, e.allergens = marks (flatten recipe) e.code :=
  each fun _ _ => rfl

theorem no_allergen_is_lost (recipe : List Item) (evaporated : Nat) :
    ∀ p ∈ flatten recipe, ∀ a ∈ p.2.allergens, ∃ e ∈ makeLabel recipe evaporated, e.code = p.2.code ∧ a ∈ e.allergens :=
  fun p m a n => ⟨_, present m (List.any_eq_true.2 ⟨p, m, decide_eq_true ⟨rfl, .inl (List.ne_nil_of_mem n)⟩⟩), rfl,
    List.mem_filter.2 ⟨by cases a <;> decide, List.any_eq_true.2 ⟨p, m, decide_eq_true ⟨rfl, n⟩⟩⟩⟩

/-! ## Postcondition and correctness -/

structure Post (run : List Item → Nat → List Entry) : Prop where
  in_label_order : ∀ (recipe : List Item) (evaporated : Nat), (run recipe evaporated).Pairwise Entry.Before
  lists_all_that_is_declared : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ p ∈ flatten recipe, declared (flatten recipe) evaporated p.2.code = true →
      ∃ e ∈ run recipe evaporated, e.code = p.2.code
  lists_nothing_else : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ e ∈ run recipe evaporated, declared (flatten recipe) evaporated e.code = true
  weights_are_merged : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ e ∈ run recipe evaporated, e.milligrams = weight (flatten recipe) evaporated e.code
  minor_iff_under_two_percent : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ e ∈ run recipe evaporated, (e.minor = true ↔ 50 * e.milligrams < productWeight (flatten recipe) evaporated)
  marks_its_own_allergens : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ e ∈ run recipe evaporated, e.allergens = marks (flatten recipe) e.code
  no_allergen_is_lost : ∀ (recipe : List Item) (evaporated : Nat),
    ∀ p ∈ flatten recipe, ∀ a ∈ p.2.allergens, ∃ e ∈ run recipe evaporated, e.code = p.2.code ∧ a ∈ e.allergens

theorem correct : Post makeLabel :=
  ⟨in_label_order, lists_all_that_is_declared, lists_nothing_else, weights_are_merged, minor_iff_under_two_percent,
    marks_its_own_allergens, no_allergen_is_lost⟩

private theorem included {f g} (h : Post f) (k : Post g) (recipe n e) (m : e ∈ f recipe n) : e ∈ g recipe n := by
  have ok := h.lists_nothing_else recipe n e m
  have ⟨p, used, why⟩ := List.any_eq_true.1 ok
  have own := (of_decide_eq_true why).1
  have ⟨d, inside, code⟩ := k.lists_all_that_is_declared recipe n p used (own ▸ ok)
  rw [own] at code
  have mass : d.milligrams = e.milligrams := by rw [k.weights_are_merged _ _ d inside, h.weights_are_merged _ _ e m, code]
  have minor : d.minor = e.minor := by
    rw [Bool.eq_iff_iff, k.minor_iff_under_two_percent _ _ d inside, h.minor_iff_under_two_percent _ _ e m, mass]
  have marked : d.allergens = e.allergens := by
    rw [k.marks_its_own_allergens _ _ d inside, h.marks_its_own_allergens _ _ e m, code]
  show Entry.mk e.code e.milligrams e.minor e.allergens ∈ _
  rw [← code, ← mass, ← minor, ← marked]
  exact inside

theorem unique (run : List Item → Nat → List Entry) (h : Post run) :
    ∀ recipe evaporated, Pre recipe evaporated → run recipe evaporated = makeLabel recipe evaporated := fun recipe n _ =>
  sorted_ext (fun _ _ => by omega) (h.in_label_order recipe n) (in_label_order recipe n)
    fun e => ⟨included h correct recipe n e, included correct h recipe n e⟩

/-! ## Imperative version -/

def makeLabelImp (recipe : List Item) (gramsEvaporated : Nat) : List Entry := Id.run do
  let mut ps : Portions := []
  for item in recipe do
    ps := ps ++ item.portions
  let entries := ((codes ps).filter (declared ps gramsEvaporated)).map (entryFor ps gramsEvaporated)
  return entries.mergeSort fun a b => ¬ b.Before a

#guard makeLabelImp [.plain 2 ⟨0, [], .food⟩, .plain 0 ⟨1, [.gluten], .food⟩] 5 = []

theorem imp_eq (recipe : List Item) (gramsEvaporated : Nat) :
    makeLabelImp recipe gramsEvaporated = makeLabel recipe gramsEvaporated := by
  simp [makeLabelImp, makeLabel, flatten, List.flatMap_def]

end IngredientLabel
