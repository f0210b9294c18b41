import {
  html,
  LitElement,
  nothing,
  type CSSResultGroup,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Die } from '../../src/roll/result.js';
import { DiceError } from '../../src/syntax/errors.js';
import { gameLabelOf, readingOf } from '../../src/report/game-dice.js';
import { breakdownStyles } from '../ui/breakdown-styles.js';
import { dieStyles } from '../ui/die-shape.js';
import { setStates } from '../core/dom.js';
import { DiceErrorEvent, type DiceThrowEvent } from '../core/events.js';
import { FollowController } from '../core/follow.js';
import type { Roller } from '../core/roller.js';
import { LABEL_LENGTH, shorten } from '../../src/report/shorten.js';
import { shownGame } from '../ui/shown-game.js';
import { theme } from '../ui/theme.js';
import { WordsController } from '../i18n/words.js';
import { renderFlatDice } from './flat-dice.js';
import { LookController } from './look-controller.js';
import { OverlayController } from './overlay-controller.js';
import { RollerLink } from './roller-link.js';
import type { Surface } from './scene-types.js';
import { SceneController } from './scene-controller.js';
import { ShakeController } from './shake/shake-controller.js';
import { SoundController } from './sound/sound-controller.js';
import { styles } from './styles.js';
import { SurfaceController } from './surface/surface-controller.js';
import { Throws, type TrayState } from './throws.js';
import { trayWords } from './words.js';

/**
 * Throws 3D dice for each roll that it follows, and holds the reveal back until they rest on the decided faces.
 *
 * @tag dice-tray
 *
 * @fires {DiceRequestEvent} dice-request - A flick, a tap or a shake asks for a roll. Cancelable.
 * @fires {DiceErrorEvent} dice-error - The texture, the colour or the surface does not exist, or a registered die or texture is unfit.
 * @fires {DiceImpactEvent} dice-impact - A die strikes another, the floor or a wall.
 *
 * @csspart tray - The floor and all that is on it.
 * @csspart die - Each flat die, with the same further names as in `<dice-result>`.
 * @csspart throw - The button that covers the floor of a `throwable` tray outside a panel.
 * @csspart marked - The ring around each marked die.
 * @csspart name - A player's name, beside their dice.
 * @csspart more - The count of the dice past the first hundred.
 * @csspart error - What is wrong with the texture or a die.
 *
 * @cssprop --dice-tray-background - The floor.
 */
export class DiceTray extends LitElement {
  static override styles: CSSResultGroup = [theme, dieStyles, breakdownStyles, styles];

  /** The id of the element whose rolls it shows. Without it, the panel around, or else the whole page. */
  @property() for?: string;

  /** A built-in texture, such as `marble`, or a name given to `registerTexture()`. Setting it overrules the players' own looks. */
  @property({ hasChanged: () => true })
  get texture(): string {
    return this.#texture ?? 'standard';
  }
  set texture(texture: string | null | undefined) {
    this.#texture = texture ?? undefined;
  }

  /** A CSS colour that tints the texture. */
  @property() color?: string;

  /** Puts dots on a d6, in place of numbers. */
  @property({ type: Boolean, reflect: true }) pips = false;

  /** What the dice fall on: `felt`, `wood` or `none`. Without it, the plain floor. */
  @property({ reflect: true }) surface?: Surface;

  /** Makes each impact heard, once the player has touched the page. */
  @property({ type: Boolean, reflect: true }) sound = false;

  /** Lets the player throw the dice with a flick, or with a tap on the floor. It needs `for`, or a panel. */
  @property({ type: Boolean, reflect: true }) throwable = false;

  /** Rolls when the player shakes the phone. */
  @property({ type: Boolean, reflect: true }) shake = false;

  /** The same seed gives the same patterns. */
  @property({ attribute: 'texture-seed' }) textureSeed?: string;

  /** Which labelled dice keep the texture, and only take a colour: `damage`, `other`, or both with a space. */
  @property({ attribute: 'keep-texture' }) keepTexture?: string;

  /** Covers the page without taking its clicks, and clears itself a few seconds after each roll. */
  @property({ type: Boolean, reflect: true }) overlay = false;

  @state() private error?: DiceError;

  readonly #words = new WordsController(this, trayWords);
  readonly #internals = this.attachInternals();
  readonly #overlay = new OverlayController(this);
  readonly #surface = new SurfaceController(this);
  readonly #sound = new SoundController(
    this,
    () => this.sound,
    () => this.#looks.style,
  );
  readonly #looks: LookController = new LookController(this, {
    restyle: () => this.#scenes.scene?.setStyle(this.#looks.style),
    report: (error) => this.#report(error),
  });
  readonly #scenes = new SceneController(this, {
    style: () => this.#looks.style,
    onHidden: () => this.state === 'rolling' && this.#throws.showFlat(),
    onLost: () => this.state !== 'idle' && this.#throws.showFlat(),
  });
  readonly #throws: Throws = new Throws(
    this.#scenes,
    this.#sound,
    () => this.requestUpdate(),
    (cause) => this.#failOnScene(cause),
  );
  readonly #link = new RollerLink(this, this.#throws, () => this.#words.get('tray.throw'));
  #texture?: string;

  constructor() {
    super();
    new FollowController(this, { 'dice-throw': (event) => this.#onThrow(event) });
    new ShakeController(this, () => this.#link.request());
  }

  /** @internal */
  get hasTexture(): boolean {
    return !!this.#texture;
  }

  /** `flat` is for dice that were drawn at once, without 3D. It is a `:state()` too. */
  get state(): TrayState {
    return this.#throws.state;
  }

  /** The dice at rest, read from how they lie. The two dice of a d100 are one entry, and dice that a change replaced are gone. */
  get shown(): { sides: Die['sides']; face: number }[] {
    return this.#throws.resting.map(({ shown, face }) => ({ sides: shown.die.sides, face }));
  }

  /** Empties the tray. A roll that is still moving is revealed at once. */
  clear(): void {
    this.#throws.clear();
    this.#link.waiting?.resend();
    this.#overlay.cancelLeaving();
  }

  override disconnectedCallback(): void {
    this.clear();
    super.disconnectedCallback();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // A scene is made either for an overlay or not. The first update has no earlier value.
    if (changed.get('overlay') === undefined) return;
    this.clear();
    this.#scenes.close();
  }

  protected override updated(): void {
    setStates(this.#internals, { [this.state]: true });
  }

  protected override render(): TemplateResult {
    const { state, error } = this;
    const { shownDice } = this.#throws;
    const { waiting, layer } = this.#link;
    const { style } = this.#looks;
    const more = this.#throws.more || waiting?.more;
    const faces = state === 'rolling' ? '' : this.#spokenFaces();
    // The roller announces each roll, so the tray is only a picture. An overlay's names rise to the top layer with it.
    return html`<div
        part="tray"
        class=${this.#overlay.isLeaving ? 'leaving' : ''}
        role="img"
        aria-label=${this.#words.get(faces ? 'tray.showing' : 'tray.name', { faces })}
        aria-hidden=${this.overlay ? 'true' : nothing}
      >
        ${this.#surface.render()}${this.#scenes.canvas}${state === 'flat' ? renderFlatDice(shownDice, this.#words, style) : nothing}
        ${waiting?.render(style)} ${this.overlay ? layer : nothing}
        ${more ? html`<p part="more" class="note chip">${this.#words.get('breakdown.more-dice', { count: more })}</p>` : nothing}
      </div>
      ${this.overlay ? nothing : layer}
      ${error ? html`<p part="error" class="note chip">${this.#words.error(error)}</p>` : nothing}`;
  }

  #spokenFaces(): string {
    const texts = this.#throws.resting.map(({ shown: { die, result }, face }) => {
      const definition = result.game && shownGame(result.game.name);
      const reading = shorten(readingOf({ ...die, face }, result, this.#words, definition), LABEL_LENGTH);
      return [gameLabelOf(die, result, this.#words), reading].filter(Boolean).join(' ');
    });
    return texts.join(', ');
  }

  #onThrow(event: DiceThrowEvent): void {
    const { result, waitUntil, signal } = event.detail;
    this.#link.retry();
    this.#scenes.retry();
    this.#overlay.onThrow();
    this.#looks.check();
    const rested = this.#throws.add(result, event.composedPath()[0] as Roller, signal);
    this.#scenes.scene?.setStyle(this.#looks.style);
    if (rested) waitUntil(rested);
  }

  #failOnScene(cause: unknown): void {
    const params = { cause: cause instanceof Error ? cause.message : String(cause) };
    this.#report(new DiceError('option.scene', trayWords['option.scene'], params, { cause }));
  }

  #report(error: DiceError | undefined): void {
    if (error?.message === this.error?.message) return;
    this.error = error;
    if (error) this.dispatchEvent(new DiceErrorEvent({ error }));
  }
}
