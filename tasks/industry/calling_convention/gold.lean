-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CallingConvention

/-! ## Implementation -/

inductive Bank | integer | float
  deriving DecidableEq

structure Argument where
  fields : List Bank
  wide : Bool
  byReference : Bool

structure Register where
  bank : Bank
  number : Nat
  deriving DecidableEq

structure Place where
  registers : List Register
  offset : Option Nat
  deriving DecidableEq

structure Assignment where
  places : List Place
  stackSize : Nat
  floatsUsed : Nat
  result : List Register
  deriving DecidableEq

def classify : List Bank → List Bank
  | a :: b :: rest => (if a = .integer then .integer else b) :: classify rest
  | rest => rest

def Argument.words (a : Argument) : List Bank := if a.byReference then [.integer] else classify a.fields

def Argument.alignment (a : Argument) : Nat := if a.wide && !a.byReference then 16 else 8

/-- The registers taken so far, and the end of the stack arguments. -/
structure Usage where
  integers : Nat
  floats : Nat
  top : Nat

def Usage.next (u : Usage) : Bank → Nat | .integer => u.integers | .float => u.floats

def Usage.bump (u : Usage) : Bank → Usage
  | .integer => { u with integers := u.integers + 1 }
  | .float => { u with floats := u.floats + 1 }

def Usage.fits (u : Usage) (words : List Bank) : Bool :=
  words.length ≤ 2 ∧ u.integers + words.count .integer ≤ 3 ∧ u.floats + words.count .float ≤ 2

def numbered (u : Usage) : List Bank → List Register
  | [] => []
  | bank :: rest => ⟨bank, u.next bank⟩ :: numbered (u.bump bank) rest

def numbers (bank : Bank) (registers : List Register) : List Nat := (registers.filter (·.bank = bank)).map (·.number)

def Usage.after (u : Usage) (a : Argument) (p : Place) : Usage :=
  ⟨u.integers + (numbers .integer p.registers).length, u.floats + (numbers .float p.registers).length,
    (p.offset.map (· + 8 * a.words.length)).getD u.top⟩

def place (u : Usage) (a : Argument) : Place :=
  if u.fits a.words then ⟨numbered u a.words, none⟩
  else ⟨[], some ((u.top + a.alignment - 1) / a.alignment * a.alignment)⟩

def placeAll (u : Usage) : List Argument → List Place
  | [] => []
  | a :: rest => let p := place u a; p :: placeAll (u.after a p) rest

def initial (returned : List Bank) : Usage := ⟨if 2 < (classify returned).length then 1 else 0, 0, 0⟩

def final (u : Usage) (arguments : List Argument) (places : List Place) : Usage :=
  (arguments.zip places).foldl (fun u p => u.after p.1 p.2) u

def assignArguments (arguments : List Argument) (returned : List Bank) : Assignment :=
  let places := placeAll (initial returned) arguments
  let last := final (initial returned) arguments places
  ⟨places, (last.top + 15) / 16 * 16, last.floats,
    numbered ⟨0, 0, 0⟩ (if 2 < (classify returned).length then [.integer] else classify returned)⟩

/-! ## Tests -/

#guard assignArguments [⟨[.integer], false, false⟩, ⟨[.integer, .float, .integer], false, false⟩]
  (List.replicate 5 .float) = ⟨[⟨[⟨.integer, 1⟩], none⟩, ⟨[], some 0⟩], 16, 0, [⟨.integer, 0⟩]⟩

/-! ## Precondition -/

def Pre (arguments : List Argument) (_returned : List Bank) : Prop := arguments.length ≤ 12

/-! ## Properties -/

/-- An argument with its place, and what the places before it use. -/
structure Stage where
  before : Usage
  argument : Argument
  place : Place

def stages (u : Usage) : List Argument → List Place → List Stage
  | a :: arguments, p :: places => ⟨u, a, p⟩ :: stages (u.after a p) arguments places
  | _, _ => []

def taken (bank : Bank) (places : List Place) : List Nat := places.flatMap fun p => numbers bank p.registers

private theorem all_length (arguments) : ∀ u, (placeAll u arguments).length = arguments.length := by
  induction arguments <;> simp [placeAll, *]

private theorem all_step {arguments u} :
    ∀ s ∈ stages u arguments (placeAll u arguments), s.place = place s.before s.argument := by
  induction arguments generalizing u with
  | nil => simp [stages]
  | cons a arguments ih => exact List.forall_mem_cons.2 ⟨rfl, ih⟩

private theorem all_only {arguments u places} (l : places.length = arguments.length)
    (h : ∀ s ∈ stages u arguments places, s.place = place s.before s.argument) : places = placeAll u arguments := by
  induction arguments generalizing u places with
  | nil => exact List.eq_nil_of_length_eq_zero l
  | cons a arguments ih =>
    rcases places with _ | ⟨p, places⟩
    · cases l
    rw [stages, List.forall_mem_cons] at h
    have first : p = place u a := h.1
    rw [placeAll, ← first, ← ih (Nat.succ.inj l) h.2]

private theorem numbered_range (bank words) :
    ∀ u, numbers bank (numbered u words) = List.range' (u.next bank) (words.count bank) := by
  unfold numbers
  induction words with
  | nil => exact fun _ => rfl
  | cons b words ih =>
    intro u
    cases b <;> cases bank <;> simp [numbered, ih, Usage.next, Usage.bump, List.range'_succ]

private theorem all_range (bank arguments) :
    ∀ u, ∃ k, taken bank (placeAll u arguments) = List.range' (u.next bank) k := by
  induction arguments with
  | nil => exact fun _ => ⟨0, rfl⟩
  | cons a arguments ih =>
    intro u
    have ⟨j, own⟩ : ∃ j, numbers bank (place u a).registers = List.range' (u.next bank) j := by
      unfold place
      split
      · exact ⟨_, numbered_range ..⟩
      · exact ⟨0, rfl⟩
    have ⟨k, rest⟩ := ih (u.after a (place u a))
    have next : (u.after a (place u a)).next bank = u.next bank + (numbers bank (place u a).registers).length := by
      cases bank <;> rfl
    refine ⟨j + k, ?_⟩
    show numbers bank (place u a).registers ++ taken bank (placeAll (u.after a (place u a)) arguments) = _
    rw [rest, next, own, List.length_range', List.range'_append_1]

private theorem aligned_iff (a : Argument) (top offset : Nat) :
    offset = (top + a.alignment - 1) / a.alignment * a.alignment ↔
      offset % a.alignment = 0 ∧ top ≤ offset ∧ offset < top + a.alignment := by
  unfold Argument.alignment
  split <;> omega

theorem one_place_each (arguments : List Argument) (returned : List Bank) :
    (assignArguments arguments returned).places.length = arguments.length := all_length ..

theorem stack_only_if_registers_do_not_suffice (arguments : List Argument) (returned : List Bank) :
    ∀ s ∈ stages (initial returned) arguments (assignArguments arguments returned).places,
      s.place.offset.isNone = s.before.fits s.argument.words := by
  intro s m
  rw [all_step s m, place]
  cases s.before.fits s.argument.words <;> rfl

theorem all_words_in_registers_or_none (arguments : List Argument) (returned : List Bank) :
    ∀ s ∈ stages (initial returned) arguments (assignArguments arguments returned).places,
      s.place.registers = if s.place.offset.isNone then numbered s.before s.argument.words else [] := by
  intro s m
  rw [all_step s m, place]
  cases s.before.fits s.argument.words <;> rfl

theorem registers_have_no_gaps_or_repeats (arguments : List Argument) (returned : List Bank) :
    ∀ bank ∈ [Bank.integer, Bank.float], taken bank (assignArguments arguments returned).places =
      List.range' ((initial returned).next bank) (taken bank (assignArguments arguments returned).places).length := by
  intro bank _
  have ⟨k, e⟩ := all_range bank arguments (initial returned)
  simp only [assignArguments, e, List.length_range']

theorem first_aligned_offset (arguments : List Argument) (returned : List Bank) :
    ∀ s ∈ stages (initial returned) arguments (assignArguments arguments returned).places,
      ∀ offset ∈ s.place.offset,
        offset % s.argument.alignment = 0 ∧ s.before.top ≤ offset ∧ offset < s.before.top + s.argument.alignment := by
  intro s m
  rw [all_step s m, place]
  split <;> intro offset e <;> cases e
  exact (aligned_iff ..).1 rfl

theorem stack_is_rounded_up (arguments : List Argument) (returned : List Bank) :
    let r := (assignArguments arguments returned)
    r.stackSize % 16 = 0 ∧ (final (initial returned) arguments r.places).top ≤ r.stackSize ∧
      r.stackSize < (final (initial returned) arguments r.places).top + 16 := by
  simp only [assignArguments]
  omega

theorem counts_the_float_registers (arguments : List Argument) (returned : List Bank) :
    (assignArguments arguments returned).floatsUsed =
      (final (initial returned) arguments (assignArguments arguments returned).places).floats := rfl

theorem result_or_its_pointer_comes_back (arguments : List Argument) (returned : List Bank) :
    (assignArguments arguments returned).result =
      numbered ⟨0, 0, 0⟩ (if 2 < (classify returned).length then [.integer] else classify returned) := rfl

/-! ## Postcondition and correctness -/

structure Post (arguments : List Argument) (returned : List Bank) (result : Assignment) : Prop where
  one_place_each :
    result.places.length = arguments.length
  stack_only_if_registers_do_not_suffice :
    ∀ s ∈ stages (initial returned) arguments result.places,
      s.place.offset.isNone = s.before.fits s.argument.words
  all_words_in_registers_or_none :
    ∀ s ∈ stages (initial returned) arguments result.places,
      s.place.registers = if s.place.offset.isNone then numbered s.before s.argument.words else []
  registers_have_no_gaps_or_repeats :
    ∀ bank ∈ [Bank.integer, Bank.float], taken bank result.places =
      List.range' ((initial returned).next bank) (taken bank result.places).length
  first_aligned_offset :
    ∀ s ∈ stages (initial returned) arguments result.places,
      ∀ offset ∈ s.place.offset,
        offset % s.argument.alignment = 0 ∧ s.before.top ≤ offset ∧ offset < s.before.top + s.argument.alignment
  stack_is_rounded_up :
    let r := result
    r.stackSize % 16 = 0 ∧ (final (initial returned) arguments r.places).top ≤ r.stackSize ∧
      r.stackSize < (final (initial returned) arguments r.places).top + 16
  counts_the_float_registers :
    result.floatsUsed =
      (final (initial returned) arguments result.places).floats
  result_or_its_pointer_comes_back :
    result.result =
      numbered ⟨0, 0, 0⟩ (if 2 < (classify returned).length then [.integer] else classify returned)

theorem correct (arguments : List Argument) (returned : List Bank) (_ : Pre arguments returned) :
    Post arguments returned (assignArguments arguments returned) :=
  ⟨one_place_each arguments returned,
    stack_only_if_registers_do_not_suffice arguments returned,
    all_words_in_registers_or_none arguments returned,
    registers_have_no_gaps_or_repeats arguments returned,
    first_aligned_offset arguments returned,
    stack_is_rounded_up arguments returned,
    counts_the_float_registers arguments returned,
    result_or_its_pointer_comes_back arguments returned⟩

theorem unique (arguments : List Argument) (returned : List Bank) (result : Assignment)
    (_ : Pre arguments returned) (h : Post arguments returned result) :
    result = assignArguments arguments returned := by
  have places : result.places = placeAll (initial returned) arguments := all_only h.one_place_each fun s m => by
    show Place.mk s.place.registers s.place.offset = _
    rw [place, ← h.stack_only_if_registers_do_not_suffice s m, h.all_words_in_registers_or_none s m]
    cases e : s.place.offset with
    | none => rfl
    | some offset => rw [← (aligned_iff ..).2 (h.first_aligned_offset s m offset e)]; rfl
  have size : ((final (initial returned) arguments result.places).top + 15) / 16 * 16 = result.stackSize := by
    have ⟨a, b, c⟩ := h.stack_is_rounded_up
    omega
  simp only [assignArguments]
  rw [← places, size, ← h.counts_the_float_registers, ← h.result_or_its_pointer_comes_back]

/-! ## Imperative version -/

def assignArgumentsImp (arguments : List Argument) (returned : List Bank) : Assignment := Id.run do
  let places := placeAll (initial returned) arguments
  let mut last := initial returned
  for p in arguments.zip places do
    last := last.after p.1 p.2
  return ⟨places, (last.top + 15) / 16 * 16, last.floats,
    numbered ⟨0, 0, 0⟩ (if 2 < (classify returned).length then [.integer] else classify returned)⟩

#guard assignArgumentsImp [⟨[.float], false, false⟩] [] = ⟨[⟨[⟨.float, 0⟩], none⟩], 0, 1, []⟩

theorem imp_eq (arguments : List Argument) (returned : List Bank) :
    assignArgumentsImp arguments returned = assignArguments arguments returned := by
  simp [assignArgumentsImp, assignArguments, final]

end CallingConvention
