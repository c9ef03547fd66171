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

/-- A process takes at most one frame for a page, so a frame is known by its owner and page. Zero's has no owner. -/
structure State where
  count : Int
  owner : Int → Int → Option Int
  cell : Option Int → Int → Int

def step (s : State) : Call → State
  | .fork p =>
    if 0 ≤ p ∧ p < s.count ∧ s.count < 4 then
      ⟨s.count + 1, fun q h => if q = s.count then s.owner p h else s.owner q h, s.cell⟩
    else s
  | .write p g v =>
    if 0 ≤ p ∧ p < s.count ∧ 0 ≤ g ∧ g < 2 then
      ⟨s.count, fun q h => if q = p ∧ h = g then some p else s.owner q h,
        fun o h => if o = some p ∧ h = g then v else s.cell o h⟩
    else s
  | .read _ _ => s

def state (t : Memory) : State := t.calls.foldl step ⟨1, fun _ _ => none, fun _ _ => 0⟩

def State.child (s : State) (p : Int) : Option Int := if 0 ≤ p ∧ p < s.count ∧ s.count < 4 then some s.count else none

def State.value (s : State) (p g : Int) : Option Int :=
  if 0 ≤ p ∧ p < s.count ∧ 0 ≤ g ∧ g < 2 then some (s.cell (s.owner p g) g) else none

def Memory.fork (t : Memory) (parent : Int) : Option Int := (state t).child parent

def Memory.read (t : Memory) (process page : Int) : Option Int := (state t).value process page

/-! ## Tests -/

#guard Memory.fork ⟨⟨⟩, [.fork 1, .fork 0]⟩ 1 = some 2
#guard Memory.read ⟨⟨⟩, [.write 0 1 3, .fork 0, .write 1 1 4]⟩ 0 1 = some 3

/-! ## Properties -/

def Memory.before (t : Memory) : Memory := { t with calls := t.calls.dropLast }

/-- How many processes there are after these calls, newest first. -/
def population : List Call → Int
  | [] => 1
  | .fork p :: rest => let n := population rest; if 0 ≤ p ∧ p < n ∧ n < 4 then n + 1 else n
  | _ :: rest => population rest

/-- The process that made the newest write to this page among those of `q` and, before each fork, its ancestors. -/
def source (page : Int) : List Call → Int → Option Int
  | [], _ => none
  | .fork p :: rest, q => source page rest (if q = population rest then p else q)
  | .write p g _ :: rest, q => if q = p ∧ page = g then some p else source page rest q
  | .read _ _ :: rest, q => source page rest q

/-- What process `q` reads in page `h` after the last call, if any. It also sees the writes of `follows`. -/
def expected (old : Int → Int → Option Int) (child : Int → Option Int) (follows : Option Int) (q h : Int) :
    Option Call → Option Int
  | none => if q = 0 ∧ 0 ≤ h ∧ h < 2 then some 0 else none
  | some (.fork p) => if child p = some q then old p h else old q h
  | some (.write p g v) => if (q = p ∨ follows = some p) ∧ h = g ∧ (old q h).isSome then some v else old q h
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

private theorem calls_after (t : Memory) (call : Call) : (t.after call).calls.reverse = call :: t.calls.reverse := by
  simp [Memory.after]

private theorem count_eq (t : Memory) : population t.calls.reverse = (state t).count := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => rw [state_after, calls_after]; cases call <;> simp only [step, population, ih] <;> grind

private theorem owner_eq (t : Memory) : ∀ q h, 0 ≤ q → q < (state t).count → 0 ≤ h → h < 2 →
    source h t.calls.reverse q = (state t).owner q h := by
  induction t using history_induction with
  | start => intros; rfl
  | next t call ih => rw [state_after, calls_after]; cases call <;> simp only [step, source, count_eq] <;> (try split) <;> grind

private theorem owner_exists (t : Memory) : ∀ q h p, (state t).owner q h = some p → 0 ≤ p ∧ p < (state t).count := by
  induction t using history_induction with
  | start => simp [state]
  | next t call ih => rw [state_after]; cases call <;> simp only [step] <;> (try split) <;> grind

private theorem value_step (t : Memory) (call : Call) (q h : Int) : (state (t.after call)).value q h =
    expected (state t).value (state t).child (source h t.calls.reverse q) q h (some call) := by
  have a := owner_eq t q h
  have b := owner_exists t q h
  rw [state_after]
  generalize state t = s at a b
  cases call <;> simp only [step] <;> repeat' split
  all_goals simp only [expected, State.value, State.child] <;> grind (splits := 20)

/-- A page that the parent has made private stays writable in place after a fork, so the child sees the write. -/
theorem insecure : ∃ t : Memory, ¬ Memory.read (t.after (.write 0 0 6)) 1 0 = Memory.read t 1 0 :=
  ⟨⟨⟨⟩, [.write 0 0 5, .fork 0]⟩, by decide⟩

theorem reads_follow_the_last_call (t : Memory) (process page : Int) :
    Memory.read t process page =
      expected (Memory.read t.before) (Memory.fork t.before) (source page t.before.calls.reverse process)
        process page t.calls.getLast? := by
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
  obtain ⟨n, _, _⟩ := s
  dsimp only at range
  obtain rfl | rfl | rfl | rfl : n = 1 ∨ n = 2 ∨ n = 3 ∨ n = 4 := by omega
  all_goals simp [State.child, State.value]

/-! ## Postcondition and correctness -/

structure Post (fork : Memory → Int → Option Int) (read : Memory → Int → Int → Option Int) : Prop where
  reads_follow_the_last_call : ∀ t process page, read t process page =
    expected (read t.before) (fork t.before) (source page t.before.calls.reverse process)
        process page t.calls.getLast?
  child_takes_the_lowest_unused_number : ∀ t parent, fork t parent =
    if (read t parent 0).isSome then [0, 1, 2, 3].find? fun p => (read t p 0).isNone else none

theorem correct : Post Memory.fork Memory.read :=
  ⟨reads_follow_the_last_call, child_takes_the_lowest_unused_number⟩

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
