// What printing does to a table: it wraps lines, and adds page numbers, running heads and footers.

/** No title or running head is longer. */
const LONGEST_HEAD = 200;
const LONGEST_CELL = 5000;

const CONTINUED = String.raw`(?:continued|cont(?:'d|’d|d)?\.?|fortsetzung|suite|continuación|続き)`;
const CONTINUED_TITLE = new RegExp(String.raw`[\s,–—-]*[([]?${CONTINUED}[)\]]?$`, 'iu');
const PAGE_NOTE = new RegExp(
  [
    String.raw`^(?:Page|PAGE|Seite|Página|P\.) ?\d+(?: ?(?:of|von|de|sur|/) ?\d+)?$`,
    String.raw`^[-–—~] ?\d+ ?[-–—~]$`,
    String.raw`^(?:\d+ )?(?:CHAPTER|APPENDIX|PART|Chapter|Appendix) \w+ ?[|:•] ?[^.]*$`,
    String.raw`^©`,
  ].join('|'),
);
const CONTINUED_NOTE = new RegExp(
  String.raw`^[([]?(?:table )?${CONTINUED}(?: (?:on|from|overleaf)[\w .]*)?[)\]]?$`,
  'iu',
);
const OPEN_ENDED = new RegExp(
  String.raw`(?:[,(\[&+×]|(?:^|\s)(?:a|an|the|of|to|for|with|within|and|or|but|plus|by|at|in|on|from|into|than|about|` +
    String.raw`worth|is|are|has|have|holds?|contains?|takes?|deals?|gains?|loses?|DC|AC|page|p\.|level))$`,
);
const NOTE = /^(?:(?!\*+[^*]+\*)[*†‡]+ ?\p{L}|(?:source|notes?|credits?):|page \d+$|©|https?:)/iu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。ー]/u;

export const startsLower = (text: string): boolean => /^\p{Ll}/u.test(text);

/** Whether a text starts with what an amount is counted in, though in capitals. */
export const startsUnit = (text: string): boolean => /^(?:[CSEGPXH]P|DC|AC|FT)\b/.test(text);

export const endsSentence = (text: string): boolean =>
  /[.!?…。！？][”"’')\]*_]{0,3}$/.test(text.slice(-4)) && !isOpenEnded(text);

/** Whether a line stops where no sentence can, as after "of" or a comma. */
export const isOpenEnded = (text: string): boolean => OPEN_ENDED.test(text.slice(-12));

/** Whether a line is a page number, a running head or "continued overleaf". */
export function isPageNote(text: string): boolean {
  const plain = text.length > LONGEST_HEAD ? '' : text.trim();
  return PAGE_NOTE.test(plain) || (CONTINUED_NOTE.test(plain) && !startsLower(plain));
}

/** Gives a test for the lines that repeat one of these headings on a later page. */
export function repeatsOf(headings: string[]): (text: string) => boolean {
  const plain = (text: string): string =>
    text
      .replace(/[\s#*]+/g, ' ')
      .trim()
      .replace(CONTINUED_TITLE, '')
      .toLowerCase();
  const known = new Set(headings.filter((text) => text.length <= LONGEST_HEAD).map(plain));
  return (text) => known.size > 0 && text.length <= LONGEST_HEAD && known.has(plain(text));
}

/** What stands between the two halves of a wrapped line. A hyphen stays, since it may belong to the word. */
export function joiner(before: string, after: string): string {
  const end = before.slice(-2);
  const touches =
    /[\p{L}\d][-\u00ad]$/u.test(end) || (UNSPACED.test(end.slice(-1)) && UNSPACED.test(after.charAt(0)));
  return touches || before === '' ? '' : ' ';
}

/** Reading the end of a concatenated string copies all of it, so a very long cell is just joined with a space. */
export function joinWrapped(before: string, after: string): string {
  return before + (before.length > LONGEST_CELL ? ' ' : joiner(before, after)) + after;
}

/** Whether a line is a footnote, a source or a credit. */
export const isNote = (text: string): boolean => NOTE.test(text);

/** The lines of the source that something stands on. */
interface Placed {
  row: number;
  lastRow?: number;
}

const areAdjacent = (above: Placed, below: Placed): boolean => below.row === (above.lastRow ?? above.row) + 1;

/** Leaves out what follows the last entry, if a blank row sets it off or it is plainly a note. */
export function withoutFooter<Part extends Placed>(
  parts: Part[],
  isEntry: (part: Part) => boolean,
  textOf: (part: Part) => string,
): Part[] {
  const end = parts.findLastIndex(isEntry) + 1;
  const [before, last, footer] = [parts[end - 2], parts[end - 1], parts[end]];
  // Much text after a few entries is no footer, but more entries.
  if (!before || !last || !footer || parts.length > end * 2) return parts;
  const isSetOff = !areAdjacent(last, footer) && (areAdjacent(before, last) || end > 3);
  return isSetOff || isNote(textOf(footer)) ? parts.slice(0, end) : parts;
}
