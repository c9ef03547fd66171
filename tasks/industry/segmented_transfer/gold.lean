-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SegmentedTransfer

/-! ## Implementation -/

inductive Verdict | ignored | stored | clearToSend | overflow | wrongSequence | delivered
  deriving DecidableEq

structure Reply where
  verdict : Verdict
  message : List Int
  aborted : Bool
  deriving DecidableEq

structure Transfer where
  length : Nat
  data : List Int
  frames : Nat
  idle : Nat
  deriving DecidableEq

inductive Call where
  | onSingle (length : Int) (data : List Int)
  | onFirst (length : Int) (data : List Int)
  | onConsecutive (sequence : Int) (data : List Int)
  | tick
  | progress

structure Created

structure Reassembler where
  created : Created
  calls : List Call

def singleReply (s : Option Transfer) (length : Int) (data : List Int) : Reply :=
  if 1 ≤ length ∧ length ≤ 2 ∧ length ≤ data.length ∧ data.length ≤ 4 then
    ⟨.delivered, data.take length.toNat, s.isSome⟩
  else ⟨.ignored, [], false⟩

def firstReply (s : Option Transfer) (length : Int) (data : List Int) : Reply :=
  if length ≤ 2 ∨ data.length < 2 ∨ 4 < data.length then ⟨.ignored, [], false⟩
  else if 9 < length then ⟨.overflow, [], s.isSome⟩
  else ⟨.clearToSend, [], s.isSome⟩

def Transfer.missing (x : Transfer) : Nat := x.length - x.data.length

def Transfer.judge (x : Transfer) (sequence : Int) (data : List Int) : Reply :=
  if data.length < min 2 x.missing ∨ 4 < data.length then ⟨.ignored, [], false⟩
  else if sequence ≠ ((x.frames + 1) % 4 : Nat) then ⟨.wrongSequence, [], true⟩
  else if x.missing ≤ 2 then ⟨.delivered, x.data ++ data.take x.missing, false⟩
  else if x.frames % 2 = 1 then ⟨.clearToSend, [], false⟩
  else ⟨.stored, [], false⟩

def consecutiveReply (s : Option Transfer) (sequence : Int) (data : List Int) : Reply :=
  match s with
  | none => ⟨.ignored, [], false⟩
  | some x => x.judge sequence data

/-- A call together with its verdict. -/
inductive Event where
  | start
  | opened (length : Int) (data : List Int) (verdict : Verdict)
  | continued (data : List Int) (verdict : Verdict)
  | ticked
  | read

def next (s : Option Transfer) : Event → Option Transfer
  | .start => none
  | .opened length data verdict =>
    if verdict = .ignored then s else if verdict = .clearToSend then some ⟨length.toNat, data.take 2, 0, 0⟩ else none
  | .continued data verdict =>
    if verdict = .ignored then s
    else if verdict = .stored ∨ verdict = .clearToSend then
      s.map fun x => ⟨x.length, x.data ++ data.take 2, x.frames + 1, 0⟩
    else none
  | .ticked => s.bind fun x => if x.idle < 2 then some { x with idle := x.idle + 1 } else none
  | .read => s

def step (s : Option Transfer) : Call → Option Transfer
  | .onSingle length data => next s (.opened length data (singleReply s length data).verdict)
  | .onFirst length data => next s (.opened length data (firstReply s length data).verdict)
  | .onConsecutive sequence data => next s (.continued data (consecutiveReply s sequence data).verdict)
  | .tick => next s .ticked
  | .progress => s

def replay (calls : List Call) : Option Transfer := calls.foldl step none

def Reassembler.onSingle (t : Reassembler) (length : Int) (data : List Int) : Reply :=
  singleReply (replay t.calls) length data

def Reassembler.onFirst (t : Reassembler) (length : Int) (data : List Int) : Reply :=
  firstReply (replay t.calls) length data

def Reassembler.onConsecutive (t : Reassembler) (sequence : Int) (data : List Int) : Reply :=
  consecutiveReply (replay t.calls) sequence data

def Reassembler.progress (t : Reassembler) : Option Transfer := replay t.calls

/-! ## Tests -/

#guard Reassembler.onSingle ⟨⟨⟩, [.onFirst 3 [1, 2]]⟩ 1 [7, 0] = ⟨.delivered, [7], true⟩
#guard Reassembler.onFirst ⟨⟨⟩, []⟩ 10 [1, 2] = ⟨.overflow, [], false⟩
#guard Reassembler.onConsecutive ⟨⟨⟩, [.onFirst 3 [1, 2]]⟩ 1 [3, 0] = ⟨.delivered, [1, 2, 3], false⟩
#guard Reassembler.progress ⟨⟨⟩, [.onFirst 5 [1, 2], .tick]⟩ = some ⟨5, [1, 2], 0, 1⟩

/-! ## Properties -/

def Reassembler.before (t : Reassembler) : Reassembler := { t with calls := t.calls.dropLast }

/-- The last call, with the verdict that it got. -/
def lastEvent (onSingle onFirst onConsecutive : Reassembler → Int → List Int → Reply) (t : Reassembler) : Event :=
  match t.calls.getLast? with
  | none => .start
  | some (.onSingle length data) => .opened length data (onSingle t.before length data).verdict
  | some (.onFirst length data) => .opened length data (onFirst t.before length data).verdict
  | some (.onConsecutive sequence data) => .continued data (onConsecutive t.before sequence data).verdict
  | some .tick => .ticked
  | some .progress => .read

/-- A message comes only with a delivery, and then has the length announced. -/
def whole (s : Option Transfer) (r : Reply) : Bool :=
  r.message.length == if r.verdict = .delivered then (s.map (·.length)).getD 0 else 0

private theorem history_induction {P : Reassembler → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ calls call, P ⟨⟨⟩, calls⟩ → P ⟨⟨⟩, calls ++ [call]⟩) (t : Reassembler) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa using next _ call ih

private theorem replay_snoc (calls call) : replay (calls ++ [call]) = step (replay calls) call := by simp [replay]

private theorem invariant (t : Reassembler) :
    ∀ x, replay t.calls = some x → x.data.length < x.length ∧ x.length ≤ 9 := by
  induction t using history_induction with
  | start => exact fun _ e => nomatch e
  | next calls call ih =>
    simp only [replay_snoc] at ih ⊢
    generalize replay calls = s at ih
    cases call with
    | onSingle length data => simp only [step, next]; grind [singleReply]
    | onFirst length data => simp only [step, next]; grind [firstReply]
    | onConsecutive sequence data =>
      cases s with
      | none => simp [step, next, consecutiveReply]
      | some y =>
        have old := ih y rfl
        have more : (y.judge sequence data).verdict = .stored ∨ (y.judge sequence data).verdict = .clearToSend →
            2 < y.length - y.data.length := by grind [Transfer.judge, Transfer.missing]
        simp only [step, next, consecutiveReply, Option.map_some]
        grind
    | tick => cases s <;> simp only [step, next, Option.bind] <;> grind
    | progress => exact ih

private theorem whole_reply {s : Option Transfer} (h : ∀ x, s = some x → x.data.length < x.length ∧ x.length ≤ 9)
    (sequence data) : whole s (consecutiveReply s sequence data) = true := by
  cases s with
  | none => rfl
  | some x =>
    have := h x rfl
    simp only [whole, consecutiveReply, Option.map_some, Option.getD_some, beq_iff_eq]
    grind [Transfer.judge, Transfer.missing]

theorem unfinished_transfer_fits (t : Reassembler) :
    (Reassembler.progress t).all (fun x => x.data.length < x.length ∧ x.length ≤ 9) = true :=
  (Option.all_eq_true ..).2 fun x e => decide_eq_true (invariant t x e)

theorem delivers_only_whole_messages (t : Reassembler) (sequence : Int) (data : List Int) :
    whole (Reassembler.progress t) (Reassembler.onConsecutive t sequence data) = true :=
  whole_reply (invariant t) sequence data

theorem single_frames (t : Reassembler) (length : Int) (data : List Int) :
    Reassembler.onSingle t length data = singleReply (Reassembler.progress t) length data := rfl

theorem first_frames (t : Reassembler) (length : Int) (data : List Int) :
    Reassembler.onFirst t length data = firstReply (Reassembler.progress t) length data := rfl

theorem consecutive_frames (t : Reassembler) (sequence : Int) (data : List Int) :
    Reassembler.onConsecutive t sequence data = consecutiveReply (Reassembler.progress t) sequence data := rfl

theorem progress_follows_the_answers (t : Reassembler) :
    Reassembler.progress t = next (Reassembler.progress t.before)
      (lastEvent Reassembler.onSingle Reassembler.onFirst Reassembler.onConsecutive t) := by
  induction t using history_induction with
  | start => rfl
  | next calls call _ =>
    simp only [Reassembler.progress, replay_snoc, lastEvent, Reassembler.before, List.getLast?_concat,
      List.dropLast_concat]
    cases call <;> rfl

/-! ## Postcondition and correctness -/

structure Post (onSingle onFirst onConsecutive : Reassembler → Int → List Int → Reply)
    (progress : Reassembler → Option Transfer) : Prop where
  unfinished_transfer_fits : ∀ (t : Reassembler),
    (progress t).all (fun x => x.data.length < x.length ∧ x.length ≤ 9) = true
  delivers_only_whole_messages : ∀ (t : Reassembler) (sequence : Int) (data : List Int),
    whole (progress t) (onConsecutive t sequence data) = true
  single_frames : ∀ (t : Reassembler) (length : Int) (data : List Int),
    onSingle t length data = singleReply (progress t) length data
  first_frames : ∀ (t : Reassembler) (length : Int) (data : List Int),
    onFirst t length data = firstReply (progress t) length data
  consecutive_frames : ∀ (t : Reassembler) (sequence : Int) (data : List Int),
    onConsecutive t sequence data = consecutiveReply (progress t) sequence data
  progress_follows_the_answers : ∀ (t : Reassembler),
    progress t = next (progress t.before)
      (lastEvent onSingle onFirst onConsecutive t)

theorem correct : Post Reassembler.onSingle Reassembler.onFirst Reassembler.onConsecutive Reassembler.progress :=
  ⟨unfinished_transfer_fits, delivers_only_whole_messages, single_frames, first_frames, consecutive_frames,
    progress_follows_the_answers⟩

theorem unique (onSingle onFirst onConsecutive progress) (h : Post onSingle onFirst onConsecutive progress) :
    (∀ t n d, onSingle t n d = Reassembler.onSingle t n d) ∧ (∀ t n d, onFirst t n d = Reassembler.onFirst t n d) ∧
      (∀ t n d, onConsecutive t n d = Reassembler.onConsecutive t n d) ∧ ∀ t, progress t = Reassembler.progress t := by
  have a := h.single_frames
  have b := h.first_frames
  have c := h.consecutive_frames
  have same (t) : progress t = replay t.calls := by
    induction t using history_induction with
    | start => exact h.progress_follows_the_answers _
    | next calls call ih =>
      rw [h.progress_follows_the_answers]
      simp only [replay_snoc, lastEvent, Reassembler.before, List.getLast?_concat, List.dropLast_concat, a, b, c, ih]
      cases call <;> rfl
  exact ⟨fun t _ _ => by rw [a, same]; rfl, fun t _ _ => by rw [b, same]; rfl, fun t _ _ => by rw [c, same]; rfl, same⟩

end SegmentedTransfer
