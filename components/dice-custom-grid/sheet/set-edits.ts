import type { PresetSet } from '../../core/events.js';
import type { Edit } from '../changes.js';
import { samePreset, type Sets } from '../presets.js';

function find({ presetSets }: Sets, name: string): PresetSet | undefined {
  return presetSets.find((set) => set.name === name);
}

/** Whether two names would look alike to a player. */
export function sameName(a: string, b: string): boolean {
  return a.normalize().toLowerCase() === b.normalize().toLowerCase();
}

/** Puts a set in at `position` among the further sets, or else last. */
export function addSet(set: PresetSet, position = Infinity): Edit<Sets> {
  return (sets) => {
    if (find(sets, set.name)) return sets;
    const { presetSets } = sets;
    return { ...sets, presetSets: [...presetSets.slice(0, position), set, ...presetSets.slice(position)] };
  };
}

/** Spares a set whose buttons have changed since, as another tab's work would go with it. */
export function removeSet({ name, presets }: PresetSet): Edit<Sets> {
  return (sets) => {
    const found = find(sets, name);
    const differs = (_: unknown, index: number): boolean =>
      !samePreset(presets[index], found?.presets[index]);
    if (!found || presets.some(differs) || found.presets.some(differs)) return sets;
    return { ...sets, presetSets: sets.presetSets.filter((set) => set !== found) };
  };
}

export function renameFirstSet(from: string, to: string): Edit<Sets> {
  return (sets) => (sets.firstSetName === from && from !== to ? { ...sets, firstSetName: to } : sets);
}

export function renameFurtherSet(from: string, to: string): Edit<Sets> {
  return (sets) => {
    if (!find(sets, from) || find(sets, to)) return sets;
    return {
      ...sets,
      presetSets: sets.presetSets.map((set) => (set.name === from ? { ...set, name: to } : set)),
    };
  };
}

/** One edit that makes several, one after the other. */
export function inSequence<Data>(edits: Edit<Data>[]): Edit<Data> | undefined {
  return edits.length ? (data) => edits.reduce((changed, edit) => edit(changed), data) : undefined;
}
