const isRetryable = (fault: unknown): boolean => {
  const { retryable, overloaded } = Object(fault);
  return retryable === true && overloaded !== true;
};

/**
 * Calls an object, and once more if the platform says that may help, as it does during a deploy.
 * A stub that has failed stays broken, so `call` must make its own. It must be safe to repeat.
 */
export async function withRetry<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  try {
    return await call();
  } catch (fault) {
    if (isRetryable(fault)) return call();
    throw fault;
  }
}
