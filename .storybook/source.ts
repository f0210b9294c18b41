// Runs a story's HTML, and gives the same HTML to "Show code".

import type { Preview, StoryContext } from '@storybook/web-components-vite';
import * as kit from '../components/index.js';
import * as games from '../src/games/index.js';

const LOAD_KIT = '<script type="module" src="dice/dice-elements.js"></script>';

/** The files of `dist/bundle` that a story may import. Here their source stands in, so an edit shows at once. */
const modules = { './dice/dice-elements.js': kit, './dice/games.js': games };

const AsyncFunction = (async () => {}).constructor as FunctionConstructor;

export function sourceOf(context: StoryContext): string {
  const render = context.originalStoryFn as (args: unknown, context: StoryContext) => string;
  return `${LOAD_KIT}\n\n${render(context.args, context)}`;
}

/** `innerHTML` runs no scripts. These get `root` as their `document`, so they find only their own story. */
function runScripts(root: ParentNode): void {
  for (const { text } of root.querySelectorAll('script')) {
    const body = text.replace(/import (\{[^}]*\}) from ('[^']*')/g, 'const $1 = modules[$2]');
    void new AsyncFunction('document', 'modules', body)(root, modules);
  }
}

/** The stories of a docs page use the same ids, so each gets a shadow root. */
function newRoot(canvas: HTMLElement, { viewMode, parameters }: StoryContext): HTMLElement | ShadowRoot {
  const frame = document.createElement('div');
  frame.className = parameters.wide ? 'story wide' : 'story';
  canvas.replaceChildren(frame);
  return viewMode === 'docs' ? frame.attachShadow({ mode: 'open' }) : frame;
}

/** Storybook's `<base>` would send a link within the story out of Storybook. */
function followWithinStory(event: Event): void {
  const root = event.currentTarget as HTMLElement | ShadowRoot;
  const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
  const target = link?.getAttribute('href');
  if (!target?.startsWith('#')) return;
  event.preventDefault();
  root.querySelector(`#${CSS.escape(target.slice(1))}`)?.scrollIntoView({ block: 'nearest' });
}

/** A story's own `<style>` starts a line, and one in a control's text never does. */
const STYLE = /(?<=^<style>).*?(?=<\/style>)/gms;
const shown = new WeakMap<HTMLElement, { root: ParentNode; withoutCss: string }>();

/** A story starts afresh when its markup changes. It keeps its rolls for new CSS. */
export const renderToCanvas: Preview['renderToCanvas'] = (context, canvas) => {
  const markup = context.storyFn() as string;
  const withoutCss = markup.replace(STYLE, '');
  const last = shown.get(canvas);
  context.showMain();
  // Storybook only hides a story's canvas, and a theme in it would reach the docs page that comes next.
  const tearDown = (): void => {
    shown.delete(canvas);
    canvas.replaceChildren();
  };

  if (!context.forceRemount && last?.withoutCss === withoutCss) {
    const sheets = markup.match(STYLE) ?? [];
    last.root.querySelectorAll('style').forEach((style, index) => (style.textContent = sheets[index]!));
    return tearDown;
  }
  const root = newRoot(canvas, context.storyContext);
  root.innerHTML = markup;
  shown.set(canvas, { root, withoutCss });
  root.addEventListener('click', followWithinStory);
  runScripts(root);
  return tearDown;
};
