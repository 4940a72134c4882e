export const HELP = `Check and balance merge games with bots.

Usage
  puzzle-merge check FILE...        find goals that cannot be met and land that is cut off
  puzzle-merge simulate [FILE...]   have bots play, and print wins, run lengths, scores and tiers reached
  puzzle-merge tune PACK... --win-rate RATE
                                    set each level's move limit and stars, and write the pack back

A FILE is a JSON pack of levels or one config, or - for standard input. Without it, the bots play the default game.
Levels are numbered from 1 through all the packs given. Rows and columns count from 0.

Options of simulate
  --max-placements N   stop a game after N placements (default 10000)

Options of tune
  --win-rate RATE      such as 0.4 or 40%; several apart by commas make a curve from the first level to the last
  --out FILE           write the pack here, or to standard output for -, and leave the original alone
  --dry-run            print the results and write nothing

Options of simulate and tune
  --bot NAMES          random, greedy, lookahead or a file of your own, apart by commas
                       (default: all three for simulate, and greedy for tune)
  --runs N             games for each bot (default: 100 for simulate, or 20 for lookahead; 200 for tune)
  --seed N             chooses the deals; the same seed gives the same figures (default 0)

Options of all commands
  --level LEVELS       only these, apart by commas: ids, numbers, or ranges such as 51-60
  --json               print one JSON array, with an item a level, or an item a bot if simulate plays one config
  --help, --version

Examples
  puzzle-merge simulate
  echo '{"size":4,"jokers":3}' | puzzle-merge simulate - --bot greedy --runs 500
  puzzle-merge check levels/*.json
  puzzle-merge tune levels/*.json --bot lookahead --win-rate 0.95,0.7`;
