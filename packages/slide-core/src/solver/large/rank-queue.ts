/** Numbers by a small whole rank. The lowest rank comes out first, and within it the number that went in last. */
export class RankQueue {
  private readonly buckets: number[][] = [];
  private lowest = 0;

  push(item: number, rank: number): void {
    while (this.buckets.length <= rank) this.buckets.push([]);
    this.buckets[rank].push(item);
    this.lowest = Math.min(this.lowest, rank);
  }

  pop(): number | undefined {
    while (this.buckets[this.lowest]?.length === 0) this.lowest++;
    return this.buckets[this.lowest]?.pop();
  }
}
