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
open InsufficientFundsError.Account

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f_Account_init : Int → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_balance : InsufficientFundsError.Account → Int)
    (f_Account_held : InsufficientFundsError.Account → Int)
    (f_Account_available : InsufficientFundsError.Account → Int)
    (f_Account_deposit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_withdraw : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_place_hold : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_capture : InsufficientFundsError.Account →
        Int → Int → Bool → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_release : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_set_overdraft_limit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account) : Prop where
  new_spec : ∀ (b l : Int),
      (0 ≤ b → 0 ≤ l → f_Account_init b l = Except.ok { posted := b, limit := l, holds := [], lastId := 0 }) ∧
        (b < 0 ∨ l < 0 → f_Account_init b l = Except.error InsufficientFundsError.Err.value)
  balance_spec : ∀ (a : InsufficientFundsError.Account), f_Account_balance a = a.posted
  held_spec : ∀ (a : InsufficientFundsError.Account),
      f_Account_held a = (List.map (fun (x : InsufficientFundsError.Hold) => x.amount) a.holds).sum
  available_spec : ∀ (a : InsufficientFundsError.Account),
      f_Account_available a + f_Account_held a = f_Account_balance a + a.limit
  deposit_spec : ∀ (a : InsufficientFundsError.Account) (n : Int),
      (0 < n →
          f_Account_deposit a n =
            Except.ok { posted := a.posted + n, limit := a.limit, holds := a.holds, lastId := a.lastId }) ∧
        (n ≤ 0 → f_Account_deposit a n = Except.error InsufficientFundsError.Err.value)
  withdraw_spec : ∀ (a : InsufficientFundsError.Account) (n : Int),
      (n ≤ 0 → f_Account_withdraw a n = Except.error InsufficientFundsError.Err.value) ∧
        (0 < n →
            f_Account_available a < n →
              f_Account_withdraw a n = Except.error InsufficientFundsError.Err.funds) ∧
          (0 < n →
            n ≤ f_Account_available a →
              f_Account_withdraw a n =
                Except.ok { posted := a.posted - n, limit := a.limit, holds := a.holds, lastId := a.lastId })
  place_hold_refused : ∀ (a : InsufficientFundsError.Account) (n : Int),
      (n ≤ 0 → f_Account_place_hold a n = Except.error InsufficientFundsError.Err.value) ∧
        (0 < n →
            f_Account_available a < n →
              f_Account_place_hold a n = Except.error InsufficientFundsError.Err.funds) ∧
          (n ≤ f_Account_available a →
            4 ≤ a.holds.length → f_Account_place_hold a n = Except.error InsufficientFundsError.Err.value)
  place_hold_ok : ∀ (a : InsufficientFundsError.Account) (n : Int),
      0 < n →
        n ≤ f_Account_available a →
          a.holds.length < 4 →
            f_Account_place_hold a n =
              Except.ok
                ({ posted := a.posted, limit := a.limit,
                    holds := { id := a.lastId + 1, amount := n, captures := 0 } :: a.holds,
                    lastId := a.lastId + 1 },
                  a.lastId + 1)
  capture_refused : ∀ (a : InsufficientFundsError.Account) (i n : Int) (f : Bool),
      (n ≤ 0 → f_Account_capture a i n f = Except.error InsufficientFundsError.Err.value) ∧
        (0 < n →
            a.lookup i = none → f_Account_capture a i n f = Except.error InsufficientFundsError.Err.key) ∧
          ∀ (h : InsufficientFundsError.Hold),
            a.lookup i = some h →
              h.amount < n → f_Account_capture a i n f = Except.error InsufficientFundsError.Err.value
  capture_closes : ∀ (a : InsufficientFundsError.Account) (i n : Int) (f : Bool) (h : InsufficientFundsError.Hold),
      a.lookup i = some h →
        0 < n →
          n ≤ h.amount →
            f = true ∨ n = h.amount ∨ 2 ≤ h.captures →
              f_Account_capture a i n f =
                Except.ok
                  { posted := a.posted - n, limit := a.limit, holds := a.others i, lastId := a.lastId }
  capture_keeps : ∀ (a : InsufficientFundsError.Account) (i n : Int) (h : InsufficientFundsError.Hold),
      a.lookup i = some h →
        0 < n →
          n < h.amount →
            h.captures < 2 →
              f_Account_capture a i n false =
                Except.ok
                  { posted := a.posted - n, limit := a.limit,
                    holds := { id := i, amount := h.amount - n, captures := h.captures + 1 } :: a.others i,
                    lastId := a.lastId }
  release_spec : ∀ (a : InsufficientFundsError.Account) (i : Int),
      (a.lookup i = none → f_Account_release a i = Except.error InsufficientFundsError.Err.key) ∧
        ∀ (h : InsufficientFundsError.Hold),
          a.lookup i = some h →
            f_Account_release a i =
              Except.ok
                ({ posted := a.posted, limit := a.limit, holds := a.others i, lastId := a.lastId }, h.amount)
  limit_spec : ∀ (a : InsufficientFundsError.Account) (l : Int),
      (l < 0 → f_Account_set_overdraft_limit a l = Except.error InsufficientFundsError.Err.value) ∧
        (0 ≤ l →
            f_Account_balance a + l < f_Account_held a →
              f_Account_set_overdraft_limit a l = Except.error InsufficientFundsError.Err.funds) ∧
          (0 ≤ l →
            f_Account_held a ≤ f_Account_balance a + l →
              f_Account_set_overdraft_limit a l =
                Except.ok { posted := a.posted, limit := l, holds := a.holds, lastId := a.lastId })

/-- The function is yours, wherever your precondition holds. -/
def Unique (f_Account_init : Int → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_balance : InsufficientFundsError.Account → Int)
    (f_Account_held : InsufficientFundsError.Account → Int)
    (f_Account_available : InsufficientFundsError.Account → Int)
    (f_Account_deposit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_withdraw : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_place_hold : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_capture : InsufficientFundsError.Account →
        Int → Int → Bool → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_release : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_set_overdraft_limit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account) : Prop :=
  (∀ (balance limit : Int),
      f_Account_init balance limit = new balance limit ∨
        match f_Account_init balance limit with
        | Except.error a =>
          match new balance limit with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new balance limit with
          | Except.error a => False
          | Except.ok a_1 => a = a_1) ∧
    (∀ (a : InsufficientFundsError.Account), f_Account_balance a = a.balance) ∧
      (∀ (a : InsufficientFundsError.Account), f_Account_held a = a.held) ∧
        (∀ (a : InsufficientFundsError.Account), f_Account_available a = a.available) ∧
          (∀ (a : InsufficientFundsError.Account) (n : Int),
              f_Account_deposit a n = a.deposit n ∨
                match f_Account_deposit a n with
                | Except.error a_1 =>
                  match a.deposit n with
                  | Except.error a => True
                  | Except.ok a => False
                | Except.ok a_1 =>
                  match a.deposit n with
                  | Except.error a => False
                  | Except.ok a => a_1 = a) ∧
            (∀ (a : InsufficientFundsError.Account) (n : Int),
                f_Account_withdraw a n = a.withdraw n ∨
                  match f_Account_withdraw a n with
                  | Except.error a_1 =>
                    match a.withdraw n with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a_1 =>
                    match a.withdraw n with
                    | Except.error a => False
                    | Except.ok a => a_1 = a) ∧
              (∀ (a : InsufficientFundsError.Account) (n : Int),
                  f_Account_place_hold a n = a.place_hold n ∨
                    match f_Account_place_hold a n with
                    | Except.error a_1 =>
                      match a.place_hold n with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a_1 =>
                      match a.place_hold n with
                      | Except.error a => False
                      | Except.ok a => a_1 = a) ∧
                (∀ (a : InsufficientFundsError.Account) (i n : Int) (final : Bool),
                    f_Account_capture a i n final = a.capture i n final ∨
                      match f_Account_capture a i n final with
                      | Except.error a_1 =>
                        match a.capture i n final with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a_1 =>
                        match a.capture i n final with
                        | Except.error a => False
                        | Except.ok a => a_1 = a) ∧
                  (∀ (a : InsufficientFundsError.Account) (i : Int),
                      f_Account_release a i = a.release i ∨
                        match f_Account_release a i with
                        | Except.error a_1 =>
                          match a.release i with
                          | Except.error a => True
                          | Except.ok a => False
                        | Except.ok a_1 =>
                          match a.release i with
                          | Except.error a => False
                          | Except.ok a => a_1 = a) ∧
                    ∀ (a : InsufficientFundsError.Account) (l : Int),
                      f_Account_set_overdraft_limit a l = a.set_overdraft_limit l ∨
                        match f_Account_set_overdraft_limit a l with
                        | Except.error a_1 =>
                          match a.set_overdraft_limit l with
                          | Except.error a => True
                          | Except.ok a => False
                        | Except.ok a_1 =>
                          match a.set_overdraft_limit l with
                          | Except.error a => False
                          | Except.ok a => a_1 = a

/-- The unknown methods may keep other states than yours, but no sequence of calls can tell. -/
def Bisimilar (f_Account_init : Int → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_balance : InsufficientFundsError.Account → Int)
    (f_Account_held : InsufficientFundsError.Account → Int)
    (f_Account_available : InsufficientFundsError.Account → Int)
    (f_Account_deposit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_withdraw : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_place_hold : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_capture : InsufficientFundsError.Account →
        Int → Int → Bool → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_release : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_set_overdraft_limit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account) : Prop :=
  ∃ (R : InsufficientFundsError.Account → InsufficientFundsError.Account → Prop),
    (∀ (balance limit : Int),
        match f_Account_init balance limit with
        | Except.error a =>
          match new balance limit with
          | Except.error a => True
          | Except.ok a => False
        | Except.ok a =>
          match new balance limit with
          | Except.error a => False
          | Except.ok a_1 => R a a_1) ∧
      (∀ (a a' : InsufficientFundsError.Account), R a' a → f_Account_balance a' = a.balance) ∧
        (∀ (a a' : InsufficientFundsError.Account), R a' a → f_Account_held a' = a.held) ∧
          (∀ (a a' : InsufficientFundsError.Account), R a' a → f_Account_available a' = a.available) ∧
            (∀ (a : InsufficientFundsError.Account) (n : Int) (a' : InsufficientFundsError.Account),
                R a' a →
                  match f_Account_deposit a' n with
                  | Except.error a_1 =>
                    match a.deposit n with
                    | Except.error a => True
                    | Except.ok a => False
                  | Except.ok a_1 =>
                    match a.deposit n with
                    | Except.error a => False
                    | Except.ok a => R a_1 a) ∧
              (∀ (a : InsufficientFundsError.Account) (n : Int) (a' : InsufficientFundsError.Account),
                  R a' a →
                    match f_Account_withdraw a' n with
                    | Except.error a_1 =>
                      match a.withdraw n with
                      | Except.error a => True
                      | Except.ok a => False
                    | Except.ok a_1 =>
                      match a.withdraw n with
                      | Except.error a => False
                      | Except.ok a => R a_1 a) ∧
                (∀ (a : InsufficientFundsError.Account) (n : Int) (a' : InsufficientFundsError.Account),
                    R a' a →
                      match f_Account_place_hold a' n with
                      | Except.error a_1 =>
                        match a.place_hold n with
                        | Except.error a => True
                        | Except.ok a => False
                      | Except.ok a_1 =>
                        match a.place_hold n with
                        | Except.error a => False
                        | Except.ok a => R a_1.fst a.fst ∧ a_1.snd = a.snd) ∧
                  (∀ (a : InsufficientFundsError.Account) (i n : Int) (final : Bool)
                      (a' : InsufficientFundsError.Account),
                      R a' a →
                        match f_Account_capture a' i n final with
                        | Except.error a_1 =>
                          match a.capture i n final with
                          | Except.error a => True
                          | Except.ok a => False
                        | Except.ok a_1 =>
                          match a.capture i n final with
                          | Except.error a => False
                          | Except.ok a => R a_1 a) ∧
                    (∀ (a : InsufficientFundsError.Account) (i : Int) (a' : InsufficientFundsError.Account),
                        R a' a →
                          match f_Account_release a' i with
                          | Except.error a_1 =>
                            match a.release i with
                            | Except.error a => True
                            | Except.ok a => False
                          | Except.ok a_1 =>
                            match a.release i with
                            | Except.error a => False
                            | Except.ok a => R a_1.fst a.fst ∧ a_1.snd = a.snd) ∧
                      ∀ (a : InsufficientFundsError.Account) (l : Int) (a' : InsufficientFundsError.Account),
                        R a' a →
                          match f_Account_set_overdraft_limit a' l with
                          | Except.error a_1 =>
                            match a.set_overdraft_limit l with
                            | Except.error a => True
                            | Except.ok a => False
                          | Except.ok a_1 =>
                            match a.set_overdraft_limit l with
                            | Except.error a => False
                            | Except.ok a => R a_1 a

theorem uniqueness (f_Account_init : Int → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_balance : InsufficientFundsError.Account → Int)
    (f_Account_held : InsufficientFundsError.Account → Int)
    (f_Account_available : InsufficientFundsError.Account → Int)
    (f_Account_deposit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_withdraw : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_place_hold : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_capture : InsufficientFundsError.Account →
        Int → Int → Bool → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (f_Account_release : InsufficientFundsError.Account →
        Int → Except InsufficientFundsError.Err (InsufficientFundsError.Account × Int))
    (f_Account_set_overdraft_limit : InsufficientFundsError.Account → Int → Except InsufficientFundsError.Err InsufficientFundsError.Account)
    (h : Stated f_Account_init f_Account_balance f_Account_held f_Account_available f_Account_deposit
        f_Account_withdraw f_Account_place_hold f_Account_capture f_Account_release
        f_Account_set_overdraft_limit) :
    Unique f_Account_init f_Account_balance f_Account_held f_Account_available f_Account_deposit
        f_Account_withdraw f_Account_place_hold f_Account_capture f_Account_release
        f_Account_set_overdraft_limit ∨
      Bisimilar f_Account_init f_Account_balance f_Account_held f_Account_available f_Account_deposit
        f_Account_withdraw f_Account_place_hold f_Account_capture f_Account_release
        f_Account_set_overdraft_limit := by
  have hb : ∀ a, f_Account_balance a = a.balance := h.balance_spec
  have hh : ∀ a, f_Account_held a = a.held := fun a => (h.held_spec a).trans (InsufficientFundsError.held_spec a).symm
  have ha : ∀ a, f_Account_available a = a.available := fun a => by
    have := h.available_spec a; have := InsufficientFundsError.available_spec a; have := hb a; have := hh a; omega
  refine .inl ⟨fun b l => .inl ?_, hb, hh, ha, fun a n => .inl ?_, fun a n => .inl ?_, fun a n => .inl ?_, fun a i n f => .inl ?_, fun a i => .inl ?_, fun a l => .inl ?_⟩
  · have := h.new_spec b l; grind [new]
  · have := h.deposit_spec a n; grind [deposit]
  · have := h.withdraw_spec a n; grind [withdraw]
  · have := h.place_hold_refused a n; have := h.place_hold_ok a n; grind [place_hold]
  · have := h.capture_refused a i n f
    cases e : a.lookup i with
    | none => grind [capture]
    | some x =>
      have := h.capture_closes a i n f x e; have := h.capture_keeps a i n x e
      cases f <;> grind [capture]
  · have := h.release_spec a i; cases e : a.lookup i <;> grind [release]
  · have := h.limit_spec a l; grind [set_overdraft_limit, balance]

end Round2
end
