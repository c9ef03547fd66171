-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace NestedResources

/-! ## Implementation -/

inductive Status | notMember | noProject | readOnly | noFile | found
  deriving DecidableEq

structure Project where
  organisation : Int
  number : Int
  archived : Bool

structure Name where
  organisation : Int
  project : Int
  file : Int
  deriving DecidableEq

structure Revision where
  name : Name
  draft : Bool

def Project.holds (p : Project) (n : Name) : Bool := p.organisation = n.organisation ∧ p.number = n.project

def isArchived (ps : List Project) (n : Name) : Bool := ps.any fun p => p.holds n && p.archived

def refusal (ms : List Int) (ps : List Project) (n : Name) (write : Bool) : Option Status :=
  if n.organisation ∉ ms then some .notMember
  else if !ps.any (·.holds n) then some .noProject
  else if isArchived ps n && write then some .readOnly else none

def visible (ps : List Project) (rs : List Revision) (n : Name) (i : Nat) : Bool :=
  rs[i]?.any fun r => r.name == n && !(isArchived ps n && r.draft)

def lookUp (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) : List Nat :=
  (List.range rs.length).filter fun i => (refusal ms ps n write).isNone && visible ps rs n i

def resolve (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) : Status × List Nat :=
  let found := lookUp ms ps rs n write
  ((refusal ms ps n write).getD (if found.isEmpty then .noFile else .found), found)

/-! ## Tests -/

#guard resolve [1] [⟨1, 2, true⟩] [⟨⟨1, 2, 6⟩, true⟩, ⟨⟨1, 2, 6⟩, false⟩] ⟨1, 2, 6⟩ false = (.found, [1])
#guard resolve [1] [⟨2, 3, false⟩] [⟨⟨2, 3, 7⟩, false⟩] ⟨1, 3, 7⟩ false = (.noProject, [])

/-! ## Precondition -/

def Pre (_ms : List Int) (_ps : List Project) (rs : List Revision) (_n : Name) (_write : Bool) : Prop := rs.length ≤ 12

/-! ## Properties -/

def ownedBy (ms : List Int) (rs : List Revision) (i : Nat) : Bool := rs[i]?.any (ms.contains ·.name.organisation)

theorem only_own_organisations (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    (resolve ms ps rs n write).2.all (ownedBy ms rs) = true := by
  refine List.all_eq_true.2 fun i m => ?_
  have ⟨admitted, shown⟩ := Bool.and_eq_true_iff.1 (List.mem_filter.1 m).2
  have member : n.organisation ∈ ms := Decidable.byContradiction fun h => by simp [refusal, h] at admitted
  cases e : rs[i]? with
  | none => simp [visible, e] at shown
  | some r =>
    simp only [visible, e, Option.any_some, Bool.and_eq_true, beq_iff_eq] at shown
    simp [ownedBy, e, shown.1, member]

theorem returns_only_visible (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    (resolve ms ps rs n write).2.all (fun i => (refusal ms ps n write).isNone && visible ps rs n i) = true :=
  List.all_eq_true.2 fun _ m => (List.mem_filter.1 m).2

theorem returns_all_visible (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    ∀ i < rs.length, ((refusal ms ps n write).isNone && visible ps rs n i) = true → i ∈ (resolve ms ps rs n write).2 :=
  fun _ small ok => List.mem_filter.2 ⟨List.mem_range.2 small, ok⟩

theorem ascending (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    (resolve ms ps rs n write).2.Pairwise (· < ·) := List.pairwise_lt_range.filter _

theorem gives_first_reason (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    (resolve ms ps rs n write).1 =
      (refusal ms ps n write).getD (if (resolve ms ps rs n write).2.isEmpty then .noFile else .found) := rfl

/-! ## Postcondition and correctness -/

structure Post (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool)
    (r : Status × List Nat) : Prop where
  only_own_organisations : r.2.all (ownedBy ms rs) = true
  returns_only_visible : r.2.all (fun i => (refusal ms ps n write).isNone && visible ps rs n i) = true
  returns_all_visible : ∀ i < rs.length, ((refusal ms ps n write).isNone && visible ps rs n i) = true → i ∈ r.2
  ascending : r.2.Pairwise (· < ·)
  gives_first_reason : r.1 = (refusal ms ps n write).getD (if r.2.isEmpty then .noFile else .found)

theorem correct (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool)
    (_ : Pre ms ps rs n write) : Post ms ps rs n write (resolve ms ps rs n write) :=
  ⟨only_own_organisations _ _ _ _ _, returns_only_visible _ _ _ _ _, returns_all_visible _ _ _ _ _,
    ascending _ _ _ _ _, gives_first_reason _ _ _ _ _⟩

private theorem same_positions {ms ps rs n write r s} (h : Post ms ps rs n write r) (k : Post ms ps rs n write s) {i}
    (m : i ∈ r.2) : i ∈ s.2 := by
  have ok := List.all_eq_true.1 h.returns_only_visible i m
  refine k.returns_all_visible i (Nat.lt_of_not_le fun big => ?_) ok
  simp [visible, List.getElem?_eq_none big] at ok

theorem unique (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool)
    (r : Status × List Nat) (valid : Pre ms ps rs n write) (h : Post ms ps rs n write r) :
    r = resolve ms ps rs n write := by
  have k := correct ms ps rs n write valid
  generalize resolve ms ps rs n write = s at k
  have positions : r.2 = s.2 :=
    List.Perm.eq_of_pairwise (fun _ _ _ _ _ _ => by omega) h.ascending k.ascending
      ((List.perm_ext_iff_of_nodup (h.ascending.imp Nat.ne_of_lt) (k.ascending.imp Nat.ne_of_lt)).2
        fun _ => ⟨same_positions h k, same_positions k h⟩)
  exact Prod.ext (by rw [h.gives_first_reason, k.gives_first_reason, positions]) positions

/-! ## Imperative version -/

def resolveImp (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    Status × List Nat := Id.run do
  if let some reason := refusal ms ps n write then return (reason, [])
  let found := (List.range rs.length).filter (visible ps rs n)
  return (if found.isEmpty then .noFile else .found, found)

#guard resolveImp [1] [⟨1, 2, true⟩] [] ⟨1, 2, 6⟩ true = (.readOnly, [])

theorem imp_eq (ms : List Int) (ps : List Project) (rs : List Revision) (n : Name) (write : Bool) :
    resolveImp ms ps rs n write = resolve ms ps rs n write := by
  unfold resolveImp resolve lookUp
  cases refusal ms ps n write with
  | none => rfl
  | some reason => exact Prod.ext rfl (List.filter_eq_nil_iff.2 (by simp)).symm

end NestedResources
