import { css } from 'lit';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    min-block-size: 8.5em;
    max-block-size: 28em;
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_surface);
  }
  .empty {
    margin: auto;
    padding: 12px;
    color: var(--_muted);
  }
`;
