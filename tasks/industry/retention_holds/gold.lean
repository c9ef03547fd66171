-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace RetentionHolds

/-! ## Implementation -/

inductive Category | transitory | financial | permanent
  deriving DecidableEq

inductive Stage | disposed | held | due | retained
  deriving DecidableEq

structure Scope where
  custodian : Option Int
  category : Option Category
  since : Int
  deriving DecidableEq

structure Status where
  stage : Stage
  due : Nat
  matters : List Int
  deriving DecidableEq

structure Certificate where
  destroyed : List Int
  transferred : List Int
  deferred : List Int
  deriving DecidableEq

inductive Call where
  | advance (quarters : Int)
  | file (category : Category) (custodian : Int)
  | setHold (matter : Int) (scope : Option Scope)
  | status (number : Int)
  | dispose
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure RecordStore where
  created : Created
  calls : List Call

def RecordStore.after (t : RecordStore) (call : Call) : RecordStore := { t with calls := t.calls ++ [call] }

structure Record where
  category : Category
  custodian : Int
  filed : Nat

def Record.due (r : Record) : Nat :=
  4 * (r.filed / 4 + 1 + match r.category with | .transitory => 0 | .financial => 1 | .permanent => 2)

def Scope.covers (s : Scope) (r : Record) : Bool :=
  s.custodian.all (· = r.custodian) && s.category.all (· = r.category) && s.since ≤ r.filed

def clock (calls : List Call) : Nat := (calls.map fun | .advance quarters => quarters.toNat | _ => 0).sum

def filings (now : Nat) : List Call → List Record
  | [] => []
  | .advance quarters :: rest => filings (now + quarters.toNat) rest
  | .file category custodian :: rest => ⟨category, custodian, now⟩ :: filings now rest
  | _ :: rest => filings now rest

def records (calls : List Call) : List Record := filings 0 calls

def numbers (calls : List Call) : List Int := (List.range (records calls).length).map Int.ofNat

def record (calls : List Call) (number : Int) : Option Record :=
  if 0 ≤ number then (records calls)[number.toNat]? else none

def permanent (calls : List Call) (number : Int) : Bool := (record calls number).any (·.category = .permanent)

def orders (calls : List Call) : List (Int × Option Scope) :=
  calls.filterMap fun | .setHold matter scope => some (matter, scope) | _ => none

def named (calls : List Call) : List Int := (orders calls).map (·.1)

/-- The last scope that was set for the matter covers the record. -/
def holds (calls : List Call) (matter : Int) (r : Record) : Bool :=
  ((orders calls).reverse.find? (·.1 = matter)).any (·.2.any (·.covers r))

/-- After these calls the record is due, and no matter holds it. -/
def eligible (calls : List Call) (number : Int) : Bool :=
  (record calls number).any fun r => r.due ≤ clock calls && (named calls).all (!holds calls · r)

def gone (calls : List Call) (number : Int) : Bool :=
  calls.zipIdx.any fun x => x.1 = .dispose && eligible (calls.take x.2) number

def ascending (values : List Int) : List Int :=
  values.foldr (fun v rest => rest.filter (· < v) ++ v :: rest.filter (v < ·)) []

def stageOf (disposed : Bool) (matters : List Int) (due now : Nat) : Stage :=
  if disposed then .disposed else if matters ≠ [] then .held else if due ≤ now then .due else .retained

def describe (calls : List Call) (number : Int) (r : Record) : Status :=
  let disposed := gone calls number
  let matters := (ascending (named calls)).filter (!disposed && holds calls · r)
  ⟨stageOf disposed matters r.due (clock calls), r.due, matters⟩

def RecordStore.file (t : RecordStore) (_category : Category) (_custodian : Int) : Nat := (records t.calls).length

def RecordStore.status (t : RecordStore) (number : Int) : Option Status :=
  (record t.calls number).map (describe t.calls number)

def RecordStore.setHold (t : RecordStore) (matter : Int) (scope : Option Scope) : Nat :=
  let calls := t.calls ++ [.setHold matter scope]
  (numbers t.calls).countP fun n => ((record calls n).map (describe calls n)).any (matter ∈ ·.matters)

def select (calls : List Call) (test : Int → Option Status → Bool) : List Int :=
  (numbers calls).filter fun n => test n ((record calls n).map (describe calls n))

def RecordStore.dispose (t : RecordStore) : Certificate :=
  ⟨select t.calls fun n s => s.any (·.stage = .due) && !permanent t.calls n,
    select t.calls fun n s => s.any (·.stage = .due) && permanent t.calls n,
    select t.calls fun _ s => s.any fun s => s.stage = .held ∧ s.due ≤ clock t.calls⟩

/-! ## Tests -/

#guard RecordStore.file ⟨⟨⟩, [.file .financial 7]⟩ .permanent 7 = 1
#guard RecordStore.status ⟨⟨⟩, [.file .financial 7, .advance 8, .dispose]⟩ 0 = some ⟨.disposed, 8, []⟩
#guard RecordStore.setHold ⟨⟨⟩, [.file .financial 7, .file .financial 8]⟩ 2 (some ⟨some 7, none, 0⟩) = 1
#guard RecordStore.dispose ⟨⟨⟩, [.setHold 5 (some ⟨some 7, none, 0⟩), .file .financial 7, .file .financial 8, .advance 8]⟩ =
  ⟨[1], [], [0]⟩

/-! ## Properties -/

private theorem ascending_spec (vs) : (ascending vs).Pairwise (· < ·) ∧ ∀ v, v ∈ ascending vs ↔ v ∈ vs := by
  induction vs with
  | nil => simp [ascending]
  | cons a vs ih =>
    rw [ascending, List.foldr_cons, ← ascending]
    simp only [List.pairwise_append, List.pairwise_cons, List.mem_append, List.mem_cons, List.mem_filter,
      decide_eq_true_eq, ih.2]
    exact ⟨⟨ih.1.filter _, ⟨fun _ h => h.2, ih.1.filter _⟩, by clear ih; grind⟩, by clear ih; grind⟩

private theorem gone_iff {calls : List Call} {number} : gone calls number ↔
    ∃ i < calls.length, calls[i]? = some .dispose ∧ eligible (calls.take i) number = true := by
  simp only [gone, List.any_eq_true, List.mem_zipIdx_iff_getElem?, Bool.and_eq_true, decide_eq_true_eq]
  exact ⟨fun ⟨x, e, c, h⟩ => ⟨x.2, (List.getElem?_eq_some_iff.1 e).1, c ▸ e, h⟩,
    fun ⟨i, _, e, h⟩ => ⟨(.dispose, i), e, rfl, h⟩⟩

private theorem holds_named {calls matter r} (h : holds calls matter r) : matter ∈ named calls := by
  have ⟨x, found, _⟩ := (Option.any_eq_true _ _).1 h
  exact List.mem_map.2 ⟨x, List.mem_reverse.1 (List.mem_of_find?_eq_some found), by simpa using List.find?_some found⟩

private theorem stage_iff (s : Stage) (disposed matters due now) : s = stageOf disposed matters due now ↔
    (s = .disposed ↔ disposed) ∧
      (s ≠ .disposed → (s = .held ↔ matters ≠ []) ∧ (s = .due ↔ matters = [] ∧ due ≤ now)) := by
  unfold stageOf
  by_cases a : matters = [] <;> by_cases b : due ≤ now <;> cases disposed <;> cases s <;> simp [a, b]

theorem numbers_count_up (t : RecordStore) (category : Category) (custodian : Int) :
    RecordStore.file t category custodian = (records t.calls).length := rfl

theorem filed_records_have_their_scheduled_date (t : RecordStore) (number : Int) :
    (RecordStore.status t number).map (·.due) = (record t.calls number).map Record.due := by
  simp only [RecordStore.status, Option.map_map]
  rfl

theorem disposed_iff_once_due_and_unheld (t : RecordStore) (number : Int) :
    ∀ s ∈ RecordStore.status t number, (s.stage = .disposed ↔
      ∃ i < t.calls.length, t.calls[i]? = some .dispose ∧ eligible (t.calls.take i) number = true) := by
  intro s m
  obtain ⟨r, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact ((stage_iff ..).1 rfl).1.trans gone_iff

theorem matters_ascend (t : RecordStore) (number : Int) :
    ∀ s ∈ RecordStore.status t number, s.matters.Pairwise (· < ·) := by
  intro s m
  obtain ⟨r, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact (ascending_spec _).1.filter _

theorem matters_are_those_whose_holds_cover_it (t : RecordStore) (number : Int) :
    ∀ s ∈ RecordStore.status t number, ∀ r ∈ record t.calls number, ∀ matter ∈ s.matters ++ named t.calls,
      (matter ∈ s.matters ↔ s.stage ≠ .disposed ∧ holds t.calls matter r = true) := by
  intro s m r (e : _ = _) matter _
  obtain rfl : describe t.calls number r = s := by simpa [RecordStore.status, e] using m
  have disposed : (describe t.calls number r).stage = .disposed ↔ gone t.calls number := ((stage_iff ..).1 rfl).1
  rw [Ne, disposed]
  simp only [describe, List.mem_filter, (ascending_spec _).2, Bool.and_eq_true, Bool.not_eq_true', Bool.not_eq_true]
  exact and_iff_right_of_imp fun h => holds_named h.2

theorem a_hold_outranks_the_schedule (t : RecordStore) (number : Int) :
    ∀ s ∈ RecordStore.status t number, s.stage ≠ .disposed →
      (s.stage = .held ↔ s.matters ≠ []) ∧ (s.stage = .due ↔ s.matters = [] ∧ s.due ≤ clock t.calls) := by
  intro s m
  obtain ⟨r, _, rfl⟩ := Option.map_eq_some_iff.1 m
  exact ((stage_iff ..).1 rfl).2

theorem a_hold_reports_its_reach (t : RecordStore) (matter : Int) (scope : Option Scope) :
    RecordStore.setHold t matter scope = (numbers t.calls).countP fun n =>
      (RecordStore.status (t.after (.setHold matter scope)) n).any (matter ∈ ·.matters) := rfl

theorem the_certificate_lists_what_is_due (t : RecordStore) :
    (RecordStore.dispose t).destroyed = ((numbers t.calls).filter fun n =>
      (RecordStore.status t n).any (·.stage = .due) && !permanent t.calls n) ∧
    (RecordStore.dispose t).transferred = ((numbers t.calls).filter fun n =>
      (RecordStore.status t n).any (·.stage = .due) && permanent t.calls n) ∧
    (RecordStore.dispose t).deferred = (numbers t.calls).filter fun n =>
      (RecordStore.status t n).any fun s => s.stage = .held ∧ s.due ≤ clock t.calls := ⟨rfl, rfl, rfl⟩

/-! ## Postcondition and correctness -/

structure Post (file : RecordStore → Category → Int → Nat) (setHold : RecordStore → Int → Option Scope → Nat)
    (status : RecordStore → Int → Option Status) (dispose : RecordStore → Certificate) : Prop where
  numbers_count_up : ∀ (t : RecordStore) (category : Category) (custodian : Int),
    file t category custodian = (records t.calls).length
  filed_records_have_their_scheduled_date : ∀ (t : RecordStore) (number : Int),
    (status t number).map (·.due) = (record t.calls number).map Record.due
  disposed_iff_once_due_and_unheld : ∀ (t : RecordStore) (number : Int),
    ∀ s ∈ status t number, (s.stage = .disposed ↔
      ∃ i < t.calls.length, t.calls[i]? = some .dispose ∧ eligible (t.calls.take i) number = true)
  matters_ascend : ∀ (t : RecordStore) (number : Int),
    ∀ s ∈ status t number, s.matters.Pairwise (· < ·)
  matters_are_those_whose_holds_cover_it : ∀ (t : RecordStore) (number : Int),
    ∀ s ∈ status t number, ∀ r ∈ record t.calls number, ∀ matter ∈ s.matters ++ named t.calls,
      (matter ∈ s.matters ↔ s.stage ≠ .disposed ∧ holds t.calls matter r = true)
  a_hold_outranks_the_schedule : ∀ (t : RecordStore) (number : Int),
    ∀ s ∈ status t number, s.stage ≠ .disposed →
      (s.stage = .held ↔ s.matters ≠ []) ∧ (s.stage = .due ↔ s.matters = [] ∧ s.due ≤ clock t.calls)
  a_hold_reports_its_reach : ∀ (t : RecordStore) (matter : Int) (scope : Option Scope),
    setHold t matter scope = (numbers t.calls).countP fun n =>
      (status (t.after (.setHold matter scope)) n).any (matter ∈ ·.matters)
  the_certificate_lists_what_is_due : ∀ (t : RecordStore),
    (dispose t).destroyed = ((numbers t.calls).filter fun n =>
      (status t n).any (·.stage = .due) && !permanent t.calls n) ∧
    (dispose t).transferred = ((numbers t.calls).filter fun n =>
      (status t n).any (·.stage = .due) && permanent t.calls n) ∧
    (dispose t).deferred = (numbers t.calls).filter fun n =>
      (status t n).any fun s => s.stage = .held ∧ s.due ≤ clock t.calls

theorem correct : Post RecordStore.file RecordStore.setHold RecordStore.status RecordStore.dispose :=
  ⟨numbers_count_up,
    filed_records_have_their_scheduled_date,
    disposed_iff_once_due_and_unheld,
    matters_ascend,
    matters_are_those_whose_holds_cover_it,
    a_hold_outranks_the_schedule,
    a_hold_reports_its_reach,
    the_certificate_lists_what_is_due⟩

private theorem same_status {f h s d f' h' s' d'} (x : Post f h s d) (y : Post f' h' s' d') (t n) : s t n = s' t n := by
  have p := x.filed_records_have_their_scheduled_date t n
  have q := y.filed_records_have_their_scheduled_date t n
  cases e : record t.calls n with
  | none => rw [e] at p q; rw [Option.map_eq_none_iff.1 p, Option.map_eq_none_iff.1 q]
  | some r =>
    rw [e] at p q
    have ⟨a, u, due⟩ := Option.map_eq_some_iff.1 p
    have ⟨b, v, due'⟩ := Option.map_eq_some_iff.1 q
    have disposed := (x.disposed_iff_once_due_and_unheld t n a u).trans (y.disposed_iff_once_due_and_unheld t n b v).symm
    have inA := x.matters_are_those_whose_holds_cover_it t n a u r e
    have inB := y.matters_are_those_whose_holds_cover_it t n b v r e
    have upA := x.matters_ascend t n a u
    have upB := y.matters_ascend t n b v
    have matters : a.matters = b.matters := by
      refine List.Perm.eq_of_pairwise (fun _ _ _ _ a b => (Int.lt_asymm a b).elim) upA upB
        ((List.perm_ext_iff_of_nodup (upA.imp Int.ne_of_lt) (upB.imp Int.ne_of_lt)).2 fun m => ⟨fun k => ?_, fun k => ?_⟩)
      · have ⟨here, held⟩ := (inA m (List.mem_append_left _ k)).1 k
        exact (inB m (List.mem_append_right _ (holds_named held))).2 ⟨mt disposed.2 here, held⟩
      · have ⟨here, held⟩ := (inB m (List.mem_append_left _ k)).1 k
        exact (inA m (List.mem_append_right _ (holds_named held))).2 ⟨mt disposed.1 here, held⟩
    have stageA := (stage_iff a.stage (b.stage = .disposed) _ _ _).2
      ⟨disposed.trans decide_eq_true_iff.symm, x.a_hold_outranks_the_schedule t n a u⟩
    have stageB := (stage_iff b.stage (b.stage = .disposed) _ _ _).2
      ⟨decide_eq_true_iff.symm, y.a_hold_outranks_the_schedule t n b v⟩
    rw [matters, due, ← due', ← stageB] at stageA
    rw [u, v]
    show some (Status.mk a.stage a.due a.matters) = _
    rw [stageA, matters, due, ← due']

theorem unique (file setHold status dispose) (h : Post file setHold status dispose) :
    (∀ t c k, file t c k = RecordStore.file t c k) ∧ (∀ t m s, setHold t m s = RecordStore.setHold t m s) ∧
      (∀ t n, status t n = RecordStore.status t n) ∧ ∀ t, dispose t = RecordStore.dispose t := by
  obtain rfl : status = RecordStore.status := funext fun t => funext (same_status h correct t)
  refine ⟨h.numbers_count_up, h.a_hold_reports_its_reach, fun _ _ => rfl, fun t => ?_⟩
  have ⟨a, b, c⟩ := h.the_certificate_lists_what_is_due t
  show Certificate.mk (dispose t).destroyed (dispose t).transferred (dispose t).deferred = _
  rw [a, b, c]
  rfl

end RetentionHolds
