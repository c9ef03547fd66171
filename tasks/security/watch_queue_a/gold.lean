-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WatchQueue

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

structure Event where
  observer : Int
  payload : Int
  deriving DecidableEq

inductive Call where
  | subscribe (topic : Option Int) | publish (topic payload : Int) | destroy (handle : Int) | dispatch | pending

structure Created

/-- An object is known by the calls made so far. -/
structure Bus where
  created : Created
  calls : List Call

/-- The next handle, and the handle and topic of each observer that has been made and not destroyed, oldest first. -/
structure Roster where
  next : Int
  live : List (Int × Option Int)

def roster : List Call → Roster
  | [] => ⟨0, []⟩
  | .subscribe topic :: earlier =>
    let r := roster earlier
    if r.live.length < 3 then ⟨r.next + 1, r.live ++ [(r.next, topic)]⟩ else r
  | .destroy handle :: earlier =>
    let r := roster earlier
    ⟨r.next, r.live.filter (·.1 != handle)⟩
  | _ :: earlier => roster earlier

def Roster.has (r : Roster) (handle : Int) : Bool := r.live.any (·.1 == handle)

def step (r : Roster) (queue : List Event) : Call → List Event
  | .publish topic payload =>
    let told := r.live.filter fun o => o.2.all (· == topic) && !queue.contains ⟨o.1, payload⟩
    (queue ++ told.map fun o => Event.mk o.1 payload).take 5
  | .destroy handle => queue.filter (·.observer != handle)
  | .dispatch => queue.tail
  | _ => queue

def queued : List Call → List Event
  | [] => []
  | call :: earlier => step (roster earlier) (queued earlier) call

def Bus.subscribe (b : Bus) (_topic : Option Int) : Option Int :=
  if (roster b.calls.reverse).live.length < 3 then some (roster b.calls.reverse).next else none

def Bus.dispatch (b : Bus) : Option Event := (queued b.calls.reverse).head?

def Bus.pending (b : Bus) : List Event := queued b.calls.reverse

/-! ## Tests -/

#guard Bus.subscribe ⟨⟨⟩, [.subscribe none, .destroy 0]⟩ none = some 1
#guard Bus.dispatch ⟨⟨⟩, [.subscribe (some 1), .subscribe none, .publish 1 7, .destroy 0]⟩ = some ⟨1, 7⟩
#guard Bus.pending ⟨⟨⟩, [.subscribe (some 1), .publish 2 7, .publish 1 8]⟩ = [⟨0, 8⟩]

/-! ## Properties -/

private theorem queued_live (log) : ∀ e ∈ queued log, (roster log).has e.observer = true := by
  induction log with
  | nil => simp [queued]
  | cons call log ih =>
    intro e m
    cases call with
    | pending => exact ih e m
    | dispatch => exact ih e (List.mem_of_mem_tail m)
    | subscribe topic =>
      have old := ih e m
      simp only [roster]
      split
      · exact List.any_append.trans (Bool.or_eq_true_iff.2 (.inl old))
      · exact old
    | destroy handle =>
      have ⟨m, other⟩ := List.mem_filter.1 m
      have ⟨o, n, same⟩ := List.any_eq_true.1 (ih e m)
      exact List.any_eq_true.2 ⟨o, List.mem_filter.2 ⟨n, by rwa [eq_of_beq same]⟩, same⟩
    | publish topic payload =>
      rcases List.mem_append.1 (List.mem_of_mem_take m) with m | m
      · exact ih e m
      · obtain ⟨o, n, rfl⟩ := List.mem_map.1 m
        exact List.any_eq_true.2 ⟨o, (List.mem_filter.1 n).1, beq_self_eq_true _⟩

theorem delivers_only_to_live (b : Bus) : (Bus.dispatch b).all (fun e => (roster b.calls.reverse).has e.observer) = true := by
  cases h : Bus.dispatch b with
  | none => rfl
  | some e => exact queued_live _ e (List.mem_of_head? h)

theorem next_handle_if_room (b : Bus) (topic : Option Int) : Bus.subscribe b topic =
    if (roster b.calls.reverse).live.length < 3 then some (roster b.calls.reverse).next else none := rfl

theorem delivers_oldest (b : Bus) : Bus.dispatch b = (Bus.pending b).head? := rfl

theorem queue_follows_last_call (b : Bus) : Bus.pending b = (b.calls.reverse.head?.map fun call =>
    step (roster b.calls.reverse.tail) (Bus.pending ⟨b.created, b.calls.reverse.tail.reverse⟩) call).getD [] := by
  simp only [Bus.pending, List.reverse_reverse]
  cases b.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (subscribe : Bus → Option Int → Option Int) (dispatch : Bus → Option Event) (pending : Bus → List Event) :
    Prop where
  delivers_only_to_live : ∀ b, (dispatch b).all (fun e => (roster b.calls.reverse).has e.observer) = true
  next_handle_if_room : ∀ b topic, subscribe b topic =
    if (roster b.calls.reverse).live.length < 3 then some (roster b.calls.reverse).next else none
  delivers_oldest : ∀ b, dispatch b = (pending b).head?
  queue_follows_last_call : ∀ b, pending b = (b.calls.reverse.head?.map fun call =>
    step (roster b.calls.reverse.tail) (pending ⟨b.created, b.calls.reverse.tail.reverse⟩) call).getD []

theorem correct : Post Bus.subscribe Bus.dispatch Bus.pending :=
  ⟨delivers_only_to_live, next_handle_if_room, delivers_oldest, queue_follows_last_call⟩

theorem unique (subscribe dispatch pending) (h : Post subscribe dispatch pending) :
    (∀ b topic, subscribe b topic = Bus.subscribe b topic) ∧ (∀ b, dispatch b = Bus.dispatch b) ∧
      ∀ b, pending b = Bus.pending b := by
  have logs (c : Created) (log : List Call) : pending ⟨c, log.reverse⟩ = queued log := by
    induction log with
    | nil => exact h.queue_follows_last_call _
    | cons call log ih =>
      rw [h.queue_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have queues (b : Bus) : pending b = Bus.pending b := by
    simpa only [List.reverse_reverse, Bus.pending] using logs b.created b.calls.reverse
  exact ⟨h.next_handle_if_room, fun b => by rw [h.delivers_oldest, queues, delivers_oldest], queues⟩

end WatchQueue
