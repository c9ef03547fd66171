-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace InviteRoles

/-! ## Implementation -/

inductive Role | outsider | viewer | editor | admin
  deriving DecidableEq

def Role.rank : Role → Nat
  | .outsider => 0 | .viewer => 1 | .editor => 2 | .admin => 3

structure Invitation where
  inviter : Int
  guest : Int
  role : Role
  deriving DecidableEq

inductive Call where
  | roleOf (user : Int)
  | pending (guest : Int)
  | invite (inviter guest : Int) (role : Role)
  | accept (guest : Int)
  | changeRole (actor member : Int) (role : Role)

structure Created where
  founder : Int

/-- An object is known by the calls made so far. -/
structure Workspace where
  created : Created
  calls : List Call

def Workspace.after (w : Workspace) (call : Call) : Workspace := { w with calls := w.calls ++ [call] }

structure State where
  roles : Int → Role
  offers : Int → Option Invitation

def State.mayOffer (s : State) (inviter guest : Int) (role : Role) : Bool :=
  role ≠ .outsider ∧ role.rank ≤ (s.roles inviter).rank ∧ s.roles guest = .outsider

def State.mayChange (s : State) (actor member : Int) (role : Role) : Bool :=
  s.roles member ≠ .outsider ∧ role.rank ≤ (s.roles actor).rank ∧
    (actor = member ∨ (s.roles member).rank < (s.roles actor).rank)

/-- What a call that succeeds brings about. -/
inductive Event where
  | sent (invitation : Invitation)
  | joined (user : Int) (role : Role)
  | changed (user : Int) (role : Role)
  deriving DecidableEq

def State.effect (s : State) : Call → Option Event
  | .invite inviter guest role => if s.mayOffer inviter guest role then some (.sent ⟨inviter, guest, role⟩) else none
  | .accept guest => ((s.offers guest).map (·.role)).map (.joined guest)
  | .changeRole actor member role => if s.mayChange actor member role then some (.changed member role) else none
  | _ => none

def State.apply (s : State) : Event → State
  | .sent i => { s with offers := fun g => if g = i.guest then some i else s.offers g }
  | .joined user role => ⟨fun u => if u = user then role else s.roles u, fun g => if g = user then none else s.offers g⟩
  | .changed user role => ⟨fun u => if u = user then role else s.roles u,
      fun g => (s.offers g).filter fun i => ¬ (i.inviter = user ∧ role.rank < i.role.rank)⟩

def step (s : State) (call : Call) : State := (s.effect call).elim s s.apply

def state (w : Workspace) : State :=
  w.calls.foldl step ⟨fun u => if u = w.created.founder then .admin else .outsider, fun _ => none⟩

def Workspace.roleOf (w : Workspace) (user : Int) : Role := (state w).roles user

def Workspace.pending (w : Workspace) (guest : Int) : Option Invitation := (state w).offers guest

def Workspace.invite (w : Workspace) (inviter guest : Int) (role : Role) : Bool := (state w).mayOffer inviter guest role

def Workspace.accept (w : Workspace) (guest : Int) : Option Role := ((state w).offers guest).map (·.role)

def Workspace.changeRole (w : Workspace) (actor member : Int) (role : Role) : Bool :=
  (state w).mayChange actor member role

/-! ## Tests -/

#guard Workspace.accept ⟨⟨1⟩, [.invite 1 2 .viewer, .invite 1 2 .editor]⟩ 2 = some .editor
#guard Workspace.pending ⟨⟨1⟩, [.invite 1 2 .viewer, .changeRole 1 1 .outsider]⟩ 2 = none
#guard Workspace.roleOf ⟨⟨1⟩, [.invite 1 2 .editor, .accept 2]⟩ 2 = .editor
#guard Workspace.invite ⟨⟨1⟩, []⟩ 2 3 .viewer = false
#guard Workspace.changeRole ⟨⟨1⟩, []⟩ 1 1 .viewer = true

/-! ## Properties -/

/-- What a call brought about, going by the answer that it got. -/
def event (invite : Workspace → Int → Int → Role → Bool) (accept : Workspace → Int → Option Role)
    (changeRole : Workspace → Int → Int → Role → Bool) (w : Workspace) : Call → Option Event
  | .invite inviter guest role => if invite w inviter guest role then some (.sent ⟨inviter, guest, role⟩) else none
  | .accept guest => (accept w guest).map (.joined guest)
  | .changeRole actor member role => if changeRole w actor member role then some (.changed member role) else none
  | _ => none

/-- The events so far, newest first. -/
def log (happened : Workspace → Call → Option Event) (w : Workspace) : List Event :=
  w.calls.zipIdx.reverse.filterMap fun p => happened ⟨w.created, w.calls.take p.2⟩ p.1

def Event.gives (user : Int) : Event → Option Role
  | .sent _ => none
  | .joined u role | .changed u role => if user = u then some role else none

def Event.invitation : Event → Option Invitation
  | .sent i => some i
  | _ => none

/-- The event replaces the invitation, uses it up, or leaves its inviter below its role. -/
def Event.ends (i : Invitation) : Event → Bool
  | .sent other => other.guest = i.guest
  | .joined user _ => user = i.guest
  | .changed user role => i.inviter = user ∧ role.rank < i.role.rank

/-- The invitation was sent, and nothing has ended it since. -/
def Open (events : List Event) (i : Invitation) : Prop :=
  ∃ n < events.length, events[n]? = some (.sent i) ∧ ∀ e ∈ events.take n, e.ends i = false

instance : Decidable (Open events i) := inferInstanceAs (Decidable (∃ n < events.length, _))

private theorem history_induction {P : Workspace → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ w call, P w → P (w.after call)) (w : Workspace) : P w := by
  obtain ⟨c, calls⟩ := w
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa [Workspace.after] using next _ call ih

private theorem state_after (w : Workspace) (call : Call) : state (w.after call) = step (state w) call := by
  simp only [state, Workspace.after, List.foldl_append]
  rfl

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem log_after (f) (w : Workspace) (call : Call) :
    log f (w.after call) = (f w call).toList ++ log f w := by
  simp only [log, Workspace.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · cases h : f w call <;> simp [h]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem open_cons (e events i) : Open (e :: events) i ↔ e = .sent i ∨ e.ends i = false ∧ Open events i := by
  simp only [Open, List.length_cons, Nat.exists_lt_succ_left, List.getElem?_cons_zero, List.getElem?_cons_succ,
    List.take_zero, List.take_succ_cons, List.forall_mem_cons]
  exact or_congr (by simp) ⟨fun ⟨n, a, b, c, d⟩ => ⟨c, n, a, b, d⟩, fun ⟨c, n, a, b, d⟩ => ⟨n, a, b, c, d⟩⟩

private theorem open_was_sent {events i} (h : Open events i) : i ∈ events.filterMap Event.invitation :=
  have ⟨_, _, found, _⟩ := h
  List.mem_filterMap.2 ⟨_, List.mem_of_getElem? found, rfl⟩

private theorem roles_eq (w : Workspace) (user : Int) :
    (state w).roles user = ((log (fun w => (state w).effect) w).findSome? (·.gives user)).getD
      (if user = w.created.founder then .admin else .outsider) := by
  induction w using history_induction with
  | start => rfl
  | next w call ih =>
    rw [state_after, log_after, step]
    cases (state w).effect call with
    | none => exact ih
    | some e =>
      have cons (l : List Event) (d) : ((e :: l).findSome? (·.gives user)).getD d =
          (e.gives user).getD ((l.findSome? (·.gives user)).getD d) := by
        rw [List.findSome?_cons]
        cases e.gives user <;> rfl
      refine Eq.trans ?_ ((cons ..).trans (congrArg _ ih.symm)).symm
      cases e <;> grind [State.apply, Event.gives, Option.elim]

private theorem offers_iff (w : Workspace) (guest : Int) (i : Invitation) :
    (state w).offers guest = some i ↔ i.guest = guest ∧ Open (log (fun w => (state w).effect) w) i := by
  induction w using history_induction with
  | start => simp [state, log, Open]
  | next w call ih =>
    rw [state_after, log_after, step]
    cases (state w).effect call with
    | none => exact ih
    | some e =>
      simp only [Option.toList, List.singleton_append, open_cons, Option.elim]
      cases e <;> simp only [State.apply, Event.ends, Option.filter_eq_some_iff] <;> grind

private theorem backed (w : Workspace) : ∀ guest i, (state w).offers guest = some i →
    (state w).roles guest = .outsider ∧ 0 < i.role.rank ∧ i.role.rank ≤ ((state w).roles i.inviter).rank := by
  have lowest (r : Role) : r.rank = 0 ↔ r = .outsider := by cases r <;> decide
  induction w using history_induction with
  | start => simp [state]
  | next w call ih =>
    rw [state_after]
    generalize state w = s at ih
    cases call with
    | invite inviter guest role =>
      simp only [step, State.effect]
      split
      · simp only [Option.elim, State.apply]
        grind [State.mayOffer]
      · exact ih
    | accept guest =>
      simp only [step, State.effect]
      cases found : s.offers guest with
      | none => exact ih
      | some i =>
        simp only [Option.map, Option.elim, State.apply]
        grind
    | changeRole actor member role =>
      simp only [step, State.effect]
      split
      · simp only [Option.elim, State.apply, Option.filter_eq_some_iff]
        grind [State.mayChange]
      · exact ih
    | _ => exact ih

private theorem event_eq : event (fun w => (state w).mayOffer) (fun w g => ((state w).offers g).map (·.role))
    (fun w => (state w).mayChange) = fun w => (state w).effect := by
  funext w call
  cases call <;> rfl

theorem never_above_the_inviter (w : Workspace) (guest : Int) :
    ∀ role ∈ Workspace.accept w guest, ∃ i ∈ Workspace.pending w guest,
      role.rank ≤ (Workspace.roleOf w i.inviter).rank := by
  intro role given
  obtain ⟨i, found, rfl⟩ := Option.map_eq_some_iff.1 given
  exact ⟨i, found, (backed w guest i found).2.2⟩

theorem role_is_the_last_given (w : Workspace) (user : Int) :
    Workspace.roleOf w user =
      ((log (event Workspace.invite Workspace.accept Workspace.changeRole) w).findSome? (·.gives user)).getD
        (if user = w.created.founder then .admin else .outsider) := by
  have same : event Workspace.invite Workspace.accept Workspace.changeRole = _ := event_eq
  rw [same]
  exact roles_eq w user

theorem pending_is_open (w : Workspace) (guest : Int) :
    ∀ i ∈ Workspace.pending w guest,
      i.guest = guest ∧ Open (log (event Workspace.invite Workspace.accept Workspace.changeRole) w) i := by
  have same : event Workspace.invite Workspace.accept Workspace.changeRole = _ := event_eq
  rw [same]
  exact fun i => (offers_iff w guest i).1

theorem open_is_pending (w : Workspace) :
    let events := log (event Workspace.invite Workspace.accept Workspace.changeRole) w
    ∀ i ∈ events.filterMap Event.invitation, Open events i → Workspace.pending w i.guest = some i := by
  have same : event Workspace.invite Workspace.accept Workspace.changeRole = _ := event_eq
  rw [same]
  exact fun i _ h => (offers_iff w i.guest i).2 ⟨rfl, h⟩

theorem accept_gives_the_offer (w : Workspace) (guest : Int) :
    Workspace.accept w guest = (Workspace.pending w guest).map (·.role) := rfl

theorem who_may_invite (w : Workspace) (inviter guest : Int) (role : Role) :
    Workspace.invite w inviter guest role = true ↔
      role ≠ .outsider ∧ role.rank ≤ (Workspace.roleOf w inviter).rank ∧ Workspace.roleOf w guest = .outsider :=
  decide_eq_true_iff

theorem who_may_change (w : Workspace) (actor member : Int) (role : Role) :
    Workspace.changeRole w actor member role = true ↔
      Workspace.roleOf w member ≠ .outsider ∧ role.rank ≤ (Workspace.roleOf w actor).rank ∧
        (actor = member ∨ (Workspace.roleOf w member).rank < (Workspace.roleOf w actor).rank) :=
  decide_eq_true_iff

/-! ## Postcondition and correctness -/

structure Post (roleOf : Workspace → Int → Role) (pending : Workspace → Int → Option Invitation)
    (invite : Workspace → Int → Int → Role → Bool) (accept : Workspace → Int → Option Role)
    (changeRole : Workspace → Int → Int → Role → Bool) : Prop where
  never_above_the_inviter : ∀ w guest,
    ∀ role ∈ accept w guest, ∃ i ∈ pending w guest, role.rank ≤ (roleOf w i.inviter).rank
  role_is_the_last_given : ∀ w user, roleOf w user =
    ((log (event invite accept changeRole) w).findSome? (·.gives user)).getD
      (if user = w.created.founder then .admin else .outsider)
  pending_is_open : ∀ w guest, ∀ i ∈ pending w guest, i.guest = guest ∧ Open (log (event invite accept changeRole) w) i
  open_is_pending : ∀ w,
    let events := log (event invite accept changeRole) w
    ∀ i ∈ events.filterMap Event.invitation, Open events i → pending w i.guest = some i
  accept_gives_the_offer : ∀ w guest, accept w guest = (pending w guest).map (·.role)
  who_may_invite : ∀ w inviter guest role, invite w inviter guest role = true ↔
    role ≠ .outsider ∧ role.rank ≤ (roleOf w inviter).rank ∧ roleOf w guest = .outsider
  who_may_change : ∀ w actor member role, changeRole w actor member role = true ↔
    roleOf w member ≠ .outsider ∧ role.rank ≤ (roleOf w actor).rank ∧
      (actor = member ∨ (roleOf w member).rank < (roleOf w actor).rank)

theorem correct : Post Workspace.roleOf Workspace.pending Workspace.invite Workspace.accept Workspace.changeRole :=
  ⟨never_above_the_inviter, role_is_the_last_given, pending_is_open, open_is_pending, accept_gives_the_offer,
    who_may_invite, who_may_change⟩

private theorem pending_iff {r p v a c} (h : Post r p v a c) (w guest i) :
    p w guest = some i ↔ i.guest = guest ∧ Open (log (event v a c) w) i :=
  ⟨h.pending_is_open w guest i, fun ⟨e, o⟩ => e ▸ h.open_is_pending w i (open_was_sent o) o⟩

private theorem agree {r p v a c r' p' v' a' c'} (h : Post r p v a c) (k : Post r' p' v' a' c') (w : Workspace) :
    r w = r' w ∧ p w = p' w ∧ v w = v' w ∧ a w = a' w ∧ c w = c' w := by
  have answers {w} (e : log (event v a c) w = log (event v' a' c') w) :
      r w = r' w ∧ p w = p' w ∧ v w = v' w ∧ a w = a' w ∧ c w = c' w := by
    have roles : r w = r' w := funext fun u => by rw [h.role_is_the_last_given, k.role_is_the_last_given, e]
    have offers : p w = p' w := funext fun g => Option.ext fun i => by rw [pending_iff h, pending_iff k, e]
    refine ⟨roles, offers, ?_, ?_, ?_⟩
    · funext _ _ _
      rw [Bool.eq_iff_iff, h.who_may_invite, k.who_may_invite, roles]
    · funext _
      rw [h.accept_gives_the_offer, k.accept_gives_the_offer, offers]
    · funext _ _ _
      rw [Bool.eq_iff_iff, h.who_may_change, k.who_may_change, roles]
  apply answers
  induction w using history_induction with
  | start => rfl
  | next w call ih => cases call <;> simp only [log_after, event, ih, answers ih]

theorem unique (roleOf pending invite accept changeRole) (h : Post roleOf pending invite accept changeRole) :
    (∀ w u, roleOf w u = Workspace.roleOf w u) ∧ (∀ w g, pending w g = Workspace.pending w g) ∧
      (∀ w i g r, invite w i g r = Workspace.invite w i g r) ∧ (∀ w g, accept w g = Workspace.accept w g) ∧
      ∀ w a m r, changeRole w a m r = Workspace.changeRole w a m r := by
  simp only [agree h correct, implies_true, and_self]

end InviteRoles
