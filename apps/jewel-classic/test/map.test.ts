import { describeMap } from '../../../packages/three-kit/test/map-checks';
import * as art from '../src/map';

describeMap(art, new URL('..', import.meta.url));
