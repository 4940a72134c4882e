import { describeMap } from '../../../packages/match3-view/test/map-checks';
import * as art from '../src/map';

describeMap(art, new URL('..', import.meta.url));
