import { DiceError } from '../../../src/syntax/errors.js';
import type { PresetSet } from '../../core/events.js';
import { checkPresets } from '../presets.js';
import { sheetWords } from './words.js';

const VERSION = 1;
/** These keep a file from filling the storage or stalling the page. */
const MOST_BYTES = 1_000_000;
const MOST = { sets: 100, buttons: 1000 };

type Reason = keyof typeof sheetWords & `option.${string}`;

function refusal(reason: Reason, params: Record<string, number> = {}, cause?: unknown): DiceError {
  return new DiceError(reason, sheetWords[reason], params, { cause });
}

/** The sets of an exported file, the first included. Rejects with a `DiceError` unless all of it can be read. */
export async function readPresetFile(source: string | Blob): Promise<PresetSet[]> {
  const { type, version, sets } = Object(await readJson(source)) as Record<string, unknown>;
  if (type !== 'dice-presets') throw refusal('option.presetFile');
  if (typeof version === 'number' && version > VERSION) throw refusal('option.presetFileNewer');
  if (version !== VERSION || !Array.isArray(sets)) throw refusal('option.presetFile');
  if (sets.length > MOST.sets) throw refusal('option.presetFileLarge', MOST);
  return sets.map(readSet);
}

async function readJson(source: string | Blob): Promise<unknown> {
  const file = new Blob([source]);
  if (file.size > MOST_BYTES) throw refusal('option.presetFileLarge', MOST);
  let text: string;
  try {
    // `file.text()` would garble the names in another encoding, and report nothing.
    text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch (cause) {
    throw refusal('option.presetFileEncoding', {}, cause);
  }
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw refusal('option.presetFileSyntax', {}, cause);
  }
}

/** Keeps only the known fields. Specs are not checked, since they may need another page's dialect or variables. */
function readSet(set: unknown, index: number): PresetSet {
  const { name = '', presets: given } = Object(set) as Record<string, unknown>;
  const presets = checkPresets(given);
  // Only the first set can do without a name.
  if (!presets || typeof name !== 'string' || (index > 0 && !name.trim())) {
    throw refusal('option.presetFileSet', { number: index + 1 });
  }
  if (presets.length > MOST.buttons) throw refusal('option.presetFileLarge', MOST);
  return {
    name: name.trim(),
    presets: presets.map(
      (preset) => preset && { spec: preset.spec, ...(preset.title && { title: preset.title }) },
    ),
  };
}
