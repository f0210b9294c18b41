import '../../components/dice-panel/define.js';

// The first of the player's languages that the kit speaks.
document.documentElement.lang = navigator.languages.find((tag) => /^(de|en|es|fr|ja)\b/.test(tag)) ?? 'en';

// The build writes the worker. Without HTTPS, or with storage blocked, there can be none, and the app works online only.
navigator.serviceWorker
  ?.register('sw.js')
  .catch((error) => console.warn('The app will not work offline.', error));

// Asks the browser not to evict the presets. Only once installed, since it may ask the player in turn.
if (matchMedia('(display-mode: standalone)').matches) void navigator.storage?.persist();
