format: taskground-tasks
version: 1
written_by: a language model
tasks:
  - id: tea
    need: get ready for tea
    said: outright
    request: Put the cup on the table
    states: {table: [dirty]}
    places: {cup: {on: counter}}
    goals: ["ON(cup, table)"]
    process: [{first: CLEAN(table), then: "ON(cup, table)"}]
    may: [CLEAN(cup)]
