namespace Certify

structure Txn where
  snapshot : Nat
  writes : List Int
  deriving Repr, Inhabited

def certifyFrom (pos : Nat) (lastWriter : List (Int × Nat)) : List Txn → List Bool
  | [] => []
  | t :: rest =>
    let conflict := t.writes.any fun key => (lastWriter.lookup key).any fun p => decide (t.snapshot ≤ p)
    let next := if conflict then lastWriter else t.writes.map (fun key => (key, pos)) ++ lastWriter
    (!conflict) :: certifyFrom (pos + 1) next rest

def certify (requests : List Txn) : List Bool := certifyFrom 0 [] requests

#guard certify [⟨0, [1, 2]⟩, ⟨0, [2]⟩] == [true, false]
#guard certify [⟨0, [1, 2]⟩, ⟨0, [2, 3]⟩, ⟨0, [3]⟩] == [true, false, true]
#guard certify [⟨0, [1, 2]⟩, ⟨1, [1]⟩, ⟨1, [1]⟩] == [true, true, false]

def Pre (_requests : List Txn) : Prop := True

def Overlap (a b : Txn) : Prop := ∃ key ∈ a.writes, key ∈ b.writes

def Post (requests : List Txn) (out : List Bool) : Prop :=
  out.length = requests.length ∧
  ∀ i, i < requests.length →
    (out[i]! = false ↔
      ∃ j, j < i ∧ requests[i]!.snapshot ≤ j ∧ out[j]! = true ∧ Overlap requests[i]! requests[j]!)

theorem certify_correct (requests : List Txn) (_ : Pre requests) : Post requests (certify requests) := by
  sorry

def certifyImp (requests : List Txn) : List Bool := Id.run do
  let mut lastWriter : List (Int × Nat) := []
  let mut out : Array Bool := #[]
  for t in requests do
    let mut conflict := false
    for key in t.writes do
      if let some p := lastWriter.lookup key then
        if t.snapshot ≤ p then conflict := true
    if !conflict then
      for key in t.writes do
        lastWriter := (key, out.size) :: lastWriter
    out := out.push (!conflict)
  return out.toList

#guard certifyImp [⟨0, [1, 2]⟩, ⟨0, [2]⟩] == [true, false]

theorem certifyImp_eq (requests : List Txn) : certifyImp requests = certify requests := by
  sorry

end Certify
