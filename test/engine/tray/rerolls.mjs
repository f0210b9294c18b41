// Plays rolls, flicks and rerolls as the scene does, but without drawing. The benchmark uses it too, with the built code.

import { faultsOf } from './landing.mjs';

/** The judge has the middle of the tray at the origin. */
function faultsOn(floor, thrown, held) {
  const centred = ({ rest: { position, rotation } }) => ({
    position: [position[0] - floor.x, position[1], position[2] - floor.z],
    rotation,
  });
  const dice = thrown.map(({ shape, die }) => ({ shape, target: die.target }));
  const fixed = held.map((animated) => ({ shape: animated.shape, pose: centred(animated) }));
  return faultsOf(
    { dice, tray: floor, fixed },
    { tracks: thrown.map((animated) => ({ poses: [centred(animated)] })) },
  );
}

const dieOf = (shape, random) => {
  return { id: Symbol(), shape, marks: Array(shape).fill(''), target: random.roll(0, shape - 1), wave: 0 };
};

/** Picks these dice up, carries them up to three dice far, and lets go in any direction and with any strength. */
function flickOf({ Hand }, lying, camera, random) {
  const hand = new Hand(lying.map((shaped) => ({ shaped, pose: shaped.rest })));
  const [right, down] = [0, 1].map(() => random.roll(-300, 300) / 100);
  hand.moveTo(right, down, camera.floorInView);
  // Without dice in the hand, a flick throws them in from behind.
  const from = random.roll(0, 5) ? hand.placedDice : [];
  return { angle: (random.roll(0, 359) * Math.PI) / 180, strength: random.roll(0, 10) / 10, from };
}

/** Flicks dice of these shapes so many times: first as they wait, and then from where they lie. */
export function playFlicks(code, { shapes, size, flicks, random }) {
  const { Camera, lineUp, runAtOnce, withShape, planThrow } = code;
  const camera = Object.assign(new Camera(false), { size });
  const newDice = () => shapes.map((shape) => withShape(dieOf(shape, random)));
  const waiting = lineUp(newDice(), camera.trayFor(shapes.length, []));
  camera.open(waiting.floor, 0);
  let lying = waiting.animatedDice;

  return Array.from({ length: flicks }, () => {
    const flick = flickOf(code, lying, camera, random);
    const seed = String(random.roll(0, 1e9));
    const plan = { shapedDice: newDice(), resting: { held: [], leaving: [] }, staying: [], seed, flick };
    const { timeline, floor } = runAtOnce(planThrow(plan, camera));
    lying = timeline.animatedDice;
    camera.open(floor, 0);
    camera.closeIn(lying, 0);
    return { faults: faultsOn(floor, lying, []), seconds: timeline.slowestWave, floor };
  });
}

/**
 * Throws dice of these shapes into a tray of this size in pixels, and rerolls some of them so many times,
 * with a flick if `isFlicked`. For each reroll, gives its faults, its seconds, and whether the camera had to draw back.
 */
export function playRerolls(code, { shapes, size, rerolls, random, isFlicked }) {
  const { changeOf, Camera, restingOf, withShape, placed, runAtOnce, timelineOf } = code;
  const seed = () => String(random.roll(0, 1e9));
  const camera = Object.assign(new Camera(false), { size });
  let dice = shapes.map((shape) => dieOf(shape, random));
  const tray = camera.trayFor(dice.length, []);
  let { animatedDice } = runAtOnce(timelineOf(dice.map(withShape), tray, seed(), []));
  camera.open(tray, 0);
  camera.closeIn(animatedDice, 0);

  return Array.from({ length: rerolls }, () => {
    // One die is surely held, and the next surely thrown.
    const heldIndex = random.roll(0, dice.length - 1);
    const isThrown = (index) =>
      index === (heldIndex + 1) % dice.length || (index !== heldIndex && random.roll(0, 1));
    const earlier = dice;
    dice = dice.map((die, index) => (isThrown(index) ? dieOf(die.shape, random) : die));
    const resting = restingOf(animatedDice, dice);
    const shapedDice = dice.filter((die) => !earlier.includes(die)).map(withShape);
    const floors = camera.floorsFor(dice.length);
    const flick = isFlicked ? flickOf(code, resting.leaving, camera, random) : undefined;
    const { timeline, floor } = runAtOnce(
      changeOf(shapedDice, resting, floors, seed(), resting.held.map(placed), flick),
    );
    const frame = camera.areaAt(Infinity);
    camera.keepInView(floor, 0);

    const before = new Map(animatedDice.map(({ die, rest }) => [die, rest]));
    animatedDice = timeline.animatedDice.filter(({ leavesAt }) => leavesAt === undefined);
    const held = animatedDice.filter(({ die }) => before.has(die));
    const thrown = animatedDice.filter(({ die }) => !before.has(die));
    const moved = held.filter(({ die, track }) => track.poses.some((pose) => pose !== before.get(die)));
    return {
      faults: [...faultsOn(floor, thrown, held), ...moved.map(() => 'moved')],
      seconds: timeline.slowestWave,
      drewBack: camera.areaAt(Infinity).width !== frame.width,
    };
  });
}
