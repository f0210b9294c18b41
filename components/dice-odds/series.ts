import type { Options } from '../../src/engine.js';
import type { GameDefinition } from '../../src/games/definition.js';
import { gameNameIn, readGame } from '../../src/syntax/game-text.js';
import { DiceError } from '../../src/syntax/errors.js';
import type { Comparison } from '../../src/syntax/comparison.js';
import { labelOf } from '../../src/syntax/labels.js';
import { formatExpression, formatTree } from '../../src/print/format.js';
import { readTree } from '../../src/parse/text.js';
import type { Tree } from '../../src/syntax/tree.js';
import { oddsAsync, type Distribution, type Odds } from '../../src/odds/index.js';
import { runSliced } from '../../src/roll/slices.js';
import { symbolOdds } from '../../src/odds/symbol-odds.js';
import { programFor } from '../../src/roll/program.js';
import { attempt } from '../core/errors.js';
import { fetchGame, pageGames } from '../core/page-games.js';
import { isDamage, MOST_FIGURES } from '../ui/headline.js';
import { canCount, countableIn, symbolDiceIn, type Countable } from './counting.js';
import { extentOf, type Extent } from './extent.js';
import type { Query } from './query-source.js';
import { oddsWords } from './words.js';

/** A text that has been read. */
interface ParsedRoll extends Countable {
  notation: string;
  /** The notation without its checks. Rolls with the same key and definitions have the same odds. */
  key: string;
  /** Its symbol dice as JSON, or an id for its game, since a name may be registered again with another meaning. */
  definitions: string;
  /** The check on the total, if there is one. */
  check?: Comparison;
  /** The rolls in it, where a player reads them separately and not as their sum. */
  parts?: Part[];
  /** The game whose text it is. */
  game?: GameDefinition;
}

interface Part extends Countable {
  text: string;
}

/** One roll on the chart. */
export interface Series extends ParsedRoll {
  /** As it was written, which is how the player knows it. */
  name: string;
  /** The symbol that is counted, if not the total. */
  symbol?: string;
  odds: Distribution & Pick<Odds, 'verdicts'>;
  extent: Extent;
  /** The key of the whole text, if this is one of its parts. */
  partOf?: string;
}

/** Listing more totals than this takes longer than a frame, so it waits for a pause in the typing. */
const MANY_TOTALS = 50_000;
const PAUSE = 300;

/** The same rule as the headline's. Equal rolls have equal odds, so each is listed once. */
function partsOf({ expressions, retries }: Tree): Part[] | undefined {
  const count = expressions.reduce((sum, { repeat }) => sum + repeat, 0);
  const isOneSum = expressions.every(({ label, terms }) =>
    isDamage({ label, terms: terms.map(({ node }) => ({ label: labelOf(node, label) })) }),
  );
  // Under `*:rmt` each roll depends on the others, and has no odds of its own.
  if (count < 2 || count > MOST_FIGURES || isOneSum || retries.length > 0) return undefined;
  const byText = new Map(expressions.map((one) => [formatExpression(one), one]));
  return [...byText].map(([text, one]) => ({ text, ...countableIn([one]) }));
}

/** Tells apart the games that have had one name. */
const gameIds = new Map<GameDefinition, string>();

/** A host's own game may throw anything. That refuses the text, and the chart stays usable. */
function asRefusal(cause: unknown): DiceError {
  if (cause instanceof DiceError) return cause;
  return new DiceError('impossible.game-rule', oddsWords['impossible.game-rule'], {}, { cause });
}

function parseAsGame(text: string, options: Options): ParsedRoll | DiceError | undefined {
  let notation: string | undefined;
  try {
    notation = readGame(text, options)?.notation;
  } catch (cause) {
    return asRefusal(cause);
  }
  const game = notation && pageGames.get(gameNameIn(notation) ?? '')?.definition;
  if (!notation || !game) return undefined;
  const id = gameIds.get(game) ?? `game ${gameIds.size}`;
  gameIds.set(game, id);
  return { notation, key: notation, definitions: id, symbols: [], hasTotal: true, game };
}

export function parseQuery({ text = '', options }: Query): ParsedRoll | DiceError {
  return attempt(() => {
    const game = parseAsGame(text, options);
    if (game) return game;
    const tree = readTree(text, options);
    const [first, second] = tree.expressions;
    const expressions = tree.expressions.map((expression) => ({ ...expression, check: undefined }));
    const check = !second && first?.repeat === 1 ? first.check : undefined;
    return {
      notation: formatTree(tree),
      key: formatTree({ ...tree, expressions }),
      definitions: JSON.stringify(symbolDiceIn(expressions)),
      ...countableIn(expressions),
      check,
      parts: partsOf(tree),
    };
  });
}

function pause(signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, PAUSE);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(signal.reason as Error);
    });
  });
}

/** How to work out a text. */
interface Job {
  /** The symbol to count, if not the total. */
  symbol?: string;
  /** Odds that need not be worked out again. */
  previous: readonly Series[];
  signal: AbortSignal;
}

function oddsOf({ text = '', options }: Query, { symbol, signal }: Job): Promise<Series['odds']> {
  if (symbol === undefined) return oddsAsync(text, { ...options, signal });
  return runSliced(symbolOdds(programFor(text, options), symbol), signal);
}

/** Works out the odds of one roll, unless one of the `previous` has the same. */
async function seriesOf(query: Query, job: Job): Promise<Series> {
  const parsed = parseQuery(query);
  if (parsed instanceof DiceError) throw parsed;
  const { previous, signal } = job;
  const symbol = parsed.game ? undefined : job.symbol;
  const same = previous.find(
    (one) => one.key === parsed.key && one.definitions === parsed.definitions && one.symbol === symbol,
  );
  const odds = same?.odds ?? (await oddsOf(query, { ...job, symbol }));
  signal.throwIfAborted();
  if (!same && odds.deviation * 4 > MANY_TOTALS) await pause(signal);
  // A check is on the total, and says nothing of a symbol.
  const check = symbol === undefined ? parsed.check : undefined;
  return {
    ...parsed,
    name: query.text ?? '',
    symbol,
    check,
    odds,
    extent: same?.extent ?? extentOf(odds),
  };
}

/** One series for a text, or one for each of its parts. */
export async function calculate(query: Query, job: Job): Promise<Series[] | DiceError> {
  if (query.awaits) {
    const failure = await fetchGame(query.awaits);
    const options = { ...query.options, games: [...pageGames.values()] };
    return failure ?? calculate({ text: query.text, options }, job);
  }
  const parsed = parseQuery(query);
  if (parsed instanceof DiceError) return parsed;
  try {
    const parts = parsed.parts?.filter((part) => canCount(part, job.symbol));
    if (!parts?.length) return [await seriesOf(query, job)];
    // A part is canonical text, in which the dialect, the variables and any advantage are already worked in.
    const options = { limits: query.options.limits, namedDice: query.options.namedDice };
    const series: Series[] = [];
    for (const { text } of parts) {
      series.push({ ...(await seriesOf({ text, options }, job)), partOf: parsed.key });
    }
    return series;
  } catch (error) {
    if (error instanceof DiceError || parsed.game) return asRefusal(error);
    throw error;
  }
}
