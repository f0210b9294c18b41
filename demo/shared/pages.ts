/** The pages in the header, by their path under demo/. */
export const pages = [
  { path: '', title: 'Elements' },
  { path: 'app/', title: 'App' },
  { path: 'tray.html', title: '3D dice' },
  { path: 'games.html', title: 'Games' },
  { path: 'tables.html', title: 'Tables' },
  { path: 'sheet.html', title: 'Sheet' },
  { path: 'five-dice.html', title: 'Five dice' },
  { path: 'table.html', title: 'Shared table' },
];
