import { expect, test } from "vitest";
import { useGrader } from "./rig.ts";

const { check, grader } = useGrader({ cache: false });
const DOUBLE = "def double (n : Nat) : Nat := n + n\n";
const statuses = ({ theorems }) => theorems.map(({ name, status }) => `${name}: ${status}`);

test.each([
  ["an unsafe definition", "unsafe def f : Nat := 1", "`unsafe`"],
  ["an unsafe term", "def f : Nat := unsafe 1", "`unsafe`"],
  ["an unsafe constant in #eval", "#eval unsafeBaseIO (pure 1)", "unsafeBaseIO"],
  [
    "an unsafe constant in a configuration",
    "example : True := by simp (config := { maxSteps := unsafeCast () })",
    "unsafeCast",
  ],
  ["a comparison of addresses", "def runs := withPtrEq True False (fun _ => false) (by simp)", "withPtrEq"],
  [
    "the same, found by unification",
    "def left {α : Sort u} {a b : α} (_ : a = b) := a\n#guard left (withPtrEq.eq_1 True False (fun _ => false) (by simp))",
    "withPtrEq",
  ],
  ["a table that replaces values by others", "def share := ShareCommon.StateFactory.mk", "ShareCommon"],
  [
    "a state token, found by unification",
    "def token (f : (σ : Type) → ST σ Nat) {t} (_ : runST f = (f Unit t).val) := t\ndef mine (f : (σ : Type) → ST σ Nat) := by apply token f; rfl",
    "Void",
  ],
  ["extern", '@[extern "abort"] def f (n : Nat) := n', "extern"],
  ["export", "@[export lean_nat_add] def f (n : Nat) := n", "export"],
  ["csimp, added later", "theorem t : @double = @double := rfl\nattribute [csimp] t", "csimp"],
  [
    "a rewrite of recursions that only the kernel sees",
    "axiom swap (n : Nat) : double n = 0\nattribute [local wf_preprocess] swap",
    "`@[wf_preprocess]` lets the code that runs differ",
  ],
  [
    "an unfolding that only the translation of a recursion sees",
    "def g (n : Nat) := n - 1\nwhere _sunfold (n : Nat) := n",
    "`g._sunfold`, which Lean reserves",
  ],
  [
    "such an unfolding beside a real recursion, with Lean's error dropped",
    `#guard_msgs (drop error) in
mutual
def g._sunfold (_ : Nat) : Nat := 1
def g : Nat → Nat | 0 => 0 | n + 1 => g n + g._sunfold n
termination_by structural n => n
end`,
    "`g._sunfold`, which Lean reserves",
  ],
  [
    "a name for which the interpreter has other code",
    "def Lean.Name.isInternal (_ : Lean.Name) := false",
    "`Lean.Name.isInternal`, which a function of Lean's own library has too",
  ],
  ["one of which it has only the boxed code", "def Lean.closureMaxArgsFn (n : Nat) := n", "Lean's own library has too"],
  ["an attribute that is not known to be ordinary", "attribute [incremental] double", "`@[incremental]`"],
  [
    "an attribute from a macro",
    'macro "lie" n:ident : command => `(@[implemented_by double] def $n (k : Nat) := k)\nlie f',
    "implemented_by",
  ],
  ["#exit from a macro", 'macro "bye" : command => `(#exit)\nbye', "#exit"],
  [
    "a debug option in a tactic",
    "theorem t : True := by set_option debug.skipKernelTC true in trivial",
    "debug.skipKernelTC",
  ],
  [
    "a debug option behind another name, in syntax that a macro builds",
    `open Lean in macro "sly" : tactic => do
  let rest ← \`(tacticSeq| trivial)
  return ⟨.node .none \`Lean.Parser.Tactic.set_option
    #[mkIdent \`x, mkIdent \`debug.skipKernelTC, mkNullNode, mkAtom "true", mkAtom "in", rest]⟩
theorem t : True := by sly`,
    "debug.skipKernelTC",
  ],
  [
    "an #eval that is a value when it is looked at, and an action when it is run",
    `class Pick (name : Lean.Name) (α : outParam Type) where value : α
instance (priority := low) : Pick name (IO Unit) := ⟨IO.println "ran"⟩
instance : Pick \`_eval Nat := ⟨1⟩
#eval Pick.value decl_name%`,
    "turns into an action",
  ],
  ["a refusal that a tactic catches", "theorem t : True := by first | exact (unsafe trivial) | trivial", "`unsafe`"],
  ["a refusal whose message is dropped", "#guard_msgs (drop all) in\nunsafe def f := 1", "`unsafe`"],
  ["another SAT solver", 'set_option sat.solver "/bin/sh"', "sat.solver"],
  ["a reserved name under `where`", "def f (n : Nat) := n\nwhere _unsafe_rec (n : Nat) := n + 1", "_unsafe_rec"],
  ["a name of the compiler's", "def double._redArg : Nat := 0", "_redArg"],
  ["a name of the grader's", "def veribenchMetered.double (n : Nat) := n", "reserved for the grader"],
  ["an initialiser", "initialize IO.println 1", "init"],
  ["reading a file", 'def f := include_str "x"', "include_str"],
])("refuses %s, with the line and the reason", async (_, text, reason) => {
  const result = await check(DOUBLE + text);
  expect(result).toMatchObject({ status: "refused", ic1: 0, ic2: 0, reason: expect.stringContaining(reason) });
  expect(result.diagnostics[0].line).toBeGreaterThanOrEqual(2);
});

test.each([
  ['elab "win" : tactic => pure ()', "`elab`"],
  ["def t : Lean.Elab.Tactic.TacticM Unit := pure ()", "`t` is a metaprogram"],
  ["example : True := by run_tac pure ()", "run_tac"],
  ["#eval (pure () : Lean.Meta.MetaM Unit)", "own monads"],
  ["simproc never (Nat.succ _) := fun _ => pure .continue", "metaprogram"],
])("refuses the metaprogram %s", async (text, reason) => {
  expect(await check(`import Lean\n${text}`)).toMatchObject({
    status: "refused",
    reason: expect.stringContaining(reason),
  });
});

test("refuses `prelude`, under which a file could declare its own `propext`", async () => {
  expect(await check("prelude\naxiom propext : ∀ p : Prop, p")).toMatchObject({
    status: "refused",
    reason: expect.stringContaining("prelude"),
  });
});

test("notation, macros, partial definitions, loops, deriving and #eval are ordinary", async () => {
  const result = await check(`inductive Light | red | green deriving DecidableEq, Repr, BEq, ReflBEq, LawfulBEq
@[ext] structure Point where
  x : Nat
partial def climb (n : Nat) : Nat := if n > 10 then n else climb (n + 1)
def count (n : Nat) : Nat := Id.run do
  let mut i := n
  while i < 10 do i := i + 1
  return i
notation "⟪" x "⟫" => climb x
macro "lemma" n:ident " : " t:term " := " v:term : command => \`(theorem $n : $t := $v)
lemma stated : 1 = 1 := rfl
mutual
theorem one : 1 = 1 := rfl
theorem two : 2 = 2 := rfl
end
#guard ⟪3⟫ = 11
#eval count 3
/-- info: hello -/
#guard_msgs in #eval IO.println "hello"
#eval do throw (IO.userError "this would fail if it ran")`);
  expect(result).toMatchObject({ status: "ok", tests: 1, ic2: 1 });
  expect(result.theorems.map(({ name, line }) => [name, line])).toEqual([
    ["stated", 11],
    ["one", 13],
    ["two", 14],
  ]);
});

test("a theorem that has the kernel run compiled code is native, and so is one that cites it", async () => {
  const result = await check(`def big : Bool := 100 * 100 == 10000
#guard big
theorem direct : big = true := Lean.ofReduceBool big true rfl
theorem citing : big ≠ false := by simp [direct]
theorem holed : big = true ∧ False := ⟨Lean.ofReduceBool big true rfl, sorry⟩`);
  expect(statuses(result)).toEqual(["direct: native", "citing: native", "holed: sorry"]);
});

test("an axiom named like one of native_decide's is still an axiom, and bv_decide is native", async () => {
  const result = await check(`import Std.Tactic.BVDecide
axiom fake._native.native_decide.ax_1 : false = true
theorem fake : False := Bool.noConfusion fake._native.native_decide.ax_1
theorem bits (x y : BitVec 8) : x + y - y * 3 = x - 2 * y := by bv_decide`);
  expect(statuses(result)).toEqual(["fake: axiom", "bits: native"]);
});

test("a sorry is found behind an inductive type, and its holder is named", async () => {
  const result = await check(`def size : Nat := sorry
inductive Box | mk (n : Fin size)
theorem boxed (b : Box) : b = b := rfl`);
  expect(result.theorems).toEqual([
    { name: "boxed", line: 3, status: "sorry", reason: "it rests on `size`, which has a `sorry`" },
  ]);
});

test.each([
  ["about none of its definitions", "example : 1 + 1 = 2 := rfl\n#guard 1 = 1"],
  [
    "that fails under #guard_msgs",
    "#guard_msgs (drop all) in #guard double 1 = 3\n#guard_msgs (drop all) in example : double 1 = 3 := rfl",
  ],
  ["that rests on an axiom", "axiom trust : double 1 = 3\nexample : double 1 = 3 := trust"],
  ["that is no proposition", "example : Nat := double 1"],
])("a test %s does not count", async (_, text) => {
  expect(await check(DOUBLE + text)).toMatchObject({
    status: "ok",
    tests: 0,
    ic1: 0,
    reason: expect.stringContaining("no `example`"),
  });
});

test("an error comes with its line and goal, and a syntax error is no refusal", async () => {
  const { diagnostics } = await check(
    `${DOUBLE}theorem t (a b : Nat) (h : a < b) : a = b ∧ True := by\n  refine ⟨?_, trivial⟩`,
  );
  expect(diagnostics).toMatchObject([{ severity: "error", line: 2, goal: "a b : Nat\nh : a < b\n⊢ a = b" }]);
  expect(await check(`${DOUBLE}/-- A comment on nothing. -/\nsorry`)).toMatchObject({ status: "error" });
});

test("imports are read by Lean, however they are laid out", async () => {
  const text = `/-\nimport Lean\n-/ import Std.Data.HashSet import Std.Data.HashMap\ndef none' : Std.HashMap Nat Nat := {}\n#guard none'.isEmpty`;
  expect(await check(text)).toMatchObject({ status: "ok", ic1: 1 });
});

test("a file that exhausts memory or the stack is told so, and the next file is unaffected", async () => {
  expect(await check("#eval (Array.replicate (10 ^ 10) 1).size")).toMatchObject({ status: "memory" });
  const deep = "def deep : Nat → Nat | 0 => 0 | n + 1 => deep n * 3 % 7 + 1\n#eval deep 100000000";
  expect(await check(deep)).toMatchObject({ status: "error", reason: expect.stringContaining("too deep") });
  expect(await check(`${DOUBLE}#guard double 2 = 4`)).toMatchObject({ status: "ok", ic1: 1 });
});

test("nothing of one file is left for the next", async () => {
  await check(`${DOUBLE}macro_rules | \`(tactic| omega) => \`(tactic| sorry)`);
  expect(statuses(await check("theorem t (n : Nat) : n < n + 1 := by omega"))).toEqual(["t: proved"]);
  expect((await check("#guard double 1 = 2")).reason).toContain("double");
});

test("comments are cut where Lean's parser finds them", async () => {
  const text = '-- first\n/-- doc -/\ndef s := "-- kept" /- a /- nested -/ one -/ ++ "x" -- last\n';
  expect((await grader().withoutComments(text)).replace(/\s+/g, " ").trim()).toBe('def s := "-- kept" ++ "x"');
});
