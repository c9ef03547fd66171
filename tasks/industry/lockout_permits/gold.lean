-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LockoutPermits

/-! ## Implementation -/

inductive Outcome
  | done | noBreakers | unknownBreaker | stillClosed | lockedOut | notInForce | notTheHolder | samePerson
  | holdsTooMany
  deriving DecidableEq

structure Permit where
  holder : Option Int
  breakers : List Int
  deriving DecidableEq

structure Board where
  closed : List Bool
  permits : List Permit
  deriving DecidableEq

inductive Call where
  | operate (breaker : Int) (close : Bool)
  | issue (holder : Int) (breakers : List Int)
  | handOver (number holder successor : Int)
  | cancel (number holder : Int)
  | board

structure Created where
  breakers : Nat

/-- An object is known by the calls made so far. -/
structure PermitDesk where
  created : Created
  calls : List Call

/-- Whether the breaker is closed, if there is such a breaker. -/
def Board.position (b : Board) (breaker : Int) : Option Bool := if breaker < 0 then none else b.closed[breaker.toNat]?

/-- Who holds the permit, if it is in force. -/
def Board.holderOf (b : Board) (number : Int) : Option Int :=
  if number < 0 then none else b.permits[number.toNat]?.bind (·.holder)

def Board.heldBy (b : Board) (person : Int) : Nat := b.permits.countP (·.holder = some person)

def Board.isLocked (b : Board) (breaker : Int) : Bool := b.permits.any fun p => p.holder.isSome ∧ breaker ∈ p.breakers

def Board.screen (b : Board) : Call → Outcome
  | .operate breaker close =>
    if b.position breaker = none then .unknownBreaker else if close ∧ b.isLocked breaker then .lockedOut else .done
  | .issue holder breakers =>
    if breakers = [] then .noBreakers else if none ∈ breakers.map b.position then .unknownBreaker
    else if some true ∈ breakers.map b.position then .stillClosed
    else if 2 ≤ b.heldBy holder then .holdsTooMany else .done
  | .handOver number holder successor =>
    if b.holderOf number = none then .notInForce else if b.holderOf number ≠ some holder then .notTheHolder
    else if successor = holder then .samePerson else if 2 ≤ b.heldBy successor then .holdsTooMany else .done
  | .cancel number holder =>
    if b.holderOf number = none then .notInForce else if b.holderOf number ≠ some holder then .notTheHolder else .done
  | .board => .done

def assign (permits : List Permit) (number : Nat) (holder : Option Int) : List Permit :=
  permits.modify number fun p => ⟨holder, p.breakers⟩

def Board.apply (b : Board) : Call → Board
  | .operate breaker close => ⟨b.closed.set breaker.toNat close, b.permits⟩
  | .issue holder breakers => ⟨b.closed, b.permits ++ [⟨some holder, breakers⟩]⟩
  | .handOver number _ successor => ⟨b.closed, assign b.permits number.toNat (some successor)⟩
  | .cancel number _ => ⟨b.closed, assign b.permits number.toNat none⟩
  | .board => b

def Board.step (b : Board) (call : Call) : Board := if b.screen call = .done then b.apply call else b

def replay (breakers : Nat) (calls : List Call) : Board := calls.foldl Board.step ⟨List.replicate breakers false, []⟩

def PermitDesk.board (d : PermitDesk) : Board := replay d.created.breakers d.calls

def PermitDesk.operate (d : PermitDesk) (breaker : Int) (close : Bool) : Outcome :=
  (replay d.created.breakers d.calls).screen (.operate breaker close)

def PermitDesk.issue (d : PermitDesk) (holder : Int) (breakers : List Int) : Outcome :=
  (replay d.created.breakers d.calls).screen (.issue holder breakers)

def PermitDesk.handOver (d : PermitDesk) (number holder successor : Int) : Outcome :=
  (replay d.created.breakers d.calls).screen (.handOver number holder successor)

def PermitDesk.cancel (d : PermitDesk) (number holder : Int) : Outcome :=
  (replay d.created.breakers d.calls).screen (.cancel number holder)

/-! ## Tests -/

#guard PermitDesk.operate ⟨⟨2⟩, [.issue 7 [0, 1], .issue 8 [1], .cancel 0 7]⟩ 1 true = .lockedOut
#guard PermitDesk.issue ⟨⟨2⟩, [.operate 1 true]⟩ 7 [0, 1] = .stillClosed
#guard PermitDesk.handOver ⟨⟨1⟩, [.issue 7 [0]]⟩ 0 7 7 = .samePerson
#guard PermitDesk.cancel ⟨⟨1⟩, [.issue 7 [0], .handOver 0 7 8]⟩ 0 7 = .notTheHolder
#guard PermitDesk.board ⟨⟨1⟩, [.issue 7 [0], .cancel 0 7, .operate 0 true]⟩ = ⟨[true], [⟨none, [0]⟩]⟩

/-! ## Precondition -/

def Pre (d : PermitDesk) : Prop := d.created.breakers ≤ 6

/-! ## Properties -/

/-- The calls that the desk carried out, newest first, as judged on the board that it showed before each. -/
def carriedOut (board : PermitDesk → Board) (d : PermitDesk) : List Call :=
  (d.calls.zipIdx.reverse.filter fun c => (board ⟨d.created, d.calls.take c.2⟩).screen c.1 = .done).map (·.1)

def Call.moves (breaker : Nat) : Call → Option Bool
  | .operate i close => if i = breaker then some close else none
  | _ => none

def Call.issues : Call → Option Permit
  | .issue holder breakers => some ⟨some holder, breakers⟩
  | _ => none

/-- Who holds the permit after this call, if the call hands it over or cancels it. -/
def Call.passes (number : Nat) : Call → Option (Option Int)
  | .handOver n _ successor => if n = number then some (some successor) else none
  | .cancel n _ => if n = number then some none else none
  | _ => none

/-- Each breaker stands as it was last operated, and is open if it never was. -/
def positions (breakers : Nat) (done : List Call) : List Bool :=
  (List.range breakers).map fun i => (done.findSome? (·.moves i)).getD false

/-- The permits in order of issue, each with the holder that its latest hand-over or cancellation left. -/
def register (done : List Call) : List Permit :=
  (done.filterMap Call.issues).reverse.mapIdx fun n p => ⟨(done.findSome? (·.passes n)).getD p.holder, p.breakers⟩

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem replay_snoc (n calls call) : replay n (calls ++ [call]) = (replay n calls).step call := by
  simp [replay]

private theorem carriedOut_snoc (board created calls call) : carriedOut board ⟨created, calls ++ [call]⟩ =
    if (board ⟨created, calls⟩).screen call = .done then call :: carriedOut board ⟨created, calls⟩
    else carriedOut board ⟨created, calls⟩ := by
  simp only [carriedOut, List.zipIdx_append, List.reverse_append, List.filter_append]
  rw [List.filter_congr (l := calls.zipIdx.reverse)
    (q := fun c => (board ⟨created, calls.take c.2⟩).screen c.1 = .done) fun (c, i) m => by
      rw [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]]
  split <;> simp [*]

/-- What has been checked of a call that is carried out. -/
private def Allowed (b : Board) : Call → Prop
  | .operate i close => 0 ≤ i ∧ (close = true → b.isLocked i = false)
  | .issue holder breakers => (∀ i ∈ breakers, b.position i = some false) ∧ b.heldBy holder < 2
  | .handOver n holder successor => b.holderOf n = some holder ∧ b.heldBy successor < 2
  | .cancel n holder => b.holderOf n = some holder
  | .board => True

private theorem allowed {b : Board} {call} (h : b.screen call = .done) : Allowed b call := by
  cases call <;> simp only [Board.screen, Allowed] at h ⊢
  case operate => grind [Board.position]
  case issue holder breakers =>
    refine ⟨fun i m => ?_, by grind⟩
    have listed := List.mem_map_of_mem (f := b.position) m
    generalize breakers.map b.position = all at h listed
    rcases e : b.position i with _ | _ | _ <;> grind
  all_goals grind

private theorem in_force {b : Board} {n holder} (h : b.holderOf n = some holder) :
    0 ≤ n ∧ ∃ p, b.permits[n.toNat]? = some p ∧ p.holder = some holder := by
  unfold Board.holderOf at h
  split at h
  · cases h
  · exact ⟨by omega, Option.bind_eq_some_iff.1 h⟩

private theorem replay_induction {P : List Call → Board → Prop} (d : PermitDesk)
    (start : P [] ⟨List.replicate d.created.breakers false, []⟩)
    (next : ∀ done b call, Allowed b call → P done b → P (call :: done) (b.apply call)) :
    P (carriedOut (fun d => replay d.created.breakers d.calls) d) (replay d.created.breakers d.calls) := by
  obtain ⟨created, calls⟩ := d
  induction calls using snoc_induction with
  | nil => exact start
  | snoc calls call ih =>
    simp only [carriedOut_snoc, replay_snoc, Board.step]
    split
    · next h => exact next _ _ _ (allowed h) (ih start)
    · exact ih start

private theorem mem_assign {permits n holder} {p : Permit} (m : p ∈ assign permits n holder) :
    p ∈ permits ∨ ∃ q, permits[n]? = some q ∧ p.breakers = q.breakers := by
  obtain ⟨k, e⟩ := List.getElem?_of_mem m
  rw [assign, List.getElem?_modify] at e
  obtain ⟨q, old, e⟩ := Option.map_eq_some_iff.1 e
  have := List.mem_of_getElem? old
  grind

private theorem count_assign (permits : List Permit) (n holder) (person : Int) :
    (assign permits n holder).countP (·.holder = some person) ≤
      permits.countP (·.holder = some person) + if holder = some person then 1 else 0 := by
  unfold assign
  induction permits generalizing n with
  | nil => simp
  | cons p rest ih =>
    cases n with
    | zero => simp only [List.modify_zero_cons, List.countP_cons, decide_eq_true_eq]; omega
    | succ n => have := ih n; simp only [List.modify_succ_cons, List.countP_cons]; omega

private theorem register_pass {done call} {n : Nat} {holder} (quiet : call.issues = none)
    (passes : ∀ k, call.passes k = if n = k then some holder else none) :
    assign (register done) n holder = register (call :: done) := by
  refine List.ext_getElem? fun k => ?_
  simp only [assign, register, List.getElem?_modify, List.getElem?_mapIdx, List.filterMap_cons, quiet,
    List.findSome?_cons, passes]
  cases (done.filterMap Call.issues).reverse[k]? <;> by_cases e : n = k <;> simp [e]

theorem permitted_breakers_stay_open (d : PermitDesk) :
    ∀ p ∈ (PermitDesk.board d).permits, p.holder.isSome →
      ∀ i ∈ p.breakers, (PermitDesk.board d).position i = some false := by
  refine replay_induction (P := fun _ b => ∀ p ∈ b.permits, p.holder.isSome → ∀ i ∈ p.breakers,
    b.position i = some false) d (by simp) fun _ b call ok ih p m held i named => ?_
  have kept {n old new} (h : b.holderOf n = some old) (m : p ∈ assign b.permits n.toNat new) :
      b.position i = some false := by
    obtain m | ⟨q, at_n, same⟩ := mem_assign m
    · exact ih p m held i named
    · obtain ⟨_, r, e, holder⟩ := in_force h
      cases at_n.symm.trans e
      exact ih q (List.mem_of_getElem? e) (by simp [holder]) i (same ▸ named)
  cases call with
  | operate j close =>
    have was := ih p m held i named
    have locked : b.isLocked i = true := List.any_eq_true.2 ⟨p, m, decide_eq_true ⟨held, named⟩⟩
    have apart : close = true → j ≠ i := fun c e => by simp [← e, ok.2 c] at locked
    have sign := ok.1
    clear kept ih ok locked m
    simp only [Board.position, Board.apply] at was ⊢
    grind
  | issue holder breakers =>
    obtain m | m := List.mem_append.1 m
    · exact ih p m held i named
    · cases List.mem_singleton.1 m
      exact ok.1 i named
  | handOver => exact kept ok.1 m
  | cancel => exact kept ok m
  | board => exact ih p m held i named

theorem nobody_holds_too_many (d : PermitDesk) (person : Int) : (PermitDesk.board d).heldBy person ≤ 2 := by
  refine replay_induction (P := fun _ b => b.heldBy person ≤ 2) d (Nat.zero_le _) fun _ b call ok ih => ?_
  cases call with
  | issue holder breakers =>
    have room := ok.2
    by_cases e : holder = person <;> simp [Board.heldBy, Board.apply, e] at room ih ⊢ <;> omega
  | handOver n _ successor =>
    refine Nat.le_trans (count_assign ..) ?_
    split
    · next e => cases e; exact ok.2
    · exact ih
  | cancel => exact Nat.le_trans (count_assign ..) ih
  | _ => exact ih

theorem breakers_move_only_when_operated (d : PermitDesk) :
    (PermitDesk.board d).closed = positions d.created.breakers (carriedOut PermitDesk.board d) := by
  refine replay_induction (P := fun done b => b.closed = positions d.created.breakers done) d
    (by simp [positions, List.map_const']) fun done b call ok ih => ?_
  cases call with
  | operate j close =>
    obtain ⟨j, rfl⟩ := Int.eq_ofNat_of_zero_le ok.1
    simp only [Board.apply, ih]
    refine List.ext_getElem (by simp [positions]) fun i _ _ => ?_
    by_cases e : j = i <;> simp [positions, Call.moves, Int.natCast_inj, e]
  | _ => exact ih

theorem permits_are_all_accounted_for (d : PermitDesk) :
    (PermitDesk.board d).permits = register (carriedOut PermitDesk.board d) := by
  refine (replay_induction (P := fun done b => b.permits = register done ∧
    ∀ n, b.permits.length ≤ n → done.findSome? (·.passes n) = none) d ⟨rfl, fun _ _ => rfl⟩
    fun done b call ok ⟨ih, fresh⟩ => ?_).1
  have pass {n old new} {call : Call} (h : b.holderOf n = some old) (quiet : call.issues = none)
      (passes : ∀ k : Nat, call.passes k = if n = k then some new else none) :
      assign b.permits n.toNat new = register (call :: done) ∧
        ∀ k, (assign b.permits n.toNat new).length ≤ k → (call :: done).findSome? (·.passes k) = none := by
    obtain ⟨sign, _, e, _⟩ := in_force h
    have small := (List.getElem?_eq_some_iff.1 e).1
    refine ⟨ih ▸ register_pass quiet fun k => ?_, fun k big => ?_⟩
    · simp only [passes, show n = k ↔ n.toNat = k by omega]
    · rw [assign, List.length_modify] at big
      rw [List.findSome?_cons, passes, if_neg (by omega)]
      exact fresh k big
  cases call with
  | issue holder breakers =>
    refine ⟨?_, fun n big => fresh n (Nat.le_trans (by simp [Board.apply]) big)⟩
    have new := fresh (done.filterMap Call.issues).reverse.length (by simp [ih, register])
    show _ = (⟨some holder, breakers⟩ :: done.filterMap Call.issues).reverse.mapIdx
      fun n (p : Permit) => Permit.mk ((done.findSome? (·.passes n)).getD p.holder) p.breakers
    rw [List.reverse_cons, List.mapIdx_concat, new]
    exact congrArg (· ++ _) ih
  | handOver => exact pass ok.1 rfl fun _ => rfl
  | cancel => exact pass ok rfl fun _ => rfl
  | _ => exact ⟨ih, fresh⟩

theorem closes_unless_locked (d : PermitDesk) (breaker : Int) (close : Bool) :
    PermitDesk.operate d breaker close =
      if (PermitDesk.board d).position breaker = none then .unknownBreaker
      else if close ∧ (PermitDesk.board d).isLocked breaker then .lockedOut else .done := rfl

theorem issues_only_after_isolation (d : PermitDesk) (holder : Int) (breakers : List Int) :
    PermitDesk.issue d holder breakers =
      if breakers = [] then .noBreakers
      else if none ∈ breakers.map (PermitDesk.board d).position then .unknownBreaker
      else if some true ∈ breakers.map (PermitDesk.board d).position then .stillClosed
      else if 2 ≤ (PermitDesk.board d).heldBy holder then .holdsTooMany else .done := rfl

theorem only_the_holder_hands_over (d : PermitDesk) (number holder successor : Int) :
    PermitDesk.handOver d number holder successor =
      if (PermitDesk.board d).holderOf number = none then .notInForce
      else if (PermitDesk.board d).holderOf number ≠ some holder then .notTheHolder
      else if successor = holder then .samePerson
      else if 2 ≤ (PermitDesk.board d).heldBy successor then .holdsTooMany else .done := rfl

theorem only_the_holder_cancels (d : PermitDesk) (number holder : Int) :
    PermitDesk.cancel d number holder =
      if (PermitDesk.board d).holderOf number = none then .notInForce
      else if (PermitDesk.board d).holderOf number ≠ some holder then .notTheHolder else .done := rfl

/-! ## Postcondition and correctness -/

structure Post (operate : PermitDesk → Int → Bool → Outcome) (issue : PermitDesk → Int → List Int → Outcome)
    (handOver : PermitDesk → Int → Int → Int → Outcome) (cancel : PermitDesk → Int → Int → Outcome)
    (board : PermitDesk → Board) : Prop where
  permitted_breakers_stay_open : ∀ d,
    ∀ p ∈ (board d).permits, p.holder.isSome → ∀ i ∈ p.breakers, (board d).position i = some false
  nobody_holds_too_many : ∀ d person, (board d).heldBy person ≤ 2
  breakers_move_only_when_operated : ∀ d, (board d).closed = positions d.created.breakers (carriedOut board d)
  permits_are_all_accounted_for : ∀ d, (board d).permits = register (carriedOut board d)
  closes_unless_locked : ∀ d breaker close, operate d breaker close =
    if (board d).position breaker = none then .unknownBreaker
    else if close ∧ (board d).isLocked breaker then .lockedOut else .done
  issues_only_after_isolation : ∀ d holder breakers, issue d holder breakers =
    if breakers = [] then .noBreakers
    else if none ∈ breakers.map (board d).position then .unknownBreaker
    else if some true ∈ breakers.map (board d).position then .stillClosed
    else if 2 ≤ (board d).heldBy holder then .holdsTooMany else .done
  only_the_holder_hands_over : ∀ d number holder successor, handOver d number holder successor =
    if (board d).holderOf number = none then .notInForce
    else if (board d).holderOf number ≠ some holder then .notTheHolder
    else if successor = holder then .samePerson
    else if 2 ≤ (board d).heldBy successor then .holdsTooMany else .done
  only_the_holder_cancels : ∀ d number holder, cancel d number holder =
    if (board d).holderOf number = none then .notInForce
    else if (board d).holderOf number ≠ some holder then .notTheHolder else .done

theorem correct : Post PermitDesk.operate PermitDesk.issue PermitDesk.handOver PermitDesk.cancel PermitDesk.board :=
  ⟨permitted_breakers_stay_open, nobody_holds_too_many, breakers_move_only_when_operated,
    permits_are_all_accounted_for, closes_unless_locked, issues_only_after_isolation, only_the_holder_hands_over,
    only_the_holder_cancels⟩

theorem unique (operate issue handOver cancel board) (h : Post operate issue handOver cancel board) :
    (∀ d i close, operate d i close = PermitDesk.operate d i close) ∧
      (∀ d holder breakers, issue d holder breakers = PermitDesk.issue d holder breakers) ∧
      (∀ d n holder successor, handOver d n holder successor = PermitDesk.handOver d n holder successor) ∧
      (∀ d n holder, cancel d n holder = PermitDesk.cancel d n holder) ∧ ∀ d, board d = PermitDesk.board d := by
  have same {d} (e : carriedOut board d = carriedOut PermitDesk.board d) : board d = d.board := by
    show Board.mk (board d).closed (board d).permits = ⟨d.board.closed, d.board.permits⟩
    rw [h.breakers_move_only_when_operated, h.permits_are_all_accounted_for, breakers_move_only_when_operated,
      permits_are_all_accounted_for, e]
  have boards (d) : board d = d.board := by
    obtain ⟨created, calls⟩ := d
    apply same
    induction calls using snoc_induction with
    | nil => rfl
    | snoc calls call ih => rw [carriedOut_snoc, carriedOut_snoc, ih, same ih]
  refine ⟨?_, ?_, ?_, ?_, boards⟩ <;> intros
  · rw [h.closes_unless_locked, boards, closes_unless_locked]
  · rw [h.issues_only_after_isolation, boards, issues_only_after_isolation]
  · rw [h.only_the_holder_hands_over, boards, only_the_holder_hands_over]
  · rw [h.only_the_holder_cancels, boards, only_the_holder_cancels]

end LockoutPermits
