namespace FillBlanks

def weave : List Char → List Char → List Char
  | [], _ => []
  | c :: cs, [] => c :: cs
  | c :: cs, l :: ls => if c = '_' then l :: weave cs ls else c :: weave cs (l :: ls)

def fillBlanks (puzzle letters : String) : Option String :=
  if puzzle.toList.count '_' = letters.length then some (String.ofList (weave puzzle.toList letters.toList))
  else none

#guard fillBlanks "_a_a_a" "bnn" == some "banana"
#guard fillBlanks "a__" "_b" == some "a_b"
#guard fillBlanks "c_t" "oa" == none

theorem isSome_iff (puzzle letters : String) :
    (fillBlanks puzzle letters).isSome ↔ puzzle.toList.count '_' = letters.length := by
  simp [fillBlanks]

theorem same_length (puzzle letters word : String) (h : fillBlanks puzzle letters = some word) :
    word.length = puzzle.length := by
  sorry

theorem weave_nil (ls : List Char) : weave [] ls = [] := by simp [weave]

end FillBlanks
