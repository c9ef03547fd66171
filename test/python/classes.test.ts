import { describe, expect, test } from "vitest";
import { showCall, showOutcome, showSignature } from "../../src/python/show.ts";
import { shrinks } from "../../src/python/shrink.ts";
import { sizeOf } from "../../src/python/size.ts";
import type { Call, PythonSession, PyValue } from "../../src/python/types.ts";
import { open, type Plain, py } from "./helpers.ts";

const LRU = `
from collections import OrderedDict
class LRUCache:
    def __init__(self, capacity: int) -> None:
        assert capacity > 0
        self.capacity, self.misses = capacity, 0
        self._items = OrderedDict()
    def get(self, key: int) -> int | None:
        if key not in self:
            self.misses += 1
            return None
        self._items.move_to_end(key)
        return self._items[key]
    def put(self, key: int, value: int) -> None:
        self._items[key] = value
        self._items.move_to_end(key)
        if len(self._items) > self.capacity:
            self._items.popitem(last=False)
    def __contains__(self, key: int) -> bool:
        return key in self._items
def test_evicts():
    c = LRUCache(1); c.put(71, 1); c.put(72, 2)
    assert c.get(71) is None and c.capacity == 1
`;

const TANK = `
import abc, time
class Vessel(abc.ABC):
    def __init__(self, level: int = 0):
        if level < 0: raise ValueError
        self._level = level
    @abc.abstractmethod
    def add(self, n: int): ...
    @property
    def level(self) -> int: return self._level
    @level.setter
    def level(self, n: int): self._level = n
class Tank(Vessel):
    def add(self, n: int) -> "Tank":
        self._level += n
        if self._level > 100: raise OverflowError
        return self
    def pre_take(self, n): return n <= self._level
    def take(self, n: int) -> None: self._level -= n
    def copy(self) -> "Tank": return Tank(abs(self._level))
    def __lt__(self, other) -> bool: return self._level < other._level
    @classmethod
    def full(cls): return cls(100)
    @staticmethod
    def litres(gallons: int) -> int: return 4 * gallons
    def pour(self, other: "Tank") -> None: other._level += self._level; self._level = 0
    def split(self) -> "Tank":
        self._level //= 2
        return self.copy()
    def link(self, other: "Tank") -> None: self._next = other
    def twins(self) -> "list[Tank]": return [self.copy(), self.copy()]
    def age(self) -> float: return time.monotonic()
    def log(self, to: open) -> None: pass
def top_up(n: int, tank: Tank) -> None: tank.level = n
def total(tanks: list[Tank]) -> int: return sum(tank.level for tank in tanks)
def test_tank():
    tank = Tank.full(); tank.pour(Tank())
    assert tank.level == 0
`;

type Step = [string, ...(Plain | PyValue)[]];

function record([name, ...args]: Step): PyValue {
  return { t: "record", name, v: args.map((arg) => (arg && typeof arg === "object" && "t" in arg ? arg : py(arg))) };
}

function object(name: string, created: Step, ...calls: Step[]): PyValue {
  return { t: "record", name, v: [record(created), { t: "list", v: calls.map(record) }] };
}

const tank = (level: number, ...calls: Step[]) => object("Tank", ["Tank.__init__", level], ...calls);
const names = ({ module }: PythonSession) => module.entries.map(({ name }) => name);
const cache = await open(LRU);
const tanks = await open(TANK);

describe("entries", () => {
  test("one that makes an object is shown to give it", () => {
    const made = { ...cache.module.entries[0], name: "LRUCache.of", form: "static" };
    expect(showSignature(made)).toBe("LRUCache.of(capacity: int) -> LRUCache");
    expect(showOutcome({ kind: "value", value: { t: "none" } }, {}, cache.module.entries[0])).toBe("an object");
  });

  test("a tested class brings its methods, and the attributes that tests read or nothing else shows", () => {
    expect(cache.module.entries.map(showSignature)).toEqual([
      "LRUCache.__init__(capacity: int) -> None",
      "LRUCache.get(self: LRUCache, key: int) -> int | None",
      "LRUCache.put(self: LRUCache, key: int, value: int) -> None",
      "LRUCache.__contains__(self: LRUCache, key: int) -> bool",
      "LRUCache.capacity(self: LRUCache) -> int",
      "LRUCache.misses(self: LRUCache) -> int",
    ]);
    expect(cache.module).toMatchObject({ classes: ["LRUCache"], skipped: [] });
    expect(cache.module.entries[1]).toMatchObject({ receiver: 0, mutates: [], calls: ["LRUCache.__contains__"] });
    expect(cache.module.records["LRUCache.put"]?.map(({ name }) => name)).toEqual(["key", "value"]);
  });

  test("each makes, changes or only reads an object", () => {
    const roles = tanks.module.entries.map(({ name, makes, receiver }) => [name, makes ?? receiver ?? null]);
    expect(Object.fromEntries(roles)).toEqual({
      ...{ "Tank.__init__": "Tank", "Tank.copy": "Tank", "Tank.full": "Tank", "Tank.litres": null, total: null },
      ...{ "Tank.add": 0, "Tank.take": 0, "Tank.__lt__": 0, "Tank.level": 0, "Tank.level.setter": 0, top_up: 1 },
    });
  });

  test("what a history cannot describe is skipped, with the reason", () => {
    expect(tanks.module.skipped.toSorted((a, b) => a.name.localeCompare(b.name))).toEqual([
      { name: "Tank.age", reason: expect.stringContaining("reads the clock"), tested: false },
      { name: "Tank.link", reason: expect.stringContaining("shared between two objects"), tested: false },
      { name: "Tank.log", reason: expect.stringContaining("not supported"), tested: false },
      { name: "Tank.pour", reason: expect.stringContaining("changes two objects"), tested: true },
      { name: "Tank.split", reason: expect.stringContaining("both changes an object and makes one"), tested: false },
      { name: "Tank.twins", reason: expect.stringContaining("inside another value"), tested: false },
    ]);
  });

  test("a named method brings what makes and changes its object", async () => {
    const session = await open(LRU, { entries: ["LRUCache.__contains__"] });
    expect(names(session)).toEqual(["LRUCache.__contains__", "LRUCache.__init__", "LRUCache.get", "LRUCache.put"]);
    await expect(open(LRU, { entries: ["LRUCache.pop"] })).rejects.toThrow(/`LRUCache.pop` cannot .*LRUCache.get/);
  });

  test("a class with no method that answers shows its attributes, and its constructor may have a precondition", async () => {
    const { module } = await open(`
class Vector:
    def __init__(self, x: int): self.x = x
    def __add__(self, other: "Vector") -> "Vector": return Vector(self.x + other.x)
def pre_Vector(x): return x >= 0
`);
    expect(module.entries).toMatchObject([
      { name: "Vector.__init__", precondition: "pre_Vector" },
      { name: "Vector.__add__", makes: "Vector" },
      { name: "Vector.x", form: "getter" },
    ]);
  });

  test("the methods of a plain value are ordinary entries", async () => {
    const session = await open(`
from typing import NamedTuple
class Point(NamedTuple):
    x: int
    y: int
    @property
    def norm(self) -> int: return abs(self.x) + abs(self.y)
    def __add__(self, other: "Point") -> "Point": return Point(self.x + other.x, self.y + other.y)
`);
    const { entries, records, classes } = session.module;
    expect([classes, ...entries.map(showSignature)]).toEqual([
      undefined,
      "Point.norm(self: Point) -> int",
      "Point.__add__(self: Point, other: Point) -> Point",
    ]);
    const call = { entry: "Point.norm", args: [record(["Point", -3, 4])] };
    expect(showCall(call, records, entries[0])).toBe("Point(x=-3, y=4).norm");
    const edit = (await session.edits()).find(({ description }) => description === "`+` becomes `-` on line 7");
    expect([...(await session.run([call])), ...(await session.run([call], edit))]).toMatchObject([
      { value: py(7) },
      { value: py(-1) },
    ]);
  });

  test.each([
    [
      "state that objects share",
      "class C:\n    made = 0\n    def __init__(self): C.made += 1\n    def number(self) -> int: return C.made\nassert C().number()",
      { name: "C.number", reason: expect.stringContaining("not deterministic"), tested: true },
    ],
    [
      "a method from a library",
      "class C(list):\n    def top(self) -> int: return self[-1]\nc = C()\ndef test(): c.append(1); assert c.top()",
      { name: "C.append", reason: expect.stringContaining("inherited from outside"), tested: true },
    ],
  ])("%s is not silently left out", async (_, source, skipped) => {
    expect((await open(source)).module.skipped).toEqual([skipped]);
  });
});

describe("histories", () => {
  test.each<[string, PyValue, string]>([
    ["a call that raised has had its effect", tank(1, ["Tank.add", 200], ["Tank.take", 1]), "200"],
    ["setters and functions replay", tank(1, ["Tank.level.setter", 5], ["top_up", 6], ["Tank.add", 1]), "7"],
    ["a method makes an object", object("Tank", ["Tank.copy", tank(3, ["Tank.add", -9])], ["Tank.add", 1]), "7"],
    ["a creation that raises is invalid", tank(-1), "invalid input"],
    ["so is a call against its precondition", tank(1, ["Tank.take", 2]), "invalid input"],
  ])("%s", async (_, self, answer) => {
    expect((await tanks.run([{ entry: "Tank.level", args: [self] }])).map((one) => showOutcome(one))).toEqual([answer]);
  });

  test("a call is shown as the Python that makes it", () => {
    const show = (call: Call) => showCall(call, tanks.module.records).split("\n");
    const self = tank(1, ["Tank.level.setter", 5], ["top_up", 6], ["Tank.level"], ["Tank.__lt__", tank(2)]);
    expect(show({ entry: "Tank.add", args: [self, py(3)] })).toEqual([
      ...["t = Tank(1)", "t.level = 5", "top_up(6, t)", "t.level", "t2 = Tank(2)", "t < t2", "t.add(3)"],
    ]);
    const copies: PyValue = { t: "list", v: [object("Tank", ["Tank.copy", object("Tank", ["Tank.full"])])] };
    expect(show({ entry: "total", args: [copies] })).toEqual(["t = Tank.full()", "t2 = t.copy()", "total([t2])"]);
  });

  test("a history shrinks by calls and by arguments", () => {
    const smaller = shrinks(
      tank(9, ["Tank.add", 7], ["Tank.take", 2]),
      { t: "record", name: "Tank" },
      tanks.module.records,
    );
    expect(smaller).toEqual(
      expect.arrayContaining([tank(9), tank(9, ["Tank.add", 7]), tank(0, ["Tank.add", 7], ["Tank.take", 2])]),
    );
  });
});

describe("inputs", async () => {
  const { cases, further, reach } = await cache.inputs();

  test("they reach every branch, include the tests' own, come smallest first and replay alike", async () => {
    expect(reach).toMatchObject({ missed: [], reached: 11 });
    expect(cases.filter(({ origin }) => origin === "test").map((one) => showCall(one))).toContain(
      "c = LRUCache(1)\nc.put(71, 1)\nc.put(72, 2)\nc.get(71)",
    );
    const sizes = cases.map(({ args }) => Number(args.reduce((sum, arg) => sum + sizeOf(arg), 0).toFixed(6)));
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    expect(further.length).toBeGreaterThan(1500);
    const sample = [...cases, ...further.filter((_, index) => index % 20 === 0)];
    expect(await cache.run(sample)).toEqual(sample.map(({ outcome }) => outcome));
  });

  test("the hidden ones show each statement that is dropped from a method", async () => {
    const drops = (await cache.edits()).filter(({ description }) => description.includes("is dropped"));
    expect(drops.length).toBe(6);
    const short = cases.filter(({ entry }) => /get|misses|contains/.test(entry));
    for (const edit of drops) {
      expect(await cache.run(short, edit), edit.description).not.toEqual(short.map(({ outcome }) => outcome));
    }
  });

  test("another file's constants become keys that are asked for, and lengths of runs", async () => {
    const around = (await cache.casesAround({ ints: ["424242", "33"], strings: [] })).map((one) => showCall(one));
    expect(around).toContainEqual(expect.stringMatching(/c\.put\(424242, .*c\.get\(424242\)$/s));
    const sized = (await cache.casesOfSizes(["50"])).map((one) => showCall(one).split("\n").length - 2);
    expect(sized).toContain(50);
  });
});

test("a limit that takes several particular calls is reached, and what it changes is asked about", async () => {
  const session = await open(`
class Holds:
    def __init__(self, funds: int) -> None:
        self._funds, self._holds = funds, {}
    def place(self, amount: int) -> int:
        if not 0 < amount <= self._funds:
            raise ValueError("too much")
        self._funds -= amount
        self._holds[len(self._holds) + 1] = [amount, 0]
        return len(self._holds)
    def capture(self, hold: int, amount: int, final: bool) -> None:
        entry = self._holds[hold]
        if not 0 < amount <= entry[0]:
            raise ValueError("too much")
        entry[0], entry[1] = entry[0] - amount, entry[1] + 1
        if final or entry[0] == 0 or entry[1] >= 4:
            entry[0] = 0
    def held(self) -> int:
        return sum(amount for amount, _ in self._holds.values())
`);
  const { cases, further } = await session.inputs();
  const all = [...cases, ...further];
  const edits = (await session.edits()).filter(({ description }) => /`4` becomes `5`/.test(description));
  expect(edits).toHaveLength(1);
  expect(await session.run(all, edits[0])).not.toEqual(all.map(({ outcome }) => outcome));
});

test("no changed history gives a method a value that its type does not have", async () => {
  const session = await open(`
from typing import Literal
class Dial:
    def __init__(self, steps: Literal[2, 6]) -> None:
        self._left, self._seen = steps, []
    def turn(self, way: Literal["up", "down"], by: int | None = None) -> int:
        self._seen.append(way)
        self._left -= 1 if by is None else by
        return len(self._seen) if self._left > 0 else 0
`);
  const { cases, further } = await session.inputs();
  const valid = [...cases, ...further].filter(({ outcome }) => outcome.kind === "value");
  const lines = new Set(valid.flatMap((one) => showCall(one, session.module.records).split("\n")));
  const typed = /^((d = )?Dial\([26]\)|d\.turn\('(up|down)', (None|-?\d+)\))$/;
  expect([...lines].filter((line) => !typed.test(line))).toEqual([]);
});
