-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MinimalParentheses

/-! ## Implementation -/

inductive Operator | either | less | plus | minus | times | power
  deriving DecidableEq

inductive Expression where
  | name (text : List Char)
  | group (inner : Expression)
  | negation (operand : Expression)
  | binary (operator : Operator) (left right : Expression)
  | subscript (base index : Expression)
  | conditional (test yes no : Expression)
  deriving DecidableEq

structure Formatted where
  tree : Expression
  tokens : List (List Char)

def Operator.level : Operator → Nat
  | .either => 1 | .less => 2 | .plus | .minus => 3 | .times => 4 | .power => 6

def Operator.leftLevel (o : Operator) : Nat := if o = .less ∨ o = .power then o.level + 1 else o.level

def Operator.rightLevel (o : Operator) : Nat := if o = .power then o.level else o.level + 1

def Operator.symbol : Operator → List Char
  | .either => ['|', '|'] | .less => ['<'] | .plus => ['+'] | .minus => ['-'] | .times => ['*'] | .power => ['^']

def wrap (wanted level : Nat) (e : Expression) : Expression := if wanted ≤ level then e else .group e

def place (wanted : Nat) : Expression → Expression
  | .name text => .name text
  | .group e => place wanted e
  | .negation e => wrap wanted 5 (.negation (place 5 e))
  | .binary o l r => wrap wanted o.level (.binary o (place o.leftLevel l) (place o.rightLevel r))
  | .subscript b i => .subscript (place 7 b) (place 0 i)
  | .conditional t y n => wrap wanted 0 (.conditional (place 1 t) (place 0 y) (place 0 n))

def spell : Expression → List (List Char)
  | .name text => [text]
  | .group e => ['('] :: spell e ++ [[')']]
  | .negation e => ['-'] :: spell e
  | .binary o l r => spell l ++ o.symbol :: spell r
  | .subscript b i => spell b ++ ['['] :: spell i ++ [[']']]
  | .conditional t y n => spell t ++ ['?'] :: spell y ++ [':'] :: spell n

def formatExpression (expression : Expression) : Formatted :=
  let tree := place 0 expression
  ⟨tree, spell tree⟩

/-! ## Tests -/

#guard (formatExpression (.group (.group (.name ['a'])))).tree = .name ['a']
#guard (formatExpression (.subscript (.negation (.name ['a'])) (.group (.name ['b'])))).tokens.flatten =
  "(-a)[b]".toList

/-! ## Precondition -/

def Pre (_expression : Expression) : Prop := True

/-! ## Properties -/

/-- The tree without any parentheses. -/
def bare : Expression → Expression
  | .name text => .name text
  | .group e => bare e
  | .negation e => .negation (bare e)
  | .binary o l r => .binary o (bare l) (bare r)
  | .subscript b i => .subscript (bare b) (bare i)
  | .conditional t y n => .conditional (bare t) (bare y) (bare n)

/-- The grammar admits the tree at this level. -/
def derives (level : Nat) : Expression → Bool
  | .name _ => true
  | .group e => derives 0 e
  | .negation e => level ≤ 5 && derives 5 e
  | .binary o l r => level ≤ o.level && derives o.leftLevel l && derives o.rightLevel r
  | .subscript b i => derives 7 b && derives 0 i
  | .conditional t y n => level ≤ 0 && derives 1 t && derives 0 y && derives 0 n

/-- Each pair of parentheses holds something that the grammar would not admit in its place. -/
def needed (level : Nat) : Expression → Bool
  | .name _ => true
  | .group e => !derives level e && needed 0 e
  | .negation e => needed 5 e
  | .binary o l r => needed o.leftLevel l && needed o.rightLevel r
  | .subscript b i => needed 7 b && needed 0 i
  | .conditional t y n => needed 1 t && needed 0 y && needed 0 n

def pairs : Expression → Nat
  | .name _ => 0
  | .group e => pairs e + 1
  | .negation e => pairs e
  | .binary _ l r | .subscript l r => pairs l + pairs r
  | .conditional t y n => pairs t + pairs y + pairs n

private theorem bare_place (e n) : bare (place n e) = bare e := by
  induction e generalizing n <;> simp only [place, wrap] <;> (try split) <;> simp only [bare, *]

private theorem place_bare (e n) : place n (bare e) = place n e := by
  induction e generalizing n <;> simp only [place, bare, *]

private theorem derives_place (e n) : derives n (place n e) = true := by
  induction e generalizing n <;> simp only [place, wrap] <;> (try split) <;> simp [derives, *]

private theorem needed_place (e n) : needed n (place n e) = true := by
  induction e generalizing n <;> simp only [place, wrap] <;> (try split) <;> simp [needed, derives, *]

private theorem at_most_one_more (e n) : pairs (place n e) ≤ pairs (place 0 e) + 1 := by
  induction e <;> simp only [place, wrap, Nat.zero_le, if_true] <;> (try split) <;> simp [pairs, *]

private theorem least (e n) (h : derives n e) : pairs (place n e) ≤ pairs e := by
  induction e generalizing n with
  | group e ih => exact Nat.le_trans (at_most_one_more e n) (Nat.succ_le_succ (ih 0 h))
  | _ =>
    simp only [derives, Bool.and_eq_true, decide_eq_true_eq] at h
    simp only [place, wrap, h, if_true, pairs] <;> grind

private theorem fixed (e n) (h : derives n e) (k : needed n e) : place n e = e := by
  induction e generalizing n with
  | group e ih =>
    simp only [needed, derives, Bool.and_eq_true, Bool.not_eq_true'] at h k
    have : place n e = .group (place 0 e) := by
      have no := k.1
      clear ih k
      cases e <;> simp_all [derives, place, wrap]
    rw [place, this, ih 0 h k.2]
  | _ =>
    simp only [needed, derives, Bool.and_eq_true, decide_eq_true_eq] at h k
    simp only [place, wrap, h, if_true] <;> grind

theorem keeps_the_structure (e : Expression) : bare (formatExpression e).tree = bare e := bare_place e 0

theorem obeys_the_grammar (e : Expression) : derives 0 (formatExpression e).tree = true := derives_place e 0

theorem every_pair_is_needed (e : Expression) : needed 0 (formatExpression e).tree = true := needed_place e 0

theorem no_way_with_fewer (e : Expression) : derives 0 e = true → pairs (formatExpression e).tree ≤ pairs e :=
  least e 0

theorem tokens_spell_the_tree (e : Expression) : (formatExpression e).tokens = spell (formatExpression e).tree := rfl

/-! ## Postcondition and correctness -/

structure Post (e : Expression) (result : Formatted) : Prop where
  keeps_the_structure : bare result.tree = bare e
  obeys_the_grammar : derives 0 result.tree = true
  every_pair_is_needed : needed 0 result.tree = true
  no_way_with_fewer : derives 0 e = true → pairs result.tree ≤ pairs e
  tokens_spell_the_tree : result.tokens = spell result.tree

theorem correct (e : Expression) (_ : Pre e) : Post e (formatExpression e) :=
  ⟨keeps_the_structure e, obeys_the_grammar e, every_pair_is_needed e, no_way_with_fewer e, tokens_spell_the_tree e⟩

theorem unique (e : Expression) (result : Formatted) (_ : Pre e) (h : Post e result) : result = formatExpression e := by
  have same : place 0 e = result.tree := by
    rw [← place_bare, ← h.keeps_the_structure, place_bare, fixed _ 0 h.obeys_the_grammar h.every_pair_is_needed]
  simp only [formatExpression, same, ← h.tokens_spell_the_tree]

/-! ## Imperative version -/

def formatExpressionImp (expression : Expression) : Formatted := Id.run do
  let tree := place 0 expression
  return ⟨tree, spell tree⟩

#guard (formatExpressionImp (.negation (.group (.name ['a'])))).tokens = [['-'], ['a']]

theorem imp_eq (e : Expression) : formatExpressionImp e = formatExpression e := rfl

end MinimalParentheses
