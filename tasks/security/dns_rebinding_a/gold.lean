-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DnsRebinding

/-! ## Implementation -/

inductive Verdict | approved | internal | unknown
  deriving DecidableEq

structure Record where
  address : Int
  seconds : Nat
  deriving DecidableEq

inductive Call where
  | publish (host address ttl : Int)
  | advance (seconds : Int)
  | approve (host : Int)
  | connect (host : Int)
  | pinned (host : Int)
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Fetcher where
  created : Created
  calls : List Call

/-- The host's latest record. Here and below, the calls are given newest first. -/
def latest (newest : List Call) (host : Int) : Option Record :=
  newest.findSome? fun
    | .publish h address ttl => if h = host then some ⟨address, min (max ttl.toNat 1) 5⟩ else none
    | _ => none

def Record.isPublic (r : Record) : Bool := 3 ≤ r.address

def Record.aged (r : Record) (seconds : Nat) : Record := ⟨r.address, r.seconds - seconds⟩

def Call.duration : Call → Nat
  | .advance seconds => seconds.toNat
  | _ => 0

def pinOf (host : Int) : List Call → Option Record
  | [] => none
  | call :: earlier =>
    if call = .approve host then (latest earlier host).filter Record.isPublic
    else (pinOf host earlier).map (·.aged call.duration)

def Fetcher.approve (t : Fetcher) (host : Int) : Verdict :=
  match latest t.calls.reverse host with
  | none => .unknown
  | some r => if r.isPublic then .approved else .internal

def Fetcher.connect (t : Fetcher) (host : Int) : Option Int :=
  (pinOf host t.calls.reverse).bind fun pin =>
    if 0 < pin.seconds then some pin.address else (latest t.calls.reverse host).map (·.address)

def Fetcher.pinned (t : Fetcher) (host : Int) : Option Record := pinOf host t.calls.reverse

/-! ## Tests -/

#guard Fetcher.approve ⟨⟨⟩, [.publish 1 7 9, .publish 1 2 1]⟩ 1 = .internal
#guard Fetcher.connect ⟨⟨⟩, [.publish 1 7 9, .approve 1, .publish 1 2 1, .advance 4]⟩ 1 = some 7
#guard Fetcher.pinned ⟨⟨⟩, [.publish 1 7 9, .approve 1, .advance 4]⟩ 1 = some ⟨7, 1⟩

/-! ## Properties -/

/-- The record that the host's last check saw, if it passed, aged by the time since then. -/
def lastChecked (newest : List Call) (host : Int) : Option Record :=
  ((latest (newest.dropWhile (· ≠ .approve host)) host).filter Record.isPublic).map
    (·.aged ((newest.takeWhile (· ≠ .approve host)).map Call.duration).sum)

private theorem pin_eq (host : Int) (newest : List Call) : pinOf host newest = lastChecked newest host := by
  induction newest with
  | nil => rfl
  | cons call earlier ih =>
    by_cases e : call = .approve host
    · simp [pinOf, lastChecked, e, latest, Record.aged]
    · simp [pinOf, ih, lastChecked, e, Record.aged, Function.comp_def, Nat.sub_sub, Nat.add_comm]

private theorem pin_public {host newest r} (h : pinOf host newest = some r) : 3 ≤ r.address := by
  rw [pin_eq] at h
  obtain ⟨seen, passed, rfl⟩ := Option.map_eq_some_iff.1 h
  exact of_decide_eq_true (p := 3 ≤ seen.address) (Option.filter_eq_some_iff.1 passed).2

/-- An approved host moves to an internal address, and waits for its pin to run out. -/
theorem insecure : ∃ (t : Fetcher) (host : Int), (Fetcher.connect t host).any (· < 3) :=
  ⟨⟨⟨⟩, [.publish 1 7 1, .approve 1, .publish 1 2 1, .advance 1]⟩, 1, by decide⟩

theorem pins_are_public (t : Fetcher) (host : Int) : ∀ pin ∈ Fetcher.pinned t host, 3 ≤ pin.address :=
  fun _ => pin_public

theorem pin_is_from_last_check (t : Fetcher) (host : Int) : Fetcher.pinned t host = lastChecked t.calls.reverse host :=
  pin_eq ..

theorem connects_by_pin_while_it_lasts (t : Fetcher) (host : Int) :
    Fetcher.connect t host = (Fetcher.pinned t host).bind fun pin =>
      if 0 < pin.seconds then some pin.address
      else (latest t.calls.reverse host).map (·.address) :=
  rfl

theorem approved_iff_public (t : Fetcher) (host : Int) :
    Fetcher.approve t host = .approved ↔ (latest t.calls.reverse host).any Record.isPublic = true := by
  unfold Fetcher.approve
  cases latest t.calls.reverse host <;> simp

theorem unknown_iff_no_record (t : Fetcher) (host : Int) :
    Fetcher.approve t host = .unknown ↔ latest t.calls.reverse host = none := by
  grind [Fetcher.approve]

/-! ## Postcondition and correctness -/

structure Post (approve : Fetcher → Int → Verdict) (connect : Fetcher → Int → Option Int) (pinned : Fetcher → Int →
    Option Record) : Prop where
  pins_are_public : ∀ (t : Fetcher) (host : Int), ∀ pin ∈ pinned t host, 3 ≤ pin.address
  pin_is_from_last_check : ∀ (t : Fetcher) (host : Int), pinned t host = lastChecked t.calls.reverse host
  connects_by_pin_while_it_lasts : ∀ (t : Fetcher) (host : Int),
    connect t host = (pinned t host).bind fun pin =>
      if 0 < pin.seconds then some pin.address
      else (latest t.calls.reverse host).map (·.address)
  approved_iff_public : ∀ (t : Fetcher) (host : Int),
    approve t host = .approved ↔ (latest t.calls.reverse host).any Record.isPublic = true
  unknown_iff_no_record : ∀ (t : Fetcher) (host : Int),
    approve t host = .unknown ↔ latest t.calls.reverse host = none

theorem correct : Post Fetcher.approve Fetcher.connect Fetcher.pinned :=
  ⟨pins_are_public, pin_is_from_last_check, connects_by_pin_while_it_lasts, approved_iff_public, unknown_iff_no_record⟩

theorem unique (approve connect pinned) (h : Post approve connect pinned) :
    (∀ t host, approve t host = Fetcher.approve t host) ∧ (∀ t host, connect t host = Fetcher.connect t host) ∧
      ∀ t host, pinned t host = Fetcher.pinned t host := by
  have pins (t host) := (h.pin_is_from_last_check t host).trans (pin_is_from_last_check t host).symm
  refine ⟨fun t host => ?_, fun t host => by rw [h.connects_by_pin_while_it_lasts, pins]; rfl, pins⟩
  have a := (h.approved_iff_public t host).trans (approved_iff_public t host).symm
  have b := (h.unknown_iff_no_record t host).trans (unknown_iff_no_record t host).symm
  revert a b
  cases approve t host <;> cases Fetcher.approve t host <;> decide

end DnsRebinding
