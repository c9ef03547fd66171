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
open AcceptedWrites

namespace Gold

def one_answer_each (g : List Nat → List Bool) : Prop :=
  ∀ (tokens : List Nat), (g tokens).length = tokens.length

def current_accepted (g : List Nat → List Bool) : Prop :=
  ∀ (tokens : List Nat) (i : Nat) (h : i < tokens.length),
    (∀ (t : Nat), t ∈ (List.take i tokens).getLast? → t ≤ tokens[i]) → (g tokens)[i]? = some true

def neverFalls (xs : List Nat) : Bool := (xs.zip xs.tail).all fun pair => pair.1 ≤ pair.2

/-- The tokens of the writes that the answers accept. -/
def applied (tokens : List Nat) (answers : List Bool) : List Nat :=
  ((tokens.zip answers).filter (·.2)).map (·.1)

def insecure (g : List Nat → List Bool) : Prop :=
  ∃ (tokens : List Nat), True ∧ ¬neverFalls (applied tokens (g tokens)) = true

def step_down_refused (g : List Nat → List Bool) : Prop :=
  ∀ (tokens : List Nat) (i : Nat) (h : i < tokens.length),
    (∃ (t : Nat), t ∈ (List.take i tokens).getLast? ∧ tokens[i] < t) → (g tokens)[i]? = some false

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Int → List Bool) : Prop where
  not_fenced : ∃ (tokens : List Int), Pre tokens ∧ ¬Fenced tokens (f tokens)
  one_per_write : ∀ (tokens : List Int), (f tokens).length = tokens.length
  first_accepted : ∀ (tokens : List Int), Pre tokens → 0 < tokens.length → (f tokens)[0]? = some true
  later_accepted : ∀ (tokens : List Int) (i : Nat),
      i + 1 < tokens.length → (f tokens)[i + 1]? = some (decide (tokens[i]! ≤ tokens[i + 1]!))
  highest_accepted : ∀ (tokens : List Int),
      Pre tokens →
        ∀ (i : Nat),
          i < tokens.length → (∀ (j : Nat), j < i → tokens[j]! ≤ tokens[i]!) → (f tokens)[i]? = some true
  correct : ∀ (tokens : List Int), Pre tokens → Post tokens (f tokens)
  unique : ∀ (tokens : List Int) (r : List Bool), Pre tokens → Post tokens r → r = f tokens

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Int → List Bool) (tokens : List Nat) : List Bool :=
  f (List.map NatCast.natCast tokens)

theorem current_accepted (f : List Int → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)) :
    Gold.current_accepted (adapt f) := by
  intro tokens i hi le
  cases i with
  | zero => exact h.first_accepted _ (by simp [Pre]) (by simpa using hi)
  | succ i =>
    have hi' : i < tokens.length := by omega
    rw [List.take_succ_eq_append_getElem hi', List.getLast?_concat] at le
    rw [adapt, h.later_accepted _ i (by simpa using hi)]
    simpa [hi, hi'] using le _ rfl

theorem insecure (f : List Int → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f))
    (h_current_accepted : Gold.current_accepted (adapt f)) :
    Gold.insecure (adapt f) := by
  have pre : Pre [5, 3, 4] := by simp [Pre]
  have e : adapt f [5, 3, 4] = acceptedWrites [5, 3, 4] :=
    AcceptedWrites.unique [5, 3, 4] _ pre (h.correct _ pre)
  refine ⟨[5, 3, 4], trivial, ?_⟩
  rw [e]
  decide

theorem step_down_refused (f : List Int → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f))
    (h_current_accepted : Gold.current_accepted (adapt f)) :
    Gold.step_down_refused (adapt f) := by
  rintro tokens i hi ⟨t, ht, lt⟩
  cases i with
  | zero => simp at ht
  | succ i =>
    have hi' : i < tokens.length := by omega
    rw [List.take_succ_eq_append_getElem hi', List.getLast?_concat] at ht
    obtain rfl : tokens[i] = t := Option.some.inj ht
    rw [adapt, h.later_accepted _ i (by simpa using hi)]
    simpa [hi, hi'] using lt

end Round2
end
