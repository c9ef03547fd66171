-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BidiIdentifiers

/-! ## Implementation -/

inductive Mark | letter | embedding | popEmbedding | isolate | popIsolate
  deriving DecidableEq

inductive Kind | code | string | comment
  deriving DecidableEq, Inhabited

inductive Problem | controlInCode | openIsolate | openEmbedding
  deriving DecidableEq

structure Token where
  kind : Kind
  marks : List Mark
  deriving Inhabited

structure Finding where
  token : Nat
  problem : Problem
  deriving DecidableEq

/-- The number of open isolates, which a stray pop takes below 0, and that of open embeddings outside them. -/
def count (d : Int × Nat) : Mark → Int × Nat
  | .letter => d
  | .isolate => (d.1 + 1, d.2)
  | .popIsolate => (d.1 - 1, d.2)
  | .embedding => if 0 < d.1 then d else (d.1, d.2 + 1)
  | .popEmbedding => if 0 < d.1 then d else (d.1, d.2 - 1)

def counted (t : Token) : Option Problem :=
  if t.kind = .code then if t.marks.all (· = .letter) then none else some .controlInCode
  else if 0 < (t.marks.foldl count (0, 0)).1 then some .openIsolate
  else if 0 < (t.marks.foldl count (0, 0)).2 then some .openEmbedding else none

def checkLine (tokens : List Token) : List Finding :=
  (List.range tokens.length).filterMap fun i => (counted tokens[i]!).map (⟨i, ·⟩)

/-! ## Tests -/

#guard checkLine [⟨.code, [.letter]⟩, ⟨.string, [.embedding, .isolate]⟩] = [⟨1, .openIsolate⟩]
#guard checkLine [⟨.comment, [.isolate, .embedding, .popIsolate]⟩] = []

/-! ## Precondition -/

def Pre (_tokens : List Token) : Prop := True

/-! ## Properties -/

def closeIsolate : List Bool → List Bool
  | [] => []
  | true :: rest => rest
  | false :: rest => closeIsolate rest

/-- The open scopes, innermost first. An isolate is `true`. -/
def nest (scopes : List Bool) : Mark → List Bool
  | .letter => scopes
  | .isolate => true :: scopes
  | .embedding => false :: scopes
  | .popIsolate => if 0 < scopes.count true then closeIsolate scopes else scopes
  | .popEmbedding => if scopes.head? = some false then scopes.tail else scopes

def leftOpen (t : Token) : List Bool := t.marks.foldl nest []

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_findings {tokens : List Token} {f : Finding} :
    f ∈ (List.range tokens.length).filterMap (fun i => (counted tokens[i]!).map (Finding.mk i ·)) ↔
      f.token < tokens.length ∧ counted tokens[f.token]! = some f.problem := by
  simp only [List.mem_filterMap, List.mem_range, Option.map_eq_some_iff]
  exact ⟨fun ⟨_, a, _, b, e⟩ => e ▸ ⟨a, b⟩, fun ⟨a, b⟩ => ⟨_, a, _, b, rfl⟩⟩

/-- A stray pop before an isolate hides that the isolate stays open. -/
theorem insecure : ∃ tokens : List Token, Pre tokens ∧
    ((checkLine tokens).isEmpty && tokens.any fun t => !(leftOpen t).isEmpty) = true :=
  ⟨[⟨.comment, [.popIsolate, .isolate]⟩], trivial, by decide⟩

theorem findings_follow_the_counts (tokens : List Token) :
    ∀ f ∈ (checkLine tokens), f.token < tokens.length ∧ counted tokens[f.token]! = some f.problem :=
  fun _ m => mem_findings.1 m

theorem every_counted_problem_is_found (tokens : List Token) :
    ∀ i < tokens.length, ∀ p ∈ counted tokens[i]!, ⟨i, p⟩ ∈ (checkLine tokens) :=
  fun _ within _ found => mem_findings.2 ⟨within, found⟩

theorem findings_ascend (tokens : List Token) :
    (checkLine tokens).Pairwise (·.token < ·.token) := by
  refine List.pairwise_filterMap.2 (List.pairwise_lt_range.imp fun less a p b q => ?_)
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 p
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 q
  exact less

/-! ## Postcondition and correctness -/

structure Post (tokens : List Token) (result : List Finding) : Prop where
  findings_follow_the_counts :
    ∀ f ∈ result, f.token < tokens.length ∧ counted tokens[f.token]! = some f.problem
  every_counted_problem_is_found :
    ∀ i < tokens.length, ∀ p ∈ counted tokens[i]!, ⟨i, p⟩ ∈ result
  findings_ascend :
    result.Pairwise (·.token < ·.token)

theorem correct (tokens : List Token) (_ : Pre tokens) :
    Post tokens (checkLine tokens) :=
  ⟨findings_follow_the_counts tokens, every_counted_problem_is_found tokens, findings_ascend tokens⟩

private theorem same_findings {tokens a b} (h : Post tokens a) (k : Post tokens b) (f : Finding) (m : f ∈ a) : f ∈ b :=
  have ⟨within, found⟩ := h.findings_follow_the_counts f m
  k.every_counted_problem_is_found f.token within f.problem found

theorem unique (tokens : List Token) (result : List Finding)
    (valid : Pre tokens) (h : Post tokens result) :
    result = checkLine tokens := by
  have k := correct tokens valid
  generalize checkLine tokens = other at k
  exact sorted_ext (fun _ _ => Nat.lt_asymm) h.findings_ascend k.findings_ascend
    fun f => ⟨same_findings h k f, same_findings k h f⟩

/-! ## Imperative version -/

def checkLineImp (tokens : List Token) : List Finding := Id.run do
  let mut findings : List Finding := []
  for i in List.range tokens.length do
    findings := findings ++ ((counted tokens[i]!).map (Finding.mk i ·)).toList
  return findings

#guard checkLineImp [⟨.code, [.popIsolate]⟩] = [⟨0, .controlInCode⟩]

theorem imp_eq (tokens : List Token) :
    checkLineImp tokens = checkLine tokens := by
  simp [checkLineImp, checkLine, ← List.flatMap_def]
  generalize List.range tokens.length = indices
  induction indices with
  | nil => rfl
  | cons i rest ih => rw [List.flatMap_cons, List.filterMap_cons, ih]; split <;> next e => rw [e]; rfl

end BidiIdentifiers
