import { tryParseJson } from "../../support/json.ts";
import type { ModelReply, ModelRequest, Usage } from "../types.ts";

type Json = Record<string, unknown>;

const objectAt = (value: unknown, key: string): Json | undefined => {
  const found = (value as Json | null | undefined)?.[key];
  return typeof found === "object" && found !== null ? (found as Json) : undefined;
};

/** Usage as Anthropic, OpenAI (Chat Completions and Responses) and Google report it, streamed or not. */
export function reportedUsage({ body }: ModelReply, { method, path }: ModelRequest): Usage | undefined {
  if (method !== "POST" || /count_?tokens/i.test(path)) return undefined;
  const whole = tryParseJson(body);
  const events = whole
    ? [whole].flat()
    : [...body.matchAll(/^data:([^\n]*)/gm)].map(([, data = ""]) => tryParseJson(data));
  // Streams report running totals, so the last value of each field is the one that counts.
  const fields: Json = {};
  for (const event of events) {
    const holder =
      objectAt(event, "response") ?? (objectAt(event, "usage") ? event : objectAt(event, "message")) ?? event;
    const usage = objectAt(holder, "usage") ?? objectAt(holder, "usageMetadata") ?? {};
    for (const [key, value] of Object.entries(usage)) if (value !== null) fields[key] = value;
  }
  fields.cached = (
    objectAt(fields, "prompt_tokens_details") ?? objectAt(fields, "input_tokens_details")
  )?.cached_tokens;
  const sum = (...keys: string[]): number | undefined => {
    const values = keys.map((key) => fields[key]).filter((value) => typeof value === "number");
    return values.length === 0 ? undefined : values.reduce((a, b) => a + b);
  };
  return {
    inputTokens:
      sum("prompt_tokens", "promptTokenCount") ??
      sum("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"),
    cachedTokens: sum("cached") ?? sum("cache_read_input_tokens", "cachedContentTokenCount"),
    outputTokens: sum("completion_tokens") ?? sum("output_tokens", "candidatesTokenCount", "thoughtsTokenCount"),
    costUsd: sum("cost"),
  };
}

const WEB_TOOL = /^(?:web_?search|web_?fetch|google_?search|url_?context|mcp)/i;

/** A tool that the vendor runs reaches the web from outside the sandbox. */
export function asksForWebTool({ body }: ModelRequest): string | undefined {
  const request = tryParseJson(body);
  const tools = Object.values(objectAt(request, "tools") ?? {});
  const names = [
    ...tools.flatMap((tool) => [...Object.keys(tool ?? {}), (tool as Json | null)?.type]),
    ...["web_search_options", "mcp_servers"].filter((key) => {
      const value = objectAt(request, key);
      return value !== undefined && !(Array.isArray(value) && value.length === 0);
    }),
  ];
  const found = names.find((name) => typeof name === "string" && WEB_TOOL.test(name));
  return found === undefined ? undefined : `it asks the provider for the web tool ${found}`;
}
