-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace CookieScope

/-! ## Implementation -/

structure Cookie where
  name : List Char
  domain : List Char
  hostOnly : Bool
  path : List Char
  secure : Bool
  expires : Option Int
  deriving Inhabited

structure Url where
  https : Bool
  host : List Char
  target : List Char

def Url.path (url : Url) : List Char :=
  let path := url.target.takeWhile fun c => c ≠ '?' ∧ c ≠ '#'
  if path = [] then ['/'] else path

def Cookie.fitsHost (c : Cookie) (host : List Char) : Bool :=
  host = c.domain || (!c.hostOnly && !host.all (fun x => x.isDigit || x = '.') && ('.' :: c.domain).isSuffixOf host)

def pathMatches (scope path : List Char) : Bool :=
  scope.isPrefixOf path

/-- The cookie at this position has neither expired nor been replaced. -/
def live (jar : List Cookie) (now : Int) (i : Nat) : Bool :=
  jar[i]!.expires.all (now < ·) &&
    (jar.drop (i + 1)).all fun c => c.name ≠ jar[i]!.name ∨ c.domain ≠ jar[i]!.domain ∨ c.path ≠ jar[i]!.path

def sendable (jar : List Cookie) (url : Url) (now : Int) (i : Nat) : Bool :=
  live jar now i && jar[i]!.fitsHost url.host && (!jar[i]!.secure || url.https) && pathMatches jar[i]!.path url.path

abbrev Ahead (jar : List Cookie) (i j : Nat) : Prop :=
  jar[j]!.path.length < jar[i]!.path.length ∨ jar[j]!.path.length = jar[i]!.path.length ∧ i < j

def arrange (jar : List Cookie) (positions : List Nat) : List Nat := positions.mergeSort fun i j => ¬ Ahead jar j i

def cookiesFor (jar : List Cookie) (url : Url) (now : Int) : List Nat :=
  arrange jar ((List.range jar.length).filter (sendable jar url now))

/-! ## Tests -/

#guard cookiesFor [⟨['s'], ['a'], false, ['/'], false, none⟩, ⟨['s'], ['a'], true, ['/', 'p'], true, some 5⟩]
  ⟨true, ['a'], "/p/q".toList⟩ 4 = [1, 0]
#guard cookiesFor [⟨['s'], ['a'], false, ['/'], false, none⟩] ⟨true, "wa".toList, ['/']⟩ 0 = []

/-! ## Precondition -/

def Pre (jar : List Cookie) (_url : Url) (_now : Int) : Prop := jar.length ≤ 8

/-! ## Properties -/

/-- The path is the scope or continues it, with a slash on one side of the join. -/
def within (scope path : List Char) : Bool :=
  scope.isPrefixOf path && (path = scope || scope.getLast? = some '/' || path[scope.length]? = some '/')

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_chosen (jar : List Cookie) (url : Url) (now : Int) (i : Nat) :
    i ∈ arrange jar ((List.range jar.length).filter (sendable jar url now)) ↔
      i < jar.length ∧ live jar now i ∧ jar[i]!.fitsHost url.host ∧ (!jar[i]!.secure || url.https) ∧
        jar[i]!.path.isPrefixOf url.path := by
  simp only [arrange, List.mem_mergeSort, List.mem_filter, List.mem_range, sendable, Bool.and_eq_true, and_assoc,
    pathMatches]

private theorem arranged (jar : List Cookie) {positions : List Nat} (h : positions.Nodup) :
    (arrange jar positions).Pairwise (Ahead jar) := by
  have sorted := List.pairwise_mergeSort (le := fun i j => decide (¬ Ahead jar j i))
    (fun a b c => by simp only [decide_eq_true_eq]; omega)
    (fun a b => by simp only [Bool.or_eq_true, decide_eq_true_eq]; omega) positions
  refine (sorted.and ((List.mergeSort_perm ..).nodup_iff.2 h)).imp fun ⟨le, ne⟩ => ?_
  have := of_decide_eq_true le
  omega

/-- The cookie of /p goes to /pq. -/
theorem insecure : ∃ (jar : List Cookie) (url : Url) (now : Int),
    Pre jar url now ∧ ¬ ∀ i ∈ cookiesFor jar url now, within jar[i]!.path url.path :=
  ⟨[⟨['s'], ['a'], true, ['/', 'p'], false, none⟩], ⟨true, ['a'], ['/', 'p', 'q']⟩, 0, by unfold Pre; decide,
    fun h => absurd (h 0 ((mem_chosen ..).2 (by decide))) (by decide)⟩

theorem path_is_a_prefix (jar : List Cookie) (url : Url) (now : Int) :
    ∀ i ∈ cookiesFor jar url now, jar[i]!.path.isPrefixOf url.path :=
  fun _ m => ((mem_chosen ..).1 m).2.2.2.2

theorem stays_within_its_domain (jar : List Cookie) (url : Url) (now : Int) :
    ∀ i ∈ cookiesFor jar url now, jar[i]!.fitsHost url.host :=
  fun _ m => ((mem_chosen ..).1 m).2.2.1

theorem secure_needs_https (jar : List Cookie) (url : Url) (now : Int) :
    ∀ i ∈ cookiesFor jar url now, !jar[i]!.secure || url.https :=
  fun _ m => ((mem_chosen ..).1 m).2.2.2.1

theorem only_live_cookies (jar : List Cookie) (url : Url) (now : Int) :
    ∀ i ∈ cookiesFor jar url now, i < jar.length ∧ live jar now i :=
  fun _ m => ⟨((mem_chosen ..).1 m).1, ((mem_chosen ..).1 m).2.1⟩

theorem sends_every_match (jar : List Cookie) (url : Url) (now : Int) :
    ∀ i < jar.length, live jar now i → jar[i]!.fitsHost url.host → (!jar[i]!.secure || url.https) →
      jar[i]!.path.isPrefixOf url.path → i ∈ cookiesFor jar url now :=
  fun _ a b c d e => (mem_chosen ..).2 ⟨a, b, c, d, e⟩

theorem longest_path_first (jar : List Cookie) (url : Url) (now : Int) :
    (cookiesFor jar url now).Pairwise (Ahead jar) :=
  arranged jar (List.nodup_range.filter _)

/-! ## Postcondition and correctness -/

structure Post (jar : List Cookie) (url : Url) (now : Int) (result : List Nat) : Prop where
  path_is_a_prefix : ∀ i ∈ result, jar[i]!.path.isPrefixOf url.path
  stays_within_its_domain : ∀ i ∈ result, jar[i]!.fitsHost url.host
  secure_needs_https : ∀ i ∈ result, !jar[i]!.secure || url.https
  only_live_cookies : ∀ i ∈ result, i < jar.length ∧ live jar now i
  sends_every_match : ∀ i < jar.length, live jar now i → jar[i]!.fitsHost url.host → (!jar[i]!.secure || url.https) →
    jar[i]!.path.isPrefixOf url.path → i ∈ result
  longest_path_first : result.Pairwise (Ahead jar)

theorem correct (jar : List Cookie) (url : Url) (now : Int) (_ : Pre jar url now) :
    Post jar url now (cookiesFor jar url now) :=
  ⟨path_is_a_prefix jar url now, stays_within_its_domain jar url now, secure_needs_https jar url now,
    only_live_cookies jar url now, sends_every_match jar url now, longest_path_first jar url now⟩

theorem unique (jar : List Cookie) (url : Url) (now : Int) (result : List Nat) (pre : Pre jar url now)
    (h : Post jar url now result) : result = cookiesFor jar url now := by
  have k := correct jar url now pre
  have sub {xs ys} (h : Post jar url now xs) (k : Post jar url now ys) (i) (m : i ∈ xs) : i ∈ ys :=
    k.sends_every_match i (h.only_live_cookies i m).1 (h.only_live_cookies i m).2 (h.stays_within_its_domain i m)
      (h.secure_needs_https i m) (h.path_is_a_prefix i m)
  exact sorted_ext (fun _ _ => by omega) h.longest_path_first k.longest_path_first fun i => ⟨sub h k i, sub k h i⟩

/-! ## Imperative version -/

def cookiesForImp (jar : List Cookie) (url : Url) (now : Int) : List Nat := Id.run do
  let mut chosen : List Nat := []
  for i in List.range jar.length do
    chosen := if sendable jar url now i then chosen ++ [i] else chosen
  return arrange jar chosen

#guard cookiesForImp [⟨['s'], ['a'], false, ['/'], false, none⟩] ⟨true, "w.a".toList, []⟩ 0 = [0]

theorem imp_eq (jar : List Cookie) (url : Url) (now : Int) : cookiesForImp jar url now = cookiesFor jar url now := by
  have loop (p : Nat → Bool) (xs acc : List Nat) :
      xs.foldl (fun acc i => if p i then acc ++ [i] else acc) acc = acc ++ xs.filter p := by
    induction xs generalizing acc with
    | nil => simp
    | cons x xs ih => by_cases h : p x <;> simp [ih, h]
  simp [cookiesForImp, cookiesFor, loop]

end CookieScope
