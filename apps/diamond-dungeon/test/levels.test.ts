import { describeLevels } from '../../../packages/match3-view/test/level-checks';

describeLevels(new URL('..', import.meta.url));
