/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open State

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_CircuitBreaker_init : Int → Int → Int → Option Breaker)
    (f_CircuitBreaker_state : Breaker → Status)
    (f_CircuitBreaker_allow : Int → Breaker → Option (Bool × Breaker))
    (f_CircuitBreaker_record_success : Breaker → Breaker)
    (f_CircuitBreaker_record_failure : Int → Breaker → Option Breaker)
    (f_CircuitBreaker_reset : Breaker → Breaker) : Prop where
  new_iff : ∀ (t c p : Int) (b : Breaker),
      f_CircuitBreaker_init t c p = some b ↔
        0 < t ∧
          0 < c ∧
            0 < p ∧
              b =
                { cfg := { threshold := t, cooldown := c, probes := p }, clock := 0,
                  phase := Phase.counting 0 }
  state_spec : ∀ (c : Config) (t r : Int) (k : Nat),
      f_CircuitBreaker_state { cfg := c, clock := t, phase := Phase.counting k } = Status.closed ∧
        f_CircuitBreaker_state { cfg := c, clock := t, phase := Phase.cooling r } = Status.open ∧
          f_CircuitBreaker_state { cfg := c, clock := t, phase := Phase.idle k } = Status.halfOpen ∧
            f_CircuitBreaker_state { cfg := c, clock := t, phase := Phase.probing k } = Status.halfOpen
  backwards : ∀ (b : Breaker) (now : Int),
      (f_CircuitBreaker_allow now b = none ↔ now < b.clock) ∧
        (f_CircuitBreaker_record_failure now b = none ↔ now < b.clock)
  allow_closed : ∀ (c : Config) (t now : Int) (k : Nat),
      t ≤ now →
        f_CircuitBreaker_allow now { cfg := c, clock := t, phase := Phase.counting k } =
          some (true, { cfg := c, clock := now, phase := Phase.counting k })
  allow_open : ∀ (c : Config) (t now r : Int),
      t ≤ now →
        (now < r →
            f_CircuitBreaker_allow now { cfg := c, clock := t, phase := Phase.cooling r } =
              some (false, { cfg := c, clock := now, phase := Phase.cooling r })) ∧
          (r ≤ now →
            f_CircuitBreaker_allow now { cfg := c, clock := t, phase := Phase.cooling r } =
              some (true, { cfg := c, clock := now, phase := Phase.probing 0 }))
  allow_half_open : ∀ (c : Config) (t now : Int) (k : Nat),
      t ≤ now →
        f_CircuitBreaker_allow now { cfg := c, clock := t, phase := Phase.idle k } =
            some (true, { cfg := c, clock := now, phase := Phase.probing k }) ∧
          f_CircuitBreaker_allow now { cfg := c, clock := t, phase := Phase.probing k } =
            some (false, { cfg := c, clock := now, phase := Phase.probing k })
  success_closed : ∀ (c : Config) (t : Int) (k : Nat),
      f_CircuitBreaker_record_success { cfg := c, clock := t, phase := Phase.counting k } =
        { cfg := c, clock := t, phase := Phase.counting 0 }
  success_probe : ∀ (c : Config) (t : Int) (k : Nat),
      (c.probes ≤ (↑k : Int) + 1 →
          f_CircuitBreaker_record_success { cfg := c, clock := t, phase := Phase.probing k } =
            { cfg := c, clock := t, phase := Phase.counting 0 }) ∧
        ((↑k : Int) + 1 < c.probes →
          f_CircuitBreaker_record_success { cfg := c, clock := t, phase := Phase.probing k } =
            { cfg := c, clock := t, phase := Phase.idle (k + 1) })
  success_ignored : ∀ (c : Config) (t r : Int) (k : Nat),
      f_CircuitBreaker_record_success { cfg := c, clock := t, phase := Phase.cooling r } =
          { cfg := c, clock := t, phase := Phase.cooling r } ∧
        f_CircuitBreaker_record_success { cfg := c, clock := t, phase := Phase.idle k } =
          { cfg := c, clock := t, phase := Phase.idle k }
  failure_closed : ∀ (c : Config) (t now : Int) (k : Nat),
      t ≤ now →
        (c.threshold ≤ (↑k : Int) + 1 →
            f_CircuitBreaker_record_failure now { cfg := c, clock := t, phase := Phase.counting k } =
              some { cfg := c, clock := now, phase := Phase.cooling (now + c.cooldown) }) ∧
          ((↑k : Int) + 1 < c.threshold →
            f_CircuitBreaker_record_failure now { cfg := c, clock := t, phase := Phase.counting k } =
              some { cfg := c, clock := now, phase := Phase.counting (k + 1) })
  failure_probe : ∀ (c : Config) (t now : Int) (k : Nat),
      t ≤ now →
        f_CircuitBreaker_record_failure now { cfg := c, clock := t, phase := Phase.probing k } =
          some { cfg := c, clock := now, phase := Phase.cooling (now + c.cooldown) }
  failure_ignored : ∀ (c : Config) (t now r : Int) (k : Nat),
      t ≤ now →
        f_CircuitBreaker_record_failure now { cfg := c, clock := t, phase := Phase.cooling r } =
            some { cfg := c, clock := now, phase := Phase.cooling r } ∧
          f_CircuitBreaker_record_failure now { cfg := c, clock := t, phase := Phase.idle k } =
            some { cfg := c, clock := now, phase := Phase.idle k }
  reset_spec : ∀ (b : Breaker),
      (f_CircuitBreaker_reset b).phase = Phase.counting 0 ∧
        (f_CircuitBreaker_reset b).cfg = b.cfg ∧ (f_CircuitBreaker_reset b).clock = b.clock

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_CircuitBreaker_init : Int → Int → Int → Option Breaker)
    (f_CircuitBreaker_state : Breaker → Status)
    (f_CircuitBreaker_allow : Int → Breaker → Option (Bool × Breaker))
    (f_CircuitBreaker_record_success : Breaker → Breaker)
    (f_CircuitBreaker_record_failure : Int → Breaker → Option Breaker)
    (f_CircuitBreaker_reset : Breaker → Breaker) : Prop :=
  (∀ (threshold cooldown probes : Int),
      f_CircuitBreaker_init threshold cooldown probes = new threshold cooldown probes) ∧
    (∀ (b : Breaker), f_CircuitBreaker_state b = state b) ∧
      (∀ (now : Int) (b : Breaker), f_CircuitBreaker_allow now b = allow now b) ∧
        (∀ (b : Breaker), f_CircuitBreaker_record_success b = recordSuccess b) ∧
          (∀ (now : Int) (b : Breaker), f_CircuitBreaker_record_failure now b = recordFailure now b) ∧
            ∀ (b : Breaker), f_CircuitBreaker_reset b = reset b

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_CircuitBreaker_init : Int → Int → Int → Option Breaker)
    (f_CircuitBreaker_state : Breaker → Status)
    (f_CircuitBreaker_allow : Int → Breaker → Option (Bool × Breaker))
    (f_CircuitBreaker_record_success : Breaker → Breaker)
    (f_CircuitBreaker_record_failure : Int → Breaker → Option Breaker)
    (f_CircuitBreaker_reset : Breaker → Breaker) : Prop :=
  ∃ (R : Breaker → Breaker → Prop),
    (∀ (threshold cooldown probes : Int),
        match f_CircuitBreaker_init threshold cooldown probes with
        | none =>
          match new threshold cooldown probes with
          | none => True
          | some val => False
        | some val =>
          match new threshold cooldown probes with
          | none => False
          | some val_1 => R val val_1) ∧
      (∀ (b b' : Breaker), R b' b → f_CircuitBreaker_state b' = state b) ∧
        (∀ (now : Int) (b b' : Breaker),
            R b' b →
              match f_CircuitBreaker_allow now b' with
              | none =>
                match allow now b with
                | none => True
                | some val => False
              | some val =>
                match allow now b with
                | none => False
                | some val_1 => val.fst = val_1.fst ∧ R val.snd val_1.snd) ∧
          (∀ (b b' : Breaker), R b' b → R (f_CircuitBreaker_record_success b') (recordSuccess b)) ∧
            (∀ (now : Int) (b b' : Breaker),
                R b' b →
                  match f_CircuitBreaker_record_failure now b' with
                  | none =>
                    match recordFailure now b with
                    | none => True
                    | some val => False
                  | some val =>
                    match recordFailure now b with
                    | none => False
                    | some val_1 => R val val_1) ∧
              ∀ (b b' : Breaker), R b' b → R (f_CircuitBreaker_reset b') (reset b)

theorem uniqueness (f_CircuitBreaker_init : Int → Int → Int → Option Breaker)
    (f_CircuitBreaker_state : Breaker → Status)
    (f_CircuitBreaker_allow : Int → Breaker → Option (Bool × Breaker))
    (f_CircuitBreaker_record_success : Breaker → Breaker)
    (f_CircuitBreaker_record_failure : Int → Breaker → Option Breaker)
    (f_CircuitBreaker_reset : Breaker → Breaker)
    (h : Stated f_CircuitBreaker_init f_CircuitBreaker_state f_CircuitBreaker_allow
        f_CircuitBreaker_record_success f_CircuitBreaker_record_failure f_CircuitBreaker_reset) :
    Unique f_CircuitBreaker_init f_CircuitBreaker_state f_CircuitBreaker_allow f_CircuitBreaker_record_success
        f_CircuitBreaker_record_failure f_CircuitBreaker_reset ∨
      Bisimilar f_CircuitBreaker_init f_CircuitBreaker_state f_CircuitBreaker_allow
        f_CircuitBreaker_record_success f_CircuitBreaker_record_failure f_CircuitBreaker_reset := by
  refine .inl ⟨fun t c p => ?_, ?_, ?_, ?_, ?_, fun b => ?_⟩
  · exact Option.ext fun b => (h.new_iff t c p b).trans (State.new_iff t c p b).symm
  · rintro ⟨c, t, k | r | k | k⟩
    · exact (h.state_spec c t 0 k).1
    · exact (h.state_spec c t r 0).2.1
    · exact (h.state_spec c t 0 k).2.2.1
    · exact (h.state_spec c t 0 k).2.2.2
  · rintro now ⟨c, t, p⟩
    have := (h.backwards ⟨c, t, p⟩ now).1
    rcases p with k | r | k | k
    · have := h.allow_closed c t now k; grind [allow]
    · have := h.allow_open c t now r; grind [allow]
    · have := h.allow_half_open c t now k; grind [allow]
    · have := h.allow_half_open c t now k; grind [allow]
  · rintro ⟨c, t, k | r | k | k⟩
    · exact h.success_closed c t k
    · exact (h.success_ignored c t r 0).1
    · exact (h.success_ignored c t 0 k).2
    · have := h.success_probe c t k; grind [recordSuccess]
  · rintro now ⟨c, t, p⟩
    have := (h.backwards ⟨c, t, p⟩ now).2
    rcases p with k | r | k | k
    · have := h.failure_closed c t now k; grind [recordFailure]
    · have := h.failure_ignored c t now r 0; grind [recordFailure]
    · have := h.failure_ignored c t now 0 k; grind [recordFailure]
    · have := h.failure_probe c t now k; grind [recordFailure]
  · obtain ⟨h1, h2, h3⟩ := h.reset_spec b
    unfold reset; rw [← h1, ← h2, ← h3]

end Round2
end
