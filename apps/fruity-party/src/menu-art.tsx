import './style/screens.css';
import './map/map.css';

export { logo } from './logo';
export { border, dusk, scenes, steps } from './map';
