/** How a throw feels. Lengths are in edges of a d6, and times in seconds. */
export const FEEL = {
  /** Far less than the real 600, at which a throw is over too fast to follow. */
  gravity: 52,
  // Where two things touch, the higher value counts. Dice grip the floor, so they tumble, and slip off all else, so they seldom lean.
  floor: { friction: 0.75, restitution: 0.48 },
  wall: { friction: 0.05, restitution: 0.7 },
  die: { friction: 0.05, restitution: 0.4 },
  slowestBounce: 2,
  /** The drag of the cloth, which sets in once a die has had its tumble, and grows by so much each second. */
  drag: { from: 0.9, growth: 4 },
  lookAhead: 0.05,
  solverIterations: 6,
};
