import { editButtons } from '../changes.js';
import { FIRST_SET } from '../presets.js';
import { addSet, inSequence, removeSet, renameFirstSet, renameFurtherSet } from './set-edits.js';
import type { SheetContext } from './view.js';

/** What the player sees each set called, the first included. */
export function setLabels({ store, words }: SheetContext): string[] {
  return store.allSets().map(({ name }) => name || words.get('customGrid.label'));
}

/** The place of the set on show among all of them. */
export function chosenPosition({ store }: SheetContext): number {
  return store.sets.presetSets.findIndex(({ name }) => name === store.chosen) + 1;
}

export function createSet({ store, words }: SheetContext, name: string): void {
  const set = { name, presets: [] };
  const text = (): string => words.get('customGrid.setAdded', { name });
  store.commit({ sets: addSet(set) }, { sets: removeSet(set) }, { text });
  store.choose(name);
}

export function renameChosenSet({ store, words }: SheetContext, name: string): void {
  const isFirst = store.chosen === FIRST_SET;
  const old = isFirst ? store.sets.firstSetName : store.chosen;
  const rename = isFirst ? renameFirstSet : renameFurtherSet;
  const text = (): string => words.get('customGrid.setRenamed', { name });
  store.commit({ sets: rename(old, name) }, { sets: rename(name, old) }, { text });
  if (!isFirst) store.choose(name);
}

/** There is always a first set, so when that is deleted the second takes its place. */
export function deleteChosenSet(sheet: SheetContext): void {
  const { store, words } = sheet;
  const position = chosenPosition(sheet);
  const name = setLabels(sheet)[position] as string;
  const status = { text: () => words.get('customGrid.setDeleted', { name }) };
  const { firstSetName, presetSets } = store.sets;
  const leaving = presetSets[Math.max(position - 1, 0)];
  if (!leaving) return;

  if (position > 0) {
    store.commit({ sets: removeSet(leaving) }, { sets: addSet(leaving, position - 1) }, status);
    store.choose(FIRST_SET);
    return;
  }
  const { first } = store;
  const promote = editButtons(first, leaving.presets);
  // An edit that changes nothing would count as one that no longer applies.
  const differs = promote(first) !== first;
  store.commit(
    {
      first: differs ? promote : undefined,
      sets: inSequence([removeSet(leaving), renameFirstSet(firstSetName, leaving.name)]),
    },
    {
      first: differs ? editButtons(leaving.presets, first) : undefined,
      sets: inSequence([renameFirstSet(leaving.name, firstSetName), addSet(leaving, 0)]),
    },
    status,
  );
}
