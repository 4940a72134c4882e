import type { TownArt } from '@puzzle/slide-view';
import { airport } from './airport';
import { CHAPTERS } from './chapters';
import { downtown } from './downtown';
import { farm } from './farm';
import { harbour } from './harbour';
import { pier } from './pier';

export const art: TownArt = { chapters: CHAPTERS, grades: [pier, farm, harbour, airport, downtown] };
