import type { VNode } from 'preact';

const LETTER_COLORS = ['#f82840', '#ff8410', '#ffb800', '#58c818', '#ff3ca4', '#9c48ff'];

export const logo: VNode = (
  <p class="logo" role="img" aria-label="Fruity Party">
    {[...'Fruity'].map((letter, index) => (
      <b key={letter} class="outlined" style={{ color: LETTER_COLORS[index], animationDelay: `${index * -0.17}s` }}>
        {letter}
      </b>
    ))}
    <small>PARTY</small>
  </p>
);
