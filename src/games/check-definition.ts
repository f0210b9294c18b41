// Finds the mistakes in a host's definition when it is made, and not at some later roll.

import type { GameDefinition, GameDice, GameInput } from './definition.js';
import { isKeepSetting } from './guards.js';

/** A name that looks like dice would hide them. */
const NAME = /^(?![dw](?:\d|f$|$))[a-z][a-z\d]*(?:-[a-z][a-z\d]*)*$/;
const WORD = /^[a-z]+(?:-[a-z]+)*$/;
const TONES = ['critical-success', 'success', 'mixed', 'failure', 'critical-failure'];
const FACT_KINDS = ['count', 'sum', 'highest', 'lowest'];
/** What a rule is told beside the inputs and the facts. The empty name holds the sum of the dice. */
const TAKEN = ['total', 'before', 'verdict', ''];

const FIELDS = {
  game: 'name title inputs dice facts total countsSuccesses verdicts verdict figures state pictures afterwards',
  main: 'type label aliases min max default optional start',
  number: 'type label aliases min max default optional start',
  die: 'type label aliases sides start',
  bonus: 'type label aliases',
  flag: 'type label aliases cancels',
  dice: 'label count sides faces explodes keep subtract color marks',
  figure: 'label negative value',
  afterwards: 'text times allowed dice choose inputs stands',
};

/** Throws unless something holds. `what` completes "The game needs …". */
type Need = (holds: unknown, what: string) => void;

const isFunction = (value: unknown): boolean => typeof value === 'function';
const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isPositiveWhole = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) > 0;
const repeatedIn = (names: string[]): string | undefined =>
  names.find((name, index) => names.indexOf(name) !== index);

/** A field that nothing reads is misspelled or not supported, and must not be ignored in silence. */
function checkFields(given: object, kind: keyof typeof FIELDS, place: string, need: Need): void {
  const known = FIELDS[kind].split(' ');
  const stray = Object.keys(given).find((field) => !known.includes(field));
  need(!stray, `no '${stray}' in ${place}, which takes: ${known.join(', ')}`);
}

function hasLimits(input: GameInput): boolean {
  if (input.type === 'flag' || input.type === 'bonus') return true;
  if (input.type === 'die')
    return Array.isArray(input.sides) && input.sides.length > 0 && input.sides.every(isPositiveWhole);
  const { type, min, max, default: usual = min, start = min } = input;
  const isInside = (value: number): boolean => Number.isSafeInteger(value) && value >= min && value <= max;
  return (type === 'number' || type === 'main') && [min, max, usual, start].every(isInside);
}

function checkInputs({ inputs }: GameDefinition, need: Need): void {
  const words: string[] = [];
  for (const [index, [key, input]] of Object.entries(inputs).entries()) {
    need(isText(input?.label), `a label for the input '${key}'`);
    need(Array.isArray(input.aliases ?? []), `a list as the aliases of the input '${key}'`);
    const names = [key, ...(input.aliases ?? [])];
    need(
      names.every((name) => WORD.test(name)),
      `names in small letters for the input '${key}'`,
    );
    need(
      hasLimits(input),
      `a type for the input '${key}', with whole limits that hold its default and start`,
    );
    checkFields(input, input.type, `the input '${key}'`, need);
    need(index === 0 || input.type !== 'main', `the input '${key}' to be the first`);
    const other = input.type === 'flag' && input.cancels;
    need(!other || (other !== key && inputs[other]?.type === 'flag'), `another flag for '${key}' to cancel`);
    words.push(...names);
  }
  need(!repeatedIn(words), `only one input that is called '${repeatedIn(words)}'`);
  const types = Object.values(inputs).map(({ type }) => type);
  // Both would be written as numbers, and `3 +1` could be either.
  need(
    types.filter((type) => type === 'bonus' || type === 'main').length < 2,
    'one main number or bonus at most',
  );
  need(types.indexOf('bonus') < (types[0] === 'die' ? 2 : 1), 'its bonus before its named inputs');
}

function isDice({ sides, faces, label, keep, explodes }: GameDice): boolean {
  if (faces) return isText(label) && !sides && !keep && !explodes;
  return isFunction(sides) || (sides === 'F' ? !explodes : isPositiveWhole(sides));
}

function checkDice(dice: readonly GameDice[], need: Need): void {
  need(Array.isArray(dice) && dice.length > 0, 'a list of dice');
  for (const [index, one] of dice.entries()) {
    need(
      one && isDice(one),
      `sides for dice[${index}], or else faces with a label and without keep or explodes`,
    );
    checkFields(one, 'dice', `dice[${index}]`, need);
    const { keep, explodes = false } = one;
    need(isFunction(keep) || isKeepSetting(keep), `'highest' or 'lowest' as the keep of dice[${index}]`);
    need(typeof explodes === 'boolean', `true or false for whether dice[${index}] explodes`);
  }
  // A result carries their faces under their labels.
  const label = repeatedIn(dice.flatMap(({ faces, label }) => (faces ? (label as string) : [])));
  need(!label, `only one kind of dice with faces that is labelled '${label}'`);
}

function checkRule(
  { inputs, facts = {}, verdicts, figures = {}, afterwards }: GameDefinition,
  need: Need,
): void {
  const taken = repeatedIn([...Object.keys(inputs), ...Object.keys(facts), ...TAKEN]);
  need(taken === undefined, `another name for '${taken}', which is taken`);
  for (const [key, fact] of Object.entries(facts)) {
    const isFact =
      fact && FACT_KINDS.includes(Object.keys(fact).join()) && Object.values(fact).every(isFunction);
    need(isFact, `a function for the fact '${key}', under one of: ${FACT_KINDS.join(', ')}`);
  }
  for (const [key, said] of Object.entries(verdicts)) {
    const isVerdict = isText(said?.text) && TONES.includes(said.tone);
    need(isVerdict, `a text for the verdict '${key}', and a tone: ${TONES.join(', ')}`);
  }
  for (const [key, figure] of Object.entries(figures)) {
    need(isText(figure?.label) && isFunction(figure.value), `a label and a function for the figure '${key}'`);
    checkFields(figure, 'figure', `the figure '${key}'`, need);
  }
  if (!afterwards) return;
  checkFields(afterwards, 'afterwards', 'afterwards', need);
  const { text, times = 1, choose = 1 } = afterwards;
  need(isText(text), 'a text for afterwards');
  need(isPositiveWhole(times) && isPositiveWhole(choose), 'whole numbers from 1 for times and choose');
}

/** Throws a `RangeError` that names what is wrong. */
export function checkDefinition(definition: GameDefinition): void {
  if (!definition) throw new RangeError('defineGame needs a definition.');
  const { name, title, inputs, dice, verdicts, verdict } = definition;
  const need: Need = (holds, what) => {
    if (!holds) throw new RangeError(`The game '${name}' needs ${what}.`);
  };
  need(isText(name) && NAME.test(name), 'a name in small letters that does not look like dice');
  need(isText(title) && inputs && verdicts, 'a title, inputs and verdicts');
  need(isFunction(verdict), 'a function for verdict');
  for (const key of ['total', 'state'] as const) {
    need(definition[key] === undefined || isFunction(definition[key]), `a function for ${key}`);
  }
  checkFields(definition, 'game', 'its definition', need);
  checkInputs(definition, need);
  checkDice(dice as readonly GameDice[], need);
  checkRule(definition, need);
}
