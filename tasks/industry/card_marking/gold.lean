-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CardMarking

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Outcome | badSource | badField | badTarget | plain | crossing
  deriving DecidableEq

structure Pointer where
  slot : Nat
  target : Nat
  deriving DecidableEq

structure Scan where
  pointers : List Pointer
  cleaned : List Nat
  deriving DecidableEq

inductive Call where
  | store (source field : Int) (target : Option Int) | survive (number : Int)
  | reuse (number : Int) (pretenured : Bool) | scan | dirty
  deriving DecidableEq

structure Created where
  objects : Nat

/-- An object is known by the calls made so far. -/
structure Heap where
  created : Created
  calls : List Call

def survivals (object : Nat) : List Call → Nat
  | [] => 0
  | .survive number :: earlier => survivals object earlier + if number = object then 1 else 0
  | .reuse number pretenured :: earlier =>
    if number = object then (if pretenured then 2 else 0) else survivals object earlier
  | _ :: earlier => survivals object earlier

def inHeap (objects : Nat) (number : Int) : Bool := 0 ≤ number ∧ number < objects

def content (objects slot : Nat) : List Call → Option Nat
  | [] => none
  | .store source field target :: earlier =>
    if source = (slot / 2 : Nat) ∧ field = (slot % 2 : Nat) ∧ target.all (inHeap objects) then target.map Int.toNat
    else content objects slot earlier
  | .reuse number _ :: earlier =>
    (content objects slot earlier).filter fun target : Nat => number ≠ target ∧ number ≠ (slot / 2 : Nat)
  | _ :: earlier => content objects slot earlier

def oldToYoung (log : List Call) (source target : Nat) : Bool := 2 ≤ survivals source log ∧ survivals target log < 2

/-- Where the pointer in a slot leads, if it crosses. -/
def crossing (objects : Nat) (log : List Call) (slot : Nat) : Option Nat :=
  (content objects slot log).filter (oldToYoung log (slot / 2))

def holdsCrossing (objects : Nat) (log : List Call) (card : Nat) : Bool :=
  (List.range (2 * objects)).any fun slot => slot / 3 == card && (crossing objects log slot).isSome

def marked (objects card : Nat) : List Call → Bool
  | [] => false
  | call :: earlier => holdsCrossing objects (call :: earlier) card || call != .scan && marked objects card earlier

def dirtyCards (objects : Nat) (log : List Call) : List Nat := (List.range objects).filter (marked objects · log)

def gather (objects : Nat) (log : List Call) : List Pointer :=
  (List.range (2 * objects)).filterMap fun slot =>
    if marked objects (slot / 3) log then (crossing objects log slot).map (⟨slot, ·⟩) else none

def Heap.store (h : Heap) (source field : Int) (target : Option Int) : Outcome :=
  if !inHeap h.created.objects source then .badSource
  else if field < 0 ∨ 2 ≤ field then .badField
  else if !target.all (inHeap h.created.objects) then .badTarget
  else if target.any (fun t => oldToYoung h.calls.reverse source.toNat t.toNat) then .crossing else .plain

def Heap.scan (h : Heap) : Scan :=
  ⟨gather h.created.objects h.calls.reverse,
    (dirtyCards h.created.objects h.calls.reverse).filter (!holdsCrossing h.created.objects h.calls.reverse ·)⟩

def Heap.dirty (h : Heap) : List Nat := dirtyCards h.created.objects h.calls.reverse

/-! ## Tests -/

#guard Heap.scan ⟨⟨3⟩, [.store 1 0 (some 0), .store 1 1 (some 2), .survive 1, .survive 1, .reuse 0 false]⟩ =
  ⟨[⟨3, 2⟩], [0]⟩
#guard Heap.store ⟨⟨2⟩, [.survive 0, .survive 0]⟩ 0 1 (some 1) = .crossing
#guard Heap.dirty ⟨⟨2⟩, [.survive 0, .survive 0, .store 0 1 (some 1), .store 0 1 none]⟩ = [0]

/-! ## Precondition -/

def Pre (h : Heap) : Prop := h.created.objects ≤ 5

/-! ## Properties -/

/-- At some moment since the last scan, the card held a crossing pointer. -/
def heldSinceScan (objects : Nat) (log : List Call) (card : Nat) : Bool :=
  (List.range (log.idxOf .scan + 1)).any fun n => holdsCrossing objects (log.drop n) card

private theorem marked_eq (objects card log) : marked objects card log = heldSinceScan objects log card := by
  induction log with
  | nil => simp [marked, heldSinceScan, holdsCrossing, crossing, content]
  | cons call log ih =>
    rw [marked, ih, heldSinceScan, heldSinceScan, List.idxOf_cons, bne]
    cases call == Call.scan
    · rw [cond_false, List.range_succ_eq_map (n := log.idxOf Call.scan + 1), List.any_cons, List.any_map]
      rfl
    · simp

private theorem covered {objects log slot target} (small : slot < 2 * objects)
    (h : crossing objects log slot = some target) : marked objects (slot / 3) log = true := by
  cases log with
  | nil => cases h
  | cons call log =>
    exact Bool.or_eq_true_iff.2 (.inl (List.any_eq_true.2 ⟨slot, List.mem_range.2 small, by simp [h]⟩))

private theorem mem_gather {objects log} {p : Pointer} :
    p ∈ gather objects log ↔ p.slot < 2 * objects ∧ crossing objects log p.slot = some p.target := by
  simp only [gather, List.mem_filterMap, List.mem_range, Option.ite_none_right_eq_some, Option.map_eq_some_iff]
  constructor
  · rintro ⟨slot, small, _, target, e, rfl⟩
    exact ⟨small, e⟩
  · exact fun ⟨small, e⟩ => ⟨p.slot, small, covered small e, p.target, e, rfl⟩

theorem crossings_lie_in_dirty_cards (h : Heap) : ∀ slot < 2 * h.created.objects,
    (crossing h.created.objects h.calls.reverse slot).isSome = true → slot / 3 ∈ Heap.dirty h := by
  intro slot small crosses
  obtain ⟨target, e⟩ := Option.isSome_iff_exists.1 crosses
  exact List.mem_filter.2 ⟨List.mem_range.2 (by omega), covered small e⟩

theorem dirty_iff_crossed_since_scan (h : Heap) : Heap.dirty h =
    (List.range h.created.objects).filter fun card => heldSinceScan h.created.objects h.calls.reverse card := by
  simp only [Heap.dirty, dirtyCards, marked_eq]

theorem scan_is_sound (h : Heap) : (Heap.scan h).pointers.all (fun p =>
    p.slot < 2 * h.created.objects && crossing h.created.objects h.calls.reverse p.slot == some p.target) = true :=
  List.all_eq_true.2 fun p m => by simpa using mem_gather.1 m

theorem scan_is_complete (h : Heap) : ∀ slot < 2 * h.created.objects,
    ∀ target ∈ crossing h.created.objects h.calls.reverse slot, ⟨slot, target⟩ ∈ (Heap.scan h).pointers :=
  fun _ small _ e => mem_gather.2 ⟨small, e⟩

theorem scan_is_in_order (h : Heap) : (Heap.scan h).pointers.Pairwise fun p q => p.slot < q.slot := by
  refine List.pairwise_filterMap.2 (List.pairwise_lt_range.imp fun lt p m q n => ?_)
  simp only [Option.ite_none_right_eq_some, Option.map_eq_some_iff] at m n
  obtain ⟨_, _, _, rfl⟩ := m
  obtain ⟨_, _, _, rfl⟩ := n
  exact lt

theorem cleans_cards_without_crossings (h : Heap) : (Heap.scan h).cleaned =
    (Heap.dirty h).filter fun card => !holdsCrossing h.created.objects h.calls.reverse card := rfl

theorem store_reports_crossing (h : Heap) (source field : Int) (target : Option Int) : Heap.store h source field target =
    if !inHeap h.created.objects source then .badSource
    else if field < 0 ∨ 2 ≤ field then .badField
    else if !target.all (inHeap h.created.objects) then .badTarget
    else if target.any (fun t => oldToYoung h.calls.reverse source.toNat t.toNat) then .crossing else .plain := rfl

/-! ## Postcondition and correctness -/

structure Post (store : Heap → Int → Int → Option Int → Outcome) (scan : Heap → Scan) (dirty : Heap → List Nat) :
    Prop where
  crossings_lie_in_dirty_cards : ∀ h : Heap, ∀ slot < 2 * h.created.objects,
    (crossing h.created.objects h.calls.reverse slot).isSome = true → slot / 3 ∈ dirty h
  dirty_iff_crossed_since_scan : ∀ h, dirty h =
    (List.range h.created.objects).filter fun card => heldSinceScan h.created.objects h.calls.reverse card
  scan_is_sound : ∀ h, (scan h).pointers.all (fun p =>
    p.slot < 2 * h.created.objects && crossing h.created.objects h.calls.reverse p.slot == some p.target) = true
  scan_is_complete : ∀ h : Heap, ∀ slot < 2 * h.created.objects,
    ∀ target ∈ crossing h.created.objects h.calls.reverse slot, ⟨slot, target⟩ ∈ (scan h).pointers
  scan_is_in_order : ∀ h, (scan h).pointers.Pairwise fun p q => p.slot < q.slot
  cleans_cards_without_crossings : ∀ h, (scan h).cleaned =
    (dirty h).filter fun card => !holdsCrossing h.created.objects h.calls.reverse card
  store_reports_crossing : ∀ h source field target, store h source field target =
    if !inHeap h.created.objects source then .badSource
    else if field < 0 ∨ 2 ≤ field then .badField
    else if !target.all (inHeap h.created.objects) then .badTarget
    else if target.any (fun t => oldToYoung h.calls.reverse source.toNat t.toNat) then .crossing else .plain

theorem correct : Post Heap.store Heap.scan Heap.dirty :=
  ⟨crossings_lie_in_dirty_cards, dirty_iff_crossed_since_scan, scan_is_sound, scan_is_complete, scan_is_in_order,
    cleans_cards_without_crossings, store_reports_crossing⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (store scan dirty) (k : Post store scan dirty) :
    (∀ h source field target, store h source field target = Heap.store h source field target) ∧
      (∀ h, scan h = Heap.scan h) ∧ ∀ h, dirty h = Heap.dirty h := by
  have cards (h) : dirty h = Heap.dirty h :=
    (k.dirty_iff_crossed_since_scan h).trans (dirty_iff_crossed_since_scan h).symm
  refine ⟨k.store_reports_crossing, fun h => ?_, cards⟩
  have pointers : (scan h).pointers = (Heap.scan h).pointers :=
    sorted_ext (fun _ _ => by omega) (k.scan_is_in_order h) (scan_is_in_order h) fun p =>
      ⟨fun m => mem_gather.2 (by simpa using List.all_eq_true.1 (k.scan_is_sound h) p m),
        fun m => k.scan_is_complete h p.slot (mem_gather.1 m).1 p.target (mem_gather.1 m).2⟩
  show Scan.mk (scan h).pointers (scan h).cleaned = ⟨(Heap.scan h).pointers, (Heap.scan h).cleaned⟩
  rw [pointers, k.cleans_cards_without_crossings, cards, cleans_cards_without_crossings]

end CardMarking
