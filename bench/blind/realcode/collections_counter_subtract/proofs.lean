-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its `sorry`.
`f` is an unknown function: all that is known of it is `h`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
noncomputable section
namespace Round2
open Subtract

namespace Gold

abbrev Tally := List (List Char × Int)

def only_positive_counts (g : Tally → Tally → Tally) : Prop :=
  ∀ (stock used : Tally) (entry : List Char × Int),
    (List.map Prod.fst stock).Nodup ∧ (List.map Prod.fst used).Nodup → entry ∈ g stock used → 0 < entry.snd

def countOf (tally : Tally) (key : List Char) : Int := (tally.lookup key).getD 0

def counts_are_differences (g : Tally → Tally → Tally) : Prop :=
  ∀ (stock used : Tally) (entry : List Char × Int),
    (List.map Prod.fst stock).Nodup ∧ (List.map Prod.fst used).Nodup →
      entry ∈ g stock used → entry.snd = countOf stock entry.fst - countOf used entry.fst

def keys (tally : Tally) : List (List Char) := tally.map (·.1)

def every_surplus_listed (g : Tally → Tally → Tally) : Prop :=
  ∀ (stock used : Tally) (key : List Char),
    key ∈ keys stock ++ keys used →
      countOf used key < countOf stock key →
        (List.map Prod.fst stock).Nodup ∧ (List.map Prod.fst used).Nodup → key ∈ keys (g stock used)

def no_key_twice (g : Tally → Tally → Tally) : Prop :=
  ∀ (stock used : Tally) (key : List Char),
    (List.map Prod.fst stock).Nodup ∧ (List.map Prod.fst used).Nodup →
      key ∈ keys (g stock used) →
        List.count key (keys (g stock used)) ≤ List.count key (keys stock ++ keys used).eraseDups

end Gold

/-- Your proved theorems, with an unknown function in place of your definition. -/
structure Stated (f : Counter → Counter → Counter) : Prop where
  keys_distinct : ∀ (stock used : Counter), DistinctKeys (f stock used)
  mem_subtract : ∀ (stock used : Counter) (k : String) (v : Int),
      (k, v) ∈ f stock used ↔ v = countOf stock k - countOf used k ∧ 0 < v
  correct : ∀ (stock used : Counter), Pre stock used → Post stock used (f stock used)
  unique : ∀ (stock used r : Counter), Pre stock used → Post stock used r → List.Perm r (f stock used)

/-- The two give the same Python values: order in a set or a dict, and the kind of an error, do not matter. -/
def Agree (g : Gold.Tally → Gold.Tally → Gold.Tally)
    (g' : Gold.Tally → Gold.Tally → Gold.Tally) : Prop :=
  ∀ (stock used : Gold.Tally),
    (List.map Prod.fst stock).Nodup ∧ (List.map Prod.fst used).Nodup →
      List.Perm (g stock used) (g' stock used)

/-- Your function, seen in the types that the goals use. -/
def adapt (f : Counter → Counter → Counter) (stock : Gold.Tally) (used : Gold.Tally) : List (List Char × Int) :=
  List.map (fun (x : String × Int) => (x.fst.toList, x.snd))
    (f (List.map (fun (x : List Char × Int) => (String.ofList x.fst, x.snd)) stock)
      (List.map (fun (x : List Char × Int) => (String.ofList x.fst, x.snd)) used))

theorem countOf_conv (l : Gold.Tally) (k : String) :
    countOf (l.map fun x => (String.ofList x.fst, x.snd)) k = Gold.countOf l k.toList := by
  unfold Subtract.countOf Gold.countOf
  congr 1
  induction l with
  | nil => rfl
  | cons a l ih =>
    obtain ⟨a, v⟩ := a
    have e : (k == String.ofList a) = (k.toList == a) := by
      rw [Bool.eq_iff_iff, beq_iff_eq, beq_iff_eq, ← String.toList_inj, String.toList_ofList]
    simp only [List.map_cons, List.lookup_cons, e, ih]

theorem count_le_of_mem {α} [BEq α] [LawfulBEq α] {a b : List α} {x : α} (once : a.Nodup) (h : x ∈ b) :
    a.count x ≤ b.count x :=
  Nat.le_trans (List.nodup_iff_count.1 once x) (List.count_pos_iff.2 h)

theorem only_positive_counts (f : Counter → Counter → Counter) (h : Stated f) :
    ∃ (g : Gold.Tally → Gold.Tally → List (List Char × Int)), Agree g (adapt f) ∧ Gold.only_positive_counts g := by
  refine ⟨adapt f, fun _ _ _ => List.Perm.refl _, fun stock used entry _ he => ?_⟩
  obtain ⟨⟨k, v⟩, hm, rfl⟩ := List.mem_map.1 he
  exact ((h.mem_subtract _ _ k v).1 hm).2

theorem counts_are_differences (f : Counter → Counter → Counter) (h : Stated f) :
    ∃ (g : Gold.Tally → Gold.Tally → List (List Char × Int)),
      Agree g (adapt f) ∧ Gold.counts_are_differences g := by
  refine ⟨adapt f, fun _ _ _ => List.Perm.refl _, fun stock used entry _ he => ?_⟩
  obtain ⟨⟨k, v⟩, hm, rfl⟩ := List.mem_map.1 he
  have e := ((h.mem_subtract _ _ k v).1 hm).1
  rw [countOf_conv, countOf_conv] at e
  exact e

theorem every_surplus_listed (f : Counter → Counter → Counter) (h : Stated f) :
    ∃ (g : Gold.Tally → Gold.Tally → List (List Char × Int)), Agree g (adapt f) ∧ Gold.every_surplus_listed g := by
  refine ⟨adapt f, fun _ _ _ => List.Perm.refl _, fun stock used key _ hlt _ => ?_⟩
  refine List.mem_map.2 ⟨(key, Gold.countOf stock key - Gold.countOf used key), ?_, rfl⟩
  refine List.mem_map.2
    ⟨(String.ofList key, Gold.countOf stock key - Gold.countOf used key), ?_, by simp⟩
  rw [h.mem_subtract, countOf_conv, countOf_conv, String.toList_ofList]
  exact ⟨rfl, by omega⟩

theorem no_key_twice (f : Counter → Counter → Counter) (h : Stated f) :
    ∃ (g : Gold.Tally → Gold.Tally → List (List Char × Int)), Agree g (adapt f) ∧ Gold.no_key_twice g := by
  refine ⟨adapt f, fun _ _ _ => List.Perm.refl _, fun stock used key _ hk => count_le_of_mem ?_ ?_⟩
  · have once := h.keys_distinct (stock.map fun x => (String.ofList x.fst, x.snd)) (used.map fun x => (String.ofList x.fst, x.snd))
    simpa [Gold.keys, adapt, DistinctKeys, List.Nodup, List.pairwise_map, String.toList_inj] using once
  · obtain ⟨_, listed, rfl⟩ := List.mem_map.1 hk
    obtain ⟨⟨k, v⟩, hm, rfl⟩ := List.mem_map.1 listed
    have e := (h.mem_subtract _ _ k v).1 hm
    rw [countOf_conv, countOf_conv] at e
    have zero (l : Gold.Tally) (absent : k.toList ∉ Gold.keys l) : Gold.countOf l k.toList = 0 := by
      rw [Gold.countOf, List.lookup_eq_none_iff.2 fun p m => bne_iff_ne.2 fun e => absent (List.mem_map.2 ⟨p, m, e.symm⟩)]
      rfl
    have := zero stock
    have := zero used
    rw [List.mem_eraseDups, List.mem_append]
    grind

end Round2
end
