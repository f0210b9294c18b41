import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { pages } from './pages.js';

const logo = new URL('logo.svg', import.meta.url).href;

/** Some servers drop a page's `.html` from its address. */
const nameOf = (path: string): string => path.replace(/(index)?(\.html)?$/, '');

function link({ path, title }: (typeof pages)[number]): TemplateResult {
  const current = nameOf(location.pathname.split('/').at(-1) ?? '') === nameOf(path);
  return html`<a href="./${path}" aria-current=${current ? 'page' : nothing}>${title}</a>`;
}

/** The bar at the top of every page. scheme.js hears its button. */
class DemoHeader extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  /** On a narrow screen the pages scroll in one row, and this one may lie past its end. */
  protected override firstUpdated(): void {
    const nav = this.querySelector('nav')!;
    const current = nav.querySelector<HTMLElement>('[aria-current]');
    if (current) nav.scrollLeft = current.offsetLeft - nav.clientWidth / 2;
  }

  protected override render(): TemplateResult {
    return html`
      <header>
        <a class="brand" href="./"><img src=${logo} alt="" />dice-elements</a>
        <nav aria-label="Demo pages">${pages.map(link)}</nav>
        <button class="scheme" aria-label="Switch between light and dark">
          <svg viewBox="0 0 20 20" aria-hidden="true">
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="2" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </header>
    `;
  }
}

customElements.define('demo-header', DemoHeader);
