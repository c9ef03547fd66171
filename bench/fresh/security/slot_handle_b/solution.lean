namespace Resolve

def lastGeneration : Nat := 3

/-- The effect of one reuse on the object and generation held in slot `handle`. -/
def reuse (handle : Nat) (cell : Int × Nat) (r : Nat × Int) : Int × Nat :=
  if r.1 = handle then (r.2, min (cell.2 + 1) lastGeneration) else cell

def resolve (objects : Array Int) (reuses : List (Nat × Int)) (handle : Nat) : Option Int :=
  let cell := reuses.foldl (reuse handle) (objects[handle]!, 0)
  if cell.2 = 0 then some cell.1 else none

#guard resolve #[10, 20] [(0, 11)] 1 == some 20
#guard resolve #[10] [(0, 11), (0, 12), (0, 13)] 0 == none
#guard resolve #[10] [(5, 11)] 0 == some 10

def Pre (objects : Array Int) (_reuses : List (Nat × Int)) (handle : Nat) : Prop :=
  handle < objects.size

/-- How often the slot was freed. -/
def frees (reuses : List (Nat × Int)) (slot : Nat) : Nat := reuses.countP (·.1 = slot)

theorem fold_untouched (rs : List (Nat × Int)) (h : Nat) (c : Int × Nat) (hf : frees rs h = 0) :
    rs.foldl (reuse h) c = c := by
  induction rs with
  | nil => rfl
  | cons r rs ih => grind [frees, reuse]

theorem fold_generation (rs : List (Nat × Int)) (h : Nat) (c : Int × Nat)
    (hf : c.2 + frees rs h ≤ 3) : (rs.foldl (reuse h) c).2 = c.2 + frees rs h := by
  induction rs generalizing c with
  | nil => rfl
  | cons r rs ih =>
    have e : frees (r :: rs) h = frees rs h + if r.1 = h then 1 else 0 := by
      simp [frees, List.countP_cons]
    have g : (reuse h c r).2 + frees rs h = c.2 + frees (r :: rs) h := by
      grind [reuse, lastGeneration]
    rw [List.foldl_cons, ih _ (by omega), g]

/-- Until its object is freed, a handle resolves to it. -/
theorem live (os : Array Int) (rs : List (Nat × Int)) (h : Nat) (hf : frees rs h = 0) :
    resolve os rs h = some os[h]! := by
  simp [resolve, fold_untouched rs h _ hf]

/-- In each later generation the handle is stale. -/
theorem stale (os : Array Int) (rs : List (Nat × Int)) (h : Nat) (h1 : 0 < frees rs h)
    (h2 : frees rs h ≤ lastGeneration) : resolve os rs h = none := by
  have := fold_generation rs h (os[h]!, 0) (by simpa [lastGeneration] using h2)
  exact if_neg (by omega)

def Post (os : Array Int) (rs : List (Nat × Int)) (h : Nat) (r : Option Int) : Prop :=
  (frees rs h = 0 → r = some os[h]!) ∧ (0 < frees rs h → frees rs h ≤ lastGeneration → r = none)

theorem correct (os : Array Int) (rs : List (Nat × Int)) (h : Nat) (_ : Pre os rs h) :
    Post os rs h (resolve os rs h) := ⟨live os rs h, stale os rs h⟩

end Resolve
