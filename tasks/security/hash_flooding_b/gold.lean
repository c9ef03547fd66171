-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace HashFlooding

/-! ## Implementation -/

structure Lookup where
  value : Option Int
  probes : Nat
  deriving DecidableEq

inductive Call where
  | put (key value : Int)
  | remove (key : Int)
  | get (key : Int)
  | grow
  | shrink

structure Created

/-- An object is known by the calls made so far. -/
structure Table where
  created : Created
  calls : List Call

/-- The number of chains, the keys present, and the values stored, newest first. -/
structure State where
  size : Int
  keys : List Int
  values : List (Int × Int)

/-- The length of the chain that a key belongs to. -/
def load (size : Int) (keys : List Int) (key : Int) : Nat := keys.countP (· % size = key % size)

def State.accepts (s : State) (key : Int) : Bool := key ∈ s.keys || load s.size s.keys key < 2

def State.mayShrink (s : State) : Bool := 2 < s.size && s.keys.all (load s.size s.keys · ≤ 2)

def State.find (s : State) (key : Int) : Option Int := if key ∈ s.keys then s.values.lookup key else none

def State.cost (s : State) (key : Int) : Nat :=
  min (load s.size (s.keys.filter (· < key)) key + 1) (load s.size s.keys key)

def step (s : State) : Call → State
  | .put key value =>
    if s.accepts key then ⟨s.size, if key ∈ s.keys then s.keys else key :: s.keys, (key, value) :: s.values⟩ else s
  | .remove key => { s with keys := s.keys.filter (· ≠ key) }
  | .get _ => s
  | .grow => if s.size < 8 then { s with size := 2 * s.size } else s
  | .shrink => if s.mayShrink then { s with size := s.size / 2 } else s

def replay (calls : List Call) : State := calls.foldl step ⟨2, [], []⟩

def Table.put (t : Table) (key _value : Int) : Bool := (replay t.calls).accepts key

def Table.get (t : Table) (key : Int) : Lookup := ⟨(replay t.calls).find key, (replay t.calls).cost key⟩

def Table.shrink (t : Table) : Bool := (replay t.calls).mayShrink

/-! ## Tests -/

#guard Table.put ⟨⟨⟩, [.put 4 7, .put 0 7]⟩ 2 7 = false
#guard Table.get ⟨⟨⟩, [.put 4 7, .put 0 7, .put 4 8]⟩ 4 = ⟨some 8, 2⟩
#guard Table.shrink ⟨⟨⟩, [.grow, .put 0 1, .put 2 1]⟩ = true

/-! ## Properties -/

def Table.previous (t : Table) : Table := ⟨t.created, t.calls.dropLast⟩

/-- A key's value after a call. Only an accepted `put` or a `remove` of that key changes it. -/
def valueAfter (accepted : Int → Int → Bool) (key : Int) (old : Option Int) : Call → Option Int
  | .put k value => if k = key ∧ accepted k value then some value else old
  | .remove k => if k = key then none else old
  | _ => old

private theorem history_induction {P : Table → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Table) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem replay_after (calls : List Call) (call : Call) : replay (calls ++ [call]) = step (replay calls) call :=
  List.foldl_append ..

private theorem find_step (s : State) (call : Call) (key : Int) :
    (step s call).find key = valueAfter (fun k _ => s.accepts k) key (s.find key) call := by
  cases call <;> simp only [step, valueAfter, State.find] <;> grind

/-- Two chains within the limit merge into one that is beyond it. -/
theorem insecure : ∃ (t : Table) (key : Int), ¬ (Table.get t key).probes ≤ 2 :=
  ⟨⟨⟨⟩, [.grow, .put 0 1, .put 2 1, .put 4 1, .shrink]⟩, 4, by decide⟩

theorem keeps_the_last_value_stored (t : Table) (key : Int) :
    (Table.get t key).value =
      t.calls.getLast?.bind fun call => valueAfter (Table.put t.previous) key (Table.get t.previous key).value call := by
  induction t using history_induction with
  | start => rfl
  | next c calls call _ =>
    simp only [Table.previous, List.getLast?_concat, List.dropLast_concat, Option.bind_some, Table.get, replay_after]
    exact find_step ..

theorem probes_stop_at_the_key (t : Table) (key : Int) :
    (Table.get t key).probes = (replay t.calls).cost key := rfl

theorem refuses_only_new_keys_of_full_chains (t : Table) (key value : Int) :
    Table.put t key value = (replay t.calls).accepts key := rfl

theorem shrinks_if_the_old_chains_fit (t : Table) :
    Table.shrink t = (replay t.calls).mayShrink := rfl

/-! ## Postcondition and correctness -/

structure Post (put : Table → Int → Int → Bool) (get : Table → Int → Lookup) (shrink : Table → Bool) : Prop where
  keeps_the_last_value_stored : ∀ (t : Table) (key : Int),
    (get t key).value =
      t.calls.getLast?.bind fun call => valueAfter (put t.previous) key (get t.previous key).value call
  probes_stop_at_the_key : ∀ (t : Table) (key : Int),
    (get t key).probes = (replay t.calls).cost key
  refuses_only_new_keys_of_full_chains : ∀ (t : Table) (key value : Int),
    put t key value = (replay t.calls).accepts key
  shrinks_if_the_old_chains_fit : ∀ (t : Table),
    shrink t = (replay t.calls).mayShrink

theorem correct : Post Table.put Table.get Table.shrink :=
  ⟨keeps_the_last_value_stored, probes_stop_at_the_key, refuses_only_new_keys_of_full_chains,
      shrinks_if_the_old_chains_fit⟩

theorem unique (put get shrink) (h : Post put get shrink) :
    (∀ t key value, put t key value = Table.put t key value) ∧ (∀ t key, get t key = Table.get t key) ∧
      ∀ t, shrink t = Table.shrink t := by
  have puts : put = Table.put := by
    funext t key value
    exact h.refuses_only_new_keys_of_full_chains t key value
  have values (t key) : (get t key).value = (Table.get t key).value := by
    induction t using history_induction with
    | start c => rw [h.keeps_the_last_value_stored]; rfl
    | next c calls call ih =>
      rw [h.keeps_the_last_value_stored, keeps_the_last_value_stored ⟨c, calls ++ [call]⟩]
      simp only [Table.previous, List.dropLast_concat, ih, puts]
  refine ⟨h.refuses_only_new_keys_of_full_chains, fun t key => ?_, h.shrinks_if_the_old_chains_fit⟩
  show Lookup.mk (get t key).value (get t key).probes = _
  rw [values, h.probes_stop_at_the_key]
  rfl

end HashFlooding
