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
open TelecommandAcceptance

namespace Gold

def one_verdict_each (g : Int → Int → List Int → List Verdict) : Prop :=
  ∀ (start half : Int) (frames : List Int),
    (0 ≤ start ∧ start < 256 ∧ 1 ≤ half ∧ half < 128 ∧ ∀ (n : Int), n ∈ frames → 0 ≤ n ∧ n < 256) →
      (g start half frames).length = frames.length

def lockout_is_final (g : Int → Int → List Int → List Verdict) : Prop :=
  ∀ (start half : Int) (frames : List Int) (i : Nat),
    i < frames.length →
      (0 ≤ start ∧ start < 256 ∧ 1 ≤ half ∧ half < 128 ∧ ∀ (n : Int), n ∈ frames → 0 ≤ n ∧ n < 256) →
        Verdict.lockout ∈ List.take i (g start half frames) → (g start half frames)[i]? = some Verdict.lockout

/-- How far frame number `n` is ahead of the first frame that the verdicts so far have not accepted. -/
def lead (start n : Int) (earlier : List Verdict) : Int := (n - (start + earlier.count .accept)) % 256

def window_decides_1 (g : Int → Int → List Int → List Verdict) : Prop :=
  ∀ (start half : Int) (frames : List Int),
    (0 ≤ start ∧ start < 256 ∧ 1 ≤ half ∧ half < 128 ∧ ∀ (n : Int), n ∈ frames → 0 ≤ n ∧ n < 256) →
      ∀ (i : Nat) (x : i < frames.length),
        ¬Verdict.lockout ∈ List.take i (g start half frames) →
          ((g start half frames)[i]? = some Verdict.accept ↔
            0 ≤ lead start frames[i] (List.take i (g start half frames)) ∧
              lead start frames[i] (List.take i (g start half frames)) ≤ 0)

def window_decides_2 (g : Int → Int → List Int → List Verdict) : Prop :=
  ∀ (start half : Int) (frames : List Int),
    (0 ≤ start ∧ start < 256 ∧ 1 ≤ half ∧ half < 128 ∧ ∀ (n : Int), n ∈ frames → 0 ≤ n ∧ n < 256) →
      ∀ (i : Nat) (x : i < frames.length),
        ¬Verdict.lockout ∈ List.take i (g start half frames) →
          ((g start half frames)[i]? = some Verdict.retransmit ↔
            1 ≤ lead start frames[i] (List.take i (g start half frames)) ∧
              lead start frames[i] (List.take i (g start half frames)) ≤ half - 1)

def window_decides_3 (g : Int → Int → List Int → List Verdict) : Prop :=
  ∀ (start half : Int) (frames : List Int),
    (0 ≤ start ∧ start < 256 ∧ 1 ≤ half ∧ half < 128 ∧ ∀ (n : Int), n ∈ frames → 0 ≤ n ∧ n < 256) →
      ∀ (i : Nat) (x : i < frames.length),
        ¬Verdict.lockout ∈ List.take i (g start half frames) →
          ((g start half frames)[i]? = some Verdict.duplicate ↔
            256 - half ≤ lead start frames[i] (List.take i (g start half frames)) ∧
              lead start frames[i] (List.take i (g start half frames)) ≤ 255)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Int → Int → List Int → List Verdict) : Prop where
  one_verdict_each : ∀ (e h : Int) (fs : List Int), (f e h fs).length = fs.length

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Int → Int → List Int → List Verdict) (start : Int) (half : Int)
    (frames : List Int) : List Verdict :=
  f start half frames

def bad (_ _ : Int) : List Int → List Verdict
  | [] => []
  | _ :: l => .lockout :: l.map fun _ => .accept
theorem bl (e h fs) : (bad e h fs).length = fs.length := by cases fs <;> simp [bad]

theorem lockout_is_final_refuted : ¬ (∀ (f : Int → Int → List Int → List Verdict) (h : Stated f)
    (h_one_verdict_each : Gold.one_verdict_each (adapt f)),
    Gold.lockout_is_final (adapt f)) := by
  intro H
  exact absurd (H bad ⟨bl⟩ (fun a b c _ => bl a b c) 0 2 [0,0] 1 (by decide) (by decide) (by decide)) (by decide)

theorem window_decides_1_refuted : ¬ (∀ (f : Int → Int → List Int → List Verdict) (h : Stated f)
    (h_one_verdict_each : Gold.one_verdict_each (adapt f)),
    Gold.window_decides_1 (adapt f)) := by
  intro H
  exact absurd (H bad ⟨bl⟩ (fun a b c _ => bl a b c) 0 2 [0] (by decide) 0 (by decide) (by decide)) (by decide)

theorem window_decides_2_refuted : ¬ (∀ (f : Int → Int → List Int → List Verdict) (h : Stated f)
    (h_one_verdict_each : Gold.one_verdict_each (adapt f)),
    Gold.window_decides_2 (adapt f)) := by
  intro H
  exact absurd (H bad ⟨bl⟩ (fun a b c _ => bl a b c) 0 2 [1] (by decide) 0 (by decide) (by decide)) (by decide)

theorem window_decides_3_refuted : ¬ (∀ (f : Int → Int → List Int → List Verdict) (h : Stated f)
    (h_one_verdict_each : Gold.one_verdict_each (adapt f)),
    Gold.window_decides_3 (adapt f)) := by
  intro H
  exact absurd (H bad ⟨bl⟩ (fun a b c _ => bl a b c) 0 2 [255] (by decide) 0 (by decide) (by decide)) (by decide)

end Round2
end
