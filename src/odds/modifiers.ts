import type { Work } from '../roll/slices.js';
import { meetsAny } from '../syntax/comparison.js';
import type { DieKind } from '../syntax/die-kind.js';
import { testsFor } from '../syntax/die-values.js';
import { clamped, keptOf, traitsOf, type Family, type Modifier } from '../syntax/modifiers.js';
import { OBJECT_STEPS } from './budget.js';
import { binomial, furtherExplosions, NEGLIGIBLE } from './counting.js';
import { chanceOf, type PoolBuilder, type Branch, type Outcome, type Pool, type PoolDie } from './pool.js';
import type { Ranks } from './ranked-sum.js';

export interface Thrown {
  builder: PoolBuilder;
  sides: DieKind;
  /** A new throw of the die. */
  fresh: Outcome[];
}

type Rule = (pool: Pool, modifier: Modifier, thrown: Thrown) => Work<Pool>;

const scaled = (outcomes: Outcome[], factor: number): Outcome[] =>
  outcomes.map((outcome) => ({ ...outcome, chance: outcome.chance * factor }));

function memoised<Made>(make: (die: PoolDie) => Made): (die: PoolDie) => Made {
  const made = new Map<PoolDie, Made>();
  return (die) => {
    if (!made.has(die)) made.set(die, make(die));
    return made.get(die) as Made;
  };
}

/** For the modifiers that turn each die into one die. */
function changeEach(
  pool: Pool,
  builder: PoolBuilder,
  change: (outcomes: Outcome[]) => Outcome[],
): Work<Pool> {
  const changed = memoised((die) => builder.die(change(die.outcomes)));
  return builder.expand(pool, (die, count) => [{ chance: 1, counts: [[changed(die), count]] }]);
}

const reroll: Rule = (pool, modifier, { builder, fresh }) => {
  const stays = ({ value }: Outcome): boolean => !meetsAny(value, modifier.tests);
  const final = traitsOf(modifier).once ? fresh : fresh.filter(stays);
  return changeEach(pool, builder, (outcomes) => {
    const rerolled = chanceOf(outcomes.filter((outcome) => !stays(outcome)));
    return [...outcomes.filter(stays), ...(rerolled > 0 ? scaled(final, rerolled / chanceOf(final)) : [])];
  });
};

const clamp: Rule = (pool, modifier, { builder }) =>
  changeEach(pool, builder, (outcomes) =>
    outcomes.map((outcome) => ({ ...outcome, value: clamped(outcome.value, modifier) })),
  );

/** The outcomes that explode, and those that do not. */
function split(
  outcomes: Outcome[],
  modifier: Modifier,
  sides: DieKind,
): [exploding: Outcome[], staying: Outcome[]] {
  const tests = testsFor(modifier, sides);
  return [
    outcomes.filter(({ face }) => meetsAny(face, tests)),
    outcomes.filter(({ face }) => !meetsAny(face, tests)),
  ];
}

const compound: Rule = function* (pool, modifier, { builder, sides, fresh }) {
  const [exploding, staying] = split(fresh, modifier, sides);
  /** Adds each of `added` to each outcome, and merges the sums that are alike. */
  const extended = (outcomes: Outcome[], added: Outcome[]): Outcome[] => {
    builder.budget.charge(outcomes.length * added.length * OBJECT_STEPS);
    const all = outcomes.flatMap(({ value, face, chance }) =>
      added.map((more) => ({ value: value + more.value, face, chance: chance * more.chance })),
    );
    return scaled(builder.die(all).outcomes, chanceOf(all));
  };
  let added: Outcome[] = [];
  let unfinished = [{ value: 0, face: 0, chance: 1 }];
  while (chanceOf(unfinished) > NEGLIGIBLE) {
    added = added.concat(extended(unfinished, staying));
    yield;
    unfinished = extended(unfinished, exploding);
  }
  return yield* changeEach(pool, builder, (outcomes) => {
    const [starts, others] = split(outcomes, modifier, sides);
    return [...others, ...extended(starts, added)];
  });
};

const addDice: Rule = (pool, modifier, { builder, sides, fresh }) => {
  const { penalty = 0 } = traitsOf(modifier);
  const added = fresh.map((outcome) => ({ ...outcome, value: outcome.value - penalty }));
  const [again, last] = traitsOf(modifier).once ? [[], added] : split(added, modifier, sides);
  const [againDie, lastDie] = [builder.die(again), builder.die(last)];
  const partsOf = memoised((die) => {
    const [exploding, staying] = split(die.outcomes, modifier, sides);
    return {
      exploding: builder.die(exploding),
      staying: builder.die(staying),
      chance: staying.length > 0 ? chanceOf(exploding) : 1,
    };
  });
  return builder.expand(pool, function* (die, count): Generator<Branch> {
    const { exploding, staying, chance } = partsOf(die);
    for (const [chains, chanceOfChains] of binomial(count, chance).entries()) {
      if (chanceOfChains < NEGLIGIBLE / 1000) continue;
      for (const [more, chanceOfMore] of furtherExplosions(chains, chanceOf(again))) {
        const counts: Branch['counts'] = [
          [staying, count - chains],
          [exploding, chains],
          [againDie, more],
          [lastDie, chains],
        ];
        yield { chance: chanceOfChains * chanceOfMore, counts };
      }
    }
  });
};

/** The ranks that are left of some after a keep or a drop. */
export function narrowed({ from, to }: Ranks, modifier: Modifier): Ranks {
  const kept = keptOf(to - from, modifier);
  return traitsOf(modifier).highFirst ? { from, to: from + kept } : { from: to - kept, to };
}

/** Lists every way that the dice can land. That suits only small pools, so a closing keep is summed otherwise. */
const keep: Rule = function* (pool, modifier, { builder }) {
  const facesOf = memoised((die) =>
    die.outcomes.map((outcome) => ({ ...outcome, die: builder.die([outcome]) })),
  );
  function* landings(faces: ReturnType<typeof facesOf>, count: number, index = 0): Generator<Branch> {
    const face = faces[index];
    if (!face || count === 0) {
      yield { chance: 1, counts: [] };
      return;
    }
    for (const [showing, chance] of binomial(count, face.chance / chanceOf(faces.slice(index))).entries()) {
      if (chance === 0) continue;
      builder.budget.charge(faces.length * OBJECT_STEPS);
      for (const rest of landings(faces, count - showing, index + 1)) {
        yield { chance: chance * rest.chance, counts: [[face.die, showing], ...rest.counts] };
      }
    }
  }
  const valueOf = (die: PoolDie): number => die.outcomes[0]?.value ?? 0;
  const landed = yield* builder.expand(pool, (die, count) => landings(facesOf(die), count));
  function* kept(): Generator<Branch> {
    for (const { chance, counts } of landed) {
      const ranked = counts
        .flatMap(([die, count]) => Array<PoolDie>(count).fill(die))
        .sort((a, b) => valueOf(b) - valueOf(a));
      const { from, to } = narrowed({ from: 0, to: ranked.length }, modifier);
      yield { chance, counts: ranked.slice(from, to).map((die) => [die, 1]) };
    }
  }
  return yield* builder.gather(kept());
};

/** `undefined` stands for those that change no die's value. Counts are applied as the pool is summed. */
const rules: Readonly<Record<Family, Rule | undefined>> = {
  keep,
  reroll,
  clamp,
  explode: (pool, modifier, thrown) =>
    (traitsOf(modifier).compounds ? compound : addDice)(pool, modifier, thrown),
  count: undefined,
  mark: undefined,
  sort: undefined,
  choose: undefined,
};

export const ruleFor = (modifier: Modifier): Rule | undefined => rules[traitsOf(modifier).family];
