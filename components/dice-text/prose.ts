import type { ReactiveController, ReactiveElement } from 'lit';
import { namedDice } from '../core/page-dice.js';
import { toPieces } from './pieces.js';
import { readRuns } from './runs.js';
import { StandIn } from './stand-in.js';
import { rollStyles } from './styles.js';

type Host = ReactiveElement & { spec?: string; defer: boolean };

/** The buttons of the nodes that are gone, by parent. Setting `textContent` makes a new node, even for the same text. */
function spareButtons(
  standIns: Map<Node, StandIn>,
  staying: Set<Node>,
): Map<Node | null, HTMLButtonElement[]> {
  const spare = new Map<Node | null, HTMLButtonElement[]>();
  for (const [node, standIn] of standIns) {
    if (staying.has(node)) continue;
    spare.set(standIn.parent, [...(spare.get(standIn.parent) ?? []), ...standIn.buttons]);
  }
  return spare;
}

/** Keeps a button on each roll in the host's content, and leaves that content as it was when the host goes. */
export class ProseController implements ReactiveController {
  readonly #host: Host;
  #standIns = new Map<Node, StandIn>();
  #observer?: MutationObserver;
  #diceKnown = 0;
  #root?: Document | ShadowRoot;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#observer = new MutationObserver((records) => this.sync(records));
    this.#observer.observe(this.#host, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['contenteditable', 'hidden'],
    });
    // Counts as a change of `defer`, so that the host calls `sync()` after its update.
    this.#host.requestUpdate('defer', null);
  }

  /** A die that has been registered since may stand in the prose. */
  hostUpdated(): void {
    if (this.#root && Object.keys(namedDice).length !== this.#diceKnown) this.sync();
  }

  hostDisconnected(): void {
    const root = this.#root;
    this.#root = undefined;
    this.sync();
    this.#observer?.disconnect();
    if (root && !root.querySelector(this.#host.localName)) {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((sheet) => sheet !== rollStyles.styleSheet);
    }
  }

  /** Brings the buttons into step with what the owner has written. */
  sync(records = this.#observer?.takeRecords() ?? []): void {
    const host = this.#host;
    const root = this.#root;
    const before = this.#standIns;
    const focused = root?.activeElement as HTMLElement | null;
    // Only the record tells a node that its owner emptied from one that was emptied here.
    for (const { target } of records) {
      const standIn = before.get(target);
      if (standIn) standIn.text = (target as Text).data;
    }

    this.#standIns = new Map();
    this.#diceKnown = Object.keys(namedDice).length;
    if (root && !host.spec && !host.defer) {
      const sheet = rollStyles.styleSheet as CSSStyleSheet;
      if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
      const own = new Set([...before.values()].map(({ element }) => element));
      const runs = readRuns(host, (node) => before.get(node)?.text ?? node.data, own);
      const replaced = runs.flatMap(toPieces);
      const spare = spareButtons(before, new Set(replaced.map(([{ node }]) => node)));
      for (const [{ node, text }, pieces] of replaced) {
        const known = before.get(node);
        const standIn = known ?? new StandIn(node);
        before.delete(node);
        this.#standIns.set(node, standIn);
        standIn.show(text, pieces, known ? known.buttons : spare.get(node.parentNode));
      }
    }
    for (const standIn of before.values()) standIn.restore();
    this.#observer?.takeRecords();
    if (focused !== root?.activeElement) focused?.focus({ preventScroll: true });
  }
}
