// The odds of a symbol's count. They are those of a total, for a roll whose faces are worth what they show of it.

import { treeBounds } from '../bounds/close.js';
import type { Program } from '../roll/program.js';
import type { Work } from '../roll/slices.js';
import { listedKind, type SymbolFace } from '../syntax/die-kind.js';
import { isExplosion, isKeep, throwsDice } from '../syntax/modifiers.js';
import type { DiceNode, Expression, Node, Tree } from '../syntax/tree.js';
import {
  childrenOf,
  diceOf,
  hasDice,
  isNode,
  isPool,
  numberNode,
  retriesTotal,
  termOf,
} from '../syntax/walk.js';
import { TooLarge } from './budget.js';
import { distributionOf, type Distribution } from './distribution.js';
import { estimatedOdds } from './estimate.js';
import { exactOdds } from './exact.js';

const facesOf = ({ sides }: DiceNode): SymbolFace[] => (isNode(sides) ? [] : (sides.symbolDie?.faces ?? []));

/** The symbols on a roll's dice, in the order in which they first stand there. */
export function symbolsIn({ tree }: Program): string[] {
  const faces = tree.expressions.flatMap(diceOf).flatMap(facesOf);
  return [...new Set(faces.flatMap(({ symbols }) => symbols))];
}

const diceWith = (node: Node, symbol: string): DiceNode[] =>
  diceOf(node).filter((dice) => facesOf(dice).some(({ symbols }) => symbols.includes(symbol)));

/** Whether the dice with a symbol are kept or thrown by their values, so that their count depends on those. */
function dependsOnValues(node: Node, symbol: string): boolean {
  if (diceWith(node, symbol).length === 0) return false;
  if (isPool(node) && node.modifiers.some((modifier) => isKeep(modifier) || throwsDice(modifier)))
    return true;
  // Rolls that divide by zero are left out.
  if (
    node.type === 'product' &&
    node.factors.some((factor) => factor.operator === '/' && hasDice(factor.node))
  )
    return true;
  if (node.type === 'sum' && node.terms.some(retriesTotal)) return true;
  return node.type !== 'dice' && childrenOf(node).some((part) => dependsOnValues(part, symbol));
}

function counting(expression: Expression, symbol: string): Expression {
  const nodes = diceWith(expression, symbol).map((dice): Node => {
    const counts = facesOf(dice).map(({ symbols }) => symbols.filter((one) => one === symbol).length);
    return { ...dice, sides: listedKind(counts), modifiers: [], notation: undefined };
  });
  const terms = [numberNode(0, expression.span), ...nodes].map((node) => termOf(node));
  return { ...expression, terms, check: undefined, choice: undefined };
}

/** Without capitals, and without the sign that asks for an emoji's coloured form. */
const plain = (symbol: string): string => String(symbol).toLowerCase().replaceAll('\ufe0f', '');

export function* symbolOdds(program: Program, written: string): Work<Distribution> {
  const known = symbolsIn(program);
  const symbol = known.includes(written)
    ? written
    : (known.find((one) => plain(one) === plain(written)) ?? written);
  const { expressions, retries } = program.tree;
  const tree: Tree = {
    expressions: expressions.map((one) => counting(one, symbol)),
    retries: [],
    skipped: [],
  };
  const bounds = treeBounds(tree);
  const dice = expressions.flatMap((expression) => diceWith(expression, symbol));
  const isIndependent =
    dice.length === 0 || (retries.length === 0 && !expressions.some((one) => dependsOnValues(one, symbol)));
  try {
    if (isIndependent) return yield* distributionOf(yield* exactOdds({ ...program, tree }), true, bounds);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
  }
  const max = dice.some(({ modifiers }) => modifiers.some(isExplosion)) ? Infinity : bounds.max;
  const chances = yield* estimatedOdds(program, ({ symbols = {} }) =>
    Object.hasOwn(symbols, symbol) ? (symbols[symbol] as number) : 0,
  );
  return yield* distributionOf(chances, false, isIndependent ? bounds : { min: 0, max });
}
