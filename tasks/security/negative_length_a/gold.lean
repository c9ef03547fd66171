-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NegativeLength

/-! ## Implementation -/

inductive Stop | end | unknownType | badLength | truncated
  deriving DecidableEq

structure Copy where
  source : Nat
  target : Nat
  size : Nat
  deriving DecidableEq

structure Plan where
  copies : List Copy
  position : Nat
  stop : Stop
  deriving DecidableEq

/-- The byte at a position, or 0 past the end. -/
def byte (packet : List Int) (i : Nat) : Nat := (packet.getD i 0 % 256).toNat

def signed (b : Nat) : Int := if 128 ≤ b then b - 256 else b

def offset (kind : Nat) : Nat := if kind = 1 then 0 else if kind = 2 then 4 else 6

def capacity (kind : Nat) : Nat := if kind = 1 then 4 else if kind = 2 then 2 else 3

def screen (packet : List Int) (i : Nat) : Option Stop :=
  if byte packet i = 0 then some .end
  else if 3 < byte packet i then some .unknownType
  else if packet.length < i + 2 then some .truncated
  else if capacity (byte packet i) < signed (byte packet (i + 1)) then some .badLength
  else if packet.length < i + 2 + signed (byte packet (i + 1)) then some .truncated else none

def copyAt (packet : List Int) (i : Nat) : Copy := ⟨i + 2, offset (byte packet i), byte packet (i + 1)⟩

def Copy.next (c : Copy) : Nat := c.source + c.size

def parse (packet : List Int) : Nat → Nat → Plan
  | 0, i => ⟨[], i, .end⟩
  | fuel + 1, i =>
    match screen packet i with
    | some stop => ⟨[], i, stop⟩
    | none =>
      let rest := parse packet fuel (copyAt packet i).next
      ⟨copyAt packet i :: rest.copies, rest.position, rest.stop⟩

def planCopies (packet : List Int) : Plan := parse packet packet.length 0

/-! ## Tests -/

#guard planCopies [2, 2, 7, 7, 1, 1, 9] = ⟨[⟨2, 4, 2⟩, ⟨6, 0, 1⟩], 7, .end⟩
#guard planCopies [2, 3, 1, 1, 1] = ⟨[], 0, .badLength⟩

/-! ## Precondition -/

def Pre (_packet : List Int) : Prop := True

/-! ## Properties -/

def Copy.header (c : Copy) : Nat := c.source - 2

def inBounds (packet : List Int) (c : Copy) : Bool :=
  c.source + c.size ≤ packet.length && offset (byte packet c.header) ≤ c.target &&
    c.target + c.size ≤ offset (byte packet c.header) + capacity (byte packet c.header)

private theorem parse_spec (packet fuel i) (enough : packet.length ≤ i + fuel) :
    let r := parse packet fuel i
    r.copies.map Copy.header ++ [r.position] = i :: r.copies.map Copy.next ∧
      screen packet r.position = some r.stop ∧
      ∀ c ∈ r.copies, screen packet c.header = none ∧ c = copyAt packet c.header := by
  induction fuel generalizing i with
  | zero =>
    have past : byte packet i = 0 := by simp [byte, List.getElem?_eq_none (show packet.length ≤ i from enough)]
    exact ⟨rfl, if_pos past, nofun⟩
  | succ fuel ih =>
    cases e : screen packet i with
    | some stop => simp [parse, e]
    | none =>
      have ⟨a, b, c⟩ := ih (copyAt packet i).next (by simp only [copyAt, Copy.next]; omega)
      simp only [parse, e]
      exact ⟨congrArg (i :: ·) a, b, List.forall_mem_cons.2 ⟨⟨e, rfl⟩, c⟩⟩

private theorem accepted {packet i} (h : screen packet i = none) (small : byte packet (i + 1) < 128) :
    inBounds packet (copyAt packet i) = true := by
  have : byte packet (i + 1) < 256 := by unfold byte; omega
  have sign : signed (byte packet (i + 1)) = byte packet (i + 1) ∨
      128 ≤ byte packet (i + 1) ∧ signed (byte packet (i + 1)) < 0 := by
    unfold signed
    split <;> omega
  unfold screen at h
  repeat' split at h
  any_goals cases h
  simp only [inBounds, Bool.and_eq_true, decide_eq_true_eq]
  simp only [copyAt, Copy.header, Nat.add_sub_cancel]
  omega

theorem options_follow_each_other (packet : List Int) :
    (planCopies packet).copies.map Copy.header ++ [(planCopies packet).position] =
      0 :: (planCopies packet).copies.map Copy.next :=
  (parse_spec packet _ 0 (by omega)).1

theorem stops_for_its_reason (packet : List Int) :
    screen packet (planCopies packet).position = some (planCopies packet).stop :=
  (parse_spec packet _ 0 (by omega)).2.1

theorem copies_accepted_options (packet : List Int) :
    (planCopies packet).copies.all fun c => screen packet c.header = none ∧ c = copyAt packet c.header :=
  List.all_eq_true.2 fun c m => decide_eq_true ((parse_spec packet _ 0 (by omega)).2.2 c m)

/-- The length -1 is below the capacity, and 255 bytes are copied. -/
theorem insecure : ∃ packet : List Int, (planCopies packet).copies.any (!inBounds packet ·) = true :=
  ⟨[1, 255], by decide⟩

theorem only_negative_lengths_escape (packet : List Int) :
    ∀ c ∈ (planCopies packet).copies, c.size < 128 → inBounds packet c = true := by
  intro c m small
  have ⟨ok, same⟩ := of_decide_eq_true (List.all_eq_true.1 (copies_accepted_options packet) c m)
  rw [same] at small ⊢
  exact accepted ok small

/-! ## Postcondition and correctness -/

structure Post (packet : List Int) (r : Plan) : Prop where
  options_follow_each_other : r.copies.map Copy.header ++ [r.position] = 0 :: r.copies.map Copy.next
  stops_for_its_reason : screen packet r.position = some r.stop
  copies_accepted_options : r.copies.all fun c => screen packet c.header = none ∧ c = copyAt packet c.header
  only_negative_lengths_escape : ∀ c ∈ r.copies, c.size < 128 → inBounds packet c = true

theorem correct (packet : List Int) (_ : Pre packet) : Post packet (planCopies packet) :=
  ⟨options_follow_each_other _, stops_for_its_reason _, copies_accepted_options _, only_negative_lengths_escape _⟩

private theorem same_chain {packet} {xs ys : List Copy} {i p q : Nat} {s t}
    (a : xs.map Copy.header ++ [p] = i :: xs.map Copy.next) (b : ys.map Copy.header ++ [q] = i :: ys.map Copy.next)
    (u : screen packet p = some s) (v : screen packet q = some t)
    (h : ∀ c ∈ xs, screen packet c.header = none ∧ c = copyAt packet c.header)
    (k : ∀ c ∈ ys, screen packet c.header = none ∧ c = copyAt packet c.header) : xs = ys ∧ p = q := by
  induction xs generalizing ys i with
  | nil =>
    cases ys with
    | nil => exact ⟨rfl, (List.cons.inj a).1.trans (List.cons.inj b).1.symm⟩
    | cons y ys =>
      have e : p = y.header := (List.cons.inj a).1.trans (List.cons.inj b).1.symm
      rw [e, (k y (.head _)).1] at u
      cases u
  | cons x xs ih =>
    cases ys with
    | nil =>
      have e : q = x.header := (List.cons.inj b).1.trans (List.cons.inj a).1.symm
      rw [e, (h x (.head _)).1] at v
      cases v
    | cons y ys =>
      have e : x.header = y.header := (List.cons.inj a).1.trans (List.cons.inj b).1.symm
      obtain rfl : x = y := (h x (.head _)).2.trans ((congrArg _ e).trans (k y (.head _)).2.symm)
      exact (ih (List.cons.inj a).2 (List.cons.inj b).2 (fun c m => h c (.tail _ m)) fun c m => k c (.tail _ m)).imp_left
        (congrArg _)

theorem unique (packet : List Int) (r : Plan) (valid : Pre packet) (h : Post packet r) : r = planCopies packet := by
  have k := correct packet valid
  generalize planCopies packet = s at k
  have ⟨copies, position⟩ := same_chain h.options_follow_each_other k.options_follow_each_other
    h.stops_for_its_reason k.stops_for_its_reason
    (fun c m => of_decide_eq_true (List.all_eq_true.1 h.copies_accepted_options c m))
    (fun c m => of_decide_eq_true (List.all_eq_true.1 k.copies_accepted_options c m))
  have stop : r.stop = s.stop :=
    Option.some.inj (by rw [← h.stops_for_its_reason, ← k.stops_for_its_reason, position])
  cases r; cases s; congr

/-! ## Imperative version -/

def planCopiesImp (packet : List Int) : Plan := Id.run do
  if packet = [] then return ⟨[], 0, .end⟩
  return parse packet packet.length 0

#guard planCopiesImp [3, 3, 1, 1] = ⟨[], 0, .truncated⟩

theorem imp_eq (packet : List Int) : planCopiesImp packet = planCopies packet := by cases packet <;> rfl

end NegativeLength
