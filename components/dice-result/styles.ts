import { css } from 'lit';

export const styles = css`
  .card {
    position: relative;
    display: grid;
    grid-template: 1fr / minmax(0, 1fr);
    block-size: 100%;
    padding: var(--_gap);
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }
  button[part='roll'] {
    position: relative;
    display: grid;
    grid-template: 1.5em minmax(4.5em, auto) auto / minmax(0, 1fr);
    place-content: center;
    place-items: center;
    padding: 10px 12px;
    border-width: 0;
    overflow: hidden;
    background:
      radial-gradient(90% 130% at 10% -20%, #ffffff26, transparent),
      radial-gradient(70% 120% at 100% 120%, #e83e9c40, transparent) var(--_accent);
    box-shadow: inset 0 -3px #0003;
  }
  .caption {
    /* Above the backplate that forced colours put behind the total. */
    z-index: 1;
    max-inline-size: 100%;
    padding-inline: 2.2em;
    overflow: hidden;
    font-size: 0.9em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .notation {
    font-weight: 400;
  }
  [part='total'] {
    font-size: 4.25em;
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  [part='total'].medium {
    font-size: 2.25em;
  }
  [part='total'].long {
    font-size: 1.25em;
    line-height: 1.3;
  }
  button .shape {
    --_die-size: 4em;
    margin-block-start: -0.75em;
  }
  button .shape :is(.outline, .edges) {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  button .shape .face {
    fill: currentColor;
    opacity: 0.3;
  }
  .action {
    font-size: 0.75em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .serial {
    position: absolute;
    inset-block-start: 12px;
    inset-inline-end: 12px;
    font-size: 0.75em;
    font-weight: 400;
  }
  /* One row of dice is always reserved, so that the buttons below stay under the finger. */
  [part='breakdown'] {
    display: grid;
    align-items: center;
    min-block-size: 62px;
    padding: 10px 4px;
  }
  [part='breakdown'] > p {
    margin: 0;
  }
  input[type='text'] {
    font-weight: 600;
    text-align: center;
  }
  input[type='text'][readonly] {
    border-color: transparent;
    background: var(--_tint);
  }
  p {
    min-block-size: 1.35em;
    margin: 6px 4px 0;
    color: var(--_muted);
    font-size: 0.85em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  [part='error'] {
    color: var(--_danger);
  }
  code {
    display: block;
    color: var(--_text);
    font:
      1.1em/1.6 ui-monospace,
      monospace;
    white-space: pre-wrap;
  }
  mark {
    border-block-end: 2px solid;
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--_danger) 14%, var(--_surface));
    color: var(--_danger);
  }
  .card.critical-success button {
    background: radial-gradient(circle, #ffe896, transparent 70%) #f5b92e;
    color: #382400;
  }
  .card.critical-failure:not(.critical-success) button {
    background: radial-gradient(circle, #b3263c, transparent 70%) #7d1528;
    color: #fff;
  }
  .waiting .story {
    visibility: hidden;
  }
  .waiting button .shape {
    animation: tumble 0.9s linear infinite;
  }
  .fresh [part='total'] {
    animation: land 0.35s cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .fresh .die {
    animation: tumble 0.35s ease-out;
  }
  @media (forced-colors: active) {
    button[part='roll'] {
      border-width: 2px;
    }
  }
  @keyframes land {
    from {
      scale: 0.4;
    }
  }
  @keyframes tumble {
    from {
      rotate: -120deg;
    }
  }
`;
