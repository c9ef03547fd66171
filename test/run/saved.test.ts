import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import type { Trial } from "../../src/agent/types.ts";
import { moduleText } from "../../src/report/module-text.ts";
import { runJob } from "../../src/run/job.ts";
import { refuseSharedFiles, savedPath } from "../../src/run/saved/files.ts";
import { scoreSaved } from "../../src/run/saved/keep.ts";
import { runAndSave } from "../../src/run/saved/run.ts";
import { datasetOf } from "../../src/task/dataset.ts";
import { userTask } from "../../src/task/task.ts";
import { sharedGrader } from "../agent/rig.ts";
import { folderWith } from "../task/folder.ts";
import { CLAMP, clampLean, complete, ownTask, REFUTATION, VERIFIED, WEAK, WRONG } from "./own-code.ts";
import { BY_STEPS, triangle } from "./triangle.ts";

function project(source = CLAMP, lean = "m.lean") {
  const path = join(folderWith({ "m.py": source }), lean);
  const module = (python = source) => ({ task: ownTask(python), path });
  const instructions: string[] = [];
  /** A new job, with an attempt for each answer. */
  const run = async (...answers: (string | ((trial: Trial) => Promise<string> | string))[]) => {
    const [{ task }, grader] = [module(), await sharedGrader()];
    const options = { agent: { name: "own" }, dataset: datasetOf("local", [task]), tasks: [task] };
    const rounds = typeof answers[0] === "string" ? 1 : 2;
    const job = { ...options, attempts: answers.length, rounds, folder: join(folderWith(), "job") };
    let attempt = -1;
    const agent = {
      version: "1",
      async run(trial: Trial) {
        instructions.push(trial.instruction);
        const answer = answers[trial.secondRound ? attempt : ++attempt];
        await trial.submit(typeof answer === "string" ? answer : await answer(trial));
        return { outcome: "finished" };
      },
    };
    const start = (more) => runJob({ ...job, ...more }, { grader, agent, concurrency: 1 });
    return (await runAndSave({ modules: [module()], run: start }, { grader })).reports[0];
  };
  const score = async (python?) => (await scoreSaved(module(python), { grader: await sharedGrader() })).report;
  return { path, run, score, instructions, read: () => readFileSync(path, "utf8") };
}

test("the best attempt is saved, and gives way only to a better file", async () => {
  const { run, read, instructions } = project();
  const weak = await run(WRONG, WEAK, "def broken :=");
  expect(read()).toContain(WEAK);
  expect(moduleText(weak)).toMatch(/not verified\n.*Proved:\n {4}bounded: .*Not proved:.*one behaviour.*survives: /s);
  expect((await run(VERIFIED)).notes).toEqual(["It replaces an earlier file."]);
  for (const [worse, note] of [
    [WEAK, /^Kept, as it is at least as good. This run's file is not verified: .*solution.lean$/],
    [WRONG, /^Kept, as the new Lean differs from the Python/],
    ["def broken :=", /^The agent's file does not compile/],
    ["", /^The agent left no file/],
  ]) {
    expect(await run(worse)).toMatchObject({ notes: [expect.stringMatching(note)], score: { verified: true } });
    expect(read()).toContain(VERIFIED);
  }
  // Or one agent would be scored on another's work.
  expect(instructions.join()).not.toContain("theorem bounded");
});

test("a file that was written or edited by hand is never overwritten, even during the run", async () => {
  const written = project();
  writeFileSync(written.path, WRONG);
  expect((await written.run(VERIFIED)).notes[0]).toMatch(/edited by hand: to replace it, delete .* is verified: /);
  expect([written.read(), written.instructions[0].includes(WRONG.trim())]).toEqual([WRONG, true]);

  const edited = project();
  await edited.run(WEAK);
  await edited.run(() => {
    appendFileSync(edited.path, "-- Mine.\n");
    return VERIFIED;
  });
  expect(edited.read()).toMatch(/-- Mine.\n$/);
});

test("nor is one that is edited while it is being scored", async () => {
  const { run, read, path } = project();
  await run(WEAK);
  const grader = await sharedGrader();
  const score = grader.score.bind(grader);
  const spy = vi.spyOn(grader, "score").mockImplementation((file, ...rest) => {
    if (file.file === path) appendFileSync(path, "-- Mine.\n");
    return score(file, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
  expect((await run(VERIFIED)).notes[0]).toContain("edited by hand");
  expect(read()).toMatch(/-- Mine.\n$/);
});

test("Windows line ends are no edit, and a property that goes missing is named", async () => {
  const { run, read, path } = project();
  await run(WEAK);
  writeFileSync(path, read().replaceAll("\n", "\r\n"));
  const { notes } = await run(clampLean(complete().replace(/^.*\n.*\n/, "")));
  expect(notes).toEqual(["It replaces an earlier file, and no longer proves `bounded`."]);
});

test("a claim is reported as refuted only where that is proved, of the Python's own behaviour and words", async () => {
  const { path, score } = project();
  const reportOn = (lean: string, python?: string) => {
    writeFileSync(path, lean);
    return score(python);
  };
  expect((await reportOn(VERIFIED.replace("by decide", "sorry"))).refuted).toEqual([]);
  expect((await reportOn(clampLean(REFUTATION, 11))).refuted).toEqual([]);
  const reworded = CLAMP.replace("above zero", "zero or more");
  expect(moduleText(await reportOn(VERIFIED, reworded))).toMatch(
    /: verified\n.*It quotes nothing that the Python now says/s,
  );
});

test("a second round is saved with its file, and its check tells a changed statement", async () => {
  const { run, score, path } = project(triangle.python.source);
  const checks = [];
  const report = await run(async (trial) => {
    if (!trial.secondRound) return BY_STEPS;
    const proofs = trial.secondRound.lean.replace(/^ {2}sorry$/m, "  PROOF");
    checks.push(await trial.check(proofs.replace(/(theorem uniqueness).*?PROOF/s, "$1 : True := trivial")));
    const step = "have := h.step n; have := step n; omega";
    return proofs.replace("PROOF", `intro n; induction n with | zero => exact h.start | succ n ih => ${step}`);
  });
  expect(checks[0].comparison).toMatchObject({
    verified: false,
    goals: [{ status: "open", reason: expect.any(String) }],
  });
  const proofs = path.replace(".lean", ".proofs.lean");
  expect([report.proofs, existsSync(proofs)]).toEqual([proofs, true]);
  expect((await score()).score).toMatchObject({ verified: true, goals: [{ prover: "second-round" }] });
});

test("a file that cannot be written stays in the job, with the remedy", async () => {
  const report = await project(CLAMP, "m.py/m.lean").run(VERIFIED);
  expect(report).toMatchObject({ file: null, notes: [expect.stringMatching(/could not be saved.*--lean-files/)] });
  expect(readFileSync(report.score.file, "utf8")).toBe(VERIFIED);
});

test("each module, and each choice of entries, has a file of its own", () => {
  const installed = ".venv/lib/python3.11/site-packages/geo";
  const files = { "src/a/m.py": CLAMP, [`${installed}/__init__.py`]: "", [`${installed}/m.py`]: CLAMP };
  const root = folderWith(files);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(root);
  onTestFinished(() => cwd.mockRestore());
  const pathOf = (python: string, entries?: string[], folder?: string) =>
    savedPath(userTask({ python, entries }), folder);
  expect([
    pathOf(join(root, "src/a/m.py")),
    pathOf(join(root, "src/a/m.py"), ["clamp"], "specs"),
    pathOf(join(root, installed, "m.py")),
    pathOf(join(folderWith({ "elsewhere.py": CLAMP }), "elsewhere.py")),
  ]).toEqual(["src/a/m.lean", "specs/src/a/m-clamp.lean", "geo.m.lean", "elsewhere.lean"]);
});

test("two modules of one name are never given the same file", () => {
  const root = folderWith({ "here/m.py": CLAMP, "a/m.py": CLAMP, "b/m.py": CLAMP });
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(root, "here"));
  onTestFinished(() => cwd.mockRestore());
  const [here, a, b] = ["here", "a", "b"].map((folder) => userTask({ python: join(root, folder, "m.py") }));
  expect(() => refuseSharedFiles([a])).toThrow(/^m.lean would hold the Lean of both .*here.m.py and .*a.m.py/);
  expect(() => refuseSharedFiles([a, b], "specs")).toThrow(/both .*a.m.py and .*b.m.py/);
  expect(() => refuseSharedFiles([a], "specs")).not.toThrow();
  expect(() => refuseSharedFiles([here])).not.toThrow();
});
