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
open QuotaExceededError.Quota QuotaExceededError.RolloverQuota

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_Quota_init : Int → Int → Option QuotaExceededError.Quota)
    (f_Quota_allowance : QuotaExceededError.Quota → Int)
    (f_Quota_resets_at : QuotaExceededError.Quota → Int)
    (f_Quota_remaining : QuotaExceededError.Quota → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_Quota_consume : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Unit)
    (f_Quota_refund : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_init : Int → Int → Int → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_from_plan : List (String × Int) → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_allowance : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_resets_at : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_remaining : QuotaExceededError.RolloverQuota →
        Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_consume : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Unit)
    (f_RolloverQuota_refund : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int) : Prop where
  resets_at_spec : ∀ (q : QuotaExceededError.Quota), f_Quota_resets_at q = q.clock - q.clock % q.period + q.period
  remaining_spec : ∀ (q : QuotaExceededError.Quota) (now : Int),
      (now < q.clock → f_Quota_remaining q now = (q, Except.error QuotaExceededError.Fault.invalid)) ∧
        (q.clock ≤ now → f_Quota_remaining q now = (q.seen now, Except.ok (q.seen now).left))
  invalid_calls : ∀ (q : QuotaExceededError.Quota) (n now : Int),
      n < 1 ∨ now < q.clock →
        f_Quota_consume q n now = (q, Except.error QuotaExceededError.Fault.invalid) ∧
          f_Quota_refund q n now = (q, Except.error QuotaExceededError.Fault.invalid)
  consume_spec : ∀ (q : QuotaExceededError.Quota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          (n ≤ (q.seen now).left →
              f_Quota_consume q n now =
                (have __src := q.seen now;
                  { limit := __src.limit, period := __src.period, used := (q.seen now).used + n,
                    refunds := __src.refunds, clock := __src.clock },
                  Except.ok ())) ∧
            ((q.seen now).left < n →
              f_Quota_consume q n now = (q.seen now, Except.error QuotaExceededError.Fault.exceeded))
  refund_nothing : ∀ (q : QuotaExceededError.Quota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          (q.seen now).used = 0 ∨ 3 ≤ (q.seen now).refunds →
            f_Quota_refund q n now = (q.seen now, Except.ok 0)
  refund_credits : ∀ (q s : QuotaExceededError.Quota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          s = q.seen now →
            s.used ≠ 0 →
              s.refunds < 3 →
                f_Quota_refund q n now =
                  ({ limit := s.limit, period := s.period, used := s.used - min n s.used,
                      refunds := s.refunds + 1, clock := s.clock },
                    Except.ok (min n s.used))
  new_spec : ∀ (l p : Int),
      (1 ≤ l →
          1 ≤ p → f_Quota_init l p = some { limit := l, period := p, used := 0, refunds := 0, clock := 0 }) ∧
        (l < 1 ∨ p < 1 → f_Quota_init l p = none)
  allowance_spec : ∀ (q : QuotaExceededError.Quota), f_Quota_allowance q = q.limit
  remaining_nonneg : ∀ (q : QuotaExceededError.Quota) (now r : Int),
      0 ≤ q.limit → q.used ≤ q.limit → (f_Quota_remaining q now).snd = Except.ok r → 0 ≤ r
  resets_at_spec' : ∀ (q : QuotaExceededError.RolloverQuota),
      f_RolloverQuota_resets_at q = q.clock - q.clock % q.period + q.period
  remaining_spec' : ∀ (q : QuotaExceededError.RolloverQuota) (now : Int),
      (now < q.clock → f_RolloverQuota_remaining q now = (q, Except.error QuotaExceededError.Fault.invalid)) ∧
        (q.clock ≤ now → f_RolloverQuota_remaining q now = (q.seen now, Except.ok (q.seen now).left))
  invalid_calls' : ∀ (q : QuotaExceededError.RolloverQuota) (n now : Int),
      n < 1 ∨ now < q.clock →
        f_RolloverQuota_consume q n now = (q, Except.error QuotaExceededError.Fault.invalid) ∧
          f_RolloverQuota_refund q n now = (q, Except.error QuotaExceededError.Fault.invalid)
  consume_spec' : ∀ (q : QuotaExceededError.RolloverQuota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          (n ≤ (q.seen now).left →
              f_RolloverQuota_consume q n now =
                (have __src := q.seen now;
                  { limit := __src.limit, period := __src.period, maxCarry := __src.maxCarry,
                    carried := __src.carried, used := (q.seen now).used + n, refunds := __src.refunds,
                    clock := __src.clock },
                  Except.ok ())) ∧
            ((q.seen now).left < n →
              f_RolloverQuota_consume q n now = (q.seen now, Except.error QuotaExceededError.Fault.exceeded))
  refund_nothing' : ∀ (q : QuotaExceededError.RolloverQuota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          (q.seen now).used = 0 ∨ 3 ≤ (q.seen now).refunds →
            f_RolloverQuota_refund q n now = (q.seen now, Except.ok 0)
  refund_credits' : ∀ (q s : QuotaExceededError.RolloverQuota) (n now : Int),
      1 ≤ n →
        q.clock ≤ now →
          s = q.seen now →
            s.used ≠ 0 →
              s.refunds < 3 →
                f_RolloverQuota_refund q n now =
                  ({ limit := s.limit, period := s.period, maxCarry := s.maxCarry, carried := s.carried,
                      used := s.used - min n s.used, refunds := s.refunds + 1, clock := s.clock },
                    Except.ok (min n s.used))
  new_spec' : ∀ (l p m : Int),
      (1 ≤ l →
          1 ≤ p →
            0 ≤ m →
              f_RolloverQuota_init l p m =
                some
                  { limit := l, period := p, maxCarry := m, carried := 0, used := 0, refunds := 0,
                    clock := 0 }) ∧
        (l < 1 ∨ p < 1 ∨ m < 0 → f_RolloverQuota_init l p m = none)
  from_plan_bad : ∀ (plan : List (String × Int)),
      ¬KnownKeys plan ∨ List.lookup "limit" plan = none ∨ List.lookup "period" plan = none →
        f_RolloverQuota_from_plan plan = none
  from_plan_ok : ∀ (plan : List (String × Int)) (l p : Int),
      KnownKeys plan →
        List.lookup "limit" plan = some l →
          List.lookup "period" plan = some p →
            f_RolloverQuota_from_plan plan = f_RolloverQuota_init l p ((List.lookup "max_carry" plan).getD l)
  allowance_spec' : ∀ (q : QuotaExceededError.RolloverQuota), f_RolloverQuota_allowance q = q.limit + q.carried
  carry_capped : ∀ (q : QuotaExceededError.RolloverQuota) (now : Int),
      q.carried ≤ q.maxCarry → (f_RolloverQuota_remaining q now).fst.carried ≤ q.maxCarry

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_Quota_init : Int → Int → Option QuotaExceededError.Quota)
    (f_Quota_allowance : QuotaExceededError.Quota → Int)
    (f_Quota_resets_at : QuotaExceededError.Quota → Int)
    (f_Quota_remaining : QuotaExceededError.Quota → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_Quota_consume : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Unit)
    (f_Quota_refund : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_init : Int → Int → Int → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_from_plan : List (String × Int) → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_allowance : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_resets_at : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_remaining : QuotaExceededError.RolloverQuota →
        Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_consume : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Unit)
    (f_RolloverQuota_refund : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int) : Prop :=
  (∀ (limit period : Int), f_Quota_init limit period = QuotaExceededError.Quota.new limit period) ∧
    (∀ (q : QuotaExceededError.Quota), f_Quota_allowance q = q.allowance) ∧
      (∀ (q : QuotaExceededError.Quota), f_Quota_resets_at q = q.resets_at) ∧
        (∀ (q : QuotaExceededError.Quota) (now : Int),
            (f_Quota_remaining q now).fst = (q.remaining now).fst ∧
              ((f_Quota_remaining q now).snd = (q.remaining now).snd ∨
                match (f_Quota_remaining q now).snd with
                | Except.error a =>
                  match (q.remaining now).snd with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a =>
                  match (q.remaining now).snd with
                  | Except.error a => False
                  | Except.ok a_1 => a = a_1)) ∧
          (∀ (q : QuotaExceededError.Quota) (n now : Int),
              (f_Quota_consume q n now).fst = (q.consume n now).fst ∧
                ((f_Quota_consume q n now).snd = (q.consume n now).snd ∨
                  match (f_Quota_consume q n now).snd with
                  | Except.error a =>
                    match (q.consume n now).snd with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a =>
                    match (q.consume n now).snd with
                    | Except.error a => False
                    | Except.ok a_1 => a = a_1)) ∧
            (∀ (q : QuotaExceededError.Quota) (n now : Int),
                (f_Quota_refund q n now).fst = (q.refund n now).fst ∧
                  ((f_Quota_refund q n now).snd = (q.refund n now).snd ∨
                    match (f_Quota_refund q n now).snd with
                    | Except.error a =>
                      match (q.refund n now).snd with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a =>
                      match (q.refund n now).snd with
                      | Except.error a => False
                      | Except.ok a_1 => a = a_1)) ∧
              (∀ (limit period maxCarry : Int),
                  f_RolloverQuota_init limit period maxCarry =
                    QuotaExceededError.RolloverQuota.new limit period maxCarry) ∧
                (∀ (plan : List (String × Int)),
                    (List.map Prod.fst plan).Nodup → f_RolloverQuota_from_plan plan = from_plan plan) ∧
                  (∀ (q : QuotaExceededError.RolloverQuota), f_RolloverQuota_allowance q = q.allowance) ∧
                    (∀ (q : QuotaExceededError.RolloverQuota), f_RolloverQuota_resets_at q = q.resets_at) ∧
                      (∀ (q : QuotaExceededError.RolloverQuota) (now : Int),
                          (f_RolloverQuota_remaining q now).fst = (q.remaining now).fst ∧
                            ((f_RolloverQuota_remaining q now).snd = (q.remaining now).snd ∨
                              match (f_RolloverQuota_remaining q now).snd with
                              | Except.error a =>
                                match (q.remaining now).snd with
                                | Except.error a => True
                                | Except.ok a => False
                              | Except.ok a =>
                                match (q.remaining now).snd with
                                | Except.error a => False
                                | Except.ok a_1 => a = a_1)) ∧
                        (∀ (q : QuotaExceededError.RolloverQuota) (n now : Int),
                            (f_RolloverQuota_consume q n now).fst = (q.consume n now).fst ∧
                              ((f_RolloverQuota_consume q n now).snd = (q.consume n now).snd ∨
                                match (f_RolloverQuota_consume q n now).snd with
                                | Except.error a =>
                                  match (q.consume n now).snd with
                                  | Except.error a => True
                                  | Except.ok a => False
                                | Except.ok a =>
                                  match (q.consume n now).snd with
                                  | Except.error a => False
                                  | Except.ok a_1 => a = a_1)) ∧
                          ∀ (q : QuotaExceededError.RolloverQuota) (n now : Int),
                            (f_RolloverQuota_refund q n now).fst = (q.refund n now).fst ∧
                              ((f_RolloverQuota_refund q n now).snd = (q.refund n now).snd ∨
                                match (f_RolloverQuota_refund q n now).snd with
                                | Except.error a =>
                                  match (q.refund n now).snd with
                                  | Except.error a => True
                                  | Except.ok a => False
                                | Except.ok a =>
                                  match (q.refund n now).snd with
                                  | Except.error a => False
                                  | Except.ok a_1 => a = a_1)

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_Quota_init : Int → Int → Option QuotaExceededError.Quota)
    (f_Quota_allowance : QuotaExceededError.Quota → Int)
    (f_Quota_resets_at : QuotaExceededError.Quota → Int)
    (f_Quota_remaining : QuotaExceededError.Quota → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_Quota_consume : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Unit)
    (f_Quota_refund : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_init : Int → Int → Int → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_from_plan : List (String × Int) → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_allowance : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_resets_at : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_remaining : QuotaExceededError.RolloverQuota →
        Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_consume : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Unit)
    (f_RolloverQuota_refund : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int) : Prop :=
  ∃ (R_Quota : QuotaExceededError.Quota → QuotaExceededError.Quota → Prop),
    ∃ (R_RolloverQuota : QuotaExceededError.RolloverQuota → QuotaExceededError.RolloverQuota → Prop),
      (∀ (limit period : Int),
          match f_Quota_init limit period with
          | none =>
            match QuotaExceededError.Quota.new limit period with
            | none => True
            | some val => False
          | some val =>
            match QuotaExceededError.Quota.new limit period with
            | none => False
            | some val_1 => R_Quota val val_1) ∧
        (∀ (q q' : QuotaExceededError.Quota), R_Quota q' q → f_Quota_allowance q' = q.allowance) ∧
          (∀ (q q' : QuotaExceededError.Quota), R_Quota q' q → f_Quota_resets_at q' = q.resets_at) ∧
            (∀ (q : QuotaExceededError.Quota) (now : Int) (q' : QuotaExceededError.Quota),
                R_Quota q' q →
                  R_Quota (f_Quota_remaining q' now).fst (q.remaining now).fst ∧
                    ((f_Quota_remaining q' now).snd = (q.remaining now).snd ∨
                      match (f_Quota_remaining q' now).snd with
                      | Except.error a =>
                        match (q.remaining now).snd with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a =>
                        match (q.remaining now).snd with
                        | Except.error a => False
                        | Except.ok a_1 => a = a_1)) ∧
              (∀ (q : QuotaExceededError.Quota) (n now : Int) (q' : QuotaExceededError.Quota),
                  R_Quota q' q →
                    R_Quota (f_Quota_consume q' n now).fst (q.consume n now).fst ∧
                      ((f_Quota_consume q' n now).snd = (q.consume n now).snd ∨
                        match (f_Quota_consume q' n now).snd with
                        | Except.error a =>
                          match (q.consume n now).snd with
                          | Except.error a => True
                          | Except.ok a => False
                        | Except.ok a =>
                          match (q.consume n now).snd with
                          | Except.error a => False
                          | Except.ok a_1 => a = a_1)) ∧
                (∀ (q : QuotaExceededError.Quota) (n now : Int) (q' : QuotaExceededError.Quota),
                    R_Quota q' q →
                      R_Quota (f_Quota_refund q' n now).fst (q.refund n now).fst ∧
                        ((f_Quota_refund q' n now).snd = (q.refund n now).snd ∨
                          match (f_Quota_refund q' n now).snd with
                          | Except.error a =>
                            match (q.refund n now).snd with
                            | Except.error a => True
                            | Except.ok a => False
                          | Except.ok a =>
                            match (q.refund n now).snd with
                            | Except.error a => False
                            | Except.ok a_1 => a = a_1)) ∧
                  (∀ (limit period maxCarry : Int),
                      match f_RolloverQuota_init limit period maxCarry with
                      | none =>
                        match QuotaExceededError.RolloverQuota.new limit period maxCarry with
                        | none => True
                        | some val => False
                      | some val =>
                        match QuotaExceededError.RolloverQuota.new limit period maxCarry with
                        | none => False
                        | some val_1 => R_RolloverQuota val val_1) ∧
                    (∀ (plan : List (String × Int)),
                        (List.map Prod.fst plan).Nodup →
                          match f_RolloverQuota_from_plan plan with
                          | none =>
                            match from_plan plan with
                            | none => True
                            | some val => False
                          | some val =>
                            match from_plan plan with
                            | none => False
                            | some val_1 => R_RolloverQuota val val_1) ∧
                      (∀ (q q' : QuotaExceededError.RolloverQuota),
                          R_RolloverQuota q' q → f_RolloverQuota_allowance q' = q.allowance) ∧
                        (∀ (q q' : QuotaExceededError.RolloverQuota),
                            R_RolloverQuota q' q → f_RolloverQuota_resets_at q' = q.resets_at) ∧
                          (∀ (q : QuotaExceededError.RolloverQuota) (now : Int)
                              (q' : QuotaExceededError.RolloverQuota),
                              R_RolloverQuota q' q →
                                R_RolloverQuota (f_RolloverQuota_remaining q' now).fst (q.remaining now).fst ∧
                                  ((f_RolloverQuota_remaining q' now).snd = (q.remaining now).snd ∨
                                    match (f_RolloverQuota_remaining q' now).snd with
                                    | Except.error a =>
                                      match (q.remaining now).snd with
                                      | Except.error a => True
                                      | Except.ok a => False
                                    | Except.ok a =>
                                      match (q.remaining now).snd with
                                      | Except.error a => False
                                      | Except.ok a_1 => a = a_1)) ∧
                            (∀ (q : QuotaExceededError.RolloverQuota) (n now : Int)
                                (q' : QuotaExceededError.RolloverQuota),
                                R_RolloverQuota q' q →
                                  R_RolloverQuota (f_RolloverQuota_consume q' n now).fst
                                      (q.consume n now).fst ∧
                                    ((f_RolloverQuota_consume q' n now).snd = (q.consume n now).snd ∨
                                      match (f_RolloverQuota_consume q' n now).snd with
                                      | Except.error a =>
                                        match (q.consume n now).snd with
                                        | Except.error a => True
                                        | Except.ok a => False
                                      | Except.ok a =>
                                        match (q.consume n now).snd with
                                        | Except.error a => False
                                        | Except.ok a_1 => a = a_1)) ∧
                              ∀ (q : QuotaExceededError.RolloverQuota) (n now : Int)
                                (q' : QuotaExceededError.RolloverQuota),
                                R_RolloverQuota q' q →
                                  R_RolloverQuota (f_RolloverQuota_refund q' n now).fst (q.refund n now).fst ∧
                                    ((f_RolloverQuota_refund q' n now).snd = (q.refund n now).snd ∨
                                      match (f_RolloverQuota_refund q' n now).snd with
                                      | Except.error a =>
                                        match (q.refund n now).snd with
                                        | Except.error a => True
                                        | Except.ok a => False
                                      | Except.ok a =>
                                        match (q.refund n now).snd with
                                        | Except.error a => False
                                        | Except.ok a_1 => a = a_1)

theorem uniqueness (f_Quota_init : Int → Int → Option QuotaExceededError.Quota)
    (f_Quota_allowance : QuotaExceededError.Quota → Int)
    (f_Quota_resets_at : QuotaExceededError.Quota → Int)
    (f_Quota_remaining : QuotaExceededError.Quota → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_Quota_consume : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Unit)
    (f_Quota_refund : QuotaExceededError.Quota → Int → Int → QuotaExceededError.Quota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_init : Int → Int → Int → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_from_plan : List (String × Int) → Option QuotaExceededError.RolloverQuota)
    (f_RolloverQuota_allowance : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_resets_at : QuotaExceededError.RolloverQuota → Int)
    (f_RolloverQuota_remaining : QuotaExceededError.RolloverQuota →
        Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int)
    (f_RolloverQuota_consume : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Unit)
    (f_RolloverQuota_refund : QuotaExceededError.RolloverQuota →
        Int → Int → QuotaExceededError.RolloverQuota × Except QuotaExceededError.Fault Int)
    (h : Stated f_Quota_init f_Quota_allowance f_Quota_resets_at f_Quota_remaining f_Quota_consume f_Quota_refund
        f_RolloverQuota_init f_RolloverQuota_from_plan f_RolloverQuota_allowance f_RolloverQuota_resets_at
        f_RolloverQuota_remaining f_RolloverQuota_consume f_RolloverQuota_refund) :
    Unique f_Quota_init f_Quota_allowance f_Quota_resets_at f_Quota_remaining f_Quota_consume f_Quota_refund
        f_RolloverQuota_init f_RolloverQuota_from_plan f_RolloverQuota_allowance f_RolloverQuota_resets_at
        f_RolloverQuota_remaining f_RolloverQuota_consume f_RolloverQuota_refund ∨
      Bisimilar f_Quota_init f_Quota_allowance f_Quota_resets_at f_Quota_remaining f_Quota_consume
        f_Quota_refund f_RolloverQuota_init f_RolloverQuota_from_plan f_RolloverQuota_allowance
        f_RolloverQuota_resets_at f_RolloverQuota_remaining f_RolloverQuota_consume f_RolloverQuota_refund := by
  have r : ∀ q now, f_Quota_remaining q now = q.remaining now := fun q now => by
    have := h.remaining_spec q now; grind [QuotaExceededError.Quota.remaining]
  have c : ∀ q n now, f_Quota_consume q n now = q.consume n now := fun q n now => by
    have := h.invalid_calls q n now; have := h.consume_spec q n now; clear r; grind [QuotaExceededError.Quota.consume]
  have d : ∀ q n now, f_Quota_refund q n now = q.refund n now := fun q n now => by
    have := h.invalid_calls q n now; have := h.refund_nothing q n now
    have := h.refund_credits q (q.seen now) n now; grind [QuotaExceededError.Quota.refund]
  have t : ∀ q, f_Quota_resets_at q = q.resets_at := fun q => (h.resets_at_spec q).trans (QuotaExceededError.Quota.resets_at_spec q).symm
  have r' : ∀ q now, f_RolloverQuota_remaining q now = q.remaining now := fun q now => by
    have := h.remaining_spec' q now; grind [QuotaExceededError.RolloverQuota.remaining]
  have c' : ∀ q n now, f_RolloverQuota_consume q n now = q.consume n now := fun q n now => by
    have := h.invalid_calls' q n now; have := h.consume_spec' q n now; clear r'; grind [QuotaExceededError.RolloverQuota.consume]
  have d' : ∀ q n now, f_RolloverQuota_refund q n now = q.refund n now := fun q n now => by
    have := h.invalid_calls' q n now; have := h.refund_nothing' q n now
    have := h.refund_credits' q (q.seen now) n now; grind [QuotaExceededError.RolloverQuota.refund]
  have t' : ∀ q, f_RolloverQuota_resets_at q = q.resets_at := fun q => (h.resets_at_spec' q).trans (QuotaExceededError.RolloverQuota.resets_at_spec q).symm
  have i : ∀ l p m, f_RolloverQuota_init l p m = QuotaExceededError.RolloverQuota.new l p m := fun l p m => by
    have := h.new_spec' l p m; grind [QuotaExceededError.RolloverQuota.new]
  refine .inl ⟨fun l p => ?_, h.allowance_spec, t, by simp [r], by simp [c], by simp [d], i, fun plan _ => ?_, h.allowance_spec', t', by simp [r'], by simp [c'], by simp [d']⟩
  · have := h.new_spec l p; grind [QuotaExceededError.Quota.new]
  · by_cases b : ¬KnownKeys plan ∨ List.lookup "limit" plan = none ∨ List.lookup "period" plan = none
    · rw [h.from_plan_bad plan b, from_plan_bad plan b]
    · simp only [not_or, Decidable.not_not] at b
      obtain ⟨l, hl⟩ := Option.ne_none_iff_exists'.1 b.2.1
      obtain ⟨p, hp⟩ := Option.ne_none_iff_exists'.1 b.2.2
      rw [h.from_plan_ok plan l p b.1 hl hp, from_plan_ok plan l p b.1 hl hp, i]

end Round2
end
