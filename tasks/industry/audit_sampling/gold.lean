-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace AuditSampling

/-! ## Implementation -/

inductive Confidence | moderate | high | veryHigh

structure Design where
  confidence : Confidence
  tolerable : Int
  expected : Int
  seed : Int

structure Item where
  billed : Int
  payments : List Int
  cancelled : Bool
  deriving Inhabited

structure Selection where
  index : Nat
  offset : Int
  hits : Int
  certain : Bool
  deriving DecidableEq

structure Sample where
  interval : Int
  selections : List Selection
  credits : List Nat
  untested : Int
  deriving DecidableEq

def Confidence.reliability : Confidence → Int | .moderate => 23 | .high => 30 | .veryHigh => 46

def Confidence.expansion : Confidence → Int | .moderate => 15 | .high => 16 | .veryHigh => 19

def Design.spacing (d : Design) : Int :=
  max ((10 * d.tolerable - d.confidence.expansion * max d.expected 0) / d.confidence.reliability) 1

def Item.balance (item : Item) : Int := (if item.cancelled then 0 else item.billed) - item.payments.sum

def units (items : List Item) : Int := (items.map fun item => max item.balance 0).sum

def gap (d : Design) (ledger : List Item) (i : Nat) : Int := (d.seed - units (ledger.take i)) % d.spacing

def selection (d : Design) (ledger : List Item) (i : Nat) : Selection :=
  ⟨i, gap d ledger i, (ledger[i]!.balance - 1 - gap d ledger i) / d.spacing + 1, d.spacing ≤ ledger[i]!.balance⟩

def summarise (d : Design) (ledger : List Item) (selections : List Selection) : Sample :=
  ⟨d.spacing, selections, (List.range ledger.length).filter (ledger[·]!.balance < 0),
    units ledger - (selections.map fun s => ledger[s.index]!.balance).sum⟩

def struck (d : Design) (ledger : List Item) : List Nat :=
  (List.range ledger.length).filter fun i => gap d ledger i < ledger[i]!.balance

def drawSample (design : Design) (ledger : List Item) : Sample :=
  summarise design ledger ((struck design ledger).map (selection design ledger))

/-! ## Tests -/

#guard drawSample ⟨.high, 30, 0, 14⟩ [⟨3, [], false⟩, ⟨30, [4, 1], false⟩, ⟨9, [2], true⟩] =
  ⟨10, [⟨1, 1, 3, true⟩], [2], 3⟩

/-! ## Precondition -/

def Pre (design : Design) (ledger : List Item) : Prop := ledger.length ≤ 12 ∧ design.tolerable ≤ 200

/-! ## Properties -/

/-- The unit at this offset in item `i` is its first sampling point. -/
def firstPoint (d : Design) (ledger : List Item) (i : Nat) (offset : Int) : Bool :=
  i < ledger.length ∧ 0 ≤ offset ∧ offset < d.spacing ∧ offset < ledger[i]!.balance ∧
    (units (ledger.take i) + offset) % d.spacing = d.seed % d.spacing

/-- The last hit is inside the item, and the next point is not. -/
def Selection.fills (s : Selection) (interval balance : Int) : Bool :=
  s.offset + (s.hits - 1) * interval < balance ∧ balance ≤ s.offset + (s.hits - 1) * interval + interval

private theorem spacing_pos (d : Design) : 0 < d.spacing := by unfold Design.spacing; omega

private theorem first_iff {d ledger i u} : firstPoint d ledger i u ↔ i ∈ struck d ledger ∧ u = gap d ledger i := by
  simp only [firstPoint, struck, List.mem_filter, List.mem_range, decide_eq_true_eq]
  have pos := spacing_pos d
  constructor
  · intro ⟨b, low, high, inside, h⟩
    have e : gap d ledger i = u := by
      rw [gap, Int.sub_emod, ← h, ← Int.sub_emod, show units (ledger.take i) + u - units (ledger.take i) = u by omega,
        Int.emod_eq_of_lt low high]
    exact ⟨⟨b, by omega⟩, e.symm⟩
  · rintro ⟨⟨b, inside⟩, rfl⟩
    refine ⟨b, Int.emod_nonneg _ (by omega), Int.emod_lt_of_pos _ pos, inside, ?_⟩
    rw [gap, Int.add_emod_emod]
    congr 1
    omega

private theorem fills_iff {s : Selection} {k b} (pos : 0 < k) : s.fills k b ↔ s.hits = (b - 1 - s.offset) / k + 1 := by
  have := Int.ediv_eq_iff_of_pos (x := b - 1 - s.offset) (y := s.hits - 1) pos
  simp only [Selection.fills, decide_eq_true_eq]
  omega

theorem interval_follows_the_design (design : Design) (ledger : List Item) :
    (drawSample design ledger).interval = design.spacing := rfl

theorem selections_hold_a_point (design : Design) (ledger : List Item) :
    ∀ s ∈ (drawSample design ledger).selections, firstPoint design ledger s.index s.offset :=
  List.forall_mem_map.2 fun _ m => first_iff.2 ⟨m, rfl⟩

theorem no_point_is_missed (design : Design) (ledger : List Item) :
    let chosen := (drawSample design ledger).selections
    ∀ i < ledger.length, ∀ u < design.spacing.toNat,
      firstPoint design ledger i (u : Nat) → ∃ s ∈ chosen, s.index = i :=
  fun i _ _ _ h => ⟨selection design ledger i, List.mem_map_of_mem (first_iff.1 h).1, rfl⟩

theorem hits_count_the_points (design : Design) (ledger : List Item) :
    ∀ s ∈ (drawSample design ledger).selections, s.fills design.spacing ledger[s.index]!.balance :=
  List.forall_mem_map.2 fun _ _ => (fills_iff (spacing_pos design)).2 rfl

theorem certain_items_are_the_large_ones (design : Design) (ledger : List Item) :
    let chosen := (drawSample design ledger).selections
    ∀ i < ledger.length, (design.spacing ≤ ledger[i]!.balance ↔ ∃ s ∈ chosen, s.index = i ∧ s.certain) := by
  refine fun i b => ⟨fun large => ⟨selection design ledger i, List.mem_map_of_mem ?_, rfl, decide_eq_true large⟩, ?_⟩
  · exact List.mem_filter.2 ⟨List.mem_range.2 b,
      decide_eq_true (Int.lt_of_lt_of_le (Int.emod_lt_of_pos _ (spacing_pos design)) large)⟩
  · rintro ⟨s, m, rfl, h⟩
    obtain ⟨j, _, rfl⟩ := List.mem_map.1 m
    exact of_decide_eq_true h

theorem in_ledger_order (design : Design) (ledger : List Item) :
    (drawSample design ledger).selections.Pairwise (·.index < ·.index) :=
  List.pairwise_map.2 (List.pairwise_lt_range.filter _)

theorem credits_are_set_aside (design : Design) (ledger : List Item) :
    (drawSample design ledger).credits = (List.range ledger.length).filter (ledger[·]!.balance < 0) := rfl

theorem all_units_are_accounted_for (design : Design) (ledger : List Item) :
    let r := drawSample design ledger
    r.untested + (r.selections.map fun s => ledger[s.index]!.balance).sum = units ledger :=
  Int.sub_add_cancel ..

/-! ## Postcondition and correctness -/

structure Post (design : Design) (ledger : List Item) (result : Sample) : Prop where
  interval_follows_the_design :
    result.interval = design.spacing
  selections_hold_a_point :
    ∀ s ∈ result.selections, firstPoint design ledger s.index s.offset
  no_point_is_missed :
    let chosen := result.selections
    ∀ i < ledger.length, ∀ u < design.spacing.toNat,
      firstPoint design ledger i (u : Nat) → ∃ s ∈ chosen, s.index = i
  hits_count_the_points :
    ∀ s ∈ result.selections, s.fills design.spacing ledger[s.index]!.balance
  certain_items_are_the_large_ones :
    let chosen := result.selections
    ∀ i < ledger.length, (design.spacing ≤ ledger[i]!.balance ↔ ∃ s ∈ chosen, s.index = i ∧ s.certain)
  in_ledger_order :
    result.selections.Pairwise (·.index < ·.index)
  credits_are_set_aside :
    result.credits = (List.range ledger.length).filter (ledger[·]!.balance < 0)
  all_units_are_accounted_for :
    let r := result
    r.untested + (r.selections.map fun s => ledger[s.index]!.balance).sum = units ledger

theorem correct (design : Design) (ledger : List Item) (_ : Pre design ledger) :
    Post design ledger (drawSample design ledger) :=
  ⟨interval_follows_the_design design ledger, selections_hold_a_point design ledger, no_point_is_missed design ledger,
    hits_count_the_points design ledger, certain_items_are_the_large_ones design ledger,
    in_ledger_order design ledger, credits_are_set_aside design ledger, all_units_are_accounted_for design ledger⟩

private theorem same_index {xs : List Selection} (h : xs.Pairwise (·.index < ·.index)) :
    ∀ a ∈ xs, ∀ b ∈ xs, a.index = b.index → a = b := by
  induction h <;> grind

private theorem determined {d ledger r} (h : Post d ledger r) {s} (m : s ∈ r.selections) :
    s.index ∈ struck d ledger ∧ selection d ledger s.index = s := by
  have ⟨hit, offset⟩ := first_iff.1 (h.selections_hold_a_point s m)
  have hits := (fills_iff (spacing_pos d)).1 (h.hits_count_the_points s m)
  have large := h.certain_items_are_the_large_ones s.index (List.mem_range.1 (List.mem_filter.1 hit).1)
  have certain : decide (d.spacing ≤ ledger[s.index]!.balance) = s.certain := by
    rw [Bool.eq_iff_iff, decide_eq_true_eq, large]
    exact ⟨fun ⟨t, n, e, c⟩ => same_index h.in_ledger_order t n s m e ▸ c, fun c => ⟨s, m, rfl, c⟩⟩
  exact ⟨hit, by rw [selection, ← offset, ← hits, certain]⟩

private theorem same_selections {d ledger a b} (h : Post d ledger a) (k : Post d ledger b) {s}
    (m : s ∈ a.selections) : s ∈ b.selections := by
  have first := h.selections_hold_a_point s m
  have ⟨bound, low, high, _⟩ := of_decide_eq_true first
  have ⟨t, n, e⟩ := k.no_point_is_missed s.index bound s.offset.toNat (by omega) (by rwa [Int.toNat_of_nonneg low])
  rwa [← (determined h m).2, ← e, (determined k n).2]

theorem unique (design : Design) (ledger : List Item) (result : Sample) (valid : Pre design ledger)
    (h : Post design ledger result) : result = drawSample design ledger := by
  have k := correct design ledger valid
  generalize drawSample design ledger = other at k
  have nodup {l : List Selection} (p : l.Pairwise (·.index < ·.index)) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; omega
  have e : result.selections = other.selections :=
    List.Perm.eq_of_pairwise (le := (·.index < ·.index)) (fun _ _ _ _ _ _ => by omega) h.in_ledger_order
      k.in_ledger_order ((List.perm_ext_iff_of_nodup (nodup h.in_ledger_order) (nodup k.in_ledger_order)).2
        fun _ => ⟨same_selections h k, same_selections k h⟩)
  have total := h.all_units_are_accounted_for.trans k.all_units_are_accounted_for.symm
  rw [e] at total
  show Sample.mk result.interval result.selections result.credits result.untested =
    ⟨other.interval, other.selections, other.credits, other.untested⟩
  rw [e, h.interval_follows_the_design, k.interval_follows_the_design, h.credits_are_set_aside,
    k.credits_are_set_aside, show result.untested = other.untested by omega]

/-! ## Imperative version -/

def drawSampleImp (design : Design) (ledger : List Item) : Sample := Id.run do
  let mut selections : List Selection := []
  for i in struck design ledger do
    selections := selections ++ [selection design ledger i]
  return summarise design ledger selections

#guard drawSampleImp ⟨.veryHigh, 5, 9, 7⟩ [⟨3, [], false⟩] = ⟨1, [⟨0, 0, 3, true⟩], [], 0⟩

theorem imp_eq (design : Design) (ledger : List Item) : drawSampleImp design ledger = drawSample design ledger := by
  simp [drawSampleImp, drawSample, ← List.flatMap_def, ← List.map_eq_flatMap]

end AuditSampling
