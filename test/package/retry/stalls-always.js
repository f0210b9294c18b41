/* global it */
it('stalls', () => new Promise(() => {}));
