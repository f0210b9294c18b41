// Hands what is typed, pasted or dropped to a <dice-table>.
import type { DiceTable } from '../../components/classes.js';
import type { Luck } from '../../src/random/index.js';
import { decode } from '../../src/tables/decode.js';
import { MOST_BYTES } from '../../src/tables/table.js';
import { inTab, keepControls, type Control } from '../shared/controls.js';

const area = document.querySelector<HTMLElement>('#own')!;
const table = document.querySelector<DiceTable>('#pasted')!;
const form = document.querySelector<HTMLFormElement>('#paste')!;
const picker = document.querySelector<HTMLInputElement>('#file')!;
const text = form.querySelector('textarea')!;
const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;

function update(): void {
  table.source = text.value || undefined;
  table.modifier = Number(field('modifier').value);
  table.luck = field('luck').value as Luck;
  table.weightColumn = field('weights').value.trim() || undefined;
  table.header = field('header').value ? field('header').value === 'true' : undefined;
  table.plainText = field('plain-text').checked;
  table.deck = field('deck').checked;
}

async function open(file?: File): Promise<void> {
  if (!file) return;
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
  picker.value = '';
  try {
    // In the field, it can be edited, and is kept as a pasted table is.
    text.value = decode(bytes);
    text.dispatchEvent(new Event('input'));
  } catch {
    // The table says what is wrong with the file, and the field keeps its text.
    table.source = bytes;
  }
}

keepControls([...form.querySelectorAll<Control>('[name]')], inTab('demo-paste'), update);
form.addEventListener('submit', (event) => event.preventDefault());
picker.addEventListener('change', () => void open(picker.files?.[0]));
document.querySelector('#choose')!.addEventListener('click', () => picker.click());

for (const type of ['dragover', 'dragleave', 'drop'] as const) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    area.classList.toggle('dropping', type === 'dragover');
    if (type === 'drop') void open(event.dataTransfer.files[0]);
  });
}
