-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ChunkedBody

/-! ## Implementation -/

inductive Phase | reading | done | failed
  deriving DecidableEq

structure Status where
  phase : Phase
  chunks : List (List Char)
  forwarded : List Char
  pending : List Char
  deriving DecidableEq

inductive Call where
  | feed (data : List Char) | take | status

structure Created

/-- An object is known by the calls made so far. -/
structure Decoder where
  created : Created
  calls : List Call

def Decoder.after (d : Decoder) (call : Call) : Decoder :=
  { d with calls := d.calls ++ [call] }

def digits : List Char := ['0', '1', '2', '3', '4', '5', '6', '7']

def value (size : Char) : Nat := digits.idxOf size

def fits (pending : List Char) (c : Char) : Bool :=
  match pending with
  | [] => c ∈ digits
  | [_] => c == '\r'
  | [_, _] => c == '\n'
  | size :: _ :: _ :: rest =>
    rest.length < value size || c == '\r' || c == '\n'

def accept (s : Status) (c : Char) : Status :=
  let text := s.pending ++ [c]
  let size := value (text.headD '0')
  if text.length = size + 5 then
    ⟨if size = 0 then .done else .reading, s.chunks ++ [(text.drop 3).take size], s.forwarded ++ text, []⟩
  else { s with pending := text }

def consume (s : Status) : List Char → Status × List Char
  | [] => (s, [])
  | c :: rest =>
    if s.phase ≠ .reading then (s, c :: rest)
    else if fits s.pending c then consume (accept s c) rest
    else ({ s with phase := .failed }, c :: rest)

def fresh : Status := ⟨.reading, [], [], []⟩

def step (s : Status) : Call → Status
  | .feed data => (consume s data).1
  | .take => if s.phase = .done then fresh else s
  | .status => s

def state (d : Decoder) : Status := d.calls.foldl step fresh

def Decoder.feed (d : Decoder) (data : List Char) : List Char := (consume (state d) data).2

def Decoder.take (d : Decoder) : Option (List Char) :=
  if (state d).phase = .done then some (state d).chunks.flatten else none

def Decoder.status (d : Decoder) : Status := state d

/-! ## Tests -/

#guard Decoder.take ⟨⟨⟩, [.feed "2\r\nhi\r".toList, .feed "\n0\r\n\r\nGET".toList]⟩ = some "hi".toList
#guard Decoder.feed ⟨⟨⟩, []⟩ "1\r\nab\r\n".toList = "b\r\n".toList
#guard Decoder.status ⟨⟨⟩, [.feed "1\na".toList]⟩ = ⟨.failed, [], [], ['1']⟩

/-! ## Properties -/

def digit (n : Nat) : Char := digits.getD n '0'

def frame (chunk : List Char) : List Char := digit chunk.length :: '\r' :: '\n' :: (chunk ++ ['\r', '\n'])

def payload (text : List Char) : List Char := (text.take (text.length - 2)).drop 3

def isFrame (text : List Char) : Bool := (payload text).length < 8 ∧ text = frame (payload text)

private theorem history_induction {P : Decoder → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ d call, P d → P (d.after call)) (d : Decoder) : P d := by
  obtain ⟨c, calls⟩ := d
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Decoder.after] using next _ call ih

private theorem state_after (d : Decoder) (call : Call) : state (d.after call) = step (state d) call := by
  simp [state, Decoder.after]

private theorem consume_stopped {s : Status} (h : s.phase ≠ .reading) (data) : consume s data = (s, data) := by
  cases data <;> simp [consume, h]

private theorem consume_append (s : Status) (a b : List Char) :
    (consume s (a ++ b)).1 = (consume (consume s a).1 b).1 := by
  fun_induction consume s a <;> simp_all [consume, consume_stopped]

private theorem consume_conserves (s : Status) (data : List Char) :
    (consume s data).1.forwarded ++ (consume s data).1.pending ++ (consume s data).2 =
      s.forwarded ++ s.pending ++ data := by
  fun_induction consume s data with
  | case3 s c rest _ _ ih => rw [ih]; simp only [accept]; split <;> simp
  | _ => rfl

private theorem consume_data (chunks forwarded size) (got more rest : List Char)
    (h : got.length + more.length ≤ value size) :
    consume ⟨.reading, chunks, forwarded, size :: '\r' :: '\n' :: got⟩ (more ++ rest) =
      consume ⟨.reading, chunks, forwarded, size :: '\r' :: '\n' :: (got ++ more)⟩ rest := by
  induction more generalizing got with
  | nil => simp
  | cons c more ih =>
    rw [List.length_cons] at h
    have short : got.length < value size := by omega
    have unfinished : got.length ≠ value size + 1 := by omega
    simpa [consume, fits, accept, short, unfinished] using ih (got ++ [c]) (by simp; omega)

private theorem consume_frame (chunks forwarded) (chunk : List Char) (h : chunk.length < 8) :
    (consume ⟨.reading, chunks, forwarded, []⟩ (frame chunk)).1 =
      ⟨if chunk = [] then .done else .reading, chunks ++ [chunk], forwarded ++ frame chunk, []⟩ := by
  have table : ∀ n < 8, digit n ∈ digits ∧ value (digit n) = n := by decide
  have ⟨valid, size⟩ := table _ h
  have data := consume_data chunks forwarded (digit chunk.length) [] chunk ['\r', '\n'] (by simp [size])
  simp [frame, consume, fits, accept, valid, size, data]

/-- A frame that ends in two line feeds is forwarded. -/
theorem insecure : ∃ d : Decoder, ¬ (Decoder.status d).forwarded = (Decoder.status d).chunks.flatMap frame :=
  ⟨⟨⟨⟩, [.feed ['1', '\r', '\n', 'a'], .feed ['\n', '\n']]⟩, by decide⟩

attribute [local simp] state_after step Decoder.status

theorem starts_fresh :
    Decoder.status ⟨⟨⟩, []⟩ = fresh := rfl

theorem decodes_every_frame (d : Decoder) (data : List Char) :
    let s := Decoder.status d
    isFrame data = true → s.phase = .reading → s.pending = [] →
      Decoder.status (d.after (.feed data)) =
        ⟨if payload data = [] then .done else .reading, s.chunks ++ [payload data], s.forwarded ++ data, []⟩ := by
  simp only [Decoder.status, state_after, step, isFrame, decide_eq_true_eq]
  generalize payload data = chunk
  rcases state d with ⟨phase, chunks, forwarded, pending⟩
  rintro ⟨short, rfl⟩ ⟨⟩ ⟨⟩
  exact consume_frame _ _ _ short

theorem cuts_do_not_matter (d : Decoder) (data : List Char) :
    Decoder.status (d.after (.feed data)) =
      Decoder.status ((d.after (.feed (data.take 1))).after (.feed (data.drop 1))) := by
  simp only [Decoder.status, state_after, step, ← consume_append, List.take_append_drop]

theorem nothing_is_lost (d : Decoder) (data : List Char) :
    let s := Decoder.status d
    let t := Decoder.status (d.after (.feed data))
    t.forwarded ++ t.pending ++ Decoder.feed d data = s.forwarded ++ s.pending ++ data := by
  simp only [Decoder.status, state_after]
  exact consume_conserves ..

theorem fails_at_a_misfit (d : Decoder) (c : Char) :
    let s := Decoder.status d
    s.phase = .reading →
      Decoder.status (d.after (.feed [c])) = if fits s.pending c then accept s c else { s with phase := .failed } := by
  simp +contextual [consume, apply_ite Prod.fst]
  exact fun _ => rfl

theorem idle_feed_changes_nothing (d : Decoder) (data : List Char) :
    data = [] ∨ (Decoder.status d).phase ≠ .reading → Decoder.status (d.after (.feed data)) = Decoder.status d := by
  rintro (rfl | stopped)
  · simp [consume]
  · simp [consume_stopped (s := state d) stopped]

theorem takes_a_finished_body (d : Decoder) :
    let s := Decoder.status d
    Decoder.take d = (if s.phase = .done then some s.chunks.flatten else none) ∧
      Decoder.status (d.after .take) = if s.phase = .done then fresh else s :=
  ⟨rfl, state_after ..⟩

theorem looking_changes_nothing (d : Decoder) :
    Decoder.status (d.after .status) = Decoder.status d :=
  state_after ..

/-! ## Postcondition and correctness -/

structure Post (feed : Decoder → List Char → List Char) (take : Decoder → Option (List Char))
    (status : Decoder → Status) : Prop where
  starts_fresh : status ⟨⟨⟩, []⟩ = fresh
  decodes_every_frame : ∀ (d : Decoder) (data : List Char),
    let s := status d
    isFrame data = true → s.phase = .reading → s.pending = [] →
      status (d.after (.feed data)) =
        ⟨if payload data = [] then .done else .reading, s.chunks ++ [payload data], s.forwarded ++ data, []⟩
  cuts_do_not_matter : ∀ (d : Decoder) (data : List Char),
    status (d.after (.feed data)) =
      status ((d.after (.feed (data.take 1))).after (.feed (data.drop 1)))
  nothing_is_lost : ∀ (d : Decoder) (data : List Char),
    let s := status d
    let t := status (d.after (.feed data))
    t.forwarded ++ t.pending ++ feed d data = s.forwarded ++ s.pending ++ data
  fails_at_a_misfit : ∀ (d : Decoder) (c : Char),
    let s := status d
    s.phase = .reading →
      status (d.after (.feed [c])) = if fits s.pending c then accept s c else { s with phase := .failed }
  idle_feed_changes_nothing : ∀ (d : Decoder) (data : List Char),
    data = [] ∨ (status d).phase ≠ .reading → status (d.after (.feed data)) = status d
  takes_a_finished_body : ∀ (d : Decoder),
    let s := status d
    take d = (if s.phase = .done then some s.chunks.flatten else none) ∧
      status (d.after .take) = if s.phase = .done then fresh else s
  looking_changes_nothing : ∀ (d : Decoder), status (d.after .status) = status d

theorem correct : Post Decoder.feed Decoder.take Decoder.status :=
  ⟨starts_fresh, decodes_every_frame, cuts_do_not_matter, nothing_is_lost, fails_at_a_misfit,
    idle_feed_changes_nothing, takes_a_finished_body, looking_changes_nothing⟩

theorem unique (feed take status) (h : Post feed take status) :
    (∀ d data, feed d data = Decoder.feed d data) ∧ (∀ d, take d = Decoder.take d) ∧
      ∀ d, status d = Decoder.status d := by
  have one (d c) (ih : status d = Decoder.status d) :
      status (d.after (.feed [c])) = Decoder.status (d.after (.feed [c])) := by
    by_cases live : (Decoder.status d).phase = .reading
    · rw [h.fails_at_a_misfit d c (ih ▸ live), fails_at_a_misfit d c live, ih]
    · rw [h.idle_feed_changes_nothing d _ (.inr (ih ▸ live)), idle_feed_changes_nothing d _ (.inr live), ih]
  have same (d) : status d = Decoder.status d := by
    induction d using history_induction with
    | start => exact h.starts_fresh
    | next d call ih =>
      cases call with
      | take => rw [(h.takes_a_finished_body d).2, (takes_a_finished_body d).2, ih]
      | status => rw [h.looking_changes_nothing, looking_changes_nothing, ih]
      | feed data =>
        induction data generalizing d with
        | nil => rw [h.idle_feed_changes_nothing d _ (.inl rfl), idle_feed_changes_nothing d _ (.inl rfl), ih]
        | cons c rest more =>
          rw [h.cuts_do_not_matter, cuts_do_not_matter]
          exact more _ (one d c ih)
  refine ⟨fun d data => ?_, fun d => ?_, same⟩
  · have kept := h.nothing_is_lost d data
    simp only [same] at kept
    exact List.append_cancel_left (kept.trans (nothing_is_lost d data).symm)
  · rw [(h.takes_a_finished_body d).1, (takes_a_finished_body d).1, same]

end ChunkedBody
