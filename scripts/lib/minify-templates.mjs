import ts from 'typescript';

const cssStringOrComment = /("[^"]*"|'[^']*')|\/\*[^]*?\*\//g;
// Space before a colon is a descendant combinator, and space around + and - is required in calc().
const cssStringOrSpace = /("[^"]*"|'[^']*')|\s*([{};,>])\s*|([:(])\s+|\s+(\))|\s+/g;
// A block's last semicolon, the zero before a decimal point, and space around / or before !important.
const cssStringOrSpare = /("[^"]*"|'[^']*')|;(?=\})|(?<![\w.#])0(?=\.\d)| (?=[/!])|(?<=\/) /g;

function minifyCss(text) {
  return text
    .replace(cssStringOrComment, (_, string) => string ?? ' ')
    .replace(cssStringOrSpace, (_, string, mark, opener, closer) => string ?? mark ?? opener ?? closer ?? ' ')
    .replace(cssStringOrSpare, (_, string) => string ?? '');
}

// A line break becomes a space, not nothing: between inline elements the difference shows.
const minifyMarkup = (text) =>
  text.replace(/\s*\n\s*(\/?>)?/g, (_, end) => (end === '>' ? end : ` ${end ?? ''}`));

const minifiers = new Map([
  ['css', minifyCss],
  ['html', minifyMarkup],
  ['svg', minifyMarkup],
]);

/** The ranges of a template's own text, without its backticks and `${}` holes. */
function textRanges(template) {
  const parts = template.head
    ? [template.head, ...template.templateSpans.map((span) => span.literal)]
    : [template];
  return parts.map((part, index) => [part.getStart() + 1, part.end - (index < parts.length - 1 ? 2 : 1)]);
}

/** Removes the layout whitespace from Lit's css, html and svg templates, which no JavaScript minifier touches. */
export function minifyTemplates(source) {
  const edits = [];
  function visit(node) {
    const minify = ts.isTaggedTemplateExpression(node) && minifiers.get(node.tag.getText());
    if (minify) edits.push(...textRanges(node.template).map(([start, end]) => ({ start, end, minify })));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('source.js', source, ts.ScriptTarget.Latest, true));

  // From the end, so that an edit does not move those still to come.
  let text = source;
  for (const { start, end, minify } of edits.sort((a, b) => b.start - a.start)) {
    text = text.slice(0, start) + minify(text.slice(start, end)) + text.slice(end);
  }
  return text;
}
