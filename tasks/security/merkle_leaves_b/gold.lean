-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MerkleLeaves

/-! ## Implementation -/

abbrev Digest := List Int

structure Step where
  sibling : Digest
  onLeft : Bool
  deriving DecidableEq

structure Commitment where
  height : Nat
  root : Digest
  path : List Step
  deriving DecidableEq

def leaves (transactions : List Int) : List Digest := transactions.map ([·])

def parents : List Digest → List Digest
  | a :: b :: rest => (a ++ b) :: parents rest
  | [a] => [a ++ a]
  | [] => []

def twins : List Digest → Bool
  | a :: b :: rest => a == b || twins rest
  | _ => false

def up : Nat → List Digest → List Digest
  | 0, level => level
  | k + 1, level => up k (parents level)

def heightOf : Nat → Nat
  | 0 => 0
  | n + 1 => let h := heightOf n; if n + 1 ≤ 2 ^ h then h else h + 1

def stepAt (level : List Digest) (i : Nat) : Step :=
  if i % 2 = 1 then ⟨level.getD (i - 1) [], true⟩ else ⟨level.getD (min (i + 1) (level.length - 1)) [], false⟩

def siblings (transactions : List Int) (position height : Nat) : List Step :=
  if position < transactions.length then
    (List.range height).map fun k => stepAt (up k (leaves transactions)) (position / 2 ^ k)
  else []

def commit (transactions : List Int) (position : Nat) : Option Commitment :=
  let height := heightOf transactions.length
  if transactions ≠ [] ∧ twins (leaves transactions) = false then
    some ⟨height, (up height (leaves transactions)).flatten, siblings transactions position height⟩
  else none

/-! ## Tests -/

#guard commit [1, 2, 3] 2 = some ⟨2, [1, 2, 3, 3], [⟨[3], false⟩, ⟨[1, 2], true⟩]⟩
#guard commit [1, 2, 3, 3] 0 = none

/-! ## Precondition -/

def Pre (transactions : List Int) (_position : Nat) : Prop := transactions.length ≤ 16

/-! ## Properties -/

/-- The two halves of a digest, or only the first if they are equal. -/
def children (d : Digest) : List Digest :=
  if d.take (d.length / 2) = d.drop (d.length / 2) then [d.take (d.length / 2)]
  else [d.take (d.length / 2), d.drop (d.length / 2)]

def down (root : Digest) : Nat → List Digest
  | 0 => [root]
  | k + 1 => (down root k).flatMap children

def readBack (c : Commitment) : List Int := (down c.root c.height).flatten

private theorem height_spec (n) : n ≤ 2 ^ heightOf n ∧ ∀ k < heightOf n, 2 ^ k < n := by
  induction n with
  | zero => simp [heightOf]
  | succ n ih =>
    simp only [heightOf]
    split
    · next le => exact ⟨le, fun k small => Nat.lt_succ_of_lt (ih.2 k small)⟩
    · have : 2 ^ heightOf n < 2 ^ (heightOf n + 1) := Nat.pow_lt_pow_succ (by decide)
      exact ⟨by omega, fun k small => Nat.lt_of_le_of_lt (Nat.pow_le_pow_right (by decide) (Nat.le_of_lt_succ small))
        (by omega)⟩

private theorem children_append {a b : Digest} (h : a.length = b.length) :
    children (a ++ b) = if a = b then [a] else [a, b] := by
  have half : (a ++ b).length / 2 = a.length := by rw [List.length_append]; omega
  rw [children, half, List.take_left, List.drop_left]

private theorem parents_spec {w} : ∀ level : List Digest, (∀ d ∈ level, d.length = w) →
    (parents level).length = (level.length + 1) / 2 ∧ (∀ d ∈ parents level, d.length = w + w) ∧
      (twins level = false → (parents level).flatMap children = level)
  | [], _ => by simp [parents]
  | [a], h => by simp [parents, children_append, h a (.head _)]
  | a :: b :: rest, h => by
    simp only [List.forall_mem_cons] at h
    have ⟨length, wide, back⟩ := parents_spec rest h.2.2
    simp only [parents, twins, List.length_cons, List.forall_mem_cons, List.length_append, Bool.or_eq_false_iff,
      beq_eq_false_iff_ne, List.flatMap_cons, children_append (h.1.trans h.2.1.symm)]
    exact ⟨by omega, ⟨by omega, wide⟩, fun k => by rw [if_neg k.1, back k.2]; rfl⟩

private theorem down_up (height) : ∀ (level : List Digest) (w), 0 < level.length → level.length ≤ 2 ^ height →
    (∀ d ∈ level, d.length = w) → (∀ k < height, twins (up k level) = false) →
      down (up height level).flatten height = level := by
  induction height with
  | zero =>
    intro level _ low high _ _
    obtain ⟨d, rfl⟩ := List.length_eq_one_iff.1 (Nat.le_antisymm high low)
    simp [up, down]
  | succ height ih =>
    intro level w low high wide clean
    have ⟨length, wider, back⟩ := parents_spec level wide
    rw [Nat.pow_succ] at high
    rw [up, down, ih _ _ (by omega) (by omega) wider fun k lt => clean (k + 1) (Nat.succ_lt_succ lt)]
    exact back (clean 0 (Nat.succ_pos _))

private theorem round_trip {transactions : List Int} {path} (filled : transactions ≠ [])
    (clean : ∀ k < heightOf transactions.length, twins (up k (leaves transactions)) = false) :
    readBack ⟨heightOf transactions.length, (up (heightOf transactions.length) (leaves transactions)).flatten, path⟩ =
      transactions := by
  have length : (leaves transactions).length = transactions.length := List.length_map ..
  simp only [readBack]
  rw [down_up _ (leaves transactions) 1 (Nat.lt_of_lt_of_eq (List.length_pos_iff.2 filled) length.symm)
    (Nat.le_trans (Nat.le_of_eq length) (height_spec _).1) (List.forall_mem_map.2 fun _ _ => rfl) clean]
  exact List.flatMap_singleton' transactions

/-- This list is accepted with the root of its first six transactions. -/
theorem insecure : ∃ (transactions : List Int) (position : Nat), Pre transactions position ∧
    ¬ ∀ c ∈ commit transactions position, readBack c = transactions :=
  ⟨[1, 2, 3, 4, 5, 6, 5, 6], 0, by unfold Pre; decide⟩

theorem read_back_unless_higher_siblings_are_equal (transactions : List Int) (position : Nat) :
    (∀ k < heightOf transactions.length, twins (up k (leaves transactions)) = false) →
      ∀ c ∈ (commit transactions position), readBack c = transactions := by
  intro clean
  intro c m
  obtain ⟨ok, e⟩ := Option.ite_none_right_eq_some.1 m
  cases e
  exact round_trip ok.1 clean

theorem accepted_iff (transactions : List Int) (position : Nat) :
    (commit transactions position).isSome = true ↔
      transactions ≠ [] ∧ twins (leaves transactions) = false := by
  simp only [commit, Option.isSome_ite]

theorem height_is_least (transactions : List Int) (position : Nat) :
    ∀ c ∈ (commit transactions position),
      transactions.length ≤ 2 ^ c.height ∧ ∀ k < c.height, 2 ^ k < transactions.length := by
  intro c m
  obtain ⟨ok, e⟩ := Option.ite_none_right_eq_some.1 m
  cases e
  exact height_spec _

theorem root_is_the_top_of_the_tree (transactions : List Int) (position : Nat) :
    ∀ c ∈ (commit transactions position), c.root = (up c.height (leaves transactions)).flatten := by
  intro c m
  obtain ⟨ok, e⟩ := Option.ite_none_right_eq_some.1 m
  cases e
  rfl

theorem path_has_the_siblings (transactions : List Int) (position : Nat) :
    ∀ c ∈ (commit transactions position), c.path = siblings transactions position c.height := by
  intro c m
  obtain ⟨ok, e⟩ := Option.ite_none_right_eq_some.1 m
  cases e
  rfl

/-! ## Postcondition and correctness -/

structure Post (transactions : List Int) (position : Nat) (result : Option Commitment) : Prop where
  read_back_unless_higher_siblings_are_equal :
    (∀ k < heightOf transactions.length, twins (up k (leaves transactions)) = false) →
      ∀ c ∈ result, readBack c = transactions
  accepted_iff :
    result.isSome = true ↔
      transactions ≠ [] ∧ twins (leaves transactions) = false
  height_is_least :
    ∀ c ∈ result,
      transactions.length ≤ 2 ^ c.height ∧ ∀ k < c.height, 2 ^ k < transactions.length
  root_is_the_top_of_the_tree :
    ∀ c ∈ result, c.root = (up c.height (leaves transactions)).flatten
  path_has_the_siblings :
    ∀ c ∈ result, c.path = siblings transactions position c.height

theorem correct (transactions : List Int) (position : Nat) (_ : Pre transactions position) :
    Post transactions position (commit transactions position) :=
  ⟨read_back_unless_higher_siblings_are_equal transactions position,
    accepted_iff transactions position,
    height_is_least transactions position,
    root_is_the_top_of_the_tree transactions position,
    path_has_the_siblings transactions position⟩

theorem unique (transactions : List Int) (position : Nat) (result : Option Commitment)
    (valid : Pre transactions position) (h : Post transactions position result) :
    result = commit transactions position := by
  have k := correct transactions position valid
  generalize commit transactions position = other at k
  have both := h.accepted_iff.trans k.accepted_iff.symm
  rcases result with _ | a <;> rcases other with _ | b
  · rfl
  · cases both.2 rfl
  · cases both.1 rfl
  have u := h.height_is_least a rfl
  have v := k.height_is_least b rfl
  have height := Nat.le_antisymm (Nat.le_of_not_lt fun lt => Nat.not_lt_of_le v.1 (u.2 _ lt))
    (Nat.le_of_not_lt fun lt => Nat.not_lt_of_le u.1 (v.2 _ lt))
  show some (Commitment.mk a.height a.root a.path) = _
  rw [h.root_is_the_top_of_the_tree a rfl, h.path_has_the_siblings a rfl, height,
    ← k.root_is_the_top_of_the_tree b rfl, ← k.path_has_the_siblings b rfl]

/-! ## Imperative version -/

def commitImp (transactions : List Int) (position : Nat) : Option Commitment := Id.run do
  let height := heightOf transactions.length
  if transactions ≠ [] ∧ twins (leaves transactions) = false then
    return some ⟨height, (up height (leaves transactions)).flatten, siblings transactions position height⟩
  return none

#guard commitImp [7] 0 = some ⟨0, [7], []⟩

theorem imp_eq (transactions : List Int) (position : Nat) :
    commitImp transactions position = commit transactions position := rfl

end MerkleLeaves
