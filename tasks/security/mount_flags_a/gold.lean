-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MountFlags

/-! ## Implementation -/

inductive Flag | readOnly | noSuid | noDev | noExec
  deriving DecidableEq

structure Mount where
  path : List Int
  flags : List Flag
  locked : List Flag
  unbindable : Bool

structure Bind where
  source : List Int
  target : List Int
  recursive : Bool
  add : List Flag
  clear : List Flag

structure Copy where
  origin : Nat
  path : List Int
  flags : List Flag
  deriving DecidableEq

def allFlags : List Flag := [.readOnly, .noSuid, .noDev, .noExec]

def nth (host : List Mount) (i : Nat) : Mount := host.getD i ⟨[], [], [], false⟩

/-- The bind reaches the path, and no unbindable mount lies on the way from the source to it. -/
def reaches (host : List Mount) (bind : Bind) (path : List Int) : Bool :=
  (if bind.recursive then bind.source.isPrefixOf path else path == bind.source) &&
    !host.any fun m => m.unbindable && bind.source.isPrefixOf m.path && m.path.isPrefixOf path

def carries (bind : Bind) (m : Mount) (f : Flag) : Bool :=
  f ∈ bind.add ∨ f ∈ m.flags ∧ (f ∉ bind.clear ∨ f ∈ m.locked)

def copyOf (bind : Bind) (m : Mount) (i : Nat) : Copy :=
  ⟨i, bind.target ++ m.path.drop bind.source.length, allFlags.filter (carries bind m)⟩

def bindMounts (host : List Mount) (bind : Bind) : List Copy :=
  ((List.range host.length).filter fun i => reaches host bind (nth host i).path).map fun i => copyOf bind (nth host i) i

/-! ## Tests -/

#guard bindMounts [⟨[1], [.noSuid, .readOnly], [.readOnly], false⟩] ⟨[1], [7], false, [], [.readOnly, .noSuid]⟩ =
  [⟨0, [7], [.readOnly]⟩]
#guard bindMounts [⟨[1, 3], [], [], true⟩, ⟨[1, 3, 4], [], [], false⟩] ⟨[1], [], true, [], []⟩ = []

/-! ## Precondition -/

def Pre (host : List Mount) (_bind : Bind) : Prop := host.length ≤ 12

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem listed (f : Flag) : f ∈ allFlags := by cases f <;> decide

private theorem mem_flags (bind m i f) : f ∈ (copyOf bind m i).flags ↔ carries bind m f = true := by
  simp only [copyOf, List.mem_filter, listed, true_and]

/-- The copy lacks a restriction that its origin has and locks. -/
def loosened (host : List Mount) (c : Copy) : Bool :=
  (nth host c.origin).locked.any fun f => f ∈ (nth host c.origin).flags ∧ f ∉ c.flags

theorem locks_hold (host : List Mount) (bind : Bind) : ∀ c ∈ bindMounts host bind, loosened host c = false :=
  List.forall_mem_map.2 fun i _ => List.any_eq_false.2 fun f locked h =>
    have ⟨has, lacks⟩ := of_decide_eq_true h
    lacks ((mem_flags ..).2 (decide_eq_true (.inr ⟨has, .inr locked⟩)))

theorem in_table_order (host : List Mount) (bind : Bind) :
    (bindMounts host bind).Pairwise fun a b => a.origin < b.origin :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem copies_all_it_reaches (host : List Mount) (bind : Bind) :
    ∀ i < host.length, reaches host bind (nth host i).path → ∃ c ∈ bindMounts host bind, c.origin = i :=
  fun _ lt h => ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩), rfl⟩

theorem copies_nothing_else (host : List Mount) (bind : Bind) :
    ∀ c ∈ bindMounts host bind, c.origin < host.length ∧ reaches host bind (nth host c.origin).path :=
  List.forall_mem_map.2 fun _ m => ⟨List.mem_range.1 (List.mem_filter.1 m).1, (List.mem_filter.1 m).2⟩

theorem keeps_relative_place (host : List Mount) (bind : Bind) :
    ∀ c ∈ bindMounts host bind, c.path = bind.target ++ (nth host c.origin).path.drop bind.source.length :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem flag_iff_added_or_kept (host : List Mount) (bind : Bind) :
    ∀ c ∈ bindMounts host bind, ∀ f ∈ allFlags, (f ∈ c.flags ↔ carries bind (nth host c.origin) f = true) :=
  List.forall_mem_map.2 fun _ _ _ _ => mem_flags ..

theorem flags_in_order (host : List Mount) (bind : Bind) :
    ∀ c ∈ bindMounts host bind, c.flags.Pairwise fun f g => allFlags.idxOf f < allFlags.idxOf g :=
  List.forall_mem_map.2 fun _ _ => List.Pairwise.filter _ (by decide)

/-! ## Postcondition and correctness -/

structure Post (run : List Mount → Bind → List Copy) : Prop where
  locks_hold : ∀ (host : List Mount) (bind : Bind), ∀ c ∈ run host bind, loosened host c = false
  in_table_order : ∀ (host : List Mount) (bind : Bind),
    (run host bind).Pairwise fun a b => a.origin < b.origin
  copies_all_it_reaches : ∀ (host : List Mount) (bind : Bind),
    ∀ i < host.length, reaches host bind (nth host i).path → ∃ c ∈ run host bind, c.origin = i
  copies_nothing_else : ∀ (host : List Mount) (bind : Bind),
    ∀ c ∈ run host bind, c.origin < host.length ∧ reaches host bind (nth host c.origin).path
  keeps_relative_place : ∀ (host : List Mount) (bind : Bind),
    ∀ c ∈ run host bind, c.path = bind.target ++ (nth host c.origin).path.drop bind.source.length
  flag_iff_added_or_kept : ∀ (host : List Mount) (bind : Bind),
    ∀ c ∈ run host bind, ∀ f ∈ allFlags, (f ∈ c.flags ↔ carries bind (nth host c.origin) f = true)
  flags_in_order : ∀ (host : List Mount) (bind : Bind),
    ∀ c ∈ run host bind, c.flags.Pairwise fun f g => allFlags.idxOf f < allFlags.idxOf g

theorem correct : Post bindMounts :=
  ⟨locks_hold, in_table_order, copies_all_it_reaches, copies_nothing_else, keeps_relative_place, flag_iff_added_or_kept,
    flags_in_order⟩

private theorem same_copies {f g} (h : Post f) (k : Post g) (host bind c) (m : c ∈ f host bind) : c ∈ g host bind := by
  have ⟨lt, reached⟩ := h.copies_nothing_else host bind c m
  have ⟨d, n, origin⟩ := k.copies_all_it_reaches host bind _ lt reached
  have path : d.path = c.path := by rw [k.keeps_relative_place _ _ d n, h.keeps_relative_place _ _ c m, origin]
  have flags : d.flags = c.flags :=
    sorted_ext (fun _ _ => by omega) (k.flags_in_order _ _ d n) (h.flags_in_order _ _ c m) fun x => by
      rw [k.flag_iff_added_or_kept _ _ d n x (listed x), h.flag_iff_added_or_kept _ _ c m x (listed x), origin]
  cases c; cases d; cases origin; cases path; cases flags
  exact n

theorem unique (run : List Mount → Bind → List Copy) (h : Post run) :
    ∀ host bind, Pre host bind → run host bind = bindMounts host bind := fun host bind _ =>
  sorted_ext (fun _ _ => by omega) (h.in_table_order host bind) (in_table_order host bind) fun c =>
    ⟨same_copies h correct host bind c, same_copies correct h host bind c⟩

/-! ## Imperative version -/

def bindMountsImp (host : List Mount) (bind : Bind) : List Copy := Id.run do
  let origins := (List.range host.length).filter fun i => reaches host bind (nth host i).path
  return origins.map fun i => copyOf bind (nth host i) i

#guard bindMountsImp [⟨[1, 2], [.noExec], [], false⟩] ⟨[1], [7], true, [.noDev], [.noExec]⟩ = [⟨0, [7, 2], [.noDev]⟩]

theorem imp_eq (host : List Mount) (bind : Bind) : bindMountsImp host bind = bindMounts host bind := rfl

end MountFlags
