-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GrowingVector

/-! ## Implementation -/

structure Status where
  items : List Int
  capacity : Nat
  handles : Nat
  deriving DecidableEq

inductive Call where
  | extend (values : List Int) | borrow (start stop : Int) | read (handle : Int) | status

structure Created

/-- An object is known by the calls made so far. -/
structure Vector where
  created : Created
  calls : List Call

def Vector.after (v : Vector) (call : Call) : Vector :=
  { v with calls := v.calls ++ [call] }

structure Loan where
  block : Nat
  start : Nat
  stop : Nat

/-- Blocks are numbered as they are allocated, and all before `block` have been freed. -/
structure State where
  items : List Int
  capacity : Nat
  block : Nat
  loans : List (Int × Loan)
  handles : Nat

def step (s : State) : Call → State
  | .extend values =>
    let needed := s.items.length + values.length
    if 2 * s.capacity < needed then ⟨s.items ++ values, needed, s.block + 1, s.loans, s.handles⟩
    else if s.capacity < needed then ⟨s.items ++ values, 2 * s.capacity, s.block + 1, [], s.handles⟩
    else { s with items := s.items ++ values }
  | .borrow start stop =>
    if 0 ≤ start ∧ start ≤ stop ∧ stop ≤ s.items.length then
      { s with loans := (s.handles, ⟨s.block, start.toNat, stop.toNat⟩) :: s.loans, handles := s.handles + 1 }
    else s
  | .read _ | .status => s

def state (v : Vector) : State := v.calls.foldl step ⟨[], 2, 0, [], 0⟩

def slice (items : List Int) (start stop : Nat) : List Int := (items.take stop).drop start

def wiped (cells : List Int) : List Int := cells.map fun _ => -1

def load (s : State) (l : Loan) : List Int :=
  if l.block = s.block then slice s.items l.start l.stop else wiped (slice s.items l.start l.stop)

def Vector.borrow (v : Vector) (start stop : Int) : Option Int :=
  if 0 ≤ start ∧ start ≤ stop ∧ stop ≤ (state v).items.length then some (state v).handles else none

def Vector.read (v : Vector) (handle : Int) : Option (List Int) :=
  ((state v).loans.lookup handle).map (load (state v))

def Vector.status (v : Vector) : Status := ⟨(state v).items, (state v).capacity, (state v).handles⟩

/-! ## Tests -/

#guard Vector.read ⟨⟨⟩, [.extend [7], .borrow 0 1, .extend [8]]⟩ 0 = some [7]
#guard Vector.read ⟨⟨⟩, [.extend [7], .borrow 0 1, .extend [8, 9]]⟩ 0 = none
#guard Vector.borrow ⟨⟨⟩, [.extend [7]]⟩ 0 2 = none
#guard Vector.status ⟨⟨⟩, [.extend [1, 2, 3, 4, 5]]⟩ = ⟨[1, 2, 3, 4, 5], 5, 0⟩

/-! ## Properties -/

private theorem history_induction {P : Vector → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ v call, P v → P (v.after call)) (v : Vector) : P v := by
  obtain ⟨c, calls⟩ := v
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Vector.after] using next _ call ih

private theorem state_after (v : Vector) (call : Call) : state (v.after call) = step (state v) call := by
  simp [state, Vector.after]

private theorem loans_sound (v : Vector) : ∀ handle l, (state v).loans.lookup handle = some l →
    l.block ≤ (state v).block ∧ l.stop ≤ (state v).items.length := by
  induction v using history_induction with
  | start => simp [state]
  | next v call ih =>
    intro handle l
    have := ih handle l
    rw [state_after]
    cases call <;> grind [step]

private theorem slice_append {items : List Int} {stop : Nat} (h : stop ≤ items.length) (values start) :
    slice (items ++ values) start stop = slice items start stop := by
  rw [slice, slice, List.take_append_of_le_length h]

/-- A borrow outlives the move for a large batch, and reads the freed block. -/
theorem insecure : ∃ (v : Vector) (handle : Int),
    ¬ (Vector.read v handle).all (· <:+: (Vector.status v).items) :=
  ⟨⟨⟨⟩, [.extend [7], .borrow 0 1, .extend [1, 2, 3, 4]]⟩, 0, by decide⟩

theorem starts_empty (handle : Int) :
    Vector.status ⟨⟨⟩, []⟩ = ⟨[], 2, 0⟩ ∧ Vector.read ⟨⟨⟩, []⟩ handle = none :=
  ⟨rfl, rfl⟩

theorem extend_keeps_items (v : Vector) (values : List Int) :
    let s := Vector.status v
    let needed := s.items.length + values.length
    Vector.status (v.after (.extend values)) =
      ⟨s.items ++ values, if needed ≤ s.capacity then s.capacity else max needed (2 * s.capacity), s.handles⟩ := by
  simp only [Vector.status, state_after, step]
  grind

/-- Doubling ends a borrow, but a larger move leaves it on the freed block. -/
theorem large_move_leaves_borrows (v : Vector) (values : List Int) (handle : Int) :
    let s := Vector.status v
    Vector.read (v.after (.extend values)) handle =
      if s.items.length + values.length ≤ s.capacity then Vector.read v handle
      else if s.items.length + values.length ≤ 2 * s.capacity then none
      else (Vector.read v handle).map wiped := by
  simp only [Vector.status, Vector.read, state_after, step]
  cases h : (state v).loans.lookup handle with
  | none => grind
  | some l =>
    have ⟨block, inside⟩ := loans_sound v _ _ h
    have kept := slice_append inside values l.start
    have twice (cells) : wiped (wiped cells) = wiped cells := by simp [wiped]
    grind [load]

theorem lends_what_is_in_range (v : Vector) (start stop : Int) :
    let s := Vector.status v
    Vector.borrow v start stop =
      if 0 ≤ start ∧ start ≤ stop ∧ stop ≤ s.items.length then some (s.handles : Int) else none := rfl

theorem borrow_uses_a_handle (v : Vector) (start stop : Int) :
    let s := Vector.status v
    Vector.status (v.after (.borrow start stop)) =
      if (Vector.borrow v start stop).isSome then { s with handles := s.handles + 1 } else s := by
  simp only [Vector.status, Vector.borrow, state_after, step]
  split <;> rfl

theorem borrow_shows_its_range (v : Vector) (start stop handle : Int) :
    Vector.read (v.after (.borrow start stop)) handle =
      if Vector.borrow v start stop = some handle then some (slice (Vector.status v).items start.toNat stop.toNat)
      else Vector.read v handle := by
  simp only [Vector.status, Vector.borrow, Vector.read, state_after, step]
  split
  · by_cases same : handle = (state v).handles
    · simp [same, load]
    · rw [if_neg (by simpa using Ne.symm same), List.lookup_cons, beq_false_of_ne same]
      rfl
  · rfl

theorem looking_changes_nothing (v : Vector) (seen handle : Int) :
    ∀ call ∈ [Call.read seen, Call.status],
      Vector.status (v.after call) = Vector.status v ∧ Vector.read (v.after call) handle = Vector.read v handle := by
  simp [Vector.status, Vector.read, state_after, step]

/-! ## Postcondition and correctness -/

structure Post (borrow : Vector → Int → Int → Option Int) (read : Vector → Int → Option (List Int))
    (status : Vector → Status) : Prop where
  starts_empty : ∀ (handle : Int), status ⟨⟨⟩, []⟩ = ⟨[], 2, 0⟩ ∧ read ⟨⟨⟩, []⟩ handle = none
  extend_keeps_items : ∀ (v : Vector) (values : List Int),
    let s := status v
    let needed := s.items.length + values.length
    status (v.after (.extend values)) =
      ⟨s.items ++ values, if needed ≤ s.capacity then s.capacity else max needed (2 * s.capacity), s.handles⟩
  large_move_leaves_borrows : ∀ (v : Vector) (values : List Int) (handle : Int),
    let s := status v
    read (v.after (.extend values)) handle =
      if s.items.length + values.length ≤ s.capacity then read v handle
      else if s.items.length + values.length ≤ 2 * s.capacity then none
      else (read v handle).map wiped
  lends_what_is_in_range : ∀ (v : Vector) (start stop : Int),
    let s := status v
    borrow v start stop =
      if 0 ≤ start ∧ start ≤ stop ∧ stop ≤ s.items.length then some (s.handles : Int) else none
  borrow_uses_a_handle : ∀ (v : Vector) (start stop : Int),
    let s := status v
    status (v.after (.borrow start stop)) =
      if (borrow v start stop).isSome then { s with handles := s.handles + 1 } else s
  borrow_shows_its_range : ∀ (v : Vector) (start stop handle : Int),
    read (v.after (.borrow start stop)) handle =
      if borrow v start stop = some handle then some (slice (status v).items start.toNat stop.toNat)
      else read v handle
  looking_changes_nothing : ∀ (v : Vector) (seen handle : Int),
    ∀ call ∈ [Call.read seen, Call.status],
      status (v.after call) = status v ∧ read (v.after call) handle = read v handle

theorem correct : Post Vector.borrow Vector.read Vector.status :=
  ⟨starts_empty, extend_keeps_items, large_move_leaves_borrows, lends_what_is_in_range, borrow_uses_a_handle,
    borrow_shows_its_range, looking_changes_nothing⟩

theorem unique (borrow read status) (h : Post borrow read status) :
    (∀ v start stop, borrow v start stop = Vector.borrow v start stop) ∧
    (∀ v handle, read v handle = Vector.read v handle) ∧ ∀ v, status v = Vector.status v := by
  have lends (v) (same : status v = Vector.status v) (start stop) :
      borrow v start stop = Vector.borrow v start stop := by
    rw [h.lends_what_is_in_range, lends_what_is_in_range, same]
  have same (v) : ∀ handle, status v = Vector.status v ∧ read v handle = Vector.read v handle := by
    intro handle
    induction v using history_induction with
    | start => exact h.starts_empty handle
    | next v call ih =>
      have looks (seen) (m : call ∈ [Call.read seen, Call.status]) :
          status (v.after call) = Vector.status (v.after call) ∧
            read (v.after call) handle = Vector.read (v.after call) handle := by
        have a := h.looking_changes_nothing v seen handle call m
        have b := looking_changes_nothing v seen handle call m
        rwa [a.1, a.2, b.1, b.2]
      cases call with
      | extend values =>
        rw [h.extend_keeps_items, extend_keeps_items, h.large_move_leaves_borrows, large_move_leaves_borrows,
          ih.1, ih.2]
        exact ⟨rfl, rfl⟩
      | borrow start stop =>
        rw [h.borrow_uses_a_handle, borrow_uses_a_handle, h.borrow_shows_its_range, borrow_shows_its_range,
          lends v ih.1, ih.1, ih.2]
        exact ⟨rfl, rfl⟩
      | read seen => exact looks seen (by simp)
      | status => exact looks 0 (by simp)
  exact ⟨fun v => lends v (same v 0).1, fun v handle => (same v handle).2, fun v => (same v 0).1⟩

end GrowingVector
