-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace LeakBalance

/-! ## Implementation -/

inductive Verdict | unmetered | overbilled | leaking | unexplained | sound
  deriving DecidableEq

structure District where
  connections : Int
  billed : Int
  tradeNightUse : Int

structure Meter where
  upstream : Int
  downstream : Int
  dial : Int
  start : Int
  dawn : Int
  close : Int
  unitsPerCount : Int

structure Balance where
  inflow : Int
  nightFlow : Int
  leak : Nat
  verdict : Verdict
  deriving DecidableEq

structure Audit where
  balances : List Balance
  survey : List Nat
  deriving DecidableEq

def Meter.faulty (m : Meter) : Bool :=
  m.unitsPerCount ≤ 0 || 0 < m.dial && [m.start, m.dawn, m.close].any fun r => r < 0 ∨ m.dial ≤ r

def Meter.advance (m : Meter) (earlier later : Int) : Int :=
  if m.faulty then 0 else (if 0 < m.dial then (later - earlier) % m.dial else later - earlier) * m.unitsPerCount

def Meter.night (m : Meter) : Int := m.advance m.start m.dawn

def Meter.day (m : Meter) : Int := m.night + m.advance m.dawn m.close

/-- What flows into the districts from `low` to below `high`, less what flows out of them. -/
def netFlow (volume : Meter → Int) (meters : List Meter) (low high : Nat) : Int :=
  (meters.map fun m : Meter => (if (low : Int) ≤ m.downstream ∧ m.downstream < (high : Int) then volume m else 0) -
    if (low : Int) ≤ m.upstream ∧ m.upstream < (high : Int) then volume m else 0).sum

def leakOf (d : District) (inflow night : Int) : Nat :=
  (min ((night - d.connections.toNat - d.tradeNightUse.toNat) * 6) (inflow - d.billed.toNat)).toNat

def verdictOf (meters : List Meter) (i : Nat) (d : District) (inflow : Int) (leak : Nat) : Verdict :=
  if meters.any fun m => m.faulty ∧ (m.upstream = i ∨ m.downstream = i) then .unmetered
  else if inflow < d.billed.toNat then .overbilled else if 0 < leak then .leaking
  else if d.billed.toNat < inflow then .unexplained else .sound

def balanceOf (districts : List District) (meters : List Meter) (i : Nat) : Balance :=
  let d := districts.getD i ⟨0, 0, 0⟩
  let inflow := netFlow Meter.day meters i (i + 1)
  let night := netFlow Meter.night meters i (i + 1)
  ⟨inflow, night, leakOf d inflow night, verdictOf meters i d inflow (leakOf d inflow night)⟩

def urgency (districts : List District) (balances : List Balance) (i : Nat) : Nat :=
  balances[i]?.elim 0 (·.leak) / max (districts.getD i ⟨0, 0, 0⟩).connections.toNat 1

def leaks (balances : List Balance) (i : Nat) : Bool := balances[i]?.any (·.verdict = .leaking)

def ranked (key : Nat → Nat) : Nat → List Nat
  | 0 => []
  | n + 1 =>
    let earlier := ranked key n
    earlier.filter (key n ≤ key ·) ++ n :: earlier.filter (key · < key n)

def auditDay (districts : List District) (meters : List Meter) : Audit :=
  let balances := (List.range districts.length).map (balanceOf districts meters)
  ⟨balances, (ranked (urgency districts balances) districts.length).filter (leaks balances)⟩

/-! ## Tests -/

#guard auditDay [⟨3, 30, 0⟩, ⟨1, 5, 0⟩] [⟨-1, 0, 100, 95, 3, 55, 1⟩, ⟨0, 1, 0, 10, 14, 30, 1⟩] =
  ⟨[⟨40, 4, 6, .leaking⟩, ⟨20, 4, 15, .leaking⟩], [1, 0]⟩

/-! ## Precondition -/

def Pre (districts : List District) (_meters : List Meter) : Prop := districts.length ≤ 8

/-! ## Properties -/

abbrev Ahead (key : Nat → Nat) (a b : Nat) : Prop := key b < key a ∨ key a = key b ∧ a < b

private theorem mem_ranked (key n i) : i ∈ ranked key n ↔ i < n := by
  induction n with
  | zero => simp [ranked]
  | succ n ih =>
    simp only [ranked, List.mem_append, List.mem_cons, List.mem_filter, ih, decide_eq_true_eq]
    omega

private theorem ranked_sorted (key n) : (ranked key n).Pairwise (Ahead key) := by
  induction n with
  | zero => exact .nil
  | succ n ih =>
    simp only [ranked, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, mem_ranked,
      decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => .inl h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, _⟩ b (rfl | ⟨_, _⟩) <;> omega

private theorem net_step (volume meters n) :
    netFlow volume meters 0 (n + 1) = netFlow volume meters 0 n + netFlow volume meters n (n + 1) := by
  unfold netFlow
  induction meters with
  | nil => rfl
  | cons m meters ih =>
    simp only [List.map_cons, List.sum_cons, ih]
    omega

private theorem net_none (volume meters) : netFlow volume meters 0 0 = 0 := by
  unfold netFlow
  induction meters with
  | nil => rfl
  | cons m meters ih =>
    simp only [List.map_cons, List.sum_cons, ih]
    omega

theorem each_district_is_balanced (districts : List District) (meters : List Meter) :
    (auditDay districts meters).balances = (List.range districts.length).map (balanceOf districts meters) := rfl

theorem internal_flows_cancel (districts : List District) (meters : List Meter) :
    ((auditDay districts meters).balances.map (·.inflow)).sum = netFlow Meter.day meters 0 districts.length := by
  rw [each_district_is_balanced]
  induction districts.length with
  | zero => exact (net_none ..).symm
  | succ n ih =>
    rw [List.range_succ, List.map_append, List.map_append, List.sum_append, ih, net_step]
    simp [balanceOf]

theorem surveys_only_leaks (districts : List District) (meters : List Meter) :
    ∀ i ∈ (auditDay districts meters).survey, leaks (auditDay districts meters).balances i = true :=
  fun _ m => (List.mem_filter.1 m).2

theorem surveys_every_leak (districts : List District) (meters : List Meter) :
    ∀ i < districts.length, leaks (auditDay districts meters).balances i = true → i ∈ (auditDay districts meters).survey :=
  fun _ lt h => List.mem_filter.2 ⟨(mem_ranked ..).2 lt, h⟩

theorem most_urgent_first (districts : List District) (meters : List Meter) :
    let r := auditDay districts meters
    r.survey.Pairwise (Ahead (urgency districts r.balances)) :=
  (ranked_sorted ..).filter _

/-! ## Postcondition and correctness -/

structure Post (districts : List District) (meters : List Meter) (r : Audit) : Prop where
  each_district_is_balanced : r.balances = (List.range districts.length).map (balanceOf districts meters)
  internal_flows_cancel : (r.balances.map (·.inflow)).sum = netFlow Meter.day meters 0 districts.length
  surveys_only_leaks : ∀ i ∈ r.survey, leaks r.balances i = true
  surveys_every_leak : ∀ i < districts.length, leaks r.balances i = true → i ∈ r.survey
  most_urgent_first : r.survey.Pairwise (Ahead (urgency districts r.balances))

theorem correct (districts : List District) (meters : List Meter) (_ : Pre districts meters) :
    Post districts meters (auditDay districts meters) :=
  ⟨each_district_is_balanced _ _, internal_flows_cancel _ _, surveys_only_leaks _ _, surveys_every_leak _ _,
    most_urgent_first _ _⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem surveyed {districts meters r} (h : Post districts meters r) (i : Nat) : i ∈ r.survey ↔ leaks r.balances i = true := by
  refine ⟨h.surveys_only_leaks i, fun leak => h.surveys_every_leak i ?_ leak⟩
  have ⟨_, found, _⟩ := (Option.any_eq_true ..).1 leak
  simpa [h.each_district_is_balanced] using (List.getElem?_eq_some_iff.1 found).1

theorem unique (districts : List District) (meters : List Meter) (r : Audit) (valid : Pre districts meters)
    (h : Post districts meters r) : r = auditDay districts meters := by
  have k := correct districts meters valid
  generalize auditDay districts meters = s at k
  obtain ⟨balances, xs⟩ := r
  obtain ⟨others, ys⟩ := s
  obtain rfl : balances = others := h.each_district_is_balanced.trans k.each_district_is_balanced.symm
  exact congrArg _ (sorted_ext (r := Ahead (urgency districts balances)) (fun _ _ => by omega) h.most_urgent_first
    k.most_urgent_first fun i => (surveyed h i).trans (surveyed k i).symm)

/-! ## Imperative version -/

def auditDayImp (districts : List District) (meters : List Meter) : Audit := Id.run do
  let mut balances := []
  for i in List.range districts.length do
    balances := balances ++ [balanceOf districts meters i]
  return ⟨balances, (ranked (urgency districts balances) districts.length).filter (leaks balances)⟩

#guard auditDayImp [⟨1, 0, 0⟩] [] = ⟨[⟨0, 0, 0, .sound⟩], []⟩

theorem imp_eq (districts : List District) (meters : List Meter) :
    auditDayImp districts meters = auditDay districts meters := by
  simp [auditDayImp, auditDay, ← List.flatMap_def, ← List.map_eq_flatMap]

end LeakBalance
