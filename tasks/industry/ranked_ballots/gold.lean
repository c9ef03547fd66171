-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RankedBallots

/-! ## Implementation -/

abbrev Ballot := List (List Int)

inductive Fate | counted | overvote | skipped | exhausted
  deriving DecidableEq, Inhabited

structure Candidate where
  continuing : Bool
  previous : Int
  deriving DecidableEq, Inhabited

structure Reading where
  fate : Fate
  rank : Nat
  candidate : Option Int
  deriving DecidableEq, Inhabited

structure Inactive where
  overvotes : Nat
  skipped : Nat
  exhausted : Nat
  deriving DecidableEq

structure Round where
  readings : List Reading
  tallies : List Nat
  inactive : Inactive
  winner : Option Nat
  eliminated : Option Nat
  transfers : List Nat
  deriving DecidableEq

def continuing (candidates : List Candidate) (c : Int) : Bool := 0 ≤ c ∧ candidates[c.toNat]?.any (·.continuing)

def without (candidates : List Candidate) (c : Nat) : List Candidate := candidates.set c ⟨false, candidates[c]!.previous⟩

def overvoted (marks : List Int) : Bool := ∃ a ∈ marks, ∃ b ∈ marks, a ≠ b

/-- Reading a ballot does not go past this rank. -/
def decisive (candidates : List Candidate) (ballot : Ballot) (i : Nat) : Bool :=
  overvoted ballot[i]! ∨ (0 < i ∧ ballot[i - 1]! = [] ∧ ballot[i]! = []) ∨ ∃ c ∈ ballot[i]!, continuing candidates c

/-- The least number below `n` that passes the test, or else `n`. -/
def first (test : Nat → Bool) : Nat → Nat
  | 0 => 0
  | n + 1 => let k := first test n; if k < n ∨ test n then k else n + 1

def readAt (ballot : Ballot) (rank : Nat) : Reading :=
  if ballot.length ≤ rank then ⟨.exhausted, rank, none⟩
  else if overvoted ballot[rank]! then ⟨.overvote, rank, none⟩
  else match ballot[rank]! with
    | [] => ⟨.skipped, rank, none⟩
    | c :: _ => ⟨.counted, rank, some c⟩

def scan (candidates : List Candidate) (ballot : Ballot) : Reading :=
  readAt ballot (first (decisive candidates ballot) ballot.length)

def votes (readings : List Reading) (c : Nat) : Nat := readings.countP (·.candidate = some (c : Int))

def tally (readings : List Reading) (size : Nat) : List Nat := (List.range size).map (votes readings)

/-- Candidate `a` would be eliminated before `b`. -/
abbrev Weaker (candidates : List Candidate) (tallies : List Nat) (a b : Nat) : Prop :=
  tallies[a]! < tallies[b]! ∨ tallies[a]! = tallies[b]! ∧
    (candidates[a]!.previous < candidates[b]!.previous ∨ candidates[a]!.previous = candidates[b]!.previous ∧ b < a)

def weakest (candidates : List Candidate) (tallies : List Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    let best := weakest candidates tallies n
    if continuing candidates n ∧ best.all (Weaker candidates tallies n ·) then some n else best

def majority (tallies : List Nat) : Option Nat := (List.range tallies.length).find? (tallies.sum < 2 * tallies[·]!)

def loser (candidates : List Candidate) (tallies : List Nat) : Option Nat :=
  if (majority tallies).isSome ∨ tallies.sum = 0 then none else weakest candidates tallies candidates.length

def byFate (readings : List Reading) : Inactive :=
  ⟨readings.countP (·.fate = .overvote), readings.countP (·.fate = .skipped), readings.countP (·.fate = .exhausted)⟩

def transfer (candidates : List Candidate) (ballots : List Ballot) (out : Nat) : List Nat :=
  tally ((ballots.filter fun b => (scan candidates b).candidate = some (out : Int)).map (scan (without candidates out)))
    candidates.length

def tabulate (candidates : List Candidate) (ballots : List Ballot) : Round :=
  let readings := ballots.map (scan candidates)
  let tallies := tally readings candidates.length
  let out := loser candidates tallies
  ⟨readings, tallies, byFate readings, majority tallies, out,
    out.elim [] (transfer candidates ballots)⟩

/-! ## Tests -/

#guard tabulate [⟨true, 0⟩, ⟨false, 0⟩] [[[1, 5], [0]], [[], [], [0]], [[1], [0, 0]]] =
  ⟨[⟨.overvote, 0, none⟩, ⟨.skipped, 1, none⟩, ⟨.counted, 1, some 0⟩], [1, 0], ⟨1, 1, 0⟩, some 0, none, []⟩
#guard (tabulate [⟨true, 0⟩, ⟨true, 0⟩] [[[0]], [[1], [0]]]).transfers = [1, 0]

/-! ## Precondition -/

def Pre (candidates : List Candidate) (ballots : List Ballot) : Prop := candidates.length ≤ 8 ∧ ballots.length ≤ 30

/-! ## Properties -/

/-- Nothing below `k` passes the test, and `k` does unless it is `n`. -/
def stopsAt (test : Nat → Bool) (n k : Nat) : Bool := k ≤ n ∧ (∀ i < k, test i = false) ∧ (k < n → test k)

/-- Up to and including `k`, just `k` passes the test or is the end. -/
def firstStop (test : Nat → Bool) (n k : Nat) : Bool := (List.range (k + 1)).all fun i => (i == n || test i) == (i == k)

/-- The rank at which reading stopped bears out the fate and the candidate. -/
def justified (ballot : Ballot) (r : Reading) : Bool :=
  match r.fate with
  | .exhausted => ballot.length ≤ r.rank ∧ r.candidate = none
  | .overvote => r.rank < ballot.length ∧ overvoted ballot[r.rank]! ∧ r.candidate = none
  | .skipped => r.rank < ballot.length ∧ ballot[r.rank]! = [] ∧ r.candidate = none
  | .counted => r.rank < ballot.length ∧ ¬ overvoted ballot[r.rank]! ∧ ∃ c ∈ ballot[r.rank]!, r.candidate = some c

def elects (tallies : List Nat) : Option Nat → Bool
  | none => ∀ c < tallies.length, 2 * tallies[c]! ≤ tallies.sum
  | some w => w < tallies.length ∧ tallies.sum < 2 * tallies[w]!

/-- The weakest of the continuing candidates below `n`, if there are any. -/
def isWeakest (candidates : List Candidate) (tallies : List Nat) (n : Nat) : Option Nat → Bool
  | none => ∀ c < n, continuing candidates (c : Nat) = false
  | some out => out < n ∧ continuing candidates out ∧
      ∀ c < n, continuing candidates (c : Nat) → c ≠ out → Weaker candidates tallies out c

def Inactive.total (i : Inactive) : Nat := i.overvotes + i.skipped + i.exhausted

/-- What each candidate gains between two counts. -/
def gains (before after : List Nat) : List Nat := List.zipWith (fun b a => a - b) before after

private theorem first_stops (test n) : stopsAt test n (first test n) := by
  induction n with
  | zero => simp [stopsAt, first]
  | succ n ih => simp only [stopsAt, decide_eq_true_eq, first] at ih ⊢; grind

private theorem firstStop_iff (test n k) : firstStop test n k ↔ stopsAt test n k := by
  simp only [firstStop, stopsAt, List.all_eq_true, List.mem_range, decide_eq_true_eq]
  constructor
  · intro h
    refine ⟨?_, fun i => ?_, ?_⟩
    · have := h n; grind
    · have := h i; grind
    · have := h k; grind
  · intro h i lt
    have := h.2.1 i
    grind

private theorem one_stop {test n a b} (p : stopsAt test n a) (q : stopsAt test n b) : a = b := by
  simp only [stopsAt, decide_eq_true_eq] at p q
  have := p.2.1 b
  have := q.2.1 a
  grind

private theorem readAt_rank (ballot rank) : (readAt ballot rank).rank = rank := by
  unfold readAt
  repeat' split
  all_goals rfl

private theorem justified_iff (ballot r) : justified ballot r ↔ r = readAt ballot r.rank := by
  obtain ⟨fate, rank, candidate⟩ := r
  simp only [justified, readAt]
  generalize ballot[rank]! = marks
  cases marks with
  | nil => cases fate <;> simp [overvoted] <;> grind
  | cons c rest =>
    have same (h : overvoted (c :: rest) = false) : ∀ a ∈ c :: rest, a = c := fun a m =>
      Decidable.byContradiction fun ne => of_decide_eq_false h ⟨a, m, c, .head _, ne⟩
    cases fate <;> simp only [decide_eq_true_eq] <;> grind

private theorem scan_justified (candidates ballot) : justified ballot (scan candidates ballot) := by
  rw [justified_iff, scan, readAt_rank]

private theorem scan_stops (candidates ballot) :
    stopsAt (decisive candidates ballot) ballot.length (scan candidates ballot).rank := by
  rw [scan, readAt_rank]
  exact first_stops ..

private theorem scan_counts (candidates ballot) :
    (scan candidates ballot).fate ≠ .counted ∧ (scan candidates ballot).candidate = none ∨
    (scan candidates ballot).fate = .counted ∧
      ∃ c, (scan candidates ballot).candidate = some c ∧ continuing candidates c := by
  have j := scan_justified candidates ballot
  have s := scan_stops candidates ballot
  generalize scan candidates ballot = r at j s
  obtain ⟨fate, rank, candidate⟩ := r
  cases fate <;> simp only [justified, decide_eq_true_eq] at j
  · obtain ⟨lt, single, c, m, e⟩ := j
    rcases of_decide_eq_true ((of_decide_eq_true s).2.2 lt) with h | ⟨_, _, h⟩ | ⟨d, n, h⟩
    · exact (single h).elim
    · exact (List.ne_nil_of_mem m h).elim
    · have : d = c := Decidable.byContradiction fun ne => single (decide_eq_true ⟨d, n, c, m, ne⟩)
      exact .inr ⟨rfl, c, e, this ▸ h⟩
  · exact .inl ⟨nofun, j.2.2⟩
  · exact .inl ⟨nofun, j.2.2⟩
  · exact .inl ⟨nofun, j.2⟩

private theorem continuing_without (candidates) (out : Nat) (c) :
    continuing (without candidates out) c ↔ continuing candidates c ∧ c ≠ out := by
  simp only [continuing, without, List.getElem?_set, decide_eq_true_eq]
  by_cases h : out = c.toNat
  · rw [if_pos h]
    split <;> simp <;> omega
  · rw [if_neg h]
    grind

/-- An elimination moves no ballot but those of the eliminated candidate. -/
private theorem scan_stays {candidates ballot} {out : Nat} (h : (scan candidates ballot).candidate ≠ some (out : Int)) :
    scan (without candidates out) ballot = scan candidates ballot := by
  refine congrArg (readAt ballot) (one_stop (first_stops ..) ?_)
  have s := first_stops (decisive candidates ballot) ballot.length
  rw [scan] at h
  generalize first (decisive candidates ballot) ballot.length = k at s h
  have ⟨le, before, here⟩ := of_decide_eq_true s
  refine decide_eq_true ⟨le, fun i lt => decide_eq_false fun d => of_decide_eq_false (before i lt) ?_, fun lt => ?_⟩
  · exact d.imp id (.imp id fun ⟨c, m, on⟩ => ⟨c, m, ((continuing_without ..).1 on).1⟩)
  · apply decide_eq_true
    by_cases over : overvoted ballot[k]!
    · exact .inl over
    refine (of_decide_eq_true (here lt)).imp id (.imp id fun ⟨c, m, on⟩ => ⟨c, m, (continuing_without ..).2 ⟨on, ?_⟩⟩)
    rintro rfl
    have : justified ballot ⟨.counted, k, some out⟩ := decide_eq_true ⟨lt, over, _, m, rfl⟩
    exact h (congrArg Reading.candidate ((justified_iff ..).1 this)).symm

private theorem tally_succ (readings n) : (tally readings (n + 1)).sum = (tally readings n).sum + votes readings n := by
  simp [tally, List.range_succ]

private theorem tally_cons (r : Reading) (readings n) : (tally (r :: readings) n).sum =
    (tally readings n).sum + r.candidate.elim 0 fun c => if 0 ≤ c ∧ c < n then 1 else 0 := by
  induction n with
  | zero => cases r.candidate <;> simp [tally]
  | succ n ih =>
    simp only [tally_succ, ih, votes, List.countP_cons]
    cases r.candidate <;> simp <;> grind

private theorem two_le_sum (xs : List Nat) (i j : Nat) : xs[i]! ≤ xs.sum ∧ (i ≠ j → xs[i]! + xs[j]! ≤ xs.sum) := by
  induction xs generalizing i j with
  | nil => simp
  | cons x xs ih =>
    have := ih (i - 1) (j - 1)
    have := (ih (j - 1) 0).1
    cases i <;> cases j <;> simp only [List.getElem!_cons_zero, List.getElem!_cons_succ, List.sum_cons,
      Nat.add_sub_cancel] at * <;> omega

private theorem majority_elects (tallies) : elects tallies (majority tallies) := by
  cases h : majority tallies with
  | none =>
    exact decide_eq_true fun c lt => Nat.le_of_not_lt fun more =>
      List.find?_eq_none.1 h c (List.mem_range.2 lt) (decide_eq_true more)
  | some w =>
    have more := List.find?_some h
    exact decide_eq_true ⟨List.mem_range.1 (List.mem_of_find?_eq_some h), of_decide_eq_true more⟩

private theorem weakest_spec (candidates tallies n) : isWeakest candidates tallies n (weakest candidates tallies n) := by
  have trans (a b c) : Weaker candidates tallies a b → Weaker candidates tallies b c → Weaker candidates tallies a c := by
    omega
  have total (a b) : a ≠ b → Weaker candidates tallies a b ∨ Weaker candidates tallies b a := by omega
  induction n with
  | zero => simp [weakest, isWeakest]
  | succ n ih =>
    simp only [weakest]
    generalize weakest candidates tallies n = best at ih
    cases best <;> split <;> rename_i h <;>
      simp only [isWeakest, decide_eq_true_eq, Option.all_none, Option.all_some, and_true] at ih h ⊢ <;>
      generalize Weaker candidates tallies = W at * <;> grind

private theorem transfer_gains (candidates ballots out) : transfer candidates ballots out =
    gains (tally (ballots.map (scan candidates)) candidates.length)
      (tally (ballots.map (scan (without candidates out))) candidates.length) := by
  simp only [transfer, tally, gains, List.zipWith_map, List.zipWith_self]
  refine List.map_congr_left fun c _ => ?_
  by_cases same : c = out
  · have none (bs : List Ballot) : votes (bs.map (scan (without candidates out))) out = 0 := by
      refine List.countP_eq_zero.2 (List.forall_mem_map.2 fun b _ => ?_)
      have := scan_counts (without candidates out) b
      simp only [continuing_without] at this
      grind
    rw [same, none, none, Nat.zero_sub]
  · apply Nat.eq_sub_of_add_eq
    induction ballots with
    | nil => rfl
    | cons b bs ih =>
      simp only [votes] at ih ⊢
      by_cases h : (scan candidates b).candidate = some (out : Int)
      · have ne : ¬ (out : Int) = c := by omega
        simp only [List.filter_cons, h, decide_true, if_true, List.map_cons, List.countP_cons, ← ih, Option.some.injEq,
          ne, decide_false, Bool.false_eq_true, if_false]
        omega
      · simp only [List.filter_cons, h, decide_false, Bool.false_eq_true, if_false, List.map_cons, List.countP_cons,
          ← ih, scan_stays h]
        omega

private theorem byFate_total (readings) : (byFate readings).total = readings.countP (·.fate ≠ .counted) := by
  induction readings with
  | nil => rfl
  | cons r readings ih =>
    simp only [List.countP_cons, ← ih, byFate, Inactive.total]
    cases r.fate <;> simp <;> omega

private theorem map_at (f : Ballot → Reading) {ballots : List Ballot} {i} (h : i < ballots.length) :
    (ballots.map f)[i]! = f ballots[i]! := by simp [h]

theorem reads_each_ballot (candidates : List Candidate) (ballots : List Ballot) :
    (tabulate candidates ballots).readings.length = ballots.length := List.length_map _

theorem stops_at_the_first_decisive_rank (candidates : List Candidate) (ballots : List Ballot) :
    ∀ i < ballots.length,
      firstStop (decisive candidates ballots[i]!) ballots[i]!.length (tabulate candidates ballots).readings[i]!.rank := by
  intro i lt
  simp only [tabulate, map_at _ lt]
  exact (firstStop_iff ..).2 (scan_stops ..)

theorem fate_matches_the_marks (candidates : List Candidate) (ballots : List Ballot) :
    ∀ i < ballots.length, justified ballots[i]! (tabulate candidates ballots).readings[i]! := by
  intro i lt
  simp only [tabulate, map_at _ lt]
  exact scan_justified ..

theorem tallies_count_the_readings (candidates : List Candidate) (ballots : List Ballot) :
    let r := tabulate candidates ballots
    (r.tallies, r.inactive) = (tally r.readings candidates.length, byFate r.readings) := rfl

theorem ballots_are_conserved (candidates : List Candidate) (ballots : List Ballot) :
    (tabulate candidates ballots).tallies.sum + (tabulate candidates ballots).inactive.total = ballots.length := by
  simp only [tabulate, byFate_total]
  induction ballots with
  | nil => simp [tally, votes, List.sum_eq_zero_iff_forall_eq_nat]
  | cons b bs ih =>
    rw [List.map_cons, tally_cons, List.countP_cons, List.length_cons]
    rcases scan_counts candidates b with ⟨fate, none⟩ | ⟨fate, c, some, on⟩
    · rw [none, Option.elim_none, if_pos (decide_eq_true fate)]
      omega
    · have inside : 0 ≤ c ∧ c < candidates.length := by
        have ⟨pos, found⟩ := of_decide_eq_true on
        have : c.toNat < candidates.length := Nat.lt_of_not_le fun le => by simp [List.getElem?_eq_none le] at found
        omega
      rw [some, Option.elim_some, if_pos inside, if_neg (by simp [fate])]
      omega

theorem a_majority_wins (candidates : List Candidate) (ballots : List Ballot) :
    elects (tabulate candidates ballots).tallies (tabulate candidates ballots).winner := majority_elects _

theorem otherwise_the_weakest_goes (candidates : List Candidate) (ballots : List Ballot) :
    let r := tabulate candidates ballots
    if r.winner.isSome ∨ r.tallies.sum = 0 then r.eliminated = none
    else isWeakest candidates r.tallies candidates.length r.eliminated := by
  intro r
  split
  · next h => exact if_pos h
  · next h =>
    rw [show r.eliminated = _ from if_neg h]
    exact weakest_spec ..

theorem transfers_foretell_the_next_round (candidates : List Candidate) (ballots : List Ballot) :
    (tabulate candidates ballots).transfers = (tabulate candidates ballots).eliminated.elim [] fun out =>
      gains (tabulate candidates ballots).tallies (tabulate (without candidates out) ballots).tallies := by
  refine congrArg (Option.elim _ []) (funext fun out => ?_)
  simp only [transfer_gains, tabulate, without, List.length_set]

/-! ## Postcondition and correctness -/

structure Post (count : List Candidate → List Ballot → Round) : Prop where
  reads_each_ballot : ∀ candidates ballots, (count candidates ballots).readings.length = ballots.length
  stops_at_the_first_decisive_rank : ∀ (candidates : List Candidate) (ballots : List Ballot), ∀ i < ballots.length,
    firstStop (decisive candidates ballots[i]!) ballots[i]!.length (count candidates ballots).readings[i]!.rank
  fate_matches_the_marks : ∀ (candidates : List Candidate) (ballots : List Ballot),
    ∀ i < ballots.length, justified ballots[i]! (count candidates ballots).readings[i]!
  tallies_count_the_readings : ∀ candidates ballots,
    let r := count candidates ballots
    (r.tallies, r.inactive) = (tally r.readings candidates.length, byFate r.readings)
  ballots_are_conserved : ∀ candidates ballots,
    (count candidates ballots).tallies.sum + (count candidates ballots).inactive.total = ballots.length
  a_majority_wins : ∀ candidates ballots, elects (count candidates ballots).tallies (count candidates ballots).winner
  otherwise_the_weakest_goes : ∀ candidates ballots,
    let r := count candidates ballots
    if r.winner.isSome ∨ r.tallies.sum = 0 then r.eliminated = none
    else isWeakest candidates r.tallies candidates.length r.eliminated
  transfers_foretell_the_next_round : ∀ candidates ballots,
    (count candidates ballots).transfers = (count candidates ballots).eliminated.elim [] fun out =>
      gains (count candidates ballots).tallies (count (without candidates out) ballots).tallies

theorem correct : Post tabulate :=
  ⟨reads_each_ballot, stops_at_the_first_decisive_rank, fate_matches_the_marks, tallies_count_the_readings,
    ballots_are_conserved, a_majority_wins, otherwise_the_weakest_goes, transfers_foretell_the_next_round⟩

private theorem one_winner {tallies a b} (p : elects tallies a) (q : elects tallies b) : a = b := by
  cases a <;> cases b <;> simp only [elects, decide_eq_true_eq] at p q
  · rfl
  · have := p _ q.1; omega
  · have := q _ p.1; omega
  · next a b => have := (two_le_sum tallies a b).2; congr 1; omega

private theorem one_weakest {candidates tallies n a b} (p : isWeakest candidates tallies n a)
    (q : isWeakest candidates tallies n b) : a = b := by
  cases a <;> cases b <;> simp only [isWeakest, decide_eq_true_eq] at p q
  · rfl
  · cases (p _ q.1).symm.trans q.2.1
  · cases (q _ p.1).symm.trans p.2.1
  · have := p.2.2 _ q.1 q.2.1
    have := q.2.2 _ p.1 p.2.1
    congr 1
    omega

private theorem same_round {f g} (h : Post f) (k : Post g) (cs bs) : f cs bs = g cs bs := by
  have readings (cs) : (f cs bs).readings = (g cs bs).readings := by
    refine List.ext_getElem (by rw [h.reads_each_ballot, k.reads_each_ballot]) fun i u v => ?_
    have lt := k.reads_each_ballot cs bs ▸ v
    rw [← getElem!_pos (f cs bs).readings i u, ← getElem!_pos (g cs bs).readings i v,
      (justified_iff ..).1 (h.fate_matches_the_marks cs bs i lt),
      one_stop ((firstStop_iff ..).1 (h.stops_at_the_first_decisive_rank cs bs i lt))
        ((firstStop_iff ..).1 (k.stops_at_the_first_decisive_rank cs bs i lt))]
    exact ((justified_iff ..).1 (k.fate_matches_the_marks cs bs i lt)).symm
  have tallies (cs) : (f cs bs).tallies = (g cs bs).tallies := by
    rw [(Prod.mk.inj (h.tallies_count_the_readings cs bs)).1, (Prod.mk.inj (k.tallies_count_the_readings cs bs)).1,
      readings]
  have inactive : (f cs bs).inactive = (g cs bs).inactive := by
    rw [(Prod.mk.inj (h.tallies_count_the_readings cs bs)).2, (Prod.mk.inj (k.tallies_count_the_readings cs bs)).2,
      readings]
  have winner := one_winner (tallies cs ▸ h.a_majority_wins cs bs) (k.a_majority_wins cs bs)
  have eliminated : (f cs bs).eliminated = (g cs bs).eliminated := by
    have p := h.otherwise_the_weakest_goes cs bs
    have q := k.otherwise_the_weakest_goes cs bs
    simp only [winner, tallies] at p q
    split at p
    · next c => rw [if_pos c] at q; rw [p, q]
    · next c => rw [if_neg c] at q; exact one_weakest p q
  have transfers : (f cs bs).transfers = (g cs bs).transfers := by
    simp only [h.transfers_foretell_the_next_round, k.transfers_foretell_the_next_round, eliminated, tallies]
  show Round.mk (f cs bs).1 (f cs bs).2 (f cs bs).3 (f cs bs).4 (f cs bs).5 (f cs bs).6 = _
  rw [readings, tallies, inactive, winner, eliminated, transfers]

theorem unique (count : List Candidate → List Ballot → Round) (h : Post count) :
    ∀ candidates ballots, Pre candidates ballots → count candidates ballots = tabulate candidates ballots :=
  fun candidates ballots _ => same_round h correct candidates ballots

/-! ## Imperative version -/

def tabulateImp (candidates : List Candidate) (ballots : List Ballot) : Round := Id.run do
  let mut readings : List Reading := []
  for ballot in ballots do
    readings := readings ++ [scan candidates ballot]
  let tallies := tally readings candidates.length
  let out := loser candidates tallies
  return ⟨readings, tallies, byFate readings, majority tallies, out,
    out.elim [] (transfer candidates ballots)⟩

#guard (tabulateImp [⟨true, 0⟩, ⟨true, 0⟩] [[[0]], [[1], [0]]]).eliminated = some 1

theorem imp_eq (candidates : List Candidate) (ballots : List Ballot) :
    tabulateImp candidates ballots = tabulate candidates ballots := by
  simp [tabulateImp, tabulate, ← List.flatMap_def, ← List.map_eq_flatMap]

end RankedBallots
