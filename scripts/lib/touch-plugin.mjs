/** Gives browser tests a real finger. Its client is test/elements/support/touch.ts. */
export function touchPlugin() {
  const sessions = new WeakMap();

  // Puppeteer's own touchscreen cannot cancel a touch, so Chromium is spoken to in the DevTools protocol.
  async function byDevTools(page, { type, position }) {
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    const touchPoints = position ? [{ x: position[0], y: position[1] }] : [];
    await sessions.get(page).send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  const byWebDriver = (page, { type, position = [] }) => page.touchscreen[type](...position);

  return {
    name: 'touch-command',
    async executeCommand({ command, payload, session: { browser, id } }) {
      if (command !== 'touch') return undefined;
      const send = browser.name === 'Chrome' ? byDevTools : byWebDriver;
      for (const step of payload) await send(browser.getPage(id), step);
      return true;
    },
  };
}
