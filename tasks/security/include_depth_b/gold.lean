-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace IncludeDepth

/-! ## Implementation -/

inductive Status | ok | tooDeep | stray | mismatch | unterminated | unclosed
  deriving DecidableEq

structure Report where
  status : Status
  position : Nat
  deriving DecidableEq

abbrev Opens (c : Char) : Prop := c = '(' ∨ c = '[' ∨ c = '{'

abbrev Closes (c : Char) : Prop := c = ')' ∨ c = ']' ∨ c = '}'

def closerOf (c : Char) : Char := if c = '(' then ')' else if c = '[' then ']' else '}'

def blankStrings (text : List Char) : List Char :=
  text.mapIdx fun i c => if (text.take i).count '"' % 2 = 1 then ' ' else c

def advance (code : List Char) (state : List Nat × Int) (i : Nat) : Except Report (List Nat × Int) :=
  if Opens code[i]! then
    let frames := state.2 + if code[i]! = '{' then 2 else 1
    if 6 < frames then .error ⟨.tooDeep, i⟩ else .ok (i :: state.1, frames)
  else if Closes code[i]! then
    match state.1 with
    | [] => .error ⟨.stray, i⟩
    | j :: rest =>
      if closerOf code[j]! ≠ code[i]! then .error ⟨.mismatch, i⟩
      else .ok (rest, state.2 - if code[i]! = '}' then 2 else 1)
  else .ok state

def finish (text : List Char) (opened : List Nat) : Report :=
  if text.count '"' % 2 = 1 then ⟨.unterminated, text.length⟩
  else match opened with
    | j :: _ => ⟨.unclosed, j⟩
    | [] => ⟨.ok, text.length⟩

def screen (text : List Char) : Report :=
  match (List.range text.length).foldlM (advance (blankStrings text)) ([], 0) with
  | .error report => report
  | .ok state => finish text state.1

/-! ## Tests -/

#guard screen "{a [1 (2)] b \"}]\"}".toList = ⟨.ok, 18⟩
#guard screen "{{{[]}}}".toList = ⟨.tooDeep, 3⟩
#guard screen "([{})]".toList = ⟨.mismatch, 4⟩
#guard screen "{() [(x)".toList = ⟨.unclosed, 4⟩

/-! ## Precondition -/

def Pre (text : List Char) : Prop :=
  text.length ≤ 60

/-! ## Properties -/

def rise (c : Char) : Int := if Opens c then 1 else if Closes c then -1 else 0

/-- The frames that the parser takes, or gives back, at this character. -/
def weight (c : Char) : Int := if c = '{' then 2 else if c = '}' then -2 else rise c

def total (value : Char → Int) (code : List Char) (i : Nat) : Int := ((code.take i).map value).sum

/-- The last bracket before position `i` that was opened inside `level` others. -/
def lastOpened (code : List Char) (level : Int) (i : Nat) : Option Nat :=
  (List.range i).reverse.find? fun j => Opens code[j]! ∧ total rise code j = level

def innermost (code : List Char) (i : Nat) : Option Nat := lastOpened code (total rise code i - 1) i

def bracketFaults : List Status := [.tooDeep, .stray, .mismatch]

def Breaks (code : List Char) (i : Nat) (fault : Status) : Prop :=
  fault = .tooDeep ∧ Opens code[i]! ∧ 6 < total weight code (i + 1) ∨
  fault = .stray ∧ Closes code[i]! ∧ total rise code i = 0 ∨
  fault = .mismatch ∧ Closes code[i]! ∧ 0 < total rise code i ∧
    (innermost code i).any (closerOf code[·]! ≠ code[i]!)

private theorem total_succ (value) {code : List Char} {i : Nat} (inside : i < code.length) :
    total value code (i + 1) = total value code i + value code[i]! := by
  rw [total, List.take_succ_eq_append_getElem inside, List.map_append, List.sum_append]
  simp [total, inside]

private theorem opens_counts {c : Char} (h : Opens c) :
    ¬ Closes c ∧ rise c = 1 ∧ weight c = if c = '{' then 2 else 1 := by
  rcases h with rfl | rfl | rfl <;> decide

private theorem closes_counts {c : Char} (h : Closes c) :
    rise c = -1 ∧ weight c = -if c = '}' then 2 else 1 := by
  rcases h with rfl | rfl | rfl <;> decide

private theorem plain_counts {c : Char} (a : ¬ Opens c) (b : ¬ Closes c) : rise c = 0 ∧ weight c = 0 := by
  simp only [not_or] at a b
  simp [weight, rise, Opens, Closes, a, b]

private theorem lastOpened_succ (code level i) : lastOpened code level (i + 1) =
    if Opens code[i]! ∧ total rise code i = level then some i else lastOpened code level i := by
  rw [lastOpened, List.range_succ, List.reverse_concat]
  split
  · next h => exact List.find?_cons_of_pos (decide_eq_true h)
  · next h => exact List.find?_cons_of_neg (h ∘ of_decide_eq_true)

private def Stacked (code : List Char) (i : Nat) : List Nat → Prop
  | [] => True
  | j :: rest => lastOpened code rest.length i = some j ∧ Stacked code i rest

private theorem Stacked.keep {code i opened} (h : Stacked code i opened) (below : opened.length ≤ total rise code i) :
    Stacked code (i + 1) opened := by
  induction opened with
  | nil => trivial
  | cons j rest ih =>
    rw [List.length_cons] at below
    exact ⟨by rw [lastOpened_succ, if_neg fun k => by have := k.2; omega, h.1], ih h.2 (by omega)⟩

private theorem Stacked.top {code i j rest} (h : Stacked code i (j :: rest))
    (level : total rise code i = (j :: rest).length) : innermost code i = some j := by
  simpa [innermost, level] using h.1

private def Tracks (code : List Char) (i : Nat) (state : List Nat × Int) : Prop :=
  Stacked code i state.1 ∧ total rise code i = state.1.length ∧ total weight code i = state.2

private theorem advance_spec {code i state} (inside : i < code.length) (h : Tracks code i state) :
    match advance code state i with
    | .ok next => Tracks code (i + 1) next ∧ ∀ fault, ¬ Breaks code i fault
    | .error r => r.position = i ∧ Breaks code i r.status := by
  obtain ⟨opened, frames⟩ := state
  obtain ⟨stacked, level, held⟩ := h
  dsimp only at stacked level held
  have kept := stacked.keep (by omega)
  simp only [advance, Tracks, Breaks, total_succ _ inside, level, held]
  by_cases opens : Opens code[i]!
  · obtain ⟨other, up, cost⟩ := opens_counts opens
    have pushed : Stacked code (i + 1) (i :: opened) := ⟨by rw [lastOpened_succ, if_pos ⟨opens, level⟩], kept⟩
    generalize code[i]! = c at *
    by_cases deep : 6 < frames + weight c <;> simp [← cost, opens, other, up, deep, pushed]
  by_cases closes : Closes code[i]!
  · obtain ⟨down, cost⟩ := closes_counts closes
    generalize code[i]! = c at *
    cases opened with
    | nil => simp [opens, closes]
    | cons j rest =>
      simp only [stacked.top level, Option.any_some]
      generalize closerOf code[j]! = wanted
      by_cases same : wanted = c <;> simp [opens, closes, same, down, cost, kept.2] <;> omega
  · generalize code[i]! = c at *
    simp [opens, closes, plain_counts opens closes, kept]

private theorem scan_spec (code : List Char) (n : Nat) (inside : n ≤ code.length) :
    match (List.range n).foldlM (advance code) ([], 0) with
    | .ok state => Tracks code n state ∧ ∀ i < n, ∀ fault, ¬ Breaks code i fault
    | .error r =>
      r.position < n ∧ Breaks code r.position r.status ∧ ∀ i < r.position, ∀ fault, ¬ Breaks code i fault := by
  induction n with
  | zero => exact ⟨⟨trivial, rfl, rfl⟩, nofun⟩
  | succ n ih =>
    have ih := ih (by omega)
    simp only [List.range_succ, List.foldlM_append, List.foldlM_cons, List.foldlM_nil, bind_pure]
    generalize (List.range n).foldlM (advance code) ([], 0) = outcome at ih
    cases outcome with
    | error r => exact ⟨Nat.lt_succ_of_lt ih.1, ih.2⟩
    | ok state =>
      have last := advance_spec inside ih.1
      rw [show Except.ok state >>= (advance code · n) = advance code state n from rfl]
      generalize advance code state n = outcome at last
      cases outcome with
      | error r => obtain ⟨rfl, breaks⟩ := last; exact ⟨Nat.lt_succ_self _, breaks, ih.2⟩
      | ok next => exact ⟨last.1, Nat.forall_lt_succ_right.2 ⟨ih.2, last.2⟩⟩

private theorem Breaks.listed {code i fault} (h : Breaks code i fault) : fault ∈ bracketFaults := by
  rcases h with ⟨rfl, _⟩ | ⟨rfl, _⟩ | ⟨rfl, _⟩ <;> decide

private theorem finish_unlisted (text opened) : (finish text opened).status ∉ bracketFaults := by
  fun_cases finish text opened <;> simp [bracketFaults]

theorem reported_fault_is_real (text : List Char) :
    let r := screen text
    r.status ∈ bracketFaults → r.position < text.length ∧ Breaks (blankStrings text) r.position r.status := by
  have h := scan_spec (blankStrings text) text.length (by simp [blankStrings])
  unfold screen
  generalize (List.range text.length).foldlM (advance (blankStrings text)) ([], 0) = outcome at h
  cases outcome with
  | ok state => exact fun listed => (finish_unlisted _ _ listed).elim
  | error r => exact fun _ => ⟨h.1, h.2.1⟩

theorem no_fault_is_passed_over (text : List Char) :
    let r := screen text
    ∀ i < if r.status ∈ bracketFaults then r.position else text.length,
      ∀ fault ∈ bracketFaults, ¬ Breaks (blankStrings text) i fault := by
  have h := scan_spec (blankStrings text) text.length (by simp [blankStrings])
  unfold screen
  generalize (List.range text.length).foldlM (advance (blankStrings text)) ([], 0) = outcome at h
  cases outcome with
  | ok state => exact fun i less fault _ => h.2 i (by rwa [if_neg (finish_unlisted _ _)] at less) fault
  | error r => exact fun i less fault _ => h.2.2 i (by rwa [if_pos h.2.1.listed] at less) fault

theorem verdict_at_the_end (text : List Char) :
    let r := screen text
    let code := blankStrings text
    r.status ∉ bracketFaults →
      (text.count '"' % 2 = 1 → r = ⟨.unterminated, text.length⟩) ∧
      (text.count '"' % 2 ≠ 1 → total rise code text.length = 0 → r = ⟨.ok, text.length⟩) ∧
      (text.count '"' % 2 ≠ 1 → total rise code text.length ≠ 0 →
        r.status = .unclosed ∧ innermost code text.length = some r.position) := by
  have h := scan_spec (blankStrings text) text.length (by simp [blankStrings])
  unfold screen
  generalize (List.range text.length).foldlM (advance (blankStrings text)) ([], 0) = outcome at h
  cases outcome with
  | error r => exact fun unlisted => (unlisted h.2.1.listed).elim
  | ok state =>
    obtain ⟨⟨stacked, level, -⟩, -⟩ := h
    obtain ⟨_ | ⟨j, rest⟩, _⟩ := state
    · simp +contextual [finish, level]
    · simp +contextual [finish, level, stacked.top level]
      omega

theorem never_too_deep (text : List Char) :
    (screen text).status = .ok → ∀ i ≤ text.length, total weight (blankStrings text) i ≤ 6 := by
  intro ok i inside
  induction i with
  | zero => simp [total]
  | succ i ih =>
    have ih := ih (by omega)
    have fine := no_fault_is_passed_over text i (by rwa [ok, if_neg (by decide)]) .tooDeep (by decide)
    by_cases opens : Opens (blankStrings text)[i]!
    · exact Int.not_lt.1 fun deep => fine (.inl ⟨rfl, opens, deep⟩)
    rw [total_succ _ (by rwa [blankStrings, List.length_mapIdx])]
    by_cases closes : Closes (blankStrings text)[i]!
    · have := (closes_counts closes).2; omega
    · have := (plain_counts opens closes).2; omega

/-! ## Postcondition and correctness -/

structure Post (text : List Char) (result : Report) : Prop where
  reported_fault_is_real :
    let r := result
    r.status ∈ bracketFaults → r.position < text.length ∧ Breaks (blankStrings text) r.position r.status
  no_fault_is_passed_over :
    let r := result
    ∀ i < if r.status ∈ bracketFaults then r.position else text.length,
      ∀ fault ∈ bracketFaults, ¬ Breaks (blankStrings text) i fault
  verdict_at_the_end :
    let r := result
    let code := blankStrings text
    r.status ∉ bracketFaults →
      (text.count '"' % 2 = 1 → r = ⟨.unterminated, text.length⟩) ∧
      (text.count '"' % 2 ≠ 1 → total rise code text.length = 0 → r = ⟨.ok, text.length⟩) ∧
      (text.count '"' % 2 ≠ 1 → total rise code text.length ≠ 0 →
        r.status = .unclosed ∧ innermost code text.length = some r.position)
  never_too_deep : result.status = .ok → ∀ i ≤ text.length, total weight (blankStrings text) i ≤ 6

theorem correct (text : List Char) (_ : Pre text) : Post text (screen text) :=
  ⟨reported_fault_is_real text, no_fault_is_passed_over text, verdict_at_the_end text, never_too_deep text⟩

private theorem Post.stops_first {text a b} (h : Post text a) (k : Post text b) (listed : a.status ∈ bracketFaults) :
    b.status ∈ bracketFaults ∧ b.position ≤ a.position := by
  have ⟨inside, breaks⟩ := h.reported_fault_is_real listed
  have := fun less => k.no_fault_is_passed_over a.position less _ listed breaks
  split at this
  · exact ⟨‹_›, Nat.not_lt.1 this⟩
  · exact (this inside).elim

private theorem Breaks.same {code i a b} (h : Breaks code i a) (k : Breaks code i b) : a = b := by
  rcases h with ⟨rfl, p, p'⟩ | ⟨rfl, p, p'⟩ | ⟨rfl, p, p', -⟩ <;>
    rcases k with ⟨rfl, q, q'⟩ | ⟨rfl, q, q'⟩ | ⟨rfl, q, q', -⟩ <;>
    first | rfl | exact ((opens_counts p).1 q).elim | exact ((opens_counts q).1 p).elim | omega

theorem unique (text : List Char) (result : Report) (valid : Pre text) (h : Post text result) :
    result = screen text := by
  have k := correct text valid
  generalize screen text = other at k
  obtain ⟨a, i⟩ := result
  obtain ⟨b, j⟩ := other
  by_cases listed : a ∈ bracketFaults
  · have ⟨also, le⟩ := h.stops_first k listed
    obtain rfl : j = i := Nat.le_antisymm le (k.stops_first h also).2
    exact congrArg (Report.mk · j) ((h.reported_fault_is_real listed).2.same (k.reported_fault_is_real also).2)
  · have p := h.verdict_at_the_end listed
    have q := k.verdict_at_the_end fun also => listed (k.stops_first h also).1
    grind

/-! ## Imperative version -/

def screenImp (text : List Char) : Report := Id.run do
  let code := blankStrings text
  let mut state : List Nat × Int := ([], 0)
  for i in List.range text.length do
    match advance code state i with
    | .error report => return report
    | .ok next => state := next
  return finish text state.1

#guard screenImp "[a])(".toList = ⟨.stray, 3⟩

theorem imp_eq (text : List Char) : screenImp text = screen text := by
  unfold screenImp screen
  generalize List.range text.length = positions, (([], 0) : List Nat × Int) = state
  induction positions generalizing state with
  | nil => rfl
  | cons i rest ih =>
    simp only [List.forIn_cons, List.foldlM_cons]
    cases advance (blankStrings text) state i with
    | error report => rfl
    | ok next => exact ih next

end IncludeDepth
