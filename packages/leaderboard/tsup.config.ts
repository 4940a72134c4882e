import { library } from '../../config/library';

// The worker is started by its path and never imported, so it needs no types.
export default library(
  { index: 'src/index.ts' },
  { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts', worker: 'src/replay/worker.ts' } },
);
