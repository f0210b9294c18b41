import type { ReactiveController } from 'lit';
import type { Options, RollResult } from '../../src/engine.js';
import { validate } from '../../src/parse/index.js';
import { ancestors } from '../core/dom.js';
import { namedDice } from '../core/page-dice.js';
import { gamesOf, gameToFetch } from '../core/page-games.js';
import { specToRoll } from '../core/request.js';
import { rollerWatchers, stateOf } from '../core/roller-state.js';
import { findRoller, findTarget, readingOptions, type Roller } from '../core/roller.js';
import type { OddsHost } from './host.js';

export interface HeardRoll {
  path: EventTarget[];
  result: RollResult;
}

type SpecRoller = Roller & { result?: RollResult | null };

const specRollers = 'dice-result, dice-panel, dice-spec, dice-text[spec]';

/** Whether a roller has a field, which always holds what it rolls. */
const hasField = (roller?: Element): boolean => stateOf(roller)?.spec !== undefined;

/** A text to chart. */
export interface Query {
  text?: string;
  options: Options;
  /** Given to the chart itself, so no roller will say what is wrong with it. */
  own?: boolean;
  /** The game that has to be fetched before it can be read. */
  awaits?: string;
}

const EVERY_GAME = { playsGames: true };

/** A text as a roller reads it. */
function rollerQuery(roller: object | null, text: string | undefined, options: Options): Query {
  return { text, options: { ...options, games: gamesOf(roller) }, awaits: gameToFetch(roller, text ?? '') };
}

/** A text that no roller has to roll. It is also a game's where it would otherwise be refused. */
function anyGameQuery(roller: object | null, text: string | undefined, options: Options): Query {
  const isNotation = validate(text ?? '', { ...options, games: undefined });
  return rollerQuery(isNotation ? roller : EVERY_GAME, text, options);
}

/** Decides what a chart is of. Among several rollers, it is the one last changed or rolled. */
export class QuerySource implements ReactiveController {
  readonly #host: OddsHost;
  readonly #lastRoll: () => HeardRoll | undefined;
  readonly #specs = new WeakMap<Roller, string | undefined>();
  #scope?: Node | null;
  #roller?: SpecRoller;
  #heard?: HeardRoll;
  #result?: RollResult;
  /** What was rolled by something without a field, such as a word in a text. */
  #notation?: string;

  constructor(host: OddsHost, lastRoll: () => HeardRoll | undefined) {
    this.#host = host;
    this.#lastRoll = lastRoll;
    host.addController(this);
  }

  hostConnected(): void {
    rollerWatchers.add(this.#onUpdate);
  }

  hostDisconnected(): void {
    rollerWatchers.delete(this.#onUpdate);
  }

  /** The last result that was revealed. A roller's own is asked for, as it may have been put back or reset. */
  get result(): RollResult | undefined {
    const roller = this.#roller;
    return !this.#notation && hasField(roller) ? (roller?.result ?? undefined) : this.#result;
  }

  /** The roll for the bars, and then those to compare. */
  queries(): Query[] {
    this.#findRoller();
    this.#takeLastRoll();
    const { spec, compare, dialect, vars, for: id } = this.#host;
    const followed = this.#roller ?? null;
    // A spec of its own must not change its meaning with whichever roller on the page was used last.
    const reader = spec == null ? followed : findRoller(this.#host, id);
    const base = readingOptions(reader);
    const options = { ...base, dialect: dialect || base.dialect, vars: vars ?? base.vars };
    const own = (text: string): Query => ({
      ...anyGameQuery(reader, text.trim() || undefined, options),
      own: true,
    });
    const others = String(compare ?? '').split(';');
    return [
      spec == null ? this.#followedQuery() : own(String(spec)),
      ...others.filter((text) => text.trim()).map(own),
    ];
  }

  /** The roll that was heard, or else the field's, with the changes that wait for it: so a player sees what they are worth. */
  #followedQuery(): Query {
    if (this.#notation) {
      return anyGameQuery(null, this.#notation, { namedDice: { ...namedDice, ...this.#result?.namedDice } });
    }
    const roller = this.#roller ?? null;
    const next = roller?.spec && stateOf(roller)?.next && specToRoll(roller, { spec: roller.spec });
    return typeof next === 'string' && next
      ? rollerQuery(roller, next, { namedDice })
      : rollerQuery(roller, roller?.spec, readingOptions(roller));
  }

  #findRoller(): void {
    const { for: id } = this.#host;
    const scope = findTarget(this.#host, id) ?? (id ? null : this.#host.getRootNode());
    if (scope !== this.#scope) this.#roller = this.#result = this.#notation = undefined;
    this.#scope = scope;
    if (!scope || this.#roller?.isConnected) return;
    const rollers = [scope, ...(scope as Element).querySelectorAll(specRollers)].filter(
      (node): node is Roller => 'roll' in node && 'spec' in node,
    );
    for (const roller of rollers) this.#specs.set(roller, roller.spec);
    this.#roller = rollers.find(({ spec }) => spec != null);
  }

  #takeLastRoll(): void {
    const heard = this.#lastRoll();
    if (!heard || heard === this.#heard) return;
    this.#heard = heard;
    if (!heard.path.includes(this.#scope as Node)) return;
    const source = heard.path[0] as SpecRoller;
    this.#result = heard.result;
    this.#notation = hasField(source) ? undefined : heard.result.notation;
    if (source.spec != null) this.#roller = source;
  }

  readonly #onUpdate = (element: Element): void => {
    const roller = element as SpecRoller;
    const { spec } = roller;
    if (spec == null) return;
    this.#findRoller();
    if (!ancestors(roller).includes(this.#scope as Node)) return;
    this.#takeLastRoll();
    const edited = this.#specs.has(roller) && this.#specs.get(roller) !== spec;
    this.#specs.set(roller, spec);
    if (edited) this.#notation = undefined;
    if (edited || !this.#roller) this.#roller = roller;
    if (roller === this.#roller) this.#host.requestUpdate();
  };
}
