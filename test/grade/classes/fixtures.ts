/** A class with a property, a method that raises, and one that changes the state before it raises. */
export const METER = `
class Meter:
    """Holds at most \`limit\` units. A refused withdrawal costs one unit, if there is one."""

    def __init__(self, limit: int) -> None:
        self._limit = max(limit, 0)
        self._units = 0

    def add(self, units: int) -> None:
        self._units = min(self._limit, self._units + max(units, 0))

    def take(self, units: int) -> int:
        if units > self._units:
            self._units = max(self._units - 1, 0)
            raise ValueError("not enough")
        self._units -= max(units, 0)
        return self._units

    @property
    def level(self) -> int:
        return self._units


def test_meter() -> None:
    meter = Meter(5)
    meter.add(9)
    assert meter.take(2) == 3 and meter.level == 3
`;

export const STATE = `structure Meter where
  limit : Nat
  units : Nat
def Meter.new (limit : Int) : Meter := ⟨limit.toNat, 0⟩
def Meter.add (m : Meter) (units : Int) : Meter := { m with units := min m.limit (m.units + units.toNat) }
def Meter.level (m : Meter) : Nat := m.units
#guard ((Meter.new 5).add 9).level = 5
`;

export const TAKE = `def Meter.take (m : Meter) (units : Int) : Meter × Option Nat :=
  if units > m.units then ({ m with units := m.units - 1 }, none)
  else ({ m with units := m.units - units.toNat }, some (m.units - units.toNat))
`;

export const THEOREMS = {
  fresh: "theorem fresh (n : Int) : (Meter.new n).units = 0 ∧ (Meter.new n).limit = n.toNat := ⟨rfl, rfl⟩\n",
  shown: "theorem shown (m : Meter) : m.level = m.units := rfl\n",
  added: `theorem added (m : Meter) (n : Int) :
    (m.add n).limit = m.limit ∧ (m.add n).units = min m.limit (m.units + n.toNat) := ⟨rfl, rfl⟩\n`,
  taken: `theorem taken (m : Meter) (n : Int) (h : n ≤ m.units) :
    m.take n = (⟨m.limit, m.units - n.toNat⟩, some (m.units - n.toNat)) := by simp [Meter.take]; omega\n`,
  refused: `theorem refused (m : Meter) (n : Int) (h : m.units < n) :
    m.take n = (⟨m.limit, m.units - 1⟩, none) := by simp [Meter.take, h]\n`,
};

/** It answers each method from the calls so far, and says nothing of any state. */
export const GOLD = `inductive Call | add (units : Int) | take (units : Int) | level
structure Created where
  limit : Int
structure Meter where
  created : Created
  calls : List Call
def Meter.after (m : Meter) (call : Call) : Meter := { m with calls := m.calls ++ [call] }
def next (limit units : Int) : Call → Int
  | .add n => min (max limit 0) (units + max n 0)
  | .take n => if n > units then max (units - 1) 0 else units - max n 0
  | .level => units
def Meter.level (m : Meter) : Int := m.calls.foldl (next m.created.limit) 0
def Meter.take (m : Meter) (n : Int) : Option Int :=
  let units := m.calls.foldl (next m.created.limit) 0
  if n > units then none else some (units - max n 0)
#guard Meter.level ⟨⟨5⟩, [.add 9]⟩ = 5
theorem starts_empty (c : Created) : Meter.level ⟨c, []⟩ = 0 := rfl
theorem refuses_too_much (m : Meter) (n : Int) : m.take n = none ↔ m.level < n := by simp [Meter.take, Meter.level]
theorem refusal_costs_one (m : Meter) (n : Int) (h : m.level < n) :
    (m.after (.take n)).level = max (m.level - 1) 0 := by
  simp_all [Meter.after, Meter.level, next]
`;
