-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SamplingSwitching

/-! ## Implementation -/

inductive Level | reduced | normal | tightened | stopped
  deriving DecidableEq

inductive Verdict | accepted | marginal | rejected
  deriving DecidableEq

inductive Notice | irregularProduction | correctiveAction

structure Plan where
  sample : Nat
  accept : Nat
  reject : Nat
  deriving DecidableEq

inductive Call where
  | plan (lotSize : Int)
  | submit (lotSize defectives : Int)
  | notify (notice : Notice)
  | level
  | record

structure Created

/-- An object is known by the calls made so far. -/
structure Inspector where
  created : Created
  calls : List Call

def Inspector.after (t : Inspector) (call : Call) : Inspector := { t with calls := t.calls ++ [call] }

def table : Level → List Plan
  | .reduced => [⟨2, 0, 2⟩, ⟨3, 0, 2⟩, ⟨4, 1, 3⟩]
  | .normal => [⟨3, 0, 1⟩, ⟨5, 1, 2⟩, ⟨8, 2, 3⟩]
  | .tightened => [⟨4, 0, 1⟩, ⟨6, 0, 1⟩, ⟨8, 1, 2⟩]
  | .stopped => []

def planAt (l : Level) (lotSize : Int) : Option Plan :=
  if lotSize ≤ 0 then none
  else (table l)[if lotSize ≤ 4 then 0 else if lotSize ≤ 9 then 1 else 2]?.map fun p =>
    { p with sample := min p.sample lotSize.toNat }

def judge (defectives : Int) (p : Plan) : Verdict :=
  if defectives ≤ p.accept then .accepted else if defectives < p.reject then .marginal else .rejected

/-- The switching rules, given the verdicts at this level, newest first. -/
def switch (newest : List Verdict) : Level → Level
  | .reduced => if newest.head? = some .accepted then .reduced else .normal
  | .normal =>
    if 2 ≤ (newest.take 4).count .rejected then .tightened
    else if newest.take 4 = List.replicate 4 .accepted then .reduced else .normal
  | .tightened =>
    if newest.take 3 = List.replicate 3 .accepted then .normal
    else if 3 ≤ newest.count .rejected then .stopped else .tightened
  | .stopped => .stopped

/-- The verdict that a call gets, if lots are judged by `answer`. -/
def verdictOf (answer : Int → Int → Option Verdict) : Call → Option Verdict
  | .submit lotSize defectives => answer lotSize defectives
  | _ => none

def levelAfter (l : Level) (earlier : List Verdict) : Call → Option Verdict → Level
  | _, some v => switch (v :: earlier.reverse) l
  | .notify .irregularProduction, none => if l = .reduced then .normal else l
  | .notify .correctiveAction, none => if l = .stopped then .tightened else l
  | _, none => l

def step (s : Level × List Verdict) (call : Call) : Level × List Verdict :=
  let verdict := verdictOf (fun lotSize defectives => (planAt s.1 lotSize).map (judge defectives)) call
  let l := levelAfter s.1 s.2 call verdict
  (l, if l = s.1 then s.2 ++ verdict.toList else [])

def state (calls : List Call) : Level × List Verdict := calls.foldl step (.normal, [])

def Inspector.plan (t : Inspector) (lotSize : Int) : Option Plan := planAt (state t.calls).1 lotSize

def Inspector.submit (t : Inspector) (lotSize defectives : Int) : Option Verdict :=
  (planAt (state t.calls).1 lotSize).map (judge defectives)

def Inspector.level (t : Inspector) : Level := (state t.calls).1

def Inspector.record (t : Inspector) : List Verdict := (state t.calls).2

/-! ## Tests -/

#guard Inspector.plan ⟨⟨⟩, []⟩ 2 = some ⟨2, 0, 1⟩
#guard Inspector.submit ⟨⟨⟩, List.replicate 4 (.submit 9 1)⟩ 9 1 = some .marginal
#guard Inspector.level ⟨⟨⟩, [.submit 6 2, .submit 6 0, .submit 6 2]⟩ = .tightened
#guard Inspector.record ⟨⟨⟩, [.submit 6 2, .submit 6 0]⟩ = [.rejected, .accepted]

/-! ## Properties -/

def Level.strictness : Level → Nat | .reduced => 0 | .normal => 1 | .tightened => 2 | .stopped => 3

def Inspector.before (t : Inspector) : Inspector := { t with calls := t.calls.dropLast }

private theorem history_induction {P : Inspector → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Inspector) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Inspector.after] using next _ call ih

private theorem state_after (t : Inspector) (call : Call) : state (t.after call).calls = step (state t.calls) call := by
  simp [state, Inspector.after]

private theorem before_after (t : Inspector) (call : Call) : (t.after call).before = t := by
  simp [Inspector.before, Inspector.after]

private theorem last_after (t : Inspector) (call : Call) : (t.after call).calls.getLast? = some call :=
  List.getLast?_concat

private theorem rejection (l : Level) (vs : List Verdict) : l.strictness ≤ (switch (.rejected :: vs) l).strictness := by
  cases l <;> simp only [switch] <;> (repeat' split) <;> first | decide | simp_all [List.replicate]

theorem plan_is_from_the_table (t : Inspector) (lotSize : Int) :
    Inspector.plan t lotSize = planAt (Inspector.level t) lotSize :=
  rfl

theorem judged_by_the_plan (t : Inspector) (lotSize defectives : Int) :
    Inspector.submit t lotSize defectives = (Inspector.plan t lotSize).map (judge defectives) :=
  rfl

theorem switches_by_the_rules (t : Inspector) :
    Inspector.level t = (t.calls.getLast?.map fun call =>
      levelAfter (Inspector.level t.before) (Inspector.record t.before) call
        (verdictOf (Inspector.submit t.before) call)).getD .normal := by
  induction t using history_induction with
  | start => rfl
  | next t call _ => simp only [before_after, last_after, Inspector.level, state_after]; rfl

theorem record_is_since_last_switch (t : Inspector) :
    Inspector.record t = (t.calls.getLast?.map fun call =>
      if Inspector.level t = Inspector.level t.before
      then Inspector.record t.before ++ (verdictOf (Inspector.submit t.before) call).toList else []).getD [] := by
  induction t using history_induction with
  | start => rfl
  | next t call _ =>
    simp only [before_after, last_after, Inspector.record]
    unfold Inspector.level
    rw [state_after]
    rfl

theorem rejection_never_eases (t : Inspector) (lotSize defectives : Int) :
    Inspector.submit t lotSize defectives = some .rejected →
      (Inspector.level t).strictness ≤ (Inspector.level (t.after (.submit lotSize defectives))).strictness := by
  intro h
  rw [switches_by_the_rules (t.after _)]
  simp only [before_after, last_after, Option.map_some, verdictOf, h]
  exact rejection ..

/-! ## Postcondition and correctness -/

structure Post (plan : Inspector → Int → Option Plan) (submit : Inspector → Int → Int → Option Verdict) (level :
    Inspector → Level) (record : Inspector → List Verdict) : Prop where
  plan_is_from_the_table : ∀ (t : Inspector) (lotSize : Int),
    plan t lotSize = planAt (level t) lotSize
  judged_by_the_plan : ∀ (t : Inspector) (lotSize defectives : Int),
    submit t lotSize defectives = (plan t lotSize).map (judge defectives)
  switches_by_the_rules : ∀ (t : Inspector),
    level t = (t.calls.getLast?.map fun call =>
      levelAfter (level t.before) (record t.before) call
        (verdictOf (submit t.before) call)).getD .normal
  record_is_since_last_switch : ∀ (t : Inspector),
    record t = (t.calls.getLast?.map fun call =>
      if level t = level t.before
      then record t.before ++ (verdictOf (submit t.before) call).toList else []).getD []
  rejection_never_eases : ∀ (t : Inspector) (lotSize defectives : Int),
    submit t lotSize defectives = some .rejected →
      (level t).strictness ≤ (level (t.after (.submit lotSize defectives))).strictness

theorem correct : Post Inspector.plan Inspector.submit Inspector.level Inspector.record :=
  ⟨plan_is_from_the_table, judged_by_the_plan, switches_by_the_rules, record_is_since_last_switch,
    rejection_never_eases⟩

theorem unique (plan submit level record) (h : Post plan submit level record) :
    (∀ t n, plan t n = Inspector.plan t n) ∧ (∀ t n d, submit t n d = Inspector.submit t n d) ∧
      (∀ t, level t = Inspector.level t) ∧ ∀ t, record t = Inspector.record t := by
  have plans {t} (e : level t = Inspector.level t) (n) : plan t n = Inspector.plan t n := by
    rw [h.plan_is_from_the_table, e]; rfl
  have verdicts {t} (e : level t = Inspector.level t) : submit t = Inspector.submit t := by
    funext n d; rw [h.judged_by_the_plan, plans e]; rfl
  have same (t) : level t = Inspector.level t ∧ record t = Inspector.record t := by
    induction t using history_induction with
    | start => exact ⟨h.switches_by_the_rules _, h.record_is_since_last_switch _⟩
    | next t call ih =>
      have now : level (t.after call) = Inspector.level (t.after call) := by
        rw [h.switches_by_the_rules, switches_by_the_rules, before_after, ih.1, ih.2, verdicts ih.1]
      refine ⟨now, ?_⟩
      rw [h.record_is_since_last_switch, record_is_since_last_switch, before_after, now, ih.1, ih.2, verdicts ih.1]
  exact ⟨fun t => plans (same t).1, fun t n d => by rw [verdicts (same t).1], fun t => (same t).1, fun t => (same t).2⟩

end SamplingSwitching
