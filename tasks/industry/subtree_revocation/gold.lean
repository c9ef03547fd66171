-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SubtreeRevocation

/-! ## Implementation -/

inductive Action | revoke | reinstate | ban
  deriving DecidableEq

structure Notice where
  action : Action
  first : Int
  last : Int
  start : Int
  «end» : Option Int

structure Plan where
  cover : List Nat
  exposed : List Nat
  keyFor : List (Option Nat)
  reviewAt : Option Int
  audiences : List (List Nat)
  deriving DecidableEq

def revoked (notices : List Notice) (now : Int) (r : Nat) : Bool :=
  let live := notices.filter fun n => n.first ≤ (r : Int) && (r : Int) ≤ n.last && n.start ≤ now && n.end.all (now < ·)
  live.any (·.action == .ban) || live.getLast?.any (·.action == .revoke)

def path : Nat → Nat → List Nat
  | 0, node => [node]
  | k + 1, node => node :: path k (node / 2)

def keys (height r : Nat) : List Nat := path height (2 ^ height + r)

/-- The keys that revoked receivers hold, with repeats. -/
def leaked (height : Nat) (notices : List Notice) (now : Int) : List Nat :=
  ((List.range (2 ^ height)).filter (revoked notices now)).flatMap (keys height)

/-- The node's key has not leaked, and it is the root or its parent's has. -/
def maximal (lost : List Nat) (node : Nat) : Bool := node ∉ lost ∧ (node = 1 ∨ node / 2 ∈ lost)

def nextChange (notices : List Notice) (now : Int) : Option Int :=
  ((notices.flatMap fun n => n.start :: n.end.toList).filter (now < ·)).min?

def holders (height node : Nat) : List Nat := (List.range (2 ^ height)).filter (node ∈ keys height ·)

def planBroadcast (height : Nat) (notices : List Notice) (now : Int) : Plan :=
  let lost := leaked height notices now
  let cover := (List.range (2 * 2 ^ height)).filter (maximal lost)
  ⟨cover, (List.range (2 * 2 ^ height)).filter (· ∈ lost),
    (List.range (2 ^ height)).map fun r => (keys height r).find? (· ∈ cover), nextChange notices now,
    cover.map (holders height)⟩

/-! ## Tests -/

#guard planBroadcast 2 [⟨.revoke, 1, 1, 0, some 5⟩] 4 =
  ⟨[3, 4], [1, 2, 5], [some 4, none, some 3, some 3], some 5, [[2, 3], [0]]⟩

/-! ## Precondition -/

def Pre (height : Nat) (_notices : List Notice) (_now : Int) : Prop := height ≤ 4

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem on_path (k m n) (lo : 2 ^ k ≤ m) (hi : m < 2 * 2 ^ k) (h : n ∈ path k m) :
    (n = m ∨ n ≤ m / 2) ∧ (n ≠ 1 → n / 2 ∈ path k m) := by
  induction k generalizing m with
  | zero => simp only [path, List.mem_singleton] at h ⊢; omega
  | succ k ih =>
    rw [Nat.pow_succ] at lo hi
    rcases List.mem_cons.1 h with e | inner
    · exact ⟨.inl e, fun _ => .tail _ (by rw [e]; cases k <;> exact .head _)⟩
    · have ⟨a, b⟩ := ih (m / 2) (by omega) (by omega) inner
      exact ⟨by omega, fun ne => .tail _ (b ne)⟩

private theorem mem_leaked {h ns now n} :
    n ∈ leaked h ns now ↔ ∃ r < 2 ^ h, revoked ns now r = true ∧ n ∈ keys h r := by
  simp only [leaked, List.mem_flatMap, List.mem_filter, List.mem_range, and_assoc]

private theorem on_keys {h r n} (b : r < 2 ^ h) (m : n ∈ keys h r) :
    (n = 2 ^ h + r ∨ n ≤ (2 ^ h + r) / 2) ∧ (n ≠ 1 → n / 2 ∈ keys h r) :=
  on_path h _ n (by omega) (by omega) m

private theorem one_maximal {lost : List Nat} (up : ∀ n ∈ lost, n ≠ 1 → n / 2 ∈ lost) (k m) (lo : 2 ^ k ≤ m)
    (hi : m < 2 * 2 ^ k) : (path k m).countP (maximal lost) = if m ∈ lost then 0 else 1 := by
  induction k generalizing m with
  | zero =>
    obtain rfl : m = 1 := by omega
    by_cases a : 1 ∈ lost <;> simp [path, maximal, a]
  | succ k ih =>
    rw [Nat.pow_succ] at lo hi
    have ne : m ≠ 1 := by have := Nat.two_pow_pos k; omega
    rw [path, List.countP_cons, ih (m / 2) (by omega) (by omega)]
    by_cases a : m ∈ lost
    · simp [maximal, a, up m a ne]
    · by_cases b : m / 2 ∈ lost <;> simp [maximal, a, b, ne]

private theorem mem_below {p : Nat → Bool} {b n} : n ∈ (List.range b).filter p ↔ n < b ∧ p n = true := by simp

theorem one_key_each_but_none_for_the_revoked (h : Nat) (ns : List Notice) (now : Int) : ∀ r < 2 ^ h,
    (keys h r).countP (· ∈ (planBroadcast h ns now).cover) = if revoked ns now r then 0 else 1 := by
  intro r b
  have leaf : 2 ^ h + r ∈ leaked h ns now ↔ revoked ns now r = true := by
    refine mem_leaked.trans ⟨fun ⟨s, c, out, m⟩ => ?_, fun out => ⟨r, b, out, by cases h <;> exact .head _⟩⟩
    have := (on_keys c m).1
    rwa [show r = s by omega]
  have up (n) (m : n ∈ leaked h ns now) (ne : n ≠ 1) : n / 2 ∈ leaked h ns now :=
    have ⟨s, c, out, m⟩ := mem_leaked.1 m
    mem_leaked.2 ⟨s, c, out, (on_keys c m).2 ne⟩
  have count := one_maximal up h (2 ^ h + r) (by omega) (by omega)
  simp only [leaf] at count
  refine (List.countP_congr fun n m => ?_).trans count
  have := (on_keys b m).1
  exact decide_eq_true_iff.trans (mem_below.trans (and_iff_right (by omega)))

theorem cover_is_the_maximal_subtrees (h : Nat) (ns : List Notice) (now : Int) :
    ∀ n < 2 * 2 ^ h, (n ∈ (planBroadcast h ns now).cover ↔ maximal (leaked h ns now) n = true) :=
  fun _ b => mem_below.trans (and_iff_right b)

theorem exposed_iff_a_revoked_receiver_holds_it (h : Nat) (ns : List Notice) (now : Int) :
    ∀ n < 2 * 2 ^ h, (n ∈ (planBroadcast h ns now).exposed ↔ n ∈ leaked h ns now) :=
  fun _ b => mem_below.trans ((and_iff_right b).trans decide_eq_true_iff)

theorem cover_ascends_within_the_tree (h : Nat) (ns : List Notice) (now : Int) :
    ((planBroadcast h ns now).cover ++ [2 * 2 ^ h]).Pairwise (· < ·) :=
  (List.range_succ ▸ List.pairwise_lt_range).sublist (List.filter_sublist.append_right _)

theorem exposed_ascends_within_the_tree (h : Nat) (ns : List Notice) (now : Int) :
    ((planBroadcast h ns now).exposed ++ [2 * 2 ^ h]).Pairwise (· < ·) :=
  (List.range_succ ▸ List.pairwise_lt_range).sublist (List.filter_sublist.append_right _)

theorem each_receiver_is_told_its_key (h : Nat) (ns : List Notice) (now : Int) : (planBroadcast h ns now).keyFor =
    (List.range (2 ^ h)).map fun r => (keys h r).find? (· ∈ (planBroadcast h ns now).cover) := rfl

theorem review_at_the_next_change (h : Nat) (ns : List Notice) (now : Int) :
    (planBroadcast h ns now).reviewAt = nextChange ns now := rfl

theorem audiences_are_whole_subtrees (h : Nat) (ns : List Notice) (now : Int) :
    (planBroadcast h ns now).audiences = (planBroadcast h ns now).cover.map (holders h) := rfl

/-! ## Postcondition and correctness -/

structure Post (h : Nat) (ns : List Notice) (now : Int) (p : Plan) : Prop where
  one_key_each_but_none_for_the_revoked :
    ∀ r < 2 ^ h, (keys h r).countP (· ∈ p.cover) = if revoked ns now r then 0 else 1
  cover_is_the_maximal_subtrees : ∀ n < 2 * 2 ^ h, (n ∈ p.cover ↔ maximal (leaked h ns now) n = true)
  exposed_iff_a_revoked_receiver_holds_it : ∀ n < 2 * 2 ^ h, (n ∈ p.exposed ↔ n ∈ leaked h ns now)
  cover_ascends_within_the_tree : (p.cover ++ [2 * 2 ^ h]).Pairwise (· < ·)
  exposed_ascends_within_the_tree : (p.exposed ++ [2 * 2 ^ h]).Pairwise (· < ·)
  each_receiver_is_told_its_key : p.keyFor = (List.range (2 ^ h)).map fun r => (keys h r).find? (· ∈ p.cover)
  review_at_the_next_change : p.reviewAt = nextChange ns now
  audiences_are_whole_subtrees : p.audiences = p.cover.map (holders h)

theorem correct (h : Nat) (ns : List Notice) (now : Int) (_ : Pre h ns now) : Post h ns now (planBroadcast h ns now) :=
  ⟨one_key_each_but_none_for_the_revoked h ns now, cover_is_the_maximal_subtrees h ns now,
    exposed_iff_a_revoked_receiver_holds_it h ns now, cover_ascends_within_the_tree h ns now,
    exposed_ascends_within_the_tree h ns now, each_receiver_is_told_its_key h ns now,
    review_at_the_next_change h ns now, audiences_are_whole_subtrees h ns now⟩

private theorem same_nodes {xs ys : List Nat} {b} (p : (xs ++ [b]).Pairwise (· < ·)) (q : (ys ++ [b]).Pairwise (· < ·))
    (h : ∀ n < b, (n ∈ xs ↔ n ∈ ys)) : xs = ys := by
  rw [List.pairwise_append] at p q
  exact sorted_ext (fun _ _ => Nat.lt_asymm) p.1 q.1 fun n =>
    ⟨fun m => (h n (p.2.2 n m b (.head _))).1 m, fun m => (h n (q.2.2 n m b (.head _))).2 m⟩

theorem unique (h : Nat) (ns : List Notice) (now : Int) (result : Plan) (valid : Pre h ns now)
    (p : Post h ns now result) : result = planBroadcast h ns now := by
  have q := correct h ns now valid
  generalize planBroadcast h ns now = other at q
  show Plan.mk result.cover result.exposed result.keyFor result.reviewAt result.audiences = _
  rw [p.audiences_are_whole_subtrees, p.each_receiver_is_told_its_key, p.review_at_the_next_change,
    same_nodes p.cover_ascends_within_the_tree q.cover_ascends_within_the_tree fun n b =>
      (p.cover_is_the_maximal_subtrees n b).trans (q.cover_is_the_maximal_subtrees n b).symm,
    same_nodes p.exposed_ascends_within_the_tree q.exposed_ascends_within_the_tree fun n b =>
      (p.exposed_iff_a_revoked_receiver_holds_it n b).trans (q.exposed_iff_a_revoked_receiver_holds_it n b).symm,
    ← q.each_receiver_is_told_its_key, ← q.review_at_the_next_change, ← q.audiences_are_whole_subtrees]

/-! ## Imperative version -/

def planBroadcastImp (height : Nat) (notices : List Notice) (now : Int) : Plan := Id.run do
  let lost := leaked height notices now
  let cover := (List.range (2 * 2 ^ height)).filter (maximal lost)
  let mut keyFor : List (Option Nat) := []
  for r in List.range (2 ^ height) do
    keyFor := keyFor ++ [(keys height r).find? (· ∈ cover)]
  return ⟨cover, (List.range (2 * 2 ^ height)).filter (· ∈ lost), keyFor, nextChange notices now,
    cover.map (holders height)⟩

#guard planBroadcastImp 1 [] 0 = ⟨[1], [], [some 1, some 1], none, [[0, 1]]⟩

theorem imp_eq (h : Nat) (ns : List Notice) (now : Int) : planBroadcastImp h ns now = planBroadcast h ns now := by
  simp [planBroadcastImp, planBroadcast, ← List.flatMap_def, ← List.map_eq_flatMap]

end SubtreeRevocation
