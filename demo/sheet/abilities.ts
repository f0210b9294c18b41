import { prepare } from '../../src/engine.js';

const form = document.querySelector('#abilities') as HTMLFormElement;
const scores = [...form.querySelectorAll('dice-result')];

/** The dice that Wren was made with, in the order of the form. */
const firstFaces = [
  [4, 2, 3, 1],
  [6, 5, 2, 6],
  [3, 5, 5, 2],
  [4, 4, 1, 4],
  [2, 6, 3, 2],
  [5, 3, 6, 4],
];

/** Hands the form's scores on: as variables to the skills, and as plain text to the attacks. */
function applyScores(): void {
  const vars: Record<string, number> = { prof: 2 };
  for (const [name, score] of new FormData(form)) vars[name] = Math.floor(Number(score) / 2) - 5;

  for (const text of document.querySelectorAll('dice-text')) text.vars = vars;
  for (const place of document.querySelectorAll<HTMLElement>('[data-bonus]')) {
    const names = place.dataset.bonus?.split(' ') ?? [];
    const bonus = names.reduce((sum, name) => sum + (vars[name] ?? 0), 0);
    place.textContent = bonus < 0 ? `−${-bonus}` : `+${bonus}`;
  }
}

scores.forEach((score, index) => (score.result = prepare(score.spec).resolve(firstFaces[index] ?? [])));
applyScores();

form.addEventListener('dice-roll', applyScores);
form.querySelector('button')?.addEventListener('click', () => scores.forEach((score) => void score.roll()));
