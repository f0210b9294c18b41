import type { Meta, StoryObj } from '@storybook/web-components-vite';
import { controls } from './controls.js';
import { blocks, element, html } from './markup.js';
import { road } from './samples.js';

export default {
  title: 'Elements/dice-table',
  component: 'dice-table',
  argTypes: controls('dice-table'),
  parameters: { wide: true },
  render: (args) => element('dice-table', args),
} satisfies Meta;

/** `source` takes CSV, Markdown, JSON or a list, and `src` a file of the same. */
export const FromText: StoryObj = { args: { source: road } };

const wreck = html`
  <table>
    <tr>
      <th>d6</th>
      <th>In the wreck</th>
    </tr>
    <tr>
      <td>1–3</td>
      <td>2d6 crabs</td>
    </tr>
    <tr>
      <td>4–6</td>
      <td>A chest with <a href="#curios">a curio</a></td>
    </tr>
  </table>
`;

const curios = html`
  <dice-table id="curios">
    <ol>
      <li>a bottled foghorn</li>
      <li>1d4+1 pearls</li>
      <li>a key made of ice</li>
    </ol>
  </dice-table>
`;

/** A table of the page's own. The row for 4–6 links to the list, which is rolled on too. */
export const LinkedHtml: StoryObj = { render: (args) => blocks(element('dice-table', args, wreck), curios) };

/** No row comes up twice until Reset. */
export const Deck: StoryObj = {
  args: { deck: true, source: 'The Ferry\nThe Lantern\nThe Heron\nThe Flood' },
};

/** Weights become ranges. */
export const Weighted: StoryObj = {
  args: { source: 'Catch,Odds\nHerring,12\nEel,7\nA crown,1', 'weight-column': 'Odds' },
};

/** Columns keep their headings, dice that are no amount become buttons, and the last row needs a modifier. */
export const Columns: StoryObj = {
  args: {
    source: [
      '| d6 + Depth | Hazard | Effect |',
      '|---|---|---|',
      '| 1-3 | **Darts** | 2d4 darts, each for 1d4 piercing damage |',
      '| 4-6 | **Pit** | *Hidden.* The fall deals 2d6 |',
      '| 7+ | **Flood** | The room fills in 1d6 rounds |',
    ].join('\n'),
  },
};

/** The d6 picks a group of rows, and the d4 one of those. */
export const TwoSteps: StoryObj = {
  args: { source: 'd6,d4,Sight\n1-2,1,A barn\n,2-4,A mill\n3-6,1-4,A cave' },
};

/** Each die is the better of two, and 1 is added. */
export const Lucky: StoryObj = { args: { source: road, luck: 'lucky', modifier: 1 } };

/** A long table is shown a page at a time. */
export const Long: StoryObj = {
  // The script sets `source`, which outranks `src`.
  argTypes: { source: { control: false }, src: { control: false } },
  render: (args) => html`
    ${element('dice-table', args)}

    <script type="module">
      const rooms = Array.from({ length: 1000 }, (_, index) => 'Room ' + (index + 1));

      document.querySelector('dice-table').source = rooms.join('\\n');
    </script>
  `,
};

/** A table with a gap is refused. */
export const Refused: StoryObj = { args: { source: road.replace('6-8', '7-8') } };
