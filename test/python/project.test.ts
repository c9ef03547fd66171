import { readdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { inspectPython } from "../../src/grade/fidelity/inspect.ts";
import { showSignature } from "../../src/python/show.ts";
import { pythonCommand } from "../../src/task/python-source.ts";
import { userTask } from "../../src/task/task.ts";
import { pythonWithPytest } from "../setup/pytest.ts";
import { folderWith } from "../task/folder.ts";
import { answers, casesOf, open } from "./helpers.ts";

async function openTask(options: Parameters<typeof userTask>[0]) {
  const { source, ...program } = userTask(options).python;
  return open(source, program);
}

const signatures = ({ module }) => module.entries.map((entry) => showSignature(entry));

const BILLING = {
  "pyproject.toml":
    '[tool.pytest.ini_options]\naddopts = "-m \'not slow\' --junitxml=report.xml"\nmarkers = ["slow"]\n',
  "src/billing/__init__.py": "from .invoice import Overdrawn, share, total\n",
  "src/billing/invoice.py": `from common.money import cents
class Overdrawn(Exception): pass
def total(prices, discount):
    if discount > sum(prices): raise Overdrawn
    return cents(sum(prices) - discount)
def share(amount, parts): return amount / parts
`,
  "src/common/money.py": "def cents(n): return 100 * n\n",
};

describe("with pytest", async () => {
  const interpreter = await pythonWithPytest();

  test("parameters and fixtures give inputs and types, however the module is imported", async () => {
    const root = folderWith({
      ...BILLING,
      "tests/conftest.py": "import pytest\n@pytest.fixture\ndef basket(): return [4001, 4002]\n",
      "tests/test_public.py": `import pytest
from billing import Overdrawn, total
@pytest.mark.parametrize("discount, expected", [(3, 800000), (8003, 0)])
def test_total(basket, discount, expected): assert total(basket, discount) == expected
def test_overdrawn(tmp_path):
    (tmp_path / "log").write_text("")
    with pytest.raises(Overdrawn): total([1], 7777)
@pytest.mark.slow
def test_left_out_by_the_project(): assert False
`,
      "tests/test_invoice.py": `import pytest
from src.billing import invoice
class TestShare:
    def test_thirds(self): assert invoice.share(1.0, 3) == pytest.approx(0.3333, abs=1e-3)
`,
    });
    const before = readdirSync(root, { recursive: true });
    const session = await openTask({ python: join(root, "src/billing/invoice.py"), interpreter });
    expect(session.module.tests).toEqual({ ran: 4, failure: null });
    expect(signatures(session)).toEqual([
      "total(prices: list[int], discount: int) -> int",
      "share(amount: float, parts: int) -> float",
    ]);
    const tested = (await casesOf(session)).filter(({ origin, entry }) => origin === "test" && entry === "total");
    expect(tested.map(({ args }) => args[1].v).sort()).toEqual(["3", "7777", "8003"]);
    expect(readdirSync(root, { recursive: true })).toEqual(before);
  });

  test.each([
    [
      "from billing import total\ndef test_it(): assert total([1], 0) == 1",
      "test_invoice.py::test_it: assert 100 == 1",
    ],
    ["import absent", "test_invoice.py: ModuleNotFoundError: No module named 'absent'"],
  ])("a failure is named (%#)", async (text, failure) => {
    const root = folderWith({ ...BILLING, "tests/test_invoice.py": text });
    const { module } = await openTask({ python: join(root, "src/billing/invoice.py"), interpreter });
    expect(module.tests.failure).toBe(`tests/${failure}`);
  });

  test("a syntax error in a test is named, in a folder with brackets in its name", async () => {
    const root = folderWith({ "a [old]/m.py": "def f(n: int): return n", "a [old]/test_m.py": "import m\nx y" });
    const { module } = await openTask({ python: join(root, "a [old]/m.py"), interpreter });
    expect(module.tests.failure).toMatch(/^test_m.py: SyntaxError: invalid syntax.*line 2$/);
  });

  test("a fixture's object types a class's methods, and a signature types those that no test calls", async () => {
    const root = folderWith({
      "cart.py": `class Cart:
    def __init__(self, limit): self._left = limit
    def add(self, price):
        self._left -= price
        return self._left >= 0
    def fits(self, prices): return sum(prices) <= self._left
`,
      "conftest.py": "import pytest\nfrom cart import Cart\n@pytest.fixture\ndef cart(): return Cart(10)\n",
      "test_cart.py": "def test_add(cart): assert cart.add(3)\n",
    });
    const given = ["Cart.fits(prices: list[int])"];
    const session = await openTask({ python: join(root, "cart.py"), interpreter, signatures: given });
    expect(signatures(session).join("\n")).toMatch(/limit: int.*price: int\) -> bool.*prices: list\[int\]\) -> bool/s);
  });

  test("parametrised tests in the module itself run too", async () => {
    const root = folderWith({
      "m.py":
        'import pytest\ndef shout(s): return s + "!"\n@pytest.mark.parametrize("s", "ab")\ndef test_it(s): shout(s)',
    });
    const session = await openTask({ python: join(root, "m.py"), interpreter });
    expect([session.module.tests.ran, ...signatures(session)]).toEqual([2, "shout(s: str) -> str"]);
  });
});

test("without pytest, unittest files run, and a pytest file gets the remedy", async () => {
  const root = folderWith({
    ...BILLING,
    "tests/test_invoice.py": `import unittest
from billing.invoice import total
class Totals(unittest.TestCase):
    def setUp(self): self.basket = [1, 2]
    def test_right(self): self.assertEqual(total(self.basket, 1), 200)
    def test_wrong(self): self.assertEqual(total(self.basket, 0), 3)
def test_plain(): assert total([], 0) == 0
`,
    "tests/test_share.py": "import pytest\nfrom billing import share\n",
  });
  await execa(pythonCommand(undefined), ["-m", "venv", "--without-pip", join(root, ".venv")]);
  const session = await openTask({ python: join(root, "src/billing"), interpreter: join(root, ".venv/bin/python") });
  expect(signatures(session)).toEqual(["total(prices: list[int], discount: int) -> int"]);
  expect(session.module.tests).toEqual({
    ran: 3,
    failure: "test_invoice.py::test_wrong: AssertionError: 300 != 3",
    unrun: expect.stringMatching(/^test_share.py needs pytest.*\.venv.bin.python -m pip install pytest.*--interpreter/),
  });
});

describe("types", () => {
  const source = `from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from collections.abc import Sequence as Row
def first(row: "Row[int]", fallback): return row[0] if row else fallback
def twice(x): return x + x
`;
  const stub = `from typing import overload
_Text = str
def first(row, fallback: int) -> int: ...
@overload
def twice(x: _Text) -> _Text: ...
@overload
def twice(x: int) -> int: ...`;

  test("come from a stub, which a signature overrules", async () => {
    expect(signatures(await open(source, { stub }))).toEqual([
      "first(row: list[int], fallback: int) -> int",
      expect.stringMatching(/^twice\(x: (str \| int|int \| str)\)/),
    ]);
    expect(signatures(await open(source, { stub, signatures: ["def twice(x: list[bool]) -> list[bool]:"] }))[1]).toBe(
      "twice(x: list[bool]) -> list[bool]",
    );
  });

  test.each([
    [{ signatures: ["twice(y: int)"] }, "`twice` has no parameter `y` (its parameters: x)"],
    [{ signatures: ["twice(x: int"] }, "the signature `twice(x: int` is not Python"],
    [{ signatures: ["fallback(x: int)"] }, "a signature is given for `fallback`, which it does not define"],
    [{ stub: "\ndef twice(" }, "its .pyi stub has a syntax error on line 2"],
  ])("refuse %j", async (options, message) => {
    await expect(open(source, options)).rejects.toThrow(message);
  });
});

describe("an entry that the module imports", () => {
  const files = {
    "rules.py": "def is_adult(age):\n    if age >= 18: return True\n    return False\n",
    "shop.py": `from math import gcd
from rules import is_adult as may_buy
def price(age: int) -> int: return 10 if may_buy(age) else 5
def test_it(): assert may_buy(77)
`,
  };

  test("is typed by the module's tests, and its own source is searched and edited", async () => {
    const session = await openTask({ python: join(folderWith(files), "shop.py"), entries: ["price", "may_buy"] });
    expect(signatures(session)).toEqual(["price(age: int) -> int", "is_adult(age: int) -> bool"]);
    expect((await session.inputs()).reach.missed).toEqual([]);
    const edit = (await session.edits()).find(({ description }) => description.includes("`>=` becomes `>`"));
    expect(await answers(session, "is_adult", [[18]])).toEqual(["True"]);
    expect(await answers(session, "is_adult", [[18]], edit)).toEqual(["False"]);
  });

  test("must be written in Python", async () => {
    const opening = openTask({ python: join(folderWith(files), "shop.py"), entries: ["gcd"] });
    await expect(opening).rejects.toThrow("`gcd` is compiled, and has no Python source");
  });
});

test("a library's Python is examined although it has a compiled twin, under any of its names", async () => {
  const signature = "bisect(a: list[int], x: int) -> int";
  const session = await openTask({ python: "bisect", entries: ["bisect"], signatures: [signature] });
  expect(signatures(session)[0]).toMatch(/^bisect_right\(a: list\[int\], x: int/);
  expect((await session.inputs()).reach.reached).toBeGreaterThan(3);
});

test("an entry gets as many edits and inputs beside others as it does alone", async () => {
  const cases = (name: string) =>
    Array.from({ length: 12 }, (_, i) => `    if n == ${i} * 3: return n + ${i}\n`).join("") +
    `    return len("${name}")\n`;
  const source = ["a", "b", "c"].map((name) => `def ${name}(n: int) -> int:\n${cases(name)}`).join("");
  const effortOnB = async (entries: string[]) => {
    const session = await open(source, { entries });
    const around = await session.casesAround({
      ints: Array.from({ length: 60 }, (_, i) => `${1000 + 7 * i}`),
      strings: [],
    });
    const edits = (await session.edits()).filter((edit) => edit.entries.includes("b"));
    return [edits.length, around.filter(({ entry }) => entry === "b").length];
  };
  const alone = await effortOnB(["b"]);
  expect(alone[0]).toBe(40);
  expect(alone[1]).toBeGreaterThan(120);
  expect(await effortOnB(["a", "b", "c"])).toEqual(alone);
});

test("an entry that only returns a literal is not asked for a second answer, and one that may compute one is", async () => {
  const source = `
def is_open(n: int) -> bool:
    """
    >>> rules.is_open(1)
    False
    """
    return False
def is_rare(n: int) -> bool: return hash(str(n)) == 5
`;
  const path = join(folderWith({ "rules.py": source }), "rules.py");
  const { entries, leftOut } = await inspectPython({ source, path, entries: ["is_open", "is_rare"] });
  expect(entries.map(({ reason }) => reason)).toEqual([undefined, expect.stringContaining("the same answer")]);
  expect(leftOut.filter((sentence) => !sentence.includes("is_rare"))).toEqual([]);
});

test("what a generator method uses is not taken for what the tests use", async () => {
  const { module } = await open(`
class Pager:
    def __init__(self, size: int): self.size = size
    def _cut(self, xs): return xs[: self.size]
    def first(self, xs: list[int]): yield from self._cut(xs)
assert list(Pager(1).first([1, 2])) == [1]`);
  expect([...module.entries, ...module.skipped].map(({ name }) => name)).toEqual(["Pager.__init__", "Pager.first"]);
});
