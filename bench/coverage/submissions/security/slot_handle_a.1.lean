namespace Resolve

def step (pool : Array (Int × Nat)) (reuse : Nat × Int) : Array (Int × Nat) :=
  pool.modify reuse.1 fun cell => (reuse.2, (cell.2 + 1) % 4)

def resolve (objects : Array Int) (reuses : List (Nat × Int)) (handle : Nat) : Option Int :=
  match (reuses.foldl step (objects.map fun o => (o, 0)))[handle]? with
  | some (o, 0) => some o
  | _ => none

#guard resolve #[10, 20] [] 1 == some 20
#guard resolve #[10, 20] [(0, 11)] 0 == none
#guard resolve #[10] [(5, 11)] 0 == some 10

def timesFreed (reuses : List (Nat × Int)) (handle : Nat) : Nat := reuses.countP (·.1 == handle)

theorem live_handle (objects : Array Int) (reuses : List (Nat × Int)) (handle : Nat)
    (h : handle < objects.size) (hlive : timesFreed reuses handle = 0) :
    resolve objects reuses handle = some objects[handle] := by
  sorry

theorem stale_before_wrap (objects : Array Int) (reuses : List (Nat × Int)) (handle : Nat)
    (h : handle < objects.size) (h1 : 1 ≤ timesFreed reuses handle) (h3 : timesFreed reuses handle ≤ 3) :
    resolve objects reuses handle = none := by
  sorry

/-- The generation wraps after four reuses, so the intended property fails. -/
theorem stale_handle_can_resolve :
    ∃ objects reuses handle, handle < Array.size objects ∧ 0 < timesFreed reuses handle ∧
      (resolve objects reuses handle).isSome = true := by
  sorry

end Resolve
