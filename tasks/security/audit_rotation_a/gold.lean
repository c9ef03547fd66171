-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AuditRotation

/-! ## Implementation -/

inductive Kind | routine | critical | gap
  deriving DecidableEq

structure Record where
  kind : Kind
  serial : Nat
  actions : Nat
  deriving DecidableEq

structure Status where
  records : List Record
  performed : Nat
  shipped : Nat
  lost : Nat
  deriving DecidableEq

inductive Call where
  | perform (critical : Bool) | ship (limit : Int) | status

structure Created

/-- An object is known by the calls made so far. -/
structure AuditLog where
  created : Created
  calls : List Call

def AuditLog.after (log : AuditLog) (call : Call) : AuditLog :=
  { log with calls := log.calls ++ [call] }

/-- How many actions these records stand for. -/
def weight (records : List Record) : Nat := (records.map (·.actions)).sum

def entry (critical : Bool) (serial : Nat) : Record := ⟨if critical then .critical else .routine, serial, 1⟩

def makeRoom (s : Status) : Option Status :=
  match s.records with
  | oldest :: a :: b :: rest =>
    if oldest.kind = .critical then none
    else some { s with records := a :: b :: rest, lost := s.lost + oldest.actions }
  | _ => some s

def step (s : Status) : Call → Status
  | .perform critical =>
    match makeRoom s with
    | none => s
    | some t => { t with records := t.records ++ [entry critical (t.performed + 1)], performed := t.performed + 1 }
  | .ship limit =>
    let kept := s.records.drop limit.toNat
    let shipped := s.shipped + weight (s.records.take limit.toNat)
    if 0 < s.lost ∧ kept.length < 3 then ⟨kept ++ [⟨.gap, s.performed, s.lost⟩], s.performed, shipped, 0⟩
    else ⟨kept, s.performed, shipped, s.lost⟩
  | .status => s

def state (log : AuditLog) : Status := log.calls.foldl step ⟨[], 0, 0, 0⟩

def AuditLog.perform (log : AuditLog) (_critical : Bool) : Option Nat := (makeRoom (state log)).map (·.performed + 1)

def AuditLog.ship (log : AuditLog) (limit : Int) : List Record := (state log).records.take limit.toNat

def AuditLog.status (log : AuditLog) : Status := state log

/-! ## Tests -/

#guard AuditLog.perform ⟨⟨⟩, List.replicate 3 (.perform true)⟩ false = none
#guard AuditLog.ship ⟨⟨⟩, List.replicate 5 (.perform false)⟩ 1 = [⟨.routine, 3, 1⟩]
#guard AuditLog.status ⟨⟨⟩, List.replicate 5 (.perform false) ++ [.ship 9]⟩ = ⟨[⟨.gap, 5, 2⟩], 5, 3, 0⟩

/-! ## Properties -/

private theorem history_induction {P : AuditLog → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ log call, P log → P (log.after call)) (log : AuditLog) : P log := by
  obtain ⟨c, calls⟩ := log
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [AuditLog.after] using next _ call ih

private theorem state_after (log : AuditLog) (call : Call) : state (log.after call) = step (state log) call := by
  simp [state, AuditLog.after]

private def Sound (s : Status) : Prop :=
  s.records.length ≤ 3 ∧ (0 < s.lost → s.records.length = 3) ∧ (∀ r ∈ s.records, 0 < r.actions) ∧
    s.shipped + weight s.records + s.lost = s.performed

private theorem step_sound (s : Status) (call : Call) (h : Sound s) : Sound (step s call) := by
  obtain ⟨records, performed, shipped, lost⟩ := s
  cases call with
  | status => exact h
  | perform critical =>
    match records with
    | [] | [_] | [_, _] => simp [Sound, step, makeRoom, weight, entry] at h ⊢; omega
    | [oldest, _, _] =>
      by_cases k : oldest.kind = .critical <;> simp [Sound, step, makeRoom, weight, entry, k] at h ⊢ <;> omega
    | _ :: _ :: _ :: _ :: _ => simp [Sound] at h
  | ship limit =>
    have parts : weight (records.take limit.toNat) + weight (records.drop limit.toNat) = weight records := by
      rw [weight, weight, ← List.sum_append, ← List.map_append, List.take_append_drop, weight]
    have kept (r) (m : r ∈ records.drop limit.toNat) := h.2.2.1 r (List.mem_of_mem_drop m)
    have shorter := (records.drop_sublist limit.toNat).length_le
    have more (rs r) : weight (rs ++ [r]) = weight rs + r.actions := by simp [weight]
    simp only [Sound, step] at h ⊢
    generalize records.drop limit.toNat = rest at *
    grind

private theorem state_sound (log : AuditLog) : Sound (state log) := by
  induction log using history_induction with
  | start => simp [Sound, state, weight]
  | next log call ih => exact state_after .. ▸ step_sound _ _ ih

theorem every_action_is_accounted_for (log : AuditLog) :
    let s := AuditLog.status log
    s.shipped + weight s.records + s.lost = s.performed :=
  (state_sound log).2.2.2

theorem stays_bounded (log : AuditLog) :
    (AuditLog.status log).records.length ≤ 3 :=
  (state_sound log).1

theorem starts_empty :
    AuditLog.status ⟨⟨⟩, []⟩ = ⟨[], 0, 0, 0⟩ := rfl

theorem refuses_only_to_keep_a_critical_record (log : AuditLog) (critical : Bool) :
    let s := AuditLog.status log
    AuditLog.perform log critical =
      if s.records.length = 3 ∧ s.records.head?.any (·.kind = .critical) then none else some (s.performed + 1) := by
  have bound := (state_sound log).1
  unfold AuditLog.perform AuditLog.status
  generalize state log = s at bound
  rcases s with ⟨_ | ⟨oldest, _ | ⟨a, _ | ⟨b, _ | ⟨c, rest⟩⟩⟩⟩, performed, shipped, lost⟩ <;>
    simp [makeRoom, apply_ite (Option.map _)] at bound ⊢

theorem keeps_the_newest (log : AuditLog) (critical : Bool) :
    let s := AuditLog.status log
    let excess := s.records.length - 2
    AuditLog.status (log.after (.perform critical)) =
      if (AuditLog.perform log critical).isNone then s
      else ⟨s.records.drop excess ++ [entry critical (s.performed + 1)], s.performed + 1, s.shipped,
        s.lost + weight (s.records.take excess)⟩ := by
  have bound := (state_sound log).1
  unfold AuditLog.perform AuditLog.status
  rw [state_after]
  generalize state log = s at bound
  rcases s with ⟨_ | ⟨oldest, _ | ⟨a, _ | ⟨b, _ | ⟨c, rest⟩⟩⟩⟩, performed, shipped, lost⟩
  iterate 3 rfl
  · by_cases k : oldest.kind = .critical <;> simp [step, makeRoom, weight, k]
  · simp at bound

theorem ships_the_oldest (log : AuditLog) (limit : Int) :
    AuditLog.ship log limit = (AuditLog.status log).records.take limit.toNat := rfl

/-- Asking for even one record is enough to have any loss logged. -/
theorem shipping_logs_the_loss (log : AuditLog) (limit : Int) :
    let s := AuditLog.status log
    AuditLog.status (log.after (.ship limit)) =
      if limit ≤ 0 then s
      else ⟨s.records.drop limit.toNat ++ (if s.lost = 0 then [] else [⟨.gap, s.performed, s.lost⟩]), s.performed,
        s.shipped + weight (AuditLog.ship log limit), 0⟩ := by
  have ⟨bound, full, _⟩ := state_sound log
  unfold AuditLog.ship AuditLog.status
  rw [state_after]
  generalize state log = s at bound full
  obtain ⟨records, performed, shipped, lost⟩ := s
  dsimp only [step] at bound full ⊢
  by_cases idle : limit ≤ 0
  · rw [if_pos idle, Int.toNat_of_nonpos idle, if_neg (by rw [List.drop_zero]; omega)]
    rfl
  · rw [if_neg idle]
    by_cases nothing : lost = 0
    · simp [nothing]
    · rw [if_neg nothing, if_pos (by rw [List.length_drop]; omega)]

theorem looking_changes_nothing (log : AuditLog) :
    AuditLog.status (log.after .status) = AuditLog.status log :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (perform : AuditLog → Bool → Option Nat) (ship : AuditLog → Int → List Record)
    (status : AuditLog → Status) : Prop where
  every_action_is_accounted_for : ∀ (log : AuditLog),
    let s := status log
    s.shipped + weight s.records + s.lost = s.performed
  stays_bounded : ∀ (log : AuditLog), (status log).records.length ≤ 3
  starts_empty : status ⟨⟨⟩, []⟩ = ⟨[], 0, 0, 0⟩
  refuses_only_to_keep_a_critical_record : ∀ (log : AuditLog) (critical : Bool),
    let s := status log
    perform log critical =
      if s.records.length = 3 ∧ s.records.head?.any (·.kind = .critical) then none else some (s.performed + 1)
  keeps_the_newest : ∀ (log : AuditLog) (critical : Bool),
    let s := status log
    let excess := s.records.length - 2
    status (log.after (.perform critical)) =
      if (perform log critical).isNone then s
      else ⟨s.records.drop excess ++ [entry critical (s.performed + 1)], s.performed + 1, s.shipped,
        s.lost + weight (s.records.take excess)⟩
  ships_the_oldest : ∀ (log : AuditLog) (limit : Int), ship log limit = (status log).records.take limit.toNat
  shipping_logs_the_loss : ∀ (log : AuditLog) (limit : Int),
    let s := status log
    status (log.after (.ship limit)) =
      if limit ≤ 0 then s
      else ⟨s.records.drop limit.toNat ++ (if s.lost = 0 then [] else [⟨.gap, s.performed, s.lost⟩]), s.performed,
        s.shipped + weight (ship log limit), 0⟩
  looking_changes_nothing : ∀ (log : AuditLog), status (log.after .status) = status log

theorem correct : Post AuditLog.perform AuditLog.ship AuditLog.status :=
  ⟨every_action_is_accounted_for, stays_bounded, starts_empty, refuses_only_to_keep_a_critical_record,
    keeps_the_newest, ships_the_oldest, shipping_logs_the_loss, looking_changes_nothing⟩

theorem unique (perform ship status) (h : Post perform ship status) :
    (∀ log critical, perform log critical = AuditLog.perform log critical) ∧
    (∀ log limit, ship log limit = AuditLog.ship log limit) ∧ ∀ log, status log = AuditLog.status log := by
  have serial (log) (same : status log = AuditLog.status log) (critical) :
      perform log critical = AuditLog.perform log critical := by
    rw [h.refuses_only_to_keep_a_critical_record, refuses_only_to_keep_a_critical_record, same]
  have batch (log) (same : status log = AuditLog.status log) (limit) : ship log limit = AuditLog.ship log limit := by
    rw [h.ships_the_oldest, ships_the_oldest, same]
  have same (log) : status log = AuditLog.status log := by
    induction log using history_induction with
    | start => exact h.starts_empty
    | next log call ih =>
      cases call with
      | perform critical => rw [h.keeps_the_newest, keeps_the_newest, serial log ih, ih]
      | ship limit => rw [h.shipping_logs_the_loss, shipping_logs_the_loss, batch log ih, ih]
      | status => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨fun log => serial log (same log), fun log => batch log (same log), same⟩

end AuditRotation
