-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MerklePaths

/-! ## Implementation -/

inductive Digest where
  | leaf (entry : Int)
  | node (left right : Digest)
  deriving DecidableEq

inductive Side | left | right
  deriving DecidableEq

structure Step where
  side : Side
  sibling : Digest
  deriving DecidableEq

structure Receipt where
  root : Digest
  path : List Step
  deriving DecidableEq

inductive Verdict | valid | badIndex | wrongShape | wrongRoot
  deriving DecidableEq

def Digest.entries : Digest → List Int
  | .leaf entry => [entry]
  | .node l r => l.entries ++ r.entries

def Digest.size (d : Digest) : Nat := d.entries.length

def leftCount (n : Nat) : Nat := 2 ^ (n - 1).log2

def build : Nat → List Int → Digest
  | 0, _ => .leaf 0
  | fuel + 1, xs =>
    if xs.length ≤ 1 then .leaf (xs.headD 0)
    else .node (build fuel (xs.take (leftCount xs.length))) (build fuel (xs.drop (leftCount xs.length)))

def trail : Digest → Nat → List Step
  | .leaf _, _ => []
  | .node l r, i => if i < l.size then trail l i ++ [⟨.right, r⟩] else trail r (i - l.size) ++ [⟨.left, l⟩]

def route : Nat → Nat → Nat → List Side
  | 0, _, _ => []
  | fuel + 1, i, n =>
    if n ≤ 1 then []
    else if i < leftCount n then route fuel i (leftCount n) ++ [.right]
    else route fuel (i - leftCount n) (n - leftCount n) ++ [.left]

def join (d : Digest) (step : Step) : Digest :=
  match step.side with
  | .left => .node step.sibling d
  | .right => .node d step.sibling

def climb (entry : Int) (path : List Step) : Digest := path.foldl join (.leaf entry)

def sides (path : List Step) : List Side := path.map (·.side)

def prove (entries : List Int) (index size : Nat) : Option Receipt :=
  if index < size ∧ size ≤ entries.length then
    some ⟨build size (entries.take size), trail (build size (entries.take size)) index⟩
  else none

def verify (entry : Int) (index size : Nat) (path : List Step) (root : Digest) : Verdict :=
  if size ≤ index then .badIndex
  else if sides path = route size index size then if climb entry path = root then .valid else .wrongRoot
  else .wrongShape

/-! ## Tests -/

#guard prove [5, 6, 7, 8] 1 3 =
  some ⟨.node (.node (.leaf 5) (.leaf 6)) (.leaf 7), [⟨.left, .leaf 5⟩, ⟨.right, .leaf 7⟩]⟩
#guard prove [5, 6] 0 3 = none
#guard verify 6 1 2 [⟨.left, .leaf 5⟩] (.node (.leaf 5) (.leaf 6)) = .valid
#guard verify 6 0 2 [⟨.left, .leaf 5⟩] (.node (.leaf 5) (.leaf 6)) = .wrongShape

/-! ## Precondition -/

def PreProve (entries : List Int) (_index _size : Nat) : Prop := entries.length ≤ 16

def PreVerify (_entry : Int) (_index size : Nat) (_path : List Step) (_root : Digest) : Prop := size ≤ 16

/-! ## Properties -/

/-- Each node has a power of two of entries on its left, and no more than that on its right. -/
def Digest.shaped : Digest → Bool
  | .leaf _ => true
  | .node l r => l.shaped && r.shaped && l.size = 2 ^ l.size.log2 && r.size ≤ l.size

/-- How many entries lie to the left of the leaf that a path starts from. -/
def position (path : List Step) : Nat := (path.map fun s => if s.side = .left then s.sibling.size else 0).sum

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem size_node (l r : Digest) : (Digest.node l r).size = l.size + r.size := List.length_append

private theorem size_pos (d : Digest) : 0 < d.size := by
  induction d with
  | leaf => exact Nat.one_pos
  | node l r => rw [size_node]; omega

private theorem shaped_node {l r : Digest} :
    (Digest.node l r).shaped ↔ l.shaped ∧ r.shaped ∧ l.size = 2 ^ l.size.log2 ∧ r.size ≤ l.size := by
  simp only [Digest.shaped, Bool.and_eq_true, decide_eq_true_eq, and_assoc]

private theorem left_count {l r : Digest} (h : (Digest.node l r).shaped) : leftCount (l.size + r.size) = l.size := by
  have ⟨_, _, power, le⟩ := shaped_node.1 h
  have := size_pos r
  have log : (l.size + r.size - 1).log2 = l.size.log2 := (Nat.log2_eq_iff (by omega)).2 (by omega)
  rw [leftCount, log, ← power]

private theorem build_spec (fuel : Nat) (xs : List Int) (pos : 0 < xs.length) (le : xs.length ≤ fuel) :
    (build fuel xs).entries = xs ∧ (build fuel xs).shaped := by
  induction fuel generalizing xs with
  | zero => omega
  | succ fuel ih =>
    rw [build]
    split
    · obtain ⟨x, rfl⟩ := List.length_eq_one_iff.1 (show xs.length = 1 by omega)
      exact ⟨rfl, rfl⟩
    · have low : leftCount xs.length ≤ xs.length - 1 := Nat.log2_self_le (by omega)
      have high : xs.length - 1 < leftCount xs.length * 2 := Nat.lt_log2_self
      have power : leftCount xs.length = 2 ^ (leftCount xs.length).log2 := by rw [leftCount, Nat.log2_two_pow]
      generalize leftCount xs.length = k at low high power
      have a : (xs.take k).length = k := List.length_take_of_le (by omega)
      have b : (xs.drop k).length = xs.length - k := List.length_drop
      have l := ih (xs.take k) (by omega) (by omega)
      have r := ih (xs.drop k) (by omega) (by omega)
      rw [shaped_node, Digest.entries, Digest.size, Digest.size, l.1, r.1, a, b]
      exact ⟨List.take_append_drop .., l.2, r.2, power, by omega⟩

private theorem rebuilt (d : Digest) (h : d.shaped) (fuel : Nat) (le : d.size ≤ fuel) :
    build fuel d.entries = d ∧ ∀ i, route fuel i d.size = sides (trail d i) := by
  induction fuel generalizing d with
  | zero => have := size_pos d; omega
  | succ fuel ih =>
    cases d with
    | leaf => exact ⟨rfl, fun _ => rfl⟩
    | node l r =>
      have := size_pos l
      have := size_pos r
      rw [size_node] at le
      have a := ih l (shaped_node.1 h).1 (by omega)
      have b := ih r (shaped_node.1 h).2.1 (by omega)
      refine ⟨?_, fun i => ?_⟩
      · rw [build, ← Digest.size, size_node, if_neg (by omega), left_count h, Digest.entries, Digest.size,
          List.take_left, List.drop_left, a.1, b.1]
      · rw [route, size_node, if_neg (by omega), left_count h, Nat.add_sub_cancel_left, a.2, b.2, trail]
        split <;> simp [sides]

private theorem climb_snoc (entry path step) : climb entry (path ++ [step]) = join (climb entry path) step :=
  List.foldl_append

private theorem position_snoc (path step) :
    position (path ++ [step]) = position path + if step.side = .left then step.sibling.size else 0 := by
  simp [position]

private theorem trail_spec (d : Digest) (i : Nat) (entry : Int) (h : d.entries[i]? = some entry) :
    climb entry (trail d i) = d ∧ position (trail d i) = i := by
  induction d generalizing i with
  | leaf e => cases i <;> cases h; exact ⟨rfl, rfl⟩
  | node l r a b =>
    rw [Digest.entries, List.getElem?_append, ← Digest.size] at h
    rw [trail]
    split at h
    · next lt => rw [if_pos lt, climb_snoc, position_snoc, (a _ h).1, (a _ h).2]; exact ⟨rfl, rfl⟩
    · next ge =>
      rw [if_neg ge, climb_snoc, position_snoc, (b _ h).1, (b _ h).2]
      exact ⟨rfl, Nat.sub_add_cancel (Nat.le_of_not_lt ge)⟩

private theorem only_trail (entry : Int) (path : List Step) :
    position path < (climb entry path).size ∧ trail (climb entry path) (position path) = path := by
  induction path using snoc_induction with
  | nil => exact ⟨Nat.one_pos, rfl⟩
  | snoc path step ih =>
    rw [climb_snoc, position_snoc]
    obtain ⟨_ | _, sibling⟩ := step
    · simp only [join, if_true, size_node, trail]
      rw [if_neg (by omega), Nat.add_sub_cancel, ih.2]
      exact ⟨by omega, rfl⟩
    · simp only [join, reduceCtorEq, if_false, Nat.add_zero, size_node, trail, ih.1, ih.2, if_true, and_true]
      omega

private theorem trail_short (d : Digest) (h : d.shaped) (i : Nat) : 2 ^ (trail d i).length < 2 * d.size := by
  induction d generalizing i with
  | leaf => exact Nat.lt_succ_self 1
  | node l r a b =>
    have ⟨u, v, power, le⟩ := shaped_node.1 h
    have key (n : Nat) (lt : 2 ^ n < 2 * l.size) : 2 ^ (n + 1) < 2 * (l.size + r.size) := by
      have : n < l.size.log2 + 1 := (Nat.pow_lt_pow_iff_right (a := 2) (by decide)).1 (by omega)
      have := Nat.pow_le_pow_right (n := 2) (by decide) (Nat.le_of_lt_succ this)
      have := size_pos r
      omega
    rw [trail, size_node]
    split <;> rw [List.length_append]
    · exact key _ (a u i)
    · exact key _ (by have := b v (i - l.size); omega)

private theorem no_collision (p q : List Step) (a b : Digest) (s : sides p = sides q)
    (h : p.foldl join a = q.foldl join b) : a = b ∧ p = q := by
  induction p generalizing q a b with
  | nil => cases q with | nil => exact ⟨h, rfl⟩ | cons => cases s
  | cons x p ih =>
    obtain _ | ⟨⟨side, y⟩, q⟩ := q
    · cases s
    · obtain ⟨_, x⟩ := x
      obtain ⟨e, s⟩ := List.cons.inj s
      obtain ⟨same, rfl⟩ := ih q _ _ s h
      cases e
      cases side <;> cases same <;> exact ⟨rfl, rfl⟩

private theorem issued {entries : List Int} {index size : Nat} {r : Receipt}
    (m : r ∈ if index < size ∧ size ≤ entries.length then
      some (Receipt.mk (build size (entries.take size)) (trail (build size (entries.take size)) index)) else none) :
    index < size ∧ r.root.entries = entries.take size ∧ r.root.shaped ∧ route size index size = sides r.path ∧
      2 ^ r.path.length < 2 * size ∧ climb entries[index]! r.path = r.root ∧ position r.path = index := by
  split at m <;> cases m
  next h =>
    have length := List.length_take_of_le h.2
    have ⟨held, shaped⟩ := build_spec size (entries.take size) (by omega) (by omega)
    generalize build size (entries.take size) = d at held shaped
    obtain rfl : d.size = size := by rw [Digest.size, held, length]
    refine ⟨h.1, held, shaped, (rebuilt d shaped _ (Nat.le_refl _)).2 _, trail_short d shaped _, trail_spec _ _ _ ?_⟩
    have lt : index < entries.length := by omega
    rw [held, List.getElem?_take_of_lt h.1, getElem!_pos entries index lt, List.getElem?_eq_getElem lt]

theorem proves_every_leaf (entries : List Int) (index size : Nat) (_ : PreProve entries index size) :
    (prove entries index size).isSome ↔ index < size ∧ size ≤ entries.length := by
  unfold prove
  split <;> simp only [*, Option.isSome, and_self, reduceCtorEq]

theorem root_is_the_tree (entries : List Int) (index size : Nat) :
    ∀ r ∈ prove entries index size, r.root.entries = entries.take size ∧ r.root.shaped :=
  fun _ m => ⟨(issued m).2.1, (issued m).2.2.1⟩

theorem path_leads_to_root (entries : List Int) (index size : Nat) :
    ∀ r ∈ prove entries index size, climb entries[index]! r.path = r.root ∧ position r.path = index :=
  fun _ m => (issued m).2.2.2.2.2

theorem path_is_short (entries : List Int) (index size : Nat) :
    ∀ r ∈ prove entries index size, 2 ^ r.path.length < 2 * size :=
  fun _ m => (issued m).2.2.2.2.1

theorem bad_index_iff (entry : Int) (index size : Nat) (path : List Step) (root : Digest) :
    verify entry index size path root = .badIndex ↔ size ≤ index := by
  grind [verify]

theorem checks_sides_then_root (entry : Int) (index size : Nat) (path : List Step) (root : Digest) :
    PreVerify entry index size path root → ∀ r ∈ prove (List.replicate size 0) index size,
      (verify entry index size path root = .wrongShape ↔ sides path ≠ sides r.path) ∧
        (verify entry index size path root = .valid ↔ sides path = sides r.path ∧ climb entry path = root) := by
  intro _ r m
  rw [verify, if_neg (Nat.not_le_of_lt (issued m).1), (issued m).2.2.2.1]
  clear m
  grind

theorem receipts_verify (entries : List Int) (index size : Nat) :
    ∀ r ∈ prove entries index size, verify entries[index]! index size r.path r.root = .valid := by
  intro r m
  have ⟨lt, _, _, s, _, top, _⟩ := issued m
  rw [verify, if_neg (Nat.not_le_of_lt lt), if_pos s.symm, if_pos top]

theorem no_forgery (entries : List Int) (index size : Nat) (entry : Int) (path : List Step) :
    ∀ r ∈ prove entries index size,
      verify entry index size path r.root = .valid ↔ entry = entries[index]! ∧ path = r.path := by
  refine fun r m => ⟨fun h => ?_, fun ⟨e, p⟩ => e ▸ p ▸ receipts_verify entries index size r m⟩
  have ⟨_, _, _, s, _, top, _⟩ := issued m
  have both : sides path = route size index size ∧ climb entry path = r.root := by
    revert h
    unfold verify
    repeat' split
    all_goals first | exact fun _ => ⟨‹_›, ‹_›⟩ | nofun
  exact (no_collision _ _ _ _ (both.1.trans s) (both.2.trans top.symm)).imp_left Digest.leaf.inj

/-! ## Postcondition and correctness -/

structure Post (prove : List Int → Nat → Nat → Option Receipt)
    (verify : Int → Nat → Nat → List Step → Digest → Verdict) : Prop where
  proves_every_leaf : ∀ entries index size, PreProve entries index size →
    ((prove entries index size).isSome ↔ index < size ∧ size ≤ entries.length)
  root_is_the_tree : ∀ entries index size,
    ∀ r ∈ prove entries index size, r.root.entries = entries.take size ∧ r.root.shaped
  path_leads_to_root : ∀ entries index size,
    ∀ r ∈ prove entries index size, climb entries[index]! r.path = r.root ∧ position r.path = index
  path_is_short : ∀ entries index size, ∀ r ∈ prove entries index size, 2 ^ r.path.length < 2 * size
  bad_index_iff : ∀ entry index size path root, verify entry index size path root = .badIndex ↔ size ≤ index
  checks_sides_then_root : ∀ entry index size path root,
    PreVerify entry index size path root → ∀ r ∈ prove (List.replicate size 0) index size,
      (verify entry index size path root = .wrongShape ↔ sides path ≠ sides r.path) ∧
        (verify entry index size path root = .valid ↔ sides path = sides r.path ∧ climb entry path = root)
  receipts_verify : ∀ entries index size,
    ∀ r ∈ prove entries index size, verify entries[index]! index size r.path r.root = .valid
  no_forgery : ∀ entries index size entry path, ∀ r ∈ prove entries index size,
    verify entry index size path r.root = .valid ↔ entry = entries[index]! ∧ path = r.path

theorem correct : Post prove verify :=
  ⟨proves_every_leaf, root_is_the_tree, path_leads_to_root, path_is_short, bad_index_iff, checks_sides_then_root,
    receipts_verify, no_forgery⟩

private theorem same_verdict {a b : Verdict} (index : a = .badIndex ↔ b = .badIndex)
    (shape : a = .wrongShape ↔ b = .wrongShape) (valid : a = .valid ↔ b = .valid) : a = b := by
  cases a <;> cases b <;> simp at index shape valid ⊢

theorem unique (f g) (h : Post f g) :
    (∀ entries index size, PreProve entries index size → f entries index size = prove entries index size) ∧
      ∀ entry index size path root, PreVerify entry index size path root →
        g entry index size path root = verify entry index size path root := by
  have same (entries index size) (pre : PreProve entries index size) :
      f entries index size = prove entries index size := by
    have given := h.proves_every_leaf entries index size pre
    cases e : f entries index size <;> rw [e] at given
    · exact (if_neg fun k => nomatch given.2 k).symm
    · next r =>
      have ⟨held, shaped⟩ := h.root_is_the_tree _ _ _ r e
      have ⟨top, at_⟩ := h.path_leads_to_root _ _ _ r e
      have path := (only_trail entries[index]! r.path).2
      rw [top, at_] at path
      rw [prove, if_pos (given.1 rfl), ← held,
        (rebuilt _ shaped size (by rw [Digest.size, held]; exact List.length_take_le ..)).1, path]
  refine ⟨same, fun entry index size path root pre => ?_⟩
  have a := h.bad_index_iff entry index size path root
  have b := bad_index_iff entry index size path root
  by_cases bad : size ≤ index
  · rw [a.2 bad, b.2 bad]
  · have short : PreProve (List.replicate size 0) index size := by rwa [PreProve, List.length_replicate]
    obtain ⟨r, m⟩ := Option.isSome_iff_exists.1
      ((proves_every_leaf (List.replicate size 0) index size short).2 ⟨by omega, by simp⟩)
    have c := h.checks_sides_then_root entry index size path root pre r ((same _ _ _ short).trans m)
    have d := checks_sides_then_root entry index size path root pre r m
    exact same_verdict (a.trans b.symm) (c.1.trans d.1.symm) (c.2.trans d.2.symm)

/-! ## Imperative version -/

def verifyImp (entry : Int) (index size : Nat) (path : List Step) (root : Digest) : Verdict := Id.run do
  let mut digest := Digest.leaf entry
  for step in path do
    digest := join digest step
  return if size ≤ index then .badIndex
    else if sides path = route size index size then if digest = root then .valid else .wrongRoot
    else .wrongShape

#guard verifyImp 9 1 2 [⟨.left, .leaf 5⟩] (.node (.leaf 5) (.leaf 6)) = .wrongRoot

theorem imp_eq (entry : Int) (index size : Nat) (path : List Step) (root : Digest) :
    verifyImp entry index size path root = verify entry index size path root := by
  simp only [verifyImp, List.forIn_pure_yield_eq_foldl, pure_bind]
  rfl

end MerklePaths
