/** The part that one text node plays in a run of text. */
export interface Passage {
  node: Text;
  text: string;
  /** It reads as part of the sentence, but may not hold a button. */
  locked: boolean;
  /** Its line breaks show as such. */
  lined: boolean;
}

const LOCKED = 'a,button,code,kbd,label,pre,samp,summary,[role=button]';
const OPAQUE = /^(br|dice-.*|iframe|img|input|math|noscript|option|script|select|style|svg|textarea)$/;
/** The sentence runs on past these: a footnote's 1 after 2d6 does not make it 2d61. */
const ASIDE = 'del,rt,s,sub,sup';

/** The text inside `root` as a reader meets it: one run for each block, across its inline elements. */
export function readRuns(root: HTMLElement, textOf: (node: Text) => string, skip: Set<Node>): Passage[][] {
  const runs: Passage[][] = [];
  const begin = (): Passage[] => runs[runs.push([]) - 1] as Passage[];

  const read = (parent: HTMLElement, run: Passage[]): Passage[] => {
    const locked = parent.isContentEditable || !!parent.closest(LOCKED);
    const lined = /pre|break/.test(getComputedStyle(parent).whiteSpace);
    for (const node of parent.childNodes) {
      if (node instanceof Text) run.push({ node, text: textOf(node), locked, lined });
      if (!(node instanceof Element) || skip.has(node)) continue;
      // An element that no slot shows yet has no computed style.
      const display = getComputedStyle(node).display || (node.matches('a,b,em,i,span,strong') && 'inline');
      if (OPAQUE.test(node.localName)) run = begin();
      else if (display === 'none' || node.matches(ASIDE)) {
        read(node as HTMLElement, begin());
        // A button across it would change the order of the text.
        if (node.textContent) run.push({ node: new Text(), text: ' ', locked: true, lined });
      } else if (/^(inline|contents|ruby)/.test(`${display}`)) run = read(node as HTMLElement, run);
      else {
        read(node as HTMLElement, begin());
        run = begin();
      }
    }
    return run;
  };

  read(root, begin());
  return runs;
}
