format: taskground-preferences
version: 1
answers:
- words: good cup
  means: {kind: cup, colour: red, look: chipped, id: cup_2}
  home: 760c-8064-d222-36d6-1acf-a706-4b66-a0fd
placements:
- thing: mats
  host: {kind: cabinet, room: kitchen}
  relation: inside
