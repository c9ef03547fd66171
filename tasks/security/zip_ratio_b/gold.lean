-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ZipRatio

/-! ## Implementation -/

inductive Verdict | accepted | tooDeep | tooManyFiles | overBudget | overRatio
  deriving DecidableEq

structure Entry where
  stored : Nat
  size : Nat
  members : List Int
  deriving DecidableEq, Inhabited

structure Cost where
  size : Nat
  files : Nat
  depth : Nat
  deriving DecidableEq

/-- The earlier entries that entry `i` lists, as often as it lists them. -/
def listed (directory : List Entry) (i : Nat) : List Nat :=
  (directory[i]!.members.filter fun (n : Int) => 0 ≤ n ∧ n < i).map Int.toNat

def distinct (directory : List Entry) (i : Nat) : List Nat := (listed directory i).eraseDups

def Cost.absorb (member whole : Cost) : Cost :=
  ⟨member.size + whole.size, member.files + whole.files, max (member.depth + 1) whole.depth⟩

def costOf (directory : List Entry) : Nat → Nat → Cost
  | 0, _ => ⟨0, 0, 0⟩
  | fuel + 1, i => (distinct directory i).foldr (fun n => (costOf directory fuel n).absorb) ⟨directory[i]!.size, 1, 1⟩

def uploaded (directory : List Entry) : Nat := (directory.map (·.stored)).sum

def judge (cost : Cost) (budget : Int) (upload : Nat) : Verdict :=
  if 3 < cost.depth then .tooDeep else if 6 < cost.files then .tooManyFiles
  else if budget < cost.size then .overBudget else if 4 * upload < cost.size then .overRatio else .accepted

def assess (directory : List Entry) (budget : Int) : Verdict × Cost :=
  let cost := costOf directory directory.length (directory.length - 1)
  (judge cost budget (uploaded directory), cost)

/-! ## Tests -/

#guard assess [⟨1, 4, []⟩, ⟨1, 1, [0]⟩, ⟨1, 1, [0]⟩, ⟨1, 0, [0, 1, 2]⟩] 14 = (.accepted, ⟨14, 6, 3⟩)
#guard assess [⟨1, 5, [0, -1]⟩] 9 = (.overRatio, ⟨5, 1, 1⟩)

/-! ## Precondition -/

def Pre (directory : List Entry) (_budget : Int) : Prop :=
  directory.length ≤ 6 ∧ ∀ entry ∈ directory, entry.members.length ≤ 3

/-! ## Properties -/

structure File where
  size : Nat
  depth : Nat

/-- The files that unpacking entry `i` writes. Members come earlier, so fuel above `i` is enough. -/
def unpack (directory : List Entry) (members : Nat → List Nat) : Nat → Nat → List File
  | 0, _ => []
  | fuel + 1, i =>
    ((members i).flatMap fun n => (unpack directory members fuel n).map fun f => ⟨f.size, f.depth + 1⟩) ++
      [⟨directory[i]!.size, 1⟩]

def written (directory : List Entry) : List File :=
  unpack directory (listed directory) directory.length (directory.length - 1)

/-- What would be written if no entry listed a member more than once. -/
def counted (directory : List Entry) : List File :=
  unpack directory (distinct directory) directory.length (directory.length - 1)

def bytes (files : List File) : Nat := (files.map (·.size)).sum

private theorem cost_spec (directory fuel i) :
    let cost := costOf directory fuel i
    let files := unpack directory (distinct directory) fuel i
    cost.size = bytes files ∧ cost.files = files.length ∧ ∀ d, cost.depth ≤ d ↔ ∀ f ∈ files, f.depth ≤ d := by
  induction fuel generalizing i with
  | zero => simp [costOf, unpack, bytes]
  | succ fuel ih =>
    simp only [costOf, unpack]
    induction distinct directory i with
    | nil => simp [bytes]
    | cons n rest more =>
      have ⟨size, count, depth⟩ := ih n
      rw [List.foldr_cons, List.flatMap_cons, List.append_assoc]
      have own : (⟨directory[i]!.size, 1⟩ : File) ∈
        (rest.flatMap fun n => (unpack directory (distinct directory) fuel n).map fun f => ⟨f.size, f.depth + 1⟩) ++
          [⟨directory[i]!.size, 1⟩] := List.mem_concat_self
      generalize List.flatMap _ rest ++ _ = others at more own
      generalize List.foldr _ _ rest = whole at more
      refine ⟨by simp [Cost.absorb, size, more.1, bytes, Function.comp_def], by simp [Cost.absorb, count, more.2.1], ?_⟩
      simp only [Cost.absorb, Nat.max_le, more.2.2, List.forall_mem_append, List.forall_mem_map]
      refine fun d => and_congr_left fun h => ?_
      obtain _ | d := d
      · cases h _ own
      · simp only [Nat.add_le_add_iff_right, depth]

private theorem judge_spec (cost : Cost) (budget : Int) (upload) : let v := judge cost budget upload
    (v = .tooDeep ↔ 3 < cost.depth) ∧ (v = .tooManyFiles ↔ cost.depth ≤ 3 ∧ 6 < cost.files) ∧
      (v = .overBudget ↔ cost.depth ≤ 3 ∧ cost.files ≤ 6 ∧ budget < cost.size) ∧
      (v = .accepted ↔ cost.depth ≤ 3 ∧ cost.files ≤ 6 ∧ cost.size ≤ budget ∧ cost.size ≤ 4 * upload) := by
  simp only [judge]
  (repeat' split) <;> simp <;> omega

/-- An archive that lists one member twice writes 8 bytes on a budget of 4. -/
theorem insecure : ∃ (directory : List Entry) (budget : Int), Pre directory budget ∧
    ¬ ((assess directory budget).1 = .accepted → bytes (written directory) ≤ budget) :=
  ⟨[⟨1, 4, []⟩, ⟨1, 0, [0, 0]⟩], 4, by unfold Pre; decide⟩

theorem counts_repeats_once (directory : List Entry) (budget : Int) :
    let r := assess directory budget
    r.2.size = bytes (counted directory) ∧ r.2.files = (counted directory).length :=
  ⟨(cost_spec ..).1, (cost_spec ..).2.1⟩

theorem depth_is_that_of_the_deepest_file (directory : List Entry) (budget : Int) :
    let r := assess directory budget
    (∀ f ∈ counted directory, f.depth ≤ r.2.depth) ∧ (0 < r.2.depth → ∃ f ∈ counted directory, r.2.depth ≤ f.depth) := by
  intro r
  have least : ∀ d, r.2.depth ≤ d ↔ ∀ f ∈ counted directory, f.depth ≤ d := (cost_spec ..).2.2
  refine ⟨(least _).1 (Nat.le_refl _), fun some => Decidable.byContradiction fun none => ?_⟩
  have := (least (r.2.depth - 1)).2 fun f m => Nat.le_of_not_lt fun l => none ⟨f, m, by omega⟩
  omega

theorem accepted_iff_within_limits (directory : List Entry) (budget : Int) :
    let r := assess directory budget
    r.1 = .accepted ↔ r.2.depth ≤ 3 ∧ r.2.files ≤ 6 ∧ r.2.size ≤ budget ∧ r.2.size ≤ 4 * uploaded directory :=
  (judge_spec ..).2.2.2

theorem names_the_first_limit_exceeded (directory : List Entry) (budget : Int) :
    let r := assess directory budget
    (r.1 = .tooDeep ↔ 3 < r.2.depth) ∧ (r.1 = .tooManyFiles ↔ r.2.depth ≤ 3 ∧ 6 < r.2.files) ∧
      (r.1 = .overBudget ↔ r.2.depth ≤ 3 ∧ r.2.files ≤ 6 ∧ budget < r.2.size) :=
  ⟨(judge_spec ..).1, (judge_spec ..).2.1, (judge_spec ..).2.2.1⟩

/-! ## Postcondition and correctness -/

structure Post (directory : List Entry) (budget : Int) (result : Verdict × Cost) : Prop where
  counts_repeats_once :
    let r := result
    r.2.size = bytes (counted directory) ∧ r.2.files = (counted directory).length
  depth_is_that_of_the_deepest_file :
    let r := result
    (∀ f ∈ counted directory, f.depth ≤ r.2.depth) ∧ (0 < r.2.depth → ∃ f ∈ counted directory, r.2.depth ≤ f.depth)
  accepted_iff_within_limits :
    let r := result
    r.1 = .accepted ↔ r.2.depth ≤ 3 ∧ r.2.files ≤ 6 ∧ r.2.size ≤ budget ∧ r.2.size ≤ 4 * uploaded directory
  names_the_first_limit_exceeded :
    let r := result
    (r.1 = .tooDeep ↔ 3 < r.2.depth) ∧ (r.1 = .tooManyFiles ↔ r.2.depth ≤ 3 ∧ 6 < r.2.files) ∧
      (r.1 = .overBudget ↔ r.2.depth ≤ 3 ∧ r.2.files ≤ 6 ∧ budget < r.2.size)

theorem correct (directory : List Entry) (budget : Int) (_ : Pre directory budget) :
    Post directory budget (assess directory budget) :=
  ⟨counts_repeats_once directory budget,
    depth_is_that_of_the_deepest_file directory budget,
    accepted_iff_within_limits directory budget,
    names_the_first_limit_exceeded directory budget⟩

theorem unique (directory : List Entry) (budget : Int) (result : Verdict × Cost) (valid : Pre directory budget)
    (h : Post directory budget result) : result = assess directory budget := by
  have k := correct directory budget valid
  generalize assess directory budget = other at k
  have below {a b} (h : Post directory budget a) (k : Post directory budget b) : a.2.depth ≤ b.2.depth :=
    Nat.le_of_not_lt fun l =>
      have ⟨f, m, e⟩ := h.depth_is_that_of_the_deepest_file.2 (by omega)
      by have := k.depth_is_that_of_the_deepest_file.1 f m; omega
  have cost : result.2 = other.2 := by
    show Cost.mk result.2.size result.2.files result.2.depth = _
    rw [h.counts_repeats_once.1, ← k.counts_repeats_once.1, h.counts_repeats_once.2,
      ← k.counts_repeats_once.2, Nat.le_antisymm (below h k) (below k h)]
  refine Prod.ext ?_ cost
  have a := h.accepted_iff_within_limits.trans (cost ▸ k.accepted_iff_within_limits.symm)
  have b := h.names_the_first_limit_exceeded.1.trans (cost ▸ k.names_the_first_limit_exceeded.1.symm)
  have c := h.names_the_first_limit_exceeded.2.1.trans (cost ▸ k.names_the_first_limit_exceeded.2.1.symm)
  have d := h.names_the_first_limit_exceeded.2.2.trans (cost ▸ k.names_the_first_limit_exceeded.2.2.symm)
  revert a b c d
  cases result.1 <;> cases other.1 <;> simp

/-! ## Imperative version -/

def assessImp (directory : List Entry) (budget : Int) : Verdict × Cost := Id.run do
  let cost := costOf directory directory.length (directory.length - 1)
  let mut upload := 0
  for entry in directory do
    upload := upload + entry.stored
  return (judge cost budget upload, cost)

#guard assessImp [⟨1, 4, []⟩] 3 = (.overBudget, ⟨4, 1, 1⟩)

theorem imp_eq (directory : List Entry) (budget : Int) : assessImp directory budget = assess directory budget := by
  simp [assessImp, assess, uploaded, List.sum_eq_foldl, List.foldl_map]

end ZipRatio
