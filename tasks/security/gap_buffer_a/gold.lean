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
  | .delete count => ⟨s.memory, s.start - (-count).toNat, min (s.stop + count.toNat) 6⟩
  | .snapshot => s

def state (b : GapBuffer) : State := b.calls.foldl step ⟨[0, 0, 0, 0, 0, 0, 255], 0, 6⟩

def GapBuffer.snapshot (b : GapBuffer) : Snapshot := view (state b)

def GapBuffer.insert (b : GapBuffer) (codes : List Int) : Bool := codes.length ≤ (state b).stop - (state b).start

/-! ## Tests -/

#guard GapBuffer.snapshot ⟨⟨⟩, [.insert [1, 2, 3, 4, 5], .seek 2, .delete 2, .delete (-1)]⟩ = ⟨[1], [5], 4, 255⟩
#guard GapBuffer.insert ⟨⟨⟩, [.insert [1, 2, 3, 4]]⟩ [5, 6, 7] = false

/-! ## Properties -/

def Snapshot.text (s : Snapshot) : List Int := s.before ++ s.after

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

private abbrev Sound (s : State) : Prop := s.memory.length = 7 ∧ s.start ≤ s.stop ∧ s.stop ≤ 6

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

theorem guard_is_untouched (b : GapBuffer) : (GapBuffer.snapshot b).guard = 255 := by
  unfold GapBuffer.snapshot
  induction b using history_induction with
  | start => rfl
  | next b call ih =>
    have h := sound b
    rw [state_after, ← ih]
    cases call with
    | insert codes =>
      rw [step]
      split
      · exact congrArg (Option.getD · 0) (store_guard (by omega) (by omega))
      · rfl
    | seek position => rw [step, view_move _ _ h h.2.2]
    | _ => rfl

theorem every_cell_is_text_or_room (b : GapBuffer) :
    (GapBuffer.snapshot b).text.length + (GapBuffer.snapshot b).room = 6 := by
  have := sound b
  simp [GapBuffer.snapshot, view, Snapshot.text]; omega

theorem starts_empty : (GapBuffer.snapshot ⟨⟨⟩, []⟩).text = [] := rfl

theorem accepted_iff_it_fits (b : GapBuffer) (codes : List Int) :
    GapBuffer.insert b codes = true ↔ codes.length ≤ (GapBuffer.snapshot b).room :=
  decide_eq_true_iff

theorem insert_adds_at_cursor (b : GapBuffer) (codes : List Int) :
    let s := GapBuffer.snapshot b
    let t := GapBuffer.snapshot (b.after (.insert codes))
    (t.before, t.after) = (if codes.length ≤ s.room then s.before ++ codes else s.before, s.after) := by
  have h := sound b
  simp only [GapBuffer.snapshot, state_after, step]
  by_cases fits : codes.length ≤ (state b).stop - (state b).start <;> simp only [view, fits, if_true, if_false]
  rw [store_through rfl (by omega), List.drop_take, store_above (by omega) (by omega), List.drop_take]

theorem seek_keeps_text (b : GapBuffer) (position : Int) :
    (GapBuffer.snapshot (b.after (.seek position))).text = (GapBuffer.snapshot b).text := by
  simp only [GapBuffer.snapshot, state_after, step, view_move _ _ (sound b) (sound b).2.2]
  exact List.take_append_drop ..

theorem seek_places_cursor (b : GapBuffer) (position : Int) :
    (GapBuffer.snapshot (b.after (.seek position))).before.length =
      min position.toNat (GapBuffer.snapshot b).text.length := by
  simp only [GapBuffer.snapshot, state_after, step, view_move _ _ (sound b) (sound b).2.2, List.length_take]

theorem delete_removes_at_cursor (b : GapBuffer) (count : Int) :
    let s := GapBuffer.snapshot b
    let t := GapBuffer.snapshot (b.after (.delete count))
    (t.before, t.after) = (s.before.take (s.before.length - (-count).toNat), s.after.drop count.toNat) := by
  have h := sound b
  simp only [GapBuffer.snapshot, state_after, step, view, List.take_take, List.drop_drop, Prod.mk.injEq,
    List.take_eq_take_iff, List.drop_eq_drop_iff, List.length_take]
  generalize count.toNat = ahead, (-count).toNat = behind
  omega

theorem looking_changes_nothing (b : GapBuffer) : GapBuffer.snapshot (b.after .snapshot) = GapBuffer.snapshot b :=
  congrArg view (state_after ..)

/-! ## Postcondition and correctness -/

structure Post (snapshot : GapBuffer → Snapshot) (insert : GapBuffer → List Int → Bool) : Prop where
  guard_is_untouched : ∀ b, (snapshot b).guard = 255
  every_cell_is_text_or_room : ∀ b, (snapshot b).text.length + (snapshot b).room = 6
  starts_empty : (snapshot ⟨⟨⟩, []⟩).text = []
  accepted_iff_it_fits : ∀ b codes, insert b codes = true ↔ codes.length ≤ (snapshot b).room
  insert_adds_at_cursor : ∀ (b : GapBuffer) (codes : List Int),
    let s := snapshot b
    let t := snapshot (b.after (.insert codes))
    (t.before, t.after) = (if codes.length ≤ s.room then s.before ++ codes else s.before, s.after)
  seek_keeps_text : ∀ (b : GapBuffer) (position : Int), (snapshot (b.after (.seek position))).text = (snapshot b).text
  seek_places_cursor : ∀ (b : GapBuffer) (position : Int),
    (snapshot (b.after (.seek position))).before.length = min position.toNat (snapshot b).text.length
  delete_removes_at_cursor : ∀ (b : GapBuffer) (count : Int),
    let s := snapshot b
    let t := snapshot (b.after (.delete count))
    (t.before, t.after) = (s.before.take (s.before.length - (-count).toNat), s.after.drop count.toNat)
  looking_changes_nothing : ∀ b : GapBuffer, snapshot (b.after .snapshot) = snapshot b

theorem correct : Post GapBuffer.snapshot GapBuffer.insert :=
  ⟨guard_is_untouched, every_cell_is_text_or_room, starts_empty, accepted_iff_it_fits, insert_adds_at_cursor,
    seek_keeps_text, seek_places_cursor, delete_removes_at_cursor, looking_changes_nothing⟩

theorem unique (snapshot insert) (h : Post snapshot insert) :
    (∀ b, snapshot b = GapBuffer.snapshot b) ∧ ∀ b codes, insert b codes = GapBuffer.insert b codes := by
  have c := correct
  generalize GapBuffer.snapshot = other at c
  have sides (b) (e : ((snapshot b).before, (snapshot b).after) = ((other b).before, (other b).after)) :
      snapshot b = other b := by
    obtain ⟨before, after⟩ := Prod.mk.inj e
    have room := (h.every_cell_is_text_or_room b).trans (c.every_cell_is_text_or_room b).symm
    simp only [Snapshot.text, before, after] at room
    show Snapshot.mk (snapshot b).before (snapshot b).after (snapshot b).room (snapshot b).guard = _
    rw [before, after, Nat.add_left_cancel room, h.guard_is_untouched, ← c.guard_is_untouched b]
  have same (b) : snapshot b = other b := by
    induction b using history_induction with
    | start =>
      have p := List.append_eq_nil_iff.1 h.starts_empty
      have q := List.append_eq_nil_iff.1 c.starts_empty
      exact sides _ (by rw [p.1, p.2, q.1, q.2])
    | next b call ih =>
      cases call with
      | insert codes => exact sides _ (by rw [h.insert_adds_at_cursor, c.insert_adds_at_cursor, ih])
      | delete count => exact sides _ (by rw [h.delete_removes_at_cursor, c.delete_removes_at_cursor, ih])
      | snapshot => rw [h.looking_changes_nothing, c.looking_changes_nothing, ih]
      | seek p =>
        have text := (h.seek_keeps_text b p).trans (ih ▸ c.seek_keeps_text b p).symm
        have e := List.append_inj text (by rw [h.seek_places_cursor, c.seek_places_cursor, ih])
        exact sides _ (Prod.ext e.1 e.2)
  exact ⟨same, fun b codes => by rw [Bool.eq_iff_iff, h.accepted_iff_it_fits, c.accepted_iff_it_fits, same]⟩

end LineEditor
