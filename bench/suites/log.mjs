import { withPages } from '../browser.mjs';
import { printTable } from '../measure.mjs';

/** In the page: milliseconds for each roll, with the log drawn after every one. */
async function rollMany(count) {
  const [roller, log] = document.querySelectorAll('dice-spec, dice-log');
  const start = performance.now();
  for (let done = 1; done <= count; done++) {
    await roller.roll('1d20+5', { title: 'Attack' });
    await log.updateComplete;
    if (done % 100 === 0) await new Promise(requestAnimationFrame);
  }
  return {
    each: (performance.now() - start) / count,
    entries: log.entries.length,
    stored: localStorage.getItem('bench:log')?.length ?? 0,
  };
}

await withPages(async (open) => {
  const rows = [];
  for (const attributes of ['', 'storage-key="bench"']) {
    const page = await open(`<dice-spec></dice-spec><dice-log ${attributes}></dice-log>`);
    const session = await page.createCDPSession();
    const heaps = [];
    const nodes = [];
    let rolls = 0;
    for (const count of [1000, 4000, 5000]) {
      const { each, entries, stored } = await page.evaluate(rollMany, count);
      await session.send('HeapProfiler.collectGarbage');
      const { JSHeapUsedSize, Nodes } = await page.metrics();
      heaps.push(JSHeapUsedSize);
      nodes.push(Nodes);
      rolls += count;
      rows.push({
        Rolls: rolls,
        Entries: entries,
        Stored: attributes ? `${Math.round(stored / 1000)} kB` : 'no',
        Heap: `${(JSHeapUsedSize / 1e6).toFixed(2)} MB`,
        Nodes,
        'Each roll': `${each.toFixed(2)} ms`,
      });
      if (entries !== 200) process.exitCode = 1;
    }
    if (heaps[2] > heaps[0] * 1.2 || nodes[2] > nodes[0] * 1.05) process.exitCode = 1;
    await page.browserContext().close();
  }
  printTable('<dice-log> with its default max, in Chromium', rows);
});
