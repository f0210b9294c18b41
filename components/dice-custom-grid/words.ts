import { storageWords } from '../storage/storage.js';

export const customGridWords = {
  ...storageWords,
  'customGrid.label': 'Your rolls',
  'customGrid.empty': 'Set button {number}',
  'customGrid.hint': 'Hold a button to set it.',
  'customGrid.saved': 'Saved {spec}',
  'customGrid.undo': 'Undo',
  'customGrid.undone': 'Undone',
  'customGrid.edit': 'Edit',
  'option.presets': 'Presets must be a list of { spec, title } or null, or specs separated by semicolons.',
  'option.presetSets': 'Sets must be a list of { name, presets }, each with a name of its own.',
  'response.editor': 'The editor did not load. Check the connection, and reload the page.',
};
