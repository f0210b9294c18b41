import { FIRST_SET, samePreset, withPreset, type Presets, type Sets } from './presets.js';

/**
 * Gives changed data, or the same object if what it would change is no longer as expected. So it is safe to run
 * late or twice, as Undo and a race between tabs do.
 */
export type Edit<Data> = (data: Data) => Data;

/** An edit of the first set's buttons, of the further sets, or of both. */
export interface Change {
  first?: Edit<Presets>;
  sets?: Edit<Sets>;
}

/** Touches only the buttons that differ between `from` and `to`. */
export function editButtons(from: Presets, to: Presets): Edit<Presets> {
  const longer = from.length > to.length ? from : to;
  const indexes = [...longer.keys()].filter((index) => !samePreset(from[index], to[index]));
  return (presets) =>
    indexes.every((index) => samePreset(presets[index], from[index]))
      ? indexes.reduce((changed, index) => withPreset(changed, index, to[index] ?? null), presets)
      : presets;
}

/** Changes the buttons of the set with this name, or of `FIRST_SET`. */
export function changeButtons(name: string, from: Presets, to: Presets): Change {
  const edit = editButtons(from, to);
  if (name === FIRST_SET) return { first: edit };
  return {
    sets: (sets) => {
      const set = sets.presetSets.find((each) => each.name === name);
      const presets = set && edit(set.presets);
      if (!presets || presets === set.presets) return sets;
      return {
        ...sets,
        presetSets: sets.presetSets.map((each) => (each === set ? { ...set, presets } : each)),
      };
    },
  };
}
