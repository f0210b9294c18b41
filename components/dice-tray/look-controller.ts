import { isServer, type ReactiveController, type ReactiveElement } from 'lit';
import type { RollLook, RollResult } from '../../src/engine.js';
import type { DiceError } from '../../src/syntax/errors.js';
import { afterPageScripts } from '../core/dom.js';
import { FollowController } from '../core/follow.js';
import { lookGivers } from '../core/roll-look.js';
import { rollerWatchers } from '../core/roller-state.js';
import { findRoller, type Roller } from '../core/roller.js';
import { colorError, drawableLook, isColor, lookOf, textureError, tinted } from './look.js';
import { PlayerColors } from './player-colors.js';
import type { Look, SceneStyle, Surface, TrayDie } from './scene-types.js';
import { textureNames } from './textures.js';

export interface LookHost extends ReactiveElement {
  for?: string;
  texture: string;
  hasTexture: boolean;
  textureSeed?: string;
  keepTexture?: string;
  color?: string;
  pips: boolean;
  surface?: Surface;
}

export interface LookOwner {
  /** The dice in the tray need the new `style`. */
  restyle(): void;
  report(error: DiceError | undefined): void;
}

/** One of the kit's rollers has `currentLook`, and a panel has `texture` and `color`. */
type LookRoller = Roller & { currentLook?: RollLook; texture?: string; color?: string };

/** For a game's plain dice. In a player's own red, say, they would be mistaken for the game's red dice. */
const NEUTRAL = '#5c6470';

const hasGameColors = (result?: RollResult): boolean =>
  !!result?.game && result.dice.some(({ label, name }) => label ?? name);

/** Decides how each die in a tray looks. */
export class LookController implements ReactiveController {
  readonly #host: LookHost;
  readonly #owner: LookOwner;
  readonly #players = new PlayerColors();
  #settings?: string;
  #laterCheck?: AbortController;

  constructor(host: LookHost, owner: LookOwner) {
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
    new FollowController(host, { 'dice-throw': ({ detail }) => this.#players.add(detail.result) });
  }

  get style(): SceneStyle {
    const { textureSeed, surface } = this.#host;
    return { seed: String(textureSeed ?? ''), surface, lookOf: (die) => this.#lookOf(die) };
  }

  get #roller(): LookRoller | null {
    return isServer ? null : findRoller(this.#host, this.#host.for);
  }

  get #color(): string | undefined {
    const { color } = this.#host;
    return color && isColor(color) ? color : undefined;
  }

  /** Reports a texture or a colour that does not exist. */
  check(): void {
    if (isServer) return;
    const errors = [this.#host, this.#roller].map(
      (one) => textureError(one?.texture ?? '') ?? colorError(one?.color),
    );
    this.#owner.report(errors.find(Boolean));
  }

  hostConnected(): void {
    rollerWatchers.add(this.#onRollerUpdate);
  }

  hostDisconnected(): void {
    rollerWatchers.delete(this.#onRollerUpdate);
  }

  hostUpdate(): void {
    const { texture, hasTexture, textureSeed, keepTexture, color, pips, surface } = this.#host;
    const roller = this.#roller;
    const own = [texture, hasTexture, textureSeed, keepTexture, color, pips, surface, textureNames()];
    const settings = JSON.stringify([own, roller?.currentLook, roller?.texture, roller?.rollBy]);
    if (settings === this.#settings) return;
    this.#settings = settings;
    this.#checkAfterLoad();
    this.#owner.restyle();
  }

  /** While the page loads, a later script may still register the texture. */
  #checkAfterLoad(): void {
    if (isServer || document.readyState === 'complete') return this.check();
    this.#laterCheck?.abort();
    this.#laterCheck = new AbortController();
    afterPageScripts(() => this.check(), this.#laterCheck.signal);
  }

  readonly #onRollerUpdate = (roller: Element): void => {
    if (roller === this.#roller) this.#host.requestUpdate();
  };

  #lookOf(die: TrayDie): Look {
    const { texture, hasTexture, keepTexture, pips } = this.#host;
    if (hasTexture) {
      const known = textureError(texture) ? 'standard' : texture;
      return tinted(lookOf(die, known, keepTexture ?? ''), { color: this.#color, pips });
    }
    const look = this.#playersLook(die.result);
    // A label's colour shows in the player's material. A damage type has a material of its own.
    const labelled = lookOf(die, look.texture ?? 'standard', `${keepTexture ?? ''} other`);
    return tinted(labelled, { color: look.color, pips: look.pips ?? pips });
  }

  /** Waiting dice, and those that the roller made, follow its look as it changes. */
  #playersLook(result: RollResult | undefined): RollLook {
    const roller = this.#roller;
    const isOwn = !result || lookGivers.get(result) === roller;
    const look = drawableLook(isOwn ? roller?.currentLook : result.look);
    const by = result ? result.by : roller?.rollBy;
    if (!look.texture) look.color ??= this.#color ?? (by ? this.#players.colorOf(by) : undefined);
    return (look.texture ?? look.color) && hasGameColors(result) ? { ...look, color: NEUTRAL } : look;
  }
}
