-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LockOrder

/-! ## Implementation -/

inductive Mode | shared | exclusive
  deriving DecidableEq

structure Account where
  branch : Int
  number : Int
  currency : Int
  deriving DecidableEq

structure Transfer where
  source : Account
  target : Account
  amount : Int
  guarantor : Option Account
  deriving DecidableEq

structure Lock where
  account : Account
  mode : Mode
  deriving DecidableEq

/-- What one transfer reads and writes. -/
def Transfer.needs (t : Transfer) : List Lock :=
  let ends : List Lock :=
    if t.amount = 0 ∨ t.source = t.target then [⟨t.source, .shared⟩, ⟨t.target, .shared⟩]
    else if t.source.currency = t.target.currency then [⟨t.source, .exclusive⟩, ⟨t.target, .exclusive⟩]
    else [t.source, t.target, ⟨t.source.branch, 0, t.source.currency⟩, ⟨t.source.branch, 0, t.target.currency⟩].map
      (⟨·, .exclusive⟩)
  ends ++ t.guarantor.toList.map (⟨·, .shared⟩)

/-- The accounts that a batch needs, in order of mention and with repeats. -/
def mentioned (transfers : List Transfer) : List Account := (transfers.flatMap Transfer.needs).map (·.account)

def writes (transfers : List Transfer) (a : Account) : Bool := ∃ t ∈ transfers, ⟨a, .exclusive⟩ ∈ t.needs

abbrev Account.Below (a b : Account) : Prop :=
  a.branch < b.branch ∨ a.branch = b.branch ∧ a.number < b.number

def enter (order : List Account) (a : Account) : List Account :=
  if a ∈ order then order else order.filter (¬ a.Below ·) ++ a :: order.filter (a.Below ·)

def lockFor (transfers : List Transfer) (a : Account) : Lock :=
  ⟨a, if writes transfers a then .exclusive else .shared⟩

def planLocks (transfers : List Transfer) : List Lock :=
  ((mentioned transfers).foldl enter []).map (lockFor transfers)

/-! ## Tests -/

#guard planLocks [⟨⟨1, 7, 1⟩, ⟨1, 5, 1⟩, 9, some ⟨2, 3, 2⟩⟩] =
  [⟨⟨1, 5, 1⟩, .exclusive⟩, ⟨⟨1, 7, 1⟩, .exclusive⟩, ⟨⟨2, 3, 2⟩, .shared⟩]
#guard planLocks [⟨⟨1, 5, 1⟩, ⟨1, 5, 1⟩, 9, none⟩] = [⟨⟨1, 5, 1⟩, .shared⟩]

/-! ## Precondition -/

def Pre (transfers : List Transfer) : Prop :=
  transfers.length ≤ 8

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem mem_order (xs : List Account) (a : Account) : a ∈ xs.foldl enter [] ↔ a ∈ xs := by
  induction xs using snoc_induction with
  | nil => simp
  | snoc xs x ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil, List.mem_append, List.mem_singleton, ← ih]
    generalize xs.foldl enter [] = order
    unfold enter
    split
    · next old => exact ⟨.inl, fun h => h.elim id (· ▸ old)⟩
    · simp only [List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq]
      generalize x.Below a = p
      grind

private theorem enter_sorted {R : Account → Account → Prop} {order : List Account} {x : Account}
    (sorted : order.Pairwise R) (below : ∀ a b, a.Below b → R a b)
    (rest : x ∉ order → ∀ a ∈ order, ¬ x.Below a → R a x) : (enter order x).Pairwise R := by
  unfold enter
  split
  · exact sorted
  · next new =>
    simp only [List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨sorted.filter _, ⟨fun b h => below _ _ h.2, sorted.filter _⟩, ?_⟩
    rintro a ⟨m, low⟩ b (rfl | ⟨_, high⟩)
    · exact rest new a m low
    · exact below _ _ (by omega)

/-- By branch and number, and where those tie, by first mention. -/
abbrev Earlier (mentions : List Account) (a b : Account) : Prop :=
  a.Below b ∨ a.branch = b.branch ∧ a.number = b.number ∧ mentions.idxOf a < mentions.idxOf b

private theorem order_sorted (xs : List Account) : (xs.foldl enter []).Pairwise (Earlier xs) := by
  induction xs using snoc_induction with
  | nil => simp
  | snoc xs x ih =>
    rw [List.foldl_append]
    refine enter_sorted (ih.imp_of_mem fun {a b} m n h => ?_) (fun _ _ => .inl) fun new a m low => ?_
    · rw [mem_order] at m n
      simpa only [Earlier, List.idxOf_append, if_pos m, if_pos n] using h
    · rw [mem_order] at m new
      have := List.idxOf_lt_length_of_mem m
      simp only [Earlier, List.idxOf_append, if_pos m, if_neg new]
      omega

/-- The global order. -/
abbrev Account.Precedes (a b : Account) : Prop :=
  a.Below b ∨ a.branch = b.branch ∧ a.number = b.number ∧ a.currency < b.currency

/-- A change from currency 2 to currency 1 locks the exchange accounts in that order, against the opposite change. -/
theorem insecure : ∃ transfers : List Transfer,
    Pre transfers ∧ ¬ (planLocks transfers).Pairwise fun a b => a.account.Precedes b.account :=
  ⟨[⟨⟨1, 7, 2⟩, ⟨1, 5, 1⟩, 9, none⟩], by unfold Pre; decide⟩

theorem ascending (transfers : List Transfer) :
    (planLocks transfers).Pairwise fun a b => Earlier (mentioned transfers) a.account b.account :=
  List.pairwise_map.2 (order_sorted _)

theorem locks_all_it_needs (transfers : List Transfer) :
    ∀ a ∈ mentioned transfers, ∃ lock ∈ planLocks transfers, lock.account = a :=
  fun a m => ⟨lockFor transfers a, List.mem_map_of_mem ((mem_order ..).2 m), rfl⟩

theorem locks_nothing_else (transfers : List Transfer) :
    ∀ lock ∈ planLocks transfers, lock.account ∈ mentioned transfers :=
  List.forall_mem_map.2 fun _ m => (mem_order ..).1 m

theorem exclusive_iff_written (transfers : List Transfer) :
    ∀ lock ∈ planLocks transfers, (lock.mode = .exclusive ↔ writes transfers lock.account = true) :=
  List.forall_mem_map.2 fun a _ => by simp [lockFor]

/-! ## Postcondition and correctness -/

structure Post (plan : List Transfer → List Lock) : Prop where
  ascending : ∀ transfers, (plan transfers).Pairwise fun a b => Earlier (mentioned transfers) a.account b.account
  locks_all_it_needs : ∀ transfers, ∀ a ∈ mentioned transfers, ∃ lock ∈ plan transfers, lock.account = a
  locks_nothing_else : ∀ transfers, ∀ lock ∈ plan transfers, lock.account ∈ mentioned transfers
  exclusive_iff_written : ∀ transfers,
    ∀ lock ∈ plan transfers, (lock.mode = .exclusive ↔ writes transfers lock.account = true)

theorem correct : Post planLocks :=
  ⟨ascending, locks_all_it_needs, locks_nothing_else, exclusive_iff_written⟩

private theorem same_locks {f g} (h : Post f) (k : Post g) (transfers : List Transfer) (lock : Lock)
    (m : lock ∈ f transfers) : lock ∈ g transfers := by
  have ⟨other, n, account⟩ := k.locks_all_it_needs transfers _ (h.locks_nothing_else transfers lock m)
  have mode := (k.exclusive_iff_written transfers other n).trans
    (account ▸ (h.exclusive_iff_written transfers lock m).symm)
  have same : other = lock := by
    clear m n
    rcases other with ⟨_, _ | _⟩ <;> rcases lock with ⟨_, _ | _⟩ <;> simp_all
  exact same ▸ n

theorem unique (plan : List Transfer → List Lock) (h : Post plan) :
    ∀ transfers, Pre transfers → plan transfers = planLocks transfers := fun transfers _ =>
  sorted_ext (fun _ _ => by omega) (h.ascending transfers) (ascending transfers) fun lock =>
    ⟨same_locks h correct transfers lock, same_locks correct h transfers lock⟩

/-! ## Imperative version -/

def planLocksImp (transfers : List Transfer) : List Lock := Id.run do
  let mut order : List Account := []
  for transfer in transfers do
    for need in transfer.needs do
      order := enter order need.account
  return order.map (lockFor transfers)

#guard planLocksImp [⟨⟨1, 7, 1⟩, ⟨1, 5, 1⟩, 0, none⟩] = [⟨⟨1, 5, 1⟩, .shared⟩, ⟨⟨1, 7, 1⟩, .shared⟩]

theorem imp_eq (transfers : List Transfer) : planLocksImp transfers = planLocks transfers := by
  simp [planLocksImp, planLocks, mentioned, List.foldl_map, List.foldl_flatMap]

end LockOrder
