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
  | .drain => ⟨⟨[], if s.head.nodes = [] then s.head.tag else s.head.tag + 1⟩, s.seen⟩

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

/-- While the tag stands still, the stack only grows. -/
private theorem only_grows (s : Stack) : (state s).head.nodes.Nodup ∧ ∀ t seen, (state s).seen t = some seen →
    seen.tag ≤ (state s).head.tag ∧ (seen.tag = (state s).head.tag → seen.nodes <:+ (state s).head.nodes) := by
  induction s using history_induction with
  | start => simp [state]
  | next s call ih =>
    rw [state_after]
    generalize state s = x at ih
    cases call with
    | push node => simp only [step]; grind [List.suffix_cons_iff]
    | beginPop t => simp only [step]; grind [List.suffix_refl]
    | drain => simp only [step]; grind
    | finishPop t =>
      refine ⟨?_, by simp only [step]; grind⟩
      cases e : x.seen t with
      | none => simpa [step, e, attempt] using ih.1
      | some seen =>
        have := fun h => ih.1.sublist (seen.nodes.tail_sublist.trans ((ih.2 t seen e).2 h).sublist)
        simp only [step, e, attempt, Option.getD_some]; grind

private theorem unchanged (s : Stack) (t seen) (h : (state s).seen t = some seen) (full : seen.nodes ≠ []) :
    seen.nodes.head? = (state s).head.nodes.head? ∧ seen.tag = (state s).head.tag ↔ seen = (state s).head := by
  refine ⟨fun ⟨top, tag⟩ => ?_, fun e => e ▸ ⟨rfl, rfl⟩⟩
  have ⟨distinct, grows⟩ := only_grows s
  obtain ⟨added, e⟩ := (grows t seen h).2 tag
  generalize (state s).head = now at *
  obtain ⟨_ | ⟨a, rest⟩, _⟩ := seen
  · exact absurd rfl full
  · cases now; cases added <;> subst e <;> simp_all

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
      ⟨[], (Stack.beginPop s 0).tag + if Stack.drain s = [] then 0 else 1⟩ := by
  by_cases h : (state s).head.nodes = [] <;> simp [step, h]

theorem pop_wins_iff_nothing_changed (s : Stack) (thread : Int) :
    Stack.finishPop s thread =
      if (lastRead s thread).isNone then (.idle, none)
      else if Stack.drain ((lastRead s thread).getD s) = [] then (.empty, none)
      else if Stack.beginPop ((lastRead s thread).getD s) 0 = Stack.beginPop s 0 then
        (.popped, (Stack.drain s).head?)
      else (.retry, none) := by
  have seen := seen_eq s thread
  have := unchanged s thread
  cases e : lastRead s thread <;> simp [e] at seen <;> simp [seen, attempt] <;> grind

theorem pop_takes_only_the_top (s : Stack) (thread : Int) :
    Stack.beginPop (s.after (.finishPop thread)) 0 =
      if (Stack.finishPop s thread).1 = .popped then
        ⟨(Stack.drain s).tail, (Stack.beginPop s 0).tag + 1⟩
      else Stack.beginPop s 0 := by
  have := unchanged s thread
  cases e : (state s).seen thread <;> simp [step, e] <;> grind [attempt]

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
      ⟨[], (beginPop s 0).tag + if drain s = [] then 0 else 1⟩
  pop_wins_iff_nothing_changed : ∀ (s : Stack) (thread : Int),
    finishPop s thread =
      if (lastRead s thread).isNone then (.idle, none)
      else if drain ((lastRead s thread).getD s) = [] then (.empty, none)
      else if beginPop ((lastRead s thread).getD s) 0 = beginPop s 0 then
        (.popped, (drain s).head?)
      else (.retry, none)
  pop_takes_only_the_top : ∀ (s : Stack) (thread : Int),
    beginPop (s.after (.finishPop thread)) 0 =
      if (finishPop s thread).1 = .popped then
        ⟨(drain s).tail, (beginPop s 0).tag + 1⟩
      else beginPop s 0

theorem correct : Post Stack.push Stack.beginPop Stack.finishPop Stack.drain :=
  ⟨starts_empty, all_see_one_stack, push_accepted_iff, push_goes_on_top, reading_changes_nothing, drain_empties,
    pop_wins_iff_nothing_changed, pop_takes_only_the_top⟩

theorem unique (push beginPop finishPop drain) (h : Post push beginPop finishPop drain) :
    (∀ s node, push s node = Stack.push s node) ∧ (∀ s t, beginPop s t = Stack.beginPop s t) ∧
    (∀ s t, finishPop s t = Stack.finishPop s t) ∧ ∀ s, drain s = Stack.drain s := by
  let Same (s : Stack) := beginPop s 0 = Stack.beginPop s 0
  have nodes {s} (e : Same s) : drain s = Stack.drain s :=
    congrArg Head.nodes ((h.all_see_one_stack s 0).symm.trans e)
  have pushes {s} (e : Same s) (n) : push s n = Stack.push s n := by
    rw [Bool.eq_iff_iff, h.push_accepted_iff, push_accepted_iff, nodes e]
  have pops {s t} (e : Same s) (p : Same ((lastRead s t).getD s)) : finishPop s t = Stack.finishPop s t := by
    rw [h.pop_wins_iff_nothing_changed, pop_wins_iff_nothing_changed, nodes e, nodes p, e, p]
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
        | drain => rw [h.drain_empties, drain_empties, nodes e, e]
        | finishPop t =>
          rw [h.pop_takes_only_the_top, pop_takes_only_the_top, pops e (p t), nodes e, e]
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
