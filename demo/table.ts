import type { RollResult } from '../components/index.js';
import { inTab, keepControls } from './shared/controls.js';
import './shared/site.js';

const panel = document.querySelector('dice-panel')!;
const name = document.querySelector<HTMLInputElement>('#name')!;
const table = new BroadcastChannel('dice-elements-table');

name.value = `Player ${Math.floor(100 + Math.random() * 900)}`;
keepControls([name], inTab('demo-seat'), () => (panel.rollBy = name.value.trim()));
// A name that was made up is kept as a typed one is.
name.dispatchEvent(new Event('input'));

// Sent as the throw starts, so that the dice fly in every tab together.
panel.addEventListener('dice-throw', ({ detail: { result, origin } }) => {
  if (origin === 'roll') table.postMessage(result);
});
// The panel shows why it refused a message, so the rejection needs no handling here.
table.onmessage = ({ data }: MessageEvent<RollResult>): void => void panel.show(data).catch(() => {});
