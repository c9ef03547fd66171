-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MemoryMap

/-! ## Implementation -/

inductive Kind | ram | rom | device
  deriving DecidableEq, Inhabited

inductive Route | unmapped | direct | emulated | readOnly
  deriving DecidableEq

structure Region where
  start : Int
  size : Int
  priority : Int
  enabled : Bool
  kind : Kind
  block : Int
  offset : Int
  deriving DecidableEq, Inhabited

structure Span where
  start : Int
  stop : Int
  kind : Kind
  block : Int
  offset : Int
  deriving DecidableEq

structure Access where
  route : Route
  block : Int
  offset : Int
  run : Int
  deriving DecidableEq

/-- The address `x` shows byte `x + shift` of the block. -/
structure Backing where
  kind : Kind
  block : Int
  shift : Int
  deriving DecidableEq

def Region.backing (r : Region) : Backing := ⟨r.kind, r.block, r.offset - r.start⟩

def Span.backing (s : Span) : Backing := ⟨s.kind, s.block, s.offset - s.start⟩

def Region.covers (r : Region) (limit x : Int) : Bool :=
  r.enabled ∧ max r.start 0 ≤ x ∧ x < min (r.start + r.size) limit

abbrev Span.Holds (s : Span) (x : Int) : Prop := s.start ≤ x ∧ x < s.stop

/-- The position of the owner of `x` among the first `n` regions. -/
def owner (regions : List Region) (limit x : Int) : Nat → Option Nat
  | 0 => none
  | n + 1 =>
    let best := owner regions limit x n
    if regions[n]!.covers limit x ∧ best.all (regions[·]!.priority ≤ regions[n]!.priority) then some n else best

def backingAt (regions : List Region) (limit x : Int) : Option Backing :=
  (owner regions limit x regions.length).map (regions[·]!.backing)

def Region.ends (r : Region) (limit : Int) : List Int := [max r.start 0, min (r.start + r.size) limit]

def edges (regions : List Region) (limit : Int) : List Int :=
  (regions.flatMap (·.ends limit)).mergeSort

def pieces (f : Int → Option Backing) (low : Int) : List Int → List Span
  | [] => []
  | high :: rest =>
    if high ≤ low then pieces f low rest
    else match f low with
      | none => pieces f high rest
      | some b => ⟨low, high, b.kind, b.block, low + b.shift⟩ :: pieces f high rest

def join (s : Span) : List Span → List Span
  | [] => [s]
  | t :: rest => if s.stop = t.start ∧ s.backing = t.backing then { s with stop := t.stop } :: rest else s :: t :: rest

def flatten (regions : List Region) (limit : Int) : List Span :=
  (pieces (backingAt regions limit) 0 (edges regions limit)).foldr join []

def Kind.route (kind : Kind) (write : Bool) : Route :=
  if kind = .device then .emulated else if kind = .rom ∧ write then .readOnly else .direct

def resolve (regions : List Region) (limit address : Int) (write : Bool) : Access :=
  match (flatten regions limit).find? (·.Holds address) with
  | none => ⟨.unmapped, 0, 0, 0⟩
  | some s => ⟨s.kind.route write, s.block, s.offset + address - s.start, s.stop - address⟩

/-! ## Tests -/

#guard flatten [⟨4, 4, 1, true, .rom, 2, 0⟩, ⟨0, 16, 0, true, .ram, 1, 0⟩] 12 =
  [⟨0, 4, .ram, 1, 0⟩, ⟨4, 8, .rom, 2, 0⟩, ⟨8, 12, .ram, 1, 8⟩]
#guard flatten [⟨0, 4, 0, true, .ram, 1, 0⟩, ⟨4, 4, 0, true, .ram, 1, 4⟩] 12 = [⟨0, 8, .ram, 1, 0⟩]
#guard resolve [⟨4, 4, 1, true, .rom, 2, 0⟩] 12 5 true = ⟨.readOnly, 2, 1, 3⟩

/-! ## Precondition -/

def PreFlatten (regions : List Region) (_limit : Int) : Prop := regions.length ≤ 24

def PreResolve (regions : List Region) (_limit _address : Int) (_write : Bool) : Prop := regions.length ≤ 24

/-! ## Properties -/

/-- Region `i` covers `x` and outranks every other that does. -/
def wins (regions : List Region) (limit x : Int) (i : Nat) : Bool :=
  regions[i]!.covers limit x ∧ ∀ j < regions.length, regions[j]!.covers limit x →
    regions[j]!.priority < regions[i]!.priority ∨ regions[j]!.priority = regions[i]!.priority ∧ j ≤ i

/-- The region that wins `x` has this backing. -/
abbrev Visible (regions : List Region) (limit x : Int) (b : Backing) : Prop :=
  ∃ i < regions.length, wins regions limit x i ∧ regions[i]!.backing = b

/-- The backing is visible at each edge of a region within `run` bytes of `x`. It can change nowhere else. -/
abbrev Lasts (regions : List Region) (limit x run : Int) (b : Backing) : Prop :=
  ∀ e ∈ regions.flatMap (Region.ends · limit), x < e → e < x + run → Visible regions limit e b

private theorem owner_spec (rs : List Region) (limit x : Int) (n : Nat) :
    match owner rs limit x n with
    | none => ∀ j < n, rs[j]!.covers limit x = false
    | some i => i < n ∧ rs[i]!.covers limit x ∧ ∀ j < n, rs[j]!.covers limit x →
        rs[j]!.priority < rs[i]!.priority ∨ rs[j]!.priority = rs[i]!.priority ∧ j ≤ i := by
  induction n with
  | zero => simp [owner]
  | succ n ih =>
    simp only [owner, Nat.forall_lt_succ_right]
    generalize owner rs limit x n = best at ih
    cases best <;> grind

private theorem owned {rs limit x b} (h : backingAt rs limit x = some b) :
    ∃ i < rs.length, wins rs limit x i ∧ rs[i]!.backing = b := by
  obtain ⟨i, e, h⟩ := Option.map_eq_some_iff.1 h
  have k := owner_spec rs limit x rs.length
  rw [e] at k
  exact ⟨i, k.1, decide_eq_true k.2, h⟩

private theorem unowned {rs limit x} : backingAt rs limit x = none ↔ ∀ r ∈ rs, r.covers limit x = false := by
  have k := owner_spec rs limit x rs.length
  rw [backingAt, List.forall_mem_iff_forall_getElem]
  split at k <;> grind

private theorem winner {rs limit x i} (bound : i < rs.length) (h : wins rs limit x i) :
    backingAt rs limit x = some rs[i]!.backing := by
  have k := owner_spec rs limit x rs.length
  have ⟨c, best⟩ := of_decide_eq_true h
  split at k
  · rw [k i bound] at c; cases c
  · next j e =>
    have := best j k.1 k.2.1
    have := k.2.2 i bound c
    rw [backingAt, e, show j = i by omega]; rfl

private theorem visible_iff {rs limit x b} : Visible rs limit x b ↔ backingAt rs limit x = some b :=
  ⟨fun ⟨_, bound, w, e⟩ => e ▸ winner bound w, owned⟩

private theorem extent_mem {rs r} (limit) (h : r ∈ rs) :
    max r.start 0 ∈ edges rs limit ∧ min (r.start + r.size) limit ∈ edges rs limit := by
  simp only [edges, Region.ends, List.mem_mergeSort, List.mem_flatMap]
  exact ⟨⟨r, h, by simp⟩, r, h, by simp⟩

private theorem steady (rs limit x y) (le : x ≤ y) (h : ∀ e ∈ edges rs limit, e ≤ x ∨ y < e) :
    backingAt rs limit x = backingAt rs limit y := by
  suffices ∀ n ≤ rs.length, owner rs limit x n = owner rs limit y n by simp [backingAt, this]
  intro n bound
  induction n with
  | zero => rfl
  | succ n ih =>
    have ⟨p, q⟩ := extent_mem limit (show rs[n]! ∈ rs by rw [getElem!_pos rs n bound]; simp)
    have p := h _ p
    have q := h _ q
    have : rs[n]!.covers limit x = rs[n]!.covers limit y :=
      decide_eq_decide.2 (and_congr_right fun _ => by omega)
    rw [owner, owner, ih (by omega), this]

private abbrev Apart (a b : Span) : Prop := a.stop ≤ b.start ∧ (a.stop = b.start → a.backing ≠ b.backing)

private def Canonical (l : List Span) : Prop := (∀ s ∈ l, s.start < s.stop) ∧ l.Pairwise Apart

private def Shows (l : List Span) (x : Int) (b : Backing) : Prop := ∃ s ∈ l, s.Holds x ∧ s.backing = b

private theorem join_spec {s : Span} {l} (full : s.start < s.stop) (c : Canonical l)
    (left : ∀ t ∈ l, s.stop ≤ t.start) :
    Canonical (join s l) ∧ ∀ x b, Shows (join s l) x b ↔ s.Holds x ∧ s.backing = b ∨ Shows l x b := by
  obtain _ | ⟨t, l⟩ := l
  · simp [join, Canonical, Shows, full]
  have same : ({ s with stop := t.stop } : Span).backing = s.backing := rfl
  simp only [Canonical, List.forall_mem_cons, List.pairwise_cons] at c left
  rw [join]
  split <;> simp only [Canonical, Shows, List.pairwise_cons, List.mem_cons, forall_eq_or_imp, exists_eq_or_imp]
  · exact ⟨by grind, by grind⟩
  · exact ⟨by grind, by simp⟩

private theorem sweep (f : Int → Option Backing) (es : List Int) (low : Int) (sorted : es.Pairwise (· ≤ ·))
    (flat : ∀ x y, low ≤ x → x ≤ y → (∀ e ∈ es, e ≤ x ∨ y < e) → f x = f y)
    (past : ∀ x, low ≤ x → (∀ e ∈ es, e ≤ x) → f x = none) :
    Canonical ((pieces f low es).foldr join []) ∧
      ∀ x b, Shows ((pieces f low es).foldr join []) x b ↔ low ≤ x ∧ f x = some b := by
  induction es generalizing low with
  | nil => simp +contextual [pieces, Canonical, Shows, past]
  | cons high es ih =>
    have ⟨least, sorted⟩ := List.pairwise_cons.1 sorted
    simp only [List.forall_mem_cons] at flat past
    have next (a) (p : low ≤ a) (q : high ≤ a) := ih a sorted
      (fun x y _ le h => flat x y (by omega) le ⟨by omega, h⟩) (fun x _ h => past x (by omega) ⟨by omega, h⟩)
    rw [pieces]
    split
    · next h => exact next low (by omega) h
    have ⟨c, shows⟩ := next high (by omega) (by omega)
    have here (x) (p : low ≤ x) (q : x < high) : f x = f low :=
      (flat low x (by omega) p ⟨.inr q, fun e m => by have := least e m; omega⟩).symm
    clear flat past next ih
    split
    · exact ⟨c, fun x b => by rw [shows]; grind⟩
    · next b e =>
      have k := join_spec (s := ⟨low, high, b.kind, b.block, low + b.shift⟩) (by dsimp only; omega) c
        fun t m => ((shows t.start _).1 ⟨t, m, ⟨Int.le_refl _, c.1 t m⟩, rfl⟩).1
      have back : Span.backing ⟨low, high, b.kind, b.block, low + b.shift⟩ = b := by
        cases b; simp [Span.backing]; omega
      refine ⟨k.1, fun x d => ?_⟩
      rw [List.foldr_cons, k.2, shows, back]
      clear k shows
      grind

private theorem swept (rs limit) :
    let l := (pieces (backingAt rs limit) 0 (edges rs limit)).foldr join []
    Canonical l ∧ ∀ x b, Shows l x b ↔ backingAt rs limit x = some b := by
  have sorted : (edges rs limit).Pairwise (· ≤ ·) :=
    (List.pairwise_mergeSort (by simp; omega) (by simp; omega) _).imp (by simp)
  have ⟨c, k⟩ := sweep (backingAt rs limit) _ 0 sorted (fun x y _ => steady rs limit x y) fun x _ h =>
    unowned.2 fun r m => decide_eq_false (by have := h _ (extent_mem limit m).2; omega)
  refine ⟨c, fun x b => (k x b).trans ⟨(·.2), fun h => ⟨?_, h⟩⟩⟩
  have ⟨i, _, w, _⟩ := owned h
  have := (of_decide_eq_true (of_decide_eq_true w).1).2
  omega

private theorem apart {l : List Span} (c : Canonical l) {s t} (p : s ∈ l) (q : t ∈ l) :
    s = t ∨ Apart s t ∨ Apart t s :=
  List.Pairwise.forall_of_forall_of_flip (R := fun s t => s = t ∨ Apart s t ∨ Apart t s) (fun _ _ => .inl rfl)
    (c.2.imp fun h => .inr (.inl h)) (c.2.imp fun h => .inr (.inr h)) p q

private theorem one_holder {l : List Span} (c : Canonical l) {s t x} (p : s ∈ l) (q : t ∈ l) (u : s.Holds x)
    (v : t.Holds x) : s = t :=
  (apart c p q).resolve_right (by rintro (⟨_, -⟩ | ⟨_, -⟩) <;> omega)

private theorem find_holder {l : List Span} (c : Canonical l) {s x} (p : s ∈ l) (u : s.Holds x) :
    l.find? (·.Holds x) = some s := by
  cases e : l.find? (·.Holds x) with
  | none => exact (List.find?_eq_none.1 e s p (decide_eq_true u)).elim
  | some t => rw [one_holder c p (List.mem_of_find?_eq_some e) u (by simpa using List.find?_some e)]

theorem no_empty_span (regions : List Region) (limit : Int) : ∀ s ∈ flatten regions limit, s.start < s.stop :=
  (swept regions limit).1.1

theorem spans_ascend (regions : List Region) (limit : Int) :
    (flatten regions limit).Pairwise fun a b => a.stop ≤ b.start :=
  (swept regions limit).1.2.imp (·.1)

theorem nothing_left_to_merge (regions : List Region) (limit : Int) :
    (flatten regions limit).Pairwise fun a b => a.stop = b.start → a.backing ≠ b.backing :=
  (swept regions limit).1.2.imp (·.2)

theorem winner_is_shown (regions : List Region) (limit address : Int) :
    ∀ i < regions.length, wins regions limit address i →
      ∃ s ∈ flatten regions limit, s.Holds address ∧ s.backing = regions[i]!.backing :=
  fun _ bound w => ((swept regions limit).2 _ _).2 (winner bound w)

theorem holes_stay_holes (regions : List Region) (limit address : Int) :
    (∀ r ∈ regions, r.covers limit address = false) → (flatten regions limit).all (¬ ·.Holds address) := by
  refine fun h => List.all_eq_true.2 fun s m => decide_eq_true fun u => ?_
  have := ((swept regions limit).2 _ _).1 ⟨s, m, u, rfl⟩
  simp [unowned.2 h] at this

theorem hole_is_unmapped (regions : List Region) (limit address : Int) (write : Bool) :
    (∀ r ∈ regions, r.covers limit address = false) → resolve regions limit address write = ⟨.unmapped, 0, 0, 0⟩ := by
  intro h
  rw [resolve, List.find?_eq_none.2 fun s m => ?_]
  exact mt of_decide_eq_true (of_decide_eq_true (List.all_eq_true.1 (holes_stay_holes _ _ _ h) s m))

theorem access_reaches_winner (regions : List Region) (limit address : Int) (write : Bool) :
    ∀ i < regions.length, wins regions limit address i →
      let a := resolve regions limit address write
      (a.route, a.block, a.offset) =
        (regions[i]!.kind.route write, regions[i]!.block, regions[i]!.offset + address - regions[i]!.start) := by
  intro i bound w
  have ⟨s, m, u, e⟩ := winner_is_shown regions limit address i bound w
  have ⟨kind, block, shift⟩ := Backing.mk.inj e
  simp only [resolve, find_holder (l := flatten regions limit) (swept regions limit).1 m u, kind, block]
  congr 2
  omega

theorem run_is_contiguous (regions : List Region) (limit address : Int) (write : Bool) :
    ∀ i < regions.length, wins regions limit address i →
      Lasts regions limit address (resolve regions limit address write).run regions[i]!.backing := by
  intro i bound w
  have ⟨s, m, u, e⟩ := winner_is_shown regions limit address i bound w
  simp only [resolve, find_holder (l := flatten regions limit) (swept regions limit).1 m u]
  exact fun _ _ _ _ => visible_iff.2 (((swept regions limit).2 _ _).1 ⟨s, m, by omega, e⟩)

theorem run_is_longest (regions : List Region) (limit address : Int) (write : Bool) :
    ∀ i < regions.length, wins regions limit address i →
      let run := (resolve regions limit address write).run
      0 < run ∧ ¬ Visible regions limit (address + run) regions[i]!.backing := by
  intro i bound w
  have ⟨s, m, u, e⟩ := winner_is_shown regions limit address i bound w
  have ⟨c, shows⟩ := swept regions limit
  simp only [resolve, find_holder (l := flatten regions limit) c m u]
  refine ⟨by omega, fun v => ?_⟩
  have ⟨t, k, v, same⟩ := (shows _ _).2 (visible_iff.1 v)
  rcases apart c m k with rfl | ⟨_, differs⟩ | ⟨_, -⟩
  · omega
  · exact differs (by omega) (e.trans same.symm)
  · omega

/-! ## Postcondition and correctness -/

structure PostFlatten (regions : List Region) (limit : Int) (result : List Span) : Prop where
  no_empty_span : ∀ s ∈ result, s.start < s.stop
  spans_ascend : result.Pairwise fun a b => a.stop ≤ b.start
  nothing_left_to_merge : result.Pairwise fun a b => a.stop = b.start → a.backing ≠ b.backing
  winner_is_shown : ∀ address, ∀ i < regions.length, wins regions limit address i →
    ∃ s ∈ result, s.Holds address ∧ s.backing = regions[i]!.backing
  holes_stay_holes : ∀ address, (∀ r ∈ regions, r.covers limit address = false) → result.all (¬ ·.Holds address)

structure PostResolve (regions : List Region) (limit address : Int) (write : Bool) (result : Access) : Prop where
  hole_is_unmapped : (∀ r ∈ regions, r.covers limit address = false) → result = ⟨.unmapped, 0, 0, 0⟩
  access_reaches_winner : ∀ i < regions.length, wins regions limit address i →
    let a := result
    (a.route, a.block, a.offset) =
      (regions[i]!.kind.route write, regions[i]!.block, regions[i]!.offset + address - regions[i]!.start)
  run_is_contiguous : ∀ i < regions.length, wins regions limit address i →
    Lasts regions limit address result.run regions[i]!.backing
  run_is_longest : ∀ i < regions.length, wins regions limit address i →
    let run := result.run
    0 < run ∧ ¬ Visible regions limit (address + run) regions[i]!.backing

theorem correct (regions : List Region) (limit : Int) (_ : PreFlatten regions limit) :
    PostFlatten regions limit (flatten regions limit) :=
  ⟨no_empty_span _ _, spans_ascend _ _, nothing_left_to_merge _ _, winner_is_shown _ _, holes_stay_holes _ _⟩

theorem correct_resolve (regions : List Region) (limit address : Int) (write : Bool)
    (_ : PreResolve regions limit address write) :
    PostResolve regions limit address write (resolve regions limit address write) :=
  ⟨hole_is_unmapped _ _ _ _, access_reaches_winner _ _ _ _, run_is_contiguous _ _ _ _, run_is_longest _ _ _ _⟩

private theorem meaning {rs limit l} (h : PostFlatten rs limit l) :
    Canonical l ∧ ∀ x b, Shows l x b ↔ backingAt rs limit x = some b := by
  have c : Canonical l := ⟨h.no_empty_span, h.spans_ascend.and h.nothing_left_to_merge⟩
  have shown (x b) (e : backingAt rs limit x = some b) : Shows l x b :=
    have ⟨i, bound, w, e⟩ := owned e
    e ▸ h.winner_is_shown x i bound w
  refine ⟨c, fun x b => ⟨fun ⟨s, m, u, same⟩ => ?_, shown x b⟩⟩
  cases e : backingAt rs limit x with
  | none => exact (of_decide_eq_true (List.all_eq_true.1 (h.holes_stay_holes x (unowned.1 e)) s m) u).elim
  | some d =>
    have ⟨t, k, v, other⟩ := shown x d e
    rw [← same, ← other, one_holder c m k u v]

/-- A span of a canonical map goes on for as long as its backing does. -/
private theorem maximal {l : List Span} (c : Canonical l) {s t : Span} {x} (m : t ∈ l) (u : s.Holds x)
    (v : t.Holds x) (h : ∀ y, s.Holds y → Shows l y t.backing) : t.start ≤ s.start ∧ s.stop ≤ t.stop := by
  constructor <;> refine Decidable.byContradiction fun n => ?_
  · have ⟨w, k, _, e⟩ := h (t.start - 1) (by omega)
    rcases apart c m k with rfl | a | a <;> grind
  · have ⟨w, k, _, e⟩ := h t.stop (by omega)
    rcases apart c m k with rfl | a | a <;> grind

private theorem included {xs ys} (c : Canonical xs) (d : Canonical ys) (h : ∀ x b, Shows xs x b ↔ Shows ys x b)
    {s} (m : s ∈ xs) : s ∈ ys := by
  have u : s.Holds s.start := ⟨Int.le_refl _, c.1 s m⟩
  have ⟨t, k, v, e⟩ := (h _ _).1 ⟨s, m, u, rfl⟩
  have p := maximal d k u v fun y w => (h _ _).1 ⟨s, m, w, e.symm⟩
  have q := maximal c m v u fun y w => (h _ _).2 ⟨t, k, w, e⟩
  have : t = s := by
    have ⟨kind, _, _⟩ := Backing.mk.inj e
    cases s; cases t
    simp only [Span.mk.injEq] at *
    exact ⟨by omega, by omega, kind, by omega, by omega⟩
  exact this ▸ k

theorem unique (regions : List Region) (limit : Int) (result : List Span) (pre : PreFlatten regions limit)
    (h : PostFlatten regions limit result) : result = flatten regions limit := by
  have ⟨c, p⟩ := meaning h
  have ⟨d, q⟩ := meaning (correct regions limit pre)
  have same (x b) := (p x b).trans (q x b).symm
  have strict {l} (c : Canonical l) : l.Pairwise (·.start < ·.start) :=
    c.2.imp_of_mem fun m _ a => Int.lt_of_lt_of_le (c.1 _ m) a.1
  have nodup {l} (c : Canonical l) : l.Nodup := (strict c).imp (S := (· ≠ ·)) fun h e => by subst e; omega
  exact List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) (strict c) (strict d)
    ((List.perm_ext_iff_of_nodup (nodup c) (nodup d)).2 fun _ =>
      ⟨included c d same, included d c fun x b => (same x b).symm⟩)

private theorem carries (rs limit x b) (n : Nat) (first : backingAt rs limit x = some b)
    (h : ∀ e ∈ edges rs limit, x < e → e ≤ x + n → backingAt rs limit e = some b) :
    backingAt rs limit (x + n) = some b := by
  induction n with
  | zero => simpa using first
  | succ n ih =>
    by_cases m : x + (n + 1 : Nat) ∈ edges rs limit
    · exact h _ m (by omega) (by omega)
    rw [← ih fun e k p _ => h e k p (by omega)]
    refine (steady _ _ _ _ (by omega) fun e k => ?_).symm
    have : e ≠ x + (n + 1 : Nat) := fun same => m (same ▸ k)
    omega

theorem unique_resolve (regions : List Region) (limit address : Int) (write : Bool) (result : Access)
    (pre : PreResolve regions limit address write) (h : PostResolve regions limit address write result) :
    result = resolve regions limit address write := by
  have k := correct_resolve regions limit address write pre
  generalize resolve regions limit address write = other at k
  cases e : backingAt regions limit address with
  | none => rw [h.hole_is_unmapped (unowned.1 e), k.hole_is_unmapped (unowned.1 e)]
  | some b =>
    have ⟨i, bound, w, _⟩ := owned e
    have p := (h.access_reaches_winner i bound w).trans (k.access_reaches_winner i bound w).symm
    have le {a b} (h : PostResolve regions limit address write a) (k : PostResolve regions limit address write b) :
        b.run ≤ a.run := Decidable.byContradiction fun n => by
      have ⟨positive, ends⟩ := h.run_is_longest i bound w
      have goes := k.run_is_contiguous i bound w
      have := carries regions limit address regions[i]!.backing a.run.toNat (winner bound w) fun e m _ _ =>
        visible_iff.1 (goes e (List.mem_mergeSort.1 m) (by omega) (by omega))
      rw [Int.toNat_of_nonneg (by omega), ← visible_iff] at this
      exact ends this
    have q := Int.le_antisymm (le k h) (le h k)
    clear le
    cases result; cases other
    simp at p q
    simp [p, q]

/-! ## Imperative version -/

def flattenImp (regions : List Region) (limit : Int) : List Span := Id.run do
  let mut spans : List Span := []
  for span in (pieces (backingAt regions limit) 0 (edges regions limit)).reverse do
    spans := join span spans
  return spans

#guard flattenImp [⟨-1, 4, 0, true, .rom, 2, 0⟩] 8 = [⟨0, 3, .rom, 2, 1⟩]

theorem imp_eq (regions : List Region) (limit : Int) : flattenImp regions limit = flatten regions limit := by
  simp [flattenImp, flatten]

end MemoryMap
