-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SnapshotChain

/-! ## Implementation -/

inductive Status | taken | tagInUse | chainFull
  deriving DecidableEq

inductive Call where
  | write (start : Int) (values : List Int)
  | discard (start count : Int)
  | snapshot (tag : Int)
  | merge
  | read (block : Int) (tag : Option Int)

structure Created where
  blocks : Int
  template : List Int

def Created.size (c : Created) : Int := min (max c.blocks 3) 8

def Created.original (c : Created) (block : Int) : Int := c.template.getD block.toNat 0

/-- An object is known by the calls made so far. -/
structure DiskImage where
  created : Created
  calls : List Call

def DiskImage.after (t : DiskImage) (call : Call) : DiskImage := { t with calls := t.calls ++ [call] }

def fits (size start : Int) (length : Nat) : Bool := 0 ≤ start && start + length ≤ size

/-- What a call puts in a block, if anything. -/
def puts (size block : Int) : Call → Option Int
  | .write start values =>
    if fits size start values.length ∧ start ≤ block then values[(block - start).toNat]? else none
  | .discard start count =>
    if start ≤ block / 2 * 2 ∧ block / 2 * 2 + 2 ≤ min (start + count) size then some 0 else none
  | _ => none

def admission (tags : List Int) (tag : Int) : Status :=
  if tag ∈ tags then .tagInUse else if 3 ≤ tags.length then .chainFull else .taken

abbrev Layer := Int → Option Int

/-- The frozen layers are newest first. -/
structure State where
  top : Layer
  frozen : List (Int × Layer)

def step (size : Int) (s : State) : Call → State
  | .snapshot tag =>
    if admission (s.frozen.map (·.1)) tag = .taken then ⟨fun _ => none, (tag, s.top) :: s.frozen⟩ else s
  | .merge => match s.frozen with
    | [] => s
    | p :: rest => ⟨fun b => (s.top b).or (p.2 b), rest⟩
  | .read .. => s
  | call => ⟨fun b => (puts size b call).or (s.top b), s.frozen⟩

def state (t : DiskImage) : State := t.calls.foldl (step t.created.size) ⟨fun _ => none, []⟩

def resolve (block : Int) : List (Int × Layer) → Option Int
  | [] => none
  | p :: rest => (p.2 block).or (resolve block rest)

/-- What each snapshot shows in the block. -/
def images (block : Int) : List (Int × Layer) → List (Int × Option Int)
  | [] => []
  | p :: rest => (p.1, resolve block (p :: rest)) :: images block rest

def DiskImage.write (t : DiskImage) (start : Int) (values : List Int) : Bool := fits t.created.size start values.length

def DiskImage.snapshot (t : DiskImage) (tag : Int) : Status := admission ((state t).frozen.map (·.1)) tag

def DiskImage.merge (t : DiskImage) : Option Int := ((state t).frozen.map (·.1)).head?

def DiskImage.read (t : DiskImage) (block : Int) (tag : Option Int) : Option Int :=
  if fits t.created.size block 1 then
    let s := state t
    match tag with
    | none => some (((s.top block).or (resolve block s.frozen)).getD (t.created.original block))
    | some tag => ((images block s.frozen).lookup tag).map (·.getD (t.created.original block))
  else none

/-! ## Tests -/

#guard DiskImage.write ⟨⟨0, []⟩, []⟩ 2 [1, 1] = false
#guard DiskImage.snapshot ⟨⟨4, []⟩, [.snapshot 1]⟩ 1 = .tagInUse
#guard DiskImage.merge ⟨⟨4, []⟩, [.snapshot 1, .snapshot 2]⟩ = some 2
#guard DiskImage.read ⟨⟨4, []⟩, [.write 0 [5, 6], .snapshot 1, .discard 0 2]⟩ 1 (some 1) = some 6
#guard DiskImage.read ⟨⟨4, []⟩, [.write 0 [5, 6], .snapshot 1, .discard 0 2, .merge]⟩ 1 none = some 0

/-! ## Properties -/

/-- What was last put in the block, by calls that are newest first. Snapshots and merges play no part. -/
def lastPut (size block : Int) (history : List Call) : Option Int := history.findSome? (puts size block)

/-- The snapshots that remain, each with the calls before it. All are newest first. -/
def chain : List Call → List (Int × List Call)
  | [] => []
  | .snapshot tag :: older =>
    let kept := chain older
    if admission (kept.map (·.1)) tag = .taken then (tag, older) :: kept else kept
  | .merge :: older => (chain older).tail
  | _ :: older => chain older

private theorem same_tags {block frozen} {f : List Call → Option Int} {kept : List (Int × List Call)}
    (h : images block frozen = kept.map fun p => (p.1, f p.2)) : frozen.map (·.1) = kept.map (·.1) := by
  have tags : frozen.map (·.1) = (images block frozen).map (·.1) := by
    clear h
    induction frozen <;> simp [images, *]
  rw [tags, h, List.map_map]
  rfl

private theorem shows (t : DiskImage) (block : Int) :
    ((state t).top block).or (resolve block (state t).frozen) = lastPut t.created.size block t.calls.reverse ∧
      images block (state t).frozen = (chain t.calls.reverse).map fun p => (p.1, lastPut t.created.size block p.2) := by
  rw [state, List.foldl_eq_foldr_reverse]
  induction t.calls.reverse with
  | nil => exact ⟨rfl, rfl⟩
  | cons call older ih =>
    have last : lastPut t.created.size block (call :: older) =
        (puts t.created.size block call).or (lastPut t.created.size block older) := by
      rw [lastPut, List.findSome?_cons]; cases puts t.created.size block call <;> rfl
    rw [List.foldr_cons, last]
    generalize List.foldr _ _ older = s at ih ⊢
    obtain ⟨top, frozen⟩ := s
    obtain ⟨live, kept⟩ := ih
    dsimp only at live kept
    cases call with
    | write | discard => exact ⟨by rw [← live]; exact Option.or_assoc, kept⟩
    | read => exact ⟨live, kept⟩
    | snapshot tag =>
      simp only [step, chain, same_tags kept]
      split
      · exact ⟨live, by simp only [images, resolve, live, kept, List.map_cons]⟩
      · exact ⟨live, kept⟩
    | merge =>
      rw [chain, List.map_tail, ← kept, ← live]
      cases frozen with
      | nil => exact ⟨rfl, rfl⟩
      | cons p rest => exact ⟨Option.or_assoc, rfl⟩

private theorem lookup_map (f : List Call → Option Int) (tag : Int) (kept : List (Int × List Call)) :
    (kept.map fun p => (p.1, f p.2)).lookup tag = (kept.lookup tag).map f := by
  induction kept with
  | nil => rfl
  | cons p kept ih => obtain ⟨k, v⟩ := p; simp only [List.map_cons, List.lookup_cons, ih]; split <;> rfl

theorem writes_stay_on_the_disk (t : DiskImage) (start : Int) (values : List Int) :
    DiskImage.write t start values = true ↔ 0 ≤ start ∧ start + values.length ≤ t.created.size := by
  simp [DiskImage.write, fits]

theorem snapshot_needs_a_free_tag_and_room (t : DiskImage) (tag : Int) :
    DiskImage.snapshot t tag = admission ((chain t.calls.reverse).map (·.1)) tag := by
  rw [DiskImage.snapshot, same_tags (shows t 0).2]

theorem merge_gives_up_the_newest (t : DiskImage) :
    DiskImage.merge t = ((chain t.calls.reverse).map (·.1)).head? := by
  rw [DiskImage.merge, same_tags (shows t 0).2]

theorem live_disk_shows_the_last_put (t : DiskImage) (block : Int) :
    DiskImage.read t block none =
      if fits t.created.size block 1 then
        some ((lastPut t.created.size block t.calls.reverse).getD (t.created.original block)) else none := by
  simp only [DiskImage.read, (shows t block).1]

theorem snapshot_shows_the_disk_as_it_was (t : DiskImage) (block tag : Int) :
    DiskImage.read t block (some tag) =
      ((chain t.calls.reverse).lookup tag).bind fun older => DiskImage.read ⟨t.created, older.reverse⟩ block none := by
  simp only [live_disk_shows_the_last_put, List.reverse_reverse]
  simp only [DiskImage.read, (shows t block).2, lookup_map]
  cases (chain t.calls.reverse).lookup tag <;> split <;> rfl

theorem merging_changes_no_other_read (t : DiskImage) (block : Int) (tag : Option Int) :
    tag.all (DiskImage.merge t ≠ some ·) → DiskImage.read (t.after .merge) block tag = DiskImage.read t block tag := by
  have history : (t.after .merge).calls.reverse = .merge :: t.calls.reverse := by simp [DiskImage.after]
  cases tag with
  | none => intro _; rw [live_disk_shows_the_last_put, live_disk_shows_the_last_put, history]; rfl
  | some tag =>
    intro h
    replace h := of_decide_eq_true h
    rw [merge_gives_up_the_newest] at h
    rw [snapshot_shows_the_disk_as_it_was, snapshot_shows_the_disk_as_it_was, history, chain]
    generalize chain t.calls.reverse = kept at h
    rcases kept with _ | ⟨⟨k, v⟩, rest⟩
    · rfl
    · rw [List.lookup_cons, beq_false_of_ne fun e : tag = k => h (by rw [e]; rfl)]
      rfl

/-! ## Postcondition and correctness -/

structure Post (write : DiskImage → Int → List Int → Bool) (snapshot : DiskImage → Int → Status)
    (merge : DiskImage → Option Int) (read : DiskImage → Int → Option Int → Option Int) : Prop where
  writes_stay_on_the_disk : ∀ t start values,
    write t start values = true ↔ 0 ≤ start ∧ start + values.length ≤ t.created.size
  snapshot_needs_a_free_tag_and_room : ∀ t tag, snapshot t tag = admission ((chain t.calls.reverse).map (·.1)) tag
  merge_gives_up_the_newest : ∀ t, merge t = ((chain t.calls.reverse).map (·.1)).head?
  live_disk_shows_the_last_put : ∀ t block, read t block none =
    if fits t.created.size block 1 then
        some ((lastPut t.created.size block t.calls.reverse).getD (t.created.original block)) else none
  snapshot_shows_the_disk_as_it_was : ∀ t block tag, read t block (some tag) =
    ((chain t.calls.reverse).lookup tag).bind fun older => read ⟨t.created, older.reverse⟩ block none
  merging_changes_no_other_read : ∀ (t : DiskImage) block (tag : Option Int),
    tag.all (merge t ≠ some ·) → read (t.after .merge) block tag = read t block tag

theorem correct : Post DiskImage.write DiskImage.snapshot DiskImage.merge DiskImage.read :=
  ⟨writes_stay_on_the_disk, snapshot_needs_a_free_tag_and_room, merge_gives_up_the_newest,
    live_disk_shows_the_last_put, snapshot_shows_the_disk_as_it_was, merging_changes_no_other_read⟩

theorem unique (write snapshot merge read) (h : Post write snapshot merge read) :
    (∀ t s v, write t s v = DiskImage.write t s v) ∧ (∀ t n, snapshot t n = DiskImage.snapshot t n) ∧
      (∀ t, merge t = DiskImage.merge t) ∧ ∀ t b n, read t b n = DiskImage.read t b n := by
  have live (t b) : read t b none = DiskImage.read t b none := by
    rw [h.live_disk_shows_the_last_put, live_disk_shows_the_last_put]
  refine ⟨fun t s v => ?_, fun t n => ?_, fun t => ?_, fun t b n => ?_⟩
  · rw [Bool.eq_iff_iff, h.writes_stay_on_the_disk, writes_stay_on_the_disk]
  · rw [h.snapshot_needs_a_free_tag_and_room, snapshot_needs_a_free_tag_and_room]
  · rw [h.merge_gives_up_the_newest, merge_gives_up_the_newest]
  · cases n <;> simp only [h.snapshot_shows_the_disk_as_it_was, snapshot_shows_the_disk_as_it_was, live]

end SnapshotChain
