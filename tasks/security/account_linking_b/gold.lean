-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AccountLinking

/-! ## Implementation -/

structure Account where
  email : List Char
  verified : Bool
  identities : List Int
  deriving DecidableEq, Inhabited

inductive Call where
  | changeEmail (account : Int) (email : List Char)
  | confirm (account : Int) (email : List Char)
  | signIn (identity : Int) (email : List Char) (vouched : Bool)
  | accounts
  deriving DecidableEq

structure Created where
  emails : List (List Char)

/-- An object is known by the calls made so far. -/
structure Directory where
  created : Created
  calls : List Call

def Directory.after (d : Directory) (call : Call) : Directory :=
  { d with calls := d.calls ++ [call] }

def Directory.size (d : Directory) : Nat := d.created.emails.length

abbrev Account.Owns (a : Account) (email : List Char) : Prop := a.verified = true ∧ a.email = email

def owner (s : List Account) (email : List Char) : Option Nat :=
  (List.range s.length).find? fun i => s[i]!.Owns email

def holder (s : List Account) (identity : Int) : Option Nat :=
  (List.range s.length).find? fun i => identity ∈ s[i]!.identities

def entered (s : List Account) (identity : Int) (email : List Char) (vouched : Bool) : Option Nat :=
  (holder s identity).or ((owner s email).filter fun i => vouched ∧ s[i]!.identities.length < 2)

def effect (s : List Account) (call : Call) (i : Nat) (a : Account) : Account :=
  match call with
  | .changeEmail account email =>
    if account = i ∧ a.email ≠ email then { a with email } else a
  | .confirm account email =>
    if account = i ∧ a.email = email ∧ owner s email = none then { a with verified := true } else a
  | .signIn identity email vouched =>
    if entered s identity email vouched = some i ∧ identity ∉ a.identities then
      { a with identities := a.identities ++ [identity] }
    else a
  | .accounts => a

def state (d : Directory) : List Account :=
  d.calls.foldl (fun s call => s.mapIdx (effect s call)) (d.created.emails.map (⟨·, false, []⟩))

def Directory.accounts (d : Directory) : List Account := state d

def Directory.signIn (d : Directory) (identity : Int) (email : List Char) (vouched : Bool) : Option Nat :=
  entered (state d) identity email vouched

/-! ## Tests -/

#guard Directory.signIn ⟨⟨[['a'], ['b']]⟩, [.confirm 1 ['b']]⟩ 7 ['b'] true = some 1
#guard Directory.signIn ⟨⟨[['a'], ['b']]⟩, [.confirm 0 ['b']]⟩ 7 ['b'] true = none
#guard Directory.accounts ⟨⟨[['a']]⟩, [.confirm 0 ['a'], .signIn 7 ['a'] true]⟩ = [⟨['a'], true, [7]⟩]

/-! ## Properties -/

private theorem history_induction {P : Directory → Prop} (start : ∀ created, P ⟨created, []⟩)
    (next : ∀ d call, P d → P (d.after call)) (d : Directory) : P d := by
  obtain ⟨c, calls⟩ := d
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Directory.after] using next _ call ih

private theorem state_after (d : Directory) (call) :
    state (d.after call) = (state d).mapIdx (effect (state d) call) := by
  simp [state, Directory.after]

private theorem length_state (d : Directory) : (state d).length = d.size := by
  induction d using history_induction with
  | start created => exact List.length_map _
  | next d call ih => rw [state_after, List.length_mapIdx]; exact ih

private theorem at_start {created : Created} {i : Nat} (inside : i < created.emails.length) :
    (state ⟨created, []⟩)[i]! = ⟨created.emails[i], false, []⟩ := by
  simp [state, inside]

private theorem at_next (d : Directory) (call) {i : Nat} (inside : i < d.size) :
    (state (d.after call))[i]! = effect (state d) call i (state d)[i]! := by
  simp [state_after, length_state, inside]

private theorem first_none {p : Nat → Prop} [DecidablePred p] {n : Nat} :
    (List.range n).find? (p ·) = none ↔ ∀ i < n, ¬ p i := by
  simp

private theorem first_some {p : Nat → Prop} [DecidablePred p] {n i : Nat} :
    (List.range n).find? (p ·) = some i ↔ p i ∧ i < n ∧ ∀ j < i, ¬ p j := by
  simp

private theorem owner_none (d : Directory) (email) :
    owner (state d) email = none ↔ ∀ i < d.size, ¬ (state d)[i]!.Owns email := by
  rw [owner, first_none, length_state]

private theorem gains_identity {d : Directory} {call i a identity}
    (mem : identity ∈ (effect (state d) call i a).identities) (same : a = (state d)[i]!) :
    identity ∈ a.identities ∨ (∀ j < d.size, identity ∉ (state d)[j]!.identities) ∧
      ∃ email vouched, call = .signIn identity email vouched ∧ entered (state d) identity email vouched = some i := by
  refine Classical.or_iff_not_imp_left.2 fun new => ?_
  cases call with
  | signIn other email vouched =>
    obtain ⟨rfl, enters⟩ : other = identity ∧ entered (state d) other email vouched = some i := by grind [effect]
    refine ⟨?_, _, _, rfl, enters⟩
    rcases Option.or_eq_some_iff.1 enters with held | ⟨free, _⟩
    · exact (new (same ▸ (first_some.1 held).1)).elim
    · exact length_state d ▸ first_none.1 free
  | _ => grind [effect]

private theorem one_holder (d : Directory) (identity : Int) : ∀ i < d.size, ∀ j < d.size,
    identity ∈ (state d)[i]!.identities → identity ∈ (state d)[j]!.identities → i = j := by
  induction d using history_induction with
  | start created => intro i hi j _; rw [at_start hi]; exact nofun
  | next d call ih =>
    intro i hi j hj p q
    rw [at_next d call hi] at p
    rw [at_next d call hj] at q
    rcases gains_identity p rfl with p | ⟨free, _, _, rfl, enters⟩ <;>
      rcases gains_identity q rfl with q | ⟨unheld, _, _, same, q⟩
    · exact ih i hi j hj p q
    · exact (unheld i hi p).elim
    · exact (free j hj q).elim
    · cases same; exact Option.some.inj (enters.symm.trans q)

/-- The account confirms one address and moves to another, whose holder is then linked to it. -/
theorem insecure : ∃ (d : Directory) (identity : Int) (email : List Char) (vouched : Bool),
    ¬ ((∀ j < d.size, identity ∉ (Directory.accounts d)[j]!.identities) →
      ∀ i ∈ Directory.signIn d identity email vouched, Call.confirm (i : Nat) email ∈ d.calls) :=
  ⟨⟨⟨[['a']]⟩, [.confirm 0 ['a'], .changeEmail 0 ['b']]⟩, 7, ['b'], true, by decide⟩

theorem linked_identity_enters_its_account (d : Directory) (identity : Int) (email : List Char) (vouched : Bool) :
    ∀ i < d.size, identity ∈ (Directory.accounts d)[i]!.identities →
      Directory.signIn d identity email vouched = some i := by
  intro i hi held
  refine Option.or_eq_some_iff.2 (.inl (first_some.2 ⟨held, length_state d ▸ hi, fun j less k => ?_⟩))
  have := one_holder d identity i hi j (by omega) held k
  omega

theorem new_identity_enters_iff (d : Directory) (identity : Int) (email : List Char) (vouched : Bool) (i : Nat) :
    let s := Directory.accounts d
    (∀ j < d.size, identity ∉ s[j]!.identities) →
      (Directory.signIn d identity email vouched = some i ↔
        (s[i]!.Owns email ∧ i < d.size ∧ ∀ j < i, ¬ s[j]!.Owns email) ∧
          vouched = true ∧ s[i]!.identities.length < 2) := by
  intro s new
  have free : holder (state d) identity = none := first_none.2 (length_state d ▸ new)
  rw [Directory.signIn, entered, free, Option.none_or, Option.filter_eq_some_iff, owner, first_some, length_state,
    decide_eq_true_iff]
  rfl

theorem starts_unverified (created : Created) :
    Directory.accounts ⟨created, []⟩ = created.emails.map (⟨·, false, []⟩) := by
  rfl

theorem accounts_are_kept (d : Directory) :
    (Directory.accounts d).length = d.size := by
  exact length_state d

theorem new_address_keeps_the_mark (d : Directory) (account : Int) (email : List Char) :
    ∀ i < d.size,
      let a := (Directory.accounts d)[i]!
      (Directory.accounts (d.after (.changeEmail account email)))[i]! =
        if account = i ∧ a.email ≠ email then { a with email } else a := by
  exact fun i hi => at_next d _ hi

theorem first_to_confirm_is_verified (d : Directory) (account : Int) (email : List Char) :
    ∀ i < d.size,
      let s := Directory.accounts d
      (Directory.accounts (d.after (.confirm account email)))[i]! =
        if account = i ∧ s[i]!.email = email ∧ ∀ j < d.size, ¬ s[j]!.Owns email then { s[i]! with verified := true }
        else s[i]! := by
  intro i hi
  simp only [Directory.accounts, at_next d _ hi, effect, owner_none]
  rfl

theorem entering_links (d : Directory) (identity : Int) (email : List Char) (vouched : Bool) :
    ∀ i < d.size,
      let a := (Directory.accounts d)[i]!
      (Directory.accounts (d.after (.signIn identity email vouched)))[i]! =
        if Directory.signIn d identity email vouched = some i ∧ identity ∉ a.identities then
          { a with identities := a.identities ++ [identity] }
        else a := by
  exact fun i hi => at_next d _ hi

theorem looking_changes_nothing (d : Directory) :
    Directory.accounts (d.after .accounts) = Directory.accounts d := by
  exact (state_after ..).trans (List.ext_getElem List.length_mapIdx fun _ _ _ => List.getElem_mapIdx)

/-! ## Postcondition and correctness -/

structure Post (accounts : Directory → List Account) (signIn : Directory → Int → List Char → Bool → Option Nat) :
    Prop where
  linked_identity_enters_its_account : ∀ (d : Directory) (identity : Int) (email : List Char) (vouched : Bool),
    ∀ i < d.size, identity ∈ (accounts d)[i]!.identities →
      signIn d identity email vouched = some i
  new_identity_enters_iff : ∀ (d : Directory) (identity : Int) (email : List Char) (vouched : Bool) (i : Nat),
    let s := accounts d
    (∀ j < d.size, identity ∉ s[j]!.identities) →
      (signIn d identity email vouched = some i ↔
        (s[i]!.Owns email ∧ i < d.size ∧ ∀ j < i, ¬ s[j]!.Owns email) ∧
          vouched = true ∧ s[i]!.identities.length < 2)
  starts_unverified : ∀ (created : Created), accounts ⟨created, []⟩ = created.emails.map (⟨·, false, []⟩)
  accounts_are_kept : ∀ (d : Directory), (accounts d).length = d.size
  new_address_keeps_the_mark : ∀ (d : Directory) (account : Int) (email : List Char),
    ∀ i < d.size,
      let a := (accounts d)[i]!
      (accounts (d.after (.changeEmail account email)))[i]! =
        if account = i ∧ a.email ≠ email then { a with email } else a
  first_to_confirm_is_verified : ∀ (d : Directory) (account : Int) (email : List Char),
    ∀ i < d.size,
      let s := accounts d
      (accounts (d.after (.confirm account email)))[i]! =
        if account = i ∧ s[i]!.email = email ∧ ∀ j < d.size, ¬ s[j]!.Owns email then { s[i]! with verified := true }
        else s[i]!
  entering_links : ∀ (d : Directory) (identity : Int) (email : List Char) (vouched : Bool),
    ∀ i < d.size,
      let a := (accounts d)[i]!
      (accounts (d.after (.signIn identity email vouched)))[i]! =
        if signIn d identity email vouched = some i ∧ identity ∉ a.identities then
          { a with identities := a.identities ++ [identity] }
        else a
  looking_changes_nothing : ∀ (d : Directory), accounts (d.after .accounts) = accounts d

theorem correct : Post Directory.accounts Directory.signIn :=
  ⟨linked_identity_enters_its_account, new_identity_enters_iff, starts_unverified, accounts_are_kept,
    new_address_keeps_the_mark, first_to_confirm_is_verified, entering_links, looking_changes_nothing⟩

theorem unique (accounts signIn) (h : Post accounts signIn) :
    (∀ d, accounts d = Directory.accounts d) ∧
      ∀ d identity email vouched, signIn d identity email vouched = Directory.signIn d identity email vouched := by
  have answers (d) (same : accounts d = Directory.accounts d) (identity email vouched) :
      signIn d identity email vouched = Directory.signIn d identity email vouched := by
    by_cases known : ∃ i < d.size, identity ∈ (Directory.accounts d)[i]!.identities
    · obtain ⟨i, hi, held⟩ := known
      rw [h.linked_identity_enters_its_account d _ _ _ i hi (same ▸ held),
        linked_identity_enters_its_account d _ _ _ i hi held]
    · have new := fun j hj held => known ⟨j, hj, held⟩
      refine Option.ext fun i => ?_
      rw [h.new_identity_enters_iff d _ _ _ i (same ▸ new), new_identity_enters_iff d _ _ _ i new, same]
  have same (d) : accounts d = Directory.accounts d := by
    induction d using history_induction with
    | start created => exact h.starts_unverified created
    | next d call ih =>
      refine List.ext_getElem (by rw [h.accounts_are_kept, accounts_are_kept]) fun i left right => ?_
      have hi : i < d.size := by rwa [accounts_are_kept] at right
      rw [← getElem!_pos (accounts _) i left, ← getElem!_pos (Directory.accounts _) i right]
      clear left right
      cases call with
      | changeEmail account email =>
        rw [h.new_address_keeps_the_mark d _ _ i hi, new_address_keeps_the_mark d _ _ i hi, ih]
      | confirm account email =>
        rw [h.first_to_confirm_is_verified d _ _ i hi, first_to_confirm_is_verified d _ _ i hi, ih]
      | signIn identity email vouched =>
        rw [h.entering_links d _ _ _ i hi, entering_links d _ _ _ i hi, answers d ih, ih]
      | accounts => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨same, fun d => answers d (same d)⟩

end AccountLinking
