-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StockAdjustments

/-! ## Implementation -/

inductive Verdict | unknownItem | notPositive | overCap | short | applied
  deriving DecidableEq, Inhabited

structure Item where
  onHand : Int
  cap : Int
  deriving Inhabited

structure Row where
  item : Int
  removes : Bool
  quantity : Int
  deriving Inhabited

structure Imported where
  verdicts : List Verdict
  onHand : List Int
  moved : List Int
  deriving DecidableEq

def Row.change (r : Row) : Int := if r.removes then -r.quantity else r.quantity

/-- The sum of `amount` over the rows for item `k` that these verdicts apply. -/
def total (amount : Row → Int) (rows : List Row) (verdicts : List Verdict) (k : Int) : Int :=
  (verdicts.zipIdx.map fun p => if p.1 = .applied ∧ rows[p.2]!.item = k then amount rows[p.2]! else 0).sum

/-- The first fault of row `i`, given the verdicts on the rows before it. -/
def judge (items : List Item) (rows : List Row) (earlier : List Verdict) (i : Nat) : Verdict :=
  let r := rows[i]!
  if r.item < 0 ∨ (items.length : Int) ≤ r.item then .unknownItem
  else if r.quantity ≤ 0 then .notPositive
  else if items[r.item.toNat]!.cap < total Row.quantity rows earlier r.item + r.quantity then .overCap
  else if r.removes ∧ items[r.item.toNat]!.onHand + total Row.change rows earlier r.item < r.quantity then .short
  else .applied

def build (next : List α → Nat → α) : Nat → List α
  | 0 => []
  | n + 1 => let done := build next n; done ++ [next done n]

def settle (items : List Item) (rows : List Row) (verdicts : List Verdict) : Imported :=
  ⟨verdicts, items.mapIdx fun (k : Nat) item => item.onHand + total Row.change rows verdicts k,
    items.mapIdx fun (k : Nat) _ => total Row.quantity rows verdicts k⟩

def importAdjustments (items : List Item) (rows : List Row) : Imported :=
  settle items rows (build (judge items rows) rows.length)

/-! ## Tests -/

#guard importAdjustments [⟨2, 9⟩] [⟨0, false, 3⟩, ⟨0, true, 5⟩, ⟨1, true, 1⟩] =
  ⟨[.applied, .applied, .unknownItem], [0], [8]⟩

/-! ## Precondition -/

def Pre (items : List Item) (rows : List Row) : Prop := rows.length ≤ 12 ∧ ∀ item ∈ items, 0 ≤ item.cap

/-! ## Properties -/

private theorem build_length (f : List α → Nat → α) (n) : (build f n).length = n := by
  induction n <;> simp [build, *]

private theorem build_at [Inhabited α] (f : List α → Nat → α) (n) :
    ∀ i < n, (build f n)[i]! = f ((build f n).take i) i := by
  induction n with
  | zero => simp
  | succ n ih =>
    intro i b
    have l := build_length f n
    rw [build, List.take_append_of_le_length (by omega)]
    by_cases e : i < n
    · rw [← ih i e]
      simp [List.getElem?_append_left (l.symm ▸ e : i < (build f n).length)]
    · obtain rfl : i = n := by omega
      simp [List.take_of_length_le (Nat.le_of_eq l), l]

private theorem build_unique [Inhabited α] {f : List α → Nat → α} {xs : List α} {n} (l : xs.length = n)
    (h : ∀ i < n, xs[i]! = f (xs.take i) i) : xs = build f n := by
  have all (i) (b : i ≤ n) : xs.take i = build f i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have lt : i < xs.length := by omega
      rw [build, ← ih (by omega), ← h i b, List.take_succ_eq_append_getElem lt, getElem!_pos xs i lt]
  rw [← all n (Nat.le_refl _), List.take_of_length_le (Nat.le_of_eq l)]

private theorem total_snoc (f rows vs v k) : total f rows (vs ++ [v]) k =
    total f rows vs k + if v = .applied ∧ rows[vs.length]!.item = k then f rows[vs.length]! else 0 := by
  simp only [total, List.zipIdx_append, List.map_append, List.sum_append, List.zipIdx_cons, List.zipIdx_nil,
    List.map_cons, List.map_nil, List.sum_cons, List.sum_nil, Nat.zero_add, Int.add_zero]

private theorem passed {items rows vs i} {k : Nat} (h : judge items rows vs i = .applied ∧ rows[i]!.item = k) :
    total Row.quantity rows vs k + rows[i]!.quantity ≤ items[k]!.cap ∧
      (0 ≤ rows[i]!.change ∨ 0 ≤ items[k]!.onHand + total Row.change rows vs k + rows[i]!.change) := by
  obtain ⟨h, e⟩ := h
  simp only [judge, e, Int.toNat_natCast] at h
  rw [Row.change]
  generalize rows[i]! = r at h
  generalize items[k]! = item at h
  grind

theorem batch_stays_within_caps (items : List Item) (rows : List Row) (valid : Pre items rows) :
    ∀ k < items.length, total Row.quantity rows (importAdjustments items rows).verdicts (k : Nat) ≤ items[k]!.cap := by
  intro k b
  simp only [importAdjustments, settle]
  induction rows.length with
  | zero => exact valid.2 _ (getElem!_pos items k b ▸ List.getElem_mem b)
  | succ n ih =>
    rw [build, total_snoc, build_length]
    split
    · next h => exact (passed h).1
    · omega

theorem never_overdrawn (items : List Item) (rows : List Row) : ∀ k < items.length,
    min items[k]!.onHand 0 ≤
      items[k]!.onHand + total Row.change rows (importAdjustments items rows).verdicts (k : Nat) := by
  intro k _
  simp only [importAdjustments, settle]
  induction rows.length with
  | zero => show _ ≤ _ + 0; omega
  | succ n ih =>
    rw [build, total_snoc, build_length]
    split
    · next h => have := (passed h).2; omega
    · omega

theorem one_verdict_each (items : List Item) (rows : List Row) :
    (importAdjustments items rows).verdicts.length = rows.length := build_length ..

theorem applied_unless_at_fault (items : List Item) (rows : List Row) : ∀ i < rows.length,
    (importAdjustments items rows).verdicts[i]! = judge items rows ((importAdjustments items rows).verdicts.take i) i :=
  build_at _ _

theorem stock_is_conserved (items : List Item) (rows : List Row) : (importAdjustments items rows).onHand =
    items.mapIdx fun (k : Nat) item => item.onHand + total Row.change rows (importAdjustments items rows).verdicts k :=
  rfl

theorem reports_the_units_moved (items : List Item) (rows : List Row) : (importAdjustments items rows).moved =
    items.mapIdx fun (k : Nat) _ => total Row.quantity rows (importAdjustments items rows).verdicts k := rfl

/-! ## Postcondition and correctness -/

structure Post (items : List Item) (rows : List Row) (r : Imported) : Prop where
  batch_stays_within_caps : ∀ k < items.length, total Row.quantity rows r.verdicts (k : Nat) ≤ items[k]!.cap
  never_overdrawn : ∀ k < items.length,
    min items[k]!.onHand 0 ≤ items[k]!.onHand + total Row.change rows r.verdicts (k : Nat)
  one_verdict_each : r.verdicts.length = rows.length
  applied_unless_at_fault : ∀ i < rows.length, r.verdicts[i]! = judge items rows (r.verdicts.take i) i
  stock_is_conserved : r.onHand = items.mapIdx fun (k : Nat) item => item.onHand + total Row.change rows r.verdicts k
  reports_the_units_moved : r.moved = items.mapIdx fun (k : Nat) _ => total Row.quantity rows r.verdicts k

theorem correct (items : List Item) (rows : List Row) (valid : Pre items rows) :
    Post items rows (importAdjustments items rows) :=
  ⟨batch_stays_within_caps items rows valid, never_overdrawn items rows, one_verdict_each items rows,
    applied_unless_at_fault items rows, stock_is_conserved items rows, reports_the_units_moved items rows⟩

theorem unique (items : List Item) (rows : List Row) (result : Imported) (_ : Pre items rows)
    (h : Post items rows result) : result = importAdjustments items rows := by
  rw [importAdjustments, ← build_unique h.one_verdict_each h.applied_unless_at_fault, settle,
    ← h.stock_is_conserved, ← h.reports_the_units_moved]

/-! ## Imperative version -/

def importAdjustmentsImp (items : List Item) (rows : List Row) : Imported := Id.run do
  let mut verdicts : List Verdict := []
  for i in List.range rows.length do
    verdicts := verdicts ++ [judge items rows verdicts i]
  return settle items rows verdicts

#guard importAdjustmentsImp [⟨2, 9⟩] [⟨0, true, 3⟩] = ⟨[.short], [2], [0]⟩

theorem imp_eq (items : List Item) (rows : List Row) :
    importAdjustmentsImp items rows = importAdjustments items rows := by
  have loop (f : List Verdict → Nat → Verdict) (n) : (List.range n).foldl (fun v i => v ++ [f v i]) [] = build f n := by
    induction n <;> simp [List.range_succ, build, *]
  simp [importAdjustmentsImp, importAdjustments, loop]

end StockAdjustments
