import type { Preset, PresetSet } from '../../core/events.js';
import { changeButtons, type Change } from '../changes.js';
import { FIRST_SET, samePreset, type Presets } from '../presets.js';
import { addSet, inSequence, removeSet, renameFirstSet, sameName } from './set-edits.js';
import type { SheetContext } from './view.js';

type ChangeAndInverse = [change: Change, inverse: Change];

/** Adds a file's sets to the player's own, as one step for Undo. */
export function importSets({ host, store, words }: SheetContext, incoming: PresetSet[]): void {
  const before = store.allSets();
  const after = mergeSets(before, incoming, host.sets);
  const added = after.map((set, position) => countPresets(set) - countPresets(before[position]));
  const count = added.reduce((sum, each) => sum + each);
  const hidden = !host.sets && count !== added[0];
  const pairs = after.flatMap((set, position) => changesTo(set, before[position], position === 0));

  if (pairs.length) {
    const text = (): string =>
      words.get(hidden ? 'customGrid.importedHidden' : 'customGrid.imported', { count });
    store.commit(join(pairs.map(([change]) => change)), join(pairs.map(([, inverse]) => inverse)), { text });
  } else {
    store.status = { text: () => words.get('customGrid.nothingNew') };
    host.requestUpdate();
  }
}

/** Sets of the same name are joined, and the others are added after the player's own. */
function mergeSets(own: PresetSet[], incoming: PresetSet[], showsSets: boolean): PresetSet[] {
  const merged = own.map((set) => ({ ...set }));
  const first = merged[0] as PresetSet;
  for (const [position, { name, presets }] of incoming.entries()) {
    let target = merged.find((set) => sameName(set.name, name));
    const firstIsUnused = !first.name && !countPresets(first);
    // A file's first set becomes a further one only if it has a name, and the player could switch to it.
    if (position === 0 && (!name || !showsSets || (!target && firstIsUnused))) {
      if (!target && firstIsUnused) first.name = name;
      target = first;
    }
    if (target) target.presets = mergePresets(target.presets, presets);
    else merged.push({ name, presets });
  }
  return merged;
}

/** A new preset keeps its place if that is free, and otherwise takes the first that is. */
function mergePresets(own: Presets, incoming: Presets): Presets {
  const merged = [...own];
  const displaced: Preset[] = [];
  for (const [index, preset] of incoming.entries()) {
    if (!preset || own.some((each) => samePreset(each, preset))) continue;
    if (merged[index]) displaced.push(preset);
    else merged[index] = preset;
  }
  return [...Array.from(merged, (preset) => preset ?? displaced.shift() ?? null), ...displaced];
}

function countPresets(set?: PresetSet): number {
  return set?.presets.filter(Boolean).length ?? 0;
}

function changesTo(set: PresetSet, old: PresetSet | undefined, isFirst: boolean): ChangeAndInverse[] {
  if (!old) return [[{ sets: addSet(set) }, { sets: removeSet(set) }]];
  const pairs: ChangeAndInverse[] = [];
  if (set.name !== old.name) {
    pairs.push([{ sets: renameFirstSet(old.name, set.name) }, { sets: renameFirstSet(set.name, old.name) }]);
  }
  if (countPresets(set) > countPresets(old)) {
    const name = isFirst ? FIRST_SET : set.name;
    pairs.push([
      changeButtons(name, old.presets, set.presets),
      changeButtons(name, set.presets, old.presets),
    ]);
  }
  return pairs;
}

function join(changes: Change[]): Change {
  return {
    first: inSequence(changes.flatMap(({ first }) => first ?? [])),
    sets: inSequence(changes.flatMap(({ sets }) => sets ?? [])),
  };
}
