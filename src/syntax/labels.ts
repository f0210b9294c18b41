import type { Node } from './tree.js';
import { childrenOf, hasDice } from './walk.js';

/** Words that tell the reader to do something. Early releases refuse them before a colon too, so canonical text never puts them there. */
const RESERVED =
  /^(?:and|or|if|per|no|not|without|minus|times|divided|half|halved|doubled?|twice|drop|dropping|keep|take|reroll|rerolling|explodes?|exploding|best|worst|highest|lowest|min|max|crit)$/;
const OTHER_INSTRUCTION =
  /^(?:(?:ignor|discard|remov|exclud|subtract|tripl|count|multipl[iy]|maximi[sz])(?:e?[ds]?|ing)|(?:drop|keep|reroll)(?:s|p?ed|ing)|re-roll\w*|add|except|unless|until|thrice|m(?:in|ax)imum|halves?|ohne|oder|halb(?:e[nrs]?)?|hälfte|doppelt(?:e[nrs]?)?|sans|ou|moitié|mitad|doble)$/;

export const ADVANTAGE_WORD = /^(?:dis|(?:dis)?adv(?:antage)?)$/;

/** Advantage and disadvantage in the kit's other languages. The pattern's one group matches only disadvantage. */
export const FOREIGN_ADVANTAGE =
  /^(?:vorteil|avantage|ventaja)$|有利|(^(?:nachteil|d[eé]savantage|desventaja)$|不利)/;

/** A label that reads like the test of a modifier, as in `3d6r[<10]`. */
export const TEST_LABEL = /^[<>=]+ ?-?\d+$/;

/** Whether a word asks for something, as in `4d6 drop lowest`. Taking it for a label would give the wrong roll. */
export const isInstruction = (word: string): boolean => RESERVED.test(word) || OTHER_INSTRUCTION.test(word);

/** Whether canonical text writes a label as `name:`. Every release must read that text. */
export const canPrefix = (label: string): boolean =>
  /^[\p{L}\p{M}]+$/u.test(label) && !RESERVED.test(label) && !ADVANTAGE_WORD.test(label);

function leafLabels(node: Node, leaf: Node['type'], inherited: string | undefined): (string | undefined)[] {
  const label = node.label ?? inherited;
  return node.type === leaf ? [label] : childrenOf(node).flatMap((child) => leafLabels(child, leaf, label));
}

export function sharedLabel(labels: readonly (string | undefined)[]): string | undefined {
  const first = labels[0];
  for (const label of labels) if (label !== first) return undefined;
  return first;
}

/** The label that a summand's total goes under: the one that all its dice share, or else its own. */
export function labelOf(node: Node, inherited?: string): string | undefined {
  const own = node.label ?? inherited;
  if (node.type === 'number' || node.type === 'dice') return own;
  const labels = hasDice(node)
    ? leafLabels(node, 'dice', own)
    : leafLabels(node, 'number', own).filter(Boolean);
  return sharedLabel(labels) ?? own;
}
