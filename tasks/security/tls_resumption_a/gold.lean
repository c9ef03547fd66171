-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TlsResumption

/-! ## Implementation -/

structure Certificate where
  subject : Int
  serial : Int
  deriving DecidableEq

structure Ticket where
  subject : Option Int
  serial : Option Int
  renewals : Nat
  replaces : Option Int
  deriving DecidableEq

structure Admission where
  subject : Option Int
  ticket : Nat
  deriving DecidableEq

inductive Call where
  | connect (certificate : Option Certificate) | resume (number : Int) | revoke (serial : Int) | tickets
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure SessionCache where
  created : Created
  calls : List Call

def clean (calls : List Call) (serial : Option Int) : Bool := serial.all fun n => .revoke n ∉ calls

/-- The ticket with this number, if it may still be used. -/
def usable (calls : List Call) (book : List Ticket) (number : Int) : Option Ticket :=
  book[number.toNat]?.filter fun old =>
    0 ≤ number && book.all (·.replaces ≠ some number) && old.renewals < 3 && clean calls old.serial

/-- The ticket that a call earns after the earlier calls. -/
def earned (calls : List Call) (book : List Ticket) : Call → Option Ticket
  | .connect c => if clean calls (c.map (·.serial)) then some ⟨c.map (·.subject), c.map (·.serial), 0, none⟩ else none
  | .resume number => (usable calls book number).map fun old => ⟨old.subject, none, old.renewals + 1, some number⟩
  | _ => none

def state (calls : List Call) : List Call × List Ticket :=
  calls.foldl (fun s call => (s.1 ++ [call], s.2 ++ (earned s.1 s.2 call).toList)) ([], [])

def SessionCache.connect (t : SessionCache) (certificate : Option Certificate) : Option Admission :=
  if clean t.calls (certificate.map (·.serial)) then some ⟨certificate.map (·.subject), (state t.calls).2.length⟩
  else none

def SessionCache.resume (t : SessionCache) (number : Int) : Option Admission :=
  let book := (state t.calls).2
  (usable t.calls book number).map fun old => ⟨old.subject, book.length⟩

def SessionCache.tickets (t : SessionCache) : List Ticket := (state t.calls).2

/-! ## Tests -/

#guard SessionCache.connect ⟨⟨⟩, [.revoke 5]⟩ (some ⟨1, 5⟩) = none
#guard SessionCache.resume ⟨⟨⟩, [.connect (some ⟨1, 5⟩)]⟩ 0 = some ⟨some 1, 1⟩
#guard SessionCache.tickets ⟨⟨⟩, [.connect none, .resume 0]⟩ = [⟨none, none, 0, none⟩, ⟨none, none, 1, some 0⟩]

/-! ## Properties -/

/-- A guest, or a subject that has shown a certificate which is not revoked. -/
def vouchedFor (calls : List Call) (a : Admission) : Bool :=
  a.subject.all fun subject => calls.any fun
    | .connect (some c) => c.subject = subject && clean calls (some c.serial)
    | _ => false

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem book_snoc (calls call) :
    (state (calls ++ [call])).2 = (state calls).2 ++ (earned calls (state calls).2 call).toList := by
  have next (calls call) : state (calls ++ [call]) =
      ((state calls).1 ++ [call], (state calls).2 ++ (earned (state calls).1 (state calls).2 call).toList) := by
    simp [state]
  have past : (state calls).1 = calls := by
    induction calls using snoc_induction with
    | nil => rfl
    | snoc calls call ih => rw [next, ih]
  rw [next, past]

/-- A ticket that was renewed before the revocation still works after it. -/
theorem insecure : ∃ (t : SessionCache) (number : Int),
    ¬ (SessionCache.resume t number).all (vouchedFor t.calls) = true :=
  ⟨⟨⟨⟩, [.connect (some ⟨1, 5⟩), .resume 0, .revoke 5]⟩, 1, by decide⟩

theorem connects_unless_revoked (t : SessionCache) (certificate : Option Certificate) :
    SessionCache.connect t certificate = if clean t.calls (certificate.map (·.serial)) then
      some ⟨certificate.map (·.subject), (SessionCache.tickets t).length⟩ else none := rfl

theorem resumes_with_a_usable_ticket (t : SessionCache) (number : Int) :
    SessionCache.resume t number =
      (usable t.calls (SessionCache.tickets t) number).map fun old => ⟨old.subject, (SessionCache.tickets t).length⟩ :=
  rfl

theorem each_admission_adds_its_ticket (t : SessionCache) :
    SessionCache.tickets t = t.calls.getLast?.elim [] fun call =>
      SessionCache.tickets ⟨t.created, t.calls.dropLast⟩ ++
        (earned t.calls.dropLast (SessionCache.tickets ⟨t.created, t.calls.dropLast⟩) call).toList := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [SessionCache.tickets, book_snoc]

/-! ## Postcondition and correctness -/

structure Post (connect : SessionCache → Option Certificate → Option Admission)
    (resume : SessionCache → Int → Option Admission) (tickets : SessionCache → List Ticket) : Prop where
  connects_unless_revoked : ∀ t certificate, connect t certificate = if clean t.calls (certificate.map (·.serial)) then
    some ⟨certificate.map (·.subject), (tickets t).length⟩ else none
  resumes_with_a_usable_ticket : ∀ t number,
    resume t number = (usable t.calls (tickets t) number).map fun old => ⟨old.subject, (tickets t).length⟩
  each_admission_adds_its_ticket : ∀ t, tickets t = t.calls.getLast?.elim [] fun call =>
    tickets ⟨t.created, t.calls.dropLast⟩ ++
      (earned t.calls.dropLast (tickets ⟨t.created, t.calls.dropLast⟩) call).toList

theorem correct : Post SessionCache.connect SessionCache.resume SessionCache.tickets :=
  ⟨connects_unless_revoked, resumes_with_a_usable_ticket, each_admission_adds_its_ticket⟩

theorem unique (connect resume tickets) (h : Post connect resume tickets) :
    (∀ t c, connect t c = SessionCache.connect t c) ∧ (∀ t n, resume t n = SessionCache.resume t n) ∧
      ∀ t, tickets t = SessionCache.tickets t := by
  have same (t) : tickets t = SessionCache.tickets t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact h.each_admission_adds_its_ticket _
    | snoc calls call ih =>
      rw [h.each_admission_adds_its_ticket, each_admission_adds_its_ticket]
      simp only [List.dropLast_concat, ih]
  exact ⟨fun t c => by rw [h.connects_unless_revoked, connects_unless_revoked, same],
    fun t n => by rw [h.resumes_with_a_usable_ticket, resumes_with_a_usable_ticket, same], same⟩

end TlsResumption
