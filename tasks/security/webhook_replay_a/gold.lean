-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WebhookReplay

/-! ## Implementation -/

inductive Verdict | forged | tooOld | tooNew | duplicate | busy | accepted
  deriving DecidableEq

structure Delivery where
  id : Int
  timestamp : Int
  signed : Bool
  deriving DecidableEq

inductive Call where
  | tick (seconds : Int) | receive (delivery : Delivery) | remembered | retryAfter

structure Created where
  tolerance : Nat

/-- An object is known by the calls made so far. -/
structure Receiver where
  created : Created
  calls : List Call

/-- The calls, newest first. -/
def log (r : Receiver) : List Call := r.calls.reverse

/-- A delivery that was accepted, and when. -/
structure Receipt where
  delivery : Delivery
  arrival : Int

/-- The last moment at which the id is remembered. -/
def Receipt.expiry (c : Created) (e : Receipt) : Int := e.delivery.timestamp + c.tolerance

def alive (c : Created) (time : Int) (receipts : List Receipt) : List Receipt := receipts.filter (time ≤ ·.expiry c)

def screen (c : Created) (now : Int) (ids : List Int) (d : Delivery) : Verdict :=
  if d.signed = false then .forged
  else if d.timestamp + c.tolerance < now then .tooOld
  else if now + c.tolerance < d.timestamp then .tooNew
  else if d.id ∈ ids then .duplicate
  else if 3 ≤ ids.length then .busy else .accepted

structure State where
  now : Int
  kept : List Receipt

def State.ids (s : State) : List Int := s.kept.map (·.delivery.id)

def step (c : Created) (s : State) : Call → State
  | .tick seconds => ⟨s.now + seconds.toNat, alive c (s.now + seconds.toNat) s.kept⟩
  | .receive d => if screen c s.now s.ids d = .accepted then ⟨s.now, s.kept ++ [⟨d, s.now⟩]⟩ else s
  | _ => s

def run (c : Created) : List Call → State
  | [] => ⟨0, []⟩
  | call :: earlier => step c (run c earlier) call

def State.wait (s : State) (c : Created) : Nat :=
  if s.kept.length < 3 then 0 else ((s.kept.map (·.expiry c)).min?.getD 0 + 1 - s.now).toNat

def Receiver.receive (r : Receiver) (delivery : Delivery) : Verdict :=
  let s := run r.created (log r)
  screen r.created s.now s.ids delivery

def Receiver.remembered (r : Receiver) : List Int := (run r.created (log r)).ids

def Receiver.retryAfter (r : Receiver) : Nat := (run r.created (log r)).wait r.created

/-! ## Tests -/

#guard Receiver.receive ⟨⟨2⟩, [.receive ⟨1, 0, true⟩, .tick 2]⟩ ⟨1, 0, true⟩ = .duplicate
#guard Receiver.remembered ⟨⟨2⟩, [.receive ⟨1, 0, true⟩, .tick 1, .receive ⟨2, 1, true⟩, .tick 2]⟩ = [2]
#guard Receiver.retryAfter ⟨⟨2⟩, [.receive ⟨1, 0, true⟩, .receive ⟨2, 0, true⟩, .receive ⟨3, 0, true⟩]⟩ = 3

/-! ## Precondition -/

def Pre (r : Receiver) : Prop := r.created.tolerance ≤ 10

/-! ## Properties -/

def clock : List Call → Int
  | [] => 0
  | .tick seconds :: earlier => clock earlier + seconds.toNat
  | _ :: earlier => clock earlier

/-- What has been accepted, oldest first, going by the answers that the calls got. -/
def receipts (receive : Receiver → Delivery → Verdict) (c : Created) : List Call → List Receipt
  | [] => []
  | .receive d :: earlier =>
    receipts receive c earlier ++ if receive ⟨c, earlier.reverse⟩ d = .accepted then [⟨d, clock earlier⟩] else []
  | _ :: earlier => receipts receive c earlier

/-- There is room after this wait, and after no shorter one. -/
def leastWait (c : Created) (now : Int) (all : List Receipt) (wait : Nat) : Bool :=
  (List.range (wait + 1)).all fun k : Nat => decide ((alive c (now + k) all).length < 3) == decide (k = wait)

private theorem accepted_only {c now ids d} (h : screen c now ids d = .accepted) :
    now ≤ d.timestamp + c.tolerance ∧ d.id ∉ ids ∧ ids.length < 3 := by
  unfold screen at h
  grind

private theorem alive_later (c now) (k : Nat) (all) : alive c (now + k) (alive c now all) = alive c (now + k) all := by
  simp only [alive, List.filter_filter]
  exact List.filter_congr fun e _ => by grind

private theorem now_eq (c calls) : (run c calls).now = clock calls := by
  induction calls with
  | nil => rfl
  | cons call calls ih => cases call <;> simp only [run, step, clock, ih, apply_ite State.now, ite_self]

private def Screens (receive : Receiver → Delivery → Verdict) (c : Created) : Prop :=
  ∀ calls d, receive ⟨c, List.reverse calls⟩ d = screen c (run c calls).now (run c calls).ids d

private theorem screens (c) :
    Screens (fun r => screen r.created (run r.created (log r)).now (run r.created (log r)).ids) c :=
  fun calls d => by simp only [log, List.reverse_reverse]

private theorem kept_eq {f c} (h : Screens f c) (calls) : (run c calls).kept = alive c (clock calls) (receipts f c calls) := by
  induction calls with
  | nil => rfl
  | cons call calls ih =>
    cases call with
    | tick seconds => simp only [run, step, clock, receipts, ih, now_eq, alive_later]
    | receive d =>
      simp only [run, step, clock, receipts, h calls d, now_eq]
      split
      · next ok =>
        have fresh : clock calls ≤ Receipt.expiry c ⟨d, clock calls⟩ := by
          have := (accepted_only ok).1
          simp only [Receipt.expiry]
          omega
        simp [ih, alive, fresh]
      · simpa using ih
    | _ => exact ih

private theorem tidy (c calls) : (run c calls).ids.length ≤ 3 ∧ (run c calls).ids.Nodup := by
  induction calls with
  | nil => exact ⟨Nat.zero_le _, .nil⟩
  | cons call calls ih =>
    cases call with
    | tick seconds =>
      have fewer : (run c (.tick seconds :: calls)).ids.Sublist (run c calls).ids := List.filter_sublist.map _
      exact ⟨Nat.le_trans fewer.length_le ih.1, ih.2.sublist fewer⟩
    | receive d =>
      simp only [run, step]
      split
      · next ok =>
        have ⟨_, new, room⟩ := accepted_only ok
        rw [show State.ids ⟨(run c calls).now, (run c calls).kept ++ [⟨d, (run c calls).now⟩]⟩ = (run c calls).ids ++ [d.id] from
          List.map_append]
        grind
      · exact ih
    | _ => exact ih

private theorem once {f c} (h : Screens f c) (calls) : ((receipts f c calls).map (·.delivery)).Nodup := by
  induction calls with
  | nil => exact .nil
  | cons call calls ih =>
    cases call with
    | receive d =>
      simp only [receipts, h calls d]
      split
      · next ok =>
        have ⟨fresh, new, _⟩ := accepted_only ok
        rw [List.map_append, List.nodup_append]
        refine ⟨ih, by simp, List.forall_mem_map.2 fun e m => List.forall_mem_singleton.2 fun same => new ?_⟩
        cases (same : e.delivery = d)
        rw [State.ids, kept_eq h]
        exact List.mem_map.2 ⟨e, List.mem_filter.2 ⟨m, decide_eq_true (now_eq c calls ▸ fresh)⟩, rfl⟩
      · simpa using ih
    | _ => exact ih

private theorem leastWait_iff (c now all wait) : leastWait c now all wait ↔
    ∀ k ≤ wait, ((alive c (now + (k : Nat)) all).length < 3 ↔ k = wait) := by
  simp only [leastWait, List.all_eq_true, List.mem_range, beq_iff_eq, decide_eq_decide, Nat.lt_succ_iff]

private theorem wait_least {c all} {s : State} (kept : s.kept = alive c s.now all) (small : s.kept.length ≤ 3) :
    leastWait c s.now all (s.wait c) := by
  rw [leastWait_iff, State.wait]
  intro k
  rw [← alive_later, ← kept]
  split
  · have : (alive c (s.now + k) s.kept).length ≤ s.kept.length := List.length_filter_le ..
    omega
  cases found : (s.kept.map (·.expiry c)).min? with
  | none => simp_all
  | some soonest =>
    have ⟨among, least⟩ := List.min?_eq_some_iff.1 found
    obtain ⟨e, m, rfl⟩ := List.mem_map.1 among
    have live : s.now ≤ e.expiry c := of_decide_eq_true (List.mem_filter.1 (kept ▸ m : e ∈ alive c s.now all)).2
    have fewer : (alive c (s.now + k) s.kept).length < s.kept.length ↔ e.expiry c < s.now + k := by
      simp only [alive, List.length_filter_lt_length_iff_exists, decide_eq_true_eq]
      exact ⟨fun ⟨x, n, _⟩ => by have := least _ (List.mem_map_of_mem n); omega, fun _ => ⟨e, m, by omega⟩⟩
    rw [Option.getD_some]
    omega

theorem never_accepted_twice (r : Receiver) : ((receipts Receiver.receive r.created (log r)).map (·.delivery)).Nodup :=
  once (screens _) _

theorem remembers_until_too_old (r : Receiver) : Receiver.remembered r =
    (alive r.created (clock (log r)) (receipts Receiver.receive r.created (log r))).map (·.delivery.id) :=
  congrArg (List.map _) (kept_eq (screens _) _)

theorem memory_is_bounded (r : Receiver) : (Receiver.remembered r).length ≤ 3 := (tidy ..).1

theorem no_id_is_held_twice (r : Receiver) : (Receiver.remembered r).Nodup := (tidy ..).2

theorem gives_the_first_verdict (r : Receiver) (delivery : Delivery) :
    Receiver.receive r delivery = screen r.created (clock (log r)) (Receiver.remembered r) delivery := by
  rw [← now_eq r.created]
  rfl

theorem retry_is_the_least_wait (r : Receiver) :
    leastWait r.created (clock (log r)) (receipts Receiver.receive r.created (log r)) (Receiver.retryAfter r) := by
  have kept := kept_eq (screens r.created) (log r)
  rw [← now_eq r.created] at kept ⊢
  exact wait_least kept (by simpa [State.ids] using (tidy r.created (log r)).1)

/-! ## Postcondition and correctness -/

structure Post (receive : Receiver → Delivery → Verdict) (remembered : Receiver → List Int)
    (retryAfter : Receiver → Nat) : Prop where
  never_accepted_twice : ∀ r : Receiver, ((receipts receive r.created (log r)).map (·.delivery)).Nodup
  remembers_until_too_old : ∀ r, remembered r =
    (alive r.created (clock (log r)) (receipts receive r.created (log r))).map (·.delivery.id)
  memory_is_bounded : ∀ r, (remembered r).length ≤ 3
  no_id_is_held_twice : ∀ r, (remembered r).Nodup
  gives_the_first_verdict : ∀ r delivery, receive r delivery = screen r.created (clock (log r)) (remembered r) delivery
  retry_is_the_least_wait : ∀ r : Receiver,
    leastWait r.created (clock (log r)) (receipts receive r.created (log r)) (retryAfter r)

theorem correct : Post Receiver.receive Receiver.remembered Receiver.retryAfter :=
  ⟨never_accepted_twice, remembers_until_too_old, memory_is_bounded, no_id_is_held_twice, gives_the_first_verdict,
    retry_is_the_least_wait⟩

private theorem agree {f m w f' m' w'} (h : Post f m w) (k : Post f' m' w') (r : Receiver) :
    f r = f' r ∧ m r = m' r ∧ w r = w' r := by
  have same (c calls) : receipts f c calls = receipts f' c calls := by
    induction calls with
    | nil => rfl
    | cons call calls ih =>
      cases call <;> simp only [receipts, h.gives_the_first_verdict, k.gives_the_first_verdict,
        h.remembers_until_too_old, k.remembers_until_too_old, log, List.reverse_reverse, ih]
  have ids : m r = m' r := by rw [h.remembers_until_too_old, k.remembers_until_too_old, same]
  refine ⟨funext fun d => by rw [h.gives_the_first_verdict, k.gives_the_first_verdict, ids], ids, ?_⟩
  have one := (leastWait_iff ..).1 (h.retry_is_the_least_wait r)
  have other := (leastWait_iff ..).1 (k.retry_is_the_least_wait r)
  rw [same] at one
  have := one (w r); have := one (w' r); have := other (w r); have := other (w' r)
  omega

theorem unique (receive remembered retryAfter) (h : Post receive remembered retryAfter) :
    (∀ r d, receive r d = Receiver.receive r d) ∧ (∀ r, remembered r = Receiver.remembered r) ∧
      ∀ r, retryAfter r = Receiver.retryAfter r := by
  simp only [agree h correct, implies_true, and_self]

end WebhookReplay
