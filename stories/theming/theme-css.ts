import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Theme } from './themes.js';

export function declarations(theme: Theme): string[] {
  return Object.entries(theme).flatMap(([name, value]) => (value ? [`${name}: ${value};`] : []));
}

async function copy(button: HTMLElement, css: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(css);
    button.textContent = 'Copied';
  } catch {
    // Only a secure page has a clipboard.
    getSelection()?.selectAllChildren(button.previousElementSibling!);
    button.textContent = 'Selected: now copy it';
  }
}

/** The theme as a rule, with a button that copies it. */
export function themeCss(theme: Theme): TemplateResult {
  const lines = declarations(theme);
  const css = `:root {\n  ${lines.join('\n  ') || '/* Change a control. */'}\n}`;
  const onClick = (event: Event) => copy(event.target as HTMLElement, css);
  return html`
    <div class="theme-css" dir="ltr" lang="en">
      <pre>${css}</pre>
      ${keyed(css, html`<button aria-live="polite" @click=${onClick}>Copy CSS</button>`)}
    </div>
  `;
}
