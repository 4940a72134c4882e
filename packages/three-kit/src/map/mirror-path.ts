/** Closes the right half of a shape with its mirror image. `half` uses only the absolute commands M, L, Q and C. */
export function mirrorPath(half: string): string {
  const segments = [...half.matchAll(/([MLQC])([^MLQC]+)/g)].flatMap(([, command, text]) => {
    const numbers = (text.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    const mirrored = numbers.flatMap((x, index) => (index % 2 ? [] : `${-x} ${numbers[index + 1]}`));
    const size = { Q: 2, C: 3 }[command] ?? 1;
    return Array.from({ length: mirrored.length / size }, (_, index) => ({
      command: size === 1 ? 'L' : command,
      controls: mirrored.slice(index * size, (index + 1) * size - 1),
      end: mirrored[(index + 1) * size - 1],
    }));
  });
  const back = segments
    .slice(1)
    .map(({ command, controls }, index) => command + [...controls.reverse(), segments[index].end].join(' '));
  return `${half}L${segments[segments.length - 1].end}${back.reverse().join('')}z`;
}
