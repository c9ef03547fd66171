-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace DescriptorInheritance

/-! ## Implementation -/

structure File where
  inode : Int
  secret : Bool
  deriving DecidableEq

structure Inherited where
  number : Nat
  file : File
  deriving DecidableEq

inductive Call where
  | openFile (file : File)
  | dup (source target : Int)
  | mark (number : Int) (closeOnExec : Bool)
  | close (number : Int)
  | spawn

structure Created

/-- An object is known by the calls made so far. -/
structure Descriptors where
  created : Created
  calls : List Call

/-- What each number was set to, newest first: a file and its mark, or nothing. -/
abbrev Table := List (Int × Option (File × Bool))

def slot : Table → Int → Option (File × Bool)
  | [], _ => none
  | (key, content) :: rest, number => if key = number then content else slot rest number

def lowestFree (table : Table) : Option Nat := (List.range 4).find? fun n : Nat => (slot table n).isNone

def step (table : Table) : Call → Table
  | .openFile file =>
    match lowestFree table with
    | some n => (n, some (file, file.secret)) :: table
    | none => table
  | .dup source target =>
    match slot table source with
    | some d => if 0 ≤ target ∧ target < 4 then (target, some d) :: table else table
    | none => table
  | .mark number flag =>
    match slot table number with
    | some d => if flag || !d.1.secret then (number, some (d.1, flag)) :: table else table
    | none => table
  | .close number => (number, none) :: table
  | .spawn => table

def replay (calls : List Call) : Table := calls.foldl step []

/-- The file of a descriptor that is open and not marked. -/
def unmarked (table : Table) (n : Nat) : Option File := ((slot table n).filter (!·.2)).map (·.1)

def Descriptors.openFile (t : Descriptors) (_file : File) : Option Nat := lowestFree (replay t.calls)

def Descriptors.dup (t : Descriptors) (source target : Int) : Bool :=
  (slot (replay t.calls) source).isSome && 0 ≤ target && target < 4

def Descriptors.mark (t : Descriptors) (number : Int) (closeOnExec : Bool) : Bool :=
  (slot (replay t.calls) number).any fun d => closeOnExec || !d.1.secret

def passed (table : Table) : List Inherited := (List.range 4).filterMap fun n => (unmarked table n).map (⟨n, ·⟩)

def Descriptors.spawn (t : Descriptors) : List Inherited := passed (replay t.calls)

/-! ## Tests -/

#guard Descriptors.openFile ⟨⟨⟩, [.openFile ⟨7, false⟩]⟩ ⟨8, true⟩ = some 1
#guard Descriptors.dup ⟨⟨⟩, [.openFile ⟨7, false⟩]⟩ 0 4 = false
#guard Descriptors.mark ⟨⟨⟩, [.openFile ⟨8, true⟩]⟩ 0 false = false
#guard Descriptors.spawn ⟨⟨⟩, [.openFile ⟨8, true⟩, .openFile ⟨7, false⟩]⟩ = [⟨1, ⟨7, false⟩⟩]

/-! ## Properties -/

private theorem sorted_ext {r : α → α → Prop} (asymm : ∀ a b, r a b → ¬ r b a) {xs ys : List α}
    (p : xs.Pairwise r) (q : ys.Pairwise r) (h : ∀ x, x ∈ xs ↔ x ∈ ys) : xs = ys := by
  have nodup {l : List α} (p : l.Pairwise r) : l.Nodup :=
    p.imp (S := (· ≠ ·)) fun h e => by subst e; exact asymm _ _ h h
  exact List.Perm.eq_of_pairwise (fun a b _ _ u v => (asymm a b u v).elim) p q
    ((List.perm_ext_iff_of_nodup (nodup p) (nodup q)).2 h)

private theorem mem_passed {table : Table} {d : Inherited} :
    d ∈ passed table ↔ d.number < 4 ∧ unmarked table d.number = some d.file := by
  simp only [passed, List.mem_filterMap, List.mem_range, Option.map_eq_some_iff]
  exact ⟨fun ⟨_, a, _, b, e⟩ => e ▸ ⟨a, b⟩, fun ⟨a, b⟩ => ⟨_, a, _, b, rfl⟩⟩

private theorem history_induction {P : Descriptors → Prop} (start : ∀ c, P ⟨c, []⟩)
    (next : ∀ c calls call, P ⟨c, calls⟩ → P ⟨c, calls ++ [call]⟩) (t : Descriptors) : P t := by
  obtain ⟨c, calls⟩ := t
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start c
  | cons call calls ih => simpa using next _ _ call ih

private theorem secrets_marked (t : Descriptors) :
    ∀ n d, slot (replay t.calls) n = some d → d.1.secret = true → d.2 = true := by
  induction t using history_induction with
  | start => simp [replay, slot]
  | next c calls call ih =>
    simp only [replay, List.foldl_append, List.foldl_cons, List.foldl_nil] at ih ⊢
    generalize calls.foldl step [] = table at ih
    intro n d
    cases call <;> simp only [step] <;> (repeat' split) <;> grind [slot]

theorem no_secret_is_inherited (t : Descriptors) :
    ∀ d ∈ Descriptors.spawn t, d.file.secret = false := by
  intro d m
  have open_ := (mem_passed.1 m).2
  simp only [unmarked, Option.map_eq_some_iff, Option.filter_eq_some_iff] at open_
  obtain ⟨e, ⟨found, clear⟩, same⟩ := open_
  have := secrets_marked t _ e found
  grind

theorem inherits_only_unmarked (t : Descriptors) :
    (Descriptors.spawn t).all (fun d => d.number < 4 && unmarked (replay t.calls) d.number = some d.file) = true :=
  List.all_eq_true.2 fun _ m => by simpa using mem_passed.1 m

theorem inherits_every_unmarked (t : Descriptors) :
    ∀ n < 4, ∀ file ∈ unmarked (replay t.calls) n, ⟨n, file⟩ ∈ Descriptors.spawn t :=
  fun _ small _ found => mem_passed.2 ⟨small, found⟩

theorem numbers_ascend (t : Descriptors) :
    (Descriptors.spawn t).Pairwise (·.number < ·.number) := by
  refine List.pairwise_filterMap.2 (List.pairwise_lt_range.imp fun less a p b q => ?_)
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 p
  obtain ⟨_, _, rfl⟩ := Option.map_eq_some_iff.1 q
  exact less

theorem opens_the_lowest_free_number (t : Descriptors) (file : File) :
    Descriptors.openFile t file = lowestFree (replay t.calls) := rfl

theorem copies_open_descriptors (t : Descriptors) (source target : Int) :
    Descriptors.dup t source target = ((slot (replay t.calls) source).isSome && 0 ≤ target && target < 4) := rfl

theorem never_unmarks_a_secret (t : Descriptors) (number : Int) (flag : Bool) :
    Descriptors.mark t number flag = (slot (replay t.calls) number).any (fun d => flag || !d.1.secret) := rfl

/-! ## Postcondition and correctness -/

structure Post (openFile : Descriptors → File → Option Nat) (dup : Descriptors → Int → Int → Bool) (mark :
    Descriptors → Int → Bool → Bool) (spawn : Descriptors → List Inherited) : Prop where
  no_secret_is_inherited : ∀ (t : Descriptors),
    ∀ d ∈ spawn t, d.file.secret = false
  inherits_only_unmarked : ∀ (t : Descriptors),
    (spawn t).all (fun d => d.number < 4 && unmarked (replay t.calls) d.number = some d.file) = true
  inherits_every_unmarked : ∀ (t : Descriptors),
    ∀ n < 4, ∀ file ∈ unmarked (replay t.calls) n, ⟨n, file⟩ ∈ spawn t
  numbers_ascend : ∀ (t : Descriptors),
    (spawn t).Pairwise (·.number < ·.number)
  opens_the_lowest_free_number : ∀ (t : Descriptors) (file : File),
    openFile t file = lowestFree (replay t.calls)
  copies_open_descriptors : ∀ (t : Descriptors) (source target : Int),
    dup t source target = ((slot (replay t.calls) source).isSome && 0 ≤ target && target < 4)
  never_unmarks_a_secret : ∀ (t : Descriptors) (number : Int) (flag : Bool),
    mark t number flag = (slot (replay t.calls) number).any (fun d => flag || !d.1.secret)

theorem correct : Post Descriptors.openFile Descriptors.dup Descriptors.mark Descriptors.spawn :=
  ⟨no_secret_is_inherited, inherits_only_unmarked, inherits_every_unmarked, numbers_ascend,
      opens_the_lowest_free_number, copies_open_descriptors, never_unmarks_a_secret⟩

private theorem same_inherited {a b c f a' b' c' g} (h : Post a b c f) (k : Post a' b' c' g) (t : Descriptors)
    (d : Inherited) (m : d ∈ f t) : d ∈ g t := by
  have found := List.all_eq_true.1 (h.inherits_only_unmarked t) d m
  simp only [Bool.and_eq_true, decide_eq_true_eq] at found
  exact k.inherits_every_unmarked t d.number found.1 d.file found.2

theorem unique (openFile dup mark spawn) (h : Post openFile dup mark spawn) :
    (∀ t file, openFile t file = Descriptors.openFile t file) ∧
      (∀ t source target, dup t source target = Descriptors.dup t source target) ∧
      (∀ t number flag, mark t number flag = Descriptors.mark t number flag) ∧ ∀ t, spawn t = Descriptors.spawn t :=
  ⟨h.opens_the_lowest_free_number, h.copies_open_descriptors, h.never_unmarks_a_secret, fun t =>
    sorted_ext (fun _ _ => Nat.lt_asymm) (h.numbers_ascend t) (numbers_ascend t) fun d =>
      ⟨same_inherited h correct t d, same_inherited correct h t d⟩⟩

end DescriptorInheritance
