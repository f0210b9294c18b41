// Light or dark, as the reader last chose it on any page. A classic script runs before the page is first painted.
{
  const KEY = 'demo-scheme';
  const { dataset } = document.documentElement;
  const system = () => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

  const restore = () => {
    try {
      dataset.scheme = localStorage.getItem(KEY) ?? '';
    } catch {
      // Where storage is blocked, the choice lasts as long as the page.
    }
  };

  const toggle = () => {
    const scheme = (dataset.scheme || system()) === 'dark' ? 'light' : 'dark';
    // A reader who goes back to the system's scheme follows the system again.
    dataset.scheme = scheme === system() ? '' : scheme;
    try {
      localStorage.setItem(KEY, dataset.scheme);
    } catch {
      // As above.
    }
  };

  restore();
  // Back may show a page that was kept as it was, and another tab may choose.
  addEventListener('pageshow', restore);
  addEventListener('storage', restore);
  addEventListener('click', ({ target }) => target.closest('demo-header .scheme') && toggle());
}
