/* Where SDL meets the page. This takes the place of SDL_emscriptenframebuffer.c.
 *
 * SDL's own surface has red and blue the other way round from pygame's, which keeps every blit off the fast path, and
 * it hands the canvas the whole picture however little has changed.
 */

#include "SDL_internal.h"
#include "SDL_emscriptenvideo.h"
#include "SDL_emscriptenframebuffer.h"

#include <wasm_simd128.h>

#define BAND 64 /* rows that are handed over together, as wide as their changes */

static Uint32 *shown; /* what the canvas holds, in its own order of colours */

/* The page caps the resolution, so SDL asks it and not the screen. */
double page_pixel_ratio(void)
{
    return EM_ASM_DOUBLE({ return Module["canvas"].pixelRatio(); });
}

/* pygame asks for SSE2, and gets WebAssembly's vectors. A browser without them could not have loaded this module. */
SDL_bool page_has_vectors(void)
{
    return SDL_TRUE;
}

void Emscripten_DestroyWindowFramebuffer(_THIS, SDL_Window *window)
{
    SDL_WindowData *data = window->driverdata;

    SDL_FreeSurface(data->surface);
    SDL_free(shown);
    data->surface = NULL;
    shown = NULL;
}

int Emscripten_CreateWindowFramebuffer(_THIS, SDL_Window *window, Uint32 *format, void **pixels, int *pitch)
{
    SDL_WindowData *data = window->driverdata;
    int width, height;

    Emscripten_DestroyWindowFramebuffer(_this, window);
    SDL_GetWindowSizeInPixels(window, &width, &height);
    data->surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_XRGB8888);
    shown = SDL_calloc(width * height + 1, sizeof(Uint32));
    if (!data->surface || !shown) {
        return SDL_OutOfMemory();
    }
    *format = SDL_PIXELFORMAT_XRGB8888;
    *pixels = data->surface->pixels;
    *pitch = data->surface->pitch;
    return 0;
}

/* Widens [*left, *right) to take in whatever differs. */
static void convert_row(const Uint32 *from, Uint32 *to, int width, int *left, int *right)
{
    const v128_t opaque = wasm_i32x4_splat(0xff000000);
    int first = *left, last = *right, x = 0;

    for (; x + 4 <= width; x += 4) {
        v128_t four = wasm_v128_or(wasm_v128_load(from + x), opaque);
        four = wasm_i8x16_shuffle(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15);
        if (wasm_v128_any_true(wasm_v128_xor(four, wasm_v128_load(to + x)))) {
            wasm_v128_store(to + x, four);
            first = SDL_min(first, x);
            last = SDL_max(last, x + 4);
        }
    }
    for (; x < width; x++) {
        const Uint32 one = 0xff000000 | SDL_Swap32(from[x]) >> 8;
        if (one != to[x]) {
            to[x] = one;
            first = SDL_min(first, x);
            last = SDL_max(last, x + 1);
        }
    }
    *left = first;
    *right = last;
}

int Emscripten_UpdateWindowFramebuffer(_THIS, SDL_Window *window, const SDL_Rect *rects, int count)
{
    const SDL_Surface *surface = ((SDL_WindowData *)window->driverdata)->surface;

    if (!surface) {
        return SDL_SetError("The window has no surface");
    }
    /* The page says when the canvas has been wiped, as any resize does. */
    const int wiped = EM_ASM_INT({ return Module["canvas"].wasWiped(); });

    for (int top = 0; top < surface->h; top += BAND) {
        const int bottom = SDL_min(top + BAND, surface->h);
        int left = wiped ? 0 : surface->w, right = wiped ? surface->w : 0;

        for (int y = top; y < bottom; y++) {
            const Uint32 *row = (const Uint32 *)((const Uint8 *)surface->pixels + y * surface->pitch);
            convert_row(row, shown + y * surface->w, surface->w, &left, &right);
        }
        if (left < right) {
            EM_ASM({
                const band = new ImageData(new Uint8ClampedArray(HEAPU8.buffer, $0 >>> 0, $1 * $2 * 4), $1, $2);
                Module["canvas"].getContext("2d").putImageData(band, 0, $3, $4, 0, $5, $2);
            }, shown + top * surface->w, surface->w, bottom - top, top, left, right - left);
        }
    }
    return 0;
}
