// The tray's physics without a GPU: its speed beside cannon-es, and how 10,000 throws, 10,000 flicks and 5,000 rerolls land.
// THROWS=500 does fewer.

import { Camera } from '../../dist/components/dice-tray/scene/play/camera.js';
import { Hand } from '../../dist/components/dice-tray/scene/play/hand.js';
import { lineUp } from '../../dist/components/dice-tray/scene/play/line-up.js';
import { changeOf, restingOf, planThrow } from '../../dist/components/dice-tray/scene/play/plan-throw.js';
import { withShape, placed, timelineOf } from '../../dist/components/dice-tray/scene/play/timeline.js';
import { shapeOf } from '../../dist/components/dice-tray/scene/shapes/index.js';
import { simulate, traySizeFor, warmUp } from '../../dist/components/dice-tray/scene/simulate/index.js';
import { runAtOnce } from '../../dist/src/roll/slices.js';
import { seed } from '../../dist/src/random/seed.js';
import { faultsOf } from '../../test/engine/tray/landing.mjs';
import { playFlicks, playRerolls } from '../../test/engine/tray/rerolls.mjs';
import { cannonThrow } from '../cannon-throw.mjs';
import { duration, median, printTable, processorTime, ratio } from '../measure.mjs';

const THROWS = Number(process.env.THROWS ?? 10_000);
const ROUNDS = 5;
const SHAPES = [2, 4, 6, 8, 10, 12, 20];
const ASPECTS = [0.46, 1, 1.75, 4];
/** The fewest and most dice, and the share of the throws. */
const SIZES = [
  [1, 1, 0.3],
  [2, 4, 0.4],
  [5, 10, 0.24],
  [11, 30, 0.05],
  [31, 100, 0.01],
];
/** The same for rolls that are changed, and the share of the throws that their rerolls make. */
const REROLL_SIZES = [
  [2, 4, 0.2],
  [5, 10, 0.25],
  [11, 30, 0.04],
  [31, 100, 0.01],
];
const REROLLS_PER_ROLL = 4;
const FLICKS_IN_A_ROW = 5;
/** In CSS pixels. */
const CANVASES = [
  { width: 358, height: 239 },
  { width: 640, height: 352 },
  { width: 1200, height: 300 },
  { width: 300, height: 600 },
];

const code = {
  changeOf,
  Camera,
  Hand,
  lineUp,
  restingOf,
  withShape,
  placed,
  runAtOnce,
  timelineOf,
  planThrow,
};
const random = seed('tray');
const pick = (items) => items[random.roll(0, items.length - 1)];

function throwOf(count, facesOf, aspect) {
  const dice = Array.from({ length: count }, (_, index) => {
    const faces = facesOf(index);
    return { shape: shapeOf(faces), target: random.roll(0, faces - 1) };
  });
  return { dice, tray: traySizeFor(count, aspect), seed: String(random.roll(0, 1e9)) };
}

function raceRow(count) {
  const throws = Array.from({ length: Math.max(41, 2000 / count) }, () =>
    throwOf(count, (index) => (index % 2 ? 20 : 6), 1.75),
  );
  const contenders = [(thrown) => runAtOnce(simulate(thrown)).duration, cannonThrow];
  // This also warms both up.
  const [ourRest, theirRest] = contenders.map((run) => median(throws.map(run)));
  const rounds = Array.from({ length: ROUNDS }, () =>
    throws.map((thrown) => contenders.map((run) => processorTime(() => run(thrown)) * 1e6)),
  );
  const [ours, theirs] = [0, 1].map((side) =>
    median(throws.map((_, index) => median(rounds.map((round) => round[index][side])))),
  );
  if (theirs < 3 * ours) process.exitCode = 1;
  return {
    Dice: count,
    'simulate()': duration(ours),
    'cannon-es': duration(theirs),
    Faster: ratio(theirs, ours),
    'Playback, ours': `${ourRest.toFixed(2)} s`,
    'Playback, cannon-es': `${theirRest.toFixed(2)} s`,
  };
}

/** `rests` are seconds, in order. */
function restColumns(rests) {
  const restAt = (rank) => `${rests[Math.floor(rank * (rests.length - 1))].toFixed(2)} s`;
  return { 'Rest, median': restAt(0.5), '95th percentile': restAt(0.95), Longest: restAt(1) };
}

function landingRow([fewest, most, share]) {
  const faults = { misread: 0, cocked: 0, overlapping: 0, outside: 0 };
  const rests = Array.from({ length: Math.ceil(THROWS * share) }, (_, index) => {
    // Every other throw is of one kind of die.
    const kinds = index % 2 ? SHAPES : [pick(SHAPES)];
    const thrown = throwOf(random.roll(fewest, most), () => pick(kinds), pick(ASPECTS));
    const recording = runAtOnce(simulate(thrown));
    for (const fault of faultsOf(thrown, recording)) faults[fault]++;
    return recording.duration;
  }).sort((a, b) => a - b);
  if (Object.values(faults).some(Boolean) || rests.at(-1) > 3) process.exitCode = 1;
  return {
    Dice: fewest === most ? most : `${fewest}–${most}`,
    Throws: rests.length,
    ...faults,
    ...restColumns(rests),
  };
}

/** Every other roll is of one kind of die. */
function shapesOf(fewest, most, index) {
  const kinds = index % 2 ? SHAPES : [pick(SHAPES)];
  return Array.from({ length: random.roll(fewest, most) }, () => pick(kinds));
}

function flickRow([fewest, most, share]) {
  const flicks = Array.from({ length: Math.ceil((THROWS * share) / FLICKS_IN_A_ROW) }, (_, index) => {
    const shapes = shapesOf(fewest, most, index);
    return playFlicks(code, { shapes, size: pick(CANVASES), flicks: FLICKS_IN_A_ROW, random });
  }).flat();
  const faults = { misread: 0, cocked: 0, overlapping: 0, outside: 0 };
  for (const fault of flicks.flatMap((flick) => flick.faults)) faults[fault]++;
  const rests = flicks.map(({ seconds }) => seconds).sort((a, b) => a - b);
  if (Object.values(faults).some(Boolean) || rests.at(-1) > 3) process.exitCode = 1;
  return {
    Dice: fewest === most ? most : `${fewest}–${most}`,
    Flicks: rests.length,
    ...faults,
    ...restColumns(rests),
  };
}

function rerollRow([fewest, most, share]) {
  const rerolls = Array.from({ length: Math.ceil((THROWS * share) / REROLLS_PER_ROLL) }, (_, index) => {
    const shapes = shapesOf(fewest, most, index);
    const isFlicked = index % 4 > 1;
    return playRerolls(code, { shapes, size: pick(CANVASES), rerolls: REROLLS_PER_ROLL, random, isFlicked });
  }).flat();
  const faults = { misread: 0, cocked: 0, overlapping: 0, outside: 0, moved: 0 };
  for (const fault of rerolls.flatMap((reroll) => reroll.faults)) faults[fault]++;
  const rests = rerolls.map(({ seconds }) => seconds).sort((a, b) => a - b);
  if (Object.values(faults).some(Boolean) || rests.at(-1) > 3) process.exitCode = 1;
  return {
    Dice: `${fewest}–${most}`,
    Rerolls: rerolls.length,
    ...faults,
    'Camera drew back': rerolls.filter(({ drewBack }) => drewBack).length,
    ...restColumns(rests),
  };
}

runAtOnce(warmUp());
printTable('Simulating d6 and d20 to rest (processor time, warm, the median throw)', [10, 50].map(raceRow));
printTable('How throws land, and their playback time', SIZES.map(landingRow));
printTable('How flicks land, in every direction and with every strength', SIZES.map(flickRow));
printTable('How rerolls land among the held dice, half of them flicked', REROLL_SIZES.map(rerollRow));
