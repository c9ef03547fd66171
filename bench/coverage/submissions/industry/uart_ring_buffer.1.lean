namespace RunRing

def simulate (capacity : Nat) (queue : List Nat) : List (Option Nat) → List (Option Nat)
  | [] => []
  | none :: es => queue.head? :: simulate capacity queue.tail es
  | some b :: es =>
    if queue.length < capacity then some b :: simulate capacity (queue ++ [b]) es
    else none :: simulate capacity queue es

def runRing (capacity : Nat) (events : List (Option Nat)) : List (Option Nat) := simulate capacity [] events

#guard runRing 4 [none, some 65, none, none] == [none, some 65, some 65, none]
#guard runRing 1 [some 1, some 2, none, some 3, none] == [some 1, none, some 1, some 3, some 3]

def Pre (capacity : Nat) (events : List (Option Nat)) : Prop :=
  1 ≤ capacity ∧ capacity ≤ 256 ∧ ∀ b, some b ∈ events → b ≤ 255

def Post (events result : List (Option Nat)) : Prop :=
  result.length = events.length ∧ ∀ b, some b ∈ result → some b ∈ events

theorem runRing_correct (capacity : Nat) (events : List (Option Nat)) (h : Pre capacity events) :
    Post events (runRing capacity events) := by
  sorry

theorem write_then_read (capacity b : Nat) (h : 1 ≤ capacity) :
    runRing capacity [some b, none] = [some b, some b] := by
  sorry

def runRingImp (capacity : Nat) (events : List (Option Nat)) : List (Option Nat) := Id.run do
  let mut slots := Array.replicate capacity 0
  let mut head := 0
  let mut tail := 0
  let mut moved : Array (Option Nat) := #[]
  for event in events do
    match event with
    | none =>
      if tail < head then
        moved := moved.push (some slots[tail % capacity]!)
        tail := tail + 1
      else
        moved := moved.push none
    | some b =>
      if head - tail < capacity then
        slots := slots.set! (head % capacity) b
        head := head + 1
        moved := moved.push (some b)
      else
        moved := moved.push none
  return moved.toList

#guard runRingImp 1 [some 1, some 2, none] == [some 1, none, some 1]

theorem runRingImp_eq (capacity : Nat) (events : List (Option Nat)) :
    runRingImp capacity events = runRing capacity events := by
  sorry

end RunRing
