/** Markup that must fail a type check, and words that the complaint must have. */
const inJsx = (tag: string, listener: string) => [
  [`<${tag} spek="1d6" />`, 'spek'],
  [`<${tag} modifier="two" />`, "'string' is not assignable to type 'number"],
  [`<${tag} advantage="double" />`, 'double'],
  [`<${tag} presets={[{ spec: true }]} />`, "'boolean' is not assignable to type 'string'"],
  [`<${tag} value="7" />`, 'value'],
  [`<${tag} ${listener}={(event) => event.detail.result.totl} />`, 'totl'],
];

export const typedApps = {
  'react-19': { file: 'App.tsx', mistakes: inJsx('dice-panel', 'ondice-roll') },
  'react-18': { file: 'App.tsx', mistakes: inJsx('DicePanel', 'onDiceRoll') },
  svelte: { file: 'App.svelte', mistakes: inJsx('dice-panel', 'ondice-roll') },
  vue: {
    file: 'App.vue',
    mistakes: inJsx('dice-panel', '@dice-roll').map(([markup, words]) => [
      markup.replace(/ presets=/, ' :presets=').replace(/=\{(.*)\} /, '="$1" '),
      words,
    ]),
  },
  // Angular checks no property that is bound on a custom element.
  angular: {
    file: 'dice.ts',
    mistakes: [
      ['<dice-panel (dice-roll)="$event.detail.result.totl" />', 'totl'],
      [
        '<dice-panel #other (click)="other.roll(20)" />',
        "'number' is not assignable to parameter of type 'string'",
      ],
    ],
  },
};
