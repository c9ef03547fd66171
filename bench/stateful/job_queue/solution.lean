namespace QueueFullError

inductive Err | badCapacity | duplicate | full | empty | unknown
  deriving DecidableEq, Repr

structure Job where
  id : String
  prio : Int
  deriving DecidableEq, Repr

/-- `line` holds the pending jobs in the order they will be served. -/
structure JobQueue where
  cap : Int
  line : List Job
  deriving DecidableEq, Repr

def Pending (q : JobQueue) (i : String) : Prop := ∃ j ∈ q.line, j.id = i
instance (q i) : Decidable (Pending q i) := by unfold Pending; infer_instance

def place (l : List Job) (j : Job) : List Job :=
  l.filter (fun k => j.prio ≤ k.prio) ++ j :: l.filter (fun k => k.prio < j.prio)

def new (capacity : Int) : Except Err JobQueue :=
  if capacity < 1 then .error .badCapacity else .ok ⟨capacity, []⟩
def len (q : JobQueue) : Nat := q.line.length
def freeSlots (q : JobQueue) : Int := q.cap - q.line.length
def submit (q : JobQueue) (i : String) (p : Int) : Except Err JobQueue :=
  if Pending q i then .error .duplicate
  else if freeSlots q = 0 then .error .full
  else .ok { q with line := place q.line ⟨i, p⟩ }
def peek (q : JobQueue) : Option String := q.line.head?.map (·.id)
def take (q : JobQueue) : Except Err (String × JobQueue) :=
  match q.line with
  | [] => .error .empty
  | j :: r => .ok (j.id, { q with line := r })
def cancel (q : JobQueue) (i : String) : Bool × JobQueue :=
  (decide (Pending q i), { q with line := q.line.filter (·.id ≠ i) })
def reprioritize (q : JobQueue) (i : String) (p : Int) : Except Err JobQueue :=
  if Pending q i then submit (cancel q i).2 i p else .error .unknown

#guard (do let q ← new 2; let q ← submit q "a" 0; let q ← submit q "b" 1; pure (peek q) : Except Err _).toOption == some (some "b")

/-- A capacity below one is refused. -/
theorem new_bad (c : Int) (h : c < 1) : new c = .error .badCapacity := by simp [new, h]
/-- A new queue is empty and has the given capacity. -/
theorem new_ok (c : Int) (h : 1 ≤ c) : new c = .ok ⟨c, []⟩ := by simp [new]; omega
/-- The length counts the pending jobs. -/
theorem len_eq (q : JobQueue) : len q = q.line.length := rfl
/-- Free slots and pending jobs add up to the capacity. -/
theorem free_add_len (q : JobQueue) : freeSlots q + len q = q.cap := by simp [freeSlots, len]
/-- An id that is pending cannot be submitted. -/
theorem submit_dup (q : JobQueue) (i p) (h : Pending q i) : submit q i p = .error .duplicate := by
  simp [submit, h]
/-- A full queue refuses a new job. -/
theorem submit_full (q : JobQueue) (i p) (h : ¬ Pending q i) (f : freeSlots q = 0) :
    submit q i p = .error .full := by simp [submit, h, f]
/-- A new job goes behind all of at least its priority and ahead of all lower ones. -/
theorem submit_ok (q : JobQueue) (i p) (h : ¬ Pending q i) (f : freeSlots q ≠ 0) :
    ∃ q', submit q i p = .ok q' ∧ q'.cap = q.cap ∧
      q'.line = q.line.filter (fun k => p ≤ k.prio) ++ ⟨i, p⟩ :: q.line.filter (fun k => k.prio < p) := by
  simp [submit, h, f, place]
/-- Peek names the job that take would return, and nothing if take would fail. -/
theorem peek_take (q : JobQueue) : peek q = (take q).toOption.map (·.1) := by
  rcases q with ⟨c, _ | _⟩ <;> rfl
/-- Taking from an empty queue fails. -/
theorem take_empty (q : JobQueue) (h : q.line = []) : take q = .error .empty := by simp [take, h]
/-- Take removes and returns the first job in line. -/
theorem take_first (q : JobQueue) (j r) (h : q.line = j :: r) : take q = .ok (j.id, ⟨q.cap, r⟩) := by
  simp [take, h]
/-- Cancel reports whether the job was pending. -/
theorem cancel_reports (q : JobQueue) (i) : (cancel q i).1 = true ↔ Pending q i := by simp [cancel]
/-- Cancel withdraws that job and keeps the others in order. -/
theorem cancel_keeps (q : JobQueue) (i) :
    (cancel q i).2.cap = q.cap ∧ (cancel q i).2.line = q.line.filter (·.id ≠ i) := ⟨rfl, rfl⟩
/-- A cancelled job is no longer pending. -/
theorem cancel_gone (q : JobQueue) (i) : ¬ Pending (cancel q i).2 i := by simp [Pending, cancel]
/-- Only a pending job can be reprioritized. -/
theorem reprioritize_unknown (q : JobQueue) (i p) (h : ¬ Pending q i) :
    reprioritize q i p = .error .unknown := by simp [reprioritize, h]
/-- Reprioritizing is cancelling and submitting afresh. -/
theorem reprioritize_ok (q : JobQueue) (i p) (h : Pending q i) :
    reprioritize q i p = submit (cancel q i).2 i p := by simp [reprioritize, h]

end QueueFullError
