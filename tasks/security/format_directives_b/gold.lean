-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FormatDirectives

/-! ## Implementation -/

inductive Kind | integer | string | character
  deriving DecidableEq

structure Directive where
  position : Option Nat
  star : Bool
  kind : Kind

structure Report where
  misread : List Nat
  unused : List Nat
  deriving DecidableEq

def conversion (c : Char) : Option Kind :=
  if c = 'd' ∨ c = 'x' then some .integer else if c = 's' then some .string else if c = 'c' then some .character else none

/-- How much of a directive has been seen. -/
inductive Seen where
  | nothing
  | percent
  | digit (index : Nat)
  | head (position : Option Nat) (star : Bool)

def parse : Seen → List Char → Option (List Directive)
  | .nothing, [] => some []
  | _, [] => none
  | .nothing, c :: cs => parse (if c = '%' then .percent else .nothing) cs
  | .percent, c :: cs =>
    if c = '%' then parse .nothing cs
    else if '1' ≤ c ∧ c ≤ '9' then parse (.digit (c.toNat - 49)) cs
    else if c = '*' then parse (.head none true) cs
    else (conversion c).bind fun kind => (parse .nothing cs).map (⟨none, false, kind⟩ :: ·)
  | .digit index, c :: cs => if c = '$' then parse (.head (some index) false) cs else none
  | .head position star, c :: cs =>
    if c = '*' ∧ star = false then parse (.head position true) cs
    else (conversion c).bind fun kind => (parse .nothing cs).map (⟨position, star, kind⟩ :: ·)

/-- The index and type of each argument that the formatter reads. -/
def reads (turn : Nat) : List Directive → List (Nat × Kind)
  | [] => []
  | d :: ds =>
    (if d.star then [(turn, .integer)] else []) ++
      (d.position.getD (turn + d.star.toNat), d.kind) :: reads (turn + d.star.toNat + d.position.isNone.toNat) ds

def readsOf (message : List Char) : List (Nat × Kind) := reads 0 ((parse .nothing message).getD [])

def misreads (uses : List (Nat × Kind)) (arguments : List Kind) (i : Nat) : Bool :=
  uses.any fun u => u.1 = i ∧ arguments[i]? ≠ some u.2

def bound (uses : List (Nat × Kind)) : Nat := uses.foldr (fun u b => max (u.1 + 1) b) 0

def review (uses : List (Nat × Kind)) (arguments : List Kind) : Report :=
  ⟨(List.range (bound uses)).filter (misreads uses arguments),
    (List.range arguments.length).filter (· ∉ uses.map (·.1))⟩

def checkMessage (message : List Char) (arguments : List Kind) : Option Report :=
  if (parse .nothing message).isSome then some (review (readsOf message) arguments) else none

/-! ## Tests -/

#guard checkMessage "%s%d%c%s".toList [.integer, .string, .character] = some ⟨[0, 1, 3], []⟩
#guard checkMessage "%9$*c %1$c".toList [.character, .string] = some ⟨[0, 8], [1]⟩
#guard checkMessage "%0$d".toList [.integer] = none

/-! ## Precondition -/

def Pre (message : List Char) (_arguments : List Kind) : Prop := message.length ≤ 60

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem below_bound {uses : List (Nat × Kind)} {u} (m : u ∈ uses) : u.1 < bound uses := by
  induction m with
  | head => simp only [bound, List.foldr_cons]; omega
  | tail _ _ ih => simp only [bound, List.foldr_cons] at ih ⊢; omega

private theorem mem_misread {uses arguments u} (m : u ∈ uses) (wrong : arguments[u.1]? ≠ some u.2) :
    u.1 ∈ (review uses arguments).misread :=
  List.mem_filter.2 ⟨List.mem_range.2 (below_bound m), List.any_eq_true.2 ⟨u, m, decide_eq_true ⟨rfl, wrong⟩⟩⟩

private theorem if_some {c : Bool} {x : Report} {P : Report → Prop} (h : P x) :
    ∀ r ∈ (if c then some x else none), P r := by
  cases c <;> simp [h]

theorem reports_every_misread (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, ∀ u ∈ readsOf message, arguments[u.1]? ≠ some u.2 → u.1 ∈ r.misread :=
  if_some fun _ => mem_misread

theorem reports_only_misreads (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, ∀ i ∈ r.misread, misreads (readsOf message) arguments i = true :=
  if_some fun _ m => (List.mem_filter.1 m).2

theorem misread_ascends (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, r.misread.Pairwise (· < ·) :=
  if_some (List.pairwise_lt_range.filter _)

theorem unused_are_arguments (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, ∀ i ∈ r.unused, i < arguments.length :=
  if_some fun _ m => List.mem_range.1 (List.mem_filter.1 m).1

theorem unused_iff_never_read (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, ∀ i < arguments.length, (i ∈ r.unused ↔ i ∉ (readsOf message).map (·.1)) :=
  if_some fun i lt => by simp only [review, List.mem_filter, List.mem_range, lt, true_and, decide_eq_true_eq]

theorem unused_ascends (message : List Char) (arguments : List Kind) :
    ∀ r ∈ checkMessage message arguments, r.unused.Pairwise (· < ·) :=
  if_some (List.pairwise_lt_range.filter _)

theorem report_iff_well_formed (message : List Char) (arguments : List Kind) :
    (checkMessage message arguments).isSome = (parse .nothing message).isSome := by
  unfold checkMessage
  cases (parse .nothing message).isSome <;> rfl

/-! ## Postcondition and correctness -/

structure Post (run : List Char → List Kind → Option Report) : Prop where
  reports_every_misread : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, ∀ u ∈ readsOf message, arguments[u.1]? ≠ some u.2 → u.1 ∈ r.misread
  reports_only_misreads : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, ∀ i ∈ r.misread, misreads (readsOf message) arguments i = true
  misread_ascends : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, r.misread.Pairwise (· < ·)
  unused_are_arguments : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, ∀ i ∈ r.unused, i < arguments.length
  unused_iff_never_read : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, ∀ i < arguments.length, (i ∈ r.unused ↔ i ∉ (readsOf message).map (·.1))
  unused_ascends : ∀ (message : List Char) (arguments : List Kind),
    ∀ r ∈ run message arguments, r.unused.Pairwise (· < ·)
  report_iff_well_formed : ∀ (message : List Char) (arguments : List Kind),
    (run message arguments).isSome = (parse .nothing message).isSome

theorem correct : Post checkMessage :=
  ⟨reports_every_misread, reports_only_misreads, misread_ascends, unused_are_arguments, unused_iff_never_read,
    unused_ascends, report_iff_well_formed⟩

private theorem included {f g} (h : Post f) (k : Post g) {message arguments r s} (a : f message arguments = some r)
    (b : g message arguments = some s) (i : Nat) : (i ∈ r.misread → i ∈ s.misread) ∧ (i ∈ r.unused → i ∈ s.unused) := by
  refine ⟨fun m => ?_, fun m => ?_⟩
  · have ⟨u, n, bad⟩ := List.any_eq_true.1 (h.reports_only_misreads _ _ r a i m)
    obtain ⟨rfl, wrong⟩ := of_decide_eq_true bad
    exact k.reports_every_misread _ _ s b u n wrong
  · have lt := h.unused_are_arguments _ _ r a i m
    exact (k.unused_iff_never_read _ _ s b i lt).2 ((h.unused_iff_never_read _ _ r a i lt).1 m)

theorem unique (run : List Char → List Kind → Option Report) (h : Post run) :
    ∀ message arguments, Pre message arguments → run message arguments = checkMessage message arguments := by
  intro message arguments _
  have both := (h.report_iff_well_formed message arguments).trans (report_iff_well_formed message arguments).symm
  cases a : run message arguments <;> cases b : checkMessage message arguments
  case none.none => rfl
  case none.some | some.none => simp [a, b] at both
  case some.some r s =>
    have x := included h correct a b
    have y := included correct h b a
    show some (Report.mk r.misread r.unused) = some ⟨s.misread, s.unused⟩
    rw [sorted_ext (fun _ _ => Nat.lt_asymm) (h.misread_ascends _ _ r a) (misread_ascends _ _ s b)
        fun i => ⟨(x i).1, (y i).1⟩,
      sorted_ext (fun _ _ => Nat.lt_asymm) (h.unused_ascends _ _ r a) (unused_ascends _ _ s b)
        fun i => ⟨(x i).2, (y i).2⟩]

/-! ## Imperative version -/

def checkMessageImp (message : List Char) (arguments : List Kind) : Option Report := Id.run do
  let some directives := parse .nothing message | return none
  return some (review (reads 0 directives) arguments)

#guard checkMessageImp "%2$*s".toList [.integer, .string] = some ⟨[], []⟩

theorem imp_eq (message : List Char) (arguments : List Kind) :
    checkMessageImp message arguments = checkMessage message arguments := by
  unfold checkMessageImp checkMessage readsOf
  cases parse .nothing message <;> rfl

end FormatDirectives
