-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SpongeDuplex

/-! ## Implementation -/

inductive Domain | hash | stream | tag
  deriving DecidableEq

structure Progress where
  domain : Domain
  squeezing : Bool
  absorbed : Nat
  squeezed : Nat
  permutations : Nat
  buffered : Nat
  deriving DecidableEq

inductive Call where
  | absorb (data : List Int)
  | squeeze (count : Int)
  | restart (domain : Domain)
  | progress

structure Created

/-- An object is known by the calls made so far. -/
structure Sponge where
  created : Created
  calls : List Call

def Domain.digit : Domain → Nat
  | .hash => 1
  | .stream => 2
  | .tag => 3

structure Lanes where
  (a b c d e : Nat)

def chain (lane carry : Nat) : Nat := let sum := (lane + carry) % 8; sum % 4 * 2 + sum / 4

def diffuse (constant : Nat) (l : Lanes) : Lanes :=
  let a := chain l.a constant
  let b := chain l.b a
  let c := chain l.c b
  let d := chain l.d c
  ⟨chain l.e d, d, c, b, a⟩

def chi (x y z : Nat) : Nat := x ^^^ ((7 - y) &&& z)

def substitute (l : Lanes) : Lanes := ⟨chi l.a l.b l.c, chi l.b l.c l.d, chi l.c l.d l.e, chi l.d l.e l.a,
    chi l.e l.a l.b⟩

def permute (l : Lanes) : Lanes := [3, 6].foldl (fun l constant => substitute (diffuse constant l)) l

def inject (l : Lanes) (a b c : Nat) : Lanes := permute ⟨l.a ^^^ a, l.b ^^^ b, l.c ^^^ c, l.d, l.e⟩

/-- The state once a whole message and its padding are in. -/
def digest (domain : Domain) (l : Lanes) : List Nat → Lanes
  | a :: b :: c :: rest => digest domain (inject l a b c) rest
  | [a, b] => inject l a b (domain.digit ^^^ 4)
  | [a] => inject l a domain.digit 4
  | [] => inject l domain.digit 0 4

/-- The place of the next output: a state, and a position in its first block. -/
def advance (p : Lanes × Nat) : Lanes × Nat := if p.2 = 2 then (permute p.1, 0) else (p.1, p.2 + 1)

def skip (p : Lanes × Nat) : Nat → Lanes × Nat
  | 0 => p
  | n + 1 => skip (advance p) n

def emit (p : Lanes × Nat) : Nat → List Nat
  | 0 => []
  | n + 1 => (if p.2 = 0 then p.1.a else if p.2 = 1 then p.1.b else p.1.c) :: emit (advance p) n

structure Session where
  domain : Domain
  message : List Nat
  squeezing : Bool
  squeezed : Nat

def step (s : Session) : Call → Session
  | .absorb data => if s.squeezing then s else { s with message := s.message ++ data.map fun b => (b % 8).toNat }
  | .squeeze count => { s with squeezing := true, squeezed := s.squeezed + min count.toNat 8 }
  | .restart domain => ⟨domain, [], false, 0⟩
  | .progress => s

def replay (calls : List Call) : Session := calls.foldl step ⟨.hash, [], false, 0⟩

def Session.output (s : Session) (count : Nat) : List Nat :=
  emit (skip (digest s.domain ⟨0, 0, 0, 0, 0⟩ s.message, 0) s.squeezed) count

def Session.report (s : Session) : Progress :=
  ⟨s.domain, s.squeezing, s.message.length, s.squeezed,
    s.message.length / 3 + if s.squeezing then 1 + (s.squeezed - 1) / 3 else 0,
    if s.squeezing then 0 else s.message.length % 3⟩

def Sponge.absorb (t : Sponge) (_data : List Int) : Bool := !(replay t.calls).squeezing

def Sponge.squeeze (t : Sponge) (count : Int) : List Nat := (replay t.calls).output (min count.toNat 8)

def Sponge.progress (t : Sponge) : Progress := (replay t.calls).report

/-! ## Tests -/

#guard Sponge.absorb ⟨⟨⟩, [.squeeze 0]⟩ [1] = false
#guard Sponge.squeeze ⟨⟨⟩, [.absorb [1, 2, 3, 4]]⟩ 4 = Sponge.squeeze ⟨⟨⟩, [.absorb [1], .absorb [2, 3, 12]]⟩ 4
#guard Sponge.progress ⟨⟨⟩, [.absorb [1, 2, 3, 4], .squeeze 7]⟩ = ⟨.hash, true, 4, 7, 4, 0⟩

/-! ## Properties -/

def Call.restarts : Call → Bool
  | .restart _ => true
  | _ => false

def Call.squeezes : Call → Bool
  | .squeeze _ => true
  | _ => false

private theorem history_induction {P : Sponge → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Sponge) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_append (calls more : List Call) : replay (calls ++ more) = more.foldl step (replay calls) :=
  List.foldl_append ..

theorem output_is_that_of_the_whole_message (t : Sponge) (count : Int) :
    Sponge.squeeze t count = (replay t.calls).output (min count.toNat 8) := rfl

theorem absorbs_until_squeezed (t : Sponge) (data : List Int) :
    Sponge.absorb t data = !(t.calls.reverse.takeWhile (!·.restarts)).any Call.squeezes := by
  refine congrArg (!·) ?_
  induction t using history_induction with
  | start => rfl
  | next c calls call ih =>
    simp only [replay_append, List.foldl, List.reverse_append, List.reverse_singleton, List.singleton_append] at ih ⊢
    cases call with
    | absorb => simp only [step]; split <;> exact ih
    | progress => exact ih
    | _ => rfl

theorem progress_is_counted (t : Sponge) :
    Sponge.progress t = (replay t.calls).report := rfl

/-! ## Postcondition and correctness -/

structure Post (absorb : Sponge → List Int → Bool) (squeeze : Sponge → Int → List Nat) (progress : Sponge →
    Progress) : Prop where
  output_is_that_of_the_whole_message : ∀ (t : Sponge) (count : Int),
    squeeze t count = (replay t.calls).output (min count.toNat 8)
  absorbs_until_squeezed : ∀ (t : Sponge) (data : List Int),
    absorb t data = !(t.calls.reverse.takeWhile (!·.restarts)).any Call.squeezes
  progress_is_counted : ∀ (t : Sponge),
    progress t = (replay t.calls).report

theorem correct : Post Sponge.absorb Sponge.squeeze Sponge.progress :=
  ⟨output_is_that_of_the_whole_message, absorbs_until_squeezed, progress_is_counted⟩

theorem unique (absorb squeeze progress) (h : Post absorb squeeze progress) :
    (∀ t data, absorb t data = Sponge.absorb t data) ∧ (∀ t count, squeeze t count = Sponge.squeeze t count) ∧
      ∀ t, progress t = Sponge.progress t :=
  ⟨fun t data => (h.2 t data).trans (correct.2 t data).symm, h.1, h.3⟩

end SpongeDuplex
