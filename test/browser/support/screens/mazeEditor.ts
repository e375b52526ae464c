export async function mazeEditorScreens({ open, click, dialog, look }) {
  await open('maze?mode=custom', 'setup');
  // A lone gate, which is a fault.
  await click('.palette button', 7);
  await click('.maze-canvas');
  await click('.toolbar .knob', 4);
  await look('the maze editor, with a fault and its size');
  await click('.toolbar .chip', 1);
  await look('the maze editor’s text');
  await dialog('gallery', '.maze-editor > .actions button', 0);
  await click('.toolbar .knob', 0);
  await open('maze?mode=rush&seed=picture', 'playing');
  await look('rush');
}
