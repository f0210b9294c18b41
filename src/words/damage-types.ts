export const damageTypes = [
  'acid',
  'bludgeoning',
  'cold',
  'fire',
  'force',
  'lightning',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiant',
  'slashing',
  'thunder',
] as const;

export type DamageType = (typeof damageTypes)[number];

export const isDamageType = (word: string): word is DamageType =>
  (damageTypes as readonly string[]).includes(word);
