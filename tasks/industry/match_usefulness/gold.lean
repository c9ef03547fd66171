-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MatchUsefulness

/-! ## Implementation -/

inductive Column | unit | boolean | ordering | quadrant

structure Arm where
  pattern : List (Option Int)
  guarded : Bool

structure Unreachable where
  arm : Nat
  malformed : Bool
  hiddenBy : List Nat
  deriving DecidableEq

structure Report where
  examples : List (Option (List Nat))
  unreachable : List Unreachable
  missing : Option (List Nat)
  missingCount : Nat
  reachCounts : List Nat
  deriving DecidableEq

def Column.size : Column → Nat
  | .unit => 1
  | .boolean => 2
  | .ordering => 3
  | .quadrant => 4

def values : List Column → List (List Nat)
  | [] => [[]]
  | c :: rest => (List.range c.size).flatMap fun k => (values rest).map (k :: ·)

def Arm.fits (a : Arm) (v : List Nat) : Bool :=
  a.pattern.length ≤ v.length && (a.pattern.zip v).all fun p => p.1.all (· = (p.2 : Int))

def Arm.handles (a : Arm) (v : List Nat) : Bool := !a.guarded && a.fits v

def unhandled (arms : List Arm) (v : List Nat) : Bool := !arms.any (·.handles v)

def armAt (arms : List Arm) (i : Nat) : Arm := arms.getD i ⟨[], true⟩

def reaches (arms : List Arm) (i : Nat) (v : List Nat) : Bool := (armAt arms i).fits v && unhandled (arms.take i) v

def explain (columns : List Column) (arms : List Arm) (i : Nat) : Unreachable :=
  let own := (values columns).filter (armAt arms i).fits
  ⟨i, own.isEmpty, (List.range i).filter fun j => own.any (armAt arms j).handles⟩

def warnings (columns : List Column) (arms : List Arm) (examples : List (Option (List Nat))) : List Unreachable :=
  ((List.range arms.length).filter fun i => (examples.getD i none).isNone).map (explain columns arms)

def checkMatch (columns : List Column) (arms : List Arm) : Report :=
  let all := values columns
  let examples := (List.range arms.length).map fun i => all.find? (reaches arms i)
  ⟨examples, warnings columns arms examples, all.find? (unhandled arms), all.countP (unhandled arms),
    (List.range arms.length).map fun i => all.countP (reaches arms i)⟩

/-! ## Tests -/

#guard checkMatch [.boolean, .ordering] [⟨[some 0], false⟩, ⟨[some 0, some 2], false⟩] =
  ⟨[some [0, 0], none], [⟨1, false, [0]⟩], some [1, 0], 3, [3, 0]⟩

/-! ## Precondition -/

def Pre (columns : List Column) (arms : List Arm) : Prop := columns.length ≤ 3 ∧ arms.length ≤ 8

/-! ## Properties -/

private theorem values_ascend (columns : List Column) : (values columns).Pairwise (· < ·) := by
  induction columns with
  | nil => simp [values]
  | cons c rest ih =>
    refine List.pairwise_flatMap.2 ⟨fun k _ => List.pairwise_map.2 (ih.imp fun h => ?_),
      List.pairwise_lt_range.imp fun h => List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => ?_⟩
    · exact List.cons_lt_cons_iff.2 (.inr ⟨rfl, h⟩)
    · exact List.cons_lt_cons_iff.2 (.inl h)

private theorem found_sound {vs : List (List Nat)} {p : List Nat → Bool} :
    (vs.find? p).all (fun w => w ∈ vs && p w) = true := by
  cases e : vs.find? p with
  | none => rfl
  | some w => simp [List.mem_of_find?_eq_some e, List.find?_some e]

private theorem found_first {vs : List (List Nat)} {p : List Nat → Bool} (s : vs.Pairwise (· < ·)) :
    ∀ v ∈ vs, p v = true → ∃ w ∈ vs.find? p, w ≤ v := by
  induction s with
  | nil => simp
  | @cons a rest below _ ih =>
    intro v m good
    cases e : p a with
    | true =>
      refine ⟨a, List.find?_cons_of_pos e, ?_⟩
      cases m with
      | head => exact List.le_refl _
      | tail _ m => exact List.le_of_lt (below v m)
    | false =>
      rw [List.find?_cons_of_neg (by simp [e])]
      exact ih v ((List.mem_cons.1 m).resolve_left fun same => by simp [same, e] at good) good

private theorem map_at (f : Nat → Option (List Nat)) {n i} (h : i < n) : ((List.range n).map f).getD i none = f i := by
  simp [h]

theorem one_entry_for_each_arm (columns : List Column) (arms : List Arm) :
    (checkMatch columns arms).examples.length = arms.length := by
  simp [checkMatch]

theorem examples_reach_their_arms (columns : List Column) (arms : List Arm) :
    let examples := (checkMatch columns arms).examples
    ∀ i < arms.length, (examples.getD i none).all (fun w => w ∈ values columns && reaches arms i w) = true := by
  intro examples i within
  simp only [examples, checkMatch, map_at _ within]
  exact found_sound

theorem reachable_arms_have_their_first_value (columns : List Column) (arms : List Arm) :
    let examples := (checkMatch columns arms).examples
    ∀ i < arms.length, ∀ v ∈ values columns, reaches arms i v = true → ∃ w ∈ examples.getD i none, w ≤ v := by
  intro examples i within
  simp only [examples, checkMatch, map_at _ within]
  exact found_first (values_ascend columns)

theorem the_other_arms_are_explained (columns : List Column) (arms : List Arm) :
    (checkMatch columns arms).unreachable =
      warnings columns arms (checkMatch columns arms).examples := rfl

theorem missing_is_unhandled (columns : List Column) (arms : List Arm) :
    (checkMatch columns arms).missing.all (fun w => w ∈ values columns && unhandled arms w) = true :=
  found_sound

theorem missing_is_the_first (columns : List Column) (arms : List Arm) :
    let missing := (checkMatch columns arms).missing
    ∀ v ∈ values columns, unhandled arms v = true → ∃ w ∈ missing, w ≤ v :=
  found_first (values_ascend columns)

theorem counts_the_unhandled (columns : List Column) (arms : List Arm) :
    (checkMatch columns arms).missingCount = (values columns).countP (unhandled arms) := rfl

theorem counts_what_reaches_each_arm (columns : List Column) (arms : List Arm) :
    (checkMatch columns arms).reachCounts =
      (List.range arms.length).map fun i => (values columns).countP (reaches arms i) := rfl

/-! ## Postcondition and correctness -/

structure Post (columns : List Column) (arms : List Arm) (result : Report) : Prop where
  one_entry_for_each_arm :
    result.examples.length = arms.length
  examples_reach_their_arms :
    let examples := result.examples
    ∀ i < arms.length, (examples.getD i none).all (fun w => w ∈ values columns && reaches arms i w) = true
  reachable_arms_have_their_first_value :
    let examples := result.examples
    ∀ i < arms.length, ∀ v ∈ values columns, reaches arms i v = true → ∃ w ∈ examples.getD i none, w ≤ v
  the_other_arms_are_explained :
    result.unreachable =
      warnings columns arms result.examples
  missing_is_unhandled :
    result.missing.all (fun w => w ∈ values columns && unhandled arms w) = true
  missing_is_the_first :
    let missing := result.missing
    ∀ v ∈ values columns, unhandled arms v = true → ∃ w ∈ missing, w ≤ v
  counts_the_unhandled :
    result.missingCount = (values columns).countP (unhandled arms)
  counts_what_reaches_each_arm :
    result.reachCounts =
      (List.range arms.length).map fun i => (values columns).countP (reaches arms i)

theorem correct (columns : List Column) (arms : List Arm) (_ : Pre columns arms) :
    Post columns arms (checkMatch columns arms) :=
  ⟨one_entry_for_each_arm columns arms, examples_reach_their_arms columns arms,
      reachable_arms_have_their_first_value columns arms, the_other_arms_are_explained columns arms,
      missing_is_unhandled columns arms, missing_is_the_first columns arms, counts_the_unhandled columns arms,
      counts_what_reaches_each_arm columns arms⟩

private theorem same_first {vs : List (List Nat)} {p : List Nat → Bool} {a b : Option (List Nat)}
    (a1 : a.all (fun w => w ∈ vs && p w) = true) (a2 : ∀ v ∈ vs, p v = true → ∃ w ∈ a, w ≤ v)
    (b1 : b.all (fun w => w ∈ vs && p w) = true) (b2 : ∀ v ∈ vs, p v = true → ∃ w ∈ b, w ≤ v) : a = b := by
  simp only [Option.all_eq_true, Bool.and_eq_true, decide_eq_true_eq] at a1 b1
  cases a with
  | none =>
    cases b with
    | none => rfl
    | some y => obtain ⟨_, e, _⟩ := a2 y (b1 y rfl).1 (b1 y rfl).2; cases e
  | some x =>
    obtain ⟨y, e, low⟩ := b2 x (a1 x rfl).1 (a1 x rfl).2
    obtain ⟨_, same, high⟩ := a2 y (b1 y e).1 (b1 y e).2
    cases same
    exact (congrArg some (List.le_antisymm high low)).trans (Eq.symm e)

theorem unique (columns : List Column) (arms : List Arm) (result : Report)
    (valid : Pre columns arms) (h : Post columns arms result) :
    result = checkMatch columns arms := by
  have k := correct columns arms valid
  generalize checkMatch columns arms = other at k
  have examples : result.examples = other.examples := List.ext_getElem (h.1.trans k.1.symm) fun i a b => by
    have within : i < arms.length := h.1 ▸ a
    simpa [a, b] using same_first (h.2 i within) (h.3 i within) (k.2 i within) (k.3 i within)
  show Report.mk result.examples result.unreachable result.missing result.missingCount result.reachCounts =
    ⟨other.examples, other.unreachable, other.missing, other.missingCount, other.reachCounts⟩
  rw [h.4, k.4, h.7, k.7, h.8, k.8, examples, same_first h.5 h.6 k.5 k.6]

/-! ## Imperative version -/

def checkMatchImp (columns : List Column) (arms : List Arm) : Report := Id.run do
  let all := values columns
  let mut examples : List (Option (List Nat)) := []
  for i in List.range arms.length do
    examples := examples ++ [all.find? (reaches arms i)]
  return ⟨examples, warnings columns arms examples, all.find? (unhandled arms), all.countP (unhandled arms),
    (List.range arms.length).map fun i => all.countP (reaches arms i)⟩

#guard checkMatchImp [.boolean] [] = ⟨[], [], some [0], 2, []⟩

theorem imp_eq (columns : List Column) (arms : List Arm) :
    checkMatchImp columns arms = checkMatch columns arms := by
  simp [checkMatchImp, checkMatch, ← List.flatMap_def, ← List.map_eq_flatMap]

end MatchUsefulness
