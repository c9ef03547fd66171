namespace SplitBody

inductive FramingError where
  | conflict
  | truncated
  deriving Repr, DecidableEq

def splitBody (lengths : List Nat) (stream : String) : Except FramingError (String × String) :=
  let size := lengths.headD 0
  if lengths.any (· != size) then .error .conflict
  else if size > stream.length then .error .truncated
  else .ok (String.ofList (stream.toList.take size), String.ofList (stream.toList.drop size))

#guard (splitBody [] "GET").toOption == some ("", "GET")
#guard (splitBody [2] "hiGET").toOption == some ("hi", "GET")
#guard (splitBody [1, 2] "abc").toOption == none
#guard (splitBody [4] "abc").toOption == none

theorem nothing_lost (lengths : List Nat) (stream body rest : String)
    (h : splitBody lengths stream = .ok (body, rest)) : body ++ rest = stream := by
  sorry

/-- Whichever header the server believes, it ends the body where the proxy did. -/
theorem no_smuggling (lengths : List Nat) (stream body rest : String)
    (h : splitBody lengths stream = .ok (body, rest)) : ∀ n ∈ lengths, body.length = n := by
  sorry

theorem no_header (stream : String) : splitBody [] stream = .ok ("", stream) := by
  sorry

theorem accepted_iff (lengths : List Nat) (stream : String) :
    (splitBody lengths stream).isOk = true ↔
      (∀ a ∈ lengths, ∀ b ∈ lengths, a = b) ∧ ∀ a ∈ lengths, a ≤ stream.length := by
  sorry

end SplitBody
