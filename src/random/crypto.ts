import type { Rng } from './rng.js';

const SMALL_SPAN = 0x4000;

// One call into the platform costs as much as hundreds of throws, so its bytes are fetched in bulk.
const buffer = new Uint16Array(8192);
let unused = 0;

function next16(): number {
  if (unused === 0) {
    crypto.getRandomValues(buffer);
    unused = buffer.length;
  }
  return buffer[--unused] as number;
}

/** Lemire's method: scale 16 bits to the span, and refuse the few values that would favour some results. */
function belowSmall(span: number): number {
  for (;;) {
    const scaled = next16() * span;
    const remainder = scaled & 0xffff;
    if (remainder >= span || remainder >= 0x10000 % span) return scaled >>> 16;
  }
}

function belowLarge(span: number): number {
  const fairEnd = 2 ** 53 - (2 ** 53 % span);
  for (;;) {
    const bits = (next16() & 31) * 2 ** 48 + next16() * 2 ** 32 + next16() * 2 ** 16 + next16();
    if (bits < fairEnd) return bits % span;
  }
}

/** The default generator: the platform's secure one, with no bias over spans up to 2⁵³. */
export const cryptoRng: Rng = {
  roll(low, high) {
    const span = high - low + 1;
    return low + (span <= SMALL_SPAN ? belowSmall(span) : belowLarge(span));
  },
};
