import { css } from 'lit';

/** `--_align` places the dice in their row: `center` or `start`. */
export const breakdownStyles = css`
  .breakdown {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .breakdown small {
    color: var(--_muted);
    font-size: 0.8em;
  }
  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    justify-content: var(--_align, center);
  }
  .crowded .terms {
    --_die-size: 30px;
    gap: 3px;
  }
  .expression {
    --_align: start;
    --_die-size: 32px;
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr) auto;
    gap: 10px;
    align-items: center;
    padding-inline: 4px;
  }
  .expression + .expression {
    padding-block-start: 8px;
    border-block-start: 1px solid var(--_border);
  }
  .expression > small {
    min-inline-size: 4.5em;
  }
  .flat,
  .expression > b {
    font-size: 1.15em;
    font-weight: 700;
  }
  .chip {
    padding: 3px 10px;
    border: 1px solid transparent;
    border-radius: 1em;
    background: color-mix(in srgb, var(--_tone, var(--_accent)) 10%, var(--_surface));
    color: var(--_tone, inherit);
    font-size: 0.85em;
    font-weight: 600;
  }
  .chip.label::before {
    content: '';
    display: inline-block;
    inline-size: 0.75em;
    block-size: 0.75em;
    margin-inline-end: 0.4em;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    background: var(--_die-color);
  }
  .breakdown :is(.critical-success, .success, .pass) {
    --_tone: var(--_success);
  }
  .breakdown :is(.critical-failure, .failure, .fail) {
    --_tone: var(--_danger);
  }
  .die {
    position: relative;
    display: flex;
    align-items: center;
  }
  .die.critical-success .shape {
    filter: drop-shadow(0 0 4px #f5b800);
  }
  .die:is(.dropped, .rerolled) .shape {
    --_ink: currentColor;
    scale: 0.88;
  }
  .die:is(.dropped, .rerolled) .shape > path {
    fill: none;
    stroke: none;
  }
  .die:is(.dropped, .rerolled) .shape > .outline {
    stroke: currentColor;
    stroke-opacity: 0.6;
    stroke-width: 1.5;
  }
  .die:is(.dropped, .rerolled) .tile {
    border: 1px solid var(--_muted);
    background: none;
  }
  .die:is(.dropped, .rerolled)::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px - var(--_tag, 0px) / 2) 0 auto;
    border-block-start: 2px solid var(--_danger);
    opacity: 0.7;
    rotate: -40deg;
  }
  .breakdown .die:has(.tile)::after {
    rotate: -15deg;
  }
  /* Where some dice have a name beneath them, all keep that room, so that they stand in line. */
  .breakdown:has(.tag) :is(.die, .flat) {
    --_tag: max(9px, var(--_die-size, 40px) * 0.24);
    padding-block-end: var(--_tag);
  }
  .die:has(.tag) {
    --_spare: max(2px, (var(--_cell, 34px) - var(--_die-size, 40px)) / 2);
    margin-inline: var(--_spare);
  }
  .few {
    --_cell: 52px;
  }
  /* Many games have black dice, which need a lighter rim on a dark page. */
  .of-game .shape {
    --_rim: color-mix(in srgb, var(--_color) 65%, light-dark(#000, #fff));
  }
  /* Most dice of a pool have a mark, which must leave their numbers free. */
  .of-game .mark {
    scale: 0.75;
    translate: 3px -3px;
  }
  .tag {
    position: absolute;
    inset: auto calc(-1px - var(--_spare)) -1px;
    overflow: hidden;
    font-size: max(10px, var(--_die-size, 40px) * 0.2);
    font-weight: 400;
    letter-spacing: -0.03em;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tile + .mark {
    inset: -7px -5px auto auto;
  }
  .mark {
    position: absolute;
    z-index: 1;
    inset: -4px auto auto calc(var(--_die-size, 40px) - 14px);
    min-inline-size: 18px;
    padding-inline: 2px;
    border: 1px solid var(--_surface);
    border-radius: 9px;
    background: var(--_tone, var(--_text));
    color: var(--_surface);
    font-size: 11px;
    line-height: 16px;
    text-align: center;
    white-space: nowrap;
  }
`;
