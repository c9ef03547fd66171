-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SiblingVersions

/-! ## Implementation -/

inductive Site | east | north | west
  deriving DecidableEq

inductive Status | absent | deleted | agreed | conflict
  deriving DecidableEq

structure Vector where
  east : Int
  north : Int
  west : Int
  deriving DecidableEq

structure Version where
  vector : Vector
  value : Int
  deriving DecidableEq

structure Repair where
  send : List Version
  obsolete : Nat
  deriving DecidableEq

structure Merge where
  siblings : List Version
  status : Status
  nextVector : Vector
  repairs : List Repair
  converged : Bool
  deriving DecidableEq

def Vector.counter (v : Vector) : Site → Int
  | .east => v.east
  | .north => v.north
  | .west => v.west

/-- The second version supersedes the first. -/
def older (a b : Version) : Bool :=
  a.vector.east ≤ b.vector.east ∧ a.vector.north ≤ b.vector.north ∧ a.vector.west ≤ b.vector.west ∧
    (a.vector.east < b.vector.east ∨ a.vector.north < b.vector.north ∨ a.vector.west < b.vector.west)

abbrev Before (a b : Version) : Prop :=
  a.vector.east < b.vector.east ∨ a.vector.east = b.vector.east ∧
    (a.vector.north < b.vector.north ∨ a.vector.north = b.vector.north ∧
      (a.vector.west < b.vector.west ∨ a.vector.west = b.vector.west ∧ a.value < b.value))

/-- Sorts by a strict total order, and drops repeats. -/
def arrange (r : α → α → Prop) [DecidableRel r] : List α → List α
  | [] => []
  | x :: xs => let rest := arrange r xs; rest.filter (r · x) ++ x :: rest.filter (r x ·)

def survivors (all : List Version) : List Version := arrange Before (all.filter fun v => all.all (!older v ·))

def statusOf (siblings : List Version) : Status :=
  if siblings = [] then .absent
  else if ∃ a ∈ siblings, ∃ b ∈ siblings, a.value ≠ b.value then .conflict
  else if ∀ a ∈ siblings, a.value = 0 then .deleted else .agreed

def bump (writer site : Site) : Int := if site = writer then 1 else 0

def highest (site : Site) : List Version → Int
  | [] => 0
  | v :: rest => max (v.vector.counter site) (highest site rest)

def Vector.ofCounters (f : Site → Int) : Vector := ⟨f .east, f .north, f .west⟩

def repair (siblings held : List Version) : Repair := ⟨siblings.filter (· ∉ held), held.countP (· ∉ siblings)⟩

def level (siblings held : List Version) : Bool := siblings.all (· ∈ held) && held.all (· ∈ siblings)

def mergeReplicas (replicas : List (List Version)) (writer : Site) : Merge :=
  let siblings := survivors replicas.flatten
  ⟨siblings, statusOf siblings, .ofCounters fun site => highest site replicas.flatten + bump writer site,
    replicas.map (repair siblings), replicas.all (level siblings)⟩

/-! ## Tests -/

#guard mergeReplicas [[⟨⟨1, 0, 0⟩, 5⟩], [⟨⟨2, 0, 0⟩, 6⟩]] .east =
  ⟨[⟨⟨2, 0, 0⟩, 6⟩], .agreed, ⟨3, 0, 0⟩, [⟨[⟨⟨2, 0, 0⟩, 6⟩], 1⟩, ⟨[], 0⟩], false⟩

/-! ## Precondition -/

def Pre (replicas : List (List Version)) (writer : Site) : Prop :=
  replicas.length ≤ 6 ∧ ∀ held ∈ replicas, held.length ≤ 8

/-! ## Properties -/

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

private theorem before_total (a b : Version) : Before a b ∨ a = b ∨ Before b a := by
  rcases a with ⟨⟨_, _, _⟩, _⟩
  rcases b with ⟨⟨_, _, _⟩, _⟩
  simp only [Before, Version.mk.injEq, Vector.mk.injEq]
  omega

private theorem older_trans {a b c : Version} (p : older a b = true) (q : older b c = true) : older a c = true := by
  simp only [older, decide_eq_true_eq] at *
  omega

private theorem older_self (a : Version) : older a a = false := by simp [older]

private theorem mem_survivors {all : List Version} {v : Version} :
    v ∈ survivors all ↔ v ∈ all ∧ ∀ w ∈ all, older v w = false := by
  simp [survivors, mem_arrange before_total]

private theorem climb (all : List Version) (v : Version) :
    ∃ s, (s = v ∨ s ∈ all ∧ older v s = true) ∧ ∀ w ∈ all, older s w = false := by
  induction all generalizing v with
  | nil => exact ⟨v, .inl rfl, by simp⟩
  | cons a rest ih =>
    obtain ⟨s, above, top⟩ := ih v
    cases e : older s a
    · exact ⟨s, by grind, by grind⟩
    · obtain ⟨t, over, peak⟩ := ih a
      clear ih
      have := @older_trans v s a
      have := @older_trans v a t
      have := @older_trans a t a
      have := older_self a
      exact ⟨t, by grind, by grind⟩

private theorem highest_spec (site : Site) (all : List Version) :
    highest site all ∈ 0 :: all.map (·.vector.counter site) ∧
      ∀ c ∈ 0 :: all.map (·.vector.counter site), c ≤ highest site all := by
  induction all with
  | nil => simp [highest]
  | cons v rest ih =>
    simp only [highest, List.map_cons]
    generalize rest.map (·.vector.counter site) = cs at *
    simp only [List.mem_cons, forall_eq_or_imp] at *
    refine ⟨by grind, by omega, by omega, fun c m => ?_⟩
    have := ih.2.2 c m
    omega

private theorem counter_of (f : Site → Int) (site : Site) : (Vector.ofCounters f).counter site = f site := by
  cases site <;> rfl

theorem siblings_were_written (replicas : List (List Version)) (writer : Site) :
    ∀ s ∈ (mergeReplicas replicas writer).siblings, s ∈ replicas.flatten :=
  fun _ m => (mem_survivors.1 m).1

theorem siblings_are_concurrent (replicas : List (List Version)) (writer : Site) :
    ∀ s ∈ (mergeReplicas replicas writer).siblings, ∀ t ∈ (mergeReplicas replicas writer).siblings, older s t = false :=
  fun _ m t n => (mem_survivors.1 m).2 t (mem_survivors.1 n).1

theorem no_write_is_lost (replicas : List (List Version)) (writer : Site) :
    ∀ v ∈ replicas.flatten, ∃ s ∈ (mergeReplicas replicas writer).siblings, s = v ∨ older v s = true := by
  intro v m
  obtain ⟨s, above, top⟩ := climb replicas.flatten v
  exact ⟨s, mem_survivors.2 ⟨above.elim (· ▸ m) (·.1), top⟩, above.imp_right (·.2)⟩

theorem canonical_order (replicas : List (List Version)) (writer : Site) :
    (mergeReplicas replicas writer).siblings.Pairwise Before :=
  arrange_sorted (fun _ _ _ => by unfold Before; omega) _

theorem status_describes_siblings (replicas : List (List Version)) (writer : Site) :
    (mergeReplicas replicas writer).status = statusOf (mergeReplicas replicas writer).siblings := rfl

theorem next_vector_is_just_ahead (replicas : List (List Version)) (writer : Site) :
    ∀ site ∈ [Site.east, .north, .west],
      (0 :: replicas.flatten.map (·.vector.counter site)).max? =
        some ((mergeReplicas replicas writer).nextVector.counter site - bump writer site) := by
  intro site _
  simp only [mergeReplicas, counter_of, Int.add_sub_cancel]
  exact List.max?_eq_some_iff.2 (highest_spec site _)

theorem repairs_level_the_replicas (replicas : List (List Version)) (writer : Site) :
    (mergeReplicas replicas writer).repairs = replicas.map (repair (mergeReplicas replicas writer).siblings) := rfl

theorem converged_iff_all_level (replicas : List (List Version)) (writer : Site) :
    (mergeReplicas replicas writer).converged = replicas.all (level (mergeReplicas replicas writer).siblings) := rfl

/-! ## Postcondition and correctness -/

structure Post (replicas : List (List Version)) (writer : Site) (result : Merge) : Prop where
  siblings_were_written :
    ∀ s ∈ result.siblings, s ∈ replicas.flatten
  siblings_are_concurrent :
    ∀ s ∈ result.siblings, ∀ t ∈ result.siblings, older s t = false
  no_write_is_lost :
    ∀ v ∈ replicas.flatten, ∃ s ∈ result.siblings, s = v ∨ older v s = true
  canonical_order :
    result.siblings.Pairwise Before
  status_describes_siblings :
    result.status = statusOf result.siblings
  next_vector_is_just_ahead :
    ∀ site ∈ [Site.east, .north, .west],
      (0 :: replicas.flatten.map (·.vector.counter site)).max? =
        some (result.nextVector.counter site - bump writer site)
  repairs_level_the_replicas :
    result.repairs = replicas.map (repair result.siblings)
  converged_iff_all_level :
    result.converged = replicas.all (level result.siblings)

theorem correct (replicas : List (List Version)) (writer : Site) (_ : Pre replicas writer) :
    Post replicas writer (mergeReplicas replicas writer) :=
  ⟨siblings_were_written replicas writer, siblings_are_concurrent replicas writer, no_write_is_lost replicas writer,
      canonical_order replicas writer, status_describes_siblings replicas writer,
      next_vector_is_just_ahead replicas writer, repairs_level_the_replicas replicas writer,
      converged_iff_all_level replicas writer⟩

private theorem same_siblings {replicas writer a b} (h : Post replicas writer a) (k : Post replicas writer b)
    (v : Version) (m : v ∈ a.siblings) : v ∈ b.siblings := by
  obtain ⟨s, n, rfl | lt⟩ := k.no_write_is_lost v (h.siblings_were_written v m)
  · exact n
  · obtain ⟨t, o, above⟩ := h.no_write_is_lost s (k.siblings_were_written s n)
    have yes : older v t = true := above.elim (· ▸ lt) (older_trans lt)
    rw [h.siblings_are_concurrent v m t o] at yes
    cases yes

theorem unique (replicas : List (List Version)) (writer : Site) (result : Merge)
    (valid : Pre replicas writer) (h : Post replicas writer result) :
    result = mergeReplicas replicas writer := by
  have k := correct replicas writer valid
  generalize mergeReplicas replicas writer = other at k
  have siblings := sorted_ext (fun _ _ => by unfold Before; omega) h.canonical_order k.canonical_order
    fun v => ⟨same_siblings h k v, same_siblings k h v⟩
  have counters (site : Site) : result.nextVector.counter site = other.nextVector.counter site := by
    have m : site ∈ [Site.east, .north, .west] := by cases site <;> decide
    have := Option.some.inj ((h.next_vector_is_just_ahead site m).symm.trans (k.next_vector_is_just_ahead site m))
    omega
  have vector : result.nextVector = other.nextVector := congrArg Vector.ofCounters (funext counters)
  show Merge.mk result.siblings result.status result.nextVector result.repairs result.converged =
    ⟨other.siblings, other.status, other.nextVector, other.repairs, other.converged⟩
  rw [h.status_describes_siblings, k.status_describes_siblings, h.repairs_level_the_replicas,
    k.repairs_level_the_replicas, h.converged_iff_all_level, k.converged_iff_all_level, siblings, vector]

/-! ## Imperative version -/

def mergeReplicasImp (replicas : List (List Version)) (writer : Site) : Merge := Id.run do
  let siblings := survivors replicas.flatten
  let mut repairs : List Repair := []
  for held in replicas do
    repairs := repairs ++ [repair siblings held]
  return ⟨siblings, statusOf siblings, .ofCounters fun site => highest site replicas.flatten + bump writer site,
    repairs, replicas.all (level siblings)⟩

#guard mergeReplicasImp [] .north = ⟨[], .absent, ⟨0, 1, 0⟩, [], true⟩

theorem imp_eq (replicas : List (List Version)) (writer : Site) :
    mergeReplicasImp replicas writer = mergeReplicas replicas writer := by
  simp [mergeReplicasImp, mergeReplicas, ← List.flatMap_def, ← List.map_eq_flatMap]

end SiblingVersions
