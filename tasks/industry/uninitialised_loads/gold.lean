-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UninitialisedLoads

/-! ## Implementation -/

inductive Kind | allocate | store | copy | combine | load
  deriving DecidableEq, Inhabited

structure Operation where
  kind : Kind
  address : Int
  size : Int
  source : Int
  deriving DecidableEq, Inhabited

structure Origin where
  allocation : Option Nat
  address : Nat
  moves : List Nat
  deriving DecidableEq

structure Finding where
  step : Nat
  address : Nat
  origin : Origin
  deriving DecidableEq

structure Report where
  findings : List Finding
  rejected : List Nat
  uninitialised : List Nat
  blamed : List Nat
  deriving DecidableEq

def Operation.valid (o : Operation) : Bool :=
  0 ≤ o.address && 0 ≤ o.size && o.address + o.size ≤ 12 &&
    (o.kind != .copy && o.kind != .combine || 0 ≤ o.source && o.source + o.size ≤ 12)

def Operation.touches (o : Operation) (a : Nat) : Bool :=
  o.valid && o.address ≤ (a : Int) && (a : Int) < o.address + o.size

def Operation.loads (o : Operation) (a : Nat) : Bool := o.kind == .load && o.touches a

/-- The byte of the source that matches byte `a`. -/
def Operation.feed (o : Operation) (a : Nat) : Nat := ((a : Int) - o.address + o.source).toNat

def Origin.moved (o : Origin) (step : Nat) : Origin := { o with moves := o.moves ++ [step] }

def cell (shadow : List (Option Origin)) (a : Nat) : Option Origin := shadow[a]?.join

def Operation.effect (o : Operation) (step : Nat) (shadow : List (Option Origin)) (a : Nat) : Option Origin :=
  if o.touches a then
    match o.kind with
    | .allocate => some ⟨some step, a, []⟩
    | .store => none
    | .copy => (cell shadow (o.feed a)).map (·.moved step)
    | .combine => (cell shadow a).orElse fun _ => (cell shadow (o.feed a)).map (·.moved step)
    | .load => cell shadow a
  else cell shadow a

def shadowAt (trace : List Operation) : Nat → List (Option Origin)
  | 0 => (List.range 12).map fun a => some ⟨none, a, []⟩
  | n + 1 => let old := shadowAt trace n; (List.range 12).map (trace[n]!.effect n old)

def inspect (trace : List Operation) (n : Nat) : List Finding :=
  let shadow := shadowAt trace n
  ((List.range 12).filter trace[n]!.loads).filterMap fun a => (cell shadow a).map (⟨n, a, ·⟩)

def blames (findings : List Finding) (n : Nat) : Bool := findings.any (·.origin.allocation == some n)

def uninitialisedLoads (trace : List Operation) : Report :=
  let last := shadowAt trace trace.length
  let findings := (List.range trace.length).flatMap (inspect trace)
  ⟨findings, (List.range trace.length).filter (!trace[·]!.valid),
    (List.range 12).filter fun a => (cell last a).isSome, (List.range trace.length).filter (blames findings)⟩

/-! ## Tests -/

#guard uninitialisedLoads [⟨.store, 0, 12, 0⟩, ⟨.allocate, 1, 1, 0⟩, ⟨.copy, 1, 3, 0⟩, ⟨.load, 0, 4, 0⟩] =
  ⟨[⟨3, 2, ⟨some 1, 1, [2]⟩⟩], [], [2], [1]⟩

/-! ## Precondition -/

def Pre (trace : List Operation) : Prop := trace.length ≤ 12

/-! ## Properties -/

/-- Follows one byte back from before step `n`: to a store, which gives `none`, or else to its origin. -/
def provenance (trace : List Operation) : Nat → Nat → Option Origin
  | 0, a => some ⟨none, a, []⟩
  | n + 1, a =>
    if trace[n]!.touches a then
      match trace[n]!.kind with
      | .allocate => some ⟨some n, a, []⟩
      | .store => none
      | .copy => (provenance trace n (trace[n]!.feed a)).map (·.moved n)
      | .combine => (provenance trace n a).orElse fun _ => (provenance trace n (trace[n]!.feed a)).map (·.moved n)
      | .load => provenance trace n a
    else provenance trace n a

abbrev Finding.Before (f g : Finding) : Prop := f.step < g.step ∨ f.step = g.step ∧ f.address < g.address

def Finding.genuine (f : Finding) (trace : List Operation) : Bool :=
  f.step < trace.length && trace[f.step]!.loads f.address && provenance trace f.step f.address == some f.origin

/-- The numbers ascend, and are just those below `n` that pass the test. -/
def Lists (xs : List Nat) (n : Nat) (test : Nat → Bool) : Prop :=
  xs.Pairwise (· < ·) ∧ (∀ i ∈ xs, i < n) ∧ ∀ i < n, (i ∈ xs ↔ test i = true)

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem lists_filter {n} {p q : Nat → Bool} (h : ∀ i < n, p i = q i) : Lists ((List.range n).filter p) n q :=
  ⟨List.pairwise_lt_range.filter _, fun _ m => List.mem_range.1 (List.mem_filter.1 m).1, fun i b => by simp [b, h i b]⟩

private theorem lists_same {xs ys n p} (a : Lists xs n p) (b : Lists ys n p) : xs = ys :=
  sorted_ext (fun _ _ => Nat.lt_asymm) a.1 b.1 fun i =>
    ⟨fun m => (b.2.2 i (a.2.1 i m)).2 ((a.2.2 i (a.2.1 i m)).1 m),
      fun m => (a.2.2 i (b.2.1 i m)).2 ((b.2.2 i (b.2.1 i m)).1 m)⟩

private theorem cell_map (f) {a} (h : a < 12) : cell ((List.range 12).map f) a = f a := by simp [cell, h]

private theorem in_memory {o : Operation} {a} (h : o.touches a) :
    a < 12 ∧ (o.kind = .copy ∨ o.kind = .combine → o.feed a < 12) := by
  grind [Operation.touches, Operation.valid, Operation.feed]

private theorem shadow_eq (trace n) : ∀ a < 12, cell (shadowAt trace n) a = provenance trace n a := by
  induction n with
  | zero => exact fun a b => cell_map _ b
  | succ n ih =>
    intro a b
    simp only [shadowAt, cell_map _ b, Operation.effect, provenance, ih a b]
    split
    · next h =>
      cases e : trace[n]!.kind <;> simp only []
      · rw [ih _ ((in_memory h).2 (.inl e))]
      · rw [ih _ ((in_memory h).2 (.inr e))]
    · rfl

private theorem loaded {o : Operation} {a} (h : o.loads a) : a < 12 := (in_memory (Bool.and_eq_true_iff.1 h).2).1

private theorem mem_inspect {trace n f} : f ∈ inspect trace n ↔
    f.step = n ∧ trace[n]!.loads f.address ∧ provenance trace n f.address = some f.origin := by
  simp only [inspect, List.mem_filterMap, List.mem_filter, List.mem_range, Option.map_eq_some_iff]
  constructor
  · rintro ⟨a, ⟨b, l⟩, o, e, rfl⟩
    exact ⟨rfl, l, shadow_eq trace n a b ▸ e⟩
  · rintro ⟨rfl, l, e⟩
    exact ⟨_, ⟨loaded l, l⟩, _, (shadow_eq _ _ _ (loaded l)).trans e, rfl⟩

theorem no_false_finding (trace : List Operation) :
    (uninitialisedLoads trace).findings.all (·.genuine trace) = true := by
  refine List.all_eq_true.2 fun f m => ?_
  obtain ⟨n, b, m⟩ := List.mem_flatMap.1 m
  obtain ⟨rfl, l, e⟩ := mem_inspect.1 m
  simp only [Finding.genuine, List.mem_range.1 b, l, e, decide_true, beq_self_eq_true, Bool.and_self]

theorem no_missed_byte (trace : List Operation) : ∀ n < trace.length, ∀ a < 12, trace[n]!.loads a = true →
    ∀ origin ∈ provenance trace n a, ⟨n, a, origin⟩ ∈ (uninitialisedLoads trace).findings :=
  fun n b _ _ l _ e => List.mem_flatMap.2 ⟨n, List.mem_range.2 b, mem_inspect.2 ⟨rfl, l, e⟩⟩

theorem findings_in_order (trace : List Operation) : (uninitialisedLoads trace).findings.Pairwise Finding.Before := by
  refine List.pairwise_flatMap.2 ⟨fun n _ => ?_, List.pairwise_lt_range.imp fun l f m g k => ?_⟩
  · refine List.pairwise_filterMap.2 ((List.pairwise_lt_range.filter _).imp fun l f m g k => ?_)
    obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 m
    obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 k
    exact .inr ⟨rfl, l⟩
  · exact .inl (by rwa [(mem_inspect.1 m).1, (mem_inspect.1 k).1])

theorem rejects_the_invalid_steps (trace : List Operation) :
    (uninitialisedLoads trace).rejected = (List.range trace.length).filter (!trace[·]!.valid) := rfl

theorem lists_what_stays_uninitialised (trace : List Operation) :
    Lists (uninitialisedLoads trace).uninitialised 12 fun a => (provenance trace trace.length a).isSome :=
  lists_filter fun a b => by rw [shadow_eq _ _ a b]

theorem blames_the_origins (trace : List Operation) :
    Lists (uninitialisedLoads trace).blamed trace.length (blames (uninitialisedLoads trace).findings) :=
  lists_filter fun _ _ => rfl

/-! ## Postcondition and correctness -/

structure Post (trace : List Operation) (result : Report) : Prop where
  no_false_finding : result.findings.all (·.genuine trace) = true
  no_missed_byte : ∀ n < trace.length, ∀ a < 12, trace[n]!.loads a = true →
    ∀ origin ∈ provenance trace n a, ⟨n, a, origin⟩ ∈ result.findings
  findings_in_order : result.findings.Pairwise Finding.Before
  rejects_the_invalid_steps : result.rejected = (List.range trace.length).filter (!trace[·]!.valid)
  lists_what_stays_uninitialised : Lists result.uninitialised 12 fun a => (provenance trace trace.length a).isSome
  blames_the_origins : Lists result.blamed trace.length (blames result.findings)

theorem correct (trace : List Operation) (_ : Pre trace) : Post trace (uninitialisedLoads trace) :=
  ⟨no_false_finding trace, no_missed_byte trace, findings_in_order trace, rejects_the_invalid_steps trace,
    lists_what_stays_uninitialised trace, blames_the_origins trace⟩

private theorem shared {trace r s} (h : Post trace r) (k : Post trace s) (f) (m : f ∈ r.findings) : f ∈ s.findings := by
  have g := List.all_eq_true.1 h.no_false_finding f m
  simp only [Finding.genuine, Bool.and_eq_true, decide_eq_true_eq, beq_iff_eq] at g
  exact k.no_missed_byte _ g.1.1 _ (loaded g.1.2) g.1.2 _ g.2

theorem unique (trace : List Operation) (result : Report) (valid : Pre trace) (h : Post trace result) :
    result = uninitialisedLoads trace := by
  have k := correct trace valid
  generalize uninitialisedLoads trace = other at k
  have e := sorted_ext (fun _ _ => by omega) h.findings_in_order k.findings_in_order fun f =>
    ⟨shared h k f, shared k h f⟩
  show Report.mk result.findings result.rejected result.uninitialised result.blamed = _
  rw [e, lists_same (xs := result.blamed) (e ▸ h.blames_the_origins) k.blames_the_origins,
    h.rejects_the_invalid_steps, ← k.rejects_the_invalid_steps,
    lists_same h.lists_what_stays_uninitialised k.lists_what_stays_uninitialised]

/-! ## Imperative version -/

def uninitialisedLoadsImp (trace : List Operation) : Report := Id.run do
  let mut findings : List Finding := []
  for n in List.range trace.length do
    findings := findings ++ inspect trace n
  let last := shadowAt trace trace.length
  return ⟨findings, (List.range trace.length).filter (!trace[·]!.valid),
    (List.range 12).filter fun a => (cell last a).isSome, (List.range trace.length).filter (blames findings)⟩

#guard uninitialisedLoadsImp [⟨.store, 1, 11, 0⟩, ⟨.load, 0, 4, 0⟩] = ⟨[⟨1, 0, ⟨none, 0, []⟩⟩], [], [0], []⟩

theorem imp_eq (trace : List Operation) : uninitialisedLoadsImp trace = uninitialisedLoads trace := by
  simp [uninitialisedLoadsImp, uninitialisedLoads, ← List.flatMap_def]

end UninitialisedLoads
