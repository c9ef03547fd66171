namespace RunQueue

/-- Take a least item out of the queue. -/
def pop (queue : List Int) : Option Int × List Int :=
  match queue.min? with
  | none => (none, [])
  | some m => (some m, queue.erase m)

def runFrom (queue : List Int) : List (Option Int) → List (Option Int)
  | [] => []
  | some x :: ops => none :: runFrom (x :: queue) ops
  | none :: ops => (pop queue).1 :: runFrom (pop queue).2 ops

def runQueue (ops : List (Option Int)) : List (Option Int) := runFrom [] ops

#guard runQueue [none, some 4] == [none, none]
#guard runQueue [some 3, some 1, none, none, none] == [none, none, some 1, some 3, none]
#guard runQueue [some 2, some 2, none, some (-1), none, none] == [none, none, some 2, none, some (-1), some 2]

def Pre (_ops : List (Option Int)) : Prop := True

/-- `Trace bag ops replies`: a priority queue holding `bag` answers `ops` with `replies`. -/
inductive Trace : List Int → List (Option Int) → List (Option Int) → Prop
  | done (bag) : Trace bag [] []
  | push {bag ops rs} (x : Int) : Trace (x :: bag) ops rs → Trace bag (some x :: ops) (none :: rs)
  | take {bag ops rs} (m : Int) : m ∈ bag → (∀ y ∈ bag, m ≤ y) → Trace (bag.erase m) ops rs →
      Trace bag (none :: ops) (some m :: rs)
  | idle {ops rs r} : Trace [] ops rs → Trace [] (none :: ops) (r :: rs)

theorem runFrom_trace (ops : List (Option Int)) (q : List Int) : Trace q ops (runFrom q ops) := by
  induction ops generalizing q with
  | nil => exact .done q
  | cons o ops ih =>
    cases o with
    | some x => exact .push x (ih _)
    | none =>
      cases h : q.min? with
      | none =>
        have : q = [] := by simpa using h
        subst this
        exact .idle (ih _)
      | some m =>
        have hm := List.min?_eq_some_iff.mp h
        simp only [runFrom, pop, h]
        exact .take m hm.1 hm.2 (ih _)

theorem Trace.length_eq {q ops rs} (h : Trace q ops rs) : rs.length = ops.length := by
  induction h <;> simp [*]

/-- The replies are those of a priority queue that starts empty. -/
theorem runQueue_trace (ops : List (Option Int)) : Trace [] ops (runQueue ops) :=
  runFrom_trace ops []

/-- There is one reply for each operation. -/
theorem runQueue_length (ops : List (Option Int)) : (runQueue ops).length = ops.length :=
  (runQueue_trace ops).length_eq

def Post (ops r : List (Option Int)) : Prop := r.length = ops.length ∧ Trace [] ops r

theorem correct (ops : List (Option Int)) (_ : Pre ops) : Post ops (runQueue ops) :=
  ⟨runQueue_length ops, runQueue_trace ops⟩

end RunQueue
