import { html, render, type TemplateResult } from 'lit';

/** A template's markup as it was written, which serialising disguises a little. */
function sourceOf(template: HTMLTemplateElement): string {
  const indent = /^\n( *)/.exec(template.innerHTML)?.[1] ?? '';
  return template.innerHTML
    .replaceAll(`\n${indent}`, '\n')
    .replaceAll('=""', '')
    .replace(/"([^"]*&quot;[^"]*)"/g, (_, json: string) => `'${json.replaceAll('&quot;', '"')}'`)
    .trim();
}

/** Splitting on a group leaves the matches at the odd places. */
function highlight(source: string): (TemplateResult | string)[] {
  return source.split(/(<\/?[\w-]+|[\w-]+=|(?<==)(?:"[^"]*"|'[^']*'))/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const kind = piece.startsWith('<') ? 'tag' : piece.endsWith('=') ? 'name' : 'value';
    return html`<span class=${kind}>${piece}</span>`;
  });
}

/** Runs the markup of its `<template>`, and shows that markup and its events beside it. */
class DemoExample extends HTMLElement {
  connectedCallback(): void {
    const template = this.querySelector('template');
    if (!template || this.querySelector('.stage')) return;
    render(
      html`
        <div class="stage">${document.importNode(template.content, true)}</div>
        <div class="markup">
          <p class="caption">Markup</p>
          <pre><code>${highlight(sourceOf(template))}</code></pre>
        </div>
        <demo-events></demo-events>
      `,
      this,
    );
  }
}

customElements.define('demo-example', DemoExample);
