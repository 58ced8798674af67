export class Tally extends Map<string, number> {
  add(key: string, count = 1): void {
    this.set(key, (this.get(key) ?? 0) + count);
  }

  /** The keys seen at least `least` times, the commonest first. */
  common(least: number): string[] {
    return [...this]
      .filter(([, count]) => count >= least)
      .sort((first, second) => second[1] - first[1])
      .map(([key]) => key);
  }
}
