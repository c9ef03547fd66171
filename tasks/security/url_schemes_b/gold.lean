-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace UrlSchemes

/-! ## Implementation -/

abbrev Text := List Char

inductive Verdict | blocked | absolute | otherHost | samePage | «local»
  deriving DecidableEq

structure Link where
  target : Text
  scheme : Option Text
  verdict : Verdict
  deriving DecidableEq

def skipped (c : Char) : Bool := c.toNat ≤ 32

def kept (c : Char) : Bool := c.toNat ≠ 9 ∧ c.toNat ≠ 10 ∧ c.toNat ≠ 13

def clean (text : Text) : Text := (text.dropWhile skipped).filter kept

def schemeOf (text : Text) : Option Text :=
  let name := text.takeWhile fun c => c.isAlphanum || c ∈ ['+', '-', '.']
  if name.head?.any (·.isAlpha) && text[name.length]? == some ':' then some (name.map Char.toLower) else none

def namesHost (target : Text) : Bool := 2 ≤ target.length && (target.take 2).all fun c => c == '/' || c == '\\'

def judge (allowed : List Text) (target : Text) : Option Text → Verdict
  | some scheme => if scheme ∈ allowed then .absolute else .blocked
  | none => if namesHost target then .otherHost else if target.head?.all (· == '#') then .samePage else .local

def screenLink (text : Text) (allowed : List Text) : Link :=
  let scheme := schemeOf (clean text)
  ⟨clean text, scheme, judge allowed (clean text) scheme⟩

/-! ## Tests -/

#guard screenLink " FTP:x\ty".toList ["ftp".toList] = ⟨"FTP:xy".toList, some "ftp".toList, .absolute⟩
#guard screenLink "a/b:c".toList [] = ⟨"a/b:c".toList, none, .local⟩

/-! ## Precondition -/

def Pre (_text : Text) (_allowed : List Text) : Prop := True

/-! ## Properties -/

/-- The link is blocked, or a browser that is given its target reads no scheme but an allowed one. -/
def Link.harmless (link : Link) (allowed : List Text) : Bool :=
  link.verdict == .blocked || (schemeOf (clean link.target)).all (allowed.contains ·)

private theorem clean_twice (text : Text) : clean (clean text) = clean text := by
  induction text with
  | nil => rfl
  | cons c rest ih =>
    cases h : skipped c
    · have stays : kept c = true := decide_eq_true (by have := of_decide_eq_false h; omega)
      simp [clean, h, stays]
    · rwa [show clean (c :: rest) = clean rest by simp [clean, h]]

theorem browser_reads_allowed_scheme (text : Text) (allowed : List Text) :
    (screenLink text allowed).harmless allowed = true := by
  simp only [screenLink, Link.harmless, clean_twice]
  cases schemeOf (clean text) with
  | none => simp
  | some scheme => by_cases h : scheme ∈ allowed <;> simp [judge, h]

theorem target_is_cleaned (text : Text) (allowed : List Text) : (screenLink text allowed).target = clean text := rfl

theorem scheme_as_read (text : Text) (allowed : List Text) :
    (screenLink text allowed).scheme = schemeOf (clean text) := rfl

theorem verdict_by_scheme (text : Text) (allowed : List Text) : (screenLink text allowed).verdict =
    judge allowed (screenLink text allowed).target (screenLink text allowed).scheme := rfl

/-! ## Postcondition and correctness -/

structure Post (text : Text) (allowed : List Text) (link : Link) : Prop where
  browser_reads_allowed_scheme : link.harmless allowed = true
  target_is_cleaned : link.target = clean text
  scheme_as_read : link.scheme = schemeOf (clean text)
  verdict_by_scheme : link.verdict = judge allowed link.target link.scheme

theorem correct (text : Text) (allowed : List Text) (_ : Pre text allowed) :
    Post text allowed (screenLink text allowed) :=
  ⟨browser_reads_allowed_scheme _ _, target_is_cleaned _ _, scheme_as_read _ _, verdict_by_scheme _ _⟩

theorem unique (text : Text) (allowed : List Text) (link : Link) (_ : Pre text allowed) (h : Post text allowed link) :
    link = screenLink text allowed := by
  show Link.mk link.target link.scheme link.verdict = _
  rw [h.verdict_by_scheme, h.target_is_cleaned, h.scheme_as_read]
  rfl

/-! ## Imperative version -/

def screenLinkImp (text : Text) (allowed : List Text) : Link := Id.run do
  let target := clean text
  let scheme := schemeOf (clean text)
  return ⟨target, scheme, judge allowed target scheme⟩

#guard screenLinkImp "a:b".toList [] = ⟨"a:b".toList, some ['a'], .blocked⟩

theorem imp_eq (text : Text) (allowed : List Text) : screenLinkImp text allowed = screenLink text allowed := rfl

end UrlSchemes
