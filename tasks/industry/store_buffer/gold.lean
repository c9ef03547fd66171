-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Stores

/-! ## Implementation -/

inductive Outcome | nothingToWrite | misaligned | merged | queued | full
  deriving DecidableEq

inductive Source | buffer | memory
  deriving DecidableEq

structure Entry where
  word : Int
  lanes : List (Option Int)
  volatile : Bool
  deriving DecidableEq

structure Byte where
  value : Int
  source : Source
  deriving DecidableEq

inductive Call where
  | store (word mask : Int) (data : List Int) (volatile : Bool) | load (word : Int) | drain | flush (word : Int) | pending

structure Created where
  capacity : Nat

/-- An object is known by the calls made so far. -/
structure StoreBuffer where
  created : Created
  calls : List Call

def select (word mask : Int) (data : List Int) (volatile : Bool) : Entry :=
  ⟨word, (List.range 4).map fun i : Nat => if mask / 2 ^ i % 2 = 1 then data[i]?.map (· % 256) else none, volatile⟩

def Entry.writes (e : Entry) (word : Int) (lane : Nat) : Option Int :=
  if e.word = word then e.lanes.getD lane none else none

def Entry.over (new old : Entry) : Entry :=
  ⟨new.word, (List.range 4).map fun i => (new.lanes.getD i none).or (old.lanes.getD i none), false⟩

def Entry.aligned (e : Entry) : Bool :=
  let written := (List.range 4).filter fun i => (e.lanes.getD i none).isSome
  [[0], [1], [2], [3], [0, 1], [2, 3], [0, 1, 2, 3]].contains written

def admission (capacity : Nat) (entries : List Entry) (e : Entry) : Outcome :=
  if e.lanes.all (·.isNone) then .nothingToWrite
  else if e.volatile && !e.aligned then .misaligned
  else if entries.head?.any (fun old => old.word == e.word && !old.volatile && !e.volatile) then .merged
  else if capacity ≤ entries.length then .full else .queued

def enter (entries : List Entry) (e : Entry) : Outcome → List Entry
  | .merged => entries.modifyHead e.over
  | .queued => e :: entries
  | _ => entries

/-- The entries, youngest first, after a call. -/
def advance (capacity : Nat) (entries : List Entry) : Call → List Entry
  | .store word mask data volatile =>
    enter entries (select word mask data volatile) (admission capacity entries (select word mask data volatile))
  | .drain => entries.take (entries.length - 1)
  | .flush word => entries.take (entries.findIdx (·.word = word))
  | _ => entries

/-- The entries that a call moves to memory. -/
def drained (entries : List Entry) : Call → List Entry
  | .drain => entries.drop (entries.length - 1)
  | .flush word => entries.drop (entries.findIdx (·.word = word))
  | _ => []

/-- The entries in the buffer and those in memory, after these calls. All three lists are newest first. -/
def replay (capacity : Nat) : List Call → List Entry × List Entry
  | [] => ([], [])
  | call :: earlier =>
    let s := replay capacity earlier
    (advance capacity s.1 call, drained s.1 call ++ s.2)

def latest (entries : List Entry) (word : Int) (lane : Nat) : Option Int := entries.findSome? (·.writes word lane)

def origin (entries : List Entry) (word : Int) (lane : Nat) : Source :=
  if entries.any fun e => (e.writes word lane).isSome then .buffer else .memory

def StoreBuffer.store (b : StoreBuffer) (word mask : Int) (data : List Int) (volatile : Bool) : Outcome :=
  admission b.created.capacity (replay b.created.capacity b.calls.reverse).1 (select word mask data volatile)

def StoreBuffer.load (b : StoreBuffer) (word : Int) : List Byte :=
  let s := replay b.created.capacity b.calls.reverse
  (List.range 4).map fun lane => ⟨(latest (s.1 ++ s.2) word lane).getD 0, origin s.1 word lane⟩

def StoreBuffer.drain (b : StoreBuffer) : Option Entry := (replay b.created.capacity b.calls.reverse).1.getLast?

def StoreBuffer.pending (b : StoreBuffer) : List Entry := (replay b.created.capacity b.calls.reverse).1

/-! ## Tests -/

#guard StoreBuffer.store ⟨⟨1⟩, [.store 1 1 [7] true]⟩ 1 1 [8] false = .full
#guard StoreBuffer.load ⟨⟨1⟩, [.store 1 3 [7, 8] false, .drain, .store 1 1 [5] false]⟩ 1 =
  [⟨5, .buffer⟩, ⟨8, .memory⟩, ⟨0, .memory⟩, ⟨0, .memory⟩]
#guard StoreBuffer.drain ⟨⟨1⟩, [.store 1 1 [7] false, .store 1 2 [0, 8] false]⟩ =
  some ⟨1, [some 7, some 8, none, none], false⟩
#guard StoreBuffer.pending ⟨⟨2⟩, [.store 1 1 [7] false, .store 2 1 [8] false, .flush 2]⟩ = []

/-! ## Precondition -/

def Pre (b : StoreBuffer) : Prop := b.created.capacity ≤ 4

/-! ## Properties -/

/-- The stores that were merged or queued, each as it was issued. Both lists are newest first. -/
def accepted (answer : StoreBuffer → Int → Int → List Int → Bool → Outcome) (c : Created) : List Call → List Entry
  | [] => []
  | .store word mask data volatile :: earlier =>
    (if answer ⟨c, earlier.reverse⟩ word mask data volatile ∈ [Outcome.merged, .queued] then
      [select word mask data volatile] else []) ++ accepted answer c earlier
  | _ :: earlier => accepted answer c earlier

private theorem latest_cons (e entries word lane) :
    latest (e :: entries) word lane = (e.writes word lane).or (latest entries word lane) := by
  rw [latest, List.findSome?_cons]
  cases e.writes word lane <;> rfl

private theorem merged_head {capacity entries e} (h : admission capacity entries e = .merged) :
    ∃ old rest, entries = old :: rest ∧ old.word = e.word := by
  unfold admission at h
  repeat' split at h
  all_goals try cases h
  next k =>
    cases entries with
    | nil => cases k
    | cons old rest => exact ⟨old, rest, rfl, by simp at k; exact k.1.1⟩

private theorem queued_room {capacity entries e} (h : admission capacity entries e = .queued) :
    entries.length < capacity := by
  unfold admission at h
  repeat' split at h
  all_goals first | omega | cases h

private theorem over_writes {new old : Entry} (h : old.word = new.word) (word) {lane} (small : lane < 4) :
    (new.over old).writes word lane = (new.writes word lane).or (old.writes word lane) := by
  by_cases e : new.word = word <;> simp [Entry.over, Entry.writes, h, e, small]

private theorem coherent {answer : StoreBuffer → Int → Int → List Int → Bool → Outcome} (c : Created)
    (same : ∀ (log : List Call) w m d v,
      answer ⟨c, log.reverse⟩ w m d v = admission c.capacity (replay c.capacity log).1 (select w m d v))
    (word) {lane} (small : lane < 4) (log) :
    latest ((replay c.capacity log).1 ++ (replay c.capacity log).2) word lane =
      latest (accepted answer c log) word lane := by
  induction log with
  | nil => rfl
  | cons call log ih =>
    cases call with
    | load | pending => exact ih
    | drain | flush => simpa only [replay, advance, drained, accepted, ← List.append_assoc, List.take_append_drop] using ih
    | store w m d v =>
      simp only [replay, advance, drained, accepted, same, List.nil_append]
      generalize select w m d v = e
      cases h : admission c.capacity (replay c.capacity log).1 e with
      | merged =>
        obtain ⟨old, rest, shape, alike⟩ := merged_head h
        simp [enter, latest_cons, ← ih, shape, over_writes alike word small, Option.or_assoc]
      | _ => simp [enter, latest_cons, ih]

theorem load_sees_latest_store (b : StoreBuffer) (word : Int) : (StoreBuffer.load b word).map (·.value) =
    (List.range 4).map fun lane => (latest (accepted StoreBuffer.store b.created b.calls.reverse) word lane).getD 0 := by
  simp only [StoreBuffer.load, List.map_map]
  exact List.map_congr_left fun lane m => congrArg (Option.getD · 0)
    (coherent b.created (by simp [StoreBuffer.store]) word (List.mem_range.1 m) _)

theorem forwarded_iff_pending (b : StoreBuffer) (word : Int) : (StoreBuffer.load b word).map (·.source) =
    (List.range 4).map fun lane => origin (StoreBuffer.pending b) word lane := rfl

theorem never_over_capacity (b : StoreBuffer) : (StoreBuffer.pending b).length ≤ b.created.capacity := by
  unfold StoreBuffer.pending
  induction b.calls.reverse with
  | nil => exact Nat.zero_le _
  | cons call log ih =>
    cases call with
    | load | pending => exact ih
    | drain | flush => exact Nat.le_trans (List.take_sublist ..).length_le ih
    | store w m d v =>
      simp only [replay, advance]
      cases h : admission b.created.capacity (replay b.created.capacity log).1 (select w m d v) with
      | queued => exact queued_room h
      | _ => simpa [enter] using ih

theorem store_needs_merge_or_room (b : StoreBuffer) (word mask : Int) (data : List Int) (volatile : Bool) :
    StoreBuffer.store b word mask data volatile =
      admission b.created.capacity (StoreBuffer.pending b) (select word mask data volatile) := rfl

theorem drains_oldest (b : StoreBuffer) : StoreBuffer.drain b = (StoreBuffer.pending b).getLast? := rfl

theorem pending_follows_last_call (b : StoreBuffer) : StoreBuffer.pending b = (b.calls.reverse.head?.map fun call =>
    advance b.created.capacity (StoreBuffer.pending ⟨b.created, b.calls.reverse.tail.reverse⟩) call).getD [] := by
  simp only [StoreBuffer.pending, List.reverse_reverse]
  cases b.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (store : StoreBuffer → Int → Int → List Int → Bool → Outcome) (load : StoreBuffer → Int → List Byte)
    (drain : StoreBuffer → Option Entry) (pending : StoreBuffer → List Entry) : Prop where
  load_sees_latest_store : ∀ b word, (load b word).map (·.value) =
    (List.range 4).map fun lane => (latest (accepted store b.created b.calls.reverse) word lane).getD 0
  forwarded_iff_pending : ∀ b word,
    (load b word).map (·.source) = (List.range 4).map fun lane => origin (pending b) word lane
  never_over_capacity : ∀ b, (pending b).length ≤ b.created.capacity
  store_needs_merge_or_room : ∀ b word mask data volatile,
    store b word mask data volatile = admission b.created.capacity (pending b) (select word mask data volatile)
  drains_oldest : ∀ b, drain b = (pending b).getLast?
  pending_follows_last_call : ∀ b, pending b = (b.calls.reverse.head?.map fun call =>
    advance b.created.capacity (pending ⟨b.created, b.calls.reverse.tail.reverse⟩) call).getD []

theorem correct : Post StoreBuffer.store StoreBuffer.load StoreBuffer.drain StoreBuffer.pending :=
  ⟨load_sees_latest_store, forwarded_iff_pending, never_over_capacity, store_needs_merge_or_room, drains_oldest,
    pending_follows_last_call⟩

private theorem same_bytes {xs ys : List Byte} (values : xs.map (·.value) = ys.map (·.value))
    (sources : xs.map (·.source) = ys.map (·.source)) : xs = ys := by
  induction xs generalizing ys with
  | nil => exact (List.map_eq_nil_iff.1 values.symm).symm
  | cons x xs ih =>
    rcases ys with _ | ⟨y, ys⟩
    · cases values
    · cases x; cases y
      simp only [List.map_cons, List.cons.injEq] at values sources
      rw [ih values.2 sources.2, values.1, sources.1]

theorem unique (store load drain pending) (h : Post store load drain pending) :
    (∀ b word mask data volatile, store b word mask data volatile = StoreBuffer.store b word mask data volatile) ∧
      (∀ b word, load b word = StoreBuffer.load b word) ∧ (∀ b, drain b = StoreBuffer.drain b) ∧
      ∀ b, pending b = StoreBuffer.pending b := by
  have logs (c : Created) (log : List Call) : pending ⟨c, log.reverse⟩ = (replay c.capacity log).1 := by
    induction log with
    | nil => exact h.pending_follows_last_call _
    | cons call log ih =>
      rw [h.pending_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have entries (b : StoreBuffer) : pending b = StoreBuffer.pending b := by
    simpa only [List.reverse_reverse, StoreBuffer.pending] using logs b.created b.calls.reverse
  have stores : store = StoreBuffer.store := by
    funext b word mask data volatile
    rw [h.store_needs_merge_or_room, entries, store_needs_merge_or_room]
  refine ⟨by simp [stores], fun b word => same_bytes ?_ ?_, fun b => ?_, entries⟩
  · rw [h.load_sees_latest_store, stores, load_sees_latest_store]
  · rw [h.forwarded_iff_pending, entries, forwarded_iff_pending]
  · rw [h.drains_oldest, entries, drains_oldest]

end Stores
