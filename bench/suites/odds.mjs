import { execFileSync } from 'node:child_process';
import { parse } from '@yipe/dice';
import { d20, roll } from '@yipe/dice/builder';
import { games } from '../../dist/src/games/index.js';
import { odds, oddsAsync } from '../../dist/src/odds/index.js';
import { duration, median, printTable, race, ratio, sink, time } from '../measure.mjs';

// Each in the peer's fastest spelling.
const PEER = {
  '100d100': () => parse('100d100'),
  '100d20kh50': () => roll(100, d20).keepHighest(100, 50).toPMF(),
};

// The peer takes seconds and caches its results, so each side is timed on its first call. Our warm time stands beside.
const rows = Object.entries(PEER).map(([text, peerOdds]) => {
  const first = time(() => odds(text).mean);
  const mean = sink.value;
  const peer = time(() => peerOdds().mean());
  if (Math.abs(sink.value - mean) > 1e-3)
    throw new Error(`The means of ${text} differ: ${mean} and ${sink.value}.`);
  return {
    Text: `\`${text}\``,
    'First call': duration(first * 1e6),
    'Later calls': duration(race({ ours: () => odds(text) }).ours),
    '@yipe/dice': duration(peer * 1e6),
    Faster: ratio(peer, first),
  };
});
printTable('Exact odds', rows);

const BASELINE = '100d100u';
const GAMES = [
  'vampire 20 hunger 5 vs 6',
  'shadowrun 40 vs 9',
  'genesys ability 3 proficiency 3 boost 2 difficulty 3 challenge 3 setback 2',
];
// The largest pool of each game whose pool can grow.
const LARGEST = [
  'blades 20',
  'cthulhu 60 bonus 9',
  'savage d12',
  'vampire 50 hunger 5 vs 6',
  'yearzero base 24 skill 24 gear 24 stress 24',
  'shadowrun 100 vs 9',
  'genesys ability 16 proficiency 16 boost 16 difficulty 16 challenge 16 setback 16',
];
const COLD_RUNS = 5;

/** Nanoseconds of processor time for the first call in a new process, where nothing is compiled yet. */
function coldTime(text) {
  const from = (entry) => JSON.stringify(new URL(`../../dist/src/${entry}/index.js`, import.meta.url));
  const code = `import { games } from ${from('games')};
    import { odds } from ${from('odds')};
    const start = process.cpuUsage();
    odds(process.argv[1], { games });
    const { user, system } = process.cpuUsage(start);
    console.log(JSON.stringify((user + system) * 1000));`;
  const run = () => Number(execFileSync(process.execPath, ['--input-type=module', '--eval', code, text]));
  return median(Array.from({ length: COLD_RUNS }, run));
}

const texts = [BASELINE, ...GAMES, ...LARGEST];
const cold = Object.fromEntries(texts.map((text) => [text, coldTime(text)]));
const warm = race(Object.fromEntries(texts.map((text) => [text, () => odds(text, { games })])), {
  rounds: 9,
});
const share = (times, text) => `${((100 * times[text]) / times[BASELINE]).toFixed(1)}%`;
printTable(
  `The odds of games, beside \`${BASELINE}\``,
  texts.map((text) => ({
    Text: `\`${text}\``,
    'First call': duration(cold[text]),
    'Share of first': share(cold, text),
    'Later calls': duration(warm[text]),
    'Share of later': share(warm, text),
  })),
);

async function slicedRow(text, name = `\`${text}\``) {
  const start = performance.now();
  let last = start;
  let longest = 0;
  // `oddsAsync` looks at its signal between two slices.
  function endSlice() {
    const now = performance.now();
    longest = Math.max(longest, now - last);
    last = now;
  }
  const answer = await oddsAsync(text, { signal: { throwIfAborted: endSlice } }).then(
    ({ exact }) => (exact ? 'exact' : 'estimated'),
    ({ code }) => code,
  );
  endSlice();
  return {
    Text: name,
    Answer: answer,
    Time: duration((last - start) * 1e6),
    'Longest slice': duration(longest * 1e6),
  };
}

const sliced = [];
const HEAVY = [
  '100d100u',
  '20d6!kh10',
  '2000d1000kh1000',
  '20d20kh10!',
  '5000d6!',
  '1d1000!>1',
  '1d5000!!kh1',
  '1d6!o6=1rmt3',
];
for (const text of HEAVY) sliced.push(await slicedRow(text));
sliced.push(await slicedRow(`10000#1d6${'*1'.repeat(990)}`, '`10000#1d6`, then `*1` 990 times'));
printTable('`oddsAsync`', sliced);
