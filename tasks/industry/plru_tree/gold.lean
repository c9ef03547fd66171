-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace PlruTree

/-! ## Implementation -/

inductive Outcome | hit | fill | miss | bypass
  deriving DecidableEq

structure Line where
  tag : Option Int
  locked : Bool
  deriving DecidableEq, Inhabited

structure Access where
  outcome : Outcome
  way : Option Nat
  evicted : Option Int
  deriving DecidableEq

inductive Call where
  | victim
  | access (tag : Int) (allocate : Bool)
  | lock (mask : Int) (locked : Bool)
  | invalidate (tag : Option Int)
  | lines

structure Created

/-- An object is known by the calls made so far. -/
structure PlruSet where
  created : Created
  calls : List Call

def PlruSet.after (t : PlruSet) (call : Call) : PlruSet := { t with calls := t.calls ++ [call] }

/-- Node 0 is the root, node 1 joins ways 0 and 1, and node 2 joins ways 2 and 3. -/
def beneath (node way : Nat) : Bool := node = 0 ∨ way / 2 + 1 = node

def inHighHalf (node way : Nat) : Bool := if node = 0 then 2 ≤ way else way % 2 = 1

def prefer (high : Bool) (a b : Option Nat) : Option Nat := if high then b.or a else a.or b

def walk (free bits : List Bool) : Option Nat :=
  let leaf (w : Nat) := if free[w]! then some w else none
  prefer bits[0]! (prefer bits[1]! (leaf 0) (leaf 1)) (prefer bits[2]! (leaf 2) (leaf 3))

def firstVacant (lines : List Line) : Option Nat := (List.range 4).find? fun w => lines[w]! == ⟨none, false⟩

/-- The answer to a look-up, given the lines and the way that a fill would use. -/
def lookUp (lines : List Line) (target : Option Nat) (tag : Int) (allocate : Bool) : Access :=
  match lines.findIdx? (·.tag == some tag), allocate, target with
  | some w, _, _ => ⟨.hit, some w, none⟩
  | none, true, some w => ⟨.fill, some w, lines[w]!.tag⟩
  | none, false, _ => ⟨.miss, none, none⟩
  | none, true, none => ⟨.bypass, none, none⟩

def touched (answer : Int → Bool → Access) : Call → Option Nat
  | .access tag allocate => (answer tag allocate).way
  | _ => none

def linesAfter (old : List Line) (answer : Int → Bool → Access) : Call → List Line
  | .access tag allocate => match (answer tag allocate).way with
    | some w => old.modify w fun l => { l with tag := some tag }
    | none => old
  | .lock mask locked =>
    old.mapIdx fun w l => if 0 ≤ mask ∧ mask < 16 ∧ mask.toNat.testBit w then { l with locked } else l
  | .invalidate tag => old.map fun l => if !l.locked && (tag.isNone || l.tag == tag) then ⟨none, false⟩ else l
  | _ => old

structure State where
  slots : List Line
  bits : List Bool

def State.target (s : State) : Option Nat :=
  (firstVacant s.slots).or (walk ((List.range 4).map fun w => !s.slots[w]!.locked) s.bits)

def step (s : State) (call : Call) : State :=
  ⟨linesAfter s.slots (lookUp s.slots s.target) call,
    match touched (lookUp s.slots s.target) call with
    | some w => (List.range 3).map fun n => if beneath n w then !inHighHalf n w else s.bits[n]!
    | none => s.bits⟩

def state (t : PlruSet) : State := t.calls.foldl step ⟨List.replicate 4 ⟨none, false⟩, [false, false, false]⟩

def PlruSet.victim (t : PlruSet) : Option Nat := (state t).target

def PlruSet.access (t : PlruSet) (tag : Int) (allocate : Bool) : Access :=
  let s := state t
  lookUp s.slots s.target tag allocate

def PlruSet.lines (t : PlruSet) : List Line := (state t).slots

/-! ## Tests -/

#guard PlruSet.victim ⟨⟨⟩, [.access 1 true, .access 2 true, .access 3 true, .access 4 true, .access 1 false]⟩ = some 2
#guard PlruSet.access ⟨⟨⟩, [.lock 15 true]⟩ 8 true = ⟨.bypass, none, none⟩
#guard (PlruSet.lines ⟨⟨⟩, [.access 7 true, .lock 1 true, .invalidate none]⟩)[0]! = ⟨some 7, true⟩

/-! ## Properties -/

def PlruSet.before (t : PlruSet) : PlruSet := { t with calls := t.calls.dropLast }

/-- The ways touched so far, newest first. -/
def touches (access : PlruSet → Int → Bool → Access) (t : PlruSet) : List Nat :=
  t.calls.zipIdx.reverse.filterMap fun p => touched (fun tag b => access ⟨t.created, t.calls.take p.2⟩ tag b) p.1

/-- The node at which the paths to two ways part. -/
def fork (v w : Nat) : Nat := if v / 2 = w / 2 then v / 2 + 1 else 0

def lowTouchedLast (recent : List Nat) (node : Nat) : Bool := (recent.find? (beneath node)).any (!inHighHalf node ·)

/-- Way `v` is to be used before way `w`: empty ways by number, then the side of their fork not touched last. -/
def beats (lines : List Line) (recent : List Nat) (v w : Nat) : Bool :=
  if lines[v]!.tag.isNone then lines[w]!.tag.isSome || v < w
  else lines[w]!.tag.isSome && inHighHalf (fork v w) v == lowTouchedLast recent (fork v w)

def best (lines : List Line) (recent : List Nat) : Option Nat → Bool
  | none => (List.range 4).all (lines[·]!.locked)
  | some v => v < 4 && !lines[v]!.locked &&
    (List.range 4).all fun w => w == v || lines[w]!.locked || beats lines recent v w

/-- If the choice would replace the line touched last, every other way is locked. -/
def spares (lines : List Line) (recent : List Nat) (choice : Option Nat) : Bool :=
  choice.all fun v => recent.head? != some v || lines[v]!.tag.isNone ||
    (List.range 4).all fun w => w == v || lines[w]!.locked

private theorem history_induction {P : PlruSet → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : PlruSet) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [PlruSet.after] using next _ call ih

private theorem state_after (t : PlruSet) (call : Call) : state (t.after call) = step (state t) call := by
  simp [state, PlruSet.after]

private theorem last_after (t : PlruSet) (call : Call) :
    (t.after call).before = t ∧ (t.after call).calls.getLast? = some call := by
  simp [PlruSet.before, PlruSet.after]

private theorem same_filterMap {f g : α → Option β} {xs : List α} (h : ∀ x ∈ xs, f x = g x) :
    xs.filterMap f = xs.filterMap g := by
  induction xs with
  | nil => rfl
  | cons x xs ih => simp only [List.filterMap_cons, h x (.head _), ih fun y m => h y (.tail _ m)]

private theorem touches_after (access) (t : PlruSet) (call : Call) :
    touches access (t.after call) = (touched (access t) call).toList ++ touches access t := by
  simp only [touches, PlruSet.after, List.zipIdx_append, List.reverse_append, List.filterMap_append]
  congr 1
  · simp [List.filterMap_cons]
    split <;> simp [*]
  · refine same_filterMap fun (c, i) m => ?_
    simp only [List.take_append_of_le_length (Nat.le_of_lt (List.mem_zipIdx' (List.mem_reverse.1 m)).1)]

private theorem map_at (f : Nat → Bool) {n i} (h : i < n) : ((List.range n).map f)[i]! = f i := by simp [h]

private theorem bits_eq (t : PlruSet) : (state t).bits =
    (List.range 3).map (lowTouchedLast (touches (fun t => lookUp (state t).slots (state t).target) t)) := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    simp only [state_after, touches_after, step]
    cases touched (lookUp (state t).slots (state t).target) call with
    | none => exact ih
    | some w =>
      refine List.map_congr_left fun n m => ?_
      rw [ih, map_at _ (List.mem_range.1 m)]
      cases e : beneath n w <;> simp [lowTouchedLast, e]

private def Walked (free bits : List Bool) : Option Nat → Bool
  | none => (List.range 4).all (!free[·]!)
  | some v => v < 4 && free[v]! &&
    (List.range 4).all fun w => w == v || !free[w]! || inHighHalf (fork v w) v == bits[fork v w]!

private theorem walked : ∀ a b c d x y z, Walked [a, b, c, d] [x, y, z] (walk [a, b, c, d] [x, y, z]) = true := by
  decide +kernel

private theorem forks : ∀ v < 4, ∀ w < 4, fork v w < 3 ∧ fork w v = fork v w ∧ beneath (fork v w) v = true ∧
    (w ≠ v → inHighHalf (fork v w) w = !inHighHalf (fork v w) v) := by decide

private theorem vacant_iff (l : Line) : (l == ⟨none, false⟩) = (l.tag.isNone && !l.locked) := by
  rcases l with ⟨_ | _, _ | _⟩ <;> simp

private theorem target_best (lines recent) :
    best lines recent (State.target ⟨lines, (List.range 3).map (lowTouchedLast recent)⟩) = true := by
  simp only [State.target, firstVacant, vacant_iff]
  cases e : (List.range 4).find? fun w => lines[w]!.tag.isNone && !lines[w]!.locked with
  | some v =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    simp only [Option.some_or, best, beats, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq]
      at a b ⊢
    refine ⟨⟨b, a.2⟩, fun w _ => ?_⟩
    have := c w
    rw [if_pos a.1]
    generalize lines[w]! = l at this
    rcases l with ⟨_ | _, _ | _⟩ <;> simp at this ⊢
    omega
  | none =>
    have full := List.find?_range_eq_none.1 e
    have k : Walked ((List.range 4).map fun w => !lines[w]!.locked) ((List.range 3).map (lowTouchedLast recent))
      (walk ((List.range 4).map fun w => !lines[w]!.locked) ((List.range 3).map (lowTouchedLast recent))) = true :=
      walked ..
    rw [Option.none_or]
    generalize walk _ _ = choice at k
    cases choice <;>
      simp only [Walked, best, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq] at k ⊢
    · intro w b
      have := k w b
      rwa [map_at _ b, Bool.not_not] at this
    · next v =>
      obtain ⟨⟨b, free⟩, k⟩ := k
      rw [map_at _ b] at free
      refine ⟨⟨b, free⟩, fun w c => ?_⟩
      have k := k w c
      rw [map_at _ c, map_at _ (forks v b w c).1] at k
      have p := full v b
      have q := full w c
      unfold beats
      generalize lines[v]! = l at free p
      generalize lines[w]! = m at k q
      clear e full
      rcases l with ⟨_ | _, _ | _⟩ <;> simp at free p
      rcases m with ⟨_ | _, _ | _⟩ <;> simp at q k ⊢
      exact k

private theorem best_some {lines recent v} (h : best lines recent (some v)) : v < 4 ∧ lines[v]!.locked = false ∧
    ∀ w < 4, w ≠ v → lines[w]!.locked = false → beats lines recent v w := by
  simp only [best, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq, Bool.not_eq_true'] at h
  refine ⟨h.1.1, h.1.2, fun w b ne free => ?_⟩
  simpa only [free, beq_false_of_ne ne, Bool.false_or] using h.2 w b

private theorem best_spares {lines recent choice} (h : best lines recent choice) : spares lines recent choice := by
  cases choice with
  | none => rfl
  | some v =>
    have ⟨b, _, all⟩ := best_some h
    simp only [spares, Option.all_some, Bool.or_eq_true, List.all_eq_true, List.mem_range, beq_iff_eq, bne_iff_ne]
    refine Decidable.or_iff_not_imp_left.2 fun no w c => Decidable.byContradiction fun other => ?_
    rw [not_or] at no other
    obtain ⟨rest, rfl⟩ := List.head?_eq_some_iff.1 (Decidable.not_not.1 no.1)
    have k := all w c other.1 (Bool.eq_false_iff.2 other.2)
    rw [beats, if_neg no.2] at k
    simp [lowTouchedLast, (forks v b w c).2.2.1] at k

theorem victim_beats_every_unlocked_way (t : PlruSet) :
    best (PlruSet.lines t) (touches PlruSet.access t) (PlruSet.victim t) = true := by
  have := target_best (state t).slots (touches (fun t => lookUp (state t).slots (state t).target) t)
  rw [← bits_eq] at this
  exact this

theorem most_recent_line_is_spared (t : PlruSet) :
    spares (PlruSet.lines t) (touches PlruSet.access t) (PlruSet.victim t) = true :=
  best_spares (victim_beats_every_unlocked_way t)

theorem hits_or_fills_the_victim (t : PlruSet) (tag : Int) (allocate : Bool) :
    PlruSet.access t tag allocate = lookUp (PlruSet.lines t) (PlruSet.victim t) tag allocate := rfl

theorem lines_follow_the_last_call (t : PlruSet) : PlruSet.lines t =
    (t.calls.getLast?.map (linesAfter (PlruSet.lines t.before) (PlruSet.access t.before))).getD
      (List.replicate 4 ⟨none, false⟩) := by
  cases t using history_induction with
  | start => rfl
  | next t call =>
    simp only [last_after, PlruSet.lines, state_after]
    rfl

/-! ## Postcondition and correctness -/

structure Post (victim : PlruSet → Option Nat) (access : PlruSet → Int → Bool → Access)
    (lines : PlruSet → List Line) : Prop where
  victim_beats_every_unlocked_way : ∀ t, best (lines t) (touches access t) (victim t) = true
  most_recent_line_is_spared : ∀ t, spares (lines t) (touches access t) (victim t) = true
  hits_or_fills_the_victim : ∀ t tag allocate, access t tag allocate = lookUp (lines t) (victim t) tag allocate
  lines_follow_the_last_call : ∀ t, lines t =
    (t.calls.getLast?.map (linesAfter (lines t.before) (access t.before))).getD (List.replicate 4 ⟨none, false⟩)

theorem correct : Post PlruSet.victim PlruSet.access PlruSet.lines :=
  ⟨victim_beats_every_unlocked_way, most_recent_line_is_spared, hits_or_fills_the_victim, lines_follow_the_last_call⟩

private theorem one_best {lines recent a b} (h : best lines recent a) (k : best lines recent b) : a = b := by
  have clash {v} (h : best lines recent none) (k : best lines recent (some v)) : False :=
    Bool.false_ne_true ((best_some k).2.1.symm.trans (List.all_eq_true.1 h v (List.mem_range.2 (best_some k).1)))
  match a, b, h, k with
  | none, none, _, _ => rfl
  | none, some _, h, k => exact (clash h k).elim
  | some _, none, h, k => exact (clash k h).elim
  | some v, some w, h, k =>
    have ⟨b, f, p⟩ := best_some h
    have ⟨c, g, q⟩ := best_some k
    refine congrArg some (Decidable.byContradiction fun ne => ?_)
    have p := p w c (Ne.symm ne) g
    have q := q v b ne f
    have ⟨_, same, _, opposite⟩ := forks v b w c
    rw [beats] at p q
    rw [same, opposite (Ne.symm ne)] at q
    revert p q
    cases lines[v]!.tag <;> cases lines[w]!.tag <;> cases inHighHalf (fork v w) v <;> simp <;> omega

theorem unique (victim access lines) (h : Post victim access lines) :
    (∀ t, victim t = PlruSet.victim t) ∧ (∀ t tag b, access t tag b = PlruSet.access t tag b) ∧
      ∀ t, lines t = PlruSet.lines t := by
  have rest {t} (e : lines t = t.lines ∧ touches access t = touches PlruSet.access t) :
      victim t = t.victim ∧ access t = t.access := by
    have v := h.victim_beats_every_unlocked_way t
    rw [e.1, e.2] at v
    have v := one_best v (victim_beats_every_unlocked_way t)
    exact ⟨v, funext fun _ => funext fun _ => by rw [h.hits_or_fills_the_victim, hits_or_fills_the_victim, e.1, v]⟩
  have all (t) : lines t = t.lines ∧ touches access t = touches PlruSet.access t := by
    induction t using history_induction with
    | start => exact ⟨h.lines_follow_the_last_call _, rfl⟩
    | next t call ih =>
      rw [h.lines_follow_the_last_call, lines_follow_the_last_call]
      simp only [last_after, touches_after, ih, (rest ih).2, and_self]
  exact ⟨fun t => (rest (all t)).1, fun t _ _ => by rw [(rest (all t)).2], fun t => (all t).1⟩

end PlruTree
