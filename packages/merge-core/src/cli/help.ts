export const HELP = `Balance a merge game with bots.

Usage
  puzzle-merge simulate [CONFIG]   have bots play, and print run lengths, scores and tiers reached

CONFIG is a JSON file, or - for standard input. Without it, the bots play the default game.

Options
  --bot NAMES          random, greedy or lookahead, apart by commas (default: all three)
  --runs N             games for each bot (default 100, or 20 for lookahead, which is slow)
  --seed N             chooses the deals; the same seed gives the same figures (default 0)
  --max-placements N   stop a game after N placements (default 10000)
  --json               print one JSON array, with an item a bot
  --help, --version

Examples
  puzzle-merge simulate
  echo '{"size":4,"jokers":3}' | puzzle-merge simulate - --bot greedy --runs 500`;
