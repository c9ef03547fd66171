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
open RoundRobinArbiter

namespace Gold

def one_grant_per_cycle (g : Nat → List (List Nat) → List (Option Nat)) : Prop :=
  ∀ (ports : Nat) (cycles : List (List Nat)),
    (1 ≤ ports ∧ ∀ (c : List Nat), c ∈ cycles → ∀ (p : Nat), p ∈ c → p < ports) →
      (g ports cycles).length = cycles.length

def idle_iff_no_request (g : Nat → List (List Nat) → List (Option Nat)) : Prop :=
  ∀ (ports : Nat) (cycles : List (List Nat)) (i : Nat) (x : i < cycles.length),
    (1 ≤ ports ∧ ∀ (c : List Nat), c ∈ cycles → ∀ (p : Nat), p ∈ c → p < ports) →
      ((g ports cycles)[i]? = some none ↔ cycles[i] = [])

def grants_were_requested (g : Nat → List (List Nat) → List (Option Nat)) : Prop :=
  ∀ (ports : Nat) (cycles : List (List Nat)) (i : Nat) (x : i < cycles.length) (g_1 : Nat),
    (1 ≤ ports ∧ ∀ (c : List Nat), c ∈ cycles → ∀ (p : Nat), p ∈ c → p < ports) →
      (g ports cycles)[i]? = some (some g_1) → g_1 ∈ cycles[i]

/-- Steps round the ring to port `p` from the last port among the earlier grants. -/
def turn (ports : Nat) (earlier : List (Option Nat)) (p : Nat) : Nat :=
  let last := (earlier.filterMap id).getLastD (ports - 1)
  if last < p then p - last else p + ports - last

def nobody_is_skipped (g : Nat → List (List Nat) → List (Option Nat)) : Prop :=
  ∀ (ports : Nat) (cycles : List (List Nat)),
    (1 ≤ ports ∧ ∀ (c : List Nat), c ∈ cycles → ∀ (p : Nat), p ∈ c → p < ports) →
      ∀ (i : Nat) (x : i < cycles.length) (g_1 : Nat),
        (g ports cycles)[i]? = some (some g_1) →
          ∀ (p : Nat),
            p ∈ cycles[i] →
              turn ports (List.take i (g ports cycles)) g_1 ≤ turn ports (List.take i (g ports cycles)) p

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Nat → List (List Nat) → List (Option Nat)) : Prop where
  one_per_cycle : ∀ (ports : Nat) (cycles : List (List Nat)), (f ports cycles).length = cycles.length
  round_robin : ∀ (ports : Nat) (cycles : List (List Nat)),
      Pre ports cycles →
        ∀ (i : Nat) (h1 : i < cycles.length) (h2 : i < (f ports cycles).length),
          Fair ports (lastGranted (ports - 1) (List.take i (f ports cycles))) cycles[i] (f ports cycles)[i]
  correct : ∀ (ports : Nat) (cycles : List (List Nat)), Pre ports cycles → Post ports cycles (f ports cycles)
  unique : ∀ (ports : Nat) (cycles : List (List Nat)) (r : List (Option Nat)),
      Pre ports cycles → Post ports cycles r → r = f ports cycles

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Nat → List (List Nat) → List (Option Nat)) (ports : Nat)
    (cycles : List (List Nat)) : List (Option Nat) :=
  f ports cycles

theorem idle_iff_no_request (f : Nat → List (List Nat) → List (Option Nat)) (h : Stated f)
    (h_one_grant_per_cycle : Gold.one_grant_per_cycle (adapt f)) :
    Gold.idle_iff_no_request (adapt f) := by
  intro ports cycles i hi hp
  have h2 : i < (f ports cycles).length := by rw [h.one_per_cycle]; exact hi
  have fair := h.round_robin ports cycles hp i hi h2
  show (f ports cycles)[i]? = some none ↔ _
  rw [List.getElem?_eq_getElem h2]
  generalize (f ports cycles)[i] = o at fair ⊢
  cases o with
  | none => exact ⟨fun _ => fair, fun _ => rfl⟩
  | some g => exact ⟨fun e => by simp at e, fun e => absurd e (List.ne_nil_of_mem fair.1)⟩

theorem grants_were_requested (f : Nat → List (List Nat) → List (Option Nat)) (h : Stated f)
    (h_one_grant_per_cycle : Gold.one_grant_per_cycle (adapt f)) :
    Gold.grants_were_requested (adapt f) := by
  intro ports cycles i hi g hp hg
  have hg' : (f ports cycles)[i]? = some (some g) := hg
  obtain ⟨h2, eg⟩ := List.getElem?_eq_some_iff.1 hg'
  have fair := h.round_robin ports cycles hp i hi h2
  rw [eg] at fair
  exact fair.1

theorem nobody_is_skipped (f : Nat → List (List Nat) → List (Option Nat)) (h : Stated f)
    (h_one_grant_per_cycle : Gold.one_grant_per_cycle (adapt f)) :
    Gold.nobody_is_skipped (adapt f) := by
  intro ports cycles hp i hi g hg p hm
  have e : f ports cycles = roundRobinArbiter ports cycles :=
    RoundRobinArbiter.unique _ _ _ hp (h.correct _ _ hp)
  have e' : adapt f ports cycles = arbitrate (ports - 1) cycles := e
  rw [e'] at hg ⊢
  obtain ⟨h2, eg⟩ := List.getElem?_eq_some_iff.1 hg
  obtain ⟨hl, fair⟩ := arbitrate_fair ports (ports - 1) cycles (by have := hp.1; omega) hp.2 i hi h2
  rw [eg] at fair
  have bg := hp.2 _ (List.getElem_mem hi) g fair.1
  have bp := hp.2 _ (List.getElem_mem hi) p hm
  have le := fair.2 p hm
  rw [distance_eq hl bg, distance_eq hl bp] at le
  have tn : ∀ l q, Gold.turn ports l q = if lastGranted (ports - 1) l < q
      then q - lastGranted (ports - 1) l else q + ports - lastGranted (ports - 1) l := fun _ _ => rfl
  rw [tn, tn]
  clear fair
  generalize lastGranted (ports - 1) (List.take i (arbitrate (ports - 1) cycles)) = last at hl le ⊢
  split at le <;> split at le <;> split <;> omega

end Round2
end
