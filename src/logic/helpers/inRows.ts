export function inRows<Item>(items: readonly Item[], columns: number): Item[][] {
  return Array.from({ length: items.length / columns }, (_, row) =>
    items.slice(row * columns, (row + 1) * columns),
  );
}
