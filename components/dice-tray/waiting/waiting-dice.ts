import { adoptStyles, css, html, nothing, type LitElement, type TemplateResult } from 'lit';
import { seededRng } from '../../../src/random/seeded-rng.js';
import { rollOn } from '../../../src/roll/roll.js';
import { throwing, type Thrower } from '../../../src/roll/run.js';
import { DiceError } from '../../../src/syntax/errors.js';
import { attempt } from '../../core/errors.js';
import { gameToFetch } from '../../core/page-games.js';
import { specToRoll } from '../../core/request.js';
import { stateOf } from '../../core/roller-state.js';
import { readingOptions, type Roller } from '../../core/roller.js';
import { colorOf } from '../../ui/die-marks.js';
import { dieShape } from '../../ui/die-shape.js';
import { arrivalOf, lookOfDie } from '../../ui/shown-game.js';
import { flatColor, sizeFor } from '../flat-dice.js';
import type { Scene, SceneStyle } from '../scene-types.js';
import { solidsFor, solidsOf, type RollSolids, type ShownDie } from '../solids.js';

const styles = css`
  .waiting .shape {
    opacity: 0.8;
    rotate: -12deg;
  }
  .waiting .shape:nth-child(even) {
    rotate: 9deg;
  }
  /* The 3D dice usually arrive within this delay, and the flat ones are then never seen. */
  @media (prefers-reduced-motion: no-preference) {
    .waiting {
      animation: appear 0.2s 0.6s backwards;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;

/** The canonical text that a throw would roll now, if it can be read. */
function specOf(roller: Roller): string | undefined {
  const gathered = stateOf(roller)?.gathered;
  const gesture = gathered?.isPool ? gathered : { spec: roller.spec ?? '' };
  const spec = gameToFetch(roller, gesture.spec) ? undefined : specToRoll(roller, gesture);
  return typeof spec === 'string' ? spec : undefined;
}

/**
 * The dice that a canonical text starts with, or nothing if it cannot be rolled. Only a roll tells which dice
 * a game takes, so it makes one with a generator of its own, and keeps nothing that tells how they landed.
 */
function startingDice(spec: string, roller: Roller): RollSolids | undefined {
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

function renderBlank(shown: ShownDie, style: SceneStyle): TemplateResult {
  const { kind, game, ownColor = colorOf(kind) } = lookOfDie(shown.die, shown.result);
  return dieShape(kind, '', game && ownColor ? undefined : flatColor(shown, style), ownColor);
}

/** The dice of a roller's spec, which an empty tray shows until they are thrown. */
export class WaitingDice {
  readonly #host: LitElement;
  #spec?: string;
  #starting?: RollSolids;
  /** What the scene was last given. */
  #sent?: { scene?: Scene; starting?: RollSolids };
  /** The scene that has drawn waiting dice. Until one has, they are flat. */
  #drawnBy?: Scene;

  constructor(host: LitElement) {
    this.#host = host;
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, styles]);
  }

  get shownDice(): ShownDie[] {
    return this.#starting?.shownDice ?? [];
  }

  /** The dice that are only counted. */
  get more(): number {
    return this.#starting?.more ?? 0;
  }

  /** Call before each render. Without a roller, no dice wait. */
  follow(roller: Roller | null, scene: Scene | undefined): void {
    const spec = roller ? specOf(roller) : undefined;
    if (spec !== this.#spec) this.#read(spec, roller);
    const starting = this.#starting;
    if (this.#sent?.scene === scene && this.#sent?.starting === starting) return;
    const sent = (this.#sent = { scene, starting });
    const noteDrawnBy = (drawnBy?: Scene): void => {
      if (this.#sent !== sent || this.#drawnBy === drawnBy) return;
      this.#drawnBy = drawnBy;
      this.#host.requestUpdate();
    };
    // Dice that the scene cannot draw stay flat. Their throw will report why.
    scene?.showWaiting(solidsOf(this.shownDice)).then(
      () => starting && noteDrawnBy(scene),
      () => noteDrawnBy(),
    );
  }

  /** Call when the scene has been cleared. */
  resend(): void {
    this.#sent = undefined;
  }

  /** Blank drawings, where there is no 3D. */
  render(style: SceneStyle): TemplateResult | typeof nothing {
    const { shownDice } = this;
    const isSolid = this.#drawnBy && this.#drawnBy === this.#sent?.scene;
    if (shownDice.length === 0 || isSolid) return nothing;
    return html`<div class="flat-dice waiting" .style=${sizeFor(shownDice.length)}>
      ${shownDice.map((shown) => renderBlank(shown, style))}
    </div>`;
  }

  #read(spec: string | undefined, roller: Roller | null): void {
    this.#spec = spec;
    this.#starting = spec && roller ? startingDice(spec, roller) : undefined;
    const game = this.#starting?.result.game;
    // Solids cannot change their marks, so they are made again when their game's pictures have come.
    void (game && arrivalOf(game.name))?.then(() => {
      if (this.#spec !== spec) return;
      this.#starting = spec && roller ? startingDice(spec, roller) : undefined;
      this.#host.requestUpdate();
    });
  }
}
