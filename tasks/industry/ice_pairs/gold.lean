-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace IcePairs

/-! ## Implementation -/

inductive Kind | host | peerReflexive | serverReflexive | relayed

inductive Family | ipv4 | ipv6 | ipv6LinkLocal
  deriving DecidableEq

inductive Component | rtp | rtcp
  deriving DecidableEq

structure Candidate where
  kind : Kind
  family : Family
  component : Component
  address : Int
  base : Int
  preference : Int
  foundation : Int

structure Pair where
  ours : Nat
  theirs : Nat
  deriving DecidableEq

structure Check where
  pair : Pair
  priority : Nat
  waiting : Bool
  deriving DecidableEq

structure Checklist where
  checks : List Check
  pruned : Nat
  deriving DecidableEq

def Candidate.priority (c : Candidate) : Nat :=
  (match c.kind with | .host => 126 | .peerReflexive => 110 | .serverReflexive => 100 | .relayed => 0) * 16777216 +
    min c.preference.toNat 65535 * 256 + if c.component = .rtp then 255 else 254

def Candidate.sendsFrom (c : Candidate) : Int :=
  match c.kind with
  | .peerReflexive | .serverReflexive => c.base
  | _ => c.address

def nth (cs : List Candidate) (i : Nat) : Candidate := cs.getD i ⟨.host, .ipv4, .rtp, 0, 0, 0, 0⟩

def pairPriority (ours theirs : List Candidate) (controlling : Bool) (p : Pair) : Nat :=
  let a := (nth ours p.ours).priority
  let b := (nth theirs p.theirs).priority
  min a b * 4294967296 + 2 * max a b + if (if controlling then b < a else a < b) then 1 else 0

def ahead (key : Pair → Nat) (p q : Pair) : Bool :=
  key q < key p ∨ key p = key q ∧ (p.ours < q.ours ∨ p.ours = q.ours ∧ p.theirs < q.theirs)

/-- Every pair of the same family and component. -/
def formed (ours theirs : List Candidate) : List Pair :=
  (List.range ours.length).flatMap fun i => ((List.range theirs.length).filter fun j =>
    (nth ours i).family = (nth theirs j).family ∧ (nth ours i).component = (nth theirs j).component).map (⟨i, ·⟩)

def samePath (ours theirs : List Candidate) (p q : Pair) : Bool :=
  (nth ours p.ours).family = (nth ours q.ours).family && (nth ours p.ours).component = (nth ours q.ours).component &&
    (nth ours p.ours).sendsFrom = (nth ours q.ours).sendsFrom &&
    (nth theirs p.theirs).address = (nth theirs q.theirs).address

def redundant (ours theirs : List Candidate) (controlling : Bool) (p : Pair) : Bool :=
  (formed ours theirs).any fun q => samePath ours theirs p q && ahead (pairPriority ours theirs controlling) q p

/-- No other of these pairs has the same foundations and a better claim to be checked first. -/
def leads (ours theirs : List Candidate) (controlling : Bool) (pairs : List Pair) (p : Pair) : Bool :=
  !pairs.any fun q => (nth ours q.ours).foundation = (nth ours p.ours).foundation &&
    (nth theirs q.theirs).foundation = (nth theirs p.theirs).foundation &&
    if (nth ours q.ours).component = (nth ours p.ours).component then ahead (pairPriority ours theirs controlling) q p
    else (nth ours q.ours).component = .rtp

def ranked (key : Pair → Nat) : List Pair → List Pair
  | [] => []
  | p :: rest =>
    let others := ranked key rest
    others.filter (ahead key · p) ++ p :: others.filter (ahead key p ·)

def kept (ours theirs : List Candidate) (controlling : Bool) : List Pair :=
  ranked (pairPriority ours theirs controlling) ((formed ours theirs).filter (!redundant ours theirs controlling ·))

def formChecklist (ours theirs : List Candidate) (controlling : Bool) : Checklist :=
  let pairs := kept ours theirs controlling
  ⟨pairs.map fun p => ⟨p, pairPriority ours theirs controlling p, leads ours theirs controlling pairs p⟩,
    (formed ours theirs).countP (redundant ours theirs controlling)⟩

/-! ## Tests -/

#guard formChecklist [⟨.host, .ipv4, .rtp, 1, 0, 65535, 1⟩, ⟨.serverReflexive, .ipv4, .rtp, 7, 1, 9, 2⟩]
  [⟨.relayed, .ipv4, .rtp, 8, 1, 0, 3⟩] true = ⟨[⟨⟨0, 0⟩, 255 * 2 ^ 32 + 2 * 2130706431 + 1, true⟩], 1⟩

/-! ## Precondition -/

def Pre (ours theirs : List Candidate) (_controlling : Bool) : Prop := ours.length ≤ 5 ∧ theirs.length ≤ 5

/-! ## Properties -/

def Checklist.pairs (r : Checklist) : List Pair := r.checks.map (·.pair)

private theorem total (key) {p q : Pair} (ne : p ≠ q) : ahead key p q = true ∨ ahead key q p = true := by
  have : ¬ (p.ours = q.ours ∧ p.theirs = q.theirs) := by cases p; cases q; simpa using ne
  simp only [ahead, decide_eq_true_eq]
  omega

private theorem asymmetric {key p q} : ahead key p q = true → ¬ ahead key q p = true := by
  simp only [ahead, decide_eq_true_eq]
  omega

private theorem transitive {key p q r} : ahead key p q = true → ahead key q r = true → ahead key p r = true := by
  simp only [ahead, decide_eq_true_eq]
  omega

private theorem mem_ranked (key ps q) : q ∈ ranked key ps ↔ q ∈ ps := by
  induction ps with
  | nil => rfl
  | cons p ps ih =>
    simp only [ranked, List.mem_append, List.mem_cons, List.mem_filter, ih]
    by_cases e : q = p
    · simp [e]
    · simp only [e, false_or, ← and_or_left, total key e, and_true]

private theorem ranked_sorted (key ps) : (ranked key ps).Pairwise fun p q => ahead key p q = true := by
  induction ps with
  | nil => exact .nil
  | cons p ps ih =>
    simp only [ranked, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact transitive low high

private theorem pairs_of (ps : List Pair) (f : Pair → Nat) (g : Pair → Bool) (n) :
    Checklist.pairs ⟨ps.map fun p => ⟨p, f p, g p⟩, n⟩ = ps := by
  simp [Checklist.pairs, Function.comp_def]

theorem only_compatible_pairs (ours theirs : List Candidate) (controlling : Bool) :
    ∀ c ∈ (formChecklist ours theirs controlling).checks, c.pair ∈ formed ours theirs :=
  List.forall_mem_map.2 fun _ m => (List.mem_filter.1 ((mem_ranked ..).1 m)).1

theorem checked_unless_redundant (ours theirs : List Candidate) (controlling : Bool) :
    let r := formChecklist ours theirs controlling
    ∀ p ∈ formed ours theirs, (p ∈ r.pairs ↔ redundant ours theirs controlling p = false) := by
  intro r p m
  rw [show r.pairs = kept ours theirs controlling from pairs_of ..]
  simp [kept, mem_ranked, m]

theorem highest_priority_first (ours theirs : List Candidate) (controlling : Bool) :
    (formChecklist ours theirs controlling).checks.Pairwise fun a b =>
      ahead (pairPriority ours theirs controlling) a.pair b.pair = true :=
  List.pairwise_map.2 (ranked_sorted ..)

theorem priorities_follow_the_formula (ours theirs : List Candidate) (controlling : Bool) :
    ∀ c ∈ (formChecklist ours theirs controlling).checks, c.priority = pairPriority ours theirs controlling c.pair :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem first_of_each_foundation_waits (ours theirs : List Candidate) (controlling : Bool) :
    let r := formChecklist ours theirs controlling
    ∀ c ∈ r.checks, c.waiting = leads ours theirs controlling r.pairs c.pair := by
  intro r
  rw [show r.pairs = kept ours theirs controlling from pairs_of ..]
  exact List.forall_mem_map.2 fun _ _ => rfl

theorem counts_the_pruned (ours theirs : List Candidate) (controlling : Bool) :
    (formChecklist ours theirs controlling).pruned = (formed ours theirs).countP (redundant ours theirs controlling) :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (ours theirs : List Candidate) (controlling : Bool) (r : Checklist) : Prop where
  only_compatible_pairs : ∀ c ∈ r.checks, c.pair ∈ formed ours theirs
  checked_unless_redundant : ∀ p ∈ formed ours theirs, (p ∈ r.pairs ↔ redundant ours theirs controlling p = false)
  highest_priority_first : r.checks.Pairwise fun a b => ahead (pairPriority ours theirs controlling) a.pair b.pair = true
  priorities_follow_the_formula : ∀ c ∈ r.checks, c.priority = pairPriority ours theirs controlling c.pair
  first_of_each_foundation_waits : ∀ c ∈ r.checks, c.waiting = leads ours theirs controlling r.pairs c.pair
  counts_the_pruned : r.pruned = (formed ours theirs).countP (redundant ours theirs controlling)

theorem correct (ours theirs : List Candidate) (controlling : Bool) (_ : Pre ours theirs controlling) :
    Post ours theirs controlling (formChecklist ours theirs controlling) :=
  ⟨only_compatible_pairs _ _ _, checked_unless_redundant _ _ _, highest_priority_first _ _ _,
    priorities_follow_the_formula _ _ _, first_of_each_foundation_waits _ _ _, counts_the_pruned _ _ _⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_pairs {ours theirs controlling r s} (h : Post ours theirs controlling r)
    (k : Post ours theirs controlling s) {p} (m : p ∈ r.pairs) : p ∈ s.pairs := by
  obtain ⟨c, n, rfl⟩ := List.mem_map.1 m
  have ok := h.only_compatible_pairs c n
  exact (k.checked_unless_redundant _ ok).2 ((h.checked_unless_redundant _ ok).1 m)

private theorem rebuilt {ours theirs controlling r} (h : Post ours theirs controlling r) :
    r.checks = r.pairs.map fun p => ⟨p, pairPriority ours theirs controlling p, leads ours theirs controlling r.pairs p⟩ := by
  refine (List.map_id r.checks).symm.trans (.trans (List.map_congr_left fun c m => ?_) List.map_map.symm)
  show c = ⟨c.pair, pairPriority ours theirs controlling c.pair, leads ours theirs controlling r.pairs c.pair⟩
  rw [← h.priorities_follow_the_formula c m, ← h.first_of_each_foundation_waits c m]

theorem unique (ours theirs : List Candidate) (controlling : Bool) (r : Checklist) (valid : Pre ours theirs controlling)
    (h : Post ours theirs controlling r) : r = formChecklist ours theirs controlling := by
  have k := correct ours theirs controlling valid
  generalize formChecklist ours theirs controlling = s at k
  have pairs : r.pairs = s.pairs :=
    sorted_ext (r := fun p q => ahead (pairPriority ours theirs controlling) p q = true) (fun _ _ => asymmetric)
      (List.pairwise_map.2 h.highest_priority_first) (List.pairwise_map.2 k.highest_priority_first)
      fun _ => ⟨same_pairs h k, same_pairs k h⟩
  show Checklist.mk r.checks r.pruned = ⟨s.checks, s.pruned⟩
  rw [rebuilt h, rebuilt k, pairs, h.counts_the_pruned, k.counts_the_pruned]

/-! ## Imperative version -/

def formChecklistImp (ours theirs : List Candidate) (controlling : Bool) : Checklist := Id.run do
  let pairs := kept ours theirs controlling
  let mut checks : List Check := []
  for p in pairs do
    checks := checks ++ [⟨p, pairPriority ours theirs controlling p, leads ours theirs controlling pairs p⟩]
  return ⟨checks, (formed ours theirs).countP (redundant ours theirs controlling)⟩

#guard formChecklistImp [] [] true = ⟨[], 0⟩

theorem imp_eq (ours theirs : List Candidate) (controlling : Bool) :
    formChecklistImp ours theirs controlling = formChecklist ours theirs controlling := by
  simp [formChecklistImp, formChecklist, ← List.flatMap_def, ← List.map_eq_flatMap]

end IcePairs
