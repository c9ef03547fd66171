import { expect, onTestFinished, test, vi } from "vitest";
import { runAgent, runAgentOnGoals } from "../../src/agent/attempt.ts";
import { DEFAULT_BUDGETS } from "../../src/agent/meter.ts";
import { Grader } from "../../src/grade/grader.ts";
import { WorkerPool } from "../../src/lean/worker/pool.ts";
import { attempt, PYTHON, SOLUTION } from "./rig.ts";

test("each round of each agent reuses its own checks alone, and frees them when it ends", async () => {
  const grader = await Grader.open({ jobs: 1, cache: false });
  const opened = vi.spyOn(grader, "openSession");
  const ended = vi.spyOn(WorkerPool.prototype, "endSuspended");
  onTestFinished(async () => {
    ended.mockRestore();
    await grader.close();
  });
  const reused = () => opened.mock.results.at(-1).value.reused.commands;
  const draft = SOLUTION.replace("unfold double; omega", "sorry");

  const script = [draft, SOLUTION].map((text) => `cat > solution.lean <<'END'\n${text}END\ncheck\n`).join("");
  const { log } = await attempt({ name: "command", command: script }, { grader });
  expect(log).toMatch(/IC2 0\.000.*IC2 1\.000/s);
  expect(reused()).toBe(3);

  const seen = [];
  const agent = {
    version: "1",
    async run(trial) {
      const proofs = ["sorry", "rfl"].map((proof) => `def two := 2\ntheorem t : Double.double 1 = 2 := ${proof}`);
      for (const text of trial.secondRound ? proofs : [draft, SOLUTION]) {
        const result = await trial.check(text);
        seen.push([(result.proofs ?? result).theorems[0].status, reused()]);
      }
      return { outcome: "finished" as const };
    },
  };
  const conditions = {
    agent: { name: "own" },
    budgets: DEFAULT_BUDGETS,
    network: { allow: [], deny: [] },
    access: { mounts: [], hidden: [], env: {} },
  };
  const python = { source: PYTHON };
  const { report } = await runAgent({ python, gold: null }, conditions, { agent, grader });
  const goals = { formatVersion: 1 as const, file: "", task: "", lean: "", goals: [], withoutGoal: [] };
  const frozen = { file: "solution.lean", cleanup: [], text: SOLUTION };
  await runAgentOnGoals({ python, frozen, goals, used: report }, conditions, { agent, grader });
  expect(seen).toEqual([
    ["sorry", 0],
    ["proved", 3],
    ["sorry", 0],
    ["proved", 1],
  ]);
  expect(ended).toHaveBeenCalledTimes(3);
});
