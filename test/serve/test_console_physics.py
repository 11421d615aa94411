import io
import math

import numpy as np
from physics_homes import scene_of
from PIL import Image

from taskground_ros.world.scene_file import save_scene


def test_in_physics_the_pose_and_camera_are_live_and_a_portrait_is_a_photo(serve, tmp_path):
    scene = scene_of("id: dining_table, in: kitchen", "id: apple, on: dining_table, colour: red")
    save_scene(scene, tmp_path / "home.yaml")
    console = serve("--body=mujoco", "--scene", str(tmp_path / "home.yaml"))
    before, first_picture = console.read("state"), console.read("camera").content
    console.start("CLEAN(dining_table)")
    console.until(lambda state: "red apple" in dict(state["marks"]).values())
    console.do("stop")
    console.ended()
    after = console.read("state")
    places = [
        (state["robot"]["pose"]["x"], state["robot"]["pose"]["y"]) for state in (before, after)
    ]
    assert after["robot"]["is_tracked"] and math.dist(*places) > 0.1
    assert after["frame"] > before["frame"] and console.read("camera").content != first_picture
    [apple] = [thing["id"] for thing in console.things().values() if thing["noun"] == "red apple"]
    photo = np.asarray(Image.open(io.BytesIO(console.read("portrait", id=apple).content)))
    red, green, blue = photo[len(photo) // 2, len(photo) // 2].tolist()
    assert photo.shape[0] == photo.shape[1] and red > 2 * max(green, blue)
