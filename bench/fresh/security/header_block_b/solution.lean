namespace Render

structure Header where
  name : List Char
  value : List Char

def line (h : Header) : List Char := h.name ++ [':', ' '] ++ h.value

def crlf : List Char := ['\r', '\n']

def render : List Header → Option (List Char)
  | [] => some []
  | h :: rest => if crlf <:+: line h then none else (render rest).map (line h ++ crlf ++ ·)

#guard render [] == some []
#guard render [⟨"Age".toList, ['3']⟩] == some "Age: 3\r\n".toList
#guard render [⟨"A\r\n".toList, ['1']⟩] == none

def Pre (_headers : List Header) : Prop := True

/-- The block is the header lines in order, each ended by CR LF. -/
theorem block_text (hs : List Header) (b : List Char) (h : render hs = some b) :
    b = hs.flatMap (fun x => line x ++ crlf) := by
  induction hs generalizing b with
  | nil => cases h; rfl
  | cons x hs ih =>
    rw [render] at h
    split at h
    · cases h
    · obtain ⟨t, ht, rfl⟩ := Option.map_eq_some_iff.mp h
      simp [ih t ht]

/-- Headers are refused only for a line break. -/
theorem refusal_justified (hs : List Header) (h : render hs = none) :
    ∃ x ∈ hs, crlf <:+: line x := by
  induction hs with
  | nil => cases h
  | cons x hs ih =>
    rw [render] at h
    split at h
    · exact ⟨x, by simp, by assumption⟩
    · obtain ⟨y, a, b⟩ := ih (by simpa using h)
      exact ⟨y, by simp [a], b⟩

/-- A line break in a value is refused. -/
theorem break_refused (hs : List Header) (x : Header) (hx : x ∈ hs) (h : crlf <:+: x.value) :
    render hs = none := by
  induction hs with
  | nil => cases hx
  | cons y hs ih =>
    rcases List.mem_cons.mp hx with rfl | hx
    · have : crlf <:+: line x := h.trans (List.suffix_append _ _).isInfix
      simp [render, this]
    · simp [render, ih hx]

/-- The intended property is false: a lone line feed adds a line. -/
theorem injection : ∃ hs, Pre hs ∧ ¬ ∀ b, render hs = some b → b.count '\n' = hs.length := by
  refine ⟨[⟨['A'], ['\n']⟩], trivial, fun h => ?_⟩
  exact absurd (h ['A', ':', ' ', '\n', '\r', '\n'] (by decide)) (by decide)

def Post (hs : List Header) (r : Option (List Char)) : Prop :=
  (∀ b, r = some b → b = hs.flatMap (fun x => line x ++ crlf)) ∧
  (r = none → ∃ x ∈ hs, crlf <:+: line x) ∧
  ∀ x ∈ hs, crlf <:+: x.value → r = none

theorem correct (hs : List Header) (_ : Pre hs) : Post hs (render hs) :=
  ⟨block_text hs, refusal_justified hs, break_refused hs⟩

end Render
