-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RatchetWindow

/-! ## Implementation -/

inductive Verdict | accepted | malformed | tooFar | keyGone | forged
  deriving DecidableEq

structure Delivery where
  verdict : Verdict
  key : Option Int
  deriving DecidableEq

structure Status where
  position : Nat
  stored : List Nat
  lost : Nat
  deriving DecidableEq

inductive Call where
  | receive (number : Int) (authentic : Bool) | abandon (first last : Int) | reconcile (inFlight : List Int)
  | expire (age : Int) | status

structure Created where
  seed : Int
  capacity : Nat

/-- An object is known by the calls made so far. -/
structure Receiver where
  created : Created
  calls : List Call

structure State where
  position : Nat
  stored : List Nat
  given : List Nat

def State.judge (s : State) (number : Int) (authentic : Bool) : Verdict :=
  if number < 0 then .malformed else if s.position + 4 < number then .tooFar
  else if number < s.position ∧ number.toNat ∉ s.stored then .keyGone
  else if authentic then .accepted else .forged

def State.taken (s : State) : Call → List Nat
  | .receive number authentic => if s.judge number authentic = .accepted then [number.toNat] else []
  | _ => []

def Call.discards (position n : Nat) : Call → Bool
  | .abandon first last => first ≤ n ∧ n ≤ last
  | .reconcile inFlight => (n : Int) ∉ inFlight
  | .expire age => n + age < position
  | _ => false

/-- One more than the highest number, or 0 if there is none. -/
def beyond : List Nat → Nat
  | [] => 0
  | n :: rest => max (n + 1) (beyond rest)

/-- In ascending order, the undelivered messages that were stored or have just been passed, and are not discarded. -/
def eligible (position : Nat) (stored given : List Nat) (call : Call) : List Nat :=
  (List.range (beyond given)).filter fun n => (position ≤ n ∨ n ∈ stored) ∧ n ∉ given ∧ !call.discards position n

def step (capacity : Nat) (s : State) (call : Call) : State :=
  let given := s.taken call ++ s.given
  let keys := eligible s.position s.stored given call
  ⟨beyond given, keys.drop (keys.length - capacity), given⟩

def replay (created : Created) (calls : List Call) : State := calls.foldl (step created.capacity) ⟨0, [], []⟩

def State.deliver (s : State) (seed number : Int) (authentic : Bool) : Delivery :=
  ⟨s.judge number authentic,
    if s.judge number authentic = .accepted then some (2 * ((seed + 1) * 2 ^ number.toNat - 1)) else none⟩

def Receiver.receive (r : Receiver) (number : Int) (authentic : Bool) : Delivery :=
  (replay r.created r.calls).deliver r.created.seed number authentic

def Receiver.status (r : Receiver) : Status :=
  let s := replay r.created r.calls
  ⟨s.position, s.stored, s.position - (s.stored.length + s.given.length)⟩

/-! ## Tests -/

#guard Receiver.receive ⟨⟨1, 3⟩, [.receive 2 true]⟩ 1 true = ⟨.accepted, some 6⟩
#guard Receiver.status ⟨⟨0, 3⟩, [.receive 4 true, .expire 3, .abandon 3 4]⟩ = ⟨5, [2], 3⟩

/-! ## Precondition -/

def Pre (r : Receiver) : Prop := r.created.capacity ≤ 6

/-! ## Properties -/

def chainKey (seed : Int) : Nat → Int
  | 0 => seed
  | n + 1 => 2 * chainKey seed n + 1

/-- The messages accepted in these calls, which are newest first. -/
def delivered (answer : Receiver → Int → Bool → Delivery) (created : Created) : List Call → List Nat
  | [] => []
  | .receive number authentic :: earlier =>
    (if (answer ⟨created, earlier.reverse⟩ number authentic).verdict = .accepted then [number.toNat] else []) ++
      delivered answer created earlier
  | _ :: earlier => delivered answer created earlier

/-- The keys that the store would hold after the last call, if it had room for them all. -/
def wanted (before : Status) (given : List Nat) (calls : List Call) : List Nat :=
  eligible before.position before.stored given (calls.getLast?.getD .status)

/-- `kept` is the end of `keys`, and as much of it as fits. -/
def newestThatFit (capacity : Nat) (kept keys : List Nat) : Bool :=
  kept.isSuffixOf keys && kept.length == min capacity keys.length

private theorem fits_iff {capacity kept keys} :
    newestThatFit capacity kept keys = true ↔ kept = keys.drop (keys.length - capacity) := by
  simp only [newestThatFit, Bool.and_eq_true, List.isSuffixOf_iff_suffix, beq_iff_eq]
  constructor
  · rintro ⟨h, k⟩
    refine (List.suffix_iff_eq_drop.1 h).trans ?_
    congr 1
    omega
  · rintro rfl
    exact ⟨List.drop_suffix .., by rw [List.length_drop]; omega⟩

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem replay_snoc (c calls call) : replay c (calls ++ [call]) = step c.capacity (replay c calls) call := by
  simp [replay]

private theorem given_eq (c calls) :
    delivered (fun r => (replay r.created r.calls).deliver r.created.seed) c calls.reverse =
      (replay c calls).given := by
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih =>
    rw [replay_snoc, List.reverse_concat]
    cases call <;> simp only [delivered, ih, List.reverse_reverse] <;> rfl

private theorem lt_beyond {n xs} (h : n ∈ xs) : n < beyond xs := by
  induction xs <;> grind [beyond]

private theorem invariant (c calls) : (replay c calls).position = beyond (replay c calls).given ∧
    (replay c calls).given.Nodup ∧ (replay c calls).stored.Nodup ∧
    ∀ n ∈ (replay c calls).stored, n < (replay c calls).position ∧ n ∉ (replay c calls).given := by
  induction calls using snoc_induction with
  | nil => simp [replay, beyond]
  | snoc calls call ih =>
    rw [replay_snoc]
    generalize replay c calls = s at ih
    refine ⟨rfl, ?_, (List.drop_sublist ..).nodup (List.filter_sublist.nodup List.nodup_range), fun n m => ?_⟩
    · show (s.taken call ++ s.given).Nodup
      cases call with
      | receive number authentic =>
        have := @lt_beyond number.toNat s.given
        have := ih.2.2.2 number.toNat
        simp only [State.taken]
        split
        · exact List.nodup_cons.2 ⟨show number.toNat ∉ s.given by grind [State.judge], ih.2.1⟩
        · exact ih.2.1
      | _ => exact ih.2.1
    · have := List.mem_filter.1 (List.mem_of_mem_drop m)
      exact ⟨List.mem_range.1 this.1, (of_decide_eq_true this.2).2.1⟩

theorem no_key_twice (r : Receiver) : (delivered Receiver.receive r.created r.calls.reverse).Nodup := by
  have := (invariant r.created r.calls).2.1
  rwa [← given_eq] at this

theorem verdict_by_status (r : Receiver) (number : Int) (authentic : Bool) :
    (Receiver.receive r number authentic).verdict =
      if number < 0 then .malformed else if (Receiver.status r).position + 4 < number then .tooFar
      else if number < (Receiver.status r).position ∧ number.toNat ∉ (Receiver.status r).stored then .keyGone
      else if authentic then .accepted else .forged := rfl

theorem key_is_the_senders (r : Receiver) (number : Int) (authentic : Bool) :
    (Receiver.receive r number authentic).key =
      if (Receiver.receive r number authentic).verdict = .accepted then some (2 * chainKey r.created.seed number.toNat)
      else none := by
  have closed (seed n) : chainKey seed n = (seed + 1) * 2 ^ n - 1 := by induction n <;> grind [chainKey]
  rw [closed]
  rfl

theorem position_follows_deliveries (r : Receiver) :
    (Receiver.status r).position = beyond (delivered Receiver.receive r.created r.calls.reverse) :=
  (invariant r.created r.calls).1.trans (congrArg beyond (given_eq ..).symm)

theorem evicts_oldest_only_when_full (r : Receiver) :
    newestThatFit r.created.capacity (Receiver.status r).stored
      (wanted (Receiver.status ⟨r.created, r.calls.dropLast⟩) (delivered Receiver.receive r.created r.calls.reverse)
        r.calls) = true := by
  obtain ⟨c, calls⟩ := r
  rw [fits_iff, show delivered Receiver.receive c calls.reverse = _ from given_eq c calls]
  induction calls using snoc_induction with
  | nil => exact List.drop_nil.symm
  | snoc calls call _ =>
    simp only [Receiver.status, wanted, replay_snoc, List.dropLast_concat, List.getLast?_concat]
    rfl

theorem every_key_accounted_for (r : Receiver) :
    (delivered Receiver.receive r.created r.calls.reverse).length + (Receiver.status r).stored.length +
      (Receiver.status r).lost = (Receiver.status r).position := by
  rw [show delivered Receiver.receive r.created r.calls.reverse = _ from given_eq ..]
  have ⟨position, given, stored, apart⟩ := invariant r.created r.calls
  simp only [Receiver.status]
  generalize replay r.created r.calls = s at *
  have all : (s.stored ++ s.given).Nodup := List.nodup_append.2 ⟨stored, given, by grind⟩
  have := all.length_le_of_subset (l₂ := List.range s.position) fun n m =>
    List.mem_range.2 ((List.mem_append.1 m).elim (fun m => (apart n m).1) fun m => position ▸ lt_beyond m)
  rw [List.length_append, List.length_range] at this
  omega

/-! ## Postcondition and correctness -/

structure Post (receive : Receiver → Int → Bool → Delivery) (status : Receiver → Status) : Prop where
  no_key_twice : ∀ r : Receiver, (delivered receive r.created r.calls.reverse).Nodup
  verdict_by_status : ∀ r number authentic, (receive r number authentic).verdict =
    if number < 0 then .malformed else if (status r).position + 4 < number then .tooFar
    else if number < (status r).position ∧ number.toNat ∉ (status r).stored then .keyGone
    else if authentic then .accepted else .forged
  key_is_the_senders : ∀ r number authentic, (receive r number authentic).key =
    if (receive r number authentic).verdict = .accepted then some (2 * chainKey r.created.seed number.toNat) else none
  position_follows_deliveries : ∀ r, (status r).position = beyond (delivered receive r.created r.calls.reverse)
  evicts_oldest_only_when_full : ∀ r : Receiver, newestThatFit r.created.capacity (status r).stored
    (wanted (status ⟨r.created, r.calls.dropLast⟩) (delivered receive r.created r.calls.reverse) r.calls) = true
  every_key_accounted_for : ∀ r : Receiver,
    (delivered receive r.created r.calls.reverse).length + (status r).stored.length + (status r).lost =
      (status r).position

theorem correct : Post Receiver.receive Receiver.status :=
  ⟨no_key_twice, verdict_by_status, key_is_the_senders, position_follows_deliveries, evicts_oldest_only_when_full,
    every_key_accounted_for⟩

private theorem same_laws {f s g t} (h : Post f s) (k : Post g t) :
    (∀ r number authentic, f r number authentic = g r number authentic) ∧ ∀ r, s r = t r := by
  have answers {r} (e : s r = t r) (n a) : f r n a = g r n a := by
    have verdict : (f r n a).verdict = (g r n a).verdict := by rw [h.verdict_by_status, k.verdict_by_status, e]
    show Delivery.mk (f r n a).verdict (f r n a).key = ⟨(g r n a).verdict, (g r n a).key⟩
    rw [h.key_is_the_senders, k.key_is_the_senders, verdict]
  have states (r : Receiver) (e : delivered f r.created r.calls.reverse = delivered g r.created r.calls.reverse)
      (w : wanted (s ⟨r.created, r.calls.dropLast⟩) (delivered g r.created r.calls.reverse) r.calls =
        wanted (t ⟨r.created, r.calls.dropLast⟩) (delivered g r.created r.calls.reverse) r.calls) : s r = t r := by
    have position : (s r).position = (t r).position := by
      rw [h.position_follows_deliveries, k.position_follows_deliveries, e]
    have stored : (s r).stored = (t r).stored := by
      rw [fits_iff.1 (h.evicts_oldest_only_when_full r), fits_iff.1 (k.evicts_oldest_only_when_full r), e, w]
    have a := h.every_key_accounted_for r
    have b := k.every_key_accounted_for r
    rw [e, stored, position] at a
    show Status.mk (s r).position (s r).stored (s r).lost = ⟨(t r).position, (t r).stored, (t r).lost⟩
    rw [position, stored, show (s r).lost = (t r).lost by omega]
  have both (c calls) :
      delivered f c calls.reverse = delivered g c calls.reverse ∧ s ⟨c, calls⟩ = t ⟨c, calls⟩ := by
    induction calls using snoc_induction with
    | nil => exact ⟨rfl, states _ rfl rfl⟩
    | snoc calls call ih =>
      have e : delivered f c (calls ++ [call]).reverse = delivered g c (calls ++ [call]).reverse := by
        rw [List.reverse_concat]
        cases call <;> simp only [delivered, List.reverse_reverse, ih.1, answers ih.2]
      exact ⟨e, states _ e (by simp only [List.dropLast_concat, ih.2])⟩
  exact ⟨fun r => answers (both r.created r.calls).2, fun r => (both r.created r.calls).2⟩

theorem unique (receive status) (h : Post receive status) :
    (∀ r number authentic, receive r number authentic = Receiver.receive r number authentic) ∧
      ∀ r, status r = Receiver.status r :=
  same_laws h correct

end RatchetWindow
