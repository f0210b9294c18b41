const BUTTONS = { left: 0, middle: 1, right: 2 };

// WebDriver gives each key that types nothing a private code point.
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F2: '\uE032',
};

function key(type, name) {
  if (name.length > 1 && !KEYS[name]) throw new Error(`Add the key ${name} to ${import.meta.url}.`);
  return { type, value: KEYS[name] ?? name };
}

function stroke(name) {
  const press = [key('keyDown', name), key('keyUp', name)];
  // WebKit's driver presses the key of a US keyboard that has the character, and leaves Shift to us.
  const shifted = /^[A-Z~!@#$%^&*()_+{}|:"<>?]$/.test(name);
  return shifted ? [key('keyDown', 'Shift'), ...press, key('keyUp', 'Shift')] : press;
}

const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
const button = (type, { button = 'left' } = {}) => ({ type, button: BUTTONS[button] });

/** As much of Puppeteer's `Page` as the test runner's commands use, over a WebDriver session. */
export function webDriverPage(send) {
  const perform = (source) => send('POST', '/actions', { actions: [source] });
  const keys = (...actions) => perform({ type: 'key', id: 'keyboard', actions });
  const evaluate = (script) => send('POST', '/execute/sync', { script: `return ${script}`, args: [] });

  let held = false;
  function mouse(...actions) {
    for (const { type } of actions) if (type !== 'pointerMove') held = type === 'pointerDown';
    return perform({ type: 'pointer', id: 'mouse', actions });
  }

  return {
    goto: (url) => send('POST', '/url', { url }),
    keyboard: {
      down: (name) => keys(key('keyDown', name)),
      up: (name) => keys(key('keyUp', name)),
      press: (name) => keys(...stroke(name)),
      type: (text) => keys(...[...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => mouse(move(x, y)),
      down: (options) => mouse(button('pointerDown', options)),
      up: (options) => mouse(button('pointerUp', options)),
      click: (x, y, options) =>
        mouse(move(x, y), button('pointerDown', options), button('pointerUp', options)),
      // WebDriver's own command for this releases no button in WebKit.
      reset: () => mouse(...(held ? [button('pointerUp')] : []), move(0, 0)),
    },
    async setViewport({ width, height }) {
      const outer = await send('GET', '/window/rect');
      const [innerWidth, innerHeight] = await evaluate('[innerWidth, innerHeight]');
      await send('POST', '/window/rect', {
        width: width + outer.width - innerWidth,
        height: height + outer.height - innerHeight,
      });
    },
  };
}
