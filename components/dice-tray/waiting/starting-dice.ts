import { seededRng } from '../../../src/random/seeded-rng.js';
import { rollOn } from '../../../src/roll/roll.js';
import { throwing, type Thrower } from '../../../src/roll/run.js';
import { DiceError } from '../../../src/syntax/errors.js';
import { attempt } from '../../core/errors.js';
import { readingOptions, type Roller } from '../../core/roller.js';
import { solidsFor, type RollSolids } from '../solids.js';

/**
 * The dice that a canonical text starts with, or nothing if it cannot be rolled. Only a roll tells which dice
 * a game takes, so it makes one with a generator of its own, and keeps nothing that tells how they landed.
 */
export function startingDice(spec: string, roller: Roller): RollSolids | undefined {
  const throwDie = throwing(seededRng('waiting'));
  const known: boolean[] = [];
  const thrower: Thrower = (kind, span, isKnown) => {
    known.push(isKnown);
    return throwDie(kind, span, isKnown);
  };
  const result = attempt(() => rollOn(spec, thrower, { ...readingOptions(roller), dialect: 'plain' }));
  if (result instanceof DiceError) return undefined;
  const dice = result.dice
    .filter((_, index) => known[index])
    .map((die) => ({ ...die, kept: true, discarded: undefined, critical: undefined }));
  const starting = solidsFor({ ...result, dice });
  for (const { solids } of starting.shownDice) for (const solid of solids) delete solid.result;
  return starting;
}
