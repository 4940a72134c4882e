import '@puzzle/match3-view/style.css';
import './style/theme.css';
import './style/hud.css';
import './style/dialog.css';
import { startMatch3 } from '@puzzle/match3-view';
import { theme } from './theme';

startMatch3(theme);
