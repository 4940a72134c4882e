export { conveyor } from './conveyor';
export { countdown, type Exploded } from './countdown';
export { cupboard, type Taken } from './cupboard';
export { type Cracked, type Seal, seal } from './seal';
