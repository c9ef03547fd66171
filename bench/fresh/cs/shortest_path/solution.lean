import Std

namespace ShortestDistance

structure Edge where
  src : Nat
  dst : Nat
  len : Nat

/-- The lexicographically least entry of a non-empty queue. -/
def least (a : Nat × Nat) : List (Nat × Nat) → Nat × Nat
  | [] => a
  | b :: t => if b.1 < a.1 ∨ (b.1 = a.1 ∧ b.2 < a.2) then least b t else least a t

theorem least_spec (a : Nat × Nat) (t : List (Nat × Nat)) :
    least a t ∈ a :: t ∧ ∀ x ∈ a :: t, (least a t).1 ≤ x.1 := by
  fun_induction least a t <;> simp only [List.forall_mem_cons] at * <;> grind

def pushes (es : List Edge) (m : Nat × Nat) : List (Nat × Nat) :=
  (es.filter (·.src = m.2)).map fun e => (m.1 + e.len, e.dst)

/-- `es` holds the edges out of vertices that are not yet settled. Every round pops one entry,
and every edge is pushed at most once, which bounds the number of rounds. -/
def search (target : Nat) : Nat → List Edge → List (Nat × Nat) → Option Nat
  | 0, _, _ => none
  | _ + 1, _, [] => none
  | fuel + 1, es, a :: t =>
    let m := least a t
    if m.2 = target then some m.1
    else search target fuel (es.filter (·.src ≠ m.2)) (pushes es m ++ (a :: t).erase m)

def shortestDistance (edges : List Edge) (source target : Nat) : Option Nat :=
  search target (edges.length + 1) edges [(0, source)]

#guard shortestDistance [] 2 2 == some 0
#guard shortestDistance [⟨0, 1, 4⟩] 1 0 == none
#guard shortestDistance [⟨0, 1, 1⟩, ⟨1, 3, 6⟩, ⟨0, 2, 2⟩, ⟨2, 1, 0⟩, ⟨2, 3, 3⟩] 0 3 == some 5

def Pre (_edges : List Edge) (_source _target : Nat) : Prop := True

/-- `Route es t u d`: a route of total length `d` leads from `u` to `t`. -/
inductive Route (es : List Edge) (t : Nat) : Nat → Nat → Prop
  | nil : Route es t t 0
  | cons (e : Edge) {d : Nat} : e ∈ es → Route es t e.dst d → Route es t e.src (e.len + d)

theorem search_sound (all : List Edge) (t fuel : Nat) (es : List Edge) (q : List (Nat × Nat))
    (r : Nat) (hs : ∀ e ∈ es, e ∈ all) (h : search t fuel es q = some r) :
    ∃ x ∈ q, ∃ w, Route all t x.2 w ∧ r = x.1 + w := by
  induction fuel generalizing es q with
  | zero => simp [search] at h
  | succ n ih =>
    cases q with
    | nil => simp [search] at h
    | cons a q =>
      simp only [search] at h
      have hm := (least_spec a q).1
      generalize least a q = m at *
      split at h
      next e => exact ⟨m, hm, 0, by rw [e]; exact .nil, by grind⟩
      next =>
        obtain ⟨x, hx, w, hw, hr⟩ := ih _ _ (fun e he => hs e (List.mem_filter.1 he).1) h
        rcases List.mem_append.1 hx with hx | hx
        · obtain ⟨e, he, rfl⟩ := List.mem_map.1 hx
          simp only [List.mem_filter, decide_eq_true_eq] at he
          exact ⟨m, hm, e.len + w, by rw [← he.2]; exact .cons e (hs e he.1) hw, by grind⟩
        · exact ⟨x, List.mem_of_mem_erase hx, w, hw, hr⟩

theorem last_exit {es : List Edge} {t v w : Nat} (u : Nat) (hu : u ≠ t) (h : Route es t v w) :
    (v ≠ u ∧ Route (es.filter (·.src ≠ u)) t v w) ∨
    ∃ e ∈ es, e.src = u ∧ ∃ w', Route (es.filter (·.src ≠ u)) t e.dst w' ∧ e.len + w' ≤ w := by
  induction h with
  | nil => exact .inl ⟨hu.symm, .nil⟩
  | cons e he _ ih =>
    rcases ih with ⟨_, h⟩ | ⟨f, hf, hs, w', h, hl⟩
    · by_cases c : e.src = u
      · exact .inr ⟨e, he, c, _, h, Nat.le_refl _⟩
      · exact .inl ⟨c, .cons e (by simp [he, c]) h⟩
    · exact .inr ⟨f, hf, hs, w', h, by omega⟩

theorem pushes_length (es : List Edge) (m : Nat × Nat) :
    (es.filter (·.src ≠ m.2)).length + (pushes es m).length = es.length := by
  simp only [pushes, List.length_map]
  induction es <;> grind

theorem search_complete (t fuel : Nat) (es : List Edge) (q : List (Nat × Nat))
    (hf : es.length + q.length ≤ fuel) (x : Nat × Nat) (hx : x ∈ q) (w : Nat)
    (h : Route es t x.2 w) : ∃ r, search t fuel es q = some r ∧ r ≤ x.1 + w := by
  induction fuel generalizing es q x w with
  | zero => have := List.length_pos_of_mem hx; omega
  | succ n ih =>
    cases q with
    | nil => simp at hx
    | cons a q =>
      simp only [search]
      have hm := (least_spec a q).1
      have hle := (least_spec a q).2 x hx
      generalize least a q = m at *
      split
      next => exact ⟨_, rfl, by omega⟩
      next c =>
        have step := ih (es.filter (·.src ≠ m.2)) (pushes es m ++ (a :: q).erase m) (by
          have := pushes_length es m
          rw [List.length_append, List.length_erase_of_mem hm]
          simp only [List.length_cons] at *
          omega)
        rcases last_exit m.2 c h with ⟨hne, h⟩ | ⟨e, he, hs, w', h, hl⟩
        · exact step x (List.mem_append_right _ ((List.mem_erase_of_ne (by grind)).2 hx)) w h
        · obtain ⟨r, h1, h2⟩ := step (m.1 + e.len, e.dst)
            (List.mem_append_left _ (List.mem_map.2 ⟨e, by simp [he, hs], rfl⟩)) w' h
          exact ⟨r, h1, by simp only at h2; omega⟩

theorem distance_attained (es : List Edge) (s t d : Nat) (h : shortestDistance es s t = some d) :
    Route es t s d := by
  obtain ⟨x, hx, w, hw, hr⟩ := search_sound es t _ _ _ d (fun _ h => h) h
  grind

theorem distance_least (es : List Edge) (s t w : Nat) (h : Route es t s w) :
    ∃ d, shortestDistance es s t = some d ∧ d ≤ w := by
  simpa [shortestDistance] using
    search_complete t (es.length + 1) es [(0, s)] (by simp) (0, s) (by simp) w h

def Post (es : List Edge) (s t : Nat) : Option Nat → Prop
  | none => ∀ w, ¬ Route es t s w
  | some d => Route es t s d ∧ ∀ w, Route es t s w → d ≤ w

theorem shortestDistance_correct (es : List Edge) (s t : Nat) (_ : Pre es s t) :
    Post es s t (shortestDistance es s t) := by
  have := distance_attained es s t
  have := distance_least es s t
  cases h : shortestDistance es s t <;> simp only [Post] <;> grind

theorem shortestDistance_unique (es : List Edge) (s t : Nat) (r : Option Nat) (hp : Pre es s t)
    (h : Post es s t r) : r = shortestDistance es s t := by
  have h' := shortestDistance_correct es s t hp
  generalize shortestDistance es s t = r' at *
  cases r <;> cases r' <;> simp only [Post] at h h' <;> grind

end ShortestDistance
