import { expect, onTestFinished, test, vi } from "vitest";
import { IncrementalCompiler } from "../../src/grade/check/incremental.ts";
import { Grader } from "../../src/grade/grader.ts";
import { WorkerPool } from "../../src/lean/worker/pool.ts";
import { Zygote } from "../../src/lean/worker/zygote.ts";
import { submissionFromText } from "../../src/task/submission.ts";
import { useGrader } from "./rig.ts";

const { grader } = useGrader({ cache: false });
const fileOf = (text: string) => ({ file: "test.lean", cleanup: [], text });
const DOUBLE = "def double (n : Nat) : Nat := n + n\n#guard double 2 = 4\n";
const EVEN = "theorem even (n : Nat) : double n % 2 = 0 := by\n  unfold double\n";

/** A session whose every answer is held against a fresh check's. */
function useSession() {
  const session = grader().openSession();
  onTestFinished(() => session.close());
  return async (text: string, proofs?: string) => {
    const options = { proofs: proofs === undefined ? undefined : fileOf(proofs) };
    const result = await session.check(fileOf(text), options);
    expect(result, proofs ?? text).toEqual(await grader().check(fileOf(text), options));
    return { ...result, ...session.reused };
  };
}

test("text that is appended can change the command before it", async () => {
  const again = useSession();
  const helped = `${DOUBLE}${EVEN}  omega\ndef four := twice 2\n`;
  for (const [text, expected] of [
    [DOUBLE + EVEN, { status: "error", commands: 0 }],
    [`${DOUBLE}${EVEN}  omega\n`, { status: "ok", commands: 2 }],
    [`${DOUBLE}${EVEN}  omega\n  omega\n`, { status: "error", commands: 2 }],
    [helped, { status: "error", commands: 2 }],
    [`${helped}where twice (n : Nat) := double n\n`, { status: "ok", commands: 3 }],
    [`${DOUBLE}inductive Side | left\n`, { status: "ok", commands: 2 }],
    [`${DOUBLE}inductive Side | left\n| right\nderiving BEq\n#guard Side.left != .right`, { tests: 2, commands: 2 }],
    [DOUBLE, { tests: 1, commands: 2 }],
    [`${DOUBLE}  + 1`, { status: "error", tests: 0, commands: 1 }],
    [`${DOUBLE}/- open`, { status: "error" }],
    [`${DOUBLE}/- open -/`, { status: "ok", commands: 1 }],
    [`${DOUBLE}def broken := (\ntheorem é : 1 = 1 := rfl\n`, { status: "error" }],
    [`${DOUBLE}def broken := (\ntheorem è : 1 = 1 := rfl\n`, { status: "error", commands: 3 }],
    [`-- moved\n${DOUBLE}${EVEN}`, { commands: 0 }],
    [`import Std.Data.HashSet\n${DOUBLE}`, { status: "ok", commands: 0, declarations: 0 }],
  ] as const) {
    expect(await again(text), text).toMatchObject(expected);
  }
});

test("nothing is left of a command that was taken away", async () => {
  const again = useSession();
  const start = `${DOUBLE}def sum : List Nat → Nat | [] => 0 | x :: xs => x + sum xs\nnotation "⟪" x "⟫" => sum x\n`;
  const last = "theorem t (n : Nat) : ⟪[n]⟫ < n + 1 := by simp only [sum]; omega\n";
  const cheat = "macro_rules | `(tactic| omega) => `(tactic| sorry)\naxiom no : False\nexample : double 0 = 0 := rfl\n";
  expect(await again(start + cheat + last)).toMatchObject({ tests: 2, ic2: 0 });
  expect(await again(start + last)).toMatchObject({ tests: 1, ic2: 1, commands: 4 });
  expect(await again(`${start}theorem t : False := no`)).toMatchObject({ status: "error", commands: 4 });
  expect(await again(`${start}#check sum.eq_2\ndef sum.eq_1 := 1`)).toMatchObject({ status: "error", commands: 4 });
  expect(await again(`${start}def double._redArg := 0`)).toMatchObject({ status: "refused" });
  expect(await again(start + last)).toMatchObject({ ic2: 1, commands: 0 });
});

test("a macro that reads the text after its command is run again", async () => {
  const again = useSession();
  const peek = `macro t:"size%" : term => pure (Lean.Syntax.mkNumLit (toString (t.getSubstring?.get!.str.length % 2)))
def parity := size%
#guard parity = 0
#check parity`;
  const [first, second] = [await again(peek), await again(`${peek} `)];
  expect(first.tests + second.tests).toBe(1);
});

test("the kernel checks again all that rests on a change, and no more", async () => {
  const again = useSession();
  const file = (size: string, leaf: string) => `def size : Nat := ${size}
mutual
inductive Tree | node (children : List Tree) (more : Nat → Tree)
inductive Leaf : Nat → Type | mk (n : ${leaf}) : Leaf 0
end
theorem boxed (leaf : Leaf 0) : leaf = leaf := rfl
theorem apart : 1 + 1 = 2 := rfl
`;
  await again(file("1", "Fin size"));
  const { declarations: all } = await again(file("1", "Fin size"));
  const holed = await again(file("sorry", "Fin size"));
  expect(holed.theorems.map(({ status }) => status)).toEqual(["sorry", "proved"]);
  expect(all).toBeGreaterThan(20);
  expect(holed.declarations).toBe(1);
  expect(await again(file("sorry", "Nat"))).toMatchObject({ ic2: 1, declarations: 2 });
});

test("a second round is reused for as long as its file is the same", async () => {
  const again = useSession();
  const lemma = "theorem one : double 1 = 2 := rfl\n";
  expect(await again(DOUBLE, lemma + EVEN)).toMatchObject({ proofs: { status: "error" }, commands: 0 });
  const proved = await again(DOUBLE, `${lemma}${EVEN}  omega`);
  expect(proved).toMatchObject({ proofs: { status: "ok" }, commands: 1, declarations: 1 });
  const other = await again(DOUBLE.replace("n + n", "n * n"), `${lemma}${EVEN}  omega`);
  expect(other).toMatchObject({ proofs: { status: "error" }, commands: 0, declarations: 0 });
});

test("a stop is that of a fresh check, and reused commands count toward the time limit", async () => {
  const again = useSession();
  await again(DOUBLE);
  expect(await again(`${DOUBLE}#eval (Array.replicate (10 ^ 10) 1).size`)).toMatchObject({ status: "memory" });
  const session = grader().openSession();
  onTestFinished(() => session.close());
  const slow = "theorem slow : True := by sleep 2100; trivial\n";
  expect(await session.check(fileOf(slow + DOUBLE))).toMatchObject({ status: "ok" });
  expect(await session.check(fileOf(slow), { timeoutSeconds: 2 })).toMatchObject({ status: "timeout" });
});

test("sessions share nothing, and the one unused for longest gives way when their memory is used up", async () => {
  const pool = new WorkerPool(grader().runtime, { memoryMb: 2560, maxIdle: 4, suspendedMb: 1000 });
  onTestFinished(() => pool.close());
  const { suspend } = pool;
  vi.spyOn(pool, "suspend").mockImplementation((owner, job) => suspend.call(pool, owner, { ...job, megabytes: 400 }));
  const [a, b, c] = [1, 2, 3].map(() => new IncrementalCompiler(pool));
  const reused = [];
  for (const compiler of [a, b, a, c, a, b]) {
    expect(await compiler.compile(DOUBLE, { timeoutMs: 300_000 })).toMatchObject({ status: "ok", tests: 1 });
    reused.push(compiler.reused.commands);
  }
  expect(reused).toEqual([0, 0, 3, 0, 3, 0]);
});

test("a session whose process was killed checks afresh", async () => {
  const again = useSession();
  const suspend = vi.spyOn(WorkerPool.prototype, "suspend");
  onTestFinished(() => suspend.mockRestore());
  await again(DOUBLE);
  await suspend.mock.calls[0][1].zygote.kill();
  expect(await again(DOUBLE + EVEN)).toMatchObject({ status: "error", tests: 1, commands: 0 });
});

test("nothing of a session enters the cache that scores read", async () => {
  const caching = await Grader.open({ jobs: 1 });
  const request = vi.spyOn(Zygote.prototype, "request");
  onTestFinished(async () => {
    request.mockRestore();
    await caching.close();
  });
  const file = submissionFromText(`${DOUBLE}-- ${crypto.randomUUID()}`);
  await caching.openSession().check(file);
  request.mockClear();
  await caching.check(file);
  await caching.check(file);
  expect(request.mock.calls).toMatchObject([
    ["elaborate", { reuse: false }, {}],
    ["replay", { hasAccepted: false }, {}],
  ]);
});
