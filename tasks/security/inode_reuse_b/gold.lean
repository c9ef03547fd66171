-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace InodeReuse

/-! ## Implementation -/

inductive Content | clean | infected
  deriving DecidableEq

inductive Outcome | missing | blocked | ranAfterScan | ranFromCache
  deriving DecidableEq

structure Inode where
  generation : Nat
  content : Option Content
  cleanAt : Option Nat
  deriving DecidableEq

inductive Call where
  | create (content : Content)
  | write (inode : Int) (content : Content)
  | delete (inode : Int)
  | execute (inode : Int)
  | table

structure Created

structure ScannedFiles where
  created : Created
  calls : List Call

def unused : Inode := ⟨0, none, none⟩

def entry (s : List Inode) (inode : Int) : Inode := if inode < 0 then unused else s.getD inode.toNat unused

def put (s : List Inode) (inode : Int) (x : Inode) : List Inode := if inode < 0 then s else s.set inode.toNat x

def outcome (x : Inode) : Outcome :=
  if x.content = none then .missing
  else if x.cleanAt = some x.generation then .ranFromCache
  else if x.content = some .infected then .blocked
  else .ranAfterScan

/-- A call together with its answer. -/
inductive Event where
  | start
  | created (inode : Option Nat) (content : Content)
  | written (inode : Int) (content : Content)
  | deleted (inode : Int)
  | executed (inode : Int) (outcome : Outcome)
  | read

def next (s : List Inode) : Event → List Inode
  | .start => [unused, unused, unused]
  | .created (some i) content => put s i ⟨(entry s i).generation + 1, some content, (entry s i).cleanAt⟩
  | .written i content =>
    if (entry s i).content = none then s else put s i ⟨(entry s i).generation + 1, some content, (entry s i).cleanAt⟩
  | .deleted i => put s i ⟨(entry s i).generation, none, (entry s i).cleanAt⟩
  | .executed i result =>
    if result = .ranAfterScan then put s i ⟨(entry s i).generation, (entry s i).content, some (entry s i).generation⟩
    else s
  | _ => s

def step (s : List Inode) : Call → List Inode
  | .create content => next s (.created (s.findIdx? (·.content.isNone)) content)
  | .write inode content => next s (.written inode content)
  | .delete inode => next s (.deleted inode)
  | .execute inode => next s (.executed inode (outcome (entry s inode)))
  | .table => s

def replay (calls : List Call) : List Inode := calls.foldl step [unused, unused, unused]

def ScannedFiles.create (t : ScannedFiles) (_content : Content) : Option Nat :=
  (replay t.calls).findIdx? (·.content.isNone)

def ScannedFiles.execute (t : ScannedFiles) (inode : Int) : Outcome := outcome (entry (replay t.calls) inode)

def ScannedFiles.table (t : ScannedFiles) : List Inode := replay t.calls

/-! ## Tests -/

#guard ScannedFiles.create ⟨⟨⟩, [.create .clean, .create .clean, .delete 0]⟩ .clean = some 0
#guard ScannedFiles.execute ⟨⟨⟩, [.create .clean, .execute 0, .write 0 .infected]⟩ 0 = .blocked
#guard ScannedFiles.table ⟨⟨⟩, [.create .clean, .execute 0]⟩ = [⟨1, some .clean, some 1⟩, unused, unused]

/-! ## Properties -/

def ScannedFiles.before (t : ScannedFiles) : ScannedFiles := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (create : ScannedFiles → Content → Option Nat) (execute : ScannedFiles → Int → Outcome)
    (t : ScannedFiles) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.create content) => .created (create t.before content) content
  | some (.write inode content) => .written inode content
  | some (.delete inode) => .deleted inode
  | some (.execute inode) => .executed inode (execute t.before inode)
  | some .table => .read

/-- The file ran although its content is not clean. -/
def runsInfected (s : List Inode) (inode : Int) (result : Outcome) : Bool :=
  (result == .ranAfterScan || result == .ranFromCache) && (entry s inode).content != some .clean

private theorem history_induction {P : ScannedFiles → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : ScannedFiles) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

/-- The cache is never ahead of the generation, and never matches an infected file. -/
def Sound (x : Inode) : Prop :=
  ∀ g, x.cleanAt = some g → g ≤ x.generation ∧ (g = x.generation → x.content ≠ some .infected)

private theorem sound_entry {s : List Inode} (h : ∀ x ∈ s, Sound x) (inode) : Sound (entry s inode) := by
  have blank : Sound unused := fun _ e => nomatch e
  unfold entry
  split
  · exact blank
  · rw [List.getD_eq_getElem?_getD]
    cases e : s[inode.toNat]? with
    | none => exact blank
    | some x => exact h x (List.mem_of_getElem? e)

private theorem sound_put {s : List Inode} {inode y} (h : ∀ x ∈ s, Sound x) (k : Sound y) :
    ∀ x ∈ put s inode y, Sound x := by
  unfold put
  split
  · exact h
  · exact fun x m => (List.mem_or_eq_of_mem_set m).elim (h x) (· ▸ k)

private theorem sound (t : ScannedFiles) : ∀ x ∈ replay t.calls, Sound x := by
  induction t using history_induction with
  | start => simp [replay, Sound, unused]
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    have fresh (i content) : Sound ⟨(entry s i).generation + 1, content, (entry s i).cleanAt⟩ := fun g e =>
      have le := (sound_entry ih i g e).1
      ⟨Nat.le_succ_of_le le, fun same => absurd same (Nat.ne_of_lt (Nat.lt_succ_of_le le))⟩
    cases call with
    | create content =>
      simp only [step]
      cases s.findIdx? (·.content.isNone) with
      | none => exact ih
      | some i => exact sound_put ih (fresh _ _)
    | write i content =>
      simp only [step, next]
      split
      · exact ih
      · exact sound_put ih (fresh _ _)
    | delete i => exact sound_put ih fun g e => ⟨(sound_entry ih i g e).1, fun _ k => nomatch k⟩
    | execute i =>
      simp only [step, next]
      split
      · next ran => exact sound_put ih (by clear ih fresh; grind [Sound, outcome])
      · exact ih
    | table => exact ih

private theorem safe_outcome {s : List Inode} (h : ∀ x ∈ s, Sound x) (inode) :
    runsInfected s inode (outcome (entry s inode)) = false := by
  have k := sound_entry h inode
  unfold runsInfected
  generalize entry s inode = x at k
  rcases x with ⟨g, _ | _ | _, c⟩
  · rfl
  · simp
  · have miss : c ≠ some g := fun e => (k g e).2 rfl rfl
    simp [outcome, miss]

theorem only_clean_files_run (t : ScannedFiles) (inode : Int) :
    runsInfected (ScannedFiles.table t) inode (ScannedFiles.execute t inode) = false :=
  safe_outcome (sound t) inode

theorem create_takes_the_lowest_free_inode (t : ScannedFiles) (content : Content) :
    ScannedFiles.create t content = (ScannedFiles.table t).findIdx? (·.content.isNone) := rfl

theorem cache_or_scan_decides (t : ScannedFiles) (inode : Int) :
    ScannedFiles.execute t inode = outcome (entry (ScannedFiles.table t) inode) := rfl

theorem table_follows_the_calls (t : ScannedFiles) :
    ScannedFiles.table t =
      next (ScannedFiles.table t.before) (lastEvent ScannedFiles.create ScannedFiles.execute t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [ScannedFiles.table, replay_snoc, lastEvent, ScannedFiles.before, List.getLast?_concat,
      List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (create : ScannedFiles → Content → Option Nat) (execute : ScannedFiles → Int → Outcome)
    (table : ScannedFiles → List Inode) : Prop where
  only_clean_files_run : ∀ (t : ScannedFiles) (inode : Int),
    runsInfected (table t) inode (execute t inode) = false
  create_takes_the_lowest_free_inode : ∀ (t : ScannedFiles) (content : Content),
    create t content = (table t).findIdx? (·.content.isNone)
  cache_or_scan_decides : ∀ (t : ScannedFiles) (inode : Int),
    execute t inode = outcome (entry (table t) inode)
  table_follows_the_calls : ∀ (t : ScannedFiles),
    table t =
      next (table t.before) (lastEvent create execute t)

theorem correct : Post ScannedFiles.create ScannedFiles.execute ScannedFiles.table :=
  ⟨only_clean_files_run, create_takes_the_lowest_free_inode, cache_or_scan_decides, table_follows_the_calls⟩

theorem unique (create execute table) (h : Post create execute table) :
    (∀ t c, create t c = ScannedFiles.create t c) ∧ (∀ t i, execute t i = ScannedFiles.execute t i) ∧
      ∀ t, table t = ScannedFiles.table t := by
  have a := h.create_takes_the_lowest_free_inode
  have b := h.cache_or_scan_decides
  have same (t) : table t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.table_follows_the_calls _
    | next calls call ih =>
      rw [h.table_follows_the_calls]
      simp only [replay_snoc, lastEvent, ScannedFiles.before, List.getLast?_concat, List.dropLast_concat, a, b, ih]
      cases call <;> rfl
  exact ⟨fun t c => by rw [a, same]; rfl, fun t i => by rw [b, same]; rfl, same⟩

end InodeReuse
