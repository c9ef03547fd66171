-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LockFreeStack

/-! ## Implementation -/

inductive Outcome | popped | empty | retry | idle
  deriving DecidableEq

structure Head where
  nodes : List Int
  tag : Nat
  deriving DecidableEq

inductive Call where
  | push (node : Int) | beginPop (thread : Int) | finishPop (thread : Int) | drain
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Stack where
  created : Created
  calls : List Call

def Stack.after (x : Stack) (call : Call) : Stack :=
  { x with calls := x.calls ++ [call] }

structure State where
  head : Head
  seen : Int → Option Head

def attempt (now : Head) : Option Head → Outcome × Option Int
  | none => (.idle, none)
  | some seen =>
    if seen.nodes = [] then (.empty, none)
    else if seen.nodes.head? = now.nodes.head? ∧ seen.tag = now.tag then (.popped, seen.nodes.head?)
    else (.retry, none)

def step (s : State) : Call → State
  | .push node =>
    ⟨if node ≠ 0 ∧ node ∉ s.head.nodes ∧ s.head.nodes.length < 4 then ⟨node :: s.head.nodes, s.head.tag⟩
      else s.head, s.seen⟩
  | .beginPop thread => ⟨s.head, fun t => if t = thread then some s.head else s.seen t⟩
  | .finishPop thread =>
    let seen := s.seen thread
    ⟨if (attempt s.head seen).1 = .popped then ⟨(seen.getD s.head).nodes.tail, s.head.tag + 1⟩ else s.head,
      fun t => if t = thread then none else s.seen t⟩
  | .drain => ⟨⟨[], s.head.tag⟩, s.seen⟩

def state (s : Stack) : State := s.calls.foldl step ⟨⟨[], 0⟩, fun _ => none⟩

def Stack.push (s : Stack) (node : Int) : Bool :=
  node ≠ 0 ∧ node ∉ (state s).head.nodes ∧ (state s).head.nodes.length < 4

def Stack.beginPop (s : Stack) (_thread : Int) : Head := (state s).head

def Stack.finishPop (s : Stack) (thread : Int) : Outcome × Option Int :=
  attempt (state s).head ((state s).seen thread)

def Stack.drain (s : Stack) : List Int := (state s).head.nodes

/-! ## Tests -/

#guard Stack.drain ⟨⟨⟩, [.push 1, .push 2, .push 1, .beginPop 0, .finishPop 0]⟩ = [1]
#guard Stack.finishPop ⟨⟨⟩, [.push 1, .beginPop 0, .beginPop 1, .finishPop 1, .push 1]⟩ 0 = (.retry, none)

/-! ## Properties -/

/-- The history at the thread's last read, if it has not tried a swap since. -/
def lastRead (s : Stack) (thread : Int) : Option Stack :=
  match s.calls.reverse.dropWhile fun c => c != .beginPop thread && c != .finishPop thread with
  | .beginPop _ :: earlier => some ⟨⟨⟩, earlier.reverse⟩
  | _ => none

private theorem history_induction {P : Stack → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ x call, P x → P (x.after call)) (x : Stack) : P x := by
  obtain ⟨c, calls⟩ := x
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Stack.after] using next _ call ih

private theorem state_after (s : Stack) (call : Call) : state (s.after call) = step (state s) call := by
  simp [state, Stack.after]

private theorem lastRead_after (s : Stack) (call : Call) (t : Int) : lastRead (s.after call) t =
    if call = .beginPop t then some s else if call = .finishPop t then none else lastRead s t := by
  by_cases a : call = .beginPop t
  · simp [lastRead, Stack.after, a]
  · by_cases b : call = .finishPop t <;> simp [lastRead, Stack.after, a, b]

private theorem seen_eq (s : Stack) (t : Int) : (state s).seen t = (lastRead s t).map fun p => (state p).head := by
  induction s using history_induction with
  | start => rfl
  | next s call ih => rw [state_after, lastRead_after]; cases call <;> grind [step]

/-- The stack is drained and node 2 comes back, so the swap goes through and brings node 1 back too. -/
theorem insecure : ∃ (s : Stack) (thread : Int),
    ¬ ((Stack.finishPop s thread).1 = .popped → Stack.drain (s.after (.finishPop thread)) = (Stack.drain s).tail) :=
  ⟨⟨⟨⟩, [.push 1, .push 2, .beginPop 0, .drain, .push 2]⟩, 0, by decide⟩

attribute [local simp] state_after Stack.push Stack.beginPop Stack.finishPop Stack.drain

theorem starts_empty :
    Stack.beginPop ⟨⟨⟩, []⟩ 0 = ⟨[], 0⟩ := rfl

theorem all_see_one_stack (s : Stack) (thread : Int) :
    Stack.beginPop s thread = ⟨Stack.drain s, (Stack.beginPop s 0).tag⟩ := rfl

theorem push_accepted_iff (s : Stack) (node : Int) :
    Stack.push s node = true ↔ node ≠ 0 ∧ node ∉ Stack.drain s ∧ (Stack.drain s).length < 4 := by
  simp

theorem push_goes_on_top (s : Stack) (node : Int) :
    Stack.beginPop (s.after (.push node)) 0 =
      if Stack.push s node then ⟨node :: Stack.drain s, (Stack.beginPop s 0).tag⟩ else Stack.beginPop s 0 := by
  simp [step]

theorem reading_changes_nothing (s : Stack) (thread : Int) :
    Stack.beginPop (s.after (.beginPop thread)) 0 = Stack.beginPop s 0 := by
  simp [step]

theorem drain_empties (s : Stack) :
    Stack.beginPop (s.after .drain) 0 =
      ⟨[], (Stack.beginPop s 0).tag⟩ := by
  simp [step]

theorem pop_wins_iff_top_and_tag_match (s : Stack) (thread : Int) :
    Stack.finishPop s thread =
      if (lastRead s thread).isNone then (.idle, none)
      else if Stack.drain ((lastRead s thread).getD s) = [] then (.empty, none)
      else if (Stack.drain ((lastRead s thread).getD s)).head? = (Stack.drain s).head? ∧
          (Stack.beginPop ((lastRead s thread).getD s) 0).tag = (Stack.beginPop s 0).tag then
        (.popped, (Stack.drain s).head?)
      else (.retry, none) := by
  have seen := seen_eq s thread
  cases e : lastRead s thread <;> simp [e] at seen <;> simp [seen, attempt] <;> grind

theorem pop_restores_what_was_read (s : Stack) (thread : Int) :
    Stack.beginPop (s.after (.finishPop thread)) 0 =
      if (Stack.finishPop s thread).1 = .popped then
        ⟨(Stack.drain ((lastRead s thread).getD s)).tail, (Stack.beginPop s 0).tag + 1⟩
      else Stack.beginPop s 0 := by
  cases e : lastRead s thread <;> simp [step, seen_eq, e]

/-! ## Postcondition and correctness -/

structure Post (push : Stack → Int → Bool) (beginPop : Stack → Int → Head)
    (finishPop : Stack → Int → Outcome × Option Int) (drain : Stack → List Int) : Prop where
  starts_empty : beginPop ⟨⟨⟩, []⟩ 0 = ⟨[], 0⟩
  all_see_one_stack : ∀ (s : Stack) (thread : Int), beginPop s thread = ⟨drain s, (beginPop s 0).tag⟩
  push_accepted_iff : ∀ (s : Stack) (node : Int),
    push s node = true ↔ node ≠ 0 ∧ node ∉ drain s ∧ (drain s).length < 4
  push_goes_on_top : ∀ (s : Stack) (node : Int),
    beginPop (s.after (.push node)) 0 =
      if push s node then ⟨node :: drain s, (beginPop s 0).tag⟩ else beginPop s 0
  reading_changes_nothing : ∀ (s : Stack) (thread : Int),
    beginPop (s.after (.beginPop thread)) 0 = beginPop s 0
  drain_empties : ∀ (s : Stack),
    beginPop (s.after .drain) 0 =
      ⟨[], (beginPop s 0).tag⟩
  pop_wins_iff_top_and_tag_match : ∀ (s : Stack) (thread : Int),
    finishPop s thread =
      if (lastRead s thread).isNone then (.idle, none)
      else if drain ((lastRead s thread).getD s) = [] then (.empty, none)
      else if (drain ((lastRead s thread).getD s)).head? = (drain s).head? ∧
          (beginPop ((lastRead s thread).getD s) 0).tag = (beginPop s 0).tag then
        (.popped, (drain s).head?)
      else (.retry, none)
  pop_restores_what_was_read : ∀ (s : Stack) (thread : Int),
    beginPop (s.after (.finishPop thread)) 0 =
      if (finishPop s thread).1 = .popped then
        ⟨(drain ((lastRead s thread).getD s)).tail, (beginPop s 0).tag + 1⟩
      else beginPop s 0

theorem correct : Post Stack.push Stack.beginPop Stack.finishPop Stack.drain :=
  ⟨starts_empty, all_see_one_stack, push_accepted_iff, push_goes_on_top, reading_changes_nothing, drain_empties,
    pop_wins_iff_top_and_tag_match, pop_restores_what_was_read⟩

theorem unique (push beginPop finishPop drain) (h : Post push beginPop finishPop drain) :
    (∀ s node, push s node = Stack.push s node) ∧ (∀ s t, beginPop s t = Stack.beginPop s t) ∧
    (∀ s t, finishPop s t = Stack.finishPop s t) ∧ ∀ s, drain s = Stack.drain s := by
  let Same (s : Stack) := beginPop s 0 = Stack.beginPop s 0
  have nodes {s} (e : Same s) : drain s = Stack.drain s :=
    congrArg Head.nodes ((h.all_see_one_stack s 0).symm.trans e)
  have pushes {s} (e : Same s) (n) : push s n = Stack.push s n := by
    rw [Bool.eq_iff_iff, h.push_accepted_iff, push_accepted_iff, nodes e]
  have pops {s t} (e : Same s) (p : Same ((lastRead s t).getD s)) : finishPop s t = Stack.finishPop s t := by
    rw [h.pop_wins_iff_top_and_tag_match, pop_wins_iff_top_and_tag_match, nodes e, nodes p, e, p]
  have same (s) : Same s ∧ ∀ t, Same ((lastRead s t).getD s) := by
    induction s using history_induction with
    | start => exact ⟨h.starts_empty, fun _ => h.starts_empty⟩
    | next s call ih =>
      obtain ⟨e, p⟩ := ih
      have now : Same (s.after call) := by
        show _ = _
        cases call with
        | push n => rw [h.push_goes_on_top, push_goes_on_top, pushes e, nodes e, e]
        | beginPop t => rw [h.reading_changes_nothing, reading_changes_nothing, e]
        | drain => rw [h.drain_empties, drain_empties, e]
        | finishPop t =>
          rw [h.pop_restores_what_was_read, pop_restores_what_was_read, pops e (p t), nodes (p t), e]
      refine ⟨now, fun t => ?_⟩
      have := p t
      rw [lastRead_after]
      split
      · exact e
      · split
        · exact now
        · revert this; cases lastRead s t
          · exact fun _ => now
          · exact id
  refine ⟨fun s => pushes (same s).1, fun s t => ?_, fun s t => pops (same s).1 ((same s).2 t),
    fun s => nodes (same s).1⟩
  rw [h.all_see_one_stack, nodes (same s).1, (same s).1]
  rfl

end LockFreeStack
