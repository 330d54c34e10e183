import { cardLayout } from "#tests/games/card-layout.ts";

export default cardLayout([2, 3, 4, 5, 6, 7, 8], 25);
