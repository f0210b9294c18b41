// The bold and italics of a cell. The words stay text: only the `<strong>` and `<em>` around them are made here.

import { html } from 'lit';
import type { Emphasis } from '../../src/tables/table.js';

/** A stretch of text in one style. */
interface Run {
  text: string;
  isBold?: boolean;
  isItalic?: boolean;
}

/** A longer text is shown as it is. */
const LONGEST_STYLED = 5000;

/** Markdown's stars and underscores, and a wiki's quotes. They stand outside words, so `2*3*4` has none. */
const MARKED =
  /(?<![\p{Ll}\p{Lu}\d\\*_'])(\*{1,3}|_{1,3}|'{5}|'{2,3})(?![\s*_'](?<!\*_|_\*))(.{1,500}?)(?<![\s\\])\1(?![\p{Ll}\p{Lu}\d*])/su;

function markedRuns(run: Run): Run[] {
  const runs: Run[] = [];
  let rest = run.text;
  for (let match = MARKED.exec(rest); match; match = MARKED.exec(rest)) {
    const [whole, marks = '', text = ''] = match;
    // As a number of stars: 1 is italic, 2 bold, and 3 both.
    const weight = marks.startsWith("'") ? Math.min(marks.length - 1, 3) : marks.length;
    const inner = { text, isBold: run.isBold || weight > 1, isItalic: run.isItalic || weight !== 2 };
    runs.push({ ...run, text: rest.slice(0, match.index) }, ...markedRuns(inner));
    rest = rest.slice(match.index + whole.length);
  }
  return [...runs, { ...run, text: rest }];
}

/** Styles the words that HTML had styled, where they first come in a run. */
function withEmphasis(runs: Run[], { text, isBold }: Emphasis): Run[] {
  const index = runs.findIndex((run) => !(isBold ? run.isBold : run.isItalic) && run.text.includes(text));
  const run = runs[index];
  if (!run || !text) return runs;
  const start = run.text.indexOf(text);
  return runs.toSpliced(
    index,
    1,
    { ...run, text: run.text.slice(0, start) },
    { ...run, text, ...(isBold ? { isBold } : { isItalic: true }) },
    { ...run, text: run.text.slice(start + text.length) },
  );
}

export function runsOf(text: string, emphases: Emphasis[] = []): Run[] {
  if (text.length > LONGEST_STYLED) return [{ text }];
  // A Markdown cell has no other way to break a line.
  const runs = markedRuns({ text: text.replace(/ ?<br ?\/?> ?/gi, '\n') });
  return emphases.reduce(withEmphasis, runs).filter((run) => run.text);
}

export const withoutEmphasis = (text: string): string =>
  runsOf(text)
    .map((run) => run.text)
    .join('');

/** Some content in the style of a run. */
export function renderStyled({ isBold, isItalic }: Run, content: unknown): unknown {
  const slanted = isItalic ? html`<em>${content}</em>` : content;
  return isBold ? html`<strong>${slanted}</strong>` : slanted;
}

export const renderText = (text: string, emphases?: Emphasis[]): unknown[] =>
  runsOf(text, emphases).map((run) => renderStyled(run, run.text));
