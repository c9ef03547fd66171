-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MarkupFilter

/-! ## Implementation -/

inductive Kind | start | stop | text
  deriving DecidableEq, Inhabited

inductive Fate | kept | hidden | forbidden | misplaced
  deriving DecidableEq, Inhabited

structure Token where
  kind : Kind
  value : List Char
  deriving DecidableEq, Inhabited

structure Filtered where
  output : List Token
  fates : List Fate
  deriving DecidableEq

def allowed : List (List Char) := [['b'], ['i'], ['p']]

def dropped : List (List Char) := [['s', 'c', 'r', 'i', 'p', 't'], ['s', 't', 'y', 'l', 'e']]

abbrev Token.Allowed (t : Token) : Prop := t.kind = .text ∨ t.value ∈ allowed

abbrev Token.Is (t : Token) (kind : Kind) (names : List (List Char)) : Prop := t.kind = kind ∧ t.value ∈ names

/-- The open elements after a token, innermost first, unless it nests wrongly or too deeply. -/
def nest (stack : List (List Char)) (t : Token) : Option (List (List Char)) :=
  match t.kind with
  | .text => some stack
  | .start => if stack.length < 3 then some (t.value :: stack) else none
  | .stop => if stack.head? = some t.value then some stack.tail else none

def trackDropped (dropping : List (List Char)) (t : Token) : List (List Char) :=
  if t.Is .start dropped then t.value :: dropping
  else if t.Is .stop dropped then dropping.tail else dropping

structure State where
  dropping : List (List Char) := []
  stack : List (List Char) := []
  output : List Token := []
  fates : List Fate := []

def fate (s : State) (t : Token) : Fate :=
  if s.dropping ≠ [] ∨ t.Is .start dropped then .hidden
  else if ¬ t.Allowed then .forbidden
  else if (nest s.stack t).isSome then .kept else .misplaced

def step (s : State) (t : Token) : State where
  dropping := trackDropped s.dropping t
  stack := if fate s t = .kept then (nest s.stack t).getD [] else s.stack
  output := if fate s t = .kept then s.output ++ [t] else s.output
  fates := s.fates ++ [fate s t]

def scan (tokens : List Token) : State := tokens.foldl step {}

def filterMarkup (tokens : List Token) : Filtered :=
  ⟨(scan tokens).output ++ (scan tokens).stack.map (Token.mk .stop), (scan tokens).fates⟩

/-! ## Tests -/

#guard filterMarkup [⟨.start, ['b']⟩, ⟨.stop, ['i']⟩, ⟨.start, ['u']⟩] =
  ⟨[⟨.start, ['b']⟩, ⟨.stop, ['b']⟩], [.kept, .misplaced, .forbidden]⟩
#guard filterMarkup [⟨.start, "style".toList⟩, ⟨.text, ['x']⟩, ⟨.stop, "style".toList⟩, ⟨.text, ['y']⟩] =
  ⟨[⟨.text, ['y']⟩], [.hidden, .hidden, .hidden, .kept]⟩

/-! ## Precondition -/

def Pre (tokens : List Token) : Prop := tokens.length ≤ 24

/-! ## Properties -/

/-- The elements that these tokens leave open, if they nest properly. -/
def nesting (tokens : List Token) : Option (List (List Char)) := tokens.foldlM nest []

def keptOf (tokens : List Token) (fates : List Fate) : List Token :=
  ((tokens.zip fates).filter (·.2 = .kept)).map (·.1)

def tags (kind : Kind) (names : List (List Char)) (tokens : List Token) : Nat := tokens.countP (·.Is kind names)

/-- From some point on, more elements with these names start than stop. -/
abbrev Unclosed (names : List (List Char)) (tokens : List Token) : Prop :=
  ∃ j ≤ tokens.length, tags .stop names (tokens.drop j) < tags .start names (tokens.drop j)

/-- These tokens end inside a dropped element. -/
def inDropped (tokens : List Token) : Bool := dropped.any fun name => Unclosed [name] tokens

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem scan_snoc (ts t) : scan (ts ++ [t]) = step (scan ts) t := by simp [scan]

private theorem fates_length (ts) : (scan ts).fates.length = ts.length := by
  induction ts using snoc_induction with
  | nil => rfl
  | snoc ts t ih => simp [scan_snoc, step, ih]

private theorem fates_at (ts : List Token) (i) (h : i < ts.length) :
    (scan ts).fates.take i = (scan (ts.take i)).fates ∧ (scan ts).fates[i]! = fate (scan (ts.take i)) ts[i]! := by
  induction ts using snoc_induction with
  | nil => simp at h
  | snoc ts t ih =>
    have len := fates_length ts
    have le : i ≤ ts.length := by simp at h; omega
    simp only [scan_snoc, step, List.take_append_of_le_length le, List.take_append_of_le_length (len ▸ le)]
    rcases Nat.lt_or_eq_of_le le with lt | rfl
    · simpa only [List.getElem!_eq_getElem?_getD, List.getElem?_append_left lt,
        List.getElem?_append_left (len ▸ lt)] using ih lt
    · simp [len, List.take_of_length_le]

private theorem output_kept (ts) : (scan ts).output = keptOf ts (scan ts).fates := by
  induction ts using snoc_induction with
  | nil => rfl
  | snoc ts t ih =>
    simp only [scan_snoc, step, keptOf, List.zip_append (fates_length ts).symm, ih]
    split <;> simp [*]

private theorem invariant (ts) : nesting (scan ts).output = some (scan ts).stack ∧
    (∀ t ∈ (scan ts).output, t.Allowed) ∧ ∀ name ∈ (scan ts).stack, name ∈ allowed := by
  induction ts using snoc_induction with
  | nil => simp [scan, nesting]
  | snoc ts t ih =>
    rw [scan_snoc]
    generalize scan ts = s at ih
    by_cases k : fate s t = .kept
    · have ⟨ok, fits⟩ : t.Allowed ∧ (nest s.stack t).isSome := by grind [fate]
      obtain ⟨next, e⟩ := Option.isSome_iff_exists.1 fits
      simp only [step, k, if_true, e, Option.getD_some]
      refine ⟨?_, by grind, ?_⟩
      · have := ih.1
        unfold nesting at this ⊢
        simp [this, e]
      · have := ih.2.2
        clear ih k fits
        grind [nest, List.mem_of_mem_tail]
    · simpa only [step, k, if_false] using ih

/-- A counter that never goes below zero holds the greatest excess of starts over stops in any suffix. -/
private theorem counter (names) (f : List Token → Nat) (zero : f [] = 0)
    (next : ∀ ts t, f (ts ++ [t]) = f ts + tags .start names [t] - tags .stop names [t]) (ts) :
    0 < f ts ↔ Unclosed names ts := by
  have add (k) (ts : List Token) (t j) (h : j ≤ ts.length) :
      tags k names ((ts ++ [t]).drop j) = tags k names (ts.drop j) + tags k names [t] := by
    simp only [tags, List.drop_append_of_le_length h, List.countP_append]
  have past (k) (ts : List Token) (j) (h : ts.length ≤ j) : tags k names (ts.drop j) = 0 := by
    simp [tags, List.drop_of_length_le h]
  have ⟨most, j, le, e⟩ : (∀ j, tags .start names (ts.drop j) ≤ f ts + tags .stop names (ts.drop j)) ∧
      ∃ j ≤ ts.length, tags .start names (ts.drop j) = f ts + tags .stop names (ts.drop j) := by
    induction ts using snoc_induction with
    | nil => simp [tags, zero]
    | snoc ts t ih =>
      obtain ⟨most, j, le, e⟩ := ih
      have := next ts t
      refine ⟨fun k => ?_, ?_⟩
      · by_cases h : k ≤ ts.length
        · have := most k
          rw [add _ _ _ _ h, add _ _ _ _ h]; omega
        · rw [past _ _ _ (by simp; omega)]; omega
      · by_cases h : f (ts ++ [t]) = 0
        · exact ⟨_, Nat.le_refl _, by simp only [past _ _ _ (Nat.le_refl _), h]⟩
        · exact ⟨j, by simp; omega, by rw [add _ _ _ _ le, add _ _ _ _ le]; omega⟩
  exact ⟨fun _ => ⟨j, le, by omega⟩, fun ⟨k, _, _⟩ => by have := most k; omega⟩

private theorem dropping_iff (ts) : (scan ts).dropping ≠ [] ↔ Unclosed dropped ts := by
  refine List.length_pos_iff.symm.trans (counter dropped (fun ts => (scan ts).dropping.length) rfl ?_ ts)
  rintro ts ⟨kind, value⟩
  simp only [scan_snoc, step, trackDropped, tags, List.countP_singleton, Token.Is]
  cases kind <;> grind

private theorem closes (stack : List (List Char)) : (stack.map (Token.mk .stop)).foldlM nest stack = some [] := by
  induction stack with
  | nil => rfl
  | cons name stack ih => simpa [nest] using ih

/-- A stray stop tag of a style ends a script, and the text after it is kept. -/
theorem insecure : ∃ (tokens : List Token) (i : Nat), Pre tokens ∧ i < tokens.length ∧
    inDropped (tokens.take i) ∧ (filterMarkup tokens).fates[i]? = some .kept :=
  ⟨[⟨.start, ['s', 'c', 'r', 'i', 'p', 't']⟩, ⟨.stop, ['s', 't', 'y', 'l', 'e']⟩, ⟨.text, ['x']⟩], 2,
    by unfold Pre; decide, by decide⟩

theorem one_fate_each (tokens : List Token) : (filterMarkup tokens).fates.length = tokens.length :=
  fates_length tokens

/-- The dropped names are counted together, so that either stop tag ends either element. -/
theorem hidden_iff (tokens : List Token) : ∀ i < tokens.length,
    (filterMarkup tokens).fates[i]! = .hidden ↔ Unclosed dropped (tokens.take i) ∨ tokens[i]!.Is .start dropped := by
  intro i h
  rw [filterMarkup, (fates_at tokens i h).2, ← dropping_iff]
  generalize tokens[i]! = t
  grind [fate]

theorem forbidden_iff (tokens : List Token) : ∀ i < tokens.length, (filterMarkup tokens).fates[i]! ≠ .hidden →
    ((filterMarkup tokens).fates[i]! = .forbidden ↔ ¬ tokens[i]!.Allowed) := by
  intro i h
  rw [filterMarkup, (fates_at tokens i h).2]
  generalize tokens[i]! = t
  grind [fate]

/-- An allowed token is kept exactly if it nests properly after those kept before it. -/
theorem kept_iff (tokens : List Token) : ∀ i < tokens.length, (filterMarkup tokens).fates[i]! ≠ .hidden →
    ((filterMarkup tokens).fates[i]! = .kept ↔ tokens[i]!.Allowed ∧
      (nesting (keptOf (tokens.take i) ((filterMarkup tokens).fates.take i) ++ [tokens[i]!])).isSome) := by
  intro i h
  have nested := (invariant (tokens.take i)).1
  simp only [filterMarkup, fates_at tokens i h, ← output_kept]
  generalize tokens[i]! = t, scan (tokens.take i) = s at nested ⊢
  have : nesting (s.output ++ [t]) = nest s.stack t := by
    unfold nesting at nested ⊢
    simp [nested]
  rw [this]
  grind [fate]

theorem output_is_allowed (tokens : List Token) : ∀ t ∈ (filterMarkup tokens).output, t.Allowed := by
  have ⟨_, kept, stack⟩ := invariant tokens
  exact List.forall_mem_append.2 ⟨kept, List.forall_mem_map.2 fun name m => .inr (stack name m)⟩

theorem output_is_balanced (tokens : List Token) : nesting (filterMarkup tokens).output = some [] := by
  have := (invariant tokens).1
  unfold nesting at this ⊢
  rw [filterMarkup, List.foldlM_append, this]
  exact closes _

theorem kept_come_first (tokens : List Token) :
    keptOf tokens (filterMarkup tokens).fates <+: (filterMarkup tokens).output := by
  simp [filterMarkup, ← output_kept]

theorem only_stops_are_added (tokens : List Token) :
    ∀ t ∈ (filterMarkup tokens).output.drop (keptOf tokens (filterMarkup tokens).fates).length, t.kind = .stop := by
  simp [filterMarkup, ← output_kept]

/-! ## Postcondition and correctness -/

structure Post (tokens : List Token) (result : Filtered) : Prop where
  one_fate_each : result.fates.length = tokens.length
  hidden_iff : ∀ i < tokens.length,
    result.fates[i]! = .hidden ↔ Unclosed dropped (tokens.take i) ∨ tokens[i]!.Is .start dropped
  forbidden_iff : ∀ i < tokens.length, result.fates[i]! ≠ .hidden →
    (result.fates[i]! = .forbidden ↔ ¬ tokens[i]!.Allowed)
  kept_iff : ∀ i < tokens.length, result.fates[i]! ≠ .hidden →
    (result.fates[i]! = .kept ↔ tokens[i]!.Allowed ∧
      (nesting (keptOf (tokens.take i) (result.fates.take i) ++ [tokens[i]!])).isSome)
  output_is_allowed : ∀ t ∈ result.output, t.Allowed
  output_is_balanced : nesting result.output = some []
  kept_come_first : keptOf tokens result.fates <+: result.output
  only_stops_are_added : ∀ t ∈ result.output.drop (keptOf tokens result.fates).length, t.kind = .stop

theorem correct (tokens : List Token) (_ : Pre tokens) : Post tokens (filterMarkup tokens) :=
  ⟨one_fate_each tokens, hidden_iff tokens, forbidden_iff tokens, kept_iff tokens, output_is_allowed tokens,
    output_is_balanced tokens, kept_come_first tokens, only_stops_are_added tokens⟩

private theorem same_fate {a b : Fate} {H F K : Prop} (h : a = .hidden ↔ H) (h' : b = .hidden ↔ H)
    (f : a ≠ .hidden → (a = .forbidden ↔ F)) (f' : b ≠ .hidden → (b = .forbidden ↔ F))
    (k : a ≠ .hidden → (a = .kept ↔ K)) (k' : b ≠ .hidden → (b = .kept ↔ K)) : a = b := by
  cases a <;> cases b <;> grind

private theorem only_closing (rest : List Token) (stack) (stops : ∀ t ∈ rest, t.kind = .stop)
    (h : rest.foldlM nest stack = some []) : rest = stack.map (Token.mk .stop) := by
  induction rest generalizing stack with
  | nil => cases h; rfl
  | cons t rest ih =>
    obtain ⟨kind, value⟩ := t
    have ⟨first, others⟩ := List.forall_mem_cons.1 stops
    obtain rfl : kind = .stop := first
    cases stack with
    | nil => simp [nest] at h
    | cons name stack =>
      by_cases e : name = value
      · simpa [e] using ih stack others (by simpa [nest, e] using h)
      · simp [nest, e] at h

theorem unique (tokens : List Token) (result : Filtered) (pre : Pre tokens) (h : Post tokens result) :
    result = filterMarkup tokens := by
  have c := correct tokens pre
  have agree : ∀ i ≤ tokens.length, result.fates.take i = (filterMarkup tokens).fates.take i := by
    intro i lt
    induction i with
    | zero => rfl
    | succ i ih =>
      have before := ih (by omega)
      have same := same_fate (h.hidden_iff i lt) (c.hidden_iff i lt) (h.forbidden_iff i lt) (c.forbidden_iff i lt)
        (before ▸ h.kept_iff i lt) (c.kept_iff i lt)
      have p : i < result.fates.length := h.one_fate_each ▸ lt
      have q : i < (filterMarkup tokens).fates.length := c.one_fate_each ▸ lt
      rw [getElem!_pos _ i p, getElem!_pos _ i q] at same
      rw [List.take_succ_eq_append_getElem p, List.take_succ_eq_append_getElem q, before, same]
  have fates : result.fates = (scan tokens).fates := by
    simpa only [List.take_of_length_le (Nat.le_of_eq h.one_fate_each), filterMarkup,
      List.take_of_length_le (Nat.le_of_eq (fates_length tokens))] using agree _ (Nat.le_refl _)
  obtain ⟨-, -, -, -, -, balanced, ⟨rest, e⟩, stops⟩ := h
  rw [fates, ← output_kept] at e stops
  rw [← e, List.drop_left] at stops
  have nested := (invariant tokens).1
  unfold nesting at nested balanced
  rw [← e, List.foldlM_append, nested] at balanced
  rw [filterMarkup, ← only_closing rest _ stops balanced, e, ← fates]

/-! ## Imperative version -/

def filterMarkupImp (tokens : List Token) : Filtered := Id.run do
  let mut s : State := {}
  for t in tokens do
    s := step s t
  return ⟨s.output ++ s.stack.map (Token.mk .stop), s.fates⟩

#guard filterMarkupImp [⟨.start, ['p']⟩] = ⟨[⟨.start, ['p']⟩, ⟨.stop, ['p']⟩], [.kept]⟩

theorem imp_eq (tokens : List Token) : filterMarkupImp tokens = filterMarkup tokens := by
  simp [filterMarkupImp, filterMarkup, scan]

end MarkupFilter
