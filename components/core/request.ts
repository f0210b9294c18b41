// Takes a gesture to its roller: applies the one-shot changes, fires `dice-request`, and rolls.

import { format, parse } from '../../src/parse/index.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { RollResult } from '../../src/engine.js';
import { attempt, ignoreRefusal } from './errors.js';
import { DiceErrorEvent, DiceRequestEvent } from './events.js';
import { gameToFetch, readsGames } from './page-games.js';
import { stateOf, type RollerState } from './roller-state.js';
import {
  GESTURE,
  readingOptions,
  type ChangeRequest,
  type Gesture,
  type GestureOptions,
  type Roller,
  type RollOptions,
} from './roller.js';

/** What the listeners made of a request. */
interface Answer {
  replacement?: string;
  response?: RollOptions['response'];
  isCancelled: boolean;
}

/** The canonical text of a gesture, before any one-shot change. That of a game stays as it is until the game is there. */
function canonical(roller: Roller | null, { spec, advantage, dialect }: Gesture): string | DiceError {
  if (gameToFetch(roller, spec)) return spec;
  return attempt(() =>
    format(parse(spec, { ...readingOptions(roller), advantage, ...(dialect && { dialect }) })),
  );
}

function withNext(roller: Roller | null, spec: string | DiceError): string | DiceError {
  const next = stateOf(roller)?.next;
  if (!next || typeof spec !== 'string' || gameToFetch(roller, spec)) return spec;
  return attempt(() => next.apply(spec));
}

/** What a gesture would roll now, as canonical text. */
export function specToRoll(roller: Roller | null, gesture: Gesture): string | DiceError {
  return withNext(roller, canonical(roller, gesture));
}

/** Fires `dice-request`. */
export function ask(
  source: Element,
  roller: Roller | null,
  spec: string,
  title?: string,
  change?: ChangeRequest,
): Answer {
  const answer: Answer = { isCancelled: false };
  const detail = {
    spec,
    ...(title && { title }),
    ...(change && { change }),
    roller,
    respondWith(response: RollOptions['response']): void {
      if (event.eventPhase) answer.response ??= Promise.resolve(response as RollResult);
    },
    replace(text: string): void {
      if (!event.eventPhase || change) return;
      const read = canonical(roller, { spec: text, dialect: 'plain' });
      // A bad text goes on as it is, and is refused where the player sees it.
      detail.spec = answer.replacement = read instanceof DiceError ? String(text) : read;
    },
  };
  const event = new DiceRequestEvent(detail);
  answer.isCancelled = !source.dispatchEvent(event) && !answer.response;
  return answer;
}

/** The text that a delayed gesture last put in each field. Any other new text there is the player's own edit. */
const lastWritten = new WeakMap<RollerState, string | undefined>();

/**
 * Acts on a gesture at once, or else when its game has been fetched and those before it have had their turn.
 * A request carries canonical text, which cannot be written without the game.
 * It takes the one-shot change that was set for it, and leaves alone what the player has set or typed since.
 */
export function inTurn(roller: Roller | null, text: string, act: (failure?: DiceError) => void): void {
  const state = stateOf(roller);
  const line = state?.line;
  if (!line || !(line.isHeld ? readsGames(roller) : gameToFetch(roller, text))) return act();

  const earlier = { spec: state.spec, next: state.next };
  state.set({ next: undefined });
  void line.run(text, (failure) => {
    const { spec, title, next } = state;
    const isEdited = spec !== earlier.spec && spec !== lastWritten.get(state);
    state.next = earlier.next;
    act(failure);
    if (isEdited) state.set({ spec, title });
    else lastWritten.set(state, state.spec);
    state.set({ next: next ?? state.next });
  });
}

/**
 * Acts on a gesture: fires `dice-request` from `source` and, unless that is cancelled, has the roller roll.
 * A grid calls `withRoller(this, this.for, (roller) => requestRoll(this, roller, { spec }))`.
 */
export function requestRoll(source: Element, roller: Roller | null, gesture: Gesture): void {
  const state = stateOf(roller);
  // Clicks that still wait for their pause came first.
  if (state?.gathered && !state.gathered.isPool) state.gathered.roll();

  inTurn(roller, gesture.spec, (failure) => request(source, roller, gesture, failure));
}

/** `failure` is why the gesture's game could not be fetched. */
function request(source: Element, roller: Roller | null, gesture: Gesture, failure?: DiceError): void {
  const state = stateOf(roller);
  const { advantage, dialect } = gesture;
  const written = failure ?? canonical(roller, gesture);
  const spec = withNext(roller, written);
  if (written instanceof DiceError && roller) {
    const options: GestureOptions = { advantage, ...(dialect && { dialect }) };
    if (failure) options[GESTURE] = { ...gesture, failure };
    roller.roll(gesture.spec, options).catch(ignoreRefusal);
    return;
  }
  if (spec instanceof DiceError) {
    state?.set({ failure: { error: spec, text: '' }, news: { error: spec } });
    source.dispatchEvent(new DiceErrorEvent({ error: spec }));
    return;
  }

  const title = gesture.title || roller?.rollTitle || undefined;
  const { begun, next } = state ?? {};
  const { replacement, response, isCancelled } = ask(source, roller, spec, title);
  // A listener that cancels may have rolled the text itself. Another may have set the next change already.
  const isSpent = !isCancelled || state?.begun !== begun;
  if (next && isSpent && state?.next === next) state.set({ next: undefined });
  if (isCancelled) return;

  // The player's own spelling is kept where it says it all: its variables stay live, and its dialect holds.
  const own = advantage ? (written as string) : gesture.spec;
  const changed = replacement ?? (spec === written ? undefined : spec);
  const reading = changed === undefined ? dialect : 'plain';
  const options: GestureOptions = {
    title,
    response,
    ...(reading && { dialect: reading }),
    [GESTURE]: { spec: own, title: gesture.title },
  };
  const rolled = roller?.roll(changed ?? own, options);
  const begunNow = state?.begun;
  rolled?.catch((error: unknown) => {
    // The player will try again, unless they have moved on.
    if (next && state && !state.next && state.begun === begunNow) state.set({ next });
    ignoreRefusal(error);
  });
}
