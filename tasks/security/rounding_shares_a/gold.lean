-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RoundingShares

/-! ## Implementation -/

structure Position where
  assets : Nat
  shares : Nat
  held : Nat
  deriving DecidableEq

structure Withdrawal where
  paid : Nat
  burnt : Nat
  deriving DecidableEq

inductive Call where
  | deposit (holder amount : Int)
  | withdraw (holder amount : Int)
  | earn (amount : Int)
  | renounce (holder : Int)
  | position (holder : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure Vault where
  created : Created
  calls : List Call

structure State where
  assets : Nat
  shares : Nat
  held : List (Int × Nat)

def State.view (s : State) (holder : Int) : Position := ⟨s.assets, s.shares, (s.held.lookup holder).getD 0⟩

def Position.mint (p : Position) (amount : Int) : Nat := amount.toNat * (p.shares + 1) / (p.assets + 1)

/-- What the holder's shares are worth, in whole assets. -/
def Position.worth (p : Position) : Nat := p.held * (p.assets + 1) / (p.shares + 1)

def Position.pay (p : Position) (amount : Int) : Withdrawal :=
  let paid := min amount.toNat p.worth
  ⟨paid, (paid * (p.shares + 1) + p.assets) / (p.assets + 1)⟩

def step (s : State) : Call → State
  | .deposit holder amount =>
    let minted := (s.view holder).mint amount
    ⟨s.assets + amount.toNat, s.shares + minted, (holder, (s.view holder).held + minted) :: s.held⟩
  | .withdraw holder amount =>
    let w := (s.view holder).pay amount
    ⟨s.assets - w.paid, s.shares - w.burnt, (holder, (s.view holder).held - w.burnt) :: s.held⟩
  | .earn amount => ⟨s.assets + amount.toNat, s.shares, s.held⟩
  | .renounce holder => ⟨s.assets, s.shares - (s.view holder).held, (holder, 0) :: s.held⟩
  | .position _ => s

def state (calls : List Call) : State := calls.foldl step ⟨0, 0, []⟩

def Vault.deposit (t : Vault) (holder amount : Int) : Nat := ((state t.calls).view holder).mint amount

def Vault.withdraw (t : Vault) (holder amount : Int) : Withdrawal := ((state t.calls).view holder).pay amount

def Vault.position (t : Vault) (holder : Int) : Position := (state t.calls).view holder

/-! ## Tests -/

#guard Vault.deposit ⟨⟨⟩, [.deposit 1 3, .earn 4]⟩ 2 3 = 1
#guard Vault.withdraw ⟨⟨⟩, [.deposit 1 3, .earn 4]⟩ 1 9 = ⟨6, 3⟩
#guard Vault.position ⟨⟨⟩, [.deposit 1 5, .renounce 1]⟩ 1 = ⟨5, 0, 0⟩

/-! ## Properties -/

/-- The books after a call, from those before it and the answer that it got. -/
def booked (mint : Int → Int → Nat) (pay : Int → Int → Withdrawal) (before : Int → Position) (holder : Int)
    (call : Call) : Position :=
  let p := before holder
  match call with
  | .deposit who amount =>
    let minted := mint who amount
    ⟨p.assets + amount.toNat, p.shares + minted, if holder = who then p.held + minted else p.held⟩
  | .withdraw who amount =>
    let w := pay who amount
    ⟨p.assets - w.paid, p.shares - w.burnt, if holder = who then p.held - w.burnt else p.held⟩
  | .earn amount => ⟨p.assets + amount.toNat, p.shares, p.held⟩
  | .renounce who => ⟨p.assets, p.shares - (before who).held, if holder = who then 0 else p.held⟩
  | .position _ => p

def Vault.previous (t : Vault) : Vault := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Vault → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Vault) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem view_step (s : State) (call : Call) (holder : Int) :
    (step s call).view holder = booked (fun h => (s.view h).mint) (fun h => (s.view h).pay) s.view holder call := by
  have look (who : Int) (n : Nat) : (((who, n) :: s.held).lookup holder).getD 0 =
      if holder = who then n else (s.held.lookup holder).getD 0 := by
    by_cases e : holder = who
    · simp [e]
    · simp [List.lookup_cons, e, beq_false_of_ne e]
  cases call <;> simp only [step, booked, State.view, look] <;> split <;> simp_all

private theorem floor_bounds (n d : Nat) : n / (d + 1) * (d + 1) ≤ n ∧ n < n / (d + 1) * (d + 1) + (d + 1) :=
  ⟨Nat.div_mul_le_self .., Nat.lt_div_mul_add (Nat.succ_pos d)⟩

private theorem ceiling_bounds (n d : Nat) :
    n ≤ (n + d) / (d + 1) * (d + 1) ∧ (n + d) / (d + 1) * (d + 1) < n + (d + 1) := by
  have := floor_bounds (n + d) d
  omega

theorem deposit_mints_the_most_it_pays_for (t : Vault) (holder amount : Int) :
    let p := Vault.position t holder
    Vault.deposit t holder amount * (p.assets + 1) ≤ amount.toNat * (p.shares + 1) ∧
      amount.toNat * (p.shares + 1) < Vault.deposit t holder amount * (p.assets + 1) + (p.assets + 1) :=
  floor_bounds ..

theorem pays_up_to_the_holding (t : Vault) (holder amount : Int) :
    (Vault.withdraw t holder amount).paid = min amount.toNat (Vault.position t holder).worth := rfl

theorem burns_the_fewest_that_cover_it (t : Vault) (holder amount : Int) :
    let p := Vault.position t holder
    let w := Vault.withdraw t holder amount
    w.paid * (p.shares + 1) ≤ w.burnt * (p.assets + 1) ∧
      w.burnt * (p.assets + 1) < w.paid * (p.shares + 1) + (p.assets + 1) :=
  ceiling_bounds ..

theorem books_follow_the_answers (t : Vault) (holder : Int) :
    Vault.position t holder = (t.calls.getLast?.map
      (booked (Vault.deposit t.previous) (Vault.withdraw t.previous) (Vault.position t.previous) holder)).getD ⟨0, 0,
          0⟩ := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Vault.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact (congrArg (State.view · holder) (List.foldl_append ..)).trans (view_step (state calls) call holder)

/-! ## Postcondition and correctness -/

structure Post (deposit : Vault → Int → Int → Nat) (withdraw : Vault → Int → Int → Withdrawal) (position : Vault →
    Int → Position) : Prop where
  deposit_mints_the_most_it_pays_for : ∀ (t : Vault) (holder amount : Int),
    let p := position t holder
    deposit t holder amount * (p.assets + 1) ≤ amount.toNat * (p.shares + 1) ∧
      amount.toNat * (p.shares + 1) < deposit t holder amount * (p.assets + 1) + (p.assets + 1)
  pays_up_to_the_holding : ∀ (t : Vault) (holder amount : Int),
    (withdraw t holder amount).paid = min amount.toNat (position t holder).worth
  burns_the_fewest_that_cover_it : ∀ (t : Vault) (holder amount : Int),
    let p := position t holder
    let w := withdraw t holder amount
    w.paid * (p.shares + 1) ≤ w.burnt * (p.assets + 1) ∧
      w.burnt * (p.assets + 1) < w.paid * (p.shares + 1) + (p.assets + 1)
  books_follow_the_answers : ∀ (t : Vault) (holder : Int),
    position t holder = (t.calls.getLast?.map
      (booked (deposit t.previous) (withdraw t.previous) (position t.previous) holder)).getD ⟨0, 0, 0⟩

theorem correct : Post Vault.deposit Vault.withdraw Vault.position :=
  ⟨deposit_mints_the_most_it_pays_for, pays_up_to_the_holding, burns_the_fewest_that_cover_it, books_follow_the_answers⟩

private theorem same_multiple {a b d : Nat} (p : a * d < b * d + d) (q : b * d < a * d + d) : a = b := by
  rw [← Nat.succ_mul] at p q
  have := Nat.lt_of_mul_lt_mul_right p
  have := Nat.lt_of_mul_lt_mul_right q
  omega

theorem unique (deposit withdraw position) (h : Post deposit withdraw position) :
    (∀ t holder amount, deposit t holder amount = Vault.deposit t holder amount) ∧
      (∀ t holder amount, withdraw t holder amount = Vault.withdraw t holder amount) ∧
      ∀ t holder, position t holder = Vault.position t holder := by
  have mints {t} (e : position t = Vault.position t) : deposit t = Vault.deposit t := by
    funext holder amount
    have a := h.1 t holder amount
    have b := correct.1 t holder amount
    simp only [e] at a b
    exact same_multiple (d := (Vault.position t holder).assets + 1) (by omega) (by omega)
  have pays {t} (e : position t = Vault.position t) : withdraw t = Vault.withdraw t := by
    funext holder amount
    have paid : (withdraw t holder amount).paid = (Vault.withdraw t holder amount).paid := by
      rw [h.2, correct.2, e]
    have a := h.3 t holder amount
    have b := correct.3 t holder amount
    simp only [e, paid] at a b
    show Withdrawal.mk (withdraw t holder amount).paid (withdraw t holder amount).burnt =
      ⟨(Vault.withdraw t holder amount).paid, (Vault.withdraw t holder amount).burnt⟩
    rw [Withdrawal.mk.injEq]
    exact ⟨paid, same_multiple (d := (Vault.position t holder).assets + 1) (by omega) (by omega)⟩
  have books (t) : position t = Vault.position t := by
    induction t using history_induction with
    | start c => funext holder; rw [h.4]; rfl
    | next c calls call ih =>
      funext holder
      rw [h.4, correct.4]
      simp only [Vault.previous, List.dropLast_concat, ih, mints ih, pays ih]
  exact ⟨fun t _ _ => by rw [mints (books t)], fun t _ _ => by rw [pays (books t)], fun t _ => by rw [books]⟩

end RoundingShares
