import { binary, calculate, unary, type Fraction } from '../notation/arithmetic.js';
import { refuse, type Span } from '../notation/errors.js';
import { dieName, refuseIfEndless, type Sides } from '../notation/faces.js';
import { formatNode } from '../notation/format.js';
import { formatModifier } from '../notation/format-modifier.js';
import { checkCount, checkSides } from '../notation/settle.js';
import type { DiceNode, GroupNode, Modifier, Node, Term } from '../notation/tree.js';
import { childrenOf, diceOf, hasModifier, isNode } from '../notation/walk.js';
import { rules } from './modifiers.js';
import type { Die } from './result.js';
import type { Run } from './run.js';

type Label = string | undefined;

export const safe = (value: number, span: Span): number =>
  Number.isSafeInteger(value) ? value : refuse('limit.number', span);

function modify(pool: Die[], notation: string, modifiers: Modifier[], run: Run): Die[] {
  const valueOf = (die: Die): number => die.value;
  const { steps } = run.term;
  steps.push({ notation, values: pool.map(valueOf) });
  for (const modifier of modifiers) {
    pool = rules[modifier.kind](pool, modifier, run);
    steps.push({ notation: formatModifier(modifier), values: pool.map(valueOf) });
  }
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

function markNaturals(pool: Die[], node: DiceNode): void {
  for (const die of pool) {
    if (die.face === 20 && !hasModifier(node, 'criticalSuccess')) die.critical ??= 'success';
    if (die.face === 1 && !hasModifier(node, 'criticalFailure')) die.critical ??= 'failure';
  }
}

function throwDice(node: DiceNode, run: Run, inherited: Label): Die[] {
  const { span, modifiers, label = inherited } = node;
  const count = sizeOf(node.count, 'count', run, label);
  const computed = isNode(node.sides) && node.sides.type !== 'number';
  // Each result gets its own list of faces, so that changing one cannot reach the cached plan.
  const sides: Sides = isNode(node.sides)
    ? sizeOf(node.sides, 'sides', run, label)
    : node.sides === 'F'
      ? 'F'
      : [...node.sides];
  checkCount(count, span);
  if (computed) {
    checkSides(sides as number, sides as number, run.limits.sides, span);
    for (const modifier of modifiers) refuseIfEndless(modifier, sides);
  }
  const isKnown = !computed && node.count.type === 'number';
  const starting: Die[] = [];
  while (starting.length < count) starting.push(run.throwStarting(sides, label, isKnown, span));
  const pool = modify(starting, count + dieName(sides), modifiers, run);
  if (sides === 20 && !run.decides) markNaturals(pool, node);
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
  const { members, modifiers, label = inherited } = node;
  const pool =
    members.length > 1
      ? members.map((member) => throwMember(member, run, label))
      : diceOf(node).flatMap((dice) => throwDice(dice, run, label));
  return modify(pool, formatNode({ ...node, modifiers: [] }, label), modifiers, run);
}

function totalOf(node: DiceNode | GroupNode, pool: Die[], run: Run): number {
  const counts = hasModifier(node, 'success');
  const score = (die: Die): number =>
    !counts ? die.value : die.success ? 1 : die.success === false ? -1 : 0;
  if (hasModifier(node, 'choose')) return (run.choices = pool.map(score))[0] ?? 0;
  let total = 0;
  for (const die of pool) total = safe(total + score(die), node.span);
  return total;
}

/** Adds up terms, and starts again wherever the sum so far falls short of an `rmt`. */
export function addUp(terms: Term[], run: Run, valueOf: (term: Term, index: number) => number): number {
  const { wave } = run;
  let retryWave = wave;
  let firstDie = run.dice.length;
  let reached = 0;
  let total = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index] as Term;
    run.wave = index < reached ? retryWave : wave;
    reached = Math.max(reached, index + 1);
    total = safe(total + valueOf(term, index), term.node.span);
    if (term.atLeast !== undefined && total < term.atLeast) {
      retryWave = run.retry(run.dice.slice(firstDie));
      [firstDie, total, index] = [run.dice.length, 0, -1];
    }
  }
  run.wave = wave;
  return total;
}

/** The label that each rolled part of some arithmetic inherits. */
function inheritedLabels(node: Node, inherited: Label, labels = new Map<Node, Label>()): Map<Node, Label> {
  labels.set(node, inherited);
  for (const child of childrenOf(node)) inheritedLabels(child, node.label ?? inherited, labels);
  return labels;
}

function evaluateArithmetic(node: Node, run: Run, inherited: Label): number {
  const labels = inheritedLabels(node, inherited);
  return calculate<Fraction>(node, {
    constant: (value) => [value, 1],
    rolled: (part) => [evaluate(part, run, labels.get(part)), 1],
    unary,
    binary(operator, a, b, span) {
      if (operator[0] === '/' && b[0] === 0) refuse('impossible.zero', span);
      const value = binary(operator, a, b);
      return [safe(value[0], span), safe(value[1], span)];
    },
  })[0];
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
    memory.set(node, (value = evaluateAnew(node, run, inherited)));
    run.memory = memory;
  }
  return value;
}
