-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CobsFraming

/-! ## Implementation -/

inductive Verdict | malformed | tooLong | badCheck | good
  deriving DecidableEq

structure Frame where
  verdict : Verdict
  packet : List Nat
  deriving DecidableEq

structure Reception where
  frames : List Frame
  pending : Nat
  deriving DecidableEq

/-- `run` holds the bytes of the block that is being filled. -/
def stuff (run : List Nat) : List Nat → List Nat
  | [] => (run.length + 1) :: run
  | byte :: rest =>
    if byte = 0 then (run.length + 1) :: (run ++ stuff [] rest)
    else if run.length = 2 then 4 :: (run ++ byte :: stuff [] rest)
    else stuff (run ++ [byte]) rest

def encode (packet : List Nat) : List Nat := stuff [] (packet ++ [packet.sum % 8]) ++ [0]

/-- What a series of blocks stands for. -/
def unstuff : List Nat → Option (List Nat)
  | [1] => some []
  | [2, a] => some [a]
  | [3, a, b] => some [a, b]
  | 1 :: rest => (unstuff rest).map (0 :: ·)
  | 2 :: a :: rest => (unstuff rest).map (a :: 0 :: ·)
  | 3 :: a :: b :: rest => (unstuff rest).map (a :: b :: 0 :: ·)
  | 4 :: a :: b :: c :: rest => (unstuff rest).map (a :: b :: c :: ·)
  | _ => none

def judge : Option (List Nat) → Frame
  | none => ⟨.malformed, []⟩
  | some body =>
    if 7 < body.length then ⟨.tooLong, []⟩
    else if body = body.dropLast ++ [body.dropLast.sum % 8] then ⟨.good, body.dropLast⟩
    else ⟨.badCheck, []⟩

def scan (seen : List Nat) : List Nat → Reception
  | [] => ⟨[], seen.length⟩
  | byte :: rest =>
    if byte = 0 then
      let later := scan [] rest
      ⟨(if seen = [] then [] else [judge (unstuff seen)]) ++ later.frames, later.pending⟩
    else scan (seen ++ [byte]) rest

def receive (stream : List Nat) : Reception := scan [] stream

/-! ## Tests -/

#guard encode [1, 1, 1, 0, 255] = [4, 1, 1, 1, 1, 3, 255, 2, 0]
#guard receive [0, 2, 5, 3, 6, 3, 0, 4, 1, 2, 3, 0, 4, 1] = ⟨[⟨.good, [5, 0, 6]⟩, ⟨.malformed, []⟩], 2⟩

/-! ## Precondition -/

def PreEncode (packet : List Nat) : Prop := ∀ byte ∈ packet, byte < 256

def PreReceive (stream : List Nat) : Prop := ∀ byte ∈ stream, byte < 256

/-! ## Properties -/

private theorem stuff_ne (run data) : stuff run data ≠ [] := by
  fun_induction stuff run data <;> simp [*]

private theorem stuff_no_zero {run} (data) (h : 0 ∉ run) : 0 ∉ stuff run data := by
  fun_induction stuff run data <;> grind

private theorem stuff_length (run data) :
    (stuff run data).length ≤ run.length + data.length + 1 + (run.length + data.length) / 3 := by
  fun_induction stuff run data <;> simp only [List.length_cons, List.length_append, List.length_nil] at * <;> omega

private theorem unstuff_stuff (run data) (h : run.length ≤ 2) : unstuff (stuff run data) = some (run ++ data) := by
  induction data generalizing run with
  | nil => match run, h with | [], _ | [_], _ | [_, _], _ => rfl
  | cons byte rest ih =>
    have next := ih [] (by simp)
    obtain ⟨x, xs, e⟩ := List.exists_cons_of_ne_nil (stuff_ne [] rest)
    rw [e] at next
    rw [stuff, e]
    split
    · next zero => match run, h with | [], _ | [_], _ | [_, _], _ => simp [unstuff, next, zero]
    · split
      · next full => match run, full with | [_, _], _ => simp [unstuff, next]
      · simpa using ih (run ++ [byte]) (by simp; omega)

private theorem stuff_unstuff {wire data} (clean : 0 ∉ wire) (h : unstuff wire = some data) : stuff [] data = wire := by
  fun_induction unstuff wire generalizing data
  case case1 | case2 | case3 => cases h; grind [stuff]
  case case8 => cases h
  all_goals
    rename_i ih
    obtain ⟨rest, e, rfl⟩ := Option.map_eq_some_iff.1 h
    simp only [List.mem_cons, not_or, @eq_comm _ 0] at clean
    simp [stuff, clean, ih (by simp [clean]) e]

private theorem scan_clean {bytes} (clean : 0 ∉ bytes) (seen rest) :
    scan seen (bytes ++ rest) = scan (seen ++ bytes) rest := by
  induction bytes generalizing seen with
  | nil => simp
  | cons byte bytes ih =>
    simp only [List.mem_cons, not_or] at clean
    simp [scan, Ne.symm clean.1, ih clean.2]

private theorem scan_frame {bytes} (clean : 0 ∉ bytes) :
    scan [] (bytes ++ [0]) = ⟨if bytes = [] then [] else [judge (unstuff bytes)], 0⟩ := by
  simp [scan_clean clean, scan]

private theorem scan_split (seen before after) : scan seen (before ++ 0 :: after) =
    ⟨(scan seen (before ++ [0])).frames ++ (scan [] after).frames, (scan [] after).pending⟩ := by
  induction before generalizing seen with
  | nil => simp [scan]
  | cons byte before ih => by_cases h : byte = 0 <;> simp only [List.cons_append, scan, h, ih, if_true, if_false, List.append_assoc]

theorem only_zero_is_the_last_byte (packet : List Nat) :
    (encode packet).idxOf 0 + 1 = (encode packet).length := by
  simp [encode, List.idxOf_append, stuff_no_zero]

theorem blocks_carry_packet_and_check (packet : List Nat) :
    unstuff (encode packet).dropLast = some (packet ++ [packet.sum % 8]) := by
  simp [encode, unstuff_stuff]

theorem overhead_is_bounded (packet : List Nat) :
    (encode packet).length ≤ packet.length + 3 + (packet.length + 1) / 3 := by
  have := stuff_length [] (packet ++ [packet.sum % 8])
  simp only [encode, List.length_append, List.length_cons, List.length_nil] at this ⊢
  omega

theorem round_trip (packet : List Nat) :
    receive (encode packet) = ⟨[if packet.length ≤ 6 then ⟨.good, packet⟩ else ⟨.tooLong, []⟩], 0⟩ := by
  rw [receive, encode, scan_frame (stuff_no_zero _ List.not_mem_nil), if_neg (stuff_ne _ _),
    unstuff_stuff _ _ (by simp)]
  simp only [judge, List.nil_append, List.dropLast_concat, List.length_append, List.length_singleton, if_true]
  by_cases h : packet.length ≤ 6
  · rw [if_pos h, if_neg (by omega)]
  · rw [if_neg h, if_pos (by omega)]

theorem one_frame_for_each_packet (bytes : List Nat) :
    0 ∉ bytes → ∀ frame ∈ (receive (bytes ++ [0])).frames, frame.verdict = .good → encode frame.packet = bytes ++ [0] := by
  intro clean frame m good
  rw [receive, scan_frame clean] at m
  obtain ⟨_, rfl⟩ : bytes ≠ [] ∧ frame = judge (unstuff bytes) := by simpa using m
  cases e : unstuff bytes with
  | none => simp [e, judge] at good
  | some body =>
    simp only [e, judge] at good ⊢
    split at good
    · cases good
    · next short =>
      split at good
      · next checked => rw [if_neg short, if_pos checked, encode, ← checked, stuff_unstuff clean e]
      · cases good

theorem judged_by_what_it_stands_for (bytes : List Nat) :
    0 ∉ bytes → (receive (bytes ++ [0])).frames = if bytes = [] then [] else [judge (unstuff bytes)] :=
  fun clean => congrArg Reception.frames (scan_frame clean)

theorem waits_for_the_delimiter (bytes : List Nat) :
    0 ∉ bytes → receive bytes = ⟨[], bytes.length⟩ :=
  fun clean => by simpa [receive, scan] using scan_clean clean [] []

theorem recovers_at_each_zero (before after : List Nat) :
    receive (before ++ 0 :: after) =
      ⟨(receive (before ++ [0])).frames ++ (receive after).frames, (receive after).pending⟩ :=
  scan_split [] before after

/-! ## Postcondition and correctness -/

structure Post (send : List Nat → List Nat) (take : List Nat → Reception) : Prop where
  only_zero_is_the_last_byte : ∀ (packet : List Nat),
    (send packet).idxOf 0 + 1 = (send packet).length
  blocks_carry_packet_and_check : ∀ (packet : List Nat),
    unstuff (send packet).dropLast = some (packet ++ [packet.sum % 8])
  overhead_is_bounded : ∀ (packet : List Nat),
    (send packet).length ≤ packet.length + 3 + (packet.length + 1) / 3
  round_trip : ∀ (packet : List Nat),
    take (send packet) = ⟨[if packet.length ≤ 6 then ⟨.good, packet⟩ else ⟨.tooLong, []⟩], 0⟩
  one_frame_for_each_packet : ∀ (bytes : List Nat),
    0 ∉ bytes → ∀ frame ∈ (take (bytes ++ [0])).frames, frame.verdict = .good → send frame.packet = bytes ++ [0]
  judged_by_what_it_stands_for : ∀ (bytes : List Nat),
    0 ∉ bytes → (take (bytes ++ [0])).frames = if bytes = [] then [] else [judge (unstuff bytes)]
  waits_for_the_delimiter : ∀ (bytes : List Nat),
    0 ∉ bytes → take bytes = ⟨[], bytes.length⟩
  recovers_at_each_zero : ∀ (before after : List Nat),
    take (before ++ 0 :: after) =
      ⟨(take (before ++ [0])).frames ++ (take after).frames, (take after).pending⟩

theorem correct : Post encode receive :=
  ⟨only_zero_is_the_last_byte, blocks_carry_packet_and_check, overhead_is_bounded, round_trip,
    one_frame_for_each_packet, judged_by_what_it_stands_for, waits_for_the_delimiter, recovers_at_each_zero⟩

theorem unique (send take) (h : Post send take) (packet) (_ : PreEncode packet) : send packet = encode packet := by
  have last := h.only_zero_is_the_last_byte packet
  have carries := h.blocks_carry_packet_and_check packet
  generalize send packet = frame at last carries
  obtain rfl | ⟨bytes, byte, rfl⟩ := frame.eq_nil_or_concat
  · cases last
  simp only [List.concat_eq_append, List.dropLast_concat, List.idxOf_append, List.length_append,
    List.length_singleton] at last carries ⊢
  have clean : 0 ∉ bytes := fun m => by
    have := List.idxOf_lt_length_of_mem m
    rw [if_pos m] at last
    omega
  obtain rfl : byte = 0 := by rw [if_neg clean] at last; grind
  rw [encode, stuff_unstuff clean carries]

theorem unique_reception (send take) (h : Post send take) (stream) (valid : PreReceive stream) :
    take stream = receive stream := by
  clear valid
  suffices all : ∀ seen, 0 ∉ seen → take (seen ++ stream) = scan seen stream from all [] List.not_mem_nil
  induction stream with
  | nil => exact fun seen clean => by simpa [scan] using h.waits_for_the_delimiter seen clean
  | cons byte rest ih =>
    intro seen clean
    rw [scan]
    split
    · next zero =>
      rw [zero, h.recovers_at_each_zero, h.judged_by_what_it_stands_for seen clean, ← ih [] List.not_mem_nil]
      rfl
    · next other => simpa using ih (seen ++ [byte]) (by simp [clean, Ne.symm other])

/-! ## Imperative version -/

def encodeImp (packet : List Nat) : List Nat := Id.run do
  let mut total := 0
  for byte in packet do
    total := total + byte
  return stuff [] (packet ++ [total % 8]) ++ [0]

#guard encodeImp [5, 0, 6] = [2, 5, 3, 6, 3, 0]

theorem imp_eq (packet : List Nat) : encodeImp packet = encode packet := by
  simp [encodeImp, encode, List.sum_eq_foldl]

end CobsFraming
