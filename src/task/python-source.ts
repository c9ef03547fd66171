import { isAscii } from "node:buffer";
import { spawnSync } from "node:child_process";
import { cleanText, type Decoded, decodeText } from "./decode.ts";
import { MAX_FILE_BYTES, readText } from "./read.ts";

const DECODE = `
import importlib.util, sys
try:
    sys.stdout.buffer.write(importlib.util.decode_source(sys.stdin.buffer.read()).encode())
except (SyntaxError, UnicodeError, LookupError) as error:
    sys.exit(str(error))`;

export function pythonCommand(interpreter: string | undefined): string {
  return interpreter || process.env.VERIBENCH_PYTHON || "python3";
}

/** A user's module, decoded by Python itself, which honours a `# coding:` line. */
export function readModule(path: string, interpreter: string | undefined): string {
  const python = pythonCommand(interpreter);
  // ASCII is spared the process, which matters in a package of hundreds of files.
  return readText(path, MAX_FILE_BYTES, (bytes) => (isAscii(bytes) ? decodeText(bytes) : decodeWith(python, bytes)));
}

function decodeWith(python: string, input: Buffer): Decoded {
  const { status, error, stdout, stderr } = spawnSync(python, ["-I", "-S", "-c", DECODE], {
    input,
    encoding: "utf8",
    maxBuffer: 4 * MAX_FILE_BYTES,
    timeout: 60_000,
  });
  if (error) return { reason: `cannot be read, since ${python} did not run: ${error.message}` };
  if (status !== 0) return { reason: `is not text that Python can read (${stderr.trim()}); save it as UTF-8` };
  return cleanText(stdout);
}
