// Loaded before a command: prints the flags that it is about to parse, and ends it there.
import { writeSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import util from 'node:util';

util.parseArgs = ({ options }) => {
  writeSync(1, JSON.stringify(options));
  process.exit(0);
};
syncBuiltinESMExports();
