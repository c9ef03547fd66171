namespace Release

structure Record where
  postcode : Nat
  age : Nat
  diagnosis : Int
  deriving Repr, DecidableEq

def coarsen (p : Record) : Record :=
  { p with postcode := p.postcode / 100 * 100, age := min (p.age / 10 * 10) 90 }

def groupSize (rows : List Record) (r : Record) : Nat :=
  rows.countP fun q => q.postcode == r.postcode && q.age == r.age

def release (k : Nat) (patients : List Record) : List Record :=
  let rows := patients.map coarsen
  rows.filter fun r => k ≤ groupSize rows r

#guard release 1 [⟨2139, 47, 1⟩] = [⟨2100, 40, 1⟩]
#guard release 2 [⟨2139, 47, 1⟩, ⟨2139, 50, 2⟩, ⟨2101, 40, 3⟩] = [⟨2100, 40, 1⟩, ⟨2100, 40, 3⟩]
#guard release 2 [] = []

def KAnonymous (k : Nat) (rows : List Record) : Prop := ∀ r ∈ rows, k ≤ groupSize rows r

theorem release_anonymous (k : Nat) (patients : List Record) (hk : 1 ≤ k) :
    KAnonymous k (release k patients) := by
  sorry

theorem release_sublist (k : Nat) (patients : List Record) :
    (release k patients).Sublist (patients.map coarsen) := List.filter_sublist

theorem release_one (patients : List Record) : release 1 patients = patients.map coarsen := by
  sorry

theorem coarsen_age_le (p : Record) : (coarsen p).age ≤ 90 := Nat.min_le_right _ _

end Release
