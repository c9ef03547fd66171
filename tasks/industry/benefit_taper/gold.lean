-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BenefitTaper

/-! ## Implementation -/

structure Dependant where
  age : Int
  disabled : Bool

structure Household where
  couple : Bool
  dependants : List Dependant
  unfitForWork : Bool
  carer : Bool
  rent : Int
  childcare : Int
  capital : Int
  otherIncome : Int

structure Award where
  maximum : Nat
  deducted : Nat
  capped : Nat
  paid : Nat
  deriving DecidableEq

def children (h : Household) : Nat := h.dependants.countP (·.age < 16)

def livingCosts (h : Household) : Nat :=
  (if h.couple then 16 else 10) + 6 * min (children h) 2 + 3 * h.dependants.countP (fun d => d.age < 16 && d.disabled) +
    (if h.unfitForWork then 9 else if h.carer then 4 else 0) + min h.rent.toNat (8 + 2 * children h)

def childcareElement (h : Household) (earned : Nat) : Nat :=
  if earned = 0 ∨ children h = 0 then 0 else min (h.childcare.toNat * 85 / 100) 12

def disregard (h : Household) : Nat := if children h = 0 ∧ h.unfitForWork = false then 0 else if 0 < h.rent then 4 else 7

def means (h : Household) (earned : Nat) : Nat :=
  (earned - disregard h) * 55 / 100 + h.otherIncome.toNat + (h.capital.toNat - 6 + 3) / 4

def deduction (h : Household) (earned maximum : Nat) : Nat :=
  if 16 < h.capital then maximum else min (means h earned) maximum

def baseCap (h : Household) : Nat := if h.couple ∨ 0 < children h then 26 else 15

/-- The most that may be paid, unless the cap is lifted. -/
def cap (h : Household) (earned : Nat) : Option Nat :=
  if h.unfitForWork ∨ 12 ≤ earned then none else some (baseCap h + childcareElement h earned)

def limited (limit : Option Nat) (amount : Nat) : Nat := limit.elim amount (min amount)

def award (h : Household) (amount : Int) : Award :=
  let maximum := livingCosts h + childcareElement h amount.toNat
  let left := maximum - deduction h amount.toNat maximum
  ⟨maximum, deduction h amount.toNat maximum, left - limited (cap h amount.toNat) left, limited (cap h amount.toNat) left⟩

def assess (h : Household) (earnings : List Int) : List Award := earnings.map (award h)

/-! ## Tests -/

#guard assess ⟨false, [], false, true, 9, 5, 0, 0⟩ [-3, 11, 12] = [⟨22, 0, 7, 15⟩, ⟨22, 6, 1, 15⟩, ⟨22, 6, 0, 16⟩]

/-! ## Precondition -/

def Pre (_h : Household) (earnings : List Int) : Prop := earnings.length ≤ 12

/-! ## Properties -/

/-- The payment is within any cap, and is cut only if it stands at the cap. -/
def cappedFairly (limit : Option Nat) (a : Award) : Bool :=
  limit.all (a.paid ≤ ·) && (a.capped = 0 || limit = some a.paid)

def workPays (p q : Int × Award) : Bool := q.1 < p.1 ∨ p.1.toNat + p.2.paid ≤ q.1.toNat + q.2.paid

private theorem each_month {g : Int → Award} {P : Int × Award → Prop} (h : ∀ e, P (e, g e)) (es : List Int) :
    ∀ p ∈ es.zip (es.map g), P p := by
  induction es with
  | nil => nofun
  | cons e es ih => exact List.forall_mem_cons.2 ⟨h e, ih⟩

private theorem more_earnings (h : Household) {a b : Int} (le : a ≤ b) :
    a.toNat + (award h a).paid ≤ b.toNat + (award h b).paid := by
  have more : a.toNat ≤ b.toNat := by omega
  simp only [award]
  generalize a.toNat = x, b.toNat = y at more
  clear le
  have care : childcareElement h x ≤ childcareElement h y := by
    unfold childcareElement
    split <;> split <;> omega
  have taper : means h y + x ≤ means h x + y := by
    unfold means
    generalize h.otherIncome.toNat = u, (h.capital.toNat - 6 + 3) / 4 = v
    omega
  have left : x + (livingCosts h + childcareElement h x - deduction h x (livingCosts h + childcareElement h x)) ≤
      y + (livingCosts h + childcareElement h y - deduction h y (livingCosts h + childcareElement h y)) := by
    unfold deduction
    split <;> omega
  generalize livingCosts h + childcareElement h x - _ = u at left ⊢
  generalize livingCosts h + childcareElement h y - _ = v at left ⊢
  unfold cap
  cases h.unfitForWork <;> simp only [Bool.false_eq_true, false_or, true_or, if_true]
  · split <;> split <;> simp only [limited, Option.elim] <;> omega
  · exact left

theorem one_award_each (h : Household) (earnings : List Int) : (assess h earnings).length = earnings.length :=
  List.length_map _

theorem maximum_adds_the_elements (h : Household) (earnings : List Int) :
    ∀ p ∈ earnings.zip (assess h earnings), p.2.maximum = livingCosts h + childcareElement h p.1.toNat :=
  each_month (g := award h) (fun _ => rfl) earnings

theorem means_are_deducted (h : Household) (earnings : List Int) :
    ∀ p ∈ earnings.zip (assess h earnings), p.2.deducted = deduction h p.1.toNat p.2.maximum :=
  each_month (g := award h) (fun _ => rfl) earnings

theorem the_maximum_is_accounted_for (h : Household) (earnings : List Int) :
    ∀ a ∈ assess h earnings, a.deducted + a.capped + a.paid = a.maximum := by
  refine List.forall_mem_map.2 fun e _ => ?_
  have within (m) : deduction h e.toNat m ≤ m := by unfold deduction; split <;> omega
  have := within (livingCosts h + childcareElement h e.toNat)
  simp only [award]
  cases cap h e.toNat <;> simp only [limited, Option.elim] <;> omega

theorem cut_only_to_the_cap (h : Household) (earnings : List Int) :
    (earnings.zip (assess h earnings)).all (fun p => cappedFairly (cap h p.1.toNat) p.2) = true := by
  refine List.all_eq_true.2 (each_month (g := award h) (fun e => ?_) earnings)
  have fair (limit m d left) : cappedFairly limit ⟨m, d, left - limited limit left, limited limit left⟩ = true := by
    simp only [cappedFairly, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, Option.all_eq_true]
    cases limit <;> simp [limited] <;> omega
  exact fair ..

theorem earning_more_never_lowers_income (h : Household) (earnings : List Int) :
    let months := earnings.zip (assess h earnings)
    months.all (fun p => months.all (workPays p)) = true := by
  refine List.all_eq_true.2 (each_month (g := award h) (fun a => ?_) earnings)
  refine List.all_eq_true.2 (each_month (g := award h) (fun b => ?_) earnings)
  exact decide_eq_true ((Int.lt_or_le b a).imp_right (more_earnings h))

/-! ## Postcondition and correctness -/

structure Post (h : Household) (earnings : List Int) (r : List Award) : Prop where
  one_award_each : r.length = earnings.length
  maximum_adds_the_elements : ∀ p ∈ earnings.zip r, p.2.maximum = livingCosts h + childcareElement h p.1.toNat
  means_are_deducted : ∀ p ∈ earnings.zip r, p.2.deducted = deduction h p.1.toNat p.2.maximum
  the_maximum_is_accounted_for : ∀ a ∈ r, a.deducted + a.capped + a.paid = a.maximum
  cut_only_to_the_cap : (earnings.zip r).all (fun p => cappedFairly (cap h p.1.toNat) p.2) = true
  earning_more_never_lowers_income :
    let months := earnings.zip r
    months.all (fun p => months.all (workPays p)) = true

theorem correct (h : Household) (earnings : List Int) (_ : Pre h earnings) : Post h earnings (assess h earnings) :=
  ⟨one_award_each _ _, maximum_adds_the_elements _ _, means_are_deducted _ _, the_maximum_is_accounted_for _ _,
    cut_only_to_the_cap _ _, earning_more_never_lowers_income _ _⟩

private theorem same_award {limit} {a b : Award} (maximum : a.maximum = b.maximum) (deducted : a.deducted = b.deducted)
    (u : a.deducted + a.capped + a.paid = a.maximum) (v : b.deducted + b.capped + b.paid = b.maximum)
    (p : cappedFairly limit a = true) (q : cappedFairly limit b = true) : a = b := by
  show Award.mk a.maximum a.deducted a.capped a.paid = ⟨b.maximum, b.deducted, b.capped, b.paid⟩
  rw [Award.mk.injEq]
  cases limit <;> simp [cappedFairly] at p q <;> omega

theorem unique (h : Household) (earnings : List Int) (r : List Award) (valid : Pre h earnings)
    (post : Post h earnings r) : r = assess h earnings := by
  have k := correct h earnings valid
  generalize assess h earnings = s at k
  refine List.ext_getElem (post.one_award_each.trans k.one_award_each.symm) fun i u v => ?_
  have lt : i < earnings.length := post.one_award_each ▸ u
  have paired {rs : List Award} (b : i < rs.length) : (earnings[i], rs[i]) ∈ earnings.zip rs :=
    List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
  have maximum : r[i].maximum = s[i].maximum :=
    (post.maximum_adds_the_elements _ (paired u)).trans (k.maximum_adds_the_elements _ (paired v)).symm
  exact same_award maximum ((post.means_are_deducted _ (paired u)).trans
      ((congrArg (deduction h earnings[i].toNat) maximum).trans (k.means_are_deducted _ (paired v)).symm))
    (post.the_maximum_is_accounted_for _ (List.getElem_mem u)) (k.the_maximum_is_accounted_for _ (List.getElem_mem v))
    (List.all_eq_true.1 post.cut_only_to_the_cap _ (paired u)) (List.all_eq_true.1 k.cut_only_to_the_cap _ (paired v))

/-! ## Imperative version -/

def assessImp (h : Household) (earnings : List Int) : List Award := Id.run do
  let mut awards := []
  for amount in earnings do
    awards := awards ++ [award h amount]
  return awards

#guard assessImp ⟨false, [], true, true, 0, 0, 16, 0⟩ [9] = [⟨19, 4, 0, 15⟩]

theorem imp_eq (h : Household) (earnings : List Int) : assessImp h earnings = assess h earnings := by
  simp [assessImp, assess, ← List.flatMap_def, ← List.map_eq_flatMap]

end BenefitTaper
