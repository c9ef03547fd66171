import type { Probe } from "../probe/probe.ts";
import type { Answer, LeanCall, LeanValue } from "../probe/protocol.ts";

interface Request {
  call: LeanCall;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/** Sends the calls that are wanted at one time to the probe together, and each only once. */
export class Caller {
  readonly #probe: Probe;
  readonly #answers = new Map<string, Promise<Answer>>();
  readonly #results = new Map<string, LeanValue>();
  #waiting: Request[] = [];

  constructor(probe: Probe) {
    this.#probe = probe;
  }

  answer(call: LeanCall): Promise<Answer> {
    const key = JSON.stringify(call);
    const answer =
      this.#answers.get(key) ??
      new Promise<Answer>((resolve, reject) => {
        if (this.#waiting.push({ call, resolve, reject }) === 1) setImmediate(() => this.#send());
      });
    this.#answers.set(key, answer);
    return answer;
  }

  /** The value that a call gave, if it has been made. */
  resultOf(call: LeanCall): LeanValue | undefined {
    return this.#results.get(JSON.stringify(call));
  }

  async #send(): Promise<void> {
    const requests = [...this.#waiting];
    try {
      const answers = await this.#probe.ask("call", { calls: requests.map(({ call }) => call) });
      const slow = requests.filter((_, index) => answers[index] === "unfinished");
      const retried = slow.length > 0 ? await this.#probe.ask("retry", { calls: slow.map(({ call }) => call) }) : [];
      for (const [index, request] of requests.entries()) {
        const answer = retried[slow.indexOf(request)] ?? (answers[index] as Answer);
        if (typeof answer === "object") this.#results.set(JSON.stringify(request.call), answer.value);
        request.resolve(answer);
      }
    } catch (error) {
      for (const { reject } of requests) reject(error);
    }
    this.#waiting = this.#waiting.slice(requests.length);
    if (this.#waiting.length > 0) setImmediate(() => this.#send());
  }
}
