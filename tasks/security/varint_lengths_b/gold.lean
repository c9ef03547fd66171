-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace VarintLengths

/-! ## Implementation -/

inductive Error | truncated | overrun | tooDeep
  deriving DecidableEq

structure Field where
  tag : Nat
  start : Nat
  body : Nat
  stop : Nat
  depth : Nat
  deriving DecidableEq, Inhabited

structure Listing where
  fields : List Field
  error : Option Error
  deriving DecidableEq

/-- The tag of a field that starts here, and where its body starts and stops. Bytes beyond the message count as 0. -/
def header (message : List Nat) (start : Nat) : Nat × Nat × Nat :=
  let low := message.getD (start + 1) 0
  (message.getD start 0, if low < 128 then (start + 2, start + 2 + low)
    else (start + 3, start + 3 + (low - 128 + 128 * message.getD (start + 2) 0)))

/-- Where the field after these starts: inside the last if its tag is odd, and otherwise after it. -/
def cursor (seen : List Field) : Nat := (seen.getLast?.map fun f => if f.tag % 2 = 1 then f.body else f.stop).getD 0

def enclosing (seen : List Field) (start : Nat) : List Field := seen.filter (start < ·.stop)

/-- The offset is not beyond the message, nor beyond any of the fields. -/
abbrev Within (message : List Nat) (outer : List Field) (offset : Nat) : Prop :=
  offset ≤ message.length ∧ ∀ p ∈ outer, offset ≤ p.stop

def upcoming (message : List Nat) (seen : List Field) : Field :=
  let h := header message (cursor seen)
  ⟨h.1, cursor seen, h.2.1, h.2.2, (enclosing seen (cursor seen)).length⟩

def defect (message : List Nat) (seen : List Field) (f : Field) : Option Error :=
  if ¬ Within message (enclosing seen f.start) f.body then some .truncated
  else if ¬ Within message (enclosing seen f.start) f.stop then some .overrun
  else if 3 ≤ f.depth then some .tooDeep else none

def advance (message : List Nat) (seen : List Field) : List Field :=
  let f := upcoming message seen
  if defect message seen f = none then seen ++ [f] else seen

def finish (message : List Nat) (seen : List Field) : Listing :=
  ⟨seen, if message.length ≤ cursor seen then none else defect message seen (upcoming message seen)⟩

def scan (message : List Nat) (n : Nat) : List Field := (List.range n).foldl (fun seen _ => advance message seen) []

def listFields (message : List Nat) : Listing := finish message (scan message message.length)

/-! ## Tests -/

#guard listFields [1, 3, 2, 1, 9, 3, 0] = ⟨[⟨1, 0, 2, 5, 0⟩, ⟨2, 2, 4, 5, 1⟩, ⟨3, 5, 7, 7, 0⟩], none⟩
#guard listFields [1, 1, 2, 0] = ⟨[⟨1, 0, 2, 3, 0⟩], some .truncated⟩
#guard listFields [2, 128, 1, 9] = ⟨[], some .overrun⟩

/-! ## Precondition -/

def Pre (message : List Nat) : Prop := message.length ≤ 32 ∧ ∀ byte ∈ message, byte < 256

/-! ## Properties -/

private theorem upcoming_order (message seen) :
    cursor seen < (upcoming message seen).body ∧ (upcoming message seen).body ≤ (upcoming message seen).stop := by
  simp only [upcoming, header]
  split <;> dsimp only <;> omega

private theorem defect_none {message seen f} : defect message seen f = none ↔
    Within message (enclosing seen f.start) f.body ∧ Within message (enclosing seen f.start) f.stop ∧ f.depth < 3 := by
  unfold defect
  by_cases a : Within message (enclosing seen f.start) f.body
  · by_cases b : Within message (enclosing seen f.start) f.stop
    · rw [if_neg (not_not_intro a), if_neg (not_not_intro b), and_iff_right a, and_iff_right b]
      simp
    · rw [if_neg (not_not_intro a), if_pos b]
      exact ⟨nofun, fun h => (b h.2.1).elim⟩
  · rw [if_pos a]
    exact ⟨nofun, fun h => (a h.1).elim⟩

/-- Each field is the one that follows those before it, and has no defect. -/
private def Sound (message : List Nat) (fs : List Field) : Prop :=
  ∀ i < fs.length, fs[i]! = upcoming message (fs.take i) ∧ defect message (fs.take i) fs[i]! = none

private theorem scan_spec (message n) : let fs := scan message n
    Sound message fs ∧ (n ≤ cursor fs ∨ defect message fs (upcoming message fs) ≠ none) := by
  induction n with
  | zero => exact ⟨nofun, .inl (Nat.zero_le _)⟩
  | succ n ih =>
    rw [show scan message (n + 1) = advance message (scan message n) by simp [scan, List.range_succ]]
    generalize scan message n = fs at ih
    simp only [advance]
    split
    · next fine =>
      refine ⟨fun i b => ?_, .inl ?_⟩
      · by_cases l : i < fs.length
        · simpa [List.take_append_of_le_length (Nat.le_of_lt l), List.getElem?_append_left l] using ih.1 i l
        · obtain rfl : i = fs.length := by simp at b; omega
          simp [fine]
      · have := ih.2.resolve_right (not_not_intro fine)
        have := upcoming_order message fs
        rw [cursor, List.getLast?_concat, Option.map_some, Option.getD_some]
        split <;> omega
    · next bad => exact ⟨ih.1, .inr bad⟩

theorem fields_stay_inside (message : List Nat) :
    let fs := (listFields message).fields
    ∀ i < fs.length, Within message (enclosing (fs.take i) fs[i]!.start) fs[i]!.stop := fun i b =>
  have h := defect_none.1 ((scan_spec message _).1 i b).2
  h.2.1

theorem no_bytes_are_skipped (message : List Nat) :
    let fs := (listFields message).fields
    ∀ i < fs.length, fs[i]!.start = cursor (fs.take i) := fun i b =>
  congrArg Field.start ((scan_spec message _).1 i b).1

theorem fields_match_their_headers (message : List Nat) :
    ∀ f ∈ (listFields message).fields, (f.tag, f.body, f.stop) = header message f.start := by
  intro f m
  obtain ⟨i, b, e⟩ := List.getElem_of_mem (l := scan message message.length) m
  rw [← e, ← getElem!_pos _ i b, ((scan_spec message _).1 i b).1]
  rfl

theorem depth_counts_enclosing_fields (message : List Nat) :
    let fs := (listFields message).fields
    ∀ i < fs.length, fs[i]!.depth = (enclosing (fs.take i) fs[i]!.start).length ∧ fs[i]!.depth < 3 := by
  intro fs i b
  have h : fs[i]! = upcoming message (fs.take i) ∧ _ := (scan_spec message _).1 i b
  exact ⟨by rw [h.1]; rfl, (defect_none.1 h.2).2.2⟩

theorem no_error_iff_all_is_read (message : List Nat) :
    (listFields message).error = none ↔ message.length ≤ cursor (listFields message).fields := by
  have := (scan_spec message message.length).2
  simp only [listFields, finish]
  split <;> simp_all <;> omega

theorem error_is_that_of_the_next_field (message : List Nat) :
    let r := listFields message
    ∀ e ∈ r.error, defect message r.fields (upcoming message r.fields) = some e := by
  simp only [listFields, finish]
  split <;> simp

/-! ## Postcondition and correctness -/

structure Post (message : List Nat) (result : Listing) : Prop where
  fields_stay_inside :
    let fs := result.fields
    ∀ i < fs.length, Within message (enclosing (fs.take i) fs[i]!.start) fs[i]!.stop
  no_bytes_are_skipped :
    let fs := result.fields
    ∀ i < fs.length, fs[i]!.start = cursor (fs.take i)
  fields_match_their_headers : ∀ f ∈ result.fields, (f.tag, f.body, f.stop) = header message f.start
  depth_counts_enclosing_fields :
    let fs := result.fields
    ∀ i < fs.length, fs[i]!.depth = (enclosing (fs.take i) fs[i]!.start).length ∧ fs[i]!.depth < 3
  no_error_iff_all_is_read : result.error = none ↔ message.length ≤ cursor result.fields
  error_is_that_of_the_next_field :
    let r := result
    ∀ e ∈ r.error, defect message r.fields (upcoming message r.fields) = some e

theorem correct (message : List Nat) (_ : Pre message) : Post message (listFields message) :=
  ⟨fields_stay_inside message, no_bytes_are_skipped message, fields_match_their_headers message,
    depth_counts_enclosing_fields message, no_error_iff_all_is_read message, error_is_that_of_the_next_field message⟩

private theorem Post.sound {message r} (h : Post message r) : Sound message r.fields := by
  intro i b
  have fits := h.fields_stay_inside i b
  have ⟨depth, shallow⟩ := h.depth_counts_enclosing_fields i b
  have same : r.fields[i]! = upcoming message (r.fields.take i) := by
    rw [upcoming, ← h.no_bytes_are_skipped i b, ← depth,
      ← h.fields_match_their_headers r.fields[i]! (by simp [b])]
  refine ⟨same, defect_none.2 ?_⟩
  have order := (upcoming_order message (r.fields.take i)).2
  rw [← same] at order
  exact ⟨⟨Nat.le_trans order fits.1, fun p m => Nat.le_trans order (fits.2 p m)⟩, fits, shallow⟩

/-- A listing does not stop where a sound one goes on. -/
private theorem goes_on {message r fs k} (h : Post message r) (s : Sound message fs)
    (e : r.fields.take k = fs.take k) (b : k < fs.length) : k < r.fields.length := by
  refine Nat.lt_of_not_le fun l => ?_
  have ⟨same, fine⟩ := s k b
  rw [same, ← e, List.take_of_length_le l] at fine
  cases c : r.error with
  | some e => cases fine.symm.trans (h.error_is_that_of_the_next_field e c)
  | none =>
    have := h.no_error_iff_all_is_read.1 c
    have := (defect_none.1 fine).1.1
    have := upcoming_order message r.fields
    omega

theorem unique (message : List Nat) (result : Listing) (valid : Pre message) (h : Post message result) :
    result = listFields message := by
  have c := correct message valid
  generalize listFields message = other at c
  have each (k) : result.fields.take k = other.fields.take k := by
    induction k with
    | zero => rfl
    | succ k ih =>
      rw [List.take_add_one, List.take_add_one, ih]
      congr 2
      by_cases a : k < result.fields.length
      · have b := goes_on c h.sound ih.symm a
        have e : result.fields[k]! = other.fields[k]! := by rw [(h.sound k a).1, (c.sound k b).1, ih]
        simpa [a, b] using e
      · simp [a, mt (goes_on h c.sound ih) a]
  have fields := each (result.fields.length + other.fields.length)
  rw [List.take_of_length_le (by omega), List.take_of_length_le (by omega)] at fields
  obtain ⟨fs, x⟩ := result
  obtain ⟨_, y⟩ := other
  cases fields
  have ends := h.no_error_iff_all_is_read.trans c.no_error_iff_all_is_read.symm
  cases x <;> cases y <;> simp at ends ⊢
  exact Option.some.inj
    ((h.error_is_that_of_the_next_field _ rfl).symm.trans (c.error_is_that_of_the_next_field _ rfl))

/-! ## Imperative version -/

def listFieldsImp (message : List Nat) : Listing := Id.run do
  let mut seen : List Field := []
  for _ in List.range message.length do
    seen := advance message seen
  return finish message seen

#guard listFieldsImp [2, 129, 0, 9] = ⟨[⟨2, 0, 3, 4, 0⟩], none⟩

theorem imp_eq (message : List Nat) : listFieldsImp message = listFields message := by
  simp [listFieldsImp, listFields, scan]

end VarintLengths
