/** Stores days of one month, each as its games' stars, and shows the menu with them. */
export async function storeDays(player, days) {
  const result = (stars) => ({
    outcome: 'won',
    score: 7,
    ticks: 60,
    endedAt: 1,
    offset: 0,
    helped: false,
    stars,
  });
  const mapped = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
  const data = mapped(days, (day) => mapped(day, result));
  await player.store({ [`daily/${Object.keys(days)[0].slice(0, 7)}`]: { version: 2, data } });
  await player.reload('menu');
}
