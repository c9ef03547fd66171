-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HierarchicalLocks

/-! ## Implementation -/

inductive Mode | is | ix | s | six | x
  deriving DecidableEq

structure Access where
  path : List Int
  writes : Bool

structure Lock where
  path : List Int
  mode : Mode
  deriving DecidableEq

structure Conflict where
  path : List Int
  wanted : Mode
  held : Mode
  deriving DecidableEq

structure Plan where
  locks : List Lock
  conflicts : List Conflict
  granted : Nat
  implied : List Nat
  blockers : List Nat
  deriving DecidableEq

def above (accesses : List Access) (writes : Bool) (node : List Int) : Bool :=
  accesses.any fun a => a.writes = writes && a.path <+: node && a.path.length < node.length

def exactly (accesses : List Access) (writes : Bool) (node : List Int) : Bool :=
  accesses.any fun a => a.writes = writes && a.path = node

def atOrBelow (accesses : List Access) (writes : Bool) (node : List Int) : Bool :=
  accesses.any fun a => a.writes = writes && node <+: a.path

def weakest (writeAbove readAbove write read writeBelow readBelow : Bool) : Option Mode :=
  if writeAbove then none else if write then some .x
  else if read && !readAbove then some (if writeBelow then .six else .s)
  else if writeBelow then some .ix else if readBelow && !readAbove then some .is else none

def needed (accesses : List Access) (node : List Int) : Option Mode :=
  weakest (above accesses true node) (above accesses false node) (exactly accesses true node)
    (exactly accesses false node) (atOrBelow accesses true node) (atOrBelow accesses false node)

def compatible : Mode → Mode → Bool
  | .x, _ | _, .x => false
  | .is, _ | _, .is | .ix, .ix | .s, .s => true
  | _, _ => false

def nodes (accesses : List Access) : List (List Int) :=
  accesses.flatMap fun a => (List.range (a.path.length + 1)).map (a.path.take ·)

def conflictAt (theirs : List Access) (l : Lock) : Option Conflict :=
  ((needed theirs l.path).filter (!compatible l.mode ·)).map (⟨l.path, l.mode, ·⟩)

def impliedAmong (accesses : List Access) : List Nat :=
  (accesses.zipIdx.filter fun p => above accesses true p.1.path || !p.1.writes && above accesses false p.1.path).map (·.2)

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def blocking (ours theirs : List Access) : List Nat :=
  (theirs.zipIdx.filter fun p => ours.any fun a =>
    (a.writes || p.1.writes) && (a.path <+: p.1.path || p.1.path <+: a.path)).map (·.2)

def locksFor (accesses : List Access) : List Lock :=
  (arrange (· < ·) (nodes accesses)).filterMap fun node => (needed accesses node).map (⟨node, ·⟩)

def planLocks (ours theirs : List Access) : Plan :=
  let locks := locksFor ours
  ⟨locks, locks.filterMap (conflictAt theirs), (locks.takeWhile fun l => (conflictAt theirs l).isNone).length,
    impliedAmong ours, blocking ours theirs⟩

/-! ## Tests -/

#guard planLocks [⟨[1, 2], true⟩] [⟨[1], false⟩] = ⟨[⟨[], .ix⟩, ⟨[1], .ix⟩, ⟨[1, 2], .x⟩], [⟨[1], .ix, .s⟩], 1, [], [0]⟩

/-! ## Precondition -/

def Pre (ours theirs : List Access) : Prop :=
  (∀ a ∈ ours ++ theirs, a.path.length ≤ 4) ∧ ours.length ≤ 6 ∧ theirs.length ≤ 6

/-! ## Properties -/

/-- One writes something that the other reads or writes. -/
def interfere (ours theirs : List Access) : Bool :=
  ours.any fun a => theirs.any fun b => (a.writes || b.writes) && (a.path <+: b.path || b.path <+: a.path)

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_arrange {r : α → α → Prop} [DecidableRel r] (total : ∀ a b, r a b ∨ a = b ∨ r b a)
    {xs : List α} {a : α} : a ∈ arrange r xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [arrange, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    have := total a x
    clear total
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

private def clash (a b : Option Mode) : Bool := a.any fun m => b.any (!compatible m ·)

private theorem clash_comm (a b : Option Mode) : clash a b = clash b a := by
  rcases a with _ | a <;> rcases b with _ | b <;> (try cases a) <;> (try cases b) <;> rfl

set_option synthInstance.maxSize 1024 in
private theorem weakest_spec : ∀ wa ra w r wb rb : Bool, (w → wb) → (r → rb) → ∀ m ∈ weakest wa ra w r wb rb,
    (wb || rb) = true ∧ (m = .x → w) ∧ (m = .s ∨ m = .six → r) ∧ (m = .ix ∨ m = .six → wb) := by decide +kernel

private theorem must_clash : ∀ ra w r wb rb w' r' wb' rb' : Bool,
    (w && (wb' || rb') || wb && (w' || r')) = true →
      clash (weakest false ra w r wb rb) (weakest false false w' r' wb' rb') = true := by decide +kernel

private theorem exactly_iff {as w n} : exactly as w n = true ↔ ∃ a ∈ as, a.writes = w ∧ a.path = n := by
  simp [exactly]

private theorem below_iff {as w n} : atOrBelow as w n = true ↔ ∃ a ∈ as, a.writes = w ∧ n <+: a.path := by
  simp [atOrBelow]

private theorem needed_spec {as n m} (h : needed as n = some m) : (∃ a ∈ as, n <+: a.path) ∧
    (m = .x → ∃ a ∈ as, a.writes = true ∧ a.path = n) ∧ (m = .s ∨ m = .six → ∃ a ∈ as, a.path = n) ∧
    (m = .ix ∨ m = .six → ∃ a ∈ as, a.writes = true ∧ n <+: a.path) := by
  have own (w) (e : exactly as w n = true) : atOrBelow as w n = true :=
    have ⟨a, m, kind, same⟩ := exactly_iff.1 e
    below_iff.2 ⟨a, m, kind, same ▸ List.prefix_rfl⟩
  obtain ⟨used, x, s, ix⟩ := weakest_spec _ _ _ _ _ _ (own true) (own false) m h
  refine ⟨?_, fun e => exactly_iff.1 (x e), fun e => (exactly_iff.1 (s e)).imp fun _ p => ⟨p.1, p.2.2⟩,
    fun e => below_iff.1 (ix e)⟩
  rcases Bool.or_eq_true_iff.1 used with e | e <;> exact (below_iff.1 e).imp fun _ p => ⟨p.1, p.2.2⟩

private theorem mem_nodes {as n m} (h : needed as n = some m) : n ∈ nodes as :=
  have ⟨a, mem, p⟩ := (needed_spec h).1
  List.mem_flatMap.2 ⟨a, mem, List.mem_map.2
    ⟨n.length, List.mem_range.2 (Nat.lt_succ_of_le p.length_le), (List.prefix_iff_eq_take.1 p).symm⟩⟩

private theorem mem_locks {as l} : l ∈ locksFor as ↔ needed as l.path = some l.mode := by
  have total (a b : List Int) : a < b ∨ a = b ∨ b < a :=
    if p : a < b then .inl p else if q : b < a then .inr (.inr q) else .inr (.inl (List.le_antisymm q p))
  simp only [locksFor, List.mem_filterMap, mem_arrange total, Option.map_eq_some_iff]
  exact ⟨fun ⟨_, _, _, h, e⟩ => e ▸ h, fun h => ⟨_, mem_nodes h, _, h, rfl⟩⟩

/-- Go up from a node where a write meets an access, to the highest such node. -/
private theorem meeting {us them : List Access} (n : List Int) {a b : Access} (ma : a ∈ us) (mb : b ∈ them)
    (w : a.writes = true) (pa : n <+: a.path) (pb : n <+: b.path) (here : a.path = n ∨ b.path = n) :
    ∃ node, clash (needed us node) (needed them node) = true := by
  induction e : n.length using Nat.strongRecOn generalizing n a b with | _ k ih
  subst e
  by_cases p : above us true n = true
  · obtain ⟨c, mc, ⟨kind, up⟩, shorter⟩ : ∃ c ∈ us, (c.writes = true ∧ c.path <+: n) ∧ c.path.length < n.length := by
      simpa [above] using p
    exact ih _ shorter c.path mc mb kind List.prefix_rfl (up.trans pb) (.inl rfl) rfl
  by_cases q : ∃ kind, above them kind n = true
  · obtain ⟨kind, q⟩ := q
    obtain ⟨c, mc, ⟨_, up⟩, shorter⟩ : ∃ c ∈ them, (c.writes = kind ∧ c.path <+: n) ∧ c.path.length < n.length := by
      simpa [above] using q
    exact ih _ shorter c.path ma mc w (up.trans pa) List.prefix_rfl (.inr rfl) rfl
  have clear (kind) : above them kind n = false := Bool.eq_false_iff.2 fun h => q ⟨kind, h⟩
  refine ⟨n, ?_⟩
  rw [needed, needed, Bool.eq_false_iff.2 p, clear, clear]
  apply must_clash
  rcases here with same | same
  · have x := exactly_iff.2 ⟨a, ma, w, same⟩
    have y := below_iff.2 ⟨b, mb, rfl, pb⟩
    generalize b.writes = kind at y
    cases kind <;> simp [x, y]
  · have x := below_iff.2 ⟨a, ma, w, pa⟩
    have y := exactly_iff.2 ⟨b, mb, rfl, same⟩
    generalize b.writes = kind at y
    cases kind <;> simp [x, y]

private theorem clash_iff (ours theirs : List Access) :
    (∃ node, clash (needed ours node) (needed theirs node) = true) ↔ interfere ours theirs = true := by
  simp only [interfere, List.any_eq_true, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq]
  constructor
  · rintro ⟨n, h⟩
    simp only [clash, Option.any_eq_true] at h
    obtain ⟨m, p, k, q, bad⟩ := h
    obtain ⟨used, x, s, ix⟩ := needed_spec p
    obtain ⟨used', x', s', ix'⟩ := needed_spec q
    have ways : m = .x ∨ k = .x ∨ (m = .s ∨ m = .six) ∧ (k = .ix ∨ k = .six) ∨
        (k = .s ∨ k = .six) ∧ (m = .ix ∨ m = .six) := by
      revert bad
      cases m <;> cases k <;> decide
    rcases ways with e | e | ⟨e, f⟩ | ⟨e, f⟩
    · obtain ⟨⟨a, ma, w, rfl⟩, b, mb, under⟩ := And.intro (x e) used'
      exact ⟨a, ma, b, mb, .inl w, .inl under⟩
    · obtain ⟨⟨b, mb, w, rfl⟩, a, ma, under⟩ := And.intro (x' e) used
      exact ⟨a, ma, b, mb, .inr w, .inr under⟩
    · obtain ⟨⟨a, ma, rfl⟩, b, mb, w, under⟩ := And.intro (s e) (ix' f)
      exact ⟨a, ma, b, mb, .inr w, .inl under⟩
    · obtain ⟨⟨b, mb, rfl⟩, a, ma, w, under⟩ := And.intro (s' e) (ix f)
      exact ⟨a, ma, b, mb, .inl w, .inr under⟩
  · rintro ⟨a, ma, b, mb, w, related⟩
    obtain ⟨n, pa, pb, here⟩ : ∃ n, n <+: a.path ∧ n <+: b.path ∧ (a.path = n ∨ b.path = n) :=
      related.elim (⟨_, List.prefix_rfl, ·, .inl rfl⟩) (⟨_, ·, List.prefix_rfl, .inr rfl⟩)
    rcases w with w | w
    · exact meeting n ma mb w pa pb here
    · exact (meeting n mb ma w pb pa here.symm).imp fun _ h => (clash_comm ..).trans h

theorem locks_are_the_weakest_needed (ours theirs : List Access) :
    ∀ l ∈ (planLocks ours theirs).locks, needed ours l.path = some l.mode :=
  fun _ => mem_locks.1

theorem every_need_is_locked (ours theirs : List Access) :
    ∀ node ∈ nodes ours, ∀ mode ∈ needed ours node, ⟨node, mode⟩ ∈ (planLocks ours theirs).locks :=
  fun _ _ _ h => mem_locks.2 h

theorem locks_ascend (ours theirs : List Access) :
    (planLocks ours theirs).locks.Pairwise (·.path < ·.path) := by
  refine List.pairwise_filterMap.2 ((arrange_sorted (r := fun a b : List Int => a < b)
    (fun _ _ _ => List.lt_trans) _).imp fun less a p b q => ?_)
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 p
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 q
  exact less

theorem conflict_iff_the_data_is_shared (ours theirs : List Access) :
    (planLocks ours theirs).conflicts.isEmpty = !interfere ours theirs := by
  have each (l : Lock) : (conflictAt theirs l).isSome = clash (some l.mode) (needed theirs l.path) := by
    simp [conflictAt, clash, Option.isSome_filter]
  cases e : interfere ours theirs with
  | true =>
    obtain ⟨n, h⟩ := (clash_iff ours theirs).2 e
    obtain ⟨m, p, _⟩ := (Option.any_eq_true ..).1 h
    obtain ⟨c, found⟩ := Option.isSome_iff_exists.1 ((each ⟨n, m⟩).trans (p ▸ h))
    exact List.isEmpty_eq_false_iff_exists_mem.2 ⟨c, List.mem_filterMap.2 ⟨⟨n, m⟩, mem_locks.2 p, found⟩⟩
  | false =>
    refine List.isEmpty_iff.2 (List.filterMap_eq_nil_iff.2 fun l m => Option.not_isSome_iff_eq_none.1 fun h => ?_)
    rw [each, ← mem_locks.1 m] at h
    rw [(clash_iff ours theirs).1 ⟨_, h⟩] at e
    cases e

theorem incompatible_modes_are_listed (ours theirs : List Access) :
    (planLocks ours theirs).conflicts = (planLocks ours theirs).locks.filterMap (conflictAt theirs) := rfl

theorem granted_until_the_first_conflict (ours theirs : List Access) :
    (planLocks ours theirs).granted =
      ((planLocks ours theirs).locks.takeWhile fun l => (conflictAt theirs l).isNone).length := rfl

theorem implied_accesses_are_named (ours theirs : List Access) :
    (planLocks ours theirs).implied = impliedAmong ours := rfl

theorem blockers_are_named (ours theirs : List Access) :
    (planLocks ours theirs).blockers = blocking ours theirs := rfl

/-! ## Postcondition and correctness -/

structure Post (ours theirs : List Access) (result : Plan) : Prop where
  locks_are_the_weakest_needed :
    ∀ l ∈ result.locks, needed ours l.path = some l.mode
  every_need_is_locked :
    ∀ node ∈ nodes ours, ∀ mode ∈ needed ours node, ⟨node, mode⟩ ∈ result.locks
  locks_ascend :
    result.locks.Pairwise (·.path < ·.path)
  conflict_iff_the_data_is_shared :
    result.conflicts.isEmpty = !interfere ours theirs
  incompatible_modes_are_listed :
    result.conflicts = result.locks.filterMap (conflictAt theirs)
  granted_until_the_first_conflict :
    result.granted =
      (result.locks.takeWhile fun l => (conflictAt theirs l).isNone).length
  implied_accesses_are_named :
    result.implied = impliedAmong ours
  blockers_are_named :
    result.blockers = blocking ours theirs

theorem correct (ours theirs : List Access) (_ : Pre ours theirs) :
    Post ours theirs (planLocks ours theirs) :=
  ⟨locks_are_the_weakest_needed ours theirs, every_need_is_locked ours theirs, locks_ascend ours theirs,
      conflict_iff_the_data_is_shared ours theirs, incompatible_modes_are_listed ours theirs,
      granted_until_the_first_conflict ours theirs, implied_accesses_are_named ours theirs,
      blockers_are_named ours theirs⟩

theorem unique (ours theirs : List Access) (result : Plan)
    (valid : Pre ours theirs) (h : Post ours theirs result) :
    result = planLocks ours theirs := by
  have k := correct ours theirs valid
  generalize planLocks ours theirs = other at k
  have same : result.locks = other.locks := sorted_ext (fun _ _ => List.lt_asymm) h.3 k.3 fun l =>
    ⟨fun m => k.2 _ (mem_nodes (h.1 l m)) _ (h.1 l m), fun m => h.2 _ (mem_nodes (k.1 l m)) _ (k.1 l m)⟩
  show Plan.mk result.locks result.conflicts result.granted result.implied result.blockers =
    ⟨other.locks, other.conflicts, other.granted, other.implied, other.blockers⟩
  rw [h.5, h.6, h.7, k.5, k.6, k.7, h.8, k.8, same]

/-! ## Imperative version -/

def planLocksImp (ours theirs : List Access) : Plan := Id.run do
  let locks := locksFor ours
  let granted := locks.takeWhile fun l => (conflictAt theirs l).isNone
  return ⟨locks, locks.filterMap (conflictAt theirs), granted.length, impliedAmong ours, blocking ours theirs⟩

#guard planLocksImp [⟨[], false⟩] [] = ⟨[⟨[], .s⟩], [], 1, [], []⟩

theorem imp_eq (ours theirs : List Access) :
    planLocksImp ours theirs = planLocks ours theirs := rfl

end HierarchicalLocks
