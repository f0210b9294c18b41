import { DiceErrorEvent, type GameValues } from '../../core/events.js';
import { isRecord, StorageController } from '../../storage/storage.js';
import type { PanelSettings } from '../settings.js';

/** The player's last choice. */
export interface Choice {
  game: string;
  /** The form was on show, and not the standard dice. */
  shown: boolean;
}

/** Version 1 of `KEY:games`. */
interface Stored extends Partial<Choice> {
  /** By game. Those of games that this page lacks are kept. A form makes any value fit. */
  inputs: Readonly<Record<string, GameValues | undefined>>;
}

function read(data: unknown): Stored | undefined {
  const isStored = isRecord(data) && isRecord(data['inputs']);
  return isStored ? (data as unknown as Stored) : undefined;
}

/** Keeps the player's choice of game, and the inputs of each. Without a `storage-key`, it keeps them for the visit. */
export class GameStore {
  readonly #storage: StorageController<Stored>;
  readonly #suggested = new Map<string, GameValues>();

  constructor(host: PanelSettings) {
    let lastFailure: string | undefined;
    this.#storage = new StorageController(host, {
      key: () => (host.storageKey ? `${host.storageKey}:games` : undefined),
      version: 1,
      read,
      failed(error) {
        // A held stepper would report a full storage many times a second.
        if (error.message === lastFailure) return;
        lastFailure = error.message;
        host.dispatchEvent(new DiceErrorEvent({ error }));
      },
    });
  }

  get choice(): Choice | undefined {
    const { game, shown } = this.#storage.value ?? {};
    return typeof game === 'string' ? { game, shown: shown !== false } : undefined;
  }

  valuesOf(game: string): GameValues | undefined {
    const values = this.#storage.value?.inputs[game];
    return isRecord(values) ? values : this.#suggested.get(game);
  }

  /** Values that hold until the player has set their own. They are not stored. */
  suggest(game: string, values: GameValues): void {
    this.#suggested.set(game, values);
  }

  choose(choice: Choice): void {
    this.#change((stored) => ({ ...stored, ...choice }));
  }

  setValues(game: string, values: GameValues): void {
    this.#change((stored) => ({ ...stored, inputs: { ...stored.inputs, [game]: values } }));
  }

  #change(change: (stored: Stored) => Stored): void {
    this.#storage.updateIfDifferent((stored = { inputs: {} }) => change(stored));
  }
}
