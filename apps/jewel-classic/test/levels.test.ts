import { describeLevels } from '../../../packages/match3-view/test/level-checks';

describeLevels(new URL('..', import.meta.url), {
  released: { levels: 'b70d4b6e67fe19fe', dailies: 'bd2a8493aef579a1' },
  mechanics: ['cupboard'],
  lateRules: { firing: 'tap' },
});
