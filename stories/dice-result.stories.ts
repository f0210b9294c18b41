import type { Args, Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { blocks, element, firstRoll, html } from './markup.js';
import { pressRoll } from './play.js';

export default {
  title: 'Elements/dice-result',
  component: 'dice-result',
  argTypes: controls('dice-result'),
  args: { spec: '1d20+5' },
  render: (args) => element('dice-result', args),
} satisfies Meta;

function withScript(args: Args, script: string): StoryObj {
  return { args, render: (args) => blocks(element('dice-result', args), script) };
}

const rolled = (args: Args) => withScript(args, firstRoll('dice-result'));

export const Default: StoryObj = {};

export const Rolled: StoryObj = rolled({ spec: '1d4+1d6+1d8+1d10+1d12+1d20' });

export const DroppedDie: StoryObj = rolled({ spec: '4d6kh3' });

/** This seed starts with a 20. Leave it out for real play. */
export const CriticalSuccess: StoryObj = rolled({ seed: 'dragon' });

/** This seed starts with a 1. */
export const CriticalFailure: StoryObj = rolled({ seed: 'witch' });

/** A game's verdict is the headline. */
export const Verdict: StoryObj = rolled({ game: 'vampire', spec: 'vampire 5 hunger 2 vs 4' });

/** What the game allows afterwards is a button. */
export const Push: StoryObj = rolled({ game: 'yearzero', spec: 'yearzero base 3 skill 2' });

/** With `c` after the dice, each is an outcome of its own, and they are not added up. */
export const Outcomes: StoryObj = rolled({ spec: '3d6c' });

/** The first hundred dice are drawn, and the rest counted. */
export const ManyDice: StoryObj = rolled({ spec: '500d6' });

/** Mark dice, and the large button rerolls them. */
export const Reroll: StoryObj = rolled({ spec: '4d6kh3', pick: 'reroll', 'max-rerolls': 1 });

/** The marked dice stay from throw to throw. */
export const Hold: StoryObj = rolled({ spec: '5d6', pick: 'hold', 'max-rerolls': 2 });

/** A keypad asks what the player's own dice show. */
export const RealDice: StoryObj = { args: { spec: '1d20+1d6!', manual: true } };

export const Symbols: StoryObj = rolled({ spec: '4d{hit,hit+hit,shield,blank,blank,blank}' });

/** `dialect` says whose notation it is, where tabletops disagree. */
export const Foundry: StoryObj = { args: { spec: '6d10xcs>=8', dialect: 'foundry' } };

/** The spec cannot be edited, but still rolls. */
export const Fixed: StoryObj = { args: { fixed: true, 'roll-title': 'Stealth' } };

/** Rolling it points at the mistake, and fires `dice-error`. */
export const BadSpec: StoryObj = { args: { spec: '2d6+?' }, play: pressRoll };

/** With `remote`, every roll is made elsewhere, and the element shows that it is waiting. */
export const Remote: StoryObj = {
  ...withScript(
    {},
    html`
      <script type="module">
        import { DiceSpec } from './dice/dice-elements.js';

        document.querySelector('dice-result').remote = async ({ spec, title, by }) => {
          // Ask your server here. These two lines stand in for a slow one.
          await new Promise((resolve) => setTimeout(resolve, 1500));
          return new DiceSpec().roll(spec, { title, by });
        };
      </script>
    `,
  ),
  // The dice are the server's.
  argTypes: { seed: { control: false } },
  play: pressRoll,
};

export const Disabled: StoryObj = rolled({ spec: '2d6', disabled: true });

/** The form submits the total, and will not submit before a roll. */
export const InAForm: StoryObj = {
  args: { name: 'initiative', required: true },
  render: (args) => html`
    <form id="sheet">
      ${element('dice-result', args)}
      <p><button>Submit</button> <button type="reset">Reset</button> <output></output></p>
    </form>

    <script type="module">
      const form = document.querySelector('#sheet');

      form.addEventListener('submit', (event) => {
        event.preventDefault();
        form.querySelector('output').value = new URLSearchParams(new FormData(form));
      });
    </script>
  `,
};
