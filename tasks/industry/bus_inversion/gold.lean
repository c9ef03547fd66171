-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BusInversion

/-! ## Implementation -/

inductive Goal | fewToggles | fewDriven

structure Lines where
  data : Nat
  inverted : Bool
  deriving DecidableEq

structure Beat where
  lines : Lines
  toggles : Nat
  driven : Nat
  deriving DecidableEq

structure Load where
  toggles : Nat
  peak : Nat
  driven : Nat
  noisy : List Nat
  invertedBeats : Nat
  deriving DecidableEq

structure Report where
  beats : List Beat
  load : Load
  plainLoad : Load
  deriving DecidableEq

def parked (width : Nat) : Lines := ⟨2 ^ width - 1, false⟩

def distance (width : Nat) (a b : Lines) : Nat :=
  (List.range width).countP (fun i => a.data.testBit i != b.data.testBit i) + (a.inverted != b.inverted).toNat

def plain (width : Nat) : Option Int → Lines
  | none => parked width
  | some word => ⟨(word % (2 ^ width : Nat)).toNat, false⟩

def flipped (width : Nat) (l : Lines) : Lines := ⟨2 ^ width - (l.data + 1), true⟩

def reference (width : Nat) : Goal → Lines → Lines
  | .fewToggles, before => before
  | .fewDriven, _ => parked width

def saves (width : Nat) (goal : Goal) (word : Option Int) (before : Lines) : Bool :=
  word.isSome && distance width (reference width goal before) (flipped width (plain width word)) <
    distance width (reference width goal before) (plain width word)

def choose (width : Nat) (goal : Goal) (word : Option Int) (before : Lines) : Lines :=
  if saves width goal word before then flipped width (plain width word) else plain width word

def beatOf (width : Nat) (before lines : Lines) : Beat :=
  ⟨lines, distance width before lines, distance width (parked width) lines⟩

def drive (width : Nat) (goal : Goal) (before : Lines) : List (Option Int) → List Beat
  | [] => []
  | word :: rest =>
    let lines := choose width goal word before
    beatOf width before lines :: drive width goal lines rest

def loadOf (beats : List Beat) : Load :=
  ⟨(beats.map (·.toggles)).sum, (beats.map (·.toggles)).max?.getD 0, (beats.map (·.driven)).sum,
    (beats.zipIdx.filter (3 < ·.1.toggles)).map (·.2), beats.countP (·.lines.inverted)⟩

def plainBeats (width : Nat) (words : List (Option Int)) : List Beat :=
  List.zipWith (beatOf width) (parked width :: words.map (plain width)) (words.map (plain width))

def transmit (width : Nat) (goal : Goal) (words : List (Option Int)) : Report :=
  let beats := drive width goal (parked width) words
  ⟨beats, loadOf beats, loadOf (plainBeats width words)⟩

/-! ## Tests -/

#guard transmit 4 .fewToggles [some 0, some 3, none] =
  ⟨[⟨⟨15, true⟩, 1, 1⟩, ⟨⟨12, true⟩, 2, 3⟩, ⟨⟨15, false⟩, 3, 0⟩], ⟨6, 3, 4, [], 2⟩, ⟨8, 4, 6, [0], 0⟩⟩
#guard (transmit 3 .fewDriven [some (-7)]).beats = [⟨⟨1, false⟩, 2, 2⟩]

/-! ## Precondition -/

def Pre (width : Nat) (_goal : Goal) (_words : List (Option Int)) : Prop := width ≤ 8

/-! ## Properties -/

structure Step where
  word : Option Int
  before : Lines
  beat : Beat

/-- Each word with its beat, and with the lines as the beat before left them. -/
def steps (before : Lines) : List (Option Int) → List Beat → List Step
  | word :: words, beat :: beats => ⟨word, before, beat⟩ :: steps beat.lines words beats
  | _, _ => []

def decodes (width : Nat) (word : Option Int) (l : Lines) : Bool :=
  if l.inverted then l.data + (plain width word).data + 1 == 2 ^ width else l.data == (plain width word).data

private theorem plain_spec (width word) : (plain width word).data < 2 ^ width ∧ (plain width word).inverted = false := by
  have positive := Nat.two_pow_pos width
  cases word with
  | none => exact ⟨Nat.sub_lt positive Nat.one_pos, rfl⟩
  | some w => exact ⟨(Int.toNat_lt' positive).2 (Int.emod_lt_of_pos _ (Int.natCast_pos.2 positive)), rfl⟩

private theorem decodes_choice (width goal word before) : decodes width word (choose width goal word before) = true := by
  have ⟨small, off⟩ := plain_spec width word
  cases h : saves width goal word before <;> simp [choose, h, decodes, flipped, off]
  omega

private theorem inverted_choice (width goal word before) :
    (choose width goal word before).inverted = saves width goal word before := by
  cases h : saves width goal word before <;> simp [choose, h, flipped, (plain_spec width word).2]

private theorem opposite {p q : Nat → Bool} (xs : List Nat) (h : ∀ x ∈ xs, p x = !q x) :
    xs.countP p + xs.countP q = xs.length := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    have := ih fun y m => h y (.tail _ m)
    cases e : q x <;> simp [h x (.head _), e] <;> omega

private theorem half (width goal word before) (h : word ≠ none) :
    2 * distance width (reference width goal before) (choose width goal word before) ≤ width + 1 := by
  have ⟨small, off⟩ := plain_spec width word
  simp only [choose, saves, Option.isSome_iff_ne_none.2 h, Bool.true_and, decide_eq_true_eq]
  generalize reference width goal before = r, plain width word = l at *
  have both : distance width r (flipped width l) + distance width r l = width + 1 := by
    have data := @opposite (fun i => r.data.testBit i != (2 ^ width - (l.data + 1)).testBit i)
      (fun i => r.data.testBit i != l.data.testBit i) (List.range width) fun i m => by
        simp [Nat.testBit_two_pow_sub_succ small, List.mem_range.1 m]
    have flag : (r.inverted != true).toNat + (r.inverted != false).toNat = 1 := by cases r.inverted <;> rfl
    rw [List.length_range] at data
    simp only [distance, flipped, off]
    omega
  split <;> omega

private theorem each_step {width goal} {P : Step → Prop}
    (h : ∀ word before, P ⟨word, before, beatOf width before (choose width goal word before)⟩) (words) :
    ∀ before, ∀ s ∈ steps before words (drive width goal before words), P s := by
  induction words with
  | nil => simp [steps]
  | cons word words ih => exact fun _ => List.forall_mem_cons.2 ⟨h _ _, ih _⟩

theorem one_beat_each (width : Nat) (goal : Goal) (words : List (Option Int)) :
    (transmit width goal words).beats.length = words.length := by
  simp only [transmit]
  generalize parked width = before
  induction words generalizing before <;> simp [drive, *]

theorem decodes_back (width : Nat) (goal : Goal) (words : List (Option Int)) :
    ∀ s ∈ steps (parked width) words (transmit width goal words).beats,
      decodes width s.word s.beat.lines = true :=
  each_step (fun w b => decodes_choice width goal w b) _ _

theorem inverts_only_to_save (width : Nat) (goal : Goal) (words : List (Option Int)) :
    ∀ s ∈ steps (parked width) words (transmit width goal words).beats,
      s.beat.lines.inverted = saves width goal s.word s.before :=
  each_step (fun w b => inverted_choice width goal w b) _ _

theorem at_most_half (width : Nat) (goal : Goal) (words : List (Option Int)) :
    ∀ s ∈ steps (parked width) words (transmit width goal words).beats,
      s.word ≠ none → 2 * distance width (reference width goal s.before) s.beat.lines ≤ width + 1 :=
  each_step (fun w b => half width goal w b) _ _

theorem lines_are_counted (width : Nat) (goal : Goal) (words : List (Option Int)) :
    ∀ s ∈ steps (parked width) words (transmit width goal words).beats,
      s.beat = beatOf width s.before s.beat.lines :=
  each_step (fun _ _ => rfl) _ _

theorem load_adds_up (width : Nat) (goal : Goal) (words : List (Option Int)) :
    (transmit width goal words).load = loadOf (transmit width goal words).beats := rfl

theorem plain_load_has_no_inversion (width : Nat) (goal : Goal) (words : List (Option Int)) :
    (transmit width goal words).plainLoad = loadOf (plainBeats width words) := rfl

/-! ## Postcondition and correctness -/

structure Post (width : Nat) (goal : Goal) (words : List (Option Int)) (r : Report) : Prop where
  one_beat_each : r.beats.length = words.length
  decodes_back : ∀ s ∈ steps (parked width) words r.beats,
    decodes width s.word s.beat.lines = true
  inverts_only_to_save : ∀ s ∈ steps (parked width) words r.beats,
    s.beat.lines.inverted = saves width goal s.word s.before
  at_most_half : ∀ s ∈ steps (parked width) words r.beats,
    s.word ≠ none → 2 * distance width (reference width goal s.before) s.beat.lines ≤ width + 1
  lines_are_counted : ∀ s ∈ steps (parked width) words r.beats,
    s.beat = beatOf width s.before s.beat.lines
  load_adds_up : r.load = loadOf r.beats
  plain_load_has_no_inversion : r.plainLoad = loadOf (plainBeats width words)

theorem correct (width : Nat) (goal : Goal) (words : List (Option Int)) (_ : Pre width goal words) :
    Post width goal words (transmit width goal words) :=
  ⟨one_beat_each _ _ _, decodes_back _ _ _, inverts_only_to_save _ _ _, at_most_half _ _ _, lines_are_counted _ _ _,
    load_adds_up _ _ _, plain_load_has_no_inversion _ _ _⟩

private theorem same_lines {width word} {a b : Lines} (p : decodes width word a = true) (q : decodes width word b = true)
    (e : a.inverted = b.inverted) : a = b := by
  obtain ⟨x, flag⟩ := a
  obtain ⟨y, _⟩ := b
  cases e
  cases flag <;> simp [decodes] at p q ⊢ <;> omega

private theorem same_beats {width goal} (words : List (Option Int)) : ∀ before (beats : List Beat),
    beats.length = words.length →
    (∀ s ∈ steps before words beats, s.beat = beatOf width s.before (choose width goal s.word s.before)) →
      beats = drive width goal before words := by
  induction words with
  | nil => exact fun _ _ h _ => List.eq_nil_of_length_eq_zero h
  | cons word words ih =>
    rintro before (_ | ⟨beat, beats⟩) length h
    · cases length
    · obtain rfl : beat = beatOf width before (choose width goal word before) := h ⟨word, before, beat⟩ (.head _)
      exact congrArg _ (ih _ beats (Nat.succ.inj length) fun s m => h s (.tail _ m))

theorem unique (width : Nat) (goal : Goal) (words : List (Option Int)) (r : Report) (_ : Pre width goal words)
    (h : Post width goal words r) : r = transmit width goal words := by
  have beats := same_beats (width := width) (goal := goal) words (parked width) r.beats h.one_beat_each fun s m =>
    (h.lines_are_counted s m).trans (congrArg _ (same_lines (h.decodes_back s m) (decodes_choice ..)
      ((h.inverts_only_to_save s m).trans (inverted_choice ..).symm)))
  show Report.mk r.beats r.load r.plainLoad = _
  rw [h.load_adds_up, h.plain_load_has_no_inversion, beats]
  rfl

/-! ## Imperative version -/

def transmitImp (width : Nat) (goal : Goal) (words : List (Option Int)) : Report := Id.run do
  let beats := drive width goal (parked width) words
  return ⟨beats, loadOf beats, loadOf (plainBeats width words)⟩

#guard (transmitImp 4 .fewDriven [some 0]).beats = [⟨⟨15, true⟩, 1, 1⟩]

theorem imp_eq (width : Nat) (goal : Goal) (words : List (Option Int)) :
    transmitImp width goal words = transmit width goal words := rfl

end BusInversion
