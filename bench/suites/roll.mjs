import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import diceRollerParser from 'dice-roller-parser';
import droll from 'droll';
import fdice from 'fdice';
import { prepare, roll } from '../../dist/src/engine.js';
import { cryptoRng } from '../../dist/src/random/crypto.js';
import { duration, printTable, race, ratio } from '../measure.mjs';

// The peers keep their default, Math.random, which is cheaper than our crypto generator.
NumberGenerator.generator.engine = NumberGenerator.engines.nativeMath;
const parserPeer = new diceRollerParser.DiceRoller();

const ROLLS = [
  { text: '1d20+5', count: 1, sides: 20 },
  { text: '4d6kh3', count: 4, sides: 6 },
  { text: '8d6', count: 8, sides: 6 },
];

/** The roll with a bonus that no earlier call had. */
function unseen(text) {
  const start = text.replace(/\+\d+$/, '');
  let bonus = 0;
  return () => `${start}+${++bonus}`;
}

function rollRow(text, textSource) {
  const [ours, first, second] = [textSource(text), textSource(text), textSource(text)];
  const times = race({
    ours: () => roll(ours()),
    rpg: () => new DiceRoll(first()).total,
    parser: () => parserPeer.roll(second()),
  });
  return {
    Text: `\`${text}\``,
    'dice-elements': duration(times.ours),
    'rpg-dice-roller': duration(times.rpg),
    'dice-roller-parser': duration(times.parser),
    Faster: ratio(Math.min(times.rpg, times.parser), times.ours),
  };
}

function totalRow({ text, count, sides }) {
  const { total } = prepare(text);
  const drollFormula = droll.parse(text);
  const fdiceRoll = fdice(text);
  const times = race({
    ours: () => total(),
    // droll has no keep, and no way to roll a parsed formula: `roll(text)` is its only use.
    ...(drollFormula && { droll: () => droll.roll(text).total }),
    fdice: () => fdiceRoll(),
    bare() {
      let sum = 0;
      for (let die = 0; die < count; die++) sum += cryptoRng.roll(1, sides);
      return sum;
    },
  });
  return {
    Text: `\`${text}\``,
    'dice-elements': duration(times.ours),
    droll: times.droll ? duration(times.droll) : 'cannot',
    fdice: duration(times.fdice),
    Faster: ratio(Math.min(times.droll ?? Infinity, times.fdice), times.ours),
    'Bare loop': duration(times.bare),
  };
}

printTable(
  '`roll(text)`, repeated text',
  ROLLS.map(({ text }) => rollRow(text, (same) => () => same)),
);
printTable(
  '`roll(text)`, text never seen before',
  ROLLS.map(({ text }) => rollRow(text, unseen)),
);
printTable('`plan.total()`', ROLLS.map(totalRow));
