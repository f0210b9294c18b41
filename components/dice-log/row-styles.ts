import { css } from 'lit';

/** What stands in an entry: its heading, headline, dice and time. */
export const rowStyles = css`
  .heading {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  .by {
    color: var(--_accent);
  }
  .notation:not(:first-child),
  .line:has(.game) .notation {
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 400;
  }
  .headline {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-items: end;
    max-inline-size: 60%;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .headline.many {
    flex: 100%;
    justify-items: start;
    max-inline-size: none;
  }
  .headline small {
    color: var(--_muted);
    font-size: 0.75em;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    max-inline-size: 100%;
    align-items: start;
  }
  .figure {
    display: grid;
    grid-template-columns: minmax(0, auto);
    justify-items: center;
    text-align: center;
  }
  .figure:only-child {
    justify-items: end;
  }
  /* An unlabelled figure keeps the room of a label, so that the numbers stand in line. */
  .figures:has(bdi) .figure:not(:has(bdi)) {
    padding-block-start: calc(0.75em * 1.15);
  }
  [part='total'],
  .secret {
    font-size: 1.6em;
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .figure > * {
    max-inline-size: 100%;
  }
  .headline:not(.many) .symbols {
    justify-content: end;
  }
  .many .figure:has(.symbols) {
    justify-items: start;
  }
  .figure > .symbols {
    font-weight: 800;
  }
  [part='entered'] {
    font-size: 0.75em;
  }
  [part='total'].long {
    font-size: 1em;
    overflow-wrap: anywhere;
  }
  [part='total']:is(.critical-success, .pass) {
    color: var(--_success);
  }
  [part='total']:is(.critical-failure, .fail) {
    color: var(--_danger);
  }
  .headline.game {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    align-items: baseline;
  }
  [part='verdict'] {
    font-size: 1.15em;
  }
  .tally {
    font-size: 0.8125em;
  }
  .tally [part='total'] {
    font-size: 1.3em;
  }
  .secret,
  time {
    color: var(--_muted);
  }
  .breakdown {
    font-size: 0.875em;
  }
  .breakdown .terms {
    --_die-size: 30px;
    gap: 4px;
  }
  .expression {
    padding-inline: 0;
  }
  .breakdown:is(.crowded, :has(.expression)) {
    grid-column: 1 / -1;
  }
  .breakdown:dir(rtl) > [dir].terms {
    justify-content: end;
  }
  time {
    grid-column: 2;
    align-self: end;
    font-size: 0.75em;
    white-space: nowrap;
    unicode-bidi: plaintext;
  }
  /* The sign that a press rolls again, since a phone has no hover. */
  :enabled ~ time::after {
    content: ' ↻';
    content: ' ↻' / '';
    color: var(--_accent);
    font-size: 1.25em;
    line-height: 1;
  }
`;
