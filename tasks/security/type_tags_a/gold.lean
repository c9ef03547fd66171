-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TypeTags

/-! ## Implementation -/

inductive Kind | small | boxed
  deriving DecidableEq

structure Info where
  kind : Kind
  cached : Option Kind
  deriving DecidableEq

inductive Call where
  | push (value : Int)
  | concat (values : List Int)
  | clear
  | load (index : Int)
  | inspect

structure Created

/-- An object is known by the calls made so far. -/
structure TaggedArray where
  created : Created
  calls : List Call

def TaggedArray.after (t : TaggedArray) (call : Call) : TaggedArray := { t with calls := t.calls ++ [call] }

structure State where
  values : List Int
  cached : Option Kind

def kindOf (values : List Int) : Kind := if values.all fun v => -4 ≤ v ∧ v ≤ 3 then .small else .boxed

def Call.added : Call → List Int
  | .push value => [value]
  | .concat values => values
  | _ => []

def Call.keeps : Call → Bool
  | .clear => false
  | _ => true

/-- The cache after a call, given the array as it was before and the kind that it has afterwards. -/
def cacheAfter (before : Info) (kind : Kind) : Call → Option Kind
  | .push _ => if kind = before.kind then before.cached else none
  | .clear => none
  | .load _ => some (before.cached.getD before.kind)
  | .concat _ | .inspect => before.cached

def step (s : State) (call : Call) : State :=
  let values := if call.keeps then s.values ++ call.added else []
  ⟨values, cacheAfter ⟨kindOf s.values, s.cached⟩ (kindOf values) call⟩

def state (calls : List Call) : State := calls.foldl step ⟨[], none⟩

def element (values : List Int) (index : Int) : Option Int := if index < 0 then none else values[index.toNat]?

def addresses (values : List Int) : List Int := values.map fun v => 8 + (values.eraseDups.idxOf v : Int)

def TaggedArray.load (t : TaggedArray) (index : Int) : Option Int :=
  let s := state t.calls
  element (if Info.mk (kindOf s.values) s.cached = ⟨.boxed, some .small⟩ then addresses s.values else s.values) index

def TaggedArray.inspect (t : TaggedArray) : Info :=
  let s := state t.calls
  ⟨kindOf s.values, s.cached⟩

/-! ## Tests -/

#guard TaggedArray.load ⟨⟨⟩, [.push 3, .load 0, .push 4]⟩ 0 = some 3
#guard TaggedArray.inspect ⟨⟨⟩, [.concat [1, -5], .load 7]⟩ = ⟨.boxed, some .boxed⟩

/-! ## Properties -/

/-- Everything added since the array was last cleared. -/
def stored (calls : List Call) : List Int := (calls.reverse.takeWhile Call.keeps).reverse.flatMap Call.added

private theorem history_induction {P : TaggedArray → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ t call, P t → P (t.after call)) (t : TaggedArray) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [TaggedArray.after] using next _ call ih

private theorem state_after (t : TaggedArray) (call : Call) : state (t.after call).calls = step (state t.calls) call := by
  simp [state, TaggedArray.after]

private theorem values_eq (t : TaggedArray) : (state t.calls).values = stored t.calls := by
  induction t using history_induction with
  | start => rfl
  | next t call ih =>
    rw [state_after]
    cases e : call.keeps <;> simp [step, ih, stored, TaggedArray.after, e]

/-- After `concat` has boxed the elements, a load through the old cache gives the address of a box. -/
theorem insecure : ∃ (t : TaggedArray) (index : Int), TaggedArray.load t index ≠ element (stored t.calls) index :=
  ⟨⟨⟨⟩, [.push 1, .load 0, .concat [5]]⟩, 0, by decide⟩

theorem loads_addresses_when_stale (t : TaggedArray) (index : Int) :
    TaggedArray.load t index =
      element (if TaggedArray.inspect t = ⟨.boxed, some .small⟩ then addresses (stored t.calls) else stored t.calls)
        index := by
  rw [← values_eq]
  rfl

theorem small_iff_all_fit (t : TaggedArray) :
    (TaggedArray.inspect t).kind = .small ↔ ∀ v ∈ stored t.calls, -4 ≤ v ∧ v ≤ 3 := by
  simp [TaggedArray.inspect, values_eq, kindOf]

theorem cache_follows_last_call (t : TaggedArray) :
    (TaggedArray.inspect t).cached = t.calls.getLast?.bind
      (cacheAfter (TaggedArray.inspect ⟨t.created, t.calls.dropLast⟩) (TaggedArray.inspect t).kind) := by
  induction t using history_induction with
  | start => rfl
  | next t call _ =>
    simp only [TaggedArray.inspect, state_after]
    simp only [TaggedArray.after, List.getLast?_concat, List.dropLast_concat]
    rfl

/-! ## Postcondition and correctness -/

structure Post (load : TaggedArray → Int → Option Int) (inspect : TaggedArray → Info) : Prop where
  loads_addresses_when_stale : ∀ (t : TaggedArray) (index : Int),
    load t index =
      element (if inspect t = ⟨.boxed, some .small⟩ then addresses (stored t.calls) else stored t.calls)
        index
  small_iff_all_fit : ∀ (t : TaggedArray),
    (inspect t).kind = .small ↔ ∀ v ∈ stored t.calls, -4 ≤ v ∧ v ≤ 3
  cache_follows_last_call : ∀ (t : TaggedArray),
    (inspect t).cached = t.calls.getLast?.bind
      (cacheAfter (inspect ⟨t.created, t.calls.dropLast⟩) (inspect t).kind)

theorem correct : Post TaggedArray.load TaggedArray.inspect :=
  ⟨loads_addresses_when_stale, small_iff_all_fit, cache_follows_last_call⟩

private theorem same_info {a b : Info} (kind : a.kind = b.kind) (cached : a.cached = b.cached) : a = b := by
  cases a; cases b; simp_all

theorem unique (load inspect) (h : Post load inspect) :
    (∀ t index, load t index = TaggedArray.load t index) ∧ ∀ t, inspect t = TaggedArray.inspect t := by
  have kinds (t) : (inspect t).kind = (TaggedArray.inspect t).kind := by
    have := (h.small_iff_all_fit t).trans (small_iff_all_fit t).symm
    revert this
    cases (inspect t).kind <;> cases (TaggedArray.inspect t).kind <;> simp
  have same (t) : inspect t = TaggedArray.inspect t := by
    induction t using history_induction with
    | start => exact same_info (kinds _) (h.cache_follows_last_call _)
    | next t call ih =>
      refine same_info (kinds _) ?_
      rw [h.cache_follows_last_call, cache_follows_last_call, kinds]
      simp only [TaggedArray.after, List.dropLast_concat]
      rw [ih]
  exact ⟨fun t index => by rw [h.loads_addresses_when_stale, loads_addresses_when_stale, same], same⟩

end TypeTags
