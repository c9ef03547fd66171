-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BloodCompatibility

/-! ## Implementation -/

inductive Reaction | negative | weak | strong
  deriving DecidableEq

inductive Group | zero | a | b | ab
  deriving DecidableEq

inductive Component | cells | plasma
  deriving DecidableEq

inductive Discrepancy | controlReacts | weakAntigen | reverseDisagrees
  deriving DecidableEq

structure Sample where
  antiA : Reaction
  antiB : Reaction
  antiD : Reaction
  aCellsReact : Bool
  bCellsReact : Bool
  controlReacts : Bool
  newborn : Bool

structure Donation where
  component : Component
  group : Group
  rhPositive : Bool
  expires : Int

structure Advice where
  discrepancy : Option Discrepancy
  group : Option Group
  rhPositive : Bool
  ranking : List Nat
  deriving DecidableEq

def groups : List Group := [.zero, .a, .b, .ab]

def Group.hasA (g : Group) : Bool := g = .a ∨ g = .ab

def Group.hasB (g : Group) : Bool := g = .b ∨ g = .ab

def expected (present : Bool) : Reaction := if present then .strong else .negative

/-- The reactions are those of a patient of this group. -/
def explains (s : Sample) (g : Group) : Bool :=
  !s.controlReacts && s.antiA = expected g.hasA && s.antiB = expected g.hasB &&
    (s.newborn || s.aCellsReact != g.hasA && s.bCellsReact != g.hasB)

def groupOf (s : Sample) : Option Group := groups.find? (explains s)

def rhOf (s : Sample) : Bool := s.antiD = .strong && !s.controlReacts

def firstProblem (s : Sample) : Discrepancy :=
  if s.controlReacts then .controlReacts
  else if s.antiA = .weak ∨ s.antiB = .weak then .weakAntigen else .reverseDisagrees

/-- Plasma of the second group has an antibody to cells of the first. -/
def clash (cells plasma : Group) : Bool := cells.hasA && !plasma.hasA || cells.hasB && !plasma.hasB

def harms (u : Donation) (rhPositive : Bool) (patient : Group) : Bool :=
  match u.component with
  | .cells => clash u.group patient || u.rhPositive && !rhPositive
  | .plasma => clash patient u.group

/-- The unit is of the right kind, in date, and harmless for every group that the patient may have. -/
def usable (group : Option Group) (rhPositive : Bool) (wanted : Component) (today : Int) (u : Donation) : Bool :=
  u.component = wanted && today ≤ u.expires && groups.all fun g => !(group.all (· = g) && harms u rhPositive g)

def distance (group : Option Group) (rhPositive : Bool) (u : Donation) : Nat :=
  if group ≠ some u.group then 2 else if u.component = .cells ∧ u.rhPositive ≠ rhPositive then 1 else 0

def nth (stock : List Donation) (i : Nat) : Donation := stock.getD i ⟨.cells, .zero, false, 0⟩

abbrev Before (group : Option Group) (rh : Bool) (stock : List Donation) (i j : Nat) : Prop :=
  distance group rh (nth stock i) < distance group rh (nth stock j) ∨
    distance group rh (nth stock i) = distance group rh (nth stock j) ∧
      ((nth stock i).expires < (nth stock j).expires ∨ (nth stock i).expires = (nth stock j).expires ∧ i < j)

def advise (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) : Advice :=
  let group := groupOf s
  ⟨if group = none then some (firstProblem s) else none, group, rhOf s,
    ((List.range stock.length).filter fun i => stock[i]?.any (usable group (rhOf s) wanted today)).mergeSort
      fun i j => ¬ Before group (rhOf s) stock j i⟩

/-! ## Tests -/

#guard advise ⟨.strong, .negative, .strong, false, true, false, false⟩ .cells 3
  [⟨.cells, .zero, false, 3⟩, ⟨.cells, .a, true, 9⟩, ⟨.cells, .ab, true, 9⟩] = ⟨none, some .a, true, [1, 0]⟩

/-! ## Precondition -/

def Pre (_s : Sample) (_wanted : Component) (_today : Int) (stock : List Donation) : Prop := stock.length ≤ 10

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem listed (g : Group) : g ∈ groups := by cases g <;> decide

private theorem one_group {s g k} (p : explains s g) (q : explains s k) : g = k := by
  simp only [explains, Bool.and_eq_true, decide_eq_true_eq] at p q
  have a := p.1.1.2.symm.trans q.1.1.2
  have b := p.1.2.symm.trans q.1.2
  clear p q
  revert a b
  cases g <;> cases k <;> decide

theorem group_iff_it_explains_the_reactions (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    ∀ g ∈ groups, ((advise s wanted today stock).group = some g ↔ explains s g = true) := by
  refine fun g m => ⟨List.find?_some, fun h => ?_⟩
  have ⟨k, found⟩ := Option.isSome_iff_exists.1 (List.find?_isSome.2 ⟨g, m, h⟩)
  exact one_group (List.find?_some found) h ▸ found

theorem discrepancy_iff_unresolved (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    (advise s wanted today stock).discrepancy =
      if (advise s wanted today stock).group = none then some (firstProblem s) else none :=
  rfl

theorem rh_positive_only_if_clear (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    (advise s wanted today stock).rhPositive = rhOf s :=
  rfl

theorem offers_only_usable_units (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    ∀ i ∈ (advise s wanted today stock).ranking,
      stock[i]?.any (usable (advise s wanted today stock).group (rhOf s) wanted today) = true :=
  fun _ m => (List.mem_filter.1 (List.mem_mergeSort.1 m)).2

theorem offers_every_usable_unit (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    ∀ i < stock.length, stock[i]?.any (usable (advise s wanted today stock).group (rhOf s) wanted today) = true →
      i ∈ (advise s wanted today stock).ranking :=
  fun _ lt h => List.mem_mergeSort.2 (List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩)

theorem best_match_then_expiry (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    (advise s wanted today stock).ranking.Pairwise (Before (advise s wanted today stock).group (rhOf s) stock) := by
  have apart : (advise s wanted today stock).ranking.Pairwise (· ≠ ·) :=
    ((List.mergeSort_perm ..).pairwise_iff Ne.symm).2 (List.nodup_range.filter _)
  have sorted : (advise s wanted today stock).ranking.Pairwise
      fun i j => decide (¬ Before (groupOf s) (rhOf s) stock j i) = true :=
    List.pairwise_mergeSort (fun a b c => by simp only [decide_eq_true_eq]; omega)
      (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) _
  refine (apart.and sorted).imp (S := Before (groupOf s) (rhOf s) stock) fun ⟨ne, le⟩ => ?_
  have := of_decide_eq_true le
  omega

/-! ## Postcondition and correctness -/

structure Post (run : Sample → Component → Int → List Donation → Advice) : Prop where
  group_iff_it_explains_the_reactions : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    ∀ g ∈ groups, ((run s wanted today stock).group = some g ↔ explains s g = true)
  discrepancy_iff_unresolved : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    (run s wanted today stock).discrepancy =
      if (run s wanted today stock).group = none then some (firstProblem s) else none
  rh_positive_only_if_clear : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    (run s wanted today stock).rhPositive = rhOf s
  offers_only_usable_units : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    ∀ i ∈ (run s wanted today stock).ranking,
      stock[i]?.any (usable (run s wanted today stock).group (rhOf s) wanted today) = true
  offers_every_usable_unit : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    ∀ i < stock.length, stock[i]?.any (usable (run s wanted today stock).group (rhOf s) wanted today) = true →
      i ∈ (run s wanted today stock).ranking
  best_match_then_expiry : ∀ (s : Sample) (wanted : Component) (today : Int) (stock : List Donation),
    (run s wanted today stock).ranking.Pairwise (Before (run s wanted today stock).group (rhOf s) stock)

theorem correct : Post advise :=
  ⟨group_iff_it_explains_the_reactions, discrepancy_iff_unresolved, rh_positive_only_if_clear, offers_only_usable_units,
    offers_every_usable_unit, best_match_then_expiry⟩

private theorem same_group {f g} (h : Post f) (k : Post g) (s w d stock) : (f s w d stock).group = (g s w d stock).group :=
  Option.ext fun x => (h.group_iff_it_explains_the_reactions s w d stock x (listed x)).trans
    (k.group_iff_it_explains_the_reactions s w d stock x (listed x)).symm

private theorem included {f g} (h : Post f) (k : Post g) (s w d stock i) (m : i ∈ (f s w d stock).ranking) :
    i ∈ (g s w d stock).ranking := by
  have ok := h.offers_only_usable_units s w d stock i m
  rw [same_group h k] at ok
  exact k.offers_every_usable_unit s w d stock i
    (Nat.lt_of_not_le fun le => by rw [List.getElem?_eq_none le] at ok; cases ok) ok

theorem unique (run : Sample → Component → Int → List Donation → Advice) (h : Post run) :
    ∀ s wanted today stock, Pre s wanted today stock → run s wanted today stock = advise s wanted today stock := by
  intro s w d stock _
  have order := h.best_match_then_expiry s w d stock
  rw [same_group h correct] at order
  have ranking := sorted_ext (fun _ _ => by omega) order (best_match_then_expiry s w d stock)
    fun i => ⟨included h correct s w d stock i, included correct h s w d stock i⟩
  show Advice.mk (run s w d stock).discrepancy (run s w d stock).group (run s w d stock).rhPositive
    (run s w d stock).ranking = _
  rw [h.discrepancy_iff_unresolved, h.rh_positive_only_if_clear, same_group h correct, ranking]
  rfl

/-! ## Imperative version -/

def adviseImp (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) : Advice := Id.run do
  let group := groupOf s
  let mut discrepancy := none
  if group = none then discrepancy := some (firstProblem s)
  let offers := (List.range stock.length).filter fun i => stock[i]?.any (usable group (rhOf s) wanted today)
  return ⟨discrepancy, group, rhOf s, offers.mergeSort fun i j => ¬ Before group (rhOf s) stock j i⟩

#guard adviseImp ⟨.weak, .negative, .negative, false, true, false, false⟩ .plasma 0 [⟨.plasma, .ab, true, 5⟩] =
  ⟨some .weakAntigen, none, false, [0]⟩

theorem imp_eq (s : Sample) (wanted : Component) (today : Int) (stock : List Donation) :
    adviseImp s wanted today stock = advise s wanted today stock := by
  simp only [adviseImp, advise]
  split <;> rfl

end BloodCompatibility
