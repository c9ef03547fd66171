namespace MaxStack

structure Effect where
  pops : Int
  pushes : Int

def maxStack : List Effect → Int → Int → Option Int
  | [], entry, results => if entry = results then some entry else none
  | e :: rest, entry, results =>
    if entry < e.pops then none
    else (maxStack rest (entry - e.pops + e.pushes) results).map (max entry)

#guard maxStack [] 2 2 == some 2
#guard maxStack [⟨0, 1⟩, ⟨2, 2⟩] 0 1 == none
#guard maxStack [⟨1, 2⟩, ⟨0, 2⟩, ⟨3, 0⟩] 1 1 == some 4

def Pre (code : List Effect) (entry results : Int) : Prop :=
  0 ≤ entry ∧ 0 ≤ results ∧ ∀ e ∈ code, 0 ≤ e.pops ∧ 0 ≤ e.pushes

/-- The depth after the first `i` instructions. -/
def depth (code : List Effect) (entry : Int) (i : Nat) : Int :=
  (code.take i).foldl (fun d e => d - e.pops + e.pushes) entry

/-- No instruction lacks operands, and the code ends with `results` values. -/
def Valid (code : List Effect) (entry results : Int) : Prop :=
  (∀ i e, code[i]? = some e → e.pops ≤ depth code entry i) ∧ depth code entry code.length = results

/-- `m` is the greatest depth reached. -/
def IsPeak (code : List Effect) (entry m : Int) : Prop :=
  (∀ i, depth code entry i ≤ m) ∧ ∃ i, depth code entry i = m

theorem accepted_valid (code : List Effect) (n r m : Int) (h : maxStack code n r = some m) :
    Valid code n r := by
  induction code generalizing n m with
  | nil => simp [maxStack] at h; simp [Valid, depth, h.1]
  | cons e rest ih =>
    rw [maxStack] at h
    split at h
    · cases h
    · obtain ⟨k, hk, _⟩ := Option.map_eq_some_iff.mp h
      have ⟨a, b⟩ := ih _ _ hk
      refine ⟨fun i x hx => ?_, b⟩
      cases i with
      | zero => cases hx; show _ ≤ n; omega
      | succ i => exact a i x hx

theorem accepted_peak (code : List Effect) (n r m : Int) (h : maxStack code n r = some m) :
    IsPeak code n m := by
  induction code generalizing n m with
  | nil => simp [maxStack] at h; simp [IsPeak, depth, h.2]
  | cons e rest ih =>
    rw [maxStack] at h
    split at h
    · cases h
    · obtain ⟨k, hk, hm⟩ := Option.map_eq_some_iff.mp h
      obtain ⟨a, j, b⟩ := ih _ _ hk
      constructor
      · intro i
        cases i with
        | zero => show n ≤ m; omega
        | succ i => exact Int.le_trans (a i) (by omega)
      · by_cases c : k ≤ n
        · exact ⟨0, by show n = m; omega⟩
        · exact ⟨j + 1, Eq.trans b (by omega)⟩

def Post (code : List Effect) (n r : Int) (out : Option Int) : Prop :=
  ∀ m, out = some m → Valid code n r ∧ IsPeak code n m

theorem correct (code : List Effect) (n r : Int) (_ : Pre code n r) :
    Post code n r (maxStack code n r) :=
  fun m h => ⟨accepted_valid code n r m h, accepted_peak code n r m h⟩

end MaxStack
