// Fetches a panel's tray, odds and log. The bundles with every tag leave this file out, so it must do nothing else.

import type { LitElement } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import type { DiceRollEvent } from '../core/events.js';
import { LazyPart } from '../core/lazy-part.js';
import type { PanelSettings } from './settings.js';
import { panelWords } from './words.js';

const loaders = {
  tray: (): Promise<unknown> => import('../dice-tray/define.js'),
  odds: (): Promise<unknown> => import('../dice-odds/define.js'),
  log: async (panel: LitElement): Promise<void> => {
    // The rolls that are made while the code is on its way.
    const missed: DiceRollEvent[] = [];
    const keep = (event: DiceRollEvent): unknown => missed.push(event);
    panel.addEventListener('dice-roll', keep, true);
    await import('../dice-log/define.js').finally(() => panel.removeEventListener('dice-roll', keep, true));
    for (const event of missed) panel.shadowRoot?.querySelector('dice-log')?.record(event, panel);
  },
};

type Name = keyof typeof loaders;

const asked = new WeakMap<LitElement, Set<Name>>();

/** Fetches the code of each display that is newly wanted. The panel works on without one that fails. */
export function loadDisplays(panel: PanelSettings): void {
  const names = new Set((Object.keys(loaders) as Name[]).filter((name) => panel.has(name)));
  for (const name of names) {
    if (asked.get(panel)?.has(name) || customElements.get(`dice-${name}`)) continue;
    const errorFor = (cause: unknown): DiceError =>
      new DiceError('response.display', panelWords['response.display'], { name }, { cause });
    void new LazyPart<unknown>(panel, () => loaders[name](panel), errorFor).load();
  }
  asked.set(panel, names);
}
