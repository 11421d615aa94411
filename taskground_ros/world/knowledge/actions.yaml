# The verbs of each action. A verb that is not listed is judged by the example sentences in
# sayings.yaml. See docs/household.md.
format: taskground-household
version: 1
actions:
  switch: {verbs: [turn, switch, flip, flick, power, toggle, hit, click]}
  switch on:
    verbs: [start, run, press start on, press start, hit start, boot, boot up, fire up, start up, power up, activate, light, light up, boil,
      preheat, play, crank up, wake up, 打开, 开, 启动]
  switch off:
    verbs: [stop, kill, shut down, shut off, power down, deactivate, extinguish, silence, cut off,
      douse, 关闭, 关, 停]
  open: {verbs: [open, crack, crack open, unlatch, raise, draw back, pull back, throw open, 打开, 开]}
  close: {verbs: [close, shut, lower, slam, seal, pull down, roll down, latch, 关闭, 关, 合上, 拉上]}
  draw: {verbs: [draw, pull, push, slide]}
  plug in: {verbs: [plug, connect, reconnect, 插上]}
  unplug: {verbs: [unplug, disconnect, pull the plug on, pull the plug out of, pull its plug,
    pull the plug, 拔]}
  clean:
    verbs: [clean, wash, wipe, rinse, scrub, dust, polish, sponge, mop, sanitise, sanitize, hand-wash, handwash,
      scour, swill, 擦, 洗, 清洁]
  place:
    verbs: [put, place, set, move, stick, pop, drop, lay, load, transfer, transport, relocate, shift,
      deposit, deliver, carry, return, hang, hide, file, pack, slip, slide, shove, plonk, bung, plop,
      position, send, leave, stack, add, insert, rest, stand, park, tip, arrange, drape, tuck,
      prop, perch, wheel, lug, haul, 放, 拿到, 搬, 移]
  throw: {verbs: [throw, toss, chuck, sling, fling]}
  fetch: {verbs: [bring, fetch, pass, hand, give, serve, get, grab, retrieve, take]}
  want:
    verbs: [i need, i want, i would like, i would love, i could use, i could do with, i will have,
      i will take, i will eat, i will drink, can i have, could i have, may i have, can i get, could i get, we need, we want,
      can we have, could we have, let me have, let us have, have, make sure, ensure, see that,
      see to it that, check that, keep, make]
  hold: {verbs: [pick up, pick, hold, grasp, lift, lift up, hold on to, 拿起, 拿着]}
  find: {verbs: [find, locate, look for, search for, collect, gather, round up, remove]}
  go: {verbs: [go, head, drive, walk, navigate, travel, proceed, come, nip, run over, head over, go over]}
  put away: {verbs: [store, stow, stash, tidy, tidy up, clear away, clear]}
  discard: {verbs: [bin, trash, discard, dump, ditch, scrap, get rid of, dispose of, recycle, 扔]}
  chill: {verbs: [refrigerate, chill, fridge, freeze, cool]}
  heat: {verbs: [heat, warm, reheat, microwave, nuke, zap, cook, bake, roast, toast, tumble, defrost, 加热, 热]}
  prepare: {verbs: [prepare, ready]}
  repeat: {verbs: [do the, do that with, same for, same with]}
  check: {verbs: [check, check on, look at, deal with, start with, begin with]}
  let be:
    verbs: [touch, bother, bother with, worry about, skip, ignore, forget, forget about, spare,
      hold off on, hold off]
  unable:
    verbs: [mow, fix, repair, mend, order, buy, call, ring, phone, text, email, peel, chop, slice,
      vacuum, hoover, sweep, paint, iron, fold, sew, feed, water, lock, unlock, install, replace,
      change, print, write, read, sing, dance, book, pay, post, pour, fill, refill, empty, brew, fry,
      charge, dim, mute, massage, cut, drill, unclog, unblock, flush, blow, tie, wrap, swap, dry]
