import { describeLevels } from '../../../packages/match3-view/test/level-checks';

describeLevels(new URL('..', import.meta.url), {
  released: { levels: 'ed574664ff47f93b', dailies: '3811a0f929fdef70' },
  mechanics: ['countdown', 'seal'],
});
