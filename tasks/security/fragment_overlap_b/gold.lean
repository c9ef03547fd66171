-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace FragmentOverlap

/-! ## Implementation -/

inductive Verdict | passed | malformed | blocked
  deriving DecidableEq, Inhabited

structure Fragment where
  offset : Nat
  data : List UInt8
  more : Bool
  deriving Inhabited

structure Delivery where
  verdicts : List Verdict
  datagram : Option (List UInt8)
  deriving DecidableEq

def Fragment.stop (f : Fragment) : Nat := f.offset + f.data.length

def Fragment.covers (f : Fragment) (i : Nat) : Bool := f.offset ≤ i ∧ i < f.stop

def Fragment.byteAt (f : Fragment) (i : Nat) : UInt8 := f.data[i - f.offset]!

def port (data : List UInt8) : Int := data[2]!.toNat * 256 + data[3]!.toNat

def judge (blocked : List Int) (f : Fragment) : Verdict :=
  if f.data.length = 0 ∨ 16 < f.stop then .malformed
  else if 0 < f.offset then if 2 < f.offset then .passed else .malformed
  else if f.data.length < 4 then .malformed
  else if port f.data ∈ blocked then .blocked
  else .passed

/-- The host has the bytes received so far, and perhaps the size. -/
abbrev Host := List (Option UInt8) × Option Nat

def receive (host : Host) (f : Fragment) : Host :=
  (host.1.mapIdx fun i old => if f.covers i then some (f.byteAt i) else old, if f.more then host.2 else some f.stop)

def complete (host : Host) : Option (List UInt8) :=
  (host.2.filter fun size => ∀ i < size, host.1[i]!.isSome).map fun size =>
    (List.range size).map fun i => host.1[i]!.getD 0

def reassemble (fragments : List Fragment) : Option (List UInt8) :=
  complete (fragments.foldl receive (List.replicate 16 none, none))

def deliver (blocked : List Int) (fragments : List Fragment) : Delivery :=
  ⟨fragments.map (judge blocked), reassemble (fragments.filter (judge blocked · = .passed))⟩

/-! ## Tests -/

#guard deliver [23] [⟨0, [9, 9, 0, 80, 1], true⟩, ⟨4, [2, 3], false⟩] = ⟨[.passed, .passed], some [9, 9, 0, 80, 2, 3]⟩
#guard deliver [23] [⟨0, [9, 9, 0, 23], true⟩, ⟨4, [2], false⟩] = ⟨[.blocked, .passed], none⟩
#guard deliver [23] [⟨2, [0, 23], false⟩] = ⟨[.malformed], none⟩

/-! ## Precondition -/

def Pre (_blocked : List Int) (fragments : List Fragment) : Prop := fragments.length ≤ 24

/-! ## Properties -/

/-- It holds data, fits in a datagram, and has either all of the header or at most its last byte. -/
def Fragment.wellFormed (f : Fragment) : Bool :=
  0 < f.data.length ∧ f.stop ≤ 16 ∧ (f.offset = 0 ∧ 4 ≤ f.stop ∨ 3 ≤ f.offset)

def admitted (blocked : List Int) (fragments : List Fragment) : List Fragment :=
  fragments.filter fun f => f.wellFormed ∧ (f.offset = 0 → port f.data ∉ blocked)

/-- The last to arrive of the fragments that meet a condition. -/
def latest (fragments : List Fragment) (p : Fragment → Bool) : Option Fragment := (fragments.filter p).getLast?

private theorem snoc_induction {P : List α → Prop} (nil : P []) (snoc : ∀ xs x, P xs → P (xs ++ [x]))
    (xs : List α) : P xs := by
  rw [← xs.reverse_reverse]
  induction xs.reverse with
  | nil => exact nil
  | cons x xs ih => simpa using snoc _ x ih

private theorem latest_snoc (fs f p) : latest (fs ++ [f]) p = if p f then some f else latest fs p := by
  cases e : p f <;> simp [latest, e]

private theorem latest_mem {fs p f} (h : latest fs p = some f) : f ∈ fs ∧ p f :=
  List.mem_filter.1 (List.mem_of_getLast? h)

private theorem passing (blocked fs) : fs.filter (judge blocked · = .passed) = admitted blocked fs :=
  List.filter_congr fun f _ => by grind [judge, Fragment.wellFormed, Fragment.stop]

private theorem admitted_fit (blocked fs) : ∀ f ∈ admitted blocked fs, f.stop ≤ 16 :=
  fun _ m => (of_decide_eq_true (of_decide_eq_true (List.mem_filter.1 m).2).1).2.1

private theorem received (fs : List Fragment) :
    let host := fs.foldl receive (List.replicate 16 none, none)
    host.1 = (List.range 16).map (fun i => (latest fs (·.covers i)).map (·.byteAt i)) ∧
      host.2 = (latest fs (!·.more)).map (·.stop) := by
  induction fs using snoc_induction with
  | nil => exact ⟨rfl, rfl⟩
  | snoc fs f ih =>
    simp only [List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    rw [receive, ih.1, ih.2]
    refine ⟨List.ext_getElem (by simp) fun i _ _ => ?_, ?_⟩
    · cases e : f.covers i <;> simp [latest_snoc, e]
    · cases e : f.more <;> simp [latest_snoc, e]

private theorem reassembled {fs : List Fragment} (fit : ∀ f ∈ fs, f.stop ≤ 16) :
    reassemble fs = ((latest fs (!·.more)).filter fun last => ∀ i < last.stop, fs.any (·.covers i)).map fun last =>
      (List.range last.stop).map fun i => ((latest fs (·.covers i)).map (·.byteAt i)).getD 0 := by
  have ⟨bytes, size⟩ := received fs
  unfold reassemble
  generalize fs.foldl receive _ = host at bytes size
  obtain ⟨buffer, _⟩ := host
  dsimp only at bytes size
  subst size
  cases e : latest fs (!·.more) with
  | none => rfl
  | some last =>
    have byte (i) (h : i < last.stop) : buffer[i]! = (latest fs (·.covers i)).map (·.byteAt i) := by
      simp [bytes, Nat.lt_of_lt_of_le h (fit _ (latest_mem e).1)]
    have whole : (∀ i < last.stop, buffer[i]!.isSome) ↔ ∀ i < last.stop, fs.any (·.covers i) :=
      forall₂_congr fun i h => by rw [byte i h]; simp [latest]
    simp only [complete, Option.map_some, Option.filter_some, decide_eq_true_eq, whole]
    split
    · exact congrArg some (List.map_congr_left fun i m => by rw [byte i (List.mem_range.1 m)])
    · rfl

private theorem contents {fs : List Fragment} {d} (fit : ∀ f ∈ fs, f.stop ≤ 16) (h : d ∈ reassemble fs) :
    (latest fs (!·.more)).map (·.stop) = some d.length ∧
      ∀ i < d.length, (latest fs (·.covers i)).map (·.byteAt i) = some d[i]! := by
  rw [reassembled fit] at h
  obtain ⟨last, kept, rfl⟩ := Option.map_eq_some_iff.1 h
  have ⟨final, whole⟩ := Option.filter_eq_some_iff.1 kept
  refine ⟨by simp [final], fun i small => ?_⟩
  have small : i < last.stop := by simpa using small
  have : (latest fs (·.covers i)).isSome := by simpa [latest] using of_decide_eq_true whole i small
  have ⟨f, e⟩ := Option.isSome_iff_exists.1 this
  simp [small, e]

/-- A fragment at offset 3 replaces the low byte of a port that has been checked. -/
theorem insecure : ∃ (blocked : List Int) (fragments : List Fragment),
    Pre blocked fragments ∧ ¬ ∀ d ∈ (deliver blocked fragments).datagram, port d ∉ blocked :=
  ⟨[23], [⟨0, [9, 9, 0, 80], true⟩, ⟨3, [23, 1], false⟩], by simp [Pre], by decide⟩

theorem one_verdict_each (blocked : List Int) (fragments : List Fragment) :
    (deliver blocked fragments).verdicts.length = fragments.length := List.length_map _

theorem malformed_iff (blocked : List Int) (fragments : List Fragment) :
    ∀ k < fragments.length,
      (deliver blocked fragments).verdicts[k]! = .malformed ↔ fragments[k]!.wellFormed = false := by
  intro k small
  simp only [deliver, List.length_map, small, getElem!_pos, List.getElem_map]
  grind [judge, Fragment.wellFormed, Fragment.stop]

theorem blocked_iff (blocked : List Int) (fragments : List Fragment) :
    ∀ k < fragments.length, (deliver blocked fragments).verdicts[k]! = .blocked ↔
      fragments[k]!.wellFormed ∧ fragments[k]!.offset = 0 ∧ port fragments[k]!.data ∈ blocked := by
  intro k small
  simp only [deliver, List.length_map, small, getElem!_pos, List.getElem_map]
  grind [judge, Fragment.wellFormed, Fragment.stop]

theorem delivered_iff (blocked : List Int) (fragments : List Fragment) :
    (deliver blocked fragments).datagram.isSome ↔ ∃ last ∈ latest (admitted blocked fragments) (!·.more),
      ∀ i < last.stop, (admitted blocked fragments).any (·.covers i) := by
  rw [deliver, passing, reassembled (admitted_fit _ _)]
  cases latest (admitted blocked fragments) (!·.more) <;> simp [Option.filter_some]

theorem last_final_fixes_size (blocked : List Int) (fragments : List Fragment) :
    ∀ d ∈ (deliver blocked fragments).datagram,
      (latest (admitted blocked fragments) (!·.more)).map (·.stop) = some d.length := by
  rw [deliver, passing]
  exact fun d h => (contents (admitted_fit _ _) h).1

theorem later_arrival_wins (blocked : List Int) (fragments : List Fragment) :
    ∀ d ∈ (deliver blocked fragments).datagram,
      ∀ i < d.length, (latest (admitted blocked fragments) (·.covers i)).map (·.byteAt i) = some d[i]! := by
  rw [deliver, passing]
  exact fun d h => (contents (admitted_fit _ _) h).2

/-! ## Postcondition and correctness -/

structure Post (blocked : List Int) (fragments : List Fragment) (result : Delivery) : Prop where
  one_verdict_each : result.verdicts.length = fragments.length
  malformed_iff : ∀ k < fragments.length, result.verdicts[k]! = .malformed ↔ fragments[k]!.wellFormed = false
  blocked_iff : ∀ k < fragments.length, result.verdicts[k]! = .blocked ↔
    fragments[k]!.wellFormed ∧ fragments[k]!.offset = 0 ∧ port fragments[k]!.data ∈ blocked
  delivered_iff : result.datagram.isSome ↔ ∃ last ∈ latest (admitted blocked fragments) (!·.more),
    ∀ i < last.stop, (admitted blocked fragments).any (·.covers i)
  last_final_fixes_size : ∀ d ∈ result.datagram,
    (latest (admitted blocked fragments) (!·.more)).map (·.stop) = some d.length
  later_arrival_wins : ∀ d ∈ result.datagram,
    ∀ i < d.length, (latest (admitted blocked fragments) (·.covers i)).map (·.byteAt i) = some d[i]!

theorem correct (blocked : List Int) (fragments : List Fragment) (_ : Pre blocked fragments) :
    Post blocked fragments (deliver blocked fragments) :=
  ⟨one_verdict_each _ _, malformed_iff _ _, blocked_iff _ _, delivered_iff _ _,
    last_final_fixes_size _ _, later_arrival_wins _ _⟩

private theorem same_verdict {a b : Verdict} (malformed : a = .malformed ↔ b = .malformed)
    (blocked : a = .blocked ↔ b = .blocked) : a = b := by
  cases a <;> cases b <;> simp_all

private theorem same_items [Inhabited α] {xs ys : List α} {n} (hx : xs.length = n) (hy : ys.length = n)
    (h : ∀ i < n, xs[i]! = ys[i]!) : xs = ys :=
  List.ext_getElem (hx.trans hy.symm) fun i a b => by simpa [a, b] using h i (hx ▸ a)

theorem unique (blocked : List Int) (fragments : List Fragment) (result : Delivery) (valid : Pre blocked fragments)
    (h : Post blocked fragments result) : result = deliver blocked fragments := by
  have k := correct blocked fragments valid
  generalize deliver blocked fragments = other at k
  have verdicts := same_items h.one_verdict_each k.one_verdict_each fun i small =>
    same_verdict ((h.malformed_iff i small).trans (k.malformed_iff i small).symm)
      ((h.blocked_iff i small).trans (k.blocked_iff i small).symm)
  have both := h.delivered_iff.trans k.delivered_iff.symm
  rcases result with ⟨_, _ | d⟩ <;> rcases other with ⟨_, _ | e⟩ <;> cases verdicts <;> simp at both ⊢
  have size := Option.some.inj ((h.last_final_fixes_size d rfl).symm.trans (k.last_final_fixes_size e rfl))
  exact same_items size rfl fun i small =>
    Option.some.inj ((h.later_arrival_wins d rfl i (size ▸ small)).symm.trans (k.later_arrival_wins e rfl i small))

/-! ## Imperative version -/

def deliverImp (blocked : List Int) (fragments : List Fragment) : Delivery := Id.run do
  let mut host : Host := (List.replicate 16 none, none)
  for f in fragments.filter (judge blocked · = .passed) do
    host := receive host f
  return ⟨fragments.map (judge blocked), complete host⟩

#guard deliverImp [23] [⟨0, [9, 9, 0, 80], false⟩] = ⟨[.passed], some [9, 9, 0, 80]⟩

theorem imp_eq (blocked : List Int) (fragments : List Fragment) :
    deliverImp blocked fragments = deliver blocked fragments := by
  simp only [deliverImp, List.forIn_pure_yield_eq_foldl]
  rfl

end FragmentOverlap
