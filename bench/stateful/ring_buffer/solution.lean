namespace BufferFullError

structure Ring (α : Type) where
  cap : Nat
  overwrite : Bool
  items : List α
  lost : Nat

variable {α : Type}

def new (capacity : Int) (overwrite : Bool) : Except String (Ring α) :=
  if capacity < 1 then .error "ValueError" else .ok ⟨capacity.toNat, overwrite, [], 0⟩
def len (b : Ring α) : Nat := b.items.length
def iter (b : Ring α) : List α := b.items
def full (b : Ring α) : Bool := b.items.length == b.cap
def dropped (b : Ring α) : Nat := b.lost
def push (x : α) (b : Ring α) : Except String (Ring α) :=
  if b.items.length ≠ b.cap then .ok { b with items := b.items ++ [x] }
  else if b.overwrite then .ok { b with items := b.items.tail ++ [x], lost := b.lost + 1 }
  else .error "BufferFullError"
def pop (b : Ring α) : Option (α × Ring α) :=
  match b.items with
  | [] => none
  | x :: r => some (x, { b with items := r })
def peek (i : Int) (b : Ring α) : Option α :=
  if 0 ≤ i then b.items[i.toNat]? else b.items.reverse[(-i - 1).toNat]?
def drain (limit : Int) (b : Ring α) : Option (List α × Ring α) :=
  if limit < 0 then none else some (b.items.take limit.toNat, { b with items := b.items.drop limit.toNat })
def resize (c : Int) (b : Ring α) : Except String (Ring α) :=
  if c < 1 then .error "ValueError"
  else if c < b.items.length ∧ b.overwrite = false then .error "BufferFullError"
  else .ok ⟨c.toNat, b.overwrite, b.items.drop (b.items.length - c.toNat), b.lost + (b.items.length - c.toNat)⟩
def clear (b : Ring α) : Ring α := { b with items := [], lost := 0 }

#guard (new 2 true >>= push 1 >>= push 2 >>= push 3).toOption.map iter == some [2, 3]

/-- A capacity below one is refused. -/
theorem new_bad (c : Int) (o) (h : c < 1) : ∃ e, new (α := α) c o = .error e := by simp [new, h]
/-- A new buffer is empty and has dropped nothing. -/
theorem new_ok (c : Int) (o) (h : 1 ≤ c) : new (α := α) c o = .ok ⟨c.toNat, o, [], 0⟩ := by
  simp [new]; omega
/-- Iteration gives the items oldest first. -/
theorem iter_eq (b : Ring α) : iter b = b.items := rfl
/-- The length is the number of items iterated. -/
theorem len_eq (b : Ring α) : len b = (iter b).length := rfl
/-- The buffer is full when its length is its capacity. -/
theorem full_iff (b : Ring α) : full b = true ↔ len b = b.cap := by simp [full, len]
/-- Dropped reports the items lost. -/
theorem dropped_eq (b : Ring α) : dropped b = b.lost := rfl
/-- With room, push appends and loses nothing. -/
theorem push_room (x : α) (b : Ring α) (h : full b = false) :
    push x b = .ok { b with items := b.items ++ [x] } := by simp_all [push, full]
/-- A full buffer that overwrites drops its oldest item and counts it. -/
theorem push_overwrite (x : α) (b : Ring α) (h : full b = true) (o : b.overwrite = true) :
    push x b = .ok { b with items := b.items.tail ++ [x], lost := b.lost + 1 } := by simp_all [push, full]
/-- A full buffer that may not overwrite refuses a push. -/
theorem push_refused (x : α) (b : Ring α) (h : full b = true) (o : b.overwrite = false) :
    ∃ e, push x b = .error e := by simp_all [push, full]
/-- Pop fails on an empty buffer. -/
theorem pop_empty (b : Ring α) (h : b.items = []) : pop b = none := by simp [pop, h]
/-- Pop removes and returns the oldest item. -/
theorem pop_oldest (b : Ring α) (x r) (h : b.items = x :: r) : pop b = some (x, { b with items := r }) := by
  simp [pop, h]
/-- An index from zero counts from the oldest and fails past the end. -/
theorem peek_front (b : Ring α) (i : Int) (h : 0 ≤ i) : peek i b = b.items[i.toNat]? := by simp [peek, h]
/-- A negative index counts back from the newest. -/
theorem peek_back (b : Ring α) (i : Int) (h : i < 0) (k : 0 ≤ i + b.items.length) :
    peek i b = peek (i + b.items.length) b := by
  unfold peek; rw [if_neg (by omega), if_pos k, List.getElem?_reverse (by omega)]; congr 1; omega
/-- An index before the oldest item fails. -/
theorem peek_before (b : Ring α) (i : Int) (k : i + b.items.length < 0) : peek i b = none := by
  unfold peek; rw [if_neg (by omega)]; apply List.getElem?_eq_none; rw [List.length_reverse]; omega
/-- A negative limit is refused. -/
theorem drain_bad (b : Ring α) (n : Int) (h : n < 0) : drain n b = none := by simp [drain, h]
/-- Drain splits off as many of the oldest items as the limit allows. -/
theorem drain_ok (b : Ring α) (n : Int) (h : 0 ≤ n) : ∃ out rest,
    drain n b = some (out, { b with items := rest }) ∧ out ++ rest = b.items ∧
      out.length = min n.toNat b.items.length :=
  ⟨b.items.take n.toNat, b.items.drop n.toNat, by simp [drain, h], by simp, by simp⟩
/-- Resize refuses a capacity below one, or losing items when it may not overwrite. -/
theorem resize_bad (b : Ring α) (c : Int) (h : c < 1 ∨ (c < b.items.length ∧ b.overwrite = false)) :
    ∃ e, resize c b = .error e := by
  unfold resize; split
  · simp
  · rw [if_pos (by grind)]; simp
/-- Otherwise resize keeps the newest items that fit and counts the rest as dropped. -/
theorem resize_ok (b : Ring α) (c : Int) (h : 1 ≤ c) (k : b.items.length ≤ c ∨ b.overwrite = true) :
    ∃ b', resize c b = .ok b' ∧ b'.cap = c.toNat ∧ b'.overwrite = b.overwrite ∧
      b'.items = b.items.drop (b.items.length - c.toNat) ∧ b'.lost = b.lost + (b.items.length - c.toNat) := by
  unfold resize; rw [if_neg (by omega), if_neg (by grind)]; exact ⟨_, rfl, rfl, rfl, rfl, rfl⟩
/-- Clear empties the buffer and zeroes the count, keeping the settings. -/
theorem clear_spec (b : Ring α) : iter (clear b) = [] ∧ dropped (clear b) = 0 ∧
    (clear b).cap = b.cap ∧ (clear b).overwrite = b.overwrite := ⟨rfl, rfl, rfl, rfl⟩

end BufferFullError
