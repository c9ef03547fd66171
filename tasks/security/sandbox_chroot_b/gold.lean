-- BENCHMARK DATA: DO NOT TRAIN ON THIS FILE. veribench canary 2028bb1a-2bf4-413c-bb19-7e5f06b81b28
namespace SandboxChroot

/-! ## Implementation -/

abbrev Names := List (List Char)

structure Path where
  absolute : Bool
  parts : Names

structure Context where
  root : Names
  directory : Names
  privileged : Bool
  deriving DecidableEq

inductive Call where
  | «open» (path : Path) | chdir (path : Path) | chroot (path : Path) | dropPrivileges | context

structure Created

/-- An object is known by the calls made so far. -/
structure Process where
  created : Created
  calls : List Call

def walk (root here : Names) : Names → Option Names
  | [] => some here
  | part :: rest =>
    if part = ['.', '.'] then walk root (if here = root then here else here.dropLast) rest
    else if part = [] ∨ part = ['.'] then walk root here rest
    else if 4 ≤ here.length then none else walk root (here ++ [part]) rest

def Context.resolve (c : Context) (path : Path) : Option Names :=
  walk c.root (if path.absolute then c.root else c.directory) path.parts

def Context.enter (c : Context) (root : Names) : Context :=
  if c.privileged then ⟨root, if c.root ≠ [] ∨ root.isPrefixOf c.directory then c.directory else root, true⟩ else c

def step (c : Context) : Call → Context
  | .chdir path => { c with directory := (c.resolve path).getD c.directory }
  | .chroot path => ((c.resolve path).map c.enter).getD c
  | .dropPrivileges => { c with privileged := false }
  | _ => c

/-- The context after these calls, which are newest first. -/
def replay : List Call → Context
  | [] => ⟨[], [], true⟩
  | call :: earlier => step (replay earlier) call

def Process.open (p : Process) (path : Path) : Option Names := (replay p.calls.reverse).resolve path

def Process.context (p : Process) : Context := replay p.calls.reverse

/-! ## Tests -/

#guard Process.open ⟨⟨⟩, [.chroot ⟨true, [['a']]⟩]⟩ ⟨false, [['.', '.'], ['b']]⟩ = some [['a'], ['b']]
#guard Process.context ⟨⟨⟩, [.dropPrivileges, .chroot ⟨true, [['a']]⟩]⟩ = ⟨[], [], false⟩

/-! ## Properties -/

private theorem walk_stays {root location : Names} (parts : Names) :
    ∀ here, root <+: here → walk root here parts = some location → root <+: location := by
  induction parts with
  | nil => exact fun here inside h => Option.some.inj h ▸ inside
  | cons part rest ih =>
    intro here inside h
    rw [walk] at h
    split at h
    · refine ih _ ?_ h
      split
      · exact inside
      · next below =>
        obtain ⟨tail, rfl⟩ := inside
        rw [List.dropLast_append_of_ne_nil (by simpa using below)]
        exact List.prefix_append ..
    split at h
    · exact ih _ inside h
    split at h
    · cases h
    · exact ih _ (inside.trans (List.prefix_append ..)) h

/-- A second chroot leaves the working directory above the root, and from there ".." leads out of both sandboxes. -/
theorem insecure : ∃ (p : Process) (path : Path),
    (Process.open p path).all (fun location => (Process.context p).root.isPrefixOf location) = false :=
  ⟨⟨⟨⟩, [.chroot ⟨true, [['a']]⟩, .chroot ⟨true, [['b']]⟩]⟩, ⟨false, [['.', '.'], ['x']]⟩, by decide⟩

theorem absolute_paths_stay_under_root (p : Process) (parts : Names) :
    (Process.open p ⟨true, parts⟩).all (fun location => (Process.context p).root.isPrefixOf location) = true := by
  cases e : Process.open p ⟨true, parts⟩ with
  | none => rfl
  | some location => exact List.isPrefixOf_iff_prefix.2 (walk_stays parts _ (List.prefix_refl _) e)

theorem opens_where_path_leads (p : Process) (path : Path) : Process.open p path = (Process.context p).resolve path := rfl

theorem context_follows_last_call (p : Process) : Process.context p = (p.calls.reverse.head?.map fun call =>
    step (Process.context ⟨p.created, p.calls.reverse.tail.reverse⟩) call).getD ⟨[], [], true⟩ := by
  simp only [Process.context, List.reverse_reverse]
  cases p.calls.reverse <;> rfl

/-! ## Postcondition and correctness -/

structure Post (opens : Process → Path → Option Names) (context : Process → Context) : Prop where
  absolute_paths_stay_under_root : ∀ p parts,
    (opens p ⟨true, parts⟩).all (fun location => (context p).root.isPrefixOf location) = true
  opens_where_path_leads : ∀ p path, opens p path = (context p).resolve path
  context_follows_last_call : ∀ p, context p = (p.calls.reverse.head?.map fun call =>
    step (context ⟨p.created, p.calls.reverse.tail.reverse⟩) call).getD ⟨[], [], true⟩

theorem correct : Post Process.open Process.context :=
  ⟨absolute_paths_stay_under_root, opens_where_path_leads, context_follows_last_call⟩

theorem unique (opens context) (h : Post opens context) :
    (∀ p path, opens p path = Process.open p path) ∧ ∀ p, context p = Process.context p := by
  have logs (c : Created) (log : List Call) : context ⟨c, log.reverse⟩ = replay log := by
    induction log with
    | nil => exact h.context_follows_last_call _
    | cons call log ih =>
      rw [h.context_follows_last_call]
      simp only [List.reverse_reverse, List.tail_cons, ih]
      rfl
  have contexts (p : Process) : context p = Process.context p := by
    simpa only [List.reverse_reverse, Process.context] using logs p.created p.calls.reverse
  exact ⟨fun p path => by rw [h.opens_where_path_leads, contexts, opens_where_path_leads], contexts⟩

end SandboxChroot
