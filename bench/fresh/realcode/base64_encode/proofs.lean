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
open B64encode

namespace Gold

def four_per_three_bytes (g : List UInt8 → List Char) : Prop :=
  ∀ (data : List UInt8), (g data).length = 4 * ((data.length + 2) / 3)

def letter (n : Nat) : Char :=
  "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".toList.getD n 'A'

/-- The six bits that start at bit `offset` of the data, with zeros past its end. -/
def sixBits (data : List UInt8) (offset : Nat) : Nat :=
  ((data.getD (offset / 8) 0).toNat * 256 + (data.getD (offset / 8 + 1) 0).toNat) /
    2 ^ (10 - offset % 8) % 64

def letters_spell_the_bits (g : List UInt8 → List Char) : Prop :=
  ∀ (data : List UInt8) (i : Nat),
    i < (8 * data.length + 5) / 6 → (g data)[i]? = some (letter (sixBits data (6 * i)))

def the_rest_is_padding (g : List UInt8 → List Char) : Prop :=
  ∀ (data : List UInt8) (c : Char), c ∈ List.drop ((8 * data.length + 5) / 6) (g data) → c = '='

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Nat → String) : Prop where
  encoded_length : ∀ (d : List Nat), (f d).toList.length = 4 * ((d.length + 2) / 3)
  encoded_spells : ∀ (d : List Nat), Pre d → Spells (f d) d
  correct : ∀ (d : List Nat), Pre d → Post d (f d)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Nat → String) (a : List UInt8) : List Char :=
  (f (List.map UInt8.toNat a)).toList

def bad (d : List Nat) : String := if d = [0] then String.ofList ['A','B','=','='] else b64encode d
theorem b1 (d) : (bad d).toList.length = 4 * ((d.length + 2) / 3) := by
  unfold bad; split
  · next h => subst h; rw [String.toList_ofList]; rfl
  · exact encoded_length d
theorem b2 (d) (hp : Pre d) : Spells (bad d) d := by
  unfold bad; split
  · next h => subst h; exact ⟨[0,1], by decide, by decide, by rw [String.toList_ofList]; decide⟩
  · exact encoded_spells d hp

theorem letters_spell_the_bits_refuted : ¬ (∀ (f : List Nat → String) (h : Stated f)
    (h_four_per_three_bytes : Gold.four_per_three_bytes (adapt f)),
    Gold.letters_spell_the_bits (adapt f)) := by
  intro H
  exact absurd (H bad ⟨b1, b2, fun d h => ⟨b1 d, b2 d h⟩⟩ (fun d => by rw [adapt, b1, List.length_map]) [0] 1 (by decide)) (by decide +kernel)

theorem the_rest_is_padding (f : List Nat → String) (h : Stated f)
    (h_four_per_three_bytes : Gold.four_per_three_bytes (adapt f)) :
    Gold.the_rest_is_padding (adapt f) := by
  intro d c hc
  obtain ⟨g, _, _, e⟩ := h.encoded_spells (d.map UInt8.toNat) (by
    intro b hb; obtain ⟨x, _, rfl⟩ := List.mem_map.mp hb; exact x.toNat_lt)
  have l := h.encoded_length (d.map UInt8.toNat)
  rw [adapt, e] at hc
  simp only [e, List.length_append, List.length_map, List.length_replicate] at l
  have : (g.map letter).length = (8 * d.length + 5) / 6 := by
    rw [List.length_map]
    have c : d.length % 3 = 0 ∨ d.length % 3 = 1 ∨ d.length % 3 = 2 := by omega
    rcases c with c | c | c <;> rw [c] at l <;> omega
  rw [List.drop_left' this] at hc
  exact (List.mem_replicate.mp hc).2

end Round2
end
