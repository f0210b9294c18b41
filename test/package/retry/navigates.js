/* global it */
it('leaves the page', () => new Promise(() => location.assign('about:blank')));
