import {
  adoptStyles,
  html,
  nothing,
  render,
  type LitElement,
  type ReactiveController,
  type TemplateResult,
} from 'lit';
import { requestRoll } from '../../core/request.js';
import { stateOf } from '../../core/roller-state.js';
import type { Roller } from '../../core/roller.js';
import { PADLOCK, TURNING_ARROW } from '../../ui/pick-icons.js';
import type { Flick, Spot } from '../scene-types.js';
import { solidsOf, type ShownDie } from '../solids.js';
import type { Throws } from '../throws.js';
import { followDrag } from './drag.js';
import { renderNames } from './names.js';
import { isDisabled, picksOf, pointIn, seenDice, type SeenDie } from './seen-dice.js';
import { styles } from './styles.js';

/** In CSS pixels: the least radius that a finger can hit, and how far beside a die a flick may start. */
const FINGER = 22;

export interface TouchOwner {
  throws: Throws;
  /** The roller that a gesture asks, if the tray is throwable. */
  roller(): Roller | null;
  waitingDice(): ShownDie[];
  /** The name of the button that throws. */
  label(): string;
}

const placeAt = ({ x, y }: Spot, reach: number): string => `--_x: ${x}px; --_y: ${y}px; --_reach: ${reach}px`;

/** What lies over the dice: the places to take hold of them, the rings of marked ones, and the players' names. */
export class TouchLayer implements ReactiveController {
  readonly element = document.createElement('div');

  readonly #host: LitElement;
  readonly #owner: TouchOwner;
  #seen: SeenDie[] = [];
  #listening?: AbortController;
  /** The click that follows a drag is no tap. */
  #hasDragged = false;

  constructor(host: LitElement, owner: TouchOwner) {
    this.#host = host;
    this.#owner = owner;
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, styles]);
    this.element.className = 'touch';
    // Flat dice move when the tray changes its size.
    new ResizeObserver(this.update).observe(this.element);
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    for (const target of [this.element, this.#largeButton]) {
      target?.addEventListener('pointerdown', this.#onPointerDown, { signal });
      target?.addEventListener('click', this.#ignoreDragClick, { capture: true, signal });
    }
    this.element.addEventListener('click', this.#onClick, { signal });
  }

  /** A panel's large button outlives its tray. */
  hostDisconnected(): void {
    this.#listening?.abort();
  }

  /** In a panel, it lies over the tray and stands for the floor. */
  get #largeButton(): HTMLElement | null | undefined {
    return this.#host.closest('.over-tray')?.shadowRoot?.querySelector<HTMLElement>('[part=roll]');
  }

  /** The roller, if the player can throw for it now. */
  get #roller(): Roller | undefined {
    const roller = this.#owner.roller();
    return roller && !isDisabled(roller) ? roller : undefined;
  }

  /** Call after the tray has rendered. The scene calls it for each frame. */
  readonly update = (): void => {
    const { throws } = this.#owner;
    const { scene } = throws.scenes;
    if (scene) scene.onDraw = this.update;
    const shownDice = [...throws.shownDice, ...this.#owner.waitingDice()];
    this.#seen = seenDice(this.element, shownDice, throws.all, scene?.readSpots());
    const isThrowable = !!this.#roller;
    this.element.inert = this.#host.hasAttribute('overlay');
    render(
      html`${this.#renderFloor()}
        <div aria-hidden="true">
          ${this.#seen.map((die) => this.#renderDie(die, isThrowable))}${this.#renderNames()}
        </div>`,
      this.element,
    );
  };

  /** Puts the dice back if their flick has led to no roll, and none is on its way. */
  cancelUnusedFlick(): void {
    const { throws } = this.#owner;
    if (!throws.flick || stateOf(this.#owner.roller())?.pending) return;
    throws.flick = undefined;
    throws.scenes.scene?.putBack();
  }

  /**
   * Does what a press of the roller's large button does: rolls its pool, rerolls its marked dice, or rolls its spec.
   * Marked dice that the player has picked up are rerolled in any case.
   */
  press(roller: Roller, holdsMarked = false): void {
    if (isDisabled(roller)) return;
    const { gathered, picks, title } = stateOf(roller) ?? {};
    if (gathered?.isPool && !holdsMarked) return void gathered.roll();
    if (picks?.reroll(this.#host, holdsMarked)) return;
    if (roller.spec !== undefined) requestRoll(this.#host, roller, { spec: roller.spec, title });
  }

  #renderFloor(): TemplateResult | typeof nothing {
    const roller = this.#owner.roller();
    if (!roller || this.#largeButton) return nothing;
    const label = stateOf(roller)?.picks?.action ?? this.#owner.label();
    return html`<button part="throw" aria-label=${label} ?disabled=${isDisabled(roller)}></button>`;
  }

  #renderDie({ spot, shown, picks }: SeenDie, isThrowable: boolean): TemplateResult | typeof nothing {
    if (!picks && !isThrowable) return nothing;
    const reach = isThrowable ? spot.radius + FINGER : Math.max(spot.radius, FINGER);
    const ring = picks?.has(shown.index)
      ? html`<div part="marked" .style=${placeAt(spot, spot.radius + 2)}>
          <svg viewBox="0 0 16 16"><path d=${picks.holds ? PADLOCK : TURNING_ARROW} /></svg>
        </div>`
      : nothing;
    const classes = `grip ${isThrowable ? 'throws' : ''} ${picks ? 'marks' : ''}`;
    return html`<div class=${classes} .style=${placeAt(spot, reach)}></div>
      ${ring}`;
  }

  #renderNames(): TemplateResult[] {
    const players = this.#owner.throws.named.map(({ result }) => ({
      name: result.by ?? '',
      spots: this.#seen.filter(({ shown }) => shown.result === result).map(({ spot }) => spot),
    }));
    if (players.length === 0) return [];
    const { offsetWidth: width, offsetHeight: height } = this.element;
    return renderNames(
      players,
      { width, height },
      this.#seen.map(({ spot }) => spot),
    );
  }

  /** The dice that a throw would take: those that are to be rerolled, or else all of the player's. */
  #diceToThrow(roller: Roller, holdsMarked: boolean): ShownDie[] {
    const own = this.#owner.throws.all.find((thrown) => thrown.isOwn && thrown.roller === roller);
    const picks = own && picksOf(own);
    if (!own) return this.#owner.waitingDice();
    return picks && (picks.action || holdsMarked)
      ? own.shownDice.filter(({ index }) => picks.chosen.includes(index))
      : own.shownDice;
  }

  #throw(flick?: Flick, holdsMarked = false): void {
    const roller = this.#roller;
    this.#owner.throws.flick = flick;
    if (roller) this.press(roller, holdsMarked);
    this.cancelUnusedFlick();
  }

  readonly #onPointerDown = (event: PointerEvent): void => {
    this.#hasDragged = false;
    const roller = this.#roller;
    if (!roller || !event.isPrimary || event.button !== 0) return;
    const { scenes } = this.#owner.throws;
    // A game only suggests its marks, but to pick up a ringed die is to take them.
    const die = this.#dieAt(event);
    const holdsMarked = !!die?.shown.result.game && !!die.picks?.has(die.shown.index);
    followDrag(event, {
      move: (right, down) => {
        this.#hasDragged = true;
        scenes.scene?.carry(solidsOf(this.#diceToThrow(roller, holdsMarked)), right, down);
      },
      end: (flick) => (flick ? this.#throw(flick, holdsMarked) : scenes.scene?.putBack()),
    });
  };

  readonly #ignoreDragClick = (click: MouseEvent): void => {
    // A key's click has no count.
    if (this.#hasDragged && click.detail > 0) click.stopImmediatePropagation();
  };

  readonly #onClick = (click: MouseEvent): void => {
    const die = this.#dieAt(click);
    const { picks, waiting } = stateOf(this.#roller) ?? {};
    // A tap that comes a moment too early to mark a die must not throw the hand away.
    if (die && picks && waiting) return;
    if (die && this.#seen.some((one) => one.picks)) die.picks?.toggle(die.shown.index);
    else this.#throw();
  };

  /** The places to take hold of dice overlap, so the nearest die is meant. */
  #dieAt(event: MouseEvent): SeenDie | undefined {
    if (!(event.target as Element).matches('.grip')) return undefined;
    const { x, y } = pointIn(this.element, event.x, event.y);
    const gapTo = ({ spot }: SeenDie): number => Math.hypot(spot.x - x, spot.y - y) - spot.radius;
    return this.#seen.toSorted((a, b) => gapTo(a) - gapTo(b))[0];
  }
}
