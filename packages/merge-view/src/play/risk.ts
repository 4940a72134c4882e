import { t } from '@lingui/core/macro';
import { cells, legalMoves, type OpenMove, type OpenState, type Place, preview } from '@puzzle/merge-core';

/** Why a placement takes a second press. */
export type Risk = 'fills' | 'crumbles' | 'wastes' | 'wrecks';

/** The last move of a level ends it wherever it goes, so it needs no warning. */
export function riskOf(state: OpenState, { row, col }: Place): Risk | undefined {
  const outcome = preview(state, { type: 'place', row, col });
  if (!outcome.ok || outcome.value.wins) return undefined;
  if (outcome.value.ends && state.movesLeft !== 1) return 'fills';
  if (outcome.value.crumbles) return 'crumbles';
  if (state.queue[0] !== 'remover') return undefined;
  const { type } = cells(state)[row][col];
  if (type === 'empty') return 'wastes';
  return type === 'building' ? 'wrecks' : undefined;
}

/** The last empty cell, if the piece in hand would end the game there. */
export function fatalCell(state: OpenState): Place | undefined {
  if (state.emptyCells !== 1) return undefined;
  const isPlacement = (move: OpenMove): move is OpenMove & Place => move.type === 'place';
  return legalMoves(state)
    .filter(isPlacement)
    .find((cell) => riskOf(state, cell) === 'fills');
}

export function riskInWords(risk: Risk): string {
  switch (risk) {
    case 'fills':
      return t`This fills the board and ends the game.`;
    case 'crumbles':
      return t`Nothing merges here, so it turns to rubble.`;
    case 'wastes':
      return t`There is nothing here, so it is thrown away.`;
    case 'wrecks':
      return t`This knocks the building down.`;
  }
}
