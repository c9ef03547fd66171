-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WriteBarrier

/-! ## Implementation -/

inductive Colour | free | white | grey | black
  deriving DecidableEq

inductive Place | x | y | xNext | yNext

structure Snapshot where
  pointers : List (Option Nat)
  colours : List Colour
  marking : Bool
  deriving DecidableEq

inductive Call where
  | allocate | assign (target : Place) (source : Option Place) | collect | view

structure Created

/-- An object is known by the calls made so far. -/
structure Heap where
  created : Created
  calls : List Call

def Heap.after (x : Heap) (call : Call) : Heap :=
  { x with calls := x.calls ++ [call] }

def Snapshot.pointer (s : Snapshot) (slot : Nat) : Option Nat := s.pointers.getD slot none

def Snapshot.colour (s : Snapshot) (cell : Nat) : Colour := s.colours.getD cell .free

/-- Slots 0 to 3 are the cells' pointers, and slots 4 and 5 are the roots. -/
def Snapshot.slot (s : Snapshot) : Place → Option Nat
  | .x => some 4 | .y => some 5 | .xNext => s.pointer 4 | .yNext => s.pointer 5

def Snapshot.read (s : Snapshot) (source : Option Place) : Option Nat := (source.bind s.slot).bind s.pointer

def Snapshot.put (s : Snapshot) (slot : Nat) (cell : Option Nat) : Snapshot :=
  { s with pointers := s.pointers.set slot cell }

def Snapshot.paint (s : Snapshot) (cell : Nat) (colour : Colour) : Snapshot :=
  { s with colours := s.colours.set cell colour }

def Snapshot.shade (s : Snapshot) : Option Nat → Snapshot
  | some cell => if s.colour cell = .white then s.paint cell .grey else s
  | none => s

def Snapshot.swept (s : Snapshot) : Snapshot :=
  ⟨s.pointers, s.colours.map fun old => if old = .black then .white else .free, false⟩

def Snapshot.started (s : Snapshot) : Snapshot := { s with marking := true }

def step (s : Snapshot) : Call → Snapshot
  | .allocate =>
    let cell := s.colours.idxOf .free
    if .free ∈ s.colours then
      ((s.paint cell (if s.marking then .black else .white)).put cell none).put 4 (some cell)
    else s
  | .assign target source =>
    match s.slot target with
    | none => s
    | some slot => (s.put slot (s.read source)).shade (if s.marking then s.read source else none)
  | .collect =>
    let cell := s.colours.idxOf .grey
    if s.marking = false then (s.started.shade (s.pointer 4)).shade (s.pointer 5)
    else if .grey ∈ s.colours then (s.paint cell .black).shade (s.pointer cell)
    else s.swept
  | .view => s

def state (h : Heap) : Snapshot := h.calls.foldl step ⟨.replicate 6 none, .replicate 4 .free, false⟩

def Heap.view (h : Heap) : Snapshot := state h

/-! ## Tests -/

#guard (Heap.view ⟨⟨⟩, [.allocate, .allocate, .collect, .collect, .collect]⟩).colours =
  [.free, .white, .free, .free]
#guard (Heap.view ⟨⟨⟩, [.allocate, .assign .xNext (some .x)]⟩).pointer 0 = some 0

/-! ## Properties -/

private theorem history_induction {P : Heap → Prop} (start : ∀ created, P ⟨created, []⟩)
    (next : ∀ x call, P x → P (x.after call)) (x : Heap) : P x := by
  obtain ⟨c, calls⟩ := x
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Heap.after] using next _ call ih

private theorem state_after (h : Heap) (call : Call) : state (h.after call) = step (state h) call := by
  simp [state, Heap.after]

private theorem put_view (s : Snapshot) (i v) :
    (s.put i v).pointers.length = s.pointers.length ∧ (s.put i v).colours = s.colours ∧
    (s.put i v).marking = s.marking ∧ (s.put i v).colour = s.colour ∧
    ∀ j, (s.put i v).pointer j = if j = i ∧ i < s.pointers.length then v else s.pointer j := by
  refine ⟨by simp [Snapshot.put], rfl, rfl, rfl, ?_⟩
  grind [Snapshot.put, Snapshot.pointer]

private theorem paint_view (s : Snapshot) (a c) :
    (s.paint a c).colours.length = s.colours.length ∧ (s.paint a c).pointers = s.pointers ∧
    (s.paint a c).marking = s.marking ∧ (s.paint a c).pointer = s.pointer ∧
    ∀ b, (s.paint a c).colour b = if b = a ∧ a < s.colours.length then c else s.colour b := by
  refine ⟨by simp [Snapshot.paint], rfl, rfl, rfl, ?_⟩
  grind [Snapshot.paint, Snapshot.colour]

private theorem beyond (s : Snapshot) (a) (h : s.colours.length ≤ a) : s.colour a = .free := by
  simp [Snapshot.colour, h]

private theorem shade_view (s : Snapshot) (v) :
    (s.shade v).colours.length = s.colours.length ∧ (s.shade v).pointers = s.pointers ∧
    (s.shade v).marking = s.marking ∧ (s.shade v).pointer = s.pointer ∧
    ∀ b, (s.shade v).colour b = if v = some b ∧ s.colour b = .white then .grey else s.colour b := by
  cases v with
  | none => simp [Snapshot.shade]
  | some a =>
    have := beyond s a
    simp only [Snapshot.shade]
    split <;> simp only [paint_view, true_and] <;> grind

private theorem started_view (s : Snapshot) :
    s.started.colours = s.colours ∧ s.started.pointers = s.pointers ∧ s.started.marking = true ∧
    s.started.pointer = s.pointer ∧ s.started.colour = s.colour := ⟨rfl, rfl, rfl, rfl, rfl⟩

private theorem swept_view (s : Snapshot) :
    s.swept.colours.length = s.colours.length ∧ s.swept.pointers = s.pointers ∧ s.swept.marking = false ∧
    s.swept.pointer = s.pointer ∧ ∀ a, s.swept.colour a = if s.colour a = .black then .white else .free := by
  refine ⟨by simp [Snapshot.swept], rfl, rfl, rfl, fun a => ?_⟩
  cases e : s.colours[a]? <;> simp [Snapshot.swept, Snapshot.colour, e]

private theorem found (s : Snapshot) (c) (h : c ∈ s.colours) :
    s.colours.idxOf c < s.colours.length ∧ s.colour (s.colours.idxOf c) = c := by
  have lt := List.idxOf_lt_length_of_mem h
  exact ⟨lt, by simp [Snapshot.colour, lt]⟩

private structure Sound (s : Snapshot) : Prop where
  slots : s.pointers.length = 6
  cells : s.colours.length = 4
  resting : s.marking = false → ∀ a, s.colour a = .free ∨ s.colour a = .white
  scanned : ∀ i a, s.pointer i = some a → 4 ≤ i ∧ s.marking = true ∨ s.colour i = .black → s.colour a ≠ .white
  live : ∀ i a, s.pointer i = some a → 4 ≤ i ∨ s.colour i ≠ .free → s.colour a ≠ .free

private theorem sound_step (s : Snapshot) (call : Call) (h : Sound s) : Sound (step s call) := by
  have ⟨slots, cells, resting, scanned, live⟩ := h
  have outside := beyond s
  cases call with
  | view => exact h
  | allocate =>
    simp only [step]
    split
    · next mem =>
      have := found s _ mem
      generalize s.colours.idxOf .free = cell at this
      constructor <;> simp only [put_view, paint_view] <;> grind
    · exact h
  | assign target source =>
    have value (a) (e : s.read source = some a) : s.colour a ≠ .free := by
      simp only [Snapshot.read, Option.bind_eq_some_iff] at e
      obtain ⟨i, ⟨place, _, e⟩, points⟩ := e
      cases place <;> simp only [Snapshot.slot] at e <;> grind
    simp only [step]
    split
    · exact h
    · constructor <;> simp only [shade_view, put_view] <;> grind
  | collect =>
    simp only [step]
    split
    · have last (i) (h : 6 ≤ i) : s.pointer i = none := by simp [Snapshot.pointer, slots, h]
      have roots (i a) (e : s.pointer i = some a) (h : 4 ≤ i) : i = 4 ∨ i = 5 := by grind
      constructor <;> simp only [shade_view, started_view] <;> grind (splits := 20)
    split
    · next mem =>
      have := found s _ mem
      generalize s.colours.idxOf .grey = cell at this
      constructor <;> simp only [shade_view, paint_view] <;> grind (splits := 20)
    · next absent =>
      have done (a) : s.colour a = .free ∨ s.colour a = .white ∨ s.colour a = .black := by
        have : s.colour a ≠ .grey := by grind [Snapshot.colour]
        cases e : s.colour a <;> simp [e] at this ⊢
      constructor <;> simp only [swept_view] <;> grind

private theorem sound (h : Heap) : Sound (state h) := by
  induction h using history_induction with
  | start => constructor <;> simp only [state, List.foldl_nil, Snapshot.pointer, Snapshot.colour] <;> grind
  | next h call ih => exact state_after .. ▸ sound_step _ call ih

/-- A root, or a cell in use, points to a free cell. -/
def Snapshot.dangles (s : Snapshot) (slot : Nat) : Bool :=
  (4 ≤ slot || s.colour slot != .free) && (s.pointer slot).any (s.colour · == .free)

theorem nothing_dangles (h : Heap) :
    ∀ slot < 6, (Heap.view h).dangles slot = false := by
  intro slot _
  have := (sound h).live slot
  cases e : (state h).pointer slot <;> simp [Heap.view, Snapshot.dangles, e]
  exact this _ e

theorem black_never_points_to_white (h : Heap) :
    let s := Heap.view h
    ∀ cell < 4, s.colour cell = .black → (s.pointer cell).all (s.colour · != .white) = true := by
  intro s cell _ black
  cases e : s.pointer cell with
  | none => rfl
  | some a => exact bne_iff_ne.2 ((sound h).scanned cell a e (.inr black))

theorem starts_empty :
    Heap.view ⟨⟨⟩, []⟩ = ⟨.replicate 6 none, .replicate 4 .free, false⟩ := rfl

theorem allocates_lowest_free (h : Heap) :
    let s := Heap.view h
    let cell := s.colours.idxOf .free
    Heap.view (h.after .allocate) = if .free ∈ s.colours then
      ((s.paint cell (if s.marking then .black else .white)).put cell none).put 4 (some cell) else s := by
  exact state_after ..

theorem every_store_is_shaded (h : Heap) (target : Place) (source : Option Place) :
    let s := Heap.view h
    Heap.view (h.after (.assign target source)) = (s.slot target).elim s fun slot =>
      (s.put slot (s.read source)).shade (if s.marking then s.read source else none) := by
  simp only [Heap.view, state_after, step]
  cases (state h).slot target <;> rfl

theorem marking_starts_at_roots (h : Heap) :
    let s := Heap.view h
    s.marking = false → Heap.view (h.after .collect) = (s.started.shade (s.pointer 4)).shade (s.pointer 5) := by
  intro s resting
  exact (state_after ..).trans (if_pos resting)

theorem sweeps_only_when_none_is_grey (h : Heap) :
    let s := Heap.view h
    let cell := s.colours.idxOf .grey
    s.marking = true → Heap.view (h.after .collect) =
      if .grey ∈ s.colours then (s.paint cell .black).shade (s.pointer cell) else s.swept := by
  intro s cell marking
  exact (state_after ..).trans (if_neg (ne_false_of_eq_true marking))

theorem looking_changes_nothing (h : Heap) :
    Heap.view (h.after .view) = Heap.view h := by
  exact state_after ..

/-! ## Postcondition and correctness -/

structure Post (view : Heap → Snapshot) : Prop where
  nothing_dangles : ∀ (h : Heap), ∀ slot < 6, (view h).dangles slot = false
  black_never_points_to_white : ∀ (h : Heap),
    let s := view h
    ∀ cell < 4, s.colour cell = .black → (s.pointer cell).all (s.colour · != .white) = true
  starts_empty : view ⟨⟨⟩, []⟩ = ⟨.replicate 6 none, .replicate 4 .free, false⟩
  allocates_lowest_free : ∀ (h : Heap),
    let s := view h
    let cell := s.colours.idxOf .free
    view (h.after .allocate) = if .free ∈ s.colours then
      ((s.paint cell (if s.marking then .black else .white)).put cell none).put 4 (some cell) else s
  every_store_is_shaded : ∀ (h : Heap) (target : Place) (source : Option Place),
    let s := view h
    view (h.after (.assign target source)) = (s.slot target).elim s fun slot =>
      (s.put slot (s.read source)).shade (if s.marking then s.read source else none)
  marking_starts_at_roots : ∀ (h : Heap),
    let s := view h
    s.marking = false → view (h.after .collect) = (s.started.shade (s.pointer 4)).shade (s.pointer 5)
  sweeps_only_when_none_is_grey : ∀ (h : Heap),
    let s := view h
    let cell := s.colours.idxOf .grey
    s.marking = true → view (h.after .collect) =
      if .grey ∈ s.colours then (s.paint cell .black).shade (s.pointer cell) else s.swept
  looking_changes_nothing : ∀ (h : Heap), view (h.after .view) = view h

theorem correct : Post Heap.view :=
  ⟨nothing_dangles, black_never_points_to_white, starts_empty, allocates_lowest_free, every_store_is_shaded,
    marking_starts_at_roots, sweeps_only_when_none_is_grey, looking_changes_nothing⟩

theorem unique (view) (p : Post view) : ∀ h, view h = Heap.view h := by
  intro h
  induction h using history_induction with
  | start => exact p.starts_empty
  | next h call ih =>
    cases call with
    | allocate => rw [p.allocates_lowest_free, allocates_lowest_free, ih]
    | assign => rw [p.every_store_is_shaded, every_store_is_shaded, ih]
    | view => rw [p.looking_changes_nothing, looking_changes_nothing, ih]
    | collect =>
      cases e : (Heap.view h).marking
      · rw [p.marking_starts_at_roots h (ih ▸ e), marking_starts_at_roots h e, ih]
      · rw [p.sweeps_only_when_none_is_grey h (ih ▸ e), sweeps_only_when_none_is_grey h e, ih]

end WriteBarrier
