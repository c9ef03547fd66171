-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DramTiming

/-! ## Implementation -/

inductive Op | activate | read | write | precharge | refresh
  deriving DecidableEq, Inhabited

inductive Rule | state | rcd | ras | rp | rrd | faw | wr | wtr | rfc
  deriving DecidableEq

structure Command where
  op : Op
  bank : Int
  idle : Int
  deriving Inhabited

structure Limits where
  rcd : Int
  ras : Int
  rp : Int
  rrd : Int
  faw : Int
  wr : Int
  wtr : Int
  rfc : Int

structure Finding where
  cycle : Nat
  broken : List Rule
  wait : Nat
  deriving DecidableEq, Inhabited

def rules : List Rule := [.state, .rcd, .ras, .rp, .rrd, .faw, .wr, .wtr, .rfc]

def cycleOf (commands : List Command) (i : Nat) : Nat := i + ((commands.take (i + 1)).map (·.idle.toNat)).sum

/-- After these commands, the last to activate or precharge the bank has activated it. -/
def isOpen (past : List Command) (bank : Int) : Bool :=
  (past.reverse.find? fun c => c.bank = bank ∧ (c.op = .activate ∨ c.op = .precharge)).any (·.op = .activate)

def wrongState (past : List Command) (c : Command) : Bool :=
  match c.op with
  | .activate => isOpen past c.bank
  | .read | .write => !isOpen past c.bank
  | .refresh => past.any (isOpen past ·.bank)
  | .precharge => false

/-- The limits that hold from command `a` to a later command `b`, given the commands between them. -/
def spacing (limits : Limits) (a b : Command) (between : List Command) : List (Rule × Int) :=
  match a.op, b.op with
  | .activate, .read | .activate, .write => if a.bank = b.bank then [(.rcd, limits.rcd)] else []
  | .activate, .precharge => if a.bank = b.bank then [(.ras, limits.ras)] else []
  | .activate, .activate =>
    (if a.bank = b.bank then [] else [(.rrd, limits.rrd)]) ++
      if 3 ≤ between.countP (·.op = .activate) then [(.faw, limits.faw)] else []
  | .precharge, .activate => if a.bank = b.bank then [(.rp, limits.rp)] else []
  | .precharge, .refresh => [(.rp, limits.rp)]
  | .write, .precharge => if a.bank = b.bank then [(.wr, limits.wr)] else []
  | .write, .read => [(.wtr, limits.wtr)]
  | .refresh, _ => [(.rfc, limits.rfc)]
  | _, _ => []

/-- Every rule that some earlier command sets for command `i`, with the first cycle that meets it. -/
def bounds (commands : List Command) (limits : Limits) (i : Nat) : List (Rule × Int) :=
  (List.range i).flatMap fun j =>
    (spacing limits commands[j]! commands[i]! ((commands.take i).drop (j + 1))).map fun s =>
      (s.1, cycleOf commands j + s.2)

def breaks (commands : List Command) (limits : Limits) (i : Nat) (rule : Rule) : Bool :=
  if rule = .state then wrongState (commands.take i) commands[i]!
  else (bounds commands limits i).any fun b => b.1 = rule ∧ cycleOf commands i < b.2

def shortfall (cycle : Nat) : List (Rule × Int) → Nat
  | [] => 0
  | b :: rest => max (b.2 - cycle).toNat (shortfall cycle rest)

def finding (commands : List Command) (limits : Limits) (i : Nat) : Finding :=
  ⟨cycleOf commands i, rules.filter (breaks commands limits i),
    shortfall (cycleOf commands i) (bounds commands limits i)⟩

def checkTrace (commands : List Command) (limits : Limits) : List Finding :=
  (List.range commands.length).map (finding commands limits)

/-! ## Tests -/

#guard checkTrace [⟨.activate, 0, 0⟩, ⟨.write, 0, 0⟩, ⟨.precharge, 0, 1⟩] ⟨2, 5, 3, 2, 9, 4, 3, 4⟩ =
  [⟨0, [], 0⟩, ⟨1, [.rcd], 1⟩, ⟨3, [.ras, .wr], 2⟩]

/-! ## Precondition -/

def Pre (commands : List Command) (_limits : Limits) : Prop := commands.length ≤ 12

/-! ## Properties -/

/-- Command `i` would meet every limit if it came `wait` cycles later. -/
def inTime (commands : List Command) (limits : Limits) (i wait : Nat) : Bool :=
  (bounds commands limits i).all fun b => b.2 ≤ cycleOf commands i + wait

private theorem entry {f : Nat → Finding} {n i : Nat} (lt : i < n) : ((List.range n).map f)[i]! = f i := by
  simp [lt]

private theorem inTime_iff (commands limits i wait) :
    inTime commands limits i wait = true ↔ shortfall (cycleOf commands i) (bounds commands limits i) ≤ wait := by
  unfold inTime
  induction bounds commands limits i with
  | nil => simp [shortfall]
  | cons b rest ih =>
    rw [List.all_cons, Bool.and_eq_true, ih, decide_eq_true_eq, shortfall]
    omega

theorem one_finding_each (commands : List Command) (limits : Limits) :
    (checkTrace commands limits).length = commands.length := by
  simp [checkTrace]

theorem cycles_add_up (commands : List Command) (limits : Limits) :
    let r := checkTrace commands limits
    ∀ i < commands.length, r[i]!.cycle = cycleOf commands i :=
  fun _ lt => congrArg Finding.cycle (entry lt)

theorem rules_in_order (commands : List Command) (limits : Limits) :
    ∀ f ∈ checkTrace commands limits, f.broken.Sublist rules :=
  List.forall_mem_map.2 fun _ _ => List.filter_sublist

theorem exactly_the_violations (commands : List Command) (limits : Limits) :
    let r := checkTrace commands limits
    ∀ i < commands.length, ∀ rule ∈ rules, (rule ∈ r[i]!.broken ↔ breaks commands limits i rule = true) := by
  intro r i lt rule m
  rw [show r[i]! = _ from entry lt]
  exact List.mem_filter.trans (and_iff_right m)

theorem waiting_meets_every_limit (commands : List Command) (limits : Limits) :
    let r := checkTrace commands limits
    ∀ i < commands.length, inTime commands limits i r[i]!.wait = true := by
  intro r i lt
  rw [show r[i]! = _ from entry lt, inTime_iff]
  exact Nat.le_refl _

theorem no_shorter_wait (commands : List Command) (limits : Limits) :
    let r := checkTrace commands limits
    ∀ i < commands.length, 0 < r[i]!.wait → inTime commands limits i (r[i]!.wait - 1) = false := by
  intro r i lt
  rw [show r[i]! = _ from entry lt, Bool.eq_false_iff, Ne, inTime_iff]
  simp only [finding]
  omega

/-! ## Postcondition and correctness -/

structure Post (commands : List Command) (limits : Limits) (r : List Finding) : Prop where
  one_finding_each : r.length = commands.length
  cycles_add_up : ∀ i < commands.length, r[i]!.cycle = cycleOf commands i
  rules_in_order : ∀ f ∈ r, f.broken.Sublist rules
  exactly_the_violations :
    ∀ i < commands.length, ∀ rule ∈ rules, (rule ∈ r[i]!.broken ↔ breaks commands limits i rule = true)
  waiting_meets_every_limit : ∀ i < commands.length, inTime commands limits i r[i]!.wait = true
  no_shorter_wait : ∀ i < commands.length, 0 < r[i]!.wait → inTime commands limits i (r[i]!.wait - 1) = false

theorem correct (commands : List Command) (limits : Limits) (_ : Pre commands limits) :
    Post commands limits (checkTrace commands limits) :=
  ⟨one_finding_each _ _, cycles_add_up _ _, rules_in_order _ _, exactly_the_violations _ _,
    waiting_meets_every_limit _ _, no_shorter_wait _ _⟩

private theorem same_rules {xs ys : List Rule} (p : xs.Sublist rules) (q : ys.Sublist rules)
    (h : ∀ r ∈ rules, (r ∈ xs ↔ r ∈ ys)) : xs = ys :=
  have sorted : rules.Pairwise fun a b => rules.idxOf a < rules.idxOf b := by decide
  have nodup : rules.Nodup := by decide
  List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) (sorted.sublist p) (sorted.sublist q)
    ((List.perm_ext_iff_of_nodup (nodup.sublist p) (nodup.sublist q)).2 fun r =>
      ⟨fun m => (h r (p.subset m)).1 m, fun m => (h r (q.subset m)).2 m⟩)

theorem unique (commands : List Command) (limits : Limits) (r : List Finding) (valid : Pre commands limits)
    (h : Post commands limits r) : r = checkTrace commands limits := by
  have c := correct commands limits valid
  generalize checkTrace commands limits = s at c
  refine List.ext_getElem (h.one_finding_each.trans c.one_finding_each.symm) fun i u v => ?_
  have lt : i < commands.length := h.one_finding_each ▸ u
  have p := h.rules_in_order _ (List.getElem_mem u)
  have q := c.rules_in_order _ (List.getElem_mem v)
  rw [← getElem!_pos r i u] at p ⊢
  rw [← getElem!_pos s i v] at q ⊢
  have broken := same_rules p q fun rule m =>
    (h.exactly_the_violations i lt rule m).trans (c.exactly_the_violations i lt rule m).symm
  have wait {r : List Finding} (h : Post commands limits r) :
      r[i]!.wait = shortfall (cycleOf commands i) (bounds commands limits i) := by
    have enough := h.waiting_meets_every_limit i lt
    have least := h.no_shorter_wait i lt
    rw [inTime_iff] at enough
    rw [Bool.eq_false_iff, Ne, inTime_iff] at least
    omega
  show Finding.mk r[i]!.cycle r[i]!.broken r[i]!.wait = ⟨s[i]!.cycle, s[i]!.broken, s[i]!.wait⟩
  rw [h.cycles_add_up i lt, c.cycles_add_up i lt, broken, wait h, wait c]

/-! ## Imperative version -/

def checkTraceImp (commands : List Command) (limits : Limits) : List Finding := Id.run do
  let mut findings := []
  for i in List.range commands.length do
    findings := findings ++ [finding commands limits i]
  return findings

#guard checkTraceImp [⟨.read, 0, 2⟩] ⟨2, 5, 3, 2, 9, 4, 3, 4⟩ = [⟨2, [.state], 0⟩]

theorem imp_eq (commands : List Command) (limits : Limits) :
    checkTraceImp commands limits = checkTrace commands limits := by
  simp [checkTraceImp, checkTrace, ← List.flatMap_def, ← List.map_eq_flatMap]

end DramTiming
