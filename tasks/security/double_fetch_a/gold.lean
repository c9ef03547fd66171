-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DoubleFetch

/-! ## Implementation -/

inductive Status | ok | fault | badSize | denied | raced
  deriving DecidableEq

structure Store where
  tick : Int
  address : Int
  value : Int

structure Batch where
  status : Status
  requests : List (List Int)
  deriving DecidableEq

def word (memory : List Int) (stores : List Store) (tick address : Nat) : Int :=
  (stores.foldl (fun (seen : Int × Int) (s : Store) =>
    if s.address = address ∧ seen.1 ≤ s.tick ∧ s.tick ≤ tick then (s.tick, s.value) else seen)
    (0, memory.getD address 0)).2

/-- Fetch number `n` for the request that follows `done`. It reads the request's word `offset`. -/
def fetch (memory : List Int) (stores : List Store) (done : List (List Int)) (n offset : Nat) : Int :=
  word memory stores (done.flatten.length + 2 * done.length + n) (done.flatten.length + offset)

def secondCopy (memory : List Int) (stores : List Store) (done : List (List Int)) : List Int :=
  (List.range (min 5 (fetch memory stores done 0 0).toNat)).map fun k => fetch memory stores done (2 + k) k

def allowed (privileged : Bool) (opcode : Int) : Bool := 0 ≤ opcode ∧ opcode < if privileged then 6 else 3

/-- What the kernel says of the request that follows `done`. -/
def verdict (memory : List Int) (stores : List Store) (privileged : Bool) (done : List (List Int)) : Status :=
  let size := fetch memory stores done 0 0
  let opcode := fetch memory stores done 1 1
  if memory.length < done.flatten.length + 2 then .fault
  else if size < 2 ∨ 5 < size then .badSize
  else if allowed privileged opcode = false then .denied
  else if memory.length < done.flatten.length + size.toNat then .fault
  else if fetch memory stores done 2 0 ≠ size ∨ fetch memory stores done 3 1 ≠ opcode then .raced
  else .ok

def advance (memory : List Int) (stores : List Store) (privileged : Bool) (b : Batch) : Batch :=
  if b.status ≠ .ok then b
  else if verdict memory stores privileged b.requests = .ok then
    ⟨.ok, b.requests ++ [secondCopy memory stores b.requests]⟩
  else ⟨verdict memory stores privileged b.requests, b.requests⟩

def fetchBatch (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) : Batch :=
  (List.range count).foldl (fun b _ => advance memory stores privileged b) ⟨.ok, []⟩

/-! ## Tests -/

#guard fetchBatch [3, 1, 70, 2, 4] [] 2 false = ⟨.denied, [[3, 1, 70]]⟩
#guard fetchBatch [3, 1, 70, 2, 4] [⟨6, 3, 9⟩] 2 true = ⟨.raced, [[3, 1, 70]]⟩

/-! ## Precondition -/

def Pre (_memory : List Int) (_stores : List Store) (count : Nat) (_privileged : Bool) : Prop :=
  count ≤ 4

/-! ## Properties -/

private theorem accepted {m s p done} (h : verdict m s p done = .ok) :
    (secondCopy m s done).getD 0 0 = (secondCopy m s done).length ∧
    done.flatten.length + (secondCopy m s done).length ≤ m.length ∧
    allowed p ((secondCopy m s done).getD 1 0) = true := by
  simp only [verdict] at h
  repeat' split at h
  all_goals try contradiction
  have two : 1 < min 5 (fetch m s done 0 0).toNat := by omega
  simp only [secondCopy, List.getD_eq_getElem?_getD, List.getElem?_map, List.getElem?_range two,
    List.getElem?_range (Nat.lt_of_succ_lt two), List.length_map, List.length_range]
  grind

private theorem grows (m s p) (P : List (List Int) → Prop) (start : P [])
    (next : ∀ done, P done → verdict m s p done = .ok → P (done ++ [secondCopy m s done])) (turns : List Nat) :
    P (turns.foldl (fun b _ => advance m s p b) ⟨.ok, []⟩).requests := by
  refine List.foldlRecOn (motive := fun b : Batch => P b.requests) turns _ start fun b ih _ _ => ?_
  grind [advance]

private theorem stops (m s p) (n : Nat) :
    let b := (List.range n).foldl (fun b _ => advance m s p b) ⟨.ok, []⟩
    (b.status = .ok → b.requests.length = n) ∧
    (b.status ≠ .ok → b.requests.length < n ∧ b.status = verdict m s p b.requests) := by
  induction n with
  | zero => simp
  | succ n ih =>
    simp only [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize List.foldl _ _ (List.range n) = b at ih ⊢
    grind [advance]

theorem only_allowed_opcodes (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    (fetchBatch memory stores count privileged).requests.all (fun r => allowed privileged (r.getD 1 0)) = true := by
  rw [List.all_eq_true]
  refine grows _ _ _ (fun rs => ∀ r ∈ rs, allowed privileged (r.getD 1 0) = true) (by simp) (fun _ ih ok => ?_) _
  exact List.forall_mem_append.2 ⟨ih, List.forall_mem_singleton.2 (accepted ok).2.2⟩

theorem sizes_are_true (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    ∀ request ∈ (fetchBatch memory stores count privileged).requests, request.getD 0 0 = request.length := by
  refine grows _ _ _ (fun rs => ∀ r ∈ rs, r.getD 0 0 = r.length) (by simp) (fun _ ih ok => ?_) _
  exact List.forall_mem_append.2 ⟨ih, List.forall_mem_singleton.2 (accepted ok).1⟩

theorem stays_in_memory (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    (fetchBatch memory stores count privileged).requests.flatten.length ≤ memory.length := by
  refine grows _ _ _ (fun rs => rs.flatten.length ≤ memory.length) (by simp) (fun _ _ ok => ?_) _
  simpa using (accepted ok).2.1

theorem hands_on_checked_copies (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    let requests := (fetchBatch memory stores count privileged).requests
    ∀ i < requests.length, verdict memory stores privileged (requests.take i) = .ok ∧
      requests[i]? = some (secondCopy memory stores (requests.take i)) := by
  refine grows _ _ _ (fun rs => ∀ i < rs.length, verdict memory stores privileged (rs.take i) = .ok ∧
    rs[i]? = some (secondCopy memory stores (rs.take i))) (by simp) (fun done ih ok i lt => ?_) _
  by_cases old : i < done.length
  · rw [List.take_append_of_le_length (by omega), List.getElem?_append_left old]
    exact ih i old
  · obtain rfl : i = done.length := by simp at lt; omega
    simpa using ok

theorem ok_means_complete (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    let batch := fetchBatch memory stores count privileged
    batch.status = .ok → batch.requests.length = count := by
  exact (stops ..).1

theorem stops_at_a_refusal (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    let batch := fetchBatch memory stores count privileged
    batch.status ≠ .ok →
      batch.requests.length < count ∧ batch.status = verdict memory stores privileged batch.requests := by
  exact (stops ..).2

/-! ## Postcondition and correctness -/

structure Post (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) (result : Batch) :
    Prop where
  only_allowed_opcodes : result.requests.all (fun r => allowed privileged (r.getD 1 0)) = true
  sizes_are_true : ∀ request ∈ result.requests, request.getD 0 0 = request.length
  stays_in_memory : result.requests.flatten.length ≤ memory.length
  hands_on_checked_copies :
    let requests := result.requests
    ∀ i < requests.length, verdict memory stores privileged (requests.take i) = .ok ∧
      requests[i]? = some (secondCopy memory stores (requests.take i))
  ok_means_complete :
    let batch := result
    batch.status = .ok → batch.requests.length = count
  stops_at_a_refusal :
    let batch := result
    batch.status ≠ .ok →
      batch.requests.length < count ∧ batch.status = verdict memory stores privileged batch.requests

theorem correct (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool)
    (_ : Pre memory stores count privileged) :
    Post memory stores count privileged (fetchBatch memory stores count privileged) :=
  ⟨only_allowed_opcodes _ _ _ _, sizes_are_true _ _ _ _, stays_in_memory _ _ _ _,
    hands_on_checked_copies _ _ _ _, ok_means_complete _ _ _ _, stops_at_a_refusal _ _ _ _⟩

private theorem same_batch {m s n p a b} (ha : Post m s n p a) (hb : Post m s n p b)
    (le : a.requests.length ≤ b.requests.length) : a = b := by
  have agree (i) (h : i ≤ a.requests.length) : a.requests.take i = b.requests.take i := by
    induction i with
    | zero => simp
    | succ i ih =>
      rw [List.take_add_one, List.take_add_one, (ha.hands_on_checked_copies i h).2,
        (hb.hands_on_checked_copies i (by omega)).2, ih (by omega)]
  have front := agree _ (Nat.le_refl _)
  rw [List.take_length] at front
  have a1 := ha.ok_means_complete
  have a2 := ha.stops_at_a_refusal
  have b1 := hb.ok_means_complete
  have b2 := hb.stops_at_a_refusal
  have goes_on := fun h => (hb.hands_on_checked_copies a.requests.length h).1
  rw [← front] at goes_on
  dsimp only at a1 a2 b1 b2
  clear agree ha hb
  have size : a.requests.length = b.requests.length := by grind +splitImp
  rw [size, List.take_length] at front
  cases a; cases b
  dsimp only at *
  subst front
  grind +splitImp

theorem unique (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) (result : Batch)
    (valid : Pre memory stores count privileged) (h : Post memory stores count privileged result) :
    result = fetchBatch memory stores count privileged :=
  have k := correct memory stores count privileged valid
  (Nat.le_total _ _).elim (same_batch h k) fun le => (same_batch k h le).symm

/-! ## Imperative version -/

def fetchBatchImp (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) : Batch := Id.run do
  let mut batch : Batch := ⟨.ok, []⟩
  for _ in List.range count do
    batch := advance memory stores privileged batch
  return batch

#guard fetchBatchImp [3, 1, 70] [⟨4, 2, 8⟩] 1 false = ⟨.ok, [[3, 1, 8]]⟩

theorem imp_eq (memory : List Int) (stores : List Store) (count : Nat) (privileged : Bool) :
    fetchBatchImp memory stores count privileged = fetchBatch memory stores count privileged := by
  simp [fetchBatchImp, fetchBatch]

end DoubleFetch
