"""Writes the fitted models as ONNX, so that running them needs neither torch nor LightGBM."""

import io
import warnings
from dataclasses import fields

import lightgbm
import numpy as np
import onnx
import torch
from onnxmltools import convert_lightgbm
from onnxmltools.convert.common.data_types import FloatTensorType

from taskground_ros.reasoning.weighing.hearing import Cues
from taskground_ros.train.reasoner.listener import Heard, Panel

_HALVED_FROM = 1_000
"""The size from which an array of weights is stored in 16 bits."""
_OPTIONAL = ("nodes_hitrates", "nodes_missing_value_tracks_true")


def export_panel(panel: Panel, example: Heard) -> bytes:
    varying = {name: {0: f"{name}_rows"} for name in Heard._fields}
    for name in ("thing_links", "parsed_aims", "nearest_aims"):
        varying[name][1] = "phrases"
    file = io.BytesIO()
    with warnings.catch_warnings():
        # Only the older exporter keeps a GRU's length variable, and it warns of its age.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            panel.eval(),
            tuple(example),
            file,
            input_names=list(Heard._fields),
            output_names=[cue.name for cue in fields(Cues)],
            dynamic_axes=varying,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(file.getvalue())
    _halve(model.graph)
    return bytes(model.SerializeToString())


def _halve(graph: onnx.GraphProto) -> None:
    for stored in graph.initializer:
        name, weights = stored.name, onnx.numpy_helper.to_array(stored)
        if weights.dtype == np.float32 and weights.size >= _HALVED_FROM:
            stored.CopyFrom(
                onnx.numpy_helper.from_array(weights.astype(np.float16), f"{name}.half")
            )
            graph.node.insert(
                0, onnx.helper.make_node("Cast", [stored.name], [name], to=onnx.TensorProto.FLOAT)
            )


def export_trees(trees: lightgbm.Booster) -> bytes:
    features = [("features", FloatTensorType([None, trees.num_feature()]))]
    model = convert_lightgbm(trees, name="trees", initial_types=features, zipmap=False)
    # The converter declares one label, whatever the number of rows.
    model.graph.output[0].type.tensor_type.shape.dim[0].Clear()
    for node in model.graph.node:
        for attribute in [each for each in node.attribute if each.name in _OPTIONAL]:
            node.attribute.remove(attribute)
    return bytes(model.SerializeToString())
