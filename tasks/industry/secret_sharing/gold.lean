-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SecretSharing

/-! ## Implementation -/

structure Share where
  own : Int
  copy : Int
  deriving DecidableEq, Inhabited

inductive Status | ok | disputed | incomplete
  deriving DecidableEq

structure Opening where
  status : Status
  secret : Int
  pieces : List Int
  suspects : List Nat
  deriving DecidableEq

def prev (n i : Nat) : Nat := if i = 0 then n - 1 else i - 1

def next (n i : Nat) : Nat := if i + 1 = n then 0 else i + 1

/-- The honest shares of these pieces. -/
def ring (pieces : List Int) : List Share :=
  (List.range pieces.length).map fun i => ⟨pieces[i]! % 256, pieces[prev pieces.length i]! % 256⟩

def split (secret : Int) (masks : List Int) : List Share := ring (masks ++ [secret - masks.sum])

def mix (factor x y constant : Int) (piece : Nat) : Int := (factor * x + y + if piece = 0 then constant else 0) % 256

def combine (factor : Int) (left right : List Share) (constant : Int) : List Share :=
  (List.range (if left.length = right.length then left.length else 0)).map fun i =>
    ⟨mix factor left[i]!.own right[i]!.own constant i,
      mix factor left[i]!.copy right[i]!.copy constant (prev left.length i)⟩

def Share.wellFormed (s : Share) : Bool := 0 ≤ s.own && s.own < 256 && 0 ≤ s.copy && s.copy < 256

def held (shares : List (Option Share)) (i : Nat) : Option Share := shares[i]!.filter (·.wellFormed)

/-- What its two holders say of piece `i`. -/
def claims (shares : List (Option Share)) (i : Nat) : List Int :=
  ((held shares i).map (·.own)).toList ++ ((held shares (next shares.length i)).map (·.copy)).toList

def clash (shares : List (Option Share)) (i : Nat) : Bool := (claims shares i).any (· != (claims shares i).headD 0)

def reconstruct (shares : List (Option Share)) : Opening :=
  let parties := List.range shares.length
  if ∃ i < shares.length, clash shares i then
    ⟨.disputed, 0, [], parties.filter fun p => ∀ i < shares.length, clash shares i → p = i ∨ p = next shares.length i⟩
  else if ∃ i < shares.length, claims shares i = [] then ⟨.incomplete, 0, [], []⟩
  else
    let pieces := parties.map fun i => (claims shares i).headD 0
    ⟨.ok, pieces.sum % 256, pieces, []⟩

def rebuilt (before after : Option Share) : Option Share := before.bind fun b => after.map fun a => ⟨a.copy, b.own⟩

def repair (shares : List (Option Share)) : List (Option Share) :=
  (List.range shares.length).map fun i =>
    (held shares i).or (rebuilt (held shares (prev shares.length i)) (held shares (next shares.length i)))

/-! ## Tests -/

#guard repair [some ⟨1, 3⟩, none, some ⟨3, 2⟩] = [some ⟨1, 3⟩, some ⟨2, 1⟩, some ⟨3, 2⟩]
#guard split 42 [200, 100] = [⟨200, 254⟩, ⟨100, 200⟩, ⟨254, 100⟩]
#guard combine 3 [⟨5, 5⟩] [⟨1, 1⟩] 1 = [⟨17, 17⟩]
#guard reconstruct [some ⟨200, 254⟩, none, some ⟨254, 100⟩] = ⟨.ok, 42, [200, 100, 254], []⟩
#guard reconstruct [some ⟨1, 2⟩, some ⟨100, 200⟩, some ⟨254, 100⟩] = ⟨.disputed, 0, [], [0]⟩

/-! ## Precondition -/

def PreSplit (_secret : Int) (masks : List Int) : Prop := masks.length < 16

def PreCombine (_factor : Int) (left _right : List Share) (_constant : Int) : Prop := left.length ≤ 16

def PreReconstruct (shares : List (Option Share)) : Prop := shares.length ≤ 16

def PreRepair (shares : List (Option Share)) : Prop := shares.length ≤ 16

/-! ## Properties -/

def total (shares : List Share) : Int := (shares.map (·.own)).sum

abbrev Replicated (shares : List Share) : Prop :=
  ∀ i < shares.length, shares[i]!.copy = shares[prev shares.length i]!.own

def isolated (shares : List (Option Share)) (i : Nat) : Bool :=
  (held shares (prev shares.length i)).isSome && (held shares (next shares.length i)).isSome

def agree (shares : List (Option Share)) : Bool := (List.range shares.length).all (!clash shares ·)

private theorem tabulated [Inhabited α] (f : Nat → α) {n i} (h : i < n) : ((List.range n).map f)[i]! = f i := by
  simp [h]

private theorem by_index [Inhabited α] (f : α → β) (l : List α) :
    (List.range l.length).map (fun i => f l[i]!) = l.map f :=
  List.ext_getElem (by simp) fun i h _ => by simp at h; simp [h]

private theorem same_items [Inhabited α] {a b : List α} (n : a.length = b.length)
    (h : ∀ i < a.length, a[i]! = b[i]!) : a = b :=
  List.ext_getElem n fun i p q => by simpa [p, q] using h i p

private theorem prev_lt {n i} (h : i < n) : prev n i < n := by grind [prev]

private theorem sum_reduced (l : List Int) : (l.map (· % 256)).sum % 256 = l.sum % 256 := by
  induction l with
  | nil => rfl
  | cons x l ih => simp only [List.map_cons, List.sum_cons]; omega

private theorem ring_owns (l) : (ring l).map (·.own) = l.map (· % 256) := by
  rw [ring, List.map_map]
  exact by_index (· % 256) l

private theorem ring_length (l) : (ring l).length = l.length := by simp [ring]

private theorem agree_iff (s) : agree s ↔ ¬ ∃ i < s.length, clash s i := by simp [agree]

private theorem clash_without {s : List (Option Share)} {p} (h : p < s.length) (i) :
    clash (s.set p none) i ↔ clash s i ∧ ¬ (p = i ∨ p = next s.length i) := by
  have gone (j) : held (s.set p none) j = if p = j then none else held s j := by grind [held]
  simp only [clash, claims, gone, List.length_set]
  generalize held s i = a, held s (next s.length i) = b, next s.length i = j
  by_cases u : p = i <;> by_cases v : p = j <;> cases a <;> cases b <;> simp [u, v] <;> grind

theorem masks_come_first (secret : Int) (masks : List Int) :
    (split secret masks).length = masks.length + 1 ∧
      ((split secret masks).map (·.own)).dropLast = masks.map (· % 256) := by
  simp [split, ring_owns, ring_length]

theorem pieces_are_bytes (secret : Int) (masks : List Int) : ∀ s ∈ split secret masks, s.own = s.own % 256 := by
  simp [split, ring]

theorem pieces_add_up (secret : Int) (masks : List Int) : total (split secret masks) % 256 = secret % 256 := by
  rw [total, split, ring_owns, sum_reduced]
  simp only [List.sum_append, List.sum_cons, List.sum_nil]
  omega

theorem pieces_are_replicated (secret : Int) (masks : List Int) : Replicated (split secret masks) := by
  intro i h
  rw [split, ring_length] at h ⊢
  rw [ring, tabulated _ h, tabulated _ (prev_lt h)]

theorem parties_work_alone (factor : Int) (left right : List Share) (constant : Int) :
    let r := combine factor left right constant
    r.length = (if left.length = right.length then left.length else 0) ∧
    ∀ i < r.length, r[i]! = ⟨mix factor left[i]!.own right[i]!.own constant i,
      mix factor left[i]!.copy right[i]!.copy constant (prev left.length i)⟩ :=
  ⟨by simp [combine], fun i h => tabulated _ (by simpa [combine] using h)⟩

theorem sharing_is_linear (factor : Int) (left right : List Share) (constant : Int) :
    left.length = right.length → left ≠ [] →
      total (combine factor left right constant) % 256 = (factor * total left + total right + constant) % 256 := by
  intro n some
  have sums (f g : Nat → Int) (k) : ((List.range (k + 1)).map fun i => mix factor (f i) (g i) constant i).sum % 256 =
      (factor * ((List.range (k + 1)).map f).sum + ((List.range (k + 1)).map g).sum + constant) % 256 := by
    induction k with
    | zero => simp [mix]
    | succ k ih =>
      rw [List.range_succ]
      simp only [List.map_append, List.sum_append, List.map_cons, List.map_nil, List.sum_cons, List.sum_nil,
        Int.add_zero, Int.mul_add]
      rw [mix, if_neg (Nat.succ_ne_zero k)]
      omega
  have := sums (left[·]!.own) (right[·]!.own) (left.length - 1)
  rw [Nat.sub_add_cancel (List.length_pos_iff.2 some)] at this
  rw [total, total, total, ← by_index _ left, ← by_index _ right, combine, if_pos n, ← n, List.map_map]
  exact this

theorem disputed_iff (shares : List (Option Share)) :
    (reconstruct shares).status = .disputed ↔ agree shares = false := by
  rw [← Bool.not_eq_true, agree_iff]
  fun_cases reconstruct shares <;> simp only [*] <;> simp

theorem ok_iff (shares : List (Option Share)) :
    (reconstruct shares).status = .ok ↔ agree shares ∧ ¬ ∃ i < shares.length, claims shares i = [] := by
  rw [agree_iff]
  fun_cases reconstruct shares <;> simp only [*] <;> simp

theorem pieces_bear_out_every_claim (shares : List (Option Share)) :
    let r := reconstruct shares
    r.pieces.length = (if r.status = .ok then shares.length else 0) ∧
    (∀ i < r.pieces.length, (claims shares i).all (· == r.pieces[i]!)) ∧ r.secret = r.pieces.sum % 256 := by
  fun_cases reconstruct shares
  · simp
  · simp
  next calm _ _ =>
    refine ⟨by simp +zetaDelta, fun i h => ?_, rfl⟩
    have h : i < shares.length := by simpa +zetaDelta using h
    simp +zetaDelta only [tabulated _ h]
    simpa [clash] using fun c : clash shares i => calm ⟨i, h, c⟩

theorem suspects_explain_the_dispute (shares : List (Option Share)) :
    (reconstruct shares).suspects =
      (List.range shares.length).filter fun p => !agree shares && agree (shares.set p none) := by
  by_cases h : ∃ i < shares.length, clash shares i
  · have : agree shares = false := by rw [← Bool.not_eq_true, agree_iff]; exact (· h)
    simp only [reconstruct, if_pos h, this]
    refine List.filter_congr fun p m => Bool.eq_iff_iff.2 ?_
    simp only [Bool.not_false, Bool.true_and, agree_iff, clash_without (List.mem_range.1 m), List.length_set]
    grind
  · simp only [reconstruct, if_neg h, (agree_iff _).2 h]
    split <;> simp

/-- Whatever one party hands in, the secret comes out right or that party is a suspect. -/
theorem one_cheat_gains_nothing (pieces : List Int) (party : Nat) (forged : Option Share) :
    let r := reconstruct (((ring pieces).map some).set party forged)
    2 ≤ pieces.length → party ∉ r.suspects → (r.status, r.secret) = (.ok, pieces.sum % 256) := by
  generalize e : ((ring pieces).map some).set party forged = s
  intro r two
  have n : s.length = pieces.length := by simp [← e, ring]
  have honest (i) (h : i < s.length) (other : party ≠ i) :
      held s i = some ⟨pieces[i]! % 256, pieces[prev s.length i]! % 256⟩ := by
    rw [n] at h ⊢
    simp [← e, held, ring, h, other, Share.wellFormed]
    omega
  have truth (i) (h : i < s.length) :
      pieces[i]! % 256 ∈ claims s i ∧ (clash s i → party = i ∨ party = next s.length i) := by
    have a := honest i h
    have b := honest (next s.length i) (by grind [next])
    have ⟨back, apart⟩ : prev s.length (next s.length i) = i ∧ next s.length i ≠ i := by grind [next, prev]
    rw [back] at b
    by_cases u : party = i
    · exact ⟨by simp [claims, b (by omega)], fun _ => .inl u⟩
    refine ⟨by simp [claims, a u], fun c => .inr (Decidable.byContradiction fun v => ?_)⟩
    simp [clash, claims, a u, b v] at c
  simp only [r, reconstruct]
  split
  · next h =>
    obtain ⟨i, h, c⟩ := h
    have : party < s.length := by have := (truth i h).2 c; grind [next]
    exact fun out => (out (List.mem_filter.2 ⟨List.mem_range.2 this, decide_eq_true fun i h => (truth i h).2⟩)).elim
  next calm =>
    rw [if_neg fun ⟨i, h, lost⟩ => List.ne_nil_of_mem (truth i h).1 lost, ← sum_reduced pieces,
      ← by_index _ pieces, ← n, List.map_congr_left (g := (pieces[·]! % 256)) fun i m => ?_]
    · exact fun _ => rfl
    have h := List.mem_range.1 m
    exact Decidable.byContradiction fun d =>
      calm ⟨i, h, List.any_eq_true.2 ⟨_, (truth i h).1, bne_iff_ne.2 (Ne.symm d)⟩⟩

theorem repair_keeps_what_is_held (shares : List (Option Share)) :
    (repair shares).length = shares.length ∧
      ∀ i < shares.length, held shares i ≠ none → (repair shares)[i]! = held shares i := by
  refine ⟨by simp [repair], fun i h => ?_⟩
  rw [repair, tabulated _ h]
  cases held shares i <;> simp

theorem repair_fills_isolated_gaps (shares : List (Option Share)) :
    ∀ i < shares.length, held shares i = none → (repair shares)[i]!.isSome = isolated shares i ∧
      (repair shares)[i]!.all fun s => [s.own] = claims shares i ∧ [s.copy] = claims shares (prev shares.length i) := by
  intro i h lost
  have back : next shares.length (prev shares.length i) = i := by grind [next, prev]
  rw [repair, tabulated _ h]
  simp only [isolated, claims, back, lost]
  cases held shares (prev shares.length i) <;> cases held shares (next shares.length i) <;> simp [rebuilt]

/-! ## Postcondition and correctness -/

structure PostSplit (secret : Int) (masks : List Int) (result : List Share) : Prop where
  masks_come_first : result.length = masks.length + 1 ∧ (result.map (·.own)).dropLast = masks.map (· % 256)
  pieces_are_bytes : ∀ s ∈ result, s.own = s.own % 256
  pieces_add_up : total result % 256 = secret % 256
  pieces_are_replicated : Replicated result

structure PostCombine (factor : Int) (left right : List Share) (constant : Int) (result : List Share) : Prop where
  parties_work_alone :
    let r := result
    r.length = (if left.length = right.length then left.length else 0) ∧
    ∀ i < r.length, r[i]! = ⟨mix factor left[i]!.own right[i]!.own constant i,
      mix factor left[i]!.copy right[i]!.copy constant (prev left.length i)⟩
  sharing_is_linear : left.length = right.length → left ≠ [] →
    total result % 256 = (factor * total left + total right + constant) % 256

structure PostReconstruct (shares : List (Option Share)) (result : Opening) : Prop where
  disputed_iff : result.status = .disputed ↔ agree shares = false
  ok_iff : result.status = .ok ↔ agree shares ∧ ¬ ∃ i < shares.length, claims shares i = []
  pieces_bear_out_every_claim :
    let r := result
    r.pieces.length = (if r.status = .ok then shares.length else 0) ∧
    (∀ i < r.pieces.length, (claims shares i).all (· == r.pieces[i]!)) ∧ r.secret = r.pieces.sum % 256
  suspects_explain_the_dispute :
    result.suspects = (List.range shares.length).filter fun p => !agree shares && agree (shares.set p none)

structure PostRepair (shares result : List (Option Share)) : Prop where
  repair_keeps_what_is_held :
    result.length = shares.length ∧ ∀ i < shares.length, held shares i ≠ none → result[i]! = held shares i
  repair_fills_isolated_gaps : ∀ i < shares.length, held shares i = none → result[i]!.isSome = isolated shares i ∧
    result[i]!.all fun s => [s.own] = claims shares i ∧ [s.copy] = claims shares (prev shares.length i)

theorem correct_repair (shares : List (Option Share)) (_ : PreRepair shares) : PostRepair shares (repair shares) :=
  ⟨repair_keeps_what_is_held _, repair_fills_isolated_gaps _⟩

theorem correct_split (secret : Int) (masks : List Int) (_ : PreSplit secret masks) :
    PostSplit secret masks (split secret masks) :=
  ⟨masks_come_first _ _, pieces_are_bytes _ _, pieces_add_up _ _, pieces_are_replicated _ _⟩

theorem correct_combine (factor : Int) (left right : List Share) (constant : Int)
    (_ : PreCombine factor left right constant) :
    PostCombine factor left right constant (combine factor left right constant) :=
  ⟨parties_work_alone _ _ _ _, sharing_is_linear _ _ _ _⟩

theorem correct (shares : List (Option Share)) (_ : PreReconstruct shares) :
    PostReconstruct shares (reconstruct shares) :=
  ⟨disputed_iff _, ok_iff _, pieces_bear_out_every_claim _, suspects_explain_the_dispute _⟩

private theorem dealt {secret masks r} (h : PostSplit secret masks r) :
    r.map (·.own) = masks.map (· % 256) ++ [(secret - masks.sum) % 256] := by
  obtain ⟨⟨n, first⟩, bytes, sum, _⟩ := h
  obtain rfl | ⟨r, last, rfl⟩ := r.eq_nil_or_concat
  · cases n
  have byte := bytes last (by simp)
  have := sum_reduced masks
  simp only [total, List.concat_eq_append, List.map_append, List.map_cons, List.map_nil, List.dropLast_concat,
    List.sum_append, List.sum_cons, List.sum_nil] at first sum ⊢
  rw [first] at sum ⊢
  congr 2
  omega

theorem unique_split (secret : Int) (masks : List Int) (result : List Share) (pre : PreSplit secret masks)
    (h : PostSplit secret masks result) : result = split secret masks := by
  have k := correct_split secret masks pre
  generalize split secret masks = other at k
  have n := h.masks_come_first.1.trans k.masks_come_first.1.symm
  have own (i) (p : i < result.length) : result[i]!.own = other[i]!.own := by
    simpa [p, n ▸ p] using congrArg (·[i]?) ((dealt h).trans (dealt k).symm)
  refine same_items n fun i p => ?_
  show Share.mk result[i]!.own result[i]!.copy = ⟨other[i]!.own, other[i]!.copy⟩
  rw [h.pieces_are_replicated i p, k.pieces_are_replicated i (n ▸ p), ← n, own i p, own _ (prev_lt p)]

theorem unique_combine (factor : Int) (left right : List Share) (constant : Int) (result : List Share)
    (_ : PreCombine factor left right constant) (h : PostCombine factor left right constant result) :
    result = combine factor left right constant := by
  have ⟨m, p⟩ := h.parties_work_alone
  have ⟨n, q⟩ := parties_work_alone factor left right constant
  exact same_items (m.trans n.symm) fun i b => (p i b).trans (q i (by omega)).symm

theorem unique (shares : List (Option Share)) (result : Opening) (pre : PreReconstruct shares)
    (h : PostReconstruct shares result) : result = reconstruct shares := by
  have k := correct shares pre
  generalize reconstruct shares = other at k
  have status : result.status = other.status := by
    have p := h.disputed_iff.trans k.disputed_iff.symm
    have q := h.ok_iff.trans k.ok_iff.symm
    revert p q
    cases result.status <;> cases other.status <;> simp
  have ⟨m, p, a⟩ := h.pieces_bear_out_every_claim
  have ⟨n, q, b⟩ := k.pieces_bear_out_every_claim
  have size : result.pieces.length = other.pieces.length := by rw [m, n, status]
  have pieces := same_items size fun i bound => by
    have ⟨ok, within⟩ : result.status = .ok ∧ i < shares.length := by
      rw [m] at bound
      split at bound
      · exact ⟨‹_›, bound⟩
      · omega
    obtain ⟨v, mem⟩ := List.exists_mem_of_ne_nil _ fun e => (h.ok_iff.1 ok).2 ⟨i, within, e⟩
    exact (eq_of_beq (List.all_eq_true.1 (p i bound) v mem)).symm.trans
      (eq_of_beq (List.all_eq_true.1 (q i (size ▸ bound)) v mem))
  show Opening.mk result.status result.secret result.pieces result.suspects = ⟨other.1, other.2, other.3, other.4⟩
  rw [status, a, b, pieces, h.suspects_explain_the_dispute, k.suspects_explain_the_dispute]

theorem unique_repair (shares result : List (Option Share)) (pre : PreRepair shares) (h : PostRepair shares result) :
    result = repair shares := by
  obtain ⟨⟨m, keeps⟩, fills⟩ := h
  obtain ⟨⟨n, keeps'⟩, fills'⟩ := correct_repair shares pre
  refine same_items (m.trans n.symm) fun i bound => ?_
  rw [m] at bound
  by_cases lost : held shares i = none
  · have p := fills i bound lost
    have q := fills' i bound lost
    generalize result[i]! = a, (repair shares)[i]! = b at p q
    clear keeps keeps' fills fills'
    rcases a with _ | ⟨_, _⟩ <;> rcases b with _ | ⟨_, _⟩ <;> simp at p q <;> grind
  · rw [keeps i bound lost, keeps' i bound lost]

/-! ## Imperative version -/

def combineImp (factor : Int) (left right : List Share) (constant : Int) : List Share := Id.run do
  if left.length ≠ right.length then return []
  let mut shares : List Share := []
  for i in List.range left.length do
    shares := shares ++ [⟨mix factor left[i]!.own right[i]!.own constant i,
      mix factor left[i]!.copy right[i]!.copy constant (prev left.length i)⟩]
  return shares

#guard combineImp 1 [⟨1, 2⟩, ⟨2, 1⟩] [⟨0, 0⟩, ⟨0, 0⟩] 5 = [⟨6, 2⟩, ⟨2, 6⟩]

theorem imp_eq (factor : Int) (left right : List Share) (constant : Int) :
    combineImp factor left right constant = combine factor left right constant := by
  by_cases n : left.length = right.length <;> simp [combineImp, combine, n, ← List.flatMap_def, ← List.map_eq_flatMap]

end SecretSharing
