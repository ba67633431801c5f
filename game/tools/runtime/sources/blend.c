/* The alpha blit, which is most of a frame's work. pygame's SSE2 code takes one pixel at a time. This
 * gives the same bytes four pixels at a time, and does no arithmetic where a sprite is opaque or clear. */
#include <wasm_simd128.h>

#include "_blit_info.h"

typedef Uint32 Pixels __attribute__((vector_size(16), aligned(4))); /* alpha is the top byte */
typedef Uint16 Channels __attribute__((vector_size(16)));

static inline Pixels scaled(Pixels alpha, Pixels by)
{
    Channels product = (Channels)alpha * (Channels)by;
    return (Pixels)((product + 1 + (product >> 8)) >> 8); /* exactly product / 255 */
}

static inline Channels mixed(Channels over, Channels under, Channels weight)
{
    return ((under << 8) + (over - under) * weight + over) >> 8;
}

static inline Pixels blended(Pixels over, Pixels under, Uint32 opacity)
{
    Pixels over_alpha = over >> 24, under_alpha = under >> 24;
    if (opacity != 255)
        over_alpha = scaled(over_alpha, (Pixels)wasm_u32x4_splat(opacity));
    /* Over a clear pixel, the colour is copied. */
    Pixels weight = over_alpha | ((Pixels)(under_alpha == 0) >> 24);
    if (wasm_i32x4_all_true((v128_t)(over_alpha == 255)))
        return over;
    if (!wasm_v128_any_true((v128_t)weight))
        return under;
    Channels weights = (Channels)(weight | weight << 16);
    Channels even = mixed((Channels)over & 255, (Channels)under & 255, weights);
    Channels odd = mixed((Channels)over >> 8, (Channels)under >> 8, weights);
    Pixels alpha = over_alpha + under_alpha - scaled(over_alpha, under_alpha);
    return ((Pixels)(even | odd << 8) & 0xFFFFFF) | alpha << 24;
}

void lightplay_blend(SDL_BlitInfo *info)
{
    const Uint32 opacity = info->src_blanket_alpha, missing_alpha = info->dst->Amask ? 0 : 0xFF000000;
    const size_t row = 4 * info->width, rest = row % sizeof(Pixels), most = row - rest;
    Uint8 *source = info->s_pixels, *target = info->d_pixels;
    for (int y = info->height; y > 0; y--, source += row + info->s_skip, target += row + info->d_skip) {
        for (size_t at = 0; at < most; at += sizeof(Pixels)) {
            Pixels *under = (Pixels *)(target + at);
            *under = blended(*(Pixels *)(source + at), *under | missing_alpha, opacity);
        }
        for (size_t at = most; at < row; at += 4) {
            Uint32 *under = (Uint32 *)(target + at);
            Pixels over = {*(Uint32 *)(source + at)};
            *under = blended(over, (Pixels){*under | missing_alpha}, opacity)[0];
        }
    }
}
