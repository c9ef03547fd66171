-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace Ipv6Text

/-! ## Implementation -/

inductive Kind | unspecified | loopback | mapped | multicast | linkLocal | uniqueLocal | other
  deriving DecidableEq

structure Quad where
  a : Int
  b : Int
  c : Int
  d : Int
  deriving DecidableEq

structure Form where
  tokens : List (Option Int)
  quad : Option Quad
  deriving DecidableEq

structure Address where
  groups : List Int
  gap : Option Nat
  form : Form
  kind : Kind
  deriving DecidableEq

def Form.ending (f : Form) : List Int := match f.quad with
  | none => []
  | some q => [q.a * 256 + q.b, q.c * 256 + q.d]

def Form.size (f : Form) : Nat := f.tokens.length + f.ending.length

def Form.inRange (f : Form) : Bool :=
  f.tokens.all (·.all fun g => 0 ≤ g ∧ g ≤ 65535) && f.quad.all fun q => [q.a, q.b, q.c, q.d].all fun b => 0 ≤ b ∧ b ≤ 255

def Form.valid (f : Form) : Bool :=
  f.inRange ∧ (f.tokens.count none = 0 ∧ f.size = 8 ∨ f.tokens.count none = 1 ∧ f.size ≤ 8)

def fill (zeros : Nat) : List (Option Int) → List Int
  | [] => []
  | none :: rest => List.replicate zeros 0 ++ fill zeros rest
  | some group :: rest => group :: fill zeros rest

/-- The groups that a form stands for. -/
def Form.meaning (f : Form) : List Int := fill (9 - f.size) f.tokens ++ f.ending

def zerosAt (groups : List Int) (i : Nat) : Nat := ((groups.drop i).takeWhile (· = 0)).length

def longest (size : Nat → Nat) : Nat → Option Nat
  | 0 => none
  | n + 1 => match longest size n with
    | none => if 2 ≤ size n then some n else none
    | some best => if size best < size n then some n else some best

def classify (groups : List Int) : Kind :=
  if groups = [0, 0, 0, 0, 0, 0, 0, 0] then .unspecified
  else if groups = [0, 0, 0, 0, 0, 0, 0, 1] then .loopback
  else if groups.take 6 = [0, 0, 0, 0, 0, 65535] then .mapped
  else if 0xFF00 ≤ groups[0]! then .multicast
  else if 0xFE80 ≤ groups[0]! ∧ groups[0]! < 0xFEC0 then .linkLocal
  else if 0xFC00 ≤ groups[0]! ∧ groups[0]! < 0xFE00 then .uniqueLocal else .other

def write (groups : List Int) (gap : Option Nat) : Form :=
  if groups.take 6 = [0, 0, 0, 0, 0, 65535] then
    ⟨[none, some 65535], some ⟨groups[6]! / 256, groups[6]! % 256, groups[7]! / 256, groups[7]! % 256⟩⟩
  else match gap with
    | none => ⟨groups.map some, none⟩
    | some i => ⟨(groups.take i).map some ++ none :: ((groups.drop i).drop (zerosAt groups i)).map some, none⟩

def describe (groups : List Int) : Address :=
  ⟨groups, longest (zerosAt groups) 8, write groups (longest (zerosAt groups) 8), classify groups⟩

def canonicalize (form : Form) : Option Address := if form.valid then some (describe form.meaning) else none

/-! ## Tests -/

#guard canonicalize ⟨[some 1, some 0, some 0, some 2, none, some 3, some 4], none⟩ =
  some ⟨[1, 0, 0, 2, 0, 0, 3, 4], some 1, ⟨[some 1, none, some 2, some 0, some 0, some 3, some 4], none⟩, .other⟩
#guard canonicalize ⟨[none, some 1, none], none⟩ = none

/-! ## Precondition -/

def Pre (_form : Form) : Prop := True

/-! ## Properties -/

/-- The choice is the first position below `n` of greatest size, or none if no size reaches two. -/
def isFirstLongest (size : Nat → Nat) (n : Nat) : Option Nat → Bool
  | none => ∀ i < n, size i < 2
  | some best => best < n ∧ 2 ≤ size best ∧ ∀ i < n, size i < size best ∨ size i = size best ∧ best ≤ i

private theorem longest_spec (size : Nat → Nat) (n : Nat) : isFirstLongest size n (longest size n) = true := by
  induction n with
  | zero => simp [longest, isFirstLongest]
  | succ n ih =>
    rw [longest]
    cases e : longest size n <;> simp only [e, isFirstLongest, decide_eq_true_eq] at ih <;> dsimp only <;>
      split <;> simp only [isFirstLongest, decide_eq_true_eq, Nat.forall_lt_succ_right] <;> grind

private theorem longest_unique {size : Nat → Nat} {n a b}
    (p : isFirstLongest size n a = true) (q : isFirstLongest size n b = true) : a = b := by
  cases a <;> cases b <;> simp only [isFirstLongest, decide_eq_true_eq] at p q
  · rfl
  · have := p _ q.1; omega
  · have := q _ p.1; omega
  · have := p.2.2 _ q.1
    have := q.2.2 _ p.1
    exact congrArg some (by omega)

private theorem fill_length (k tokens) :
    (fill k tokens).length + tokens.count none = tokens.length + tokens.count none * k := by
  induction tokens with
  | nil => simp [fill]
  | cons t rest ih => cases t <;> simp [fill, Nat.add_mul] <;> omega

private theorem eight {f : Form} (h : f.valid = true) : f.meaning.length = 8 := by
  have total := fill_length (9 - f.size) f.tokens
  have size : f.size = f.tokens.length + f.ending.length := rfl
  rw [Form.meaning, List.length_append]
  rcases (of_decide_eq_true h).2 with ⟨e, _⟩ | ⟨e, _⟩ <;> rw [e] at total <;> omega

private theorem fill_plain (k) (xs : List Int) (rest) : fill k (xs.map some ++ rest) = xs ++ fill k rest := by
  induction xs <;> simp [fill, *]

private theorem leading_zeros (xs : List Int) :
    List.replicate (xs.takeWhile (· = 0)).length 0 ++ xs.drop (xs.takeWhile (· = 0)).length = xs := by
  induction xs with
  | nil => rfl
  | cons x xs ih => by_cases h : x = 0 <;> simp [h, List.replicate_succ, ih]

private theorem write_meaning {groups : List Int} (h : groups.length = 8) (gap) :
    (write groups gap).meaning = groups := by
  have whole (k) (xs : List Int) : fill k (xs.map some) = xs := by simpa [fill] using fill_plain k xs []
  unfold write
  split
  · next mapped =>
    match groups, h with
    | [_, _, _, _, _, _, x, y], _ =>
      simp at mapped
      simp [Form.meaning, Form.size, Form.ending, fill, mapped, List.replicate_succ]
      omega
  · cases gap with
    | none => simp [Form.meaning, Form.ending, whole]
    | some i =>
      have all : groups.take i ++ (List.replicate (zerosAt groups i) 0 ++ (groups.drop i).drop (zerosAt groups i)) =
          groups := by rw [zerosAt, leading_zeros, List.take_append_drop]
      dsimp only
      generalize (groups.drop i).drop (zerosAt groups i) = after at all
      generalize groups.take i = before at all
      have total := congrArg List.length all
      simp only [List.length_append, List.length_replicate] at total
      simp only [Form.meaning, Form.size, Form.ending, fill_plain, fill, whole, List.append_nil, List.length_append,
        List.length_map, List.length_cons, List.length_nil]
      refine Eq.trans ?_ all
      congr 3
      omega

private theorem given {c : Bool} {x a : Address} (h : a ∈ if c then some x else none) : c = true ∧ x = a := by
  cases c <;> simp_all

theorem refused_iff_invalid (form : Form) : canonicalize form = none ↔ form.valid = false := by
  simp [canonicalize]

theorem groups_as_written (form : Form) : ∀ a ∈ canonicalize form, a.groups = form.meaning :=
  fun _ m => (given m).2 ▸ rfl

theorem expands_back (form : Form) : ∀ a ∈ canonicalize form, a.form.meaning = a.groups := by
  intro a m
  obtain ⟨valid, rfl⟩ := given m
  exact write_meaning (eight valid) _

theorem gap_is_first_longest_run (form : Form) :
    ∀ a ∈ canonicalize form, isFirstLongest (zerosAt a.groups) 8 a.gap = true := by
  intro a m
  obtain ⟨_, rfl⟩ := given m
  exact longest_spec (zerosAt form.meaning) 8

theorem only_the_run_is_left_out (form : Form) : ∀ a ∈ canonicalize form, a.form = write a.groups a.gap := by
  intro a m
  obtain ⟨_, rfl⟩ := given m
  simp only [describe]

theorem kind_by_prefix (form : Form) : ∀ a ∈ canonicalize form, a.kind = classify a.groups := by
  intro a m
  obtain ⟨_, rfl⟩ := given m
  simp only [describe]

/-! ## Postcondition and correctness -/

structure Post (form : Form) (result : Option Address) : Prop where
  refused_iff_invalid : result = none ↔ form.valid = false
  groups_as_written : ∀ a ∈ result, a.groups = form.meaning
  expands_back : ∀ a ∈ result, a.form.meaning = a.groups
  gap_is_first_longest_run : ∀ a ∈ result, isFirstLongest (zerosAt a.groups) 8 a.gap = true
  only_the_run_is_left_out : ∀ a ∈ result, a.form = write a.groups a.gap
  kind_by_prefix : ∀ a ∈ result, a.kind = classify a.groups

theorem correct (form : Form) (_ : Pre form) : Post form (canonicalize form) :=
  ⟨refused_iff_invalid form, groups_as_written form, expands_back form, gap_is_first_longest_run form,
    only_the_run_is_left_out form, kind_by_prefix form⟩

theorem unique (form : Form) (result : Option Address) (valid : Pre form) (h : Post form result) :
    result = canonicalize form := by
  have k := correct form valid
  generalize canonicalize form = other at k
  have refused := h.refused_iff_invalid.trans k.refused_iff_invalid.symm
  rcases result with _ | a
  · exact (refused.1 rfl).symm
  rcases other with _ | b
  · exact refused.2 rfl
  have groups := (h.groups_as_written a rfl).trans (k.groups_as_written b rfl).symm
  have gap : a.gap = b.gap :=
    longest_unique (h.gap_is_first_longest_run a rfl) (by rw [groups]; exact k.gap_is_first_longest_run b rfl)
  show some (Address.mk a.groups a.gap a.form a.kind) = some ⟨b.groups, b.gap, b.form, b.kind⟩
  rw [h.only_the_run_is_left_out a rfl, k.only_the_run_is_left_out b rfl, h.kind_by_prefix a rfl,
    k.kind_by_prefix b rfl, groups, gap]

/-! ## Imperative version -/

def canonicalizeImp (form : Form) : Option Address := Id.run do
  if form.valid then return some (describe form.meaning)
  return none

#guard (canonicalizeImp ⟨[none, some 1], none⟩).map (·.kind) = some .loopback

theorem imp_eq (form : Form) : canonicalizeImp form = canonicalize form := rfl

end Ipv6Text
