format: taskground-household
version: 1
kinds:
  cezve: {is: cookware, aka: [ibrik], kept: [cabinet]}
  heirloom: {includes: [vase]}
completion:
  - {goal: HOLDING, thing: {is: fruit}, add: CLEAN, to: thing, when: before, why: we rinse fruit}
urgent:
  - {goal: SWITCHED_OFF, thing: {is: heater}}
safety:
  - {skill: pick, thing: {is: heirloom}, why: it cannot be replaced}
caution:
  - {thing: {is: plant}, host: {is: windowsill}, relation: [on], why: the cat would eat it}
confirm:
  - {skill: open, thing: {is: window}, why: the cat may get out}
needs:
  dry air:
    said: [The air is so dry]
    remedies: [{make: SWITCHED_ON, thing: {is: humidifier}, pick: one}]
actions:
  clean: {verbs: [buff]}
