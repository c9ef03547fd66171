-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace TempFileNames

/-! ## Implementation -/

structure File where
  owner : Int
  restricted : Bool
  data : Int
  deriving DecidableEq

inductive Call where
  | save (user name data : Int) | makeTemp (user seed data : Int) | read (user name : Int) | remove (user name : Int)
  | listing

structure Created

/-- An object is known by the calls made so far. -/
structure SharedDirectory where
  created : Created
  calls : List Call

def SharedDirectory.after (d : SharedDirectory) (call : Call) : SharedDirectory := { d with calls := d.calls ++ [call] }

abbrev Files := List (Option File)

def fileAt (files : Files) (name : Int) : Option File := if name < 0 then none else files[name.toNat]?.join

def File.accessible (f : File) (user : Int) : Bool := f.owner = user || !f.restricted

def candidates (seed : Int) : List Int := [seed % 4, (seed + 1) % 4, (seed + 2) % 4]

def maySave (files : Files) (user name : Int) : Bool :=
  0 ≤ name && name < 4 && (fileAt files name).all (·.accessible user)

def choose (files : Files) (_user seed : Int) : Option Int := (candidates seed).find? (fileAt files · = none)

def mayRemove (files : Files) (user name : Int) : Bool := (fileAt files name).any (·.owner = user)

/-- A file that exists takes only the data. -/
def store (files : Files) (name : Int) (new : File) : Files :=
  files.set name.toNat (some { (fileAt files name).getD new with data := new.data })

/-- The files after a call, given the answers that calls get at this point. -/
def effect (save : Int → Int → Int → Bool) (makeTemp : Int → Int → Int → Option Int) (remove : Int → Int → Bool)
    (files : Files) : Call → Files
  | .save user name data => if save user name data then store files name ⟨user, false, data⟩ else files
  | .makeTemp user seed data => ((makeTemp user seed data).map (store files · ⟨user, true, data⟩)).getD files
  | .remove user name => if remove user name then files.set name.toNat none else files
  | _ => files

def step (files : Files) : Call → Files :=
  effect (fun user name _ => maySave files user name) (fun user seed _ => choose files user seed)
    (mayRemove files) files

def replay (calls : List Call) : Files := calls.foldl step [none, none, none, none]

def SharedDirectory.save (d : SharedDirectory) (user name _data : Int) : Bool := maySave (replay d.calls) user name

def SharedDirectory.makeTemp (d : SharedDirectory) (user seed _data : Int) : Option Int :=
  choose (replay d.calls) user seed

def SharedDirectory.read (d : SharedDirectory) (user name : Int) : Option Int :=
  ((fileAt (replay d.calls) name).filter (·.accessible user)).map (·.data)

def SharedDirectory.remove (d : SharedDirectory) (user name : Int) : Bool := mayRemove (replay d.calls) user name

def SharedDirectory.listing (d : SharedDirectory) : List (Option File) := replay d.calls

/-! ## Tests -/

#guard SharedDirectory.makeTemp ⟨⟨⟩, [.save 1 3 10, .makeTemp 1 0 11]⟩ 2 (-1) 12 = some 1
#guard SharedDirectory.save ⟨⟨⟩, [.makeTemp 1 2 5]⟩ 2 2 6 = false
#guard SharedDirectory.read ⟨⟨⟩, [.save 1 0 8, .save 2 0 9]⟩ 3 0 = some 9
#guard SharedDirectory.remove ⟨⟨⟩, [.save 1 0 8]⟩ 2 0 = false
#guard SharedDirectory.listing ⟨⟨⟩, [.makeTemp 1 2 5]⟩ = [none, none, some ⟨1, true, 5⟩, none]

/-! ## Properties -/

private theorem history_induction {P : SharedDirectory → Prop} (start : P ⟨⟨⟩, []⟩)
    (next : ∀ d call, P d → P (d.after call)) (d : SharedDirectory) : P d := by
  obtain ⟨c, calls⟩ := d
  rw [← calls.reverse_reverse]
  induction calls.reverse with
  | nil => exact start
  | cons call calls ih => simpa [SharedDirectory.after] using next _ call ih

private theorem replay_after (d : SharedDirectory) (call) :
    replay (d.after call).calls = step (replay d.calls) call := by
  simp [replay, SharedDirectory.after]

private theorem last_call (d : SharedDirectory) (call) :
    (d.after call).calls.getLast? = some call ∧ ⟨(d.after call).created, (d.after call).calls.dropLast⟩ = d := by
  simp [SharedDirectory.after]

private theorem four_names (d : SharedDirectory) : (replay d.calls).length = 4 := by
  induction d using history_induction with
  | start => rfl
  | next d call ih =>
    rw [replay_after]
    cases call <;> simp only [step, effect, ih]
    case makeTemp user seed _ => cases choose (replay d.calls) user seed <;> simp [store, ih]
    all_goals split <;> simp [store, ih]

private theorem chosen {files user seed name} (h : choose files user seed = some name) :
    0 ≤ name ∧ name < 4 ∧ fileAt files name = none := by
  have tried := List.mem_of_find?_eq_some h
  have free := List.find?_some h
  simp only [candidates, List.mem_cons, List.not_mem_nil, or_false] at tried
  exact ⟨by omega, by omega, of_decide_eq_true free⟩

theorem only_its_maker_reads_it (d : SharedDirectory) (user seed data reader : Int) :
    ∀ name ∈ SharedDirectory.makeTemp d user seed data,
      SharedDirectory.read (d.after (.makeTemp user seed data)) reader name =
        if user = reader then some data else none := by
  intro name (made : choose _ _ _ = some name)
  have ⟨low, high, free⟩ := chosen made
  have small : name.toNat < (replay d.calls).length := by rw [four_names]; omega
  simp only [SharedDirectory.read, replay_after, step, effect, made, Option.map_some, Option.getD_some, store, free]
  by_cases e : user = reader <;> simp [fileAt, Int.not_lt.2 low, small, File.accessible, Option.filter, e]

theorem takes_the_first_free_name (d : SharedDirectory) (user seed data : Int) :
    SharedDirectory.makeTemp d user seed data =
      (candidates seed).find? (fileAt (SharedDirectory.listing d) · = none) := rfl

theorem saves_unless_private_to_another (d : SharedDirectory) (user name data : Int) :
    SharedDirectory.save d user name data =
      (0 ≤ name && name < 4 && (fileAt (SharedDirectory.listing d) name).all (·.accessible user)) := rfl

theorem reads_unless_private_to_another (d : SharedDirectory) (user name : Int) :
    SharedDirectory.read d user name =
      ((fileAt (SharedDirectory.listing d) name).filter (·.accessible user)).map (·.data) := rfl

theorem only_the_owner_removes (d : SharedDirectory) (user name : Int) :
    SharedDirectory.remove d user name = (fileAt (SharedDirectory.listing d) name).any (·.owner = user) := rfl

theorem changes_only_as_answered (d : SharedDirectory) :
    let before : SharedDirectory := ⟨d.created, d.calls.dropLast⟩
    SharedDirectory.listing d =
      (d.calls.getLast?.map (effect (SharedDirectory.save before) (SharedDirectory.makeTemp before)
        (SharedDirectory.remove before) (SharedDirectory.listing before))).getD [none, none, none, none] := by
  induction d using history_induction with
  | start => rfl
  | next d call =>
    dsimp only
    rw [(last_call d call).1, (last_call d call).2]
    exact replay_after d call

/-! ## Postcondition and correctness -/

structure Post (save : SharedDirectory → Int → Int → Int → Bool)
    (makeTemp : SharedDirectory → Int → Int → Int → Option Int) (read : SharedDirectory → Int → Int → Option Int)
    (remove : SharedDirectory → Int → Int → Bool) (listing : SharedDirectory → List (Option File)) : Prop where
  only_its_maker_reads_it : ∀ d user seed data reader, ∀ name ∈ makeTemp d user seed data,
    read (d.after (.makeTemp user seed data)) reader name = if user = reader then some data else none
  takes_the_first_free_name : ∀ d user seed data,
    makeTemp d user seed data = (candidates seed).find? (fileAt (listing d) · = none)
  saves_unless_private_to_another : ∀ d user name data,
    save d user name data = (0 ≤ name && name < 4 && (fileAt (listing d) name).all (·.accessible user))
  reads_unless_private_to_another : ∀ d user name,
    read d user name = ((fileAt (listing d) name).filter (·.accessible user)).map (·.data)
  only_the_owner_removes : ∀ d user name, remove d user name = (fileAt (listing d) name).any (·.owner = user)
  changes_only_as_answered : ∀ d : SharedDirectory,
    let before : SharedDirectory := ⟨d.created, d.calls.dropLast⟩
    listing d = (d.calls.getLast?.map (effect (save before) (makeTemp before) (remove before) (listing before))).getD
      [none, none, none, none]

theorem correct : Post SharedDirectory.save SharedDirectory.makeTemp SharedDirectory.read SharedDirectory.remove
    SharedDirectory.listing :=
  ⟨only_its_maker_reads_it, takes_the_first_free_name, saves_unless_private_to_another,
    reads_unless_private_to_another, only_the_owner_removes, changes_only_as_answered⟩

theorem unique (save makeTemp read remove listing) (h : Post save makeTemp read remove listing) :
    (∀ d user name data, save d user name data = SharedDirectory.save d user name data) ∧
      (∀ d user seed data, makeTemp d user seed data = SharedDirectory.makeTemp d user seed data) ∧
      (∀ d user name, read d user name = SharedDirectory.read d user name) ∧
      (∀ d user name, remove d user name = SharedDirectory.remove d user name) ∧
      ∀ d, listing d = SharedDirectory.listing d := by
  have saves {d} (e : listing d = d.listing) : save d = d.save := by
    funext user name data
    rw [h.saves_unless_private_to_another, saves_unless_private_to_another, e]
  have makes {d} (e : listing d = d.listing) : makeTemp d = d.makeTemp := by
    funext user seed data
    rw [h.takes_the_first_free_name, takes_the_first_free_name, e]
  have removes {d} (e : listing d = d.listing) : remove d = d.remove := by
    funext user name
    rw [h.only_the_owner_removes, only_the_owner_removes, e]
  have same (d) : listing d = d.listing := by
    induction d using history_induction with
    | start => exact h.changes_only_as_answered ⟨⟨⟩, []⟩
    | next d call ih =>
      rw [h.changes_only_as_answered, changes_only_as_answered, (last_call d call).2,
        saves ih, makes ih, removes ih, ih]
  exact ⟨fun d _ _ _ => by rw [saves (same d)], fun d _ _ _ => by rw [makes (same d)],
    fun d _ _ => by rw [h.reads_unless_private_to_another, reads_unless_private_to_another, same],
    fun d _ _ => by rw [removes (same d)], same⟩

end TempFileNames
