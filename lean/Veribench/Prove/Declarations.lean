import Veribench.Spec.Own

/-! Moving declarations from one environment to another, under new names. -/

namespace Veribench.Prove
open Lean

abbrev Lookup := Name → Option ConstantInfo

def addedSince (earlier env : Environment) : Lookup := fun name => if earlier.contains name then none else env.find? name

private def blockOf (find : Lookup) (info : InductiveVal) : List InductiveVal :=
  info.all.filterMap fun name => match find name with | some (.inductInfo member) => member | _ => none

/-- The constants that `find` knows among those that `roots` need, each after those that it needs. -/
partial def inDependencyOrder (find : Lookup) (roots : Array Name) (alsoNeeds : Name → Array Name := fun _ => #[]) :
    Array ConstantInfo :=
  ((roots.forM visit).run ({}, #[])).2.2
where visit (name : Name) : StateM (NameSet × Array ConstantInfo) Unit := do
  let some info := find name | return
  if (← get).1.contains name then return
  let emit (info : ConstantInfo) := modify fun ((seen, order) : NameSet × Array ConstantInfo) => (seen, order.push info)
  let see (name : Name) := modify fun ((seen, order) : NameSet × Array ConstantInfo) => (seen.insert name, order)
  match info with
  | .ctorInfo constructor => visit constructor.induct
  | .recInfo recursor => see name; recursor.all.forM visit; emit info
  | .inductInfo type =>
    let block := blockOf find type
    let members := block.map .inductInfo ++ block.flatMap (·.ctors.filterMap find)
    members.forM (see ·.name)
    members.forM (·.type.getUsedConstants.forM visit)
    members.forM emit
  | _ =>
    see name
    let value := info.value? (allowOpaque := true)
    (alsoNeeds name ++ info.type.getUsedConstants ++ value.elim #[] (·.getUsedConstants)).forM visit
    emit info

abbrev Renaming := Std.HashMap Name Name

def Renaming.name (names : Renaming) (name : Name) : Name := names.getD name name

partial def Renaming.term (names : Renaming) (term : Expr) : Expr := term.replace fun
  | .const name levels => names[name]?.map (.const · levels)
  | .proj type index inner => Expr.proj (names.name type) index (names.term inner)
  | .mdata _ inner => names.term inner
  | _ => none

/-- Maps a type and its constructors, by position. -/
def Renaming.withType (names : Renaming) (info : InductiveVal) (name : Name) (constructors : List Name) : Renaming :=
  (names.insert info.name name).insertMany (info.ctors.zip constructors)

def Renaming.withRecursor (names : Renaming) (name : Name) : Renaming :=
  names.insert name (name.updatePrefix (names.name name.getPrefix))

/-- A copy of the constant, or of its whole block of types, under the names that `newName` gives. -/
def Renaming.copy (names : Renaming) (find : Lookup) (info : ConstantInfo) (newName : Name → Name) :
    Renaming × Option Declaration :=
  let (name, type, all) := (newName info.name, names.term info.type, [newName info.name])
  let added := names.insert info.name name
  match info with
  | .defnInfo old => (added, some (.defnDecl { old with name, type, all, value := names.term old.value }))
  | .thmInfo old => (added, some (.thmDecl { old with name, type, all, value := names.term old.value }))
  | .opaqueInfo old => (added, some (.opaqueDecl { old with name, type, all, value := names.term old.value }))
  | .axiomInfo old => (added, some (.axiomDecl { old with name, type }))
  | .inductInfo old =>
    let block := blockOf find old
    let names := block.foldl (init := names) fun names member =>
      names.withType member (newName member.name) (member.ctors.map (·.updatePrefix (newName member.name)))
    let types : List InductiveType := block.map fun member =>
      { name := names.name member.name, type := names.term member.type
        ctors := (member.ctors.filterMap find).map fun made => ⟨names.name made.name, names.term made.type⟩ }
    (names, some (.inductDecl old.levelParams old.numParams types old.isUnsafe))
  | _ => (names.withRecursor info.name, none)

/-- The renaming that also maps `info` to `other`, if the two then declare the same thing as far as `equal` can tell. -/
def Renaming.identify? (names : Renaming) (find findOther : Lookup) (info other : ConstantInfo)
    (equal : Expr → Expr → Bool) : Option Renaming := do
  guard (info.levelParams.length == other.levelParams.length && info.isUnsafe == other.isUnsafe)
  let alike (names : Renaming) (ours theirs : Expr) :=
    equal (names.term (ours.instantiateLevelParams info.levelParams (other.levelParams.map .param))) theirs
  guard (alike names info.type other.type)
  match info, other with
  | .defnInfo ours, .defnInfo theirs =>
    guard (ours.safety == theirs.safety && alike names ours.value theirs.value)
    names.insert info.name other.name
  | .thmInfo _, .thmInfo _ => names.insert info.name other.name
  | .inductInfo ours, .inductInfo theirs =>
    guard (ours.all.length == 1 && theirs.all.length == 1)
    guard (ours.numParams == theirs.numParams && ours.numCtors == theirs.numCtors)
    let names := names.withType ours theirs.name theirs.ctors
    for (a, b) in ours.ctors.zip theirs.ctors do guard (alike names (← find a).type (← findOther b).type)
    names
  | _, _ => failure

def kernelEqual (env : Kernel.Environment) (a b : Expr) (context : LocalContext := {}) : Bool :=
  a == b || Kernel.isDefEqGuarded (.ofKernelEnv env) context a b

/-- Checks a declaration within Lean's default limit of heartbeats. -/
def kernelAdd (env : Kernel.Environment) (declaration : Declaration) : Option Kernel.Environment :=
  (env.addDeclCore 200000000 0 declaration none).toOption

/--
Adds `declarations` to `env` under reserved names, which no file can have used. A type that `env` declares alike, under
the same name, is taken over instead, since two copies of a type are never equal.
-/
def mirror (env : Kernel.Environment) (find : Lookup) (declarations : Array ConstantInfo) :
    Option (Kernel.Environment × Renaming) :=
  declarations.foldlM (init := (env, ({} : Renaming))) fun (env, names) info => do
    if names.contains info.name then return (env, names)
    let existing := (env.find? info.name).filter (·.isInductive)
    if let some names := existing.bind (names.identify? find env.find? info · (kernelEqual env)) then
      return (env, names)
    let (names, declaration) := names.copy find info (`veribenchGoal ++ ·)
    return (← declaration.elim env (kernelAdd env), names)

end Veribench.Prove
