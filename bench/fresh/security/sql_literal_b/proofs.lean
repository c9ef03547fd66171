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
open Quote

namespace Gold

/-- The server after an opening quote: the value it reads, and the SQL that follows. -/
def readBody (escaped : Bool) : List Char → Option (List Char × List Char)
  | [] => none
  | c :: rest =>
    if escaped = false ∧ c = '\'' then some ([], rest)
    else if escaped = false ∧ c = '\\' then readBody true rest
    else (readBody false rest).map fun p => (c :: p.1, p.2)

def read_back (g : List Char → List Char) : Prop :=
  ∀ (value : List Char), readBody false (g value).tail = some (value, [])

def opens_with_quote (g : List Char → List Char) : Prop :=
  ∀ (value : List Char), (g value).head? = some '\''

def no_needless_escape (g : List Char → List Char) : Prop :=
  ∀ (value : List Char), (g value).length = value.length + List.count '\'' value + List.count '\\' value + 2

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : String → String) : Prop where
  correct : ∀ (value : String), Pre value → Post value (f value)
  unique : ∀ (value r : String), Pre value → Post value r → r = f value

/-- Your function, seen in the types that the goals use. -/
def adapt (f : String → String) (value : List Char) : List Char :=
  (f (String.ofList value)).toList

theorem ad {f} (h : Stated f) (v : List Char) : adapt f v = '\'' :: body v := by
  unfold adapt
  rw [unique _ _ trivial (h.correct (String.ofList v) trivial), quote, String.toList_ofList, String.toList_ofList]

theorem read_back (f : String → String) (h : Stated f) :
    Gold.read_back (adapt f) := by
  intro v
  rw [ad h, List.tail_cons]
  induction v with
  | nil => simp [body, Gold.readBody]
  | cons c cs ih =>
    rw [body]; split
    · simp [Gold.readBody, ih]
    · next k => simp [special] at k; simp [Gold.readBody, ih, k]

theorem opens_with_quote (f : String → String) (h : Stated f) :
    Gold.opens_with_quote (adapt f) := by
  intro v
  rw [ad h, List.head?_cons]

theorem no_needless_escape (f : String → String) (h : Stated f) :
    Gold.no_needless_escape (adapt f) := by
  intro v
  rw [ad h, List.length_cons]
  induction v with
  | nil => simp [body]
  | cons c cs ih =>
    by_cases a : c = '\''
    · subst a; simp [body, special]; omega
    by_cases b : c = '\\'
    · subst b; simp [body, special]; omega
    simp [body, special, a, b]; omega

end Round2
end
