-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BatchAuthorisation

/-! ## Implementation -/

structure Document where
  name : List Char
  folder : Int
  deriving DecidableEq

structure Rights where
  edit : List Int
  deposit : List Int

inductive Operation where
  | move (name : List Char) (folder : Int)
  | rename (name newName : List Char)

inductive Verdict | done | missing | denied | nameTaken
  deriving DecidableEq

structure Report where
  verdicts : List Verdict
  store : List Document
  deriving DecidableEq

def Operation.subject : Operation → List Char
  | .move name _ | .rename name _ => name

def names (store : List Document) : List (List Char) := store.map (·.name)

def permitted (rights : Rights) (store : List Document) (op : Operation) : Bool :=
  (match op with
    | .move _ folder => decide (folder ∈ rights.edit ∨ folder ∈ rights.deposit)
    | .rename .. => true) && store.any fun d => d.name = op.subject ∧ d.folder ∈ rights.edit

def clashes (store : List Document) : Operation → Bool
  | .move .. => false
  | .rename _ newName => newName ∈ names store

def judge (store : List Document) (op : Operation) (allowed : Bool) : Verdict :=
  if op.subject ∉ names store then .missing
  else if allowed then if clashes store op then .nameTaken else .done else .denied

def changed (d : Document) : Operation → Document
  | .move name folder => ⟨d.name, if d.name = name then folder else d.folder⟩
  | .rename name newName => ⟨if d.name = name then newName else d.name, d.folder⟩

def next (store : List Document) (op : Operation) (v : Verdict) : List Document :=
  if v = .done then store.map (changed · op) else store

/-- The store after those operations that the verdicts report as done. -/
def replay (store : List Document) (batch : List Operation) (verdicts : List Verdict) : List Document :=
  (batch.zip verdicts).foldl (fun s e => next s e.1 e.2) store

def rule (may : List Document → Operation → Bool) (store : List Document) : List Operation → List Verdict
  | [] => []
  | op :: rest =>
    let v := judge store op (may store op)
    v :: rule may (next store op v) rest

def runBatch (rights : Rights) (store : List Document) (batch : List Operation) : Report :=
  let verdicts := rule (permitted rights) store batch
  ⟨verdicts, replay store batch verdicts⟩

/-! ## Tests -/

#guard runBatch ⟨[1, 2], [3]⟩ [⟨['a'], 1⟩] [.move ['a'] 2, .rename ['a'] ['c'], .move ['a'] 1] =
  ⟨[.done, .done, .missing], [⟨['c'], 2⟩]⟩
#guard runBatch ⟨[1], [3]⟩ [⟨['b'], 3⟩] [.move ['b'] 1] = ⟨[.denied], [⟨['b'], 3⟩]⟩

/-! ## Precondition -/

def Pre (_rights : Rights) (store : List Document) (batch : List Operation) : Prop :=
  batch.length ≤ 10 ∧ (names store).Nodup

/-! ## Properties -/

/-- Some operation was carried out without the rights for it in the store that it met. -/
def oversteps (rights : Rights) (store : List Document) (batch : List Operation) (verdicts : List Verdict) : Bool :=
  batch.zipIdx.any fun e =>
    verdicts[e.2]? = some .done ∧ permitted rights (replay store batch (verdicts.take e.2)) e.1 = false

private theorem rule_length (may store batch) : (rule may store batch).length = batch.length := by
  induction batch generalizing store <;> simp [rule, *]

private theorem rule_at (may store batch) (i : Nat) : (rule may store batch)[i]? = batch[i]?.map fun op =>
    judge (replay store batch ((rule may store batch).take i)) op
      (may (replay store batch ((rule may store batch).take i)) op) := by
  induction batch generalizing store i with
  | nil => rfl
  | cons op rest ih =>
    cases i with
    | zero => rfl
    | succ i => exact ih _ i

private theorem judge_done {store op allowed} (h : judge store op allowed = .done) :
    allowed = true ∧ clashes store op = false := by
  grind [judge]

private theorem rule_nodup (may store batch) (h : (names store).Nodup) :
    (names (replay store batch (rule may store batch))).Nodup := by
  induction batch generalizing store with
  | nil => exact h
  | cons op rest ih =>
    refine ih (next store op _) ?_
    unfold next
    split
    · next done =>
      have free := (judge_done done).2
      simp only [names, List.Nodup, List.pairwise_map] at h ⊢
      refine h.imp_of_mem fun {a b} m n ne => ?_
      cases op with
      | move => exact ne
      | rename name newName =>
        have free : ∀ d ∈ store, d.name ≠ newName := by simpa [clashes, names] using free
        have := free a m; have := free b n
        simp only [changed]
        grind
    · exact h

theorem never_oversteps (rights : Rights) (store : List Document) (batch : List Operation) :
    oversteps rights store batch (runBatch rights store batch).verdicts = false := by
  refine List.any_eq_false.2 fun e m h => ?_
  have ⟨done, lacking⟩ := of_decide_eq_true h
  simp only [runBatch] at done lacking
  rw [rule_at, List.mem_zipIdx_iff_getElem?.1 m] at done
  cases (judge_done (Option.some.inj done)).1.symm.trans lacking

theorem one_verdict_each (rights : Rights) (store : List Document) (batch : List Operation) :
    (runBatch rights store batch).verdicts.length = batch.length :=
  rule_length ..

theorem first_reason_to_fail (rights : Rights) (store : List Document) (batch : List Operation) :
    ∀ i < batch.length, (runBatch rights store batch).verdicts[i]? = batch[i]?.map fun op =>
      judge (replay store batch ((runBatch rights store batch).verdicts.take i)) op
        (permitted rights (replay store batch ((runBatch rights store batch).verdicts.take i)) op) :=
  fun i _ => rule_at _ store batch i

theorem changes_are_those_reported (rights : Rights) (store : List Document) (batch : List Operation) :
    (runBatch rights store batch).store = replay store batch (runBatch rights store batch).verdicts :=
  rfl

theorem names_stay_unique (rights : Rights) (store : List Document) (batch : List Operation)
    (valid : Pre rights store batch) : (names (runBatch rights store batch).store).Nodup :=
  rule_nodup _ _ _ valid.2

/-! ## Postcondition and correctness -/

structure Post (run : Rights → List Document → List Operation → Report) : Prop where
  never_oversteps : ∀ (rights : Rights) (store : List Document) (batch : List Operation),
    oversteps rights store batch (run rights store batch).verdicts = false
  one_verdict_each : ∀ (rights : Rights) (store : List Document) (batch : List Operation),
    (run rights store batch).verdicts.length = batch.length
  first_reason_to_fail : ∀ (rights : Rights) (store : List Document) (batch : List Operation),
    ∀ i < batch.length, (run rights store batch).verdicts[i]? = batch[i]?.map fun op =>
      judge (replay store batch ((run rights store batch).verdicts.take i)) op
        (permitted rights (replay store batch ((run rights store batch).verdicts.take i)) op)
  changes_are_those_reported : ∀ (rights : Rights) (store : List Document) (batch : List Operation),
    (run rights store batch).store = replay store batch (run rights store batch).verdicts
  names_stay_unique : ∀ (rights : Rights) (store : List Document) (batch : List Operation) (valid : Pre rights store
      batch), (names (run rights store batch).store).Nodup

theorem correct : Post runBatch :=
  ⟨never_oversteps, one_verdict_each, first_reason_to_fail, changes_are_those_reported, names_stay_unique⟩

theorem unique (run : Rights → List Document → List Operation → Report) (h : Post run) :
    ∀ rights store batch, Pre rights store batch → run rights store batch = runBatch rights store batch := by
  intro rights store batch _
  have agree (i) (le : i ≤ batch.length) :
      (run rights store batch).verdicts.take i = (runBatch rights store batch).verdicts.take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      rw [List.take_add_one, List.take_add_one, h.first_reason_to_fail _ _ _ i le, first_reason_to_fail _ _ _ i le,
        ih (by omega)]
  have same := agree _ (Nat.le_refl _)
  rw [List.take_of_length_le (Nat.le_of_eq (h.one_verdict_each ..)),
    List.take_of_length_le (Nat.le_of_eq (one_verdict_each ..))] at same
  show Report.mk (run rights store batch).verdicts (run rights store batch).store = _
  rw [h.changes_are_those_reported, same]
  rfl

/-! ## Imperative version -/

def runBatchImp (rights : Rights) (store : List Document) (batch : List Operation) : Report := Id.run do
  let verdicts := rule (permitted rights) store batch
  let mut current := store
  for e in batch.zip verdicts do
    current := next current e.1 e.2
  return ⟨verdicts, current⟩

#guard runBatchImp ⟨[1], [3]⟩ [⟨['a'], 1⟩] [.move ['a'] 3] = ⟨[.done], [⟨['a'], 3⟩]⟩

theorem imp_eq (rights : Rights) (store : List Document) (batch : List Operation) :
    runBatchImp rights store batch = runBatch rights store batch := by
  simp [runBatchImp, runBatch, replay]

end BatchAuthorisation
