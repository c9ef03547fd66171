namespace Arguments

abbrev Word := List Char

def dashed (w : Word) : Bool := w.head? == some '-'

def arguments (flags : List Char) (files : List Word) : List Word :=
  flags.map (fun f => ['-', f]) ++ (if files.head?.any dashed then [['-', '-']] else []) ++ files

#guard arguments [] [] == []
#guard arguments ['v'] ["-n".toList, ['b']] == ["-v", "--", "-n", "b"].map String.toList
#guard arguments ['q'] ["a-b".toList, []] == ["-q", "a-b", ""].map String.toList

def Pre (flags : List Char) (_files : List Word) : Prop := '-' ∉ flags

/-- The arguments that the tool takes as files. -/
def toolFiles : List Word → List Word
  | [] => []
  | w :: ws => if w = ['-', '-'] then ws else if dashed w then toolFiles ws else w :: toolFiles ws

/-- The options, then a separator or nothing, then the files. -/
theorem layout (flags : List Char) (files : List Word) :
    arguments flags files = flags.map (fun f => ['-', f]) ++ files ∨
    arguments flags files = flags.map (fun f => ['-', f]) ++ ['-', '-'] :: files := by
  unfold arguments
  split <;> simp

/-- A first file that looks like an option gets the separator. -/
theorem separated (flags : List Char) (files : List Word) (h : files.head?.any dashed = true) :
    arguments flags files = flags.map (fun f => ['-', f]) ++ ['-', '-'] :: files := by
  rw [arguments, if_pos h]; simp

/-- The intended property is false: a later file name can act as an option. -/
theorem injection : ∃ flags files, Pre flags files ∧ ¬ toolFiles (arguments flags files) = files :=
  ⟨[], [['a'], ['-', 'n']], by simp [Pre], by decide⟩

def Post (flags : List Char) (files r : List Word) : Prop :=
  (r = flags.map (fun f => ['-', f]) ++ files ∨
    r = flags.map (fun f => ['-', f]) ++ ['-', '-'] :: files) ∧
  (files.head?.any dashed = true → r = flags.map (fun f => ['-', f]) ++ ['-', '-'] :: files)

theorem correct (flags : List Char) (files : List Word) (_ : Pre flags files) :
    Post flags files (arguments flags files) := ⟨layout flags files, separated flags files⟩

end Arguments
