import { prepareRuntime } from "../../src/lean/runtime.ts";
import { prepareChromium } from "./chromium.ts";
import { pythonWithPytest } from "./pytest.ts";
import { valkeyProgram } from "./valkey.ts";

/** Under `npm test`, installs and builds once, outside any test's time limit. A lone `npx vitest` sets up only what it uses. */
export async function setup() {
  if (process.env.npm_lifecycle_event !== "test") return;
  await prepareRuntime({ onProgress: console.error });
  // Only the queue's tests need it, and they fail with the same message.
  await valkeyProgram().catch(({ message }) => console.error(message));
  // Likewise for those of separate test files, and the report's.
  await pythonWithPytest().catch(({ message }) => console.error(message));
  await prepareChromium().catch(({ message }) => console.error(message));
}
