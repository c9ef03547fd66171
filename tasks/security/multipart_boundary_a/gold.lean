-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace MultipartBoundary

/-! ## Implementation -/

abbrev Line := List Char

structure File where
  name : Line
  lines : List Line
  deriving DecidableEq

structure Transfer where
  boundary : Line
  message : List Line
  received : List File
  deriving DecidableEq

def padded (stem : Line) (n : Nat) : Line := stem ++ List.replicate n '='

def clashes (files : List File) (boundary : Line) : Bool :=
  files.any fun f => (f.name :: f.lines).any (boundary.isPrefixOf ·)

def write (files : List File) (boundary : Line) : List Line :=
  files.flatMap (fun f => boundary :: f.name :: f.lines) ++ [boundary ++ ['-', '-']]

def asFiles : List Line → List File
  | [] => []
  | name :: lines => [⟨name, lines⟩]

/-- The lines before the first boundary, and the files after it. -/
def read (boundary : Line) : List Line → List Line × List File
  | [] => ([], [])
  | line :: rest =>
    if line = boundary ++ ['-', '-'] then ([], []) else
    let later := read boundary rest
    if boundary.isPrefixOf line then ([], asFiles later.1 ++ later.2) else (line :: later.1, later.2)

def transfer (files : List File) (boundary : Line) : Transfer :=
  ⟨boundary, write files boundary, (read boundary (write files boundary)).2⟩

def sendFiles (files : List File) (stem : Line) : Option Transfer :=
  ((List.range 3).find? fun n => !clashes files (padded stem n)).map fun n => transfer files (padded stem n)

/-! ## Tests -/

#guard sendFiles [⟨['x'], [['b']]⟩] ['b'] =
  some ⟨['b', '='], [['b', '='], ['x'], ['b'], ['b', '=', '-', '-']], [⟨['x'], [['b']]⟩]⟩
#guard sendFiles [⟨['x'], [['b', '=', '=']]⟩] ['b'] = none

/-! ## Precondition -/

def Pre (_files : List File) (_stem : Line) : Prop := True

/-! ## Properties -/

private theorem chosen {p : Nat → Bool} {f : Nat → Transfer} {t}
    (h : t ∈ ((List.range 3).find? fun n => !p n).map f) :
    ∃ n < 3, t = f n ∧ p n = false ∧ ∀ k < n, p k = true := by
  obtain ⟨n, e, rfl⟩ := Option.map_eq_some_iff.1 h
  have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
  exact ⟨n, List.mem_range.1 b, rfl, by simpa using a, by simpa using c⟩

private theorem read_plain (b : Line) (lines rest : List Line) (h : lines.any (b.isPrefixOf ·) = false) :
    read b (lines ++ rest) = (lines ++ (read b rest).1, (read b rest).2) := by
  induction lines with
  | nil => rfl
  | cons line lines ih =>
    rw [List.any_cons, Bool.or_eq_false_iff] at h
    have stays : line ≠ b ++ ['-', '-'] := fun e => by
      have := List.isPrefixOf_iff_prefix.2 (List.prefix_append b ['-', '-'])
      rw [← e, h.1] at this
      cases this
    simp [read, stays, h.1, ih h.2]

private theorem read_write (b : Line) (files : List File) (h : clashes files b = false) :
    read b (write files b) = ([], files) := by
  induction files with
  | nil => simp [write, read]
  | cons f files ih =>
    rw [clashes, List.any_cons, Bool.or_eq_false_iff] at h
    have e : write (f :: files) b = b :: ((f.name :: f.lines) ++ write files b) := by simp [write]
    rw [e, read, read_plain _ _ _ h.1, ih h.2]
    simp [asFiles]

theorem files_arrive (files : List File) (stem : Line) : ∀ t ∈ sendFiles files stem, t.received = files := by
  intro t m
  obtain ⟨n, _, rfl, free, _⟩ := chosen m
  exact congrArg Prod.snd (read_write _ _ free)

theorem refused_iff_all_clash (files : List File) (stem : Line) :
    sendFiles files stem = none ↔ ∀ n < 3, clashes files (padded stem n) = true := by
  simp [sendFiles]

theorem boundary_is_free (files : List File) (stem : Line) :
    ∀ t ∈ sendFiles files stem, clashes files t.boundary = false := by
  intro t m
  obtain ⟨n, _, rfl, free, _⟩ := chosen m
  exact free

theorem boundary_is_shortest (files : List File) (stem : Line) :
    ∀ t ∈ sendFiles files stem, ∃ n < 3, t.boundary = padded stem n ∧ ∀ k < n, clashes files (padded stem k) = true := by
  intro t m
  obtain ⟨n, small, rfl, _, least⟩ := chosen m
  exact ⟨n, small, rfl, least⟩

theorem message_layout (files : List File) (stem : Line) :
    ∀ t ∈ sendFiles files stem, t.message = write files t.boundary := by
  intro t m
  obtain ⟨n, _, rfl, _⟩ := chosen m
  rfl

/-! ## Postcondition and correctness -/

structure Post (files : List File) (stem : Line) (result : Option Transfer) : Prop where
  files_arrive : ∀ t ∈ result, t.received = files
  refused_iff_all_clash : result = none ↔ ∀ n < 3, clashes files (padded stem n) = true
  boundary_is_free : ∀ t ∈ result, clashes files t.boundary = false
  boundary_is_shortest :
    ∀ t ∈ result, ∃ n < 3, t.boundary = padded stem n ∧ ∀ k < n, clashes files (padded stem k) = true
  message_layout : ∀ t ∈ result, t.message = write files t.boundary

theorem correct (files : List File) (stem : Line) (_ : Pre files stem) : Post files stem (sendFiles files stem) :=
  ⟨files_arrive files stem, refused_iff_all_clash files stem, boundary_is_free files stem,
    boundary_is_shortest files stem, message_layout files stem⟩

theorem unique (files : List File) (stem : Line) (result : Option Transfer) (valid : Pre files stem)
    (h : Post files stem result) : result = sendFiles files stem := by
  have k := correct files stem valid
  generalize sendFiles files stem = other at k
  have refused := h.refused_iff_all_clash.trans k.refused_iff_all_clash.symm
  rcases result with _ | s
  · exact (refused.1 rfl).symm
  rcases other with _ | t
  · exact refused.2 rfl
  have ⟨n, _, sn, below⟩ := h.boundary_is_shortest s rfl
  have ⟨m, _, tm, under⟩ := k.boundary_is_shortest t rfl
  have a : ¬ n < m := fun lt => by simpa [sn, under n lt] using h.boundary_is_free s rfl
  have b : ¬ m < n := fun lt => by simpa [tm, below m lt] using k.boundary_is_free t rfl
  have same : s.boundary = t.boundary := by rw [sn, tm, show n = m by omega]
  show some (Transfer.mk s.boundary s.message s.received) = some ⟨t.boundary, t.message, t.received⟩
  rw [h.files_arrive s rfl, k.files_arrive t rfl, h.message_layout s rfl, k.message_layout t rfl, same]

/-! ## Imperative version -/

def sendFilesImp (files : List File) (stem : Line) : Option Transfer := Id.run do
  for n in [0, 1, 2] do
    if !clashes files (padded stem n) then return some (transfer files (padded stem n))
  return none

#guard sendFilesImp [] ['b'] = some ⟨['b'], [['b', '-', '-']], []⟩

theorem imp_eq (files : List File) (stem : Line) : sendFilesImp files stem = sendFiles files stem := by
  cases a : clashes files (padded stem 0) <;> cases b : clashes files (padded stem 1) <;>
    cases c : clashes files (padded stem 2) <;>
    simp [sendFilesImp, sendFiles, show List.range 3 = [0, 1, 2] from rfl, a, b, c]

end MultipartBoundary
