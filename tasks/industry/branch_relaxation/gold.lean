-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BranchRelaxation

/-! ## Implementation -/

inductive Kind | block | jump | branch | call
  deriving DecidableEq, Inhabited

structure Instruction where
  kind : Kind
  operand : Nat
  deriving Inhabited

structure Layout where
  sizes : List Nat
  addresses : List Nat
  displacements : List (Option Nat)
  image : List Nat
  far : List Nat
  deriving DecidableEq

def best (item : Instruction) (d : Nat) : Nat :=
  match item.kind with
  | .block => item.operand
  | .call => if d ≤ 15 then 3 else 5
  | .jump => if d = 0 then 0 else if d ≤ 7 then 2 else if d ≤ 15 then 3 else 5
  | .branch => if d = 0 then 0 else if d ≤ 7 then 2 else if d ≤ 15 then 4 else 6

def relax : List Instruction → List Nat
  | [] => []
  | item :: rest => let later := relax rest; best item (later.take item.operand).sum :: later

/-- The bytes that instruction `i` skips. -/
def skipped (code : List Instruction) (sizes : List Nat) (i : Nat) : Nat :=
  ((sizes.drop (i + 1)).take code[i]!.operand).sum

def emit (kind : Kind) (size d : Nat) : List Nat :=
  if kind = .block then List.replicate size 144
  else if size = 0 then []
  else ((if kind = .jump then 16 else if kind = .branch then 32 else 48) + size) ::
    (List.range (size - 1)).map (d / 256 ^ · % 256)

def assemble (code : List Instruction) : Layout :=
  let sizes := relax code
  ⟨sizes, (List.range (code.length + 1)).map fun i => (sizes.take i).sum,
    (List.range code.length).map fun i => if code[i]!.kind = .block then none else some (skipped code sizes i),
    (List.range code.length).flatMap fun i => emit code[i]!.kind sizes[i]! (skipped code sizes i),
    (List.range code.length).filter fun i => code[i]!.kind ≠ .block ∧ 5 ≤ sizes[i]!⟩

/-! ## Tests -/

#guard assemble [⟨.branch, 9⟩, ⟨.block, 1⟩, ⟨.jump, 0⟩, ⟨.call, 0⟩] =
  ⟨[2, 1, 0, 3], [0, 2, 3, 3, 6], [some 4, none, some 0, some 0], [34, 4, 144, 51, 0, 0], []⟩

/-! ## Precondition -/

def Pre (code : List Instruction) : Prop := code.length ≤ 12 ∧ ∀ item ∈ code, item.operand ≤ 40

/-! ## Properties -/

/-- The instruction has an encoding of this size that holds the displacement. -/
def fits (item : Instruction) (size d : Nat) : Bool :=
  match item.kind with
  | .block => size = item.operand
  | .call => size = 3 ∧ d ≤ 15 ∨ size = 5
  | .jump => size = 0 ∧ d = 0 ∨ size = 2 ∧ d ≤ 7 ∨ size = 3 ∧ d ≤ 15 ∨ size = 5
  | .branch => size = 0 ∧ d = 0 ∨ size = 2 ∧ d ≤ 7 ∨ size = 4 ∧ d ≤ 15 ∨ size = 6

private theorem best_fits (item d) : fits item (best item d) d = true := by
  rcases item with ⟨_ | _ | _ | _, _⟩ <;> simp only [fits, best, decide_eq_true_eq] <;> grind

private theorem best_le {item size d e} (h : fits item size e = true) (le : d ≤ e) : best item d ≤ size := by
  rcases item with ⟨_ | _ | _ | _, _⟩ <;> simp only [fits, best, decide_eq_true_eq] at h ⊢ <;> grind

private theorem skipped_succ (item code size sizes i) :
    skipped (item :: code) (size :: sizes) (i + 1) = skipped code sizes i := by simp [skipped]

private theorem skipped_zero (item code size sizes) :
    skipped (item :: code) (size :: sizes) 0 = (sizes.take item.operand).sum := by simp [skipped]

private theorem relax_iff (code : List Instruction) (sizes : List Nat) : sizes = relax code ↔
    sizes.length = code.length ∧ ∀ i < code.length, sizes[i]! = best code[i]! (skipped code sizes i) := by
  induction code generalizing sizes with
  | nil => simp [relax]
  | cons item code ih =>
    cases sizes with
    | nil => simp [relax]
    | cons size sizes =>
      simp only [relax, List.cons.injEq, List.length_cons, Nat.forall_lt_succ_left, skipped_succ, skipped_zero,
        List.getElem!_cons_zero, List.getElem!_cons_succ, Nat.add_right_cancel_iff]
      exact ⟨fun ⟨a, b⟩ => ⟨((ih _).1 b).1, b ▸ a, ((ih _).1 b).2⟩,
        fun ⟨l, a, b⟩ => have e := (ih _).2 ⟨l, b⟩; ⟨e ▸ a, e⟩⟩

private theorem relax_least {code : List Instruction} {sizes : List Nat} (l : sizes.length = code.length)
    (h : ∀ i < code.length, fits code[i]! sizes[i]! (skipped code sizes i) = true) (k : Nat) :
    ((relax code).take k).sum ≤ (sizes.take k).sum := by
  induction code generalizing sizes k with
  | nil => simp [relax]
  | cons item code ih =>
    rcases sizes with _ | ⟨size, sizes⟩
    · cases l
    simp only [List.length_cons, Nat.forall_lt_succ_left, skipped_succ, skipped_zero, List.getElem!_cons_zero,
      List.getElem!_cons_succ] at h
    have later := ih (Nat.succ.inj l) h.2
    cases k with
    | zero => exact Nat.le_refl _
    | succ k => exact Nat.add_le_add (best_le h.1 (later _)) (later k)

private theorem map_at (f : Nat → Nat) {n i} (h : i < n) : ((List.range n).map f)[i]! = f i := by simp [h]

theorem no_choice_is_shorter (code : List Instruction) (other : List Nat) (same : other.length = code.length)
    (fit : ∀ i < code.length, fits code[i]! other[i]! (skipped code other i) = true) :
    (assemble code).sizes.sum ≤ other.sum := by
  have := relax_least same fit code.length
  rwa [List.take_of_length_le (Nat.le_of_eq same),
    List.take_of_length_le (Nat.le_of_eq ((relax_iff code _).1 rfl).1)] at this

theorem every_displacement_fits (code : List Instruction) :
    (assemble code).sizes.length = code.length ∧
      ∀ i < code.length, fits code[i]! (assemble code).sizes[i]! (skipped code (assemble code).sizes i) = true := by
  have ⟨length, each⟩ := (relax_iff code _).1 rfl
  refine ⟨length, fun i lt => ?_⟩
  simp only [assemble]
  rw [each i lt]
  exact best_fits ..

theorem no_smaller_encoding_fits (code : List Instruction) :
    ∀ i < code.length, ∀ size < (assemble code).sizes[i]!,
      fits code[i]! size (skipped code (assemble code).sizes i) = false := by
  simp only [assemble]
  intro i lt size small
  rw [((relax_iff code _).1 rfl).2 i lt] at small
  exact Bool.eq_false_iff.2 fun h => Nat.not_le_of_lt small (best_le h (Nat.le_refl _))

theorem addresses_leave_no_gaps (code : List Instruction) :
    (assemble code).addresses = (List.range (code.length + 1)).map fun i => ((assemble code).sizes.take i).sum := rfl

theorem displacements_reach_their_targets (code : List Instruction) :
    (assemble code).displacements = (List.range code.length).map fun i =>
      if code[i]!.kind = .block then none
      else some ((assemble code).addresses[min (i + 1 + code[i]!.operand) code.length]! -
        (assemble code).addresses[i + 1]!) := by
  simp only [assemble]
  refine List.map_congr_left fun i m => ?_
  rw [map_at _ (Nat.lt_succ_of_le (Nat.min_le_right ..)), map_at _ (Nat.succ_lt_succ (List.mem_range.1 m)),
    ← List.take_take, List.take_of_length_le (Nat.le_of_eq ((relax_iff code _).1 rfl).1),
    List.take_add (i := i + 1), List.sum_append, Nat.add_sub_cancel_left, skipped]

theorem image_encodes_the_layout (code : List Instruction) :
    (assemble code).image = (List.range code.length).flatMap fun i =>
      emit code[i]!.kind (assemble code).sizes[i]! (skipped code (assemble code).sizes i) := rfl

theorem far_transfers_are_listed (code : List Instruction) :
    (assemble code).far =
      (List.range code.length).filter fun i => code[i]!.kind ≠ .block ∧ 5 ≤ (assemble code).sizes[i]! := rfl

/-! ## Postcondition and correctness -/

structure Post (code : List Instruction) (result : Layout) : Prop where
  every_displacement_fits :
    result.sizes.length = code.length ∧
      ∀ i < code.length, fits code[i]! result.sizes[i]! (skipped code result.sizes i) = true
  no_smaller_encoding_fits :
    ∀ i < code.length, ∀ size < result.sizes[i]!,
      fits code[i]! size (skipped code result.sizes i) = false
  addresses_leave_no_gaps :
    result.addresses = (List.range (code.length + 1)).map fun i => (result.sizes.take i).sum
  displacements_reach_their_targets :
    result.displacements = (List.range code.length).map fun i =>
      if code[i]!.kind = .block then none
      else some (result.addresses[min (i + 1 + code[i]!.operand) code.length]! -
        result.addresses[i + 1]!)
  image_encodes_the_layout :
    result.image = (List.range code.length).flatMap fun i =>
      emit code[i]!.kind result.sizes[i]! (skipped code result.sizes i)
  far_transfers_are_listed :
    result.far =
      (List.range code.length).filter fun i => code[i]!.kind ≠ .block ∧ 5 ≤ result.sizes[i]!

theorem correct (code : List Instruction) (_ : Pre code) :
    Post code (assemble code) :=
  ⟨every_displacement_fits code,
    no_smaller_encoding_fits code,
    addresses_leave_no_gaps code,
    displacements_reach_their_targets code,
    image_encodes_the_layout code,
    far_transfers_are_listed code⟩

theorem unique (code : List Instruction) (result : Layout)
    (_ : Pre code) (h : Post code result) :
    result = assemble code := by
  have sizes : result.sizes = (assemble code).sizes := (relax_iff ..).2 ⟨h.every_displacement_fits.1, fun i lt =>
    Nat.le_antisymm (Nat.le_of_not_lt fun small =>
        Bool.eq_false_iff.1 (h.no_smaller_encoding_fits i lt _ small) (best_fits ..))
      (best_le (h.every_displacement_fits.2 i lt) (Nat.le_refl _))⟩
  show Layout.mk result.sizes result.addresses result.displacements result.image result.far = _
  rw [h.displacements_reach_their_targets, h.addresses_leave_no_gaps, h.image_encodes_the_layout,
    h.far_transfers_are_listed, sizes,
    ← addresses_leave_no_gaps, ← displacements_reach_their_targets, ← image_encodes_the_layout,
    ← far_transfers_are_listed]

/-! ## Imperative version -/

def assembleImp (code : List Instruction) : Layout := Id.run do
  let sizes := relax code
  let mut image : List Nat := []
  for i in List.range code.length do
    image := image ++ emit code[i]!.kind sizes[i]! (skipped code sizes i)
  return ⟨sizes, (List.range (code.length + 1)).map fun i => (sizes.take i).sum,
    (List.range code.length).map fun i => if code[i]!.kind = .block then none else some (skipped code sizes i), image,
    (List.range code.length).filter fun i => code[i]!.kind ≠ .block ∧ 5 ≤ sizes[i]!⟩

#guard (assembleImp [⟨.call, 0⟩]).image = [51, 0, 0]

theorem imp_eq (code : List Instruction) : assembleImp code = assemble code := by
  simp [assembleImp, assemble, ← List.flatMap_def]

end BranchRelaxation
