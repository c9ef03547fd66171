import { writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { moduleFor } from "../../src/task/choose-module.ts";
import { siblingModules } from "../../src/task/siblings.ts";
import { absoluteOptions, userTask, userTasks } from "../../src/task/task.ts";
import { folderWith } from "./folder.ts";

const project = () =>
  folderWith({
    "pyproject.toml": "",
    "setup.py": "def build(): pass\n",
    ".venv/lib/other.py": "def other(): pass\n",
    "env/pyvenv.cfg": "",
    "env/other.py": "def other(): pass\n",
    "src/billing/__init__.py": "from .tax import rate\n",
    "src/billing/line_item.py": "from common.money import cents\ndef total(n): return cents(n)\n",
    "src/billing/line_item.pyi": "def total(n: int) -> int: ...\n",
    "src/billing/tax.py": "def rate(n): return n\n",
    "src/billing/tax_test.py": "def test_by_fixture(rated): pass\n",
    "src/common/money.py": "def cents(n): return 100 * n\n",
    "src/common/tax.py": "def levy(n): return n\n",
    "tests/conftest.py": "",
    "tests/helpers.py": "def helper(): pass\n",
    "tests/test_public.py": "import billing\ndef test_rate(): billing.rate(1)\n",
    "tests/unit/test_items.py": "from billing.line_item import total\n",
    "tests/unit/test_tax.py": "from common import tax\n",
  });

describe("a project", () => {
  let root = "";
  beforeEach(() => {
    root = project();
  });
  const testsOf = (task) => task.python.tests?.map((path) => relative(root, path));

  test("gives a task for each module, with the test files that are about it", () => {
    expect(userTasks({ python: root }).map((task) => [task.id, testsOf(task)])).toEqual([
      ["local/src.billing.line_item", ["tests/unit/test_items.py"]],
      ["local/src.billing.tax", ["src/billing/tax_test.py", "tests/test_public.py"]],
      ["local/src.common.money", undefined],
      ["local/src.common.tax", ["tests/unit/test_tax.py"]],
    ]);
  });

  test("--entry picks a module, which has its stub, its signatures and its imports from other packages", () => {
    const signatures = ["total(n: bool)", "rate(n: int)"];
    const { python } = userTask({ python: join(root, "src"), entries: ["total"], signatures });
    expect(python).toMatchObject({ stub: "def total(n: int) -> int: ...\n", signatures: ["total(n: bool)"] });
    expect(siblingModules(python).map(({ path }) => path)).toEqual(["../common/money.py"]);
  });

  test("a Lean file's name picks a module", () => {
    const tasks = userTasks({ python: join(root, "src") });
    expect(moduleFor("src", tasks, "proofs/LineItem.lean").title).toBe("billing.line_item");
    expect(moduleFor("src", tasks, "Common/Tax.lean").title).toBe("common.tax");
    expect(moduleFor("src", tasks, "billing.tax.lean").title).toBe("billing.tax");
    for (const file of ["Tax.lean", "solution.lean"])
      expect(() => moduleFor("src", tasks, file)).toThrow(/holds 4 modules .* --entry, or name .* after its module/);
  });

  test("named tests replace those that are found", () => {
    const python = join(root, "src/billing/tax.py");
    expect(testsOf(userTask({ python, tests: [join(root, "tests")] }))).toEqual(["tests/test_public.py"]);
    expect(testsOf(userTask({ python, tests: [join(root, "tests/helpers.py")] }))).toEqual(["tests/helpers.py"]);
    expect(testsOf(userTask({ python, tests: [] }))).toBeUndefined();
  });

  test.each([
    [{ tests: ["absent.py"] }, "--tests absent.py does not exist"],
    [{ tests: ["schemas"] }, "holds no file named test_*.py"],
    [{ signatures: ["int -> int"] }, "is not a signature"],
    [{ signatures: ["totl(n: int)"] }, "Did you mean total?"],
    [{ gold: "gold.lean" }, "--gold is for one module"],
    [{ python: "no_such_module.inner" }, "does not exist, as a file, a folder or a module"],
    [{ python: "sys" }, "is compiled"],
  ])("refuses %j", (options, message) => {
    expect(() => userTasks({ python: join(root, "src"), ...options })).toThrow(message);
  });
});

test.each(["tests/unit/test_items.py", "tests/conftest.py", "src/billing/line_item.pyi"])(
  "a change to %s changes the task's digest",
  (file) => {
    const root = project();
    const digest = () => userTask({ python: join(root, "src/billing/line_item.py") }).digest;
    const before = digest();
    writeFileSync(join(root, file), "from billing.line_item import total # changed\n");
    expect(digest()).not.toBe(before);
  },
);

test("an importable name gives the module's file, without the library's other modules or tests", () => {
  const { id, python } = userTask({ python: "urllib.parse", entries: ["unquote"] });
  expect([id, python.tests, python.path]).toEqual([
    "local/parse",
    undefined,
    expect.stringMatching(/urllib.parse.py$/),
  ]);
  expect(siblingModules(userTask({ python: "posixpath" }).python)).toEqual([]);
  expect(absoluteOptions({ python: "urllib.parse" }).python).toBe(python.path);
});
