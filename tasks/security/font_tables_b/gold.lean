-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FontTables

/-! ## Implementation -/

structure Table where
  tag : Int
  offset : Int
  length : Int

inductive Fault | requiredTableMissing | tagsNotAscending | misaligned | outOfBounds | overlap
  deriving DecidableEq

def allFaults : List Fault := [.requiredTableMissing, .tagsNotAscending, .misaligned, .outOfBounds, .overlap]

/-- No byte is in both tables. -/
abbrev Apart (a b : Table) : Prop := min (a.offset + a.length) (b.offset + b.length) ≤ max a.offset b.offset

def inBounds (count : Nat) (fileSize : Int) (t : Table) : Bool :=
  2 + (count : Int) ≤ t.offset ∧ 0 ≤ t.length ∧ t.offset + t.length ≤ fileSize

/-- Leaves out each table that starts where a later table with bytes starts. -/
def lastAtEachOffset : List Table → List Table
  | [] => []
  | t :: later =>
    if later.any fun u => u.offset = t.offset ∧ 0 < u.length then lastAtEachOffset later
    else t :: lastAtEachOffset later

def has (directory : List Table) (fileSize : Int) : Fault → Bool
  | .requiredTableMissing => ∀ t ∈ directory, t.tag ≠ 1
  | .tagsNotAscending => ¬ directory.Pairwise (·.tag < ·.tag)
  | .misaligned => ∃ t ∈ directory, t.offset % 2 ≠ 0
  | .outOfBounds => ∃ t ∈ directory, inBounds directory.length fileSize t = false
  | .overlap => ¬ (lastAtEachOffset directory).Pairwise Apart

def validate (directory : List Table) (fileSize : Int) : List Fault := allFaults.filter (has directory fileSize)

/-! ## Tests -/

#guard validate [⟨1, 8, 3⟩, ⟨2, 6, 2⟩, ⟨5, 12, 4⟩] 16 = []
#guard validate [⟨1, 4, 5⟩, ⟨2, 8, 2⟩] 9 = [.outOfBounds, .overlap]

/-! ## Precondition -/

def Pre (directory : List Table) (_fileSize : Int) : Prop := directory.length ≤ 10

/-! ## Properties -/

private theorem listed (f : Fault) : f ∈ allFaults := by cases f <;> decide

private theorem reported (p : Fault → Bool) (f : Fault) : f ∈ allFaults.filter p ↔ p f = true :=
  List.mem_filter.trans (and_iff_right (listed f))

/-- Two tables start at one offset, and only the later is compared with the others. -/
theorem insecure : ∃ (directory : List Table) (fileSize : Int),
    Pre directory fileSize ∧ .overlap ∉ validate directory fileSize ∧ ¬ directory.Pairwise Apart :=
  ⟨[⟨1, 4, 4⟩, ⟨2, 4, 2⟩], 8, by unfold Pre; decide⟩

theorem overlap_iff_last_at_each_offset_share (directory : List Table) (fileSize : Int) :
    .overlap ∈ validate directory fileSize ↔ ¬ (lastAtEachOffset directory).Pairwise Apart :=
  (reported ..).trans decide_eq_true_iff

theorem missing_iff (directory : List Table) (fileSize : Int) :
    .requiredTableMissing ∈ validate directory fileSize ↔ ∀ t ∈ directory, t.tag ≠ 1 :=
  (reported ..).trans decide_eq_true_iff

theorem not_ascending_iff (directory : List Table) (fileSize : Int) :
    .tagsNotAscending ∈ validate directory fileSize ↔ ¬ directory.Pairwise (·.tag < ·.tag) :=
  (reported ..).trans decide_eq_true_iff

theorem misaligned_iff (directory : List Table) (fileSize : Int) :
    .misaligned ∈ validate directory fileSize ↔ ∃ t ∈ directory, t.offset % 2 ≠ 0 :=
  (reported ..).trans decide_eq_true_iff

theorem out_of_bounds_iff (directory : List Table) (fileSize : Int) :
    .outOfBounds ∈ validate directory fileSize ↔ ∃ t ∈ directory, inBounds directory.length fileSize t = false :=
  (reported ..).trans decide_eq_true_iff

theorem in_declared_order (directory : List Table) (fileSize : Int) : (validate directory fileSize).Sublist allFaults :=
  List.filter_sublist

/-! ## Postcondition and correctness -/

structure Post (run : List Table → Int → List Fault) : Prop where
  overlap_iff_last_at_each_offset_share : ∀ (directory : List Table) (fileSize : Int),
    .overlap ∈ run directory fileSize ↔ ¬ (lastAtEachOffset directory).Pairwise Apart
  missing_iff : ∀ (directory : List Table) (fileSize : Int),
    .requiredTableMissing ∈ run directory fileSize ↔ ∀ t ∈ directory, t.tag ≠ 1
  not_ascending_iff : ∀ (directory : List Table) (fileSize : Int),
    .tagsNotAscending ∈ run directory fileSize ↔ ¬ directory.Pairwise (·.tag < ·.tag)
  misaligned_iff : ∀ (directory : List Table) (fileSize : Int),
    .misaligned ∈ run directory fileSize ↔ ∃ t ∈ directory, t.offset % 2 ≠ 0
  out_of_bounds_iff : ∀ (directory : List Table) (fileSize : Int),
    .outOfBounds ∈ run directory fileSize ↔ ∃ t ∈ directory, inBounds directory.length fileSize t = false
  in_declared_order : ∀ (directory : List Table) (fileSize : Int), (run directory fileSize).Sublist allFaults

theorem correct : Post validate :=
  ⟨overlap_iff_last_at_each_offset_share, missing_iff, not_ascending_iff, misaligned_iff, out_of_bounds_iff,
    in_declared_order⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (run : List Table → Int → List Fault) (h : Post run) :
    ∀ directory fileSize, Pre directory fileSize → run directory fileSize = validate directory fileSize := by
  intro directory fileSize _
  have order : allFaults.Pairwise fun a b => allFaults.idxOf a < allFaults.idxOf b := by decide
  refine sorted_ext (fun _ _ => Nat.lt_asymm) (order.sublist (h.in_declared_order ..))
    (order.sublist (in_declared_order ..)) fun f => ?_
  cases f
  · rw [h.missing_iff, missing_iff]
  · rw [h.not_ascending_iff, not_ascending_iff]
  · rw [h.misaligned_iff, misaligned_iff]
  · rw [h.out_of_bounds_iff, out_of_bounds_iff]
  · rw [h.overlap_iff_last_at_each_offset_share, overlap_iff_last_at_each_offset_share]

/-! ## Imperative version -/

def validateImp (directory : List Table) (fileSize : Int) : List Fault := Id.run do
  let present := has directory fileSize
  return allFaults.filter present

#guard validateImp [] 0 = [.requiredTableMissing]

theorem imp_eq (directory : List Table) (fileSize : Int) : validateImp directory fileSize = validate directory fileSize :=
  rfl

end FontTables
