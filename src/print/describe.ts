import type { Comparison } from '../syntax/comparison.js';
import type { Modifier } from '../syntax/modifiers.js';
import type { Expression, Node, Term, Tree } from '../syntax/tree.js';
import { diceOf } from '../syntax/walk.js';
import { descriptionWords } from '../words/descriptions.js';
import { fill, type Params, type Translation } from '../words/fill.js';
import { formatDice } from './format.js';

export type DescriptionWords = Translation<typeof descriptionWords>;
type Phrase = keyof DescriptionWords extends `describe.${infer Name}` ? Name : never;

/** Puts a tree into words, as a list of things to do in order. */
class Describer {
  constructor(readonly words: Partial<DescriptionWords>) {}

  say(phrase: Phrase, params?: Params): string {
    const key = `describe.${phrase}` as const;
    return fill(this.words[key] ?? descriptionWords[key], params);
  }

  list(parts: string[]): string {
    return parts.join(this.say('comma'));
  }

  test(tests: Comparison[]): string {
    const each = tests.map(({ operator, value }) => this.say(operator, { value }));
    return each.join(this.say('or')) || this.say('highest');
  }

  modifiers(modifiers: Modifier[]): string[] {
    return modifiers.map(({ kind, amount, tests }) => {
      // Hosts' dictionaries know the clamps by these keys.
      const phrase = kind === 'minimum' ? 'raise' : kind === 'maximum' ? 'lower' : kind;
      return this.say(phrase, { amount, test: this.test(tests) });
    });
  }

  labelled(what: string, label: string | undefined, inherited: string | undefined): string {
    return label === undefined || label === inherited ? what : this.say('label', { what, label });
  }

  /** A node as an operand: `2d6`, or its own steps in parentheses. */
  operand(node: Node, label?: string, isExact = false): string {
    const own = node.label ?? label;
    const plainDice = node.type === 'dice' && node.modifiers.length === 0;
    if (!plainDice && node.type !== 'number') return `(${this.list(this.steps(node, label, isExact))})`;
    return this.labelled(node.type === 'number' ? `${node.value}` : formatDice(node, own), own, label);
  }

  terms(terms: Term[], label: string | undefined, isExact: boolean): string[] {
    return terms.flatMap(({ sign, node, atLeast }, index) => {
      const negative = node.type === 'number' && node.value < 0;
      const what = (): string =>
        this.operand(negative ? { ...node, value: -node.value } : node, label, isExact);
      const steps =
        index === 0 && sign > 0
          ? this.steps(node, label, isExact)
          : [this.say(negative || sign < 0 ? 'subtract' : 'add', { what: what() })];
      return atLeast === undefined ? steps : [...steps, this.say('retry', { amount: atLeast })];
    });
  }

  steps(node: Node, inherited: string | undefined, isExact: boolean): string[] {
    const label = node.label ?? inherited;
    const operands = (parts: Node[], exact = false): string =>
      this.list(parts.map((part) => this.operand(part, label, exact)));
    const start = (phrase: Phrase, what: string): string =>
      this.labelled(this.say(phrase, { what }), label, inherited);
    switch (node.type) {
      case 'number':
        return [start('take', `${node.value}`)];
      case 'dice':
        return [start('roll', formatDice(node, label)), ...this.modifiers(node.modifiers)];
      case 'group': {
        const first =
          node.members.length > 1
            ? start('group', operands(node.members))
            : start('pool', operands(diceOf(node)));
        return [first, ...this.modifiers(node.modifiers)];
      }
      case 'sum':
        return this.terms(node.terms, label, isExact);
      case 'product':
        return [
          ...this.steps({ ...node.first, label: node.first.label ?? label }, inherited, isExact),
          ...node.factors.map(({ operator, node: factor }) =>
            this.say(operator === '*' ? 'multiply' : isExact ? 'divideExactly' : 'divide', {
              what: this.operand(factor, label, isExact),
            }),
          ),
        ];
      case 'call': {
        const { name, args } = node;
        if (name === 'min' || name === 'max') return [start(name, operands(args, isExact))];
        const inner = { ...args[0], label: args[0].label ?? label };
        return [...this.steps(inner, inherited, isExact || name !== 'abs'), this.say(name)];
      }
    }
  }

  expression(expression: Expression): string {
    const { terms, label, check, repeat } = expression;
    const steps = this.terms(terms, label, false);
    if (check) steps.push(this.say('check', { test: this.test([check]) }));
    const once =
      label === undefined ? this.list(steps) : this.say('prefix', { label, what: this.list(steps) });
    return repeat > 1 ? this.say('repeat', { count: repeat, what: once }) : once;
  }
}

export function describeTree({ expressions, retries }: Tree, words: Partial<DescriptionWords> = {}): string {
  const describer = new Describer(words);
  const text = [
    ...expressions.map((expression) => describer.expression(expression)),
    ...retries.map(({ label, atLeast: amount }) =>
      label === undefined
        ? describer.say('retryAll', { amount })
        : describer.say('retryLabel', { label, amount }),
    ),
  ].join(describer.say('then'));
  return text.charAt(0).toUpperCase() + text.slice(1);
}
