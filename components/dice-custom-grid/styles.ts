import { css } from 'lit';

export const styles = css`
  .presets {
    display: grid;
    /* Four columns, or two below 300px. */
    grid-template-columns: repeat(
      auto-fill,
      minmax(clamp(25% - var(--_gap), (300px - 100%) * 999, 50% - var(--_gap)), 1fr)
    );
    gap: var(--_gap);
  }
  .presets button {
    position: relative;
    min-block-size: 56px;
    padding: 4px 2px;
    overflow: hidden;
    isolation: isolate;
    line-height: 1.2;
    -webkit-touch-callout: none;
  }
  .presets span {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.875em;
    text-overflow: ellipsis;
    pointer-events: none;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .presets [dir='auto'] {
    font-size: 0.8em;
  }
  .presets [dir='ltr'] {
    overflow-wrap: anywhere;
  }
  .presets span + span {
    margin-block-start: 2px;
    color: var(--_muted);
    font-size: 0.75em;
    font-weight: 500;
    -webkit-line-clamp: 1;
  }
  .presets .empty {
    border: 1px dashed color-mix(in srgb, var(--_muted) 55%, var(--_background));
    background: var(--_background);
    box-shadow: none;
    color: var(--_muted);
  }
  .empty::after {
    content: '+';
    font-size: 1.4em;
    font-weight: 300;
  }
  .presets :is(.held, .editing) {
    border: 1px solid var(--_accent);
    box-shadow: 0 0 0 1px var(--_accent);
  }
  .presets .editing {
    background: var(--_tint);
  }
  .held::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset-block: 0;
    inset-inline-start: 0;
    inline-size: 100%;
    border-block-end: 4px solid var(--_accent);
    background: color-mix(in srgb, var(--_accent) 18%, var(--_surface));
    animation: fill var(--_delay) linear;
  }
  .changed {
    animation: ripple 0.5s ease-out;
  }
  @keyframes fill {
    from {
      inline-size: 0;
    }
  }
  @keyframes ripple {
    from {
      border-color: var(--_accent);
      box-shadow: 0 0 0 6px var(--_accent);
    }
  }
  [part='footer'] {
    gap: 2px;
    display: flex;
    align-items: center;
    margin-block-start: var(--_gap);
    border-radius: var(--_radius);
    background: var(--_background);
    color: var(--_muted);
    font-size: 0.875em;
  }
  [part='footer'] p {
    flex: 1;
    margin: 0;
    padding-block: 2px;
    padding-inline: 12px 0;
    overflow-wrap: anywhere;
  }
  [part='footer'] button {
    background: none;
  }
  [role='status'] {
    color: var(--_text);
  }
  .error {
    color: var(--_danger);
  }
`;
