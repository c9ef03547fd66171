"""Finds the tokens of a source line whose direction controls could change how the code after them is displayed.

Of Unicode's bidirectional algorithm it follows only how controls pair up, without the limit on depth. An embedding
or an isolate opens a scope. POP_EMBEDDING closes the innermost scope if that is an embedding. POP_ISOLATE closes the
innermost isolate and all that is open inside it. A pop with nothing to close has no effect.

Intended property: a token that is not reported leaves no scope open.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Callable, NamedTuple, Optional


class Mark(Enum):
    LETTER = "letter"
    EMBEDDING = "embedding"
    POP_EMBEDDING = "pop embedding"
    ISOLATE = "isolate"
    POP_ISOLATE = "pop isolate"


class Kind(Enum):
    CODE = "code"
    STRING = "string"
    COMMENT = "comment"


class Problem(Enum):
    CONTROL_IN_CODE = "control in code"
    OPEN_ISOLATE = "open isolate"
    OPEN_EMBEDDING = "open embedding"


@dataclass(frozen=True)
class Token:
    kind: Kind
    marks: list[Mark]


class Finding(NamedTuple):
    token: int
    problem: Problem


def _depths(marks: list[Mark]) -> tuple[int, int]:
    """Count the open isolates, and the open embeddings outside them. Those inside end with their isolate."""
    isolates = embeddings = 0
    for mark in marks:
        if mark is Mark.ISOLATE:
            isolates += 1
        elif mark is Mark.POP_ISOLATE:
            isolates -= 1
        elif isolates > 0:
            continue
        elif mark is Mark.EMBEDDING:
            embeddings += 1
        elif mark is Mark.POP_EMBEDDING and embeddings > 0:
            embeddings -= 1
    return isolates, embeddings


def _problem(token: Token) -> Optional[Problem]:
    if token.kind is Kind.CODE:
        return None if all(mark is Mark.LETTER for mark in token.marks) else Problem.CONTROL_IN_CODE
    isolates, embeddings = _depths(token.marks)
    if isolates > 0:
        return Problem.OPEN_ISOLATE
    return Problem.OPEN_EMBEDDING if embeddings > 0 else None


def check_line(tokens: list[Token]) -> list[Finding]:
    """Report, by ascending index, each code token with any control, and each other token that leaves a scope open.

    Each token is read alone. One that leaves both kinds of scope open is reported for its isolate.
    """
    findings: list[Finding] = []
    for index, token in enumerate(tokens):
        problem = _problem(token)
        if problem is not None:
            findings.append(Finding(index, problem))
    return findings


def check(candidate: Callable[[list[Token]], list[Finding]]) -> bool:
    def comment(*marks: Mark) -> Token:
        return Token(Kind.COMMENT, list(marks))

    name = Token(Kind.CODE, [Mark.LETTER])
    assert candidate([name, comment(Mark.EMBEDDING, Mark.LETTER, Mark.POP_EMBEDDING)]) == []
    assert candidate([name, Token(Kind.CODE, [Mark.POP_ISOLATE])]) == [Finding(1, Problem.CONTROL_IN_CODE)]
    assert candidate([comment(Mark.ISOLATE, Mark.EMBEDDING, Mark.POP_ISOLATE), comment(Mark.POP_ISOLATE)]) == []
    assert candidate([Token(Kind.STRING, [Mark.EMBEDDING, Mark.ISOLATE])]) == [Finding(0, Problem.OPEN_ISOLATE)]
    shielded = comment(Mark.EMBEDDING, Mark.ISOLATE, Mark.POP_EMBEDDING, Mark.POP_ISOLATE)
    assert candidate([shielded, comment(Mark.POP_EMBEDDING, Mark.EMBEDDING)]) == [
        Finding(0, Problem.OPEN_EMBEDDING),
        Finding(1, Problem.OPEN_EMBEDDING),
    ]
    return True


if __name__ == "__main__":
    assert check(check_line)
