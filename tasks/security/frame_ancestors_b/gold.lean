-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FrameAncestors

/-! ## Implementation -/

inductive Legacy | absent | deny | sameOrigin
  deriving DecidableEq

structure Origin where
  https : Bool
  host : List Char
  port : Int
  deriving DecidableEq

structure Source where
  httpsOnly : Bool
  host : List Char
  port : Option Int

structure Policy where
  enforced : Bool
  allowSelf : Bool
  sources : List Source

structure Decision where
  shown : Bool
  refusals : List (Option Nat)
  deriving DecidableEq

def Source.covers (s : Source) (o : Origin) : Bool :=
  (!s.httpsOnly || o.https) && s.port.all (· == o.port) &&
    if s.host = ['*'] ∨ ['*', '.'] <+: s.host then s.host.tail.isSuffixOf o.host else o.host == s.host

def isSelf (page : Origin) (p : Policy) (ancestor : Option Origin) : Bool := p.allowSelf && ancestor == some page

def isListed (p : Policy) (ancestor : Option Origin) : Bool := ancestor.any fun o => p.sources.any (·.covers o)

def inForce (policies : List Policy) (legacy : Legacy) : List Policy :=
  if legacy = .absent ∨ policies.any (·.enforced) then policies else policies ++ [⟨true, legacy == .sameOrigin, []⟩]

def nearestRefused (page : Origin) (p : Policy) : List (Option Origin) → Option Nat
  | [] => none
  | a :: rest =>
    if isSelf page p a then none
    else if isListed p a then (nearestRefused page p rest).map (· + 1)
    else some 0

def decideFraming (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) : Decision :=
  ⟨(inForce policies legacy).all fun p => !p.enforced || (nearestRefused page p ancestors).isNone,
    (inForce policies legacy).map (nearestRefused page · ancestors)⟩

/-! ## Tests -/

#guard decideFraming ⟨true, ['p'], 1⟩ [] .deny [some ⟨true, ['p'], 1⟩] = ⟨false, [some 0]⟩
#guard decideFraming ⟨true, ['p'], 1⟩ [⟨true, true, [⟨true, "*.s".toList, none⟩]⟩] .deny
  [some ⟨true, "a.s".toList, 2⟩, some ⟨true, "as".toList, 2⟩] = ⟨false, [some 1]⟩
#guard decideFraming ⟨true, ['p'], 1⟩ [⟨false, true, []⟩] .absent [none] = ⟨true, [some 0]⟩

/-! ## Precondition -/

def Pre (_page : Origin) (_policies : List Policy) (_legacy : Legacy) (_ancestors : List (Option Origin)) : Prop :=
  True

/-! ## Properties -/

def admits (page : Origin) (p : Policy) (ancestor : Option Origin) : Bool :=
  isSelf page p ancestor || isListed p ancestor

/-- The ancestor at this position is refused and all nearer ones are admitted, or with no position all are. -/
def isNearest (page : Origin) (p : Policy) (ancestors : List (Option Origin)) : Option Nat → Bool
  | none => ancestors.all (admits page p)
  | some n => (ancestors.take n).all (admits page p) && ancestors[n]?.any (!admits page p ·)

/-- A policy sees nothing beyond the first ancestor that it admits as the page's own origin. -/
def examined (page : Origin) (p : Policy) (ancestors : List (Option Origin)) : List (Option Origin) :=
  ancestors.takeWhile (!isSelf page p ·)

private theorem nearest_iff (page : Origin) (p : Policy) (ancestors : List (Option Origin)) (r : Option Nat) :
    isNearest page p (examined page p ancestors) r = true ↔ nearestRefused page p ancestors = r := by
  unfold examined
  induction ancestors generalizing r with
  | nil => cases r <;> simp [isNearest, nearestRefused]
  | cons a rest ih =>
    have whole := ih none
    have part (n) := ih (some n)
    simp only [isNearest] at whole part
    have here : admits page p a = (isSelf page p a || isListed p a) := rfl
    rcases r with _ | _ | n <;> cases self : isSelf page p a <;> cases listed : isListed p a <;>
      simp [isNearest, nearestRefused, here, self, listed, ← whole, ← part]

/-- The page may be framed by its own origin only. Its parent has that origin, but the top page has not. -/
theorem insecure : ∃ (page : Origin) (policies : List Policy) (legacy : Legacy) (ancestors : List (Option Origin)),
    Pre page policies legacy ancestors ∧ ¬ ((decideFraming page policies legacy ancestors).shown = true →
      ∀ p ∈ inForce policies legacy, p.enforced = true → ∀ a ∈ ancestors, admits page p a = true) :=
  ⟨⟨true, ['p'], 1⟩, [⟨true, true, []⟩], .absent, [some ⟨true, ['p'], 1⟩, some ⟨true, ['x'], 1⟩],
    trivial, by decide⟩

theorem shown_iff_examined_admitted (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) :
    (decideFraming page policies legacy ancestors).shown = true ↔
      ∀ p ∈ inForce policies legacy, p.enforced = true → ∀ a ∈ examined page p ancestors, admits page p a = true := by
  simp only [decideFraming, List.all_eq_true]
  refine forall_congr' fun p => imp_congr_right fun _ => ?_
  cases p.enforced <;> simp [← nearest_iff, isNearest]

theorem one_report_each (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) :
    (decideFraming page policies legacy ancestors).refusals.length = (inForce policies legacy).length :=
  List.length_map ..

theorem reports_the_nearest (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) :
    ((inForce policies legacy).zip (decideFraming page policies legacy ancestors).refusals).all fun (p, r) =>
      isNearest page p (examined page p ancestors) r := by
  simp only [decideFraming, ← List.map_prod_left_eq_zip, List.all_map, List.all_eq_true]
  exact fun p _ => (nearest_iff ..).2 rfl

/-! ## Postcondition and correctness -/

structure Post (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) (result : Decision) : Prop where
  shown_iff_examined_admitted :
    result.shown = true ↔
      ∀ p ∈ inForce policies legacy, p.enforced = true → ∀ a ∈ examined page p ancestors, admits page p a = true
  one_report_each : result.refusals.length = (inForce policies legacy).length
  reports_the_nearest :
    ((inForce policies legacy).zip result.refusals).all fun (p, r) =>
      isNearest page p (examined page p ancestors) r

theorem correct (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) (_ : Pre page policies legacy ancestors) :
    Post page policies legacy ancestors (decideFraming page policies legacy ancestors) :=
  ⟨shown_iff_examined_admitted page policies legacy ancestors, one_report_each page policies legacy ancestors,
    reports_the_nearest page policies legacy ancestors⟩

private theorem map_of_zip {f : α → β} {xs : List α} {ys : List β} (length : ys.length = xs.length)
    (h : ∀ e ∈ xs.zip ys, f e.1 = e.2) : ys = xs.map f := by
  rw [← List.map_snd_zip (Nat.le_of_eq length), ← List.map_congr_left h]
  exact (List.map_map (f := Prod.fst)).symm.trans (congrArg _ (List.map_fst_zip (Nat.le_of_eq length.symm)))

theorem unique (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) (result : Decision) (_ : Pre page policies legacy ancestors)
    (h : Post page policies legacy ancestors result) : result = decideFraming page policies legacy ancestors := by
  obtain ⟨shown, refusals⟩ := result
  refine (Decision.mk.injEq ..).mpr ⟨?_, ?_⟩
  · exact Bool.eq_iff_iff.2 (h.shown_iff_examined_admitted.trans
      (shown_iff_examined_admitted page policies legacy ancestors).symm)
  · exact map_of_zip h.one_report_each fun e m =>
      (nearest_iff ..).1 (List.all_eq_true.1 h.reports_the_nearest e m)

/-! ## Imperative version -/

def decideFramingImp (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) : Decision := Id.run do
  let mut d : Decision := ⟨true, []⟩
  for p in inForce policies legacy do
    let refusal := nearestRefused page p ancestors
    d := ⟨d.shown && (!p.enforced || refusal.isNone), d.refusals ++ [refusal]⟩
  return d

#guard decideFramingImp ⟨true, ['p'], 1⟩ [⟨false, true, []⟩] .sameOrigin [none] = ⟨false, [some 0, some 0]⟩

private theorem loop_eq (passes : Policy → Bool) (report : Policy → Option Nat) (ps : List Policy) (d : Decision) :
    ps.foldl (fun d p => ⟨d.shown && passes p, d.refusals ++ [report p]⟩) d =
      ⟨d.shown && ps.all passes, d.refusals ++ ps.map report⟩ := by
  induction ps generalizing d <;> simp [Bool.and_assoc, *]

theorem imp_eq (page : Origin) (policies : List Policy) (legacy : Legacy)
    (ancestors : List (Option Origin)) :
    decideFramingImp page policies legacy ancestors = decideFraming page policies legacy ancestors := by
  simp [decideFramingImp, decideFraming, loop_eq]

end FrameAncestors
