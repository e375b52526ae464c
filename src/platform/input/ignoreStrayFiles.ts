/** A file dropped on the page would otherwise replace it. */
export function ignoreStrayFiles(): void {
  const keepPage = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  };
  addEventListener('dragover', keepPage);
  addEventListener('drop', keepPage);
}
