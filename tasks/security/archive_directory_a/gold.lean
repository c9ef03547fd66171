-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ArchiveDirectory

/-! ## Implementation -/

inductive Status | ok | truncated | mismatch | overlap
  deriving DecidableEq

structure Entry where
  name : Int
  offset : Nat
  size : Nat
  deriving Inhabited

structure Extraction where
  status : Status
  contents : List (List UInt8)
  slack : Int
  deriving DecidableEq

def Entry.stop (e : Entry) : Nat := e.offset + 2 + e.size

def Entry.apart (a b : Entry) : Bool := a.stop ≤ b.offset ∨ b.stop ≤ a.offset

def Entry.inside (e : Entry) (archive : List UInt8) : Bool := e.stop ≤ archive.length

def Entry.agrees (e : Entry) (archive : List UInt8) : Bool :=
  archive[e.offset]!.toNat = e.name ∧ archive[e.offset + 1]!.toNat = e.size

def neighboursApart : List Entry → Bool
  | a :: b :: rest => a.apart b && neighboursApart (b :: rest)
  | _ => true

def screen (archive : List UInt8) (directory : List Entry) : Status :=
  if !directory.all (·.inside archive) then .truncated
  else if !directory.all (·.agrees archive) then .mismatch
  else if neighboursApart directory then .ok
  else .overlap

def extract (archive : List UInt8) (directory : List Entry) : Extraction :=
  if screen archive directory = .ok then
    ⟨.ok, directory.map fun e => (archive.drop (e.offset + 2)).take e.size,
      archive.length - ((directory.map (2 + ·.size)).sum : Nat)⟩
  else ⟨screen archive directory, [], 0⟩

/-! ## Tests -/

#guard extract [1, 1, 7, 0, 2, 0] [⟨2, 4, 0⟩, ⟨1, 0, 1⟩] = ⟨.ok, [[], [7]], 1⟩
#guard extract [1, 2, 2, 0] [⟨1, 0, 2⟩, ⟨2, 2, 0⟩] = ⟨.overlap, [], 0⟩
#guard extract [1, 2, 2, 0] [⟨1, 0, 1⟩] = ⟨.mismatch, [], 0⟩

/-! ## Precondition -/

def Pre (archive : List UInt8) (directory : List Entry) : Prop := archive.length ≤ 32 ∧ directory.length ≤ 16

/-! ## Properties -/

/-- How many entries byte `i` belongs to. -/
def owners (directory : List Entry) (i : Nat) : Nat := directory.countP fun e => e.offset ≤ i ∧ i < e.stop

private theorem neighbours_iff (es : List Entry) :
    neighboursApart es ↔ ∀ k < es.length - 1, es[k]!.apart es[k + 1]! := by
  induction es with
  | nil => simp [neighboursApart]
  | cons a es ih =>
    cases es with
    | nil => simp [neighboursApart]
    | cons b rest =>
      rw [neighboursApart, Bool.and_eq_true, ih]
      simp only [List.length_cons, Nat.add_sub_cancel, Nat.forall_lt_succ_left, List.getElem!_cons_zero,
        List.getElem!_cons_succ]

private theorem screen_ok {archive directory} : screen archive directory = .ok ↔
    directory.all (·.inside archive) ∧ directory.all (·.agrees archive) ∧
      ∀ k < directory.length - 1, directory[k]!.apart directory[k + 1]! := by
  rw [← neighbours_iff, screen]
  cases directory.all (·.inside archive) <;> cases directory.all (·.agrees archive) <;> simp

private theorem status_eq (s : Status) (contents slack) :
    (if s = .ok then Extraction.mk .ok contents slack else ⟨s, [], 0⟩).status = s := by
  cases s <;> rfl

/-- One entry lies inside another, and a third is listed between them. -/
theorem insecure : ∃ (archive : List UInt8) (directory : List Entry), Pre archive directory ∧
    ¬ ((extract archive directory).status = .ok → ∀ i < archive.length, owners directory i ≤ 1) :=
  ⟨[1, 2, 2, 0, 3, 0], [⟨1, 0, 2⟩, ⟨3, 4, 0⟩, ⟨2, 2, 0⟩], by simp [Pre], by decide⟩

theorem truncated_iff (archive : List UInt8) (directory : List Entry) :
    (extract archive directory).status = .truncated ↔ directory.all (·.inside archive) = false := by
  rw [extract, status_eq, screen]
  cases directory.all (·.inside archive) <;> cases directory.all (·.agrees archive) <;>
    cases neighboursApart _ <;> simp

theorem mismatch_iff (archive : List UInt8) (directory : List Entry) :
    (extract archive directory).status = .mismatch ↔
      directory.all (·.inside archive) ∧ directory.all (·.agrees archive) = false := by
  rw [extract, status_eq, screen]
  cases directory.all (·.inside archive) <;> cases directory.all (·.agrees archive) <;>
    cases neighboursApart _ <;> simp

theorem ok_iff (archive : List UInt8) (directory : List Entry) :
    (extract archive directory).status = .ok ↔ directory.all (·.inside archive) ∧ directory.all (·.agrees archive) ∧
      ∀ k < directory.length - 1, directory[k]!.apart directory[k + 1]! := by
  rw [extract, status_eq, screen_ok]

theorem refusal_is_empty (archive : List UInt8) (directory : List Entry) :
    let r := extract archive directory
    r.status ≠ .ok → r = ⟨r.status, [], 0⟩ := by
  unfold extract
  split <;> simp

theorem sizes_as_listed (archive : List UInt8) (directory : List Entry) :
    let r := extract archive directory
    r.status = .ok → r.contents.map (·.length) = directory.map (·.size) := by
  simp only [extract, status_eq]
  intro ok
  rw [if_pos ok, List.map_map]
  refine List.map_congr_left fun e m => ?_
  have : e.offset + 2 + e.size ≤ archive.length := of_decide_eq_true (List.all_eq_true.1 (screen_ok.1 ok).1 e m)
  simp
  omega

theorem content_follows_header (archive : List UInt8) (directory : List Entry) :
    let r := extract archive directory
    r.status = .ok → ∀ k < directory.length, r.contents[k]! <+: archive.drop (directory[k]!.offset + 2) := by
  simp only [extract, status_eq]
  intro ok k small
  simp [ok, small, List.take_prefix]

/-- A shared byte is counted for each of its entries, so the slack may be negative. -/
theorem slack_is_the_rest (archive : List UInt8) (directory : List Entry) :
    let r := extract archive directory
    r.status = .ok → r.slack + ((directory.map (2 + ·.size)).sum : Nat) = archive.length := by
  simp only [extract, status_eq]
  intro ok
  simp only [if_pos ok]
  omega

/-! ## Postcondition and correctness -/

structure Post (archive : List UInt8) (directory : List Entry) (r : Extraction) : Prop where
  truncated_iff : r.status = .truncated ↔ directory.all (·.inside archive) = false
  mismatch_iff : r.status = .mismatch ↔ directory.all (·.inside archive) ∧ directory.all (·.agrees archive) = false
  ok_iff : r.status = .ok ↔ directory.all (·.inside archive) ∧ directory.all (·.agrees archive) ∧
    ∀ k < directory.length - 1, directory[k]!.apart directory[k + 1]!
  refusal_is_empty : r.status ≠ .ok → r = ⟨r.status, [], 0⟩
  sizes_as_listed : r.status = .ok → r.contents.map (·.length) = directory.map (·.size)
  content_follows_header :
    r.status = .ok → ∀ k < directory.length, r.contents[k]! <+: archive.drop (directory[k]!.offset + 2)
  slack_is_the_rest : r.status = .ok → r.slack + ((directory.map (2 + ·.size)).sum : Nat) = archive.length

theorem correct (archive : List UInt8) (directory : List Entry) (_ : Pre archive directory) :
    Post archive directory (extract archive directory) :=
  ⟨truncated_iff _ _, mismatch_iff _ _, ok_iff _ _, refusal_is_empty _ _, sizes_as_listed _ _,
    content_follows_header _ _, slack_is_the_rest _ _⟩

private theorem same_status {a b : Status} (ok : a = .ok ↔ b = .ok) (truncated : a = .truncated ↔ b = .truncated)
    (mismatch : a = .mismatch ↔ b = .mismatch) : a = b := by
  cases a <;> cases b <;> simp_all

private theorem same_contents {xs ys : List (List α)} {source : Nat → List α} {n} (count : xs.length = n)
    (sizes : xs.map (·.length) = ys.map (·.length)) (hx : ∀ k < n, xs[k]! <+: source k)
    (hy : ∀ k < n, ys[k]! <+: source k) : xs = ys := by
  subst count
  refine List.ext_getElem (by simpa using congrArg List.length sizes) fun k a b => ?_
  have size : xs[k].length = ys[k].length := by simpa [a, b] using congrArg (·[k]?) sizes
  have p := getElem!_pos xs k a ▸ hx k a
  have q := getElem!_pos ys k b ▸ hy k a
  exact (List.prefix_of_prefix_length_le p q (Nat.le_of_eq size)).eq_of_length size

theorem unique (archive : List UInt8) (directory : List Entry) (result : Extraction) (valid : Pre archive directory)
    (h : Post archive directory result) : result = extract archive directory := by
  have k := correct archive directory valid
  generalize extract archive directory = other at k
  have status := same_status (h.ok_iff.trans k.ok_iff.symm) (h.truncated_iff.trans k.truncated_iff.symm)
    (h.mismatch_iff.trans k.mismatch_iff.symm)
  by_cases ok : result.status = .ok
  · have ok' := status ▸ ok
    have contents := same_contents (by simpa using congrArg List.length (h.sizes_as_listed ok))
      ((h.sizes_as_listed ok).trans (k.sizes_as_listed ok').symm) (h.content_follows_header ok)
      (k.content_follows_header ok')
    have slack := (Int.add_left_inj _).1 ((h.slack_is_the_rest ok).trans (k.slack_is_the_rest ok').symm)
    cases result; cases other
    congr
  · rw [h.refusal_is_empty ok, k.refusal_is_empty (status ▸ ok), status]

/-! ## Imperative version -/

def extractImp (archive : List UInt8) (directory : List Entry) : Extraction := Id.run do
  let status := screen archive directory
  if status ≠ .ok then return ⟨status, [], 0⟩
  let mut contents : List (List UInt8) := []
  let mut used := 0
  for e in directory do
    contents := contents ++ [(archive.drop (e.offset + 2)).take e.size]
    used := used + (2 + e.size)
  return ⟨.ok, contents, archive.length - (used : Nat)⟩

#guard extractImp [1, 1, 7, 0] [⟨1, 0, 1⟩] = ⟨.ok, [[7]], 1⟩

private theorem gather (f : α → β) (g : α → Nat) (xs : List α) (ys : List β) (n : Nat) :
    xs.foldl (fun s x => (s.1 ++ [f x], s.2 + g x)) (ys, n) = (ys ++ xs.map f, n + (xs.map g).sum) := by
  induction xs generalizing ys n <;> simp [Nat.add_assoc, *]

theorem imp_eq (archive : List UInt8) (directory : List Entry) :
    extractImp archive directory = extract archive directory := by
  by_cases ok : screen archive directory = .ok <;> simp [extractImp, extract, ok, gather]

end ArchiveDirectory
