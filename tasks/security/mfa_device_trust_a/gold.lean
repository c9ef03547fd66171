-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MfaDeviceTrust

/-! ## Implementation -/

inductive Factor | absent | wrong | correct
  deriving DecidableEq

inductive Outcome | badPassword | badFactor | factorNeeded | verified | skipped
  deriving DecidableEq

inductive Call where
  | advance (seconds : Int)
  | login (device password : Int) (factor : Factor) (remember : Bool)
  | changePassword (old new : Int)
  | forget (device : Int)
  | trustedFor (device : Int)
  deriving DecidableEq

structure Created where
  password : Int

/-- An object is known by the calls made so far. -/
structure Account where
  created : Created
  calls : List Call

def Account.after (a : Account) (call : Call) : Account := { a with calls := a.calls ++ [call] }

/-- The password after these calls. Here and below, a bare list of calls is newest first. -/
def current (c : Created) : List Call → Int
  | [] => c.password
  | .changePassword old new :: earlier => let password := current c earlier; if old = password then new else password
  | _ :: earlier => current c earlier

def Call.seconds : Call → Nat
  | .advance seconds => seconds.toNat
  | _ => 0

/-- The call ends the trust in the device. -/
def Call.ends (device password : Int) : Call → Bool
  | .login d given factor _ => d = device && given = password && factor = .wrong
  | .changePassword old new => old = password && new ≠ old
  | .forget d => d = device
  | _ => false

/-- The seconds of trust that a device has after a call. -/
def Call.leaves (call : Call) (device password : Int) (before : Nat) : Nat :=
  if call = .login device password .correct true ∨ call = .login device password .absent true ∧ 0 < before then 8
  else if call.ends device password then 0 else before - call.seconds

def remaining (c : Created) (device : Int) : List Call → Nat
  | [] => 0
  | call :: earlier => call.leaves device (current c earlier) (remaining c device earlier)

def Account.login (a : Account) (device password : Int) (factor : Factor) (_remember : Bool) : Outcome :=
  if password ≠ current a.created a.calls.reverse then .badPassword else if factor = .wrong then .badFactor
  else if factor = .correct then .verified
  else if 0 < remaining a.created device a.calls.reverse then .skipped else .factorNeeded

def Account.changePassword (a : Account) (old new : Int) : Bool := old = current a.created a.calls.reverse && new ≠ old

def Account.trustedFor (a : Account) (device : Int) : Nat := remaining a.created device a.calls.reverse

/-! ## Tests -/

#guard Account.login ⟨⟨3⟩, [.login 1 3 .correct true, .advance 7]⟩ 1 3 .absent false = .skipped
#guard Account.changePassword ⟨⟨3⟩, [.changePassword 3 6]⟩ 3 7 = false
#guard Account.trustedFor ⟨⟨3⟩, [.login 1 3 .correct true, .changePassword 3 6]⟩ 1 = 0

/-! ## Properties -/

/-- Some login gave both factors and asked to be remembered, nothing since has ended that trust, and it will still be
less than 8 seconds old after `wait` more. -/
def vouched (c : Created) (device : Int) (wait : Nat) : List Call → Bool
  | [] => false
  | call :: earlier => call = .login device (current c earlier) .correct true && wait < 8 ||
    !call.ends device (current c earlier) && vouched c device (wait + call.seconds) earlier

private theorem at_most_eight (c device calls) : remaining c device calls ≤ 8 := by
  induction calls with
  | nil => exact Nat.zero_le _
  | cons call calls ih => grind [remaining, Call.leaves]

private theorem last_call (a : Account) (call) :
    (a.after call).calls.getLast? = some call ∧ (a.after call).calls.dropLast = a.calls := by
  simp [Account.after]

private theorem history_induction {P : Account → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ a call, P a → P (a.after call)) (a : Account) : P a := by
  obtain ⟨c, calls⟩ := a
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Account.after] using next _ call ih

/-- A login without the factor renews the trust, so that the device still skips it 10 seconds after it last gave it. -/
theorem insecure : ∃ (a : Account) (device password : Int) (factor : Factor) (remember : Bool),
    ¬ (Account.login a device password factor remember = .skipped → vouched a.created device 0 a.calls.reverse) :=
  ⟨⟨⟨3⟩, [.login 1 3 .correct true, .advance 5, .login 1 3 .absent true, .advance 5]⟩, 1, 3, .absent, false, by decide⟩

theorem any_remembered_login_renews (a : Account) (device : Int) : Account.trustedFor a device =
    (a.calls.getLast?.map fun call => call.leaves device (current a.created a.calls.dropLast.reverse)
      (Account.trustedFor ⟨a.created, a.calls.dropLast⟩ device)).getD 0 := by
  induction a using history_induction with
  | start => rfl
  | next a call => simp [Account.trustedFor, Account.after, remaining]

theorem trust_is_limited (a : Account) (device : Int) : Account.trustedFor a device ≤ 8 := at_most_eight ..

theorem only_a_trusted_device_omits_the_factor (a : Account) (device password : Int) (factor : Factor)
    (remember : Bool) : Account.login a device password factor remember =
      if password ≠ current a.created a.calls.reverse then .badPassword else if factor = .wrong then .badFactor
      else if factor = .correct then .verified
      else if 0 < Account.trustedFor a device then .skipped else .factorNeeded := rfl

theorem change_needs_the_password (a : Account) (old new : Int) :
    Account.changePassword a old new = (old = current a.created a.calls.reverse && new ≠ old) := rfl

theorem change_ends_all_trust (a : Account) (old new device : Int) :
    Account.changePassword a old new → Account.trustedFor (a.after (.changePassword old new)) device = 0 := by
  intro changed
  have ends : (Call.changePassword old new).ends device (current a.created a.calls.reverse) = true := changed
  simp [Account.trustedFor, Account.after, remaining, Call.leaves, ends]

/-! ## Postcondition and correctness -/

structure Post (login : Account → Int → Int → Factor → Bool → Outcome) (changePassword : Account → Int → Int → Bool)
    (trustedFor : Account → Int → Nat) : Prop where
  any_remembered_login_renews : ∀ a device, trustedFor a device =
    (a.calls.getLast?.map fun call => call.leaves device (current a.created a.calls.dropLast.reverse)
      (trustedFor ⟨a.created, a.calls.dropLast⟩ device)).getD 0
  trust_is_limited : ∀ a device, trustedFor a device ≤ 8
  only_a_trusted_device_omits_the_factor : ∀ a device password factor remember,
    login a device password factor remember =
      if password ≠ current a.created a.calls.reverse then .badPassword else if factor = .wrong then .badFactor
      else if factor = .correct then .verified
      else if 0 < trustedFor a device then .skipped else .factorNeeded
  change_needs_the_password : ∀ a old new,
    changePassword a old new = (old = current a.created a.calls.reverse && new ≠ old)
  change_ends_all_trust : ∀ a old new device,
    changePassword a old new → trustedFor (a.after (.changePassword old new)) device = 0

theorem correct : Post Account.login Account.changePassword Account.trustedFor :=
  ⟨any_remembered_login_renews, trust_is_limited, only_a_trusted_device_omits_the_factor,
    change_needs_the_password, change_ends_all_trust⟩

theorem unique (login changePassword trustedFor) (h : Post login changePassword trustedFor) :
    (∀ a d p f r, login a d p f r = Account.login a d p f r) ∧
      (∀ a old new, changePassword a old new = Account.changePassword a old new) ∧
      ∀ a d, trustedFor a d = Account.trustedFor a d := by
  have same (a d) : trustedFor a d = a.trustedFor d := by
    induction a using history_induction with
    | start c => exact h.any_remembered_login_renews ⟨c, []⟩ d
    | next a call ih =>
      rw [h.any_remembered_login_renews, any_remembered_login_renews, (last_call a call).1, (last_call a call).2]
      exact congrArg (call.leaves d _) ih
  refine ⟨?_, h.change_needs_the_password, same⟩
  intros
  rw [h.only_a_trusted_device_omits_the_factor, only_a_trusted_device_omits_the_factor, same]

end MfaDeviceTrust
