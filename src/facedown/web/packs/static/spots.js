// Finding one's way in a pack. A spot is one value in it, with the outline that outlines.py gave to its field.

const plain = (name) => String(name).trim().toLowerCase();
const followers = new WeakMap(); // By what holds a name, the references that have been following it.

export class Spot {
  constructor(outline, holder, key, parent) {
    Object.assign(this, { outline, holder, key, parent, root: parent?.root ?? this });
  }

  get value() {
    return this.holder[this.key];
  }

  set value(value) {
    this.holder[this.key] = value;
  }

  /** As a problem gives it. */
  get place() {
    return this.parent ? [...this.parent.place, this.key] : [];
  }

  get parts() {
    const { kind, parts = [], item } = this.outline;
    if (this.value == null) return [];
    if (kind === "list") return this.value.map((_, index) => new Spot(item, this.value, index, this));
    return parts.map((part, index) => new Spot(part, this.value, kind === "row" ? index : part.name, this));
  }

  *all() {
    yield this;
    for (const part of this.parts) yield* part.all();
  }

  /** The spot that holds what this one is known by, if any does. */
  get naming() {
    const { parts, item, known_by: known } = this.outline;
    return parts || item ? this.parts[known] : this;
  }

  get namings() {
    return this.parts.flatMap((part) => part.naming ?? []);
  }

  /** For a reference, the names that it can have. Their list is at the top of the pack. */
  get targets() {
    return this.root.parts.find(({ key }) => key === this.outline.table)?.namings ?? [];
  }

  /** Sets a text, and each reference to it. While it is typed it may pass through another's name, or none. */
  rename(name) {
    const old = plain(this.value);
    const followed = followers.get(this.holder) ?? [];
    const isAt = (one) => (other) => one.holder === other.holder && one.key === other.key;
    const following = [...this.root.all()].filter((spot) => {
      if (spot.outline.kind !== "reference" || plain(spot.value) !== old) return false;
      const named = spot.targets.filter((target) => plain(target.value) === old);
      return named.some(isAt(this)) && ((old && named.length === 1) || followed.some(isAt(spot)));
    });
    if (following.length) followers.set(this.holder, following);
    for (const spot of [this, ...following]) spot.value = name;
  }

  /** A new entry for a list. Its references start at the first name that they could have. */
  blankEntry() {
    const entry = new Spot(this.outline.item, [structuredClone(this.outline.item.blank)], 0, this);
    for (const spot of entry.all()) {
      if (spot.outline.kind === "reference" && spot.value === "") spot.value = spot.targets[0]?.value ?? "";
    }
    return entry.value;
  }

  /** A copy of a list's entry, under a name that no other has. */
  copy() {
    const copy = new Spot(this.outline, [structuredClone(this.value)], 0, this.parent);
    const naming = copy.naming;
    if (naming?.outline.kind === "text" && naming.value) {
      const taken = new Set(this.parent.namings.map(({ value }) => plain(value)));
      const stem = naming.value.replace(/ \d+$/, "").slice(0, (naming.outline.most ?? Infinity) - 5);
      for (let number = 2; taken.has(plain(naming.value)); number++) naming.value = `${stem} ${number}`;
    }
    return copy.value;
  }

  /** A label in the pack's own words, such as its name for a resource. */
  word(label) {
    return this.root.words.get(label) ?? label;
  }
}
