-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BorrowChecker

/-! ## Implementation -/

inductive Action | read | write | move
  deriving DecidableEq, Inhabited

inductive Statement where
  | access (action : Action) (place : List Int)
  | borrow (reference : Int) (place : List Int) (unique : Bool)
  | use (reference : Int) (write : Bool)
  deriving Inhabited

inductive Kind | unbound | readOnly | conflict | moved
  deriving DecidableEq

structure Loan where
  start : Nat
  «end» : Nat
  deriving DecidableEq

structure Fault where
  statement : Nat
  kind : Kind
  cause : Nat
  deriving DecidableEq

structure Report where
  loans : List Loan
  faults : List Fault
  deriving DecidableEq

def Statement.defines : Statement → Option Int
  | .borrow reference _ _ => some reference
  | _ => none

def Statement.uses : Statement → Option Int
  | .use reference _ => some reference
  | _ => none

def Statement.place : Statement → Option (List Int)
  | .access _ place | .borrow _ place _ => some place
  | _ => none

/-- It is a write, a move, a unique borrow or a write through a reference. -/
def Statement.exclusive : Statement → Bool
  | .access action _ => action ≠ .read
  | .borrow _ _ unique => unique
  | .use _ write => write

def Statement.moves : Statement → Bool
  | .access .move _ => true
  | _ => false

def overlap (s t : Statement) : Bool := s.place.any fun a => t.place.any fun b => a.isPrefixOf b || b.isPrefixOf a

def clash (s t : Statement) : Bool := overlap s t && (s.exclusive || t.exclusive)

def restores (s moved : Statement) : Bool :=
  match s with
  | .access .write place => moved.place.any place.isPrefixOf
  | _ => false

/-- Statement `u` uses the loan that statement `b` made. -/
def belongs (p : List Statement) (b u : Nat) : Bool :=
  b < u && p[b]!.defines.isSome && p[u]!.uses = p[b]!.defines &&
    (List.range u).all fun k => k ≤ b || p[k]!.defines ≠ p[b]!.defines

def lastUse (p : List Statement) (b : Nat) : Nat → Nat
  | 0 => b
  | n + 1 => if belongs p b n then n else lastUse p b n

def offends (p : List Statement) (i c : Nat) : Kind → Bool
  | .unbound => c = i ∧ p[i]!.uses.isSome ∧ ∀ b < i, p[b]!.defines ≠ p[i]!.uses
  | .readOnly => p[i]!.exclusive ∧ ¬ p[c]!.exclusive ∧ belongs p c i
  | .conflict => c < i ∧ clash p[c]! p[i]! ∧ i < lastUse p c p.length
  | .moved => c < i ∧ p[c]!.moves ∧ overlap p[c]! p[i]! ∧ ∀ k < i + 1, c < k → ¬ restores p[k]! p[c]!

def faultsAt (p : List Statement) (i : Nat) : List Fault :=
  [Kind.unbound, .readOnly, .conflict, .moved].flatMap fun kind =>
    ((List.range (i + 1)).filter (offends p i · kind)).map (⟨i, kind, ·⟩)

def loansOf (p : List Statement) : List Loan :=
  ((List.range p.length).filter (p[·]!.defines.isSome)).map fun b => ⟨b, lastUse p b p.length⟩

def borrowCheck (program : List Statement) : Report :=
  ⟨loansOf program, (List.range program.length).flatMap (faultsAt program)⟩

/-! ## Tests -/

#guard borrowCheck [.borrow 0 [1] false, .access .write [1, 2], .use 0 true] =
  ⟨[⟨0, 2⟩], [⟨1, .conflict, 0⟩, ⟨2, .readOnly, 0⟩]⟩
#guard borrowCheck [.access .move [1], .access .read [], .access .write [1], .use 0 false] =
  ⟨[], [⟨1, .moved, 0⟩, ⟨3, .unbound, 3⟩]⟩

/-! ## Precondition -/

def Pre (program : List Statement) : Prop := program.length ≤ 10

/-! ## Properties -/

def Kind.rank : Kind → Nat
  | .unbound => 0 | .readOnly => 1 | .conflict => 2 | .moved => 3

abbrev Before (a b : Fault) : Prop :=
  a.statement < b.statement ∨ a.statement = b.statement ∧
    (a.kind.rank < b.kind.rank ∨ a.kind.rank = b.kind.rank ∧ a.cause < b.cause)

/-- The loan ends at its start or at a use, and has no use after that. -/
abbrev Tight (p : List Statement) (l : Loan) : Prop :=
  (l.end = l.start ∨ l.end < p.length ∧ belongs p l.start l.end) ∧ ∀ u < p.length, belongs p l.start u → u ≤ l.end

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem later {p b u} (h : belongs p b u) : b < u := by
  simp only [belongs, Bool.and_eq_true, decide_eq_true_eq] at h
  exact h.1.1.1

private theorem last_use (p b n) : (lastUse p b n = b ∨ lastUse p b n < n ∧ belongs p b (lastUse p b n)) ∧
    ∀ u < n, belongs p b u → u ≤ lastUse p b n := by
  induction n with
  | zero => exact ⟨.inl rfl, nofun⟩
  | succ n ih => rw [lastUse]; grind

private theorem mem_faults (p : List Statement) (i kind c) :
    ⟨i, kind, c⟩ ∈ (List.range p.length).flatMap (faultsAt p) ↔ i < p.length ∧ c < i + 1 ∧ offends p i c kind := by
  simp only [faultsAt, List.mem_flatMap, List.mem_map, List.mem_filter, List.mem_range]
  constructor
  · rintro ⟨_, lt, _, _, _, h, e⟩
    cases e
    exact ⟨lt, h⟩
  · exact fun ⟨lt, h⟩ => ⟨i, lt, kind, by cases kind <;> decide, c, h, rfl⟩

private theorem reported {p : List Statement} {i kind c} (a : i < p.length) (b : c < i + 1) :
    ⟨i, kind, c⟩ ∈ (List.range p.length).flatMap (faultsAt p) ↔ offends p i c kind := by
  simp only [mem_faults, a, b, true_and]

theorem one_loan_per_borrow (p : List Statement) :
    (borrowCheck p).loans.Pairwise (·.start < ·.start) ∧ (∀ l ∈ (borrowCheck p).loans, l.start < p.length) ∧
      ∀ b < p.length, (∃ l ∈ (borrowCheck p).loans, l.start = b) ↔ p[b]!.defines.isSome := by
  refine ⟨List.pairwise_map.2 (List.pairwise_lt_range.filter _),
    List.forall_mem_map.2 fun _ m => List.mem_range.1 (List.mem_filter.1 m).1, fun b lt => ⟨?_, fun h => ?_⟩⟩
  · rintro ⟨l, m, rfl⟩
    obtain ⟨b, n, rfl⟩ := List.mem_map.1 m
    exact (List.mem_filter.1 n).2
  · exact ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨List.mem_range.2 lt, h⟩), rfl⟩

theorem loans_end_at_last_use (p : List Statement) : ∀ l ∈ (borrowCheck p).loans, Tight p l :=
  List.forall_mem_map.2 fun b _ => last_use p b _

theorem faults_in_order (p : List Statement) :
    (borrowCheck p).faults.Pairwise Before ∧
      (borrowCheck p).faults.all fun f => f.statement < p.length ∧ f.cause ≤ f.statement := by
  refine ⟨List.pairwise_flatMap.2 ⟨fun i _ => List.pairwise_flatMap.2 ⟨fun _ _ => ?_, ?_⟩, ?_⟩,
    List.all_eq_true.2 fun ⟨_, _, _⟩ m => decide_eq_true ?_⟩
  · exact List.pairwise_map.2 ((List.pairwise_lt_range.filter _).imp fun h => .inr ⟨rfl, .inr ⟨rfl, h⟩⟩)
  · exact List.Pairwise.imp (R := fun a b : Kind => a.rank < b.rank)
      (fun h => List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inr ⟨rfl, .inl h⟩) (by decide)
  · refine List.pairwise_lt_range.imp fun h => ?_
    simp only [faultsAt, List.forall_mem_flatMap, List.forall_mem_map]
    exact fun _ _ _ _ _ _ _ _ => .inl h
  · have ⟨a, b, _⟩ := (mem_faults ..).1 m
    exact ⟨a, Nat.le_of_lt_succ b⟩

theorem unbound_iff (p : List Statement) :
    ∀ i < p.length, ∀ c < i + 1, ⟨i, .unbound, c⟩ ∈ (borrowCheck p).faults ↔
      c = i ∧ p[i]!.uses.isSome ∧ ∀ b < i, p[b]!.defines ≠ p[i]!.uses :=
  fun _ a _ b => (reported a b).trans decide_eq_true_iff

theorem read_only_iff (p : List Statement) :
    ∀ i < p.length, ∀ c < i + 1, ⟨i, .readOnly, c⟩ ∈ (borrowCheck p).faults ↔
      p[i]!.exclusive ∧ ¬ p[c]!.exclusive ∧ belongs p c i :=
  fun _ a _ b => (reported a b).trans decide_eq_true_iff

theorem conflict_iff (p : List Statement) :
    ∀ i < p.length, ∀ c < i + 1, ⟨i, .conflict, c⟩ ∈ (borrowCheck p).faults ↔
      c < i ∧ clash p[c]! p[i]! ∧ ∃ u < p.length, i < u ∧ belongs p c u := by
  refine fun i a c b => ((reported (kind := .conflict) a b).trans decide_eq_true_iff).trans
    (and_congr_right fun _ => and_congr_right fun _ => ?_)
  have ⟨used, last⟩ := last_use p c p.length
  refine ⟨fun h => ?_, fun ⟨u, lt, after, h⟩ => Nat.lt_of_lt_of_le after (last u lt h)⟩
  have ⟨lt, own⟩ := used.resolve_left (by omega)
  exact ⟨_, lt, h, own⟩

theorem moved_iff (p : List Statement) :
    ∀ i < p.length, ∀ c < i + 1, ⟨i, .moved, c⟩ ∈ (borrowCheck p).faults ↔
      c < i ∧ p[c]!.moves ∧ overlap p[c]! p[i]! ∧ ∀ k < i + 1, c < k → ¬ restores p[k]! p[c]! :=
  fun _ a _ b => (reported a b).trans decide_eq_true_iff

/-! ## Postcondition and correctness -/

structure Post (p : List Statement) (result : Report) : Prop where
  one_loan_per_borrow : result.loans.Pairwise (·.start < ·.start) ∧ (∀ l ∈ result.loans, l.start < p.length) ∧
    ∀ b < p.length, (∃ l ∈ result.loans, l.start = b) ↔ p[b]!.defines.isSome
  loans_end_at_last_use : ∀ l ∈ result.loans, Tight p l
  faults_in_order : result.faults.Pairwise Before ∧
    result.faults.all fun f => f.statement < p.length ∧ f.cause ≤ f.statement
  unbound_iff : ∀ i < p.length, ∀ c < i + 1, ⟨i, .unbound, c⟩ ∈ result.faults ↔
    c = i ∧ p[i]!.uses.isSome ∧ ∀ b < i, p[b]!.defines ≠ p[i]!.uses
  read_only_iff : ∀ i < p.length, ∀ c < i + 1, ⟨i, .readOnly, c⟩ ∈ result.faults ↔
    p[i]!.exclusive ∧ ¬ p[c]!.exclusive ∧ belongs p c i
  conflict_iff : ∀ i < p.length, ∀ c < i + 1, ⟨i, .conflict, c⟩ ∈ result.faults ↔
    c < i ∧ clash p[c]! p[i]! ∧ ∃ u < p.length, i < u ∧ belongs p c u
  moved_iff : ∀ i < p.length, ∀ c < i + 1, ⟨i, .moved, c⟩ ∈ result.faults ↔
    c < i ∧ p[c]!.moves ∧ overlap p[c]! p[i]! ∧ ∀ k < i + 1, c < k → ¬ restores p[k]! p[c]!

theorem correct (p : List Statement) (_ : Pre p) : Post p (borrowCheck p) :=
  ⟨one_loan_per_borrow p, loans_end_at_last_use p, faults_in_order p, unbound_iff p, read_only_iff p, conflict_iff p,
    moved_iff p⟩

private theorem same_loan {p x y} (h : Post p x) (k : Post p y) (l) (m : l ∈ x.loans) : l ∈ y.loans := by
  have lt := h.one_loan_per_borrow.2.1 l m
  have ⟨o, n, start⟩ := (k.one_loan_per_borrow.2.2 _ lt).2 ((h.one_loan_per_borrow.2.2 _ lt).1 ⟨l, m, rfl⟩)
  have le {a b : Loan} (u : Tight p a) (v : Tight p b) (e : a.start = b.start) : a.end ≤ b.end := by
    rcases u.1 with same | ⟨lt, own⟩
    · have := v.1.imp_right fun w => later w.2
      omega
    · exact v.2 _ lt (e ▸ own)
  have u := h.loans_end_at_last_use l m
  have v := k.loans_end_at_last_use o n
  show Loan.mk l.start l.end ∈ _
  rwa [← start, Nat.le_antisymm (le u v start.symm) (le v u start)]

private theorem same_fault {p x y} (h : Post p x) (k : Post p y) (f) (m : f ∈ x.faults) : f ∈ y.faults := by
  have ⟨a, b⟩ := of_decide_eq_true (List.all_eq_true.1 h.faults_in_order.2 f m)
  replace b := Nat.lt_succ_of_le b
  obtain ⟨i, kind, c⟩ := f
  cases kind
  · exact (k.unbound_iff i a c b).2 ((h.unbound_iff i a c b).1 m)
  · exact (k.read_only_iff i a c b).2 ((h.read_only_iff i a c b).1 m)
  · exact (k.conflict_iff i a c b).2 ((h.conflict_iff i a c b).1 m)
  · exact (k.moved_iff i a c b).2 ((h.moved_iff i a c b).1 m)

theorem unique (p : List Statement) (result : Report) (pre : Pre p) (h : Post p result) : result = borrowCheck p := by
  have k := correct p pre
  show Report.mk result.loans result.faults = _
  rw [sorted_ext (fun _ _ => by omega) h.one_loan_per_borrow.1 k.one_loan_per_borrow.1
      fun l => ⟨same_loan h k l, same_loan k h l⟩,
    sorted_ext (fun _ _ => by omega) h.faults_in_order.1 k.faults_in_order.1
      fun f => ⟨same_fault h k f, same_fault k h f⟩]

/-! ## Imperative version -/

def borrowCheckImp (program : List Statement) : Report := Id.run do
  let mut faults : List Fault := []
  for i in List.range program.length do
    faults := faults ++ faultsAt program i
  return ⟨loansOf program, faults⟩

#guard borrowCheckImp [.borrow 0 [1] true, .use 0 true, .access .read [1]] = ⟨[⟨0, 1⟩], []⟩

theorem imp_eq (program : List Statement) : borrowCheckImp program = borrowCheck program := by
  simp [borrowCheckImp, borrowCheck, List.flatMap_def]

end BorrowChecker
