import { msg } from '@lingui/core/macro';

/** Why a game cannot start. They have ids so that a build can also put them in the page, for when no module runs. */
export const START_ERRORS = {
  tooOld: msg({
    id: 'start.too-old',
    message: 'This browser is too old for the game. It needs Safari or iOS 16.4, Chrome 110, Firefox 115 or later.',
  }),
  notLoaded: msg({
    id: 'start.not-loaded',
    message: 'The game could not be loaded. Check your connection and reload.',
  }),
};

// Only the page shows this one, so it is marked for the catalogues and leaves nothing in a script.
msg({ id: 'start.no-script', message: 'The game needs JavaScript, which is turned off in this browser.' });
