const WARM_UP_ROUNDS = 15;

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Results go here, so that the compiler cannot leave out the work. */
export const sink = { value: undefined };

/** Milliseconds for one call. */
export function time(action) {
  const start = performance.now();
  sink.value = action();
  return performance.now() - start;
}

/** Milliseconds of processor time, which leaves out the time that a busy machine gives to other work. */
export function processorTime(action) {
  const start = process.cpuUsage();
  sink.value = action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

let loopCount = 0;

/** A function that calls `action` many times. Each contender gets its own, since a loop that calls many functions is slower. */
function loopFor(action) {
  // V8 would share the compiled code of two equal texts, so each has a number.
  const source = `/* ${loopCount++} */ return (n) => { while (n-- > 0) sink.value = action(); }`;
  return new Function('action', 'sink', source)(action, sink);
}

/**
 * Nanoseconds of processor time for one call of each contender. They take turns in every round, so that
 * a busy moment falls on all alike, and the figure is the median round.
 */
export function race(contenders, { rounds = 31, roundMs = 20 } = {}) {
  const runners = Object.entries(contenders).map(([name, action]) => {
    const loop = loopFor(action);
    // Warming up also tells how many calls fill a round.
    let warmUpCalls = 0;
    for (let spent = 0, batch = 1; spent < roundMs * WARM_UP_ROUNDS; batch = Math.ceil(batch * 1.2)) {
      spent += processorTime(() => loop(batch));
      warmUpCalls += batch;
    }
    return { name, loop, calls: Math.ceil(warmUpCalls / WARM_UP_ROUNDS), times: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { loop, calls, times } of runners)
      times.push((processorTime(() => loop(calls)) * 1e6) / calls);
  }
  return Object.fromEntries(runners.map(({ name, times }) => [name, median(times)]));
}

export function duration(nanoseconds) {
  const [unit, size] = nanoseconds < 1e3 ? ['ns', 1] : nanoseconds < 1e6 ? ['µs', 1e3] : ['ms', 1e6];
  return `${Number((nanoseconds / size).toPrecision(3)).toLocaleString('en')} ${unit}`;
}

export const ratio = (slow, fast) => `${(slow / fast).toFixed(1)}×`;

/** Prints rows of like objects as a Markdown table, ready for docs/performance.md. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const line = (cells) => `| ${cells.join(' | ')} |`;
  console.log(`\n${title}\n`);
  console.log([columns, columns.map(() => '---'), ...rows.map(Object.values)].map(line).join('\n'));
}
