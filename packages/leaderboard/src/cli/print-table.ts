/** Prints rows in columns under their field names, or as JSON. */
export function printTable(rows: readonly object[], json: boolean, whenEmpty: string): void {
  if (json || !rows.length) {
    console.log(json ? JSON.stringify(rows, null, 2) : whenEmpty);
    return;
  }
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map((value) => String(value ?? '-')))];
  const widths = lines[0].map((_, column) => lines.reduce((width, line) => Math.max(width, line[column].length), 0));
  for (const line of lines) {
    const padded = line.map((cell, column) => cell.padEnd(widths[column]));
    console.log(padded.join('  ').trimEnd());
  }
}
