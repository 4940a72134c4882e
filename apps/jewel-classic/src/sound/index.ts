export { bank } from '../../../parking-block/src/sound';
