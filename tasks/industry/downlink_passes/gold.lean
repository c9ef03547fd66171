-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DownlinkPasses

/-! ## Implementation -/

inductive Priority | urgent | standard | background
  deriving DecidableEq

structure Volumes where
  urgent : Nat
  standard : Nat
  background : Nat
  deriving DecidableEq

structure Image where
  priority : Priority
  rawSize : Int
  compressed : Bool

structure Contact where
  seconds : Int
  rate : Int
  elevation : Int
  rain : Bool

structure Slot where
  contact : Option Contact
  images : List Image

structure Row where
  sent : Volumes
  lost : Volumes
  held : Volumes
  deriving DecidableEq

structure Forecast where
  rows : List Row
  peak : Nat
  deriving DecidableEq

def Volumes.total (v : Volumes) : Nat := v.urgent + v.standard + v.background

def Volumes.plus (v w : Volumes) : Volumes :=
  ⟨v.urgent + w.urgent, v.standard + w.standard, v.background + w.background⟩

def Volumes.minus (v w : Volumes) : Volumes :=
  ⟨v.urgent - w.urgent, v.standard - w.standard, v.background - w.background⟩

def Volumes.fit (v : Volumes) (room : Nat) : Volumes :=
  ⟨min v.urgent room, min v.standard (room - v.urgent), min v.background (room - v.urgent - v.standard)⟩

def Image.size (i : Image) : Nat :=
  if i.rawSize ≤ 0 then 0 else (if i.compressed then (i.rawSize.toNat + 1) / 2 else i.rawSize.toNat) + 1

def Slot.volume (s : Slot) (p : Priority) : Nat := ((s.images.filter (·.priority = p)).map Image.size).sum

def Slot.recorded (s : Slot) : Volumes := ⟨s.volume .urgent, s.volume .standard, s.volume .background⟩

def Slot.budget (s : Slot) : Nat :=
  match s.contact with
  | none => 0
  | some c =>
    if c.elevation < 5 then 0
    else (c.seconds - 2).toNat * (c.rate.toNat * (if c.elevation < 20 then 1 else 2) / if c.rain then 2 else 1)

def step (capacity : Nat) (before : Volumes) (slot : Slot) : Row :=
  let sent := before.fit slot.budget
  let offered := (before.minus sent).plus slot.recorded
  ⟨sent, offered.minus (offered.fit capacity), offered.fit capacity⟩

def follow (capacity : Nat) (before : Volumes) : List Slot → List Row
  | [] => []
  | slot :: rest => let row := step capacity before slot; row :: follow capacity row.held rest

def highest (rows : List Row) : Nat := rows.foldr (fun row peak => max row.held.total peak) 0

def forecastFill (capacity : Nat) (plan : List Slot) : Forecast :=
  let rows := follow capacity ⟨0, 0, 0⟩ plan
  ⟨rows, highest rows⟩

/-! ## Tests -/

#guard forecastFill 3 [⟨none, [⟨.background, 5, false⟩, ⟨.standard, 5, true⟩]⟩, ⟨some ⟨3, 1, 20, false⟩, []⟩] =
  ⟨[⟨⟨0, 0, 0⟩, ⟨0, 1, 6⟩, ⟨0, 3, 0⟩⟩, ⟨⟨0, 2, 0⟩, ⟨0, 0, 0⟩, ⟨0, 1, 0⟩⟩], 3⟩

/-! ## Precondition -/

def Pre (_capacity : Nat) (plan : List Slot) : Prop := plan.length ≤ 20

/-! ## Properties -/

/-- A slot with its row, and what was held before it. -/
structure Stage where
  before : Volumes
  slot : Slot
  row : Row

def stages (start : Volumes) (plan : List Slot) (rows : List Row) : List Stage :=
  List.zipWith (fun before p => ⟨before, p.1, p.2⟩) (start :: rows.map (·.held)) (plan.zip rows)

/-- `part` comes out of `whole`, and has a lower priority only if it has all of the higher ones. -/
def Volumes.leads (part whole : Volumes) : Bool :=
  part.urgent ≤ whole.urgent && part.standard ≤ whole.standard && part.background ≤ whole.background &&
    (part.standard + part.background == 0 || part.urgent == whole.urgent) &&
    (part.background == 0 || part.standard == whole.standard)

/-- Nothing is lost while data of a lower priority is kept. -/
def Volumes.outranks (kept lost : Volumes) : Bool :=
  (kept.standard + kept.background == 0 || lost.urgent == 0) && (kept.background == 0 || lost.standard == 0)

private theorem leads_plus (kept lost : Volumes) : kept.leads (kept.plus lost) = true ↔ kept.outranks lost = true := by
  simp only [Volumes.leads, Volumes.outranks, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, beq_iff_eq]
  simp only [Volumes.plus]; omega

private theorem fit_total (v : Volumes) (room : Nat) : (v.fit room).total = min v.total room := by
  simp only [Volumes.fit, Volumes.total]; omega

private theorem fit_leads (v : Volumes) (room : Nat) : (v.fit room).leads v = true := by
  simp only [Volumes.leads, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, beq_iff_eq]
  simp only [Volumes.fit]; omega

private theorem fit_rest (v : Volumes) (room : Nat) : (v.fit room).plus (v.minus (v.fit room)) = v := by
  cases v; simp only [Volumes.fit, Volumes.plus, Volumes.minus, Volumes.mk.injEq]; omega

private theorem fit_only {p v : Volumes} {room : Nat} (l : p.leads v = true) (t : p.total = min v.total room) :
    p = v.fit room := by
  simp only [Volumes.leads, Bool.and_eq_true, Bool.or_eq_true, decide_eq_true_eq, beq_iff_eq] at l
  cases p; simp only [Volumes.fit, Volumes.total, Volumes.mk.injEq] at *; omega

private theorem balance {sent before recorded v : Volumes} (l : sent.leads before = true) :
    v.plus sent = before.plus recorded ↔ v = (before.minus sent).plus recorded := by
  simp only [Volumes.leads, Bool.and_eq_true, decide_eq_true_eq] at l
  have bounds := l.1.1
  clear l
  cases v; simp only [Volumes.plus, Volumes.minus, Volumes.mk.injEq]; omega

private theorem stages_cons (start slot plan row rows) :
    stages start (slot :: plan) (row :: rows) = ⟨start, slot, row⟩ :: stages row.held plan rows := rfl

private theorem follow_length (capacity plan) : ∀ start, (follow capacity start plan).length = plan.length := by
  induction plan <;> simp [follow, *]

private theorem follow_step {capacity plan start} :
    ∀ s ∈ stages start plan (follow capacity start plan), s.row = step capacity s.before s.slot := by
  induction plan generalizing start with
  | nil => simp [stages]
  | cons slot plan ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem follow_only {capacity plan start rows} (l : rows.length = plan.length)
    (h : ∀ s ∈ stages start plan rows, s.row = step capacity s.before s.slot) :
    rows = follow capacity start plan := by
  induction plan generalizing start rows with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons slot plan ih =>
    cases rows with
    | nil => cases l
    | cons row rows =>
      rw [stages_cons, List.forall_mem_cons] at h
      have first : row = step capacity start slot := h.1
      rw [follow, ← first, ← ih (Nat.succ.inj l) h.2]

private theorem highest_spec (rows : List Row) :
    (∀ r ∈ rows, r.held.total ≤ highest rows) ∧ (highest rows = 0 ∨ ∃ r ∈ rows, r.held.total = highest rows) := by
  induction rows with
  | nil => simp [highest]
  | cons r rows ih =>
    have : highest (r :: rows) = max r.held.total (highest rows) := rfl
    grind

theorem one_row_each (capacity : Nat) (plan : List Slot) :
    (forecastFill capacity plan).rows.length = plan.length := follow_length ..

theorem data_is_conserved (capacity : Nat) (plan : List Slot) :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan (forecastFill capacity plan).rows,
      (s.row.held.plus s.row.lost).plus s.row.sent = s.before.plus s.slot.recorded := by
  intro s m
  rw [follow_step s m]
  exact (balance (fit_leads ..)).2 (fit_rest ..)

theorem link_is_used_in_full (capacity : Nat) (plan : List Slot) :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan (forecastFill capacity plan).rows,
      s.row.sent.total = min s.before.total s.slot.budget := by
  intro s m
  rw [follow_step s m]
  exact fit_total ..

theorem sends_highest_first (capacity : Nat) (plan : List Slot) :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan (forecastFill capacity plan).rows,
      s.row.sent.leads s.before = true := by
  intro s m
  rw [follow_step s m]
  exact fit_leads ..

theorem drops_only_the_excess (capacity : Nat) (plan : List Slot) :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan (forecastFill capacity plan).rows,
      s.row.held.total = min (s.row.held.plus s.row.lost).total capacity := by
  intro s m
  rw [follow_step s m]
  simp only [step, fit_rest, fit_total]

theorem keeps_highest_first (capacity : Nat) (plan : List Slot) :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan (forecastFill capacity plan).rows,
      s.row.held.outranks s.row.lost = true := by
  intro s m
  rw [follow_step s m]
  simp only [← leads_plus, step, fit_rest, fit_leads]

theorem peak_is_the_highest_fill (capacity : Nat) (plan : List Slot) :
    (∀ r ∈ (forecastFill capacity plan).rows, r.held.total ≤ (forecastFill capacity plan).peak) ∧
      ((forecastFill capacity plan).peak = 0 ∨
        ∃ r ∈ (forecastFill capacity plan).rows, r.held.total = (forecastFill capacity plan).peak) :=
  highest_spec _

/-! ## Postcondition and correctness -/

structure Post (capacity : Nat) (plan : List Slot) (result : Forecast) : Prop where
  one_row_each :
    result.rows.length = plan.length
  data_is_conserved :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan result.rows,
      (s.row.held.plus s.row.lost).plus s.row.sent = s.before.plus s.slot.recorded
  link_is_used_in_full :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan result.rows,
      s.row.sent.total = min s.before.total s.slot.budget
  sends_highest_first :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan result.rows,
      s.row.sent.leads s.before = true
  drops_only_the_excess :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan result.rows,
      s.row.held.total = min (s.row.held.plus s.row.lost).total capacity
  keeps_highest_first :
    ∀ s ∈ stages ⟨0, 0, 0⟩ plan result.rows,
      s.row.held.outranks s.row.lost = true
  peak_is_the_highest_fill :
    (∀ r ∈ result.rows, r.held.total ≤ result.peak) ∧
      (result.peak = 0 ∨
        ∃ r ∈ result.rows, r.held.total = result.peak)

theorem correct (capacity : Nat) (plan : List Slot) (_ : Pre capacity plan) :
    Post capacity plan (forecastFill capacity plan) :=
  ⟨one_row_each capacity plan,
    data_is_conserved capacity plan,
    link_is_used_in_full capacity plan,
    sends_highest_first capacity plan,
    drops_only_the_excess capacity plan,
    keeps_highest_first capacity plan,
    peak_is_the_highest_fill capacity plan⟩

theorem unique (capacity : Nat) (plan : List Slot) (result : Forecast)
    (_ : Pre capacity plan) (h : Post capacity plan result) :
    result = forecastFill capacity plan := by
  obtain ⟨rows, peak⟩ := result
  have same : rows = follow capacity ⟨0, 0, 0⟩ plan := follow_only h.one_row_each fun s m => by
    have sent := fit_only (h.sends_highest_first s m) (h.link_is_used_in_full s m)
    have held := fit_only ((leads_plus ..).2 (h.keeps_highest_first s m)) (h.drops_only_the_excess s m)
    have offered := (balance (h.sends_highest_first s m)).1 (h.data_is_conserved s m)
    simp only [step]
    rw [← sent, ← offered, ← held]
    simp only [Volumes.plus, Volumes.minus, Nat.add_sub_cancel_left]
  have top : peak = highest rows := by
    have a := h.peak_is_the_highest_fill
    have b := highest_spec rows
    clear h same
    grind
  rw [top, same]
  rfl

/-! ## Imperative version -/

def forecastFillImp (capacity : Nat) (plan : List Slot) : Forecast := Id.run do
  let rows := follow capacity ⟨0, 0, 0⟩ plan
  let mut peak := 0
  for row in rows.reverse do
    peak := max row.held.total peak
  return ⟨rows, peak⟩

#guard (forecastFillImp 9 [⟨none, [⟨.urgent, 5, true⟩]⟩]).peak = 4

theorem imp_eq (capacity : Nat) (plan : List Slot) : forecastFillImp capacity plan = forecastFill capacity plan := by
  simp [forecastFillImp, forecastFill, highest]

end DownlinkPasses
