import { css } from 'lit';

export const chartStyles = css`
  [part='chart'] {
    position: relative;
    flex: 1 1 8em;
    min-block-size: 6em;
    border-radius: 6px;
  }
  /* The ring goes around the axes too. */
  .plot:focus-visible {
    outline: none;
  }
  [part='chart']:has(:focus-visible) {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  .plot {
    position: absolute;
    inset: 1.6em 0.3em 1.3em 2.3em;
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    overflow: visible;
  }
  .plot > svg {
    display: block;
    inline-size: 100%;
    block-size: 100%;
    font-size: 0.72em;
  }
  text {
    fill: var(--_muted);
    text-anchor: middle;
  }
  text.chance {
    text-anchor: end;
  }
  .gridline {
    stroke: var(--_border);
    shape-rendering: crispEdges;
  }
  .totals:not(.narrow) {
    display: none;
  }
  .bar {
    fill: var(--_accent);
  }
  .bar.success {
    fill: var(--_success);
  }
  .bar.failure {
    fill: color-mix(in srgb, var(--_muted) 68%, var(--_surface));
  }
  /* Lines must be legible over the bars. */
  .compared .bar {
    fill-opacity: 0.3;
    stroke: var(--_accent);
    stroke-opacity: 0.7;
    stroke-width: 0.75;
  }
  .compared .bar.success {
    stroke: var(--_success);
  }
  .compared .bar.failure {
    stroke: var(--_muted);
  }
  [part='card'] .bar.rolled {
    fill: var(--_text);
  }
  rect.goal {
    fill: var(--_success);
    fill-opacity: 0.1;
  }
  .bound {
    stroke: var(--_success);
    stroke-dasharray: 4 3;
    stroke-width: 1.5;
  }
  rect.picked {
    fill: var(--_text);
    fill-opacity: 0.14;
  }
  .color-0 {
    color: light-dark(#c2410c, #ffab70);
  }
  .color-1 {
    color: light-dark(#0369a1, #6cc9ff);
  }
  .color-2 {
    color: light-dark(#be185d, #ff8fc4);
  }
  .color-3 {
    color: light-dark(#6b5d00, #e5d65c);
  }
  .line,
  .halo {
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }
  .halo {
    stroke: var(--_surface);
    stroke-opacity: 0.7;
    stroke-width: 4;
  }
  .dot {
    fill: currentColor;
    stroke: var(--_surface);
  }
  .key {
    flex: none;
    inline-size: 32px;
    block-size: 12px;
  }
  [part='marker'] {
    fill: var(--_text);
    animation: drop 0.25s ease-out;
  }
  [part='marker'] line {
    stroke: var(--_text);
    stroke-width: 1.5;
  }
  [part='marker'] text {
    fill: var(--_surface);
    font-weight: 700;
  }
  /* It fades late, so that typing does not make it flicker. */
  .stale .data {
    opacity: 0.4;
    transition: opacity 0.2s 0.4s;
  }
  @container (width >= 26em) {
    .totals.narrow {
      display: none;
    }
  }
  @container (26em <= width < 42em) {
    .totals.medium {
      display: inline;
    }
  }
  @container (width >= 42em) {
    .totals.wide {
      display: inline;
    }
  }
  @media (forced-colors: active) {
    svg {
      --_accent: Highlight;
      --_success: Highlight;
      --_text: CanvasText;
      --_muted: CanvasText;
      --_border: GrayText;
      --_surface: Canvas;
    }
    svg .bar.failure {
      fill: Canvas;
      stroke: CanvasText;
    }
    rect.picked {
      stroke: CanvasText;
    }
    [class*='color-'] {
      color: CanvasText;
    }
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -6px;
    }
  }
`;
