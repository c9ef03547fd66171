namespace FindAll

def scan (pat : List Char) (pos : Nat) : List Char → List Nat
  | [] => []
  | c :: cs => if pat.isPrefixOf (c :: cs) then pos :: scan pat (pos + 1) cs else scan pat (pos + 1) cs

def occurrences (pattern text : String) : List Nat := scan pattern.toList 0 text.toList

#guard occurrences "aa" "aaaa" == [0, 1, 2]
#guard occurrences "aba" "abababa" == [0, 2, 4]
#guard occurrences "abc" "ab" == []

def Pre (pattern : String) : Prop := pattern ≠ ""

def MatchesAt (pattern text : String) (i : Nat) : Prop :=
  (text.toList.drop i).take pattern.length = pattern.toList

theorem sound (pattern text : String) (h : Pre pattern) :
    ∀ i ∈ occurrences pattern text, MatchesAt pattern text i := by
  sorry

theorem ascending (pattern text : String) (h : Pre pattern) :
    (occurrences pattern text).Pairwise (· < ·) := by
  sorry

theorem empty_iff (pattern text : String) (h : Pre pattern) :
    occurrences pattern text = [] ↔ ¬ pattern.toList <:+: text.toList := by
  sorry

end FindAll
