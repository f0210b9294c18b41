import {
  adoptStyles,
  html,
  nothing,
  type LitElement,
  type ReactiveController,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameDefinition, GameInput } from '../../src/games/definition.js';
import type { Game } from '../../src/games/game.js';
import { writeSpec } from '../../src/games/inputs.js';
import type { DiceError } from '../../src/syntax/errors.js';
import { setStates } from '../core/dom.js';
import { DiceGameChangeEvent, type GameValues } from '../core/events.js';
import { ignoreRefusal } from '../core/errors.js';
import { ask, requestRoll } from '../core/request.js';
import { stateOf } from '../core/roller-state.js';
import { withRoller, type Roller } from '../core/roller.js';
import { gameWord } from '../i18n/game-words.js';
import { WordsController } from '../i18n/words.js';
import { verdictChanceStyles } from '../ui/verdict-chances-styles.js';
import { renderVerdictChances } from '../ui/verdict-chances.js';
import { controlStyles } from './control-styles.js';
import { renderDieChoice, renderFlags, type Field, type Words } from './fields.js';
import { Calculator } from './calculator.js';
import { GameLoader } from './game-loader.js';
import { Steppers } from './steppers.js';
import { styles } from './styles.js';
import { isOptional, opposites, valuesFor } from './values.js';
import { gameFormWords } from './words.js';

/** A `<dice-game>`, as the code that it loads sees it. */
interface GameHost extends LitElement {
  game?: string;
  for?: string;
  disabled: boolean;
  values: GameValues;
}

/** Asks for the roll of a game's canonical text, whether or not the roller has heard of the game. */
function sendRoll(source: Element, roller: Roller | null, game: Game, spec: string): void {
  const state = stateOf(roller);
  if (state) {
    state.sentGames.add(game.name);
    requestRoll(source, roller, { spec });
    return;
  }
  // A page's own roller finds the game among the options, which it can hand to the engine as they are.
  const title = roller?.rollTitle || undefined;
  const { replacement, response, isCancelled } = ask(source, roller, spec, title);
  if (!isCancelled)
    roller?.roll(replacement ?? spec, { title, response, games: [game] }).catch(ignoreRefusal);
}

/** All of `<dice-game>` that is loaded lazily. */
export class GameForm implements ReactiveController {
  readonly #host: GameHost;
  readonly #given: () => GameValues;
  readonly #internals: ElementInternals;
  readonly #words: Words;
  readonly #loader: GameLoader;
  readonly #calculator: Calculator;
  readonly #steppers: Steppers;

  constructor(host: GameHost, given: () => GameValues) {
    this.#host = host;
    this.#given = given;
    this.#internals = host.attachInternals();
    this.#words = new WordsController(host, gameFormWords);
    this.#loader = new GameLoader(host);
    this.#calculator = new Calculator(host);
    this.#steppers = new Steppers(host, this.#words, () => this.#roll());
    const root = host.renderRoot as ShadowRoot;
    adoptStyles(root, [...root.adoptedStyleSheets, verdictChanceStyles, styles, controlStyles]);
    host.addController(this);
  }

  get values(): GameValues | undefined {
    const { game } = this.#loader;
    return game && valuesFor(game.definition, this.#given());
  }

  get spec(): string {
    const { game } = this.#loader;
    return game ? writeSpec(game.definition, this.values as GameValues) : '';
  }

  /** Settles when the game is there and its chances are known, or either has failed. */
  async ready(): Promise<void> {
    await this.#loader.fetching;
    this.#calculate();
    while (this.#calculator.work) {
      await this.#calculator.work;
      // The values may have changed meanwhile.
      this.#calculate();
    }
  }

  hostUpdate(): void {
    const loader = this.#loader;
    loader.sync();
    this.#calculate();
    if (this.#host.disabled) this.#steppers.stop();
    setStates(this.#internals, {
      loading: loader.fetching,
      error: loader.error ?? this.#calculator.refusal,
      stale: this.#calculator.work,
    });
  }

  render(): TemplateResult {
    const words = this.#words;
    const { game } = this.#loader;
    const title = game && gameWord(words.dictionary, game.name, 'title', game.title);
    const isOff = this.#host.disabled || !game || !!this.#calculator.refusal;
    return html`<div part="card" role="group" aria-label=${title ?? nothing}>
      <div class="body">${game ? keyed(game, this.#renderGame(game)) : this.#renderPlaceholder()}</div>
      <div class="bar">
        <slot name="title"><span part="title" dir="auto">${title}</span></slot>
        <button part="roll" class="primary" ?disabled=${isOff} @click=${() => this.#roll()}>
          ${words.get('gameForm.roll')}
        </button>
      </div>
      ${this.#steppers.renderAnnouncement()}
    </div>`;
  }

  #calculate(): void {
    if (this.#host.isConnected) this.#calculator.request(this.#loader.game, this.spec);
  }

  #renderPlaceholder(): TemplateResult {
    const words = this.#words;
    const { name, error, isRetry } = this.#loader;
    if (!error)
      return html`<p class="placeholder">${words.get(name ? 'gameForm.loading' : 'gameForm.no-game')}</p>`;
    const retry = (): void => {
      this.#loader.load();
      this.#host.requestUpdate();
    };
    const button = html`<button part="retry" @click=${retry}>${words.get('gameForm.retry')}</button>`;
    // Chromium remembers a failed import until the page is reloaded.
    const message = isRetry ? words.get('gameForm.reload') : words.error(error);
    return html`<div class="placeholder">
      <p part="error" role="alert">${message}</p>
      ${error.code === 'response' ? button : nothing}
    </div>`;
  }

  #renderGame({ definition }: Game): TemplateResult {
    const { chances, refusal, failure } = this.#calculator;
    const fields = Object.entries(definition.inputs).map(([name, input]) =>
      this.#field(definition, name, input),
    );
    const error = refusal ?? failure;
    const note = error ? this.#explain(error) : this.#hint(fields);
    // A note lies over the chances, which keep their room.
    return html`<div class="fields">${fields.map((_, index) => this.#renderControl(fields, index))}</div>
      <div class="chances ${note ? 'covered' : ''}">
        ${renderVerdictChances(definition, chances, this.#words)}
        <div role="status">${note ? html`<p part=${error ? 'error' : nothing}>${note}</p>` : nothing}</div>
      </div>`;
  }

  #renderControl(fields: Field[], index: number): TemplateResult | typeof nothing {
    const field = fields[index] as Field;
    const { input } = field;
    if (input.type === 'die') return renderDieChoice(field, input.sides, this.#words);
    if (input.type !== 'flag') return this.#steppers.render(field);
    if (fields[index - 1]?.input.type === 'flag') return nothing;
    const end = fields.findIndex((other, at) => at > index && other.input.type !== 'flag');
    return renderFlags(fields.slice(index, end < 0 ? undefined : end));
  }

  #field(game: GameDefinition, name: string, input: GameInput): Field {
    const host = this.#host;
    return {
      name,
      input,
      label: gameWord(this.#words.dictionary, game.name, `input.${name}`, input.label),
      color: game.dice.find(({ label }) => label === name)?.color,
      disabled: host.disabled,
      get value() {
        return host.values[name];
      },
      set: (value) => {
        if (value === host.values[name]) return;
        const off = opposites(game, name).map((other) => [other, false] as const);
        host.values = { ...host.values, ...Object.fromEntries(off), [name]: value };
        host.dispatchEvent(
          new DiceGameChangeEvent({ game: game.name, values: host.values, spec: this.spec }),
        );
      },
    };
  }

  /** The engine's own messages say how to write a text, which is no help on a form. */
  #explain(error: DiceError): string {
    const words = this.#words;
    if (error.reason === 'impossible.game-empty') return words.get('gameForm.no-dice');
    return error.reason === 'limit.game-pool'
      ? words.get('gameForm.too-many', error.params)
      : words.error(error);
  }

  /** Names the empty input, where no verdict is known without it. */
  #hint(fields: Field[]): string | undefined {
    const { chances } = this.#calculator;
    const empty = fields.find(({ input, value }) => isOptional(input) && value === undefined);
    const isBlank = chances && !Object.values(chances).some(Boolean);
    return empty && isBlank ? this.#words.get('gameForm.needs', { input: empty.label }) : undefined;
  }

  #roll(): void {
    const host = this.#host;
    const { spec } = this;
    const { game } = this.#loader;
    this.#calculate();
    if (!game || this.#calculator.refusal) return;
    withRoller(host, host.for, (roller) => {
      if (host.isConnected && !host.disabled) sendRoll(host, roller, game, spec);
    });
  }
}
