// The controls that several views share.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { SheetContext } from './view.js';

/** Safari reads a download's URL some time after the click. */
const DOWNLOAD_TIME = 60_000;

interface TextField {
  name: 'title' | 'spec' | 'set';
  label: string;
  value: string;
  input: (value: string) => void;
  invalid?: boolean;
  /** The id of the text that explains the value, or what is wrong with it. */
  describedBy?: string;
}

/** A labelled field. It is in no `<form>`, since a sandboxed frame may forbid submitting one. */
export function renderField({ name, label, value, input, invalid, describedBy }: TextField): TemplateResult {
  const prose = name !== 'spec';
  return html`<label>
    <span>${label}</span>
    <input
      type="text"
      name=${name}
      dir=${prose ? 'auto' : 'ltr'}
      autocomplete="off"
      autocapitalize=${prose ? 'sentences' : 'off'}
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      aria-describedby=${describedBy ?? nothing}
      aria-invalid=${!!invalid}
      .value=${live(value)}
      @input=${(event: Event) => input((event.target as HTMLInputElement).value)}
    />
  </label>`;
}

/** The last row of a view: a way out, and the main action. */
export function renderActions(
  [leaveLabel, leave]: [string, () => void],
  [mainLabel, main]: [string, () => void],
  other?: TemplateResult,
): TemplateResult {
  return html`<div class="actions">
    ${other}
    <button class="leave" @click=${leave}>${leaveLabel}</button>
    <button class="primary" @click=${main}>${mainLabel}</button>
  </div>`;
}

/** The Export and Import buttons. */
export function renderFileTools(sheet: SheetContext): TemplateResult {
  const { host, words } = sheet;
  const pick = (): void => host.renderRoot.querySelector<HTMLElement>('[type=file]')?.click();
  const picked = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) sheet.importFile(file);
    // Choosing the same file again would otherwise fire no event.
    input.value = '';
  };
  return html`<button class="quiet" @click=${() => download(host.exportPresets())}>
      ${words.get('customGrid.export')}
    </button>
    <button class="quiet" @click=${pick}>${words.get('customGrid.import')}</button>
    <input type="file" accept=".json,application/json,text/plain" hidden @change=${picked} />`;
}

function download(text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = 'dice-presets.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}
