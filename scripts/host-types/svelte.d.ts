// The tags in Svelte's templates.
import type { HTMLAttributes } from 'svelte/elements';
import type { TagProps } from './props.js';

/** Svelte writes `skip-invalid={false}` as the text "false", which turns it on. `skipInvalid={false}` is safe. */
type SvelteProps<Props> = {
  [Name in keyof Props]: Name extends `${string}-${string}` ? Exclude<Props[Name], false> : Props[Name];
};

/** The `on:dice-roll` of components that do not use runes. */
type Directives<Props> = {
  [Name in keyof Props as Name extends `ondice-${infer Rest}` ? `on:dice-${Rest}` : never]: Props[Name];
};

type Tags = {
  [Tag in keyof TagProps]: SvelteProps<TagProps[Tag]> &
    Directives<TagProps[Tag]> &
    HTMLAttributes<HTMLElementTagNameMap[Tag]>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
