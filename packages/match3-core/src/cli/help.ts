export const HELP = `Check and calibrate packs of match-3 levels.

Usage
  puzzle-match3 check PACK...      find goals that cannot be met and cells that never fill
  puzzle-match3 simulate PACK...   have bots play each level, and print how they fare

A PACK is a JSON file, or - for standard input. Levels are numbered from 1 through all the packs given.
Rows and columns count from 0.

Options of simulate
  --bot NAMES      random, greedy or lookahead, apart by commas (default: all three)
  --deals N        games for each level and bot (default 200, or 20 for lookahead, which is slow)
  --seed N         chooses the deals; the same seed gives the same figures (default 0)
  --max-moves N    stop a game after N moves (default 500, or the level's limit if that is more)
  --svg FILE       also draw the win rates as a difficulty curve

Options of both commands
  --level LEVELS   only these, apart by commas: ids, numbers, or ranges such as 51-60
  --json           print one JSON array, with an item a level
  --help, --version

Examples
  puzzle-match3 check levels/*.json
  puzzle-match3 simulate levels/*.json --bot random,greedy --svg curve.svg
  echo '{"name":"Demo","levels":[{"id":"a","name":"First","config":{"moves":20,"goals":[{"type":"score","count":1000}]}}]}' | puzzle-match3 simulate -`;
