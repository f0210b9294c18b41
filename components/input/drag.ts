/** A pointer that moves this many pixels is dragging. */
const DRAG_DISTANCE = 10;
/** In a list that scrolls, a finger that rests this many milliseconds lifts the item beneath it. */
const LIFT_DELAY = 250;
/** Within this many pixels of its top or bottom, a drag scrolls the list. */
const EDGE = 16;
const SCROLL_PER_FRAME = 4;

interface DragOptions {
  draggable(item: HTMLElement): boolean;
  drop(from: number, to: number): void;
  /** Ends the listening, and any drag. */
  signal: AbortSignal;
}

/**
 * Lets a mouse or a finger drag a child of `list` onto another. For styling, the list has `data-sortable`, the
 * lifted child `data-lifted`, and the one whose place it would take `data-target`.
 */
export function listenForDrags(list: HTMLElement, options: DragOptions): void {
  const { signal } = options;
  let drag: Drag | undefined;

  const onPointerDown = (down: PointerEvent): void => {
    if (!down.isPrimary) return;
    drag?.end();
    const item = ([...list.children] as HTMLElement[]).find((child) => down.composedPath().includes(child));
    const starts = item && !down.button && !down.ctrlKey && options.draggable(item);
    drag = starts ? new Drag(list, item, down, options.drop) : undefined;
  };
  const onTouchMove = (event: TouchEvent): void => {
    if (drag?.holdsTouch && event.cancelable) event.preventDefault();
  };
  const swallow = (event: MouseEvent): void => {
    if (!drag?.owns(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  list.addEventListener('pointerdown', onPointerDown, { signal });
  // A browser decides at the start of a touch whether anything may stop it from scrolling.
  list.addEventListener('touchmove', onTouchMove, { signal, passive: false });
  list.addEventListener('click', swallow, { signal, capture: true });
  list.addEventListener('contextmenu', swallow, { signal, capture: true });
  list.toggleAttribute('data-sortable', true);
  signal.addEventListener('abort', () => {
    drag?.end();
    list.removeAttribute('data-sortable');
  });
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** One press on an item, which may become a drag. */
class Drag {
  readonly #list: HTMLElement;
  readonly #item: HTMLElement;
  readonly #items: HTMLElement[];
  readonly #down: PointerEvent;
  readonly #drop: DragOptions['drop'];
  readonly #startScroll: number;
  readonly #listeners = new AbortController();
  readonly #timer?: number;
  #pointer: PointerEvent;
  #target?: HTMLElement;
  #frame = 0;
  #lifted = false;
  #moved = false;

  constructor(list: HTMLElement, item: HTMLElement, down: PointerEvent, drop: DragOptions['drop']) {
    this.#list = list;
    this.#item = item;
    this.#items = [...list.children] as HTMLElement[];
    this.#down = down;
    this.#pointer = down;
    this.#drop = drop;
    this.#startScroll = list.scrollTop;
    if (down.pointerType !== 'mouse') this.#timer = window.setTimeout(() => this.#lift(), LIFT_DELAY);
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      window.addEventListener(type, this.#follow, { signal: this.#listeners.signal, capture: true });
    }
  }

  /** Whether the finger drags. If not, it is left to scroll the list. */
  get holdsTouch(): boolean {
    return this.#lifted || this.#list.scrollHeight <= this.#list.clientHeight;
  }

  /** Whether a `click` or `contextmenu` is only a by-product of this press. */
  owns(event: MouseEvent): boolean {
    // Android opens a menu under a resting finger.
    if (event.type === 'contextmenu') return this.#down.pointerType !== 'mouse';
    // A click from the keyboard has no detail.
    return this.#moved && event.detail > 0;
  }

  end(): void {
    this.#listeners.abort();
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#item.removeAttribute('data-lifted');
    this.#item.style.removeProperty('translate');
    this.#target?.removeAttribute('data-target');
  }

  readonly #follow = (event: PointerEvent): void => {
    const down = this.#down;
    if (event.pointerId !== down.pointerId) return;
    if (event.type === 'pointercancel') return this.end();
    this.#pointer = event;
    const dx = Math.abs(event.clientX - down.clientX);
    const dy = Math.abs(event.clientY - down.clientY);
    if (!this.#moved && Math.hypot(dx, dy) >= DRAG_DISTANCE) {
      this.#moved = true;
      clearTimeout(this.#timer);
      if (down.pointerType === 'mouse' || this.holdsTouch || dx > dy) this.#lift();
    }
    if (this.#lifted) this.#place();
    if (event.type !== 'pointerup') return;
    this.end();
    if (this.#target) this.#drop(this.#items.indexOf(this.#item), this.#items.indexOf(this.#target));
  };

  #lift(): void {
    if (this.#lifted) return;
    this.#lifted = true;
    this.#item.toggleAttribute('data-lifted', true);
    this.#scrollAtEdges();
  }

  readonly #scrollAtEdges = (): void => {
    const { top, bottom } = this.#list.getBoundingClientRect();
    const { clientY } = this.#pointer;
    if (this.#moved && clientY < top + EDGE) this.#list.scrollTop -= SCROLL_PER_FRAME;
    if (this.#moved && clientY > bottom - EDGE) this.#list.scrollTop += SCROLL_PER_FRAME;
    this.#place();
    this.#frame = requestAnimationFrame(this.#scrollAtEdges);
  };

  /** Moves the item with the pointer, and marks the nearest place. Offsets are used because they ignore `translate`. */
  #place(): void {
    const item = this.#item;
    const lefts = this.#items.map(({ offsetLeft }) => offsetLeft);
    const tops = this.#items.map(({ offsetTop }) => offsetTop);
    const { top, bottom } = this.#list.getBoundingClientRect();
    const dx = this.#pointer.clientX - this.#down.clientX;
    const scrolled = this.#list.scrollTop - this.#startScroll;
    const dy = clamp(this.#pointer.clientY, top, bottom) - this.#down.clientY + scrolled;
    // Past the last row, the item would make the list longer without end.
    const x = clamp(item.offsetLeft + dx, Math.min(...lefts), Math.max(...lefts));
    const y = clamp(item.offsetTop + dy, Math.min(...tops), Math.max(...tops));
    const distances = this.#items.map(({ offsetLeft, offsetTop }) =>
      Math.hypot(offsetLeft - x, offsetTop - y),
    );
    const nearest = this.#items[distances.indexOf(Math.min(...distances))];

    item.style.setProperty('translate', `${x - item.offsetLeft}px ${y - item.offsetTop}px`);
    this.#target?.removeAttribute('data-target');
    this.#target = nearest === item ? undefined : nearest;
    this.#target?.toggleAttribute('data-target', true);
  }
}
