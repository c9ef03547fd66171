namespace ModuleOutputGate

inductive Event
  | reset | integrityPassed | algorithmPassed | testFailed | loadKey | zeroize | encrypt
  deriving DecidableEq, Repr

structure State where
  intact : Bool := false
  tested : Bool := false
  failed : Bool := false
  keyed : Bool := false

def step (s : State) : Event → State
  | .reset => {}
  | .integrityPassed => { s with intact := true }
  | .algorithmPassed => { s with tested := true }
  | .testFailed => { s with failed := true }
  | .loadKey => { s with keyed := true }
  | .zeroize => { s with keyed := false }
  | .encrypt => s

def ready (s : State) : Bool := s.intact && s.tested && !s.failed && s.keyed

def outputGate (events : List Event) : List Bool :=
  events.mapIdx fun i e => decide (e = .encrypt) && ready ((events.take i).foldl step {})

#guard outputGate [] == []
#guard outputGate [.loadKey, .algorithmPassed, .encrypt, .integrityPassed, .encrypt] == [false, false, false, false, true]
#guard outputGate [.testFailed, .reset, .integrityPassed, .algorithmPassed, .loadKey, .encrypt] == [false, false, false, false, false, true]

def Pre (_events : List Event) : Prop := True

/-- `e` occurs in the history `h` with none of `undo` after it. -/
def InForce (e : Event) (undo h : List Event) : Prop :=
  ∃ a b, h = a ++ e :: b ∧ ∀ x ∈ b, x ∉ undo

/-- Both tests have passed and a key is loaded. -/
def Booted (h : List Event) : Prop :=
  InForce .integrityPassed [.reset] h ∧ InForce .algorithmPassed [.reset] h ∧
  InForce .loadKey [.reset, .zeroize] h

theorem inForce_cons (e x : Event) (u h : List Event) :
    InForce e u (x :: h) ↔ InForce e u h ∨ (x = e ∧ ∀ y ∈ h, y ∉ u) := by
  constructor
  · rintro ⟨a, b, h1, h2⟩
    cases a with
    | nil => cases h1; exact .inr ⟨rfl, h2⟩
    | cons y a => cases h1; exact .inl ⟨a, b, rfl, h2⟩
  · rintro (⟨a, b, rfl, h2⟩ | ⟨rfl, h2⟩)
    · exact ⟨x :: a, b, rfl, h2⟩
    · exact ⟨[], h, rfl, h2⟩

theorem flag_iff (g : State → Bool) (e : Event) (u : List Event) (h0 : g {} = false)
    (hg : ∀ s x, g (step s x) = true ↔ x = e ∨ (g s = true ∧ x ∉ u)) (h : List Event) :
    g (h.foldl step {}) = true ↔ InForce e u h := by
  have key : ∀ s, g (h.foldl step s) = true ↔ InForce e u h ∨ (g s = true ∧ ∀ y ∈ h, y ∉ u) := by
    induction h with
    | nil => simp [InForce]
    | cons x h ih =>
      intro s
      rw [List.foldl_cons, ih, inForce_cons, hg, List.forall_mem_cons, or_and_right, or_assoc, and_assoc]
  simp [key, h0]

theorem ready_iff (h : List Event) :
    ready (h.foldl step {}) = true ↔ Booted h ∧ ¬ InForce .testFailed [.reset] h := by
  have a := flag_iff (·.intact) .integrityPassed [.reset] rfl (by intro s x; cases x <;> simp [step]) h
  have b := flag_iff (·.tested) .algorithmPassed [.reset] rfl (by intro s x; cases x <;> simp [step]) h
  have c := flag_iff (·.failed) .testFailed [.reset] rfl (by intro s x; cases x <;> simp [step]) h
  have d := flag_iff (·.keyed) .loadKey [.reset, .zeroize] rfl (by intro s x; cases x <;> simp [step]) h
  rw [Booted, ← a, ← b, ← c, ← d, ready]
  grind

theorem one_per_event (es : List Event) : (outputGate es).length = es.length := by
  simp [outputGate]

/-- Data leaves only on ENCRYPT, after booting, with no failure since the last RESET. -/
theorem safety (es : List Event) (i : Nat) (h : (outputGate es)[i]? = some true) :
    es[i]? = some .encrypt ∧ Booted (es.take i) ∧ ¬ InForce .testFailed [.reset] (es.take i) := by
  rw [← ready_iff]
  rw [outputGate, List.getElem?_mapIdx] at h
  cases he : es[i]? with
  | none => simp [he] at h
  | some e => simpa [he] using h

/-- A healthy, booted module answers ENCRYPT. -/
theorem liveness (es : List Event) (i : Nat) (he : es[i]? = some .encrypt)
    (hb : Booted (es.take i)) (hf : Event.testFailed ∉ es.take i) :
    (outputGate es)[i]? = some true := by
  have := (ready_iff (es.take i)).mpr ⟨hb, fun ⟨a, b, h, _⟩ => hf (by simp [h])⟩
  simp [outputGate, he, this]

def Post (es : List Event) (r : List Bool) : Prop :=
  r.length = es.length ∧
  (∀ i, r[i]? = some true →
    es[i]? = some .encrypt ∧ Booted (es.take i) ∧ ¬ InForce .testFailed [.reset] (es.take i)) ∧
  ∀ i, es[i]? = some .encrypt → Booted (es.take i) → Event.testFailed ∉ es.take i → r[i]? = some true

theorem correct (es : List Event) (_ : Pre es) : Post es (outputGate es) :=
  ⟨one_per_event es, safety es, liveness es⟩

end ModuleOutputGate
