-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open Amortize

namespace Gold

abbrev owed := @_root_.Amortize.balance

def runs_full_term (g : Int → Int → Int → Nat → List Instalment) : Prop :=
  ∀ (loan rate payment : Int) (periods : Nat),
    0 ≤ loan ∧ 0 ≤ rate ∧ rate ≤ 10000 ∧ 0 ≤ payment ∧ 1 ≤ periods ∧ periods ≤ 60 →
      (g loan rate payment periods).length = periods

def repays_the_loan (g : Int → Int → Int → Nat → List Instalment) : Prop :=
  ∀ (loan rate payment : Int) (periods : Nat),
    0 ≤ loan ∧ 0 ≤ rate ∧ rate ≤ 10000 ∧ 0 ≤ payment ∧ 1 ≤ periods ∧ periods ≤ 60 →
      (List.map (fun (x : Instalment) => x.principal) (g loan rate payment periods)).sum = loan

def row (rows : List Instalment) (i : Nat) : Instalment := rows.getD i ⟨0, 0⟩

def level_payments (g : Int → Int → Int → Nat → List Instalment) : Prop :=
  ∀ (loan rate payment : Int) (periods i : Nat),
    i < periods - 1 →
      0 ≤ loan ∧ 0 ≤ rate ∧ rate ≤ 10000 ∧ 0 ≤ payment ∧ 1 ≤ periods ∧ periods ≤ 60 →
        (row (g loan rate payment periods) i).interest + (row (g loan rate payment periods) i).principal =
          min payment
            (balance loan (g loan rate payment periods) i + (row (g loan rate payment periods) i).interest)

def interest_on_balance (g : Int → Int → Int → Nat → List Instalment) : Prop :=
  ∀ (loan rate payment : Int) (periods i : Nat),
    i < periods →
      0 ≤ loan ∧ 0 ≤ rate ∧ rate ≤ 10000 ∧ 0 ≤ payment ∧ 1 ≤ periods ∧ periods ≤ 60 →
        (row (g loan rate payment periods) i).interest =
          (balance loan (g loan rate payment periods) i * rate + 5000) / 10000

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Int → Int → Int → Nat → List Instalment) : Prop where
  one_per_period : ∀ (l r p : Int) (n : Nat), (f l r p n).length = n
  interest_rule : ∀ (l r p : Int) (n i : Nat) (x : Instalment),
      (f l r p n)[i]? = some x → Nearest (balance l (f l r p n) i * r) x.interest
  payment_rule : ∀ (l r p : Int) (n i : Nat) (x : Instalment),
      (f l r p n)[i]? = some x →
        i + 1 < n → x.interest + x.principal = min p (balance l (f l r p n) i + x.interest)
  repaid : ∀ (l r p : Int) (n : Nat), 1 ≤ n → (List.map (fun (x : Instalment) => x.principal) (f l r p n)).sum = l
  correct : ∀ (l r p : Int) (n : Nat), Pre l r p n → Post l r p n (f l r p n)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Int → Int → Int → Nat → List Instalment) (loan : Int) (rate : Int)
    (payment : Int) (a : Nat) : List Instalment :=
  f loan rate payment a

def bad (l r p : Int) (n : Nat) : List Instalment := if l = 1 ∧ r = 5000 ∧ n = 1 then [⟨0, 1⟩] else amortize l r p n
theorem b1 (l r p n) : (bad l r p n).length = n := by
  unfold bad; split
  · next h => simp [h]
  · exact one_per_period l r p n
theorem b2 (l r p n) (i : Nat) (x : Instalment) : (bad l r p n)[i]? = some x → Nearest (balance l (bad l r p n) i * r) x.interest := by
  unfold bad; split
  · next h =>
    obtain ⟨rfl, rfl, rfl⟩ := h
    cases i with
    | zero => intro e; cases e; unfold Nearest; decide
    | succ i => simp
  · exact interest_rule l r p n i x
theorem b3 (l r p n) (i : Nat) (x : Instalment) : (bad l r p n)[i]? = some x → i + 1 < n → x.interest + x.principal = min p (balance l (bad l r p n) i + x.interest) := by
  unfold bad; split
  · intros; omega
  · exact payment_rule l r p n i x
theorem b4 (l r p n) : 1 ≤ n → ((bad l r p n).map (·.principal)).sum = l := by
  unfold bad; split
  · next h => simp [h]
  · exact repaid l r p n

theorem interest_on_balance_refuted : ¬ (∀ (f : Int → Int → Int → Nat → List Instalment) (h : Stated f)
    (h_runs_full_term : Gold.runs_full_term (adapt f))
    (h_repays_the_loan : Gold.repays_the_loan (adapt f))
    (h_level_payments : Gold.level_payments (adapt f)),
    Gold.interest_on_balance (adapt f)) := by
  intro H
  refine absurd (H bad ⟨b1, b2, b3, b4, fun l r p n h => ⟨b1 l r p n, b4 l r p n h.2.2.2.2.1, b2 l r p n, b3 l r p n⟩⟩ (fun l r p n _ => b1 l r p n) (fun l r p n h => b4 l r p n h.2.2.2.2.1) ?_ 1 5000 0 1 0 (by decide) (by decide)) (by decide)
  intro l r p n i hi _
  have : i < (bad l r p n).length := by rw [b1]; omega
  exact b3 l r p n i _ (by simp [Gold.row, adapt, this]) (by omega)

end Round2
end
