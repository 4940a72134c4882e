export const HELP = `Check and calibrate packs of match-3 levels.

Usage
  puzzle-match3 check PACK...      find goals that cannot be met and cells that never fill
  puzzle-match3 simulate PACK...   have bots play each level, and print how they fare
  puzzle-match3 tune PACK... --win-rate RATE
                                   set each level's move limit and stars, and write the pack back

A PACK is a JSON file, or - for standard input. Levels are numbered from 1 through all the packs given.
Rows and columns count from 0.

Options of simulate
  --max-moves N    stop a game after N moves (default 500, or the level's limit if that is more)
  --svg FILE       also draw the win rates as a difficulty curve

Options of tune
  --win-rate RATE  such as 0.4 or 40%; several apart by commas make a curve from the first level to the last
  --out FILE       write the pack here, or to standard output for -, and leave the original alone
  --dry-run        print the results and write nothing

Options of simulate and tune
  --bot NAMES      random, greedy, lookahead or a file of your own, apart by commas
                   (default: all three for simulate, and greedy for tune)
  --deals N        games for each trial (default: 200 for simulate, or 20 for lookahead; 600 for tune)
  --seed N         chooses the deals; the same seed gives the same figures (default 0)
  --workers N      threads to play on (default: one for each core)

Options of all commands
  --level LEVELS   only these, apart by commas: ids, numbers, or ranges such as 51-60
  --rules MODULE   a file or package that exports rules = createRules({ mechanics }); may be repeated
  --json           print one JSON array, with an item a level
  --help, --version

Examples
  puzzle-match3 check levels/*.json
  puzzle-match3 simulate levels/*.json --bot random,greedy --svg curve.svg
  puzzle-match3 tune levels/*.json --win-rate 0.9,0.5,0.35
  echo '{"name":"Demo","levels":[{"id":"a","name":"First","config":{"moves":20,"goals":[{"type":"score","count":1000}]}}]}' | puzzle-match3 simulate -`;
