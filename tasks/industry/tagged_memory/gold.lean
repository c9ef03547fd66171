-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TaggedMemory

/-! ## Implementation -/

inductive Outcome | freed | interior | tagFault | notAllocated | outsideHeap
  deriving DecidableEq

structure Block where
  start : Int
  size : Int
  tag : Int
  deriving DecidableEq

inductive Call where
  | allocate (size : Int)
  | free (address tag : Int)
  | shrink (address tag size : Int)
  | reach (address tag : Int)
  | blocks

structure Created

/-- An object is known by the calls made so far. -/
structure TaggedHeap where
  created : Created
  calls : List Call

abbrev Block.Covers (b : Block) (address : Int) : Prop := b.start ≤ address ∧ address < b.start + b.size

def tagAt (bs : List Block) (address : Int) : Int := ((bs.find? (·.Covers address)).map (·.tag)).getD 0

def permits (live : List Block) (address tag : Int) : Bool := live.any fun b => b.Covers address ∧ b.tag = tag

def fits (live : List Block) (size start : Int) : Bool :=
  (0 < size ∧ (size < 4 ∨ start % 2 = 0)) && 0 ≤ start && start + size ≤ 8 &&
    live.all fun b => b.start + b.size ≤ start ∨ start + size ≤ b.start

/-- The tags on either side of a new block, and the one last given to its first granule. -/
def avoided (live given : List Block) (start size : Int) : List Int :=
  [tagAt live (start - 1), tagAt live (start + size), tagAt given start]

def pick (avoid : List Int) : Int := if 1 ∉ avoid then 1 else if 2 ∉ avoid then 2 else if 3 ∉ avoid then 3 else 4

def place (live given : List Block) (size : Int) : Option Block :=
  ((List.range 8).find? fun s : Nat => fits live size s).map fun s : Nat => ⟨s, size, pick (avoided live given s size)⟩

def Block.cut (address tag size : Int) (b : Block) : Block :=
  if b.start = address ∧ b.tag = tag ∧ 0 < size ∧ size < b.size then { b with size } else b

/-- The block that a call is given, where `answer` says what each size would get. -/
def Call.gets (answer : Int → Option Block) : Call → Option Block
  | .allocate size => answer size
  | _ => none

/-- What a call leaves of the blocks that were live. -/
def Call.leaves (live : List Block) : Call → List Block
  | .free address tag => live.filter fun b => ¬ (b.start = address ∧ b.tag = tag)
  | .shrink address tag size => live.map (Block.cut address tag size)
  | _ => live

structure State where
  live : List Block
  given : List Block

def step (s : State) (call : Call) : State :=
  let new := (call.gets (place s.live s.given)).toList
  ⟨new ++ call.leaves s.live, new ++ s.given⟩

def state (calls : List Call) : State := calls.foldl step ⟨[], []⟩

def verdict (live : List Block) (address tag : Int) : Outcome :=
  if live.any fun b => b.start = address ∧ b.tag = tag then .freed
  else if permits live address tag then .interior
  else if live.any (·.Covers address) then .tagFault
  else if 0 ≤ address ∧ address < 8 then .notAllocated else .outsideHeap

def run (live : List Block) (address tag : Int) : Nat :=
  ((List.range 8).find? fun d : Nat => !permits live (address + d) tag).getD 8

def TaggedHeap.allocate (t : TaggedHeap) (size : Int) : Option Block :=
  let s := state t.calls
  place s.live s.given size

def TaggedHeap.free (t : TaggedHeap) (address tag : Int) : Outcome :=
  verdict (state t.calls).live address tag

def TaggedHeap.reach (t : TaggedHeap) (address tag : Int) : Nat := run (state t.calls).live address tag

def TaggedHeap.blocks (t : TaggedHeap) : List Block := (state t.calls).live

/-! ## Tests -/

#guard TaggedHeap.allocate ⟨⟨⟩, [.allocate 2, .free 0 1]⟩ 3 = some ⟨0, 3, 2⟩
#guard TaggedHeap.free ⟨⟨⟩, [.allocate 2]⟩ 1 1 = .interior
#guard TaggedHeap.reach ⟨⟨⟩, [.allocate 2, .allocate 3]⟩ 0 1 = 2
#guard TaggedHeap.blocks ⟨⟨⟩, [.allocate 8, .shrink 0 1 3]⟩ = [⟨0, 3, 1⟩]

/-! ## Properties -/

/-- Every block that has been allocated, newest first. -/
def issued (allocate : TaggedHeap → Int → Option Block) (t : TaggedHeap) : List Block :=
  t.calls.zipIdx.reverse.filterMap fun (call, i) => call.gets (allocate ⟨t.created, t.calls.take i⟩)

def lowestUnlike (avoid : List Int) (tag : Int) : Bool :=
  1 ≤ tag ∧ tag ≤ 4 ∧ tag ∉ avoid ∧ (tag ≤ 1 ∨ 1 ∈ avoid) ∧ (tag ≤ 2 ∨ 2 ∈ avoid) ∧ (tag ≤ 3 ∨ 3 ∈ avoid)

/-- The first block lies below the second, with a gap or another tag. -/
abbrev Block.Below (a b : Block) : Prop := a.start + a.size < b.start ∨ a.start + a.size = b.start ∧ a.tag ≠ b.tag

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem state_snoc (calls call) : state (calls ++ [call]) = step (state calls) call := by simp [state]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem issued_snoc (f k calls) (call : Call) :
    issued f ⟨k, calls ++ [call]⟩ = (call.gets (f ⟨k, calls⟩)).toList ++ issued f ⟨k, calls⟩ := by
  simp only [issued, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases e : call.gets (f ⟨k, calls⟩) <;> simp [e]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem given_eq (k calls) :
    issued (fun t => place (state t.calls).live (state t.calls).given) ⟨k, calls⟩ = (state calls).given := by
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call ih => rw [issued_snoc, state_snoc, ih]; rfl

private theorem pick_spec (live given s n) :
    lowestUnlike (avoided live given s n) (pick (avoided live given s n)) = true := by
  unfold avoided
  generalize tagAt live (s - 1) = a, tagAt live (s + n) = b, tagAt given s = c
  unfold pick lowestUnlike
  refine decide_eq_true ?_
  repeat' split
  all_goals simp only [List.mem_cons, List.not_mem_nil, or_false] at *; omega

private theorem placed {live given size b} (e : place live given size = some b) :
    b.size = size ∧ fits live size b.start = true ∧ lowestUnlike (avoided live given b.start b.size) b.tag = true := by
  obtain ⟨s, found, rfl⟩ := Option.map_eq_some_iff.1 e
  exact ⟨rfl, (List.find?_range_eq_some.1 found).1, pick_spec ..⟩

private def Sound (live : List Block) : Prop :=
  (∀ b ∈ live, 0 ≤ b.start ∧ 0 < b.size ∧ b.start + b.size ≤ 8) ∧
    ∀ a ∈ live, ∀ b ∈ live, a = b ∨ a.Below b ∨ b.Below a

private theorem tagAt_eq {live b address} (h : Sound live) (m : b ∈ live) (c : b.Covers address) :
    tagAt live address = b.tag := by
  unfold tagAt
  cases e : live.find? (·.Covers address) with
  | none => exact absurd (decide_eq_true c) (List.find?_eq_none.1 e b m)
  | some a =>
    have covers := List.find?_some e
    have := of_decide_eq_true covers
    obtain rfl | _ := h.2 a (List.mem_of_find?_eq_some e) b m
    · rfl
    · omega

private theorem cut_spec (address tag size) (b : Block) : (b.cut address tag size).start = b.start ∧
    (b.cut address tag size).tag = b.tag ∧ (b.cut address tag size).size ≤ b.size ∧
    (0 < b.size → 0 < (b.cut address tag size).size) := by
  unfold Block.cut
  split <;> simp <;> omega

private theorem sound (calls) : Sound (state calls).live := by
  induction calls using snoc_induction with
  | nil => exact ⟨nofun, nofun⟩
  | snoc calls call ih =>
    rw [state_snoc]
    generalize state calls = s at ih
    cases call with
    | allocate size =>
      show Sound ((place s.live s.given size).toList ++ s.live)
      cases e : place s.live s.given size with
      | none => exact ih
      | some b =>
        obtain ⟨rfl, fit, low⟩ := placed e
        have fresh := (of_decide_eq_true low).2.2.1
        simp only [avoided, List.mem_cons, List.not_mem_nil, or_false] at fresh
        simp only [fits, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true] at fit
        have apart (a) (m : a ∈ s.live) : a.Below b ∨ b.Below a := by
          have := fit.2 a m
          have := ih.1 a m
          have := tagAt_eq (address := b.start - 1) ih m
          have := tagAt_eq (address := b.start + b.size) ih m
          omega
        exact ⟨List.forall_mem_cons.2 ⟨by omega, ih.1⟩, List.forall_mem_cons.2
          ⟨List.forall_mem_cons.2 ⟨.inl rfl, fun a m => .inr (apart a m).symm⟩,
            fun a m => List.forall_mem_cons.2 ⟨.inr (apart a m), ih.2 a m⟩⟩⟩
    | free address tag =>
      exact ⟨fun b m => ih.1 b (List.mem_filter.1 m).1,
        fun a m b n => ih.2 a (List.mem_filter.1 m).1 b (List.mem_filter.1 n).1⟩
    | shrink address tag size =>
      refine ⟨List.forall_mem_map.2 fun b m => ?_, List.forall_mem_map.2 fun a m => List.forall_mem_map.2 fun b n => ?_⟩
      · have := ih.1 b m
        have := cut_spec address tag size b
        omega
      · refine (ih.2 a m b n).imp (congrArg _) fun _ => ?_
        have := cut_spec address tag size a
        have := cut_spec address tag size b
        omega
    | _ => exact ih

private theorem permits_iff {live address tag} :
    permits live address tag = true ↔ ∃ b ∈ live, b.Covers address ∧ b.tag = tag := by
  simp only [permits, List.any_eq_true, decide_eq_true_eq]

private theorem run_spec {live} (h : Sound live) (address tag : Int) :
    (∀ d < run live address tag, permits live (address + (d : Nat)) tag = true) ∧
      permits live (address + run live address tag) tag = false := by
  unfold run
  cases e : (List.range 8).find? fun d : Nat => !permits live (address + d) tag with
  | some d =>
    have ⟨a, _, c⟩ := List.find?_range_eq_some.1 e
    exact ⟨by simpa using c, by simpa using a⟩
  | none =>
    have all : ∀ d < 8, permits live (address + (d : Nat)) tag = true := by simpa using List.find?_range_eq_none.1 e
    refine ⟨all, Bool.eq_false_iff.2 fun p => ?_⟩
    have ⟨a, m, _, _⟩ := permits_iff.1 (all 0 (by omega))
    have ⟨b, n, c, _⟩ := permits_iff.1 p
    have := h.1 a m
    have := h.1 b n
    simp only [Option.getD_none] at c
    omega

theorem new_block_fits (t : TaggedHeap) (size : Int) :
    (TaggedHeap.allocate t size).all fun b => b.size = size && fits (TaggedHeap.blocks t) size b.start &&
      lowestUnlike (avoided (TaggedHeap.blocks t) (issued TaggedHeap.allocate t) b.start b.size) b.tag := by
  rw [Option.all_eq_true, show issued TaggedHeap.allocate t = _ from given_eq t.created t.calls]
  intro b e
  simp only [Bool.and_eq_true, decide_eq_true_eq, and_assoc]
  exact placed e

theorem lowest_fit_is_taken (t : TaggedHeap) (size : Int) :
    ∀ s : Nat, s < 8 → fits (TaggedHeap.blocks t) size (s : Nat) → (TaggedHeap.allocate t size).any (·.start ≤ (s : Int)) := by
  intro s lt fit
  simp only [TaggedHeap.allocate, TaggedHeap.blocks, place] at fit ⊢
  cases e : (List.range 8).find? fun s : Nat => fits (state t.calls).live size s with
  | none => simpa [fit] using List.find?_range_eq_none.1 e s lt
  | some u =>
    refine decide_eq_true (Int.ofNat_le.2 (Nat.le_of_not_lt fun early => ?_))
    simpa [fit] using (List.find?_range_eq_some.1 e).2.2 s early

theorem blocks_live_until_freed (t : TaggedHeap) :
    TaggedHeap.blocks t = t.calls.getLast?.elim [] fun call =>
      (call.gets (TaggedHeap.allocate ⟨t.created, t.calls.dropLast⟩)).toList ++
        call.leaves (TaggedHeap.blocks ⟨t.created, t.calls.dropLast⟩) := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ =>
    simp only [TaggedHeap.blocks, state_snoc, List.dropLast_concat, List.getLast?_concat]
    rfl

theorem free_needs_start_and_tag (t : TaggedHeap) (address tag : Int) :
    TaggedHeap.free t address tag = verdict (TaggedHeap.blocks t) address tag := rfl

theorem stops_at_first_fault (t : TaggedHeap) (address tag : Int) :
    (∀ d < TaggedHeap.reach t address tag, permits (TaggedHeap.blocks t) (address + (d : Nat)) tag = true) ∧
      permits (TaggedHeap.blocks t) (address + TaggedHeap.reach t address tag) tag = false :=
  run_spec (sound _) _ _

theorem blocks_are_apart (t : TaggedHeap) :
    (TaggedHeap.blocks t).all fun a => (TaggedHeap.blocks t).all fun b => a = b ∨ a.Below b ∨ b.Below a :=
  List.all_eq_true.2 fun a m => List.all_eq_true.2 fun b n => decide_eq_true ((sound _).2 a m b n)

theorem overflow_is_caught (t : TaggedHeap) :
    ∀ b ∈ TaggedHeap.blocks t, (TaggedHeap.reach t b.start b.tag : Int) = b.size := by
  intro b m
  have ⟨inside, stop⟩ := stops_at_first_fault t b.start b.tag
  generalize TaggedHeap.reach t b.start b.tag = r at inside stop
  have bounds := (sound t.calls).1 b m
  have long : ¬ r < b.size := fun _ => Bool.eq_false_iff.1 stop (permits_iff.2 ⟨b, m, by omega, rfl⟩)
  have short : ¬ b.size < r := fun _ => by
    have ⟨a, n, _, _⟩ := permits_iff.1 (inside b.size.toNat (by omega))
    obtain rfl | _ := (sound t.calls).2 a n b m <;> omega
  omega

/-! ## Postcondition and correctness -/

structure Post (allocate : TaggedHeap → Int → Option Block) (free : TaggedHeap → Int → Int → Outcome)
    (reach : TaggedHeap → Int → Int → Nat) (blocks : TaggedHeap → List Block) : Prop where
  new_block_fits : ∀ t size, (allocate t size).all fun b => b.size = size && fits (blocks t) size b.start &&
    lowestUnlike (avoided (blocks t) (issued allocate t) b.start b.size) b.tag
  lowest_fit_is_taken : ∀ t size,
    ∀ s : Nat, s < 8 → fits (blocks t) size (s : Nat) → (allocate t size).any (·.start ≤ (s : Int))
  blocks_live_until_freed : ∀ t, blocks t = t.calls.getLast?.elim [] fun call =>
    (call.gets (allocate ⟨t.created, t.calls.dropLast⟩)).toList ++ call.leaves (blocks ⟨t.created, t.calls.dropLast⟩)
  free_needs_start_and_tag : ∀ t address tag, free t address tag = verdict (blocks t) address tag
  stops_at_first_fault : ∀ t address tag,
    (∀ d < reach t address tag, permits (blocks t) (address + (d : Nat)) tag = true) ∧
      permits (blocks t) (address + reach t address tag) tag = false
  blocks_are_apart : ∀ t, (blocks t).all fun a => (blocks t).all fun b => a = b ∨ a.Below b ∨ b.Below a
  overflow_is_caught : ∀ t, ∀ b ∈ blocks t, (reach t b.start b.tag : Int) = b.size

theorem correct : Post TaggedHeap.allocate TaggedHeap.free TaggedHeap.reach TaggedHeap.blocks :=
  ⟨new_block_fits, lowest_fit_is_taken, blocks_live_until_freed, free_needs_start_and_tag, stops_at_first_fault,
    blocks_are_apart, overflow_is_caught⟩

private theorem same_tag {avoid a b} (p : lowestUnlike avoid a = true) (q : lowestUnlike avoid b = true) : a = b := by
  have p := of_decide_eq_true p
  have q := of_decide_eq_true q
  obtain rfl | rfl | rfl | rfl : a = 1 ∨ a = 2 ∨ a = 3 ∨ a = 4 := by omega
  all_goals obtain rfl | rfl | rfl | rfl : b = 1 ∨ b = 2 ∨ b = 3 ∨ b = 4 := by omega
  all_goals first | rfl | (simp at p q; simp_all)

private theorem same_block {a f r l a' f' r' l' t size} (h : Post a f r l) (k : Post a' f' r' l') (live : l t = l' t)
    (given : issued a t = issued a' t) {b} (e : a t size = some b) : a' t size = some b := by
  have lower {a f r l} (h : Post a f r l) {s} (fit : fits (l t) size s = true) :
      ∃ c, a t size = some c ∧ c.start ≤ s := by
    have bounds := fit
    simp only [fits, Bool.and_eq_true, decide_eq_true_eq] at bounds
    obtain ⟨n, rfl⟩ := Int.eq_ofNat_of_zero_le bounds.1.1.2
    simpa only [Option.any_eq_true, decide_eq_true_eq] using h.lowest_fit_is_taken t size n (by omega) fit
  have p := h.new_block_fits t size
  simp only [e, live, given, Option.all_some, Bool.and_eq_true, decide_eq_true_eq] at p
  have ⟨c, other, le⟩ := lower k p.1.2
  have q := k.new_block_fits t size
  simp only [other, Option.all_some, Bool.and_eq_true, decide_eq_true_eq] at q
  have ⟨_, again, ge⟩ := lower h (s := c.start) (live ▸ q.1.2)
  cases e.symm.trans again
  have start := Int.le_antisymm le ge
  have size := q.1.1.trans p.1.1.symm
  rw [start, size] at q
  rw [other]
  show some (Block.mk c.start c.size c.tag) = some ⟨b.start, b.size, b.tag⟩
  rw [start, size, same_tag q.2 p.2]

theorem unique (allocate free reach blocks) (h : Post allocate free reach blocks) :
    (∀ t n, allocate t n = TaggedHeap.allocate t n) ∧ (∀ t a g, free t a g = TaggedHeap.free t a g) ∧
      (∀ t a g, reach t a g = TaggedHeap.reach t a g) ∧ ∀ t, blocks t = TaggedHeap.blocks t := by
  let Agree (t) := blocks t = TaggedHeap.blocks t ∧ issued allocate t = issued TaggedHeap.allocate t
  have answers {t} (e : Agree t) : allocate t = TaggedHeap.allocate t := funext fun _ => Option.ext fun _ =>
    ⟨same_block h correct e.1 e.2, same_block correct h e.1.symm e.2.symm⟩
  have all (t) : Agree t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact ⟨h.blocks_live_until_freed _, rfl⟩
    | snoc calls call ih =>
      constructor
      · rw [h.blocks_live_until_freed, blocks_live_until_freed]
        simp only [List.dropLast_concat, ih.1, answers ih]
      · rw [issued_snoc, issued_snoc, ih.2, answers ih]
  refine ⟨fun t => congrFun (answers (all t)), fun t a g => ?_, fun t a g => ?_, fun t => (all t).1⟩
  · rw [h.free_needs_start_and_tag, free_needs_start_and_tag, (all t).1]
  · have p := h.stops_at_first_fault t a g
    have q := stops_at_first_fault t a g
    rw [(all t).1] at p
    exact Nat.le_antisymm (Nat.le_of_not_lt fun lt => Bool.eq_false_iff.1 q.2 (p.1 _ lt))
      (Nat.le_of_not_lt fun lt => Bool.eq_false_iff.1 p.2 (q.1 _ lt))

end TaggedMemory
