import { createInterface } from "node:readline";
import { GraderFault } from "../errors.ts";
import type { RunningProcess } from "../sandbox/types.ts";
import { PythonError, PythonSilence } from "./error.ts";
import { escapeControls } from "./show.ts";

type Reply<T> = { result: T } | { error: string } | { fault: string };

/** Requests to python/worker.py, one at a time. */
export class Channel {
  readonly #process: RunningProcess;
  readonly #label: string;
  readonly #lines: AsyncIterator<string>;
  #queue: Promise<unknown> = Promise.resolve();
  #stderr = "";
  #closed = false;

  /** `label` names the module in errors. */
  constructor(process: RunningProcess, label: string) {
    this.#process = process;
    this.#label = label;
    this.#lines = createInterface({ input: process.stdout })[Symbol.asyncIterator]();
    process.stderr.on("data", (chunk: Buffer) => {
      this.#stderr = (this.#stderr + chunk.toString()).slice(-2000);
    });
    // A dead worker shows as the end of its output.
    process.stdin.on("error", () => {});
  }

  request<T>(request: object, timeoutMs: number): Promise<T> {
    const answer = this.#queue.then(() => this.#exchange<T>(request, timeoutMs));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#process.kill();
  }

  async #exchange<T>(request: object, timeoutMs: number): Promise<T> {
    let timedOut = false;
    const timer = setTimeout(() => {
      timedOut = true;
      void this.#process.kill();
    }, timeoutMs);
    this.#process.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await this.#lines.next().finally(() => clearTimeout(timer));
    if (this.#closed) throw new GraderFault("the Python session is closed");
    if (timedOut) throw this.#error(`it gave no answer in ${timeoutMs / 1000} s`, PythonSilence);
    if (line.done) {
      const { code, signal } = await this.#process.exited;
      // The module's own stderr goes nowhere, so any text here means that the worker did not start.
      if (this.#stderr.trim()) throw new GraderFault(`Python did not start: ${this.#stderr.trim()}`);
      throw this.#error(`it ended the interpreter (${signal ?? `exit code ${code}`})`);
    }
    const reply = JSON.parse(line.value) as Reply<T>;
    if ("error" in reply) throw this.#error(reply.error);
    if ("fault" in reply) throw new GraderFault(`the Python worker failed on ${this.#label}: ${reply.fault}`);
    return reply.result;
  }

  #error(why: string, Kind: typeof PythonError = PythonError): PythonError {
    return new Kind(escapeControls(`cannot use ${this.#label}: ${why}`));
  }
}
