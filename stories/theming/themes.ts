export type Theme = Record<string, string | undefined>;

export const parchment: Theme = {
  '--dice-accent': '#8f2d14',
  '--dice-on-accent': '#fff8ea',
  '--dice-background': '#f1e4c8',
  '--dice-surface': '#fdf6e5',
  '--dice-text': '#33220f',
  '--dice-muted': '#675032',
  '--dice-border': '#d5bf94',
  '--dice-die-color': '#6b3f1d',
  '--dice-die-text': '#fff8ea',
  '--dice-tray-background': '#dcc79b',
  '--dice-radius': '4px',
  'color-scheme': 'light',
  'font-family': 'Georgia, serif',
};

export const terminal: Theme = {
  '--dice-accent': '#4df0a0',
  '--dice-on-accent': '#03140c',
  '--dice-background': '#050b09',
  '--dice-surface': '#0c1914',
  '--dice-text': '#d3fbe6',
  '--dice-muted': '#86bfa3',
  '--dice-border': '#1f4736',
  '--dice-success': '#7fdcff',
  '--dice-die-color': '#4df0a0',
  '--dice-die-text': '#03140c',
  '--dice-tray-background': '#0a2118',
  '--dice-radius': '0px',
  '--dice-gap': '4px',
  'color-scheme': 'dark',
  'font-family': 'ui-monospace, monospace',
};

export const ember: Theme = {
  '--dice-accent': '#ffab5e',
  '--dice-on-accent': '#2b1204',
  '--dice-background': '#1a1110',
  '--dice-surface': '#2a1b19',
  '--dice-text': '#fbece2',
  '--dice-muted': '#cbab9c',
  '--dice-border': '#523430',
  '--dice-tray-background': '#451a16',
  '--dice-radius': '10px',
  'color-scheme': 'dark',
};

export const candy: Theme = {
  '--dice-accent': '#b3145f',
  '--dice-on-accent': '#ffffff',
  '--dice-background': '#ffe8f2',
  '--dice-surface': '#ffffff',
  '--dice-text': '#3a1028',
  '--dice-muted': '#7a4560',
  '--dice-border': '#f6c3da',
  '--dice-tray-background': '#c9f0ea',
  '--dice-radius': '22px',
  '--dice-gap': '10px',
  'color-scheme': 'light',
};
