import { expect, test } from "vitest";
import { asideOf, taskOf, useGrader } from "../rig.ts";

const { score } = useGrader();

const task = taskOf(
  `class Tally:
    def __init__(self) -> None:
        self._seen: list[int] = []
    def add(self, key: int) -> int:
        self._seen.append(key)
        return self._seen.count(key)
def test_tally() -> None:
    tally = Tally()
    assert [tally.add(1), tally.add(2), tally.add(1)] == [1, 1, 2]`,
  null,
);

const setAside = async (file: string) => {
  const result = await score(file, task);
  expect(result).toMatchObject({ ic2: 1, fidelity: { value: 1 } });
  return asideOf(result).filter((entry) => entry.endsWith("restatement"));
};

test("a function in the state changes no theorem into a copy, and no copy into a theorem", async () => {
  const file = (label: string, first: string) => `structure Tally where
  label : ${label}
  seen : List Int
def Tally.new : Tally := ⟨${first}, []⟩
def Tally.add (t : Tally) (key : Int) : Tally × Nat := ({ t with seen := t.seen ++ [key] }, t.seen.count key + 1)
#guard (Tally.new.add 1).2 = 1
def times (key : Int) : List Int → Nat
  | [] => 1
  | x :: xs => times key xs + if x = key then 1 else 0
theorem first (t : Tally) (key : Int) (h : t.seen.count key = 0) : (t.add key).2 = 1 := by simp [Tally.add, h]
theorem grows (t : Tally) (key : Int) : (t.add key).1.seen.length = (t.seen ++ [key]).length := rfl
theorem body (t : Tally) (key : Int) : t.add key = ({ t with seen := t.seen ++ [key] }, t.seen.count key + 1) := rfl
theorem by_loop (t : Tally) (key : Int) : (t.add key).2 = times key t.seen := by
  show t.seen.count key + 1 = _
  induction t.seen <;> grind [times]`;
  const copies = ["body: restatement", "by_loop: restatement"];
  expect(await setAside(file("Nat", "0"))).toEqual(copies);
  expect(await setAside(file("Int → Nat", "fun _ => 0"))).toEqual(copies);
});

test("a loop that gives a state of nothing but a function is a copy", async () => {
  const file = `structure Tally where
  counts : Int → Nat
def bump (key : Int) (t : Tally) : Nat → Tally
  | 0 => t
  | n + 1 => bump key ⟨fun k => if k = key then t.counts k + 1 else t.counts k⟩ n
def Tally.new : Tally := ⟨fun _ => 0⟩
def Tally.add (t : Tally) (key : Int) : Tally × Nat := (bump key t 1, t.counts key + 1)
#guard (Tally.new.add 1).2 = 1
theorem counted (t : Tally) (key : Int) : (t.add key).1.counts key = t.counts key + 1 := by simp [Tally.add, bump]
theorem others (key : Nat) : ((bump key .new 2).add key).1.counts (-1) = (bump key .new 2).counts (-1) := by
  simp [Tally.add, bump]
theorem whole (t : Tally) (key : Int) : t.add key = (bump key t 1, t.counts key + 1) := rfl
theorem state (t : Tally) (key : Int) : (t.add key).1 = bump key t 1 := rfl`;
  expect(await setAside(file)).toEqual(["whole: restatement", "state: restatement"]);
});
