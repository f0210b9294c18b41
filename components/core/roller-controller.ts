import type { ReactiveController } from 'lit';
import { format, parse } from '../../src/parse/index.js';
import type { Rng } from '../../src/random/rng.js';
import type { RollResult } from '../../src/roll/result.js';
import { roll, type Options } from '../../src/roll/roll.js';
import { DiceError } from '../../src/syntax/errors.js';
import { seededRng } from '../../src/random/seeded-rng.js';
import type { ChangeOrder } from '../../src/roll/change.js';
import { attempt, loadError, rollerError } from './errors.js';
import { DiceErrorEvent } from './events.js';
import { gamesOf } from './page-games.js';
import { checkedResult } from './result-shape.js';
import { RevealQueue, type QueuedRoll } from './reveal-queue.js';
import { isSameLook, lookGivers, withLook } from './roll-look.js';
import type { RollerElement } from './roller-element.js';
import {
  GESTURE,
  readingOptions,
  type ChangeOptions,
  type ChangeRequest,
  type GestureOptions,
  type Remote,
} from './roller.js';
import { WaitingLine } from './waiting-line.js';

/** How an element shows what becomes of a roll. Each is called just before the matching event. */
export interface RollView {
  reveal?(result: RollResult): void;
  fail?(error: DiceError): void;
  /** The player closed the keypad. No event follows. */
  cancel?(): void;
  /** The result on show, for an element that can be given one or lose it. */
  shown?(): RollResult | null;
}

/** `randomUUID` is missing on pages without HTTPS. */
function uniqueId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join('-');
}

/**
 * Makes an element a roller: rolls with its settings, and fires its events.
 * An element that shows each roll in a place of its own passes a view with each call.
 */
export class RollerController implements ReactiveController {
  readonly line: WaitingLine;

  readonly #host: RollerElement;
  readonly #view: RollView;
  readonly #queue: RevealQueue;
  #responses = 0;
  #latest?: RollResult;
  #seed?: string;
  #seeded?: Rng;

  constructor(host: RollerElement, view: RollView = {}) {
    this.#host = host;
    this.#view = view;
    this.#queue = new RevealQueue(host, () => this.#publish());
    this.line = host.rollerState.line = new WaitingLine(host, () => this.#publish());
    host.addController(this);
  }

  /** Whether a result is on its way from elsewhere. */
  get pending(): boolean {
    return this.#responses > 0 || this.line.isHeld;
  }

  /** Whether a display is holding a reveal back. */
  get rolling(): boolean {
    return this.#queue.isHeld;
  }

  /** Whether the result on show is about to be replaced. An answer that is long overdue no longer counts. */
  get waiting(): boolean {
    return this.#queue.busy || this.line.isHeld;
  }

  /** The element's `rng`, or else the generator of its `seed`, if it has either. */
  get rng(): Rng | undefined {
    this.hostUpdate();
    return this.#host.rng ?? this.#seeded;
  }

  async roll(
    spec: string,
    { response, [GESTURE]: gesture, ...options }: GestureOptions = {},
    view = this.#view,
  ): Promise<RollResult> {
    const host = this.#host;
    host.rollerState.begun++;
    const all = this.#optionsWith(
      { title: host.rollTitle || undefined, by: host.rollBy || undefined },
      options,
    );
    if (response) return this.#awaitResponse(response, view);
    if (gesture?.failure) throw this.fail(gesture.failure, view);
    // With games of the caller's own, none is fetched.
    return this.line.run(options.games ? '' : spec, (failure) => {
      if (failure) throw this.fail(failure, view);
      return this.#rollNow(spec, { ...all, games: options.games ?? gamesOf(host) }, view);
    });
  }

  /** Changes a result: the given one, or else the latest. `viewFor` says where its change is shown. */
  async change(
    order: ChangeOrder,
    { response, result: given, ...options }: ChangeOptions = {},
    viewFor: (result?: RollResult | null) => RollView = () => this.#view,
  ): Promise<RollResult> {
    const host = this.#host;
    host.rollerState.begun++;
    return this.line.run('', () => {
      // Other players' rolls that wait behind this player's are not on show yet, so a change is not meant for them.
      const own = this.#queue.holdsGuests ? (this.#queue.newestOwn ?? this.#shown) : undefined;
      // This reveals a roll that is still in the air. Inside a listener for its throw, it stays the queue's newest.
      this.#queue.hurry();
      const latest = given ?? own ?? this.#queue.newest ?? this.#shown;
      const view = viewFor(latest);
      if (response) return this.#awaitResponse(response, view);
      if (this.pending && !given) throw this.fail(rollerError('response.pending'), view);
      const result = latest ? checkedResult(latest) : rollerError('empty.result');
      if (result instanceof DiceError) throw this.fail(result, view);
      if ('reroll' in order && !host.rerollsLeftFor(result))
        throw this.fail(rollerError('limit.rerolls'), view);

      // The player may have chosen another look since.
      const isOwn = latest && lookGivers.get(latest) === host;
      const change = {
        result: isOwn ? withLook(result, host.currentLook) : result,
        ...order,
      } as ChangeRequest;
      const all = this.#optionsWith({}, options);
      if (host.manual || !host.remote) return this.#rollDeferred(change, all, view);
      const { title = result.title, by = result.by, look = change.result.look } = all;
      return this.#askRemote({ spec: result.notation, title, by, ...(look && { look }), change }, view);
    });
  }

  async show(given: RollResult, view = this.#view): Promise<RollResult> {
    const result = checkedResult(given);
    if (result instanceof DiceError) throw this.fail(result, view);
    const { rollBy } = this.#host;
    return this.#reveal(result, 'show', view, !!rollBy && !!result.by && result.by !== rollBy);
  }

  /** Reveals a result that was rolled here. One from an `rng` gets no id, so that it stays repeatable. */
  reveal(result: RollResult, rng: Rng | undefined, view = this.#view): Promise<RollResult> {
    if (!rng) result.id = uniqueId();
    return this.#reveal(this.#applyLook(result), 'roll', view);
  }

  /** Shows an error and fires `dice-error`. */
  fail(error: DiceError, view = this.#view): DiceError {
    view.fail?.(error);
    this.#queue.dispatch(() => this.#host.dispatchEvent(new DiceErrorEvent({ error })));
    return error;
  }

  hostUpdate(): void {
    const text = String(this.#host.seed ?? '');
    if (text !== this.#seed) this.#seeded = text ? seededRng(text) : undefined;
    this.#seed = text;
  }

  hostDisconnected(): void {
    this.#queue.hurry();
  }

  get #shown(): RollResult | null | undefined {
    return this.#view.shown ? this.#view.shown() : this.#latest;
  }

  #optionsWith(own: Options, options: Options): Options {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return { ...readingOptions(this.#host), rng: this.rng, ...own, ...Object.fromEntries(given) };
  }

  #rollNow(spec: string, options: Options, view: RollView): Promise<RollResult> {
    if (this.#host.manual) return this.#rollDeferred(spec, options, view);
    if (this.#host.remote) {
      const canonical = attempt(() => format(parse(spec, options)));
      if (canonical instanceof DiceError) throw this.fail(canonical, view);
      const { title, by, look = this.#host.currentLook } = options;
      return this.#askRemote({ spec: canonical, title, by, ...(look && { look }) }, view);
    }
    const result = attempt(() => roll(spec, options));
    if (result instanceof DiceError) throw this.fail(result, view);
    return this.reveal(result, options.rng, view);
  }

  #askRemote(request: Parameters<Remote>[0], view: RollView): Promise<RollResult> {
    const remote = this.#host.remote as Remote;
    return this.#awaitResponse(new Promise((resolve) => resolve(remote(request))), view);
  }

  /** Makes a roll that needs more code, or the player's own dice. */
  #rollDeferred(what: string | ChangeRequest, options: Options, view: RollView): Promise<RollResult> {
    const rolling = import('./deferred-roll.js').then(
      ({ rollDeferred }) => rollDeferred(this.#host, what, options),
      loadError,
    );
    return this.line.hold(rolling, (result) => {
      if (result instanceof DiceError) throw this.fail(result, view);
      if (result) return this.reveal(result, result.entered ? undefined : options.rng, view);
      view.cancel?.();
      throw rollerError('faces.cancelled');
    });
  }

  /** Gives a new roll the roller's look, unless it has one. A changed roll keeps its own, or its lack of one. */
  #applyLook(result: RollResult): RollResult {
    const { currentLook } = this.#host;
    if (currentLook && !result.changes) result.look ??= currentLook;
    if (isSameLook(result.look, currentLook)) lookGivers.set(result, this.#host);
    return result;
  }

  #publish(): void {
    const { pending, rolling, waiting } = this;
    this.#host.rollerState.set({ pending, rolling, waiting });
    this.#host.requestUpdate();
  }

  #prepareReveal(origin: QueuedRoll['origin'], view: RollView): [QueuedRoll, Promise<RollResult>] {
    let settle: (result: RollResult) => void;
    const reveal = (result: RollResult): void => {
      this.#latest = result;
      this.#publish();
      settle(result);
      view.reveal?.(result);
    };
    return [{ origin, reveal }, new Promise((resolve) => (settle = resolve))];
  }

  #reveal(
    result: RollResult,
    origin: QueuedRoll['origin'],
    view: RollView,
    isGuest = false,
  ): Promise<RollResult> {
    const [queued, revealed] = this.#prepareReveal(origin, view);
    this.#queue.add({ ...queued, result, isGuest });
    return revealed;
  }

  async #awaitResponse(response: PromiseLike<RollResult> | RollResult, view: RollView): Promise<RollResult> {
    const [queued, revealed] = this.#prepareReveal('show', view);
    this.#responses++;
    this.#queue.add(queued);

    const result = await Promise.resolve(response).then(checkedResult, (cause: unknown) =>
      rollerError('response.failed', cause),
    );
    this.#responses--;
    this.#publish();
    if (result instanceof DiceError) {
      this.fail(result, view);
      this.#queue.remove(queued);
      throw result;
    }
    // The reply belongs to the host, and may be frozen.
    queued.result = this.#applyLook(this.#host.currentLook ? { ...result } : result);
    this.#queue.add(queued);
    return revealed;
  }
}
