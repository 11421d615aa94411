import sys
from types import SimpleNamespace

import numpy as np
import pytest
from perception.made_homes import AT_TABLE, FLOOR, TABLE, mug, shot

from taskground_ros.bench.box_world import Block, render
from taskground_ros.perception.segmentation import open_segmenter
from taskground_ros.perception.segmentation.depth_cut import cut_by_depth
from taskground_ros.perception.segmentation.detr import detections_from_boxes
from taskground_ros.perception.segmentation.simulated import MaskNoise, SimulatedMasks
from taskground_ros.world.errors import InputError
from taskground_ros.world.extras import Unavailable

BLOCKS = [FLOOR, TABLE, mug(-0.3, 0.35), Block("book", (0.3, 0, 0.75), (0.2, 0.25, 0.004))]
FRAME, INSTANCES = render(BLOCKS, AT_TABLE)
_, MUG, BOOK = shot(BLOCKS, AT_TABLE, 640)[1]


def test_a_loose_box_is_cut_down_to_the_object_without_table_or_floor():
    box = left, top, right, bottom = tuple(np.add(MUG.box, (-6, -6, 6, 6)))
    mask, true = cut_by_depth(FRAME, box), INSTANCES[0][top:bottom, left:right] == 2
    assert true.mean() < 0.65
    assert (mask & true).sum() / (mask | true).sum() > 0.85


def test_a_flat_object_keeps_its_pixels():
    assert cut_by_depth(FRAME, BOOK.box)[BOOK.mask].mean() > 0.95


def test_boxes_become_household_kinds_each_once():
    boxes = [("cup", 0.9, MUG.box), ("vase", 0.8, MUG.box), ("giraffe", 0.9, BOOK.box)]
    boxes += [("couch", 0.75, (-5.5, 300.2, 700, 500)), ("cup", 0.99, (650, 0, 700, 40))]
    found = detections_from_boxes(FRAME, boxes)
    assert [(one.kind, one.aliases) for one in found] == [("cup", ("mug",)), ("sofa", ())]
    assert found[1].box == (0, 300, 640, 480)


def test_simulator_masks_say_what_they_are_and_their_noise_is_seeded():
    def kinds(noise):
        masks = SimulatedMasks(lambda _: INSTANCES, noise)
        assert "simulator" in masks.name
        return [tuple(found.kind for found in masks.segment(FRAME)) for _ in range(12)]

    assert set(kinds(None)) == {("table", "mug", "book")}
    noise = MaskNoise(miss=0.3, mislabel=0.2)
    assert kinds(noise) == kinds(noise)
    assert len(set(kinds(noise))) > 4


class Tensor(np.ndarray):
    def cpu(self):
        return self

    def numpy(self):
        return np.asarray(self)


class UltralyticsModel:
    """What is used of `ultralytics.YOLO` and `YOLOE`. It sees the mug as its last class."""

    task = "segment"

    def __init__(self, path):
        self.names, self.prompts = {0: "person", 1: "cup"}, 0

    def get_text_pe(self, texts):
        return np.zeros((1, len(texts), 512))

    def set_classes(self, classes, embeddings):
        self.names, self.prompts = dict(enumerate(classes)), self.prompts + 1

    def predict(self, image, *, retina_masks=False, **_):
        self.image = image
        mask = (INSTANCES[0] == 2)[None] if retina_masks else np.ones((1, 640, 640))
        boxes = SimpleNamespace(cls=np.array([len(self.names) - 1.0]), conf=np.array([0.8]))
        masks = SimpleNamespace(data=mask.astype(np.uint8).view(Tensor))
        return [SimpleNamespace(names=self.names, boxes=boxes, masks=masks)]


@pytest.fixture
def ultralytics(monkeypatch):
    module = SimpleNamespace(YOLO=UltralyticsModel, YOLOE=UltralyticsModel)
    monkeypatch.setitem(sys.modules, "ultralytics", module)
    monkeypatch.setenv("YOLO_AUTOINSTALL", "false")
    return module


def test_yolo_gets_bgr_and_gives_full_size_masks(ultralytics):
    segmenter = open_segmenter("yolo")
    (found,) = segmenter.segment(FRAME)
    assert (found.kind, found.box) == ("cup", MUG.box)
    assert np.array_equal(segmenter._model.image, FRAME.colour[..., ::-1])


def test_yoloe_is_prompted_once_with_the_requests_categories(ultralytics):
    segmenter = open_segmenter()
    for _ in range(3):
        assert [found.kind for found in segmenter.segment(FRAME, ["Egg_Timer"])] == ["egg timer"]
    assert segmenter._model.prompts == 2


def test_with_none_named_the_first_whose_weights_load_is_used(ultralytics):
    def offline(path):
        raise ConnectionError("Download failure")

    ultralytics.YOLOE = offline
    assert open_segmenter().name == "yolo (yolo11s-seg.pt)"
    with pytest.raises(Unavailable, match="Download failure"):
        open_segmenter("yoloe")


def test_with_nothing_installed_the_error_has_the_pip_lines(monkeypatch):
    for name in ("ultralytics", "torch"):
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(Unavailable, match=r'pip install "\.\[detr\]".*pip install "\.\[yolo\]"'):
        open_segmenter()


def test_a_misspelt_segmenter_gets_a_hint():
    with pytest.raises(InputError, match="did you mean 'detr'"):
        open_segmenter("dtr")
