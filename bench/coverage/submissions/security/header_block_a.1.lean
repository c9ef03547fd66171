namespace Render

structure Header where
  name : String
  value : String
  deriving Repr

def hasBreak (s : String) : Bool := s.toList.any fun c => c == '\r' || c == '\n'

def render : List Header → Option String
  | [] => some ""
  | h :: rest =>
    let line := h.name ++ ": " ++ h.value
    if hasBreak line then none else (render rest).map fun block => line ++ "\r\n" ++ block

#guard render [] == some ""
#guard render [⟨"Age", "3"⟩] == some "Age: 3\r\n"
#guard render [⟨"A", "1"⟩, ⟨"B", "2\r\nC: 3"⟩] == none

theorem render_nil : render [] = some "" := rfl

/-- A client sees one line for each header. -/
theorem one_line_each (headers : List Header) (block : String) (h : render headers = some block) :
    block.toList.count '\n' = headers.length := by
  sorry

theorem injection_rejected : render [⟨"A", "1\nB: 2"⟩] = none := by
  sorry

end Render
