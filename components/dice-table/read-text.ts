import { DiceError } from '../../src/syntax/errors.js';
import { tableOf } from '../../src/tables/from-lines.js';
import { MOST_BYTES, refuseTable, type ReadTableOptions } from '../../src/tables/table.js';
import type { LoadedTable } from './host.js';
import { tableError } from './words.js';

/** How long a server may stay silent, before its answer or in the middle of it. */
const TIMEOUT_SECONDS = 15;

/** Settles as the promise does, or rejects if that takes too long. */
function withTimeout<Value>(promise: Promise<Value>, src: string): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      const cause = tableError('table.timeout', { seconds: TIMEOUT_SECONDS });
      reject(tableError('table.load', { src, cause: cause.message }, cause));
    }, TIMEOUT_SECONDS * 1000);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuseTable('table.size', { limit: MOST_BYTES / 2 ** 20 });
}

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const { ok, status, headers, body } = await withTimeout(fetch(src, { signal }), src);
  if (!ok) throw tableError('table.load', { src, cause: `HTTP ${status}` });
  // Many servers answer a wrong address with their front page, whose lines would read as a list.
  if (headers.get('content-type')?.startsWith('text/html')) throw tableError('table.web-page', { src });
  checkSize(Number(headers.get('content-length')));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  let size = 0;
  while (reader) {
    const { value: chunk } = await withTimeout(reader.read(), src);
    if (!chunk) break;
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Reads `source`, or else the file at `src`. The caller aborts `signal` afterwards, to end a refused download. */
export async function readText(
  { source, src = '' }: { source?: string | Uint8Array; src?: string },
  options: ReadTableOptions,
  signal: AbortSignal,
): Promise<LoadedTable> {
  const [{ readLayout }, text] = await Promise.all([
    // The CSV library is large, and tables in HTML do without it.
    import('../../src/tables/read.js'),
    source || download(src, signal),
  ]).catch((error: Error) => {
    if (error instanceof DiceError) throw error;
    throw tableError('table.load', { src: source ? 'source' : src, cause: error.message }, error);
  });
  const layout = readLayout(text, options);
  return { table: tableOf(layout), layout };
}
