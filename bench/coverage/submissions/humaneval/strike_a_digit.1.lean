namespace StrikeADigit

def strike (n i : Nat) : Nat := n / 10 ^ (i + 1) * 10 ^ i + n % 10 ^ i

def strikeADigit (number divisor : Nat) : Option Nat :=
  (((List.range (Nat.toDigits 10 number).length).map (strike number)).filter (· % divisor == 0)).max?

#guard strikeADigit 1234 2 == some 234
#guard strikeADigit 111 2 == none
#guard strikeADigit 30 4 == some 0

def Pre (number divisor : Nat) : Prop := 10 ≤ number ∧ 0 < divisor

def Post (number divisor : Nat) : Option Nat → Prop
  | none => True
  | some r => divisor ∣ r ∧ r < number

theorem correct (number divisor : Nat) (h : Pre number divisor) :
    Post number divisor (strikeADigit number divisor) := by
  sorry

theorem one_always_works (number : Nat) (h : 10 ≤ number) : (strikeADigit number 1).isSome = true := by
  sorry

end StrikeADigit
