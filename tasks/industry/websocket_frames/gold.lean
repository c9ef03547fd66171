-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace WebsocketFrames

/-! ## Implementation -/

inductive Opcode | continuation | text | binary | close | ping | pong
  deriving DecidableEq

inductive Status | live | closed | unmasked | badControl | outOfSequence | tooBig
  deriving DecidableEq

structure Frame where
  fin : Bool
  opcode : Opcode
  key : Option Nat
  payload : List Nat

structure Message where
  text : Bool
  payload : List Nat
  deriving DecidableEq

structure Session where
  status : Status
  code : Option Nat
  accepted : Nat
  messages : List Message
  pending : Option Message
  pongs : List (List Nat)
  deriving DecidableEq

def Frame.isControl (f : Frame) : Bool := f.opcode ∈ [.close, .ping, .pong]

def Frame.plain (f : Frame) : List Nat :=
  f.payload.mapIdx fun i byte => byte ^^^ (f.key.getD 0 >>> (24 - 8 * (i % 4)) % 256)

/-- `held` is the length of the unfinished message, if there is one. -/
def judge (limit : Int) (held : Option Nat) (f : Frame) : Status :=
  if f.key = none then .unmasked
  else if f.isControl then
    if f.fin = false ∨ 4 < f.payload.length ∨ f.opcode = .close ∧ f.payload.length = 1 then .badControl
    else if f.opcode = .close then .closed else .live
  else if decide (f.opcode = .continuation) ≠ held.isSome then .outOfSequence
  else if limit < (held.getD 0 + f.payload.length : Nat) then .tooBig
  else .live

def closeCode (status : Status) (f : Frame) : Nat :=
  match status, f.plain with
  | .tooBig, _ => 1009
  | .closed, high :: low :: _ => high * 256 + low
  | .closed, _ => 1005
  | _, _ => 1002

def Session.held (s : Session) : Option Nat := s.pending.map (·.payload.length)

def absorb (s : Session) (f : Frame) : Session :=
  let s := { s with accepted := s.accepted + 1 }
  if f.isControl then { s with pongs := if f.opcode = .ping then s.pongs ++ [f.plain] else s.pongs }
  else
    let m := s.pending.getD ⟨f.opcode = .text, []⟩
    let m := { m with payload := m.payload ++ f.plain }
    if f.fin then { s with messages := s.messages ++ [m], pending := none } else { s with pending := some m }

def Session.stop (s : Session) (status : Status) (f : Frame) : Session :=
  { s with status, code := some (closeCode status f) }

def run (limit : Int) (s : Session) : List Frame → Session
  | [] => s
  | f :: rest => if judge limit s.held f = .live then run limit (absorb s f) rest else s.stop (judge limit s.held f) f

def receive (frames : List Frame) (limit : Int) : Session := run limit ⟨.live, none, 0, [], none, []⟩ frames

/-! ## Tests -/

#guard (receive [⟨true, .text, some 0x37FA213D, [0x7F, 0x9F, 0x4D, 0x51, 0x58]⟩] 5).messages =
  [⟨true, [72, 101, 108, 108, 111]⟩]
#guard receive [⟨false, .binary, some 0, [1]⟩, ⟨true, .ping, some 0, [7]⟩, ⟨true, .continuation, some 0, [2]⟩] 1 =
  ⟨.tooBig, some 1009, 2, [], some ⟨false, [1]⟩, [[7]]⟩

/-! ## Precondition -/

def Pre (frames : List Frame) (_limit : Int) : Prop :=
  frames.length ≤ 12 ∧ ∀ f ∈ frames, f.key.getD 0 < 2 ^ 32 ∧ ∀ byte ∈ f.payload, byte < 256

/-! ## Properties -/

/-- What a stream of data says, however it is cut into frames. -/
inductive Token | start (text : Bool) | byte (value : Nat) | finish
  deriving DecidableEq

def Frame.tokens (f : Frame) : List Token :=
  if f.isControl then [] else
    (if f.opcode = .continuation then [] else [.start (f.opcode = .text)]) ++ f.plain.map .byte ++
      if f.fin then [.finish] else []

def tokens : List Message → Option Message → List Token
  | [], none => []
  | [], some m => .start m.text :: m.payload.map .byte
  | m :: rest, pending => .start m.text :: (m.payload.map .byte ++ .finish :: tokens rest pending)

/-- The number of bytes in the last message, unless it is finished. -/
def unfinished (stream : List Token) : Option Nat :=
  match (stream.reverse.takeWhile (· ≠ .finish)).length with
  | 0 => none
  | n + 1 => some n

/-- What frame `i` does to the connection, given the frames before it. -/
def statusAt (frames : List Frame) (limit : Int) (i : Nat) : Status :=
  (frames[i]?.map (judge limit (unfinished ((frames.take i).flatMap Frame.tokens)))).getD .live

private theorem tokens_append (ms more p) : tokens (ms ++ more) p = tokens ms none ++ tokens more p := by
  induction ms <;> simp [tokens, *]

private theorem tokens_split (ms p) : tokens ms p = tokens ms none ++ tokens [] p := by
  simpa using tokens_append ms [] p

private theorem unfinished_tokens (ms p) : unfinished (tokens ms p) = p.map (·.payload.length) := by
  have whole : (tokens ms none).reverse.takeWhile (· ≠ .finish) = [] := by
    rcases List.eq_nil_or_concat ms with rfl | ⟨ms, m, rfl⟩ <;> simp [tokens_append, tokens]
  rw [unfinished, tokens_split, List.reverse_append, List.takeWhile_append_of_pos, whole]
  · cases p <;> simp [tokens]
  · cases p <;> simp [tokens]
    grind

private theorem absorb_fields (s f) : (absorb s f).accepted = s.accepted + 1 ∧ (absorb s f).status = s.status ∧
    (absorb s f).code = s.code ∧ (absorb s f).pongs = s.pongs ++ ([f].filter (·.opcode = .ping)).map Frame.plain := by
  cases o : f.opcode <;> cases e : f.fin <;> simp [absorb, Frame.isControl, o, e]

private theorem live_data {limit held f} (live : judge limit held f = .live) (data : f.isControl = false) :
    (f.opcode = .continuation ↔ held.isSome) ∧ (held.getD 0 + f.plain.length : Nat) ≤ limit := by
  rw [Frame.plain, List.length_mapIdx]
  grind [judge]

private theorem absorb_tokens {limit s f} (live : judge limit s.held f = .live) :
    tokens (absorb s f).messages (absorb s f).pending = tokens s.messages s.pending ++ f.tokens := by
  cases c : f.isControl
  · have order := (live_data live c).1
    rw [tokens_split s.messages s.pending]
    cases p : s.pending <;> simp [Session.held, p] at order <;> cases e : f.fin <;>
      simp [absorb, Frame.tokens, c, p, e, order, tokens_append, tokens, tokens_split s.messages (some _)]
  · simp [absorb, Frame.tokens, c]

private theorem absorb_bounded {limit s f} (live : judge limit s.held f = .live)
    (h : ∀ m ∈ s.messages ++ s.pending.toList, m.payload.length ≤ limit) :
    ∀ m ∈ (absorb s f).messages ++ (absorb s f).pending.toList, m.payload.length ≤ limit := by
  cases c : f.isControl
  · have size := (live_data live c).2
    have old := (List.forall_mem_append.1 h).1
    cases p : s.pending <;> simp [Session.held, p] at size <;> cases e : f.fin <;>
      simpa [absorb, c, p, e, or_imp, forall_and, size] using old
  · simpa [absorb, c] using h

private structure Sound (frames : List Frame) (limit : Int) (s : Session) : Prop where
  live : ∀ i < s.accepted, statusAt frames limit i = .live
  data : tokens s.messages s.pending = (frames.take s.accepted).flatMap Frame.tokens
  pongs : s.pongs = ((frames.take s.accepted).filter (·.opcode = .ping)).map Frame.plain
  bounded : ∀ m ∈ s.messages ++ s.pending.toList, m.payload.length ≤ limit

private def Ended (frames : List Frame) (limit : Int) (s : Session) : Prop :=
  s.status = statusAt frames limit s.accepted ∧ (s.status = .live ↔ s.accepted = frames.length) ∧
    s.code = frames[s.accepted]?.map (closeCode s.status)

private theorem run_sound {frames limit} (rest s) (left : frames.drop s.accepted = rest)
    (inside : s.accepted ≤ frames.length) (h : Sound frames limit s) (live : s.status = .live) (code : s.code = none) :
    Sound frames limit (run limit s rest) ∧ Ended frames limit (run limit s rest) := by
  induction rest generalizing s with
  | nil =>
    have all := Nat.le_antisymm inside (List.drop_eq_nil_iff.1 left)
    exact ⟨h, by simp [Ended, run, statusAt, all, live, code]⟩
  | cons f rest ih =>
    have here : frames[s.accepted]? = some f := by rw [← List.head?_drop, left]; rfl
    have more := (List.getElem?_eq_some_iff.1 here).1
    have verdict : statusAt frames limit s.accepted = judge limit s.held f := by
      rw [statusAt, here, ← h.data, unfinished_tokens]; rfl
    have longer : frames.take (s.accepted + 1) = frames.take s.accepted ++ [f] := by rw [List.take_add_one, here]; rfl
    rw [run]
    split
    · next ok =>
      have ⟨count, a, b, pongs⟩ := absorb_fields s f
      refine ih _ (by rw [count, ← List.tail_drop, left]; rfl) (by omega) ⟨fun i l => ?_, ?_, ?_,
        absorb_bounded ok h.bounded⟩ (a.trans live) (b.trans code)
      · by_cases e : i = s.accepted
        · rw [e, verdict, ok]
        · exact h.live i (by omega)
      · rw [absorb_tokens ok, count, longer, h.data, List.flatMap_append, List.flatMap_singleton]
      · rw [pongs, count, longer, h.pongs, List.filter_append, List.map_append]
    · next fault =>
      exact ⟨⟨h.live, h.data, h.pongs, h.bounded⟩, verdict.symm, iff_of_false fault (Nat.ne_of_lt more),
        by simp [Session.stop, here]⟩

private theorem sound (frames limit) : let s := run limit ⟨.live, none, 0, [], none, []⟩ frames
    Sound frames limit s ∧ Ended frames limit s :=
  run_sound _ _ rfl (Nat.zero_le _) ⟨nofun, rfl, rfl, nofun⟩ rfl rfl

theorem data_is_preserved (frames : List Frame) (limit : Int) :
    let r := receive frames limit
    tokens r.messages r.pending = (frames.take r.accepted).flatMap Frame.tokens := (sound ..).1.data

theorem messages_within_limit (frames : List Frame) (limit : Int) :
    let r := receive frames limit
    ∀ m ∈ r.messages ++ r.pending.toList, m.payload.length ≤ limit := (sound ..).1.bounded

theorem pings_are_echoed (frames : List Frame) (limit : Int) :
    let r := receive frames limit
    r.pongs = ((frames.take r.accepted).filter (·.opcode = .ping)).map Frame.plain := (sound ..).1.pongs

theorem accepted_frames_are_lawful (frames : List Frame) (limit : Int) :
    ∀ i < frames.length, i < (receive frames limit).accepted → statusAt frames limit i = .live :=
  fun i _ => (sound ..).1.live i

theorem next_frame_ends_the_connection (frames : List Frame) (limit : Int) :
    let r := receive frames limit
    r.status = statusAt frames limit r.accepted ∧ (r.status = .live ↔ r.accepted = frames.length) ∧
      r.code = frames[r.accepted]?.map (closeCode r.status) := (sound ..).2

/-! ## Postcondition and correctness -/

structure Post (frames : List Frame) (limit : Int) (result : Session) : Prop where
  data_is_preserved :
    let r := result
    tokens r.messages r.pending = (frames.take r.accepted).flatMap Frame.tokens
  messages_within_limit :
    let r := result
    ∀ m ∈ r.messages ++ r.pending.toList, m.payload.length ≤ limit
  pings_are_echoed :
    let r := result
    r.pongs = ((frames.take r.accepted).filter (·.opcode = .ping)).map Frame.plain
  accepted_frames_are_lawful : ∀ i < frames.length, i < result.accepted → statusAt frames limit i = .live
  next_frame_ends_the_connection :
    let r := result
    r.status = statusAt frames limit r.accepted ∧ (r.status = .live ↔ r.accepted = frames.length) ∧
      r.code = frames[r.accepted]?.map (closeCode r.status)

theorem correct (frames : List Frame) (limit : Int) (_ : Pre frames limit) :
    Post frames limit (receive frames limit) :=
  ⟨data_is_preserved frames limit, messages_within_limit frames limit, pings_are_echoed frames limit,
    accepted_frames_are_lawful frames limit, next_frame_ends_the_connection frames limit⟩

/-- The messages can be read back from their tokens. -/
private def parse : List Token → List Nat × Bool × List Message × Option Message
  | [] => ([], false, [], none)
  | .finish :: rest => ([], true, (parse rest).2.2)
  | .byte b :: rest => (b :: (parse rest).1, (parse rest).2)
  | .start text :: rest =>
    let (bytes, finished, ms, p) := parse rest
    ([], false, if finished then (⟨text, bytes⟩ :: ms, p) else ([], some ⟨text, bytes⟩))

private theorem parse_tokens (ms p) : (parse (tokens ms p)).2.2 = (ms, p) := by
  have bytes (bs : List Nat) (rest) : parse (bs.map .byte ++ rest) = (bs ++ (parse rest).1, (parse rest).2) := by
    induction bs <;> simp [parse, *]
  induction ms with
  | nil =>
    cases p with
    | none => rfl
    | some m =>
      have last := bytes m.payload []
      rw [List.append_nil] at last
      simp [tokens, parse, last]
  | cons m ms ih => simp [tokens, parse, bytes, ih]

private theorem stops_no_sooner {frames limit x y} (h : Post frames limit x) (k : Post frames limit y) :
    y.accepted ≤ x.accepted := by
  have ⟨a, b, _⟩ := h.next_frame_ends_the_connection
  have ⟨c, d, _⟩ := k.next_frame_ends_the_connection
  have := k.accepted_frames_are_lawful x.accepted
  have past (i) (le : frames.length ≤ i) : statusAt frames limit i = .live := by simp [statusAt, le]
  have := past x.accepted
  have := past y.accepted
  grind

theorem unique (frames : List Frame) (limit : Int) (result : Session) (valid : Pre frames limit)
    (h : Post frames limit result) : result = receive frames limit := by
  have k := correct frames limit valid
  generalize receive frames limit = other at k
  obtain ⟨status, code, n, ms, p, pongs⟩ := result
  obtain ⟨status', code', n', ms', p', pongs'⟩ := other
  obtain rfl : n = n' := Nat.le_antisymm (stops_no_sooner k h) (stops_no_sooner h k)
  have a := h.next_frame_ends_the_connection
  have b := k.next_frame_ends_the_connection
  obtain rfl : status = status' := a.1.trans b.1.symm
  obtain rfl : code = code' := a.2.2.trans b.2.2.symm
  obtain rfl : pongs = pongs' := h.pings_are_echoed.trans k.pings_are_echoed.symm
  have same : tokens ms p = tokens ms' p' := h.data_is_preserved.trans k.data_is_preserved.symm
  have e := parse_tokens ms p
  rw [same, parse_tokens] at e
  cases e
  rfl

/-! ## Imperative version -/

def receiveImp (frames : List Frame) (limit : Int) : Session := Id.run do
  let mut s : Session := ⟨.live, none, 0, [], none, []⟩
  for f in frames do
    if judge limit s.held f = .live then
      s := absorb s f
    else
      s := s.stop (judge limit s.held f) f
      break
  return s

#guard receiveImp [⟨true, .close, some 0, [3, 232]⟩] 9 = ⟨.closed, some 1000, 0, [], none, []⟩

theorem imp_eq (frames : List Frame) (limit : Int) : receiveImp frames limit = receive frames limit := by
  unfold receiveImp receive
  generalize Session.mk .. = s
  induction frames generalizing s with
  | nil => rfl
  | cons f rest ih =>
    by_cases ok : judge limit s.held f = .live
    · simpa [run, ok] using ih (absorb s f)
    · simp [run, ok]

end WebsocketFrames
