-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TradingHalts

/-! ## Implementation -/

inductive Phase | trading | limit | halted
  deriving DecidableEq

inductive Verdict | accepted | tooLow | tooHigh | wrongTime
  deriving DecidableEq

structure Status where
  phase : Phase
  seconds : Nat
  reference : Nat
  trades : List Nat
  deriving DecidableEq

inductive Call where
  | trade (price : Int)
  | quote (bid offer : Option Int)
  | tick
  | reopen (price : Int)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Market where
  created : Created
  calls : List Call

def Market.after (t : Market) (call : Call) : Market := { t with calls := t.calls ++ [call] }

def initial : Status := ⟨.trading, 0, 5, []⟩

def width (reference : Nat) : Nat := if reference < 4 then 1 else max 2 (reference / 4)

def lower (reference multiple : Nat) : Nat := max (reference - multiple * width reference) 1

def upper (reference multiple : Nat) : Nat := reference + multiple * width reference

def judge (reference multiple : Nat) (price : Int) : Verdict :=
  if price < lower reference multiple then .tooLow else if upper reference multiple < price then .tooHigh else .accepted

def atLimit (reference : Nat) (bid offer : Option Int) : Bool :=
  bid.any (fun b => (upper reference 1 : Int) ≤ b) || offer.any fun o => o ≤ (lower reference 1 : Int)

def crossed (bid offer : Option Int) : Bool := bid.any fun b => offer.any (· < b)

def Status.onTrade (s : Status) (price : Int) : Verdict :=
  if s.phase = .halted then .wrongTime else judge s.reference 1 price

def Status.onAuction (s : Status) (price : Int) : Verdict :=
  if s.phase = .halted ∧ 2 ≤ s.seconds then judge s.reference s.seconds price else .wrongTime

def step (s : Status) : Call → Status
  | .trade price => if s.onTrade price = .accepted then { s with trades := s.trades ++ [price.toNat] } else s
  | .quote bid offer =>
    if s.phase = .halted ∨ crossed bid offer then s
    else if atLimit s.reference bid offer then { s with phase := .limit } else { s with phase := .trading, seconds := 0 }
  | .tick =>
    if s.phase = .trading then
      if s.trades = [] then s else { s with reference := s.trades.sum / s.trades.length, trades := [] }
    else if s.phase = .limit ∧ 1 ≤ s.seconds then { s with phase := .halted, seconds := 0 }
    else { s with seconds := s.seconds + 1 }
  | .reopen price => if s.onAuction price = .accepted then ⟨.trading, 0, price.toNat, []⟩ else s
  | .status => s

def replay (calls : List Call) : Status := calls.foldl step initial

def Market.trade (t : Market) (price : Int) : Verdict := (replay t.calls).onTrade price

def Market.reopen (t : Market) (price : Int) : Verdict := (replay t.calls).onAuction price

def Market.status (t : Market) : Status := replay t.calls

/-! ## Tests -/

#guard Market.trade ⟨⟨⟩, [.trade 3, .trade 4, .tick]⟩ 5 = .tooHigh
#guard Market.reopen ⟨⟨⟩, [.quote (some 7) none, .tick, .tick, .tick, .tick]⟩ 9 = .accepted
#guard Market.status ⟨⟨⟩, [.trade 3, .quote none (some 3), .tick]⟩ = ⟨.limit, 1, 5, [3]⟩

/-! ## Properties -/

/-- How far a price is outside the band. -/
def excess (reference price : Nat) : Nat := (lower reference 1 - price) + (price - upper reference 1)

private theorem history_induction {P : Market → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Market) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Market.after] using next _ call ih

private theorem replay_after (t : Market) (call : Call) : replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, Market.after]

private theorem mean_inside {r} {ps : List Nat} (some : ps ≠ []) (h : ∀ p ∈ ps, excess r p = 0) :
    excess r (ps.sum / ps.length) = 0 := by
  have sums : ps.length * lower r 1 ≤ ps.sum ∧ ps.sum ≤ ps.length * upper r 1 := by
    clear some
    induction ps with
    | nil => simp
    | cons p ps ih =>
      have first := h p (.head _)
      have := ih fun q m => h q (.tail _ m)
      simp only [List.length_cons, List.sum_cons, Nat.succ_mul, excess] at first ⊢
      omega
  have := (Nat.le_div_iff_mul_le (List.length_pos_iff.2 some)).2 (Nat.mul_comm .. ▸ sums.1)
  have := Nat.div_le_of_le_mul sums.2
  unfold excess
  omega

private theorem invariant (t : Market) : 1 ≤ (replay t.calls).reference ∧
    ((replay t.calls).phase ≠ .halted → (replay t.calls).seconds < 2) ∧
    ∀ p ∈ (replay t.calls).trades, excess (replay t.calls).reference p = 0 := by
  induction t using history_induction with
  | start => decide
  | next t call ih =>
    rw [replay_after]
    generalize replay t.calls = s at ih
    have positive (m) : 1 ≤ lower s.reference m := Nat.le_max_right ..
    cases call with
    | trade price =>
      simp only [step]
      split
      · next h =>
        refine ⟨ih.1, ih.2.1, List.forall_mem_append.2 ⟨ih.2.2, List.forall_mem_singleton.2 ?_⟩⟩
        show excess s.reference _ = 0
        clear ih
        grind [Status.onTrade, judge, excess]
      · exact ih
    | quote bid offer => grind [step]
    | tick =>
      have mean := fun some => mean_inside some ih.2.2
      have : s.trades ≠ [] → 1 ≤ s.trades.sum / s.trades.length := fun some => by
        have := positive 1; have inside := mean some; unfold excess at inside; omega
      simp only [step]
      generalize s.trades.sum / s.trades.length = r at this mean
      cases e : s.phase <;> grind
    | reopen price =>
      simp only [step]
      split
      · next h =>
        refine ⟨?_, fun _ => Nat.zero_lt_two, nofun⟩
        show 1 ≤ price.toNat
        have := positive s.seconds
        clear ih
        grind [Status.onAuction, judge]
      · exact ih
    | status => exact ih

theorem trades_are_in_the_band (t : Market) :
    ∀ p ∈ (Market.status t).trades, excess (Market.status t).reference p = 0 :=
  (invariant t).2.2

theorem limit_state_is_short (t : Market) : (Market.status t).phase = .limit → (Market.status t).seconds < 2 :=
  fun h => (invariant t).2.1 fun k => nomatch h.symm.trans k

theorem reference_moves_within_the_band (t : Market) :
    excess (Market.status t).reference (Market.status (t.after .tick)).reference = 0 := by
  have ⟨positive, _, inside⟩ := invariant t
  simp only [Market.status, replay_after, step]
  generalize replay t.calls = s at positive inside
  have stays : excess s.reference s.reference = 0 := by unfold excess lower upper; omega
  split <;> split <;> first | exact stays | exact mean_inside ‹_› inside

theorem trades_only_in_band_and_not_in_a_halt (t : Market) (price : Int) :
    Market.trade t price =
      if (Market.status t).phase = .halted then .wrongTime else judge (Market.status t).reference 1 price :=
  rfl

theorem reopens_within_a_widening_band (t : Market) (price : Int) :
    Market.reopen t price = (Market.status t).onAuction price :=
  rfl

theorem status_follows_last_call (t : Market) :
    Market.status t = (t.calls.getLast?.map (step (Market.status ⟨t.created, t.calls.dropLast⟩))).getD initial := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp [Market.status, Market.after, replay]

/-! ## Postcondition and correctness -/

structure Post (trade : Market → Int → Verdict) (reopen : Market → Int → Verdict) (status : Market → Status) : Prop
    where
  trades_are_in_the_band : ∀ (t : Market),
    ∀ p ∈ (status t).trades, excess (status t).reference p = 0
  limit_state_is_short : ∀ (t : Market), (status t).phase = .limit → (status t).seconds < 2
  reference_moves_within_the_band : ∀ (t : Market),
    excess (status t).reference (status (t.after .tick)).reference = 0
  trades_only_in_band_and_not_in_a_halt : ∀ (t : Market) (price : Int),
    trade t price =
      if (status t).phase = .halted then .wrongTime else judge (status t).reference 1 price
  reopens_within_a_widening_band : ∀ (t : Market) (price : Int),
    reopen t price = (status t).onAuction price
  status_follows_last_call : ∀ (t : Market),
    status t = (t.calls.getLast?.map (step (status ⟨t.created, t.calls.dropLast⟩))).getD initial

theorem correct : Post Market.trade Market.reopen Market.status :=
  ⟨trades_are_in_the_band, limit_state_is_short, reference_moves_within_the_band, trades_only_in_band_and_not_in_a_halt,
    reopens_within_a_widening_band, status_follows_last_call⟩

theorem unique (trade reopen status) (h : Post trade reopen status) :
    (∀ t price, trade t price = Market.trade t price) ∧ (∀ t price, reopen t price = Market.reopen t price) ∧
      ∀ t, status t = Market.status t := by
  have same (t) : status t = Market.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [Market.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t price => by rw [h.trades_only_in_band_and_not_in_a_halt, same]; rfl,
    fun t price => by rw [h.reopens_within_a_widening_band, same]; rfl, same⟩

end TradingHalts
