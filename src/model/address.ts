import { UsageError } from "../errors.ts";
import { didYouMean } from "../task/suggest.ts";

export type Api = "anthropic" | "openai" | "google" | "mistral" | "compatible";

interface Provider {
  api: Api;
  baseUrl?: string;
  /** The variables that may hold its key. A server of one's own needs none. */
  keys: readonly string[];
}

const PROVIDERS: Record<string, Provider> = {
  anthropic: { api: "anthropic", baseUrl: "https://api.anthropic.com", keys: ["ANTHROPIC_API_KEY"] },
  openai: { api: "openai", baseUrl: "https://api.openai.com", keys: ["OPENAI_API_KEY"] },
  google: {
    api: "google",
    baseUrl: "https://generativelanguage.googleapis.com",
    keys: ["GEMINI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "GOOGLE_API_KEY"],
  },
  mistral: { api: "mistral", baseUrl: "https://api.mistral.ai", keys: ["MISTRAL_API_KEY"] },
  vllm: { api: "compatible", baseUrl: "http://localhost:8000", keys: [] },
  "llama.cpp": { api: "compatible", baseUrl: "http://localhost:8080", keys: [] },
  ollama: { api: "compatible", baseUrl: "http://localhost:11434", keys: [] },
  compatible: { api: "compatible", keys: [] },
};

const MAKERS: Record<string, RegExp> = {
  anthropic: /(?:^|[/.])claude/i,
  openai: /(?:^|\/)(?:gpt-|chatgpt|codex|o\d\b)/i,
  google: /(?:^|\/)(?:gemini|gemma)/i,
  mistral: /(?:^|\/)[\w-]*(?:stral|mixtral|pixtral)/i,
};

/** What a user says about a model. It never holds a key. */
export interface ModelChoice {
  model: string;
  baseUrl?: string | undefined;
  keyEnv?: string | undefined;
}

export interface ModelAddress {
  /** `provider/id`. */
  name: string;
  /** What the server calls it. */
  id: string;
  api: Api;
  /** With the API's version, such as `/v1`. */
  baseUrl: string;
  key: string | undefined;
  /** Where the key came from, for messages. */
  keyName: string;
}

export class MissingKey extends UsageError {}

export interface Resolution {
  /** For a name without a provider. */
  provider?: string;
  /** What the flags for the URL and key begin with, for messages. */
  flags?: string;
}

/** Finds a model's server and key. Nothing is sent. */
export function resolveModel(choice: ModelChoice, { provider: assumed, flags = "--" }: Resolution = {}): ModelAddress {
  const typed = choice.model.trim();
  const [first = "", ...rest] = typed.split("/");
  const isNamed = rest.length > 0 && Object.hasOwn(PROVIDERS, first.toLowerCase());
  // A vendor's key goes to a server of one's own only if the vendor is named.
  const guessed = choice.baseUrl ? "compatible" : rest.length === 0 ? makerOf(typed) : undefined;
  const providerName = isNamed ? first.toLowerCase() : (assumed ?? guessed ?? "");
  const id = isNamed ? rest.join("/") : typed;
  const provider = PROVIDERS[providerName];
  if (!provider || id === "") {
    const names = Object.keys(PROVIDERS);
    const hint = provider ? "" : didYouMean(first, names);
    throw new UsageError(`Write the model "${typed}" as provider/model.${hint} The providers are ${names.join(", ")}.`);
  }
  const name = `${providerName}/${id}`;
  const url = choice.baseUrl ?? provider.baseUrl;
  if (url === undefined) throw new UsageError(`${name} needs ${flags}base-url, such as http://localhost:8000/v1`);
  const baseUrl = versioned(url, provider.api, flags);
  return { name, id, api: provider.api, baseUrl, ...keyFor(name, provider.keys, choice.keyEnv, flags) };
}

/** Who made a model, as far as its name tells, wherever it is served. */
export function makerOf(model: string): string | undefined {
  const named = Object.keys(MAKERS).find((maker) => MAKERS[maker]?.test(model.slice(model.indexOf("/") + 1)));
  return named ?? Object.keys(MAKERS).find((maker) => model.toLowerCase().startsWith(`${maker}/`));
}

/** Takes a URL as each server's manual prints it: the host alone, with the version, or the whole endpoint. */
function versioned(text: string, api: Api, flags: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError(`${flags}base-url must be an http:// or https:// URL, with no password or query`);
  }
  const path = url.pathname.replace(/\/(?:chat\/completions|responses|messages)\/*$|\/+$/, "");
  const isVersionFixed = api === "anthropic" || api === "google";
  const needsVersion = isVersionFixed ? !/\/v\d\w*$/.test(path) : path === "";
  return url.origin + path + (needsVersion ? (api === "google" ? "/v1beta" : "/v1") : "");
}

/** The key in `keyEnv`, or else in the first of `keys` that is set. */
export function keyFor(
  model: string,
  keys: readonly string[],
  keyEnv: string | undefined,
  flags: string,
): Pick<ModelAddress, "key" | "keyName"> {
  const names = keyEnv === undefined ? keys : [keyEnv];
  if (names.length === 0) return { key: undefined, keyName: `none was given: use ${flags}key-env` };
  const keyName = names.find((name) => process.env[name]?.trim());
  const key = keyName && process.env[keyName]?.trim();
  if (!keyName || !key) {
    // The flag's value is not quoted, in case it is the key itself.
    if (keyEnv !== undefined) throw new UsageError(`The environment variable that ${flags}key-env names is not set`);
    throw new MissingKey(`${model} needs an API key: set ${names[0]}, or name another variable with ${flags}key-env`);
  }
  if (/[^\x21-\x7e]/.test(key)) throw new UsageError(`${keyName} holds a space or a character that no API key has`);
  return { key, keyName };
}
