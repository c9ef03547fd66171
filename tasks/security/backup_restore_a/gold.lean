-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BackupRestore

/-! ## Implementation -/

structure Ring where
  current : Option Int
  retired : List Int
  deriving DecidableEq

inductive Call where
  | rotate | revoke (key : Int) | snapshot | restore | ring
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure KeyStore where
  created : Created
  calls : List Call

def Ring.keys (r : Ring) : List Int := r.current.toList ++ r.retired

def Ring.without (r : Ring) (keys : List Int) : Ring := ⟨r.current.filter (· ∉ keys), r.retired.filter (· ∉ keys)⟩

def Ring.rotated (r : Ring) (key : Int) : Ring := ⟨some key, r.keys.take 2⟩

structure State where
  issued : Nat
  live : Ring
  backup : Option Ring
  banned : List Int

def step (s : State) : Call → State
  | .rotate => { s with issued := s.issued + 1, live := s.live.rotated s.issued }
  | .revoke key =>
    { s with
      live := s.live.without [key]
      banned := if 0 ≤ key ∧ key < s.issued then key :: s.banned else s.banned }
  | .snapshot => { s with backup := some s.live }
  | .restore => { s with live := (s.backup.map (·.without s.banned)).getD s.live }
  | .ring => s

/-- The state after these calls, which are newest first. -/
def replay : List Call → State
  | [] => ⟨0, ⟨none, []⟩, none, []⟩
  | call :: earlier => step (replay earlier) call

def KeyStore.rotate (s : KeyStore) : Nat := (replay s.calls.reverse).issued

def KeyStore.ring (s : KeyStore) : Ring := (replay s.calls.reverse).live

/-! ## Tests -/

#guard KeyStore.ring ⟨⟨⟩, [.rotate, .rotate, .snapshot, .revoke 1, .restore]⟩ = ⟨none, [0]⟩
#guard KeyStore.rotate ⟨⟨⟩, [.rotate, .restore]⟩ = 1

/-! ## Properties

The helpers take lists of calls that are newest first. -/

/-- The keys that were revoked after they had been issued. -/
def revoked : List Call → List Int
  | [] => []
  | .revoke key :: earlier => if 0 ≤ key ∧ key < earlier.count .rotate then key :: revoked earlier else revoked earlier
  | _ :: earlier => revoked earlier

/-- The calls before the last snapshot, or none if there has been no snapshot. -/
def beforeSnapshot : List Call → List Call
  | [] => []
  | call :: earlier => if call = .snapshot then earlier else beforeSnapshot earlier

/-- What the last call, if it is no restore, makes of the keys before it. -/
def changed (before : Ring) : List Call → Ring
  | [] => ⟨none, []⟩
  | .rotate :: earlier => before.rotated (earlier.count .rotate)
  | .revoke key :: _ => before.without [key]
  | _ => before

private theorem issued_eq (log) : (replay log).issued = log.count .rotate := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp [replay, step, ih]

private theorem backup_eq (log) :
    (replay log).backup = if .snapshot ∈ log then some (replay (beforeSnapshot log)).live else none := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp [replay, step, beforeSnapshot, ih]

private theorem banned_eq (log) : (replay log).banned = revoked log := by
  induction log with
  | nil => rfl
  | cons call log ih => cases call <;> simp only [replay, step, revoked, ih, issued_eq]

private theorem mem_without (r : Ring) (keys key) : key ∈ (r.without keys).keys ↔ key ∈ r.keys ∧ key ∉ keys := by
  simp [Ring.without, Ring.keys, Option.filter_eq_some_iff, or_and_right]

private theorem mem_rotated {r : Ring} {new key} (h : key ∈ (r.rotated new).keys) : key = new ∨ key ∈ r.keys :=
  (List.mem_cons.1 h).imp_right List.mem_of_mem_take

private theorem banned_gone (log key) :
    key ∈ (replay log).banned → key < (replay log).issued ∧ key ∉ (replay log).live.keys := by
  induction log with
  | nil => simp [replay]
  | cons call log ih =>
    rw [replay]
    generalize replay log = s at ih
    have := @mem_rotated s.live s.issued key
    cases call with
    | restore => cases e : s.backup <;> simp only [step, e, Option.map, Option.getD, mem_without] <;> grind
    | _ => simp only [step, mem_without] <;> grind

theorem revoked_never_works (s : KeyStore) : ∀ key ∈ revoked s.calls.reverse, key ∉ (KeyStore.ring s).keys :=
  fun key m => (banned_gone _ key (by rwa [banned_eq])).2

theorem serials_count_up (s : KeyStore) : KeyStore.rotate s = s.calls.count .rotate := by
  rw [KeyStore.rotate, issued_eq, List.count_reverse]

theorem other_calls_change_little (s : KeyStore) : s.calls.reverse.head? ≠ some .restore →
    KeyStore.ring s = changed (KeyStore.ring ⟨s.created, s.calls.reverse.tail.reverse⟩) s.calls.reverse := by
  simp only [KeyStore.ring, List.reverse_reverse]
  cases s.calls.reverse with
  | nil => exact fun _ => rfl
  | cons call log => cases call <;> simp [replay, step, changed, issued_eq]

theorem restore_returns_to_snapshot (s : KeyStore) : KeyStore.ring ⟨s.created, s.calls ++ [.restore]⟩ =
    if .snapshot ∉ s.calls.reverse then KeyStore.ring s else
    (KeyStore.ring ⟨s.created, (beforeSnapshot s.calls.reverse).reverse⟩).without (revoked s.calls.reverse) := by
  rw [← banned_eq]
  simp only [KeyStore.ring, List.reverse_reverse, List.reverse_concat, replay, step, backup_eq]
  generalize s.calls.reverse = log
  by_cases h : Call.snapshot ∈ log <;> simp [h]

/-! ## Postcondition and correctness -/

structure Post (rotate : KeyStore → Nat) (ring : KeyStore → Ring) : Prop where
  revoked_never_works : ∀ s : KeyStore, ∀ key ∈ revoked s.calls.reverse, key ∉ (ring s).keys
  serials_count_up : ∀ s, rotate s = s.calls.count .rotate
  other_calls_change_little : ∀ s : KeyStore, s.calls.reverse.head? ≠ some .restore →
    ring s = changed (ring ⟨s.created, s.calls.reverse.tail.reverse⟩) s.calls.reverse
  restore_returns_to_snapshot : ∀ s : KeyStore, ring ⟨s.created, s.calls ++ [.restore]⟩ =
    if .snapshot ∉ s.calls.reverse then ring s else
    (ring ⟨s.created, (beforeSnapshot s.calls.reverse).reverse⟩).without (revoked s.calls.reverse)

theorem correct : Post KeyStore.rotate KeyStore.ring :=
  ⟨revoked_never_works, serials_count_up, other_calls_change_little, restore_returns_to_snapshot⟩

private theorem same_rings {a b f g} (h : Post a f) (k : Post b g) (log : List Call) :
    f ⟨⟨⟩, log.reverse⟩ = g ⟨⟨⟩, log.reverse⟩ ∧
      f ⟨⟨⟩, (beforeSnapshot log).reverse⟩ = g ⟨⟨⟩, (beforeSnapshot log).reverse⟩ := by
  induction log with
  | nil =>
    have e := (h.other_calls_change_little ⟨⟨⟩, []⟩ (by simp)).trans (k.other_calls_change_little ⟨⟨⟩, []⟩ (by simp)).symm
    exact ⟨e, e⟩
  | cons call log ih =>
    constructor
    · by_cases e : call = .restore
      · have p := h.restore_returns_to_snapshot ⟨⟨⟩, log.reverse⟩
        have q := k.restore_returns_to_snapshot ⟨⟨⟩, log.reverse⟩
        simp only [List.reverse_reverse] at p q
        rw [e, List.reverse_cons, p, q, ih.1, ih.2]
      · rw [h.other_calls_change_little _ (by simpa using e),
          k.other_calls_change_little ⟨⟨⟩, (call :: log).reverse⟩ (by simpa using e)]
        simp only [List.reverse_reverse, List.tail_cons, ih.1]
    · rw [beforeSnapshot]
      split
      · exact ih.1
      · exact ih.2

theorem unique (rotate ring) (h : Post rotate ring) :
    (∀ s, rotate s = KeyStore.rotate s) ∧ ∀ s, ring s = KeyStore.ring s :=
  ⟨fun s => (h.serials_count_up s).trans (serials_count_up s).symm,
    fun ⟨⟨⟩, calls⟩ => by simpa only [List.reverse_reverse] using (same_rings h correct calls.reverse).1⟩

end BackupRestore
