-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ApprovalReuse

/-! ## Implementation -/

inductive Verdict | approve | object | abstain
  deriving DecidableEq

inductive Reply | recorded | stale | ownWork
  deriving DecidableEq

inductive Status | blocked | waiting | ready
  deriving DecidableEq

inductive Call where
  | push (user digest : Int)
  | review (user digest : Int) (verdict : Verdict)
  | approvers
  | status

structure Created where
  opener : Int
  required : Int

/-- An object is known by the calls made so far. -/
structure MergeRequest where
  created : Created
  calls : List Call

def MergeRequest.after (t : MergeRequest) (call : Call) : MergeRequest := { t with calls := t.calls ++ [call] }

/-- Each a user, a digest and a verdict, newest first. A user's first entry is the standing review. -/
abbrev Reviews := List (Int × Int × Verdict)

structure State where
  head : Int
  authors : List Int
  reviews : Reviews

def State.reply (s : State) (user digest : Int) (verdict : Verdict) : Reply :=
  if digest ≠ s.head then .stale else if verdict = .approve ∧ user ∈ s.authors then .ownWork else .recorded

def step (s : State) : Call → State
  | .push user digest => ⟨digest, s.authors ++ [user], s.reviews⟩
  | .review user digest verdict =>
    if s.reply user digest verdict = .recorded then { s with reviews := (user, digest, verdict) :: s.reviews } else s
  | _ => s

def state (t : MergeRequest) : State := t.calls.foldl step ⟨0, [t.created.opener], []⟩

def ascend : List Int → List Int
  | [] => []
  | a :: rest => let xs := ascend rest; xs.filter (· < a) ++ a :: xs.filter (a < ·)

def State.counted (s : State) : List Int :=
  ascend ((s.reviews.map (·.1)).filter fun u => s.reviews.lookup u = some (s.head, .approve) ∧ u ∉ s.authors)

def objected (reviews : Reviews) : Bool := reviews.any fun r => (reviews.lookup r.1).any (·.2 = .object)

def MergeRequest.review (t : MergeRequest) (user digest : Int) (verdict : Verdict) : Reply :=
  (state t).reply user digest verdict

def MergeRequest.approvers (t : MergeRequest) : List Int := (state t).counted

def MergeRequest.status (t : MergeRequest) : Status :=
  if objected (state t).reviews then .blocked
  else if (state t).counted.length < max t.created.required 1 then .waiting else .ready

/-! ## Tests -/

#guard MergeRequest.review ⟨⟨1, 1⟩, [.push 4 5]⟩ 4 5 .approve = .ownWork
#guard MergeRequest.approvers ⟨⟨1, 2⟩, [.review 3 0 .approve, .review 2 0 .approve]⟩ = [2, 3]
#guard MergeRequest.status ⟨⟨1, 1⟩, [.review 3 0 .approve, .push 1 1]⟩ = .waiting

/-! ## Properties -/

def pushes (calls : List Call) : List (Int × Int) :=
  calls.filterMap fun | .push user digest => some (user, digest) | _ => none

def current (calls : List Call) : Int := ((pushes calls).getLast?.map (·.2)).getD 0

def authorsOf (opener : Int) (calls : List Call) : List Int := opener :: (pushes calls).map (·.1)

/-- The reviews that were answered as recorded. -/
def log (answer : MergeRequest → Int → Int → Verdict → Reply) (t : MergeRequest) : Reviews :=
  t.calls.zipIdx.reverse.filterMap fun
    | (.review user digest verdict, i) =>
      if answer ⟨t.created, t.calls.take i⟩ user digest verdict = .recorded then some (user, digest, verdict) else none
    | _ => none

private theorem history_induction {P : MergeRequest → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : MergeRequest) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [MergeRequest.after] using next _ call ih

private theorem state_after (t : MergeRequest) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, MergeRequest.after]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem log_after (answer) (t : MergeRequest) (call : Call) :
    log answer (t.after call) =
      (match call with
        | .review u d v => if answer t u d v = .recorded then [(u, d, v)] else []
        | _ => []) ++ log answer t := by
  simp only [log, MergeRequest.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases call with
    | review u d v => by_cases h : answer t u d v = .recorded <;> simp [h]
    | _ => simp
  · refine same_filterMap fun (c, i) m => ?_
    have small := Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1
    cases c <;> simp only [List.take_append_of_le_length small]

private theorem tracks (t : MergeRequest) :
    current t.calls = (state t).head ∧ authorsOf t.created.opener t.calls = (state t).authors := by
  induction t using history_induction with
  | start => exact ⟨rfl, rfl⟩
  | next t call ih =>
    rw [state_after]
    cases call <;> simp only [step] <;> (try split) <;>
      simp [MergeRequest.after, ← ih.1, ← ih.2, current, authorsOf, pushes, -List.getLast?_filterMap]

private theorem logged (t : MergeRequest) : log (fun t => (state t).reply) t = (state t).reviews := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after, log_after, ih]
    cases call <;> simp only [step] <;> (try split) <;> rfl

private theorem mem_ascend (xs : List Int) (x : Int) : x ∈ ascend xs ↔ x ∈ xs := by
  induction xs with
  | nil => rfl
  | cons a xs ih =>
    simp only [ascend, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    grind

private theorem ascend_sorted (xs : List Int) : (ascend xs).Pairwise (· < ·) := by
  induction xs with
  | nil => exact .nil
  | cons a xs ih =>
    simp only [ascend, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro x ⟨_, _⟩ y (rfl | ⟨_, _⟩) <;> omega

theorem no_author_counts (t : MergeRequest) : ∀ u ∈ MergeRequest.approvers t, u ∉ authorsOf t.created.opener t.calls :=
  fun _ m => (tracks t).2 ▸ (of_decide_eq_true (List.mem_filter.1 ((mem_ascend ..).1 m)).2).2

theorem refuses_stale_reviews_and_own_work (t : MergeRequest) (user digest : Int) (verdict : Verdict) :
    MergeRequest.review t user digest verdict =
      if digest ≠ current t.calls then .stale
      else if verdict = .approve ∧ user ∈ authorsOf t.created.opener t.calls then .ownWork else .recorded := by
  rw [(tracks t).1, (tracks t).2]
  rfl

theorem approvers_approved_this_revision (t : MergeRequest) :
    ∀ u ∈ MergeRequest.approvers t, (log MergeRequest.review t).lookup u = some (current t.calls, .approve) := by
  intro u m
  rw [show log MergeRequest.review t = _ from logged t, (tracks t).1]
  exact (of_decide_eq_true (List.mem_filter.1 ((mem_ascend ..).1 m)).2).1

theorem misses_no_approval (t : MergeRequest) :
    let reviews := log MergeRequest.review t
    ∀ r ∈ reviews, reviews.lookup r.1 = some (current t.calls, .approve) →
      r.1 ∉ authorsOf t.created.opener t.calls → r.1 ∈ MergeRequest.approvers t := by
  rw [show log MergeRequest.review t = _ from logged t, (tracks t).1, (tracks t).2]
  exact fun r m h k => (mem_ascend ..).2 (List.mem_filter.2 ⟨List.mem_map_of_mem m, decide_eq_true ⟨h, k⟩⟩)

theorem approvers_ascend (t : MergeRequest) : (MergeRequest.approvers t).Pairwise (· < ·) := ascend_sorted _

theorem ready_when_approved_and_unopposed (t : MergeRequest) :
    MergeRequest.status t = if objected (log MergeRequest.review t) then .blocked
      else if (MergeRequest.approvers t).length < max t.created.required 1 then .waiting else .ready := by
  rw [show log MergeRequest.review t = _ from logged t]
  rfl

/-! ## Postcondition and correctness -/

structure Post (review : MergeRequest → Int → Int → Verdict → Reply) (approvers : MergeRequest → List Int)
    (status : MergeRequest → Status) : Prop where
  no_author_counts : ∀ t, ∀ u ∈ approvers t, u ∉ authorsOf t.created.opener t.calls
  refuses_stale_reviews_and_own_work : ∀ t user digest verdict, review t user digest verdict =
    if digest ≠ current t.calls then .stale
    else if verdict = .approve ∧ user ∈ authorsOf t.created.opener t.calls then .ownWork else .recorded
  approvers_approved_this_revision : ∀ t, ∀ u ∈ approvers t, (log review t).lookup u = some (current t.calls, .approve)
  misses_no_approval : ∀ t,
    let reviews := log review t
    ∀ r ∈ reviews, reviews.lookup r.1 = some (current t.calls, .approve) →
      r.1 ∉ authorsOf t.created.opener t.calls → r.1 ∈ approvers t
  approvers_ascend : ∀ t, (approvers t).Pairwise (· < ·)
  ready_when_approved_and_unopposed : ∀ t, status t = if objected (log review t) then .blocked
    else if (approvers t).length < max t.created.required 1 then .waiting else .ready

theorem correct : Post MergeRequest.review MergeRequest.approvers MergeRequest.status :=
  ⟨no_author_counts, refuses_stale_reviews_and_own_work, approvers_approved_this_revision, misses_no_approval,
    approvers_ascend, ready_when_approved_and_unopposed⟩

private theorem same_approvers {review f g s s'} (h : Post review f s) (k : Post review g s') {t u} (m : u ∈ f t) :
    u ∈ g t := by
  have stands := h.approvers_approved_this_revision t u m
  have ⟨_, _, e, _⟩ := List.lookup_eq_some_iff.1 stands
  exact k.misses_no_approval t (u, current t.calls, .approve) (by simp [e]) stands (h.no_author_counts t u m)

theorem unique (review approvers status) (h : Post review approvers status) :
    (∀ t u d v, review t u d v = MergeRequest.review t u d v) ∧ (∀ t, approvers t = MergeRequest.approvers t) ∧
      ∀ t, status t = MergeRequest.status t := by
  obtain rfl : review = MergeRequest.review := by
    funext t u d v
    rw [h.refuses_stale_reviews_and_own_work, refuses_stale_reviews_and_own_work]
  have same (t) : approvers t = MergeRequest.approvers t :=
    List.Perm.eq_of_pairwise (le := (· < ·)) (fun _ _ _ _ _ _ => by omega) (h.approvers_ascend t) (approvers_ascend t)
      ((List.perm_ext_iff_of_nodup ((h.approvers_ascend t).imp Int.ne_of_lt)
        ((approvers_ascend t).imp Int.ne_of_lt)).2 fun _ => ⟨same_approvers h correct, same_approvers correct h⟩)
  exact ⟨fun _ _ _ _ => rfl, same, fun t => by
    rw [h.ready_when_approved_and_unopposed, ready_when_approved_and_unopposed, same]⟩

end ApprovalReuse
