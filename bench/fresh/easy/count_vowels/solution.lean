namespace CountVowels

def vowels : List Char := ['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']

def countVowels (text : String) : Nat := text.toList.countP (· ∈ vowels)

#guard countVowels "" == 0
#guard countVowels "Education" == 5
#guard countVowels "café" == 1

def Pre (_text : String) : Prop := True

/-- Counts add up over concatenation. -/
theorem count_append (s t : String) : countVowels (s ++ t) = countVowels s + countVowels t := by
  simp [countVowels]

/-- Every vowel is counted. -/
theorem count_lower (s : String) : (s.toList.filter (· ∈ vowels)).length ≤ countVowels s := by
  simp [countVowels, List.countP_eq_length_filter]

/-- Consonants, digits, spaces and punctuation. -/
def isOther (c : Char) : Bool := c.toNat < 128 && !(decide (c ∈ vowels))

/-- Consonants, digits, spaces and punctuation are not counted. -/
theorem count_upper (s : String) :
    countVowels s + (s.toList.filter isOther).length ≤ s.toList.length := by
  unfold countVowels
  generalize s.toList = l
  induction l with
  | nil => simp
  | cons c l ih => grind [isOther]

def Post (s : String) (r : Nat) : Prop :=
  (s.toList.filter (· ∈ vowels)).length ≤ r ∧
  r + (s.toList.filter isOther).length ≤ s.toList.length

theorem correct (s : String) (_ : Pre s) : Post s (countVowels s) := ⟨count_lower s, count_upper s⟩

end CountVowels
