-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MessageBuckets

/-! ## Implementation -/

inductive Answer | sent | limited | busy | invalid
  deriving DecidableEq

structure Bucket where
  number : Int
  debt : Nat
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | send (number : Int)
  | retryAfter (number : Int)
  | table

structure Created

structure CodeSender where
  created : Created
  calls : List Call

def debtOf (s : List Bucket) (number : Int) : Nat := (s.map fun b => if b.number = number then b.debt else 0).sum

def others (s : List Bucket) (number : Int) : List Bucket := s.filter (·.number ≠ number)

def Bucket.evictable (b : Bucket) : Bool := b.debt = 0

def makeRoom (s : List Bucket) : List Bucket := if s.length < 2 then s else s.eraseP Bucket.evictable

def decision (s : List Bucket) (number : Int) : Answer :=
  if number < 0 then .invalid
  else if 3 < debtOf s number then .limited
  else if (others s number).length < 2 ∨ (others s number).any Bucket.evictable then .sent
  else .busy

/-- A call together with its answer. -/
inductive Event where
  | start
  | passed (seconds : Nat)
  | asked (number : Int) (answer : Answer)
  | read

def next (s : List Bucket) : Event → List Bucket
  | .start => []
  | .passed seconds => s.map fun b => ⟨b.number, b.debt - seconds⟩
  | .asked number answer => if answer = .sent then makeRoom (others s number) ++ [⟨number, debtOf s number + 3⟩] else s
  | .read => s

def step (s : List Bucket) : Call → List Bucket
  | .advance seconds => next s (.passed seconds.toNat)
  | .send number => next s (.asked number (decision s number))
  | _ => s

def replay (calls : List Call) : List Bucket := calls.foldl step []

def CodeSender.send (t : CodeSender) (number : Int) : Answer := decision (replay t.calls) number

def CodeSender.retryAfter (t : CodeSender) (number : Int) : Nat := debtOf (replay t.calls) number - 3

def CodeSender.table (t : CodeSender) : List Bucket := replay t.calls

/-! ## Tests -/

#guard CodeSender.send ⟨⟨⟩, [.send 1, .send 1]⟩ 1 = .limited
#guard CodeSender.retryAfter ⟨⟨⟩, [.send 1, .send 1, .advance 2]⟩ 1 = 1
#guard CodeSender.table ⟨⟨⟩, [.send 1, .send 2, .advance 7, .send 3]⟩ = [⟨2, 0⟩, ⟨3, 3⟩]

/-! ## Properties -/

def CodeSender.before (t : CodeSender) : CodeSender := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (send : CodeSender → Int → Answer) (t : CodeSender) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.advance seconds) => .passed seconds.toNat
  | some (.send number) => .asked number (send t.before number)
  | some _ => .read

/-- The debt of a bucket that pays for every code sent to the number, and is never forgotten. -/
def owed (send : CodeSender → Int → Answer) (t : CodeSender) (number : Int) : Nat :=
  t.calls.zipIdx.foldl (init := 0) fun debt p =>
    match p.1 with
    | .advance seconds => debt - seconds.toNat
    | .send n => if n = number ∧ send ⟨t.created, t.calls.take p.2⟩ n = .sent then debt + 3 else debt
    | _ => debt

private theorem history_induction {P : CodeSender → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : CodeSender) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem same_foldl {f g : β → α → β} {xs : List α} (h : ∀ x ∈ xs, ∀ b, f b x = g b x) :
    ∀ b, xs.foldl f b = xs.foldl g b := by
  induction xs with
  | nil => exact fun _ => rfl
  | cons x xs ih => exact fun b => by simp only [List.foldl_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem owed_snoc (send calls number) (call : Call) : owed send ⟨⟨⟩, calls ++ [call]⟩ number =
    match call with
    | .advance seconds => owed send ⟨⟨⟩, calls⟩ number - seconds.toNat
    | .send n => if n = number ∧ send ⟨⟨⟩, calls⟩ n = .sent then owed send ⟨⟨⟩, calls⟩ number + 3
      else owed send ⟨⟨⟩, calls⟩ number
    | _ => owed send ⟨⟨⟩, calls⟩ number := by
  generalize e : owed send ⟨⟨⟩, calls⟩ number = old
  simp only [owed, List.zipIdx_append, List.foldl_append]
  rw [(same_foldl (xs := calls.zipIdx) ?_ 0).trans e]
  · cases call <;> simp
  · intro (c, i) m b
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]

private theorem debt_cons (b s n) : debtOf (b :: s) n = (if b.number = n then b.debt else 0) + debtOf s n := rfl

private theorem debt_others (s k n) : debtOf (others s k) n = if k = n then 0 else debtOf s n := by
  unfold others
  induction s with
  | nil => simp [debtOf]
  | cons b s ih => rw [List.filter_cons]; split <;> simp only [debt_cons, ih] <;> grind

private theorem debt_room (s n) : debtOf (makeRoom s) n = debtOf s n := by
  have erased (s : List Bucket) : debtOf (s.eraseP Bucket.evictable) n = debtOf s n := by
    induction s with
    | nil => rfl
    | cons b s ih => by_cases e : b.debt = 0 <;> simp [List.eraseP_cons, Bucket.evictable, e, debt_cons, ih]
  unfold makeRoom
  split
  · rfl
  · exact erased s

private theorem debt_passed {s : List Bucket} (h : s.Pairwise fun a b => a.number ≠ b.number) (seconds n) :
    debtOf (s.map fun b => ⟨b.number, b.debt - seconds⟩) n = debtOf s n - seconds := by
  induction h with
  | nil => simp [debtOf]
  | @cons b s alone _ ih =>
    simp only [List.map_cons, debt_cons, ih]
    split
    · next e =>
      have gone := debt_others s n n
      have whole : others s n = s := List.filter_eq_self.2 fun c m => decide_eq_true (by have := alone c m; omega)
      rw [whole, if_pos (Eq.refl n)] at gone
      omega
    · omega

private theorem distinct (t : CodeSender) : (replay t.calls).Pairwise fun a b => a.number ≠ b.number := by
  induction t using history_induction with
  | start => exact .nil
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | advance seconds => exact List.pairwise_map.2 ih
    | send n =>
      have part : (makeRoom (others s n)).Sublist (others s n) := by
        unfold makeRoom
        split
        · exact .refl _
        · exact List.eraseP_sublist
      simp only [step, next]
      split
      · exact List.pairwise_append.2 ⟨(ih.filter _).sublist part, List.pairwise_singleton .., fun a m =>
          List.forall_mem_singleton.2 (of_decide_eq_true (List.mem_filter.1 (part.subset m)).2)⟩
      · exact ih
    | _ => exact ih

private theorem faithful (t : CodeSender) (number : Int) :
    owed (fun t => decision (replay t.calls)) t number = debtOf (replay t.calls) number ∧
      debtOf (replay t.calls) number ≤ 6 := by
  induction t using history_induction with
  | start => exact ⟨rfl, Nat.zero_le _⟩
  | next calls call ih =>
    have apart := distinct ⟨⟨⟩, calls⟩
    simp only [replay_snoc, owed_snoc, ih.1]
    have le := ih.2
    clear ih
    dsimp only at apart le
    generalize replay calls = s at apart le
    cases call with
    | advance seconds => simp only [step, next, debt_passed apart, true_and]; omega
    | send n =>
      have last (s : List Bucket) (b : Bucket) :
          debtOf (s ++ [b]) number = debtOf s number + if b.number = number then b.debt else 0 := by simp [debtOf]
      by_cases e : decision s n = .sent
      · have token : debtOf s n ≤ 3 := Nat.le_of_not_lt fun lt => by
          rw [decision, if_pos lt] at e
          split at e <;> cases e
        simp only [step, next, e, if_true, and_true, last, debt_room, debt_others]
        clear last e apart
        grind
      · simp [step, next, e, le]
    | _ => exact ⟨rfl, le⟩

theorem no_bucket_is_overdrawn (t : CodeSender) (number : Int) :
    owed CodeSender.send t number ≤ 6 := Nat.le_trans (Nat.le_of_eq (faithful t number).1) (faithful t number).2

theorem eviction_forgets_nothing (t : CodeSender) (number : Int) :
    debtOf (CodeSender.table t) number = owed CodeSender.send t number := (faithful t number).1.symm

theorem sends_with_a_token_and_a_place (t : CodeSender) (number : Int) :
    CodeSender.send t number = decision (CodeSender.table t) number := rfl

theorem waits_for_the_next_token (t : CodeSender) (number : Int) :
    CodeSender.retryAfter t number = debtOf (CodeSender.table t) number - 3 := rfl

theorem table_follows_the_answers (t : CodeSender) :
    CodeSender.table t = next (CodeSender.table t.before) (lastEvent CodeSender.send t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [CodeSender.table, replay_snoc, lastEvent, CodeSender.before, List.getLast?_concat, List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (send : CodeSender → Int → Answer) (retryAfter : CodeSender → Int → Nat)
    (table : CodeSender → List Bucket) : Prop where
  no_bucket_is_overdrawn : ∀ (t : CodeSender) (number : Int),
    owed send t number ≤ 6
  eviction_forgets_nothing : ∀ (t : CodeSender) (number : Int),
    debtOf (table t) number = owed send t number
  sends_with_a_token_and_a_place : ∀ (t : CodeSender) (number : Int),
    send t number = decision (table t) number
  waits_for_the_next_token : ∀ (t : CodeSender) (number : Int),
    retryAfter t number = debtOf (table t) number - 3
  table_follows_the_answers : ∀ (t : CodeSender),
    table t = next (table t.before) (lastEvent send t)

theorem correct : Post CodeSender.send CodeSender.retryAfter CodeSender.table :=
  ⟨no_bucket_is_overdrawn,
    eviction_forgets_nothing,
    sends_with_a_token_and_a_place,
    waits_for_the_next_token,
    table_follows_the_answers⟩

theorem unique (send retryAfter table) (h : Post send retryAfter table) :
    (∀ t n, send t n = CodeSender.send t n) ∧ (∀ t n, retryAfter t n = CodeSender.retryAfter t n) ∧
      ∀ t, table t = CodeSender.table t := by
  have a := h.sends_with_a_token_and_a_place
  have same (t) : table t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.table_follows_the_answers _
    | next calls call ih =>
      rw [h.table_follows_the_answers]
      simp only [replay_snoc, lastEvent, CodeSender.before, List.getLast?_concat, List.dropLast_concat, a, ih]
      cases call <;> rfl
  exact ⟨fun t n => by rw [a, same]; rfl, fun t n => by rw [h.waits_for_the_next_token, same]; rfl, same⟩

end MessageBuckets
