-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NameConstraints

/-! ## Implementation -/

inductive Kind | host | mail
  deriving DecidableEq

structure Name where
  kind : Kind
  labels : List (List Char)

structure Authority where
  permitted : List Name
  excluded : List Name

inductive Verdict | allowed | excluded | notPermitted
  deriving DecidableEq

def within (name subtree : Name) : Bool := name.kind = subtree.kind && subtree.labels.isPrefixOf name.labels

def touches (name subtree : Name) : Bool :=
  if name.kind = .host ∧ name.labels.getLast? = some ['*'] ∧ name.labels.length = subtree.labels.length
  then subtree.kind = .host && name.labels.dropLast == subtree.labels.dropLast
  else within name subtree

def Authority.confines (a : Authority) (kind : Kind) : Bool := a.permitted.any (·.kind = kind)

def Authority.permits (a : Authority) (name : Name) : Bool := !a.confines name.kind || a.permitted.any (within name)

def ruledOut (chain : List Authority) (name : Name) : Bool := chain.any fun a => a.excluded.any (touches name)

def allPermit (chain : List Authority) (name : Name) : Bool := chain.all (·.permits name)

def verdict (chain : List Authority) (name : Name) : Verdict :=
  if ruledOut chain name then .excluded else if allPermit chain name then .allowed else .notPermitted

def judgeNames (chain : List Authority) (names : List Name) : List Verdict := names.map (verdict chain)

/-! ## Tests -/

#guard judgeNames [⟨[⟨.host, [['a']]⟩], [⟨.host, [['a'], ['x']]⟩]⟩]
  [⟨.host, [['a'], ['*']]⟩, ⟨.host, [['b']]⟩, ⟨.mail, [['b']]⟩] = [.excluded, .notPermitted, .allowed]

/-! ## Precondition -/

def Pre (chain : List Authority) (_names : List Name) : Prop := chain.length ≤ 5

/-! ## Properties -/

private theorem paired {f : Name → Verdict} {names : List Name} {p} (m : p ∈ names.zip (names.map f)) : p.2 = f p.1 := by
  induction names with
  | nil => cases m
  | cons n names ih =>
    rcases List.mem_cons.1 m with rfl | m
    · rfl
    · exact ih m

theorem every_authority_is_obeyed (chain : List Authority) (names : List Name) :
    ∀ p ∈ names.zip (judgeNames chain names), p.2 = .allowed → ∀ a ∈ chain, a.permits p.1 = true := by
  intro p m allowed
  rw [paired m] at allowed
  have : allPermit chain p.1 = true := by grind [verdict]
  exact List.all_eq_true.1 this

theorem one_verdict_each (chain : List Authority) (names : List Name) : (judgeNames chain names).length = names.length :=
  List.length_map _

theorem excluded_iff (chain : List Authority) (names : List Name) :
    ∀ p ∈ names.zip (judgeNames chain names), (p.2 = .excluded ↔ ruledOut chain p.1 = true) := by
  intro p m
  rw [paired m]
  grind [verdict]

theorem refusal_has_a_reason (chain : List Authority) (names : List Name) :
    ∀ p ∈ names.zip (judgeNames chain names), p.2 = .notPermitted → allPermit chain p.1 = false := by
  intro p m
  rw [paired m]
  grind [verdict]

/-! ## Postcondition and correctness -/

structure Post (run : List Authority → List Name → List Verdict) : Prop where
  every_authority_is_obeyed : ∀ (chain : List Authority) (names : List Name),
    ∀ p ∈ names.zip (run chain names), p.2 = .allowed → ∀ a ∈ chain, a.permits p.1 = true
  one_verdict_each : ∀ (chain : List Authority) (names : List Name), (run chain names).length = names.length
  excluded_iff : ∀ (chain : List Authority) (names : List Name),
    ∀ p ∈ names.zip (run chain names), (p.2 = .excluded ↔ ruledOut chain p.1 = true)
  refusal_has_a_reason : ∀ (chain : List Authority) (names : List Name),
    ∀ p ∈ names.zip (run chain names), p.2 = .notPermitted → allPermit chain p.1 = false

theorem correct : Post judgeNames :=
  ⟨every_authority_is_obeyed, one_verdict_each, excluded_iff, refusal_has_a_reason⟩

theorem unique (run : List Authority → List Name → List Verdict) (h : Post run) :
    ∀ chain names, Pre chain names → run chain names = judgeNames chain names := by
  intro chain names _
  have size := h.one_verdict_each chain names
  refine List.ext_getElem (size.trans (one_verdict_each ..).symm) fun i lt _ => ?_
  have m : (names[i], (run chain names)[i]) ∈ names.zip (run chain names) :=
    List.mem_iff_getElem.2 ⟨i, by rw [List.length_zip]; omega, List.getElem_zip⟩
  have a : (run chain names)[i] = .allowed → allPermit chain names[i] = true :=
    fun e => List.all_eq_true.2 (h.every_authority_is_obeyed _ _ _ m e)
  have b := h.excluded_iff _ _ _ m
  have c := h.refusal_has_a_reason _ _ _ m
  simp only [judgeNames, List.getElem_map, verdict]
  clear m
  dsimp only at b c
  generalize (run chain names)[i] = v at a b c
  cases v <;> grind

/-! ## Imperative version -/

def judgeNamesImp (chain : List Authority) (names : List Name) : List Verdict := Id.run do
  let mut verdicts : List Verdict := []
  for name in names do
    verdicts := verdicts ++ [verdict chain name]
  return verdicts

#guard judgeNamesImp [] [⟨.host, [['b']]⟩] = [.allowed]

theorem imp_eq (chain : List Authority) (names : List Name) : judgeNamesImp chain names = judgeNames chain names := by
  simp [judgeNamesImp, judgeNames, ← List.flatMap_def, ← List.map_eq_flatMap]

end NameConstraints
