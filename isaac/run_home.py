"""Opens a stage from `taskground isaac` in Isaac Sim 6.0, adds its ROS graph, and plays it.

Run it with Isaac Sim's own Python: python.sh isaac/run_home.py home.usda
"""

import argparse
import sys
from pathlib import Path

ROBOT = "/World/robot"
WIDTH, HEIGHT, CAMERA_HZ = 640, 480, 10.0
BRIDGE, CORE = "isaacsim.ros2.bridge", "isaacsim.core.nodes"
STATE_PORTS = (
    "jointNames",
    "jointPositions",
    "jointVelocities",
    "jointEfforts",
    "jointDofTypes",
    "stageMetersPerUnit",
    "sensorTime",
)


def ros_graph(cameras, target):
    """The graph's nodes, connections and values. `target` makes a reference to a prim's path."""
    nodes = {
        "tick": "omni.graph.action.OnPlaybackTick",
        "time": f"{CORE}.IsaacReadSimulationTime",
        "clock": f"{BRIDGE}.ROS2PublishClock",
        "read": "isaacsim.sensors.physics.IsaacReadJointState",
        "states": f"{BRIDGE}.ROS2PublishJointState",
        "commands": f"{BRIDGE}.ROS2SubscribeJointState",
        "servos": f"{CORE}.IsaacArticulationController",
    }
    ticked = ["clock", "read", "commands"]
    wires = [
        ("time", "simulationTime", "clock", "timeStamp"),
        ("read", "execOut", "states", "execIn"),
        *(("read", port, "states", port) for port in STATE_PORTS),
        # Only on a new message, or the last targets would outlast a reset.
        ("commands", "execOut", "servos", "execIn"),
        *(("commands", port, "servos", port) for port in ("jointNames", "positionCommand")),
    ]
    values = {
        "read": {"prim": target(ROBOT)},
        "states": {"topicName": "/isaac/joint_states"},
        "commands": {"topicName": "/isaac/joint_command", "queueSize": 1},
        "servos": {"robotPath": ROBOT},
    }
    for name, path in cameras.items():
        nodes[name] = f"{CORE}.IsaacCreateRenderProduct"
        values[name] = {"cameraPrim": target(path), "width": WIDTH, "height": HEIGHT}
        ticked.append(name)
        for stream in ("rgb", "depth", "camera_info"):
            helper, is_image = f"{name}_{stream}", stream != "camera_info"
            nodes[helper] = f"{BRIDGE}.ROS2Camera{'' if is_image else 'Info'}Helper"
            wires.append((name, "execOut", helper, "execIn"))
            wires.append((name, "renderProductPath", helper, "renderProductPath"))
            values[helper] = {
                "topicName": f"/isaac/{name}/{stream}",
                "frameId": f"camera_{name[0]}_optical_frame",
                **({"type": stream} if is_image else {}),
            }
    wires += [("tick", "tick", node, "execIn") for node in ticked]
    return (
        list(nodes.items()),
        [(f"{a}.outputs:{out}", f"{b}.inputs:{into}") for a, out, b, into in wires],
        [(f"{n}.inputs:{key}", v) for n, own in values.items() for key, v in own.items()],
    )


def is_ours(stage):
    about = stage.GetRootLayer().customLayerData
    return (about.get("format"), about.get("version")) == ("taskground-stage", 1)


def play(app, path):
    # Isaac Sim's modules exist only once the application has started.
    import omni.graph.core as og
    import usdrt
    from isaacsim.core.experimental.utils import app as application
    from isaacsim.core.experimental.utils import stage as stages
    from isaacsim.core.simulation_manager import SimulationManager

    for extension in (BRIDGE, "isaacsim.ros2.sim_control", "isaacsim.sensors.physics.nodes"):
        application.enable_extension(extension)
    app.update()
    is_open, stage = stages.open_stage(str(path.resolve()))
    if not (is_open and is_ours(stage)):
        return f"{path} is not a stage from this version of `taskground isaac`"
    while stages.is_stage_loading():
        app.update()
    cameras = {}
    for prim in stage.GetPrimAtPath(ROBOT).GetChildren():
        for camera in (child for child in prim.GetChildren() if child.GetTypeName() == "Camera"):
            camera.ApplyAPI("OmniSensorAPI")
            camera.GetAttribute("omni:sensor:tickRate").Set(CAMERA_HZ)
            cameras[camera.GetName()] = str(camera.GetPath())
    nodes, wires, values = ros_graph(cameras, lambda prim: [usdrt.Sdf.Path(prim)])
    keys = og.Controller.Keys
    og.Controller.edit(
        {"graph_path": "/RosGraph", "evaluator_name": "execution"},
        {keys.CREATE_NODES: nodes, keys.CONNECT: wires, keys.SET_VALUES: values},
    )
    app.update()
    SimulationManager.setup_simulation(device="cpu")
    application.play()
    while app.is_running():
        app.update()
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("stage", type=Path)
    parser.add_argument("--headless", action="store_true")
    options = parser.parse_args()
    if not options.stage.is_file():
        sys.exit(f"there is no {options.stage}; write it with: taskground isaac --out FILE.usda")
    from isaacsim import SimulationApp

    app = SimulationApp({"headless": options.headless})
    # Closing the application ends the process, so the fault is told first.
    if fault := play(app, options.stage):
        print(fault, file=sys.stderr)
    app.close()
    sys.exit(bool(fault))


if __name__ == "__main__":
    main()
