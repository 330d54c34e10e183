export const players = {
  /** What a plain bot is called in each seat. */
  botNames: ["Cog", "Pixel", "Sprocket", "Widget", "Gizmo", "Rivet"],
  levels: { random: "Random", easy: "Easy", normal: "Normal", hard: "Hard" },
  /** Tells equal names apart. */
  numbered: (name: string, number: number): string => `${name} (${number})`,
  /** A made-up name is one word from each list. */
  adjectives: [
    ...["Amber", "Bold", "Brisk", "Calm", "Clever", "Cosy", "Dapper", "Eager", "Gentle", "Jolly"],
    ...["Keen", "Lucky", "Merry", "Nimble", "Plucky", "Quiet", "Sly", "Sunny", "Swift", "Witty"],
  ],
  animals: [
    ...["Badger", "Crane", "Finch", "Fox", "Gecko", "Hare", "Heron", "Koala", "Lynx", "Marten"],
    ...["Moose", "Newt", "Otter", "Owl", "Panda", "Puffin", "Robin", "Seal", "Stoat", "Wren"],
  ],
  madeUp: (adjective: string, animal: string): string => `${adjective} ${animal}`,
};
