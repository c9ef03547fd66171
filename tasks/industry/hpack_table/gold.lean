-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HpackTable

/-! ## Implementation -/

structure Field where
  name : List Char
  value : List Char
  deriving DecidableEq

structure Match where
  position : Nat
  exact : Bool
  deriving DecidableEq

structure Contents where
  entries : List Field
  size : Nat
  capacity : Nat
  deriving DecidableEq

inductive Call where
  | add (name value : List Char)
  | resize (capacity : Int)
  | lookup (index : Int)
  | search (name value : List Char)
  | contents

structure Created

/-- An object is known by the calls made so far. -/
structure HeaderTable where
  created : Created
  calls : List Call

def HeaderTable.after (t : HeaderTable) (call : Call) : HeaderTable := { t with calls := t.calls ++ [call] }

def staticTable : List Field :=
  [⟨[':', 'a', 'u', 't', 'h', 'o', 'r', 'i', 't', 'y'], []⟩,
    ⟨[':', 'm', 'e', 't', 'h', 'o', 'd'], ['G', 'E', 'T']⟩,
    ⟨[':', 'm', 'e', 't', 'h', 'o', 'd'], ['P', 'O', 'S', 'T']⟩,
    ⟨[':', 'p', 'a', 't', 'h'], ['/']⟩,
    ⟨[':', 'p', 'a', 't', 'h'], ['/', 'i', 'n', 'd', 'e', 'x', '.', 'h', 't', 'm', 'l']⟩]

def Field.size (f : Field) : Nat := f.name.length + f.value.length + 4

def weight (fields : List Field) : Nat := (fields.map Field.size).sum

/-- The entries that fit in the room, and the others. -/
def cut (room : Nat) : List Field → List Field × List Field
  | [] => ([], [])
  | f :: rest => if f.size ≤ room then (cut (room - f.size) rest).map (f :: ·) id else ([], f :: rest)

structure State where
  entries : List Field
  capacity : Nat

def step (s : State) : Call → State
  | .add name value => ⟨(cut s.capacity (⟨name, value⟩ :: s.entries)).1, s.capacity⟩
  | .resize capacity => if 0 ≤ capacity ∧ capacity ≤ 24 then ⟨(cut capacity.toNat s.entries).1, capacity.toNat⟩ else s
  | _ => s

def state (t : HeaderTable) : State := t.calls.foldl step ⟨[], 24⟩

def locate (table : List Field) (f : Field) : Option Match :=
  match table.findIdx? (· = f) with
  | some i => some ⟨i + 1, true⟩
  | none => (table.findIdx? (·.name = f.name)).map (⟨· + 1, false⟩)

def HeaderTable.add (t : HeaderTable) (name value : List Char) : List Field :=
  (cut (state t).capacity (⟨name, value⟩ :: (state t).entries)).2

def HeaderTable.resize (t : HeaderTable) (capacity : Int) : Option (List Field) :=
  if 0 ≤ capacity ∧ capacity ≤ 24 then some (cut capacity.toNat (state t).entries).2 else none

def HeaderTable.lookup (t : HeaderTable) (index : Int) : Option Field :=
  if 1 ≤ index then (staticTable ++ (state t).entries)[(index - 1).toNat]? else none

def HeaderTable.search (t : HeaderTable) (name value : List Char) : Option Match :=
  locate (staticTable ++ (state t).entries) ⟨name, value⟩

def HeaderTable.contents (t : HeaderTable) : Contents :=
  let s := state t
  ⟨s.entries, weight s.entries, s.capacity⟩

/-! ## Tests -/

#guard HeaderTable.add ⟨⟨⟩, [.resize 11, .add ['a'] ['1']]⟩ ['b'] ['2'] = [⟨['a'], ['1']⟩]
#guard HeaderTable.resize ⟨⟨⟩, []⟩ 25 = none
#guard HeaderTable.lookup ⟨⟨⟩, [.add ['a'] ['1'], .add ['b'] []]⟩ 7 = some ⟨['a'], ['1']⟩
#guard HeaderTable.search ⟨⟨⟩, [.add ['a'] ['1'], .add ['b'] []]⟩ ['a'] [] = some ⟨7, false⟩
#guard HeaderTable.contents ⟨⟨⟩, [.add ['a'] ['1'], .add ['b'] [], .resize 10]⟩ = ⟨[⟨['b'], []⟩], 5, 10⟩

/-! ## Properties -/

def granted (calls : List Call) : Nat :=
  (calls.filterMap fun | .resize c => if 0 ≤ c ∧ c ≤ 24 then some c.toNat else none | _ => none).getLastD 24

/-- Nothing is lost or reordered, what is kept fits, and the newest evicted entry would not. -/
def evicts (all : List Field) (capacity : Nat) (kept evicted : List Field) : Bool :=
  decide (kept ++ evicted = all) && decide (weight kept ≤ capacity) && evicted.head?.all (capacity < weight kept + ·.size)

def longest (all : List Field) (capacity : Nat) (kept : List Field) : Bool :=
  evicts all capacity kept (all.drop kept.length)

/-- The entries that compete for room after the last call, given those from before it. -/
def offered : Option Call → List Field → List Field
  | none, _ => []
  | some (.add name value), before => ⟨name, value⟩ :: before
  | some _, before => before

def resized (before : List Field) (capacity : Int) (after : List Field) (answer : Option (List Field)) : Bool :=
  if 0 ≤ capacity ∧ capacity ≤ 24 then answer.any (evicts before capacity.toNat after) else answer.isNone && after = before

/-- The entry at index `i + 1` passes the test, and none before it does. -/
def firstAt (table : List Field) (test : Field → Bool) (i : Nat) : Bool :=
  table[i]?.any test && (table.take i).all (!test ·)

def best (table : List Field) (f : Field) : Option Match → Bool
  | none => table.all (·.name ≠ f.name)
  | some ⟨0, _⟩ => false
  | some ⟨i + 1, true⟩ => firstAt table (· = f) i
  | some ⟨i + 1, false⟩ => table.all (· ≠ f) && firstAt table (·.name = f.name) i

private theorem history_induction {P : HeaderTable → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : HeaderTable) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [HeaderTable.after] using next _ call ih

private theorem state_after (t : HeaderTable) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, HeaderTable.after]

private theorem weight_cons (f fs) : weight (f :: fs) = f.size + weight fs := rfl

private theorem cut_spec (room all) : let r := cut room all
    r.1 ++ r.2 = all ∧ weight r.1 ≤ room ∧ ∀ f, r.2.head? = some f → room < weight r.1 + f.size := by
  fun_induction cut room all with
  | case1 => simp [weight]
  | case2 room f rest small ih =>
    simp only [Prod.map_fst, Prod.map_snd, id, weight_cons, List.cons_append] at ih ⊢
    exact ⟨by rw [ih.1], by omega, fun g e => by have := ih.2.2 g e; omega⟩
  | case3 => simp [weight]; omega

private theorem cut_forced {kept evicted room} (small : weight kept ≤ room)
    (full : ∀ f, evicted.head? = some f → room < weight kept + f.size) : cut room (kept ++ evicted) = (kept, evicted) := by
  induction kept generalizing room with
  | nil =>
    obtain _ | ⟨f, rest⟩ := evicted
    · rfl
    · exact if_neg (by simpa [weight] using full f rfl)
  | cons f kept ih =>
    rw [weight_cons] at small full
    rw [List.cons_append, cut, if_pos (by omega), ih (by omega) fun g e => by have := full g e; omega]
    rfl

private theorem evicts_iff {all room kept evicted} :
    evicts all room kept evicted ↔ kept = (cut room all).1 ∧ evicted = (cut room all).2 := by
  simp only [evicts, Bool.and_eq_true, decide_eq_true_eq, Option.all_eq_true, and_assoc]
  constructor
  · rintro ⟨rfl, small, full⟩
    simp [cut_forced small full]
  · rintro ⟨rfl, rfl⟩
    exact cut_spec room all

private theorem longest_iff {all room kept} : longest all room kept ↔ kept = (cut room all).1 := by
  rw [longest, evicts_iff]
  refine and_iff_left_of_imp fun e => ?_
  have whole := congrArg (List.drop kept.length) (cut_spec room all).1
  rwa [← e, List.drop_left, eq_comm] at whole

private theorem previous (t : HeaderTable) (call) : ⟨(t.after call).created, (t.after call).calls.dropLast⟩ = t := by
  simp [HeaderTable.after]

private theorem step_entries {s : State} (h : weight s.entries ≤ s.capacity) (call) :
    (step s call).entries = (cut (step s call).capacity (offered (some call) s.entries)).1 := by
  have all := cut_forced (evicted := []) h nofun
  rw [List.append_nil] at all
  cases call <;> simp only [step, offered] <;> (try split) <;> simp only [all]

private theorem resized_iff {before c after answer} : resized before c after answer ↔
    if 0 ≤ c ∧ c ≤ 24 then after = (cut c.toNat before).1 ∧ answer = some (cut c.toNat before).2
    else after = before ∧ answer = none := by
  unfold resized
  split <;> cases answer <;> simp [evicts_iff]

private theorem first_iff {table test i} : firstAt table test i ↔ table.findIdx? test = some i := by
  unfold firstAt
  induction table generalizing i with
  | nil => simp
  | cons f table ih =>
    rw [List.findIdx?_cons]
    cases e : test f <;> cases i <;> simp [e, ← ih]

private theorem best_iff {table f answer} : best table f answer ↔ answer = locate table f := by
  have absent : table.all (· ≠ f) ↔ table.findIdx? (· = f) = none := by simp
  have unnamed : table.all (·.name ≠ f.name) ↔ table.findIdx? (·.name = f.name) = none := by simp
  have weaker : table.findIdx? (·.name = f.name) = none → table.findIdx? (· = f) = none := by
    simp only [List.findIdx?_eq_none_iff, decide_eq_false_iff_not]
    exact fun h x m e => h x m (e ▸ rfl)
  obtain _ | ⟨_ | i, _ | _⟩ := answer <;> simp only [best, locate, Bool.and_eq_true, first_iff, absent, unnamed] <;>
    revert weaker <;> cases table.findIdx? (· = f) <;> cases table.findIdx? (·.name = f.name) <;> simp <;> omega

private theorem capacity_eq (t : HeaderTable) : (state t).capacity = granted t.calls := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;> simp [HeaderTable.after, granted, *]

private theorem fits (t : HeaderTable) : weight (state t).entries ≤ (state t).capacity := by
  induction t using history_induction with
  | start => exact Nat.zero_le _
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;> first | exact ih | exact (cut_spec ..).2.1

theorem entries_are_the_newest_that_fit (t : HeaderTable) :
    longest (offered t.calls.getLast? (HeaderTable.contents ⟨t.created, t.calls.dropLast⟩).entries) (HeaderTable.contents t).capacity
      (HeaderTable.contents t).entries = true := by
  induction t using history_induction with
  | start => rfl
  | next t call =>
    rw [previous, longest_iff]
    exact (congrArg State.entries (state_after ..)).trans
      (by simpa [HeaderTable.contents, HeaderTable.after, state] using step_entries (fits t) call)

theorem capacity_is_the_last_one_granted (t : HeaderTable) :
    (HeaderTable.contents t).capacity = granted t.calls := capacity_eq t

theorem size_is_the_total_and_fits (t : HeaderTable) :
    (HeaderTable.contents t).size = weight (HeaderTable.contents t).entries ∧ (HeaderTable.contents t).size ≤ (HeaderTable.contents t).capacity :=
  ⟨rfl, fits t⟩

theorem adding_evicts_only_the_oldest_that_must_go (t : HeaderTable) (name value : List Char) :
    evicts (⟨name, value⟩ :: (HeaderTable.contents t).entries) (HeaderTable.contents t).capacity
      (HeaderTable.contents (t.after (.add name value))).entries (HeaderTable.add t name value) = true :=
  evicts_iff.2 ⟨congrArg State.entries (state_after ..), rfl⟩

theorem resizing_evicts_only_the_oldest_that_must_go (t : HeaderTable) (capacity : Int) :
    resized (HeaderTable.contents t).entries capacity (HeaderTable.contents (t.after (.resize capacity))).entries
      (HeaderTable.resize t capacity) = true := by
  simp only [resized_iff, HeaderTable.contents, HeaderTable.resize, state_after, step]
  split <;> simp

theorem indices_run_through_both_tables (t : HeaderTable) (index : Int) :
    HeaderTable.lookup t index =
      if 1 ≤ index then (staticTable ++ (HeaderTable.contents t).entries)[(index - 1).toNat]? else none := rfl

theorem search_finds_the_best_lowest_index (t : HeaderTable) (name value : List Char) :
    best (staticTable ++ (HeaderTable.contents t).entries) ⟨name, value⟩ (HeaderTable.search t name value) = true :=
  best_iff.2 rfl

/-! ## Postcondition and correctness -/

structure Post (add : HeaderTable → List Char → List Char → List Field)
    (resize : HeaderTable → Int → Option (List Field)) (lookup : HeaderTable → Int → Option Field)
    (search : HeaderTable → List Char → List Char → Option Match) (contents : HeaderTable → Contents) : Prop where
  entries_are_the_newest_that_fit : ∀ (t : HeaderTable),
    longest (offered t.calls.getLast? (contents ⟨t.created, t.calls.dropLast⟩).entries) (contents t).capacity
      (contents t).entries = true
  capacity_is_the_last_one_granted : ∀ (t : HeaderTable),
    (contents t).capacity = granted t.calls
  size_is_the_total_and_fits : ∀ (t : HeaderTable),
    (contents t).size = weight (contents t).entries ∧ (contents t).size ≤ (contents t).capacity
  adding_evicts_only_the_oldest_that_must_go : ∀ (t : HeaderTable) (name value : List Char),
    evicts (⟨name, value⟩ :: (contents t).entries) (contents t).capacity
      (contents (t.after (.add name value))).entries (add t name value) = true
  resizing_evicts_only_the_oldest_that_must_go : ∀ (t : HeaderTable) (capacity : Int),
    resized (contents t).entries capacity (contents (t.after (.resize capacity))).entries
      (resize t capacity) = true
  indices_run_through_both_tables : ∀ (t : HeaderTable) (index : Int),
    lookup t index =
      if 1 ≤ index then (staticTable ++ (contents t).entries)[(index - 1).toNat]? else none
  search_finds_the_best_lowest_index : ∀ (t : HeaderTable) (name value : List Char),
    best (staticTable ++ (contents t).entries) ⟨name, value⟩ (search t name value) = true

theorem correct : Post HeaderTable.add HeaderTable.resize HeaderTable.lookup HeaderTable.search HeaderTable.contents :=
  ⟨entries_are_the_newest_that_fit,
    capacity_is_the_last_one_granted,
    size_is_the_total_and_fits,
    adding_evicts_only_the_oldest_that_must_go,
    resizing_evicts_only_the_oldest_that_must_go,
    indices_run_through_both_tables,
    search_finds_the_best_lowest_index⟩

theorem unique (add resize lookup search contents) (h : Post add resize lookup search contents) :
    (∀ t n v, add t n v = HeaderTable.add t n v) ∧ (∀ t c, resize t c = HeaderTable.resize t c) ∧
      (∀ t i, lookup t i = HeaderTable.lookup t i) ∧ (∀ t n v, search t n v = HeaderTable.search t n v) ∧
      ∀ t, contents t = HeaderTable.contents t := by
  have capacity (t) := (h.capacity_is_the_last_one_granted t).trans (capacity_eq t).symm
  have adds (t n v) := evicts_iff.1 (h.adding_evicts_only_the_oldest_that_must_go t n v)
  have resizes (t c) := resized_iff.1 (h.resizing_evicts_only_the_oldest_that_must_go t c)
  have entries (t) : (contents t).entries = (state t).entries := by
    induction t using history_induction with
    | start => exact longest_iff.1 (h.entries_are_the_newest_that_fit _)
    | next t call ih =>
      rw [longest_iff.1 (h.entries_are_the_newest_that_fit _), previous, ih, capacity, state_after,
        step_entries (fits t), HeaderTable.after, List.getLast?_concat]
  refine ⟨fun t n v => ?_, fun t c => ?_, fun t i => ?_, fun t n v => ?_, fun t => ?_⟩
  · rw [(adds t n v).2, capacity, entries, HeaderTable.add]
  · have e := resizes t c
    rw [HeaderTable.resize]
    split at e
    · rw [if_pos ‹_›, e.2, entries]
    · rw [if_neg ‹_›, e.2]
  · rw [h.indices_run_through_both_tables, entries, HeaderTable.lookup]
  · rw [best_iff.1 (h.search_finds_the_best_lowest_index t n v), entries, HeaderTable.search]
  · show Contents.mk (contents t).entries (contents t).size (contents t).capacity = _
    rw [(h.size_is_the_total_and_fits t).1, entries, capacity]
    rfl

end HpackTable
