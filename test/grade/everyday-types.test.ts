import { expect, test } from "vitest";
import { goalsOf, taskOf, useGrader } from "./rig.ts";

const { score } = useGrader();

const BEST = `from typing import Callable, Optional
def best(a: int, b: int, key: Optional[Callable[[int], int]] = None) -> int:
    return max(a, b, key=key)
assert best(1, -2, abs) == -2`;

const best = (
  beats: string,
) => `def rank (key : Option (Int → Int)) (x : Int) : Int := match key with | some k => k x | none => x
def best (a b : Int) (key : Option (Int → Int)) : Int := if ${beats} then b else a
#guard best 1 2 none = 2
`;

test("a key is a function in Lean too, and statements about it can leave one program", async () => {
  const result = await score(
    `${best("rank key a < rank key b")}
theorem first (a b key) (h : rank key b ≤ rank key a) : best a b key = a := by grind [best]
theorem second (a b key) (h : rank key a < rank key b) : best a b key = b := by grind [best]`,
    taskOf(BEST, null),
  );
  expect(result).toMatchObject({ fidelity: { value: 1, leftOut: [] }, te1: { value: 1 }, verified: true });
});

test("a file that ignores the key is shown one", async () => {
  const { fidelity } = await score(best("a < b"), taskOf(BEST, null));
  expect(fidelity.counterexample).toEqual({ call: "best(0, 1, lambda *args: 0)", python: "0", lean: "1" });
});

test("a statement that only wraps the function rejects no wrong program", async () => {
  const task = taskOf(
    `from typing import Callable
def twice(f: Callable[[int], int], x: int) -> int: return f(f(x))`,
    `def twice (f : Int → Int) (x : Int) : Int := f (f x)
#guard twice (· + 1) 1 = 3
theorem fixed (f : Int → Int) (x : Int) (h : f x = x) : twice f x = x := by simp [twice, h]
theorem returns (f : Int → Int) (x : Int) (h : f x ≠ x) : ∃ y, f x = y ∧ twice f x = f y := ⟨_, rfl, rfl⟩`,
  );
  const result = await score(
    `def twice (x : Int) (f : Int → Int) : Int := (f ∘ f) x
#guard twice 1 (· + 1) = 3
theorem fixed (f : Int → Int) (x : Int) (h : f x = x) : twice x f = x := by simp [twice, h]
theorem wrapped (f : Int → Int) (x : Int) : twice x (fun y => f (y + 0)) = twice x f := by simp`,
    task,
  );
  expect(result).toMatchObject({ fidelity: { value: 1 }, te1: { value: 0.5 }, reward: 0.5 });
  expect(goalsOf(result)).toEqual({ fixed: "proved", returns: "open" });
});

const LEDGER = `from collections import OrderedDict
from datetime import date, datetime, timedelta
from decimal import Decimal, ROUND_HALF_UP
from fractions import Fraction
from typing import Literal, TypedDict

class Line(TypedDict, total=False):
    price: Decimal

def share(amount: Decimal) -> Decimal: return amount / 3
def to_cents(amount: Decimal) -> Decimal: return abs(amount).quantize(Decimal("0.01"), ROUND_HALF_UP)
def times_ten(line: Line) -> Decimal: return line.get("price", Decimal(1)).scaleb(1)
def midpoint(a: Fraction, b: Fraction) -> Fraction: return (a + b) / 2
def first_of_month(day: date) -> date: return day.replace(day=1)
def is_weekend(day: date) -> bool: return day.weekday() >= 5
def expired(start: datetime, life: timedelta, now: datetime) -> bool: return now - start >= life
def width(size: Literal["auto", 8, 16]) -> int: return 0 if size == "auto" else size * 2
def touch(cache: OrderedDict[int, int], key: int) -> None:
    if key in cache: cache.move_to_end(key)`;

const ledger = (touched: string) => `structure Date where (year month day : Nat)
structure Dec where (mantissa exponent : Int)
structure Line where price : Option Dec
inductive Size | auto | narrow | wide
def share (amount : Rat) : Rat := amount / 3
def toCents (amount : Rat) : Rat := ((if amount < 0 then -amount else amount) * 100 + 1 / 2).floor / 100
def timesTen (line : Line) : Dec := let ⟨m, e⟩ := line.price.getD ⟨1, 0⟩; ⟨m, e + 1⟩
def midpoint (a b : Int × Nat) : Int × Nat := (a.1 * b.2 + b.1 * a.2, 2 * a.2 * b.2)
def firstOfMonth (d : Date) : Date := { d with day := 1 }
def isWeekend (sinceEpoch : Int) : Bool := (sinceEpoch + 3) % 7 ≥ 5
def expired (start life now : Int) : Bool := start + life ≤ now
def width : Size → Nat | .auto => 0 | .narrow => 16 | .wide => 32
def touch (cache : List (Int × Int)) (key : Int) : List (Int × Int) := ${touched}
#guard share 3 = 1`;

test("numbers, dates, literals and ordered dicts agree in the types that people write", async () => {
  const file = ledger("cache.filter (·.1 != key) ++ cache.filter (·.1 == key)");
  const { fidelity } = await score(file, taskOf(LEDGER, null));
  expect(fidelity, JSON.stringify(fidelity)).toMatchObject({ value: 1, leftOut: [] });
});

test("the order of an `OrderedDict` matters", async () => {
  const task = taskOf(LEDGER, null, { python: { source: LEDGER, entries: ["touch"] } });
  const { fidelity } = await score(ledger("cache"), task);
  expect(fidelity.counterexample).toEqual({
    call: "touch(OrderedDict([(0, 0), (1, 0)]), 0)",
    python: "OrderedDict([(1, 0), (0, 0)])",
    lean: "OrderedDict([(0, 0), (1, 0)])",
  });
});
