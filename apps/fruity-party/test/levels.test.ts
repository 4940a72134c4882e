import { describeLevels } from '../../../packages/match3-view/test/level-checks';

describeLevels(new URL('..', import.meta.url), {
  released: { levels: '65fe2282f88c064a', dailies: '75111b489ea0cca3' },
  mechanics: ['conveyor'],
  lateRules: { specials: { square: 'propeller' } },
});
