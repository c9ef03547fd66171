-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CpuTopology

/-! ## Implementation -/

inductive Numbering | byCore | byThread

inductive Scope | thread | core | cache | socket

structure Shape where
  sockets : Nat
  cores : Nat
  threads : Nat
  numbering : Numbering
  offline : List Int

structure Place where
  socket : Nat
  core : Nat
  thread : Nat
  deriving DecidableEq

structure Cpu where
  place : Place
  apicId : Nat
  siblings : List Nat
  deriving DecidableEq

structure Topology where
  cpus : List Cpu
  targets : List (List Nat)
  deriving DecidableEq

/-- The least power of two that is at least `count`, for counts up to 8. -/
def span (count : Nat) : Nat := if count ≤ 2 then count else if count ≤ 4 then 4 else 8

def Shape.size (s : Shape) : Nat := s.sockets * s.cores * s.threads

def placeOf (s : Shape) (n : Nat) : Place :=
  match s.numbering with
  | .byCore => ⟨n / s.threads / s.cores, n / s.threads % s.cores, n % s.threads⟩
  | .byThread => ⟨n / s.cores % s.sockets, n % s.cores, n / s.cores / s.sockets⟩

def idOf (s : Shape) (p : Place) : Nat := (p.socket * span s.cores + p.core) * span s.threads + p.thread

def share (a b : Place) : Scope → Bool
  | .thread => a = b
  | .core => a.socket = b.socket ∧ a.core = b.core
  | .cache => a.socket = b.socket ∧ a.core / 2 = b.core / 2
  | .socket => a.socket = b.socket

/-- The numbers of the online processors that share the scope with the place. -/
def around (s : Shape) (places : List Place) (scope : Scope) (p : Place) : List Nat :=
  (places.zipIdx.filter fun e => share p e.1 scope && !s.offline.contains (Int.ofNat e.2)).map (·.2)

def reached (s : Shape) (places : List Place) (interrupt : Int × Scope) : List Nat :=
  ((places.find? fun p => Int.ofNat (idOf s p) = interrupt.1).map (around s places interrupt.2)).getD []

def assemble (s : Shape) (interrupts : List (Int × Scope)) (places : List Place) : Topology :=
  ⟨places.map fun p => ⟨p, idOf s p, around s places .core p⟩, interrupts.map (reached s places)⟩

def layOut (shape : Shape) (interrupts : List (Int × Scope)) : Topology :=
  assemble shape interrupts ((List.range shape.size).map (placeOf shape))

/-! ## Tests -/

#guard (layOut ⟨2, 3, 2, .byCore, [7]⟩ [(8, .cache), (6, .socket)]).targets = [[6, 8, 9], []]
#guard (layOut ⟨2, 1, 3, .byThread, []⟩ []).cpus.map (·.apicId) = [0, 4, 1, 5, 2, 6]

/-! ## Precondition -/

def Pre (s : Shape) (_interrupts : List (Int × Scope)) : Prop :=
  0 < s.sockets ∧ 0 < s.cores ∧ 0 < s.threads ∧ s.sockets ≤ 3 ∧ s.cores ≤ 6 ∧ s.threads ≤ 3

/-! ## Properties -/

def Topology.places (t : Topology) : List Place := t.cpus.map (·.place)

def numberOf (s : Shape) (p : Place) : Nat :=
  match s.numbering with
  | .byCore => (p.socket * s.cores + p.core) * s.threads + p.thread
  | .byThread => (p.thread * s.sockets + p.socket) * s.cores + p.core

abbrev Fits (s : Shape) (p : Place) : Prop := p.socket < s.sockets ∧ p.core < s.cores ∧ p.thread < s.threads

private theorem digit {a b x y n : Nat} (h : a * n + x = b * n + y) (p : x < n) (q : y < n) : a = b ∧ x = y := by
  have low := congrArg (· % n) h
  simp only [Nat.mul_add_mod_self_right, Nat.mod_eq_of_lt p, Nat.mod_eq_of_lt q] at low
  exact ⟨Nat.eq_of_mul_eq_mul_right (m := n) (by omega) (by omega), low⟩

private theorem places_eq (s interrupts ps) : (assemble s interrupts ps).places = ps := by
  simp [assemble, Topology.places, Function.comp_def]

private theorem number_place (s : Shape) (n : Nat) : numberOf s (placeOf s n) = n := by
  unfold numberOf placeOf
  cases s.numbering <;> simp only [Nat.div_add_mod']

private theorem place_fits {s interrupts n} (valid : Pre s interrupts) (m : n ∈ List.range s.size) :
    Fits s (placeOf s n) := by
  have lt : n < s.sockets * s.cores * s.threads := List.mem_range.1 m
  have ⟨a, b, c, _⟩ := valid
  unfold placeOf
  cases s.numbering
  · exact ⟨(Nat.div_lt_iff_lt_mul b).2 ((Nat.div_lt_iff_lt_mul c).2 lt), Nat.mod_lt _ b, Nat.mod_lt _ c⟩
  · refine ⟨Nat.mod_lt _ a, Nat.mod_lt _ b, (Nat.div_lt_iff_lt_mul a).2 ((Nat.div_lt_iff_lt_mul b).2 ?_)⟩
    rwa [Nat.mul_assoc, Nat.mul_comm]

private theorem same_place {p q : Place} (a : p.socket = q.socket) (b : p.core = q.core) (c : p.thread = q.thread) :
    p = q := by
  cases p; cases q; simp_all

theorem in_order_of_number (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts) :
    (layOut s interrupts).places.map (numberOf s) = List.range s.size := by
  simp [layOut, places_eq, Function.comp_def, number_place]

theorem places_fit_the_shape (s : Shape) (interrupts : List (Int × Scope)) (valid : Pre s interrupts) :
    ∀ c ∈ (layOut s interrupts).cpus, Fits s c.place :=
  List.forall_mem_map.2 (List.forall_mem_map.2 fun _ m => place_fits valid m)

theorem id_packs_the_place (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts) :
    ∀ c ∈ (layOut s interrupts).cpus, c.apicId = idOf s c.place :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem ids_differ (s : Shape) (interrupts : List (Int × Scope)) (valid : Pre s interrupts) :
    (layOut s interrupts).cpus.Pairwise fun a b => a.apicId ≠ b.apicId := by
  refine List.pairwise_map.2 (List.pairwise_map.2 (List.pairwise_lt_range.imp_of_mem fun {i j} m n lt e => ?_))
  have wide {x count} (h : x < count) (k : count ≤ 8) : x < span count := by grind [span]
  have p := place_fits valid m
  have q := place_fits valid n
  have ⟨_, _, _, _, _, _⟩ := valid
  have ⟨upper, thread⟩ := digit (n := span s.threads) e (wide p.2.2 (by omega)) (wide q.2.2 (by omega))
  have ⟨socket, core⟩ := digit upper (wide p.2.1 (by omega)) (wide q.2.1 (by omega))
  have same := congrArg (numberOf s) (same_place socket core thread)
  rw [number_place, number_place] at same
  exact Nat.ne_of_lt lt same

theorem siblings_share_the_core (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts) :
    ∀ c ∈ (layOut s interrupts).cpus, c.siblings = around s (layOut s interrupts).places .core c.place := by
  rw [layOut, places_eq]
  exact List.forall_mem_map.2 fun _ _ => rfl

theorem interrupts_find_their_id (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts) :
    (layOut s interrupts).targets = interrupts.map (reached s (layOut s interrupts).places) := by
  rw [layOut, places_eq]
  rfl

/-! ## Postcondition and correctness -/

structure Post (run : Shape → List (Int × Scope) → Topology) : Prop where
  in_order_of_number : ∀ (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts),
    (run s interrupts).places.map (numberOf s) = List.range s.size
  places_fit_the_shape : ∀ (s : Shape) (interrupts : List (Int × Scope)) (valid : Pre s interrupts),
    ∀ c ∈ (run s interrupts).cpus, Fits s c.place
  id_packs_the_place : ∀ (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts),
    ∀ c ∈ (run s interrupts).cpus, c.apicId = idOf s c.place
  ids_differ : ∀ (s : Shape) (interrupts : List (Int × Scope)) (valid : Pre s interrupts),
    (run s interrupts).cpus.Pairwise fun a b => a.apicId ≠ b.apicId
  siblings_share_the_core : ∀ (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts),
    ∀ c ∈ (run s interrupts).cpus, c.siblings = around s (run s interrupts).places .core c.place
  interrupts_find_their_id : ∀ (s : Shape) (interrupts : List (Int × Scope)) (_ : Pre s interrupts),
    (run s interrupts).targets = interrupts.map (reached s (run s interrupts).places)

theorem correct : Post layOut :=
  ⟨in_order_of_number, places_fit_the_shape, id_packs_the_place, ids_differ, siblings_share_the_core,
    interrupts_find_their_id⟩

private theorem number_fixes_place {s p q} (a : Fits s p) (b : Fits s q) (h : numberOf s p = numberOf s q) : p = q := by
  unfold numberOf at h
  split at h
  · have ⟨upper, thread⟩ := digit h a.2.2 b.2.2
    have ⟨socket, core⟩ := digit upper a.2.1 b.2.1
    exact same_place socket core thread
  · have ⟨upper, core⟩ := digit h a.2.1 b.2.1
    have ⟨thread, socket⟩ := digit upper a.1 b.1
    exact same_place socket core thread

theorem unique (run : Shape → List (Int × Scope) → Topology) (h : Post run) :
    ∀ s interrupts, Pre s interrupts → run s interrupts = layOut s interrupts := by
  intro s interrupts valid
  have numbers := h.in_order_of_number s interrupts valid
  have fits := h.places_fit_the_shape s interrupts valid
  have ids := h.id_packs_the_place s interrupts valid
  have siblings := h.siblings_share_the_core s interrupts valid
  have targets := h.interrupts_find_their_id s interrupts valid
  generalize run s interrupts = t at *
  have places : (List.range s.size).map (placeOf s) = t.places := by
    rw [← numbers, List.map_map]
    refine (List.map_congr_left fun p m => ?_).trans (List.map_id _)
    exact number_fixes_place (place_fits valid (numbers ▸ List.mem_map_of_mem m)) (List.forall_mem_map.2 fits p m)
      (number_place ..)
  rw [layOut, places, assemble, ← targets]
  show Topology.mk t.cpus t.targets = ⟨(t.cpus.map _).map _, _⟩
  rw [List.map_map]
  refine congrArg (Topology.mk · _) ((List.map_id _).symm.trans (List.map_congr_left fun c m => ?_))
  show c = ⟨c.place, idOf s c.place, around s t.places .core c.place⟩
  rw [← ids c m, ← siblings c m]

/-! ## Imperative version -/

def layOutImp (shape : Shape) (interrupts : List (Int × Scope)) : Topology := Id.run do
  let mut places : List Place := []
  for n in List.range shape.size do
    places := places ++ [placeOf shape n]
  return assemble shape interrupts places

#guard layOutImp ⟨1, 1, 1, .byCore, []⟩ [] = ⟨[⟨⟨0, 0, 0⟩, 0, [0]⟩], []⟩

theorem imp_eq (shape : Shape) (interrupts : List (Int × Scope)) : layOutImp shape interrupts = layOut shape interrupts := by
  simp [layOutImp, layOut, ← List.flatMap_def, ← List.map_eq_flatMap]

end CpuTopology
