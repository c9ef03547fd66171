-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ListScheduling

/-! ## Implementation -/

inductive Resource | add | multiply | load | store
  deriving DecidableEq, Inhabited

inductive Hazard | readAfterWrite | writeAfterRead | writeAfterWrite
  deriving DecidableEq

structure Instruction where
  unit : Resource
  result : Int
  operands : List Int
  deriving Inhabited

structure Edge where
  earlier : Nat
  later : Nat
  hazard : Hazard
  deriving DecidableEq

structure Analysis where
  edges : List Edge
  earliest : List Int
  length : Int
  latest : List Int
  slack : List Int
  deriving DecidableEq

def Instruction.latency (i : Instruction) : Int := match i.unit with | .multiply => 3 | .load => 2 | _ => 1

/-- A location is a register, or `none` for memory. -/
def Instruction.written (i : Instruction) : Option Int := if i.unit = .store then none else some i.result

def Instruction.reads (i : Instruction) : Option Int → Bool
  | none => i.unit = .load
  | some register => register ∈ i.operands

def untouched (block : List Instruction) (e : Edge) (location : Option Int) : Bool :=
  ((block.take e.later).drop (e.earlier + 1)).all (·.written != location)

def depends (block : List Instruction) (e : Edge) : Bool :=
  let first := block.getD e.earlier default
  let second := block.getD e.later default
  match e.hazard with
  | .readAfterWrite => second.reads first.written && untouched block e first.written
  | .writeAfterRead => first.reads second.written && untouched block e second.written
  | .writeAfterWrite => first.written == second.written && untouched block e second.written

def delay (block : List Instruction) (e : Edge) : Int :=
  match e.hazard with
  | .readAfterWrite => (block.getD e.earlier default).latency
  | .writeAfterRead => 0
  | .writeAfterWrite => max ((block.getD e.earlier default).latency - (block.getD e.later default).latency) 0 + 1

def hazards : List Hazard := [.readAfterWrite, .writeAfterRead, .writeAfterWrite]

def pairs (n : Nat) : List Edge :=
  (List.range n).flatMap fun j => (List.range j).flatMap fun i => hazards.map (⟨i, j, ·⟩)

/-- The cycles before which instruction `i` may not start. -/
def floors (block : List Instruction) (edges : List Edge) (starts : List Int) (i : Nat) : List Int :=
  0 :: (edges.filter (·.later = i)).map fun e => starts.getD e.earlier 0 + delay block e

/-- The cycles after which it may not start. -/
def ceilings (block : List Instruction) (edges : List Edge) (length : Int) (starts : List Int) (i : Nat) : List Int :=
  (length - block[i]!.latency) :: (edges.filter (·.earlier = i)).map fun e => starts.getD e.later 0 - delay block e

def finishes (block : List Instruction) (starts : List Int) : List Int :=
  0 :: (List.range block.length).map fun i => starts.getD i 0 + block[i]!.latency

def greatest (xs : List Int) : Int := xs.max?.getD 0

def least (xs : List Int) : Int := xs.min?.getD 0

def settle (n : Nat) (rule : List Int → Nat → Int) : List Int :=
  Nat.repeat (fun table => (List.range n).map (rule table)) (n + 1) []

def analyseBlock (block : List Instruction) : Analysis :=
  let edges := (pairs block.length).filter (depends block)
  let earliest := settle block.length fun t i => greatest (floors block edges t i)
  let length := greatest (finishes block earliest)
  let latest := settle block.length fun t i => least (ceilings block edges length t i)
  ⟨edges, earliest, length, latest, (List.range block.length).map fun i => latest.getD i 0 - earliest.getD i 0⟩

/-! ## Tests -/

#guard analyseBlock [⟨.load, 1, [0]⟩, ⟨.add, 2, []⟩, ⟨.multiply, 3, [1, 2]⟩] =
  ⟨[⟨0, 2, .readAfterWrite⟩, ⟨1, 2, .readAfterWrite⟩], [0, 0, 2], 5, [0, 1, 2], [0, 1, 0]⟩

/-! ## Precondition -/

def Pre (block : List Instruction) : Prop := block.length ≤ 8

/-! ## Properties -/

def Edge.precedes (a b : Edge) : Bool :=
  a.later < b.later ∨ a.later = b.later ∧
    (a.earlier < b.earlier ∨ a.earlier = b.earlier ∧ hazards.idxOf a.hazard < hazards.idxOf b.hazard)

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_pairs {n e} : e ∈ pairs n ↔ e.earlier < e.later ∧ e.later < n := by
  simp only [pairs, List.mem_flatMap, List.mem_map, List.mem_range]
  exact ⟨fun ⟨_, a, _, b, _, _, k⟩ => k ▸ ⟨b, a⟩,
    fun h => ⟨_, h.2, _, h.1, e.hazard, by cases e.hazard <;> decide, rfl⟩⟩

private theorem pairs_sorted (n) : (pairs n).Pairwise fun a b => a.precedes b = true := by
  have order : hazards.Pairwise fun a b => hazards.idxOf a < hazards.idxOf b := by decide
  refine List.pairwise_flatMap.2 ⟨fun j _ => List.pairwise_flatMap.2 ⟨fun i _ => ?_, ?_⟩, ?_⟩
  · exact List.pairwise_map.2 (order.imp fun lt => decide_eq_true (.inr ⟨rfl, .inr ⟨rfl, lt⟩⟩))
  · refine List.pairwise_lt_range.imp fun lt x m y k => ?_
    obtain ⟨_, _, rfl⟩ := List.mem_map.1 m
    obtain ⟨_, _, rfl⟩ := List.mem_map.1 k
    exact decide_eq_true (.inr ⟨rfl, .inl lt⟩)
  · refine List.pairwise_lt_range.imp fun lt x m y k => ?_
    simp only [List.mem_flatMap, List.mem_map] at m k
    obtain ⟨_, _, _, _, rfl⟩ := m
    obtain ⟨_, _, _, _, rfl⟩ := k
    exact decide_eq_true (.inl lt)

private theorem map_at (f : Nat → Int) {n i} (h : i < n) : ((List.range n).map f).getD i 0 = f i := by simp [h]

/-- If each entry depends only on those of lower rank, one table satisfies the rule, and `settle` finds it. -/
private theorem settle_iff {n} {rule : List Int → Nat → Int} (rank : Nat → Nat) (bound : ∀ i < n, rank i ≤ n)
    (near : ∀ t u i, (∀ j < n, rank j < rank i → t.getD j 0 = u.getD j 0) → rule t i = rule u i) (table : List Int) :
    table = settle n rule ↔ table.length = n ∧ ∀ i < n, table.getD i 0 = rule table i := by
  have agree (t u k) : ∀ i < n, rank i < k → (Nat.repeat (fun t => (List.range n).map (rule t)) k t).getD i 0 =
      (Nat.repeat (fun t => (List.range n).map (rule t)) k u).getD i 0 := by
    induction k with
    | zero => exact fun _ _ h => nomatch h
    | succ k ih =>
      intro i lt low
      rw [Nat.repeat, Nat.repeat, map_at _ lt, map_at _ lt]
      exact near _ _ i fun j a b => ih j a (by omega)
  have same (t) : Nat.repeat (fun t => (List.range n).map (rule t)) (n + 1) t = settle n rule :=
    List.map_congr_left fun i m => near _ _ i fun j a b =>
      agree _ _ n j a (Nat.lt_of_lt_of_le b (bound i (List.mem_range.1 m)))
  have shift (f : List Int → List Int) (t k) : f (Nat.repeat f k t) = Nat.repeat f k (f t) := by
    induction k with
    | zero => rfl
    | succ k ih => exact congrArg f ih
  constructor
  · rintro rfl
    have fixed : (List.range n).map (rule (settle n rule)) = settle n rule :=
      (shift (fun t => (List.range n).map (rule t)) [] (n + 1)).trans (same _)
    exact ⟨by rw [← fixed]; simp, fun i lt => by rw [← map_at (rule (settle n rule)) lt, fixed]⟩
  · intro ⟨length, each⟩
    have fixed : (List.range n).map (rule table) = table :=
      List.ext_getElem (by simp [length]) fun i _ b => by simpa [b] using (each i (length ▸ b)).symm
    have stays (k) : Nat.repeat (fun t => (List.range n).map (rule t)) k table = table := by
      induction k with
      | zero => rfl
      | succ k ih => rw [Nat.repeat, ih, fixed]
    exact (stays _).symm.trans (same _)

private theorem greatest_iff {x a : Int} {xs} : x = greatest (a :: xs) ↔ x ∈ a :: xs ∧ ∀ b ∈ a :: xs, b ≤ x := by
  rw [← List.max?_eq_some_iff, greatest, List.max?_cons, Option.getD_some, Option.some.injEq, eq_comm]

private theorem least_iff {x a : Int} {xs} : x = least (a :: xs) ↔ x ∈ a :: xs ∧ ∀ b ∈ a :: xs, x ≤ b := by
  rw [← List.min?_eq_some_iff, least, List.min?_cons, Option.getD_some, Option.some.injEq, eq_comm]

private theorem forward {block : List Instruction} {e} (m : e ∈ (pairs block.length).filter (depends block)) :
    e.earlier < e.later ∧ e.later < block.length := mem_pairs.1 (List.mem_filter.1 m).1

private theorem early_iff {block : List Instruction} {edges : List Edge} {t : List Int}
    (h : ∀ e ∈ edges, e.earlier < e.later ∧ e.later < block.length) :
    t = settle block.length (fun t i => greatest (floors block edges t i)) ↔ t.length = block.length ∧
      ∀ i < block.length, t.getD i 0 ∈ floors block edges t i ∧ ∀ b ∈ floors block edges t i, b ≤ t.getD i 0 := by
  rw [settle_iff (fun i => i) fun _ => Nat.le_of_lt]
  · simp only [floors, greatest_iff]
  · refine fun t u i same => congrArg (fun l => greatest (0 :: l)) (List.map_congr_left fun e m => ?_)
    simp only [List.mem_filter, decide_eq_true_eq] at m
    have := h e m.1
    rw [same e.earlier (by omega) (by omega)]

private theorem late_iff {block : List Instruction} {edges : List Edge} {length} {t : List Int}
    (h : ∀ e ∈ edges, e.earlier < e.later ∧ e.later < block.length) :
    t = settle block.length (fun t i => least (ceilings block edges length t i)) ↔ t.length = block.length ∧
      ∀ i < block.length, t.getD i 0 ∈ ceilings block edges length t i ∧
        ∀ b ∈ ceilings block edges length t i, t.getD i 0 ≤ b := by
  rw [settle_iff (fun i => block.length - i) fun _ _ => Nat.sub_le ..]
  · simp only [ceilings, least_iff]
  · refine fun t u i same => congrArg (fun l => least (_ :: l)) (List.map_congr_left fun e m => ?_)
    simp only [List.mem_filter, decide_eq_true_eq] at m
    have := h e m.1
    rw [same e.later (by omega) (by omega)]

theorem edges_are_dependences (block : List Instruction) :
    ∀ e ∈ (analyseBlock block).edges, e.earlier < e.later ∧ e.later < block.length ∧ depends block e = true :=
  fun _ m => ⟨(forward m).1, (forward m).2, (List.mem_filter.1 m).2⟩

theorem no_dependence_is_missed (block : List Instruction) :
    ∀ e ∈ pairs block.length, depends block e = true → e ∈ (analyseBlock block).edges :=
  fun _ m d => List.mem_filter.2 ⟨m, d⟩

theorem edges_are_in_order (block : List Instruction) :
    (analyseBlock block).edges.Pairwise fun a b => a.precedes b = true := (pairs_sorted _).filter _

theorem earliest_starts_are_least (block : List Instruction) :
    let r := (analyseBlock block)
    r.earliest.length = block.length ∧ ∀ i < block.length, r.earliest.getD i 0 ∈ floors block r.edges r.earliest i ∧
      ∀ b ∈ floors block r.edges r.earliest i, b ≤ r.earliest.getD i 0 :=
  (early_iff fun _ => forward).1 rfl

theorem length_is_the_last_finish (block : List Instruction) :
    let r := (analyseBlock block)
    r.length ∈ finishes block r.earliest ∧ ∀ b ∈ finishes block r.earliest, b ≤ r.length := greatest_iff.1 rfl

theorem latest_starts_are_greatest (block : List Instruction) :
    let r := (analyseBlock block)
    r.latest.length = block.length ∧ ∀ i < block.length,
      r.latest.getD i 0 ∈ ceilings block r.edges r.length r.latest i ∧
        ∀ b ∈ ceilings block r.edges r.length r.latest i, r.latest.getD i 0 ≤ b :=
  (late_iff fun _ => forward).1 rfl

theorem slack_is_the_difference (block : List Instruction) :
    let r := (analyseBlock block)
    r.slack = (List.range block.length).map fun i => r.latest.getD i 0 - r.earliest.getD i 0 := rfl

theorem slack_is_never_negative (block : List Instruction) :
    ∀ s ∈ (analyseBlock block).slack, 0 ≤ s := by
  have edges := edges_are_dependences block
  have early := (earliest_starts_are_least block).2
  have length := (length_is_the_last_finish block).2
  have late := (latest_starts_are_greatest block).2
  have slack := slack_is_the_difference block
  generalize analyseBlock block = r at *
  have le (k) : ∀ i < block.length, block.length ≤ i + k → r.earliest.getD i 0 ≤ r.latest.getD i 0 := by
    induction k with
    | zero => intro i a b; omega
    | succ k ih =>
      intro i lt near
      rcases List.mem_cons.1 (late i lt).1 with last | m
      · have := length _ (.tail _ (List.mem_map_of_mem (List.mem_range.2 lt)))
        omega
      · obtain ⟨e, out, tight⟩ := List.mem_map.1 m
        obtain ⟨n, start⟩ := List.mem_filter.1 out
        obtain rfl := of_decide_eq_true start
        obtain ⟨a, b, _⟩ := edges e n
        have := (early _ b).2 _ (.tail _ (List.mem_map_of_mem (List.mem_filter.2 ⟨n, decide_eq_true rfl⟩)))
        have := ih _ b (by omega)
        omega
  rw [show r.slack = _ from slack]
  exact List.forall_mem_map.2 fun i m => Int.sub_nonneg_of_le (le block.length i (List.mem_range.1 m) (by omega))

/-! ## Postcondition and correctness -/

structure Post (block : List Instruction) (result : Analysis) : Prop where
  edges_are_dependences :
    ∀ e ∈ result.edges, e.earlier < e.later ∧ e.later < block.length ∧ depends block e = true
  no_dependence_is_missed :
    ∀ e ∈ pairs block.length, depends block e = true → e ∈ result.edges
  edges_are_in_order :
    result.edges.Pairwise fun a b => a.precedes b = true
  earliest_starts_are_least :
    let r := result
    r.earliest.length = block.length ∧ ∀ i < block.length, r.earliest.getD i 0 ∈ floors block r.edges r.earliest i ∧
      ∀ b ∈ floors block r.edges r.earliest i, b ≤ r.earliest.getD i 0
  length_is_the_last_finish :
    let r := result
    r.length ∈ finishes block r.earliest ∧ ∀ b ∈ finishes block r.earliest, b ≤ r.length
  latest_starts_are_greatest :
    let r := result
    r.latest.length = block.length ∧ ∀ i < block.length,
      r.latest.getD i 0 ∈ ceilings block r.edges r.length r.latest i ∧
        ∀ b ∈ ceilings block r.edges r.length r.latest i, r.latest.getD i 0 ≤ b
  slack_is_the_difference :
    let r := result
    r.slack = (List.range block.length).map fun i => r.latest.getD i 0 - r.earliest.getD i 0
  slack_is_never_negative :
    ∀ s ∈ result.slack, 0 ≤ s

theorem correct (block : List Instruction) (_ : Pre block) :
    Post block (analyseBlock block) :=
  ⟨edges_are_dependences block,
    no_dependence_is_missed block,
    edges_are_in_order block,
    earliest_starts_are_least block,
    length_is_the_last_finish block,
    latest_starts_are_greatest block,
    slack_is_the_difference block,
    slack_is_never_negative block⟩

theorem unique (block : List Instruction) (result : Analysis)
    (_ : Pre block) (h : Post block result) :
    result = analyseBlock block := by
  have edges : result.edges = (pairs block.length).filter (depends block) :=
    sorted_ext (fun a b => by simp only [Edge.precedes, decide_eq_true_eq]; omega) h.edges_are_in_order
      ((pairs_sorted _).filter _) fun e =>
        ⟨fun m => have ⟨a, b, c⟩ := h.edges_are_dependences e m; List.mem_filter.2 ⟨mem_pairs.2 ⟨a, b⟩, c⟩,
          fun m => h.no_dependence_is_missed e (List.mem_filter.1 m).1 (List.mem_filter.1 m).2⟩
  have ahead (e) (m : e ∈ result.edges) := forward (edges ▸ m)
  have early := (early_iff ahead).2 h.earliest_starts_are_least
  have length : result.length = greatest (finishes block result.earliest) := greatest_iff.2 h.length_is_the_last_finish
  have late := (late_iff ahead).2 h.latest_starts_are_greatest
  simp only [analyseBlock]
  rw [← edges, ← early, ← length, ← late, ← show result.slack = _ from h.slack_is_the_difference]

/-! ## Imperative version -/

def analyseBlockImp (block : List Instruction) : Analysis := Id.run do
  let edges := (pairs block.length).filter (depends block)
  let earliest := settle block.length fun t i => greatest (floors block edges t i)
  let length := greatest (finishes block earliest)
  let latest := settle block.length fun t i => least (ceilings block edges length t i)
  let mut slack : List Int := []
  for i in List.range block.length do
    slack := slack ++ [latest.getD i 0 - earliest.getD i 0]
  return ⟨edges, earliest, length, latest, slack⟩

#guard (analyseBlockImp [⟨.multiply, 1, []⟩, ⟨.add, 2, []⟩]).slack = [0, 2]

theorem imp_eq (block : List Instruction) : analyseBlockImp block = analyseBlock block := by
  simp [analyseBlockImp, analyseBlock, ← List.flatMap_def, ← List.map_eq_flatMap]

end ListScheduling
