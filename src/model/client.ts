import { setTimeout as sleep } from "node:timers/promises";
import {
  AISDKError,
  APICallError,
  InvalidArgumentError,
  type JSONSchema7,
  jsonSchema,
  type LanguageModelUsage,
  type ModelMessage,
  Output,
  type StepResult,
  streamText,
  type ToolSet,
} from "ai";
import { GraderFault, messageOf } from "../errors.ts";
import type { ModelAddress } from "./address.ts";
import { ContextFull, type Failure, kindOf, ModelUnusable, waitMs, withoutKey } from "./failure.ts";
import { languageModel, providerOptions } from "./sdk.ts";

const TRIES = 9;
/** A server that asks for a longer wait is down for this trial. */
const LONGEST_WAIT_MS = 10 * 60_000;
const NO_SERVER = /ECONNREFUSED|ENOTFOUND|CERT|ERR_SSL|bad port/;

// The SDK would print its warnings on standard output, which holds results alone.
globalThis.AI_SDK_LOG_WARNINGS = false;

export interface Sampling {
  temperature?: number | undefined;
  maxOutputTokens?: number | undefined;
  /** Of reasoning, in the provider's own word, such as "high". */
  effort?: string | undefined;
}

export interface Question {
  system: string;
  messages: ModelMessage[];
  /** The caller runs them. */
  tools?: ToolSet | undefined;
  /** Asks for a reply of this shape. The caller still has to check that it is. */
  schema?: JSONSchema7;
  signal?: AbortSignal | undefined;
}

export interface Reply extends Pick<StepResult<ToolSet>, "text" | "reasoningText" | "toolCalls" | "finishReason"> {
  /** What it adds to the conversation. */
  message: ModelMessage | undefined;
  usage: Partial<Record<"inputTokens" | "cachedTokens" | "outputTokens" | "costUsd", number>>;
}

/** One model, with retries. It throws ModelUnusable for what the user must mend, and GraderFault for the rest. */
export class ModelClient {
  readonly address: ModelAddress;
  readonly #sampling: Sampling;
  #wasReached = false;

  constructor(address: ModelAddress, sampling: Sampling = {}) {
    this.address = address;
    this.#sampling = sampling;
  }

  async ask(question: Question): Promise<Reply> {
    const { signal } = question;
    for (let tries = 1; ; tries++) {
      signal?.throwIfAborted();
      try {
        const reply = await this.#stream(question);
        this.#wasReached = true;
        return reply;
      } catch (error) {
        signal?.throwIfAborted();
        await sleep(this.#waitOrThrow(error, tries), undefined, { signal });
      }
    }
  }

  /** Streamed, because networks drop a connection that stays idle through a long reply. */
  async #stream({ system, messages, tools, schema, signal }: Question): Promise<Reply> {
    const { effort, ...sampling } = this.#sampling;
    const result = streamText({
      ...sampling,
      model: await languageModel(this.address),
      system,
      messages,
      tools,
      output: schema && Output.object({ schema: jsonSchema(schema) }),
      providerOptions: providerOptions(effort, tools !== undefined),
      abortSignal: signal,
      maxRetries: 0,
      onError: (): void => {},
    });
    let isWhole = false;
    for await (const part of result.fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "finish") isWhole = part.finishReason !== "error" && part.finishReason !== "other";
      if (part.type === "finish" && part.finishReason === "other") isWhole = part.rawFinishReason !== undefined;
    }
    // Half a reply must not be graded as the model's answer.
    if (!isWhole) throw new Error("the reply broke off before its end");
    const [step] = await result.steps;
    if (!step) throw new Error("the reply is empty");
    const { text, reasoningText, toolCalls, finishReason, response, usage } = step;
    const message = response.messages.find(({ role }) => role === "assistant");
    return { text, reasoningText, toolCalls, finishReason, message, usage: usageOf(usage) };
  }

  #waitOrThrow(error: unknown, tries: number): number {
    const { name, baseUrl, key, keyName } = this.address;
    const failure = failureOf(error);
    const safe = withoutKey(failure.body, key);
    const what = failure.status === undefined ? "failed" : `answered ${failure.status}`;
    const said = `${new URL(baseUrl).origin} ${what}: ${safe.replace(/\s+/g, " ").trim().slice(0, 400)}`;
    if (InvalidArgumentError.isInstance(error)) throw new ModelUnusable(`${name} does not take these options: ${safe}`);
    if (failure.status === undefined && !this.#wasReached && NO_SERVER.test(failure.body)) {
      throw new ModelUnusable(`The server of ${name} cannot be reached. ${said}`);
    }
    this.#wasReached ||= failure.status !== undefined;
    const kind = kindOf(failure);
    if (kind === "key") throw new ModelUnusable(`The API key (${keyName}) was rejected. ${said}`);
    if (kind === "credit") throw new ModelUnusable(`The API key (${keyName}) has no credit or quota left. ${said}`);
    if (kind === "access") throw new ModelUnusable(`${name} is not served at ${baseUrl}, or not to this key. ${said}`);
    if (kind === "context") throw new ContextFull(`the context of ${name} is full: ${said}`);
    const isOurs = AISDKError.isInstance(error) && /Prompt|Unsupported|MissingTool/.test(error.name);
    const wait = waitMs(failure, tries - 1);
    if (kind === "passing" && !isOurs && tries < TRIES && wait <= LONGEST_WAIT_MS) return wait;
    throw new GraderFault(tries > 1 ? `after ${tries} tries, ${said}` : said);
  }
}

function failureOf(error: unknown): Failure {
  if (APICallError.isInstance(error) && error.statusCode !== undefined && error.statusCode >= 300) {
    return { status: error.statusCode, headers: error.responseHeaders, body: error.responseBody || error.message };
  }
  if (!(error instanceof Error)) return { body: JSON.stringify(error) ?? "" };
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code;
  return { body: `${messageOf(error)}${code ? ` (${code})` : ""}` };
}

/** A figure that the server did not report is left out: it is not 0. */
function usageOf({ inputTokens, outputTokens, inputTokenDetails, raw }: LanguageModelUsage): Reply["usage"] {
  const figures = { inputTokens, outputTokens, cachedTokens: inputTokenDetails.cacheReadTokens, costUsd: raw?.cost };
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => typeof value === "number"));
}
