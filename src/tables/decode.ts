import { MOST_BYTES, refuseTable } from './table.js';

/** Windows-1252 from 0x80 to 0x9F, which Node 20 decodes as if it were Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(bytes: Uint8Array): string | undefined {
  const mark = (bytes[0] ?? 0) * 256 + (bytes[1] ?? 0);
  if (mark === 0xfffe || mark === 0xfeff) return mark === 0xfffe ? 'utf-16le' : 'utf-16be';
  // Without a mark: digits, separators and line ends each have a zero byte, which no other encoding does.
  const start = bytes.subarray(0, 4096);
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  // A stray zero in other text is not enough: each line end must have one.
  const lineEnds = start.filter((byte) => byte === 0x0a).length;
  if (Math.abs(odd - even) <= Math.max(lineEnds / 2, 1)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeBytes(bytes: Uint8Array): string {
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
  const isOldOffice = bytes[0] === 0xd0 && bytes[1] === 0xcf;
  if (isZip || isOldOffice) refuseTable('table.binary');
  try {
    return new TextDecoder(utf16Order(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder('windows-1252').decode(bytes);
    return text.replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
  }
}

const utf8Length = (source: string | Uint8Array): number =>
  typeof source === 'string' ? new TextEncoder().encode(source).length : source.length;

/** The text of a file in any usual encoding, with plain line ends and no byte-order mark. */
export function decode(source: string | Uint8Array): string {
  if (typeof source !== 'string' && !ArrayBuffer.isView(source)) refuseTable('table.binary');
  if (source.length > MOST_BYTES || utf8Length(source) > MOST_BYTES)
    refuseTable('table.size', { limit: MOST_BYTES / 2 ** 20 });
  const text = typeof source === 'string' ? source : decodeBytes(source);
  if (text.includes('\0')) refuseTable('table.binary');
  return text.replaceAll('\ufeff', '').replace(/\r\n?/g, '\n');
}
