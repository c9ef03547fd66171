-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BarAssignment

/-! ## Implementation -/

structure Range where
  start : Nat
  stop : Nat
  deriving DecidableEq

structure Bar where
  device : Int
  size : Nat
  wide : Bool

structure Slot where
  bar : Nat
  size : Nat
  base : Option Nat
  deriving DecidableEq, Inhabited

structure Assignment where
  slots : List Slot
  bridge : Option Range
  decoding : List Bool
  headroom : Option Nat
  deriving DecidableEq

def barAt (bars : List Bar) (i : Nat) : Bar := bars.getD i ⟨0, 0, false⟩

def windowSize (bars : List Bar) (i : Nat) : Nat := 2 ^ ((max 4 (barAt bars i).size - 1).log2 + 1)

def alignUp (address size : Nat) : Nat := (address + size - 1) / size * size

def windows (slots : List Slot) : List Range := slots.filterMap fun s => s.base.map fun a => ⟨a, a + s.size⟩

/-- A window at `a` is aligned, within reach, and clear of the busy ranges. -/
abbrev Fits (aperture : Range) (busy : List Range) (wide : Bool) (size a : Nat) : Prop :=
  a % size = 0 ∧ aperture.start ≤ a ∧ a + size ≤ aperture.stop ∧ (wide = false → a + size ≤ 128) ∧
    ∀ r ∈ busy, r.stop ≤ r.start ∨ r.stop ≤ a ∨ a + size ≤ r.start

def lowestFit (aperture : Range) (busy : List Range) (wide : Bool) (size : Nat) : Option Nat :=
  (((aperture.start :: busy.map (·.stop)).map (alignUp · size)).filter (Fits aperture busy wide size ·)).min?

def place (aperture : Range) (reserved : List Range) (bars : List Bar) (done : List Slot) (i : Nat) : Slot :=
  ⟨i, windowSize bars i, lowestFit aperture (reserved ++ windows done) (barAt bars i).wide (windowSize bars i)⟩

def order (bars : List Bar) : List Nat :=
  (List.range bars.length).mergeSort fun i j =>
    windowSize bars j < windowSize bars i ∨ windowSize bars j = windowSize bars i ∧ i ≤ j

def placeAll (aperture : Range) (reserved : List Range) (bars : List Bar) (turns : List Nat) : List Slot :=
  turns.foldl (fun done i => done ++ [place aperture reserved bars done i]) []

def cover (ws : List Range) : Option Range :=
  (ws.map (·.start)).min?.bind fun low => (ws.map (·.stop)).max?.map fun high => ⟨low - low % 16, alignUp high 16⟩

def allSizes : List Nat := [4, 8, 16, 32, 64, 128, 256]

def largestFit (aperture : Range) (busy : List Range) : Option Nat :=
  (allSizes.filter fun size => (lowestFit aperture busy true size).isSome).max?

def summarise (aperture : Range) (reserved : List Range) (bars : List Bar) (slots : List Slot) : Assignment :=
  ⟨slots, cover (windows slots), bars.map fun b => ∀ s ∈ slots, (barAt bars s.bar).device = b.device → s.base.isSome,
    largestFit aperture (reserved ++ windows slots)⟩

def assignBars (aperture : Range) (reserved : List Range) (bars : List Bar) : Assignment :=
  summarise aperture reserved bars (placeAll aperture reserved bars (order bars))

/-! ## Tests -/

#guard assignBars ⟨3, 60⟩ [⟨17, 18⟩] [⟨1, 5, false⟩, ⟨2, 16, false⟩] =
  ⟨[⟨1, 16, some 32⟩, ⟨0, 8, some 8⟩], some ⟨0, 48⟩, [true, true], some 8⟩
#guard assignBars ⟨120, 256⟩ [] [⟨1, 16, false⟩] = ⟨[⟨0, 16, none⟩], none, [false], some 128⟩

/-! ## Precondition -/

def Pre (aperture : Range) (reserved : List Range) (bars : List Bar) : Prop :=
  bars.length ≤ 8 ∧ reserved.length ≤ 8 ∧ aperture.stop ≤ 256

/-! ## Properties -/

/-- `size` is the least power of two that is at least `need`. -/
abbrev RoundsUp (need size : Nat) : Prop := 2 ^ size.log2 = size ∧ need ≤ size ∧ size < 2 * need

abbrev Slot.Before (a b : Slot) : Prop := b.size < a.size ∨ b.size = a.size ∧ a.bar < b.bar

/-- Slot `i` could go at `a`, given the slots before it. -/
abbrev Room (aperture : Range) (reserved : List Range) (bars : List Bar) (slots : List Slot) (i a : Nat) : Prop :=
  Fits aperture (reserved ++ windows (slots.take i)) (barAt bars slots[i]!.bar).wide slots[i]!.size a

/-- `b` is the least range of whole granules around the windows. -/
abbrev Encloses (ws : List Range) (b : Range) : Prop :=
  b.start % 16 = 0 ∧ b.stop % 16 = 0 ∧ (∀ w ∈ ws, b.start ≤ w.start ∧ w.stop ≤ b.stop) ∧
    (∃ w ∈ ws, w.start < b.start + 16) ∧ ∃ w ∈ ws, b.stop < w.stop + 16

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem size_pos (bars i) : 0 < windowSize bars i := Nat.two_pow_pos _

private theorem size_rounds (bars i) : RoundsUp (max 4 (barAt bars i).size) (windowSize bars i) := by
  have low := Nat.log2_self_le (n := max 4 (barAt bars i).size - 1) (by omega)
  have high := Nat.lt_log2_self (n := max 4 (barAt bars i).size - 1)
  refine ⟨by rw [windowSize, Nat.log2_two_pow], ?_⟩
  unfold windowSize
  omega

private theorem rounds_unique {need a b} (p : RoundsUp need a) (q : RoundsUp need b) : a = b := by
  have x : a.log2 < b.log2 + 1 := (Nat.pow_lt_pow_iff_right (a := 2) (by decide)).1 (by omega)
  have y : b.log2 < a.log2 + 1 := (Nat.pow_lt_pow_iff_right (a := 2) (by decide)).1 (by omega)
  rw [← p.1, ← q.1, show a.log2 = b.log2 by omega]

private theorem lowest_fits {ap busy wide size a} (h : lowestFit ap busy wide size = some a) :
    Fits ap busy wide size a := of_decide_eq_true (List.mem_filter.1 (List.min?_mem h)).2

/-- A window that fits can slide down to the first boundary after the aperture's start or a busy range. -/
private theorem lowest_least {ap busy wide size a} (pos : 0 < size) (h : Fits ap busy wide size a) :
    ∃ b, lowestFit ap busy wide size = some b ∧ b ≤ a := by
  obtain ⟨aligned, low, high, narrow, clear⟩ := h
  have first : ap.start ∈ (ap.start :: busy.map (·.stop)).filter (· ≤ a) := by simp [low]
  obtain ⟨m, e⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem first)
  have ⟨mem, top⟩ := List.max?_eq_some_iff.1 e
  rw [List.mem_filter, decide_eq_true_eq] at mem
  have up : m ≤ alignUp m size := by
    have := Nat.div_add_mod' (m + size - 1) size
    have := Nat.mod_lt (m + size - 1) pos
    unfold alignUp; omega
  have down : alignUp m size ≤ a := by
    have whole := Nat.div_mul_cancel (Nat.dvd_of_mod_eq_zero aligned)
    rw [← whole]
    exact Nat.mul_le_mul_right _ (Nat.le_of_lt_succ ((Nat.div_lt_iff_lt_mul pos).2 (by rw [Nat.succ_mul]; omega)))
  have fits : Fits ap busy wide size (alignUp m size) := by
    refine ⟨Nat.mul_mod_left .., Nat.le_trans (top _ first) up, by omega, fun w => by have := narrow w; omega,
      fun r k => ?_⟩
    have := clear r k
    have (le : r.stop ≤ a) : r.stop ≤ m :=
      top _ (List.mem_filter.2 ⟨.tail _ (List.mem_map_of_mem k), decide_eq_true le⟩)
    omega
  have listed : alignUp m size ∈
      ((ap.start :: busy.map (·.stop)).map (alignUp · size)).filter (Fits ap busy wide size ·) :=
    List.mem_filter.2 ⟨List.mem_map.2 ⟨m, mem.1, rfl⟩, decide_eq_true fits⟩
  obtain ⟨b, e⟩ := Option.isSome_iff_exists.1 (List.isSome_min?_of_mem listed)
  exact ⟨b, e, Nat.le_trans ((List.min?_eq_some_iff.1 e).2 _ listed) down⟩

private theorem placeAll_snoc (ap res bars turns i) : placeAll ap res bars (turns ++ [i]) =
    placeAll ap res bars turns ++ [place ap res bars (placeAll ap res bars turns) i] := by
  simp [placeAll]

private theorem placed (ap res bars turns) : let slots := placeAll ap res bars turns
    slots.map (·.bar) = turns ∧ (∀ s ∈ slots, s.size = windowSize bars s.bar) ∧
    ∀ i < slots.length, 0 < slots[i]!.size ∧ slots[i]!.base =
      lowestFit ap (res ++ windows (slots.take i)) (barAt bars slots[i]!.bar).wide slots[i]!.size := by
  induction turns using snoc_induction with
  | nil => simp [placeAll]
  | snoc turns t ih =>
    rw [placeAll_snoc]
    generalize placeAll ap res bars turns = slots at ih
    refine ⟨by simp [ih.1, place], List.forall_mem_append.2 ⟨ih.2.1, by simp [place]⟩, fun i l => ?_⟩
    by_cases old : i < slots.length
    · simpa [List.getElem?_append_left old, List.take_append_of_le_length (Nat.le_of_lt old)] using ih.2.2 i old
    · obtain rfl : i = slots.length := by simp at l; omega
      simp [place, size_pos]

private theorem order_sorted (bars) : (order bars).Pairwise fun i j =>
    windowSize bars j < windowSize bars i ∨ windowSize bars j = windowSize bars i ∧ i < j := by
  have distinct : (order bars).Nodup := (List.mergeSort_perm ..).nodup_iff.2 List.nodup_range
  refine (List.Pairwise.and (List.pairwise_mergeSort ?_ ?_ _) distinct).imp ?_ <;> grind

private theorem slots_sorted (ap res bars) : (placeAll ap res bars (order bars)).Pairwise Slot.Before := by
  have ⟨turns, sizes, _⟩ := placed ap res bars (order bars)
  refine (List.pairwise_map.1 (turns.symm ▸ order_sorted bars)).imp_of_mem fun a b h => ?_
  rwa [← sizes _ a, ← sizes _ b] at h

/-- Every size divides those before it, so the end of what is used is always a boundary. -/
private theorem packed {ap : Range} (bars turns) (narrow : ap.stop ≤ 128) : let slots := placeAll ap [] bars turns
    slots.Pairwise Slot.Before → (∀ s ∈ slots, ap.start % s.size = 0) →
    ap.start + (slots.map (·.size)).sum ≤ ap.stop →
    ∀ s ∈ slots, ∃ a, s.base = some a ∧ a + s.size ≤ ap.start + (slots.map (·.size)).sum := by
  induction turns using snoc_induction with
  | nil => simp [placeAll]
  | snoc turns t ih =>
    have sizes := (placed ap [] bars turns).2.1
    rw [placeAll_snoc]
    generalize placeAll ap [] bars turns = slots at ih sizes
    simp only [List.pairwise_append, List.forall_mem_append, List.forall_mem_singleton, List.map_append,
      List.sum_append, List.map_cons, List.map_nil, List.sum_cons, List.sum_nil, place] at ih ⊢
    rintro ⟨sorted, _, last⟩ ⟨aligned, own⟩ room
    have ih := ih sorted aligned (by omega)
    have divides (l : List Slot) (h : ∀ s ∈ l, windowSize bars t ∣ s.size) :
        windowSize bars t ∣ (l.map (·.size)).sum := by
      induction l with
      | nil => simp
      | cons s l ih => exact Nat.dvd_add (h s (.head _)) (ih fun s m => h s (.tail _ m))
    have whole := divides slots fun s m => by
      have le : windowSize bars t ≤ s.size := by have := last s m; simp only [Slot.Before] at this; omega
      rw [sizes s m] at le ⊢
      exact Nat.pow_dvd_pow 2 ((Nat.pow_le_pow_iff_right (by decide)).1 le)
    have fits : Fits ap ([] ++ windows slots) (barAt bars t).wide (windowSize bars t)
        (ap.start + (slots.map (·.size)).sum) := by
      refine ⟨Nat.mod_eq_zero_of_dvd (Nat.dvd_add (Nat.dvd_of_mod_eq_zero own) whole), by omega, by omega,
        fun _ => by omega, fun r m => ?_⟩
      obtain ⟨s, m, e⟩ := List.mem_filterMap.1 m
      obtain ⟨a, base, le⟩ := ih s m
      rw [base] at e
      cases e
      exact .inr (.inl le)
    have ⟨b, e, le⟩ := lowest_least (size_pos ..) fits
    exact ⟨fun s m => (ih s m).imp fun _ h => ⟨h.1, by omega⟩, b, e, by omega⟩

private theorem cover_encloses {ws b} (h : cover ws = some b) : Encloses ws b := by
  simp only [cover, Option.bind_eq_some_iff, Option.map_eq_some_iff, List.min?_eq_some_iff, List.max?_eq_some_iff,
    List.forall_mem_map] at h
  obtain ⟨low, ⟨x, least⟩, high, ⟨y, most⟩, rfl⟩ := h
  obtain ⟨u, mu, rfl⟩ := List.mem_map.1 x
  obtain ⟨v, mv, rfl⟩ := List.mem_map.1 y
  refine ⟨?_, ?_, fun w m => ?_, ⟨u, mu, ?_⟩, v, mv, ?_⟩ <;> dsimp only [alignUp]
  case refine_3 => have := least w m; have := most w m; omega
  all_goals omega

private theorem largest_iff (ap busy size) (m : size ∈ allSizes) :
    (∃ a < ap.stop, Fits ap busy true size a) ↔ (largestFit ap busy).any (size ≤ ·) := by
  have ⟨pos, divides⟩ : 0 < size ∧ ∀ big ∈ allSizes, size ≤ big → size ∣ big := by revert size; decide
  simp only [Option.any_eq_true, decide_eq_true_eq]
  constructor
  · rintro ⟨a, _, fits⟩
    have ⟨b, e, _⟩ := lowest_least pos fits
    have listed : size ∈ allSizes.filter fun size => (lowestFit ap busy true size).isSome := by simp [m, e]
    obtain ⟨big, e⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem listed)
    exact ⟨big, e, (List.max?_eq_some_iff.1 e).2 _ listed⟩
  · rintro ⟨big, e, le⟩
    have ⟨known, found⟩ := List.mem_filter.1 (List.max?_mem e)
    obtain ⟨a, base⟩ := Option.isSome_iff_exists.1 found
    obtain ⟨aligned, low, high, _, clear⟩ := lowest_fits base
    exact ⟨a, by omega, Nat.mod_eq_zero_of_dvd (Nat.dvd_trans (divides big known le) (Nat.dvd_of_mod_eq_zero aligned)),
      low, by omega, nofun, fun r k => by have := clear r k; omega⟩

theorem each_bar_once (aperture : Range) (reserved : List Range) (bars : List Bar) :
    ((assignBars aperture reserved bars).slots.map (·.bar)).Perm (List.range bars.length) :=
  (List.Perm.of_eq (placed ..).1).trans (List.mergeSort_perm ..)

theorem sizes_round_up (aperture : Range) (reserved : List Range) (bars : List Bar) :
    ∀ s ∈ (assignBars aperture reserved bars).slots, RoundsUp (max 4 (barAt bars s.bar).size) s.size := by
  intro s m
  rw [(placed ..).2.1 s m]
  exact size_rounds ..

theorem largest_first (aperture : Range) (reserved : List Range) (bars : List Bar) :
    (assignBars aperture reserved bars).slots.Pairwise Slot.Before := slots_sorted ..

theorem windows_have_room (aperture : Range) (reserved : List Range) (bars : List Bar) :
    let slots := (assignBars aperture reserved bars).slots
    ∀ i < slots.length, ∀ a ∈ slots[i]!.base, Room aperture reserved bars slots i a :=
  fun i l _ e => lowest_fits (((placed aperture reserved bars (order bars)).2.2 i l).2.symm.trans e)

theorem no_lower_room (aperture : Range) (reserved : List Range) (bars : List Bar) (_ : Pre aperture reserved bars) :
    let slots := (assignBars aperture reserved bars).slots
    ∀ i < slots.length, ∀ a < aperture.stop, Room aperture reserved bars slots i a → slots[i]!.base.any (· ≤ a) := by
  intro slots i l a _ room
  have ⟨pos, base⟩ := (placed aperture reserved bars (order bars)).2.2 i l
  have ⟨b, e, le⟩ := lowest_least pos room
  exact (Option.any_eq_true ..).2 ⟨b, base.trans e, decide_eq_true le⟩

theorem no_room_is_wasted (aperture : Range) (reserved : List Range) (bars : List Bar) :
    let slots := (assignBars aperture reserved bars).slots
    reserved = [] → aperture.stop ≤ 128 → slots.all (aperture.start % ·.size = 0) →
      aperture.start + (slots.map (·.size)).sum ≤ aperture.stop → slots.all (·.base.isSome) := by
  dsimp only
  rintro rfl narrow aligned room
  simp only [List.all_eq_true, decide_eq_true_eq, Option.isSome_iff_exists] at aligned ⊢
  exact fun s m => (packed bars _ narrow (slots_sorted ..) aligned room s m).imp fun _ h => h.1

theorem bridge_is_least_cover (aperture : Range) (reserved : List Range) (bars : List Bar) :
    let r := assignBars aperture reserved bars
    (r.bridge = none ↔ windows r.slots = []) ∧ ∀ b ∈ r.bridge, Encloses (windows r.slots) b := by
  refine ⟨?_, fun _ => cover_encloses⟩
  simp only [assignBars, summarise]
  cases windows _ <;> simp [cover, List.min?_cons', List.max?_cons']

theorem whole_devices_decode (aperture : Range) (reserved : List Range) (bars : List Bar) :
    let r := assignBars aperture reserved bars
    r.decoding = bars.map fun b => decide (∀ s ∈ r.slots, (barAt bars s.bar).device = b.device → s.base.isSome) := rfl

theorem headroom_is_what_still_fits (aperture : Range) (reserved : List Range) (bars : List Bar)
    (_ : Pre aperture reserved bars) :
    let r := assignBars aperture reserved bars
    (∀ size ∈ r.headroom, size ∈ allSizes) ∧ ∀ size ∈ allSizes,
      (∃ a < aperture.stop, Fits aperture (reserved ++ windows r.slots) true size a) ↔ r.headroom.any (size ≤ ·) :=
  ⟨fun _ e => (List.mem_filter.1 (List.max?_mem e)).1, largest_iff _ _⟩

/-! ## Postcondition and correctness -/

structure Post (aperture : Range) (reserved : List Range) (bars : List Bar) (result : Assignment) : Prop where
  each_bar_once : (result.slots.map (·.bar)).Perm (List.range bars.length)
  sizes_round_up : ∀ s ∈ result.slots, RoundsUp (max 4 (barAt bars s.bar).size) s.size
  largest_first : result.slots.Pairwise Slot.Before
  windows_have_room :
    let slots := result.slots
    ∀ i < slots.length, ∀ a ∈ slots[i]!.base, Room aperture reserved bars slots i a
  no_lower_room :
    let slots := result.slots
    ∀ i < slots.length, ∀ a < aperture.stop, Room aperture reserved bars slots i a → slots[i]!.base.any (· ≤ a)
  no_room_is_wasted :
    let slots := result.slots
    reserved = [] → aperture.stop ≤ 128 → slots.all (aperture.start % ·.size = 0) →
      aperture.start + (slots.map (·.size)).sum ≤ aperture.stop → slots.all (·.base.isSome)
  bridge_is_least_cover :
    let r := result
    (r.bridge = none ↔ windows r.slots = []) ∧ ∀ b ∈ r.bridge, Encloses (windows r.slots) b
  whole_devices_decode :
    let r := result
    r.decoding = bars.map fun b => decide (∀ s ∈ r.slots, (barAt bars s.bar).device = b.device → s.base.isSome)
  headroom_is_what_still_fits :
    let r := result
    (∀ size ∈ r.headroom, size ∈ allSizes) ∧ ∀ size ∈ allSizes,
      (∃ a < aperture.stop, Fits aperture (reserved ++ windows r.slots) true size a) ↔ r.headroom.any (size ≤ ·)

theorem correct (aperture : Range) (reserved : List Range) (bars : List Bar) (valid : Pre aperture reserved bars) :
    Post aperture reserved bars (assignBars aperture reserved bars) :=
  ⟨each_bar_once aperture reserved bars, sizes_round_up aperture reserved bars, largest_first aperture reserved bars,
    windows_have_room aperture reserved bars, no_lower_room aperture reserved bars valid,
    no_room_is_wasted aperture reserved bars, bridge_is_least_cover aperture reserved bars,
    whole_devices_decode aperture reserved bars, headroom_is_what_still_fits aperture reserved bars valid⟩

private theorem same_slots {ap res bars x y} (h : Post ap res bars x) (k : Post ap res bars y) :
    x.slots = y.slots := by
  have sizes {r} (h : Post ap res bars r) (s) (m : s ∈ r.slots) : s.size = windowSize bars s.bar :=
    rounds_unique (h.sizes_round_up s m) (size_rounds ..)
  have turns {r} (h : Post ap res bars r) : r.slots.map (·.bar) = order bars := by
    refine List.Perm.eq_of_pairwise (fun _ _ _ _ => by omega) (List.pairwise_map.2 ?_) (order_sorted bars)
      (h.each_bar_once.trans (List.mergeSort_perm ..).symm)
    exact h.largest_first.imp_of_mem fun a b p => by rwa [← sizes h _ a, ← sizes h _ b]
  have e := (turns h).trans (turns k).symm
  have len : x.slots.length = y.slots.length := by simpa using congrArg List.length e
  have agree (i) (l : i ≤ x.slots.length) : x.slots.take i = y.slots.take i := by
    induction i with
    | zero => rfl
    | succ i ih =>
      have l' : i < y.slots.length := by omega
      have ih := ih (by omega)
      have bar : x.slots[i].bar = y.slots[i].bar := by
        simpa [List.getElem?_eq_getElem l, l'] using congrArg (·[i]?) e
      have size : x.slots[i].size = y.slots[i].size := by
        rw [sizes h _ (List.getElem_mem l), sizes k _ (List.getElem_mem l'), bar]
      have pos : 0 < y.slots[i].size := sizes k _ (List.getElem_mem l') ▸ size_pos ..
      have p := h.windows_have_room i l
      have q := h.no_lower_room i l
      have p' := k.windows_have_room i l'
      have q' := k.no_lower_room i l'
      simp only [Room, getElem!_pos x.slots i l, getElem!_pos y.slots i l', ih, bar, size] at p q p' q'
      have up (a) (m : x.slots[i].base = some a) := q' a (by have := (p a m).2.2.1; omega) (p a m)
      have down (a) (m : y.slots[i].base = some a) := q a (by have := (p' a m).2.2.1; omega) (p' a m)
      have base : x.slots[i].base = y.slots[i].base := by
        revert up down
        cases x.slots[i].base <;> cases y.slots[i].base <;> simp <;> omega
      have whole (a b : Slot) : a.bar = b.bar → a.size = b.size → a.base = b.base → a = b := by
        cases a; cases b; simp +contextual
      rw [List.take_succ_eq_append_getElem l, List.take_succ_eq_append_getElem l', ih, whole _ _ bar size base]
  have all := agree _ (Nat.le_refl _)
  rwa [List.take_length, len, List.take_length] at all

private theorem encloses_unique {ws a b} (p : Encloses ws a) (q : Encloses ws b) : a = b := by
  obtain ⟨_, _, p, ⟨u, mu, _⟩, v, mv, _⟩ := p
  obtain ⟨_, _, q, ⟨u', mu', _⟩, v', mv', _⟩ := q
  have := p u' mu'; have := p v' mv'; have := q u mu; have := q v mv
  have : a.start = b.start ∧ a.stop = b.stop := by omega
  cases a; cases b; simpa using this

theorem unique (aperture : Range) (reserved : List Range) (bars : List Bar) (result : Assignment)
    (valid : Pre aperture reserved bars) (h : Post aperture reserved bars result) :
    result = assignBars aperture reserved bars := by
  have k := correct aperture reserved bars valid
  generalize assignBars aperture reserved bars = other at k
  obtain ⟨slots, bridge, decoding, headroom⟩ := result
  obtain ⟨slots', bridge', decoding', headroom'⟩ := other
  obtain rfl : slots = slots' := same_slots h k
  obtain rfl : decoding = decoding' := h.whole_devices_decode.trans k.whole_devices_decode.symm
  obtain rfl : headroom = headroom' := by
    have ⟨known, p⟩ := h.headroom_is_what_still_fits
    have ⟨known', q⟩ := k.headroom_is_what_still_fits
    have up (size) (e : headroom = some size) := (p size (known _ e)).symm.trans (q size (known _ e))
    have down (size) (e : headroom' = some size) := (p size (known' _ e)).symm.trans (q size (known' _ e))
    revert up down
    cases headroom <;> cases headroom' <;> simp <;> omega
  have ⟨empty, p⟩ := h.bridge_is_least_cover
  have ⟨empty', q⟩ := k.bridge_is_least_cover
  have absent := empty.trans empty'.symm
  cases bridge <;> cases bridge' <;> simp at absent
  · rfl
  · rw [encloses_unique (p _ rfl) (q _ rfl)]

/-! ## Imperative version -/

def assignBarsImp (aperture : Range) (reserved : List Range) (bars : List Bar) : Assignment := Id.run do
  let mut slots : List Slot := []
  for i in order bars do
    slots := slots ++ [place aperture reserved bars slots i]
  return summarise aperture reserved bars slots

#guard assignBarsImp ⟨1, 9⟩ [] [⟨1, 3, true⟩] = ⟨[⟨0, 4, some 4⟩], some ⟨0, 16⟩, [true], none⟩

theorem imp_eq (aperture : Range) (reserved : List Range) (bars : List Bar) :
    assignBarsImp aperture reserved bars = assignBars aperture reserved bars := by
  simp only [assignBarsImp, List.forIn_pure_yield_eq_foldl, pure_bind]
  rfl

end BarAssignment
