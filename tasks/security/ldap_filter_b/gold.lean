-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LdapFilter

/-! ## Implementation -/

inductive Attribute | name | unit
  deriving DecidableEq

inductive Filter where
  | equals («attribute» : Attribute) (value : List Char)
  | startsWith («attribute» : Attribute) (value : List Char)
  | negation (inner : Filter)
  | both (left right : Filter)
  | either (left right : Filter)

def Attribute.text : Attribute → List Char
  | .name => ['c', 'n', '=']
  | .unit => ['o', 'u', '=']

def escape (c : Char) : List Char :=
  if c = '(' then ['\\', '2', '8'] else if c = ')' then ['\\', '2', '9'] else if c = '*' then ['\\', '2', 'a']
  else if c = '\\' then ['\\', '5', 'c'] else if c = '\x00' then ['\\', '0', '0'] else [c]

def comparison (negated : Bool) (a : Attribute) (pattern : List Char) : List Char :=
  if negated then '(' :: '!' :: '(' :: (a.text ++ pattern ++ [')', ')']) else '(' :: (a.text ++ pattern ++ [')'])

def operator (all : Bool) : Char := if all then '&' else '|'

def render (negated : Bool) : Filter → List Char
  | .equals a value => comparison negated a (value.flatMap escape)
  | .startsWith a value => comparison negated a (value.flatMap escape ++ ['*'])
  | .negation inner => render (!negated) inner
  | .both left right => '(' :: operator (!negated) :: (render negated left ++ render negated right ++ [')'])
  | .either left right => '(' :: operator negated :: (render negated left ++ render negated right ++ [')'])

def printFilter (search : Filter) : List Char := render false search

/-! ## Tests -/

#guard printFilter (.startsWith .name ['(']) = "(cn=\\28*)".toList
#guard printFilter (.negation (.both (.equals .name ['a']) (.startsWith .unit []))) = "(|(!(cn=a))(!(ou=*)))".toList

/-! ## Precondition -/

def Pre (_search : Filter) : Prop := True

/-! ## Properties -/

/-- What the directory accepts. -/
inductive Tree where
  | leaf (negated : Bool) (a : Attribute) (value : List Char) (initial : Bool)
  | node (all : Bool) (left right : Tree)
  deriving DecidableEq

def inward (negated : Bool) : Filter → Tree
  | .equals a value => .leaf negated a value false
  | .startsWith a value => .leaf negated a value true
  | .negation inner => inward (!negated) inner
  | .both left right => .node (!negated) (inward negated left) (inward negated right)
  | .either left right => .node negated (inward negated left) (inward negated right)

inductive Token | opening | closing | star | letter (c : Char)
  deriving DecidableEq

def Token.spelling : Token → List Char
  | .opening => ['(']
  | .closing => [')']
  | .star => ['*']
  | .letter c => escape c

def lex : List Char → Option (List Token)
  | [] => some []
  | '\\' :: '2' :: '8' :: rest => (lex rest).map (.letter '(' :: ·)
  | '\\' :: '2' :: '9' :: rest => (lex rest).map (.letter ')' :: ·)
  | '\\' :: '2' :: 'a' :: rest => (lex rest).map (.letter '*' :: ·)
  | '\\' :: '5' :: 'c' :: rest => (lex rest).map (.letter '\\' :: ·)
  | '\\' :: '0' :: '0' :: rest => (lex rest).map (.letter '\x00' :: ·)
  | c :: rest =>
    if c = '\\' ∨ c = '\x00' then none
    else (lex rest).map ((if c = '(' then .opening else if c = ')' then .closing else if c = '*' then .star
      else .letter c) :: ·)

def readValue : List Token → Option (List Char × Bool × List Token)
  | .letter c :: rest => (readValue rest).map fun x => (c :: x.1, x.2)
  | .star :: .closing :: rest => some ([], true, rest)
  | .closing :: rest => some ([], false, rest)
  | _ => none

def readLeaf (negated : Bool) : List Token → Option (Tree × List Token)
  | .letter x :: .letter y :: .letter z :: rest =>
    ([Attribute.name, .unit].find? (·.text = [x, y, z])).bind fun a =>
      (readValue rest).map fun v => (.leaf negated a v.1 v.2.1, v.2.2)
  | _ => none

def close (tree : Tree) : List Token → Option (Tree × List Token)
  | .closing :: rest => some (tree, rest)
  | _ => none

def readTree : Nat → List Token → Option (Tree × List Token)
  | fuel + 1, .opening :: .letter c :: rest =>
    if c = '&' ∨ c = '|' then
      (readTree fuel rest).bind fun l => (readTree fuel l.2).bind fun r => close (.node (c = '&') l.1 r.1) r.2
    else if c = '!' ∧ rest.head? = some .opening then (readLeaf true rest.tail).bind fun x => close x.1 x.2
    else readLeaf false (.letter c :: rest)
  | _, _ => none

/-- How the directory reads a text. -/
def parse (text : List Char) : Option Tree :=
  (lex text).bind fun tokens => (readTree tokens.length tokens).bind fun x => if x.2 = [] then some x.1 else none

def Tree.tokens : Tree → List Token
  | .leaf negated a value initial =>
    (if negated then [.opening, .letter '!'] else []) ++ .opening :: (a.text.map .letter ++ (value.map .letter ++
      ((if initial then [.star] else []) ++ .closing :: if negated then [.closing] else [])))
  | .node all left right => .opening :: .letter (operator all) :: (left.tokens ++ (right.tokens ++ [.closing]))

private theorem lex_spelling (tokens : List Token) : lex (tokens.flatMap Token.spelling) = some tokens := by
  induction tokens with
  | nil => rfl
  | cons t tokens ih =>
    cases t with
    | letter c =>
      rw [List.flatMap_cons, Token.spelling, escape]
      repeat' split
      all_goals simp [lex, *]
    | _ => simp [Token.spelling, lex, ih]

private theorem read_value (value : List Char) (initial : Bool) (rest) :
    readValue (value.map .letter ++ ((if initial then [.star] else []) ++ .closing :: rest)) =
      some (value, initial, rest) := by
  induction value with
  | nil => cases initial <;> rfl
  | cons c value ih => rw [List.map_cons, List.cons_append, readValue, ih]; rfl

private theorem read_tree (tree : Tree) (fuel rest) (h : tree.tokens.length ≤ fuel) :
    readTree fuel (tree.tokens ++ rest) = some (tree, rest) := by
  induction tree generalizing fuel rest with
  | leaf negated a value initial =>
    cases fuel with
    | zero => simp [Tree.tokens] at h
    | succ fuel =>
      cases negated <;> cases a <;> simp [Tree.tokens, Attribute.text, readTree, readLeaf, read_value, close]
  | node all left right l r =>
    simp only [Tree.tokens, List.length_cons, List.length_append] at h
    obtain ⟨fuel, rfl⟩ : ∃ n, fuel = n + 1 := ⟨fuel - 1, by omega⟩
    have l := fun rest => l fuel rest (by omega)
    have r := fun rest => r fuel rest (by omega)
    cases all <;> simp [Tree.tokens, operator, readTree, l, r, close]

private theorem parse_spelling (tree : Tree) : parse (tree.tokens.flatMap Token.spelling) = some tree := by
  have := read_tree tree _ [] (Nat.le_refl _)
  rw [List.append_nil] at this
  simp [parse, lex_spelling, this]

private theorem leaf_spelling (negated a value initial) :
    (Tree.leaf negated a value initial).tokens.flatMap Token.spelling =
      comparison negated a (value.flatMap escape ++ if initial then ['*'] else []) := by
  have name : a.text.flatMap escape = a.text := by cases a <;> rfl
  cases negated <;> cases initial <;>
    simp [Tree.tokens, comparison, List.flatMap_map, Token.spelling, name, show escape '!' = ['!'] from rfl]

private theorem node_spelling (all left right) : (Tree.node all left right).tokens.flatMap Token.spelling =
    '(' :: operator all :: (left.tokens.flatMap Token.spelling ++ right.tokens.flatMap Token.spelling ++ [')']) := by
  simp [Tree.tokens, Token.spelling, show escape (operator all) = [operator all] by cases all <;> rfl]

def Attribute.pick (a : Attribute) (name unit : List Char) : List Char := if a = .name then name else unit

def Filter.selects (name unit : List Char) : Filter → Bool
  | .equals a value => value == a.pick name unit
  | .startsWith a value => value.isPrefixOf (a.pick name unit)
  | .negation inner => !inner.selects name unit
  | .both left right => left.selects name unit && right.selects name unit
  | .either left right => left.selects name unit || right.selects name unit

def Tree.selects (name unit : List Char) : Tree → Bool
  | .leaf negated a value initial =>
    negated ^^ if initial then value.isPrefixOf (a.pick name unit) else value == a.pick name unit
  | .node true left right => left.selects name unit && right.selects name unit
  | .node false left right => left.selects name unit || right.selects name unit

private theorem inward_selects (search : Filter) (negated name unit) :
    (inward negated search).selects name unit = (negated ^^ search.selects name unit) := by
  induction search generalizing negated <;> cases negated <;> simp [inward, Tree.selects, Filter.selects, *]

private theorem render_eq (search : Filter) (negated) :
    render negated search = (inward negated search).tokens.flatMap Token.spelling := by
  induction search generalizing negated <;> simp [render, inward, leaf_spelling, node_spelling, *]

private theorem spelling_lex {text tokens} (h : lex text = some tokens) : tokens.flatMap Token.spelling = text := by
  fun_induction lex text generalizing tokens
  case case1 => cases h; rfl
  case case7 => cases h
  case case8 ordinary ih =>
    obtain ⟨rest, e, rfl⟩ := Option.map_eq_some_iff.1 h
    rw [List.flatMap_cons, ih e]
    rw [not_or] at ordinary
    repeat' split
    all_goals simp [Token.spelling, escape, *]
  all_goals
    rename_i ih
    obtain ⟨rest, e, rfl⟩ := Option.map_eq_some_iff.1 h
    rw [List.flatMap_cons, ih e]
    rfl

theorem secure (search : Filter) :
    parse (printFilter search) = some (inward false search) := by
  rw [printFilter, render_eq, parse_spelling]

theorem selects_the_same_entries (search : Filter) (name unit : List Char) :
    (parse (printFilter search)).map (·.selects name unit) = some (search.selects name unit) := by
  simp [secure, inward_selects]

theorem values_are_only_letters (search : Filter) :
    lex (printFilter search) = some (inward false search).tokens := by
  rw [printFilter, render_eq, lex_spelling]

/-! ## Postcondition and correctness -/

structure Post (print : Filter → List Char) : Prop where
  secure : ∀ (search : Filter),
    parse (print search) = some (inward false search)
  selects_the_same_entries : ∀ (search : Filter) (name unit : List Char),
    (parse (print search)).map (·.selects name unit) = some (search.selects name unit)
  values_are_only_letters : ∀ (search : Filter),
    lex (print search) = some (inward false search).tokens

theorem correct : Post printFilter :=
  ⟨secure, selects_the_same_entries, values_are_only_letters⟩

theorem unique (print) (h : Post print) (search : Filter) (_ : Pre search) : print search = printFilter search :=
  (spelling_lex (h.values_are_only_letters search)).symm.trans (render_eq search false).symm

/-! ## Imperative version -/

def printFilterImp (search : Filter) : List Char := Id.run do
  let text := render false search
  return text

#guard printFilterImp (.equals .unit ['*']) = "(ou=\\2a)".toList

theorem imp_eq (search : Filter) : printFilterImp search = printFilter search := rfl

end LdapFilter
