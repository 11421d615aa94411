# Model-written: more kinds of portable thing, and what they are for. See docs/household.md.
format: taskground-household
version: 1
kinds:
  # Clothes and footwear
  shirt: {aka: [tee shirt, polo shirt], uses: [to wear on my upper body, to button up for the office]}
  trousers: {aka: [slacks, chinos], uses: [to wear on my legs, to cover my legs]}
  sock: {uses: [to wear inside my shoes, my feet are cold]}
  dress: {aka: [frock, gown], uses: [a one piece outfit for a party, for her to wear to a wedding]}
  skirt: {aka: [kilt], uses: [to wear from the waist down, to wear with a blouse]}
  shorts: {uses: [to wear on my legs in hot weather, to keep my legs cool in summer]}
  underwear: {aka: [underpants, knickers, panties, boxers, undies], uses: [to wear under my clothes, to put on first when dressing]}
  pyjamas: {aka: [pjs, nightie, nightgown, nightdress], uses: [to wear in bed, to sleep in]}
  hat: {aka: [baseball cap, beanie, beret], uses: [to wear on my head, my head is cold, to keep the sun off my head]}
  glove: {aka: [mitten], uses: [to wear on my hands, my hands are cold]}
  tie: {aka: [necktie], uses: [to knot round my collar, to wear with a suit]}
  sweater: {aka: [pullover, sweatshirt, fleece], uses: [something warm to put on, i feel chilly]}
  coat: {aka: [parka, overcoat, anorak], uses: [to wear when going outside, it is cold outside]}
  scarf: {uses: [to wrap round my neck, my neck is cold]}
  robe: {aka: [bathrobe, housecoat], uses: [to put on after a bath, to wear over my pyjamas]}
  bra: {is: underwear, aka: [brassiere], uses: [to support the bust, to wear under a blouse]}
  vest: {is: clothes, aka: [undershirt, tank top, camisole], uses: [a sleeveless layer, to wear under a shirt]}
  tights: {is: clothes, aka: [pantyhose, stocking], uses: [to wear under a skirt, a sheer cover for the legs]}
  leggings: {is: trousers, aka: [yoga pants], uses: [stretchy legwear for exercise, to wear to yoga]}
  tracksuit: {is: clothes, aka: [sweatpants, jogging bottoms, gym clothes], uses: [to wear to the gym, to wear for a jog]}
  business suit: {is: clothes, aka: [tuxedo, blazer], uses: [to dress formally, to wear to an interview]}
  uniform: {is: clothes, uses: [to wear to school, what i have to wear on duty]}
  swimsuit: {is: clothes, aka: [swimming costume, bathing suit, swimming trunks, bikini], uses: [to wear in the pool, to go swimming in]}
  thermals: {is: warm clothes, aka: [long johns], uses: [a warm base layer, to wear underneath in freezing weather]}
  earmuffs: {is: warm clothes, uses: [to keep my ears warm, my ears are freezing]}
  headscarf: {is: clothes, aka: [hijab, turban, bandana], uses: [to cover my hair, to wrap round my head]}
  overalls: {is: clothes, aka: [coveralls, dungarees, boiler suit], uses: [to wear for dirty jobs, to wear while decorating]}
  costume: {is: clothes, aka: [fancy dress], uses: [to dress up as a character, to wear for halloween]}
  belt: {is: personal item, uses: [to hold my trousers up, my trousers keep falling down]}
  handkerchief: {is: cloth, aka: [hanky], uses: [a cloth to blow my nose on, to dab my eyes]}
  shoe: {uses: [to wear on my feet outside, to put on my feet for a walk]}
  boot: {uses: [to wear on my feet in snow, sturdy footwear for hiking]}
  slipper: {uses: [to wear on my feet indoors, my feet are cold on this floor]}
  sandal: {aka: [flip flop], uses: [to wear on my feet in summer, footwear for the beach]}
  wellington: {is: boot, aka: [welly, wellies, rain boot], uses: [to keep my feet dry, to walk through puddles and mud]}
  high heels: {is: shoe, aka: [stiletto], uses: [dressy footwear for a night out, footwear to make me taller]}
  shoelace: {is: object, aka: [bootlace], uses: [to tie my shoes, to thread through my trainers]}
  shoehorn: {is: personal item, aka: [shoe horn], uses: [to ease my heel into a shoe, i cannot get my shoes on]}
  insole: {is: object, uses: [to cushion the inside of a shoe, to support my arches]}
  hanger: {uses: [to hang a shirt on, to hang clothes in the wardrobe]}

  # Bedding and linen
  blanket: {uses: [to cover myself and keep warm, i am cold, to put over my knees]}
  pillow: {uses: [to rest my head on, to prop up my back, my neck needs support]}
  sheet: {aka: [bed linen], uses: [to cover the mattress, to make the bed with]}
  pillowcase: {is: [bedding, washable], aka: [pillow case, pillowslip], uses: [to cover a pillow, a fresh cover for where my head lies]}
  bedspread: {is: bedding, aka: [coverlet], uses: [to lay over a made bed, a decorative bed cover]}
  mattress protector: {is: [bedding, washable], aka: [mattress pad], uses: [to keep the bed dry, to guard against bed wetting]}
  sleep mask: {uses: [to block out light at night, it is too bright to sleep, to block out snoring]}
  hot water bottle: {uses: [to warm up the bed, something warm to hold on my tummy, i have cramps]}
  towel: {uses: [to dry myself, my hair is wet, to dry my hands]}
  face cloth: {is: cloth, aka: [flannel, facecloth], uses: [to wash my face with, to lay damp on a forehead]}
  mat: {uses: [to wipe my feet on, to cover the floor]}
  bath mat: {is: mat, aka: [bathmat], uses: [to step on after a shower, to stop me slipping in the bathroom]}

  # Bags and personal things
  bag: {aka: [rucksack, satchel], uses: [to carry my things in, to take my belongings out with me]}
  suitcase: {aka: [luggage, baggage], uses: [to pack for a trip, to take clothes on holiday]}
  shopping bag: {is: bag, aka: [carrier bag, grocery bag, plastic bag], uses: [to carry groceries home, to take to the supermarket]}
  school bag: {is: bag, aka: [schoolbag, book bag], uses: [to carry books to class, what the kids take to school]}
  briefcase: {is: bag, uses: [to carry papers to work, to take documents to a meeting]}
  duffel bag: {is: bag, aka: [holdall, gym bag, overnight bag], uses: [to carry my sports kit, to pack for a weekend away]}
  wash bag: {is: bag, aka: [toiletry bag, sponge bag], uses: [to pack toiletries in, to carry my toothbrush on a trip]}
  box: {uses: [to pack things in, to store things away]}
  basket: {uses: [a woven thing to carry things in, to gather things in]}
  key: {uses: [to unlock the door, to lock up the house, to start the car]}
  wallet: {aka: [billfold], uses: [to keep my money and cards in, to pay with]}
  glasses: {uses: [to see clearly, to read small print, everything looks blurry]}
  sunglasses: {uses: [to shield my eyes from the sun, the sun is in my eyes]}
  glasses case: {is: personal item, aka: [spectacle case], uses: [to keep my spectacles safe, to put my specs away in]}
  padlock: {is: [object, metal], aka: [bike lock], uses: [to secure a shed or locker, to stop my bike being stolen]}
  watch: {uses: [to tell the time on my wrist, what i wear to know the time]}
  clock: {uses: [to tell the time, to see how late it is]}
  timer: {aka: [stopwatch], uses: [to count down minutes, to measure how long something takes]}
  alarm clock: {uses: [to wake me in the morning, i must not oversleep]}
  cigarette: {is: [personal item, flammable], aka: [cigar, tobacco], uses: [something to smoke, i am craving nicotine]}
  vape: {is: portable electronics, aka: [e cigarette], uses: [to puff on instead of smoking, to inhale flavoured nicotine]}
  ashtray: {is: object, uses: [to stub out a cigarette, to flick ash into]}

  # Valuables and documents
  jewellery: {aka: [pendant, locket, bangle], uses: [to wear for sparkle, gold or silver to go with an outfit]}
  wedding ring: {is: jewellery, aka: [engagement ring, wedding band], uses: [what i wear to show i am married, the gold band for my finger]}
  cufflink: {is: jewellery, aka: [cuff link], uses: [to fasten shirt cuffs, to wear at the wrists of a dress shirt]}
  jewellery box: {is: [box, valuable], aka: [jewelry box], uses: [to keep rings and necklaces in, to store my earrings]}
  coin: {aka: [loose change], uses: [for the parking meter, to flip for heads or tails]}
  cash: {is: [personal item, valuable], aka: [money, banknote], uses: [to pay someone with, to leave a tip]}
  bank card: {is: [personal item, valuable], aka: [credit card, debit card], uses: [to pay online, to get money from the machine]}
  cheque book: {is: [document, valuable], aka: [chequebook, checkbook], uses: [to write out a payment, to pay a bill by post]}
  piggy bank: {is: object, aka: [money box], uses: [to save coins in, to keep pocket money in]}
  medal: {is: [decoration, valuable, metal], uses: [an award on a ribbon, what i won in the race]}
  passport: {uses: [to travel abroad, to show at the border]}
  driving licence: {is: [document, valuable], aka: [drivers license, driver license], uses: [to prove i may drive, to show when hiring a car]}
  identity card: {is: [document, valuable], aka: [id card, id badge], uses: [to prove who i am, to show my age]}
  certificate: {is: [document, valuable], aka: [diploma], uses: [official proof of birth or marriage, proof of a qualification]}
  ticket: {is: document, aka: [boarding pass], uses: [to get into the show, to board a train or plane]}
  bus pass: {is: document, aka: [travel card, railcard], uses: [to ride public transport, to show the driver]}
  coupon: {is: document, aka: [voucher, gift card], uses: [to get money off, to redeem at the shop]}
  manual: {is: document, aka: [instruction booklet, user guide], uses: [to learn how a machine works, i do not know how to set this up]}
  shopping list: {is: document, aka: [grocery list], uses: [to remember what to buy, what we need from the shops]}
  calendar: {is: document, aka: [planner], uses: [to check the date, to keep track of appointments]}
  address book: {is: document, aka: [phone book], uses: [to look up a phone number, to find where a friend lives]}
  homework: {is: document, aka: [worksheet], uses: [what the teacher set, to hand in at school]}
  map: {is: document, aka: [atlas], uses: [to find the way, to plan a route]}
  paper: {uses: [to write on, to draw on, to load in the printer]}
  letter: {uses: [what the postman brought, to send to someone by post]}
  note: {uses: [a message someone left, a written reminder]}
  folder: {uses: [to keep papers together, to organise documents]}
  notebook: {aka: [exercise book], uses: [to jot things down in, to write my thoughts in]}
  bill: {aka: [invoice], uses: [to see what i owe, proof of what i paid]}
  card: {aka: [postcard], uses: [to send birthday wishes, to write a greeting in]}
  book: {aka: [paperback], uses: [something to read, a story for bedtime]}
  magazine: {uses: [something to flick through, glossy articles to read]}
  newspaper: {uses: [to read the news, to see the headlines]}
  leaflet: {is: reading, aka: [brochure, flyer, pamphlet, catalogue, catalog], uses: [to browse offers, advertising that came through the door]}
  puzzle book: {is: book, aka: [crossword, sudoku], uses: [clues to solve with a pencil, word games to pass the time]}
  photo album: {is: book, aka: [scrapbook], uses: [to look through old pictures, to keep family snapshots in]}

  # School and office
  pen: {aka: [biro, ballpoint], uses: [to write with, to sign my name]}
  pencil: {uses: [to write with and rub out, to sketch with]}
  marker: {aka: [felt tip, sharpie], uses: [to label boxes in bold, to make text stand out]}
  crayon: {uses: [for a child to colour with, wax sticks for drawing]}
  chalk: {is: writing instrument, uses: [to write on a blackboard, to draw on the pavement]}
  scissors: {uses: [to cut paper, to snip a thread, to cut a tag off]}
  stapler: {uses: [to fasten pages together, to fix sheets at the corner]}
  tape: {aka: [sellotape, scotch tape, sticky tape], uses: [to stick paper down, to seal a parcel, i have torn a page]}
  ruler: {uses: [to draw a straight line, to measure a few inches]}
  eraser: {uses: [to rub out pencil, i made a mistake in my drawing]}
  glue: {aka: [adhesive, superglue], uses: [to stick things together, to mend something broken, the handle has snapped off]}
  mouse pad: {uses: [to slide the mouse on, to go under the mouse]}
  paper tray: {uses: [to stack incoming papers, to sort post on the desk]}
  pencil sharpener: {is: stationery, aka: [sharpener], uses: [to put a point on a pencil, my pencil is blunt]}
  pencil case: {is: stationery, can: [grab, contain], uses: [to keep pens in, to carry pens to school]}
  paper clip: {is: [stationery, metal], aka: [paperclip, binder clip], uses: [to hold loose pages together, to attach pages without holes]}
  rubber band: {is: stationery, aka: [elastic band], uses: [to hold a bundle together, to stretch round a packet]}
  drawing pin: {is: [stationery, sharp, metal], aka: [thumbtack, pushpin], uses: [to fix a notice to a board, to put up a poster]}
  sticky note: {is: [stationery, paper goods], aka: [post it note], uses: [to leave a quick reminder, to stick a message on the fridge]}
  hole punch: {is: stationery, aka: [hole puncher], uses: [to make holes in paper, to get pages ready for a binder]}
  correction fluid: {is: stationery, aka: [tippex, whiteout], uses: [to cover an ink mistake, to paint over a typo]}
  postage stamp: {is: stationery, aka: [stamp], uses: [to post a letter, to stick on an envelope]}
  sticker: {is: stationery, aka: [sticky label], uses: [to mark what is in a jar, to reward a child]}
  protractor: {is: stationery, aka: [set square], uses: [to measure angles, for geometry lessons]}
  clipboard: {is: stationery, uses: [to lean on while writing, to hold a form]}
  letter opener: {is: [stationery, sharp], aka: [paper knife], uses: [to slit envelopes, to get into the post]}
  bookmark: {is: stationery, uses: [to keep my page, to remember where i stopped reading]}
  ink cartridge: {is: stationery, aka: [toner, printer ink], uses: [to refill the printer, the printouts are faint]}
  whiteboard: {is: stationery, aka: [chalkboard, blackboard], uses: [to write on and wipe clean, to put up family reminders]}
  sticky tack: {is: stationery, aka: [blu tack, poster putty], uses: [to put up a poster without pins, to stick pictures to the wall]}

  # Portable electronics
  phone: {uses: [to call someone, to send a text, i need to ring the doctor]}
  laptop: {uses: [to work on, to check my email, to type a document]}
  tablet: {uses: [a touch screen to browse on, to watch videos in bed]}
  remote: {uses: [to change the channel, to turn the volume down, to work the television]}
  keyboard: {uses: [to type on, to enter text on the computer]}
  mouse: {uses: [to point and click, to move the cursor]}
  camera: {aka: [camcorder], uses: [to take photos, to film something]}
  headphones: {aka: [airpods], uses: [to listen to music privately, to listen without disturbing anyone]}
  controller: {aka: [joystick], uses: [to play video games, to steer in a console game]}
  calculator: {uses: [to do sums, to add up numbers]}
  power bank: {aka: [portable charger], uses: [to charge my phone on the go, spare power away from a socket]}
  charger: {uses: [to top up my phone, my phone is dying, the battery is low]}
  battery: {uses: [to power a gadget, the remote has stopped working]}
  flashlight: {uses: [to see in a dark corner, a light that needs no mains, the power has gone out]}
  cable: {aka: [cord], uses: [to connect two devices, to link the laptop to the screen]}
  smartwatch: {aka: [fitness tracker, fitbit, pedometer], uses: [to count my steps, to track my heart rate]}
  extension cord: {is: cable, aka: [extension lead, power strip], uses: [to reach a distant socket, there are not enough outlets]}
  travel adapter: {is: portable electronics, aka: [plug adapter, adaptor], uses: [to use foreign sockets, my plug does not fit abroad]}
  memory stick: {is: portable electronics, aka: [usb stick, flash drive, thumb drive], uses: [to copy files onto, to carry files between computers]}
  memory card: {is: portable electronics, aka: [sd card], uses: [to store photos in the camera, the camera is full]}
  hard drive: {is: portable electronics, aka: [hard disk], uses: [to back up the computer, to store lots of files]}
  webcam: {is: camera, uses: [to be seen on a video call, to show my face in online meetings]}
  microphone: {is: portable electronics, aka: [mic], uses: [to record my voice, to sing karaoke into]}
  music player: {is: portable electronics, aka: [ipod, walkman], uses: [to carry my songs with me, to play tunes while jogging]}
  walkie talkie: {is: portable electronics, uses: [to talk over a short distance, to keep in touch without a phone signal]}
  drone: {is: portable electronics, aka: [quadcopter], uses: [to fly by remote, to film from the air]}
  sat nav: {is: portable electronics, aka: [satnav, gps], uses: [to get directions while driving, to guide me on the road]}
  stylus: {is: object, uses: [to draw on a touch screen, to tap on the tablet]}
  tripod: {is: object, uses: [to hold a camera steady, my photos come out shaky]}
  dvd: {is: object, aka: [blu ray], uses: [a film on a disc, to put a movie on]}
  cd: {is: object, aka: [compact disc], uses: [music on a disc, an album to put in the stereo]}
  vinyl record: {is: object, aka: [lp], uses: [to play on the turntable, an old album to spin]}
  light bulb: {is: object, aka: [lightbulb, bulb], uses: [to screw into a lamp, the lamp has blown]}
  smoke alarm: {is: portable electronics, aka: [smoke detector, carbon monoxide alarm, co alarm, gas alarm], uses: [to warn of fire, what beeps when toast burns]}

  # Toiletries
  toothbrush: {uses: [to clean my teeth with, to scrub my teeth before bed]}
  toothpaste: {uses: [to squeeze on the brush for my teeth, to prevent cavities]}
  soap: {aka: [hand wash], uses: [to wash my hands, my hands are dirty]}
  shampoo: {uses: [to wash my hair, my hair is greasy]}
  deodorant: {aka: [antiperspirant], uses: [to stop my armpits smelling, i smell sweaty]}
  perfume: {aka: [cologne, aftershave, fragrance], uses: [to smell nice, a scent to dab on]}
  lotion: {aka: [moisturizer, sunblock, chapstick], uses: [my skin is dry, to protect against sunburn, my lips are chapped]}
  razor: {aka: [shaver], uses: [to shave with, to get rid of stubble]}
  comb: {uses: [to tidy my hair, my hair is tangled]}
  toilet paper: {uses: [to wipe after using the loo, the roll in the bathroom has run out]}
  tissue: {aka: [kleenex], uses: [to blow my nose, my nose is running, to dry my tears]}
  makeup: {aka: [cosmetics, mascara, eyeliner, concealer], uses: [to do my face, to cover a blemish, to colour my lips]}
  hair spray: {aka: [hairspray], uses: [to set my hairstyle, to keep my hair in place]}
  hair dryer: {aka: [hairdryer, blow dryer], uses: [to blow my hair dry, my hair is still damp]}
  curling iron: {uses: [to put waves in my hair, to smooth frizzy hair with heat]}
  dental floss: {is: toiletry, aka: [floss], uses: [to clean between my teeth, something is stuck in my teeth]}
  mouthwash: {is: toiletry, uses: [to gargle with, i have bad breath]}
  dentures: {is: personal item, aka: [false teeth], uses: [what grandpa puts in to chew, to replace missing teeth]}
  mouthguard: {is: personal item, aka: [gum shield, retainer], uses: [to protect my teeth, i grind my teeth at night]}
  shaving cream: {is: toiletry, aka: [shaving foam, shaving gel], uses: [to lather my beard, to put on before the razor]}
  hair clippers: {is: [toiletry, electronics], aka: [beard trimmer], uses: [to give a buzz cut, my beard is too long]}
  nail clippers: {is: [toiletry, metal], aka: [nail clipper, nail scissors], uses: [to cut my nails, my toenails are too long]}
  nail file: {is: toiletry, aka: [emery board], uses: [to smooth my nails, i have a jagged nail]}
  nail polish: {is: [toiletry, flammable], aka: [nail varnish], uses: [to paint my nails, for a manicure]}
  nail polish remover: {is: [toiletry, solvent], aka: [acetone, nail varnish remover], uses: [to take the colour off my nails, my manicure is chipped]}
  tweezers: {is: [toiletry, metal], uses: [to pluck eyebrows, i have a splinter]}
  cotton bud: {is: toiletry, aka: [cotton swab, q tip], uses: [to clean around my ears, to dab a tiny spot]}
  cotton wool: {is: toiletry, aka: [cotton ball, cotton pad], uses: [to dab on antiseptic, a soft pad to clean my face]}
  face wash: {is: toiletry, aka: [cleanser, makeup remover], uses: [to clean my skin at night, to take off mascara]}
  body wash: {is: toiletry, uses: [to lather up in the shower, to get myself clean]}
  bubble bath: {is: toiletry, aka: [bath bomb, bath salts], uses: [to make the tub foamy, for a relaxing soak]}
  loofah: {is: toiletry, aka: [shower puff], uses: [to scrub my back, to exfoliate]}
  pumice stone: {is: toiletry, aka: [pumice], uses: [to rub off hard skin, my heels are rough]}
  shower cap: {is: toiletry, uses: [to keep my hair dry while washing, to cover my hair in the bath]}
  hair tie: {is: toiletry, aka: [scrunchie, hair band, headband], uses: [to make a ponytail, my hair keeps falling in my face]}
  hair clip: {is: toiletry, aka: [hairpin, bobby pin, barrette], uses: [to pin my hair back, to hold a bun in place]}
  hair gel: {is: toiletry, aka: [pomade, hair wax], uses: [to slick my hair, to style spiky hair]}
  hair dye: {is: toiletry, uses: [to colour my hair, my grey roots are showing]}
  wig: {is: personal item, aka: [toupee], uses: [to cover a bald head, false hair to wear]}
  talcum powder: {is: toiletry, aka: [talc, baby powder], uses: [to keep skin dry, to stop chafing]}
  petroleum jelly: {is: toiletry, aka: [vaseline], uses: [to protect cracked skin, a greasy barrier for sore skin]}
  hand sanitiser: {is: [toiletry, flammable], aka: [hand sanitizer, hand gel], uses: [to kill germs on my hands, to clean my hands without water]}
  sanitary pad: {is: toiletry, aka: [sanitary towel, panty liner], uses: [for my period, to line underwear during menstruation]}
  tampon: {is: toiletry, uses: [for my time of the month, my period has started]}
  condom: {is: toiletry, uses: [for safe sex, for contraception]}
  bathroom scales: {is: object, aka: [bathroom scale], uses: [to weigh myself, to see if i have lost weight]}
  insect repellent: {is: toiletry, aka: [mosquito repellent], uses: [to keep mosquitoes off my skin, i keep getting bitten]}

  # Medicines and first aid
  painkiller: {aka: [tylenol, advil, acetaminophen, pain reliever], uses: [i have a headache, to ease aches and pains, to bring down a fever, my back hurts]}
  vitamin: {aka: [supplement, multivitamin], uses: [to make up for a poor diet, to boost my immune system]}
  inhaler: {uses: [for asthma, i am wheezing and short of breath]}
  cough syrup: {aka: [cough medicine, cough mixture], uses: [to soothe a tickly chest, i cannot stop coughing]}
  bandage: {aka: [gauze, bandaid], uses: [to cover a wound, i have cut my finger, my knee is bleeding]}
  thermometer: {uses: [to take my temperature, i think i have a fever]}
  first aid: {uses: [to treat an injury, someone has been hurt]}
  cold pack: {uses: [to bring down swelling, i have bumped my head, i have twisted my ankle]}
  lozenge: {is: medicine, aka: [cough drop, throat sweet], uses: [for a sore throat, my throat is raw and scratchy]}
  antihistamine: {is: medicine, aka: [allergy pill, allergy medicine], uses: [for hay fever, my allergies are acting up, pollen is making me sneeze]}
  antacid: {is: medicine, aka: [tums, gaviscon], uses: [for heartburn, i have indigestion]}
  laxative: {is: medicine, uses: [for constipation, to get my bowels moving]}
  diarrhoea medicine: {is: medicine, aka: [diarrhea medicine, imodium], uses: [for an upset stomach, i have the runs]}
  decongestant: {is: medicine, aka: [nasal spray], uses: [to clear my sinuses, my nose is blocked]}
  cold remedy: {is: medicine, aka: [cold medicine, flu medicine, lemsip], uses: [to ease flu symptoms, i have caught a cold]}
  antibiotic: {is: medicine, aka: [penicillin, amoxicillin], uses: [to treat an infection, the course the doctor prescribed]}
  sleeping pill: {is: medicine, aka: [sleeping tablet, melatonin], uses: [for insomnia, i cannot get to sleep]}
  travel sickness pill: {is: medicine, aka: [motion sickness pill, dramamine], uses: [to stop nausea, i get queasy in the car]}
  heart medicine: {is: medicine, aka: [heart pill, blood pressure pill, statin], uses: [for hypertension, what i take for my cardiac condition]}
  insulin: {is: medicine, uses: [for diabetes, to bring my blood sugar down]}
  epipen: {is: medicine, aka: [epi pen, adrenaline injector], uses: [for a severe allergic reaction, for anaphylaxis]}
  eye drops: {is: medicine, uses: [to soothe dry eyes, my eyes are sore and itchy]}
  ear drops: {is: medicine, uses: [to soften wax, i have an earache]}
  antiseptic: {is: medicine, uses: [to disinfect a graze, to stop a cut getting infected]}
  ointment: {is: medicine, aka: [salve, hydrocortisone, calamine], uses: [to rub on a rash, this insect bite is itching]}
  burn gel: {is: medicine, aka: [aloe vera gel, aftersun], uses: [to cool scalded skin, i have burnt my hand, i am sunburnt]}
  muscle rub: {is: medicine, aka: [liniment, deep heat], uses: [to massage into stiff joints, my muscles ache]}
  nicotine patch: {is: medicine, aka: [nicotine gum], uses: [to help quit smoking, to curb cigarette cravings]}
  pill organiser: {is: medicine, aka: [pill organizer, dosette box], uses: [to sort doses by day, to see if i took my dose]}
  syringe: {is: [first aid, sharp], uses: [to give an injection, to measure a liquid dose]}
  blood pressure monitor: {is: [first aid, electronics], aka: [blood pressure cuff], uses: [to check for hypertension, to take a reading on my arm]}
  glucose meter: {is: [first aid, electronics], aka: [glucometer], uses: [to test my blood sugar, to check my diabetes]}
  pulse oximeter: {is: [first aid, electronics], aka: [oximeter], uses: [to check my oxygen level, to clip on a finger for a heart rate]}
  face mask: {is: first aid, aka: [surgical mask], uses: [to avoid spreading germs, to cover my nose and mouth]}
  sling: {is: first aid, uses: [to support an injured arm, to rest a broken arm]}
  knee brace: {is: first aid, aka: [wrist brace, ankle brace, splint], uses: [to steady a weak joint, to support a sprain]}
  heating pad: {is: [first aid, electrical], aka: [heat pad], uses: [to warm a sore back, to ease cramps with warmth]}
  pregnancy test: {is: first aid, uses: [to find out if i am expecting, my period is late]}

  # Mobility, sight and hearing
  walking stick: {uses: [to lean on, i am unsteady on my feet]}
  hearing aid: {uses: [to help me hear, i cannot make out what people say]}
  mobility aid: {is: object, aka: [walking aid]}
  crutches: {is: mobility aid, aka: [crutch], uses: [to get about on a broken leg, to keep weight off my foot]}
  walking frame: {is: mobility aid, aka: [walker, zimmer frame, rollator], uses: [to hold with both hands as i walk, to keep grandma from falling]}
  wheelchair: {is: mobility aid, uses: [to get around sitting down, for someone who cannot walk]}
  grabber: {is: mobility aid, aka: [reacher], uses: [to pick things up without bending, i cannot reach that far]}
  magnifying glass: {is: personal item, aka: [magnifier], uses: [to make tiny things look bigger, this print is too small]}
  contact lens: {is: personal item, aka: [contact lenses], uses: [to see without glasses, what i put in my eyes to see]}
  contact lens solution: {is: toiletry, aka: [saline], uses: [to soak my lenses, to rinse my contacts]}
  incontinence pad: {is: toiletry, aka: [adult diaper], uses: [for bladder leaks, to stay dry after an accident]}

  # Babies
  pacifier: {aka: [binky], uses: [for the baby to suck on, the baby will not stop crying]}
  nappy: {is: toiletry, aka: [diaper, nappies], uses: [to change the baby, the baby is wet]}
  baby wipe: {is: toiletry, aka: [wet wipe], uses: [to clean a baby bottom, to clean sticky fingers]}
  nappy cream: {is: toiletry, aka: [diaper cream, sudocrem], uses: [for a sore baby bottom, the baby has a rash]}
  changing mat: {is: [object, washable], aka: [changing pad], uses: [to lay the baby on for a fresh nappy, to do diapers on]}
  changing bag: {is: bag, aka: [diaper bag, nappy bag], uses: [to carry baby supplies, to take when going out with the baby]}
  baby bottle: {is: bottle, aka: [feeding bottle], uses: [to give the baby milk, the baby is hungry]}
  bib: {is: clothes, uses: [to catch dribbles, to keep the baby clean at meals]}
  burp cloth: {is: cloth, aka: [muslin], uses: [to put on my shoulder after a feed, the baby has spat up]}
  onesie: {is: clothes, aka: [babygro, romper, sleepsuit], uses: [to dress the baby in, for the baby to sleep in]}
  teether: {is: toy, aka: [teething ring], uses: [for the baby to chew, the baby has sore gums]}
  rattle: {is: toy, uses: [for the baby to shake, to amuse an infant]}
  baby monitor: {is: portable electronics, uses: [to hear the baby from another room, to know when the baby wakes]}
  baby carrier: {is: [object, fabric], aka: [baby sling], uses: [to wear the baby on my chest, to hold the baby hands free]}
  pushchair: {is: object, aka: [stroller, pram, buggy], uses: [to wheel the baby about, to take the baby for a walk]}
  car seat: {is: object, aka: [booster seat], uses: [to strap a child in for a drive, to keep a toddler safe on the road]}
  potty: {is: [object, washable], uses: [for toilet training, the toddler needs a wee]}
  breast pump: {is: portable electronics, uses: [to express milk, to collect milk for the baby]}

  # Toys and games
  teddy bear: {aka: [cuddly toy, plushie], uses: [for a child to cuddle, what she hugs at bedtime]}
  doll: {aka: [barbie], uses: [a pretend baby to play with, a little figure to dress up]}
  ball: {aka: [soccer ball, basketball], uses: [to kick around, to play catch with]}
  toy car: {aka: [toy truck], uses: [a little vehicle to play with, for a child to race on the floor]}
  rubber duck: {aka: [bath toy], uses: [to play with in the bath, what floats and squeaks in the tub]}
  block: {uses: [to build a tower with, bricks for a child to stack]}
  puzzle: {uses: [pieces to fit together, a quiet pastime for a rainy day]}
  game: {aka: [deck of cards], uses: [for the family to play together, we are bored]}
  action figure: {uses: [a little superhero to play with, a poseable character]}
  chess set: {is: game, aka: [chess, chessboard], uses: [to play with kings and pawns, a battle of strategy for two]}
  checkers: {is: game, aka: [draughts], uses: [to jump pieces across a board, to play with red and black discs]}
  dominoes: {is: game, aka: [domino], uses: [spotted tiles to match, to line up and topple]}
  dice: {is: toy, uses: [to roll a number, to throw on my turn]}
  train set: {is: toy, aka: [toy train], uses: [to run on little tracks, a model railway to play with]}
  dollhouse: {is: toy, aka: [dolls house], uses: [a miniature home to play with, where tiny figures live]}
  puppet: {is: toy, uses: [to put on a little show, a character to wear on my hand]}
  play dough: {is: toy, aka: [playdough, plasticine, modelling clay], uses: [to squish into shapes, for kids to mould]}
  kite: {is: toy, uses: [to fly on a windy day, to fly on a string]}
  frisbee: {is: toy, uses: [a disc to throw in the park, to toss back and forth]}
  yo yo: {is: toy, aka: [yoyo], uses: [to spin up and down on a string, to do string tricks]}
  marbles: {is: toy, uses: [little glass balls to roll, to flick in a playground game]}
  water pistol: {is: toy, aka: [water gun, squirt gun], uses: [to squirt people, for a splash fight]}
  fidget toy: {is: toy, aka: [fidget spinner, stress ball], uses: [to keep my hands busy, to squeeze when anxious]}
  colouring book: {is: book, aka: [coloring book], uses: [pictures to fill in with crayons, to keep a child quietly busy]}

  # Tools and hardware
  hammer: {uses: [to knock in a nail, to bang something into place]}
  screwdriver: {uses: [to turn a screw, a screw has come loose]}
  wrench: {uses: [to tighten a nut, to undo a bolt]}
  pliers: {uses: [to grip and bend wire, to pull out a nail]}
  hex key: {is: tool, aka: [allen key, allen wrench], uses: [to turn six sided bolts, to put flat pack furniture together]}
  power drill: {is: [tool, electrical], aka: [drill, cordless drill], uses: [to make a hole in the wall, to bore into wood]}
  handsaw: {is: [tool, sharp], aka: [hand saw, hacksaw], uses: [to cut wood, to shorten a plank or pipe]}
  tape measure: {is: tool, aka: [measuring tape], uses: [to find how long something is, to check if the sofa will fit]}
  spirit level: {is: tool, aka: [bubble level], uses: [to check a shelf is straight, the picture looks crooked]}
  utility knife: {is: [tool, sharp], aka: [box cutter, stanley knife, craft knife], uses: [to slit open a parcel, to cut cardboard]}
  penknife: {is: [tool, sharp], aka: [pocket knife, swiss army knife, multitool], uses: [a folding blade, to whittle a stick]}
  chisel: {is: [tool, sharp], uses: [to carve wood, to chip away at stone]}
  mallet: {is: tool, uses: [to tap without denting, to drive in tent pegs]}
  axe: {is: [tool, sharp], aka: [hatchet], uses: [to chop firewood, to split logs]}
  crowbar: {is: tool, aka: [pry bar], uses: [to lever something open, to prise up boards]}
  clamp: {is: tool, aka: [vise], uses: [to hold wood while glue dries, to grip a workpiece]}
  wire cutters: {is: [tool, sharp], aka: [wire stripper], uses: [to snip cable, to bare the end of a wire]}
  soldering iron: {is: [tool, electrical, hot], uses: [to join wires with melted metal, to repair a circuit board]}
  multimeter: {is: portable electronics, aka: [voltage tester], uses: [to check if a wire is live, to measure current]}
  scraper: {is: tool, aka: [putty knife], uses: [to strip old paint, to spread filler]}
  toolbox: {is: box, aka: [tool box, toolkit, tool kit], uses: [to keep tools in, everything needed for a repair]}
  ladder: {is: object, aka: [stepladder, step ladder], uses: [to reach somewhere high, to climb up to the ceiling]}
  sandpaper: {is: object, uses: [to smooth rough wood, to rub down before painting]}
  paintbrush: {is: object, aka: [paint brush], uses: [to put paint on, to paint a picture with]}
  paint roller: {is: object, uses: [to paint a wall quickly, to coat the ceiling]}
  hardware: {is: [object, metal]}
  nail: {is: [hardware, sharp], uses: [to hammer into wood, to hang a picture on]}
  screw: {is: hardware, uses: [to fix a bracket to the wall, a threaded fastener]}
  bolt: {is: hardware, uses: [to fasten with a nut, to hold metal parts together]}
  hook: {is: hardware, uses: [to hang things from, to put on the wall for coats]}
  hinge: {is: hardware, uses: [what a door swings on, to attach a lid]}
  fuse: {is: hardware, uses: [to protect a circuit, the plug has blown]}
  wall plug: {is: object, aka: [rawlplug, wall anchor], uses: [to hold a screw in masonry, to push into a drilled hole]}
  duct tape: {is: tape, aka: [gaffer tape], uses: [to patch something up strongly, for a quick rough repair]}
  masking tape: {is: tape, aka: [painters tape], uses: [to protect edges when decorating, to get a clean paint line]}
  electrical tape: {is: tape, aka: [insulating tape], uses: [to wrap bare wires, the cable is frayed]}
  cable tie: {is: object, aka: [zip tie], uses: [to bundle wires, the cords are a tangled mess]}
  rope: {is: object, uses: [to tie down a load, to haul something heavy]}
  string: {is: object, aka: [twine], uses: [to tie up a parcel, to tie plants to a stake]}
  magnet: {is: [object, metal], uses: [to hold a note on the fridge, to pick up dropped pins]}
  doorstop: {is: object, aka: [door stop, door wedge], uses: [to hold a door open, the door keeps swinging shut]}
  safety goggles: {is: object, aka: [safety glasses], uses: [to protect my eyes from flying bits, to wear while drilling]}
  ear defenders: {is: object, uses: [to protect my hearing, the machine is deafening]}
  fire extinguisher: {is: [object, metal], aka: [extinguisher], uses: [to put out flames, something is on fire]}
  fire blanket: {is: object, uses: [to smother flames, the pan has caught alight]}
  jump leads: {is: object, aka: [jumper cables], uses: [to start a dead car, the car battery is flat]}
  tarpaulin: {is: object, aka: [tarp, dust sheet, drop cloth], uses: [to cover things against rain, to protect the floor while decorating]}

  # Sewing and crafts
  sewing kit: {uses: [to mend clothes, a button has come off, my shirt is torn]}
  craft supply: {is: object, aka: [craft supplies, art supplies]}
  needle: {is: [craft supply, sharp, metal], uses: [to stitch with, to pull thread through cloth]}
  thread: {is: craft supply, aka: [cotton reel], uses: [to sew a seam with, to put through a needle]}
  safety pin: {is: [craft supply, sharp, metal], uses: [to fasten cloth for now, my strap has broken]}
  pincushion: {is: craft supply, aka: [pin cushion], uses: [to stick pins in, to keep needles handy]}
  thimble: {is: craft supply, uses: [to protect my finger when sewing, to push a needle through]}
  spare button: {is: craft supply, uses: [to sew on a shirt, to replace a lost fastening]}
  yarn: {is: [craft supply, fabric], aka: [wool], uses: [to knit a jumper from, to darn socks with]}
  knitting needle: {is: craft supply, uses: [to knit with, to cast on stitches]}
  crochet hook: {is: craft supply, uses: [to loop yarn, to make granny squares]}
  bead: {is: craft supply, uses: [to thread on a necklace, to make bracelets from]}
  glitter: {is: craft supply, aka: [sequin], uses: [to make crafts sparkle, to sprinkle on glue]}
  glue gun: {is: [craft supply, electrical, hot], uses: [to stick crafts with hot adhesive, to melt adhesive sticks]}
  watercolours: {is: craft supply, aka: [watercolors, paint set], uses: [to paint a picture, colours for an art project]}
  sketchbook: {is: notebook, aka: [sketch pad], uses: [to draw in, to doodle in]}
  easel: {is: craft supply, uses: [to hold a canvas, to prop up a painting in progress]}

  # Gifts, parties, decorations and religious things
  gift: {is: object, aka: [birthday present, christmas present], uses: [to give someone on their birthday, a wrapped surprise]}
  wrapping paper: {is: paper goods, aka: [gift wrap], uses: [to cover a present, to make a present look nice]}
  ribbon: {is: craft supply, uses: [to tie a bow, to decorate a present]}
  gift bag: {is: bag, uses: [to put a present in, to give a present without wrapping it]}
  parcel: {is: object, aka: [package], uses: [what the courier delivered, my online order]}
  bubble wrap: {is: object, uses: [to pad something fragile, to protect glass when moving house]}
  balloon: {is: decoration, uses: [to blow up for a party, to fill with helium]}
  bunting: {is: decoration, aka: [streamer, banner], uses: [to hang up for a celebration, to make the room festive]}
  party hat: {is: hat, uses: [to wear at a birthday, a paper cone for the head]}
  birthday candle: {is: candle, uses: [to put on the cake, to blow out and make a wish]}
  firework: {is: [object, flammable], aka: [sparkler, firecracker], uses: [to light up the sky, to set off at new year]}
  fairy lights: {is: [decoration, electrical], aka: [string lights, christmas lights], uses: [to make the tree twinkle, to give a festive glow]}
  bauble: {is: decoration, aka: [christmas ornament, tinsel], uses: [to hang on the tree, to decorate for christmas]}
  wreath: {is: decoration, aka: [garland], uses: [to hang on the front door, a festive ring of greenery]}
  vase: {uses: [to put flowers in, these roses need water]}
  figurine: {uses: [a small carved figure for display, to stand on the mantelpiece]}
  photo frame: {uses: [to display a snapshot, to remember the family by]}
  picture: {uses: [to hang on the wall, art to look at]}
  candle: {aka: [tealight, tea light], uses: [a flame for soft light, to light in a power cut, to make dinner romantic]}
  mirror: {uses: [to see my reflection, to check how i look]}
  coaster: {uses: [to put under a drink, to stop rings on the table]}
  candlestick: {is: decoration, aka: [candle holder, candelabra], uses: [to stand a candle in, to catch dripping wax]}
  trophy: {is: decoration, uses: [the prize for winning, an award to show off]}
  souvenir: {is: decoration, aka: [keepsake, snow globe], uses: [a reminder of a holiday, what we brought back from our trip]}
  incense: {is: [object, flammable], aka: [joss stick], uses: [to burn for its scent, to burn while meditating]}
  diffuser: {is: decoration, aka: [essential oil], uses: [to scent the room gently, for aromatherapy]}
  holy book: {is: book, aka: [bible, quran, koran, torah, prayer book], uses: [to read scripture, to take to worship]}
  rosary: {is: personal item, aka: [prayer beads], uses: [to count prayers, to hold while praying]}
  prayer mat: {is: mat, aka: [prayer rug], uses: [to kneel on for worship, to pray on]}
  crucifix: {is: decoration, uses: [a christian symbol for the wall, to pray before]}
  menorah: {is: candlestick, uses: [to light at hanukkah, to hold the festival candles]}
  skullcap: {is: hat, aka: [kippah, yarmulke, kufi], uses: [to cover my head for prayer, to wear to synagogue]}

  # Cleaning and laundry
  broom: {uses: [to sweep the floor, there are crumbs all over the floor]}
  mop: {uses: [to wash the floor, there is a puddle on the floor]}
  dustpan: {uses: [to collect sweepings, to gather up broken glass]}
  vacuum cleaner: {uses: [to suck up dust, the carpet is dirty]}
  bucket: {aka: [pail], uses: [to carry water, to catch a leak]}
  rag: {uses: [to clean up a spill, to dust the shelves]}
  sponge: {uses: [to scrub the dishes, to soak up water]}
  iron: {uses: [to press clothes, my shirt is creased]}
  scrubbing brush: {is: cleaning tool, aka: [scrub brush], uses: [to scour off dirt, to clean the grout]}
  toilet brush: {is: cleaning tool, aka: [loo brush], uses: [to scrub the lavatory bowl, the loo is stained]}
  plunger: {is: cleaning tool, uses: [to unblock a drain, the toilet is clogged]}
  squeegee: {is: cleaning tool, uses: [to clear water off glass, to clean windows without streaks]}
  feather duster: {is: cleaning tool, uses: [to flick dust off ornaments, to get cobwebs down]}
  lint roller: {is: cleaning tool, aka: [clothes brush], uses: [to get fluff off clothes, my coat is covered in cat hair]}
  steel wool: {is: [cleaning tool, metal], aka: [wire wool], uses: [to scour off burnt food, to rub away rust]}
  rubber gloves: {is: cleaning tool, aka: [washing up gloves, disposable gloves], uses: [to protect my hands while cleaning, to handle something filthy]}
  spray bottle: {is: bottle, uses: [to mist plants, to dampen clothes for ironing]}
  clothes peg: {is: object, aka: [clothespin, peg], uses: [to hang washing on the line, to clip laundry up]}
  ironing board: {is: object, uses: [to press shirts on, to lay clothes on for smoothing]}
  dryer sheet: {is: object, uses: [to stop static in laundry, to scent clothes as they tumble]}

  # Chemicals, poisons and fuels
  bleach: {uses: [to whiten laundry, to kill germs in the toilet]}
  detergent: {uses: [to wash clothes with, to put in the washing machine]}
  detergent tablet: {uses: [to put in the dishwasher, one dose for a load]}
  dish soap: {uses: [to wash the dishes with, to get grease off plates]}
  cleaner: {uses: [to spray on dirty surfaces, the worktop is grimy]}
  paint: {uses: [to colour the walls, to redecorate a room]}
  lighter: {uses: [to get a flame, to light a cigarette]}
  match: {aka: [matchbox], uses: [to strike for a flame, to light a candle]}
  bug spray: {aka: [insecticide, pesticide], uses: [to kill insects, there is a wasp in here]}
  weedkiller: {aka: [weed killer, herbicide], uses: [to kill dandelions, weeds are taking over the path]}
  antifreeze: {aka: [coolant], uses: [to stop the engine freezing, to top up the car radiator]}
  paint thinner: {aka: [turpentine], uses: [to dilute gloss, to clean oily brushes]}
  petrol: {uses: [to fuel the mower, the tank is empty]}
  white spirit: {aka: [mineral spirits], uses: [to clean paint off brushes, to remove gloss splashes]}
  paraffin: {uses: [to fuel an oil lamp, to fill the greenhouse heater]}
  disinfectant: {is: cleaner, aka: [dettol, lysol], uses: [to kill germs on surfaces, to sanitise after illness]}
  glass cleaner: {is: cleaner, aka: [window cleaner, windex], uses: [to make windows shine, the mirror is smeared]}
  oven cleaner: {is: [cleaner, poison], uses: [to remove baked on grease, the cooker is filthy inside]}
  toilet cleaner: {is: [cleaner, poison], uses: [to squirt under the rim, to freshen the loo]}
  drain cleaner: {is: [cleaner, poison], aka: [drain unblocker, caustic soda], uses: [to dissolve a clog, the sink will not empty]}
  descaler: {is: cleaner, aka: [limescale remover], uses: [to remove hard water deposits, the kettle is furred up]}
  mould remover: {is: [cleaner, poison], aka: [mold remover], uses: [to get rid of mildew, there are black spots in the shower]}
  stain remover: {is: cleaner, aka: [carpet cleaner], uses: [to get a mark out of fabric, i spilt wine on my shirt]}
  furniture polish: {is: cleaner, uses: [to make wood shine, the table looks dull]}
  shoe polish: {is: chemical, aka: [boot polish], uses: [to shine leather, my shoes are scuffed]}
  air freshener: {is: chemical, aka: [room spray], uses: [to get rid of a smell, it stinks in here]}
  ammonia: {is: poison, uses: [to cut through heavy grime, a pungent cleaning liquid]}
  rat poison: {is: poison, aka: [mouse poison, rodenticide], uses: [to kill rodents, bait for vermin]}
  slug pellets: {is: poison, aka: [snail bait], uses: [to kill snails, something slimy is eating the lettuces]}
  mothball: {is: poison, aka: [moth ball], uses: [to protect stored woollens, insects are eating my jumpers]}
  rubbing alcohol: {is: solvent, aka: [surgical spirit, isopropyl alcohol], uses: [to sterilise tweezers, to remove sticky residue]}
  lighter fluid: {is: solvent, aka: [methylated spirits], uses: [to get the barbecue going, fuel to refill a zippo]}
  lubricant: {is: chemical, aka: [penetrating oil, machine oil], uses: [to loosen a rusty bolt, the door squeaks]}
  motor oil: {is: poison, aka: [engine oil], uses: [to lubricate the engine, to top up the car]}
  screenwash: {is: poison, aka: [windshield washer fluid], uses: [to clean the windscreen, to fill the wiper reservoir]}
  varnish: {is: chemical, aka: [wood stain, lacquer], uses: [to seal wood, to give timber a glossy coat]}
  sealant: {is: chemical, aka: [caulk], uses: [to fill gaps round the bath, water is seeping through the joint]}
  wall filler: {is: chemical, aka: [spackle, polyfilla], uses: [to patch a hole in plaster, there is a crack in the wall]}
  gas canister: {is: [chemical, metal], aka: [propane tank, gas cylinder, butane], uses: [to fuel a camping stove, to run the barbecue]}
  charcoal: {is: [object, flammable], aka: [briquette], uses: [to burn on the barbecue, fuel for grilling]}
  firewood: {is: [object, flammable], aka: [kindling], uses: [to burn in the hearth, the fire is dying down]}
  mousetrap: {is: object, aka: [mouse trap], uses: [to catch rodents, we have mice]}
  fly swatter: {is: object, aka: [flyswatter, fly swat], uses: [to hit insects with, something keeps buzzing round me]}

  # Rubbish and recycling
  bin bag: {is: bag, aka: [trash bag, garbage bag, bin liner, rubbish bag], uses: [to line the dustbin, to collect waste in]}
  wrapper: {uses: [what the sweet came in, left over from a snack]}
  recycling: {is: rubbish, aka: [recyclables], uses: [waste that can be used again, what goes out in the blue bin]}
  cardboard: {is: paper goods, uses: [to flatten for recycling, stiff sheets for a craft project]}
  packaging: {is: rubbish, aka: [polystyrene, styrofoam], uses: [what the delivery was packed in, left over from unboxing]}
  junk mail: {is: [rubbish, paper goods], uses: [unwanted post, adverts nobody asked for]}
  broken glass: {is: [rubbish, sharp], aka: [shard], uses: [what is left of a smashed window, sharp bits on the floor]}
  cigarette butt: {is: rubbish, aka: [cigarette end], uses: [what is left after a smoke, what fills the ashtray]}
  lint: {is: rubbish, aka: [fluff, dust bunny], uses: [what collects in the dryer filter, what gathers under the bed]}

  # Gardening and plants
  watering can: {uses: [to give the plants a drink, the plants are wilting]}
  garden tool: {is: tool}
  trowel: {is: garden tool, uses: [to dig small holes, to plant seedlings]}
  spade: {is: garden tool, aka: [shovel], uses: [to dig with, to shift soil]}
  rake: {is: garden tool, uses: [to gather leaves, the lawn is covered in leaves]}
  hoe: {is: garden tool, uses: [to weed between rows, to break up soil]}
  garden fork: {is: [garden tool, sharp], aka: [pitchfork], uses: [to turn the soil, to lift potatoes]}
  secateurs: {is: [garden tool, sharp], aka: [pruners, pruning shears], uses: [to prune roses, to snip stems]}
  hedge trimmer: {is: [garden tool, sharp], aka: [garden shears], uses: [to clip bushes, the shrubs are overgrown]}
  lawn mower: {is: garden tool, aka: [lawnmower, mower], uses: [to cut the grass, the grass is too long]}
  hose: {is: object, aka: [hosepipe, garden hose], uses: [to water the garden, to rinse the car]}
  sprinkler: {is: object, uses: [to water the lawn, the grass is parched]}
  wheelbarrow: {is: object, uses: [to cart soil about, to move heavy loads in the garden]}
  gardening gloves: {is: glove, aka: [work gloves], uses: [to protect my hands from thorns, to wear while weeding]}
  flowerpot: {is: receptacle, aka: [flower pot, plant pot, planter], uses: [to grow a plant in, to move a seedling into]}
  potting soil: {is: object, aka: [compost, potting mix], uses: [to fill plant pots, to sow into]}
  fertiliser: {is: chemical, aka: [fertilizer, plant food], uses: [to feed the plants, to help tomatoes grow]}
  seed packet: {is: object, uses: [to sow in spring, to grow vegetables from]}
  bird feeder: {is: object, uses: [to hang out nuts for wildlife, to attract finches to the garden]}
  flower: {uses: [to put in a vase, to give on an anniversary]}
  orchid: {uses: [an exotic bloom in a pot, delicate blossoms for the windowsill]}
  cactus: {uses: [the prickly thing in a pot, greenery that hardly needs water]}
  succulent: {is: plant, aka: [aloe vera, jade plant], uses: [greenery with fleshy leaves, easy greenery for a sunny sill]}
  fern: {is: plant, uses: [greenery with feathery fronds, greenery for a shady corner]}
  bonsai: {is: plant, uses: [a miniature tree, a tiny tree to prune]}
  seedling: {is: plant, aka: [sapling], uses: [a young shoot to plant out, what has just sprouted]}
  rose: {is: flower, uses: [a romantic bloom with thorns, to give on valentines day]}
  tulip: {is: flower, uses: [a cup shaped spring bloom, a dutch bloom for the vase]}
  lily: {is: flower, uses: [a large scented white bloom, a bloom to send in sympathy]}
  daffodil: {is: flower, uses: [a yellow spring bloom, a trumpet shaped bloom]}
  geranium: {is: plant, uses: [red blooms for a window box, to brighten the balcony]}

  # Pets and their things
  pet food: {aka: [kibble], uses: [to feed the dog, the cat is hungry]}
  pet bowl: {uses: [what the dog eats from, to put water down for the cat]}
  pet treat: {is: pet food, aka: [dog treat, cat treat, dog biscuit], uses: [to reward the dog, to train the puppy with]}
  fish food: {is: pet food, aka: [fish flakes], uses: [to sprinkle in the aquarium, to feed the goldfish]}
  birdseed: {is: pet food, aka: [bird seed, bird food], uses: [to feed the budgie, to fill the feeder]}
  hay: {is: [pet food, flammable], uses: [to feed the rabbit, to line the hutch]}
  pet supply: {is: object, aka: [pet supplies]}
  leash: {is: pet supply, aka: [dog lead, dog leash], uses: [to walk the dog, to stop the dog running off]}
  pet collar: {is: pet supply, aka: [dog collar, cat collar], uses: [to go round the neck of the dog, to hold a name tag]}
  dog harness: {is: pet supply, aka: [harness], uses: [to strap round the chest of the dog, the dog pulls on walks]}
  muzzle: {is: pet supply, uses: [to stop the dog biting, to cover a snout at the vet]}
  poop bag: {is: pet supply, aka: [poo bag], uses: [to pick up after the dog, the dog has made a mess]}
  litter box: {is: pet supply, aka: [litter tray], uses: [where the cat goes to the toilet, an indoor loo for the kitten]}
  cat litter: {is: pet supply, aka: [kitty litter], uses: [to fill the toilet tray, to soak up pet wee]}
  pet bed: {is: [pet supply, fabric], aka: [dog bed, cat bed, dog basket], can: [grab, support], uses: [where the dog sleeps, for the cat to curl up in]}
  pet carrier: {is: pet supply, aka: [cat carrier], can: [grab, contain, open], uses: [to take the cat to the vet, to transport an animal]}
  chew toy: {is: [pet supply, toy], aka: [dog toy, squeaky toy], uses: [for the dog to gnaw, the puppy is biting the furniture]}
  cat toy: {is: [pet supply, toy], aka: [catnip], uses: [for the kitten to chase, something to pounce on]}
  scratching post: {is: pet supply, uses: [for sharpening claws, the cat is clawing the sofa]}
  pet brush: {is: pet supply, aka: [dog brush, grooming brush], uses: [to groom fur, the dog is shedding]}
  flea treatment: {is: medicine, aka: [flea spray, wormer], uses: [to rid a pet of parasites, the dog keeps scratching]}
  cat: {uses: [the pet that purrs, the one that meows]}
  dog: {uses: [the pet that barks, the one that needs walking]}
  hamster: {uses: [the little pet that runs on a wheel, the small furry one in the cage]}
  rabbit: {uses: [the pet with long ears, the one that hops]}
  bird: {aka: [canary, cockatiel, parakeet], uses: [the pet with feathers, the one that chirps]}
  goldfish: {aka: [guppy, betta], uses: [the pet that swims, the one in the tank]}
  turtle: {aka: [terrapin], uses: [the pet with a shell, the slow one]}
  lizard: {aka: [gecko, iguana, bearded dragon], uses: [the scaly pet with legs, the reptile under the heat lamp]}
  snake: {uses: [the pet that slithers, the one that hisses]}
  ferret: {uses: [the long furry pet, the pet like a weasel]}
  chinchilla: {is: animal, uses: [the soft grey pet, the one that takes dust baths]}
  hen: {is: animal, aka: [rooster], uses: [the one that lives in the coop, the one that clucks]}
  frog: {is: animal, aka: [toad], uses: [the one that croaks, the amphibian in the pond]}

  # Sport and exercise
  balance ball: {uses: [to sit on for core exercise, a big inflatable for pilates]}
  skateboard: {uses: [to ride and do tricks on, a deck on four wheels]}
  dumbbell: {aka: [hand weight, kettlebell, barbell], uses: [to lift for strength, to build my arm muscles]}
  yoga mat: {aka: [exercise mat], uses: [to stretch on, to lie on for a workout]}
  skipping rope: {is: sports gear, aka: [jump rope], uses: [to jump over for cardio, to swing and hop over]}
  resistance band: {is: sports gear, aka: [exercise band], uses: [to pull against for strength, for physio stretches]}
  foam roller: {is: sports gear, uses: [to massage tight muscles, to loosen my legs after a run]}
  racket: {is: sports gear, aka: [racquet, tennis racket], uses: [to hit a ball over the net, to play badminton or squash]}
  tennis ball: {is: ball, uses: [to serve over the net, to throw for the dog]}
  shuttlecock: {is: sports gear, uses: [to hit in badminton, the feathered thing to hit over a net]}
  baseball bat: {is: sports gear, aka: [cricket bat], uses: [to hit a pitched ball, to score runs with]}
  ping pong paddle: {is: sports gear, aka: [table tennis bat], uses: [to hit a little white ball, to play across a table with a net]}
  golf club: {is: sports gear, aka: [putter], uses: [to tee off with, to knock a ball into the hole]}
  hockey stick: {is: sports gear, uses: [to hit the puck, to play on the ice with]}
  boxing gloves: {is: sports gear, uses: [to punch a bag, to spar in]}
  shin pads: {is: sports gear, aka: [shin guards, knee pads], uses: [to protect my legs in sport, to guard against kicks and falls]}
  helmet: {is: sports gear, aka: [hard hat], uses: [to protect my head, to wear when cycling]}
  bicycle: {is: sports gear, aka: [bike], uses: [to pedal to work, to go for a ride on]}
  scooter: {is: sports gear, uses: [to ride by pushing with one foot, for the kids to ride to school]}
  bike pump: {is: sports gear, aka: [bicycle pump, air pump], uses: [to inflate a ball, my tyre is flat]}
  skates: {is: sports gear, aka: [roller skates, ice skates, rollerblades], uses: [to glide round the rink, boots with wheels or blades]}
  skis: {is: sports gear, aka: [snowboard], uses: [to go down snowy slopes, for winter sports]}
  swimming goggles: {is: sports gear, aka: [goggles], uses: [to see underwater, chlorine stings my eyes]}
  life jacket: {is: sports gear, aka: [life vest, water wings], uses: [to keep afloat, to stay safe on a boat]}
  fishing rod: {is: sports gear, aka: [fishing pole], uses: [to go angling, to cast a line]}
  dart: {is: [sports gear, sharp], uses: [to throw at a bullseye, to aim at the board in the pub]}
  whistle: {is: sports gear, uses: [to blow as referee, to signal for help]}

  # Music
  guitar: {uses: [to strum chords on, a six stringed instrument]}
  violin: {aka: [fiddle], uses: [to play with a bow, the instrument held under the chin]}
  flute: {uses: [the instrument blown sideways, a silver woodwind to play]}
  ukulele: {is: instrument, uses: [a little four stringed instrument, to strum hawaiian songs]}
  cello: {is: instrument, uses: [a large bowed instrument, the instrument held between the knees]}
  recorder: {is: instrument, uses: [the instrument children blow at school, a simple pipe with finger holes]}
  clarinet: {is: instrument, aka: [oboe], uses: [a black reed instrument, a woodwind for the orchestra]}
  saxophone: {is: [instrument, metal], aka: [sax], uses: [to play jazz on, a curved reed instrument]}
  trumpet: {is: [instrument, metal], aka: [cornet], uses: [a brass instrument with valves, to blow a fanfare]}
  harmonica: {is: instrument, aka: [mouth organ], uses: [a pocket instrument to blow, to play the blues on]}
  drum: {is: instrument, aka: [bongo], uses: [to beat a rhythm, to hit with sticks]}
  tambourine: {is: instrument, aka: [maraca], uses: [to shake in time to music, jingling percussion]}
  synthesizer: {is: [instrument, electronics], aka: [electric piano], uses: [to play tunes on electronic keys, to practise scales on]}
  plectrum: {is: object, aka: [guitar pick], uses: [to pluck strings with, to strum with]}
  metronome: {is: object, uses: [to keep the beat, to practise at a steady tempo]}
  sheet music: {is: document, aka: [songbook], uses: [the notes to play from, to read at the piano]}

  # Camping, travel and weather
  camping gear: {is: object, aka: [camping equipment]}
  tent: {is: [camping gear, fabric], uses: [a shelter to sleep in outdoors, to pitch at the campsite]}
  sleeping bag: {is: [camping gear, bedding], uses: [to zip myself into at night, to keep warm in a tent]}
  air mattress: {is: camping gear, aka: [air bed, airbed], uses: [an inflatable to sleep on, a spare bed for a guest]}
  camping stove: {is: [camping gear, hot], aka: [camp stove], uses: [to cook outdoors, to boil water at the campsite]}
  lantern: {is: camping gear, can: [grab, switch], uses: [to light up the tent, a lamp to carry outdoors]}
  head torch: {is: flashlight, aka: [headlamp], uses: [to light my way hands free, a light to wear on my forehead]}
  compass: {is: camping gear, uses: [to find north, to navigate on a hike]}
  binoculars: {is: object, uses: [to see far away, to watch birds]}
  telescope: {is: object, uses: [to look at the stars, to see the moon up close]}
  cool box: {is: box, aka: [ice chest, cool bag], uses: [to keep a picnic cold, to take chilled drinks to the beach]}
  picnic blanket: {is: blanket, aka: [picnic rug], uses: [to sit on the grass, to spread out for lunch in the park]}
  hammock: {is: [camping gear, fabric], uses: [to lie in between two trees, to swing and doze outdoors]}
  mosquito net: {is: [camping gear, fabric], uses: [to keep insects off the bed, to sleep without being bitten]}
  travel pillow: {is: pillow, aka: [neck pillow], uses: [to sleep on a plane, to support my head on a journey]}
  luggage tag: {is: object, uses: [to label my suitcase, to identify my bag at the airport]}
  guidebook: {is: book, aka: [travel guide, phrasebook], uses: [to plan sightseeing, to read up on a foreign city]}
  umbrella: {aka: [brolly], uses: [to keep the rain off, it is pouring outside]}
  raincoat: {is: coat, aka: [rain jacket, poncho, cagoule], uses: [to wear in wet weather, to stay dry in a downpour]}
  sun hat: {is: hat, aka: [sunhat, straw hat], uses: [to shade my face, to wear at the beach]}
  parasol: {is: object, aka: [sunshade], uses: [to make shade outdoors, the sun is too strong on the patio]}
  hand fan: {is: personal item, aka: [folding fan], uses: [to waft air at my face, to flutter when i feel hot]}
  hand warmer: {is: personal item, uses: [a heat source for my pocket, my fingers are numb with cold]}
  ice scraper: {is: object, aka: [de icer], uses: [to clear the windscreen, the car is frosted over]}
  snow shovel: {is: spade, uses: [to clear the drive in winter, we are snowed in]}
  rock salt: {is: object, aka: [ice melt, road salt], uses: [to grit the path, the steps are icy]}
  sledge: {is: sports gear, aka: [sled, toboggan], uses: [to slide down a snowy hill, for the kids to ride in the snow]}
