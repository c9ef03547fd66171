-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SackScoreboard

/-! ## Implementation -/

structure Block where
  left : Int
  right : Int

structure Ack where
  cumulative : Int
  blocks : List Block

structure Span where
  start : Nat
  stop : Nat
  deriving DecidableEq

structure Scoreboard where
  acknowledged : Nat
  sacked : List Span
  lost : List Span
  pipe : Nat
  resend : Option Span
  deriving DecidableEq

def credible (sent : Nat) (acks : List Ack) : List Ack := acks.filter fun a => 0 ≤ a.cumulative ∧ a.cumulative ≤ sent

/-- Some block that is not ignored has this byte. -/
def reported (sent : Nat) (acks : List Ack) (byte : Nat) : Bool :=
  (credible sent acks).any fun a => a.blocks.any fun b =>
    a.cumulative ≤ b.left ∧ b.left ≤ byte ∧ byte < b.right ∧ b.right ≤ sent

def covers (spans : List Span) (byte : Nat) : Bool := spans.any fun s => s.start ≤ byte ∧ byte < s.stop

def outstanding (acknowledged : Nat) (sacked : List Span) (byte : Nat) : Bool :=
  acknowledged ≤ byte ∧ !covers sacked byte

/-- Enough has arrived above this byte. -/
def overtaken (segment : Nat) (sacked : List Span) (byte : Nat) : Bool :=
  let above := sacked.filter (byte < ·.start)
  3 ≤ above.length ∨ 2 * segment < (above.map fun s => s.stop - s.start).sum

def prepend (byte : Nat) : List Span → List Span
  | [] => [⟨byte, byte + 1⟩]
  | s :: rest => if s.start = byte + 1 then ⟨byte, s.stop⟩ :: rest else ⟨byte, byte + 1⟩ :: s :: rest

/-- The longest runs of bytes below `sent` that pass the test. -/
def runs (sent : Nat) (test : Nat → Bool) : List Span := ((List.range sent).filter test).foldr prepend []

def inFlight (sent resent : Nat) (waiting : Nat → Bool) (lost : List Span) : Nat :=
  (List.range sent).countP (fun b => waiting b && !covers lost b) +
    (List.range sent).countP fun b => waiting b && b < resent

/-- The lowest byte from `low` up to but not including `high` that passes the test. -/
def lowest (low high : Nat) (test : Nat → Bool) : Option Nat := (List.range high).find? fun b => low ≤ b && test b

def nextSegment (sent resent segment : Nat) (lost : List Span) : Option Span :=
  (lowest resent sent (covers lost)).map fun start =>
    ⟨start, min (start + segment) ((lowest start sent (!covers lost ·)).getD sent)⟩

def finish (sent resent segment acknowledged : Nat) (sacked : List Span) : Scoreboard :=
  let lost := runs sent fun b => outstanding acknowledged sacked b && overtaken segment sacked b
  ⟨acknowledged, sacked, lost, inFlight sent resent (outstanding acknowledged sacked) lost,
    nextSegment sent resent segment lost⟩

def scoreboard (sent resent segment : Nat) (acks : List Ack) : Scoreboard :=
  let acknowledged := ((credible sent acks).map (·.cumulative.toNat)).foldl max 0
  finish sent resent segment acknowledged (runs sent fun b => acknowledged ≤ b && reported sent acks b)

/-! ## Tests -/

#guard scoreboard 12 3 2 [⟨1, [⟨4, 6⟩]⟩, ⟨0, [⟨6, 9⟩]⟩] = ⟨1, [⟨4, 9⟩], [⟨1, 4⟩], 5, some ⟨3, 4⟩⟩
#guard scoreboard 8 0 1 [⟨9, []⟩, ⟨2, [⟨1, 4⟩, ⟨6, 9⟩]⟩] = ⟨2, [], [], 6, none⟩

/-! ## Precondition -/

def Pre (sent _resent segment : Nat) (acks : List Ack) : Prop := sent ≤ 48 ∧ 1 ≤ segment ∧ acks.length ≤ 8

/-! ## Properties -/

/-- The spans ascend, are not empty, do not touch, and have only bytes that were sent. -/
def tidy (sent : Nat) : List Span → Bool
  | [] => true
  | s :: rest => s.start < s.stop && s.stop ≤ sent && rest.all (s.stop < ·.start) && tidy sent rest

private theorem covers_cons (s rest b) : covers (s :: rest) b ↔ s.start ≤ b ∧ b < s.stop ∨ covers rest b := by
  simp only [covers, List.any_cons, Bool.or_eq_true, decide_eq_true_eq]

private theorem tidy_cons (sent s rest) : tidy sent (s :: rest) ↔
    s.start < s.stop ∧ s.stop ≤ sent ∧ (∀ t ∈ rest, s.stop < t.start) ∧ tidy sent rest := by
  simp only [tidy, Bool.and_eq_true, decide_eq_true_eq, List.all_eq_true, and_assoc]

private theorem gathered {sent} {bytes : List Nat} (sorted : bytes.Pairwise (· < ·)) (small : ∀ b ∈ bytes, b < sent) :
    tidy sent (bytes.foldr prepend []) ∧ ∀ b, covers (bytes.foldr prepend []) b ↔ b ∈ bytes := by
  induction sorted with
  | nil => simp [tidy, covers]
  | @cons x bytes below _ ih =>
    have ⟨ok, mem⟩ := ih fun b m => small b (.tail _ m)
    have fits := small x (.head _)
    simp only [List.foldr_cons, List.mem_cons, ← mem] at below ⊢
    clear ih mem small
    generalize bytes.foldr prepend [] = spans at ok below
    cases spans with
    | nil => exact ⟨by simp [prepend, tidy]; omega, fun b => by simp [prepend, covers]; omega⟩
    | cons s rest =>
      have ⟨full, inside, apart, others⟩ := (tidy_cons ..).1 ok
      have first := below s.start ((covers_cons ..).2 (.inl ⟨Nat.le_refl _, full⟩))
      clear below
      rw [prepend]
      split
      · exact ⟨(tidy_cons ..).2 ⟨by simp only; omega, inside, apart, others⟩, fun b => by
          simp only [covers_cons]; grind⟩
      · refine ⟨(tidy_cons ..).2 ⟨Nat.lt_succ_self _, fits, ?_, ok⟩, fun b => by simp only [covers_cons]; grind⟩
        exact List.forall_mem_cons.2 ⟨by simp only; omega, fun t m => by have := apart t m; simp only; omega⟩

private theorem runs_spec (sent test) : tidy sent (runs sent test) ∧ ∀ b < sent, covers (runs sent test) b = test b :=
  have h := gathered (List.pairwise_lt_range.filter test) fun _ m => List.mem_range.1 (List.mem_filter.1 m).1
  ⟨h.1, fun b small => Bool.eq_iff_iff.2 ((h.2 b).trans (by simp [small]))⟩

private theorem tidy_ext {sent} {xs ys : List Span} (p : tidy sent xs) (q : tidy sent ys)
    (h : ∀ b < sent, covers xs b = covers ys b) : xs = ys := by
  have beyond {s : Span} {rest : List Span} (apart : ∀ t ∈ rest, s.stop < t.start) (b) (c : covers rest b) :
      s.stop < b := by
    have ⟨t, m, inside⟩ := List.any_eq_true.1 c
    exact Nat.lt_of_lt_of_le (apart t m) (of_decide_eq_true inside).1
  have some_byte {s rest} (p : tidy sent (s :: rest)) : ∃ b < sent, covers (s :: rest) b := by
    have ⟨full, inside, _⟩ := (tidy_cons ..).1 p
    exact ⟨s.start, by omega, (covers_cons ..).2 (.inl ⟨Nat.le_refl _, full⟩)⟩
  induction xs generalizing ys with
  | nil =>
    cases ys with
    | nil => rfl
    | cons => have ⟨b, small, c⟩ := some_byte q; cases (h b small).trans c
  | cons x xs ih =>
    cases ys with
    | nil => have ⟨b, small, c⟩ := some_byte p; cases (h b small).symm.trans c
    | cons y ys =>
      have ⟨xfull, xfits, xapart, p'⟩ := (tidy_cons ..).1 p
      have ⟨yfull, yfits, yapart, q'⟩ := (tidy_cons ..).1 q
      have u := beyond xapart
      have v := beyond yapart
      have e (b) (small : b < sent) := Bool.eq_iff_iff.1 (h b small)
      simp only [covers_cons] at e
      have forth (b) (small : b < sent) (c : x.start ≤ b ∧ b < x.stop) := ((e b small).1 (.inl c)).imp_right (v b)
      have back (b) (small : b < sent) (c : y.start ≤ b ∧ b < y.stop) := ((e b small).2 (.inl c)).imp_right (u b)
      have start : x.start = y.start := by have := forth x.start; have := back y.start; omega
      have stop : x.stop = y.stop := by have := forth y.stop; have := back x.stop; omega
      obtain rfl : x = y := show Span.mk x.start x.stop = ⟨y.start, y.stop⟩ by rw [start, stop]
      refine congrArg _ (ih p' q' fun b small => Bool.eq_iff_iff.2 ⟨fun c => ?_, fun c => ?_⟩)
      · exact ((e b small).1 (.inr c)).resolve_left (by have := u b c; omega)
      · exact ((e b small).2 (.inr c)).resolve_left (by have := v b c; omega)

theorem acknowledged_is_the_highest (sent resent segment : Nat) (acks : List Ack) :
    (0 :: (credible sent acks).map (·.cumulative.toNat)).max? =
      some (scoreboard sent resent segment acks).acknowledged := rfl

theorem sacked_spans_are_merged (sent resent segment : Nat) (acks : List Ack) :
    tidy sent (scoreboard sent resent segment acks).sacked := (runs_spec ..).1

theorem sacked_iff_reported (sent resent segment : Nat) (acks : List Ack) :
    let r := scoreboard sent resent segment acks
    ∀ b < sent, covers r.sacked b = (r.acknowledged ≤ b && reported sent acks b) := (runs_spec ..).2

theorem lost_spans_are_merged (sent resent segment : Nat) (acks : List Ack) :
    tidy sent (scoreboard sent resent segment acks).lost := (runs_spec ..).1

theorem lost_iff_overtaken (sent resent segment : Nat) (acks : List Ack) :
    let r := scoreboard sent resent segment acks
    ∀ b < sent, covers r.lost b = (outstanding r.acknowledged r.sacked b && overtaken segment r.sacked b) :=
  (runs_spec ..).2

theorem pipe_counts_the_copies_in_flight (sent resent segment : Nat) (acks : List Ack) :
    let r := scoreboard sent resent segment acks
    r.pipe = (List.range sent).countP (fun b => outstanding r.acknowledged r.sacked b && !covers r.lost b) +
      (List.range sent).countP fun b => outstanding r.acknowledged r.sacked b && b < resent := rfl

theorem resends_from_the_first_lost_byte (sent resent segment : Nat) (acks : List Ack) :
    let r := scoreboard sent resent segment acks
    r.resend.map (·.start) = lowest resent sent (covers r.lost) := by
  simp [scoreboard, finish, nextSegment, Function.comp_def]

theorem resends_only_lost_bytes_up_to_a_segment (sent resent segment : Nat) (acks : List Ack) :
    let r := scoreboard sent resent segment acks
    ∀ s ∈ r.resend, s.stop = min (s.start + segment) ((lowest s.start sent (!covers r.lost ·)).getD sent) := by
  intro r s m
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 m
  rfl

/-! ## Postcondition and correctness -/

structure Post (sent resent segment : Nat) (acks : List Ack) (r : Scoreboard) : Prop where
  acknowledged_is_the_highest : (0 :: (credible sent acks).map (·.cumulative.toNat)).max? = some r.acknowledged
  sacked_spans_are_merged : tidy sent r.sacked
  sacked_iff_reported : ∀ b < sent, covers r.sacked b = (r.acknowledged ≤ b && reported sent acks b)
  lost_spans_are_merged : tidy sent r.lost
  lost_iff_overtaken :
    ∀ b < sent, covers r.lost b = (outstanding r.acknowledged r.sacked b && overtaken segment r.sacked b)
  pipe_counts_the_copies_in_flight :
    r.pipe = (List.range sent).countP (fun b => outstanding r.acknowledged r.sacked b && !covers r.lost b) +
      (List.range sent).countP fun b => outstanding r.acknowledged r.sacked b && b < resent
  resends_from_the_first_lost_byte : r.resend.map (·.start) = lowest resent sent (covers r.lost)
  resends_only_lost_bytes_up_to_a_segment :
    ∀ s ∈ r.resend, s.stop = min (s.start + segment) ((lowest s.start sent (!covers r.lost ·)).getD sent)

theorem correct (sent resent segment : Nat) (acks : List Ack) (_ : Pre sent resent segment acks) :
    Post sent resent segment acks (scoreboard sent resent segment acks) :=
  ⟨acknowledged_is_the_highest _ _ _ _, sacked_spans_are_merged _ _ _ _, sacked_iff_reported _ _ _ _,
    lost_spans_are_merged _ _ _ _, lost_iff_overtaken _ _ _ _, pipe_counts_the_copies_in_flight _ _ _ _,
    resends_from_the_first_lost_byte _ _ _ _, resends_only_lost_bytes_up_to_a_segment _ _ _ _⟩

theorem unique (sent resent segment : Nat) (acks : List Ack) (result : Scoreboard)
    (valid : Pre sent resent segment acks) (h : Post sent resent segment acks result) :
    result = scoreboard sent resent segment acks := by
  have k := correct sent resent segment acks valid
  generalize scoreboard sent resent segment acks = other at k
  obtain ⟨a, sacked, lost, pipe, resend⟩ := result
  obtain ⟨a', sacked', lost', pipe', resend'⟩ := other
  obtain rfl : a = a' := Option.some.inj (h.acknowledged_is_the_highest.symm.trans k.acknowledged_is_the_highest)
  obtain rfl : sacked = sacked' := tidy_ext h.sacked_spans_are_merged k.sacked_spans_are_merged fun b small =>
    (h.sacked_iff_reported b small).trans (k.sacked_iff_reported b small).symm
  obtain rfl : lost = lost' := tidy_ext h.lost_spans_are_merged k.lost_spans_are_merged fun b small =>
    (h.lost_iff_overtaken b small).trans (k.lost_iff_overtaken b small).symm
  obtain rfl : pipe = pipe' := h.pipe_counts_the_copies_in_flight.trans k.pipe_counts_the_copies_in_flight.symm
  have start := h.resends_from_the_first_lost_byte.trans k.resends_from_the_first_lost_byte.symm
  rcases resend with _ | ⟨s, e⟩ <;> rcases resend' with _ | ⟨s', e'⟩ <;> cases start
  · rfl
  · obtain rfl : e = e' := (h.resends_only_lost_bytes_up_to_a_segment _ rfl).trans
      (k.resends_only_lost_bytes_up_to_a_segment _ rfl).symm
    rfl

/-! ## Imperative version -/

def scoreboardImp (sent resent segment : Nat) (acks : List Ack) : Scoreboard := Id.run do
  let mut acknowledged := 0
  for ack in credible sent acks do
    acknowledged := max acknowledged ack.cumulative.toNat
  return finish sent resent segment acknowledged (runs sent fun b => acknowledged ≤ b && reported sent acks b)

#guard scoreboardImp 9 0 2 [⟨3, []⟩] = ⟨3, [], [], 6, none⟩

theorem imp_eq (sent resent segment : Nat) (acks : List Ack) :
    scoreboardImp sent resent segment acks = scoreboard sent resent segment acks := by
  simp [scoreboardImp, scoreboard, List.foldl_map]

end SackScoreboard
