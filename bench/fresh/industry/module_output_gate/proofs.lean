-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open ModuleOutputGate

namespace Gold

def one_answer_each (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event), (g events).length = events.length

/-- The events before number `i` and since the last reset, newest first. -/
def session (events : List Event) (i : Nat) : List Event := (events.take i).reverse.takeWhile (· ≠ .reset)

def no_output_unless_healthy_1 (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event) (i : Nat),
    i < events.length → (g events)[i]? = some true → Event.integrityPassed ∈ session events i

def no_output_unless_healthy_2 (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event) (i : Nat),
    i < events.length → (g events)[i]? = some true → Event.algorithmPassed ∈ session events i

def no_output_unless_healthy_3 (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event) (i : Nat),
    i < events.length → (g events)[i]? = some true → ¬Event.testFailed ∈ session events i

def no_output_without_key (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event) (i : Nat),
    i < events.length →
      (g events)[i]? = some true →
        Event.loadKey ∈ List.takeWhile (fun (x : Event) => decide (x ≠ Event.zeroize)) (session events i)

def serves_when_operational (g : List Event → List Bool) : Prop :=
  ∀ (events : List Event) (i : Nat) (x : i < events.length),
    Event.integrityPassed ∈ session events i ∧
        Event.algorithmPassed ∈ session events i ∧ ¬Event.testFailed ∈ session events i →
      Event.loadKey ∈ List.takeWhile (fun (x : Event) => decide (x ≠ Event.zeroize)) (session events i) →
        ((g events)[i]? = some true ↔ events[i] = Event.encrypt)

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Event → List Bool) : Prop where
  one_per_event : ∀ (es : List Event), (f es).length = es.length
  safety : ∀ (es : List Event) (i : Nat),
      (f es)[i]? = some true →
        es[i]? = some Event.encrypt ∧
          Booted (List.take i es) ∧ ¬InForce Event.testFailed [Event.reset] (List.take i es)
  liveness : ∀ (es : List Event) (i : Nat),
      es[i]? = some Event.encrypt →
        Booted (List.take i es) → ¬Event.testFailed ∈ List.take i es → (f es)[i]? = some true
  correct : ∀ (es : List Event), Pre es → Post es (f es)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Event → List Bool) (events : List Event) : List Bool :=
  f events

theorem inf_iff (e : Event) (u : List Event) (p : Event → Bool) (hp : ∀ x, p x = true ↔ x ∉ u) (he : p e = true) (h : List Event) :
    InForce e u h ↔ e ∈ h.reverse.takeWhile p := by
  constructor
  · rintro ⟨a, b, rfl, hb⟩
    rw [List.reverse_append, List.reverse_cons, List.append_assoc, List.takeWhile_append_of_pos (fun x hx => (hp x).2 (hb x (by simpa using hx)))]
    simp [he]
  · intro hm
    obtain ⟨a, b, hab⟩ := List.append_of_mem hm
    have h1 := List.takeWhile_append_dropWhile (p := p) (l := h.reverse)
    have h2 := List.all_takeWhile (p := p) (l := h.reverse)
    generalize h.reverse.dropWhile p = d at h1
    rw [hab] at h1 h2
    refine ⟨(b ++ d).reverse, a.reverse, ?_, fun x hx => (hp x).1 (List.all_eq_true.mp h2 x (List.mem_append_left _ (by simpa using hx)))⟩
    rw [← List.reverse_reverse h, ← h1]; simp
theorem ses (e : Event) (he : e ≠ .reset) (es i) : InForce e [.reset] (es.take i) ↔ e ∈ Gold.session es i :=
  inf_iff e _ _ (by simp) (by simpa using he) _
theorem tw (p q : Event → Bool) (l : List Event) : (l.takeWhile p).takeWhile q = l.takeWhile (fun x => p x && q x) := by
  induction l with
  | nil => rfl
  | cons a l ih => cases hp : p a <;> cases hq : q a <;> simp [hp, hq, ih]
def bad (es : List Event) : List Bool := if es = [.testFailed, .reset, .integrityPassed, .algorithmPassed, .loadKey, .encrypt] then List.replicate 6 false else outputGate es
theorem bad_p (es) : Post es (bad es) := by
  unfold bad; split
  · next h =>
    subst h
    refine ⟨rfl, ?_, ?_⟩
    · intro i hi; exact absurd (List.mem_of_getElem? hi) (by decide)
    · intro i a _ c
      cases i with
      | zero => cases a
      | succ i => simp at c
  · exact correct es trivial

theorem no_output_unless_healthy_1 (f : List Event → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)) :
    Gold.no_output_unless_healthy_1 (adapt f) := by
  exact fun es i _ e => (ses _ (by decide) es i).1 (h.safety es i e).2.1.1

theorem no_output_unless_healthy_2 (f : List Event → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)) :
    Gold.no_output_unless_healthy_2 (adapt f) := by
  exact fun es i _ e => (ses _ (by decide) es i).1 (h.safety es i e).2.1.2.1

theorem no_output_unless_healthy_3 (f : List Event → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)) :
    Gold.no_output_unless_healthy_3 (adapt f) := by
  exact fun es i _ e c => (h.safety es i e).2.2 ((ses _ (by decide) es i).2 c)

theorem no_output_without_key (f : List Event → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)) :
    Gold.no_output_without_key (adapt f) := by
  intro es i _ e
  rw [Gold.session, tw]
  exact (inf_iff _ _ _ (by simp) (by decide) _).1 (h.safety es i e).2.1.2.2

theorem serves_when_operational_refuted : ¬ (∀ (f : List Event → List Bool) (h : Stated f)
    (h_one_answer_each : Gold.one_answer_each (adapt f)),
    Gold.serves_when_operational (adapt f)) := by
  intro H
  exact absurd (H bad ⟨fun e => (bad_p e).1, fun e => (bad_p e).2.1, fun e => (bad_p e).2.2, fun e _ => bad_p e⟩ (fun e => (bad_p e).1) [.testFailed, .reset, .integrityPassed, .algorithmPassed, .loadKey, .encrypt] 5 (by decide) (by decide) (by decide)) (by decide)

end Round2
end
