/** Who holds how much of something scarce, so that no party can keep the others out by taking it all. */
export class Shares<Place> {
  readonly #byParty = new Map<string, Set<Place>>();

  add(party: string, place: Place): void {
    this.#byParty.set(party, (this.#byParty.get(party) ?? new Set<Place>()).add(place));
  }

  delete(party: string, place: Place): void {
    const places = this.#byParty.get(party);
    if (places?.delete(place) && places.size === 0) this.#byParty.delete(party);
  }

  /** The newest place of the party with the most, unless that would leave it with fewer than this one. */
  owedTo(party: string): Place | undefined {
    let most = new Set<Place>();
    for (const places of this.#byParty.values()) if (places.size > most.size) most = places;
    return most.size > (this.#byParty.get(party)?.size ?? 0) + 1 ? [...most].at(-1) : undefined;
  }
}
