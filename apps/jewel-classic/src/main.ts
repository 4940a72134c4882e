import '@puzzle/match3-view/style.css';
import './theme.css';
import { startMatch3 } from '@puzzle/match3-view';
import { theme } from './theme';

startMatch3(theme);
