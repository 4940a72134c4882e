import './map/map.css';

export { art } from './map';
