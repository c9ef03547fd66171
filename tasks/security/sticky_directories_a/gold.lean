-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace StickyDirectories

/-! ## Implementation -/

structure User where
  uid : Int
  groups : List Int

structure Directory where
  owner : Int
  group : Int
  ownerWrites : Bool
  groupWrites : Bool
  othersWrite : Bool
  sticky : Bool

structure Place where
  directory : Int
  name : List Char
  deriving DecidableEq

structure File where
  place : Place
  owner : Int

inductive Verdict | done | notFound | notWritable | sticky
  deriving DecidableEq

def parent (dirs : List Directory) (p : Place) : Option Directory :=
  if p.directory < 0 then none else dirs[p.directory.toNat]?

def nth (files : List File) (i : Nat) : File := files.getD i ⟨⟨-1, []⟩, 0⟩

def writable (user : User) (dirs : List Directory) (p : Place) : Bool :=
  (parent dirs p).any fun d => user.uid = 0 ||
    if user.uid = d.owner then d.ownerWrites else if d.group ∈ user.groups then d.groupWrites else d.othersWrite

def guarded (user : User) (dirs : List Directory) (f : File) : Bool :=
  (parent dirs f.place).any fun d => d.sticky && ![0, d.owner, f.owner].contains user.uid

def places (files : List File) (source : Nat) (target : Option Place) : List Place :=
  (nth files source).place :: target.toList

/-- The entries that the request would remove. -/
def affected (files : List File) (source : Nat) (target : Option Place) : List Nat :=
  (List.range files.length).filter fun i => i = source ∨ target = some (nth files i).place

def judge (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) : Verdict :=
  if (places files source target).any fun p => (parent dirs p).isNone then .notFound
  else if (places files source target).all (writable user dirs) then
    if (affected files source target).any fun i => guarded user dirs (nth files i) then .sticky else .done
  else .notWritable

def decideRequest (user : User) (directories : List Directory) (files : List File) (source : Nat)
    (target : Option Place) : Verdict × List Nat :=
  let verdict := judge user directories files source target
  (verdict, if verdict = .done then affected files source target else [])

/-! ## Tests -/

#guard decideRequest ⟨1, []⟩ [⟨3, 0, true, true, true, true⟩] [⟨⟨0, ['a']⟩, 1⟩, ⟨⟨0, ['b']⟩, 2⟩] 0 (some ⟨0, ['b']⟩) =
  (.sticky, [])

/-! ## Precondition -/

def Pre (_user : User) (_dirs : List Directory) (_files : List File) (_source : Nat) (_target : Option Place) : Prop :=
  True

/-! ## Properties -/

/-- The user could not have unlinked the file. -/
def offLimits (user : User) (dirs : List Directory) (f : File) : Bool := !writable user dirs f.place || guarded user dirs f

theorem removes_only_what_it_could_unlink
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    (decideRequest user dirs files source target).2.any (fun i => offLimits user dirs (nth files i)) = false := by
  simp only [decideRequest]
  split
  · next done =>
    have ⟨free, kept⟩ : (places files source target).all (writable user dirs) = true ∧
        ((affected files source target).any fun i => guarded user dirs (nth files i)) = false := by
      revert done
      unfold judge
      cases (places files source target).any _ <;> cases (places files source target).all _ <;>
        cases (affected files source target).any _ <;> decide
    refine List.any_eq_false.2 fun i m => ?_
    have inside : (nth files i).place ∈ places files source target := by
      rcases of_decide_eq_true (List.mem_filter.1 m).2 with rfl | rfl <;> simp [places]
    simp [offLimits, List.all_eq_true.1 free _ inside, List.any_eq_false.1 kept i m]
  · rfl

theorem first_reason_to_refuse
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    (decideRequest user dirs files source target).1 = judge user dirs files source target :=
  rfl

theorem refusal_removes_nothing
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    (decideRequest user dirs files source target).1 ≠ .done → (decideRequest user dirs files source target).2 = [] :=
  fun h => if_neg h

theorem removes_source_and_overwritten
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    (decideRequest user dirs files source target).1 = .done → ∀ i < files.length,
      (i ∈ (decideRequest user dirs files source target).2 ↔ i = source ∨ target = some (nth files i).place) := by
  intro (h : judge user dirs files source target = .done) i lt
  simp [decideRequest, h, affected, lt]

theorem positions_ascend
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    (decideRequest user dirs files source target).2.Sublist (List.range files.length) := by
  simp only [decideRequest]
  split
  · exact List.filter_sublist
  · exact List.nil_sublist _

/-! ## Postcondition and correctness -/

structure Post (run : User → List Directory → List File → Nat → Option Place → Verdict × List Nat) : Prop where
  removes_only_what_it_could_unlink : ∀ (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target
      : Option Place),
    (run user dirs files source target).2.any (fun i => offLimits user dirs (nth files i)) = false
  first_reason_to_refuse : ∀ (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option
      Place),
    (run user dirs files source target).1 = judge user dirs files source target
  refusal_removes_nothing : ∀ (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option
      Place),
    (run user dirs files source target).1 ≠ .done → (run user dirs files source target).2 = []
  removes_source_and_overwritten : ∀ (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target :
      Option Place),
    (run user dirs files source target).1 = .done → ∀ i < files.length,
      (i ∈ (run user dirs files source target).2 ↔ i = source ∨ target = some (nth files i).place)
  positions_ascend : ∀ (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place),
    (run user dirs files source target).2.Sublist (List.range files.length)

theorem correct : Post decideRequest :=
  ⟨removes_only_what_it_could_unlink, first_reason_to_refuse, refusal_removes_nothing, removes_source_and_overwritten,
    positions_ascend⟩

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

theorem unique (run : User → List Directory → List File → Nat → Option Place → Verdict × List Nat) (h : Post run) :
    ∀ user dirs files source target, Pre user dirs files source target →
      run user dirs files source target = decideRequest user dirs files source target := by
  intro u ds fs s t _
  have verdict : (run u ds fs s t).1 = (decideRequest u ds fs s t).1 := h.first_reason_to_refuse ..
  refine Prod.ext verdict ?_
  by_cases done : (decideRequest u ds fs s t).1 = .done
  · have p := h.positions_ascend u ds fs s t
    have q := positions_ascend u ds fs s t
    have same (i) (m : i ∈ List.range fs.length) :=
      (h.removes_source_and_overwritten u ds fs s t (verdict.trans done) i (List.mem_range.1 m)).trans
        (removes_source_and_overwritten u ds fs s t done i (List.mem_range.1 m)).symm
    exact sorted_ext (fun _ _ => Nat.lt_asymm) (List.pairwise_lt_range.sublist p) (List.pairwise_lt_range.sublist q)
      fun i => ⟨fun m => (same i (p.subset m)).1 m, fun m => (same i (q.subset m)).2 m⟩
  · rw [h.refusal_removes_nothing u ds fs s t (verdict ▸ done), refusal_removes_nothing u ds fs s t done]

/-! ## Imperative version -/

def decideRequestImp (user : User) (directories : List Directory) (files : List File) (source : Nat)
    (target : Option Place) : Verdict × List Nat := Id.run do
  let verdict := judge user directories files source target
  if verdict = .done then return (verdict, affected files source target)
  return (verdict, [])

#guard decideRequestImp ⟨0, []⟩ [] [] 0 none = (.notFound, [])

theorem imp_eq
    (user : User) (dirs : List Directory) (files : List File) (source : Nat) (target : Option Place) :
    decideRequestImp user dirs files source target = decideRequest user dirs files source target := by
  simp only [decideRequestImp, decideRequest]
  split <;> rfl

end StickyDirectories
