import type { Args, ArgTypes, Preview } from '@storybook/web-components-vite';

/** For each control that needs something, whether a story with these args has that. */
type Needs = Record<string, (args: Args) => unknown>;

const each = (names: string, need: Needs[string]): Needs =>
  Object.fromEntries(names.split(' ').map((name) => [name, need]));

const shared: Needs = {
  // The story's markup has the only roller that it could name.
  for: () => false,
  // Only a story with a form gives a name.
  ...each('name required', ({ name }) => name),
  'max-rerolls': ({ pick, full }) => pick || full,
  'first-set-name': ({ sets, full }) => sets || full,
  ...each('mixed multi-click-delay', ({ pool }) => !pool),
};

const needs: Record<string, Needs> = {
  'dice-button-grid': { advantage: ({ dice = '20' }) => dice.split(' ').includes('20') },
  'dice-odds': { symbol: ({ spec }) => spec?.includes('{') },
  'dice-panel': {
    ...each('one-shot sets tray log odds sound', ({ full }) => !full),
    ...each('surface shake texture color pips', ({ tray, full }) => tray || full),
    mixed: ({ full, pool }) => !full && !pool,
    throwable: ({ tray }) => tray,
    '--dice-tray-background': ({ tray, full, surface }) => (tray || full) && !surface,
  },
  'dice-table': { src: ({ source }) => !source },
  'dice-text': { defer: ({ spec }) => !spec },
  'dice-tray': {
    ...each('throwable surface', ({ overlay }) => !overlay),
    'texture-seed': ({ texture }) => texture && texture !== 'debug',
    '--dice-tray-background': ({ overlay, surface }) => !overlay && !surface,
  },
};

/** Takes the control off each row that could do nothing in a story. The row stays, as reference. */
export const hideIdleControls: NonNullable<Preview['argTypesEnhancers']>[number] = (story) => {
  const rules = { ...shared, ...needs[story.component as string] };
  const rows = Object.entries(story.argTypes).map(([name, row]): [string, ArgTypes[string]] => {
    const isIdle = name in rules && !rules[name]!(story.initialArgs);
    return [name, isIdle ? { ...row, control: { disable: true } } : row];
  });
  return Object.fromEntries(rows) as typeof story.argTypes;
};
