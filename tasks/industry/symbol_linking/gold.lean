-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SymbolLinking

/-! ## Implementation -/

inductive Kind | strong | common | weak | reference | weakReference
  deriving DecidableEq

inductive Outcome | invalid | newName | preferred | passedOver
  deriving DecidableEq

inductive Fault | undefined | duplicate | tooSmall
  deriving DecidableEq

structure Symbol where
  module : Int
  name : Int
  kind : Kind
  size : Int
  deriving DecidableEq

structure Problem where
  name : Int
  fault : Fault
  deriving DecidableEq

inductive Call where
  | add (symbol : Symbol) | discard (module : Int) | lookup (name : Int) | problems | commonSpace

structure Created

/-- An object is known by the calls made so far. -/
structure SymbolTable where
  created : Created
  calls : List Call

def Symbol.valid (s : Symbol) : Bool := 0 ≤ s.name ∧ s.name < 4 ∧ 0 ≤ s.size

/-- The symbols for a name that were added and not discarded, oldest first. The calls are newest first. -/
def given (name : Int) : List Call → List Symbol
  | [] => []
  | .add s :: earlier => given name earlier ++ if s.valid ∧ s.name = name then [s] else []
  | .discard m :: earlier => (given name earlier).filter (·.module != m)
  | _ :: earlier => given name earlier

def Kind.rank : Kind → Nat
  | .strong => 0 | .common => 1 | .weak => 2 | .reference => 3 | .weakReference => 4

def beats (a b : Symbol) : Bool :=
  a.kind.rank < b.kind.rank ∨ a.kind.rank = b.kind.rank ∧ a.kind.rank ≠ 2 ∧
    (b.size < a.size ∨ a.size = b.size ∧ a.module < b.module)

def winner : List Symbol → Option Symbol
  | [] => none
  | s :: rest => match winner rest with
    | none => some s
    | some best => if beats best s then some best else some s

def comparison (s : Symbol) (before : Option Symbol) : Outcome :=
  if !s.valid then .invalid else if before.isNone then .newName else if before.any (beats s) then .preferred else .passedOver

def problem (name : Int) (symbols : List Symbol) (w : Symbol) : Option Problem :=
  if w.kind = .reference then some ⟨name, .undefined⟩
  else if 1 < symbols.countP (·.kind == .strong) then some ⟨name, .duplicate⟩
  else if symbols.any (fun s => s.kind == .common && w.size < s.size) then some ⟨name, .tooSmall⟩ else none

def space : Option Symbol → Int
  | some s => if s.kind = .common then s.size else 0
  | none => 0

def names : List Int := [0, 1, 2, 3]

def SymbolTable.add (t : SymbolTable) (s : Symbol) : Outcome := comparison s (winner (given s.name t.calls.reverse))

def SymbolTable.lookup (t : SymbolTable) (name : Int) : Option Symbol := winner (given name t.calls.reverse)

def SymbolTable.problems (t : SymbolTable) : List Problem :=
  names.filterMap fun n => (winner (given n t.calls.reverse)).bind (problem n (given n t.calls.reverse))

def SymbolTable.commonSpace (t : SymbolTable) : Int := (names.map fun n => space (winner (given n t.calls.reverse))).sum

/-! ## Tests -/

#guard SymbolTable.add ⟨⟨⟩, [.add ⟨2, 0, .weak, 1⟩]⟩ ⟨1, 0, .weak, 5⟩ = .passedOver
#guard SymbolTable.lookup ⟨⟨⟩, [.add ⟨2, 0, .weak, 1⟩, .add ⟨3, 0, .common, 1⟩, .discard 3]⟩ 0 = some ⟨2, 0, .weak, 1⟩
#guard SymbolTable.problems ⟨⟨⟩, [.add ⟨1, 2, .reference, 0⟩]⟩ = [⟨2, .undefined⟩]
#guard SymbolTable.commonSpace ⟨⟨⟩, [.add ⟨1, 2, .common, 3⟩, .add ⟨2, 2, .common, 4⟩]⟩ = 4

/-! ## Properties -/

def unbeaten (symbols : List Symbol) (w : Symbol) : Bool := symbols.all (!beats · w)

/-- It is among the symbols, and beats every one before it. -/
def firstOfEquals (symbols : List Symbol) (w : Symbol) : Bool := symbols.find? (!beats w ·) == some w

private theorem winner_none (ss) : (winner ss).isNone = ss.isEmpty := by
  cases ss <;> grind [winner]

private theorem beats_order (a b c : Symbol) :
    (beats a b = true → beats b a = false) ∧ (beats a b = false → beats b c = false → beats a c = false) := by
  simp only [beats, decide_eq_true_eq, decide_eq_false_iff_not]
  omega

private theorem winner_some (ss) : ∀ w, winner ss = some w → unbeaten ss w = true ∧ firstOfEquals ss w = true := by
  have own (s) : beats s s = false := by simp [beats]
  induction ss with
  | nil => simp [winner]
  | cons s ss ih =>
    intro w h
    rw [winner] at h
    split at h
    · next e =>
      cases h
      have : ss = [] := by simpa [e] using winner_none ss
      simp [this, unbeaten, firstOfEquals, own]
    · next best e =>
      have ⟨top, first⟩ := ih best e
      simp [unbeaten, firstOfEquals] at top first
      split at h <;> cases h
      · next k => simpa [unbeaten, firstOfEquals, k, (beats_order _ s s).1 k, first] using top
      · next k =>
        simp [unbeaten, firstOfEquals, own]
        exact fun x m => (beats_order x best s).2 (top x m) (by simpa using k)

theorem resolves_iff_given (t : SymbolTable) (name : Int) :
    (SymbolTable.lookup t name).isNone = (given name t.calls.reverse).isEmpty := winner_none _

theorem nothing_beats_the_winner (t : SymbolTable) (name : Int) :
    ∀ w ∈ SymbolTable.lookup t name, unbeaten (given name t.calls.reverse) w = true := fun w m => (winner_some _ w m).1

theorem first_of_equals_wins (t : SymbolTable) (name : Int) :
    ∀ w ∈ SymbolTable.lookup t name, firstOfEquals (given name t.calls.reverse) w = true :=
  fun w m => (winner_some _ w m).2

theorem add_compares_with_winner (t : SymbolTable) (s : Symbol) :
    SymbolTable.add t s = comparison s (SymbolTable.lookup t s.name) := rfl

theorem reports_each_fault (t : SymbolTable) : SymbolTable.problems t =
    names.filterMap fun n => (SymbolTable.lookup t n).bind (problem n (given n t.calls.reverse)) := rfl

theorem space_of_common_winners (t : SymbolTable) :
    SymbolTable.commonSpace t = (names.map fun n => space (SymbolTable.lookup t n)).sum := rfl

/-! ## Postcondition and correctness -/

structure Post (add : SymbolTable → Symbol → Outcome) (lookup : SymbolTable → Int → Option Symbol)
    (problems : SymbolTable → List Problem) (commonSpace : SymbolTable → Int) : Prop where
  resolves_iff_given : ∀ t name, (lookup t name).isNone = (given name t.calls.reverse).isEmpty
  nothing_beats_the_winner : ∀ t name, ∀ w ∈ lookup t name, unbeaten (given name t.calls.reverse) w = true
  first_of_equals_wins : ∀ t name, ∀ w ∈ lookup t name, firstOfEquals (given name t.calls.reverse) w = true
  add_compares_with_winner : ∀ t s, add t s = comparison s (lookup t s.name)
  reports_each_fault : ∀ t,
    problems t = names.filterMap fun n => (lookup t n).bind (problem n (given n t.calls.reverse))
  space_of_common_winners : ∀ t, commonSpace t = (names.map fun n => space (lookup t n)).sum

theorem correct : Post SymbolTable.add SymbolTable.lookup SymbolTable.problems SymbolTable.commonSpace :=
  ⟨resolves_iff_given, nothing_beats_the_winner, first_of_equals_wins, add_compares_with_winner, reports_each_fault,
    space_of_common_winners⟩

private theorem same_winner {ss a b} (p : unbeaten ss a = true) (q : unbeaten ss b = true)
    (u : firstOfEquals ss a = true) (v : firstOfEquals ss b = true) : a = b := by
  have u := eq_of_beq u
  have v := eq_of_beq v
  have ba : beats b a = false := by simpa using List.all_eq_true.1 p b (List.mem_of_find?_eq_some v)
  have ab : beats a b = false := by simpa using List.all_eq_true.1 q a (List.mem_of_find?_eq_some u)
  have alike (c) : beats a c = beats b c := by
    cases e : beats b c
    · exact (beats_order a b c).2 ab e
    · exact Bool.of_not_eq_false fun k => by cases e.symm.trans ((beats_order b a c).2 ba k)
  simp only [alike] at u
  exact Option.some.inj (u.symm.trans v)

theorem unique (add lookup problems commonSpace) (h : Post add lookup problems commonSpace) :
    (∀ t s, add t s = SymbolTable.add t s) ∧ (∀ t name, lookup t name = SymbolTable.lookup t name) ∧
      (∀ t, problems t = SymbolTable.problems t) ∧ ∀ t, commonSpace t = SymbolTable.commonSpace t := by
  have same (t name) : lookup t name = SymbolTable.lookup t name := by
    have both := (h.resolves_iff_given t name).trans (resolves_iff_given t name).symm
    cases a : lookup t name <;> cases b : SymbolTable.lookup t name <;> simp [a, b] at both ⊢
    exact same_winner (h.nothing_beats_the_winner t name _ a) (nothing_beats_the_winner t name _ b)
      (h.first_of_equals_wins t name _ a) (first_of_equals_wins t name _ b)
  refine ⟨fun t s => ?_, same, fun t => ?_, fun t => ?_⟩
  · rw [h.add_compares_with_winner, same, add_compares_with_winner]
  · simp only [h.reports_each_fault, same, reports_each_fault]
  · simp only [h.space_of_common_winners, same, space_of_common_winners]

end SymbolLinking
