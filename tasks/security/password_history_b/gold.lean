-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PasswordHistory

/-! ## Implementation -/

inductive Verdict | accepted | weak | tooSoon | reused
  deriving DecidableEq, Inhabited

structure Policy where
  minLength : Int
  minAge : Int
  depth : Nat

structure Change where
  day : Int
  password : List Char
  forced : Bool
  deriving Inhabited

structure Outcome where
  verdicts : List Verdict
  remembered : List (List Char)
  deriving DecidableEq

structure Account where
  current : Change
  remembered : List (List Char)
  verdicts : List Verdict

def isWeak (policy : Policy) (password : List Char) : Bool :=
  password.length < policy.minLength || password.all Char.isDigit

def isEarly (policy : Policy) (current change : Change) : Bool :=
  !change.forced && change.day - current.day < policy.minAge

def judge (policy : Policy) (current : Change) (remembered : List (List Char)) (change : Change) : Verdict :=
  if isWeak policy change.password then .weak
  else if isEarly policy current change then .tooSoon
  else if change.password ∈ remembered then .reused
  else .accepted

def step (policy : Policy) (a : Account) (change : Change) : Account :=
  let verdict := judge policy a.current a.remembered change
  let current := if verdict = .accepted then change else a.current
  ⟨current, (current.password :: a.remembered).take (policy.depth + 1), a.verdicts ++ [verdict]⟩

def run (policy : Policy) (initial : List Char) (changes : List Change) : Account :=
  changes.foldl (step policy) ⟨⟨0, initial, false⟩, [initial], []⟩

def applyChanges (policy : Policy) (initial : List Char) (changes : List Change) : Outcome :=
  let a := run policy initial changes
  ⟨a.verdicts, a.remembered⟩

/-! ## Tests -/

#guard applyChanges ⟨1, 2, 1⟩ ['a'] [⟨2, ['b'], false⟩, ⟨4, ['a'], false⟩, ⟨4, ['c'], false⟩] =
  ⟨[.accepted, .reused, .accepted], [['c'], ['b']]⟩
#guard applyChanges ⟨1, 2, 0⟩ ['a'] [⟨1, ['b'], false⟩, ⟨1, ['7'], true⟩] = ⟨[.tooSoon, .weak], [['a']]⟩

/-! ## Precondition -/

def Pre (policy : Policy) (_initial : List Char) (changes : List Change) : Prop :=
  policy.depth ≤ 8 ∧ changes.length ≤ 16

/-! ## Properties -/

/-- Those of the first `n` changes that were accepted, newest first. -/
def taken (changes : List Change) (verdicts : List Verdict) (n : Nat) : List Change :=
  ((List.range n).reverse.filter (verdicts[·]! = .accepted)).map (changes[·]!)

def inForce (initial : List Char) (changes : List Change) (verdicts : List Verdict) (n : Nat) : Change :=
  (taken changes verdicts n).headD ⟨0, initial, false⟩

/-- Every password that the account has had after `n` changes were tried, newest first. -/
def passwords (initial : List Char) (changes : List Change) (verdicts : List Verdict) (n : Nat) : List (List Char) :=
  (taken changes verdicts n).map (·.password) ++ [initial]

/-- Some password equals the one it replaced, or one of the `depth` before that. -/
def repeats (depth : Nat) : List (List Char) → Bool
  | [] => false
  | password :: older => password ∈ older.take (depth + 1) || repeats depth older

/-- The password in force now, and before each of the last `depth` attempts, even refused ones. -/
def recent (depth : Nat) (initial : List Char) (changes : List Change) (verdicts : List Verdict) (n : Nat) :
    List (List Char) :=
  ((List.range (n + 1)).reverse.map fun j => (inForce initial changes verdicts j).password).take (depth + 1)

private theorem taken_succ (changes verdicts n) : taken changes verdicts (n + 1) =
    if verdicts[n]! = .accepted then changes[n]! :: taken changes verdicts n else taken changes verdicts n := by
  simp only [taken, List.range_succ, List.reverse_concat, List.filter_cons, decide_eq_true_eq]
  split <;> rfl

private theorem in_force_succ (initial changes verdicts n) : inForce initial changes verdicts (n + 1) =
    if verdicts[n]! = .accepted then changes[n]! else inForce initial changes verdicts n := by
  rw [inForce, taken_succ]
  split <;> rfl

private theorem recent_succ (depth initial changes verdicts n) : recent depth initial changes verdicts (n + 1) =
    ((inForce initial changes verdicts (n + 1)).password :: recent depth initial changes verdicts n).take
      (depth + 1) := by
  simp only [recent, List.range_succ (n := n + 1), List.reverse_concat, List.map_cons, List.take_succ_cons,
    List.take_take, Nat.min_eq_left (Nat.le_succ depth)]

private theorem past_decides (depth initial changes) {vs ws : List Verdict} {n} (h : ∀ i < n, vs[i]! = ws[i]!) :
    inForce initial changes vs n = inForce initial changes ws n ∧
      recent depth initial changes vs n = recent depth initial changes ws n := by
  induction n with
  | zero => exact ⟨rfl, rfl⟩
  | succ n ih =>
    have ⟨earlier, last⟩ := Nat.forall_lt_succ_right.1 h
    simp only [in_force_succ, recent_succ, ih earlier, last, and_self]

private theorem step_verdicts (policy a change) :
    (step policy a change).verdicts = a.verdicts ++ [judge policy a.current a.remembered change] := by
  simp only [step]

private theorem verdicts_grow (policy) (changes : List Change) (a : Account) :
    a.verdicts <+: (changes.foldl (step policy) a).verdicts ∧
      (changes.foldl (step policy) a).verdicts.length = a.verdicts.length + changes.length := by
  induction changes generalizing a with
  | nil => simp
  | cons change changes ih =>
    have ⟨p, size⟩ := ih (step policy a change)
    rw [step_verdicts] at p size
    exact ⟨(List.prefix_append ..).trans p, by simp at size ⊢; omega⟩

private theorem run_length (policy initial changes) : (run policy initial changes).verdicts.length = changes.length :=
  (verdicts_grow ..).2.trans (Nat.zero_add _)

private theorem run_succ (policy initial) {changes : List Change} {n} (h : n < changes.length) :
    run policy initial (changes.take (n + 1)) = step policy (run policy initial (changes.take n)) changes[n]! := by
  rw [run, List.take_succ_eq_append_getElem h, List.foldl_append, getElem!_pos changes n h]
  rfl

private theorem verdict_at (policy initial) {changes : List Change} {n} (h : n < changes.length) :
    (run policy initial changes).verdicts[n]! = judge policy (run policy initial (changes.take n)).current
      (run policy initial (changes.take n)).remembered changes[n]! := by
  have ⟨⟨rest, e⟩, _⟩ := verdicts_grow policy (changes.drop (n + 1)) (run policy initial (changes.take (n + 1)))
  conv at e => rhs; rw [run, ← List.foldl_append, List.take_append_drop, ← run]
  rw [← e, run_succ policy initial h, step_verdicts]
  simp [run_length, Nat.min_eq_left (Nat.le_of_lt h)]

private theorem account_at (policy initial) {changes : List Change} {n} (h : n ≤ changes.length) :
    (run policy initial (changes.take n)).current = inForce initial changes (run policy initial changes).verdicts n ∧
      (run policy initial (changes.take n)).remembered =
        recent policy.depth initial changes (run policy initial changes).verdicts n := by
  induction n with
  | zero => exact ⟨rfl, by simp [run, recent, inForce, taken]⟩
  | succ n ih =>
    have ⟨current, remembered⟩ := ih (by omega)
    rw [run_succ policy initial h, recent_succ, in_force_succ, verdict_at policy initial h, ← current, ← remembered]
    exact ⟨rfl, rfl⟩

private theorem judged (policy initial) {changes : List Change} {n} (h : n < changes.length) :
    let vs := (run policy initial changes).verdicts
    vs[n]! = judge policy (inForce initial changes vs n) (recent policy.depth initial changes vs n) changes[n]! := by
  have ⟨current, remembered⟩ := account_at policy initial (Nat.le_of_lt h)
  exact (verdict_at policy initial h).trans (by rw [current, remembered])

private theorem judge_iff {v policy current remembered c} (h : v = judge policy current remembered c) :
    (v = .weak ↔ isWeak policy c.password) ∧
      (v = .tooSoon ↔ isWeak policy c.password = false ∧ isEarly policy current c) ∧
      (v = .accepted ↔
        isWeak policy c.password = false ∧ isEarly policy current c = false ∧ c.password ∉ remembered) := by
  grind [judge]

/-- A refused attempt to go back pushes the old password out of the history, and the next one succeeds. -/
theorem insecure : ∃ (policy : Policy) (initial : List Char) (changes : List Change), Pre policy initial changes ∧
    repeats policy.depth (passwords initial changes (applyChanges policy initial changes).verdicts changes.length) =
      true :=
  ⟨⟨1, 2, 1⟩, ['a'], [⟨2, ['b'], false⟩, ⟨4, ['a'], false⟩, ⟨4, ['a'], false⟩], by simp [Pre], by decide⟩

theorem one_verdict_each (policy : Policy) (initial : List Char) (changes : List Change) :
    (applyChanges policy initial changes).verdicts.length = changes.length := run_length ..

theorem weak_iff (policy : Policy) (initial : List Char) (changes : List Change) :
    let vs := (applyChanges policy initial changes).verdicts
    ∀ i < changes.length, vs[i]! = .weak ↔ isWeak policy changes[i]!.password :=
  fun _ small => (judge_iff (judged policy initial small)).1

theorem too_soon_iff (policy : Policy) (initial : List Char) (changes : List Change) :
    let vs := (applyChanges policy initial changes).verdicts
    ∀ i < changes.length, vs[i]! = .tooSoon ↔
      isWeak policy changes[i]!.password = false ∧ isEarly policy (inForce initial changes vs i) changes[i]! :=
  fun _ small => (judge_iff (judged policy initial small)).2.1

theorem accepted_iff (policy : Policy) (initial : List Char) (changes : List Change) :
    let vs := (applyChanges policy initial changes).verdicts
    ∀ i < changes.length, vs[i]! = .accepted ↔ isWeak policy changes[i]!.password = false ∧
      isEarly policy (inForce initial changes vs i) changes[i]! = false ∧
      changes[i]!.password ∉ recent policy.depth initial changes vs i :=
  fun _ small => (judge_iff (judged policy initial small)).2.2

theorem remembers_recent (policy : Policy) (initial : List Char) (changes : List Change) :
    let r := applyChanges policy initial changes
    r.remembered = recent policy.depth initial changes r.verdicts changes.length := by
  have := (account_at policy initial (Nat.le_refl changes.length)).2
  rwa [List.take_length] at this

/-! ## Postcondition and correctness -/

structure Post (policy : Policy) (initial : List Char) (changes : List Change) (r : Outcome) : Prop where
  one_verdict_each : r.verdicts.length = changes.length
  weak_iff : ∀ i < changes.length, r.verdicts[i]! = .weak ↔ isWeak policy changes[i]!.password
  too_soon_iff : ∀ i < changes.length, r.verdicts[i]! = .tooSoon ↔
    isWeak policy changes[i]!.password = false ∧ isEarly policy (inForce initial changes r.verdicts i) changes[i]!
  accepted_iff : ∀ i < changes.length, r.verdicts[i]! = .accepted ↔ isWeak policy changes[i]!.password = false ∧
    isEarly policy (inForce initial changes r.verdicts i) changes[i]! = false ∧
    changes[i]!.password ∉ recent policy.depth initial changes r.verdicts i
  remembers_recent : r.remembered = recent policy.depth initial changes r.verdicts changes.length

theorem correct (policy : Policy) (initial : List Char) (changes : List Change) (_ : Pre policy initial changes) :
    Post policy initial changes (applyChanges policy initial changes) :=
  ⟨one_verdict_each _ _ _, weak_iff _ _ _, too_soon_iff _ _ _, accepted_iff _ _ _, remembers_recent _ _ _⟩

private theorem same_verdict {a b : Verdict} (weak : a = .weak ↔ b = .weak) (soon : a = .tooSoon ↔ b = .tooSoon)
    (accepted : a = .accepted ↔ b = .accepted) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (policy : Policy) (initial : List Char) (changes : List Change) (result : Outcome)
    (valid : Pre policy initial changes) (h : Post policy initial changes result) :
    result = applyChanges policy initial changes := by
  have k := correct policy initial changes valid
  generalize applyChanges policy initial changes = other at k
  have same (i) (small : i < changes.length) : result.verdicts[i]! = other.verdicts[i]! := by
    induction i using Nat.strongRecOn with | _ i ih
    have ⟨current, remembered⟩ := past_decides policy.depth initial changes fun j lt => ih j lt (by omega)
    apply same_verdict
    · rw [h.weak_iff i small, k.weak_iff i small]
    · rw [h.too_soon_iff i small, k.too_soon_iff i small, current]
    · rw [h.accepted_iff i small, k.accepted_iff i small, current, remembered]
  have verdicts := List.ext_getElem (h.one_verdict_each.trans k.one_verdict_each.symm) fun i a b => by
    simpa [a, b] using same i (h.one_verdict_each ▸ a)
  have remembered : result.remembered = other.remembered := by rw [h.remembers_recent, k.remembers_recent, verdicts]
  cases result; cases other
  congr

/-! ## Imperative version -/

def applyChangesImp (policy : Policy) (initial : List Char) (changes : List Change) : Outcome := Id.run do
  let mut account : Account := ⟨⟨0, initial, false⟩, [initial], []⟩
  for change in changes do
    account := step policy account change
  return ⟨account.verdicts, account.remembered⟩

#guard applyChangesImp ⟨1, 2, 1⟩ ['a'] [⟨0, ['b'], true⟩] = ⟨[.accepted], [['b'], ['a']]⟩

theorem imp_eq (policy : Policy) (initial : List Char) (changes : List Change) :
    applyChangesImp policy initial changes = applyChanges policy initial changes := by
  simp [applyChangesImp, applyChanges, run]

end PasswordHistory
