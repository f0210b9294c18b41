import type { ReactiveController, ReactiveElement } from 'lit';
import type { Scene, SceneStyle } from './scene-types.js';
import { canvasForScene, hasWebGl2 } from './webgl.js';

/** How long a roll waits for code to arrive before it is shown without. */
const DOWNLOAD_TIMEOUT_MS = 3000;

/** What a download gives, or nothing if it takes too long. */
export function ifInTime<Value>(download: Promise<Value>): Promise<Value | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(resolve, DOWNLOAD_TIMEOUT_MS)));
  return Promise.race([download, late]).finally(() => clearTimeout(timer));
}

const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export interface SceneOwner {
  style(): SceneStyle;
  /** Nothing can be seen to move any more: the tab or the tray is hidden. */
  onHidden(): void;
  /** The scene and all its dice are gone. */
  onLost(): void;
}

/** Looks after the tray's 3D scene: loads it, sizes it, and lets it go. */
export class SceneController implements ReactiveController {
  scene?: Scene;
  /** Each scene gets a new one, since a canvas whose context was let go cannot draw again. */
  canvas?: HTMLCanvasElement;

  readonly #host: ReactiveElement & { overlay: boolean };
  readonly #owner: SceneOwner;
  #sizeObserver?: ResizeObserver;
  #viewObserver?: IntersectionObserver;
  /** The part of an overlay that is in the top layer, where no ancestor of the tray limits its size. */
  #popover?: Element | null;
  #unsupported = false;
  #hasDrawn = false;

  constructor(host: ReactiveElement & { overlay: boolean }, owner: SceneOwner) {
    this.#host = host;
    this.#owner = owner;
    host.addController(this);
  }

  get #size(): [width: number, height: number] {
    const { clientWidth, clientHeight } = this.#popover ?? this.#host;
    return [clientWidth, clientHeight];
  }

  get #hasSize(): boolean {
    return this.#size.every((side) => side > 0);
  }

  /** Whether a throw in 3D would be seen, suits the motion preference, and can be drawn. */
  get usable(): boolean {
    if (this.#unsupported || !this.#hasSize || document.hidden || prefersReducedMotion()) return false;
    this.#unsupported = !hasWebGl2();
    return !this.#unsupported;
  }

  /** The scene, or nothing if it cannot be made or its code comes too late. */
  async open(): Promise<Scene | undefined> {
    return this.scene ?? ifInTime(this.#create());
  }

  /** Call before each throw. A browser that has drawn before may have refused only while its GPU restarted. */
  retry(): void {
    if (this.#hasDrawn) this.#unsupported = false;
  }

  close(): void {
    this.scene?.dispose();
    this.scene = this.canvas = undefined;
    this.#host.requestUpdate();
  }

  hostConnected(): void {
    this.#sizeObserver = new ResizeObserver(this.#refresh);
    // A scene takes time and memory, so a tray makes one only when it comes into view or is rolled into.
    this.#viewObserver = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) void this.#create();
    });
    for (const observer of [this.#sizeObserver, this.#viewObserver]) observer.observe(this.#host);
    document.addEventListener('visibilitychange', this.#refresh);
  }

  hostUpdated(): void {
    const popover = this.#host.isConnected ? this.#host.renderRoot.querySelector('[popover]') : null;
    if (popover && popover !== this.#popover) this.#sizeObserver?.observe(popover);
    this.#popover = popover;
  }

  hostDisconnected(): void {
    for (const observer of [this.#sizeObserver, this.#viewObserver]) observer?.disconnect();
    this.#popover = null;
    document.removeEventListener('visibilitychange', this.#refresh);
    this.close();
  }

  readonly #refresh = (): void => {
    if (this.#hasSize) this.scene?.resize(...this.#size);
    if (!this.#hasSize || document.hidden) this.#owner.onHidden();
  };

  async #create(): Promise<Scene | undefined> {
    if (!this.usable) return this.scene;
    const loaded = await import('./scene/index.js').catch(() => undefined);
    if (this.scene || !loaded || !this.usable) return this.scene;
    const canvas = canvasForScene();
    const onLost = (): void => {
      this.#owner.onLost();
      this.close();
    };
    try {
      this.scene = loaded.createScene(canvas, { overlay: this.#host.overlay, onLost });
    } catch {
      this.#unsupported = true;
      return undefined;
    }
    this.canvas = canvas;
    this.#hasDrawn = true;
    this.scene.setStyle(this.#owner.style());
    this.#refresh();
    this.#host.requestUpdate();
    return this.scene;
  }
}
