import { css } from 'lit';
import { symbolStyles } from '../ui/symbols.js';
import { gameStyles } from './total-game-styles.js';

export const totalStyles = css`
  ${symbolStyles}
  button[part='roll'] {
    position: relative;
    grid-area: roll;
    container-type: size;
    min-block-size: var(--_roll-height, 8.75em);
    display: grid;
    grid-template: 1.25em minmax(0, 1fr) 1.25em / minmax(0, 1fr);
    place-content: center;
    place-items: center;
    padding: 4px 10px 6px;
    border-width: 0;
    overflow: hidden;
    background:
      radial-gradient(90% 130% at 10% -20%, #ffffff26, transparent),
      radial-gradient(70% 120% at 100% 120%, #e83e9c40, transparent) var(--_accent);
    box-shadow: inset 0 -3px #0003;
  }
  .caption,
  .foot > *,
  .figure small {
    /* Above the backplate that forced colours put behind the total. */
    z-index: 1;
    max-inline-size: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .caption {
    padding-inline: 2.2em;
    font-size: 0.9em;
  }
  .notation,
  .serial {
    font-weight: 400;
  }
  .figures {
    /* The type is as large as the height allows, or the width for this many characters. */
    --_tallest: min(4.25em, 100cqb - 2.5em);
    display: flex;
    gap: 0.4em;
    align-items: baseline;
    max-inline-size: 100%;
    max-block-size: 100%;
  }
  .figures:has(.figure bdi) {
    --_tallest: min(3.5em, 100cqb - 3.6em);
  }
  .width-5 {
    --_width: 5;
  }
  .width-8 {
    --_width: 8;
  }
  .width-12 {
    --_width: 12;
  }
  .width-18 {
    --_width: 18;
  }
  [part='total'] {
    display: flex;
    align-items: end;
    justify-content: center;
    min-inline-size: 0;
    font-size: min(var(--_tallest), 165cqi / var(--_width));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1;
  }
  .width-more {
    overflow: hidden;
  }
  .width-more [part='total'] {
    flex-wrap: wrap;
    font-size: 1.25em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .figure {
    display: grid;
    grid-template-columns: minmax(0, auto) auto;
    align-items: baseline;
    justify-content: center;
    padding-inline: 0.22em;
  }
  .figure + .figure {
    border-inline-start: 1px solid color-mix(in srgb, currentColor 35%, transparent);
  }
  /* These wrap, and a rule would stand at the start of a line. */
  .width-more .figure:has(.symbols) {
    border: 0;
    padding-inline: 0.5em;
  }
  .figure b:last-child {
    grid-column: 1 / -1;
  }
  .figure b {
    justify-content: center;
    font-weight: inherit;
  }
  .figure small {
    grid-column: 1 / -1;
    font-size: 0.8125rem;
    font-weight: 600;
    letter-spacing: 0;
    line-height: 1.25;
  }
  .figure .note {
    grid-column: auto;
    padding-inline-start: 0.25em;
  }
  .note {
    min-inline-size: 0;
    font-size: 1em;
  }
  .note .symbols {
    margin-inline-start: 0.2em;
    padding-inline-start: 0.5em;
    border-inline-start: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    font-size: 1.15em;
    font-weight: 800;
    line-height: 1.1;
  }
  .figures:has(> .note .symbols) {
    align-items: center;
  }
  .figures > .note:has(.symbols) {
    max-block-size: var(--_tallest);
    overflow: hidden;
  }
  .figures:has(> .note .symbols) [part='total'] {
    flex: none;
    max-inline-size: 70%;
  }
  ${gameStyles}
  [part='roll'] .shape {
    --_die-size: min(4em, 100cqb - 2em);
    margin-block-start: -0.75em;
  }
  [part='roll'] .shape :is(.outline, .edges) {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  [part='roll'] .shape .face {
    fill: currentColor;
    opacity: 0.3;
  }
  .foot {
    display: flex;
    gap: 1em;
    max-inline-size: 100%;
    font-size: 0.85em;
  }
  .sum {
    flex: none;
    font-weight: 400;
  }
  .serial {
    position: absolute;
    inset-block-start: 8px;
    inset-inline-end: 12px;
    font-size: 0.75em;
  }
  .card.critical-success [part='roll'] {
    background: radial-gradient(circle, #ffe896, transparent 70%) #f5b92e;
    color: #382400;
  }
  .card.critical-failure:not(.critical-success) [part='roll'] {
    background: radial-gradient(circle, #b3263c, transparent 70%) #7d1528;
    color: #fff;
  }

  /* Over a tray, the total lies at the top and the action at the bottom, with the dice between them. */
  :host(.over-tray) .card [part='roll'] {
    grid-template-rows: 1.25em min(3.75em, 45%) minmax(1.5em, 1fr);
    background: none;
    box-shadow: none;
    color: var(--_text);
    scale: none;
  }
  :host(.over-tray) .figures {
    --_tallest: min(3.5em, 42cqb);
  }
  :host(.over-tray) .figures:has(.figure bdi) {
    --_tallest: min(2.75em, 45cqb - 1em);
  }
  :host(.over-tray) .foot {
    grid-row: 3;
    max-inline-size: calc(100% - 64px);
    align-self: end;
    align-items: center;
  }
  :host(.over-tray) .action {
    padding: 3px 12px;
    border-radius: 1em;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* The tray shows the dice that are to be thrown. */
  :host(.over-tray) [part='roll'] .shape {
    display: none;
  }
  :host(.over-tray) .waiting [part='roll'] .action {
    opacity: 0;
  }
  :host(.over-tray) .card.critical-success [part='roll'] {
    background: radial-gradient(60% 5em at 50% 2.5em, #f5b92e99, transparent);
    box-shadow: inset 0 0 0 2px #f5b92e;
  }
  :host(.over-tray) .card.critical-failure:not(.critical-success) [part='roll'] {
    background: radial-gradient(60% 5em at 50% 2.5em, #b3263c55, transparent);
    box-shadow: inset 0 0 0 2px var(--_danger);
    color: var(--_text);
  }

  .waiting [part='roll'] .shape {
    animation: tumble 0.9s linear infinite;
  }
  .fresh :is([part='total'], [part='verdict']) {
    animation: land 0.35s cubic-bezier(0.2, 1.6, 0.4, 1);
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
