/** Gives browser tests a real finger. Its client is test/elements/support/touch.ts. */
export function touchPlugin() {
  const sessions = new WeakMap();
  return {
    name: 'touch-command',
    async executeCommand({ command, payload, session }) {
      if (command !== 'touch') return undefined;
      const page = session.browser.getPage(session.id);
      // Puppeteer's own touchscreen cannot cancel a touch, so this speaks the DevTools protocol.
      if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
      for (const { type, position } of payload) {
        const touchPoints = position ? [{ x: position[0], y: position[1] }] : [];
        await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      return true;
    },
  };
}
