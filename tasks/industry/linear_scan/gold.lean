-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LinearScan

/-! ## Implementation -/

inductive Bank | general | vector
  deriving DecidableEq, Inhabited

structure Register where
  bank : Bank
  survivesCalls : Bool
  deriving DecidableEq, Inhabited

structure Instruction where
  bank : Bank
  operands : List Int
  isCall : Bool
  deriving DecidableEq, Inhabited

structure Step where
  register : Option Nat
  spilled : Option Nat
  slot : Option Nat
  deriving DecidableEq, Inhabited

structure Allocation where
  steps : List Step
  saved : List Nat
  deriving DecidableEq

/-- Where the interval of value `v` ends. -/
def lastUse (code : List Instruction) (v : Nat) : Nat :=
  ((List.range code.length).filter fun u => v < u ∧ Int.ofNat v ∈ code[u]!.operands).getLastD v

def suits (code : List Instruction) (registers : List Register) (v r : Nat) : Bool :=
  registers[r]?.any fun register => register.bank == code[v]!.bank &&
    (register.survivesCalls || !((code.take (lastUse code v)).drop (v + 1)).any (·.isCall))

/-- The earlier values that outlive instruction `i` and have not been spilled before it, with their registers. -/
def held (code : List Instruction) (steps : List Step) (i : Nat) : List (Nat × Option Nat) :=
  ((List.range i).filter fun v => i < lastUse code v ∧ ∀ k < i, steps[k]!.spilled ≠ some v).map
    fun v => (v, steps[v]!.register)

/-- The slots of the values that were spilled before instruction `i` and are used there or later. -/
def taken (code : List Instruction) (steps : List Step) (i : Nat) : List Nat :=
  (((List.range i).map (steps[·]!)).filter (·.spilled.any (i ≤ lastUse code ·))).filterMap (·.slot)

def available (code : List Instruction) (registers : List Register) (steps : List Step) (i r : Nat) : Bool :=
  suits code registers i r && (held code steps i).all (·.2 != some r)

/-- The values that may be spilled at instruction `i`, each with the register that this would give to value `i`. -/
def rivals (code : List Instruction) (registers : List Register) (steps : List Step) (i : Nat) :
    List (Nat × Option Nat) :=
  (i, none) :: (held code steps i).filter (·.2.any (suits code registers i))

/-- Value `a` is `b`, or ends later, or ends with it and is newer. -/
abbrev Outlasts (code : List Instruction) (a b : Nat) : Prop :=
  lastUse code b < lastUse code a ∨ lastUse code b = lastUse code a ∧ b ≤ a

def furthest (code : List Instruction) : List (Nat × Option Nat) → Nat × Option Nat
  | [] => default
  | p :: rest => let q := furthest code rest; if rest = [] ∨ Outlasts code p.1 q.1 then p else q

def lowest (slots : List Nat) : Nat :=
  let above := slots.foldr (fun s bound => max (s + 1) bound) 0
  ((List.range above).find? (· ∉ slots)).getD above

def choose (code : List Instruction) (registers : List Register) (steps : List Step) (i : Nat) : Step :=
  match (List.range registers.length).find? (available code registers steps i) with
  | some r => ⟨some r, none, none⟩
  | none =>
    let victim := furthest code (rivals code registers steps i)
    ⟨victim.2, some victim.1, some (lowest (taken code steps i))⟩

def scan (code : List Instruction) (registers : List Register) (n : Nat) : List Step :=
  (List.range n).foldl (fun steps i => steps ++ [choose code registers steps i]) []

def finish (registers : List Register) (steps : List Step) : Allocation :=
  ⟨steps, (List.range registers.length).filter fun r => registers[r]!.survivesCalls ∧ ∃ s ∈ steps, s.register = some r⟩

def allocate (code : List Instruction) (registers : List Register) : Allocation :=
  finish registers (scan code registers code.length)

/-! ## Tests -/

#guard allocate [⟨.general, [], false⟩, ⟨.general, [], false⟩, ⟨.general, [0], false⟩] [⟨.general, true⟩] =
  ⟨[⟨some 0, none, none⟩, ⟨some 0, some 0, some 0⟩, ⟨some 0, none, none⟩], [0]⟩
#guard allocate [⟨.vector, [], false⟩] [⟨.general, true⟩] = ⟨[⟨none, some 0, some 0⟩], []⟩

/-! ## Precondition -/

def Pre (code : List Instruction) (registers : List Register) : Prop := code.length ≤ 16 ∧ registers.length ≤ 16

/-! ## Properties -/

private theorem mem_held {code steps i v r} : (v, r) ∈ held code steps i ↔
    v < i ∧ i < lastUse code v ∧ (∀ k < i, steps[k]!.spilled ≠ some v) ∧ steps[v]!.register = r := by
  simp only [held, List.mem_map, List.mem_filter, List.mem_range, decide_eq_true_eq, Prod.mk.injEq]
  exact ⟨fun ⟨_, ⟨a, b, c⟩, e, d⟩ => e ▸ ⟨a, b, c, d⟩, fun ⟨a, b, c, d⟩ => ⟨v, ⟨a, b, c⟩, rfl, d⟩⟩

private theorem choose_congr {code registers xs ys i} (h : ∀ k < i, xs[k]! = ys[k]!) :
    choose code registers xs i = choose code registers ys i := by
  have a : held code xs i = held code ys i := by
    have same (v) : (∀ k < i, xs[k]!.spilled ≠ some v) ↔ ∀ k < i, ys[k]!.spilled ≠ some v :=
      forall_congr' fun k => forall_congr' fun l => by rw [h k l]
    simp only [held, same]
    exact List.map_congr_left fun v m => by rw [h v (List.mem_range.1 (List.mem_filter.1 m).1)]
  have b : taken code xs i = taken code ys i := by
    rw [taken, taken, List.map_congr_left (l := List.range i) fun k m => h k (List.mem_range.1 m)]
  unfold choose available rivals
  rw [a, b]

private theorem scan_succ (code registers n) :
    scan code registers (n + 1) = scan code registers n ++ [choose code registers (scan code registers n) n] := by
  simp only [scan, List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil]

private theorem scan_length (code registers n) : (scan code registers n).length = n := by
  induction n with
  | zero => rfl
  | succ n ih => simp [scan_succ, ih]

private theorem scan_at (code registers) {n i} (b : i < n) :
    (scan code registers n)[i]! = choose code registers (scan code registers n) i := by
  induction n with
  | zero => omega
  | succ n ih =>
    have old (k) (l : k < n) : (scan code registers (n + 1))[k]! = (scan code registers n)[k]! := by
      simp [scan_succ, List.getElem?_append_left, scan_length, l]
    rw [choose_congr fun k l => old k (by omega)]
    by_cases l : i < n
    · rw [old i l, ih l]
    · obtain rfl : i = n := by omega
      simp [scan_succ, scan_length]

private theorem furthest_spec (code) {ps : List (Nat × Option Nat)} (h : ps ≠ []) :
    furthest code ps ∈ ps ∧ ∀ p ∈ ps, Outlasts code (furthest code ps).1 p.1 := by
  induction ps with
  | nil => contradiction
  | cons p rest ih =>
    by_cases e : rest = []
    · simp [e, furthest, Outlasts]
    · have ⟨m, best⟩ := ih e
      simp only [furthest, e, false_or, List.forall_mem_cons]
      split
      · exact ⟨.head _, by omega, fun q n => by have := best q n; omega⟩
      · exact ⟨.tail _ m, by omega, best⟩

private theorem lowest_spec (slots : List Nat) : lowest slots ∉ slots ∧ ∀ s < lowest slots, s ∈ slots := by
  have bound : ∀ s ∈ slots, s < slots.foldr (fun s bound => max (s + 1) bound) 0 := by
    induction slots <;> grind
  simp only [lowest]
  generalize slots.foldr _ 0 = above at bound
  cases e : (List.range above).find? (· ∉ slots) <;> simp at e <;> grind

private theorem choose_cases (code registers steps i) :
    (∃ r, choose code registers steps i = ⟨some r, none, none⟩ ∧ available code registers steps i r = true ∧
      r < registers.length ∧ ∀ q < r, available code registers steps i q = false) ∨
    ∃ v r, choose code registers steps i = ⟨r, some v, some (lowest (taken code steps i))⟩ ∧
      (∀ q < registers.length, available code registers steps i q = false) ∧ (v, r) ∈ rivals code registers steps i ∧
      ∀ p ∈ rivals code registers steps i, Outlasts code v p.1 := by
  unfold choose
  split
  · next r e => exact .inl ⟨r, rfl, by simpa using e⟩
  · next e => exact .inr ⟨_, _, rfl, by simpa using e, furthest_spec code (List.cons_ne_nil _ _)⟩

private theorem mem_rivals {code registers steps i v r} : (v, r) ∈ rivals code registers steps i ↔
    v = i ∧ r = none ∨ (v, r) ∈ held code steps i ∧ r.any (suits code registers i) = true := by
  simp only [rivals, List.mem_cons, List.mem_filter, Prod.mk.injEq]

theorem one_step_each (code : List Instruction) (registers : List Register) :
    (allocate code registers).steps.length = code.length := scan_length ..

theorem overlapping_values_never_share (code : List Instruction) (registers : List Register) :
    let steps := (allocate code registers).steps
    ∀ i < code.length, ∀ j < i, ∀ r ∈ steps[i]!.register, steps[j]!.register = some r → i < lastUse code j →
      ∃ k < i + 1, steps[k]!.spilled = some j := by
  intro steps i
  induction i using Nat.strongRecOn with | _ i ih
  intro b j l r mine theirs live
  refine Classical.byContradiction fun kept => ?_
  have holds : (j, some r) ∈ held code steps i :=
    mem_held.2 ⟨l, live, fun k l e => kept ⟨k, by omega, e⟩, theirs⟩
  have step : steps[i]! = choose code registers steps i := scan_at code registers b
  rcases choose_cases code registers steps i with ⟨q, e, free, _⟩ | ⟨v, q, e, _, m, _⟩ <;>
    rw [e] at step <;> rw [step] at mine <;> cases mine
  · simpa using List.all_eq_true.1 (Bool.and_eq_true_iff.1 free).2 _ holds
  · obtain ⟨_, ⟨⟩⟩ | ⟨m, _⟩ := mem_rivals.1 m
    have ⟨before, alive, unspilled, same⟩ := mem_held.1 m
    rcases Nat.lt_trichotomy j v with o | o | o
    · have ⟨k, _, e⟩ := ih v before (by omega) j o r same theirs (by omega)
      exact kept ⟨k, by omega, e⟩
    · exact kept ⟨i, by omega, by rw [step, o]⟩
    · have ⟨k, _, e⟩ := ih j l (by omega) v o r theirs same (by omega)
      exact unspilled k (by omega) e

theorem spills_iff_all_busy (code : List Instruction) (registers : List Register) :
    let steps := (allocate code registers).steps
    ∀ i < code.length,
      (steps[i]!.spilled.isSome ↔ ∀ r < registers.length, available code registers steps i r = false) := by
  intro steps i b
  rw [show steps[i]! = choose code registers steps i from scan_at code registers b]
  rcases choose_cases code registers steps i with ⟨r, e, free, l, _⟩ | ⟨v, r, e, busy, _⟩ <;> rw [e]
  · exact ⟨nofun, fun h => by simp [h r l] at free⟩
  · exact ⟨fun _ => busy, fun _ => rfl⟩

theorem takes_the_lowest_free_register (code : List Instruction) (registers : List Register) :
    let steps := (allocate code registers).steps
    ∀ i < code.length, steps[i]!.spilled = none → ∃ r ∈ steps[i]!.register,
      available code registers steps i r = true ∧ ∀ q < r, available code registers steps i q = false := by
  intro steps i b
  rw [show steps[i]! = choose code registers steps i from scan_at code registers b]
  rcases choose_cases code registers steps i with ⟨r, e, free, _, least⟩ | ⟨v, r, e, _⟩ <;> rw [e]
  · exact fun _ => ⟨r, rfl, free, least⟩
  · nofun

theorem displaces_the_rival_that_ends_last (code : List Instruction) (registers : List Register) :
    let steps := (allocate code registers).steps
    ∀ i < code.length, ∀ v ∈ steps[i]!.spilled, ∃ victim ∈ rivals code registers steps i,
      victim = (v, steps[i]!.register) ∧ ∀ p ∈ rivals code registers steps i, Outlasts code v p.1 := by
  intro steps i b
  rw [show steps[i]! = choose code registers steps i from scan_at code registers b]
  rcases choose_cases code registers steps i with ⟨r, e, _⟩ | ⟨v, r, e, _, m, best⟩ <;> rw [e] <;> rintro _ ⟨⟩
  exact ⟨_, m, rfl, best⟩

/-- A step has a slot just if it spills, and then the lowest that is not in use. -/
def Step.slotted (step : Step) (used : List Nat) : Bool :=
  step.slot.isSome = step.spilled.isSome ∧ step.slot.all fun s => s ∉ used ∧ ∀ t < s, t ∈ used

theorem spills_go_to_the_lowest_free_slot (code : List Instruction) (registers : List Register) :
    let steps := (allocate code registers).steps
    ∀ i < code.length, steps[i]!.slotted (taken code steps i) = true := by
  intro steps i b
  rw [show steps[i]! = choose code registers steps i from scan_at code registers b]
  rcases choose_cases code registers steps i with ⟨r, e, _⟩ | ⟨v, r, e, _⟩ <;> rw [e]
  · rfl
  · simpa [Step.slotted] using lowest_spec (taken code steps i)

theorem saved_ascend (code : List Instruction) (registers : List Register) :
    ((allocate code registers).saved ++ [registers.length]).Pairwise (· < ·) := by
  refine List.pairwise_append.2 ⟨List.pairwise_lt_range.filter _, by simp, fun r m => ?_⟩
  simpa using (List.mem_filter.1 m).1

theorem saves_what_it_must (code : List Instruction) (registers : List Register) :
    let a := allocate code registers
    ∀ r < registers.length, (r ∈ a.saved ↔ registers[r]!.survivesCalls ∧ ∃ s ∈ a.steps, s.register = some r) := by
  intro a r l
  simp only [a, allocate, finish, List.mem_filter, List.mem_range, l, true_and, decide_eq_true_eq]

/-! ## Postcondition and correctness -/

structure Post (code : List Instruction) (registers : List Register) (result : Allocation) : Prop where
  one_step_each : result.steps.length = code.length
  overlapping_values_never_share :
    let steps := result.steps
    ∀ i < code.length, ∀ j < i, ∀ r ∈ steps[i]!.register, steps[j]!.register = some r → i < lastUse code j →
      ∃ k < i + 1, steps[k]!.spilled = some j
  spills_iff_all_busy :
    let steps := result.steps
    ∀ i < code.length,
      (steps[i]!.spilled.isSome ↔ ∀ r < registers.length, available code registers steps i r = false)
  takes_the_lowest_free_register :
    let steps := result.steps
    ∀ i < code.length, steps[i]!.spilled = none → ∃ r ∈ steps[i]!.register,
      available code registers steps i r = true ∧ ∀ q < r, available code registers steps i q = false
  displaces_the_rival_that_ends_last :
    let steps := result.steps
    ∀ i < code.length, ∀ v ∈ steps[i]!.spilled, ∃ victim ∈ rivals code registers steps i,
      victim = (v, steps[i]!.register) ∧ ∀ p ∈ rivals code registers steps i, Outlasts code v p.1
  spills_go_to_the_lowest_free_slot :
    let steps := result.steps
    ∀ i < code.length, steps[i]!.slotted (taken code steps i) = true
  saved_ascend : (result.saved ++ [registers.length]).Pairwise (· < ·)
  saves_what_it_must :
    let a := result
    ∀ r < registers.length, (r ∈ a.saved ↔ registers[r]!.survivesCalls ∧ ∃ s ∈ a.steps, s.register = some r)

theorem correct (code : List Instruction) (registers : List Register) (_ : Pre code registers) :
    Post code registers (allocate code registers) :=
  ⟨one_step_each code registers, overlapping_values_never_share code registers, spills_iff_all_busy code registers,
    takes_the_lowest_free_register code registers, displaces_the_rival_that_ends_last code registers,
    spills_go_to_the_lowest_free_slot code registers, saved_ascend code registers, saves_what_it_must code registers⟩

private theorem forced {code registers result i} (h : Post code registers result) (b : i < code.length) :
    result.steps[i]! = choose code registers result.steps i := by
  have busy := h.spills_iff_all_busy i b
  have first := h.takes_the_lowest_free_register i b
  have last := h.displaces_the_rival_that_ends_last i b
  have slotted := h.spills_go_to_the_lowest_free_slot i b
  generalize result.steps[i]! = step at busy first last slotted
  obtain ⟨register, spilled, slot⟩ := step
  rcases choose_cases code registers result.steps i with ⟨r, e, free, l, least⟩ | ⟨v, r, e, full, m, best⟩ <;> rw [e]
  · cases spilled with
    | some _ => simp [busy.1 rfl r l] at free
    | none =>
      obtain ⟨q, ⟨⟩, ok, low⟩ := first rfl
      have : q = r := by have := least q; have := low r; clear busy first last; grind
      cases slot <;> simp [Step.slotted, this] at slotted ⊢
  · obtain ⟨w, rfl⟩ : ∃ w, spilled = some w := Option.isSome_iff_exists.1 (busy.2 full)
    obtain ⟨_, n, rfl, top⟩ := last w rfl
    obtain rfl : w = v := by have := top _ m; have := best _ n; dsimp only at *; omega
    obtain rfl : register = r := by
      simp only [mem_rivals, mem_held] at m n
      rcases m with ⟨_, a⟩ | ⟨⟨_, _, _, a⟩, _⟩ <;> rcases n with ⟨_, c⟩ | ⟨⟨_, _, _, c⟩, _⟩
      · rw [a, c]
      · omega
      · omega
      · rw [← a, ← c]
    have ⟨out, below⟩ := lowest_spec (taken code result.steps i)
    cases slot <;> simp [Step.slotted] at slotted ⊢
    exact Nat.le_antisymm (Nat.le_of_not_lt fun l => out (slotted.2 _ l))
      (Nat.le_of_not_lt fun l => slotted.1 (below _ l))

theorem unique (code : List Instruction) (registers : List Register) (result : Allocation)
    (valid : Pre code registers) (h : Post code registers result) : result = allocate code registers := by
  have c := correct code registers valid
  generalize allocate code registers = other at c
  have each (i) : i < code.length → result.steps[i]! = other.steps[i]! := by
    induction i using Nat.strongRecOn with | _ i ih
    intro b
    rw [forced h b, forced c b]
    exact choose_congr fun k l => ih k l (by omega)
  have steps : result.steps = other.steps :=
    List.ext_getElem (h.one_step_each.trans c.one_step_each.symm) fun i a b => by
      simpa [a, b] using each i (h.one_step_each ▸ a)
  have ⟨p, _, u⟩ := List.pairwise_append.1 h.saved_ascend
  have ⟨q, _, v⟩ := List.pairwise_append.1 c.saved_ascend
  have same (r) (l : r < registers.length) : r ∈ result.saved ↔ r ∈ other.saved := by
    rw [h.saves_what_it_must r l, c.saves_what_it_must r l, steps]
  have saved : result.saved = other.saved :=
    List.Perm.eq_of_pairwise (fun _ _ _ _ a b => (Nat.lt_asymm a b).elim) p q
      ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 fun r =>
        ⟨fun m => (same r (u r m _ (.head _))).1 m, fun m => (same r (v r m _ (.head _))).2 m⟩)
  show Allocation.mk result.steps result.saved = _
  rw [steps, saved]

/-! ## Imperative version -/

def allocateImp (code : List Instruction) (registers : List Register) : Allocation := Id.run do
  let mut steps : List Step := []
  for i in List.range code.length do
    steps := steps ++ [choose code registers steps i]
  return finish registers steps

#guard allocateImp [⟨.vector, [], false⟩] [⟨.vector, true⟩] = ⟨[⟨some 0, none, none⟩], [0]⟩

theorem imp_eq (code : List Instruction) (registers : List Register) :
    allocateImp code registers = allocate code registers := by
  simp [allocateImp, allocate, scan]

end LinearScan
