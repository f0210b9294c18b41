/* global it */
it('stalls', () => new Promise(() => {}));
throw new Error('A broken module');
