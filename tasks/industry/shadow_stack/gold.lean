-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ShadowCalls

/-! ## Implementation -/

inductive Outcome | ok | overflow | underflow | unset | stale | wrongTarget
  deriving DecidableEq

structure Buffer where
  stack : List Int
  resume : Int
  live : Bool
  deriving DecidableEq

structure Snapshot where
  stack : List Int
  buffers : List (Option Buffer)
  violations : Nat
  deepest : Nat
  skipped : Nat
  deriving DecidableEq

inductive Call where
  | enter (returnAddress : Int)
  | leave (target : Int)
  | setJump (buffer resume : Int)
  | longJump (buffer target : Int)
  | snapshot

structure Created

/-- An object is known by the calls made so far. -/
structure ShadowStack where
  created : Created
  calls : List Call

def ShadowStack.after (t : ShadowStack) (call : Call) : ShadowStack := { t with calls := t.calls ++ [call] }

def Snapshot.saved (s : Snapshot) (n : Int) : Option Buffer := if n < 0 then none else s.buffers[n.toNat]?.join

def Snapshot.refused (s : Snapshot) : Snapshot := { s with violations := s.violations + 1 }

/-- Cuts the stack back. The buffers of the frames that end become stale. -/
def Snapshot.unwind (s : Snapshot) (stack : List Int) : Snapshot :=
  { s with
    stack
    buffers := s.buffers.map (·.map fun b => { b with live := b.live && b.stack.length ≤ stack.length }) }

def step (s : Snapshot) : Call → Snapshot
  | .enter a =>
    if s.stack.length < 4 then { s with stack := a :: s.stack, deepest := max s.deepest (s.stack.length + 1) }
    else s.refused
  | .leave a => if s.stack.head? = some a then s.unwind s.stack.tail else s.refused
  | .setJump n a => if n < 0 then s else { s with buffers := s.buffers.set n.toNat (some ⟨s.stack, a, true⟩) }
  | .longJump n a => match s.saved n with
    | some b =>
      if b.live = true ∧ b.resume = a then
        { s.unwind b.stack with skipped := s.skipped + (s.stack.length - b.stack.length) }
      else s.refused
    | none => s.refused
  | .snapshot => s

def initial : Snapshot := ⟨[], [none, none], 0, 0, 0⟩

def replay (calls : List Call) : Snapshot := calls.foldl step initial

def returnVerdict (stack : List Int) (target : Int) : Outcome :=
  if stack = [] then .underflow else if stack.head? = some target then .ok else .wrongTarget

def jumpVerdict (target : Int) : Option Buffer → Outcome
  | none => .unset
  | some b => if !b.live then .stale else if b.resume = target then .ok else .wrongTarget

def ShadowStack.enter (t : ShadowStack) (_returnAddress : Int) : Outcome :=
  if (replay t.calls).stack.length < 4 then .ok else .overflow

def ShadowStack.leave (t : ShadowStack) (target : Int) : Outcome := returnVerdict (replay t.calls).stack target

def ShadowStack.longJump (t : ShadowStack) (buffer target : Int) : Outcome :=
  jumpVerdict target ((replay t.calls).saved buffer)

def ShadowStack.snapshot (t : ShadowStack) : Snapshot := replay t.calls

/-! ## Tests -/

#guard ShadowStack.enter ⟨⟨⟩, [.enter 0, .enter 1, .enter 2, .enter 3]⟩ 4 = .overflow
#guard ShadowStack.leave ⟨⟨⟩, [.enter 1, .enter 2]⟩ 1 = .wrongTarget
#guard ShadowStack.longJump ⟨⟨⟩, [.enter 1, .setJump 0 7, .leave 1, .enter 1]⟩ 0 7 = .stale
#guard ShadowStack.snapshot ⟨⟨⟩, [.setJump 1 7, .enter 1, .longJump 1 7]⟩ = ⟨[], [none, some ⟨[], 7, true⟩], 0, 1, 1⟩

/-! ## Properties -/

def ShadowStack.before (t : ShadowStack) : ShadowStack := { t with calls := t.calls.dropLast }

/-- What each live buffer saved is still the outer part of the stack, so a jump can only cut the stack back. -/
def Snapshot.intact (s : Snapshot) : Bool := s.buffers.all (·.all fun b => !b.live || b.stack.isSuffixOf s.stack)

private theorem history_induction {P : ShadowStack → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : ShadowStack) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [ShadowStack.after] using next _ call ih

private theorem replay_after (t : ShadowStack) (call : Call) :
    replay (t.after call).calls = step (replay t.calls) call := by
  simp [replay, ShadowStack.after]

private theorem last_after (t : ShadowStack) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [ShadowStack.before, ShadowStack.after]

private def Good (s : Snapshot) : Prop := ∀ b, some b ∈ s.buffers → b.live = true → b.stack <:+ s.stack

private theorem unwind_good {s : Snapshot} {stack} (h : Good s) (k : stack <:+ s.stack) : Good (s.unwind stack) := by
  intro b m live
  obtain ⟨o, old, e⟩ := List.mem_map.1 m
  obtain ⟨c, rfl, rfl⟩ := Option.map_eq_some_iff.1 e
  simp only [Bool.and_eq_true, decide_eq_true_eq] at live
  exact List.suffix_of_suffix_length_le (h c old live.1) k live.2

private theorem step_good {s : Snapshot} (h : Good s) (call) : Good (step s call) := by
  cases call with
  | enter a =>
    rw [step]
    split
    · exact fun b m live => (h b m live).trans (List.suffix_cons ..)
    · exact h
  | leave a =>
    rw [step]
    split
    · exact unwind_good h (List.tail_suffix _)
    · exact h
  | setJump n a =>
    rw [step]
    split
    · exact h
    · intro b m live
      rcases List.mem_or_eq_of_mem_set m with m | e
      · exact h b m live
      · cases e; exact List.suffix_refl _
  | longJump n a =>
    rw [step]
    split
    · next b e =>
      have m := List.mem_of_getElem? (Option.join_eq_some_iff.1 (Option.ite_none_left_eq_some.1 e).2)
      split
      · next ok => exact unwind_good (s := s) h (h b m ok.1)
      · exact h
    · exact h
  | snapshot => exact h

theorem live_buffers_match_the_stack (t : ShadowStack) : (ShadowStack.snapshot t).intact = true := by
  have good : Good (replay t.calls) := by
    induction t using history_induction with
    | start => simp [Good, replay, initial]
    | next t call ih => rw [replay_after]; exact step_good ih call
  refine List.all_eq_true.2 fun o m => (Option.all_eq_true _ _).2 fun b e => ?_
  cases live : b.live
  · rfl
  · exact List.isSuffixOf_iff_suffix.2 (good b (e ▸ m) live)

theorem calls_are_refused_only_when_full (t : ShadowStack) (address : Int) :
    ShadowStack.enter t address = if (ShadowStack.snapshot t).stack.length < 4 then .ok else .overflow := rfl

theorem returns_go_to_the_innermost_call (t : ShadowStack) (target : Int) :
    ShadowStack.leave t target = returnVerdict (ShadowStack.snapshot t).stack target := rfl

theorem jumps_need_a_live_buffer (t : ShadowStack) (buffer target : Int) :
    ShadowStack.longJump t buffer target = jumpVerdict target ((ShadowStack.snapshot t).saved buffer) := rfl

theorem snapshot_follows_the_last_call (t : ShadowStack) :
    ShadowStack.snapshot t = (t.calls.getLast?.map (step (ShadowStack.snapshot t.before))).getD initial := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, ShadowStack.snapshot, replay_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (enter leave : ShadowStack → Int → Outcome) (longJump : ShadowStack → Int → Int → Outcome)
    (snapshot : ShadowStack → Snapshot) : Prop where
  live_buffers_match_the_stack : ∀ t, (snapshot t).intact = true
  calls_are_refused_only_when_full : ∀ t address,
    enter t address = if (snapshot t).stack.length < 4 then .ok else .overflow
  returns_go_to_the_innermost_call : ∀ t target, leave t target = returnVerdict (snapshot t).stack target
  jumps_need_a_live_buffer : ∀ t buffer target, longJump t buffer target = jumpVerdict target ((snapshot t).saved buffer)
  snapshot_follows_the_last_call : ∀ t, snapshot t = (t.calls.getLast?.map (step (snapshot t.before))).getD initial

theorem correct : Post ShadowStack.enter ShadowStack.leave ShadowStack.longJump ShadowStack.snapshot :=
  ⟨live_buffers_match_the_stack, calls_are_refused_only_when_full, returns_go_to_the_innermost_call,
    jumps_need_a_live_buffer, snapshot_follows_the_last_call⟩

theorem unique (enter leave longJump snapshot) (h : Post enter leave longJump snapshot) :
    (∀ t a, enter t a = ShadowStack.enter t a) ∧ (∀ t a, leave t a = ShadowStack.leave t a) ∧
      (∀ t n a, longJump t n a = ShadowStack.longJump t n a) ∧ ∀ t, snapshot t = ShadowStack.snapshot t := by
  have same (t) : snapshot t = t.snapshot := by
    induction t using history_induction with
    | start => exact h.snapshot_follows_the_last_call _
    | next t call ih => rw [h.snapshot_follows_the_last_call, snapshot_follows_the_last_call, (last_after ..).1, ih]
  refine ⟨fun t a => ?_, fun t a => ?_, fun t n a => ?_, same⟩
  · rw [h.calls_are_refused_only_when_full, calls_are_refused_only_when_full, same]
  · rw [h.returns_go_to_the_innermost_call, returns_go_to_the_innermost_call, same]
  · rw [h.jumps_need_a_live_buffer, jumps_need_a_live_buffer, same]

end ShadowCalls
