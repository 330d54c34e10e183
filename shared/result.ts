/** Why something was refused. The client turns the code into words. */
export interface Refusal<Code extends string = string> {
  ok: false;
  error: { code: Code };
}

export type Result<T, Code extends string = string> = ({ ok: true } & T) | Refusal<Code>;

export const refuse = <Code extends string>(code: Code): Refusal<Code> => ({
  ok: false,
  error: { code },
});
