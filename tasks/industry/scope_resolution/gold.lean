-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ScopeResolution

/-! ## Implementation -/

abbrev Name := List Char

inductive Declared | duplicate | alreadyCaptured | full | shadows | new
  deriving DecidableEq

inductive Storage | «local» | captured | global
  deriving DecidableEq

structure Scope where
  function : Bool
  names : List Name
  unused : List Name
  captures : List Name
  deriving DecidableEq

structure Resolution where
  storage : Storage
  distance : Nat
  slot : Nat
  links : Nat
  firstUse : Bool
  deriving DecidableEq

inductive Call where
  | push (function : Bool)
  | pop
  | declare (name : Name)
  | resolve (name : Name)
  | scopes

structure Created

/-- An object is known by the calls made so far. -/
structure SymbolTable where
  created : Created
  calls : List Call

def SymbolTable.after (t : SymbolTable) (call : Call) : SymbolTable := { t with calls := t.calls ++ [call] }

/-- One of these scopes, other than the last, declares the name. -/
def capturable (name : Name) : List Scope → Bool
  | [] => false
  | s :: rest => !rest.isEmpty && (name ∈ s.names || capturable name rest)

def use (name : Name) : List Scope → List Scope
  | [] => []
  | s :: rest =>
    if name ∈ s.names then { s with unused := s.unused.filter (· ≠ name) } :: rest
    else if s.function = true ∧ capturable name rest = true ∧ name ∉ s.captures then
      { s with captures := s.captures ++ [name] } :: use name rest
    else s :: use name rest

def add (name : Name) : List Scope → List Scope
  | [] => []
  | s :: rest =>
    if name ∉ s.names ∧ name ∉ s.captures ∧ s.names.length < 4 then
      { s with names := s.names ++ [name], unused := s.unused ++ [name] } :: rest
    else s :: rest

def step (stack : List Scope) : Call → List Scope
  | .push function => if stack.length < 5 then ⟨function, [], [], []⟩ :: stack else stack
  | .pop => if 1 < stack.length then stack.tail else stack
  | .declare name => add name stack
  | .resolve name => use name stack
  | .scopes => stack

def state (t : SymbolTable) : List Scope := t.calls.foldl step [⟨false, [], [], []⟩]

def namesAt (stack : List Scope) (distance : Nat) : List Name := (stack[distance]?.map (·.names)).getD []

def verdict (stack : List Scope) (name : Name) : Declared :=
  if name ∈ namesAt stack 0 then .duplicate
  else if stack.head?.any (name ∈ ·.captures) then .alreadyCaptured
  else if 4 ≤ (namesAt stack 0).length then .full
  else if stack.any (name ∈ ·.names) then .shadows else .new

/-- The slots that the scopes around the first take in its frame. -/
def base : List Scope → Nat
  | [] => 0
  | s :: rest => if s.function then 0 else (namesAt rest 0).length + base rest

def locate (stack : List Scope) (name : Name) (distance : Nat) : Resolution :=
  ⟨if distance + 1 = stack.length then .global
    else if (stack.take distance).any (·.function) then .captured else .local,
    distance, base (stack.drop distance) + (namesAt stack distance).idxOf name,
    (stack.take distance).countP (·.function), stack[distance]?.any (name ∈ ·.unused)⟩

def SymbolTable.declare (t : SymbolTable) (name : Name) : Declared := verdict (state t) name

def SymbolTable.resolve (t : SymbolTable) (name : Name) : Option Resolution :=
  let stack := state t
  (stack.findIdx? (name ∈ ·.names)).map (locate stack name)

def SymbolTable.scopes (t : SymbolTable) : List Scope := state t

/-! ## Tests -/

#guard SymbolTable.declare ⟨⟨⟩, [.declare ['a'], .push false]⟩ ['a'] = .shadows
#guard SymbolTable.resolve ⟨⟨⟩, [.push true, .declare ['x'], .push true]⟩ ['x'] = some ⟨.captured, 1, 0, 1, true⟩
#guard SymbolTable.scopes ⟨⟨⟩, [.declare ['a'], .pop, .resolve ['a']]⟩ = [⟨false, [['a']], [], []⟩]

/-! ## Properties -/

def SymbolTable.before (t : SymbolTable) : SymbolTable := { t with calls := t.calls.dropLast }

/-- No scope repeats a name or a capture, and every capture is a function's and has a declaration around it. -/
def wellScoped : List Scope → Bool
  | [] => true
  | s :: rest =>
    decide s.names.Nodup && decide s.captures.Nodup && s.captures.all (fun n => s.function && capturable n rest) &&
      wellScoped rest

private theorem history_induction {P : SymbolTable → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : SymbolTable) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [SymbolTable.after] using next _ call ih

private theorem state_after (t : SymbolTable) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, SymbolTable.after]

private theorem last_after (t : SymbolTable) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [SymbolTable.before, SymbolTable.after]

private theorem use_empty (m l) : (use m l).isEmpty = l.isEmpty := by
  fun_cases use m l <;> rfl

private theorem use_capturable (n m l) : capturable n (use m l) = capturable n l := by
  fun_induction use m l <;> simp only [capturable, use_empty, *]

private theorem fresh {l : List Name} {n} (h : l.Nodup) (k : n ∉ l) : (l ++ [n]).Nodup := by
  grind [List.nodup_append]

private theorem use_scoped (m l) (h : wellScoped l) : wellScoped (use m l) := by
  induction l with
  | nil => rfl
  | cons s rest ih =>
    rw [use]
    split
    · exact h
    · simp only [wellScoped, Bool.and_eq_true, decide_eq_true_eq] at h
      split
      · next c =>
        simp only [wellScoped, Bool.and_eq_true, decide_eq_true_eq, use_capturable, List.all_append]
        exact ⟨⟨⟨h.1.1.1, fresh h.1.1.2 c.2.2⟩, h.1.2, by simp [c.1, c.2.1]⟩, ih h.2⟩
      · simp only [wellScoped, Bool.and_eq_true, decide_eq_true_eq, use_capturable]
        exact ⟨h.1, ih h.2⟩

private theorem step_scoped (l call) (h : wellScoped l) : wellScoped (step l call) := by
  cases call with
  | push f => rw [step]; split <;> simp [wellScoped, h]
  | pop =>
    rw [step]
    split
    · cases l with
      | nil => rfl
      | cons s rest => exact (Bool.and_eq_true_iff.1 h).2
    · exact h
  | declare n =>
    cases l with
    | nil => rfl
    | cons s rest =>
      rw [step, add]
      split
      · next c =>
        simp only [wellScoped, Bool.and_eq_true, decide_eq_true_eq] at h ⊢
        exact ⟨⟨⟨fresh h.1.1.1 c.1, h.1.1.2⟩, h.1.2⟩, h.2⟩
      · exact h
  | resolve n => exact use_scoped n l h
  | scopes => exact h

theorem no_duplicates_or_dangling_captures (t : SymbolTable) : wellScoped (SymbolTable.scopes t) = true := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => rw [SymbolTable.scopes, state_after]; exact step_scoped _ _ ih

theorem innermost_declaration_wins (t : SymbolTable) (name : Name) :
    (SymbolTable.resolve t name).map (·.distance) = (SymbolTable.scopes t).findIdx? (name ∈ ·.names) := by
  unfold SymbolTable.resolve SymbolTable.scopes
  dsimp only
  cases (state t).findIdx? (name ∈ ·.names) <;> rfl

theorem storage_and_slot_fit_the_scope (t : SymbolTable) (name : Name) :
    ∀ r ∈ SymbolTable.resolve t name, r = locate (SymbolTable.scopes t) name r.distance := by
  intro r m
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 m
  rfl

theorem reports_duplicates_and_shadowing (t : SymbolTable) (name : Name) :
    SymbolTable.declare t name = verdict (SymbolTable.scopes t) name := rfl

theorem scopes_follow_the_last_call (t : SymbolTable) : SymbolTable.scopes t =
    (t.calls.getLast?.map (step (SymbolTable.scopes t.before))).getD [⟨false, [], [], []⟩] := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, SymbolTable.scopes, state_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (declare : SymbolTable → Name → Declared) (resolve : SymbolTable → Name → Option Resolution)
    (scopes : SymbolTable → List Scope) : Prop where
  no_duplicates_or_dangling_captures : ∀ t, wellScoped (scopes t) = true
  innermost_declaration_wins : ∀ t name, (resolve t name).map (·.distance) = (scopes t).findIdx? (name ∈ ·.names)
  storage_and_slot_fit_the_scope : ∀ t name, ∀ r ∈ resolve t name, r = locate (scopes t) name r.distance
  reports_duplicates_and_shadowing : ∀ t name, declare t name = verdict (scopes t) name
  scopes_follow_the_last_call : ∀ t,
    scopes t = (t.calls.getLast?.map (step (scopes t.before))).getD [⟨false, [], [], []⟩]

theorem correct : Post SymbolTable.declare SymbolTable.resolve SymbolTable.scopes :=
  ⟨no_duplicates_or_dangling_captures, innermost_declaration_wins, storage_and_slot_fit_the_scope,
    reports_duplicates_and_shadowing, scopes_follow_the_last_call⟩

theorem unique (declare resolve scopes) (h : Post declare resolve scopes) :
    (∀ t n, declare t n = SymbolTable.declare t n) ∧ (∀ t n, resolve t n = SymbolTable.resolve t n) ∧
      ∀ t, scopes t = SymbolTable.scopes t := by
  have same (t) : scopes t = t.scopes := by
    induction t using history_induction with
    | start => exact h.scopes_follow_the_last_call _
    | next t call ih => rw [h.scopes_follow_the_last_call, scopes_follow_the_last_call, (last_after ..).1, ih]
  refine ⟨fun t n => ?_, fun t n => ?_, same⟩
  · rw [h.reports_duplicates_and_shadowing, reports_duplicates_and_shadowing, same]
  · show _ = (t.scopes.findIdx? (n ∈ ·.names)).map (locate t.scopes n)
    rw [← same, ← h.innermost_declaration_wins]
    cases e : resolve t n with
    | none => rfl
    | some r => exact congrArg some (h.storage_and_slot_fit_the_scope t n r e)

end ScopeResolution
