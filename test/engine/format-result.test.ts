import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import de from '../../components/i18n/languages/de/index.js';
import { extend, formatResult, replay, reroll, roll } from '../../src/engine.js';
import { games } from '../../src/games/index.js';

describe('formatResult', () => {
  for (const [text, faces, line] of [
    ['4d6kh3', [3, 1, 6, 5], '4d6kh3 [3, (1), 6, 5] = 14'],
    ['1d20+5 vs 15', [20], '1d20+5 vs 15 [20] = 25, Critical success, Pass'],
    ['1d20 vs 25', [20], '1d20 vs 25 [20] = 20, Natural 20, Fail'],
    ['1d100<=45', [14], '1d100<=45 [14] = 14, Pass'],
    ['2d6[fire]+1d4[cold]', [1, 2, 3], '2d6[fire]+1d4[cold] [1, 2, 3] = 6 (fire 3, cold 3)'],
    ['hit:1d20 damage:1d6', [9, 2], 'hit:1d20 [9] = 9; damage:1d6 [2] = 2 · Total 11'],
    ['2d6min3', [1, 4], '2d6min3 [1→3, 4] = 7'],
    ['(1d4)d6', [2, 3, 4], '(1d4)d6 [(2), 3, 4] = 7'],
    ['2d6c+1', [1, 4], '2d6c+1 [1, 4] = 2, 5'],
    ['d{heads,tails}', [2], '1d{heads,tails} [tails] · tails'],
    ['3d{hit+hit,blank}', [1, 2, 1], '3d{hit+hit,blank} [hit+hit, blank, hit+hit] · 4 hit'],
  ]) {
    it(text, () => assert.equal(formatResult(replay(text, faces)), line));
  }

  it('tells who rolled what, a change and real dice, in any language', () => {
    const result = { ...extend(replay('1d20 vs 9', [8], { by: 'Ana', title: 'Stealth' }), 2), entered: true };
    assert.equal(formatResult(result), 'Ana · Stealth: 1d20+2 vs 9 [8] = 10, Pass · was 8 · Real dice');
    assert.match(formatResult(result, { words: de }), /vorher 8 · Echte Würfel$/);
  });

  it('says what a test or a roll of symbols was before', () => {
    const rng = { roll: () => 2 };
    const wasOf = (result) => formatResult(result).split('was ')[1];
    assert.equal(wasOf(extend(replay('2d20kh1>=15', [3, 15]), 2)), 'Pass');
    assert.equal(wasOf(extend(replay('1d100<=45', [50]), -10)), 'Fail');
    assert.equal(wasOf(extend(replay('3d10>=8 vs 2', [8, 9, 1]), 1)), '2');
    assert.equal(wasOf(reroll(replay('1d100<=45', [50]), [0], { rng })), 'Fail');
    const once = reroll(replay('2d{hit,miss}', [1, 1]), [0], { rng });
    assert.deepEqual([wasOf(once), wasOf(reroll(once, [1], { rng }))], ['2 hit', '1 hit, 1 miss']);
    assert.equal(wasOf(reroll(replay('2d{3+hit,miss}', [1, 2]), [0], { rng })), '3, 1 hit, 1 miss');
  });

  it('keeps users’ text as text in Markdown, and on one line', () => {
    const title = '*a* _b_\n[c](https://d.example) `e` <f> ~~g~~ ||h|| @i \\';
    assert.equal(
      formatResult(replay('2d6kh1*2[**]', [1, 4], { title }), { markdown: true }),
      String.raw`**\*a\* \_b\_ \[c\](https\://d\.example) \`e\` \<f\> \~\~g\~\~ \|\|h\|\| \@i \\**: ` +
        String.raw`2d6kh1\*2\[\*\*\] \[~~1~~, 4\] = **8**`,
    );
  });

  it('cuts a roll that no chat would take', () => {
    assert.ok(formatResult(roll('5000d6')).length < 400);
    assert.match(formatResult(roll('500#1d1')), /^(1d1 \[1\] = 1; ){100}… · Total 500$/);
  });

  it('writes a result that has been abridged to its total', () => {
    const abridged = (result) => formatResult({ ...result, expressions: [], dice: [] });
    assert.equal(abridged(replay('2d6', [1, 2])), '2d6 · Total 3');
    assert.equal(abridged(replay('pbta +2', [3, 3], { games })), 'pbta +2 = Weak hit, 8');
  });
});

describe('formatResult for a game', () => {
  for (const [text, faces, line] of [
    ['vampire 3 hunger 1 vs 3', [10, 7, 10], '[10, 7, hunger 10] = Messy critical, 5 successes, Margin 2'],
    ['pathfinder +7 vs 40', [20], '[20] = Failure, 27'],
    ['daggerheart +3', [9, 4], '[hope 9, fear 4] = 16, With Hope'],
    ['cthulhu 60 bonus 1', [10, 7, 4], '[tens 00, (tens 70), units 4] = Extreme success, 4'],
    [
      'genesys boost 1 difficulty 1',
      [3, 7],
      '[boost success, difficulty threat+threat] = Success, 1 success, Threat 2',
    ],
  ]) {
    it(text, () => assert.equal(formatResult(replay(text, faces, { games }), { games }), `${text} ${line}`));
  }

  it('needs no game, and takes its words from a dictionary', () => {
    const result = replay('gurps 12', [5, 5, 5], { games });
    assert.equal(formatResult(result), 'gurps 12 [5, 5, 5] = Failure, 15, margin −3');
    const words = { 'game.gurps.verdict.failure': 'Échec', 'game.gurps.figure.margin': 'Marge' };
    assert.equal(formatResult(result, { words }), 'gurps 12 [5, 5, 5] = Échec, 15, Marge −3');
  });

  it('translates the dice and their symbols', () => {
    const words = { 'game.genesys.die.boost': 'Verstärkung', 'game.genesys.symbol.success': 'Erfolg' };
    assert.match(
      formatResult(replay('genesys boost 1', [3], { games }), { words }),
      /\[Verstärkung Erfolg\]/,
    );
  });

  it('says what was counted before a reroll', () => {
    const result = reroll(replay('shadowrun 2', [5, 2], { games }), [1], { games, rng: { roll: () => 6 } });
    assert.match(formatResult(result, { games }), /= Success, 2 successes · was 1 success$/);
  });

  it('makes the verdict bold, and keeps one from elsewhere as text', () => {
    const result = replay('pbta +2', [3, 3], { games });
    const game = { ...result.game, text: '@all\n*hit*' };
    assert.match(formatResult({ ...result, game }, { markdown: true }), /= \*\*\\@all \\\*hit\\\*\*\*, 8$/);
  });
});
