-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SignExtension

/-! ## Implementation -/

inductive Verdict | fine | truncated | badTarget
  deriving DecidableEq

structure Instruction where
  address : Int
  verdict : Verdict
  deriving DecidableEq

structure Report where
  listing : List Instruction
  trace : List Int
  deriving DecidableEq

def cell (code : List Int) (a : Int) : Int := if a < 0 then 0 else code.getD a.toNat 0 % 4

def endOf (code : List Int) (a : Int) : Int := a + if cell code a = 0 then 1 else if cell code a = 3 then 3 else 2

/-- Where the machine goes from address `a`. -/
def successor (code : List Int) (a : Int) : Int :=
  endOf code a + if cell code a < 2 then 0 else if cell code a = 2 then (cell code (a + 1) + 2) % 4 - 2
    else (4 * cell code (a + 1) + cell code (a + 2) + 8) % 16 - 8

/-- Where the verifier takes it to go: a wide jump is never backward. -/
def assumed (code : List Int) (a : Int) : Int :=
  if cell code a = 3 then endOf code a + 4 * cell code (a + 1) + cell code (a + 2) else successor code a

def verdictAt (code starts : List Int) (a : Int) : Verdict :=
  if code.length < endOf code a then .truncated
  else if 2 ≤ cell code a ∧ assumed code a ∉ starts then .badTarget else .fine

def inside (code : List Int) (a : Int) : Option Int := if a < code.length then some a else none

/-- The address that is executed at a step, unless the machine stops. -/
def running (code : List Int) (step : Nat) (a : Int) : Option Int := if a ≠ code.length ∧ step < 6 then some a else none

def orbit (next : Nat → Int → Option Int) : Nat → Nat → Option Int → List Int
  | fuel + 1, k, some a => a :: orbit next fuel (k + 1) (next k a)
  | _, _, _ => []

def startsOf (code : List Int) (fuel : Nat) : List Int :=
  orbit (fun _ a => inside code (endOf code a)) fuel 0 (inside code 0)

def entry (code : List Int) (listing : List Instruction) : Option Int :=
  if listing.all (·.verdict = .fine) then running code 0 0 else none

def run (code : List Int) (listing : List Instruction) : Report :=
  ⟨listing, orbit (fun k a => running code (k + 1) (successor code a)) 6 0 (entry code listing)⟩

def verifyAndRun (code : List Int) : Report :=
  let starts := startsOf code code.length
  run code (starts.map fun a => ⟨a, verdictAt code starts a⟩)

/-! ## Tests -/

#guard verifyAndRun [0, 2, -2] = ⟨[⟨0, .fine⟩, ⟨1, .fine⟩], [0, 1, 1, 1, 1, 1]⟩
#guard verifyAndRun [2, 1, 1, 0, 3] = ⟨[⟨0, .badTarget⟩, ⟨2, .fine⟩, ⟨4, .truncated⟩], []⟩

/-! ## Precondition -/

def Pre (code : List Int) : Prop := code.length ≤ 32

/-! ## Properties -/

def Report.starts (r : Report) : List Int := r.listing.map (·.address)

private def Chain (next : Nat → Int → Option Int) (k : Nat) (first : Option Int) (xs : List Int) : Prop :=
  xs[0]? = first ∧ ∀ i < xs.length, xs[i + 1]? = next (i + k) xs[i]!

private theorem orbit_chain {next} (P : Nat → Nat → Int → Prop) (zero : ∀ k a, ¬ P 0 k a)
    (step : ∀ fuel k a, P (fuel + 1) k a → ∀ b ∈ next k a, P fuel (k + 1) b) (fuel k first)
    (h : ∀ a ∈ first, P fuel k a) : Chain next k first (orbit next fuel k first) := by
  induction fuel generalizing k first with
  | zero => cases first with
    | none => exact ⟨rfl, nofun⟩
    | some a => exact (zero k a (h a rfl)).elim
  | succ fuel ih => cases first with
    | none => exact ⟨rfl, nofun⟩
    | some a =>
      have ⟨head, tail⟩ := ih (k + 1) (next k a) (step fuel k a (h a rfl))
      refine ⟨rfl, fun i lt => ?_⟩
      cases i with
      | zero => simpa [orbit] using head
      | succ i => simpa [orbit, Nat.add_assoc, Nat.add_comm 1] using tail i (Nat.lt_of_succ_lt_succ lt)

private theorem chain_unique {next first xs ys} (p : Chain next 0 first xs) (q : Chain next 0 first ys) : xs = ys := by
  refine List.ext_getElem? fun i => ?_
  induction i with
  | zero => rw [p.1, q.1]
  | succ i ih =>
    have := p.2 i
    have := q.2 i
    clear p q
    grind

private theorem starts_chain (code : List Int) :
    Chain (fun _ a => inside code (endOf code a)) 0 (inside code 0) (startsOf code code.length) :=
  orbit_chain (fun fuel _ a => a < code.length ∧ code.length ≤ a + fuel) (by omega)
    (fun _ _ a _ b => by have : a < endOf code a := by grind [endOf]
                         grind [inside]) _ _ _ (by grind [inside])

private theorem run_chain (code listing) :
    Chain (fun k a => running code (k + 1) (successor code a)) 0 (entry code listing) (run code listing).trace :=
  orbit_chain (fun fuel k _ => k < 6 ∧ fuel + k = 6) (by omega) (by grind [running]) _ _ _ (by simp)

private theorem run_starts (code starts : List Int) (f : Int → Verdict) :
    (run code (starts.map fun a => ⟨a, f a⟩)).starts = starts := by
  simp [run, Report.starts, Function.comp_def]

/-- The verifier sees a jump by 8 to the last instruction. The machine jumps by -8, to before the code. -/
theorem insecure : ∃ code : List Int, Pre code ∧ ¬ ∀ a ∈ (verifyAndRun code).trace, a ∈ (verifyAndRun code).starts :=
  ⟨[3, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], by unfold Pre; decide, by decide⟩

theorem instructions_tile_the_code (code : List Int) :
    (verifyAndRun code).starts[0]? = inside code 0 ∧ ∀ i < (verifyAndRun code).starts.length,
      (verifyAndRun code).starts[i + 1]? = inside code (endOf code (verifyAndRun code).starts[i]!) := by
  simp only [verifyAndRun, run_starts]
  exact starts_chain code

theorem truncated_iff (code : List Int) :
    ∀ i ∈ (verifyAndRun code).listing, (i.verdict = .truncated ↔ code.length < endOf code i.address) :=
  List.forall_mem_map.2 fun a _ => by grind [verdictAt]

theorem bad_target_iff (code : List Int) :
    ∀ i ∈ (verifyAndRun code).listing, (i.verdict = .badTarget ↔
      endOf code i.address ≤ code.length ∧ 2 ≤ cell code i.address ∧ assumed code i.address ∉ (verifyAndRun code).starts) := by
  simp only [verifyAndRun, run_starts]
  exact List.forall_mem_map.2 fun a _ => by grind [verdictAt]

theorem runs_only_accepted_code (code : List Int) :
    (verifyAndRun code).trace[0]? = entry code (verifyAndRun code).listing :=
  (run_chain ..).1

theorem trace_follows_signed_jumps (code : List Int) :
    ∀ i < (verifyAndRun code).trace.length,
      (verifyAndRun code).trace[i + 1]? = running code (i + 1) (successor code (verifyAndRun code).trace[i]!) :=
  (run_chain ..).2

/-! ## Postcondition and correctness -/

structure Post (code : List Int) (result : Report) : Prop where
  instructions_tile_the_code :
    result.starts[0]? = inside code 0 ∧ ∀ i < result.starts.length,
      result.starts[i + 1]? = inside code (endOf code result.starts[i]!)
  truncated_iff :
    ∀ i ∈ result.listing, (i.verdict = .truncated ↔ code.length < endOf code i.address)
  bad_target_iff :
    ∀ i ∈ result.listing, (i.verdict = .badTarget ↔
      endOf code i.address ≤ code.length ∧ 2 ≤ cell code i.address ∧ assumed code i.address ∉ result.starts)
  runs_only_accepted_code :
    result.trace[0]? = entry code result.listing
  trace_follows_signed_jumps :
    ∀ i < result.trace.length,
      result.trace[i + 1]? = running code (i + 1) (successor code result.trace[i]!)

theorem correct (code : List Int) (_ : Pre code) : Post code (verifyAndRun code) :=
  ⟨instructions_tile_the_code code, truncated_iff code, bad_target_iff code, runs_only_accepted_code code,
    trace_follows_signed_jumps code⟩

theorem unique (code : List Int) (result : Report) (_ : Pre code) (h : Post code result) :
    result = verifyAndRun code := by
  have starts : result.starts = startsOf code code.length :=
    chain_unique (next := fun _ a => inside code (endOf code a)) h.instructions_tile_the_code (starts_chain code)
  have listing : result.listing = result.starts.map fun a => ⟨a, verdictAt code result.starts a⟩ := by
    refine (List.map_id _).symm.trans ((List.map_congr_left fun ⟨a, v⟩ m => congrArg (Instruction.mk a) ?_).trans
      List.map_map.symm)
    have truncated := h.truncated_iff _ m
    have bad := h.bad_target_iff _ m
    clear h m starts
    cases v <;> grind [verdictAt]
  have trace := chain_unique (xs := result.trace) ⟨h.runs_only_accepted_code, h.trace_follows_signed_jumps⟩
    (run_chain code result.listing)
  show Report.mk result.listing result.trace = _
  rw [trace, listing, starts]
  rfl

/-! ## Imperative version -/

def verifyAndRunImp (code : List Int) : Report := Id.run do
  let starts := startsOf code code.length
  let mut listing : List Instruction := []
  for a in starts do
    listing := listing ++ [⟨a, verdictAt code starts a⟩]
  return run code listing

#guard verifyAndRunImp [1, 3, 4] = ⟨[⟨0, .fine⟩, ⟨2, .fine⟩], [0, 2]⟩

theorem imp_eq (code : List Int) : verifyAndRunImp code = verifyAndRun code := by
  simp [verifyAndRunImp, verifyAndRun, ← List.flatMap_def, ← List.map_eq_flatMap]

end SignExtension
