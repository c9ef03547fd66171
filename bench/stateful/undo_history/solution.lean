namespace HistoryError

abbrev Rev := Nat × String

/-- A zipper: both lists have the nearest revision first. -/
structure History where
  depth : Nat
  past : List Rev
  cur : Rev
  future : List Rev
  last : Nat
  saved : Nat

def new (t : String) (depth : Int) : Option History :=
  if depth < 1 ∨ 9223372036854775808 ≤ depth then none else some ⟨depth.toNat, [], (0, t), [], 0, 0⟩
def text (h : History) : String := h.cur.2
def undo_count (h : History) : Nat := h.past.length
def redo_count (h : History) : Nat := h.future.length
def dirty (h : History) : Bool := h.cur.1 != h.saved
def edit (t : String) : StateM History Bool := fun h =>
  if t = h.cur.2 then (false, h)
  else (true, { h with past := (h.cur :: h.past).take h.depth, cur := (h.last + 1, t), future := [], last := h.last + 1 })
def undo : StateT History Option String := fun h =>
  match h.past with
  | [] => none
  | r :: p => some (r.2, { h with past := p, cur := r, future := h.cur :: h.future })
def redo : StateT History Option String := fun h =>
  match h.future with
  | [] => none
  | r :: f => some (r.2, { h with past := h.cur :: h.past, cur := r, future := f })
def mark_saved : StateM History Unit := modify fun h => { h with saved := h.cur.1 }

#guard ((new "a" 2).bind fun h => undo.run ((edit "b").run h).2).map (·.1) == some "a"

/-- A depth below one, or too large for a deque, is refused. -/
theorem new_bad (t) (d : Int) (h : d < 1 ∨ 9223372036854775808 ≤ d) : new t d = none := by simp only [new, if_pos h]
/-- A new history holds only the initial revision, which counts as saved. -/
theorem new_ok (t) (d : Int) (h : 1 ≤ d) (k : d < 9223372036854775808) : new t d = some ⟨d.toNat, [], (0, t), [], 0, 0⟩ := by
  simp [new]; omega
/-- The text is that of the current revision. -/
theorem text_eq (h : History) : text h = h.cur.2 := rfl
/-- The counts are the numbers of revisions behind and ahead. -/
theorem counts (h : History) : undo_count h = h.past.length ∧ redo_count h = h.future.length := ⟨rfl, rfl⟩
/-- The document is clean only at the very revision last saved. -/
theorem clean_iff (h : History) : dirty h = false ↔ h.cur.1 = h.saved := by simp [dirty]
/-- An edit that changes nothing does nothing. -/
theorem edit_same (h : History) : (edit (text h)).run h = (false, h) := by
  simp [edit, text, StateT.run]
/-- A real edit makes a new revision, keeps the last `depth` behind it and discards all redo steps. -/
theorem edit_new (h : History) (t) (ne : t ≠ text h) : (edit t).run h =
    (true, { h with past := (h.cur :: h.past).take h.depth, cur := (h.last + 1, t), future := [], last := h.last + 1 }) := by
  unfold text at ne; simp [edit, StateT.run, ne]
/-- Undo fails with nothing behind. -/
theorem undo_none (h : History) (e : h.past = []) : undo.run h = none := by simp [undo, StateT.run, e]
/-- Undo steps to the previous revision and returns its text. -/
theorem undo_step (h : History) (r p) (e : h.past = r :: p) :
    undo.run h = some (r.2, { h with past := p, cur := r, future := h.cur :: h.future }) := by
  simp [undo, StateT.run, e]
/-- Redo fails with nothing ahead. -/
theorem redo_none (h : History) (e : h.future = []) : redo.run h = none := by simp [redo, StateT.run, e]
/-- Redo exactly reverses undo. -/
theorem redo_undo (h h' : History) (t) (e : undo.run h = some (t, h')) : redo.run h' = some (text h, h) := by
  rcases h with ⟨d, _ | ⟨r, p⟩, c, f, l, s⟩
  · cases e
  · cases e; rfl
/-- Saving marks the current revision and changes nothing else. -/
theorem mark_saved_spec (h : History) : (mark_saved.run h).2 = { h with saved := h.cur.1 } := rfl

end HistoryError
