import { nextFrame, waitUntil } from '@open-wc/testing';

/** The dialog of a `manual` roller, once it has one. */
export function dialogOf(roller) {
  const holder = [roller.shadowRoot, document.body].map((parent) =>
    parent.querySelector('[exportparts^=keypad]'),
  );
  return holder.find(Boolean)?.shadowRoot.querySelector('dialog');
}

/** Waits until the dialog is open and drawn. WebKit may give it its styles only with the next frame. */
export async function keypadOpens(roller) {
  await waitUntil(() => dialogOf(roller)?.open, 'no keypad', { timeout: 10_000 });
  await nextFrame();
  await nextFrame();
}
