-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MesiStates

/-! ## Implementation -/

inductive Core | first | second | third
  deriving DecidableEq

inductive State | modified | exclusive | shared | invalid
  deriving DecidableEq

inductive Source | ownCache | otherCache | memory
  deriving DecidableEq

inductive Request | silent | upgrade | readForOwnership
  deriving DecidableEq

structure Load where
  value : Int
  source : Source
  deriving DecidableEq

structure Store where
  request : Request
  invalidated : List Core
  deriving DecidableEq

structure Snapshot where
  states : List State
  memory : Int
  writeBacks : Nat
  misses : Nat
  deriving DecidableEq

inductive Call where
  | read (core : Core)
  | write (core : Core) (value : Int)
  | evict (core : Core)
  | snapshot

structure Created

/-- An object is known by the calls made so far. -/
structure CacheLine where
  created : Created
  calls : List Call

def cores : List Core := [.first, .second, .third]

def stateOf (states : List State) (core : Core) : State := ((cores.zip states).lookup core).getD .invalid

def others (states : List State) (core : Core) : List Core :=
  cores.filter fun c => c ≠ core ∧ stateOf states c ≠ .invalid

def supplier (states : List State) (core : Core) : Source :=
  if stateOf states core ≠ .invalid then .ownCache else if others states core = [] then .memory else .otherCache

def claim (states : List State) (core : Core) : Store :=
  ⟨match stateOf states core with | .invalid => .readForOwnership | .shared => .upgrade | _ => .silent,
    others states core⟩

def afterRead (states : List State) (core : Core) : List State :=
  match supplier states core with
  | .ownCache => states
  | .memory => cores.map fun c => if c = core then .exclusive else .invalid
  | .otherCache => cores.map fun c => if c = core ∨ stateOf states c ≠ .invalid then .shared else .invalid

def afterWrite (core : Core) : List State := cores.map fun c => if c = core then .modified else .invalid

def afterEvict (states : List State) (core : Core) : List State :=
  cores.map fun c => if c = core then .invalid else stateOf states c

def transition (states : List State) : Call → List State
  | .read core => afterRead states core
  | .write core _ => afterWrite core
  | .evict core => afterEvict states core
  | .snapshot => states

/-- Some core's copy stops being modified. -/
def writesBack (before after : List State) : Bool :=
  cores.any fun c => stateOf before c = .modified ∧ stateOf after c ≠ .modified

def missed (states : List State) : Call → Bool
  | .read core | .write core _ => stateOf states core = .invalid
  | _ => false

def Snapshot.next (s : Snapshot) (latest : Int) (call : Call) : Snapshot :=
  let states := transition s.states call
  let misses := s.misses + (missed s.states call).toNat
  if writesBack s.states states then ⟨states, latest, s.writeBacks + 1, misses⟩
  else ⟨states, s.memory, s.writeBacks, misses⟩

def Call.written : Call → Option Int
  | .write _ value => some value
  | _ => none

def cold : Snapshot := ⟨[.invalid, .invalid, .invalid], 0, 0, 0⟩

def replay (calls : List Call) : Snapshot × Int :=
  calls.foldl (fun s call => (s.1.next s.2 call, call.written.getD s.2)) (cold, 0)

def CacheLine.read (t : CacheLine) (core : Core) : Load :=
  let s := replay t.calls
  ⟨s.2, supplier s.1.states core⟩

def CacheLine.write (t : CacheLine) (core : Core) (_value : Int) : Store := claim (replay t.calls).1.states core

def CacheLine.evict (t : CacheLine) (core : Core) : Bool := stateOf (replay t.calls).1.states core = .modified

def CacheLine.snapshot (t : CacheLine) : Snapshot := (replay t.calls).1

/-! ## Tests -/

#guard CacheLine.read ⟨⟨⟩, [.write .first 7]⟩ .third = ⟨7, .otherCache⟩
#guard CacheLine.write ⟨⟨⟩, [.read .first, .read .second]⟩ .first 2 = ⟨.upgrade, [.second]⟩
#guard CacheLine.evict ⟨⟨⟩, [.write .first 7]⟩ .first = true
#guard CacheLine.snapshot ⟨⟨⟩, [.write .first 7, .read .third]⟩ = ⟨[.shared, .invalid, .shared], 7, 1, 2⟩

/-! ## Properties -/

def lastWritten (calls : List Call) : Int := (calls.filterMap Call.written).getLast?.getD 0

def compatible (a b : State) : Bool := a = .invalid || b = .invalid || (a = .shared && b = .shared)

def CacheLine.previous (t : CacheLine) : CacheLine := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : CacheLine → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : CacheLine) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) : replay (calls ++ [call]) =
    ((replay calls).1.next (replay calls).2 call, call.written.getD (replay calls).2) :=
  List.foldl_append ..

private theorem latest_eq (t : CacheLine) : (replay t.calls).2 = lastWritten t.calls := by
  induction t using history_induction with
  | start => rfl
  | next c calls call ih =>
    simp only [replay_after, lastWritten, List.filterMap_append] at ih ⊢
    cases e : call.written <;> simp [e, ih]

private def legal : List (List State) :=
  let all : List State := [.modified, .exclusive, .shared, .invalid]
  (all.flatMap fun a => all.flatMap fun b => all.map fun c => [a, b, c]).filter (·.Pairwise (compatible · · = true))

private theorem legal_steps : ∀ s ∈ legal, ∀ c ∈ cores, afterWrite c ∈ legal ∧ State.modified ∈ afterWrite c ∧
    ∀ n ∈ [afterRead s c, afterEvict s c, s], n ∈ legal ∧ (.modified ∈ s → .modified ∈ n ∨ writesBack s n = true) := by
  decide +kernel

private theorem coherent (t : CacheLine) : (replay t.calls).1.states ∈ legal ∧
    (.modified ∈ (replay t.calls).1.states ∨ (replay t.calls).1.memory = (replay t.calls).2) := by
  induction t using history_induction with
  | start => exact ⟨show cold.states ∈ legal by decide +kernel, .inr rfl⟩
  | next c calls call ih =>
    simp only [replay_after] at ih ⊢
    generalize replay calls = s at ih
    have steps (c : Core) := legal_steps _ ih.1 c (by cases c <;> decide)
    have key : transition s.1.states call ∈ legal ∧ (.modified ∈ transition s.1.states call ∨ call.written = none ∧
        (.modified ∈ s.1.states →
          .modified ∈ transition s.1.states call ∨ writesBack s.1.states (transition s.1.states call) = true)) := by
      cases call with
      | write c _ => exact ⟨(steps c).1, .inl (steps c).2.1⟩
      | read c => exact ((steps c).2.2 _ (.head _)).imp_right fun h => .inr ⟨rfl, h⟩
      | evict c => exact ((steps c).2.2 _ (.tail _ (.head _))).imp_right fun h => .inr ⟨rfl, h⟩
      | snapshot => exact ⟨ih.1, .inr ⟨rfl, .inl⟩⟩
    clear steps
    simp only [Snapshot.next]
    split <;> grind

theorem single_writer (t : CacheLine) :
    (CacheLine.snapshot t).states.Pairwise (compatible · · = true) :=
  of_decide_eq_true (List.mem_filter.1 (coherent t).1).2

theorem reads_see_the_last_write (t : CacheLine) (core : Core) :
    (CacheLine.read t core).value = lastWritten t.calls :=
  latest_eq t

theorem memory_is_current_unless_modified (t : CacheLine) :
    .modified ∈ (CacheLine.snapshot t).states ∨ (CacheLine.snapshot t).memory = lastWritten t.calls :=
  latest_eq t ▸ (coherent t).2

theorem reads_use_the_nearest_copy (t : CacheLine) (core : Core) :
    (CacheLine.read t core).source = supplier (CacheLine.snapshot t).states core := rfl

theorem writes_invalidate_the_other_copies (t : CacheLine) (core : Core) (value : Int) :
    CacheLine.write t core value = claim (CacheLine.snapshot t).states core := rfl

theorem only_modified_copies_are_written_back (t : CacheLine) (core : Core) :
    CacheLine.evict t core = decide (stateOf (CacheLine.snapshot t).states core = .modified) := rfl

theorem states_follow_the_protocol (t : CacheLine) :
    CacheLine.snapshot t =
      (t.calls.getLast?.map fun call => (CacheLine.snapshot t.previous).next (lastWritten t.calls.dropLast) call).getD cold := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [CacheLine.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some,
      CacheLine.snapshot, replay_after, latest_eq ⟨c, calls⟩]

/-! ## Postcondition and correctness -/

structure Post (read : CacheLine → Core → Load) (write : CacheLine → Core → Int → Store) (evict : CacheLine → Core →
    Bool) (snapshot : CacheLine → Snapshot) : Prop where
  single_writer : ∀ (t : CacheLine),
    (snapshot t).states.Pairwise (compatible · · = true)
  reads_see_the_last_write : ∀ (t : CacheLine) (core : Core),
    (read t core).value = lastWritten t.calls
  memory_is_current_unless_modified : ∀ (t : CacheLine),
    .modified ∈ (snapshot t).states ∨ (snapshot t).memory = lastWritten t.calls
  reads_use_the_nearest_copy : ∀ (t : CacheLine) (core : Core),
    (read t core).source = supplier (snapshot t).states core
  writes_invalidate_the_other_copies : ∀ (t : CacheLine) (core : Core) (value : Int),
    write t core value = claim (snapshot t).states core
  only_modified_copies_are_written_back : ∀ (t : CacheLine) (core : Core),
    evict t core = decide (stateOf (snapshot t).states core = .modified)
  states_follow_the_protocol : ∀ (t : CacheLine),
    snapshot t =
      (t.calls.getLast?.map fun call => (snapshot t.previous).next (lastWritten t.calls.dropLast) call).getD cold

theorem correct : Post CacheLine.read CacheLine.write CacheLine.evict CacheLine.snapshot :=
  ⟨single_writer, reads_see_the_last_write, memory_is_current_unless_modified, reads_use_the_nearest_copy,
      writes_invalidate_the_other_copies, only_modified_copies_are_written_back, states_follow_the_protocol⟩

theorem unique (read write evict snapshot) (h : Post read write evict snapshot) :
    (∀ t core, read t core = CacheLine.read t core) ∧
      (∀ t core value, write t core value = CacheLine.write t core value) ∧
      (∀ t core, evict t core = CacheLine.evict t core) ∧ ∀ t, snapshot t = CacheLine.snapshot t := by
  have same (t) : snapshot t = CacheLine.snapshot t := by
    induction t using history_induction with
    | start c => rw [h.7]; rfl
    | next c calls call ih =>
      rw [h.7, correct.7]
      simp only [CacheLine.previous, List.dropLast_concat, ih]
  refine ⟨fun t core => ?_, fun _ _ _ => by rw [h.5, correct.5, same], fun _ _ => by rw [h.6, correct.6, same], same⟩
  show Load.mk (read t core).value (read t core).source = ⟨(t.read core).value, (t.read core).source⟩
  rw [h.2, h.4, correct.2, correct.4, same]

end MesiStates
