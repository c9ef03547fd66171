"""GRPO on the open tasks: python examples/train_trl.py MODEL train.jsonl. See docs/training.md."""

import sys

from datasets import load_dataset  # type: ignore[import-not-found]
from reward import shaped_reward
from trl import GRPOConfig, GRPOTrainer  # type: ignore[import-not-found]


def main(model: str, rows: str) -> None:
    dataset = load_dataset("json", data_files=rows, split="train")
    # The default length would cut off most files.
    config = GRPOConfig(output_dir="veribench-grpo", max_completion_length=8192)
    GRPOTrainer(model=model, reward_funcs=shaped_reward, args=config, train_dataset=dataset).train()


if __name__ == "__main__":
    main(*sys.argv[1:])
