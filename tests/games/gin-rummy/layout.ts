import { cardLayout } from "#tests/games/card-layout.ts";

export default cardLayout([2], 11);
