-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UploadExtensions

/-! ## Implementation -/

inductive Content | image | text | archive | unknown
  deriving DecidableEq

inductive Verdict | badName | script | wrongType | inline | download
  deriving DecidableEq

def lastSegment : List Char → List Char
  | [] => []
  | c :: rest => if '/' ∈ c :: rest then lastSegment rest else c :: rest

def devices : List (List Char) := [['a', 'u', 'x'], ['c', 'o', 'n'], ['n', 'u', 'l']]

def wellFormed (name : List Char) : Bool :=
  !devices.contains (name.takeWhile (· != '.')) &&
  0 < name.length && name.length ≤ 16 && name.head? != some '.' && name.all fun c => c.isAlphanum || c ∈ ['.', '-', '_']

def scripts : List (List Char) := [['p', 'l'], ['p', 'y'], ['s', 'h']]

/-- Somewhere a script's extension follows a dot, and is followed by a dot or the end. -/
def runs (name : List Char) : Bool :=
  (List.range name.length).any fun i => scripts.any fun e => ('.' :: e ++ ['.']).isPrefixOf (name.drop i ++ ['.'])

def Content.extensions : Content → List (List Char)
  | .image => [['p', 'n', 'g']]
  | .text => [['m', 'd'], ['c']]
  | .archive => [['g', 'z']]
  | .unknown => []

def standsFor (name : List Char) (content : Content) : Bool :=
  if '.' ∈ name then content.extensions.any fun e => ('.' :: e).isSuffixOf name else content = .text

def judge (name : List Char) (content : Content) : Verdict :=
  if wellFormed name = false then .badName
  else if runs name = true then .script
  else if standsFor name content = false then .wrongType
  else if content = .image then .inline else .download

def placeUpload (path : List Char) (content : Content) : List Char × Verdict :=
  let name := lastSegment (path.map Char.toLower)
  (name, judge name content)

/-! ## Tests -/

#guard placeUpload "a/Cat.PNG".toList .image = ("cat.png".toList, .inline)
#guard placeUpload "a.png.py".toList .image = ("a.png.py".toList, .script)

/-! ## Precondition -/

def Pre (path : List Char) (_content : Content) : Prop := ∀ c ∈ path, c.toNat < 128

/-! ## Properties -/

def Verdict.accepts (v : Verdict) : Bool := v = .inline ∨ v = .download

private theorem segment_spec (text : List Char) : '/' ∉ lastSegment text ∧ '/' :: lastSegment text <:+ '/' :: text := by
  induction text with
  | nil => simp [lastSegment]
  | cons c rest ih =>
    rw [lastSegment]
    split
    · next slash =>
      refine ⟨ih.1, List.IsSuffix.trans ?_ (List.suffix_cons ..)⟩
      rcases List.suffix_cons_iff.1 ih.2 with e | h
      · have same := (List.cons.inj e).2
        rw [same] at ih ⊢
        cases (List.mem_cons.1 slash).resolve_right ih.1
        exact List.suffix_refl _
      · exact h.trans (List.suffix_cons ..)
    · next plain => exact ⟨plain, List.suffix_refl _⟩

theorem accepted_never_runs (path : List Char) (content : Content) :
    (placeUpload path content).2.accepts = true → runs (placeUpload path content).1 = false := by
  simp only [placeUpload]
  grind [judge, Verdict.accepts]

theorem name_has_no_slash (path : List Char) (content : Content) : '/' ∉ (placeUpload path content).1 :=
  (segment_spec _).1

theorem name_ends_the_path (path : List Char) (content : Content) :
    ('/' :: (placeUpload path content).1).isSuffixOf ('/' :: path.map Char.toLower) = true :=
  List.isSuffixOf_iff_suffix.2 (segment_spec _).2

theorem bad_name_iff (path : List Char) (content : Content) :
    (placeUpload path content).2 = .badName ↔ wellFormed (placeUpload path content).1 = false := by
  simp only [placeUpload]
  grind [judge]

theorem script_iff (path : List Char) (content : Content) : (placeUpload path content).2 = .script ↔
    wellFormed (placeUpload path content).1 = true ∧ runs (placeUpload path content).1 = true := by
  simp only [placeUpload]
  grind [judge]

theorem wrong_type_iff (path : List Char) (content : Content) : (placeUpload path content).2 = .wrongType ↔
    wellFormed (placeUpload path content).1 = true ∧ runs (placeUpload path content).1 = false ∧
      standsFor (placeUpload path content).1 content = false := by
  simp only [placeUpload]
  grind [judge]

theorem only_images_inline (path : List Char) (content : Content) :
    (placeUpload path content).2.accepts = true → ((placeUpload path content).2 = .inline ↔ content = .image) := by
  simp only [placeUpload]
  grind [judge, Verdict.accepts]

/-! ## Postcondition and correctness -/

structure Post (path : List Char) (content : Content) (result : List Char × Verdict) : Prop where
  accepted_never_runs : result.2.accepts = true → runs result.1 = false
  name_has_no_slash : '/' ∉ result.1
  name_ends_the_path : ('/' :: result.1).isSuffixOf ('/' :: path.map Char.toLower) = true
  bad_name_iff : result.2 = .badName ↔ wellFormed result.1 = false
  script_iff : result.2 = .script ↔ wellFormed result.1 = true ∧ runs result.1 = true
  wrong_type_iff : result.2 = .wrongType ↔
    wellFormed result.1 = true ∧ runs result.1 = false ∧ standsFor result.1 content = false
  only_images_inline : result.2.accepts = true → (result.2 = .inline ↔ content = .image)

theorem correct (path : List Char) (content : Content) (_ : Pre path content) :
    Post path content (placeUpload path content) :=
  ⟨accepted_never_runs path content, name_has_no_slash path content, name_ends_the_path path content,
    bad_name_iff path content, script_iff path content, wrong_type_iff path content, only_images_inline path content⟩

theorem unique (path : List Char) (content : Content) (result : List Char × Verdict) (valid : Pre path content)
    (h : Post path content result) : result = placeUpload path content := by
  have k := correct path content valid
  generalize placeUpload path content = other at k
  have same {a b : List Char} (plain : '/' ∉ b) (s : '/' :: a <:+ '/' :: b) : a = b :=
    (List.suffix_cons_iff.1 s).elim (fun e => (List.cons.inj e).2) fun s => (plain (s.subset (.head _))).elim
  have name : result.1 = other.1 :=
    (List.suffix_or_suffix_of_suffix (List.isSuffixOf_iff_suffix.1 h.name_ends_the_path)
      (List.isSuffixOf_iff_suffix.1 k.name_ends_the_path)).elim (same k.name_has_no_slash)
      fun s => (same h.name_has_no_slash s).symm
  have a : result.2 = .badName ↔ other.2 = .badName := by rw [h.bad_name_iff, k.bad_name_iff, name]
  have b : result.2 = .script ↔ other.2 = .script := by rw [h.script_iff, k.script_iff, name]
  have c : result.2 = .wrongType ↔ other.2 = .wrongType := by rw [h.wrong_type_iff, k.wrong_type_iff, name]
  have d := fun p q => (h.only_images_inline p).trans (k.only_images_inline q).symm
  refine Prod.ext name ?_
  revert a b c d
  cases result.2 <;> cases other.2 <;> simp [Verdict.accepts]

/-! ## Imperative version -/

def placeUploadImp (path : List Char) (content : Content) : List Char × Verdict := Id.run do
  let name := lastSegment (path.map Char.toLower)
  if wellFormed name = false then return (name, .badName)
  if runs name = true then return (name, .script)
  if standsFor name content = false then return (name, .wrongType)
  return (name, if content = .image then .inline else .download)

#guard placeUploadImp "a.c".toList .text = ("a.c".toList, .download)

theorem imp_eq (path : List Char) (content : Content) : placeUploadImp path content = placeUpload path content := by
  simp only [placeUploadImp, placeUpload, judge]
  repeat' split
  all_goals rfl

end UploadExtensions
