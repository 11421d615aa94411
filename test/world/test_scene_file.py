import json

import pytest
from homemade import HEADER, given, scene_text, small_scene

from taskground_ros.world.documents import parse_yaml
from taskground_ros.world.errors import InputError
from taskground_ros.world.scene import MAX_NESTING
from taskground_ros.world.scene_file import load_scene, save_scene

TABLE = "id: table, in: kitchen"
SMALL = scene_text(TABLE, "id: lamp, on: table, states: [off, plugged]")


def whole(scene):
    return {thing.id: thing for thing in scene}, scene.robot, scene.speaker, scene.contents_follow


def load_text(folder, text, name="scene.yaml"):
    (folder / name).write_bytes(text.encode())
    return load_scene(folder / name)


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json"])
def test_the_home_survives_a_round_trip_with_something_in_hand(home, tmp_path, name):
    given(home, "OPEN(fridge)").move("milk", None, "right")
    save_scene(home, tmp_path / name)
    assert whole(load_scene(tmp_path / name)) == whole(home)


@pytest.mark.parametrize("name", ["saved.yaml", "saved.json"])
def test_every_field_and_awkward_text_survive_a_round_trip(tmp_path, name):
    region = "{outline: [[0, 0], [1, 0], [1, 1]], height: 0.7, look_from: [{x: 2, y: 0, yaw: 3}]}"
    scene = small_scene(
        f"{TABLE}, region: {region}, size: [1, 1, 0.7], seen_at: 0",
        "id: 007, kind: 茶杯, name: 'null', aliases: ['no', 'a: b'], look: '#1', on: table",
        "id: pad, on: table, can: [], also: [{on: 007}], near: [table], tags: [metal], owner: me",
        "id: toy_garage, on: table",
        top="robot: {at: table, hands: {arm: null}, pose: {x: 1, y: 2}}\ncontents_follow: false",
    )
    save_scene(scene, tmp_path / name)
    assert whole(load_scene(tmp_path / name)) == whole(scene)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SMALL.replace("\n", "\r\n"),
        "\n\n---\n" + SMALL.replace("\n", "  \n\n"),
        SMALL.replace("states", "States").replace("off", "OFF").replace("format", "FORMAT"),
        SMALL.replace("[off, plugged]", "'off, plugged'"),
        json.dumps(parse_yaml(SMALL)),
    ],
)
def test_files_as_people_save_them_read_alike(tmp_path, text):
    assert whole(load_text(tmp_path, text)) == whole(load_text(tmp_path, SMALL))


def test_a_state_that_is_left_out_is_unknown():
    window = small_scene("id: window, in: kitchen")["window"]
    assert not window.is_("open")
    assert not window.is_("closed")


@pytest.mark.parametrize(
    ("things", "can"),
    [
        (["id: it, kind: Oak_SideTable, in: kitchen"], {"support"}),
        (["id: it, kind: zorb, on: table"], {"grab"}),
        (["id: it, kind: zorb, in: kitchen, states: [off]"], {"switch"}),
        (["id: it, kind: zorb, in: kitchen", "id: pen, in: it"], {"contain"}),
        (["id: it, kind: zorb, in: kitchen, tags: [cup]"], {"grab", "contain"}),
        (["id: it, kind: cup, on: table, can: [Open]"], {"open"}),
        (["id: it, kind: toy garage, on: table"], {"grab"}),
    ],
)
def test_what_a_thing_affords_follows_from_its_kind_or_its_use(things, can):
    thing = small_scene(TABLE, *things)["it"]
    assert (thing.can, thing.is_room) == (can, False)


NESTED = [f"id: b{n + 1}, in: b{n}" for n in range(MAX_NESTING + 1)]
BROKEN = {
    "'shelf', which is not in the scene": scene_text("id: cup, on: shelf"),
    "ids keep their case, so write 'shelf'": scene_text("id: shelf", "id: cup, on: Shelf"),
    "'sofa', which is not in the scene": scene_text("id: cup, near: [sofa]"),
    "duplicate id 'table'": scene_text(TABLE, TABLE),
    "containment cycle": scene_text("id: box, in: bag", "id: bag, in: box"),
    "'box' ends up holding itself": scene_text("id: box, in: box"),
    "nested more than 64": scene_text("id: b0", *NESTED),
    "not both": scene_text(TABLE, "id: cup, on: table, in: kitchen"),
    "opposite states": scene_text("id: tap, states: [on, off]"),
    "did you mean 'closed'": scene_text("id: door, states: [closd]"),
    "did you mean 'colour'": scene_text("id: cup, color: red"),
    "'on' is given twice": scene_text("id: cup, on: a, on: b"),
    "is given twice": scene_text("id: cup, ~: a, null: b"),
    "exactly two rooms": scene_text("id: door, connects: [kitchen]"),
    "two different rooms": scene_text("id: door, connects: [kitchen, kitchen]"),
    "not a room": scene_text(TABLE, "id: door, connects: [kitchen, table]"),
    "#1 id: Field required": scene_text("kind: cup"),
    "#1 id: String should match": scene_text("id: 'a(b)'"),
    "finite number": scene_text("id: cup, pose: {x: nan, y: 0}"),
    "#1: expected a mapping": HEADER + "rooms: [kitchen]",
    "'ghost'": scene_text(TABLE, top="speaker: ghost"),
    "not listed under 'rooms'": scene_text(TABLE, top="robot: {room: table}"),
    "both in a hand": scene_text("id: cup, in: kitchen", top="robot: {hands: {arm: cup}}"),
    "two hands hold": scene_text("id: cup", top="robot: {hands: {a: cup, b: cup}}"),
    "version 2 is newer": SMALL.replace("version: 1", "version: 2"),
    "expected 'version: 1'": SMALL.replace("version: 1", ""),
    "expected 'format: taskground-scene'": SMALL.replace("-scene", "-household"),
    "cut off": SMALL[:-8],
    "line 7: found character that cannot start any token; use plain spaces": SMALL.replace(
        "  - {id: lamp", "\t- {id: lamp"
    ),
    "empty": " \n",
    "no rooms and no things": HEADER,
    "expected a mapping that starts": "- a list",
    "aliases": HEADER + "rooms: &a [{id: x}]\nthings: *a",
    "nested more than 32": "[" * 40 + "]" * 40,
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_scene_gives_one_line_with_the_file_and_the_cause(tmp_path, cause):
    with pytest.raises(InputError) as raised:
        load_text(tmp_path, BROKEN[cause])
    [line] = str(raised.value).splitlines()
    assert line.startswith(str(tmp_path / "scene.yaml"))
    assert cause in line


def test_json_that_is_cut_off_anywhere_is_an_input_error(tmp_path):
    text = json.dumps(parse_yaml(SMALL))
    for length in range(len(text)):
        with pytest.raises(InputError):
            load_text(tmp_path, text[:length], "scene.json")


def test_an_accent_is_the_same_whether_or_not_it_is_stored_apart(tmp_path):
    entries = "id: caf\u00e9_table, name: cafe\u0301", "id: cup, on: cafe\u0301_table"
    (tmp_path / "scene.yaml").write_text(scene_text(*entries), encoding="utf-8")
    scene = load_scene(tmp_path / "scene.yaml")
    assert scene[scene["cup"].place.host].name == "caf\u00e9"
