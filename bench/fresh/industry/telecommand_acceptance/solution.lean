import Std

namespace TelecommandAcceptance

inductive Verdict | accept | retransmit | duplicate | lockout
  deriving DecidableEq, Repr

def telecommandAcceptance (expected half : Int) : List Int → List Verdict
  | [] => []
  | n :: rest =>
    if half ≤ (n - expected) % 256 ∧ (n - expected) % 256 < 256 - half then
      List.replicate (rest.length + 1) .lockout
    else if (n - expected) % 256 = 0 then
      .accept :: telecommandAcceptance ((expected + 1) % 256) half rest
    else if (n - expected) % 256 < half then .retransmit :: telecommandAcceptance expected half rest
    else .duplicate :: telecommandAcceptance expected half rest

#guard telecommandAcceptance 0 5 [0, 2, 1, 1, 2] == [.accept, .retransmit, .accept, .duplicate, .accept]
#guard telecommandAcceptance 7 2 [5, 4, 7] == [.duplicate, .lockout, .lockout]

def Pre (start half : Int) (frames : List Int) : Prop :=
  (0 ≤ start ∧ start < 256) ∧ (1 ≤ half ∧ half < 128) ∧ ∀ n ∈ frames, 0 ≤ n ∧ n < 256

/-- `n` is ahead of `e` by less than `half`. -/
def Ahead (half e n : Int) : Prop := 0 < (n - e) % 256 ∧ (n - e) % 256 < half
/-- `n` is behind `e` by at most `half`. -/
def Behind (half e n : Int) : Prop := 0 < (e - n) % 256 ∧ (e - n) % 256 ≤ half

/-- The runs that the protocol allows when frame `e` is expected. -/
inductive Run (half : Int) : Int → List Int → List Verdict → Prop
  | done {e} : Run half e [] []
  | accept {e n fs vs} : n = e → Run half ((e + 1) % 256) fs vs → Run half e (n :: fs) (.accept :: vs)
  | ahead {e n fs vs} : Ahead half e n → Run half e fs vs → Run half e (n :: fs) (.retransmit :: vs)
  | behind {e n fs vs} : Behind half e n → Run half e fs vs → Run half e (n :: fs) (.duplicate :: vs)
  | lock {e n fs} : n ≠ e → ¬ Ahead half e n → ¬ Behind half e n →
      Run half e (n :: fs) (List.replicate (fs.length + 1) .lockout)

theorem one_verdict_each (e h : Int) (fs : List Int) :
    (telecommandAcceptance e h fs).length = fs.length := by
  induction fs generalizing e <;> grind [telecommandAcceptance]

def Post (start half : Int) (frames : List Int) (r : List Verdict) : Prop := Run half start frames r

theorem telecommandAcceptance_correct (e h : Int) (fs : List Int) (hp : Pre e h fs) :
    Post e h fs (telecommandAcceptance e h fs) := by
  obtain ⟨he, hh, hf⟩ := hp
  induction fs generalizing e with
  | nil => exact Run.done
  | cons n fs ih =>
    obtain ⟨hn, hf⟩ := List.forall_mem_cons.1 hf
    rw [telecommandAcceptance]
    split
    · exact Run.lock (by omega) (by unfold Ahead; omega) (by unfold Behind; omega)
    split
    · exact Run.accept (by omega) (ih _ (by omega) hf)
    split
    · exact Run.ahead (by unfold Ahead; omega) (ih _ he hf)
    · exact Run.behind (by unfold Behind; omega) (ih _ he hf)

theorem telecommandAcceptance_unique (e h : Int) (fs : List Int) (r : List Verdict)
    (hp : Pre e h fs) (hr : Post e h fs r) : r = telecommandAcceptance e h fs := by
  obtain ⟨he, hh, hf⟩ := hp
  unfold Post at hr
  induction hr with
  | done => rfl
  | accept c _ ih =>
    rw [telecommandAcceptance, if_neg (by omega), if_pos (by omega),
      ← ih (by omega) (List.forall_mem_cons.1 hf).2]
  | ahead c _ ih =>
    unfold Ahead at c
    rw [telecommandAcceptance, if_neg (by omega), if_neg (by omega), if_pos (by omega),
      ← ih he (List.forall_mem_cons.1 hf).2]
  | behind c _ ih =>
    unfold Behind at c
    rw [telecommandAcceptance, if_neg (by omega), if_neg (by omega), if_neg (by omega),
      ← ih he (List.forall_mem_cons.1 hf).2]
  | lock a b c =>
    unfold Ahead at b
    unfold Behind at c
    have := (List.forall_mem_cons.1 hf).1
    rw [telecommandAcceptance, if_pos (by omega)]

end TelecommandAcceptance
