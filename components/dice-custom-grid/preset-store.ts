import type { ReactiveController } from 'lit';
import { DiceError } from '../../src/syntax/errors.js';
import {
  DiceErrorEvent,
  DicePresetsChangeEvent,
  DicePresetSetsChangeEvent,
  type Preset,
  type PresetSet,
} from '../core/events.js';
import { isHydrating } from '../core/dom.js';
import { StorageController } from '../storage/storage.js';
import { changeButtons, type Change } from './changes.js';
import type { GridHost } from './host.js';
import {
  checkPresets,
  checkSets,
  FIRST_SET,
  readPresets,
  withPreset,
  type Presets,
  type Sets,
} from './presets.js';
import { customGridWords } from './words.js';

const MOST_STEPS = 50;

/** The footer's message on what the player has just done. */
interface Status {
  /** A function, so that it follows a change of language. */
  text: () => string;
  /** The button that it was done to. */
  index?: number;
}

/** What undoes one change, with the button and the set that were changed. */
interface UndoStep {
  inverse: Change;
  index?: number;
  set: string;
}

/** Holds a grid's sets of presets: the page's, the player's changes to them, and the steps for Undo. */
export class PresetStore implements ReactiveController {
  /** What went wrong since the player's last change. */
  error?: DiceError;
  status?: Status;

  readonly #host: GridHost;
  readonly #first: StorageController<Presets>;
  readonly #sets: StorageController<Sets>;
  readonly #lastChosen: StorageController<string>;
  #givenFirst: Presets = [];
  #givenSets: Sets = { firstSetName: '', presetSets: [] };
  #storageKey?: string;
  #chosen = FIRST_SET;
  #steps: UndoStep[] = [];

  constructor(host: GridHost) {
    const open = <Data>(
      name: string,
      read: (data: unknown) => Data | undefined,
      failed: (error: DiceError) => void,
    ): StorageController<Data> =>
      new StorageController(host, {
        key: () => (host.storageKey ? `${host.storageKey}:${name}` : undefined),
        version: 1,
        read,
        failed,
      });
    // Blocked storage fails for every key, and saying so once is enough.
    const failOnce = (error: DiceError): void => {
      if (error.message !== this.error?.message) this.fail(error);
    };
    this.#host = host;
    this.#first = open('presets', checkPresets, (error) => this.fail(error));
    this.#sets = open('preset-sets', checkSets, failOnce);
    this.#lastChosen = open('chosen-set', (data) => (typeof data === 'string' ? data : undefined), failOnce);
    host.addController(this);
  }

  get first(): Presets {
    return this.#first.value ?? this.#givenFirst;
  }

  get sets(): Sets {
    return this.#sets.value ?? this.#givenSets;
  }

  /** The name of the set on show, or `FIRST_SET`. */
  get chosen(): string {
    // The stored choice is the new name of a set that another tab has renamed.
    const name = [this.#chosen, this.#lastChosen.value].find(
      (each) => each === FIRST_SET || this.#find(each),
    );
    return (this.#host.sets && name) || FIRST_SET;
  }

  /** The buttons of the set on show. */
  get shown(): Presets {
    return this.#find(this.chosen)?.presets ?? this.first;
  }

  /** The latest step that the page or another tab has not since overruled. */
  get undoable(): UndoStep | undefined {
    return this.#steps.findLast((step) => this.#applies(step.inverse));
  }

  /** Every set, the first included. */
  allSets(): PresetSet[] {
    // A host may ask before the update that would read storage.
    for (const controller of [this.#first, this.#sets, this.#lastChosen, this]) controller.hostUpdate();
    return [{ name: this.sets.firstSetName, presets: this.first }, ...this.sets.presetSets];
  }

  hostUpdate(): void {
    const host = this.#host;
    if (this.#storageKey === host.storageKey || isHydrating(host)) return;
    this.#storageKey = host.storageKey;
    this.#steps = [];
    this.status = undefined;
    // Read only now, so that a choice in another tab changes no button under a finger.
    this.#chosen = this.#lastChosen.value ?? FIRST_SET;
  }

  /** Takes the page's presets, which hold until the player has stored their own. */
  setGiven(given: unknown): void {
    const presets = readPresets(given);
    if (presets) this.#givenFirst = presets;
    else this.#refuse('option.presets');
  }

  setGivenSets(given: Partial<Sets>): void {
    const sets = checkSets({ ...this.#givenSets, ...given });
    if (sets) this.#givenSets = sets;
    else this.#refuse('option.presetSets');
  }

  choose(name: string): void {
    if (name === this.#chosen) return;
    this.#chosen = name;
    this.#lastChosen.update(() => name);
  }

  /** Changes one button of the set on show. */
  set(index: number, preset: Preset | null, text: Status['text']): void {
    this.setAll(withPreset(this.shown, index, preset), { text, index });
  }

  setAll(presets: Presets, status: Status): void {
    const { chosen, shown } = this;
    this.commit(changeButtons(chosen, shown, presets), changeButtons(chosen, presets, shown), status);
  }

  /** Makes a change that `inverse` undoes. */
  commit(change: Change, inverse: Change, status: Status): void {
    if (!this.#applies(change)) return;
    const step = { inverse, index: status.index, set: this.chosen };
    this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
    this.#write(change, status);
  }

  /** Goes back one step, and shows the set in which it was taken. Gives the button that changed, if one did. */
  undo(text: Status['text']): number | undefined {
    const step = this.undoable;
    if (!step) return undefined;
    this.#steps.length = this.#steps.indexOf(step);
    this.#write(step.inverse, { text, index: step.index });
    this.choose(step.set);
    return step.index;
  }

  fail(error: DiceError): void {
    this.error = error;
    this.#host.requestUpdate();
    this.#host.dispatchEvent(new DiceErrorEvent({ error }));
  }

  #find(name?: string): PresetSet | undefined {
    return this.sets.presetSets.find((set) => set.name === name);
  }

  #refuse(reason: 'option.presets' | 'option.presetSets'): void {
    // Later, since attributes are set before the element is in the page.
    queueMicrotask(() => this.fail(new DiceError(reason, customGridWords[reason])));
  }

  /** Whether every edit in a change would still change something. */
  #applies({ first, sets }: Change): boolean {
    return first?.(this.first) !== this.first && sets?.(this.sets) !== this.sets;
  }

  #write({ first, sets }: Change, status: Status): void {
    const host = this.#host;
    this.error = undefined;
    this.status = status;
    if (host.storageKey) {
      if (sets) this.#sets.update((stored = this.#givenSets) => sets(stored));
      if (first) this.#first.update((stored = this.#givenFirst) => first(stored));
    } else {
      this.#givenSets = sets?.(this.sets) ?? this.sets;
      this.#givenFirst = first?.(this.first) ?? this.first;
    }
    host.requestUpdate();
    if (first) host.dispatchEvent(new DicePresetsChangeEvent({ presets: this.first }));
    if (sets) host.dispatchEvent(new DicePresetSetsChangeEvent({ ...this.sets }));
  }
}
