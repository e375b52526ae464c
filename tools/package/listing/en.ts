import type { Copy, Counts } from './Copy';

export const en = ({ levels, allLevels, pictures, rivals }: Counts): Copy => ({
  collection: {
    short: 'Five games in one: words, pictures, gems, mazes and sliding tiles',
    opening:
      'Five games, five little worlds, and a host in each to cheer you on. Play for a minute, or stay for the evening.',
    features: [
      `${allLevels} levels, with three stars to win in each.`,
      'The Daily Five: a new challenge in every game, every day, and a streak to keep.',
    ],
    rules:
      'Choose a game. Its first levels teach it as you play. Win stars along its Journey, or open Modes and go for a record.',
    pointer:
      'Tap or click letters, differences and tiles. Swipe to slide the glass and to steer the firefly.',
    keys: 'The arrows or WASD move. Type letters, and press Enter to submit a word.',
  },
  games: {
    anagram: {
      short: 'Pull the longest word out of the hat before the time runs out',
      inBrief: 'pull the longest English word out of nine letters.',
      opening:
        'Nine letters tumble out of the Rabbit’s hat. How long a word can you make of them? Beat the clock, hunt down every hidden word, and learn what the new ones mean.',
      journey: `A Journey of ${levels} levels, with word hunts and duels against ${rivals} rivals.`,
      pointer: 'Tap or click the letters. In a hunt, drag through them.',
    },
    spot: {
      short: 'Two pictures, five differences, and new ones every time you play',
      inBrief: `search ${pictures} pictures, whose differences are new every time.`,
      opening: `Someone has been at the paintings in the Raccoon’s gallery. Search ${pictures} busy pictures, from a coral reef to a space station. The differences change each time, so a picture is never used up.`,
      journey: `A Journey of ${levels} levels, some in a mirror and some by torchlight.`,
      pointer: 'Tap or click a difference. Pinch or use the wheel to zoom, and drag to look around.',
    },
    trigame: {
      short: 'Slide glass triangles into squares, and squares into gems',
      inBrief: 'slide glass triangles into squares, and squares into gems.',
      opening:
        'In the Mouse’s glass workshop, one swipe slides every piece. Fit two triangles into a square, merge squares into rubies, and keep going for ever finer gems. It takes a moment to learn, and planning to master.',
      journey: `A Journey of ${levels} puzzles with no luck in them. Can you find the fewest moves?`,
      pointer: 'Swipe or drag to slide the pieces.',
    },
    maze: {
      short: 'Gather the sparks in a moonlit maze, and outwit the night creatures',
      inBrief: 'gather sparks in a hedge maze, and outwit the night creatures.',
      opening:
        'Night has fallen on the garden, and the Firefly has sparks to gather. A bat, an owl, a moth and a toad each hunt in their own way. Slip between the hedges, reach a lantern, and dazzle them all.',
      journey: `A Journey of ${levels} mazes, with streams, gates and burrows.`,
      pointer: 'Swipe to steer, or use the pad on a touch screen.',
    },
    taquin: {
      short: 'The classic sliding puzzle, with pictures, mosaics and a cat',
      inBrief: 'slide wooden tiles home, in numbers, mosaics and pictures.',
      opening: `One gap, a tray of wooden tiles, and a sleepy Cat who is not going to help. Slide every tile home, piece together ${pictures} pictures, or make a puzzle of your own photo. There is a hint for when you are stuck.`,
      journey: `A Journey of ${levels} puzzles, with pinned tiles and mosaics.`,
      pointer: 'Tap or click a tile beside the gap, or swipe.',
    },
  },
  features: ['Watch a finished game again in Review, and see where you could have done better.'],
  modes: 'More ways to play:',
  devices: { pointer: 'Touch or mouse', keys: 'Keyboard', gamepad: 'Gamepad' },
  gamepad: 'The d-pad or left stick moves, A picks, and Start pauses.',
  pause: 'Escape pauses.',
  summary: (title, short) => `${title}. ${short}. Play in your browser, on a phone or a computer.`,
});
