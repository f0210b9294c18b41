import { html, nothing, type TemplateResult } from 'lit';
import type { DiceError } from '../../src/engine.js';

/** How many characters to quote on either side of a mistake. */
const context = 14;

/** The spec around a mistake, with the mistake marked. */
export function renderPlace(spec: string, { start, end }: DiceError): TemplateResult | typeof nothing {
  if (!end || !spec.trim()) return nothing;
  const before = (start > context ? '…' : '') + spec.slice(Math.max(0, start - context), start);
  const stop = Math.min(end, start + 3 * context);
  const after = spec.slice(stop, stop + context) + (spec.length > stop + context ? '…' : '');
  return html`<code dir="ltr">${before}<mark>${spec.slice(start, stop) || ' '}</mark>${after}</code> `;
}
