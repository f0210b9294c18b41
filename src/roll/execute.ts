import { isRetriedBy } from '../bounds/bounds.js';
import { meets } from '../syntax/comparison.js';
import type { Retry } from '../syntax/tree.js';
import { addUp, evaluate, safe } from './evaluate.js';
import type { Program, ProgramExpression } from './program.js';
import {
  copyOf,
  countSymbols,
  type ExpressionResult,
  type Json,
  type RollLook,
  type RollResult,
  type TermResult,
} from './result.js';
import type { Run } from './run.js';

/** What a host attaches to a roll. It is copied to the result. */
export interface RollDetails {
  title?: string;
  /** The player. */
  by?: string;
  /** How the player's dice look in a tray. */
  look?: RollLook;
  /** The host's own data. */
  meta?: Json;
}

/** Under `c`: works the expression out once for each die, with all else as it was first rolled. */
function outcomesOf(expression: ProgramExpression, terms: TermResult[], run: Run): number[] {
  for (const term of terms) term.total = 0;
  return (run.choices ?? []).map((value) => {
    run.chosen = value;
    return addUp(expression.terms, run, ({ sign, node }, index) => {
      const part = sign * evaluate(node, run, expression.label);
      const term = terms[index] as TermResult;
      term.total = safe(term.total + part, node.span);
      return part;
    });
  });
}

function attempt(expression: ProgramExpression, index: number, run: Run): ExpressionResult {
  const { label, check, choice } = expression;
  const terms = new Array<TermResult>(expression.terms.length);
  run.begin(index, choice !== undefined);
  let total = addUp(expression.terms, run, ({ sign, node, atLeast, notation, label: own }, termIndex) => {
    const term: TermResult = { notation, total: 0, steps: [] };
    if (own !== undefined) term.label = own;
    if (atLeast !== undefined) term.atLeast = atLeast;
    run.term = terms[termIndex] = term;
    run.termIndex = termIndex;
    term.total = sign * evaluate(node, run, label) + 0;
    return term.total;
  });
  if (choice) {
    run.outcomes = outcomesOf(expression, terms, run);
    total = run.outcomes.reduce((sum, outcome) => safe(sum + outcome, expression.span), 0);
  }

  const result: ExpressionResult = { notation: expression.notation, total, terms };
  if (label !== undefined) result.label = label;
  if (check) Object.assign(result, { check: { ...check }, success: meets(total, check) });
  run.marked?.forEach(({ critical }) => {
    if (critical && result.critical !== 'success') result.critical = critical;
  });
  return result;
}

const expressionAt = (program: Program, index: number): ProgramExpression =>
  program.expressions[index] as ProgramExpression;

function retryUntilReached(retry: Retry, program: Program, results: ExpressionResult[], run: Run): void {
  const isRetried = (index: number): boolean => isRetriedBy(retry, expressionAt(program, index));
  run.spend(run.dice.length + results.length, retry.span);
  let thrown = run.dice.filter((die) => isRetried(die.expression));
  // What throws no dice never changes, and the dice limit would not bound the work of repeating it.
  const rolling = new Set(thrown.map((die) => die.expression).sort((a, b) => a - b));
  let total = results.reduce(
    (sum, result, index) => (isRetried(index) ? safe(sum + result.total, retry.span) : sum),
    0,
  );
  while (total < retry.atLeast) {
    const from = run.dice.length;
    run.wave = run.retry(thrown);
    for (const index of rolling) {
      const before = results[index] as ExpressionResult;
      results[index] = attempt(expressionAt(program, index), index, run);
      total = safe(total + safe(results[index].total - before.total, retry.span), retry.span);
    }
    thrown = run.dice.slice(from);
  }
}

function labelTotalsOf(program: Program, results: ExpressionResult[]): Record<string, number> {
  const totals = new Map<string, number>();
  results.forEach(({ terms }, index) => {
    for (const { label = '', total } of terms) {
      totals.set(label, safe((totals.get(label) ?? 0) + total, expressionAt(program, index).span));
    }
  });
  return Object.fromEntries(totals);
}

export function addDetails(result: RollResult, { title, by, look, meta }: RollDetails): RollResult {
  if (title !== undefined) result.title = title;
  if (by !== undefined) result.by = by;
  if (look) result.look = copyOf(look);
  if (meta !== undefined) result.meta = copyOf(meta);
  return result;
}

/** Throws a program's dice, and gathers the result. */
export function execute(program: Program, run: Run, details: RollDetails): RollResult {
  const { retries, skipped } = program.tree;
  const expressions = program.expressions.map((expression, index) => attempt(expression, index, run));
  for (const retry of retries) retryUntilReached(retry, program, expressions, run);
  let total = 0;
  for (let index = 0; index < expressions.length; index++) {
    total = safe(total + (expressions[index] as ExpressionResult).total, expressionAt(program, index).span);
  }
  const result: RollResult = {
    notation: program.notation,
    total,
    outcomes: run.outcomes ?? [total],
    labelTotals: program.hasLabels ? labelTotalsOf(program, expressions) : { '': total },
    expressions,
    dice: run.dice,
  };
  if (run.symbolDice) {
    result.symbols = countSymbols(run.dice);
    result.namedDice = copyOf(Object.fromEntries(run.symbolDice));
  }
  addDetails(result, details);
  if (skipped.length > 0) result.skipped = skipped.map((entry) => ({ ...entry }));
  return result;
}
