/** Why a text or a set of fields is not a classic spec. */
export const classicWords = {
  'syntax.classic': '“{text}” is not a classic spec, such as 4d6+2u3.',
  'syntax.keep': 'A classic spec keeps “upper” or “lower”, not “{value}”.',
  'limit.classic': 'In a classic spec, {name} is a whole number from {low} to {high}, not {value}.',
  'impossible.subset':
    'A classic spec keeps at least one die and leaves at least one out, so it cannot keep {value}.',
};
