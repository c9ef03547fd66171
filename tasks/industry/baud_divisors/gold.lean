-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace BaudDivisors

/-! ## Implementation -/

inductive Prescaler | by1 | by2 | by8
  deriving DecidableEq

inductive Oversampling | times4 | times8 | times16
  deriving DecidableEq

inductive Word | seven | eight | nine

structure Port where
  clockHz : Nat
  driftPpm : Nat
  prescalers : List Prescaler
  oversamplings : List Oversampling
  maxDivisor : Nat

structure Line where
  baud : Nat
  word : Word
  parity : Bool

structure Setting where
  prescaler : Prescaler
  oversampling : Oversampling
  divisor : Nat
  deriving DecidableEq

structure Plan where
  setting : Setting
  actualBaud : Nat
  errorPpm : Nat
  usable : Bool
  register : Nat
  deriving DecidableEq

def Prescaler.value : Prescaler → Nat | .by1 => 1 | .by2 => 2 | .by8 => 8

def Oversampling.value : Oversampling → Nat | .times4 => 4 | .times8 => 8 | .times16 => 16

def Word.value : Word → Nat | .seven => 7 | .eight => 8 | .nine => 9

/-- Clock cycles for one bit. -/
def Setting.cycles (s : Setting) : Nat := s.prescaler.value * s.oversampling.value * s.divisor

def tolerance (line : Line) (o : Oversampling) : Nat :=
  1000000 * (o.value / 2 - 1) / (2 * o.value * (line.word.value + if line.parity then 3 else 2))

def errorOf (port : Port) (line : Line) (s : Setting) : Nat :=
  1000000 * ((port.clockHz : Int) - (line.baud * s.cycles : Nat)).natAbs / (line.baud * s.cycles)

def Prescaler.shift : Prescaler → Nat | .by1 => 0 | .by2 => 1 | .by8 => 3

def packed (line : Line) (s : Setting) : Nat :=
  2048 * (line.word.value - 7) + 1024 * line.parity.toNat + 256 * (s.oversampling.value / 8) + 64 * s.prescaler.shift +
    (s.divisor - 1)

def assess (port : Port) (line : Line) (s : Setting) : Plan :=
  let error := errorOf port line s
  ⟨s, (2 * port.clockHz + s.cycles) / (2 * s.cycles), error, error + port.driftPpm ≤ tolerance line s.oversampling,
    packed line s⟩

/-- Every setting that the port supports. -/
def supported (port : Port) : List Setting :=
  ([Prescaler.by1, .by2, .by8].filter (· ∈ port.prescalers)).flatMap fun p =>
    ([Oversampling.times4, .times8, .times16].filter (· ∈ port.oversamplings)).flatMap fun o =>
      ((List.range' 1 port.maxDivisor).filter fun d => o ≠ .times4 ∨ 2 ≤ d).map (⟨p, o, ·⟩)

/-- Plans are compared by these numbers in turn, and the lower is better. -/
def Plan.rank (p : Plan) : List Nat :=
  [if p.usable then 0 else 1, p.errorPpm, 16 - p.setting.oversampling.value, 8 - p.setting.prescaler.value,
    p.setting.divisor]

def better (a b : Plan) : Plan := if b.rank < a.rank then b else a

def bestOf : List Plan → Option Plan
  | [] => none
  | p :: ps => some (ps.foldl better p)

def chooseSetting (port : Port) (line : Line) : Option Plan := bestOf ((supported port).map (assess port line))

/-! ## Tests -/

#guard chooseSetting ⟨1843200, 50, [.by1, .by2], [.times8, .times16], 16⟩ ⟨9600, .eight, false⟩ =
  some ⟨⟨.by2, .times16, 6⟩, 9600, 0, true, 2629⟩
#guard chooseSetting ⟨100, 0, [.by8], [.times4], 1⟩ ⟨9600, .eight, false⟩ = none

/-! ## Precondition -/

def Pre (port : Port) (line : Line) : Prop := port.maxDivisor ≤ 64 ∧ 0 < line.baud

/-! ## Properties -/

private theorem fold_best (p : Plan) (ps : List Plan) :
    ps.foldl better p ∈ p :: ps ∧ ∀ q ∈ p :: ps, (ps.foldl better p).rank ≤ q.rank := by
  induction ps generalizing p with
  | nil => simp [List.le_refl]
  | cons x ps ih =>
    have ⟨m, least⟩ := ih (better p x)
    simp only [List.foldl_cons, List.mem_cons, forall_eq_or_imp] at m least ⊢
    generalize ps.foldl better (better p x) = r at m least
    unfold better at m least
    split at m
    · next lt =>
      rw [if_pos lt] at least
      exact ⟨.inr m, List.le_trans least.1 (List.le_of_lt lt), least⟩
    · next ge =>
      rw [if_neg ge] at least
      exact ⟨m.imp_right .inr, least.1, List.le_trans least.1 (List.not_lt.1 ge), least.2⟩

private theorem best_spec {f : Setting → Plan} {all : List Setting} {p : Plan} (h : bestOf (all.map f) = some p) :
    (∃ s ∈ all, f s = p) ∧ ∀ s ∈ all, p.rank ≤ (f s).rank := by
  cases all with
  | nil => cases h
  | cons x xs =>
    cases h
    have ⟨m, least⟩ := fold_best (f x) (xs.map f)
    exact ⟨(List.mem_map (l := x :: xs)).1 m, fun s n => least _ (List.mem_map_of_mem n)⟩

theorem none_iff_nothing_supported (port : Port) (line : Line) :
    chooseSetting port line = none ↔ supported port = [] := by
  unfold chooseSetting
  cases supported port <;> simp [bestOf]

theorem setting_is_supported (port : Port) (line : Line) :
    ∀ p ∈ chooseSetting port line, p.setting ∈ supported port := by
  intro p h
  obtain ⟨s, m, rfl⟩ := (best_spec h).1
  exact m

theorem figures_are_true (port : Port) (line : Line) :
    ∀ p ∈ chooseSetting port line, p = assess port line p.setting := by
  intro p h
  obtain ⟨s, _, rfl⟩ := (best_spec h).1
  rfl

theorem no_setting_is_better (port : Port) (line : Line) :
    ∀ p ∈ chooseSetting port line, ∀ s ∈ supported port, ¬ (assess port line s).rank < p.rank :=
  fun _ h s m => List.not_lt.2 ((best_spec h).2 s m)

/-! ## Postcondition and correctness -/

structure Post (choose : Port → Line → Option Plan) : Prop where
  none_iff_nothing_supported : ∀ (port : Port) (line : Line),
    choose port line = none ↔ supported port = []
  setting_is_supported : ∀ (port : Port) (line : Line),
    ∀ p ∈ choose port line, p.setting ∈ supported port
  figures_are_true : ∀ (port : Port) (line : Line),
    ∀ p ∈ choose port line, p = assess port line p.setting
  no_setting_is_better : ∀ (port : Port) (line : Line),
    ∀ p ∈ choose port line, ∀ s ∈ supported port, ¬ (assess port line s).rank < p.rank

theorem correct : Post chooseSetting :=
  ⟨none_iff_nothing_supported, setting_is_supported, figures_are_true, no_setting_is_better⟩

private theorem same_setting {p q : Plan} (h : p.rank = q.rank) : p.setting = q.setting := by
  simp only [Plan.rank, List.cons.injEq] at h
  obtain ⟨_, _, o, r, d, _⟩ := h
  generalize p.setting = a at o r d
  generalize q.setting = b at o r d
  obtain ⟨r₁, o₁, _⟩ := a
  obtain ⟨r₂, o₂, _⟩ := b
  dsimp only at o r d
  congr 1
  · revert r; cases r₁ <;> cases r₂ <;> decide
  · revert o; cases o₁ <;> cases o₂ <;> decide

theorem unique (choose : Port → Line → Option Plan) (h : Post choose) :
    ∀ port line, Pre port line → choose port line = chooseSetting port line := by
  intro port line _
  have empty := (h.none_iff_nothing_supported port line).trans (none_iff_nothing_supported port line).symm
  cases a : choose port line with
  | none => exact (empty.1 a).symm
  | some p =>
    cases b : chooseSetting port line with
    | none => exact a.symm.trans (empty.2 b)
    | some q =>
      have tp := h.figures_are_true port line p a
      have tq := figures_are_true port line q b
      have x := h.no_setting_is_better port line p a _ (setting_is_supported port line q b)
      have y := no_setting_is_better port line q b _ (h.setting_is_supported port line p a)
      rw [← tq] at x
      rw [← tp] at y
      rw [tp, same_setting (List.le_antisymm (List.not_lt.1 x) (List.not_lt.1 y)), ← tq]

/-! ## Imperative version -/

def chooseSettingImp (port : Port) (line : Line) : Option Plan := Id.run do
  let first :: others := (supported port).map (assess port line) | return none
  let mut best := first
  for plan in others do
    best := better best plan
  return some best

#guard chooseSettingImp ⟨51, 0, [.by1], [.times8], 4⟩ ⟨2, .nine, true⟩ =
  some ⟨⟨.by1, .times8, 3⟩, 2, 62500, false, 5378⟩

theorem imp_eq (port : Port) (line : Line) : chooseSettingImp port line = chooseSetting port line := by
  unfold chooseSettingImp chooseSetting
  cases (supported port).map (assess port line) <;> simp [bestOf]

end BaudDivisors
