"""Reward functions for TRL and verl, with no dependencies. Start `veribench serve` first; see docs/training.md."""

from __future__ import annotations

import json
import os
import time
import warnings
from http.client import HTTPException
from importlib import metadata
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

BATCH = 64
# Seconds before each new try at a lost connection: enough for the server to restart.
RETRY_WAITS = (1, 2, 4, 8, 16, 32)


def veribench_reward(completions: list[Any], task: list[str], **columns: Any) -> list[float | None]:
    """For TRL: the kernel's reward, from 0 to 1. A completion is a string or chat messages, and `task` its task's id."""
    return _for_trl("reward", completions, task, columns.get("open"))


def shaped_reward(completions: list[Any], task: list[str], **columns: Any) -> list[float | None]:
    """The same with partial credit, so that a model that proves nothing yet has something to learn from."""
    return _for_trl("shaped", completions, task, columns.get("open"))


def compute_score(data_source: str, solution_str: str, ground_truth: str, **_: Any) -> dict[str, float]:
    """For verl, on the rows of `export --format verl`: it trains on `score`, and logs `acc`."""
    item = {"lean": solution_str, "task": ground_truth, "open": data_source == "veribench-open", "shaped": True}
    result = require_reward(call("/v1/reward", item))
    return {"score": float(result["shaped"]), "acc": float(result["reward"])}


def require_reward(result: dict[str, Any]) -> dict[str, Any]:
    """Null is no verdict on the completion. As 0, it could punish a right answer."""
    if result["reward"] is None:
        raise RuntimeError(_no_reward(result))
    if "interrupted" in result:
        warnings.warn(f"{result['task']} may have too low a reward: {result['interrupted']}", stacklevel=2)
    return result


def call(path: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
    """The server's answer. Waits while its queue is full, and tries a lost connection again."""
    url = os.environ.get("VERIBENCH_URL", "http://127.0.0.1:8437").rstrip("/") + path
    token = os.environ.get("VERIBENCH_TOKEN", "").strip()
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    seconds = float(os.environ.get("VERIBENCH_REQUEST_TIMEOUT", "3600"))
    deadline = time.monotonic() + seconds
    waits = list(RETRY_WAITS)
    while (left := deadline - time.monotonic()) > 0:
        try:
            with urlopen(request, timeout=left) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code == 429:
                wait = float(error.headers.get("Retry-After", 1))
            # A proxy answers so for a server that is restarting.
            elif error.code in (502, 503, 504) and waits:
                wait = waits.pop(0)
            else:
                raise RuntimeError(f"veribench answered {error.code}: {error.read().decode()}") from None
        except (OSError, HTTPException) as error:
            if not waits:
                raise ConnectionError(f"{url} cannot be reached: {error}") from error
            wait = waits.pop(0)
        time.sleep(max(0, min(wait, deadline - time.monotonic())))
    raise TimeoutError(f"{url} gave no result in {seconds:g} s (VERIBENCH_REQUEST_TIMEOUT)")


def _for_trl(key: str, completions: list[Any], tasks: list[str], is_open: list[bool] | None) -> list[float | None]:
    if len(completions) != len(tasks):
        raise ValueError(f"{len(completions)} completions, but {len(tasks)} tasks")
    texts = [c if isinstance(c, str) else c[-1].get("content") or "" for c in completions]
    items = [
        {"lean": text, "task": task, "open": bool(shown), "shaped": key == "shaped"}
        for text, task, shown in zip(texts, tasks, is_open or [False] * len(tasks))
    ]
    batches = [items[i : i + BATCH] for i in range(0, len(items), BATCH)]
    results = [result for batch in batches for result in call("/v1/reward/batch", {"items": batch})["results"]]
    for result in results:
        if result["reward"] is None and _trl_leaves_out_none():
            warnings.warn(_no_reward(result), stacklevel=3)
        else:
            require_reward(result)
    return [None if result[key] is None else float(result[key]) for result in results]


def _trl_leaves_out_none() -> bool:
    """Older releases count a completion with no reward as one with 0."""
    try:
        major, minor = metadata.version("trl").split(".")[:2]
    except metadata.PackageNotFoundError:
        return False
    return (int(major), int(minor)) >= (1, 10)


def _no_reward(result: dict[str, Any]) -> str:
    return f"{result['task']} has no reward: {result.get('noReward')}"
