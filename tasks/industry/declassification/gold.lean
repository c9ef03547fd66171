-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Declassification

/-! ## Implementation -/

inductive Level | unclassified | confidential | secret | topSecret
  deriving DecidableEq

structure Marking where
  level : Level
  controls : List Int
  releaseTo : Option (List Int)
  deriving DecidableEq

structure Portion where
  marking : Marking
  written : Int
  exempt : Bool
  downgradeIn : Option Int
  declassifyIn : Option Int

structure Reader where
  clearance : Level
  briefed : List Int
  country : Int

structure Review where
  banner : Marking
  declassifyIn : Option Int
  withheld : List Nat
  sources : List Nat
  deriving DecidableEq

def Level.rank : Level → Nat
  | .unclassified => 0 | .confidential => 1 | .secret => 2 | .topSecret => 3

def Portion.expiry (p : Portion) : Int :=
  let limit := p.written + if p.exempt then 50 else 25
  min limit (p.declassifyIn.getD limit)

def Portion.current (p : Portion) (year : Int) : Marking :=
  { p.marking with
    level := if p.expiry ≤ year ∨ p.marking.level = .unclassified then .unclassified
      else if p.downgradeIn.any (· ≤ year) then .confidential else p.marking.level }

def marks (portions : List Portion) (year : Int) : List Marking := portions.map (·.current year)

def Marking.releases (m : Marking) (country : Int) : Bool := m.releaseTo.all (country ∈ ·)

def Marking.admits (m : Marking) (r : Reader) : Bool :=
  m.level.rank ≤ r.clearance.rank && m.controls.all (· ∈ r.briefed) && m.releases r.country

def ascending : List Int → List Int
  | [] => []
  | x :: rest => let s := ascending rest; s.filter (· < x) ++ x :: s.filter (x < ·)

def highest : List Marking → Level
  | [] => .unclassified
  | m :: rest => let l := highest rest; if l.rank < m.level.rank then m.level else l

def allControls (ms : List Marking) : List Int := ms.flatMap (·.controls)

/-- The countries that some release list names and none leaves out. -/
def common (ms : List Marking) : List Int :=
  (ms.flatMap (·.releaseTo.getD [])).filter fun c => ms.all (·.releases c)

def join (ms : List Marking) : Marking :=
  ⟨highest ms, ascending (allControls ms), if ms.any (·.releaseTo.isSome) then some (ascending (common ms)) else none⟩

def pendingExpiries (portions : List Portion) (year : Int) : List Int :=
  (portions.filter fun p => (p.current year).level != .unclassified).map (·.expiry)

def hidden (ms : List Marking) (r : Reader) : List Nat := (List.range ms.length).filter fun i => ms[i]?.any (!·.admits r)

def classifiedAt (ms : List Marking) (l : Level) : List Nat :=
  (List.range ms.length).filter fun i => l != .unclassified && ms[i]?.any (·.level == l)

def reviewDocument (portions : List Portion) (year : Int) (reader : Reader) : Review :=
  ⟨join (marks portions year), (pendingExpiries portions year).max?, hidden (marks portions year) reader,
    classifiedAt (marks portions year) (highest (marks portions year))⟩

/-! ## Tests -/

#guard reviewDocument [⟨⟨.topSecret, [7], some [3, 2, 1]⟩, 0, false, some 5, some 40⟩] 5 ⟨.secret, [4, 7], 2⟩ =
  ⟨⟨.confidential, [7], some [1, 2, 3]⟩, some 25, [], [0]⟩

/-! ## Precondition -/

def Pre (_portions : List Portion) (_year : Int) (_reader : Reader) : Prop := True

/-! ## Properties -/

/-- `xs` ascends and has just the members of `set`. -/
def enumerates (xs set : List Int) : Bool := xs.Pairwise (· < ·) && xs.all (· ∈ set) && set.all (· ∈ xs)

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_ascending (xs a) : a ∈ ascending xs ↔ a ∈ xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih =>
    simp only [ascending, List.mem_append, List.mem_cons, List.mem_filter, decide_eq_true_eq, ih]
    by_cases m : a ∈ xs <;> simp [m]
    omega

private theorem ascends (xs) : (ascending xs).Pairwise (· < ·) := by
  induction xs with
  | nil => exact .nil
  | cons x xs ih =>
    simp only [ascending, List.pairwise_append, List.pairwise_cons, List.mem_cons, List.mem_filter, decide_eq_true_eq]
    refine ⟨ih.filter _, ⟨fun _ h => h.2, ih.filter _⟩, ?_⟩
    rintro a ⟨_, low⟩ b (rfl | ⟨_, high⟩) <;> omega

private theorem enumerates_iff {xs set} : enumerates xs set = true ↔ xs = ascending set := by
  simp only [enumerates, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq]
  constructor
  · rintro ⟨⟨p, a⟩, b⟩
    exact sorted_ext (fun _ _ => by omega) p (ascends _) fun x => by rw [mem_ascending]; exact ⟨a x, b x⟩
  · rintro rfl
    exact ⟨⟨ascends _, fun _ => (mem_ascending ..).1⟩, fun _ => (mem_ascending ..).2⟩

private theorem highest_le (ms n) : (highest ms).rank ≤ n ↔ ∀ m ∈ ms, m.level.rank ≤ n := by
  induction ms with
  | nil => simp [highest, Level.rank]
  | cons m ms ih => simp only [highest, List.forall_mem_cons, ← ih]; split <;> omega

private theorem highest_mem (ms) : highest ms ∈ .unclassified :: ms.map (·.level) := by
  induction ms with
  | nil => exact .head _
  | cons m ms ih => simp only [highest, List.map_cons, List.mem_cons] at ih ⊢; grind

private theorem join_releases (ms c) : (join ms).releases c = true ↔ ∀ m ∈ ms, m.releases c = true := by
  rw [Marking.releases, join]
  split
  · next h =>
    simp only [Option.all_some, decide_eq_true_eq, mem_ascending, common, List.mem_filter, List.all_eq_true]
    refine ⟨And.right, fun all => ⟨?_, all⟩⟩
    obtain ⟨m, mem, s⟩ := List.any_eq_true.1 h
    obtain ⟨l, e⟩ := Option.isSome_iff_exists.1 s
    exact List.mem_flatMap.2 ⟨m, mem, by simpa [Marking.releases, e] using all m mem⟩
  · next h =>
    refine ⟨fun _ m mem => ?_, fun _ => rfl⟩
    cases e : m.releaseTo with
    | none => simp [Marking.releases, e]
    | some l => exact (h (List.any_eq_true.2 ⟨m, mem, by simp [e]⟩)).elim

private theorem join_admits (ms r) : (join ms).admits r = ms.all (·.admits r) := by
  rw [Bool.eq_iff_iff]
  simp only [Marking.admits, Bool.and_eq_true, List.all_eq_true, decide_eq_true_eq, join_releases]
  simp only [join, highest_le, mem_ascending, allControls, List.forall_mem_flatMap]
  exact ⟨fun h m k => ⟨⟨h.1.1 m k, h.1.2 m k⟩, h.2 m k⟩,
    fun h => ⟨⟨fun m k => (h m k).1.1, fun m k => (h m k).1.2⟩, fun m k => (h m k).2⟩⟩

theorem banner_admits_iff_all_portions_do (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).banner.admits reader = (marks ps year).all (·.admits reader) := join_admits ..

theorem level_covers_every_portion (ps : List Portion) (year : Int) (reader : Reader) :
    ∀ m ∈ marks ps year, m.level.rank ≤ (reviewDocument ps year reader).banner.level.rank :=
  (highest_le ..).1 (Nat.le_refl _)

theorem level_is_no_higher_than_needed (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).banner.level ∈ .unclassified :: (marks ps year).map (·.level) := highest_mem _

theorem controls_are_the_union (ps : List Portion) (year : Int) (reader : Reader) :
    enumerates (reviewDocument ps year reader).banner.controls (allControls (marks ps year)) = true :=
  enumerates_iff.2 rfl

theorem release_is_the_intersection (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).banner.releaseTo.map (enumerates · (common (marks ps year))) =
      if (marks ps year).any (·.releaseTo.isSome) then some true else none := by
  simp only [reviewDocument, join]
  split
  · exact congrArg some (enumerates_iff.2 rfl)
  · rfl

theorem declassified_with_the_last_portion (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).declassifyIn = (pendingExpiries ps year).max? := rfl

theorem withholds_what_the_reader_may_not_see (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).withheld = hidden (marks ps year) reader := rfl

theorem sources_have_the_banner_level (ps : List Portion) (year : Int) (reader : Reader) :
    (reviewDocument ps year reader).sources =
      classifiedAt (marks ps year) (reviewDocument ps year reader).banner.level := rfl

/-! ## Postcondition and correctness -/

structure Post (ps : List Portion) (year : Int) (reader : Reader) (r : Review) : Prop where
  banner_admits_iff_all_portions_do : r.banner.admits reader = (marks ps year).all (·.admits reader)
  level_covers_every_portion : ∀ m ∈ marks ps year, m.level.rank ≤ r.banner.level.rank
  level_is_no_higher_than_needed : r.banner.level ∈ .unclassified :: (marks ps year).map (·.level)
  controls_are_the_union : enumerates r.banner.controls (allControls (marks ps year)) = true
  release_is_the_intersection : r.banner.releaseTo.map (enumerates · (common (marks ps year))) =
    if (marks ps year).any (·.releaseTo.isSome) then some true else none
  declassified_with_the_last_portion : r.declassifyIn = (pendingExpiries ps year).max?
  withholds_what_the_reader_may_not_see : r.withheld = hidden (marks ps year) reader
  sources_have_the_banner_level : r.sources = classifiedAt (marks ps year) r.banner.level

theorem correct (ps : List Portion) (year : Int) (reader : Reader) (_ : Pre ps year reader) :
    Post ps year reader (reviewDocument ps year reader) :=
  ⟨banner_admits_iff_all_portions_do ps year reader, level_covers_every_portion ps year reader,
    level_is_no_higher_than_needed ps year reader, controls_are_the_union ps year reader,
    release_is_the_intersection ps year reader, declassified_with_the_last_portion ps year reader,
    withholds_what_the_reader_may_not_see ps year reader, sources_have_the_banner_level ps year reader⟩

private theorem same_level {l : Level} {ms} (top : ∀ m ∈ ms, m.level.rank ≤ l.rank)
    (mem : l ∈ .unclassified :: ms.map (·.level)) : l = highest ms := by
  have a := (highest_le ..).2 top
  have b : l.rank ≤ (highest ms).rank := by
    rcases List.mem_cons.1 mem with rfl | mem
    · exact Nat.zero_le _
    · obtain ⟨m, k, rfl⟩ := List.mem_map.1 mem
      exact (highest_le ..).1 (Nat.le_refl _) m k
  revert a b
  cases l <;> cases highest ms <;> decide

theorem unique (ps : List Portion) (year : Int) (reader : Reader) (result : Review) (_ : Pre ps year reader)
    (h : Post ps year reader result) : result = reviewDocument ps year reader := by
  have release : result.banner.releaseTo = (join (marks ps year)).releaseTo := by
    have e := h.release_is_the_intersection
    simp only [join]
    split at e
    · next c =>
      obtain ⟨l, e, ok⟩ := Option.map_eq_some_iff.1 e
      rw [if_pos c, e, enumerates_iff.1 ok]
    · next c => rw [if_neg c, Option.map_eq_none_iff.1 e]
  show Review.mk ⟨result.banner.level, result.banner.controls, result.banner.releaseTo⟩ result.declassifyIn
    result.withheld result.sources = _
  rw [h.sources_have_the_banner_level, same_level h.level_covers_every_portion h.level_is_no_higher_than_needed, release,
    enumerates_iff.1 h.controls_are_the_union, h.declassified_with_the_last_portion,
    h.withholds_what_the_reader_may_not_see]
  rfl

/-! ## Imperative version -/

def reviewDocumentImp (portions : List Portion) (year : Int) (reader : Reader) : Review := Id.run do
  let mut ms : List Marking := []
  for p in portions do
    ms := ms ++ [p.current year]
  return ⟨join ms, (pendingExpiries portions year).max?, hidden ms reader, classifiedAt ms (highest ms)⟩

#guard reviewDocumentImp [] 0 ⟨.secret, [], 2⟩ = ⟨⟨.unclassified, [], none⟩, none, [], []⟩

theorem imp_eq (ps : List Portion) (year : Int) (reader : Reader) :
    reviewDocumentImp ps year reader = reviewDocument ps year reader := by
  simp [reviewDocumentImp, reviewDocument, marks, ← List.flatMap_def, ← List.map_eq_flatMap]

end Declassification
