-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BankersAlgorithm

/-! ## Implementation -/

structure Process where
  held : List Nat
  claim : List Nat
  deriving Inhabited

structure Stuck where
  process : Nat
  missing : List Nat
  deriving DecidableEq

structure Analysis where
  order : List Nat
  stuck : List Stuck
  deriving DecidableEq

inductive Decision | noSuchProcess | overClaim | unavailable | «unsafe» | granted
  deriving DecidableEq

def Process.need (p : Process) (kind : Nat) : Nat := p.claim.getD kind 0 - p.held.getD kind 0

/-- The units of one kind that are free once the processes in `done` have finished. -/
def pool (free : List Nat) (ps : List Process) (done : List Nat) (kind : Nat) : Nat :=
  free.getD kind 0 + ((List.range ps.length).map fun i => if i ∈ done then ps[i]!.held.getD kind 0 else 0).sum

/-- Process `i` can be the next to finish. -/
def ready (free : List Nat) (ps : List Process) (done : List Nat) (i : Nat) : Bool :=
  i < ps.length ∧ i ∉ done ∧ ∀ kind < free.length, ps[i]!.need kind ≤ pool free ps done kind

def lowest (free : List Nat) (ps : List Process) (done : List Nat) : Option Nat := (List.range ps.length).find? (ready free ps done)

def firstSteps (free : List Nat) (ps : List Process) : Nat → List Nat
  | 0 => []
  | n + 1 => let done := firstSteps free ps n; done ++ (lowest free ps done).toList

def shortfall (free : List Nat) (ps : List Process) (done : List Nat) (i : Nat) : Stuck :=
  ⟨i, (List.range free.length).map fun kind => ps[i]!.need kind - pool free ps done kind⟩

def analyse (free : List Nat) (ps : List Process) : Analysis :=
  let order := firstSteps free ps ps.length
  ⟨order, ((List.range ps.length).filter (· ∉ order)).map (shortfall free ps order)⟩

def withdraw (free wanted : List Nat) : List Nat := free.mapIdx fun kind units => units - wanted.getD kind 0

def lend (kinds : Nat) (ps : List Process) (i : Nat) (wanted : List Nat) : List Process :=
  ps.modify i fun p => ⟨(List.range kinds).map fun kind => p.held.getD kind 0 + wanted.getD kind 0, p.claim⟩

def decideRequest (free : List Nat) (ps : List Process) (asker : Int) (wanted : List Nat) : Decision :=
  if asker < 0 ∨ ps.length ≤ asker then .noSuchProcess
  else if ∃ kind < free.length, ps[asker.toNat]!.need kind < wanted.getD kind 0 then .overClaim
  else if ∃ kind < free.length, free.getD kind 0 < wanted.getD kind 0 then .unavailable
  else if (analyse (withdraw free wanted) (lend free.length ps asker.toNat wanted)).stuck = [] then .granted
  else .unsafe

/-! ## Tests -/

#guard analyse [1] [⟨[1], [3]⟩, ⟨[1], [2]⟩, ⟨[], [5]⟩] = ⟨[1, 0], [⟨2, [2]⟩]⟩
#guard decideRequest [1] [⟨[1], [3]⟩, ⟨[1], [2]⟩] 0 [1] = .unsafe
#guard decideRequest [1] [⟨[1], [3]⟩, ⟨[1], [2]⟩] 1 [1] = .granted

/-! ## Precondition -/

def PreAnalyse (free : List Nat) (ps : List Process) : Prop := free.length ≤ 6 ∧ ps.length ≤ 8

def PreDecideRequest (free : List Nat) (ps : List Process) (_asker : Int) (_wanted : List Nat) : Prop :=
  PreAnalyse free ps

/-! ## Properties -/

/-- The processes can finish in this order. -/
abbrev Feasible (free : List Nat) (ps : List Process) (order : List Nat) : Prop :=
  ∀ k < order.length, ready free ps (order.take k) order[k]! = true

private theorem lowest_some {free ps done i} : lowest free ps done = some i ↔
    ready free ps done i = true ∧ ∀ j < i, ready free ps done j = false := by
  simp only [lowest, List.find?_range_eq_some, List.mem_range, Bool.not_eq_true']
  exact ⟨fun h => ⟨h.1, h.2.2⟩, fun h => ⟨h.1, (of_decide_eq_true h.1).1, h.2⟩⟩

private theorem lowest_none {free ps done} :
    lowest free ps done = none ↔ ∀ i < ps.length, ready free ps done i = false := by
  simp only [lowest, List.find?_range_eq_none, Bool.not_eq_true']

private theorem steps_spec (free ps n) {done} (e : done = firstSteps free ps n) :
    (∀ k < done.length, lowest free ps (done.take k) = some done[k]!) ∧
      done.Nodup ∧ done ⊆ List.range ps.length ∧ (done.length = n ∨ lowest free ps done = none) := by
  induction n generalizing done with
  | zero => simp [e, firstSteps]
  | succ n ih =>
    have ⟨each, nodup, within, size⟩ := ih rfl
    simp only [firstSteps] at e
    clear ih
    generalize firstSteps free ps n = old at *
    cases next : lowest free ps old with
    | none =>
      obtain rfl : done = old := by simpa [next] using e
      exact ⟨each, nodup, within, .inr next⟩
    | some i =>
      obtain rfl : done = old ++ [i] := by simpa [next] using e
      have ⟨lt, new, _⟩ := of_decide_eq_true (lowest_some.1 next).1
      refine ⟨fun k small => ?_, ?_, by simp [within, lt], .inl (by simpa [next] using size)⟩
      · by_cases h : k < old.length
        · rw [List.take_append_of_le_length (Nat.le_of_lt h), each k h, getElem!_pos (old ++ [i]) k small,
            getElem!_pos old k h, List.getElem_append_left h]
        · obtain rfl : k = old.length := by simp at small; omega
          simpa using next
      · exact List.nodup_append.2 ⟨nodup, by simp, fun a m b n e => new (List.mem_singleton.1 n ▸ e ▸ m)⟩

private theorem steps_end (free ps) : ∀ i < ps.length, ready free ps (firstSteps free ps ps.length) i = false := by
  have ⟨_, nodup, within, size⟩ := steps_spec free ps ps.length rfl
  rcases size with size | stop
  · refine fun i lt => decide_eq_false fun h => ?_
    have := (List.nodup_cons.2 ⟨h.2.1, nodup⟩).length_le_of_subset (List.cons_subset.2 ⟨List.mem_range.2 lt, within⟩)
    simp only [List.length_cons, List.length_range] at this
    omega
  · exact lowest_none.1 stop

private theorem pool_mono {free ps} {a b : List Nat} (h : a ⊆ b) (kind) : pool free ps a kind ≤ pool free ps b kind := by
  refine Nat.add_le_add_left ?_ _
  induction List.range ps.length with
  | nil => exact Nat.le_refl _
  | cons i rest ih =>
    refine Nat.add_le_add ?_ ih
    by_cases m : i ∈ a
    · simp only [if_pos m, if_pos (h m), Nat.le_refl]
    · simp only [if_neg m, Nat.zero_le]

private theorem take_succ {xs : List Nat} {k} (h : k < xs.length) : xs.take (k + 1) = xs.take k ++ [xs[k]!] := by
  rw [getElem!_pos xs k h, List.take_append_getElem]

private theorem reaches_no_more {free ps done other} (stop : ∀ i < ps.length, ready free ps done i = false)
    (h : Feasible free ps other) : ∀ k ≤ other.length, other.take k ⊆ done := by
  intro k
  induction k with
  | zero => simp
  | succ k ih =>
    intro le
    have before := ih (by omega)
    have ⟨lt, _, fits⟩ := of_decide_eq_true (h k le)
    rw [take_succ le]
    refine List.append_subset.2 ⟨before, List.cons_subset.2 ⟨Decidable.byContradiction fun out => ?_, by simp⟩⟩
    exact of_decide_eq_false (stop _ lt) ⟨lt, out, fun kind b => Nat.le_trans (fits kind b) (pool_mono before kind)⟩

theorem order_is_feasible (free : List Nat) (ps : List Process) :
    Feasible free ps (analyse free ps).order :=
  fun k lt => (lowest_some.1 ((steps_spec free ps _ rfl).1 k lt)).1

theorem lowest_goes_first (free : List Nat) (ps : List Process) :
    ∀ k < (analyse free ps).order.length, ∀ j < (analyse free ps).order[k]!,
      ready free ps ((analyse free ps).order.take k) j = false :=
  fun k lt => (lowest_some.1 ((steps_spec free ps _ rfl).1 k lt)).2

theorem ends_only_when_none_can_finish (free : List Nat) (ps : List Process) :
    ∀ i < ps.length, ready free ps (analyse free ps).order i = false :=
  steps_end free ps

theorem stuck_in_every_order (free : List Nat) (ps : List Process) (other : List Nat) :
    Feasible free ps other → ∀ s ∈ (analyse free ps).stuck, s.process ∉ other := by
  intro h s m reached
  obtain ⟨i, left, rfl⟩ := List.mem_map.1 m
  have all := reaches_no_more (steps_end free ps) h _ (Nat.le_refl _)
  rw [List.take_length] at all
  exact of_decide_eq_true (List.mem_filter.1 left).2 (all reached)

theorem each_finishes_or_is_stuck (free : List Nat) (ps : List Process) :
    ((analyse free ps).order ++ (analyse free ps).stuck.map (·.process)).Perm (List.range ps.length) := by
  have ⟨_, nodup, within, _⟩ := steps_spec free ps ps.length rfl
  simp only [analyse, List.map_map, Function.comp_def, shortfall, List.map_id']
  generalize firstSteps free ps ps.length = order at *
  refine (List.perm_ext_iff_of_nodup (List.nodup_append.2 ⟨nodup, List.nodup_range.filter _, ?_⟩)
    List.nodup_range).2 fun i => ?_
  · exact fun a m b n e => of_decide_eq_true (List.mem_filter.1 n).2 (e ▸ m)
  · have := @within i
    by_cases m : i ∈ order <;> simp_all

theorem stuck_ascend (free : List Nat) (ps : List Process) :
    ((analyse free ps).stuck.map (·.process)).Pairwise (· < ·) :=
  List.pairwise_map.2 (List.pairwise_map.2 (List.pairwise_lt_range.filter _))

theorem missing_is_the_least_that_suffices (free : List Nat) (ps : List Process) :
    (analyse free ps).stuck.all fun s => s.missing.length = free.length ∧ ∀ kind < free.length,
      pool free ps (analyse free ps).order kind + s.missing[kind]! =
        max (pool free ps (analyse free ps).order kind) (ps[s.process]!.need kind) := by
  refine List.all_eq_true.2 (List.forall_mem_map.2 fun i _ => decide_eq_true ⟨by simp [shortfall], fun kind lt => ?_⟩)
  have at_kind (f : Nat → Nat) : ((List.range free.length).map f)[kind]! = f kind := by simp [lt]
  simp only [analyse, shortfall, at_kind]
  omega

theorem grants_just_what_leaves_all_able_to_finish (free : List Nat) (ps : List Process) (asker : Int) (wanted : List Nat) :
    decideRequest free ps asker wanted =
      if asker < 0 ∨ ps.length ≤ asker then .noSuchProcess
      else if ∃ kind < free.length, ps[asker.toNat]!.need kind < wanted.getD kind 0 then .overClaim
      else if ∃ kind < free.length, free.getD kind 0 < wanted.getD kind 0 then .unavailable
      else if (analyse (withdraw free wanted) (lend free.length ps asker.toNat wanted)).order.length = ps.length
        then .granted
      else .unsafe := by
  have count := (each_finishes_or_is_stuck (withdraw free wanted) (lend free.length ps asker.toNat wanted)).length_eq
  have same : (lend free.length ps asker.toNat wanted).length = ps.length := List.length_modify ..
  unfold decideRequest
  generalize analyse _ _ = a at count
  simp only [List.length_append, List.length_map, List.length_range] at count
  have safe : a.stuck = [] ↔ a.order.length = ps.length := by rw [← List.length_eq_zero_iff]; omega
  simp only [safe]

/-! ## Postcondition and correctness -/

structure Post (f : List Nat → List Process → Analysis)
    (g : List Nat → List Process → Int → List Nat → Decision) : Prop where
  order_is_feasible : ∀ (free : List Nat) (ps : List Process),
    Feasible free ps (f free ps).order
  lowest_goes_first : ∀ (free : List Nat) (ps : List Process),
    ∀ k < (f free ps).order.length, ∀ j < (f free ps).order[k]!,
      ready free ps ((f free ps).order.take k) j = false
  ends_only_when_none_can_finish : ∀ (free : List Nat) (ps : List Process),
    ∀ i < ps.length, ready free ps (f free ps).order i = false
  stuck_in_every_order : ∀ (free : List Nat) (ps : List Process) (other : List Nat),
    Feasible free ps other → ∀ s ∈ (f free ps).stuck, s.process ∉ other
  each_finishes_or_is_stuck : ∀ (free : List Nat) (ps : List Process),
    ((f free ps).order ++ (f free ps).stuck.map (·.process)).Perm (List.range ps.length)
  stuck_ascend : ∀ (free : List Nat) (ps : List Process),
    ((f free ps).stuck.map (·.process)).Pairwise (· < ·)
  missing_is_the_least_that_suffices : ∀ (free : List Nat) (ps : List Process),
    (f free ps).stuck.all fun s => s.missing.length = free.length ∧ ∀ kind < free.length,
      pool free ps (f free ps).order kind + s.missing[kind]! =
        max (pool free ps (f free ps).order kind) (ps[s.process]!.need kind)
  grants_just_what_leaves_all_able_to_finish : ∀ (free : List Nat) (ps : List Process) (asker : Int) (wanted : List Nat),
    g free ps asker wanted =
      if asker < 0 ∨ ps.length ≤ asker then .noSuchProcess
      else if ∃ kind < free.length, ps[asker.toNat]!.need kind < wanted.getD kind 0 then .overClaim
      else if ∃ kind < free.length, free.getD kind 0 < wanted.getD kind 0 then .unavailable
      else if (f (withdraw free wanted) (lend free.length ps asker.toNat wanted)).order.length = ps.length
        then .granted
      else .unsafe

theorem correct : Post analyse decideRequest :=
  ⟨order_is_feasible, lowest_goes_first, ends_only_when_none_can_finish, stuck_in_every_order,
    each_finishes_or_is_stuck, stuck_ascend, missing_is_the_least_that_suffices,
    grants_just_what_leaves_all_able_to_finish⟩

private theorem next_is_lowest {f g} (h : Post f g) (free ps) (k) (le : k ≤ (f free ps).order.length) :
    (f free ps).order[k]? = lowest free ps ((f free ps).order.take k) := by
  by_cases lt : k < (f free ps).order.length
  · rw [lowest_some.2 ⟨h.order_is_feasible free ps k lt, h.lowest_goes_first free ps k lt⟩, getElem!_pos _ k lt,
      List.getElem?_eq_getElem lt]
  · rw [List.take_of_length_le (by omega), lowest_none.2 (h.ends_only_when_none_can_finish free ps),
      List.getElem?_eq_none (by omega)]

private theorem order_eq {f g} (h : Post f g) (free ps) : (f free ps).order = firstSteps free ps ps.length := by
  have steps (k) : (f free ps).order.take k = firstSteps free ps k := by
    induction k with
    | zero => rfl
    | succ k ih =>
      simp only [firstSteps, ← ih, List.take_add_one]
      by_cases le : k ≤ (f free ps).order.length
      · rw [next_is_lowest h free ps k le]
      · rw [List.take_of_length_le (by omega), lowest_none.2 (h.ends_only_when_none_can_finish free ps),
          List.getElem?_eq_none (by omega)]
  have count := (h.each_finishes_or_is_stuck free ps).length_eq
  simp only [List.length_append, List.length_range] at count
  rw [← steps, List.take_of_length_le (by omega)]

private theorem stuck_eq {f g} (h : Post f g) (free ps) :
    (f free ps).stuck = ((f free ps).stuck.map (·.process)).map (shortfall free ps (f free ps).order) := by
  rw [List.map_map]
  refine (List.map_id _).symm.trans (List.map_congr_left fun ⟨i, missing⟩ m => congrArg (Stuck.mk i) ?_)
  have ⟨length, each⟩ := of_decide_eq_true (List.all_eq_true.1 (h.missing_is_the_least_that_suffices free ps) _ m)
  refine List.ext_getElem (by simpa using length) fun kind a _ => ?_
  have := each kind (length ▸ a)
  simp only [getElem!_pos missing kind a] at this
  simp only [List.getElem_map, List.getElem_range]
  omega

theorem unique (f g) (h : Post f g) (free ps) (_ : PreAnalyse free ps) : f free ps = analyse free ps := by
  have order := (order_eq h free ps).trans (order_eq correct free ps).symm
  have perm := (h.each_finishes_or_is_stuck free ps).trans (each_finishes_or_is_stuck free ps).symm
  rw [order, List.perm_append_left_iff] at perm
  have stuck := List.Perm.eq_of_pairwise (fun _ _ _ _ u v => (Nat.lt_asymm u v).elim)
    (h.stuck_ascend free ps) (stuck_ascend free ps) perm
  show Analysis.mk (f free ps).order (f free ps).stuck = _
  rw [stuck_eq h, stuck, order, ← stuck_eq correct]

theorem unique_decision (f g) (h : Post f g) (free ps asker wanted) (valid : PreDecideRequest free ps asker wanted) :
    g free ps asker wanted = decideRequest free ps asker wanted := by
  rw [h.grants_just_what_leaves_all_able_to_finish, grants_just_what_leaves_all_able_to_finish,
    unique f g h _ _ (by simpa [PreDecideRequest, PreAnalyse, withdraw, lend] using valid)]

/-! ## Imperative version -/

def analyseImp (free : List Nat) (ps : List Process) : Analysis := Id.run do
  let order := firstSteps free ps ps.length
  let mut stuck : List Stuck := []
  for i in (List.range ps.length).filter (· ∉ order) do
    stuck := stuck ++ [shortfall free ps order i]
  return ⟨order, stuck⟩

#guard analyseImp [1] [⟨[1], [3]⟩, ⟨[], [1]⟩] = ⟨[1], [⟨0, [1]⟩]⟩

theorem imp_eq (free : List Nat) (ps : List Process) : analyseImp free ps = analyse free ps := by
  simp [analyseImp, analyse, ← List.flatMap_def, ← List.map_eq_flatMap]

end BankersAlgorithm
