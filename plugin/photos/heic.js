// Decodes one HEIC, in a thread of its own: the decoder is slow, and its memory never shrinks.

import { parentPort, workerData } from "node:worker_threads";
import decoder from "heic-decode";

const images = await decoder.all({ buffer: workerData.bytes });
const pixels = await images[workerData.primary].decode();
parentPort?.postMessage(pixels, [pixels.data.buffer]);
