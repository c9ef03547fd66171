namespace AccessLevel

abbrev Folder := List (Int × Int)

def effectiveLevel (user fallback : Int) (folders : List Folder) : Int :=
  folders.foldl (fun level settings => (settings.lookup user).getD level) fallback

#guard effectiveLevel 1 0 [[(1, 2)], [(3, 1)]] == 2
#guard effectiveLevel 1 0 [[(1, 3)], [(1, 1), (2, 3)]] == 1
#guard effectiveLevel 5 2 [] == 2

def Silent (user : Int) (folders : List Folder) : Prop := ∀ f ∈ folders, f.lookup user = none

theorem default_when_unnamed (user fallback : Int) (folders : List Folder) (h : Silent user folders) :
    effectiveLevel user fallback folders = fallback := by
  sorry

theorem innermost_decides (user fallback level : Int) (above below : List Folder) (f : Folder)
    (hf : f.lookup user = some level) (hb : Silent user below) :
    effectiveLevel user fallback (above ++ f :: below) = level := by
  sorry

theorem zero_locks_out (user fallback : Int) (above : List Folder) (f : Folder)
    (hf : f.lookup user = some 0) : effectiveLevel user fallback (above ++ [f]) = 0 := by
  simp [effectiveLevel, hf]

def effectiveLevelLoop (user fallback : Int) (folders : List Folder) : Int := Id.run do
  let mut level := fallback
  for settings in folders do
    if let some s := settings.lookup user then
      level := s
  return level

#guard effectiveLevelLoop 1 1 [[(1, 0)], [], [(1, 2)]] == 2

theorem loop_eq (user fallback : Int) (folders : List Folder) :
    effectiveLevelLoop user fallback folders = effectiveLevel user fallback folders := by
  sorry

end AccessLevel
