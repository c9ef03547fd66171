namespace Quote

def plain (c : Char) : Bool :=
  c.isAlphanum || ['_', '@', '%', '+', '=', ':', ',', '.', '/', '-'].contains c

def escape : List Char → List Char
  | [] => []
  | c :: cs => if c = '\'' then '\'' :: '"' :: '\'' :: '"' :: '\'' :: escape cs else c :: escape cs

def Bare (word : List Char) : Prop := word ≠ [] ∧ ∀ c ∈ word, plain c = true

instance (word : List Char) : Decidable (Bare word) := by unfold Bare; infer_instance

def quote (word : List Char) : List Char :=
  if Bare word then word else '\'' :: (escape word ++ ['\''])

#guard quote [] == "''".toList
#guard quote "src/main_2.c".toList == "src/main_2.c".toList
#guard quote "it's".toList == "'it'\"'\"'s'".toList

def Pre (_word : List Char) : Prop := True

inductive Mode | bare | single | double

/-- The one argument that a shell reads, or `none` if it might split or expand the text. -/
def shellRead : Mode → List Char → Option (List Char)
  | .bare, [] => some []
  | .single, [] => none
  | .double, [] => none
  | .bare, c :: cs =>
    if c = '\'' then shellRead .single cs
    else if c = '"' then shellRead .double cs
    else if plain c then (shellRead .bare cs).map (c :: ·) else none
  | .single, c :: cs => if c = '\'' then shellRead .bare cs else (shellRead .single cs).map (c :: ·)
  | .double, c :: cs =>
    if c = '"' then shellRead .bare cs
    else if c = '$' ∨ c = '`' ∨ c = '\\' then none else (shellRead .double cs).map (c :: ·)

theorem read_plain (w : List Char) (h : ∀ c ∈ w, plain c = true) : shellRead .bare w = some w := by
  induction w with
  | nil => rfl
  | cons c cs ih =>
    have ⟨hc, hs⟩ := List.forall_mem_cons.mp h
    have a : c ≠ '\'' := by rintro rfl; revert hc; decide
    have b : c ≠ '"' := by rintro rfl; revert hc; decide
    simp [shellRead, a, b, hc, ih hs]

theorem read_escape (w : List Char) : shellRead .single (escape w ++ ['\'']) = some w := by
  induction w with
  | nil => simp [escape, shellRead]
  | cons c cs ih => by_cases h : c = '\'' <;> simp [escape, shellRead, h, ih]

theorem escape_id (w : List Char) (h : '\'' ∉ w) : escape w = w := by
  induction w with
  | nil => rfl
  | cons c cs ih => grind [escape]

/-- The shell reads the text back as the word. -/
theorem round_trip (w : List Char) : shellRead .bare (quote w) = some w := by
  unfold quote
  split
  · next h => exact read_plain w h.2
  · simp [shellRead, read_escape]

theorem bare_unchanged (w : List Char) (h : Bare w) : quote w = w := if_pos h

/-- Any other word goes inside single quotes. -/
theorem others_quoted (w : List Char) (h : ¬ Bare w) :
    ∃ body, quote w = '\'' :: (body ++ ['\'']) ∧ ('\'' ∉ w → body = w) :=
  ⟨escape w, if_neg h, escape_id w⟩

def Post (w r : List Char) : Prop :=
  shellRead .bare r = some w ∧ (Bare w → r = w) ∧
  (¬ Bare w → ∃ body, r = '\'' :: (body ++ ['\'']) ∧ ('\'' ∉ w → body = w))

theorem correct (w : List Char) (_ : Pre w) : Post w (quote w) :=
  ⟨round_trip w, bare_unchanged w, others_quoted w⟩

end Quote
