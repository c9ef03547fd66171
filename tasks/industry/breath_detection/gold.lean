-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BreathDetection

/-! ## Implementation -/

inductive Kind
  | unfinished | shallow | leaking | normal
  deriving DecidableEq, Inhabited

structure Settings where
  trigger : Int
  release : Int
  deadSpace : Int
  apnoeaTime : Nat
  deriving DecidableEq

structure Breath where
  start : Nat
  stop : Nat
  inhaleTime : Nat
  inspired : Int
  expired : Int
  peak : Int
  kind : Kind
  deriving DecidableEq, Inhabited

/-- The state is whether a breath may start, and the starts so far. -/
def watch (flow : List Int) (s : Settings) (state : Bool × List Nat) (time : Nat) : Bool × List Nat :=
  if s.trigger ≤ flow[time]! then (false, if state.1 then state.2 ++ [time] else state.2)
  else (state.1 || flow[time]! ≤ -s.release, state.2)

def onsets (flow : List Int) (s : Settings) : List Nat :=
  ((List.range flow.length).foldl (watch flow s) (true, [])).2

def slice (flow : List Int) (start stop : Nat) : List Int := (flow.take stop).drop start

def volumes : List Int → Int × Int
  | [] => (0, 0)
  | x :: xs => let v := volumes xs; if 0 < x then (v.1 + x, v.2) else (v.1, v.2 - x)

def classify (exhaled : Bool) (inspired expired : Int) (s : Settings) : Kind :=
  if !exhaled then .unfinished
  else if inspired ≤ s.deadSpace then .shallow
  else if 25 * inspired < 100 * (inspired - expired) then .leaking
  else .normal

def measure (flow : List Int) (s : Settings) (start stop : Nat) : Breath :=
  let xs := slice flow start stop
  let time := xs.findIdx (· ≤ -s.release)
  let v := volumes xs
  ⟨start, stop, time, v.1, v.2, xs.max?.getD 0, classify (time < xs.length) v.1 v.2 s⟩

def cut (flow : List Int) (s : Settings) : List Nat → List Breath
  | [] => []
  | start :: later => measure flow s start (later.headD flow.length) :: cut flow s later

def detectBreaths (flow : List Int) (settings : Settings) : List Breath := cut flow settings (onsets flow settings)

def postpone (time due : Nat) : List Breath → Nat
  | [] => due
  | b :: later =>
    if b.kind = .shallow then postpone time due later
    else if due < b.start then due
    else postpone time (b.start + time) later

def apnoeaAlarm (flow : List Int) (settings : Settings) : Option Nat :=
  let due := postpone settings.apnoeaTime settings.apnoeaTime (detectBreaths flow settings)
  if due < flow.length then some due else none

/-! ## Tests -/

#guard detectBreaths [1, 4, -1, 5, -6, -2, 3, 1] ⟨3, 2, 4, 4⟩ =
  [⟨1, 6, 3, 9, 9, 5, .normal⟩, ⟨6, 8, 2, 4, 0, 3, .unfinished⟩]
#guard (detectBreaths [4, -4, 8, -6, 8, -5] ⟨3, 2, 4, 4⟩).map (·.kind) = [.shallow, .normal, .leaking]
#guard apnoeaAlarm [0, 6, -6, 3, -3, 0, 6, -6] ⟨3, 2, 4, 4⟩ = some 5
#guard apnoeaAlarm [0, 0, 0, 0, 6, -6, 0, 0] ⟨3, 2, 4, 4⟩ = none

/-! ## Precondition -/

def Pre (_flow : List Int) (settings : Settings) : Prop :=
  0 < settings.trigger ∧ 0 < settings.release ∧ 0 < settings.apnoeaTime

/-! ## Properties -/

/-- Before this time, each sample that reached the trigger was followed by one that reached the release level. -/
abbrev Armed (flow : List Int) (s : Settings) (time : Nat) : Prop :=
  ∀ j < time, s.trigger ≤ flow[j]! → ∃ k < time, j < k ∧ flow[k]! ≤ -s.release

abbrev Breath.samples (b : Breath) (flow : List Int) : List Int := slice flow b.start b.stop

/-- Neither the start of the recording nor a breath holds the alarm off at this time. -/
abbrev Overdue (breaths : List Breath) (s : Settings) (time : Nat) : Prop :=
  s.apnoeaTime ≤ time ∧ ∀ b ∈ breaths, b.kind ≠ .shallow → b.start ≤ time → b.start + s.apnoeaTime ≤ time

private theorem armed_succ (flow s) (n : Nat) :
    Armed flow s (n + 1) ↔ flow[n]! < s.trigger ∧ (Armed flow s n ∨ flow[n]! ≤ -s.release) := by
  constructor
  · intro h
    refine ⟨Int.not_le.1 fun high => ?_, Decidable.or_iff_not_imp_right.2 fun low j lt high => ?_⟩
    · have ⟨k, _, _, _⟩ := h n (by omega) high
      omega
    · have ⟨k, _, after, out⟩ := h j (by omega) high
      have : k ≠ n := fun e => low (e ▸ out)
      exact ⟨k, by omega, after, out⟩
  · intro ⟨low, h⟩ j lt high
    have : j ≠ n := by rintro rfl; omega
    rcases h with h | h
    · have ⟨k, _, rest⟩ := h j (by omega) high
      exact ⟨k, by omega, rest⟩
    · exact ⟨n, by omega, by omega, h⟩

private theorem onsets_eq (flow s) :
    onsets flow s = (List.range flow.length).filter fun t => s.trigger ≤ flow[t]! ∧ Armed flow s t := by
  suffices h : ∀ n, (List.range n).foldl (watch flow s) (true, []) =
      (decide (Armed flow s n), (List.range n).filter fun t => s.trigger ≤ flow[t]! ∧ Armed flow s t) by
    rw [onsets, h]
  intro n
  induction n with
  | zero => simp [Armed]
  | succ n ih =>
    rw [List.range_succ, List.foldl_append, ih, List.filter_append, List.foldl_cons, List.foldl_nil, watch,
      List.filter_cons, List.filter_nil]
    simp only [armed_succ flow s n, Bool.decide_and, Bool.decide_or]
    generalize decide (Armed flow s n) = armed, flow[n]! = x
    by_cases high : s.trigger ≤ x
    · cases armed <;> simp [high, Int.not_lt.2 high]
    · simp [high, Int.not_le.1 high]

private theorem cut_starts (flow s starts) : (cut flow s starts).map (·.start) = starts := by
  induction starts with
  | nil => rfl
  | cons a later ih => rw [cut, List.map_cons, ih]; rfl

private theorem cut_stops (flow s starts) : ∀ i < (cut flow s starts).length,
    (cut flow s starts)[i]!.stop = (starts[i + 1]?).getD flow.length := by
  induction starts with
  | nil => simp [cut]
  | cons a later ih =>
    intro i lt
    cases i with
    | zero => cases later <;> rfl
    | succ i => simpa [cut] using ih i (by simpa [cut] using lt)

private theorem cut_mem {flow s starts b} (h : b ∈ cut flow s starts) : b = measure flow s b.start b.stop := by
  induction starts with
  | nil => cases h
  | cons a later ih =>
    rcases List.mem_cons.1 h with rfl | h
    · rfl
    · exact ih h

private theorem cut_nonempty {flow s starts b} (sorted : starts.Pairwise (· < ·))
    (inside : ∀ t ∈ starts, t < flow.length) (h : b ∈ cut flow s starts) : 0 < (b.samples flow).length := by
  induction starts with
  | nil => cases h
  | cons a later ih =>
    have ⟨first, sorted⟩ := List.pairwise_cons.1 sorted
    have ⟨_, inside⟩ := List.forall_mem_cons.1 inside
    rcases List.mem_cons.1 h with rfl | h
    · have : a < later.headD flow.length := by
        cases later with
        | nil => assumption
        | cons c _ => exact first c (by simp)
      simp only [Breath.samples, slice, measure, List.length_drop, List.length_take]
      omega
    · exact ih sorted inside h

private theorem onsets_sorted (flow s) : (onsets flow s).Pairwise (· < ·) :=
  onsets_eq flow s ▸ List.pairwise_lt_range.filter _

private theorem volumes_spec (xs : List Int) : (volumes xs).1 - (volumes xs).2 = xs.sum ∧
    (volumes xs).1 + (volumes xs).2 = (xs.map fun x => (x.natAbs : Int)).sum := by
  induction xs with
  | nil => simp [volumes]
  | cons x xs ih => simp only [volumes, List.map_cons, List.sum_cons]; split <;> dsimp only <;> omega

private theorem postpone_spec (time due : Nat) (bs : List Breath) (sorted : bs.Pairwise (·.start < ·.start))
    (late : ∀ b ∈ bs, due ≤ b.start + time) : due ≤ postpone time due bs ∧
    (∀ b ∈ bs, b.kind ≠ .shallow → b.start ≤ postpone time due bs → b.start + time ≤ postpone time due bs) ∧
    ∀ t, due ≤ t → t < postpone time due bs → ∃ b ∈ bs, b.kind ≠ .shallow ∧ b.start ≤ t ∧ t < b.start + time := by
  induction bs generalizing due with
  | nil => simp [postpone]
  | cons a bs ih =>
    have ⟨first, sorted⟩ := List.pairwise_cons.1 sorted
    have ⟨_, late⟩ := List.forall_mem_cons.1 late
    rw [postpone]
    split
    · next shallow =>
      have ⟨p, q, r⟩ := ih due sorted late
      exact ⟨p, List.forall_mem_cons.2 ⟨(absurd shallow ·), q⟩, fun t u v =>
        (r t u v).imp fun _ => And.imp_left (List.mem_cons_of_mem _)⟩
    split
    · exact ⟨by omega, List.forall_mem_cons.2 ⟨by omega, fun b m _ => by have := first b m; omega⟩, by omega⟩
    · next deep _ =>
      have ⟨p, q, r⟩ := ih (a.start + time) sorted fun b m => by have := first b m; omega
      refine ⟨by omega, List.forall_mem_cons.2 ⟨fun _ _ => p, q⟩, fun t u v => ?_⟩
      by_cases held : t < a.start + time
      · exact ⟨a, by simp, deep, by omega, held⟩
      · exact (r t (by omega) v).imp fun _ => And.imp_left (List.mem_cons_of_mem _)

theorem starts_when_armed_and_triggered (flow : List Int) (settings : Settings) (_ : Pre flow settings) :
    (detectBreaths flow settings).map (·.start) =
      (List.range flow.length).filter fun t => settings.trigger ≤ flow[t]! ∧ Armed flow settings t := by
  rw [detectBreaths, cut_starts, onsets_eq]

theorem lasts_until_the_next (flow : List Int) (settings : Settings) :
    let bs := detectBreaths flow settings
    ∀ i < bs.length, bs[i]!.stop = ((bs.map (·.start))[i + 1]?).getD flow.length := by
  simp only [detectBreaths, cut_starts]
  exact cut_stops _ _ _

theorem inhales_until_release (flow : List Int) (settings : Settings) :
    ∀ b ∈ detectBreaths flow settings,
      b.inhaleTime = ((b.samples flow).takeWhile (-settings.release < ·)).length := by
  intro b m
  rw [congrArg Breath.inhaleTime (cut_mem m)]
  show (b.samples flow).findIdx _ = _
  induction b.samples flow with
  | nil => rfl
  | cons x xs ih =>
    by_cases out : x ≤ -settings.release
    · simp [List.findIdx_cons, out, Int.not_lt.2 out]
    · simp [List.findIdx_cons, out, Int.not_le.1 out, ih]

theorem volumes_balance (flow : List Int) (settings : Settings) :
    ∀ b ∈ detectBreaths flow settings, b.inspired - b.expired = (b.samples flow).sum ∧
      b.inspired + b.expired = ((b.samples flow).map fun x => (x.natAbs : Int)).sum := by
  intro b m
  rw [cut_mem m]
  exact volumes_spec _

theorem peak_is_greatest (flow : List Int) (settings : Settings) (_ : Pre flow settings) :
    ∀ b ∈ detectBreaths flow settings, b.peak ∈ b.samples flow ∧ ∀ x ∈ b.samples flow, x ≤ b.peak := by
  intro b m
  have filled := cut_nonempty (onsets_sorted flow settings)
    (fun t k => List.mem_range.1 (List.mem_filter.1 (onsets_eq flow settings ▸ k)).1) m
  have e : b.peak = (b.samples flow).max?.getD 0 := congrArg Breath.peak (cut_mem m)
  rw [e, ← List.max?_eq_some_iff]
  generalize b.samples flow = xs at filled
  cases xs with
  | nil => cases filled
  | cons => rfl

theorem kind_fits_measurements (flow : List Int) (settings : Settings) :
    ∀ b ∈ detectBreaths flow settings,
      b.kind = classify ((b.samples flow).any (· ≤ -settings.release)) b.inspired b.expired settings := by
  intro b m
  rw [cut_mem m]
  simp only [measure, Breath.samples]
  congr 1
  rw [Bool.eq_iff_iff, decide_eq_true_iff, List.findIdx_lt_length, List.any_eq_true]

theorem alarm_when_first_overdue (flow : List Int) (settings : Settings) (_ : Pre flow settings) :
    apnoeaAlarm flow settings =
      (List.range flow.length).find? fun t => Overdue (detectBreaths flow settings) settings t := by
  have sorted : (detectBreaths flow settings).Pairwise (·.start < ·.start) :=
    List.pairwise_map.1 (by rw [detectBreaths, cut_starts]; exact onsets_sorted flow settings)
  have ⟨p, q, r⟩ := postpone_spec settings.apnoeaTime settings.apnoeaTime _ sorted fun _ _ => by omega
  simp only [apnoeaAlarm]
  generalize postpone _ _ _ = due at p q r
  have early (t) (lt : t < due) : (!decide (Overdue (detectBreaths flow settings) settings t)) = true := by
    rw [Bool.not_eq_true', decide_eq_false_iff_not]
    intro ⟨u, v⟩
    have ⟨b, m, deep, started, _⟩ := r t u lt
    have := v b m deep started
    omega
  split
  · next lt => exact (List.find?_range_eq_some.2 ⟨decide_eq_true ⟨p, q⟩, List.mem_range.2 lt, early⟩).symm
  · exact (List.find?_range_eq_none.2 fun t _ => early t (by omega)).symm

/-! ## Postcondition and correctness -/

structure Post (flow : List Int) (settings : Settings) (bs : List Breath) (alarm : Option Nat) : Prop where
  starts_when_armed_and_triggered : bs.map (·.start) =
    (List.range flow.length).filter fun t => settings.trigger ≤ flow[t]! ∧ Armed flow settings t
  lasts_until_the_next : ∀ i < bs.length, bs[i]!.stop = ((bs.map (·.start))[i + 1]?).getD flow.length
  inhales_until_release : ∀ b ∈ bs, b.inhaleTime = ((b.samples flow).takeWhile (-settings.release < ·)).length
  volumes_balance : ∀ b ∈ bs, b.inspired - b.expired = (b.samples flow).sum ∧
    b.inspired + b.expired = ((b.samples flow).map fun x => (x.natAbs : Int)).sum
  peak_is_greatest : ∀ b ∈ bs, b.peak ∈ b.samples flow ∧ ∀ x ∈ b.samples flow, x ≤ b.peak
  kind_fits_measurements :
    ∀ b ∈ bs, b.kind = classify ((b.samples flow).any (· ≤ -settings.release)) b.inspired b.expired settings
  alarm_when_first_overdue : alarm = (List.range flow.length).find? fun t => Overdue bs settings t

theorem correct (flow : List Int) (settings : Settings) (valid : Pre flow settings) :
    Post flow settings (detectBreaths flow settings) (apnoeaAlarm flow settings) :=
  ⟨starts_when_armed_and_triggered flow settings valid, lasts_until_the_next flow settings,
    inhales_until_release flow settings, volumes_balance flow settings, peak_is_greatest flow settings valid,
    kind_fits_measurements flow settings, alarm_when_first_overdue flow settings valid⟩

private theorem same_breath {flow s xs ys u v} (h : Post flow s xs u) (k : Post flow s ys v) {a b : Breath}
    (m : a ∈ xs) (n : b ∈ ys) (start : a.start = b.start) (stop : a.stop = b.stop) : a = b := by
  have e : a.samples flow = b.samples flow := by rw [Breath.samples, start, stop]
  have time := h.inhales_until_release a m
  have volume := h.volumes_balance a m
  have peak := h.peak_is_greatest a m
  have kind := h.kind_fits_measurements a m
  rw [e] at time volume peak kind
  have := k.volumes_balance b n
  have inspired : a.inspired = b.inspired := by omega
  have expired : a.expired = b.expired := by omega
  have top := Int.le_antisymm ((k.peak_is_greatest b n).2 _ peak.1) (peak.2 _ (k.peak_is_greatest b n).1)
  rw [← k.inhales_until_release b n] at time
  rw [inspired, expired, ← k.kind_fits_measurements b n] at kind
  cases a; cases b
  exact (Breath.mk.injEq ..).mpr ⟨start, stop, time, inspired, expired, top, kind⟩

theorem unique (flow : List Int) (settings : Settings) (bs : List Breath) (alarm : Option Nat)
    (valid : Pre flow settings) (h : Post flow settings bs alarm) :
    bs = detectBreaths flow settings ∧ alarm = apnoeaAlarm flow settings := by
  have k := correct flow settings valid
  generalize detectBreaths flow settings = other at k
  have starts := h.starts_when_armed_and_triggered.trans k.starts_when_armed_and_triggered.symm
  have same : bs = other := by
    refine List.ext_getElem (by simpa using congrArg List.length starts) fun i u v => ?_
    refine same_breath h k (List.getElem_mem u) (List.getElem_mem v) ?_ ?_
    · simpa [u, v] using congrArg (·[i]?) starts
    · rw [← getElem!_pos bs i u, ← getElem!_pos other i v, h.lasts_until_the_next i u,
        k.lasts_until_the_next i v, starts]
  exact ⟨same, by rw [h.alarm_when_first_overdue, k.alarm_when_first_overdue, same]⟩

/-! ## Imperative version -/

def detectBreathsImp (flow : List Int) (settings : Settings) : List Breath := Id.run do
  let mut state : Bool × List Nat := (true, [])
  for time in List.range flow.length do
    state := watch flow settings state time
  return cut flow settings state.2

#guard detectBreathsImp [4, -4] ⟨3, 2, 4, 4⟩ = [⟨0, 2, 1, 4, 4, 4, .shallow⟩]

theorem imp_eq (flow : List Int) (settings : Settings) :
    detectBreathsImp flow settings = detectBreaths flow settings := by
  simp [detectBreathsImp, detectBreaths, onsets]

end BreathDetection
