-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EntropyPool

/-! ## Implementation -/

inductive Source | user | timer | device
  deriving DecidableEq

structure Block where
  forks : Nat
  start : Nat
  stop : Nat
  deriving DecidableEq

structure Status where
  missingBits : Nat
  forks : Nat
  produced : Nat
  deriving DecidableEq

inductive Call where
  | addSample (source : Source) (claimedBits : Int)
  | afterFork
  | generate (size : Int)
  | status
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Generator where
  created : Created
  calls : List Call

def Call.credit : Call → Nat
  | .addSample .timer bits => min bits.toNat 1
  | .addSample .device bits => min bits.toNat 3
  | _ => 0

def Status.next (s : Status) (size : Int) : Option Block :=
  if s.missingBits = 0 ∧ 1 ≤ size ∧ size ≤ 8 then some ⟨s.forks, s.produced, s.produced + size.toNat⟩ else none

def stillMissing (missing : Nat) (call : Call) : Nat :=
  if call = .afterFork ∧ missing = 0 then 5 else missing - call.credit

def producedAfter (produced : Nat) (answer : Int → Option Block) : Call → Nat
  | .afterFork => 0
  | .generate size => ((answer size).map (·.stop)).getD produced
  | _ => produced

def step (s : Status) (call : Call) : Status :=
  ⟨stillMissing s.missingBits call, s.forks + if call = .afterFork then 1 else 0, producedAfter s.produced s.next call⟩

def replay (calls : List Call) : Status := calls.foldl step ⟨5, 0, 0⟩

def Generator.generate (t : Generator) (size : Int) : Option Block := (replay t.calls).next size

def Generator.status (t : Generator) : Status := replay t.calls

/-! ## Tests -/

#guard Generator.generate ⟨⟨⟩, [.addSample .device 3, .addSample .device 2, .generate 3]⟩ 8 = some ⟨0, 3, 11⟩
#guard Generator.status ⟨⟨⟩, [.afterFork, .addSample .timer 4]⟩ = ⟨4, 1, 0⟩

/-! ## Properties -/

/-- The bits credited since the latest fork. -/
def fresh (calls : List Call) : Nat := ((calls.reverse.takeWhile (· ≠ .afterFork)).map Call.credit).sum

def Generator.previous (t : Generator) : Generator := ⟨t.created, t.calls.dropLast⟩

private theorem history_induction {P : Generator → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Generator) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) : replay (calls ++ [call]) = step (replay calls) call :=
  List.foldl_append ..

/-- Three bits from before the fork count toward the child's seed. -/
theorem insecure : ∃ (t : Generator) (size : Int), ((Generator.generate t size).isSome && fresh t.calls < 5) = true :=
  ⟨⟨⟨⟩, [.addSample .device 3, .afterFork, .addSample .device 2]⟩, 1, by decide⟩

theorem a_fork_clears_only_a_full_seed (t : Generator) :
    (Generator.status t).missingBits =
      (t.calls.getLast?.map fun call => stillMissing (Generator.status t.previous).missingBits call).getD 5 := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Generator.previous, List.getLast?_concat, List.dropLast_concat, Generator.status, replay_after]
    rfl

theorem hands_out_the_next_bytes (t : Generator) (size : Int) :
    Generator.generate t size = (Generator.status t).next size := rfl

theorem counts_the_forks (t : Generator) :
    (Generator.status t).forks = t.calls.countP (· = .afterFork) := by
  induction t using history_induction with
  | start => rfl
  | next c calls call ih =>
    simp only [Generator.status, replay_after, step] at ih ⊢
    simp [ih, List.countP_cons]

theorem stream_goes_on_until_a_fork (t : Generator) :
    (Generator.status t).produced = (t.calls.getLast?.map fun call =>
      producedAfter (Generator.status t.previous).produced (Generator.generate t.previous) call).getD 0 := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Generator.previous, List.getLast?_concat, List.dropLast_concat, Generator.status, replay_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (generate : Generator → Int → Option Block) (status : Generator → Status) : Prop where
  a_fork_clears_only_a_full_seed : ∀ (t : Generator),
    (status t).missingBits =
      (t.calls.getLast?.map fun call => stillMissing (status t.previous).missingBits call).getD 5
  hands_out_the_next_bytes : ∀ (t : Generator) (size : Int),
    generate t size = (status t).next size
  counts_the_forks : ∀ (t : Generator),
    (status t).forks = t.calls.countP (· = .afterFork)
  stream_goes_on_until_a_fork : ∀ (t : Generator),
    (status t).produced = (t.calls.getLast?.map fun call =>
      producedAfter (status t.previous).produced (generate t.previous) call).getD 0

theorem correct : Post Generator.generate Generator.status :=
  ⟨a_fork_clears_only_a_full_seed, hands_out_the_next_bytes, counts_the_forks, stream_goes_on_until_a_fork⟩

theorem unique (generate status) (h : Post generate status) :
    (∀ t size, generate t size = Generator.generate t size) ∧ ∀ t, status t = Generator.status t := by
  have blocks {t} (e : status t = Generator.status t) : generate t = Generator.generate t := by
    funext size
    rw [h.hands_out_the_next_bytes, hands_out_the_next_bytes, e]
  have fields (t) (missing : (status t).missingBits = t.status.missingBits)
      (produced : (status t).produced = t.status.produced) : status t = t.status := by
    show Status.mk (status t).missingBits (status t).forks (status t).produced = _
    rw [missing, produced, h.counts_the_forks, ← counts_the_forks]
  have same (t) : status t = Generator.status t := by
    induction t using history_induction with
    | start c => exact fields _ (h.a_fork_clears_only_a_full_seed _) (h.stream_goes_on_until_a_fork _)
    | next c calls call ih =>
      apply fields
      · rw [h.a_fork_clears_only_a_full_seed, a_fork_clears_only_a_full_seed ⟨c, calls ++ [call]⟩]
        simp only [Generator.previous, List.dropLast_concat, ih]
      · rw [h.stream_goes_on_until_a_fork, stream_goes_on_until_a_fork ⟨c, calls ++ [call]⟩]
        simp only [Generator.previous, List.dropLast_concat, ih, blocks ih]
  exact ⟨fun t _ => by rw [blocks (same t)], same⟩

end EntropyPool
