import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { messageOf, UsageError } from "../../errors.ts";
import { errorCode } from "../../support/files.ts";

const CONNECT_MS = 20_000;
const FAREWELL_MS = 5000;

export interface Connection {
  bullmq: typeof import("bullmq");
  redis: Redis;
  /** The server's host and port, without the password. */
  label: string;
}

export function parseQueueUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || url.search) {
    throw new UsageError("--queue takes redis://HOST[:PORT][/DATABASE], or rediss:// for TLS");
  }
  return url;
}

/** A server that cannot be reached now is an error. One that goes away later is waited for. */
export async function connect(address: string, onNote: (message: string) => void): Promise<Connection> {
  const url = parseQueueUrl(address);
  const label = url.host;
  // BullMQ's codec would otherwise load a native module, where npm has installed one.
  process.env.MSGPACKR_NATIVE_ACCELERATION_DISABLED ??= "true";
  const [bullmq, { Redis }] = await Promise.all([import("bullmq"), import("ioredis")]).catch((error: unknown) => {
    if (errorCode(error) !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new UsageError("A queue needs two optional packages: npm install bullmq ioredis");
  });
  const password = process.env.VERIBENCH_QUEUE_PASSWORD || undefined;
  const redis = new Redis(url.href, { maxRetriesPerRequest: null, ...(!url.password && { password }) });
  try {
    await new Promise((resolve, reject) => {
      redis.once("ready", resolve).on("error", reject);
      setTimeout(reject, CONNECT_MS, new Error("it does not answer")).unref();
    });
  } catch (error) {
    redis.disconnect();
    const cause = messageOf(error) || errorCode(error);
    const hint = /NOAUTH|WRONGPASS/.test(cause ?? "") ? " Set VERIBENCH_QUEUE_PASSWORD." : "";
    throw new UsageError(`Cannot use the queue at ${label}: ${cause}${hint}`);
  }
  let isUp = true;
  redis.on("reconnecting", () => {
    if (isUp) onNote(`Lost the queue at ${label}; waiting for it to come back`);
    isUp = false;
  });
  redis.on("ready", () => {
    if (!isUp) onNote(`The queue at ${label} is back`);
    isUp = true;
  });
  return { bullmq, redis, label };
}

/** Commands wait for as long as the server is away, and tidying up must not. */
export async function briefly(work: Promise<unknown>): Promise<void> {
  await Promise.race([work.catch(() => {}), sleep(FAREWELL_MS, undefined, { ref: false })]);
}
