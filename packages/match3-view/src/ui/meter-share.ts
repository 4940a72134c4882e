/** How full a meter is, from 0 to 1, when its marks stand evenly along it whatever their scores. */
export function meterShare(score: number, start: number, marks: readonly number[]): number {
  const passed = marks.findIndex((mark) => score < mark);
  if (passed < 0) return 1;
  const from = marks[passed - 1] ?? start;
  return (passed + (score - from) / (marks[passed] - from)) / marks.length;
}
