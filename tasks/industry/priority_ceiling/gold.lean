-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PriorityCeiling

/-! ## Implementation -/

inductive Status
  | ok | unknownTask | alreadyActive | idle | undeclared | alreadyHeld
  deriving DecidableEq

structure TaskConfig where
  priority : Int
  resources : List Int
  deriving DecidableEq, Inhabited

structure Job where
  task : Nat
  held : List Int
  deriving DecidableEq

structure Snapshot where
  jobs : List Job
  ready : List Nat
  deriving DecidableEq

inductive Call where
  | activate (task : Int) | acquire (resource : Int) | leave | snapshot

structure Created where
  tasks : List TaskConfig

/-- An object is known by the calls made so far. -/
structure Kernel where
  created : Created
  calls : List Call

def Kernel.after (k : Kernel) (call : Call) : Kernel := { k with calls := k.calls ++ [call] }

def priorityOf (c : Created) (task : Nat) : Int := c.tasks[task]!.priority

def declared (c : Created) (task : Nat) : List Int := c.tasks[task]!.resources

/-- The priority that a job runs at. -/
def level (c : Created) (job : Job) : Int :=
  c.tasks.foldr (fun u top => if ∃ r ∈ job.held, r ∈ u.resources then max u.priority top else top)
    (priorityOf c job.task)

def preempts (c : Created) (task : Nat) : List Job → Bool
  | [] => true
  | running :: _ => level c running < priorityOf c task

def enqueue (c : Created) (task : Nat) : List Nat → List Nat
  | [] => [task]
  | t :: ts => if priorityOf c task ≤ priorityOf c t then t :: enqueue c task ts else task :: t :: ts

/-- The running job gives up its last resource, or ends if it has none. -/
def unwind : List Job → List Job
  | ⟨task, _ :: held⟩ :: rest => ⟨task, held⟩ :: rest
  | jobs => jobs.tail

def screenTask (c : Created) (s : Snapshot) (task : Int) : Status :=
  if task < 0 ∨ c.tasks.length ≤ task then .unknownTask
  else if task.toNat ∈ s.ready ∨ ∃ j ∈ s.jobs, j.task = task.toNat then .alreadyActive
  else .ok

def screenResource (c : Created) (resource : Int) : List Job → Status
  | [] => .idle
  | j :: _ => if resource ∉ declared c j.task then .undeclared else if resource ∈ j.held then .alreadyHeld else .ok

def step (c : Created) (s : Snapshot) : Call → Snapshot
  | .activate task =>
    if screenTask c s task ≠ .ok then s
    else if preempts c task.toNat s.jobs then ⟨⟨task.toNat, []⟩ :: s.jobs, s.ready⟩
    else ⟨s.jobs, enqueue c task.toNat s.ready⟩
  | .acquire resource =>
    if screenResource c resource s.jobs = .ok then ⟨s.jobs.modifyHead fun j => ⟨j.task, resource :: j.held⟩, s.ready⟩
    else s
  | .leave =>
    match s.ready with
    | [] => ⟨unwind s.jobs, []⟩
    | t :: ts => if preempts c t (unwind s.jobs) then ⟨⟨t, []⟩ :: unwind s.jobs, ts⟩ else ⟨unwind s.jobs, t :: ts⟩
  | .snapshot => s

def state (k : Kernel) : Snapshot := k.calls.foldl (step k.created) ⟨[], []⟩

def Kernel.activate (k : Kernel) (task : Int) : Status := screenTask k.created (state k) task

def Kernel.acquire (k : Kernel) (resource : Int) : Status := screenResource k.created resource (state k).jobs

def Kernel.snapshot (k : Kernel) : Snapshot := state k

/-! ## Tests -/

#guard Kernel.snapshot ⟨⟨[⟨1, [0]⟩, ⟨2, []⟩, ⟨3, [0]⟩]⟩, [.activate 0, .acquire 0, .activate 1, .activate 2]⟩ =
  ⟨[⟨0, [0]⟩], [2, 1]⟩
#guard Kernel.acquire ⟨⟨[⟨1, [0]⟩, ⟨3, [0]⟩]⟩, [.activate 0, .acquire 0, .activate 1, .leave]⟩ 0 = .ok
#guard Kernel.activate ⟨⟨[⟨1, []⟩]⟩, [.activate 0]⟩ 0 = .alreadyActive

/-! ## Properties -/

/-- The task is more urgent than the job's own, and than every task that declares something the job holds. -/
def Outranks (c : Created) (task : Nat) (job : Job) : Prop :=
  priorityOf c job.task < priorityOf c task ∧
    ∀ u ∈ c.tasks, (∃ r ∈ job.held, r ∈ u.resources) → u.priority < priorityOf c task

instance : Decidable (Outranks c task job) := inferInstanceAs (Decidable (_ ∧ _))

abbrev MayStart (c : Created) (task : Nat) (jobs : List Job) : Prop := ∀ job ∈ jobs, Outranks c task job

private theorem history_induction {P : Kernel → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ k call, P k → P (k.after call)) (k : Kernel) : P k := by
  obtain ⟨c, calls⟩ := k
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Kernel.after] using next _ call ih

private theorem state_after (k : Kernel) (call : Call) : state (k.after call) = step k.created (state k) call := by
  simp [state, Kernel.after]

private theorem level_lt (c job t) : level c job < priorityOf c t ↔ Outranks c t job := by
  unfold level Outranks
  induction c.tasks with
  | nil => simp
  | cons u us ih =>
    rw [List.foldr_cons, List.forall_mem_cons]
    split
    · next h => rw [Int.max_lt, ih, imp_iff_right h, and_left_comm]
    · next h => rw [ih]; exact and_congr_right fun _ => ⟨fun k => ⟨(absurd · h), k⟩, (·.2)⟩

private theorem outranks_mono {c a b job} (h : Outranks c a job) (le : priorityOf c a ≤ priorityOf c b) :
    Outranks c b job :=
  ⟨Int.lt_of_lt_of_le h.1 le, fun u m k => Int.lt_of_lt_of_le (h.2 u m k) le⟩

private theorem outranks_disjoint {c t job} (h : Outranks c t job) : ∀ r ∈ declared c t, r ∉ job.held := by
  intro r m held
  by_cases lt : t < c.tasks.length
  · exact Int.lt_irrefl _ (h.2 c.tasks[t]! (by simp [lt]) ⟨r, held, m⟩)
  · rw [declared, getElem!_neg c.tasks t lt] at m
    cases m

private def Nested (c : Created) (jobs : List Job) : Prop :=
  jobs.Pairwise (fun a b => Outranks c a.task b) ∧ ∀ j ∈ jobs, j.held.Nodup ∧ ∀ r ∈ j.held, r ∈ declared c j.task

private theorem nested_cons {c j jobs} : Nested c (j :: jobs) ↔
    MayStart c j.task jobs ∧ (j.held.Nodup ∧ ∀ r ∈ j.held, r ∈ declared c j.task) ∧ Nested c jobs := by
  rw [Nested, List.pairwise_cons, List.forall_mem_cons]
  exact ⟨fun ⟨⟨a, b⟩, c, d⟩ => ⟨a, c, b, d⟩, fun ⟨a, c, b, d⟩ => ⟨⟨a, b⟩, c, d⟩⟩

private theorem nested_unwind {c jobs} (h : Nested c jobs) : Nested c (unwind jobs) := by
  match jobs with
  | [] => exact h
  | ⟨_, []⟩ :: _ => exact (nested_cons.1 h).2.2
  | ⟨_, _ :: _⟩ :: _ =>
    have ⟨a, ⟨b, d⟩, e⟩ := nested_cons.1 h
    exact nested_cons.2 ⟨a, ⟨(List.nodup_cons.1 b).2, (List.forall_mem_cons.1 d).2⟩, e⟩

private theorem preempts_iff {c jobs} (h : Nested c jobs) (t) : preempts c t jobs = true ↔ MayStart c t jobs := by
  cases jobs with
  | nil => simp [preempts, MayStart]
  | cons j jobs =>
    rw [preempts, decide_eq_true_iff, level_lt, MayStart, List.forall_mem_cons]
    exact ⟨fun o => ⟨o, fun b m => outranks_mono ((nested_cons.1 h).1 b m) (Int.le_of_lt o.1)⟩, (·.1)⟩

private abbrev Queued (c : Created) (ready : List Nat) : Prop :=
  ready.Pairwise fun a b => priorityOf c b ≤ priorityOf c a

private theorem enqueue_eq {c ready} (h : Queued c ready) (t) : enqueue c t ready =
    ready.filter (priorityOf c t ≤ priorityOf c ·) ++ t :: ready.filter (priorityOf c · < priorityOf c t) := by
  induction ready with
  | nil => rfl
  | cons a ready ih =>
    have ⟨first, rest⟩ := List.pairwise_cons.1 h
    rw [enqueue]
    split
    · next le => simp [ih rest, le, Int.not_lt.2 le]
    · have low : ∀ b ∈ a :: ready, priorityOf c b < priorityOf c t :=
        List.forall_mem_cons.2 ⟨by omega, fun b m => by have := first b m; omega⟩
      rw [List.filter_eq_nil_iff.2 fun b m => by simpa using low b m,
        List.filter_eq_self.2 fun b m => decide_eq_true (low b m)]
      rfl

private theorem enqueue_spec {c ready} (h : Queued c ready) (t) :
    Queued c (enqueue c t ready) ∧ ∀ a ∈ enqueue c t ready, a = t ∨ a ∈ ready := by
  rw [enqueue_eq h]
  simp only [Queued, List.pairwise_append, List.pairwise_cons, List.mem_append, List.mem_cons, List.mem_filter,
    decide_eq_true_eq]
  refine ⟨⟨h.filter _, ⟨fun _ _ => by omega, h.filter _⟩, ?_⟩, ?_⟩
  · rintro a ⟨_, _⟩ b (rfl | ⟨_, _⟩) <;> omega
  · rintro a (⟨m, _⟩ | e | ⟨m, _⟩) <;> simp [*]

private theorem first_may_start {c t ts jobs} (h : Queued c (t :: ts)) :
    (∃ a ∈ t :: ts, MayStart c a jobs) ↔ MayStart c t jobs := by
  refine ⟨fun ⟨a, m, may⟩ => ?_, fun may => ⟨t, by simp, may⟩⟩
  rcases List.mem_cons.1 m with rfl | m
  · exact may
  · exact fun j k => outranks_mono (may j k) ((List.pairwise_cons.1 h).1 a m)

private def Sound (c : Created) (s : Snapshot) : Prop :=
  Nested c s.jobs ∧ Queued c s.ready ∧ ∀ t ∈ s.ready, ¬ MayStart c t s.jobs

private theorem step_sound {c s} (h : Sound c s) (call) : Sound c (step c s call) := by
  obtain ⟨jobs, ready⟩ := s
  have ⟨nested, queued, waits⟩ := h
  dsimp only at nested queued waits
  cases call with
  | snapshot => exact h
  | activate task =>
    simp only [step, preempts_iff nested]
    split
    · exact h
    split
    · next may =>
      exact ⟨nested_cons.2 ⟨may, by simp, nested⟩, queued, fun t m k => waits t m (List.forall_mem_cons.1 k).2⟩
    · next no =>
      have ⟨q, mem⟩ := enqueue_spec queued task.toNat
      exact ⟨nested, q, fun t m => (mem t m).elim (· ▸ no) (waits t)⟩
  | acquire r =>
    simp only [step]
    split
    · next ok =>
      cases jobs with
      | nil => cases ok
      | cons j jobs =>
        have ⟨known, fresh⟩ : r ∈ declared c j.task ∧ r ∉ j.held := by grind [screenResource]
        have ⟨a, ⟨b, d⟩, e⟩ := nested_cons.1 nested
        refine ⟨nested_cons.2 ⟨a, ⟨List.nodup_cons.2 ⟨fresh, b⟩, List.forall_mem_cons.2 ⟨known, d⟩⟩, e⟩, queued,
          fun t m k => ?_⟩
        have ⟨o, rest⟩ := List.forall_mem_cons.1 k
        exact waits t m (List.forall_mem_cons.2
          ⟨⟨o.1, fun u m ⟨x, p, q⟩ => o.2 u m ⟨x, List.mem_cons_of_mem _ p, q⟩⟩, rest⟩)
    · exact h
  | leave =>
    have nested := nested_unwind nested
    cases ready with
    | nil => exact ⟨nested, .nil, nofun⟩
    | cons t ts =>
      have ⟨first, rest⟩ := List.pairwise_cons.1 queued
      simp only [step, preempts_iff nested]
      split
      · next may =>
        exact ⟨nested_cons.2 ⟨may, by simp, nested⟩, rest, fun a m k =>
          Int.not_lt.2 (first a m) (k ⟨t, []⟩ (by simp)).1⟩
      · next no => exact ⟨nested, queued, fun a m k => no ((first_may_start queued).1 ⟨a, m, k⟩)⟩

private theorem sound (k : Kernel) : Sound k.created (state k) := by
  induction k using history_induction with
  | start c => exact ⟨⟨.nil, nofun⟩, .nil, nofun⟩
  | next k call ih => rw [state_after]; exact step_sound ih call

/-- No job will ever have to wait for one that it preempted. -/
theorem declared_resources_are_free (k : Kernel) :
    (Kernel.snapshot k).jobs.Pairwise fun a b => ∀ r ∈ declared k.created a.task, r ∉ b.held :=
  (sound k).1.1.imp outranks_disjoint

theorem mutual_exclusion (k : Kernel) : ((Kernel.snapshot k).jobs.flatMap (·.held)).Nodup := by
  have ⟨order, own⟩ := (sound k).1
  refine List.pairwise_flatMap.2 ⟨fun j m => (own j m).1, order.imp_of_mem fun m _ o x p y q e => ?_⟩
  exact outranks_disjoint o x ((own _ m).2 x p) (e ▸ q)

/-- A ready task is kept back by some job, and by at most one of lower priority. -/
theorem blocking_is_bounded (k : Kernel) :
    let s := Kernel.snapshot k
    ∀ t ∈ s.ready, (s.jobs.any fun j => ¬ Outranks k.created t j) ∧
      (s.jobs.countP fun j => priorityOf k.created j.task < priorityOf k.created t ∧ ¬ Outranks k.created t j) ≤ 1 := by
  intro s t m
  refine ⟨by simpa [MayStart, s, Kernel.snapshot] using (sound k).2.2 t m, ?_⟩
  have order : s.jobs.Pairwise _ := (sound k).1.1
  generalize s.jobs = jobs at order
  induction order with
  | nil => simp
  | cons first _ ih =>
    rw [List.countP_cons]
    split
    · next h =>
      rw [List.countP_eq_zero.2 fun b m k => (of_decide_eq_true k).2
        (outranks_mono (first b m) (Int.le_of_lt (of_decide_eq_true h).1))]
      decide
    · exact ih

theorem starts_idle (c : Created) : Kernel.snapshot ⟨c, []⟩ = ⟨[], []⟩ := rfl

theorem activation_is_screened (k : Kernel) (task : Int) :
    let s := Kernel.snapshot k
    Kernel.activate k task =
      if task < 0 ∨ k.created.tasks.length ≤ task then .unknownTask
      else if task.toNat ∈ s.ready ++ s.jobs.map (·.task) then .alreadyActive else .ok := by
  simp only [Kernel.activate, Kernel.snapshot, screenTask, List.mem_append, List.mem_map]

theorem activation_starts_or_queues (k : Kernel) (task : Int) :
    let s := Kernel.snapshot k
    let p := priorityOf k.created
    let t := task.toNat
    Kernel.snapshot (k.after (.activate task)) =
      if Kernel.activate k task ≠ .ok then s
      else if MayStart k.created t s.jobs then ⟨⟨t, []⟩ :: s.jobs, s.ready⟩
      else ⟨s.jobs, s.ready.filter (p t ≤ p ·) ++ t :: s.ready.filter (p · < p t)⟩ := by
  simp only [Kernel.snapshot, state_after, step, preempts_iff (sound k).1, enqueue_eq (sound k).2.1]
  rfl

/-- A declared resource is granted exactly if no job at all holds it. -/
theorem granted_when_free (k : Kernel) (resource : Int) :
    let jobs := (Kernel.snapshot k).jobs
    Kernel.acquire k resource =
      if jobs = [] then .idle
      else if jobs.head?.any (resource ∉ declared k.created ·.task) then .undeclared
      else if jobs.any (resource ∈ ·.held) then .alreadyHeld else .ok := by
  have free := declared_resources_are_free k
  rw [Kernel.acquire, ← Kernel.snapshot]
  generalize (Kernel.snapshot k).jobs = jobs at free
  cases free with
  | nil => rfl
  | @cons j rest first _ =>
    by_cases known : resource ∈ declared k.created j.task
    · have : rest.any (resource ∈ ·.held) = false := by simpa using fun b m => first b m _ known
      simp [screenResource, known, this]
    · simp [screenResource, known]

theorem running_job_holds_the_grant (k : Kernel) (resource : Int) :
    let s := Kernel.snapshot k
    Kernel.snapshot (k.after (.acquire resource)) =
      if Kernel.acquire k resource = .ok then ⟨s.jobs.modifyHead fun j => ⟨j.task, resource :: j.held⟩, s.ready⟩
      else s :=
  state_after ..

/-- If any ready task may start afterwards, the first does. -/
theorem leaving_reschedules (k : Kernel) :
    let s := Kernel.snapshot k
    Kernel.snapshot (k.after .leave) =
      if ∃ t ∈ s.ready, MayStart k.created t (unwind s.jobs) then ⟨⟨s.ready.headD 0, []⟩ :: unwind s.jobs, s.ready.tail⟩
      else ⟨unwind s.jobs, s.ready⟩ := by
  have ⟨nested, queued, _⟩ := sound k
  rw [Kernel.snapshot, Kernel.snapshot, state_after]
  generalize state k = s at nested queued
  obtain ⟨jobs, _ | ⟨t, ts⟩⟩ := s
  · simp [step]
  · simp only [step, preempts_iff (nested_unwind nested), first_may_start queued, List.headD_cons, List.tail_cons]

theorem looking_changes_nothing (k : Kernel) : Kernel.snapshot (k.after .snapshot) = Kernel.snapshot k :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (activate acquire : Kernel → Int → Status) (snapshot : Kernel → Snapshot) : Prop where
  declared_resources_are_free : ∀ (k : Kernel),
    (snapshot k).jobs.Pairwise fun a b => ∀ r ∈ declared k.created a.task, r ∉ b.held
  mutual_exclusion : ∀ (k : Kernel), ((snapshot k).jobs.flatMap (·.held)).Nodup
  blocking_is_bounded : ∀ (k : Kernel),
    let s := snapshot k
    ∀ t ∈ s.ready, (s.jobs.any fun j => ¬ Outranks k.created t j) ∧
      (s.jobs.countP fun j => priorityOf k.created j.task < priorityOf k.created t ∧ ¬ Outranks k.created t j) ≤ 1
  starts_idle : ∀ (c : Created), snapshot ⟨c, []⟩ = ⟨[], []⟩
  activation_is_screened : ∀ (k : Kernel) (task : Int),
    let s := snapshot k
    activate k task =
      if task < 0 ∨ k.created.tasks.length ≤ task then .unknownTask
      else if task.toNat ∈ s.ready ++ s.jobs.map (·.task) then .alreadyActive else .ok
  activation_starts_or_queues : ∀ (k : Kernel) (task : Int),
    let s := snapshot k
    let p := priorityOf k.created
    let t := task.toNat
    snapshot (k.after (.activate task)) =
      if activate k task ≠ .ok then s
      else if MayStart k.created t s.jobs then ⟨⟨t, []⟩ :: s.jobs, s.ready⟩
      else ⟨s.jobs, s.ready.filter (p t ≤ p ·) ++ t :: s.ready.filter (p · < p t)⟩
  granted_when_free : ∀ (k : Kernel) (resource : Int),
    let jobs := (snapshot k).jobs
    acquire k resource =
      if jobs = [] then .idle
      else if jobs.head?.any (resource ∉ declared k.created ·.task) then .undeclared
      else if jobs.any (resource ∈ ·.held) then .alreadyHeld else .ok
  running_job_holds_the_grant : ∀ (k : Kernel) (resource : Int),
    let s := snapshot k
    snapshot (k.after (.acquire resource)) =
      if acquire k resource = .ok then ⟨s.jobs.modifyHead fun j => ⟨j.task, resource :: j.held⟩, s.ready⟩
      else s
  leaving_reschedules : ∀ (k : Kernel),
    let s := snapshot k
    snapshot (k.after .leave) =
      if ∃ t ∈ s.ready, MayStart k.created t (unwind s.jobs) then ⟨⟨s.ready.headD 0, []⟩ :: unwind s.jobs, s.ready.tail⟩
      else ⟨unwind s.jobs, s.ready⟩
  looking_changes_nothing : ∀ (k : Kernel), snapshot (k.after .snapshot) = snapshot k

theorem correct : Post Kernel.activate Kernel.acquire Kernel.snapshot :=
  ⟨declared_resources_are_free, mutual_exclusion, blocking_is_bounded, starts_idle, activation_is_screened,
    activation_starts_or_queues, granted_when_free, running_job_holds_the_grant, leaving_reschedules,
    looking_changes_nothing⟩

theorem unique (activate acquire snapshot) (h : Post activate acquire snapshot) :
    (∀ k task, activate k task = Kernel.activate k task) ∧ (∀ k r, acquire k r = Kernel.acquire k r) ∧
      ∀ k, snapshot k = Kernel.snapshot k := by
  have activates (k task) (e : snapshot k = Kernel.snapshot k) : activate k task = Kernel.activate k task := by
    rw [h.activation_is_screened, activation_is_screened, e]
  have acquires (k r) (e : snapshot k = Kernel.snapshot k) : acquire k r = Kernel.acquire k r := by
    rw [h.granted_when_free, granted_when_free, e]
  have same (k) : snapshot k = Kernel.snapshot k := by
    induction k using history_induction with
    | start c => exact h.starts_idle c
    | next k call ih =>
      cases call with
      | activate task => rw [h.activation_starts_or_queues, activation_starts_or_queues, activates k task ih, ih]
      | acquire r => rw [h.running_job_holds_the_grant, running_job_holds_the_grant, acquires k r ih, ih]
      | leave => rw [h.leaving_reschedules, leaving_reschedules, ih]
      | snapshot => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
  exact ⟨fun k task => activates k task (same k), fun k r => acquires k r (same k), same⟩

end PriorityCeiling
