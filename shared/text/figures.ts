/** Scores as every language prints them, with a true minus sign. */
export const figure = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value > 0 ? `+${value}` : figure(value));

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
