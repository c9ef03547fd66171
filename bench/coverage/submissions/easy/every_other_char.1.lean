namespace EveryOtherChar

def alternate {α : Type} : List α → List α
  | [] => []
  | [a] => [a]
  | a :: _ :: rest => a :: alternate rest

def everyOther (text : String) : String := String.ofList (alternate text.toList)

#guard everyOther "" == ""
#guard everyOther "abcde" == "ace"
#guard everyOther "h e l p " == "help"

theorem everyOther_length (text : String) : (everyOther text).length = (text.length + 1) / 2 := by
  sorry

theorem everyOther_sublist (text : String) : (everyOther text).toList.Sublist text.toList := by
  sorry

theorem everyOther_def (text : String) : everyOther text = String.ofList (alternate text.toList) := rfl

end EveryOtherChar
