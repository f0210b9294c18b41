import { DiceRoller } from '../components/roller/index.js';
import './shared/site.js';

DiceRoller.registerTexture('jade', { color: '#1f7a5a', pattern: 'marble', patternColor: '#bfe8d2' });

const tray = document.querySelector('dice-tray')!;
const look = document.querySelector<HTMLFormElement>('#look')!;
look.addEventListener('input', () => Object.assign(tray, Object.fromEntries(new FormData(look))));
look.addEventListener('submit', (event) => event.preventDefault());

DiceRoller.tray('body');
DiceRoller.bind('.roll');
DiceRoller.onRoll(({ notation, total }) => {
  document.querySelector('#last')!.textContent = `${notation} = ${total}`;
});
