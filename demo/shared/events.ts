import { html, LitElement, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';

const MOST_ENTRIES = 30;

type Summaries = { [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => string };

/** The events that are shown, each with its one-line summary. */
const summaries: Summaries = {
  'dice-request': ({ detail }) => detail.spec,
  'dice-throw': ({ detail }) => detail.result.notation,
  'dice-roll': ({ detail }) => `${detail.result.notation} → ${detail.result.outcomes.join(', ')}`,
  'dice-draw': ({ detail }) => detail.text,
  'dice-error': ({ detail }) => detail.error.message,
  'dice-preset-request': ({ detail }) => `button ${detail.index}`,
  'dice-presets-change': ({ detail }) => detail.presets.flatMap((preset) => preset?.spec ?? []).join('; '),
  'dice-preset-sets-change': ({ detail }) => detail.presetSets.map(({ name }) => name).join('; '),
};

interface Entry {
  type: string;
  summary: string;
  detail: string;
}

/** Stands in for the parts of a detail that JSON cannot hold. */
function printable(_key: string, value: unknown): unknown {
  if (value instanceof Element) return `<${value.localName}>`;
  if (value instanceof AbortSignal) return '[AbortSignal]';
  return typeof value === 'function' ? '[function]' : value;
}

function row({ type, summary, detail }: Entry): TemplateResult {
  return html`
    <details data-type=${type}>
      <summary><b>${type}</b> <span>${summary}</span></summary>
      <pre>${detail}</pre>
    </details>
  `;
}

/** A live list of the kit's events, newest first, as heard on the parent element. */
class DemoEvents extends LitElement {
  #entries: Entry[] = [];
  #listening?: AbortController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    for (const type of Object.keys(summaries)) this.parentElement?.addEventListener(type, this, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  handleEvent(event: Event): void {
    const summarise = summaries[event.type as keyof Summaries] as (event: Event) => string;
    const detail = JSON.stringify((event as CustomEvent).detail, printable, 2);
    const entry = { type: event.type, summary: summarise(event), detail };
    this.#entries = [entry, ...this.#entries].slice(0, MOST_ENTRIES);
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override render(): TemplateResult {
    return html`
      <p class="caption">Events</p>
      <div class="entries" role="group" aria-label="Events" tabindex="0">
        ${
          this.#entries.length
            ? repeat(this.#entries, (entry) => entry, row)
            : html`<p class="empty">Roll, and the events appear here. Open one to read its detail.</p>`
        }
      </div>
    `;
  }
}

customElements.define('demo-events', DemoEvents);
