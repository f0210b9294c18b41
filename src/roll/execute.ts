import { isRetriedBy } from '../notation/bounds.js';
import { meets } from '../notation/comparison.js';
import type { Expression, Retry, Term } from '../notation/tree.js';
import { addUp, evaluate, safe } from './evaluate.js';
import type { Program, ProgramExpression } from './program.js';
import type { Die, ExpressionResult, Json, RollResult, TermResult } from './result.js';
import type { Run } from './run.js';

/** What a host attaches to a roll. It is copied to the result. */
export interface RollDetails {
  title?: string;
  /** The player. */
  by?: string;
  /** The host's own data. */
  meta?: Json;
}

/** Under `c`: works the expression out once for each die, with all else as it was first rolled. */
function outcomesOf({ expression }: ProgramExpression, terms: TermResult[], run: Run): number[] {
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

/** Rolls one of a program's expressions. */
function attempt(program: Program, index: number, run: Run): ExpressionResult {
  const source = program.expressions[index] as ProgramExpression;
  const { expression } = source;
  const { label, check, choice } = expression;
  const from = run.dice.length;
  const terms = new Array<TermResult>(source.terms.length);
  run.expression = index;
  run.memory = choice && new Map();
  run.chosen = undefined;
  let total = addUp(expression.terms, run, ({ sign, node, atLeast }: Term, termIndex) => {
    const known = source.terms[termIndex] as ProgramExpression['terms'][number];
    const term: TermResult = { notation: known.notation, total: 0, steps: [] };
    if (known.label !== undefined) term.label = known.label;
    if (atLeast !== undefined) term.atLeast = atLeast;
    run.term = terms[termIndex] = term;
    run.termIndex = termIndex;
    return (term.total = sign * evaluate(node, run, label) + 0);
  });
  if (choice) {
    run.outcomes = outcomesOf(source, terms, run);
    total = run.outcomes.reduce((sum, outcome) => safe(sum + outcome, expression.span), 0);
  }

  const result: ExpressionResult = { notation: source.notation, total, terms };
  if (label !== undefined) result.label = label;
  if (check) Object.assign(result, { check: { ...check }, success: meets(total, check) });
  for (let position = from; position < run.dice.length; position++) {
    const { critical } = run.dice[position] as Die;
    if (critical && result.critical !== 'success') result.critical = critical;
  }
  return result;
}

const expressionAt = (program: Program, index: number): Expression =>
  (program.expressions[index] as ProgramExpression).expression;

function retryUntilReached(retry: Retry, program: Program, results: ExpressionResult[], run: Run): void {
  const isRetried = (index: number): boolean => isRetriedBy(retry, expressionAt(program, index));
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
      results[index] = attempt(program, index, run);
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

/** Throws a program's dice, and gathers the result. */
export function execute(program: Program, run: Run, { title, by, meta }: RollDetails): RollResult {
  const { retries, skipped } = program.tree;
  const expressions = program.expressions.map((_, index) => attempt(program, index, run));
  for (const retry of retries) retryUntilReached(retry, program, expressions, run);
  const total = expressions.reduce(
    (sum, each, index) => safe(sum + each.total, expressionAt(program, index).span),
    0,
  );
  const result: RollResult = {
    notation: program.notation,
    total,
    outcomes: run.outcomes ?? [total],
    labelTotals: program.hasLabels ? labelTotalsOf(program, expressions) : { '': total },
    expressions,
    dice: run.dice,
  };
  if (title !== undefined) result.title = title;
  if (by !== undefined) result.by = by;
  if (meta !== undefined) result.meta = JSON.parse(JSON.stringify(meta)) as Json;
  if (skipped.length > 0) result.skipped = skipped.map((entry) => ({ ...entry }));
  return result;
}
