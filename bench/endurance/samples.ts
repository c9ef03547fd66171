import { readFileSync } from "node:fs";
import { packagePath } from "../../src/support/paths.ts";

export interface Sample {
  kind: string;
  /** How many of each 200 requests are this one. */
  weight: number;
  task: string;
  lean: string;
}

const LIST = "easy/reverse_list";
const HEAD = "def reverseList (items : List Int) : List Int :=";
const TEST = "#guard reverseList [1] = [1]\n";
const FAITHFUL = `${HEAD} items.foldl (fun done x => x :: done) []\n${TEST}`;
const LENGTH = "theorem same_length (items : List Int) : (reverseList items).length = items.length :=";

const blind = (task: string): string => readFileSync(packagePath(`bench/blind/${task}/solution.lean`), "utf8");
const sample = (kind: string, weight: number, lean: string, task: string = LIST): Sample => ({
  kind,
  weight,
  task,
  lean,
});

/** Roughly what a model writes early in training: most files fail, and a few are complete. */
export const SAMPLES: readonly Sample[] = [
  sample("complete", 10, blind(LIST)),
  sample("complete", 10, blind("easy/repeat_string"), "easy/repeat_string"),
  sample("partly proved", 15, `${FAITHFUL}${LENGTH} by simp [reverseList]\n`),
  sample("failed proof", 15, `${FAITHFUL}${LENGTH} by omega\n`),
  sample("wrong", 20, `${HEAD} items\n${TEST}`),
  sample("type error", 60, `${HEAD} items.length\n${TEST}`),
  sample("cut off", 30, `${HEAD} items.foldl (fun done x =>\n`),
  sample("no Lean", 25, "I would reverse the list with a fold.\n"),
  sample("refused", 11, `unsafe ${FAITHFUL}`),
  sample("endless code", 3, `partial ${HEAD} if items.length < 3 then items.reverse else reverseList items\n${TEST}`),
  sample("endless test", 1, `partial ${HEAD} reverseList items\n${TEST}`),
];
