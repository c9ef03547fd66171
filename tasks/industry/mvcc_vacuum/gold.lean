-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MvccVacuum

/-! ## Implementation -/

inductive State | committed | pending | aborted
  deriving DecidableEq, Inhabited

inductive Fate | inProgress | current | pinned | rolledBack | superseded | spent
  deriving DecidableEq, Inhabited

structure Version where
  row : Int
  value : Option Int
  state : State
  time : Int
  deriving DecidableEq, Inhabited

structure Report where
  fates : List Fate
  kept : List Version
  pins : List Nat
  blocker : Option Int
  emptied : List Int
  deriving DecidableEq

def Fate.stays (f : Fate) : Bool := f = .inProgress ∨ f = .current ∨ f = .pinned

/-- The version is of this row, and visible to the reader. -/
def Version.offers (v : Version) (reader : Option Int) (row : Int) : Bool :=
  v.row = row && v.state = .committed && reader.all (v.time ≤ ·)

def sees (table : List Version) (reader : Option Int) (i : Nat) : Bool :=
  table[i]!.offers reader table[i]!.row &&
    (List.range table.length).all fun j => j ≤ i || !table[j]!.offers reader table[i]!.row

def seen (table : List Version) (snapshots : List Int) (i : Nat) : Bool :=
  (none :: snapshots.map some).any (sees table · i)

/-- The version has a value, or an earlier one of its row has a value and is pending or seen. -/
def matters (table : List Version) (snapshots : List Int) (i : Nat) : Bool :=
  table[i]!.value.isSome || (List.range i).any fun j =>
    table[j]!.row = table[i]!.row && table[j]!.value.isSome && (table[j]!.state = .pending || seen table snapshots j)

def fateOf (table : List Version) (snapshots : List Int) (i : Nat) : Fate :=
  match table[i]!.state with
  | .pending => .inProgress
  | .aborted => .rolledBack
  | .committed =>
    if !seen table snapshots i then .superseded else if !matters table snapshots i then .spent
    else if sees table none i then .current else .pinned

def finish (table : List Version) (snapshots : List Int) (fates : List Fate) : Report :=
  let kept := ((List.range table.length).filter (fates[·]!.stays)).map (table[·]!)
  let pins := snapshots.map fun s =>
    (List.range table.length).countP fun i => fates[i]! = .pinned && sees table (some s) i
  ⟨fates, kept, pins, (((snapshots.zip pins).filter (0 < ·.2)).map (·.1)).min?,
    (table.map (·.row)).eraseDups.filter fun row => kept.all (·.row ≠ row)⟩

def vacuum (table : List Version) (snapshots : List Int) : Report :=
  finish table snapshots ((List.range table.length).map (fateOf table snapshots))

def readRow (table : List Version) (snapshot : Option Int) (row : Int) : Option Int :=
  (table.reverse.find? (·.offers snapshot row)).bind (·.value)

/-! ## Tests -/

#guard vacuum [⟨1, some 10, .committed, 1⟩, ⟨1, some 20, .committed, 2⟩, ⟨1, none, .committed, 6⟩] [0, 3] =
  ⟨[.superseded, .pinned, .current], [⟨1, some 20, .committed, 2⟩, ⟨1, none, .committed, 6⟩], [0, 1], some 3, []⟩
#guard readRow [⟨1, some 10, .committed, 1⟩, ⟨1, some 20, .committed, 2⟩] (some 1) 1 = some 10

/-! ## Precondition -/

def PreVacuum (table : List Version) (snapshots : List Int) : Prop := table.length ≤ 10 ∧ snapshots.length ≤ 4

def PreReadRow (table : List Version) (_snapshot : Option Int) (_row : Int) : Prop := table.length ≤ 10

/-! ## Properties -/

/-- The fate gives a true reason for version `i` to stay or to go. -/
def Fate.explains (table : List Version) (snapshots : List Int) (i : Nat) : Fate → Bool
  | .inProgress => table[i]!.state = .pending
  | .rolledBack => table[i]!.state = .aborted
  | .current => sees table none i
  | .pinned => seen table snapshots i && !sees table none i
  | .superseded => table[i]!.state = .committed && !seen table snapshots i
  | .spent => seen table snapshots i

private theorem sees_iff {table reader i} : sees table reader i ↔ table[i]!.offers reader table[i]!.row ∧
    ∀ j < table.length, table[j]!.offers reader table[i]!.row → j ≤ i := by
  simp only [sees, Bool.and_eq_true, List.all_eq_true, List.mem_range]
  exact and_congr_right fun _ => forall_congr' fun j => forall_congr' fun _ => by
    cases table[j]!.offers reader table[i]!.row <;> simp

private theorem offered {v : Version} {reader row} (h : v.offers reader row) : v.row = row ∧ v.state = .committed := by
  simpa using (Bool.and_eq_true_iff.1 h).1

private theorem fate_iff (table : List Version) (snapshots i) (f : Fate) : f = fateOf table snapshots i ↔
    f.explains table snapshots i ∧
      (f.stays ↔ table[i]!.state = .pending ∨ seen table snapshots i ∧ matters table snapshots i) := by
  have committed : seen table snapshots i → table[i]!.state = .committed := fun h =>
    have ⟨_, _, s⟩ := List.any_eq_true.1 h
    (offered (sees_iff.1 s).1).2
  have present : sees table none i → seen table snapshots i := fun h => List.any_eq_true.2 ⟨none, .head _, h⟩
  revert committed present
  unfold fateOf Fate.explains
  generalize table[i]!.state = s, seen table snapshots i = a, matters table snapshots i = b, sees table none i = c
  cases f <;> cases s <;> revert a b c <;> decide

private theorem fate_at (table : List Version) (snapshots) {i} (b : i < table.length) :
    ((List.range table.length).map (fateOf table snapshots))[i]! = fateOf table snapshots i := by simp [b]

private theorem last_spec (table : List Version) (reader row) {places : List Nat} (s : places.Pairwise (· < ·)) :
    let last := (places.map (table[·]!)).reverse.find? (·.offers reader row)
    (last = none ∧ ∀ j ∈ places, table[j]!.offers reader row = false) ∨
      ∃ i ∈ places, last = some table[i]! ∧ table[i]!.offers reader row ∧
        ∀ j ∈ places, table[j]!.offers reader row → j ≤ i := by
  induction s with
  | nil => exact .inl ⟨rfl, nofun⟩
  | @cons k rest first _ ih =>
    simp only [List.map_cons, List.reverse_cons, List.find?_append, List.forall_mem_cons, List.find?_singleton] at ih ⊢
    obtain ⟨e, others⟩ | ⟨i, m, e, own, top⟩ := ih <;> rw [e]
    · cases c : table[k]!.offers reader row
      · exact .inl ⟨rfl, rfl, others⟩
      · exact .inr ⟨k, .head _, rfl, c, fun _ => Nat.le_refl _, fun j m h => nomatch h.symm.trans (others j m)⟩
    · exact .inr ⟨i, .tail _ m, rfl, own, fun _ => Nat.le_of_lt (first i m), top⟩

private theorem whole_spec (table : List Version) (reader row) :
    let last := table.reverse.find? (·.offers reader row)
    (last = none ∧ ∀ j < table.length, table[j]!.offers reader row = false) ∨
      ∃ i < table.length, last = some table[i]! ∧ table[i]!.row = row ∧ sees table reader i := by
  have all : (List.range table.length).map (table[·]!) = table := List.ext_getElem (by simp) fun i _ b => by simp [b]
  have h := last_spec table reader row (List.pairwise_lt_range (n := table.length))
  simp only [all, List.mem_range] at h
  refine h.imp_right fun ⟨i, b, e, own, top⟩ => ⟨i, b, e, (offered own).1, ?_⟩
  rw [sees_iff, (offered own).1]
  exact ⟨own, top⟩

theorem one_fate_each (table : List Version) (snapshots : List Int) :
    (vacuum table snapshots).fates.length = table.length := by simp [vacuum, finish]

theorem only_what_is_needed_stays (table : List Version) (snapshots : List Int) :
    ∀ i < table.length, ((vacuum table snapshots).fates[i]!.stays = true ↔
      table[i]!.state = .pending ∨ seen table snapshots i = true ∧ matters table snapshots i = true) :=
  fun _ b => ((fate_iff ..).1 (fate_at table snapshots b)).2

theorem fates_give_true_reasons (table : List Version) (snapshots : List Int) :
    ∀ i < table.length, (vacuum table snapshots).fates[i]!.explains table snapshots i = true :=
  fun _ b => ((fate_iff ..).1 (fate_at table snapshots b)).1

theorem keeps_what_stays_in_order (table : List Version) (snapshots : List Int) :
    let r := vacuum table snapshots
    r.kept = ((List.range table.length).filter (r.fates[·]!.stays)).map (table[·]!) := rfl

theorem pins_count_what_each_snapshot_holds (table : List Version) (snapshots : List Int) :
    let r := vacuum table snapshots
    r.pins = snapshots.map fun s =>
      (List.range table.length).countP fun i => r.fates[i]! = .pinned && sees table (some s) i := rfl

theorem names_the_blocker_and_the_emptied_rows (table : List Version) (snapshots : List Int) :
    let r := vacuum table snapshots
    r.blocker = (((snapshots.zip r.pins).filter (0 < ·.2)).map (·.1)).min? ∧
      r.emptied = (table.map (·.row)).eraseDups.filter fun row => r.kept.all (·.row ≠ row) := ⟨rfl, rfl⟩

theorem readers_read_the_same (table : List Version) (snapshots : List Int) :
    ∀ reader ∈ none :: snapshots.map some, ∀ v ∈ table,
      readRow (vacuum table snapshots).kept reader v.row = readRow table reader v.row := by
  intro reader open_ v _
  generalize v.row = row
  have stays := only_what_is_needed_stays table snapshots
  have after := last_spec table reader row
    ((List.pairwise_lt_range (n := table.length)).filter ((vacuum table snapshots).fates[·]!.stays))
  rw [readRow, readRow, show (vacuum table snapshots).kept = _ from keeps_what_stays_in_order table snapshots]
  generalize (vacuum table snapshots).fates = fates at stays after
  simp only [List.mem_filter, List.mem_range] at after
  obtain ⟨e, nothing⟩ | ⟨i, b, e, rfl, s⟩ := whole_spec table reader row <;> rw [e]
  · obtain ⟨e, _⟩ | ⟨j, m, _, own, _⟩ := after
    · rw [e]
    · cases own.symm.trans (nothing j m.1)
  have ⟨own, top⟩ := sees_iff.1 s
  by_cases needed : matters table snapshots i
  · have kept := (stays i b).2 (.inr ⟨List.any_eq_true.2 ⟨reader, open_, s⟩, needed⟩)
    obtain ⟨_, nothing⟩ | ⟨j, m, e, offers, last⟩ := after
    · cases own.symm.trans (nothing i ⟨b, kept⟩)
    · rw [e, Nat.le_antisymm (top j m.1 offers) (last i ⟨b, kept⟩ own)]
  have deletes : table[i]!.value = none :=
    Option.not_isSome_iff_eq_none.1 fun h => needed (Bool.or_eq_true_iff.2 (.inl h))
  obtain ⟨e, _⟩ | ⟨j, m, e, offers, _⟩ := after <;> rw [e]
  · exact deletes.symm
  obtain l | rfl := Nat.lt_or_eq_of_le (top j m.1 offers)
  · refine (Option.not_isSome_iff_eq_none.1 fun (h : table[j]!.value.isSome) => needed ?_).trans deletes.symm
    refine Bool.or_eq_true_iff.2 (.inr (List.any_eq_true.2 ⟨j, List.mem_range.2 l, ?_⟩))
    simp only [Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq]
    exact ⟨⟨(offered offers).1, h⟩, ((stays j m.1).1 m.2).imp_right And.left⟩
  · rfl

theorem reads_the_version_seen (table : List Version) (snapshot : Option Int) (row : Int) :
    ∀ i < table.length, table[i]!.row = row → sees table snapshot i = true →
      readRow table snapshot row = table[i]!.value := by
  rintro i b rfl s
  have ⟨own, top⟩ := sees_iff.1 s
  obtain ⟨_, nothing⟩ | ⟨j, l, e, same, t⟩ := whole_spec table snapshot table[i]!.row
  · cases own.symm.trans (nothing i b)
  · rw [sees_iff, same] at t
    rw [readRow, e, Nat.le_antisymm (top j l t.1) (t.2 i b own)]
    rfl

theorem reads_nothing_unless_visible (table : List Version) (snapshot : Option Int) (row : Int) :
    table.all (!·.offers snapshot row) = true → readRow table snapshot row = none := by
  intro h
  rw [readRow, List.find?_eq_none.2 (by simpa using h)]
  rfl

/-! ## Postcondition and correctness -/

structure PostVacuum (table : List Version) (snapshots : List Int) (result : Report) : Prop where
  one_fate_each : result.fates.length = table.length
  only_what_is_needed_stays : ∀ i < table.length, (result.fates[i]!.stays = true ↔
    table[i]!.state = .pending ∨ seen table snapshots i = true ∧ matters table snapshots i = true)
  fates_give_true_reasons : ∀ i < table.length, result.fates[i]!.explains table snapshots i = true
  keeps_what_stays_in_order :
    let r := result
    r.kept = ((List.range table.length).filter (r.fates[·]!.stays)).map (table[·]!)
  pins_count_what_each_snapshot_holds :
    let r := result
    r.pins = snapshots.map fun s =>
      (List.range table.length).countP fun i => r.fates[i]! = .pinned && sees table (some s) i
  names_the_blocker_and_the_emptied_rows :
    let r := result
    r.blocker = (((snapshots.zip r.pins).filter (0 < ·.2)).map (·.1)).min? ∧
      r.emptied = (table.map (·.row)).eraseDups.filter fun row => r.kept.all (·.row ≠ row)

structure PostReadRow (table : List Version) (snapshot : Option Int) (row : Int) (result : Option Int) : Prop where
  reads_the_version_seen :
    ∀ i < table.length, table[i]!.row = row → sees table snapshot i = true → result = table[i]!.value
  reads_nothing_unless_visible : table.all (!·.offers snapshot row) = true → result = none

theorem vacuum_correct (table : List Version) (snapshots : List Int) (_ : PreVacuum table snapshots) :
    PostVacuum table snapshots (vacuum table snapshots) :=
  ⟨one_fate_each table snapshots, only_what_is_needed_stays table snapshots, fates_give_true_reasons table snapshots,
    keeps_what_stays_in_order table snapshots, pins_count_what_each_snapshot_holds table snapshots,
    names_the_blocker_and_the_emptied_rows table snapshots⟩

theorem read_correct (table : List Version) (snapshot : Option Int) (row : Int) (_ : PreReadRow table snapshot row) :
    PostReadRow table snapshot row (readRow table snapshot row) :=
  ⟨reads_the_version_seen table snapshot row, reads_nothing_unless_visible table snapshot row⟩

theorem vacuum_unique (table : List Version) (snapshots : List Int) (result : Report) (_ : PreVacuum table snapshots)
    (h : PostVacuum table snapshots result) : result = vacuum table snapshots := by
  obtain ⟨size, stays, reasons, kept, pins, blocker, emptied⟩ := h
  have fates : result.fates = (List.range table.length).map (fateOf table snapshots) :=
    List.ext_getElem (by simp [size]) fun i b _ => by
      simpa [b] using (fate_iff ..).2 ⟨reasons i (size ▸ b), stays i (size ▸ b)⟩
  dsimp only at kept pins
  simp only [vacuum, finish]
  rw [← fates, ← kept, ← pins, ← blocker, ← emptied]

theorem read_unique (table : List Version) (snapshot : Option Int) (row : Int) (result : Option Int)
    (_ : PreReadRow table snapshot row) (h : PostReadRow table snapshot row result) :
    result = readRow table snapshot row := by
  obtain ⟨e, _⟩ | ⟨i, b, e, same, s⟩ := whole_spec table snapshot row <;> rw [readRow, e]
  · exact h.reads_nothing_unless_visible (by simpa using e)
  · exact h.reads_the_version_seen i b same s

/-! ## Imperative version -/

def vacuumImp (table : List Version) (snapshots : List Int) : Report := Id.run do
  let mut fates : List Fate := []
  for i in List.range table.length do
    fates := fates ++ [fateOf table snapshots i]
  return finish table snapshots fates

def readRowImp (table : List Version) (snapshot : Option Int) (row : Int) : Option Int := Id.run do
  let last := table.reverse.find? (·.offers snapshot row)
  return last.bind (·.value)

#guard vacuumImp [⟨1, none, .committed, 6⟩] [] = ⟨[.spent], [], [], none, [1]⟩
#guard readRowImp [⟨1, some 10, .pending, 1⟩] none 1 = none

theorem vacuum_imp_eq (table : List Version) (snapshots : List Int) :
    vacuumImp table snapshots = vacuum table snapshots := by
  simp [vacuumImp, vacuum, ← List.flatMap_def, ← List.map_eq_flatMap]

theorem read_imp_eq (table : List Version) (snapshot : Option Int) (row : Int) :
    readRowImp table snapshot row = readRow table snapshot row := rfl

end MvccVacuum
