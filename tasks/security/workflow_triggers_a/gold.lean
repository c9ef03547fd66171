-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WorkflowTriggers

/-! ## Implementation -/

inductive Trigger | push | ownRequest | forkRequest | forkComment
  deriving DecidableEq

inductive Checkout | base | head | merge
  deriving DecidableEq

structure Job where
  checkout : Checkout
  downloads : List Int
  uploads : List Int
  restores : Option Int
  saves : Option Int
  wantsSecrets : Bool

structure Plan where
  tainted : List Bool
  granted : List Nat
  deriving DecidableEq

def Job.untrusted (job : Job) (trigger : Trigger) : Bool :=
  (trigger == .forkRequest || trigger == .forkComment) && job.checkout != .base

def Job.takesArtefact (job writer : Job) : Bool := job.downloads.any (· ∈ writer.uploads)

def Job.takesCache (job writer : Job) : Bool := job.restores.isSome && job.restores == writer.saves

/-- Job `i` runs untrusted code, or takes what one of the earlier jobs that are marked wrote. -/
def exposed (trigger : Trigger) (jobs : List Job) (earlier : List Bool) (i : Nat) : Bool :=
  jobs[i]?.any fun job => job.untrusted trigger ||
    (jobs.zip earlier).any fun p => p.2 && (job.takesArtefact p.1 || job.takesCache p.1)

def build (rule : List Bool → Nat → Bool) : Nat → List Bool
  | 0 => []
  | n + 1 => let earlier := build rule n; earlier ++ [rule earlier n]

def eligible (jobs : List Job) (tainted : List Bool) (i : Nat) : Bool :=
  jobs[i]?.any (·.wantsSecrets) && !tainted.getD i false

def planSecrets (trigger : Trigger) (jobs : List Job) : Plan :=
  let tainted := build (exposed trigger jobs) jobs.length
  ⟨tainted, (List.range jobs.length).filter (eligible jobs tainted)⟩

/-! ## Tests -/

#guard planSecrets .forkRequest [⟨.head, [], [1], none, some 5, true⟩, ⟨.base, [], [], some 5, none, true⟩,
  ⟨.base, [5], [], some 1, none, true⟩] = ⟨[true, true, false], [2]⟩

/-! ## Precondition -/

def Pre (_trigger : Trigger) (jobs : List Job) : Prop := jobs.length ≤ 8

/-! ## Properties -/

private theorem build_length (rule n) : (build rule n).length = n := by induction n <;> simp [build, *]

private theorem build_take (rule) {n i} (h : i ≤ n) : (build rule n).take i = build rule i := by
  induction h with
  | refl => exact List.take_of_length_le (Nat.le_of_eq (build_length ..))
  | step le ih => rw [build, List.take_append_of_le_length (by rw [build_length]; exact le), ih]

private theorem take_next {t : List Bool} {i} (h : i < t.length) :
    t.take (i + 1) = t.take i ++ [t.getD i false] := by
  rw [List.take_add_one, List.getD_eq_getElem?_getD, List.getElem?_eq_getElem h]
  rfl

private theorem build_at (rule) {n i} (h : i < n) : (build rule n).getD i false = rule ((build rule n).take i) i := by
  have e := take_next (t := build rule n) (i := i) (by rwa [build_length])
  rw [build_take rule (i := i + 1) h, build_take rule (Nat.le_of_lt h), build] at e
  rw [build_take rule (Nat.le_of_lt h)]
  exact (List.cons.inj (List.append_cancel_left e)).1.symm

private theorem build_only {rule n} {t : List Bool} (l : t.length = n)
    (h : ∀ i < n, t.getD i false = rule (t.take i) i) : t = build rule n := by
  have front (i) : i ≤ n → t.take i = build rule i := by
    induction i with
    | zero => exact fun _ => rfl
    | succ i ih => exact fun le => by rw [take_next (by omega), h i le, ih (by omega), build]
  rw [← front n (Nat.le_refl _), List.take_of_length_le (Nat.le_of_eq l)]

theorem no_exposed_job_gets_secrets (trigger : Trigger) (jobs : List Job) :
    (planSecrets trigger jobs).granted.any
      (fun i => exposed trigger jobs ((planSecrets trigger jobs).tainted.take i) i) = false := by
  simp only [planSecrets]
  refine List.any_eq_false.2 fun i m bad => ?_
  have ⟨lt, ok⟩ := List.mem_filter.1 m
  rw [eligible, build_at _ (List.mem_range.1 lt), bad] at ok
  simp at ok

theorem one_mark_each (trigger : Trigger) (jobs : List Job) :
    (planSecrets trigger jobs).tainted.length = jobs.length := build_length ..

theorem tainted_iff_exposed (trigger : Trigger) (jobs : List Job) :
    let tainted := (planSecrets trigger jobs).tainted
    ∀ i < jobs.length, tainted.getD i false = exposed trigger jobs (tainted.take i) i :=
  fun _ lt => build_at _ lt

theorem granted_jobs_are_eligible (trigger : Trigger) (jobs : List Job) :
    ∀ i ∈ (planSecrets trigger jobs).granted,
      i < jobs.length ∧ eligible jobs (planSecrets trigger jobs).tainted i = true :=
  fun _ m => (List.mem_filter.1 m).imp_left List.mem_range.1

theorem no_eligible_job_is_refused (trigger : Trigger) (jobs : List Job) :
    ∀ i < jobs.length, eligible jobs (planSecrets trigger jobs).tainted i = true →
      i ∈ (planSecrets trigger jobs).granted :=
  fun _ lt ok => List.mem_filter.2 ⟨List.mem_range.2 lt, ok⟩

theorem granted_jobs_ascend (trigger : Trigger) (jobs : List Job) :
    (planSecrets trigger jobs).granted.Pairwise (· < ·) := List.pairwise_lt_range.filter _

/-! ## Postcondition and correctness -/

structure Post (trigger : Trigger) (jobs : List Job) (result : Plan) : Prop where
  no_exposed_job_gets_secrets :
    result.granted.any
      (fun i => exposed trigger jobs (result.tainted.take i) i) = false
  one_mark_each :
    result.tainted.length = jobs.length
  tainted_iff_exposed :
    let tainted := result.tainted
    ∀ i < jobs.length, tainted.getD i false = exposed trigger jobs (tainted.take i) i
  granted_jobs_are_eligible :
    ∀ i ∈ result.granted,
      i < jobs.length ∧ eligible jobs result.tainted i = true
  no_eligible_job_is_refused :
    ∀ i < jobs.length, eligible jobs result.tainted i = true →
      i ∈ result.granted
  granted_jobs_ascend :
    result.granted.Pairwise (· < ·)

theorem correct (trigger : Trigger) (jobs : List Job) (_ : Pre trigger jobs) :
    Post trigger jobs (planSecrets trigger jobs) :=
  ⟨no_exposed_job_gets_secrets trigger jobs,
    one_mark_each trigger jobs,
    tainted_iff_exposed trigger jobs,
    granted_jobs_are_eligible trigger jobs,
    no_eligible_job_is_refused trigger jobs,
    granted_jobs_ascend trigger jobs⟩

theorem unique (trigger : Trigger) (jobs : List Job) (result : Plan)
    (valid : Pre trigger jobs) (h : Post trigger jobs result) :
    result = planSecrets trigger jobs := by
  have k := correct trigger jobs valid
  generalize planSecrets trigger jobs = other at k
  have tainted : result.tainted = other.tainted :=
    (build_only h.one_mark_each h.tainted_iff_exposed).trans
      (build_only k.one_mark_each k.tainted_iff_exposed).symm
  have within {a b} (h : Post trigger jobs a) (k : Post trigger jobs b) (e : a.tainted = b.tainted) (i)
      (m : i ∈ a.granted) : i ∈ b.granted :=
    k.no_eligible_job_is_refused i (h.granted_jobs_are_eligible i m).1 (e ▸ (h.granted_jobs_are_eligible i m).2)
  have p := h.granted_jobs_ascend
  have q := k.granted_jobs_ascend
  have granted := List.Perm.eq_of_pairwise (fun a b _ _ u v => (Nat.lt_asymm u v).elim) p q
    ((List.perm_ext_iff_of_nodup (p.imp Nat.ne_of_lt) (q.imp Nat.ne_of_lt)).2 fun i =>
      ⟨within h k tainted i, within k h tainted.symm i⟩)
  show Plan.mk result.tainted result.granted = _
  rw [tainted, granted]

/-! ## Imperative version -/

def planSecretsImp (trigger : Trigger) (jobs : List Job) : Plan := Id.run do
  let mut tainted : List Bool := []
  for i in List.range jobs.length do
    tainted := tainted ++ [exposed trigger jobs tainted i]
  return ⟨tainted, (List.range jobs.length).filter (eligible jobs tainted)⟩

#guard planSecretsImp .push [⟨.head, [], [1], none, some 5, true⟩] = ⟨[false], [0]⟩

theorem imp_eq (trigger : Trigger) (jobs : List Job) : planSecretsImp trigger jobs = planSecrets trigger jobs := by
  have loop (rule n) : (List.range n).foldl (fun t i => t ++ [rule t i]) [] = build rule n := by
    induction n with
    | zero => rfl
    | succ n ih => rw [List.range_succ, List.foldl_append, ih]; rfl
  simp [planSecretsImp, planSecrets, loop]

end WorkflowTriggers
