-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CanBitStuffing

/-! ## Implementation -/

inductive Status | ok | stuffError | truncated
  deriving DecidableEq

structure Received where
  status : Status
  bits : List Bool
  consumed : Nat
  deriving DecidableEq

structure Frame where
  identifier : Int
  extended : Bool
  remote : Bool
  deriving DecidableEq, Inhabited

/-- The stuff bit that must follow this much of the wire, if any. -/
def owed (wire : List Bool) : Option Bool :=
  let last := wire.reverse.take 5
  if last = [true, true, true, true, true] then some false
  else if last = [false, false, false, false, false] then some true
  else none

def emit (wire : List Bool) (bit : Bool) : List Bool := wire ++ [bit] ++ (owed (wire ++ [bit])).toList

def stuff (bits : List Bool) : List Bool := bits.foldl emit []

def listen (seen bits : List Bool) : List Bool → Received
  | [] => ⟨if owed seen = none then .ok else .truncated, bits, seen.length⟩
  | bit :: rest =>
    if owed seen = some (!bit) then ⟨.stuffError, bits, seen.length⟩
    else listen (seen ++ [bit]) (bits ++ if owed seen = none then [bit] else []) rest

def destuff (wire : List Bool) : Received := listen [] [] wire

def Frame.base (f : Frame) : Nat := ((if f.extended then f.identifier / 262144 else f.identifier) % 2048).toNat

def Frame.extension (f : Frame) : Nat := if f.extended then (f.identifier % 262144).toNat else 0

/-- The 32 bits of the field, as a number. -/
def Frame.field (f : Frame) : Nat :=
  f.base * 2097152 + if f.extended then 1572864 + 2 * f.extension + f.remote.toNat else f.remote.toNat * 1048576

def Frame.first (f : Frame) (count : Nat) : Nat := f.field / 2 ^ (32 - count)

def contend (frames : List Frame) (lost : List (Option Nat)) (k : Nat) : List (Option Nat) :=
  let dominant : Bool := ∃ j < frames.length, lost[j]! = none ∧ frames[j]!.first (k + 1) % 2 = 0
  (List.range frames.length).map fun i =>
    if lost[i]! = none ∧ dominant ∧ frames[i]!.first (k + 1) % 2 = 1 then some k else lost[i]!

def arbitrate (frames : List Frame) : List (Option Nat) :=
  (List.range 32).foldl (contend frames) (List.replicate frames.length none)

def parseField (word : Int) : Option Frame :=
  if word < 0 ∨ 4294967296 ≤ word then none
  else if word / 524288 % 4 = 3 then some ⟨word / 2097152 * 262144 + word / 2 % 262144, true, word % 2 = 1⟩
  else if word % 1048576 = 0 then some ⟨word / 2097152, false, word / 1048576 % 2 = 1⟩
  else none

/-! ## Tests -/

#guard parseField 11534336 = some ⟨5, false, true⟩
#guard stuff (List.replicate 6 true) = [true, true, true, true, true, false, true]
#guard destuff (List.replicate 7 false) = ⟨.stuffError, List.replicate 5 false, 5⟩
#guard arbitrate [⟨6, false, false⟩, ⟨5, false, true⟩, ⟨1310720, true, false⟩] = [some 9, none, some 12]

/-! ## Precondition -/

def PreStuff (bits : List Bool) : Prop := bits.length ≤ 32

def PreDestuff (wire : List Bool) : Prop := wire.length ≤ 40

def PreArbitrate (frames : List Frame) : Prop := frames.length ≤ 8

def PreParseField (_word : Int) : Prop := True

/-! ## Properties -/

/-- Bit `i` is the sixth of a run. -/
def sixth (wire : List Bool) (i : Nat) : Bool := owed (wire.take i) == some (!wire[i]!)

/-- The bits among the first `n` that do not follow five equal ones. -/
def payload (wire : List Bool) (n : Nat) : List Bool :=
  ((List.range n).filter fun i => owed (wire.take i) = none).map (wire[·]!)

def Frame.beats (a b : Frame) : Bool :=
  a.base < b.base || a.base == b.base && (!a.extended && b.extended || a.extended == b.extended &&
    (a.extension < b.extension || a.extension == b.extension && !a.remote && b.remote))

/-- The frame without the bits of its identifier that do not count. -/
def Frame.masked (f : Frame) : Frame := { f with identifier := f.identifier % if f.extended then 536870912 else 2048 }

/-- No node's first `count` bits are lower than those of node `i`. -/
def leads (frames : List Frame) (i count : Nat) : Bool :=
  (List.range frames.length).all fun j => frames[i]!.first count ≤ frames[j]!.first count

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem paid {w b} (h : owed w = some b) : owed (w ++ [b]) = none := by
  simp only [owed, List.reverse_append, List.reverse_singleton, List.singleton_append] at h ⊢
  generalize w.reverse = r at h
  cases r with
  | nil => simp at h
  | cons a r => cases a <;> cases b <;> simp at h ⊢ <;> grind

private theorem payload_succ (w n) :
    payload w (n + 1) = payload w n ++ if owed (w.take n) = none then [w[n]!] else [] := by
  by_cases h : owed (w.take n) = none <;> simp [payload, List.range_succ, h]

private theorem payload_snoc (w b) : payload (w ++ [b]) (w ++ [b]).length =
    payload w w.length ++ if owed w = none then [b] else [] := by
  have (n) (h : n ≤ w.length) : payload (w ++ [b]) n = payload w n := by
    induction n with
    | zero => rfl
    | succ n ih =>
      rw [payload_succ, payload_succ, ih (by omega), List.take_append_of_le_length (by omega)]
      simp [List.getElem?_append_left h]
  simp [payload_succ, this]

private def Legal (w : List Bool) : Prop := ∀ i < w.length, sixth w i = false

private theorem legal_snoc (w b) : Legal (w ++ [b]) ↔ Legal w ∧ owed w ≠ some (!b) := by
  simp only [Legal, List.length_append, List.length_singleton, Nat.forall_lt_succ_right]
  refine and_congr (forall_congr' fun i => forall_congr' fun h => ?_) (by simp [sixth])
  simp [sixth, List.take_append_of_le_length (Nat.le_of_lt h), List.getElem?_append_left h]

private theorem emitted (bits : List Bool) :
    let w := bits.foldl emit []
    Legal w ∧ owed w = none ∧ payload w w.length = bits := by
  induction bits using snoc_induction with
  | nil => exact ⟨nofun, rfl, rfl⟩
  | snoc bits b ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil, emit] at ih ⊢
    generalize bits.foldl emit [] = w at ih
    cases e : owed (w ++ [b]) with
    | none => simp only [Option.toList, List.append_nil, legal_snoc, payload_snoc, e, ih]; simp
    | some c => simp only [Option.toList, legal_snoc, payload_snoc, paid e, e, ih]; simp

theorem never_six_alike (bits : List Bool) : ∀ i < (stuff bits).length, sixth (stuff bits) i = false :=
  (emitted bits).1

theorem no_stuff_bit_owed (bits : List Bool) : owed (stuff bits) = none := (emitted bits).2.1

theorem carries_the_data (bits : List Bool) : payload (stuff bits) (stuff bits).length = bits := (emitted bits).2.2

private theorem heard (w rest seen) (e : w = seen ++ rest) (h : ∀ i < seen.length, sixth w i = false) :
    let r := listen seen (payload w seen.length) rest
    r.consumed ≤ w.length ∧ (∀ i < r.consumed, sixth w i = false) ∧ (r.consumed < w.length → sixth w r.consumed) ∧
    r.bits = payload w r.consumed ∧
    r.status = if r.consumed < w.length then .stuffError else if owed w = none then .ok else .truncated := by
  induction rest generalizing seen with
  | nil =>
    obtain rfl : w = seen := by simpa using e
    simpa [listen] using h
  | cons b rest ih =>
    have ⟨before, here, inside⟩ : w.take seen.length = seen ∧ w[seen.length]! = b ∧ seen.length < w.length := by
      simp [e]
    have now : sixth w seen.length ↔ owed seen = some (!b) := by rw [sixth, before, here, beq_iff_eq]
    rw [listen]
    by_cases bad : owed seen = some (!b)
    · rw [if_pos bad]
      exact ⟨Nat.le_of_lt inside, h, fun _ => now.2 bad, rfl, (if_pos inside).symm⟩
    · have := ih (seen ++ [b]) (by simp [e])
      rw [List.length_append, List.length_singleton, payload_succ, before, here] at this
      rw [if_neg bad]
      exact this (Nat.forall_lt_succ_right.2 ⟨h, Bool.eq_false_iff.2 (mt now.1 bad)⟩)

theorem stops_at_first_violation (wire : List Bool) :
    let n := (destuff wire).consumed
    n ≤ wire.length ∧ (∀ i < n, sixth wire i = false) ∧ (n < wire.length → sixth wire n) :=
  have h := heard wire wire [] rfl nofun
  ⟨h.1, h.2.1, h.2.2.1⟩

theorem delivers_the_data (wire : List Bool) : (destuff wire).bits = payload wire (destuff wire).consumed :=
  (heard wire wire [] rfl nofun).2.2.2.1

theorem says_why_it_stopped (wire : List Bool) :
    (destuff wire).status =
      if (destuff wire).consumed < wire.length then .stuffError else if owed wire = none then .ok else .truncated :=
  (heard wire wire [] rfl nofun).2.2.2.2

theorem round_trip (bits : List Bool) : destuff (stuff bits) = ⟨.ok, bits, (stuff bits).length⟩ := by
  have ⟨within, _, stops⟩ := stops_at_first_violation (stuff bits)
  have all : (destuff (stuff bits)).consumed = (stuff bits).length :=
    Nat.le_antisymm within (Nat.le_of_not_lt fun h => by simpa [never_six_alike bits _ h] using stops h)
  show Received.mk (destuff _).status (destuff _).bits (destuff _).consumed = _
  simp [says_why_it_stopped, delivers_the_data, all, no_stuff_bit_owed, carries_the_data]

private theorem leads_iff {fs i k} : leads fs i k ↔ ∀ j < fs.length, fs[i]!.first k ≤ fs[j]!.first k := by
  simp only [leads, List.all_eq_true, List.mem_range, decide_eq_true_eq]

private theorem first_eq (f : Frame) {m k} (h : m ≤ k) (b : k ≤ 32) : f.first m = f.first k / 2 ^ (k - m) := by
  rw [Frame.first, Frame.first, Nat.div_div_eq_div_mul, ← Nat.pow_add]
  congr 2
  omega

private theorem led_before {fs i m k} (l : leads fs i k) (h : m ≤ k) (b : k ≤ 32) : leads fs i m :=
  leads_iff.2 fun j p => by rw [first_eq _ h b, first_eq _ h b]; exact Nat.div_le_div_right (leads_iff.1 l j p)

private theorem leads_on {fs i k} (b : k < 32) (p : i < fs.length) (l : leads fs i k) : leads fs i (k + 1) ↔
    ¬ ((∃ j < fs.length, leads fs j k ∧ fs[j]!.first (k + 1) % 2 = 0) ∧ fs[i]!.first (k + 1) % 2 = 1) := by
  have half (f : Frame) : f.first k = f.first (k + 1) / 2 := by simpa using first_eq f (Nat.le_add_right k 1) b
  simp only [leads_iff, half] at l ⊢
  constructor
  · rintro h ⟨⟨j, q, least, _⟩, _⟩
    have := h j q
    have := least i p
    omega
  · refine fun h j q => Nat.le_of_not_lt fun less => ?_
    have := l j q
    exact h ⟨⟨j, q, fun x r => by have := l x r; omega, by omega⟩, by omega⟩

private theorem bounds (f : Frame) : f.base < 2048 ∧ f.extension < 262144 ∧ (f.extended = false → f.extension = 0) := by
  refine ⟨by unfold Frame.base; omega, by unfold Frame.extension; split <;> omega, fun h => ?_⟩
  simp [Frame.extension, h]

private theorem beats_iff (a b : Frame) : a.beats b ↔ a.field < b.field := by
  have p := bounds a
  have q := bounds b
  revert p q
  unfold Frame.beats Frame.field
  cases a.extended <;> cases b.extended <;> cases a.remote <;> cases b.remote <;> simp <;> omega

private theorem nothing_sent (f : Frame) : f.first 0 = 0 := by
  have := bounds f
  have := f.remote.toNat_le
  unfold Frame.first Frame.field
  split <;> omega

private theorem contended (fs : List Frame) (m) (b : m ≤ 32) :
    let lost := (List.range m).foldl (contend fs) (List.replicate fs.length none)
    lost.length = fs.length ∧ ∀ i < fs.length, (lost[i]! = none ↔ leads fs i m) ∧
      lost[i]!.all fun k => k < 32 && leads fs i k && !leads fs i (k + 1) := by
  induction m with
  | zero => simp +contextual [leads, nothing_sent]
  | succ m ih =>
    have ih := (ih (by omega)).2
    simp only [List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize (List.range m).foldl (contend fs) _ = lost at ih
    refine ⟨by simp [contend], fun i p => ?_⟩
    have tabulated (f : Nat → Option Nat) : ((List.range fs.length).map f)[i]! = f i := by simp [p]
    have bus : (∃ j < fs.length, lost[j]! = none ∧ fs[j]!.first (m + 1) % 2 = 0) ↔
        ∃ j < fs.length, leads fs j m ∧ fs[j]!.first (m + 1) % 2 = 0 :=
      exists_congr fun j => and_congr_right fun q => and_congr_left' (ih j q).1
    have on := leads_on (k := m) b p
    have back (l) := led_before (fs := fs) (i := i) l (Nat.le_add_right m 1) b
    have ⟨still, reason⟩ := ih i p
    simp only [contend, tabulated, decide_eq_true_eq, bus]
    split
    · next h =>
      have l := still.1 h.1
      have out : ¬ leads fs i (m + 1) := fun k => (on l).1 k h.2
      simp [l, out, show m < 32 from b]
    · next h => exact ⟨⟨fun e => (on (still.1 e)).2 fun k => h ⟨e, k⟩, fun l => still.2 (back l)⟩, reason⟩

theorem highest_priority_wins (frames : List Frame) :
    (arbitrate frames).length = frames.length ∧
      ∀ i < frames.length, ((arbitrate frames)[i]! = none ↔ frames.any (·.beats frames[i]!) = false) := by
  have ⟨n, h⟩ := contended frames 32 (Nat.le_refl _)
  refine ⟨n, fun i p => (h i p).1.trans ?_⟩
  rw [leads_iff, List.any_eq_false, List.forall_mem_iff_forall_getElem]
  refine forall_congr' fun j => forall_congr' fun q => ?_
  simp [beats_iff, Frame.first, q]

theorem loser_backs_off_at_once (frames : List Frame) :
    ∀ i < frames.length, (arbitrate frames)[i]!.all fun k => k < 32 && leads frames i k && !leads frames i (k + 1) :=
  fun i p => ((contended frames 32 (Nat.le_refl _)).2 i p).2

theorem parses_every_field (word : Int) : (parseField word).isSome ↔
    0 ≤ word ∧ word < 4294967296 ∧ (word / 524288 % 4 = 3 ∨ word % 1048576 = 0) := by
  grind [parseField]

theorem parsed_frame_has_that_field (word : Int) :
    (parseField word).all fun f => decide ((f.field : Int) = word ∧ f.masked = f) := by
  fun_cases parseField word <;> try rfl
  · by_cases odd : word % 2 = 1 <;> simp [Frame.field, Frame.base, Frame.extension, Frame.masked, odd] <;> omega
  · by_cases odd : word / 1048576 % 2 = 1 <;> simp [Frame.field, Frame.base, Frame.masked, odd] <;> omega

/-! ## Postcondition and correctness -/

structure PostStuff (bits result : List Bool) : Prop where
  never_six_alike : ∀ i < result.length, sixth result i = false
  no_stuff_bit_owed : owed result = none
  carries_the_data : payload result result.length = bits

structure PostDestuff (wire : List Bool) (result : Received) : Prop where
  stops_at_first_violation :
    let n := result.consumed
    n ≤ wire.length ∧ (∀ i < n, sixth wire i = false) ∧ (n < wire.length → sixth wire n)
  delivers_the_data : result.bits = payload wire result.consumed
  says_why_it_stopped :
    result.status = if result.consumed < wire.length then .stuffError else if owed wire = none then .ok else .truncated

structure PostArbitrate (frames : List Frame) (result : List (Option Nat)) : Prop where
  highest_priority_wins : result.length = frames.length ∧
    ∀ i < frames.length, (result[i]! = none ↔ frames.any (·.beats frames[i]!) = false)
  loser_backs_off_at_once :
    ∀ i < frames.length, result[i]!.all fun k => k < 32 && leads frames i k && !leads frames i (k + 1)

structure PostParseField (word : Int) (result : Option Frame) : Prop where
  parses_every_field : result.isSome ↔ 0 ≤ word ∧ word < 4294967296 ∧ (word / 524288 % 4 = 3 ∨ word % 1048576 = 0)
  parsed_frame_has_that_field : result.all fun f => decide ((f.field : Int) = word ∧ f.masked = f)

theorem correct_parse (word : Int) (_ : PreParseField word) : PostParseField word (parseField word) :=
  ⟨parses_every_field _, parsed_frame_has_that_field _⟩

theorem correct (bits : List Bool) (_ : PreStuff bits) : PostStuff bits (stuff bits) :=
  ⟨never_six_alike _, no_stuff_bit_owed _, carries_the_data _⟩

theorem correct_destuff (wire : List Bool) (_ : PreDestuff wire) : PostDestuff wire (destuff wire) :=
  ⟨stops_at_first_violation _, delivers_the_data _, says_why_it_stopped _⟩

theorem correct_arbitrate (frames : List Frame) (_ : PreArbitrate frames) : PostArbitrate frames (arbitrate frames) :=
  ⟨highest_priority_wins _, loser_backs_off_at_once _⟩

private theorem restuffed (w) (h : Legal w) : w ++ (owed w).toList = (payload w w.length).foldl emit [] := by
  induction w using snoc_induction with
  | nil => rfl
  | snoc w b ih =>
    have ⟨l, fine⟩ := (legal_snoc w b).1 h
    rw [payload_snoc, List.foldl_append, ← ih l]
    cases e : owed w with
    | none => simp [emit]
    | some c =>
      obtain rfl : c = b := by simpa [e] using fine
      simp [paid e]

theorem unique (bits result : List Bool) (_ : PreStuff bits) (h : PostStuff bits result) : result = stuff bits := by
  simpa [h.no_stuff_bit_owed, h.carries_the_data, stuff] using restuffed result h.never_six_alike

theorem unique_destuff (wire : List Bool) (result : Received) (pre : PreDestuff wire) (h : PostDestuff wire result) :
    result = destuff wire := by
  have k := correct_destuff wire pre
  generalize destuff wire = other at k
  have le {a b} (h : PostDestuff wire a) (k : PostDestuff wire b) : b.consumed ≤ a.consumed :=
    Nat.le_of_not_lt fun l => by
      have ⟨within, clean, _⟩ := k.stops_at_first_violation
      simpa [clean _ l] using h.stops_at_first_violation.2.2 (Nat.lt_of_lt_of_le l within)
  show Received.mk result.status result.bits result.consumed = ⟨other.1, other.2, other.3⟩
  rw [h.says_why_it_stopped, k.says_why_it_stopped, h.delivers_the_data, k.delivers_the_data,
    Nat.le_antisymm (le k h) (le h k)]

theorem unique_arbitrate (frames : List Frame) (result : List (Option Nat)) (pre : PreArbitrate frames)
    (h : PostArbitrate frames result) : result = arbitrate frames := by
  obtain ⟨⟨m, wins⟩, loses⟩ := h
  obtain ⟨⟨n, wins'⟩, loses'⟩ := correct_arbitrate frames pre
  generalize arbitrate frames = other at *
  refine List.ext_getElem (m.trans n.symm) fun i p q => ?_
  have same := (wins i (m ▸ p)).trans (wins' i (m ▸ p)).symm
  have u := loses i (m ▸ p)
  have v := loses' i (m ▸ p)
  rw [← getElem!_pos result i p, ← getElem!_pos other i q]
  generalize result[i]! = a, other[i]! = b at same u v
  rcases a with _ | a <;> rcases b with _ | b <;> simp at same u v ⊢
  have le {a b} (out : leads frames i (a + 1) = false) (l : b < 32 ∧ leads frames i b) : b ≤ a :=
    Nat.le_of_not_lt fun h => by simpa [out] using led_before (m := a + 1) l.2 h (Nat.le_of_lt l.1)
  exact Nat.le_antisymm (le v.2 u.1) (le u.2 v.1)

private theorem same_field {a b : Frame} (h : a.field = b.field) : a.masked = b.masked := by
  obtain ⟨x, _ | _, _ | _⟩ := a <;> obtain ⟨y, _ | _, _ | _⟩ := b <;>
    simp [Frame.field, Frame.base, Frame.extension, Frame.masked] at h ⊢ <;> omega

theorem unique_parse (word : Int) (result : Option Frame) (pre : PreParseField word) (h : PostParseField word result) :
    result = parseField word := by
  obtain ⟨p, u⟩ := h
  obtain ⟨q, v⟩ := correct_parse word pre
  have same := p.trans q.symm
  clear p q
  generalize parseField word = other at same v
  rcases result with _ | a <;> rcases other with _ | b <;> simp at same u v ⊢
  rw [← u.2, ← v.2, same_field (Int.ofNat_inj.1 (u.1.trans v.1.symm))]

/-! ## Imperative version -/

def stuffImp (bits : List Bool) : List Bool := Id.run do
  let mut wire : List Bool := []
  for bit in bits do
    wire := emit wire bit
  return wire

#guard stuffImp (List.replicate 5 false) = [false, false, false, false, false, true]

theorem imp_eq (bits : List Bool) : stuffImp bits = stuff bits := by
  simp [stuffImp, stuff]

end CanBitStuffing
