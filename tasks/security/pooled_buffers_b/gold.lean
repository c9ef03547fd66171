-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PooledBuffers

/-! ## Implementation -/

inductive Call where
  | acquire (length : Int)
  | write (handle offset value : Int)
  | resize (handle length : Int)
  | release (handle : Int)
  | read (handle : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure BufferPool where
  created : Created
  calls : List Call

def BufferPool.after (t : BufferPool) (call : Call) : BufferPool := { t with calls := t.calls ++ [call] }

/-- A value put into the cells of a block from `start` up to `stop`. -/
structure Store where
  handle : Int
  start : Int
  stop : Int
  value : Int

/-- What a cell holds after these stores, newest first. -/
def latest (stores : List Store) (handle : Int) (i : Nat) : Int :=
  ((stores.find? fun s => s.handle = handle ∧ s.start ≤ (i : Int) ∧ (i : Int) < s.stop).map (·.value)).getD 0

/-- What a call stores, given the lengths of the buffers on lease. -/
def stored (size : Int → Option Nat) : Call → Option Store
  | .write h offset value =>
    (size h).bind fun (n : Nat) => if offset < (n : Int) then some ⟨h, offset, offset + 1, value⟩ else none
  | .release h => (size h).map fun (n : Nat) => ⟨h, 0, n, 0⟩
  | _ => none

structure State where
  lengths : List (Int × Option Nat)
  stores : List Store

def State.size (s : State) (handle : Int) : Option Nat := (s.lengths.lookup handle).join

def State.grant (s : State) (length : Int) : Option Int :=
  if 0 ≤ length ∧ length ≤ 3 then [0, 1].find? fun h => (s.size h).isNone else none

def State.relet (s : State) : Call → List (Int × Option Nat)
  | .acquire n => match s.grant n with
    | some h => (h, some n.toNat) :: s.lengths
    | none => s.lengths
  | .resize h n => if (s.size h).isSome ∧ 0 ≤ n ∧ n ≤ 3 then (h, some n.toNat) :: s.lengths else s.lengths
  | .release h => (h, none) :: s.lengths
  | _ => s.lengths

def step (s : State) (call : Call) : State := ⟨s.relet call, (stored s.size call).toList ++ s.stores⟩

def state (t : BufferPool) : State := t.calls.foldl step ⟨[], []⟩

def BufferPool.acquire (t : BufferPool) (length : Int) : Option Int := (state t).grant length

def BufferPool.read (t : BufferPool) (handle : Int) : Option (List Int) :=
  let s := state t
  (s.size handle).map fun n => (List.range n).map (latest s.stores handle)

/-! ## Tests -/

#guard BufferPool.acquire ⟨⟨⟩, [.acquire 2]⟩ 3 = some 1
#guard BufferPool.read ⟨⟨⟩, [.acquire 3, .write 0 2 5, .resize 0 1, .resize 0 3]⟩ 0 = some [0, 0, 5]

/-! ## Properties -/

/-- What the calls so far have stored, newest first, judged by the lengths that could be read before each. -/
def history (read : BufferPool → Int → Option (List Int)) (t : BufferPool) : List Store :=
  t.calls.zipIdx.reverse.filterMap fun p =>
    stored (fun h => (read ⟨t.created, t.calls.take p.2⟩ h).map List.length) p.1

/-- A buffer's length after the last call, if any, from its length before and the handle that `acquire` gave. -/
def lengthAfter (handle : Int) (old : Option Nat) (given : Int → Option Int) : Option Call → Option Nat
  | none => none
  | some (.acquire n) => if given n = some handle then some n.toNat else old
  | some (.resize h n) => if h = handle ∧ old.isSome ∧ 0 ≤ n ∧ n ≤ 3 then some n.toNat else old
  | some (.release h) => if h = handle then none else old
  | _ => old

def BufferPool.before (t : BufferPool) : BufferPool := { t with calls := t.calls.dropLast }

private theorem history_induction {P : BufferPool → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : BufferPool) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [BufferPool.after] using next _ call ih

private theorem state_after (t : BufferPool) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, BufferPool.after]

private theorem last_after (t : BufferPool) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [BufferPool.before, BufferPool.after]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem history_after (read) (t : BufferPool) (call : Call) :
    history read (t.after call) = (stored (fun h => (read t h).map List.length) call).toList ++ history read t := by
  simp only [history, BufferPool.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · simp [List.filterMap_cons]
    split <;> simp [*]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem shown_length (o : Option Nat) (f : Nat → Int) :
    (o.map fun n => (List.range n).map f).map List.length = o := by
  cases o <;> simp

private theorem size_step (s : State) (call : Call) (h : Int) :
    (step s call).size h = lengthAfter h (s.size h) s.grant (some call) := by
  cases call <;> simp only [step, State.relet, lengthAfter] <;> grind [State.size]

/-- A value written before the buffer was shortened is still there for the next lease of block 0. -/
theorem insecure : ∃ t : BufferPool,
    ¬ BufferPool.read ((t.after (.release 0)).after (.acquire 3)) 0 = some [0, 0, 0] :=
  ⟨⟨⟨⟩, [.acquire 3, .write 0 2 5, .resize 0 1]⟩, by decide⟩

theorem acquires_the_first_free_block (t : BufferPool) (length : Int) :
    BufferPool.acquire t length =
      if 0 ≤ length ∧ length ≤ 3 then [0, 1].find? fun h => (BufferPool.read t h).isNone else none := by
  simp only [BufferPool.acquire, State.grant, BufferPool.read, Option.isNone_map]

theorem length_follows_the_lease (t : BufferPool) (handle : Int) :
    (BufferPool.read t handle).map List.length = lengthAfter handle
      ((BufferPool.read t.before handle).map List.length) (BufferPool.acquire t.before) t.calls.getLast? := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, BufferPool.read, shown_length, state_after, size_step]
    rfl

theorem cells_hold_the_latest_store (t : BufferPool) (handle : Int) :
    ∀ cells ∈ BufferPool.read t handle,
      cells = (List.range cells.length).map (latest (history BufferPool.read t) handle) := by
  have all : history BufferPool.read t = (state t).stores := by
    induction t using history_induction with
    | start => rfl
    | next t call ih =>
      rw [history_after, ih, state_after]
      simp only [BufferPool.read, shown_length, step]
  intro cells m
  obtain ⟨n, _, rfl⟩ := Option.map_eq_some_iff.1 m
  simp [all]

/-! ## Postcondition and correctness -/

structure Post (acquire : BufferPool → Int → Option Int) (read : BufferPool → Int → Option (List Int)) : Prop where
  acquires_the_first_free_block : ∀ t length,
    acquire t length = if 0 ≤ length ∧ length ≤ 3 then [0, 1].find? fun h => (read t h).isNone else none
  length_follows_the_lease : ∀ t handle, (read t handle).map List.length = lengthAfter handle
    ((read t.before handle).map List.length) (acquire t.before) t.calls.getLast?
  cells_hold_the_latest_store : ∀ t handle,
    ∀ cells ∈ read t handle, cells = (List.range cells.length).map (latest (history read t) handle)

theorem correct : Post BufferPool.acquire BufferPool.read :=
  ⟨acquires_the_first_free_block, length_follows_the_lease, cells_hold_the_latest_store⟩

private theorem same_cells {a b : Option (List Int)} {f : Nat → Int} (l : a.map List.length = b.map List.length)
    (ha : ∀ c ∈ a, c = (List.range c.length).map f) (hb : ∀ c ∈ b, c = (List.range c.length).map f) : a = b := by
  cases a <;> cases b <;> simp only [Option.map, reduceCtorEq, Option.some.injEq] at l ⊢
  rw [ha _ rfl, l, ← hb _ rfl]

theorem unique (acquire read) (h : Post acquire read) :
    (∀ t n, acquire t n = BufferPool.acquire t n) ∧ ∀ t g, read t g = BufferPool.read t g := by
  have grants {t} (e : read t = BufferPool.read t) : acquire t = BufferPool.acquire t :=
    funext fun n => by rw [h.acquires_the_first_free_block, acquires_the_first_free_block, e]
  have reads (t) : history read t = history BufferPool.read t ∧ read t = BufferPool.read t := by
    induction t using history_induction with
    | start =>
      exact ⟨rfl, funext fun g => Option.map_eq_none_iff.1 (h.length_follows_the_lease ⟨⟨⟩, []⟩ g)⟩
    | next t call ih =>
      have e : history read (t.after call) = history BufferPool.read (t.after call) := by
        rw [history_after, history_after, ih.1, ih.2]
      refine ⟨e, funext fun g => same_cells ?_ (e ▸ h.cells_hold_the_latest_store _ g)
        (cells_hold_the_latest_store _ g)⟩
      rw [h.length_follows_the_lease, length_follows_the_lease, (last_after ..).1, ih.2, grants ih.2]
  exact ⟨fun t => congrFun (grants (reads t).2), fun t => congrFun (reads t).2⟩

end PooledBuffers
