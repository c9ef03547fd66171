-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ApiKeyScopes

/-! ## Implementation -/

inductive Level | none | read | write
  deriving DecidableEq

structure Key where
  owner : Int
  level : Level
  parent : Option Int
  deriving DecidableEq

inductive Call where
  | setLevel (user : Int) (level : Level)
  | mint (user : Int) (level : Level)
  | derive (parent : Int) (level : Level)
  | describe (number : Int)

structure Created where
  default : Level

/-- An object is known by the calls made so far. -/
structure KeyRegistry where
  created : Created
  calls : List Call

def KeyRegistry.after (t : KeyRegistry) (call : Call) : KeyRegistry := { t with calls := t.calls ++ [call] }

def Level.rank : Level → Nat | .none => 0 | .read => 1 | .write => 2

def mayGrant (held wanted : Level) : Bool := 0 < wanted.rank ∧ wanted.rank ≤ held.rank

def trim (user : Int) (level : Level) (k : Key) : Key :=
  if k.owner = user ∧ level.rank < k.level.rank then { k with level } else k

structure State where
  next : Int
  levels : Int → Level
  keys : Int → Option Key

def State.forUser (s : State) (user : Int) (level : Level) : Option Int :=
  if mayGrant (s.levels user) level then some s.next else none

def State.forKey (s : State) (parent : Int) (level : Level) : Option Int :=
  if (s.keys parent).any (mayGrant ·.level level) then some s.next else none

def step (s : State) : Call → State
  | .setLevel user level =>
    ⟨s.next, fun u => if user = u then level else s.levels u, fun n => (s.keys n).map (trim user level)⟩
  | .mint user level =>
    let answer := s.forUser user level
    ⟨s.next + 1, s.levels, fun n => if answer = some n then some ⟨user, level, none⟩ else s.keys n⟩
  | .derive parent level =>
    let answer := s.forKey parent level
    ⟨s.next + 1, s.levels,
      fun n => if answer = some n then (s.keys parent).map fun k => ⟨k.owner, level, some parent⟩ else s.keys n⟩
  | .describe _ => s

def state (t : KeyRegistry) : State := t.calls.foldl step ⟨0, fun _ => t.created.default, fun _ => none⟩

def KeyRegistry.mint (t : KeyRegistry) (user : Int) (level : Level) : Option Int := (state t).forUser user level

def KeyRegistry.derive (t : KeyRegistry) (parent : Int) (level : Level) : Option Int := (state t).forKey parent level

def KeyRegistry.describe (t : KeyRegistry) (number : Int) : Option Key := (state t).keys number

/-! ## Tests -/

#guard KeyRegistry.mint ⟨⟨.read⟩, []⟩ 7 .write = none
#guard KeyRegistry.derive ⟨⟨.write⟩, [.mint 7 .write]⟩ 0 .read = some 1
#guard KeyRegistry.describe ⟨⟨.write⟩, [.mint 7 .write, .setLevel 7 .read]⟩ 0 = some ⟨7, .read, none⟩

/-! ## Properties -/

def requests (calls : List Call) : Int := (calls.countP fun | .mint .. | .derive .. => true | _ => false : Nat)

/-- The level that the user was last given. -/
def rights (c : Created) (calls : List Call) (user : Int) : Level :=
  (calls.reverse.findSome? fun | .setLevel u level => if u = user then some level else none | _ => none).getD c.default

def onlyReads : Option Call → Bool
  | none | some (.describe _) => true
  | _ => false

private theorem history_induction {P : KeyRegistry → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : KeyRegistry) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [KeyRegistry.after] using next _ call ih

private theorem state_after (t : KeyRegistry) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, KeyRegistry.after]

private theorem tracks (t : KeyRegistry) :
    (state t).next = requests t.calls ∧ (state t).levels = rights t.created t.calls := by
  induction t using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next t call ih =>
    rw [state_after]
    refine ⟨?_, funext fun u => ?_⟩
    · cases call <;> simp [step, KeyRegistry.after, requests, ih.1]
    · cases call <;> simp only [step] <;> (try split) <;> simp [KeyRegistry.after, rights, *]

private theorem bounded (t : KeyRegistry) :
    ∀ n k, (state t).keys n = some k → k.level.rank ≤ (rights t.created t.calls k.owner).rank := by
  rw [← (tracks t).2]
  induction t using history_induction with
  | start => exact fun _ _ h => nomatch h
  | next t call ih =>
    rw [state_after]
    generalize state t = s at ih
    intro n k
    cases call with
    | setLevel user level =>
      simp only [step, Option.map_eq_some_iff]
      rintro ⟨old, h, rfl⟩
      have := ih n old h
      grind [trim]
    | mint user level => have := ih n k; simp only [step, State.forUser, mayGrant]; grind
    | derive parent level =>
      have := ih n k
      simp only [step]
      split
      · next granted =>
        intro h
        obtain ⟨old, e, rfl⟩ := Option.map_eq_some_iff.1 h
        have may := (Option.ite_none_right_eq_some.1 granted).1
        rw [e] at may
        exact Nat.le_trans (of_decide_eq_true may).2 (ih parent old e)
      · exact this
    | describe => exact ih n k

theorem within_the_owners_rights (t : KeyRegistry) (n : Int) :
    (KeyRegistry.describe t n).all fun k => k.level.rank ≤ (rights t.created t.calls k.owner).rank := by
  cases e : t.describe n with
  | none => rfl
  | some k => exact decide_eq_true (bounded t n k e)

theorem users_mint_what_they_hold (t : KeyRegistry) (user : Int) (level : Level) :
    KeyRegistry.mint t user level =
      if mayGrant (rights t.created t.calls user) level then some (requests t.calls) else none := by
  rw [← (tracks t).1, ← (tracks t).2]
  rfl

theorem keys_mint_what_they_hold (t : KeyRegistry) (parent : Int) (level : Level) :
    KeyRegistry.derive t parent level =
      if (KeyRegistry.describe t parent).any (mayGrant ·.level level) then some (requests t.calls) else none := by
  rw [← (tracks t).1]
  rfl

theorem minting_adds_that_key (t : KeyRegistry) (user : Int) (level : Level) (n : Int) :
    KeyRegistry.describe (t.after (.mint user level)) n =
      if KeyRegistry.mint t user level = some n then some ⟨user, level, none⟩ else KeyRegistry.describe t n := by
  rw [KeyRegistry.describe, state_after]
  rfl

theorem deriving_keeps_the_owner (t : KeyRegistry) (parent : Int) (level : Level) (n : Int) :
    KeyRegistry.describe (t.after (.derive parent level)) n =
      if KeyRegistry.derive t parent level = some n then
        (KeyRegistry.describe t parent).map fun k => ⟨k.owner, level, some parent⟩
      else KeyRegistry.describe t n := by
  rw [KeyRegistry.describe, state_after]
  rfl

theorem demotion_trims_keys (t : KeyRegistry) (user : Int) (level : Level) (n : Int) :
    KeyRegistry.describe (t.after (.setLevel user level)) n = (KeyRegistry.describe t n).map (trim user level) := by
  rw [KeyRegistry.describe, state_after]
  rfl

theorem nothing_else_makes_a_key (t : KeyRegistry) (n : Int) :
    onlyReads t.calls.getLast? → KeyRegistry.describe t n =
      if t.calls.isEmpty then none else KeyRegistry.describe ⟨t.created, t.calls.dropLast⟩ n := by
  induction t using history_induction with
  | start => exact fun _ => rfl
  | next t call _ =>
    rw [KeyRegistry.describe, state_after]
    cases call <;> simp [KeyRegistry.after, onlyReads, step, KeyRegistry.describe]

/-! ## Postcondition and correctness -/

structure Post (mint derive : KeyRegistry → Int → Level → Option Int) (describe : KeyRegistry → Int → Option Key) :
    Prop where
  within_the_owners_rights : ∀ (t : KeyRegistry) (n : Int),
    (describe t n).all fun k => k.level.rank ≤ (rights t.created t.calls k.owner).rank
  users_mint_what_they_hold : ∀ (t : KeyRegistry) (user : Int) (level : Level),
    mint t user level =
      if mayGrant (rights t.created t.calls user) level then some (requests t.calls) else none
  keys_mint_what_they_hold : ∀ (t : KeyRegistry) (parent : Int) (level : Level),
    derive t parent level =
      if (describe t parent).any (mayGrant ·.level level) then some (requests t.calls) else none
  minting_adds_that_key : ∀ (t : KeyRegistry) (user : Int) (level : Level) (n : Int),
    describe (t.after (.mint user level)) n =
      if mint t user level = some n then some ⟨user, level, none⟩ else describe t n
  deriving_keeps_the_owner : ∀ (t : KeyRegistry) (parent : Int) (level : Level) (n : Int),
    describe (t.after (.derive parent level)) n =
      if derive t parent level = some n then
        (describe t parent).map fun k => ⟨k.owner, level, some parent⟩
      else describe t n
  demotion_trims_keys : ∀ (t : KeyRegistry) (user : Int) (level : Level) (n : Int),
    describe (t.after (.setLevel user level)) n = (describe t n).map (trim user level)
  nothing_else_makes_a_key : ∀ (t : KeyRegistry) (n : Int),
    onlyReads t.calls.getLast? → describe t n =
      if t.calls.isEmpty then none else describe ⟨t.created, t.calls.dropLast⟩ n

theorem correct : Post KeyRegistry.mint KeyRegistry.derive KeyRegistry.describe :=
  ⟨within_the_owners_rights, users_mint_what_they_hold, keys_mint_what_they_hold, minting_adds_that_key,
    deriving_keeps_the_owner, demotion_trims_keys, nothing_else_makes_a_key⟩

theorem unique (mint derive describe) (h : Post mint derive describe) :
    (∀ t u l, mint t u l = KeyRegistry.mint t u l) ∧ (∀ t p l, derive t p l = KeyRegistry.derive t p l) ∧
      ∀ t n, describe t n = KeyRegistry.describe t n := by
  have mints (t u l) : mint t u l = t.mint u l := by rw [h.users_mint_what_they_hold, users_mint_what_they_hold]
  have derives {t} (e : ∀ n, describe t n = t.describe n) (p l) : derive t p l = t.derive p l := by
    rw [h.keys_mint_what_they_hold, keys_mint_what_they_hold, e]
  have keys (t) : ∀ n, describe t n = t.describe n := by
    induction t using history_induction with
    | start c => exact fun n => h.nothing_else_makes_a_key ⟨c, []⟩ n rfl
    | next t call ih =>
      intro n
      cases call with
      | setLevel => rw [h.demotion_trims_keys, demotion_trims_keys, ih]
      | mint => rw [h.minting_adds_that_key, minting_adds_that_key, mints, ih]
      | derive => rw [h.deriving_keeps_the_owner, deriving_keeps_the_owner, derives ih, ih, ih]
      | describe j =>
        have reads : onlyReads (t.after (.describe j)).calls.getLast? := by simp [KeyRegistry.after, onlyReads]
        rw [h.nothing_else_makes_a_key _ n reads, nothing_else_makes_a_key _ n reads]
        simpa [KeyRegistry.after] using ih n
  exact ⟨mints, fun t => derives (keys t), keys⟩

end ApiKeyScopes
