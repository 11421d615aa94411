format: taskground-scene
version: 1
robot: {room: hall, pose: {x: 0.5, y: 0.5, yaw: 1.5}, hands: {left: null, right: null}}
speaker: resident
rooms:
  - {id: hall}
  - {id: kitchen, region: {outline: [[2, 0], [6, 0], [6, 4], [2, 4]]}}
things:
  - {id: door, in: kitchen, connects: [hall, kitchen], states: [open]}
  - {id: hall_table, kind: table, name: hall table, in: hall}
  - id: counter
    in: kitchen
    pose: {x: 3.6, y: 0.4, z: 0.45}
    size: [1.2, 0.6, 0.9]
    region:
      outline: [[3.0, 0.1], [4.2, 0.1], [4.2, 0.7], [3.0, 0.7]]
      height: 0.9
      look_from: [{x: 3.6, y: 1.7, yaw: -1.57}]
      reach_from: [{x: 3.6, y: 1.2, yaw: -1.57}]
  - {id: dining_table, in: kitchen, states: [dirty]}
  - {id: chair, in: kitchen, near: [dining_table]}
  - {id: resident, kind: person, on: chair}
  - {id: sink, in: kitchen}
  - {id: tap, on: sink, states: [off]}
  - {id: sponge, on: sink}
  - {id: cabinet, in: kitchen, states: [closed]}
  - {id: cup_1, kind: cup, in: cabinet, colour: blue, owner: resident, states: [clean]}
  - {id: cup_2, kind: cup, in: cabinet, colour: red, look: chipped, aliases: [the old one]}
  - {id: vase, on: hall_table, seen_at: 12.5}
  - {id: mat, on: counter, can: [grab, support], tags: [fabric]}
  - {id: cezve, on: mat, also: [{on: counter}]}
  - id: microwave
    on: counter
    states: [closed, off, plugged]
    fittings:
      opening:
        panel: {centre: [3.4, 0.6, 1.05], size: [0.02, 0.37, 0.3], yaw: 1.571}
        handle: [3.26, 0.67, 1.05]
        hinge: [3.59, 0.62]
        travel: -1.55
      button: {at: [3.17, 0.62, 1.0], facing: 1.571, lamp: [3.17, 0.6, 1.08]}
      cavity: {centre: [3.4, 0.45, 1.05], size: [0.3, 0.34, 0.28], yaw: 1.571}
