// A map of chests whose loot follows from the world's seed and their coordinates alone.
import { html, render, type TemplateResult } from 'lit';
import { roll } from '../../src/engine.js';
import { seed, WeightedTable } from '../../src/random/index.js';
import { inAddress, keepControls } from '../shared/controls.js';

const [COLUMNS, ROWS] = [6, 4];
const GRADES = [
  { name: 'Wooden', weight: 12, coins: '2d6', stars: '★' },
  { name: 'Iron', weight: 5, coins: '4d10', stars: '★★' },
  { name: 'Gilded', weight: 2, coins: '3d6*20', stars: '★★★' },
];
const ITEMS = [
  'A coil of rope',
  'A dented lantern',
  'Smoked eel',
  'A tide table',
  'A silver whistle',
  'Boots of the heron',
  'A storm in a jar',
];
const ITEM_WEIGHTS = [8, 8, 6, 5, 3, 2, 1];

const world = document.querySelector<HTMLInputElement>('#world')!;
let here = { x: 3, y: 0 };

function chestAt(x: number, y: number): { name: string; stars: string; loot: string[] } {
  const rng = seed(world.value).derive(x, y);
  const grade = new WeightedTable(
    rng,
    GRADES.map(({ weight }) => weight),
  ).roll();
  const { name, coins, stars } = GRADES[grade]!;
  const items = new WeightedTable(rng, ITEM_WEIGHTS).uniqueRolls(grade + 1).map((index) => ITEMS[index]!);
  return { name, stars, loot: [`${roll(coins, { rng }).total} coins`, ...items] };
}

function square(x: number, y: number): TemplateResult {
  const { name, stars } = chestAt(x, y);
  const open = (): void => {
    here = { x, y };
    update();
  };
  return html`<button
    class=${name.toLowerCase()}
    aria-label="${x}, ${y}: ${name} chest"
    aria-pressed=${x === here.x && y === here.y}
    @click=${open}
  >
    <span aria-hidden="true">${stars}</span><small>${x}, ${y}</small>
  </button>`;
}

function update(): void {
  const squares = Array.from({ length: COLUMNS * ROWS }, (_, index) =>
    square(index % COLUMNS, Math.floor(index / COLUMNS)),
  );
  render(squares, document.querySelector<HTMLElement>('#map')!);
  const { name, loot } = chestAt(here.x, here.y);
  render(
    html`<h3>${name} chest at ${here.x}, ${here.y}</h3>
      <ul>
        ${loot.map((item) => html`<li>${item}</li>`)}
      </ul>`,
    document.querySelector<HTMLElement>('#chest')!,
  );
}

keepControls([world], inAddress, update);
