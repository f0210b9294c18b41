import { withPages } from '../browser.mjs';
import { median, printTable } from '../measure.mjs';

const PAGES = 5;

/** In the page: milliseconds from a click to the first die drawn, and the longest task until the reveal. */
async function clickAndWatch() {
  const roller = document.querySelector('dice-result');
  let firstMotion;
  const context = WebGL2RenderingContext.prototype;
  const originals = ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'].map(
    (name) => [name, context[name]],
  );
  const tray = document.querySelector('dice-tray');
  if (tray.state !== 'idle') {
    tray.clear();
    // The waiting dice come back, and drawing them is no motion.
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  for (const [name, original] of originals) {
    context[name] = function (...args) {
      firstMotion ??= performance.now();
      return original.apply(this, args);
    };
  }
  // A chain of messages is held up by every task, also by those too short for the Long Tasks API.
  let longestTask = 0;
  let last = performance.now();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    longestTask = Math.max(longestTask, performance.now() - last);
    last = performance.now();
    port2.postMessage(0);
  };
  port2.postMessage(0);
  const start = performance.now();
  const revealed = new Promise((resolve) => roller.addEventListener('dice-roll', resolve, { once: true }));
  roller.shadowRoot.querySelector('[part~=roll]').click();
  await revealed;
  port1.close();
  for (const [name, original] of originals) context[name] = original;
  return { firstMotion: firstMotion - start, longestTask, reveal: performance.now() - start };
}

await withPages(async (open) => {
  const rows = [];
  for (const spec of ['1d20', '10d6']) {
    const runs = {
      'cold: clicked as the page loads': [],
      'first roll, 2 s after loading': [],
      'warm: a later roll': [],
    };
    const [cold, first, warm] = Object.values(runs);
    const markup = `<dice-tray for="roller" throwable></dice-tray><dice-result id="roller" spec="${spec}"></dice-result>`;
    for (let count = 0; count < PAGES; count++) {
      const loading = await open(markup);
      cold.push(await loading.evaluate(clickAndWatch));
      await loading.browserContext().close();

      const loaded = await open(markup);
      await new Promise((resolve) => setTimeout(resolve, 2000));
      first.push(await loaded.evaluate(clickAndWatch));
      warm.push(await loaded.evaluate(clickAndWatch));
      await loaded.browserContext().close();
    }
    for (const [when, times] of Object.entries(runs)) {
      const of = (key) => `${Math.round(median(times.map((each) => each[key])))} ms`;
      rows.push({
        Roll: `\`${spec}\``,
        When: when,
        'First motion': of('firstMotion'),
        'Longest task': of('longestTask'),
        Reveal: of('reveal'),
      });
    }
  }
  printTable('From a click, in Chromium with software WebGL', rows);
});
