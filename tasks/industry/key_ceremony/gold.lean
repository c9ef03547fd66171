-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeyCeremony

/-! ## Implementation -/

inductive Phase | empty | collecting | loaded
  deriving DecidableEq

inductive Reply | notCollecting | ineligible | unwitnessed | badComponent | accepted | weakKey | complete
  deriving DecidableEq

structure Status where
  phase : Phase
  officer : Option Int
  custodians : List Int
  missing : Int
  timeLeft : Int
  checkValue : Option Int
  deriving DecidableEq

inductive Call where
  | begin (officer parts : Int)
  | enter (custodian witness component : Int)
  | advance (seconds : Int)
  | zeroise
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure KeyLoader where
  created : Created
  calls : List Call

def KeyLoader.after (t : KeyLoader) (call : Call) : KeyLoader := { t with calls := t.calls ++ [call] }

def blank : Status := ⟨.empty, none, [], 0, 0, none⟩

/-- The reply to a component, where those of the ceremony so far add up to `held`. -/
def Status.reply (s : Status) (held custodian witness component : Int) : Reply :=
  if s.phase ≠ .collecting then .notCollecting
  else if s.officer = some custodian ∨ custodian ∈ s.custodians then .ineligible
  else if witness = custodian then .unwitnessed
  else if component ≤ 0 ∨ 8 ≤ component then .badComponent
  else if 1 < s.missing then .accepted
  else if (held + component) % 8 = 0 then .weakKey
  else .complete

def Status.next (s : Status) (held : Int) : Call → Status
  | .begin officer parts =>
    if s.phase = .empty ∧ 2 ≤ parts ∧ parts ≤ 3 then ⟨.collecting, some officer, [], parts, 5, none⟩ else s
  | .enter c w x => match s.reply held c w x with
    | .accepted => ⟨.collecting, s.officer, s.custodians ++ [c], s.missing - 1, 5, none⟩
    | .complete => ⟨.loaded, s.officer, s.custodians ++ [c], 0, 0, some ((held + x) % 8 % 3)⟩
    | .weakKey => blank
    | _ => s
  | .advance seconds =>
    if s.phase ≠ .collecting ∨ seconds ≤ 0 then s
    else if s.timeLeft ≤ seconds then blank else { s with timeLeft := s.timeLeft - seconds }
  | .zeroise => blank
  | .status => s

/-- The component that a call leaves in the loader to wait for others. -/
def kept (answer : Int → Int → Int → Reply) : Call → Option Int
  | .enter c w x => if answer c w x = .accepted then some x else none
  | _ => none

/-- The sum of the newest components, one for each custodian of the present ceremony. -/
def Status.share (s : Status) (components : List Int) : Int := (components.take s.custodians.length).sum

structure State where
  view : Status
  components : List Int

def step (s : State) (call : Call) : State :=
  let held := s.view.share s.components
  ⟨s.view.next held call, (kept (s.view.reply held) call).toList ++ s.components⟩

def state (t : KeyLoader) : State := t.calls.foldl step ⟨blank, []⟩

def KeyLoader.enter (t : KeyLoader) (custodian witness component : Int) : Reply :=
  let s := state t
  s.view.reply (s.view.share s.components) custodian witness component

def KeyLoader.status (t : KeyLoader) : Status := (state t).view

/-! ## Tests -/

#guard KeyLoader.enter ⟨⟨⟩, [.begin 0 2, .enter 1 0 3]⟩ 2 0 5 = .weakKey
#guard KeyLoader.status ⟨⟨⟩, [.begin 0 2, .enter 1 0 3, .enter 2 0 7]⟩ = ⟨.loaded, some 0, [1, 2], 0, 0, some 2⟩

/-! ## Properties -/

def KeyLoader.before (t : KeyLoader) : KeyLoader := { t with calls := t.calls.dropLast }

/-- The components that were answered with `accepted`, newest first. -/
def taken (enter : KeyLoader → Int → Int → Int → Reply) (t : KeyLoader) : List Int :=
  t.calls.zipIdx.reverse.filterMap fun p => kept (fun c w x => enter ⟨t.created, t.calls.take p.2⟩ c w x) p.1

/-- A ceremony or key involves two or three custodians, and a check value shows only when none is missing. -/
def Status.split (s : Status) : Bool :=
  match s.phase with
  | .empty => s == blank
  | .collecting => s.checkValue.isNone && 1 ≤ s.missing && 2 ≤ s.missing + (s.custodians.length : Int) &&
    s.missing + (s.custodians.length : Int) ≤ 3
  | .loaded => s.checkValue.isSome && s.missing == 0 && 2 ≤ s.custodians.length && s.custodians.length ≤ 3

private theorem history_induction {P : KeyLoader → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : KeyLoader) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [KeyLoader.after] using next _ call ih

private theorem state_after (t : KeyLoader) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, KeyLoader.after]

private theorem last_after (t : KeyLoader) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [KeyLoader.before, KeyLoader.after]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem taken_after (enter) (t : KeyLoader) (call : Call) :
    taken enter (t.after call) = (kept (enter t) call).toList ++ taken enter t := by
  simp only [taken, KeyLoader.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · simp [List.filterMap_cons]
    split <;> simp [*]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem taken_eq (t : KeyLoader) :
    taken (fun t => (state t).view.reply ((state t).view.share (state t).components)) t = (state t).components := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => rw [taken_after, ih, state_after]; rfl

private theorem admitted {s : Status} {held c w x r} (h : s.reply held c w x = r) (ok : r = .accepted ∨ r = .complete) :
    s.phase = .collecting ∧ s.officer ≠ some c ∧ c ∉ s.custodians ∧ (r = .accepted ↔ 1 < s.missing) := by
  grind [Status.reply]

private theorem stays_split (s : Status) (held call) (h : s.split) : (s.next held call).split := by
  cases call <;> simp only [Status.next] <;> repeat' split
  all_goals first | exact h | rfl | skip
  · simp [Status.split]; omega
  rotate_right
  · have p : s.phase = .collecting := by grind
    simpa [Status.split, p] using h
  all_goals
    next e =>
    have ⟨p, _, _, k⟩ := admitted e (by decide)
    simp [Status.split, p] at h k ⊢
    omega

private theorem stays_distinct (s : Status) (held call) (h : (s.officer.toList ++ s.custodians).Nodup) :
    ((s.next held call).officer.toList ++ (s.next held call).custodians).Nodup := by
  cases call <;> simp only [Status.next] <;> repeat' split
  all_goals first | exact h | exact List.nodup_nil | exact List.pairwise_singleton .. | skip
  all_goals
    next e =>
    have ⟨_, a, b, _⟩ := admitted e (by decide)
    rw [← List.append_assoc]
    refine List.nodup_append.2 ⟨h, List.pairwise_singleton .., fun p m q n same => ?_⟩
    rw [same, List.mem_singleton.1 n] at m
    exact (List.mem_append.1 m).elim (fun m => a (Option.mem_toList.1 m)) b

theorem knowledge_is_split (t : KeyLoader) : (KeyLoader.status t).split = true := by
  induction t using history_induction with
  | start => rfl
  | next t call ih => rw [KeyLoader.status, state_after]; exact stays_split _ _ _ ih

theorem nobody_acts_twice (t : KeyLoader) :
    ((KeyLoader.status t).officer.toList ++ (KeyLoader.status t).custodians).Nodup := by
  induction t using history_induction with
  | start => exact List.nodup_nil
  | next t call ih => rw [KeyLoader.status, state_after]; exact stays_distinct _ _ _ ih

theorem reply_names_the_first_fault (t : KeyLoader) (custodian witness component : Int) :
    KeyLoader.enter t custodian witness component =
      (KeyLoader.status t).reply ((KeyLoader.status t).share (taken KeyLoader.enter t)) custodian witness component := by
  rw [show taken KeyLoader.enter t = _ from taken_eq t]
  rfl

theorem status_follows_the_last_call (t : KeyLoader) : KeyLoader.status t =
    (t.calls.getLast?.map ((KeyLoader.status t.before).next
      ((KeyLoader.status t.before).share (taken KeyLoader.enter t.before)))).getD blank := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, KeyLoader.status, state_after, show taken KeyLoader.enter t = _ from taken_eq t]
    rfl

/-! ## Postcondition and correctness -/

structure Post (enter : KeyLoader → Int → Int → Int → Reply) (status : KeyLoader → Status) : Prop where
  knowledge_is_split : ∀ t, (status t).split = true
  nobody_acts_twice : ∀ t, ((status t).officer.toList ++ (status t).custodians).Nodup
  reply_names_the_first_fault : ∀ t custodian witness component,
    enter t custodian witness component = (status t).reply ((status t).share (taken enter t)) custodian witness component
  status_follows_the_last_call : ∀ t, status t =
    (t.calls.getLast?.map ((status t.before).next ((status t.before).share (taken enter t.before)))).getD blank

theorem correct : Post KeyLoader.enter KeyLoader.status :=
  ⟨knowledge_is_split, nobody_acts_twice, reply_names_the_first_fault, status_follows_the_last_call⟩

theorem unique (enter status) (h : Post enter status) :
    (∀ t c w x, enter t c w x = KeyLoader.enter t c w x) ∧ ∀ t, status t = KeyLoader.status t := by
  have replies {t} (e : status t = t.status ∧ taken enter t = taken KeyLoader.enter t) : enter t = t.enter := by
    funext c w x
    rw [h.reply_names_the_first_fault, reply_names_the_first_fault, e.1, e.2]
  have all (t) : status t = t.status ∧ taken enter t = taken KeyLoader.enter t := by
    induction t using history_induction with
    | start => exact ⟨h.status_follows_the_last_call _, rfl⟩
    | next t call ih =>
      rw [h.status_follows_the_last_call, status_follows_the_last_call]
      simp only [last_after, taken_after, ih, replies ih, and_self]
  exact ⟨fun t _ _ _ => by rw [replies (all t)], fun t => (all t).1⟩

end KeyCeremony
