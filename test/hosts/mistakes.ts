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
};
