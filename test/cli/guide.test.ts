import { cpSync, readFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { packagePath } from "../../src/support/paths.ts";
import { folderWith } from "../task/folder.ts";
import { veribench } from "./cli.ts";

const guide = readFileSync(packagePath("docs/verify-your-code.md"), "utf8");

/** Counts of inputs move with the search, and say nothing that the guide rests on. */
const withoutCounts = (text: string) => text.replace(/\d+(?= (?:valid )?inputs)/g, "N").trim();

test("the guide's commands print what it shows", async () => {
  const cwd = folderWith();
  cpSync(packagePath("examples/billing"), cwd, { recursive: true });
  const sessions = [...guide.matchAll(/^```console\n(.*?)^```$/gms)].map(([, session]) => session).join("");
  const steps = [...sessions.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)];
  const exitCodes = [];
  for (const [, command, shown] of steps) {
    const [program, ...args] = command.split(" ");
    const { stdout, stderr, exitCode } = await (program === "veribench"
      ? veribench(args, { cwd })
      : execa("sh", ["-c", command], { cwd }));
    // An ellipsis stands for the lines before or after those that are shown.
    const lines = shown.trimEnd().split("\n");
    const [kept, printed] = [lines.filter((line) => line !== "…"), stdout.split("\n")];
    const part =
      lines[0] === "…" ? printed.slice(-kept.length) : lines.at(-1) === "…" ? printed.slice(0, kept.length) : printed;
    expect.soft(withoutCounts(part.join("\n")), `${command}\n${stderr}`).toBe(withoutCounts(kept.join("\n")));
    if (program === "veribench") exitCodes.push(`${args[0]} ${exitCode}`);
  }
  expect(exitCodes).toEqual(["inspect 0", "run 0", "verify 1", "run 0", "verify 0"]);
}, 900_000);

test("the guide quotes the example's files as they are", () => {
  const files = ["src/billing/payment.py", "recorded/before.lean", "recorded/after.lean"];
  const texts = files.map((file) => readFileSync(packagePath("examples/billing", file), "utf8"));
  const quotes = [...guide.matchAll(/^```(?:python|lean)\n(.*?)^```$/gms)].map(([, quote]) => quote);
  expect(quotes.map((quote) => texts.some((text) => text.includes(quote)))).toEqual([true, true]);
});
