/* Put before each of pygame's files. Emscripten turns SSE2 into WebAssembly SIMD, but SDL's test of
 * the processor knows nothing of that. */
#include <emmintrin.h>
#include <SDL.h>
#define SDL_HasSSE2() 1
#define SDL_HasAVX2() 0
#define SDL_HasNEON() 0
