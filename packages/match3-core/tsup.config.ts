import { libraryWithBrowserBuild } from '../../config/library';

export default libraryWithBrowserBuild({
  index: 'src/index.ts',
  mechanics: 'src/mechanics/index.ts',
  'with-mechanics': 'src/with-mechanics.ts',
  all: 'src/all.ts',
  cli: 'src/cli/main.ts',
});
