"""The little of `verifiers.v1` that the example uses, with a scripted model. The real package needs a live one."""

from __future__ import annotations

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from types import SimpleNamespace
from typing import Any


class _Record(SimpleNamespace):
    def __class_getitem__(cls, _: Any) -> type:
        return cls


TaskData = TasksetConfig = EnvConfig = AgentConfig = Agents = Env = Taskset = _Record


class Task(_Record):
    def __init__(self, data: Any, config: Any) -> None:
        super().__init__(data=data, config=config)


class Trace(_Record):
    def record_metric(self, name: str, value: float) -> None:
        self.metrics[name] = value


def reward(method: Any) -> Any:
    return method


class ScriptedAgent:
    def __init__(self, reply: Callable[[str], str]) -> None:
        self.reply = reply
        self.trace = Trace(info={}, metrics={"turns": 0})

    @asynccontextmanager
    async def interaction(self, task: Any) -> AsyncIterator[ScriptedAgent]:
        self.prompt = task.data.prompt
        yield self
        self.reward = await task.shaped(self.trace)

    async def turn(self, message: str | None = None) -> SimpleNamespace:
        self.trace.metrics["turns"] += 1
        return SimpleNamespace(last_reply=self.reply(message or self.prompt), terminated=False)
