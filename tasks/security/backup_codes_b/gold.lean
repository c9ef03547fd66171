-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BackupCodes

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Outcome | disabled | neverIssued | void | used | accepted
  deriving DecidableEq

inductive Call where
  | regenerate | redeem (code : Int) | disable | enable | remaining
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Account where
  created : Created
  calls : List Call

def isOn : List Call → Bool
  | [] | .enable :: _ => true
  | .disable :: _ => false
  | _ :: earlier => isOn earlier

def firstCode : List Call → Int
  | [] => 0
  | call :: earlier => firstCode earlier + if call = .regenerate ∧ isOn earlier then 3 else 0

/-- The codes of a sheet, which are shown only while the second factor is on. -/
def sheet (on : Bool) (first : Int) : List Int := if on then [first, first + 1, first + 2] else []

def judge (log : List Call) (used : List Int) (code : Int) : Outcome :=
  if isOn log = false then .disabled
  else if code < 0 ∨ firstCode log + 3 ≤ code then .neverIssued
  else if code < firstCode log then .void
  else if code ∈ used then .used else .accepted

def marks : List Call → List Int
  | [] => []
  | .redeem code :: earlier =>
    let used := marks earlier
    if judge earlier used code = .accepted then code :: used else used
  | .enable :: earlier => if isOn earlier then marks earlier else []
  | _ :: earlier => marks earlier

def Account.regenerate (a : Account) : List Int := sheet (isOn a.calls.reverse) (firstCode a.calls.reverse + 3)

def Account.redeem (a : Account) (code : Int) : Outcome := judge a.calls.reverse (marks a.calls.reverse) code

def Account.remaining (a : Account) : List Int :=
  (sheet (isOn a.calls.reverse) (firstCode a.calls.reverse)).filter (· ∉ marks a.calls.reverse)

/-! ## Tests -/

#guard Account.redeem ⟨⟨⟩, [.redeem 1, .enable]⟩ 1 = .used
#guard Account.remaining ⟨⟨⟩, [.redeem 1]⟩ = [0, 2]
#guard Account.regenerate ⟨⟨⟩, []⟩ = [3, 4, 5]

/-! ## Properties -/

/-- The codes that were accepted in these calls. -/
def taken (answer : Account → Int → Outcome) : List Call → List Int
  | [] => []
  | .redeem code :: earlier =>
    if answer ⟨⟨⟩, earlier.reverse⟩ code = .accepted then code :: taken answer earlier else taken answer earlier
  | _ :: earlier => taken answer earlier

/-- The codes that were accepted since the second factor last went from off to on. -/
def takenLately (answer : Account → Int → Outcome) : List Call → List Int
  | [] => []
  | .redeem code :: earlier =>
    if answer ⟨⟨⟩, earlier.reverse⟩ code = .accepted then code :: takenLately answer earlier
    else takenLately answer earlier
  | .enable :: earlier => if isOn earlier then takenLately answer earlier else []
  | _ :: earlier => takenLately answer earlier

private theorem marks_eq {answer : Account → Int → Outcome}
    (same : ∀ log : List Call, takenLately answer log = marks log →
      ∀ code, answer ⟨⟨⟩, log.reverse⟩ code = judge log (marks log) code) (log) : takenLately answer log = marks log := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp only [takenLately, marks, ih, same log ih]

theorem accepted_iff_current_and_unused (a : Account) (code : Int) :
    Account.redeem a code = judge a.calls.reverse (takenLately Account.redeem a.calls.reverse) code := by
  rw [marks_eq (by simp [Account.redeem])]
  rfl

theorem remaining_are_the_unused (a : Account) : Account.remaining a =
    (sheet (isOn a.calls.reverse) (firstCode a.calls.reverse)).filter (· ∉ takenLately Account.redeem a.calls.reverse) := by
  rw [marks_eq (by simp [Account.redeem])]
  rfl

theorem new_sheet_follows_the_old (a : Account) :
    Account.regenerate a = sheet (isOn a.calls.reverse) (firstCode a.calls.reverse + 3) := rfl

/-- Switching the second factor off and on again lets a used code through. -/
theorem insecure : ∃ a : Account, ¬ (taken Account.redeem a.calls.reverse).Nodup :=
  ⟨⟨⟨⟩, [.redeem 0, .disable, .enable, .redeem 0]⟩, by decide⟩

/-! ## Postcondition and correctness -/

structure Post (regenerate : Account → List Int) (redeem : Account → Int → Outcome) (remaining : Account → List Int) :
    Prop where
  accepted_iff_current_and_unused : ∀ a code, redeem a code = judge a.calls.reverse (takenLately redeem a.calls.reverse) code
  remaining_are_the_unused : ∀ a,
    remaining a = (sheet (isOn a.calls.reverse) (firstCode a.calls.reverse)).filter (· ∉ takenLately redeem a.calls.reverse)
  new_sheet_follows_the_old : ∀ a, regenerate a = sheet (isOn a.calls.reverse) (firstCode a.calls.reverse + 3)

theorem correct : Post Account.regenerate Account.redeem Account.remaining :=
  ⟨accepted_iff_current_and_unused, remaining_are_the_unused, new_sheet_follows_the_old⟩

theorem unique (regenerate redeem remaining) (h : Post regenerate redeem remaining) :
    (∀ a, regenerate a = Account.regenerate a) ∧ (∀ a code, redeem a code = Account.redeem a code) ∧
      ∀ a, remaining a = Account.remaining a := by
  have logs := @marks_eq redeem fun log e code => by
    simp only [h.accepted_iff_current_and_unused, List.reverse_reverse, e]
  refine ⟨h.new_sheet_follows_the_old, fun a code => ?_, fun a => ?_⟩
  · rw [h.accepted_iff_current_and_unused, logs]
    rfl
  · rw [h.remaining_are_the_unused, logs]
    rfl

end BackupCodes
