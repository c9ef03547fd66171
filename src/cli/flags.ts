import { InvalidArgumentError, Option } from "commander";
import { MAX_SECONDS } from "../support/stop.ts";
import { didYouMean } from "../task/suggest.ts";

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text) || Number(text) < 1)
    throw new InvalidArgumentError("Expected a whole number, 1 or more.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new InvalidArgumentError("Expected a number above 0.");
  return Number(text);
}

export function seconds(text: string): number {
  if (positiveNumber(text) > MAX_SECONDS) throw new InvalidArgumentError(`Expected ${MAX_SECONDS} seconds at most.`);
  return Number(text);
}

export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

export function oneOf(...choices: string[]): (text: string) => string {
  return (text: string): string => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Expected ${choices.join(" or ")}.${didYouMean(text, choices)}`);
  };
}

export function examples(...lines: string[]): string {
  return `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  veribench ${line}`).join("\n")}`;
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object per line and nothing else");
}
