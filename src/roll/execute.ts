import { isRetriedBy } from '../notation/bounds.js';
import { meets } from '../notation/comparison.js';
import type { Retry, Term } from '../notation/tree.js';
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

/** One attempt at an expression. Its dice are those from `from` up to `to`. */
interface Attempt {
  source: ProgramExpression;
  index: number;
  result: ExpressionResult;
  outcomes?: number[];
  from: number;
  to: number;
}

/** Under `c`: works the expression out once for each die, with all else as it was first rolled. */
function outcomesOf({ expression }: ProgramExpression, terms: TermResult[], run: Run): number[] {
  for (const term of terms) term.total = 0;
  return run.choices.map((value) => {
    run.chosen = value;
    return addUp(expression.terms, run, ({ sign, node }, index) => {
      const part = sign * evaluate(node, run, expression.label);
      const term = terms[index] as TermResult;
      term.total = safe(term.total + part, node.span);
      return part;
    });
  });
}

function attempt(source: ProgramExpression, index: number, run: Run): Attempt {
  const { expression } = source;
  const { label, check, choice } = expression;
  const from = run.dice.length;
  const terms: TermResult[] = [];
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
  const outcomes = choice && outcomesOf(source, terms, run);
  if (outcomes) total = outcomes.reduce((sum, outcome) => safe(sum + outcome, expression.span), 0);

  const result: ExpressionResult = { notation: source.notation, total, terms };
  if (label !== undefined) result.label = label;
  if (check) Object.assign(result, { check: { ...check }, success: meets(total, check) });
  const to = run.dice.length;
  for (let position = from; position < to; position++) {
    const { critical } = run.dice[position] as Die;
    if (critical && result.critical !== 'success') result.critical = critical;
  }
  return { source, index, result, outcomes, from, to };
}

function totalOf(attempts: Attempt[]): number {
  let total = 0;
  for (const { result, source } of attempts) total = safe(total + result.total, source.expression.span);
  return total;
}

function retryUntilReached(retry: Retry, attempts: Attempt[], run: Run): void {
  const retried = attempts.filter(({ source }) => isRetriedBy(retry, source.expression));
  // What throws no dice never changes, and the dice limit would not bound the work of repeating it.
  const thrown = retried.filter(({ from, to }) => to > from);
  const needed = retry.atLeast - (totalOf(retried) - totalOf(thrown));
  while (totalOf(thrown) < needed) {
    run.wave = run.retry(thrown.flatMap(({ from, to }) => run.dice.slice(from, to)));
    for (const each of thrown) Object.assign(each, attempt(each.source, each.index, run));
  }
}

function labelTotalsOf(attempts: Attempt[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { result, source } of attempts) {
    for (const { label = '', total } of result.terms) {
      totals.set(label, safe((totals.get(label) ?? 0) + total, source.expression.span));
    }
  }
  return Object.fromEntries(totals);
}

/** Throws a program's dice, and gathers the result. */
export function execute(program: Program, run: Run, { title, by, meta }: RollDetails): RollResult {
  const { retries, skipped } = program.tree;
  const attempts = program.expressions.map((source, index) => attempt(source, index, run));
  for (const retry of retries) retryUntilReached(retry, attempts, run);
  const total = totalOf(attempts);
  const result: RollResult = {
    notation: program.notation,
    total,
    outcomes: attempts.find(({ outcomes }) => outcomes)?.outcomes ?? [total],
    labelTotals: program.hasLabels ? labelTotalsOf(attempts) : { '': total },
    expressions: attempts.map((each) => each.result),
    dice: run.dice,
  };
  if (title !== undefined) result.title = title;
  if (by !== undefined) result.by = by;
  if (meta !== undefined) result.meta = JSON.parse(JSON.stringify(meta)) as Json;
  if (skipped.length > 0) result.skipped = skipped.map((entry) => ({ ...entry }));
  return result;
}
