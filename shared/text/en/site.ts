const settings = {
  title: "Settings",
  name: "Your name",
  sound: { label: "Sound", help: "Quiet sounds for moves and for your turn." },
  speed: {
    label: "Animation speed",
    help: "How quickly things move on the table.",
    names: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  },
  botPace: {
    label: "Bot pace",
    help: "How long a bot is seen to think.",
    names: { relaxed: "Relaxed", normal: "Normal", quick: "Quick" },
  },
  cards: "Cards",
  cardTheme: {
    label: "Card theme",
    help: "Dark cards are easier on the eyes at night.",
    names: { classic: "Classic", dark: "Dark" },
  },
  fourColour: { label: "Four colours", help: "Each suit has a colour of its own." },
};

export const site = { settings };
