// Saved seeds depend on every constant here. Changing one changes the rolls of every stored game.

/** 128 bits, as four signed 32-bit words. */
export type State = readonly [number, number, number, number];

/** The first hexadecimal digits of pi. Any well-mixed bits would do. */
export const INITIAL_STATE: State = [0x243f6a88, 0x85a308d3 | 0, 0x13198a2e, 0x03707344];

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** Takes in one word. Four ChaCha quarter rounds let each of its bits reach all 128. */
function absorb([a, b, c, d]: State, word: number): State {
  a ^= word;
  for (let round = 1; round <= 4; round++) {
    a = (a + b + round) | 0;
    d = rotate(d ^ a, 16);
    c = (c + d) | 0;
    b = rotate(b ^ c, 12);
    a = (a + b) | 0;
    d = rotate(d ^ a, 8);
    c = (c + d) | 0;
    b = rotate(b ^ c, 7);
  }
  return [a, b, c, d];
}

/** Mixes a key into a state. Its length goes in first, so that the keys ('ab', 'c') and ('a', 'bc') differ. */
export function mixKey(state: State, key: string): State {
  let mixed = absorb(state, key.length);
  for (let index = 0; index < key.length; index++) mixed = absorb(mixed, key.charCodeAt(index));
  return mixed;
}
