"""The SFT stage: TRL's trainer on a dataset of the data stage, with the loss on replies alone."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from huggingface_hub import constants as hub_settings
from tqdm import tqdm
from transformers import PrinterCallback, ProgressCallback, TrainerCallback, set_seed
from trl import SFTConfig, SFTTrainer

from taskground_ros.models.local_model import LocalModel
from taskground_ros.train.chat_dataset import Row, from_row, read_split
from taskground_ros.train.curves import Curves
from taskground_ros.train.precision import choose_attention, has_bf16
from taskground_ros.train.recipe import Recipe
from taskground_ros.train.run_folder import read_run, run_folder
from taskground_ros.train.samples import collate, conversation_samples, label_log_probs
from taskground_ros.train.weights import export, make_trainable
from taskground_ros.world.errors import InputError

_MAX_VALIDATION_ROWS = 256


def train_sft(recipe: Recipe, data: Path, out: Path) -> dict[str, Any]:
    """Of several processes, only the first returns figures."""
    stage, made = recipe.sft, read_run(data)
    if made.stage != "data" or not (data / "README.md").exists():
        raise InputError(f"{data} is not a finished dataset of `taskground train data`")
    rows, held_out = (read_split(data, stage.part, split) for split in ("train", "validation"))
    if rows is None:
        raise InputError(f"{data} has no training rows for the {stage.part}")
    settings = {
        **recipe.model_dump(include={"model", "seed"}),
        **stage.model_dump(exclude={"steps", "save_every"}),
        "data": made.settings,
    }
    processes = PartialState(cpu=not torch.cuda.is_available())
    if processes.num_processes == 1 and torch.cuda.device_count() > 1:
        raise InputError(
            "there are several GPUs; start with `accelerate launch -m taskground_ros.cli`, "
            "or choose one with CUDA_VISIBLE_DEVICES"
        )
    model = LocalModel(recipe.model)
    if "images" in rows.column_names and not model.has_vision:
        raise InputError(f"{data} has images, and {recipe.model} is a text model")
    with ExitStack() as stack:
        if processes.is_main_process:
            stack.enter_context(run_folder(out, "sft", settings))
        processes.wait_for_everyone()
        set_seed(recipe.seed)
        if stage.part == "policy":
            choose_attention(model, made.settings["prompt_style"], bool(made.settings["own_homes"]))
        make_trainable(model, stage.lora_rank)
        trainer = _trainer(model, recipe, rows, out)
        step, checkpoint = _last_checkpoint(out)
        if step > stage.steps:
            raise InputError(f"{out} is already at step {step}, past sft.steps")
        curves = Curves(out, step)
        trainer.add_callback(_Progress(curves))
        if step < stage.steps:
            trainer.train(resume_from_checkpoint=checkpoint)
        else:
            trainer._load_from_checkpoint(checkpoint)
        figures = {"model": str(out / "model"), "steps": stage.steps}
        if held_out is not None:
            scores = trainer.evaluate(held_out.take(min(len(held_out), _MAX_VALIDATION_ROWS)))
            figures["validation_loss"] = round(scores["eval_loss"], 4)
        if not processes.is_main_process:
            return {}
        export(model, out / "model", made.settings["prompt_style"])
    return figures


def _trainer(model: LocalModel, recipe: Recipe, rows: Any, out: Path) -> Any:
    def to_batch(some: list[Row]) -> dict[str, torch.Tensor]:
        samples = [s for row in some for s in conversation_samples(model, from_row(row))]
        return collate(samples, model.end_of_turn)

    stage, on_gpu = recipe.sft, torch.cuda.is_available()
    # TRL would tell the hub what is being trained.
    hub_settings.HF_HUB_DISABLE_TELEMETRY = True
    arguments = SFTConfig(
        output_dir=str(out / "checkpoints"),
        seed=recipe.seed,
        max_steps=stage.steps,
        per_device_train_batch_size=stage.batch,
        per_device_eval_batch_size=stage.batch,
        gradient_accumulation_steps=stage.accumulate,
        activation_checkpointing=stage.activation_checkpointing,
        learning_rate=stage.learning_rate,
        # Flat in the middle, so that a run can be resumed with more steps or fewer.
        lr_scheduler_type="warmup_stable_decay",
        lr_scheduler_kwargs={"num_decay_steps": stage.steps // 3, "decay_type": "linear"},
        warmup_steps=min(stage.steps // 10, 20),
        bf16=has_bf16(),
        use_cpu=not on_gpu,
        logging_steps=max(stage.save_every // 5, 1),
        save_steps=stage.save_every,
        save_total_limit=2,
        report_to="none",
        max_length=None,
        remove_unused_columns=False,
        dataset_kwargs={"skip_prepare_dataset": True},
    )
    trainer = _Trainer(
        model.network,
        arguments,
        data_collator=to_batch,
        train_dataset=rows,
        processing_class=model.processor,
    )
    # Theirs print to standard output, which carries the figures.
    trainer.remove_callback(PrinterCallback)
    trainer.remove_callback(ProgressCallback)
    return trainer


class _Trainer(SFTTrainer):  # type: ignore[misc]
    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        """On a CPU, TRL works out logits for the prompts as well, which is wasted work."""
        if not self.args.use_cpu:
            return super().compute_loss(model, inputs, return_outputs, num_items_in_batch)
        log_probs = label_log_probs(model, inputs)
        if num_items_in_batch is None:
            return -log_probs.mean()
        return -log_probs.sum() * self.accelerator.num_processes / num_items_in_batch


def _last_checkpoint(out: Path) -> tuple[int, str | None]:
    """The trainer writes its state last, so a checkpoint without it was cut off."""
    whole = (out / "checkpoints").glob("checkpoint-*/trainer_state.json")
    steps = {int(state.parent.name.partition("-")[2]): str(state.parent) for state in whole}
    step = max(steps, default=0)
    return step, steps.get(step)


class _Progress(TrainerCallback):  # type: ignore[misc]
    def __init__(self, curves: Curves) -> None:
        self._curves = curves
        self._bar: tqdm[Any] = tqdm(disable=True)

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        hidden = None if state.is_world_process_zero else True
        self._bar = tqdm(total=args.max_steps, initial=state.global_step, disable=hidden)

    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.update()

    def on_train_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._bar.close()

    def on_log(self, args: Any, state: Any, control: Any, **given: Any) -> None:
        logs = given["logs"]
        if state.is_world_process_zero and "loss" in logs:
            self._curves.add(state.global_step, **logs)
            self._bar.set_postfix(loss=f"{logs['loss']:.3f}")
