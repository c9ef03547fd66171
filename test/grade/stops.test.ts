import { expect, test } from "vitest";
import { checkText } from "../../src/agent/check-text.ts";
import { useGrader } from "./rig.ts";

const { check } = useGrader({ cache: false });
const BEFORE = `namespace Job
def double (n : Nat) : Nat := n + n
theorem wrong (n : Nat) : double n = n := by unfold double
theorem holed : double 1 = 2 := sorry
`;
const EARLIER = [
  { severity: "error", line: 3, goal: "n : Nat\n⊢ n + n = n" },
  { severity: "warning", line: 4 },
];
const HUGE = "(Array.replicate (10 ^ 10) 1).size";

test("a timeout names the declaration, and keeps the messages before it", async () => {
  const slow = `set_option maxHeartbeats 0 in
/-- Takes a day. -/
private theorem slow : True := by
  sleep 86400000
theorem later : False := by simp`;
  const result = await check(BEFORE + slow, { timeoutSeconds: 5 });
  expect(result).toMatchObject({
    status: "timeout",
    reason: "Lean did not finish in 5 s: it was on line 7, at `Job.slow`",
    ic1: 0,
    ic2: 0,
    theorems: [],
    diagnostics: [...EARLIER, { severity: "error", line: 7, message: "Lean was stopped at `Job.slow`" }],
  });
  expect(checkText(result)).toContain("⊢ n + n = n");
});

test.each([
  [`#guard ${HUGE} > 0`, "the `#guard`"],
  [`example : ${HUGE} > 0 := by native_decide`, "the `example`"],
  [`theorem _root_.big : ${HUGE} > 0 := by native_decide`, "`big`"],
])("so does a memory stop at %s", async (command, name) => {
  expect(await check(BEFORE + command)).toMatchObject({
    status: "memory",
    reason: `Lean ran out of memory: it was on line 5, at ${name}`,
    diagnostics: [...EARLIER, { severity: "error", line: 5 }],
  });
});

test("a long report of grind is folded to its goal, assignment and limits, and a short one stays whole", async () => {
  const { diagnostics } = await check(`def rev : List Nat → List Nat | [] => [] | x :: xs => rev xs ++ [x]
example (xs ys : List Nat) (a b : Nat) (h : a < b + xs.length) : (rev (a :: xs ++ ys)).length = a + b := by grind [rev]
example (a b : Nat) (h : a < b) : a + 2 < b := by grind`);
  const [long, short] = diagnostics;
  expect(long.goal).toMatch(/h : a < b \+ xs.length\n.*\n⊢ False$/);
  expect(long.message).toMatch(/… folded: Asserted facts \(\d+\), True propositions/);
  expect(long.message).toContain("[assign] a := ");
  expect(long.message).toContain("[limit] maximum");
  expect(long.message.split("\n").length).toBeLessThanOrEqual(30);
  expect(short.message).toContain("[prop] a + 1 ≤ b");
  expect(short.message).not.toContain("folded");
});
