/* global it */
it('passes', () => {});
