-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SeatApportionment

/-! ## Implementation -/

inductive Method | dhondt | sainteLague | modifiedSainteLague | danish

inductive Kind | party | coalition | minority
  deriving DecidableEq

inductive Standing | passed | exempt | excluded
  deriving DecidableEq

structure Entry where
  kind : Kind
  candidates : Nat

structure Election where
  method : Method
  seats : Nat
  thresholdPercent : Nat
  ballot : List Entry
  districts : List (List Nat)

structure Certificate where
  standings : List Standing
  seats : List Nat
  vacant : Nat
  deriving DecidableEq

def nth (xs : List Nat) (i : Nat) : Nat := xs[i]?.getD 0

def entry (e : Election) (i : Nat) : Entry := e.ballot.getD i ⟨.party, 0⟩

def votes (e : Election) (i : Nat) : Nat := (e.districts.map (nth · i)).sum

def districtsWon (e : Election) (i : Nat) : Nat :=
  e.districts.countP fun d => (List.range e.ballot.length).all fun j => j = i ∨ nth d j < nth d i

def standing (e : Election) (i : Nat) : Standing :=
  if votes e i = 0 then .excluded
  else if e.thresholdPercent * (if (entry e i).kind = .coalition then 2 else 1) *
      ((List.range e.ballot.length).map (votes e)).sum ≤ 100 * votes e i then .passed
  else if (entry e i).kind = .minority ∨ 2 ≤ districtsWon e i then .exempt else .excluded

/-- The most seats that a list can take. -/
def limit (e : Election) (i : Nat) : Nat := if standing e i = .excluded then 0 else (entry e i).candidates

def divisor : Method → Nat → Nat
  | .dhondt, held => held + 1
  | .sainteLague, held => 2 * held + 1
  | .modifiedSainteLague, held => max 7 (10 * held + 5)
  | .danish, held => 3 * held + 1

/-- The quotient of list `i` with `k` seats held beats that of list `j` with `l` seats held. -/
def beats (e : Election) (i k j l : Nat) : Bool :=
  votes e j * divisor e.method k + (if i < j then 0 else 1) ≤ votes e i * divisor e.method l

def best (e : Election) (limits seats : List Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    match best e limits seats n with
    | none => if nth seats n < nth limits n then some n else none
    | some p => if nth seats n < nth limits n ∧ beats e n (nth seats n) p (nth seats p) then some n else some p

def fill (e : Election) (limits : List Nat) : Nat → List Nat
  | 0 => List.replicate e.ballot.length 0
  | k + 1 =>
    let seats := fill e limits k
    match best e limits seats e.ballot.length with
    | none => seats
    | some p => seats.set p (nth seats p + 1)

def apportion (e : Election) : Certificate :=
  let seats := fill e ((List.range e.ballot.length).map (limit e)) e.seats
  ⟨(List.range e.ballot.length).map (standing e), seats, e.seats - seats.sum⟩

/-! ## Tests -/

#guard (apportion ⟨.dhondt, 7, 5, [⟨.party, 9⟩, ⟨.party, 9⟩, ⟨.party, 9⟩], [[53, 24, 23]]⟩).seats = [4, 2, 1]
#guard apportion ⟨.dhondt, 5, 20, [⟨.party, 2⟩, ⟨.party, 1⟩], [[50], [0, 1], [1, 2]]⟩ = ⟨[.passed, .exempt], [2, 1], 2⟩

/-! ## Precondition -/

def Pre (e : Election) : Prop := e.seats ≤ 30 ∧ e.ballot.length ≤ 10

/-! ## Properties -/

private theorem divisor_pos (m k) : 0 < divisor m k := by cases m <;> simp only [divisor] <;> omega

private theorem divisor_mono (m) {k l} (h : k ≤ l) : divisor m k ≤ divisor m l := by
  cases m <;> simp only [divisor] <;> omega

private theorem beats_mono {e i k j l k' l'} (h : beats e i k j l) (a : k' ≤ k) (b : l ≤ l') : beats e i k' j l' := by
  have := Nat.mul_le_mul_left (votes e j) (divisor_mono e.method a)
  have := Nat.mul_le_mul_left (votes e i) (divisor_mono e.method b)
  simp only [beats, decide_eq_true_eq] at h ⊢
  omega

private theorem beats_iff {e i k j l} (ne : i ≠ j) : beats e i k j l ↔ ¬ beats e j l i k := by
  simp only [beats, decide_eq_true_eq]
  split <;> split <;> omega

private theorem cross {a b c x y z : Nat} (pz : 0 < z) (h : b * x < a * y) (k : c * y ≤ b * z) :
    c * x < a * z := by
  have h := Nat.mul_lt_mul_of_pos_right h pz
  have k := Nat.mul_le_mul_right x k
  rw [Nat.mul_right_comm b, Nat.mul_right_comm a] at h
  rw [Nat.mul_right_comm c] at k
  exact Nat.lt_of_mul_lt_mul_right (Nat.lt_of_le_of_lt k h)

private theorem beats_trans {e n p j a b c} (lt : p < n) (h : beats e n a p b) (k : beats e p b j c) :
    beats e n a j c := by
  simp only [beats, decide_eq_true_eq, if_neg (Nat.lt_asymm lt)] at h k ⊢
  have := cross (divisor_pos e.method c) h (Nat.le_trans (Nat.le_add_right ..) k)
  split <;> omega

private theorem best_spec (e limits s n) :
    (best e limits s n = none → ∀ j < n, nth limits j ≤ nth s j) ∧
      ∀ p, best e limits s n = some p → p < n ∧ nth s p < nth limits p ∧
        ∀ j < n, j ≠ p → nth s j < nth limits j → beats e p (nth s p) j (nth s j) := by
  induction n with
  | zero => simp [best]
  | succ n ih =>
    unfold best
    cases found : best e limits s n with
    | none => have := ih.1 found; clear ih; grind
    | some q =>
      have ⟨lt, room, top⟩ := ih.2 q found
      have flip := beats_iff (e := e) (k := nth s q) (l := nth s n) (Nat.ne_of_lt lt)
      have chain (j) := @beats_trans e n q j (nth s n) (nth s q) (nth s j) lt
      clear ih
      grind

private theorem sum_set (s : List Nat) (p) (lt : p < s.length) : (s.set p (nth s p + 1)).sum = s.sum + 1 := by
  induction s generalizing p with
  | nil => cases lt
  | cons x s ih =>
    cases p with
    | zero => simp [nth]; omega
    | succ p => have := ih p (by simpa using lt); simp [nth] at this ⊢; omega

private structure Good (e : Election) (limits s : List Nat) (k : Nat) : Prop where
  size : s.length = e.ballot.length
  within : ∀ i, nth s i ≤ nth limits i
  total : s.sum ≤ k
  full : s.sum < k → ∀ i < e.ballot.length, nth limits i ≤ nth s i
  fair : ∀ i, ∀ j < e.ballot.length, i ≠ j → 0 < nth s i → nth s j < nth limits j → beats e i (nth s i - 1) j (nth s j)

private theorem fill_good (e limits k) : Good e limits (fill e limits k) k := by
  induction k with
  | zero =>
    have zero (i) : nth (fill e limits 0) i = 0 := by
      simp only [nth, fill, List.getElem?_replicate]; split <;> rfl
    exact ⟨by simp [fill], by simp [zero], by simp [fill], nofun, by simp [zero]⟩
  | succ k ih =>
    simp only [fill]
    generalize fill e limits k = s at ih
    split
    · next h => exact ⟨ih.size, ih.within, Nat.le_succ_of_le ih.total, fun _ => (best_spec ..).1 h, ih.fair⟩
    · next p h =>
      have ⟨lt, room, top⟩ := (best_spec ..).2 p h
      have inside : p < s.length := ih.size ▸ lt
      have sum := sum_set s p inside
      have now (i) : nth (s.set p (nth s p + 1)) i = if p = i then nth s p + 1 else nth s i := by
        simp only [nth, List.getElem?_set, if_pos inside]; split <;> rfl
      refine ⟨by simpa using ih.size, fun i => ?_, by have := ih.total; omega, fun short => ?_, fun i j lj ne => ?_⟩
      · rw [now]; split
        · next same => exact same ▸ room
        · exact ih.within i
      · have := ih.full (by omega) p lt; omega
      · rw [now, now]
        by_cases a : p = i
        · subst a
          rw [if_pos rfl, if_neg ne]
          exact fun _ => top j lj ne.symm
        · rw [if_neg a]
          split
          · next b => subst b; exact fun won _ => beats_mono (ih.fair i p lj ne won room) (Nat.le_refl _) (Nat.le_succ _)
          · exact ih.fair i j lj ne

private theorem nth_limits {e : Election} {i} (lt : i < e.ballot.length) :
    nth ((List.range e.ballot.length).map (limit e)) i = limit e i := by
  simp [nth, lt]

theorem standing_of_each_list (e : Election) :
    (apportion e).standings = (List.range e.ballot.length).map (standing e) :=
  rfl

theorem seats_for_each_list (e : Election) : (apportion e).seats.length = e.ballot.length :=
  (fill_good ..).size

theorem within_limits (e : Election) : ∀ i < e.ballot.length, nth (apportion e).seats i ≤ limit e i :=
  fun i lt => nth_limits lt ▸ (fill_good ..).within i

theorem all_seats_accounted_for (e : Election) : (apportion e).seats.sum + (apportion e).vacant = e.seats :=
  Nat.add_sub_cancel' (fill_good ..).total

theorem vacant_only_if_all_full (e : Election) :
    0 < (apportion e).vacant → ∀ i < e.ballot.length, limit e i ≤ nth (apportion e).seats i :=
  fun h i lt => nth_limits lt ▸ (fill_good ..).full (Nat.lt_of_sub_pos h) i lt

/-- Each list's last quotient beats the next of every other list that could take a seat. -/
def highest (e : Election) (seats : List Nat) : Bool :=
  (List.range e.ballot.length).all fun i => (List.range e.ballot.length).all fun j =>
    i = j ∨ nth seats i = 0 ∨ limit e j ≤ nth seats j ∨ beats e i (nth seats i - 1) j (nth seats j)

private theorem highest_iff (e s) : highest e s ↔ ∀ i < e.ballot.length, ∀ j < e.ballot.length,
    i ≠ j → 0 < nth s i → nth s j < limit e j → beats e i (nth s i - 1) j (nth s j) := by
  simp only [highest, List.all_eq_true, List.mem_range, decide_eq_true_eq, Decidable.or_iff_not_imp_left, Nat.not_le,
    Nat.pos_iff_ne_zero, ne_eq]

theorem highest_quotients_win (e : Election) : highest e (apportion e).seats = true :=
  (highest_iff ..).2 fun i _ j lt ne won room => (fill_good ..).fair i j lt ne won ((nth_limits lt).symm ▸ room)

/-! ## Postcondition and correctness -/

structure Post (run : Election → Certificate) : Prop where
  standing_of_each_list : ∀ (e : Election),
    (run e).standings = (List.range e.ballot.length).map (standing e)
  seats_for_each_list : ∀ (e : Election), (run e).seats.length = e.ballot.length
  within_limits : ∀ (e : Election), ∀ i < e.ballot.length, nth (run e).seats i ≤ limit e i
  all_seats_accounted_for : ∀ (e : Election), (run e).seats.sum + (run e).vacant = e.seats
  vacant_only_if_all_full : ∀ (e : Election),
    0 < (run e).vacant → ∀ i < e.ballot.length, limit e i ≤ nth (run e).seats i
  highest_quotients_win : ∀ (e : Election), highest e (run e).seats = true

theorem correct : Post apportion :=
  ⟨standing_of_each_list, seats_for_each_list, within_limits, all_seats_accounted_for, vacant_only_if_all_full,
    highest_quotients_win⟩

private theorem pointwise (a b : List Nat) (size : a.length = b.length) (h : ∀ i < a.length, nth a i ≤ nth b i) :
    a = b ∨ a.sum < b.sum := by
  induction a generalizing b with
  | nil => exact .inl (List.length_eq_zero_iff.1 size.symm).symm
  | cons x a ih =>
    match b with
    | y :: b =>
      have head : x ≤ y := h 0 (Nat.succ_pos _)
      rcases ih b (Nat.succ.inj size) fun i lt => h (i + 1) (Nat.succ_lt_succ lt) with rfl | lt
      · simp; omega
      · right; simp; omega

/-- An allocation that gave one list fewer seats than another does would give none more, and so leave a vacancy. -/
private theorem not_fewer {f g} (h : Post f) (k : Post g) (e : Election) :
    ∀ j < e.ballot.length, nth (g e).seats j ≤ nth (f e).seats j := by
  refine fun j lj => Nat.le_of_not_lt fun fewer => ?_
  have room := Nat.lt_of_lt_of_le fewer (k.within_limits e j lj)
  have below (i) (li : i < e.ballot.length) : nth (f e).seats i ≤ nth (g e).seats i := by
    refine Nat.le_of_not_lt fun more => ?_
    have ne : i ≠ j := by rintro rfl; omega
    have a := (highest_iff ..).1 (h.highest_quotients_win e) i li j lj ne (by omega) room
    have b := (highest_iff ..).1 (k.highest_quotients_win e) j lj i li ne.symm (by omega)
      (Nat.lt_of_lt_of_le more (h.within_limits e i li))
    exact (beats_iff ne).1 a (beats_mono b (by omega) (by omega))
  rcases pointwise _ _ ((h.seats_for_each_list e).trans (k.seats_for_each_list e).symm)
    fun i lt => below i (h.seats_for_each_list e ▸ lt) with same | less
  · rw [same] at fewer; omega
  · have := h.all_seats_accounted_for e
    have := k.all_seats_accounted_for e
    have := h.vacant_only_if_all_full e (by omega) j lj
    omega

theorem unique (run : Election → Certificate) (h : Post run) : ∀ e, Pre e → run e = apportion e := by
  intro e _
  have size := (h.seats_for_each_list e).trans (seats_for_each_list e).symm
  have seats : (run e).seats = (apportion e).seats := by
    rcases pointwise _ _ size fun i lt => not_fewer correct h e i (h.seats_for_each_list e ▸ lt) with same | a
    · exact same
    rcases pointwise _ _ size.symm fun i lt => not_fewer h correct e i (seats_for_each_list e ▸ lt) with same | b
    · exact same.symm
    omega
  have a := h.all_seats_accounted_for e
  have b := all_seats_accounted_for e
  rw [seats] at a
  have vacant : (run e).vacant = (apportion e).vacant := by omega
  show Certificate.mk (run e).standings (run e).seats (run e).vacant = _
  rw [seats, vacant, h.standing_of_each_list]
  rfl

/-! ## Imperative version -/

def apportionImp (e : Election) : Certificate := Id.run do
  let positions := List.range e.ballot.length
  let seats := fill e (positions.map (limit e)) e.seats
  return ⟨positions.map (standing e), seats, e.seats - seats.sum⟩

#guard (apportionImp ⟨.danish, 2, 0, [⟨.party, 9⟩, ⟨.party, 9⟩], [[7, 2]]⟩).seats = [1, 1]

theorem imp_eq (e : Election) : apportionImp e = apportion e := rfl

end SeatApportionment
