-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FefoPicking

/-! ## Implementation -/

inductive Status | released | quarantined | recalled
  deriving DecidableEq, Inhabited

inductive Outcome | filled | awaitingRelease | short
  deriving DecidableEq, Inhabited

structure Lot where
  product : Int
  expiry : Int
  units : Nat
  status : Status
  reservedFor : Option Int
  deriving DecidableEq, Inhabited

structure Line where
  customer : Int
  product : Int
  units : Nat
  shelfLife : Int
  deriving DecidableEq, Inhabited

structure Pick where
  lot : Nat
  units : Nat
  deriving DecidableEq, Inhabited

structure Result where
  outcome : Outcome
  picks : List Pick
  missing : Nat
  deriving DecidableEq, Inhabited

structure Plan where
  results : List Result
  remaining : List Nat
  writeOff : Nat
  deriving DecidableEq

def Lot.suits (lot : Lot) (line : Line) (today : Int) : Bool :=
  lot.product = line.product ∧ lot.reservedFor.all (· = line.customer) ∧ today < lot.expiry ∧
    today + line.shelfLife ≤ lot.expiry

def units (picks : List Pick) : Nat := (picks.map (·.units)).sum

/-- How much of lot `j` these results take. -/
def drawn (results : List Result) (j : Nat) : Nat := units ((results.flatMap (·.picks)).filter (·.lot = j))

/-- What the earlier results leave of lot `j`, if it suits the line and has the status, and otherwise 0. -/
def stock (lots : List Lot) (today : Int) (earlier : List Result) (line : Line) (status : Status) (j : Nat) : Nat :=
  if j < lots.length ∧ lots[j]!.status = status ∧ lots[j]!.suits line today then lots[j]!.units - drawn earlier j else 0

def total (lots : List Lot) (left : Nat → Nat) : Nat := ((List.range lots.length).map left).sum

abbrev Before (lots : List Lot) (a b : Nat) : Prop :=
  lots[a]!.expiry < lots[b]!.expiry ∨ lots[a]!.expiry = lots[b]!.expiry ∧ a < b

def order (lots : List Lot) : List Nat := (List.range lots.length).mergeSort fun a b => ¬ Before lots b a

def gather (left : Nat → Nat) : List Nat → Nat → List Pick
  | [], _ => []
  | j :: rest, wanted =>
    if left j = 0 ∨ wanted = 0 then gather left rest wanted
    else ⟨j, min (left j) wanted⟩ :: gather left rest (wanted - left j)

def serve (lots : List Lot) (left : Status → Nat → Nat) (wanted : Nat) : Result :=
  let missing := wanted - total lots (left .released)
  if missing = 0 then ⟨.filled, gather (left .released) (order lots) wanted, 0⟩
  else ⟨if missing ≤ total lots (left .quarantined) then .awaitingRelease else .short, [], missing⟩

def scan (lots : List Lot) (lines : List Line) (today : Int) (n : Nat) : List Result :=
  (List.range n).foldl (fun rs i => rs ++ [serve lots (stock lots today rs lines[i]!) lines[i]!.units]) []

def finish (lots : List Lot) (today : Int) (results : List Result) : Plan :=
  ⟨results, (List.range lots.length).map fun j => lots[j]!.units - drawn results j,
    ((lots.filter fun lot => lot.expiry ≤ today ∨ lot.status = .recalled).map (·.units)).sum⟩

def planPicks (lots : List Lot) (lines : List Line) (today : Int) : Plan :=
  finish lots today (scan lots lines today lines.length)

/-! ## Tests -/

#guard planPicks [⟨1, 9, 5, .released, none⟩, ⟨1, 4, 2, .released, none⟩] [⟨7, 1, 4, 0⟩, ⟨7, 1, 4, 0⟩] 2 =
  ⟨[⟨.filled, [⟨1, 2⟩, ⟨0, 2⟩], 0⟩, ⟨.short, [], 1⟩], [3, 0], 0⟩
#guard planPicks [⟨1, 9, 2, .quarantined, none⟩, ⟨1, 0, 3, .released, none⟩] [⟨7, 1, 2, 0⟩] 0 =
  ⟨[⟨.awaitingRelease, [], 2⟩], [2, 3], 3⟩

/-! ## Precondition -/

def Pre (lots : List Lot) (lines : List Line) (_today : Int) : Prop := lots.length ≤ 12 ∧ lines.length ≤ 8

/-! ## Properties -/

def Pick.fits (p : Pick) (left : Nat → Nat) : Bool := 0 < p.units ∧ p.units ≤ left p.lot

abbrev UsedUp (left : Nat → Nat) (picks : List Pick) (j : Nat) : Prop := left j = 0 ∨ ⟨j, left j⟩ ∈ picks

/-- The outcome and the shortfall are right for a line that wants so much, and has such stock to draw on. -/
def Result.explains (r : Result) (wanted released quarantined : Nat) : Bool :=
  match r.outcome with
  | .filled => wanted ≤ released ∧ r.missing = 0
  | .awaitingRelease => released + r.missing = wanted ∧ 0 < r.missing ∧ r.missing ≤ quarantined
  | .short => released + r.missing = wanted ∧ quarantined < r.missing

private theorem mem_order {lots j} : j ∈ order lots ↔ j < lots.length := by simp [order]

private theorem order_sorted (lots) : (order lots).Pairwise (Before lots) := by
  have sorted : (order lots).Pairwise _ := List.pairwise_mergeSort
    (fun a b c => by simp only [decide_eq_true_eq]; omega)
    (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) _
  have distinct : (order lots).Nodup := (List.mergeSort_perm ..).nodup_iff.2 List.nodup_range
  exact (sorted.and distinct).imp fun h => by simp only [decide_eq_true_eq] at h; omega

private def Good (lots : List Lot) (left : Nat → Nat) (js : List Nat) (picks : List Pick) : Prop :=
  picks.Pairwise (fun a b => Before lots a.lot b.lot) ∧ picks.all (·.fits left) = true ∧
    ∀ p ∈ picks, ∀ j ∈ js, Before lots j p.lot → UsedUp left picks j

private theorem gather_zero (left js) : gather left js 0 = [] := by induction js <;> simp [gather, *]

private theorem gather_units (left js wanted) : units (gather left js wanted) = min wanted (js.map left).sum := by
  unfold units
  fun_induction gather left js wanted <;> simp only [List.map_cons, List.map_nil, List.sum_cons, List.sum_nil] <;> omega

private theorem gather_mem {left js wanted p} (m : p ∈ gather left js wanted) : p.lot ∈ js ∧ p.fits left := by
  fun_induction gather left js wanted <;> grind [Pick.fits]

private theorem gather_good {lots} (left) {js} (s : js.Pairwise (Before lots)) (wanted) :
    Good lots left js (gather left js wanted) := by
  induction s generalizing wanted with
  | nil => exact ⟨.nil, rfl, nofun⟩
  | @cons j rest first _ ih =>
    by_cases z : wanted = 0
    · rw [z, gather_zero]; exact ⟨.nil, rfl, nofun⟩
    refine ⟨?_, List.all_eq_true.2 fun _ m => (gather_mem m).2, ?_⟩ <;> rw [gather] <;> split
    · exact (ih _).1
    · exact .cons (fun p m => first _ (gather_mem m).1) (ih _).1
    · exact fun p m => List.forall_mem_cons.2 ⟨fun _ => .inl (by omega), (ih _).2.2 p m⟩
    · refine List.forall_mem_cons.2 ⟨List.forall_mem_cons.2 ⟨fun b => ?_, fun k m b => ?_⟩, fun p m =>
        List.forall_mem_cons.2 ⟨fun _ => .inr ?_, fun k n b => ((ih _).2.2 p m k n b).imp_right (.tail _)⟩⟩
      · dsimp only at b; omega
      · have := first k m; dsimp only at b; omega
      · have : wanted - left j ≠ 0 := fun e => by rw [e, gather_zero] at m; cases m
        rw [Nat.min_eq_left (by omega)]
        exact .head _

private theorem gather_forced {lots left js} (s : js.Pairwise (Before lots)) {picks} (g : Good lots left js picks)
    (inside : ∀ p ∈ picks, p.lot ∈ js) : gather left js (units picks) = picks := by
  induction s generalizing picks with
  | nil => exact (List.eq_nil_iff_forall_not_mem.2 fun p m => nomatch inside p m).symm
  | @cons j rest first _ ih =>
    obtain ⟨sorted, fit, full⟩ := g
    have fits (p) (m : p ∈ picks) : 0 < p.units ∧ p.units ≤ left p.lot :=
      of_decide_eq_true (List.all_eq_true.1 fit p m)
    by_cases z : left j = 0
    · rw [gather, if_pos (.inl z)]
      exact ih ⟨sorted, fit, fun p m k n => full p m k (.tail _ n)⟩ fun p m =>
        List.mem_of_ne_of_mem (fun e => by have := fits p m; rw [e] at this; omega) (inside p m)
    obtain _ | ⟨⟨k, u⟩, tail⟩ := picks
    · exact gather_zero ..
    have ⟨later, sorted⟩ := List.pairwise_cons.1 sorted
    dsimp only at later
    obtain rfl : k = j := Decidable.byContradiction fun e => by
      have b := first k (List.mem_of_ne_of_mem e (inside _ (.head _)))
      have m := (full _ (.head _) j (.head _) b).resolve_left z
      have := later _ (List.mem_of_ne_of_mem (fun c => e (congrArg Pick.lot c).symm) m)
      dsimp only at this; omega
    have own : 0 < u ∧ u ≤ left k := fits _ (.head _)
    have whole : units tail = 0 ∨ left k = u := by
      obtain _ | ⟨p, more⟩ := tail
      · exact .inl rfl
      obtain e | m := List.mem_cons.1 ((full p (.tail _ (.head _)) k (.head _) (later p (.head _))).resolve_left z)
      · exact .inr (congrArg Pick.units e)
      · have := later _ m; dsimp only at this; omega
    rw [show units (⟨k, u⟩ :: tail) = u + units tail from rfl, gather, if_neg (by omega),
      show min (left k) (u + units tail) = u by omega, show u + units tail - left k = units tail by omega]
    refine congrArg _ (ih ⟨sorted, (Bool.and_eq_true_iff.1 fit).2, fun p m i n b => ?_⟩ fun p m => ?_)
    · refine (full p (.tail _ m) i (.tail _ n) b).imp_right (List.mem_of_ne_of_mem fun e => ?_)
      have := first i n
      rw [show i = k from congrArg Pick.lot e] at this; omega
    · exact List.mem_of_ne_of_mem (fun e => by have := later p m; rw [e] at this; omega) (inside p (.tail _ m))

private def Served (lots : List Lot) (left : Status → Nat → Nat) (wanted : Nat) (r : Result) : Prop :=
  Good lots (left .released) (order lots) r.picks ∧ units r.picks = (if r.outcome = .filled then wanted else 0) ∧
    r.explains wanted (total lots (left .released)) (total lots (left .quarantined)) = true

private theorem serve_spec (lots left wanted) : Served lots left wanted (serve lots left wanted) := by
  have sum : ((order lots).map (left .released)).sum = total lots (left .released) :=
    ((List.mergeSort_perm ..).map _).sum_nat
  simp only [serve]
  split
  · exact ⟨gather_good _ (order_sorted lots) _, by simp [gather_units, sum]; omega, by simp [Result.explains]; omega⟩
  · split <;> exact ⟨⟨.nil, rfl, nofun⟩, rfl, by simp [Result.explains]; omega⟩

private theorem scan_succ (lots lines today n) : scan lots lines today (n + 1) =
    scan lots lines today n ++ [serve lots (stock lots today (scan lots lines today n) lines[n]!) lines[n]!.units] := by
  simp only [scan, List.range_succ, List.foldl_append, List.foldl_cons, List.foldl_nil]

private theorem scan_spec (lots lines today n) : let rs := scan lots lines today n
    rs.length = n ∧ ∀ i < n, rs[i]! = serve lots (stock lots today (rs.take i) lines[i]!) lines[i]!.units := by
  induction n with
  | zero => exact ⟨rfl, nofun⟩
  | succ n ih =>
    rw [scan_succ]
    generalize scan lots lines today n = rs at ih
    obtain ⟨rfl, old⟩ := ih
    refine ⟨by simp, fun i b => ?_⟩
    by_cases l : i < rs.length
    · simpa [List.take_append_of_le_length (Nat.le_of_lt l), List.getElem?_append_left l] using old i l
    · obtain rfl : i = rs.length := by omega
      simp

private theorem served (lots) (lines : List Line) (today) {i} (b : i < lines.length) :
    let rs := scan lots lines today lines.length
    Served lots (stock lots today (rs.take i) lines[i]!) lines[i]!.units rs[i]! := by
  dsimp only
  rw [(scan_spec lots lines today _).2 i b]
  exact serve_spec ..

private theorem share_fits {lots left js picks} (g : Good lots left js picks) (j) :
    units (picks.filter (·.lot = j)) ≤ left j := by
  obtain ⟨sorted, fit, -⟩ := g
  induction sorted with
  | nil => exact Nat.zero_le _
  | @cons p rest later _ ih =>
    have ⟨own, others⟩ := Bool.and_eq_true_iff.1 fit
    by_cases e : p.lot = j
    · subst e
      have none : rest.filter (·.lot = p.lot) = [] := List.filter_eq_nil_iff.2 fun q m c => by
        have := later q m; rw [of_decide_eq_true c] at this; omega
      simpa [none, units] using (of_decide_eq_true own).2
    · simpa [e] using ih others

private theorem never_overdrawn (lots : List Lot) (lines today n j) :
    drawn (scan lots lines today n) j ≤ lots[j]!.units := by
  induction n with
  | zero => exact Nat.zero_le _
  | succ n ih =>
    rw [scan_succ]
    generalize scan lots lines today n = rs at ih
    have fits := share_fits (serve_spec lots (stock lots today rs lines[n]!) lines[n]!.units).1 j
    generalize serve .. = r at fits
    have sum : drawn (rs ++ [r]) j = drawn rs j + units (r.picks.filter (·.lot = j)) := by simp [drawn, units]
    unfold stock at fits
    split at fits <;> omega

theorem one_result_each (lots : List Lot) (lines : List Line) (today : Int) :
    (planPicks lots lines today).results.length = lines.length := (scan_spec ..).1

theorem picks_are_in_expiry_order (lots : List Lot) (lines : List Line) (today : Int) :
    let rs := (planPicks lots lines today).results
    ∀ i < lines.length, rs[i]!.picks.Pairwise fun a b => Before lots a.lot b.lot := fun i b => (served lots lines today b).1.1

theorem picks_take_only_usable_stock (lots : List Lot) (lines : List Line) (today : Int) :
    let rs := (planPicks lots lines today).results
    ∀ i < lines.length, rs[i]!.picks.all (·.fits (stock lots today (rs.take i) lines[i]! .released)) = true := fun i b => (served lots lines today b).1.2.1

theorem earlier_lots_are_used_up_first (lots : List Lot) (lines : List Line) (today : Int) :
    let rs := (planPicks lots lines today).results
    ∀ i < lines.length, ∀ p ∈ rs[i]!.picks, ∀ j < lots.length, Before lots j p.lot →
      UsedUp (stock lots today (rs.take i) lines[i]! .released) rs[i]!.picks j :=
  fun i b p m j l => (served lots lines today b).1.2.2 p m j (mem_order.2 l)

theorem all_or_nothing (lots : List Lot) (lines : List Line) (today : Int) :
    let rs := (planPicks lots lines today).results
    ∀ i < lines.length, units rs[i]!.picks = if rs[i]!.outcome = .filled then lines[i]!.units else 0 :=
  fun i b => (served lots lines today b).2.1

theorem outcome_follows_the_stock (lots : List Lot) (lines : List Line) (today : Int) :
    let rs := (planPicks lots lines today).results
    ∀ i < lines.length, rs[i]!.explains lines[i]!.units (total lots (stock lots today (rs.take i) lines[i]! .released))
      (total lots (stock lots today (rs.take i) lines[i]! .quarantined)) = true := fun i b => (served lots lines today b).2.2

theorem stock_is_conserved (lots : List Lot) (lines : List Line) (today : Int) :
    let r := (planPicks lots lines today)
    (r.remaining.zipIdx.map fun x => x.1 + drawn r.results x.2) = lots.map (·.units) := by
  refine List.ext_getElem (by simp [planPicks, finish]) fun j _ b => ?_
  rw [List.length_map] at b
  simpa [planPicks, finish, b] using Nat.sub_add_cancel (never_overdrawn lots lines today lines.length j)

theorem writes_off_expired_and_recalled_lots (lots : List Lot) (lines : List Line) (today : Int) :
    (planPicks lots lines today).writeOff =
      ((lots.filter fun lot => lot.expiry ≤ today ∨ lot.status = .recalled).map (·.units)).sum := rfl

/-! ## Postcondition and correctness -/

structure Post (lots : List Lot) (lines : List Line) (today : Int) (result : Plan) : Prop where
  one_result_each :
    result.results.length = lines.length
  picks_are_in_expiry_order :
    let rs := result.results
    ∀ i < lines.length, rs[i]!.picks.Pairwise fun a b => Before lots a.lot b.lot
  picks_take_only_usable_stock :
    let rs := result.results
    ∀ i < lines.length, rs[i]!.picks.all (·.fits (stock lots today (rs.take i) lines[i]! .released)) = true
  earlier_lots_are_used_up_first :
    let rs := result.results
    ∀ i < lines.length, ∀ p ∈ rs[i]!.picks, ∀ j < lots.length, Before lots j p.lot →
      UsedUp (stock lots today (rs.take i) lines[i]! .released) rs[i]!.picks j
  all_or_nothing :
    let rs := result.results
    ∀ i < lines.length, units rs[i]!.picks = if rs[i]!.outcome = .filled then lines[i]!.units else 0
  outcome_follows_the_stock :
    let rs := result.results
    ∀ i < lines.length, rs[i]!.explains lines[i]!.units (total lots (stock lots today (rs.take i) lines[i]! .released))
      (total lots (stock lots today (rs.take i) lines[i]! .quarantined)) = true
  stock_is_conserved :
    let r := result
    (r.remaining.zipIdx.map fun x => x.1 + drawn r.results x.2) = lots.map (·.units)
  writes_off_expired_and_recalled_lots :
    result.writeOff =
      ((lots.filter fun lot => lot.expiry ≤ today ∨ lot.status = .recalled).map (·.units)).sum

theorem correct (lots : List Lot) (lines : List Line) (today : Int) (_ : Pre lots lines today) :
    Post lots lines today (planPicks lots lines today) :=
  ⟨one_result_each lots lines today,
    picks_are_in_expiry_order lots lines today,
    picks_take_only_usable_stock lots lines today,
    earlier_lots_are_used_up_first lots lines today,
    all_or_nothing lots lines today,
    outcome_follows_the_stock lots lines today,
    stock_is_conserved lots lines today,
    writes_off_expired_and_recalled_lots lots lines today⟩

private theorem serve_forced {lots left wanted r} (h : Served lots left wanted r)
    (real : ∀ j, 0 < left .released j → j < lots.length) : r = serve lots left wanted := by
  obtain ⟨good, sum, why⟩ := h
  have picks := gather_forced (order_sorted lots) good fun p m => mem_order.2 (real _ (by
    have := of_decide_eq_true (List.all_eq_true.1 good.2.1 p m); omega))
  rw [sum] at picks
  clear good sum real
  obtain ⟨outcome, ps, missing⟩ := r
  cases outcome <;> simp [Result.explains, gather_zero] at why picks <;> simp only [serve] <;> grind

private theorem forced {lots lines today r} (h : Post lots lines today r) (n) (b : n ≤ lines.length) :
    r.results.take n = scan lots lines today n := by
  induction n with
  | zero => rfl
  | succ n ih =>
    have next := serve_forced (left := stock lots today (r.results.take n) lines[n]!)
      ⟨⟨h.picks_are_in_expiry_order n b, h.picks_take_only_usable_stock n b,
        fun p m j l => h.earlier_lots_are_used_up_first n b p m j (mem_order.1 l)⟩,
        h.all_or_nothing n b, h.outcome_follows_the_stock n b⟩
      fun j some => by unfold stock at some; split at some <;> omega
    have l : n < r.results.length := h.one_result_each ▸ b
    rw [scan_succ, ← ih (by omega), ← next, getElem!_pos _ n l, List.take_append_getElem]

theorem unique (lots : List Lot) (lines : List Line) (today : Int) (result : Plan)
    (valid : Pre lots lines today) (h : Post lots lines today result) : result = planPicks lots lines today := by
  have c := correct lots lines today valid
  generalize planPicks lots lines today = other at c
  have results := (forced h _ (Nat.le_refl _)).trans (forced c _ (Nat.le_refl _)).symm
  rw [List.take_of_length_le (Nat.le_of_eq h.one_result_each),
    List.take_of_length_le (Nat.le_of_eq c.one_result_each)] at results
  have both := Eq.trans h.stock_is_conserved (Eq.symm c.stock_is_conserved)
  rw [results] at both
  have remaining : result.remaining = other.remaining :=
    List.ext_getElem (by simpa using congrArg List.length both) fun i l k => by
      simpa [l, k] using congrArg (·[i]?) both
  show Plan.mk result.results result.remaining result.writeOff = _
  rw [results, remaining, h.writes_off_expired_and_recalled_lots, ← c.writes_off_expired_and_recalled_lots]

/-! ## Imperative version -/

def planPicksImp (lots : List Lot) (lines : List Line) (today : Int) : Plan := Id.run do
  let mut rs : List Result := []
  for i in List.range lines.length do
    rs := rs ++ [serve lots (stock lots today rs lines[i]!) lines[i]!.units]
  return finish lots today rs

#guard planPicksImp [⟨1, 9, 5, .released, some 7⟩] [⟨7, 1, 4, 0⟩] 2 = ⟨[⟨.filled, [⟨0, 4⟩], 0⟩], [1], 0⟩

theorem imp_eq (lots : List Lot) (lines : List Line) (today : Int) :
    planPicksImp lots lines today = planPicks lots lines today := by
  simp [planPicksImp, planPicks, scan]

end FefoPicking
