-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ParallelMoves

/-! ## Implementation -/

inductive Register | a | b | c | d
  deriving DecidableEq

inductive Instruction where
  | move (target source : Register)
  | swap (left right : Register)
  | load (target : Register) (constant : Int)
  | add (target source : Register)
  | subtract (target source : Register)
  | negate (target : Register)

inductive Kind | wrongValue | clobbered
  deriving DecidableEq

structure Fault where
  register : Register
  kind : Kind
  probe : Option Register
  lastWrite : Option Nat
  deriving DecidableEq

abbrev Assignment := List (Register × Register)

def registers : List Register := [.a, .b, .c, .d]

structure Machine where
  a : Int
  b : Int
  c : Int
  d : Int

def Machine.get (m : Machine) : Register → Int
  | .a => m.a
  | .b => m.b
  | .c => m.c
  | .d => m.d

def Machine.set (m : Machine) (value : Int) : Register → Machine
  | .a => { m with a := value }
  | .b => { m with b := value }
  | .c => { m with c := value }
  | .d => { m with d := value }

def Machine.step (m : Machine) : Instruction → Machine
  | .move target source => m.set (m.get source) target
  | .swap left right => (m.set (m.get right) left).set (m.get left) right
  | .load target constant => m.set constant target
  | .add target source => m.set (m.get target + m.get source) target
  | .subtract target source => m.set (m.get target - m.get source) target
  | .negate target => m.set (0 - m.get target) target

def Instruction.writes (r : Register) : Instruction → Bool
  | .swap left right => left = r || right = r
  | .move target _ | .load target _ | .add target _ | .subtract target _ | .negate target => target = r

/-- From these starting values, the code leaves the register with another value than the assignment asks for. -/
def endsWrong (assignment : Assignment) (code : List Instruction) (r : Register) (m : Machine) : Bool :=
  (code.foldl Machine.step m).get r != m.get ((assignment.reverse.lookup r).getD r)

def probes : List (Option Register) := none :: registers.map some

def start : Option Register → Machine
  | none => ⟨0, 0, 0, 0⟩
  | some r => Machine.set ⟨0, 0, 0, 0⟩ 1 r

def checked (assignment : Assignment) (scratch : List Register) (r : Register) : Bool :=
  assignment.any (·.1 = r) || !scratch.contains r

def writers (code : List Instruction) (r : Register) : List Nat := (code.zipIdx.filter (·.1.writes r)).map (·.2)

def inspect (assignment : Assignment) (code : List Instruction) (r : Register) : Option Fault :=
  (probes.find? fun p => endsWrong assignment code r (start p)).map fun p =>
    ⟨r, if assignment.any (·.1 = r) then .wrongValue else .clobbered, p, (writers code r).max?⟩

def verifyMoves (assignment : Assignment) (scratch : List Register) (code : List Instruction) : List Fault :=
  (registers.filter (checked assignment scratch)).filterMap (inspect assignment code)

/-! ## Tests -/

#guard verifyMoves [(.a, .b), (.b, .a)] [] [.move .a .b, .move .b .a] = [⟨.b, .wrongValue, some .a, some 1⟩]
#guard verifyMoves [(.a, .b), (.b, .a)] [.c] [.move .c .a, .move .a .b, .move .b .c] = []

/-! ## Precondition -/

def Pre (_assignment : Assignment) (_scratch : List Register) (code : List Instruction) : Prop := code.length ≤ 12

/-! ## Properties -/

private def Affine (f : Machine → Int) : Prop :=
  ∃ k a b c d : Int, ∀ m, f m = k + a * m.a + b * m.b + c * m.c + d * m.d

private theorem affine_get (r) : Affine (·.get r) := by
  cases r
  · exact ⟨0, 1, 0, 0, 0, fun m => by simp [Machine.get]⟩
  · exact ⟨0, 0, 1, 0, 0, fun m => by simp [Machine.get]⟩
  · exact ⟨0, 0, 0, 1, 0, fun m => by simp [Machine.get]⟩
  · exact ⟨0, 0, 0, 0, 1, fun m => by simp [Machine.get]⟩

private theorem affine_add {f g} : Affine f → Affine g → Affine fun m => f m + g m := by
  rintro ⟨k, a, b, c, d, p⟩ ⟨k', a', b', c', d', q⟩
  exact ⟨k + k', a + a', b + b', c + c', d + d', fun m => by simp only [p, q, Int.add_mul]; omega⟩

private theorem affine_sub {f g} : Affine f → Affine g → Affine fun m => f m - g m := by
  rintro ⟨k, a, b, c, d, p⟩ ⟨k', a', b', c', d', q⟩
  exact ⟨k - k', a - a', b - b', c - c', d - d', fun m => by simp only [p, q, Int.sub_mul]; omega⟩

private theorem affine_set {f : Machine → Machine} {value} (h : ∀ r, Affine fun m => (f m).get r) (v : Affine value)
    (target r) : Affine fun m => ((f m).set (value m) target).get r := by
  have old := h r
  cases target <;> cases r <;> first | exact v | exact old

private theorem affine_run (code : List Instruction) {f : Machine → Machine} (h : ∀ r, Affine fun m => (f m).get r) :
    ∀ r, Affine fun m => (code.foldl Machine.step (f m)).get r := by
  induction code generalizing f with
  | nil => exact h
  | cons i code ih =>
    refine ih (f := fun m => (f m).step i) ?_
    cases i with
    | move t s => exact affine_set h (h s) t
    | swap l r => exact affine_set (affine_set h (h r) l) (h l) r
    | load t k => exact affine_set (value := fun _ => k) h ⟨k, 0, 0, 0, 0, fun _ => by simp⟩ t
    | add t s => exact affine_set h (affine_add (h t) (h s)) t
    | subtract t s => exact affine_set h (affine_sub (h t) (h s)) t
    | negate t => exact affine_set h (affine_sub (f := fun _ => 0) ⟨0, 0, 0, 0, 0, fun _ => by simp⟩ (h t)) t

/-- An affine function that is 0 at every probe is 0 everywhere. -/
private theorem probes_suffice {f} (h : Affine f) (zero : ∀ p ∈ probes, f (start p) = 0) (m) : f m = 0 := by
  obtain ⟨k, a, b, c, d, e⟩ := h
  simp [probes, registers, e, start, Machine.set] at zero
  obtain ⟨rfl, rfl, rfl, rfl, rfl⟩ : k = 0 ∧ a = 0 ∧ b = 0 ∧ c = 0 ∧ d = 0 := by omega
  simp [e]

private theorem inspected {assignment code r f} (h : inspect assignment code r = some f) : f.register = r ∧
    (probes.find? fun p => endsWrong assignment code f.register (start p)) = some f.probe ∧
    f.kind = (if assignment.any (·.1 = f.register) then .wrongValue else .clobbered) ∧
    f.lastWrite = (writers code f.register).max? := by
  obtain ⟨p, found, rfl⟩ := Option.map_eq_some_iff.1 h
  exact ⟨rfl, found, rfl, rfl⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem misses_no_fault (assignment : Assignment) (scratch : List Register) (code : List Instruction)
    (a b c d : Int) :
    ∀ r ∈ registers, checked assignment scratch r → endsWrong assignment code r ⟨a, b, c, d⟩ →
      (verifyMoves assignment scratch code).any (·.register = r) := by
  intro r m counts wrong
  cases e : inspect assignment code r with
  | some f =>
    exact List.any_eq_true.2
      ⟨f, List.mem_filterMap.2 ⟨r, List.mem_filter.2 ⟨m, counts⟩, e⟩, decide_eq_true (inspected e).1⟩
  | none =>
    have clean := List.find?_eq_none.1 (Option.map_eq_none_iff.1 e)
    have right := probes_suffice
      (affine_sub (affine_run code (f := fun m => m) affine_get r) (affine_get ((assignment.reverse.lookup r).getD r)))
      (fun p m => Int.sub_eq_zero_of_eq (by simpa [endsWrong] using clean p m)) ⟨a, b, c, d⟩
    exact absurd (Int.eq_of_sub_eq_zero right) (bne_iff_ne.1 wrong)

theorem each_fault_shows_at_its_probe_first (assignment : Assignment) (scratch : List Register)
    (code : List Instruction) : ∀ f ∈ verifyMoves assignment scratch code,
      (probes.find? fun p => endsWrong assignment code f.register (start p)) = some f.probe :=
  List.forall_mem_filterMap.2 fun _ _ _ e => (inspected e).2.1

theorem scratch_is_free (assignment : Assignment) (scratch : List Register) (code : List Instruction) :
    ∀ f ∈ verifyMoves assignment scratch code, checked assignment scratch f.register :=
  List.forall_mem_filterMap.2 fun _ m _ e => (inspected e).1 ▸ (List.mem_filter.1 m).2

theorem clobbered_unless_a_target (assignment : Assignment) (scratch : List Register) (code : List Instruction) :
    ∀ f ∈ verifyMoves assignment scratch code,
      f.kind = if assignment.any (·.1 = f.register) then .wrongValue else .clobbered :=
  List.forall_mem_filterMap.2 fun _ _ _ e => (inspected e).2.2.1

theorem names_the_last_write (assignment : Assignment) (scratch : List Register) (code : List Instruction) :
    ∀ f ∈ verifyMoves assignment scratch code, f.lastWrite = (writers code f.register).max? :=
  List.forall_mem_filterMap.2 fun _ _ _ e => (inspected e).2.2.2

theorem in_order_of_register (assignment : Assignment) (scratch : List Register) (code : List Instruction) :
    (verifyMoves assignment scratch code).Pairwise fun f g =>
      registers.idxOf f.register < registers.idxOf g.register := by
  have sorted : registers.Pairwise fun r s => registers.idxOf r < registers.idxOf s := by decide
  exact (sorted.filter _).filterMap _ fun _ _ h _ p _ q => by rwa [(inspected p).1, (inspected q).1]

/-! ## Postcondition and correctness -/

structure Post (assignment : Assignment) (scratch : List Register) (code : List Instruction)
    (result : List Fault) : Prop where
  misses_no_fault : ∀ a b c d : Int, ∀ r ∈ registers, checked assignment scratch r →
    endsWrong assignment code r ⟨a, b, c, d⟩ → result.any (·.register = r)
  each_fault_shows_at_its_probe_first :
    ∀ f ∈ result, (probes.find? fun p => endsWrong assignment code f.register (start p)) = some f.probe
  scratch_is_free : ∀ f ∈ result, checked assignment scratch f.register
  clobbered_unless_a_target :
    ∀ f ∈ result, f.kind = if assignment.any (·.1 = f.register) then .wrongValue else .clobbered
  names_the_last_write : ∀ f ∈ result, f.lastWrite = (writers code f.register).max?
  in_order_of_register : result.Pairwise fun f g => registers.idxOf f.register < registers.idxOf g.register

theorem correct (assignment : Assignment) (scratch : List Register) (code : List Instruction)
    (_ : Pre assignment scratch code) : Post assignment scratch code (verifyMoves assignment scratch code) :=
  ⟨misses_no_fault _ _ _, each_fault_shows_at_its_probe_first _ _ _, scratch_is_free _ _ _,
    clobbered_unless_a_target _ _ _, names_the_last_write _ _ _, in_order_of_register _ _ _⟩

private theorem same_faults {assignment scratch code xs ys} (h : Post assignment scratch code xs)
    (k : Post assignment scratch code ys) (f : Fault) (m : f ∈ xs) : f ∈ ys := by
  have first := h.each_fault_shows_at_its_probe_first f m
  have shows := List.find?_some first
  have ⟨g, n, register⟩ := List.any_eq_true.1 (k.misses_no_fault (start f.probe).a (start f.probe).b (start f.probe).c
    (start f.probe).d f.register (by cases f.register <;> decide) (h.scratch_is_free f m) shows)
  have register := of_decide_eq_true register
  have probe := k.each_fault_shows_at_its_probe_first g n
  rw [register, first] at probe
  have same : g = f := by
    show Fault.mk g.register g.kind g.probe g.lastWrite = ⟨f.register, f.kind, f.probe, f.lastWrite⟩
    rw [h.clobbered_unless_a_target f m, k.clobbered_unless_a_target g n, h.names_the_last_write f m,
      k.names_the_last_write g n, register, Option.some.inj probe]
  exact same ▸ n

theorem unique (assignment : Assignment) (scratch : List Register) (code : List Instruction) (result : List Fault)
    (valid : Pre assignment scratch code) (h : Post assignment scratch code result) :
    result = verifyMoves assignment scratch code :=
  have k := correct assignment scratch code valid
  sorted_ext (fun _ _ => Nat.lt_asymm) h.in_order_of_register k.in_order_of_register fun f =>
    ⟨same_faults h k f, same_faults k h f⟩

/-! ## Imperative version -/

def verifyMovesImp (assignment : Assignment) (scratch : List Register) (code : List Instruction) : List Fault :=
  Id.run do
    let mut faults : List Fault := []
    for r in registers.filter (checked assignment scratch) do
      faults := faults ++ (inspect assignment code r).toList
    return faults

#guard verifyMovesImp [] [] [.load .a 7] = [⟨.a, .clobbered, none, some 0⟩]

theorem imp_eq (assignment : Assignment) (scratch : List Register) (code : List Instruction) :
    verifyMovesImp assignment scratch code = verifyMoves assignment scratch code := by
  simp only [verifyMovesImp, verifyMoves]
  generalize registers.filter _ = chosen
  simp
  induction chosen with
  | nil => rfl
  | cons r rest ih => cases e : inspect assignment code r <;> simp [e, ih]

end ParallelMoves
