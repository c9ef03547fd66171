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
open Split

namespace Gold

def name_has_no_slash (g : List Char → List Char × List Char) : Prop :=
  ∀ (path : List Char), ¬'/' ∈ (g path).snd

def onlySlashes (s : List Char) : Bool := s.all (· = '/')

/-- The path without as many final characters as `name` has. -/
def before (path name : List Char) : List Char := path.take (path.length - name.length)

def no_trailing_slash (g : List Char → List Char × List Char) : Prop :=
  ∀ (path : List Char), onlySlashes (before path (g path).snd) = false → ¬(g path).fst.getLast? = some '/'

def only_slashes_are_lost (g : List Char → List Char × List Char) : Prop :=
  ∀ (path : List Char),
    ∃ (n : Nat), n ≤ path.length ∧ path = (g path).fst ++ List.replicate n '/' ++ (g path).snd

def name_is_whole (g : List Char → List Char × List Char) : Prop :=
  ∀ (path : List Char) (c : Char), c ∈ (before path (g path).snd).getLast? → c = '/'

def root_is_kept (g : List Char → List Char × List Char) : Prop :=
  ∀ (path : List Char),
    onlySlashes (before path (g path).snd) = true → (g path).fst = before path (g path).snd

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Char → List Char × List Char) : Prop where
  split_correct : ∀ (path : List Char), Pre path → Post path (f path)
  split_unique : ∀ (path : List Char) (r : List Char × List Char), Pre path → Post path r → r = f path

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Char → List Char × List Char) (path : List Char) : List Char × List Char :=
  f path

theorem bef {p a n : List Char} (e : p = a ++ n) : Gold.before p n = a := by
  subst e; simp [Gold.before]

theorem only_slashes_are_lost (f : List Char → List Char × List Char) (h : Stated f)
    (h_name_has_no_slash : Gold.name_has_no_slash (adapt f))
    (h_no_trailing_slash : Gold.no_trailing_slash (adapt f)) :
    Gold.only_slashes_are_lost (adapt f) := by
  intro p
  unfold adapt
  rcases (h.split_correct p trivial).2 with ⟨_, e⟩ | ⟨_, _, s, _, hs, e⟩
  · exact ⟨0, by omega, by simpa using e⟩
  · refine ⟨s.length, ?_, ?_⟩
    · have := congrArg List.length e
      simp only [List.length_append] at this; omega
    · rw [← (List.eq_replicate_iff (l := s)).mpr ⟨rfl, hs⟩]; exact e

theorem name_is_whole (f : List Char → List Char × List Char) (h : Stated f)
    (h_name_has_no_slash : Gold.name_has_no_slash (adapt f))
    (h_no_trailing_slash : Gold.no_trailing_slash (adapt f)) :
    Gold.name_is_whole (adapt f) := by
  intro p c hc
  unfold adapt at hc
  rcases (h.split_correct p trivial).2 with ⟨hs, e⟩ | ⟨_, _, s, ne, hs, e⟩
  · rw [bef e] at hc; exact hs c (List.mem_of_getLast? hc)
  · rw [bef e, List.getLast?_append, List.getLast?_eq_some_getLast ne, hs _ (List.getLast_mem ne)] at hc
    exact (Option.some.inj hc).symm

theorem root_is_kept (f : List Char → List Char × List Char) (h : Stated f)
    (h_name_has_no_slash : Gold.name_has_no_slash (adapt f))
    (h_no_trailing_slash : Gold.no_trailing_slash (adapt f)) :
    Gold.root_is_kept (adapt f) := by
  intro p hc
  unfold adapt at hc ⊢
  rcases (h.split_correct p trivial).2 with ⟨hs, e⟩ | ⟨ne, hl, s, _, hs, e⟩
  · exact (bef e).symm
  · rw [bef e] at hc
    have := of_decide_eq_true (List.all_eq_true.mp hc _ (List.mem_append_left _ (List.getLast_mem ne)))
    exact absurd (by rw [List.getLast?_eq_some_getLast ne, this]) hl

end Round2
end
