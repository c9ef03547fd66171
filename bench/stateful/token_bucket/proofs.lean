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
open TokenBucket

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_TokenBucket_init : Int → Int → Int → Int → Except String Bucket)
    (f_TokenBucket_capacity : Bucket → Int)
    (f_TokenBucket_locked : Bucket → Bool)
    (f_TokenBucket_available : Bucket → Int → Except String (Int × Bucket))
    (f_TokenBucket_try_acquire : Bucket → Int → Int → Except String (Bool × Bucket))
    (f_TokenBucket_retry_after : Bucket → Int → Int → Except String (Int × Bucket))
    (f_TokenBucket_refund : Bucket → Int → Except String Bucket) : Prop where
  new_ok : ∀ (c r i s : Int),
      1 ≤ c →
        1 ≤ r →
          1 ≤ i →
            f_TokenBucket_init c r i s =
              Except.ok
                { cap := c, refill := r, interval := i, tokens := c, refilledAt := s, lastSeen := s,
                  lockedUntil := s, strikes := 0 }
  new_fails : ∀ (c r i s : Int), c < 1 ∨ r < 1 ∨ i < 1 → ∃ (e : String), f_TokenBucket_init c r i s = Except.error e
  capacity_spec : ∀ (b : Bucket), f_TokenBucket_capacity b = b.cap
  locked_iff : ∀ (b : Bucket), f_TokenBucket_locked b = true ↔ b.lastSeen < b.lockedUntil
  available_ok : ∀ (b : Bucket) (now : Int),
      b.lastSeen ≤ now →
        f_TokenBucket_available b now =
          Except.ok (min b.cap (b.tokens + (now - b.refilledAt) / b.interval * b.refill), tick b now)
  available_fails : ∀ (b : Bucket) (now : Int),
      now < b.lastSeen → ∃ (e : String), f_TokenBucket_available b now = Except.error e
  request_fails : ∀ (b : Bucket) (now cost : Int),
      ¬Valid b now cost →
        (∃ (e : String), f_TokenBucket_try_acquire b now cost = Except.error e) ∧
          ∃ (e : String), f_TokenBucket_retry_after b now cost = Except.error e
  acquire_locked : ∀ (b : Bucket) (now cost : Int),
      Valid b now cost →
        now < b.lockedUntil → f_TokenBucket_try_acquire b now cost = Except.ok (false, tick b now)
  acquire_granted : ∀ (b : Bucket) (now cost : Int),
      Valid b now cost →
        b.lockedUntil ≤ now →
          cost ≤ (tick b now).tokens →
            f_TokenBucket_try_acquire b now cost =
              Except.ok
                (true,
                  have __src := tick b now;
                  { cap := __src.cap, refill := __src.refill, interval := __src.interval,
                    tokens := (tick b now).tokens - cost, refilledAt := __src.refilledAt,
                    lastSeen := __src.lastSeen, lockedUntil := __src.lockedUntil, strikes := 0 })
  acquire_strike : ∀ (b : Bucket) (now cost : Int),
      Valid b now cost →
        b.lockedUntil ≤ now →
          (tick b now).tokens < cost →
            (b.strikes ≠ 2 →
                f_TokenBucket_try_acquire b now cost =
                  Except.ok
                    (false,
                      have __src := tick b now;
                      { cap := __src.cap, refill := __src.refill, interval := __src.interval,
                        tokens := __src.tokens, refilledAt := __src.refilledAt, lastSeen := __src.lastSeen,
                        lockedUntil := __src.lockedUntil, strikes := b.strikes + 1 })) ∧
              (b.strikes = 2 →
                f_TokenBucket_try_acquire b now cost =
                  Except.ok
                    (false,
                      have __src := tick b now;
                      { cap := __src.cap, refill := __src.refill, interval := __src.interval,
                        tokens := __src.tokens, refilledAt := __src.refilledAt, lastSeen := __src.lastSeen,
                        lockedUntil := now + 2 * b.interval, strikes := 0 }))
  retry_least : ∀ (b : Bucket) (now cost : Int),
      Valid b now cost →
        ∃ (w : Int),
          f_TokenBucket_retry_after b now cost = Except.ok (w, tick b now) ∧
            ∀ (d : Int), w ≤ d ↔ 0 ≤ d ∧ b.lockedUntil ≤ now + d ∧ refillWait (tick b now) cost ≤ d
  refund_spec : ∀ (b : Bucket) (cost : Int),
      (1 ≤ cost ∧ cost ≤ b.cap →
          f_TokenBucket_refund b cost =
            Except.ok
              { cap := b.cap, refill := b.refill, interval := b.interval,
                tokens := min b.cap (b.tokens + cost), refilledAt := b.refilledAt, lastSeen := b.lastSeen,
                lockedUntil := b.lockedUntil, strikes := b.strikes }) ∧
        (¬(1 ≤ cost ∧ cost ≤ b.cap) → ∃ (e : String), f_TokenBucket_refund b cost = Except.error e)
  available_bounded : ∀ (b s : Bucket) (now r : Int),
      0 ≤ b.tokens →
        0 ≤ b.cap →
          0 ≤ b.refill →
            0 ≤ b.interval →
              b.refilledAt ≤ b.lastSeen → f_TokenBucket_available b now = Except.ok (r, s) → 0 ≤ r ∧ r ≤ b.cap

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_TokenBucket_init : Int → Int → Int → Int → Except String Bucket)
    (f_TokenBucket_capacity : Bucket → Int)
    (f_TokenBucket_locked : Bucket → Bool)
    (f_TokenBucket_available : Bucket → Int → Except String (Int × Bucket))
    (f_TokenBucket_try_acquire : Bucket → Int → Int → Except String (Bool × Bucket))
    (f_TokenBucket_retry_after : Bucket → Int → Int → Except String (Int × Bucket))
    (f_TokenBucket_refund : Bucket → Int → Except String Bucket) : Prop :=
  (∀ (cap refill interval start : Int),
      f_TokenBucket_init cap refill interval start = new cap refill interval start ∨
        match f_TokenBucket_init cap refill interval start with
        | Except.error a =>
          match new cap refill interval start with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new cap refill interval start with
          | Except.error a => False
          | Except.ok a_1 => a = a_1) ∧
    (∀ (b : Bucket), f_TokenBucket_capacity b = capacity b) ∧
      (∀ (b : Bucket), f_TokenBucket_locked b = locked b) ∧
        (∀ (b : Bucket) (now : Int),
            f_TokenBucket_available b now = available b now ∨
              match f_TokenBucket_available b now with
              | Except.error a =>
                match available b now with
                | Except.error a => True
                | Except.ok a => False
              | Except.ok a =>
                match available b now with
                | Except.error a => False
                | Except.ok a_1 => a = a_1) ∧
          (∀ (b : Bucket) (now cost : Int),
              f_TokenBucket_try_acquire b now cost = try_acquire b now cost ∨
                match f_TokenBucket_try_acquire b now cost with
                | Except.error a =>
                  match try_acquire b now cost with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match try_acquire b now cost with
                  | Except.error a => False
                  | Except.ok a_1 => a = a_1) ∧
            (∀ (b : Bucket) (now cost : Int),
                f_TokenBucket_retry_after b now cost = retry_after b now cost ∨
                  match f_TokenBucket_retry_after b now cost with
                  | Except.error a =>
                    match retry_after b now cost with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match retry_after b now cost with
                    | Except.error a => False
                    | Except.ok a_1 => a = a_1) ∧
              ∀ (b : Bucket) (cost : Int),
                f_TokenBucket_refund b cost = refund b cost ∨
                  match f_TokenBucket_refund b cost with
                  | Except.error a =>
                    match refund b cost with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match refund b cost with
                    | Except.error a => False
                    | Except.ok a_1 => a = a_1

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_TokenBucket_init : Int → Int → Int → Int → Except String Bucket)
    (f_TokenBucket_capacity : Bucket → Int)
    (f_TokenBucket_locked : Bucket → Bool)
    (f_TokenBucket_available : Bucket → Int → Except String (Int × Bucket))
    (f_TokenBucket_try_acquire : Bucket → Int → Int → Except String (Bool × Bucket))
    (f_TokenBucket_retry_after : Bucket → Int → Int → Except String (Int × Bucket))
    (f_TokenBucket_refund : Bucket → Int → Except String Bucket) : Prop :=
  ∃ (R : Bucket → Bucket → Prop),
    (∀ (cap refill interval start : Int),
        match f_TokenBucket_init cap refill interval start with
        | Except.error a =>
          match new cap refill interval start with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new cap refill interval start with
          | Except.error a => False
          | Except.ok a_1 => R a a_1) ∧
      (∀ (b b' : Bucket), R b' b → f_TokenBucket_capacity b' = capacity b) ∧
        (∀ (b b' : Bucket), R b' b → f_TokenBucket_locked b' = locked b) ∧
          (∀ (b : Bucket) (now : Int) (b' : Bucket),
              R b' b →
                match f_TokenBucket_available b' now with
                | Except.error a =>
                  match available b now with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match available b now with
                  | Except.error a => False
                  | Except.ok a_1 => a.fst = a_1.fst ∧ R a.snd a_1.snd) ∧
            (∀ (b : Bucket) (now cost : Int) (b' : Bucket),
                R b' b →
                  match f_TokenBucket_try_acquire b' now cost with
                  | Except.error a =>
                    match try_acquire b now cost with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match try_acquire b now cost with
                    | Except.error a => False
                    | Except.ok a_1 => a.fst = a_1.fst ∧ R a.snd a_1.snd) ∧
              (∀ (b : Bucket) (now cost : Int) (b' : Bucket),
                  R b' b →
                    match f_TokenBucket_retry_after b' now cost with
                    | Except.error a =>
                      match retry_after b now cost with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match retry_after b now cost with
                      | Except.error a => False
                      | Except.ok a_1 => a.fst = a_1.fst ∧ R a.snd a_1.snd) ∧
                ∀ (b : Bucket) (cost : Int) (b' : Bucket),
                  R b' b →
                    match f_TokenBucket_refund b' cost with
                    | Except.error a =>
                      match refund b cost with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match refund b cost with
                      | Except.error a => False
                      | Except.ok a_1 => R a a_1

theorem uniqueness (f_TokenBucket_init : Int → Int → Int → Int → Except String Bucket)
    (f_TokenBucket_capacity : Bucket → Int)
    (f_TokenBucket_locked : Bucket → Bool)
    (f_TokenBucket_available : Bucket → Int → Except String (Int × Bucket))
    (f_TokenBucket_try_acquire : Bucket → Int → Int → Except String (Bool × Bucket))
    (f_TokenBucket_retry_after : Bucket → Int → Int → Except String (Int × Bucket))
    (f_TokenBucket_refund : Bucket → Int → Except String Bucket)
    (h : Stated f_TokenBucket_init f_TokenBucket_capacity f_TokenBucket_locked f_TokenBucket_available
        f_TokenBucket_try_acquire f_TokenBucket_retry_after f_TokenBucket_refund) :
    Unique f_TokenBucket_init f_TokenBucket_capacity f_TokenBucket_locked f_TokenBucket_available
        f_TokenBucket_try_acquire f_TokenBucket_retry_after f_TokenBucket_refund ∨
      Bisimilar f_TokenBucket_init f_TokenBucket_capacity f_TokenBucket_locked f_TokenBucket_available
        f_TokenBucket_try_acquire f_TokenBucket_retry_after f_TokenBucket_refund := by
  refine .inl ⟨fun c r i s => ?_, h.capacity_spec, fun b => ?_, fun b now => ?_, fun b now c => ?_, fun b now c => ?_, fun b c => ?_⟩
  · by_cases v : c < 1 ∨ r < 1 ∨ i < 1
    · obtain ⟨_, e⟩ := h.new_fails c r i s v; obtain ⟨_, e'⟩ := new_fails c r i s v
      right; rw [e, e']; trivial
    · left; rw [h.new_ok, new_ok] <;> omega
  · exact Bool.eq_iff_iff.2 ((h.locked_iff b).trans (locked_iff b).symm)
  · by_cases v : now < b.lastSeen
    · obtain ⟨_, e⟩ := h.available_fails b now v; obtain ⟨_, e'⟩ := available_fails b now v
      right; rw [e, e']; trivial
    · left; rw [h.available_ok, available_ok] <;> omega
  · by_cases v : Valid b now c
    · left
      have := h.acquire_locked b now c v; have := h.acquire_granted b now c v; have := h.acquire_strike b now c v
      grind [try_acquire]
    · obtain ⟨_, e⟩ := (h.request_fails b now c v).1; obtain ⟨_, e'⟩ := (request_fails b now c v).1
      right; rw [e, e']; trivial
  · by_cases v : Valid b now c
    · obtain ⟨w, e, p⟩ := h.retry_least b now c v; obtain ⟨w', e', p'⟩ := retry_least b now c v
      have : w = w' := Int.le_antisymm ((p w').2 ((p' w').1 (Int.le_refl _))) ((p' w).2 ((p w).1 (Int.le_refl _)))
      left; rw [e, e', this]
    · obtain ⟨_, e⟩ := (h.request_fails b now c v).2; obtain ⟨_, e'⟩ := (request_fails b now c v).2
      right; rw [e, e']; trivial
  · by_cases v : 1 ≤ c ∧ c ≤ b.cap
    · left; rw [(h.refund_spec b c).1 v, (refund_spec b c).1 v]
    · obtain ⟨_, e⟩ := (h.refund_spec b c).2 v; obtain ⟨_, e'⟩ := (refund_spec b c).2 v
      right; rw [e, e']; trivial

end Round2
end
