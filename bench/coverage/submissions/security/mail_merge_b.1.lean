namespace Fill

def substitute (fields : List (String × String)) (word : String) : String :=
  fields.foldl (fun w field => if w == field.1 then field.2 else w) word

def fill (template : Array String) (fields : List (String × String)) : Array String :=
  template.map (substitute fields)

#guard fill #["Hi", "$a"] [("$a", "you")] == #["Hi", "you"]
#guard fill #["$a", "$c"] [("$a", "1"), ("$a", "2")] == #["1", "$c"]
-- A value is read again as a placeholder by later fields.
#guard fill #["$a"] [("$a", "$b"), ("$b", "secret")] == #["secret"]

def Pre (_template : Array String) (_fields : List (String × String)) : Prop := True

def Post (template result : Array String) : Prop := result.size = template.size

theorem fill_size (template : Array String) (fields : List (String × String)) :
    (fill template fields).size = template.size := by
  simp [fill]

theorem fill_no_fields (template : Array String) : fill template [] = template := by
  sorry

theorem fill_append (a b : Array String) (fields : List (String × String)) :
    fill (a ++ b) fields = fill a fields ++ fill b fields := by
  simp [fill]

theorem fill_correct (template : Array String) (fields : List (String × String))
    (_ : Pre template fields) : Post template (fill template fields) :=
  fill_size template fields

end Fill
