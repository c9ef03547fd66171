-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PipelineHazards

/-! ## Implementation -/

inductive Op | add | multiply | divide | load | store | takenBranch
  deriving DecidableEq, Inhabited

inductive Pipe | integer | multiplyDivide | memory
  deriving DecidableEq

inductive Hazard | control | readAfterWrite | structural | writeAfterWrite | writePort
  deriving DecidableEq

structure Core where
  forwarding : Bool
  pipelinedMultiplier : Bool

structure Instruction where
  op : Op
  dest : Int
  sources : List Int
  deriving Inhabited

structure Slot where
  issue : Nat
  writeBack : Option Nat
  stall : Option Hazard
  deriving DecidableEq, Inhabited

structure Scoreboard where
  next : Nat := 0
  fetch : Nat := 0
  readable : Int → Nat := fun _ => 0
  free : Pipe → Nat := fun _ => 0
  writeBacks : List Nat := []

def Op.latency : Op → Nat
  | .divide => 6 | .multiply => 3 | .load => 2 | _ => 1

def Op.pipe : Op → Pipe
  | .multiply | .divide => .multiplyDivide
  | .load | .store => .memory
  | _ => .integer

def Core.occupancy (core : Core) (op : Op) : Nat :=
  if op = .divide ∨ op = .multiply ∧ !core.pipelinedMultiplier then op.latency else 1

def Core.readDelay (core : Core) : Nat := if core.forwarding then 0 else 1

def Instruction.writes (x : Instruction) : Bool := x.op != .store && x.dest != 0

/-- In the order in which they are reported. -/
def hazards : List Hazard := [.control, .readAfterWrite, .structural, .writeAfterWrite, .writePort]

def Scoreboard.blocks (b : Scoreboard) (core : Core) (x : Instruction) (t : Nat) : Hazard → Bool
  | .control => t < b.fetch
  | .readAfterWrite => ∃ r ∈ x.sources, t < b.readable r
  | .structural => t < b.free x.op.pipe
  | .writeAfterWrite => x.writes ∧ t + x.op.latency + core.readDelay ≤ b.readable x.dest
  | .writePort => x.writes ∧ t + x.op.latency ∈ b.writeBacks

def wait (hazardAt : Nat → Option Hazard) : Nat → Nat → Option Hazard → Nat × Option Hazard
  | 0, t, stall => (t, stall)
  | fuel + 1, t, stall => if hazardAt t = none then (t, stall) else wait hazardAt fuel (t + 1) (hazardAt t)

/-- Every hazard clears within six cycles. -/
def Scoreboard.place (b : Scoreboard) (core : Core) (x : Instruction) : Slot :=
  let found := wait (fun t => hazards.find? (b.blocks core x t)) 6 b.next none
  ⟨found.1, if x.writes then some (found.1 + x.op.latency) else none, found.2⟩

def Scoreboard.book (b : Scoreboard) (core : Core) (x : Instruction) (t : Nat) : Scoreboard where
  next := t + 1
  fetch := if x.op = .takenBranch then t + 3 else b.fetch
  readable r := if x.writes ∧ x.dest = r then t + x.op.latency + core.readDelay else b.readable r
  free p := if x.op.pipe = p then t + core.occupancy x.op else b.free p
  writeBacks := if x.writes then (t + x.op.latency) :: b.writeBacks else b.writeBacks

def issueAll (core : Core) (b : Scoreboard) : List Instruction → List Slot
  | [] => []
  | x :: rest =>
    let slot := b.place core x
    slot :: issueAll core (b.book core x slot.issue) rest

def schedule (core : Core) (program : List Instruction) : List Slot := issueAll core {} program

/-! ## Tests -/

#guard schedule ⟨true, true⟩ [⟨.load, 1, [2]⟩, ⟨.add, 3, [1, 2]⟩] =
  [⟨0, some 2, none⟩, ⟨2, some 3, some .readAfterWrite⟩]
#guard schedule ⟨true, true⟩ [⟨.multiply, 4, []⟩, ⟨.load, 1, []⟩] = [⟨0, some 3, none⟩, ⟨2, some 4, some .writePort⟩]
#guard schedule ⟨false, false⟩ [⟨.takenBranch, 0, []⟩, ⟨.store, 7, [0]⟩] = [⟨0, none, none⟩, ⟨3, none, some .control⟩]

/-! ## Precondition -/

def Pre (_core : Core) (program : List Instruction) : Prop := program.length ≤ 32

/-! ## Properties -/

/-- Whether `x`, issued in cycle `t`, has this hazard with an earlier `a`, issued in cycle `s`. -/
def conflict (core : Core) (a : Instruction) (s : Nat) (x : Instruction) (t : Nat) : Hazard → Bool
  | .control => a.op = .takenBranch ∧ t < s + 3
  | .readAfterWrite => a.writes ∧ a.dest ∈ x.sources ∧ t < s + a.op.latency + core.readDelay
  | .structural => a.op.pipe = x.op.pipe ∧ t < s + core.occupancy a.op
  | .writeAfterWrite => x.writes ∧ a.writes ∧ a.dest = x.dest ∧ t + x.op.latency ≤ s + a.op.latency
  | .writePort => x.writes ∧ a.writes ∧ t + x.op.latency = s + a.op.latency

/-- The instructions before the one at `i`, with their slots. -/
def before (program : List Instruction) (slots : List Slot) (i : Nat) : List (Instruction × Slot) :=
  (program.zip slots).take i

def blocked (core : Core) (past : List (Instruction × Slot)) (x : Instruction) (t : Nat) (h : Hazard) : Bool :=
  past.any fun e => conflict core e.1 e.2.issue x t h

def nextCycle (past : List (Instruction × Slot)) : Nat := past.getLast?.elim 0 (·.2.issue + 1)

/-- The scoreboard keeps only the last use of each resource, but stands for every use. -/
private structure Tracks (core : Core) (b : Scoreboard) (past : List (Instruction × Slot)) : Prop where
  next : b.next = nextCycle past
  early : ∀ e ∈ past, e.2.issue < b.next
  fetch : ∀ t, t < b.fetch ↔ ∃ e ∈ past, e.1.op = .takenBranch ∧ t < e.2.issue + 3
  readable : ∀ r t, t < b.readable r ↔
    ∃ e ∈ past, (e.1.writes ∧ e.1.dest = r) ∧ t < e.2.issue + e.1.op.latency + core.readDelay
  free : ∀ p t, t < b.free p ↔ ∃ e ∈ past, e.1.op.pipe = p ∧ t < e.2.issue + core.occupancy e.1.op
  ports : ∀ t, t ∈ b.writeBacks ↔ ∃ e ∈ past, e.1.writes ∧ t = e.2.issue + e.1.op.latency

private theorem latency_range (op : Op) : 1 ≤ op.latency ∧ op.latency ≤ 6 := by cases op <;> decide

private theorem blocks_eq {core b past} (k : Tracks core b past) (x t) :
    b.blocks core x t = blocked core past x t := by
  funext h
  rw [Bool.eq_iff_iff, blocked, List.any_eq_true]
  cases h <;> simp only [Scoreboard.blocks, conflict, decide_eq_true_eq]
  · exact k.fetch t
  · simp only [k.readable]
    exact ⟨fun ⟨_, m, e, i, ⟨w, d⟩, l⟩ => ⟨e, i, w, d ▸ m, l⟩, fun ⟨e, i, w, m, l⟩ => ⟨_, m, e, i, ⟨w, rfl⟩, l⟩⟩
  · exact k.free _ t
  · have := latency_range x.op
    have r := k.readable x.dest (t + x.op.latency + core.readDelay - 1)
    refine ⟨fun ⟨w, l⟩ => ?_, fun ⟨e, i, w, v, d, l⟩ => ⟨w, ?_⟩⟩
    · have ⟨e, i, ⟨v, d⟩, l⟩ := r.1 (by omega)
      exact ⟨e, i, w, v, d, by omega⟩
    · have := r.2 ⟨e, i, ⟨v, d⟩, by omega⟩
      omega
  · rw [k.ports]
    exact ⟨fun ⟨w, e, i, r⟩ => ⟨e, i, w, r⟩, fun ⟨e, i, w, r⟩ => ⟨w, e, i, r⟩⟩

private theorem clears (core a s x t h) (late : s + 6 < t) : conflict core a s x t h = false := by
  have := latency_range a.op
  have : core.readDelay ≤ 1 := by unfold Core.readDelay; split <;> omega
  have : core.occupancy a.op ≤ 6 := by unfold Core.occupancy; split <;> omega
  cases h <;> simp only [conflict, decide_eq_false_iff_not] <;> omega

private theorem wait_spec (f : Nat → Option Hazard) (fuel t stall) (h : f (t + fuel) = none) (r)
    (e : r = wait f fuel t stall) :
    t ≤ r.1 ∧ r.1 ≤ t + fuel ∧ f r.1 = none ∧ (∀ u < r.1, t ≤ u → f u ≠ none) ∧
      r.2 = if r.1 = t then stall else f (r.1 - 1) := by
  induction fuel generalizing t stall with
  | zero => subst e; exact ⟨Nat.le_refl _, Nat.le_refl _, h, fun u (_ : u < t) _ => by omega, (if_pos rfl).symm⟩
  | succ fuel ih =>
    rw [wait] at e
    split at e
    · subst e; exact ⟨Nat.le_refl _, Nat.le_add_right .., ‹_›, fun u (_ : u < t) _ => by omega, (if_pos rfl).symm⟩
    · next busy =>
      have ⟨_, _, clear, tried, last⟩ := ih (t + 1) _ (by rw [← h]; congr 1; omega) e
      refine ⟨by omega, by omega, clear, fun u lt _ => ?_, ?_⟩
      · by_cases same : u = t
        · exact same ▸ busy
        · exact tried u lt (by omega)
      · rw [last, if_neg (c := r.1 = t) (by omega)]
        split
        · next once => rw [once]; rfl
        · rfl

private structure Placed (core : Core) (past : List (Instruction × Slot)) (x : Instruction) (s : Slot) : Prop where
  ordered : nextCycle past ≤ s.issue
  soon : s.issue ≤ nextCycle past + 6
  safe : hazards.any (blocked core past x s.issue) = false
  earliest : ∀ t < s.issue, nextCycle past ≤ t → hazards.any (blocked core past x t)
  writeBack : s.writeBack = if x.writes then some (s.issue + x.op.latency) else none
  stall : s.stall = if s.issue = nextCycle past then none else hazards.find? (blocked core past x (s.issue - 1))

private theorem placed {core b past} (k : Tracks core b past) (x) : Placed core past x (b.place core x) := by
  have calm : hazards.find? (blocked core past x (nextCycle past + 6)) = none := by
    refine List.find?_eq_none.2 fun h _ c => ?_
    have ⟨e, m, c⟩ := List.any_eq_true.1 c
    rw [clears _ _ _ _ _ _ (by have := k.early e m; have := k.next; omega)] at c
    cases c
  simp only [Scoreboard.place, blocks_eq k, k.next]
  have ⟨low, high, clear, tried, last⟩ :=
    wait_spec (fun t => hazards.find? (blocked core past x t)) 6 (nextCycle past) none calm _ rfl
  exact ⟨low, high, List.any_eq_false.2 (List.find?_eq_none.1 clear),
    fun t lt le => List.any_eq_true.2 (List.find?_isSome.1 (Option.isSome_iff_ne_none.2 (tried t lt le))), rfl, last⟩

private theorem exists_snoc {P : α → Prop} (xs : List α) (x : α) :
    (∃ e ∈ xs ++ [x], P e) ↔ (∃ e ∈ xs, P e) ∨ P x := by
  simp [or_and_right, exists_or]

private theorem tracks_book {core b past x s} (k : Tracks core b past) (p : Placed core past x s) :
    Tracks core (b.book core x s.issue) (past ++ [(x, s)]) := by
  have safe := p.safe
  simp only [← blocks_eq k, hazards, List.any_cons, Bool.or_eq_false_iff, Scoreboard.blocks,
    decide_eq_false_iff_not] at safe
  obtain ⟨control, -, structural, overwrite, -⟩ := safe
  refine ⟨by simp [Scoreboard.book, nextCycle], fun e m => ?_, fun t => ?_, fun r t => ?_, fun q t => ?_, fun t => ?_⟩
  · show _ < s.issue + 1
    rcases List.mem_append.1 m with m | m
    · have := k.early e m; have := k.next; have := p.ordered; omega
    · simp [List.mem_singleton.1 m]
  · rw [exists_snoc, ← k.fetch]
    by_cases c : x.op = .takenBranch <;> simp [Scoreboard.book, c]
    omega
  · rw [exists_snoc, ← k.readable]
    dsimp only [Scoreboard.book]
    split
    · next c => obtain ⟨w, rfl⟩ := c; simp [w] at overwrite ⊢; omega
    · next c => simp only [c, false_and, or_false]
  · rw [exists_snoc, ← k.free]
    by_cases c : x.op.pipe = q <;> simp [Scoreboard.book, c]
    subst c; omega
  · rw [exists_snoc, ← k.ports]
    by_cases c : x.writes <;> simp [Scoreboard.book, c, or_comm]

private theorem all_placed {core b past} (k : Tracks core b past) (xs : List Instruction) :
    ∀ i < xs.length, Placed core (past ++ before xs (issueAll core b xs) i) xs[i]! (issueAll core b xs)[i]! := by
  induction xs generalizing b past with
  | nil => simp
  | cons x xs ih =>
    rintro (_ | i) lt
    · simpa [before, issueAll] using placed k x
    · simpa [before, issueAll] using ih (tracks_book k (placed k x)) i (by simpa using lt)

private theorem from_reset (core : Core) (xs : List Instruction) :
    ∀ i < xs.length, Placed core (before xs (issueAll core {} xs) i) xs[i]! (issueAll core {} xs)[i]! :=
  all_placed (past := []) ⟨rfl, by simp, by simp, by simp, by simp, by simp⟩ xs

theorem one_slot_each (core : Core) (program : List Instruction) :
    (schedule core program).length = program.length := by
  unfold schedule
  generalize ({} : Scoreboard) = b
  induction program generalizing b <;> simp [issueAll, *]

theorem issues_in_order (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length, nextCycle (before program slots i) ≤ slots[i]!.issue :=
  fun i lt => (from_reset core program i lt).ordered

theorem free_of_hazards (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length, hazards.any (blocked core (before program slots i) program[i]! slots[i]!.issue) = false :=
  fun i lt => (from_reset core program i lt).safe

theorem waits_only_for_hazards (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length,
      let past := before program slots i
      let first := nextCycle past
      ∀ k < slots[i]!.issue - first, hazards.any (blocked core past program[i]! (first + k)) :=
  fun i lt _ inside => (from_reset core program i lt).earliest _ (Nat.add_lt_of_lt_sub' inside) (Nat.le_add_right ..)

theorem waits_at_most_six_cycles (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length, slots[i]!.issue ≤ nextCycle (before program slots i) + 6 :=
  fun i lt => (from_reset core program i lt).soon

theorem writes_back_after_latency (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length,
      slots[i]!.writeBack = if program[i]!.writes then some (slots[i]!.issue + program[i]!.op.latency) else none :=
  fun i lt => (from_reset core program i lt).writeBack

theorem stall_names_the_last_hazard (core : Core) (program : List Instruction) :
    let slots := schedule core program
    ∀ i < program.length,
      let past := before program slots i
      slots[i]!.stall = if slots[i]!.issue = nextCycle past then none
        else hazards.find? (blocked core past program[i]! (slots[i]!.issue - 1)) :=
  fun i lt => (from_reset core program i lt).stall

/-! ## Postcondition and correctness -/

structure Post (core : Core) (program : List Instruction) (result : List Slot) : Prop where
  one_slot_each :
    result.length = program.length
  issues_in_order :
    let slots := result
    ∀ i < program.length, nextCycle (before program slots i) ≤ slots[i]!.issue
  free_of_hazards :
    let slots := result
    ∀ i < program.length, hazards.any (blocked core (before program slots i) program[i]! slots[i]!.issue) = false
  waits_only_for_hazards :
    let slots := result
    ∀ i < program.length,
      let past := before program slots i
      let first := nextCycle past
      ∀ k < slots[i]!.issue - first, hazards.any (blocked core past program[i]! (first + k))
  waits_at_most_six_cycles :
    let slots := result
    ∀ i < program.length, slots[i]!.issue ≤ nextCycle (before program slots i) + 6
  writes_back_after_latency :
    let slots := result
    ∀ i < program.length,
      slots[i]!.writeBack = if program[i]!.writes then some (slots[i]!.issue + program[i]!.op.latency) else none
  stall_names_the_last_hazard :
    let slots := result
    ∀ i < program.length,
      let past := before program slots i
      slots[i]!.stall = if slots[i]!.issue = nextCycle past then none
        else hazards.find? (blocked core past program[i]! (slots[i]!.issue - 1))

theorem correct (core : Core) (program : List Instruction) (_ : Pre core program) :
    Post core program (schedule core program) :=
  ⟨one_slot_each _ _, issues_in_order _ _, free_of_hazards _ _, waits_only_for_hazards _ _,
    waits_at_most_six_cycles _ _, writes_back_after_latency _ _, stall_names_the_last_hazard _ _⟩

private theorem no_later {core program u v i} (h : Post core program u) (k : Post core program v)
    (lt : i < program.length) (same : before program u i = before program v i) : u[i]!.issue ≤ v[i]!.issue := by
  refine Nat.le_of_not_lt fun sooner => ?_
  have ordered := k.issues_in_order i lt
  have busy := h.waits_only_for_hazards i lt (v[i]!.issue - nextCycle (before program v i)) (by rw [same]; omega)
  rw [same, Nat.add_sub_cancel' ordered, k.free_of_hazards i lt] at busy
  cases busy

theorem unique (core : Core) (program : List Instruction) (result : List Slot) (pre : Pre core program)
    (h : Post core program result) : result = schedule core program := by
  have k := correct core program pre
  generalize schedule core program = other at k
  have agree (i) (le : i ≤ program.length) : result.take i = other.take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have ih := ih (by omega)
      have same : before program result i = before program other i := by
        simp only [before, List.zip, List.take_zipWith, ih]
      have issue := Nat.le_antisymm (no_later h k le same) (no_later k h le same.symm)
      have slot : result[i]! = other[i]! := by
        show Slot.mk result[i]!.issue result[i]!.writeBack result[i]!.stall =
          ⟨other[i]!.issue, other[i]!.writeBack, other[i]!.stall⟩
        rw [h.writes_back_after_latency i le, k.writes_back_after_latency i le, h.stall_names_the_last_hazard i le,
          k.stall_names_the_last_hazard i le, same, issue]
      have p : i < result.length := h.one_slot_each ▸ le
      have q : i < other.length := k.one_slot_each ▸ le
      rw [getElem!_pos result i p, getElem!_pos other i q] at slot
      rw [List.take_succ_eq_append_getElem p, List.take_succ_eq_append_getElem q, ih, slot]
  have all := agree _ (Nat.le_refl _)
  rwa [List.take_of_length_le (Nat.le_of_eq h.1), List.take_of_length_le (Nat.le_of_eq k.1)] at all

/-! ## Imperative version -/

def scheduleImp (core : Core) (program : List Instruction) : List Slot := Id.run do
  let mut board : Scoreboard := {}
  let mut slots : List Slot := []
  for x in program do
    let slot := board.place core x
    board := board.book core x slot.issue
    slots := slots ++ [slot]
  return slots

#guard scheduleImp ⟨true, true⟩ [⟨.divide, 1, []⟩, ⟨.load, 1, []⟩] =
  [⟨0, some 6, none⟩, ⟨5, some 7, some .writeAfterWrite⟩]

theorem imp_eq (core : Core) (program : List Instruction) : scheduleImp core program = schedule core program := by
  have loop (board : Scoreboard) (slots : List Slot) :
      (program.foldl (fun s x => (s.1.book core x (s.1.place core x).issue, s.2 ++ [s.1.place core x]))
        (board, slots)).2 = slots ++ issueAll core board program := by
    induction program generalizing board slots <;> simp [issueAll, *]
  simp only [scheduleImp, schedule, List.forIn_pure_yield_eq_foldl, pure_bind, Id.run_pure]
  exact loop {} []

end PipelineHazards
