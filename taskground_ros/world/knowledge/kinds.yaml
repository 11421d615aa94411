# Kinds of thing. `includes` lists narrower kinds as name/alias/alias; a kind may be listed under
# several. `can` and `kept` are inherited unless given. See docs/household.md.
format: taskground-household
version: 1
kinds:
  room:
    includes: [kitchen/kitchenette, dining room/dinning room/dining area,
      living room/lounge/sitting room/front room/family room/den/parlour,
      study/office/home office/study room/workroom, bedroom,
      bathroom/washroom/washing room/restroom/shower room/lavatory, hall/hallway/entrance/corridor,
      laundry room/utility room, garage, balcony, garden/yard, basement/cellar, attic/loft, nursery]
  structure:
    includes: [wall, ceiling, doorway/doorjamb/archway, socket/power socket/outlet/wall socket]
  floor: {is: structure, aka: [ground], can: support}
  opening:
    can: open
    includes: [door, window, curtain/drape/blind/shade/shutter]
  door: {includes: [front door/main door/entrance door, back door, garage door]}

  furniture: {}
  surface:
    is: furniture
    can: support
    includes: [table, desk/writing desk/bureau, counter/countertop/worktop/work surface,
      shelf/wall shelf/ledge, nightstand/bedside table/night table/bedside cabinet/bedside,
      tv stand/tv unit/tv cabinet/media console, sideboard/buffet, windowsill/sill, island,
      trolley/cart, rack, mantelpiece/mantel]
  table: {includes: [dining table/dinner table, coffee table/tea table, side table/end table]}
  counter: {includes: [kitchen counter, bathroom counter/vanity]}
  shelf: {includes: [bookshelf/bookcase]}
  bookshelf: {can: [support, contain]}
  rack: {includes: [towel rack/towel rail, dish rack/drying rack/drainer, shoe rack, coat rack]}
  seat:
    is: furniture
    can: support
    includes: [sofa/couch/settee/loveseat, chair, bench, stool, ottoman/footstool, bed/cot/crib]
  chair: {includes: [armchair/recliner]}
  storage:
    is: furniture
    can: [contain, open]
    includes: [cabinet/cupboard, wardrobe/closet/armoire, dresser/chest of drawers, drawer, pantry,
      safe, chest]
  cabinet:
    can: [contain, open, support]
    includes: [kitchen cabinet/kitchen cupboard, bathroom cabinet/medicine cabinet,
      filing cabinet/file cabinet]
  dresser: {can: [contain, open, support]}
  drawer: {includes: [closet drawer]}
  bin:
    aka: [trash can, garbage can, rubbish bin, dustbin, wastebasket, waste bin, trash, garbage,
      recycling bin]
    can: contain
  hamper: {aka: [laundry basket, laundry hamper, washing basket], can: contain}
  wet: {}
  basin:
    is: wet
    can: contain
    includes: [sink/washbasin, bathtub/bath/tub, shower, toilet/loo/toilet lid/toilet seat]
  toilet: {can: [contain, open]}
  tap: {aka: [faucet, spigot, water tap], can: switch}

  electrical: {}
  appliance: {is: electrical}
  cold storage: {is: appliance, can: [contain, open], includes: [fridge/refrigerator/icebox, freezer]}
  cycle appliance: {is: appliance, can: [contain, open, switch, plug]}
  cooker:
    is: cycle appliance
    includes: [microwave/microwave oven, oven, rice cooker/electric cooker/slow cooker, air fryer]
  washing appliance:
    is: cycle appliance
    includes: [dishwasher, washing machine/clothes washer, dryer/tumble dryer]
  small appliance:
    is: appliance
    can: [switch, plug]
    includes: [kettle, toaster, coffee maker/coffe maker/coffee machine/espresso machine, blender,
      iron, hair dryer, vacuum cleaner/vacuum/hoover, humidifier, dehumidifier, air purifier,
      sewing machine, electric blanket, charger]
  toaster: {can: [switch, plug, contain]}
  stove: {is: appliance, aka: [hob, cooktop, burner, stovetop, hot plate], can: [switch, support]}
  heater: {is: appliance, aka: [radiator, space heater, heating, fireplace], can: [switch, plug]}
  cooler:
    is: appliance
    can: [switch, plug]
    includes: [fan, air conditioner/ac/air con/air conditioning]
  fan: {includes: [ceiling fan, desk fan]}
  extractor:
    is: appliance
    aka: [stove fan, extractor fan, range hood, cooker hood, exhaust fan, hood, vent, kitchen fan]
    can: switch
  hot: {includes: [oven, stove, toaster, iron, kettle, heater, air fryer, coffee maker, candle]}
  lighting: {is: electrical, can: switch}
  light:
    is: lighting
    aka: [light switch, main light, big light, overhead light, room light]
    includes: [ceiling lamp/ceiling light/chandelier/overhead, wall lamp/wall light/sconce]
  lamp:
    is: lighting
    can: [switch, plug]
    includes: [table lamp/desk lamp/bedside lamp/reading lamp, floor lamp, night light]
  electronics: {is: electrical, aka: [gadget, device, electronic device]}
  screen:
    is: electronics
    can: [switch, plug]
    includes: [television/tv/telly/tv set, computer/pc/desktop, monitor/cpu screen/display,
      projector]
  sound system:
    is: electronics
    can: [switch, plug]
    includes: [radio/wireless, speaker/loudspeaker, stereo/hi fi/record player/turntable/cd player, amplifier]
  office machine: {is: electronics, can: [switch, plug], includes: [printer, router, game console]}
  noisy: {includes: [television, sound system, vacuum cleaner, blender, hair dryer, alarm clock]}

  object: {can: grab, kept: [table, desk, shelf, counter]}
  portable electronics:
    is: [electronics, object]
    kept: [desk, coffee table, sofa, nightstand, tv stand, study, living room]
    includes: [phone/telephone/landline, laptop/notebook computer, tablet/ipad/e reader/kindle,
      remote/remote control/clicker/tv remote, keyboard, mouse/computer mouse, camera,
      headphones/headset/earphones/earbuds, controller/gamepad, calculator, power bank, battery,
      hearing aid, flashlight/torch, alarm clock, cable, smartwatch]
  phone: {can: [grab, switch], includes: [cellphone/mobile/smartphone/mobile phone/iphone/cell]}
  laptop: {can: [grab, switch, plug, open]}
  tablet: {can: [grab, switch]}
  remote: {kept: [coffee table, sofa, tv stand, living room]}

  washable: {}
  dish:
    is: [object, washable]
    aka: [crockery, tableware, washing up]
    kept: [kitchen cabinet, dish rack, kitchen counter, dining table, sink, dishwasher, kitchen]
  drinkware:
    is: dish
    can: [grab, contain]
    includes: [cup/teacup, glass/water glass/tumbler/drinking glass, wine glass, jug/pitcher,
      teapot, coffee pot, thermos/flask]
  cup: {includes: [mug/coffee cup]}
  flatware: {is: dish, can: [grab, support], includes: [plate, saucer, tray, cutting board/chopping board]}
  bowl: {is: dish, aka: [dish bowl], can: [grab, contain]}
  cookware:
    is: [dish, metal]
    can: [grab, contain, support]
    kept: [stove, kitchen cabinet, kitchen counter, kitchen]
    includes: [pot/saucepan/cooking pot, pan/frying pan/skillet/wok, baking tray/oven tray/baking sheet,
      colander]
  cutlery:
    is: [dish, metal]
    aka: [silverware, utensil]
    kept: [drawer, dish rack, dining table, kitchen counter, kitchen]
    includes: [fork/cutlery fork, knife/cutlery knife, spoon/teaspoon, ladle, whisk, spatula, tongs,
      peeler, grater, can opener, corkscrew]
  chopsticks: {is: dish}
  pot lid: {is: cookware, aka: [lid]}
  knife block: {is: object, can: [grab, contain]}
  metal:
    includes: [foil/aluminium foil/aluminum foil/tin foil, can/tin/tin can, key/keyring, coin,
      scissors, thermos, jewellery, tool, watch, stapler]
  foil: {is: object}
  can: {is: object}
  sharp: {includes: [knife, scissors, razor, peeler, grater]}

  food:
    is: object
    aka: [grocery, something to eat, meal]
    kept: [kitchen counter, fridge, pantry, dining table, kitchen cabinet, kitchen]
    includes: [cereal, rice, pasta/spaghetti, flour, oats/oatmeal/porridge, sugar, honey,
      jam/marmalade, peanut butter, tea bag, coffee beans, pet food/cat food/dog food]
  condiment:
    is: food
    includes: [salt, pepper, ketchup, mustard, sauce, oil, vinegar, syrup/chocolate syrup, spice,
      condiment bottle, condiment shaker]
  snack:
    is: food
    aka: [treat, nibble]
    includes: [chips/crisps, cracker, cookie/biscuit, nut/peanut/almond/walnut, popcorn, pretzel,
      candy/sweet/candy bar/lollipop, chocolate, granola bar, sandwich]
  baked food:
    is: snack
    aka: [pastry, baked good]
    includes: [bread/loaf/bread slice/toast/baguette, bun/roll/creamy buns, bagel, croissant,
      donut/doughnut, muffin, cake/pound cake, cupcake, pie, pancake, waffle, scone, brownie]
  fruit:
    is: [snack, washable]
    includes: [apple, banana, orange/tangerine/clementine, pear, peach, plum, grape, lemon, lime,
      berry/strawberry/blueberry, melon/watermelon, mango, kiwi, pineapple, cherry, avocado]
  vegetable:
    is: [food, washable]
    aka: [veg, veggie]
    kept: [fridge, kitchen counter, pantry, kitchen]
    includes: [carrot, tomato, potato, onion, garlic, lettuce, cucumber, bell pepper, broccoli,
      corn, mushroom, cabbage, spinach, pumpkin]
  perishable:
    is: food
    kept: [fridge, kitchen counter, kitchen]
    includes: [milk, cheese, butter, yogurt/yoghurt, cream/whipped cream, egg, tofu, salad,
      pudding/custard, juice/orange juice, milkshake/smoothie, sushi, mayonnaise]
  meat:
    is: perishable
    includes: [chicken, beef/steak, pork, ham, bacon, sausage, mince/minced meat, cutlet, turkey,
      fish/salmon/tuna/cod, shrimp/prawn]
  cooked food:
    is: perishable
    aka: [dinner, lunch, supper, breakfast]
    includes: [soup/stew/broth, leftovers, pizza, curry, lasagne/lasagna, casserole, noodles,
      dumpling, burger/hamburger, hot dog, takeaway/takeout/chinese food]
  frozen food:
    is: perishable
    kept: [freezer, fridge, kitchen]
    includes: [ice cream/sundae, ice/ice cube, popsicle/ice lolly]
  drink:
    is: object
    aka: [beverage, something to drink]
    kept: [fridge, kitchen counter, dining table, pantry, kitchen]
    includes: [water/water bottle/bottle water/bottled water, juice, milk, milkshake,
      soda/cola/coke/lemonade/pop/soft drink, tea, coffee/cocoa]
  alcohol: {is: drink, aka: [booze, liquor], includes: [wine, beer, whisky/whiskey, vodka]}

  fabric: {}
  cloth:
    is: [object, fabric, washable]
    kept: [sink, kitchen counter, towel rack, bathroom counter, kitchen, bathroom]
    includes: [rag/dishcloth/dishrag/washcloth/cleaning cloth/duster/wipe,
      sponge/washing sponge/scourer, towel/towel rolled/bath towel/hand towel,
      tea towel/dish towel, paper towel/kitchen roll, napkin]
  towel: {kept: [towel rack, bathroom cabinet, bathroom counter, bathroom]}
  clothes:
    is: [object, fabric, washable]
    aka: [clothing, laundry, clothes pile, garment]
    kept: [wardrobe, dresser, bed, hamper, chair, bedroom]
    includes: [shirt/t shirt/clothes shirt/blouse, trousers/pants/jeans/clothes pants, sock/clothes socks,
      dress/clothes dress, skirt, shorts, underwear, pyjamas/pajamas, hat/cap/clothes hat, glove, tie]
  warm clothes:
    is: clothes
    includes: [sweater/jumper/cardigan/hoodie, coat/jacket/clothes jacket, scarf/shawl/clothes scarf,
      robe/dressing gown]
  footwear: {is: object, kept: [shoe rack, floor, hall], includes: [shoe/sneaker/trainer, boot, slipper, sandal]}
  bedding:
    is: [object, fabric]
    kept: [bed, sofa, wardrobe, bedroom]
    includes: [blanket/quilt/duvet/comforter, pillow/cushion, sheet/bed sheet]
  mat: {is: [object, fabric], aka: [rug, carpet, doormat], can: [grab, support]}

  paper goods: {is: object}
  reading:
    is: paper goods
    aka: [reading material, something to read]
    kept: [bookshelf, desk, nightstand, coffee table, study, living room]
    includes: [book/novel/textbook/cookbook/dictionary, magazine/comic, newspaper]
  document:
    is: paper goods
    kept: [desk, filing cabinet, drawer, study]
    includes: [paper/paperwork, letter/mail/envelope, note, folder/binder,
      notebook/notepad/diary/journal, passport, bill/receipt, card]
  stationery:
    is: object
    kept: [desk, drawer, shelf, study]
    includes: [scissors, stapler, tape, ruler, eraser, glue, mouse pad/mouse mat, paper tray]
  writing instrument: {is: stationery, includes: [pen, pencil, marker/highlighter, crayon]}
  toiletry:
    is: object
    kept: [bathroom counter, bathroom cabinet, sink, bathroom]
    includes: [toothbrush, toothpaste, soap/bar soap, shampoo/hair product/conditioner, deodorant,
      perfume, lotion/face cream/lotion bottle/moisturiser/sunscreen, razor, comb/hairbrush/brush,
      toilet paper/toilet roll/loo roll, tissue/tissue box, makeup/lipstick, hair spray/aerosol]
  medicine:
    is: object
    aka: [medication, pill, meds, pill box]
    kept: [bathroom cabinet, nightstand, drawer, bathroom]
    includes: [painkiller/aspirin/ibuprofen/paracetamol, vitamin, inhaler, cough syrup]
  first aid: {is: object, aka: [first aid kit], kept: [bathroom cabinet, bathroom],
    includes: [bandage/plaster/band aid, thermometer]}
  chemical:
    is: object
    kept: [cabinet, sink, bathroom, kitchen]
    includes: [bleach, detergent/laundry detergent/washing powder/fabric softener,
      detergent tablet/dishwasher tablet/washing tablet/laundry tablet/dishwasher pod/laundry pod,
      dish soap/dishwashing liquid/washing up liquid, cleaner/cleaning spray, paint, lighter, match,
      bug spray/insect spray/fly spray]
  personal item:
    is: object
    kept: [side table, nightstand, desk, coffee table, shelf, hall]
    includes: [key/keys, wallet/purse, glasses/spectacles/reading glasses/eyeglasses/specs, sunglasses,
      umbrella, jewellery/jewelry/ring/necklace, coin, walking stick/cane]
  timepiece: {is: object, includes: [watch/wristwatch, clock/wall clock, alarm clock, timer]}
  receptacle:
    is: object
    aka: [container]
    can: [grab, contain]
    includes: [box/carton, basket, bag/handbag/backpack/tote, bucket, jar, bottle, suitcase,
      lunch box/tupperware, watering can]
  toy:
    is: object
    kept: [floor, shelf, bed, sofa, box, bedroom, living room]
    includes: [teddy bear/teddy/stuffed animal/plush toy/soft toy, doll, ball/sports ball/football,
      toy car, rubber duck, block/lego, puzzle/jigsaw, game/board game, action figure]
  sports gear: {is: object, includes: [balance ball/exercise ball, skateboard/longboard, dumbbell, yoga mat]}
  instrument: {is: object, includes: [guitar, violin, flute]}
  tool: {is: object, kept: [drawer, cabinet, garage], includes: [hammer, screwdriver, wrench/spanner, pliers]}
  cleaning tool: {is: object, includes: [broom, mop, dustpan]}
  decoration:
    is: object
    aka: [ornament, decorative object, decor]
    kept: [shelf, side table, sideboard, windowsill, living room]
    includes: [vase, figurine/statue/statuette/sculpture, photo frame/photo/picture frame/photograph,
      picture/painting/drawing/poster, candle, mirror/standing mirror, coaster]
  vase: {can: [grab, contain]}
  hanger: {is: object, aka: [coat hanger]}
  rubbish: {is: object, aka: [litter, waste], includes: [wrapper, peel/banana peel, crumb, scrap]}

  valuable: {includes: [jewellery, wallet, passport]}
  poison: {is: chemical, includes: [weedkiller, bleach, bug spray, antifreeze]}
  solvent: {is: chemical, includes: [paint thinner, petrol/gasoline, white spirit, paraffin/kerosene]}
  cold pack: {is: object, aka: [ice pack, freezer block, cool pack, gel pack], kept: [freezer, fridge]}
  airer:
    is: rack
    aka: [clothes horse, clothes airer, clothes rack, washing line, clothesline, laundry rack]
  cage: {aka: [birdcage, kennel], can: [contain, open]}
  pet bowl: {is: [object, washable], aka: [dog bowl, cat bowl, food bowl, water bowl, dog dish,
    cat dish, pet dish, feeding bowl, feeding dish], can: [grab, contain]}

  # The tag of a thing whose kind is not listed, and whose other tags are guesses.
  unfamiliar: {}
  living: {}
  plant: {is: [living, decoration], aka: [houseplant, potted plant], includes: [flower/bouquet, orchid, cactus]}
  animal:
    is: living
    aka: [pet]
    includes: [cat/kitten/kitty, dog/puppy/pup, hamster/gerbil/guinea pig/rat, rabbit/bunny,
      bird/parrot/budgie, goldfish, turtle/tortoise, lizard, snake, ferret]
  person: {is: living, aka: [human], includes: [baby/infant, child/kid/toddler, man, woman]}
  flammable: {includes: [paper goods, fabric, chemical, hair spray, deodorant, toilet paper, tissue]}
