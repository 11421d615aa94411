# Model-written: more kinds of food, furniture and appliance, and what they are for. See docs/household.md.
format: taskground-household
version: 1
kinds:
  # Rooms
  kitchen: {aka: [galley kitchen, cookhouse]}
  living room: {aka: [drawing room, parlor, tv room, living area, lounge room]}
  dining room: {aka: [breakfast room, breakfast nook, dinette]}
  bathroom: {aka: [powder room, cloakroom, water closet, wc, half bath]}
  hall: {aka: [entryway, foyer, vestibule, lobby, passageway, entrance hall, genkan]}
  garden: {aka: [backyard, back yard, front yard, lawn]}
  nursery: {aka: [baby room]}
  laundry room: {aka: [utility area, laundry area]}
  porch: {is: room, aka: [veranda, verandah, stoop]}
  patio: {is: room, aka: [terrace, decking, courtyard]}
  mudroom: {is: hall, aka: [mud room, boot room]}
  landing: {is: hall}
  stairway: {is: room, aka: [staircase, stairs, stairwell]}
  scullery: {is: room, aka: [back kitchen]}
  playroom: {is: room, aka: [play room, toy room]}
  games room: {is: room, aka: [game room, rec room, recreation room]}
  guest room: {is: bedroom, aka: [spare room, guest bedroom, spare bedroom]}
  master bedroom: {is: bedroom, aka: [main bedroom, primary bedroom]}
  kids room: {is: bedroom, aka: [childrens room, kids bedroom]}
  ensuite: {is: bathroom, aka: [en suite]}
  dressing room: {is: room, aka: [walk in closet, walk in wardrobe]}
  gym: {is: room, aka: [home gym, exercise room, workout room]}
  workshop: {is: room}
  conservatory: {is: room, aka: [sunroom, sun room]}
  library: {is: room, aka: [reading room]}
  storeroom: {is: room, aka: [storage room, box room, store room]}
  prayer room: {is: room, aka: [puja room, pooja room]}
  home cinema: {is: room, aka: [media room, home theater, cinema room]}
  garden shed: {is: room, aka: [tool shed]}
  greenhouse: {is: room, aka: [glasshouse]}
  boiler room: {is: room, aka: [furnace room]}
  # Furniture, storage and fixtures
  sofa: {aka: [sectional, chesterfield, divan]}
  ottoman: {aka: [pouffe, pouf, footrest, hassock]}
  sideboard: {aka: [credenza]}
  pantry: {aka: [larder, food cupboard]}
  wardrobe: {aka: [almirah]}
  dresser: {aka: [tallboy]}
  bin: {aka: [wastepaper basket, trashcan, pedal bin, garbage bin, trash bin]}
  coat rack: {aka: [coat stand, coat hook, hat stand]}
  island: {aka: [kitchen island]}
  console table: {is: table, aka: [hall table, entry table]}
  dressing table: {is: table, aka: [vanity table, makeup table]}
  changing table: {is: table, aka: [changing station]}
  folding table: {is: table, aka: [card table, trestle table]}
  patio table: {is: table, aka: [garden table, picnic table]}
  pool table: {is: table, aka: [billiard table, snooker table]}
  kotatsu: {is: table}
  breakfast bar: {is: counter}
  workbench: {is: surface, aka: [work bench]}
  ironing board: {is: surface}
  plant stand: {is: surface}
  home shrine: {is: surface, aka: [altar, mandir, butsudan]}
  bar cart: {is: trolley, aka: [drinks trolley]}
  spice rack: {is: rack}
  wine rack: {is: rack}
  magazine rack: {is: rack}
  umbrella stand: {is: rack}
  office chair: {is: chair, aka: [desk chair, swivel chair]}
  dining chair: {is: chair, aka: [kitchen chair]}
  rocking chair: {is: chair}
  high chair: {is: chair, aka: [highchair]}
  folding chair: {is: chair}
  deckchair: {is: chair, aka: [deck chair, sun lounger, lawn chair]}
  shower chair: {is: chair, aka: [shower seat, bath seat]}
  bar stool: {is: stool, aka: [barstool]}
  beanbag: {is: seat, aka: [bean bag]}
  chaise longue: {is: seat, aka: [chaise lounge]}
  hammock: {is: seat}
  sofa bed: {is: sofa, aka: [futon, sleeper sofa]}
  bunk bed: {is: bed}
  daybed: {is: bed, aka: [day bed, charpai]}
  bassinet: {is: bed, aka: [moses basket, cradle]}
  playpen: {is: furniture, aka: [play pen], can: contain}
  pet bed: {is: furniture, aka: [dog bed, cat bed, dog basket], can: support}
  cat tree: {is: furniture, aka: [cat tower], can: support}
  room divider: {is: furniture, aka: [folding screen]}
  display cabinet: {is: cabinet, aka: [china cabinet, curio cabinet, welsh dresser]}
  drinks cabinet: {is: cabinet, aka: [liquor cabinet]}
  shoe cabinet: {is: cabinet, aka: [shoe cupboard]}
  linen cupboard: {is: cabinet, aka: [linen closet, airing cupboard]}
  broom cupboard: {is: cabinet, aka: [broom closet, utility closet]}
  locker: {is: storage}
  toy chest: {is: chest, aka: [toy box]}
  blanket chest: {is: chest, aka: [blanket box, hope chest]}
  compost bin: {is: bin, aka: [food waste bin, compost caddy]}
  nappy bin: {is: bin, aka: [diaper pail]}
  bidet: {is: basin}
  hot tub: {is: basin, aka: [jacuzzi]}
  patio door: {is: door, aka: [french door, sliding door]}
  baby gate: {is: opening, aka: [stair gate, safety gate]}
  cat flap: {is: opening, aka: [pet door, dog door]}
  skylight: {is: window, aka: [roof window]}
  handrail: {is: structure, aka: [banister, grab bar, grab rail]}
  roller blind: {is: curtain, aka: [roller shade, roman blind]}
  venetian blind: {is: curtain, aka: [slatted blind, vertical blind]}
  blackout curtain: {is: curtain, aka: [blackout blind]}
  net curtain: {is: curtain, aka: [sheer curtain, voile]}
  # Lamps and lights
  ceiling lamp: {aka: [pendant light, pendant lamp, tube light], uses: [to brighten the whole room, hangs overhead and shines, the room is too dark]}
  wall lamp: {uses: [a soft glow from the side of the room, to brighten a dark corridor]}
  table lamp: {uses: [to read by, to brighten a desk or bedside, too dim to see the page]}
  floor lamp: {aka: [standard lamp, standing lamp, uplighter], uses: [tall and shines beside the sofa, to brighten a dark corner]}
  night light: {aka: [nightlight], uses: [a faint glow while a child sleeps, afraid of the dark]}
  spotlight: {is: light, aka: [downlight, recessed light], uses: [a narrow bright beam, to show off a picture]}
  porch light: {is: lighting, aka: [outside light, security light, outdoor light], uses: [to see the front step at night, it is dark outside the door]}
  fairy lights: {is: lamp, aka: [string lights, christmas lights], uses: [tiny twinkling bulbs, a festive glow]}
  led strip: {is: lamp, aka: [light strip, strip light], uses: [a coloured glow along an edge, to brighten under the cupboards]}
  lava lamp: {is: lamp, uses: [glowing blobs that rise and fall, a retro glow]}
  grow light: {is: lamp, aka: [plant light], uses: [to help seedlings indoors, the plants get no sun]}
  daylight lamp: {is: lamp, aka: [sad lamp, therapy lamp], uses: [to lift winter blues, bright like sunshine]}
  # Appliances and switched devices
  fridge: {uses: [keeps food cold and fresh, to chill drinks]}
  freezer: {aka: [deep freeze], uses: [keeps food frozen, to make ice]}
  microwave: {uses: [to heat up leftovers quickly, to defrost food, my dinner has gone cold]}
  oven: {uses: [to bake a cake, to roast a chicken]}
  stove: {aka: [induction hob, gas ring], uses: [to boil or fry food on, heats pots and pans]}
  rice cooker: {aka: [crock pot, crockpot], uses: [steams grains by itself, simmers a stew all day]}
  air fryer: {aka: [airfryer], uses: [makes chips crispy without oil, to crisp food with hot air]}
  dishwasher: {uses: [cleans plates and cutlery, the dirty plates are piling up]}
  washing machine: {uses: [to do the laundry, cleans dirty clothes, nothing clean to wear]}
  dryer: {aka: [clothes dryer, tumble drier], uses: [to get wet laundry dry, the clothes are still damp]}
  kettle: {aka: [tea kettle, teakettle], uses: [to boil water, to make a cup of tea]}
  toaster: {uses: [browns slices of bread, to crisp a bagel]}
  coffee maker: {aka: [percolator], uses: [brews espresso, makes the morning caffeine]}
  blender: {aka: [liquidiser, mixie, mixer grinder], uses: [to make smoothies, to puree soup]}
  iron: {uses: [to press clothes, gets creases out, my shirt is wrinkled]}
  hair dryer: {aka: [hairdryer, blow dryer], uses: [blows hot air after a shower, my hair is wet]}
  vacuum cleaner: {uses: [sucks up dust and crumbs, to clean the carpet, the floor is dusty]}
  humidifier: {uses: [makes the air less dry, adds moisture to a room, the air is so dry]}
  dehumidifier: {uses: [takes moisture out of the air, stops mould and condensation, the room is damp and muggy]}
  air purifier: {aka: [air cleaner], uses: [filters dust and pollen, clears smoke from the air, my allergies are bad indoors]}
  sewing machine: {uses: [to stitch fabric quickly, to hem trousers]}
  electric blanket: {aka: [heated blanket], uses: [warms up the bed, the bed is freezing]}
  charger: {uses: [to top up a battery, my phone is nearly dead]}
  heater: {uses: [warms up the room, it is chilly in here, i am cold]}
  fan: {uses: [makes a breeze, moves the air to cool you, it is hot and stuffy]}
  ceiling fan: {uses: [spins overhead to make a breeze, the room is hot and stuffy]}
  desk fan: {uses: [a small breeze while working, blows air at your face]}
  air conditioner: {aka: [aircon], uses: [cools the room down, blows cold air, it is too hot in here]}
  extractor: {uses: [clears cooking smells and steam, the kitchen is smoky]}
  tap: {uses: [to run water, to fill a glass or rinse hands]}
  chest freezer: {is: freezer, uses: [to keep frozen food in bulk, a big icy box with a lid]}
  wine cooler: {is: cold storage, aka: [wine fridge], uses: [keeps bottles chilled, to store champagne cold]}
  toaster oven: {is: oven, aka: [mini oven, countertop oven], uses: [to bake small portions, to melt cheese on bread]}
  multicooker: {is: [cooker, hot], aka: [instant pot], uses: [makes stews fast under pressure, one pot electric meals]}
  bread maker: {is: cooker, aka: [bread machine, breadmaker], uses: [kneads and bakes a loaf, a fresh loaf overnight]}
  deep fryer: {is: [cooker, hot], aka: [deep fat fryer], uses: [cooks in hot oil, to make chips and fritters]}
  food dehydrator: {is: cycle appliance, aka: [dehydrator], uses: [to dry fruit slices, to make jerky]}
  bottle steriliser: {is: cycle appliance, aka: [sterilizer, steriliser], uses: [kills germs on baby feeding things, steams teats and dummies clean]}
  bottle warmer: {is: small appliance, uses: [heats milk for a baby, the baby milk is too cold]}
  food processor: {is: [small appliance, noisy, sharp], uses: [chops and shreds vegetables quickly, to make pesto or hummus]}
  stand mixer: {is: [small appliance, noisy], aka: [food mixer, cake mixer], uses: [kneads dough, beats cake batter]}
  hand mixer: {is: [small appliance, noisy], aka: [electric whisk, electric beater], uses: [to whip cream quickly, beats egg whites]}
  hand blender: {is: blender, aka: [stick blender, immersion blender], uses: [to puree soup in the pot, to make baby food smooth]}
  juicer: {is: [small appliance, noisy], aka: [juice extractor], uses: [turns fruit into a drink, to press fresh oranges]}
  coffee grinder: {is: [small appliance, noisy], aka: [coffee mill], uses: [crushes roasted beans, to get fresh grounds]}
  wet grinder: {is: [small appliance, noisy], uses: [to make dosa and idli batter, crushes soaked rice and lentils]}
  milk frother: {is: small appliance, aka: [frother], uses: [makes foam for a cappuccino, to top a latte]}
  waffle maker: {is: [small appliance, hot], aka: [waffle iron], uses: [cooks batter in a grid pattern, for a crisp sweet breakfast]}
  sandwich maker: {is: [small appliance, hot], aka: [toastie maker, panini press], uses: [to make grilled cheese, presses and toasts filled bread]}
  electric grill: {is: [small appliance, hot], aka: [contact grill], uses: [to sear meat indoors, to cook burgers on the table]}
  ice cream maker: {is: small appliance, uses: [churns frozen desserts, to make sorbet at home]}
  ice maker: {is: small appliance, aka: [ice machine], uses: [makes frozen cubes for drinks, the drinks are too warm]}
  popcorn maker: {is: [small appliance, hot], aka: [popcorn machine], uses: [pops kernels with hot air, makes a movie snack]}
  soda maker: {is: small appliance, aka: [sodastream], uses: [makes water fizzy, adds bubbles to drinks]}
  water dispenser: {is: small appliance, aka: [water cooler], uses: [pours chilled drinking water, to fill a glass]}
  water purifier: {is: small appliance, uses: [makes tap water safe to drink, the water tastes bad]}
  vacuum sealer: {is: small appliance, uses: [packs food airtight, prevents freezer burn]}
  waste disposal: {is: [appliance, noisy], aka: [garbage disposal, garburator], can: switch, uses: [grinds scraps in the sink, the drain is full of peelings]}
  barbecue: {is: [appliance, hot], aka: [bbq, barbeque], can: [open, support], uses: [to grill meat outdoors, to cook over charcoal]}
  water heater: {is: [appliance, hot], aka: [boiler, geyser, immersion heater], can: switch, uses: [makes the taps run hot, the shower is cold]}
  thermostat: {is: appliance, can: switch, uses: [sets the room temperature, the house is too warm or too cold]}
  fan heater: {is: heater, uses: [blows warm air, to warm a cold room fast]}
  heating pad: {is: small appliance, aka: [heat pad], uses: [warms sore muscles, eases cramps and backache]}
  tower fan: {is: fan, aka: [pedestal fan, standing fan, floor fan], uses: [tall and makes a breeze, the room is hot and stuffy]}
  air cooler: {is: cooler, aka: [swamp cooler, desert cooler], uses: [blows air chilled by water, the heat is unbearable]}
  robot vacuum: {is: vacuum cleaner, aka: [roomba, robot hoover], uses: [cleans the floor by itself, drives around picking up dust]}
  handheld vacuum: {is: vacuum cleaner, aka: [dustbuster], uses: [sucks up small spills of crumbs, to clean the sofa or car]}
  steam cleaner: {is: [small appliance, hot], aka: [steam mop], uses: [sanitises floors with hot vapour, lifts grime from tiles]}
  garment steamer: {is: [small appliance, hot], aka: [clothes steamer], uses: [smooths hanging clothes, my dress is creased]}
  aroma diffuser: {is: small appliance, aka: [oil diffuser], uses: [makes the room smell nice, a mist of essential oils]}
  white noise machine: {is: small appliance, aka: [sound machine], uses: [masks sounds so you can sleep, a steady hush for the baby]}
  bug zapper: {is: small appliance, aka: [mosquito killer, insect zapper], uses: [kills flying insects, mosquitoes keep biting]}
  paper shredder: {is: [office machine, noisy], aka: [shredder], uses: [destroys private documents, cuts old statements into strips]}
  treadmill: {is: [appliance, noisy], aka: [running machine], can: [switch, plug], uses: [to run or walk indoors, to exercise on a rainy day]}
  stairlift: {is: appliance, aka: [stair lift], can: switch, uses: [carries a seated person upstairs, i cannot manage the steps]}
  pet fountain: {is: small appliance, aka: [cat fountain], uses: [running water for a cat to drink, keeps the animals hydrated]}
  pet feeder: {is: small appliance, aka: [automatic feeder], uses: [gives out kibble on a timer, feeds the cat while we are away]}
  smart plug: {is: electrical, aka: [smart socket], can: [switch, plug], uses: [turns power on and off remotely, puts a lamp on a schedule]}
  # Dishes and drinkware
  cup: {uses: [to drink tea from, holds a hot drink]}
  mug: {uses: [to drink coffee from, holds a hot drink and has a handle]}
  glass: {uses: [to drink water from, to pour a cold drink into]}
  wine glass: {aka: [wineglass, goblet], uses: [has a stem, to drink red or white from]}
  jug: {aka: [carafe], uses: [to pour water at the table, holds drinks for several people]}
  teapot: {uses: [to brew and pour tea, has a spout and steeps leaves]}
  coffee pot: {uses: [to pour a hot morning brew, holds several cups of filter brew]}
  thermos: {aka: [vacuum flask], uses: [keeps drinks hot for hours, to take soup on a trip]}
  plate: {aka: [dinner plate, side plate], uses: [to eat dinner off, to put a sandwich on]}
  saucer: {uses: [goes under a teacup, catches drips of tea]}
  tray: {aka: [serving tray], uses: [to carry several cups at once, for breakfast in bed]}
  cutting board: {aka: [breadboard], uses: [to chop vegetables on, protects the counter from the knife]}
  bowl: {aka: [soup bowl, cereal bowl, rice bowl, katori], uses: [to eat soup or cereal from, round and deep for food]}
  chopsticks: {uses: [to eat noodles or sushi with, a pair of thin sticks for eating]}
  lunch box: {aka: [lunchbox, bento box, tiffin, food container], uses: [to take a meal to school or work, to store leftovers in]}
  jar: {aka: [mason jar], uses: [to keep jam or pickles in, glass with a screw top]}
  travel mug: {is: mug, aka: [travel cup], uses: [to take coffee on the commute, keeps a hot drink from spilling]}
  espresso cup: {is: cup, aka: [demitasse], uses: [for a tiny strong coffee, holds a single shot]}
  sippy cup: {is: cup, aka: [toddler cup, trainer cup], uses: [for a small child to drink from, has a spout and does not spill]}
  baby bottle: {is: bottle, aka: [feeding bottle], uses: [to give milk to an infant, has a teat, the baby is hungry]}
  pint glass: {is: glass, aka: [beer glass], uses: [to drink lager from, holds a large ale]}
  shot glass: {is: glass, uses: [for a small measure of spirits, to drink tequila from]}
  champagne flute: {is: wine glass, aka: [champagne glass], uses: [to toast with bubbly, tall and slim with a stem]}
  decanter: {is: drinkware, uses: [lets red wine breathe, to serve whisky from]}
  milk jug: {is: jug, uses: [to add a splash to tea, a small pourer for cream]}
  filter jug: {is: jug, aka: [water filter], uses: [makes tap water taste better, removes limescale before drinking]}
  gravy boat: {is: jug, aka: [sauce boat], uses: [to pour over a roast dinner, serves hot meat juices]}
  cafetiere: {is: coffee pot, aka: [french press], uses: [to brew coffee with a plunger, steeps grounds in hot water]}
  moka pot: {is: [coffee pot, metal], uses: [to make espresso on the stove, an italian way to brew coffee]}
  cocktail shaker: {is: [drinkware, metal], uses: [to mix drinks with ice, to make a martini]}
  platter: {is: plate, aka: [serving plate, serving dish], uses: [to present food for a party, to carry the roast to the table]}
  thali: {is: [plate, metal], uses: [a round steel dish for an indian meal, holds several little bowls]}
  cake stand: {is: flatware, uses: [to show off baking, raises a dessert on the table]}
  mixing bowl: {is: bowl, uses: [to stir batter in, to make dough in]}
  salad bowl: {is: bowl, aka: [serving bowl], uses: [to toss leaves in, to share a side dish from]}
  fruit bowl: {is: bowl, uses: [holds apples and bananas, sits on the table full of oranges]}
  sugar bowl: {is: bowl, uses: [holds sweet lumps for tea, goes with the tea set]}
  ramekin: {is: bowl, uses: [to bake a souffle in, a tiny dish for dips]}
  egg cup: {is: dish, aka: [eggcup], can: [grab, contain], uses: [holds a soft boiled breakfast upright, goes with toast soldiers]}
  butter dish: {is: dish, can: [grab, contain], uses: [keeps the spread covered, holds the block for toast]}
  # Cookware and kitchen things
  pot: {aka: [stockpot], uses: [to boil pasta in, to make soup in]}
  pan: {aka: [frypan], uses: [to fry an egg in, to sear or stir fry food]}
  baking tray: {aka: [cookie sheet, sheet pan], uses: [to put biscuits in the oven on, to roast vegetables on]}
  colander: {uses: [to drain the pasta in, a bowl with holes for rinsing vegetables]}
  pot lid: {uses: [to cover a saucepan, keeps the steam in]}
  fork: {uses: [to spear food with, has prongs for eating]}
  knife: {uses: [to cut food with, to slice or chop, has a sharp blade]}
  spoon: {aka: [tablespoon, dessert spoon, soup spoon], uses: [to eat soup or cereal with, to stir a drink]}
  ladle: {uses: [to serve soup with, scoops stew from the pot]}
  whisk: {aka: [egg beater], uses: [to beat eggs, to whip cream by hand]}
  spatula: {aka: [fish slice], uses: [to flip pancakes, to lift an egg from the pan]}
  tongs: {uses: [to grip hot food, to turn sausages on the grill]}
  peeler: {uses: [takes the skin off potatoes, to pare carrots]}
  grater: {uses: [to shred cheese, to zest a lemon]}
  can opener: {aka: [tin opener], uses: [to get into a tin, cuts the lid off tinned food]}
  corkscrew: {aka: [wine opener], uses: [to open a bottle of wine, the cork is stuck]}
  knife block: {uses: [holds the kitchen blades, stores sharp things safely]}
  foil: {uses: [to cover leftovers, to wrap food for the oven]}
  oven glove: {aka: [pot holder, potholder], uses: [to take a hot dish out, protects hands from burns]}
  dutch oven: {is: pot, aka: [cocotte], uses: [for slow braising, heavy cast iron with a lid]}
  pressure cooker: {is: pot, uses: [cooks dal and beans fast, whistles on the stove]}
  kadai: {is: pan, aka: [karahi, kadhai], uses: [to cook curry in, deep and round for frying pakoras]}
  griddle: {is: pan, aka: [tawa, comal, grill pan], uses: [to cook flatbreads on, a flat hot surface for pancakes]}
  paella pan: {is: pan, aka: [paellera], uses: [to cook spanish rice in, wide and shallow with two handles]}
  roasting tin: {is: cookware, aka: [roasting pan], uses: [to cook a joint of meat in, holds the turkey in the oven]}
  cake tin: {is: cookware, aka: [cake pan, springform pan], uses: [to bake a sponge in, a round mould for batter]}
  loaf tin: {is: cookware, aka: [loaf pan, bread pan], uses: [to bake bread in, a long deep mould for dough]}
  muffin tin: {is: cookware, aka: [muffin pan, cupcake tray], uses: [to bake a dozen little cakes, for yorkshire puddings]}
  baking dish: {is: dish, aka: [casserole dish, oven dish, pie dish], can: [grab, contain], uses: [to make lasagne in, goes from oven to table]}
  clay pot: {is: dish, aka: [donabe, tagine, cazuela], can: [grab, contain], uses: [earthenware for slow stews, to simmer a meal gently]}
  steamer basket: {is: dish, aka: [bamboo steamer], can: [grab, contain], uses: [to cook dumplings over boiling water, cooks vegetables gently]}
  kitchen tool: {is: dish, aka: [kitchen utensil, cooking utensil]}
  sieve: {is: kitchen tool, aka: [strainer, sifter], uses: [to sift flour, to get lumps out of a sauce]}
  tea strainer: {is: [kitchen tool, metal], aka: [tea infuser], uses: [catches loose leaves, keeps bits out of the cup]}
  bread knife: {is: knife, aka: [serrated knife], uses: [to slice a loaf, has a toothed blade]}
  chef knife: {is: knife, aka: [kitchen knife, carving knife], uses: [to chop onions, to carve a roast]}
  paring knife: {is: knife, uses: [a small blade for fruit, to trim vegetables]}
  cleaver: {is: knife, uses: [to chop through bone, a heavy square blade]}
  wooden spoon: {is: kitchen tool, uses: [to stir a sauce on the stove, mixes without scratching the pan]}
  slotted spoon: {is: spoon, aka: [skimmer], uses: [lifts food out of boiling water, scoops and drains at once]}
  rice paddle: {is: kitchen tool, aka: [rice scoop], uses: [to serve steamed grains, fluffs sticky grains]}
  measuring spoon: {is: kitchen tool, uses: [for small exact amounts, to dose baking powder]}
  measuring jug: {is: kitchen tool, aka: [measuring cup], can: [grab, contain], uses: [to get the right amount of liquid, marked in millilitres]}
  kitchen scale: {is: object, aka: [food scale], uses: [to weigh ingredients, shows grams of flour]}
  rolling pin: {is: kitchen tool, aka: [belan], uses: [to flatten dough, to make pastry thin]}
  potato masher: {is: kitchen tool, aka: [masher], uses: [to crush boiled spuds, gets the lumps out of mash]}
  garlic press: {is: [kitchen tool, metal], aka: [garlic crusher], uses: [to mince cloves, squeezes a clove to paste]}
  mortar and pestle: {is: kitchen tool, aka: [pestle, molcajete], uses: [to grind spices by hand, to pound a paste]}
  bottle opener: {is: [kitchen tool, metal], uses: [to get the cap off a beer, pops a crown cap]}
  jar opener: {is: kitchen tool, uses: [grips a tight lid, the lid will not come off]}
  pizza cutter: {is: [kitchen tool, sharp, metal], aka: [pizza wheel], uses: [a rolling blade, to divide a margherita into slices]}
  mandoline: {is: [kitchen tool, sharp], aka: [vegetable slicer], uses: [cuts very thin even slices, to shave cucumber]}
  ice cream scoop: {is: kitchen tool, uses: [makes round balls of dessert, to serve gelato]}
  lemon squeezer: {is: kitchen tool, aka: [citrus press], uses: [to get the juice out of limes, keeps the pips out]}
  salad spinner: {is: kitchen tool, uses: [to dry washed lettuce, the leaves are wet]}
  funnel: {is: kitchen tool, uses: [to pour into a narrow bottle, to refill without spilling]}
  pastry brush: {is: kitchen tool, aka: [basting brush], uses: [to glaze with egg, to spread oil on food]}
  cookie cutter: {is: kitchen tool, aka: [biscuit cutter], uses: [stamps shapes out of dough, to make gingerbread men]}
  nutcracker: {is: [kitchen tool, metal], uses: [to break hard shells, to open walnuts]}
  skewer: {is: [kitchen tool, sharp], uses: [to thread kebabs on, to test whether a cake is done]}
  meat tenderiser: {is: kitchen tool, aka: [meat mallet], uses: [to pound steak flat, softens tough cuts]}
  tortilla press: {is: [kitchen tool, metal], uses: [flattens balls of masa, to shape rounds for tacos]}
  cooling rack: {is: [kitchen tool, metal], aka: [wire rack], can: [grab, support], uses: [to rest fresh baking on, lets air under hot biscuits]}
  ice cube tray: {is: kitchen tool, aka: [ice tray], can: [grab, contain], uses: [to freeze water in small blocks, a mould for the freezer]}
  knife sharpener: {is: object, aka: [whetstone], uses: [to hone a blade, the blade is blunt]}
  meat thermometer: {is: object, aka: [food thermometer], uses: [to check the roast is cooked, a probe for food temperature]}
  trivet: {is: object, uses: [to stand a hot pan on, protects the table from heat]}
  placemat: {is: object, aka: [place mat, table mat], uses: [goes under a dinner plate, to set the table]}
  tablecloth: {is: [object, fabric, washable], aka: [table cloth], uses: [covers the table for dinner, to dress up a meal]}
  tea cosy: {is: [object, fabric], aka: [tea cozy], uses: [keeps the pot warm, a knitted cover for a brew]}
  drinking straw: {is: object, uses: [to sip through, to drink without lifting the glass]}
  toothpick: {is: object, aka: [cocktail stick], uses: [to spear olives, food is stuck in my teeth]}
  baking paper: {is: paper goods, aka: [parchment paper, greaseproof paper, wax paper], uses: [to line a cake tin, stops biscuits sticking]}
  coffee filter: {is: paper goods, uses: [holds the grounds while brewing, a paper cone for a pour over]}
  freezer bag: {is: receptacle, aka: [ziplock bag, sandwich bag], uses: [seals food in plastic, to pack a snack]}
  bread bin: {is: receptacle, aka: [bread box, breadbox], can: [grab, contain, open], uses: [keeps a loaf fresh, where the rolls are stored]}
  cookie jar: {is: jar, aka: [biscuit barrel], uses: [holds sweet treats, keeps digestives crisp]}
  tea caddy: {is: receptacle, uses: [stores loose leaves, keeps earl grey fresh]}
  spice box: {is: receptacle, aka: [masala dabba], uses: [holds seasonings in little pots, keeps cumin and turmeric at hand]}
  cool box: {is: receptacle, aka: [ice chest, cool bag], uses: [keeps picnic food cold, to take chilled drinks to the beach]}
  pepper mill: {is: condiment shaker, aka: [pepper grinder], uses: [to season at the table, cracks peppercorns]}
  salt shaker: {is: condiment shaker, aka: [salt cellar], uses: [to season at the table, the food is bland]}
  # Store cupboard
  cereal: {aka: [cornflakes, muesli, granola], uses: [a quick breakfast with milk, crunchy flakes in a bowl]}
  rice: {aka: [basmati], uses: [grains to go with curry, a staple to boil or steam]}
  pasta: {aka: [penne, macaroni, fusilli], uses: [to boil and eat with sauce, an italian staple]}
  flour: {aka: [atta, maida], uses: [to bake bread or cakes with, white powder for dough]}
  oats: {uses: [a warm filling breakfast, to make flapjacks]}
  sugar: {aka: [caster sugar, brown sugar], uses: [to sweeten tea or coffee, my drink is too bitter]}
  honey: {uses: [sweet and sticky from bees, soothes a sore throat]}
  jam: {aka: [fruit preserve], uses: [a sweet fruity spread, to put on toast]}
  peanut butter: {uses: [a nutty spread for toast, goes with jelly in a sandwich]}
  tea bag: {aka: [teabag], uses: [to steep in hot water, to make a cuppa]}
  coffee beans: {uses: [to grind for espresso, roasted and full of caffeine]}
  pet food: {aka: [kibble], uses: [to feed the cat or dog, the dog is hungry]}
  baby food: {is: food, aka: [baby puree], uses: [smooth mush for weaning, to spoon feed an infant]}
  baby formula: {is: food, aka: [infant formula, formula milk], uses: [powder for an infant bottle, the baby needs a feed]}
  lentil: {is: food, aka: [split pea, toor dal], uses: [pulses to simmer into soup, dried plant protein]}
  chickpea: {is: food, aka: [garbanzo, chana], uses: [to make hummus from, round beige pulses]}
  bean: {is: food, aka: [kidney bean, black bean, pinto bean, rajma], uses: [pulses for chilli, plant protein full of fibre]}
  baked beans: {is: food, uses: [to heat and put on toast, tinned in tomato sauce]}
  couscous: {is: food, uses: [tiny grains to soak, a side for a moroccan stew]}
  quinoa: {is: food, uses: [a high protein grain, a healthy base for salads]}
  semolina: {is: food, aka: [sooji, rava], uses: [coarse wheat for puddings, to make upma]}
  cornmeal: {is: food, aka: [polenta, masa, grits], uses: [ground maize, to make tamales or arepas]}
  cornflour: {is: food, aka: [cornstarch], uses: [to thicken a sauce, the gravy is too runny]}
  breadcrumbs: {is: food, aka: [panko], uses: [a crispy coating for frying, to bind meatballs]}
  yeast: {is: food, uses: [makes dough rise, to leaven bread]}
  baking powder: {is: food, uses: [makes cakes rise, a raising agent for scones]}
  baking soda: {is: food, aka: [bicarbonate of soda, bicarb], uses: [fizzes with vinegar, a raising agent, absorbs fridge odours]}
  icing: {is: food, aka: [frosting], uses: [to top a cake, a sweet coating for cupcakes]}
  sweetener: {is: food, aka: [stevia], uses: [for tea without sugar, sugary taste with no calories]}
  jaggery: {is: food, aka: [panela, piloncillo], uses: [a block of raw cane sugar, to sweeten indian desserts]}
  chocolate spread: {is: food, aka: [nutella, hazelnut spread], uses: [sweet and cocoa rich on toast, to fill crepes]}
  condensed milk: {is: food, aka: [dulce de leche], uses: [thick and sweet in a tin, to make fudge or flan]}
  coconut milk: {is: food, uses: [makes curry creamy, for thai soups]}
  tomato paste: {is: food, aka: [tomato puree, passata], uses: [a red base for pasta sauce, adds richness to stews]}
  stock cube: {is: food, aka: [bouillon, dashi], uses: [to make broth, a savoury base for soup]}
  instant noodles: {is: food, aka: [cup noodles, pot noodle, instant ramen], uses: [a cheap meal with boiling water, a quick student dinner]}
  seaweed: {is: food, aka: [nori, kombu], uses: [to roll sushi in, thin salty green sheets]}
  protein powder: {is: food, aka: [whey], uses: [to mix a shake after the gym, to build muscle]}
  # Seasonings and sauces
  salt: {uses: [to season food, the soup tastes bland]}
  pepper: {aka: [black pepper, peppercorn], uses: [to grind over food, a seasoning that makes you sneeze]}
  ketchup: {aka: [catsup], uses: [red sauce for chips, to put on a burger]}
  mustard: {uses: [sharp yellow spread, to put on a hot dog]}
  sauce: {uses: [to pour over food, the meal is too dry]}
  oil: {aka: [cooking oil, vegetable oil], uses: [to fry with, stops food sticking to the pan]}
  vinegar: {aka: [balsamic], uses: [sour liquid for dressings, to sprinkle on chips]}
  syrup: {aka: [maple syrup, golden syrup, treacle, molasses], uses: [to pour over pancakes, sweet and runny]}
  spice: {aka: [seasoning], uses: [adds flavour to cooking, the dish is bland]}
  mayonnaise: {aka: [mayo, aioli], uses: [a creamy white sandwich spread, to mix with tuna]}
  olive oil: {is: oil, uses: [to drizzle on salad, for mediterranean cooking]}
  sesame oil: {is: oil, uses: [a nutty finish for noodles, to flavour a stir fry]}
  ghee: {is: condiment, aka: [clarified butter], uses: [rich fat for indian cooking, to brush on roti]}
  soy sauce: {is: sauce, aka: [soya sauce, shoyu, tamari], uses: [salty and dark for sushi, to season a stir fry]}
  fish sauce: {is: sauce, uses: [pungent and salty, to season thai food]}
  oyster sauce: {is: sauce, uses: [thick and savoury for stir fries, to glaze chinese greens]}
  hot sauce: {is: sauce, aka: [chilli sauce, sriracha, tabasco], uses: [makes food spicy, adds a fiery kick]}
  barbecue sauce: {is: sauce, aka: [bbq sauce], uses: [smoky and sweet, to glaze ribs]}
  pasta sauce: {is: sauce, aka: [marinara], uses: [to stir into spaghetti, a jar for a quick italian dinner]}
  pesto: {is: [sauce, perishable], uses: [green basil paste, to stir into pasta]}
  gravy: {is: sauce, uses: [to pour over a roast, brown and savoury on mash]}
  salad dressing: {is: sauce, aka: [vinaigrette], uses: [to pour over lettuce, the leaves taste plain]}
  salsa: {is: [sauce, perishable], aka: [pico de gallo], uses: [a spicy tomato dip, to top tacos]}
  chutney: {is: condiment, uses: [a tangy fruit relish, goes with samosas or cheese]}
  pickle: {is: condiment, aka: [gherkin, achar], uses: [sour and crunchy from a jar, preserved in brine]}
  miso: {is: [condiment, perishable], uses: [fermented soybean paste, for japanese soup]}
  gochujang: {is: condiment, uses: [korean red chilli paste, to spice up bibimbap]}
  wasabi: {is: condiment, uses: [hot green paste, goes with sushi]}
  tahini: {is: condiment, uses: [sesame paste, to drizzle on falafel]}
  marmite: {is: condiment, aka: [vegemite, yeast extract], uses: [a dark salty spread, savoury on toast]}
  cinnamon: {is: spice, uses: [warm sweet flavour for baking, to sprinkle on porridge]}
  turmeric: {is: spice, aka: [haldi], uses: [makes curry yellow, an earthy golden powder]}
  cumin: {is: spice, aka: [jeera], uses: [earthy seeds for curry, to season tacos]}
  paprika: {is: spice, uses: [smoky red powder, to season goulash]}
  chilli powder: {is: spice, aka: [chili powder, cayenne, chilli flakes], uses: [adds heat to cooking, the curry is too mild]}
  curry powder: {is: spice, aka: [garam masala, masala], uses: [a fragrant blend for indian dishes, to season dal]}
  cardamom: {is: spice, aka: [elaichi], uses: [fragrant green pods, to flavour chai]}
  nutmeg: {is: spice, uses: [to grate over custard, a warm festive flavour]}
  saffron: {is: spice, uses: [costly red threads, turns paella golden]}
  vanilla extract: {is: condiment, aka: [vanilla essence], uses: [to flavour cakes, a few sweet scented drops]}
  herb: {is: condiment, aka: [oregano, thyme, rosemary, bay leaf], uses: [fragrant leaves for cooking, to flavour a stew]}
  basil: {is: herb, uses: [fragrant leaves for pesto, goes with tomato and mozzarella]}
  coriander: {is: [herb, perishable], aka: [cilantro, dhania], uses: [green garnish for curry, fresh leaves for salsa]}
  parsley: {is: [herb, perishable], uses: [a green garnish, to chop for tabbouleh]}
  # Snacks and baking
  chips: {aka: [potato chips], uses: [a salty crunchy snack, to munch from a packet]}
  cracker: {aka: [saltine, crispbread], uses: [dry and crisp to eat with cheese, plain food for an upset stomach]}
  cookie: {aka: [shortbread], uses: [something sweet, to dunk in tea]}
  nut: {aka: [cashew, pistachio, hazelnut, pecan], uses: [a crunchy protein snack, comes in a shell]}
  popcorn: {uses: [a snack for a movie, puffed kernels]}
  pretzel: {uses: [a salty twisted snack, to nibble with beer]}
  candy: {aka: [toffee, gummy bear, jelly bean], uses: [something sugary, a treat for children]}
  chocolate: {uses: [something sweet, a cocoa treat that melts]}
  granola bar: {aka: [cereal bar, energy bar, protein bar, flapjack], uses: [a snack on the go, quick energy after exercise]}
  sandwich: {aka: [sarnie, toastie, panini], uses: [a quick lunch, a filling between slices of bread]}
  bread: {aka: [sourdough, ciabatta], uses: [to make a sandwich with, to slice and butter]}
  bun: {uses: [to put a burger in, small soft and round from the bakery]}
  bagel: {uses: [a chewy ring for breakfast, goes with cream cheese]}
  croissant: {uses: [a flaky french breakfast, buttery and crescent shaped]}
  donut: {uses: [a sweet fried ring, a glazed treat with coffee]}
  muffin: {uses: [a sweet breakfast in a paper case, baked with blueberries]}
  cake: {aka: [gateau], uses: [something sweet for a birthday, a dessert to slice and share]}
  cupcake: {aka: [fairy cake], uses: [a small iced treat, something sweet for a party]}
  pie: {uses: [a filling baked in a crust, a slice of dessert]}
  pancake: {aka: [crepe], uses: [a flat breakfast with syrup, flipped in a frying pan]}
  waffle: {uses: [a crisp breakfast with a grid pattern, to eat with syrup]}
  scone: {uses: [to eat with jam and cream, for afternoon tea]}
  brownie: {uses: [a fudgy chocolate square, something sweet]}
  crumpet: {is: baked food, uses: [to toast, a teatime snack]}
  tortilla: {is: baked food, uses: [to wrap a burrito in, a thin round for tacos]}
  flatbread: {is: baked food, aka: [pita, pitta], uses: [to scoop up hummus, to stuff with falafel]}
  chapati: {is: flatbread, aka: [roti, paratha], uses: [to eat with dal, a thin wheat round from the tawa]}
  naan: {is: flatbread, uses: [to mop up curry, soft and puffy from a tandoor]}
  breadstick: {is: baked food, aka: [grissini], uses: [long thin and crunchy, to nibble with dips]}
  baklava: {is: baked food, uses: [flaky layers with nuts and honey, a sticky turkish dessert]}
  churro: {is: baked food, uses: [a fried stick with cinnamon sugar, to dip in chocolate]}
  mooncake: {is: baked food, uses: [a mid autumn festival treat, filled with lotus paste]}
  cheesecake: {is: [cake, perishable], uses: [a creamy chilled dessert, something sweet on a biscuit base]}
  tortilla chip: {is: chips, aka: [nachos, corn chip], uses: [to dip in salsa, crunchy maize triangles]}
  rice cake: {is: snack, aka: [rice cracker, senbei], uses: [a light low calorie snack, puffed and crisp]}
  poppadom: {is: snack, aka: [papad, papadum], uses: [a thin crisp starter before curry, to eat with chutney]}
  bombay mix: {is: snack, aka: [namkeen, bhujia], uses: [a spicy crunchy nibble, savoury with chai]}
  dried fruit: {is: snack, aka: [raisin, sultana, medjool date], uses: [chewy and naturally sweet, to add to porridge or baking]}
  trail mix: {is: snack, uses: [nuts and raisins for a hike, energy by the handful]}
  jerky: {is: snack, aka: [biltong, beef jerky], uses: [chewy dried meat, a salty protein snack]}
  olive: {is: snack, uses: [small salty and green or black, to nibble with drinks]}
  marshmallow: {is: candy, uses: [soft and sweet to toast on a fire, to top hot cocoa]}
  chewing gum: {is: candy, aka: [bubble gum], uses: [to freshen breath, minty and not for swallowing]}
  mochi: {is: snack, uses: [a chewy japanese dessert, filled with red bean paste]}
  mithai: {is: snack, aka: [ladoo, laddu, barfi, jalebi], uses: [indian sweets, a sugary treat for diwali]}
  # Fruit and vegetables
  apple: {uses: [a crisp healthy snack, red or green from an orchard]}
  banana: {uses: [long and yellow to peel, quick energy and potassium]}
  orange: {aka: [satsuma, mandarin], uses: [juicy citrus in segments, full of vitamin c]}
  pear: {uses: [a juicy healthy snack, green and narrow at the top]}
  peach: {aka: [nectarine], uses: [soft and juicy with fuzzy skin, a sweet summer stone fruit]}
  plum: {uses: [a small purple stone fruit, a juicy healthy snack]}
  grape: {uses: [small and sweet in a bunch, what wine is made from]}
  lemon: {uses: [sour and yellow, to squeeze over fish or into tea]}
  lime: {uses: [sour and green, to squeeze into cocktails or over tacos]}
  berry: {aka: [raspberry, cranberry], uses: [small sweet and juicy, to top yogurt]}
  melon: {aka: [cantaloupe, honeydew], uses: [big and juicy to slice, refreshing on a hot day]}
  mango: {uses: [sweet tropical and golden, to blend into a lassi]}
  kiwi: {uses: [fuzzy outside and green inside, a tangy healthy snack]}
  pineapple: {uses: [spiky and tropical, sweet tangy yellow chunks]}
  cherry: {uses: [small and red with a stone, to top a sundae]}
  avocado: {uses: [to make guacamole, creamy and green on toast]}
  grapefruit: {is: fruit, aka: [pomelo], uses: [big bitter citrus, to halve for breakfast]}
  apricot: {is: fruit, uses: [a small golden stone fruit, soft and tangy]}
  fig: {is: fruit, uses: [soft and sweet with tiny seeds, goes with cheese]}
  pomegranate: {is: fruit, uses: [full of ruby seeds, to scatter over salad]}
  papaya: {is: fruit, aka: [pawpaw], uses: [soft tropical flesh with black seeds, good for digestion]}
  guava: {is: fruit, uses: [fragrant and tropical, green outside and pink inside]}
  lychee: {is: fruit, aka: [litchi], uses: [sweet white flesh in a rough shell, a small fragrant asian treat]}
  persimmon: {is: fruit, aka: [sharon fruit], uses: [sweet and glossy in autumn, a honeyed healthy snack]}
  coconut: {is: fruit, uses: [a hard hairy shell with white flesh, to grate into curry]}
  carrot: {uses: [a crunchy orange root, to feed a rabbit]}
  tomato: {uses: [red and juicy for salad, to cook into pasta sauce]}
  potato: {aka: [spud], uses: [to mash or bake, to make chips from]}
  onion: {aka: [shallot], uses: [makes you cry when chopped, to fry as the base of a dish]}
  garlic: {uses: [pungent cloves, to crush into a sauce]}
  lettuce: {aka: [romaine, salad leaves], uses: [crisp leaves for a salad, green for a sandwich]}
  cucumber: {uses: [long green and watery, to slice into a salad]}
  bell pepper: {aka: [capsicum, sweet pepper], uses: [crunchy and red or green, to stuff or stir fry]}
  broccoli: {uses: [green florets to steam, looks like little trees]}
  corn: {aka: [sweetcorn, maize], uses: [yellow kernels on a cob, to grill and butter]}
  mushroom: {aka: [shiitake], uses: [an edible fungus, earthy to fry with garlic]}
  cabbage: {uses: [to shred for coleslaw, a round head of leaves]}
  spinach: {aka: [palak], uses: [leafy greens rich in iron, to wilt into a curry]}
  pumpkin: {aka: [butternut squash], uses: [to carve at halloween, big and orange for soup]}
  sweet potato: {is: vegetable, aka: [yam], uses: [an orange root to bake, for healthier fries]}
  aubergine: {is: vegetable, aka: [eggplant, brinjal], uses: [glossy and purple, to make moussaka]}
  courgette: {is: vegetable, aka: [zucchini], uses: [a long green summer squash, for ratatouille]}
  cauliflower: {is: vegetable, aka: [gobi], uses: [white florets, to bake with cheese]}
  pea: {is: vegetable, aka: [garden pea], uses: [small round and green, comes in a pod]}
  green bean: {is: vegetable, aka: [string bean, runner bean], uses: [long thin pods to steam, a side for a roast]}
  celery: {is: vegetable, uses: [crunchy pale stalks, to flavour stock]}
  leek: {is: vegetable, uses: [long and mild for soup, like a giant scallion]}
  spring onion: {is: vegetable, aka: [scallion, green onion], uses: [to slice over noodles, a mild sharp garnish]}
  ginger: {is: vegetable, uses: [a knobbly spicy root, eases nausea in tea]}
  chilli: {is: vegetable, aka: [chili pepper, jalapeno, chilli pepper], uses: [small and fiery, makes a dish spicy]}
  beetroot: {is: vegetable, aka: [beet], uses: [a purple root that stains, to make borscht]}
  radish: {is: vegetable, aka: [daikon, mooli], uses: [a crisp peppery root, to slice or pickle]}
  turnip: {is: vegetable, aka: [swede, rutabaga]}
  parsnip: {is: vegetable, uses: [a pale sweet root, to roast with honey]}
  kale: {is: vegetable, uses: [tough curly greens, for a healthy smoothie]}
  pak choi: {is: vegetable, aka: [bok choy], uses: [chinese greens, to stir fry with garlic]}
  brussels sprout: {is: vegetable, uses: [like a tiny cabbage, a christmas dinner side]}
  asparagus: {is: vegetable, uses: [green spring spears, to steam and butter]}
  okra: {is: vegetable, aka: [bhindi], uses: [sticky green pods, to thicken gumbo]}
  plantain: {is: vegetable, uses: [a starchy cooking banana, to fry for tostones]}
  cassava: {is: vegetable, aka: [yuca, manioc], uses: [a starchy tropical root, to boil or fry like potato]}
  # Chilled, cooked and frozen food
  milk: {uses: [to pour on cereal, to add to tea or coffee, a white dairy drink]}
  cheese: {aka: [cheddar, mozzarella, parmesan, feta, brie], uses: [to grate over pasta, dairy to eat with crackers]}
  butter: {uses: [to spread on toast, dairy fat for baking]}
  yogurt: {aka: [dahi], uses: [a creamy cultured snack in a pot, to eat with fruit for breakfast]}
  cream: {aka: [double cream, heavy cream], uses: [to pour over dessert, makes a sauce rich]}
  egg: {uses: [to boil or scramble, laid by hens]}
  tofu: {aka: [bean curd], uses: [soft soy protein, a vegan swap for meat]}
  salad: {uses: [a light healthy meal, cold leaves with dressing]}
  pudding: {uses: [a soft sweet dessert, a treat to eat with a spoon]}
  sushi: {aka: [sashimi], uses: [raw fish on rice, japanese rolls]}
  margarine: {is: perishable, uses: [a vegetable spread for toast, to use instead of butter]}
  cream cheese: {is: cheese, uses: [to spread on a bagel, soft white and tangy]}
  paneer: {is: cheese, uses: [firm white cubes for curry, vegetarian protein for indian dishes]}
  sour cream: {is: cream, aka: [creme fraiche], uses: [a tangy topping for tacos, to dollop on a baked potato]}
  hummus: {is: perishable, aka: [houmous], uses: [a chickpea dip, to eat with pita]}
  guacamole: {is: perishable, uses: [an avocado dip, to eat with nachos]}
  kimchi: {is: perishable, uses: [spicy fermented cabbage, a korean side dish]}
  coleslaw: {is: salad, aka: [slaw], uses: [shredded cabbage in mayonnaise, a barbecue side]}
  jello: {is: pudding, aka: [gelatin dessert], uses: [a wobbly fruity dessert, a treat at a childs party]}
  chicken: {uses: [poultry to roast, lean white meat]}
  beef: {uses: [red meat to grill, comes from a cow]}
  pork: {uses: [meat from a pig, chops to fry or roast]}
  ham: {aka: [prosciutto], uses: [cold slices for a sandwich, cured pink meat]}
  bacon: {uses: [crispy rashers for breakfast, salty strips to fry]}
  sausage: {aka: [bratwurst, chipolata], uses: [bangers to go with mash, links to grill]}
  mince: {aka: [ground beef, ground meat], uses: [to make bolognese, to shape into burgers]}
  cutlet: {aka: [schnitzel], uses: [a thin breaded piece of meat, to shallow fry]}
  turkey: {uses: [a big bird for christmas or thanksgiving, lean slices for a sandwich]}
  fish: {aka: [haddock, mackerel, trout], uses: [a fillet from the sea, rich in omega oils]}
  shrimp: {uses: [small pink shellfish, seafood for a stir fry]}
  lamb: {is: meat, aka: [mutton], uses: [comes from a sheep, to roast with rosemary]}
  salami: {is: meat, aka: [pepperoni, chorizo], uses: [spicy cured slices, to top a pizza]}
  meatball: {is: meat, aka: [kofta], uses: [round bites to go with spaghetti, to simmer in tomato sauce]}
  shellfish: {is: meat, aka: [mussel, scallop, crab], uses: [seafood to crack open, to add to paella]}
  soup: {uses: [something warm to eat with a spoon, comforting when you have a cold]}
  leftovers: {uses: [the rest of last nights dinner, a meal to reheat]}
  pizza: {uses: [cheesy slices to share, a round italian dinner]}
  curry: {uses: [a spicy dish with rice, a saucy indian dinner]}
  lasagne: {uses: [baked layers of pasta, a hearty italian dinner]}
  casserole: {uses: [a slow baked one pot meal, a hearty winter dinner]}
  noodles: {aka: [ramen, udon, soba, chow mein], uses: [long strands to slurp, to eat with chopsticks]}
  dumpling: {aka: [gyoza, wonton, dim sum, pierogi, perogy], uses: [little filled parcels, steamed bites to dip in soy]}
  burger: {aka: [cheeseburger], uses: [a patty in a bun, fast food with fries]}
  hot dog: {uses: [a frankfurter in a bun, a ballpark snack with mustard]}
  cooked food: {includes: [risotto, paella, kedgeree, bolognese, pasta bake, potato bake, baked ziti,
    pad thai, chili con carne, pot roast, brisket, haggis, nugget, fish finger, tater tot]}
  takeaway: {uses: [a meal delivered from a restaurant, dinner without cooking]}
  dal: {is: cooked food, aka: [dhal, daal], uses: [spiced lentil stew, to eat with rice or roti]}
  biryani: {is: cooked food, aka: [pilau, pulao], uses: [fragrant spiced rice with meat, a festive indian meal]}
  dosa: {is: cooked food, uses: [a thin crisp south indian crepe, breakfast with sambar]}
  idli: {is: cooked food, uses: [soft steamed rice rounds, a light south indian breakfast]}
  samosa: {is: cooked food, uses: [a fried triangle of spiced potato, a savoury snack with chai]}
  fried rice: {is: cooked food, uses: [grains tossed in a wok with egg, a quick chinese meal]}
  congee: {is: cooked food, aka: [rice porridge], uses: [a soft plain asian breakfast, gentle food when ill]}
  spring roll: {is: cooked food, aka: [egg roll], uses: [a crisp fried starter, to dip in sweet chilli]}
  taco: {is: cooked food, uses: [a folded tortilla with filling, mexican street food]}
  burrito: {is: cooked food, uses: [rice and beans rolled in a tortilla, a filling mexican lunch]}
  tamale: {is: cooked food, uses: [masa steamed in a corn husk, a mexican holiday dish]}
  empanada: {is: cooked food, aka: [pasty], uses: [a savoury filled turnover, a meat pastry to eat by hand]}
  paella: {is: cooked food, uses: [spanish saffron rice, a seafood dish to share]}
  falafel: {is: cooked food, uses: [fried chickpea balls, a vegan filling for pita]}
  kebab: {is: cooked food, aka: [shawarma, souvlaki], uses: [grilled meat on a stick, a late night takeaway]}
  omelette: {is: cooked food, aka: [omelet, frittata], uses: [beaten eggs cooked in a pan, a quick hot breakfast]}
  quiche: {is: cooked food, uses: [a savoury egg tart, a slice for a picnic lunch]}
  french fries: {is: cooked food, aka: [fries], uses: [hot salty potato sticks, a side for a burger]}
  ready meal: {is: cooked food, aka: [tv dinner, microwave meal], uses: [a packaged dinner to heat up, i do not feel like cooking]}
  ice cream: {aka: [gelato, kulfi], uses: [a cold sweet dessert, to scoop into a cone]}
  ice: {uses: [to chill a drink, my drink is warm]}
  popsicle: {uses: [a frozen treat on a stick, to cool children down in summer]}
  sorbet: {is: frozen food, uses: [an icy fruit dessert, cold and sweet without dairy]}
  fish finger: {is: frozen food, aka: [fish stick], uses: [breaded cod for children, a quick tea from the freezer]}
  chicken nugget: {is: frozen food, uses: [breaded bites for children, a quick dinner to dip in ketchup]}
  frozen peas: {is: frozen food, uses: [a quick green side from the freezer, to hold on a bruise]}
  # Drinks
  water: {aka: [mineral water], uses: [to quench thirst, to swallow pills with, i am thirsty]}
  juice: {aka: [apple juice, fruit juice], uses: [a fruity breakfast drink, cold and full of vitamins]}
  milkshake: {uses: [a thick cold sweet drink, blended and sipped through a straw]}
  soda: {aka: [fizzy drink], uses: [sweet cold and bubbly, a sugary drink in a can]}
  tea: {aka: [cuppa], uses: [a hot soothing drink, brewed from leaves]}
  coffee: {aka: [espresso, latte, cappuccino], uses: [a hot drink to wake you up, a dose of caffeine, i am sleepy this morning]}
  wine: {aka: [merlot, chardonnay], uses: [red or white to drink with dinner, alcohol made from grapes]}
  beer: {aka: [lager, ale], uses: [a cold pint, alcohol brewed with hops]}
  whisky: {aka: [bourbon, scotch], uses: [a strong amber spirit, a nightcap on the rocks]}
  vodka: {uses: [a strong clear spirit, to mix into cocktails]}
  seltzer: {is: soda, aka: [sparkling water, soda water, fizzy water, club soda], uses: [a cold fizzy drink without alcohol, bubbles with no sugar]}
  tonic water: {is: soda, uses: [a bitter fizzy mixer, goes with gin]}
  ginger ale: {is: soda, aka: [ginger beer], uses: [a spicy fizzy drink, settles an upset stomach]}
  energy drink: {is: drink, aka: [red bull], uses: [a can of caffeine, to stay awake studying]}
  sports drink: {is: drink, aka: [gatorade, electrolyte drink], uses: [to rehydrate after exercise, replaces salts lost in sweat]}
  fruit cordial: {is: drink, aka: [orange squash], uses: [to dilute with water, a sweet drink for children]}
  coconut water: {is: drink, uses: [a refreshing tropical drink, natural rehydration]}
  plant milk: {is: [drink, perishable], aka: [oat milk, soy milk, almond milk], uses: [a dairy free splash for coffee, vegan to pour on cereal]}
  lassi: {is: [drink, perishable], aka: [ayran], uses: [a cool yogurt drink, soothes the mouth after spicy food]}
  kombucha: {is: [drink, perishable], uses: [a tangy fermented drink, fizzy and good for the gut]}
  hot chocolate: {is: drink, aka: [drinking chocolate], uses: [a warm sweet drink, comforting at bedtime]}
  green tea: {is: tea, aka: [matcha, sencha], uses: [a light grassy hot drink, a japanese brew]}
  herbal tea: {is: tea, aka: [chamomile, peppermint tea], uses: [a hot drink without caffeine, calming before bed]}
  chai: {is: tea, uses: [a spiced milky hot drink, an indian morning brew]}
  iced tea: {is: tea, aka: [ice tea], uses: [a cold sweet brew with lemon, refreshing on a hot day]}
  yerba mate: {is: drink, uses: [a bitter south american brew, sipped from a gourd]}
  decaf: {is: coffee, uses: [a roasted hot drink without caffeine, an evening cup that lets you sleep]}
  champagne: {is: wine, aka: [prosecco, sparkling wine, cava], uses: [bubbly for a celebration, to raise a toast with]}
  sherry: {is: wine, uses: [a sweet fortified aperitif, to soak a trifle]}
  cider: {is: alcohol, uses: [an alcoholic apple drink, a fruity pint]}
  gin: {is: alcohol, uses: [a juniper spirit, to mix with tonic]}
  rum: {is: alcohol, uses: [a sugar cane spirit, to make a mojito]}
  tequila: {is: alcohol, aka: [mezcal], uses: [a mexican agave spirit, to make a margarita]}
  brandy: {is: alcohol, aka: [cognac], uses: [a warming spirit after dinner, to flame a christmas pudding]}
  rice wine: {is: alcohol, aka: [soju, shaoxing wine], uses: [an east asian tipple in small cups, to splash into a stir fry]}
  liqueur: {is: alcohol, aka: [amaretto, limoncello], uses: [a sweet strong drink after dinner, to flavour cocktails]}
