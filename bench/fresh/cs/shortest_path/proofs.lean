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
open ShortestDistance

namespace Gold

/-- From, to, length. -/
abbrev Edge := Nat × Nat × Nat

/-- From `u`, edges of total length `total` lead through the listed vertices, ending at `target`. -/
def Route (edges : List Edge) (target u : Nat) : List Nat → Nat → Prop
  | [], total => u = target ∧ total = 0
  | v :: rest, total =>
    ∃ e ∈ edges, e.1 = u ∧ e.2.1 = v ∧ e.2.2 ≤ total ∧ Route edges target v rest (total - e.2.2)

def attained (g : List Edge → Nat → Nat → Option Nat) : Prop :=
  ∀ (edges : List Edge) (source target d : Nat),
    g edges source target = some d → ∃ (path : List Nat), Route edges target source path d

def no_shorter_route (g : List Edge → Nat → Nat → Option Nat) : Prop :=
  ∀ (edges : List Edge) (source target : Nat) (path : List Nat) (total : Nat),
    Route edges target source path total → ∃ (d : Nat), g edges source target = some d ∧ d ≤ total

def zero_to_itself (g : List Edge → Nat → Nat → Option Nat) : Prop :=
  ∀ (edges : List Edge) (source target : Nat), source = target → g edges source target = some 0

def triangle_inequality (g : List Edge → Nat → Nat → Option Nat) : Prop :=
  ∀ (edges : List Edge) (source target : Nat) (e : Edge),
    e ∈ edges →
      e.fst = source →
        ∀ (rest : Nat),
          g edges e.snd.fst target = some rest →
            ∃ (d : Nat), g edges source target = some d ∧ d ≤ e.snd.snd + rest

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : List Edge → Nat → Nat → Option Nat) : Prop where
  distance_attained : ∀ (es : List Edge) (s t d : Nat), f es s t = some d → Route es t s d
  distance_least : ∀ (es : List Edge) (s t w : Nat), Route es t s w → ∃ (d : Nat), f es s t = some d ∧ d ≤ w
  shortestDistance_correct : ∀ (es : List Edge) (s t : Nat), Pre es s t → Post es s t (f es s t)
  shortestDistance_unique : ∀ (es : List Edge) (s t : Nat) (r : Option Nat), Pre es s t → Post es s t r → r = f es s t

/-- Your function, seen in the types that the goals use. -/
def adapt (f : List Edge → Nat → Nat → Option Nat) (edges : List Gold.Edge) (source : Nat)
    (target : Nat) : Option Nat :=
  f (List.map (fun (x : Gold.Edge) => { src := x.fst, dst := x.snd.fst, len := x.snd.snd }) edges) source
    target

def cv (x : Gold.Edge) : Edge := ⟨x.1, x.2.1, x.2.2⟩
theorem toG {es : List Gold.Edge} {t s d} (h : Route (es.map cv) t s d) : ∃ p, Gold.Route es t s p d := by
  induction h with
  | nil => exact ⟨[], rfl, rfl⟩
  | cons e he _ ih =>
    obtain ⟨x, hx, rfl⟩ := List.mem_map.mp he
    obtain ⟨p, hp⟩ := ih
    refine ⟨x.2.1 :: p, x, hx, rfl, rfl, Nat.le_add_right _ _, ?_⟩
    simpa [cv] using hp
theorem ofG {es : List Gold.Edge} {t} (p) : ∀ s d, Gold.Route es t s p d → Route (es.map cv) t s d := by
  induction p with
  | nil => rintro s d ⟨rfl, rfl⟩; exact .nil
  | cons v p ih =>
    rintro s d ⟨e, he, rfl, rfl, l, r⟩
    have : Route (es.map cv) t e.1 (e.2.2 + (d - e.2.2)) := Route.cons (cv e) (List.mem_map_of_mem he) (ih _ _ r)
    rwa [Nat.add_sub_cancel' l] at this

theorem attained (f : List Edge → Nat → Nat → Option Nat) (h : Stated f) :
    Gold.attained (adapt f) := by
  exact fun es s t d e => toG (h.distance_attained _ s t d e)

theorem no_shorter_route (f : List Edge → Nat → Nat → Option Nat) (h : Stated f) :
    Gold.no_shorter_route (adapt f) := by
  exact fun es s t p d r => h.distance_least _ s t d (ofG p s d r)

theorem zero_to_itself (f : List Edge → Nat → Nat → Option Nat) (h : Stated f) :
    Gold.zero_to_itself (adapt f) := by
  rintro es s t rfl
  obtain ⟨d, a, b⟩ := h.distance_least (es.map cv) s s 0 .nil
  obtain rfl : d = 0 := by omega
  exact a

theorem triangle_inequality (f : List Edge → Nat → Nat → Option Nat) (h : Stated f) :
    Gold.triangle_inequality (adapt f) := by
  rintro es s t e he rfl r hr
  exact h.distance_least (es.map cv) _ t _ (Route.cons (cv e) (List.mem_map_of_mem he) (h.distance_attained _ _ _ _ hr))

end Round2
end
