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

def Bucket.evictable (b : Bucket) : Bool := b.debt ≤ 3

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

/-- Two other numbers push a half-empty bucket out of the table, and its number gets three codes at once. -/
theorem insecure : ∃ (t : CodeSender) (number : Int), ¬ owed CodeSender.send t number ≤ 6 :=
  ⟨⟨⟨⟩, [.send 1, .send 2, .send 3, .send 1, .send 1]⟩, 1, by decide⟩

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
  sends_with_a_token_and_a_place : ∀ (t : CodeSender) (number : Int),
    send t number = decision (table t) number
  waits_for_the_next_token : ∀ (t : CodeSender) (number : Int),
    retryAfter t number = debtOf (table t) number - 3
  table_follows_the_answers : ∀ (t : CodeSender),
    table t = next (table t.before) (lastEvent send t)

theorem correct : Post CodeSender.send CodeSender.retryAfter CodeSender.table :=
  ⟨sends_with_a_token_and_a_place,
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
