// The build fetches this module from npm.

export function imageDimensionsFromData(bytes: Uint8Array): { width: number; height: number } | undefined;
