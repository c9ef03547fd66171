-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DowngradeSuites

/-! ## Implementation -/

inductive Alert | protocolVersion | inappropriateFallback | handshakeFailure
  deriving DecidableEq

structure Suite where
  code : Int
  first : Int
  last : Int

structure Server where
  lowest : Int
  highest : Int
  suites : List Suite

inductive Reply where
  | agreed (version code : Int)
  | refused (alert : Alert)
  deriving DecidableEq

def usable (server : Server) (version code : Int) : Bool :=
  code ≠ 0 && server.suites.any fun s => s.code = code ∧ s.first ≤ version ∧ version ≤ s.last

def negotiate (server : Server) (offered : Int) (codes : List Int) : Reply :=
  if min offered server.highest < server.lowest then .refused .protocolVersion
  else if 0 ∈ codes ∧ offered < server.highest then .refused .inappropriateFallback
  else match codes.find? (usable server (min offered server.highest)) with
    | some code => .agreed (min offered server.highest) code
    | none => .refused .handshakeFailure

/-! ## Tests -/

#guard negotiate ⟨1, 3, [⟨5, 1, 2⟩, ⟨6, 2, 3⟩]⟩ 4 [5, 6] = .agreed 3 6
#guard negotiate ⟨1, 3, [⟨5, 1, 2⟩]⟩ 2 [0, 5] = .refused .inappropriateFallback

/-! ## Precondition -/

def Pre (_server : Server) (_offered : Int) (codes : List Int) : Prop := codes.length ≤ 12

/-! ## Properties -/

/-- If the reply is an agreement, its version and suite pass the test. -/
def Reply.all (test : Int → Int → Bool) : Reply → Bool
  | .agreed version code => test version code
  | .refused _ => true

def firstUsable (server : Server) (codes : List Int) (version code : Int) : Bool :=
  ∃ i < codes.length, codes[i]! = code ∧ usable server version code ∧ ∀ j < i, ¬ usable server version codes[j]!

private theorem found_iff (server : Server) (codes : List Int) (version code : Int) :
    firstUsable server codes version code ↔ codes.find? (usable server version) = some code := by
  rw [firstUsable, decide_eq_true_eq, List.find?_eq_some_iff_getElem]
  constructor
  · rintro ⟨i, lt, e, ok, first⟩
    refine ⟨ok, i, lt, by rwa [getElem!_pos codes i lt] at e, fun j h => ?_⟩
    have := first j h
    rwa [getElem!_pos codes j (by omega), Bool.not_eq_true, ← Bool.not_eq_true'] at this
  · rintro ⟨ok, i, lt, e, first⟩
    refine ⟨i, lt, by rwa [getElem!_pos codes i lt], ok, fun j h => ?_⟩
    rw [getElem!_pos codes j (by omega), Bool.not_eq_true, ← Bool.not_eq_true']
    exact first j h

theorem no_downgrade (server : Server) (offered : Int) (codes : List Int) :
    0 ∈ codes → (negotiate server offered codes).all fun version _ => server.highest ≤ version := by
  unfold negotiate
  repeat' split
  all_goals grind [Reply.all]

theorem highest_common_version (server : Server) (offered : Int) (codes : List Int) :
    (negotiate server offered codes).all fun version _ => version = min offered server.highest := by
  unfold negotiate
  repeat' split
  all_goals simp only [Reply.all, decide_true]

theorem first_usable_suite (server : Server) (offered : Int) (codes : List Int) :
    (negotiate server offered codes).all (firstUsable server codes) := by
  unfold negotiate
  repeat' split
  all_goals simp only [Reply.all, found_iff, *]

theorem version_alert_iff (server : Server) (offered : Int) (codes : List Int) :
    negotiate server offered codes = .refused .protocolVersion ↔ min offered server.highest < server.lowest := by
  unfold negotiate
  grind

theorem fallback_alert_iff (server : Server) (offered : Int) (codes : List Int) :
    negotiate server offered codes = .refused .inappropriateFallback ↔
      server.lowest ≤ offered ∧ offered < server.highest ∧ 0 ∈ codes := by
  unfold negotiate
  grind

theorem fails_only_without_a_suite (server : Server) (offered : Int) (codes : List Int) :
    negotiate server offered codes = .refused .handshakeFailure →
      ∀ code ∈ codes, ¬ usable server (min offered server.highest) code := by
  rw [← List.find?_eq_none]
  unfold negotiate
  repeat' split
  all_goals first | exact fun _ => ‹_› | nofun

/-! ## Postcondition and correctness -/

structure Post (server : Server) (offered : Int) (codes : List Int) (result : Reply) : Prop where
  no_downgrade : 0 ∈ codes → result.all fun version _ => server.highest ≤ version
  highest_common_version : result.all fun version _ => version = min offered server.highest
  first_usable_suite : result.all (firstUsable server codes)
  version_alert_iff : result = .refused .protocolVersion ↔ min offered server.highest < server.lowest
  fallback_alert_iff : result = .refused .inappropriateFallback ↔
    server.lowest ≤ offered ∧ offered < server.highest ∧ 0 ∈ codes
  fails_only_without_a_suite : result = .refused .handshakeFailure →
    ∀ code ∈ codes, ¬ usable server (min offered server.highest) code

theorem correct (server : Server) (offered : Int) (codes : List Int) (_ : Pre server offered codes) :
    Post server offered codes (negotiate server offered codes) :=
  ⟨no_downgrade server offered codes, highest_common_version server offered codes,
    first_usable_suite server offered codes, version_alert_iff server offered codes,
    fallback_alert_iff server offered codes, fails_only_without_a_suite server offered codes⟩

theorem unique (server : Server) (offered : Int) (codes : List Int) (result : Reply) (_ : Pre server offered codes)
    (h : Post server offered codes result) : result = negotiate server offered codes := by
  unfold negotiate
  split
  · next low => exact h.version_alert_iff.2 low
  split
  · next fell => exact h.fallback_alert_iff.2 ⟨by omega, fell.2, fell.1⟩
  next high steady =>
    rcases result with ⟨version, code⟩ | _ | _ | _
    · obtain rfl : version = min offered server.highest := of_decide_eq_true h.highest_common_version
      rw [(found_iff ..).1 h.first_usable_suite]
    · exact absurd (h.version_alert_iff.1 rfl) high
    · exact absurd (h.fallback_alert_iff.1 rfl).2.symm steady
    · rw [List.find?_eq_none.2 (h.fails_only_without_a_suite rfl)]

/-! ## Imperative version -/

def negotiateImp (server : Server) (offered : Int) (codes : List Int) : Reply := Id.run do
  let version := min offered server.highest
  if version < server.lowest then return .refused .protocolVersion
  if 0 ∈ codes ∧ offered < server.highest then return .refused .inappropriateFallback
  return match codes.find? (usable server version) with
    | some code => .agreed version code
    | none => .refused .handshakeFailure

#guard negotiateImp ⟨1, 3, [⟨5, 1, 2⟩]⟩ 3 [5, 9] = .refused .handshakeFailure

theorem imp_eq (server : Server) (offered : Int) (codes : List Int) :
    negotiateImp server offered codes = negotiate server offered codes := rfl

end DowngradeSuites
