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

/-- The number of open isolates, and that of open embeddings outside them. -/
def count (d : Nat × Nat) : Mark → Nat × Nat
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

def problem (t : Token) : Option Problem :=
  if t.kind = .code then if t.marks.all (· = .letter) then none else some .controlInCode
  else if true ∈ leftOpen t then some .openIsolate else if leftOpen t = [] then none else some .openEmbedding

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private def outer : List Bool → Nat
  | [] => 0
  | s :: rest => if 0 < (s :: rest).count true then outer rest else outer rest + 1

private theorem close_counts {s : List Bool} (h : 0 < s.count true) :
    (closeIsolate s).count true = s.count true - 1 ∧ outer (closeIsolate s) = outer s := by
  induction s with
  | nil => simp at h
  | cons x rest ih => cases x <;> simp_all [closeIsolate, outer]

private theorem count_nest (s : List Bool) (m : Mark) :
    count (s.count true, outer s) m = ((nest s m).count true, outer (nest s m)) := by
  cases m <;> simp only [count, nest]
  case embedding => grind [outer]
  case isolate => simp [outer]
  case popIsolate => have := @close_counts s; grind
  case popEmbedding => rcases s with _ | ⟨_ | _, rest⟩ <;> simp [outer] <;> grind

private theorem counted_eq (t : Token) : counted t = problem t := by
  have both : t.marks.foldl count (0, 0) = ((leftOpen t).count true, outer (leftOpen t)) :=
    List.foldl_hom (fun s : List Bool => (s.count true, outer s)) (init := []) count_nest
  simp only [counted, problem, both, List.count_pos_iff]
  rcases leftOpen t with _ | ⟨_ | _, rest⟩ <;> simp [outer]
  by_cases e : true ∈ rest <;> simp [e]

private theorem nothing_open {t : Token} (h : problem t = none) : leftOpen t = [] := by
  have letters (marks : List Mark) (all : marks.all (· = .letter) = true) : marks.foldl nest [] = [] := by
    induction marks <;> simp_all [nest]
  have := letters t.marks
  unfold problem at h
  clear letters
  repeat' split at h
  all_goals first | exact this ‹_› | assumption | cases h

private theorem mem_findings {tokens : List Token} {f : Finding} :
    f ∈ (List.range tokens.length).filterMap (fun i => (counted tokens[i]!).map (Finding.mk i ·)) ↔
      f.token < tokens.length ∧ problem tokens[f.token]! = some f.problem := by
  simp only [List.mem_filterMap, List.mem_range, Option.map_eq_some_iff, counted_eq]
  exact ⟨fun ⟨_, a, _, b, e⟩ => e ▸ ⟨a, b⟩, fun ⟨a, b⟩ => ⟨_, a, _, b, rfl⟩⟩

theorem open_scopes_are_reported (tokens : List Token) :
    ∀ i < tokens.length, leftOpen tokens[i]! ≠ [] → ∃ f ∈ (checkLine tokens), f.token = i := by
  intro i within unclosed
  cases e : problem tokens[i]! with
  | none => exact (unclosed (nothing_open e)).elim
  | some p => exact ⟨⟨i, p⟩, mem_findings.2 ⟨within, e⟩, rfl⟩

theorem findings_are_right (tokens : List Token) :
    ∀ f ∈ (checkLine tokens), f.token < tokens.length ∧ problem tokens[f.token]! = some f.problem :=
  fun _ m => mem_findings.1 m

theorem every_problem_is_found (tokens : List Token) :
    ∀ i < tokens.length, ∀ p ∈ problem tokens[i]!, ⟨i, p⟩ ∈ (checkLine tokens) :=
  fun _ within _ found => mem_findings.2 ⟨within, found⟩

theorem findings_ascend (tokens : List Token) :
    (checkLine tokens).Pairwise (·.token < ·.token) := by
  refine List.pairwise_filterMap.2 (List.pairwise_lt_range.imp fun less a p b q => ?_)
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 p
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 q
  exact less

/-! ## Postcondition and correctness -/

structure Post (tokens : List Token) (result : List Finding) : Prop where
  open_scopes_are_reported :
    ∀ i < tokens.length, leftOpen tokens[i]! ≠ [] → ∃ f ∈ result, f.token = i
  findings_are_right :
    ∀ f ∈ result, f.token < tokens.length ∧ problem tokens[f.token]! = some f.problem
  every_problem_is_found :
    ∀ i < tokens.length, ∀ p ∈ problem tokens[i]!, ⟨i, p⟩ ∈ result
  findings_ascend :
    result.Pairwise (·.token < ·.token)

theorem correct (tokens : List Token) (_ : Pre tokens) :
    Post tokens (checkLine tokens) :=
  ⟨open_scopes_are_reported tokens, findings_are_right tokens, every_problem_is_found tokens, findings_ascend tokens⟩

private theorem same_findings {tokens a b} (h : Post tokens a) (k : Post tokens b) (f : Finding) (m : f ∈ a) : f ∈ b :=
  have ⟨within, found⟩ := h.findings_are_right f m
  k.every_problem_is_found f.token within f.problem found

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
