import { html, render, type TemplateResult } from 'lit';
import { registerDie } from '../components/dice-tray/define.js';
import { textureNames } from '../components/dice-tray/textures.js';
import { DiceRoller } from '../components/roller/index.js';
import { inAddress, keepControls, type Control } from './shared/controls.js';
import './shared/site.js';

DiceRoller.registerTexture('jade', { color: '#1f7a5a', pattern: 'marble', patternColor: '#bfe8d2' });

const shield = { symbols: ['shield'], picture: 'M12 1 3 5v6c0 5.6 3.8 10.7 9 12 5.2-1.3 9-6.4 9-12V5z' };
registerDie('attack', { color: 'firebrick', faces: ['hit', 'hit', 'hit+hit', 'surge', 'blank', 'blank'] });
registerDie('guard', { color: 'ivory', faces: [shield, shield, shield, 'dodge', 'blank', 'blank'] });

const COLORS = ['crimson', 'darkorange', 'gold', 'seagreen', 'royalblue', 'rebeccapurple', 'black'];

const tray = document.querySelector('dice-tray')!;
const form = document.querySelector<HTMLFormElement>('#look')!;

function textureChoice(name: string): TemplateResult {
  return html`<label
    ><input type="radio" name="texture" value=${name} ?checked=${name === 'kintsugi'} /> ${name}</label
  >`;
}

function colorChoice(color: string): TemplateResult {
  return html`<label class="swatch" title=${color} .style=${`--swatch: ${color}`}>
    <input type="radio" name="color" value=${color} aria-label=${color} />
  </label>`;
}

render(textureNames().map(textureChoice), form.querySelector<HTMLElement>('#textures')!);
render(COLORS.map(colorChoice), form.querySelector<HTMLElement>('#colors')!);

/** Each is named after the attribute that it sets. */
const controls = [...form.querySelectorAll<Control>('[name]')];

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

function apply(): void {
  const settings = new FormData(form);
  const written: string[] = [];
  for (const [name, { type }] of new Map(controls.map((control) => [control.name, control]))) {
    const value = settings.get(name) as string | null;
    if (!value) {
      tray.removeAttribute(name);
      continue;
    }
    tray.setAttribute(name, type === 'checkbox' ? '' : value);
    written.push(type === 'checkbox' ? name : `${name}="${escaped(value)}"`);
  }
  form.querySelector('#markup')!.textContent = `<dice-tray ${written.join(' ')}></dice-tray>`;
}

keepControls(controls, inAddress, apply);
form.addEventListener('submit', (event) => event.preventDefault());

DiceRoller.tray('body');
DiceRoller.bind('.roll');
DiceRoller.onRoll(({ notation, total }) => {
  for (const output of document.querySelectorAll('.last')) output.textContent = `${notation} = ${total}`;
});
document
  .querySelector('#open')!
  .addEventListener('click', () => document.querySelector('dialog')!.showModal());
