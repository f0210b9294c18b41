/** Makes a story's markup fit to paste: no layout wrapper, no ids of Storybook's, no empty values. */
export function tidySource(markup: string): string {
  return markup
    .replace(/<!--.*?-->/gs, '')
    .trim()
    .replace(/^<div class="stack">(.*)<\/div>$/s, '$1')
    .replace(/(story--[\w-]+-inner|storybook-root)-/g, '')
    .replaceAll('=""', '')
    .replace(
      /="([^"]*&quot;[^"]*)"/g,
      (_, json: string) => `='${json.replaceAll('&quot;', '"').replaceAll("'", '&#39;')}'`,
    )
    .replace(/^ {6}/gm, '')
    .trim();
}
