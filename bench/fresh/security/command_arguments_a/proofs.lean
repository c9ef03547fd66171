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
open Arguments

namespace Gold

def flags_first (g : List Char → List (List Char) → List (List Char)) : Prop :=
  ∀ (flags : List Char) (files : List (List Char)),
    ¬'-' ∈ flags → List.map (fun (x : Char) => ['-', x]) flags <+: g flags files

def dashed (argument : List Char) : Bool := argument.head? = some '-'

def separator_when_dashed (g : List Char → List (List Char) → List (List Char)) : Prop :=
  ∀ (flags : List Char) (files : List (List Char)),
    ¬'-' ∈ flags →
      Option.any dashed files.head? = true → List.drop flags.length (g flags files) = ['-', '-'] :: files

/-- The arguments that the tool takes as files. -/
def operands : List (List Char) → List (List Char)
  | [] => []
  | a :: rest => if a = ['-', '-'] then rest else if dashed a then operands rest else a :: operands rest

def insecure (g : List Char → List (List Char) → List (List Char)) : Prop :=
  ∃ (flags : List Char), ∃ (files : List (List Char)), ¬'-' ∈ flags ∧ ¬operands (g flags files) = files

def plain_files_stay_files (g : List Char → List (List Char) → List (List Char)) : Prop :=
  ∀ (flags : List Char) (files : List (List Char)),
    ¬'-' ∈ flags → files.any dashed = false → operands (g flags files) = files

def no_separator_otherwise (g : List Char → List (List Char) → List (List Char)) : Prop :=
  ∀ (flags : List Char) (files : List (List Char)),
    ¬'-' ∈ flags → Option.any dashed files.head? = false → List.drop flags.length (g flags files) = files

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Char → List Word → List Word) : Prop where
  layout : ∀ (flags : List Char) (files : List Word),
      f flags files = List.map (fun (f : Char) => ['-', f]) flags ++ files ∨
        f flags files = List.map (fun (f : Char) => ['-', f]) flags ++ ['-', '-'] :: files
  separated : ∀ (flags : List Char) (files : List Word),
      Option.any dashed files.head? = true →
        f flags files = List.map (fun (f : Char) => ['-', f]) flags ++ ['-', '-'] :: files
  injection : ∃ (flags : List Char), ∃ (files : List Word), Pre flags files ∧ ¬toolFiles (f flags files) = files
  correct : ∀ (flags : List Char) (files : List Word), Pre flags files → Post flags files (f flags files)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Char → List Word → List Word) (flags : List Char)
    (files : List (List Char)) : List Word :=
  f flags files

theorem ops_eq (l) : Gold.operands l = toolFiles l := by
  induction l with
  | nil => rfl
  | cons a l ih => simp [Gold.operands, toolFiles, ih, Gold.dashed, dashed]
theorem ops_flags (fl : List Char) (h : '-' ∉ fl) (l) : Gold.operands (fl.map (fun f => ['-', f]) ++ l) = Gold.operands l := by
  induction fl with
  | nil => rfl
  | cons a fl ih =>
    have : a ≠ '-' := by rintro rfl; simp at h
    simp [Gold.operands, Gold.dashed, this, ih (fun c => h (List.mem_cons_of_mem _ c))]
theorem ops_plain (l : List (List Char)) (h : l.any Gold.dashed = false) : Gold.operands l = l := by
  induction l with
  | nil => rfl
  | cons a l ih =>
    rw [List.any_cons, Bool.or_eq_false_iff] at h
    have : a ≠ ['-', '-'] := by rintro rfl; exact absurd h.1 (by decide)
    simp [Gold.operands, this, h.1, ih h.2]
def bad (fl : List Char) (fs : List Word) : List Word := if fl = [] ∧ fs = [] then [['-','-']] else arguments fl fs
theorem bad_p (fl fs) : Post fl fs (bad fl fs) := by
  unfold bad; split
  · next h => obtain ⟨rfl, rfl⟩ := h; simp [Post]
  · exact ⟨layout fl fs, separated fl fs⟩

theorem insecure (f : List Char → List Word → List Word) (h : Stated f)
    (h_flags_first : Gold.flags_first (adapt f))
    (h_separator_when_dashed : Gold.separator_when_dashed (adapt f)) :
    Gold.insecure (adapt f) := by
  obtain ⟨a, b, c, d⟩ := h.injection
  exact ⟨a, b, c, by rw [ops_eq]; exact d⟩

theorem plain_files_stay_files (f : List Char → List Word → List Word) (h : Stated f)
    (h_flags_first : Gold.flags_first (adapt f))
    (h_separator_when_dashed : Gold.separator_when_dashed (adapt f)) :
    Gold.plain_files_stay_files (adapt f) := by
  intro fl fs a b
  unfold adapt
  rcases h.layout fl fs with e | e <;> rw [e, ops_flags fl a]
  · exact ops_plain fs b
  · simp [Gold.operands]

theorem no_separator_otherwise_refuted : ¬ (∀ (f : List Char → List Word → List Word) (h : Stated f)
    (h_flags_first : Gold.flags_first (adapt f))
    (h_separator_when_dashed : Gold.separator_when_dashed (adapt f)),
    Gold.no_separator_otherwise (adapt f)) := by
  intro H
  refine absurd (H bad ⟨fun a b => (bad_p a b).1, fun a b => (bad_p a b).2, ⟨[], [['a'], ['-', 'n']], by simp [Pre], by decide⟩, fun a b _ => bad_p a b⟩ ?_ ?_ [] [] (by decide) (by decide)) (by decide)
  · intro a b _
    unfold adapt
    rcases (bad_p a b).1 with e | e <;> rw [e] <;> exact List.prefix_append _ _
  · intro a b _ c
    have : Gold.dashed = dashed := by funext x; rw [Bool.eq_iff_iff]; simp [Gold.dashed, dashed]
    rw [this] at c
    rw [adapt, (bad_p a b).2 c]
    exact List.drop_left' (by simp)

end Round2
end
