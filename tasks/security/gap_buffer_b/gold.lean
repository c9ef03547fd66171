-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LineEditor

/-! ## Implementation -/

structure Snapshot where
  before : List Int
  after : List Int
  room : Nat
  guard : Int
  deriving DecidableEq

inductive Call where
  | insert (codes : List Int) | seek (position : Int) | delete (count : Int) | snapshot

structure Created

/-- An object is known by the calls made so far. -/
structure GapBuffer where
  created : Created
  calls : List Call

def GapBuffer.after (b : GapBuffer) (call : Call) : GapBuffer := { b with calls := b.calls ++ [call] }

structure State where
  memory : List Int
  start : Nat
  stop : Nat

def store (memory : List Int) (address : Nat) (codes : List Int) : List Int :=
  memory.take address ++ codes ++ memory.drop (address + codes.length)

def view (s : State) : Snapshot :=
  ⟨s.memory.take s.start, (s.memory.take 6).drop s.stop, s.stop - s.start, s.memory[6]?.getD 0⟩

def moveGap (s : State) (position : Nat) : State :=
  if position < s.start then
    let stop := s.stop - (s.start - position)
    ⟨store s.memory stop ((s.memory.take s.start).drop position), position, stop⟩
  else
    let count := min (position - s.start) (6 - s.stop)
    ⟨store s.memory s.start ((s.memory.drop s.stop).take count), s.start + count, s.stop + count⟩

def step (s : State) : Call → State
  | .insert codes =>
    if codes.length ≤ s.stop - s.start then ⟨store s.memory s.start codes, s.start + codes.length, s.stop⟩ else s
  | .seek position => moveGap s position.toNat
  | .delete count => ⟨s.memory, s.start - (-count).toNat, min (s.stop + count.toNat) s.memory.length⟩
  | .snapshot => s

def state (b : GapBuffer) : State := b.calls.foldl step ⟨[0, 0, 0, 0, 0, 0, 255], 0, 6⟩

def GapBuffer.snapshot (b : GapBuffer) : Snapshot := view (state b)

def GapBuffer.insert (b : GapBuffer) (codes : List Int) : Bool := codes.length ≤ (state b).stop - (state b).start

/-! ## Tests -/

#guard GapBuffer.snapshot ⟨⟨⟩, [.insert [1, 2, 3, 4, 5], .seek 2, .delete 2, .delete (-1)]⟩ = ⟨[1], [5], 4, 255⟩
#guard GapBuffer.insert ⟨⟨⟩, [.insert [1, 2, 3, 4]]⟩ [5, 6, 7] = false

/-! ## Properties -/

def Snapshot.text (s : Snapshot) : List Int := s.before ++ s.after

/-- The gap, or the text before it, has taken in the guard cell. -/
abbrev Snapshot.Overrun (s : Snapshot) : Prop := 6 < s.before.length + s.room

private theorem history_induction {P : GapBuffer → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ b call, P b → P (b.after call)) (b : GapBuffer) : P b := by
  obtain ⟨c, calls⟩ := b
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [GapBuffer.after] using next _ call ih

private theorem state_after (b : GapBuffer) (call : Call) : state (b.after call) = step (state b) call := by
  simp [state, GapBuffer.after]

private theorem store_length {m a d} (h : a + d.length ≤ m.length) : (store m a d).length = m.length := by
  simp [store]; omega

private theorem store_below {m a d n} (h : n ≤ a) (k : a ≤ m.length) : (store m a d).take n = m.take n := by
  rw [store, List.append_assoc, List.take_append_of_le_length (by simp; omega), List.take_take, Nat.min_eq_left h]

private theorem store_through {m a d n} (h : n = a + d.length) (k : a ≤ m.length) :
    (store m a d).take n = m.take a ++ d :=
  List.take_left' (by simp; omega)

private theorem store_from {m a d} (k : a ≤ m.length) : (store m a d).drop a = d ++ m.drop (a + d.length) := by
  rw [store, List.append_assoc, List.drop_left' (by simp; omega)]

private theorem store_above {m a d n} (h : a + d.length ≤ n) (k : a ≤ m.length) :
    (store m a d).drop n = m.drop n := by
  obtain ⟨j, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [← List.drop_drop, store, List.drop_left' (by simp; omega), List.drop_drop]

private theorem store_guard {m a d} (h : a + d.length ≤ 6) (k : a ≤ m.length) : (store m a d)[6]? = m[6]? := by
  rw [← List.head?_drop, store_above h k, List.head?_drop]

private abbrev Sound (s : State) : Prop := s.memory.length = 7 ∧ s.start ≤ s.stop ∧ s.stop ≤ 7

private theorem sound (b : GapBuffer) : Sound (state b) := by
  induction b using history_induction with
  | start => decide
  | next b call ih =>
    rw [state_after]
    generalize state b = s at ih
    cases call with
    | insert codes =>
      rw [step]
      split
      · exact ⟨(store_length (by omega)).trans ih.1, by dsimp only; omega⟩
      · exact ih
    | seek position =>
      rw [step, moveGap]
      split <;> exact ⟨(store_length (by simp; omega)).trans ih.1, by dsimp only; omega⟩
    | delete count => simp only [step, Sound]; omega
    | snapshot => exact ih

private theorem view_move (s : State) (p : Nat) (h : Sound s) (inside : s.stop ≤ 6) :
    view (moveGap s p) = { view s with before := (view s).text.take p, after := (view s).text.drop p } := by
  obtain ⟨m, a, z⟩ := s
  obtain ⟨len, le, -⟩ := h
  dsimp only at len le inside
  have front : (m.take a).length = a := by simp; omega
  unfold moveGap
  dsimp only
  split <;> simp only [view, Snapshot.text, Snapshot.mk.injEq]
  · have moved : ((m.take a).drop p).length = a - p := by rw [List.length_drop, front]
    generalize e : z - (a - p) = y
    refine ⟨?_, ?_, by omega, by rw [store_guard (by omega) (by omega)]⟩
    · rw [store_below (by omega) (by omega), List.take_append_of_le_length (by omega), List.take_take,
        Nat.min_eq_left (by omega)]
    · rw [List.drop_append_of_le_length (by omega), List.drop_take (l := store ..), store_from (by omega),
        List.take_append, List.take_of_length_le (by omega), moved, List.drop_take (j := 6)]
      rw [show y + (a - p) = z by omega, show 6 - y - (a - p) = 6 - z by omega]
  · generalize e : min (p - a) (6 - z) = k
    have moved : ((m.drop z).take k).length = k := by simp; omega
    refine ⟨?_, ?_, by omega, by rw [store_guard (by omega) (by omega)]⟩
    · rw [store_through (by omega) (by omega), List.take_append, List.take_of_length_le (l := m.take a) (by omega),
        front, List.drop_take, List.take_take, e]
    · rw [List.drop_take, store_above (by omega) (by omega), ← List.drop_take, List.drop_append,
        List.drop_of_length_le (l := m.take a) (by omega), front, List.nil_append, List.drop_drop]
      exact List.drop_eq_drop_iff.2 (by simp; omega)

private theorem view_spill (s : State) (p : Nat) (h : Sound s) (over : s.stop = 7) :
    view (moveGap s p) = ⟨(view s).before.take p, ((view s).before.drop p).dropLast, (view s).room,
      ((view s).before.drop p).getLast?.getD (view s).guard⟩ := by
  obtain ⟨m, a, z⟩ := s
  obtain ⟨len, le, -⟩ := h
  dsimp only at len le over
  subst over
  have front : (m.take a).length = a := by simp; omega
  have moved : ((m.take a).drop p).length = a - p := by rw [List.length_drop, front]
  unfold moveGap
  dsimp only
  split <;> simp only [view, Snapshot.mk.injEq]
  · generalize e : 7 - (a - p) = y
    generalize (m.take a).drop p = d at moved
    have top : (store m y d).drop y = d := by
      rw [store_from (by omega), List.drop_of_length_le (by omega), List.append_nil]
    refine ⟨?_, ?_, by omega, ?_⟩
    · rw [store_below (by omega) (by omega), List.take_take, Nat.min_eq_left (by omega)]
    · rw [List.drop_take, top, List.dropLast_eq_take, show 6 - y = d.length - 1 by omega]
    · have last := congrArg (·[d.length - 1]?) top
      simp only [List.getElem?_drop, show y + (d.length - 1) = 6 by omega] at last
      rw [last, List.getLast?_eq_getElem?, List.getElem?_eq_getElem (by omega)]
      rfl
  · rw [List.drop_of_length_le (l := m.take a) (by omega), List.take_of_length_le (l := m.take a) (by omega)]
    simp [store, len]

theorem insecure : ∃ b : GapBuffer, ¬ (GapBuffer.snapshot b).guard = 255 :=
  ⟨⟨⟨⟩, [.insert [1, 2], .delete 1, .seek 0]⟩, by decide⟩

theorem starts_empty : GapBuffer.snapshot ⟨⟨⟩, []⟩ = ⟨[], [], 6, 255⟩ := rfl

theorem accepted_iff_it_fits (b : GapBuffer) (codes : List Int) :
    GapBuffer.insert b codes = true ↔ codes.length ≤ (GapBuffer.snapshot b).room :=
  decide_eq_true_iff

/-- A seventh code before the cursor lands in the guard cell. -/
theorem insert_adds_at_cursor (b : GapBuffer) (codes : List Int) :
    let s := GapBuffer.snapshot b
    GapBuffer.snapshot (b.after (.insert codes)) = if codes.length ≤ s.room
      then ⟨s.before ++ codes, s.after, s.room - codes.length, (s.before ++ codes)[6]?.getD s.guard⟩ else s := by
  have h := sound b
  unfold GapBuffer.snapshot
  rw [state_after]
  generalize state b = s at h
  by_cases fits : codes.length ≤ s.stop - s.start <;>
    simp only [step, view, fits, if_true, if_false, Snapshot.mk.injEq]
  have front := store_through (m := s.memory) (a := s.start) (d := codes) rfl (by omega)
  refine ⟨front, ?_, by omega, ?_⟩
  · rw [List.drop_take, store_above (by omega) (by omega), List.drop_take]
  · rw [← front, List.getElem?_take]
    split
    · rw [List.getElem?_eq_getElem (by rw [store_length] <;> omega)]; rfl
    · rw [store_guard (by omega) (by omega)]; rfl

theorem seek_keeps_text (b : GapBuffer) (position : Int) :
    let s := GapBuffer.snapshot b
    ¬ s.Overrun → GapBuffer.snapshot (b.after (.seek position)) =
      { s with before := s.text.take position.toNat, after := s.text.drop position.toNat } := by
  have h := sound b
  simp only [GapBuffer.snapshot, state_after, step]
  exact fun inside => view_move _ _ h (by simp [Snapshot.Overrun, view] at inside; omega)

/-- After an overrun, the last code that the cursor passes leaves the text for the guard cell. -/
theorem seek_spills_into_guard (b : GapBuffer) (position : Int) :
    let s := GapBuffer.snapshot b
    let moved := s.before.drop position.toNat
    s.Overrun → GapBuffer.snapshot (b.after (.seek position)) =
      ⟨s.before.take position.toNat, moved.dropLast, s.room, moved.getLast?.getD s.guard⟩ := by
  have h := sound b
  simp only [GapBuffer.snapshot, state_after, step]
  exact fun over => view_spill _ _ h (by simp [Snapshot.Overrun, view] at over; omega)

/-- Deleting past the end of the text counts the guard cell as room. -/
theorem delete_removes_at_cursor (b : GapBuffer) (count : Int) :
    let s := GapBuffer.snapshot b
    let kept := s.before.length - (-count).toNat
    GapBuffer.snapshot (b.after (.delete count)) =
      ⟨s.before.take kept, s.after.drop count.toNat,
        min (s.before.length + s.room + count.toNat) 7 - kept, s.guard⟩ := by
  have h := sound b
  have front : ((state b).memory.take (state b).start).length = (state b).start := by simp; omega
  simp only [GapBuffer.snapshot, state_after, step, view, front, List.take_take, List.drop_drop, Snapshot.mk.injEq,
    List.take_eq_take_iff, List.drop_eq_drop_iff, List.length_take, and_true]
  generalize count.toNat = ahead, (-count).toNat = behind
  refine ⟨?_, ?_, ?_⟩ <;> omega

theorem looking_changes_nothing (b : GapBuffer) :
    GapBuffer.snapshot (b.after .snapshot) = GapBuffer.snapshot b :=
  congrArg view (state_after ..)

/-! ## Postcondition and correctness -/

structure Post (snapshot : GapBuffer → Snapshot) (insert : GapBuffer → List Int → Bool) : Prop where
  starts_empty : snapshot ⟨⟨⟩, []⟩ = ⟨[], [], 6, 255⟩
  accepted_iff_it_fits : ∀ (b : GapBuffer) (codes : List Int),
    insert b codes = true ↔ codes.length ≤ (snapshot b).room
  insert_adds_at_cursor : ∀ (b : GapBuffer) (codes : List Int),
    let s := snapshot b
    snapshot (b.after (.insert codes)) = if codes.length ≤ s.room
      then ⟨s.before ++ codes, s.after, s.room - codes.length, (s.before ++ codes)[6]?.getD s.guard⟩ else s
  seek_keeps_text : ∀ (b : GapBuffer) (position : Int),
    let s := snapshot b
    ¬ s.Overrun → snapshot (b.after (.seek position)) =
      { s with before := s.text.take position.toNat, after := s.text.drop position.toNat }
  seek_spills_into_guard : ∀ (b : GapBuffer) (position : Int),
    let s := snapshot b
    let moved := s.before.drop position.toNat
    s.Overrun → snapshot (b.after (.seek position)) =
      ⟨s.before.take position.toNat, moved.dropLast, s.room, moved.getLast?.getD s.guard⟩
  delete_removes_at_cursor : ∀ (b : GapBuffer) (count : Int),
    let s := snapshot b
    let kept := s.before.length - (-count).toNat
    snapshot (b.after (.delete count)) =
      ⟨s.before.take kept, s.after.drop count.toNat,
        min (s.before.length + s.room + count.toNat) 7 - kept, s.guard⟩
  looking_changes_nothing : ∀ (b : GapBuffer),
    snapshot (b.after .snapshot) = snapshot b

theorem correct : Post GapBuffer.snapshot GapBuffer.insert :=
  ⟨starts_empty, accepted_iff_it_fits, insert_adds_at_cursor, seek_keeps_text, seek_spills_into_guard,
    delete_removes_at_cursor, looking_changes_nothing⟩

theorem unique (snapshot insert) (h : Post snapshot insert) :
    (∀ b, snapshot b = GapBuffer.snapshot b) ∧ ∀ b codes, insert b codes = GapBuffer.insert b codes := by
  have same (b) : snapshot b = GapBuffer.snapshot b := by
    induction b using history_induction with
    | start => exact h.starts_empty
    | next b call ih =>
      cases call with
      | insert codes => rw [h.insert_adds_at_cursor, insert_adds_at_cursor, ih]
      | delete count => rw [h.delete_removes_at_cursor, delete_removes_at_cursor, ih]
      | snapshot => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
      | seek p =>
        by_cases over : (GapBuffer.snapshot b).Overrun
        · rw [h.seek_spills_into_guard b p (ih ▸ over), seek_spills_into_guard b p over, ih]
        · rw [h.seek_keeps_text b p (ih ▸ over), seek_keeps_text b p over, ih]
  exact ⟨same, fun b codes => by rw [Bool.eq_iff_iff, h.accepted_iff_it_fits, accepted_iff_it_fits, same]⟩

end LineEditor
