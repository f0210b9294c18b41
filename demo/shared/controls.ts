// Keeps a page's controls, and what they show, through a reload or Back. A browser would put the values back by
// itself, but only some of the time, and after the page has drawn the defaults.

/** Each needs a `name`. */
export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Holds the values as a query string. */
export interface Store {
  read(): string;
  write(values: string): void;
}

/** In the address, where a link can share them. */
export const inAddress: Store = {
  read: () => location.search,
  write: (values) => history.replaceState(null, '', `?${values}${location.hash}`),
};

/** In this tab alone. Where storage is blocked or full, the page starts again from its defaults. */
export function inTab(key: string): Store {
  return {
    read: () => attempt(() => sessionStorage.getItem(key)) ?? '',
    write: (values) =>
      attempt(() => {
        sessionStorage.removeItem(key);
        sessionStorage.setItem(key, values);
      }),
  };
}

function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const isChoice = (control: Control): control is HTMLInputElement =>
  control.type === 'checkbox' || control.type === 'radio';

function valuesOf(controls: Control[]): URLSearchParams {
  const counted = controls.filter((control) => !isChoice(control) || control.checked);
  return new URLSearchParams(counted.map(({ name, value }) => [name, value]));
}

/** A value that is missing, or not on offer, leaves the default. A missing checkbox is unchecked. */
function restore(control: Control, value: string | null): void {
  if (isChoice(control)) {
    if (control.type === 'checkbox') control.checked = value !== null;
    else if (control.value === value) control.checked = true;
  } else if (control instanceof HTMLSelectElement) {
    for (const option of control.options) if (option.value === value) option.selected = true;
  } else if (value !== null) {
    control.value = value;
  }
}

/** Restores the controls, and calls `update` now and after every change. */
export function keepControls(controls: Control[], store: Store, update: () => void): void {
  const stored = new URLSearchParams(store.read());
  const isStored = controls.some(({ name }) => stored.has(name));
  for (const control of controls) {
    control.autocomplete = 'off';
    if (isStored) restore(control, stored.get(control.name));
    control.addEventListener('input', () => {
      update();
      store.write(valuesOf(controls).toString());
    });
  }
  update();
}
