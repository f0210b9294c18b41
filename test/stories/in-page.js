// Runs in Storybook's preview frame.

/** Shows a story or a docs page as the sidebar does, and waits for its play function. Gives what went wrong. */
export function show(storyId, viewMode) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    const failures = [];
    const fail = (error) => failures.push(error.message ?? error.description ?? JSON.stringify(error));
    const finish = () => {
      for (const [type, listener] of listeners) channel.off(type, listener);
      resolve(failures);
    };
    const listeners = Object.entries({
      playFunctionThrewException: fail,
      unhandledErrorsWhilePlaying: fail,
      storyThrewException: fail,
      storyErrored: fail,
      docsRendered: finish,
      storyFinished: (story) => {
        if (story.status !== 'success') fail(`${story.storyId} did not finish`);
        if (story.storyId === storyId) finish();
      },
    });
    for (const [type, listener] of listeners) channel.on(type, listener);
    channel.emit('setCurrentStory', { storyId, viewMode });
  });
}

function allElements(root) {
  return [...root.querySelectorAll('*')].flatMap((element) => [
    element,
    ...(element.shadowRoot ? allElements(element.shadowRoot) : []),
  ]);
}

/** A fade would mislead the contrast check. Spinners and countdowns are not waited for. */
const isBrief = (animation) =>
  animation.playState === 'running' && animation.effect.getComputedTiming().endTime < 2000;

/** Whether every element has rendered, and all dice have landed. */
export function isStill() {
  return !allElements(document.body).some(
    (element) =>
      element.isUpdatePending ||
      element.matches(':state(rolling)') ||
      element.shadowRoot?.getAnimations().some(isBrief),
  );
}

export async function violations() {
  // A story is a fragment of a page, so it has no landmarks.
  const { violations } = await window.axe.run('#storybook-root', {
    rules: { region: { enabled: false } },
    resultTypes: ['violations'],
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
}
