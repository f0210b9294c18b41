import { css } from 'lit';

/** The button stands in the caption's line, well away from the words that start a new roll. */
export const afterwardsStyles = css`
  :host {
    --_corner: 0px;
  }
  /* It stands beside a button in the corner. */
  :host(.with-corner) {
    --_corner: 44px;
  }
  .card button[part='afterwards'] {
    z-index: 3;
    display: flex;
    grid-area: roll;
    place-self: start end;
    align-items: start;
    max-inline-size: calc(100% - 44px - var(--_corner));
    margin-inline-end: var(--_corner);
    padding: 3px 3px 0;
    border: 0;
    outline: 0;
    background: none;
    box-shadow: none;
    font-size: 0.8125em;
  }
  .pill {
    position: relative;
    display: flex;
    gap: 4px;
    align-items: center;
    min-inline-size: 0;
    block-size: 1.75em;
    padding-inline: 6px 10px;
    border: 1px solid var(--_accent);
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--_surface);
    box-shadow: 0 1px 3px #0004;
    color: var(--_accent);
    font-weight: 700;
  }
  .pill:has(.faces) {
    padding-inline: 8px 3px;
  }
  .pill:has(.faces) svg {
    display: none;
  }
  :focus-visible > .pill {
    outline: 2px solid var(--_on-roll);
    outline-offset: 1px;
  }
  .details.open ~ :focus-visible > .pill {
    outline-color: var(--_accent);
  }
  [aria-disabled='true'] {
    cursor: not-allowed;
  }
  [aria-disabled='true'] > .pill {
    border-style: dashed;
    box-shadow: none;
    color: var(--_muted);
  }
  .pill svg {
    flex: none;
    inline-size: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .pill bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .faces {
    display: flex;
    flex: none;
    gap: 2px;
  }
  .faces b {
    min-inline-size: 1.35em;
    padding-inline: 2px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.4);
    background: var(--_accent);
    color: var(--_on-accent);
    line-height: 1.2;
  }
  .card:has([part='afterwards']) .caption {
    justify-self: stretch;
    /* With room for only a letter or two, it takes none. */
    max-inline-size: calc((100% - var(--_afterwards, 50%) - var(--_corner) - 5em) * 1000);
    margin-inline: 28px calc(var(--_afterwards, 50%) + var(--_corner) - 6px);
    padding: 0;
    text-align: start;
  }
  .card:has([part='afterwards']) .serial {
    display: none;
  }
  .card:has([part='afterwards']) .details.open {
    padding-block-start: 34px;
  }
  @media (forced-colors: active) {
    .pill {
      border-width: 2px;
      background: ButtonFace;
    }
  }
`;
