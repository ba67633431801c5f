declare module "heic-decode" {
  type Pixels = { width: number; height: number; data: Uint8ClampedArray<ArrayBuffer> };
  export function all(file: { buffer: Uint8Array }): Promise<{ decode(): Promise<Pixels> }[]>;
}
