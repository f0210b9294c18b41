// The card for games' rolls, whose odds are those of their verdicts.

import { css, html, nothing, type TemplateResult } from 'lit';
import type { RollResult } from '../../src/engine.js';
import type { GameDefinition } from '../../src/games/definition.js';
import { gameWord } from '../i18n/game-words.js';
import { renderVerdictChances } from '../ui/verdict-chances.js';
import { isRollOf } from './rolled.js';
import type { Series } from './series.js';
import type { View } from './view.js';

interface VerdictSeries extends Series {
  game: GameDefinition;
  odds: Series['odds'] & { verdicts: Record<string, number> };
}

/** Without a target, a game may name only its criticals. The totals then say more. */
export function hasVerdicts(series: Series): series is VerdictSeries {
  const chances = Object.values(series.odds.verdicts ?? {});
  return chances.reduce((sum, chance) => sum + chance, 0) > 1 - 1e-9;
}

/** A result from a network may hold any verdict. */
function rolledIn(series: VerdictSeries, result?: RollResult): string | undefined {
  const verdict = result && isRollOf(series, result) ? result.game?.verdict : undefined;
  return verdict && Object.hasOwn(series.odds.verdicts, verdict) ? verdict : undefined;
}

function renderRank({ game, odds }: VerdictSeries, rolled: string, { phrases }: View): TemplateResult {
  const { words } = phrases;
  const verdict = gameWord(
    words.dictionary,
    game.name,
    `verdict.${rolled}`,
    game.verdicts[rolled]?.text ?? '',
  );
  const chance = phrases.roughPercent(odds.verdicts[rolled] ?? 0);
  return html`<p part="rank">${words.get('odds.verdict-rolled', { verdict, chance })}</p>`;
}

/** Each roll has a list of its own, so that those of different games can stand side by side. */
export function renderVerdictCard(
  all: VerdictSeries[],
  result: RollResult | undefined,
  view: View,
): TemplateResult {
  const { phrases, stale, error } = view;
  const { words } = phrases;
  const lists = all.map(
    (series) =>
      html`<div role="group" aria-label=${phrases.title(series)}>
        <div class="heading">
          <bdi part="spec" dir="ltr">${series.name}</bdi>
          ${all.length > 1 ? nothing : html`<span class="mode">${words.get('odds.verdicts')}</span>`}
        </div>
        ${renderVerdictChances(series.game, series.odds.verdicts, words, rolledIn(series, result))}
      </div>`,
  );
  const [rank] = all.flatMap((series) => {
    const rolled = rolledIn(series, result);
    return rolled ? renderRank(series, rolled, view) : [];
  });
  // The card scrolls where it is low, and nothing in it takes the focus.
  return html`<div
    part="card"
    class="verdicts ${stale ? 'stale' : ''} ${all.length > 1 ? 'compared' : ''}"
    role="group"
    aria-label=${words.get('odds.verdicts')}
    tabindex="0"
  >
    <div class="lists">${lists}</div>
    <div class="notes">${rank} ${error ? html`<p part="error">${error}</p>` : nothing}</div>
  </div>`;
}

export const verdictCardStyles = css`
  .verdicts:focus-visible {
    outline-offset: -2px;
  }
  .lists {
    --_bar: 10px;
    display: grid;
    flex: auto;
    grid-template-columns: repeat(auto-fit, minmax(min(9em, 100%), 1fr));
    gap: 0.75em 1.25em;
  }
  .lists > div {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.25em;
  }
  .lists ul {
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    font-size: 0.9em;
  }
  .lists li {
    display: grid;
    gap: 0;
    align-content: center;
    align-self: center;
  }
  .lists li .verdict-name {
    color: inherit;
    white-space: normal;
  }
  /* What the list is of goes without saying where the spec leaves no room for it. */
  .verdicts:not(.compared) .heading {
    flex-wrap: wrap;
    block-size: 1.35em;
    overflow: hidden;
  }
  .verdicts .mode {
    flex-basis: auto;
  }
  .verdicts [part='rank'] {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .compared .lists {
    font-size: 0.9em;
  }
  .compared .lists [part='spec'] {
    white-space: normal;
  }
  .stale .verdict-bar {
    opacity: 0.4;
  }
`;
