-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EepromEmulation

/-! ## Implementation -/

inductive Outcome | invalid | unchanged | appended | full | wornOut | swapped
  deriving DecidableEq

structure Status where
  page : Nat
  used : Nat
  live : Nat
  wear : Nat
  spareWear : Nat
  deriving DecidableEq

inductive Call where
  | read (key : Int) | write (key : Int) (value : Option Int) | compact | status

structure Created where
  slots : Nat
  endurance : Nat

/-- An object is known by the calls made so far. -/
structure Eeprom where
  created : Created
  calls : List Call

def Eeprom.after (e : Eeprom) (call : Call) : Eeprom := { e with calls := e.calls ++ [call] }

/-- The words of a page, newest first. -/
abbrev Log := List (Int × Option Int)

structure Flash where
  log : Log
  page : Nat
  wear : Nat
  spareWear : Nat

def keys : List Int := [0, 1, 2, 3, 4, 5]

def fits (key : Int) (value : Option Int) : Bool := key ∈ keys && value.all fun v => 0 ≤ v ∧ v < 65536

def newest : Log → Int → Option Int
  | [], _ => none
  | (k, v) :: log, key => if key = k then v else newest log key

def liveIn (log : Log) : Nat := keys.countP fun k => (newest log k).isSome

def survivors (log : Log) : Log := (keys.filter fun k => (newest log k).isSome).map fun k => (k, newest log k)

def Flash.swap (f : Flash) (log : Log) : Flash := ⟨survivors log, 1 - f.page, f.spareWear, f.wear + 1⟩

def verdict (c : Created) (f : Flash) (key : Int) (value : Option Int) : Outcome :=
  if !fits key value then .invalid
  else if newest f.log key = value then .unchanged
  else if f.log.length < c.slots then .appended
  else if c.slots < liveIn ((key, value) :: f.log) then .full
  else if c.endurance ≤ f.wear then .wornOut
  else .swapped

def freed (c : Created) (f : Flash) : Nat := if f.wear < c.endurance then f.log.length - liveIn f.log else 0

def step (c : Created) (f : Flash) : Call → Flash
  | .write key value =>
    if verdict c f key value = .appended then { f with log := (key, value) :: f.log }
    else if verdict c f key value = .swapped then f.swap ((key, value) :: f.log)
    else f
  | .compact => if freed c f = 0 then f else f.swap f.log
  | _ => f

def flash (e : Eeprom) : Flash := e.calls.foldl (step e.created) ⟨[], 0, 0, 0⟩

def Eeprom.read (e : Eeprom) (key : Int) : Option Int := newest (flash e).log key

def Eeprom.write (e : Eeprom) (key : Int) (value : Option Int) : Outcome := verdict e.created (flash e) key value

def Eeprom.compact (e : Eeprom) : Nat := freed e.created (flash e)

def Eeprom.status (e : Eeprom) : Status :=
  let f := flash e
  ⟨f.page, f.log.length, liveIn f.log, f.wear, f.spareWear⟩

/-! ## Tests -/

#guard Eeprom.write ⟨⟨1, 1⟩, [.write 0 (some 7)]⟩ 1 (some 1) = .full
#guard Eeprom.read ⟨⟨2, 1⟩, [.write 0 (some 7), .write 1 (some 1), .write 1 (some 2)]⟩ 0 = some 7
#guard Eeprom.compact ⟨⟨4, 1⟩, [.write 0 (some 7), .write 0 none]⟩ = 2
#guard Eeprom.status ⟨⟨1, 1⟩, [.write 0 (some 7), .write 0 (some 8)]⟩ = ⟨1, 1, 1, 0, 1⟩

/-! ## Properties -/

/-- The other page takes over with one word for each variable, and the old one is erased. -/
def Status.turned (s : Status) (live : Nat) : Status := ⟨1 - s.page, live, live, s.spareWear, s.wear + 1⟩

def Call.isWrite : Call → Bool
  | .write .. => true
  | _ => false

private theorem history_induction {P : Eeprom → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ e call, P e → P (e.after call)) (e : Eeprom) : P e := by
  obtain ⟨c, calls⟩ := e
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Eeprom.after] using next _ call ih

private theorem flash_after (e : Eeprom) (call : Call) : flash (e.after call) = step e.created (flash e) call := by
  simp [flash, Eeprom.after]

private theorem newest_survivors (log : Log) (key : Int) :
    newest (survivors log) key = if key ∈ keys then newest log key else none := by
  unfold survivors
  induction keys with
  | nil => rfl
  | cons k ks ih => cases h : newest log k <;> grind [newest]

private theorem length_survivors (log : Log) : (survivors log).length = liveIn log := by
  simp [survivors, liveIn, List.countP_eq_length_filter]

private theorem live_survivors (log : Log) : liveIn (survivors log) = liveIn log :=
  List.countP_congr fun k m => by simp [newest_survivors, m]

private theorem live_cons (log : Log) (key : Int) (value : Option Int) (h : fits key value) :
    liveIn ((key, value) :: log) + (if newest log key = none then 0 else 1) =
      liveIn log + (if value = none then 0 else 1) := by
  have m : key ∈ keys := by simp [fits] at h; exact h.1
  have p := List.perm_cons_erase m
  have rest : (keys.erase key).countP (fun k => (newest ((key, value) :: log) k).isSome) =
      (keys.erase key).countP fun k => (newest log k).isSome :=
    List.countP_congr fun k m => by simp [newest, ((List.Nodup.mem_erase_iff (by decide)).1 m).1]
  rw [liveIn, liveIn, p.countP_eq, p.countP_eq, List.countP_cons, List.countP_cons, rest]
  cases value <;> cases newest log key <;> simp [newest]

private theorem stored {c f key value} :
    (verdict c f key value = .appended → fits key value ∧ f.log.length < c.slots) ∧
    (verdict c f key value = .swapped →
      fits key value ∧ liveIn ((key, value) :: f.log) ≤ c.slots ∧ f.wear < c.endurance) := by
  grind [verdict]

private theorem no_strays (e : Eeprom) (key : Int) (h : key ∉ keys) : newest (flash e).log key = none := by
  induction e using history_induction with
  | start => rfl
  | next e call ih =>
    rw [flash_after]
    fun_cases step e.created (flash e) call <;> try simp [Flash.swap, newest_survivors, h, ih]
    next k v a =>
      have := (stored.1 a).1
      grind [newest, fits]

private theorem sound (e : Eeprom) :
    let f := flash e
    liveIn f.log ≤ f.log.length ∧ f.log.length ≤ e.created.slots ∧ f.page ≤ 1 ∧ f.spareWear = f.wear + f.page ∧
      f.spareWear ≤ e.created.endurance := by
  induction e using history_induction with
  | start => simp [flash, liveIn, newest]
  | next e call ih =>
    rw [flash_after, show (e.after call).created = e.created from rfl]
    generalize flash e = f at ih
    dsimp only at ih ⊢
    fun_cases step e.created f call <;> try exact ih
    · next k v a =>
      have := stored.1 a
      have := live_cons f.log k v this.1
      grind
    · next k v _ a =>
      have := (stored.2 a).2
      simp only [Flash.swap, live_survivors, length_survivors]
      omega
    · simp only [Flash.swap, live_survivors, length_survivors]
      grind [freed]

theorem starts_blank (created : Created) (key : Int) :
    Eeprom.read ⟨created, []⟩ key = none ∧ Eeprom.status ⟨created, []⟩ = ⟨0, 0, 0, 0, 0⟩ := ⟨rfl, rfl⟩

/-- A write that is stored changes its own variable and no other, even through a swap. -/
theorem reads_back (e : Eeprom) (key other : Int) (value : Option Int) :
    Eeprom.read (e.after (.write key value)) other =
      if other = key ∧ Eeprom.write e key value ∈ [.appended, .swapped] then value else Eeprom.read e other := by
  have := no_strays e other
  have := @stored e.created (flash e) key value
  simp only [Eeprom.read, Eeprom.write, flash_after, step]
  grind [Flash.swap, newest_survivors, newest, fits]

theorem only_writes_change_values (e : Eeprom) (call : Call) (key : Int) :
    call.isWrite = false → Eeprom.read (e.after call) key = Eeprom.read e key := by
  have := no_strays e key
  simp only [Eeprom.read, flash_after]
  cases call <;> grind [step, Call.isWrite, Flash.swap, newest_survivors]

theorem live_counts_values (e : Eeprom) : (Eeprom.status e).live = keys.countP fun k => (Eeprom.read e k).isSome := rfl

theorem never_overfull (e : Eeprom) :
    (Eeprom.status e).live ≤ (Eeprom.status e).used ∧ (Eeprom.status e).used ≤ e.created.slots :=
  ⟨(sound e).1, (sound e).2.1⟩

theorem wears_evenly (e : Eeprom) :
    (Eeprom.status e).spareWear = (Eeprom.status e).wear + (Eeprom.status e).page ∧
      (Eeprom.status e).spareWear ≤ e.created.endurance :=
  (sound e).2.2.2

/-- FULL is said only of a new variable, when every word of the page holds a live one. -/
theorem write_outcome (e : Eeprom) (key : Int) (value : Option Int) :
    let s := Eeprom.status e
    Eeprom.write e key value =
      if !fits key value then .invalid
      else if Eeprom.read e key = value then .unchanged
      else if Eeprom.read e key = none ∧ s.live = e.created.slots then .full
      else if s.used ≠ e.created.slots then .appended
      else if s.wear = e.created.endurance then .wornOut
      else .swapped := by
  have := sound e
  have := live_cons (flash e).log key value
  simp only [Eeprom.write, Eeprom.read, Eeprom.status, verdict]
  grind (splits := 20)

theorem write_cost (e : Eeprom) (key : Int) (value : Option Int) :
    let s := Eeprom.status e
    let t := Eeprom.status (e.after (.write key value))
    t = if Eeprom.write e key value = .appended then { s with used := s.used + 1, live := t.live }
      else if Eeprom.write e key value = .swapped then s.turned t.live else s := by
  simp only [Eeprom.write, Eeprom.status, flash_after, step]
  grind [Flash.swap, Status.turned, live_survivors, length_survivors]

theorem compaction_frees_stale_words (e : Eeprom) :
    let s := Eeprom.status e
    Eeprom.compact e = (if s.wear < e.created.endurance then s.used - s.live else 0) ∧
      Eeprom.status (e.after .compact) = if Eeprom.compact e = 0 then s else s.turned s.live := by
  refine ⟨rfl, ?_⟩
  simp only [Eeprom.compact, Eeprom.status, flash_after, step]
  grind [Flash.swap, Status.turned, live_survivors, length_survivors]

theorem looking_is_free (e : Eeprom) (key : Int) :
    Eeprom.status (e.after (.read key)) = Eeprom.status e ∧ Eeprom.status (e.after .status) = Eeprom.status e := by
  simp [Eeprom.status, flash_after, step]

/-! ## Postcondition and correctness -/

structure Post (read : Eeprom → Int → Option Int) (write : Eeprom → Int → Option Int → Outcome)
    (compact : Eeprom → Nat) (status : Eeprom → Status) : Prop where
  starts_blank : ∀ (created : Created) (key : Int),
    read ⟨created, []⟩ key = none ∧ status ⟨created, []⟩ = ⟨0, 0, 0, 0, 0⟩
  reads_back : ∀ (e : Eeprom) (key other : Int) (value : Option Int),
    read (e.after (.write key value)) other =
      if other = key ∧ write e key value ∈ [.appended, .swapped] then value else read e other
  only_writes_change_values : ∀ (e : Eeprom) (call : Call) (key : Int),
    call.isWrite = false → read (e.after call) key = read e key
  live_counts_values : ∀ (e : Eeprom), (status e).live = keys.countP fun k => (read e k).isSome
  never_overfull : ∀ (e : Eeprom),
    (status e).live ≤ (status e).used ∧ (status e).used ≤ e.created.slots
  wears_evenly : ∀ (e : Eeprom),
    (status e).spareWear = (status e).wear + (status e).page ∧
      (status e).spareWear ≤ e.created.endurance
  write_outcome : ∀ (e : Eeprom) (key : Int) (value : Option Int),
    let s := status e
    write e key value =
      if !fits key value then .invalid
      else if read e key = value then .unchanged
      else if read e key = none ∧ s.live = e.created.slots then .full
      else if s.used ≠ e.created.slots then .appended
      else if s.wear = e.created.endurance then .wornOut
      else .swapped
  write_cost : ∀ (e : Eeprom) (key : Int) (value : Option Int),
    let s := status e
    let t := status (e.after (.write key value))
    t = if write e key value = .appended then { s with used := s.used + 1, live := t.live }
      else if write e key value = .swapped then s.turned t.live else s
  compaction_frees_stale_words : ∀ (e : Eeprom),
    let s := status e
    compact e = (if s.wear < e.created.endurance then s.used - s.live else 0) ∧
      status (e.after .compact) = if compact e = 0 then s else s.turned s.live
  looking_is_free : ∀ (e : Eeprom) (key : Int),
    status (e.after (.read key)) = status e ∧ status (e.after .status) = status e

theorem correct : Post Eeprom.read Eeprom.write Eeprom.compact Eeprom.status :=
  ⟨starts_blank, reads_back, only_writes_change_values, live_counts_values, never_overfull,
    wears_evenly, write_outcome, write_cost, compaction_frees_stale_words, looking_is_free⟩

theorem unique (read write compact status) (h : Post read write compact status) :
    (∀ e key, read e key = Eeprom.read e key) ∧ (∀ e key value, write e key value = Eeprom.write e key value) ∧
      (∀ e, compact e = Eeprom.compact e) ∧ ∀ e, status e = Eeprom.status e := by
  have writes (e) (r : ∀ k, read e k = Eeprom.read e k) (s : status e = Eeprom.status e) (k v) :
      write e k v = Eeprom.write e k v := by rw [h.write_outcome, write_outcome, r, s]
  have compacts (e) (s : status e = Eeprom.status e) : compact e = Eeprom.compact e := by
    rw [(h.compaction_frees_stale_words e).1, (compaction_frees_stale_words e).1, s]
  have same (e) : (∀ k, read e k = Eeprom.read e k) ∧ status e = Eeprom.status e := by
    induction e using history_induction with
    | start c => exact ⟨fun k => (h.starts_blank c k).1, (h.starts_blank c 0).2⟩
    | next e call ih =>
      have ⟨r, s⟩ := ih
      have reads (k) : read (e.after call) k = Eeprom.read (e.after call) k := by
        cases call with
        | write => rw [h.reads_back, reads_back, writes e r s, r]
        | _ => rw [h.only_writes_change_values _ _ _ rfl, only_writes_change_values _ _ _ rfl, r]
      have live : (status (e.after call)).live = (Eeprom.status (e.after call)).live := by
        simp only [h.live_counts_values, live_counts_values, reads]
      refine ⟨reads, ?_⟩
      cases call with
      | read k => rw [(h.looking_is_free e k).1, (looking_is_free e k).1, s]
      | status => rw [(h.looking_is_free e 0).2, (looking_is_free e 0).2, s]
      | compact => rw [(h.compaction_frees_stale_words e).2, (compaction_frees_stale_words e).2, compacts e s, s]
      | write k v =>
        refine (h.write_cost e k v).trans (.trans ?_ (write_cost e k v).symm)
        rw [live, writes e r s, s]
  exact ⟨fun e => (same e).1, fun e => writes e (same e).1 (same e).2, fun e => compacts e (same e).2,
    fun e => (same e).2⟩

end EepromEmulation
