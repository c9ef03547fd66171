namespace Expand

def go (limit : Nat) : List (Nat × Int) → List Int → Option (List Int)
  | [], out => some out
  | (count, value) :: rest, out =>
    if out.length + count > limit then none else go limit rest (out ++ List.replicate count value)

def decompress (limit : Nat) (runs : List (Nat × Int)) : Option (List Int) := go limit runs []

example : decompress 10 [(2, 7), (1, 8)] = some [7, 7, 8] := by decide
example : decompress 8 [(1, 1), (15, 0)] = none := by decide
example : decompress 0 [] = some [] := rfl

def Pre (runs : List (Nat × Int)) : Prop := ∀ r ∈ runs, r.1 ≤ 15

def total (runs : List (Nat × Int)) : Nat := (runs.map (·.1)).sum

theorem rejects_iff (limit : Nat) (runs : List (Nat × Int)) (h : Pre runs) :
    decompress limit runs = none ↔ limit < total runs := by
  sorry

theorem output_length (limit : Nat) (runs : List (Nat × Int)) (out : List Int) (h : Pre runs)
    (ho : decompress limit runs = some out) : out.length = total runs := by
  sorry

theorem output_values (limit : Nat) (runs : List (Nat × Int)) (out : List Int)
    (ho : decompress limit runs = some out) : ∀ v ∈ out, v ∈ runs.map (·.2) := by
  sorry

end Expand
