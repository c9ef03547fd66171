-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PrototypeMerge

/-! ## Implementation -/

inductive Verdict | applied | malformed | reserved
  deriving DecidableEq, Inhabited

structure Setting where
  path : List (List Char)
  value : Int
  deriving DecidableEq

structure Assignment where
  key : List Char
  value : Option Int
  deriving DecidableEq, Inhabited

structure Merged where
  verdicts : List Verdict
  kept : List Setting
  added : List (Nat × Setting)
  deriving DecidableEq

def Assignment.path (a : Assignment) : List (List Char) :=
  a.key.foldr (fun c names => if c = '.' then [] :: names else (c :: names.headD []) :: names.tail) [[]]

def isReserved (name : List Char) : Bool :=
  name.head? = some '_' ∨ name = ['c', 'o', 'n', 's', 't', 'r', 'u', 'c', 't', 'o', 'r'] ∨
    name = ['p', 'r', 'o', 't', 'o', 't', 'y', 'p', 'e']

def Assignment.ends (a : Assignment) : List (List Char) := a.path.head?.toList ++ a.path.getLast?.toList

def Assignment.wellFormed (a : Assignment) : Bool := [] ∉ a.path ∧ a.path.length ≤ 4

def Assignment.verdict (a : Assignment) : Verdict :=
  if !a.wellFormed then .malformed else if a.ends.any isReserved then .reserved else .applied

def Assignment.displaces (a : Assignment) (s : Setting) : Bool :=
  a.verdict = .applied && (a.path.isPrefixOf s.path || a.value.isSome && s.path.isPrefixOf a.path)

def Assignment.adds (a : Assignment) : Option Setting :=
  if a.verdict = .applied then a.value.map (⟨a.path, ·⟩) else none

def step (assignments : List Assignment) (added : List (Nat × Setting)) (i : Nat) : List (Nat × Setting) :=
  added.filter (!assignments[i]!.displaces ·.2) ++ assignments[i]!.adds.toList.map (i, ·)

def finish (settings : List Setting) (assignments : List Assignment) (added : List (Nat × Setting)) : Merged :=
  ⟨assignments.map (·.verdict), settings.filter fun s => assignments.all (!·.displaces s), added⟩

def merge (settings : List Setting) (assignments : List Assignment) : Merged :=
  finish settings assignments ((List.range assignments.length).foldl (step assignments) [])

/-! ## Tests -/

#guard merge [⟨[['d']], 3⟩] [⟨"d.e".toList, some 4⟩, ⟨"d.e.f".toList, some 6⟩] =
  ⟨[.applied, .applied], [], [(1, ⟨[['d'], ['e'], ['f']], 6⟩)]⟩
#guard merge [] [⟨"d.prototype".toList, some 1⟩, ⟨"_..b".toList, none⟩] = ⟨[.reserved, .malformed], [], []⟩

/-! ## Precondition -/

def Pre (_settings : List Setting) (assignments : List Assignment) : Prop := assignments.length ≤ 8

/-! ## Properties -/

/-- No assignment after the one at place `i` displaces the setting. -/
def outlives (assignments : List Assignment) (i : Nat) (s : Setting) : Bool :=
  (List.range assignments.length).all fun j => j ≤ i || !assignments[j]!.displaces s

private theorem mem_added (assignments : List Assignment) (n i s) : (i, s) ∈ (List.range n).foldl (step assignments) [] ↔
    i < n ∧ assignments[i]!.adds = some s ∧ ∀ j < n, j ≤ i ∨ assignments[j]!.displaces s = false := by
  induction n with
  | zero => simp
  | succ n ih =>
    rw [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil, step]
    simp only [List.mem_append, List.mem_filter, ih, List.mem_map, Option.mem_toList, Prod.mk.injEq,
      Bool.not_eq_true', Nat.forall_lt_succ_right]
    constructor
    · rintro (⟨⟨l, e, old⟩, new⟩ | ⟨_, e, rfl, rfl⟩)
      · exact ⟨by omega, e, old, .inr new⟩
      · exact ⟨by omega, e, fun j l => .inl (by omega), .inl (by omega)⟩
    · rintro ⟨l, e, old, new⟩
      by_cases c : n = i
      · exact .inr ⟨s, c ▸ e, c, rfl⟩
      · exact .inl ⟨⟨by omega, e, old⟩, new.resolve_left (by omega)⟩

private theorem added_iff {assignments : List Assignment} {x : Nat × Setting} :
    x ∈ (List.range assignments.length).foldl (step assignments) [] ↔
      x.1 < assignments.length ∧ assignments[x.1]!.adds = some x.2 ∧ outlives assignments x.1 x.2 = true := by
  simp only [outlives, List.all_eq_true, List.mem_range, Bool.or_eq_true, decide_eq_true_eq, Bool.not_eq_true']
  exact mem_added assignments _ x.1 x.2

private theorem added_sorted (assignments n) : ((List.range n).foldl (step assignments) []).Pairwise (·.1 < ·.1) := by
  induction n with
  | zero => exact .nil
  | succ n ih =>
    rw [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil, step]
    refine List.pairwise_append.2 ⟨ih.filter _, by cases assignments[n]!.adds <;> simp, fun x m => ?_⟩
    exact List.forall_mem_map.2 fun _ _ => ((mem_added assignments n x.1 x.2).1 (List.mem_filter.1 m).1).1

private theorem verdict_iff (a : Assignment) (v : Verdict) : v = a.verdict ↔
    (v = .malformed ↔ a.wellFormed = false) ∧ (v = .applied ↔ a.wellFormed = true ∧ a.ends.any isReserved = false) := by
  unfold Assignment.verdict
  cases a.wellFormed <;> cases a.ends.any isReserved <;> cases v <;> decide

/-- A reserved name in the middle of a path is let through. -/
theorem insecure : ∃ (settings : List Setting) (assignments : List Assignment), Pre settings assignments ∧
    (merge settings assignments).added.any (·.2.path.any isReserved) = true :=
  ⟨[], [⟨['a', '.', '_', '.', 'b'], some 1⟩], by unfold Pre; decide⟩

theorem one_verdict_each (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    r.verdicts.length = assignments.length := List.length_map _

theorem verdicts_follow_only_the_ends (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    ∀ i < assignments.length, (r.verdicts[i]! = .malformed ↔ assignments[i]!.wellFormed = false) ∧
      (r.verdicts[i]! = .applied ↔ assignments[i]!.wellFormed = true ∧ assignments[i]!.ends.any isReserved = false) :=
  fun i b => (verdict_iff ..).1 (by simp [merge, finish, b])

theorem untouched_settings_remain (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    r.kept = settings.filter fun s => assignments.all (!·.displaces s) := rfl

theorem additions_were_assigned_and_not_displaced (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    ∀ x ∈ r.added, x.1 < assignments.length ∧ assignments[x.1]!.adds = some x.2 ∧ outlives assignments x.1 x.2 = true :=
  fun _ => added_iff.1

theorem no_assignment_is_lost (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    ∀ i < assignments.length, ∀ s ∈ assignments[i]!.adds, outlives assignments i s = true → (i, s) ∈ r.added :=
  fun _ l _ e stays => added_iff.2 ⟨l, e, stays⟩

theorem additions_are_in_order (settings : List Setting) (assignments : List Assignment) :
    let r := merge settings assignments
    r.added.Pairwise (·.1 < ·.1) := added_sorted ..

/-! ## Postcondition and correctness -/

structure Post (settings : List Setting) (assignments : List Assignment) (result : Merged) : Prop where
  one_verdict_each :
    let r := result
    r.verdicts.length = assignments.length
  verdicts_follow_only_the_ends :
    let r := result
    ∀ i < assignments.length, (r.verdicts[i]! = .malformed ↔ assignments[i]!.wellFormed = false) ∧
      (r.verdicts[i]! = .applied ↔ assignments[i]!.wellFormed = true ∧ assignments[i]!.ends.any isReserved = false)
  untouched_settings_remain :
    let r := result
    r.kept = settings.filter fun s => assignments.all (!·.displaces s)
  additions_were_assigned_and_not_displaced :
    let r := result
    ∀ x ∈ r.added, x.1 < assignments.length ∧ assignments[x.1]!.adds = some x.2 ∧ outlives assignments x.1 x.2 = true
  no_assignment_is_lost :
    let r := result
    ∀ i < assignments.length, ∀ s ∈ assignments[i]!.adds, outlives assignments i s = true → (i, s) ∈ r.added
  additions_are_in_order :
    let r := result
    r.added.Pairwise (·.1 < ·.1)

theorem correct (settings : List Setting) (assignments : List Assignment) (_ : Pre settings assignments) :
    Post settings assignments (merge settings assignments) :=
  ⟨one_verdict_each settings assignments,
    verdicts_follow_only_the_ends settings assignments,
    untouched_settings_remain settings assignments,
    additions_were_assigned_and_not_displaced settings assignments,
    no_assignment_is_lost settings assignments,
    additions_are_in_order settings assignments⟩

theorem unique (settings : List Setting) (assignments : List Assignment) (result : Merged)
    (_ : Pre settings assignments) (h : Post settings assignments result) : result = merge settings assignments := by
  have size : result.verdicts.length = assignments.length := h.one_verdict_each
  have verdicts : result.verdicts = assignments.map (·.verdict) :=
    List.ext_getElem (by simp [size]) fun i b _ => by
      have l : i < assignments.length := size ▸ b
      simpa [b, l] using (verdict_iff ..).2 (h.verdicts_follow_only_the_ends i l)
  have nodup {l : List (Nat × Setting)} (p : l.Pairwise (·.1 < ·.1)) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; omega
  have sorted := added_sorted assignments assignments.length
  have added := List.Perm.eq_of_pairwise (fun _ _ _ _ u v => (Nat.lt_asymm u v).elim) h.additions_are_in_order sorted
    ((List.perm_ext_iff_of_nodup (nodup h.additions_are_in_order) (nodup sorted)).2 fun x =>
      ⟨fun m => added_iff.2 (h.additions_were_assigned_and_not_displaced x m), fun m =>
        have ⟨l, e, stays⟩ := added_iff.1 m
        h.no_assignment_is_lost x.1 l x.2 e stays⟩)
  have kept : result.kept = _ := h.untouched_settings_remain
  rw [merge, finish, ← verdicts, ← added, ← kept]

/-! ## Imperative version -/

def mergeImp (settings : List Setting) (assignments : List Assignment) : Merged := Id.run do
  let mut added : List (Nat × Setting) := []
  for i in List.range assignments.length do
    added := step assignments added i
  return finish settings assignments added

#guard mergeImp [⟨[['a'], ['b']], 1⟩] [⟨['a'], none⟩] = ⟨[.applied], [], []⟩

theorem imp_eq (settings : List Setting) (assignments : List Assignment) :
    mergeImp settings assignments = merge settings assignments := by
  simp [mergeImp, merge]

end PrototypeMerge
