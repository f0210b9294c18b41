// Ranges in a list's own style: "1-3=Sun", "1 bis 3 Sonne", "On a 7-9, a cost".
//
// One such line proves nothing, so `markOf` passes over it. Lines whose numbers follow on from each other do.

import { markOf } from './list-marks.js';
import { areUnbroken, nextDigits, rangesOf, TO, type Range } from './ranges.js';
import { mostly, SAMPLE_LINES } from './table.js';

const LEAD = String.raw`(?:[^\p{L}\d"“+<>≤≥$€£]{1,6}?)?(?<![-−])(?:(?:roll(?: of)?|on an?|result) )?`;
/** Not the front of `1,000`, `1.5`, `10%` or `1d6`. */
const NUMBER = String.raw`\d{1,7}(?!\d|[.,]\d|%|[dw]\d)`;
const RANGE_DASH = String.raw` ?(?:[-\u2010-\u2015−~〜]{1,2}|\.\.|/) ?| (?:${TO}) `;
const SEPARATOR = String.raw`(?: ?(?:[-–—](?!\d)|[=>→/.…:,)\]]))*`;
const LOOSE = new RegExp(
  String.raw`^(${LEAD})([-−]?${NUMBER})(?:(${RANGE_DASH})(${NUMBER})|(\+|-(?=[,:])))?(${SEPARATOR})(.*)`,
  'isu',
);
const EMPHASIS = /[*_`]*$/;
const AFTER_EMPHASIS = new RegExp(String.raw`^${SEPARATOR}\s*`);

interface LooseMark {
  lead: string;
  separator: string;
  range: Range;
  /** Whether it might be a fraction, as `1/2` might. */
  isSlashed: boolean;
  /** The line as `markOf` reads it. */
  plain: string;
}

function looseMarkOf(text: string): LooseMark | undefined {
  const [, lead = '', from, dash = '', to, open = '', separator = '', words = ''] = LOOSE.exec(text) ?? [];
  const own = to ? `${from}-${to}` : `${from}${open}`;
  const [min = NaN, max = NaN] = rangesOf(own)?.[0] ?? [];
  // `markOf` knows more kinds of range, such as "2, 3" and "6 or less".
  const strict = markOf(text.slice(lead.length));
  const wider = strict && (strict.min < min || strict.max > max) ? strict : undefined;
  const range: Range = wider ? [wider.min, wider.max] : [min, max];
  const after = wider?.rest ?? words;
  if (!(min <= max) || !/[\p{L}\d]/u.test(after)) return undefined;
  // Emphasis that runs on past the range stays with the words.
  const emphasis = EMPHASIS.exec(lead)?.[0] ?? '';
  const rest =
    emphasis && after.startsWith(emphasis)
      ? after.slice(emphasis.length).replace(AFTER_EMPHASIS, '')
      : emphasis + after.trimStart();
  return {
    lead: lead.toLowerCase().replace('on an', 'on a'),
    separator,
    range,
    isSlashed: dash.includes('/'),
    plain: `${wider?.key ?? own}: ${rest}`,
  };
}

function commonest(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Gives a test for the ranges that follow on from one of these, or lead on to one. */
function linksWith(ranges: Range[]): (range: Range) => boolean {
  const after = (max: number): number[] => (max === Infinity ? [] : [max + 1, nextDigits(max) ?? max + 1]);
  const starts = new Set(ranges.map(([min]) => min));
  const nexts = new Set(ranges.flatMap(([, max]) => after(max)));
  return ([min, max]) => nexts.has(min) || after(max).some((next) => starts.has(next));
}

/** The lead and the separator that most ranges have, if the lines make a table with them and none without. */
function sharedStyleOf(sample: string[]): Pick<LooseMark, 'lead' | 'separator'> | undefined {
  const found = sample.flatMap((text) => {
    const loose = looseMarkOf(text);
    return loose ? [{ ...loose, strict: markOf(text) }] : [];
  });
  const lead = commonest(found.map((mark) => mark.lead)) ?? '';
  const marks = found.filter((mark) => mark.lead === lead);
  const separator = commonest(marks.map((mark) => mark.separator)) ?? '';
  const ranges = marks.map(({ range }) => range);
  const isLinked = linksWith(ranges);
  const linked = marks.filter(({ range }) => isLinked(range));
  const least = marks.some(({ isSlashed }) => isSlashed) || linked.length * 2 <= sample.length ? 3 : 2;
  const spans = marks.filter(({ range: [min, max], isSlashed }) => min < max && !isSlashed);
  // Spans that fill the text, and are marked alike, are a table even if it has gaps.
  const areSpans = /[=→—:]/.test(separator) && spans.length > 1 && spans.length * 2 > sample.length;
  if (areSpans && spans.every(({ strict }) => !strict)) return { lead, separator };
  if (linked.length < least || linked.length * 2 <= found.length) return undefined;
  // Numbers that only count up may be amounts: "1st prize", "2nd prize".
  if (!/[=→]/.test(separator) && linked.every(({ range: [min, max] }) => min === max)) return undefined;
  const strict = sample.flatMap((text) => markOf(text) ?? []).map(({ min, max }): Range => [min, max]);
  // In "1 -2 to hit" and "2 -3 to AC" the first numbers already follow on.
  if (strict.filter(linksWith(strict)).length >= linked.length) return undefined;
  const isMended = areUnbroken(ranges) && !areUnbroken(strict);
  return isMended || mostly(linked, (mark) => mark.strict?.max !== mark.range[1])
    ? { lead, separator }
    : undefined;
}

/** The same lines, with any ranges in such a style written plainly. */
export function withLooseMarksRewritten(texts: string[]): string[] {
  const style = sharedStyleOf(texts.slice(0, SAMPLE_LINES));
  if (!style) return texts;
  const marks = texts.map(looseMarkOf).map((mark) => (mark?.lead === style.lead ? mark : undefined));
  const isLinked = linksWith(marks.flatMap((mark) => (mark ? [mark.range] : [])));
  return texts.map((text, index) => {
    const mark = marks[index];
    if (!mark) return text;
    // A line that is marked like the others is an entry even out of turn, so that a gap is seen.
    const isAlike = mark.lead !== '' || (mark.separator !== '' && mark.separator === style.separator);
    return isAlike || mark.range[0] < mark.range[1] || isLinked(mark.range) ? mark.plain : text;
  });
}
