-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace GeoDistance

/-! ## Implementation -/

inductive Heading | here | east | west | north | south
  deriving DecidableEq

structure Point where
  x : Int
  y : Int
  deriving DecidableEq

structure User where
  location : Point
  hidden : Bool
  idleDays : Int

structure Listing where
  number : Nat
  cells : Nat
  heading : Heading
  deriving DecidableEq

def Point.cell (p : Point) : Point := ⟨p.x / 4, p.y / 4⟩

def distance (a b : Point) : Nat := (a.x - b.x).natAbs + (a.y - b.y).natAbs

def headingTo (a b : Point) : Heading :=
  if a = b then .here
  else if (b.y - a.y).natAbs ≤ (b.x - a.x).natAbs then if a.x < b.x then .east else .west
  else if a.y < b.y then .north else .south

def userAt (users : List User) (i : Nat) : User := users.getD i ⟨⟨0, 0⟩, true, 0⟩

def cellsTo (viewer : Point) (users : List User) (i : Nat) : Nat := distance viewer.cell (userAt users i).location.cell

def listed (viewer : Point) (users : List User) (radius : Int) (i : Nat) : Bool :=
  !(userAt users i).hidden && (cellsTo viewer users i : Int) ≤ radius

def listing (viewer : Point) (users : List User) (i : Nat) : Listing :=
  ⟨i, cellsTo viewer users i, headingTo viewer.cell (userAt users i).location.cell⟩

def fresher (users : List User) (a b : Nat) : Bool :=
  (userAt users a).idleDays < (userAt users b).idleDays ∨ (userAt users a).idleDays = (userAt users b).idleDays ∧ a < b

/-- The order that uses cells alone. -/
def byCells (viewer : Point) (users : List User) (a b : Nat) : Bool :=
  cellsTo viewer users a < cellsTo viewer users b ∨ cellsTo viewer users a = cellsTo viewer users b ∧ fresher users a b

/-- The order in which exact distances settle ties between cells. -/
def byLocations (viewer : Point) (users : List User) (a b : Nat) : Bool :=
  cellsTo viewer users a < cellsTo viewer users b ∨ cellsTo viewer users a = cellsTo viewer users b ∧
    (distance viewer (userAt users a).location < distance viewer (userAt users b).location ∨
      distance viewer (userAt users a).location = distance viewer (userAt users b).location ∧ fresher users a b)

def ranked (before : Nat → Nat → Bool) : Nat → List Nat
  | 0 => []
  | n + 1 =>
    let earlier := ranked before n
    earlier.filter (before · n) ++ n :: earlier.filter (before n ·)

def nearby (viewer : Point) (users : List User) (radius : Int) : List Listing :=
  ((ranked (byLocations viewer users) users.length).filter (listed viewer users radius)).map (listing viewer users)

/-! ## Tests -/

#guard nearby ⟨1, 1⟩ [⟨⟨9, 1⟩, false, 0⟩, ⟨⟨1, -3⟩, false, 5⟩, ⟨⟨1, 1⟩, true, 0⟩] 2 = [⟨1, 1, .south⟩, ⟨0, 2, .east⟩]

/-! ## Precondition -/

def Pre (_viewer : Point) (users : List User) (_radius : Int) : Prop := users.length ≤ 10

/-! ## Properties -/

private theorem total (viewer users) {a b : Nat} (ne : a ≠ b) :
    byLocations viewer users a b = true ∨ byLocations viewer users b a = true := by
  simp only [byLocations, fresher, decide_eq_true_eq]
  omega

private theorem asymmetric {viewer users a b} :
    byLocations viewer users a b = true → ¬ byLocations viewer users b a = true := by
  simp only [byLocations, fresher, decide_eq_true_eq]
  omega

private theorem transitive {viewer users a b c} :
    byLocations viewer users a b = true → byLocations viewer users b c = true → byLocations viewer users a c = true := by
  simp only [byLocations, fresher, decide_eq_true_eq]
  omega

private theorem mem_ranked (viewer users n i) : i ∈ ranked (byLocations viewer users) n ↔ i < n := by
  induction n with
  | zero => simp [ranked]
  | succ n ih =>
    simp only [ranked, List.mem_append, List.mem_cons, List.mem_filter, ih]
    refine ⟨by rintro (⟨_, _⟩ | _ | ⟨_, _⟩) <;> omega, fun _ => ?_⟩
    by_cases e : i = n
    · exact .inr (.inl e)
    · exact (total viewer users e).imp (⟨by omega, ·⟩) fun h => .inr ⟨by omega, h⟩

private theorem ranked_sorted (viewer users n) :
    (ranked (byLocations viewer users) n).Pairwise fun a b => byLocations viewer users a b = true := by
  induction n with
  | zero => exact .nil
  | succ n ih =>
    simp only [ranked, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩)
    · exact low
    · exact transitive low high

/-- Of two users who differ only within one cell, the order shows which is nearer. -/
theorem insecure : ∃ (viewer : Point) (users : List User) (radius : Int), Pre viewer users radius ∧
    ¬ (nearby viewer users radius).Pairwise fun a b => byCells viewer users a.number b.number = true :=
  ⟨⟨0, 0⟩, [⟨⟨7, 0⟩, false, 0⟩, ⟨⟨4, 0⟩, false, 0⟩], 1, by unfold Pre; decide⟩

theorem only_visible_users_in_range (viewer : Point) (users : List User) (radius : Int) :
    ∀ l ∈ nearby viewer users radius, listed viewer users radius l.number = true :=
  List.forall_mem_map.2 fun _ m => (List.mem_filter.1 m).2

theorem nobody_is_left_out (viewer : Point) (users : List User) (radius : Int) :
    ∀ i < users.length, listed viewer users radius i = true → ∃ l ∈ nearby viewer users radius, l.number = i :=
  fun i lt ok => ⟨listing viewer users i, List.mem_map_of_mem (List.mem_filter.2 ⟨(mem_ranked ..).2 lt, ok⟩), rfl⟩

theorem measured_between_cells (viewer : Point) (users : List User) (radius : Int) :
    ∀ l ∈ nearby viewer users radius, l = listing viewer users l.number :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem nearest_first (viewer : Point) (users : List User) (radius : Int) :
    (nearby viewer users radius).Pairwise fun a b => byLocations viewer users a.number b.number = true :=
  List.pairwise_map.2 ((ranked_sorted ..).filter _)

/-! ## Postcondition and correctness -/

structure Post (viewer : Point) (users : List User) (radius : Int) (r : List Listing) : Prop where
  only_visible_users_in_range : ∀ l ∈ r, listed viewer users radius l.number = true
  nobody_is_left_out : ∀ i < users.length, listed viewer users radius i = true → ∃ l ∈ r, l.number = i
  measured_between_cells : ∀ l ∈ r, l = listing viewer users l.number
  nearest_first : r.Pairwise fun a b => byLocations viewer users a.number b.number = true

theorem correct (viewer : Point) (users : List User) (radius : Int) (_ : Pre viewer users radius) :
    Post viewer users radius (nearby viewer users radius) :=
  ⟨only_visible_users_in_range _ _ _, nobody_is_left_out _ _ _, measured_between_cells _ _ _, nearest_first _ _ _⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_listings {viewer users radius r s} (h : Post viewer users radius r) (k : Post viewer users radius s)
    (l : Listing) (m : l ∈ r) : l ∈ s := by
  have ok := h.only_visible_users_in_range l m
  have lt : l.number < users.length := Nat.lt_of_not_le fun past => by
    simp [listed, userAt, List.getElem?_eq_none past] at ok
  have ⟨other, n, number⟩ := k.nobody_is_left_out _ lt ok
  rw [h.measured_between_cells l m, ← number, ← k.measured_between_cells other n]
  exact n

theorem unique (viewer : Point) (users : List User) (radius : Int) (r : List Listing)
    (valid : Pre viewer users radius) (h : Post viewer users radius r) : r = nearby viewer users radius :=
  have k := correct viewer users radius valid
  sorted_ext (fun _ _ => asymmetric) h.nearest_first k.nearest_first fun l => ⟨same_listings h k l, same_listings k h l⟩

/-! ## Imperative version -/

def nearbyImp (viewer : Point) (users : List User) (radius : Int) : List Listing := Id.run do
  let mut found := []
  for i in (ranked (byLocations viewer users) users.length).filter (listed viewer users radius) do
    found := found ++ [listing viewer users i]
  return found

#guard nearbyImp ⟨1, 1⟩ [⟨⟨3, 0⟩, false, 0⟩] 0 = [⟨0, 0, .here⟩]

theorem imp_eq (viewer : Point) (users : List User) (radius : Int) :
    nearbyImp viewer users radius = nearby viewer users radius := by
  simp [nearbyImp, nearby, ← List.flatMap_def, ← List.map_eq_flatMap]

end GeoDistance
