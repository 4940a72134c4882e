import { defineConfig } from 'tsup';
import { library } from '../../config/library';
import { esbuildWords } from '../../config/words';

export default defineConfig(
  library(
    {
      index: 'src/index.ts',
      audio: 'src/audio/index.ts',
      editor: 'src/editor/index.ts',
      languages: 'src/words/kit-languages.ts',
      map: 'src/map/index.ts',
      online: 'src/online/index.ts',
      replay: 'src/replay/index.ts',
      rules: 'src/rules.ts',
      ui: 'src/ui/index.ts',
      style: 'src/ui/style.css',
      board: 'src/ui/board.css',
      'editor-style': 'src/editor/editor.css',
      'map-style': 'src/map/map.css',
      screens: 'src/ui/screens.css',
    },
    { esbuildPlugins: [esbuildWords] },
  ),
);
