// Binds a plain form to <dice-spec>.
import { inTab, keepControls } from './shared/controls.js';
import './shared/site.js';

const dice = document.querySelector('dice-spec')!;
const form = document.querySelector<HTMLFormElement>('.builder')!;
const output = form.querySelector('output')!;
const inputs = [...form.querySelectorAll('input')];

type Field = 'count' | 'sides' | 'modifier';

/** Each input is named after the property that it sets. */
const fieldOf = ({ name }: HTMLInputElement): Field => name as Field;

for (const input of inputs) input.value = String(dice[fieldOf(input)]);

keepControls(inputs, inTab('demo-builder'), () => {
  for (const input of inputs) if (input.validity.valid) dice[fieldOf(input)] = input.valueAsNumber;
  output.value = inputs.find(({ validity }) => !validity.valid)?.validationMessage ?? dice.spec;
});

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  const { total } = await dice.roll();
  output.value = `${dice.spec} = ${total}`;
});
