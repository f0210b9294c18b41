import { roll } from '../../../src/engine.js';

/** A generator that lands on these faces in turn, and then starts again. */
export function faces(...script: number[]) {
  let next = 0;
  return { roll: () => script[next++ % script.length] };
}

/** A result as it comes from a network. */
export function remote(spec: string, script: number[], options = {}) {
  return JSON.parse(JSON.stringify(roll(spec, { rng: faces(...script), ...options })));
}

export function deferred() {
  let resolve, reject;
  const promise = new Promise((...settlers) => ([resolve, reject] = settlers));
  return { promise, resolve, reject };
}

/** The error that a promise rejects with. */
export function rejection(promise: Promise<unknown>) {
  return promise.then(
    () => Promise.reject(new Error('It did not reject.')),
    (error) => error,
  );
}

/** Records the protocol. `story` has a short line for each event, such as `roll 7`. */
export function listen(target: EventTarget) {
  const heard = { story: [], request: [], throw: [], roll: [], error: [] };
  for (const name of ['request', 'throw', 'roll', 'error']) {
    target.addEventListener(`dice-${name}`, ({ detail }) => {
      heard[name].push(detail);
      heard.story.push(`${name} ${detail.spec ?? detail.result?.total ?? detail.error.code}`);
    });
  }
  return heard;
}

/** Runs `work` with the timers that it sets caught, and gives a function that fires those due by then. */
export function catchTimers(work: () => void) {
  const { setTimeout } = window;
  const timers = [];
  window.setTimeout = (callback, delay) => void timers.push({ callback, delay });
  try {
    work();
  } finally {
    window.setTimeout = setTimeout;
  }
  return (elapsed: number) =>
    timers.filter(({ delay }) => delay <= elapsed).forEach(({ callback }) => callback());
}
