import type { Preset, PresetSet } from '../core/events.js';

export type Presets = (Preset | null)[];

/** The sets, without the first one's buttons. Those have a storage key, a property and an event of their own. */
export interface Sets {
  firstSetName: string;
  presetSets: PresetSet[];
}

/** A further set's name is its key. This is the key of the first set, whatever its name. */
export const FIRST_SET = '';

/** What a host may set as `presets`. */
export type GivenPresets = readonly (Preset | string | null)[] | string | null | undefined;

function isPresetOrEmpty(value: unknown): boolean {
  const { spec, title } = Object(value) as Record<string, unknown>;
  return value === null || (typeof spec === 'string' && typeof (title ?? '') === 'string');
}

/** Gives `undefined` unless all of it is presets. */
export function checkPresets(data: unknown): Presets | undefined {
  return Array.isArray(data) && data.every(isPresetOrEmpty) ? (data as Presets) : undefined;
}

/** Reads what a page gives: an array, its JSON, or specs separated by semicolons. A bare spec may stand for a preset. */
export function readPresets(given: unknown): Presets | undefined {
  let list = given ?? [];
  if (typeof list === 'string') {
    try {
      // `[[2d6]]` is a spec.
      list = /^\s*\[(?!\[)/.test(list) ? (JSON.parse(list) as unknown[]) : splitSpecs(list);
    } catch {
      return undefined;
    }
  }
  return Array.isArray(list) ? checkPresets(Array.from(list, expandBareSpec)) : undefined;
}

function splitSpecs(text: string): string[] {
  const specs = text.split(';');
  return specs.at(-1)?.trim() ? specs : specs.slice(0, -1);
}

function expandBareSpec(item: unknown): unknown {
  if (typeof item !== 'string') return item ?? null;
  const spec = item.trim();
  return spec ? { spec } : null;
}

/** A copy with one button changed, and empty ones added before it as needed. */
export function withPreset(presets: Presets, index: number, preset: Preset | null): Presets {
  const length = Math.max(presets.length, index + 1);
  return Array.from({ length }, (_, at) => (at === index ? preset : (presets[at] ?? null)));
}

export function samePreset(a?: Preset | null, b?: Preset | null): boolean {
  return a?.spec === b?.spec && a?.title === b?.title;
}

/** Gives `undefined` unless all of it is sets, each with a name of its own. */
export function checkSets(data: unknown): Sets | undefined {
  const { firstSetName, presetSets } = Object(data) as Record<string, unknown>;
  if (typeof firstSetName !== 'string' || !Array.isArray(presetSets)) return undefined;
  const names = new Set([FIRST_SET]);
  for (const set of presetSets) {
    const { name, presets } = Object(set) as Record<string, unknown>;
    if (typeof name !== 'string' || names.has(name) || !checkPresets(presets)) return undefined;
    names.add(name);
  }
  return data as Sets;
}
