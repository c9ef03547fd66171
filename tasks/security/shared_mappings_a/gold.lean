-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SharedMappings

/-! ## Implementation -/

inductive Call where
  | fork (parent : Int)
  | write (process page value : Int)
  | read (process page : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure Memory where
  created : Created
  calls : List Call

def Memory.after (t : Memory) (call : Call) : Memory := { t with calls := t.calls ++ [call] }

structure State where
  count : Int
  next : Nat
  frame : Int → Int → Nat
  shared : Int → Int → Bool
  cell : Nat → Int

def step (s : State) : Call → State
  | .fork p =>
    if 0 ≤ p ∧ p < s.count ∧ s.count < 4 then
      { s with
        count := s.count + 1
        frame := fun q h => if q = s.count then s.frame p h else s.frame q h
        shared := fun q h => if q = s.count ∨ q = p then true else s.shared q h }
    else s
  | .write p g v =>
    if 0 ≤ p ∧ p < s.count ∧ 0 ≤ g ∧ g < 2 then
      if s.shared p g then
        ⟨s.count, s.next + 1, fun q h => if q = p ∧ h = g then s.next else s.frame q h,
          fun q h => if q = p ∧ h = g then false else s.shared q h, fun f => if f = s.next then v else s.cell f⟩
      else { s with cell := fun f => if f = s.frame p g then v else s.cell f }
    else s
  | .read _ _ => s

def state (t : Memory) : State := t.calls.foldl step ⟨1, 1, fun _ _ => 0, fun _ _ => true, fun _ => 0⟩

def State.child (s : State) (p : Int) : Option Int := if 0 ≤ p ∧ p < s.count ∧ s.count < 4 then some s.count else none

def State.value (s : State) (p g : Int) : Option Int :=
  if 0 ≤ p ∧ p < s.count ∧ 0 ≤ g ∧ g < 2 then some (s.cell (s.frame p g)) else none

def Memory.fork (t : Memory) (parent : Int) : Option Int := (state t).child parent

def Memory.read (t : Memory) (process page : Int) : Option Int := (state t).value process page

/-! ## Tests -/

#guard Memory.fork ⟨⟨⟩, [.fork 1, .fork 0]⟩ 1 = some 2
#guard Memory.read ⟨⟨⟩, [.write 0 1 3, .fork 0, .write 1 1 4]⟩ 0 1 = some 3

/-! ## Properties -/

def Memory.before (t : Memory) : Memory := { t with calls := t.calls.dropLast }

/-- What process `q` reads in page `h` after the last call, if any, from the answers before it. -/
def expected (old : Int → Int → Option Int) (child : Int → Option Int) (q h : Int) : Option Call → Option Int
  | none => if q = 0 ∧ 0 ≤ h ∧ h < 2 then some 0 else none
  | some (.fork p) => if child p = some q then old p h else old q h
  | some (.write p g v) => if q = p ∧ h = g ∧ (old q h).isSome then some v else old q h
  | some (.read _ _) => old q h

private theorem history_induction {P : Memory → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Memory) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Memory.after] using next _ call ih

private theorem state_after (t : Memory) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, Memory.after]

private theorem last_after (t : Memory) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [Memory.before, Memory.after]

private theorem count_range (t : Memory) : 1 ≤ (state t).count ∧ (state t).count ≤ 4 := by
  induction t using history_induction with
  | start => decide
  | next t call ih => rw [state_after]; cases call <;> simp only [step] <;> grind

/-- Frames in use have been allocated, and a private one has no other mapping. -/
private def Sound (s : State) : Prop :=
  (∀ p g, s.frame p g < s.next) ∧ ∀ p g q h, s.shared p g = false → s.frame q h = s.frame p g → q = p ∧ h = g

private theorem sound (t : Memory) : Sound (state t) := by
  induction t using history_induction with
  | start => simp [Sound, state]
  | next t call ih =>
    rw [state_after]
    generalize state t = s at ih
    cases call <;> simp only [step] <;> repeat' split
    all_goals first | exact ih | (obtain ⟨a, b⟩ := ih; constructor <;> dsimp only <;> grind)

private theorem value_step (t : Memory) (call : Call) (q h : Int) :
    (state (t.after call)).value q h = expected (state t).value (state t).child q h (some call) := by
  have ⟨a, b⟩ := sound t
  rw [state_after]
  generalize state t = s at a b
  cases call <;> simp only [step] <;> repeat' split
  all_goals simp only [expected, State.value, State.child] <;> grind (splits := 20)

theorem writes_are_isolated (t : Memory) (writer page value reader seen : Int) (other : reader ≠ writer) :
    Memory.read (t.after (.write writer page value)) reader seen = Memory.read t reader seen := by
  simp only [Memory.read, value_step, expected, other, false_and, if_false]

theorem reads_follow_the_last_call (t : Memory) (process page : Int) :
    Memory.read t process page =
      expected (Memory.read t.before) (Memory.fork t.before) process page t.calls.getLast? := by
  cases t using history_induction with
  | start => simp only [Memory.read, state, List.foldl_nil, List.getLast?_nil, expected, State.value]; grind
  | next t call =>
    simp only [last_after]
    exact value_step ..

theorem child_takes_the_lowest_unused_number (t : Memory) (parent : Int) : Memory.fork t parent =
    if (Memory.read t parent 0).isSome then [0, 1, 2, 3].find? fun p => (Memory.read t p 0).isNone else none := by
  have range := count_range t
  unfold Memory.fork Memory.read
  generalize state t = s at range
  obtain ⟨n, _, _, _, _⟩ := s
  dsimp only at range
  obtain rfl | rfl | rfl | rfl : n = 1 ∨ n = 2 ∨ n = 3 ∨ n = 4 := by omega
  all_goals simp [State.child, State.value]

/-! ## Postcondition and correctness -/

structure Post (fork : Memory → Int → Option Int) (read : Memory → Int → Int → Option Int) : Prop where
  writes_are_isolated : ∀ (t : Memory) writer page value reader seen, reader ≠ writer →
    read (t.after (.write writer page value)) reader seen = read t reader seen
  reads_follow_the_last_call : ∀ t process page, read t process page =
    expected (read t.before) (fork t.before) process page t.calls.getLast?
  child_takes_the_lowest_unused_number : ∀ t parent, fork t parent =
    if (read t parent 0).isSome then [0, 1, 2, 3].find? fun p => (read t p 0).isNone else none

theorem correct : Post Memory.fork Memory.read :=
  ⟨writes_are_isolated, reads_follow_the_last_call, child_takes_the_lowest_unused_number⟩

theorem unique (fork read) (h : Post fork read) :
    (∀ t p, fork t p = Memory.fork t p) ∧ ∀ t p g, read t p g = Memory.read t p g := by
  have forks {t} (e : read t = Memory.read t) : fork t = Memory.fork t :=
    funext fun p => by rw [h.child_takes_the_lowest_unused_number, child_takes_the_lowest_unused_number, e]
  have reads (t) : read t = Memory.read t := by
    induction t using history_induction with
    | start => funext p g; rw [h.reads_follow_the_last_call, reads_follow_the_last_call]; rfl
    | next t call ih =>
      funext p g
      rw [h.reads_follow_the_last_call, reads_follow_the_last_call, (last_after ..).1, ih, forks ih]
  exact ⟨fun t => congrFun (forks (reads t)), fun t _ _ => by rw [reads]⟩

end SharedMappings
