"""Both rounds as an environment of `verifiers` (its v1 API). Start `veribench serve --goals`; see docs/training.md."""

import asyncio

import verifiers.v1 as vf  # type: ignore[import-not-found]
from reward import call, require_reward

__all__ = ["VeribenchEnv", "VeribenchTaskset"]

REPLY = "\n\nReply with the whole text in one Lean code block."


class VeribenchData(vf.TaskData):
    task_id: str


class VeribenchTask(vf.Task[VeribenchData]):
    @vf.reward
    async def shaped(self, trace: vf.Trace) -> float:
        """With no reward it raises, so that the rollout is recorded as failed and not as a 0."""
        item = {**trace.info["answer"], "task": self.data.task_id, "shaped": True}
        result = require_reward(await asyncio.to_thread(call, "/v1/reward", item))
        trace.record_metric("kernel_reward", float(result["reward"]))
        return float(result["shaped"])


class VeribenchConfig(vf.TasksetConfig):
    split: str = "train"


class VeribenchTaskset(vf.Taskset[VeribenchTask, VeribenchConfig]):
    def load(self) -> list[VeribenchTask]:
        rows = call(f"/v1/tasks?split={self.config.split}")["tasks"]
        data = [VeribenchData(idx=i, task_id=row["id"], prompt=row["instruction"] + REPLY) for i, row in enumerate(rows)]
        return [VeribenchTask(each, self.config.task) for each in data]


class VeribenchEnvConfig(vf.EnvConfig):
    # The null harness is the bare model, with no tools.
    agent: vf.AgentConfig = vf.AgentConfig(harness={"id": "null"})


class VeribenchEnv(vf.Env[VeribenchEnvConfig]):
    async def run(self, task: VeribenchTask, agents: vf.Agents) -> None:
        async with agents.agent.interaction(task) as interaction:
            first = await interaction.turn()
            # The file is frozen here: the second reply can only add proofs.
            answer = interaction.trace.info["answer"] = {"lean": first.last_reply}
            if first.terminated:
                return
            goals = await asyncio.to_thread(call, "/v1/obligations", {**answer, "task": task.data.task_id})
            if goals["goals"]:
                answer["proofs"] = (await interaction.turn(goals["instruction"] + REPLY)).last_reply
