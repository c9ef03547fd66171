-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TopicFilters

/-! ## Implementation -/

abbrev Levels := List (List Char)

structure Grant where
  levels : Levels
  maxQuality : Int

structure Subscription where
  quality : Option Int
  topics : List Levels
  deriving DecidableEq

def valid (levels : Levels) : Bool :=
  !levels.isEmpty && !levels.dropLast.contains ['#'] &&
    levels.all fun l => l = ['+'] ∨ l = ['#'] ∨ '+' ∉ l ∧ '#' ∉ l

def selects : Levels → Levels → Bool
  | [], topic => topic.isEmpty
  | l :: _, [] => l = ['#']
  | l :: levels, t :: topic => l = ['#'] || (l = ['+'] || l = t) && selects levels topic

def covers : Levels → Levels → Bool
  | [], wanted => wanted.isEmpty
  | l :: _, [] => l = ['#']
  | l :: levels, w :: wanted => l = ['#'] || (l = ['+'] && w ≠ ['#'] || l = w) && covers levels wanted

def offer (wanted : Levels) (quality : Int) (g : Grant) : Option Int :=
  if valid wanted && valid g.levels && covers g.levels wanted then some (min quality g.maxQuality) else none

def subscribe (grants : List Grant) (wanted : Levels) (quality : Int) (retained : List Levels) : Subscription :=
  let best := (grants.filterMap (offer wanted quality)).max?
  ⟨best, if best.isSome then retained.filter (selects wanted) else []⟩

/-! ## Tests -/

#guard subscribe [⟨[['a'], ['#']], 1⟩] [['a'], ['+']] 2 [[['a']], [['a'], ['b']]] = ⟨some 1, [[['a'], ['b']]]⟩
#guard subscribe [⟨[['a']], 1⟩] [['+']] 2 [[['a']]] = ⟨none, []⟩

/-! ## Precondition -/

def Pre (_grants : List Grant) (_wanted : Levels) (_quality : Int) (_retained : List Levels) : Prop := True

/-! ## Properties -/

/-- A topic of the filter, with `tail` for its "#". Each "+" stays, as a level that only a wildcard matches. -/
def probe (tail : Levels) : Levels → Levels
  | [] => []
  | w :: wanted => if w = ['#'] then tail else w :: probe tail wanted

/-- A grant that matches these two topics of a filter matches them all. -/
def permits (g : Grant) (wanted : Levels) : Bool :=
  valid wanted && valid g.levels && (selects g.levels (probe [] wanted) && selects g.levels (probe [['+']] wanted))

private theorem covers_eq (levels wanted) :
    covers levels wanted = (selects levels (probe [] wanted) && selects levels (probe [['+']] wanted)) := by
  induction levels generalizing wanted with
  | nil => cases wanted <;> simp only [covers, selects, probe] <;> (try split) <;> rfl
  | cons l levels ih =>
    cases wanted with
    | nil => simp [covers, selects, probe]
    | cons w wanted =>
      by_cases a : w = ['#'] <;> by_cases b : l = ['#'] <;> simp [covers, selects, probe, a, b, ih] <;> grind

private theorem covers_sound {levels wanted topic} (h : covers levels wanted) (k : selects wanted topic) :
    selects levels topic := by
  induction levels generalizing wanted topic with
  | nil => cases wanted with
    | nil => exact k
    | cons => cases h
  | cons l levels ih =>
    cases wanted <;> cases topic <;> simp [covers, selects] at h k ⊢ <;> grind

private theorem offer_iff {wanted quality g q} :
    offer wanted quality g = some q ↔ permits g wanted ∧ q = min quality g.maxQuality := by
  rw [offer, covers_eq, Option.ite_none_right_eq_some, Option.some.injEq]
  exact and_congr Iff.rfl eq_comm

theorem sends_only_granted_topics (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) :
    ∀ topic ∈ (subscribe grants wanted quality retained).topics, ∃ g ∈ grants, valid g.levels ∧ selects g.levels topic := by
  intro topic m
  simp only [subscribe] at m
  split at m
  · next accepted =>
    have ⟨q, e⟩ := Option.isSome_iff_exists.1 accepted
    have ⟨g, n, h⟩ := List.mem_filterMap.1 (List.max?_mem e)
    have k := (Option.ite_none_right_eq_some.1 h).1
    simp only [Bool.and_eq_true] at k
    exact ⟨g, n, k.1.2, covers_sound k.2 (List.mem_filter.1 m).2⟩
  · cases m

theorem accepted_under_one_grant (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) :
    ∀ q ∈ (subscribe grants wanted quality retained).quality,
      ∃ g ∈ grants, permits g wanted ∧ q = min quality g.maxQuality := fun _ e =>
  have ⟨g, n, h⟩ := List.mem_filterMap.1 (List.max?_mem e)
  ⟨g, n, offer_iff.1 h⟩

theorem no_grant_gives_more (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) :
    ∀ g ∈ grants, permits g wanted →
      (subscribe grants wanted quality retained).quality.any (min quality g.maxQuality ≤ ·) := by
  intro g n h
  have m := List.mem_filterMap.2 ⟨g, n, (offer_iff (quality := quality)).2 ⟨h, rfl⟩⟩
  have ⟨q, e⟩ := Option.isSome_iff_exists.1 (List.isSome_max?_of_mem m)
  rw [show (subscribe grants wanted quality retained).quality = some q from e]
  exact decide_eq_true ((List.max?_eq_some_iff.1 e).2 _ m)

theorem sends_the_matches_if_accepted (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) :
    let r := subscribe grants wanted quality retained
    r.topics = if r.quality.isSome then retained.filter (selects wanted) else [] := rfl

/-! ## Postcondition and correctness -/

structure Post (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) (result : Subscription) : Prop where
  sends_only_granted_topics :
    ∀ topic ∈ result.topics, ∃ g ∈ grants, valid g.levels ∧ selects g.levels topic
  accepted_under_one_grant :
    ∀ q ∈ result.quality,
      ∃ g ∈ grants, permits g wanted ∧ q = min quality g.maxQuality
  no_grant_gives_more :
    ∀ g ∈ grants, permits g wanted →
      result.quality.any (min quality g.maxQuality ≤ ·)
  sends_the_matches_if_accepted :
    let r := result
    r.topics = if r.quality.isSome then retained.filter (selects wanted) else []

theorem correct (grants : List Grant) (wanted : Levels) (quality : Int)
    (retained : List Levels) (_ : Pre grants wanted quality retained) :
    Post grants wanted quality retained (subscribe grants wanted quality retained) :=
  ⟨sends_only_granted_topics grants wanted quality retained, accepted_under_one_grant grants wanted quality retained,
    no_grant_gives_more grants wanted quality retained, sends_the_matches_if_accepted grants wanted quality retained⟩

private theorem no_better {grants wanted quality retained a b} (h : Post grants wanted quality retained a)
    (k : Post grants wanted quality retained b) {q} (e : a.quality = some q) : b.quality.any (q ≤ ·) := by
  obtain ⟨g, n, p, rfl⟩ := h.accepted_under_one_grant q e
  exact k.no_grant_gives_more g n p

theorem unique (grants : List Grant) (wanted : Levels) (quality : Int) (retained : List Levels)
    (result : Subscription) (ok : Pre grants wanted quality retained) (h : Post grants wanted quality retained result) :
    result = subscribe grants wanted quality retained := by
  have k := correct grants wanted quality retained ok
  generalize subscribe grants wanted quality retained = other at k
  have e : result.quality = other.quality := by
    have up := fun q => no_better (q := q) h k
    have down := fun q => no_better (q := q) k h
    generalize result.quality = a at up down
    generalize other.quality = b at up down
    cases a <;> cases b <;> simp at up down ⊢ <;> omega
  show Subscription.mk result.quality result.topics = ⟨other.quality, other.topics⟩
  rw [h.sends_the_matches_if_accepted, k.sends_the_matches_if_accepted, e]

/-! ## Imperative version -/

def subscribeImp (grants : List Grant) (wanted : Levels) (quality : Int) (retained : List Levels) :
    Subscription := Id.run do
  let best := (grants.filterMap (offer wanted quality)).max?
  if best.isSome then return ⟨best, retained.filter (selects wanted)⟩
  return ⟨best, []⟩

#guard subscribeImp [⟨[['#']], 1⟩] [['+']] 2 [[['a']]] = ⟨some 1, [[['a']]]⟩

theorem imp_eq (grants : List Grant) (wanted : Levels) (quality : Int) (retained : List Levels) :
    subscribeImp grants wanted quality retained = subscribe grants wanted quality retained := by
  simp only [subscribeImp, subscribe]
  split <;> rfl

end TopicFilters
