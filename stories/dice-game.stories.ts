import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { html, withResult } from './markup.js';
import { press } from './play.js';

export default {
  title: 'Elements/dice-game',
  component: 'dice-game',
  argTypes: controls('dice-game'),
  args: { game: 'vampire' },
  render: withResult('dice-game', { games: true }),
} satisfies Meta;

/** For a name that the list of built-in games lacks. */
const anyName = { game: { control: 'text' } } as const;

export const Default: StoryObj = {};

/** `values` says where the inputs start. */
export const WithValues: StoryObj = { args: { values: '{ "pool": 7, "hunger": 2 }' } };

/** A bonus, a number to reach that may be left empty, and two switches that cancel. */
export const WithSwitches: StoryObj = { args: { game: 'dnd' } };

export const ChoiceOfDie: StoryObj = { args: { game: 'savage' } };

/** Six kinds of dice, with symbols in place of numbers. */
export const Symbols: StoryObj = {
  args: { game: 'genesys' },
  play: press('dice-game', '[part~=roll]'),
};

/** A game from `defineGame`, which `registerGame` has given to the page. */
export const OwnGame: StoryObj = {
  args: { game: 'dare' },
  argTypes: anyName,
  render: withResult(
    'dice-game',
    { games: true },
    html`
      <script type="module">
        import { registerGame } from './dice/dice-elements.js';
        import { defineGame } from './dice/games.js';

        registerGame(
          defineGame({
            name: 'dare',
            title: 'Dare',
            inputs: { nerve: { type: 'main', label: 'Nerve', min: 1, max: 6, start: 2 } },
            dice: [{ sides: 8, count: ({ nerve }) => nerve, keep: 'highest', color: 'teal' }],
            verdicts: {
              bold: { text: 'You pull it off', tone: 'success' },
              shaken: { text: 'You flinch', tone: 'failure' },
            },
            verdict: ({ total }) => (total >= 7 ? 'bold' : 'shaken'),
          }),
        );
      </script>
    `,
  ),
};

export const UnknownGame: StoryObj = { args: { game: 'chess' }, argTypes: anyName };

export const Disabled: StoryObj = { args: { disabled: true } };
