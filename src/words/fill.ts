/** The values for a string's `{placeholders}`. */
export type Params = Readonly<Record<string, string | number>>;

/** The type of any translation of a set of English strings. */
export type Translation<English> = { readonly [Key in keyof English]: string };

/** Fills in a string's `{placeholders}`. One without a value stays as it is. */
export function fill(template: string, params: Params = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(params, name) ? String(params[name]) : placeholder,
  );
}
