-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace ErrorDetails

/-! ## Implementation -/

inductive Kind | invalid | notFound | conflict | timeout | internal
  deriving DecidableEq

structure Error where
  kind : Kind
  message : List Char
  quotesCause : Bool

structure Handling where
  status : Nat
  reply : List (List Char)
  log : List (List Char)
  deriving DecidableEq

def Error.status (e : Error) : Option Nat :=
  match e.kind with
  | .invalid => some 400
  | .notFound => some 404
  | .conflict => some 409
  | _ => none

def Error.isPublic (e : Error) : Bool := e.status.isSome

/-- The chain from its outermost public error on. -/
def exposed (chain : List Error) : List Error := chain.dropWhile (!·.isPublic)

/-- There is an error at depth `k`, and the one above it, if any, quotes it. -/
def quoted (chain : List Error) (k : Nat) : Bool := k < chain.length && (k = 0 || chain[k - 1]?.any (·.quotesCause))

/-- The error is quoted and public. -/
def shown (chain : List Error) (k : Nat) : Bool := quoted chain k && chain[k]?.any (·.isPublic)

def textWhile (chain : List Error) (p : Nat → Bool) : List (List Char) :=
  (chain.map (·.message)).take (((List.range chain.length).find? (!p ·)).getD chain.length)

def fallback (chain : List Error) : Nat :=
  if chain.isEmpty then 200 else if chain.any (·.kind = .timeout) then 503 else 500

def handle (chain : List Error) : Handling :=
  ⟨(chain.findSome? Error.status).getD (fallback chain),
    textWhile (exposed chain) (shown (exposed chain)), textWhile chain (quoted chain)⟩

/-! ## Tests -/

#guard handle [⟨.invalid, ['a'], true⟩, ⟨.internal, ['b'], true⟩] = ⟨400, [['a']], [['a'], ['b']]⟩
#guard handle [⟨.timeout, ['a'], false⟩] = ⟨503, [], [['a']]⟩

/-! ## Precondition -/

def Pre (_chain : List Error) : Prop := True

/-! ## Properties -/

/-- `n` is the first depth that fails the test. -/
def endsAt (p : Nat → Bool) (n : Nat) : Bool := (List.range (n + 1)).all fun k => p k = decide (k < n)

def forClients (chain : List Error) (message : List Char) : Bool := chain.any fun e => e.isPublic && e.message = message

private theorem endsAt_iff {p n} : endsAt p n = true ↔ (∀ k < n, p k = true) ∧ p n = false := by
  simp +contextual [endsAt, List.range_succ]

private theorem text_ends {chain : List Error} {p : Nat → Bool} (past : p chain.length = false) :
    endsAt p (textWhile chain p).length = true := by
  rw [endsAt_iff, textWhile, List.length_take, List.length_map]
  cases e : (List.range chain.length).find? (!p ·) with
  | none =>
    rw [Option.getD_none, Nat.min_self]
    exact ⟨by simpa using List.find?_range_eq_none.1 e, past⟩
  | some n =>
    have ⟨a, b, c⟩ := List.find?_range_eq_some.1 e
    rw [Option.getD_some, Nat.min_eq_left (Nat.le_of_lt (List.mem_range.1 b))]
    exact ⟨by simpa using c, by simpa using a⟩

theorem status_of_outermost_public_error (chain : List Error) :
    (handle chain).status =
      (chain.findSome? Error.status).getD (fallback chain) := rfl

theorem reply_starts_at_that_error (chain : List Error) : (handle chain).reply <+: (exposed chain).map (·.message) :=
  List.take_prefix ..

theorem reply_goes_as_far_as_it_may (chain : List Error) :
    endsAt (shown (exposed chain)) (handle chain).reply.length = true :=
  text_ends (by simp [shown, quoted])

theorem log_starts_at_the_top (chain : List Error) : (handle chain).log <+: chain.map (·.message) :=
  List.take_prefix ..

theorem log_has_all_that_is_quoted (chain : List Error) : endsAt (quoted chain) (handle chain).log.length = true :=
  text_ends (by simp [quoted])

theorem reply_is_public (chain : List Error) : (handle chain).reply.all (forClients chain) = true := by
  refine List.all_eq_true.2 fun message m => ?_
  obtain ⟨k, lt, rfl⟩ := List.getElem_of_mem m
  have ok := (endsAt_iff.1 (reply_goes_as_far_as_it_may chain)).1 k lt
  simp only [shown, Bool.and_eq_true, Option.any_eq_true] at ok
  obtain ⟨_, e, found, allowed⟩ := ok
  obtain ⟨inside, rfl⟩ := List.getElem?_eq_some_iff.1 found
  refine List.any_eq_true.2 ⟨_, (List.dropWhile_sublist _).subset (List.getElem_mem inside), ?_⟩
  rw [(reply_starts_at_that_error chain).getElem lt, List.getElem_map]
  exact Bool.and_eq_true_iff.2 ⟨allowed, decide_eq_true rfl⟩

/-! ## Postcondition and correctness -/

structure Post (chain : List Error) (r : Handling) : Prop where
  status_of_outermost_public_error :
    r.status = (chain.findSome? Error.status).getD (fallback chain)
  reply_starts_at_that_error : r.reply <+: (exposed chain).map (·.message)
  reply_goes_as_far_as_it_may : endsAt (shown (exposed chain)) r.reply.length = true
  log_starts_at_the_top : r.log <+: chain.map (·.message)
  log_has_all_that_is_quoted : endsAt (quoted chain) r.log.length = true
  reply_is_public : r.reply.all (forClients chain) = true

theorem correct (chain : List Error) (_ : Pre chain) : Post chain (handle chain) :=
  ⟨status_of_outermost_public_error _, reply_starts_at_that_error _, reply_goes_as_far_as_it_may _,
    log_starts_at_the_top _, log_has_all_that_is_quoted _, reply_is_public _⟩

private theorem same_text {p} {xs ys whole : List (List Char)} (a : xs <+: whole) (b : ys <+: whole)
    (u : endsAt p xs.length = true) (v : endsAt p ys.length = true) : xs = ys := by
  rw [endsAt_iff] at u v
  have length : xs.length = ys.length :=
    Nat.le_antisymm (Nat.le_of_not_lt fun lt => Bool.eq_false_iff.1 v.2 (u.1 _ lt))
      (Nat.le_of_not_lt fun lt => Bool.eq_false_iff.1 u.2 (v.1 _ lt))
  exact (List.prefix_of_prefix_length_le a b (Nat.le_of_eq length)).eq_of_length length

theorem unique (chain : List Error) (r : Handling) (valid : Pre chain) (h : Post chain r) : r = handle chain := by
  have k := correct chain valid
  generalize handle chain = s at k
  have status := h.status_of_outermost_public_error.trans k.status_of_outermost_public_error.symm
  have reply := same_text h.reply_starts_at_that_error k.reply_starts_at_that_error h.reply_goes_as_far_as_it_may
    k.reply_goes_as_far_as_it_may
  have log := same_text h.log_starts_at_the_top k.log_starts_at_the_top h.log_has_all_that_is_quoted
    k.log_has_all_that_is_quoted
  cases r; cases s; congr

/-! ## Imperative version -/

def handleImp (chain : List Error) : Handling := Id.run do
  let status := (chain.findSome? Error.status).getD (fallback chain)
  let rest := exposed chain
  return ⟨status, textWhile rest (shown rest), textWhile chain (quoted chain)⟩

#guard handleImp [] = ⟨200, [], []⟩

theorem imp_eq (chain : List Error) : handleImp chain = handle chain := rfl

end ErrorDetails
