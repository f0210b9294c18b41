// Runs first in every page that the tests open, and leaves `tools` there.

/** Shows a story as the sidebar does, and waits for its play function. Gives what went wrong. */
function show(storyId) {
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
      storyFinished: (story) => {
        if (story.status !== 'success') fail(`${story.storyId} did not finish`);
        if (story.storyId === storyId) finish();
      },
    });
    for (const [type, listener] of listeners) channel.on(type, listener);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** A story's args, and each control that Storybook shows for it. */
async function controlsOf(storyId) {
  const story = await window.__STORYBOOK_PREVIEW__.storyStoreValue.loadStory({ storyId });
  const shown = Object.entries(story.argTypes).filter(([, { control }]) => control && !control.disable);
  return shown.map(([name, { control, options }]) => ({
    name,
    type: control.type,
    options,
    value: story.initialArgs[name],
  }));
}

/** Does what the Controls tab does, and waits for the story to render. */
function setArgs(storyId, updatedArgs) {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve) => {
    channel.once('storyFinished', () => resolve());
    channel.emit('updateStoryArgs', { storyId, updatedArgs });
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
function isStill() {
  return !allElements(document.body).some(
    (element) =>
      element.isUpdatePending ||
      element.matches(':state(rolling)') ||
      element.shadowRoot?.getAnimations().some(isBrief),
  );
}

async function violations() {
  // A story is a fragment of a page, so it has no landmarks.
  const { violations } = await window.axe.run('#storybook-root', {
    rules: { region: { enabled: false } },
    resultTypes: ['violations'],
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
  );
}

/** The element that a story is about comes first in it. */
const subject = (root = document) => allElements(root).find(({ localName }) => localName.startsWith('dice-'));

/** What an element gives a player to read, and how it is drawn. */
function appearance(element) {
  const inside = [...allElements(element), ...(element.shadowRoot ? allElements(element.shadowRoot) : [])];
  const traits = [element, ...inside].flatMap((part) => {
    const { borderRadius, background, position } = getComputedStyle(part);
    return [part.textContent, part.localName === 'input' && part.value, borderRadius, background, position];
  });
  return traits.filter(Boolean).join('\n');
}

function hasArg(element, name, value) {
  const attribute = element.getAttribute(name);
  if (typeof value === 'boolean') return value === (attribute !== null && attribute !== 'false');
  return (attribute ?? getComputedStyle(element).getPropertyValue(name)).includes(value);
}

/** The names of the args that the story's element has neither as attributes nor in its style. */
const missingArgs = (args) => Object.keys(args).filter((name) => !hasArg(subject(), name, args[name]));

/** The classes in a page's own markup that none of its style rules names. */
function unstyledClasses(source) {
  const page = new DOMParser().parseFromString(source, 'text/html');
  const css = [...page.querySelectorAll('style')].map(({ textContent }) => textContent).join('');
  const classes = [...page.querySelectorAll('[class]')].flatMap(({ classList }) => [...classList]);
  return classes.filter((name) => !css.includes(`.${name}`));
}

const heard = { 'dice-roll': [], 'dice-draw': [], 'dice-error': [] };
for (const [type, list] of Object.entries(heard)) {
  addEventListener(type, ({ detail }) => list.push(detail.error?.message ?? detail.result.notation));
}

window.tools = {
  show,
  controlsOf,
  setArgs,
  isStill,
  violations,
  subject,
  appearance,
  missingArgs,
  unstyledClasses,
  heard,
};
