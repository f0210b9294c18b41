import { readTree } from '../parse/text.js';
import { formatExpression, formatTerm, formatTree } from '../print/format.js';
import { labelOf } from '../syntax/labels.js';
import { limitsOf, type Limits, type ReadOptions } from '../syntax/options.js';
import type { Expression, Term, Tree } from '../syntax/tree.js';

export interface ProgramTerm extends Term {
  notation: string;
  /** The label that its total goes under. */
  label: string | undefined;
}

export interface ProgramExpression extends Expression {
  notation: string;
  terms: ProgramTerm[];
}

/** A tree, with all that its results have in common worked out once. */
export interface Program {
  tree: Tree;
  limits: Limits;
  notation: string;
  /** One for each expression of the result, so a repeated one stands here several times. */
  expressions: ProgramExpression[];
  hasLabels: boolean;
}

function compileTerm(term: Term, inherited: string | undefined): ProgramTerm {
  const { sign, node, atLeast } = term;
  const notation = formatTerm(term, node.label ?? inherited, true);
  return { sign, node, atLeast, notation, label: labelOf(node, inherited) };
}

function compileExpression(expression: Expression): ProgramExpression {
  const { type, span, label, repeat, check, choice } = expression;
  const terms = expression.terms.map((term) => compileTerm(term, label));
  const compiled: ProgramExpression = { type, span, label, terms, repeat, check, choice, notation: '' };
  compiled.notation = formatExpression(compiled);
  return compiled;
}

const notationOf = ({ notation }: ProgramExpression): string => notation;
const isRepeated = ({ repeat }: Expression): boolean => repeat > 1;
const isLabelled = ({ label }: ProgramTerm): boolean => label !== undefined;
const hasLabels = ({ terms }: ProgramExpression): boolean => terms.some(isLabelled);

function compile(text: string, options: ReadOptions): Program {
  const tree = readTree(text, options);
  const once = tree.expressions.map(compileExpression);
  return {
    tree,
    limits: limitsOf(options),
    notation: formatTree(tree, once.map(notationOf)),
    expressions: once.some(isRepeated)
      ? once.flatMap((expression) => Array<ProgramExpression>(expression.repeat).fill(expression))
      : once,
    hasLabels: once.some(hasLabels),
  };
}

interface CacheEntry {
  text: string;
  settings: string;
  program: Program;
}

const CACHE_SIZE = 128;
/** A text's hash gives it one place here, from which it evicts any other text. */
const cache = new Array<CacheEntry | undefined>(CACHE_SIZE);
/** A text is cached when it comes a second time. Keeping those that never do would cost a tenth of reading them. */
const lastHashes = new Int32Array(CACHE_SIZE);

function hashOf(text: string): number {
  let hash = 0;
  for (let index = Math.min(text.length, 200); index-- > 0;)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

function settingsOf({ dialect, defaultSides, skipInvalid, advantage, limits }: ReadOptions): string {
  // Most calls give none of these, and then need no key to be built.
  const given = dialect ?? defaultSides ?? skipInvalid ?? advantage ?? limits;
  return given === undefined
    ? ''
    : `${dialect} ${defaultSides} ${skipInvalid} ${advantage} ${JSON.stringify(limits)}`;
}

/** Variables and named dice are filled in as the text is read, and may have changed by the next roll. */
function mayChange(text: string, { namedDice }: ReadOptions): boolean {
  return /[@＠]/.test(text) || (namedDice !== undefined && /[{｛]/.test(text));
}

/** The program for a text, from a small cache where it can be. */
export function programFor(text: string, options: ReadOptions): Program {
  const settings = settingsOf(options);
  const hash = typeof text === 'string' ? hashOf(text) : 0;
  const place = hash & (CACHE_SIZE - 1);
  const cached = cache[place];
  if (cached && cached.text === text && cached.settings === settings) return cached.program;
  const program = compile(text, options);
  if (lastHashes[place] === hash && !mayChange(text, options)) cache[place] = { text, settings, program };
  lastHashes[place] = hash;
  return program;
}
