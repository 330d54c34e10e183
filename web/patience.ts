/** What `work` gives, or undefined once it has taken `milliseconds`. It is not stopped. */
export const waitAtMost = <Value>(
  milliseconds: number,
  work: Promise<Value>,
): Promise<Value | undefined> =>
  Promise.race([work, new Promise<undefined>((done) => setTimeout(done, milliseconds))]);
