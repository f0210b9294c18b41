import assert from 'node:assert/strict';
import { it } from 'node:test';
import { minifyTemplates } from '../../scripts/lib/minify-templates.mjs';

it('strips CSS comments and layout, but no space that has a meaning', () => {
  const source =
    'css`a :hover, b > c {\n  /* it\'s why */\n  top: calc(1px + ${x} * 2);\n  content: "a ;  /* b */";\n}`';
  assert.equal(minifyTemplates(source), 'css`a :hover,b>c{top:calc(1px + ${x} * 2);content:"a ;  /* b */"}`');
});

it('drops leading zeros, and no others', () => {
  assert.equal(
    minifyTemplates('css`a { inset: 0.5em 10.5px -0.25em 0; }`'),
    'css`a{inset:.5em 10.5px -.25em 0}`',
  );
});

it('keeps a space between elements, in nested templates too', () => {
  const source = 'html`<b\n  id=${id}\n>a</b>\n  ${html`<i>b</i>\n  <br\n/>`}`';
  assert.equal(minifyTemplates(source), 'html`<b id=${id}>a</b> ${html`<i>b</i> <br />`}`');
});

it('leaves other templates alone', () => {
  const source = 'html`${`a\n  b`}${other`c\n  d`}`';
  assert.equal(minifyTemplates(source), source);
});
