-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LockScreen

/-! ## Implementation -/

inductive Kind | device | simPin | simUnlock
  deriving DecidableEq

structure Screen where
  kind : Kind
  card : Int
  deriving DecidableEq

structure Status where
  screens : List Screen
  passed : Option Screen
  deriving DecidableEq

inductive Call where
  | lock
  | swapCard (card : Option Int) (blocked : Bool)
  | submit (code : Int)
  | finish
  | status
  deriving DecidableEq

structure Created

/-- An object is known by the calls made so far. -/
structure Keyguard where
  created : Created
  calls : List Call

def Keyguard.after (t : Keyguard) (call : Call) : Keyguard := { t with calls := t.calls ++ [call] }

def own : Screen := ⟨.device, 0⟩

def Screen.secret (s : Screen) : Int :=
  match s.kind with
  | .device => 3
  | .simPin => s.card
  | .simUnlock => s.card + 1

def step (s : Status) : Call → Status
  | .lock => ⟨if own ∈ s.screens then s.screens else s.screens ++ [own], none⟩
  | .swapCard card blocked =>
    ⟨card.toList.map (⟨if blocked then .simUnlock else .simPin, ·⟩) ++ s.screens.filter (·.kind = .device), s.passed⟩
  | .submit code => if s.screens.head?.map Screen.secret = some code then ⟨s.screens, s.screens.head?⟩ else s
  | .finish => ⟨if s.screens.head? = s.passed then s.screens.tail else s.screens, none⟩
  | .status => s

def state (t : Keyguard) : Status := t.calls.foldl step ⟨[own], none⟩

def Keyguard.submit (t : Keyguard) (code : Int) : Bool := (state t).screens.head?.map Screen.secret = some code

def Keyguard.status (t : Keyguard) : Status := state t

/-! ## Tests -/

#guard Keyguard.submit ⟨⟨⟩, [.swapCard (some 1) true]⟩ 2 = true
#guard Keyguard.status ⟨⟨⟩, [.swapCard (some 1) false, .submit 1, .finish, .finish]⟩ = ⟨[own], none⟩

/-! ## Properties -/

def Keyguard.before (t : Keyguard) : Keyguard := { t with calls := t.calls.dropLast }

private theorem history_induction {P : Keyguard → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Keyguard) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Keyguard.after] using next _ call ih

private theorem state_after (t : Keyguard) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, Keyguard.after]

private theorem last_after (t : Keyguard) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [Keyguard.before, Keyguard.after]

theorem device_needs_its_pin (t : Keyguard) : Call.submit 3 ∉ t.calls → own ∈ (Keyguard.status t).screens := by
  suffices Call.submit 3 ∉ t.calls → own ∈ (state t).screens ∧ (state t).passed ≠ some own from fun h => (this h).1
  induction t using history_induction with
  | start => decide
  | next t call ih =>
    intro h
    simp only [Keyguard.after, List.mem_append, List.mem_singleton, not_or] at h
    have ⟨a, b⟩ := ih h.1
    have ne := h.2
    rw [state_after]
    generalize state t = s at a b
    clear ih h
    cases call with
    | lock => simp [step, a]
    | swapCard card blocked => exact ⟨List.mem_append_right _ (List.mem_filter.2 ⟨a, rfl⟩), b⟩
    | submit code =>
      rw [step]
      split
      · next ok =>
        refine ⟨a, fun (e : s.screens.head? = some own) => ?_⟩
        rw [e] at ok
        exact ne (congrArg Call.submit (Option.some.inj ok))
      · exact ⟨a, b⟩
    | finish => rcases s with ⟨_ | _, _⟩ <;> simp only [step] at a b ⊢ <;> grind
    | status => exact ⟨a, b⟩

theorem dismisses_only_the_passed_screen (t : Keyguard) : ∀ s ∈ (Keyguard.status t).screens,
    (Keyguard.status t).passed ≠ some s → s ∈ (Keyguard.status (t.after .finish)).screens := by
  unfold Keyguard.status
  rw [state_after]
  rcases state t with ⟨_ | _, _⟩ <;> simp only [step] <;> grind

theorem accepts_just_the_top_secret (t : Keyguard) (code : Int) :
    Keyguard.submit t code = true ↔ (Keyguard.status t).screens.head?.map Screen.secret = some code :=
  decide_eq_true_iff

theorem status_follows_the_last_call (t : Keyguard) :
    Keyguard.status t = (t.calls.getLast?.map (step (Keyguard.status t.before))).getD ⟨[own], none⟩ := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, Keyguard.status, state_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (submit : Keyguard → Int → Bool) (status : Keyguard → Status) : Prop where
  device_needs_its_pin : ∀ t : Keyguard, Call.submit 3 ∉ t.calls → own ∈ (status t).screens
  dismisses_only_the_passed_screen : ∀ t, ∀ s ∈ (status t).screens,
    (status t).passed ≠ some s → s ∈ (status (t.after .finish)).screens
  accepts_just_the_top_secret : ∀ t code, submit t code = true ↔ (status t).screens.head?.map Screen.secret = some code
  status_follows_the_last_call : ∀ t, status t = (t.calls.getLast?.map (step (status t.before))).getD ⟨[own], none⟩

theorem correct : Post Keyguard.submit Keyguard.status :=
  ⟨device_needs_its_pin, dismisses_only_the_passed_screen, accepts_just_the_top_secret, status_follows_the_last_call⟩

theorem unique (submit status) (h : Post submit status) :
    (∀ t code, submit t code = Keyguard.submit t code) ∧ ∀ t, status t = Keyguard.status t := by
  have same (t) : status t = t.status := by
    induction t using history_induction with
    | start => exact h.status_follows_the_last_call _
    | next t call ih => rw [h.status_follows_the_last_call, status_follows_the_last_call, (last_after ..).1, ih]
  refine ⟨fun t code => ?_, same⟩
  rw [Bool.eq_iff_iff, h.accepts_just_the_top_secret, accepts_just_the_top_secret, same]

end LockScreen
