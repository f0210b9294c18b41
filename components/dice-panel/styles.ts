import { css } from 'lit';

/** The layout. No roll changes its height, and it takes any height that it is given. */
export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    /* A container has no width of its own, and would vanish in a flex row or a dialog. */
    contain-intrinsic-inline-size: 24em;
    max-inline-size: min(100%, 60em);
    --_space: calc(var(--_gap) * 0.75);
  }
  [part='panel'] {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--_space);
    block-size: 100%;
    min-block-size: 0;
    padding: var(--_space);
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4 + var(--_space));
    background: var(--_background);
  }
  ::slotted(*) {
    flex: none;
  }
  :not(:defined) {
    display: none;
  }
  /* It takes all of a height that is given, so that children below it never squeeze it. */
  .screen {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-block-size: max(var(--_least, 440px) + var(--_pool, 0px), 100%);
    max-block-size: 100%;
  }
  /* A tray or a display has no height of its own, so the screen sets one. */
  .screen.sized {
    container: screen / size;
    block-size: calc(var(--_height, 396px + 9.25em) + var(--_pool, 0px));
  }
  .with-tray {
    --_height: calc(492px + 9.25em);
  }
  .with-pool {
    --_pool: 54px;
  }
  .layout {
    position: relative;
    display: grid;
    grid-template: 'result' minmax(min-content, 1fr) 'inputs' minmax(0, auto) / minmax(0, 1fr);
    gap: var(--_space);
  }
  dice-result {
    --_roll-height: 6.25em;
    grid-area: result;
  }
  .with-tray dice-result {
    --_roll-height: 4em;
    min-block-size: max(13.5em, 50cqb - var(--_pool, 0px) / 2);
  }
  /* The dice land below the total, which stands on the tray's upper border. */
  dice-tray {
    box-sizing: border-box;
    contain: size;
    border-block: solid transparent;
    border-block-width: min(5.25em, 36cqb) 1.75em;
    border-radius: var(--_radius);
    background: var(--dice-tray-background, light-dark(#e6e1f3, #2a2540));
  }
  /* A transparent border would be given the colour of the text that lies on it. */
  @media (forced-colors: active) {
    dice-tray {
      border-color: Canvas;
    }
  }
  dice-tray::part(tray) {
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
  }
  .inputs {
    display: flex;
    flex-direction: column;
    grid-area: inputs;
    gap: var(--_space);
    min-block-size: 0;
  }
  .card {
    border-radius: var(--_radius);
    outline: 1px solid var(--_border);
    outline-offset: -1px;
    background: var(--_surface);
    box-shadow: var(--_shadow);
  }
  dice-custom-grid {
    flex: auto;
    min-block-size: 0;
  }
  .sized dice-custom-grid {
    max-block-size: max(11.875em, 30cqb);
  }
  dice-custom-grid::part(sheet) {
    position: absolute;
    z-index: 3;
    grid-area: result;
    inset: auto 0 0;
    max-block-size: 100%;
    margin: 0;
    overflow: auto;
    box-shadow: 0 -4px 18px light-dark(#1e1a2e33, #000a);
  }
  .displays {
    display: grid;
    grid-area: inputs;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--_space);
    contain: size;
  }
  dice-odds,
  dice-log {
    grid-area: 1 / 1;
    min-block-size: 0;
    max-block-size: none;
    visibility: hidden;
  }
  [data-sheet='log'] dice-log,
  [data-sheet='odds'] dice-odds {
    visibility: inherit;
  }
  [data-sheet] .inputs,
  .layout:not([data-sheet]) .displays {
    pointer-events: none;
  }
  [data-sheet] .inputs {
    visibility: hidden;
  }

  /* Seven dice of 44 px only just fit. */
  @container (width < 21em) {
    [part='panel'] {
      padding-inline: 4px;
      scrollbar-width: none;
    }
  }
  @container (width >= 540px) {
    .screen {
      --_least: 240px;
    }
    .screen:not(.sized) .layout {
      grid-template: 'result inputs' minmax(0, 1fr) / minmax(0, 1fr) minmax(310px, 1fr);
    }
  }
  @container (width >= 44em) {
    .screen:not(.with-displays) {
      --_height: calc(244px + 6em);
    }
  }

  /* Wide or low: the result beside the inputs. */
  @container screen ((width >= 526px) and (height < 440px)) or (width >= 43em) {
    .layout {
      grid-template: 'result inputs' minmax(0, 1fr) / minmax(0, 1fr) minmax(310px, 1fr);
    }
    .sized dice-custom-grid {
      max-block-size: none;
    }
  }

  /* Wide and tall: the history and the odds stand beside the rest. */
  @container screen (width >= 43em) and (height >= 440px) {
    .with-displays dice-custom-grid {
      max-block-size: max(11.875em, 30cqb);
    }
    .with-displays .layout {
      grid-template:
        'result displays' minmax(min-content, 1fr)
        'inputs displays' minmax(0, auto) / minmax(0, 1fr) minmax(0, 1fr);
    }
    .with-displays .layout .displays {
      display: flex;
      flex-direction: column;
      grid-area: displays;
      pointer-events: auto;
    }
    .with-displays .layout :is(dice-odds, dice-log, .inputs) {
      visibility: inherit;
      pointer-events: auto;
    }
    dice-odds {
      flex: 0 1 auto;
    }
    dice-log {
      flex: 1 0 10em;
    }
    button[part='toggle'] {
      display: none;
    }
  }
`;
