// The tags in the JSX of React 19.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { TagProps } from './props.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type Tags = { [Tag in keyof TagProps]: TagProps[Tag] & Common<HTMLElementTagNameMap[Tag]> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
