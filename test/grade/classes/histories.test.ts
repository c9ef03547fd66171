import { expect, test } from "vitest";
import { dialsOf } from "../../../src/grade/fidelity/dials.ts";
import { historyOf, objectOf } from "../../../src/python/objects.ts";
import { taskOf, useGrader } from "../rig.ts";

const { grader, score, obligations } = useGrader();

const PYTHON = `
class Shelf:
    def __init__(self) -> None:
        self._rows: list[list[int]] = []

    def put(self) -> None:
        self._rows.append([7] * 20)

    def clear(self) -> None:
        self._rows = []

    def rows(self) -> list[list[int]]:
        return list(self._rows)


def test_shelf() -> None:
    shelf = Shelf()
    shelf.put()
    shelf.clear()
    assert shelf.rows() == []
`;

const WITHOUT_CLEAR = `inductive Call | put | clear | rows
structure Created
structure Shelf where
  created : Created
  calls : List Call
def Shelf.after (s : Shelf) (call : Call) : Shelf := { s with calls := s.calls ++ [call] }
def next (rows : List (List Int)) : Call → List (List Int)
  | .put => rows ++ [List.replicate 20 7]
  | .clear => []
  | .rows => rows
def Shelf.rows (s : Shelf) : List (List Int) := s.calls.foldl next []
#guard Shelf.rows ⟨⟨⟩, [.put, .clear]⟩ = []
theorem starts_empty (c : Created) : Shelf.rows ⟨c, []⟩ = [] := rfl
theorem put_adds (s : Shelf) : (s.after .put).rows = s.rows ++ [List.replicate 20 7] := sorry
theorem looks_only (s : Shelf) : (s.after .rows).rows = s.rows := sorry
theorem stays_empty (s : Shelf) (call : Call) (n : Nat) (_ : call ≠ .put) (_ : s.rows.length ≤ n) : (s.after call).rows.length ≤ n := sorry
`;

test("a method that no theorem fixes is not covered, though it shows only in large answers", async () => {
  const gold = `${WITHOUT_CLEAR}theorem clears (s : Shelf) : (s.after .clear).rows = [] := sorry`;
  const { te1 } = await score(WITHOUT_CLEAR, taskOf(PYTHON, gold));
  expect(te1.obligations.at(-1)).toMatchObject({ name: "clears", verdict: expect.stringMatching(/missed|undecided/) });
  expect(te1.obligations.at(-1).reason).toContain("clear()");
});

const DIAL = `
def pre_Dial(start: int) -> bool:
    return start >= 0

class Dial:
    def __init__(self, start: int) -> None:
        self._at = start

    def turn(self) -> int:
        self._at += 1
        return self._at

    def past(self, mark: int) -> bool:
        return self._at > mark

def test_dial() -> None:
    dial = Dial(2)
    assert dial.turn() == 3 and dial.past(2)
`;

const DIAL_GOLD = `inductive Call | turn | past (mark : Int) deriving DecidableEq
structure Created where
  start : Int
structure Dial where
  created : Created
  calls : List Call
def Dial.turn (d : Dial) : Int := d.created.start + d.calls.count .turn + 1
def Dial.past (d : Dial) (mark : Int) : Bool := mark < d.created.start + d.calls.count .turn
#guard Dial.turn ⟨⟨2⟩, []⟩ = 3
theorem past_the_last (d : Dial) (mark : Int) : d.past mark ↔ mark + 1 < d.turn := by simp [Dial.past, Dial.turn]
`;
const DIAL_PRE = "def Pre (d : Dial) : Prop := 0 ≤ d.created.start\n";

test("the audit finds a gold that speaks of objects that the Python does not make", async () => {
  const wide = async (gold) =>
    (await grader().audit(taskOf(DIAL, gold))).findings.filter(({ code }) => code === "wide-precondition");
  expect((await wide(DIAL_GOLD))[0].message).toMatch(/admits .*Dial\(-\d+\)/);
  expect(await wide(DIAL_GOLD + DIAL_PRE)).toEqual([]);
});

test("a gold's `Pre` on the calls so far guards every method's goals, though no theorem assumes it", async () => {
  const file = `structure Dial where
  place : Int
def Dial.new (start : Int) : Option Dial := if start < 0 then none else some ⟨start⟩
def Dial.turn (d : Dial) : Dial × Int := (⟨d.place + 1⟩, d.place + 1)
def Dial.past (d : Dial) (mark : Int) : Bool := mark < d.place
#guard (Dial.new 2).isSome
theorem made (start : Int) (h : 0 ≤ start) : Dial.new start = some ⟨start⟩ := by simp [Dial.new, h]`;
  const { lean } = await obligations(file, taskOf(DIAL, DIAL_GOLD + DIAL_PRE));
  expect(lean).toMatch(/0 ≤ d\.created\.start →\s+toDial\.Fits/);
});

test("the search for a branch lengthens a history less far than a list", () => {
  const call = (name) => ({ t: "record", name, v: [] });
  const row = [objectOf("Dial", call("Dial.__init__"), [call("Dial.turn")]), { t: "list", v: [{ t: "none" }] }];
  const [calls, items] = dialsOf(row, ["Dial"]).map((dial) => dial.set(10n ** 6n));
  expect([historyOf(calls[0]).calls.length, items[1].v.length]).toEqual([200, 2000]);
});
