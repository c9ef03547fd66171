-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RowFilters

/-! ## Implementation -/

structure Row where
  tenant : Int
  owner : Int
  level : Option Int
  deriving Inhabited

structure User where
  tenant : Int
  number : Int
  roles : List Int

structure Policy where
  restrictive : Bool
  role : Option Int
  ceiling : Option Int

structure Page where
  positions : List Nat
  cursor : Option Nat
  deriving DecidableEq

def Policy.applies (p : Policy) (user : User) : Bool := p.role.all (· ∈ user.roles)

def Policy.passes (p : Policy) (row : Row) : Bool := p.ceiling.all fun top => row.level.any (· ≤ top)

def granted (policies : List Policy) (user : User) (row : Row) : Bool :=
  policies.any fun p => !p.restrictive && p.applies user && p.passes row

def barred (policies : List Policy) (user : User) (row : Row) : Bool :=
  policies.any fun p => p.restrictive && p.applies user && !p.passes row

abbrev Sees (policies : List Policy) (user : User) (row : Row) : Prop :=
  barred policies user row = false ∧
    row.tenant = user.tenant ∧ (granted policies user row = true ∨ row.owner = user.number)

def pageSize (size : Int) : Nat := min (max size.toNat 1) 3

def matching (rows : List Row) (policies : List Policy) (user : User) (start : Int) : List Nat :=
  (List.range rows.length).filter fun (i : Nat) => start ≤ (i : Int) ∧ Sees policies user rows[i]!

def selectPage (rows : List Row) (policies : List Policy) (user : User) (start size : Int) : Page :=
  let found := matching rows policies user start
  ⟨found.take (pageSize size), (found.drop (pageSize size)).head?⟩

/-! ## Tests -/

#guard selectPage [⟨1, 7, none⟩, ⟨2, 8, none⟩, ⟨1, 8, some 1⟩] [⟨false, none, some 1⟩] ⟨1, 7, []⟩ 0 1 = ⟨[0], some 2⟩
#guard selectPage [⟨1, 7, none⟩] [⟨true, some 2, some 1⟩] ⟨1, 7, [2]⟩ 0 1 = ⟨[], none⟩

/-! ## Precondition -/

def Pre (rows : List Row) (_policies : List Policy) (_user : User) (_start _size : Int) : Prop := rows.length ≤ 16

/-! ## Properties -/

/-- Every position that the page gives away. -/
def Page.shown (page : Page) : List Nat := page.positions ++ page.cursor.toList

private theorem mem_matching {rows policies user start} {i : Nat} : i ∈ matching rows policies user start ↔
    i < rows.length ∧ start ≤ (i : Int) ∧ Sees policies user rows[i]! := by
  simp only [matching, List.mem_filter, List.mem_range, decide_eq_true_eq]

private theorem matching_sorted (rows policies user start) : (matching rows policies user start).Pairwise (· < ·) :=
  List.pairwise_lt_range.filter _

private theorem shown_sublist (xs : List Nat) (n : Nat) : (Page.shown ⟨xs.take n, (xs.drop n).head?⟩).Sublist xs := by
  rw [Page.shown, List.head?_drop, ← List.take_add_one]
  exact List.take_sublist ..

theorem secure (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    ∀ i ∈ (selectPage rows policies user start size).shown, rows[i]!.tenant = user.tenant :=
  fun _ m => (mem_matching.1 ((shown_sublist ..).subset m)).2.2.2.1

theorem shows_only_what_is_seen (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    (selectPage rows policies user start size).shown.all fun (i : Nat) =>
      i < rows.length ∧ start ≤ (i : Int) ∧ Sees policies user rows[i]! :=
  List.all_eq_true.2 fun _ m => decide_eq_true (mem_matching.1 ((shown_sublist ..).subset m))

theorem ascends_to_the_cursor (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    (selectPage rows policies user start size).shown.Pairwise (· < ·) :=
  (matching_sorted ..).sublist (shown_sublist ..)

theorem skips_nothing (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    ∀ i < rows.length, start ≤ ((i : Nat) : Int) → Sees policies user rows[i]! →
      i ∈ (selectPage rows policies user start size).positions ∨
        ∃ next ∈ (selectPage rows policies user start size).cursor, next ≤ i := by
  intro i lt low seen
  have m := mem_matching.2 ⟨lt, low, seen⟩
  have sorted := (matching_sorted rows policies user start).drop (i := pageSize size)
  rw [← List.take_append_drop (pageSize size) (matching ..), List.mem_append] at m
  refine m.imp id fun m => ?_
  simp only [selectPage]
  generalize List.drop _ _ = rest at m sorted
  cases m with
  | head => exact ⟨_, rfl, Nat.le_refl _⟩
  | tail _ m => exact ⟨_, rfl, Nat.le_of_lt (List.rel_of_pairwise_cons sorted m)⟩

theorem within_the_size (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    (selectPage rows policies user start size).positions.length ≤ pageSize size :=
  List.length_take_le ..

theorem only_the_last_page_is_short (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    (selectPage rows policies user start size).cursor.isSome →
      pageSize size ≤ (selectPage rows policies user start size).positions.length := by
  simp only [selectPage, List.head?_drop, isSome_getElem?, List.length_take]
  omega

/-! ## Postcondition and correctness -/

structure Post (rows : List Row) (policies : List Policy) (user : User) (start size : Int)
    (result : Page) : Prop where
  secure :
    ∀ i ∈ result.shown, rows[i]!.tenant = user.tenant
  shows_only_what_is_seen :
    result.shown.all fun (i : Nat) =>
      i < rows.length ∧ start ≤ (i : Int) ∧ Sees policies user rows[i]!
  ascends_to_the_cursor :
    result.shown.Pairwise (· < ·)
  skips_nothing :
    ∀ i < rows.length, start ≤ ((i : Nat) : Int) → Sees policies user rows[i]! →
      i ∈ result.positions ∨
        ∃ next ∈ result.cursor, next ≤ i
  within_the_size :
    result.positions.length ≤ pageSize size
  only_the_last_page_is_short :
    result.cursor.isSome →
      pageSize size ≤ result.positions.length

theorem correct (rows : List Row) (policies : List Policy) (user : User) (start size : Int)
    (_ : Pre rows policies user start size) :
    Post rows policies user start size (selectPage rows policies user start size) :=
  ⟨secure rows policies user start size, shows_only_what_is_seen rows policies user start size,
    ascends_to_the_cursor rows policies user start size, skips_nothing rows policies user start size,
    within_the_size rows policies user start size, only_the_last_page_is_short rows policies user start size⟩

private theorem sorted_ext {xs ys : List Nat} (p : xs.Pairwise (· < ·)) (q : ys.Pairwise (· < ·))
    (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys :=
  List.Perm.eq_of_pairwise (fun _ _ _ _ u v => (Nat.lt_asymm u v).elim) p q
    ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 h)

private theorem page_eq {xs : List Nat} {n : Nat} {page : Page} (sorted : xs.Pairwise (· < ·))
    (sound : ∀ i ∈ page.shown, i ∈ xs) (order : page.shown.Pairwise (· < ·))
    (complete : ∀ i ∈ xs, i ∈ page.positions ∨ ∃ next ∈ page.cursor, next ≤ i)
    (short : page.positions.length ≤ n) (full : page.cursor.isSome → n ≤ page.positions.length) :
    page = ⟨xs.take n, (xs.drop n).head?⟩ := by
  obtain ⟨ps, _ | c⟩ := page
  · simp only [Page.shown, Option.toList, List.append_nil] at sound order
    obtain rfl := sorted_ext order sorted fun i => ⟨sound i, fun m => by simpa using complete i m⟩
    rw [List.take_of_length_le short, List.drop_of_length_le short]
    rfl
  · obtain rfl : ps.length = n := Nat.le_antisymm short (full rfl)
    simp [Page.shown, List.pairwise_append] at sound order complete
    have e : xs = ps ++ c :: xs.filter (c < ·) := by
      refine sorted_ext sorted (List.pairwise_append.2 ⟨order.1, .cons (by simp) (sorted.filter _), by grind⟩) ?_
      clear order sorted
      grind
    rw [e]
    simp

theorem unique (rows : List Row) (policies : List Policy) (user : User) (start size : Int) (result : Page)
    (_ : Pre rows policies user start size) (h : Post rows policies user start size result) :
    result = selectPage rows policies user start size :=
  page_eq (matching_sorted ..)
    (fun i m => mem_matching.2 (of_decide_eq_true (List.all_eq_true.1 h.shows_only_what_is_seen i m)))
    h.ascends_to_the_cursor (fun i m => have ⟨lt, low, seen⟩ := mem_matching.1 m; h.skips_nothing i lt low seen)
    h.within_the_size h.only_the_last_page_is_short

/-! ## Imperative version -/

def selectPageImp (rows : List Row) (policies : List Policy) (user : User) (start size : Int) : Page := Id.run do
  let found := matching rows policies user start
  let mut positions : List Nat := []
  for position in found.take (pageSize size) do
    positions := positions ++ [position]
  return ⟨positions, (found.drop (pageSize size)).head?⟩

#guard selectPageImp [⟨1, 7, none⟩, ⟨1, 7, none⟩] [] ⟨1, 7, []⟩ 0 0 = ⟨[0], some 1⟩

theorem imp_eq (rows : List Row) (policies : List Policy) (user : User) (start size : Int) :
    selectPageImp rows policies user start size = selectPage rows policies user start size := by
  simp [selectPageImp, selectPage, ← List.flatMap_def, -List.map_take]

end RowFilters
