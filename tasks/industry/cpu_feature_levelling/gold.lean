-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CpuFeatureLevelling

/-! ## Implementation -/

structure Host where
  features : List Int
  disabled : List Int
  member : Bool
  deriving Inhabited

structure Dependency where
  feature : Int
  requires : Int

structure Guest where
  requested : List Int
  masked : List Int

inductive Cause | masked | notOffered | prerequisite
  deriving DecidableEq

structure Removal where
  feature : Int
  cause : Cause
  hosts : List Nat
  prerequisites : List Int
  deriving DecidableEq

structure Levelling where
  visible : List Int
  removed : List Removal
  mayJoin : List Nat
  barred : List Nat
  deriving DecidableEq

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def ascending (xs : List Int) : List Int := arrange (· < ·) xs

def Host.offers (h : Host) (f : Int) : Bool := f ∈ h.features ∧ f ∉ h.disabled

def eligible (hosts : List Host) (guest : Guest) : List Int :=
  guest.requested.filter fun f => f ∉ guest.masked && hosts.all fun h => !h.member || h.offers f

/-- All the prerequisites of `f` are in `set`. -/
def supported (dependencies : List Dependency) (set : List Int) (f : Int) : Bool :=
  dependencies.all fun d => d.feature ≠ f || d.requires ∈ set

def prune (dependencies : List Dependency) : Nat → List Int → List Int
  | 0, set => set
  | fuel + 1, set =>
    if set.all (supported dependencies set) then set
    else prune dependencies fuel (set.filter (supported dependencies set))

def explain (hosts : List Host) (dependencies : List Dependency) (guest : Guest) (visible : List Int) (f : Int) :
    Removal :=
  let lacking := (List.range hosts.length).filter fun i => hosts[i]!.member && !hosts[i]!.offers f
  ⟨f, if f ∈ guest.masked then .masked else if lacking = [] then .prerequisite else .notOffered, lacking,
    ascending ((dependencies.filter fun d => d.feature = f ∧ d.requires ∉ visible).map (·.requires))⟩

def outsiders (hosts : List Host) (visible : List Int) (able : Bool) : List Nat :=
  (List.range hosts.length).filter fun i => !hosts[i]!.member && visible.all hosts[i]!.offers == able

def levelFeatures (hosts : List Host) (dependencies : List Dependency) (guest : Guest) : Levelling :=
  let start := ascending (eligible hosts guest)
  let visible := prune dependencies start.length start
  ⟨visible, (ascending (guest.requested.filter (· ∉ visible))).map (explain hosts dependencies guest visible),
    outsiders hosts visible true, outsiders hosts visible false⟩

/-! ## Tests -/

#guard levelFeatures [⟨[1, 2, 3], [2], true⟩, ⟨[1], [], false⟩] [⟨3, 2⟩] ⟨[3, 2, 1], []⟩ =
  ⟨[1], [⟨2, .notOffered, [0], []⟩, ⟨3, .prerequisite, [], [2]⟩], [1], []⟩

/-! ## Precondition -/

def Pre (_hosts : List Host) (_dependencies : List Dependency) (guest : Guest) : Prop := guest.requested.length ≤ 7

/-! ## Properties -/

def subsets : List Int → List (List Int)
  | [] => [[]]
  | x :: xs => (subsets xs).flatMap fun s => [s, x :: s]

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] (total : ∀ a b, r a b ∨ a = b ∨ r b a)
    {xs : List α} {a : α} : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    have := total a x
    clear total
    grind

private theorem arrange_sorted {r : α → α → Prop} [DecidableRel r] (trans : ∀ a b c, r a b → r b c → r a c)
    (xs : List α) : (arrange r xs).Pairwise r := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [arrange, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact trans _ _ _ low high

private theorem mem_ascending {xs : List Int} {x : Int} : x ∈ ascending xs ↔ x ∈ xs :=
  mem_arrange Int.lt_trichotomy

private theorem filter_mem_subsets (p : Int → Bool) (xs : List Int) : xs.filter p ∈ subsets xs := by
  induction xs with
  | nil => exact .head _
  | cons x xs ih => exact List.mem_flatMap.2 ⟨_, ih, by cases e : p x <;> simp [e]⟩

private theorem within_subsets {xs s : List Int} (m : s ∈ subsets xs) : ∀ f ∈ s, f ∈ xs := by
  induction xs generalizing s with
  | nil => simp_all [subsets]
  | cons x xs ih =>
    obtain ⟨r, n, e⟩ := List.mem_flatMap.1 m
    have := ih n
    clear ih m
    grind

private theorem supported_mono {ds a b f} (sub : ∀ x ∈ a, x ∈ b) (h : supported ds a f = true) :
    supported ds b f = true := by
  simp only [supported, List.all_eq_true, Bool.or_eq_true, decide_eq_true_eq] at h ⊢
  exact fun d m => (h d m).imp_right (sub _)

private theorem prune_spec (ds : List Dependency) (fuel : Nat) (set : List Int) (enough : set.length ≤ fuel) :
    (prune ds fuel set).Sublist set ∧ (∀ f ∈ prune ds fuel set, supported ds (prune ds fuel set) f = true) ∧
      ∀ s, (∀ f ∈ s, supported ds s f = true) → (∀ f ∈ s, f ∈ set) → ∀ f ∈ s, f ∈ prune ds fuel set := by
  induction fuel generalizing set with
  | zero =>
    obtain rfl := List.eq_nil_of_length_eq_zero (Nat.le_zero.1 enough)
    exact ⟨.refl _, fun _ m => (List.not_mem_nil m).elim, fun _ _ h => h⟩
  | succ fuel ih =>
    unfold prune
    split
    · next closed => exact ⟨.refl _, List.all_eq_true.1 closed, fun _ _ h => h⟩
    · next broken =>
      have shorter : (set.filter (supported ds set)).length < set.length :=
        List.length_filter_lt_length_iff_exists.2 (by simpa using broken)
      obtain ⟨sub, closed, largest⟩ := ih (set.filter (supported ds set)) (by omega)
      exact ⟨sub.trans List.filter_sublist, closed, fun s c h =>
        largest s c fun f m => List.mem_filter.2 ⟨h f m, supported_mono h (c f m)⟩⟩

theorem visible_are_eligible (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    ∀ f ∈ (levelFeatures hosts dependencies guest).visible, f ∈ eligible hosts guest :=
  fun _ m => mem_ascending.1 ((prune_spec _ _ _ (Nat.le_refl _)).1.subset m)

theorem prerequisites_are_visible (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    ∀ f ∈ (levelFeatures hosts dependencies guest).visible,
        supported dependencies (levelFeatures hosts dependencies guest).visible f = true :=
  (prune_spec _ _ _ (Nat.le_refl _)).2.1

theorem largest_such_set (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    ∀ s ∈ subsets (eligible hosts guest), s.all (supported dependencies s) = true →
      ∀ f ∈ s, f ∈ (levelFeatures hosts dependencies guest).visible :=
  fun s m closed => (prune_spec _ _ _ (Nat.le_refl _)).2.2 s (List.all_eq_true.1 closed)
    fun f n => mem_ascending.2 (within_subsets m f n)

theorem visible_ascend (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    (levelFeatures hosts dependencies guest).visible.Pairwise (· < ·) :=
  List.Pairwise.sublist (prune_spec _ _ _ (Nat.le_refl _)).1
    (arrange_sorted (r := fun a b : Int => a < b) (fun _ _ _ => Int.lt_trans) (eligible hosts guest))

theorem each_removal_is_explained (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    (levelFeatures hosts dependencies guest).removed =
      (ascending (guest.requested.filter (· ∉ (levelFeatures hosts dependencies guest).visible))).map
        (explain hosts dependencies guest (levelFeatures hosts dependencies guest).visible) := rfl

theorem joiners_offer_everything (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    (levelFeatures hosts dependencies guest).mayJoin =
      outsiders hosts (levelFeatures hosts dependencies guest).visible true := rfl

theorem barred_hosts_lack_something (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    (levelFeatures hosts dependencies guest).barred =
      outsiders hosts (levelFeatures hosts dependencies guest).visible false := rfl

/-! ## Postcondition and correctness -/

structure Post (hosts : List Host) (dependencies : List Dependency) (guest : Guest) (result : Levelling) : Prop where
  visible_are_eligible :
    ∀ f ∈ result.visible, f ∈ eligible hosts guest
  prerequisites_are_visible :
    ∀ f ∈ result.visible, supported dependencies result.visible f = true
  largest_such_set :
    ∀ s ∈ subsets (eligible hosts guest), s.all (supported dependencies s) = true →
      ∀ f ∈ s, f ∈ result.visible
  visible_ascend :
    result.visible.Pairwise (· < ·)
  each_removal_is_explained :
    result.removed =
      (ascending (guest.requested.filter (· ∉ result.visible))).map
        (explain hosts dependencies guest result.visible)
  joiners_offer_everything :
    result.mayJoin =
      outsiders hosts result.visible true
  barred_hosts_lack_something :
    result.barred =
      outsiders hosts result.visible false

theorem correct (hosts : List Host) (dependencies : List Dependency) (guest : Guest) (_ :
    Pre hosts dependencies guest) :
    Post hosts dependencies guest (levelFeatures hosts dependencies guest) :=
  ⟨visible_are_eligible hosts dependencies guest, prerequisites_are_visible hosts dependencies guest,
      largest_such_set hosts dependencies guest, visible_ascend hosts dependencies guest,
      each_removal_is_explained hosts dependencies guest, joiners_offer_everything hosts dependencies guest,
      barred_hosts_lack_something hosts dependencies guest⟩

private theorem same_features {hosts ds guest a b} (h : Post hosts ds guest a) (k : Post hosts ds guest b)
    (f : Int) (m : f ∈ a.visible) : f ∈ b.visible := by
  have inside (x) (n : x ∈ a.visible) : x ∈ (eligible hosts guest).filter (· ∈ a.visible) :=
    List.mem_filter.2 ⟨h.1 x n, decide_eq_true n⟩
  exact k.3 _ (filter_mem_subsets ..)
    (List.all_eq_true.2 fun x n => supported_mono inside (h.2 x (of_decide_eq_true (List.mem_filter.1 n).2)))
    f (inside f m)

theorem unique (hosts : List Host) (dependencies : List Dependency) (guest : Guest) (result : Levelling)
    (valid : Pre hosts dependencies guest) (h : Post hosts dependencies guest result) :
    result = levelFeatures hosts dependencies guest := by
  have k := correct hosts dependencies guest valid
  generalize levelFeatures hosts dependencies guest = other at k
  have same : result.visible = other.visible :=
    sorted_ext (fun _ _ => Int.lt_asymm) h.4 k.4 fun f => ⟨same_features h k f, same_features k h f⟩
  show Levelling.mk result.visible result.removed result.mayJoin result.barred =
    ⟨other.visible, other.removed, other.mayJoin, other.barred⟩
  rw [h.5, h.6, h.7, k.5, k.6, k.7, same]

/-! ## Imperative version -/

def levelFeaturesImp (hosts : List Host) (dependencies : List Dependency) (guest : Guest) : Levelling := Id.run do
  let start := ascending (eligible hosts guest)
  let visible := prune dependencies start.length start
  let mut removed : List Removal := []
  for f in ascending (guest.requested.filter (· ∉ visible)) do
    removed := removed ++ [explain hosts dependencies guest visible f]
  return ⟨visible, removed, outsiders hosts visible true, outsiders hosts visible false⟩

#guard levelFeaturesImp [] [] ⟨[2, 1], [2]⟩ = ⟨[1], [⟨2, .masked, [], []⟩], [], []⟩

theorem imp_eq (hosts : List Host) (dependencies : List Dependency) (guest : Guest) :
    levelFeaturesImp hosts dependencies guest = levelFeatures hosts dependencies guest := by
  simp [levelFeaturesImp, levelFeatures, ← List.flatMap_def, ← List.map_eq_flatMap]

end CpuFeatureLevelling
