import type { TemplateResult } from 'lit';
import type { WordsController } from '../../i18n/words.js';
import type { GridHost, OpenView } from '../host.js';
import type { PresetStore } from '../preset-store.js';
import type { SheetEnglish } from './words.js';

export type Words = WordsController<SheetEnglish>;

/** One thing that the sheet can show. */
export interface View extends OpenView {
  /** Selects what takes the focus when it opens. */
  readonly focus: string;
  render(): TemplateResult;
  /** What Enter does in a field. */
  submit?(): void;
  /** Saves what was typed, as the player turns to something else. It gives false if that has to be mended first. */
  saveDraft?(): boolean;
}

/** What the sheet gives its views. */
export interface SheetContext {
  readonly host: GridHost;
  readonly store: PresetStore;
  readonly words: Words;
  /** What is open. */
  readonly view?: View;
  show(view: View): void;
  /** Closes the sheet, and hands the focus back to what it was about. */
  finish(): void;
  /** Imports a file that the player chose, and shows what came of it. */
  importFile(file: Blob): void;
}
