import { DiceErrorEvent } from '../../core/events.js';
import { isRecord, StorageController } from '../../storage/storage.js';
import type { PanelSettings } from '../settings.js';

/** Version 1 of `KEY:look`. What the player has not chosen is absent. An empty colour or surface is a choice of none. */
export interface LookChoice {
  texture?: string;
  color?: string;
  pips?: boolean;
  surface?: string;
}

/** Version 1 of `KEY:sound`. */
interface SoundChoice {
  muted?: boolean;
}

/** The `typeof` of each field. */
type Types<Data> = Record<keyof Data, 'string' | 'boolean'>;

const lookTypes: Types<LookChoice> = {
  texture: 'string',
  color: 'string',
  pips: 'boolean',
  surface: 'string',
};

function storageFor<Data>(
  host: PanelSettings,
  name: string,
  types: Types<Data>,
  isUsed: () => boolean,
): StorageController<Data> {
  const fits = (data: object): boolean =>
    Object.entries(types).every(([key, type]) => [type, 'undefined'].includes(typeof Reflect.get(data, key)));
  return new StorageController<Data>(host, {
    key: () => (host.storageKey && isUsed() ? `${host.storageKey}:${name}` : undefined),
    version: 1,
    read: (data) => (isRecord(data) && fits(data) ? (data as Data) : undefined),
    failed(error) {
      // The presets report that storage is blocked.
      if (error.reason !== 'storage.blocked') host.dispatchEvent(new DiceErrorEvent({ error }));
    },
  });
}

/** Keeps the player's look, and whether they muted the sound. Without a `storage-key`, it keeps them for the visit. */
export class LookStore {
  readonly #host: PanelSettings;
  readonly #look: StorageController<LookChoice>;
  readonly #sound: StorageController<SoundChoice>;

  constructor(host: PanelSettings) {
    this.#host = host;
    this.#look = storageFor<LookChoice>(host, 'look', lookTypes, () => host.has('tray'));
    this.#sound = storageFor<SoundChoice>(host, 'sound', { muted: 'boolean' }, () => host.has('sound'));
  }

  /** The player's choices, over the panel's attributes, over its `rollLook`. */
  get look(): LookChoice {
    const { rollLook, texture, color, pips, surface } = this.#host;
    return {
      texture: texture ?? rollLook?.texture,
      color: color ?? rollLook?.color,
      pips: pips || rollLook?.pips,
      surface,
      ...this.#look.value,
    };
  }

  get isAudible(): boolean {
    return this.#host.has('sound') && !this.#sound.value?.muted;
  }

  choose(choice: LookChoice): void {
    this.#look.updateIfDifferent((stored) => ({ ...stored, ...choice }));
  }

  toggleSound(): void {
    const muted = this.isAudible;
    this.#sound.updateIfDifferent((stored) => ({ ...stored, muted }));
  }
}
