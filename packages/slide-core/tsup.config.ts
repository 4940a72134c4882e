import { libraryWithBrowserBuild } from '../../config/library';

export default libraryWithBrowserBuild({ index: 'src/index.ts', cli: 'src/cli/main.ts' }, ['zod', 'd3-dsv']);
