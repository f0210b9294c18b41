// Changes a written roll as a player does at the table: with a bonus, advantage or a critical hit.

import { rollTwice } from '../check/advantage.js';
import { readTree } from '../parse/text.js';
import { formatNode, formatTree } from '../print/format.js';
import { DiceError } from '../syntax/errors.js';
import { readGame } from '../syntax/game-text.js';
import { addsDice, isCount, isKeep, keptOf, traitsOf, type Modifier } from '../syntax/modifiers.js';
import type { Adjustment, Advantage, ReadOptions } from '../syntax/options.js';
import type { DiceNode, Expression, Node, PoolNode, Term } from '../syntax/tree.js';
import {
  constantOf,
  diceOf,
  hasModifier,
  isPool,
  numberNode,
  retriesTotal,
  sumNode,
  termOf,
  withCount,
} from '../syntax/walk.js';
import { adjustWords } from '../words/additions.js';

/** What stands in place of a pool, or nothing to look inside it. */
type Replace = (pool: PoolNode) => Node | undefined;

function replacePools(node: Node, replace: Replace): Node {
  const replacement = isPool(node) && replace(node);
  if (replacement) return replacement;
  const inner = (part: Node): Node => replacePools(part, replace);
  if (node.type === 'sum') for (const term of node.terms) term.node = inner(term.node);
  if (node.type === 'group') node.members = node.members.map(inner);
  if (node.type === 'call') node.args = node.args.map(inner) as typeof node.args;
  if (node.type === 'product') {
    node.first = inner(node.first);
    for (const factor of node.factors) factor.node = inner(factor.node);
  }
  return node;
}

const isD20 = (node: Node): node is DiceNode => node.type === 'dice' && constantOf(node.sides) === 20;
const isSingleD20 = (node: Node): node is DiceNode => isD20(node) && constantOf(node.count) === 1;
const hasD20 = (expression: Expression): boolean => diceOf(expression).some(isD20);

/** The keep that leaves one of several, as in `2d20kh1`, `2d20dl1` or `{1d20!,1d20!}kh1`. */
function keepOfOne(pool: PoolNode): Modifier | undefined {
  const count = (pool.type === 'dice' ? constantOf(pool.count) : pool.members.length) ?? 0;
  const [keep, another] = pool.modifiers.filter((modifier) => isKeep(modifier) || addsDice(modifier));
  return count > 1 && keep && !another && isKeep(keep) && keptOf(count, keep) === 1 ? keep : undefined;
}

/** The one d20 that a pool throws several times, without the keep that picks among them. */
function rolledOnce(pool: PoolNode, keep: Modifier): Node | undefined {
  const modifiers = pool.modifiers.filter((modifier) => modifier !== keep);
  if (pool.type === 'dice') return isD20(pool) ? { ...withCount(pool, 1), modifiers } : undefined;
  const [first] = pool.members as [Node];
  const alike = pool.members.every((member) => formatNode(member) === formatNode(first));
  return alike && isSingleD20(first) && modifiers.length === 0
    ? { ...first, label: first.label ?? pool.label }
    : undefined;
}

function withAdvantage(pool: PoolNode, word: Advantage): Node | undefined {
  const keep = keepOfOne(pool);
  const single = keep && rolledOnce(pool, keep);
  if (single) {
    // The opposite kind cancels, and the same kind does not stack.
    const written: Advantage = traitsOf(keep).highFirst ? 'advantage' : 'disadvantage';
    return written === word ? pool : single;
  }
  return isSingleD20(pool) && !hasModifier(pool, 'choose') ? rollTwice({ die: pool, word }) : undefined;
}

function doubled(pool: PoolNode): Node | undefined {
  const { span } = pool;
  // Each member is doubled by itself, so that its flat numbers still count once.
  if (pool.type === 'group' && pool.members.length > 1) return undefined;
  // A larger pool would change what a keep does, so such dice are rolled twice instead.
  if (pool.type === 'group' || pool.modifiers.some(isKeep))
    return sumNode([termOf(pool), termOf(pool)], span);
  const factors = [{ operator: '*' as const, node: numberNode(2, span) }];
  return { ...pool, count: { type: 'product', first: pool.count, factors, span }, notation: undefined };
}

function termsToAdd(text: string, { vars, limits, namedDice }: ReadOptions): Term[] {
  const { expressions, retries } = readTree(text, { vars, limits, namedDice });
  const [{ terms, label, check, choice, repeat, span }] = expressions as [Expression];
  if (expressions.length > 1 || retries.length > 0 || check || choice || repeat > 1) {
    throw new DiceError('option.add', adjustWords['option.add'], { text });
  }
  for (const { node } of terms) node.label ??= label;
  // A retry reaches back to the start of its sum, so that sum stays one term.
  return terms.some(retriesTotal) ? [termOf(sumNode(terms, span))] : terms;
}

/** `1d20>=15` counts one die, but players read it as a check. A bonus belongs to the die, and not to the count. */
function turnCountIntoCheck(expression: Expression): void {
  const [term, another] = expression.terms as [Term, Term?];
  const { node, sign } = term;
  if (another || expression.check || node.type !== 'dice' || sign < 0 || retriesTotal(term)) return;
  const isOneDie = constantOf(node.count) === 1 ? !node.modifiers.some(addsDice) : keepOfOne(node);
  const [count, failure] = node.modifiers.filter(isCount);
  if (!isOneDie || failure || count?.tests.length !== 1) return;
  expression.check = count.tests[0];
  node.modifiers = node.modifiers.filter((modifier) => modifier !== count);
}

/** The canonical text of a roll with a bonus, advantage or a critical hit, or else throws a `DiceError`. */
export function adjust(
  spec: string,
  { add, advantage, critical }: Adjustment,
  options: ReadOptions = {},
): string {
  const game = readGame(spec, options);
  if (game) return game.adjust({ add, advantage, critical });
  // This tree is fresh and no cache holds it, so it is changed in place.
  const tree = readTree(spec, options);
  const expressions = tree.expressions as [Expression, ...Expression[]];
  if (add) {
    const expression = expressions.find(hasD20) ?? expressions[0];
    turnCountIntoCheck(expression);
    expression.terms.push(...termsToAdd(String(add), options));
  }
  for (const expression of expressions) {
    if (advantage === 'advantage' || advantage === 'disadvantage') {
      replacePools(expression, (pool) => withAdvantage(pool, advantage));
    }
    if (critical && !hasD20(expression)) replacePools(expression, doubled);
  }
  // Reading it again gives it its one shape, and refuses what has grown past a limit.
  return formatTree(readTree(formatTree(tree), { limits: options.limits, namedDice: options.namedDice }));
}
