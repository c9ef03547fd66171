-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace EpochReclamation

/-! ## Implementation -/

inductive Entry | pinned | nested | tooDeep | noSlot
  deriving DecidableEq

inductive Retirement | queued | duplicate | full
  deriving DecidableEq

structure Pin where
  reader : Int
  depth : Nat
  epoch : Nat
  horizon : Nat
  deriving DecidableEq

structure Garbage where
  item : Int
  serial : Nat
  epoch : Nat
  deriving DecidableEq

structure Status where
  epoch : Nat
  retired : Nat
  pins : List Pin
  garbage : List Garbage
  deriving DecidableEq

inductive Call where
  | pin (reader : Int)
  | unpin (reader : Int)
  | retire (item : Int)
  | collect (budget : Int)
  | status

structure Created

/-- An object is known by the calls made so far. -/
structure Reclaimer where
  created : Created
  calls : List Call

def Reclaimer.after (t : Reclaimer) (call : Call) : Reclaimer := { t with calls := t.calls ++ [call] }

def Status.entry (s : Status) (reader : Int) : Entry :=
  match s.pins.find? (·.reader = reader) with
  | some p => if p.depth < 2 then .nested else .tooDeep
  | none => if s.pins.length < 3 then .pinned else .noSlot

def Status.retirement (s : Status) (item : Int) : Retirement :=
  if s.garbage.any (·.item = item) then .duplicate else if s.garbage.length < 5 then .queued else .full

/-- The epoch that a collection reaches. -/
def Status.next (s : Status) : Nat := if ∀ p ∈ s.pins, p.epoch = s.epoch then s.epoch + 1 else s.epoch

def ripePrefix (epoch : Nat) : Nat → List Garbage → List Garbage
  | budget + 1, g :: rest => if g.epoch + 2 ≤ epoch then g :: ripePrefix epoch budget rest else []
  | _, _ => []

def redepth (pins : List Pin) (reader : Int) (f : Nat → Nat) : List Pin :=
  pins.map fun p => { p with depth := if p.reader = reader then f p.depth else p.depth }

/-- What a call does, if collections are answered by `freed`. -/
def effect (s : Status) (freed : Int → List Garbage) : Call → Status
  | .pin reader =>
    match s.entry reader with
    | .pinned => { s with pins := s.pins ++ [⟨reader, 1, s.epoch, s.retired⟩] }
    | .nested => { s with pins := redepth s.pins reader (· + 1) }
    | _ => s
  | .unpin reader => { s with pins := (redepth s.pins reader (· - 1)).filter (0 < ·.depth) }
  | .retire item =>
    if s.retirement item = .queued
    then { s with retired := s.retired + 1, garbage := s.garbage ++ [⟨item, s.retired, s.epoch⟩] } else s
  | .collect budget => { s with epoch := s.next, garbage := s.garbage.drop (freed budget).length }
  | .status => s

def Status.freed (s : Status) (budget : Int) : List Garbage := ripePrefix s.next budget.toNat s.garbage

def replay (calls : List Call) : Status := calls.foldl (fun s call => effect s s.freed call) ⟨0, 0, [], []⟩

def Reclaimer.pin (t : Reclaimer) (reader : Int) : Entry := (replay t.calls).entry reader

def Reclaimer.retire (t : Reclaimer) (item : Int) : Retirement := (replay t.calls).retirement item

def Reclaimer.collect (t : Reclaimer) (budget : Int) : List Garbage := (replay t.calls).freed budget

def Reclaimer.status (t : Reclaimer) : Status := replay t.calls

/-! ## Tests -/

#guard Reclaimer.pin ⟨⟨⟩, [.pin 1, .pin 1]⟩ 1 = .tooDeep
#guard Reclaimer.retire ⟨⟨⟩, [.retire 7]⟩ 7 = .duplicate
#guard Reclaimer.collect ⟨⟨⟩, [.pin 1, .retire 7, .collect 5, .unpin 1]⟩ 5 = [⟨7, 0, 0⟩]
#guard Reclaimer.status ⟨⟨⟩, [.pin 1, .retire 7, .collect 5, .collect 5]⟩ = ⟨1, 1, [⟨1, 1, 0, 0⟩], [⟨7, 0, 0⟩]⟩

/-! ## Properties -/

private theorem history_induction {P : Reclaimer → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : Reclaimer) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [Reclaimer.after] using next _ call ih

private theorem replay_after (t : Reclaimer) (call : Call) :
    replay (t.after call).calls = effect (replay t.calls) (replay t.calls).freed call := by
  simp [replay, Reclaimer.after]

private theorem ripe_spec (e b gs) : ripePrefix e b gs <+: gs ∧ ∀ g ∈ ripePrefix e b gs, g.epoch + 2 ≤ e := by
  induction gs generalizing b with
  | nil => simp [ripePrefix]
  | cons g gs ih =>
    cases b with
    | zero => simp [ripePrefix]
    | succ b =>
      rw [ripePrefix]
      split
      · next ripe => simpa [ripe] using ih b
      · simp

private def Guarded (s : Status) (p : Pin) : Prop :=
  p.epoch ≤ s.epoch ∧ s.epoch ≤ p.epoch + 1 ∧ ∀ g ∈ s.garbage, p.horizon ≤ g.serial → p.epoch ≤ g.epoch

private theorem next_bounds (s : Status) {p} (m : p ∈ s.pins) (h : Guarded s p) :
    p.epoch ≤ s.next ∧ s.next ≤ p.epoch + 1 := by
  unfold Status.next
  split
  · next all => have := all p m; omega
  · exact ⟨h.1, h.2.1⟩

private theorem invariant (t : Reclaimer) : (∀ g ∈ (replay t.calls).garbage, g.serial < (replay t.calls).retired) ∧
    ∀ p ∈ (replay t.calls).pins, Guarded (replay t.calls) p := by
  induction t using history_induction with
  | start => exact ⟨nofun, nofun⟩
  | next t call ih =>
    rw [replay_after]
    generalize replay t.calls = s at ih
    have kept (r f) : ∀ p ∈ redepth s.pins r f, Guarded s p := List.forall_mem_map.2 ih.2
    cases call with
    | pin reader =>
      simp only [effect]
      split
      · refine ⟨ih.1, List.forall_mem_append.2 ⟨ih.2, List.forall_mem_singleton.2 ?_⟩⟩
        exact ⟨Nat.le_refl _, Nat.le_succ _, fun g m le => (Nat.not_lt.2 le (ih.1 g m)).elim⟩
      · exact ⟨ih.1, kept _ _⟩
      · exact ih
    | unpin reader => exact ⟨ih.1, fun p m => kept _ _ p (List.mem_filter.1 m).1⟩
    | retire item =>
      simp only [effect]
      split
      · refine ⟨List.forall_mem_append.2 ⟨fun g m => Nat.lt_succ_of_lt (ih.1 g m), by simp⟩, fun p m => ?_⟩
        have ⟨a, b, c⟩ := ih.2 p m
        exact ⟨a, b, List.forall_mem_append.2 ⟨c, List.forall_mem_singleton.2 fun _ => a⟩⟩
      · exact ih
    | collect budget =>
      refine ⟨fun g m => ih.1 g (List.mem_of_mem_drop m), fun p m => ?_⟩
      have ⟨a, b⟩ := next_bounds s m (ih.2 p m)
      exact ⟨a, b, fun g n => (ih.2 p m).2.2 g (List.mem_of_mem_drop n)⟩
    | status => exact ih

theorem no_reader_holds_what_is_freed (t : Reclaimer) (budget : Int) :
    ∀ g ∈ Reclaimer.collect t budget, ∀ p ∈ (Reclaimer.status t).pins, g.serial < p.horizon := by
  intro g m p n
  have guarded := (invariant t).2 p n
  have ⟨front, ripe⟩ := ripe_spec (replay t.calls).next budget.toNat (replay t.calls).garbage
  have := ripe g m
  have := next_bounds (replay t.calls) n guarded
  have := guarded.2.2 g (front.subset m)
  omega

theorem frees_oldest_first (t : Reclaimer) (budget : Int) :
    Reclaimer.collect t budget <+: (Reclaimer.status t).garbage :=
  (ripe_spec ..).1

theorem frees_only_the_ripe (t : Reclaimer) (budget : Int) :
    ∀ g ∈ Reclaimer.collect t budget, g.epoch + 2 ≤ (Reclaimer.status t).next :=
  (ripe_spec ..).2

theorem frees_all_the_budget_allows (t : Reclaimer) (budget : Int) :
    (Reclaimer.collect t budget).length =
      min budget.toNat ((Reclaimer.status t).garbage.takeWhile (·.epoch + 2 ≤ (Reclaimer.status t).next)).length := by
  have size (e b gs) : (ripePrefix e b gs).length = min b (gs.takeWhile (·.epoch + 2 ≤ e)).length := by
    induction gs generalizing b with
    | nil => simp [ripePrefix]
    | cons g gs ih => cases b <;> by_cases ripe : g.epoch + 2 ≤ e <;> simp [ripePrefix, ripe, ih]
  exact size ..

theorem pins_within_limits (t : Reclaimer) (reader : Int) : Reclaimer.pin t reader = (Reclaimer.status t).entry reader :=
  rfl

theorem queues_within_limits (t : Reclaimer) (item : Int) :
    Reclaimer.retire t item = (Reclaimer.status t).retirement item :=
  rfl

theorem status_follows_last_call (t : Reclaimer) :
    Reclaimer.status t = (t.calls.getLast?.map (effect (Reclaimer.status ⟨t.created, t.calls.dropLast⟩)
      (Reclaimer.collect ⟨t.created, t.calls.dropLast⟩))).getD ⟨0, 0, [], []⟩ := by
  induction t using history_induction with
  | start => rfl
  | next t call _ =>
    refine (replay_after ..).trans ?_
    simp only [Reclaimer.after, List.getLast?_concat, List.dropLast_concat]
    rfl

/-! ## Postcondition and correctness -/

structure Post (pin : Reclaimer → Int → Entry) (retire : Reclaimer → Int → Retirement) (collect : Reclaimer → Int → List
    Garbage) (status : Reclaimer → Status) : Prop where
  no_reader_holds_what_is_freed : ∀ (t : Reclaimer) (budget : Int),
    ∀ g ∈ collect t budget, ∀ p ∈ (status t).pins, g.serial < p.horizon
  frees_oldest_first : ∀ (t : Reclaimer) (budget : Int),
    collect t budget <+: (status t).garbage
  frees_only_the_ripe : ∀ (t : Reclaimer) (budget : Int),
    ∀ g ∈ collect t budget, g.epoch + 2 ≤ (status t).next
  frees_all_the_budget_allows : ∀ (t : Reclaimer) (budget : Int),
    (collect t budget).length =
      min budget.toNat ((status t).garbage.takeWhile (·.epoch + 2 ≤ (status t).next)).length
  pins_within_limits : ∀ (t : Reclaimer) (reader : Int), pin t reader = (status t).entry reader
  queues_within_limits : ∀ (t : Reclaimer) (item : Int),
    retire t item = (status t).retirement item
  status_follows_last_call : ∀ (t : Reclaimer),
    status t = (t.calls.getLast?.map (effect (status ⟨t.created, t.calls.dropLast⟩)
      (collect ⟨t.created, t.calls.dropLast⟩))).getD ⟨0, 0, [], []⟩

theorem correct : Post Reclaimer.pin Reclaimer.retire Reclaimer.collect Reclaimer.status :=
  ⟨no_reader_holds_what_is_freed, frees_oldest_first, frees_only_the_ripe, frees_all_the_budget_allows,
    pins_within_limits, queues_within_limits, status_follows_last_call⟩

theorem unique (pin retire collect status) (h : Post pin retire collect status) :
    (∀ t r, pin t r = Reclaimer.pin t r) ∧ (∀ t i, retire t i = Reclaimer.retire t i) ∧
      (∀ t b, collect t b = Reclaimer.collect t b) ∧ ∀ t, status t = Reclaimer.status t := by
  have frees {t} (e : status t = Reclaimer.status t) (b) : collect t b = Reclaimer.collect t b := by
    rw [List.prefix_iff_eq_take.1 (h.frees_oldest_first t b), List.prefix_iff_eq_take.1 (frees_oldest_first t b),
      h.frees_all_the_budget_allows, frees_all_the_budget_allows, e]
  have same (t) : status t = Reclaimer.status t := by
    induction t using history_induction with
    | start => exact h.status_follows_last_call _
    | next t call ih =>
      rw [h.status_follows_last_call, status_follows_last_call]
      simp only [Reclaimer.after, List.dropLast_concat]
      rw [ih, funext (frees ih)]
  exact ⟨fun t r => by rw [h.pins_within_limits, same]; rfl, fun t i => by rw [h.queues_within_limits, same]; rfl,
    fun t => frees (same t), same⟩

end EpochReclamation
