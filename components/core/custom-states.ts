/**
 * Gives an element the states whose values are truthy, and no others, for `:state()` to match.
 * They only serve styles, so an older browser rolls on without them.
 */
export function setStates(internals: ElementInternals, states: Record<string, unknown>): void {
  // Firefox before 126 has no set of states, and Chrome before 125 throws on a name without dashes.
  if (!CSS.supports('selector(:state(x))')) return;
  internals.states.clear();
  for (const [name, isOn] of Object.entries(states)) {
    if (isOn) internals.states.add(name);
  }
}
