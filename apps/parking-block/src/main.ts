import '@puzzle/slide-view/style.css';
import './style/theme.css';
import { startSlide } from '@puzzle/slide-view';
import { theme } from './theme';

startSlide(theme);
