-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NtpSelection

/-! ## Implementation -/

inductive Status | unusable | falseticker | truechimer
  deriving DecidableEq

structure Source where
  offset : Int
  delay : Int
  dispersion : Int
  stratum : Int
  reachable : Bool
  deriving Inhabited

structure Range where
  low : Int
  high : Int
  deriving DecidableEq

structure Selection where
  agreed : Option Range
  statuses : List Status
  peer : Option Nat
  correction : Int
  deriving DecidableEq

def Source.distance (s : Source) : Int := max s.delay 2 / 2 + max s.dispersion 0

def Source.usable (s : Source) : Bool := s.reachable && 0 ≤ s.stratum && s.stratum ≤ 15 && s.distance ≤ 16

def Source.interval (s : Source) : Range := ⟨s.offset - s.distance, s.offset + s.distance⟩

def Range.has (r : Range) (x : Int) : Bool := r.low ≤ x ∧ x ≤ r.high

def claims (sources : List Source) : List Range := (sources.filter Source.usable).map Source.interval

def majority (ranges : List Range) (x : Int) : Bool := ranges.length < 2 * ranges.countP (·.has x)

def hull (ranges : List Range) : Option Range :=
  ((ranges.map (·.low)).filter (majority ranges)).min?.bind fun low =>
    ((ranges.map (·.high)).filter (majority ranges)).max?.map fun high => ⟨low, high⟩

def status (agreed : Option Range) (s : Source) : Status :=
  if !s.usable then .unusable
  else if agreed.any fun r => r.low ≤ s.interval.high && s.interval.low ≤ r.high then .truechimer
  else .falseticker

def metric (sources : List Source) (i : Nat) : Int :=
  (sources.getD i default).stratum * 16 + (sources.getD i default).distance

def chimes (statuses : List Status) (i : Nat) : Bool := statuses[i]? = some .truechimer

def pick (ok : Nat → Bool) (key : Nat → Int) : Nat → Option Nat
  | 0 => none
  | n + 1 => let best := pick ok key n; if ok n && best.all (key n < key ·) then some n else best

def clamped (sources : List Source) : Option Range → Option Nat → Int
  | some r, some i => min (max (sources.getD i default).offset r.low) r.high
  | _, _ => 0

def selectSources (sources : List Source) : Selection :=
  let agreed := hull (claims sources)
  let statuses := sources.map (status agreed)
  let peer := pick (chimes statuses) (metric sources) sources.length
  ⟨agreed, statuses, peer, clamped sources agreed peer⟩

/-! ## Tests -/

#guard selectSources [⟨0, 4, 1, 2, true⟩, ⟨4, 0, 1, 2, true⟩, ⟨20, 2, 0, 1, true⟩] =
  ⟨some ⟨2, 3⟩, [.truechimer, .truechimer, .falseticker], some 1, 3⟩

/-! ## Precondition -/

def Pre (sources : List Source) : Prop := sources.length ≤ 10

/-! ## Properties -/

private theorem low_end {ranges x} (h : majority ranges x = true) :
    ∃ y ∈ (ranges.map (·.low)).filter (majority ranges), y ≤ x := by
  have more := of_decide_eq_true h
  obtain ⟨r, m, has⟩ := List.countP_pos_iff.1 (show 0 < ranges.countP (·.has x) by omega)
  have mem {r : Range} (m : r ∈ ranges) (has : r.has x = true) : r.low ∈ (ranges.filter (·.has x)).map (·.low) :=
    List.mem_map_of_mem (List.mem_filter.2 ⟨m, has⟩)
  obtain ⟨y, e⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem (mem m has))
  obtain ⟨own, bound⟩ := List.max?_eq_some_iff.1 e
  obtain ⟨s, n, rfl⟩ := List.mem_map.1 own
  obtain ⟨inside, holds⟩ := List.mem_filter.1 n
  have near : s.low ≤ x ∧ x ≤ s.high := of_decide_eq_true holds
  have le : ranges.countP (·.has x) ≤ ranges.countP (·.has s.low) := List.countP_mono_left fun t k has => by
    have := bound _ (mem k has)
    simp only [Range.has, decide_eq_true_eq] at has ⊢
    omega
  exact ⟨s.low, List.mem_filter.2 ⟨List.mem_map_of_mem inside, decide_eq_true (by omega)⟩, near.1⟩

private theorem high_end {ranges x} (h : majority ranges x = true) :
    ∃ y ∈ (ranges.map (·.high)).filter (majority ranges), x ≤ y := by
  have more := of_decide_eq_true h
  obtain ⟨r, m, has⟩ := List.countP_pos_iff.1 (show 0 < ranges.countP (·.has x) by omega)
  have mem {r : Range} (m : r ∈ ranges) (has : r.has x = true) : r.high ∈ (ranges.filter (·.has x)).map (·.high) :=
    List.mem_map_of_mem (List.mem_filter.2 ⟨m, has⟩)
  obtain ⟨y, e⟩ := Option.isSome_iff_exists.1 (List.isSome_min?_of_mem (mem m has))
  obtain ⟨own, bound⟩ := List.min?_eq_some_iff.1 e
  obtain ⟨s, n, rfl⟩ := List.mem_map.1 own
  obtain ⟨inside, holds⟩ := List.mem_filter.1 n
  have near : s.low ≤ x ∧ x ≤ s.high := of_decide_eq_true holds
  have le : ranges.countP (·.has x) ≤ ranges.countP (·.has s.high) := List.countP_mono_left fun t k has => by
    have := bound _ (mem k has)
    simp only [Range.has, decide_eq_true_eq] at has ⊢
    omega
  exact ⟨s.high, List.mem_filter.2 ⟨List.mem_map_of_mem inside, decide_eq_true (by omega)⟩, near.2⟩

private theorem hull_covers {ranges x} (h : majority ranges x = true) : (hull ranges).any (·.has x) = true := by
  obtain ⟨a, m, below⟩ := low_end h
  obtain ⟨b, n, above⟩ := high_end h
  obtain ⟨low, e⟩ := Option.isSome_iff_exists.1 (List.isSome_min?_of_mem m)
  obtain ⟨high, f⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem n)
  rw [hull, e, f]
  exact decide_eq_true ⟨Int.le_trans ((List.min?_eq_some_iff.1 e).2 a m) below,
    Int.le_trans above ((List.max?_eq_some_iff.1 f).2 b n)⟩

private theorem hull_ends {ranges r} (h : hull ranges = some r) :
    majority ranges r.low = true ∧ majority ranges r.high = true := by
  obtain ⟨low, e, rest⟩ := Option.bind_eq_some_iff.1 h
  obtain ⟨high, f, rfl⟩ := Option.map_eq_some_iff.1 rest
  exact ⟨(List.mem_filter.1 (List.min?_mem e)).2, (List.mem_filter.1 (List.max?_mem f)).2⟩

private theorem pick_spec (ok : Nat → Bool) (key : Nat → Int) (n) :
    (∀ i ∈ pick ok key n, i < n ∧ ok i = true) ∧
      ∀ j < n, ok j = true → (pick ok key n).any (fun i => key i < key j ∨ key i = key j ∧ i ≤ j) = true := by
  induction n with
  | zero => simp [pick]
  | succ n ih =>
    simp only [pick, Nat.forall_lt_succ_right]
    generalize pick ok key n = best at ih
    cases best <;> split <;> simp_all <;> grind

theorem range_has_every_majority_offset (sources : List Source) (x : Int) :
    majority (claims sources) x = true → (selectSources sources).agreed.any (·.has x) = true := hull_covers

theorem both_ends_have_a_majority (sources : List Source) :
    ∀ r ∈ (selectSources sources).agreed,
      majority (claims sources) r.low = true ∧ majority (claims sources) r.high = true := fun _ => hull_ends

theorem truechimers_meet_the_range (sources : List Source) :
    (selectSources sources).statuses = sources.map (status (selectSources sources).agreed) := rfl

theorem peer_is_a_truechimer (sources : List Source) :
    let r := (selectSources sources)
    ∀ i ∈ r.peer, i < sources.length ∧ chimes r.statuses i = true := (pick_spec ..).1

theorem peer_is_the_first_of_the_best (sources : List Source) :
    let r := (selectSources sources)
    ∀ j < sources.length, chimes r.statuses j = true →
      r.peer.any (fun i => metric sources i < metric sources j ∨ metric sources i = metric sources j ∧ i ≤ j) = true :=
  (pick_spec ..).2

theorem correction_stays_in_the_range (sources : List Source) :
    let r := (selectSources sources)
    r.correction = clamped sources r.agreed r.peer := rfl

/-! ## Postcondition and correctness -/

structure Post (sources : List Source) (result : Selection) : Prop where
  range_has_every_majority_offset : ∀ x : Int,
    majority (claims sources) x = true → result.agreed.any (·.has x) = true
  both_ends_have_a_majority :
    ∀ r ∈ result.agreed,
      majority (claims sources) r.low = true ∧ majority (claims sources) r.high = true
  truechimers_meet_the_range :
    result.statuses = sources.map (status result.agreed)
  peer_is_a_truechimer :
    let r := result
    ∀ i ∈ r.peer, i < sources.length ∧ chimes r.statuses i = true
  peer_is_the_first_of_the_best :
    let r := result
    ∀ j < sources.length, chimes r.statuses j = true →
      r.peer.any (fun i => metric sources i < metric sources j ∨ metric sources i = metric sources j ∧ i ≤ j) = true
  correction_stays_in_the_range :
    let r := result
    r.correction = clamped sources r.agreed r.peer

theorem correct (sources : List Source) (_ : Pre sources) :
    Post sources (selectSources sources) :=
  ⟨range_has_every_majority_offset sources,
    both_ends_have_a_majority sources,
    truechimers_meet_the_range sources,
    peer_is_a_truechimer sources,
    peer_is_the_first_of_the_best sources,
    correction_stays_in_the_range sources⟩

theorem unique (sources : List Source) (result : Selection)
    (valid : Pre sources) (h : Post sources result) :
    result = selectSources sources := by
  have k := correct sources valid
  generalize selectSources sources = other at k
  have wider {a b} (h : Post sources a) (k : Post sources b) (r) (e : a.agreed = some r) :
      ∃ s, b.agreed = some s ∧ s.low ≤ r.low ∧ r.high ≤ s.high := by
    have ends := h.both_ends_have_a_majority r e
    obtain ⟨s, f, low⟩ := (Option.any_eq_true ..).1 (k.range_has_every_majority_offset _ ends.1)
    have high := k.range_has_every_majority_offset _ ends.2
    rw [f] at high
    exact ⟨s, f, (of_decide_eq_true low).1, (of_decide_eq_true (show s.has r.high = true from high)).2⟩
  have range {a b} (h : Post sources a) (k : Post sources b) (r) (e : a.agreed = some r) : b.agreed = some r := by
    obtain ⟨s, f, p, q⟩ := wider h k r e
    obtain ⟨t, g, u, v⟩ := wider k h s f
    cases e.symm.trans g
    rw [f]
    show some (Range.mk s.low s.high) = _
    rw [Int.le_antisymm p u, Int.le_antisymm v q]
  have agreed := Option.ext fun r => ⟨range h k r, range k h r⟩
  have statuses : result.statuses = other.statuses := by
    rw [h.truechimers_meet_the_range, k.truechimers_meet_the_range, agreed]
  have best {a b} (h : Post sources a) (k : Post sources b) (same : a.statuses = b.statuses) (i)
      (e : a.peer = some i) : b.peer = some i := by
    have own := h.peer_is_a_truechimer i e
    obtain ⟨j, f, p⟩ := (Option.any_eq_true ..).1 (k.peer_is_the_first_of_the_best i own.1 (same ▸ own.2))
    have rival := k.peer_is_a_truechimer j f
    have q := h.peer_is_the_first_of_the_best j rival.1 (same ▸ rival.2)
    simp only [e, Option.any_some, decide_eq_true_eq] at p q
    rw [f, show j = i by omega]
  show Selection.mk result.agreed result.statuses result.peer result.correction = _
  rw [show result.correction = _ from h.correction_stays_in_the_range, agreed, statuses,
    Option.ext fun i => ⟨best h k statuses i, best k h statuses.symm i⟩,
    ← show other.correction = _ from k.correction_stays_in_the_range]

/-! ## Imperative version -/

def selectSourcesImp (sources : List Source) : Selection := Id.run do
  let agreed := hull (claims sources)
  let mut statuses : List Status := []
  for s in sources do
    statuses := statuses ++ [status agreed s]
  let peer := pick (chimes statuses) (metric sources) sources.length
  return ⟨agreed, statuses, peer, clamped sources agreed peer⟩

#guard selectSourcesImp [⟨20, 2, 0, 1, true⟩] = ⟨some ⟨19, 21⟩, [.truechimer], some 0, 20⟩

theorem imp_eq (sources : List Source) : selectSourcesImp sources = selectSources sources := by
  simp [selectSourcesImp, selectSources, ← List.flatMap_def, ← List.map_eq_flatMap]

end NtpSelection
