import { checkCount, checkDice, checkSides } from '../check/sizes.js';
import { formatNode } from '../print/format.js';
import { binary, calculate, unary, type Algebra, type Fraction } from '../syntax/arithmetic.js';
import { refuse, type Span } from '../syntax/errors.js';
import { dieName } from '../syntax/die-kind.js';
import { refuseIfEndless } from '../syntax/die-values.js';
import { formatModifier, scorer, traitsOf, type Modifier } from '../syntax/modifiers.js';
import type { DiceNode, GroupNode, Node, PoolNode, Term } from '../syntax/tree.js';
import { diceOf, hasModifier, isNode } from '../syntax/walk.js';
import { rules } from './modifiers.js';
import type { Die, Step } from './result.js';
import type { Run } from './run.js';

type Label = string | undefined;

/** What it costs, in steps, to throw or to modify a pool, beside the cost of its dice. */
const POOL_STEPS = 4;
/** This many tests, or characters of a pool's text, cost one step. */
const SMALL_PER_STEP = 8;

/** A group's text is as long as its members', so it is written once and not for each repeat or retry. */
const groupTexts = new WeakMap<GroupNode, string>();

/** A plain loop, as `map` costs several times as much on the path of every roll. */
function valuesOf(pool: Die[]): number[] {
  const values = new Array<number>(pool.length);
  for (let index = 0; index < pool.length; index++) values[index] = (pool[index] as Die).value;
  return values;
}

/** Refuses a number that is too large to be exact. */
export const safe = (value: number, span: Span): number =>
  Number.isSafeInteger(value) ? value : refuse('limit.number', span);

/** Applies a node's modifiers to its pool, and notes the values after each. */
function modify(pool: Die[], notation: string, { modifiers, span }: PoolNode, run: Run): Die[] {
  const { term } = run;
  const poolSteps = POOL_STEPS + Math.floor(notation.length / SMALL_PER_STEP);
  run.spend(poolSteps + pool.length, span);
  const steps = new Array<Step>(modifiers.length + 1);
  steps[0] = { notation, values: valuesOf(pool) };
  for (let index = 0; index < modifiers.length; index++) {
    const modifier = modifiers[index] as Modifier;
    const { length: tests } = modifier.tests;
    run.spend(poolSteps + tests + pool.length * (2 + Math.floor(tests / SMALL_PER_STEP)), span);
    run.modifierIndex = index;
    pool = rules[traitsOf(modifier).family](pool, modifier, run);
    steps[index + 1] = { notation: formatModifier(modifier), values: valuesOf(pool) };
  }
  // Pushing onto an empty list reserves room for many, and most terms have one pool.
  if (term.steps.length === 0) term.steps = steps;
  else term.steps.push(...steps);
  return pool;
}

function sizeOf(node: Node, part: NonNullable<Die['decides']>, run: Run, label: Label): number {
  if (node.type === 'number') return node.value;
  const { decides } = run;
  run.decides = part;
  const size = evaluate(node, run, label);
  run.decides = decides;
  return size;
}

function markNaturals(pool: Die[], node: DiceNode, run: Run): void {
  for (const die of pool) {
    if (die.face === 20 && !hasModifier(node, 'criticalSuccess')) run.mark(die, 'success');
    if (die.face === 1 && !hasModifier(node, 'criticalFailure')) run.mark(die, 'failure');
  }
}

function throwDice(node: DiceNode, run: Run, inherited: Label): Die[] {
  const { span, modifiers, label = inherited } = node;
  const count = sizeOf(node.count, 'count', run, label);
  const { sides } = node;
  const kind = isNode(sides) ? sizeOf(sides, 'sides', run, label) : sides;
  checkCount(count, span);
  if (typeof kind === 'number' && sides.type !== 'number') {
    checkSides(kind, kind, run.limits.sides, span);
    for (const modifier of modifiers) refuseIfEndless(modifier, kind);
  }
  checkDice(count, run.limits, span);
  run.beginDice(node, kind);
  const starting = new Array<Die>(count);
  for (let index = 0; index < count; index++) starting[index] = run.throwFirst(label);
  const pool = modify(starting, node.notation ?? count + dieName(kind), node, run);
  if (kind === 20 && !run.decides) markNaturals(pool, node, run);
  return pool;
}

/** A member of a group stands in for a die, so that the same rules keep, drop and count it. */
function throwMember(member: Node, run: Run, label: Label): Die {
  const { length } = run.dice;
  const value = evaluate(member, run, label);
  const standIn: Die = { sides: 0, face: value, value, kept: true, expression: 0, term: 0 };
  run.follow(standIn, run.dice.slice(length));
  return standIn;
}

function throwGroup(node: GroupNode, run: Run, inherited: Label): Die[] {
  const { members, label = inherited } = node;
  const pool =
    members.length > 1
      ? members.map((member) => throwMember(member, run, label))
      : diceOf(node).flatMap((dice) => throwDice(dice, run, label));
  const notation = groupTexts.get(node) ?? formatNode({ ...node, modifiers: [] }, label);
  groupTexts.set(node, notation);
  return modify(pool, notation, node, run);
}

function totalOf(node: PoolNode, pool: Die[], run: Run): number {
  const score = scorer(node.modifiers);
  if (hasModifier(node, 'choose')) {
    // The first die stands in for now. The expression is then worked out again for each.
    run.choices = score ? valuesOf(pool).map(score) : valuesOf(pool);
    return run.choices[0] ?? 0;
  }
  let total = 0;
  for (const { value } of pool) total = safe(total + (score ? score(value) : value), node.span);
  return total;
}

/** Adds up terms, and starts again wherever the sum so far falls short of an `rmt`. */
export function addUp<Summand extends Term>(
  terms: Summand[],
  run: Run,
  valueOf: (term: Summand, index: number) => number,
): number {
  const { wave } = run;
  let retryWave = wave;
  let firstDie = run.dice.length;
  let reached = 0;
  let total = 0;
  let index = 0;
  while (index < terms.length) {
    const term = terms[index] as Summand;
    run.spend(1, term.node.span);
    run.wave = index < reached ? retryWave : wave;
    total = safe(total + valueOf(term, index), term.node.span);
    index++;
    reached = Math.max(reached, index);
    if (term.atLeast !== undefined && total < term.atLeast) {
      retryWave = run.retry(run.dice.slice(firstDie));
      firstDie = run.dice.length;
      total = 0;
      index = 0;
    }
  }
  run.wave = wave;
  return total;
}

function evaluateArithmetic(node: Node, run: Run, inherited: Label): number {
  const algebra: Algebra<Fraction> = {
    constant: (value) => [value, 1],
    rolled: (part, label) => [evaluate(part, run, label), 1],
    unary(name, value) {
      run.spend(1, node.span);
      return unary(name, value);
    },
    binary(operator, a, b, span) {
      run.spend(2, span);
      if (operator[0] === '/' && b[0] === 0) refuse('impossible.zero', span);
      const value = binary(operator, a, b);
      return [safe(value[0], span), safe(value[1], span)];
    },
  };
  return calculate(node, algebra, false, inherited)[0];
}

function evaluateAnew(node: Node, run: Run, inherited: Label): number {
  switch (node.type) {
    case 'number':
      return node.value;
    case 'dice':
      return totalOf(node, throwDice(node, run, inherited), run);
    case 'group':
      return totalOf(node, throwGroup(node, run, inherited), run);
    case 'sum':
      return addUp(node.terms, run, (term) => term.sign * evaluate(term.node, run, node.label ?? inherited));
    default:
      return evaluateArithmetic(node, run, inherited);
  }
}

/** Throws a node's dice, records them in the run, and gives its value. */
export function evaluate(node: Node, run: Run, inherited: Label): number {
  const { memory } = run;
  if (!memory || node.type === 'product' || node.type === 'call') return evaluateAnew(node, run, inherited);
  let value = hasModifier(node, 'choose') ? run.chosen : memory.get(node);
  if (value === undefined) {
    // Parts inside a remembered one may be thrown more than once, by a retry.
    run.memory = undefined;
    value = evaluateAnew(node, run, inherited);
    memory.set(node, value);
    run.memory = memory;
  }
  return value;
}
