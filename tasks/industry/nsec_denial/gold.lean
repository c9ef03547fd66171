-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NsecDenial

/-! ## Implementation -/

abbrev Name := List (List Char)

inductive Kind | a | cname | mx | txt
  deriving DecidableEq

inductive Outcome | answer | noData | wildcardAnswer | wildcardNoData | nameError
  deriving DecidableEq

structure Record where
  name : Name
  kind : Kind
  deriving DecidableEq

structure Nsec where
  owner : Name
  successor : Name
  kinds : List Kind
  deriving DecidableEq

structure Response where
  outcome : Outcome
  encloser : Name
  proof : Nsec
  wildcardProof : Option Nsec
  authority : List Nsec
  deriving DecidableEq

def narrow (name : Name) (gap : Name × Name) (x : Record) : Name × Name :=
  (if gap.1 < x.name ∧ x.name ≤ name then x.name else gap.1,
    if name < x.name ∧ (gap.2 = [] ∨ x.name < gap.2) then x.name else gap.2)

def kindsAt (zone : List Record) (name : Name) : List Kind := [.a, .cname, .mx, .txt].filter (⟨name, ·⟩ ∈ zone)

def scan (zone : List Record) (name : Name) (gap : Name × Name) : List Record → Nsec
  | [] => ⟨gap.1, gap.2, kindsAt zone gap.1⟩
  | x :: rest => scan zone name (narrow name gap x) rest

def nsec (zone : List Record) (name : Name) : Nsec := scan zone name ([], []) zone

def sharedLabels : Name → Name → Nat
  | a :: as, b :: bs => if a = b then sharedLabels as bs + 1 else 0
  | _, _ => 0

def closest (name : Name) (n : Nsec) : Name :=
  name.take (max (sharedLabels name n.owner) (sharedLabels name n.successor))

abbrev Nsec.Answers (n : Nsec) (name : Name) (kind : Kind) : Prop :=
  n.owner = name ∧ (kind ∈ n.kinds ∨ .cname ∈ n.kinds)

def response (outcome : Outcome) (encloser : Name) (proof : Nsec) (star : Option Nsec) : Response :=
  ⟨outcome, encloser, proof, star,
    if outcome = .answer then [] else if outcome = .wildcardAnswer then [proof]
    else proof :: star.toList.filter (· ≠ proof)⟩

def locate (find : Name → Nsec) (name : Name) : Nsec × Name := (find name, closest name (find name))

def classify (find : Name → Nsec) (name : Name) (kind : Kind) : Response :=
  let (proof, encloser) := locate find name
  if encloser = name then response (if proof.Answers name kind then .answer else .noData) encloser proof none
  else
    let source := encloser ++ [['*']]
    let (star, reached) := locate find source
    response (if reached ≠ source then .nameError
      else if star.Answers source kind then .wildcardAnswer else .wildcardNoData) encloser proof (some star)

def respond (zone : List Record) (name : Name) (kind : Kind) : Response :=
  classify (nsec zone) name kind

/-! ## Tests -/

#guard (respond [⟨[['e'], ['w']], .a⟩] [['e']] .a).authority = [⟨[], [['e'], ['w']], []⟩]
#guard (respond [⟨[['*']], .cname⟩] [['e'], ['w']] .mx).outcome = .wildcardAnswer
#guard (respond [⟨[['*']], .a⟩, ⟨[['e']], .a⟩] [['e'], ['w']] .a).outcome = .nameError

/-! ## Precondition -/

abbrev Short (name : Name) : Prop := name.length ≤ 4 ∧ ∀ label ∈ name, label.length ≤ 6

def Pre (zone : List Record) (name : Name) (_kind : Kind) : Prop :=
  zone.length ≤ 6 ∧ Short name ∧ ∀ x ∈ zone, Short x.name

/-! ## Properties -/

abbrev Owns (zone : List Record) (name : Name) : Prop := name = [] ∨ ∃ x ∈ zone, x.name = name

abbrev Present (zone : List Record) (name : Name) : Prop := name = [] ∨ ∃ x ∈ zone, name <+: x.name

abbrev Holds (kind : Kind) (zone : List Record) (name : Name) : Prop := ⟨name, kind⟩ ∈ zone ∨ ⟨name, .cname⟩ ∈ zone

/-- The name lies in the gap between two owners, and no owner lies inside that gap. -/
abbrev Brackets (zone : List Record) (name low high : Name) : Prop :=
  (Owns zone low ∧ Owns zone high) ∧ (low ≤ name ∧ (high = [] ∨ name < high)) ∧
    ∀ x ∈ zone, x.name ≤ low ∨ high ≠ [] ∧ high ≤ x.name

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem scan_eq (zone name gap rest) : scan zone name gap rest =
    let last := rest.foldl (narrow name) gap
    ⟨last.1, last.2, kindsAt zone last.1⟩ := by
  induction rest generalizing gap with
  | nil => rfl
  | cons x rest ih => exact ih _

private theorem kinds_eq (zone name) : (nsec zone name).kinds = kindsAt zone (nsec zone name).owner := by
  rw [nsec, scan_eq]

private theorem brackets (zone name) : Brackets zone name (nsec zone name).owner (nsec zone name).successor := by
  simp only [nsec, scan_eq]
  induction zone using snoc_induction with
  | nil => simp [Brackets, Owns]
  | snoc zone x ih =>
    rw [List.foldl_append, List.foldl_cons, List.foldl_nil]
    generalize zone.foldl (narrow name) ([], []) = gap at ih
    obtain ⟨⟨p, q⟩, ⟨s, t⟩, u⟩ := ih
    have least : [] ≤ name := List.nil_le _
    refine ⟨⟨?_, ?_⟩, ?_, fun y m => ?_⟩
    · clear u q; grind [narrow]
    · clear u p; grind [narrow]
    · clear u p q; grind [narrow]
    · have := u y
      clear u p q; grind [narrow]

private theorem between {p a b c : Name} (left : p <+: a) (right : p <+: c) (ab : a ≤ b) (bc : b ≤ c) :
    p <+: b := by
  obtain ⟨a, rfl⟩ := left
  obtain ⟨c, rfl⟩ := right
  induction p generalizing b with
  | nil => simp
  | cons x p ih =>
    cases b with
    | nil => simp at ab
    | cons y b =>
      simp only [List.cons_append, List.cons_le_cons_iff] at ab bc
      have : x = y ∧ p ++ a ≤ b ∧ b ≤ p ++ c := by clear ih; grind
      exact List.cons_prefix_cons.2 ⟨this.1, ih this.2.1 this.2.2⟩

private theorem shared_iff {p a : Name} (b : Name) (h : p <+: a) : p.length ≤ sharedLabels a b ↔ p <+: b := by
  obtain ⟨a, rfl⟩ := h
  induction p generalizing b with
  | nil => simp
  | cons x p ih =>
    cases b with
    | nil => simp [sharedLabels]
    | cons y b => by_cases e : x = y <;> simp [sharedLabels, List.cons_prefix_cons, e, ih]

private theorem closest_iff (zone) {p name : Name} (h : p <+: name) :
    p <+: closest name (nsec zone name) ↔ Present zone p := by
  obtain ⟨⟨low, high⟩, ⟨s, t⟩, u⟩ := brackets zone name
  generalize nsec zone name = n at *
  have key : p <+: closest name n ↔ p <+: n.owner ∨ p <+: n.successor := by
    rw [closest, List.prefix_take_iff, ← shared_iff n.owner h, ← shared_iff n.successor h]
    simp only [h, true_and]; omega
  have above {o} (owns : Owns zone o) (k : p <+: o) : Present zone p := by
    rcases owns with rfl | ⟨x, m, rfl⟩
    · exact .inl (List.prefix_nil.1 k)
    · exact .inr ⟨x, m, k⟩
  refine key.trans ⟨fun k => k.elim (above low) (above high), ?_⟩
  rintro (rfl | ⟨x, m, k⟩)
  · simp
  · rcases u x m with l | ⟨e, l⟩
    · exact .inl (between k h l s)
    · exact .inr (between h k (List.le_of_lt (t.resolve_left e)) l)

private theorem closest_eq (zone name) : closest name (nsec zone name) = name ↔ Present zone name := by
  rw [← closest_iff zone (List.prefix_refl name)]
  exact ⟨fun e => by rw [e]; exact List.prefix_refl _,
    fun h => (List.take_prefix _ _).eq_of_length_le h.length_le⟩

private theorem answers_iff (zone name kind) : (nsec zone name).Answers name kind ↔ Holds kind zone name := by
  have kinds (k) : k ∈ (nsec zone name).kinds ↔ ⟨(nsec zone name).owner, k⟩ ∈ zone := by
    cases k <;> simp [kinds_eq, kindsAt]
  have ⟨_, ⟨s, t⟩, u⟩ := brackets zone name
  have own (k) (m : ⟨name, k⟩ ∈ zone) : (nsec zone name).owner = name := by
    have := u _ m
    clear u kinds; grind
  rw [Nsec.Answers, kinds, kinds]
  exact ⟨fun ⟨e, h⟩ => by rwa [e] at h, fun h => by rw [h.elim (own _) (own _)]; exact ⟨rfl, h⟩⟩

private theorem holds_present {zone name kind} (h : Holds kind zone name) : Present zone name :=
  h.elim (fun m => .inr ⟨_, m, List.prefix_refl _⟩) fun m => .inr ⟨_, m, List.prefix_refl _⟩

private theorem classify_eq (zone name kind) :
    classify (nsec zone) name kind =
      let source := closest name (nsec zone name) ++ [['*']]
      response (if Present zone name then if Holds kind zone name then .answer else .noData
        else if ¬ Present zone source then .nameError
        else if Holds kind zone source then .wildcardAnswer else .wildcardNoData)
        (closest name (nsec zone name)) (nsec zone name)
        (if Present zone name then none else some (nsec zone source)) := by
  simp only [classify, locate, ne_eq, closest_eq, answers_iff]
  split <;> rfl

theorem proof_covers_name (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    Brackets zone name r.proof.owner r.proof.successor ∧
      r.proof.kinds = kindsAt zone r.proof.owner := by
  rw [respond, classify_eq, response]
  exact ⟨brackets .., kinds_eq ..⟩

theorem encloser_is_closest (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    r.encloser <+: name ∧ ∀ i ≤ name.length,
      (Present zone (name.take i) ↔ i ≤ r.encloser.length) := by
  rw [respond, classify_eq, response]
  refine ⟨List.take_prefix .., fun i h => ?_⟩
  rw [← closest_iff _ (List.take_prefix ..)]
  simp only [closest, List.prefix_take_iff, List.take_prefix, true_and, List.length_take]
  omega

theorem wildcard_proof_if_absent (zone : List Record) (name : Name) (kind : Kind) :
    (respond zone name kind).wildcardProof = none ↔ Present zone name := by
  rw [respond, classify_eq, response]
  dsimp only
  split <;> simp only [*, reduceCtorEq]

theorem wildcard_proof_covers_source (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    r.wildcardProof = none ∨ ∃ n ∈ r.wildcardProof.toList,
      Brackets zone (r.encloser ++ [['*']]) n.owner n.successor ∧ n.kinds = kindsAt zone n.owner := by
  rw [respond, classify_eq, response]
  by_cases h : Present zone name
  · exact .inl (if_pos h)
  · exact .inr ⟨_, Option.mem_toList.2 (if_neg h), brackets .., kinds_eq ..⟩

theorem exact_outcomes (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    (r.outcome = .answer ↔ Holds kind zone name) ∧
    (r.outcome = .answer ∨ r.outcome = .noData ↔ Present zone name) := by
  rw [respond, classify_eq, response]
  have := @holds_present zone name kind
  dsimp only
  repeat' split
  all_goals simp_all only [reduceCtorEq, or_false, or_true, and_self, imp_false]

theorem wildcard_outcomes (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    ¬ Present zone name →
      (r.outcome = .wildcardAnswer ↔ Holds kind zone (r.encloser ++ [['*']])) ∧
      (r.outcome = .nameError ↔ ¬ Present zone (r.encloser ++ [['*']])) := by
  rw [respond, classify_eq, response]
  dsimp only
  intro absent
  rw [if_neg absent]
  split
  · next h => exact ⟨⟨nofun, fun k => (h (holds_present k)).elim⟩, iff_of_true rfl h⟩
  · next h =>
    split
    · next k => exact ⟨iff_of_true rfl k, iff_of_false nofun h⟩
    · next k => exact ⟨iff_of_false nofun k, iff_of_false nofun h⟩

theorem sends_what_is_needed (zone : List Record) (name : Name) (kind : Kind) :
    let r := respond zone name kind
    r.authority = if r.outcome = .answer then [] else if r.outcome = .wildcardAnswer then [r.proof]
      else r.proof :: r.wildcardProof.toList.filter (· ≠ r.proof) := by
  rw [respond, classify_eq]
  rfl

/-! ## Postcondition and correctness -/

structure Post (zone : List Record) (name : Name) (kind : Kind) (r : Response) : Prop where
  proof_covers_name :
    Brackets zone name r.proof.owner r.proof.successor ∧
      r.proof.kinds = kindsAt zone r.proof.owner
  encloser_is_closest :
    r.encloser <+: name ∧ ∀ i ≤ name.length,
      (Present zone (name.take i) ↔ i ≤ r.encloser.length)
  wildcard_proof_if_absent : r.wildcardProof = none ↔ Present zone name
  wildcard_proof_covers_source :
    r.wildcardProof = none ∨ ∃ n ∈ r.wildcardProof.toList,
      Brackets zone (r.encloser ++ [['*']]) n.owner n.successor ∧ n.kinds = kindsAt zone n.owner
  exact_outcomes :
    (r.outcome = .answer ↔ Holds kind zone name) ∧
    (r.outcome = .answer ∨ r.outcome = .noData ↔ Present zone name)
  wildcard_outcomes :
    ¬ Present zone name →
      (r.outcome = .wildcardAnswer ↔ Holds kind zone (r.encloser ++ [['*']])) ∧
      (r.outcome = .nameError ↔ ¬ Present zone (r.encloser ++ [['*']]))
  sends_what_is_needed :
    r.authority = if r.outcome = .answer then [] else if r.outcome = .wildcardAnswer then [r.proof]
      else r.proof :: r.wildcardProof.toList.filter (· ≠ r.proof)

theorem correct (zone : List Record) (name : Name) (kind : Kind) (_ : Pre zone name kind) :
    Post zone name kind (respond zone name kind) :=
  ⟨proof_covers_name zone name kind, encloser_is_closest zone name kind,
    wildcard_proof_if_absent zone name kind, wildcard_proof_covers_source zone name kind,
    exact_outcomes zone name kind, wildcard_outcomes zone name kind, sends_what_is_needed zone name kind⟩

private theorem same_nsec {zone name} {a b : Nsec}
    (h : Brackets zone name a.owner a.successor ∧ a.kinds = kindsAt zone a.owner)
    (k : Brackets zone name b.owner b.successor ∧ b.kinds = kindsAt zone b.owner) : a = b := by
  have outside {l h o} (p : Brackets zone name l h) (q : Owns zone o) : o ≤ l ∨ h ≠ [] ∧ h ≤ o := by
    rcases q with rfl | ⟨x, m, rfl⟩
    · exact .inl (List.nil_le _)
    · exact p.2.2 x m
  have facts := And.intro (outside h.1 k.1.1.1) <| And.intro (outside h.1 k.1.1.2) <|
    And.intro (outside k.1 h.1.1.1) <| And.intro (outside k.1 h.1.1.2) <| And.intro h.1.2.1 k.1.2.1
  have e : a.owner = b.owner ∧ a.successor = b.successor := by clear h k outside; grind
  have kinds := h.2.trans (e.1 ▸ k.2.symm)
  cases a; cases b
  exact Nsec.mk.injEq .. ▸ ⟨e.1, e.2, kinds⟩

private theorem same_outcome {a b : Outcome} {p q u v : Prop}
    (h : (a = .answer ↔ p) ∧ (a = .answer ∨ a = .noData ↔ q))
    (k : (b = .answer ↔ p) ∧ (b = .answer ∨ b = .noData ↔ q))
    (x : ¬ q → (a = .wildcardAnswer ↔ u) ∧ (a = .nameError ↔ v))
    (y : ¬ q → (b = .wildcardAnswer ↔ u) ∧ (b = .nameError ↔ v)) : a = b := by
  cases a <;> cases b <;> simp_all

theorem unique (zone : List Record) (name : Name) (kind : Kind) (r : Response)
    (valid : Pre zone name kind) (h : Post zone name kind r) : r = respond zone name kind := by
  have k := correct zone name kind valid
  generalize respond zone name kind = s at k
  have ⟨p, p'⟩ := h.encloser_is_closest
  have ⟨q, q'⟩ := k.encloser_is_closest
  have le := (q' _ p.length_le).1 ((p' _ p.length_le).2 (Nat.le_refl _))
  have e : r.encloser = s.encloser :=
    (List.prefix_of_prefix_length_le p q le).eq_of_length_le
      ((p' _ q.length_le).1 ((q' _ q.length_le).2 (Nat.le_refl _)))
  have proof := same_nsec h.proof_covers_name k.proof_covers_name
  have outcome := same_outcome h.exact_outcomes k.exact_outcomes h.wildcard_outcomes (e ▸ k.wildcard_outcomes)
  have star : r.wildcardProof = s.wildcardProof := by
    have both := h.wildcard_proof_if_absent.trans k.wildcard_proof_if_absent.symm
    rcases h.wildcard_proof_covers_source with n | ⟨a, ma, ha⟩
    · rw [n, both.1 n]
    rcases k.wildcard_proof_covers_source with n | ⟨b, mb, hb⟩
    · rw [n, both.2 n]
    rw [Option.mem_toList.1 ma, Option.mem_toList.1 mb, same_nsec ha (e ▸ hb)]
  have sent : r.authority = s.authority := by
    rw [h.sends_what_is_needed, k.sends_what_is_needed, outcome, proof, star]
  cases r; cases s
  exact Response.mk.injEq .. ▸ ⟨outcome, e, proof, star, sent⟩

/-! ## Imperative version -/

def nsecImp (zone : List Record) (name : Name) : Nsec := Id.run do
  let mut gap : Name × Name := ([], [])
  for record in zone do
    gap := narrow name gap record
  return ⟨gap.1, gap.2, kindsAt zone gap.1⟩

def respondImp (zone : List Record) (name : Name) (kind : Kind) : Response :=
  classify (nsecImp zone) name kind

#guard (respondImp [⟨[['*']], .a⟩] [['e']] .mx).outcome = .wildcardNoData

theorem imp_eq (zone : List Record) (name : Name) (kind : Kind) :
    respondImp zone name kind = respond zone name kind := by
  have : nsecImp = nsec := by funext zone name; simp [nsecImp, nsec, scan_eq]
  rw [respondImp, this, respond]

end NsecDenial
