namespace InsufficientFundsError

inductive Err | value | funds | key
  deriving Repr, DecidableEq

structure Hold where
  id : Int
  amount : Int
  captures : Nat
  deriving Repr, DecidableEq

structure Account where
  posted : Int
  limit : Int
  holds : List Hold
  lastId : Int
  deriving Repr, DecidableEq

def total : List Hold → Int
  | [] => 0
  | h :: t => h.amount + total t

namespace Account

def lookup (a : Account) (i : Int) : Option Hold := a.holds.find? (·.id == i)
def others (a : Account) (i : Int) : List Hold := a.holds.eraseP (·.id == i)

def new (balance limit : Int) : Except Err Account :=
  if balance < 0 ∨ limit < 0 then .error .value else .ok ⟨balance, limit, [], 0⟩

def balance (a : Account) : Int := a.posted
def held (a : Account) : Int := total a.holds
def available (a : Account) : Int := a.posted + a.limit - a.held

def deposit (a : Account) (n : Int) : Except Err Account :=
  if n ≤ 0 then .error .value else .ok { a with posted := a.posted + n }

def withdraw (a : Account) (n : Int) : Except Err Account :=
  if n ≤ 0 then .error .value
  else if a.available < n then .error .funds
  else .ok { a with posted := a.posted - n }

def place_hold (a : Account) (n : Int) : Except Err (Account × Int) :=
  if n ≤ 0 then .error .value
  else if a.available < n then .error .funds
  else if 4 ≤ a.holds.length then .error .value
  else .ok ({ a with holds := ⟨a.lastId + 1, n, 0⟩ :: a.holds, lastId := a.lastId + 1 }, a.lastId + 1)

def capture (a : Account) (i n : Int) (final : Bool) : Except Err Account :=
  if n ≤ 0 then .error .value else
  match a.lookup i with
  | none => .error .key
  | some h =>
    if h.amount < n then .error .value
    else if final = true ∨ n = h.amount ∨ 2 ≤ h.captures then
      .ok { a with posted := a.posted - n, holds := a.others i }
    else
      .ok { a with posted := a.posted - n, holds := ⟨i, h.amount - n, h.captures + 1⟩ :: a.others i }

def release (a : Account) (i : Int) : Except Err (Account × Int) :=
  match a.lookup i with
  | none => .error .key
  | some h => .ok ({ a with holds := a.others i }, h.amount)

def set_overdraft_limit (a : Account) (l : Int) : Except Err Account :=
  if l < 0 then .error .value
  else if a.posted + l < a.held then .error .funds
  else .ok { a with limit := l }

end Account
open Account

#guard (do let a ← new 10 5; let (a, i) ← a.place_hold 8; let a ← a.capture i 3 false
           pure (a.balance, a.held, a.available)).toOption == some (7, 5, 7)

def Sound (a : Account) : Prop :=
  total a.holds ≤ a.posted + a.limit ∧ ∀ h ∈ a.holds, 0 < h.amount ∧ h.id ≤ a.lastId

theorem total_erase (p : Hold → Bool) (l : List Hold) (h : Hold) (e : l.find? p = some h) :
    total (l.eraseP p) = total l - h.amount := by
  induction l with
  | nil => simp at e
  | cons x t ih => cases hp : p x <;> simp_all [total] <;> omega

theorem total_sum (l : List Hold) : total l = (l.map (·.amount)).sum := by
  induction l <;> simp_all [total]

theorem lookup_facts {a : Account} {i : Int} {h : Hold} (e : a.lookup i = some h) :
    h ∈ a.holds ∧ h.id = i ∧ total (a.others i) = total a.holds - h.amount ∧
      ∀ x ∈ a.others i, x ∈ a.holds :=
  ⟨List.mem_of_find?_eq_some e, by simpa using List.find?_some e, total_erase _ _ _ e,
    fun _ => List.mem_of_mem_eraseP⟩

/-- An account opens with no holds, unless the balance or the limit is negative. -/
theorem new_spec (b l : Int) :
    (0 ≤ b → 0 ≤ l → new b l = .ok ⟨b, l, [], 0⟩) ∧ (b < 0 ∨ l < 0 → new b l = .error .value) := by
  grind [new]

/-- The balance is the posted amount. -/
theorem balance_spec (a : Account) : a.balance = a.posted := rfl

/-- The held amount is the sum of the open holds. -/
theorem held_spec (a : Account) : a.held = (a.holds.map (·.amount)).sum := total_sum _

/-- Available and held funds together make up the balance plus the overdraft. -/
theorem available_spec (a : Account) : a.available + a.held = a.balance + a.limit := by
  grind [available, balance]

/-- A positive deposit raises only the balance, and any other is refused. -/
theorem deposit_spec (a : Account) (n : Int) :
    (0 < n → a.deposit n = .ok { a with posted := a.posted + n }) ∧
    (n ≤ 0 → a.deposit n = .error .value) := by
  grind [deposit]

/-- A withdrawal lowers only the balance, and must be positive and within the available funds. -/
theorem withdraw_spec (a : Account) (n : Int) :
    (n ≤ 0 → a.withdraw n = .error .value) ∧
    (0 < n → a.available < n → a.withdraw n = .error .funds) ∧
    (0 < n → n ≤ a.available → a.withdraw n = .ok { a with posted := a.posted - n }) := by
  grind [withdraw]

/-- A hold is refused if it is not positive, is not covered, or would be the fifth. -/
theorem place_hold_refused (a : Account) (n : Int) :
    (n ≤ 0 → a.place_hold n = .error .value) ∧
    (0 < n → a.available < n → a.place_hold n = .error .funds) ∧
    (n ≤ a.available → 4 ≤ a.holds.length → a.place_hold n = .error .value) := by
  grind [place_hold]

/-- Any other hold is opened under the next id. -/
theorem place_hold_ok (a : Account) (n : Int) (h0 : 0 < n) (h1 : n ≤ a.available)
    (h2 : a.holds.length < 4) :
    a.place_hold n =
      .ok ({ a with holds := ⟨a.lastId + 1, n, 0⟩ :: a.holds, lastId := a.lastId + 1 }, a.lastId + 1) := by
  grind [place_hold]

/-- A capture is refused if it is not positive, names no open hold, or exceeds the hold. -/
theorem capture_refused (a : Account) (i n : Int) (f : Bool) :
    (n ≤ 0 → a.capture i n f = .error .value) ∧
    (0 < n → a.lookup i = none → a.capture i n f = .error .key) ∧
    (∀ h, a.lookup i = some h → h.amount < n → a.capture i n f = .error .value) := by
  grind [capture]

/-- A final, exhausting or third capture debits the balance and closes the hold. -/
theorem capture_closes (a : Account) (i n : Int) (f : Bool) (h : Hold) (e : a.lookup i = some h)
    (h0 : 0 < n) (h1 : n ≤ h.amount) (h2 : f = true ∨ n = h.amount ∨ 2 ≤ h.captures) :
    a.capture i n f = .ok { a with posted := a.posted - n, holds := a.others i } := by
  grind [capture]

/-- Any other capture debits the balance and keeps the remainder on hold. -/
theorem capture_keeps (a : Account) (i n : Int) (h : Hold) (e : a.lookup i = some h)
    (h0 : 0 < n) (h1 : n < h.amount) (h2 : h.captures < 2) :
    a.capture i n false =
      .ok { a with posted := a.posted - n, holds := ⟨i, h.amount - n, h.captures + 1⟩ :: a.others i } := by
  grind [capture]

/-- Releasing closes an open hold and returns its amount, and fails for any other id. -/
theorem release_spec (a : Account) (i : Int) :
    (a.lookup i = none → a.release i = .error .key) ∧
    (∀ h, a.lookup i = some h → a.release i = .ok ({ a with holds := a.others i }, h.amount)) := by
  grind [release]

/-- A new limit is accepted exactly when it is not negative and covers debt and holds. -/
theorem limit_spec (a : Account) (l : Int) :
    (l < 0 → a.set_overdraft_limit l = .error .value) ∧
    (0 ≤ l → a.balance + l < a.held → a.set_overdraft_limit l = .error .funds) ∧
    (0 ≤ l → a.held ≤ a.balance + l → a.set_overdraft_limit l = .ok { a with limit := l }) := by
  grind [set_overdraft_limit, balance]

inductive Reachable : Account → Prop
  | init {b l a} : new b l = .ok a → Reachable a
  | dep {a n a'} : Reachable a → deposit a n = .ok a' → Reachable a'
  | wd {a n a'} : Reachable a → withdraw a n = .ok a' → Reachable a'
  | hold {a n a' i} : Reachable a → place_hold a n = .ok (a', i) → Reachable a'
  | cap {a i n f a'} : Reachable a → capture a i n f = .ok a' → Reachable a'
  | rel {a i a' n} : Reachable a → release a i = .ok (a', n) → Reachable a'
  | lim {a l a'} : Reachable a → set_overdraft_limit a l = .ok a' → Reachable a'

theorem reachable_sound {a : Account} (r : Reachable a) : Sound a := by
  induction r with
  | init e => grind [new, Sound, total]
  | dep _ e ih => grind [deposit, Sound]
  | wd _ e ih => grind [withdraw, Sound, available, held]
  | hold _ e ih => grind [place_hold, Sound, available, held, total]
  | @cap a i n f a' _ e ih =>
    cases hl : a.lookup i with
    | none => grind [capture]
    | some h => have := lookup_facts hl; grind [capture, Sound, total]
  | @rel a i a' n _ e ih =>
    cases hl : a.lookup i with
    | none => grind [release]
    | some h => have := lookup_facts hl; grind [release, Sound]
  | lim _ e ih => grind [set_overdraft_limit, Sound, held]

/-- After any sequence of calls, the available funds are not negative. -/
theorem available_nonneg (a : Account) (r : Reachable a) : 0 ≤ a.available := by
  have := (reachable_sound r).1
  grind [available, held]

end InsufficientFundsError
