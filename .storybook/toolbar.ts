import type { Decorator, Preview } from '@storybook/web-components-vite';

function menu(description: string, icon: 'mirror' | 'globe' | 'transfer', titles: Record<string, string>) {
  const items = Object.entries(titles).map(([value, title]) => ({ value, title }));
  return { description, toolbar: { icon, items, dynamicTitle: true } };
}

export const globalTypes: Preview['globalTypes'] = {
  scheme: menu('Colour scheme', 'mirror', { light: 'Light', dark: 'Dark' }),
  language: menu('Language', 'globe', {
    en: 'English',
    de: 'Deutsch',
    fr: 'Français',
    es: 'Español',
    ja: '日本語',
  }),
  direction: menu('Direction', 'transfer', { ltr: 'Left to right', rtl: 'Right to left' }),
};

/** Sets the toolbar's choices around the story, as a page would. */
export const applyToolbar: Decorator = (story, { canvasElement, globals, viewMode }) => {
  // A docs page holds many stories, and keeps its own look around them.
  const page = document.documentElement;
  const frame = viewMode === 'docs' ? (canvasElement.closest('.docs-story') ?? canvasElement) : page;
  if (viewMode === 'docs') for (const name of ['data-scheme', 'dir']) page.removeAttribute(name);
  frame.setAttribute('data-scheme', globals.scheme);
  frame.setAttribute('dir', globals.direction);
  // Storybook gives the frame's child a `lang` of its own, so ours goes further in.
  canvasElement.lang = globals.language;
  return story();
};
