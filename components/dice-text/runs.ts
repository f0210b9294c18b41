/** One text node in a run of text. */
export interface Segment {
  node: Text;
  text: string;
  /** It reads as part of the sentence, but may not hold a button. */
  locked: boolean;
  /** Its line breaks show as such. */
  keepsLineBreaks: boolean;
}

const LOCKED = 'a,button,code,kbd,label,pre,samp,summary,[role=button]';
/** These end a run, and what is inside them is not read. */
const OPAQUE = /^(br|dice-.*|iframe|img|input|math|noscript|option|script|select|style|svg|textarea)$/;
/** The sentence runs on past these: a footnote's 1 after 2d6 does not make it 2d61. */
const ASIDE = 'del,rt,s,sub,sup';

/** The text inside `root` as a reader meets it: one run for each block, across its inline elements. */
export function readRuns(root: HTMLElement, textOf: (node: Text) => string, skip: Set<Node>): Segment[][] {
  const runs: Segment[][] = [];
  const startRun = (): Segment[] => {
    const run: Segment[] = [];
    runs.push(run);
    return run;
  };

  /** Adds an element's text to `run`, and gives the run that is open at its end. */
  const read = (parent: HTMLElement, run: Segment[]): Segment[] => {
    const locked = parent.isContentEditable || !!parent.closest(LOCKED);
    const keepsLineBreaks = /pre|break/.test(getComputedStyle(parent).whiteSpace);
    for (const node of parent.childNodes) {
      if (node instanceof Text) run.push({ node, text: textOf(node), locked, keepsLineBreaks });
      if (!(node instanceof Element) || skip.has(node)) continue;
      // An element that no slot shows yet has no computed style.
      const display = getComputedStyle(node).display || (node.matches('a,b,em,i,span,strong') && 'inline');
      if (OPAQUE.test(node.localName)) run = startRun();
      else if (display === 'none' || node.matches(ASIDE)) {
        read(node as HTMLElement, startRun());
        // A button across it would change the order of the text.
        if (node.textContent) run.push({ node: new Text(), text: ' ', locked: true, keepsLineBreaks });
      } else if (/^(inline|contents|ruby)/.test(`${display}`)) run = read(node as HTMLElement, run);
      else {
        read(node as HTMLElement, startRun());
        run = startRun();
      }
    }
    return run;
  };

  read(root, startRun());
  return runs;
}
