-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UpdateMetadata

/-! ## Implementation -/

inductive Status | ok | expired | mismatch | rollback | unlisted | badDigest
  deriving DecidableEq

structure Pin where
  role : Int
  version : Int
  deriving DecidableEq

structure Package where
  name : List Char
  digest : Int
  deriving DecidableEq

structure Snapshot where
  version : Int
  pins : List Pin

structure Targets where
  role : Int
  version : Int
  packages : List Package
  deriving Inhabited

structure Update where
  announced : Int
  expires : Int
  snapshot : Snapshot
  files : List Targets

def pinned (s : Snapshot) (role : Int) : Option Int := ((s.pins.filter (·.role = role)).map (·.version)).max?

def rollsBack (trusted s : Snapshot) : Bool :=
  s.version < trusted.version || trusted.pins.any fun old => (pinned s old.role).any (· < old.version)

def decides (s : Snapshot) (package : Package) (file : Targets) : Bool :=
  (pinned s file.role).any (· = file.version) && file.packages.any (·.name = package.name)

def acceptPackage (trusted : Snapshot) (update : Update) (package : Package) (now : Int) : Status × Option Nat :=
  if update.expires ≤ now then (.expired, none)
  else if update.snapshot.version ≠ update.announced then (.mismatch, none)
  else if rollsBack trusted update.snapshot then (.rollback, none)
  else match (List.range update.files.length).find? fun i => decides update.snapshot package update.files[i]! with
    | some i => (if package ∈ update.files[i]!.packages then .ok else .badDigest, some i)
    | none => (.unlisted, none)

/-! ## Tests -/

def sample : Update := ⟨4, 10, ⟨4, [⟨1, 3⟩, ⟨1, 2⟩]⟩, [⟨1, 2, [⟨['z'], 7⟩]⟩, ⟨1, 3, [⟨['z'], 8⟩]⟩]⟩

#guard acceptPackage ⟨3, [⟨1, 2⟩]⟩ sample ⟨['z'], 8⟩ 9 = (.ok, some 1)
#guard acceptPackage ⟨3, [⟨1, 2⟩]⟩ sample ⟨['z'], 7⟩ 9 = (.badDigest, some 1)
#guard acceptPackage ⟨3, [⟨1, 4⟩]⟩ sample ⟨['z'], 8⟩ 9 = (.rollback, none)

/-! ## Precondition -/

def Pre (_trusted : Snapshot) (_update : Update) (_package : Package) (_now : Int) : Prop :=
  True

/-! ## Properties -/

/-- This is the snapshot's highest pin for its role. -/
abbrev Snapshot.Fixes (s : Snapshot) (pin : Pin) : Prop :=
  pin ∈ s.pins ∧ ∀ other ∈ s.pins, other.role = pin.role → other.version ≤ pin.version

/-- Neither the snapshot nor any role that it keeps has gone back. -/
def Follows (trusted s : Snapshot) : Prop :=
  trusted.version ≤ s.version ∧
    ∀ old ∈ trusted.pins, ∀ pin ∈ s.pins, pin.role = old.role → s.Fixes pin → old.version ≤ pin.version

abbrev Sound (trusted : Snapshot) (update : Update) (now : Int) : Prop :=
  now < update.expires ∧ update.snapshot.version = update.announced ∧ Follows trusted update.snapshot

/-- The file has its pinned version and lists the package's name. -/
def Speaks (s : Snapshot) (package : Package) (file : Targets) : Prop :=
  s.Fixes ⟨file.role, file.version⟩ ∧ ∃ entry ∈ file.packages, entry.name = package.name

abbrev Fresh (trusted s : Snapshot) (file : Targets) : Prop :=
  ⟨file.role, file.version⟩ ∈ s.pins ∧ ∀ old ∈ trusted.pins, old.role = file.role → old.version ≤ file.version

private theorem pinned_some (s role version) : pinned s role = some version ↔ s.Fixes ⟨role, version⟩ := by
  simp only [pinned, List.max?_eq_some_iff, List.forall_mem_map, List.forall_mem_filter, decide_eq_true_eq]
  refine and_congr_left' ⟨fun h => ?_, fun h => List.mem_map.2 ⟨_, List.mem_filter.2 ⟨h, by simp⟩, rfl⟩⟩
  obtain ⟨pin, mem, rfl⟩ := List.mem_map.1 h
  obtain ⟨listed, rfl⟩ : pin ∈ s.pins ∧ pin.role = role := by simpa using mem
  exact listed

private theorem follows_iff (trusted s) : Follows trusted s ↔ rollsBack trusted s = false := by
  simp only [Follows, rollsBack, Bool.or_eq_false_iff, decide_eq_false_iff_not, Int.not_lt, List.any_eq_false,
    Option.any_eq_true, pinned_some, decide_eq_true_eq]
  refine and_congr_right' ⟨fun h old mem ⟨v, fixes, lower⟩ => ?_, fun h old mem pin _ same fixes => ?_⟩
  · exact Int.not_le.2 lower (h old mem _ fixes.1 rfl fixes)
  · exact Int.not_lt.1 fun lower => h old mem ⟨pin.version, same ▸ fixes, lower⟩

private theorem speaks_iff (s package file) : Speaks s package file ↔ decides s package file = true := by
  rw [Speaks, decides, ← pinned_some]
  cases pinned s file.role <;> simp

theorem first_file_decides (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    ∀ i ∈ (acceptPackage trusted update package now).2,
      i < update.files.length ∧ Speaks update.snapshot package update.files[i]! ∧
        ∀ j < i, ¬ Speaks update.snapshot package update.files[j]! := by
  simp only [speaks_iff]
  fun_cases acceptPackage trusted update package now
  case case4 i found =>
    rintro _ ⟨⟩
    have ⟨speaks, inside, first⟩ := List.find?_range_eq_some.1 found
    exact ⟨List.mem_range.1 inside, speaks, fun j less => by simpa using first j less⟩
  all_goals exact nofun

theorem decided_iff (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    (acceptPackage trusted update package now).2 ≠ none ↔
      Sound trusted update now ∧ ∃ i < update.files.length, Speaks update.snapshot package update.files[i]! := by
  simp only [Sound, speaks_iff, follows_iff]
  fun_cases acceptPackage trusted update package now
  case case4 i found =>
    have ⟨speaks, inside, _⟩ := List.find?_range_eq_some.1 found
    exact iff_of_true nofun ⟨by grind, i, List.mem_range.1 inside, speaks⟩
  case case5 missing =>
    exact iff_of_false (· rfl) fun ⟨_, i, inside, speaks⟩ =>
      List.find?_eq_none.1 missing i (List.mem_range.2 inside) speaks
  all_goals exact iff_of_false (· rfl) fun ⟨sound, _⟩ => by grind

theorem never_rolled_back (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    ∀ i ∈ (acceptPackage trusted update package now).2, Fresh trusted update.snapshot update.files[i]! := by
  intro i decided
  have fixes := (first_file_decides trusted update package now i decided).2.1.1
  have follows := ((decided_iff trusted update package now).1 (Option.ne_none_iff_exists'.2 ⟨i, decided⟩)).1.2.2
  exact ⟨fixes.1, fun old mem same => follows.2 old mem _ fixes.1 same.symm fixes⟩

theorem digest_must_be_listed (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    ∀ i ∈ (acceptPackage trusted update package now).2,
      (acceptPackage trusted update package now).1 =
        if package ∈ update.files[i]!.packages then .ok else .badDigest := by
  fun_cases acceptPackage trusted update package now <;> rintro _ ⟨⟩
  rfl

theorem first_fault_is_reported (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    let r := acceptPackage trusted update package now
    r.2 = none →
      (update.expires ≤ now → r.1 = .expired) ∧
      (now < update.expires → update.snapshot.version ≠ update.announced → r.1 = .mismatch) ∧
      (now < update.expires → update.snapshot.version = update.announced →
        ¬ Follows trusted update.snapshot → r.1 = .rollback) ∧
      (Sound trusted update now → r.1 = .unlisted) := by
  simp only [Sound, follows_iff]
  fun_cases acceptPackage trusted update package now
  case case4 => exact nofun
  case case5 missing => clear missing; grind
  all_goals grind

/-! ## Postcondition and correctness -/

structure Post (trusted : Snapshot) (update : Update) (package : Package) (now : Int)
    (result : Status × Option Nat) : Prop where
  first_file_decides :
    ∀ i ∈ result.2,
      i < update.files.length ∧ Speaks update.snapshot package update.files[i]! ∧
        ∀ j < i, ¬ Speaks update.snapshot package update.files[j]!
  decided_iff :
    result.2 ≠ none ↔
      Sound trusted update now ∧ ∃ i < update.files.length, Speaks update.snapshot package update.files[i]!
  never_rolled_back : ∀ i ∈ result.2, Fresh trusted update.snapshot update.files[i]!
  digest_must_be_listed :
    ∀ i ∈ result.2,
      result.1 =
        if package ∈ update.files[i]!.packages then .ok else .badDigest
  first_fault_is_reported :
    let r := result
    r.2 = none →
      (update.expires ≤ now → r.1 = .expired) ∧
      (now < update.expires → update.snapshot.version ≠ update.announced → r.1 = .mismatch) ∧
      (now < update.expires → update.snapshot.version = update.announced →
        ¬ Follows trusted update.snapshot → r.1 = .rollback) ∧
      (Sound trusted update now → r.1 = .unlisted)

theorem correct (trusted : Snapshot) (update : Update) (package : Package) (now : Int)
    (_ : Pre trusted update package now) :
    Post trusted update package now (acceptPackage trusted update package now) :=
  ⟨first_file_decides trusted update package now, decided_iff trusted update package now,
    never_rolled_back trusted update package now, digest_must_be_listed trusted update package now,
    first_fault_is_reported trusted update package now⟩

theorem unique (trusted : Snapshot) (update : Update) (package : Package) (now : Int)
    (result : Status × Option Nat) (valid : Pre trusted update package now)
    (h : Post trusted update package now result) : result = acceptPackage trusted update package now := by
  have k := correct trusted update package now valid
  generalize acceptPackage trusted update package now = other at k
  have decided := h.decided_iff.trans k.decided_iff.symm
  obtain ⟨a, _ | i⟩ := result <;> obtain ⟨b, _ | j⟩ := other <;> simp at decided
  · have p := h.first_fault_is_reported rfl
    have q := k.first_fault_is_reported rfl
    clear h k
    grind
  · have ⟨_, p, p'⟩ := h.first_file_decides i rfl
    have ⟨_, q, q'⟩ := k.first_file_decides j rfl
    obtain rfl : i = j := Nat.le_antisymm (Nat.not_lt.1 (p' j · q)) (Nat.not_lt.1 (q' i · p))
    exact Prod.ext ((h.digest_must_be_listed i rfl).trans (k.digest_must_be_listed i rfl).symm) rfl

/-! ## Imperative version -/

def acceptPackageImp (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    Status × Option Nat := Id.run do
  if update.expires ≤ now then return (.expired, none)
  if update.snapshot.version ≠ update.announced then return (.mismatch, none)
  if rollsBack trusted update.snapshot then return (.rollback, none)
  for i in List.range update.files.length do
    if decides update.snapshot package update.files[i]! then
      return (if package ∈ update.files[i]!.packages then .ok else .badDigest, some i)
  return (.unlisted, none)

#guard acceptPackageImp ⟨3, [⟨1, 2⟩]⟩ sample ⟨['z'], 8⟩ 9 = (.ok, some 1)

theorem imp_eq (trusted : Snapshot) (update : Update) (package : Package) (now : Int) :
    acceptPackageImp trusted update package now = acceptPackage trusted update package now := by
  unfold acceptPackageImp acceptPackage
  generalize List.range update.files.length = positions
  induction positions with
  | nil => rfl
  | cons i rest ih =>
    rw [List.find?_cons]
    simp only [List.forIn_cons]
    cases decides update.snapshot package update.files[i]!
    · exact ih
    · rfl

end UpdateMetadata
