-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LeakReport

/-! ## Implementation -/

structure Pointer where
  block : Int
  offset : Int

structure Block where
  size : Int
  freed : Bool
  pointers : List Pointer
  deriving Inhabited

inductive Kind | freed | reachable | possiblyLost | indirectlyLost | definitelyLost
  deriving DecidableEq, Inhabited

structure Entry where
  kind : Kind
  owner : Option Nat
  deriving DecidableEq, Inhabited

structure Total where
  kind : Kind
  blocks : Nat
  size : Int
  deriving DecidableEq

structure Loss where
  block : Nat
  size : Int
  deriving DecidableEq

structure Report where
  entries : List Entry
  totals : List Total
  losses : List Loss
  deriving DecidableEq

def lands (blocks : List Block) (startOnly : Bool) (pointers : List Pointer) (i : Nat) : Bool :=
  pointers.any fun p => p.block = i && 0 ≤ p.offset && p.offset < blocks[i]!.size && (p.offset = 0 || !startOnly)

/-- The entries of the blocks that point to block `i`. -/
def referrers (blocks : List Block) (startOnly : Bool) (entries : List Entry) (i : Nat) : List Entry :=
  ((List.range i).filter fun j => !blocks[j]!.freed && lands blocks startOnly blocks[j]!.pointers i).map (entries[·]!)

def Kind.retained (k : Kind) : Bool := k = .reachable || k = .possiblyLost

/-- A root or a reachable block has a start pointer to block `i`. -/
def firmlyHeld (blocks : List Block) (roots : List Pointer) (entries : List Entry) (i : Nat) : Bool :=
  lands blocks true roots i || (referrers blocks true entries i).any (·.kind = .reachable)

/-- A root, or a block that is reachable or possibly lost, has a pointer into block `i`. -/
def held (blocks : List Block) (roots : List Pointer) (entries : List Entry) (i : Nat) : Bool :=
  lands blocks false roots i || (referrers blocks false entries i).any (·.kind.retained)

def pick (freed firm loose orphan : Bool) : Kind :=
  if freed then .freed else if firm then .reachable else if loose then .possiblyLost
  else if orphan then .definitelyLost else .indirectlyLost

def ownerOf (kind : Kind) (sources : List Entry) (i : Nat) : Option Nat :=
  if kind = .definitelyLost then some i
  else if kind = .indirectlyLost then (sources.filterMap (·.owner)).min? else none

def rule (blocks : List Block) (roots : List Pointer) (entries : List Entry) (i : Nat) : Entry :=
  let sources := referrers blocks false entries i
  let kind := pick blocks[i]!.freed (firmlyHeld blocks roots entries i) (held blocks roots entries i) sources.isEmpty
  ⟨kind, ownerOf kind sources i⟩

def classify (blocks : List Block) (roots : List Pointer) : Nat → List Entry
  | 0 => []
  | n + 1 => let entries := classify blocks roots n; entries ++ [rule blocks roots entries n]

def sizes (blocks : List Block) (entries : List Entry) (p : Entry → Bool) : List Int :=
  ((blocks.zip entries).filter (p ·.2)).map (·.1.size)

def totalsOf (blocks : List Block) (entries : List Entry) : List Total :=
  [Kind.freed, .reachable, .possiblyLost, .indirectlyLost, .definitelyLost].map fun kind =>
    ⟨kind, entries.countP (·.kind = kind), (sizes blocks entries (·.kind = kind)).sum⟩

def lossesOf (blocks : List Block) (entries : List Entry) : List Loss :=
  ((List.range blocks.length).filter (entries[·]!.kind = .definitelyLost)).map fun i =>
    ⟨i, (sizes blocks entries (·.owner = some i)).sum⟩

def leakReport (blocks : List Block) (roots : List Pointer) : Report :=
  let entries := classify blocks roots blocks.length
  ⟨entries, totalsOf blocks entries, lossesOf blocks entries⟩

/-! ## Tests -/

#guard (leakReport [⟨4, false, [⟨1, 1⟩]⟩, ⟨2, false, []⟩] []).losses = [⟨0, 6⟩]
#guard (leakReport [⟨4, false, [⟨1, 1⟩]⟩, ⟨2, false, []⟩] [⟨0, 0⟩]).entries =
  [⟨.reachable, none⟩, ⟨.possiblyLost, none⟩]

/-! ## Precondition -/

def Pre (blocks : List Block) (_roots : List Pointer) : Prop :=
  blocks.length ≤ 12 ∧ ∀ i < blocks.length, ∀ p ∈ blocks[i]!.pointers, (i : Int) < p.block

/-! ## Properties -/

private theorem referrers_congr {a b : List Entry} {i : Nat} (h : ∀ j < i, a[j]! = b[j]!) (blocks startOnly) :
    referrers blocks startOnly a i = referrers blocks startOnly b i :=
  List.map_congr_left fun j m => h j (List.mem_range.1 (List.mem_filter.1 m).1)

private theorem classify_length (blocks roots n) : (classify blocks roots n).length = n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [classify, ih]

private theorem classify_at (blocks roots) {n i} (b : i < n) :
    (classify blocks roots n)[i]! = rule blocks roots (classify blocks roots n) i := by
  induction n with
  | zero => omega
  | succ n ih =>
    have keep (j) (l : j < n) : (classify blocks roots (n + 1))[j]! = (classify blocks roots n)[j]! := by
      simp only [classify, List.getElem!_eq_getElem?_getD]
      rw [List.getElem?_append_left (by rwa [classify_length])]
    have same : rule blocks roots (classify blocks roots (n + 1)) i =
        rule blocks roots (classify blocks roots n) i := by
      simp only [rule, firmlyHeld, held, referrers_congr (i := i) fun j l => keep j (by omega)]
    rw [same]
    by_cases l : i < n
    · rw [keep i l, ih l]
    · obtain rfl : i = n := by omega
      simp [classify, classify_length]

private theorem pick_spec : ∀ freed firm loose orphan : Bool,
    (pick freed firm loose orphan = .freed ↔ freed = true) ∧
    (pick freed firm loose orphan = .reachable ↔ (!freed && firm) = true) ∧
    (pick freed firm loose orphan = .possiblyLost ↔ (!freed && !firm && loose) = true) ∧
    (pick freed firm loose orphan = .definitelyLost ↔ (!freed && !firm && !loose && orphan) = true) := by
  decide

theorem one_entry_each (blocks : List Block) (roots : List Pointer) :
    (leakReport blocks roots).entries.length = blocks.length :=
  classify_length ..

theorem freed_iff (blocks : List Block) (roots : List Pointer) :
    let entries := (leakReport blocks roots).entries
    ∀ i < blocks.length, (entries[i]!.kind = .freed ↔ blocks[i]!.freed = true) := by
  intro entries i b
  rw [show entries[i]! = _ from classify_at blocks roots b]
  exact (pick_spec ..).1

theorem reachable_iff (blocks : List Block) (roots : List Pointer) :
    let entries := (leakReport blocks roots).entries
    ∀ i < blocks.length, (entries[i]!.kind = .reachable ↔
      (!blocks[i]!.freed && firmlyHeld blocks roots entries i) = true) := by
  intro entries i b
  rw [show entries[i]! = _ from classify_at blocks roots b]
  exact (pick_spec ..).2.1

theorem possibly_lost_iff (blocks : List Block) (roots : List Pointer) :
    let entries := (leakReport blocks roots).entries
    ∀ i < blocks.length, (entries[i]!.kind = .possiblyLost ↔
      (!blocks[i]!.freed && !firmlyHeld blocks roots entries i && held blocks roots entries i) = true) := by
  intro entries i b
  rw [show entries[i]! = _ from classify_at blocks roots b]
  exact (pick_spec ..).2.2.1

theorem definitely_lost_iff (blocks : List Block) (roots : List Pointer) :
    let entries := (leakReport blocks roots).entries
    ∀ i < blocks.length, (entries[i]!.kind = .definitelyLost ↔
      (!blocks[i]!.freed && !firmlyHeld blocks roots entries i && !held blocks roots entries i &&
        (referrers blocks false entries i).isEmpty) = true) := by
  intro entries i b
  rw [show entries[i]! = _ from classify_at blocks roots b]
  exact (pick_spec ..).2.2.2

theorem owned_by_the_first_loss (blocks : List Block) (roots : List Pointer) :
    let entries := (leakReport blocks roots).entries
    ∀ i < blocks.length, entries[i]!.owner = ownerOf entries[i]!.kind (referrers blocks false entries i) i := by
  intro entries i b
  rw [show entries[i]! = _ from classify_at blocks roots b]
  rfl

theorem totals_add_up (blocks : List Block) (roots : List Pointer) :
    (leakReport blocks roots).totals = totalsOf blocks (leakReport blocks roots).entries := rfl

theorem losses_add_up (blocks : List Block) (roots : List Pointer) :
    (leakReport blocks roots).losses = lossesOf blocks (leakReport blocks roots).entries := rfl

/-! ## Postcondition and correctness -/

structure Post (blocks : List Block) (roots : List Pointer) (result : Report) : Prop where
  one_entry_each :
    result.entries.length = blocks.length
  freed_iff :
    let entries := result.entries
    ∀ i < blocks.length, (entries[i]!.kind = .freed ↔ blocks[i]!.freed = true)
  reachable_iff :
    let entries := result.entries
    ∀ i < blocks.length, (entries[i]!.kind = .reachable ↔
      (!blocks[i]!.freed && firmlyHeld blocks roots entries i) = true)
  possibly_lost_iff :
    let entries := result.entries
    ∀ i < blocks.length, (entries[i]!.kind = .possiblyLost ↔
      (!blocks[i]!.freed && !firmlyHeld blocks roots entries i && held blocks roots entries i) = true)
  definitely_lost_iff :
    let entries := result.entries
    ∀ i < blocks.length, (entries[i]!.kind = .definitelyLost ↔
      (!blocks[i]!.freed && !firmlyHeld blocks roots entries i && !held blocks roots entries i &&
        (referrers blocks false entries i).isEmpty) = true)
  owned_by_the_first_loss :
    let entries := result.entries
    ∀ i < blocks.length, entries[i]!.owner = ownerOf entries[i]!.kind (referrers blocks false entries i) i
  totals_add_up :
    result.totals = totalsOf blocks result.entries
  losses_add_up :
    result.losses = lossesOf blocks result.entries

theorem correct (blocks : List Block) (roots : List Pointer) (_ : Pre blocks roots) :
    Post blocks roots (leakReport blocks roots) :=
  ⟨one_entry_each blocks roots, freed_iff blocks roots, reachable_iff blocks roots, possibly_lost_iff blocks roots,
      definitely_lost_iff blocks roots, owned_by_the_first_loss blocks roots, totals_add_up blocks roots,
      losses_add_up blocks roots⟩

private theorem same_kind {a b : Kind} (p : a = .freed ↔ b = .freed) (q : a = .reachable ↔ b = .reachable)
    (r : a = .possiblyLost ↔ b = .possiblyLost) (s : a = .definitelyLost ↔ b = .definitelyLost) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (blocks : List Block) (roots : List Pointer) (result : Report)
    (valid : Pre blocks roots) (h : Post blocks roots result) :
    result = leakReport blocks roots := by
  have k := correct blocks roots valid
  generalize leakReport blocks roots = other at k
  have each (i) : i < blocks.length → result.entries[i]! = other.entries[i]! := by
    induction i using Nat.strongRecOn with | _ i ih
    intro b
    have e := referrers_congr (i := i) fun j l => ih j l (by omega)
    have kind : result.entries[i]!.kind = other.entries[i]!.kind := same_kind
      (by rw [h.2 i b, k.2 i b])
      (by rw [h.3 i b, k.3 i b]; simp only [firmlyHeld, e])
      (by rw [h.4 i b, k.4 i b]; simp only [firmlyHeld, held, e])
      (by rw [h.5 i b, k.5 i b]; simp only [firmlyHeld, held, e])
    show Entry.mk result.entries[i]!.kind result.entries[i]!.owner = ⟨other.entries[i]!.kind, other.entries[i]!.owner⟩
    rw [h.6 i b, k.6 i b, kind, e]
  have same : result.entries = other.entries :=
    List.ext_getElem (h.1.trans k.1.symm) fun i a b => by simpa [a, b] using each i (h.1 ▸ a)
  show Report.mk result.entries result.totals result.losses = ⟨other.entries, other.totals, other.losses⟩
  rw [h.7, h.8, k.7, k.8, same]

/-! ## Imperative version -/

def leakReportImp (blocks : List Block) (roots : List Pointer) : Report := Id.run do
  let mut entries : List Entry := []
  for i in List.range blocks.length do
    entries := entries ++ [rule blocks roots entries i]
  return ⟨entries, totalsOf blocks entries, lossesOf blocks entries⟩

#guard (leakReportImp [⟨4, false, []⟩] []).losses = [⟨0, 4⟩]

theorem imp_eq (blocks : List Block) (roots : List Pointer) :
    leakReportImp blocks roots = leakReport blocks roots := by
  have loop (n) : (List.range n).foldl (fun es i => es ++ [rule blocks roots es i]) [] = classify blocks roots n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp [leakReportImp, leakReport, loop]

end LeakReport
