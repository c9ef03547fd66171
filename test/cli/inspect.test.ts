import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { passes } from "../../src/cli/gate.ts";
import { folderWith } from "../task/folder.ts";
import { veribench } from "./cli.ts";

const cwd = mkdtempSync(join(tmpdir(), "veribench-inspect-"));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(
  join(cwd, "shop.py"),
  `class Cart:
    def add(self, price: complex): return price
def total(prices: list[int], key=None) -> int:
    if not prices: raise ValueError
    return sum(prices)
def apply(rule, price: int) -> int: return -price
def test_shop():
    assert total([1, 2]) == 3 and apply(abs, -1) == 1 and Cart().add(1) == 1
`,
);

test("inspect shows the entries, what is skipped and what stops a gate", async () => {
  const { exitCode, lines } = await veribench(["inspect", "--python", "shop.py", "--json"], { cwd });
  expect(exitCode).toBe(0);
  expect(lines).toMatchObject([
    {
      entries: [
        { name: "total", signature: "total(prices: list[int]) -> int", lean: "List Int → Except String Int" },
        { name: "Cart.__init__" },
      ],
      skipped: [
        { name: "apply", reason: expect.stringContaining("`rule` cannot be passed") },
        { name: "Cart.add", reason: "the type `complex` is not supported" },
      ],
      unsupported: [],
      reach: { reached: 3, total: 3 },
      leftOut: [
        expect.stringContaining("`apply` is not supported"),
        expect.stringContaining("`Cart.add` is tested"),
        expect.stringContaining("never given its `key`"),
      ],
    },
  ]);
});

test("for a folder, inspect covers each module, and score says how to choose one", async () => {
  const root = folderWith({
    "src/shop/broken.py": "import absent\ndef f(n: int): return n\n",
    "src/shop/tax.py": "def levy(n): return n // 5\n",
  });
  const { lines } = await veribench(["inspect", "--python", "shop", "--signature", "levy(n: int)", "--json"], {
    cwd: root,
  });
  expect(lines).toMatchObject([
    { task: "local/broken", entries: [], unsupported: [expect.stringMatching(/'absent'.*--interpreter/)] },
    { task: "local/tax", entries: [{ signature: "levy(n: int) -> int" }], leftOut: [] },
  ]);
  expect(await veribench(["score", "solution.lean", "--python", "src"], { cwd: root })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("src holds 2 modules (shop.broken, shop.tax). Choose one with"),
  });
});

test.each([
  [["--entry", "apply"], /no Lean can be compared with shop.py.*`apply` is not supported/s],
  [["--entry", "total", "--require", "faithful"], /can pass --require faithful:.*never given its `key`/s],
])("run refuses a hopeless module before it starts the agent (%#)", async (more, message) => {
  const args = ["run", "--command", "true", "--python", "shop.py", "-o", "job", ...more];
  expect(await veribench(args, { cwd })).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(message) });
  expect(existsSync(join(cwd, "job"))).toBe(false);
});

test.each([
  ["all is proved", {}, [true, true]],
  ["a proof trusts the compiler", { theorems: [{ status: "native" }] }, [true, false]],
  ["nothing is stated", { theorems: [] }, [true, false]],
  ["there is no test", { ic1: 0 }, [false, false]],
  ["an input differs", { fidelity: { value: 0.99, leftOut: [] } }, [false, false]],
  ["something is left out", { fidelity: { value: 1, leftOut: ["a method"] } }, [false, false]],
  ["there was no comparison", { fidelity: { value: null } }, [null, null]],
])("faithful and proved, where %s", (_, change, verdicts) => {
  const score = { ic1: 1, fidelity: { value: 1, leftOut: [] }, theorems: [{ status: "proved" }], ...change } as never;
  expect([passes("faithful", score), passes("proved", score)]).toEqual(verdicts);
});
