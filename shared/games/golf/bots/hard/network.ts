/** A network of one hidden layer. Each unit's weights are its output, its bias, then its inputs. */
export type Network = readonly Float64Array[];

export function activation(unit: Float64Array, inputs: readonly number[]): number {
  let level = unit[1] ?? 0;
  for (let index = 0; index < inputs.length; index++)
    level += (unit[index + 2] ?? 0) * (inputs[index] ?? 0);
  return Math.max(0, level);
}

export function predict(network: Network, inputs: readonly number[]): number {
  let output = 0;
  for (const unit of network) output += (unit[0] ?? 0) * activation(unit, inputs);
  return output;
}
