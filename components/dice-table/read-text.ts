import { DiceError } from '../../src/engine.js';
import { MOST_BYTES, refuseTable, type ReadTableOptions } from '../../src/tables/table.js';
import type { Reading } from './read-html.js';
import { tableError } from './words.js';

function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) refuseTable('table.size', { limit: MOST_BYTES / 2 ** 20 });
}

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  const { ok, status, headers, body } = await fetch(src, { signal });
  if (!ok) throw tableError('table.load', { src, cause: `HTTP ${status}` });
  // Many servers answer a wrong address with their front page, whose lines would read as a list.
  if (headers.get('content-type')?.startsWith('text/html')) throw tableError('table.web-page', { src });
  checkSize(Number(headers.get('content-length')));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const reader = body?.getReader();
  for (let size = 0, chunk; (chunk = (await reader?.read())?.value);) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** Reads `source`, or else the file at `src`. The caller aborts `signal` afterwards, to end a refused download. */
export async function readText(
  { source, src = '' }: { source?: string | Uint8Array; src?: string },
  options: ReadTableOptions,
  signal: AbortSignal,
): Promise<Reading> {
  const [{ readTable }, text] = await Promise.all([
    // The CSV library is large, and tables in HTML do without it.
    import('../../src/tables/read.js'),
    source || download(src, signal),
  ]).catch((error: Error) => {
    if (error instanceof DiceError) throw error;
    throw tableError('table.load', { src: source ? 'source' : src, cause: error.message }, error);
  });
  return { table: readTable(text, options) };
}
