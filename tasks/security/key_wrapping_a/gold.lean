-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace KeyWrapping

/-! ## Implementation -/

inductive Usage | encrypt | decrypt | wrap | unwrap
  deriving DecidableEq

inductive Role | data | transport
  deriving DecidableEq

inductive Status | ok | noKey | conflict
  deriving DecidableEq

inductive Call where
  | generate (template : List Usage)
  | setUsage (handle : Int) (usage : Usage) (enabled : Bool)
  | permits (handle : Int) (usage : Usage)

structure Created

/-- An object is known by the calls made so far. -/
structure Token where
  created : Created
  calls : List Call

def Token.after (t : Token) (call : Call) : Token := { t with calls := t.calls ++ [call] }

def Usage.role : Usage → Role
  | .encrypt | .decrypt => .data
  | .wrap | .unwrap => .transport

def allUsages : List Usage := [.encrypt, .decrypt, .wrap, .unwrap]

def unmixed (template : List Usage) : Bool := ∀ u ∈ template, ∀ v ∈ template, u.role = v.role

structure State where
  count : Nat
  usages : Int → List Usage
  role : Int → Option Role

def verdict (s : State) (handle : Int) (usage : Usage) (enabled : Bool) : Status :=
  if handle < 0 ∨ s.count ≤ handle then .noKey
  else if enabled ∧ s.role handle ≠ none ∧ s.role handle ≠ some usage.role then .conflict
  else .ok

def store (s : State) (handle : Int) (usages : List Usage) (role : Option Role) : State :=
  ⟨s.count, fun h => if h = handle then usages else s.usages h, fun h => if h = handle then role else s.role h⟩

def step (s : State) : Call → State
  | .generate template =>
    if unmixed template ∧ s.count < 4 then
      { store s s.count template (template.head?.map Usage.role) with count := s.count + 1 }
    else s
  | .setUsage handle usage enabled =>
    if verdict s handle usage enabled ≠ .ok then s
    else if enabled then store s handle (usage :: s.usages handle) (some usage.role)
    else store s handle ((s.usages handle).filter (· ≠ usage)) (s.role handle)
  | .permits _ _ => s

def state (t : Token) : State := t.calls.foldl step ⟨0, fun _ => [], fun _ => none⟩

def Token.generate (t : Token) (template : List Usage) : Option Int :=
  if unmixed template ∧ (state t).count < 4 then some (state t).count else none

def Token.setUsage (t : Token) (handle : Int) (usage : Usage) (enabled : Bool) : Status :=
  verdict (state t) handle usage enabled

def Token.permits (t : Token) (handle : Int) (usage : Usage) : Bool := usage ∈ (state t).usages handle

/-! ## Tests -/

#guard Token.generate ⟨⟨⟩, [.generate [.wrap, .decrypt], .generate []]⟩ [.encrypt] = some 1
#guard Token.setUsage ⟨⟨⟩, [.generate [.wrap]]⟩ 0 .decrypt true = .conflict
#guard Token.permits ⟨⟨⟩, [.generate [], .setUsage 0 .wrap true]⟩ 0 .wrap

/-! ## Properties -/

/-- The token as it was after each number of calls, up to now. -/
def Token.past (t : Token) : List Token :=
  (List.range (t.calls.length + 1)).map fun n => { t with calls := t.calls.take n }

def Call.asksForKey : Call → Bool
  | .generate template => unmixed template
  | _ => false

/-- One key for each unmixed template, until the token is full. -/
def keysMade (t : Token) : Nat := min 4 (t.calls.countP Call.asksForKey)

private theorem history_induction {P : Token → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Token) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Token.after] using next _ call ih

private theorem state_after (t : Token) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, Token.after]

private theorem mem_all (u : Usage) : u ∈ allUsages := by cases u <;> decide

private theorem count_eq (t : Token) : (state t).count = keysMade t := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    simp only [keysMade, Token.after, List.countP_append, List.countP_singleton] at ih ⊢
    cases call <;> grind [step, store, Call.asksForKey]

private theorem head_role {template : List Usage} (h : unmixed template) (r : Role) :
    template.head?.map Usage.role = some r ↔ ∃ u ∈ template, u.role = r := by
  have same := of_decide_eq_true h
  cases template with
  | nil => simp
  | cons v rest =>
    exact ⟨fun e => ⟨v, by simp, by simpa using e⟩, fun ⟨u, m, e⟩ => by simp [same v (by simp) u m, e]⟩

private theorem sound (t : Token) (h : Int) :
    (∀ u ∈ (state t).usages h, (state t).role h = some u.role) ∧
    (h < 0 ∨ (state t).count ≤ h → (state t).role h = none) := by
  induction t using history_induction with
  | start => simp [state]
  | next t call ih =>
    rw [state_after]
    generalize state t = s at ih
    cases call with
    | generate template =>
      simp only [step]
      split
      · next ok =>
        have := fun u m => (head_role ok.1 u.role).2 ⟨u, m, rfl⟩
        simp only [store]
        grind
      · exact ih
    | setUsage handle usage enabled => grind [step, store, verdict]
    | permits => exact ih

private theorem past_after (t : Token) (call : Call) : (t.after call).past = t.past ++ [t.after call] := by
  simp only [Token.past, Token.after, List.length_append, List.length_singleton]
  rw [List.range_succ, List.map_append]
  congr 1
  · refine List.map_congr_left fun n m => ?_
    rw [List.take_append_of_le_length (Nat.le_of_lt_succ (List.mem_range.1 m))]
  · simp [List.take_of_length_le]

private theorem role_kept (t : Token) (call : Call) (h : Int) (r : Role) (had : (state t).role h = some r) :
    (step (state t) call).role h = some r := by
  have := (sound t h).2
  cases call <;> grind [step, store, verdict]

private theorem role_gained (s : State) (call : Call) (h : Int) (r : Role) :
    (step s call).role h = some r → s.role h = some r ∨ ∃ u ∈ (step s call).usages h, u.role = r := by
  cases call with
  | generate template =>
    simp only [step]
    split
    · next ok => by_cases e : h = s.count <;> simp +contextual only [store, e, head_role ok.1, ↓reduceIte] <;> grind
    · exact .inl
  | setUsage handle usage enabled =>
    simp only [step]
    split
    · exact .inl
    · split <;> by_cases e : h = handle <;> simp +contextual [store, e]
  | permits => exact .inl

private theorem role_iff (t : Token) (h : Int) (r : Role) :
    (state t).role h = some r ↔ ∃ p ∈ t.past, ∃ u ∈ (state p).usages h, u.role = r := by
  induction t using history_induction with
  | start => simp [state, Token.past]
  | next t call ih =>
    simp only [past_after, List.mem_append, List.mem_singleton, or_and_right, exists_or, exists_eq_left, ← ih]
    constructor
    · rw [state_after]; exact role_gained _ _ _ _
    · rintro (had | ⟨u, m, rfl⟩)
      · rw [state_after]; exact role_kept _ _ _ _ had
      · exact (sound _ h).1 u m

theorem one_role_for_life (t : Token) (handle : Int) (usage : Usage) :
    Token.permits t handle usage = true →
      ∀ p ∈ t.past, ∀ u ∈ allUsages, Token.permits p handle u = true → u.role = usage.role := by
  intro now p earlier u _ before
  have first := (role_iff t handle u.role).2 ⟨p, earlier, u, of_decide_eq_true before, rfl⟩
  exact Option.some.inj (first.symm.trans ((sound t handle).1 usage (of_decide_eq_true now)))

theorem conflict_iff (t : Token) (handle : Int) (usage : Usage) (enabled : Bool) :
    Token.setUsage t handle usage enabled = .conflict ↔
      enabled = true ∧ ∃ p ∈ t.past, ∃ u ∈ allUsages, u.role ≠ usage.role ∧ Token.permits p handle u = true := by
  have known := (sound t handle).2
  constructor
  · intro refused
    have ⟨on, r, has, other⟩ : enabled = true ∧ ∃ r, (state t).role handle = some r ∧ r ≠ usage.role := by
      cases e : (state t).role handle <;> grind [Token.setUsage, verdict]
    obtain ⟨p, earlier, u, m, rfl⟩ := (role_iff ..).1 has
    exact ⟨on, p, earlier, u, mem_all u, other, decide_eq_true m⟩
  · intro ⟨on, p, earlier, u, _, other, before⟩
    have := (role_iff t handle u.role).2 ⟨p, earlier, u, of_decide_eq_true before, rfl⟩
    grind [Token.setUsage, verdict]

theorem no_key_iff (t : Token) (handle : Int) (usage : Usage) (enabled : Bool) :
    Token.setUsage t handle usage enabled = .noKey ↔ handle < 0 ∨ keysMade t ≤ handle := by
  grind [Token.setUsage, verdict, count_eq t]

theorem handles_in_order (t : Token) (template : List Usage) :
    Token.generate t template = if unmixed template ∧ keysMade t < 4 then some (keysMade t : Int) else none := by
  rw [Token.generate, count_eq]

theorem starts_with_nothing (handle : Int) (usage : Usage) : Token.permits ⟨⟨⟩, []⟩ handle usage = false := by
  simp [Token.permits, state]

theorem new_key_has_its_template (t : Token) (template : List Usage) (h : Int) (u : Usage) :
    Token.permits (t.after (.generate template)) h u =
      if Token.generate t template = some h then decide (u ∈ template) else Token.permits t h u := by
  simp only [Token.permits, Token.generate, state_after]
  grind [step, store]

theorem switches_one_usage (t : Token) (handle : Int) (usage : Usage) (enabled : Bool) (h : Int) (u : Usage) :
    Token.permits (t.after (.setUsage handle usage enabled)) h u =
      if h = handle ∧ u = usage ∧ Token.setUsage t handle usage enabled = .ok then enabled
      else Token.permits t h u := by
  simp only [Token.permits, Token.setUsage, state_after]
  grind [step, store]

theorem asking_changes_nothing (t : Token) (handle : Int) (usage : Usage) (h : Int) (u : Usage) :
    Token.permits (t.after (.permits handle usage)) h u = Token.permits t h u := by
  simp [Token.permits, state_after, step]

/-! ## Postcondition and correctness -/

structure Post (generate : Token → List Usage → Option Int) (setUsage : Token → Int → Usage → Bool → Status)
    (permits : Token → Int → Usage → Bool) : Prop where
  one_role_for_life : ∀ (t : Token) (handle : Int) (usage : Usage),
    permits t handle usage = true →
      ∀ p ∈ t.past, ∀ u ∈ allUsages, permits p handle u = true → u.role = usage.role
  conflict_iff : ∀ (t : Token) (handle : Int) (usage : Usage) (enabled : Bool),
    setUsage t handle usage enabled = .conflict ↔
      enabled = true ∧ ∃ p ∈ t.past, ∃ u ∈ allUsages, u.role ≠ usage.role ∧ permits p handle u = true
  no_key_iff : ∀ (t : Token) (handle : Int) (usage : Usage) (enabled : Bool),
    setUsage t handle usage enabled = .noKey ↔ handle < 0 ∨ keysMade t ≤ handle
  handles_in_order : ∀ (t : Token) (template : List Usage),
    generate t template = if unmixed template ∧ keysMade t < 4 then some (keysMade t : Int) else none
  starts_with_nothing : ∀ (handle : Int) (usage : Usage), permits ⟨⟨⟩, []⟩ handle usage = false
  new_key_has_its_template : ∀ (t : Token) (template : List Usage) (h : Int) (u : Usage),
    permits (t.after (.generate template)) h u =
      if generate t template = some h then decide (u ∈ template) else permits t h u
  switches_one_usage : ∀ (t : Token) (handle : Int) (usage : Usage) (enabled : Bool) (h : Int) (u : Usage),
    permits (t.after (.setUsage handle usage enabled)) h u =
      if h = handle ∧ u = usage ∧ setUsage t handle usage enabled = .ok then enabled
      else permits t h u
  asking_changes_nothing : ∀ (t : Token) (handle : Int) (usage : Usage) (h : Int) (u : Usage),
    permits (t.after (.permits handle usage)) h u = permits t h u

theorem correct : Post Token.generate Token.setUsage Token.permits :=
  ⟨one_role_for_life, conflict_iff, no_key_iff, handles_in_order, starts_with_nothing, new_key_has_its_template,
    switches_one_usage, asking_changes_nothing⟩

private theorem same_status {a b : Status} (key : a = .noKey ↔ b = .noKey)
    (conflict : a = .conflict ↔ b = .conflict) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (generate setUsage permits) (h : Post generate setUsage permits) :
    (∀ t template, generate t template = Token.generate t template) ∧
    (∀ t handle usage enabled, setUsage t handle usage enabled = Token.setUsage t handle usage enabled) ∧
    ∀ t handle usage, permits t handle usage = Token.permits t handle usage := by
  have made (t template) : generate t template = Token.generate t template := by
    rw [h.handles_in_order, handles_in_order]
  have answer (t : Token) (same : ∀ p ∈ t.past, ∀ k u, permits p k u = Token.permits p k u) (k u e) :
      setUsage t k u e = Token.setUsage t k u e := by
    refine same_status (by rw [h.no_key_iff, no_key_iff]) ?_
    rw [h.conflict_iff, conflict_iff]
    exact and_congr_right fun _ => exists_congr fun p => and_congr_right fun m => by simp only [same p m]
  have now (t : Token) : t ∈ t.past := List.mem_map.2 ⟨t.calls.length, by simp, by simp⟩
  have same (t : Token) : ∀ p ∈ t.past, ∀ k u, permits p k u = Token.permits p k u := by
    induction t using history_induction with
    | start => simp [Token.past, h.starts_with_nothing, starts_with_nothing]
    | next t call ih =>
      simp only [past_after, List.forall_mem_append, List.forall_mem_singleton]
      refine ⟨ih, fun k u => ?_⟩
      cases call with
      | generate => rw [h.new_key_has_its_template, new_key_has_its_template, made, ih t (now t)]
      | setUsage => rw [h.switches_one_usage, switches_one_usage, answer t ih, ih t (now t)]
      | permits => rw [h.asking_changes_nothing, asking_changes_nothing, ih t (now t)]
  exact ⟨made, fun t => answer t (same t), fun t => same t t (now t)⟩

end KeyWrapping
