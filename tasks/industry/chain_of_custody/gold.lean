-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ChainOfCustody

/-! ## Implementation -/

inductive Outcome | done | sealMismatch | unknownItem | notHolder | inTransit | sameOfficer | notAwaited | oldSeal
  deriving DecidableEq

structure Link where
  giver : Int
  receiver : Int
  expected : Int
  found : Int
  deriving DecidableEq

structure Record where
  collector : Int
  holder : Int
  awaited : Option Int
  tag : Int
  chain : List Link
  intact : Bool
  deriving DecidableEq

inductive Call where
  | collect (item officer tag : Int)
  | release (item officer : Int) (receiver : Option Int)
  | receive (item officer found : Int)
  | reseal (item officer tag : Int)
  | record (item : Int)
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Register where
  created : Created
  calls : List Call

def Record.onRelease (r : Record) (officer : Int) (receiver : Option Int) : Outcome :=
  if r.holder ≠ officer then .notHolder
  else if receiver ≠ none ∧ r.awaited ≠ none then .inTransit
  else if receiver = some officer then .sameOfficer else .done

def Record.onReceipt (r : Record) (officer found : Int) : Outcome :=
  if r.awaited ≠ some officer then .notAwaited else if r.tag = found then .done else .sealMismatch

def Record.onNewSeal (r : Record) (officer tag : Int) : Outcome :=
  if r.holder ≠ officer then .notHolder
  else if r.awaited ≠ none then .inTransit
  else if tag ≤ r.tag then .oldSeal else .done

/-- What a call does to the record of a known item. -/
def Record.amended (r : Record) (item : Int) : Call → Record
  | .release i officer receiver =>
    if i = item ∧ r.onRelease officer receiver = .done then { r with awaited := receiver } else r
  | .receive i officer found =>
    if i = item ∧ r.awaited = some officer then
      ⟨r.collector, officer, none, found, r.chain ++ [⟨r.holder, officer, r.tag, found⟩], r.intact && r.tag == found⟩
    else r
  | .reseal i officer tag => if i = item ∧ r.onNewSeal officer tag = .done then { r with tag } else r
  | _ => r

def Call.opens (item : Int) : Call → Option Record
  | .collect i officer tag => if i = item then some ⟨officer, officer, none, tag, [], true⟩ else none
  | _ => none

def step (item : Int) (call : Call) : Option Record → Option Record
  | none => call.opens item
  | some r => some (r.amended item call)

/-- An item's record after these calls, which are newest first. -/
def replay (item : Int) : List Call → Option Record
  | [] => none
  | call :: earlier => step item call (replay item earlier)

def Register.release (s : Register) (item officer : Int) (receiver : Option Int) : Outcome :=
  ((replay item s.calls.reverse).map (·.onRelease officer receiver)).getD .unknownItem

def Register.receive (s : Register) (item officer found : Int) : Outcome :=
  ((replay item s.calls.reverse).map (·.onReceipt officer found)).getD .unknownItem

def Register.reseal (s : Register) (item officer tag : Int) : Outcome :=
  ((replay item s.calls.reverse).map (·.onNewSeal officer tag)).getD .unknownItem

def Register.record (s : Register) (item : Int) : Option Record := replay item s.calls.reverse

/-! ## Tests -/

#guard Register.record ⟨⟨⟩, [.collect 1 2 5, .release 1 2 (some 3), .receive 1 3 4]⟩ 1 =
  some ⟨2, 3, none, 4, [⟨2, 3, 5, 4⟩], false⟩
#guard Register.release ⟨⟨⟩, [.collect 1 2 5]⟩ 1 3 (some 4) = .notHolder
#guard Register.receive ⟨⟨⟩, [.collect 1 2 5]⟩ 1 3 5 = .notAwaited
#guard Register.reseal ⟨⟨⟩, [.collect 1 2 5]⟩ 1 2 5 = .oldSeal

/-! ## Properties -/

def Record.unbroken (r : Record) : Bool := r.chain.map (·.giver) ++ [r.holder] = r.collector :: r.chain.map (·.receiver)

/-- Both officers made their call. -/
def Link.signed (l : Link) (item : Int) (calls : List Call) : Bool :=
  .release item l.giver (some l.receiver) ∈ calls ∧ .receive item l.receiver l.found ∈ calls

private structure Sound (item : Int) (log : List Call) (r : Record) : Prop where
  unbroken : r.chain.map (·.giver) ++ [r.holder] = r.collector :: r.chain.map (·.receiver)
  intact : r.intact = r.chain.all fun l => l.expected == l.found
  released : ∀ o, r.awaited = some o → .release item r.holder (some o) ∈ log
  signed : ∀ l ∈ r.chain, .release item l.giver (some l.receiver) ∈ log ∧ .receive item l.receiver l.found ∈ log

private theorem sound (item : Int) (log : List Call) : ∀ r, replay item log = some r → Sound item log r := by
  induction log with
  | nil => simp [replay]
  | cons call log ih =>
    intro r h
    rw [replay] at h
    cases e : replay item log with
    | none =>
      rw [e] at h
      cases call <;> simp [step, Call.opens] at h
      obtain ⟨_, rfl⟩ := h
      constructor <;> simp
    | some old =>
      rw [e] at h
      cases h
      have k := ih old e
      have k : Sound item (call :: log) old := ⟨k.unbroken, k.intact, fun o h => .tail _ (k.released o h),
        fun l m => ⟨.tail _ (k.signed l m).1, .tail _ (k.signed l m).2⟩⟩
      cases call with
      | collect | record => exact k
      | reseal =>
        simp only [Record.amended]
        split
        · exact ⟨k.unbroken, k.intact, k.released, k.signed⟩
        · exact k
      | release i officer receiver =>
        simp only [Record.amended]
        split
        · next h =>
          have holds : old.holder = officer := Decidable.byContradiction fun n => by simp [Record.onRelease, n] at h
          exact ⟨k.unbroken, k.intact, fun o (e : receiver = some o) => by simp [holds, h.1, e], k.signed⟩
        · exact k
      | receive i officer found =>
        simp only [Record.amended]
        split
        · next h =>
          refine ⟨by simp only [List.map_append, List.map_cons, List.map_nil, k.unbroken, List.cons_append],
            by simp [k.intact], by simp, List.forall_mem_append.2 ⟨k.signed, ?_⟩⟩
          exact List.forall_mem_singleton.2 ⟨k.released _ h.2, by simp [h.1]⟩
        · exact k

theorem chain_has_no_gap (s : Register) (item : Int) : (Register.record s item).all (·.unbroken) = true := by
  cases e : Register.record s item with
  | none => rfl
  | some r => exact decide_eq_true (sound _ _ r e).unbroken

theorem links_need_both_officers (s : Register) (item : Int) :
    (Register.record s item).all (fun r => r.chain.all (·.signed item s.calls)) = true := by
  cases e : Register.record s item with
  | none => rfl
  | some r => simpa [Link.signed] using (sound _ _ r e).signed

theorem intact_iff_seals_matched (s : Register) (item : Int) :
    (Register.record s item).all (fun r => r.intact == r.chain.all fun l => l.expected == l.found) = true := by
  cases e : Register.record s item with
  | none => rfl
  | some r => exact beq_iff_eq.2 (sound _ _ r e).intact

theorem only_holder_releases (s : Register) (item officer : Int) (receiver : Option Int) :
    Register.release s item officer receiver =
      ((Register.record s item).map (·.onRelease officer receiver)).getD .unknownItem := rfl

theorem only_awaited_receives (s : Register) (item officer found : Int) : Register.receive s item officer found =
    ((Register.record s item).map (·.onReceipt officer found)).getD .unknownItem := rfl

theorem only_holder_reseals (s : Register) (item officer tag : Int) : Register.reseal s item officer tag =
    ((Register.record s item).map (·.onNewSeal officer tag)).getD .unknownItem := rfl

theorem record_follows_last_call (s : Register) (item : Int) : Register.record s item =
    s.calls.reverse.head?.bind fun call =>
      step item call (Register.record ⟨s.created, s.calls.reverse.tail.reverse⟩ item) := by
  simp only [Register.record, List.reverse_reverse]
  cases s.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (release : Register → Int → Int → Option Int → Outcome)
    (receive reseal : Register → Int → Int → Int → Outcome) (record : Register → Int → Option Record) : Prop where
  chain_has_no_gap : ∀ s item, (record s item).all (·.unbroken) = true
  links_need_both_officers : ∀ s item, (record s item).all (fun r => r.chain.all (·.signed item s.calls)) = true
  intact_iff_seals_matched : ∀ s item,
    (record s item).all (fun r => r.intact == r.chain.all fun l => l.expected == l.found) = true
  only_holder_releases : ∀ s item officer receiver,
    release s item officer receiver = ((record s item).map (·.onRelease officer receiver)).getD .unknownItem
  only_awaited_receives : ∀ s item officer found,
    receive s item officer found = ((record s item).map (·.onReceipt officer found)).getD .unknownItem
  only_holder_reseals : ∀ s item officer tag,
    reseal s item officer tag = ((record s item).map (·.onNewSeal officer tag)).getD .unknownItem
  record_follows_last_call : ∀ s item, record s item =
    s.calls.reverse.head?.bind fun call => step item call (record ⟨s.created, s.calls.reverse.tail.reverse⟩ item)

theorem correct : Post Register.release Register.receive Register.reseal Register.record :=
  ⟨chain_has_no_gap, links_need_both_officers, intact_iff_seals_matched, only_holder_releases, only_awaited_receives,
    only_holder_reseals, record_follows_last_call⟩

theorem unique (release receive reseal record) (h : Post release receive reseal record) :
    (∀ s item officer receiver, release s item officer receiver = Register.release s item officer receiver) ∧
      (∀ s item officer found, receive s item officer found = Register.receive s item officer found) ∧
      (∀ s item officer tag, reseal s item officer tag = Register.reseal s item officer tag) ∧
      ∀ s item, record s item = Register.record s item := by
  have logs (c item) (log : List Call) : record ⟨c, log.reverse⟩ item = replay item log := by
    induction log with
    | nil => exact h.record_follows_last_call _ _
    | cons call log ih =>
      rw [h.record_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have records (s : Register) (item) : record s item = Register.record s item := by
    simpa only [List.reverse_reverse, Register.record] using logs s.created item s.calls.reverse
  refine ⟨?_, ?_, ?_, records⟩ <;> intros
  · rw [h.only_holder_releases, records, only_holder_releases]
  · rw [h.only_awaited_receives, records, only_awaited_receives]
  · rw [h.only_holder_reseals, records, only_holder_reseals]

end ChainOfCustody
