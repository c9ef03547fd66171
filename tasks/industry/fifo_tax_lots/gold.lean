-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FifoTaxLots

/-! ## Implementation -/

inductive Side | buy | sell
  deriving DecidableEq, Inhabited

inductive Term | short | long
  deriving DecidableEq

structure Trade where
  day : Int
  security : Int
  side : Side
  quantity : Int
  price : Int
  fee : Int
  deriving Inhabited

structure Disposal where
  sale : Nat
  lot : Nat
  quantity : Int
  basis : Int
  proceeds : Int
  term : Term
  deriving DecidableEq

structure Remainder where
  trade : Nat
  quantity : Int
  amount : Int
  deriving DecidableEq

structure Taxable where
  shortTerm : Int
  longTerm : Int
  lossCarried : Int
  deriving DecidableEq

structure Statement where
  disposals : List Disposal
  remainders : List Remainder
  taxable : Taxable
  deriving DecidableEq

def Trade.amount (t : Trade) : Int := t.quantity * t.price + if t.side = .buy then t.fee else -t.fee

/-- The cents that the first `shares` shares of a trade carry. -/
def Trade.carried (t : Trade) (shares : Int) : Int := t.amount * shares / t.quantity

/-- The shares of trade `t` that these disposals account for. -/
def matched (ds : List Disposal) (t : Nat) : Int :=
  (ds.map fun d => if d.sale = t ∨ d.lot = t then d.quantity else 0).sum

/-- The cents of trade `t` that these disposals account for. -/
def booked (ds : List Disposal) (t : Nat) : Int :=
  (ds.map fun d => if d.sale = t then d.proceeds else if d.lot = t then d.basis else 0).sum

def eligible (trades : List Trade) (sale lot : Nat) : Bool :=
  lot < sale ∧ sale < trades.length ∧ trades[sale]!.side = .sell ∧ trades[lot]!.side = .buy ∧
    trades[sale]!.security = trades[lot]!.security

/-- The most shares that can still pass between a sale and a lot after these disposals. -/
def available (trades : List Trade) (ds : List Disposal) (sale lot : Nat) : Int :=
  min (trades[sale]!.quantity - matched ds sale) (trades[lot]!.quantity - matched ds lot)

def dispose (trades : List Trade) (longAfter : Int) (ds : List Disposal) (sale lot : Nat) : Disposal :=
  let q := available trades ds sale lot
  ⟨sale, lot, q, trades[lot]!.carried (matched ds lot + q) - booked ds lot,
    trades[sale]!.carried (matched ds sale + q) - booked ds sale,
    if longAfter < trades[sale]!.day - trades[lot]!.day then .long else .short⟩

def step (trades : List Trade) (longAfter : Int) (ds : List Disposal) (k : Nat × Nat) : List Disposal :=
  if eligible trades k.1 k.2 ∧ 0 < available trades ds k.1 k.2 then ds ++ [dispose trades longAfter ds k.1 k.2] else ds

def pairs (n : Nat) : List (Nat × Nat) := (List.range n).flatMap fun sale => (List.range sale).map (sale, ·)

def gain (ds : List Disposal) (term : Term) : Int :=
  (ds.map fun d => if d.term = term then d.proceeds - d.basis else 0).sum

def offset (short long : Int) : Taxable :=
  ⟨max 0 (short + min long 0), max 0 (long + min short 0), max 0 (-(short + long))⟩

def remaindersOf (trades : List Trade) (ds : List Disposal) : List Remainder :=
  ((List.range trades.length).filter fun t => matched ds t < trades[t]!.quantity).map fun t =>
    ⟨t, trades[t]!.quantity - matched ds t, trades[t]!.amount - booked ds t⟩

def taxStatement (trades : List Trade) (longAfter : Int) : Statement :=
  let ds := (pairs trades.length).foldl (step trades longAfter) []
  ⟨ds, remaindersOf trades ds, offset (gain ds .short) (gain ds .long)⟩

/-! ## Tests -/

#guard taxStatement [⟨0, 1, .buy, 3, 10, 1⟩, ⟨4, 1, .buy, 4, 20, 0⟩, ⟨9, 1, .sell, 5, 16, 2⟩] 5 =
  ⟨[⟨2, 0, 3, 31, 46, .long⟩, ⟨2, 1, 2, 40, 32, .short⟩], [⟨1, 2, 40⟩], ⟨0, 7, 0⟩⟩
#guard taxStatement [⟨0, 1, .sell, 1, 5, 0⟩] 5 = ⟨[], [⟨0, 1, 5⟩], ⟨0, 0, 0⟩⟩

/-! ## Precondition -/

def Pre (trades : List Trade) (_longAfter : Int) : Prop := trades.length ≤ 10 ∧ ∀ t ∈ trades, 0 < t.quantity

/-! ## Properties -/

abbrev Earlier (sale lot sale' lot' : Nat) : Prop := sale < sale' ∨ sale = sale' ∧ lot < lot'

/-- The disposals of earlier sales, and those of this sale from older lots. -/
def before (ds : List Disposal) (sale lot : Nat) : List Disposal := ds.filter fun d => Earlier d.sale d.lot sale lot

/-- A sale takes from an earlier lot of its security all that the two have left. -/
def Disposal.takesAll (d : Disposal) (trades : List Trade) (ds : List Disposal) : Bool :=
  eligible trades d.sale d.lot ∧ 0 < d.quantity ∧ d.quantity = available trades (before ds d.sale d.lot) d.sale d.lot

/-- With this disposal, the cents booked to its lot and to its sale are in proportion to the shares that have gone. -/
def Disposal.valued (d : Disposal) (trades : List Trade) (longAfter : Int) (ds : List Disposal) : Bool :=
  let past := before ds d.sale d.lot
  booked past d.lot + d.basis = trades[d.lot]!.carried (matched past d.lot + d.quantity) ∧
    booked past d.sale + d.proceeds = trades[d.sale]!.carried (matched past d.sale + d.quantity) ∧
    (d.term = .long ↔ longAfter < trades[d.sale]!.day - trades[d.lot]!.day)

/-- The disposals and this many shares and cents make up the whole of trade `t`. -/
def balances (trades : List Trade) (ds : List Disposal) (t : Nat) (quantity amount : Int) : Bool :=
  matched ds t + quantity = trades[t]!.quantity ∧ booked ds t + amount = trades[t]!.amount

/-- The total is kept, no term is taxed on more than it gained, and a loss is carried only if no gain is left. -/
def Taxable.nets (x : Taxable) (short long : Int) : Bool :=
  x.shortTerm + x.longTerm - x.lossCarried = short + long ∧ 0 ≤ x.shortTerm ∧ x.shortTerm ≤ max short 0 ∧
    0 ≤ x.longTerm ∧ x.longTerm ≤ max long 0 ∧ 0 ≤ x.lossCarried ∧ (x.lossCarried = 0 ∨ x.shortTerm + x.longTerm = 0)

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

private theorem pairs_sorted (n : Nat) : (pairs n).Pairwise fun a b => Earlier a.1 a.2 b.1 b.2 := by
  refine List.pairwise_flatMap.2 ⟨fun _ _ => List.pairwise_map.2 (List.pairwise_lt_range.imp fun h => .inr ⟨rfl, h⟩),
    List.pairwise_lt_range.imp fun h => ?_⟩
  exact List.forall_mem_map.2 fun _ _ => List.forall_mem_map.2 fun _ _ => .inl h

private theorem folded (trades longAfter) (ks : List (Nat × Nat))
    (sorted : ks.Pairwise fun a b => Earlier a.1 a.2 b.1 b.2) :
    ∀ ds, ds = ks.foldl (step trades longAfter) [] → ds.Pairwise (fun a b => Earlier a.sale a.lot b.sale b.lot) ∧
      ∀ d, d ∈ ds ↔ ∃ k ∈ ks, (eligible trades k.1 k.2 ∧ 0 < available trades (before ds k.1 k.2) k.1 k.2) ∧
        d = dispose trades longAfter (before ds k.1 k.2) k.1 k.2 := by
  induction ks using snoc_induction with
  | nil => simp
  | snoc ks k ih =>
    obtain ⟨front, _, last⟩ := List.pairwise_append.1 sorted
    replace last := fun a m => last a m k (.head _)
    obtain ⟨order, mem⟩ := ih front _ rfl
    rintro _ rfl
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil]
    clear ih sorted front
    generalize ks.foldl (step trades longAfter) [] = ds at order mem
    have old (d) (m : d ∈ ds) : Earlier d.sale d.lot k.1 k.2 := by
      obtain ⟨a, n, _, rfl⟩ := (mem d).1 m
      exact last a n
    have all : before ds k.1 k.2 = ds := List.filter_eq_self.2 fun d m => decide_eq_true (old d m)
    have same (a : Nat × Nat) (h : ¬ Earlier k.1 k.2 a.1 a.2) :
        before (step trades longAfter ds k) a.1 a.2 = before ds a.1 a.2 := by
      unfold step
      split
      · rw [before, List.filter_append, List.filter_cons_of_neg (by exact fun e => h (of_decide_eq_true e))]
        exact List.append_nil _
      · rfl
    have grown (d) : d ∈ step trades longAfter ds k ↔ d ∈ ds ∨
        (eligible trades k.1 k.2 ∧ 0 < available trades ds k.1 k.2) ∧ d = dispose trades longAfter ds k.1 k.2 := by
      unfold step
      split <;> simp only [List.mem_append, List.mem_singleton, true_and, false_and, or_false, *]
    refine ⟨?_, fun d => ?_⟩
    · unfold step
      split
      · exact List.pairwise_append.2 ⟨order, List.pairwise_singleton .., fun a m b e =>
          List.mem_singleton.1 e ▸ old a m⟩
      · exact order
    · simp only [grown, mem d, List.mem_append, List.mem_singleton, or_and_right, exists_or, exists_eq_left]
      rw [same k (by omega), all]
      refine or_congr_left (exists_congr fun a => and_congr_right fun m => ?_)
      rw [same a (by have := last a m; omega)]

private theorem in_proportion (trades : List Trade) (longAfter ks) (t : Nat) (pos : 0 < trades[t]!.quantity) :
    ∀ ds, ds = List.foldl (step trades longAfter) [] ks →
      matched ds t ≤ trades[t]!.quantity ∧ booked ds t = trades[t]!.carried (matched ds t) := by
  induction ks using snoc_induction with
  | nil => rintro _ rfl; exact ⟨Int.le_of_lt pos, by simp [booked, matched, Trade.carried]⟩
  | snoc ks k ih =>
    replace ih := ih _ rfl
    rintro _ rfl
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize ks.foldl (step trades longAfter) [] = ds at ih
    unfold step
    split
    · have a (d) : matched (ds ++ [d]) t = matched ds t + if d.sale = t ∨ d.lot = t then d.quantity else 0 := by
        simp [matched]
      have b (d) : booked (ds ++ [d]) t =
          booked ds t + if d.sale = t then d.proceeds else if d.lot = t then d.basis else 0 := by
        simp [booked]
      rw [a, b]
      by_cases s : k.1 = t
      · simp only [dispose, available, s, true_or, if_true]; omega
      · by_cases l : k.2 = t
        · simp only [dispose, available, s, l, or_true, if_true, if_false]; omega
        · simpa only [dispose, s, l, or_self, if_false, Int.add_zero] using ih
    · exact ih

theorem disposals_ascend (trades : List Trade) (longAfter : Int) :
    (taxStatement trades longAfter).disposals.Pairwise fun a b => Earlier a.sale a.lot b.sale b.lot :=
  (folded trades longAfter _ (pairs_sorted _) _ rfl).1

theorem takes_all_it_can (trades : List Trade) (longAfter : Int) :
    ∀ d ∈ (taxStatement trades longAfter).disposals, d.takesAll trades (taxStatement trades longAfter).disposals := by
  intro d m
  obtain ⟨k, _, h, rfl⟩ :=
    ((folded trades longAfter _ (pairs_sorted _) (taxStatement trades longAfter).disposals rfl).2 d).1 m
  exact decide_eq_true ⟨h.1, h.2, rfl⟩

theorem skips_no_open_lot (trades : List Trade) (longAfter : Int) :
    ∀ sale < trades.length, ∀ lot < sale, eligible trades sale lot →
      0 < available trades (before (taxStatement trades longAfter).disposals sale lot) sale lot →
        ∃ d ∈ (taxStatement trades longAfter).disposals, d.sale = sale ∧ d.lot = lot :=
  fun sale s lot l e a =>
    ⟨_, ((folded trades longAfter _ (pairs_sorted _) (taxStatement trades longAfter).disposals rfl).2 _).2
      ⟨(sale, lot), List.mem_flatMap.2 ⟨sale, List.mem_range.2 s, List.mem_map_of_mem (List.mem_range.2 l)⟩,
        ⟨e, a⟩, rfl⟩, rfl, rfl⟩

theorem valued_in_proportion (trades : List Trade) (longAfter : Int) :
    ∀ d ∈ (taxStatement trades longAfter).disposals,
      d.valued trades longAfter (taxStatement trades longAfter).disposals := by
  intro d m
  obtain ⟨k, _, _, rfl⟩ :=
    ((folded trades longAfter _ (pairs_sorted _) (taxStatement trades longAfter).disposals rfl).2 d).1 m
  refine decide_eq_true ?_
  simp only [dispose]
  refine ⟨by omega, by omega, ?_⟩
  split <;> simp only [*, reduceCtorEq]

theorem remainders_ascend (trades : List Trade) (longAfter : Int) :
    (taxStatement trades longAfter).remainders.Pairwise fun a b => a.trade < b.trade :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem open_trades_balance (trades : List Trade) (longAfter : Int) :
    ∀ r ∈ (taxStatement trades longAfter).remainders, (r.trade < trades.length && 0 < r.quantity &&
      balances trades (taxStatement trades longAfter).disposals r.trade r.quantity r.amount) = true := by
  refine List.forall_mem_map.2 fun t m => ?_
  simp only [List.mem_filter, List.mem_range, decide_eq_true_eq] at m
  rw [Bool.and_eq_true, Bool.and_eq_true]
  refine ⟨⟨decide_eq_true m.1, decide_eq_true (Int.sub_pos_of_lt m.2)⟩, decide_eq_true ?_⟩
  simp only [taxStatement]
  omega

theorem closed_trades_balance (trades : List Trade) (longAfter : Int) (pre : Pre trades longAfter) :
    ∀ t < trades.length, (∃ r ∈ (taxStatement trades longAfter).remainders, r.trade = t) ∨
      balances trades (taxStatement trades longAfter).disposals t 0 0 := by
  intro t b
  have pos : 0 < trades[t]!.quantity := pre.2 _ (by simp [b])
  have ⟨le, cents⟩ := in_proportion trades longAfter _ t pos (taxStatement trades longAfter).disposals rfl
  rcases Int.lt_or_eq_of_le le with h | h
  · exact .inl ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨List.mem_range.2 b, decide_eq_true h⟩), rfl⟩
  · rw [h, Trade.carried, Int.mul_ediv_cancel _ (by omega)] at cents
    exact .inr (decide_eq_true (by omega))

theorem losses_offset_gains (trades : List Trade) (longAfter : Int) :
    (taxStatement trades longAfter).taxable.nets (gain (taxStatement trades longAfter).disposals .short)
      (gain (taxStatement trades longAfter).disposals .long) := by
  have key (s l : Int) : (offset s l).nets s l := decide_eq_true (by simp only [offset]; omega)
  exact key ..

/-! ## Postcondition and correctness -/

structure Post (trades : List Trade) (longAfter : Int) (result : Statement) : Prop where
  disposals_ascend : result.disposals.Pairwise fun a b => Earlier a.sale a.lot b.sale b.lot
  takes_all_it_can : ∀ d ∈ result.disposals, d.takesAll trades result.disposals
  skips_no_open_lot : ∀ sale < trades.length, ∀ lot < sale, eligible trades sale lot →
    0 < available trades (before result.disposals sale lot) sale lot →
      ∃ d ∈ result.disposals, d.sale = sale ∧ d.lot = lot
  valued_in_proportion : ∀ d ∈ result.disposals, d.valued trades longAfter result.disposals
  remainders_ascend : result.remainders.Pairwise fun a b => a.trade < b.trade
  open_trades_balance : ∀ r ∈ result.remainders, (r.trade < trades.length && 0 < r.quantity &&
    balances trades result.disposals r.trade r.quantity r.amount) = true
  closed_trades_balance : ∀ t < trades.length, (∃ r ∈ result.remainders, r.trade = t) ∨
    balances trades result.disposals t 0 0
  losses_offset_gains : result.taxable.nets (gain result.disposals .short) (gain result.disposals .long)

theorem correct (trades : List Trade) (longAfter : Int) (pre : Pre trades longAfter) :
    Post trades longAfter (taxStatement trades longAfter) :=
  ⟨disposals_ascend trades longAfter, takes_all_it_can trades longAfter, skips_no_open_lot trades longAfter,
    valued_in_proportion trades longAfter, remainders_ascend trades longAfter, open_trades_balance trades longAfter,
    closed_trades_balance trades longAfter pre, losses_offset_gains trades longAfter⟩

private theorem same_disposal {trades longAfter x y} (h : Post trades longAfter x) (k : Post trades longAfter y)
    (d : Disposal) (past : before x.disposals d.sale d.lot = before y.disposals d.sale d.lot)
    (m : d ∈ x.disposals) : d ∈ y.disposals := by
  have ⟨e, pos, q⟩ := of_decide_eq_true (h.takes_all_it_can d m)
  have v := of_decide_eq_true (h.valued_in_proportion d m)
  have ⟨l, s, _⟩ := of_decide_eq_true e
  rw [past] at q v
  obtain ⟨o, n, sale, lot⟩ := k.skips_no_open_lot _ s _ l e (q ▸ pos)
  have q' := (of_decide_eq_true (k.takes_all_it_can o n)).2.2
  have v' := of_decide_eq_true (k.valued_in_proportion o n)
  rw [sale, lot, ← q] at q'
  rw [sale, lot, q'] at v'
  have term : o.term = d.term := by
    have := v'.2.2.trans v.2.2.symm
    revert this
    cases o.term <;> cases d.term <;> simp
  have basis : o.basis = d.basis := by have := v.1; have := v'.1; omega
  have proceeds : o.proceeds = d.proceeds := by have := v.2.1; have := v'.2.1; omega
  have same : o = d := by
    show Disposal.mk o.sale o.lot o.quantity o.basis o.proceeds o.term = _
    rw [sale, lot, q', basis, proceeds, term]
  exact same ▸ n

private theorem same_remainder {trades longAfter x y} (h : Post trades longAfter x) (k : Post trades longAfter y)
    (e : x.disposals = y.disposals) (r : Remainder) (m : r ∈ x.remainders) : r ∈ y.remainders := by
  have a := h.open_trades_balance r m
  simp only [balances, Bool.and_eq_true, decide_eq_true_eq, e] at a
  rcases k.closed_trades_balance _ a.1.1 with ⟨o, n, t⟩ | c
  · have b := k.open_trades_balance o n
    simp only [balances, Bool.and_eq_true, decide_eq_true_eq, t] at b
    have same : o = r := by
      show Remainder.mk o.trade o.quantity o.amount = ⟨r.trade, r.quantity, r.amount⟩
      rw [Remainder.mk.injEq]
      omega
    exact same ▸ n
  · have := of_decide_eq_true c
    omega

theorem unique (trades : List Trade) (longAfter : Int) (result : Statement) (pre : Pre trades longAfter)
    (h : Post trades longAfter result) : result = taxStatement trades longAfter := by
  have k := correct trades longAfter pre
  generalize taxStatement trades longAfter = other at k
  have past (sale lot) : before result.disposals sale lot = before other.disposals sale lot := by
    induction sale using Nat.strongRecOn generalizing lot with | _ sale outer
    induction lot using Nat.strongRecOn with | _ lot inner
    refine sorted_ext (fun _ _ => by omega) (h.disposals_ascend.filter _) (k.disposals_ascend.filter _) fun d => ?_
    simp only [before, List.mem_filter, decide_eq_true_eq]
    refine and_congr_left fun early => ?_
    have e : before result.disposals d.sale d.lot = before other.disposals d.sale d.lot :=
      early.elim (outer _ · _) fun p => p.1 ▸ inner _ p.2
    exact ⟨same_disposal h k d e, same_disposal k h d e.symm⟩
  have ds : result.disposals = other.disposals :=
    sorted_ext (fun _ _ => by omega) h.disposals_ascend k.disposals_ascend fun d =>
      ⟨same_disposal h k d (past ..), same_disposal k h d (past ..).symm⟩
  have rs : result.remainders = other.remainders :=
    sorted_ext (fun _ _ => by omega) h.remainders_ascend k.remainders_ascend fun r =>
      ⟨same_remainder h k ds r, same_remainder k h ds.symm r⟩
  have a := of_decide_eq_true h.losses_offset_gains
  have b := of_decide_eq_true k.losses_offset_gains
  clear past h k
  obtain ⟨_, _, _, _, _⟩ := result
  obtain ⟨_, _, _, _, _⟩ := other
  dsimp only at ds rs a b
  subst ds rs
  simp only [Statement.mk.injEq, Taxable.mk.injEq, true_and]
  omega

/-! ## Imperative version -/

def taxStatementImp (trades : List Trade) (longAfter : Int) : Statement := Id.run do
  let mut ds : List Disposal := []
  for pair in pairs trades.length do
    ds := step trades longAfter ds pair
  return ⟨ds, remaindersOf trades ds, offset (gain ds .short) (gain ds .long)⟩

#guard taxStatementImp [⟨0, 1, .buy, 3, 3, 1⟩, ⟨1, 1, .sell, 1, 2, 0⟩] 5 =
  ⟨[⟨1, 0, 1, 3, 2, .short⟩], [⟨0, 2, 7⟩], ⟨0, 0, 1⟩⟩

theorem imp_eq (trades : List Trade) (longAfter : Int) :
    taxStatementImp trades longAfter = taxStatement trades longAfter := by
  simp [taxStatementImp, taxStatement]

end FifoTaxLots
