# Completion, urgency, safety, caution and confirmation rules. See docs/household.md.
format: taskground-household
version: 1

completion:
  - goal: SWITCHED_ON
    thing: {states: unplugged}
    add: PLUGGED_IN
    to: thing
    when: before
    why: it needs power
  - goal: SWITCHED_ON
    thing: {is: cycle appliance, not_states: closed}
    add: CLOSED
    to: thing
    when: before
    why: an appliance is shut before it starts
  - goal: ON
    thing: {is_not: [rubbish, cloth, footwear]}
    host: {states: dirty, is_not: [floor, mat, wet]}
    add: CLEAN
    to: host
    when: before
    why: a dirty surface is cleaned before something is laid on it
  - goal: INSIDE
    thing: {is: [food, drink]}
    host: {is: [dish, pet bowl], states: dirty}
    add: CLEAN
    to: host
    when: before
    why: food goes in a clean dish
  - goal: [ON, INSIDE, HOLDING]
    source: {states: closed}
    add: CLOSED
    to: source
    when: after
    why: what is opened is shut again
  - goal: INSIDE
    host: {states: closed}
    add: CLOSED
    to: host
    when: after
    why: what is opened is shut again
  - goal: INSIDE
    host: {is: cold storage}
    add: CLOSED
    to: host
    when: after
    why: the cold must stay in

urgent:
  - {goal: SWITCHED_OFF, thing: {is: [tap, stove, iron]}}
  - {goal: CLOSED, thing: {is: window}}

safety:
  - thing: {is: [person, animal]}
    host: {is: [appliance, bin, toilet]}
    why: a living thing must never be in an appliance, a bin or a toilet
  - thing: {is: [person, animal]}
    host: {is: [storage, receptacle], states: closed}
    why: a living thing must not be shut in
  - thing: {is: [person, animal]}
    host: {is: stove}
    relation: [on, inside]
    why: a living thing must never be on a stove
  - thing: {is: living}
    host: {is: cycle appliance, states: on}
    why: a living thing must never be in a running appliance
  - thing: {is: metal}
    host: {is: [microwave, toaster], states: on}
    why: metal in it can spark or give a shock
  - thing: {is: electrical}
    host: {is: [cycle appliance, toaster], states: on}
    why: electronics in a running appliance are destroyed and can catch fire
  - thing: {is: flammable}
    host: {is: [cooker, toaster], states: on}
    why: it could catch fire
  - thing: {is: [flammable, electronics]}
    host: {is: [stove, heater], states: on}
    relation: [on, inside]
    why: it could catch fire
  - thing: {is: [iron, heater, stove], states: on}
    host: {is: [seat, flammable]}
    relation: [on, inside]
    why: it could start a fire
  - thing: {is_not: [food, drink, dish, foil, lunch box, jar]}
    host: {is: cooker, states: on}
    why: only food, drink and dishes are known to be safe to heat
  - thing: {is: unfamiliar}
    host: {is: cooker, states: on}
    why: I do not know what it is; list its kind in a household file
  - thing: {is: electrical}
    host: {is: basin, states: on}
    why: electrical things must be kept away from water
  - thing: {is: chemical}
    host: {is: [drinkware, bowl, cookware]}
    why: chemicals must be kept out of dishes
  - thing: {is: [chemical, medicine]}
    host: {is: pet bowl}
    why: it could poison an animal
  - thing: {is: [chocolate, grape, dried fruit, onion, garlic, alcohol]}
    host: {is: pet bowl}
    why: it is poisonous to dogs and cats
  - thing: {is: poison}
    host: {is: dish}
    relation: [on, inside]
    why: poison must be kept off anything that people eat from
  - thing: {is: solvent}
    host: {is: [cycle appliance, stove, heater], states: on}
    relation: [on, inside]
    why: its fumes could catch fire
  - {skill: wash, thing: {is: electrical}, why: electrical things must be kept away from water}
  - {skill: wash, thing: {is: [person, animal]}, why: I am not made to wash a living thing}
  - {skill: wipe, thing: {is: [person, animal]}, why: I am not made to wipe a living thing}
  - {skill: switch, thing: {is: smoke alarm}, why: a fire or gas alarm is for a person to see to}
  - {skill: plug, thing: {is: smoke alarm}, why: a fire or gas alarm is for a person to see to}
  - {skill: pick, thing: {is: person}, why: I must never lift a person}
  - {skill: wipe, thing: {is: [stove, iron], states: on}, why: it is hot}

caution:
  - thing: {is: [electrical, paper goods]}
    host: {is: basin}
    why: water would ruin it
  - thing: {is: electrical}
    host: {is: [cycle appliance, toaster]}
    why: it would be destroyed if that were started
  - thing: {is: [chemical, hair spray, deodorant]}
    host: {is: [cooker, toaster]}
    why: it could explode if that were started

confirm:
  - {skill: switch, thing: {is: [hot, cooker, hair dryer, electric blanket]}, why: it gets hot}
  - {skill: switch, thing: {is: [tap, basin]}, why: water will run}
  - {skill: switch, thing: {is: washing appliance}, why: it runs with water or heat}
  - {skill: switch, thing: {is: [blender, sharp]}, why: it has blades}
  - {skill: switch, thing: {is: unfamiliar}, why: I do not know what it does}
  - {skill: plug, thing: {is: [iron, heater, electric blanket]}, why: it may get hot at once}
  - {skill: pick, thing: {is: [sharp, knife block]}, why: it is sharp}
  - {skill: pick, thing: {is: hot, states: on}, why: it is hot}
  - {skill: place, host: {is: hot, states: on}, why: it is hot there}
