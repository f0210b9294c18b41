import { css } from 'lit';

/**
 * The rows, both the page's own and those that the element makes from text. The sheet is adopted by
 * both roots. Its layout has no specificity, so any rule of the page outranks it.
 */
export const contentStyles = css`
  :where(dice-table, .own-rows) {
    :where(table) {
      inline-size: 100%;
      margin: 0;
      border-collapse: collapse;
      color: inherit;
      font: inherit;
    }
    :where(caption) {
      padding: 12px 14px 4px;
      font-weight: 700;
      text-align: start;
    }
    :where(th, td) {
      padding: 8px 14px;
      text-align: start;
      vertical-align: baseline;
    }
    :where(th + *, td + *) {
      padding-inline-start: 10px;
    }
    :where(tr + tr, thead + tbody > tr, ul > li + li, ol > li + li) {
      border-block-start: 1px solid color-mix(in srgb, var(--_border) 60%, transparent);
    }
    :where(thead th, tr:first-child:not(:has(td)) > th) {
      color: var(--_muted);
      font-size: 0.85em;
    }
    :where(tr > :first-child:not(:only-child)) {
      font-variant-numeric: tabular-nums;
    }
    :where(tr > :nth-child(2):last-child) {
      inline-size: 78%;
      overflow-wrap: anywhere;
    }
    :where(ul, ol) {
      margin: 0;
      padding: 0;
      list-style-position: inside;
    }
    :where(li) {
      padding: 8px 14px;
      overflow-wrap: anywhere;
    }
    :where(li)::marker {
      color: var(--_muted);
    }
    :where(a) {
      color: var(--_accent);
    }
    [data-spent]:not([data-drawn]) {
      color: var(--_muted);
      text-decoration: line-through;
    }
    [data-drawn] {
      background: color-mix(in srgb, var(--_accent) 14%, var(--_surface));
    }
    li[data-drawn],
    tr[data-drawn] > :first-child,
    :is(td, th):nth-child(1 of [data-drawn]) {
      box-shadow: inset 4px 0 var(--_accent);
      &:dir(rtl) {
        box-shadow: inset -4px 0 var(--_accent);
      }
    }
    @media (forced-colors: active) {
      [data-drawn] {
        outline: 3px solid Highlight;
        outline-offset: -3px;
      }
    }
  }
`;
