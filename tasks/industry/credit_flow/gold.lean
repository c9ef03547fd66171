-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CreditFlow

/-! ## Implementation

The helpers take lists of calls that are newest first. -/

inductive Outcome | badSize | noHeaderCredit | noDataCredit | sent
  deriving DecidableEq

inductive Fate | arrives | repeats | lost | allLost

structure Credits where
  headers : Int
  data : Int
  deriving DecidableEq

structure Status where
  available : Credits
  occupied : Credits
  inFlight : Nat
  deriving DecidableEq

inductive Call where
  | send (size : Int) | consume | report | deliver (fate : Fate) | status

structure Created where
  headers : Nat
  data : Nat

/-- An object is known by the calls made so far. -/
structure Link where
  created : Created
  calls : List Call

/-- True totals, which do not wrap. `limit` is the receiver's, and `known` is the last one that reached the sender. -/
structure Ledger where
  buffer : List Nat
  spent : Credits
  limit : Credits
  known : Credits
  updates : List Credits

def opening (c : Created) : Ledger := ⟨[], ⟨0, 0⟩, ⟨c.headers, c.data⟩, ⟨c.headers, c.data⟩, []⟩

def Credits.plus (c : Credits) (size : Nat) : Credits := ⟨c.headers + 1, c.data + size⟩

def Credits.minus (a b : Credits) : Credits := ⟨a.headers - b.headers, a.data - b.data⟩

def Credits.wrapped (c : Credits) : Credits := ⟨c.headers % 8, c.data % 8⟩

def Ledger.enter (l : Ledger) (answer : Int → Outcome) : Call → Ledger
  | .send size =>
    if answer size = .sent then { l with buffer := l.buffer ++ [size.toNat], spent := l.spent.plus size.toNat } else l
  | .consume => match l.buffer with
    | [] => l
    | size :: rest => { l with buffer := rest, limit := l.limit.plus size }
  | .report => if l.updates.length < 3 then { l with updates := l.updates ++ [l.limit] } else l
  | .deliver fate => match l.updates with
    | [] => l
    | update :: rest => match fate with
      | .arrives => { l with updates := rest, known := update }
      | .repeats => { l with updates := update :: rest, known := update }
      | .lost => { l with updates := rest }
      | .allLost => { l with updates := [] }
  | .status => l

/-- The credits that the sender works out from its wrapping counters. -/
def Ledger.credits (l : Ledger) : Credits := (l.known.wrapped.minus l.spent.wrapped).wrapped

def gate (c : Created) (available : Credits) (size : Int) : Outcome :=
  if size < 0 ∨ c.data < size then .badSize
  else if available.headers = 0 then .noHeaderCredit
  else if available.data < size then .noDataCredit else .sent

def replay (c : Created) : List Call → Ledger
  | [] => opening c
  | call :: earlier =>
    let l := replay c earlier
    l.enter (gate c l.credits) call

def Ledger.nextUpdate (l : Ledger) : Option Credits := if l.updates.length < 3 then some l.limit.wrapped else none

def Ledger.contents (l : Ledger) : Credits := ⟨(l.buffer.length : Nat), (l.buffer.sum : Nat)⟩

def Link.send (k : Link) (size : Int) : Outcome := gate k.created (replay k.created k.calls.reverse).credits size

def Link.consume (k : Link) : Option Nat := (replay k.created k.calls.reverse).buffer.head?

def Link.report (k : Link) : Option Credits := (replay k.created k.calls.reverse).nextUpdate

def Link.status (k : Link) : Status :=
  let l := replay k.created k.calls.reverse
  ⟨l.credits, l.contents, l.updates.length⟩

/-! ## Tests -/

#guard Link.send ⟨⟨2, 5⟩, [.send 4]⟩ 2 = .noDataCredit
#guard Link.consume ⟨⟨2, 5⟩, [.send 4, .send 1]⟩ = some 4
#guard Link.report ⟨⟨2, 7⟩, [.send 3, .consume]⟩ = some ⟨3, 2⟩
#guard Link.status ⟨⟨2, 7⟩, [.send 3, .send 4, .consume, .report, .deliver .arrives]⟩ = ⟨⟨1, 3⟩, ⟨1, 4⟩, 0⟩

/-! ## Precondition -/

def Pre (k : Link) : Prop := k.created.headers < 8 ∧ k.created.data < 8

/-! ## Properties -/

/-- The totals, going by the answers that `send` gave. -/
def totals (answer : Link → Int → Outcome) (c : Created) : List Call → Ledger
  | [] => opening c
  | call :: earlier => (totals answer c earlier).enter (fun size => answer ⟨c, earlier.reverse⟩ size) call

def Ledger.unspent (l : Ledger) : Credits := l.known.minus l.spent

/-- The buffer could take all that the sender may still spend. -/
def Status.fits (s : Status) (c : Created) : Bool :=
  [s.available.headers, s.available.data, c.headers - s.occupied.headers - s.available.headers,
    c.data - s.occupied.data - s.available.data].all (0 ≤ ·)

private def Rising (first last : Credits) : List Credits → Prop
  | [] => first.headers ≤ last.headers ∧ first.data ≤ last.data
  | u :: rest => (first.headers ≤ u.headers ∧ first.data ≤ u.data) ∧ Rising u last rest

private theorem rising_ends {last : Credits} (us) : ∀ first, Rising first last us → Rising first last [] := by
  induction us with
  | nil => exact fun _ h => h
  | cons u us ih => exact fun _ h => ⟨Int.le_trans h.1.1 (ih u h.2).1, Int.le_trans h.1.2 (ih u h.2).2⟩

private theorem rising_plus {last : Credits} (n us) : ∀ first, Rising first last us → Rising first (last.plus n) us := by
  induction us with
  | nil => simp only [Rising, Credits.plus]; intros; omega
  | cons u us ih => exact fun _ h => ⟨h.1, ih u h.2⟩

private theorem rising_report {last : Credits} (us) : ∀ first, Rising first last us → Rising first last (us ++ [last]) := by
  induction us with
  | nil => exact fun _ h => ⟨h, Int.le_refl _, Int.le_refl _⟩
  | cons u us ih => exact fun _ h => ⟨h.1, ih u h.2⟩

private theorem rising_skip {first last u : Credits} {us} (h : Rising first last (u :: us)) : Rising first last us := by
  cases us with
  | nil => exact rising_ends _ _ h
  | cons v us => exact ⟨⟨Int.le_trans h.1.1 h.2.1.1, Int.le_trans h.1.2 h.2.1.2⟩, h.2.2⟩

private def Sound (c : Created) (l : Ledger) : Prop :=
  Rising l.known l.limit l.updates ∧ l.spent.headers ≤ l.known.headers ∧ l.spent.data ≤ l.known.data ∧
    l.limit.headers + (l.buffer.length : Nat) = c.headers + l.spent.headers ∧
    l.limit.data + (l.buffer.sum : Nat) = c.data + l.spent.data

private theorem no_wrap {c : Created} {l} (small : c.headers < 8 ∧ c.data < 8) (h : Sound c l) : l.credits = l.unspent := by
  have ⟨_, _⟩ := rising_ends _ _ h.1
  have := h.2
  simp only [Ledger.credits, Ledger.unspent, Credits.wrapped, Credits.minus, Credits.mk.injEq]
  omega

private theorem sound {c : Created} (small : c.headers < 8 ∧ c.data < 8) (log) : Sound c (replay c log) := by
  induction log with
  | nil => simp [replay, opening, Sound, Rising]
  | cons call log ih =>
    simp only [replay, no_wrap small ih]
    generalize replay c log = l at ih
    have sums := ih.2
    cases call with
    | status => exact ih
    | send size =>
      simp only [Ledger.enter]
      split
      · next ok =>
        have room : 0 ≤ size ∧ l.unspent.headers ≠ 0 ∧ size ≤ l.unspent.data := by
          clear ih sums
          grind [gate]
        refine ⟨ih.1, ?_⟩
        simp only [Ledger.unspent, Credits.minus] at room
        simp only [Credits.plus, List.length_append, List.sum_append, List.length_cons, List.length_nil, List.sum_cons,
          List.sum_nil]
        omega
      · exact ih
    | consume =>
      simp only [Ledger.enter]
      split
      · exact ih
      · next e =>
        refine ⟨rising_plus _ _ _ ih.1, ?_⟩
        simp only [e, List.length_cons, List.sum_cons] at sums
        simp only [Credits.plus]
        omega
    | report =>
      simp only [Ledger.enter]
      split
      · exact ⟨rising_report _ _ ih.1, sums⟩
      · exact ih
    | deliver fate =>
      simp only [Ledger.enter]
      split
      · exact ih
      · next e =>
        have r := ih.1
        rw [e] at r
        cases fate
        · exact ⟨r.2, Int.le_trans sums.1 r.1.1, Int.le_trans sums.2.1 r.1.2, sums.2.2⟩
        · exact ⟨⟨⟨Int.le_refl _, Int.le_refl _⟩, r.2⟩, Int.le_trans sums.1 r.1.1, Int.le_trans sums.2.1 r.1.2, sums.2.2⟩
        · exact ⟨rising_skip r, sums⟩
        · exact ⟨rising_ends _ _ r, sums⟩

private theorem totals_eq {answer : Link → Int → Outcome} {c : Created}
    (same : ∀ log : List Call, totals answer c log = replay c log →
      ∀ size, answer ⟨c, log.reverse⟩ size = gate c (replay c log).credits size) (log) :
    totals answer c log = replay c log := by
  induction log with
  | nil => rfl
  | cons call log ih => simp only [totals, replay, ih, same log ih]

theorem wrapping_loses_nothing (k : Link) (valid : Pre k) :
    (Link.status k).available = (totals Link.send k.created k.calls.reverse).unspent := by
  rw [totals_eq (by simp [Link.send])]
  exact no_wrap valid (sound valid _)

theorem never_overflows (k : Link) (valid : Pre k) : (Link.status k).fits k.created = true := by
  have h := sound valid k.calls.reverse
  have ⟨_, _⟩ := rising_ends _ _ h.1
  have := h.2
  simp only [Status.fits, List.all_eq_true, decide_eq_true_eq]
  simp only [Link.status, no_wrap valid h, Ledger.unspent, Ledger.contents, Credits.minus, List.mem_cons,
    List.not_mem_nil, or_false]
  intros
  omega

theorem sends_iff_credit (k : Link) (size : Int) : Link.send k size = gate k.created (Link.status k).available size := rfl

theorem consumes_oldest (k : Link) : Link.consume k = (totals Link.send k.created k.calls.reverse).buffer.head? := by
  rw [totals_eq (by simp [Link.send])]
  rfl

theorem reports_the_limit (k : Link) : Link.report k = (totals Link.send k.created k.calls.reverse).nextUpdate := by
  rw [totals_eq (by simp [Link.send])]
  rfl

theorem occupied_by_unconsumed (k : Link) :
    (Link.status k).occupied = (totals Link.send k.created k.calls.reverse).contents := by
  rw [totals_eq (by simp [Link.send])]
  rfl

theorem counts_updates (k : Link) :
    (Link.status k).inFlight = (totals Link.send k.created k.calls.reverse).updates.length := by
  rw [totals_eq (by simp [Link.send])]
  rfl

/-! ## Postcondition and correctness -/

structure Post (send : Link → Int → Outcome) (consume : Link → Option Nat) (report : Link → Option Credits)
    (status : Link → Status) : Prop where
  wrapping_loses_nothing : ∀ k, Pre k → (status k).available = (totals send k.created k.calls.reverse).unspent
  never_overflows : ∀ k, Pre k → (status k).fits k.created = true
  sends_iff_credit : ∀ k size, send k size = gate k.created (status k).available size
  consumes_oldest : ∀ k, consume k = (totals send k.created k.calls.reverse).buffer.head?
  reports_the_limit : ∀ k, report k = (totals send k.created k.calls.reverse).nextUpdate
  occupied_by_unconsumed : ∀ k, (status k).occupied = (totals send k.created k.calls.reverse).contents
  counts_updates : ∀ k, (status k).inFlight = (totals send k.created k.calls.reverse).updates.length

theorem correct : Post Link.send Link.consume Link.report Link.status :=
  ⟨wrapping_loses_nothing, never_overflows, sends_iff_credit, consumes_oldest, reports_the_limit,
    occupied_by_unconsumed, counts_updates⟩

theorem unique (send consume report status) (h : Post send consume report status) (k : Link) (valid : Pre k) :
    (∀ size, send k size = Link.send k size) ∧ consume k = Link.consume k ∧ report k = Link.report k ∧
      status k = Link.status k := by
  have logs := @totals_eq send k.created fun log e size => by
    rw [h.sends_iff_credit, h.wrapping_loses_nothing ⟨k.created, log.reverse⟩ valid, no_wrap valid (sound valid log)]
    simp only [List.reverse_reverse, e]
  have state : status k = Link.status k := by
    show Status.mk (status k).available (status k).occupied (status k).inFlight = _
    rw [h.wrapping_loses_nothing k valid, h.occupied_by_unconsumed, h.counts_updates, logs,
      ← no_wrap valid (sound valid _)]
    rfl
  refine ⟨fun size => by rw [h.sends_iff_credit, state, sends_iff_credit], ?_, ?_, state⟩
  · rw [h.consumes_oldest, logs]
    rfl
  · rw [h.reports_the_limit, logs]
    rfl

end CreditFlow
