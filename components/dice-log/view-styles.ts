import { css } from 'lit';
import { breakdownStyles } from '../ui/breakdown-styles.js';
import { dieStyles } from '../ui/die-shape.js';
import { symbolStyles } from '../ui/symbols.js';
import { buttonStyles } from '../ui/theme.js';
import { verdictStyles } from '../ui/verdict.js';
import { rowStyles } from './row-styles.js';

const styles = css`
  :host {
    position: relative;
    box-shadow: var(--_shadow);
  }
  [part='header'],
  .status {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: 12px 4px;
  }
  [part='header'] {
    position: relative;
    flex-wrap: wrap;
    justify-content: end;
    border-block-end: 1px solid var(--_border);
  }
  .unseen {
    position: absolute;
    inset: 0;
    z-index: 1;
    align-content: center;
    padding-inline: 12px;
    overflow: hidden;
    background: var(--_tint);
    font-size: 1.25em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  #title,
  [role='status'] {
    flex: 1;
  }
  /* The title gives way to Undo, so that the bar stays one line. */
  #title {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .status {
    border-block-start: 1px solid var(--_border);
    background: var(--_tint);
  }
  .status span {
    padding-block: 8px;
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .error {
    color: var(--_danger);
  }
  button.quiet {
    padding-inline: 8px;
    background: none;
    font-size: 0.875em;
    outline-offset: -3px;
  }
  ol {
    flex: auto;
    margin: 0;
    padding: 0;
    overflow: hidden auto;
    list-style: none;
    scrollbar-width: thin;
  }
  ol.anchored {
    overflow-anchor: none;
  }
  ol.anchored::after {
    content: '';
    display: block;
    block-size: var(--_spare);
  }
  ol:focus-visible {
    outline-offset: -2px;
  }
  li {
    --_align: start;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 2px 8px;
    padding: 4px 12px 10px;
    border-block-end: 1px solid var(--_border);
  }
  li:first-child {
    animation: arrive 0.6s ease-out;
  }
  li:last-child {
    border-block-end: 0;
  }
  @keyframes arrive {
    from {
      background: var(--_tint);
    }
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 2px 12px;
    align-items: center;
    justify-content: space-between;
    min-block-size: 44px;
    padding: 4px 0;
    border: 0;
    outline: 0;
    background: none;
    box-shadow: none;
    font-weight: 600;
    text-align: start;
  }
  /* A scaled button would become the frame of its own ::after, and lose the click. */
  button.line:is(:enabled:active, :disabled) {
    scale: none;
    opacity: 1;
  }
  button.line::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: 0;
  }
  .line:focus-visible::after {
    inset: 3px;
    border-radius: calc(var(--_radius) - 4px);
    outline: 2px solid var(--_accent);
  }
  li:has(:enabled:active) {
    background: var(--_tint);
  }
  @media (hover: hover) {
    li:has(:enabled):hover {
      background: color-mix(in srgb, var(--_accent) 5%, var(--_surface));
    }
  }
`;

export const viewStyles = [
  buttonStyles,
  dieStyles,
  breakdownStyles,
  symbolStyles,
  verdictStyles,
  styles,
  rowStyles,
];
