-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WeakRecovery

/-! ## Implementation -/

inductive Kind | call | text | email | app
  deriving DecidableEq

inductive Channel | phone | mailbox | device
  deriving DecidableEq

structure Method where
  kind : Kind
  address : Int
  age : Int
  confirmed : Bool

structure Options where
  pairs : List (Nat × Nat)
  wait : Option Int
  deriving DecidableEq

def Method.channel (m : Method) : Channel := match m.kind with | .email => .mailbox | .app => .device | _ => .phone

def Method.daysLeft (m : Method) : Int := max ((if m.channel = .phone then 7 else 3) - m.age) 0

def methodAt (methods : List Method) (i : Nat) : Method := methods.getD i ⟨.app, 0, 0, false⟩

/-- The days until two methods suffice together, if they ever will. -/
def delay (a b : Method) : Option Int :=
  if a.confirmed ∧ b.confirmed ∧ ¬ (a.channel = b.channel ∧ a.address = b.address)
  then some (max a.daysLeft b.daysLeft) else none

def pairDelay (methods : List Method) (p : Nat × Nat) : Option Int :=
  delay (methodAt methods p.1) (methodAt methods p.2)

def allPairs (n : Nat) : List (Nat × Nat) :=
  (List.range n).flatMap fun i => ((List.range n).filter (i < ·)).map (i, ·)

def recoveryOptions (methods : List Method) : Options :=
  ⟨(allPairs methods.length).filter (pairDelay methods · = some 0),
    ((allPairs methods.length).filterMap (pairDelay methods)).min?⟩

/-! ## Tests -/

#guard recoveryOptions [⟨.text, 1, 7, true⟩, ⟨.email, 1, 3, true⟩, ⟨.text, 1, 9, true⟩] = ⟨[(0, 1), (1, 2)], some 0⟩

/-! ## Precondition -/

def Pre (methods : List Method) : Prop := methods.length ≤ 8

/-! ## Properties -/

/-- Whoever controls one address controls both methods. -/
def shared (methods : List Method) (p : Nat × Nat) : Bool :=
  (methodAt methods p.1).channel == (methodAt methods p.2).channel &&
    (methodAt methods p.1).address == (methodAt methods p.2).address

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem pairs_ascend (n) : (allPairs n).Pairwise fun p q => p.1 < q.1 ∨ p.1 = q.1 ∧ p.2 < q.2 := by
  refine List.pairwise_flatMap.2 ⟨fun i _ => ?_, List.pairwise_lt_range.imp fun lt x m y k => ?_⟩
  · exact List.pairwise_map.2 ((List.pairwise_lt_range.filter _).imp fun lt => .inr ⟨rfl, lt⟩)
  · obtain ⟨_, _, rfl⟩ := List.mem_map.1 m
    obtain ⟨_, _, rfl⟩ := List.mem_map.1 k
    exact .inl lt

theorem no_pair_shares_an_address (methods : List Method) :
    (recoveryOptions methods).pairs.any (shared methods) = false := by
  refine List.any_eq_false.2 fun p m both => ?_
  have ready : pairDelay methods p = some 0 := of_decide_eq_true (List.mem_filter.1 m).2
  exact (Option.ite_none_right_eq_some.1 ready).1.2.2 (by simpa [shared] using both)

theorem listed_pairs_suffice_today (methods : List Method) :
    ∀ p ∈ (recoveryOptions methods).pairs, p ∈ allPairs methods.length ∧ pairDelay methods p = some 0 :=
  fun _ m => (List.mem_filter.1 m).imp_right of_decide_eq_true

theorem no_pair_is_missed (methods : List Method) :
    ∀ p ∈ allPairs methods.length, pairDelay methods p = some 0 → p ∈ (recoveryOptions methods).pairs :=
  fun _ m ready => List.mem_filter.2 ⟨m, decide_eq_true ready⟩

theorem pairs_are_in_order (methods : List Method) :
    (recoveryOptions methods).pairs.Pairwise fun p q => p.1 < q.1 ∨ p.1 = q.1 ∧ p.2 < q.2 := (pairs_ascend _).filter _

theorem wait_is_the_shortest (methods : List Method) :
    (recoveryOptions methods).wait = ((allPairs methods.length).filterMap (pairDelay methods)).min? := rfl

/-! ## Postcondition and correctness -/

structure Post (methods : List Method) (result : Options) : Prop where
  no_pair_shares_an_address :
    result.pairs.any (shared methods) = false
  listed_pairs_suffice_today :
    ∀ p ∈ result.pairs, p ∈ allPairs methods.length ∧ pairDelay methods p = some 0
  no_pair_is_missed :
    ∀ p ∈ allPairs methods.length, pairDelay methods p = some 0 → p ∈ result.pairs
  pairs_are_in_order :
    result.pairs.Pairwise fun p q => p.1 < q.1 ∨ p.1 = q.1 ∧ p.2 < q.2
  wait_is_the_shortest :
    result.wait = ((allPairs methods.length).filterMap (pairDelay methods)).min?

theorem correct (methods : List Method) (_ : Pre methods) :
    Post methods (recoveryOptions methods) :=
  ⟨no_pair_shares_an_address methods,
    listed_pairs_suffice_today methods,
    no_pair_is_missed methods,
    pairs_are_in_order methods,
    wait_is_the_shortest methods⟩

theorem unique (methods : List Method) (result : Options)
    (valid : Pre methods) (h : Post methods result) :
    result = recoveryOptions methods := by
  have k := correct methods valid
  generalize recoveryOptions methods = other at k
  have within {a b} (h : Post methods a) (k : Post methods b) (p) (m : p ∈ a.pairs) : p ∈ b.pairs :=
    k.no_pair_is_missed p (h.listed_pairs_suffice_today p m).1 (h.listed_pairs_suffice_today p m).2
  have pairs := sorted_ext (fun _ _ => by omega) h.pairs_are_in_order k.pairs_are_in_order fun p =>
    ⟨within h k p, within k h p⟩
  show Options.mk result.pairs result.wait = _
  rw [pairs, h.wait_is_the_shortest, ← k.wait_is_the_shortest]

/-! ## Imperative version -/

def recoveryOptionsImp (methods : List Method) : Options := Id.run do
  let mut candidates : List (Nat × Nat) := []
  for i in List.range methods.length do
    candidates := candidates ++ ((List.range methods.length).filter (i < ·)).map (i, ·)
  return ⟨candidates.filter (pairDelay methods · = some 0), (candidates.filterMap (pairDelay methods)).min?⟩

#guard recoveryOptionsImp [⟨.email, 1, 3, true⟩, ⟨.app, 1, 1, true⟩] = ⟨[], some 2⟩

theorem imp_eq (methods : List Method) : recoveryOptionsImp methods = recoveryOptions methods := by
  simp [recoveryOptionsImp, recoveryOptions, allPairs, ← List.flatMap_def]

end WeakRecovery
