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
open Render

namespace Gold

abbrev Header := List Char × List Char

def line (h : Header) : List Char := h.1 ++ [':', ' '] ++ h.2

def insecure (g : List Header → Option (List Char)) : Prop :=
  ∃ (headers : List Header),
    True ∧
      ¬∀ (block : List Char),
          g headers = some block →
            List.splitOn '\n' block = List.map (fun (x : Header) => line x ++ ['\x0d']) headers ++ [[]]

def one_line_each_without_feeds (g : List Header → Option (List Char)) : Prop :=
  ∀ (headers : List Header),
    (∀ (h : Header), h ∈ headers → ¬'\n' ∈ line h) →
      ∀ (block : List Char),
        g headers = some block →
          List.splitOn '\n' block = List.map (fun (x : Header) => line x ++ ['\x0d']) headers ++ [[]]

def every_header_present (g : List Header → Option (List Char)) : Prop :=
  ∀ (headers : List Header) (block : List Char),
    g headers = some block → ∀ (h : Header), h ∈ headers → line h ++ ['\x0d', '\n'] <:+: block

def refused_iff (g : List Header → Option (List Char)) : Prop :=
  ∀ (headers : List Header), g headers = none ↔ ∃ (h : Header), h ∈ headers ∧ ['\x0d', '\n'] <:+: line h

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Header → Option (List Char)) : Prop where
  block_text : ∀ (hs : List Header) (b : List Char),
      f hs = some b → b = List.flatMap (fun (x : Header) => line x ++ crlf) hs
  refusal_justified : ∀ (hs : List Header), f hs = none → ∃ (x : Header), x ∈ hs ∧ crlf <:+: line x
  break_refused : ∀ (hs : List Header) (x : Header), x ∈ hs → crlf <:+: x.value → f hs = none
  injection : ∃ (hs : List Header), Pre hs ∧ ¬∀ (b : List Char), f hs = some b → List.count '\n' b = hs.length
  correct : ∀ (hs : List Header), Pre hs → Post hs (f hs)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Header → Option (List Char)) (headers : List Gold.Header) : Option (List Char) :=
  f (List.map (fun (x : Gold.Header) => { name := x.fst, value := x.snd }) headers)

theorem txt {f} (h : Stated f) {hs b} (e : adapt f hs = some b) : b = hs.flatMap (fun x => Gold.line x ++ ['\r', '\n']) := by
  rw [h.block_text _ _ e, List.flatMap_map]; rfl
def bad (hs : List Header) : Option (List Char) :=
  if hs.map (fun x => (x.name, x.value)) = [(crlf, [])] then some (hs.flatMap (fun x => line x ++ crlf)) else render hs
theorem bad_p (hs) : Post hs (bad hs) := by
  unfold bad; split
  · next h =>
    refine ⟨fun b e => (Option.some.inj e).symm, by simp, fun x hx c => ?_⟩
    have := List.mem_map_of_mem (f := fun x : Header => (x.name, x.value)) hx
    rw [h] at this
    simp at this
    rw [this.2] at c; simp [crlf] at c
  · exact correct hs trivial

theorem insecure (f : List Header → Option (List Char)) (h : Stated f) :
    Gold.insecure (adapt f) := by
  refine ⟨[(['A'], ['\n'])], trivial, fun H => ?_⟩
  cases e : adapt f [(['A'], ['\n'])] with
  | none => exact absurd (h.refusal_justified _ e) (by decide +kernel)
  | some b =>
    have := H b e
    rw [txt h e] at this
    exact absurd this (by decide +kernel)

theorem one_line_each_without_feeds (f : List Header → Option (List Char)) (h : Stated f) :
    Gold.one_line_each_without_feeds (adapt f) := by
  intro hs hn b e
  rw [txt h e]; clear e
  induction hs with
  | nil => simp
  | cons x hs ih =>
    obtain ⟨a, c⟩ := List.forall_mem_cons.mp hn
    have : ∀ t, (Gold.line x ++ ['\r', '\n']) ++ t = (Gold.line x ++ ['\r']) ++ '\n' :: t := by simp
    rw [List.flatMap_cons, this, List.splitOn_append_cons_self_of_not_mem (by simp [a]), ih c]; rfl

theorem every_header_present (f : List Header → Option (List Char)) (h : Stated f) :
    Gold.every_header_present (adapt f) := by
  intro hs b e x hx
  rw [txt h e, List.flatMap_def]
  exact List.infix_of_mem_flatten (List.mem_map.mpr ⟨x, hx, rfl⟩)

theorem refused_iff_refuted : ¬ (∀ (f : List Header → Option (List Char)) (h : Stated f),
    Gold.refused_iff (adapt f)) := by
  intro H
  refine absurd ((H bad ⟨fun l => (bad_p l).1, fun l => (bad_p l).2.1, fun l => (bad_p l).2.2, ?_, fun l _ => bad_p l⟩ [(crlf, [])]).2 ⟨(crlf, []), by simp, by decide⟩) (by decide)
  refine ⟨[⟨['A'], ['\n']⟩], trivial, fun h => ?_⟩
  exact absurd (h ['A', ':', ' ', '\n', '\r', '\n'] (by decide)) (by decide)

end Round2
end
