import { library } from '../../config/library';

export default library({ index: 'src/index.ts', cli: 'src/cli/main.ts' });
