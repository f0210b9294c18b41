import { html, nothing, type TemplateResult } from 'lit';
import type { LookStore } from './looks/look-store.js';
import type { PanelSettings } from './settings.js';

/** The tray gets no texture, which would overrule the other players'. It reads the look from its roller. */
export function renderTray(panel: PanelSettings, { look, isAudible }: LookStore): TemplateResult {
  return html`<dice-tray
    slot="tray"
    part="tray"
    surface=${look.surface || nothing}
    ?sound=${isAudible}
    ?throwable=${panel.has('throwable')}
    ?shake=${panel.shake}
  ></dice-tray>`;
}

export function renderDisplays(panel: PanelSettings, disabled: boolean): TemplateResult {
  return html`<div class="displays">
    ${panel.has('odds') ? html`<dice-odds part="odds"></dice-odds>` : nothing}
    ${panel.has('log') ? html`<dice-log part="log" exportparts="entry" storage-key=${panel.storageKey ?? nothing} ?disabled=${disabled}></dice-log>` : nothing}
  </div>`;
}
