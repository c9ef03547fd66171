import { join } from "node:path";
import type { z } from "zod";
import { GraderFault, UsageError } from "../../errors.ts";
import { type Api, resolveModel } from "../../model/address.ts";
import { kindOf } from "../../model/failure.ts";
import { tryParseJson } from "../../support/json.ts";
import { endingOf } from "../command.ts";
import { optionOf } from "../options.ts";
import type { Agent, AgentSettings, Ending, Host, ReadyAgent, Trial } from "../types.ts";
import { install, type NpmProgram } from "./install.ts";
import { Transcript } from "./transcript.ts";

/** What a CLI is given for a key. The gateway puts the real one in its place. */
export const PLACEHOLDER_KEY = "veribench-placeholder";

/** The CLIs' words for a provider that failed after its status line, where the gateway sees only a 200. */
const BROKEN_STREAM =
  /connection (?:lost|error|closed)|stream (?:disconnected|ended)|overloaded|server[ _]error|terminated|fetch failed/i;

// biome-ignore lint/suspicious/noTemplateCurlyInString: the shell's own syntax
const WRITE_CONFIG = 'mkdir -p "${0%/*}" && printf %s "$1" >"$0" && shift && exec "$@"';

export interface Launch {
  model: string;
  /** The gateway, which stands for the provider's base URL without its version. */
  url: string;
  /** Such as "v1". Empty where the base URL has none. */
  apiVersion: string;
  /** Tries after a call that failed. Default: the CLI's own number. */
  retries: number | undefined;
  effort: string | undefined;
  sandboxed: boolean;
}

/** A vendor's coding agent, run without a terminal on the instruction, which it reads from standard input. */
export interface Cli<Event> extends NpmProgram {
  api: Api;
  defaultModel: string;
  options: readonly string[];
  keyHeader(key: string): Record<string, string>;
  /** `config` is a file to write first, relative to its home folder. */
  launch(launch: Launch): { args: string[]; env: Record<string, string>; config: [path: string, text: string] };
  /** The lines of its output that matter. Others are only logged. */
  events: z.ZodType<Event>;
  hear(event: Event, transcript: Transcript): void;
}

export function cliAgent<Event>(cli: Cli<Event>): Agent {
  return {
    accepts: { settings: ["model", "baseUrl", "keyEnv"], options: ["version", ...cli.options] },
    prepare: (settings, host) => prepare(cli, settings, host),
  };
}

async function prepare<Event>(cli: Cli<Event>, settings: AgentSettings, host: Host): Promise<ReadyAgent> {
  const version = optionOf(settings, "version", /^\d+\.\d+\.\d+(?:-[\w.]+)?$/, "an exact version") ?? cli.version;
  const retries = optionOf(settings, "retries", /^\d$/, "a whole number up to 9");
  const effort = optionOf(settings, "effort", /^[a-z]+$/, "a word, such as high");
  const address = resolveModel({ ...settings, model: settings.model ?? cli.defaultModel }, { provider: cli.api });
  if (address.api !== cli.api && address.api !== "compatible") {
    throw new UsageError(`${settings.name} speaks only the ${cli.api} API, so it cannot use ${address.name}`);
  }
  const [, baseUrl = "", apiVersion = ""] = /^(.*?\/\/.*?)(?:\/(v\d\w*))?$/.exec(address.baseUrl) ?? [];
  const installed = await install({ ...cli, version }, host);
  const fixed = { model: address.id, apiVersion, effort, retries: retries === undefined ? undefined : Number(retries) };
  return {
    version,
    model: address.name,
    endpoint: {
      baseUrl,
      headers: address.key === undefined ? {} : cli.keyHeader(address.key),
      keyName: address.keyName,
    },
    run: (trial) => run(cli, installed, { ...fixed, url: trial.modelUrl, sandboxed: trial.sandboxed }, trial),
  };
}

async function run<Event>(
  cli: Cli<Event>,
  { folder, script }: { folder: string; script: string },
  launch: Launch,
  trial: Trial,
): Promise<Ending> {
  const { args, env, config } = cli.launch(launch);
  // Never the user's own, even without a sandbox: their settings and logins must not bear on a score.
  const home = join(trial.workFolder, ".home");
  const transcript = new Transcript(trial.record);
  const onLine = (line: string): void => {
    const { data } = cli.events.safeParse(tryParseJson(line));
    if (data !== undefined) cli.hear(data, transcript);
  };
  const result = await trial
    .exec({
      command: "/bin/sh",
      args: ["-c", WRITE_CONFIG, join(home, config[0]), config[1], "node", script, ...args],
      env: { ...env, HOME: home, NO_COLOR: "1" },
      readOnly: [folder],
      input: trial.instruction,
      onLine,
    })
    .finally(() => transcript.flush());
  const ending = endingOf(result);
  if (ending.outcome === "finished" && transcript.error === undefined) return ending;
  const reason = transcript.error?.slice(0, 500) ?? ("reason" in ending ? ending.reason : "");
  // As with a model's name that is mistyped: nothing was measured, so it must not score 0.
  if (!transcript.hasBegun) throw new GraderFault(`${cli.package} stopped before its model had answered: ${reason}`);
  const body = transcript.error ?? "";
  if (BROKEN_STREAM.test(body) && kindOf({ body }) !== "context")
    throw new GraderFault(`the provider failed: ${reason}`);
  return { outcome: "failed", reason };
}
