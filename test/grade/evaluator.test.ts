import fc from "fast-check";
import { expect, test } from "vitest";
import { taskOf, useGrader } from "./rig.ts";

const { score } = useGrader();

// Random statements about a function with six valid inputs, each written in Lean and computed here.
type Values = Record<string, number>;
type Piece<T> = { lean: string; at(values: Values): T };

const INPUTS = [0, 1, 2, 3, 4, 5];
const f = (n: number) => (n * n + 2) % 7;
/** Every bound that is generated keeps its variable below this. */
const NATURALS = Array.from({ length: 40 }, (_, k) => k);

function term(names: string[]): fc.Arbitrary<Piece<number>> {
  return fc.oneof(
    fc.nat(6).map((n) => ({ lean: `(${n} : Nat)`, at: () => n })),
    fc.constantFrom(...names).map((name) => ({ lean: name, at: (values) => values[name] })),
    fc.constant({ lean: "f n", at: (values) => f(values.n) }),
  );
}

const BOUNDS: [(k: string, t: string) => string, (k: number, t: number) => boolean][] = [
  [(k, t) => `${k} < ${t}`, (k, t) => k < t],
  [(k, t) => `${k} * ${k} ≤ ${t}`, (k, t) => k * k <= t],
  [(k, t) => `${k} / 2 < ${t}`, (k, t) => Math.floor(k / 2) < t],
  [(k, t) => `2 ^ ${k} ≤ ${t}`, (k, t) => 2 ** k <= t],
  [(k, t) => `2 * ${k} + 1 = ${t}`, (k, t) => 2 * k + 1 === t],
  [(k, t) => `${k} ∣ ${t} + 1`, (k, t) => k > 0 && (t + 1) % k === 0],
  [(k, t) => `${k} ∈ [${t}, 3]`, (k, t) => k === t || k === 3],
];

const CONNECTIVES = { "∧": (a, b) => a && b, "∨": (a, b) => a || b, "→": (a, b) => !a || b, "↔": (a, b) => a === b };
const RELATIONS = { "=": (a, b) => a === b, "≤": (a, b) => a <= b, "≠": (a, b) => a !== b };

function formula(names: string[], depth: number): fc.Arbitrary<Piece<boolean>> {
  const joining = (operators, side: fc.Arbitrary<Piece<unknown>>) =>
    fc.tuple(fc.constantFrom(...Object.keys(operators)), side, side).map(([operator, a, b]) => ({
      lean: `(${a.lean} ${operator} ${b.lean})`,
      at: (values) => operators[operator](a.at(values), b.at(values)),
    }));
  if (depth === 0) return joining(RELATIONS, term(names));
  const k = `k${depth}`;
  const quantified = fc
    .tuple(fc.boolean(), fc.nat(BOUNDS.length - 1), term(names), formula([...names, k], depth - 1))
    .map(([isAll, index, limit, body]) => {
      const [lean, holds] = BOUNDS[index];
      const range = (values) => NATURALS.filter((value) => holds(value, limit.at(values)));
      return {
        lean: `(${isAll ? "∀" : "∃"} ${k} : Nat, ${lean(k, limit.lean)} ${isAll ? "→" : "∧"} ${body.lean})`,
        at: (values) => range(values)[isAll ? "every" : "some"]((value) => body.at({ ...values, [k]: value })),
      };
    });
  const inner = formula(names, depth - 1);
  const negated = inner.map(({ lean, at }) => ({ lean: `(¬ ${lean})`, at: (values) => !at(values) }));
  return fc.oneof(quantified, quantified, joining(CONNECTIVES, inner), negated);
}

test("with bounded quantifiers, a statement is found false exactly when it is", async () => {
  const statements = fc
    .sample(formula(["n"], 2), { seed: 13, numRuns: 120 })
    .filter(({ lean }) => lean.includes("f n"));
  // Each is stated at one input, so that about half are true.
  const claims = statements
    .slice(0, 40)
    .map((statement, index) => ({ ...statement, n: INPUTS[index % INPUTS.length] }));
  const python = `def pre(n: int) -> bool:
    return 0 <= n < 6
def f(n: int) -> int:
    return (n * n + 2) % 7
assert [f(n) for n in range(6)] == [2, 3, 6, 4, 4, 6]`;
  const theorems = claims.map(({ lean, n }, index) => `theorem t${index} (n : Nat) (_ : n = ${n}) : ${lean} := sorry`);
  const { status, te1 } = await score(
    ["def f (n : Nat) : Nat := (n * n + 2) % 7", "#guard f 1 = 3", ...theorems].join("\n"),
    taskOf(python, null),
  );
  const untrue = claims.flatMap(({ at, n }, index) => (at({ n }) ? [] : [`t${index}`]));
  expect(status).toBe("ok");
  expect(untrue.length).toSatisfy((count) => count >= 8 && count <= 32);
  expect(te1.setAside.filter(({ kind }) => kind === "false").map(({ theorem }) => theorem)).toEqual(untrue);
});

test("a claim of a witness is found false where none need be guessed", async () => {
  const claims = {
    counted: "∃ i, ((List.range n).take (i + 1)).sum = f n + 100",
    digit: "∃ i, n / 10 ^ i % 10 = f n + 10",
    ends: "∃ ks : List Nat, [f n, 7] = ks.map (· * 2) ++ [8]",
    reordered: "[Box.mk (f n), ⟨1⟩].Perm [⟨2⟩, ⟨f n⟩]",
  };
  const theorems = Object.entries(claims).map(([name, claim]) => `theorem ${name} (n : Nat) : ${claim} := sorry`);
  const { te1 } = await score(
    ["structure Box where\n  held : Nat", "def f (n : Nat) := n + 1", "#guard f 1 = 2", ...theorems].join("\n"),
    taskOf(
      "def pre(n: int) -> bool:\n    return 0 <= n < 6\ndef f(n: int) -> int:\n    return n + 1\nassert f(1) == 2",
      null,
    ),
  );
  expect(te1.setAside.map(({ theorem, kind }) => [theorem, kind])).toEqual(
    Object.keys(claims).map((name) => [name, "false"]),
  );
});
