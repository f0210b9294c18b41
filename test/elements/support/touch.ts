import { executeServerCommand } from '@web/test-runner-commands';

/** Viewport coordinates, as `sendMouse` takes them. */
export type Position = readonly [x: number, y: number];

interface Step {
  type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel';
  position?: Position;
}

async function send(...steps: Step[]): Promise<void> {
  await executeServerCommand('touch', steps);
}

export const touchStart = (position: Position) => send({ type: 'touchStart', position });
export const touchMove = (position: Position) => send({ type: 'touchMove', position });
export const touchEnd = () => send({ type: 'touchEnd' });
export const touchCancel = () => send({ type: 'touchCancel' });

/** Taps `times` times in one round trip, so that a busy machine does not stretch the gaps. */
export function tap(position: Position, times = 1): Promise<void> {
  const once: Step[] = [{ type: 'touchStart', position }, { type: 'touchEnd' }];
  return send(...Array.from({ length: times }, () => once).flat());
}
