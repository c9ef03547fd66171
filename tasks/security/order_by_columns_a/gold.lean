-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace OrderByColumns

/-! ## Implementation -/

abbrev Word := List Char

structure Table where
  sortable : List Word
  nullable : List Word

structure Key where
  column : Word
  direction : Word
  deriving DecidableEq

structure Clause where
  terms : List Key
  tokens : List Word
  refused : Nat
  deriving DecidableEq

def keyword (word : Word) : Word :=
  if word ∈ [['D', 'E', 'S', 'C'], ['d', 'e', 's', 'c'], ['-']] then ['D', 'E', 'S', 'C'] else ['A', 'S', 'C']

/-- The direction of a column's last key. -/
def directionOf (request : List Key) (column : Word) : Word :=
  keyword (((request.reverse.find? (·.column = column)).map (·.direction)).getD [])

/-- The columns of the request, then the primary key. -/
def mentions (table : Table) (request : List Key) : List Word := request.map (·.column) ++ table.sortable.take 1

def firsts : List Word → List Word
  | [] => []
  | w :: rest => w :: (firsts rest).filter (· ≠ w)

/-- The column that is checked in place of `column`: for the request's nth distinct column, that of its nth key. -/
def checkedFor (request : List Key) (column : Word) : Word :=
  let columns := request.map (·.column)
  if column ∈ columns then columns[(firsts columns).idxOf column]?.getD column else column

def spell (table : Table) (term : Key) : List Word :=
  [term.column, term.direction] ++ if term.column ∈ table.nullable then [['N', 'U', 'L', 'L', 'S'], ['L', 'A', 'S', 'T']] else []

def render (table : Table) (lead : List Word) : List Key → List Word
  | [] => []
  | term :: rest => lead ++ spell table term ++ render table [[',']] rest

def orderBy (table : Table) (request : List Key) : Clause :=
  let columns := (firsts (mentions table request)).filter (checkedFor request · ∈ table.sortable)
  let terms := columns.map fun c => ⟨c, directionOf request c⟩
  ⟨terms, render table [['O', 'R', 'D', 'E', 'R'], ['B', 'Y']] terms, request.countP (·.column ∉ table.sortable)⟩

/-! ## Tests -/

#guard (orderBy ⟨[['i'], ['a']], []⟩ [⟨['a'], ['-']⟩]).terms = [⟨['a'], ['D', 'E', 'S', 'C']⟩, ⟨['i'], ['A', 'S', 'C']⟩]
#guard orderBy ⟨[], []⟩ [⟨['a'], []⟩] = ⟨[], [], 1⟩

/-! ## Precondition -/

def Pre (_table : Table) (request : List Key) : Prop := request.length ≤ 10

/-! ## Properties -/

def keywords : List Word :=
  [['O', 'R', 'D', 'E', 'R'], ['B', 'Y'], ['A', 'S', 'C'], ['D', 'E', 'S', 'C'],
    ['N', 'U', 'L', 'L', 'S'], ['L', 'A', 'S', 'T'], [',']]

def trusted (table : Table) (token : Word) : Bool := token ∈ table.sortable ++ keywords

private theorem mem_firsts (ws w) : w ∈ firsts ws ↔ w ∈ ws := by
  induction ws with
  | nil => rfl
  | cons v ws ih => by_cases e : w = v <;> simp [firsts, ih, e]

private theorem firsts_sorted (ws) : (firsts ws).Pairwise fun a b => ws.idxOf a < ws.idxOf b := by
  induction ws with
  | nil => exact .nil
  | cons w ws ih =>
    have later {a} (m : a ∈ (firsts ws).filter (· ≠ w)) : (w :: ws).idxOf a = ws.idxOf a + 1 := by
      have : (w == a) = false := beq_false_of_ne (Ne.symm (of_decide_eq_true (List.mem_filter.1 m).2))
      rw [List.idxOf_cons, this, cond_false]
    refine .cons (fun a m => ?_) ((ih.filter _).imp_of_mem fun m n lt => ?_)
    · rw [later m, List.idxOf_cons_self]; omega
    · rw [later m, later n]; omega

private theorem firsts_of_nodup {ws : List Word} (once : ws.Nodup) : firsts ws = ws := by
  induction ws with
  | nil => rfl
  | cons w ws ih =>
    have ⟨fresh, rest⟩ := List.nodup_cons.1 once
    rw [firsts, ih rest]
    exact congrArg (w :: ·) (List.filter_eq_self.2 fun a m => decide_eq_true fun (e : a = w) => fresh (e ▸ m))

private theorem checkedFor_self {request : List Key} (once : (request.map (·.column)).Nodup) (column) :
    checkedFor request column = column := by
  simp only [checkedFor, firsts_of_nodup once]
  split
  next m => rw [List.getElem?_eq_getElem (List.idxOf_lt_length_of_mem m), Option.getD_some, List.getElem_idxOf]
  next => rfl

private theorem keyword_trusted (table word) : trusted table (keyword word) = true :=
  decide_eq_true (List.mem_append_right _ (by unfold keyword; split <;> decide))

private theorem render_trusted {table} {terms : List Key}
    (h : ∀ t ∈ terms, t.column ∈ table.sortable ∧ trusted table t.direction = true) (lead : List Word)
    (ok : ∀ w ∈ lead, w ∈ keywords) : ∀ w ∈ render table lead terms, trusted table w = true := by
  have fixed {ws : List Word} (ok : ∀ w ∈ ws, w ∈ keywords) : ∀ w ∈ ws, trusted table w = true :=
    fun w m => decide_eq_true (List.mem_append_right _ (ok w m))
  induction terms generalizing lead with
  | nil => nofun
  | cons t rest ih =>
    have ⟨⟨column, direction⟩, others⟩ := List.forall_mem_cons.1 h
    simp only [render, spell, List.forall_mem_append, List.forall_mem_cons]
    exact ⟨⟨fixed ok, ⟨decide_eq_true (List.mem_append_left _ column), direction, nofun⟩,
      fixed (by split <;> decide)⟩, ih others _ (by decide)⟩

theorem only_columns_that_pass (table : Table) (request : List Key) :
    (orderBy table request).terms.all fun t =>
      t.column ∈ mentions table request ∧ checkedFor request t.column ∈ table.sortable := by
  refine List.all_eq_true.2 (List.forall_mem_map.2 fun c m => ?_)
  simpa [mem_firsts] using m

theorem every_column_that_passes (table : Table) (request : List Key) :
    ∀ c ∈ mentions table request, checkedFor request c ∈ table.sortable →
      ∃ t ∈ (orderBy table request).terms, t.column = c :=
  fun c m ok => ⟨⟨c, directionOf request c⟩,
    List.mem_map.2 ⟨c, List.mem_filter.2 ⟨(mem_firsts ..).2 m, decide_eq_true ok⟩, rfl⟩, rfl⟩

theorem in_order_of_first_key (table : Table) (request : List Key) :
    (orderBy table request).terms.Pairwise fun a b =>
      (mentions table request).idxOf a.column < (mentions table request).idxOf b.column :=
  List.pairwise_map.2 ((firsts_sorted _).filter _)

theorem last_key_gives_direction (table : Table) (request : List Key) :
    ∀ t ∈ (orderBy table request).terms, t.direction = directionOf request t.column :=
  List.forall_mem_map.2 fun _ _ => rfl

theorem tokens_spell_the_terms (table : Table) (request : List Key) :
    (orderBy table request).tokens = render table [['O', 'R', 'D', 'E', 'R'], ['B', 'Y']] (orderBy table request).terms := rfl

theorem counts_refusals (table : Table) (request : List Key) :
    (orderBy table request).refused = request.countP (·.column ∉ table.sortable) := rfl

/-- After a repeated column, the next one passes on the check of the repeat, and its text enters the clause. -/
theorem insecure : ∃ (table : Table) (request : List Key),
    Pre table request ∧ (orderBy table request).tokens.any (!trusted table ·) = true :=
  ⟨⟨[['a']], []⟩, [⟨['a'], []⟩, ⟨['a'], []⟩, ⟨['x'], []⟩], by unfold Pre; decide⟩

theorem trusted_without_repeats (table : Table) (request : List Key) :
    (request.map (·.column)).Nodup → ∀ w ∈ (orderBy table request).tokens, trusted table w = true := by
  intro once
  refine render_trusted (List.forall_mem_map.2 fun c m => ⟨?_, keyword_trusted ..⟩) _ (by decide)
  have ok : checkedFor request c ∈ table.sortable := of_decide_eq_true (List.mem_filter.1 m).2
  rwa [checkedFor_self once] at ok

/-! ## Postcondition and correctness -/

structure Post (table : Table) (request : List Key) (r : Clause) : Prop where
  only_columns_that_pass : r.terms.all fun t =>
    t.column ∈ mentions table request ∧ checkedFor request t.column ∈ table.sortable
  every_column_that_passes : ∀ c ∈ mentions table request, checkedFor request c ∈ table.sortable →
    ∃ t ∈ r.terms, t.column = c
  in_order_of_first_key : r.terms.Pairwise fun a b =>
    (mentions table request).idxOf a.column < (mentions table request).idxOf b.column
  last_key_gives_direction : ∀ t ∈ r.terms, t.direction = directionOf request t.column
  tokens_spell_the_terms : r.tokens = render table [['O', 'R', 'D', 'E', 'R'], ['B', 'Y']] r.terms
  counts_refusals : r.refused = request.countP (·.column ∉ table.sortable)
  trusted_without_repeats : (request.map (·.column)).Nodup → ∀ w ∈ r.tokens, trusted table w = true

theorem correct (table : Table) (request : List Key) (_ : Pre table request) :
    Post table request (orderBy table request) :=
  ⟨only_columns_that_pass _ _, every_column_that_passes _ _, in_order_of_first_key _ _, last_key_gives_direction _ _,
    tokens_spell_the_terms _ _, counts_refusals _ _, trusted_without_repeats _ _⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem same_terms {table request r s} (h : Post table request r) (k : Post table request s) (t)
    (m : t ∈ r.terms) : t ∈ s.terms := by
  have ⟨asked, ok⟩ := of_decide_eq_true (List.all_eq_true.1 h.only_columns_that_pass t m)
  have ⟨u, n, column⟩ := k.every_column_that_passes _ asked ok
  have same : u = t := by
    show Key.mk u.column u.direction = ⟨t.column, t.direction⟩
    rw [k.last_key_gives_direction u n, h.last_key_gives_direction t m, column]
  exact same ▸ n

theorem unique (table : Table) (request : List Key) (r : Clause) (valid : Pre table request)
    (h : Post table request r) : r = orderBy table request := by
  have k := correct table request valid
  generalize orderBy table request = s at k
  have terms := sorted_ext (fun _ _ => by omega) h.in_order_of_first_key k.in_order_of_first_key fun t =>
    ⟨same_terms h k t, same_terms k h t⟩
  show Clause.mk r.terms r.tokens r.refused = ⟨s.terms, s.tokens, s.refused⟩
  rw [h.tokens_spell_the_terms, k.tokens_spell_the_terms, h.counts_refusals, k.counts_refusals, terms]

/-! ## Imperative version -/

def orderByImp (table : Table) (request : List Key) : Clause := Id.run do
  let mut terms : List Key := []
  for c in (firsts (mentions table request)).filter (checkedFor request · ∈ table.sortable) do
    terms := terms ++ [⟨c, directionOf request c⟩]
  return ⟨terms, render table [['O', 'R', 'D', 'E', 'R'], ['B', 'Y']] terms, request.countP (·.column ∉ table.sortable)⟩

#guard orderByImp ⟨[], []⟩ [⟨['a'], []⟩] = ⟨[], [], 1⟩

theorem imp_eq (table : Table) (request : List Key) : orderByImp table request = orderBy table request := by
  simp [orderByImp, orderBy, ← List.flatMap_def, ← List.map_eq_flatMap]

end OrderByColumns
