import { cardLayout } from "#tests/games/card-layout.ts";

export default cardLayout([3, 4, 5, 6, 7], 10);
