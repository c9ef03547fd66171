namespace ModbusPollPlan

structure Request where
  first : Nat
  last : Nat
  deriving Repr, DecidableEq

def extend (limit first last : Nat) : List Nat → List Request
  | [] => [⟨first, last⟩]
  | a :: rest =>
    if first + limit ≤ a then ⟨first, last⟩ :: extend limit a a rest else extend limit first a rest

def pollPlan : List Nat → Nat → List Request
  | [], _ => []
  | a :: rest, limit => extend limit a a rest

#guard pollPlan [] 125 == []
#guard pollPlan [0, 124, 125] 125 == [⟨0, 124⟩, ⟨125, 125⟩]
#guard pollPlan [1, 2, 4, 5, 7, 20] 4 == [⟨1, 4⟩, ⟨5, 7⟩, ⟨20, 20⟩]

def Pre (as : List Nat) (limit : Nat) : Prop :=
  1 ≤ limit ∧ limit ≤ 125 ∧ as.Pairwise (· < ·) ∧ ∀ a ∈ as, a < 65536

theorem extend_each (k f l : Nat) (as : List Nat) (h1 : f ≤ l) (h2 : l < f + k)
    (hs : (l :: as).Pairwise (· < ·)) : ∀ p ∈ extend k f l as,
      p.first ∈ f :: as ∧ f ≤ p.first ∧ p.first ≤ p.last ∧ p.last < p.first + k := by
  induction as generalizing f l with
  | nil => simp [extend, h1, h2]
  | cons a as ih =>
    have ⟨hl, ht⟩ := List.pairwise_cons.mp hs
    have hla := hl a (by simp)
    intro p hp
    rw [extend] at hp
    split at hp
    · rcases List.mem_cons.mp hp with rfl | hp
      · simp [h1, h2]
      · have := ih a a (by omega) (by omega) ht p hp
        exact ⟨List.mem_cons_of_mem _ this.1, by omega, this.2.2⟩
    · have := ih f a (by omega) (by omega) ht p hp
      exact ⟨by grind, this.2⟩

theorem extend_cover (k f l : Nat) (as : List Nat) (h1 : f ≤ l)
    (hs : (l :: as).Pairwise (· < ·)) (x : Nat) (hx : (f ≤ x ∧ x ≤ l) ∨ x ∈ as) :
    ∃ p ∈ extend k f l as, p.first ≤ x ∧ x ≤ p.last := by
  induction as generalizing f l with
  | nil => simpa [extend] using hx
  | cons a as ih =>
    have ⟨hl, ht⟩ := List.pairwise_cons.mp hs
    have hla := hl a (by simp)
    rw [extend]
    split
    · rcases hx with hx | hx
      · exact ⟨⟨f, l⟩, by simp, hx⟩
      · obtain ⟨p, hp, h⟩ := ih a a (by omega) ht (by grind)
        exact ⟨p, List.mem_cons_of_mem _ hp, h⟩
    · exact ih f a (by omega) ht (by grind)

theorem extend_spaced (k f l : Nat) (as : List Nat) (hk : 1 ≤ k) (hs : as.Pairwise (· < ·)) :
    (extend k f l as).Pairwise (fun p q => p.first + k ≤ q.first) := by
  induction as generalizing f l with
  | nil => simp [extend]
  | cons a as ih =>
    have ht := (List.pairwise_cons.mp hs).2
    rw [extend]
    split
    · refine List.pairwise_cons.mpr ⟨fun q hq => ?_, ih _ _ ht⟩
      have := (extend_each k a a as (by omega) (by omega) hs q hq).2.1
      show f + k ≤ q.first
      omega
    · exact ih _ _ ht

/-- Each request starts at a wanted address and reads 1 to `k` registers. -/
theorem well_formed (as : List Nat) (k : Nat) (h : Pre as k) :
    ∀ p ∈ pollPlan as k, p.first ∈ as ∧ p.first ≤ p.last ∧ p.last < p.first + k := by
  cases as with
  | nil => simp [pollPlan]
  | cons a as =>
    intro p hp
    have hk := h.1
    have := extend_each k a a as (by omega) (by omega) h.2.2.1 p hp
    exact ⟨this.1, this.2.2⟩

/-- Every wanted address is read. -/
theorem covers (as : List Nat) (k : Nat) (h : Pre as k) :
    ∀ x ∈ as, ∃ p ∈ pollPlan as k, p.first ≤ x ∧ x ≤ p.last := by
  cases as with
  | nil => simp
  | cons a as => exact fun x hx => extend_cover k a a as (by omega) h.2.2.1 x (by grind)

/-- Requests ascend, each starting beyond the reach of the earlier ones. -/
theorem spaced (as : List Nat) (k : Nat) (h : Pre as k) :
    (pollPlan as k).Pairwise (fun p q => p.first + k ≤ q.first) := by
  cases as with
  | nil => simp [pollPlan]
  | cons a as => exact extend_spaced k a a as h.1 (List.pairwise_cons.mp h.2.2.1).2

def Post (as : List Nat) (k : Nat) (r : List Request) : Prop :=
  (∀ p ∈ r, p.first ∈ as ∧ p.first ≤ p.last ∧ p.last < p.first + k) ∧
  (∀ x ∈ as, ∃ p ∈ r, p.first ≤ x ∧ x ≤ p.last) ∧
  r.Pairwise (fun p q => p.first + k ≤ q.first)

theorem correct (as : List Nat) (k : Nat) (h : Pre as k) : Post as k (pollPlan as k) :=
  ⟨well_formed as k h, covers as k h, spaced as k h⟩

end ModbusPollPlan
