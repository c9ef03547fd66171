-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ControlledRegister

/-! ## Implementation -/

inductive Kind | receipt | issue | reversal | check
  deriving DecidableEq, Inhabited

inductive Outcome | recorded | unwitnessed | invalid | alreadyReversed | closed | ownLine | onHold | short
  deriving DecidableEq

structure Line where
  kind : Kind
  drug : Int
  change : Int
  balance : Int
  signer : Int
  witness : Option Int
  reverses : Option Int
  deriving DecidableEq, Inhabited

inductive Call where
  | receive (drug quantity signer : Int)
  | issue (drug quantity signer witness : Int)
  | reverse (number signer witness : Int)
  | checkStock (drug counted signer witness : Int)
  | lines

structure Created

/-- An object is known by the calls made so far. -/
structure Register where
  created : Created
  calls : List Call

def stock (book : List Line) (drug : Int) : Int := (book.map fun l => if l.drug = drug then l.change else 0).sum

def issuing (book : List Line) (drug quantity signer witness : Int) : Outcome :=
  if witness = signer then .unwitnessed else if quantity ≤ 0 then .invalid
  else if (book.reverse.find? fun l => l.kind = .check ∧ l.drug = drug).any (·.change ≠ 0) then .onHold
  else if stock book drug < quantity then .short else .recorded

def reversing (book : List Line) (number signer witness : Int) : Outcome :=
  let line := book.getD number.toNat default
  if witness = signer then .unwitnessed
  else if number < 0 ∨ book.length ≤ number ∨ line.kind = .reversal ∨ line.kind = .check then .invalid
  else if number ∈ book.filterMap (·.reverses) then .alreadyReversed
  else if (book.drop number.toNat).any fun l => l.kind = .check ∧ l.drug = line.drug then .closed
  else if witness = line.signer then .ownLine
  else if stock book line.drug < line.change then .short else .recorded

def checking (counted signer witness : Int) : Outcome :=
  if witness = signer then .unwitnessed else if counted < 0 then .invalid else .recorded

/-- The line that a call adds, if it is accepted. -/
def written (book : List Line) : Call → Option Line
  | .receive d q s => if 0 < q then some ⟨.receipt, d, q, stock book d + q, s, none, none⟩ else none
  | .issue d q s w =>
    if issuing book d q s w = .recorded then some ⟨.issue, d, -q, stock book d - q, s, some w, none⟩ else none
  | .reverse n s w =>
    let l := book.getD n.toNat default
    if reversing book n s w = .recorded then
      some ⟨.reversal, l.drug, -l.change, stock book l.drug - l.change, s, some w, some n⟩
    else none
  | .checkStock d c s w =>
    if checking c s w = .recorded then some ⟨.check, d, c - stock book d, c, s, some w, none⟩ else none
  | .lines => none

def bookOf (calls : List Call) : List Line := calls.foldl (fun book call => book ++ (written book call).toList) []

def Register.issue (t : Register) (drug quantity signer witness : Int) : Outcome :=
  issuing (bookOf t.calls) drug quantity signer witness

def Register.reverse (t : Register) (number signer witness : Int) : Outcome :=
  reversing (bookOf t.calls) number signer witness

def Register.checkStock (_t : Register) (_drug counted signer witness : Int) : Outcome :=
  checking counted signer witness

def Register.lines (t : Register) : List Line := bookOf t.calls

/-! ## Tests -/

#guard Register.issue ⟨⟨⟩, [.receive 1 5 7]⟩ 1 6 7 8 = .short
#guard Register.reverse ⟨⟨⟩, [.receive 1 5 7, .checkStock 1 5 7 8]⟩ 0 7 8 = .closed
#guard Register.checkStock ⟨⟨⟩, []⟩ 1 0 7 7 = .unwitnessed
#guard (Register.lines ⟨⟨⟩, [.receive 1 5 7, .issue 1 2 7 8, .reverse 1 7 8]⟩).map (·.balance) = [5, 3, 5]

/-! ## Properties -/

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem book_snoc (calls call) :
    bookOf (calls ++ [call]) = bookOf calls ++ (written (bookOf calls) call).toList := by simp [bookOf]

private theorem book_induction {P : List Line → Prop} (nil : P [])
    (next : ∀ book call l, written book call = some l → P book → P (book ++ [l])) (calls) : P (bookOf calls) := by
  induction calls using snoc_induction with
  | nil => exact nil
  | snoc calls call ih =>
    rw [book_snoc]
    cases e : written (bookOf calls) call with
    | none => simpa using ih
    | some l => exact next _ _ _ e ih

private theorem passes {p : Prop} [Decidable p] {a b : Outcome} (h : (if p then a else b) = .recorded)
    (ne : a ≠ .recorded := by decide) : ¬ p ∧ b = .recorded := by
  split at h
  · exact (ne h).elim
  · exact ⟨‹_›, h⟩

private theorem written_spec {book call l} (e : written book call = some l) :
    l.balance = stock book l.drug + l.change ∧ (0 ≤ stock book l.drug → 0 ≤ l.balance) ∧
      (l.kind = .receipt || l.witness.any (· ≠ l.signer)) = true ∧
      ∀ n, l.reverses = some n → n ∉ book.filterMap (·.reverses) := by
  cases call <;> simp only [written, Option.ite_none_right_eq_some, Option.some.injEq, reduceCtorEq] at e
  all_goals obtain ⟨ok, rfl⟩ := e; dsimp only
  · exact ⟨rfl, by omega, rfl, nofun⟩
  · have ⟨other, ok⟩ := passes ok
    have enough := (passes (passes (passes ok).2).2).1
    exact ⟨by omega, by omega, by simpa using other, nofun⟩
  · have ⟨other, ok⟩ := passes ok
    have ⟨fresh, ok⟩ := passes (passes ok).2
    have enough := (passes (passes (passes ok).2).2).1
    exact ⟨by omega, by omega, by simpa using other, fun _ e => Option.some.inj e ▸ fresh⟩
  · have ⟨other, ok⟩ := passes ok
    have counted := (passes ok).1
    exact ⟨by omega, by omega, by simpa using other, nofun⟩

private theorem solvent (calls) : (∀ d, 0 ≤ stock (bookOf calls) d) ∧ ∀ l ∈ bookOf calls, 0 ≤ l.balance := by
  refine book_induction (P := fun book => (∀ d, 0 ≤ stock book d) ∧ ∀ l ∈ book, 0 ≤ l.balance)
    ⟨fun _ => Int.le_refl 0, nofun⟩ (fun book _ l e ih => ?_) calls
  have ⟨sum, keeps, _⟩ := written_spec e
  have positive := keeps (ih.1 _)
  refine ⟨fun d => ?_, List.forall_mem_append.2 ⟨ih.2, by simpa using positive⟩⟩
  rw [show stock (book ++ [l]) d = stock book d + if l.drug = d then l.change else 0 by simp [stock]]
  split
  · next same => subst same; omega
  · simpa using ih.1 d

theorem only_accepted_lines_are_added (t : Register) :
    Register.lines t = t.calls.getLast?.elim [] fun call =>
      Register.lines ⟨t.created, t.calls.dropLast⟩ ++
        (written (Register.lines ⟨t.created, t.calls.dropLast⟩) call).toList := by
  obtain ⟨k, calls⟩ := t
  induction calls using snoc_induction with
  | nil => rfl
  | snoc calls call _ => simp [Register.lines, book_snoc]

theorem balances_add_up (t : Register) :
    (Register.lines t).zipIdx.all fun p => p.1.balance = stock ((Register.lines t).take p.2) p.1.drug + p.1.change := by
  simp only [List.all_eq_true, decide_eq_true_eq]
  refine book_induction (P := fun book => ∀ p ∈ book.zipIdx, p.1.balance = stock (book.take p.2) p.1.drug + p.1.change)
    nofun (fun book _ l e ih => ?_) t.calls
  rw [List.zipIdx_append]
  refine List.forall_mem_append.2 ⟨fun (x, i) m => ?_, by simpa using (written_spec e).1⟩
  rw [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' m).1)]
  exact ih _ m

theorem never_negative (t : Register) : ∀ l ∈ Register.lines t, 0 ≤ l.balance := (solvent t.calls).2

theorem witnessed_by_another (t : Register) :
    (Register.lines t).all fun l => l.kind = .receipt || l.witness.any (· ≠ l.signer) := by
  refine book_induction (P := fun book => book.all fun l => l.kind = .receipt || l.witness.any (· ≠ l.signer))
    rfl (fun book _ l e ih => ?_) t.calls
  rw [List.all_append, ih, List.all_cons, (written_spec e).2.2.1]
  rfl

theorem reversed_at_most_once (t : Register) : ((Register.lines t).filterMap (·.reverses)).Nodup := by
  refine book_induction (P := fun book => (book.filterMap (·.reverses)).Nodup) .nil (fun book _ l e ih => ?_) t.calls
  rw [List.filterMap_append, List.nodup_append]
  refine ⟨ih, ?_, fun a m b n same => (written_spec e).2.2.2 b (by simpa using n) (same ▸ m)⟩
  cases r : l.reverses <;> simp [r]

theorem issue_needs_stock (t : Register) (drug quantity signer witness : Int) :
    Register.issue t drug quantity signer witness = issuing (Register.lines t) drug quantity signer witness := rfl

theorem reversal_needs_an_open_line (t : Register) (number signer witness : Int) :
    Register.reverse t number signer witness = reversing (Register.lines t) number signer witness := rfl

theorem any_witnessed_count_is_taken (t : Register) (drug counted signer witness : Int) :
    Register.checkStock t drug counted signer witness = checking counted signer witness := rfl

/-! ## Postcondition and correctness -/

structure Post (issue : Register → Int → Int → Int → Int → Outcome) (reverse : Register → Int → Int → Int → Outcome)
    (checkStock : Register → Int → Int → Int → Int → Outcome) (lines : Register → List Line) : Prop where
  only_accepted_lines_are_added : ∀ t, lines t = t.calls.getLast?.elim [] fun call =>
    lines ⟨t.created, t.calls.dropLast⟩ ++ (written (lines ⟨t.created, t.calls.dropLast⟩) call).toList
  balances_add_up : ∀ t, (lines t).zipIdx.all fun p => p.1.balance = stock ((lines t).take p.2) p.1.drug + p.1.change
  never_negative : ∀ t, ∀ l ∈ lines t, 0 ≤ l.balance
  witnessed_by_another : ∀ t, (lines t).all fun l => l.kind = .receipt || l.witness.any (· ≠ l.signer)
  reversed_at_most_once : ∀ t, ((lines t).filterMap (·.reverses)).Nodup
  issue_needs_stock : ∀ t drug quantity signer witness,
    issue t drug quantity signer witness = issuing (lines t) drug quantity signer witness
  reversal_needs_an_open_line : ∀ t number signer witness,
    reverse t number signer witness = reversing (lines t) number signer witness
  any_witnessed_count_is_taken : ∀ t drug counted signer witness,
    checkStock t drug counted signer witness = checking counted signer witness

theorem correct : Post Register.issue Register.reverse Register.checkStock Register.lines :=
  ⟨only_accepted_lines_are_added, balances_add_up, never_negative, witnessed_by_another, reversed_at_most_once,
    issue_needs_stock, reversal_needs_an_open_line, any_witnessed_count_is_taken⟩

theorem unique (issue reverse checkStock lines) (h : Post issue reverse checkStock lines) :
    (∀ t d q s w, issue t d q s w = Register.issue t d q s w) ∧
      (∀ t n s w, reverse t n s w = Register.reverse t n s w) ∧
      (∀ t d c s w, checkStock t d c s w = Register.checkStock t d c s w) ∧ ∀ t, lines t = Register.lines t := by
  have same (t) : lines t = Register.lines t := by
    obtain ⟨k, calls⟩ := t
    induction calls using snoc_induction with
    | nil => exact h.only_accepted_lines_are_added _
    | snoc calls call ih =>
      rw [h.only_accepted_lines_are_added, only_accepted_lines_are_added]
      simp only [List.dropLast_concat, ih]
  exact ⟨fun t _ _ _ _ => by rw [h.issue_needs_stock, same]; rfl,
    fun t _ _ _ => by rw [h.reversal_needs_an_open_line, same]; rfl, h.any_witnessed_count_is_taken, same⟩

end ControlledRegister
