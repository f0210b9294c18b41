// The same chance to hit, as plain chance and in each pseudo-random mode.
import { html, render, svg, type TemplateResult } from 'lit';
import { Prd, seed } from '../../src/random/index.js';
import { inTab, keepControls } from '../shared/controls.js';

const ATTACKS = 200;
const MODES = ['relaxed', 'fair', 'predictable'] as const;

const chance = document.querySelector<HTMLSelectElement>('#chance')!;
let round = 0;

function strip(name: string, attack: () => boolean): TemplateResult {
  const hits = Array.from({ length: ATTACKS }, attack).flatMap((isHit, index) => (isHit ? [index] : []));
  const dry = [...hits, ATTACKS]
    .map((end, index) => ({ end, length: end - (hits[index - 1] ?? -1) - 1 }))
    .reduce((longest, run) => (run.length > longest.length ? run : longest));
  return html`<figure>
    <figcaption>
      <b>${name}</b> <span>${hits.length} hits, at worst <strong>${dry.length} misses</strong> in a row</span>
    </figcaption>
    <div class="strip" aria-hidden="true">
      <svg viewBox="0 0 ${ATTACKS} 1" preserveAspectRatio="none">
        <rect class="dry" x=${dry.end - dry.length} width=${dry.length} height="1" />
        ${hits.map((index) => svg`<rect x=${index + 0.1} width="0.8" height="1" />`)}
      </svg>
    </div>
  </figure>`;
}

function update(): void {
  const permille = Number(chance.value);
  const rng = seed('streaks').derive(round);
  const plain = strip('Plain chance', () => rng.roll(1, 1000) <= permille);
  const evened = MODES.map((mode) => {
    const prd = new Prd(rng, permille, mode);
    return strip(mode, () => prd.roll());
  });
  render([plain, ...evened], document.querySelector<HTMLElement>('#strips')!);
}

keepControls([chance], inTab('demo-streaks'), update);
document.querySelector('#again')!.addEventListener('click', () => {
  round++;
  update();
});
