-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HexRecords

/-! ## Implementation -/

inductive Problem
  | afterEnd | tooShort | notAByte | badChecksum | unknownType | badLength | pageOverrun | conflict | noEnd
  deriving DecidableEq

structure Failure where
  record : Nat
  problem : Problem
  deriving DecidableEq

structure Cell where
  address : Int
  value : Int
  deriving DecidableEq

structure Image where
  failure : Option Failure
  cells : List Cell
  entry : Option Int
  pages : List Int
  digest : Int
  deriving DecidableEq

def ofType (kind : Int) (record : List Int) : Bool := record.head? = some kind

/-- The last record of a type among the first `n`. -/
def latest (records : List (List Int)) (kind : Int) (n : Nat) : Option (List Int) :=
  (records.take n).reverse.find? (ofType kind)

/-- What record `i` writes. -/
def writes (records : List (List Int)) (i : Nat) : List Cell :=
  let record := records.getD i []
  let start := ((latest records 2 i).getD []).getD 2 0 * 256 + record.getD 1 0
  (List.range (if ofType 0 record then record.length - 3 else 0)).map fun k : Nat => ⟨start + k, record.getD (k + 2) 0⟩

def written (records : List (List Int)) (n : Nat) : List Cell := (List.range n).flatMap (writes records)

def ownProblem (verify : Bool) (record : List Int) : Option Problem :=
  if record.length < 3 then some .tooShort
  else if record.any fun b => b < 0 || 255 < b then some .notAByte
  else if verify && record.sum % 256 ≠ 0 then some .badChecksum
  else if 3 < record.getD 0 0 then some .unknownType
  else if ofType 0 record then if 259 < record.getD 1 0 + record.length then some .pageOverrun else none
  else if (record.length : Int) = record.getD 0 0 + 2 then none else some .badLength

def conflicts (records : List (List Int)) (i : Nat) : Bool :=
  (written records i).any fun a => (writes records i).any fun b => a.address = b.address && a.value ≠ b.value

/-- What is wrong at index `i`, given that nothing is before it. -/
def problemAt (records : List (List Int)) (verify : Bool) (i : Nat) : Option Problem :=
  if i < records.length then
    if (latest records 1 i).isSome then some .afterEnd
    else (ownProblem verify (records.getD i [])).or (if conflicts records i then some .conflict else none)
  else if (latest records 1 i).isSome then none else some .noEnd

def firstFailure (records : List (List Int)) (verify : Bool) : Nat → Option Failure
  | 0 => none
  | n + 1 => (firstFailure records verify n).or ((problemAt records verify n).map (⟨n, ·⟩))

/-- How many records come before the failure. -/
def loaded (count : Nat) (failure : Option Failure) : Nat := (failure.map (·.record)).getD count

def entryPoint (records : List (List Int)) (n : Nat) : Option Int :=
  (latest records 3 n).map fun record => record.getD 2 0 * 256 + record.getD 3 0

abbrev Lower (a b : Cell) : Prop := a.address < b.address

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def pagesOf (cells : List Cell) : List Int := (cells.map (·.address / 256)).eraseDups

def digestOf (cells : List Cell) : Int := (cells.map (·.value)).sum % 256

def load (records : List (List Int)) (verify : Bool) : Image :=
  let failure := firstFailure records verify (records.length + 1)
  let n := loaded records.length failure
  let cells := arrange Lower (written records n)
  ⟨failure, cells, entryPoint records n, pagesOf cells, digestOf cells⟩

/-! ## Tests -/

#guard load [[2, 0, 1, 253], [0, 4, 7, 8, 237], [1, 0, 255]] true = ⟨none, [⟨260, 7⟩, ⟨261, 8⟩], none, [1], 15⟩
#guard load [[0, 4, 7, 0], [0, 4, 9, 0]] false = ⟨some ⟨1, .conflict⟩, [⟨4, 7⟩], none, [0], 7⟩

/-! ## Precondition -/

def Pre (records : List (List Int)) (_verify : Bool) : Prop :=
  records.length ≤ 10 ∧ ∀ record ∈ records, record.length ≤ 12

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] {xs : List α} {a : α}
    (total : ∀ a ∈ xs, ∀ b ∈ xs, r a b ∨ a = b ∨ r b a) : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq,
      ih fun a m b n => total a (.tail _ m) b (.tail _ n)]
    have := fun m : a ∈ xs => total a (.tail _ m) x (.head _)
    clear total ih
    grind

private theorem arrange_sorted {r : α → α → Prop} [DecidableRel r] (trans : ∀ a b c, r a b → r b c → r a c)
    (xs : List α) : (arrange r xs).Pairwise r := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [arrange, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact trans _ _ _ low high

private theorem first_spec (records verify n) :
    (∀ f ∈ firstFailure records verify n, f.record < n ∧ problemAt records verify f.record = some f.problem) ∧
      ∀ i < loaded n (firstFailure records verify n), problemAt records verify i = none := by
  induction n with
  | zero => simp [firstFailure, loaded]
  | succ n ih =>
    rw [firstFailure]
    cases e : firstFailure records verify n <;> cases p : problemAt records verify n <;>
      simp [e, loaded] at ih ⊢ <;> grind

private theorem consistent {records verify n} (within : n ≤ records.length)
    (clean : ∀ i < n, problemAt records verify i = none) :
    ∀ a ∈ written records n, ∀ b ∈ written records n, a.address = b.address → a.value = b.value := by
  have later {i j a b} (lt : i < j) (small : j < n) (m : a ∈ writes records i) (k : b ∈ writes records j)
      (e : a.address = b.address) : a.value = b.value := Decidable.byContradiction fun differ => by
    have clash : conflicts records j = true := List.any_eq_true.2
      ⟨a, List.mem_flatMap.2 ⟨i, List.mem_range.2 lt, m⟩, List.any_eq_true.2 ⟨b, k, by simp [e, differ]⟩⟩
    have fine := clean j small
    rw [problemAt, if_pos (by omega), clash] at fine
    split at fine <;> simp at fine
  intro a m b k e
  obtain ⟨i, p, m⟩ := List.mem_flatMap.1 m
  obtain ⟨j, q, k⟩ := List.mem_flatMap.1 k
  rcases Nat.lt_trichotomy i j with lt | rfl | lt
  · exact later lt (List.mem_range.1 q) m k e
  · obtain ⟨x, _, rfl⟩ := List.mem_map.1 m
    obtain ⟨y, _, rfl⟩ := List.mem_map.1 k
    obtain rfl : x = y := by dsimp only at e; omega
    rfl
  · exact (later lt (List.mem_range.1 p) k m e.symm).symm

private theorem mem_cells (records verify) (c : Cell) :
    let all := written records (loaded records.length (firstFailure records verify (records.length + 1)))
    c ∈ arrange Lower all ↔ c ∈ all := by
  obtain ⟨sound, clean⟩ := first_spec records verify (records.length + 1)
  generalize firstFailure records verify (records.length + 1) = failure at sound clean
  have bounds : loaded records.length failure ≤ records.length ∧
      loaded records.length failure ≤ loaded (records.length + 1) failure := by
    cases failure with
    | none => simp [loaded]
    | some f => exact ⟨Nat.le_of_lt_succ (sound f rfl).1, Nat.le_refl _⟩
  refine mem_arrange fun a m b k => ?_
  have := consistent bounds.1 (fun i lt => clean i (by omega)) a m b k
  cases a; cases b
  simp only [Lower, Cell.mk.injEq] at this ⊢
  omega

theorem the_failure_is_real (records : List (List Int)) (verify : Bool) :
    ∀ f ∈ (load records verify).failure,
      f.record < records.length + 1 ∧ problemAt records verify f.record = some f.problem :=
  (first_spec ..).1

theorem nothing_fails_earlier (records : List (List Int)) (verify : Bool) :
    ∀ i < loaded (records.length + 1) (load records verify).failure, problemAt records verify i = none :=
  (first_spec ..).2

theorem cells_come_from_records (records : List (List Int)) (verify : Bool) :
    ∀ c ∈ (load records verify).cells,
      c ∈ written records (loaded records.length (load records verify).failure) :=
  fun c => (mem_cells records verify c).1

theorem every_byte_is_loaded (records : List (List Int)) (verify : Bool) :
    ∀ c ∈ written records (loaded records.length (load records verify).failure),
      c ∈ (load records verify).cells :=
  fun c => (mem_cells records verify c).2

theorem addresses_ascend (records : List (List Int)) (verify : Bool) :
    (load records verify).cells.Pairwise Lower :=
  arrange_sorted (r := Lower) (fun _ _ _ => Int.lt_trans) _

theorem the_last_start_counts (records : List (List Int)) (verify : Bool) :
    (load records verify).entry =
      entryPoint records (loaded records.length (load records verify).failure) := rfl

theorem summary_describes_the_cells (records : List (List Int)) (verify : Bool) :
    ((load records verify).pages, (load records verify).digest) =
      (pagesOf (load records verify).cells, digestOf (load records verify).cells) := rfl

/-! ## Postcondition and correctness -/

structure Post (records : List (List Int)) (verify : Bool) (result : Image) : Prop where
  the_failure_is_real :
    ∀ f ∈ result.failure,
      f.record < records.length + 1 ∧ problemAt records verify f.record = some f.problem
  nothing_fails_earlier :
    ∀ i < loaded (records.length + 1) result.failure, problemAt records verify i = none
  cells_come_from_records :
    ∀ c ∈ result.cells,
      c ∈ written records (loaded records.length result.failure)
  every_byte_is_loaded :
    ∀ c ∈ written records (loaded records.length result.failure),
      c ∈ result.cells
  addresses_ascend :
    result.cells.Pairwise Lower
  the_last_start_counts :
    result.entry =
      entryPoint records (loaded records.length result.failure)
  summary_describes_the_cells :
    (result.pages, result.digest) =
      (pagesOf result.cells, digestOf result.cells)

theorem correct (records : List (List Int)) (verify : Bool) (_ : Pre records verify) :
    Post records verify (load records verify) :=
  ⟨the_failure_is_real records verify, nothing_fails_earlier records verify, cells_come_from_records records verify,
      every_byte_is_loaded records verify, addresses_ascend records verify, the_last_start_counts records verify,
      summary_describes_the_cells records verify⟩

theorem unique (records : List (List Int)) (verify : Bool) (result : Image)
    (valid : Pre records verify) (h : Post records verify result) :
    result = load records verify := by
  have k := correct records verify valid
  generalize load records verify = other at k
  have failures : result.failure = other.failure := by
    have a := h.1
    have b := h.2
    have c := k.1
    have d := k.2
    generalize result.failure = x, other.failure = y at a b c d
    clear h k valid
    rcases x with _ | ⟨i, p⟩ <;> rcases y with _ | ⟨j, q⟩ <;> simp [loaded] at a b c d ⊢ <;> grind
  have cells := sorted_ext (r := Lower) (fun _ _ => Int.lt_asymm) h.5 k.5
    fun c => ⟨fun m => k.4 c (failures ▸ h.3 c m), fun m => h.4 c (failures ▸ k.3 c m)⟩
  have ours := Prod.mk.inj h.7
  have theirs := Prod.mk.inj k.7
  show Image.mk result.failure result.cells result.entry result.pages result.digest =
    ⟨other.failure, other.cells, other.entry, other.pages, other.digest⟩
  rw [h.6, k.6, ours.1, ours.2, theirs.1, theirs.2, failures, cells]

/-! ## Imperative version -/

def loadImp (records : List (List Int)) (verify : Bool) : Image := Id.run do
  let failure := firstFailure records verify (records.length + 1)
  let n := loaded records.length failure
  let mut cells : List Cell := []
  for i in List.range n do
    cells := cells ++ writes records i
  let sorted := arrange Lower cells
  return ⟨failure, sorted, entryPoint records n, pagesOf sorted, digestOf sorted⟩

#guard loadImp [[3, 0, 1, 4, 248]] true = ⟨some ⟨1, .noEnd⟩, [], some 260, [], 0⟩

theorem imp_eq (records : List (List Int)) (verify : Bool) :
    loadImp records verify = load records verify := by
  simp [loadImp, load, written, ← List.flatMap_def]

end HexRecords
