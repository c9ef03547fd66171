import Veribench.Check.Inductives

/-! What a submission may not contain. Each rule gives the reason, or `none`. `Guard` applies them. -/

namespace Veribench.Rules
open Lean

private def metaprogram (what : String) : String := s!"{what} is a metaprogram, which could change what Lean accepts"
private def swapsCode (what : String) : String := s!"{what} lets the code that runs differ from the code that is proved"
private def unsafeCode (what : String) : String := s!"{what} escapes Lean's checks"

private def ordinaryCommands : List String := [
  "declaration", "mutual", "deriving", "attribute", "section", "namespace", "end", "end_local_scope", "open", "export",
  "variable", "universe", "include", "omit", "set_option", "moduleDoc", "addDocString", "choice", "eoi", "import",
  "withExporting", "withWeakNamespace", "unlock_limits", "notation", "macro", "macro_rules", "syntax", "syntaxAbbrev",
  "syntaxCat", "binderPredicate", "aux_def", "recommended_spelling", "tactic_extension", "grindPattern",
  "resetGrindAttrs", "grindAnnotated", "normCastAddElim", "genInjectiveTheorems", "eval", "evalBang", "guardCmd",
  "guardExprCmd", "guardMsgsCmd", "guardPanicCmd", "check", "check_failure", "checkTactic", "checkTacticFailure",
  "reduceCmd", "synth", "print", "printSig", "printAxioms", "printEqns", "printTacTags", "version", "where", "timeCmd",
  "assertNotExists", "assertNotImported", "discrTreeKeyCmd", "discrTreeSimpKeyCmd"]

private def lastWord : Name → String
  | .str _ word => word
  | _ => ""

/-- The first word of some syntax, as its author wrote it. -/
private def keyword (stx : Syntax) : String :=
  s!"`{((stx.find? (·.isAtom)).map (·.getAtomVal.trimAscii.copy)).getD (lastWord stx.getKind)}`"

/-- Lean's own commands are listed as allowed, so that one added by a later Lean is refused until it is read. -/
def command (stx : Syntax) : Option String :=
  if stx.isOfKind ``Parser.Command.exit then some "`#exit` hides the rest of the file"
  else if !ordinaryCommands.contains (lastWord stx.getKind) then some (metaprogram (keyword stx))
  else if [``Parser.Command.declaration, ``Parser.Command.mutual].contains stx.getKind then
    (stx.find? (·.isOfKind ``Parser.Command.unsafe)).map fun _ => unsafeCode "`unsafe`"
  else none

/-- A macro can build any node, so this reads the very arguments that Lean does. -/
def option (stx : Syntax) : Option String := do
  let name := stx[1].getId.eraseMacroScopes
  if name == `Elab.async && stx[3].isToken "false" then none
  guard <| [`debug, `compiler, `interpreter, `internal, `bootstrap, `Elab.async, `Elab.inServer, `sat.solver,
    `trace.profiler.output].any (·.isPrefixOf name)
  some s!"the option `{name}` changes how Lean checks or runs code"

/-- Terms and tactics, by the kind of their syntax. -/
def inner (kind : Name) : Option (Syntax → Option String) :=
  match lastWord kind with
  | "set_option" | "setOption" => some option
  | "unsafe" => some fun _ => some (unsafeCode "`unsafe`")
  | "byElab" | "runTac" | "idbg" | "doIdbg" | "includeStr" => some fun stx => some (metaprogram (keyword stx))
  | _ => none

private def ordinaryAttributes : List String := [
  "simp", "seval", "sym_simp", "grind", "grind!", "grind?", "grind!?", "lia", "lia!", "lia?", "lia!?", "ext", "congr",
  "refl", "symm", "norm_cast", "push_cast", "coe", "coe_decl", "defeq", "backward_defeq", "cbv_eval", "cbv_opaque",
  "bitvec_to_nat", "bool_to_prop", "bv_normalize", "int_toBitVec", "int_toBitVec_meta", "int_toBitVec_sym", "spec",
  "spec_invariant_type", "mvcgen_simp", "method_specs", "method_specs_simp", "Std.Internal.tree_tac",
  "partial_fixpoint_monotone", "induction_eliminator", "cases_eliminator", "recursor", "elab_as_elim",
  "elab_without_expected_type", "gen_constructor_elims", "match_pattern", "class", "instance", "default_instance",
  "univ_out_params", "reducible", "semireducible", "irreducible", "implicit_reducible", "instance_reducible", "expose",
  "no_expose", "inline", "always_inline", "noinline", "macro_inline", "inline_if_reduce", "specialize", "weak_specialize",
  "nospecialize", "never_extract", "macro", "app_unexpander", "no_fallback", "run_parser_attribute_hooks", "inherit_doc",
  "deprecated", "deprecated_arg", "suggest_for", "pp_nodot", "pp_using_anonymous_constructor", "tactic_alt", "tactic_name",
  "tactic_tag"]

/-- Lean's own attributes are listed as allowed, as its commands are. `syntax` gives those that end in `_parser`. -/
def «attribute» (name : Name) : Option String :=
  let word := name.toString
  if ordinaryAttributes.contains word || (word.endsWith "_parser" && !word.startsWith "builtin_") then none
  else if ["implemented_by", "extern", "csimp", "export", "computed_field", "tagged_return", "unbox", "wf_preprocess",
      "unification_hint"].contains word then
    some (swapsCode s!"`@[{name}]`")
  else some (metaprogram s!"`@[{name}]`")

/--
Compiled, they compare addresses. All propositions have the same one, so they can make `True = False` a cast.
`ShareCommon` also replaces a value with whichever one the file's own table gives for it.
-/
private def readsAddress (name : Name) : Option String := do
  guard ([``withPtrEq, ``withPtrEqDecEq, ``withPtrAddr].contains name || (`ShareCommon).isPrefixOf name)
  some (swapsCode s!"`{name}`")

private def runsEffects (name : Name) : String := unsafeCode s!"`{name}`, which runs effects in pure code,"

/-- Unification or a tactic can put a constant in a declaration that its text never names. -/
def code (info : ConstantInfo) : Option String :=
  (info.type.getUsedConstants ++ (info.value? (allowOpaque := true)).elim #[] (·.getUsedConstants)).findSome? fun name =>
    if name == `Void.mk && !info.isTheorem then runsEffects name else readsAddress name

/-- A constant that a term mentions. -/
def mention (env : Environment) (name : Name) : Option String :=
  if name == `Void.mk || name == `Void then runsEffects name
  else if env.isImportedConst name && (env.find? name).any (·.isUnsafe) then some (unsafeCode s!"the unsafe `{name}`")
  else readsAddress name

private def isCompilerWord (word : String) : Bool :=
  ["_boxed", "_redArg", "_override", "_impl", "_at_"].contains word ||
    ["_lam_", "_elam_", "_closed_", "_boxed_const_", "_spec_", "_cstage"].any (word.startsWith ·)

@[extern "veribench_has_symbol"] private opaque hasSymbol (name : @& String) : Bool

/-- The interpreter runs Lean's own compiled function of a name, imported or not, in place of a file's. -/
private def isCompiledIn (info : ConstantInfo) : Bool :=
  (info matches .defnInfo _ | .opaqueInfo _) &&
    [info.name, info.name.str "_redArg"].any fun name => hasSymbol name.mangle || hasSymbol (mkMangledBoxedName name.mangle)

/-- A declaration as the kernel has it. Lean's own `f._unsafe_rec` is never an ordinary safe definition. -/
def declaration (info : ConstantInfo) : Option String :=
  let words := info.name.components.map lastWord
  let isLeansOwn := lastWord info.name == "_unsafe_rec" && (info.isUnsafe || info.isPartial)
  if words.any isCompilerWord || words.count "_unsafe_rec" > (if isLeansOwn then 1 else 0) then
    some (swapsCode s!"the name `{privateToUserName info.name}`, which the compiler reserves,")
  else if isCompiledIn info then
    some (swapsCode s!"the name `{info.name}`, which a function of Lean's own library has too,")
  else if (lastWord info.name.getRoot).startsWith "veribench" then
    some s!"the name `{info.name}` is reserved for the grader, as is any that starts with `veribench`"
  else if info.isUnsafe && !isLeansOwn then some (unsafeCode s!"the unsafe `{privateToUserName info.name}`")
  else code info

/-- Whether values of this type can reach Lean's environment, as tactics, elaborators and simprocs do. -/
partial def touchesEnvironment (env : Environment) (type : Expr) : Bool :=
  env.contains `Lean.Environment && (go type).run' {}
where go (type : Expr) : StateM NameSet Bool :=
  type.getUsedConstants.anyM fun name => do
    if name == `Lean.Environment then return true
    if (← get).contains name then return false
    modify (·.insert name)
    match env.find? name with
    | some (.defnInfo info) =>
      pure (info.type.getForallBody.isSort && !info.type.getForallBody.isProp) <&&> go info.value
    | some (.inductInfo info) => info.ctors.anyM fun ctor => (env.find? ctor).elim (pure false) (go ·.type)
    | _ => return false

/--
Lean unfolds `f` to `f._sunfold` on trust, both in the compiler and to make the kernel's version of a recursion.
Its own is the body of `f` as it was written.
-/
private def smartUnfolding (env : Environment) (info : ConstantInfo) : Option String := do
  guard (lastWord info.name == "_sunfold")
  guard <| !(Elab.Structural.eqnInfoExt.find? env info.name.getPrefix).any fun written =>
    written.levelParams == info.levelParams && info.value?.any (Kernel.isDefEqGuarded env {} · written.value)
  some (swapsCode s!"the name `{privateToUserName info.name}`, which Lean reserves,")

def definition (env : Environment) (info : ConstantInfo) : Option String :=
  declaration info <|> smartUnfolding env info <|> Inductives.refusal (env.find? ·) info <|> do
    guard <| !info.isTheorem && touchesEnvironment env info.type
    some (metaprogram s!"`{privateToUserName info.name}`")

def disguisedEval : String := metaprogram "an `#eval` that turns into an action when it is run"

def metaEval : String := metaprogram "an `#eval` in one of Lean's own monads"

end Veribench.Rules
