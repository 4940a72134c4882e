import '@puzzle/merge-view/style.css';
import './style/theme.css';
import './style/screens.css';
import { startMerge } from '@puzzle/merge-view';
import { theme } from './theme';

startMerge(theme);
