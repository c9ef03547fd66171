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
open AcceptingStage

namespace Gold

def accepted_at_stage_one (g : List Int → Int → Option Nat) : Prop :=
  ∀ (units : List Int) (q : Int),
    g units q = some 1 ↔ 6 ≤ units.length ∧ ∀ (u : Int), u ∈ List.take 6 units → q + 5 ≤ u

def accepted_at_stage_two (g : List Int → Int → Option Nat) : Prop :=
  ∀ (units : List Int) (q : Int),
    g units q = some 2 ↔
      ¬(6 ≤ units.length ∧ ∀ (u : Int), u ∈ List.take 6 units → q + 5 ≤ u) ∧
        12 ≤ units.length ∧
          12 * q ≤ (List.take 12 units).sum ∧ ∀ (u : Int), u ∈ List.take 12 units → q - 15 ≤ u

def accepted_at_stage_three (g : List Int → Int → Option Nat) : Prop :=
  ∀ (units : List Int) (q : Int),
    g units q = some 3 ↔
      ¬(6 ≤ units.length ∧ ∀ (u : Int), u ∈ List.take 6 units → q + 5 ≤ u) ∧
        ¬(12 ≤ units.length ∧
              12 * q ≤ (List.take 12 units).sum ∧ ∀ (u : Int), u ∈ List.take 12 units → q - 15 ≤ u) ∧
          24 ≤ units.length ∧
            24 * q ≤ (List.take 24 units).sum ∧
              List.countP (fun (x : Int) => decide (x < q - 15)) (List.take 24 units) ≤ 2 ∧
                ∀ (u : Int), u ∈ List.take 24 units → q - 25 ≤ u

def not_accepted (g : List Int → Int → Option Nat) : Prop :=
  ∀ (units : List Int) (q : Int),
    g units q = none ↔
      ¬(6 ≤ units.length ∧ ∀ (u : Int), u ∈ List.take 6 units → q + 5 ≤ u) ∧
        ¬(12 ≤ units.length ∧
              12 * q ≤ (List.take 12 units).sum ∧ ∀ (u : Int), u ∈ List.take 12 units → q - 15 ≤ u) ∧
          ¬(24 ≤ units.length ∧
              24 * q ≤ (List.take 24 units).sum ∧
                List.countP (fun (x : Int) => decide (x < q - 15)) (List.take 24 units) ≤ 2 ∧
                  ∀ (u : Int), u ∈ List.take 24 units → q - 25 ≤ u)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → Int → Option Nat) : Prop where
  acceptingStage_eq_some : ∀ (units : List Int) (q : Int) (s : Nat),
      f units q = some s ↔ Meets units q s ∧ ∀ (t : Nat), t < s → ¬Meets units q t
  acceptingStage_eq_none : ∀ (units : List Int) (q : Int), f units q = none ↔ ∀ (s : Nat), ¬Meets units q s
  acceptingStage_correct : ∀ (units : List Int) (q : Int), Pre units q → Post units q (f units q)
  acceptingStage_unique : ∀ (units : List Int) (q : Int) (r : Option Nat), Pre units q → Post units q r → r = f units q

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → Int → Option Nat) (units : List Int) (q : Int) : Option Nat :=
  f units q

theorem accepted_at_stage_one (f : List Int → Int → Option Nat) (h : Stated f) :
    Gold.accepted_at_stage_one (adapt f) := by
  intro units q
  refine (h.acceptingStage_eq_some units q 1).trans ⟨fun m => m.1, fun m => ⟨m, fun t ht => ?_⟩⟩
  match t, ht with
  | 0, _ => exact fun z => z
  | _ + 1, ht => omega

theorem accepted_at_stage_two (f : List Int → Int → Option Nat) (h : Stated f) :
    Gold.accepted_at_stage_two (adapt f) := by
  intro units q
  refine (h.acceptingStage_eq_some units q 2).trans
    ⟨fun m => ⟨m.2 1 (by omega), m.1⟩, fun m => ⟨m.2, fun t ht => ?_⟩⟩
  match t, ht with
  | 0, _ => exact fun z => z
  | 1, _ => exact m.1
  | _ + 2, ht => omega

theorem accepted_at_stage_three (f : List Int → Int → Option Nat) (h : Stated f) :
    Gold.accepted_at_stage_three (adapt f) := by
  intro units q
  refine (h.acceptingStage_eq_some units q 3).trans
    ⟨fun m => ⟨m.2 1 (by omega), m.2 2 (by omega), m.1⟩, fun m => ⟨m.2.2, fun t ht => ?_⟩⟩
  match t, ht with
  | 0, _ => exact fun z => z
  | 1, _ => exact m.1
  | 2, _ => exact m.2.1
  | _ + 3, ht => omega

theorem not_accepted (f : List Int → Int → Option Nat) (h : Stated f) :
    Gold.not_accepted (adapt f) := by
  intro units q
  refine (h.acceptingStage_eq_none units q).trans ⟨fun m => ⟨m 1, m 2, m 3⟩, fun m t => ?_⟩
  match t with
  | 0 => exact fun z => z
  | 1 => exact m.1
  | 2 => exact m.2.1
  | 3 => exact m.2.2
  | _ + 4 => exact fun z => z

end Round2
end
