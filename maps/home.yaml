# A model-written flat for the demo and the tests; the format is in docs/scenes.md.
# Poses are centres in metres. The hall runs east from the front door, 11 m by 1.6 m. South of it
# lie the kitchen and the living room; north of it the study, the bathroom and the bedroom.
format: taskground-scene
version: 1
robot: {room: hall, pose: {x: 1.5, y: 4.8}}
speaker: resident

rooms:
  - {id: hall, pose: {x: 5.5, y: 4.8}}
  - {id: kitchen, pose: {x: 2.5, y: 2.0}}
  - {id: living_room, pose: {x: 8.0, y: 2.0}}
  - {id: study, pose: {x: 2.0, y: 7.3}}
  - {id: bathroom, pose: {x: 5.25, y: 7.3}}
  - {id: bedroom, pose: {x: 8.75, y: 7.3}}

things:
  # Doors
  - {id: front_door, in: hall, states: [closed], pose: {x: 0.0, y: 4.8}}
  - {id: kitchen_door, kind: door, name: kitchen door, in: kitchen, connects: [hall, kitchen], states: [open], pose: {x: 3.8, y: 4.0}}
  - {id: living_room_door, kind: door, name: living room door, in: living_room, connects: [hall, living_room], states: [open], pose: {x: 6.0, y: 4.0}}
  - {id: archway, in: living_room, connects: [kitchen, living_room], pose: {x: 5.0, y: 2.8}}
  - {id: study_door, kind: door, name: study door, in: study, connects: [hall, study], states: [open], pose: {x: 3.0, y: 5.6}}
  - {id: bathroom_door, kind: door, name: bathroom door, in: bathroom, connects: [hall, bathroom], states: [open], pose: {x: 5.2, y: 5.6}}
  - {id: bedroom_door, kind: door, name: bedroom door, in: bedroom, connects: [hall, bedroom], states: [open], pose: {x: 7.3, y: 5.6}}

  # Hall
  - {id: hall_light, kind: light switch, name: hall light, in: hall, states: [on], pose: {x: 0.3, y: 4.05, z: 1.1}}
  - {id: hall_floor, kind: floor, in: hall, states: [clean], pose: {x: 5.5, y: 4.8}}
  - {id: doormat, on: hall_floor, states: [dirty]}
  - {id: hall_table, kind: table, name: hall table, in: hall, states: [clean], pose: {x: 2.4, y: 4.2}}
  - {id: keys, on: hall_table, owner: resident}
  - {id: wallet, on: hall_table, colour: brown, owner: resident}
  - {id: letter, on: hall_table}
  - {id: hall_drawer, kind: drawer, in: hall_table, states: [closed], pose: {x: 2.4, y: 4.3, z: 0.7}}
  - {id: torch, in: hall_drawer}
  - {id: sunglasses, in: hall_drawer}
  - {id: screwdriver, in: hall_drawer}
  - {id: coat_rack, in: hall, pose: {x: 0.7, y: 5.45}}
  - {id: coat, on: coat_rack, colour: green, owner: resident}
  - {id: scarf, on: coat_rack, colour: red}
  - {id: umbrella, on: coat_rack, colour: black}
  - {id: shoe_rack, in: hall, pose: {x: 1.6, y: 5.45}}
  - {id: shoes, on: shoe_rack, colour: brown}
  - {id: boots, on: shoe_rack, colour: black, states: [dirty]}

  # Kitchen
  - {id: kitchen_light, kind: light switch, name: kitchen light, in: kitchen, states: [off], pose: {x: 4.4, y: 3.95, z: 1.1}}
  - {id: kitchen_floor, kind: floor, in: kitchen, states: [clean], pose: {x: 2.0, y: 2.0}}
  - {id: cat_bowl, kind: pet bowl, name: cat bowl, on: kitchen_floor, states: [dirty], owner: cat}
  - {id: kitchen_window, kind: window, in: kitchen, states: [closed], pose: {x: 3.4, y: 0.0, z: 1.4}}
  - {id: kitchen_counter, in: kitchen, states: [clean], pose: {x: 0.3, y: 1.5}}
  - {id: blue_cup, kind: cup, on: kitchen_counter, colour: blue, states: [dirty], owner: resident}
  - {id: dishcloth, on: kitchen_counter, colour: yellow, states: [clean]}
  - {id: cutting_board, on: kitchen_counter, states: [clean]}
  - {id: kettle, on: kitchen_counter, states: [off, plugged], pose: {x: 0.2, y: 1.1, z: 0.9}}
  - {id: toaster, on: kitchen_counter, states: [off, unplugged], pose: {x: 0.2, y: 1.4, z: 0.9}}
  - {id: microwave, on: kitchen_counter, states: [closed, off, plugged], pose: {x: 0.25, y: 2.0, z: 0.9}}
  - {id: fruit_bowl, kind: bowl, name: fruit bowl, on: kitchen_counter, states: [clean]}
  - {id: red_apple, kind: apple, in: fruit_bowl, colour: red}
  - {id: green_apple, kind: apple, in: fruit_bowl, colour: green}
  - {id: banana, in: fruit_bowl}
  - {id: cutlery_drawer, kind: drawer, name: cutlery drawer, in: kitchen_counter, states: [closed], pose: {x: 0.5, y: 1.5, z: 0.8}}
  - {id: fork, in: cutlery_drawer, states: [clean]}
  - {id: knife, in: cutlery_drawer, states: [clean]}
  - {id: spoon, in: cutlery_drawer, states: [clean]}
  - {id: foil, in: cutlery_drawer}
  - {id: kitchen_sink, kind: sink, name: kitchen sink, in: kitchen, states: [clean], pose: {x: 1.0, y: 0.3}}
  - {id: kitchen_tap, kind: tap, name: kitchen tap, on: kitchen_sink, states: [off], pose: {x: 1.0, y: 0.1, z: 1.0}}
  - {id: sponge, on: kitchen_sink, states: [clean]}
  - {id: dish_soap, on: kitchen_sink}
  - {id: dirty_plate, kind: plate, in: kitchen_sink, colour: white, states: [dirty]}
  - {id: dishwasher, in: kitchen, states: [closed, off, plugged], pose: {x: 1.7, y: 0.3}}
  - {id: stove, in: kitchen, states: [off, clean], pose: {x: 0.3, y: 2.8}}
  - {id: frying_pan, on: stove, states: [dirty]}
  - {id: oven, in: kitchen, states: [closed, off, plugged], pose: {x: 0.3, y: 3.5}}
  - {id: baking_tray, in: oven, states: [clean]}
  - {id: extractor_fan, in: kitchen, states: [off], pose: {x: 0.2, y: 2.8, z: 1.6}}
  - {id: kitchen_cabinet, in: kitchen, states: [closed], pose: {x: 1.4, y: 3.75}}
  - {id: white_cup, kind: cup, in: kitchen_cabinet, colour: white, states: [clean]}
  - {id: green_cup, kind: cup, in: kitchen_cabinet, colour: green, states: [clean]}
  - {id: water_glass, in: kitchen_cabinet, states: [clean]}
  - {id: white_plate, kind: plate, in: kitchen_cabinet, colour: white, states: [clean]}
  - {id: blue_plate, kind: plate, in: kitchen_cabinet, colour: blue, states: [clean]}
  - {id: soup_bowl, kind: bowl, in: kitchen_cabinet, colour: white, states: [clean]}
  - {id: saucepan, in: kitchen_cabinet, states: [clean]}
  - {id: pantry, in: kitchen, states: [closed], pose: {x: 2.2, y: 3.75}}
  - {id: cereal, in: pantry}
  - {id: pasta, in: pantry}
  - {id: cat_food, in: pantry}
  - {id: biscuit_jar, kind: jar, name: biscuit jar, in: pantry, states: [closed]}
  - {id: biscuits, in: biscuit_jar}
  - {id: fridge, in: kitchen, states: [closed], pose: {x: 2.9, y: 3.7}}
  - {id: milk, in: fridge}
  - {id: orange_juice, in: fridge}
  - {id: water_bottle, in: fridge}
  - {id: cheese, in: fridge}
  - {id: eggs, in: fridge}
  - {id: soup, in: fridge}
  - {id: salad_drawer, kind: drawer, name: salad drawer, in: fridge, states: [closed], pose: {x: 2.9, y: 3.6, z: 0.7}}
  - {id: carrot, in: salad_drawer, states: [dirty]}
  - {id: tomato, in: salad_drawer}
  - {id: freezer, in: kitchen, states: [closed], pose: {x: 4.7, y: 3.6}}
  - {id: ice_cream, in: freezer}
  - {id: kitchen_bin, kind: bin, in: kitchen, pose: {x: 2.3, y: 0.25}}
  - {id: dining_table, in: kitchen, states: [clean], pose: {x: 3.6, y: 1.3}}
  - {id: bread, on: dining_table}
  - {id: pink_donut, kind: donut, on: dining_table, colour: pink, look: pink icing and sprinkles}
  - {id: brown_donut, kind: donut, on: dining_table, colour: brown, look: chocolate glaze}
  - {id: salt, on: dining_table}
  - {id: napkin, on: dining_table, colour: white, states: [clean]}
  - {id: dining_chair_1, kind: chair, in: kitchen, near: [dining_table], pose: {x: 3.6, y: 0.55}}
  - {id: dining_chair_2, kind: chair, in: kitchen, near: [dining_table], pose: {x: 4.5, y: 1.3}}

  # Living room
  - {id: living_room_light, kind: light switch, name: living room light, in: living_room, states: [on], pose: {x: 6.6, y: 3.95, z: 1.1}}
  - {id: living_room_floor, kind: floor, in: living_room, states: [clean], pose: {x: 7.0, y: 2.4}}
  - {id: ball, on: living_room_floor, colour: red}
  - {id: living_room_window, kind: window, in: living_room, states: [closed], pose: {x: 6.2, y: 0.0, z: 1.4}}
  - {id: living_room_curtains, kind: curtains, in: living_room, states: [open], near: [living_room_window], pose: {x: 6.2, y: 0.1, z: 1.4}}
  - {id: armchair, in: living_room, near: [side_table], pose: {x: 10.2, y: 1.6}}
  - {id: resident, kind: person, on: armchair}
  - {id: side_table, name: small table, in: living_room, states: [dirty], near: [armchair], pose: {x: 10.3, y: 2.4}}
  - {id: coaster, on: side_table}
  - {id: floor_lamp, in: living_room, states: [off, plugged], near: [armchair], pose: {x: 10.6, y: 0.8}}
  - {id: sofa, in: living_room, near: [coffee_table], pose: {x: 8.4, y: 0.5}}
  - {id: cat, on: sofa, colour: ginger}
  - {id: blanket, on: sofa, colour: grey}
  - {id: yellow_cushion, kind: cushion, on: sofa, colour: yellow}
  - {id: green_cushion, kind: cushion, on: sofa, colour: green}
  - {id: coffee_table, in: living_room, states: [clean], near: [sofa], pose: {x: 8.4, y: 1.7}}
  - {id: remote, on: coffee_table}
  - {id: newspaper, on: coffee_table}
  - {id: wrapper, on: coffee_table}
  - {id: tray, on: coffee_table, states: [clean]}
  - {id: teapot, on: tray, states: [clean]}
  - {id: red_cup, kind: cup, on: tray, colour: red, states: [dirty]}
  - {id: tv_stand, in: living_room, states: [clean], pose: {x: 8.4, y: 3.75}}
  - {id: television, on: tv_stand, states: [on, plugged], pose: {x: 8.4, y: 3.8, z: 0.9}}
  - {id: sideboard, in: living_room, states: [clean], pose: {x: 10.1, y: 3.75}}
  - {id: radio, on: sideboard, states: [off, plugged], pose: {x: 9.8, y: 3.8, z: 0.8}}
  - {id: photo_frame, on: sideboard}
  - {id: vase, on: sideboard, colour: blue}
  - {id: flowers, in: vase}
  - {id: heater, in: living_room, states: [off, plugged], pose: {x: 5.2, y: 1.0}}

  # Study
  - {id: study_light, kind: light switch, name: study light, in: study, states: [off], pose: {x: 3.6, y: 5.65, z: 1.1}}
  - {id: study_floor, kind: floor, in: study, states: [clean], pose: {x: 2.0, y: 7.3}}
  - {id: study_window, kind: window, in: study, states: [open], pose: {x: 2.6, y: 9.0, z: 1.4}}
  - {id: study_blind, kind: blind, in: study, states: [open], near: [study_window], pose: {x: 2.6, y: 8.95, z: 1.4}}
  - {id: desk, in: study, states: [clean], pose: {x: 1.0, y: 8.6}}
  - {id: laptop, on: desk, states: [closed, off, plugged]}
  - {id: tablet, on: desk, states: [off], owner: resident}
  - {id: desk_lamp, on: desk, states: [off, plugged], pose: {x: 0.4, y: 8.8, z: 0.75}}
  - {id: notebook, on: desk}
  - {id: blue_pen, kind: pen, on: desk, colour: blue}
  - {id: red_pen, kind: pen, on: desk, colour: red}
  - {id: yellow_mug, kind: mug, on: desk, colour: yellow, states: [dirty]}
  - {id: desk_drawer, kind: drawer, name: desk drawer, in: desk, states: [closed], pose: {x: 1.5, y: 8.4, z: 0.6}}
  - {id: scissors, in: desk_drawer}
  - {id: document_box, kind: box, name: document box, in: desk_drawer, states: [closed]}
  - {id: passport, in: document_box, owner: resident}
  - {id: desk_chair, kind: chair, in: study, near: [desk], pose: {x: 1.0, y: 7.9}}
  - {id: bookshelf, in: study, states: [dirty], pose: {x: 0.2, y: 6.6}}
  - {id: red_book, kind: book, on: bookshelf, colour: red}
  - {id: green_book, kind: book, on: bookshelf, colour: green}
  - {id: cookbook, on: bookshelf}
  - {id: cactus, on: bookshelf}
  - {id: fan, in: study, states: [off, unplugged], pose: {x: 3.7, y: 8.0}}
  - {id: wastebasket, in: study, pose: {x: 0.2, y: 7.7}}

  # Bathroom
  - {id: bathroom_light, kind: light switch, name: bathroom light, in: bathroom, states: [off], pose: {x: 5.8, y: 5.65, z: 1.1}}
  - {id: bathroom_floor, kind: floor, in: bathroom, states: [clean], pose: {x: 5.25, y: 7.2}}
  - {id: bathroom_counter, in: bathroom, states: [clean], pose: {x: 4.25, y: 6.3}}
  - {id: toothbrush, on: bathroom_counter, colour: green, owner: resident}
  - {id: toothpaste, on: bathroom_counter}
  - {id: bathroom_sink, kind: sink, name: bathroom sink, in: bathroom, states: [clean], pose: {x: 4.25, y: 6.9}}
  - {id: bathroom_tap, kind: tap, name: bathroom tap, on: bathroom_sink, states: [off], pose: {x: 4.1, y: 6.9, z: 0.95}}
  - {id: soap, on: bathroom_sink}
  - {id: washcloth, on: bathroom_sink, colour: blue, states: [clean]}
  - {id: bathroom_cabinet, in: bathroom, states: [closed], pose: {x: 4.15, y: 7.5}}
  - {id: painkillers, in: bathroom_cabinet}
  - {id: plasters, in: bathroom_cabinet}
  - {id: bleach, in: bathroom_cabinet}
  - {id: detergent, in: bathroom_cabinet}
  - {id: bathtub, in: bathroom, states: [clean], pose: {x: 4.9, y: 8.6}}
  - {id: bath_tap, kind: tap, name: bath tap, on: bathtub, states: [off], pose: {x: 4.1, y: 8.6, z: 0.7}}
  - {id: shampoo, on: bathtub}
  - {id: toilet, in: bathroom, states: [closed], pose: {x: 6.15, y: 8.5}}
  - {id: towel_rack, in: bathroom, pose: {x: 6.45, y: 7.7}}
  - {id: white_towel, kind: towel, on: towel_rack, colour: white, states: [clean]}
  - {id: blue_towel, kind: towel, on: towel_rack, colour: blue, states: [clean]}
  - {id: washing_machine, in: bathroom, states: [closed, off, plugged], pose: {x: 6.2, y: 6.9}}
  - {id: laundry_basket, in: bathroom, pose: {x: 6.25, y: 6.2}}
  - {id: jeans, in: laundry_basket, colour: blue, states: [dirty]}

  # Bedroom
  - {id: bedroom_light, kind: light switch, name: bedroom light, in: bedroom, states: [off], pose: {x: 7.9, y: 5.65, z: 1.1}}
  - {id: bedroom_floor, kind: floor, in: bedroom, states: [clean], pose: {x: 7.8, y: 7.0}}
  - {id: slippers, on: bedroom_floor, owner: resident}
  - {id: socks, on: bedroom_floor, colour: grey, states: [dirty]}
  - {id: bedroom_window, kind: window, in: bedroom, states: [closed], pose: {x: 8.0, y: 9.0, z: 1.4}}
  - {id: bedroom_curtains, kind: curtains, in: bedroom, states: [closed], near: [bedroom_window], pose: {x: 8.0, y: 8.9, z: 1.4}}
  - {id: bed, in: bedroom, near: [nightstand], pose: {x: 10.0, y: 8.1}}
  - {id: pillow, on: bed, colour: white}
  - {id: duvet, on: bed, colour: white}
  - {id: blue_shirt, kind: shirt, on: bed, colour: blue, states: [dirty]}
  - {id: nightstand, in: bedroom, states: [clean], near: [bed], pose: {x: 10.75, y: 7.0}}
  - {id: bedside_lamp, on: nightstand, states: [on, plugged], pose: {x: 10.85, y: 7.0, z: 0.55}}
  - {id: phone, kind: cellphone, on: nightstand, states: [on], owner: resident}
  - {id: reading_glasses, on: nightstand, owner: resident}
  - {id: blue_book, kind: book, on: nightstand, colour: blue}
  - {id: wardrobe, in: bedroom, states: [closed], pose: {x: 6.8, y: 7.8}}
  - {id: white_shirt, kind: shirt, in: wardrobe, colour: white, states: [clean]}
  - {id: cardigan, in: wardrobe, colour: grey, states: [clean], owner: resident}
  - {id: dresser, in: bedroom, states: [closed, clean], pose: {x: 9.6, y: 5.85}}
  - {id: pyjamas, in: dresser, states: [clean]}
  - {id: jewellery_box, kind: box, name: jewellery box, on: dresser, states: [closed]}
  - {id: ring, in: jewellery_box, colour: gold}
