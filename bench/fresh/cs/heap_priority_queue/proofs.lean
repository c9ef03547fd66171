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
open RunQueue

namespace Gold

def one_reply_each (g : List (Option Int) → List (Option Int)) : Prop :=
  ∀ (operations : List (Option Int)), (g operations).length = operations.length

def push_is_silent (g : List (Option Int) → List (Option Int)) : Prop :=
  ∀ (operations : List (Option Int)) (i : Nat),
    i < operations.length → operations[i]? ≠ some none → (g operations)[i]? = some none

def pops_waiting_item (g : List (Option Int) → List (Option Int)) : Prop :=
  ∀ (operations : List (Option Int)) (i : Nat),
    i < operations.length →
      ∀ (v : Int),
        (g operations)[i]? = some (some v) →
          List.count (some v) (List.take i (g operations)) < List.count (some v) (List.take i operations)

def pops_least (g : List (Option Int) → List (Option Int)) : Prop :=
  ∀ (operations : List (Option Int)) (i : Nat),
    i < operations.length →
      operations[i]? = some none →
        ∀ (w : Int),
          w ∈ List.filterMap id operations →
            List.count (some w) (List.take i (g operations)) < List.count (some w) (List.take i operations) →
              ∃ (v : Int), (g operations)[i]? = some (some v) ∧ v ≤ w

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List (Option Int) → List (Option Int)) : Prop where
  runQueue_trace : ∀ (ops : List (Option Int)), Trace [] ops (f ops)
  runQueue_length : ∀ (ops : List (Option Int)), (f ops).length = ops.length
  correct : ∀ (ops : List (Option Int)), Pre ops → Post ops (f ops)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List (Option Int) → List (Option Int)) (operations : List (Option Int)) : List (Option Int) :=
  f operations

def bad (ops : List (Option Int)) : List (Option Int) := if ops = [none] then [some 0] else runQueue ops
theorem bad_tr (ops) : Trace [] ops (bad ops) := by
  unfold bad; split
  · next h => subst h; exact .idle (.done _)
  · exact runQueue_trace ops
theorem silent {b ops rs} (h : Trace b ops rs) : ∀ i : Nat, i < ops.length → ops[i]? ≠ some none → rs[i]? = some none := by
  induction h with
  | done => simp
  | push x _ ih => intro i; cases i with
    | zero => simp
    | succ i => simpa using ih i
  | take m _ _ _ ih => intro i; cases i with
    | zero => simp
    | succ i => simpa using ih i
  | idle _ ih => intro i; cases i with
    | zero => simp
    | succ i => simpa using ih i
theorem least {b ops rs} (h : Trace b ops rs) (w : Int) : ∀ i : Nat, ops[i]? = some none →
    List.count (some w) (rs.take i) < b.count w + List.count (some w) (ops.take i) → ∃ v, rs[i]? = some (some v) ∧ v ≤ w := by
  induction h with
  | done => simp
  | push x _ ih => intro i; cases i with
    | zero => simp
    | succ i =>
      intro a c
      refine ih i a ?_
      simp [List.count_cons] at c ⊢
      omega
  | take m h1 h2 _ ih => intro i; cases i with
    | zero => intro _ c; exact ⟨m, rfl, h2 w (by simpa using c)⟩
    | succ i =>
      intro a c
      refine ih i a ?_
      simp [List.count_cons, List.count_erase] at c ⊢
      omega
  | idle _ ih => intro i; cases i with
    | zero => simp
    | succ i =>
      intro a c
      refine ih i a ?_
      simp [List.count_cons] at c ⊢
      omega

theorem push_is_silent (f : List (Option Int) → List (Option Int)) (h : Stated f)
    (h_one_reply_each : Gold.one_reply_each (adapt f)) :
    Gold.push_is_silent (adapt f) := by
  exact fun ops => silent (h.runQueue_trace ops)

theorem pops_waiting_item_refuted : ¬ (∀ (f : List (Option Int) → List (Option Int)) (h : Stated f)
    (h_one_reply_each : Gold.one_reply_each (adapt f)),
    Gold.pops_waiting_item (adapt f)) := by
  intro H
  have := H bad ⟨bad_tr, fun o => (bad_tr o).length_eq, fun o _ => ⟨(bad_tr o).length_eq, bad_tr o⟩⟩ (fun o => (bad_tr o).length_eq) [none] 0 (by decide) 0 (by decide)
  simp at this

theorem pops_least (f : List (Option Int) → List (Option Int)) (h : Stated f)
    (h_one_reply_each : Gold.one_reply_each (adapt f)) :
    Gold.pops_least (adapt f) := by
  intro ops i _ a w _ c
  exact least (h.runQueue_trace ops) w i a (by simpa [adapt] using c)

end Round2
end
