import '../../components/dice-panel/define.js';

// The first of the player's languages that the kit speaks.
document.documentElement.lang = navigator.languages.find((tag) => /^(de|en|es|fr|ja)\b/.test(tag)) ?? 'en';

// The build writes the worker. A page that is not served over HTTPS cannot have one, and works online only.
void navigator.serviceWorker?.register('sw.js');

// Asks the browser not to evict the presets. Only once installed, since it may ask the player in turn.
if (matchMedia('(display-mode: standalone)').matches) void navigator.storage?.persist();
