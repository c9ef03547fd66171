-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BusController

/-! ## Implementation -/

inductive Bus | a | b
  deriving DecidableEq

inductive Outcome | delivered | noResponse | terminalFailed | noBus
  deriving DecidableEq

structure Transfer where
  outcome : Outcome
  attempts : List Bus
  deriving DecidableEq

structure Health where
  preferred : Bus
  misses : Nat
  failed : Bool
  deriving DecidableEq

structure Counters where
  delivered : Nat
  lost : Nat
  withheld : Nat
  retries : Nat
  deriving DecidableEq

structure Status where
  health : Health
  counters : Counters
  aInService : Bool
  bInService : Bool
  deriving DecidableEq

inductive Call where
  | command (terminal : Int) (answering : List Bus)
  | restore (terminal : Int)
  | setService (bus : Bus) (inService : Bool)
  | status (terminal : Int)

structure Created

/-- An object is known by the calls made so far. -/
structure Controller where
  created : Created
  calls : List Call

/-- The buses that a command may use, in order. -/
def Status.route (s : Status) : List Bus :=
  if s.health.failed then []
  else (if s.health.preferred = .a then [Bus.a, .b] else [.b, .a]).filter fun bus =>
    if bus = .a then s.aInService else s.bInService

def tried (answering : List Bus) : List Bus → List Bus
  | [] => []
  | bus :: rest => if bus ∈ answering then [bus] else bus :: tried answering rest

def Status.outcome (s : Status) (answering : List Bus) : Outcome :=
  if s.health.failed then .terminalFailed else if s.route = [] then .noBus
  else if s.route.any (· ∈ answering) then .delivered else .noResponse

def Status.send (s : Status) (answering : List Bus) : Transfer := ⟨s.outcome answering, tried answering s.route⟩

def Health.after (h : Health) (x : Transfer) : Health :=
  match x.outcome with
  | .delivered => ⟨x.attempts.getLast?.getD h.preferred, 0, false⟩
  | .noResponse => ⟨h.preferred, h.misses + 1, 1 ≤ h.misses⟩
  | _ => h

def Counters.after (c : Counters) (x : Transfer) : Counters :=
  let retries := c.retries + (x.attempts.length - 1)
  match x.outcome with
  | .delivered => ⟨c.delivered + 1, c.lost, c.withheld, retries⟩
  | .noResponse => ⟨c.delivered, c.lost + 1, c.withheld, retries⟩
  | _ => ⟨c.delivered, c.lost, c.withheld + 1, retries⟩

/-- A terminal's status after a call, given the answers that its commands get. -/
def Status.record (s : Status) (terminal : Int) (answer : List Bus → Transfer) : Call → Status
  | .command target answering =>
    if target = terminal then
      let x := answer answering
      { s with health := s.health.after x, counters := s.counters.after x }
    else s
  | .restore target => if target = terminal ∧ s.health.failed then { s with health := ⟨.a, 0, false⟩ } else s
  | .setService bus on => if bus = .a then { s with aInService := on } else { s with bInService := on }
  | .status _ => s

def atStart : Status := ⟨⟨.a, 0, false⟩, ⟨0, 0, 0, 0⟩, true, true⟩

def replay (terminal : Int) (calls : List Call) : Status := calls.foldl (fun s => s.record terminal s.send) atStart

def Controller.command (t : Controller) (terminal : Int) (answering : List Bus) : Transfer :=
  (replay terminal t.calls).send answering

def Controller.restore (t : Controller) (terminal : Int) : Bool := (replay terminal t.calls).health.failed

def Controller.status (t : Controller) (terminal : Int) : Status := replay terminal t.calls

/-! ## Tests -/

#guard Controller.command ⟨⟨⟩, [.command 1 [.b]]⟩ 1 [.a] = ⟨.delivered, [.b, .a]⟩
#guard Controller.restore ⟨⟨⟩, [.command 1 [], .command 1 []]⟩ 1 = true
#guard Controller.status ⟨⟨⟩, [.command 1 [.b], .setService .a false]⟩ 1 = ⟨⟨.b, 0, false⟩, ⟨1, 0, 0, 1⟩, false, true⟩

/-! ## Properties -/

def Controller.previous (t : Controller) : Controller := ⟨t.created, t.calls.dropLast⟩

def Call.commands (terminal : Int) : Call → Bool
  | .command target _ => target = terminal
  | _ => false

def Counters.total (c : Counters) : Nat := c.delivered + c.lost + c.withheld

private theorem history_induction {P : Controller → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Controller) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (terminal : Int) (calls : List Call) (call : Call) : replay terminal (calls ++ [call]) =
    (replay terminal calls).record terminal (replay terminal calls).send call :=
  List.foldl_append ..

private theorem tried_spec (answering route : List Bus) : tried answering route <+: route ∧
    (∀ bus ∈ (tried answering route).dropLast, bus ∉ answering) ∧
    (tried answering route = route ∨ (tried answering route).any (· ∈ answering) = true) := by
  induction route with
  | nil => simp [tried]
  | cons bus rest ih =>
    rw [tried]
    split
    · next h => simp [h]
    · next h =>
      generalize tried answering rest = more at ih
      refine ⟨List.cons_prefix_cons.2 ⟨rfl, ih.1⟩, ?_, ih.2.2.imp (congrArg _) fun e => by rw [List.any_cons, e]; simp⟩
      cases more with
      | nil => simp
      | cons _ _ => exact List.forall_mem_cons.2 ⟨h, ih.2.1⟩

private theorem total_after (c : Counters) (x : Transfer) : (c.after x).total = c.total + 1 := by
  simp only [Counters.after, Counters.total]
  split <;> dsimp only <;> omega

theorem attempts_follow_the_route (t : Controller) (terminal : Int) (answering : List Bus) :
    (Controller.command t terminal answering).attempts <+: (Controller.status t terminal).route :=
  (tried_spec ..).1

theorem retries_only_after_silence (t : Controller) (terminal : Int) (answering : List Bus) :
    ∀ bus ∈ (Controller.command t terminal answering).attempts.dropLast, bus ∉ answering :=
  (tried_spec ..).2.1

theorem tries_until_answered (t : Controller) (terminal : Int) (answering : List Bus) :
    (Controller.command t terminal answering).attempts = (Controller.status t terminal).route ∨
      (Controller.command t terminal answering).attempts.any (· ∈ answering) = true :=
  (tried_spec ..).2.2

theorem delivered_if_a_usable_bus_answers (t : Controller) (terminal : Int) (answering : List Bus) :
    (Controller.command t terminal answering).outcome = (Controller.status t terminal).outcome answering := rfl

theorem restores_only_failed_terminals (t : Controller) (terminal : Int) :
    Controller.restore t terminal = (Controller.status t terminal).health.failed := rfl

theorem every_command_is_counted_once (t : Controller) (terminal : Int) :
    (Controller.status t terminal).counters.total = t.calls.countP (Call.commands terminal) := by
  induction t using history_induction with
  | start => rfl
  | next c calls call ih =>
    simp only [Controller.status, replay_after, List.countP_append, List.countP_singleton] at ih ⊢
    rw [← ih]
    generalize replay terminal calls = s
    cases call with
    | command target _ => by_cases e : target = terminal <;> simp [Status.record, Call.commands, e, total_after]
    | status => rfl
    | _ => simp only [Status.record]; split <;> rfl

theorem status_follows_the_answers (t : Controller) (terminal : Int) :
    Controller.status t terminal = (t.calls.getLast?.map fun call =>
      (Controller.status t.previous terminal).record terminal (Controller.command t.previous terminal) call).getD atStart := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Controller.previous, List.getLast?_concat, List.dropLast_concat, Option.map_some, Option.getD_some]
    exact replay_after terminal calls call

/-! ## Postcondition and correctness -/

structure Post (command : Controller → Int → List Bus → Transfer) (restore : Controller → Int → Bool) (status :
    Controller → Int → Status) : Prop where
  attempts_follow_the_route : ∀ (t : Controller) (terminal : Int) (answering : List Bus),
    (command t terminal answering).attempts <+: (status t terminal).route
  retries_only_after_silence : ∀ (t : Controller) (terminal : Int) (answering : List Bus),
    ∀ bus ∈ (command t terminal answering).attempts.dropLast, bus ∉ answering
  tries_until_answered : ∀ (t : Controller) (terminal : Int) (answering : List Bus),
    (command t terminal answering).attempts = (status t terminal).route ∨
      (command t terminal answering).attempts.any (· ∈ answering) = true
  delivered_if_a_usable_bus_answers : ∀ (t : Controller) (terminal : Int) (answering : List Bus),
    (command t terminal answering).outcome = (status t terminal).outcome answering
  restores_only_failed_terminals : ∀ (t : Controller) (terminal : Int),
    restore t terminal = (status t terminal).health.failed
  every_command_is_counted_once : ∀ (t : Controller) (terminal : Int),
    (status t terminal).counters.total = t.calls.countP (Call.commands terminal)
  status_follows_the_answers : ∀ (t : Controller) (terminal : Int),
    status t terminal = (t.calls.getLast?.map fun call =>
      (status t.previous terminal).record terminal (command t.previous terminal) call).getD atStart

theorem correct : Post Controller.command Controller.restore Controller.status :=
  ⟨attempts_follow_the_route, retries_only_after_silence, tries_until_answered, delivered_if_a_usable_bus_answers,
      restores_only_failed_terminals, every_command_is_counted_once, status_follows_the_answers⟩

private theorem only_attempts {answering xs route : List Bus} (p : xs <+: route)
    (q : ∀ bus ∈ xs.dropLast, bus ∉ answering) (r : xs = route ∨ xs.any (· ∈ answering) = true) :
    xs = tried answering route := by
  obtain ⟨rest, rfl⟩ := p
  induction xs with
  | nil => simp_all [tried]
  | cons x xs ih =>
    rw [List.cons_append, tried]
    split
    · next h =>
      cases xs with
      | nil => rfl
      | cons _ _ => exact (q x (.head _) h).elim
    · next h =>
      refine congrArg _ (ih ?_ (by simpa [h] using r))
      cases xs with
      | nil => simp
      | cons _ _ => exact fun bus m => q bus (.tail _ m)

theorem unique (command restore status) (h : Post command restore status) :
    (∀ t terminal answering, command t terminal answering = Controller.command t terminal answering) ∧
      (∀ t terminal, restore t terminal = Controller.restore t terminal) ∧
      ∀ t terminal, status t terminal = Controller.status t terminal := by
  have sends {t n} (e : status t n = Controller.status t n) : command t n = Controller.command t n := by
    funext answering
    show Transfer.mk (command t n answering).outcome (command t n answering).attempts = _
    rw [h.4, only_attempts (h.1 t n answering) (h.2 t n answering) (h.3 t n answering), e]
    rfl
  have same (t n) : status t n = Controller.status t n := by
    induction t using history_induction with
    | start c => rw [h.7]; rfl
    | next c calls call ih =>
      rw [h.7, correct.7]
      simp only [Controller.previous, List.dropLast_concat, ih, sends ih]
  exact ⟨fun t n _ => by rw [sends (same t n)], fun _ _ => by rw [h.5, correct.5, same], same⟩

end BusController
