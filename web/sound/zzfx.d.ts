declare module "zzfx" {
  export const ZZFX: {
    audioContext: AudioContext;
    buildSamples(...parameters: (number | undefined)[]): number[];
    playSamples(channels: Float32Array[], volume: number, rate: number): AudioBufferSourceNode;
    sampleRate: number;
  };
}
