import { expect, test } from "vitest";
import { taskOf, useGrader } from "../rig.ts";

const { score } = useGrader();

const task = taskOf(
  `
from dataclasses import dataclass


@dataclass(frozen=True)
class Span:
    low: int
    high: int

    def width(self) -> int:
        return self.high - self.low


class Tally:
    def __init__(self) -> None:
        self._total = 0

    @classmethod
    def over(cls, span: Span) -> "Tally":
        made = cls()
        made._total = span.width()
        return made

    @property
    def total(self) -> int:
        return self._total

    @total.setter
    def total(self, value: int) -> None:
        self._total = max(value, 0)

    def absorb(self, other: "Tally") -> None:
        self._total += other._total

    def doubled(self) -> "Tally":
        made = Tally()
        made._total = 2 * self._total
        return made


def test_tally() -> None:
    tally = Tally.over(Span(1, 4))
    tally.absorb(tally.doubled())
    assert tally.total == 9 and Span(1, 4).width() == 3
    tally.total = 2
    assert Tally().total == 0
`,
  null,
);

/** The state holds a function, and so is never looked into. */
const file = (factor: number) => `structure Span where
  low : Int
  high : Int
def Span.width (s : Span) : Int := s.high - s.low
structure Tally where
  plus : Int → Int
def Tally.new : Tally := ⟨id⟩
def Tally.total (t : Tally) : Int := t.plus 0
def Tally.over (s : Span) : Tally := ⟨(s.width + ·)⟩
def Tally.setTotal (value : Int) (_ : Tally) : Tally := ⟨(max value 0 + ·)⟩
def Tally.absorb (other t : Tally) : Tally := let sum := t.total + other.total; ⟨(sum + ·)⟩
def Tally.doubled (t : Tally) : Tally := let twice := ${factor} * t.total; ⟨(twice + ·)⟩
#guard Tally.new.total = 0
`;

test("objects are arguments and results, and a plain value has methods", async () => {
  const { fidelity } = await score(file(2), task);
  expect(fidelity).toMatchObject({ value: 1, leftOut: [] });
  expect(fidelity.alignment).toContainEqual({ entry: "Tally.total.setter", definition: "Tally.setTotal" });
  expect(fidelity.alignment).toContainEqual({ entry: "Span.width", definition: "Span.width" });
});

test("an object that is returned is compared by what it answers later", async () => {
  const { fidelity } = await score(file(3), task);
  expect(fidelity.counterexample.call).toMatch(/\.doubled\(\)\n\w+\.total$/);
});
