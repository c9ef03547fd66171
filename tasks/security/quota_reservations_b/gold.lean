-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace QuotaReservations

/-! ## Implementation -/

inductive Stage | reserved | committed | cancelled
  deriving DecidableEq

structure Upload where
  stage : Stage
  size : Int
  deriving DecidableEq

inductive Call where
  | available | upload (ticket : Int) | reserve (size : Int) | commit (ticket size : Int) | cancel (ticket : Int)

structure Created where
  limit : Nat

/-- An object is known by the calls made so far. -/
structure Quota where
  created : Created
  calls : List Call

def Quota.after (q : Quota) (call : Call) : Quota := { q with calls := q.calls ++ [call] }

/-- A ticket, and what an accepted call made of its upload. -/
abbrev Event := Int × Upload

/-- The number of tickets that have been issued. -/
def issued (events : List Event) : Nat := events.countP (·.2.stage = .reserved)

/-- A sum over the uploads of the first `n` tickets. -/
def total (weight : Upload → Int) (find : Int → Option Upload) (n : Nat) : Int :=
  ((List.range n).map fun t : Nat => (find t).elim 0 weight).sum

def Upload.slots (u : Upload) : Int := if u.stage = .reserved then 1 else 0

structure State where
  free : Int
  events : List Event

def State.find (s : State) (ticket : Int) : Option Upload := s.events.lookup ticket

def State.grant (s : State) (size : Int) : Option Int :=
  if 0 < size ∧ size ≤ s.free ∧ total Upload.slots s.find (issued s.events) < 3 then some (issued s.events) else none

def State.mayCommit (s : State) (ticket size : Int) : Bool :=
  (s.find ticket).any fun u => u.stage = .reserved ∧ 0 ≤ size ∧ size ≤ u.size

def State.mayCancel (s : State) (ticket : Int) : Bool := (s.find ticket).any fun u => u.stage = .reserved

def State.effect (s : State) : Call → Option Event
  | .reserve size => (s.grant size).map (·, ⟨.reserved, size⟩)
  | .commit ticket size => if s.mayCommit ticket size then some (ticket, ⟨.committed, size⟩) else none
  | .cancel ticket => if s.mayCancel ticket then some (ticket, ⟨.cancelled, 0⟩) else none
  | _ => none

def State.apply (s : State) (e : Event) : State := ⟨s.free + (s.find e.1).elim 0 Upload.size - e.2.size, e :: s.events⟩

def step (s : State) (call : Call) : State := (s.effect call).elim s s.apply

def state (q : Quota) : State := q.calls.foldl step ⟨q.created.limit, []⟩

def Quota.available (q : Quota) : Int := (state q).free

def Quota.upload (q : Quota) (ticket : Int) : Option Upload := (state q).find ticket

def Quota.reserve (q : Quota) (size : Int) : Option Int := (state q).grant size

def Quota.commit (q : Quota) (ticket size : Int) : Bool := (state q).mayCommit ticket size

def Quota.cancel (q : Quota) (ticket : Int) : Bool := (state q).mayCancel ticket

/-! ## Tests -/

#guard Quota.available ⟨⟨10⟩, [.reserve 6, .commit 0 4]⟩ = 6
#guard Quota.upload ⟨⟨10⟩, [.reserve 6, .cancel 0]⟩ 0 = some ⟨.cancelled, 0⟩
#guard Quota.reserve ⟨⟨8⟩, [.reserve 2, .reserve 2, .reserve 2]⟩ 2 = none
#guard Quota.commit ⟨⟨10⟩, [.reserve 6]⟩ 0 7 = false
#guard Quota.cancel ⟨⟨10⟩, [.reserve 6]⟩ 0 = true

/-! ## Properties -/

/-- What a call brought about, going by the answer that it got. -/
def event (reserve : Quota → Int → Option Int) (commit : Quota → Int → Int → Bool) (cancel : Quota → Int → Bool)
    (q : Quota) : Call → Option Event
  | .reserve size => (reserve q size).map (·, ⟨.reserved, size⟩)
  | .commit ticket size => if commit q ticket size then some (ticket, ⟨.committed, size⟩) else none
  | .cancel ticket => if cancel q ticket then some (ticket, ⟨.cancelled, 0⟩) else none
  | _ => none

/-- The events so far, newest first. -/
def log (happened : Quota → Call → Option Event) (q : Quota) : List Event :=
  q.calls.zipIdx.reverse.filterMap fun p => happened ⟨q.created, q.calls.take p.2⟩ p.1

def Upload.stored (u : Upload) : Int := if u.stage = .committed then u.size else 0

/-- The sizes of all accepted commits. -/
def written (events : List Event) : Int := (events.map (·.2.stored)).sum

private theorem history_induction {P : Quota → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ q call, P q → P (q.after call)) (q : Quota) : P q := by
  obtain ⟨c, calls⟩ := q
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Quota.after] using next _ call ih

private theorem state_after (q : Quota) (call : Call) : state (q.after call) = step (state q) call := by
  simp only [state, Quota.after, List.foldl_append]
  rfl

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem log_after (f) (q : Quota) (call : Call) : log f (q.after call) = (f q call).toList ++ log f q := by
  simp only [log, Quota.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases h : f q call <;> simp [h]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem log_eq (q : Quota) :
    log (event (fun q => (state q).grant) (fun q => (state q).mayCommit) fun q => (state q).mayCancel) q =
      (state q).events := by
  induction q using history_induction with
  | start => rfl
  | next q call ih =>
    have same : event (fun q => (state q).grant) (fun q => (state q).mayCommit) (fun q => (state q).mayCancel) q call =
        (state q).effect call := by cases call <;> rfl
    rw [log_after, state_after, ih, same, step]
    cases (state q).effect call <;> rfl

private theorem find_apply (s : State) (e : Event) (t) : (s.apply e).find t = if t = e.1 then some e.2 else s.find t := by
  obtain ⟨k, u⟩ := e
  simp only [State.find, State.apply, List.lookup_cons]
  grind

private theorem total_succ (w f n) : total w f (n + 1) = total w f n + (f n).elim 0 w := by
  simp [total, List.range_succ]

private theorem total_apply (w) (s : State) (e : Event) (n : Nat) : total w (s.apply e).find n =
    total w s.find n + if 0 ≤ e.1 ∧ e.1 < n then w e.2 - (s.find e.1).elim 0 w else 0 := by
  induction n with
  | zero => rw [if_neg (by omega)]; rfl
  | succ n ih =>
    rw [total_succ, total_succ, ih, find_apply]
    by_cases h : (n : Int) = e.1
    · rw [if_pos h, if_neg (by omega), if_pos (by omega), h, Option.elim_some]
      omega
    · rw [if_neg h]
      split <;> split <;> omega

/-- An event either issues the next ticket, or settles an upload without enlarging it. -/
private theorem effect_cases {s : State} {call e} (h : s.effect call = some e) :
    e.2.stage = .reserved ∧ e.1 = issued s.events ∧ 0 < e.2.size ∧ e.2.size ≤ s.free ∨
    e.2.stage ≠ .reserved ∧ ∃ u, s.find e.1 = some u ∧ u.stage = .reserved ∧
      (e.2.size = 0 ∨ 0 ≤ e.2.size ∧ e.2.size ≤ u.size) := by
  cases call <;> simp only [State.effect, State.grant, State.mayCommit, State.mayCancel, Option.any_eq_true,
    decide_eq_true_eq, reduceCtorEq] at h <;> split at h <;> cases h <;> grind

private structure Sound (limit : Int) (s : State) : Prop where
  known : ∀ t u, s.find t = some u → 0 ≤ t ∧ t < issued s.events ∧ 0 ≤ u.size
  free : 0 ≤ s.free
  conserved : s.free + total Upload.size s.find (issued s.events) = limit
  kept : written s.events = total Upload.stored s.find (issued s.events)

private theorem sound_apply {limit s call e} (ok : Sound limit s) (h : s.effect call = some e) :
    Sound limit (s.apply e) := by
  have ⟨known, free, conserved, kept⟩ := ok
  have more : written (s.apply e).events = e.2.stored + written s.events := rfl
  have left : (s.apply e).free = s.free + (s.find e.1).elim 0 Upload.size - e.2.size := rfl
  rcases effect_cases h with ⟨stage, ticket, pos, fits⟩ | ⟨stage, u, found, was, fits⟩
  · have count : issued (s.apply e).events = issued s.events + 1 := by simp [issued, State.apply, stage]
    have fresh : s.find e.1 = none := Option.eq_none_iff_forall_ne_some.2 fun u f => by have := known _ _ f; omega
    have sum (w) : total w (s.apply e).find (issued (s.apply e).events) = total w s.find (issued s.events) + w e.2 := by
      rw [count, total_apply, total_succ, if_pos (by omega), ← ticket, fresh]
      simp
    rw [fresh, Option.elim_none] at left
    exact {
      known := fun t v => by rw [find_apply, count]; have := known t v; grind
      free := by omega
      kept := by rw [sum]; omega
      conserved := by rw [sum]; omega }
  · have count : issued (s.apply e).events = issued s.events := by simp [issued, State.apply, stage]
    have old := known _ _ found
    have sum (w) : total w (s.apply e).find (issued (s.apply e).events) =
        total w s.find (issued s.events) + (w e.2 - w u) := by
      rw [count, total_apply, if_pos (by omega), found, Option.elim_some]
    rw [found, Option.elim_some] at left
    exact {
      known := fun t v => by rw [find_apply, count]; have := known t v; grind
      free := by omega
      kept := by rw [sum, show u.stored = 0 by simp [Upload.stored, was]]; omega
      conserved := by rw [sum]; omega }

private theorem sound (q : Quota) : Sound q.created.limit (state q) := by
  induction q using history_induction with
  | start => constructor <;> simp [state, State.find, issued, total, written]
  | next q call ih =>
    rw [state_after, step]
    cases h : (state q).effect call with
    | none => exact ih
    | some e => exact sound_apply ih h

private theorem stored_le {limit s} (ok : Sound limit s) (n) :
    total Upload.stored s.find n ≤ total Upload.size s.find n := by
  induction n with
  | zero => exact Int.le_refl _
  | succ n ih =>
    rw [total_succ, total_succ]
    cases found : s.find n with
    | none => simpa using ih
    | some u =>
      have := ok.known _ _ found
      simp only [Option.elim_some, Upload.stored]
      split <;> omega

theorem commits_stay_within_the_limit (q : Quota) :
    written (log (event Quota.reserve Quota.commit Quota.cancel) q) ≤ q.created.limit := by
  rw [show log (event Quota.reserve Quota.commit Quota.cancel) q = _ from log_eq q]
  have := stored_le (sound q) (issued (state q).events)
  have ⟨_, _, _, _⟩ := sound q
  omega

theorem never_overdrawn (q : Quota) : 0 ≤ Quota.available q := (sound q).free

theorem space_is_conserved (q : Quota) :
    Quota.available q + total Upload.size (Quota.upload q) (issued (log (event Quota.reserve Quota.commit Quota.cancel) q)) =
      q.created.limit := by
  rw [show log (event Quota.reserve Quota.commit Quota.cancel) q = _ from log_eq q]
  exact (sound q).conserved

theorem upload_is_as_last_left (q : Quota) (ticket : Int) :
    Quota.upload q ticket = (log (event Quota.reserve Quota.commit Quota.cancel) q).lookup ticket :=
  congrArg (List.lookup ticket) (log_eq q).symm

theorem reserves_what_fits (q : Quota) (size : Int) :
    let next := issued (log (event Quota.reserve Quota.commit Quota.cancel) q)
    Quota.reserve q size =
      if 0 < size ∧ size ≤ Quota.available q ∧ total Upload.slots (Quota.upload q) next < 3 then some (next : Int)
      else none := by
  rw [show log (event Quota.reserve Quota.commit Quota.cancel) q = _ from log_eq q]
  rfl

theorem commits_within_a_reservation (q : Quota) (ticket size : Int) :
    Quota.commit q ticket size = true ↔ ∃ u ∈ Quota.upload q ticket, u.stage = .reserved ∧ 0 ≤ size ∧ size ≤ u.size := by
  simp only [Quota.commit, Quota.upload, State.mayCommit, Option.any_eq_true, decide_eq_true_eq, Option.mem_def]

theorem cancels_only_a_reservation (q : Quota) (ticket : Int) :
    Quota.cancel q ticket = true ↔ ∃ u ∈ Quota.upload q ticket, u.stage = .reserved := by
  simp only [Quota.cancel, Quota.upload, State.mayCancel, Option.any_eq_true, decide_eq_true_eq, Option.mem_def]

/-! ## Postcondition and correctness -/

structure Post (available : Quota → Int) (upload : Quota → Int → Option Upload) (reserve : Quota → Int → Option Int)
    (commit : Quota → Int → Int → Bool) (cancel : Quota → Int → Bool) : Prop where
  commits_stay_within_the_limit : ∀ q, written (log (event reserve commit cancel) q) ≤ q.created.limit
  never_overdrawn : ∀ q, 0 ≤ available q
  space_is_conserved : ∀ q,
    available q + total Upload.size (upload q) (issued (log (event reserve commit cancel) q)) = q.created.limit
  upload_is_as_last_left : ∀ q ticket, upload q ticket = (log (event reserve commit cancel) q).lookup ticket
  reserves_what_fits : ∀ q size,
    let next := issued (log (event reserve commit cancel) q)
    reserve q size =
      if 0 < size ∧ size ≤ available q ∧ total Upload.slots (upload q) next < 3 then some (next : Int) else none
  commits_within_a_reservation : ∀ q ticket size,
    commit q ticket size = true ↔ ∃ u ∈ upload q ticket, u.stage = .reserved ∧ 0 ≤ size ∧ size ≤ u.size
  cancels_only_a_reservation : ∀ q ticket, cancel q ticket = true ↔ ∃ u ∈ upload q ticket, u.stage = .reserved

theorem correct : Post Quota.available Quota.upload Quota.reserve Quota.commit Quota.cancel :=
  ⟨commits_stay_within_the_limit, never_overdrawn, space_is_conserved, upload_is_as_last_left, reserves_what_fits,
    commits_within_a_reservation, cancels_only_a_reservation⟩

private theorem agree {a u r c x a' u' r' c' x'} (h : Post a u r c x) (k : Post a' u' r' c' x') (q : Quota) :
    a q = a' q ∧ u q = u' q ∧ r q = r' q ∧ c q = c' q ∧ x q = x' q := by
  have answers {q} (e : log (event r c x) q = log (event r' c' x') q) :
      a q = a' q ∧ u q = u' q ∧ r q = r' q ∧ c q = c' q ∧ x q = x' q := by
    have uploads : u q = u' q := funext fun t => by rw [h.upload_is_as_last_left, k.upload_is_as_last_left, e]
    have space : a q = a' q := by
      have one := h.space_is_conserved q
      have other := k.space_is_conserved q
      rw [uploads, e] at one
      omega
    refine ⟨space, uploads, ?_, ?_, ?_⟩
    · funext size
      exact (h.reserves_what_fits q size).trans (by rw [e, space, uploads]; exact (k.reserves_what_fits q size).symm)
    · funext _ _
      rw [Bool.eq_iff_iff, h.commits_within_a_reservation, k.commits_within_a_reservation, uploads]
    · funext _
      rw [Bool.eq_iff_iff, h.cancels_only_a_reservation, k.cancels_only_a_reservation, uploads]
  apply answers
  induction q using history_induction with
  | start => rfl
  | next q call ih => cases call <;> simp only [log_after, event, ih, answers ih]

theorem unique (available upload reserve commit cancel) (h : Post available upload reserve commit cancel) :
    (∀ q, available q = Quota.available q) ∧ (∀ q t, upload q t = Quota.upload q t) ∧
      (∀ q s, reserve q s = Quota.reserve q s) ∧ (∀ q t s, commit q t s = Quota.commit q t s) ∧
      ∀ q t, cancel q t = Quota.cancel q t := by
  simp only [agree h correct, implies_true, and_self]

end QuotaReservations
