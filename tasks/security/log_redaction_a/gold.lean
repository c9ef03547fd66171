-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LogRedaction

/-! ## Implementation -/

abbrev Name := List Char

inductive Value where
  | text (text : List Char)
  | number (number : Int)
  | mask
  | items (items : List Value)
  | record (fields : List (Name × Value))

structure Entry where
  event : Value
  masked : Nat

def isSecret (words : List Name) (name : Name) : Bool :=
  words.any fun word => word ≠ [] && (name = word || ['_', '-', '.'].any fun c => (c :: word).isSuffixOf name)

mutual
def scrub (words : List Name) : Value → Value
  | .text text => .text (text.take 4)
  | .number number => .number number
  | .mask => .mask
  | .items items => .items items
  | .record fields => .record (scrubFields words fields)

def scrubFields (words : List Name) : List (Name × Value) → List (Name × Value)
  | [] => []
  | (name, value) :: rest => (name, if isSecret words name then .mask else scrub words value) :: scrubFields words rest
end

/-- A step from a list or a record into one of its parts. -/
inductive Step | item | field (name : Name)
  deriving DecidableEq

/-- A value without its parts. -/
inductive Head where
  | text (text : List Char)
  | number (number : Int)
  | mask
  | items (count : Nat)
  | record (names : List Name)
  deriving DecidableEq

structure Node where
  path : List Step
  head : Head
  deriving DecidableEq

def Node.under (step : Step) (n : Node) : Node := ⟨step :: n.path, n.head⟩

mutual
/-- A value and all its parts at every depth, in the order in which they are written. -/
def nodes : Value → List Node
  | .text text => [⟨[], .text text⟩]
  | .number number => [⟨[], .number number⟩]
  | .mask => [⟨[], .mask⟩]
  | .items items => ⟨[], .items items.length⟩ :: itemNodes items
  | .record fields => ⟨[], .record (fields.map (·.1))⟩ :: fieldNodes fields

def itemNodes : List Value → List Node
  | [] => []
  | item :: rest => (nodes item).map (Node.under .item) ++ itemNodes rest

def fieldNodes : List (Name × Value) → List Node
  | [] => []
  | (name, value) :: rest => (nodes value).map (Node.under (.field name)) ++ fieldNodes rest
end

def Step.secret (words : List Name) : Step → Bool
  | .item => false
  | .field name => isSecret words name

/-- The path enters a secret field before it enters any list. -/
def covered (words : List Name) (path : List Step) : Bool := (path.takeWhile (· ≠ .item)).any (Step.secret words)

def redact (event : Value) (words : List Name) : Entry :=
  let logged := scrub words event
  ⟨logged, (nodes logged).countP (covered words ·.path)⟩

/-! ## Tests -/

#guard redact (.record [(['a', '_', 'k'], .number 7), (['b'], .text "started".toList)]) [['k']] matches
  ⟨.record [(['a', '_', 'k'], .mask), (['b'], .text ['s', 't', 'a', 'r'])], 1⟩
#guard redact (.record [(['k'], .record [(['k'], .number 7)])]) [['k']] matches ⟨.record [(['k'], .mask)], 1⟩

/-! ## Precondition -/

def Pre (_event : Value) (_words : List Name) : Prop := True

/-! ## Properties -/

/-- The nodes that are not strictly inside a covered field. -/
def outer (words : List Name) (all : List Node) : List Node := all.filter (!covered words ·.path.dropLast)

def Node.shortened (n : Node) : Head :=
  match n.head with
  | .text text => .text (if .item ∈ n.path then text else text.take 4)
  | head => head

private def view (words : List Name) (n : Node) : Node := ⟨n.path, if covered words n.path then .mask else n.shortened⟩

private def seen (words : List Name) (all : List Node) : List Node := (outer words all).map (view words)

private theorem seen_append (words xs ys) : seen words (xs ++ ys) = seen words xs ++ seen words ys := by
  simp [seen, outer]

private theorem seen_root (words head rest) :
    seen words (⟨[], head⟩ :: rest) = ⟨[], Node.shortened ⟨[], head⟩⟩ :: seen words rest := rfl

private theorem seen_open {words} {step : Step} (h : step.secret words = false) (k : step ≠ .item) (all : List Node) :
    seen words (all.map (Node.under step)) = (seen words all).map (Node.under step) := by
  have same (path) : covered words (step :: path) = covered words path := by simp [covered, h, k]
  have front (path : List Step) : covered words (step :: path).dropLast = covered words path.dropLast := by
    cases path
    · rfl
    · exact same _
  simp only [seen, outer, List.filter_map, List.map_map, Function.comp_def, Node.under, view, same, front,
    Node.shortened, List.mem_cons, k.symm, false_or]

private theorem item_paths (items) : ∀ n ∈ itemNodes items, ∃ path, n.path = .item :: path := by
  induction items with
  | nil => simp [itemNodes]
  | cons item rest ih =>
    rw [itemNodes, List.forall_mem_append, List.forall_mem_map]
    exact ⟨fun _ _ => ⟨_, rfl⟩, ih⟩

private theorem field_paths (fields) : ∀ n ∈ fieldNodes fields, n.path ≠ [] := by
  induction fields with
  | nil => simp [fieldNodes]
  | cons field rest ih =>
    rw [fieldNodes, List.forall_mem_append, List.forall_mem_map]
    exact ⟨fun _ _ => List.cons_ne_nil _ _, ih⟩

private theorem seen_secret {words name} (h : isSecret words name) (value : Value) :
    seen words ((nodes value).map (Node.under (.field name))) = [⟨[.field name], .mask⟩] := by
  have ⟨head, rest, e, deep⟩ : ∃ head rest, nodes value = ⟨[], head⟩ :: rest ∧ ∀ n ∈ rest, n.path ≠ [] := by
    cases value <;> rw [nodes] <;> refine ⟨_, _, rfl, ?_⟩
    case items items => exact fun n m => (item_paths items n m).elim fun _ e => by simp [e]
    case record fields => exact field_paths fields
    all_goals simp
  have gone : outer words (rest.map (Node.under (.field name))) = [] :=
    List.filter_eq_nil_iff.2 (List.forall_mem_map.2 fun n m => by
      simp [Node.under, List.dropLast_cons_of_ne_nil (deep n m), covered, Step.secret, h])
  rw [e, List.map_cons, ← List.singleton_append, seen_append, seen, seen, gone]
  simp [outer, Node.under, covered, view, Step.secret, h]

private theorem seen_items (words items) : seen words (itemNodes items) = itemNodes items := by
  rw [seen, outer, List.filter_eq_self.2]
  · refine (List.map_congr_left fun ⟨path, head⟩ m => ?_).trans (List.map_id _)
    obtain ⟨path, rfl⟩ := item_paths items _ m
    cases head <;> simp [view, covered, Node.shortened]
  · intro n m
    obtain ⟨path, e⟩ := item_paths items n m
    cases path <;> simp [e, covered]

private theorem same_names (words fields) : (scrubFields words fields).map (·.1) = fields.map (·.1) := by
  induction fields with
  | nil => rfl
  | cons field rest ih => rw [scrubFields, List.map_cons, ih]; rfl

mutual
private theorem scrub_nodes (words) : ∀ value, nodes (scrub words value) = seen words (nodes value)
  | .text _ => rfl
  | .number _ => rfl
  | .mask => rfl
  | .items items => by rw [scrub, nodes, seen_root, seen_items]; rfl
  | .record fields => by rw [scrub, nodes, nodes, seen_root, same_names, scrub_fields words fields]; rfl

private theorem scrub_fields (words) : ∀ fields, fieldNodes (scrubFields words fields) = seen words (fieldNodes fields)
  | [] => rfl
  | (name, value) :: rest => by
    rw [scrubFields, fieldNodes, fieldNodes, seen_append, scrub_fields words rest]
    cases h : isSecret words name
    · rw [seen_open (step := .field name) h nofun, ← scrub_nodes words value]; rfl
    · rw [seen_secret h]; rfl
end

/-- A secret field of a record in a list is logged as it is. -/
theorem insecure : ∃ (event : Value) (words : List Name), Pre event words ∧
    ¬ ∀ n ∈ nodes (redact event words).event, n.path.any (Step.secret words) → n.head = .mask :=
  ⟨.record [(['a'], .items [.record [(['k'], .number 7)]])], [['k']], trivial, by decide⟩

theorem covered_fields_are_masked (event : Value) (words : List Name) :
    ∀ n ∈ nodes (redact event words).event, covered words n.path → n.head = .mask := by
  simp only [redact, scrub_nodes]
  exact List.forall_mem_map.2 fun n _ h => if_pos h

theorem keeps_the_outline (event : Value) (words : List Name) :
    (nodes (redact event words).event).map (·.path) = (outer words (nodes event)).map (·.path) := by
  simp only [redact, scrub_nodes, seen, List.map_map]
  rfl

theorem keeps_what_is_not_covered (event : Value) (words : List Name) :
    ∀ p ∈ (outer words (nodes event)).zip (nodes (redact event words).event),
      covered words p.1.path = false → p.2.head = p.1.shortened := by
  simp only [redact, scrub_nodes, seen]
  induction outer words (nodes event) with
  | nil => simp
  | cons n rest ih => exact List.forall_mem_cons.2 ⟨fun h => if_neg (Bool.eq_false_iff.1 h), ih⟩

theorem counts_outermost_secrets (event : Value) (words : List Name) :
    (redact event words).masked = (outer words (nodes event)).countP (covered words ·.path) := by
  simp only [redact, scrub_nodes, seen, List.countP_map]
  rfl

/-! ## Postcondition and correctness -/

structure Post (event : Value) (words : List Name) (entry : Entry) : Prop where
  covered_fields_are_masked : ∀ n ∈ nodes entry.event, covered words n.path → n.head = .mask
  keeps_the_outline : (nodes entry.event).map (·.path) = (outer words (nodes event)).map (·.path)
  keeps_what_is_not_covered : ∀ p ∈ (outer words (nodes event)).zip (nodes entry.event),
    covered words p.1.path = false → p.2.head = p.1.shortened
  counts_outermost_secrets : entry.masked = (outer words (nodes event)).countP (covered words ·.path)

theorem correct (event : Value) (words : List Name) (_ : Pre event words) : Post event words (redact event words) :=
  ⟨covered_fields_are_masked event words, keeps_the_outline event words, keeps_what_is_not_covered event words,
    counts_outermost_secrets event words⟩

private theorem heads_under (step) (all : List Node) : (all.map (Node.under step)).map (·.head) = all.map (·.head) :=
  List.map_map

mutual
/-- A value can be read back from its heads. -/
private theorem read_value (v w : Value) (r s : List Head)
    (h : (nodes v).map (·.head) ++ r = (nodes w).map (·.head) ++ s) : v = w ∧ r = s :=
  match v, h with
  | .text _, h => by cases w <;> simp [nodes] at h ⊢ <;> exact h
  | .number _, h => by cases w <;> simp [nodes] at h ⊢ <;> exact h
  | .mask, h => by cases w <;> simp [nodes] at h ⊢ <;> exact h
  | .items items, h => by
    cases w <;> simp [nodes] at h ⊢
    exact read_items items _ r s h.1 h.2
  | .record fields, h => by
    cases w <;> simp [nodes] at h ⊢
    exact read_fields fields _ r s h.1 h.2

private theorem read_items (vs ws : List Value) (r s : List Head) (e : vs.length = ws.length)
    (h : (itemNodes vs).map (·.head) ++ r = (itemNodes ws).map (·.head) ++ s) : vs = ws ∧ r = s :=
  match vs, ws, e, h with
  | [], [], _, h => ⟨rfl, h⟩
  | v :: vs, w :: ws, e, h => by
    simp only [itemNodes, List.map_append, heads_under, List.append_assoc] at h
    have first := read_value v w _ _ h
    have rest := read_items vs ws r s (Nat.succ.inj e) first.2
    exact ⟨by rw [first.1, rest.1], rest.2⟩

private theorem read_fields (vs ws : List (Name × Value)) (r s : List Head) (e : vs.map (·.1) = ws.map (·.1))
    (h : (fieldNodes vs).map (·.head) ++ r = (fieldNodes ws).map (·.head) ++ s) : vs = ws ∧ r = s :=
  match vs, ws, e, h with
  | [], [], _, h => ⟨rfl, h⟩
  | (a, v) :: vs, (b, w) :: ws, e, h => by
    simp only [fieldNodes, List.map_append, heads_under, List.append_assoc] at h
    simp only [List.map_cons, List.cons.injEq] at e
    have first := read_value v w _ _ h
    have rest := read_fields vs ws r s e.2 first.2
    exact ⟨by rw [e.1, first.1, rest.1], rest.2⟩
end

private theorem is_view {words} {xs ys : List Node} (masks : ∀ n ∈ ys, covered words n.path → n.head = .mask)
    (paths : ys.map (·.path) = xs.map (·.path))
    (kept : ∀ p ∈ xs.zip ys, covered words p.1.path = false → p.2.head = p.1.shortened) : ys = xs.map (view words) := by
  induction xs generalizing ys with
  | nil => simpa using paths
  | cons x xs ih =>
    obtain _ | ⟨⟨path, head⟩, ys⟩ := ys
    · cases paths
    simp only [List.map_cons, List.cons.injEq, List.zip_cons_cons, List.forall_mem_cons] at masks paths kept ⊢
    obtain ⟨rfl, paths⟩ := paths
    refine ⟨congrArg (Node.mk _) ?_, ih masks.2 paths kept.2⟩
    cases h : covered words x.path
    · exact kept.1 h
    · exact masks.1 h

theorem unique (event : Value) (words : List Name) (entry : Entry) (_ : Pre event words) (h : Post event words entry) :
    entry = redact event words := by
  have same := (is_view h.covered_fields_are_masked h.keeps_the_outline h.keeps_what_is_not_covered).trans
    (scrub_nodes words event).symm
  show Entry.mk entry.event entry.masked = ⟨scrub words event, (redact event words).masked⟩
  rw [(read_value entry.event (scrub words event) [] [] (by rw [same])).1, h.counts_outermost_secrets,
    counts_outermost_secrets]

/-! ## Imperative version -/

def redactImp (event : Value) (words : List Name) : Entry := Id.run do
  let logged := scrub words event
  let mut masked := 0
  for n in nodes logged do
    masked := masked + (covered words n.path).toNat
  return ⟨logged, masked⟩

#guard redactImp (.record [(['k'], .number 7)]) [['k']] matches ⟨.record [(['k'], .mask)], 1⟩

theorem imp_eq (event : Value) (words : List Name) : redactImp event words = redact event words := by
  have count (all : List Node) (k : Nat) :
      all.foldl (fun k n => k + (covered words n.path).toNat) k = k + all.countP (covered words ·.path) := by
    induction all generalizing k with
    | nil => rfl
    | cons n rest ih => cases h : covered words n.path <;> simp [ih, h] <;> omega
  simp [redactImp, redact, count]

end LogRedaction
