// Pockets with no screens and no storage, made of the pure parts of the merge. They change things as `put` does.

/** @param {any} kit What the sources export. */
(kit) => {
  const copied = (value) => JSON.parse(JSON.stringify(value));

  class Pocket {
    entries = new Map();

    get names() {
      return kit.namesFrom([...this.entries.values()]);
    }

    all(kind) {
      return [...this.entries.values()].filter((entry) => entry.kind === kind);
    }

    write(entries) {
      for (const entry of entries) this.entries.set(kit.keyOf(entry), copied(entry));
    }

    edit(entry) {
      this.write([kit.edited(this.entries.get(kit.keyOf(entry)), entry)]);
    }

    party(id) {
      const value = this.entries.get(`party:${id}`)?.value;
      return value && this.names.shown(value);
    }

    put(party, deleted = false) {
      const value = this.names.stored(party, this.entries.get(`party:${party.id}`)?.value);
      this.edit({ kind: "party", id: party.id, value, deleted });
    }

    erase(id) {
      this.edit({ kind: "party", id, deleted: true });
    }

    rename(old, name, isMerge = false) {
      const value = isMerge ? { name: old, into: this.names.idOf(name) } : { name };
      const parties = this.all("party").flatMap((entry) => entry.value ?? []);
      for (const entry of this.names.changing(old, value, parties)) this.edit(entry);
    }

    copy() {
      return copied({ format: "kozel-league", version: 1, ...kit.keysOfFile([...this.entries.values()]) });
    }

    /** Gives the steps. `answer` says of each conflict whether the copy's version is taken. */
    open(file, answer = () => false) {
      const { steps } = kit.merge([...this.entries.values()], kit.entriesIn(kit.readLeagueFile(file)));
      for (const { writes } of steps) this.write(writes);
      for (const { theirs } of steps.filter(({ outcome }) => outcome === "conflict")) {
        this.write(kit.settled(this.entries.get(kit.keyOf(theirs)), theirs, answer(theirs)));
      }
      return steps;
    }

    /** All that a person can see, but for the deleted parties. */
    shown() {
      const { parties, seasons } = this.copy();
      const contentOf = (kind) => (value) => kit.contentOf({ kind, value });
      return [...parties.map(contentOf("party")), ...seasons.map(contentOf("season"))].sort();
    }
  }

  /** Beside each pocket it keeps, for each thing, every edit that the pocket has heard of. */
  function playAtRandom(seed, turns) {
    let state = seed;
    function below(count) {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return Math.floor((state / 2 ** 32) * count);
    }
    const oneOf = (list) => list[below(list.length)];
    const round = (sides) => ({ ending: "out", side: 0, player: sides[0][0], hands: [null, 1 + below(20)] });
    const NAMES = ["Оля", "Іван", "Ґанна", "Євген", "Ола", "Петро", "Марія"];
    const pockets = [0, 1, 2].map(() => Object.assign(new Pocket(), { heard: new Map() }));
    const [copies, faults, metEqual] = [[], [], new Set()];
    const counts = { conflict: 0, updated: 0, deleted: 0, added: 0, same: 0, unseen: 0 };
    let edits = 0;

    const hear = (pocket, key, news) =>
      pocket.heard.set(key, new Set([...(pocket.heard.get(key) ?? []), ...news]));
    const saved = (pocket) => ({ file: pocket.copy(), heard: new Map(pocket.heard) });
    // A party's edits are told by its ids, so that a renaming is none.
    const contents = (pocket) =>
      new Map([...pocket.entries].map(([key, entry]) => [key, kit.contentOf(entry)]));

    function open(pocket, { file, heard }) {
      const before = contents(pocket);
      for (const { outcome, theirs } of pocket.open(file, () => below(2) > 0)) {
        const key = kit.keyOf(theirs);
        const [here, there] = [pocket.heard.get(key) ?? new Set(), heard.get(key) ?? new Set()];
        const [hasNews, isBehind] = [
          [...there].some((each) => !here.has(each)),
          [...here].some((each) => !there.has(each)),
        ];
        const now = kit.contentOf(pocket.entries.get(key));
        const isEqual = before.get(key) === kit.contentOf(theirs);
        if (outcome === "conflict" && !(hasNews && isBehind)) faults.push(`needless question: ${key}`);
        if (before.has(key) && !hasNews && !metEqual.has(key) && now !== before.get(key))
          faults.push(`went back: ${key}`);
        if (hasNews && !isBehind && !metEqual.has(key) && now !== kit.contentOf(theirs))
          faults.push(`not taken: ${key}`);
        if (hasNews && isBehind && isEqual) metEqual.add(key);
        if (hasNews && isBehind && outcome !== "conflict" && !metEqual.has(key))
          faults.push(`no question: ${key}`);
        hear(pocket, key, outcome === "conflict" ? [...there, ++edits] : there);
        counts[outcome] += 1;
      }
    }

    function act(pocket) {
      const held = oneOf(pocket.all("party").filter(({ value }) => value));
      const party = held && pocket.party(held.id);
      const [name, other] = [oneOf(NAMES), oneOf(NAMES)];
      const start = () => {
        const first = below(NAMES.length);
        const sides = [0, 1].map((chair) => [NAMES[(first + chair) % NAMES.length]]);
        // Each phone's clock is wrong, and by another amount each time.
        const started = new Date(Date.UTC(2020 + below(9), 0, 1, 0, 0, below(1e7))).toISOString();
        pocket.put({ id: kit.uuidFrom(`${seed} ${++edits}`), started, sides, rounds: [round(sides)] });
      };
      const season = kit.seasonEntry({
        name: oneOf(["Літо", "Зима"]),
        from: "2026-01-01",
        to: `2026-0${1 + below(9)}-01`,
      });
      const ways = [
        () => pocket.put({ ...party, rounds: [...party.rounds, round(party.sides)] }, held.deleted),
        () => pocket.put({ ...party, rounds: [round(party.sides), ...party.rounds.slice(1)] }, held.deleted),
        () => pocket.put({ ...party, rounds: party.rounds.slice(0, -1) }, held.deleted),
        () => pocket.put(party, !held.deleted),
        () => pocket.erase(party.id),
        () => pocket.rename(party.sides[0][0], name),
        () => name !== other && pocket.rename(name, other, true),
        () => pocket.edit(below(3) ? season : { kind: "season", id: season.id, deleted: true }),
        start,
      ];
      const before = contents(pocket);
      (held ? oneOf(ways) : start)();
      for (const [key, content] of contents(pocket))
        if (content !== before.get(key)) hear(pocket, key, [++edits]);
    }

    for (let turn = 0; turn < turns; turn++) {
      const pocket = oneOf(pockets);
      const choice = below(10);
      if (choice < 6) act(pocket);
      else if (choice < 9) copies.push(saved(oneOf(pockets)));
      // A copy is opened at once, or late, or again.
      if (choice >= 7 && copies.length) open(pocket, choice < 9 ? copies[copies.length - 1] : oneOf(copies));
    }
    const [keeper, ...deputies] = pockets;
    for (const deputy of deputies) open(keeper, saved(deputy));
    const asked = counts.conflict;
    for (const deputy of deputies) open(deputy, saved(keeper));
    if (counts.conflict > asked) faults.push("asked again");
    if (new Set(pockets.map((pocket) => String(pocket.shown()))).size > 1) faults.push("they differ");
    return { faults, counts };
  }

  Object.assign(window, { Pocket, playAtRandom });
};
