import type { Comparison } from '../syntax/comparison.js';
import { dieName } from '../syntax/die-kind.js';
import { canPrefix, TEST_LABEL } from '../syntax/labels.js';
import { formatModifier, isCount, type Modifier } from '../syntax/modifiers.js';
import type { DiceNode, Expression, Node, Term, Tree } from '../syntax/tree.js';
import { childrenOf, constantOf, hasDice, hasModifier, isNode } from '../syntax/walk.js';

const countsSuccesses = (node: Node): boolean =>
  hasModifier(node, 'success') || childrenOf(node).some(countsSuccesses);

/** A success count at the end of a sum, as in `1d20+1d4>=15` or `5+1d20>=15`, where a check is likelier. */
export function looksLikeCheck(terms: Term[]): boolean {
  const { node: last } = terms[terms.length - 1] as Term;
  if (terms.length === 1 || last.type !== 'dice' || !hasModifier(last, 'success')) return false;
  const others = terms.slice(0, -1).map(({ node }) => node);
  return !others.some(countsSuccesses) && (others.some(hasDice) || constantOf(last.count) === 1);
}

/** A comparison straight after dice would count successes, so `vs` or parentheses keep it a check. */
export function formatCheck(total: string, { operator, value }: Comparison, endsInNumber = false): string {
  return operator === '>='
    ? `${total} vs ${value}`
    : `${endsInNumber ? total : `(${total})`}${operator}${value}`;
}

/** Counts go first, where their comparison cannot be taken for that of an explosion. */
function formatModifiers(modifiers: Modifier[]): string {
  let counts = '';
  let others = '';
  for (const modifier of modifiers) {
    if (isCount(modifier)) counts += formatModifier(modifier);
    else others += formatModifier(modifier);
  }
  return counts + others;
}

const formatSize = (node: Node, label?: string): string =>
  node.type === 'number' ? `${node.value}` : `(${formatNode(node, label)})`;

/** The dice without their modifiers: `4d6`, `(1d4)d6`. */
export function formatDice({ count, sides, notation }: DiceNode, label?: string): string {
  if (notation) return notation;
  return formatSize(count, label) + (isNode(sides) ? `d${formatSize(sides, label)}` : dieName(sides));
}

/** A term with its minus sign, if it has one. */
export function formatTerm({ sign, node }: Term, label: string | undefined, isFirst: boolean): string {
  const text = formatNode(node, label);
  // A leading minus binds to the first factor, which changes how a division rounds.
  const enclosed = node.type === 'sum' || (isFirst && sign < 0 && node.type === 'product');
  return (sign < 0 ? '-' : '') + (enclosed && !hasOwnLabel(node, label) ? `(${text})` : text);
}

/** A term may come with its text as it would stand alone, which saves writing it twice. */
type WrittenTerm = Term & { notation?: string };

function formatTerms(terms: WrittenTerm[], label: string | undefined, guardsCount = false): string {
  let text = '';
  for (const term of terms) {
    const standsAlone = term.sign > 0 && term.node.label === undefined;
    let next = (standsAlone ? term.notation : undefined) ?? formatTerm(term, label, !text);
    if (guardsCount && term === terms.at(-1)) next = next.replace(/^(-?)(.*)$/, '$1($2)');
    if (next[0] !== '-') text &&= `${text}+`;
    // `/19-20` would be refused as a critical range.
    else if (next.startsWith('-20')) text = text.replace(/\/(1\d)$/, '/($1)');
    text += term.atLeast === undefined ? next : `${next}rmt${term.atLeast}`;
  }
  return text;
}

function formatFactor(node: Node, label: string | undefined): string {
  const text = formatNode(node, label);
  const compound = (node.type === 'sum' || node.type === 'product') && !hasOwnLabel(node, label);
  return compound || text[0] === '-' ? `(${text})` : text;
}

const hasOwnLabel = (node: Node, inherited: string | undefined): boolean =>
  node.label !== undefined && node.label !== inherited;

const formatList = (parts: Node[], label: string | undefined): string =>
  parts.map((part) => formatNode(part, label)).join();

function formatUnlabelled(node: Node, label: string | undefined): string {
  switch (node.type) {
    case 'number':
      return `${node.value}`;
    case 'dice':
      return formatDice(node, label) + formatModifiers(node.modifiers);
    case 'group':
      return `{${formatList(node.members, label)}}${formatModifiers(node.modifiers)}`;
    case 'sum':
      return formatTerms(node.terms, label);
    case 'product': {
      let text = formatFactor(node.first, label);
      for (const factor of node.factors) text += factor.operator + formatFactor(factor.node, label);
      return text;
    }
    case 'call':
      return `${node.name}(${formatList(node.args, label)})`;
  }
}

/** Straight after a bare explosion, a label such as `[>4]` would be refused as its test. */
function withLabel(text: string, label: string, isCompound: boolean): string {
  const encloses = isCompound || (TEST_LABEL.test(label) && /![op]?$/.test(text));
  return `${encloses ? `(${text})` : text}[${label}]`;
}

/** The canonical text of a node, leaving out a label that it inherits anyway. */
export function formatNode(node: Node, inherited?: string): string {
  const text = formatUnlabelled(node, node.label ?? inherited);
  if (!hasOwnLabel(node, inherited)) return text;
  return withLabel(text, node.label as string, node.type === 'sum' || node.type === 'product');
}

/** One repeat of an expression. */
export function formatExpression(expression: Expression): string {
  const { terms, label, check } = expression;
  const last = terms[terms.length - 1] as Term;
  const bracketed = label !== undefined && !canPrefix(label);
  let text = formatTerms(terms, label, !bracketed && looksLikeCheck(terms));
  const isOneTerm = terms.length === 1 && last.node.type === 'dice';
  if (bracketed) text = withLabel(text, label, !isOneTerm || /^-|rmt|\[/.test(text));
  else if (!hasDice(expression)) text = `(${text})`;
  if (check) text = formatCheck(text, check, last.node.type === 'number');
  return label === undefined || bracketed ? text : `${label}:${text}`;
}

/** The whole text, from the texts of its expressions. */
export function formatTree(
  { expressions, retries }: Tree,
  texts = expressions.map(formatExpression),
): string {
  let whole = '';
  let previous: Expression | undefined;
  for (let index = 0; index < expressions.length; index++) {
    const expression = expressions[index] as Expression;
    const text = (expression.repeat > 1 ? `${expression.repeat}#` : '') + (texts[index] as string);
    // A space alone would let a sign, a parenthesis or a number run on from the roll before.
    const isSpaceEnough =
      previous && hasDice(previous) && hasDice(expression) && /^(\d|[\p{L}\p{M}]+:)/u.test(text);
    if (previous) whole += isSpaceEnough ? ' ' : ', ';
    whole += text;
    previous = expression;
  }
  for (const { label = '*', atLeast } of retries) {
    whole += `${previous && hasDice(previous) ? '' : ','} ${label}:rmt${atLeast}`;
  }
  return whole;
}
