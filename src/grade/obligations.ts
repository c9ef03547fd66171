import { GraderFault } from "../errors.ts";
import type { Deadline } from "../lean/worker/zygote.ts";
import type { Submission, Task } from "../task/types.ts";
import { whyNoReward } from "./figures.ts";
import { withReference } from "./reference/reference.ts";
import { measure } from "./score.ts";
import type { Services } from "./services.ts";
import type { Goals } from "./types.ts";

type Round = Omit<Goals, "formatVersion" | "file" | "task">;

const GUIDE = `/-
Your file is frozen, and this text is read after it. Prove each theorem at the end, in place of its \`sorry\`.
\`f\` is an unknown function: all that is known of it is \`h\`, whose fields are your own proved theorems.

- You may add lemmas, and use those of your file and the theorems above.
- Leave the definitions and the statements as they are: a theorem that says something else earns nothing.
- You may add another goal's conclusion as a hypothesis. It counts once that goal is proved.
- A proof that fails costs only its own goal. A goal is false if your theorems say too little.
-/
`;

/** The goals that do not yet count toward `reward` or `verified`, as Lean to fill in. */
export function obligations(
  services: Services,
  submission: Submission,
  task: Task,
  deadline: Deadline,
): Promise<Goals> {
  return withReference(services, task, deadline, async (reference) => {
    const none = (reason: string): Round => ({ lean: "", goals: [], withoutGoal: [], reason });
    const compute = async (): Promise<Round & { isRepeatable: boolean }> => {
      const compiled = await services.compile(submission, deadline);
      const oracle = await reference.oracle();
      if ("fault" in oracle) throw new GraderFault(oracle.fault);
      const measures = await measure(oracle, compiled, deadline, { purpose: "reward", secondRound: "print" });
      const isRepeatable = !measures.stopped && !compiled.stopped;
      const futile = oracle.limitation ?? whyNoReward(compiled, measures);
      if (futile !== null) return { ...none(futile), isRepeatable };
      const { goals: all = [], text = "" } = measures.proofs ?? {};
      const goals = all.flatMap(({ status, name = "", obligation }) =>
        status === "open" ? [{ name, obligation }] : [],
      );
      const withoutGoal = all.flatMap(({ status, obligation, reason = "" }) =>
        status === "no-goal" ? [{ obligation, reason }] : [],
      );
      if (goals.length === 0) return { ...none("no goal is open"), withoutGoal, isRepeatable };
      return { lean: `${canaryOf(task.gold)}${GUIDE}${text}`, goals, withoutGoal, isRepeatable };
    };
    const key = await reference.keyFor("obligations", submission);
    const { isRepeatable: _, ...round } = await services.cached(key, compute, ({ isRepeatable }) => isRepeatable);
    return { formatVersion: 1, file: submission.file, task: task.id, ...round };
  });
}

/** The goals quote the gold, so they carry its mark against training. */
export function canaryOf(gold: string | null): string {
  return /^--.*\bcanary\b.*\n/.exec(gold ?? "")?.[0] ?? "";
}
