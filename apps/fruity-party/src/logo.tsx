import type { VNode } from 'preact';

const LETTER_COLORS = ['#ff4050', '#ff9420', '#ffdc28', '#8fe628', '#ff64bc', '#b878ff'];

export const logo: VNode = (
  <p class="logo" role="img" aria-label="Fruity Party">
    {[...'Fruity'].map((letter, index) => (
      <b key={letter} style={{ color: LETTER_COLORS[index], animationDelay: `${index * -0.17}s` }}>
        {letter}
      </b>
    ))}
    <small>PARTY</small>
  </p>
);
