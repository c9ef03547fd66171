-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MulticastFilters

/-! ## Implementation -/

inductive Mode | including | excluding
  deriving DecidableEq

inductive Kind | isInclude | isExclude | toInclude | toExclude | allow | block
  deriving DecidableEq

structure Listen where
  socket : Int
  mode : Mode
  sources : List Int

structure Filter where
  mode : Mode
  sources : List Int
  deriving DecidableEq

structure Record where
  kind : Kind
  sources : List Int
  deriving DecidableEq

structure Report where
  state : Filter
  changes : List Record
  answer : Option Record
  deriving DecidableEq

def Filter.passes (f : Filter) (source : Int) : Bool := f.sources.contains source != decide (f.mode = .excluding)

def Listen.valid (c : Listen) : Bool := c.sources.length ≤ 4 && !c.sources.contains 0

/-- Each socket's last valid call. -/
def inForce : List Listen → List Listen
  | [] => []
  | c :: later =>
    if c.valid && later.all fun d => d.socket ≠ c.socket || !d.valid
    then c :: inForce later else inForce later

def wanted (calls : List Listen) (source : Int) : Bool :=
  (inForce calls).any fun c => Filter.passes ⟨c.mode, c.sources⟩ source

def excludes (calls : List Listen) : Bool := (inForce calls).any (·.mode = .excluding)

def mentioned (calls : List Listen) : List Int := calls.flatMap (·.sources)

def ascending : List Int → List Int
  | [] => []
  | x :: xs =>
    let rest := ascending xs
    rest.filter (· < x) ++ x :: rest.filter (x < ·)

def merged (calls : List Listen) : Filter :=
  ⟨if excludes calls then .excluding else .including,
    (ascending (mentioned calls)).filter fun s => wanted calls s != excludes calls⟩

/-- The sources that the first filter lets through and the second does not, if both have the same mode. -/
def gained (a b : Filter) : List Int := (a.sources ++ b.sources).filter fun s => a.passes s && !b.passes s

def record (kind : Kind) (sources : List Int) : Option Record := if sources = [] then none else some ⟨kind, sources⟩

def difference (old new : Filter) : List Record :=
  if old.mode = new.mode then (record .allow (gained new old)).toList ++ (record .block (gained old new)).toList
  else [⟨if new.mode = .including then .toInclude else .toExclude, new.sources⟩]

def reply (state : Filter) (query : List Int) : Option Record :=
  if query ≠ [] then record .isInclude ((ascending query).filter state.passes)
  else if state.mode = .excluding then some ⟨.isExclude, state.sources⟩ else record .isInclude state.sources

def report (earlier recent : List Listen) (query : List Int) : Report :=
  let state := merged (earlier ++ recent)
  ⟨state, difference (merged earlier) state, reply state query⟩

/-! ## Tests -/

#guard report [⟨1, .including, [2, 1]⟩] [⟨1, .including, [3, 2]⟩] [3, 1] =
  ⟨⟨.including, [2, 3]⟩, [⟨.allow, [3]⟩, ⟨.block, [1]⟩], some ⟨.isInclude, [3]⟩⟩

/-! ## Precondition -/

def Pre (earlier recent : List Listen) (_query : List Int) : Prop :=
  earlier.length ≤ 6 ∧ recent.length ≤ 6 ∧ ∀ c ∈ earlier ++ recent, c.sources.length ≤ 8

/-! ## Properties -/

/-- Whether the router lets a source through after a record, given whether it did before. -/
def applied (source : Int) (before : Bool) (r : Record) : Bool :=
  match r.kind with
  | .isInclude | .toInclude => r.sources.contains source
  | .isExclude | .toExclude => !r.sources.contains source
  | .allow => before || r.sources.contains source
  | .block => before && !r.sources.contains source

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_ascending (xs : List Int) (s : Int) : s ∈ ascending xs ↔ s ∈ xs := by
  induction xs <;> grind [ascending]

private theorem ascending_sorted (xs : List Int) : (ascending xs).Pairwise (· < ·) := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [ascending, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩) <;> omega

private theorem replayed (old new : Filter) (s : Int) :
    (difference old new).foldl (applied s) (old.passes s) = new.passes s := by
  have allow (b xs) : (record .allow xs).toList.foldl (applied s) b = (b || xs.contains s) := by
    cases xs <;> simp [record, applied]
  have block (b xs) : (record .block xs).toList.foldl (applied s) b = (b && !xs.contains s) := by
    cases xs <;> simp [record, applied]
  obtain ⟨m, a⟩ := old
  obtain ⟨n, b⟩ := new
  unfold difference
  split
  · next same =>
    cases same
    rw [List.foldl_append, allow, block]
    cases m <;> by_cases x : s ∈ a <;> by_cases y : s ∈ b <;> simp [gained, Filter.passes, x, y]
  · cases n <;> simp [applied, Filter.passes]

theorem excludes_iff_a_socket_does (earlier recent : List Listen) (query : List Int) :
    (report earlier recent query).state.mode = .excluding ↔ excludes (earlier ++ recent) = true := by
  simp [report, merged]

theorem passes_iff_a_socket_wants (earlier recent : List Listen) (query : List Int) :
    ∀ s ∈ mentioned (earlier ++ recent), (report earlier recent query).state.passes s = wanted (earlier ++ recent) s := by
  intro s m
  simp only [report]
  generalize earlier ++ recent = calls at m
  cases e : excludes calls <;> cases w : wanted calls s <;> simp [merged, Filter.passes, mem_ascending, m, e, w]

theorem lists_only_mentioned_sources (earlier recent : List Listen) (query : List Int) :
    ∀ s ∈ (report earlier recent query).state.sources, s ∈ mentioned (earlier ++ recent) :=
  fun _ m => (mem_ascending ..).1 (List.mem_filter.1 m).1

theorem sources_ascend (earlier recent : List Listen) (query : List Int) :
    (report earlier recent query).state.sources.Pairwise (· < ·) :=
  (ascending_sorted _).filter _

theorem router_catches_up (earlier recent : List Listen) (query : List Int) :
    ∀ s ∈ mentioned (earlier ++ recent),
      (report earlier recent query).changes.foldl (applied s) ((merged earlier).passes s) =
        (report earlier recent query).state.passes s :=
  fun _ _ => replayed ..

theorem sends_only_the_difference (earlier recent : List Listen) (query : List Int) :
    (report earlier recent query).changes = difference (merged earlier) (report earlier recent query).state :=
  rfl

theorem answers_from_the_new_state (earlier recent : List Listen) (query : List Int) :
    (report earlier recent query).answer = reply (report earlier recent query).state query :=
  rfl

/-! ## Postcondition and correctness -/

structure Post (run : List Listen → List Listen → List Int → Report) : Prop where
  excludes_iff_a_socket_does : ∀ (earlier recent : List Listen) (query : List Int),
    (run earlier recent query).state.mode = .excluding ↔ excludes (earlier ++ recent) = true
  passes_iff_a_socket_wants : ∀ (earlier recent : List Listen) (query : List Int),
    ∀ s ∈ mentioned (earlier ++ recent), (run earlier recent query).state.passes s = wanted (earlier ++ recent) s
  lists_only_mentioned_sources : ∀ (earlier recent : List Listen) (query : List Int),
    ∀ s ∈ (run earlier recent query).state.sources, s ∈ mentioned (earlier ++ recent)
  sources_ascend : ∀ (earlier recent : List Listen) (query : List Int),
    (run earlier recent query).state.sources.Pairwise (· < ·)
  router_catches_up : ∀ (earlier recent : List Listen) (query : List Int),
    ∀ s ∈ mentioned (earlier ++ recent),
      (run earlier recent query).changes.foldl (applied s) ((merged earlier).passes s) =
        (run earlier recent query).state.passes s
  sends_only_the_difference : ∀ (earlier recent : List Listen) (query : List Int),
    (run earlier recent query).changes = difference (merged earlier) (run earlier recent query).state
  answers_from_the_new_state : ∀ (earlier recent : List Listen) (query : List Int),
    (run earlier recent query).answer = reply (run earlier recent query).state query

theorem correct : Post report :=
  ⟨excludes_iff_a_socket_does, passes_iff_a_socket_wants, lists_only_mentioned_sources, sources_ascend,
    router_catches_up, sends_only_the_difference, answers_from_the_new_state⟩

private theorem same_mode {f g} (h : Post f) (k : Post g) (a b q) : (f a b q).state.mode = (g a b q).state.mode := by
  have := (h.excludes_iff_a_socket_does a b q).trans (k.excludes_iff_a_socket_does a b q).symm
  revert this
  cases (f a b q).state.mode <;> cases (g a b q).state.mode <;> decide

private theorem included {f g} (h : Post f) (k : Post g) (a b q s) (m : s ∈ (f a b q).state.sources) :
    s ∈ (g a b q).state.sources := by
  have n := h.lists_only_mentioned_sources a b q s m
  have := (h.passes_iff_a_socket_wants a b q s n).trans (k.passes_iff_a_socket_wants a b q s n).symm
  rw [Filter.passes, Filter.passes, same_mode h k, Bool.bne_left_inj] at this
  simpa [m] using this.symm

theorem unique (run : List Listen → List Listen → List Int → Report) (h : Post run) :
    ∀ earlier recent query, Pre earlier recent query → run earlier recent query = report earlier recent query := by
  intro a b q _
  have state : (run a b q).state = (report a b q).state := by
    show Filter.mk (run a b q).state.mode (run a b q).state.sources = _
    rw [same_mode h correct, sorted_ext (fun _ _ => Int.lt_asymm) (h.sources_ascend a b q) (sources_ascend a b q)
      fun s => ⟨included h correct a b q s, included correct h a b q s⟩]
  show Report.mk (run a b q).state (run a b q).changes (run a b q).answer = _
  rw [h.sends_only_the_difference, h.answers_from_the_new_state, state]
  rfl

/-! ## Imperative version -/

def reportImp (earlier recent : List Listen) (query : List Int) : Report := Id.run do
  let old := merged earlier
  let new := merged (earlier ++ recent)
  return ⟨new, difference old new, reply new query⟩

#guard (reportImp [] [⟨1, .excluding, [4, 2]⟩] []).changes = [⟨.toExclude, [2, 4]⟩]

theorem imp_eq (earlier recent : List Listen) (query : List Int) :
    reportImp earlier recent query = report earlier recent query := rfl

end MulticastFilters
