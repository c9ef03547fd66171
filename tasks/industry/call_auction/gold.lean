-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CallAuction

/-! ## Implementation -/

inductive Side | buy | sell
  deriving DecidableEq, Inhabited

structure Order where
  side : Side
  limit : Option Int
  quantity : Nat
  deriving Inhabited

structure Auction where
  price : Int
  volume : Nat
  surplus : Int
  fills : List Nat
  bid : Option Int
  ask : Option Int
  deriving DecidableEq

def Order.accepts (o : Order) (price : Int) : Bool :=
  o.limit.all fun limit => if o.side = .buy then price ≤ limit else limit ≤ price

def total (positions : List Nat) (amount : Nat → Nat) : Nat := (positions.map amount).sum

/-- The positions of one side's orders that accept the price. -/
def willing (book : List Order) (side : Side) (price : Int) : List Nat :=
  (List.range book.length).filter fun i => book[i]!.side = side ∧ book[i]!.accepts price

def depth (book : List Order) (side : Side) (price : Int) : Nat := total (willing book side price) (book[·]!.quantity)

def volumeAt (book : List Order) (price : Int) : Nat := min (depth book .buy price) (depth book .sell price)

def surplusAt (book : List Order) (price : Int) : Int := (depth book .buy price : Int) - depth book .sell price

def imbalance (book : List Order) (price : Int) : Nat := (surplusAt book price).natAbs

def distance (reference price : Int) : Nat := (price - reference).natAbs

def band (reference : Int) (collar : Nat) : List Int :=
  (List.range (2 * collar + 1)).map fun k : Nat => reference - collar + k

abbrev Nearer (reference p q : Int) : Prop :=
  distance reference p < distance reference q ∨ distance reference p = distance reference q ∧ p ≤ q

abbrev AsGood (book : List Order) (reference p q : Int) : Prop :=
  volumeAt book q < volumeAt book p ∨ volumeAt book q = volumeAt book p ∧
    (imbalance book p < imbalance book q ∨ imbalance book p = imbalance book q ∧ Nearer reference p q)

def choose (book : List Order) (reference : Int) (prices : List Int) : Int :=
  prices.foldr (fun p best => if AsGood book reference p best then p else best) reference

def Order.tier (o : Order) : Nat := if o.limit.isSome then 1 else 0

def Order.rank (o : Order) : Int := if o.side = .buy then -o.limit.getD 0 else o.limit.getD 0

/-- Of two orders on one side, that at `i` has priority. -/
abbrev Ahead (book : List Order) (i j : Nat) : Prop :=
  book[i]!.tier < book[j]!.tier ∨ book[i]!.tier = book[j]!.tier ∧
    (book[i]!.rank < book[j]!.rank ∨ book[i]!.rank = book[j]!.rank ∧ i < j)

def share (book : List Order) (queue : List Nat) (volume i : Nat) : Nat :=
  min book[i]!.quantity (volume - total queue fun j => if Ahead book j i then book[j]!.quantity else 0)

def fill (book : List Order) (price : Int) (i : Nat) : Nat :=
  if book[i]!.accepts price then share book (willing book book[i]!.side price) (volumeAt book price) i else 0

/-- The limits of one side's orders that have some quantity left. -/
def resting (book : List Order) (fills : List Nat) (side : Side) : List Int :=
  (book.zip fills).filterMap fun (o, filled) => if o.side = side ∧ filled < o.quantity then o.limit else none

def publish (book : List Order) (price : Int) (fills : List Nat) : Auction :=
  ⟨price, volumeAt book price, surplusAt book price, fills, (resting book fills .buy).max?,
    (resting book fills .sell).min?⟩

def tradeAt (book : List Order) (price : Int) : Option Auction :=
  if volumeAt book price = 0 then none
  else some (publish book price ((List.range book.length).map (fill book price)))

def uncross (book : List Order) (reference : Int) (collar : Nat) : Option Auction :=
  tradeAt book (choose book reference (band reference collar))

/-! ## Tests -/

#guard uncross [⟨.sell, some 4, 2⟩, ⟨.sell, some 3, 2⟩, ⟨.buy, some 4, 3⟩] 3 1 =
  some ⟨4, 3, -1, [1, 2, 3], none, some 4⟩
#guard uncross [⟨.buy, some 9, 3⟩, ⟨.sell, some 7, 3⟩] 5 1 = none

/-! ## Precondition -/

def Pre (book : List Order) (_reference : Int) (collar : Nat) : Prop := book.length ≤ 10 ∧ collar ≤ 12

/-! ## Properties -/

def withinLimits (book : List Order) (a : Auction) : Bool :=
  a.fills.length = book.length &&
    (List.range book.length).all fun i => a.fills[i]! ≤ if book[i]!.accepts a.price then book[i]!.quantity else 0

/-- No order of this side trades while one ahead of it is not filled. -/
def inTurn (book : List Order) (a : Auction) (side : Side) : Bool :=
  (willing book side a.price).all fun i => (willing book side a.price).all fun j =>
    Ahead book i j → 0 < a.fills[j]! → a.fills[i]! = book[i]!.quantity

private theorem mem_band {reference p : Int} {collar : Nat} :
    p ∈ band reference collar ↔ distance reference p ≤ collar := by
  simp only [band, distance, List.mem_map, List.mem_range]
  exact ⟨fun ⟨_, _, _⟩ => by omega, fun _ => ⟨(p - reference + collar).toNat, by omega⟩⟩

private theorem chosen (book reference prices) : choose book reference prices ∈ reference :: prices ∧
    ∀ q ∈ prices, AsGood book reference (choose book reference prices) q := by
  unfold choose
  induction prices with
  | nil => exact ⟨.head _, nofun⟩
  | cons p ps ih =>
    rw [List.foldr_cons, List.forall_mem_cons]
    generalize List.foldr _ reference ps = best at ih ⊢
    split
    · exact ⟨.tail _ (.head _), by omega, fun q m => by have := ih.2 q m; omega⟩
    · exact ⟨(List.mem_cons.1 ih.1).elim (· ▸ .head _) fun m => .tail _ (.tail _ m), by omega, ih.2⟩

private theorem total_cons (x xs f) : total (x :: xs) f = f x + total xs f := rfl

private theorem total_congr {xs f g} (h : ∀ i ∈ xs, f i = g i) : total xs f = total xs g :=
  congrArg List.sum (List.map_congr_left h)

private theorem total_le {xs f g} (h : ∀ i ∈ xs, f i ≤ g i) :
    total xs f ≤ total xs g ∧ ∀ j ∈ xs, total xs f + g j ≤ total xs g + f j := by
  induction xs with
  | nil => exact ⟨Nat.le_refl _, nofun⟩
  | cons x xs ih =>
    rw [List.forall_mem_cons] at h ⊢
    have ⟨a, b⟩ := ih h.2
    have := h.1
    rw [total_cons, total_cons]
    exact ⟨by omega, by omega, fun j m => by have := b j m; omega⟩

private theorem shares_sorted (book : List Order) {queue : List Nat} (h : queue.Pairwise (Ahead book)) (volume) :
    total queue (share book queue volume) = min volume (total queue (book[·]!.quantity)) := by
  induction h generalizing volume with
  | nil => exact (Nat.min_zero _).symm
  | @cons x xs first _ ih =>
    have nobody : (total (x :: xs) fun j => if Ahead book j x then book[j]!.quantity else 0) = 0 :=
      List.sum_eq_zero_iff_forall_eq_nat.2 (List.forall_mem_map.2 (List.forall_mem_cons.2
        ⟨if_neg (by omega), fun j m => if_neg (by have := first j m; omega)⟩))
    have rest (i) (m : i ∈ xs) : share book (x :: xs) volume i = share book xs (volume - book[x]!.quantity) i := by
      rw [share, share, total_cons, if_pos (first i m), Nat.sub_sub]
    rw [total_cons, total_congr rest, ih, share, nobody, total_cons]
    omega

private theorem shares_sum (book : List Order) {queue : List Nat} (h : queue.Nodup) (volume) :
    total queue (share book queue volume) = min volume (total queue (book[·]!.quantity)) := by
  have sorted := List.pairwise_mergeSort (le := fun i j => decide (¬ Ahead book j i))
    (fun a b c => by simp only [decide_eq_true_eq]; omega)
    (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) queue
  have perm := List.mergeSort_perm queue fun i j => decide (¬ Ahead book j i)
  generalize queue.mergeSort _ = line at sorted perm
  have same (f) : total queue f = total line f := (perm.map f).sum_nat.symm
  unfold share
  simp only [same]
  exact shares_sorted book ((sorted.and (perm.nodup_iff.2 h)).imp fun ⟨le, _⟩ => by
    have := of_decide_eq_true le; omega) volume

private theorem mem_willing {book side price i} :
    i ∈ willing book side price ↔ i < book.length ∧ book[i]!.side = side ∧ book[i]!.accepts price := by
  simp only [willing, List.mem_filter, List.mem_range, decide_eq_true_eq]

private theorem fill_at {book : List Order} {price i} (lt : i < book.length) :
    ((List.range book.length).map (fill book price))[i]! = fill book price i := by
  simp [lt]

private theorem fill_share {book side price} (i) (m : i ∈ willing book side price) :
    ((List.range book.length).map (fill book price))[i]! =
      share book (willing book side price) (volumeAt book price) i := by
  have ⟨lt, s, ok⟩ := mem_willing.1 m
  rw [fill_at lt, fill, if_pos ok, s]

private theorem traded {book price a} (m : a ∈ tradeAt book price) :
    a = publish book price ((List.range book.length).map (fill book price)) := by
  unfold tradeAt at m
  split at m <;> cases m
  rfl

private theorem in_band (book reference collar) :
    distance reference (choose book reference (band reference collar)) ≤ collar :=
  (List.mem_cons.1 (chosen ..).1).elim (fun e => by rw [e, distance]; omega) mem_band.1

theorem trades_if_it_can (book : List Order) (reference : Int) (collar : Nat) :
    uncross book reference collar = none ↔ ∀ q ∈ band reference collar, volumeAt book q = 0 := by
  rw [uncross, tradeAt]
  split
  · exact iff_of_true rfl fun q m => by have := (chosen book reference _).2 q m; omega
  · next h => exact iff_of_false nofun fun k => h (k _ (mem_band.2 (in_band ..)))

theorem figures_are_true (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar,
      distance reference a.price ≤ collar ∧ a.volume = volumeAt book a.price ∧ a.surplus = surplusAt book a.price := by
  intro a m
  cases traded m
  exact ⟨in_band .., rfl, rfl⟩

theorem most_volume (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar, ∀ q ∈ band reference collar, volumeAt book q ≤ volumeAt book a.price := by
  intro a m q n
  have := (chosen book reference _).2 q n
  rw [traded m]
  dsimp only [publish]
  omega

theorem then_least_imbalance_then_nearest (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar, ∀ q ∈ band reference collar, volumeAt book q = volumeAt book a.price →
      imbalance book a.price < imbalance book q ∨
        imbalance book a.price = imbalance book q ∧ Nearer reference a.price q := by
  intro a m q n
  cases traded m
  exact fun e => (((chosen book reference _).2 q n).resolve_left fun lt => Nat.ne_of_lt lt e).2

theorem fills_respect_limits (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar, withinLimits book a := by
  intro a m
  simp only [traded m, publish, withinLimits, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_range]
  refine ⟨by simp, fun i lt => ?_⟩
  rw [fill_at lt, fill]
  split
  · exact Nat.min_le_left ..
  · exact Nat.le_refl _

theorem each_side_trades_the_volume (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar, ∀ side ∈ [Side.buy, .sell],
      total (willing book side a.price) (a.fills[·]!) = a.volume := by
  intro a m side _
  cases traded m
  refine (total_congr fill_share).trans ((shares_sum book (List.nodup_range.filter _) _).trans (Nat.min_eq_left ?_))
  cases side
  · exact Nat.min_le_left ..
  · exact Nat.min_le_right ..

theorem priority_is_kept (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar, ∀ side ∈ [Side.buy, .sell], inTurn book a side := by
  intro a m side _
  have e := traded m
  generalize choose book reference _ = price at e
  subst e
  refine List.all_eq_true.2 fun i u => List.all_eq_true.2 fun j v => decide_eq_true fun ahead => ?_
  dsimp only [publish] at u v ⊢
  have more := (total_le (f := fun k => if Ahead book k i then book[k]!.quantity else 0)
    (g := fun k => if Ahead book k j then book[k]!.quantity else 0) fun k _ => by
      split
      · exact Nat.le_of_eq (if_pos (by omega)).symm
      · exact Nat.zero_le _).2 i u
  rw [if_pos ahead, if_neg (show ¬ Ahead book i i by omega)] at more
  rw [fill_share i u, fill_share j v, share, share]
  clear ahead
  omega

theorem quotes_what_is_left (book : List Order) (reference : Int) (collar : Nat) :
    ∀ a ∈ uncross book reference collar,
      a.bid = (resting book a.fills .buy).max? ∧ a.ask = (resting book a.fills .sell).min? := by
  intro a m
  cases traded m
  exact ⟨rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (book : List Order) (reference : Int) (collar : Nat) (result : Option Auction) : Prop where
  trades_if_it_can : result = none ↔ ∀ q ∈ band reference collar, volumeAt book q = 0
  figures_are_true : ∀ a ∈ result,
    distance reference a.price ≤ collar ∧ a.volume = volumeAt book a.price ∧ a.surplus = surplusAt book a.price
  most_volume : ∀ a ∈ result, ∀ q ∈ band reference collar, volumeAt book q ≤ volumeAt book a.price
  then_least_imbalance_then_nearest : ∀ a ∈ result, ∀ q ∈ band reference collar,
    volumeAt book q = volumeAt book a.price → imbalance book a.price < imbalance book q ∨
      imbalance book a.price = imbalance book q ∧ Nearer reference a.price q
  fills_respect_limits : ∀ a ∈ result, withinLimits book a
  each_side_trades_the_volume : ∀ a ∈ result, ∀ side ∈ [Side.buy, .sell],
    total (willing book side a.price) (a.fills[·]!) = a.volume
  priority_is_kept : ∀ a ∈ result, ∀ side ∈ [Side.buy, .sell], inTurn book a side
  quotes_what_is_left : ∀ a ∈ result,
    a.bid = (resting book a.fills .buy).max? ∧ a.ask = (resting book a.fills .sell).min?

theorem correct (book : List Order) (reference : Int) (collar : Nat) (_ : Pre book reference collar) :
    Post book reference collar (uncross book reference collar) :=
  ⟨trades_if_it_can book reference collar, figures_are_true book reference collar, most_volume book reference collar,
    then_least_imbalance_then_nearest book reference collar, fills_respect_limits book reference collar,
    each_side_trades_the_volume book reference collar, priority_is_kept book reference collar,
    quotes_what_is_left book reference collar⟩

private theorem same_price {book reference collar a b} (h : Post book reference collar (some a))
    (k : Post book reference collar (some b)) : a.price = b.price := by
  have u := mem_band.2 (h.figures_are_true a rfl).1
  have v := mem_band.2 (k.figures_are_true b rfl).1
  have e := Nat.le_antisymm (h.most_volume a rfl _ v) (k.most_volume b rfl _ u)
  have := h.then_least_imbalance_then_nearest a rfl _ v e
  have := k.then_least_imbalance_then_nearest b rfl _ u e.symm
  omega

private theorem no_more {book reference collar a b} (h : Post book reference collar (some a))
    (k : Post book reference collar (some b)) {i} (lt : i < book.length) : b.fills[i]! ≤ a.fills[i]! := by
  have price := same_price h k
  have both : book[i]!.side ∈ [Side.buy, .sell] := by cases book[i]!.side <;> decide
  have p := h.fills_respect_limits a rfl
  have q := k.fills_respect_limits b rfl
  have r := h.priority_is_kept a rfl _ both
  have s := k.priority_is_kept b rfl _ both
  have x := h.each_side_trades_the_volume a rfl _ both
  have y := k.each_side_trades_the_volume b rfl _ both
  rw [(h.figures_are_true a rfl).2.1, price] at x
  rw [(k.figures_are_true b rfl).2.1] at y
  simp only [withinLimits, inTurn, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, List.mem_range, price]
    at p q r s
  have cap := q.2 i lt
  split at cap
  · next ok =>
    have m := mem_willing.2 ⟨lt, rfl, ok⟩
    refine Nat.le_of_not_lt fun less => ?_
    have := (total_le (f := (a.fills[·]!)) (g := (b.fills[·]!)) fun j n => by
      have bound := p.2 j (mem_willing.1 n).1
      rw [if_pos (mem_willing.1 n).2.2] at bound
      rcases show j = i ∨ Ahead book i j ∨ Ahead book j i by omega with rfl | first | last
      · exact Nat.le_of_lt less
      · have := r i m j n first; clear first; omega
      · have := s j n i m last; clear last; omega).2 i m
    omega
  · omega

theorem unique (book : List Order) (reference : Int) (collar : Nat) (result : Option Auction)
    (pre : Pre book reference collar) (h : Post book reference collar result) :
    result = uncross book reference collar := by
  have k := correct book reference collar pre
  generalize uncross book reference collar = other at k
  have idle := h.trades_if_it_can.trans k.trades_if_it_can.symm
  obtain _ | a := result
  · exact (idle.1 rfl).symm
  obtain _ | b := other
  · exact idle.2 rfl
  have u := of_decide_eq_true (Bool.and_eq_true_iff.1 (h.fills_respect_limits a rfl)).1
  have v := of_decide_eq_true (Bool.and_eq_true_iff.1 (k.fills_respect_limits b rfl)).1
  have fills : a.fills = b.fills := List.ext_getElem (u.trans v.symm) fun i p q => by
    rw [← getElem!_pos a.fills i p, ← getElem!_pos b.fills i q]
    exact Nat.le_antisymm (no_more k h (u ▸ p)) (no_more h k (u ▸ p))
  have ⟨_, p, q⟩ := h.figures_are_true a rfl
  have ⟨_, r, s⟩ := k.figures_are_true b rfl
  have x := h.quotes_what_is_left a rfl
  have y := k.quotes_what_is_left b rfl
  show some (Auction.mk a.price a.volume a.surplus a.fills a.bid a.ask) = _
  rw [p, q, x.1, x.2, fills, same_price h k, ← r, ← s, ← y.1, ← y.2]

/-! ## Imperative version -/

def uncrossImp (book : List Order) (reference : Int) (collar : Nat) : Option Auction := Id.run do
  let mut best := reference
  for p in (band reference collar).reverse do
    best := if AsGood book reference p best then p else best
  return tradeAt book best

#guard uncrossImp [⟨.buy, none, 3⟩, ⟨.sell, none, 2⟩] 5 2 = some ⟨5, 2, 1, [2, 2], none, none⟩

theorem imp_eq (book : List Order) (reference : Int) (collar : Nat) :
    uncrossImp book reference collar = uncross book reference collar := by
  simp only [uncrossImp, List.forIn_pure_yield_eq_foldl, pure_bind, List.foldl_reverse]
  rfl

end CallAuction
