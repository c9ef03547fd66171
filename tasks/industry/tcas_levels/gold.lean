-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TcasLevels

/-! ## Implementation -/

inductive Kind | resolution | traffic | proximate
  deriving DecidableEq

inductive Command | climb | descend | levelOff
  deriving DecidableEq

structure Intruder where
  distance : Int
  closure : Int
  above : Option Int
  climb : Int
  deriving DecidableEq, Inhabited

structure Advisory where
  intruder : Nat
  kind : Kind
  steps : Option Nat
  deriving DecidableEq

structure Display where
  level : Nat
  shown : List Advisory
  hidden : Nat
  command : Option Command
  deriving DecidableEq

structure Limits where
  tau : Nat
  distance : Int
  height : Int

def trafficLimits : Nat → Limits
  | 2 => ⟨4, 3, 8⟩ | 3 => ⟨5, 3, 8⟩ | 4 => ⟨6, 5, 8⟩ | 5 => ⟨8, 8, 8⟩ | _ => ⟨9, 10, 8⟩

def resolutionLimits : Nat → Option Limits
  | 2 => none | 3 => some ⟨3, 2, 6⟩ | 4 => some ⟨4, 4, 6⟩ | 5 => some ⟨5, 6, 6⟩ | _ => some ⟨6, 8, 6⟩

def Intruder.inRange (x : Intruder) (limits : Limits) (t : Nat) : Bool := x.distance - x.closure * t ≤ limits.distance

/-- At step `t` the intruder is near our altitude or has crossed it. -/
def Intruder.inBand (x : Intruder) (limits : Limits) (t : Nat) : Bool :=
  x.above.all fun z => if 0 < z then z + x.climb * t ≤ limits.height else -limits.height ≤ z + x.climb * t

def Intruder.breaks (x : Intruder) (limits : Limits) : Bool :=
  (List.range (limits.tau + 1)).any (x.inRange limits) && (List.range (limits.tau + 1)).any (x.inBand limits)

def applies (level : Nat) (x : Intruder) : Kind → Bool
  | .resolution => x.above.isSome && (resolutionLimits level).any x.breaks
  | .traffic => x.breaks (trafficLimits level)
  | .proximate => x.breaks ⟨0, 60, 12⟩

def kinds : List Kind := [.resolution, .traffic, .proximate]

def Kind.rank : Kind → Nat
  | .resolution => 0 | .traffic => 1 | .proximate => 2

def advisory (level : Nat) (intruders : List Intruder) (i : Nat) : Option Advisory :=
  (kinds.find? (applies level intruders[i]!)).map fun kind =>
    ⟨i, kind, (List.range ((trafficLimits level).tau + 1)).find? (intruders[i]!.inRange (trafficLimits level))⟩

/-- No `tau` reaches 10, so this puts an advisory without steps last. -/
def Advisory.wait (a : Advisory) : Nat := a.steps.getD 10

abbrev Before (a b : Advisory) : Prop :=
  a.kind.rank < b.kind.rank ∨ a.kind.rank = b.kind.rank ∧ (a.wait < b.wait ∨ a.wait = b.wait ∧ a.intruder < b.intruder)

def ranked (level : Nat) (intruders : List Intruder) : List Advisory :=
  ((List.range intruders.length).filterMap (advisory level intruders)).mergeSort fun a b => ¬ Before b a

def escape (altitude : Int) (x : Intruder) : Command :=
  if x.above.all (· ≤ 0) then .climb else if 12 ≤ altitude then .descend else .levelOff

def display (altitude : Int) (level : Nat) (intruders : List Intruder) : Display :=
  let all := ranked level intruders
  ⟨level, all.take 3, all.length - 3,
    ((all.take 3).head?.filter (·.kind = .resolution)).map fun a => escape altitude intruders[a.intruder]!⟩

def advise (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) : Display :=
  display altitude (if trafficOnly then 2 else 2 + ([10, 24, 50, 100] : List Int).countP (· ≤ altitude)) intruders

/-! ## Tests -/

#guard advise 30 false [⟨20, -1, some (-12), 0⟩, ⟨2, 0, none, 0⟩, ⟨20, 4, some 10, -1⟩, ⟨9, 2, some (-20), 40⟩] =
  ⟨4, [⟨3, .resolution, some 2⟩, ⟨2, .resolution, some 4⟩, ⟨1, .traffic, some 0⟩], 1, some .climb⟩
#guard advise 30 true [⟨20, 4, some 10, -1⟩] = ⟨2, [⟨0, .proximate, none⟩], 0, none⟩

/-! ## Precondition -/

def Pre (_altitude : Int) (_trafficOnly : Bool) (intruders : List Intruder) : Prop := intruders.length ≤ 10

/-! ## Properties -/

/-- The intruder exists, and breaks the limits of this kind and of no kind that is more severe. -/
def Advisory.warranted (a : Advisory) (level : Nat) (intruders : List Intruder) : Bool :=
  a.intruder < intruders.length && applies level intruders[a.intruder]! a.kind &&
    kinds.all fun k => a.kind.rank ≤ k.rank || !applies level intruders[a.intruder]! k

def Advisory.timed (a : Advisory) (level : Nat) (intruders : List Intruder) : Bool :=
  let limits := trafficLimits level
  match a.steps with
  | some s => intruders[a.intruder]!.inRange limits s ∧ s ≤ limits.tau ∧
      (List.range s).all (!intruders[a.intruder]!.inRange limits ·)
  | none => (List.range (limits.tau + 1)).all (!intruders[a.intruder]!.inRange limits ·)

private theorem first_kind (p : Kind → Bool) (kind : Kind) :
    kinds.find? p = some kind ↔ p kind ∧ kinds.all (fun k => kind.rank ≤ k.rank || !p k) := by
  cases a : p .resolution <;> cases b : p .traffic <;> cases c : p .proximate <;> cases kind <;>
    simp [kinds, Kind.rank, a, b, c]

private theorem timed_iff (a : Advisory) (level) (intruders : List Intruder) : a.timed level intruders ↔
    (List.range ((trafficLimits level).tau + 1)).find? (intruders[a.intruder]!.inRange (trafficLimits level)) =
      a.steps := by
  unfold Advisory.timed
  cases a.steps <;> simp [Nat.lt_succ_iff]

private theorem mem_ranked {level intruders a} :
    a ∈ ranked level intruders ↔ a.warranted level intruders ∧ a.timed level intruders := by
  simp only [ranked, List.mem_mergeSort, List.mem_filterMap, List.mem_range, advisory, Option.map_eq_some_iff,
    first_kind, timed_iff, Advisory.warranted, Bool.and_eq_true, decide_eq_true_eq]
  constructor
  · rintro ⟨i, l, kind, ⟨x, y⟩, rfl⟩
    exact ⟨⟨⟨l, x⟩, y⟩, rfl⟩
  · exact fun ⟨⟨⟨l, x⟩, y⟩, e⟩ => ⟨_, l, _, ⟨x, y⟩, by rw [e]⟩

private theorem ranked_sorted (level intruders) : (ranked level intruders).Pairwise Before := by
  have sorted : (ranked level intruders).Pairwise _ := List.pairwise_mergeSort
    (fun a b c => by simp only [decide_eq_true_eq]; omega)
    (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) _
  have distinct : (ranked level intruders).Pairwise (·.intruder ≠ ·.intruder) :=
    ((List.mergeSort_perm ..).pairwise_iff Ne.symm).2 (List.pairwise_lt_range.filterMap _ fun i j l a x b y => by
      obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 x
      obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 y
      exact Nat.ne_of_lt l)
  exact (sorted.and distinct).imp fun h => by simp only [decide_eq_true_eq] at h; omega

private theorem ranked_length (level intruders) : (ranked level intruders).length =
    (List.range intruders.length).countP fun i => kinds.any (applies level intruders[i]!) := by
  rw [ranked, List.length_mergeSort, List.length_filterMap_eq_countP]
  exact List.countP_congr fun i _ => by simp only [advisory, Option.isSome_map, List.find?_isSome, List.any_eq_true]

private theorem top_keeps {all : List Advisory} (s : all.Pairwise Before) (k) {b} (m : b ∈ all) :
    b ∈ all.take k ∨ (all.take k).length = k ∧ ∀ a ∈ all.take k, Before a b := by
  rw [← all.take_append_drop k] at s m
  refine (List.mem_append.1 m).imp_right fun m => ⟨?_, fun a n => (List.pairwise_append.1 s).2.2 a n b m⟩
  have := List.length_pos_of_mem m
  simp only [List.length_drop, List.length_take] at this ⊢
  omega

theorem level_counts_the_floors_reached (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    d.level = if trafficOnly then 2 else 2 + ([10, 24, 50, 100] : List Int).countP (· ≤ altitude) := rfl

theorem kinds_are_the_most_severe_that_apply (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    d.shown.all (·.warranted d.level intruders) = true :=
  List.all_eq_true.2 fun _ m => (mem_ranked.1 (List.mem_of_mem_take m)).1

theorem steps_are_the_first_in_range (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    ∀ a ∈ d.shown, a.timed d.level intruders = true :=
  fun _ m => (mem_ranked.1 (List.mem_of_mem_take m)).2

theorem most_urgent_first (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    d.shown.Pairwise Before := (ranked_sorted ..).take

theorem only_the_least_urgent_are_hidden (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    ∀ i < intruders.length, ∀ b ∈ advisory d.level intruders i,
      b ∈ d.shown ∨ d.shown.length = 3 ∧ ∀ a ∈ d.shown, Before a b := fun i l b e =>
  top_keeps (ranked_sorted ..) 3 (List.mem_mergeSort.2 (List.mem_filterMap.2 ⟨i, List.mem_range.2 l, e⟩))

theorem every_alert_is_shown_or_counted (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    d.shown.length ≤ 3 ∧
      d.shown.length + d.hidden = (List.range intruders.length).countP fun i => kinds.any (applies d.level intruders[i]!) := by
  simp only [advise, display, List.length_take, ← ranked_length]
  omega

theorem command_answers_the_most_urgent_threat (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    let d := advise altitude trafficOnly intruders
    d.command = (d.shown.head?.filter (·.kind = .resolution)).map fun a => escape altitude intruders[a.intruder]! := rfl

/-! ## Postcondition and correctness -/

structure Post (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) (result : Display) : Prop where
  level_counts_the_floors_reached :
    let d := result
    d.level = if trafficOnly then 2 else 2 + ([10, 24, 50, 100] : List Int).countP (· ≤ altitude)
  kinds_are_the_most_severe_that_apply :
    let d := result
    d.shown.all (·.warranted d.level intruders) = true
  steps_are_the_first_in_range :
    let d := result
    ∀ a ∈ d.shown, a.timed d.level intruders = true
  most_urgent_first :
    let d := result
    d.shown.Pairwise Before
  only_the_least_urgent_are_hidden :
    let d := result
    ∀ i < intruders.length, ∀ b ∈ advisory d.level intruders i,
      b ∈ d.shown ∨ d.shown.length = 3 ∧ ∀ a ∈ d.shown, Before a b
  every_alert_is_shown_or_counted :
    let d := result
    d.shown.length ≤ 3 ∧
      d.shown.length + d.hidden = (List.range intruders.length).countP fun i => kinds.any (applies d.level intruders[i]!)
  command_answers_the_most_urgent_threat :
    let d := result
    d.command = (d.shown.head?.filter (·.kind = .resolution)).map fun a => escape altitude intruders[a.intruder]!

theorem correct (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) (_ : Pre altitude trafficOnly intruders) :
    Post altitude trafficOnly intruders (advise altitude trafficOnly intruders) :=
  ⟨level_counts_the_floors_reached altitude trafficOnly intruders,
    kinds_are_the_most_severe_that_apply altitude trafficOnly intruders,
    steps_are_the_first_in_range altitude trafficOnly intruders,
    most_urgent_first altitude trafficOnly intruders,
    only_the_least_urgent_are_hidden altitude trafficOnly intruders,
    every_alert_is_shown_or_counted altitude trafficOnly intruders,
    command_answers_the_most_urgent_threat altitude trafficOnly intruders⟩

private theorem top_forced {all : List Advisory} (s : all.Pairwise Before) {k} {top : List Advisory}
    (sorted : top.Pairwise Before) (inside : ∀ a ∈ top, a ∈ all) (short : top.length ≤ k)
    (keeps : ∀ b ∈ all, b ∈ top ∨ top.length = k ∧ ∀ a ∈ top, Before a b) : top = all.take k := by
  induction s generalizing k top with
  | nil => simpa [List.eq_nil_iff_forall_not_mem] using inside
  | @cons x rest first _ ih =>
    obtain _ | ⟨a, top⟩ := top
    · obtain rfl : 0 = k := by simpa using keeps x (.head _)
      rfl
    have ⟨later, sorted⟩ := List.pairwise_cons.1 sorted
    obtain rfl : a = x := Decidable.byContradiction fun e => by
      have := first a (List.mem_of_ne_of_mem e (inside a (.head _)))
      have := (keeps x (.head _)).elim (fun m => later x (List.mem_of_ne_of_mem (Ne.symm e) m)) (·.2 a (.head _))
      omega
    have differs {b} (h : Before a b) : b ≠ a := fun e => by subst e; omega
    obtain _ | k := k
    · cases short
    refine congrArg _ (ih sorted (fun b m => List.mem_of_ne_of_mem (differs (later b m)) (inside b (.tail _ m)))
      (Nat.le_of_succ_le_succ short) fun b m => ?_)
    exact (keeps b (.tail _ m)).imp (List.mem_of_ne_of_mem (differs (first b m)))
      fun h => ⟨Nat.succ.inj h.1, fun c n => h.2 c (.tail _ n)⟩

theorem unique (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) (result : Display)
    (_ : Pre altitude trafficOnly intruders) (h : Post altitude trafficOnly intruders result) :
    result = advise altitude trafficOnly intruders := by
  obtain ⟨level, shown, hidden, command⟩ := result
  obtain ⟨e, warranted, timed, sorted, keeps, ⟨short, count⟩, told⟩ := h
  dsimp only at e warranted timed sorted keeps short count told
  have top := top_forced (ranked_sorted level intruders) sorted
    (fun a m => mem_ranked.2 ⟨List.all_eq_true.1 warranted a m, timed a m⟩) short fun b m =>
      have ⟨i, l, x⟩ := List.mem_filterMap.1 (List.mem_mergeSort.1 m)
      keeps i (List.mem_range.1 l) b x
  rw [← ranked_length, top, List.length_take] at count
  rw [advise, ← e, display, told, top]
  congr 1
  omega

/-! ## Imperative version -/

def adviseImp (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) : Display := Id.run do
  let mut level := 2
  if !trafficOnly then
    level := level + ([10, 24, 50, 100] : List Int).countP (· ≤ altitude)
  return display altitude level intruders

#guard adviseImp 0 false [⟨9, 2, some (-20), 40⟩] = ⟨2, [⟨0, .traffic, some 3⟩], 0, none⟩

theorem imp_eq (altitude : Int) (trafficOnly : Bool) (intruders : List Intruder) :
    adviseImp altitude trafficOnly intruders = advise altitude trafficOnly intruders := by
  cases trafficOnly <;> rfl

end TcasLevels
