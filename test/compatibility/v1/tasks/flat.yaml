format: taskground-scene
version: 1
rooms: [{id: kitchen}]
things:
  - {id: counter, in: kitchen}
  - {id: table, in: kitchen, states: [clean]}
  - {id: sponge, on: counter}
  - {id: cup, on: table, states: [clean]}
