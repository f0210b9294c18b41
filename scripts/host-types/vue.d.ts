// The tags in Vue's templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { TagProps } from './props.js';

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** Vue's checker looks `@dice-roll` up as `onDiceRoll`, and `storage-key` as `storageKey`. */
type VueName<Name> = CamelCase<Name extends `ondice-${infer Rest}` ? `on-dice-${Rest}` : Name>;

type VueProps<Props> = { [Name in keyof Props as VueName<Name>]: Props[Name] };

type Tags = {
  [Tag in keyof TagProps]: new () => HTMLElementTagNameMap[Tag] & {
    $props: VueProps<TagProps[Tag]> & HTMLAttributes & PublicProps & { slot?: string };
  };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
