/* global it */
it('reloads the page', () => new Promise(() => location.reload()));
