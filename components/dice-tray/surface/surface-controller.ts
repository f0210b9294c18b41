import { css, isServer, type ReactiveController, type ReactiveElement } from 'lit';
import { DiceError } from '../../../src/syntax/errors.js';
import { DiceErrorEvent } from '../../core/events.js';
import type { Surface } from '../scene-types.js';
import { trayWords } from '../words.js';
import type { SurfaceView } from './surface-view.js';

export interface SurfaceHost extends ReactiveElement {
  surface?: Surface;
  overlay: boolean;
}

const surfaces: readonly Surface[] = ['felt', 'wood', 'none'];

/** Not loaded on demand, or the floor would flash first. `!important` overrules the panel's background. */
const noFloorStyles = css`
  :host([surface='none']),
  :host([surface='none']) [part='tray'] {
    border: 0;
    background: none !important;
    box-shadow: none;
  }
`;

/** Draws the floor and the rim that `surface` names, beneath the dice. */
export class SurfaceController implements ReactiveController {
  readonly #host: SurfaceHost;
  #view?: SurfaceView;
  #surface?: Surface;

  constructor(host: SurfaceHost) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const { surface } = this.#host;
    if (isServer || surface === this.#surface) return;
    this.#surface = surface;
    if (surface === 'none') this.#removeFloor();
    else if (surface) void (surfaces.includes(surface) ? this.#load() : this.#refuse(surface));
  }

  render(): HTMLElement | undefined {
    const { surface, overlay } = this.#host;
    return !overlay && (surface === 'felt' || surface === 'wood') ? this.#view?.show(surface) : undefined;
  }

  #removeFloor(): void {
    const sheets = this.#host.shadowRoot!.adoptedStyleSheets;
    if (!sheets.includes(noFloorStyles.styleSheet!)) sheets.push(noFloorStyles.styleSheet!);
  }

  /** The plain floor stays until the code has arrived, and for good if it cannot be had. */
  async #load(): Promise<void> {
    const loaded = await import('./surface-view.js').catch(() => undefined);
    if (!loaded) return;
    this.#view ??= new loaded.SurfaceView(this.#host.shadowRoot!);
    this.#host.requestUpdate();
  }

  #refuse(name: string): void {
    const params = { name, known: surfaces.join(', ') };
    const error = new DiceError('option.surface', trayWords['option.surface'], params);
    this.#host.dispatchEvent(new DiceErrorEvent({ error }));
  }
}
