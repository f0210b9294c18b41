import type { Flick } from '../scene-types.js';

/** A press that moves fewer pixels than this is a tap. */
const TAP_DISTANCE = 10;
/** A flick is measured over its last milliseconds. */
const RECENT_MS = 90;
/** In pixels for each millisecond: the slowest that still has a direction, and the fastest that counts. */
const SPEED = { least: 0.1, most: 2.5 };

export interface DragListener {
  /** The pointer is so far from where it went down. */
  move(right: number, down: number): void;
  /** There is no flick if the browser took the pointer, or the player brought it back to the start. */
  end(flick: Flick | undefined): void;
}

type Sample = Pick<PointerEvent, 'x' | 'y' | 'timeStamp'>;

/** The flick that a pointer's path ends in. One that had stopped drops the dice gently, the way that it came. */
export function flickOf(path: readonly Sample[]): Flick | undefined {
  const [first, last] = [path[0]!, path.at(-1)!];
  // A busy page gets few events, so the one before the recent ones counts too.
  const earlier = path.findLast(({ timeStamp }) => last.timeStamp - timeStamp >= RECENT_MS) ?? first;
  const speed =
    Math.hypot(last.x - earlier.x, last.y - earlier.y) / Math.max(last.timeStamp - earlier.timeStamp, 1);
  const from = speed >= SPEED.least ? earlier : first;
  if (Math.hypot(last.x - from.x, last.y - from.y) < TAP_DISTANCE) return undefined;
  return { angle: Math.atan2(last.y - from.y, last.x - from.x), strength: Math.min(speed / SPEED.most, 1) };
}

/** Follows a pointer from its press until it is let go. A tap tells the listener nothing. */
export function followDrag(down: PointerEvent, listener: DragListener): void {
  const following = new AbortController();
  const path: Sample[] = [down];
  let isDragging = false;
  const follow = (event: PointerEvent): void => {
    if (event.pointerId !== down.pointerId) return;
    path.push(event);
    const [right, below] = [event.x - down.x, event.y - down.y];
    // A menu that opens on the press swallows the release.
    const isLost = event.type === 'pointercancel' || (event.type === 'pointermove' && !event.buttons);
    if (isLost || event.type === 'pointerup') {
      following.abort();
      if (isDragging) listener.end(isLost ? undefined : flickOf(path));
    } else if (isDragging || Math.hypot(right, below) >= TAP_DISTANCE) {
      isDragging = true;
      listener.move(right, below);
    }
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, follow, { capture: true, signal: following.signal });
  }
}
