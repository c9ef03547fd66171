namespace ModuleOutputGate

inductive Event where
  | reset | integrityPassed | algorithmPassed | testFailed | loadKey | zeroize | encrypt
  deriving Repr, DecidableEq

structure State where
  intact : Bool := false
  tested : Bool := false
  failed : Bool := false
  keyed : Bool := false

def State.ready (s : State) : Bool := s.intact && s.tested && !s.failed && s.keyed

def State.next (s : State) : Event → State
  | .reset => {}
  | .integrityPassed => { s with intact := true }
  | .algorithmPassed => { s with tested := true }
  | .testFailed => { s with failed := true }
  | .loadKey => { s with keyed := true }
  | .zeroize => { s with keyed := false }
  | .encrypt => s

def runFrom (s : State) : List Event → List Bool
  | [] => []
  | e :: es => (e == .encrypt && s.ready) :: runFrom (s.next e) es

def outputGate (events : List Event) : List Bool := runFrom {} events

example : outputGate [.integrityPassed, .algorithmPassed, .loadKey, .encrypt, .zeroize, .encrypt] =
    [false, false, false, true, false, false] := by decide
example : outputGate [.loadKey, .integrityPassed, .encrypt] = [false, false, false] := by decide

theorem outputGate_length (events : List Event) : (outputGate events).length = events.length := by
  sorry

theorem only_encrypt_outputs (events : List Event) (i : Nat) (h : (outputGate events)[i]? = some true) :
    events[i]? = some .encrypt := by
  sorry

theorem no_key_no_output (events : List Event) (h : Event.loadKey ∉ events) : true ∉ outputGate events := by
  sorry

theorem reset_not_ready (s : State) : (s.next .reset).ready = false := rfl

theorem runFrom_cons (s : State) (e : Event) (es : List Event) :
    runFrom s (e :: es) = (e == .encrypt && s.ready) :: runFrom (s.next e) es := rfl

end ModuleOutputGate
