import { css } from 'lit';

export const styles = css`
  .breakdown button.die {
    --_die-size: 38px;
    justify-content: center;
    padding: 0 2px;
    border-radius: calc(var(--_radius) * 0.75);
    background: var(--_background);
    box-shadow: none;
  }
  .breakdown button.marked {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 22%, var(--_surface));
    box-shadow: inset 0 0 0 1px var(--_accent);
  }
  .breakdown button.die:focus-visible {
    z-index: 1;
    outline-offset: 1px;
  }
  .breakdown button.die.dropped::after {
    inset-inline: 4px;
  }
  .breakdown button .mark {
    inset: 0 0 auto auto;
  }
  .badge {
    position: absolute;
    z-index: 1;
    inset: auto auto -3px -3px;
    inline-size: 19px;
    block-size: 19px;
    border: 1px solid var(--_surface);
    border-radius: 50%;
    background: var(--_accent);
    fill: none;
    stroke: var(--_on-accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
  .fresh .die.stays {
    animation: none;
  }
  .waiting .die.hold.marked {
    visibility: visible;
  }
  /* In one line there is room only for the dice in play. */
  .details:not(.open) .breakdown .replaced,
  .details:not(.open) .breakdown:has(.hold, .replaced .die + .die) .was {
    display: none;
  }
  /* So this may be the only sign that a roll is not the first. A screen reader is told in words. */
  .notation.changed::before {
    content: '↻ ' / '';
  }
  /* A low tray leaves no room for the dice until the box is opened. */
  @container (height < 19em) {
    :host(.over-tray) .details:not(.open) button.die {
      visibility: hidden;
    }
    :host(.over-tray) .card {
      --_beside-action: 34px;
    }
  }

  /* The reroll looks like the button, and the new roll like the way out. */
  .card:has([part='new-roll']) .action {
    padding: 3px 12px;
    border-radius: 1em;
    background: var(--_on-roll);
    color: var(--_accent);
  }
  .card.critical-success:has([part='new-roll']) .action {
    color: #ffe896;
  }
  .card.critical-failure:not(.critical-success):has([part='new-roll']) .action {
    color: #7d1528;
  }
  :host(.over-tray) .card:has([part='new-roll']) .foot .action {
    color: var(--_on-accent);
  }
  .card button[part='new-roll'] {
    z-index: 1;
    grid-area: roll;
    place-self: end start;
    max-inline-size: 7.5em;
    padding: 14px 0 9px;
    padding-inline: 12px 4px;
    border: 0;
    outline-color: currentColor;
    outline-offset: -4px;
    overflow: hidden;
    background: none;
    box-shadow: none;
    color: var(--_on-roll);
    font-size: 0.8em;
    font-weight: 400;
    text-decoration: underline;
    text-overflow: ellipsis;
    text-underline-offset: 0.2em;
    white-space: nowrap;
  }
  /* The action stays in the middle while it keeps clear of that button, and of the one that opens the details. */
  .card:has([part='new-roll']) [part='roll'] .foot {
    gap: 0;
    align-items: center;
    align-self: end;
    inline-size: 100%;
    max-inline-size: none;
  }
  .card:has([part='new-roll']) .foot::before,
  .card:has([part='new-roll']) .foot::after {
    content: '';
    flex: 1 0 6.5em;
  }
  .card:has([part='new-roll']) .foot::after {
    flex-shrink: 100000;
    min-inline-size: var(--_beside-action, 0px);
  }
  .card:has([part='new-roll']) .sum {
    display: none;
  }
  @media (forced-colors: active) {
    .breakdown button.marked {
      border: 3px solid Highlight;
      padding: 0;
    }
    .badge {
      background: Canvas;
      stroke: CanvasText;
    }
  }
`;
