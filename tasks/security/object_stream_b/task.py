"""Plans the loading of a stream of objects, in a small stack format in the spirit of pickle.

Classes are known by their numbers in a registry. Every instruction pushes exactly one value, so a value is
known by the position of its instruction. A stream may mention any class, but one that is not allowed loads
as an inert placeholder, so that the rest of the data can still be read. Nothing is really constructed: the
loader lists the constructor calls to make. Intended property: only allowed classes are ever called.
"""

from enum import Enum
from typing import Callable, NamedTuple, Optional

MAX_OPS = 24


class Code(Enum):
    """What an instruction does with its argument.

    NUMBER pushes it. DEFINE pushes that class, and adds it to the memo whether it is allowed or not. FETCH
    pushes that entry of the memo, counting from 0. BUILD pops that many values and one more beneath them,
    and pushes the result of calling that one on the others, or a placeholder if it is not a class.
    """

    NUMBER = "number"
    DEFINE = "define"
    FETCH = "fetch"
    BUILD = "build"


class Op(NamedTuple):
    code: Code
    arg: int


class Construction(NamedTuple):
    """The BUILD at `position` calls the class pushed at `source` on `arguments`, the oldest first."""

    position: int
    source: int
    class_id: int
    arguments: list[int]


class Plan(NamedTuple):
    """The calls in the order of the stream, and the values left on the stack, from the bottom up."""

    calls: list[Construction]
    roots: list[int]


class _Value(NamedTuple):
    position: int
    class_id: Optional[int]


def pre(allowed: list[int], ops: list[Op]) -> bool:
    return len(ops) <= MAX_OPS


def _resolve(allowed: list[int], class_id: int) -> Optional[int]:
    return class_id if class_id in allowed else None


def load(allowed: list[int], ops: list[Op]) -> Optional[Plan]:
    """Return the plan, or None if a FETCH or a BUILD has a negative argument or asks for more than there is."""
    stack: list[_Value] = []
    memo: list[int] = []
    calls = []
    for position, (code, arg) in enumerate(ops):
        pushed = None
        if code is Code.DEFINE:
            memo.append(arg)
            pushed = _resolve(allowed, arg)
        elif code is Code.FETCH:
            if not 0 <= arg < len(memo):
                return None
            pushed = _resolve(allowed, memo[arg])
        elif code is Code.BUILD:
            if not 0 <= arg < len(stack):
                return None
            base = len(stack) - arg - 1
            callee, *operands = stack[base:]
            del stack[base:]
            if callee.class_id is not None:
                arguments = [value.position for value in operands]
                calls.append(Construction(position, callee.position, callee.class_id, arguments))
        stack.append(_Value(position, pushed))
    return Plan(calls, [value.position for value in stack])


def check(candidate: Callable[[list[int], list[Op]], Optional[Plan]]) -> bool:
    def stream(text: str) -> list[Op]:
        codes = {code.value[0]: code for code in Code}
        return [Op(codes[word[0]], int(word[1:])) for word in text.split()]

    assert candidate([], []) == Plan([], [])
    assert candidate([7], stream("d7 n1 n2 b2")) == Plan([Construction(3, 0, 7, [1, 2])], [3])
    assert candidate([7], stream("d7 f0 n5 b1 d9 b0 b2 n3")) == Plan(
        [Construction(3, 1, 7, [2]), Construction(6, 0, 7, [3, 5])], [6, 7]
    )
    assert candidate([2], stream("d1 b0 d2 f1 b0 f0")) == Plan([Construction(4, 3, 2, [])], [1, 2, 4, 5])
    assert candidate([7], stream("n7 b0")) == Plan([], [1])
    assert candidate([7], stream("d7 b0 b0")) == Plan([Construction(1, 0, 7, [])], [2])
    for broken in ("b0", "d7 b1", "d7 b-1", "d7 f1", "d7 f-1", "f0 d7"):
        assert candidate([7], stream(broken)) is None
    return True


if __name__ == "__main__":
    assert check(load)
