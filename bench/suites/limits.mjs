import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { roll } from '../../dist/src/engine.js';
import { duration, printTable, race, ratio, sink, time } from '../measure.mjs';

const PAST_A_LIMIT = {
  '10 MB of text': '1d6+'.repeat(2.5e6),
  '1,000 open parentheses': '('.repeat(1000),
  '`99999999d6`': '99999999d6',
  '`1000#100d6`': '1000#100d6',
  '`1d9999999`': '1d9999999',
  '`100d6rmt600`, found while rolling': '100d6rmt600',
  '`10000#1d6`, then `*1` 990 times': `10000#1d6${'*1'.repeat(990)}`,
};

function codeOf(text) {
  try {
    roll(text);
    return 'none';
  } catch (error) {
    return error.code;
  }
}

function bytesHeldBy(text) {
  const COPIES = 20;
  sink.value = undefined;
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  sink.value = Array.from({ length: COPIES }, () => roll(text));
  globalThis.gc();
  return (process.memoryUsage().heapUsed - before) / COPIES;
}

function growthRow(pattern) {
  const [small, large] = [1000, 10_000].map((dice) => pattern.replace('N', dice).replace('H', dice / 2));
  const times = race({ small: () => roll(small), large: () => roll(large) });
  const [smallBytes, largeBytes] = [small, large].map(bytesHeldBy);
  const kilobytes = (bytes) => `${Math.round(bytes / 1000).toLocaleString('en')} kB`;
  return {
    Text: `\`${small}\`, \`${large}\``,
    Time: `${duration(times.small)}, ${duration(times.large)}: ${ratio(times.large, times.small)}`,
    Memory: `${kilobytes(smallBytes)}, ${kilobytes(largeBytes)}: ${ratio(largeBytes, smallBytes)}`,
  };
}

if (process.argv[2] === 'refusals') {
  const rows = Object.entries(PAST_A_LIMIT).map(([name, text]) => ({
    Text: name,
    'First call': duration(time(() => codeOf(text)) * 1e6),
    Code: sink.value,
  }));
  printTable('Text past a limit, under a 256 MB heap', rows);
} else {
  const args = ['--max-old-space-size=256', fileURLToPath(import.meta.url), 'refusals'];
  process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status;
  printTable('1,000 dice against 10,000', ['Nd6', 'Nd6khH', 'N#1d6'].map(growthRow));
}
