-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NamePointers

/-! ## Implementation -/

inductive Status | ok | truncated | reserved | badPointer | outOfSteps
  deriving DecidableEq

structure Name where
  status : Status
  labels : List (List Nat)
  path : List Nat
  deriving DecidableEq

/-- What begins at an offset. -/
inductive Item | stop (status : Status) | label (size : Nat) | pointer (target : Nat)

def itemAt (message : List Nat) (position : Nat) : Item :=
  match message.drop position with
  | [] => .stop .truncated
  | head :: rest =>
    if head = 0 then .stop .ok
    else if head ≤ 63 then if head ≤ rest.length then .label head else .stop .truncated
    else if head < 192 then .stop .reserved
    else if rest = [] then .stop .truncated
    else .pointer ((head - 192) * 256 + rest.headD 0)

def labelAt (message : List Nat) (position : Nat) : Option (List Nat) :=
  match itemAt message position with
  | .label size => some ((message.drop (position + 1)).take size)
  | _ => none

def current (path : List Nat) : Nat := path.getLastD 0

def report (message : List Nat) (status : Status) (path : List Nat) : Name :=
  ⟨status, path.dropLast.filterMap (labelAt message), path⟩

def walk (message : List Nat) (start : Nat) (path : List Nat) : Nat → Name
  | 0 => report message .outOfSteps path
  | steps + 1 =>
    match itemAt message (current path) with
    | .stop status => report message status path
    | .label size => walk message start (path ++ [current path + 1 + size]) steps
    | .pointer target =>
      if start ≤ target then report message .badPointer path else walk message target (path ++ [target]) steps

def readName (message : List Nat) (offset : Nat) : Name := walk message offset [offset] 8

/-! ## Tests -/

#guard readName [2, 105, 111, 0, 1, 97, 192, 0] 4 = ⟨.ok, [[97], [105, 111]], [4, 6, 0, 3]⟩
#guard readName [192, 2, 192, 0] 2 = ⟨.badPointer, [], [2, 0]⟩

/-! ## Precondition -/

def Pre (message : List Nat) (_offset : Nat) : Prop :=
  message.length ≤ 48 ∧ ∀ byte ∈ message, byte ≤ 255

/-! ## Properties -/

/-- Where a path may go on to: past a label, or along a pointer to before everything reached so far. -/
def onward (message path : List Nat) : Option Nat :=
  match itemAt message (current path) with
  | .stop _ => none
  | .label size => some (current path + 1 + size)
  | .pointer target => if ∀ p ∈ path, target < p then some target else none

/-- Why a path cannot go on from this item. -/
def Item.obstacle : Item → Status
  | .stop status => status
  | _ => .badPointer

def Item.isPointer : Item → Bool
  | .pointer _ => true
  | _ => false

/-- The offsets of the pointers that a path has followed. -/
def followed (message path : List Nat) : List Nat := path.dropLast.filter fun p => (itemAt message p).isPointer

private def Linked (message path : List Nat) : Prop :=
  ∀ i < path.length, 0 < i → onward message (path.take i) = path[i]?

private theorem linked_snoc {message path q} (h : Linked message path) (next : onward message path = some q) :
    Linked message (path ++ [q]) := by
  intro i lt pos
  have le : i ≤ path.length := by simp at lt; omega
  rw [List.take_append_of_le_length le]
  rcases Nat.lt_or_eq_of_le le with lt | rfl
  · rw [List.getElem?_append_left lt, h i lt pos]
  · simpa using next

/-- The start of the present run of labels is the least offset reached. -/
private def Tracks (start : Nat) (path : List Nat) : Prop := start ∈ path ∧ ∀ p ∈ path, start ≤ p

private theorem tracks_label {start path} (h : Tracks start path) (size : Nat) :
    Tracks start (path ++ [current path + 1 + size]) := by
  have : start ≤ current path := h.2 _ (by
    simp [current, List.getLast?_eq_some_getLast (List.ne_nil_of_mem h.1)])
  exact ⟨List.mem_append_left _ h.1, List.forall_mem_append.2 ⟨h.2, by simp; omega⟩⟩

private theorem tracks_pointer {start path target} (h : Tracks start path) (back : target < start) :
    Tracks target (path ++ [target]) :=
  ⟨by simp, List.forall_mem_append.2 ⟨fun p m => Nat.le_trans (Nat.le_of_lt back) (h.2 p m), by simp⟩⟩

private theorem backward_iff {start path} (h : Tracks start path) (target : Nat) :
    (∀ p ∈ path, target < p) ↔ target < start :=
  ⟨fun all => all _ h.1, fun back p m => Nat.lt_of_lt_of_le back (h.2 p m)⟩

private structure Walked (message : List Nat) (offset : Nat) (r : Name) : Prop where
  first : r.path.head? = some offset
  short : r.path.length ≤ 9
  linked : Linked message r.path
  stuck : r.path.length ≤ 8 → onward message r.path = none
  status : r.status = if r.path.length ≤ 8 then (itemAt message (current r.path)).obstacle else .outOfSteps
  labels : r.labels = r.path.dropLast.filterMap (labelAt message)

private theorem walk_from {message offset} (steps start : Nat) (path : List Nat) (first : path.head? = some offset)
    (budget : path.length + steps = 9) (linked : Linked message path) (tracks : Tracks start path) :
    Walked message offset (walk message start path steps) := by
  induction steps generalizing start path with
  | zero =>
    have spent : ¬ path.length ≤ 8 := by omega
    exact ⟨first, Nat.le_of_eq budget, linked, (absurd · spent), (if_neg spent).symm, rfl⟩
  | succ steps ih =>
    have left : path.length ≤ 8 := by omega
    have stop (stuck : onward message path = none) :
        Walked message offset (report message (itemAt message (current path)).obstacle path) :=
      ⟨first, Nat.le_succ_of_le left, linked, fun _ => stuck, (if_pos left).symm, rfl⟩
    have go (start q) (next : onward message path = some q) :=
      ih start (path ++ [q]) (by simp [first]) (by simp; omega) (linked_snoc linked next)
    rw [walk]
    cases item : itemAt message (current path) with
    | stop status => simpa only [item, Item.obstacle] using stop (by simp [onward, item])
    | label size => exact go _ _ (by simp [onward, item]) (tracks_label tracks size)
    | pointer target =>
      have next : onward message path = if target < start then some target else none := by
        simp only [onward, item, backward_iff tracks]
      dsimp only
      split
      · simpa only [item, Item.obstacle] using stop (next.trans (if_neg (by omega)))
      · exact go _ _ (next.trans (if_pos (by omega))) (tracks_pointer tracks (by omega))

private theorem walked (message : List Nat) (offset : Nat) : Walked message offset (walk message offset [offset] 8) :=
  walk_from _ _ _ rfl rfl (by simp [Linked]) (by simp [Tracks])

private theorem jump {message path i} (h : Linked message path) (lt : i + 1 < path.length)
    (pointer : (itemAt message path[i]).isPointer) :
    itemAt message path[i] = .pointer path[i + 1] ∧ path[i + 1] ∉ path.take (i + 1) := by
  have next := h (i + 1) lt (by omega)
  have here : current (path.take (i + 1)) = path[i] := by
    rw [List.take_succ_eq_append_getElem (by omega), current, List.getLastD_concat]
  rw [onward, here, List.getElem?_eq_getElem lt] at next
  cases item : itemAt message path[i] <;> simp only [item, Item.isPointer, Bool.false_eq_true] at pointer next
  obtain ⟨back, e⟩ := Option.ite_none_right_eq_some.1 next
  rw [← Option.some.inj e]
  exact ⟨rfl, fun m => Nat.lt_irrefl _ (back _ m)⟩

theorem no_pointer_followed_twice (message : List Nat) (offset : Nat) :
    (followed message (readName message offset).path).Nodup := by
  have h : Linked message (readName message offset).path := (walked message offset).linked
  generalize (readName message offset).path = path at h
  refine List.pairwise_filter.2 (List.pairwise_iff_getElem.2 fun i j _ lt before => ?_)
  rw [List.length_dropLast] at lt
  simp only [List.getElem_dropLast]
  intro p q same
  have first := (jump h (i := i) (by omega) p).1
  have ⟨second, new⟩ := jump h (i := j) (by omega) q
  rw [same, second] at first
  exact new (List.mem_take_iff_getElem.2 ⟨i + 1, by omega, (Item.pointer.inj first).symm⟩)

theorem starts_at_offset (message : List Nat) (offset : Nat) : (readName message offset).path.head? = some offset :=
  (walked message offset).first

theorem within_budget (message : List Nat) (offset : Nat) : (readName message offset).path.length ≤ 9 :=
  (walked message offset).short

theorem every_step_is_allowed (message : List Nat) (offset : Nat) :
    let path := (readName message offset).path
    ∀ i < path.length, 0 < i → onward message (path.take i) = path[i]? :=
  (walked message offset).linked

theorem goes_as_far_as_it_may (message : List Nat) (offset : Nat) :
    let path := (readName message offset).path
    path.length ≤ 8 → onward message path = none :=
  (walked message offset).stuck

theorem status_says_why (message : List Nat) (offset : Nat) :
    let r := readName message offset
    r.status = if r.path.length ≤ 8 then (itemAt message (current r.path)).obstacle else .outOfSteps :=
  (walked message offset).status

theorem labels_lie_on_the_path (message : List Nat) (offset : Nat) :
    let r := readName message offset
    r.labels = r.path.dropLast.filterMap (labelAt message) :=
  (walked message offset).labels

/-! ## Postcondition and correctness -/

structure Post (message : List Nat) (offset : Nat) (r : Name) : Prop where
  no_pointer_followed_twice : (followed message r.path).Nodup
  starts_at_offset : r.path.head? = some offset
  within_budget : r.path.length ≤ 9
  every_step_is_allowed : ∀ i < r.path.length, 0 < i → onward message (r.path.take i) = r.path[i]?
  goes_as_far_as_it_may : r.path.length ≤ 8 → onward message r.path = none
  status_says_why :
    r.status = if r.path.length ≤ 8 then (itemAt message (current r.path)).obstacle else .outOfSteps
  labels_lie_on_the_path : r.labels = r.path.dropLast.filterMap (labelAt message)

theorem correct (message : List Nat) (offset : Nat) (_ : Pre message offset) :
    Post message offset (readName message offset) :=
  ⟨no_pointer_followed_twice message offset, starts_at_offset message offset, within_budget message offset,
    every_step_is_allowed message offset, goes_as_far_as_it_may message offset, status_says_why message offset,
    labels_lie_on_the_path message offset⟩

/-- What comes before an offset fixes that offset, and also whether there is one. -/
private theorem next_fixed {message offset r} (h : Post message offset r) (i : Nat) (le : i ≤ r.path.length) :
    r.path[i]? = if i = 0 then some offset else if i ≤ 8 then onward message (r.path.take i) else none := by
  have := h.within_budget
  split
  · next e => rw [e, ← List.head?_eq_getElem?, h.starts_at_offset]
  split
  · next left =>
    rcases Nat.lt_or_eq_of_le le with lt | rfl
    · exact (h.every_step_is_allowed i lt (by omega)).symm
    · simp [h.goes_as_far_as_it_may left]
  · exact List.getElem?_eq_none (by omega)

theorem unique (message : List Nat) (offset : Nat) (result : Name) (valid : Pre message offset)
    (h : Post message offset result) : result = readName message offset := by
  have k := correct message offset valid
  generalize readName message offset = other at k
  have agree (i) : result.path.take i = other.path.take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have lengths := congrArg List.length ih
      simp only [List.length_take] at lengths
      rw [List.take_add_one, List.take_add_one]
      by_cases le : i ≤ result.path.length
      · rw [next_fixed h i le, next_fixed k i (by omega), ih]
      · rw [List.getElem?_eq_none (by omega), List.getElem?_eq_none (by omega), ih]
  have path := agree 9
  rw [List.take_of_length_le h.within_budget, List.take_of_length_le k.within_budget] at path
  have status : result.status = other.status := by rw [h.status_says_why, k.status_says_why, path]
  have labels : result.labels = other.labels := by rw [h.labels_lie_on_the_path, k.labels_lie_on_the_path, path]
  cases result; cases other
  congr

/-! ## Imperative version -/

def readNameImp (message : List Nat) (offset : Nat) : Name := Id.run do
  let mut start := offset
  let mut path := [offset]
  for _ in List.range 8 do
    match itemAt message (current path) with
    | .stop status => return report message status path
    | .label size =>
      path := path ++ [current path + 1 + size]
    | .pointer target =>
      if start ≤ target then return report message .badPointer path
      start := target
      path := path ++ [target]
  return report message .outOfSteps path

#guard readNameImp [0, 1, 97, 192, 0] 1 = ⟨.ok, [[97]], [1, 3, 0]⟩

theorem imp_eq (message : List Nat) (offset : Nat) : readNameImp message offset = readName message offset := by
  rw [show readName message offset = walk message offset [offset] (List.range 8).length from rfl]
  unfold readNameImp
  generalize List.range 8 = turns
  generalize [offset] = path
  induction turns generalizing offset path with
  | nil => rfl
  | cons _ turns ih =>
    simp only [List.length_cons, walk, ← ih]
    cases item : itemAt message (current path) with
    | pointer target => by_cases bad : offset ≤ target <;> simp [item, bad]
    | _ => simp [item]

end NamePointers
