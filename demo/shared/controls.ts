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

function valuesOf(controls: Control[]): URLSearchParams {
  const values = new URLSearchParams();
  for (const control of controls) {
    const { type, name, value, checked } = control as HTMLInputElement;
    if (type === 'checkbox') values.set(name, checked ? 'on' : 'off');
    else if (type !== 'radio' || checked) values.set(name, value);
  }
  return values;
}

/** A value that is not on offer leaves the default. */
function restore(control: Control, value: string): void {
  if (control instanceof HTMLInputElement && control.type === 'checkbox') {
    if (value === 'on' || value === 'off') control.checked = value === 'on';
  } else if (control instanceof HTMLInputElement && control.type === 'radio') {
    if (control.value === value) control.checked = true;
  } else if (control instanceof HTMLSelectElement) {
    for (const option of control.options) if (option.value === value) option.selected = true;
  } else {
    control.value = value;
  }
}

/** Restores the controls, and calls `update` now and after every change. */
export function keepControls(controls: Control[], store: Store, update: () => void): void {
  const stored = new URLSearchParams(store.read());
  for (const control of controls) {
    control.autocomplete = 'off';
    const value = stored.get(control.name);
    if (value !== null) restore(control, value);
    control.addEventListener('input', () => {
      update();
      store.write(valuesOf(controls).toString());
    });
  }
  update();
}
