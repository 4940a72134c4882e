import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface ChestPictureProps {
  readonly isOpen: boolean;
  readonly isGrand: boolean;
}

const WOOD = { light: '#e89a4c', middle: '#b8602a', dark: '#6e2e18', stone: '#38d0f0' };
const VELVET = { light: '#d070ff', middle: '#8a30d8', dark: '#47148a', stone: '#ff3868' };
const OUTLINE = '#3a1420';

/** A treasure chest, as wide as the element that holds it. It is decoration, so it has no name. */
export function ChestPicture({ isOpen, isGrand }: ChestPictureProps): VNode {
  const id = useId();
  const colors = isGrand ? VELVET : WOOD;
  const [body, gold, glow] = ['body', 'gold', 'glow'].map((name) => `url(#${id}${name})`);
  return (
    <svg class="chest-picture" viewBox="0 0 100 100" aria-hidden="true">
      <linearGradient id={`${id}body`} x2="0.2" y2="1">
        <stop stop-color={colors.light} />
        <stop offset="0.5" stop-color={colors.middle} />
        <stop offset="1" stop-color={colors.dark} />
      </linearGradient>
      <linearGradient id={`${id}gold`} x2="0.4" y2="1">
        <stop stop-color="#fff6c0" />
        <stop offset="0.45" stop-color="#ffc830" />
        <stop offset="1" stop-color="#d07c10" />
      </linearGradient>
      <radialGradient id={`${id}glow`}>
        <stop stop-color="#fffbe0" />
        <stop offset="0.4" stop-color="#ffe070" stop-opacity="0.7" />
        <stop offset="1" stop-color="#ffd040" stop-opacity="0" />
      </radialGradient>
      <ellipse cx="50" cy="91" rx="45" ry="7" fill="#10042840" />
      <g stroke={OUTLINE} stroke-width="2" stroke-linejoin="round">
        {isOpen ? (
          <>
            <path d="M17 48 9 18q1-11 13-11h56q12 0 13 11l-8 30z" fill={gold} />
            <path d="m23 47-7-27q1-6 7-6h54q6 0 7 6l-7 27z" fill={colors.dark} />
            <path d="m17 46-7 12h80l-7-12z" fill={OUTLINE} />
            <ellipse cx="50" cy="44" rx="46" ry="36" fill={glow} stroke="none" />
            <path d="M18 58q2-9 11-8 3-8 12-6 8-7 17-1 10-2 13 7 9 0 11 8z" fill={gold} stroke="#b06810" />
            <path d="m56 45 4-5h8l4 5-8 10z" fill={colors.stone} stroke-width="1.2" />
            <path d="m34 25 2 6 6 2-6 2-2 6-2-6-6-2 6-2zm38-5 1 4 4 1-4 1-1 4-1-4-4-1 4-1z" fill="#fff" stroke="none" />
          </>
        ) : (
          <>
            <path d="M11 56V44q0-22 19-22h40q19 0 19 22v12z" fill={body} />
            <path d="M13 39h74M18 29h64" opacity="0.3" />
            <path d="M19 56V44q0-20 11-23h9q-10 4-10 23v12zm62 0V44q0-20-11-23h-9q10 4 10 23v12z" fill={gold} />
            <path d="M41 27h18" stroke="#fff9" stroke-width="3" stroke-linecap="round" />
            {isGrand && <path d="m39 23-3-14 8 5 6-10 6 10 8-5-3 14z" fill={gold} />}
          </>
        )}
        <path d="M11 58h78l-3 30H14z" fill={body} />
        <path d="M13 72h74" opacity="0.3" />
        <path d="M19 60h10l1 28h-9zm62 0H71l-1 28h9z" fill={gold} />
        <rect x="8" y="54" width="84" height="8" rx="3" fill={gold} />
        <rect x="11" y="83" width="78" height="8" rx="3" fill={gold} />
        <path d={isOpen ? 'M39 55h22v13l-11 9-11-9z' : 'm39 50 11-5 11 5v18l-11 9-11-9z'} fill={gold} />
        <path d="m50 55 6 7-6 8-6-8z" fill={colors.stone} stroke-width="1.4" />
      </g>
      <path d="m50 57-4 5h4z" fill="#fffc" />
    </svg>
  );
}
