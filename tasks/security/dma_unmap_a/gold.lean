-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DmaUnmap

/-! ## Implementation -/

structure Mapping where
  address : Int
  page : Int
  deriving DecidableEq

structure Snapshot where
  table : List Mapping
  cache : List Mapping
  pending : List Int
  held : List Int
  deriving DecidableEq

inductive Call where
  | attach (address page : Int)
  | unmap (address : Int)
  | access (address : Int)
  | flush
  | snapshot

structure Created

structure DeviceMemory where
  created : Created
  calls : List Call

def lookup (entries : List Mapping) (address : Int) : Option Int := (entries.find? (·.address = address)).map (·.page)

def Snapshot.unknown (s : Snapshot) (address : Int) : Bool :=
  0 < address ∧ ∀ m ∈ s.cache ++ s.table, m.address ≠ address

def Snapshot.unused (s : Snapshot) : List Int := s.held.filter fun p => p ∈ s.pending

/-- A call together with its answer. -/
inductive Event where
  | start
  | attached (address page : Int) (done : Bool)
  | unmapped (address : Int)
  | accessed (address : Int) (page : Option Int)
  | flushed (released : List Int)
  | read

def Snapshot.next (s : Snapshot) : Event → Snapshot
  | .start => ⟨[], [], [], []⟩
  | .attached address page true =>
    { s with table := s.table ++ [⟨address, page⟩], held := if page ∈ s.held then s.held else s.held ++ [page] }
  | .unmapped address =>
    { s with table := s.table.filter (·.address ≠ address), pending := s.pending ++ (lookup s.table address).toList }
  | .accessed address (some page) =>
    { s with cache := if s.cache.any (·.address = address) then s.cache else s.cache ++ [⟨address, page⟩] }
  | .flushed released => ⟨s.table, [], [], s.held.filter (· ∉ released)⟩
  | _ => s

def step (s : Snapshot) : Call → Snapshot
  | .attach address page => s.next (.attached address page (s.unknown address))
  | .unmap address => s.next (.unmapped address)
  | .access address => s.next (.accessed address (lookup (s.cache ++ s.table) address))
  | .flush => s.next (.flushed s.unused)
  | .snapshot => s

def replay (calls : List Call) : Snapshot := calls.foldl step ⟨[], [], [], []⟩

def DeviceMemory.attach (t : DeviceMemory) (address _page : Int) : Bool := (replay t.calls).unknown address

def DeviceMemory.access (t : DeviceMemory) (address : Int) : Option Int :=
  let s := replay t.calls
  lookup (s.cache ++ s.table) address

def DeviceMemory.flush (t : DeviceMemory) : List Int := (replay t.calls).unused

def DeviceMemory.snapshot (t : DeviceMemory) : Snapshot := replay t.calls

/-! ## Tests -/

#guard DeviceMemory.attach ⟨⟨⟩, [.attach 1 7, .access 1, .unmap 1]⟩ 1 8 = false
#guard DeviceMemory.access ⟨⟨⟩, [.attach 1 7, .access 1, .unmap 1]⟩ 1 = some 7
#guard DeviceMemory.flush ⟨⟨⟩, [.attach 1 7, .unmap 1]⟩ = [7]
#guard DeviceMemory.snapshot ⟨⟨⟩, [.attach 1 7, .access 1, .unmap 1]⟩ = ⟨[], [⟨1, 7⟩], [7], [7]⟩

/-! ## Properties -/

def DeviceMemory.before (t : DeviceMemory) : DeviceMemory := { t with calls := t.calls.dropLast }

/-- The last call, with the answer that it got. -/
def lastEvent (attach : DeviceMemory → Int → Int → Bool) (access : DeviceMemory → Int → Option Int)
    (flush : DeviceMemory → List Int) (t : DeviceMemory) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.attach address page) => .attached address page (attach t.before address page)
  | some (.unmap address) => .unmapped address
  | some (.access address) => .accessed address (access t.before address)
  | some .flush => .flushed (flush t.before)
  | some .snapshot => .read

private theorem history_induction {P : DeviceMemory → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : DeviceMemory) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

/-- A page with two addresses is released when one is unmapped, and the device still reaches it by the other. -/
theorem insecure : ∃ (t : DeviceMemory) (address : Int),
    ¬ (DeviceMemory.access t address).all (· ∈ (DeviceMemory.snapshot t).held) = true :=
  ⟨⟨⟨⟩, [.attach 1 7, .attach 2 7, .unmap 1, .flush]⟩, 2, by decide⟩

theorem attach_needs_an_unknown_address (t : DeviceMemory) (address page : Int) :
    DeviceMemory.attach t address page =
      decide (0 < address ∧ ∀ m ∈ (DeviceMemory.snapshot t).cache ++ (DeviceMemory.snapshot t).table, m.address ≠ address) := rfl

theorem cache_comes_before_the_table (t : DeviceMemory) (address : Int) :
    DeviceMemory.access t address =
      lookup ((DeviceMemory.snapshot t).cache ++ (DeviceMemory.snapshot t).table) address := rfl

theorem flush_releases_every_pending_page (t : DeviceMemory) :
    DeviceMemory.flush t = (DeviceMemory.snapshot t).held.filter fun p =>
      p ∈ (DeviceMemory.snapshot t).pending := rfl

theorem state_follows_the_answers (t : DeviceMemory) :
    DeviceMemory.snapshot t =
      (DeviceMemory.snapshot t.before).next (lastEvent DeviceMemory.attach DeviceMemory.access DeviceMemory.flush t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [DeviceMemory.snapshot, replay_snoc, lastEvent, DeviceMemory.before, List.getLast?_concat,
      List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (attach : DeviceMemory → Int → Int → Bool) (access : DeviceMemory → Int → Option Int)
    (flush : DeviceMemory → List Int) (snapshot : DeviceMemory → Snapshot) : Prop where
  attach_needs_an_unknown_address : ∀ (t : DeviceMemory) (address page : Int),
    attach t address page =
      decide (0 < address ∧ ∀ m ∈ (snapshot t).cache ++ (snapshot t).table, m.address ≠ address)
  cache_comes_before_the_table : ∀ (t : DeviceMemory) (address : Int),
    access t address =
      lookup ((snapshot t).cache ++ (snapshot t).table) address
  flush_releases_every_pending_page : ∀ (t : DeviceMemory),
    flush t = (snapshot t).held.filter fun p =>
      p ∈ (snapshot t).pending
  state_follows_the_answers : ∀ (t : DeviceMemory),
    snapshot t =
      (snapshot t.before).next (lastEvent attach access flush t)

theorem correct : Post DeviceMemory.attach DeviceMemory.access DeviceMemory.flush DeviceMemory.snapshot :=
  ⟨attach_needs_an_unknown_address,
    cache_comes_before_the_table,
    flush_releases_every_pending_page,
    state_follows_the_answers⟩

theorem unique (attach access flush snapshot) (h : Post attach access flush snapshot) :
    (∀ t a p, attach t a p = DeviceMemory.attach t a p) ∧ (∀ t a, access t a = DeviceMemory.access t a) ∧
      (∀ t, flush t = DeviceMemory.flush t) ∧ ∀ t, snapshot t = DeviceMemory.snapshot t := by
  have a (t a p) : attach t a p = (snapshot t).unknown a := h.attach_needs_an_unknown_address t a p
  have b := h.cache_comes_before_the_table
  have c (t) : flush t = (snapshot t).unused := h.flush_releases_every_pending_page t
  have same (t) : snapshot t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.state_follows_the_answers _
    | next calls call ih =>
      rw [h.state_follows_the_answers]
      simp only [replay_snoc, lastEvent, DeviceMemory.before, List.getLast?_concat, List.dropLast_concat, a, b, c, ih]
      cases call <;> rfl
  exact ⟨fun t _ _ => by rw [a, same]; rfl, fun t _ => by rw [b, same]; rfl, fun t => by rw [c, same]; rfl, same⟩

end DmaUnmap
