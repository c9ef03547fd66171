-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ProtectionRegions

/-! ## Implementation -/

inductive Mode | off | tor | na4 | napot

inductive Kind | read | write | execute
  deriving DecidableEq

structure Entry where
  mode : Mode
  address : Int
  permits : List Kind
  locked : Bool

structure Access where
  address : Int
  size : Int
  kind : Kind
  machineMode : Bool

structure Region where
  start : Nat
  stop : Nat
  deriving DecidableEq

inductive Verdict | granted | noMatch | partialMatch | notPermitted
  deriving DecidableEq

structure Decision where
  regions : List (Option Region)
  entry : Option Nat
  verdict : Verdict
  hidden : List Nat
  deriving DecidableEq

def nth (entries : List Entry) (i : Nat) : Entry := entries.getD i ⟨.off, 0, [], false⟩

def Entry.word (e : Entry) : Nat := (e.address % 64).toNat

def regionOf (entries : List Entry) (i : Nat) : Option Region :=
  let word := (nth entries i).word
  match (nth entries i).mode with
  | .off => none
  | .tor =>
    let below := if i = 0 then 0 else (nth entries (i - 1)).word
    if below < word then some ⟨4 * below, 4 * word⟩ else none
  | .na4 => some ⟨4 * word, 4 * word + 4⟩
  | .napot =>
    let block := 2 ^ (((List.range 6).takeWhile word.testBit).length + 1)
    some ⟨4 * (word / block * block), 4 * (word / block * block + block)⟩

def holds (region : Option Region) (byte : Int) : Bool := region.any fun r => r.start ≤ byte && byte < r.stop

def Access.bytes (a : Access) : List Int := (List.range a.size.toNat).map fun k : Nat => a.address + k

def touches (entries : List Entry) (access : Access) (i : Nat) : Bool := access.bytes.any (holds (regionOf entries i))

def judge (entries : List Entry) (access : Access) : Option Nat → Verdict
  | none => if access.machineMode then .granted else .noMatch
  | some i =>
    if access.bytes.all (holds (regionOf entries i)) then
      if access.kind ∈ (nth entries i).permits ∨ access.machineMode ∧ !(nth entries i).locked then .granted
      else .notPermitted
    else .partialMatch

/-- Regions are made of whole words, so the first byte of each word is enough to test. -/
def hiddenAmong (regions : List (Option Region)) : List Nat :=
  (List.range regions.length).filter fun i => (regions.getD i none).any fun r =>
    (List.range' r.start ((r.stop - r.start) / 4) 4).all fun byte : Nat => (regions.take i).any (holds · byte)

def checkAccess (entries : List Entry) (access : Access) : Decision :=
  let regions := (List.range entries.length).map (regionOf entries)
  let entry := (List.range entries.length).find? (touches entries access)
  ⟨regions, entry, judge entries access entry, hiddenAmong regions⟩

/-! ## Tests -/

#guard checkAccess [⟨.napot, 1, [.write], false⟩, ⟨.na4, 3, [], true⟩] ⟨14, 4, .write, false⟩ =
  ⟨[some ⟨0, 16⟩, some ⟨12, 16⟩], some 0, .partialMatch, [1]⟩

/-! ## Precondition -/

def Pre (entries : List Entry) (access : Access) : Prop := entries.length ≤ 8 ∧ 1 ≤ access.size ∧ access.size ≤ 8

/-! ## Properties -/

theorem decodes_each_entry (entries : List Entry) (access : Access) :
    (checkAccess entries access).regions = (List.range entries.length).map (regionOf entries) := rfl

theorem the_decider_holds_a_byte (entries : List Entry) (access : Access) :
    ∀ i ∈ (checkAccess entries access).entry, i < entries.length ∧ touches entries access i = true := by
  intro i found
  have h := List.find?_range_eq_some.1 found
  exact ⟨List.mem_range.1 h.2.1, h.1⟩

theorem the_lowest_match_decides (entries : List Entry) (access : Access) :
    ∀ j < entries.length, touches entries access j = true →
      ∃ i ∈ (checkAccess entries access).entry, i ≤ j := by
  intro j within hit
  show ∃ i ∈ (List.range entries.length).find? (touches entries access), i ≤ j
  cases e : (List.range entries.length).find? (touches entries access) with
  | none => exact absurd hit (List.find?_eq_none.1 e j (List.mem_range.2 within))
  | some i => exact ⟨i, rfl, Nat.le_of_not_lt fun lt => by simpa [hit] using (List.find?_range_eq_some.1 e).2.2 j lt⟩

theorem verdict_follows_the_decider (entries : List Entry) (access : Access) :
    (checkAccess entries access).verdict = judge entries access (checkAccess entries access).entry := rfl

theorem hidden_entries_are_named (entries : List Entry) (access : Access) :
    (checkAccess entries access).hidden = hiddenAmong (checkAccess entries access).regions := rfl

/-! ## Postcondition and correctness -/

structure Post (entries : List Entry) (access : Access) (result : Decision) : Prop where
  decodes_each_entry :
    result.regions = (List.range entries.length).map (regionOf entries)
  the_decider_holds_a_byte :
    ∀ i ∈ result.entry, i < entries.length ∧ touches entries access i = true
  the_lowest_match_decides :
    ∀ j < entries.length, touches entries access j = true →
      ∃ i ∈ result.entry, i ≤ j
  verdict_follows_the_decider :
    result.verdict = judge entries access result.entry
  hidden_entries_are_named :
    result.hidden = hiddenAmong result.regions

theorem correct (entries : List Entry) (access : Access) (_ : Pre entries access) :
    Post entries access (checkAccess entries access) :=
  ⟨decodes_each_entry entries access, the_decider_holds_a_byte entries access,
      the_lowest_match_decides entries access, verdict_follows_the_decider entries access,
      hidden_entries_are_named entries access⟩

private theorem same_entry {entries access a b} (h : Post entries access a) (k : Post entries access b) (i : Nat)
    (m : a.entry = some i) : b.entry = some i := by
  obtain ⟨j, n, low⟩ := k.3 i (h.2 i m).1 (h.2 i m).2
  obtain ⟨l, o, high⟩ := h.3 j (k.2 j n).1 (k.2 j n).2
  obtain rfl : i = l := Option.some.inj (m.symm.trans o)
  exact Nat.le_antisymm low high ▸ n

theorem unique (entries : List Entry) (access : Access) (result : Decision)
    (valid : Pre entries access) (h : Post entries access result) :
    result = checkAccess entries access := by
  have k := correct entries access valid
  generalize checkAccess entries access = other at k
  have entry : result.entry = other.entry := Option.ext fun i => ⟨same_entry h k i, same_entry k h i⟩
  show Decision.mk result.regions result.entry result.verdict result.hidden =
    ⟨other.regions, other.entry, other.verdict, other.hidden⟩
  rw [h.4, k.4, h.5, k.5, h.1, k.1, entry]

/-! ## Imperative version -/

def checkAccessImp (entries : List Entry) (access : Access) : Decision := Id.run do
  let mut regions : List (Option Region) := []
  for i in List.range entries.length do
    regions := regions ++ [regionOf entries i]
  let entry := (List.range entries.length).find? (touches entries access)
  return ⟨regions, entry, judge entries access entry, hiddenAmong regions⟩

#guard checkAccessImp [] ⟨0, 1, .read, true⟩ = ⟨[], none, .granted, []⟩

theorem imp_eq (entries : List Entry) (access : Access) :
    checkAccessImp entries access = checkAccess entries access := by
  simp [checkAccessImp, checkAccess, ← List.flatMap_def, ← List.map_eq_flatMap]

end ProtectionRegions
