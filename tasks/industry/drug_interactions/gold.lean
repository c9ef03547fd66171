-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DrugInteractions

/-! ## Implementation -/

structure Prescription where
  drug : Int
  drugClass : Int
  firstDay : Int
  lastDay : Int
  washout : Int

inductive Link | major | minor | crossReactive
  deriving DecidableEq

structure Rule where
  one : Int
  other : Int
  link : Link
  deriving DecidableEq

inductive Concern | allergy | majorInteraction | sameDrug | crossAllergy | sameClass | minorInteraction
  deriving DecidableEq

structure Alert where
  firstDay : Int
  earlier : Nat
  later : Nat
  lastDay : Int
  concern : Concern
  deriving DecidableEq

structure Screening where
  alerts : List Alert
  onHold : List Nat
  deriving DecidableEq

def nth (prescriptions : List Prescription) (i : Nat) : Prescription := prescriptions.getD i ⟨0, 0, 1, 0, 0⟩

def linked (rules : List Rule) (link : Link) (a b : Int) : Bool := ⟨a, b, link⟩ ∈ rules || ⟨b, a, link⟩ ∈ rules

def gravest (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) (i j : Nat) :
    Option Concern :=
  let p := nth prescriptions i
  let q := nth prescriptions j
  if i = j then
    if p.drugClass ∈ allergies then some .allergy
    else if allergies.any (linked rules .crossReactive p.drugClass) then some .crossAllergy else none
  else if linked rules .major p.drugClass q.drugClass then some .majorInteraction
  else if p.drug = q.drug then some .sameDrug
  else if p.drugClass = q.drugClass then some .sameClass
  else if linked rules .minor p.drugClass q.drugClass then some .minorInteraction else none

def Prescription.fades (p : Prescription) : Int := p.lastDay + max p.washout 0

def Prescription.acts (p : Prescription) (day : Int) : Bool :=
  p.firstDay ≤ p.lastDay && p.firstDay ≤ day && day ≤ p.fades

def together (prescriptions : List Prescription) (i j : Nat) (day : Int) : Bool :=
  (nth prescriptions i).acts day && (nth prescriptions j).acts day

def onset (prescriptions : List Prescription) (i j : Nat) : Int :=
  max (nth prescriptions i).firstDay (nth prescriptions j).firstDay

def finish (prescriptions : List Prescription) (i j : Nat) : Int :=
  min (nth prescriptions i).fades (nth prescriptions j).fades

def found (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) : List Alert :=
  (List.range prescriptions.length).flatMap fun j =>
    ((List.range (j + 1)).filter fun i => together prescriptions i j (onset prescriptions i j)).filterMap fun i =>
      (gravest prescriptions rules allergies i j).map (⟨onset prescriptions i j, i, j, finish prescriptions i j, ·⟩)

abbrev Before (a b : Alert) : Prop :=
  a.firstDay < b.firstDay ∨ a.firstDay = b.firstDay ∧ (a.earlier < b.earlier ∨ a.earlier = b.earlier ∧
      a.later < b.later)

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def held (count : Nat) (alerts : List Alert) : List Nat :=
  (List.range count).filter fun j =>
    alerts.any fun a => a.later = j && a.concern ∈ [Concern.allergy, .majorInteraction, .sameDrug]

def screen (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) : Screening :=
  let alerts := arrange Before (found prescriptions rules allergies)
  ⟨alerts, held prescriptions.length alerts⟩

/-! ## Tests -/

#guard screen [⟨2, 2, 5, 9, 0⟩, ⟨1, 1, 0, 3, 2⟩] [⟨1, 2, .major⟩] [] = ⟨[⟨5, 0, 1, 5, .majorInteraction⟩], [1]⟩

/-! ## Precondition -/

def Pre (prescriptions : List Prescription) (_rules : List Rule) (_allergies : List Int) : Prop :=
  prescriptions.length ≤ 8

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] {xs : List α} {a : α}
    (total : ∀ a ∈ xs, ∀ b ∈ xs, r a b ∨ a = b ∨ r b a) : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq,
      ih fun a m b n => total a (.tail _ m) b (.tail _ n)]
    have := fun m : a ∈ xs => total a (.tail _ m) x (.head _)
    clear total ih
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

private theorem together_iff {ps i j day} : together ps i j day = true ↔
    together ps i j (onset ps i j) = true ∧ onset ps i j ≤ day ∧ day ≤ finish ps i j := by
  simp only [together, Prescription.acts, Bool.and_eq_true, decide_eq_true_eq]
  simp only [onset, finish]
  omega

private def Due (ps : List Prescription) (rules : List Rule) (allergies : List Int) (a : Alert) : Prop :=
  (a.earlier ≤ a.later ∧ a.later < ps.length) ∧ gravest ps rules allergies a.earlier a.later = some a.concern ∧
    together ps a.earlier a.later (onset ps a.earlier a.later) = true ∧
    a.firstDay = onset ps a.earlier a.later ∧ a.lastDay = finish ps a.earlier a.later

private theorem same_alert {ps rules allergies a b} (p : Due ps rules allergies a) (q : Due ps rules allergies b)
    (i : a.earlier = b.earlier) (j : a.later = b.later) : a = b := by
  cases a; cases b
  simp only [Due] at p q i j
  grind

private theorem mem_alerts {ps rules allergies a} :
    a ∈ arrange Before (found ps rules allergies) ↔ Due ps rules allergies a := by
  have mem (a) : a ∈ found ps rules allergies ↔ Due ps rules allergies a := by
    simp only [found, List.mem_flatMap, List.mem_filterMap, List.mem_filter, List.mem_range, Option.map_eq_some_iff]
    constructor
    · rintro ⟨j, within, i, ⟨le, both⟩, c, concern, rfl⟩
      exact ⟨⟨Nat.le_of_lt_succ le, within⟩, concern, both, rfl, rfl⟩
    · rintro ⟨⟨le, within⟩, concern, both, first, last⟩
      exact ⟨_, within, _, ⟨Nat.lt_succ_of_le le, both⟩, _, concern, by rw [← first, ← last]⟩
  refine (mem_arrange fun a m b n => ?_).trans (mem a)
  by_cases e : a.earlier = b.earlier ∧ a.later = b.later
  · exact .inr (.inl (same_alert ((mem a).1 m) ((mem b).1 n) e.1 e.2))
  · exact (by unfold Before; omega : Before a b ∨ Before b a).imp_right .inr

private theorem edges {ps i j} (first last : Int) :
    ((together ps i j first && !together ps i j (first - 1)) = true ↔
      together ps i j (onset ps i j) = true ∧ first = onset ps i j) ∧
    ((together ps i j last && !together ps i j (last + 1)) = true ↔
      together ps i j (onset ps i j) = true ∧ last = finish ps i j) := by
  have := @together_iff ps i j first
  have := @together_iff ps i j (first - 1)
  have := @together_iff ps i j last
  have := @together_iff ps i j (last + 1)
  have := @together_iff ps i j (onset ps i j)
  grind

theorem alerts_name_prescriptions (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    ∀ a ∈ (screen prescriptions rules allergies).alerts, a.earlier ≤ a.later ∧ a.later < prescriptions.length :=
  fun _ m => (mem_alerts.1 m).1

theorem each_gives_the_gravest_concern (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    ∀ a ∈ (screen prescriptions rules allergies).alerts,
      gravest prescriptions rules allergies a.earlier a.later = some a.concern :=
  fun _ m => (mem_alerts.1 m).2.1

theorem first_day_in_common (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    (screen prescriptions rules allergies).alerts.all (fun a =>
      together prescriptions a.earlier a.later a.firstDay &&
        !together prescriptions a.earlier a.later (a.firstDay - 1)) = true :=
  List.all_eq_true.2 fun _ m => (edges _ 0).1.2 ((mem_alerts.1 m).2.2.imp_right And.left)

theorem last_day_in_common (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    (screen prescriptions rules allergies).alerts.all (fun a =>
      together prescriptions a.earlier a.later a.lastDay &&
        !together prescriptions a.earlier a.later (a.lastDay + 1)) = true :=
  List.all_eq_true.2 fun _ m => (edges 0 _).2.2 ((mem_alerts.1 m).2.2.imp_right And.right)

theorem no_concern_is_missed (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    ∀ j < prescriptions.length, ∀ i < j + 1, ∀ c ∈ gravest prescriptions rules allergies i j,
      ∀ day ∈ [(nth prescriptions i).firstDay, (nth prescriptions j).firstDay], together prescriptions i j day = true →
        ∃ a ∈ (screen prescriptions rules allergies).alerts, a.earlier = i ∧ a.later = j ∧ a.concern = c :=
  fun j within i le c concern _ _ both => ⟨⟨onset prescriptions i j, i, j, finish prescriptions i j, c⟩,
    mem_alerts.2 ⟨⟨Nat.le_of_lt_succ le, within⟩, concern, (together_iff.1 both).1, rfl, rfl⟩, rfl, rfl, rfl⟩

theorem alerts_ascend (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    (screen prescriptions rules allergies).alerts.Pairwise Before :=
  arrange_sorted (fun _ _ _ => by unfold Before; omega) _

theorem grave_alerts_hold_the_later (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    (screen prescriptions rules allergies).onHold =
      held prescriptions.length (screen prescriptions rules allergies).alerts := rfl

/-! ## Postcondition and correctness -/

structure Post (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) (result : Screening) :
    Prop where
  alerts_name_prescriptions :
    ∀ a ∈ result.alerts, a.earlier ≤ a.later ∧ a.later < prescriptions.length
  each_gives_the_gravest_concern :
    ∀ a ∈ result.alerts,
      gravest prescriptions rules allergies a.earlier a.later = some a.concern
  first_day_in_common :
    result.alerts.all (fun a =>
      together prescriptions a.earlier a.later a.firstDay &&
        !together prescriptions a.earlier a.later (a.firstDay - 1)) = true
  last_day_in_common :
    result.alerts.all (fun a =>
      together prescriptions a.earlier a.later a.lastDay &&
        !together prescriptions a.earlier a.later (a.lastDay + 1)) = true
  no_concern_is_missed :
    ∀ j < prescriptions.length, ∀ i < j + 1, ∀ c ∈ gravest prescriptions rules allergies i j,
      ∀ day ∈ [(nth prescriptions i).firstDay, (nth prescriptions j).firstDay], together prescriptions i j day = true →
        ∃ a ∈ result.alerts, a.earlier = i ∧ a.later = j ∧ a.concern = c
  alerts_ascend :
    result.alerts.Pairwise Before
  grave_alerts_hold_the_later :
    result.onHold =
      held prescriptions.length result.alerts

theorem correct (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) (_ :
    Pre prescriptions rules allergies) :
    Post prescriptions rules allergies (screen prescriptions rules allergies) :=
  ⟨alerts_name_prescriptions prescriptions rules allergies,
      each_gives_the_gravest_concern prescriptions rules allergies, first_day_in_common prescriptions rules allergies,
      last_day_in_common prescriptions rules allergies, no_concern_is_missed prescriptions rules allergies,
      alerts_ascend prescriptions rules allergies, grave_alerts_hold_the_later prescriptions rules allergies⟩

private theorem due {ps rules allergies r} (h : Post ps rules allergies r) {a} (m : a ∈ r.alerts) :
    Due ps rules allergies a :=
  have first := (edges _ 0).1.1 (List.all_eq_true.1 h.3 a m)
  ⟨h.1 a m, h.2 a m, first.1, first.2, ((edges 0 _).2.1 (List.all_eq_true.1 h.4 a m)).2⟩

private theorem same_alerts {ps rules allergies r s} (h : Post ps rules allergies r) (k : Post ps rules allergies s)
    (a : Alert) (m : a ∈ r.alerts) : a ∈ s.alerts := by
  have d := due h m
  obtain ⟨b, n, i, j, _⟩ := k.5 _ d.1.2 _ (Nat.lt_succ_of_le d.1.1) _ d.2.1 (onset ps a.earlier a.later)
    (by simp only [onset, List.mem_cons, List.not_mem_nil, or_false]; omega) d.2.2.1
  exact same_alert (due k n) d i j ▸ n

theorem unique (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) (result : Screening)
    (valid : Pre prescriptions rules allergies) (h : Post prescriptions rules allergies result) :
    result = screen prescriptions rules allergies := by
  have k := correct prescriptions rules allergies valid
  generalize screen prescriptions rules allergies = other at k
  have same := sorted_ext (fun _ _ => by unfold Before; omega) h.6 k.6
    fun a => ⟨same_alerts h k a, same_alerts k h a⟩
  show Screening.mk result.alerts result.onHold = ⟨other.alerts, other.onHold⟩
  rw [h.7, k.7, same]

/-! ## Imperative version -/

def screenImp (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) : Screening := Id.run do
  let alerts := arrange Before (found prescriptions rules allergies)
  return ⟨alerts, held prescriptions.length alerts⟩

#guard screenImp [⟨1, 1, 0, 3, 2⟩] [] [1] = ⟨[⟨0, 0, 0, 5, .allergy⟩], [0]⟩

theorem imp_eq (prescriptions : List Prescription) (rules : List Rule) (allergies : List Int) :
    screenImp prescriptions rules allergies = screen prescriptions rules allergies := rfl

end DrugInteractions
