namespace Partition

def cut (sep : List Char) : List Char → Option (List Char × List Char)
  | [] => none
  | c :: cs =>
    if sep.isPrefixOf (c :: cs) then some ([], (c :: cs).drop sep.length)
    else (cut sep cs).map fun p => (c :: p.1, p.2)

def partition (text sep : List Char) : List Char × List Char × List Char :=
  match cut sep text with
  | some (before, after) => (before, sep, after)
  | none => (text, [], [])

#guard partition "key=a=b".toList "=".toList == ("key".toList, "=".toList, "a=b".toList)
#guard partition "none".toList ",".toList == ("none".toList, [], [])
#guard partition "aaab".toList "aab".toList == (['a'], "aab".toList, [])

theorem partition_joins (text sep : List Char) (h : sep ≠ []) :
    let (before, mid, after) := partition text sep
    before ++ mid ++ after = text := by
  sorry

theorem partition_found (text sep : List Char) (h : sep ≠ []) (occurs : sep <:+: text) :
    (partition text sep).2.1 = sep := by
  sorry

theorem partition_missing (text sep : List Char) (h : sep ≠ []) (absent : ¬ sep <:+: text) :
    partition text sep = (text, [], []) := by
  sorry

end Partition
