import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { parseClassic, unparseClassic } from '../../src/parse/classic.js';
import { refusal } from './scripted.js';

describe('the classic spec', () => {
  it('is read in any spelling', () => {
    for (const text of ['4d6+2u3', '4d6+2u', '4d6kh3+2', '4D6dl1 + 2', '2+4d6-L']) {
      assert.deepEqual(parseClassic(text), { count: 4, sides: 6, modifier: 2, keep: 'upper', subset: 3 });
    }
  });

  it('fills in the fields that are left out', () => {
    assert.equal(unparseClassic({ count: 3, keep: 'lower' }), '3d8l2');
  });

  it('reads back whatever it writes', () => {
    const fields = fc
      .record({
        count: fc.integer({ min: 2, max: 100 }),
        sides: fc.integer({ min: 1, max: 100 }),
        modifier: fc.integer({ min: -100, max: 100 }),
        keep: fc.constantFrom(null, 'upper', 'lower'),
        subset: fc.nat(),
      })
      .map((each) => ({ ...each, subset: each.keep && 1 + (each.subset % (each.count - 1)) }));
    fc.assert(
      fc.property(fields, (each) => assert.deepEqual(parseClassic(unparseClassic(each)), each)),
      { seed: 1 },
    );
  });

  it('refuses other rolls, and numbers out of range', () => {
    for (const text of ['1d6+1d4', '1d6!', '1d6 fire', '1d6 vs 3', '-1d6', '4dF', '2#1d6', '1d6rmt2']) {
      assert.equal(refusal(() => parseClassic(text)).reason, 'syntax.classic', text);
    }
    for (const text of ['101d6', '1d101', '1d6-101'])
      assert.equal(refusal(() => parseClassic(text)).code, 'limit');
    assert.equal(refusal(() => parseClassic('4d6kh4')).code, 'impossible');
    assert.equal(refusal(() => unparseClassic({ sides: 1.5 })).code, 'limit');
    assert.equal(refusal(() => unparseClassic({ count: 2, keep: 'best' })).reason, 'syntax.keep');
  });
});
