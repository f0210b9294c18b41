/* global it */
it('fails', () => Promise.reject(new Error('A wrong total')));
it('stalls', () => new Promise(() => {}));
