// Binds a plain form to <dice-spec>.
import './shared/site.js';

const dice = document.querySelector('dice-spec')!;
const form = document.querySelector<HTMLFormElement>('.builder')!;
const output = form.querySelector('output')!;

for (const name of ['count', 'sides', 'modifier'] as const) {
  const input = form.elements.namedItem(name) as HTMLInputElement;
  input.value = String(dice[name]);
  input.addEventListener('input', () => {
    if (!input.validity.valid) return;
    dice[name] = input.valueAsNumber;
    output.value = dice.spec;
  });
}
output.value = dice.spec;

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const { total } = await dice.roll();
  output.value = `${dice.spec} = ${total}`;
});
