import { once } from "node:events";
import { request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import { request as httpsRequest } from "node:https";
import { pipeline } from "node:stream/promises";
import { messageOf, UsageError } from "../../errors.ts";
import { kindOf, withoutKey } from "../../model/failure.ts";
import type { ModelEndpoint, ModelRequest, Trial } from "../types.ts";
import { endToEnd, readBody, sendError } from "./http.ts";
import type { ProxyRules } from "./proxy.ts";
import { asksForWebTool, reportedUsage } from "./vendors.ts";

const MAX_BODY_BYTES = 64 * 2 ** 20;
const CREDENTIALS = /^(?:authorization|x-api-key|x-goog-api-key|api-key|cookie|content-length)$/;

export interface ModelRules extends Pick<Trial, "mayCallModel" | "spend">, Pick<ProxyRules, "refuse"> {
  endpoint?: ModelEndpoint | undefined;
  onWrongKey(error: UsageError): void;
  /** Why the provider could not serve a model call, or undefined once it has served one. */
  onOutage(reason: string | undefined): void;
}

/** Sends a request on to the model with the key added, and streams the reply back. */
export async function forwardToModel(
  path: string,
  incoming: IncomingMessage,
  response: ServerResponse,
  rules: ModelRules,
): Promise<void> {
  const { endpoint } = rules;
  const refuse = (reason: string): void =>
    sendError(response, 403, rules.refuse(`model ${path.split("?")[0]}`, reason));
  if (!endpoint) return refuse("this agent has no model endpoint");
  const body = await readBody(incoming, MAX_BODY_BYTES);
  const request = { method: incoming.method ?? "", path, body: body.toString() };
  const url = targetOf(endpoint.baseUrl, path);
  if (!url) return refuse("it leaves the endpoint's path");
  if (!["GET", "HEAD", "POST"].includes(request.method)) return refuse(`${request.method} is not allowed`);
  if (body.length > MAX_BODY_BYTES) return refuse("it is too large");
  if (incoming.headers["content-encoding"]) return refuse("a compressed request cannot be inspected");
  const objection = asksForWebTool(request) ?? endpoint.refuse?.(request);
  if (objection) return refuse(objection);
  const isCall = request.method === "POST";
  if (isCall && !rules.mayCallModel()) return sendError(response, 403, "the trial's budget is spent");

  // Uncompressed, so that usage can be read.
  const headers = { ...endToEnd(incoming.headers, CREDENTIALS), "accept-encoding": "identity", ...endpoint.headers };
  const outgoing = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, { method: request.method, headers });
  response.once("close", () => outgoing.destroy());
  try {
    const [reply] = (await once(outgoing.on("error", () => {}).end(body), "response")) as [IncomingMessage];
    const failed = (reply.statusCode ?? 0) >= 300;
    await (failed ? passFailure : passReply)(reply, response, request, { ...rules, endpoint });
  } catch (error) {
    if (response.destroyed) return;
    const reason = `${url.origin} cannot be reached: ${messageOf(error) || String(error)}`;
    if (isCall) rules.onOutage(reason);
    sendError(response, 502, reason);
  }
}

type Rules = ModelRules & { endpoint: ModelEndpoint };

function targetOf(baseUrl: string, path: string): URL | undefined {
  const base = new URL(baseUrl);
  const folder = base.pathname.replace(/\/$/, "");
  const url = new URL(base.origin + folder + path);
  if (url.searchParams.has("key")) url.searchParams.delete("key");
  for (const [name, value] of base.searchParams) url.searchParams.set(name, value);
  return url.origin === base.origin && `${url.pathname}/`.startsWith(`${folder}/`) ? url : undefined;
}

async function passReply(
  reply: IncomingMessage,
  response: ServerResponse,
  request: ModelRequest,
  rules: Rules,
): Promise<void> {
  const status = reply.statusCode ?? 200;
  const chunks: Buffer[] = [];
  let size = 0;
  reply.on("data", (chunk: Buffer) => {
    size += chunk.length;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
  });
  if (request.method === "POST") rules.onOutage(undefined);
  // Chunked and ended only once it is counted, so that the next request meets the budget that this one left.
  response.writeHead(status, endToEnd(reply.headers, /^(?:content-length|set-cookie)$/));
  try {
    await pipeline(reply, response, { end: false });
  } finally {
    const usage = (rules.endpoint.usageOf ?? reportedUsage)(
      { status, body: Buffer.concat(chunks).toString() },
      request,
    );
    if (usage) rules.spend(usage);
  }
  response.end();
}

/** Errors go back as they are, for the client to retry as its vendor documents, but some servers quote the key. */
async function passFailure(
  reply: IncomingMessage,
  response: ServerResponse,
  request: ModelRequest,
  rules: Rules,
): Promise<void> {
  const { endpoint } = rules;
  const status = reply.statusCode ?? 502;
  const secrets = Object.values(endpoint.headers).map((value) => value.replace(/^Bearer /, ""));
  const raw = (await readBody(reply, 2 ** 20)).toString();
  const body = secrets.reduce(withoutKey, raw);
  const said = `${new URL(endpoint.baseUrl).origin} answered ${status}: ${body.replace(/\s+/g, " ").trim().slice(0, 300)}`;
  if (endpoint.isWrongKey?.({ status, body }) ?? ["key", "credit"].includes(kindOf({ status, body }))) {
    rules.onWrongKey(new UsageError(`The API key (${endpoint.keyName}) was rejected. ${said}`));
  } else if (request.method === "POST" && (status === 429 || status >= 500)) rules.onOutage(said);
  response.writeHead(status, endToEnd(reply.headers, /^(?:content-length|set-cookie)$/)).end(body);
}
